import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  claimBranch
} from "./shared-warehouse-claim-branch.js";
import {
  Volatility,
  candidateKeys,
  cloneable,
  dataDiff,
  dayMs,
  decideFit,
  decideSuccession,
  diffRows,
  everything,
  evidenceOf,
  firstRowsDiffer,
  gatherRuns,
  gatherTable,
  hooksMayWrite,
  isNothing,
  mayLoseColumn,
  mayWriteRows,
  measureDelta,
  mostKept,
  onlyInProduction,
  outlineOf,
  plainRun,
  planAggregates,
  planMayVary,
  postgresDialect,
  previousTableOf,
  reshaping,
  snapshotMetaColumns,
  splitStatements,
  thisName,
  viewsToDiff,
  weighRebuild,
  withClockAt,
  withLaterClock,
  withQuery
} from "./shared-warehouse-postgres-dialect.js";
import {
  inlineId
} from "./shared-warehouse-inline.js";
import {
  hasFreshnessRule,
  noFreshness
} from "./shared-manifest-freshness.js";
import {
  losesValues,
  noConflicts
} from "./shared-evidence-types.js";
import {
  UnapprovedRefreshes,
  concludeTest,
  report,
  succeeded
} from "./shared-warehouse-results.js";
import {
  canRefresh,
  compareColumns,
  conflictsOf,
  dbtDeploys,
  familyOf,
  findAll,
  listOf,
  mustFit,
  nameParts,
  parse,
  refuseOneOffColumns,
  remadeWith,
  remedyFor,
  schemaChangePolicy,
  tokenize
} from "./shared-evidence-dialect.js";
import {
  announce
} from "./shared-plan-announce.js";
import {
  eventTimeFlags,
  whyCut
} from "./shared-warehouse-input-limit.js";
import {
  DbtBranchSchemas,
  QueryFailed,
  baselineSchema,
  deferring,
  everyInline,
  executing,
  inputSchema,
  isScratch,
  layOut,
  notRun,
  reasonOf,
  relationAt,
  relocated
} from "./shared-warehouse-dbt-handover.js";
import {
  storedEntry
} from "./shared-manifest-stored.js";
import {
  NotChecked,
  measured,
  rowsIn,
  unlessFailed,
  unlessSkipped
} from "./shared-evidence-workbench.js";
import {
  builtFunctions,
  changedRunHooks,
  changesStartHook,
  deployedVersion,
  formerSelf,
  meaningIn,
  placedNodes,
  refreshing
} from "./shared-plan-plan.js";
import {
  columnListSql
} from "./shared-postgres-schemas.js";
import {
  branchSchema
} from "./shared-warehouse-branch-layout.js";
import {
  identifier,
  literal,
  qualified,
  sameRelation
} from "./shared-postgres-names.js";
import {
  readsRows
} from "./shared-plan-row-readers.js";
import {
  foreignClocks,
  traitsOf
} from "./shared-plan-traits.js";
import {
  finding
} from "./shared-report-events.js";
import {
  ReachableCode,
  factsOf,
  inlinedIn,
  inputsOf,
  isEphemeral,
  templatesOf
} from "./shared-plan-inputs.js";
import "./shared-manifest-format.js";
import {
  allHooksOf,
  hasRelation,
  hooksOf,
  isCustom,
  isIncremental,
  isMicrobatch,
  keepsHistory,
  ownMacros,
  shouldRefresh,
  waives
} from "./shared-manifest-macros.js";
import {
  gap
} from "./shared-jinja-values-plain.js";
import "./shared-postgres-errors.js";
import "./shared-limits.js";
import {
  withCommas
} from "./shared-report-wording.js";
import {
  cached,
  isJsonObject,
  mapValues
} from "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/warehouse/dbt/places.ts
function placeOf(node) {
  const { database, schema } = node;
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const sql2 = node.relation_name ?? "";
  const isQuoted = (part) => ['"', "`"].some((mark) => sql2.includes(`${mark}${part}${mark}`));
  const quoting = { database: isQuoted(database), schema: isQuoted(schema), identifier: isQuoted(name) };
  const field = partitionOf(node.config);
  const rows = field ? `(select * from ${sql2} where ${field} is null or ${field} is not null)` : sql2;
  return { database, schema, name, sql: sql2, quoting, rows };
}
function partitionOf({ partition_by: by, require_partition_filter: isRequired }) {
  if (!isRequired || !isJsonObject(by)) return void 0;
  return by.time_ingestion_partitioning ? "_PARTITIONTIME" : String(by.field);
}
function beside(like, schema, name, spell) {
  const nameAt = like.sql.lastIndexOf(like.name);
  const schemaAt = like.sql.lastIndexOf(like.schema, nameAt - like.schema.length);
  const dot = like.sql.lastIndexOf(".", nameAt - 1) + 1;
  const written = spell?.(name) ?? like.sql.slice(dot, nameAt) + name + like.sql.slice(nameAt + like.name.length);
  const sql2 = like.sql.slice(0, schemaAt) + schema + like.sql.slice(schemaAt + like.schema.length, dot) + written;
  return { ...like, schema, name, sql: sql2, rows: sql2, quoting: { ...like.quoting, identifier: written !== name } };
}

