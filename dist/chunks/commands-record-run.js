import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  resultsName,
  updateRunLog
} from "./shared-state-runs.js";
import {
  OlderCommit,
  currentCommit,
  isOlder
} from "./shared-git-commit-order.js";
import {
  productionStore
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import {
  logUrl,
  summaryLine,
  warningCount
} from "./shared-report-summary-line.js";
import "./shared-git-checkout.js";
import {
  checkoutOf
} from "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-verdict.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import {
  isTest
} from "./shared-report-wording.js";
import "./shared-shape.js";
import {
  KnownError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/record-run.ts
import { randomUUID } from "node:crypto";

// src/deploy/open-problems.ts
var mostMessages = 50;
function afterRun(log, ended) {
  const next = withProblems(log, ended);
  const { stopped, undeployed, failingChange } = next;
  if (!stopped.deploy && Object.keys({ ...undeployed, ...failingChange }).length === 0)
    return { ...next, awaited: void 0 };
  const hasTried = ended.facts.undeployed !== void 0 || stopped.deploy?.lastSeen === ended.run.startedAt;
  return hasTried && !ended.isOutdated && ended.commit?.sha ? { ...next, awaited: ended.commit } : next;
}
function withProblems(log, { run, isScheduled, isOutdated, report, facts }) {
  const { startedAt } = run;
  const seen = (earlier, found) => Object.fromEntries(
    found.map(([id, message], index) => [
      id,
      {
        since: earlier[id]?.since ?? startedAt,
        lastSeen: startedAt,
        message: index < mostMessages ? message : void 0
      }
    ])
  );
  const updated = (earlier, found, isOver) => ({
    ...Object.fromEntries(Object.entries(earlier).filter(([id, problem]) => !isOver(id, problem))),
    ...seen(earlier, found)
  });
  const waiting = facts.undeployed?.map((id) => [id]);
  const known = {
    ...log,
    undeployed: waiting && !isOutdated ? seen(log.undeployed, waiting) : log.undeployed,
    sources: facts.sources ? measuredSources(log, facts.sources, startedAt) : log.sources
  };
  const isRepair = run.command !== "publish" && run.command !== "load";
  if (isRepair && report.status !== "pass" && !facts.live?.length) return known;
  const [live, reached] = [new Set(facts.live), new Set(facts.reached)];
  const steps = new Set(report.nodes.map(({ id }) => id));
  const faults = report.findings.filter(({ fails, kind }) => fails && kind !== "stale-source");
  const failures = faults.flatMap(({ node, message }) => steps.has(node) ? [[node, message]] : []);
  const failed = new Set(failures.map(([id]) => id));
  const stop = (report.error ?? faults.find(({ node }) => !steps.has(node)))?.message;
  const isOfChange = (id) => reached.has(id) && !facts.isWhole && waiting?.length !== 0;
  const passed = report.nodes.filter((node) => {
    if (node.status === "no-op") return !reached.has(node.id);
    return isTest(node) ? (node.status === "pass" || node.status === "warn") && !isOfChange(node.id) : live.has(node.id);
  });
  const sound = new Set(passed.map(({ id }) => id));
  const members = facts.members && new Set(facts.members);
  const isGone = (id) => members?.has(id) === false;
  const due = new Set(isScheduled ? facts.due : []);
  const kept = report.nodes.flatMap((node) => {
    const { id, materialized } = node;
    if (isOfChange(id)) return due.has(id) && !live.has(id) ? [[id]] : [];
    const isKept = !isTest(node) && materialized !== "ephemeral" && !sound.has(id) && !failed.has(id);
    return isKept && failed.size > 0 ? [[id]] : [];
  });
  const [ofChange, ofProduction] = [true, false].map((is) => failures.filter(([id]) => isOfChange(id) === is));
  const jobs = jobsOf(run.command, isScheduled);
  const done = facts.hasLoadedAll ? [...jobs, "load"] : jobs;
  return {
    ...known,
    stopped: updated(
      log.stopped,
      stop === void 0 ? [] : jobs.map((job) => [job, stop]),
      // A run that began earlier may have had older code.
      (job, { lastSeen }) => done.includes(job) && lastSeen <= startedAt && !(isOutdated && job === "deploy")
    ),
    failingChange: waiting && !isOutdated ? seen(log.failingChange, ofChange ?? []) : log.failingChange,
    failing: updated(log.failing, ofProduction ?? [], (id) => sound.has(id) || isGone(id)),
    heldBack: updated(log.heldBack, kept, (id) => sound.has(id) || isGone(id) || failed.has(id) && !isOfChange(id))
  };
}
function jobsOf(command, isScheduled) {
  if (command === "backfill") return [];
  if (command === "load") return ["load"];
  return isScheduled ? ["deploy", "load"] : ["deploy"];
}
function measuredSources({ sources }, measured, measuredAt) {
  const ages = Object.fromEntries(
    measured.map(({ id, status, ageMinutes }) => {
      const since = sources[id]?.status === status ? sources[id].since : measuredAt;
      return [id, { status, since, measuredAt, ageMinutes }];
    })
  );
  return { ...sources, ...ages };
}

// src/commands/record-run.ts
var timeoutMs = 2e4;
var longestMessage = 400;
async function beginRecord(context, record) {
  const { command, host, secrets } = context;
  const started = {
    id: randomUUID(),
    command,
    event: host.github?.event,
    logUrl: logUrl(host.env),
    startedAt: (/* @__PURE__ */ new Date()).toISOString(),
    status: "unfinished"
  };
  const checkout = checkoutOf(context);
  const commit = command === "load" ? void 0 : await currentCommit(checkout);
  const asksForNewData = context.options.select.some((each) => each.includes("source_status:"));
  const isScheduled = command === "publish" && (started.event === "schedule" || asksForNewData);
  const withRun = (log, fields) => {
    const number = log.runs.find(({ id }) => id === started.id)?.number ?? (log.runs[0]?.number ?? 0) + 1;
    const others = log.runs.filter(({ id }) => id !== started.id);
    const runs = [...others, { ...started, number, commit: commit?.sha, ...fields(number) }].sort(
      (a, b) => b.number - a.number
    );
    return { ...log, runs };
  };
  const begun = inStore(context, (store) => updateRunLog(store, (log) => withRun(log, () => ({})))).catch(() => {
  });
  const storable = (message) => secrets.hideIn(message).slice(0, longestMessage);
  const end = async (store, whole, thrown) => {
    const findings = whole.findings.map((found) => ({ ...found, message: storable(found.message) }));
    const report = { ...whole, findings, error: whole.error && { message: storable(whole.error.message) } };
    const facts = record.production;
    const results = record.resultsOf(report).map(({ unique_id, status, failures, execution_time, ...rest }) => ({
      ...{ unique_id, status, failures, execution_time },
      rows_affected: rest.adapter_response.rows_affected
    }));
    const ended = (number) => ({
      commit: commit?.sha ?? facts.commit,
      status: report.status,
      seconds: report.seconds,
      summary: storable(summaryLine(report)),
      error: report.error?.message,
      warnings: warningCount(report),
      results: results.length > 0 ? resultsName(number) : void 0
    });
    const { runs } = await updateRunLog(store, async (log) => {
      if (thrown instanceof OlderCommit) return withRun(log, ended);
      const isOutdated = commit && log.awaited ? await isOlder(checkout, commit, log.awaited).catch(() => true) : false;
      return withRun(afterRun(log, { run: started, commit, isScheduled, isOutdated, report, facts }), ended);
    });
    const name = runs.find(({ id }) => id === started.id)?.results;
    if (name) await store.overwrite(name, JSON.stringify({ run: started.id, results }));
  };
  return async (report, thrown) => {
    await begun;
    await inStore(context, (store) => end(store, report, thrown)).catch((error) => {
      const hint = error instanceof KnownError ? error.details.hint ?? "" : "";
      host.progress({ kind: "log", message: `This run was not recorded for status. ${error.message} ${hint}`.trim() });
    });
  };
}
async function inStore(context, work) {
  const host = { ...context.host, signal: AbortSignal.timeout(timeoutMs) };
  const options = { ...context.options, empty: false, sample: void 0 };
  const store = await productionStore({ ...context, options, host, emit: () => {
  } }).catch(() => void 0);
  if (store?.writable) await work(store);
}
export {
  beginRecord
};
