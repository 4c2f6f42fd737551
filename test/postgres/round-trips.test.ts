import { describe, expect, test } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import type { Connection } from "../../src/postgres/connection.ts";
import { inTransaction, withRollback, withSavepoint } from "../../src/postgres/transaction.ts";
import { hasPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { createDatabase } from "../support/postgres.ts";
import { proxyPostgres } from "../support/proxies.ts";
import { afterTest } from "../support/run.ts";
import { createShop, incremental, orders, table } from "../support/shop.ts";

describe.each(["directly", ...(hasPgBouncer ? ["behind PgBouncer"] : [])])("%s", (way) => {
  test("no failure is lost for not being waited for", async () => {
    const db = await createDatabase();
    await db.run("create table t (n int)");
    const connection = await connectPostgres(way === "directly" ? db.settings : await startPgBouncer(db));
    afterTest(() => connection.close());
    const insert = (n: number) => connection.query(`insert into t values (${n})`);
    const swallow = () => {};
    const fails = (code: string, work: () => Promise<unknown>, on: Connection = connection) =>
      expect(inTransaction(on, work)).rejects.toMatchObject({ code });

    await fails("25P02", () => insert(1).then(() => connection.query("select 1 / 0").catch(swallow)));
    await fails("22012", () => insert(2).then(() => connection.defer(["select 1 / 0"])));
    await fails("22012", async () => {
      await connection.defer(["insert into t values (3)", "select 1 / 0"]);
      await new Promise((resolve) => setTimeout(resolve, 20));
    });
    // The inner savepoint is never made, and the outer one must not stand in for it.
    await fails("25P02", () =>
      withSavepoint(connection, async () => {
        await connection.defer(["select 1 / 0"]);
        await withSavepoint(connection, () => insert(4)).catch(swallow);
        await insert(5);
      }),
    );
    const neverBegins = {
      script: (statements) => connection.script(statements),
      defer: (_) => connection.defer(["begin wrongly"]),
    } as Connection;
    await fails("42601", () => insert(6).catch(() => insert(7).catch(swallow)), neverBegins);

    await inTransaction(connection, async () => {
      await withRollback(connection, () => insert(8));
      await withSavepoint(connection, () => Promise.all([insert(9), connection.query("oops")])).catch(swallow);
      await withSavepoint(connection, () => insert(10));
    });
    expect(await db.rows("table t")).toEqual([{ n: 10 }]);
  });
});

test("a rollback frees its locks though no statement follows it", async () => {
  const db = await createDatabase();
  await db.run("create table t ()");
  const connection = await connectPostgres(db.settings);
  await inTransaction(connection, async () => {
    await withRollback(connection, () => connection.query("lock t"));
    await db.run("set lock_timeout = '20s'; table t");
  });
  await connection.close();
});

test("a check and a scheduled deploy make few round trips", async () => {
  const files = (column: string) => ({
    "models/plain.sql": table(`select order_id, ${column} as amount from ${orders}`),
    "models/growing.sql": incremental("unique_key='order_id'").replace(
      "*",
      `order_id, ${column} as amount, updated_at`,
    ),
    "tests/positive.sql": `select from ${orders} where ${column} < 0`,
  });
  const shop = await createShop({ ...files("amount"), "models/other.sql": table("select 1 as one") });
  await shop.must("publish");
  let trips = 0;
  const port = await proxyPostgres(shop.db.settings.port, ({ when, text }) => {
    // A check also looks out for deploys, by the clock.
    if (when === "after" && !text.startsWith("with ours as")) trips++;
    return false;
  });
  const login = { ...shop.db.settings, port };
  shop.write({ "profiles.yml": shop.profile({ prod: login, ci: login }) });
  const count = async (command: "check" | "publish") => {
    const counts: Record<string, number> = {};
    for (const name of ["positive", "plain", "growing"]) {
      trips = 0;
      await shop.must(command, { select: [name], threads: 1 });
      counts[name] = trips;
    }
    return counts;
  };
  const publish = await count("publish");
  shop.write(files("amount + 1"));
  const check = await count("check");
  // Whole commands that select one node. Each trip costs a network's delay, so raise these only for a good reason.
  const most = { publish: { positive: 26, plain: 72, growing: 60 }, check: { positive: 47, plain: 86, growing: 165 } };
  for (const [name, trips] of Object.entries(most.publish))
    expect.soft(publish[name], `publish ${name}`).toBeLessThanOrEqual(trips);
  for (const [name, trips] of Object.entries(most.check))
    expect.soft(check[name], `check ${name}`).toBeLessThanOrEqual(trips);
});

test("a transaction that waits holds no snapshot, so an index can be made concurrently", async () => {
  const db = await createDatabase();
  await db.run("create table t (n int)");
  const connection = await connectPostgres(db.settings);
  await inTransaction(connection, async () => {
    await connection.query("select 1");
    expect(
      await db.rows(
        "select backend_xmin from pg_stat_activity where query = 'select 1' and datname = current_database()",
      ),
    ).toEqual([{ backend_xmin: null }]);
  });
  await connection.close();
});

test("a hook that waits for rows from the client fails its node", async () => {
  const shop = await createShop({ "models/a.sql": table("select 1 as one", "post_hook='copy {{ this }} from stdin'") });
  expect(await shop.run("check")).toMatchObject({ status: "fail", findings: [{ kind: "build-error" }] });
});

test("a savepoint is rolled back although a statement waited behind the one that failed", async () => {
  const connection = await connectPostgres((await createDatabase()).settings);
  await inTransaction(connection, async () => {
    const both = () => Promise.all([connection.script(["oops -- ;"]), connection.query("select 1")]);
    await expect(withSavepoint(connection, both)).rejects.toThrow(/syntax/);
    expect((await connection.query("select 2")).rows).toEqual([["2"]]);
  });
  await connection.close();
});
