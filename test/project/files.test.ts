import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ignoreRules } from "../../src/project/files/ignore.ts";
import { findCycle } from "../../src/project/resolve/graph.ts";
import { comparable } from "./comparable.ts";
import { PROJECT, resolve } from "./scratch.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

describe("a file as people save it", () => {
  const files = {
    "dbt_project.yml": `${PROJECT}models:\n  +meta:\n    note: |\n      two\n      lines\n`,
    "models/données.sql": "\nselect {{ m() }}\n",
    "models/docs.md": "{% docs d %}\nfirst\nsecond\n{% enddocs %}\n",
    "models/p.yml": `models:\n  - name: données\n    description: "{{ doc('d') }}"\n    columns:\n      - name: é\n        tests: [unique]\n`,
    "macros/m.sql": "{% macro m() %}1{% endmacro %}\n",
  };

  test.each([
    ["with a byte order mark", (text) => `\ufeff${text}`],
    ["with CRLF", (text) => text.replaceAll("\n", "\r\n")],
  ])("%s gives the same manifest", async (_, save) => {
    const saved = Object.fromEntries(Object.entries(files).map(([path, text]) => [path, save(text)]));
    expect(comparable((await resolve(saved)).manifest)).toEqual(comparable((await resolve(files)).manifest));
  });

  test("is passed over if an editor left it", async () => {
    const { manifest } = await resolve({ "models/.#a.sql": "{{", "models/~a.sql": "{{", "models/B.SQL": "" });
    expect(Object.keys(manifest.nodes)).toEqual(["model.shop.B"]);
  });
});

describe("a seed", () => {
  const hashes = async (csv) => {
    const { manifest } = await resolve({ "seeds/s.csv": csv });
    return { ...manifest.nodes["seed.shop.s"].checksum, ours: manifest.slim_ci.seed_hashes["seed.shop.s"] };
  };

  test("has dbt's checksum, and a hash that line ends and a byte order mark do not change", async () => {
    expect(await hashes("\ufeffa\r\n1\r\n")).toEqual({
      name: "sha256",
      checksum: sha256("\ufeffa\r\n1"),
      ours: sha256("a\n1"),
    });
  });

  test("is hashed whatever its size, wherever the stream cuts it", async () => {
    // Seven bytes a row, so the cuts fall at every place in a row: inside the é, and between CR and LF.
    const csv = `a\r\n${"é ,1\r\n".repeat(160_000)}`;
    const ours = sha256(csv.replaceAll("\r\n", "\n").trim());
    expect(await hashes(csv)).toEqual({ name: "path", checksum: "seeds/s.csv", ours });
  });

  test("that is not UTF-8 does not stop the parse", async () => {
    expect((await hashes(Buffer.from("a\né\n", "latin1"))).name).toBe("sha256");
  });
});

test.each([
  ["*.py", "models/a/b.py", true],
  ["*.py", "models/a/bpy", false],
  ["draft", "models/draft/a.sql", true],
  ["draft/", "models/draft", false],
  ["/draft", "models/draft/a.sql", false],
  ["models/*.sql", "models/a/b.sql", false],
  ["models/**/b.sql", "models/b.sql", true],
  ["models/**", "models/a/b.sql", true],
  ["v[0-9]?.sql", "models/v1x.sql", true],
  ["a[.sql", "a[.sql", true],
  ["*.sql\r\n!keep.sql", "models/keep.sql", false],
  ["draft/\n!keep.sql", "models/draft/keep.sql", false],
  ["*.SQL", "models/a.sql", false],
  ["# a.sql", "# a.sql", false],
])(".dbtignore with %j, for %s: %s", (rules, path, ignored) => {
  expect(ignoreRules(rules)(path)).toBe(ignored);
});

describe("cycles", () => {
  test("are found exactly when there is one, and each step is an edge", () => {
    const graphs = fc.array(fc.array(fc.nat(7).map(String), { maxLength: 2 }), { maxLength: 8 });
    const property = fc.property(graphs, (lists) => {
      const parents = { ...lists };
      let left = Object.keys(parents);
      for (const _ of lists) left = left.filter((id) => parents[id].some((parent) => left.includes(parent)));
      const cycle = findCycle(parents);
      expect(cycle !== undefined).toBe(left.length > 0);
      expect(cycle?.at(-1)).toBe(cycle?.[0]);
      for (const [at, id] of (cycle ?? []).slice(1).entries()) expect(parents[cycle[at]]).toContain(id);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("are looked for without recursion", () => {
    const chain = Object.fromEntries(Array.from({ length: 50_000 }, (_, at) => [`m${at}`, [`m${at + 1}`]]));
    expect(findCycle(chain)).toBeUndefined();
  });
});
