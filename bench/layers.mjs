// The models of a layered project: domains of 20 (8 views, 8 tables, 4 incremental), with 2 tests a model.
import nunjucks from "nunjucks";
import { statuses } from "./project.mjs";

export const domainSize = 20;

const macro = "{% macro cents(column, scale=2) -%}\n  round({{ column }} / 100.0, {{ scale }})\n{%- endmacro %}\n";

const staging = (i) => `select id, account_id, status, {{ cents('amount_cents') }} + ${i} as amount, updated_at
from {{ source('raw', 'events') }}
`;

const joined = (left, right) => `{{ config(materialized='table') }}
select l.id, l.account_id, l.status, l.amount + r.amount as amount, l.updated_at
{%- for status in var('statuses') %},
  case when l.status = '{{ status }}' then l.amount else 0 end as {{ status }}_amount
{%- endfor %}
from {{ ref('${left}') }} l
join {{ ref('${right}') }} r using (id)
`;

const fact = (
  left,
  right,
) => `{{ config(materialized='incremental', unique_key='id', incremental_strategy='delete+insert') }}
select l.id, l.account_id, l.amount - r.amount as amount, l.updated_at
from {{ ref('${left}') }} l
join {{ ref('${right}') }} r using (id)
{% if is_incremental() %}
where l.updated_at >= (select max(updated_at) from {{ this }}) - interval '3 days'
{% endif %}
`;

/** Editing the first model changes the keys and values of all these, whatever the size of the project. */
export const edit = {
  before: { "models/d0/stg_d0_0.sql": staging(0) },
  after: { "models/d0/stg_d0_0.sql": `${staging(100)}where id > 1\n` },
  models: ["stg_d0_0", "int_d0_0", "int_d0_7", "fct_d0_0", "fct_d0_3"],
  nodes: 15,
  incrementals: 2,
};

/** Gives the files, and each model's template by its name, parents first. */
export function layeredProject(domains) {
  const files = { "macros/cents.sql": macro };
  const templates = new Map();
  for (let d = 0; d < domains; d++) {
    const name = (layer, i) => `${layer}_d${d}_${i}`;
    const sql = {};
    for (let i = 0; i < 8; i++) sql[name("stg", i)] = staging(i);
    for (let i = 0; i < 8; i++) sql[name("int", i)] = joined(name("stg", i), name("stg", (i + 1) % 8));
    for (let i = 0; i < 4; i++) sql[name("fct", i)] = fact(name("int", 2 * i), name("int", 2 * i + 1));
    let properties = "version: 2\nmodels:\n";
    for (const [model, text] of Object.entries(sql)) {
      files[`models/d${d}/${model}.sql`] = text;
      templates.set(model, text);
      properties += `  - name: ${model}\n    description: One row for each event.\n    columns:\n      - name: id\n        data_tests: [unique, not_null]\n`;
    }
    files[`models/d${d}/properties.yml`] = properties;
  }
  return { files, templates };
}

/** SQL that builds and tests these models once in the schema `ci`, reading any others from production. */
export function buildScript(templates, names) {
  const context = {
    config: () => "",
    is_incremental: () => false,
    ref: (name) => `${names.includes(name) ? "ci" : "analytics"}.${name}`,
    source: (schema, table) => `${schema}.${table}`,
    var: () => statuses,
  };
  const jinja = new nunjucks.Environment([], { autoescape: false });
  const statements = names.map(
    (name) => `create ${name.startsWith("stg") ? "view" : "table"} ci.${name} as
      ${jinja.renderString(macro + templates.get(name), context)};
      select count(*) from ci.${name} where id is null;
      select count(*) from (select from ci.${name} where id is not null group by id having count(*) > 1) repeated;`,
  );
  return ["create schema ci;", ...statements].join("\n");
}
