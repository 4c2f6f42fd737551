// The conformance cases are written for Postgres. This puts their files and rows into the SQL of the engine under test.
import type { TestDatabase } from "../support/postgres.ts";
import { type Lake, warehouse } from "./lake.ts";

const isTrino = warehouse === "trino";
const [text, timestamp] = isTrino ? ["varchar", "timestamp(6)"] : ["string", "timestamp"];
const types = {
  ...{ text, varchar: text, uuid: text, timestamp, "timestamp without time zone": timestamp, numeric: "decimal(18,2)" },
  "timestamp with time zone": isTrino ? `${timestamp} with time zone` : timestamp,
};
const typeFor = (type: string) => types[type] ?? type.replace("numeric", "decimal");

const rewrites = [
  [/interval '(\d+|\{\{.*?\}\}) (day|hour)s?'/g, "interval '$1' $2"],
  [/current_date - (\w+)::date/g, isTrino ? "date_diff('day', date($1), current_date)" : "datediff(current_date, $1)"],
  [/('\{\{.*?\}\}'|'[^']*'|\w+)::(\w+)/g, (_, value, type) => `cast(${value} as ${typeFor(type)})`],
  [/(current_date|\}\}\)) - (\d+)\b/g, "$1 - interval '$2' day"],
  [/(>= |, )('(1900|2024)-[\d-]+')/g, "$1timestamp $2"],
  [/"data_type": "(.*?)"/g, (_, type) => `"data_type": "${typeFor(type)}"`],
  [/string_agg\((\w+), /g, "array_join(array_agg($1), "],
  [/md5\('shop-' \|\| order_id\)/g, `md5('shop-' || cast(order_id as ${text}))`],
  [/md5\((.*)\) as order_key/g, isTrino ? "to_hex(md5(to_utf8($1))) as order_key" : "$&"],
  [/clock_timestamp\(\)/g, "now()"],
  [/gen_random_uuid\(\)/g, `cast(uuid() as ${text})`],
  [/as stored using \(customer_id\)/g, "as stored on stored.customer_id = batch.customer_id"],
  [/join changed c using \(customer_id\)/g, "join changed c on c.customer_id = t.customer_id"],
  [/updated_at at time zone 'UTC' at time zone 'Asia\/Tokyo'/g, "updated_at + interval '9' hour"],
  [
    /select distinct on \(order_id\) \* from (\{\{.*?\}\})\s+order by order_id, updated_at desc/g,
    "select order_id, max_by(status, updated_at) as status, max(updated_at) as updated_at from $1 group by 1",
  ],
  [/interval 7 days/g, "interval 7 days ago"],
  [/"create index on .*?", /g, ""],
  [/"analyze \{\{ this \}\}"/g, isTrino ? "$&" : '"analyze table {{ this }} compute statistics"'],
  // Trino's delete and update take no alias.
  [/update \{\{ this \}\} t set (.*) t\.order_id/g, "update {{ this }} set $1 {{ this }}.order_id"],
] as const;

/** Only on Postgres is a key with no strategy replaced. Elsewhere its rows are appended. */
export function withStrategy(files: Record<string, string | null>) {
  const named = (code: string) =>
    code.includes("incremental_strategy")
      ? code
      : code.replace(/materialized='incremental'(?=, unique_key)/, "$&, incremental_strategy='delete+insert'");
  return Object.fromEntries(Object.entries(files).map(([name, code]) => [name, code && named(code)]));
}

export function portable(files: Record<string, string | null>) {
  const translate = (code: string) => rewrites.reduce((all, [from, to]) => all.replace(from, to as string), code);
  return Object.fromEntries(Object.entries(files).map(([name, code]) => [name, code && translate(code)]));
}

/** Spark ships no format that can merge, so the project rewrites its Parquet table instead. */
export const mergeOnParquet = {
  "macros/merge_on_parquet.sql": `
{% macro dbt_spark_validate_get_incremental_strategy(name, format) %}{{ return(name) }}{% endmacro %}
{% macro dbt_spark_get_incremental_sql(strategy, batch, table, existing, key, predicates) %}
  {% set names = adapter.get_columns_in_relation(table) | map(attribute='quoted') | join(', ') %}
  {% if strategy == 'append' %} insert into {{ table }} select {{ names }} from {{ batch }}
  {% else %}
    {% set tests = [] + (predicates or []) %}
    {% for part in ([key] if key is string else key) %}{% do tests.append('DBT_INTERNAL_DEST.' ~ part ~ ' = b.' ~ part) %}{% endfor %}
    {% set merged = table ~ '__merged' %}
    {% do run_query('drop table if exists ' ~ merged) %}
    {% call statement() %} create table {{ merged }} using parquet as
      select {{ names }} from {{ table }} DBT_INTERNAL_DEST left anti join {{ batch }} b on {{ tests | join(' and ') }}
      union all select {{ names }} from {{ batch }}
    {% endcall %}
    insert overwrite {{ table }} select * from {{ merged }}
  {% endif %}
{% endmacro %}`,
};

/** By each table's name: a query that gives its rows on the engine. */
export async function rowsAsSql(db: TestDatabase) {
  const tables = await db.rows(`
    select attrelid::regclass::text as name, json_agg(array[attname::text, format_type(atttypid, atttypmod)] order by attnum) as columns
    from pg_attribute join pg_class c on c.oid = attrelid
    where attnum > 0 and not attisdropped and relkind = 'r' and relnamespace::regnamespace::text in ('raw', 'analytics') group by 1`);
  const queries = new Map<string, string>();
  for (const { name, columns: json } of tables) {
    const columns: [string, string][] = JSON.parse(String(json));
    const rows = await db.rows(`select ${columns.map(([column]) => `"${column}"::text`)} from ${name}`);
    const cell = (value) =>
      value === null ? `cast(null as ${text})` : `'${value.replace(/(:\d\d[.\d]*)\+00$/, "$1")}'`;
    const values = rows.map((row) => `(${Object.values(row).map(cell)})`);
    const list = columns.map(([column, type]) => `cast(${column} as ${typeFor(type)}) as ${column}`);
    queries.set(String(name), `select ${list} from (values ${values}) t(${columns.map(([column]) => column)})`);
  }
  return queries;
}

/** Makes the engine's tables hold what has changed on Postgres. */
export async function copyChanges(lake: Lake, before: Map<string, string>, now: Map<string, string>) {
  const statements = [...now].flatMap(([name, rows]) => {
    if (before.get(name) === rows) return [];
    if (!before.has(name)) return `create table ${name} ${isTrino ? "" : "using parquet"} as ${rows}`;
    return isTrino ? [`delete from ${name}`, `insert into ${name} ${rows}`] : `insert overwrite ${name} ${rows}`;
  });
  if (statements.length > 0) await lake.sql(...statements);
}
