// What becomes of a table's history when its node is renamed or moved, or stops keeping it. Checks and deploys of
// either engine go through this, so they decide alike.
import type { RefreshApproval } from "../../github/approval.ts";
import { addressOf } from "../../manifest/address.ts";
import { relationOf } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { dbtDeploys } from "../../plan/dbt-deploys.ts";
import type { Plan } from "../../plan/plan.ts";
import { accumulates, type Predecessor } from "../../plan/predecessors.ts";
import { display } from "../../postgres/names.ts";
import type { HistoryLeft } from "../../report/explain-findings.ts";
import { isLoss, type Loss } from "../../report/reason.ts";
import { type History, weighRebuild } from "../loss.ts";
import { snapshotMetaColumns } from "../snapshots.ts";
import type { Succession } from "../types.ts";
import { type Built, rowsIn, type Table } from "../workbench.ts";

export type PreviousTable = {
  /** The deployed node that built the table. */
  readonly node: Node;
  readonly how: HistoryLeft["how"];
  /** Whether the heir can go on from the table's rows. */
  readonly canCarry: boolean;
  /** Whether it does so even if no row is missing from a rebuild. A value that its source has overwritten is history too. */
  readonly mustCarry: boolean;
  /** Whether an ancestor in the run goes on from the table, which is so copied before this node replaces it. */
  readonly isHandedOn: boolean;
};

/** Undefined unless production keeps history that the node's next run would not simply add to. */
export function previousTableOf(plan: Plan, node: Node): PreviousTable | undefined {
  const predecessor = plan.predecessors.get(node.unique_id);
  if (!predecessor || !accumulates(predecessor.node)) return undefined;
  const home = plan.proposedForProduction.nodes[node.unique_id] ?? node;
  const isInPlace = addressOf(plan.proposed, predecessor.node) === addressOf(plan.proposed, home);
  if (isInPlace && accumulates(node)) return undefined;
  const canCarry = carries(plan, node, predecessor);
  const how = isInPlace
    ? "replaced"
    : predecessor.isTangled
      ? "tangled"
      : predecessor.isCertain
        ? "moved"
        : "rewritten";
  const mustCarry = canCarry && (node.resource_type === "snapshot" || node.raw_code === predecessor.node.raw_code);
  const isHandedOn =
    isInPlace &&
    plan.steps.some(({ id, action }) => {
      const [heir, former] = [plan.proposedForProduction.nodes[id], plan.predecessors.get(id)];
      const isHeir = action === "build" && heir && former?.node === predecessor.node && carries(plan, heir, former);
      return isHeir && plan.graph.ancestors([node.unique_id]).has(id);
    });
  return { node: predecessor.node, how, canCarry, mustCarry, isHandedOn };
}

function carries(plan: Plan, heir: Node, { node, isCertain, isTangled }: Predecessor): boolean {
  return isCertain && !isTangled && accumulates(heir) && node.resource_type === heir.resource_type && !dbtDeploys(plan);
}

/** A node that only stands where another stood is its heir if it has most of its columns. */
function sharesMostColumns({ table, version: { node } }: History, { columns }: Table): boolean {
  const meta = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const own = table.columns.filter(({ name }) => !meta.includes(name));
  return 2 * own.filter(({ name }) => columns.some((column) => column.name === name)).length >= own.length;
}

/**
 * Undefined if a build from nothing loses nothing. One that cannot be tried is taken to lose all. So is a tangle, since
 * one rebuild cannot speak for two tables.
 */
export async function decideSuccession(
  { node, how, canCarry, mustCarry, isHandedOn }: PreviousTable,
  history: History,
  buildAnew: () => Promise<Built | undefined>,
  approval: RefreshApproval,
): Promise<Succession | undefined> {
  if (isHandedOn) return undefined;
  const { bench } = history.version;
  const loss = await bench.scoped(async (): Promise<Loss | undefined> => {
    const rebuilt = how === "tangled" ? undefined : await buildAnew();
    if (rebuilt)
      return how !== "rewritten" || sharesMostColumns(history, rebuilt.table)
        ? weighRebuild(history, rebuilt)
        : undefined;
    const rows = await rowsIn(bench, history.table);
    return { total: rows, rows, columns: [] };
  });
  if (!loss || (!isLoss(loss) && !mustCarry && how !== "tangled")) return undefined;
  const outcome = canCarry ? "carried" : (await approval.isGiven()) ? "approved" : "stopped";
  return { from: display(relationOf(node)), how, loss, outcome };
}
