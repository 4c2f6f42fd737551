// What a deploy may promote after a failure. A code change goes on only while all of it can. New data is held back only
// at and below a failure, and below a change that does not go live.
import { hasRelation, selectorOf } from "../manifest/node.ts";
import { buildOrder } from "../plan/order.ts";
import { type Plan, placedNodes } from "../plan/plan.ts";
import { reach } from "../plan/walk.ts";
import type { NoteReason } from "../report/explain-notes.ts";
import type { Promotable, Promotion } from "../warehouse/warehouse.ts";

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

/** Undefined if a failure leaves nothing to promote. */
export function promotable(plan: Plan, failed: ReadonlySet<string>): Promotable | undefined {
  const { steps } = plan;
  const includesCode = deploysCode(plan, failed);
  if (failed.size === 0) return { ids: new Set(steps.map(({ id }) => id)), includesCode };
  const [held, code] = [atFailures(plan, failed), codeSteps(plan)];
  for (const id of forSnapshots(plan, failed, code)) held.delete(id);
  const promoted = steps.filter(({ id }) => !held.has(id) && (includesCode || !code.has(id)));
  return promoted.some(({ action }) => action !== "test")
    ? { ids: new Set(promoted.map(({ id }) => id)), includesCode }
    : undefined;
}

/** Tonight's versions cannot be taken tomorrow. So a snapshot that dbt would have run goes live, with what it reads. */
function forSnapshots(
  { steps, graph, proposed }: Plan,
  failed: ReadonlySet<string>,
  code: ReadonlySet<string>,
): string[] {
  const ids = steps.map(({ id }) => id);
  const order = buildOrder(graph, ids);
  const snapshots = ids.filter(
    (id) =>
      proposed.nodes[id]?.resource_type === "snapshot" &&
      !code.has(id) &&
      ![id, ...reach([id], (each) => order.get(each) ?? []).keys()].some((each) => failed.has(each)),
  );
  return [...snapshots, ...graph.ancestors(snapshots)];
}

/** `isWhole` says whether all of the run's code is live. */
export function heldBack(plan: Plan, { built, skipped, includesCode }: Promotion, isWhole: boolean): NoteReason {
  const nodes = placedNodes(plan).filter(hasRelation);
  const names = nodes.filter(({ unique_id }) => !built.has(unique_id)).map(selectorOf);
  const code = codeSteps(plan);
  const live = nodes.filter(({ unique_id: id }) => code.has(id) && built.has(id) && !skipped?.has(id));
  return includesCode && !isWhole && live.length > 0
    ? { kind: "partly-live", names, live: live.map(selectorOf) }
    : { kind: "held-back", names, includesCode: isWhole };
}
