import { readdirSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createShop, incremental, model, statuses, table } from "../support/shop.ts";

const files = {
  "models/marts/orders.sql": incremental("unique_key='order_id', tags=['nightly']"),
  "models/revenue.sql": table("select count(*) as n from {{ ref('orders') }}"),
  "models/parked.sql": model("enabled=false, tags=['parked']", "select 1"),
  "macros/cents.sql": "{% macro cents() %}100{% endmacro %}",
  "selectors.yml": "selectors:\n  - { name: slip, definition: { method: tag, value: nihgtly } }\n",
};

test("a name that the project does not have is an error, with a suggestion", async () => {
  const shop = await createShop(files);
  await shop.must("publish");
  for (const [options, name, hint] of [
    [{ select: ["revenue", "ordrs+"] }, "ordrs", "Did you mean 'orders'?"],
    [{ select: ["'state:modified+'"] }, "'state:modified+'", "quotes"],
    [{ select: ["“orders”"] }, "“orders”", "quotes"],
    [{ select: ["state:modified+,tag:nighty"] }, "tag:nighty", "Did you mean 'nightly'?"],
    [{ select: ["nightly"] }, "nightly", "Did you mean 'tag:nightly'?"],
    [{ select: ["tag:orders"] }, "tag:orders", "Did you mean 'orders'?"],
    [{ select: ["raw.orders+"] }, "raw.orders", "Did you mean 'source:raw.orders'?"],
    [{ select: ["source:raw.ordres+"] }, "source:raw.ordres", "Did you mean 'raw.orders'?"],
    [{ select: ["models/mart"] }, "models/mart", "Did you mean 'models/marts'?"],
    [{ select: ["order.sql"] }, "order.sql", "Did you mean 'orders.sql'?"],
    [{ select: ["config.materialized:tabel"] }, "config.materialized:tabel", "Did you mean 'table'?"],
    [{ select: ["stg_*"] }, "stg_*", "Correct it"],
    [{ select: ["orders"], exclude: ["revenu"] }, "revenu", "Did you mean 'revenue'?"],
    [{ selector: "slip" }, "tag:nihgtly", "Did you mean 'nightly'?"],
  ]) {
    for (const command of ["check", "publish", "load", "refresh", "backfill"] as const) {
      expect(await shop.run(command, options), `${command} ${name}`).toMatchObject({
        status: "error",
        nodes: [],
        error: { message: expect.stringContaining(`names '${name}'`), hint: expect.stringContaining(hint) },
      });
    }
  }
  // As in dbt.
  await shop.must("build", { select: ["ordrs"] });
});

test("a sound selection may find nothing", async () => {
  const shop = await createShop(files);
  await shop.must("publish");
  for (const criterion of [
    "state:modified+",
    "orders,revenue",
    "parked",
    "tag:parked",
    "models/parked.sql",
    "macros/cents.sql",
    "resource_type:snapshot",
    "test_type:unit",
    "config.materialized:view",
    "config.meta.owner:finance",
    "access:private",
    "metric:profit",
  ]) {
    for (const command of ["check", "publish"] as const)
      expect((await shop.must(command, { select: [criterion] })).nodes).toEqual([]);
  }
});

test("a node may be named until its deletion is deployed, and the check says so", async () => {
  const shop = await createShop(files);
  await shop.must("publish");
  shop.write({ "models/revenue.sql": null });
  const exclude = ["revenue"];
  expect((await shop.must("check", { exclude })).notes).toContainEqual({
    kind: "warning",
    message: expect.stringContaining("'revenue' names only what this change removes"),
  });
  await shop.must("publish", { exclude });
  expect((await shop.run("check", { exclude })).status).toBe("error");
});

test("white space around --state is dropped", async () => {
  const shop = await createShop(files);
  expect(statuses(await shop.must("publish", { state: ` \u00a0${shop.state}\r\n` }))).toHaveProperty("orders");
  expect(readdirSync(shop.state)).toContain("manifest.json");
});

test("what only looks like a URL never becomes a folder", async () => {
  const shop = await createShop(files);
  const before = readdirSync(shop.dir);
  for (const state of [
    " s3:/b/p",
    "s3//b/p",
    "S3;//b",
    "s3\\\\b",
    "s3 ://b",
    "s3\uff1a//b",
    "s3\uff1ab",
    "s3\ua789//b",
    "\u0455\u0033://b",
    "3://b",
    "https//host/p",
    "'s3://b/p'",
    '"state"',
    "“s3://b/p”",
    "<s3://b/p>",
    "\u200bs3://b/p",
    "s3://b/p\u200b",
    "s3://b/p\ns3://b/q",
    "=s3://b",
    "DBT_STATE=s3://b",
    "./s3://b",
    join(shop.dir, "x").concat("/s3://b"),
    "$DBT_STATE",
  ]) {
    const { status, error } = await shop.run("publish", { state });
    expect([status, error?.message], state).toEqual(["error", expect.stringMatching(/^--state /)]);
  }
  expect(readdirSync(shop.dir).filter((name) => name !== "target")).toEqual(before);
  for (const state of ["s3/prod", "s3-state", "state//prod", "my state", "états"]) await shop.must("plan", { state });
});
