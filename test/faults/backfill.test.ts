import { expect, test } from "vitest";
import { type Interceptor, proxyPostgres } from "../support/proxies.ts";
import { startCli, untilDisconnected } from "../support/sessions.ts";
import { createShop, incremental, orders, table } from "../support/shop.ts";

test("after SIGKILL around any commit, a backfill is whole or absent, and nothing counts as changed", async () => {
  const facts = incremental("unique_key='order_id'", `select order_id, {{ var('round', 0) }} as round from ${orders}`);
  const shop = await createShop({
    "models/a.sql": facts,
    "models/b.sql": facts,
    "models/both.sql": table("select round from {{ ref('a') }} union select round from {{ ref('b') }}"),
  });
  await shop.must("publish");
  let intercept: Interceptor = () => false;
  const port = await proxyPostgres(shop.db.settings.port, (moment) => intercept(moment));
  shop.write({ "profiles.yml": shop.profile({ prod: { ...shop.db.settings, port } }) });
  const rounds = "select round from analytics.a union select round from analytics.b union table analytics.both";

  const outcomes = new Set<string>();
  for (let round = 1, hasEnded = false; !hasEnded; round++) {
    const args = ["backfill", "--state", shop.state, "--select", "a", "b", "--vars", `{round: ${round}}`];
    const { child, ended } = await startCli([...args, "--threads", "1"], shop.dir, {});
    let moments = 0;
    intercept = async ({ text }) => {
      if (text.endsWith("commit") && ++moments === round) child.kill("SIGKILL");
      if (child.killed) await ended;
      return child.killed;
    };
    const { code, signal, stderr } = await ended;
    expect(signal ?? code, stderr).toBe(child.killed ? "SIGKILL" : 0);
    hasEnded = !child.killed;
    await untilDisconnected(shop.db);
    intercept = () => false;

    const found = await shop.db.rows(rounds);
    expect(found).toHaveLength(1);
    if (!hasEnded) outcomes.add(found[0].round === round ? "whole" : "absent");
    const next = await shop.must("publish");
    expect([next.nodes, next.notes, await shop.schemas("slim_ci_next%")]).toEqual([[], [], []]);
  }
  expect(outcomes).toEqual(new Set(["absent", "whole"]));
}, 600_000);
