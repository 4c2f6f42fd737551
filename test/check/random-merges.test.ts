// Random changes to incremental models, over random histories. What a check lets through must stay equal to a rebuild.
import { expect, test } from "vitest";
import { createShop, incremental, model, orders } from "../support/shop.ts";

type Random = { below(limit: number): number; pick<T>(choices: readonly T[]): T };

function seeded(seed: number): Random {
  let state = seed;
  const below = (limit: number): number => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
  return { below, pick: (choices) => choices[below(choices.length)] };
}

/** Gives SQL for the shop's next so many events, each at a time of its own. */
function history(random: Random, hasUpdates: boolean): (events: number) => string {
  // The past must be longer than any lookback, or no run on it leaves a row out.
  const longestGap = random.pick([200, 300, 700]);
  let [minutes, count] = [0, 0];
  const next = (): string => {
    minutes += 1 + random.below(longestGap);
    const now = `timestamp '2024-01-01' + interval '${minutes} minutes'`;
    const amount = 1 + random.below(500);
    return hasUpdates && count > 0 && random.below(4) === 0
      ? `update raw.orders set amount = ${amount}, updated_at = ${now} where order_id = ${1 + random.below(count)}`
      : `insert into raw.orders values (${++count}, ${random.below(9)}, ${amount}, ${now}, ${now})`;
  };
  return (events) => Array.from({ length: events }, next).join(";\n");
}

/** `group` is the set of orders that one row of the model depends on. */
type Shape = { readonly key: string; readonly group: string; query(from: string): string };

const times = "max(created_at) as created_at, max(updated_at) as updated_at";
const shapes: readonly Shape[] = [
  { key: "order_id", group: "order_id", query: (from) => `select * from ${from}` },
  {
    key: "day",
    group: "created_at::date",
    query: (from) => `select created_at::date as day, sum(amount) as total, ${times} from ${from} group by 1`,
  },
  {
    key: "customer_id",
    group: "customer_id",
    query: (from) => `select customer_id, count(*) as orders, sum(amount) as total, ${times} from ${from} group by 1`,
  },
  {
    key: "order_id",
    group: "customer_id",
    query: (from) => `select *, sum(amount) over (partition by customer_id order by order_id) as so_far from ${from}`,
  },
  {
    key: "customer_id",
    group: "customer_id",
    query: (from) => `select distinct on (customer_id) * from ${from} order by customer_id, updated_at desc`,
  },
];

const sound = {
  column: "updated_at",
  operator: ">=",
  shift: "- interval '1 hour'",
  readsGroups: true,
  strategy: "merge",
};
type Logic = typeof sound;

/** Each edit is harmless for some shapes and histories, and harmful for others. */
function edited(random: Random): Logic {
  const edits: readonly Partial<Logic>[] = [
    { column: "created_at" },
    { operator: random.pick([">", ">", "<=", "="]) },
    { shift: random.pick(["", "- interval '3 days'", "+ interval '2 hours'"]) },
    { readsGroups: false },
    { strategy: random.pick(["delete+insert", "delete+insert", "append"]) },
  ];
  return { ...sound, shift: "- interval '2 hours'", ...random.pick(edits), ...random.pick(edits) };
}

/** Not every harmless edit, but those that are so for any shape. */
const isSurelySound = ({ column, operator, shift, readsGroups, strategy }: Logic, hasUpdates: boolean): boolean =>
  (column === "updated_at" || !hasUpdates) &&
  operator.startsWith(">") &&
  !shift.startsWith("+") &&
  readsGroups &&
  strategy !== "append";

const staged = "{{ ref('stg_orders') }}";

function modelFile({ key, group, query }: Shape, { column, operator, shift, readsGroups, strategy }: Logic): string {
  const isNew = `${column} ${operator} (select max(${column}) from {{ this }}) ${shift}`;
  const filter = readsGroups ? `${group} in (select ${group} from ${staged} where ${isNew})` : isNew;
  return incremental(
    `unique_key='${key}', incremental_strategy='${strategy}'`,
    `with batch as (select * from ${staged} {% if is_incremental() %} where ${filter} {% endif %})\n${query("batch")}`,
  );
}

/** `SEEDS=5,6,7` tries others. */
const seeds = process.env.SEEDS?.split(",").map(Number) ?? [1, 2, 4];

test.for(seeds)("seed %i", async (seed) => {
  const random = seeded(seed * 7919);
  const hasUpdates = seed % 2 === 0;
  const happen = history(random, hasUpdates);
  const models = [...shapes, ...shapes].map((shape, at) => ({ name: `m${at}`, shape, logic: edited(random) }));
  const files = (some: typeof models, logic?: Logic) =>
    Object.fromEntries(some.map((each) => [`models/${each.name}.sql`, modelFile(each.shape, logic ?? each.logic)]));
  const staging = model(`materialized='${["view", "ephemeral"][seed % 2]}'`, `select * from ${orders}`);
  const shop = await createShop(
    { ...files(models, sound), "models/stg_orders.sql": staging },
    {
      setup: `create schema raw;
      create table raw.orders (order_id int, customer_id int, amount numeric(10,2), created_at timestamp, updated_at timestamp);
      ${happen(80)}`,
    },
  );
  await shop.must("publish");
  shop.write(files(models));

  const { findings, notes } = await shop.run("check");

  const about = (name: string) => findings.filter(({ node }) => node === `model.shop.${name}`);
  const green = models.filter(({ name }) => about(name).length === 0);
  const flagged = models.filter((each) => !green.includes(each));
  expect(notes.filter(({ kind }) => kind === "not-checked")).toEqual([]);
  // To leave updated_at is worth a warning even before the first update.
  const failing = flagged.filter(({ name }) => about(name).some(({ fails }) => fails));
  expect(flagged.filter(({ logic }) => isSurelySound(logic, true))).toEqual([]);
  expect(failing.filter(({ logic }) => isSurelySound(logic, hasUpdates))).toEqual([]);
  expect(green).not.toEqual([]);
  expect(findings.filter(({ fails }) => fails)).not.toEqual([]);

  shop.write(files(flagged, sound));
  await shop.must("publish");
  for (const events of [1, 12, 2, 25]) {
    await shop.db.run(happen(events));
    await shop.must("publish", { select: green.map(({ name }) => name) });
    for (const { name, shape, logic } of green) {
      const [table, rebuild] = [`(table analytics.${name})`, `(${shape.query("raw.orders")})`];
      const differing = `(${table} except all ${rebuild}) union all (${rebuild} except all ${table})`;
      expect(await shop.db.rows(differing), modelFile(shape, logic)).toEqual([]);
    }
  }
});
