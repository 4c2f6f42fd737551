import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/report/map-text.ts
function byKind(members) {
  return ({ kind }) => members[kind];
}
function mapText(value, kinds, hide, node2) {
  return visit(value, kinds, hide, node2);
}
function visit(value, kinds, hide, node2) {
  if (typeof value === "string") return kinds === "ours" ? value : hide(value, kinds ?? "anything", node2);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => visit(item, kinds, hide, node2));
  const fields = { kind: "ours", ...typeof kinds === "function" ? kinds(value) : kinds };
  const about = value;
  const owner = [about.node, about.id].find((id) => typeof id === "string") ?? node2;
  return Object.fromEntries(
    Object.entries(value).map(([name, item]) => [name, visit(item, fields[name], hide, owner)])
  );
}

// src/report/text-kinds.ts
var failure = { message: "error", hint: "text", file: "ours" };
var columns = { columns: "column" };
var column = { name: "column" };
var retyped = { ...column, from: "noRows", to: "noRows" };
var columnChange = { from: "column", to: "column" };
var names = { names: "noRows" };
var conflicts = byKind({
  "column-ignored": column,
  "column-gone": column,
  "column-lacking": column,
  "column-kept": column,
  "values-rounded": retyped,
  "type-ignored": retyped,
  "history-converted": retyped,
  "change-forbidden": { names: "column" },
  "key-changed": columnChange,
  "key-widened": columnChange,
  "key-values-change": { key: "column" },
  "values-lost": { ...column, by: "column" },
  "run-fails": failure
});
var remedy = byKind({ refresh: { select: "noRows" }, "dbt-refresh": { select: "noRows" } });
var refresh = { remedy, loss: columns };
var obstacle = byKind({
  "view-breaks": { ...failure, view: "text" },
  "view-dropped": { view: "text" },
  "key-breaks": { ...failure, name: "text" },
  "other-owner": { relation: "text", owner: "noRows", role: "noRows" },
  "right-missing": { role: "noRows", grant: "noRows" },
  "has-dependent": { object: "text" },
  "function-differs": { name: "noRows" },
  "folder-shared": { relation: "noRows", folder: "noRows" },
  "case-changed": { relation: "noRows" },
  "folder-left": { relation: "noRows" },
  "table-kept": { relation: "noRows" },
  "settings-lost": { ...failure, relation: "text" }
});
var findingReason = byKind({
  error: { ...failure, during: "ours" },
  "outside-write": { what: "text" },
  "lands-outside": { schema: "noRows" },
  "shares-storage": { folder: "noRows" },
  "location-sent": { folder: "text" },
  "folder-taken": { folder: "noRows", by: "noRows" },
  "folder-in-use": { folder: "noRows" },
  "seed-appends": { folder: "noRows" },
  "test-fails": { on: "ours", stale: "noRows" },
  // A unit test's rows are in git.
  "unit-test-fails": { ...columns, rows: "noRows" },
  "key-repeats": { key: "column", of: "ours" },
  "run-repeats": { key: "column", on: "ours", cause: "ours" },
  "production-repeats": { ...refresh, key: "column" },
  "key-recomputed": { ...refresh, key: "column" },
  "history-left": { from: "noRows", how: "ours", loss: columns },
  "undeclared-read": { relation: "text", of: "noRows", effect: "ours" },
  "replay-differs": {
    arrival: "ours",
    input: "noRows",
    difference: { columns: column },
    failure,
    taken: { input: "noRows", arrival: "column", stamp: "column", changing: "column" }
  },
  "records-less": { ...columns, key: "column" },
  "table-conflicts": { ...refresh, conflicts },
  "columns-lose": { ...refresh, conflicts },
  "keeps-old-logic": refresh,
  "restate-overwrites": { loss: columns, drops: "noRows" },
  "watermark-null": refresh,
  "late-rows": { ...refresh, cause: "ours" },
  "spoils-readers": { ...refresh, spoils: { ...columns, reader: "noRows", how: "ours" } },
  "run-miscounts": { ...refresh, ...columns },
  "view-unreadable": { ...failure, ...columns },
  "second-run-changes": columns,
  recreated: { seedColumns: "column" },
  blocked: { obstacle }
});
var skipReason = byKind({
  "inputs-cut": { flag: "ours" },
  "base-fails": failure,
  "query-fails": failure,
  "declared-column-missing": { input: "noRows", name: "noRows" },
  "not-redirected": { what: "noRows" }
});
var note = { node: "ours", message: "error" };
var finding = { node: "ours", query: "noRows", file: "ours" };
var noteReason = byKind({
  text: { note },
  unchecked: { what: "ours", why: skipReason },
  "hook-not-run": { hook: "noRows", excuse: "ours" },
  waived: { finding: { reason: findingReason } },
  inherited: { finding: { reason: findingReason } },
  "not-selected": names,
  "first-run": { location: "noRows" },
  "behind-production": { sha: "noRows" },
  "set-aside": { as: "noRows", readers: "noRows" },
  restated: { filled: "column" },
  "attached-dropped": { drops: "noRows" },
  "not-restated": names,
  "stale-below": names,
  "history-carried": { from: "noRows", loss: columns },
  "column-renamed": columnChange,
  "column-unfilled": column,
  "versions-outdated": columns,
  "types-kept": { conflicts },
  "old-conflicts": { conflicts },
  "refresh-withheld": { loss: columns },
  "source-stale": { limit: "noRows" },
  "freshness-unknown": failure,
  "refresh-needed": { select: "noRows" },
  "view-dropped": { view: "text" },
  "function-left": { name: "noRows" },
  wrote: { file: "noRows" },
  dropped: { relation: "noRows" },
  "not-dropped": { relation: "noRows", readers: "noRows" },
  "held-back": names,
  "live-despite-failure": names,
  "loaded-as-deployed": names,
  "partly-live": { ...names, live: "noRows" },
  "in-place": { cause: "ours", part: "noRows", object: "text" },
  "change-taken-whole": names,
  "change-not-selected": names,
  "change-excluded": names,
  "not-loaded": names,
  "code-may-be-older": { sha: "noRows" },
  "accessory-dropped": { ...failure, ...columns, what: "noRows", name: "text" },
  "key-dropped": { key: "text" },
  "schema-opened": { schemas: "noRows", roles: "noRows" },
  "one-off-vars": names,
  "vars-unread": names,
  "vars-not-applied": names,
  "schemas-kept": { branch: "noRows", dependent: "noRows", failure },
  "project-differs": { part: "noRows" },
  "vars-unseen": failure,
  "run-results-missing": { folder: "noRows" },
  "not-granted": { ...names, role: "noRows" },
  "other-target": names,
  "location-unused": names,
  "read-by-name": { relation: "text" },
  "columns-not-compared": { names: "column" },
  "frozen-data": { relation: "noRows", readers: "noRows" },
  "history-unseen": { loss: columns }
});
var node = { id: "ours", reason: "noRows", status: "ours", materialized: "noRows" };
var reached = { node: "ours", ...columns };
var diff = {
  node: "ours",
  renamedFrom: "ours",
  query: "noRows",
  columns: { added: "column", removed: "column", retyped },
  rows: { key: "column", changedByColumn: column, totals: column, ignored: "column" }
};
var facts = {
  project: "ours",
  schema: "ours",
  dropped: "ours",
  loadedAsDeployed: "ours",
  nodes: node,
  lineage: { nodes: { id: "ours", role: "ours" }, edges: "ours" },
  reaches: reached,
  exposures: { name: "noRows", type: "noRows", owner: "noRows", through: reached, below: "ours" },
  leftBehind: { node: "ours", relation: "noRows", readers: "noRows" },
  refreshed: { node: "ours", keptAs: "noRows", restore: "columnsSql" },
  setup: { written: "ours", kept: "ours", steps: { title: "noRows", text: "noRows" } },
  // The record of runs lost its row values before it was stored.
  production: {
    deployed: { commit: "ours", commitTime: "ours" },
    problems: { node: "ours", since: "ours", message: "noRows" },
    runs: {
      ...{ id: "ours", command: "ours", event: "ours", commit: "ours", startedAt: "ours", status: "ours" },
      ...{ results: "ours", logUrl: "noRows", summary: "noRows", error: "noRows" }
    },
    sources: { node: "ours", status: "ours", since: "ours", measuredAt: "ours" },
    leftovers: { node: "ours", relation: "noRows" }
  },
  // Scripts read these lines, so `ls` and `compile` hide the secrets themselves, and leave the project's names whole.
  output: { lines: "ours" }
};
var logLines = { step: { message: "noRows" }, log: { message: "noRows" } };
var textInEvent = byKind({
  ...logLines,
  facts,
  result: {
    id: "ours",
    result: { status: "ours", storedIn: "noRows", why: byKind({ "columns-unread": columns }) }
  },
  finding: { finding: { ...finding, reason: findingReason } },
  note: { node: "ours", reason: noteReason },
  diff: { diff },
  production: {
    facts: {
      ...{ undeployed: "ours", reached: "ours", due: "ours", live: "ours", members: "ours", commit: "ours" },
      sources: { id: "ours", status: "ours" }
    }
  },
  compiled: { id: "ours", sql: "compiled" }
});
var textInProgress = byKind({ ...logLines, node: { node } });
var textInReport = {
  ...facts,
  command: "ours",
  status: "ours",
  findings: { ...finding, ...failure },
  notes: note,
  diffs: diff,
  error: { ...failure, stack: "text" }
};

