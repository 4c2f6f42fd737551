import { cpSync } from "node:fs";
import { expect, test } from "vitest";
import { tempDir, writeFiles } from "../support/files.ts";
import { createBucket } from "../support/minio.ts";
import { hasPgBouncer, startPgBouncer } from "../support/pgbouncer.ts";
import { shutGate, until } from "../support/sessions.ts";
import { table } from "../support/shop.ts";
import { addOrder, createReleases, reading, release, whole } from "./releases.ts";

test.for([
  ["on a first run", false, false],
  ["directly", true, false],
  ["behind PgBouncer in transaction mode", true, true],
] as const)("eight racing deploys take turns %s", async ([, deployed, pooled], { skip }) => {
  skip(pooled && !hasPgBouncer, "pgbouncer is not installed");
  const [shop, { url: state, env, get }] = await Promise.all([createReleases(), createBucket()]);
  if (pooled) shop.write({ "profiles.yml": shop.profile({ prod: await startPgBouncer(shop.db) }) });
  if (deployed) expect((await shop.run("publish", { state }, { env })).status).toBe("pass");
  await addOrder(shop);

  // The first stays at the gate until the other seven wait for it.
  const gate = await shutGate(shop.db);
  shop.write({ "models/slow.sql": table(`select 1 as id where ${gate.passes}`) });
  const checkouts = Array.from({ length: 8 }, (_, index) => {
    const cwd = tempDir();
    cpSync(shop.dir, cwd, { recursive: true });
    writeFiles(cwd, release(index + 2));
    return cwd;
  });
  const racing = Promise.all(checkouts.map((cwd) => shop.run("publish", { state }, { env, cwd })));
  await until(() => shop.log.filter((line) => line.startsWith("Waiting for another deploy")).length >= 7);
  await gate.open();
  expect((await racing).map(({ status, error }) => error ?? status)).toEqual(Array(8).fill("pass"));

  const winner = Number(await shop.db.value("select release from analytics.prices"));
  expect(await shop.db.rows(reading)).toEqual(whole(winner, 5));
  const { nodes } = JSON.parse((await get("manifest.json")) ?? "");
  expect(nodes["model.shop.prices"].raw_code).toContain(`select ${winner} as release`);
  expect(await shop.schemas("slim_ci_next%")).toEqual([]);
  expect((await shop.run("publish", { state }, { env, cwd: checkouts[winner - 2] })).nodes).toEqual([]);
});
