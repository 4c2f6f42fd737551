import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  claimBranch
} from "./shared-warehouse-claim-branch.js";
import {
  canHaveFilter,
  candidateKeys,
  cloneable,
  countsByColumn,
  creationOf,
  designOf,
  differenceOf,
  differsIn,
  findTiming,
  followsUpdates,
  hasActiveHooks,
  hasWatermark,
  idsOf,
  isActive,
  isCurrentVersion,
  isMeasure,
  isOverwritten,
  isSame,
  isStamp,
  isTime,
  isUpdateStamp,
  keepsPastRows,
  keepsVersions,
  keyMayRepeat,
  legacyOf,
  lineagesOf,
  needsSchedule,
  noRowIsSame,
  relationsIn,
  replayMeasures,
  sharesMostColumns,
  snapshotMetaColumns,
  staleMeasures,
  stateOf,
  successionOf,
  surplusOf,
  suspicionsOf,
  totalsOf,
  wholeRowMeasures
} from "./shared-warehouse-loading-updates.js";
import {
  inlineId
} from "./shared-warehouse-inline.js";
import {
  hasFreshnessRule,
  noFreshness
} from "./shared-manifest-freshness.js";
import {
  isClean,
  isFaulty,
  losesValues,
  repeats,
  runMeasures
} from "./shared-warehouse-evidence.js";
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
  diffColumns,
  inheritedOf,
  keyColumns,
  keyParts,
  mayRefresh,
  mustFit,
  narrowNumericTypes,
  normalised,
  parse,
  refuseOneOffColumns,
  remadeWith,
  remedyFor,
  sameKey,
  schemaChangePolicy
} from "./shared-sql-keys.js";
import "./shared-plan-clock-readers.js";
import {
  announce
} from "./shared-plan-announce.js";
import {
  eventTimeFlags,
  isMicrobatch,
  whyCut
} from "./shared-warehouse-input-limit.js";
import {
  DbtBranchSchemas,
  QueryFailed,
  StepSkipped,
  deferring,
  inputsKey,
  isScratch,
  layOut,
  notRun,
  reasonOf,
  redirecting,
  relocated,
  viewsOf
} from "./shared-warehouse-dbt-lab-project.js";
import {
  builtFunctions,
  changedRunHooks,
  deployedVersion,
  formerSelf,
  placedNodes,
  refreshing
} from "./shared-plan-plan.js";
import "./shared-postgres-schemas.js";
import {
  branchSchema
} from "./shared-warehouse-branch-layout.js";
import {
  qualified,
  sameRelation
} from "./shared-postgres-names.js";
import {
  readsRows
} from "./shared-plan-row-readers.js";
import {
  finding,
  isLoss
} from "./shared-report-events.js";
import {
  reachableCode
} from "./shared-plan-reachable-code.js";
import "./shared-context-stored-vars.js";
import {
  ownMacros
} from "./shared-manifest-macros.js";
import "./shared-manifest-format.js";
import "./shared-context-yaml.js";
import "./shared-limits.js";
import {
  allHooksOf,
  hasRelation,
  hooksOf,
  isCustom,
  isIncremental,
  keepsHistory,
  shouldRefresh,
  waives
} from "./shared-manifest-node.js";
import "./shared-postgres-errors.js";
import "./shared-report-wording.js";
import {
  isJsonObject
} from "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/warehouse/dbt/compiled.ts
function emitCompiled({ emit, plan }, id, sql2, template = templateOf(plan.proposed, id)) {
  if (sql2 === void 0) return;
  emit({ kind: "compiled", id, sql: readsRows(plan.proposed, template) ? void 0 : sql2 });
}
function templateOf({ nodes }, ...roots) {
  const ids = new Set(roots);
  for (const id of ids) {
    for (const parent of nodes[id]?.depends_on.nodes ?? [])
      if (nodes[parent]?.config.materialized === "ephemeral") ids.add(parent);
  }
  return [...ids].map((id) => `${nodes[id]?.raw_code} ${JSON.stringify(nodes[id]?.test_metadata ?? "")}`).join("\n");
}

