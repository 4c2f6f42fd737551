// What production's table will hold after the merge's run, against what a fresh build holds. A difference alone
// means nothing, since sources get pruned: it counts only where the pull request or a late row explains it.
import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { RowDiff } from "../../../report/types.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { differsIn, staleMeasures } from "../../comparing.ts";
import type { HistoryCounts, Tally } from "../../evidence.ts";
import { keepsPastRows } from "../../loading/by-design.ts";
import type { BuiltNode } from "./built-node.ts";
import { diffByKey } from "./compare-rows.ts";
import { keepRows, rowsByKey, unmatchedRows } from "./differing-rows.ts";
import { columnsByDesign, readLineages } from "./lineages.ts";
import { aggregates } from "./loss.ts";
import { countRekeyed, stableColumns } from "./lost-rows.ts";
import { type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import { stampColumns, type Volatility } from "./volatile.ts";

type HistoryTables = {
  /** Production's table as it is. */
  readonly production: RelationName;
  /** As it will be after the run. */
  readonly rehearsed: RelationName;
  /** A fresh build of production's code: the node's own table, if the code is the same. */
  readonly base: RelationName;
};

/** `diff` is of the fresh build against the base, and `batch` has the rows of the deploy's run. */
type Known = {
  readonly volatility: Volatility;
  readonly diff: RowDiff | undefined;
  readonly batch: RelationName | undefined;
};
type Counts = Record<"rows" | "changed" | "outdated" | "lingering" | "missing", number>;
type Side = "fresh" | "base" | "stored";

const [afterDeploy, rebuild] = ["production after the deploy", "a rebuild"] as const;

export async function countHistory(
  built: BuiltNode,
  tables: HistoryTables,
  { volatility, diff, batch }: Known,
): Promise<HistoryCounts> {
  const { build, node, table: fresh } = built;
  const { connection } = build;
  const { rehearsed, base } = tables;
  const compare = (columns: readonly Shared[]): Promise<Counts> =>
    tallyRows(connection, { fresh, base, stored: rehearsed }, columns, ({ count, lacking }) => ({
      rows: count("fresh"),
      changed: `${lacking("fresh", "base")} + ${lacking("base", "fresh")}`,
      ...staleMeasures({ count, lacking }),
      missing: lacking("fresh", "stored"),
    }));
  const keep = (columns: readonly Shared[], copies: (tally: Tally<Side>) => Record<string, string>): Promise<void> =>
    keepRows(built, "history", unmatchedRows(built, { fresh, base, stored: rehearsed }, columns, copies));

  const shared = await sharedColumns(connection, [fresh, base, rehearsed]);
  const nothing = { rows: built.rows ?? 0, stale: 0, rekeyed: 0, late: 0 };
  const isBase = sameRelation(tables.production, base);
  if (isBase && diff && differsIn(diff) === 0) return nothing;
  const changed = diff?.changedByColumn?.map(({ name }) => name) ?? [];
  if (diff?.key && diff.added + diff.removed === 0 && changed.length > 0 && !(await volatility.mayVary(changed))) {
    const named = (names: readonly string[]): Shared[] => shared.filter(({ name }) => names.includes(name));
    const key = named(diff.key);
    const isRekeyed = changed.some((name) => keyColumns(node)?.includes(name));
    // Where production's table is the base, all that changes stays as it is, but for the batch.
    const isByBatch = isBase && batch !== undefined;
    const pair = isByBatch ? { before: base, after: batch } : { before: rehearsed, after: fresh };
    const found = isRekeyed ? undefined : await diffByKey(connection, pair, key, named(changed));
    const [all, inPair] = [diff.changed ?? 0, found?.changed ?? 0];
    const stale = isByBatch ? all - inPair : Math.min(all, inPair);
    if (found && stale > 0) {
      const both = { before: rehearsed, after: fresh };
      const labels = { before: afterDeploy, after: rebuild };
      await keepRows(built, "history", rowsByKey(both, shared, { ...diff, changed: stale }, labels));
    }
    if (found) return { ...nothing, stale };
  }
  let counts = await compare(shared);
  const none = { rows: counts.rows, stale: 0, rekeyed: 0, late: 0 };
  if (counts.changed + counts.missing === 0) return none;
  const mayVary = await volatility.mayVary(shared.map(({ name }) => name));
  const byClock = without(shared, await (mayVary ? volatility.overTime() : volatility.known()));
  const columns = without(byClock, await stampColumns(built, byClock, tables));
  if (columns.length < shared.length) counts = await compare(columns);

  const keyNames = keyColumns(node) ?? [];
  const key = columns.filter(({ name }) => keyNames.includes(name));
  const hasKey = key.length > 0 && key.length === keyNames.length;
  if (counts.changed > 0) {
    const stale = Math.max(counts.outdated, counts.lingering);
    if (stale > 0)
      await keep(columns, (tally) => {
        const { lingering, outdated } = staleMeasures(tally);
        return { [afterDeploy]: lingering, [rebuild]: outdated };
      });
    if (stale === 0 || !hasKey) return { ...none, stale };
    const onlyKeyDiffers = key.length < columns.length && (await compare(without(columns, keyNames))).changed === 0;
    const keysGo = onlyKeyDiffers || (await compare(key)).lingering > 0;
    return { ...none, stale, rekeyed: onlyKeyDiffers ? stale : keysGo ? await countRekeyed(built, base) : 0 };
  }
  if (counts.missing === 0) return none;
  const loaded = await columnsLoaded(built, columns, tables);
  if (!loaded) return none;
  if (loaded.length < columns.length) counts = await compare(loaded);
  // An aggregate over a pruned source is smaller than the one that production computed while the rows were there.
  const isPruned =
    counts.missing > 0 &&
    (await aggregates(built)) &&
    (await hasShrunk(connection, fresh, rehearsed, without(loaded, keyNames)));
  const late = !isPruned ? counts.missing : hasKey ? (await compare(key)).missing : 0;
  if (late > 0) await keep(isPruned ? key : loaded, ({ lacking }) => ({ [rebuild]: lacking("fresh", "stored") }));
  return { ...none, late };
}

/** The columns in which the table is meant to equal a rebuild. Undefined if not even its rows are. */
async function columnsLoaded(
  built: BuiltNode,
  columns: readonly Shared[],
  { rehearsed, production }: HistoryTables,
): Promise<Shared[] | undefined> {
  const { connection } = built.build;
  const lineages = await withRollback(connection, () => readLineages(built)).catch(ignoreFault);
  if (!lineages) return [...columns];
  if (keepsPastRows(built, lineages)) return undefined;
  const loaded = without(columns, await columnsByDesign(built, lineages, [rehearsed, built.table], true));
  // Values that are all new to production are a parent's stamps, as long as the key is not new too.
  const stable = await stableColumns(built, production, loaded);
  const key = keyColumns(built.node) ?? [];
  const isKeyStable = key.length > 0 && key.every((name) => stable.some((column) => column.name === name));
  return isKeyStable ? loaded.filter((column) => column.isNumber || stable.includes(column)) : loaded;
}

async function hasShrunk(
  connection: Connection,
  fresh: RelationName,
  stored: RelationName,
  columns: readonly Shared[],
): Promise<boolean> {
  const totals = [
    "count(*)",
    ...columns.filter(({ isNumber }) => isNumber).map((column) => `sum(abs(${column.sql("t")}::float8))`),
  ];
  const totalsOf = (table: RelationName): string => `(select array[${totals.join(", ")}] from ${qualified(table)} t)`;
  const { shrunk } = await selectOne<{ shrunk: boolean | null }>(
    connection,
    `select bool_or(now < before * (1 - 1e-9)) as shrunk from unnest(${totalsOf(fresh)}, ${totalsOf(stored)}) totals(now, before)`,
  );
  return shrunk === true;
}
