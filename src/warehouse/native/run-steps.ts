import type { Node, UnitTest } from "../../manifest/types.ts";
import { buildOrder } from "../../plan/order.ts";
import type { Connection } from "../../postgres/connection.ts";
import type { Result } from "../../report/events.ts";
import { succeeded } from "../results.ts";
import { type Execution, reportFault } from "./execution.ts";
import { withMissingGrants } from "./missing-grants.ts";
import { runSchedule } from "./schedule.ts";
import { supportedNode } from "./supported.ts";
import { afterTestingPackages } from "./testing-packages.ts";

/** Runs the plan's steps in `dbt build`'s order, each on a connection of its own, and gives what became of each. */
export async function runSteps(
  execution: Execution,
  run: (node: Node | UnitTest, connection: Connection) => Promise<Result>,
): Promise<Map<string, Result>> {
  const { plan, manifest, pool, threads, failFast, inputLimit, emit, journal } = execution;
  const ids = plan.steps.map(({ id }) => id);
  const results = new Map<string, Result>(ids.map((id) => [id, { status: "skipped" }]));
  const record = (id: string, result: Result): void => {
    results.set(id, result);
    emit({ kind: "result", id, result });
  };
  const attempt = async (id: string, connection: Connection): Promise<Result> => {
    const started = performance.now();
    const result = await (async () => run(supportedNode(manifest, id), connection))().catch(
      async (error): Promise<Result> => {
        reportFault(execution, id, await withMissingGrants(execution, connection, id, error));
        return { status: "error" };
      },
    );
    return { ...result, seconds: (performance.now() - started) / 1000 };
  };
  await runSchedule({
    // Only a build lets a failed test hold anything back.
    prerequisites:
      execution.invocation.which === "test"
        ? new Map(ids.map((id) => [id, []]))
        : afterTestingPackages(plan, buildOrder(plan.graph, ids)),
    tasks: new Set(ids),
    threads,
    failFast,
    skip: (id) => record(id, { status: "skipped" }),
    async run(id) {
      const node = manifest.nodes[id];
      // With no rows a test would pass, and prove nothing.
      const isPointless = node?.resource_type === "test" && inputLimit === "empty";
      if (isPointless) record(id, { status: "skipped" });
      // It is built as part of whatever reads it.
      else if (node?.resource_type === "model" && node.config.materialized === "ephemeral")
        record(id, { status: "success" });
      else record(id, await pool.use((connection) => journal.record(id, connection, () => attempt(id, connection))));
      return isPointless || succeeded(results.get(id)?.status);
    },
  });
  return results;
}
