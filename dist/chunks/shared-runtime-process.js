import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  logSafe,
  statusHeadline,
  statusSections,
  verdictOf
} from "./shared-report-verdict.js";
import {
  failureReport
} from "./shared-report-failure.js";
import {
  givenSecrets
} from "./shared-report-secret-variables.js";
import {
  proxyOf
} from "./shared-http-proxy.js";
import {
  retry
} from "./shared-http-retry.js";
import {
  duration,
  groupNotes,
  location,
  nodeKind,
  nodeName,
  noteLabels,
  plural,
  refreshedRows,
  rowCount,
  someOf,
  withCommas
} from "./shared-report-wording.js";
import {
  boolean,
  conform,
  listOf,
  number,
  object,
  optional,
  text
} from "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";

// src/github/run.ts
import { readFileSync } from "node:fs";

// src/github/changed-files.ts
var filesShape = listOf(object({ filename: text, previous_filename: optional(text) }));
var mostListed = 3e3;
async function filesChangedBy({ api, ...repository }, pullRequest) {
  const query = { ...repository, pull_number: pullRequest, per_page: 100 };
  const files = conform(filesShape, await api.paginate(api.rest.pulls.listFiles, query));
  if (files.length >= mostListed) throw new Error(`it lists only the first ${mostListed}`);
  return files.flatMap(({ filename, previous_filename: before }) => before ? [filename, before] : [filename]);
}

// src/github/client.ts
var timeoutMs = 15e3;
var restVersion = "2022-11-28";
async function openApi(access) {
  const { env, token, signal } = access;
  if (!token) throw new Error("there is no token");
  const { getOctokit } = await import("./actions-github-github.js");
  const proxy = await proxyOf(env);
  const octokit = getOctokit(token, {
    baseUrl: env.GITHUB_API_URL ?? "https://api.github.com",
    ...proxy && { request: { fetch: proxy.fetch } }
  });
  octokit.hook.wrap("request", (request, options) => {
    options.headers["x-github-api-version"] = restVersion;
    const send = async () => {
      const timeout = AbortSignal.timeout(timeoutMs);
      options.request.signal = AbortSignal.any([signal, timeout]);
      try {
        const response = await request(options);
        if (typeof response.data !== "object") throw new Error("the answer was incomplete");
        return response;
      } catch (error) {
        if (timeout.aborted) throw new Error(`no answer for ${timeoutMs / 1e3} s`);
        throw error.status === 409 ? new Error("GitHub answered 409", { cause: error }) : error;
      }
    };
    const creates = options.method === "POST" && !options.url.endsWith("/graphql");
    return creates ? send() : withRetries(access, send);
  });
  return octokit;
}
function withRetries({ signal, progress }, work) {
  return retry(work, {
    signal,
    // A failure of the network has no status, or 500. A rate limit lasts longer than a run should wait.
    isTransient: (error) => (error.status ?? 500) >= 500,
    onRetry: (error) => progress({ kind: "log", message: `A request to GitHub failed (${error.message}). Trying again.` })
  });
}

