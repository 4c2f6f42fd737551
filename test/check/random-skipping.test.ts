// Skipping is exact: on random projects and edits, it gives the verdict, the diffs and the production of building everything.
import fc from "fast-check";
import { expect, test } from "vitest";
import { differs } from "../../src/report/diff-wording.ts";
import { createShop, kinds, type Shop } from "../support/shop.ts";

const setup = `create schema raw; create table raw.orders as
  select g as id, g % 4 as a, g % 3 * 10 as b, (g % 5 / 2.0)::numeric(4,1) as c from generate_series(1, 24) g`;

/** Each gives `id`, `a`, `b` and `c`, with `x` for one of the last three. */
const shapes: ((p: string, q: string, x: string) => string)[] = [
  (p) => `select * from ${p}`,
  (p, _, x) => `with s as (select * from ${p}) select id, a, 1 as b, ${x} as c from s`,
  (p, _, x) => `select id, a, b, c from ${p} where ${x} > 0`,
  (p, _, x) => `select min(id) as id, ${x} as a, count(*) as b, max(id) as c from ${p} group by 2`,
  (p) => `select count(*) as id, 1 as a, 2 as b, 3 as c from (select distinct * from (select a, b from ${p}) s) d`,
  (p, q) => `select id, a, 0 as b, 0 as c from (select id, a, b from ${p} union select id, a, c from ${q}) u`,
  (p, q) =>
    `select id, a, b, 0 as c from (select id, a, b, c from ${p} union all select id + 100, b, a, c from ${q}) u`,
  (p, q) => `select id, 1 as a, 2 as b, 3 as c from ${p} l natural join (select id, a, 1 as extra from ${q}) r`,
  (p, q, x) => `select l.id, l.a, r.${x} as b, 0 as c from ${p} l left join ${q} r on r.id = l.id + 1`,
  (p) => `select id, length(to_jsonb(t)::text) as a, 0 as b, 0 as c from ${p} t`,
  (p, _, x) => `select id, a, sum(id) over w as b, 0 as c from ${p} window w as (partition by ${x})`,
  (p, _, x) => `select id, length(${x}::text) as a, id / 7 as b, length(pg_typeof(${x})::text) as c from ${p}`,
  (p, q, x) => `select id, a, 0 as b, (select max(${x}) from ${q} i where i.id < o.id) as c from ${p} o`,
  (p, q, x) => `select id, 0 as a, 0 as b, 0 as c from ${p} o where exists (select * from ${q} i where i.${x} = o.id)`,
  (p, _, x) => `select id, 0 as a, 0 as b, 0 as c from ${p} order by ${x} desc, id limit 5`,
  (p, _, x) => `select distinct on (${x}) id, 0 as a, 0 as b, 0 as c from ${p} order by ${x}, id`,
  (p, _, x) => `select id, 0 as a, 0 as b, 0 as c from (select id, generate_series(0, ${x}::int % 2) from ${p}) s`,
  (p, _, x) => `select id, n as a, 0 as b, 0 as c from ${p}, lateral unnest(array[${x}]) n`,
  (p, _, x) => `select id, a, 0 as b, (100 / (${x} + 1))::int as c from ${p}`,
  (p) => `with recursive r as (select id, b from ${p} union select id, b from r) select id, 0 as a, b, 0 as c from r`,
  (p, _, x) =>
    `{% set from = ${p.slice(2, -2)} %} select id, 0 as a, 0 as b,
     {{ run_query('select coalesce(sum(${x}), 0) from ' ~ from).rows[0][0] if execute }} as c from {{ from }}`,
];

const edits: ((sql: string, x: string) => string)[] = [
  (sql) => `-- A comment.\n${sql}`,
  ...[
    (x: string) => `${x} + 1`,
    (x: string) => `${x} - 1`,
    (x: string) => `${x} + 0`,
    (x: string) => `nullif(${x}, 0)`,
    (x: string) => `${x}::numeric(12,3)`,
  ].map((change) => (sql: string, x: string) => {
    const columns = ["id", "a", "b", "c"].map((name) => (name === x ? `${change(x)} as ${x}` : name));
    return `select ${columns.join(", ")} from (${sql}) e`;
  }),
  (sql) => `select *, id % 2 as extra from (${sql}) e`,
  (sql, x) => `select ${["id", "a", "b", "c"].filter((name) => name !== x).join(", ")} from (${sql}) e`,
  (sql) => `select id, c, b, a from (${sql}) e`,
  (sql, x) => `select * from (${sql}) e where ${x} <> 1`,
];

