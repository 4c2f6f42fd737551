// What a deploy may promote after a failure. A code change goes on only while all of it can. New data is held back at
// and below a failure, and below a change that does not go live, but only from tables that can be rebuilt.
import { hasRelation, keepsHistory, type RunPhase, selectorOf } from "../manifest/node.ts";
import type { Manifest } from "../manifest/types.ts";
import { buildOrder } from "../plan/order.ts";
import { builtFunctions, changedRunHooks, type Plan, placedNodes } from "../plan/plan.ts";
import { neighboursFirst } from "../plan/walk.ts";
import type { NoteReason } from "../report/explain-notes.ts";
import type { Promotable, Promotion, StagedPlan } from "../warehouse/warehouse.ts";

/** The steps that a change, a refresh or a restatement reaches. The others only load new data. */
export function codeSteps({ steps, affected, graph, restating }: Plan): Set<string> {
  const refreshed = steps
    .filter(({ id, action }) => action === "full-refresh" || restating?.selected.has(id))
    .map(({ id }) => id);
  const reached = new Set([...affected, ...refreshed, ...graph.descendants(refreshed)]);
  return new Set(steps.map(({ id }) => id).filter((id) => reached.has(id)));
}

/** `failed` holds the steps that failed or were skipped. This adds what a failed test tests, and all below. */
export function atFailures({ steps, graph }: Plan, failed: ReadonlySet<string>): Set<string> {
  const tests = steps.filter(({ id, action }) => action === "test" && failed.has(id)).map(({ id }) => id);
  const belowFailures = graph.descendants(failed);
  // A test that was skipped for one parent's failure says nothing against its other parents.
  const untested = tests
    .filter((id) => !belowFailures.has(id))
    .flatMap(graph.parentsOf)
    .filter((id) => !id.startsWith("source."));
  return new Set([...failed, ...untested, ...graph.descendants([...failed, ...untested])]);
}

/** Whether the run's code can still go live whole. */
export function deploysCode(plan: Plan, failed: ReadonlySet<string>): boolean {
  const held = atFailures(plan, failed);
  return !plan.holdsBackChange && ![...codeSteps(plan)].some((id) => held.has(id));
}

/** Undefined if a failure leaves nothing to promote. `live` is what earlier rounds have promoted. */
export function promotable(plan: Plan, { failed, inPlace }: StagedPlan, live?: Promotion): Promotable | undefined {
  const { steps } = plan;
  const includesCode = deploysCode(plan, failed);
  if (failed.size === 0) return { ids: new Set(steps.map(({ id }) => id)), includesCode };
  const [held, code] = [atFailures(plan, failed), codeSteps(plan)];
  // Once part of a change is live, holding back the rest can no longer keep it whole.
  const mayGo = (id: string): boolean => includesCode || live?.includesCode === true || !code.has(id);
  // Tomorrow's run may not find tonight's rows: a source is updated in place, a window moves on, a hook empties a queue.
  const cannotWait = unblocked(plan, failed).filter((id) => {
    const node = plan.proposed.nodes[id];
    return node && node.resource_type !== "test" && (keepsHistory(node) || inPlace?.has(id)) && mayGo(id);
  });
  const urgent = new Set([...cannotWait, ...plan.graph.ancestors(cannotWait)]);
  const promoted = steps.filter(({ id }) => urgent.has(id) || (!held.has(id) && (includesCode || !code.has(id))));
  return promoted.some(({ action }) => action !== "test")
    ? { ids: new Set(promoted.map(({ id }) => id)), includesCode }
    : undefined;
}

/** The steps that `dbt build` would run to the end, if these fail. */
export function unblocked({ steps, graph }: Plan, failed: ReadonlySet<string>): string[] {
  const ids = steps.map(({ id }) => id);
  const order = buildOrder(graph, ids);
  const prerequisitesOf = (id: string): readonly string[] => order.get(id) ?? [];
  const blocked = new Set(failed);
  for (const id of neighboursFirst(ids, prerequisitesOf))
    if (prerequisitesOf(id).some((each) => blocked.has(each))) blocked.add(id);
  return ids.filter((id) => !blocked.has(id));
}

/** The tables and views that are in production although a test on them, or above them, has failed. */
export function liveDespiteFailure(plan: Plan, failed: ReadonlySet<string>, { built }: Promotion): string[] {
  const doubtful = atFailures(plan, failed);
  return placedNodes(plan)
    .filter((node) => hasRelation(node) && built.has(node.unique_id))
    .filter(({ unique_id: id }) => doubtful.has(id) && !failed.has(id))
    .map(selectorOf);
}

/** `isWhole` says whether all of the run's code is live. `loaded` got new rows from production's code. `endsAs` has the `on-run-end` that runs. */
export function heldBack(
  plan: Plan,
  { built, skipped, includesCode }: Promotion,
  {
    isWhole,
    loaded,
    endsAs,
  }: { isWhole: boolean; loaded: ReadonlySet<string> | undefined; endsAs: Manifest | undefined },
): NoteReason | undefined {
  const nodes = [...placedNodes(plan).filter(hasRelation), ...builtFunctions(plan)];
  const changed = (phase: RunPhase): string[] =>
    changedRunHooks(plan).some((id) => plan.proposed.nodes[id]?.tags.includes(phase)) ? [phase] : [];
  const isHeld = (id: string): boolean => !built.has(id) && (!loaded?.has(id) || plan.changed.has(id));
  const names = [
    ...nodes.filter(({ unique_id }) => isHeld(unique_id)).map(selectorOf),
    ...(endsAs === plan.proposed ? [] : changed("on-run-end")),
  ];
  if (isWhole && names.length === 0) return undefined;
  const code = codeSteps(plan);
  const live = [
    ...changed("on-run-start"),
    ...changed("on-run-end"),
    ...nodes.filter(({ unique_id: id }) => code.has(id) && built.has(id) && !skipped?.has(id)).map(selectorOf),
  ];
  return includesCode && !isWhole && live.length > 0
    ? { kind: "partly-live", names, live }
    : { kind: "held-back", names, includesCode: isWhole };
}
