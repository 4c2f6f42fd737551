// Where the team's own dbt deploys, a check judges what dbt will do.
import { describe, expect, test } from "vitest";
import type { Options } from "../../src/commands/options.ts";
import { hasDbt } from "../support/dbt.ts";
import { createShop, incremental, kinds, lookback, model, orders, projectFile, table } from "../support/shop.ts";

const keyed = (columns: string, config = "") =>
  incremental(`unique_key='order_id', ${config}`, `select order_id, updated_at, ${columns} from ${orders} ${lookback}`);
const synced = "on_schema_change='sync_all_columns'";
const materialized = (sql: string) => model("materialized='materialized_view'", sql);
const prune = "delete from raw.orders where order_id <= 2";

/** `slim-ci build` does to production what `dbt build` does. */
async function deployedByDbt(files: Record<string, string>, engine: Options["engine"] = "native") {
  const shop = await createShop(files);
  const deploy = async (options: Partial<Options> = {}) => {
    expect((await shop.run("build", { target: "prod", engine, ...options }, { env: process.env })).status).toBe("pass");
    await shop.must("publish", { artifacts: "target" });
  };
  await deploy();
  return {
    ...shop,
    deploy,
    check: (options: Partial<Options> = {}) => shop.run("check", { engine, ...options }, { env: process.env }),
  };
}

describe.each(["native", "dbt"] as const)("with the %s engine", (engine) => {
  const withEngine = test.skipIf(engine === "dbt" && !hasDbt);

  withEngine("no history is carried, no column renamed, and nothing refreshed on an approval", async () => {
    const shop = await deployedByDbt(
      {
        "models/visits.sql": keyed("status"),
        "models/widened.sql": keyed("customer_id"),
        "models/renamed.sql": keyed("amount", synced),
        "models/totals.sql": materialized(`select count(*) as n from ${orders}`),
      },
      engine,
    );
    await shop.db.run(prune);
    shop.write({
      "models/visits.sql": null,
      "models/web_visits.sql": keyed("status"),
      "models/widened.sql": keyed("customer_id, status"),
      "models/renamed.sql": keyed("amount as total", synced),
      "models/totals.sql": materialized(`select count(*) + 1 as n from ${orders}`),
    });
    const failing = async (options = {}) => {
      const report = await shop.check(options);
      const findings = report.findings.filter(({ fails }) => fails);
      return { kinds: kinds({ ...report, findings }), hints: findings.map(({ hint }) => hint).join("\n") };
    };
    const unrefreshed = ["model.shop.totals needs-full-refresh", "model.shop.widened needs-full-refresh"];

    const plain = await failing();
    expect(plain.kinds).toEqual(
      [...unrefreshed, "model.shop.renamed loses-history", "model.shop.web_visits loses-history"].sort(),
    );
    expect(plain.hints).toContain("dbt build --full-refresh --select widened");
    expect(plain.hints).toContain("alias the node to analytics.visits");
    expect(plain.hints).not.toContain("slim-ci refresh");
    // An approval accepts the losses, which dbt brings about in any case.
    expect((await failing({ fullRefresh: true })).kinds).toEqual(unrefreshed);
  });
});

test("an alias keeps a renamed model's history", async () => {
  const shop = await deployedByDbt({ "models/visits.sql": keyed("status") });
  await shop.db.run(prune);
  shop.write({ "models/visits.sql": null, "models/web_visits.sql": keyed("status", "alias='visits'") });
  expect(kinds(await shop.check())).toEqual([]);
});

test("a deploy that takes over from dbt carries history, as any other of slim-ci's", async () => {
  const shop = await deployedByDbt({ "models/visits.sql": keyed("status") });
  await shop.db.run(prune);
  shop.write({ "models/visits.sql": null, "models/web_visits.sql": keyed("status") });
  await shop.must("publish", { adopt: true });
  expect(await shop.db.value("select count(*) from analytics.web_visits")).toBe(4);
});

test("a seed with a new column needs a refresh", async () => {
  const shop = await deployedByDbt({ "seeds/codes.csv": "id\n1\n" });
  shop.write({ "seeds/codes.csv": "id,name\n1,a\n" });
  expect((await shop.check()).findings).toMatchObject([
    { kind: "needs-full-refresh", fails: true, hint: expect.stringContaining("--full-refresh --select codes") },
  ]);
});

describe("what depends on a relation", () => {
  const files = {
    "models/base.sql": table(`select order_id from ${orders}`),
    "models/above.sql": "select order_id from {{ ref('base') }}",
  };

  test("other people's views are lost with it", async () => {
    const shop = await deployedByDbt(files);
    await shop.db.run("create view public.report as table analytics.above");
    shop.write({ "models/base.sql": table(`select order_id from ${orders} -- all of them`) });
    expect((await shop.check()).findings).toMatchObject([
      { kind: "loses-history", fails: true, message: expect.stringContaining("drop the view public.report") },
    ]);
    expect((await shop.check({ fullRefresh: true })).status).toBe("pass");
  });

  test("neither a view that a hook makes again nor what only stops a swap fails the check", async () => {
    const hook = "create or replace view {{ target.schema }}.report as select 1 from {{ target.schema }}.base";
    const shop = await deployedByDbt({ ...files, "dbt_project.yml": `${projectFile}on-run-end: ["${hook}"]\n` });
    await shop.db.run(`alter table analytics.base add unique (order_id);
      create table public.notes (order_id int references analytics.base (order_id))`);
    shop.write({ "models/base.sql": table(`select 1 as order_id from ${orders}`) });
    expect(kinds(await shop.check())).toEqual([]);
  });

  test("a view on a column that is to be dropped stops dbt, even the project's own", async () => {
    const shop = await deployedByDbt({
      "models/base.sql": keyed("status", synced),
      "models/above.sql": "select * from {{ ref('base') }}",
    });
    shop.write({ "models/base.sql": keyed("1 as one", synced) });
    expect(kinds(await shop.check())).toContain("model.shop.base deploy-blocked");
  });
});

test("the state keeps a new key and a materialized view's new query pending until dbt has refreshed them", async () => {
  const files = (key: string) => ({
    "models/visits.sql": incremental(`unique_key='${key}'`),
    "models/totals.sql": materialized(`select count(${key}) as n from ${orders}`),
  });
  const shop = await deployedByDbt(files("order_id"));
  shop.write(files("updated_at"));
  await shop.deploy();
  expect(shop.published().slim_ci.pending).toEqual(["model.shop.totals", "model.shop.visits"]);
  await shop.deploy({ fullRefresh: true });
  expect(shop.published().slim_ci.pending).toEqual([]);
});

test("dbt cannot reload a seed under a foreign key, nor change a function's type", async () => {
  const returning = (type: string) => `functions: [{name: f, returns: {data_type: ${type}}}]`;
  const shop = await deployedByDbt({
    "seeds/codes.csv": "id\n1\n",
    "functions/f.sql": "select 1",
    "functions/f.yml": returning("integer"),
  });
  await shop.db.run(
    "alter table analytics.codes add primary key (id); create table raw.uses (id int references analytics.codes)",
  );
  shop.write({ "seeds/codes.csv": "id\n1\n2\n", "functions/f.yml": returning("bigint") });
  expect(kinds(await shop.check())).toEqual(["function.shop.f deploy-blocked", "seed.shop.codes deploy-blocked"]);
});
