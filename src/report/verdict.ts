import type { NodeStatus, Report } from "./types.ts";
import { countByType, isTest, plural, series } from "./wording.ts";

/** Made of our own words and counts alone. */
export type Verdict = {
  /** `pass` is kept for work that was done and left nothing in doubt; `neutral` means that nothing was run. */
  readonly tone: "pass" | "caution" | "neutral" | "fail";
  readonly headline: string;
  /** Whole sentences; may be empty. */
  readonly detail: string;
};

export function verdictOf(report: Report): Verdict {
  const detail = [...workDone(report), ...stateOutcome(report)].join(" ");
  if (report.status === "error") return { tone: "fail", headline: `${title(report)} could not finish`, detail };
  if (report.status === "fail") {
    const problems = report.findings.filter((finding) => finding.fails).length;
    const count = problems > 0 ? `: ${plural(problems, "problem")}` : "";
    return { tone: "fail", headline: `${title(report)} failed${count}`, detail };
  }
  const passed = passVerdict(report, detail);
  const doubts = doubtsIn(report);
  return doubts.length === 0
    ? passed
    : { ...passed, tone: "caution", headline: `${passed.headline} (${series(doubts)})` };
}

const deploys = {
  publish: "Deployed to production",
  refresh: "Refreshed in production",
  restate: "Restated in production",
};

function passVerdict(report: Report, detail: string): Verdict {
  const { command, nodes, dropped = [] } = report;
  const neutral = (headline: string, why = detail): Verdict => ({ tone: "neutral", headline, detail: why });
  const pass = (headline: string): Verdict => ({ tone: "pass", headline, detail });
  switch (command) {
    case "parse":
      return neutral("The project parses, but nothing was built or tested");
    case "plan":
      return neutral(`A check would run ${countByType(nodes) || "nothing"}`, "This is a plan: nothing was run.");
    case "pull":
      return pass(report.pulled ? "Pulled the state into .state/" : ".state/ is up to date");
    case "init":
      return report.setup?.written.length
        ? pass(`Wrote ${plural(report.setup.written.length, "file")}`)
        : neutral("Nothing was written: the files are already there");
    case "cleanup":
      return dropped.length === 0
        ? neutral("No schema was dropped")
        : pass(`Dropped ${plural(dropped.length, "schema")}`);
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

/** A command line that names no command still gets a report. */
function title({ command }: Report): string {
  return command === "" ? "slim-ci" : command.charAt(0).toUpperCase() + command.slice(1);
}

export function countWarnings({ findings, notes }: Report): number {
  return findings.filter(({ fails }) => !fails).length + notes.filter(({ kind }) => kind === "warning").length;
}

function doubtsIn(report: Report): string[] {
  const { notes, nodes } = report;
  const warnings = countWarnings(report);
  const unchecked = notes.filter((note) => note.kind === "not-checked").length;
  const skipped = nodes.filter((node) => isTest(node) && node.status === "skipped").length;
  return [
    ...(skipped > 0 ? [`${plural(skipped, "test")} skipped`] : []),
    ...(warnings > 0 ? [plural(warnings, "warning")] : []),
    ...(unchecked > 0 ? [`${plural(unchecked, "thing")} not checked`] : []),
  ];
}

/** What `success` means, where it is not that a node was built. */
const successes: Readonly<Record<string, string>> = {
  compile: "compiled",
  "docs generate": "compiled",
  show: "shown",
  "run-operation": "ran",
};

function workDone({ command, nodes }: Report): string[] {
  const outcomes: readonly (readonly [string, readonly NodeStatus[]])[] = [
    [successes[command] ?? "built", ["success"]],
    ["passed", ["pass"]],
    ["warned", ["warn"]],
    ["failed", ["fail", "error"]],
    ["skipped", ["skipped"]],
    [command === "load" ? "up to date" : "cannot be affected", ["no-op"]],
  ];
  const sentences = outcomes.flatMap(([verb, statuses]) => {
    const counted = countByType(nodes.filter(({ status }) => status !== undefined && statuses.includes(status)));
    return counted === "" ? [] : [`${counted} ${verb}.`];
  });
  const reused = countByType(nodes.filter((node) => node.reused));
  if (reused) sentences.push(`${reused} reused from the branch's last check.`);
  const canTest = !["run", "seed", "snapshot", ...Object.keys(successes)].includes(command);
  const untested = canTest && nodes.some(({ status }) => status === "success") && !nodes.some(isTest);
  return untested ? [...sentences, "No test was run."] : sentences;
}

function stateOutcome({ command, status, published }: Report): string[] {
  if (published) return ["The new state is published."];
  // After an error the upload may or may not have arrived.
  return command in deploys && status !== "error" ? ["No new state was published."] : [];
}
