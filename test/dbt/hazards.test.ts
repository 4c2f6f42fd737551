import { expect, test } from "vitest";
import hazards from "../conformance/hazards.json";
import { dbtCanBuild } from "../support/dbt.ts";
import { createShop } from "../support/shop.ts";
import { expectToAgree, throughDbt } from "./engine.ts";

/** What takes the write guard, Postgres's catalog, or schemas that dbt cannot redirect. */
const onlyNative = [
  "schema-name-override-points-at-production",
  "snapshot-target-schema-points-at-production",
  "hook-names-production-table",
];

test.concurrent.for(hazards.filter(({ name }) => !onlyNative.includes(name)).map((each) => [each.name, each]))(
  "both engines agree on %s",
  { timeout: 900_000 },
  async ([, hazard], { skip }) => {
    skip(!dbtCanBuild(hazard.base, hazard.pr));
    const shop = await createShop(hazard.base, { setup: hazard.setup_sql, readOnlyCi: true });
    await shop.must("publish");
    if (hazard.after_deploy_sql) await shop.db.run(hazard.after_deploy_sql);
    shop.write(hazard.pr);

    const native = await shop.run("check");
    expectToAgree(await throughDbt(shop, "check"), native, shop);
    expect(await shop.db.value(hazard.expect.prod_sql)).toBe(true);
  },
);
