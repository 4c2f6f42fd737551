import { type Entry, explanation, mostImportantFirst, mostUnfolded, type Section } from "./markdown-entries.ts";
import { code, folded } from "./markdown-text.ts";
import type { Redacted, Report } from "./types.ts";
import { type Verdict, verdictOf } from "./verdict.ts";
import { isTest, location, plural, series, withCommas } from "./wording.ts";

/** A comment holds 65,536 characters. Bytes are never fewer, and the rest is room for headings and the marker. */
const budgetInBytes = 60_000;

/** The run that a report came from. */
type Origin = { readonly commit?: string | undefined; readonly logUrl?: string | undefined };

/** Joins the entries of a section. */
type Layout = (texts: readonly string[]) => string;

const icons: Record<Verdict["tone"], string> = { pass: "✅", caution: "⚠️", neutral: "⚪", fail: "❌" };

const spaced: Layout = (texts) => texts.filter((text) => text !== "").join("\n\n");
const list: Layout = (texts) => texts.join("\n");
const table =
  (...columns: readonly string[]): Layout =>
  (rows) =>
    rows.length === 0 ? "" : list([`| ${columns.join(" | ")} |`, `|${"---|".repeat(columns.length)}`, ...rows]);

/** The pull request's comment and the job's summary. */
export function renderMarkdown(report: Redacted<Report>, origin: Origin): string {
  const { tone, headline, detail } = verdictOf(report);
  const opening = [`### ${icons[tone]} ${headline}`, [detail, untouched(report)].join(" ").trim(), errorText(report)];
  const closing = footer(report, origin);

  const entries = mostImportantFirst(report);
  let room = budgetInBytes - Buffer.byteLength(opening.join("") + closing);
  const firstCut = entries.findIndex(({ text }) => {
    room -= Buffer.byteLength(text) + "\n\n".length;
    return room < 0;
  });
  const cut = firstCut === -1 ? [] : entries.splice(firstCut);
  const kept = (section: Section): string[] =>
    entries.filter((entry) => entry.section === section).map(({ text }) => text);
  const shown = (section: Section, layout: Layout): string => {
    const rest = kept(section).slice(mostUnfolded);
    const first = layout(kept(section).slice(0, mostUnfolded));
    return spaced([first, folded(plural(rest.length, `more ${section}`), layout(rest))]);
  };

  const tests = report.nodes.filter(isTest).length;
  const diffs = shown("table diff", table("Table", "Rows", "Row changes", "Columns"));
  const queries = folded("Queries for the rows that differ", list(kept("SQL statement")));
  const blocks = [
    ...opening,
    shown("finding", spaced),
    shown("caveat", spaced),
    titled("Rebuilt from nothing", shown("refreshed table", spaced)),
    titled("Data diff against production's code", spaced([diffs, queries, ...kept("list of unchanged tables")])),
    titled("Lineage", spaced(kept("graph"))),
    titled("Affected exposures", shown("exposure", list)),
    titled("No longer built, but still in production", shown("leftover table", list)),
    folded(`What the change reaches (${withCommas(report.reaches?.length ?? 0)})`, list(kept("reached model"))),
    folded(`Notes (${withCommas(kept("note").length)})`, spaced(kept("note"))),
    folded(
      `Selected, and why (${withCommas(report.nodes.length - tests)})`,
      table("Node", "Result", "Why")(kept("node")),
    ),
    folded(`Tests (${withCommas(tests)})`, table("Test", "Result", "Why")(kept("test"))),
    folded(`Dropped schemas (${withCommas(report.dropped?.length ?? 0)})`, list(kept("dropped schema"))),
    cutNotice(cut),
    closing,
  ];
  return `${spaced(blocks)}\n`;
}

function untouched({ nodes, projectSize = 0 }: Report): string {
  const rest = projectSize - nodes.length;
  if (nodes.length === 0 || rest <= 0) return "";
  const share = Math.floor((100 * rest) / projectSize);
  return `Not selected: ${withCommas(rest)} of the project's ${plural(projectSize, "node")} (${share}%).`;
}

function errorText({ error, findings }: Report): string {
  if (error === undefined || findings.some(({ message }) => message === error.message)) return "";
  const where = location(error);
  return explanation(where ? `#### Error in ${code(where)}` : "#### Error", error);
}

function titled(title: string, body: string): string {
  return body && `#### ${title}\n\n${body}`;
}

function cutNotice(cut: readonly Entry[]): string {
  if (cut.length === 0) return "";
  const counts = [...new Set(cut.map(({ section }) => section))].map((section) =>
    plural(cut.filter((entry) => entry.section === section).length, section),
  );
  return `**Left out to fit GitHub's size limit:** ${series(counts)}. The JSON report has them all.`;
}

function footer({ project, schema, nodes, statements }: Report, { commit, logUrl }: Origin): string {
  const built = nodes.some(({ status }) => status === "success");
  const facts = [
    "slim-ci",
    project && `project ${code(project)}`,
    built && schema && `schema ${code(schema)}`,
    commit && `commit ${code(commit.slice(0, 7))}`,
    statements !== undefined && plural(statements, "statement"),
    logUrl && `[log](${logUrl})`,
  ];
  return `<sub>${facts.filter(Boolean).join(" · ")}</sub>`;
}
