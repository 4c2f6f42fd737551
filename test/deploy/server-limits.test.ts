import { chmodSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import type { Node } from "../../src/manifest/types.ts";
import { refuseOldServer } from "../../src/warehouse/native/materializations/strategies.ts";
import type { NodeBuild } from "../../src/warehouse/native/node-build.ts";
import { tempDir } from "../support/files.ts";
import { startPostgres, stopServers } from "../support/servers.ts";
import { openSession } from "../support/sessions.ts";
import { createShop, table } from "../support/shop.ts";

test("a deploy that is too large for the lock table is refused before it builds", async () => {
  // All databases of a server share the lock table, so this test has a server to itself.
  const dir = tempDir();
  chmodSync(dir, 0o711);
  onTestFinished(stopServers);
  const server = await startPostgres(dir);
  const shop = await createShop({ "models/a.sql": table("select 1 as id") });
  shop.write({ "profiles.yml": shop.profile({ prod: server }) });
  await shop.must("publish");
  const session = await openSession(server);
  // Dropping the table takes a lock on each index. Copies in the catalog count the same, and are quicker to make.
  await session.query(`create index on analytics.a (id); create sequence public.builds;
    insert into pg_index select (jsonb_populate_record(i, jsonb_build_object('indexrelid', 1000000 + n))).*
    from pg_index i, generate_series(1, 100000) n where indrelid = 'analytics.a'::regclass`);

  shop.write({ "models/a.sql": table("select nextval('public.builds') as id") });
  expect(await shop.run("publish")).toMatchObject({
    status: "error",
    error: {
      message: expect.stringContaining("Nothing was built"),
      hint: expect.stringContaining("Raise max_locks_per_transaction"),
    },
  });
  expect((await session.query("select is_called from public.builds")).rows).toEqual([{ is_called: false }]);
});

const decide = (version: string, config: object) =>
  refuseOldServer(
    { connection: { query: async () => ({ rows: [[version]] }) } } as unknown as NodeBuild,
    { config: { materialized: "incremental", unique_key: "id", ...config } } as Node,
  );

test.each(["merge", "microbatch"])("%s is refused by name before Postgres 15", async (strategy) => {
  await expect(decide("140012", { incremental_strategy: strategy })).rejects.toThrow(
    `'${strategy}' needs Postgres 15 or later, and this server is 14`,
  );
  await expect(decide("150000", { incremental_strategy: strategy })).resolves.toBeUndefined();
});

test.each([{}, { incremental_strategy: "append" }, { incremental_strategy: "merge", unique_key: null }])(
  "Postgres 14 will do for %o",
  (config) => expect(decide("140012", config)).resolves.toBeUndefined(),
);
