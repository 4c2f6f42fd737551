import type { OpenProblem, PastRun, ProductionStatus, SourceStatus } from "./production-status.ts";
import { duration, nodeName, plural, series, someOf, withCommas } from "./wording.ts";

const labels = {
  "deploy-failed": "Deploys have failed",
  "load-failed": "Loads have failed",
  failing: "Failing",
  "change-failing": "Failing with the undeployed change",
  undeployed: "Undeployed",
  "held-back": "Held back from new data",
  "stale-source": "Stale",
} as const;

const runsShown = 10;

/** Made of our own words and counts alone. */
export function statusHeadline(status: ProductionStatus): string {
  const counted = (kinds: readonly OpenProblem["kind"][], words: (count: number) => string): string[] => {
    const { size } = new Set(status.problems.filter(({ kind }) => kinds.includes(kind)).map(({ node }) => node));
    return size > 0 ? [words(size)] : [];
  };
  const parts = [
    ...counted(["deploy-failed"], () => "the last deploy failed"),
    ...counted(["load-failed"], () => "the last load failed"),
    ...counted(["failing", "change-failing"], (count) => `${withCommas(count)} failing`),
    ...counted(["undeployed"], (count) => `${withCommas(count)} undeployed`),
    ...counted(["held-back"], (count) => `${withCommas(count)} held back`),
    ...counted(["stale-source"], (count) => plural(count, "stale source")),
  ];
  if (parts.length > 0) return `Production needs attention: ${series(parts)}`;
  const { length } = statusWarnings(status);
  return `No problem is known in production${length > 0 ? ` (${plural(length, "warning")})` : ""}`;
}

export function statusWarnings({ runs, sources }: ProductionStatus): string[] {
  // A merge that deploys well says nothing of a night that was killed.
  const latest = runs.filter(
    (run) => run === runs.find(({ command, event }) => command === run.command && event === run.event),
  );
  return [
    ...(runs.length === 0 ? ["No run is recorded yet, so a failure would not show."] : []),
    ...latest
      .filter(({ status }) => status === "unfinished")
      .map(
        (run) => `The ${run.command} of ${minute(run.startedAt)} has no result: it is still running, or was killed.`,
      ),
    ...sources.flatMap(({ node, status }) => {
      if (status === "warn") return `${nodeName(node)} is staler than its warn_after allows.`;
      return status === "runtime error" ? `The freshness of ${nodeName(node)} could not be measured.` : [];
    }),
  ];
}

/** Plain text under each title. A section with nothing to say is left out. */
export function statusSections(status: ProductionStatus): { title: string; lines: string[] }[] {
  const { deployed, problems, runs, sources, leftovers } = status;
  const commit = deployed?.commit ? `Commit ${deployed.commit.slice(0, 7)}` : "A state with no commit";
  const made = deployed?.commitTime ? `, made ${minute(deployed.commitTime)}` : "";
  return [
    { title: "Needs attention", lines: problemLines(problems) },
    { title: "Warnings", lines: statusWarnings(status) },
    { title: "Deployed", lines: [deployed ? commit + made : "Nothing yet"] },
    { title: "Recent runs", lines: runs.slice(0, runsShown).flatMap(runLines) },
    { title: "Sources", lines: sourceLines(sources) },
    {
      title: "No longer built, but still in production",
      lines: leftovers.map(({ node, relation }) => `${relation} (was ${nodeName(node)})`),
    },
  ].filter(({ lines }) => lines.length > 0);
}

function problemLines(problems: readonly OpenProblem[]): string[] {
  const groups = new Map<string, { opening: string; message: string | undefined; names: string[] }>();
  for (const { kind, node, since, message } of problems) {
    const opening = labels[kind] + (since ? ` since ${minute(since)}` : "");
    const key = `${opening}\n${message}`;
    const group = groups.get(key) ?? { opening, message, names: [] };
    if (node) group.names.push(nodeName(node));
    groups.set(key, group);
  }
  return [...groups.values()].flatMap(({ opening, message, names }) => [
    names.length > 0 ? `${opening}: ${someOf(names)}` : opening,
    ...below(message),
  ]);
}

function runLines({ startedAt, command, event, commit, status, seconds, summary, error, logUrl }: PastRun): string[] {
  const what = event === "schedule" ? `${command} (scheduled)` : command;
  const took = seconds === undefined ? "" : duration(seconds);
  const columns = [minute(startedAt), status.padEnd(5), (commit ?? "-").slice(0, 7).padEnd(7), what, took];
  const details = status === "pass" ? [summary] : [summary, error, logUrl];
  return [columns.join("  ").trimEnd(), ...details.flatMap(below)];
}

function sourceLines(sources: readonly SourceStatus[]): string[] {
  const unmeasured = sources.filter(({ status }) => status === "not measured").map(({ node }) => nodeName(node));
  const lines = sources.flatMap(({ node, status, measuredAt, ageMinutes }) => {
    if (status === "not measured") return [];
    const age = ageMinutes === undefined ? "" : `, newest row ${span(ageMinutes)} old`;
    return `${nodeName(node)}: ${status}${age}${measuredAt ? ` at ${minute(measuredAt)}` : ""}`;
  });
  return unmeasured.length > 0 ? [...lines, `Not measured: ${someOf(unmeasured)}`] : lines;
}

function below(text: string | undefined): string[] {
  return text ? text.split("\n").map((line) => `  ${line}`) : [];
}

function span(minutes: number): string {
  if (minutes < 120) return plural(minutes, "minute");
  return minutes < 48 * 60 ? plural(Math.floor(minutes / 60), "hour") : plural(Math.floor(minutes / (24 * 60)), "day");
}

function minute(time: string): string {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? time : `${date.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}
