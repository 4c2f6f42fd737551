import { expect, test } from "vitest";
import { planStages, sparedBy } from "../../src/warehouse/dbt/stages.ts";
import { manifestOf, model, plan } from "../plan/manifests.ts";

const parents = { a: [], b: [], total: ["a"], aside: ["a"], shares: ["total", "b"] };

function planned(edits: Record<string, string>) {
  const project = (code: Record<string, string>) =>
    manifestOf(
      Object.entries(parents).map(([name, above]) =>
        model(name, above, { language: "sql", raw_code: code[name] ?? "select 1", config: { materialized: "table" } }),
      ),
    );
  return { ...plan(project(edits), { state: project({}) }), skipsUnaffected: true };
}
const names = (ids: Iterable<string>) => [...ids].map((id) => id.split(".")[2]).sort();

test("a sameMeaning table is built if anything below it is", () => {
  expect(names(planStages(planned({ a: "SELECT 1" })).unreached)).toEqual(["a", "aside", "shares", "total"]);
  expect(names(planStages(planned({ a: "SELECT 1", shares: "select 2" })).unreached)).toEqual(["aside"]);
});

test("the same rows spare nothing where production's code cannot be rendered as it was", () => {
  const edited = planned({ a: "select 2" });
  expect(names(planStages(edited).mayStop)).toEqual(["a"]);
  expect(planStages({ ...edited, reproducible: new Set() })).toMatchObject({ mayStop: [], later: [] });
});

test("a parent's same rows spare no table that something else is built on", () => {
  const both = planned({ a: "select 2", b: "select 2" });
  const spared = (...same: string[]) =>
    names(sparedBy(both, planStages(both), new Set(same.map((name) => `model.shop.${name}`))));
  expect(spared("a", "b")).toEqual(["aside", "shares", "total"]);
  expect(spared("a")).toEqual(["aside"]);
});
