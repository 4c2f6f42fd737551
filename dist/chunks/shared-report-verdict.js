import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  countByType,
  duration,
  isTest,
  nodeName,
  plural,
  series,
  someOf,
  withCommas
} from "./shared-report-wording.js";

// src/report/plain-text.ts
var invisible = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
function printable(text) {
  return text.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(invisible, "\uFFFD");
}
function logSafe(text) {
  return printable(text).replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

// src/report/status-wording.ts
var labels = {
  "deploy-failed": "Deploys have failed",
  "load-failed": "Loads have failed",
  failing: "Failing",
  "change-failing": "Failing with the undeployed change",
  undeployed: "Undeployed",
  "held-back": "Held back from new data",
  "stale-source": "Stale"
};
var runsShown = 10;
function statusHeadline(status) {
  const counted = (kinds, words) => {
    const { size } = new Set(status.problems.filter(({ kind }) => kinds.includes(kind)).map(({ node }) => node));
    return size > 0 ? [words(size)] : [];
  };
  const parts = [
    ...counted(["deploy-failed"], () => "the last deploy failed"),
    ...counted(["load-failed"], () => "the last load failed"),
    ...counted(["failing", "change-failing"], (count) => `${withCommas(count)} failing`),
    ...counted(["undeployed"], (count) => `${withCommas(count)} undeployed`),
    ...counted(["held-back"], (count) => `${withCommas(count)} held back`),
    ...counted(["stale-source"], (count) => plural(count, "stale source"))
  ];
  if (parts.length > 0) return `Production needs attention: ${series(parts)}`;
  const { length } = statusWarnings(status);
  return `No problem is known in production${length > 0 ? ` (${plural(length, "warning")})` : ""}`;
}
function statusWarnings({ runs, sources }) {
  const latest = runs.filter(
    (run) => run === runs.find(({ command, event }) => command === run.command && event === run.event)
  );
  return [
    ...runs.length === 0 ? ["No run is recorded yet, so a failure would not show."] : [],
    ...latest.filter(({ status }) => status === "unfinished").map(
      (run) => `The ${run.command} of ${minute(run.startedAt)} has no result: it is still running, or was killed.`
    ),
    ...sources.flatMap(({ node, status }) => {
      if (status === "warn") return `${nodeName(node)} is staler than its warn_after allows.`;
      return status === "runtime error" ? `The freshness of ${nodeName(node)} could not be measured.` : [];
    })
  ];
}
function statusSections(status) {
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
      lines: leftovers.map(({ node, relation }) => `${relation} (was ${nodeName(node)})`)
    }
  ].filter(({ lines }) => lines.length > 0);
}
function problemLines(problems) {
  const groups = /* @__PURE__ */ new Map();
  for (const { kind, node, since, message } of problems) {
    const opening = labels[kind] + (since ? ` since ${minute(since)}` : "");
    const key = `${opening}
${message}`;
    const group = groups.get(key) ?? { opening, message, names: [] };
    if (node) group.names.push(nodeName(node));
    groups.set(key, group);
  }
  return [...groups.values()].flatMap(({ opening, message, names }) => [
    names.length > 0 ? `${opening}: ${someOf(names)}` : opening,
    ...below(message)
  ]);
}
function runLines({ startedAt, command, event, commit, status, seconds, summary, error, logUrl }) {
  const what = event === "schedule" ? `${command} (scheduled)` : command;
  const took = seconds === void 0 ? "" : duration(seconds);
  const columns = [minute(startedAt), status.padEnd(5), (commit ?? "-").slice(0, 7).padEnd(7), what, took];
  const details = status === "pass" ? [summary] : [summary, error, logUrl];
  return [columns.join("  ").trimEnd(), ...details.flatMap(below)];
}
function sourceLines(sources) {
  const unmeasured = sources.filter(({ status }) => status === "not measured").map(({ node }) => nodeName(node));
  const lines = sources.flatMap(({ node, status, measuredAt, ageMinutes }) => {
    if (status === "not measured") return [];
    const age = ageMinutes === void 0 ? "" : `, newest row ${span(ageMinutes)} old`;
    return `${nodeName(node)}: ${status}${age}${measuredAt ? ` at ${minute(measuredAt)}` : ""}`;
  });
  return unmeasured.length > 0 ? [...lines, `Not measured: ${someOf(unmeasured)}`] : lines;
}
function below(text) {
  return text ? text.split("\n").map((line) => `  ${line}`) : [];
}
function span(minutes) {
  if (minutes < 120) return plural(minutes, "minute");
  return minutes < 48 * 60 ? plural(Math.floor(minutes / 60), "hour") : plural(Math.floor(minutes / (24 * 60)), "day");
}
function minute(time) {
  const date = new Date(time);
  return Number.isNaN(date.getTime()) ? time : `${date.toISOString().slice(0, 16).replace("T", " ")} UTC`;
}

