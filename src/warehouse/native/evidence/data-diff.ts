import { relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { diffColumns } from "../../../plan/column-changes.ts";
import { columnsOf, findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { failureOf, ignoreFault } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { normalised } from "../../../sql/tokens.ts";
import { differsIn, noRowIsSame } from "../../comparing.ts";
import type { DiffEvidence, Measured, RowsCompared } from "../../evidence.ts";
import type { BuiltNode } from "./built-node.ts";
import { type Comparing, type Counts, compareRows } from "./compare-rows.ts";
import { keepRows, rowsByKey, unmatchedRows } from "./differing-rows.ts";
import { diffByFoundKey } from "./find-key.ts";
import { type Shared, sharedColumns, without } from "./rows.ts";
import { measureTotals } from "./totals.ts";
import type { Volatility } from "./volatile.ts";

/** Without a base, the columns are compared with those of production's relation. */
export async function diffAgainst(
  fresh: BuiltNode,
  base: Measured<BuiltNode>,
  { deployed, volatility, ...comparing }: Comparing & { deployed: Node; volatility: Volatility },
): Promise<DiffEvidence | undefined> {
  const { build, node, table: after } = fresh;
  const { connection } = build;
  const before = "value" in base ? base.value.table : relationOf(deployed);
  if ("skipped" in base && !(await findRelation(connection, before))) return undefined;
  const diff = {
    deployed,
    columns: diffColumns(await columnsOf(connection, before), await columnsOf(connection, after)),
  };
  if (fresh.rows === undefined || node.resource_type === "snapshot") return diff;
  if ("skipped" in base) return { ...diff, rows: base };
  const rows = await measured(connection, () =>
    diffRows(fresh, before, comparing, node.resource_type === "seed" ? undefined : volatility),
  );
  const isMaterializedView = [node, deployed].every(({ config }) => config.materialized === "materialized_view");
  return { ...diff, rows, queryChanged: isMaterializedView ? await queryChanged(fresh, base.value) : undefined };
}

/** Undoes the work. If it fails, the report is to say that it was not checked. */
export function measured<Value>(connection: Connection, work: () => Promise<Value>): Promise<Measured<Value>> {
  return withRollback(connection, work).then(
    (value) => ({ value }),
    (error) => ({ skipped: { kind: "query-fails", message: failureOf(error).message } }),
  );
}

export function isSame({ columns, rows }: DiffEvidence): boolean {
  return rows !== undefined && "value" in rows && differsIn(rows.value) + Object.values(columns).flat().length === 0;
}

async function queryChanged(fresh: BuiltNode, base: BuiltNode): Promise<boolean> {
  const words = async ({ build, node }: BuiltNode): Promise<string> =>
    normalised(await build.with({ names: fresh.build.names }).compile(node, fresh.table));
  const differs = async (): Promise<boolean> => (await words(fresh)) !== (await words(base));
  return (await withRollback(fresh.build.connection, differs).catch(ignoreFault)) ?? true;
}

/** `volatility` is absent for a seed, which has no query to differ between runs. */
export async function diffRows(
  built: BuiltNode,
  before: RelationName,
  comparing: Comparing,
  volatility: Volatility | undefined,
): Promise<RowsCompared> {
  const { connection } = built.build;
  const pair = { before, after: built.table };
  const shared = await sharedColumns(connection, [pair.after, before]);
  // How a value prints matters only to what reads it.
  const isRead = built.build.execution.plan.graph.childrenOf(built.node.unique_id).length > 0;
  const compared = isRead ? shared : shared.map((column) => ({ ...column, isLoose: false }));
  const first = await countDifferences(built, before, compared, comparing, volatility);
  if (differsIn(first) === 0) return first;
  const columns = without(shared, first.ignored);
  const mayMatch = !first.key && first.added > 0 && first.removed > 0;
  const diff = { ...first, ...(mayMatch && (await diffByFoundKey(built, pair, columns, first))) };
  const rows = diff.key
    ? rowsByKey(pair, columns, diff, { before: "before", after: "after" })
    : unmatchedRows(built, pair, columns, ({ lacking }) => ({
        before: lacking("before", "after"),
        after: lacking("after", "before"),
      }));
  await keepRows(built, "diff", rows);
  const totals = await withRollback(connection, () => measureTotals(connection, pair, columns, diff)).catch(
    ignoreFault,
  );
  return { ...diff, totals };
}

async function countDifferences(
  built: BuiltNode,
  before: RelationName,
  shared: readonly Shared[],
  { keys, within }: Comparing,
  volatility: Volatility | undefined,
): Promise<RowsCompared> {
  const { connection } = built.build;
  const pair = { before, after: built.table };
  const mayDiffer = shared.map(({ name }) => name).filter((name) => within.rows || within.columns.has(name));
  const same = { before: built.rows ?? 0, after: built.rows ?? 0, added: 0, removed: 0 };
  const compare = async (ignored: ReadonlySet<string>): Promise<RowsCompared> => {
    const isSettled = !within.rows && mayDiffer.every((name) => ignored.has(name));
    const counts: Counts = isSettled
      ? same
      : await compareRows(connection, pair, without(shared, ignored), { keys, within });
    const rows =
      differsIn(counts) === 0
        ? { ...same, before: counts.before, after: counts.after, reprinted: counts.reprinted }
        : counts;
    return { ...rows, ignored: mayDiffer.filter((name) => ignored.has(name)) };
  };

  const diff = await compare((await volatility?.known()) ?? new Set());
  const differing = diff.added === 0 ? (diff.changedByColumn ?? []).map(({ name }) => name) : mayDiffer;
  if (!volatility || !noRowIsSame(diff) || !(await volatility.mayVary(differing, { ties: false }))) return diff;
  const volatile = await volatility.perRun();
  return mayDiffer.some((name) => volatile.has(name) && !diff.ignored.includes(name)) ? compare(volatile) : diff;
}
