import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { differences } from "../../scripts/compare/differences.mjs";
import { bundle, runProgram } from "../support/bundle.ts";
import { hasReferenceDbt } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";

const root = join(import.meta.dirname, "../..");

async function compare(dir: string, args: string[]) {
  const script = join(root, "scripts/compare-with-dbt.mjs");
  return runProgram(process.execPath, [script, ".", "--cli", (await bundle()).cli, ...args], { cwd: dir });
}

test.skipIf(!hasReferenceDbt)("the fixture builds as in dbt, through three states of its sources", async () => {
  const { code, stdout, stderr } = await compare(join(root, "test/fixtures/parity"), [
    ...["--sql", "steps/1-load.sql", "--then", "steps/2-change.sql", "--then", "steps/3-return.sql"],
    // These are hashes of the clock.
    ...["--ignore", "*_checked.dbt_scd_id", "--ignore", "members_recorded.dbt_scd_id"],
  ]);
  expect(code, stdout + stderr).toBe(0);
  // Two tools that fail alike would agree too.
  expect(stdout.match(/\(\d+ pass, \d+ success, \d+ warn\), \d+ relations: all agree/g), stdout).toHaveLength(3);
});

test.skipIf(!hasReferenceDbt)("the comparison fails on a difference, and leaves the folder alone", async () => {
  const dir = tempDir();
  writeFiles(dir, {
    "dbt_project.yml": "name: chance\nprofile: chance\nmodels: { +materialized: table }",
    "models/luck.sql": "select random() as draw",
    "models/ignored.sql": "select random() as draw, now() as built_at",
    // dbt drops the zeros.
    "seeds/codes.csv": "code\n007\n",
  });
  const { code, stdout } = await compare(dir, ["--ignore", "ignored.draw"]);
  expect(code).toBe(1);
  expect(stdout).toContain("main.luck: rows");
  expect(stdout).toMatch(/main.codes: columns\s+only dbt: code integer\s+only slim-ci: code text/);
  expect(stdout).not.toContain("main.ignored");
  expect(readdirSync(dir).sort()).toEqual(["dbt_project.yml", "models", "seeds"]);
});

const step = ({ code = 0, nodes = { "model.a": { status: "success" } }, relations = { a: { rows: ["1", "2"] } } }) => ({
  code,
  nodes: new Map(Object.entries(nodes)),
  relations: new Map(Object.entries(relations)),
  ephemeral: new Set(),
});

test.each([
  ["the order of rows", { relations: { a: { rows: ["2", "1"] } } }, []],
  ["a repeated row", { relations: { a: { rows: ["1", "2", "2"] } } }, ["a: rows\nonly slim-ci: 2"]],
  ["a missing relation", { relations: {} }, ["a: only dbt made it"]],
  ["a missing node", { nodes: {} }, ["model.a: dbt success, slim-ci has no such node"]],
  ["a status", { nodes: { "model.a": { status: "skipped" } } }, ["model.a: dbt success, slim-ci skipped"]],
  ["the exit code", { code: 1 }, ["exit code: dbt 0, slim-ci 1"]],
])("what is listed for %s", (_, change, expected) => {
  expect(differences(step({}), step(change))).toEqual(expected);
});
