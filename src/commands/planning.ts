import type { Manifest } from "../manifest/types.ts";
import type { LeftBehind } from "../plan/orphaned-relations.ts";
import { makePlan, type Plan, type PlanInput } from "../plan/plan.ts";
import { display } from "../postgres/names.ts";
import { type InputLimit, parseSample } from "../warehouse/input-limit.ts";
import { Outcomes, type Place } from "../warehouse/native/outcomes.ts";
import type { Run } from "./context.ts";

export const whatChanged = ["state:modified+"];

export type Versions = Pick<PlanInput, "manifest" | "production" | "state" | "freshness" | "indirectSelection">;

export function versionsOf(
  { manifest, production, indirectSelection }: Versions,
  state: Manifest | undefined,
  freshness: Versions["freshness"],
): Versions {
  return { manifest, production, indirectSelection, state, freshness };
}

/** Selects by the command's flags, or by `otherwise` when they name nothing. */
export function planFromOptions({ options }: Run, versions: Versions, otherwise: readonly string[]): Plan {
  return makePlan({
    ...versions,
    select: options.select.length > 0 ? options.select : otherwise,
    exclude: options.exclude,
    selector: options.selector,
    resourceTypes: options.resourceType,
    indirectSelection: options.indirectSelection ?? versions.indirectSelection,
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

export function reportLeftBehind({ draft }: Run, relations: readonly Omit<LeftBehind, "oid">[]): void {
  draft.leftBehind = relations.map((relation) => ({ node: relation.node, relation: display(relation) }));
}

/** Reports the plan, and gives what collects its results. */
export function startOutcomes(run: Run, manifest: Manifest, plan: Plan, placeOf: (id: string) => Place): Outcomes {
  const { host, draft } = run;
  reportPlan(run, manifest, plan);
  draft.outcomes = new Outcomes(manifest, plan, placeOf, (event) => host.progress(event));
  host.progress({ kind: "step", message: `Selected ${plan.nodes.length} of ${draft.projectSize} nodes` });
  return draft.outcomes;
}

/** Also says in the report what the limit leaves unchecked. */
export function inputLimitOf({ options, draft }: Run, now: Date): InputLimit | undefined {
  const window = options.sample === undefined ? undefined : parseSample(options.sample, now);
  if (!options.empty && !window) return undefined;
  const message = options.empty
    ? "With --empty, models were built on no rows and data tests were skipped."
    : "With --sample, models read only a window of each input that has an event_time.";
  draft.notes.push({ kind: "not-checked", message });
  return options.empty ? "empty" : window;
}
