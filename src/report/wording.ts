import type { NodeReport, Note, Refreshed } from "./types.ts";

export const noteLabels: Readonly<Record<Note["kind"], string>> = {
  "not-checked": "Not checked",
  warning: "Warning",
  info: "Note",
};

/** By hand, because the first use of Intl takes longer than rendering a whole report. */
export function withCommas(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function plural(count: number, noun: string): string {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** "a", "a and b", "a, b and c" */
export function series(items: readonly string[]): string {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}

const mostNamed = 8;

/** A series of bounded length: "a, b and 12 more" */
export function someOf(items: readonly string[]): string {
  if (items.length <= mostNamed + 1) return series(items);
  return series([...items.slice(0, mostNamed), `${withCommas(items.length - mostNamed)} more`]);
}

/** The notes that say the same thing, with the names of their nodes. */
export type NoteGroup = Omit<Note, "node"> & { readonly nodes: string[] };

export function groupNotes(notes: readonly Note[]): NoteGroup[] {
  const groups = new Map<string, NoteGroup>();
  for (const { kind, message, node } of notes) {
    // One about the whole run must not seem to be about some nodes only.
    const key = `${kind} ${node === undefined} ${message}`;
    const group = groups.get(key) ?? { kind, message, nodes: [] };
    if (node !== undefined) group.nodes.push(nodeName(node));
    groups.set(key, group);
  }
  return [...groups.values()];
}

export function refreshedRows({ rowsBefore, rowsAfter }: Refreshed): string {
  return `${plural(rowsBefore, "row")} before, ${rowsAfter === undefined ? "a view" : withCommas(rowsAfter)} now`;
}

export function duration(seconds: number): string {
  if (seconds < 60) return `${seconds.toFixed(seconds < 1 ? 2 : 1)}s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}m ${whole % 60}s`;
}

/** `unit_test.shop.orders.adds_tax` is a "unit test". */
function nodeType(id: string): string {
  return id.replace(/\..*/s, "").replace("_", " ");
}

export function isTest(node: NodeReport): boolean {
  return /^(unit_)?test\./.test(node.id);
}

/** What people call a node: its id without the type, the package and a generic test's hash. */
export function nodeName(id: string): string {
  const name = id.replace(/^[^.]+\.[^.]+\./, "");
  return id.startsWith("test.") ? name.replace(/\.[0-9a-f]{10}$/, "") : name;
}

/** "incremental", "view", "seed", "test" */
export function nodeKind(node: NodeReport): string {
  return (node.id.startsWith("model.") && node.materialized) || nodeType(node.id);
}

export function rowCount(node: NodeReport): string | undefined {
  if (node.rows === undefined) return undefined;
  if (!isTest(node)) return plural(node.rows, "row");
  return node.rows > 0 ? plural(node.rows, "failing row") : undefined;
}

/** "2 models, 1 seed and 5 tests" */
export function countByType(nodes: readonly NodeReport[]): string {
  const counts = new Map<string, number>();
  for (const { id } of [...nodes.filter((node) => !isTest(node)), ...nodes.filter(isTest)]) {
    counts.set(nodeType(id), (counts.get(nodeType(id)) ?? 0) + 1);
  }
  return series([...counts].map(([type, count]) => plural(count, type)));
}

export function location(place: { file?: string | undefined; line?: number | undefined }): string | undefined {
  return place.file && place.line ? `${place.file}:${place.line}` : place.file;
}
