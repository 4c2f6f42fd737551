import {
  columnChanges,
  differs,
  leftBehindText,
  rowChanges,
  rowTotals,
  sameTables,
  tableName,
} from "./diff-wording.ts";
import { logSafe } from "./plain-text.ts";
import type { ProductionStatus } from "./production-status.ts";
import { statusHeadline, statusSections } from "./status-wording.ts";
import type { FindingReport, NodeStatus, Progress, Redacted, Refreshed, Report, TableDiff } from "./types.ts";
import { type Verdict, verdictOf } from "./verdict.ts";
import {
  duration,
  groupNotes,
  location,
  type NoteGroup,
  nodeKind,
  nodeName,
  noteLabels,
  plural,
  refreshedRows,
  rowCount,
} from "./wording.ts";

const ansi = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 } as const;
type Style = keyof typeof ansi;

/** Made safe as a whole, so that no two harmless pieces join into a workflow command. */
type Line = { readonly text: string; readonly style?: Style | undefined };

const statusStyles: Partial<Record<NodeStatus, Style>> = {
  error: "red",
  fail: "red",
  warn: "yellow",
  skipped: "dim",
  "no-op": "dim",
};
const toneStyles: Record<Verdict["tone"], Style> = { pass: "green", caution: "yellow", neutral: "bold", fail: "red" };
const blank: Line = { text: "" };

export function renderProgress(event: Redacted<Progress>, colour: boolean): string {
  if (event.kind !== "node")
    return paint([{ text: event.message, style: event.kind === "step" ? "bold" : undefined }], colour);
  const { node, done, total } = event;
  const counter = `${String(done).padStart(String(total).length)}/${total}`;
  const facts = [
    nodeKind(node),
    ...(node.status === "no-op"
      ? [node.reason]
      : [rowCount(node), node.reused && "reused", node.seconds === undefined ? undefined : duration(node.seconds)]),
  ];
  const text = `  ${counter} ${(node.status ?? "").padEnd(7)} ${nodeName(node.id)} (${facts.filter(Boolean).join(", ")})`;
  return paint([{ text, style: node.status && statusStyles[node.status] }], colour);
}

/** The end of a run: nodes that were run have had their progress lines, so only planned ones are listed. */
export function renderTerminal(report: Redacted<Report>, colour: boolean): string {
  if (report.production) return paint(statusLines(report.production), colour);
  const { tone, headline, detail } = verdictOf(report);
  const sent = report.statements === undefined ? "" : `, ${plural(report.statements, "statement")}`;
  const time = report.seconds === undefined ? "" : ` [${duration(report.seconds)}${sent}]`;
  const built = report.nodes.some(({ status }) => status === "success");
  const failingFirst = report.findings.toSorted((a, b) => Number(b.fails) - Number(a.fails));
  const paragraphs: Line[][] = [
    report.nodes
      .filter(({ status }) => status === undefined)
      .map((node) => ({ text: `  ${nodeName(node.id)} (${nodeKind(node)}): ${node.reason}` })),
    [
      { text: headline + time, style: toneStyles[tone] },
      ...indented(detail),
      ...indented((built || report.command === "plan") && report.schema ? `Schema: ${report.schema}` : undefined),
      ...(report.dropped ?? []).flatMap((schema) => indented(`Dropped ${schema}`)),
      ...(report.setup?.written ?? []).flatMap((file) => indented(`Wrote ${file}`)),
      ...(report.setup?.kept ?? []).flatMap((file) => indented(`Kept ${file} as it was`)),
    ],
    ...(report.setup?.steps ?? []).map(({ title, text }, index) => titled(`${index + 1}. ${title}`, [text])),
    errorLines(report),
    ...failingFirst.map(findingLines),
    ...(report.refreshed ?? []).map(refreshedLines),
    titled("Data diff against production's code", diffLines(report.diffs ?? [])),
    titled(
      "No longer built, but still in production",
      (report.leftBehind ?? []).map((left) => leftBehindText(left, String)),
    ),
    groupNotes(report.notes).map(noteLine),
  ];
  const lines = paragraphs.filter((lines) => lines.length > 0).flatMap((lines) => [blank, ...lines]);
  return paint(lines, colour);
}

function statusLines(status: ProductionStatus): Line[] {
  return [
    { text: statusHeadline(status), style: status.problems.length > 0 ? "red" : "green" },
    ...statusSections(status).flatMap(({ title, lines }) => [blank, ...titled(title, lines)]),
  ];
}

function errorLines({ error, findings }: Report): Line[] {
  if (error === undefined || findings.some(({ message }) => message === error.message)) return [];
  const where = location(error);
  return [
    { text: where ? `Error in ${where}` : "Error", style: "red" },
    ...indented(error.message),
    ...indented(error.hint),
    ...indented(error.stack, "dim"),
  ];
}

function findingLines(finding: FindingReport): Line[] {
  const where = location(finding);
  const heading = `${finding.fails ? "Problem" : "Warning"}: ${finding.kind} in ${nodeName(finding.node)}`;
  return [
    { text: where ? `${heading} (${where})` : heading, style: finding.fails ? "red" : "yellow" },
    ...indented(finding.message),
    ...indented(finding.hint),
    ...indented(finding.query, "dim"),
  ];
}

function refreshedLines(table: Refreshed): Line[] {
  return titled(`Rebuilt ${nodeName(table.node)}: ${refreshedRows(table)}`, [
    `The previous table is kept as ${table.keptAs}.`,
    table.restore ? `To restore it:\n${table.restore.replace(/^/gm, "  ")}` : "",
  ]);
}

function diffLines(diffs: readonly TableDiff[]): string[] {
  const changed = diffs.filter(differs).flatMap((diff) => {
    const { rows, query } = diff;
    const counts = rows ? `rows ${rowTotals(rows)}; row changes: ${rowChanges(rows, String)}` : "rows not compared";
    const details = [...columnChanges(diff, String), ...(query ? [query] : [])];
    return [`${tableName(diff, String)}: ${counts}`, ...details.map((line) => `  ${line}`)];
  });
  return [...changed, sameTables(diffs, String)];
}

function titled(title: string, texts: readonly string[]): Line[] {
  const lines = texts.flatMap((text) => indented(text));
  return lines.length === 0 ? [] : [{ text: title, style: "bold" }, ...lines];
}

function noteLine({ kind, nodes, message }: NoteGroup): Line {
  const about = nodes.length === 0 ? "" : ` (${nodes.join(", ")})`;
  return { text: `${noteLabels[kind]}${about}: ${message}`, style: kind === "info" ? undefined : "yellow" };
}

function indented(text: string | undefined, style?: Style): Line[] {
  return text ? text.split(/\r?\n/).map((line) => ({ text: `  ${line}`.trimEnd(), style })) : [];
}

function paint(lines: readonly Line[], colour: boolean): string {
  return lines
    .map(({ text, style }) =>
      colour && style ? `\x1b[${ansi[style]}m${logSafe(text)}\x1b[0m\n` : `${logSafe(text)}\n`,
    )
    .join("");
}
