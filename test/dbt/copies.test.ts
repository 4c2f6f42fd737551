// What a renamed model's copy has beside its rows.
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasDbt, hasDuckdb, inDuckdb } from "../support/dbt.ts";
import { createShop, incremental } from "../support/shop.ts";
import { passing } from "./engine.ts";

const model = incremental(
  `indexes=[{'columns': ['id'], 'unique': true}, {'columns': ['"Order Code"']}]`,
  `select 1 as id, 2 as "order", 'a' as "Order Code" {% if is_incremental() %} where false {% endif %}`,
);
const renamed = { "models/visits.sql": null, "models/sessions.sql": model };
const timeout = 300_000;

test.skipIf(!hasDbt)("on Postgres it has every index", { timeout }, async () => {
  const shop = await createShop({ "models/visits.sql": model });
  await passing(shop, "publish");
  shop.write(renamed);
  await passing(shop, "publish");
  expect(await shop.db.value("select count(*)::int from pg_indexes where tablename = 'sessions'")).toBe(2);
});

test.skipIf(!hasDuckdb)(
  "on DuckDB it has every index and constraint, whatever its columns' names",
  { timeout },
  async () => {
    const plain = model.replace(/indexes=.*?\]\}\]/, "tags='a'");
    const shop = await createShop({ "models/visits.sql": plain });
    const path = join(shop.dir, "warehouse.duckdb");
    const output = { type: "duckdb", path };
    shop.write({ "profiles.yml": JSON.stringify({ shop: { target: "ci", outputs: { ci: output, prod: output } } }) });
    await passing(shop, "publish");
    inDuckdb(
      path,
      `alter table visits alter id set not null; create unique index one on visits (id); create index two on visits ("Order Code", "order")`,
    );
    shop.write({ ...renamed, "models/sessions.sql": plain });
    await passing(shop, "publish");
    const counts = ["indexes", "constraints"].map(
      (kind) => `(select count(*)::int from duckdb_${kind}() where table_name = 'sessions') as ${kind}`,
    );
    expect(inDuckdb(path, `select ${counts.join(", ")}`)).toEqual([{ indexes: 2, constraints: 1 }]);
  },
);

test.skipIf(!hasDbt)("keys and outside views follow a move and its revert", { timeout }, async () => {
  const settings = "on_schema_change='fail', contract={'enforced': true}";
  const loading = (from: string, more = "") =>
    incremental(settings + more, `select id from ${from} {% if is_incremental() %} where false {% endif %}`);
  const named = (suffix: string) => ({
    "models/keys.yml": `models:
      - {name: parent, config: {alias: parent${suffix}}, columns: [{name: id, data_type: int, constraints: [{type: primary_key}]}]}
      - {name: child, config: {alias: child${suffix}}, columns: [{name: id, data_type: int, constraints: [{type: foreign_key, to: "ref('parent')", to_columns: [id]}]}]}`,
  });
  const shop = await createShop({
    "models/parent.sql": loading("(select 1 as id) one", `, pre_hook="analyze raw.orders"`),
    "models/child.sql": loading("{{ ref('parent') }}"),
    ...named(""),
  });
  await passing(shop, "publish");
  await shop.db.run("create view raw.outside as select id from analytics.parent");
  shop.write(named("_2"));
  expect(JSON.stringify((await passing(shop, "publish")).notes)).not.toContain("could not");
  const key = "select confrelid::regclass::text from pg_constraint where conrelid = 'analytics.child_2'::regclass";
  expect(await shop.db.value(key)).toBe("analytics.parent_2");
  shop.write(named(""));
  await passing(shop, "publish");
  await shop.db.run("insert into analytics.parent values (2)");
  expect(await shop.db.value("select count(*)::int from raw.outside")).toBe(2);
});
