import { Compiler } from "../context/index.ts";
import type { LeftBehind } from "../deploy/left-behind.ts";
import { parseSample } from "../engine/input-limit.ts";
import type { Job } from "../engine/job.ts";
import { Outcomes } from "../engine/outcomes.ts";
import type { Manifest } from "../manifest/types.ts";
import { display } from "../postgres/names.ts";
import type { Pool } from "../postgres/pool.ts";
import type { Resolved, Target } from "../project/index.ts";
import { makePlan, type Plan, type PlanInput } from "../selection/plan.ts";
import type { Run } from "./run.ts";
import { databaseOf, type Workspace } from "./workspace.ts";

export const whatChanged = ["state:modified+"];

export type Versions = Pick<PlanInput, "manifest" | "production" | "state" | "freshness">;

/** The production target, as far as it can be known without its credentials. */
export function productionTarget(
  { options }: Run,
  { profile, targetName }: Workspace,
  state: Manifest | undefined,
): Target {
  return profile.target(options.prodTarget, { database: databaseOf(state) ?? profile.target(targetName).database });
}

/** Selects by the command's flags, or by `otherwise` when they name nothing. */
export function planFromOptions(
  { options }: Run,
  { project }: Workspace,
  versions: Versions,
  otherwise: readonly string[],
): Plan {
  return makePlan({
    ...versions,
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection ?? project.flags.indirectSelection,
  });
}

export function reportPlan({ draft }: Run, manifest: Manifest, plan: Plan): void {
  const built = Object.values(manifest.nodes).filter(
    ({ resource_type }) => !["analysis", "operation"].includes(resource_type),
  );
  draft.projectSize = built.length + Object.keys(manifest.unit_tests).length;
  draft.nodes = plan.nodes.map(({ id, reason }) => ({
    id,
    reason,
    materialized: manifest.nodes[id]?.config.materialized,
  }));
  draft.notes.push(...plan.notes);
}

export function reportLeftBehind({ draft }: Run, relations: readonly LeftBehind[]): void {
  draft.leftBehind = relations.map((relation) => ({ node: relation.node, relation: display(relation) }));
}

export function startJob(
  run: Run,
  { project }: Workspace,
  parts: Resolved & { plan: Plan; pool: Pool; target: Target },
): Job {
  const { manifest, environment, plan, pool, target } = parts;
  const { options, host, draft } = run;
  const window =
    options.sample === undefined ? undefined : parseSample(options.sample, environment.invocation.startedAt);
  const inputLimit = options.empty ? "empty" : window;
  if (inputLimit) {
    const message = options.empty
      ? "With --empty, models were built on no rows and data tests were skipped."
      : "With --sample, models read only a window of each input that has an event_time.";
    draft.notes.push({ kind: "not-checked", message });
  }
  reportPlan(run, manifest, plan);
  draft.outcomes = new Outcomes(
    manifest,
    plan,
    (id) => project.locate(id),
    (event) => host.progress(event),
  );
  host.progress({ kind: "step", message: `Selected ${plan.nodes.length} of ${draft.projectSize} nodes` });
  return {
    manifest,
    plan,
    pool,
    compiler: new Compiler(environment, manifest),
    invocation: environment.invocation,
    threads: options.threads ?? target.threads,
    failFast: options.failFast || project.flags.failFast,
    inputLimit,
    outcomes: draft.outcomes,
    pathOf: (node) => project.pathOf(node),
  };
}
