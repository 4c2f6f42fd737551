import { expect, test } from "vitest";
import { roleSql } from "../../src/commands/init/access.ts";
import { createShop, orders, table } from "../support/shop.ts";

/** Under the documented roles, and with an analyst who reads the main schema just as checks do. */
async function deployNewSchema(adjust: (names: Record<string, string>) => string = () => "") {
  const shop = await createShop({ "models/base.sql": table(`select * from ${orders}`) });
  const { db } = shop;
  const [prod, ci, analyst] = [await db.createRole("prod"), await db.createRole("ci"), await db.createRole("analyst")];
  await db.run(`${roleSql({ database: db.name, schemas: { production: ["analytics"], sources: ["raw"] } })
    .replace(/^create role.*/gm, "")
    .replaceAll("dbt_prod", prod.name)
    .replaceAll("dbt_ci", ci.name)}
    grant create on database ${db.name} to ${analyst.name};
    grant usage on schema analytics to ${analyst.name};
    alter default privileges for role ${prod.name} in schema analytics grant select on tables to ${analyst.name};
    ${adjust({ prod: prod.name, ci: ci.name })}`);
  shop.write({ "profiles.yml": shop.profile({ prod: prod.settings, ci: ci.settings }) });
  await shop.must("publish");
  shop.write({
    "models/pay.sql": table(`select * from ${orders}`, "schema='Pay Roll'"),
    "models/pay_view.sql": "{{ config(schema='Pay Roll') }} select * from {{ ref('pay') }}",
  });
  await shop.must("check");
  const { notes } = await shop.must("publish");
  const read = (role: typeof ci) =>
    role.value('select count(*) from "analytics_Pay Roll".pay').catch(({ code }) => code);
  return { shop, notes, reads: { ci: await read(ci), analyst: await read(analyst) } };
}

test.each([
  ["the documented roles", () => ""],
  ["a deploying role that is no member of the check's", ({ prod, ci }) => `revoke ${ci} from ${prod}`],
])("the next check reads a schema that a deploy made, and nobody else does: %s", async (_, adjust) => {
  const { shop, notes, reads } = await deployNewSchema(adjust);
  expect(reads).toEqual({ ci: 4, analyst: "42501" });
  expect(notes).toEqual([{ kind: "info", message: expect.stringContaining("analytics_Pay Roll") }]);
  shop.write({ "models/next.sql": table("select * from {{ ref('pay_view') }}") });
  await shop.must("check", { branch: "next" });
});

test("a check's role that gets the main schema's tables only one by one gets no new schema", async () => {
  const { notes, reads } = await deployNewSchema(
    ({ prod, ci }) =>
      `alter default privileges for role ${prod} in schema analytics revoke select on tables from ${ci}`,
  );
  expect([notes, reads]).toEqual([[], { ci: "42501", analyst: "42501" }]);
});
