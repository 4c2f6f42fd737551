import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  RowValues
} from "./shared-commands-row-values.js";
import {
  Secrets
} from "./shared-manifest-secrets.js";
import {
  git
} from "./shared-git-checkout.js";
import {
  dotEnvVar,
  varHash
} from "./shared-pg-connection-string-esm.js";
import {
  ReportFold
} from "./shared-report-events.js";
import {
  readDotEnv
} from "./shared-context-namer.js";
import {
  selectorOf
} from "./shared-manifest-macros.js";
import {
  DatabaseError
} from "./shared-postgres-errors.js";
import {
  failureReport
} from "./shared-report-failure.js";
import {
  mapText,
  textInEvent,
  textInReport
} from "./shared-report-secret-variables.js";
import {
  deployCommands,
  everydayCommands
} from "./shared-commands-options.js";
import {
  ProjectError,
  SetupError,
  attempt
} from "./shared-errors.js";

// src/commands/dot-env.ts
import { realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
var DotEnv = class {
  #host;
  #file;
  #hashes;
  constructor(host) {
    this.#host = host;
  }
  get file() {
    this.#file ??= readDotEnv(this.#host.cwd, this.#host.env);
    return this.#file;
  }
  /** What `env_var` can read. */
  under(env) {
    return { ...this.file.variables, ...env };
  }
  /** Whether it is one of the project's files, and no part of this machine's environment. Only git can say that it is not. */
  async isCommitted(projectDir) {
    const { path } = this.file;
    if (path === void 0) return false;
    const checkout = { host: this.#host, dir: projectDir };
    const real = join(realpathSync(dirname(path)), basename(path));
    const top = (await git(checkout, "rev-parse", "--show-superproject-working-tree", "--show-toplevel"))?.split("\n");
    if (!top) return true;
    const listed = await Promise.all(
      top.map((dir) => git({ ...checkout, dir }, "--literal-pathspecs", "ls-files", real))
    );
    return listed.some(Boolean);
  }
  /**
   * By these a change to a committed file shows. They are of its text, so they are the same on every machine. The
   * first answer stands, since a reading with `***` for each secret no longer knows which variables to leave out.
   */
  hashes(projectDir, secrets) {
    this.#hashes ??= this.isCommitted(projectDir).then((is) => is ? hashesOf(this.file, secrets) : {});
    return this.#hashes;
  }
};
function hashesOf({ written }, secrets) {
  const open = new Map([...written].filter(([name, texts]) => !texts.some((text) => secrets.areIn(name, text))));
  const hashOf = (name) => {
    const reached = /* @__PURE__ */ new Set([name]);
    for (const each of reached)
      for (const [, other = ""] of open.get(each)?.join().matchAll(/\$\{([^{}:]*)/g) ?? [])
        reached.add(other);
    return varHash([...reached].flatMap((each) => open.get(each) ?? []));
  };
  return Object.fromEntries([...open.keys()].map((name) => [dotEnvVar(name), hashOf(name)]));
}

// src/commands/run-record.ts
var RunRecord = class {
  /** Each is set once the command has got that far. */
  project;
  manifest;
  /** A node's first rendering, which is the one that built it. Undefined for one that may quote rows. */
  compiled = /* @__PURE__ */ new Map();
  production = {};
  #results = /* @__PURE__ */ new Map();
  /** What a deploy staged and did not promote. */
  #heldBack = /* @__PURE__ */ new Set();
  add(event) {
    if (event.kind === "result") this.#results.set(event.id, { ...event.result, endedAt: Date.now() });
    if (event.kind === "compiled" && !this.compiled.has(event.id)) this.compiled.set(event.id, event.sql);
    if (event.kind === "production") Object.assign(this.production, event.facts);
    if (event.kind === "restart") for (const found of [this.compiled, this.#results]) found.clear();
    if (event.kind === "note" && event.reason.kind === "nothing-deployed") this.#heldBack = "all";
    if (event.kind === "note" && event.reason.kind === "held-back") this.#heldBack = new Set(event.reason.names);
  }
  storedIn(id) {
    return this.#results.get(id)?.storedIn;
  }
  /** In the order in which they ended. As in dbt, an ephemeral model has a result only if it was compiled by itself. */
  resultsOf({ nodes, findings }) {
    const findingsOf = /* @__PURE__ */ new Map();
    for (const found of findings.filter(({ fails, node }) => fails && !node.startsWith("source."))) {
      findingsOf.set(found.node, [...findingsOf.get(found.node) ?? [], found]);
    }
    const isInlined = (id) => this.manifest?.nodes[id]?.config.materialized === "ephemeral" && !this.compiled.has(id) && !findingsOf.has(id);
    const ids = /* @__PURE__ */ new Set([...this.#results.keys(), ...nodes.map(({ id }) => id), ...findingsOf.keys()]);
    return [...ids].filter((id) => !isInlined(id)).map((id) => this.#resultOf(id, findingsOf.get(id) ?? []));
  }
  #resultOf(id, findings) {
    const node = this.manifest?.nodes[id];
    const { status: ran = "skipped", rows, seconds = 0, endedAt, storedIn } = this.#results.get(id) ?? {};
    const hasCode = node !== void 0 && node.resource_type !== "seed";
    const isTest = /^(unit_)?test\./.test(id);
    const isHeldBack = ran === "success" && node !== void 0 && node.resource_type !== "operation" && (this.#heldBack === "all" || this.#heldBack.has(selectorOf(node)));
    const status = findings.length > 0 && ran !== "fail" ? "error" : isHeldBack ? "skipped" : ran;
    const usual = isHeldBack ? "It was built, but a failure kept it out of production." : usualMessage(status, rows);
    const [started_at = "", completed_at = ""] = [seconds * 1e3, 0].map(
      (ms) => new Date((endedAt ?? Date.now()) - ms).toISOString()
    );
    return {
      unique_id: id,
      status,
      message: findings.map(({ message }) => message).join("\n") || usual,
      failures: isTest ? rows ?? (status === "pass" ? 0 : null) : null,
      execution_time: seconds,
      timing: ran === "skipped" ? [] : [
        { name: "compile", started_at, completed_at: started_at },
        { name: "execute", started_at, completed_at }
      ],
      thread_id: "Thread-1",
      adapter_response: status === "success" ? { _message: "OK", rows_affected: rows ?? -1 } : {},
      compiled: hasCode ? this.compiled.get(id) !== void 0 : null,
      compiled_code: this.compiled.get(id) ?? null,
      relation_name: storedIn ?? (hasCode ? node.relation_name : null)
    };
  }
};
function usualMessage(status, rows) {
  if (status === "warn") return `The test warns${rows === void 0 ? "" : ` of ${rows} failing row(s)`}.`;
  return status === "success" ? "OK" : null;
}

// src/commands/index.ts
var recipes = {
  check: async () => (await import("./commands-check.js")).check,
  publish: async () => (await import("./commands-publish.js")).publish,
  refresh: async () => (await import("./commands-publish.js")).refresh,
  restate: async () => (await import("./commands-publish.js")).restate,
  load: async () => (await import("./commands-load.js")).load,
  backfill: async () => (await import("./commands-backfill.js")).backfill,
  status: async () => (await import("./commands-status.js")).status,
  cleanup: async () => (await import("./commands-cleanup.js")).cleanup,
  plan: async () => (await import("./commands-plan.js")).plan,
  build: async () => (await import("./commands-build.js")).build,
  parse: async () => (await import("./commands-parse.js")).parse,
  pull: async () => (await import("./commands-pull.js")).pull,
  init: async () => (await import("./commands-init.js")).init,
  run: async () => (await import("./commands-build.js")).build,
  test: async () => (await import("./commands-build.js")).build,
  seed: async () => (await import("./commands-build.js")).build,
  snapshot: async () => (await import("./commands-build.js")).build,
  ls: async () => (await import("./commands-list.js")).list,
  compile: async () => (await import("./commands-compile.js")).compile,
  show: async () => (await import("./commands-show.js")).show,
  "run-operation": async () => (await import("./commands-run-operation.js")).runOperation,
  "source freshness": async () => (await import("./commands-freshness.js")).sourceFreshness,
  "docs generate": async () => (await import("./commands-generate-docs.js")).generateDocs,
  deps: async () => (await import("./commands-deps.js")).deps
};
async function runCommand(command, options, host) {
  const started = performance.now();
  const fold = new ReportFold();
  const record = new RunRecord();
  const rows = new RowValues();
  const emit = (given) => {
    const event = mapText(given, textInEvent, rows.hide);
    record.add(event);
    const progress = fold.add(event);
    if (progress) host.progress(progress);
  };
  const ownHost = { ...host, env: withWarningOptions(host.env, options) };
  const dotEnv = new DotEnv(ownHost);
  const secrets = new Secrets({ ...host, env: attempt(() => dotEnv.under(ownHost.env)) ?? ownHost.env }, options);
  const context = { command, options, host: ownHost, emit, record, rows, dotEnv, secrets };
  const endRecord = deployCommands.includes(command) ? await (await import("./commands-record-run.js")).beginRecord(context, record) : void 0;
  const stop = await recipes[command]().then((recipe) => recipe(context)).then(
    () => void 0,
    (thrown) => ({ thrown })
  );
  const failure = stop && describeFailure(command, stop.thrown, rows);
  if (rows.hasNumberedColumns) emit({ kind: "note", reason: { kind: "numbered-columns" } });
  const report = { ...fold.report(command, failure), seconds: Math.round(performance.now() - started) / 1e3 };
  const isAborted = failure ? everydayCommands.includes(command) : ["compile", "show", "docs generate"].includes(command);
  const status = isAborted && report.status === "fail" ? "error" : report.status;
  await endRecord?.({ ...report, status }, stop?.thrown);
  const isRefused = command === "publish" && status === "error" && report.nodes.every((node) => !node.status);
  if (!record.project || isRefused) return { ...report, status };
  return (await import("./commands-write-artifacts.js")).writeArtifacts(context, record, { ...report, status });
}
function withWarningOptions(env, { warnError, warnErrorOptions }) {
  return {
    ...env,
    ...warnError && { DBT_WARN_ERROR: "true" },
    ...warnErrorOptions !== void 0 && { DBT_WARN_ERROR_OPTIONS: warnErrorOptions }
  };
}
function describeFailure(command, thrown, rows) {
  const error = thrown instanceof DatabaseError ? new SetupError(`The database refused a step: ${thrown.safeMessage}.`) : thrown;
  const whole = failureReport(command, error);
  const node = error instanceof ProjectError ? error.details.node : void 0;
  if (thrown instanceof SetupError) return whole;
  const report = mapText(whole, textInReport, rows.hide, node);
  if (!node || !report.error) return report;
  return { ...report, findings: [{ node, kind: "build-error", ...report.error, fails: true }] };
}

export {
  DotEnv,
  runCommand
};
