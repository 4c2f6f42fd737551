import { createBucket } from "../support/minio.ts";
import { createDatabase, type TestDatabase } from "../support/postgres.ts";

export const ordersSql = (columns: string, config: string, since: string) => `
{{ config(materialized='incremental'${config}) }}
select ${columns} from {{ ref('stg_orders') }}
{% if is_incremental() %} where day ${since} (select max(day) from {{ this }}) {% endif %}
`;

/** stg_orders -> orders (incremental) -> revenue, and the unrelated countries. */
export const shopFiles = {
  "dbt_project.yml": "name: shop\nprofile: shop\n",
  "models/sources.yml": "sources:\n  - name: raw\n    tables:\n      - name: orders\n",
  "models/stg_orders.sql": "select id, day, amount from {{ source('raw', 'orders') }}",
  "models/orders.sql": ordersSql("id, day, amount", ", unique_key='id'", ">="),
  "models/revenue.sql": "{{ config(materialized='table') }} select sum(amount)::int as total from {{ ref('orders') }}",
  "models/countries.sql": "{{ config(materialized='table') }} select 'NZ' as code",
  "models/schema.yml": `
models:
  - name: revenue
    columns:
      - name: total
        data_tests: [not_null]
`,
};

/** A database with the shop's raw data, an empty bucket, and the two roles that the docs ask for. */
export async function createShopServers() {
  const [db, bucket] = await Promise.all([createDatabase(), createBucket()]);
  const [prod, ci] = [await db.createRole("prod"), await db.createRole("ci")];
  await db.run(`
    create schema raw;
    create table raw.orders as select id, id as day, id * 10 as amount from generate_series(1, 3) id;
    grant create on database ${db.name} to ${prod.name}, ${ci.name};
    grant pg_read_all_data to ${ci.name};
    grant ${ci.name} to ${prod.name};
  `);
  return { db, bucket, prod, ci };
}

export async function branchSchemas(db: TestDatabase) {
  const rows = await db.rows("select nspname from pg_namespace where nspname like 'ci\\_%' order by 1");
  return rows.map(({ nspname }) => nspname);
}

/** Changes when a schema or relation is made, dropped or replaced, or when a row of the shop's tables is written. */
export async function fingerprint(db: TestDatabase, schemas = "%") {
  return {
    relations: await db.rows(`
      select nspname, relname, c.oid from pg_namespace n left join pg_class c on relnamespace = n.oid
      where nspname like '${schemas}' and nspname !~ '^(pg_|information_schema)' order by 1, 2`),
    orders: await db.rows("select xmin, * from analytics.orders order by id"),
    revenue: await db.rows("select xmin, * from analytics.revenue"),
  };
}
