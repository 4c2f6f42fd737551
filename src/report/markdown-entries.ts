import {
  columnChanges,
  differs,
  leftBehindText,
  rowChanges,
  rowTotals,
  sameTables,
  tableName,
} from "./diff-wording.ts";
import { block, code, folded, paragraphs, prose } from "./markdown-text.ts";
import { renderGraph } from "./mermaid.ts";
import type {
  AffectedExposure,
  FindingReport,
  NodeReport,
  Note,
  Reached,
  Refreshed,
  Report,
  TableDiff,
} from "./types.ts";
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
  someOf,
} from "./wording.ts";

/** A part of the comment. Each is a singular noun, so that the notice of a cut can say "3 findings". */
export type Section =
  | "finding"
  | "caveat"
  | "refreshed table"
  | "table diff"
  | "SQL statement"
  | "list of unchanged tables"
  | "reached model"
  | "graph"
  | "exposure"
  | "leftover table"
  | "note"
  | "node"
  | "test"
  | "dropped schema";

/** A piece of the comment that is kept or cut whole. */
export type Entry = { readonly section: Section; readonly text: string };

/** How many of a section are shown unfolded. The rest wait until every other section has had its turn. */
export const mostUnfolded = 10;

export function mostImportantFirst(report: Report): Entry[] {
  const {
    findings,
    nodes,
    diffs = [],
    lineage,
    exposures = [],
    reaches = [],
    leftBehind = [],
    refreshed = [],
    dropped = [],
  } = report;
  const notes = groupNotes(report.notes);
  const noted = (kind: Note["kind"]): string[] => notes.filter((note) => note.kind === kind).map(noteText);
  const all = (section: Section, texts: readonly string[]): Entry[] =>
    texts.filter((text) => text !== "").map((text) => ({ section, text }));
  const lists = [
    all("caveat", [...noted("not-checked"), ...noted("warning")]),
    all("refreshed table", refreshed.map(refreshedText)),
    all("finding", findings.filter(({ fails }) => !fails).map(findingText)),
    all("table diff", diffs.filter(differs).map(diffRow)),
    all(
      "SQL statement",
      diffs.map(({ query }) => (query ? block(query) : "")),
    ),
    all("list of unchanged tables", [sameTables(diffs, code)]),
    all(
      "leftover table",
      leftBehind.map((left) => `- ${leftBehindText(left, code)}`),
    ),
    all(
      "reached model",
      reaches.map((each) => `- ${reachedText(each)}`),
    ),
    all("exposure", exposures.map(exposureText)),
    all("graph", lineage ? [renderGraph(lineage)] : []),
    all("note", noted("info")),
  ];
  const rank = (node: NodeReport): number => {
    if (node.status === "error" || node.status === "fail" || node.status === "warn") return 0;
    return isTest(node) ? 2 : 1;
  };
  return [
    ...all("finding", findings.filter(({ fails }) => fails).map(findingText)),
    ...lists.flatMap((list) => list.slice(0, mostUnfolded)),
    ...lists.flatMap((list) => list.slice(mostUnfolded)),
    ...nodes.toSorted((a, b) => rank(a) - rank(b)).map(nodeEntry),
    ...all(
      "dropped schema",
      dropped.map((schema) => `- ${code(schema)}`),
    ),
  ];
}

export function explanation(
  heading: string,
  { message, hint, query }: Pick<FindingReport, "message" | "hint" | "query">,
): string {
  const parts = [
    paragraphs(message),
    hint && `**What to do:** ${paragraphs(hint)}`,
    query && folded("Query for these rows", block(query)),
  ];
  const body = parts.filter(Boolean).join("\n\n");
  // Quoted, so that the eye can tell where one finding ends and the next begins.
  return `${heading}\n\n${body.replace(/^/gm, "> ").replace(/ $/gm, "")}`;
}

function findingText(finding: FindingReport): string {
  const where = location(finding);
  const title = `${finding.fails ? "❌" : "⚠️"} **${code(nodeName(finding.node))}: ${finding.kind}**`;
  return explanation(where ? `${title} in ${code(where)}` : title, finding);
}

function noteText({ kind, nodes, message }: NoteGroup): string {
  const about = nodes.length === 0 ? "" : ` (${someOf(nodes.map(code))})`;
  return `**${noteLabels[kind]}**${about}: ${paragraphs(message)}`;
}

function refreshedText(table: Refreshed): string {
  const facts = `${code(nodeName(table.node))}: ${refreshedRows(table)}. The previous table is kept as ${code(table.keptAs)}.`;
  return table.restore ? `${facts} To restore it:\n\n${block(table.restore)}` : facts;
}

function diffRow(diff: TableDiff): string {
  const rows = diff.rows ? [rowTotals(diff.rows), rowChanges(diff.rows, code)] : ["", "not compared"];
  return `| ${[tableName(diff, code), ...rows, columnChanges(diff, code).join("<br>")].join(" | ")} |`;
}

function reachedText({ node, columns }: Reached): string {
  return `${code(nodeName(node))}: ${columns ? someOf(columns.map(code)) : "its rows"}`;
}

function exposureText({ name, type, owner, through = [] }: AffectedExposure): string {
  const reads = through.length > 0 ? `, through ${someOf(through.map(reachedText))}` : "";
  return `- ${prose(name)} (${prose(type)}${owner ? `, owned by ${prose(owner)}` : ""})${reads}`;
}

function nodeEntry(node: NodeReport): Entry {
  const result = [node.status ?? "planned", rowCount(node), node.reused && "reused"].filter(Boolean).join(", ");
  const name = isTest(node) ? code(nodeName(node.id)) : `${code(nodeName(node.id))} (${prose(nodeKind(node))})`;
  return {
    section: isTest(node) ? "test" : "node",
    text: `| ${name} | ${result} | ${node.status === "no-op" ? paragraphs(node.reason).replace(/\n+/g, " ") : prose(node.reason)} |`,
  };
}
