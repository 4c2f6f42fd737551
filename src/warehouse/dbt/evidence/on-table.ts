// What a deploy does with the table that production has. A check and a deploy both go through this, so they decide alike.
import type { RefreshApproval } from "../../../github/approval.ts";
import type { Node } from "../../../manifest/types.ts";
import { compareColumns, schemaChangePolicy } from "../../../plan/column-changes.ts";
import { dbtDeploys, remadeWith } from "../../../plan/dbt-deploys.ts";
import { deployedVersion, type Plan } from "../../../plan/plan.ts";
import type { Conflict } from "../../../report/explain-findings.ts";
import type { NoteReason, SkipReason } from "../../../report/explain-notes.ts";
import { isLoss, type KeyCount, type Loss } from "../../../report/reason.ts";
import { repeats, type Succession, type TableEvidence } from "../../evidence.ts";
import { keyMayRepeat } from "../../keys.ts";
import { suspicionsOf } from "../../snapshot-fit.ts";
import { snapshotMetaColumns } from "../../snapshots.ts";
import { legacyOf, sharesMostColumns, successionOf } from "../../succession.ts";
import { canRefresh, conflictsOf, inheritedOf, mayRefresh, mustFit, narrowNumericTypes } from "../../table-fit.ts";
import { measured, type Scratch, unlessFailed } from "../lab/scratch.ts";
import { type DbtColumn, type Table, tableOf } from "../lab/tables.ts";
import { countHistory } from "./history.ts";
import { countKeys } from "./keys.ts";
import { countLacking, countLoss, type Weighing } from "./loss.ts";
import { countOf, sharedColumns, without } from "./rows.ts";
import { runsAgain, type Worlds } from "./worlds.ts";

export type Decision = {
  /** `new` builds from nothing what has no history at stake. */
  readonly action: "new" | "add" | "refresh" | "stop";
  /** The deployed node whose table it goes on from. */
  readonly from?: Node | undefined;
  readonly table?: TableEvidence | undefined;
  readonly succession?: Succession | undefined;
  /** Of that table, as it is. */
  readonly keys?: KeyCount | undefined;
};

type Setting = {
  readonly approval: RefreshApproval;
  /** Why the fresh build's rows say nothing of production's. */
  readonly partial: SkipReason | undefined;
  volatile(): Promise<ReadonlySet<string>>;
};

const noConflicts: TableEvidence = { conflicts: [], mustFit: false, isRefreshApproved: false };

