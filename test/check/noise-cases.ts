// Changes beside noise, and the counts that are true of each. The SQL runs on Postgres and on DuckDB.
import { expect } from "vitest";
import { orders, table } from "../support/shop.ts";

export const manyOrders = `create schema raw; create table raw.orders as
  select i as order_id, 1 + i % 10 as customer_id, cast(10 + i as numeric(10,2)) as amount,
    case when i % 4 > 0 then timestamp '2024-03-01' + i * interval '1 hour' end as shipped_at
  from generate_series(1, 200) t(i)`;

const same = { added: 0, removed: 0, changed: 0 };
const select = (list: string, rest = "") => table(`select ${list} from ${orders} ${rest}`);
const below = (parent: string, list: string) => `select ${list} from {{ ref('${parent}') }}`;
const firstOfEach = (amount: string) =>
  table(`select customer_id, cast(${amount} as numeric(10,2)) as amount
    from (select *, row_number() over (partition by customer_id order by shipped_at is null) as n from ${orders}) o where n = 1`);
const list = (item: string, order = "") =>
  table(`${below("shuffled", `customer_id, string_agg(cast(${item} as text), ',' ${order}) as items`)} group by 1`);
const pickOfTwo = (order: string) =>
  table(`select pair, amount from (select *, row_number() over (partition by pair) as n
    from (select order_id + order_id % 2 as pair, amount from {{ ref('shuffled') }}) p) o where n = 1 ${order}`);

/** `clock` is a timestamp that differs between any two builds. Each case is the old code, the new, and its diff. */
export function noiseCases(clock: string): Record<string, [string, string, object | undefined]> {
  const orClock = (shipped: string) => `coalesce(${shipped}, ${clock}) as seen_at`;
  const moved = "case when order_id < 4 then shipped_at + interval '1 minute' else shipped_at end";
  const oneChange = "amount + case when order_id = 1 then 1 else 0 end as amount";
  const onlyAmount = { ...same, changed: 1, changedByColumn: [{ name: "amount", rows: 1 }] };
  const unchanged = (sql: string, diff: object | undefined): [string, string, object | undefined] => [sql, sql, diff];
  return {
    in_cents: [firstOfEach("amount"), firstOfEach("amount * 100"), { ...same, changed: 10, ignored: [] }],
    other_items: [list("order_id"), list("amount"), { ...same, changed: 10 }],
    other_digits: [
      list("case when amount < 100 then 12 else 3 end"),
      list("case when amount < 100 then 21 else 3 end"),
      { ...same, changed: 10 },
    ],
    other_order: [list("order_id", "order by amount"), list("order_id"), { ...same, ignored: ["items"] }],
    sorted_anew: [
      list("order_id", "order by amount"),
      list("order_id", "order by amount desc"),
      { ...same, changed: 10, ignored: [] },
    ],
    partly_clock: [
      select(`order_id, ${orClock("shipped_at")}`),
      select(`order_id, ${orClock(moved)}`),
      { ...same, changed: 3, ignored: ["seen_at"] },
    ],
    partly_clock_no_key: [
      select(orClock("shipped_at")),
      select(orClock(moved)),
      { added: 3, removed: 3, ignored: ["seen_at"] },
    ],
    often_clock: [
      select(`order_id, amount, ${orClock("shipped_at")}`),
      select(`order_id, ${oneChange}, ${orClock("shipped_at")}`),
      { ...onlyAmount, ignored: ["seen_at"] },
    ],
    shifting: [
      table(below("often_clock", "order_id, seen_at")),
      table(below("often_clock", "order_id, seen_at + interval '1 minute' as seen_at")),
      { ...same, changed: 200 },
    ],
    becomes_clock: [
      select("order_id, shipped_at as seen_at"),
      select(`order_id, ${clock} as seen_at`),
      { ...same, changed: 200, ignored: [] },
    ],
    coin: [
      select("order_id, amount, random() < 0.5 as is_sampled"),
      select(`order_id, ${oneChange}, random() < 0.5 as is_sampled`),
      { ...onlyAmount, ignored: ["is_sampled"] },
    ],
    stamped: [
      select(`order_id, amount, ${clock} as loaded_at`),
      select(`order_id, ${oneChange}, ${clock} as loaded_at`),
      { ...onlyAmount, ignored: ["loaded_at"] },
    ],
    renaming: unchanged(table(below("stamped", "order_id, amount, loaded_at as fresh_at")), {
      ...onlyAmount,
      ignored: ["fresh_at"],
    }),
    renaming_view: unchanged(below("stamped", "order_id, amount, loaded_at as seen"), undefined),
    below_view: unchanged(table(below("renaming_view", "order_id, amount, seen as last_seen")), {
      ...onlyAmount,
      ignored: ["last_seen"],
    }),
    reusing_name: unchanged(table(below("stamped", "order_id, amount as loaded_at")), { changed: 1, ignored: [] }),
    own_name: [
      select("order_id, amount, '{{ this }}' as origin"),
      select(`order_id, ${oneChange}, '{{ this }}' as origin`),
      onlyAmount,
    ],
    shuffled: [select("*", "order by order_id"), select("*", "order by order_id desc"), undefined],
    other_tie: [pickOfTwo(""), pickOfTwo("and true"), same],
    rekeyed: [
      table(`select md5(cast(order_id as text)) as k, customer_id, amount from ${orders}`),
      table(`select md5('o' || order_id) as k, customer_id, amount from ${orders}`),
      { ...same, changed: 200, changedByColumn: [{ name: "k", rows: 200 }] },
    ],
    renumbered: [
      select("row_number() over (order by order_id) as k, order_id, amount"),
      select("row_number() over (order by order_id desc) as k, order_id, amount"),
      { ...same, changed: 200, changedByColumn: [{ name: "k", rows: 200 }] },
    ],
    null_group: [
      select("nullif(customer_id, 1) as who, sum(amount) as amount", "group by 1"),
      select("nullif(customer_id, 1) as who, sum(amount) * 2 as amount", "group by 1"),
      { ...same, changed: 10, key: ["who"] },
    ],
    cancelling: [
      select("1 as site, cast(20 + order_id / 1000.0 as float8) as reading"),
      select(
        "1 as site, cast(20 + order_id / 1000.0 + case order_id when 1 then 0.0005 when 2 then -0.0005 else 0 end as float8) as reading",
      ),
      { added: 2, removed: 2 },
    ],
  };
}

/** The models of one side: 0 is the old code, and 1 the new. */
export function filesOf(cases: ReturnType<typeof noiseCases>, side: 0 | 1) {
  const keyed = ["rekeyed", "renumbered"].map((name) => `{name: ${name}, columns: [{name: k, data_tests: [unique]}]}`);
  return {
    ...Object.fromEntries(Object.entries(cases).map(([name, each]) => [`models/${name}.sql`, each[side]])),
    "models/keys.yml": `models: [${keyed.join(", ")}]`,
  };
}

export function expectTrueCounts(cases: ReturnType<typeof noiseCases>, { diffs }) {
  for (const [name, [, , rows]] of Object.entries(cases)) {
    const found = diffs.find(({ node }) => node === `model.shop.${name}`)?.rows;
    if (rows) expect.soft(found && { changed: 0, ...found }, name).toMatchObject(rows);
  }
}
