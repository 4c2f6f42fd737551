import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { throughDbt } from "../dbt/engine.ts";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, model, orders, projectFile, type Shop, statuses, table } from "../support/shop.ts";

const sources = `version: 2
sources:
  - name: raw
    tables:
      - name: orders
        config: { event_time: updated_at }
        loaded_at_field: updated_at
        freshness: { warn_after: { count: 100000, period: day } }
`;
const since = (config = "", columns = "order_id, amount * {{ var('rate', 1) }} as amount, updated_at") =>
  incremental(
    `unique_key='order_id', ${config}`,
    `select ${columns} from ${orders} {% if is_incremental() %} where updated_at >=
     {% if var('start', none) %} '{{ var("start") }}' {% else %} (select max(updated_at) from {{ this }}) {% endif %} {% endif %}`,
  );
const monthly = (size = "month") =>
  incremental(
    `incremental_strategy='microbatch', unique_key='order_id', event_time='updated_at', batch_size='${size}', begin='2024-03-01'`,
    `select order_id, amount, updated_at from ${orders}`,
  );
const total = (parent: string) => `select sum(amount)::int as total from {{ ref('${parent}') }}`;
const files = {
  "models/sources.yml": sources,
  "models/facts.sql": since(),
  "models/facts_view.sql": "select * from {{ ref('facts') }}",
  "models/facts_total.sql": table(total("facts_view")),
  "models/other.sql": table("select 1 as n"),
  "tests/no_negatives.sql": "select * from {{ ref('facts') }} where amount < 0",
};
const fromMarch2 = { select: ["facts"], vars: "{start: 2024-03-02}" };
const amounts = (shop: Shop, name = "facts") =>
  shop.db.value(`select string_agg(amount::int::text, ' ' order by order_id) from analytics.${name}`);
const stored = ({ state }: Shop) =>
  ["manifest", "sources"].map((name) => readFileSync(join(state, `${name}.json`), "utf8"));
const warnings = ({ notes }) => notes.filter(({ kind }) => kind === "warning").map(({ message }) => message);

/** Every order's amount is corrected after the deploy, with its time left as it was. */
async function corrected(more = {}, options = {}) {
  const shop = await createShop({ ...files, ...more });
  await shop.must("publish", options);
  await shop.db.run("update raw.orders set amount = order_id");
  return shop;
}

for (const engine of ["native", "dbt"]) {
  describe.skipIf(engine === "dbt" && !hasDbt)(`the ${engine} engine`, { timeout: 900_000 }, () => {
    const run = (shop: Shop, options) =>
      engine === "dbt" ? throughDbt(shop, "backfill", options) : shop.run("backfill", options);

    test("one-off vars load old rows, rebuild what is below, and leave no record", async () => {
      const shop = await corrected();
      await shop.db.run(
        "delete from raw.orders where order_id = 1; insert into raw.orders values (5, 1, 'paid', 5, '2024-04-01')",
      );
      const [before, oid] = [stored(shop), await shop.db.value("select 'analytics.facts'::regclass::oid")];
      const report = await run(shop, fromMarch2);
      expect(report.error).toBeUndefined();
      expect(statuses(report)).toEqual({
        facts: "success",
        facts_view: "success",
        facts_total: "success",
        no_negatives: "pass",
      });
      expect([report.status, warnings(report)]).toEqual(["pass", []]);
      expect(await amounts(shop)).toBe("100 2 3 4 5");
      expect(await shop.db.value("select total from analytics.facts_total")).toBe(114);
      expect(await shop.db.value("select 'analytics.facts'::regclass::oid")).toBe(oid);
      expect(stored(shop)).toEqual(before);
      for (const command of ["check", "publish"] as const) {
        const next = await shop.must(command);
        expect([next.nodes, warnings(next)]).toEqual([[], []]);
      }
    });

    test("a window loads the whole batches that it touches, and leaves the others alone", async () => {
      const shop = await createShop({ "models/sources.yml": sources, "models/batches.sql": monthly() });
      await shop.db.run(`insert into raw.orders values
        (5, 1, 'paid', 50, '2024-04-01'), (6, 1, 'paid', 60, '2024-05-31 23:59'), (7, 1, 'paid', 70, '2024-06-01')`);
      await shop.must("publish");
      await shop.db.run("update raw.orders set amount = order_id");
      const window = (eventTimeStart, eventTimeEnd) => run(shop, { select: ["batches"], eventTimeStart, eventTimeEnd });
      expect((await window("2024-04-15", "2024-05-01 00:00:01")).status).toBe("pass");
      expect(await amounts(shop, "batches")).toBe("100 40 25 60 5 6 70");
      await shop.db.run("update raw.orders set amount = 0");
      expect((await window("2024-3-31T23:00:00", "2024-04-01")).status).toBe("pass");
      expect(await amounts(shop, "batches")).toBe("0 0 0 0 5 6 70");
    });

    test("one-off vars cannot change a table's columns", async () => {
      const columns = "order_id, updated_at {% if not var('start', none) %}, amount {% endif %}";
      const shop = await corrected({ "models/facts.sql": since("on_schema_change='sync_all_columns'", columns) });
      const report = await run(shop, { ...fromMarch2, exclude: ["facts_view+", "no_negatives"] });
      expect(report.findings[0].message).toContain("differ from its table's: amount");
      expect(await amounts(shop)).toBe("100 40 25 60");
    });
  });
}

