import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import { dependentViews } from "../../src/postgres/dependents.ts";
import { inTransaction } from "../../src/postgres/transaction.ts";
import { createDatabase } from "../support/postgres.ts";

test("a view is read while another session replaces its other parent", async () => {
  const database = await createDatabase();
  await database.run(`
    create table a (x int); create table b (y int); create table new_b (y int);
    create view joined as select x, y from a, b`);
  const oid = String(await database.value("select 'a'::regclass::oid"));
  const [reader, replacer] = [await connectPostgres(database.settings), await connectPostgres(database.settings)];
  onTestFinished(() => Promise.all([reader.close(), replacer.close()]));

  await replacer.script(["begin", "create or replace view joined as select x, y from a, new_b", "drop table b"]);
  const views = inTransaction(reader, () => dependentViews(reader, [oid]));
  const waiting =
    "select count(*) from pg_stat_activity where datname = current_database() and wait_event_type = 'Lock'";
  await expect.poll(() => database.value(waiting), { timeout: 60_000 }).toBe(1);
  await replacer.script(["commit"]);
  expect(await views).toMatchObject([{ name: "joined", definition: expect.stringContaining("new_b") }]);
});