/** The node whose table holds the history that this one goes on from, or abandons. */
export function holderOf(plan: Plan, node: Node): Node | undefined {
  const home = plan.proposedForProduction.nodes[node.unique_id];
  const deployed = deployedVersion(plan, node);
  return legacyOf(plan, node)?.node ?? (runsAgain(node) ? (deployed?.relation_name ? deployed : home) : undefined);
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

export async function decideOnTable(worlds: Worlds, node: Node, setting: Setting): Promise<Decision> {
  const { scratch } = worlds;
  const { plan } = worlds.setting;
  const { approval, partial } = setting;
  if (losesItsChange(plan, node))
    return { action: "stop", table: { ...noConflicts, conflicts: [{ kind: "query-kept" }], mustFit: true } };
  const from = holderOf(plan, node);
  if (!from) return { action: "new" };
  const [live, fresh] = [tableOf(from), worlds.fresh(node.unique_id)];
  const unseen = (skipped: SkipReason): Decision => ({
    action: "new",
    table: { ...noConflicts, history: { skipped } },
  });
  const planned = partial ? undefined : worlds.base(node.unique_id);
  const [described, built] = await Promise.all([
    measured(Promise.all([scratch.describe(live), scratch.columnsOf(fresh)])),
    planned && worlds.builtBase(node.unique_id),
    planned && "value" in planned && unlessFailed(scratch.describe(planned.value.table)),
  ]);
  if ("skipped" in described) return unseen(described.skipped);
  const [table, model] = described.value;
  if (!table?.isTable) return { action: "new" };
  const base =
    built && "value" in built && built.value.version.node.unique_id === from.unique_id ? built.value.table : undefined;
  const weighing = { node: from, live, fresh, base };
  const weigh = partial ? Promise.resolve({ skipped: partial }) : measured(countLoss(scratch, weighing));
  const [weighed, keys] = await Promise.all([weigh, unlessFailed(countKeys(scratch, node, live))]);
  const loss = "value" in weighed ? weighed.value : undefined;

  const legacy = legacyOf(plan, node);
  if (legacy?.how === "rewritten" && !sharesMostColumns(table.columns, model)) return { action: "new" };
  if (legacy && !legacy.canCarry && "skipped" in weighed) return unseen(weighed.skipped);
  const succession = legacy && loss && (await successionOf(legacy, loss, approval));
  if (legacy && loss && succession?.outcome !== "carried")
    return { action: succession?.outcome === "stopped" ? "stop" : "new", succession };

  const subject = { node, weighing, table: table.columns, model, loss, keys };
  const evidence = plan.affected.has(node.unique_id)
    ? await judgeFit(worlds, subject, setting)
    : { ...noConflicts, loss };
  const { conflicts, isRefreshApproved, isLossApproved } = evidence;
  const stops = conflicts.some(({ kind }) => (kind === "values-lost" ? !isLossApproved : evidence.mustFit));
  return { action: isRefreshApproved ? "refresh" : stops ? "stop" : "add", from, table: evidence, succession, keys };
}

type Subject = {
  readonly node: Node;
  readonly weighing: Weighing;
  readonly table: readonly DbtColumn[];
  readonly model: readonly DbtColumn[];
  readonly loss: Loss | undefined;
  readonly keys: KeyCount | undefined;
};

/** A table is never refreshed unasked, because its sources may no longer hold its history. */
async function judgeFit(
  worlds: Worlds,
  subject: Subject,
  { approval, partial, volatile }: Setting,
): Promise<TableEvidence> {
  const { scratch } = worlds;
  const { plan } = worlds.setting;
  const { node, weighing, table, model, loss, keys } = subject;
  const deployed = deployedVersion(plan, node);
  const isSnapshot = node.resource_type === "snapshot";
  const meta = isSnapshot ? snapshotMetaColumns(node) : [];
  const own = model.filter(({ name }) => !meta.includes(name.toLowerCase()));
  const neverHold = async (misfits: readonly string[]): Promise<boolean[]> => {
    const sql = `select ${misfits.map(countOf).join(", ")} from ${weighing.fresh.rows} t`;
    const counts = partial?.kind === "inputs-cut" ? [] : await unlessFailed(scratch.numbers(sql, [weighing.fresh]));
    return (counts ?? []).map((count) => count === 0);
  };
  const all = conflictsOf(
    node,
    deployed,
    table,
    await narrowNumericTypes(
      node,
      { table, model: own },
      { addsDigits: plan.proposed.metadata.adapter_type !== "postgres", sqlOf: ({ sql }) => sql, neverHold },
    ),
  );
  const before = all.length > 0 && weighing.base && (await unlessFailed(scratch.columnsOf(weighing.base)));
  const inherited = before ? inheritedOf(all, conflictsOf(weighing.node, undefined, table, before)) : [];
  const unfit = [
    ...all.filter((conflict) => !inherited.includes(conflict)),
    ...(isSnapshot && !partial ? await snapshotConflicts(scratch, subject, own) : []),
  ];
  const lost = isSnapshot || partial ? [] : await valuesLost(scratch, subject);
  const notes: NoteReason[] = inherited.length > 0 ? [{ kind: "old-conflicts", conflicts: inherited }] : [];
  const evidence = {
    conflicts: [...unfit, ...lost],
    mustFit: mustFit(plan, node),
    isRefreshApproved: false,
    loss,
    notes,
  };
  if (unfit.length > 0 && evidence.mustFit)
    return { ...evidence, isRefreshApproved: mayRefresh(plan, node) && (await approval.isGiven()) };
  if (lost.length > 0) return { ...evidence, isLossApproved: await approval.isGiven() };
  if (!evidence.mustFit || !mayRefresh(plan, node) || !(await approval.isKnownToBeGiven())) return evidence;

  // An approved refresh also mends a key that already repeats, and rows that would keep the old logic.
  if (repeats(keys) && !keyMayRepeat(node, deployed, keys))
    return { ...evidence, isRefreshApproved: true, keys: { before: keys, after: keys } };
  const { live, fresh, base } = weighing;
  if (!loss || !base) return evidence;
  const columns = without(await sharedColumns(scratch, [fresh, base, live]), await volatile());
  const counts = await unlessFailed(countHistory(scratch, node, { fresh, base, stored: live }, columns));
  const stale = compareColumns(table, model).added.length > 0 ? loss.of : counts?.stale;
  if (!stale) return evidence;
  return isLoss(loss)
    ? { ...evidence, notes: [...notes, { kind: "refresh-withheld", loss }] }
    : { ...evidence, isRefreshApproved: true, refreshesStale: stale };
}

async function snapshotConflicts(
  scratch: Scratch,
  { node, weighing }: Subject,
  own: readonly DbtColumn[],
): Promise<Conflict[]> {
  const { node: old, live, fresh } = weighing;
  if (old.resource_type !== "snapshot") return [];
  const suspicions = suspicionsOf({
    old,
    node,
    table: live.rows,
    source: fresh.rows,
    columns: own.map(({ sql }) => sql),
  });
  // What the table cannot answer, the run itself will fail on.
  const counts = await Promise.all(suspicions.map(({ sql }) => unlessFailed(scratch.numbers(sql, [fresh]))));
  return suspicions.flatMap(({ conflict }, at) => {
    const [rows] = counts[at] ?? [];
    return rows ? conflict(rows) : [];
  });
}

/** Whether dbt may drop a column, or leave it behind for a new one that is NULL in older rows. */
export function followsColumns(node: Node): boolean {
  return ["append_new_columns", "sync_all_columns"].includes(schemaChangePolicy(node));
}

async function valuesLost(scratch: Scratch, { node, weighing, table, model }: Subject): Promise<Conflict[]> {
  const { added, removed } = compareColumns(table, model);
  if (!followsColumns(node) || removed.length === 0) return [];
  const before = weighing.base ? await scratch.columnsOf(weighing.base) : table;
  const lossOf = async (column: DbtColumn): Promise<Conflict[]> => {
    const inItsPlace = model[before.findIndex(({ name }) => name === column.name)];
    const by =
      inItsPlace && added.includes(inItsPlace) && inItsPlace.type === column.type ? inItsPlace.name : undefined;
    if (!by && schemaChangePolicy(node) !== "sync_all_columns") return [];
    const { live } = weighing;
    const filled: Table = { ...live, rows: `(select * from ${live.rows} t where ${column.sql} is not null)` };
    const counts = await countLacking(scratch, { ...weighing, live: filled }, live);
    const rows = by ? counts.of : counts.rows;
    return rows > 0 ? [{ kind: "values-lost", name: column.name, by, rows }] : [];
  };
  const dropped = table.filter((column) => removed.includes(column) && before.some(({ name }) => name === column.name));
  return (await Promise.all(dropped.map(lossOf))).flat();
}
