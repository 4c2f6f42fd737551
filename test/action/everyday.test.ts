import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startGitHub } from "../support/github.ts";
import { createShop } from "../support/shop.ts";
import { onRef } from "./events.ts";
import { runAction } from "./runner.ts";

test("the Action runs dbt's everyday commands and leaves their artifacts, but shows no rows", async () => {
  const shop = await createShop({
    "macros/make.sql": "{% macro make(name) %}{% do run_query('create table raw.' ~ name ~ ' ()') %}{% endmacro %}",
  });
  const step = { github: await startGitHub(), workspace: shop.dir };
  const run = (inputs) => runAction(onRef("workflow_dispatch"), { ...step, inputs });

  const operation = await run({ command: "run-operation", macro: "make", args: "{name: made}", "target-path": "out" });
  expect(operation.code, operation.log).toBe(0);
  expect(await shop.relations("raw")).toEqual(["made", "orders"]);
  expect(JSON.parse(readFileSync(join(shop.dir, "out/run_results.json"), "utf8")).results).toMatchObject([
    { unique_id: "macro.shop.make", status: "success" },
  ]);
  expect((await run({ command: "source freshness" })).code).toBe(0);
  expect((await run({ command: "show" })).report.error?.message).toContain("not 'show'");
});