// src/warehouse/dbt/for-parser.ts
var rewrites = [
  [/`/g, '"'],
  [/\b(safe|try)_cast\b/gi, "cast"],
  [/\b(current_(date|timestamp))\s*\(\s*\)/gi, "$1"],
  [new RegExp(`\\b(${foreignClocks.join("|")})\\b(\\s*\\(\\s*\\))?`, "gi"), "now()"],
  [/\binterval\s+([^\s']+|\([^()]*\))\s+(year|quarter|month|week|day|hour|minute|second)s?\b/gi, "interval '1 $2'"],
  // BigQuery names the unit last, and others leave it unquoted.
  [
    /\b(?:date|datetime|timestamp)_trunc\s*\(([^(),']*(?:\([^()]*\))?[^(),']*),\s*(year|quarter|month|week|day|hour|minute)\s*\)/gi,
    "date_trunc('$2', $1)"
  ],
  [/\bdate_trunc\s*\(\s*(\w+)\s*,/gi, "date_trunc('$1',"],
  [/\bto_date\s*\(/gi, "date("],
  [/\*\s*(except|exclude)\s*\((?!\s*select\b)[^()]*\)/gi, "*"],
  [/\b(ignore|respect)\s+nulls\b/gi, ""],
  [/\bgroup\s+by\s+all\b/gi, "group by 1"],
  [/\bqualify\b/gi, "order by"],
  [/,(\s*from\b)/gi, "$1"],
  [/(?<=\w)(?<!:):(?!:)[a-z_"][\w".]*/gi, ""]
];
function asPostgres(sql2, names) {
  const written = [...names.keys()].sort((left, right) => right.length - left.length);
  const relations = new RegExp(`(?:${written.map((each) => each.replace(/\W/g, "\\$&")).join("|")})(?![\\w$])`, "g");
  const named = sql2.replace(relations, (found) => qualified(names.get(found)));
  const rewritten = rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), named);
  return rewritten.replace(/"[^"]*"/g, (name) => name.toLowerCase());
}

// src/warehouse/dbt/trial-hooks.ts
var thisPlace = { sql: `${thisName}.${thisName}`, schema: thisName, name: thisName };
var changingWords = ["delete", "update", "merge", "truncate", "alter", "call"];
var sessionWords = ["set", "set_config", "use", "session", "temp", "temporary"];
var sessionStarts = ["set", "declare", "alter session"].concat(
  ["create", "create or replace"].flatMap((verb) => [`${verb} temp`, `${verb} temporary`])
);
var queryStarts = ["select", "with", "from", "(", "show", "describe", "desc"];
function allStartWith(script, starts) {
  const words = tokenize(script).map(({ text, isString }) => isString ? "''" : text.toLowerCase());
  const begins = (at) => starts.some((start) => `${words.slice(at, at + 4).join(" ")} `.startsWith(`${start} `));
  return words.length > 0 && !words.some((word) => ["insert", "update", "delete", "merge", "into"].includes(word)) && words.every((word, at) => word === ";" || (words[at - 1] ?? ";") !== ";" || begins(at));
}
function staysInSession(script) {
  return splitStatements(script).every(({ sql: sql2, tree, effect }) => {
    if (!tree) return allStartWith(sql2, sessionStarts);
    const made = "CreateFunctionStmt" in tree ? nameParts(tree.CreateFunctionStmt.funcname) : [];
    return effect === "session" || made.at(-2) === "pg_temp";
  });
}
function isOfSession(hook) {
  return !hook.includes("{") && staysInSession(hook);
}
function isOnOwnRows(hook) {
  const statements = statementsOf(hook);
  return statements.length > 0 && statements.every((each) => isOnRowsOf(thisPlace, each));
}
function maySend(own, { sql: sql2, isHook }) {
  if (sql2 === void 0) return false;
  const statements = splitStatements(sql2);
  if (isHook) return staysInSession(sql2) || readable(statements, own).every((each) => isOnRowsOf(own, each));
  return statements.every(({ tree, effect }) => tree ? effect === "query" : allStartWith(sql2, queryStarts));
}
function makingHooks(code, other, node, phase) {
  const hooks = hooksOf(node, phase).filter(
    (hook) => mayWriteRows(hook) && !isOfSession(hook.sql) && !isOnOwnRows(hook.sql)
  );
  return new Map(hooks.map(({ sql: sql2 }) => [sql2, meaningIn(code, other)(sql2)]));
}
function maySetSession(manifest, hook) {
  const sets = ({ effect, tree }) => effect === "session" || findAll(tree, "FuncCall").some(({ funcname }) => nameParts(funcname).includes("set_config"));
  return clearStatements(hook)?.some(sets) ?? new ReachableCode(manifest, [hook]).hasToken((token) => sessionWords.includes(token));
}
function mayChangeTable(manifest, node, hook) {
  const changes = ({ effect, tree, targets }) => {
    if (!tree || effect !== "rows" && effect !== "alter") return false;
    const isOwn = targets.some(({ name }) => name === thisName || name.toLowerCase() === node.alias.toLowerCase());
    return isOwn || targets.length > 1 || !("InsertStmt" in tree || "DropStmt" in tree);
  };
  const statements = clearStatements(hook);
  if (statements) return statements.some(changes);
  const code = new ReachableCode(manifest, [hook]);
  const intoRelation = (token, index, tokens) => token === "into" && tokens[index + 1] === gap && tokens[index + 2] !== ".";
  return code.hasToken((token) => changingWords.includes(token)) || code.uses("this") && code.hasToken(intoRelation);
}
function clearStatements(hook) {
  const statements = statementsOf(hook);
  return outlineOf(hook).isWhole && statements.every(({ effect }) => effect !== "opaque") ? statements : void 0;
}
function statementsOf(hook) {
  return readable(outlineOf(hook).statements, thisPlace);
}
function readable(statements, { sql: sql2, schema, name }) {
  const names = /* @__PURE__ */ new Map([[sql2, { schema, name }]]);
  return statements.flatMap((each) => each.tree ? each : splitStatements(asPostgres(each.sql, names)));
}
function isOnRowsOf(own, { effect, tree, targets }) {
  const folded = ({ schema, name }) => `${schema}.${name}`.toLowerCase();
  const changesRows = effect === "rows" || tree !== void 0 && "TruncateStmt" in tree;
  return changesRows && targets.every((target) => folded(target) === folded(own));
}

// src/warehouse/dbt/trial-node.ts
function whyNotBuilt(code, node) {
  const leftOut = hooksOf(node, "pre-hook").filter(({ sql: sql2 }) => !isOfSession(sql2) && !isOnOwnRows(sql2));
  if (leftOut.some(({ sql: sql2 }) => maySetSession(code, sql2)))
    return { kind: "not-redirected", what: "a model whose pre-hook may both change its session and write" };
  const header = String(node.config.sql_header ?? "");
  if (!staysInSession(header) || header.toLowerCase().includes(node.schema.toLowerCase()))
    return { kind: "not-redirected", what: "a model whose sql_header may reach beyond its session" };
  if (node.language === "python") return { kind: "not-redirected", what: "a Python model" };
  return isMicrobatch(node) ? { kind: "not-redirected", what: "a microbatch model" } : void 0;
}
function whyNotRun(code, node) {
  const isNeeded = (hook) => mayWriteRows(hook) && !isOnOwnRows(hook.sql) && mayChangeTable(code, node, hook.sql);
  const hooks = allHooksOf(node);
  return whyNotBuilt(code, node) ?? (hooks.some(isNeeded) ? { kind: "hook-elsewhere" } : void 0);
}
var uncompiled = {
  compiled: false,
  compiled_code: null,
  extra_ctes: [],
  extra_ctes_injected: false,
  defer_relation: null
};
function trialManifest({ manifest, file }, node, { kind, at, inputs, config }) {
  const placed = ({ database, schema, name, sql: sql2 }) => ({
    database,
    schema,
    alias: name,
    identifier: name,
    relation_name: sql2
  });
  const hooks = (phase, mayWrite) => hooksOf(node, phase).filter(({ sql: sql2 }) => isOfSession(sql2) || mayWrite && isOnOwnRows(sql2));
  const isOwn = kind === "own" || kind === "plain" && (node.resource_type === "snapshot" || node.config.materialized === "view");
  const own = { ...node, ...uncompiled, ...placed(at), contract: { ...node.contract, checksum: void 0 } };
  const contract = kind === "query" ? { enforced: false } : own.contract;
  const tried = {
    ...{ ...own, contract, constraints: [] },
    resource_type: isOwn ? node.resource_type : "model",
    columns: mapValues(node.columns, (column) => ({ ...column, constraints: [] })),
    config: {
      ...{ ...trialConfig(node), ...config, contract },
      materialized: isOwn ? node.config.materialized : "table",
      "pre-hook": hooks("pre-hook", kind === "own"),
      "post-hook": hooks("post-hook", kind !== "query")
    }
  };
  const inlined = inlinedIn(manifest, node);
  const called = [node, ...inlined].flatMap(({ depends_on }) => depends_on.nodes).filter((id) => id.startsWith("function."));
  const read = [...inputs].map(([id, place]) => ({
    ...storedEntry(manifest.nodes[id] ?? manifest.sources[id]),
    ...{ ...uncompiled, ...placed(place), quoting: place.quoting }
  }));
  const others = [
    ...inlined.map((each) => ({ ...each, ...uncompiled })),
    ...called.flatMap((id) => manifest.nodes[id] ?? [])
  ];
  return { entries: [own, ...others, ...read], tried, code: file, allows: (sending) => maySend(at, sending) };
}
var notForTrials = new Set(
  `alias schema database target_schema target_database enabled tags group access docs contract grants persist_docs
  grant_access_to indexes pre-hook post-hook full_refresh require_partition_filter partition_expiration_days`.split(
    /\s+/
  )
);
var storage = /location|path|uri|s3_|external/i;
function trialConfig({ config }) {
  const placeless = (settings) => Object.fromEntries(
    Object.entries(settings).filter(([key]) => !storage.test(key)).map(([key, value]) => [key, isJsonObject(value) && key !== "meta" ? placeless(value) : value])
  );
  return Object.fromEntries(
    Object.entries(placeless(config)).filter(([key, value]) => value !== null && !notForTrials.has(key))
  );
}

// src/warehouse/dbt/clone.ts
var dropping = `
  {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
  {% if own %}{% do adapter.drop_relation(own) %}{% endif %}`;
var cloning = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% if source is not none and source.is_table and (item.replaces or not adapter.get_relation(item.to.database, item.to.schema, item.to.name)) %}
    {% set relation = ${relationAt("item.to")} %}
    {% do adapter.create_schema(relation) %}
    ${dropping}
    ${executing("create_or_replace_clone(relation, source) if can_clone_table() else create_table_as(false, relation, 'select * from ' ~ item.from.rows ~ ' t')")}
  {% endif %}`;
async function cloneTable(adapter, { deployed, node }, { replaces = true } = {}) {
  await adapter.ask(cloning, [{ from: placeOf(deployed), to: placeOf(node), replaces }], trialConfig(deployed));
}
async function dropTables(adapter, nodes) {
  await adapter.ask(
    `${dropping}${executing("'select 1'")}`,
    nodes.map((node) => ({ to: placeOf(node) }))
  );
}

// src/warehouse/dbt/compiled.ts
function emitCompiled({ emit, plan }, id, sql2, templates = plan.proposed.nodes[id] ? templatesOf(plan.proposed, plan.proposed.nodes[id]) : []) {
  if (sql2 === void 0) return;
  emit({ kind: "compiled", id, sql: readsRows(plan.proposed, templates) ? void 0 : sql2 });
}

// src/warehouse/dbt/build.ts
var statuses = {
  success: "success",
  "no-op": "success",
  pass: "pass",
  warn: "warn",
  fail: "fail",
  skipped: "skipped"
};
async function buildWithDbt(execution, handover, runsLast = () => false) {
  const { dbt, plan, flags, emit } = execution;
  const { nodes, unit_tests } = plan.proposed;
  const isPointless = (id) => flags.includes("--empty") && nodes[id]?.resource_type === "test";
  const isLast = (id) => runsLast(id) || /^(unit_)?test\./.test(id) && waives(nodes[id] ?? unit_tests[id], "test-failed");
  for (const id of handover.ids.filter((each) => isEphemeral(plan.proposed, each)))
    emit({ kind: "result", id, result: { status: "success" } });
  const given = handover.ids.filter((id) => !isEphemeral(plan.proposed, id) && !isPointless(id));
  const failed = new Set(given);
  const compiled = /* @__PURE__ */ new Map();
  for (const ids of [given.filter((id) => !isLast(id)), given.filter(isLast)].filter(({ length }) => length > 0)) {
    const built = given.filter((id) => !failed.has(id)).flatMap((id) => nodes[id] ? [[id, nodes[id]]] : []);
    const deferTo = handover.deferTo && {
      ...handover.deferTo,
      nodes: { ...handover.deferTo.nodes, ...Object.fromEntries(built) }
    };
    const results = await dbt.run(plan.proposed, {
      verb: handover.verb ?? "build",
      prefersOwn: handover.prefersOwn,
      ids,
      deferTo,
      flags: [...flags, ...handover.flags ?? []]
    });
    let isAnyFailure = false;
    for (const { id, status: word, message, failures, rows, seconds, sql: sql2, relation } of results) {
      emitCompiled(execution, id, sql2);
      compiled.set(id, sql2 ?? "");
      const node = nodes[id] ?? unit_tests[id];
      const count = node?.config.fail_calc === "count(*)" ? failures : void 0;
      const isTest = node?.resource_type === "test" || node?.resource_type === "unit_test";
      let result = { status: statuses[word] ?? "error", rows: isTest ? count : rows, seconds };
      if (result.status === "error") reportError(execution, id, "node", reasonOf(message));
      const query = result.status === "fail" && sql2 && nodes[id] ? await execution.keepRows?.(id, "failing", sql2) : void 0;
      if (isTest)
        result = concludeTest(
          withQuery(execution, query),
          node,
          { ...result, storedIn: relation },
          { kind: "test-fails", rows: count }
        );
      emit({ kind: "result", id, result });
      isAnyFailure ||= !succeeded(result.status);
      if (succeeded(result.status)) failed.delete(id);
      else failed.add(id);
    }
    if (isAnyFailure) {
      for (const id of given.filter((id2) => isLast(id2) && !ids.includes(id2)))
        emit({ kind: "result", id, result: { status: "skipped" } });
      break;
    }
    const missing = ids.find((id) => failed.has(id));
    if (missing) throw notRun(missing);
  }
  return { failed, compiled };
}
function reportError(reporter, id, during, message) {
  report(reporter, finding(id, "build-error", { kind: "error", during, message }));
}
async function cloneWithDbt(execution) {
  let isCloned = true;
  for (const pair of cloneable(execution.plan)) {
    await cloneTable(execution.adapter, pair).catch((error) => {
      if (!(error instanceof QueryFailed)) throw error;
      reportError(execution, pair.node.unique_id, "clone", error.message);
      isCloned = false;
    });
  }
  return isCloned;
}

// src/warehouse/dbt/catalog.ts
function catalogOf(adapter) {
  return {
    async findRelations(names) {
      const exists = await adapter.ask(
        "{% set answer = adapter.get_relation(item.database or target.database, item.schema, item.name) is not none %}",
        names.map(({ database = null, schema, name }) => ({ database, schema, name }))
      );
      return names.filter((_, index) => exists[index]).map(({ schema, name }) => ({ schema, name, oid: "" }));
    },
    recordsReleases: false,
    lastRelease: async () => void 0
  };
}

// src/warehouse/dbt/unfaithful.ts
function whyUnfaithful(plan, deployed, node, id) {
  if (changesStartHook(plan)) return { kind: "start-hook-changed" };
  if (node.resource_type === "seed") return void 0;
  if (rendersOtherwise(plan, node, id) || inlinedIn(deployed, node).some((each) => rendersOtherwise(plan, each, each.unique_id)))
    return { kind: "not-reproducible" };
  const parents = inputsOf(deployed, node).flatMap((each) => deployed.nodes[each] ?? []);
  const isMadeAnew = hooksMakeOther(plan, deployed, node, id, "pre-hook") || parents.some((each) => hooksMakeOther(plan, deployed, each, each.unique_id, "post-hook"));
  return isMadeAnew ? { kind: "hook-made" } : void 0;
}
function rendersOtherwise(plan, before, id) {
  const isMoved = before.unique_id !== id || before.relation_name !== plan.proposedForProduction.nodes[id]?.relation_name;
  const callsChanged = before.depends_on.nodes.some((each) => each.startsWith("function.") && plan.affected.has(each));
  return plan.changed.has(id) && !plan.reproducible.has(id) && !isMoved && !callsChanged;
}
function hooksMakeOther(plan, deployed, before, id, phase) {
  const { proposedForProduction: proposed, affected, changed, edited } = plan;
  const after = proposed.nodes[id];
  if (!after || !affected.has(id)) return false;
  const [old, current] = [
    makingHooks(deployed, proposed, before, phase),
    makingHooks(proposed, deployed, after, phase)
  ];
  if (JSON.stringify([...old.values()]) !== JSON.stringify([...current.values()])) return true;
  const code = new ReachableCode(deployed, [...old.keys()]);
  return code.uses("ref", "source") && before.depends_on.nodes.some((each) => affected.has(each)) || code.uses("config") && changed.has(id) && !edited.has(id);
}

// src/warehouse/dbt/version.ts
import { randomUUID } from "node:crypto";
var invocationAt = (time) => ({ id: randomUUID(), startedAt: new Date(time) });
var DbtVersion = class {
  bench;
  plan;
  manifest;
  node;
  #options;
  #traces = /* @__PURE__ */ new Map();
  #invocation = invocationAt(Date.now());
  constructor(bench, node, options) {
    this.bench = bench;
    this.plan = options.plan;
    this.manifest = options.code.manifest;
    this.node = node;
    this.#options = options;
  }
  trace(self) {
    return cached(this.#traces, self.sql, () => this.#trace(self));
  }
  rows() {
    return this.#options.rows();
  }
  async query({ laterMs = 0, inputs = [] }) {
    const at = this.bench.newPlace();
    const withClock = (sql2) => withLaterClock(sql2, laterMs);
    const invocation = invocationAt(Date.now() + laterMs);
    await this.#underOwnName(
      at,
      false,
      (own) => this.#run({ kind: "query", at: own, invocation, withClock }, inputs, "view")
    );
    return this.bench.tableAt(at);
  }
  /** As a table or a view that outlasts every scope. */
  async buildAt(at) {
    await this.#run({ kind: "plain", at, invocation: this.#invocation, withClock: String }, [], "view");
    return this.bench.tableAt(at);
  }
  async build(trial) {
    const at = this.bench.newPlace();
    await this.#underOwnName(at, false, (own) => this.#play(own, trial));
    return this.bench.tableAt(at);
  }
  run({ relation }, trial) {
    return this.#underOwnName(relation, true, (own) => this.#play(own, trial));
  }
  /** On other warehouses only running it shows. */
  async mayVary(...given) {
    const { bench } = this;
    const { planner } = bench;
    if (!planner || hooksMayWrite(this.node)) return true;
    const varies = await unlessFailed(bench, async () => {
      const query = await this.#query(this.#invocation);
      return query !== await this.#query(invocationAt(Date.now() + dayMs + 1)) || planMayVary(planner, query, ...given);
    });
    return varies ?? true;
  }
  async aggregates() {
    if (this.bench.planner) return planAggregates(this.bench.planner, await this.#query(this.#invocation));
    const tree = parse((await this.trace(await this.rows())).queries[0]);
    const isGrouped = findAll(tree, "SelectStmt").some(({ groupClause }) => groupClause);
    return !tree || isGrouped || findAll(tree, "FuncCall").some(({ over }) => over);
  }
  async keepRows(...given) {
    await this.#options.keepRows?.(...given);
  }
  /** The adapter has logged it. */
  logFailure(error) {
    return this.bench.failureOf(error);
  }
  /** A query may use its table's name as an alias, or as a value. Several builds last at once, so each has it in turn. */
  async #underOwnName(at, exists, work) {
    const { bench } = this;
    const own = beside(at, at.schema, this.node.alias);
    await bench.adapter.execute([`drop table if exists ${own.sql}`]);
    if (exists) await bench.rename(at, own);
    const sql2 = await work(own).catch(async (error) => {
      if (exists) await bench.rename(own, at);
      throw error;
    });
    await bench.rename(own, at);
    return sql2;
  }
  #play(at, { inputs, now }) {
    const withClock = (sql2) => withClockAt(sql2, now);
    return this.#run({ kind: "own", at, invocation: invocationAt(now.getTime()), withClock }, inputs, "table");
  }
  /** The SQL of a first build. */
  #query(invocation) {
    return this.#compile("query", this.bench.nowhere, invocation);
  }
  #compile(kind, at, invocation, node = this.node) {
    const { code, inputs } = this.#options;
    return this.bench.adapter.compile(trialManifest(code, node, { kind, at, inputs, config: {} }), invocation);
  }
  #run({ kind, at, invocation, withClock }, overrides, as) {
    const { bench, node } = this;
    const skipped = (kind === "query" ? whyNotBuilt : whyNotRun)(this.manifest, node);
    if (skipped) throw new NotChecked(skipped);
    return bench.scoped(async () => {
      const inputs = await this.#override(overrides, as);
      const trial = trialManifest(this.#options.code, node, { kind, at, inputs, config: bench.scratchConfig });
      const sql2 = await bench.adapter.compile(trial, invocation);
      if (splitStatements(sql2).some(({ effect }) => effect === "rows"))
        throw new NotChecked({ kind: "template-writes" });
      await bench.adapter.run(trial, bench.can.moveClock ? withClock(sql2) : sql2);
      return sql2;
    });
  }
  /** Each keeps its input's name where it can, since the query may use that as an alias. */
  async #override(overrides, as) {
    const inputs = new Map(this.#options.inputs);
    const made = [];
    for (const { relation, select } of overrides) {
      const found = [...this.#options.inputs].filter(([id]) => sameRelation(this.#nameOf(id), relation));
      const original = found[0]?.[1];
      const isFree = !made.some(({ place: place2 }) => place2.name.toLowerCase() === original?.name.toLowerCase());
      const place = this.bench.newPlace(as, isFree ? original : void 0);
      made.push({ place, select });
      for (const [id] of found) inputs.set(id, place);
    }
    if (as === "table") await this.bench.createAt(made);
    else await this.bench.adapter.execute(made.map(({ place, select }) => `create view ${place.sql} as ${select}`));
    return inputs;
  }
  async #trace(self) {
    const { bench, node } = this;
    const { inputs } = this.#options;
    const at = self.relation;
    const asNew = isIncremental(node) ? { ...node, config: { ...node.config, materialized: "table" } } : node;
    const first = await this.#compile("query", at, this.#invocation, asNew);
    const written = [first, keepsHistory(node) ? await this.#compile("own", at, this.#invocation) : first];
    const own = bench.adapter.isPostgres ? { schema: at.schema, name: at.name } : { schema: "own", name: "own" };
    const tables = [{ relation: own, table: self }];
    for (const [id, place] of inputs) tables.push({ relation: this.#nameOf(id), table: await bench.tableAt(place) });
    const names = new Map(tables.map(({ relation, table }) => [table.relation.sql, relation]));
    const readable2 = (sql2) => bench.adapter.isPostgres ? sql2 : asPostgres(sql2, names);
    const queries = [readable2(written[0]), readable2(written[1])];
    return { queries, own, tables, locate: (id) => inputs.has(id) ? this.#nameOf(id) : void 0 };
  }
  /** What a trace calls an input. */
  #nameOf(id) {
    const { inputs } = this.#options;
    const { schema, name, quoting } = inputs.get(id);
    const folded = (part, isQuoted) => isQuoted ? part : part.toLowerCase();
    return this.bench.adapter.isPostgres ? { schema: folded(schema, quoting.schema), name: folded(name, quoting.identifier) } : { schema: `input_${[...inputs.keys()].indexOf(id)}`, name: name.toLowerCase() };
  }
};

// src/warehouse/dbt/variants.ts
function runsAgain(node) {
  return (isIncremental(node) || node.resource_type === "snapshot") && !shouldRefresh(node, false);
}
var Variants = class {
  bench;
  options;
  #deployedCode;
  #fresh = /* @__PURE__ */ new Map();
  #baselines = /* @__PURE__ */ new Map();
  #taken = /* @__PURE__ */ new Set();
  /** Each built node's id, by that of its deployed version. */
  #successors = /* @__PURE__ */ new Map();
  constructor(bench, options) {
    const { deployed, proposed, steps } = options.plan;
    this.bench = bench;
    this.options = options;
    this.#deployedCode = deployed && { manifest: deployed, file: bench.adapter.dbt.saveCode(deployed, proposed) };
    for (const { id } of steps) {
      const former = this.deployed(id);
      if (former) this.#successors.set(former.unique_id, id);
    }
  }
  /** What production runs in a node's place. */
  deployed(id) {
    const { plan } = this.options;
    const node = plan.proposed.nodes[id];
    return node && (deployedVersion(plan, node) ?? formerSelf(plan, node));
  }
  placeOf(id) {
    const { nodes, sources } = this.options.located();
    return placeOf(nodes[id] ?? sources[id]);
  }
  /** From here on, `fresh` gives a copy, so that dbt can go on writing to the node's table. */
  async keep(id) {
    const copy = this.bench.create(`select * from ${this.placeOf(id).rows} t`);
    this.#fresh.set(id, this.#asBuilt(id, copy));
    await this.fresh(id).catch((error) => this.bench.failureOf(error));
  }
  fresh(id) {
    return cached(this.#fresh, id, () => this.#asBuilt(id, this.bench.tableAt(this.placeOf(id))));
  }
  /** Undefined for a node that production lacks, or that no change reaches. */
  baseline(id) {
    return cached(this.#baselines, id, () => this.#buildBaseline(id));
  }
  /** Production's code for a table that a node goes on from. It can be built only if it is the node's former self. */
  async holder(id, node) {
    const baseline = this.deployed(id)?.unique_id === node.unique_id ? await this.baseline(id) : void 0;
    const rows = () => Promise.reject(new NotChecked({ kind: "code-unknown" }));
    const code = this.#deployedCode ?? { manifest: this.options.located(), file: void 0 };
    const version = unlessSkipped(baseline)?.version;
    return version ?? new DbtVersion(this.bench, node, { plan: this.options.plan, code, inputs: /* @__PURE__ */ new Map(), rows });
  }
  async #asBuilt(id, made) {
    const { plan, located, whyForeign, kept } = this.options;
    const [manifest, table, foreign] = [located(), await made, whyForeign(id)];
    const node = manifest.nodes[id];
    const version = new DbtVersion(this.bench, node, {
      plan,
      code: { manifest, file: void 0 },
      inputs: new Map(inputsOf(manifest, node).map((each) => [each, this.placeOf(each)])),
      rows: async () => foreign ? Promise.reject(new NotChecked(foreign)) : table,
      keepRows: kept && (async (topic, select) => void await kept.keep(id, topic, select))
    });
    return this.#counted(version, table);
  }
  async #counted(version, table) {
    const isView = version.node.config.materialized === "view";
    return { version, table, rows: isView ? void 0 : await rowsIn(this.bench, table) };
  }
  async #buildBaseline(id) {
    const { plan, whyCut: whyCut2 } = this.options;
    const [code, node] = [this.#deployedCode, this.deployed(id)];
    if (!code || !node || !plan.affected.has(id)) return void 0;
    const skipped = whyCut2(id) ?? whyUnfaithful(plan, code.manifest, node, id);
    if (skipped) return { skipped };
    const inputs = /* @__PURE__ */ new Map();
    for (const each of inputsOf(code.manifest, node)) {
      const input = await this.#inBaseline(code.manifest, each);
      if (!input) return { skipped: { kind: "parent-not-compared" } };
      inputs.set(each, input);
    }
    const version = new DbtVersion(this.bench, node, { plan, code, inputs, rows: () => made });
    const build = async () => node.resource_type === "seed" ? this.bench.tableAt(placeOf(node)) : version.buildAt(this.#baselinePlace(node));
    const made = build();
    try {
      return { value: await this.#counted(version, await made) };
    } catch (error) {
      return {
        skipped: error instanceof NotChecked ? error.reason : { kind: "base-fails", ...this.bench.failureOf(error) }
      };
    }
  }
  /** Under its own name where that is free, since a query may use it as an alias. */
  #baselinePlace({ alias }) {
    const name = this.#taken.has(alias.toLowerCase()) ? `slim_ci_${this.#taken.size}` : alias;
    this.#taken.add(name.toLowerCase());
    return beside(this.bench.nowhere, baselineSchema(this.bench.nowhere.schema), name);
  }
  async #inBaseline({ nodes, sources }, deployedId) {
    const { plan, built } = this.options;
    const id = this.#successors.get(deployedId);
    if (id !== void 0 && built.has(id) && plan.affected.has(id))
      return unlessSkipped(await this.baseline(id))?.table.relation;
    const isSame = built.has(deployedId) || deployedId in plan.proposed.sources && !plan.changed.has(deployedId);
    const deployed = nodes[deployedId] ?? sources[deployedId];
    return isSame ? this.placeOf(deployedId) : deployed && placeOf(deployed);
  }
};

// src/warehouse/dbt/describe.ts
var template = `
  {% set relation = adapter.get_relation(item.database, item.schema, item.name) %}
  {% set answer = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% set type = column.data_type | lower | replace('number(', 'numeric(') | replace('decimal(', 'numeric(') %}
    {% do answer.columns.append({'name': column.name | lower, 'type': type, 'sql': adapter.quote(column.name)}) %}
  {% endfor %}`;
async function describe(adapter, place) {
  const [found] = adapter.isPostgres ? await inCatalog(adapter, place) : await adapter.ask(template, [place]);
  if (!found) return void 0;
  const columns = found.columns.map((column) => ({ ...column, family: familyOf(column.type) }));
  return { sql: place.rows, relation: place, isTable: found.isTable, columns };
}
async function inCatalog(adapter, { sql: sql2 }) {
  const [kind, list] = await adapter.firstRow(
    `select relkind, (${columnListSql("c.oid")})::text from pg_class c where c.oid = to_regclass(${literal(sql2)})`
  );
  const columns = JSON.parse(list ?? "[]");
  const isTable = kind === "r" || kind === "p";
  return kind ? [{ isTable, columns: columns.map((column) => ({ ...column, sql: identifier(column.name) })) }] : [];
}

// src/warehouse/dbt/dialect.ts
var fragments = `
  {% set epoch = "cast('1970-01-01' as " ~ dbt.type_timestamp() ~ ")" %}
  {% set answer = {
    'text': dbt.type_string(), 'decimal': dbt.type_numeric(), 'time': dbt.type_timestamp(),
    'quote': adapter.quote('slim_ci_1'), 'apostrophe': dbt.escape_single_quotes("'"), 'md5': dbt.hash('slim_ci_1'),
    'seconds': dbt.datediff(epoch, 'slim_ci_1', 'second'), 'timeAt': dbt.dateadd('second', 'slim_ci_1', epoch),
    'truncate': dbt.date_trunc('slim_ci_2', 'slim_ci_1')} %}`;
var serializers = { bigquery: "to_json_string", redshift: "json_serialize" };
async function dialectOf(adapter) {
  if (adapter.isPostgres) return postgresDialect;
  const [sql2] = await adapter.ask(fragments, [null]);
  const fill = (fragment, ...values) => fragment.trim().replace(/slim_ci_([12])/g, (_, place) => values[place - 1] ?? "");
  const asText = (value) => `cast(${value} as ${sql2.text})`;
  const asTime = (value) => `cast(${value} as ${sql2.time})`;
  const serialize = serializers[adapter.type];
  return {
    quote: (name) => fill(sql2.quote, name),
    literal: (text) => `'${text.replaceAll("'", sql2.apostrophe.trim())}'`,
    comparable: (value, { family }) => family !== "other" ? value : serialize ? `${serialize}(${value})` : asText(value),
    exactly: () => void 0,
    byBytes: (text) => text,
    asText,
    // Some warehouses' `float` has only four bytes.
    asFloat: (value) => `(${value} * 1e0)`,
    asDecimal: (value) => `cast(${value} as ${sql2.decimal})`,
    asTime,
    rowOf: (values) => `(${["''", ...values.map((value) => `coalesce('=' || ${asText(value)}, '') || '|'`)].join(" || ")})`,
    hash: (text) => `(${[0, 1, 2, 3].map((at) => `ascii(substr(${fill(sql2.md5, text)}, ${at + 1}, 1)) * ${101 ** at}`).join(" + ")})`,
    seconds: (time) => `(${fill(sql2.seconds, asTime(time))})`,
    timeAt: (seconds) => `(${fill(sql2.timeAt, `cast(${seconds} as bigint)`)})`,
    truncate: (unit, time) => fill(sql2.truncate, time, unit),
    fence: { subquery: "", cte: "" }
  };
}

// src/warehouse/dbt/workbench.ts
async function openWorkbench(adapter, schemas, nodes) {
  const { database, schema } = schemas.find(isScratch) ?? schemas[0];
  const like = nodes.find((node) => node.database === database && hasRelation(node));
  return like && new DbtWorkbench(adapter, await dialectOf(adapter), beside(placeOf(like), schema, "slim_ci"));
}
var DbtWorkbench = class {
  adapter;
  dialect;
  can;
  /** Set where `explain` gives Postgres's plans. */
  planner;
  /** A place in the scratch schema, at which nothing is built. */
  nowhere;
  /** What drops each relation that the open scopes have made. */
  #drops = [];
  #isComparable = /* @__PURE__ */ new Map();
  #named = 0;
  constructor(adapter, dialect, nowhere) {
    this.adapter = adapter;
    this.dialect = dialect;
    this.can = { moveClock: adapter.isPostgres, oneSnapshot: false };
    this.planner = adapter.isPostgres ? (sql2) => adapter.firstRow(sql2) : void 0;
    this.nowhere = nowhere;
  }
  async numbers(select) {
    return (await this.adapter.firstRow(select)).map((cell) => Number(cell ?? Number.NaN));
  }
  async create(select) {
    const place = this.newPlace();
    await this.createAt([{ place, select }]);
    return this.tableAt(place);
  }
  async createAt(tables) {
    const template2 = executing(`create_table_as(false, ${relationAt("item.place")}, item.select)`);
    await this.adapter.ask(template2, [...tables], this.scratchConfig);
  }
  /** Within one schema. */
  async rename(from, to) {
    const template2 = `{% do adapter.rename_relation(${relationAt("item.from")}, ${relationAt("item.to")}) %}`;
    await this.adapter.ask(template2, [{ from, to }]);
  }
  /** Nobody would miss these tables after a crash, which saves Postgres writing them twice. */
  get scratchConfig() {
    return this.adapter.isPostgres ? { unlogged: true } : {};
  }
  async definitionOf({ relation }) {
    if (!this.adapter.isPostgres) return void 0;
    const view = literal(relation.sql);
    const [query] = await this.adapter.firstRow(`set local search_path = ''; select pg_get_viewdef(${view}::regclass)`);
    const find = (source) => this.tableAt({ ...this.nowhere, ...source, sql: qualified(source), rows: qualified(source) });
    return query ? { query, find } : void 0;
  }
  async scoped(work) {
    const start = this.#drops.length;
    try {
      return await work();
    } finally {
      await this.adapter.execute(this.#drops.splice(start).reverse()).catch(() => {
      });
    }
  }
  failureOf(error) {
    if (!(error instanceof QueryFailed)) throw error;
    return { message: error.message };
  }
  /** For a relation that lasts as long as the present scope. Only an input has a `name`. */
  newPlace(kind = "table", name) {
    const place = beside(
      this.nowhere,
      name ? inputSchema(this.nowhere.schema) : this.nowhere.schema,
      name?.name ?? `slim_ci_${++this.#named}`,
      name?.quoting.identifier ? this.dialect.quote : name && String
    );
    this.#drops.push(`drop ${kind} if exists ${place.sql}`);
    return place;
  }
  async find(place) {
    const table = await describe(this.adapter, place);
    if (!table || this.adapter.isPostgres) return table;
    const columns = [];
    for (const column of table.columns) columns.push({ ...column, isOpaque: !await this.#canCompare(table, column) });
    return { ...table, columns };
  }
  async tableAt(place) {
    const table = await this.find(place);
    if (!table?.columns.length) throw new QueryFailed("dbt lists no columns for a relation.");
    return table;
  }
  /** Each type is tried once, on no rows. */
  async #canCompare({ sql: sql2 }, column) {
    const value = this.dialect.asText(this.dialect.comparable(column.sql, column));
    const attempt = () => this.numbers(`select count(distinct ${value}) from ${sql2} t where 1 = 0`).then(
      () => true,
      (error) => !this.failureOf(error)
    );
    return column.family !== "other" || cached(this.#isComparable, column.type, attempt);
  }
};

// src/warehouse/dbt/build-ahead.ts
async function withBuildAhead(aside, plan, ids, work) {
  const adapter = aside.open();
  const { dbt } = adapter;
  const manifest = await dbt.parse();
  const needed = /* @__PURE__ */ new Set([...ids, ...plan.graph.ancestors(ids)]);
  const nodes = [
    ...plan.steps.flatMap(({ id }) => needed.has(id) ? manifest.nodes[id] ?? [] : []).filter(hasRelation),
    // dbt defers no function, so the unchanged ones are needed too.
    ...[...needed].flatMap((id) => manifest.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "function")
  ];
  const { schemas, strays } = layOut(manifest, nodes, aside.branch);
  const bench = strays.length === 0 && schemas.some(isScratch) && await openWorkbench(adapter, schemas, nodes);
  if (!bench) return void 0;
  const mark = await claimBranch(new DbtBranchSchemas(adapter), aside.branch, schemas);
  const deferTo = { ...relocated(manifest, plan.proposed.nodes), slim_ci: plan.proposed.slim_ci };
  const handover = { verb: "build", ids: nodes.map(({ unique_id }) => unique_id), deferTo };
  let isBuilt = false;
  const build = async ({ rows }) => {
    const kept = isBuilt ? nodes.filter(({ config }) => config.full_refresh === false) : [];
    await dropTables(adapter, kept);
    isBuilt = true;
    const results = await dbt.run(manifest, { ...handover, flags: [rows ? "--full-refresh" : "--empty"] });
    if (!rows && results.some(({ status }) => status !== "success")) return build({ rows: true });
    const built = new Set(results.flatMap(({ id, status }) => status === "success" ? id : []));
    const located = relocated(
      deferTo,
      Object.fromEntries(nodes.filter(({ unique_id }) => built.has(unique_id)).map((node) => [node.unique_id, node]))
    );
    const whyCut2 = () => rows ? void 0 : { kind: "inputs-cut", flag: "empty" };
    return new Variants(bench, { plan, built, located: () => located, whyCut: whyCut2, whyForeign: whyCut2 });
  };
  try {
    return await work(build);
  } finally {
    await new DbtBranchSchemas(adapter.uncancellable()).drop(mark, schemas);
  }
}

// src/warehouse/dbt/on-table.ts
function holderOf(plan, node) {
  const home = plan.proposedForProduction.nodes[node.unique_id];
  const deployed = deployedVersion(plan, node);
  return previousTableOf(plan, node)?.node ?? (runsAgain(node) ? deployed?.relation_name ? deployed : home : void 0);
}
function keepsItsQuery({ config }) {
  return ["materialized_view", "dynamic_table"].includes(config.materialized);
}
function losesItsChange(plan, node) {
  const wasSo = plan.deployed?.nodes[node.unique_id]?.config.materialized === node.config.materialized;
  const isKept = !canRefresh(node) || dbtDeploys(plan) && remadeWith(plan, node.unique_id).length === 0;
  return wasSo && keepsItsQuery(node) && isKept && plan.changed.has(node.unique_id) && mustFit(plan, node);
}
async function decideOnTable(variants, fresh, approval) {
  const { plan, node } = fresh.version;
  if (losesItsChange(plan, node))
    return { action: "stop", table: { ...noConflicts, conflicts: [{ kind: "query-kept" }], mustFit: true } };
  const holder = holderOf(plan, node);
  if (!holder) return { action: "new" };
  const decided = await measured(variants.bench, () => decideOn(holder, variants, fresh, approval));
  return "value" in decided ? decided.value : { action: "new", table: { ...noConflicts, history: decided } };
}
async function decideOn(holder, variants, fresh, approval) {
  const { plan, node } = fresh.version;
  const id = node.unique_id;
  const live = await variants.bench.find(placeOf(holder));
  if (!live?.isTable) return { action: "new" };
  const history = { table: live, version: await variants.holder(id, holder) };
  const [previous, foreign] = [previousTableOf(plan, node), variants.options.whyForeign(id)];
  if (previous && foreign && !previous.canCarry)
    return { action: "new", table: { ...noConflicts, history: { skipped: foreign } } };
  const succession = previous && !foreign ? await decideSuccession(previous, history, async () => fresh, approval) : void 0;
  if (previous && !foreign && succession?.outcome !== "carried")
    return { action: succession?.outcome === "stopped" ? "stop" : "new", succession };
  const meta = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const fit = plan.affected.has(id) ? await decideFit(fresh.version, {
    ...{ approval, live, table: live.columns, canRename: false },
    deployed: deployedVersion(plan, node) && runsAgain(holder) ? history.version : void 0,
    model: fresh.table.columns.filter(({ name }) => !meta.includes(name)),
    deployedColumns: async () => unlessSkipped(await variants.baseline(id))?.table.columns
  }) : plainRun;
  return { action: fit.kind, history, table: evidenceOf(fresh.version, fit), succession };
}

// src/warehouse/dbt/refreshes.ts
async function chooseRefreshes(execution, aside, approval) {
  const { plan, adapter, emit } = execution;
  const asked = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const isChanging = (node) => plan.affected.has(node.unique_id) && !(asked.has(node.unique_id) && shouldRefresh(node, true));
  const nodes = placedNodes(plan).filter((node) => isChanging(node) || mayAlter(plan, node));
  const candidates = nodes.filter(
    (node) => holderOf(plan, node) || node.resource_type === "seed" || keepsItsQuery(node)
  );
  const described = await Promise.all(
    candidates.map((node) => describe(adapter, placeOf(holderOf(plan, node) ?? node)))
  );
  const requeried = candidates.filter((node, at) => keepsItsQuery(node) && described[at]);
  const existing = candidates.flatMap(
    (node, at) => described[at]?.isTable && !requeried.includes(node) ? { node, table: described[at].columns } : []
  );
  const ids = existing.map(({ node }) => node.unique_id);
  const ahead = ids.length > 0 && await withBuildAhead(aside, plan, ids, (build) => lookAhead(build, plan, existing, approval));
  const refreshed = new Set(requeried.map(({ unique_id }) => unique_id));
  const unapproved = new UnapprovedRefreshes(plan);
  const failed = /* @__PURE__ */ new Set();
  const carried = [];
  const stop = (...[id, kind, reason]) => {
    report(execution, finding(id, kind, reason));
    failed.add(id);
  };
  for (const node of requeried.filter((each) => losesItsChange(plan, each)))
    stop(node.unique_id, "needs-full-refresh", unapproved.add(node, [{ kind: "query-kept" }]));
  for (const { node, table, model, decision } of ahead || existing) {
    const id = node.unique_id;
    if (!model) emit({ kind: "note", node: id, reason: { kind: "columns-unknown" } });
    if (node.resource_type === "seed") {
      if (model && Object.values(compareColumns(table, model)).some((list) => list.length > 0)) refreshed.add(id);
    } else if (mayAlter(plan, node)) refuseOneOffColumns(plan, node, table, model ?? table);
    else {
      const { action, succession, table: evidence } = await settled(plan, { node, table, decision }, approval);
      const { conflicts = [], loss } = evidence ?? {};
      if (action === "refresh") refreshed.add(id);
      for (const reason of evidence?.notes ?? []) emit({ kind: "note", node: id, reason });
      const previous = action === "add" && previousTableOf(plan, node);
      if (previous) carried.push({ node, deployed: previous.node });
      if (succession?.outcome === "carried" && action === "add")
        emit({ kind: "note", node: id, reason: { kind: "history-carried", ...succession } });
      if (action !== "stop") continue;
      const unfit = evidence?.mustFit ? conflicts.filter((each) => !losesValues(each)) : [];
      if (unfit.length > 0) stop(id, "needs-full-refresh", unapproved.add(node, unfit, loss));
      else if (succession?.outcome === "stopped")
        stop(id, "loses-history", { kind: "history-left", ...succession, isApproved: false });
      else
        stop(id, "loses-history", {
          kind: "columns-lose",
          conflicts: conflicts.filter(losesValues),
          remedy: remedyFor(node, "approve"),
          loss,
          isApproved: false
        });
    }
  }
  unapproved.report(emit);
  return { plan: refreshing(plan, (id) => refreshed.has(id)), failed, carried };
}
function mayAlter({ underOneOffVars }, node) {
  return underOneOffVars?.has(node.unique_id) === true && schemaChangePolicy(node) !== "ignore";
}
async function lookAhead(build, plan, existing, approval) {
  const isWeighed = ({ node }) => node.resource_type !== "seed" && !mayAlter(plan, node);
  const withColumns = async (variants2) => {
    const found2 = [];
    for (const each of existing) {
      const id = each.node.unique_id;
      const fresh = variants2.options.built.has(id) ? await unlessFailed(variants2.bench, () => variants2.fresh(id)) : void 0;
      found2.push({ ...each, model: fresh?.table.columns });
    }
    return found2;
  };
  const weighed = existing.filter(isWeighed);
  let rows = weighed.some(
    ({ node }) => previousTableOf(plan, node) || node.resource_type === "snapshot" && plan.changed.has(node.unique_id)
  ) || weighed.length > 0 && await approval.isKnownToBeGiven();
  let variants = await build({ rows });
  let found = await withColumns(variants);
  const isInDoubt = ({ node, table, model = table }) => mayLoseColumn(node, table, model) || mustFit(plan, node) && conflictsOf(node, void 0, table, model).length > 0;
  if (!rows && found.filter(isWeighed).some(isInDoubt)) {
    rows = true;
    variants = await build({ rows });
    found = await withColumns(variants);
  }
  const decided = [];
  for (const each of found)
    decided.push({
      ...each,
      decision: each.model && isWeighed(each) ? await decide(variants, each.node, approval) : void 0
    });
  return decided;
}
async function decide(variants, node, approval) {
  const fresh = await variants.fresh(node.unique_id);
  const decision = await decideOnTable(variants, fresh, approval);
  const { action, history, table } = decision;
  if (action !== "stop" || !history || !table || variants.options.whyForeign(node.unique_id)) return decision;
  return {
    ...decision,
    table: { ...table, loss: await unlessFailed(variants.bench, () => weighRebuild(history, fresh)) }
  };
}
async function settled(plan, { node, table, decision }, approval) {
  if (decision && !(decision.action === "new" && decision.table)) return decision;
  const previous = previousTableOf(plan, node);
  const isLeft = previous !== void 0 && !previous.canCarry;
  if (isLeft && previous.how === "rewritten") return { action: "new" };
  if ((isLeft || schemaChangePolicy(node) === "sync_all_columns") && !await approval.isGiven()) {
    const stake = isLeft ? "gives up the history in production's table" : "may drop a column of production's table";
    throw new SetupError(`${node.name} ${stake}, and slim-ci could not count what is lost.`, {
      node: node.unique_id,
      hint: "See the log for why its trial build failed. To deploy all the same, add --full-refresh."
    });
  }
  if (isLeft) return { action: "new" };
  const conflicts = mustFit(plan, node) ? conflictsOf(node, deployedVersion(plan, node), table, table) : [];
  const action = conflicts.length === 0 ? "add" : canRefresh(node) && await approval.isGiven() ? "refresh" : "stop";
  return {
    action,
    table: { conflicts, mustFit: true, isRefreshApproved: action === "refresh" }
  };
}

// src/warehouse/dbt/waves.ts
function wavesOf(plan) {
  const selected = new Set(plan.steps.map(({ id }) => id));
  const refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const numbers = /* @__PURE__ */ new Map();
  for (const id of plan.graph.parentsFirst([.../* @__PURE__ */ new Set([...selected, ...plan.graph.ancestors(selected)])])) {
    const earliest = plan.graph.parentsOf(id).reduce((latest, parent) => Math.max(latest, numbers.get(parent) ?? 0), 0);
    const node = plan.proposed.nodes[id];
    const minds = selected.has(id) && node !== void 0 && hasRelation(node) && !["view", "table"].includes(node.config.materialized);
    numbers.set(id, minds && earliest % 2 !== Number(refreshed.has(id)) ? earliest + 1 : earliest);
  }
  const waves = [];
  for (const id of selected) {
    const number = numbers.get(id) ?? 0;
    waves[number] ??= { ids: [], fullRefresh: number % 2 === 1 };
    waves[number].ids.push(id);
  }
  return waves.filter(Boolean);
}

// src/warehouse/dbt/production.ts
function dbtProduction(setting, manifest, aside) {
  const { dbt, adapter, emit } = setting;
  return {
    ...catalogOf(adapter),
    deployer: { deployed_by: "slim-ci", engine: "dbt" },
    promotesNodeByNode: true,
    measureFreshness: async () => Object.values(manifest.sources).some(hasFreshnessRule) ? dbt.freshness() : noFreshness(),
    async stage(asked, { approval, release, dropsOrphans }) {
      if (dropsOrphans)
        throw new SetupError("--drop-deleted needs the native engine.", {
          hint: "Drop the relations that the report lists by hand."
        });
      announce(emit, asked, { runs: true });
      const { plan, failed, carried } = await chooseRefreshes({ ...setting, plan: asked }, aside, approval);
      return {
        failed,
        async promote({ ids, includesCode }) {
          if (ids.size > 0) emit({ kind: "note", reason: { kind: "deployed-by-dbt" } });
          const heirs = carried.filter(({ node }) => ids.has(node.unique_id));
          for (const heir of heirs) await cloneTable(adapter, heir, { replaces: false });
          for (const wave of wavesOf({ ...plan, steps: plan.steps.filter(({ id }) => ids.has(id)) })) {
            const flags = wave.fullRefresh ? ["--full-refresh"] : [];
            if ((await buildWithDbt({ ...setting, plan }, { ids: wave.ids, flags })).failed.size > 0) return void 0;
          }
          return { built: ids, includesCode, release };
        },
        finish: async () => true
      };
    },
    record: async () => {
    },
    unlock: async () => {
    }
  };
}

// src/warehouse/dbt/queries.ts
async function compileWithDbt(execution, { deferral, inline }) {
  const { dbt, plan, flags } = execution;
  const { proposed } = plan;
  if (inline !== void 0) {
    const command = ["compile", "--inline", inline, ...everyInline, ...flags];
    const results2 = await dbt.runQuietly(command, deferring(plan, deferral));
    const { declared, isDynamic, strings } = factsOf(inline);
    const inlined = Object.values(proposed.nodes).filter(
      ({ unique_id, name }) => isEphemeral(proposed, unique_id) && (isDynamic || [...declared, ...strings].includes(name))
    );
    const templates = [inline, ...inlined.flatMap((node) => templatesOf(proposed, node))];
    const result = results2.find(({ id }) => id === inlineId(proposed));
    if (!result) throw notRun(inlineId(proposed));
    emitCompiled(execution, inlineId(proposed), result.sql, templates);
    return reportAll(execution, results2);
  }
  if (plan.steps.length === 0) return;
  const ids = plan.steps.map(({ id }) => id);
  const results = await dbt.run(proposed, { verb: "compile", ids, flags, ...deferring(plan, deferral) });
  for (const { id, sql: sql2 } of results) emitCompiled(execution, id, sql2);
  reportAll(execution, results);
}
async function previewWithDbt(execution, options) {
  const { dbt, plan, flags, emit } = execution;
  const { deferral, inline, limit, format } = options;
  const selections = inline === void 0 ? plan.steps.map(({ id }) => ({ id, args: ["--select", plan.proposed.nodes[id]?.fqn.join(".") ?? id] })) : [{ id: inlineId(plan.proposed), args: ["--inline", inline, ...everyInline] }];
  const common = ["--indirect-selection", "empty", "--limit", String(limit), "--output", format, ...flags];
  const previews = /* @__PURE__ */ new Map();
  for (const { id, args } of selections) {
    const printed = await dbt.show([...args, ...common], deferring(plan, deferral));
    const list = /^ {2}"show": (\[.*\])\n\}/ms.exec(printed)?.[1]?.replace(/^ {2}/gm, "");
    previews.set(id, format === "json" ? list ?? "[]" : printed.trimEnd());
    emit({ kind: "result", id, result: { status: "success" } });
  }
  return previews;
}
async function runOperationWithDbt(execution, { deferral, macro, args }) {
  const { dbt, plan } = execution;
  const command = ["run-operation", `${macro.package_name}.${macro.name}`, "--args", args.text ?? "{}"];
  reportAll(execution, await dbt.runWith(command, deferring(plan, deferral)));
}
function reportAll(execution, results) {
  for (const { id, status, message, seconds } of results) {
    if (status !== "success") reportError(execution, id, "node", reasonOf(message));
    execution.emit({ kind: "result", id, result: { status: status === "success" ? status : "error", seconds } });
  }
}

// src/warehouse/dbt/targets.ts
import { isDeepStrictEqual } from "node:util";
function byTarget({ proposed, proposedForProduction, graph }, ids) {
  const settings = ({ config: { schema, database, alias, grants, ...rest } }) => rest;
  const isMoved = (id) => proposed.sources[id]?.relation_name !== proposedForProduction.sources[id]?.relation_name;
  return ids.filter((id) => {
    const [own, production] = [proposed.nodes[id], proposedForProduction.nodes[id]];
    if (!own || !production || own === production) return false;
    return traitsOf(proposed, own).readsTargetName || !isDeepStrictEqual(settings(own), settings(production)) || graph.parentsOf(id).some(isMoved);
  });
}

// src/warehouse/dbt/bounds.ts
var Bounds = class {
  /** The nodes that production builds in another way. */
  byTarget;
  #limits;
  #forTarget;
  #tooLarge = /* @__PURE__ */ new Set();
  constructor(plan, ids, limits) {
    this.#limits = limits;
    this.byTarget = byTarget(plan, ids);
    this.#forTarget = /* @__PURE__ */ new Set([...this.byTarget, ...plan.graph.descendants(this.byTarget)]);
  }
  /** Finds those of these nodes that are built, and too large. */
  async measure(variants, ids) {
    const { bench, options } = variants;
    const { maxRows } = this.#limits;
    for (const id of maxRows === void 0 ? [] : ids.filter((each) => options.built.has(each))) {
      const rows = await unlessFailed(bench, () => rowsIn(bench, { sql: variants.placeOf(id).rows }));
      if ((rows ?? 0) > Number(maxRows)) this.#tooLarge.add(id);
    }
  }
  /** Why they are compared with nothing. */
  whyCut = (id) => {
    const { cut, maxRows } = this.#limits;
    return cut ?? (maxRows !== void 0 && this.#tooLarge.has(id) ? { kind: "too-large", maxRows } : void 0);
  };
  /** Why they would mix badly with production's. */
  whyForeign = (id) => this.#limits.cut ?? (this.#forTarget.has(id) ? { kind: "other-target" } : void 0);
  whyPartial = (id) => this.whyForeign(id) ?? this.whyCut(id);
};

// src/warehouse/dbt/fresh-build.ts
var FreshBuild = class {
  /** The SQL of each node that has its table or view. */
  built = /* @__PURE__ */ new Map();
  /** What the tests below production's history have said. It counts once they have run on that history too. */
  held = /* @__PURE__ */ new Map();
  failed = /* @__PURE__ */ new Set();
  #execution;
  #belowHistory;
  #located;
  constructor(execution) {
    const { plan } = execution;
    const { proposed, proposedForProduction, deployed } = plan;
    this.#execution = execution;
    this.#located = {
      ...relocated(proposed, proposedForProduction.nodes, deployed?.nodes),
      slim_ci: proposedForProduction.slim_ci
    };
    const continued = placedNodes(plan).filter(
      (node) => runsAgain(node) && deployed?.nodes[holderOf(plan, node)?.unique_id ?? ""]
    );
    this.#belowHistory = plan.graph.descendants(continued.map(({ unique_id }) => unique_id));
  }
  /** The project, with each node where this has built it, or else where production has it. */
  located = () => this.#located;
  nodes() {
    return placedNodes(this.#execution.plan).filter(({ unique_id }) => this.built.has(unique_id));
  }
  async build(stage) {
    const { plan, emit } = this.#execution;
    const blocked = this.#blocked();
    for (const id of stage.filter((each) => blocked.has(each))) {
      this.failed.add(id);
      emit({ kind: "result", id, result: { status: "skipped" } });
    }
    const ids = stage.filter((id) => !blocked.has(id));
    for (const id of ids) if (id.startsWith("test.") && this.#belowHistory.has(id)) this.held.set(id, []);
    const models = ids.filter((id) => !/^(unit_)?test\./.test(id));
    const feeding = plan.graph.ancestors(models);
    const { failed, compiled } = await buildWithDbt(
      collecting(this.#execution, this.held, emit),
      { ids, deferTo: this.#located },
      (id) => this.held.has(id) && plan.graph.parentsOf(id).every((parent) => feeding.has(parent))
    );
    for (const id of failed) this.failed.add(id);
    const made = models.flatMap((id) => failed.has(id) ? [] : plan.proposed.nodes[id] ?? []).filter(({ relation_name }) => relation_name);
    for (const { unique_id } of made) this.built.set(unique_id, compiled.get(unique_id) ?? "");
    this.#located = relocated(this.#located, Object.fromEntries(made.map((node) => [node.unique_id, node])));
  }
  /** Builds these once more, without a word. A held test that now passes counts as having passed. */
  async retry(ids) {
    const tests = ids.filter((id) => this.held.has(id));
    const said = new Map(tests.map((id) => [id, []]));
    const { failed } = await buildWithDbt(collecting(this.#execution, said), { ids, deferTo: this.#located });
    for (const id of tests.filter((each) => !failed.has(each))) {
      this.held.set(id, said.get(id) ?? []);
      this.failed.delete(id);
    }
  }
  /** As in dbt, a test holds back what is below all that it reads. */
  #blocked() {
    const { graph, steps } = this.#execution.plan;
    if (this.failed.size > 0 && this.#execution.flags.includes("--fail-fast"))
      return new Set(steps.map(({ id }) => id));
    const below = [...this.failed].flatMap((id) => {
      if (this.held.has(id)) return [];
      if (!id.startsWith("test.")) return [...graph.descendants([id])];
      const [one = /* @__PURE__ */ new Set(), ...others] = graph.parentsOf(id).map((parent) => graph.descendants([parent]));
      return [...one].filter((each) => others.every((other) => other.has(each)));
    });
    return new Set(below);
  }
};
function collecting(execution, said, rest) {
  return { ...execution, emit: (event) => void (said.get(subjectOf(event) ?? "")?.push(event) ?? rest?.(event)) };
}
function subjectOf(event) {
  if (event.kind === "result") return event.id;
  if (event.kind === "finding") return event.finding.node;
  return event.kind === "note" ? event.node : void 0;
}

// src/warehouse/dbt/gatherer.ts
var Gatherer = class {
  #variants;
  #bounds;
  #diffs = /* @__PURE__ */ new Map();
  #volatility = /* @__PURE__ */ new Map();
  constructor(variants, bounds) {
    this.#variants = variants;
    this.#bounds = bounds;
  }
  /** What is known so far. */
  diffOf(id) {
    return this.#diffs.get(id);
  }
  /** Parents come first. A view's rows are compared only `withViewRows`. */
  async diff(fresh, { withViewRows = false } = {}) {
    const { bench } = this.#variants;
    const id = fresh.version.node.unique_id;
    const [deployed, baseline] = [this.#variants.deployed(id), await this.#variants.baseline(id)];
    if (!deployed || !baseline) return void 0;
    const volatility = await this.#volatilityOf(fresh);
    const comparing = { keys: candidateKeys(fresh.version), within: everything };
    let diff = this.#diffs.get(id);
    if (!diff) {
      const live = "skipped" in baseline ? await unlessFailed(bench, () => bench.find(placeOf(deployed))) : void 0;
      diff = await dataDiff(fresh, baseline, { ...comparing, deployed, live, volatility });
      const { plan, node } = fresh.version;
      if (diff && [node, deployed].every(({ config }) => config.materialized === "materialized_view"))
        diff = { ...diff, queryChanged: plan.changed.has(id) };
    }
    if (diff && !diff.rows && withViewRows && fresh.rows === void 0) {
      const compare = (before) => diffRows(fresh, before.table, comparing, volatility);
      diff = { ...diff, rows: "value" in baseline ? await measured(bench, () => compare(baseline.value)) : baseline };
    }
    this.#diffs.set(id, diff);
    return diff;
  }
  /** Whether nothing that reads the node can tell it from what production's code builds. */
  async isSame(fresh) {
    const { bench } = this.#variants;
    const before = unlessSkipped(await this.#variants.baseline(fresh.version.node.unique_id))?.table;
    if (!before || !isNothing(reshaping(before.columns, fresh.table.columns))) return false;
    const [pair, keys] = [{ before, after: fresh.table }, candidateKeys(fresh.version)];
    if (fresh.rows === void 0 && await firstRowsDiffer(bench, pair, keys[0])) return false;
    const diff = unlessSkipped((await this.diff(fresh, { withViewRows: true }))?.rows);
    return diff !== void 0 && isNothing(await measureDelta(bench, pair, { keys, within: everything, diff }));
  }
  async runs(fresh, rerun, { history }) {
    const { bench, options } = this.#variants;
    const { node, manifest } = fresh.version;
    const id = node.unique_id;
    const runAgain2 = async () => {
      if (rerun) throw "failure" in rerun ? new QueryFailed(rerun.failure.message) : new NotChecked(rerun.skipped);
      return { first: fresh.table, second: await bench.tableAt(this.#variants.placeOf(id)) };
    };
    return gatherRuns(
      { ...fresh, runAgain: runAgain2 },
      {
        volatility: await this.#volatilityOf(fresh),
        live: history?.table,
        afterDeploy: history?.table,
        baseline: async () => this.#rerunnable(await this.#variants.baseline(id)),
        valuesSkipped: this.#bounds.whyPartial(id),
        replays: options.plan.affected.has(id),
        replaySkipped: this.#bounds.whyForeign(id) ?? whyNotRun(manifest, node)
      }
    );
  }
  /** Once dbt has run the node on production's rows, in the node's own table. */
  async table(fresh, { history, table }, runs, hasRun) {
    const { bench } = this.#variants;
    const id = fresh.version.node.unique_id;
    return gatherTable(fresh, {
      ...{ history, runs, run: table, diff: this.diffOf(id), baseline: await this.#variants.baseline(id) },
      afterDeploy: hasRun ? await unlessFailed(bench, () => bench.tableAt(this.#variants.placeOf(id))) : void 0,
      // Its parents now hold other rows than when it was built, so no earlier run of its query can be compared with a new one.
      volatility: new Volatility(fresh, await (await this.#volatilityOf(fresh)).known()),
      partial: this.#bounds.whyForeign(id),
      valuesSkipped: this.#bounds.whyCut(id)
    });
  }
  #rerunnable(baseline) {
    const built = unlessSkipped(baseline);
    if (!built || !runsAgain(built.version.node) || whyNotRun(built.version.manifest, built.version.node))
      return void 0;
    const runAgain2 = async () => {
      const [second, now] = [await built.version.bench.create(`select * from ${built.table.sql} t`), /* @__PURE__ */ new Date()];
      await built.version.run(second, { inputs: [], now, since: now });
      return { first: built.table, second };
    };
    return { ...built, runAgain: runAgain2 };
  }
  /** A parent's stamps stay as they are while the node is built again, so those count by their names. */
  async #volatilityOf(fresh) {
    const { plan, node } = fresh.version;
    const inherited = /* @__PURE__ */ new Set();
    for (const id of plan.graph.ancestors([node.unique_id])) {
      const above = plan.proposed.nodes[id];
      const isStamped = above?.config.strategy === "check" && this.#diffs.has(id);
      for (const name of isStamped ? snapshotMetaColumns(above) : await this.#volatility.get(id)?.known() ?? [])
        inherited.add(name);
    }
    return cached(this.#volatility, node.unique_id, () => new Volatility(fresh, inherited));
  }
};

// src/warehouse/dbt/kept-rows.ts
var KeptRows = class {
  #bench;
  #schema;
  #queries = /* @__PURE__ */ new Map();
  #kept = 0;
  constructor(bench, schema) {
    this.#bench = bench;
    this.#schema = schema;
  }
  /** Gives the query. A finding stands without its rows, so a `select` that fails is passed over. */
  keep = async (id, topic, select) => {
    const bench = this.#bench;
    const place = beside(bench.nowhere, this.#schema, `slim_ci_rows_${++this.#kept}_${topic.replace(/\W.*/, "")}`);
    const rows = await unlessFailed(bench, async () => {
      await bench.createAt([{ place, select: `select * from (
${select}
) slim_ci_rows limit ${mostKept}` }]);
      return rowsIn(bench, place);
    });
    if (!rows) return void 0;
    const query = `select * from ${place.sql};${rows === mostKept ? ` -- the first ${withCommas(mostKept)} rows` : ""}`;
    this.#queries.set(id, { ...this.queriesOf(id), [topic]: query });
    return query;
  };
  queriesOf(id) {
    return this.#queries.get(id) ?? {};
  }
};

// src/warehouse/dbt/on-production.ts
async function runOnProduction(execution, bench, fresh, { decisions, lacksHistory }) {
  const { plan, emit } = execution;
  const { graph } = plan;
  const actionOf = (id) => decisions.get(id)?.action;
  const stopped = [
    ...[...decisions.keys()].filter((id) => actionOf(id) === "stop"),
    ...[...fresh.failed].filter((id) => !fresh.held.has(id))
  ];
  const blocked = /* @__PURE__ */ new Set([...stopped, ...graph.descendants(stopped)]);
  const pairs = fresh.nodes().flatMap((node) => {
    const deployed = actionOf(node.unique_id) === "add" && !blocked.has(node.unique_id) && decisions.get(node.unique_id)?.history?.version.node;
    return deployed ? { node, deployed } : [];
  });
  const continued = new Set(pairs.map(({ node }) => node.unique_id));
  const below = graph.descendants(continued);
  const isAnew = ({ unique_id: id, config }) => below.has(id) && !continued.has(id) && !blocked.has(id) && !["table", "view"].includes(config.materialized);
  await dropTables(execution.adapter, fresh.nodes().filter(isAnew));
  const results = /* @__PURE__ */ new Map();
  for (const pair of pairs) {
    const clone = await measured(bench, () => cloneTable(execution.adapter, pair));
    results.set(pair.node.unique_id, "skipped" in clone ? { history: clone } : { hasRun: true });
  }
  const ids = plan.steps.map(({ id }) => id).filter(
    (id) => (continued.has(id) || below.has(id)) && !blocked.has(id) && (fresh.built.has(id) || fresh.held.has(id))
  );
  const said = new Map(ids.map((id) => [id, []]));
  await buildWithDbt(collecting(execution, said), { ids, deferTo: fresh.located() });
  for (const id of continued) {
    const events = said.get(id) ?? [];
    const reason = events.find((event) => event.kind === "finding")?.finding.reason;
    if (reason?.kind === "error") results.set(id, { failure: { message: reason.message } });
    else if (!succeeded(statusIn(events))) results.set(id, { history: { skipped: { kind: "parent-failed" } } });
  }
  for (const id of /* @__PURE__ */ new Set([...ids.filter((each) => !continued.has(each)), ...fresh.held.keys()])) {
    const [now = [], before] = [said.get(id), fresh.held.get(id)];
    const [status, earlier] = [statusIn(now), before ? statusIn(before) : "success"];
    const isExcused = lacksHistory.has(id) && succeeded(status) && gravity(earlier) > gravity("warn");
    for (const event of isExcused || gravity(status) > gravity(earlier) ? now : before ?? []) emit(event);
    if (isExcused) emit({ kind: "note", node: id, reason: { kind: "needs-history" } });
  }
  return results;
}
function statusIn(events) {
  return events.findLast((event) => event.kind === "result")?.result.status;
}
function gravity(status) {
  return ["success", "pass", "warn", "fail", "error"].indexOf(status ?? "");
}

// src/warehouse/dbt/over-history.ts
async function retryOverHistory(variants, fresh, decisions) {
  const { graph, proposed } = variants.options.plan;
  const failed = [...fresh.held.keys()].filter((id) => fresh.failed.has(id));
  const above = graph.ancestors(failed);
  const [completed, lacking] = [[], []];
  for (const [id, decision] of decisions) {
    if (!above.has(id) || decision.action !== "add") continue;
    const isAdded = await unlessFailed(variants.bench, () => addHistory(variants, id, decision));
    if (isAdded !== false) (isAdded ? completed : lacking).push(id);
  }
  const stale = graph.descendants(completed);
  const between = [...fresh.built.keys()].filter((id) => {
    const node = proposed.nodes[id];
    return stale.has(id) && above.has(id) && node !== void 0 && !runsAgain(node);
  });
  await fresh.retry([...between, ...failed.filter((id) => stale.has(id))]);
  return graph.descendants(lacking);
}
async function addHistory(variants, id, { history }) {
  if (history?.version.node.resource_type !== "model") return void 0;
  const [fresh, baseline] = [await variants.fresh(id), unlessSkipped(await variants.baseline(id))];
  const rows = await onlyInProduction(history.table, baseline ? [fresh, baseline] : [fresh]);
  if (!rows) return false;
  const list = listOf(
    fresh.table.columns.filter(({ name }) => history.table.columns.some((each) => each.name === name))
  );
  await variants.bench.adapter.execute([
    `insert into ${variants.placeOf(id).sql} (${list}) select ${list} from ${rows}`
  ]);
  return true;
}

// src/warehouse/dbt/same-meaning.ts
var jinja = /\{#.*?#\}|\{\{(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?\}\}|\{%(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?%\}/sy;
var sql = /\s+|--[^\n\r]*|\/\*.*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|[\p{L}\p{N}_.]+|(?:(?!--|\/\*)[-+*/<>=!|&^~%:@?])+|[(),;[\]]/suy;
var doubtful = /^(['"`].*\\|\/\*([+!]|.*\/\*)|[^'"`\w\s]*\/\/)/s;
var plainBlock = /^\{\{\s*(this|(ref|source|config)\s*\(.*\))\s*\}\}$/s;
var capturing = /^\{%-?\s*(raw|macro|call|filter|set\s+\w+\s*(\||-?%\}))/;
var keywords = /^(select|from|where|group|order|by|having|join|left|right|inner|outer|full|cross|on|using|and|or|not|null|is|in|as|case|when|then|else|end|with|union|all|distinct|over|partition|between|like|cast|asc|desc|limit|true|false)$/i;
function meansTheSame(before, after) {
  const [one, other] = [wordsOf(before), wordsOf(after)];
  return one !== void 0 && JSON.stringify(one) === JSON.stringify(other);
}
function wordsOf(template2) {
  const tokens = tokenize2(template2.trim());
  if (!tokens || tokens.some((token) => capturing.test(token))) return void 0;
  const words = [];
  let gap2 = "";
  for (const token of tokens) {
    if (/^(\s|--|\/\*)/.test(token)) gap2 += token;
    else if (!token.startsWith("{#")) {
      const last = words.at(-1);
      words.push(
        ...gapBetween(last, gap2, token),
        keywords.test(token) && !/^(as|:)$/.test(last ?? "") ? token.toLowerCase() : token
      );
      gap2 = "";
    }
  }
  return words;
}
function gapBetween(last, gap2, next) {
  if (last === void 0) return [];
  if (last.startsWith("{{") && !plainBlock.test(last)) return [gap2];
  const canFuse = [last, next].some((token) => /^[{'"`]/.test(token)) && !/^[(),]$/.test(last) && !/^[(),]$/.test(next);
  const areStrings = last.startsWith("'") && next.startsWith("'");
  return canFuse ? [areStrings ? gap2 : String(gap2 === "")] : [];
}
function tokenize2(template2) {
  const tokens = [];
  for (let at = 0; at < template2.length; ) {
    const pattern = template2[at] === "{" ? jinja : sql;
    pattern.lastIndex = at;
    const [token] = pattern.exec(template2) ?? [];
    if (!token || doubtful.test(token)) return void 0;
    const last = tokens.at(-1) ?? "";
    const isJinjaInside = pattern === sql && /\{[{%#]/.test(token) && !/^'([^{]|\{\{[^{}]*\}\})*'$/.test(token);
    const joinsComment = /^\{[{%#]-/.test(token) && /^\s/.test(last) && tokens.at(-2)?.startsWith("--");
    const joinsWords = token.startsWith("{#") && (/^\{#-|-#\}$/.test(token) || /\S$/.test(last));
    if (isJinjaInside || joinsComment || joinsWords) return void 0;
    tokens.push(token);
    at += token.length;
  }
  return tokens;
}

// src/warehouse/dbt/stages.ts
function planStages(plan) {
  const { graph, proposed, deployed, changed } = plan;
  const ids = plan.steps.map(({ id }) => id);
  const sameMeaning = new Set(
    [...plan.skipsUnaffected ? plan.edited : []].filter((id) => {
      const [before, after] = [deployed?.nodes[id], proposed.nodes[id]];
      const isSql = after?.language === "sql" && ["model", "snapshot"].includes(after.resource_type);
      return isSql && before && meansTheSame(before.raw_code, after.raw_code);
    })
  );
  if (!plan.skipsUnaffected) return { sameMeaning, unreached: [], first: ids, later: [], mayStop: [] };
  const roots = new Set([...changed.keys()].filter((id) => !sameMeaning.has(id) && graph.members.has(id)));
  for (const id of roots) {
    const node = proposed.nodes[id];
    if (!node || !hasRelation(node)) for (const child of graph.childrenOf(id)) roots.add(child);
  }
  const reached = /* @__PURE__ */ new Set([...roots, ...graph.descendants(roots)]);
  const needed = /* @__PURE__ */ new Set([...roots, ...graph.ancestors(roots)]);
  const above = graph.ancestors(ids.filter((id) => reached.has(id)));
  const isRun = (id) => reached.has(id) || above.has(id) || id.startsWith("function.");
  const steps = ids.filter(isRun);
  const mayWait = /* @__PURE__ */ new Set([...reached, ...steps.filter((id) => above.has(id))]);
  const isTest = (id) => /^(unit_)?test\./.test(id);
  const isFirst = (id) => needed.has(id) || id.startsWith("function.") || isTest(id) && graph.parentsOf(id).every((parent) => needed.has(parent) || !mayWait.has(parent));
  const unreached = ids.filter((id) => !isRun(id));
  const [first, later] = [steps.filter(isFirst), steps.filter((id) => !isFirst(id))];
  const belowHistory = graph.descendants(first.filter((id) => proposed.nodes[id] && keepsHistory(proposed.nodes[id])));
  const candidates = first.filter((id) => !belowHistory.has(id) && canStayTheSame(plan, id));
  const spared = sparedBy(plan, { first, later }, new Set(candidates));
  if (spared.size === 0) return { sameMeaning, unreached, first: steps, later: [], mayStop: [] };
  const mayStop = candidates.filter((id) => graph.childrenOf(id).some((child) => spared.has(child)));
  return { sameMeaning, unreached, first, later, mayStop };
}
function sparedBy({ graph }, { first, later }, same) {
  const differing = new Set(first.filter((id) => !same.has(id) && !id.startsWith("function.")));
  for (const id of later) if (graph.parentsOf(id).some((parent) => differing.has(parent))) differing.add(id);
  const above = graph.ancestors(later.filter((id) => differing.has(id)));
  return new Set(later.filter((id) => !differing.has(id) && !above.has(id)));
}
function canStayTheSame({ proposedForProduction: proposed, deployed, changed, reproducible }, id) {
  const [before, after] = [deployed?.nodes[id], proposed.nodes[id]];
  if (!deployed || !before || !after || before.relation_name !== after.relation_name) return false;
  const ids = [after, ...inlinedIn(proposed, after)].map(({ unique_id }) => unique_id);
  if (ids.some((each) => changed.has(each) && !reproducible.has(each))) return false;
  const isPlain = (node) => hasRelation(node) && !keepsHistory(node) && !hooksMayWrite(node);
  const traits = [traitsOf(deployed, before), traitsOf(proposed, after)];
  return isPlain(before) && isPlain(after) && !traits.some((each) => each.readsTargetName || each.readsEnvironment);
}

// src/warehouse/dbt/unchecked.ts
function noteUnchecked({ plan, emit }, fresh, byTarget2) {
  const { proposed, deployed } = plan;
  const ran = byTarget2.filter((id) => fresh.built.has(id) || id.startsWith("test."));
  const names = ran.flatMap((id) => proposed.nodes[id]?.name ?? []);
  if (names.length > 0) emit({ kind: "note", reason: { kind: "other-target", names } });
  const replaced = new Set(
    [...fresh.built.keys()].flatMap((id) => {
      const node = plan.affected.has(id) ? deployed?.nodes[id] : void 0;
      return node ? `${node.schema}.${node.alias}`.toLowerCase() : [];
    })
  );
  const materializations = ownMacros(proposed).map(({ name }) => name);
  for (const node of fresh.nodes()) {
    const id = node.unique_id;
    const plain = (fresh.built.get(id) ?? "").toLowerCase().replace(/["`]/g, "");
    for (const [, schema, name] of plain.matchAll(/(?=\b(\w+)\.(\w+))/g)) {
      const relation = `${schema}.${name}`;
      if (replaced.has(relation)) emit({ kind: "note", node: id, reason: { kind: "read-by-name", relation } });
    }
    if (isCustom(node) && materializations.some((name) => name.startsWith(`materialization_${node.config.materialized}_`))) {
      for (const what of ["second-run", "history"])
        emit({ kind: "note", node: id, reason: { kind: "unchecked", what, why: { kind: "own-materialization" } } });
    }
  }
}
async function noteGaps({ plan, emit }, fresh, built, { action, history }, known) {
  const { bench, node } = built.version;
  const id = node.unique_id;
  const names = built.table.columns.filter(({ isOpaque }) => isOpaque).map(({ name }) => name);
  if (names.length > 0) emit({ kind: "note", node: id, reason: { kind: "columns-not-compared", names } });
  if (action !== "add" || !history || ![...plan.graph.descendants([id])].some((each) => fresh.built.has(each))) return;
  const weigh = async () => weighRebuild(history, { ...built, table: await built.version.rows() });
  const loss = known ?? await unlessFailed(bench, weigh);
  if (loss?.rows) emit({ kind: "note", node: id, reason: { kind: "history-unseen", loss: { ...loss, columns: [] } } });
}

// src/warehouse/dbt/rehearsal.ts
async function rehearseWithDbt(given, options) {
  const { plan, emit, adapter } = given;
  const stages = planStages(plan);
  for (const id of stages.unreached)
    emit({
      kind: "result",
      id,
      result: { status: "no-op", why: { kind: stages.sameMeaning.has(id) ? "same-meaning" : "same-inputs" } }
    });
  if (stages.first.length === 0 && changedRunHooks(plan).length > 0)
    emit({ kind: "note", reason: { kind: "hook-not-run", hook: "changed on-run hook", excuse: "no-nodes" } });
  if (stages.first.length === 0) return [];
  const bench = await openWorkbench(adapter, options.schemas, Object.values(plan.proposed.nodes));
  const kept = bench && new KeptRows(bench, branchSchema(options.mark));
  const execution = { ...given, keepRows: given.dbt.hasWorker ? kept?.keep : void 0 };
  const fresh = new FreshBuild(execution);
  await fresh.build(stages.first);
  emit({ kind: "note", reason: { kind: "checked-by-dbt" } });
  if (!bench || !kept || !options.schemas.some(isScratch)) return [];
  const bounds = new Bounds(plan, [...stages.first, ...stages.later], options);
  const [{ whyCut: whyCut2, whyForeign }, { located, built }] = [bounds, fresh];
  const variants = new Variants(bench, { plan, located, built, whyCut: whyCut2, whyForeign, kept });
  const work = { execution, fresh, bounds, variants, gatherer: new Gatherer(variants, bounds) };
  await buildTheRest(work, stages);
  noteUnchecked(execution, fresh, bounds.byTarget);
  const evidence = await finish(work, await gather(work, options));
  return evidence.map((each) => ({ ...each, queries: kept.queriesOf(each.node.unique_id) }));
}
async function buildTheRest({ execution: { plan, emit }, fresh, bounds, variants, gatherer }, stages) {
  await bounds.measure(variants, stages.first);
  const same = /* @__PURE__ */ new Set();
  for (const id of plan.graph.parentsFirst(stages.mayStop).filter((each) => fresh.built.has(each))) {
    if (await unlessFailed(variants.bench, async () => gatherer.isSame(await variants.fresh(id)))) same.add(id);
  }
  const spared = sparedBy(plan, stages, same);
  for (const id of spared) emit({ kind: "result", id, result: { status: "no-op", why: { kind: "same-inputs" } } });
  await fresh.build(stages.later.filter((id) => !spared.has(id)));
  await bounds.measure(variants, stages.later);
}
async function gather({ execution, fresh, variants, gatherer }, { approval }) {
  const { plan, emit } = execution;
  const nodes = fresh.nodes().filter(({ resource_type }) => resource_type !== "test");
  const again = nodes.filter(runsAgain);
  for (const { unique_id } of again) await variants.keep(unique_id);
  const reruns = await runAgain(execution, fresh, again);
  const gathered = /* @__PURE__ */ new Map();
  for (const id of plan.graph.parentsFirst(nodes.map(({ unique_id }) => unique_id))) {
    const node = plan.proposed.nodes[id];
    const described = await measured(variants.bench, () => variants.fresh(id));
    if ("skipped" in described) {
      for (const what of runsAgain(node) ? ["diff", "second-run", "history"] : ["diff"])
        emit({ kind: "note", node: id, reason: { kind: "unchecked", what, why: described.skipped } });
      continue;
    }
    const built = described.value;
    await gatherer.diff(built);
    const decision = await decideOnTable(variants, built, approval);
    const runs = runsAgain(node) ? await gatherer.runs(built, reruns.get(id), decision) : {};
    const { table, succession } = decision;
    gathered.set(id, {
      built,
      decision,
      evidence: { node, isAffected: plan.affected.has(id), ...runs, table, succession }
    });
  }
  const views = [...gathered].flatMap(([id, { built }]) => built.rows === void 0 ? id : []);
  for (const id of viewsToDiff(plan, views, (each) => gatherer.diffOf(each) !== void 0))
    await gatherer.diff(await variants.fresh(id), { withViewRows: true });
  return nodes.flatMap(({ unique_id }) => gathered.get(unique_id) ?? []);
}
async function finish({ execution, fresh, bounds, variants, gatherer }, gathered) {
  const all = gathered.map(({ evidence, decision }) => [evidence.node.unique_id, decision]);
  const decisions = new Map(all.filter(([id]) => !bounds.whyForeign(id)));
  const lacksHistory = await retryOverHistory(variants, fresh, decisions);
  const rehearsed = await runOnProduction(execution, variants.bench, fresh, { decisions, lacksHistory });
  const completed = [];
  for (const { built, evidence, decision } of gathered) {
    const id = evidence.node.unique_id;
    const { history, table, action } = decision;
    const unrun = action === "add" && decisions.has(id) ? { history: { skipped: { kind: "parent-failed" } } } : {};
    const { hasRun = false, ...result } = rehearsed.get(id) ?? unrun;
    const measures = history && table && await gatherer.table(built, { history, table }, evidence.runs, hasRun);
    await noteGaps(execution, fresh, built, decision, measures?.loss);
    completed.push({ ...evidence, diff: gatherer.diffOf(id), table: measures ? { ...measures, ...result } : table });
  }
  return completed;
}
async function runAgain({ dbt, plan, flags }, fresh, nodes) {
  const ids = nodes.map(({ unique_id }) => unique_id);
  const handover = { ids, deferTo: fresh.located(), flags: flags.filter((flag) => flag !== "--fail-fast") };
  const results = ids.length === 0 ? [] : await dbt.run(plan.proposed, { ...handover, verb: "build" });
  return new Map(
    ids.map((id) => {
      const result = results.find((each) => each.id === id);
      if (!result) throw notRun(id);
      if (result.status === "skipped") return [id, { skipped: { kind: "parent-failed" } }];
      return [id, result.status === "success" ? void 0 : { failure: { message: reasonOf(result.message) } }];
    })
  );
}

// src/warehouse/dbt/warehouse.ts
function dbtWarehouse(adapter, manifest, { workspace, settings, openIn }) {
  const { emit, threads, failFast, inputLimit, sample = "" } = settings;
  const { project, profile, targetName } = workspace;
  const { which, fullRefresh, storeFailures, eventTime } = project.surroundings.invocation;
  const flags = [
    ...storeFailures ? ["--store-failures"] : [],
    ...eventTimeFlags(eventTime),
    ...threads === void 0 ? [] : ["--threads", String(threads)],
    ...failFast ? ["--fail-fast"] : [],
    ...inputLimit === "empty" ? ["--empty"] : inputLimit ? ["--sample", sample] : []
  ];
  const { dbt } = adapter;
  const setting = { dbt, adapter, flags, emit, placeOf: (id) => placeIn(manifest, id) };
  const querying = { ...setting, flags: [...flags, ...fullRefresh ? ["--full-refresh"] : []] };
  const store = new DbtBranchSchemas(adapter);
  const layOutIn = (plan, branch) => layOut(manifest, [...placedNodes(plan), ...builtFunctions(plan)], branch);
  return {
    ...catalogOf(adapter),
    schemas: store,
    placeOf: setting.placeOf,
    async buildInPlace(plan, { clone, deferral }) {
      if (clone && !await cloneWithDbt({ ...setting, plan })) return;
      const verb = ["run", "test", "seed", "snapshot"].find((each) => each === which) ?? "build";
      const refreshes = plan.steps.some(({ action }) => action === "full-refresh");
      await buildWithDbt(
        { ...setting, plan },
        {
          verb,
          ids: plan.steps.map(({ id }) => id),
          ...deferring(plan, deferral),
          flags: refreshes ? ["--full-refresh"] : []
        }
      );
    },
    compile: (plan, options) => compileWithDbt({ ...querying, plan }, options),
    preview: (plan, options) => previewWithDbt({ ...querying, plan }, options),
    runOperation: (plan, options) => runOperationWithDbt({ ...setting, plan }, options),
    measureFreshness: async ({ steps }) => steps.length === 0 ? noFreshness() : dbt.freshness({ manifest, ids: steps.map(({ id }) => id) }),
    layOut: layOutIn,
    rehearse: async (plan, options) => {
      if (options.grantTo !== void 0) emit({ kind: "note", reason: { kind: "cannot-grant" } });
      const cut = whyCut(inputLimit) ?? (dbt.hasWorker ? void 0 : { kind: "no-python" });
      return rehearseWithDbt({ ...setting, plan }, { ...options, cut, schemas: layOutIn(plan, options.mark).schemas });
    },
    lockProduction: async (repository) => {
      const branch = { repository, project: project.name, branch: `deploy to ${targetName}` };
      const as = profile.defaultTarget === targetName ? "ci" : profile.defaultTarget;
      return dbtProduction(setting, manifest, {
        branch,
        open: () => openIn(branchSchema(branch), as)
      });
    }
  };
}
function placeIn({ nodes, unit_tests, sources, macros, metadata }, id) {
  const node = nodes[id] ?? unit_tests[id] ?? sources[id] ?? macros[id];
  const folder = !node || node.package_name === metadata.project_name ? "" : `dbt_packages/${node.package_name}/`;
  return { file: folder + (node?.original_file_path ?? "dbt_project.yml"), line: 1 };
}
export {
  dbtWarehouse
};
