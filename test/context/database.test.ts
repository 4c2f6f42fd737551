import { expect, onTestFinished, test } from "vitest";
import { Compiler } from "../../src/context/index.ts";
import { columnsOf, existingSchemas, findRelation, relationsIn } from "../../src/postgres/catalog.ts";
import { connectPostgres } from "../../src/postgres/client.ts";
import { load, targetNamed } from "../project/scratch.ts";
import { createDatabase } from "../support/postgres.ts";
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
  const { project } = await load(Object.fromEntries(named));
  const { manifest, environment } = project.resolve(targetNamed("prod", "analytics", server.name));
  const compiler = new Compiler(environment, manifest);
  const compile = (node) => {
    const self = { schema: node.schema, name: node.alias };
    return compiler.compile(node, { database, locate: () => undefined, self, incremental: false, fullRefresh: false });
  };
  return { server, manifest, compile };
}

test("templates give what they give in dbt", async () => {
  const models = Object.fromEntries(recorded.cases.map(({ name, template }) => [`models/${name}.sql`, template]));
  const { server, manifest, compile } = await open(recorded.setup, { "dbt_project.yml": recorded.project, ...models });
  for (const { name, output } of recorded.cases) {
    const compiled = await compile(manifest.nodes[`model.shop.${name}`]);
    expect.soft(compiled.replaceAll(server.name, "db"), name).toBe(output);
  }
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
