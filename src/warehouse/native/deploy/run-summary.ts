// What `on-run-end` is told of a deploy. A hook may move a watermark for each success, so only what is live has one.
import type { Result } from "../../../report/events.ts";
import { succeeded } from "../../results.ts";
import type { Execution } from "../execution.ts";
import type { RunSummary } from "../hooks.ts";
import { allResults } from "../run-steps.ts";

/** A run of the project's code, or of production's after it. */
type Attempt = {
  readonly execution: Execution;
  readonly schemas: readonly string[];
  readonly results: ReadonlyMap<string, Result>;
  readonly live: ReadonlySet<string>;
};

/** A step has the result of the last attempt that did not skip it. */
export function summaryOfProduction(attempts: readonly Attempt[]): RunSummary {
  const results = new Map<string, Result>();
  const executions = new Map<string, Execution>();
  for (const attempt of attempts) {
    for (const [id, staged] of allResults(attempt.execution.plan, attempt.results)) {
      const result: Result = succeeded(staged.status) && !isInProduction(attempt, id) ? { status: "skipped" } : staged;
      if (result.status === "skipped" && results.has(id)) continue;
      results.set(id, result);
      executions.set(id, attempt.execution);
    }
  }
  const schemas = [...new Set(attempts.flatMap((attempt) => attempt.schemas))];
  return { schemas, results, ranIn: (id) => executions.get(id) as Execution };
}

/** A test has nothing to promote: it speaks of production if all that it read is there. */
function isInProduction({ execution: { plan }, results, live }: Attempt, id: string): boolean {
  if (plan.proposed.nodes[id]?.resource_type !== "test") return live.has(id);
  return plan.graph.parentsOf(id).every((parent) => live.has(parent) || !results.has(parent));
}
