// What a deploy may promote after a failure. A code change goes live whole or not at all. New data is held back only at
// and below a failure, and below a change that does not go live.
import { hasRelation, selectorOf } from "../manifest/node.ts";
import { type Plan, placedNodes } from "../plan/plan.ts";
import type { NoteReason } from "../report/explain-notes.ts";
import type { Promotable, Promotion } from "../warehouse/warehouse.ts";

/** The steps that a change or a refresh reaches. The others only load new data. */
export function codeSteps({ steps, affected, graph }: Plan): Set<string> {
  const refreshed = steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id);
  const reached = new Set([...affected, ...refreshed, ...graph.descendants(refreshed)]);
  return new Set(steps.map(({ id }) => id).filter((id) => reached.has(id)));
}

/** `failed` holds the steps that failed or were skipped. Undefined if a failure leaves nothing to promote. */
export function promotable(plan: Plan, failed: ReadonlySet<string>): Promotable | undefined {
  const { steps, graph } = plan;
  if (failed.size === 0) return { ids: new Set(steps.map(({ id }) => id)), includesCode: true };
  const tests = steps.filter(({ id, action }) => action === "test" && failed.has(id)).map(({ id }) => id);
  const belowFailures = graph.descendants(failed);
  // A test that was skipped for one parent's failure says nothing against its other parents.
  const untested = tests
    .filter((id) => !belowFailures.has(id))
    .flatMap(graph.parentsOf)
    .filter((id) => !id.startsWith("source."));
  const atFailures = [...failed, ...untested];
  const held = new Set([...atFailures, ...graph.descendants(atFailures)]);
  const code = codeSteps(plan);
  const includesCode = ![...code].some((id) => held.has(id));
  const promoted = steps.filter(({ id }) => !held.has(id) && (includesCode || !code.has(id)));
  return promoted.some(({ action }) => action !== "test")
    ? { ids: new Set(promoted.map(({ id }) => id)), includesCode }
    : undefined;
}

export function heldBack(plan: Plan, { built, includesCode }: Promotion): NoteReason {
  const held = placedNodes(plan).filter((node) => hasRelation(node) && !built.has(node.unique_id));
  return { kind: "held-back", names: held.map(selectorOf), includesCode };
}
