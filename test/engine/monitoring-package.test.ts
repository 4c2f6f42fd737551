// A package in the manner of elementary: it fills its own tables from hooks, and its tests leave tables for on-run-end.
import { expect, test } from "vitest";
import { createShop, incremental, kinds, table } from "../support/shop.ts";

const home = "{{ graph.nodes['model.watch.counts'].schema }}";
const pets = (id: number) => table(`select ${id} as id`);

const files = {
  "packages.yml": "packages: [{local: watch}]",
  "watch/dbt_project.yml": `name: watch\nmodels: {+schema: watch}\non-run-end: "{{ watch.gather() }}"`,
  "watch/models/counts.sql": incremental("", "select ''::text as name where false"),
  "watch/models/names.sql": incremental(
    `post_hook="create temp table fresh (name text); insert into fresh values ('x'); delete from {{ this }}; insert into {{ this }} table fresh; drop table fresh"`,
    "select ''::text as name where false",
  ),
  "watch/macros/watch.sql": `
    {% test counted(model) %}
      {% if execute %}
        {% set scratch %}${home}.scratch{% endset %}
        {% do run_query("create table " ~ scratch ~ " as select '" ~ model.schema | upper ~ "'::text as name") %}
        {% do graph.setdefault('left', []).append(scratch) %}
      {% endif %}
      select from {{ model }}, {% if execute %}${home}{% endif %}.counts where false
    {% endtest %}
    {% macro gather() %}
      {% for scratch in graph.get('left', []) %}insert into ${home}.counts table {{ scratch }}; drop table {{ scratch }};{% endfor %}
    {% endmacro %}`,
  "models/pets.sql": pets(1),
  "models/pets.yml": "models: [{name: pets, data_tests: [watch.counted]}]",
};

const fixedNames = "{% macro generate_schema_name(custom, node) %}{{ custom or target.schema }}{% endmacro %}";

test.each([
  ["analytics_watch", {}],
  ["watch", { "macros/names.sql": fixedNames }],
])("it lives through checks and deploys in the schema %s", async (schema, more) => {
  const shop = await createShop({ ...files, ...more });
  expect(kinds(await shop.must("check"))).toEqual([]);
  await shop.must("publish");
  shop.write({ "models/pets.sql": pets(2) });
  expect(kinds(await shop.must("check"))).toEqual([]);
  await shop.must("publish");
  await shop.must("publish", { select: ["names"] });
  expect(await shop.db.rows(`table ${schema}.counts`)).toEqual([{ name: "ANALYTICS" }, { name: "ANALYTICS" }]);
  expect(await shop.db.value(`select count(*) from ${schema}.names`)).toBe(1);
  expect(await shop.relations(schema)).toEqual(["counts", "names"]);
});

test("what a test's own query writes is undone in a check", async () => {
  const setup = `create table public.log (n int);
    create function public.note() returns int language sql as 'insert into public.log values (1) returning n'`;
  const shop = await createShop({ "tests/noting.sql": "select from public.note() n where n = 2" }, { setup });
  await shop.must("check");
  expect(await shop.db.value("select count(*) from public.log")).toBe(0);
});
