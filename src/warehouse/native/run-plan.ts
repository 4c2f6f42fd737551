import { buildOrder } from "../../plan/order.ts";
import type { Job } from "./job.ts";
import { runSchedule, type Verdict } from "./schedule.ts";

export type PlanRun = {
  /** By default, all of the plan. */
  readonly only?: ReadonlySet<string>;
  readonly threads?: number;
  run(id: string): Promise<Verdict>;
};

/** Runs the plan's nodes in `dbt build`'s order, and gives those that were postponed. */
export function runPlan(job: Job, { only, threads = job.threads, run }: PlanRun): Promise<Set<string>> {
  const ids = job.plan.nodes.map(({ id }) => id);
  return runSchedule({
    prerequisites: buildOrder(job.plan.graph, ids),
    tasks: only ?? new Set(ids),
    threads,
    failFast: job.failFast,
    skip: (id) => job.outcomes.record(id, { status: "skipped" }),
    async run(id) {
      const node = job.manifest.nodes[id];
      if (node?.resource_type === "test" && job.inputLimit === "empty") {
        // With no rows it would pass, and prove nothing.
        job.outcomes.record(id, { status: "skipped" });
        return "done";
      }
      if (node?.resource_type !== "model" || node.config.materialized !== "ephemeral") return run(id);
      // It is built as part of whatever reads it.
      job.outcomes.record(id, { status: "success" });
      return "done";
    },
  });
}

export function verdictOf(succeeded: boolean): Verdict {
  return succeeded ? "done" : "failed";
}
