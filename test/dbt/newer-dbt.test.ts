// What dbt 1.12 and dbt 2 do differently, acted by wrappers around the dbt on PATH.
import { describe, expect, test } from "vitest";
import { parseRunResults } from "../../src/manifest/read.ts";
import { variablesForDbt } from "../../src/warehouse/dbt/environment.ts";
import { hasDbt } from "../support/dbt.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createShop, incremental, statuses, table } from "../support/shop.ts";
import { dbtWithoutPython, passing, throughDbt } from "./engine.ts";

test.each([
  ["build", "model", "reused", "success"],
  ["build", "model", "warn", "success"],
  ["build", "snapshot", "warn", "success"],
  ["build", "model", "partial success", "partial success"],
  ["build", "test", "warn", "warn"],
  ["build", "test", "reused", "pass"],
  ["build", "unit_test", "reused", "pass"],
  ["compile", "test", "warn", "success"],
])("in dbt %s, a %s with the status %s counts as %s", (which, kind, status, expected) => {
  const metadata = { dbt_schema_version: "https://schemas.getdbt.com/dbt/run-results/v6.json" };
  const text = JSON.stringify({ metadata, args: { which }, results: [{ unique_id: `${kind}.shop.a`, status }] });
  expect(parseRunResults(text, "it").results[0].status).toBe(expected);
});

describe("dbt's variables", () => {
  function variables(files, env = {}) {
    const cwd = tempDir();
    writeFiles(cwd, { "shop/dbt_project.yml": "name: shop", ...files });
    const { HOME, ...rest } = variablesForDbt({ ...env, HOME: cwd }, { cwd, projectDir: `${cwd}/shop` });
    return rest;
  }

  test("leave no room for what .env would bring back", () => {
    const file = "DBT_FULL_REFRESH=1\nexport DBT_ENGINE_SAMPLE='3 days'\nDBT_INTROSPECT=false\nMINE=1";
    expect(variables({ ".env": file }, { DBT_FULL_REFRESH: "true", DBT_EMPTY: "true" })).toEqual({
      DBT_FULL_REFRESH: "false",
      DBT_ENGINE_SAMPLE: "",
      DBT_INTROSPECT: "true",
    });
  });

  test.each([
    [{ "shop/dbt_project.yml": "flags: {manage_state: true}" }, {}],
    [{ ".dbt/user_settings.yml": "flags: {manage_state: true}" }, {}],
    [{ ".env": "DBT_ENGINE_MANAGE_STATE=true" }, {}],
    [{}, { DBT_ENGINE_MANAGE_STATE: "true" }],
  ])("turn off its own reuse under %j %j", (files, env) => {
    expect(variables(files, env)).toEqual({ DBT_ENGINE_MANAGE_STATE: "false" });
  });

  test("have nothing that an older dbt would warn of", () => {
    expect(variables({})).toEqual({});
    const mentioned = "# flags: {manage_state: true}\nvars: {manage_state: true}\nflags: {manage_state: false}";
    expect(variables({ "shop/dbt_project.yml": mentioned })).toEqual({});
  });
});

test.skipIf(!hasDbt)("a reused model and one that warned are built, and .env refreshes neither", async () => {
  const appending = incremental("", "select 1 as id");
  const shop = await createShop({
    "models/a.sql": appending,
    "models/b.sql": appending,
    ".env": "DBT_FULL_REFRESH=true\nDBT_EMPTY=true\nDBT_STATE=nowhere\nWHERE=from_file",
  });
  shop.write({ "profiles.yml": shop.profile().replace('"dev"', `"{{ env_var('WHERE') }}"`) });
  await shop.must("build");
  const PATH = dbtWithoutPython(`
    export DBT_FULL_REFRESH="\${DBT_FULL_REFRESH-true}" DBT_EMPTY="\${DBT_EMPTY-true}" DBT_STATE="\${DBT_STATE-nowhere}"
    dbt "$@" || exit
    while [ "$1" != --target-path ]; do shift; done
    results="$2/run_results.json"
    [ -f "$results" ] || exit 0
    sed 's/"status": "success"/"status": "reused"/; s/"status": "success"/"status": "warn"/' "$results" > "$results.new"
    mv "$results.new" "$results"`);
  expect(statuses(await passing(shop, "build", {}, PATH))).toEqual({ a: "success", b: "success" });
  expect(Number(await shop.db.value("select count(*) from from_file.a"))).toBe(2);
});

test.skipIf(!hasDbt)("a check's later stage goes on below a model with on_error: continue, and no other", async () => {
  const parents = (sql: string) => ({
    "models/flaky.sql": table(sql, "on_error='continue'"),
    "models/strict.sql": table(sql),
  });
  const shop = await createShop({
    ...parents("select 1 as id"),
    "models/below_flaky.sql": table("select * from {{ ref('flaky') }}"),
    "models/below_strict.sql": table("select * from {{ ref('strict') }}"),
  });
  await shop.must("publish");
  shop.write(parents("select 1 / 0 as id"));
  const report = await throughDbt(shop, "check");
  expect([report.status, statuses(report)]).toEqual([
    "fail",
    { flaky: "error", strict: "error", below_flaky: "success", below_strict: "skipped" },
  ]);
});
