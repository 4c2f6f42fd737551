// The evidence's SQL, on a second real warehouse.
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasDbtSince, hasDuckdb, inDuckdb } from "../support/dbt.ts";
import { createShop, incremental, kinds, orders, table } from "../support/shop.ts";
import { notChecked, passing, throughDbt } from "./engine.ts";

const since = (column, sign = ">") =>
  `{% if is_incremental() %} and ${column} ${sign} (select max(${column}) from {{ this }}) {% endif %}`;
const keyed = (columns, filter, config = "") =>
  incremental(
    `unique_key='order_id', ${config}`,
    `select order_id, created_at, updated_at, ${columns} from ${orders} where ${filter}`,
  );
const byUpdate = `true ${since("updated_at", ">=")}`;
const snapshot = (key) =>
  `{% snapshot versions %}{{ config(unique_key=${key}, strategy='timestamp', updated_at='updated_at') }} select * exclude (tags, who) from ${orders} {% endsnapshot %}`;

test.skipIf(!hasDuckdb || !hasDbtSince(9))(
  "a check on DuckDB gathers each kind of evidence",
  { timeout: 1_200_000 },
  async () => {
    const shop = await createShop({
      "models/healthy.sql": keyed("amount, tags, who, now() as loaded_at", byUpdate),
      "models/below.sql": table(
        "select who.region, sum(amount)::double as amount from {{ ref('healthy') }} group by all",
      ),
      "models/stuck.sql": keyed("amount", byUpdate),
      "models/by_creation.sql": keyed("amount", byUpdate),
      "models/open.sql": keyed("status", byUpdate),
      "models/retried.sql": keyed("amount", byUpdate),
      "models/kept.sql": keyed("amount", byUpdate),
      "models/moved.sql": keyed("amount", byUpdate),
      "snapshots/versions.sql": snapshot("'order_id'"),
    });
    const path = join(shop.dir, "warehouse.duckdb");
    const output = JSON.stringify({ type: "duckdb", path, threads: 4 });
    shop.write({ "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` });
    inDuckdb(
      path,
      `create schema raw; create table raw.orders as
     select id as order_id, ['open', 'paid'][1 + id % 2] as status, (id * 2.5)::decimal(10,2) as amount, [id, 1] as tags,
       {'region': id % 3} as who, timestamp '2024-01-01' + to_days(id::int) as created_at, created_at + to_hours((id % 3 * 5)::int) as updated_at
     from range(1, 41) t(id)`,
    );
    await passing(shop, "publish");
    inDuckdb(path, "delete from raw.orders where order_id <= 4");
    const harmless = {
      "models/healthy.sql": keyed("amount * 2 as amount, tags, who, now() as loaded_at", byUpdate),
      "models/moved.sql": keyed("amount", byUpdate, "schema='archive'"),
    };
    const before = shop.published().nodes;
    const harmful = {
      "models/stuck.sql": keyed("amount", `true ${since("updated_at", "<=")}`),
      "models/by_creation.sql": keyed("amount", `true ${since("created_at", ">=")}`),
      "models/open.sql": keyed("status", `status = 'open' ${since("updated_at", ">=")}`),
      "models/retried.sql": keyed("amount {% if is_incremental() %} + 1 {% endif %} as amount", byUpdate),
      "models/kept.sql": table(`select order_id, created_at, updated_at, amount from ${orders}`),
    };
    shop.write({ ...harmless, ...harmful, "snapshots/versions.sql": snapshot("['order_id', 'status']") });

    const report = await throughDbt(shop, "check");
    expect(kinds(report), JSON.stringify([report.error, report.findings])).toEqual([
      "model.shop.by_creation differs-from-rebuild",
      "model.shop.healthy needs-full-refresh",
      "model.shop.kept loses-history",
      "model.shop.open differs-from-rebuild",
      "model.shop.open needs-full-refresh",
      "model.shop.retried not-idempotent",
      "model.shop.stuck differs-from-rebuild",
      "snapshot.shop.versions needs-full-refresh",
    ]);
    expect(notChecked(report).join("\n")).not.toMatch(/query failed|cannot follow|does not build/);
    const rowsOf = (name) => report.diffs.find(({ node }) => node === `model.shop.${name}`).rows;
    expect(rowsOf("healthy")).toMatchObject({
      changed: 36,
      ignored: ["loaded_at"],
      totals: [{ name: "amount", sumChange: 1 }],
    });
    expect(rowsOf("below")).toMatchObject({ key: ["region"], changed: 3 });

    const revert = (file) => [file, before[`model.shop.${/\w+(?=\.sql)/.exec(file)}`].raw_code];
    shop.write({
      ...Object.fromEntries(Object.keys(harmful).map(revert)),
      "snapshots/versions.sql": snapshot("'order_id'"),
    });
    await passing(shop, "publish");
    expect(inDuckdb(path, "select count(*) as rows from main_archive.moved")).toEqual([{ rows: 40 }]);
  },
);

test.skipIf(!hasDuckdb)(
  "on DuckDB, a reader is built if it can tell any difference",
  { timeout: 600_000 },
  async () => {
    const changes = {
      tiny: ["1e-12::double as v", "0::double as v", "v = 0"],
      collated: ["'a' collate nocase as v", "'A' collate nocase as v", "ascii(v) = 65"],
      cased: ["1 as val", "1 as VAL", "to_json(t)::text like '%VAL%'"],
    };
    const files = (at: number) =>
      Object.fromEntries(
        Object.entries(changes).flatMap(([name, parts]) => [
          [`models/${name}.sql`, table(`select 1 as id, ${parts[at]}`)],
          [
            `models/${name}_reader.sql`,
            table(`select case when ${parts[2]} then error('differs') else 1 end as n from {{ ref('${name}') }} t`),
          ],
        ]),
      );
    const shop = await createShop(files(0));
    const output = JSON.stringify({ type: "duckdb", path: join(shop.dir, "warehouse.duckdb") });
    shop.write({ "profiles.yml": `shop:\n  target: ci\n  outputs:\n    ci: ${output}\n    prod: ${output}\n` });
    await passing(shop, "publish");
    shop.write(files(1));
    expect(kinds(await throughDbt(shop, "check"))).toEqual(
      ["cased", "collated", "tiny"].map((name) => `model.shop.${name}_reader build-error`),
    );
  },
);
