import { columnChanges, leftBehindText, rowChanges, rowTotals, sameTables, tableName } from "./diff-wording.ts";
import { type ChangedTable, changedTables, leading, parentsOf } from "./largest-changes.ts";
import { block, code, paragraphs, prose, table } from "./markdown-text.ts";
import { renderGraph } from "./mermaid.ts";
import type { AffectedExposure, FindingReport, NodeReport, Note, Refreshed, Report, TableDiff } from "./types.ts";
import {
  groupNotes,
  isTest,
  location,
  type NoteGroup,
  nodeKind,
  nodeName,
  noteLabels,
  refreshedRows,
  rowCount,
  series,
  someOf,
  withCommas,
} from "./wording.ts";

/** A part of the comment. Each is a singular noun, so that the notice of a cut can say "3 findings". */
export type Section =
  | "problem"
  | "warning"
  | "caveat"
  | "list of largest changes"
  | "list of exposures"
  | "refreshed table"
  | "table diff"
  | "SQL statement"
  | "list of unchanged tables"
  | "graph"
  | "exposure"
  | "leftover table"
  | "note"
  | "node"
  | "test"
  | "dropped schema";

/** A piece of the comment that is kept or cut whole. */
export type Entry = {
  readonly section: Section;
  readonly text: string;
  /** Entries with the same frame are shown together, so that it is said once. */
  readonly frame?: Frame;
};

type Frame = { readonly heading: string; readonly hint?: string | undefined };

/** How many of a section are sure of their room. The rest wait until every other section has had its turn. */
const firstTurn = 10;
const mostChangesInRow = 3;
const mostReadersInRow = 3;

export function mostImportantFirst(report: Report): Entry[] {
  const {
    findings,
    nodes,
    diffs = [],
    lineage,
    exposures = [],
    leftBehind = [],
    refreshed = [],
    dropped = [],
  } = report;
  const noted = (matches: (note: Note) => boolean): string[] => groupNotes(report.notes.filter(matches)).map(noteText);
  const all = (section: Section, texts: readonly string[]): Entry[] =>
    texts.filter((text) => text !== "").map((text) => ({ section, text }));
  const tables = changedTables(report);
  const largest = leading(tables);
  const named = new Set(largest.flatMap(({ readBy }) => readBy.slice(0, mostReadersInRow)));
  const others = exposures.filter((exposure) => !named.has(exposure));
  const lists = [
    findings.filter(({ fails }) => fails).map(findingEntry),
    ...(["warning", "not-checked", "info"] as const).map((kind) =>
      all(
        "caveat",
        noted((note) => note.kind === kind && !note.background),
      ),
    ),
    all("refreshed table", refreshed.map(refreshedText)),
    findings.filter(({ fails }) => !fails).map(findingEntry),
    all("list of largest changes", [largestChanges(largest)]),
    all("list of exposures", [otherExposures(others, named.size > 0)]),
    all(
      "table diff",
      tables.map(({ diff }) => diffRow(diff)),
    ),
    all("list of unchanged tables", [sameTables(diffs, code)]),
    all("SQL statement", [...new Set([...findings, ...diffs].flatMap(({ query }) => query ?? []))].map(block)),
    all(
      "leftover table",
      leftBehind.map((left) => `- ${leftBehindText(left, code)}`),
    ),
    all("exposure", others.length > 0 ? exposures.map(exposureText) : []),
    all("graph", lineage ? [renderGraph(lineage)] : []),
    all(
      "note",
      noted(({ background = false }) => background),
    ),
  ];
  const rank = (node: NodeReport): number => {
    if (node.status === "error" || node.status === "fail" || node.status === "warn") return 0;
    return isTest(node) ? 2 : 1;
  };
  const unchecked = new Set(report.notes.filter(({ kind }) => kind === "not-checked").map(({ node }) => node));
  return [
    ...lists.flatMap((list) => list.slice(0, firstTurn)),
    ...lists.flatMap((list) => list.slice(firstTurn)),
    ...nodes.toSorted((a, b) => rank(a) - rank(b)).map((node) => nodeEntry(node, unchecked.has(node.id))),
    ...all(
      "dropped schema",
      dropped.map((schema) => `- ${code(schema)}`),
    ),
  ];
}

