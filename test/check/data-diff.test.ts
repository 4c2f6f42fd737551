import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { columnChanges } from "../../src/report/diff-wording.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { createShop, orders, table } from "../support/shop.ts";
import { expectTrueCounts, filesOf, manyOrders, noiseCases } from "./noise-cases.ts";

async function checking(files, change, { setup = undefined, options = {} } = {}) {
  const shop = await createShop(files, { readOnlyCi: true, setup });
  await shop.must("publish");
  shop.write(change);
  const report = await shop.must("check", options);
  const diff = (name: string) => report.diffs.find(({ node }) => node === `model.shop.${name}`);
  return { shop, report, diff, words: (name: string) => columnChanges(diff(name), String) };
}

const revenue = (amount = "amount", rest = "") =>
  `select customer_id, sum(${amount}) as revenue, count(*) as orders from ${orders} ${rest} group by 1`;
const exposure = (name, model) => `{name: ${name}, type: dashboard, owner: {name: x}, depends_on: ["ref('${model}')"]}`;

describe.each([[[]], [["state:modified+"]]])("with --select %j", (select) => {
  test.each([
    ["table", table],
    ["view", String],
  ])("the diff of a %s says how much a sum moves, and its query shows the rows", async (_, as) => {
    const { shop, diff, words } = await checking(
      { "models/r.sql": as(revenue()) },
      { "models/r.sql": as(revenue("amount * 0.943")) },
      { options: { select } },
    );
    expect(words("r")).toEqual(["revenue −5.7%, in 3 of 3 rows"]);
    expect(diff("r").rows).toMatchObject({ key: ["customer_id"], added: 0, removed: 0, changed: 3 });
    const rows = await shop.db.rows(diff("r").query);
    expect(rows.filter((row) => row.customer_id === 20).map((row) => [row.found_in, Number(row.revenue)])).toEqual([
      ["before", 40],
      ["after", 37.72],
    ]);
  });

  test("an exposure is listed only if what it reads differs", async () => {
    const files = (amount) => ({
      "models/stg.sql": `select customer_id, ${amount} as amount from ${orders}`,
      "models/money.sql": "select sum(amount) as total from {{ ref('stg') }}",
      "models/signs.sql": "select distinct amount > 0 as is_positive from {{ ref('stg') }}",
      "models/e.yml": `exposures: [${exposure("finance", "money")}, ${exposure("audit", "signs")}]`,
    });
    const { report } = await checking(files("amount"), files("amount + 1"), { options: { select } });
    expect(report.exposures.map(({ name }) => name)).toEqual(["finance"]);
  });
});

test("it gives the share of NULLs, and the sums that removed rows move, but none of an id", async () => {
  const { shop, diff, words } = await checking(
    { "models/o.sql": table(`select order_id, customer_id, status, amount from ${orders}`) },
    {
      "models/o.sql": table(
        `select order_id, customer_id, nullif(status, 'pending') as status, amount from ${orders} where order_id > 1`,
      ),
    },
  );
  expect(words("o")).toEqual(["status NULLs 0% → 33.3%, in 1 of 3 rows", "amount −44.4%"]);
  expect((await shop.db.rows(diff("o").query)).map((row) => `${row.found_in} ${row.order_id}`)).toEqual([
    "before only 1",
    "before 3",
    "after 3",
  ]);
});

test("a view that a built table reads is not compared itself, nor one that only gains a column", async () => {
  const files = (amount, extra) => ({
    "models/stg.sql": `select ${amount} as amount from ${orders}`,
    "models/total.sql": table("select sum(amount) as total from {{ ref('stg') }}"),
    "models/wide.sql": `select order_id${extra} from ${orders}`,
  });
  const { diff, words } = await checking(files("amount", ""), files("amount * 2", ", order_id - 1 as previous"));
  expect([diff("stg").rows, diff("wide").rows, words("total")]).toEqual([undefined, undefined, ["total +100%"]]);
});

