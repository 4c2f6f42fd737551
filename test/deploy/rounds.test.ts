// A change with a node that runs in place goes live in steps.
import { describe, expect, test } from "vitest";
import type { Report } from "../../src/report/types.ts";
import { shutGate, startCli, untilDisconnected } from "../support/sessions.ts";
import { createShop, incremental, kinds, model, orders, type Shop, table } from "../support/shop.ts";

const counts = `post_hook=["analyze {{ this }}", "update raw.runs set n = n + 1"]`;
const release = (number: number, { below = "true", hook = counts } = {}) => ({
  "models/above.sql": table(`select ${number} as a`),
  "models/middle.sql": table(`select a, ${number} as m from {{ ref('above') }}`, hook),
  "models/below.sql": table(`select a, m, ${number} as b from {{ ref('middle') }} where ${below}`),
});
const releases = ({ db }: Shop) =>
  db.value("select concat((table analytics.above), (select m from analytics.middle), (select b from analytics.below))");
const said = ({ notes }: Report, words: string) => notes.filter(({ message }) => message.includes(words));

async function deployed(files: Record<string, string> = {}) {
  const shop = await createShop({ ...release(1), ...files });
  await shop.db.run("create table raw.runs as select 0 as n");
  await shop.must("publish");
  return shop;
}

test("the check and the deploy both name the hook, which runs once", async () => {
  const shop = await deployed();
  shop.write(release(2));
  for (const command of ["check", "publish"] as const) {
    expect(said(await shop.must(command), "goes live in steps")).toMatchObject([
      { node: "model.shop.middle", message: expect.stringContaining("Its post-hook 2 writes to runs.") },
    ]);
  }
  expect([await releases(shop), await shop.db.value("table raw.runs")]).toEqual(["222", 2]);
});

test("a change whose hooks only grant, index, log and change their own new table stays whole", async () => {
  const hook = `post_hook=["grant select on {{ this }} to public", "create index on {{ this }} (a)", "update {{ this }} set a = a",
    "insert into raw.log values ('{{ this }}', now())"]`;
  const shop = await deployed();
  await shop.db.run("create table raw.log (model text, at timestamptz)");
  shop.write(release(2, { hook }));
  await shop.must("publish");
  shop.write(release(3, { hook, below: "1 / (a - 3) = 0" }));
  for (const command of ["check", "publish"] as const) expect(said(await shop.run(command), "in steps")).toEqual([]);
  expect([await releases(shop), await shop.db.value("select count(*) from raw.log")]).toEqual(["222", 2]);
});

describe("after a failure below a node that ran in place", () => {
  async function failed() {
    const shop = await deployed();
    shop.write(release(2, { below: "1 / (a - 2) = 0" }));
    const report = await shop.run("publish");
    expect([kinds(report), await releases(shop)]).toEqual([["model.shop.below build-error"], "221"]);
    expect(said(report, "Part of this change is live: above and middle. Not deployed: below.")).toHaveLength(1);
    return shop;
  }

  test("the next deploy goes on from there", async () => {
    const shop = await failed();
    shop.write(release(2));
    expect((await shop.must("publish")).nodes.map(({ id }) => id)).toEqual(["model.shop.below"]);
    expect([await releases(shop), await shop.db.value("table raw.runs")]).toEqual(["222", 2]);
  });

  test("a revert takes all of it back", async () => {
    const shop = await failed();
    shop.write(release(1));
    await shop.must("publish");
    expect(await releases(shop)).toBe("111");
  });
});

test("a node that is live although its test failed is tested again by the next deploy", async () => {
  const shop = await deployed({ "tests/is_one.sql": "select from {{ ref('middle') }} where m <> 1" });
  shop.write(release(2));
  for (const _ of [1, 2]) expect(kinds(await shop.run("publish"))).toEqual(["test.shop.is_one test-failed"]);
  expect(await releases(shop)).toBe("221");
});

test.each([
  ["retry", 2, "222"],
  ["revert", 1, "111"],
])("after a kill between rounds, a %s converges", async (_, next, expected) => {
  const shop = await deployed();
  const gate = await shutGate(shop.db);
  shop.write(release(2, { hook: `pre_hook="update raw.runs set n = n + 1 where ${gate.passes}"` }));
  const { child, ended } = await startCli(["publish", "--state", shop.state], shop.dir);
  await gate.reached();
  child.kill("SIGKILL");
  await ended;
  await gate.open();
  await untilDisconnected(shop.db);
  expect([await releases(shop), await shop.db.value("table raw.runs")]).toEqual(["211", 1]);
  shop.write(release(next));
  await shop.must("publish");
  expect([await releases(shop), await shop.schemas("slim_ci_next%")]).toEqual([expected, []]);
});

