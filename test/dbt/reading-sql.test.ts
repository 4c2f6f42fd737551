// What the dbt engine makes of SQL and templates by itself.
import fc from "fast-check";
import { expect, test } from "vitest";
import { familyOf } from "../../src/evidence/dialect.ts";
import { lineagesOf } from "../../src/evidence/lineages.ts";
import { readFilter } from "../../src/evidence/replay/timing.ts";
import { parse } from "../../src/sql/parser.ts";
import { normalised } from "../../src/sql/tokens.ts";
import { asPostgres } from "../../src/warehouse/dbt/for-parser.ts";
import { beside, placeOf } from "../../src/warehouse/dbt/places.ts";
import { meansTheSame } from "../../src/warehouse/dbt/same-meaning.ts";
import { trialConfig } from "../../src/warehouse/dbt/trial-node.ts";

test.each([
  ["select a,b from {{ ref('x') }}", "-- Orders\nSELECT a,\n  b /* c */\nFROM {{ ref('x') }}\n"],
  [
    "select 1 {% if x %} where a=b {% endif %}",
    "{# why #}\nselect 1\n{% if x %}\n  WHERE a = b -- it's so\n{% endif %}",
  ],
  ["select '{{ var(\"a\") }}' as a", "select\n  '{{ var(\"a\") }}' as a"],
])("the same meaning: %#", (before, after) => expect(meansTheSame(before, after)).toBe(true));

test.each([
  ["select '-- a'", "select '-- b'"],
  ["select 'a  b'", "select 'a b'"],
  ["select 1 as Total", "select 1 as total"],
  ["select 1 as End", "select 1 as end"],
  ["select v:From", "select v:from"],
  ["select x_{{ a }}", "select x_ {{ a }}"],
  ["select {{ m() }}\n, b", "select {{ m() }} , b"],
  ["select 1 -- {{ config(x=1) }}", "select 1 -- {{ config(x=2) }}"],
  ["select 1 -- a\n{%- if x %} + 1 {% endif %}", "select 1\n{%- if x %} + 1 {% endif %}"],
  ["select /*+ broadcast(a) */ 1", "select /*+ merge(a) */ 1"],
  ["select 'a\\' -- b'", "select 'a\\' -- c'"],
  ["select $$ a  b $$", "select $$ a b $$"],
  ["select 1 // a\n+ 1", "select 1 // a + 1"],
  ["select 1 # a\n+ 1", "select 1 # a + 1"],
  ["select '''a'  'b'''", "select '''a' 'b'''"],
  ["select r'a'", "select r 'a'"],
  ["{% set x %}a  b{% endset %}select '{{ x }}'", "{% set x %}a b{% endset %}select '{{ x }}'"],
  ["select a{# b #}c", "select a c"],
  ["select a, b", "select a,\u00a0b"],
  ["select a", "\ufeffselect a"],
])("not certainly the same meaning: %#", (before, after) => expect(meansTheSame(before, after)).toBe(false));

test("what counts as the same has the same tokens for Postgres", () => {
  const piece = fc.constantFrom(..."select|SELECT|a|A|1|.|e|'|\"|-|--|/|*|/*|*/|<|=|(|,| |\n".split("|"));
  const edit = fc.tuple(fc.nat(), fc.constantFrom("", " ", "\n", "/* x */", "-- x\n"));
  let same = 0;
  fc.assert(
    fc.property(fc.array(piece, { minLength: 2, maxLength: 9 }), edit, (pieces, [at, text]) => {
      const [before, after] = [pieces.join(""), pieces.toSpliced(at % pieces.length, 0, text).join("")];
      if (!meansTheSame(before, after) || !parse(`select ${before}`)) return;
      same += 1;
      expect(normalised(`select ${after}`)).toBe(normalised(`select ${before}`));
    }),
    { seed: 16, numRuns: 5000 },
  );
  expect(same).toBeGreaterThan(100);
});

