import { code, paragraphs, prose } from "./markdown-text.ts";
import type { Finding, NodeReport, Note, Report } from "./types.ts";
import { type Verdict, verdictOf } from "./verdict.ts";
import { isTest, location, nodeKind, nodeName, noteLabels, plural, rowCount, series, withCommas } from "./wording.ts";

/** A comment holds 65,536 characters. Bytes are never fewer, and the rest is room for headings and the marker. */
const budgetInBytes = 60_000;

/** The run that a report came from. */
type Origin = { readonly commit?: string | undefined; readonly logUrl?: string | undefined };

const sections = ["finding", "note", "node", "test", "dropped schema"] as const;
type Section = (typeof sections)[number];
type Entry = { readonly section: Section; readonly text: string };

const icons: Record<Verdict["tone"], string> = { pass: "✅", caution: "⚠️", neutral: "⚪", fail: "❌" };

/** The pull request's comment and the job's summary. */
export function renderMarkdown(report: Report, origin: Origin): string {
  const { tone, headline, detail } = verdictOf(report);
  const opening = [`### ${icons[tone]} ${headline}`, detail, errorText(report)];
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

  const tests = report.nodes.filter(isTest).length;
  const blocks = [
    ...opening,
    ...kept("finding"),
    ...kept("note"),
    folded(`Selected, and why (${withCommas(report.nodes.length - tests)})`, table("Node", kept("node"))),
    folded(`Tests (${withCommas(tests)})`, table("Test", kept("test"))),
    folded(`Dropped schemas (${withCommas(report.dropped?.length ?? 0)})`, kept("dropped schema")),
    cutNotice(cut),
    closing,
  ];
  return `${blocks.filter((block) => block !== "").join("\n\n")}\n`;
}

function mostImportantFirst({ findings, notes, nodes, dropped = [] }: Report): Entry[] {
  const noted = (kind: Note["kind"]): Entry[] => notes.filter((note) => note.kind === kind).map(noteEntry);
  const rank = (node: NodeReport): number => {
    if (node.status === "error" || node.status === "fail" || node.status === "warn") return 0;
    return isTest(node) ? 2 : 1;
  };
  return [
    ...findings.filter(({ fails }) => fails).map(findingEntry),
    ...noted("not-checked"),
    ...findings.filter(({ fails }) => !fails).map(findingEntry),
    ...noted("warning"),
    ...noted("info"),
    ...nodes.toSorted((a, b) => rank(a) - rank(b)).map(nodeEntry),
    ...dropped.map((schema): Entry => ({ section: "dropped schema", text: `- ${code(schema)}` })),
  ];
}

function errorText({ error, findings }: Report): string {
  if (error === undefined || findings.some(({ message }) => message === error.message)) return "";
  const where = location(error);
  return explanation(where ? `#### Error in ${code(where)}` : "#### Error", error);
}

function findingEntry(finding: Finding): Entry {
  const where = location(finding);
  const heading = `#### ${finding.fails ? "❌" : "⚠️"} ${code(nodeName(finding.node))}: ${finding.kind}`;
  return { section: "finding", text: explanation(where ? `${heading}\n\nIn ${code(where)}` : heading, finding) };
}

function explanation(heading: string, { message, hint }: Pick<Finding, "message" | "hint">): string {
  return [heading, paragraphs(message), ...(hint ? [`**What to do:** ${paragraphs(hint)}`] : [])].join("\n\n");
}

function noteEntry({ kind, node, message }: Note): Entry {
  const about = node === undefined ? "" : ` (${code(nodeName(node))})`;
  return { section: "note", text: `**${noteLabels[kind]}**${about}: ${paragraphs(message)}` };
}

function nodeEntry(node: NodeReport): Entry {
  const result = [node.status ?? "planned", rowCount(node)].filter(Boolean).join(", ");
  const name = isTest(node) ? code(nodeName(node.id)) : `${code(nodeName(node.id))} (${prose(nodeKind(node))})`;
  return { section: isTest(node) ? "test" : "node", text: `| ${name} | ${result} | ${prose(node.reason)} |` };
}

function table(subject: string, rows: readonly string[]): string[] {
  return rows.length === 0 ? [] : [`| ${subject} | Result | Why |`, "|---|---|---|", ...rows];
}

function folded(summary: string, lines: readonly string[]): string {
  return lines.length === 0 ? "" : `<details><summary>${summary}</summary>\n\n${lines.join("\n")}\n\n</details>`;
}

function cutNotice(cut: readonly Entry[]): string {
  if (cut.length === 0) return "";
  const counts = sections.flatMap((section) => {
    const count = cut.filter((entry) => entry.section === section).length;
    return count === 0 ? [] : [plural(count, section)];
  });
  return `**Left out to fit GitHub's size limit:** ${series(counts)}. The log and the JSON report have them all.`;
}

function footer({ project, schema, nodes, projectSize }: Report, { commit, logUrl }: Origin): string {
  const built = nodes.some(({ status }) => status === "success");
  const facts = [
    "slim-ci",
    project && `project ${code(project)}`,
    built && schema && `schema ${code(schema)}`,
    nodes.length > 0 && projectSize && `${withCommas(nodes.length)} of ${plural(projectSize, "node")} selected`,
    commit && `commit ${code(commit.slice(0, 7))}`,
    logUrl && `[log](${logUrl})`,
  ];
  return `<sub>${facts.filter(Boolean).join(" · ")}</sub>`;
}
