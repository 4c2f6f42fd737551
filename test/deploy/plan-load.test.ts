// Through dbt, `load` runs the checkout, and so only what that has as it was published.
import { expect, test } from "vitest";
import { planLoad, readingOtherMetadata } from "../../src/deploy/plan-load.ts";
import type { Production } from "../../src/warehouse/warehouse.ts";
import { manifestOf, model, node } from "../plan/manifests.ts";

const models = [model("a"), model("below", ["a"])];
const check = (config = {}) => node("test", "check", ["a"], { config });

test.each([
  ["lacks", check(), [], ["a"], ["below", "check"]],
  ["has edited", check(), [{ ...check(), raw_code: "select 2" }], ["a"], ["below", "check"]],
  ["lacks, and that only warns", check({ severity: "warn" }), [], ["a", "below"], ["check"]],
])("a published test that the checkout %s", (_, published, today, loaded, left) => {
  const named: string[] = [];
  const { steps } = planLoad(
    { seesChanges: true } as Production,
    {
      ...{ manifest: manifestOf([...models, ...today]), deployed: manifestOf([...models, published]) },
      ...{ unknown: [], otherSeeds: [], selection: { select: [], exclude: [] } },
      freshness: { previous: undefined, measured: undefined },
    },
    (event) => void (event.kind === "note" && event.reason.kind === "not-loaded" && named.push(...event.reason.names)),
  );
  expect([steps.map(({ id }) => id.split(".")[2]), named.sort()]).toEqual([loaded, left]);
});

test("a template that reads metadata which the checkout has edited is not the published code", () => {
  const project = (description: string) =>
    manifestOf([
      { ...model("own"), description, raw_code: "select '{{ model.description }}'" },
      { ...model("plain"), description },
      { ...model("others"), raw_code: "select {{ graph.nodes | length }}" },
    ]);
  const names = readingOtherMetadata(project("new"), project("old")).map((id) => id.split(".")[2]);
  expect(names).toEqual(["own", "others"]);
  expect(readingOtherMetadata(project("old"), project("old"))).toEqual([]);
});
