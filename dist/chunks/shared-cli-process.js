import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  failureReport
} from "./shared-report-failure.js";
import {
  SetupError
} from "./shared-errors.js";

// src/report/json.ts
var active = /#(?=#\[)|[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
function renderJson(report) {
  const { command, status, ...rest } = report;
  const json = JSON.stringify({ command, status, ...rest }, null, 2);
  return `${json.replace(active, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}
`;
}

// src/report/redactor.ts
var hidden = "***";
var shortestInsideWords = 6;
var passwordInUrl = /(:\/\/[^\s:/]{0,256}:)(?!\d+\/)\S{1,512}@/g;
var secretInQuery = /([?&](?:[\w-]{0,32}(?:password|signature|token)|sig)=)[^\s&'"]+/gi;
var Redactor = class {
  #spellings = /* @__PURE__ */ new Set();
  #pattern;
  add(secret) {
    const whole = secret.trim();
    if (whole === "") return;
    const lines = whole.split(/\s*\n\s*/).filter((line) => line.length >= shortestInsideWords);
    const quoted = [JSON.stringify(whole).slice(1, -1), whole.replaceAll("'", "''"), encodeURIComponent(whole)];
    for (const spelling of [whole, ...lines, ...quoted]) this.#spellings.add(spelling);
    const longestFirst = [...this.#spellings].sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map(patternFor).join("|"), "g");
  }
  text(text) {
    const known = this.#pattern ? text.replace(this.#pattern, hidden) : text;
    return known.replace(passwordInUrl, `$1${hidden}@`).replace(secretInQuery, `$1${hidden}`);
  }
  progress(event) {
    return event.kind === "node" ? { ...event, node: this.#node(event.node) } : this.#explanation(event);
  }
  report(report) {
    const { schema, error } = report;
    return {
      ...report,
      schema: schema !== void 0 && this.#spellings.has(schema) ? hidden : schema,
      nodes: report.nodes.map((node) => this.#node(node)),
      findings: report.findings.map((finding) => this.#explanation(finding)),
      notes: report.notes.map((note) => this.#explanation(note)),
      error: error && { ...this.#explanation(error), stack: error.stack && this.text(error.stack) }
    };
  }
  #node(node) {
    return { ...node, reason: this.text(node.reason) };
  }
  #explanation(item) {
    return { ...item, message: this.text(item.message), ...item.hint && { hint: this.text(item.hint) } };
  }
};
function patternFor(secret) {
  const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return secret.length < shortestInsideWords ? `(?<!\\w)${literal}(?!\\w)` : literal;
}

// src/report/plain-text.ts
var invisible = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu;
function printable(text) {
  return text.replace(/\r\n?|[\u2028\u2029]/g, "\n").replace(invisible, "\uFFFD");
}
function logSafe(text) {
  return printable(text).replace(/^([^\S\n]*):(?=:)/gm, "$1: ").replaceAll("##[", "## [");
}

// src/report/wording.ts
var noteLabels = {
  "not-checked": "Not checked",
  warning: "Warning",
  info: "Note"
};
function withCommas(count) {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
function plural(count, noun) {
  return `${withCommas(count)} ${noun}${count === 1 ? "" : "s"}`;
}
function series(items) {
  return items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`;
}
function duration(seconds) {
  if (seconds < 60) return `${seconds.toFixed(seconds < 1 ? 2 : 1)}s`;
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}m ${whole % 60}s`;
}
function nodeType(id) {
  return id.replace(/\..*/s, "").replace("_", " ");
}
function isTest(node) {
  return /^(unit_)?test\./.test(node.id);
}
function nodeName(id) {
  const name = id.replace(/^[^.]+\.[^.]+\./, "");
  return id.startsWith("test.") ? name.replace(/\.[0-9a-f]{10}$/, "") : name;
}
function nodeKind(node) {
  return node.id.startsWith("model.") && node.materialized || nodeType(node.id);
}
function rowCount(node) {
  if (node.rows === void 0) return void 0;
  if (!isTest(node)) return plural(node.rows, "row");
  return node.rows > 0 ? plural(node.rows, "failing row") : void 0;
}
function countByType(nodes) {
  const counts = /* @__PURE__ */ new Map();
  for (const { id } of [...nodes.filter((node) => !isTest(node)), ...nodes.filter(isTest)]) {
    counts.set(nodeType(id), (counts.get(nodeType(id)) ?? 0) + 1);
  }
  return series([...counts].map(([type, count]) => plural(count, type)));
}
function location(place) {
  return place.file && place.line ? `${place.file}:${place.line}` : place.file;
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
function passVerdict(report, detail) {
  const { command, nodes, dropped = [] } = report;
  const neutral = (headline, why = detail) => ({ tone: "neutral", headline, detail: why });
  switch (command) {
    case "parse":
      return neutral("The project parses, but nothing was built or tested");
    case "plan":
      return neutral(`A check would run ${countByType(nodes) || "nothing"}`, "This is a plan: nothing was run.");
    case "cleanup":
      return dropped.length === 0 ? neutral("No schema was dropped") : { tone: "pass", headline: `Dropped ${plural(dropped.length, "schema")}`, detail };
    case "check":
    case "build":
      if (nodes.length === 0) return neutral("Nothing to build", "No model, seed, snapshot or test was selected.");
      break;
    case "publish":
    case "refresh":
      if (nodes.length === 0)
        return neutral(report.published ? "State published; nothing was built" : "Nothing to deploy", "");
      return {
        tone: "pass",
        headline: command === "publish" ? "Deployed to production" : "Refreshed in production",
        detail
      };
  }
  return { tone: "pass", headline: `${title(report)} passed`, detail };
}
function title({ command }) {
  return command === "" ? "slim-ci" : command.charAt(0).toUpperCase() + command.slice(1);
}
function doubtsIn({ findings, notes }) {
  const warnings = findings.length + notes.filter((note) => note.kind === "warning").length;
  const unchecked = notes.filter((note) => note.kind === "not-checked").length;
  return [
    ...warnings > 0 ? [plural(warnings, "warning")] : [],
    ...unchecked > 0 ? [`${plural(unchecked, "thing")} not checked`] : []
  ];
}
function workDone({ nodes }) {
  const outcomes = [
    ["built", ["success"]],
    ["passed", ["pass"]],
    ["warned", ["warn"]],
    ["failed", ["fail", "error"]],
    ["skipped", ["skipped"]]
  ];
  const sentences = outcomes.flatMap(([verb, statuses]) => {
    const counted = countByType(nodes.filter(({ status }) => status !== void 0 && statuses.includes(status)));
    return counted === "" ? [] : [`${counted} ${verb}.`];
  });
  const untested = nodes.some(({ status }) => status === "success") && !nodes.some(isTest);
  return untested ? [...sentences, "No test was run."] : sentences;
}
function stateOutcome({ command, status, published }) {
  if (published) return ["The new state is published."];
  const deploys = command === "publish" || command === "refresh";
  return deploys && status !== "error" ? ["No new state was published."] : [];
}

// src/report/terminal.ts
var ansi = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var statusStyles = { error: "red", fail: "red", warn: "yellow", skipped: "dim" };
var toneStyles = { pass: "green", caution: "yellow", neutral: "bold", fail: "red" };
var blank = { text: "" };
function renderProgress(event, colour) {
  if (event.kind !== "node")
    return paint([{ text: event.message, style: event.kind === "step" ? "bold" : void 0 }], colour);
  const { node, done, total } = event;
  const counter = `${String(done).padStart(String(total).length)}/${total}`;
  const facts = [nodeKind(node), rowCount(node), node.seconds === void 0 ? void 0 : duration(node.seconds)];
  const text = `  ${counter} ${(node.status ?? "").padEnd(7)} ${nodeName(node.id)} (${facts.filter(Boolean).join(", ")})`;
  return paint([{ text, style: node.status && statusStyles[node.status] }], colour);
}
function renderTerminal(report, colour) {
  const { tone, headline, detail } = verdictOf(report);
  const time = report.seconds === void 0 ? "" : ` [${duration(report.seconds)}]`;
  const built = report.nodes.some(({ status }) => status === "success");
  const failingFirst = report.findings.toSorted((a, b) => Number(b.fails) - Number(a.fails));
  const paragraphs = [
    report.nodes.filter(({ status }) => status === void 0).map((node) => ({ text: `  ${nodeName(node.id)} (${nodeKind(node)}): ${node.reason}` })),
    [
      { text: headline + time, style: toneStyles[tone] },
      ...indented(detail),
      ...indented(built && report.schema ? `Schema: ${report.schema}` : void 0),
      ...(report.dropped ?? []).flatMap((schema) => indented(`Dropped ${schema}`))
    ],
    errorLines(report),
    ...failingFirst.map(findingLines),
    report.notes.map(noteLine)
  ];
  const lines = paragraphs.filter((lines2) => lines2.length > 0).flatMap((lines2) => [blank, ...lines2]);
  return paint(lines, colour);
}
function errorLines({ error, findings }) {
  if (error === void 0 || findings.some(({ message }) => message === error.message)) return [];
  const where = location(error);
  return [
    { text: where ? `Error in ${where}` : "Error", style: "red" },
    ...indented(error.message),
    ...indented(error.hint),
    ...indented(error.stack, "dim")
  ];
}
function findingLines(finding) {
  const where = location(finding);
  const heading = `${finding.fails ? "Problem" : "Warning"}: ${finding.kind} in ${nodeName(finding.node)}`;
  return [
    { text: where ? `${heading} (${where})` : heading, style: finding.fails ? "red" : "yellow" },
    ...indented(finding.message),
    ...indented(finding.hint)
  ];
}
function noteLine({ kind, node, message }) {
  const about = node === void 0 ? "" : ` (${nodeName(node)})`;
  return { text: `${noteLabels[kind]}${about}: ${message}`, style: kind === "info" ? void 0 : "yellow" };
}
function indented(text, style) {
  return text ? text.split(/\r?\n/).map((line) => ({ text: `  ${line}`.trimEnd(), style })) : [];
}
function paint(lines, colour) {
  return lines.map(
    ({ text, style }) => colour && style ? `\x1B[${ansi[style]}m${logSafe(text)}\x1B[0m
` : `${logSafe(text)}
`
  ).join("");
}

// src/cli/github-run.ts
import { readFileSync } from "node:fs";
function readWorkflowRun(env) {
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REPOSITORY: repository = "", GITHUB_REF: ref = "" } = env;
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const head = payload.pull_request?.head;
  const numberInRef = /^refs\/pull\/(\d+)\//.exec(ref)?.[1];
  const pullRequest = event.startsWith("pull_request") ? {
    number: payload.pull_request?.number ?? payload.number ?? (numberInRef ? Number(numberInRef) : void 0),
    headSha: head?.sha,
    closed: payload.action === "closed",
    fromFork: head?.repo === null || (head?.repo?.full_name ?? repository) !== repository
  } : void 0;
  const name = env.GITHUB_HEAD_REF || head?.ref || ref.replace(/^refs\/heads\//, "");
  return {
    event,
    repository,
    ref,
    sha: env.GITHUB_SHA ?? "",
    // No git branch has a colon in its name, and the number outlives a fork that is renamed or deleted.
    branch: pullRequest?.fromFork ? `pr-${pullRequest.number}:${name}` : name,
    pullRequest,
    deletesBranch: payload.deleted === true,
    async defaultBranch() {
      const branch = payload.repository?.default_branch ?? (event === "schedule" ? name : void 0);
      if (branch !== void 0) return branch;
      throw new SetupError(`GitHub's '${event}' event does not say which branch is the default one.`, {
        hint: "Deploy from a push, schedule or workflow_dispatch event. In a container, mount GITHUB_EVENT_PATH."
      });
    }
  };
}
function readPayload(path) {
  if (!path) return {};
  try {
    return JSON.parse(readFileSync(path, "utf8")) ?? {};
  } catch (cause) {
    throw new SetupError(`Cannot read GitHub's event from ${path}: ${cause.message}`, {
      hint: "In a container, mount the file that GITHUB_EVENT_PATH names.",
      cause
    });
  }
}

// src/cli/secrets.ts
import { unescape as percentDecoded } from "node:querystring";
var databaseVariable = /^(DBT_ENV_SECRET|PGPASSWORD$)/;
var serviceVariable = /^(AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN)|(GITHUB|GH)_TOKEN|INPUT_GITHUB-TOKEN|ACTIONS_\w+_TOKEN)$/;
function projectSecrets(env, databaseUrl) {
  const written = /:\/\/[^:/]*:(.+)@/s.exec(databaseUrl ?? "")?.[1] ?? /[?&]password=([^&]+)/.exec(databaseUrl ?? "")?.[1];
  return [...valuesOf(env, databaseVariable), ...written ? [written, percentDecoded(written)] : []];
}
function serviceSecrets(env) {
  return valuesOf(env, serviceVariable);
}
function valuesOf(env, names) {
  return Object.entries(env).flatMap(([name, value]) => names.test(name) && value?.trim() ? [value] : []);
}

// src/cli/process.ts
var exitCodes = { pass: 0, fail: 1, error: 2 };
function hasColour(stream) {
  return stream.isTTY === true && stream.hasColors();
}
function processHost(redactor, log) {
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  for (const secret of [...projectSecrets(process.env, void 0), ...serviceSecrets(process.env)])
    redactor.add(secret);
  const cancel = new AbortController();
  const colour = hasColour(log);
  const host = {
    cwd: process.cwd(),
    env: process.env,
    signal: cancel.signal,
    progress: (event) => void log.write(renderProgress(redactor.progress(event), colour)),
    mask: (secret) => redactor.add(secret)
  };
  onStopSignal((name) => {
    if (!cancel.signal.aborted) host.progress({ kind: "step", message: `Stopping on ${name}` });
    cancel.abort(new SetupError(`Cancelled by ${name}.`));
  });
  return host;
}
function alwaysReport(command, work) {
  return new Promise((resolve) => {
    const fail = (error) => resolve(failureReport(command(), error));
    let signals = 0;
    onStopSignal((name) => {
      signals += 1;
      if (signals > 1) fail(new SetupError(`Stopped by ${name}, without waiting for running queries to end.`));
    });
    process.on("uncaughtException", fail);
    work().then(resolve, fail);
  });
}
async function exit(status) {
  await Promise.all([process.stdout, process.stderr].map((stream) => new Promise((done) => stream.write("", done))));
  process.exit(exitCodes[status]);
}
function onStopSignal(listener) {
  for (const name of ["SIGINT", "SIGTERM"]) process.on(name, () => listener(name));
}

export {
  renderJson,
  Redactor,
  printable,
  logSafe,
  noteLabels,
  withCommas,
  plural,
  series,
  isTest,
  nodeName,
  nodeKind,
  rowCount,
  location,
  verdictOf,
  renderTerminal,
  readWorkflowRun,
  projectSecrets,
  hasColour,
  processHost,
  alwaysReport,
  exit
};
