// What packages read of the context. The expected values are those of dbt 1.11.7.
import { expect, test } from "vitest";
import { createShop, incremental, projectFile, table } from "../support/shop.ts";

const logged = (expression: string) => `{% if execute %}{{ log(${expression}, true) }}{% endif %}`;

const resources = {
  "models/pets.sql": table("select 1 as id, 2 as tag"),
  "seeds/kinds.csv": "id\n1\n",
  "models/pets.yml": `
models:
  - name: pets
    columns: [{name: id, data_tests: [unique, not_null]}, {name: tag, data_tests: [unique]}]
exposures:
  - {name: till, type: dashboard, owner: {name: Ana}, depends_on: ["ref('pets')", "source('raw', 'orders')"]}`,
};

const query = "run_query(\"select * from (values ('b', 1.50), ('a', null), ('b', 20)) v (k, n)\")";

test.each([
  ["graph.nodes['model.shop.pets'].primary_key", "['id']"],
  ["graph.nodes['model.shop.pets'].columns.id.granularity", "None"],
  ["graph.nodes['model.shop.pets'].docs", "{'show': True, 'node_color': None}"],
  ["graph.nodes['seed.shop.kinds'].refs is defined", "False"],
  ["graph.exposures['exposure.shop.till'].sources", "[['raw', 'orders']]"],
  ["[model.docs, model.time_spine is defined]", "[{'show': True}, False]"],
  ["[config.model.config.nothing, config.model.config.materialized]", "[None, 'view']"],
  ["[adapter.nothing is defined, dbt.nothing is defined, flags.NOTHING is defined]", "[False, False, False]"],
  ["[context.update({'sql': 'x'}), context.sql, render('{{ sql }}')]", "[None, 'x', 'x']"],
  ["[thread_id, invocation_args_dict.select, flags.FULL_REFRESH]", "['Thread-1 (worker)', ['probe'], False]"],
  [
    "get_column_schema_from_query('select 1::int8, 2::text') | map(attribute='dtype') | list",
    "['LONGINTEGER', 'TEXT']",
  ],
  [`${query}.group_by('k')['b'] | length`, "2"],
  [`${query}.order_by('n').exclude('n').limit(2).columns[0].values()`, "('b', 'b')"],
  [`${query}.distinct('k').select(['k']).columns.k.values_sorted()`, "['a', 'b']"],
  [`['Number' in ${query}.columns.n.data_type | string, ${query}.nothing is defined]`, "[True, False]"],
  [`${query}.rows[0].n.normalize().as_tuple()[2]`, "-1"],
])("%s", async (expression, expected) => {
  const shop = await createShop({ ...resources, "models/probe.sql": `${logged(expression)} select 1 as n` });
  await shop.must("build", { select: ["probe"] });
  expect(shop.log).toContain(expected);
});

test("results say what became of each step, and a post-hook sees its model's SQL", async () => {
  const line = "[r.node.name, r.status, r.message, r.failures, r.timing | length] | join('|')";
  const shop = await createShop({
    "dbt_project.yml": `${projectFile}on-run-end: "{% for r in results %}${logged(line)}{% endfor %}"`,
    "models/seen.sql": "select 1 as n",
    "models/kept.sql": incremental(`post_hook="${logged("model.compiled_code | trim")}"`, "select 2 as n"),
    "models/broken.sql": "{% if execute %}{{ exceptions.raise_compiler_error('No.') }}{% endif %}",
    "models/below.sql": "select * from {{ ref('broken') }}",
    "tests/lax.sql": "{{ config(severity='warn') }} select 1",
  });
  await shop.run("build");
  await shop.run("build");
  expect(shop.log).toEqual(
    expect.arrayContaining([
      "select 2 as n",
      "seen|success|CREATE VIEW|None|2",
      "kept|success|SELECT 1|None|2",
      "kept|success|INSERT 0 1|None|2",
      "broken|error|No.|None|2",
      "below|skipped|None|None|0",
      "lax|warn|Got 1 result, configured to warn if != 0|1|2",
    ]),
  );
});
