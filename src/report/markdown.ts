import { append } from "../shape.ts";
import { differs } from "./diff-wording.ts";
import { type Entry, explanation, mostImportantFirst, type Section } from "./markdown-entries.ts";
import { code, folded, paragraphs, table } from "./markdown-text.ts";
import type { Redacted, Report, TableDiff } from "./types.ts";
import { type Verdict, verdictOf } from "./verdict.ts";
import { location, plural, series, withCommas } from "./wording.ts";

/** A comment holds 65,536 characters. Bytes are never fewer, and the rest is room for headings and the marker. */
const budgetInBytes = 60_000;

/** The check is red whatever the rest say. Nothing else that a reviewer must see is ever folded. */
const mostProblems = 5;

/** The run that a report came from. */
type Origin = { readonly commit?: string | undefined; readonly logUrl?: string | undefined };

/** Joins the entries of a section. */
type Layout = (texts: readonly string[]) => string;

const icons: Record<Verdict["tone"], string> = { pass: "✅", caution: "⚠️", neutral: "⚪", fail: "❌" };

const spaced: Layout = (texts) => texts.filter((text) => text !== "").join("\n\n");
const list: Layout = (texts) => texts.join("\n");

/** The pull request's comment and the job's summary: what a reviewer must see before approving, then the rest folded. */
export function renderMarkdown(report: Redacted<Report>, origin: Origin): string {
  const { tone, headline, detail } = verdictOf(report);
  const opening = [`### ${icons[tone]} ${headline}`, detail, errorText(report)];
  const closing = footer(report, origin);

  const entries = mostImportantFirst(report);
  let room = budgetInBytes - Buffer.byteLength(opening.join("") + closing);
  const firstCut = entries.findIndex(({ text, frame }) => {
    room -= Buffer.byteLength(`${frame ? explanation(frame, [text]) : text}\n\n`);
    return room < 0;
  });
  const cut = firstCut === -1 ? [] : entries.splice(firstCut);
  const entriesOf = (section: Section): Entry[] => entries.filter((entry) => entry.section === section);
  const kept = (section: Section): string[] => entriesOf(section).map(({ text }) => text);

  const { diffs = [], exposures = [], leftBehind = [] } = report;
  const problems = entriesOf("problem");
  const moreProblems = problems.slice(mostProblems);
  const anyDiffers = diffs.some(differs);
  const unchanged = kept("list of unchanged tables");
  const diffTable = table(["Table", "Rows", "Row changes", "Columns"], kept("table diff"));
  const selected = [table(["Node", "Result", "Why"], kept("node")), table(["Test", "Result", "Why"], kept("test"))];
  const blocks = [
    ...opening,
    framed(problems.slice(0, mostProblems)),
    folded(`❌ ${plural(moreProblems.length, "more problem")}`, framed(moreProblems)),
    framed(entriesOf("warning")),
    ...kept("caveat"),
    titled("Rebuilt tables", spaced(kept("refreshed table"))),
    ...kept("list of largest changes"),
    ...(anyDiffers ? [] : unchanged),
    ...kept("list of exposures"),
    folded(diffSummary(diffs), anyDiffers ? spaced([diffTable, ...unchanged]) : ""),
    folded("Queries for the rows", list(kept("SQL statement"))),
    folded(`Exposures (${withCommas(exposures.length)})`, list(kept("exposure"))),
    folded(`No longer built, but still in production (${withCommas(leftBehind.length)})`, list(kept("leftover table"))),
    folded(`Notes (${withCommas(kept("note").length)})`, spaced(kept("note"))),
    folded(
      `Selected, and why (${withCommas(report.nodes.length)})`,
      spaced([untouched(report), ...kept("graph"), ...selected]),
    ),
    folded(`Dropped schemas (${withCommas(report.dropped?.length ?? 0)})`, list(kept("dropped schema"))),
    cutNotice(cut),
    closing,
  ];
  return `${spaced(blocks)}\n`;
}

function framed(entries: readonly Entry[]): string {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) append(groups, JSON.stringify(entry.frame), entry);
  return spaced(
    [...groups.values()].map((group) => {
      const frame = group[0]?.frame;
      const texts = group.map(({ text }) => text);
      return frame ? explanation(frame, texts) : spaced(texts);
    }),
  );
}

/** Says what was left out of the comparison, so that the fold hides no gap. */
function diffSummary(diffs: readonly TableDiff[]): string {
  const differing = diffs.filter(differs).length;
  const gaps = Object.entries({
    "rows not compared": diffs.filter(({ rows }) => !rows).length,
    "columns left out": diffs.filter(({ rows }) => rows?.ignored.length).length,
  }).flatMap(([words, count]) => (count === 0 ? [] : `${words} in ${withCommas(count)}`));
  const counts = `${withCommas(differing)} of ${plural(diffs.length, "table")} ${differing === 1 ? "differs" : "differ"}`;
  return `Data diff against production's code: ${[counts, ...gaps].join("; ")}`;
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
  const heading = where ? `#### Error in ${code(where)}` : "#### Error";
  return explanation({ heading, hint: error.hint && paragraphs(error.hint) }, [paragraphs(error.message)]);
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