test.each([
  [
    "Snowflake",
    "DB.RAW.EVENTS",
    "DB.CI.MINE",
    "timestamp_ntz",
    "day",
    "select id, AT, payload:user.id::string as who from $in $where qualify row_number() over (partition by id order by at desc) = 1",
    "where date_trunc(day, AT) >= (select dateadd(day, -3, max(AT)) from $this)",
  ],
  [
    "BigQuery",
    "`a-b`.`raw`.`events`",
    "`a-b`.`ci`.`mine`",
    "datetime",
    "month",
    "select * except (payload), safe_cast(id as int64) as n, from $in $where",
    "where timestamp_trunc(`at`, month) >= (select timestamp_sub(max(`at`), interval 3 day) from $this)",
  ],
  [
    "DuckDB",
    '"shop"."raw"."events"',
    '"shop"."ci"."mine"',
    "timestamp",
    undefined,
    "select * exclude (payload) from $in $where group by all",
    "where at > (select max(at) - interval 1 hour from $this)",
  ],
])("the time that a model goes by is found in %s's SQL", (_, input, self, type, unit, query, filter) => {
  const [events, own] = [
    { schema: "input", name: "events" },
    { schema: "own", name: "own" },
  ];
  const names = new Map([
    [input, events],
    [self, own],
  ]);
  const queries = ["", filter].map((where) =>
    asPostgres(query.replace("$where", where).replace("$in", input).replace("$this", self), names),
  );
  const columns = Object.entries({ id: "int64", at: type }).map(([name, type]) => ({
    name,
    type,
    family: familyOf(type),
    sql: name,
  }));
  const tables = [events, own].map((relation) => ({ relation, table: { columns } }));
  const node = { raw_code: "", config: {}, depends_on: { nodes: [], macros: [] } };
  const lineages = lineagesOf({ queries, tables, own, locate: () => events });
  expect(readFilter({ nodes: {}, sources: {}, macros: {}, metadata: {} }, node, lineages)).toMatchObject({
    bound: "table",
    unit,
    compared: [{ name: "at" }],
  });
});

test.each([
  ['"ci"."ci"."ci"', '"ci"."trials"."copy"', true],
  ["ci.ci.ci", "ci.trials.copy", false],
  ["`ci`.`ci`", "`trials`.`copy`", true],
])("a place beside %s is quoted like it", (relation_name, sql, isQuoted) => {
  const place = placeOf({ database: "ci", schema: "ci", alias: "ci", relation_name, config: {} });
  expect(beside(place, "trials", "copy")).toMatchObject({ sql, quoting: { identifier: isQuoted } });
});

test("a trial build merges as the node does, and takes none of its places, rights or files", () => {
  const kept = { materialized: "incremental", unique_key: "id", partition_by: { field: "day" } };
  const config = {
    ...kept,
    schema: "x",
    grants: { select: ["a"] },
    location_root: "s3://a",
    external_location: "s3://b",
  };
  expect(trialConfig({ config: { ...config, properties: { location: "'s3://c'", format: "'ORC'" } } })).toEqual({
    ...kept,
    properties: { format: "'ORC'" },
  });
});

test.each([true, false])("BigQuery's newest partition is the table's own watermark (SQL parses: %s)", (parses) => {
  const [events, own] = ["events", "own"].map((name) => ({ schema: "s", name }));
  const filter = "where seen >= _dbt_max_partition";
  const columns = [{ name: "seen", type: "date", family: "date", sql: "seen" }];
  const tables = [events, own].map((relation) => ({ relation, table: { columns } }));
  const queries = ["select * from s.events", `select * from s.events ${filter}`];
  const node = {
    raw_code: `${queries[0]} {% if is_incremental() %} ${filter} {% endif %}`,
    config: {},
    depends_on: { nodes: [], macros: [] },
  };
  const lineages = parses ? lineagesOf({ queries, tables, own, locate: () => events }) : undefined;
  expect(readFilter({ nodes: {}, sources: {}, macros: {}, metadata: {} }, node, lineages)).toMatchObject({
    bound: "table",
    compared: parses ? [{ name: "seen" }] : [],
  });
});
