import { expect, onTestFinished, test } from "vitest";
import { Compiler } from "../../src/context/index.ts";
import { columnsOf, existingSchemas, findRelation, relationsIn } from "../../src/postgres/catalog.ts";
import { connectPostgres } from "../../src/postgres/client.ts";
import { load, targetNamed } from "../project/scratch.ts";
import { createDatabase } from "../support/postgres.ts";
import crossDatabase from "./cross-database.json" with { type: "json" };
import recorded from "./recorded.json" with { type: "json" };

/** Compiles a project's nodes against a new database. `db` in the files stands for that database's name. */
async function open(setup, files) {
  const server = await createDatabase();
  await server.run(setup);
  const connection = await connectPostgres(server.settings);
  onTestFinished(() => connection.close());
  await connection.query("set time zone 'UTC'");
  const database = {
    run: (sql) => connection.query(sql),
    kindOf: async (relation) => (await findRelation(connection, relation))?.kind,
    columnsOf: (relation) => columnsOf(connection, relation),
    relationsIn: (schema) => relationsIn(connection, [schema]),
    schemaExists: async (schema) => (await existingSchemas(connection, [schema])).size > 0,
  };
  const named = Object.entries(files).map(([path, text]) => [path, text.replaceAll("'db'", `'${server.name}'`)]);
  const { project, logged } = await load(Object.fromEntries(named));
  const { manifest, environment } = project.resolve(targetNamed("prod", "analytics", server.name));
  const compiler = new Compiler(environment, manifest);
  const compile = (node) => {
    const self = { schema: node.schema, name: node.alias };
    return compiler.compile(node, { database, locate: () => undefined, self, incremental: false, fullRefresh: false });
  };
  return { server, manifest, compile, logged };
}

test("templates give what they give in dbt", async () => {
  const models = Object.fromEntries(recorded.cases.map(({ name, template }) => [`models/${name}.sql`, template]));
  const { server, manifest, compile } = await open(recorded.setup, { "dbt_project.yml": recorded.project, ...models });
  for (const { name, output } of recorded.cases) {
    const compiled = await compile(manifest.nodes[`model.shop.${name}`]);
    expect.soft(compiled.replaceAll(server.name, "db"), name).toBe(output);
  }
});

test("the cross-database macros give the values and types that dbt's give", async () => {
  const models = Object.fromEntries(crossDatabase.map(({ query }, index) => [`models/m${index}.sql`, query]));
  const { server, manifest, compile } = await open("select", models);
  for (const [index, { query, type, values }] of crossDatabase.entries()) {
    const sql = await compile(manifest.nodes[`model.shop.m${index}`]);
    const rows = await server.rows(`select pg_typeof(v)::text as type, v::text from (${sql}) q(v) order by 2`);
    expect.soft(rows, query).toEqual(values.map((v) => ({ type, v })));
  }
});

test("a column's type turns its values into JSON's", async () => {
  const { manifest, compile } = await open("select", {
    "models/a.sql": `{% if execute %}{% for column in run_query("select 1 i, 1.5 n, 'x' t, timestamp '2024-01-02 03:04' w, true b").columns -%}
      {{ column.data_type.jsonify(column[0]) | tojson }} {% endfor %}{% endif %}`,
  });
  expect(await compile(manifest.nodes["model.shop.a"])).toBe('1 1.5 "x" "2024-01-02T03:04:00" true ');
});

