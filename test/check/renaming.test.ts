// A verdict goes by the data. `RENAMED_CASES=200` plays all the cases.
import fc from "fast-check";
import { expect, test } from "vitest";
import everyday from "../conformance/everyday-merges.json";
import byData from "../conformance/evidence.json";
import merges from "../conformance/merges.json";
import { createShop } from "../support/shop.ts";

const cases = [...everyday, ...byData, ...merges].filter(({ base, pr }) =>
  JSON.stringify([base, pr]).includes("is_incremental"),
);
const chosen = fc.sample(fc.shuffledSubarray(cases, { minLength: cases.length }), { seed: 22, numRuns: 1 })[0];
/** Each suggests a role, and is given to a column whatever that holds. */
const hints = ["updated_at", "created_at", "loaded_at", "status", "id", "deleted", "key", "zeit", "modified", "code"];

async function check(merge) {
  const shop = await createShop(merge.base, { setup: merge.setup_sql });
  await shop.must("publish");
  if (merge.after_deploy_sql) await shop.db.run(merge.after_deploy_sql);
  shop.write(merge.pr);
  const { status, findings, notes, diffs } = await shop.run("check");
  const verdict = {
    status,
    findings: findings.map(({ node, kind, fails }) => [node.replace(/^test\..*/, "test"), kind, fails]).sort(),
    notes: notes.map(({ node, kind }) => [node, kind]).sort(),
    diffs: diffs.map(({ node, rows }) => [node, rows?.added, rows?.removed, rows?.changed]).sort(),
  };
  return { shop, verdict };
}

test.for(chosen.slice(0, Number(process.env.RENAMED_CASES ?? 10)).map((merge) => [merge.name, merge]))(
  "%s gets the same verdict with every column renamed",
  async ([name, merge]) => {
    const { shop, verdict } = await check(merge);
    // A word that is also a keyword, a function or a table cannot be replaced as text.
    const columns = await shop.db.rows(
      `select distinct column_name as name from information_schema.columns
       where table_schema not in ('pg_catalog', 'information_schema') and table_schema !~ '__' and column_name ~ '^[a-z_]\\w+$'
         and column_name !~ '^dbt_' and column_name not in (
           select word from pg_get_keywords() union select proname from pg_proc union select relname from pg_class
           union select typname from pg_type union select 'week') order by 1`,
    );
    expect(columns.length).toBeGreaterThan(0);
    const names = new Map(
      columns.map((column, at) => [column.name, `c${at}_${hints[(at + name.length) % hints.length]}`]),
    );
    // What is left out is a config's own `updated_at=` or `updated_at:`.
    const renamed = (text) => text?.replace(/\b\w+\b(?!='|: )/g, (word) => names.get(word) ?? word) ?? text;
    const inFiles = (files) => Object.fromEntries(Object.entries(files).map(([path, text]) => [path, renamed(text)]));

    const other = await check({
      setup_sql: renamed(merge.setup_sql),
      after_deploy_sql: renamed(merge.after_deploy_sql),
      base: inFiles(merge.base),
      pr: inFiles(merge.pr),
    });

    expect(other.verdict).toEqual(verdict);
  },
);