// src/github/labels.ts
var labelsShape = listOf(object({ name: optional(text) }));
var pullShape = object({ labels: labelsShape });
var closedPullsShape = listOf(
  object({ labels: labelsShape, merged_at: optional(text), merge_commit_sha: optional(text), updated_at: text })
);
var refsShape = listOf(object({ ref: text, object: object({ sha: text }) }));
var dated = object({ committer: object({ date: optional(text) }) });
var comparisonShape = object({
  total_commits: number,
  merge_base_commit: object({ commit: dated }),
  commits: listOf(object({ sha: text, commit: dated }))
});
var clockSlackMs = 24 * 60 * 60 * 1e3;
var pageSize = 100;
function includesLabel(labels, label) {
  return labels.some(({ name }) => name?.toLowerCase() === label.toLowerCase());
}
async function anyHasLabel({ api, ...repository }, pullRequests, label) {
  for (const number2 of pullRequests) {
    const { data } = await api.rest.pulls.get({ ...repository, pull_number: number2 });
    if (includesLabel(conform(pullShape, data).labels, label)) return true;
  }
  return false;
}
function queueEntry(ref) {
  const [, base, number2] = /^refs\/heads\/gh-readonly-queue\/(.+)\/pr-(\d+)-\w+$/.exec(ref) ?? [];
  return base === void 0 ? void 0 : { base, number: Number(number2) };
}
async function queuedIn(repository, base, sha) {
  const { api, owner, repo } = repository;
  const { commits } = await commitsBetween(repository, base, sha);
  const { data } = await api.rest.git.listMatchingRefs({ owner, repo, ref: `heads/gh-readonly-queue/${base}/` });
  return conform(refsShape, data).filter(({ object: object2 }) => commits.has(object2.sha)).flatMap(({ ref }) => queueEntry(ref)?.number ?? []);
}
async function anyMergedWithLabel(repository, range, label) {
  const { api, owner, repo } = repository;
  const { branch, since, sha } = range;
  if (since === sha) return false;
  const { commits, earliest } = await commitsBetween(repository, since ?? sha, sha);
  if (since === void 0) commits.add(sha);
  if (commits.size === 0) return false;
  const newestFirst = { state: "closed", base: branch, sort: "updated", direction: "desc" };
  const pages = api.paginate.iterator(api.rest.pulls.list, { owner, repo, ...newestFirst, per_page: pageSize });
  for await (const page of pages) {
    const data = conform(closedPullsShape, page.data);
    const merged = data.filter((pull) => pull.merged_at && commits.has(pull.merge_commit_sha ?? ""));
    if (merged.some(({ labels }) => includesLabel(labels, label))) return true;
    if (data.some(({ updated_at }) => Date.parse(updated_at) < earliest - clockSlackMs)) break;
  }
  return false;
}
async function commitsBetween({ api, ...repository }, base, head) {
  const commits = /* @__PURE__ */ new Set();
  let earliest = Infinity;
  for (let page = 1; ; page++) {
    const query = { ...repository, basehead: `${base}...${head}`, per_page: pageSize, page };
    const data = conform(comparisonShape, (await api.rest.repos.compareCommitsWithBasehead(query)).data);
    for (const { sha } of data.commits) commits.add(sha);
    for (const { commit } of [data.merge_base_commit, ...data.commits]) {
      earliest = Math.min(earliest, Date.parse(commit.committer.date ?? "") || 0);
    }
    if (commits.size >= data.total_commits) return { commits, earliest };
    if (data.commits.length === 0) throw new Error(`it listed ${commits.size} of ${data.total_commits} commits`);
  }
}

