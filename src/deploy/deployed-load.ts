// While a change is held back, the tables below it that keep history are loaded with the code that production has.
import { hasRelation, keepsHistory, selectorOf } from "../manifest/node.ts";
import { type Plan, placedNodes, type Step } from "../plan/plan.ts";
import type { Emit } from "../report/events.ts";
import type { Promotable, Promotion, StagedDeploy } from "../warehouse/warehouse.ts";
import { withUnknownValues } from "./deployed-code.ts";
import { codeSteps, promotable, unblocked } from "./held-back.ts";
import { type DeploySelection, type Freshness, planWithoutChange } from "./plan-deploy.ts";
import { promoteInRounds } from "./rounds.ts";
import { changesHooks, endingWithoutChange } from "./run-hooks.ts";

/** What became of the steps of a run that held its change back. */
type Attempt = { readonly failed: ReadonlySet<string>; readonly live: ReadonlySet<string> };

/** The history that the run has still to load, with what that reads and the tests of both. Undefined if there is none. */
export function planDeployedLoad(
  tried: Plan,
  heldBack: StagedDeploy,
  { failed, live }: Attempt,
  selection: DeploySelection,
  freshness: Freshness,
): Plan | undefined {
  if (changesHooks(tried, "on-run-start") || !endingWithoutChange(tried)) return undefined;
  const plan = planWithoutChange(tried, selection, freshness);
  if (!plan) return undefined;
  const { graph, proposed: deployed } = plan;
  const code = codeSteps(tried);
  // Of a pending node, the state may not have the code that is live.
  const unknown = [
    ...plan.affected,
    ...withUnknownValues(deployed, tried.proposed),
    ...(heldBack.unknownIn?.(deployed) ?? []),
  ];
  // What failed with unchanged code would fail again.
  const stopped = new Set([...unknown, ...[...failed].filter((id) => !code.has(id))]);
  const due = unblocked(plan, stopped).filter((id) => !live.has(id));
  const history = due.filter((id) => deployed.nodes[id] && keepsHistory(deployed.nodes[id]));
  if (history.length === 0) return undefined;

  const needed = new Set([...history, ...graph.ancestors(history)]);
  const isNeeded = ({ id }: Step): boolean => {
    const node = deployed.nodes[id];
    if (node?.resource_type === "test")
      return graph.parentsOf(id).length > 0 && graph.parentsOf(id).every((parent) => needed.has(parent));
    // A seed's file may have changed, and its table still has the deployed rows.
    return node !== undefined && needed.has(id) && hasRelation(node) && node.resource_type !== "seed";
  };
  const isDue = new Set(due);
  return {
    ...plan,
    steps: plan.steps.filter((step) => isDue.has(step.id) && isNeeded(step)),
    affected: new Set([...unknown, ...graph.descendants(unknown)]),
    holdsBackChange: true,
    skipsUnaffected: false,
  };
}

/** The models and snapshots that the run would have built, had nothing been merged. */
export function dueWithoutChange(tried: Plan, selection: DeploySelection, freshness: Freshness): string[] {
  const plan = planWithoutChange(tried, selection, freshness);
  return (plan ? placedNodes(plan) : []).flatMap((node) =>
    hasRelation(node) && node.resource_type !== "seed" ? node.unique_id : [],
  );
}

/** Gives what went live, if anything did. */
export async function runDeployedLoad(
  plan: Plan,
  heldBack: StagedDeploy,
  prepare: (next: Promotable) => Promise<void>,
  emit: Emit,
): Promise<Promotion | undefined> {
  const staged = await heldBack.stageDeployed?.(plan);
  const promotion = staged && (await promoteInRounds(staged, (live) => promotable(plan, staged, live), prepare));
  const nodes = placedNodes(plan).filter((node) => hasRelation(node) && promotion?.built.has(node.unique_id));
  if (nodes.length === 0) return promotion;
  emit({ kind: "facts", loadedAsDeployed: nodes.map(({ unique_id }) => unique_id) });
  emit({ kind: "note", reason: { kind: "loaded-as-deployed", names: nodes.map(selectorOf) } });
  return promotion;
}