test("build loads a window too, on a first build as well", async () => {
  const shop = await createShop({ "models/sources.yml": sources, "models/batches.sql": monthly("day") });
  await shop.must("build", { target: "prod", eventTimeStart: "2024-03-02", eventTimeEnd: "2024-03-10" });
  expect(await amounts(shop, "batches")).toBe("40 25");
});

test("a failure anywhere leaves every table as it was", async () => {
  const shop = await corrected({ "models/sibling.sql": since() });
  await shop.db.run("update raw.orders set amount = -1 where order_id = 2");
  const report = await shop.run("backfill", { ...fromMarch2, select: ["facts", "sibling"] });
  expect([report.status, statuses(report).sibling]).toEqual(["fail", "success"]);
  expect([await amounts(shop), await amounts(shop, "sibling")]).toEqual(["100 40 25 60", "100 40 25 60"]);
  expect(await shop.schemas("slim_ci_next%")).toEqual([]);
});

test("a table reads the new rows through a view that is excluded", async () => {
  const shop = await corrected();
  await shop.must("backfill", { ...fromMarch2, exclude: ["facts_view"] });
  expect(await shop.db.value("select total from analytics.facts_total")).toBe(109);
});

test("the vars that deploys pass must be passed, and reach views as they always do", async () => {
  const vars = "{rate: 2}";
  const shop = await corrected(
    { "models/facts_view.sql": "select *, {{ var('rate', 1) }} as rate from {{ ref('facts') }}" },
    { vars },
  );
  expect((await shop.run("backfill", fromMarch2)).error.message).toContain("facts (var rate changed)");
  const report = await shop.must("backfill", { select: ["facts"], vars: "{rate: 2, start: 2024-03-02}" });
  expect(report.notes).toEqual([{ kind: "info", message: "Vars for this run only: start." }]);
  expect(await amounts(shop)).toBe("200 4 6 8");
  expect((await shop.must("check", { vars })).nodes).toEqual([]);
});

test("a var may steer the run through a hook, a predicate, an ephemeral model or dbt_project.yml", async () => {
  const shop = await corrected({
    "dbt_project.yml": `${projectFile}models:\n  shop:\n    batches:\n      +lookback: "{{ var('months', 1) | as_number }}"\n`,
    "models/batches.sql": monthly(),
    "models/recent.sql": model(
      "materialized='ephemeral'",
      `select * from ${orders} where order_id >= {{ var('id', 1) }}`,
    ),
    "models/inlined.sql": incremental("unique_key='order_id'", "select * from {{ ref('recent') }}"),
    "models/hooked.sql": incremental(
      `pre_hook="{% if is_incremental() %} delete from {{ this }} where order_id >= " ~ var('id', 9) ~ "{% endif %}"`,
      `select * from ${orders} {% if is_incremental() %} where order_id not in (select order_id from {{ this }}) {% endif %}`,
    ),
  });
  const report = await shop.must("backfill", {
    select: ["batches", "inlined", "hooked"],
    vars: "{id: 3, months: 2400}",
  });
  expect(warnings(report)).toEqual([]);
  expect(await Promise.all(["batches", "inlined", "hooked"].map((name) => amounts(shop, name)))).toEqual([
    "1 2 3 4",
    "100 40 3 4",
    "100 40 3 4",
  ]);
  expect((await shop.must("publish")).nodes).toEqual([]);
});