describe("nothing goes live", () => {
  const history = (columns: string, config = "") =>
    incremental(`unique_key='order_id', ${config}`, `select ${columns} from ${orders}, {{ ref('middle') }}`);

  test.each([
    ["a test of another staged node fails", { "tests/no.sql": "table {{ ref('above') }}" }, "test.shop.no test-failed"],
    [
      "a later round needs a refresh",
      { "models/facts.sql": history("order_id, 1 as extra") },
      "model.shop.facts needs-full-refresh",
    ],
    [
      "a later round would lose history",
      { "models/facts.sql": table(`select order_id from ${orders}, {{ ref('middle') }}`) },
      "model.shop.facts loses-history",
    ],
    [
      "a later round would break somebody's view",
      { "models/below.sql": table("select m as b from {{ ref('middle') }}") },
      "model.shop.below deploy-blocked",
    ],
  ])("if %s", async (_, files, finding) => {
    const shop = await deployed({ "models/facts.sql": history("order_id") });
    await shop.db.run(
      "create view public.theirs as select a from analytics.below; delete from raw.orders where order_id = 1",
    );
    shop.write({ ...release(2), ...files });
    expect([kinds(await shop.run("publish")), await releases(shop)]).toEqual([[finding], "111"]);
  });
});

test.each(["view", "materialized_view"])(
  "a %s that waits for a later round keeps its grants and the views on it",
  async (kind) => {
    const shown = (column: string) =>
      model(`materialized='${kind}'`, `select above.${column} as n from {{ ref('above') }}, {{ ref('middle') }}`);
    const shop = await deployed({ "models/shown.sql": shown("a") });
    const reader = await shop.db.createRole();
    await shop.db.run(
      `create view public.theirs as table analytics.shown; grant select on analytics.shown to ${reader.name}`,
    );
    shop.write({
      "models/above.sql": table("select 2 as z"),
      "models/middle.sql": table(
        "select z as a, 2 as m from {{ ref('above') }}",
        `post_hook="update raw.runs set n = 1 / (n - 1)"`,
      ),
      "models/shown.sql": shown("z"),
    });
    expect(kinds(await shop.run("publish"))).toEqual(["model.shop.middle build-error"]);
    await expect(shop.db.value("table public.theirs")).rejects.toThrow(/not_rebuilt_yet|not been populated/);
    await shop.db.run("update raw.runs set n = 2");
    await shop.must("publish");
    expect(await shop.db.value("table public.theirs")).toBe(2);
    expect(await shop.db.value(`select has_table_privilege('${reader.name}', 'analytics.shown', 'select')`)).toBe(true);
  },
);

describe("an incremental model that runs in place", () => {
  const facts = (columns: string, config = "") =>
    incremental(`unique_key='order_id', ${counts}, ${config}`, `select ${columns} from ${orders}`);
  const count = (shop: Shop, table: string) => shop.db.value(`select count(*) from ${table}`);
  async function withHistory() {
    const shop = await deployed({ "models/facts.sql": facts("order_id") });
    await shop.db.run("delete from raw.orders where order_id = 1; create index by_hand on analytics.facts (order_id)");
    return shop;
  }

  test("takes its history along when it moves", async () => {
    const shop = await withHistory();
    shop.write({ "models/facts.sql": facts("order_id", "alias='moved'") });
    await shop.must("publish", { dropDeleted: true });
    expect([await count(shop, "analytics.moved"), await shop.relations("analytics")]).toEqual([
      4,
      ["above", "below", "middle", "moved"],
    ]);
  });

  test("keeps its previous version and its indexes through an approved refresh", async () => {
    const shop = await withHistory();
    shop.write({ "models/facts.sql": facts("order_id, 1 as extra") });
    const { refreshed } = await shop.must("publish", { fullRefresh: true });
    expect(refreshed).toMatchObject([{ rowsBefore: 4, rowsAfter: 3 }]);
    expect(await count(shop, refreshed[0].keptAs)).toBe(4);
    expect(await count(shop, "pg_indexes where schemaname = 'analytics' and indexname = 'by_hand'")).toBe(1);
  });
});

