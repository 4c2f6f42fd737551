import { expect, test } from "vitest";
import { createShop } from "../support/shop.ts";

/** `~` stands for a no-break space. */
const pasted = (text: string) => text.replaceAll("~", "\u00a0");

test("an empty profiles.yml is named as such", async () => {
  const shop = await createShop({ "profiles.yml": "# to do\n" });
  expect((await shop.run("parse")).error).toMatchObject({ message: "profiles.yml is empty.", file: "profiles.yml" });
});

test("a no-break space in YAML is named with its line, unless it is part of a text", async () => {
  const shop = await createShop({ "models/a.sql": "select 1 as n" });
  const start = "models:\n  - name: a\n    description: 10~kg, net:~yes\n    meta: {'~': space}\n";
  for (const rest of ["~~~~columns: []", "    columns:~[]\n    config: {}", "  -~name: b", "  - name:~b"]) {
    shop.write({ "models/p.yml": pasted(`${start}${rest}\n`) });
    expect((await shop.run("parse")).error, rest).toMatchObject({
      message: expect.stringContaining("no-break space"),
      file: "models/p.yml",
      line: 5,
    });
  }
  for (const rest of ["", "  - name: b\n    meta: {a: 1,~b: 2}\n    description: >\n      a\n      ~b\n"]) {
    shop.write({ "models/p.yml": pasted(start + rest) });
    await shop.must("parse");
  }
});

test("a no-break space in SQL is named with its line, unless it is part of a text", async () => {
  const shop = await createShop({
    "models/a.sql": pasted("select 'é~' as s, n\nfrom (select 1 as n) t\nwhere~n = 1"),
    "models/b.sql": pasted("select\n1~as n"),
    "models/c.sql": pasted(`select '~' as "~", -- ~\nmissing`),
  });
  const { findings } = await shop.run("build");
  const found = findings.map(({ file, line, message }) => [file, line, message.includes("no-break space")]);
  expect(found.sort()).toEqual([
    ["models/a.sql", 3, true],
    ["models/b.sql", 2, true],
    ["models/c.sql", 2, false],
  ]);
});

test("a fixture's blank line is skipped as in dbt, and named if it has spaces that do not fit", async () => {
  const fixtures = { empty: "n,m\n1,2\n\n3,4", header: " \nn,m\n1,2", row: "n,m\n1,2\n \n3,4" };
  const unit_tests = Object.entries(fixtures).map(([name, rows]) => ({
    name,
    model: "b",
    given: [{ input: "ref('a')", format: "csv", rows }],
    expect: { rows: [{ n: 1 }, { n: 3 }] },
  }));
  const shop = await createShop({
    "models/a.sql": "select 1 as n, 2 as m",
    "models/b.sql": "select n from {{ ref('a') }}",
    "models/p.yml": JSON.stringify({ unit_tests }),
  });
  const { findings } = await shop.run("build");
  expect(findings.map(({ message }) => message).sort()).toEqual([
    expect.stringContaining("ref('a') has a blank line with spaces in it, which is read as a row"),
    expect.stringContaining("ref('a') has a blank line with spaces in it, which is read as its header"),
  ]);
});