/** Quoted, so that the eye can tell where one finding ends and the next begins. */
export function explanation({ heading, hint }: Frame, texts: readonly string[]): string {
  const quoted = texts.join("\n\n").replace(/^/gm, "> ").replace(/ $/gm, "");
  return [heading, quoted, ...(hint ? [`**What to do:** ${hint}`] : [])].join("\n\n");
}

function findingEntry(finding: FindingReport): Entry {
  const { fails, kind, node, message, hint } = finding;
  const where = location(finding);
  return {
    section: fails ? "problem" : "warning",
    text: `**${code(nodeName(node))}**${where ? ` (${code(where)})` : ""}: ${paragraphs(message)}`,
    frame: { heading: `${fails ? "❌" : "⚠️"} **${kind}**`, hint: hint && paragraphs(hint) },
  };
}

const noteIcons: Readonly<Record<Note["kind"], string>> = { warning: "⚠️", "not-checked": "❔", info: "ℹ️" };

function noteText({ kind, nodes, message }: NoteGroup): string {
  const about = nodes.length === 0 ? "" : ` (${someOf(nodes.map(code))})`;
  return `${noteIcons[kind]} **${noteLabels[kind]}**${about}: ${paragraphs(message)}`;
}

function largestChanges(tables: readonly ChangedTable[]): string {
  const hasReaders = tables.some(({ readBy }) => readBy.length > 0);
  const rows = tables.map((each) => largeChangeRow(each, hasReaders));
  return table(["Largest changes", "In", ...(hasReaders ? ["Read by"] : [])], rows);
}

function largeChangeRow({ diff, changes, readBy }: ChangedTable, hasReaders: boolean): string {
  const shown = changes
    .slice(0, mostChangesInRow)
    .map(({ column, what }) => (column === undefined ? `**${what}**` : `${code(column)} **${what}**`));
  const cells = [
    withRest(shown, changes.length),
    tableName(diff, code),
    ...(hasReaders ? [withRest(readBy.slice(0, mostReadersInRow).map(exposureName), readBy.length)] : []),
  ];
  return `| ${cells.join(" | ")} |`;
}

function withRest(shown: readonly string[], total: number): string {
  return total > shown.length ? series([...shown, `${withCommas(total - shown.length)} more`]) : shown.join(", ");
}

/** The exposures that no row of the largest changes names. Without `through`, the check could not follow the change. */
function otherExposures(others: readonly AffectedExposure[], areSomeNamed: boolean): string {
  return Object.entries({
    [areSomeNamed ? "Also reaches" : "Reaches"]: others.filter(({ through }) => through),
    "May reach": others.filter(({ through }) => !through),
  })
    .flatMap(([words, some]) => (some.length === 0 ? [] : `**${words}:** ${someOf(some.map(exposureName))}.`))
    .join(" ");
}

function exposureName({ name, owner }: AffectedExposure): string {
  return owner ? `${prose(name)} (${prose(owner)})` : prose(name);
}

function refreshedText(table: Refreshed): string {
  const facts = `${code(nodeName(table.node))}: ${refreshedRows(table)}. The previous table is kept as ${code(table.keptAs)}.`;
  return table.restore ? `${facts} To restore it:\n\n${block(table.restore)}` : facts;
}

function diffRow(diff: TableDiff): string {
  const rows = diff.rows ? [rowTotals(diff.rows), rowChanges(diff.rows, code)] : ["", "not compared"];
  return `| ${[tableName(diff, code), ...rows, columnChanges(diff, code).join("<br>")].join(" | ")} |`;
}

function exposureText(exposure: AffectedExposure): string {
  const { name, type, owner } = exposure;
  const through = parentsOf(exposure);
  const reads = through.length > 0 ? `, through ${someOf(through.map((node) => code(nodeName(node))))}` : "";
  return `- ${prose(name)} (${prose(type)}${owner ? `, owned by ${prose(owner)}` : ""})${reads}`;
}

function nodeEntry(node: NodeReport, isUnchecked: boolean): Entry {
  const result = [
    node.status ?? "planned",
    rowCount(node),
    node.reused && "reused",
    isUnchecked && "**not fully checked**",
  ]
    .filter(Boolean)
    .join(", ");
  const name = isTest(node) ? code(nodeName(node.id)) : `${code(nodeName(node.id))} (${prose(nodeKind(node))})`;
  return {
    section: isTest(node) ? "test" : "node",
    text: `| ${name} | ${result} | ${node.status === "no-op" ? paragraphs(node.reason).replace(/\n+/g, " ") : prose(node.reason)} |`,
  };
}
