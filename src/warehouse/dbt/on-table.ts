// What a deploy does with the table that production has. A check and a deploy both go through this, so they decide alike.
import type { History } from "../../evidence/loss.ts";
import { snapshotMetaColumns } from "../../evidence/snapshots.ts";
import { canRefresh, mustFit } from "../../evidence/table-fit/conflicts.ts";
import { decideFit, evidenceOf, type Fit, plainRun } from "../../evidence/table-fit/decide.ts";
import { decideSuccession, previousTableOf } from "../../evidence/table-fit/succession.ts";
import { noConflicts, type Succession, type TableEvidence } from "../../evidence/types.ts";
import { type Built, measured, unlessSkipped } from "../../evidence/workbench.ts";
import type { RefreshApproval } from "../../github/approval.ts";
import type { Node } from "../../manifest/types.ts";
import { dbtDeploys, remadeWith } from "../../plan/dbt-deploys.ts";
import { deployedVersion, type Plan } from "../../plan/plan.ts";
import type { Obstacle } from "../../report/explain-findings.ts";
import { findObstacle } from "./obstacles.ts";
import { countOverwritten, overwritesAnew } from "./overwrites.ts";
import { placeOf } from "./places.ts";
import { runsAgain, type Variants } from "./variants.ts";

export type Decision = {
  /** `new` builds from nothing what has no history at stake. */
  readonly action: "new" | Fit["kind"];
  /** The table that it goes on from. */
  readonly history?: History;
  readonly table?: TableEvidence;
  readonly succession?: Succession | undefined;
  readonly obstacles?: readonly Obstacle[];
};

/** The node whose table holds the history that this one goes on from, or abandons. */
export function holderOf(plan: Plan, node: Node): Node | undefined {
  const home = plan.proposedForProduction.nodes[node.unique_id];
  const deployed = deployedVersion(plan, node);
  return (
    previousTableOf(plan, node)?.node ?? (runsAgain(node) ? (deployed?.relation_name ? deployed : home) : undefined)
  );
}

/** dbt keeps the old query of these, and reports success. They hold nothing that cannot be rebuilt. */
export function keepsItsQuery({ config }: Node): boolean {
  return ["materialized_view", "dynamic_table"].includes(config.materialized);
}

/** Whether production would go on with the old one. */
export function losesItsChange(plan: Plan, node: Node): boolean {
  const wasSo = plan.deployed?.nodes[node.unique_id]?.config.materialized === node.config.materialized;
  const isKept = !canRefresh(node) || (dbtDeploys(plan) && remadeWith(plan, node.unique_id).length === 0);
  return wasSo && keepsItsQuery(node) && isKept && plan.changed.has(node.unique_id) && mustFit(plan, node);
}

/** With no rows to weigh, history that is at stake gives `new`, with the reason in `table`. */
export async function decideOnTable(variants: Variants, fresh: Built, approval: RefreshApproval): Promise<Decision> {
  const { plan, node } = fresh.version;
  if (losesItsChange(plan, node))
    return { action: "stop", table: { ...noConflicts, conflicts: [{ kind: "query-kept" }], mustFit: true } };
  const holder = holderOf(plan, node);
  const decided = await measured(variants.bench, async (): Promise<Decision> => {
    const obstacle = await findObstacle(variants.bench.adapter, plan, node, fresh.table.columns);
    if (obstacle) return { action: "stop", obstacles: [obstacle] };
    return holder ? decideOn(holder, variants, fresh, approval) : { action: "new" };
  });
  return "value" in decided ? decided.value : { action: "new", table: { ...noConflicts, history: decided } };
}

async function decideOn(holder: Node, variants: Variants, fresh: Built, approval: RefreshApproval): Promise<Decision> {
  const { plan, node } = fresh.version;
  const id = node.unique_id;
  const live = await variants.bench.find(placeOf(holder));
  if (!live?.isTable) return { action: "new" };
  const history = { table: live, version: await variants.holder(id, holder) };
  const [previous, foreign] = [previousTableOf(plan, node), variants.options.whyForeign(id)];
  if (previous?.isHandedOn) return { action: "new" };
  // A deploy's trial has another target's name too, and so cannot count it either.
  const isUncounted = foreign?.kind === "other-target" || previous?.how === "tangled";
  if (previous && isUncounted && !previous.canCarry && previous.how !== "rewritten") {
    const atStake = await decideSuccession(previous, history, async () => undefined, approval);
    const succession = atStake && ({ ...atStake, isUncounted: true } as const);
    return { action: succession?.outcome === "stopped" ? "stop" : "new", succession };
  }
  if (previous && foreign && !previous.canCarry)
    return { action: "new", table: { ...noConflicts, history: { skipped: foreign } } };
  const succession =
    previous && !foreign ? await decideSuccession(previous, history, async () => fresh, approval) : undefined;
  if (previous && !foreign && succession?.outcome !== "carried")
    return { action: succession?.outcome === "stopped" ? "stop" : "new", succession };

  const meta = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const fit = plan.affected.has(id)
    ? await decideFit(fresh.version, {
        ...{ approval, live, table: live.columns, canRename: false },
        deployed: deployedVersion(plan, node) && runsAgain(holder) ? history.version : undefined,
        model: fresh.table.columns.filter(({ name }) => !meta.includes(name)),
        deployedColumns: async () => unlessSkipped(await variants.baseline(id))?.table.columns,
      })
    : plainRun;
  const table = evidenceOf(fresh.version, fit);
  const mayOverwrite = fit.kind === "add" && foreign?.kind !== "inputs-cut" && overwritesAnew(plan, node, holder);
  const overwritten = mayOverwrite ? await countOverwritten(variants, history, fresh) : undefined;
  if (!overwritten) return { action: fit.kind, history, table, succession };
  const deleted = { ...overwritten, isApproved: await approval.isGiven() };
  return { action: deleted.isApproved ? "add" : "stop", history, table: { ...table, deleted }, succession };
}
