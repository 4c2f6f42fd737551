// A small project in numbered releases, and ways to see which release production holds.
import { createShop, incremental, model, orders, projectFile, type Shop, table } from "../support/shop.ts";

/** `events` only appends, so rows that are loaded twice stay to be seen. */
export const release = (number: number) => ({
  "models/prices.sql": table(`select ${number} as release`),
  "models/labels.sql": model("materialized='view'", `select release, ${number} as label from {{ ref('prices') }}`),
  "models/events.sql": incremental(
    "",
    `select order_id from ${orders}, {{ ref('prices') }}
     {% if is_incremental() %} where order_id > (select max(order_id) from {{ this }}) {% endif %}`,
  ),
  "models/totals.sql": table(`select ${number} as release, count(*) as events from {{ ref('events') }}`),
});

export const createReleases = (files: Record<string, string> = {}) =>
  createShop({
    "dbt_project.yml": `${projectFile}on-run-end: ["analyze analytics.totals"]\n`,
    ...release(1),
    ...files,
  });

export const addOrder = ({ db }: Shop) =>
  db
    .value("insert into raw.orders (order_id) select max(order_id) + 1 from raw.orders returning order_id")
    .then(Number);

export const reading = `
  select p.release as prices, l.release as under_labels, l.label as labels, t.release as totals, t.events::int as counted,
    (select count(*)::int from analytics.events) as events, (select count(distinct order_id)::int from analytics.events) as orders
  from analytics.prices p, analytics.labels l, analytics.totals t`;

/** What `reading` gives when production is wholly one release. */
export const whole = (number: number, events: number) => [
  { prices: number, under_labels: number, labels: number, totals: number, counted: events, events, orders: events },
];

/** Every relation outside Postgres's own schemas, and every schema. */
export const catalog = ({ db }: Shop) =>
  db.rows(`select nspname, relname, relkind, pg_get_viewdef(c.oid) as definition
    from pg_namespace n left join pg_class c on c.relnamespace = n.oid
    where nspname !~ '^(pg_|information_schema)' order by 1, 2`);