// src/report/secret-text.ts
var hidden = "***";
var shortestInsideWords = 6;
var pieceLength = 8;
var cutName = /(?<![\w$])[\w$]{63}(?![\w$])|(?<=")[^"\n]{63}(?=")/g;
function couldBeAWord(secret) {
  return secret.length < 5 || secret.length < 20 && /^([A-Z]?[a-z_-]+|[A-Z_-]+)\d{0,4}$/.test(secret);
}
var SecretText = class {
  /** In lower case, each with whether a template has read it, and so may have cut it up. */
  #secrets = /* @__PURE__ */ new Map();
  #words = /* @__PURE__ */ new Set();
  #pieces = /* @__PURE__ */ new Set();
  #pattern;
  /** A secret that is a plain word is skipped unless a template read it: `***` in its usual places would reveal it. */
  add(secret, isRead) {
    const whole = secret.trim();
    const isWord = couldBeAWord(whole);
    if (whole === "" || isWord && !isRead) return this;
    const lines = whole.split(/\s*\n\s*/).filter((line) => line.length >= shortestInsideWords);
    const tokens = isRead ? whole.split(/[^\p{L}\p{N}]+/u).filter((token) => !couldBeAWord(token)) : [];
    for (const text of [whole, ...lines, ...tokens].map((each) => each.toLowerCase())) {
      if (this.#secrets.get(text)) continue;
      this.#secrets.set(text, isRead);
      this.#pattern = void 0;
      if (isWord) this.#words.add(text);
      for (let at = 0; isRead && !isWord && at + pieceLength <= text.length; at++)
        this.#pieces.add(text.slice(at, at + pieceLength));
    }
    return this;
  }
  hide(text) {
    if (this.#secrets.size === 0) return text;
    this.#pattern ??= patternOf([...this.#secrets.keys()]);
    return this.#withoutPieces(this.#withoutCutNames(text.replace(this.#pattern, hidden)));
  }
  /** Postgres quotes the token of a secret that it stumbled on, or as much of it as fitted into a name. */
  #withoutCutNames(text) {
    const read = [...this.#secrets].flatMap(([secret, isRead]) => isRead ? secret : []);
    if (read.length === 0) return text;
    const isToken = (name) => read.some((secret) => !this.#words.has(secret) && secret.includes(name.toLowerCase()));
    return text.replace(/(?<=")[^"\s]{3,}(?=")/g, (name) => isToken(name) ? hidden : name).replace(cutName, (name) => {
      const lower = name.toLowerCase();
      const at = [...lower].findIndex((_, at2) => read.some((secret) => secret.startsWith(lower.slice(at2))));
      return at === -1 || at > name.length - 2 ? name : name.slice(0, at) + hidden;
    });
  }
  #withoutPieces(text) {
    if (this.#pieces.size === 0) return text;
    const isPiece = (at) => this.#pieces.has(text.slice(at, at + pieceLength).toLowerCase());
    let [shown, copied] = ["", 0];
    for (let start = 0; start < text.length; start++) {
      if (!isPiece(start)) continue;
      let last = start;
      while (isPiece(last + 1)) last++;
      const end = last + pieceLength;
      if (!couldBeAWord(text.slice(start, end))) [shown, copied] = [shown + text.slice(copied, start) + hidden, end];
      start = end - 1;
    }
    return shown + text.slice(copied);
  }
};
function patternOf(secrets) {
  const patterns = secrets.toSorted((a, b) => b.length - a.length).map((secret) => {
    const spelled = Array.from(secret, spellingsOf).join("");
    return secret.length < shortestInsideWords ? `(?<![a-z\\d])${spelled}(?![a-z\\d])` : spelled;
  });
  return new RegExp(patterns.join("|"), "gi");
}
var escapes = { "\n": "n", "\r": "r", "	": "t" };
function spellingsOf(character) {
  if (/\w/.test(character)) return character;
  const forms = [.../* @__PURE__ */ new Set([character, character.toUpperCase()])];
  const units = (text) => text.split("").map((unit) => hex(unit.charCodeAt(0), 4));
  const literal = units(character).reduce((pattern, unit) => `${pattern}\\u${unit}`, "");
  const spellings = [
    ...character === "\\" ? ["\\\\{1,4}"] : [`\\\\{0,3}${literal}`],
    ...forms.map((form) => units(form).reduce((pattern, unit) => `${pattern}\\\\{1,2}u${unit}`, "")),
    ...forms.map((form) => Array.from(Buffer.from(form), (byte) => `%${hex(byte, 2)}`).join("")),
    ...`'"`.includes(character) ? [literal.repeat(2)] : [],
    ...`'"<>&`.includes(character) ? ["&#?\\w{2,4};"] : [],
    ...character in escapes ? [`\\\\{1,2}${escapes[character]}`] : [],
    character === " " ? "[_+]" : "_"
  ];
  return `(?:${spellings.reverse().join("|")})`;
}
function hex(code, digits) {
  return code.toString(16).padStart(digits, "0");
}

// src/report/redactor.ts
var passwordInUrl = /(:\/\/[^\s:/]{0,256}:)(?!\d+\/)\S{1,512}@/g;
var secretInQuery = /([?&](?:[\w-]{0,32}(?:password|signature|token)|sig)=)[^\s&'"]+/gi;
var Redactor = class {
  #secrets = new SecretText();
  add(secret, isRead = true) {
    this.#secrets.add(secret, isRead);
  }
  code(text) {
    return this.#secrets.hide(text);
  }
  /** Also hides what looks like a password in a URL. */
  text(text) {
    const known = this.code(text);
    return known.replace(passwordInUrl, `$1${hidden}@`).replace(secretInQuery, `$1${hidden}`);
  }
  progress(event) {
    return mapText(event, textInProgress, (text) => this.text(text));
  }
  report(report) {
    return mapText(report, textInReport, (text) => this.text(text));
  }
};

// src/report/secret-variables.ts
import { unescape as percentDecoded } from "node:querystring";
var databaseVariable = /^(DBT_ENV_SECRET|PGPASSWORD$)/;
var serviceVariable = /^(AWS_(SECRET_ACCESS_KEY|SESSION_TOKEN|CONTAINER_AUTHORIZATION_TOKEN)|AZURE_(CLIENT_SECRET|CLIENT_CERTIFICATE_PASSWORD|STORAGE_SAS_TOKEN)|(GITHUB|GH)_TOKEN|INPUT_GITHUB-TOKEN|ACTIONS_\w+_TOKEN)$/;
var proxyVariable = /^(https?|all)_proxy$/i;
function isSecretVariable(name) {
  return databaseVariable.test(name) || serviceVariable.test(name);
}
function projectSecrets(env, databaseUrl) {
  return [...valuesOf(env, databaseVariable), ...passwordsIn(databaseUrl ?? "")];
}
function givenSecrets(env, databaseUrl) {
  const proxies = valuesOf(env, proxyVariable).map((proxy) => proxy.includes("://") ? proxy : `http://${proxy}`);
  return [...projectSecrets(env, databaseUrl), ...valuesOf(env, serviceVariable), ...proxies.flatMap(passwordsIn)];
}
function passwordsIn(url) {
  const matches = [/:\/\/[^:/]*:(.+)@/s.exec(url), ...url.matchAll(/[?&](?:ssl)?password=([^&]+)/g)];
  return matches.flatMap((match) => match?.[1] ? [match[1], percentDecoded(match[1])] : []);
}
function valuesOf(env, names2) {
  return Object.entries(env).flatMap(([name, value]) => names2.test(name) && value?.trim() ? [value] : []);
}

export {
  mapText,
  hidden,
  couldBeAWord,
  SecretText,
  textInEvent,
  textInReport,
  Redactor,
  isSecretVariable,
  projectSecrets,
  givenSecrets
};
