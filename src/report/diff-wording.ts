import type { RowDiff, TableDiff } from "./types.ts";
import { nodeName, plural, someOf, withCommas } from "./wording.ts";

/** Sets a user's name apart, and makes it safe, in one rendering. */
type Quote = (name: string) => string;

export function differs({ columns: { added, removed, retyped }, rows }: TableDiff): boolean {
  const inRows = rows ? rows.added + rows.removed + (rows.changed ?? 0) + Math.abs(rows.after - rows.before) : 0;
  return added.length + removed.length + retyped.length + inRows > 0;
}

export function rowTotals({ before, after }: RowDiff): string {
  return before === after ? withCommas(after) : `${withCommas(before)} → ${withCommas(after)}`;
}

/** "3 added, 312 changed (by order_id)" */
export function rowChanges({ added, removed, changed = 0, key }: RowDiff, quote: Quote): string {
  const counts = Object.entries({ added, removed, changed }).filter(([, count]) => count > 0);
  if (counts.length === 0) return "none";
  const matching = key?.length ? `by ${someOf(key.map(quote))}` : "no key to match by";
  return `${counts.map(([verb, count]) => `${withCommas(count)} ${verb}`).join(", ")} (${matching})`;
}

/** One phrase for each kind of change, those that can break a reader first. */
export function columnChanges({ columns, rows }: TableDiff, quote: Quote): string[] {
  const mostChanged = rows?.changedByColumn?.toSorted((a, b) => b.rows - a.rows) ?? [];
  return Object.entries({
    removed: columns.removed.map(quote),
    retyped: columns.retyped.map(({ name, from, to }) => `${quote(name)} (${quote(from)} → ${quote(to)})`),
    added: columns.added.map(quote),
    changed: mostChanged.map(({ name, rows }) => `${quote(name)} in ${plural(rows, "row")}`),
    "not compared:": rows?.ignored.map(quote) ?? [],
  }).flatMap(([verb, items]) => (items.length === 0 ? [] : [`${verb} ${someOf(items)}`]));
}

/** The tables with no difference, in one line that claims no more than was compared. */
export function sameTables(diffs: readonly TableDiff[], quote: Quote): string {
  const same = diffs.filter((diff) => !differs(diff));
  const sentence = (opening: string, matches: (diff: TableDiff) => boolean): string[] => {
    const names = same.filter(matches).map(({ node }) => quote(nodeName(node)));
    return names.length === 0 ? [] : [`${opening} ${someOf(names)}.`];
  };
  return [
    ...sentence("No difference in", ({ rows }) => rows?.ignored.length === 0),
    ...sentence("No difference, leaving out columns that vary on every run, in", ({ rows }) =>
      Boolean(rows?.ignored.length),
    ),
    ...sentence("Same columns, rows not compared:", ({ rows }) => rows === undefined),
  ].join(" ");
}