// src/github/run.ts
var payloadShape = object({
  action: optional(text),
  number: optional(number),
  deleted: optional(boolean),
  repository: object({ default_branch: optional(text) }),
  pull_request: object({
    number: optional(number),
    state: optional(text),
    labels: labelsShape,
    // `repo` is null once a fork is deleted.
    head: object({ ref: optional(text), sha: optional(text), repo: optional(object({ full_name: optional(text) })) })
  })
});
var ancestries = ["identical", "ahead", "behind", "diverged"];
var accessHint = "The job needs `contents: read` and `pull-requests: read`, and the CLI needs the token in GITHUB_TOKEN.";
function readWorkflowRun(access) {
  const { env, signal, progress } = access;
  const { GITHUB_EVENT_NAME: event = "", GITHUB_REPOSITORY: repository = "", GITHUB_REF: ref = "" } = env;
  const payload = readPayload(env.GITHUB_EVENT_PATH);
  const { head } = payload.pull_request;
  const numberInRef = /^refs\/pull\/(\d+)\//.exec(ref)?.[1];
  const pullRequest = event.startsWith("pull_request") ? {
    number: payload.pull_request.number ?? payload.number ?? (numberInRef ? Number(numberInRef) : void 0),
    headSha: head.sha ?? void 0,
    // A label can be added after the close, and must not build the schema again.
    closed: payload.action === "closed" || payload.pull_request.state === "closed",
    fromFork: head.repo === null || (head.repo?.full_name ?? repository) !== repository
  } : void 0;
  const name = env.GITHUB_HEAD_REF || head.ref || ref.replace(/^refs\/heads\//, "");
  const sha = env.GITHUB_SHA ?? "";
  const [owner = "", repo = ""] = repository.split("/");
  const open = async () => ({ api: await openApi(access), owner, repo });
  return {
    event,
    repository,
    ref,
    sha,
    // No git branch has a colon in its name, and the number outlives a fork that is renamed or deleted.
    branch: pullRequest?.fromFork ? `pr-${pullRequest.number}:${name}` : name,
    pullRequest,
    deletesBranch: payload.deleted === true,
    async defaultBranch() {
      const branch = payload.repository.default_branch ?? (event === "schedule" ? name : void 0);
      if (branch !== void 0) return branch;
      throw new SetupError(`GitHub's '${event}' event does not say which branch is the default one.`, {
        hint: "Deploy from a push, schedule or workflow_dispatch event. In a container, mount GITHUB_EVENT_PATH."
      });
    },
    async changedFiles() {
      try {
        if (pullRequest?.number === void 0) throw new Error("the event names no pull request");
        return await filesChangedBy(await open(), pullRequest.number);
      } catch (cause) {
        throw new SetupError(`Cannot read its files from GitHub (${cause.message}). ${accessHint}`, {
          cause
        });
      }
    },
    async hasLabel(label) {
      const queued = queueEntry(ref);
      const number2 = pullRequest?.number ?? queued?.number;
      if (number2 === void 0) return false;
      try {
        const github = await open();
        if (await anyHasLabel(github, [number2], label)) return true;
        const group = queued ? await queuedIn(github, queued.base, sha) : [];
        return await anyHasLabel(
          github,
          group.filter((other) => other !== number2),
          label
        );
      } catch (error) {
        signal.throwIfAborted();
        const message = `Cannot read labels from GitHub (${error.message}), so only those in the event count. ${accessHint}`;
        progress({ kind: "log", message });
        return includesLabel(payload.pull_request.labels, label);
      }
    },
    async mergedWithLabel(label, since) {
      try {
        const github = await open();
        const ask = (from) => anyMergedWithLabel(github, { branch: name, since: from, sha }, label);
        return await ask(since).catch((error) => {
          if (since === void 0 || error.status !== 404) throw error;
          const message = `GitHub lacks the published commit ${since.slice(0, 7)}, so only the latest merge's labels count.`;
          progress({ kind: "log", message });
          return ask(void 0);
        });
      } catch (cause) {
        signal.throwIfAborted();
        const which = since === void 0 ? "the merged pull request" : `a pull request merged since ${since.slice(0, 7)}`;
        throw new SetupError(
          `Cannot ask GitHub whether ${which} has the label '${label}': ${cause.message}`,
          {
            hint: `${accessHint} If it has those, run it again.`,
            cause
          }
        );
      }
    },
    async compare(base, head2) {
      try {
        const query = { owner, repo, basehead: `${base}...${head2}`, per_page: 1 };
        const { data } = await (await openApi(access)).rest.repos.compareCommitsWithBasehead(query);
        return ancestries.find((known) => known === data.status);
      } catch (error) {
        signal.throwIfAborted();
        const message = `Cannot ask GitHub which commit is newer (${error.message}), so git or their dates decide. ${accessHint}`;
        progress({ kind: "log", message });
        return void 0;
      }
    }
  };
}
function readPayload(path) {
  try {
    return conform(payloadShape, path ? JSON.parse(readFileSync(path, "utf8")) : {});
  } catch (cause) {
    throw new SetupError(`Cannot read GitHub's event from ${path}: ${cause.message}`, {
      hint: "In a container, mount the file that GITHUB_EVENT_PATH names.",
      cause
    });
  }
}

// src/report/json.ts
var active = /#(?=#\[)|[\u007f-\u009f\u2028-\u202e\u2066-\u2069]/g;
function renderJson(report) {
  const { command, status, ...rest } = report;
  const json = JSON.stringify({ command, status, ...rest }, null, 2);
  return `${json.replace(active, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)}
`;
}

// src/report/diff-wording.ts
var mostColumns = 6;
function differs({ columns: { added, removed, retyped }, rows }) {
  const inRows = rows ? rows.added + rows.removed + (rows.changed ?? 0) + Math.abs(rows.after - rows.before) : 0;
  return added.length + removed.length + retyped.length + inRows > 0;
}
function rowTotals({ before, after }) {
  return before === after ? withCommas(after) : `${withCommas(before)} \u2192 ${withCommas(after)}`;
}
function rowChanges({ added, removed, changed = 0, key }, quote) {
  const counts = Object.entries({ added, removed, changed }).filter(([, count]) => count > 0);
  if (counts.length === 0) return "none";
  const matching = key?.length ? `by ${someOf(key.map(quote))}` : "no key to match by";
  return `${counts.map(([verb, count]) => `${withCommas(count)} ${verb}`).join(", ")} (${matching})`;
}
function tableName({ node, renamedFrom }, quote) {
  return quote(nodeName(node)) + (renamedFrom ? ` (was ${quote(nodeName(renamedFrom))})` : "");
}
function columnChanges({ columns, rows }, quote) {
  const phrases = (kinds) => Object.entries(kinds).flatMap(([verb, items]) => items.length === 0 ? [] : [`${verb} ${someOf(items)}`]);
  return [
    ...phrases({
      removed: columns.removed.map(quote),
      retyped: columns.retyped.map(({ name, from, to }) => `${quote(name)} (${quote(from)} \u2192 ${quote(to)})`),
      added: columns.added.map(quote)
    }),
    ...rows ? valueChanges(rows, quote) : [],
    ...rows ? leftOut(rows, quote) : []
  ];
}
function leftOut({ ignored, changedByColumn = [] }, quote) {
  const partly = ignored.filter((name) => changedByColumn.some((each) => each.name === name));
  return Object.entries({
    "not compared": ignored.filter((name) => !partly.includes(name)),
    "compared only where it is the same in every run": partly
  }).flatMap(([words, names]) => names.length === 0 ? [] : `${words}: ${names.map(quote).join(", ")}`);
}
function valueChanges({ changedByColumn = [], totals = [], after }, quote) {
  const changed = new Map(changedByColumn.toSorted((a, b) => b.rows - a.rows).map(({ name, rows }) => [name, rows]));
  const largestFirst = totals.toSorted((a, b) => Math.abs(b.sumChange ?? 0) - Math.abs(a.sumChange ?? 0));
  const names = [.../* @__PURE__ */ new Set([...changed.keys(), ...largestFirst.map(({ name }) => name)])];
  const lines = names.map((name) => {
    const { sumChange, nullShare } = totals.find((total) => total.name === name) ?? {};
    const rows = changed.get(name);
    const sizes = [sumChange !== void 0 && signedPercent(sumChange), nullShare && nullsChange(nullShare)].filter(
      Boolean
    );
    if (rows === void 0) return `${quote(name)} ${sizes.join(", ")}`;
    return `${quote(name)} ${sizes.length > 0 ? `${sizes.join(", ")},` : "changed"} in ${withCommas(rows)} of ${plural(after, "row")}`;
  });
  const rest = names.slice(mostColumns);
  return rest.length > 1 ? [...lines.slice(0, mostColumns), `changed too: ${someOf(rest.map(quote))}`] : lines;
}
function signedPercent(fraction) {
  return `${fraction < 0 ? "\u2212" : "+"}${percent(Math.abs(fraction))}`;
}
function nullsChange({ before, after }) {
  return `NULLs ${percent(before)} \u2192 ${percent(after)}`;
}
function percent(fraction) {
  const value = 100 * fraction;
  if (value > 0 && value < 0.1) return value < 1e-3 ? "under 0.001%" : `${Number(value.toPrecision(1))}%`;
  const [whole = "", tenths] = (value > 99.9 && value < 100 ? 99.9 : value).toFixed(1).split(".");
  return `${withCommas(Number(whole))}${tenths === "0" ? "" : `.${tenths}`}%`;
}
function leftBehindText({ node, relation, readers = [] }, quote) {
  const read = readers.length > 0 ? `, read by ${someOf(readers.map(quote))}` : "";
  return `${quote(relation)}, from ${quote(nodeName(node))}${read}`;
}
function sameTables(diffs, quote) {
  const same = diffs.filter((diff) => !differs(diff));
  const sentence = (opening, matches) => {
    const names = same.filter(matches).map((diff) => tableName(diff, quote));
    return names.length === 0 ? [] : [`${opening} ${someOf(names)}.`];
  };
  const omitted = ({ rows }) => rows?.ignored.map(quote).join(", ") ?? "";
  return [
    ...sentence("No difference in", ({ rows }) => rows?.ignored.length === 0),
    ...[...new Set(same.map(omitted))].filter(Boolean).flatMap((names) => sentence(`Leaving out ${names}, no difference in`, (diff) => omitted(diff) === names)),
    ...sentence("Same columns, rows not compared:", ({ rows }) => rows === void 0)
  ].join(" ");
}

// src/report/terminal.ts
var ansi = { bold: 1, dim: 2, red: 31, green: 32, yellow: 33 };
var statusStyles = {
  error: "red",
  fail: "red",
  warn: "yellow",
  skipped: "dim",
  "no-op": "dim"
};
var toneStyles = { pass: "green", caution: "yellow", neutral: "bold", fail: "red" };
var blank = { text: "" };
function renderProgress(event, colour) {
  if (event.kind !== "node")
    return paint([{ text: event.message, style: event.kind === "step" ? "bold" : void 0 }], colour);
  const { node, done, total } = event;
  const counter = `${String(done).padStart(String(total).length)}/${total}`;
  const facts = [
    nodeKind(node),
    ...node.status === "no-op" ? [node.reason] : [rowCount(node), node.reused && "reused", node.seconds === void 0 ? void 0 : duration(node.seconds)]
  ];
  const text2 = `  ${counter} ${(node.status ?? "").padEnd(7)} ${nodeName(node.id)} (${facts.filter(Boolean).join(", ")})`;
  return paint([{ text: text2, style: node.status && statusStyles[node.status] }], colour);
}
function renderTerminal(report, colour) {
  if (report.production) return paint(statusLines(report.production), colour);
  const { tone, headline, detail } = verdictOf(report);
  const sent = report.statements === void 0 ? "" : `, ${plural(report.statements, "statement")}`;
  const time = report.seconds === void 0 ? "" : ` [${duration(report.seconds)}${sent}]`;
  const built = report.nodes.some(({ status }) => status === "success");
  const failingFirst = report.findings.toSorted((a, b) => Number(b.fails) - Number(a.fails));
  const paragraphs = [
    report.nodes.filter(({ status }) => status === void 0).map((node) => ({ text: `  ${nodeName(node.id)} (${nodeKind(node)}): ${node.reason}` })),
    [
      { text: headline + time, style: toneStyles[tone] },
      ...indented(detail),
      ...indented((built || report.command === "plan") && report.schema ? `Schema: ${report.schema}` : void 0),
      ...(report.dropped ?? []).flatMap((schema) => indented(`Dropped ${schema}`)),
      ...(report.setup?.written ?? []).flatMap((file) => indented(`Wrote ${file}`)),
      ...(report.setup?.kept ?? []).flatMap((file) => indented(`Kept ${file} as it was`))
    ],
    ...(report.setup?.steps ?? []).map(({ title, text: text2 }, index) => titled(`${index + 1}. ${title}`, [text2])),
    errorLines(report),
    ...failingFirst.map(findingLines),
    ...(report.refreshed ?? []).map(refreshedLines),
    titled("Data diff against production's code", diffLines(report.diffs ?? [])),
    titled(
      "No longer built, but still in production",
      (report.leftBehind ?? []).map((left) => leftBehindText(left, String))
    ),
    groupNotes(report.notes).map(noteLine)
  ];
  const lines = paragraphs.filter((lines2) => lines2.length > 0).flatMap((lines2) => [blank, ...lines2]);
  return paint(lines, colour);
}
function statusLines(status) {
  return [
    { text: statusHeadline(status), style: status.problems.length > 0 ? "red" : "green" },
    ...statusSections(status).flatMap(({ title, lines }) => [blank, ...titled(title, lines)])
  ];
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
    ...indented(finding.hint),
    ...indented(finding.query, "dim")
  ];
}
function refreshedLines(table) {
  return titled(`Rebuilt ${nodeName(table.node)}: ${refreshedRows(table)}`, [
    `The previous table is kept as ${table.keptAs}.`,
    table.restore ? `To restore it:
${table.restore.replace(/^/gm, "  ")}` : ""
  ]);
}
function diffLines(diffs) {
  const changed = diffs.filter(differs).flatMap((diff) => {
    const { rows, query } = diff;
    const counts = rows ? `rows ${rowTotals(rows)}; row changes: ${rowChanges(rows, String)}` : "rows not compared";
    const details = [...columnChanges(diff, String), ...query ? [query] : []];
    return [`${tableName(diff, String)}: ${counts}`, ...details.map((line) => `  ${line}`)];
  });
  return [...changed, sameTables(diffs, String)];
}
function titled(title, texts) {
  const lines = texts.flatMap((text2) => indented(text2));
  return lines.length === 0 ? [] : [{ text: title, style: "bold" }, ...lines];
}
function noteLine({ kind, nodes, message }) {
  const about = nodes.length === 0 ? "" : ` (${nodes.join(", ")})`;
  return { text: `${noteLabels[kind]}${about}: ${message}`, style: kind === "info" ? void 0 : "yellow" };
}
function indented(text2, style) {
  return text2 ? text2.split(/\r?\n/).map((line) => ({ text: `  ${line}`.trimEnd(), style })) : [];
}
function paint(lines, colour) {
  return lines.map(
    ({ text: text2, style }) => colour && style ? `\x1B[${ansi[style]}m${logSafe(text2)}\x1B[0m
` : `${logSafe(text2)}
`
  ).join("");
}

// src/runtime/process.ts
import { setFlagsFromString } from "node:v8";
var exitCodes = { pass: 0, fail: 1, error: 2 };
function hasColour(stream) {
  return stream.isTTY === true && stream.hasColors();
}
function processHost(redactor, log) {
  setFlagsFromString("--semi-space-growth-factor=1");
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--no-wasm-tier-up");
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {
  });
  for (const secret of givenSecrets(process.env, void 0)) redactor.add(secret, false);
  const cancel = new AbortController();
  const colour = hasColour(log);
  const host = {
    cwd: process.cwd(),
    env: process.env,
    signal: cancel.signal,
    progress: (event) => void log.write(renderProgress(redactor.progress(event), colour)),
    mask: (secret, isRead = false) => redactor.add(secret, isRead)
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
  openApi,
  withRetries,
  readWorkflowRun,
  renderJson,
  differs,
  rowTotals,
  rowChanges,
  tableName,
  columnChanges,
  signedPercent,
  nullsChange,
  percent,
  leftBehindText,
  sameTables,
  renderTerminal,
  hasColour,
  processHost,
  alwaysReport,
  exit
};
