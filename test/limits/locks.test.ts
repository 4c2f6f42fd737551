import { chmodSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { connectPostgres } from "../../src/postgres/client.ts";
import { markSchema } from "../../src/postgres/marks.ts";
import { tempDir } from "../support/files.ts";
import { startPostgres, stopServers } from "../support/servers.ts";
import { createShop, incremental, table } from "../support/shop.ts";

/** All databases of a server share the lock table, so each test has a server to itself. */
function ownServer() {
  const dir = tempDir();
  chmodSync(dir, 0o711);
  onTestFinished(stopServers);
  return startPostgres(dir);
}

const fillWithViews = (schema) => `do $$ begin for n in 1..8000 loop
  execute format('create view ${schema}.v%s as select 1 as id', n);
  if n % 500 = 0 then commit; end if;
end loop; end $$`;

test("a deploy that fills Postgres's lock table names the setting, and changes nothing", async () => {
  const server = await ownServer();
  const version = (number: number, filter = "") => ({
    "models/a.sql": table(`select ${number} as id`),
    "models/b.sql": incremental("", `select id from {{ ref('a') }} ${filter}`),
  });
  const shop = await createShop(version(1));
  shop.write({ "profiles.yml": shop.profile({ prod: server }) });
  await shop.must("publish");
  const published = shop.published();

  // Advisory locks take the same room as those on relations, and are quicker to get.
  shop.write(version(2, "where (select count(pg_advisory_xact_lock(n)) from generate_series(1, 1000000) n) > 0"));
  expect(await shop.run("publish")).toMatchObject({
    status: "error",
    error: { hint: expect.stringContaining("Raise max_locks_per_transaction") },
  });
  expect(shop.published()).toEqual(published);
  const connection = await connectPostgres(server);
  const ids = await connection.query("select id from analytics.a union all select id from analytics.b");
  const staging = await connection.query("select from pg_namespace where nspname like 'slim_ci_next%'");
  await connection.close();
  expect(ids.rows).toEqual([["1"], ["1"]]);
  expect(staging.rows).toEqual([]);
});

test.each([
  ["the next check", "check", 1],
  ["cleanup", "cleanup", 0],
] as const)("%s drops a branch schema with more relations than one transaction can lock", async (_, command, left) => {
  const server = await ownServer();
  const shop = await createShop({ "models/a.sql": table("select 1 as id") });
  shop.write({ "profiles.yml": shop.profile({ prod: server, ci: server }) });
  const { schema } = await shop.must("check");
  const connection = await connectPostgres(server);
  onTestFinished(() => connection.close().catch(() => {}));
  await connection.query(fillWithViews(schema));
  await expect(connection.query(`drop schema ${schema} cascade`)).rejects.toThrow("no room for the locks");

  await shop.must(command);
  const { rows } = await connection.query(`select from pg_class where relnamespace = to_regnamespace('${schema}')`);
  expect(rows).toHaveLength(left);
});

test("a deploy removes what a killed one staged, with more relations than one transaction can lock", async () => {
  const server = await ownServer();
  const shop = await createShop({ "models/a.sql": table("select 1 as id") });
  shop.write({ "profiles.yml": shop.profile({ prod: server, ci: server }) });
  const connection = await connectPostgres(server);
  onTestFinished(() => connection.close().catch(() => {}));
  const staging = "slim_ci_next_0123456789ab";
  const mark = markSchema(staging, { kind: "staging", project: "shop", production: "analytics" });
  await connection.script([`create schema ${staging}`, mark]);
  await connection.query(fillWithViews(staging));

  await shop.must("publish");
  expect((await connection.query(`select to_regnamespace('${staging}'), id from analytics.a`)).rows).toEqual([
    [null, "1"],
  ]);
});