test("a model that is renamed and edited is compared with its old self, and an unrelated one is not", async () => {
  const { report, diff, words } = await checking(
    { "models/old.sql": table(revenue()), "models/gone.sql": table("select 1 as one") },
    {
      "models/old.sql": null,
      "models/gone.sql": null,
      "models/new.sql": table(revenue("amount * 2")),
      "models/other.sql": table("select now() as at"),
    },
  );
  expect([words("new"), diff("other")]).toEqual([["revenue +100%, in 3 of 3 rows"], undefined]);
  expect(renderMarkdown(report, {})).toContain("`new` (was `old`)");
});

test("a leftover table is listed in the pull request that leaves it, with the views that will read it", async () => {
  const files = { "models/old.sql": table("select 1 as one"), "models/top.sql": "select * from {{ ref('old') }}" };
  const shop = await createShop(files, { readOnlyCi: true });
  await shop.must("publish");
  await shop.db.run("create view raw.frozen as table analytics.old; create view raw.live as table analytics.top");
  shop.write({ "models/old.sql": null, "models/top.sql": "select 2 as one" });
  expect((await shop.must("check")).leftBehind).toEqual([
    { node: "model.shop.old", relation: "analytics.old", readers: ["raw.frozen"] },
  ]);
  await shop.must("publish");
  shop.write({ "models/top.sql": "select 3 as one" });
  expect((await shop.must("check")).leftBehind).toEqual([]);
});

test("the query finds changed rows wherever they are in a large table", async () => {
  const sql = (value) => ({
    "models/big.sql": table(`select g as id, ${value} as n from generate_series(1, 20000) g`),
  });
  const { shop, diff } = await checking(sql("1"), sql("case when g > 15000 then 2 else 1 end"));
  const rows = await shop.db.rows(diff("big").query);
  expect([rows.length, rows.every(({ id }) => id > 15000)]).toEqual([1000, true]);
});

test("the rows that a query shows are the difference between the two tables", async () => {
  const cell = fc.option(fc.integer({ min: 0, max: 3 }), { freq: 8 });
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 4 });
  const pairs = fc.sample(fc.tuple(rows, rows), { seed: 1, numRuns: 25 });
  const files = (side) =>
    Object.fromEntries(
      pairs.map((pair, at) => {
        const values = pair[side].map((row) => `(${row.map((value) => `${value}::int`)})`);
        return [`models/m${at}.sql`, table(`select * from (values ${values}) v(id, a, b)`)];
      }),
    );
  const { shop, diff } = await checking(files(0), files(1));
  for (const [at, [before, after]] of pairs.entries()) {
    const shown = await shop.db.rows(diff(`m${at}`).query);
    const side = (label) => shown.filter((row) => row.found_in.startsWith(label)).map(({ id, a, b }) => [id, a, b]);
    const sorted = (all) => all.map((row) => JSON.stringify(row)).sort();
    expect(sorted([...before, ...side("after")])).toEqual(sorted([...after, ...side("before")]));
  }
});

test("noise hides no change, and is not taken for one", async () => {
  const cases = noiseCases("clock_timestamp()::timestamp");
  const { shop, report, diff, words } = await checking(filesOf(cases, 0), filesOf(cases, 1), { setup: manyOrders });
  expectTrueCounts(cases, report);
  expect(words("partly_clock")).toEqual([
    "seen_at changed in 3 of 200 rows",
    "compared only where it is the same in every run: seen_at",
  ]);
  expect(await shop.db.rows(diff("partly_clock").query)).toHaveLength(6);
  expect(await shop.db.rows(diff("null_group").query)).toHaveLength(20);
  expect(renderMarkdown(report, {})).toContain("Leaving out `items`, no difference in `other_order`.");
});

test("two empty tables are not checked", async () => {
  const files = (amount) => ({ "models/r.sql": table(revenue(amount, "where amount < 0")) });
  const { report, diff } = await checking(files("amount"), files("amount * 2"));
  expect(diff("r").rows).toBeUndefined();
  expect(report.notes).toContainEqual(
    expect.objectContaining({ kind: "not-checked", message: expect.stringContaining("neither version has any rows") }),
  );
});
