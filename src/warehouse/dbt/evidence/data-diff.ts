// What a change does to a node's rows, against production's code on the same inputs.
import type { Node } from "../../../manifest/types.ts";
import { diffColumns } from "../../../plan/column-changes.ts";
import type { ColumnTotal, RowDiff } from "../../../report/types.ts";
import { isMeasure, totalsOf } from "../../column-totals.ts";
import { type Counts, differsIn, noRowIsSame } from "../../comparing.ts";
import type { DiffEvidence } from "../../evidence.ts";
import { candidateKeys } from "../../keys.ts";
import { measured, type Scratch, unlessFailed } from "../lab/scratch.ts";
import { type Described, type Table, tableOf } from "../lab/tables.ts";
import { diffByKey, diffWholeRows, type Pair } from "./compare-rows.ts";
import { named, type Shared, sharedColumns, without } from "./rows.ts";
import type { Worlds } from "./worlds.ts";

/** The names of the columns that differ between runs, there or above. */
type FindVolatile = () => Promise<ReadonlySet<string>>;

export async function diffWithBase(
  worlds: Worlds,
  node: Node,
  volatile: FindVolatile,
): Promise<DiffEvidence | undefined> {
  const { scratch } = worlds;
  const id = node.unique_id;
  const [deployed, planned, after] = [worlds.deployed(id), worlds.base(id), worlds.fresh(id)];
  if (!deployed || !planned) return undefined;
  const describe = (table: Table): Promise<Described | null | undefined> => unlessFailed(scratch.describe(table));
  const [base, fresh, live, rebuilt] = await Promise.all([
    worlds.builtBase(id),
    describe(after),
    describe(tableOf(deployed)),
    "value" in planned ? describe(planned.value.table) : undefined,
  ]);
  // A trial build has no contract to give its columns their types.
  const before = deployed.contract?.enforced ? (live ?? rebuilt) : (rebuilt ?? live);
  if (!base || !fresh || !before) return undefined;
  const isKnown = before.columns.length > 0 && fresh.columns.length > 0;
  const diff = { deployed, columns: isKnown ? diffColumns(before.columns, fresh.columns) : diffColumns([], []) };
  if (node.resource_type === "snapshot") return diff;
  if ("skipped" in base) return { ...diff, rows: base };
  const keys = candidateKeys(worlds.setting.plan.graph, worlds.setting.plan.proposed, node);
  const stamps = node.resource_type === "seed" ? async () => new Set<string>() : volatile;
  return { ...diff, rows: await measured(diffRows(scratch, { before: base.value.table, after }, keys, stamps)) };
}

async function diffRows(
  scratch: Scratch,
  pair: Pair,
  keys: readonly (readonly string[])[],
  volatile: FindVolatile,
): Promise<RowDiff> {
  const shared = await sharedColumns(scratch, [pair.after, pair.before]);
  const compare = async (ignored: readonly string[]): Promise<RowDiff> => {
    const columns = without(shared, ignored);
    const key = keys.map((names) => named(columns, names)).find(Boolean);
    const counts =
      (key && (await diffByKey(scratch, pair, key, columns))) ?? (await diffWholeRows(scratch, pair, columns));
    return { ...counts, ignored };
  };
  const sums = unlessFailed(measureSums(scratch, pair, shared));
  const [first] = await Promise.all([compare([]), sums]);
  const found = noRowIsSame(first) ? await volatile() : new Set<string>();
  const ignored = shared.map(({ name }) => name).filter((name) => found.has(name));
  const diff = ignored.length > 0 ? await compare(ignored) : first;
  if (differsIn(diff) === 0) return { before: diff.before, after: diff.after, added: 0, removed: 0, ignored };
  return { ...diff, totals: (await sums)?.(diff, ignored) };
}

/** Only ratios reach the report, never a sum. */
async function measureSums(
  scratch: Scratch,
  pair: Pair,
  columns: readonly Shared[],
): Promise<(diff: Counts, ignored: readonly string[]) => ColumnTotal[]> {
  const parts = columns.flatMap((column) => [
    isMeasure(column) ? `sum(${column.sql})` : "0",
    `count(*) - count(${column.sql})`,
  ]);
  const [before = [], after = []] = await Promise.all(
    [pair.before, pair.after].map((table) =>
      scratch.numbers(`select ${[...parts, "count(*)"].join(", ")} from ${table.rows} t`, [table]),
    ),
  );
  const moves = columns.map(({ name, isFloat }, at) => {
    const [was = 0, now] = [before[2 * at], after[2 * at]];
    const nulls = { before: before[2 * at + 1] ?? 0, after: after[2 * at + 1] ?? 0 };
    return { name, ratio: ((now || 0) - was) / Math.abs(was), tolerance: isFloat ? 1e-6 : 0, nulls };
  });
  return (diff, ignored) =>
    totalsOf(
      diff,
      moves.filter(({ name }) => !ignored.includes(name)),
    );
}
