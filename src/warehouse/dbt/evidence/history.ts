// What production's table holds after the deploy's run, against a fresh build. A difference alone means nothing, since
// sources get pruned: it counts only where the pull request or a late row explains it.
import type { Node } from "../../../manifest/types.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { KeyCount } from "../../../report/reason.ts";
import type { RowDiff } from "../../../report/types.ts";
import { keyColumns, keyParts, sameKey } from "../../../sql/keys.ts";
import { staleMeasures } from "../../comparing.ts";
import type { DiffEvidence, HistoryCounts, Measured, TableEvidence } from "../../evidence.ts";
import { measured, orSkipped, type Scratch, unlessFailed } from "../lab/scratch.ts";
import { type Table, tableOf } from "../lab/tables.ts";
import { diffByKey, differingValues, type Pair } from "./compare-rows.ts";
import { countKeys } from "./keys.ts";
import { named, type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import type { Worlds } from "./worlds.ts";

type Tables = Readonly<Record<"fresh" | "base" | "stored", Table>>;

type Known = {
  readonly diff: DiffEvidence | undefined;
  /** The deployed node whose table the run adds to, its keys, and what is known of it so far. */
  readonly decision: { from?: Node | undefined; keys?: KeyCount | undefined; table?: TableEvidence | undefined };
  readonly partial: SkipReason | undefined;
  /** Whether the table has other rows than a rebuild on purpose. */
  readonly keepsPast: boolean | undefined;
};

/** Does what needs the fresh builds in their places. What it gives counts the rest in one run, after the deploy's. */
export async function prepareHistory(
  worlds: Worlds,
  node: Node,
  { diff, decision: { from, keys: before, table }, partial, keepsPast }: Known,
): Promise<() => Promise<Pick<TableEvidence, "keys" | "history">>> {
  const { scratch } = worlds;
  const id = node.unique_id;
  const [fresh, stored] = [worlds.fresh(id), worlds.inPlace(id)];
  const rows = diff?.rows && "value" in diff.rows ? diff.rows.value : undefined;
  const prepare = async (): Promise<Measured<() => Promise<HistoryCounts>>> => {
    const built = partial ? { skipped: partial } : await worlds.builtBase(id);
    if (!built || "skipped" in built) return built ?? { skipped: { kind: "code-unknown" } };
    const base = built.value.table;
    const shared = await sharedColumns(scratch, [fresh, base, tableOf(from ?? node)]);
    const columns = worthComparing(node, without(shared, rows?.ignored ?? []), rows);
    const rekeyed =
      rows && from && sameKey(from, node) ? await countRekeyed(scratch, node, { before: base, after: fresh }, rows) : 0;
    const count = async (): Promise<HistoryCounts> => {
      const counts = await countHistory(scratch, node, { fresh, base, stored }, columns);
      return { ...counts, late: keepsPast ? 0 : counts.late, rekeyed: Math.min(rekeyed, counts.stale) };
    };
    return { value: count };
  };
  const isCounted = partial || (node.resource_type !== "snapshot" && table?.conflicts.length === 0);
  const prepared = isCounted ? await orSkipped(prepare()) : undefined;
  return async () => {
    const [after, history] = await Promise.all([
      keyParts(node).length > 0 ? unlessFailed(countKeys(scratch, node, stored)) : undefined,
      prepared && "value" in prepared ? measured(prepared.value()) : prepared,
    ]);
    return { keys: after && { before, after }, history };
  };
}

/** Where the change adds and removes no row, only the key and the columns that it changes can show old logic. */
function worthComparing(node: Node, columns: readonly Shared[], diff: RowDiff | undefined): readonly Shared[] {
  if (!diff || diff.added + diff.removed > 0) return columns;
  const changed = diff.changedByColumn?.map(({ name }) => name) ?? [];
  const others = without(columns, [...(keyColumns(node) ?? []), ...(diff.key ?? []), ...changed]);
  return columns.filter((column) => !others.includes(column));
}

/** `columns` are those that all three have, and that are the same in every run. */
export async function countHistory(
  scratch: Scratch,
  node: Node,
  tables: Tables,
  columns: readonly Shared[],
): Promise<Omit<HistoryCounts, "rekeyed">> {
  // By key or by number alone, since rows may have been updated while the check ran.
  const key = named(columns, keyColumns(node)) ?? [];
  const tally = (by: readonly Shared[]): Promise<Record<"rows" | "outdated" | "lingering" | "late", number>> =>
    tallyRows(scratch, tables, by, ({ count, lacking }) => ({
      rows: count("fresh"),
      ...staleMeasures({ count, lacking }),
      late: `least(${lacking("fresh", "stored")}, ${lacking("base", "stored")})`,
    }));
  const byKey = tally(key);
  const [{ rows, outdated, lingering }, { late }] = await Promise.all([
    key.length < columns.length ? tally(columns) : byKey,
    byKey,
  ]);
  return { rows, stale: Math.max(outdated, lingering), late };
}

/** How many rows the change gives another value of the key. */
async function countRekeyed(scratch: Scratch, node: Node, pair: Pair, diff: RowDiff): Promise<number> {
  const columns = without(await sharedColumns(scratch, [pair.after, pair.before]), diff.ignored);
  const key = named(columns, keyColumns(node));
  if (!key || diff.added === 0 || diff.removed === 0) return 0;
  const differing = (await differingValues(scratch, pair, columns)).map(({ name }) => name);
  const rest = without(columns, differing).filter((column) => !key.includes(column) && !column.isFloat);
  if (rest.length === 0) return 0;
  if (rest.length + key.length === columns.length) return Math.min(diff.added, diff.removed);
  return (await diffByKey(scratch, pair, rest, [...rest, ...key]))?.changed ?? 0;
}