test("what the backfill does not reach gets a warning", async () => {
  const shop = await corrected({
    "models/above.sql": `select * from ${orders} where updated_at >= '{{ var("start", "2024-01-01") }}'`,
    "models/facts.sql": since().replace(orders, "{{ ref('above') }}"),
    "models/below.sql": incremental("unique_key='order_id'", "select * from {{ ref('facts') }}"),
  });
  expect(warnings(await shop.must("backfill", { select: ["facts"], vars: "{start: 2024-03-02, rtae: 3}" }))).toEqual([
    expect.stringContaining("--vars sets rtae"),
    expect.stringContaining("reads a one-off var (start), but is not run"),
    expect.stringContaining("runs as usual"),
  ]);
});

test("undeployed code elsewhere stays undeployed", async () => {
  const shop = await corrected();
  shop.write({ "models/other.sql": table("select 2 as n") });
  await shop.must("backfill", fromMarch2);
  expect(await shop.db.value("select n from analytics.other")).toBe(1);
  expect(statuses(await shop.must("publish"))).toEqual({ other: "success" });
});

const dated = `select '{{ var("start", "") }}' as day, amount from {{ ref('facts') }}`;
const window = { eventTimeStart: "2024-03-01", eventTimeEnd: "2024-03-05" };

test.each([
  ["backfill needs --select", { options: { select: [] } }],
  ["holds no incremental model", { options: { select: ["other"] } }],
  ["names 'fcats'", { options: { select: ["facts", "fcats"] } }],
  ["differ from an ordinary one", { options: { vars: undefined } }],
  ["differ from an ordinary one", { options: { vars: "{strat: 2024-03-02}" } }],
  ["Only a microbatch model loads a window, and facts cannot", { options: window }],
  ["--event-time-start needs --event-time-end", { options: { eventTimeStart: "2024-03-01" } }],
  ["must be before", { options: { ...window, eventTimeEnd: "2024-03-01" } }],
  ["not '2024-02-30'", { options: { ...window, eventTimeStart: "2024-02-30" } }],
  ["not '2024-03-01T00:00:00+02:00'", { options: { ...window, eventTimeStart: "2024-03-01T00:00:00+02:00" } }],
  ["takes neither --empty", { options: { empty: true } }],
  ["The view dated reads a one-off var (start)", { deployed: { "models/dated.sql": dated } }],
  ["The table dated reads a one-off var (start)", { deployed: { "models/dated.sql": table(dated) } }],
  ["full_refresh: true", { deployed: { "models/facts.sql": since("full_refresh=true") } }],
  [
    "facts (config alias changed)",
    { deployed: { "models/facts.sql": since("alias='old' if var('start', none) else 'facts'") } },
  ],
  [
    "facts (config on_schema_change changed)",
    { deployed: { "models/facts.sql": since("on_schema_change='fail' if var('start', none) else 'ignore'") } },
  ],
  ["facts_total (SQL changed)", { merged: { "models/facts_total.sql": table(total("facts")) } }],
  ["added (new)", { merged: { "models/added.sql": total("facts") } }],
  ["on-run-end-0 (new)", { merged: { "dbt_project.yml": `${projectFile}on-run-end: select 1\n` } }],
  [
    "no table analytics.gone",
    {
      deployed: { "models/gone.sql": since() },
      sql: "drop table analytics.gone",
      options: { select: ["facts", "gone"] },
    },
  ],
  ["holds no state of a slim-ci deploy", { options: { state: "nowhere" } }],
])("is refused: %s", async (message, { deployed, merged = {}, sql = "", options }) => {
  const shop = await corrected(deployed);
  shop.write(merged);
  await shop.db.run(sql);
  const report = await shop.run("backfill", { ...fromMarch2, ...options });
  expect([report.status, report.error?.message]).toEqual(["error", expect.stringContaining(message)]);
  expect(await amounts(shop)).toBe("100 40 25 60");
});

test("a table that took one-off rows no longer stands for what production's code builds", async () => {
  const facts = (more = "") =>
    incremental(
      "unique_key='id'",
      `select id, amount * {{ var('rate', 1) }} ${more} as amount from raw.large order by md5(id::text)`,
    );
  const setup =
    "create schema raw; create table raw.large as select id, 1 as amount from generate_series(1, 50000) id; analyze";
  const shop = await createShop({ "models/facts.sql": facts() }, { setup });
  await shop.must("publish");
  expect(Object.keys(shop.published().slim_ci.built_from)).toEqual(["model.shop.facts"]);
  await shop.must("backfill", { select: ["facts"], vars: "{rate: 2}" });
  // Against production's table, this change would look like none.
  shop.write({ "models/facts.sql": facts("* 2") });
  expect((await shop.run("check")).diffs).toMatchObject([{ rows: { changed: 50_000 } }]);
});