const column = fc.constantFrom("a", "b", "c");
const model = fc.record({
  shape: fc.nat(shapes.length - 1),
  parents: fc.tuple(fc.nat(9), fc.nat(9)),
  x: column,
  materialized: fc.constantFrom("table", "table", "view", "ephemeral"),
});
const merge = fc.record({
  models: fc.array(model, { minLength: 9, maxLength: 9 }),
  changes: fc.array(fc.record({ at: fc.nat(2), edit: fc.nat(edits.length - 1), x: column }), {
    minLength: 4,
    maxLength: 4,
  }),
});

function filesOf(models, queries: string[]) {
  const tests = models.map(
    ({ x }, at) => `{name: m${at}, columns: [{name: ${x}, data_tests: [{not_null: {config: {severity: warn}}}]}]}`,
  );
  return {
    ...Object.fromEntries(
      queries.map((sql, at) => [
        `models/m${at}.sql`,
        `{{ config(materialized='${models[at].materialized}') }}\n${sql}`,
      ]),
    ),
    "models/tests.yml": `models: [${tests.join(", ")}]`,
    "tests/no_nulls.sql": "select from {{ ref('m0') }} where b is null",
  };
}

async function production(shop: Shop) {
  const tables = [];
  for (const name of await shop.relations("analytics"))
    tables.push([
      name,
      await shop.db
        .value(`select array_agg(to_json(t)::text order by t::text) from analytics.${name} t`)
        .catch(() => "fails"),
    ]);
  return tables;
}

const seeds = process.env.SKIPPING_SEEDS
  ? Array.from({ length: Number(process.env.SKIPPING_SEEDS) }, (_, at) => at)
  : [1, 2, 3, 4];

test.for(seeds)("seed %i", { timeout: 120_000 }, async (seed) => {
  const [{ models, changes }] = fc.sample(merge, { seed, numRuns: 1, unbiased: true });
  const queries = models.map(({ shape, parents, x }, at) => {
    if (at === 0) return "select * from {{ source('raw', 'orders') }}";
    const [p, q] = parents.map((parent) => `{{ ref('m${parent % at}') }}`);
    // A template cannot query an ephemeral model.
    const isEphemeral = models[parents[0] % at].materialized === "ephemeral";
    return shapes[isEphemeral && shape === shapes.length - 1 ? 0 : shape](p, q, x);
  });
  const [skipping, building] = [
    await createShop(filesOf(models, queries), { setup }),
    await createShop(filesOf(models, queries), { setup }),
  ];
  for (const shop of [skipping, building]) await shop.must("publish");
  let skipped = 0;

  for (const { at, edit, x } of changes) {
    const edited = queries.with(at, edits[edit](queries[at], x));
    const outcomes = [];
    for (const [shop, options] of [
      [skipping, {}],
      [building, { select: ["state:modified+"] }],
    ] as const) {
      shop.write(filesOf(models, edited));
      const check = await shop.run("check", options);
      const publish = await shop.run("publish", options);
      skipped += Math.min(
        ...[check, publish].map(({ nodes }) => nodes.filter(({ status }) => status === "no-op").length),
      );
      // A view's rows are compared only where nothing below it is built.
      const isView = (node) => check.nodes.some(({ id, materialized }) => id === node && materialized === "view");
      const compared = check.diffs?.map((diff) => (isView(diff.node) ? { ...diff, rows: undefined } : diff));
      const diffs = compared?.filter(differs).map(({ node, columns, rows }) => ({
        node,
        columns,
        // Either side may have found a key to match by.
        rows: rows && [
          rows.before,
          rows.after,
          rows.added + (rows.changed ?? 0) > 0,
          rows.removed + (rows.changed ?? 0) > 0,
        ],
      }));
      outcomes.push({
        verdicts: [check.status, publish.status],
        findings: kinds(check),
        diffs,
        production: await production(shop),
      });
    }
    expect(outcomes[0], JSON.stringify({ queries, at, edited: edited[at] }, null, 1)).toEqual(outcomes[1]);
    if (outcomes[0].verdicts[1] === "pass") queries[at] = edited[at];
  }
  expect(skipped).toBeGreaterThan(0);
});
