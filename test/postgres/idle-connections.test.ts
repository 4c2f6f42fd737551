// A connection that the server closed while nothing used it is replaced.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import { Pool } from "../../src/postgres/pool.ts";
import { createDatabase, type TestDatabase } from "../support/postgres.ts";
import { createShop, table } from "../support/shop.ts";

const hasTimeout = async (db: TestDatabase) =>
  (await db.value("select current_setting('idle_session_timeout', true)")) !== null;

async function createPool(limit?: number) {
  const db = await createDatabase();
  await db.run("create sequence runs");
  const pool = new Pool(() => connectPostgres(db.settings), new AbortController().signal, limit);
  onTestFinished(() => pool.close());
  const value = async (sql: string) => (await pool.use((connection) => connection.query(sql))).rows[0][0];
  return { db, pool, value };
}

test.for(["build", "publish", "check"] as const)("%s outlasts idle_session_timeout", async (command, { skip }) => {
  const shop = await createShop({
    "models/slow.sql": table("select 1 as id from pg_sleep(2)"),
    ...Object.fromEntries(
      [1, 2, 3].flatMap((n) => [
        [`models/quick_${n}.sql`, table("select 1 as id")],
        [`models/below_${n}.sql`, table("select * from {{ ref('slow') }}")],
      ]),
    ),
  });
  skip(!(await hasTimeout(shop.db)));
  await shop.db.run(`alter database ${shop.db.name} set idle_session_timeout = '1s'`);
  await shop.must(command);
});

test("a session that was ended while it rested is replaced", async () => {
  const { db, value } = await createPool();
  const pid = await value("select pg_backend_pid()");
  await db.run(`select pg_terminate_backend(${pid})`);
  await expect.poll(() => db.value(`select count(*) from pg_stat_activity where pid = ${pid}`)).toBe(0);
  expect(await value("select nextval('runs')")).toBe("1");
});

test("so is one whose timeout has not been noticed yet", async ({ skip }) => {
  const { db, value } = await createPool();
  skip(!(await hasTimeout(db)));
  await value("select set_config('idle_session_timeout', '50ms', false)");
  // Nothing is read from the socket meanwhile.
  execFileSync("sleep", ["0.5"]);
  expect(await value("select nextval('runs')")).toBe("1");
});

test("a statement that may have run is not sent again", async () => {
  const { db, value } = await createPool();
  await value("select 1");
  await expect(value("select nextval('runs'), pg_terminate_backend(pg_backend_pid()), pg_sleep(5)")).rejects.toThrow(
    "connection failed",
  );
  expect(await db.value("select last_value from runs")).toBe(1);
});

test("the only connection, whose session may hold the deploy's lock, stays open and is never replaced", async ({
  skip,
}) => {
  const { db, value } = await createPool(1);
  skip(!(await hasTimeout(db)));
  await db.run(`alter database ${db.name} set idle_session_timeout = '300ms'`);
  const pid = await value("select pg_backend_pid()");
  await sleep(800);
  expect(await value("select pg_backend_pid()")).toBe(pid);
  await db.run(`select pg_terminate_backend(${pid}, 5000)`);
  await expect(value("select 1")).rejects.toThrow("connection failed");
});
