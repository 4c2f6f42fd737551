import { continuesOnError } from "../../manifest/node.ts";
import type { Node, UnitTest } from "../../manifest/types.ts";
import { buildOrder } from "../../plan/order.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Connection } from "../../postgres/connection.ts";
import type { Result } from "../../report/events.ts";
import { succeeded } from "../results.ts";
import { type Execution, reportFault } from "./execution.ts";
import { withMissingGrants } from "./missing-grants.ts";
import { runSchedule } from "./schedule.ts";
import { supportedNode } from "./supported.ts";
import { afterTestingPackages } from "./testing-packages.ts";

/** "later" leaves the step, and all that waits for it, without a result. */
export type StepRunner = (node: Node | UnitTest, connection: Connection) => Promise<Result | "later">;

/**
 * Runs the plan's steps that have no result yet, in `dbt build`'s order, each on a connection of its own. A deploy holds
 * back all below a failure, and so does its check: only with `followsOnError` can a model let those steps run.
 */
export async function runSteps(
  execution: Execution,
  run: StepRunner,
  results = new Map<string, Result>(),
  { followsOnError = false } = {},
): Promise<Map<string, Result>> {
  const { plan, manifest, pool, threads, failFast, inputLimit, emit, journal } = execution;
  const ids = plan.steps.map(({ id }) => id);
  const record = (id: string, result: Result): void => {
    results.set(id, result);
    emit({ kind: "result", id, result });
  };
  const attempt = async (id: string, connection: Connection): Promise<Result | "later"> => {
    const started = performance.now();
    const result = await (async () => run(supportedNode(manifest, id), connection))().catch(
      async (error): Promise<Result> => {
        reportFault(execution, id, await withMissingGrants(execution, connection, id, error));
        return { status: "error" };
      },
    );
    return result === "later" ? result : { ...result, seconds: (performance.now() - started) / 1000 };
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
    skip: (id) => results.has(id) || record(id, { status: "skipped" }),
    async run(id) {
      const node = manifest.nodes[id];
      // With no rows a test would pass, and prove nothing.
      const isPointless = node?.resource_type === "test" && inputLimit === "empty";
      // It is built as part of whatever reads it.
      const isEphemeral = node?.resource_type === "model" && node.config.materialized === "ephemeral";
      if (!results.has(id)) {
        const result =
          isPointless || isEphemeral
            ? ({ status: isPointless ? "skipped" : "success" } as const)
            : await pool.use((connection) => journal.record(id, connection, () => attempt(id, connection)));
        if (result === "later") return result;
        record(id, result);
        if (result.status === "error" && continuesOnError(node) && !failFast) {
          if (followsOnError) return true;
          const below = plan.graph.descendants([id]);
          if (ids.some((each) => below.has(each) && !/^(unit_)?test\./.test(each)))
            emit({ kind: "note", node: id, reason: { kind: "on-error-not-followed" } });
        }
      }
      return isPointless || succeeded(results.get(id)?.status);
    },
  });
  return results;
}

/** In the plan's order. A step that never had its turn was skipped. */
export function allResults({ steps }: Plan, results: ReadonlyMap<string, Result>): Map<string, Result> {
  return new Map(steps.map(({ id }) => [id, results.get(id) ?? { status: "skipped" }]));
}
