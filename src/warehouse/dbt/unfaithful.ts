// Where a baseline would not be what production's code builds, so that equal rows would prove nothing.
import type { HookPhase } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { inlinedIn, inputsOf } from "../../plan/inputs.ts";
import { changesStartHook, type Plan } from "../../plan/plan.ts";
import { ReachableCode } from "../../plan/reachable-code.ts";
import type { SkipReason } from "../../report/explain-notes.ts";
import { makingHooks } from "./trial-hooks.ts";

/** `node` is what production runs in the place of `id`. */
export function whyUnfaithful(plan: Plan, deployed: Manifest, node: Node, id: string): SkipReason | undefined {
  if (changesStartHook(plan)) return { kind: "start-hook-changed" };
  // A seed's baseline is production's table.
  if (node.resource_type === "seed") return undefined;
  if (
    rendersOtherwise(plan, node, id) ||
    inlinedIn(deployed, node).some((each) => rendersOtherwise(plan, each, each.unique_id))
  )
    return { kind: "not-reproducible" };
  const parents = inputsOf(deployed, node).flatMap((each) => deployed.nodes[each] ?? []);
  const isMadeAnew =
    hooksMakeOther(plan, deployed, node, id, "pre-hook") ||
    parents.some((each) => hooksMakeOther(plan, deployed, each, each.unique_id, "post-hook"));
  return isMadeAnew ? { kind: "hook-made" } : undefined;
}

/** A baseline has a place of its own and calls production's functions, so neither a move nor a changed function counts. */
function rendersOtherwise(plan: Plan, before: Node, id: string): boolean {
  const isMoved =
    before.unique_id !== id || before.relation_name !== plan.proposedForProduction.nodes[id]?.relation_name;
  const callsChanged = before.depends_on.nodes.some((each) => each.startsWith("function.") && plan.affected.has(each));
  return plan.changed.has(id) && !plan.reproducible.has(id) && !isMoved && !callsChanged;
}

/** A baseline leaves such hooks out, and so finds what the branch's have made. */
function hooksMakeOther(plan: Plan, deployed: Manifest, before: Node, id: string, phase: HookPhase): boolean {
  const { proposedForProduction: proposed, affected, changed, edited } = plan;
  const after = proposed.nodes[id];
  if (!after || !affected.has(id)) return false;
  const [old, current] = [
    makingHooks(deployed, proposed, before, phase),
    makingHooks(proposed, deployed, after, phase),
  ];
  if (JSON.stringify([...old.values()]) !== JSON.stringify([...current.values()])) return true;
  const code = new ReachableCode(deployed, [...old.keys()]);
  return (
    (code.uses("ref", "source") && before.depends_on.nodes.some((each) => affected.has(each))) ||
    (code.uses("config") && changed.has(id) && !edited.has(id))
  );
}