test("a refresh that fails in a later round stays due, and a second try keeps the first's previous version", async () => {
  const shop = await deployed({
    "models/facts.sql": incremental("unique_key='order_id'", `select order_id from ${orders}`),
    "models/total.sql": table(
      "select count(*) from {{ ref('facts') }}",
      `post_hook="update raw.runs set n = 1 / (n + 1)"`,
    ),
  });
  await shop.db.run("delete from raw.orders where order_id = 1; update raw.runs set n = -1");
  const { refreshed } = await shop.run("refresh", { select: ["facts"] });
  expect((await shop.run("refresh", { select: ["facts"] })).status).toBe("fail");
  await shop.db.run("update raw.runs set n = 0");
  await shop.must("publish");
  expect([
    await shop.db.value("table analytics.total"),
    await shop.db.value(`select count(*) from ${refreshed[0].keptAs}`),
  ]).toEqual([3, 4]);
});

test("a moved model finds its history after a failure, although its name has gone to another", async () => {
  const facts = (config: string, from = "") =>
    incremental(`unique_key='order_id', ${config}`, `select order_id from ${orders}${from}`);
  const shop = await deployed({ "models/facts.sql": facts("") });
  await shop.db.run("delete from raw.orders where order_id = 1; update raw.runs set n = -1");
  shop.write({
    "models/taker.sql": table("select 1 as one", "alias='facts'"),
    "models/facts.sql": facts(`alias='moved', post_hook="update raw.runs set n = 1 / (n + 1)"`, ", {{ ref('taker') }}"),
  });
  expect(kinds(await shop.run("publish", { fullRefresh: true }))).toEqual(["model.shop.facts build-error"]);
  await shop.db.run("update raw.runs set n = 0");
  await shop.must("publish", { fullRefresh: true });
  expect(await shop.db.value("select count(*) from analytics.moved")).toBe(4);
});

test("two nodes under one view, whose hooks update the same row, both finish", async () => {
  const update = "update raw.runs set n = n + 1";
  const shop = await deployed({
    "models/left_side.sql": table("select 1 as l", `post_hook=["select pg_sleep(0.6)", "${update}"]`),
    "models/right_side.sql": table("select 1 as r from pg_sleep(0.3)", `pre_hook="${update}"`),
    "models/both_sides.sql": "select * from {{ ref('left_side') }}, {{ ref('right_side') }}",
  });
  await shop.must("publish", { select: ["left_side", "right_side"] });
  expect(await shop.db.value("table raw.runs")).toBe(5);
});

test.each([
  [
    "makes its own trigger",
    "create trigger same before update on {{ this }} for each row execute function suppress_redundant_updates_trigger()",
  ],
  ["adds a column that others read", "alter table {{ this }} add extra int"],
  ["adds such a column in a block", "do $$ begin alter table {{ this }} add extra int; end $$"],
])("looking ahead does not stop a node whose hook %s", async (_, sql) => {
  const hook = `post_hook=["${sql}", "update raw.runs set n = n + 1"]`;
  const shop = await deployed({
    ...release(1, { hook }),
    "models/facts.sql": incremental("unique_key='a', on_schema_change='fail'", "select * from {{ ref('middle') }}"),
  });
  await shop.db.run("create view public.theirs as table analytics.middle");
  shop.write(release(2, { hook }));
  await shop.must("publish");
  expect(await releases(shop)).toBe("222");
});

test("a hand-made key on a table that runs in place is made after its post-hooks", async () => {
  const hook = `post_hook=["delete from {{ this }} where ctid <> '(0,1)'", "update raw.runs set n = n + 1"]`;
  const shop = await deployed({ "models/once.sql": table("select 1 as id from generate_series(1, 2)", hook) });
  await shop.db.run("create unique index by_hand on analytics.once (id)");
  await shop.must("publish", { select: ["once"] });
  expect(await shop.db.value("select to_regclass('analytics.by_hand')::text")).toBe("analytics.by_hand");
});

test("a pre-hook may give an incremental table the column that its model gains", async () => {
  const facts = (columns: string, config = "") =>
    incremental(`on_schema_change='fail', unique_key='order_id', ${config}`, `select ${columns} from ${orders}`);
  const shop = await deployed({ "models/facts.sql": facts("order_id") });
  shop.write({
    "models/facts.sql": facts(
      "order_id, status",
      `pre_hook="alter table if exists {{ this }} add if not exists status text"`,
    ),
  });
  for (const command of ["check", "publish"] as const) await shop.must(command);
  expect(await shop.db.value("select count(status) from analytics.facts")).toBe(4);
});