// src/warehouse/dbt/lab/tables.ts
function tableOf(node) {
  const { database, schema } = node;
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const sql2 = node.relation_name ?? "";
  const isQuoted = (part) => ['"', "`"].some((mark) => sql2.includes(`${mark}${part}${mark}`));
  const quoting = { database: isQuoted(database), schema: isQuoted(schema), identifier: isQuoted(name) };
  const field = partitionOf(node.config);
  return {
    place: { database, schema, name, sql: sql2, quoting },
    rows: field ? `(select * from ${sql2} where ${field} is null or ${field} is not null)` : sql2
  };
}
function partitionOf({ partition_by: by, require_partition_filter: isRequired }) {
  if (!isRequired || !isJsonObject(by)) return void 0;
  return by.time_ingestion_partitioning ? "_PARTITIONTIME" : String(by.field);
}
function beside(like, schema, name) {
  const replaceLast = (text, old, now, before = text.length) => {
    const at2 = text.lastIndexOf(old, before - old.length);
    return [text.slice(0, at2) + now + text.slice(at2 + old.length), at2];
  };
  const [named2, at] = replaceLast(like.sql, like.name, name);
  return { ...like, schema, name, sql: replaceLast(named2, like.schema, schema, at)[0] };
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
function listing(lab, { database, schema }) {
  const template = "{% do adapter.get_relation(item.database, item.schema, 'slim_ci') %}";
  return lab.once(`${database}.${schema}`, () => lab.ask(template, [{ database, schema }]));
}
var describeTemplate = `
  {% set relation = slim_ci_relation(item.place) if item.isThere else adapter.get_relation(item.place.database, item.place.schema, item.place.name) %}
  {% set answer = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% set type = column.data_type | lower | replace('number(', 'numeric(') | replace('decimal(', 'numeric(') %}
    {% set sql = adapter.quote(column.name) %}
    {% if target.type == 'bigquery' and modules.re.match('array|struct|record|json|geography|bytes', type) %}{% set text = 'to_json_string(' ~ sql ~ ')' %}
    {% elif target.type == 'redshift' and type == 'super' %}{% set text = 'json_serialize(' ~ sql ~ ')' %}
    {% else %}{% set text = 'cast(' ~ sql ~ ' as ' ~ dbt.type_string() ~ ')' %}{% endif %}
    {% do answer.columns.append({'name': column.name, 'type': type, 'sql': sql, 'text': text}) %}
  {% endfor %}`;
async function describe(lab, { place, made }) {
  const item = { place, isThere: made !== void 0 };
  const [described = null] = await lab.ask(describeTemplate, [item], {
    after: [made ?? listing(lab, place)]
  });
  return described;
}
var dropping = `
  {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
  {% if own %}{% do adapter.drop_relation(own) %}{% endif %}`;
var cloneTemplate = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% if source is not none and source.is_table and (item.replaces or not adapter.get_relation(item.to.database, item.to.schema, item.to.name)) %}
    ${dropping}
    {% set relation = slim_ci_relation(item.to) %}
    {% do slim_ci_execute(create_or_replace_clone(relation, source) if can_clone_table() else create_table_as(false, relation, 'select * from ' ~ item.rows ~ ' t')) %}
  {% endif %}`;
function cloneTables(lab, pairs, { replaces = true } = {}) {
  const schemas = new Map(
    pairs.map(({ node: { database, schema } }) => [`${database}.${schema}`, { database, schema }])
  );
  const made = lab.ask(
    "{% do adapter.create_schema(api.Relation.create(database=item.database, schema=item.schema)) %}",
    [...schemas.values()]
  );
  return pairs.map(({ deployed, node }) => {
    const { place, rows } = tableOf(deployed);
    const to = tableOf(node).place;
    const after = [made, listing(lab, place), listing(lab, to)];
    return lab.ask(cloneTemplate, [{ from: place, rows, to, replaces }], { after, config: trialConfig(deployed) });
  });
}
function dropTable(lab, { place }) {
  return lab.ask(dropping, [{ to: place }], { after: [listing(lab, place)] });
}

// src/warehouse/dbt/lab/stand-in.ts
var onOwnRows = /^\s*(\{%-?\s*if\b[^%]*%\}\s*)?(delete\s+from|update|insert\s+into|merge\s+into|truncate(\s+table)?)\s+\{\{-?\s*this\s*-?\}\}(?![\w.])[^;]*;?\s*(\{%-?\s*endif\s*-?%\}\s*)?$/i;
var changesRows = /\b(delete|update|merge|truncate|alter|call)\b|\binto\s+\{\{-?\s*this\b/i;
function whyNotBuilt(node) {
  if (node.resource_type === "snapshot") return { kind: "not-redirected", what: "a snapshot" };
  if (node.language === "python") return { kind: "not-redirected", what: "a Python model" };
  return isMicrobatch(node) ? { kind: "not-redirected", what: "a microbatch model" } : void 0;
}
function whyNotRun({ code, node }) {
  const isNeeded = (hook) => isActive(hook) && !onOwnRows.test(hook.sql) && reachableCode(code, hook.sql).some((text) => changesRows.test(text));
  const hooks = allHooksOf(node);
  return whyNotBuilt(node) ?? (hooks.some(isNeeded) ? { kind: "hook-elsewhere" } : void 0);
}
function inputsOf({ nodes }, node) {
  const ids = new Set(node.depends_on.nodes);
  const isInlined = (id) => nodes[id]?.config.materialized === "ephemeral";
  for (const id of ids) for (const above of isInlined(id) ? nodes[id]?.depends_on.nodes ?? [] : []) ids.add(above);
  return [...ids].filter((id) => !isInlined(id) && nodes[id]?.resource_type !== "function");
}
function standIn(lab, { code, node, inputs }, at, isRun) {
  const inlined = /* @__PURE__ */ new Map();
  const modelOf = (each, name, config) => {
    const places = {};
    const reads = [];
    let text = redirecting(each.raw_code);
    const isOwn = (id) => Number(code.nodes[id]?.package_name === each.package_name);
    for (const id of each.depends_on.nodes.toSorted((left, right) => isOwn(left) - isOwn(right))) {
      const parent = code.nodes[id];
      if (parent?.config.materialized === "ephemeral" && !inlined.has(id))
        inlined.set(id, modelOf(parent, lab.newName(), { materialized: "ephemeral" }));
      const [ephemeral, table] = [inlined.get(id)?.name, inputs.get(id)];
      if (ephemeral) reads.push(ephemeral);
      const input = ephemeral ? { ephemeral } : table?.place;
      for (const key of input ? keysOf(code, id) : []) places[key] = input ?? null;
      if (table)
        text = keepingName(
          text,
          parent?.name ?? code.sources[id]?.name ?? "",
          parent?.alias ?? code.sources[id]?.identifier ?? ""
        );
    }
    const meta = { ...each.config.meta, [inputsKey]: places };
    return { name, packageName: each.package_name, config: { ...config, meta }, code: text, reads };
  };
  const hooks = (phase) => hooksOf(node, phase).filter(({ sql: sql2 }) => onOwnRows.test(sql2));
  const main = modelOf(node, lab.newName(), {
    ...trialConfig(node),
    materialized: isRun || node.config.materialized === "view" ? node.config.materialized : "table",
    alias: at,
    "pre-hook": isRun ? hooks("pre-hook") : [],
    "post-hook": hooks("post-hook")
  });
  return [main, ...inlined.values()];
}
function keysOf({ nodes, sources }, id) {
  const [node, source] = [nodes[id], sources[id]];
  if (source) return [`source|${source.source_name}|${source.name}`];
  const { package_name = "", name = "", version = null, latest_version = null } = node ?? {};
  const versions = [
    ...version === null ? [] : [version],
    ...String(version) === String(latest_version) ? [""] : []
  ];
  return ["", package_name].flatMap((owner) => versions.map((each) => `ref|${owner}|${name}|${each}`));
}
function keepingName(code, name, table) {
  if (!/^\w+$/.test(name + table) || !new RegExp(`\\b${table}\\.`, "i").test(code)) return code;
  const call = `\\b(?:from|join)\\s+\\{\\{\\s*(?:ref|source)\\([^(){}]*['"]${name}['"]\\s*\\)\\s*\\}\\}`;
  const noAlias = `(?=\\s*(?:$|[),{]|--|(?:where|on|using|join|left|right|inner|full|cross|group|order|union|qualify|limit)\\b))`;
  return code.replace(new RegExp(call + noAlias, "gi"), `$& as ${table}`);
}

// src/warehouse/dbt/lab/scratch.ts
var createTemplate = `
  {% set relation = slim_ci_relation(item.place) %}
  {% set sql %}{% for part in item.parts %}{{ part if part is string else dbt[part.macro](*part.args) }}{% endfor %}{% endset %}
  {% do slim_ci_execute(create_table_as(false, relation, sql)) %}
  {% do adapter.cache_added(relation) %}`;
var Scratch = class {
  lab;
  #schema;
  #like;
  #described = /* @__PURE__ */ new Map();
  /** `like` is a node in the same database. */
  constructor(lab, schema, like) {
    this.lab = lab.in(schema);
    this.#schema = schema.schema;
    this.#like = tableOf(like).place;
  }
  /** As it was when this was first asked. */
  describe(table) {
    const described = this.#described.get(table.place.sql) ?? describe(this.lab, table);
    described.catch(() => {
    });
    this.#described.set(table.place.sql, described);
    return described;
  }
  async columnsOf(table) {
    const { columns = [] } = await this.describe(table) ?? {};
    if (columns.length === 0) throw new QueryFailed("dbt lists no columns for a relation.");
    return columns;
  }
  /** The first row of a query on these tables. NULL is NaN. */
  async numbers(sql2, reads) {
    const template = "{% set answer = run_query(item)[0] | map('string') | list %}";
    const [row = []] = await this.lab.ask(template, [sql2], { after: stepsOf(reads) });
    return row.map(Number);
  }
  execute(sql2) {
    return this.lab.ask("{% do slim_ci_execute(item) %}", [sql2]);
  }
  /** `config` says how the table is stored. */
  create(query, reads, config = {}) {
    const place = this.#newPlace();
    const made = this.lab.ask(createTemplate, [{ place, parts: [query].flat() }], { after: stepsOf(reads), config });
    return { place, rows: place.sql, made };
  }
  /** Builds a node from nothing. */
  build(version, after = []) {
    return this.#try(version, this.#newPlace(), after, false);
  }
  /** Runs an incremental model on a copy of `from`. */
  run(version, from, after = []) {
    const copy = this.create(`select * from ${from.rows} t`, [from, ...after], trialConfig(version.node));
    return this.#try(version, copy.place, [copy], true);
  }
  #try(version, place, after, isRun) {
    const made = this.lab.build(standIn(this.lab, version, place.name, isRun), {
      after: stepsOf([...version.inputs.values(), ...after]),
      code: version.code
    });
    return { place, rows: place.sql, made };
  }
  #newPlace() {
    return beside(this.#like, this.#schema, `${this.lab.newName()}_rows`);
  }
};
var stepsOf = (tables) => tables.map(({ made }) => made);
function orElse(work, handle) {
  return work.catch((error) => error instanceof QueryFailed ? handle(error) : Promise.reject(error));
}
function measured(work) {
  return orSkipped(work.then((value) => ({ value })));
}
function orSkipped(work) {
  return orElse(work, ({ message }) => ({ skipped: { kind: "query-fails", message } }));
}
function unlessFailed(work) {
  return orElse(work, () => void 0);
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
  const isEphemeral = (id) => nodes[id]?.config.materialized === "ephemeral";
  const isPointless = (id) => flags.includes("--empty") && nodes[id]?.resource_type === "test";
  const isLast = (id) => runsLast(id) || /^(unit_)?test\./.test(id) && waives(nodes[id] ?? unit_tests[id], "test-failed");
  for (const id of handover.ids.filter(isEphemeral)) emit({ kind: "result", id, result: { status: "success" } });
  const given = handover.ids.filter((id) => !isEphemeral(id) && !isPointless(id));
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
      if (isTest)
        result = concludeTest(execution, node, { ...result, storedIn: relation }, { kind: "test-fails", rows: count });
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
  const pairs = cloneable(execution.plan);
  const [first] = pairs;
  if (!first) return true;
  const lab = execution.lab.in({ database: first.node.database, schema: first.node.schema });
  const cloned = cloneTables(lab, pairs).map(
    (step, at) => orElse(step, ({ message }) => {
      reportError(execution, pairs[at]?.node.unique_id ?? "", "clone", message);
      return false;
    })
  );
  return !(await Promise.all(cloned)).includes(false);
}

// src/warehouse/dbt/catalog.ts
function catalogOf(lab) {
  return {
    async findRelations(names) {
      const exists = await lab.ask(
        "{% set answer = adapter.get_relation(item.database or target.database, item.schema, item.name) is not none %}",
        names.map(({ database = null, schema, name }) => ({ database, schema, name }))
      );
      return names.filter((_, index) => exists[index]).map(({ schema, name }) => ({ schema, name, oid: "" }));
    },
    recordsReleases: false,
    lastRelease: async () => void 0
  };
}

// src/warehouse/dbt/evidence/worlds.ts
function runsAgain(node) {
  return (isIncremental(node) || node.resource_type === "snapshot") && !shouldRefresh(node, false);
}
var Worlds = class {
  scratch;
  setting;
  #copies = /* @__PURE__ */ new Map();
  #bases = /* @__PURE__ */ new Map();
  /** Each built node's id, by that of its deployed version. */
  #heirs = /* @__PURE__ */ new Map();
  constructor(scratch, setting) {
    this.scratch = scratch;
    this.setting = setting;
    for (const { id } of setting.plan.steps) {
      const deployed = this.deployed(id);
      if (deployed) this.#heirs.set(deployed.unique_id, id);
    }
  }
  /** What production runs in a node's place. */
  deployed(id) {
    const { plan } = this.setting;
    const node = plan.proposed.nodes[id];
    return node && (deployedVersion(plan, node) ?? formerSelf(plan, node));
  }
  inPlace(id) {
    const { nodes, sources } = this.setting.located();
    return tableOf(nodes[id] ?? sources[id]);
  }
  /** From here on, `fresh` gives a copy, so that dbt can go on writing to the node's table. */
  keep(id) {
    const copy = this.scratch.create(`select * from ${this.inPlace(id).rows} t`, []);
    this.#copies.set(id, copy);
    return copy;
  }
  fresh(id) {
    return this.#copies.get(id) ?? this.inPlace(id);
  }
  proposed(id) {
    const code = this.setting.located();
    const node = code.nodes[id];
    return { code, node, inputs: new Map(inputsOf(code, node).map((each) => [each, this.inPlace(each)])) };
  }
  /** Undefined for a node that production lacks. It is built by the lab's next run. */
  base(id) {
    if (!this.#bases.has(id)) this.#bases.set(id, this.#buildBase(id));
    return this.#bases.get(id);
  }
  /** The same, once it is known whether it builds. */
  async builtBase(id) {
    const base = this.base(id);
    try {
      if (base && "value" in base) await base.value.table.made;
      return base;
    } catch (error) {
      if (!(error instanceof QueryFailed)) throw error;
      const { message } = error;
      return {
        skipped: error instanceof StepSkipped ? { kind: "parent-not-compared" } : { kind: "base-fails", message }
      };
    }
  }
  #buildBase(id) {
    const { plan, whyCut: whyCut2 } = this.setting;
    if (!plan.affected.has(id)) return { value: { version: this.proposed(id), table: this.fresh(id) } };
    const [code, node] = [plan.deployed, this.deployed(id)];
    if (!code || !node) return void 0;
    const skipped = whyCut2(id) ?? whyNotBuilt(node);
    if (skipped) return { skipped };
    if (node.resource_type === "seed")
      return { value: { version: { code, node, inputs: /* @__PURE__ */ new Map() }, table: tableOf(node) } };
    const inputs = /* @__PURE__ */ new Map();
    for (const each of inputsOf(code, node)) {
      const input = this.#inBase(code, each);
      if (!input) return { skipped: { kind: "parent-not-compared" } };
      inputs.set(each, input);
    }
    const version = { code, node, inputs };
    return { value: { version, table: this.scratch.build(version) } };
  }
  #inBase({ nodes, sources }, deployedId) {
    const { plan, built } = this.setting;
    const id = this.#heirs.get(deployedId);
    if (id !== void 0 && built.has(id) && plan.affected.has(id)) {
      const base = this.base(id);
      return base && "value" in base ? base.value.table : void 0;
    }
    const isSame2 = built.has(deployedId) || deployedId in plan.proposed.sources && !plan.changed.has(deployedId);
    const deployed = nodes[deployedId] ?? sources[deployedId];
    return isSame2 ? this.inPlace(deployedId) : deployed && tableOf(deployed);
  }
};

// src/warehouse/dbt/build-ahead.ts
async function withBuildAhead(aside, plan, ids, work) {
  const { dbt, lab } = aside.open();
  const manifest = await dbt.parse();
  const needed = /* @__PURE__ */ new Set([...ids, ...plan.graph.ancestors(ids)]);
  const nodes = [
    ...plan.steps.flatMap(({ id }) => needed.has(id) ? manifest.nodes[id] ?? [] : []).filter(hasRelation),
    // dbt defers no function, so the unchanged ones are needed too.
    ...[...needed].flatMap((id) => manifest.nodes[id] ?? []).filter(({ resource_type }) => resource_type === "function")
  ];
  const { schemas, strays } = layOut(manifest, nodes, aside.branch);
  const [like, schema] = [nodes[0], schemas.find(isScratch)];
  if (strays.length > 0 || !like || !schema) return void 0;
  const adapter = manifest.metadata.adapter_type ?? "";
  const mark = await claimBranch(new DbtBranchSchemas(lab, adapter), aside.branch, schemas);
  const inLab = lab.in(schema);
  const deferTo = { ...relocated(manifest, plan.proposed.nodes), slim_ci: plan.proposed.slim_ci };
  const handover = { verb: "build", ids: nodes.map(({ unique_id }) => unique_id), deferTo };
  let isBuilt = false;
  const build = async ({ rows }) => {
    const kept = isBuilt ? nodes.filter(({ config }) => config.full_refresh === false) : [];
    await Promise.all(kept.map((node) => dropTable(inLab, tableOf(node))));
    isBuilt = true;
    const results = await dbt.run(manifest, { ...handover, flags: [rows ? "--full-refresh" : "--empty"] });
    if (!rows && results.some(({ status }) => status !== "success")) return build({ rows: true });
    const built = new Map(
      results.flatMap(({ id, status, sql: sql2 = "" }) => status === "success" ? [[id, sql2]] : [])
    );
    const located = relocated(
      deferTo,
      Object.fromEntries(nodes.filter(({ unique_id }) => built.has(unique_id)).map((node) => [node.unique_id, node]))
    );
    return new Worlds(new Scratch(inLab, schema, like), {
      plan,
      built,
      located: () => located,
      whyCut: () => void 0
    });
  };
  try {
    return await work(build);
  } finally {
    await inLab.idle();
    await new DbtBranchSchemas(lab.uncancellable(), adapter).drop(mark, schemas);
  }
}

// src/warehouse/dbt/evidence/rows.ts
var floats = /^(real|double( precision)?|float\d*)$/;
var wholeNumbers = /^(u?(tiny|small|big|huge)?int(eger|\d+)?|long|numeric\(\d+, ?0\))$/;
var decimals = /^(big)?(numeric|decimal)(\(.*\))?$/;
var times = /^(date$|datetime|timestamp)(?!.*\[)/;
var texts = /^(text|string|n?(var)?char(acter)?( varying)?)(\(\w+\))?$/;
async function sharedColumns(scratch, tables) {
  const [first = [], ...others] = await Promise.all(tables.map((table) => scratch.columnsOf(table)));
  return first.flatMap((column) => {
    const types = others.flatMap((list) => list.find(({ name }) => name === column.name)?.type ?? []);
    return types.length === others.length ? [share(column, [column.type, ...types])] : [];
  });
}
function share({ name, sql: sql2, text, type }, types) {
  const are = (...kinds) => types.every((each) => kinds.some((kind) => kind.test(each)));
  const isNumber = are(floats, wholeNumbers, decimals);
  const isPlain = isNumber || are(texts) || are(times) && types.every((each) => each === type);
  const value = isPlain ? sql2 : are(/^bool(ean)?$/) ? `case when ${sql2} then 1 when not ${sql2} then 0 end` : text;
  const isFloat = isNumber && types.some((each) => floats.test(each));
  return { name, sql: value, isNumber, isFloat, exactly: type === "numeric" ? text : value };
}
function without(columns, names) {
  const left = new Set([...names].map((name) => name.toLowerCase()));
  return columns.filter(({ name }) => !left.has(name.toLowerCase()));
}
function named(columns, names) {
  const others = without(columns, names ?? []);
  const found = columns.filter((column) => !others.includes(column));
  return names?.length && found.length === names.length ? found : void 0;
}
function everyRow(tables, columns) {
  const values = columns.map(({ sql: sql2 }, at) => `, ${sql2} as c${at}`).join("");
  return `(${tables.map(({ rows }, side) => `select ${side} as side${values} from ${rows} t`).join(" union all ")}) every_row`;
}
var countOf = (condition) => `coalesce(sum(case when ${condition} then 1 else 0 end), 0)`;
function isClose(left, right) {
  const isNear = `${left} = ${right} or abs(${left} - ${right}) <= 1e-6 * abs(${left}) + 1e-9`;
  return `coalesce(${isNear}, ${left} is null and ${right} is null)`;
}
async function tallyRows(scratch, tables, columns, measures) {
  const sides = Object.keys(tables);
  const places = (isFloat) => columns.flatMap((each, at) => each.isFloat === isFloat ? `c${at}` : []);
  const perSide = sides.flatMap((side, at) => [
    `${countOf(`side = ${at}`)} as in_${side}`,
    ...places(true).map((column) => `sum(case when side = ${at} then ${column} end) as ${side}_${column}`)
  ]);
  const wanted = Object.entries(
    measures({
      count: (side) => `in_${side}`,
      // Floats are compared by their sums, among the rows that are the same in all else.
      lacking(side, other) {
        const close = places(true).map((column) => isClose(`${side}_${column}`, `${other}_${column}`));
        return surplusOf(`in_${side}`, `in_${other}`, close);
      }
    })
  );
  const all = Object.values(tables);
  const row = await scratch.numbers(
    `select ${wanted.map(([, sql2]) => `coalesce(sum(${sql2}), 0)`).join(", ")}
     from (select ${perSide.join(", ")} from ${everyRow(all, columns)} ${groupBy(places(false))}) distinct_rows`,
    all
  );
  return Object.fromEntries(wanted.map(([name], at) => [name, row[at]]));
}
var groupBy = (parts2) => parts2.length > 0 ? `group by ${parts2.join(", ")}` : "";

// src/warehouse/dbt/evidence/compare-rows.ts
function diffWholeRows(scratch, pair, columns) {
  return tallyRows(scratch, pair, columns, wholeRowMeasures);
}
async function diffByKey(scratch, { before, after }, key, columns) {
  const others = columns.filter((column) => !key.includes(column));
  const differs = others.map(({ isFloat }, at) => {
    const [least, most] = [`min(c${at})`, `max(c${at})`];
    const isSame2 = `count(c${at}) = 0 or count(c${at}) = 2 and ${isFloat ? isClose(least, most) : `${least} = ${most}`}`;
    return `, case when count(*) = 1 or ${isSame2} then 0 else 1 end as d${at}`;
  });
  const flags = others.map((_, at) => `d${at} = 1`);
  const conditions = [
    "olds > 1 or news > 1",
    "olds = 1",
    "news = 1",
    "olds = 0",
    "news = 0",
    flags.join(" or ") || "1 = 0"
  ];
  const [repeated, olds = 0, news = 0, added = 0, removed = 0, changed2 = 0, ...byColumn] = await scratch.numbers(
    `select ${[...conditions, ...flags].map(countOf).join(", ")}
     from (select sum(1 - side) as olds, sum(side) as news${differs.join("")} from ${everyRow([before, after], [...others, ...key])}
           ${groupBy(key.map((_, at) => `c${others.length + at}`))}) each_key`,
    [before, after]
  );
  if (repeated !== 0) return void 0;
  const changedByColumn = countsByColumn(others, byColumn);
  return { before: olds, after: news, added, removed, changed: changed2, key: key.map(({ name }) => name), changedByColumn };
}
async function differingValues(scratch, pair, columns) {
  const all = [pair.before, pair.after];
  const counts = columns.map(
    (column) => column.isFloat ? `select case when ${isClose("sum(case when side = 0 then abs(c0) end)", "sum(case when side = 1 then abs(c0) end)")} then 0 else sum(side) end from ${everyRow(all, [column])}` : `select coalesce(sum(greatest(surplus, 0)), 0) from (select sum(2 * side - 1) as surplus from ${everyRow(all, [column])} group by c0) each_value`
  );
  const row = columns.length > 0 ? await scratch.numbers(`select ${counts.map((sql2) => `(${sql2})`).join(", ")}`, all) : [];
  return countsByColumn(columns, row);
}
async function areIdentical(scratch, pair, columns) {
  const exact = columns.map((column) => ({ ...column, sql: column.exactly, isFloat: false }));
  return differsIn(await diffWholeRows(scratch, pair, exact)) === 0;
}

// src/warehouse/dbt/evidence/volatile.ts
var goesByOrder = /\b(over|distinct\s+on|limit|top|any_value|first|last|(arg_?)?m(in|ax)_by|arg_?m(in|ax)|\w*agg|collect_\w+)\b/i;
function findVolatile(scratch, version, built, sql2) {
  const skipped = whyNotBuilt(version.node);
  if (skipped) return Promise.resolve({ skipped });
  const backwards = (table) => scratch.create(`select * from ${table.rows} t order by row_number() over (order by 1) desc`, [table]);
  const inputs = [...version.inputs].map(
    ([id, table]) => [id, goesByOrder.test(sql2) ? backwards(table) : table]
  );
  return orSkipped(compareBuilds(scratch, version, built, scratch.build({ ...version, inputs: new Map(inputs) })));
}
async function compareBuilds(scratch, { node }, before, after) {
  const columns = await sharedColumns(scratch, [before]);
  const [pair, key] = [{ before, after }, named(columns, keyColumns(node))];
  const [whole, byValue, byKey] = await Promise.all([
    diffWholeRows(scratch, pair, columns),
    differingValues(scratch, pair, columns),
    key && diffByKey(scratch, pair, key, columns)
  ]);
  const isMatched = byKey && byKey.added + byKey.removed === 0;
  const volatile = new Map((isMatched && byKey.changedByColumn || byValue).map(({ name, rows }) => [name, rows]));
  const isExplained = whole.before === whole.after && (isMatched || differsIn(whole) === 0 || differsIn(await diffWholeRows(scratch, pair, without(columns, volatile.keys()))) === 0);
  return isExplained ? { value: volatile } : { skipped: { kind: "inputs-move" } };
}

// src/warehouse/dbt/replay/slices.ts
var sliceRows = 5e3;
var periodsInSlice = 30;
var shares = [0.5, 0.7, 0.85, 1];
var parts = {
  year: ["year"],
  quarter: ["year", "quarter"],
  month: ["year", "month"],
  week: ["year", "week"],
  day: ["year", "month", "day"],
  hour: ["year", "month", "day", "hour"],
  minute: ["year", "month", "day", "hour", "minute"]
};
var arrives = "slim_ci_arrives";
function periodOf(timing) {
  const unit = needsSchedule(timing) ? void 0 : parts[timing.unit ?? ""];
  return unit?.map((part) => `extract(${part} from ${arrives})`) ?? [arrives];
}
function actual({ input, columns }, column) {
  return columns[input.columns.indexOf(column)];
}
var listOf = ({ columns }) => columns.map(({ sql: sql2 }) => sql2).join(", ");
function arrivalsIn(slices) {
  return `(${slices.map(({ rows }) => `select ${arrives} from ${rows.rows}`).join(" union all ")}) arrivals`;
}
function takeSlice(scratch, source, timing) {
  const { input, table } = source;
  const written = input.timedBy.length > 0 ? input.timedBy.map((column) => actual(source, column).sql) : [input.arrival];
  const moments = written.map((sql2) => timing.isTime ? `cast(${sql2} as timestamp)` : sql2);
  const moment = moments.length > 1 ? `greatest(${moments.map((sql2) => `coalesce(${[sql2, ...moments].join(", ")})`).join(", ")})` : moments[0];
  const period = periodOf(timing);
  const timed = `(select ${listOf(source)}, ${moment} as ${arrives} from ${table.rows} t) timed`;
  const newest = `select min(${arrives}) as start from ${timed} where ${arrives} is not null ${groupBy(period)}
    order by 1 desc limit ${period.includes(arrives) ? sliceRows : periodsInSlice}`;
  const rows = scratch.create(
    `select ${listOf(source)}, ${arrives} from (
       select timed.*, row_number() over (partition by ${period.join(", ")} order by ${arrives} desc) as slim_ci_turn
       from ${timed} where ${arrives} >= (select min(start) from (${newest}) periods)) in_turns
     order by slim_ci_turn, ${arrives} desc limit ${sliceRows}`,
    [table]
  );
  return { ...source, rows };
}
function cutSlices(scratch, slices, timing) {
  const all = slices.map(({ rows }) => rows);
  const started = all.map(({ rows }) => `${arrives} >= (select min(${arrives}) from ${rows})`).join(" and ");
  const lastPlaces = shares.map(
    (share2, at) => needsSchedule(timing) ? `total - ${shares.length - 1 - at}` : `total * ${share2}`
  );
  const cuts = scratch.create(
    `select ${lastPlaces.map((last, at) => `max(case when place = 1 or place <= ${last} then moment end) as cut${at}`).join(", ")}
     from (select moment, row_number() over (order by moment) as place, count(*) over () as total
           from (select max(${arrives}) as moment from ${arrivalsIn(slices)} where ${started} ${groupBy(periodOf(timing))}) periods) ranked`,
    all
  );
  const until = (slice, at) => scratch.create(
    `select ${listOf(slice)} from ${slice.rows.rows} where ${arrives} <= (select cut${at} from ${cuts.rows})`,
    [cuts]
  );
  return shares.map((_, at) => new Map(slices.map((slice) => [slice.id, until(slice, at)])));
}

// src/warehouse/dbt/replay/made-up.ts
var updatedRows = 10;
function makeUpScenarios(setting) {
  return [
    ...momentLater(setting),
    ...setting.slices.flatMap((slice) => [...restOfDay(setting, slice), ...updates(setting, slice)])
  ];
}
function momentLater({ scratch, timing, slices }) {
  const columns = slices.flatMap(({ input }) => input.timedBy);
  if (!hasWatermark(timing) || columns.length === 0 || !columns.every(({ type }) => type.startsWith("timestamp")))
    return [];
  const times2 = scratch.create(
    [
      "select max(moment) as cut, ",
      { macro: "dateadd", args: ["second", 1, "max(moment)"] },
      ` as later from (select ${arrives} as moment from ${arrivalsIn(slices)}) moments
        where moment < (select max(${arrives}) from ${arrivalsIn(slices)})`
    ],
    slices.map(({ rows }) => rows)
  );
  const show = (select) => new Map(slices.map((slice) => [slice.id, scratch.create(select(slice), [times2])]));
  const [cut, later] = ["cut", "later"].map((name) => `(select cast(${name} as timestamp) from ${times2.rows})`);
  const moved = (slice) => changed(
    slice,
    (column) => slice.input.timedBy.some((each) => actual(slice, each) === column) && [
      `cast(${column.sql} as timestamp) > ${later}`,
      `${later}`
    ]
  );
  return [
    {
      arrival: timing.unit ? "same-period" : "moment-later",
      start: show((slice) => `select ${listOf(slice)} from ${slice.rows.rows} where ${arrives} <= ${cut}`),
      end: show((slice) => `select ${moved(slice)} from ${slice.rows.rows}`)
    }
  ];
}
function restOfDay({ scratch, timing }, slice) {
  const { input, rows } = slice;
  const [date, another] = input.timedBy;
  const time = input.columns.find(({ type }) => type.startsWith("timestamp"));
  if (!hasWatermark(timing) || date?.type !== "date" || another || !time) return [];
  const [day, moment] = [date, time].map((column) => actual(slice, column).sql);
  const busy = `select min(${moment}) as opens, max(${moment}) as closes from ${rows.rows} group by ${day} having min(${moment}) < max(${moment})`;
  const until = (end) => /* @__PURE__ */ new Map([
    [
      slice.id,
      scratch.create(
        `select ${listOf(slice)} from ${rows.rows} where ${moment} <= (select max(${end}) from (${busy}) days)`,
        [rows]
      )
    ]
  ]);
  const others = scratch.numbers(`select ${countOf(`cast(${moment} as date) <> ${day}`)} from ${rows.rows}`, [rows]);
  const isLikely = unlessFailed(others).then((row) => row?.[0] === 0);
  return [{ arrival: "same-period", start: until("opens"), end: until("closes"), isLikely }];
}
function updates({ scratch, node, timing, slices }, slice) {
  const { input, rows } = slice;
  const stamps = input.columns.filter(isStamp);
  const stamp = stamps.find(isUpdateStamp);
  if (!stamp || keepsVersions(node, timing, input)) return [];
  const newest = [
    ...stamps.map(
      (column2) => `select max(cast(${actual(slice, column2).sql} as timestamp)) as moment from ${rows.rows}`
    ),
    ...timing.isTime ? [`select max(${arrives}) as moment from ${arrivalsIn(slices)}`] : []
  ];
  const next = scratch.create(
    [
      "select ",
      { macro: "dateadd", args: ["day", 1, "max(moment)"] },
      ` as moment from (${newest.join(" union all ")}) newest`
    ],
    slices.map((each) => each.rows)
  );
  const about = {
    input: input.relation.name,
    isOptional: !followsUpdates(timing, input, stamps),
    isLikely: showsUpdates(scratch, slice, stamp)
  };
  const update = (arrival, ranked, most, valueIn) => {
    const values = changed(slice, (column2) => {
      const value = stamps.some((each) => actual(slice, each) === column2) ? `(select moment from ${next.rows})` : valueIn(column2);
      return value !== false && [`slim_ci_rank <= ${most}`, value];
    });
    return {
      ...about,
      arrival,
      end: /* @__PURE__ */ new Map([[slice.id, scratch.create(`select ${values} from (${ranked}) ranked`, [next])]])
    };
  };
  const age = actual(slice, creationOf(input) ?? stamp).sql;
  const isAmount = ({ type }) => floats.test(type) || decimals.test(type) && !wholeNumbers.test(type);
  const oldest = `select t.*, row_number() over (order by ${age}) as slim_ci_rank from ${rows.rows} t`;
  const scenarios = [update("old-update", oldest, updatedRows, (column2) => isAmount(column2) && `${column2.sql} / 2`)];
  const state = stateOf(timing, input);
  if (!state) return scenarios;
  const column = actual(slice, state);
  const kind = isTime(state) ? `case when ${column.sql} is null then 0 else 1 end` : `coalesce(${column.text}, '')`;
  const byState = `select t.*, dense_rank() over (order by ${kind}) as slim_ci_state,
    row_number() over (partition by ${kind} order by ${actual(slice, stamp).sql} desc) as slim_ci_rank from ${rows.rows} t`;
  const following = `select s.*, case when slim_ci_state = max(slim_ci_state) over ()
      then first_value(${column.sql}) over (partition by slim_ci_rank order by slim_ci_state rows between unbounded preceding and current row)
      else lead(${column.sql}) over (partition by slim_ci_rank order by slim_ci_state) end as slim_ci_next from (${byState}) s`;
  return [...scenarios, update("state-change", following, 1, (each) => each === column && "slim_ci_next")];
}
function changed({ columns }, change) {
  const valueIn = (column) => {
    const { sql: sql2, type } = column;
    const [condition, value] = change(column) || [];
    return condition ? `cast(case when ${condition} then cast(${value} as ${type}) else ${sql2} end as ${type}) as ${sql2}` : sql2;
  };
  return columns.map(valueIn).join(", ");
}
async function showsUpdates(scratch, slice, stamp) {
  const created = creationOf(slice.input);
  const isUnique = idsOf(slice.input).map((column) => `count(distinct ${actual(slice, column).text}) = count(*)`);
  const time = (column) => `cast(${actual(slice, column).sql} as timestamp)`;
  const isLater = created ? `max(case when ${time(stamp)} > ${time(created)} then 1 else 0 end) = 1` : "1 = 1";
  const sql2 = `select case when (${isUnique.join(" or ")}) and ${isLater} then 1 else 0 end from ${slice.rows.rows}`;
  return (await unlessFailed(scratch.numbers(sql2, [slice.rows])))?.[0] === 1;
}

// src/warehouse/dbt/replay/dialect.ts
var rewrites = [
  [/`/g, '"'],
  [/\b(safe|try)_cast\b/gi, "cast"],
  [/\b(current_(date|timestamp))\s*\(\s*\)/gi, "$1"],
  [/\b(sysdate|getdate|today|current_datetime|get_current_timestamp)\b(\s*\(\s*\))?/gi, "now()"],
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
  const named2 = sql2.replace(relations, (found) => qualified(names.get(found)));
  const rewritten = rewrites.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), named2);
  return rewritten.replace(/"[^"]*"/g, (name) => name.toLowerCase());
}
var families = [
  [/^date$/, "date"],
  [times, "timestamp without time zone"],
  [wholeNumbers, "bigint"],
  [decimals, "numeric"],
  [floats, "double precision"],
  [texts, "text"]
];
function asPostgresColumn({ name, type }) {
  return { name: name.toLowerCase(), type: families.find(([pattern]) => pattern.test(type))?.[1] ?? type };
}

// src/warehouse/dbt/replay/timing.ts
var own = { schema: "own", name: "own" };
async function trace(scratch, { version, table, queries: written, selves }) {
  const { nodes, sources } = version.code;
  const inputs = await Promise.all(
    [...version.inputs].map(async ([id, input], at) => {
      const name = (nodes[id]?.alias ?? sources[id]?.identifier ?? "").toLowerCase();
      return { id, table: input, relation: { schema: `input_${at}`, name }, columns: await scratch.columnsOf(input) };
    })
  );
  const names = new Map([
    ...inputs.map(({ table: table2, relation }) => [table2.place.sql, relation]),
    ...selves.map((sql2) => [sql2, own])
  ]);
  const queries = [asPostgres(written[0], names), asPostgres(written[1], names)];
  if (!queries.every((query) => parse(query))) return void 0;
  const all = [...inputs, { relation: own, columns: await scratch.columnsOf(table) }];
  const columns = new Map(all.map(({ relation, columns: columns2 }) => [qualified(relation), columns2.map(asPostgresColumn)]));
  return { inputs, lineages: lineagesOf(queries, columns) };
}
async function readTiming(scratch, observed) {
  const traced = await trace(scratch, observed);
  if (!traced) return { skipped: { kind: "other-dialect" } };
  const { code: manifest, node } = observed.version;
  const locate = (id) => traced.inputs.find((each) => each.id === id)?.relation;
  const timing = findTiming({ manifest, node, table: own, locate }, traced.lineages);
  const sources = (timing?.inputs ?? []).flatMap((input) => {
    const found = input.arrival && traced.inputs.find(({ relation }) => sameRelation(relation, input.relation));
    return found ? { ...found, input } : [];
  });
  if (!timing || sources.length === 0) return { skipped: { kind: "no-time-column" } };
  const skipped = whyUntimely(timing);
  return skipped ? { skipped } : { value: { timing, sources } };
}
function whyUntimely({ bound, inputs, relations, queries }) {
  if (bound === "clock") return { kind: "by-clock" };
  const known = [own, ...relationsIn(queries[0])];
  const readsAhead = inputs.some(({ watermarks }) => watermarks.length > 0) || relations.some((relation) => !known.some((each) => sameRelation(each, relation)));
  return readsAhead ? { kind: "unknown-watermark" } : void 0;
}

// src/warehouse/dbt/replay/replay.ts
function replay(scratch, observed) {
  return orSkipped(
    readTiming(scratch, observed).then((read) => {
      if ("skipped" in read) return read;
      const { timing, sources } = read.value;
      return playAll({ ...observed, scratch, timing, slices: sources.map((each) => takeSlice(scratch, each, timing)) });
    })
  );
}
var reading = (version, shown) => ({
  ...version,
  inputs: new Map([...version.inputs, ...shown])
});
function play(scratch, steps, start) {
  const [first, ...later] = steps;
  const last = later.at(-1) ?? first;
  const rebuilt = scratch.build(last);
  const runs = [start ?? scratch.build(first)];
  for (const version of later) runs.push(scratch.run(version, runs.at(-1), [rebuilt]));
  return { runs, rebuilt, last };
}
async function playAll(stage) {
  const { scratch, version, timing, slices } = stage;
  const real = play(
    scratch,
    cutSlices(scratch, slices, timing).map((shown) => reading(version, shown))
  );
  const playMadeUp = async ({ arrival, start, end, isLikely, ...about }) => {
    const steps = [start ?? /* @__PURE__ */ new Map(), end].map((shown) => reading(real.last, shown));
    const result = await unlessFailed(
      judge(stage, arrival, play(scratch, steps, start ? void 0 : real.rebuilt), isLikely)
    );
    return result && "value" in result ? [{ ...result.value, ...about }] : [];
  };
  const [judged, ...madeUp] = await Promise.all([
    judge(stage, "new-rows", real),
    ...makeUpScenarios({ ...stage, node: version.node }).map(playMadeUp)
  ]);
  return "value" in judged ? { value: [judged.value, ...madeUp.flat()] } : judged;
}
async function judge(stage, arrival, { runs, rebuilt, last }, isLikely) {
  const { scratch, version, timing, slices, deployed } = stage;
  const watched = slices.map(({ input }) => input.relation.name);
  const about = { arrival, isOptional: false, needsSchedule: needsSchedule(timing), watched };
  const [start, ...added] = runs;
  const tables = { start, replayed: added.at(-1) ?? start, rebuilt };
  const columns = await sharedColumns(scratch, [stage.table]);
  const key = named(columns, keyColumns(version.node));
  const comparing = compare(scratch, tables, columns, key);
  const [sql2, , ...ran] = await Promise.all([
    rebuilt.made,
    start.made,
    ...added.map(({ made }) => orElse(made, ownFailure)),
    comparing.catch(() => {
    })
  ]);
  if (await isLikely === false) return { skipped: { kind: "no-rows-arrive" } };
  const failure = ran.find((each) => each instanceof QueryFailed);
  if (failure) return { value: { ...about, failure: { message: failure.message } } };
  let { started, ...difference } = await comparing;
  if (started === 0 || difference.arrived === 0 && isSame(difference)) return { skipped: { kind: "no-rows-arrive" } };
  if (isSame(difference)) return { value: { ...about, difference } };
  const volatile = await findVolatile(scratch, last, rebuilt, sql2);
  if ("skipped" in volatile) return volatile;
  const owner = { node: version.node, table: own };
  const { kept, numbered } = designOf(owner, timing, {
    columns: timing.columnsIn(own),
    deployed,
    isUpdated: arrival !== "new-rows"
  });
  const wrongIn = (name) => difference.columns.find((each) => each.name === name)?.rows ?? 0;
  const noise = [...volatile.value].flatMap(([name, rows]) => wrongIn(name) <= 2 * rows ? name : []);
  const steady = without(columns, [...kept, ...numbered, ...noise]);
  if (steady.length < columns.length)
    ({ started, ...difference } = await compare(scratch, tables, steady, named(steady, keyColumns(version.node))));
  if (keepsPastRows(owner, timing)) difference = { ...difference, extra: 0 };
  const texts2 = new Set(ran.slice(0, added.length).map((each) => String(each).replace(/slim_ci_\d+/g, "")));
  const isFixed = timing.bound === "other" && added.length > 1 && texts2.size === 1 && difference.missing > 0;
  return isFixed ? { skipped: { kind: "fixed-window" } } : { value: { ...about, difference } };
}
var ownFailure = (error) => error instanceof StepSkipped ? void 0 : error;
async function compare(scratch, tables, columns, key) {
  const tally = (by) => tallyRows(scratch, tables, by, (each) => ({ ...replayMeasures(each), started: each.count("start") }));
  const [rows, keys, byKey] = await Promise.all([
    tally(columns),
    key && tally(key),
    key && diffByKey(scratch, { before: tables.rebuilt, after: tables.replayed }, key, columns)
  ]);
  return { ...differenceOf(rows, keys, byKey), started: rows.started };
}

// src/warehouse/dbt/evidence/data-diff.ts
async function diffWithBase(worlds, node, volatile) {
  const { scratch } = worlds;
  const id = node.unique_id;
  const [deployed, planned, after] = [worlds.deployed(id), worlds.base(id), worlds.fresh(id)];
  if (!deployed || !planned) return void 0;
  const describe2 = (table) => unlessFailed(scratch.describe(table));
  const [base, fresh, live, rebuilt] = await Promise.all([
    worlds.builtBase(id),
    describe2(after),
    describe2(tableOf(deployed)),
    "value" in planned ? describe2(planned.value.table) : void 0
  ]);
  const before = deployed.contract?.enforced ? live ?? rebuilt : rebuilt ?? live;
  if (!base || !fresh || !before) return void 0;
  const isKnown = before.columns.length > 0 && fresh.columns.length > 0;
  const diff = { deployed, columns: isKnown ? diffColumns(before.columns, fresh.columns) : diffColumns([], []) };
  if (node.resource_type === "snapshot") return diff;
  if ("skipped" in base) return { ...diff, rows: base };
  const keys = candidateKeys(worlds.setting.plan.graph, worlds.setting.plan.proposed, node);
  const stamps = node.resource_type === "seed" ? async () => /* @__PURE__ */ new Set() : volatile;
  return { ...diff, rows: await measured(diffRows(scratch, { before: base.value.table, after }, keys, stamps)) };
}
async function diffRows(scratch, pair, keys, volatile) {
  const shared = await sharedColumns(scratch, [pair.after, pair.before]);
  const compare2 = async (ignored2) => {
    const columns = without(shared, ignored2);
    const key = keys.map((names) => named(columns, names)).find(Boolean);
    const counts = (key && await diffByKey(scratch, pair, key, columns)) ?? await diffWholeRows(scratch, pair, columns);
    return { ...counts, ignored: ignored2 };
  };
  const sums = unlessFailed(measureSums(scratch, pair, shared));
  const [first] = await Promise.all([compare2([]), sums]);
  const found = noRowIsSame(first) ? await volatile() : /* @__PURE__ */ new Set();
  const ignored = shared.map(({ name }) => name).filter((name) => found.has(name));
  const diff = ignored.length > 0 ? await compare2(ignored) : first;
  if (differsIn(diff) === 0) return { before: diff.before, after: diff.after, added: 0, removed: 0, ignored };
  return { ...diff, totals: (await sums)?.(diff, ignored) };
}
async function measureSums(scratch, pair, columns) {
  const parts2 = columns.flatMap((column) => [
    isMeasure(column) ? `sum(${column.sql})` : "0",
    `count(*) - count(${column.sql})`
  ]);
  const [before = [], after = []] = await Promise.all(
    [pair.before, pair.after].map(
      (table) => scratch.numbers(`select ${[...parts2, "count(*)"].join(", ")} from ${table.rows} t`, [table])
    )
  );
  const moves = columns.map(({ name, isFloat }, at) => {
    const [was = 0, now] = [before[2 * at], after[2 * at]];
    const nulls = { before: before[2 * at + 1] ?? 0, after: after[2 * at + 1] ?? 0 };
    return { name, ratio: ((now || 0) - was) / Math.abs(was), tolerance: isFloat ? 1e-6 : 0, nulls };
  });
  return (diff, ignored) => totalsOf(
    diff,
    moves.filter(({ name }) => !ignored.includes(name))
  );
}

// src/warehouse/dbt/evidence/keys.ts
async function countKeys(scratch, node, table) {
  const key = keyParts(node);
  const from = `${table.rows} t${node.resource_type === "snapshot" ? ` where ${isCurrentVersion(node)}` : ""}`;
  const hasNull = key.map((part) => `${part} is null`).join(" or ");
  const [rows = 0, distinct = rows, withNull = 0] = await scratch.numbers(
    key.length === 0 ? `select count(*) from ${from}` : `select coalesce(sum(copies), 0), count(*), coalesce(sum(copies * has_null), 0)
         from (select count(*) as copies, max(case when ${hasNull} then 1 else 0 end) as has_null from ${from} group by ${key.join(", ")}) each_key`,
    [table]
  );
  return { rows, distinct, withNull };
}

// src/warehouse/dbt/evidence/history.ts
async function prepareHistory(worlds, node, { diff, decision: { from, keys: before, table }, partial, keepsPast }) {
  const { scratch } = worlds;
  const id = node.unique_id;
  const [fresh, stored] = [worlds.fresh(id), worlds.inPlace(id)];
  const rows = diff?.rows && "value" in diff.rows ? diff.rows.value : void 0;
  const prepare = async () => {
    const built = partial ? { skipped: partial } : await worlds.builtBase(id);
    if (!built || "skipped" in built) return built ?? { skipped: { kind: "code-unknown" } };
    const base = built.value.table;
    const shared = await sharedColumns(scratch, [fresh, base, tableOf(from ?? node)]);
    const columns = worthComparing(node, without(shared, rows?.ignored ?? []), rows);
    const rekeyed = rows && from && sameKey(from, node) ? await countRekeyed(scratch, node, { before: base, after: fresh }, rows) : 0;
    const count = async () => {
      const counts = await countHistory(scratch, node, { fresh, base, stored }, columns);
      return { ...counts, late: keepsPast ? 0 : counts.late, rekeyed: Math.min(rekeyed, counts.stale) };
    };
    return { value: count };
  };
  const isCounted = partial || node.resource_type !== "snapshot" && table?.conflicts.length === 0;
  const prepared = isCounted ? await orSkipped(prepare()) : void 0;
  return async () => {
    const [after, history] = await Promise.all([
      keyParts(node).length > 0 ? unlessFailed(countKeys(scratch, node, stored)) : void 0,
      prepared && "value" in prepared ? measured(prepared.value()) : prepared
    ]);
    return { keys: after && { before, after }, history };
  };
}
function worthComparing(node, columns, diff) {
  if (!diff || diff.added + diff.removed > 0) return columns;
  const changed2 = diff.changedByColumn?.map(({ name }) => name) ?? [];
  const others = without(columns, [...keyColumns(node) ?? [], ...diff.key ?? [], ...changed2]);
  return columns.filter((column) => !others.includes(column));
}
async function countHistory(scratch, node, tables, columns) {
  const key = named(columns, keyColumns(node)) ?? [];
  const tally = (by) => tallyRows(scratch, tables, by, ({ count, lacking }) => ({
    rows: count("fresh"),
    ...staleMeasures({ count, lacking }),
    late: `least(${lacking("fresh", "stored")}, ${lacking("base", "stored")})`
  }));
  const byKey = tally(key);
  const [{ rows, outdated, lingering }, { late }] = await Promise.all([
    key.length < columns.length ? tally(columns) : byKey,
    byKey
  ]);
  return { rows, stale: Math.max(outdated, lingering), late };
}
async function countRekeyed(scratch, node, pair, diff) {
  const columns = without(await sharedColumns(scratch, [pair.after, pair.before]), diff.ignored);
  const key = named(columns, keyColumns(node));
  if (!key || diff.added === 0 || diff.removed === 0) return 0;
  const differing = (await differingValues(scratch, pair, columns)).map(({ name }) => name);
  const rest = without(columns, differing).filter((column) => !key.includes(column) && !column.isFloat);
  if (rest.length === 0) return 0;
  if (rest.length + key.length === columns.length) return Math.min(diff.added, diff.removed);
  return (await diffByKey(scratch, pair, rest, [...rest, ...key]))?.changed ?? 0;
}

// src/warehouse/dbt/evidence/loss.ts
async function countLoss(scratch, weighing) {
  const { node, live, fresh, base } = weighing;
  const rebuilt = base ?? fresh;
  const columns = await sharedColumns(scratch, [live, rebuilt]);
  const key = named(columns, keyColumns(node));
  const isSnapshot = node.resource_type === "snapshot";
  const [{ of, rows }, [closed = 0], lost] = await Promise.all([
    countLacking(scratch, weighing),
    isSnapshot ? scratch.numbers(`select count(*) - ${countOf(isCurrentVersion(node))} from ${live.rows} t`, []) : [],
    key && !isSnapshot ? columnsLost(scratch, node, [live, rebuilt], key, columns) : []
  ]);
  return { of, rows: Math.max(rows, closed), columns: lost };
}
async function countLacking(scratch, { node, live, fresh, base }, whole = live) {
  const rebuilt = base ?? fresh;
  const all = await sharedColumns(scratch, [whole, rebuilt]);
  const columns = without(all, node.resource_type === "snapshot" ? snapshotMetaColumns(node) : []).filter(
    ({ isFloat }) => !isFloat
  );
  const lacking = (by) => tallyRows(scratch, { live, rebuilt }, by, ({ count, lacking: lacking2 }) => ({
    of: count("live"),
    rows: lacking2("live", "rebuilt"),
    rebuilt: count("rebuilt")
  }));
  const key = named(columns, keyColumns(node));
  const [counts, differing] = await Promise.all([
    lacking(key ?? columns),
    // A column tells rows apart only if the two mostly share its values, which rules out a run's stamp.
    key && base ? [] : differingValues(scratch, { before: whole, after: rebuilt }, columns)
  ]);
  const unstable = differing.filter(({ rows }) => 2 * rows > counts.rebuilt).map(({ name }) => name);
  const isSettled = key ? named(without(key, unstable), keyColumns(node)) : unstable.length === 0;
  return isSettled ? counts : lacking(without(columns, unstable));
}
async function columnsLost(scratch, node, tables, key, columns) {
  const joinsOwn = /\bjoin\s+\{\{-?\s*this\b/i.test(node.raw_code);
  const aggregates = /\b(group\s+by|over\s*\()/i.test(node.raw_code);
  const remembers = ({ name }) => joinsOwn || !isOverwritten(node, name.toLowerCase());
  const others = columns.filter((each) => !key.includes(each) && (remembers(each) || aggregates && each.isNumber));
  if (others.length === 0) return [];
  const sides = others.flatMap(
    (_, at) => [0, 1].map((side) => `max(case when side = ${side} then c${at} end) as c${at}_${side}`)
  );
  const tests = others.map((column, at) => {
    const [old, kept] = [`c${at}_0`, `c${at}_1`];
    return remembers(column) && !column.isFloat ? countOf(`${old} <> ${kept} or ${old} is not null and ${kept} is null`) : `case when sum(abs(${kept})) < sum(abs(${old})) * (1 - 1e-6) then 1 else 0 end`;
  });
  const row = await scratch.numbers(
    `select ${tests.join(", ")} from (select ${sides.join(", ")} from ${everyRow(tables, [...others, ...key])}
       ${groupBy(key.map((_, at) => `c${others.length + at}`))} having min(side) < max(side)) each_key`,
    tables
  );
  return others.filter((_, at) => (row[at] ?? 0) > 0).map(({ name }) => name);
}

// src/warehouse/dbt/evidence/on-table.ts
var noConflicts = { conflicts: [], mustFit: false, isRefreshApproved: false };
function holderOf(plan, node) {
  const home = plan.proposedForProduction.nodes[node.unique_id];
  const deployed = deployedVersion(plan, node);
  return legacyOf(plan, node)?.node ?? (runsAgain(node) ? deployed?.relation_name ? deployed : home : void 0);
}
function keepsItsQuery({ config }) {
  return ["materialized_view", "dynamic_table"].includes(config.materialized);
}
function losesItsChange(plan, node) {
  const wasSo = plan.deployed?.nodes[node.unique_id]?.config.materialized === node.config.materialized;
  const isKept = !canRefresh(node) || dbtDeploys(plan) && remadeWith(plan, node.unique_id).length === 0;
  return wasSo && keepsItsQuery(node) && isKept && plan.changed.has(node.unique_id) && mustFit(plan, node);
}
async function decideOnTable(worlds, node, setting) {
  const { scratch } = worlds;
  const { plan } = worlds.setting;
  const { approval, partial } = setting;
  if (losesItsChange(plan, node))
    return { action: "stop", table: { ...noConflicts, conflicts: [{ kind: "query-kept" }], mustFit: true } };
  const from = holderOf(plan, node);
  if (!from) return { action: "new" };
  const [live, fresh] = [tableOf(from), worlds.fresh(node.unique_id)];
  const unseen = (skipped) => ({
    action: "new",
    table: { ...noConflicts, history: { skipped } }
  });
  const planned = partial ? void 0 : worlds.base(node.unique_id);
  const [described, built] = await Promise.all([
    measured(Promise.all([scratch.describe(live), scratch.columnsOf(fresh)])),
    planned && worlds.builtBase(node.unique_id),
    planned && "value" in planned && unlessFailed(scratch.describe(planned.value.table))
  ]);
  if ("skipped" in described) return unseen(described.skipped);
  const [table, model] = described.value;
  if (!table?.isTable) return { action: "new" };
  const base = built && "value" in built && built.value.version.node.unique_id === from.unique_id ? built.value.table : void 0;
  const weighing = { node: from, live, fresh, base };
  const weigh = partial ? Promise.resolve({ skipped: partial }) : measured(countLoss(scratch, weighing));
  const [weighed, keys] = await Promise.all([weigh, unlessFailed(countKeys(scratch, node, live))]);
  const loss = "value" in weighed ? weighed.value : void 0;
  const legacy = legacyOf(plan, node);
  if (legacy?.how === "rewritten" && !sharesMostColumns(table.columns, model)) return { action: "new" };
  if (legacy && !legacy.canCarry && "skipped" in weighed) return unseen(weighed.skipped);
  const succession = legacy && loss && await successionOf(legacy, loss, approval);
  if (legacy && loss && succession?.outcome !== "carried")
    return { action: succession?.outcome === "stopped" ? "stop" : "new", succession };
  const subject = { node, weighing, table: table.columns, model, loss, keys };
  const evidence = plan.affected.has(node.unique_id) ? await judgeFit(worlds, subject, setting) : { ...noConflicts, loss };
  const { conflicts, isRefreshApproved, isLossApproved } = evidence;
  const stops = conflicts.some(({ kind }) => kind === "values-lost" ? !isLossApproved : evidence.mustFit);
  return { action: isRefreshApproved ? "refresh" : stops ? "stop" : "add", from, table: evidence, succession, keys };
}
async function judgeFit(worlds, subject, { approval, partial, volatile }) {
  const { scratch } = worlds;
  const { plan } = worlds.setting;
  const { node, weighing, table, model, loss, keys } = subject;
  const deployed = deployedVersion(plan, node);
  const isSnapshot = node.resource_type === "snapshot";
  const meta = isSnapshot ? snapshotMetaColumns(node) : [];
  const own2 = model.filter(({ name }) => !meta.includes(name.toLowerCase()));
  const neverHold = async (misfits) => {
    const sql2 = `select ${misfits.map(countOf).join(", ")} from ${weighing.fresh.rows} t`;
    const counts2 = partial?.kind === "inputs-cut" ? [] : await unlessFailed(scratch.numbers(sql2, [weighing.fresh]));
    return (counts2 ?? []).map((count) => count === 0);
  };
  const all = conflictsOf(
    node,
    deployed,
    table,
    await narrowNumericTypes(
      node,
      { table, model: own2 },
      { addsDigits: plan.proposed.metadata.adapter_type !== "postgres", sqlOf: ({ sql: sql2 }) => sql2, neverHold }
    )
  );
  const before = all.length > 0 && weighing.base && await unlessFailed(scratch.columnsOf(weighing.base));
  const inherited = before ? inheritedOf(all, conflictsOf(weighing.node, void 0, table, before)) : [];
  const unfit = [
    ...all.filter((conflict) => !inherited.includes(conflict)),
    ...isSnapshot && !partial ? await snapshotConflicts(scratch, subject, own2) : []
  ];
  const lost = isSnapshot || partial ? [] : await valuesLost(scratch, subject);
  const notes = inherited.length > 0 ? [{ kind: "old-conflicts", conflicts: inherited }] : [];
  const evidence = {
    conflicts: [...unfit, ...lost],
    mustFit: mustFit(plan, node),
    isRefreshApproved: false,
    loss,
    notes
  };
  if (unfit.length > 0 && evidence.mustFit)
    return { ...evidence, isRefreshApproved: mayRefresh(plan, node) && await approval.isGiven() };
  if (lost.length > 0) return { ...evidence, isLossApproved: await approval.isGiven() };
  if (!evidence.mustFit || !mayRefresh(plan, node) || !await approval.isKnownToBeGiven()) return evidence;
  if (repeats(keys) && !keyMayRepeat(node, deployed, keys))
    return { ...evidence, isRefreshApproved: true, keys: { before: keys, after: keys } };
  const { live, fresh, base } = weighing;
  if (!loss || !base) return evidence;
  const columns = without(await sharedColumns(scratch, [fresh, base, live]), await volatile());
  const counts = await unlessFailed(countHistory(scratch, node, { fresh, base, stored: live }, columns));
  const stale = compareColumns(table, model).added.length > 0 ? loss.of : counts?.stale;
  if (!stale) return evidence;
  return isLoss(loss) ? { ...evidence, notes: [...notes, { kind: "refresh-withheld", loss }] } : { ...evidence, isRefreshApproved: true, refreshesStale: stale };
}
async function snapshotConflicts(scratch, { node, weighing }, own2) {
  const { node: old, live, fresh } = weighing;
  if (old.resource_type !== "snapshot") return [];
  const suspicions = suspicionsOf({
    old,
    node,
    table: live.rows,
    source: fresh.rows,
    columns: own2.map(({ sql: sql2 }) => sql2)
  });
  const counts = await Promise.all(suspicions.map(({ sql: sql2 }) => unlessFailed(scratch.numbers(sql2, [fresh]))));
  return suspicions.flatMap(({ conflict }, at) => {
    const [rows] = counts[at] ?? [];
    return rows ? conflict(rows) : [];
  });
}
function followsColumns(node) {
  return ["append_new_columns", "sync_all_columns"].includes(schemaChangePolicy(node));
}
async function valuesLost(scratch, { node, weighing, table, model }) {
  const { added, removed } = compareColumns(table, model);
  if (!followsColumns(node) || removed.length === 0) return [];
  const before = weighing.base ? await scratch.columnsOf(weighing.base) : table;
  const lossOf = async (column) => {
    const inItsPlace = model[before.findIndex(({ name }) => name === column.name)];
    const by = inItsPlace && added.includes(inItsPlace) && inItsPlace.type === column.type ? inItsPlace.name : void 0;
    if (!by && schemaChangePolicy(node) !== "sync_all_columns") return [];
    const { live } = weighing;
    const filled = { ...live, rows: `(select * from ${live.rows} t where ${column.sql} is not null)` };
    const counts = await countLacking(scratch, { ...weighing, live: filled }, live);
    const rows = by ? counts.of : counts.rows;
    return rows > 0 ? [{ kind: "values-lost", name: column.name, by, rows }] : [];
  };
  const dropped = table.filter((column) => removed.includes(column) && before.some(({ name }) => name === column.name));
  return (await Promise.all(dropped.map(lossOf))).flat();
}

// src/warehouse/dbt/evidence/runs.ts
async function compareRuns(scratch, node, tables, { first, valuesSkipped, volatile }) {
  const compare2 = (columns2) => tallyRows(scratch, tables, columns2, runMeasures);
  const none = { gone: 0, come: 0, repeated: 0 };
  const byRepeats = async (columns2, why) => {
    const hasKey = keyParts(node).length > 0;
    if (hasKey && !repeats(first)) return { ...none, valuesSkipped: why };
    const steady = hasKey ? columns2 : without(columns2, await stampsOf(scratch, tables.first, columns2));
    return { ...none, repeated: (await compare2(steady)).repeated, valuesSkipped: why };
  };
  const settle = async (columns2) => {
    const found = valuesSkipped ? { skipped: valuesSkipped } : await volatile();
    return "value" in found ? compare2(without(columns2, found.value.keys())) : byRepeats(columns2, found.skipped);
  };
  const columns = await unlessFailed(sharedColumns(scratch, [tables.first]));
  const whole = columns && !valuesSkipped ? await unlessFailed(compare2(columns)) : void 0;
  if (whole && whole.gone + whole.come === 0) return { ...whole, keys: first };
  const hasFailed = !columns || !whole && !valuesSkipped;
  const [keys, change] = await Promise.all([
    countKeys(scratch, node, tables.second),
    hasFailed ? void 0 : unlessFailed(settle(columns))
  ]);
  return {
    keys,
    ...change ?? { ...none, valuesSkipped: { kind: "query-fails", message: "The log has its error." } }
  };
}
async function stampsOf(scratch, table, columns) {
  const candidates = columns.filter(({ isNumber }) => !isNumber);
  const tests = candidates.map(({ sql: sql2 }) => `, case when min(${sql2}) = max(${sql2}) then 1 else 0 end`);
  const [, ...isSingle] = await scratch.numbers(`select count(*)${tests.join("")} from ${table.rows} t`, [table]);
  return candidates.filter((_, at) => isSingle[at] === 1).map(({ name }) => name);
}

// src/warehouse/dbt/evidence/gatherer.ts
var Gatherer = class {
  #worlds;
  #scratch;
  #setting;
  #diffs = /* @__PURE__ */ new Map();
  #volatile = /* @__PURE__ */ new Map();
  constructor(worlds, setting) {
    this.#worlds = worlds;
    this.#scratch = worlds.scratch;
    this.#setting = setting;
  }
  diff(node) {
    const id = node.unique_id;
    const isCompared = this.#worlds.setting.plan.affected.has(id) && node.resource_type !== "test";
    const diff = this.#diffs.get(id) ?? (isCompared ? diffWithBase(this.#worlds, node, () => this.#volatileNames(id)) : Promise.resolve(void 0));
    this.#diffs.set(id, diff);
    return diff;
  }
  /** Whether nothing that reads the node can tell it from what production's code builds. */
  async isSame(node) {
    const [base, after] = [this.#worlds.base(node.unique_id), this.#worlds.fresh(node.unique_id)];
    if (!base || "skipped" in base) return false;
    const before = base.value.table;
    const areSame = async () => {
      const lists = await Promise.all([before, after].map((table) => this.#scratch.columnsOf(table)));
      const columns = await sharedColumns(this.#scratch, [before, after]);
      return JSON.stringify(lists[0]) === JSON.stringify(lists[1]) && areIdentical(this.#scratch, { before, after }, columns);
    };
    const [diff, isIdentical] = await Promise.all([this.diff(node), unlessFailed(areSame())]);
    const rows = diff?.rows && "value" in diff.rows ? diff.rows.value : void 0;
    return isIdentical === true && rows !== void 0 && differsIn(rows) === 0 && diff?.columns.retyped.length === 0;
  }
  decide(node) {
    const { approval, whyPartial } = this.#setting;
    const id = node.unique_id;
    return decideOnTable(this.#worlds, node, {
      approval,
      partial: whyPartial(id),
      volatile: () => this.#volatileNames(id)
    });
  }
  /** Production's code gets the same treatment only where this code shows a fault. */
  async measureRuns(node, rerun, decision) {
    const [worlds, scratch, id] = [this.#worlds, this.#scratch, node.unique_id];
    const [version, table, inPlace] = [worlds.proposed(id), worlds.fresh(id), worlds.inPlace(id)];
    const partial = this.#setting.whyPartial(id);
    const unreplayed = (partial?.kind === "too-large" ? void 0 : partial) ?? whyNotRun(version);
    const isReplayed = worlds.setting.plan.affected.has(id);
    for (const each of [table, ...version.inputs.values()]) void scratch.describe(each);
    const counting = orElse(countKeys(scratch, node, inPlace), ({ message }) => ({ failure: { message } }));
    const [first, ran] = await Promise.all([counting, rerun]);
    if ("failure" in first) return { runs: { keyMayRepeat: false, second: first } };
    const mayRepeat = async () => this.#mayRepeat(node, (await decision).keys);
    if (!("sql" in ran)) return { runs: { keyMayRepeat: await mayRepeat(), first, second: ran } };
    const queries = [worlds.setting.built.get(id) ?? "", ran.sql];
    const observed = { version, table, queries, selves: [inPlace.place.sql], deployed: worlds.deployed(id) };
    const hasFilter = this.#hasFilter(observed);
    const [second, replayed, keyMayRepeat2, traced] = await Promise.all([
      compareRuns(
        scratch,
        node,
        { first: table, second: inPlace },
        { first, valuesSkipped: partial, volatile: () => this.#findVolatile(id) }
      ),
      !isReplayed ? void 0 : unreplayed ? { skipped: unreplayed } : replay(scratch, observed),
      mayRepeat(),
      unlessFailed(trace(scratch, observed))
    ]);
    const runs = { keyMayRepeat: keyMayRepeat2, first, second: { value: second }, hasFilter };
    const isReplayFaulty = replayed !== void 0 && "value" in replayed && replayed.value.some(isFaulty);
    const base = isReplayed && (!isClean(runs) || isReplayFaulty) ? await worlds.builtBase(id) : void 0;
    const blame = base && "value" in base ? await unlessFailed(this.#blame(base.value, runs, isReplayFaulty)) : void 0;
    return {
      runs,
      replay: replayed,
      ...blame,
      keepsPast: traced && keepsPastRows({ node, table: own }, traced.lineages)
    };
  }
  async #blame({ version, table }, runs, replays) {
    const scratch = this.#scratch;
    const { node } = version;
    if (!isIncremental(node) || whyNotRun(version)) return {};
    const again = scratch.run(version, table);
    const [first, ...queries] = await Promise.all([countKeys(scratch, node, table), table.made, again.made]);
    const observed = { version, table, queries, selves: [table.place.sql, again.place.sql], deployed: node };
    const volatile = () => findVolatile(scratch, version, table, queries[0]);
    const [second, replayed] = await Promise.all([
      isClean(runs) ? void 0 : compareRuns(scratch, node, { first: table, second: again }, { first, valuesSkipped: void 0, volatile }),
      replays ? replay(scratch, observed) : void 0
    ]);
    return {
      baseRuns: second && {
        keyMayRepeat: runs.keyMayRepeat,
        first,
        second: { value: second },
        hasFilter: this.#hasFilter(observed)
      },
      baseReplay: replayed && "value" in replayed ? replayed.value : void 0
    };
  }
  async #mayRepeat(node, inProduction) {
    const columns = await unlessFailed(this.#scratch.columnsOf(this.#worlds.fresh(node.unique_id))) ?? [];
    const isTime2 = (key) => columns.some(({ name, type }) => name.toLowerCase() === key && times.test(type));
    return keyMayRepeat(node, this.#worlds.deployed(node.unique_id), inProduction, keyColumns(node)?.every(isTime2));
  }
  #hasFilter({ version: { node, code }, queries, selves }) {
    if (!canHaveFilter(code, node) || node.language !== "sql") return void 0;
    const [first, second] = queries.map(
      (sql2) => normalised(selves.reduce((text, self) => text.replaceAll(self, "own"), sql2))
    );
    return first !== second;
  }
  #findVolatile(id) {
    const worlds = this.#worlds;
    const found = this.#volatile.get(id) ?? findVolatile(this.#scratch, worlds.proposed(id), worlds.fresh(id), worlds.setting.built.get(id) ?? "");
    this.#volatile.set(id, found);
    return found;
  }
  /** A parent's stamps stay as they are while the node is built again, so those count by their names. */
  async #volatileNames(id) {
    await this.#findVolatile(id);
    const ids = [id, ...this.#worlds.setting.plan.graph.ancestors([id])];
    const all = await Promise.all(ids.flatMap((each) => this.#volatile.get(each) ?? []));
    return new Set(all.flatMap((found) => "value" in found ? [...found.value.keys()] : []));
  }
};

// src/warehouse/dbt/refreshes.ts
async function chooseRefreshes(execution, aside, approval) {
  const { plan, lab, emit } = execution;
  const asked = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const isChanging = (node) => plan.affected.has(node.unique_id) && !(asked.has(node.unique_id) && shouldRefresh(node, true));
  const nodes = placedNodes(plan).filter((node) => isChanging(node) || mayAlter(plan, node));
  const candidates = nodes.filter(
    (node) => holderOf(plan, node) || node.resource_type === "seed" || keepsItsQuery(node)
  );
  const described = await Promise.all(candidates.map((node) => describe(lab, tableOf(holderOf(plan, node) ?? node))));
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
      const { action, from, succession, table: evidence } = await settled(plan, { node, table, decision }, approval);
      const { conflicts = [], loss } = evidence ?? {};
      if (action === "refresh") refreshed.add(id);
      for (const reason of evidence?.notes ?? []) emit({ kind: "note", node: id, reason });
      if (action === "add" && from && legacyOf(plan, node)) carried.push({ node, deployed: from });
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
  const withColumns = (worlds2) => Promise.all(
    existing.map(async (each) => {
      const id = each.node.unique_id;
      return {
        ...each,
        model: worlds2.setting.built.has(id) ? await unlessFailed(worlds2.scratch.columnsOf(worlds2.fresh(id))) : void 0
      };
    })
  );
  const weighed = existing.filter(isWeighed);
  let rows = weighed.some(
    ({ node }) => legacyOf(plan, node) || node.resource_type === "snapshot" && plan.changed.has(node.unique_id)
  ) || weighed.length > 0 && await approval.isKnownToBeGiven();
  let worlds = await build({ rows });
  let found = await withColumns(worlds);
  const isInDoubt = ({ node, table, model = table }) => followsColumns(node) && compareColumns(table, model).removed.length > 0 || mustFit(plan, node) && conflictsOf(node, void 0, table, model).length > 0;
  if (!rows && found.filter(isWeighed).some(isInDoubt)) {
    rows = true;
    worlds = await build({ rows });
    found = await withColumns(worlds);
  }
  const gatherer = new Gatherer(worlds, {
    approval,
    whyPartial: () => rows ? void 0 : { kind: "inputs-cut", flag: "empty" }
  });
  return Promise.all(
    found.map(async (each) => ({
      ...each,
      decision: each.model && isWeighed(each) ? await gatherer.decide(each.node) : void 0
    }))
  );
}
async function settled(plan, { node, table, decision }, approval) {
  if (decision && !(decision.action === "new" && decision.table)) return decision;
  const legacy = legacyOf(plan, node);
  if (legacy && !legacy.canCarry) {
    if (legacy.how === "rewritten" || await approval.isGiven()) return { action: "new" };
    throw new SetupError(
      `${node.name} gives up the history in production's table, and slim-ci could not count what is lost.`,
      {
        node: node.unique_id,
        hint: "See the log for why its trial build failed. To deploy all the same, add --full-refresh."
      }
    );
  }
  const conflicts = mustFit(plan, node) ? conflictsOf(node, deployedVersion(plan, node), table, table) : [];
  const action = conflicts.length === 0 ? "add" : canRefresh(node) && await approval.isGiven() ? "refresh" : "stop";
  return {
    action,
    from: holderOf(plan, node),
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
  const { dbt, lab, emit } = setting;
  return {
    ...catalogOf(lab),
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
          await Promise.all(cloneTables(lab, heirs, { replaces: false }));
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
var everyInline = ["--exclude", "resource_type:seed"];
async function compileWithDbt(execution, { deferral, inline }) {
  const { dbt, plan, flags } = execution;
  const { proposed } = plan;
  if (inline !== void 0) {
    const command = ["compile", "--inline", inline, ...everyInline, ...flags];
    const results2 = await dbt.runQuietly(command, deferring(plan, deferral));
    const words = new Set(inline.match(/\w+/g));
    const inlined = Object.values(proposed.nodes).filter(
      ({ name, config }) => config.materialized === "ephemeral" && words.has(name)
    );
    const template = `${inline}
${templateOf(proposed, ...inlined.map(({ unique_id }) => unique_id))}`;
    const result = results2.find(({ id }) => id === inlineId(proposed));
    if (!result) throw notRun(inlineId(proposed));
    emitCompiled(execution, inlineId(proposed), result.sql, template);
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
var targetName = /\btarget\s*(\.\s*|\[\s*['"])(target_)?name\b/;
var environment = /\benv_var\s*\(/;
function readsTarget(manifest, node, orEnvironment = false) {
  const hooks = allHooksOf(node).map(({ sql: sql2 }) => sql2);
  const code = reachableCode(manifest, [templateOf(manifest, node.unique_id), ...hooks].join("\n"));
  return code.some((text) => targetName.test(text) || orEnvironment && environment.test(text));
}
function byTarget({ proposed, proposedForProduction, graph }, ids) {
  const settings = ({ config: { schema, database, alias, grants, ...rest } }) => rest;
  const isMoved = (id) => proposed.sources[id]?.relation_name !== proposedForProduction.sources[id]?.relation_name;
  return ids.filter((id) => {
    const [own2, production] = [proposed.nodes[id], proposedForProduction.nodes[id]];
    if (!own2 || !production || own2 === production) return false;
    return readsTarget(proposed, own2) || !isDeepStrictEqual(settings(own2), settings(production)) || graph.parentsOf(id).some(isMoved);
  });
}

// src/warehouse/dbt/evidence/bounds.ts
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
  async measure(worlds, ids) {
    const { maxRows } = this.#limits;
    if (maxRows === void 0) return;
    const count = async (id) => {
      const table = worlds.inPlace(id);
      const [rows = 0] = await unlessFailed(worlds.scratch.numbers(`select count(*) from ${table.rows} t`, [table])) ?? [];
      if (rows > maxRows) this.#tooLarge.add(id);
    };
    await Promise.all(ids.filter((id) => worlds.setting.built.has(id)).map(count));
  }
  /** Why they are compared with nothing. */
  whyCut = (id) => {
    const { cut, maxRows } = this.#limits;
    return cut ?? (maxRows !== void 0 && this.#tooLarge.has(id) ? { kind: "too-large", maxRows } : void 0);
  };
  /** Why they would mix badly with production's. */
  whyForeign(id) {
    return this.#limits.cut ?? (this.#forTarget.has(id) ? { kind: "other-target" } : void 0);
  }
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

// src/warehouse/dbt/on-production.ts
async function runOnProduction(execution, lab, fresh, { decisions, lacksHistory }) {
  const { plan, emit } = execution;
  const { graph } = plan;
  const actionOf = (id) => decisions.get(id)?.action;
  const stopped = [
    ...[...decisions.keys()].filter((id) => actionOf(id) === "stop"),
    ...[...fresh.failed].filter((id) => !fresh.held.has(id))
  ];
  const blocked = /* @__PURE__ */ new Set([...stopped, ...graph.descendants(stopped)]);
  const pairs = fresh.nodes().flatMap((node) => {
    const deployed = actionOf(node.unique_id) === "add" && !blocked.has(node.unique_id) && decisions.get(node.unique_id)?.from;
    return deployed ? { node, deployed } : [];
  });
  const continued = new Set(pairs.map(({ node }) => node.unique_id));
  const below = graph.descendants(continued);
  const isAnew = ({ unique_id: id, config }) => below.has(id) && !continued.has(id) && !blocked.has(id) && !["table", "view"].includes(config.materialized);
  const [clones] = await Promise.all([
    Promise.all(cloneTables(lab, pairs).map((step) => measured(step))),
    ...fresh.nodes().filter(isAnew).map((node) => dropTable(lab, tableOf(node)))
  ]);
  const results = /* @__PURE__ */ new Map();
  for (const [at, { node }] of pairs.entries()) {
    const clone = clones[at];
    results.set(node.unique_id, clone && "skipped" in clone ? { history: clone } : {});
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
async function retryOverHistory(worlds, fresh, decisions) {
  const { graph, proposed } = worlds.setting.plan;
  const failed = [...fresh.held.keys()].filter((id) => fresh.failed.has(id));
  const above = graph.ancestors(failed);
  const lacking = [...decisions].filter(
    ([id, { action, table }]) => above.has(id) && action === "add" && (!table?.loss || isLoss(table.loss))
  );
  const added = await Promise.all(lacking.map(([id, decision]) => unlessFailed(addHistory(worlds, id, decision))));
  const below = (isAdded) => graph.descendants(lacking.flatMap(([id], at) => added[at] === true === isAdded ? id : []));
  const stale = below(true);
  const between = [...fresh.built.keys()].filter((id) => {
    const node = proposed.nodes[id];
    return stale.has(id) && above.has(id) && node !== void 0 && !runsAgain(node);
  });
  await fresh.retry([...between, ...failed.filter((id) => stale.has(id))]);
  return below(false);
}
async function addHistory(worlds, id, { from, table }) {
  const { scratch } = worlds;
  if (from?.resource_type !== "model" || !table?.loss) return false;
  const [live, fresh, base] = [tableOf(from), worlds.fresh(id), await worlds.builtBase(id)];
  const rebuilt = base && "value" in base ? [fresh, base.value.table] : [fresh];
  const key = named(await sharedColumns(scratch, [live, ...rebuilt]), keyColumns(from));
  if (!key) return false;
  const present = (await scratch.columnsOf(live)).map(({ name }) => name);
  const list = (await scratch.columnsOf(fresh)).flatMap(({ name, sql: sql2 }) => present.includes(name) ? sql2 : []).join(", ");
  const keys = key.map(({ sql: sql2 }, at) => `${sql2} as slim_ci_key${at}`).join(", ");
  const isSame2 = key.map((_, at) => `kept.slim_ci_key${at} = past.slim_ci_key${at}`).join(" and ");
  const isLacked = rebuilt.map(
    ({ rows }) => `not exists (select 1 from (select ${keys} from ${rows} t) kept where ${isSame2})`
  );
  await scratch.execute(
    `insert into ${worlds.inPlace(id).place.sql} (${list})
     select ${list} from (select ${list}, ${keys} from ${live.rows} t) past where ${isLacked.join(" and ")}`
  );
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
function wordsOf(template) {
  const tokens = tokenize(template.trim());
  if (!tokens || tokens.some((token) => capturing.test(token))) return void 0;
  const words = [];
  let gap = "";
  for (const token of tokens) {
    if (/^(\s|--|\/\*)/.test(token)) gap += token;
    else if (!token.startsWith("{#")) {
      const last = words.at(-1);
      words.push(
        ...gapBetween(last, gap, token),
        keywords.test(token) && !/^(as|:)$/.test(last ?? "") ? token.toLowerCase() : token
      );
      gap = "";
    }
  }
  return words;
}
function gapBetween(last, gap, next) {
  if (last === void 0) return [];
  if (last.startsWith("{{") && !plainBlock.test(last)) return [gap];
  const canFuse = [last, next].some((token) => /^[{'"`]/.test(token)) && !/^[(),]$/.test(last) && !/^[(),]$/.test(next);
  const areStrings = last.startsWith("'") && next.startsWith("'");
  return canFuse ? [areStrings ? gap : String(gap === "")] : [];
}
function tokenize(template) {
  const tokens = [];
  for (let at = 0; at < template.length; ) {
    const pattern = template[at] === "{" ? jinja : sql;
    pattern.lastIndex = at;
    const [token] = pattern.exec(template) ?? [];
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
  const { graph, proposed, deployed, changed: changed2 } = plan;
  const ids = plan.steps.map(({ id }) => id);
  const reworded = new Set(
    [...plan.skipsUnaffected ? plan.edited : []].filter((id) => {
      const [before, after] = [deployed?.nodes[id], proposed.nodes[id]];
      const isSql = after?.language === "sql" && ["model", "snapshot"].includes(after.resource_type);
      return isSql && before && meansTheSame(before.raw_code, after.raw_code);
    })
  );
  if (!plan.skipsUnaffected) return { reworded, unreached: [], first: ids, later: [], mayStop: [] };
  const roots = new Set([...changed2.keys()].filter((id) => !reworded.has(id) && graph.members.has(id)));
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
  if (spared.size === 0) return { reworded, unreached, first: steps, later: [], mayStop: [] };
  const mayStop = candidates.filter((id) => graph.childrenOf(id).some((child) => spared.has(child)));
  return { reworded, unreached, first, later, mayStop };
}
function sparedBy({ graph }, { first, later }, same) {
  const differing = new Set(first.filter((id) => !same.has(id) && !id.startsWith("function.")));
  for (const id of later) if (graph.parentsOf(id).some((parent) => differing.has(parent))) differing.add(id);
  const above = graph.ancestors(later.filter((id) => differing.has(id)));
  return new Set(later.filter((id) => !differing.has(id) && !above.has(id)));
}
function canStayTheSame({ proposedForProduction: proposed, deployed }, id) {
  const [before, after] = [deployed?.nodes[id], proposed.nodes[id]];
  if (!deployed || !before || !after || before.relation_name !== after.relation_name) return false;
  const isPlain = (node) => hasRelation(node) && !keepsHistory(node) && !hasActiveHooks(node);
  return isPlain(before) && isPlain(after) && !readsTarget(deployed, before, true) && !readsTarget(proposed, after, true);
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
function noteGaps({ plan, emit }, fresh, evidence) {
  for (const { node, table, replay: replay2 } of evidence) {
    const id = node.unique_id;
    if (table?.loss?.rows && [...plan.graph.descendants([id])].some((each) => fresh.built.has(each)))
      emit({ kind: "note", node: id, reason: { kind: "history-unseen", loss: { ...table.loss, columns: [] } } });
    if (!replay2 || "skipped" in replay2) continue;
    const what = replay2.value.some(({ arrival }) => arrival === "old-update") ? "late-rows" : "updates";
    emit({ kind: "note", node: id, reason: { kind: "unchecked", what, why: { kind: "needs-native" } } });
  }
}

// src/warehouse/dbt/rehearsal.ts
async function rehearseWithDbt(execution, setting) {
  const { plan, emit } = execution;
  const stages = planStages(plan);
  for (const id of stages.unreached)
    emit({
      kind: "result",
      id,
      result: { status: "no-op", why: { kind: stages.reworded.has(id) ? "same-meaning" : "same-inputs" } }
    });
  if (stages.first.length === 0 && changedRunHooks(plan).length > 0)
    emit({ kind: "note", reason: { kind: "hook-not-run", hook: "changed on-run hook", excuse: "no-nodes" } });
  if (stages.first.length === 0) return [];
  const fresh = new FreshBuild(execution);
  await fresh.build(stages.first);
  emit({ kind: "note", reason: { kind: "checked-by-dbt" } });
  const schema = setting.schemas.find(isScratch);
  const like = placedNodes(plan).find(
    ({ database, resource_type }) => database === schema?.database && resource_type !== "test"
  );
  if (!schema || !like) return [];
  const scratch = new Scratch(execution.lab, schema, like);
  const bounds = new Bounds(plan, [...stages.first, ...stages.later], setting);
  const worlds = new Worlds(scratch, { plan, located: fresh.located, built: fresh.built, whyCut: bounds.whyCut });
  const gatherer = new Gatherer(worlds, { approval: setting.approval, whyPartial: bounds.whyPartial });
  const work = { execution, fresh, bounds, worlds, gatherer };
  try {
    await buildTheRest(work, stages);
    noteUnchecked(execution, fresh, bounds.byTarget);
    const evidence = await finish(work, await gather(work), setting);
    noteGaps(execution, fresh, evidence);
    return evidence;
  } finally {
    await scratch.lab.idle();
  }
}
async function buildTheRest({ execution: { plan, emit }, fresh, bounds, worlds, gatherer }, stages) {
  await bounds.measure(worlds, stages.first);
  const stoppers = fresh.nodes().filter(({ unique_id }) => stages.mayStop.includes(unique_id));
  const same = await Promise.all(stoppers.map(async (node) => await gatherer.isSame(node) ? [node.unique_id] : []));
  const spared = sparedBy(plan, stages, new Set(same.flat()));
  for (const id of spared) emit({ kind: "result", id, result: { status: "no-op", why: { kind: "same-inputs" } } });
  await fresh.build(stages.later.filter((id) => !spared.has(id)));
  await bounds.measure(worlds, stages.later);
}
async function gather({ execution, fresh, bounds, worlds, gatherer }) {
  const nodes = fresh.nodes().filter(({ resource_type }) => resource_type !== "test");
  const again = nodes.filter(runsAgain);
  const copies = again.map(({ unique_id }) => worlds.keep(unique_id).made);
  const reruns = Promise.allSettled(copies).then(
    () => worlds.scratch.lab.between(() => runAgain(execution, fresh, again))
  );
  const gatherFor = async (node) => {
    const id = node.unique_id;
    const deciding = gatherer.decide(node);
    const rerun = () => reruns.then((all) => all.get(id));
    const [diff, decision, measured2] = await Promise.all([
      gatherer.diff(node),
      deciding,
      runsAgain(node) && gatherer.measureRuns(node, rerun(), deciding)
    ]);
    const { keepsPast, ...runs } = measured2 || {};
    const { action, table, succession } = decision;
    const known = { diff, decision, keepsPast, partial: bounds.whyPartial(id) };
    return {
      evidence: { node, isAffected: execution.plan.affected.has(id), ...runs, diff, table, succession },
      decision,
      count: action === "add" ? await prepareHistory(worlds, node, known) : void 0
    };
  };
  return (await Promise.all([Promise.all(nodes.map(gatherFor)), reruns]))[0];
}
async function finish({ execution, fresh, bounds, worlds }, gathered, setting) {
  const { plan } = execution;
  const { lab } = worlds.scratch;
  const all = gathered.map(({ evidence, decision }) => [evidence.node.unique_id, decision]);
  const decisions = new Map(all.filter(([id]) => !bounds.whyForeign(id)));
  const lacksHistory = await retryOverHistory(worlds, fresh, decisions);
  const rehearsed = await runOnProduction(execution, lab, fresh, { decisions, lacksHistory });
  const complete = async ({ evidence, count }) => {
    const { node, table } = evidence;
    if (!count || !table) return evidence;
    const skipped = bounds.whyForeign(node.unique_id) ?? { kind: "parent-failed" };
    const result = rehearsed.get(node.unique_id) ?? { history: { skipped } };
    return { ...evidence, table: { ...table, ...result.failure || result.history ? result : await count() } };
  };
  const counting = Promise.all(gathered.map(complete));
  const views = viewsOf(plan).filter((node) => inputsOf(plan.proposed, node).some((id) => !fresh.built.has(id)));
  const releasing = unlessFailed(setting.store.releaseIn(lab, "all", { ...setting, views }));
  return (await Promise.all([counting, releasing]))[0];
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
      return [
        id,
        result.status === "success" ? { sql: result.sql ?? "" } : { failure: { message: reasonOf(result.message) } }
      ];
    })
  );
}

// src/warehouse/dbt/warehouse.ts
function dbtWarehouse(dbt, manifest, { workspace, settings, lab, listing: listing2, openIn }) {
  const { emit, threads, failFast, inputLimit, sample = "" } = settings;
  const { project, profile, targetName: targetName2 } = workspace;
  const { which, fullRefresh, storeFailures, eventTime } = project.surroundings.invocation;
  const flags = [
    ...storeFailures ? ["--store-failures"] : [],
    ...eventTimeFlags(eventTime),
    ...threads === void 0 ? [] : ["--threads", String(threads)],
    ...failFast ? ["--fail-fast"] : [],
    ...inputLimit === "empty" ? ["--empty"] : inputLimit ? ["--sample", sample] : []
  ];
  const setting = { dbt, lab, flags, emit, placeOf: (id) => placeIn(manifest, id) };
  const querying = { ...setting, flags: [...flags, ...fullRefresh ? ["--full-refresh"] : []] };
  const store = new DbtBranchSchemas(lab, profile.typeOf(targetName2), listing2);
  const layOutIn = (plan, branch) => layOut(manifest, [...placedNodes(plan), ...builtFunctions(plan)], branch);
  return {
    ...catalogOf(lab),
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
      const cut = whyCut(inputLimit);
      return rehearseWithDbt(
        { ...setting, plan },
        { ...options, store, cut, schemas: layOutIn(plan, options.mark).schemas }
      );
    },
    lockProduction: async (repository) => {
      const branch = { repository, project: project.name, branch: `deploy to ${targetName2}` };
      const as = profile.defaultTarget === targetName2 ? "ci" : profile.defaultTarget;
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
