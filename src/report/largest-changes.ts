// Which differences a reviewer sees first. They are ranked by their size, never by what a column is called.
import { append } from "../shape.ts";
import { differs, nullsChange, percent, signedPercent } from "./diff-wording.ts";
import type { AffectedExposure, Report, RowDiff, TableDiff } from "./types.ts";
import { plural, withCommas } from "./wording.ts";

/** `size` is a fraction of what was there before. */
type Change = { readonly size: number; readonly what: string; readonly column?: string };

export type ChangedTable = {
  readonly diff: TableDiff;
  /** Largest first. */
  readonly changes: readonly Change[];
  readonly readBy: readonly AffectedExposure[];
};

const mostTables = 5;
/** These lead even where no exposure reads them. */
const mostUnread = 2;
/** A count of rows does not say how far their values moved, so a change in every row ranks with a tenth of a sum. */
const weightOfCounts = 0.1;

/** Every table that differs, the largest change first. */
export function changedTables({ diffs = [], exposures = [] }: Report): ChangedTable[] {
  const readers = new Map<string, AffectedExposure[]>();
  for (const exposure of exposures) for (const node of parentsOf(exposure)) append(readers, node, exposure);
  return diffs
    .filter(differs)
    .map((diff) => ({ diff, changes: changesIn(diff).sort(bySize), readBy: readers.get(diff.node) ?? [] }))
    .sort((a, b) => bySize(a.changes[0], b.changes[0]));
}

export function parentsOf({ through, below = [] }: AffectedExposure): readonly string[] {
  return through?.map(({ node }) => node) ?? below;
}

/** The few to lead with, in their order. Many small tables that nobody looks at must not crowd out a dashboard's. */
export function leading(tables: readonly ChangedTable[]): ChangedTable[] {
  const read = tables.filter(({ readBy }) => readBy.length > 0);
  const chosen = [...new Set([...tables.slice(0, mostUnread), ...read, ...tables])].slice(0, mostTables);
  return tables.filter((table) => chosen.includes(table));
}

function bySize(a: Change | undefined, b: Change | undefined): number {
  return (b?.size ?? 0) - (a?.size ?? 0);
}

function changesIn({ columns: { removed, retyped, added }, rows }: TableDiff): Change[] {
  // A reader can break on the first two, whatever the values do. A new column changes nothing that it reads.
  return [
    ...removed.map((column) => ({ size: Number.MAX_VALUE, what: "removed", column })),
    ...retyped.map(({ name }) => ({ size: Number.MAX_VALUE / 2, what: "retyped", column: name })),
    ...(rows ? changesInRows(rows) : []),
    ...added.map((column) => ({ size: 0, what: "added", column })),
  ];
}

function changesInRows(rows: RowDiff): Change[] {
  const { before, after, added, removed, changed = 0, key, totals = [], changedByColumn = [] } = rows;
  const share = (count: number): number => count / Math.max(before, 1);
  const inRows = (verb: string, count: number): Change => {
    const fraction = count / Math.max(after, 1);
    return { size: weightOfCounts * fraction, what: `${verb} in ${percent(fraction)} of rows` };
  };
  const measured = totals.flatMap(({ name: column, sumChange, nullShare }) => [
    ...(sumChange === undefined ? [] : [{ size: Math.abs(sumChange), what: signedPercent(sumChange), column }]),
    ...(nullShare
      ? [{ size: Math.abs(nullShare.after - nullShare.before), what: nullsChange(nullShare), column }]
      : []),
  ]);
  const counted = changedByColumn
    .filter(({ name }) => !totals.some((total) => total.name === name && total.sumChange !== undefined))
    .map(({ name, rows }) => ({ ...inRows("changed", rows), column: name }));
  const changes: Change[] = [...measured, ...counted];
  if (before !== after)
    changes.push({ size: share(Math.abs(after - before)), what: `rows ${withCommas(before)} → ${withCommas(after)}` });
  const replaced = Math.min(added, removed);
  if (replaced > 0 && key?.length) changes.push({ size: share(replaced), what: `${plural(replaced, "row")} replaced` });
  // Without a key, nothing tells which columns changed.
  if (replaced > 0 && !key?.length) changes.push(inRows("changes", replaced));
  return changes.length === 0 && changed > 0 ? [inRows("changes", changed)] : changes;
}
