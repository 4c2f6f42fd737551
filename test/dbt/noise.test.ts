import { join } from "node:path";
import { test } from "vitest";
import { expectTrueCounts, filesOf, manyOrders, noiseCases } from "../check/noise-cases.ts";
import { hasDbt, hasDuckdb, inDuckdb } from "../support/dbt.ts";
import { createShop } from "../support/shop.ts";
import { passing } from "./engine.ts";

const cases = noiseCases("cast(now() as timestamp)");

test.skipIf(!hasDbt)("through dbt, noise hides no change and is not taken for one", { timeout: 600_000 }, async () => {
  const shop = await createShop(filesOf(cases, 0), { setup: manyOrders });
  await shop.must("publish");
  shop.write(filesOf(cases, 1));
  expectTrueCounts(cases, await passing(shop, "check"));
});

test.skipIf(!hasDuckdb)("so it is on DuckDB", { timeout: 600_000 }, async () => {
  const shop = await createShop(filesOf(cases, 0));
  const path = join(shop.dir, "warehouse.duckdb");
  const output = JSON.stringify({ type: "duckdb", path, threads: 4 });
  shop.write({ "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` });
  inDuckdb(path, manyOrders);
  await passing(shop, "publish");
  shop.write(filesOf(cases, 1));
  expectTrueCounts(cases, await passing(shop, "check"));
});