// src/report/verdict.ts
function verdictOf(report) {
  const detail = [...workDone(report), ...stateOutcome(report)].join(" ");
  if (report.status === "error") return { tone: "fail", headline: `${title(report)} could not finish`, detail };
  if (report.status === "fail") {
    const problems = report.findings.filter((finding) => finding.fails).length;
    const count = problems > 0 ? `: ${plural(problems, "problem")}` : "";
    return { tone: "fail", headline: `${title(report)} failed${count}`, detail };
  }
  const passed = passVerdict(report, detail);
  const doubts = doubtsIn(report);
  return doubts.length === 0 ? passed : { ...passed, tone: "caution", headline: `${passed.headline} (${series(doubts)})` };
}
var deploys = {
  publish: "Deployed to production",
  refresh: "Refreshed in production",
  restate: "Restated in production"
};
function passVerdict(report, detail) {
  const { command, nodes, dropped = [] } = report;
  const neutral = (headline, why = detail) => ({ tone: "neutral", headline, detail: why });
  const pass = (headline) => ({ tone: "pass", headline, detail });
  switch (command) {
    case "parse":
      return neutral("The project parses, but nothing was built or tested");
    case "plan":
      return neutral(`A check would run ${countByType(nodes) || "nothing"}`, "This is a plan: nothing was run.");
    case "pull":
      return pass(report.pulled ? "Pulled the state into .state/" : ".state/ is up to date");
    case "init":
      return report.setup?.written.length ? pass(`Wrote ${plural(report.setup.written.length, "file")}`) : neutral("Nothing was written: the files are already there");
    case "cleanup":
      return dropped.length === 0 ? neutral("No schema was dropped") : pass(`Dropped ${plural(dropped.length, "schema")}`);
    case "load":
      return nodes.length === 0 ? neutral("Nothing to load", "") : pass("Loaded in production");
    case "backfill":
      return pass("Backfilled in production");
    case "ls":
      return neutral(`Listed ${plural(report.output?.lines.length ?? 0, "resource")}`);
    case "source freshness":
      if (nodes.length === 0) return neutral("Nothing to measure", "No selected source has a freshness limit.");
      break;
    case "check":
    case "build":
    case "run":
    case "test":
    case "seed":
    case "snapshot":
      if (nodes.length === 0) return neutral("Nothing to build", "No model, seed, snapshot or test was selected.");
      break;
    case "publish":
    case "refresh":
    case "restate":
      if (nodes.length === 0)
        return neutral(report.published ? "State published; nothing was built" : "Nothing to deploy", "");
      return pass(deploys[command]);
  }
  return pass(`${title(report)} passed`);
}
function title({ command }) {
  return command === "" ? "slim-ci" : command.charAt(0).toUpperCase() + command.slice(1);
}
function countWarnings({ findings, notes }) {
  return findings.filter(({ fails }) => !fails).length + notes.filter(({ kind }) => kind === "warning").length;
}
function doubtsIn(report) {
  const { notes, nodes } = report;
  const warnings = countWarnings(report);
  const unchecked = notes.filter((note) => note.kind === "not-checked").length;
  const skipped = nodes.filter((node) => isTest(node) && node.status === "skipped").length;
  return [
    ...skipped > 0 ? [`${plural(skipped, "test")} skipped`] : [],
    ...warnings > 0 ? [plural(warnings, "warning")] : [],
    ...unchecked > 0 ? [`${plural(unchecked, "thing")} not checked`] : []
  ];
}
var successes = {
  compile: "compiled",
  "docs generate": "compiled",
  show: "shown",
  "run-operation": "ran"
};
function workDone({ command, nodes }) {
  const outcomes = [
    [successes[command] ?? "built", ["success"]],
    ["passed", ["pass"]],
    ["warned", ["warn"]],
    ["failed", ["fail", "error"]],
    ["skipped", ["skipped"]],
    [command === "load" ? "up to date" : "cannot be affected", ["no-op"]]
  ];
  const sentences = outcomes.flatMap(([verb, statuses]) => {
    const counted = countByType(nodes.filter(({ status }) => status !== void 0 && statuses.includes(status)));
    return counted === "" ? [] : [`${counted} ${verb}.`];
  });
  const reused = countByType(nodes.filter((node) => node.reused));
  if (reused) sentences.push(`${reused} reused from the branch's last check.`);
  const canTest = !["run", "seed", "snapshot", ...Object.keys(successes)].includes(command);
  const untested = canTest && nodes.some(({ status }) => status === "success") && !nodes.some(isTest);
  return untested ? [...sentences, "No test was run."] : sentences;
}
function stateOutcome({ command, status, published }) {
  if (published) return ["The new state is published."];
  return command in deploys && status !== "error" ? ["No new state was published."] : [];
}

export {
  printable,
  logSafe,
  statusHeadline,
  statusWarnings,
  statusSections,
  verdictOf,
  countWarnings
};
