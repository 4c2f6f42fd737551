import fc from "fast-check";
import { expect, test } from "vitest";
import { Graph } from "../../src/plan/graph.ts";
import { buildOrder } from "../../src/plan/order.ts";
import { runSchedule } from "../../src/warehouse/native/schedule.ts";

const seed = 20261231;
const indexes = fc.array(fc.nat(), { maxLength: 3 });

/** Models `m0`, `m1`, ..., each reading earlier ones, and tests `t0`, ... on any of them. */
function graphOf(models: number[][], tests: number[][]) {
  const node = (id: string, resource_type: string, parents: string[]) => [
    id,
    { unique_id: id, resource_type, alias: id, config: {}, depends_on: { nodes: [...new Set(parents)] } },
  ];
  const nodes = Object.fromEntries([
    ...models.map((parents, at) => node(`m${at}`, "model", at === 0 ? [] : parents.map((parent) => `m${parent % at}`))),
    ...tests.map((parents, at) =>
      node(
        `t${at}`,
        "test",
        parents.map((parent) => `m${parent % models.length}`),
      ),
    ),
  ]);
  const empty = { sources: {}, unit_tests: {}, exposures: {}, metrics: {}, semantic_models: {}, saved_queries: {} };
  return new Graph({ nodes, ...empty });
}

test("a node runs after all that it waits for, and is skipped exactly when one of those fails", async () => {
  const flags = fc.infiniteStream(fc.nat(9));
  await fc.assert(
    fc.asyncProperty(
      fc.array(indexes, { minLength: 1, maxLength: 12 }),
      fc.array(indexes, { maxLength: 8 }),
      flags,
      fc.integer({ min: 1, max: 4 }),
      async (models, tests, dice, threads) => {
        const graph = graphOf(models, tests);
        const selected = [...graph.members.keys()].filter(() => dice.next().value < 8);
        const failing = new Set(selected.filter(() => dice.next().value < 2));
        // dbt's rule, stated directly.
        const waitsFor = (id: string) => {
          const above = graph.ancestors([id]);
          const models = [...above, ...(id.startsWith("m") ? [id] : [])];
          const blocks = (test: string) =>
            graph.parentsOf(test).length > 0 &&
            models.some((model) => graph.parentsOf(test).every((parent) => graph.ancestors([model]).has(parent)));
          return selected.filter((other) => above.has(other) || (other.startsWith("t") && blocks(other)));
        };
        const finished = new Set();
        const skipped = [];
        let running = 0;
        await runSchedule({
          prerequisites: buildOrder(graph, selected),
          tasks: new Set(selected),
          threads,
          failFast: false,
          skip: (id) => skipped.push(id),
          async run(id) {
            expect(++running).toBeLessThanOrEqual(threads);
            expect(waitsFor(id).filter((first) => !finished.has(first))).toEqual([]);
            for (let ticks = dice.next().value; ticks > 0; ticks--) await null;
            finished.add(id);
            running--;
            return !failing.has(id);
          },
        });
        expect(skipped.sort()).toEqual(
          selected.filter((id) => waitsFor(id).some((first) => failing.has(first))).sort(),
        );
        expect(finished.size + skipped.length).toBe(selected.length);
      },
    ),
    { seed, numRuns: 300 },
  );
});

test("the shallowest start first, and a failure takes its descendants along", async () => {
  const graph = graphOf([[], [], [1], [2], []], []);
  const ids = [...graph.members.keys()];
  const started = [];
  const skipped = [];
  await runSchedule({
    prerequisites: buildOrder(graph, ids),
    tasks: new Set(ids),
    threads: 1,
    failFast: false,
    skip: (id) => skipped.push(id),
    run: async (id) => started.push(id) > 0 && id !== "m2",
  });
  expect(started).toEqual(["m0", "m1", "m4", "m2"]);
  expect(skipped).toEqual(["m3"]);
  expect(started).not.toContain("m3");
});

test("a chain of 20,000 passes a failure down without recursion", async () => {
  const graph = graphOf(
    Array.from({ length: 20_000 }, (_, at) => [Math.max(0, at - 1)]),
    [],
  );
  const ids = [...graph.members.keys()];
  let skipped = 0;
  await runSchedule({
    prerequisites: buildOrder(graph, ids),
    tasks: new Set(ids),
    threads: 4,
    failFast: false,
    skip: () => skipped++,
    run: async () => false,
  });
  expect(skipped).toBe(19_999);
});
