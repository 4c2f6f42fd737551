import type { LeftBehind, RowDiff, TableDiff } from "./types.ts";
import { nodeName, plural, someOf, withCommas } from "./wording.ts";

/** How one rendering quotes and escapes the name of a table or a column. */
type Quote = (name: string) => string;

const mostColumns = 6;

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

export function tableName({ node, renamedFrom }: TableDiff, quote: Quote): string {
  return quote(nodeName(node)) + (renamedFrom ? ` (was ${quote(nodeName(renamedFrom))})` : "");
}

/** A phrase for each kind of change, those that can break a reader first, and for each column whose values change. */
export function columnChanges({ columns, rows }: TableDiff, quote: Quote): string[] {
  const phrases = (kinds: Record<string, readonly string[]>): string[] =>
    Object.entries(kinds).flatMap(([verb, items]) => (items.length === 0 ? [] : [`${verb} ${someOf(items)}`]));
  return [
    ...phrases({
      removed: columns.removed.map(quote),
      retyped: columns.retyped.map(({ name, from, to }) => `${quote(name)} (${quote(from)} → ${quote(to)})`),
      added: columns.added.map(quote),
    }),
    ...(rows ? valueChanges(rows, quote) : []),
    ...(rows ? leftOut(rows, quote) : []),
  ];
}

/** Every column is named, however many there are. */
function leftOut({ ignored, changedByColumn = [] }: RowDiff, quote: Quote): string[] {
  const partly = ignored.filter((name) => changedByColumn.some((each) => each.name === name));
  return Object.entries({
    "not compared": ignored.filter((name) => !partly.includes(name)),
    "compared only where it is the same in every run": partly,
  }).flatMap(([words, names]) => (names.length === 0 ? [] : `${words}: ${names.map(quote).join(", ")}`));
}

/** "revenue −5.7%, in 4 of 4 rows" */
function valueChanges({ changedByColumn = [], totals = [], after }: RowDiff, quote: Quote): string[] {
  const changed = new Map(changedByColumn.toSorted((a, b) => b.rows - a.rows).map(({ name, rows }) => [name, rows]));
  const largestFirst = totals.toSorted((a, b) => Math.abs(b.sumChange ?? 0) - Math.abs(a.sumChange ?? 0));
  const names = [...new Set([...changed.keys(), ...largestFirst.map(({ name }) => name)])];
  const lines = names.map((name) => {
    const { sumChange, nullShare } = totals.find((total) => total.name === name) ?? {};
    const rows = changed.get(name);
    const sizes = [sumChange !== undefined && signedPercent(sumChange), nullShare && nullsChange(nullShare)].filter(
      Boolean,
    );
    if (rows === undefined) return `${quote(name)} ${sizes.join(", ")}`;
    return `${quote(name)} ${sizes.length > 0 ? `${sizes.join(", ")},` : "changed"} in ${withCommas(rows)} of ${plural(after, "row")}`;
  });
  const rest = names.slice(mostColumns);
  return rest.length > 1 ? [...lines.slice(0, mostColumns), `changed too: ${someOf(rest.map(quote))}`] : lines;
}

export function signedPercent(fraction: number): string {
  return `${fraction < 0 ? "−" : "+"}${percent(Math.abs(fraction))}`;
}

export function nullsChange({ before, after }: Record<"before" | "after", number>): string {
  return `NULLs ${percent(before)} → ${percent(after)}`;
}

/** Never rounds to 0% or to 100%. */
export function percent(fraction: number): string {
  const value = 100 * fraction;
  if (value > 0 && value < 0.1) return value < 0.001 ? "under 0.001%" : `${Number(value.toPrecision(1))}%`;
  const [whole = "", tenths] = (value > 99.9 && value < 100 ? 99.9 : value).toFixed(1).split(".");
  return `${withCommas(Number(whole))}${tenths === "0" ? "" : `.${tenths}`}%`;
}

/** "analytics.old, from old, read by reports.sales" */
export function leftBehindText({ node, relation, readers = [] }: LeftBehind, quote: Quote): string {
  const read = readers.length > 0 ? `, read by ${someOf(readers.map(quote))}` : "";
  return `${quote(relation)}, from ${quote(nodeName(node))}${read}`;
}

/** The tables with no difference, in one line that claims no more than was compared. */
export function sameTables(diffs: readonly TableDiff[], quote: Quote): string {
  const same = diffs.filter((diff) => !differs(diff));
  const sentence = (opening: string, matches: (diff: TableDiff) => boolean): string[] => {
    const names = same.filter(matches).map((diff) => tableName(diff, quote));
    return names.length === 0 ? [] : [`${opening} ${someOf(names)}.`];
  };
  const omitted = ({ rows }: TableDiff): string => rows?.ignored.map(quote).join(", ") ?? "";
  return [
    ...sentence("No difference in", ({ rows }) => rows?.ignored.length === 0),
    ...[...new Set(same.map(omitted))]
      .filter(Boolean)
      .flatMap((names) => sentence(`Leaving out ${names}, no difference in`, (diff) => omitted(diff) === names)),
    ...sentence("Same columns, rows not compared:", ({ rows }) => rows === undefined),
  ].join(" ");
}
