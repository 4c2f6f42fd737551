import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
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
  RowReaders
} from "./shared-plan-row-readers.js";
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

// src/report/error-words.ts
var errorWords = new Set(
  `a access affect ambiguous an argument at attribute be by call can cannot catalog check column compilation conflict
  constraint database dataset dbt denied detected did do does duplicate end error exist failed field for foreign found
  function has identifier in input insufficient invalid is it key line location log macro mean name near new no not null
  object of on operator or permission position privileges reference relation reports resolved row schema second sql syntax
  table the time to type undefined unexpected unique unrecognized update value view violates was which with you`.split(
    /\s+/
  )
);

// src/commands/row-values.ts
var word = /[\p{L}\p{M}\p{N}]+/gu;
var quotedName = /"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)+/gu;
var namedColumn = /(?<=\bcolumn )("[^"]*"|\S+)/gi;
var listedColumn = /(?<=[( ]")(?:[^"]|"")+(?="[,)])/g;
function wordsOf(text) {
  return text.toLowerCase().match(word) ?? [];
}
function hiding(text, isHidden) {
  return text.replace(word, (each) => isHidden(each.toLowerCase()) ? "\u2026" : each).replace(/…(?:[^\p{L}\p{N}"'`…]{0,2}…)+/gu, "\u2026");
}
var RowValues = class {
  /** For each node, the words in the rows that its templates read, and in the text that they rendered afterwards. */
  #read = /* @__PURE__ */ new Map();
  #written = /* @__PURE__ */ new Map();
  #numbers = /* @__PURE__ */ new Map();
  #versions = [];
  #readers;
  #names;
  #rendersTemplates = true;
  /** Gives the project's code. If dbt renders the templates, we see no rows, so any word of an error may be a value. */
  watch(versions, { rendersTemplates }) {
    [this.#versions, this.#rendersTemplates] = [[...new Set(versions)], rendersTemplates];
    [this.#readers, this.#names] = [void 0, void 0];
    this.#written.clear();
  }
  add(node, text) {
    const words = this.#read.get(node) ?? /* @__PURE__ */ new Set();
    this.#read.set(node, words);
    for (const each of wordsOf(text)) words.add(each);
  }
  get hasNumberedColumns() {
    return this.#numbers.size > 0;
  }
  /** What may be shown of a text. */
  hide = (text, kind, node) => {
    if (kind === "ours" || kind === "noRows") return text;
    if (node === void 0) return this.anyText(text);
    switch (kind) {
      case "column":
        return this.#column(node, text);
      case "error":
        return this.#error(node, text);
      case "text":
        return this.#withoutRead(node, this.#withoutPivotNames(node, text, namedColumn));
      case "compiled":
        return this.#project.listsPivotColumns(node) ? void 0 : text;
      case "columnsSql":
        return text.match(listedColumn)?.some((name) => this.#mayBeOfRows(node, name)) ? void 0 : text;
      case "anything":
        return this.anyText(this.#onlyWritten(node, text), node);
    }
  };
  #mayBeOfRows(node, column) {
    return this.#project.hasPivotColumns(node) && wordsOf(column).some((each) => !this.#isWritten(node, each));
  }
  /** One name has one number throughout a report. */
  #column(node, name) {
    if (!this.#mayBeOfRows(node, name)) return name;
    if (!this.#numbers.has(name)) this.#numbers.set(name, this.#numbers.size + 1);
    return `column #${this.#numbers.get(name)}`;
  }
  #error(node, text) {
    if (!this.#rendersTemplates) return this.#onlyWritten(node, text);
    return this.#withoutRead(node, this.#withoutPivotNames(node, text, quotedName));
  }
  /** Where a node can come by a row's value at all, any word that the project does not spell out may be one. */
  #onlyWritten(node, text) {
    if (!this.#project.mayReadRows(node) && !this.#project.hasPivotColumns(node)) return text;
    return hiding(text, (each) => !errorWords.has(each) && !this.#isWritten(node, each));
  }
  /** Hides the values that any template has read. For `log()`, and for text that is about no single node. */
  anyText(text, node) {
    const readers = [...this.#read];
    if (readers.length === 0) return text;
    return hiding(text, (each) => readers.some(([id, words]) => words.has(each) && !this.#isWritten(node ?? id, each)));
  }
  get #project() {
    this.#readers ??= new RowReaders(this.#versions);
    return this.#readers;
  }
  /** A pivot's rows may not have been read in this run, so a name keeps only the words that the project spells out. */
  #withoutPivotNames(node, text, names) {
    if (!this.#project.hasPivotColumns(node)) return text;
    return text.replace(names, (name) => hiding(name, (each) => !this.#isWritten(node, each)));
  }
  #withoutRead(node, text) {
    if (this.#read.size === 0) return text;
    const project = this.#project;
    const ids = project.hasPivotColumns(node) || project.mayReadRows(node) ? project.lineOf(node) : [node];
    const read = ids.flatMap((id) => [...this.#read.get(id) ?? []]);
    const withoutNames = text.replace(
      quotedName,
      (name) => hiding(
        name,
        (each) => read.some((whole) => name.length > 63 ? whole.startsWith(each) : whole === each) && !this.#isWritten(node, each)
      )
    );
    return hiding(withoutNames, (each) => !errorWords.has(each) && read.includes(each) && !this.#isWritten(node, each));
  }
  #isWritten(node, word2) {
    const project = this.#project;
    this.#names ??= new Set(project.names().flatMap(wordsOf));
    if (!this.#written.has(node)) {
      const code = new Set(project.lineOf(node).flatMap((each) => project.codeOf(each)));
      this.#written.set(node, new Set([...code].flatMap(wordsOf)));
    }
    return this.#names.has(word2) || this.#written.get(node)?.has(word2) === true;
  }
};

// src/commands/run-record.ts
var RunRecord = class {
  /** Each is set once the command has got that far. */
  project;
  manifest;
  /** A node's first rendering, which is the one that built it. Undefined for one that may quote rows. */
  compiled = /* @__PURE__ */ new Map();
  #results = /* @__PURE__ */ new Map();
  /** What a deploy staged and did not promote. */
  #heldBack = /* @__PURE__ */ new Set();
  add(event) {
    if (event.kind === "result") this.#results.set(event.id, { ...event.result, endedAt: Date.now() });
    if (event.kind === "compiled" && !this.compiled.has(event.id)) this.compiled.set(event.id, event.sql);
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
  load: async () => (await import("./commands-load.js")).load,
  backfill: async () => (await import("./commands-backfill.js")).backfill,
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
  "source freshness": async () => (await import("./commands-freshness.js")).sourceFreshness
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
  const failure = await recipes[command]().then((recipe) => recipe(context)).then(
    () => void 0,
    (thrown) => describeFailure(command, thrown, rows)
  );
  if (rows.hasNumberedColumns) emit({ kind: "note", reason: { kind: "numbered-columns" } });
  const report = { ...fold.report(command, failure), seconds: Math.round(performance.now() - started) / 1e3 };
  const isAborted = failure ? everydayCommands.includes(command) : command === "compile" || command === "show";
  const status = isAborted && report.status === "fail" ? "error" : report.status;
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