test("the adapter changes relations and schemas only when the node runs", async () => {
  const { server, manifest, compile } = await open(
    `create schema raw; create table raw.old as select 'x'::varchar(2) as a; create view raw.v as select 1;
     create table raw.wide (a varchar(9), b int)`,
    {
      "models/a.sql": `
{%- set old = api.Relation.create('db', 'raw', 'old') %}{% set wide = old.incorporate(path={'identifier': 'wide'}) %}
{%- do adapter.expand_target_column_types(wide, old) %}
{%- do alter_relation_add_remove_columns(old, adapter.get_missing_columns(wide, old)) %}
{%- do adapter.truncate_relation(old) %}
{%- do adapter.rename_relation(old, old.replace_path(identifier='new')) %}
{%- do adapter.drop_relation(adapter.get_relation('db', 'raw', 'v')) %}
{%- do adapter.create_schema(api.Relation.create('db', 'Made')) %}
{%- set temp = make_temp_relation(this) %}{% do run_query(create_table_as(true, temp, 'select 1 as t')) %}
{{- adapter.list_relations_without_caching(old) | map(attribute='name') | sort }}
{{- adapter.get_columns_in_relation(old.replace_path(identifier='new')) | map(attribute='data_type') | list }}
{{- adapter.get_columns_in_relation(temp) | map(attribute='name') | list }} {{ 'Made' in adapter.list_schemas('db') }}`,
    },
  );
  expect(await compile(manifest.nodes["model.shop.a"])).toBe(
    "['new', 'wide']['character varying(9)', 'integer']['t'] True",
  );
  expect(await server.rows("select * from raw.new")).toEqual([]);
});

test("an enum is USER-DEFINED and a domain is its base type, as information_schema says", async () => {
  const { server, manifest, compile } = await open(
    `create type "it's" as enum ('a'); create domain code as varchar(3);
     create table t (a "it's", b code, c inet, d "it's"[], e interval)`,
    {
      "models/a.sql": `{% set t = api.Relation.create('db', 'public', 't') %}
select data_type, ({{ dbt.array_construct(adapter.get_columns_in_relation(t) | map(attribute='dtype') | map('tojson') | list) | replace('"', "'") }})[ordinal_position] as ours
from {{ t.information_schema('columns') }} where table_name = 't' order by ordinal_position`,
    },
  );
  expect(await server.rows(await compile(manifest.nodes["model.shop.a"]))).toEqual(
    ["USER-DEFINED", "character varying", "inet", "ARRAY", "interval"].map((type) => ({ data_type: type, ours: type })),
  );
});

test("a printed result table shows no values", async () => {
  const { manifest, compile, logged } = await open("select", {
    "models/a.sql":
      "{% if execute %}{% do run_query('select 41 + 1 as n').rename({'n': 'm'}).print_table() %}{% endif %}",
  });
  await compile(manifest.nodes["model.shop.a"]);
  expect(logged).toEqual(["A template printed 1 row(s) of m. Their values are not shown."]);
});

test("the built-in tests select the rows that break their rules", async () => {
  const { server, manifest, compile } = await open(
    `create schema raw;
     create table raw.parents as select 1 as id union all select null;
     create table raw.children (id int, kind text, parent_id int);
     insert into raw.children values (1, 'a', 1), (1, 'it''s', 2), (null, 'b', 2), (null, 'b', null), (3, null, 1)`,
    {
      "models/s.yml": `
sources:
  - name: raw
    tables:
      - name: parents
      - name: children
        columns:
          - name: id
            tests:
              - unique: {name: unique}
              - not_null: {name: not_null}
              - not_null: {name: filtered, config: {where: "parent_id = 2 -- late"}}
              - not_null: {name: stored, config: {where: "parent_id = 2", store_failures: true}}
              - accepted_values: {name: numbers, values: [1], quote: false}
          - name: kind
            tests:
              - accepted_values: {name: words, values: [a, "it's"]}
              - accepted_values: {name: escaped, values: [a, b, "it''s"]}
          - name: parent_id
            tests:
              - relationships: {name: orphans, to: "source('raw', 'parents')", field: id}`,
    },
  );
  const rows = {};
  for (const node of Object.values(manifest.nodes)) rows[node.name] = await server.rows(await compile(node));
  expect(rows).toEqual({
    unique: [{ unique_field: 1, n_records: 2 }],
    not_null: [{ id: null }, { id: null }],
    filtered: [{ id: null }],
    stored: [{ id: null, kind: "b", parent_id: 2 }],
    numbers: [{ value_field: 3, n_records: 1 }],
    words: [{ value_field: "b", n_records: 2 }],
    escaped: [],
    orphans: [{ from_field: 2 }, { from_field: 2 }],
  });
});
