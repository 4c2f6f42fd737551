// What a deploy may promote after a failure. A code change goes on only while all of it can. New data is held back only
// at and below a failure, and below a change that does not go live.
import { hasRelation, isMicrobatch, keepsHistory, type RunPhase, selectorOf } from "../manifest/node.ts";
import { buildOrder } from "../plan/order.ts";
import { builtFunctions, changedRunHooks, type Plan, placedNodes } from "../plan/plan.ts";
import { clockReaders } from "../plan/traits.ts";
import { reach } from "../plan/walk.ts";
import type { NoteReason } from "../report/explain-notes.ts";
import type { Promotable, Promotion, StagedDeploy } from "../warehouse/warehouse.ts";

/** The steps that a change or a refresh reaches. The others only load new data. */
export function codeSteps({ steps, affected, graph }: Plan): Set<string> {
  const refreshed = steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id);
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
export function promotable(plan: Plan, { failed, inPlace }: StagedDeploy, live?: Promotion): Promotable | undefined {
  const { steps } = plan;
  const includesCode = deploysCode(plan, failed);
  if (failed.size === 0) return { ids: new Set(steps.map(({ id }) => id)), includesCode };
  const [held, code] = [atFailures(plan, failed), codeSteps(plan)];
  // Once part of a change is live, there is nothing left for holding back the rest to keep whole.
  const mayGo = (id: string): boolean => includesCode || live?.includesCode === true || !code.has(id);
  const urgent = new Set(cannotWait(plan, failed, inPlace ?? new Set(), mayGo));
  const promoted = steps.filter(({ id }) => urgent.has(id) || (!held.has(id) && (includesCode || !code.has(id))));
  return promoted.some(({ action }) => action !== "test")
    ? { ids: new Set(promoted.map(({ id }) => id)), includesCode }
    : undefined;
}

/**
 * Holding a node back loses nothing only if tomorrow's run can load the same. A snapshot's versions cannot be taken
 * later, a window that goes by the clock moves on, and a node that runs in place may have used up its input. So such
 * history goes live with all that it reads, if dbt would have run it.
 */
function cannotWait(
  { steps, graph, proposed }: Plan,
  failed: ReadonlySet<string>,
  inPlace: ReadonlySet<string>,
  mayGo: (id: string) => boolean,
): string[] {
  const ids = steps.map(({ id }) => id);
  const [order, below] = [buildOrder(graph, ids), graph.descendants(inPlace)];
  const readers = clockReaders(proposed);
  const clocked = new Set([...readers, ...graph.descendants(readers)]);
  const urgent = ids.filter((id) => {
    const node = proposed.nodes[id];
    const isTimed = node && (node.resource_type === "snapshot" || isMicrobatch(node) || clocked.has(id));
    const isAtStake = (below.has(id) && inPlace.has(id)) || (node && keepsHistory(node) && (isTimed || below.has(id)));
    return (
      isAtStake &&
      mayGo(id) &&
      ![id, ...reach([id], (each) => order.get(each) ?? []).keys()].some((each) => failed.has(each))
    );
  });
  return [...urgent, ...graph.ancestors(urgent)];
}

/** `isWhole` says whether all of the run's code is live. */
export function heldBack(
  plan: Plan,
  { built, skipped, includesCode }: Promotion,
  isWhole: boolean,
): NoteReason | undefined {
  const nodes = [...placedNodes(plan).filter(hasRelation), ...builtFunctions(plan)];
  const changed = (phase: RunPhase): string[] =>
    changedRunHooks(plan).some((id) => plan.proposed.nodes[id]?.tags.includes(phase)) ? [phase] : [];
  const names = [
    ...nodes.filter(({ unique_id }) => !built.has(unique_id)).map(selectorOf),
    ...(isWhole ? [] : changed("on-run-end")),
  ];
  if (isWhole && names.length === 0) return undefined;
  const code = codeSteps(plan);
  const live = [
    ...changed("on-run-start"),
    ...nodes.filter(({ unique_id: id }) => code.has(id) && built.has(id) && !skipped?.has(id)).map(selectorOf),
  ];
  return includesCode && !isWhole && live.length > 0
    ? { kind: "partly-live", names, live }
    : { kind: "held-back", names, includesCode: isWhole };
}
