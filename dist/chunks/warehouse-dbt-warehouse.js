import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  claimBranch
} from "./shared-warehouse-claim-branch.js";
import {
  Volatility,
  candidateKeys,
  cannotRestate,
  cloneable,
  countDeleted,
  countRewound,
  dataDiff,
  dayMs,
  decideFit,
  decideRestatement,
  decideSuccession,
  diffRows,
  differsIn,
  everything,
  evidenceOf,
  failingInBaseline,
  findEmptied,
  findSpoiled,
  findUnreadable,
  firstRowsDiffer,
  forComparing,
  gatherRuns,
  gatherTable,
  hooksMayWrite,
  inTrial,
  isNothing,
  isSame,
  mayBeLabelled,
  mayFeedQuery,
  mayLoseColumn,
  mayWriteRows,
  measureDelta,
  mostKept,
  onlyInProduction,
  outlineOf,
  plainRun,
  planAggregates,
  planMayVary,
  planMayWrite,
  postgresDialect,
  previousTableOf,
  refusedAsWrite,
  requireNoWrites,
  reshaping,
  rewinding,
  snapshotMetaColumns,
  splitStatements,
  thisName,
  viewsToDiff,
  weighRebuild,
  weighRestatement,
  windowsOf,
  withClockAt,
  withLaterClock,
  withQuery,
  withSpoiled
} from "./shared-warehouse-postgres-dialect.js";
import {
  inlineId
} from "./shared-warehouse-inline.js";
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
  announce
} from "./shared-plan-announce.js";
import {
  callsFunction,
  canRefresh,
  compareColumns,
  conflictsOf,
  dbtDeploys,
  familyOf,
  findAll,
  isTime,
  listItems,
  listOf,
  mustFit,
  nameParts,
  namesChanged,
  nestedIn,
  parse,
  refuseOneOffColumns,
  remadeWith,
  remedyFor,
  rewrite,
  schemaChangePolicy,
  spelled,
  tokenize
} from "./shared-evidence-table-fit-type-fit.js";
import {
  hasFreshnessRule,
  noFreshness
} from "./shared-manifest-freshness.js";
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
  foldersOf,
  ignoreFailure,
  inputSchema,
  isScratch,
  layOut,
  movableAdapters,
  movingChanges,
  needsEmptyFolder,
  notRun,
  overlap,
  partsOf,
  placeless,
  placesIn,
  reasonOf,
  rebuildsInOwnFolder,
  relationAt,
  relocated
} from "./shared-warehouse-dbt-storage.js";
import {
  storedEntry
} from "./shared-manifest-stored.js";
import {
  NotChecked,
  measured,
  rowsIn,
  unlessFailed,
  unlessSkipped,
  whySkipped
} from "./shared-evidence-workbench.js";
import {
  accumulates,
  addressOf,
  builtFunctions,
  changedRunHooks,
  changesStartHook,
  codeOf,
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
  display,
  identifier,
  literal,
  qualified,
  sameRelation,
  shortHash
} from "./shared-postgres-names.js";
import {
  readsRows
} from "./shared-plan-row-readers.js";
import {
  finding
} from "./shared-report-events.js";
import {
  foreignClocks,
  traitsOf
} from "./shared-plan-traits.js";
import "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import {
  ReachableCode,
  factsOf,
  inlinedIn,
  inputsOf,
  isEphemeral,
  templatesOf
} from "./shared-plan-inputs.js";
import {
  allHooksOf,
  continuesOnError,
  hasRelation,
  hooksOf,
  isCustom,
  isIncremental,
  isMicrobatch,
  isPlaced,
  keepsHistory,
  ownMacros,
  relationOf,
  shouldRefresh,
  textList,
  waives
} from "./shared-manifest-macros.js";
import {
  gap,
  strip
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

// src/warehouse/dbt/clone-constraints.ts
import { randomBytes } from "node:crypto";
async function copyConstraints(adapter, from, to, isLasting) {
  if (!adapter.isPostgres && adapter.type !== "duckdb") return;
  const query = adapter.isPostgres ? constraintsScript(from.sql, to.sql, isLasting) : indexesScript(from, to, isLasting);
  const [script] = await adapter.firstRow(query);
  if (script) await adapter.execute([script]);
}
async function copyForeignKeys(adapter, moves) {
  if (!adapter.isPostgres || moves.length === 0) return;
  const pairs = moves.map(({ from, to }) => `(${literal(from.sql)}::regclass, ${literal(to.sql)}::regclass)`);
  const [script] = await adapter.firstRow(`with moves (original, copy) as (values ${pairs.join(", ")})
    select string_agg(format('alter table %s add %s', child.copy, replace(pg_get_constraintdef(k.oid),
      format(' REFERENCES %s(', confrelid::regclass), format(' REFERENCES %s(', coalesce(parent.copy, confrelid::regclass)))), '; ')
    from pg_constraint k join moves child on child.original = conrelid left join moves parent on parent.original = confrelid
    where contype = 'f' and conparentid = 0`);
  if (script) await adapter.execute([script]);
}
function duckdbIndexesOf({ database, schema, name }) {
  return `duckdb_indexes()
    where lower(concat_ws('.', database_name, schema_name, table_name)) = lower(${literal(`${database}.${schema}.${name}`)})`;
}
function indexesScript(original, copy, isLasting) {
  const index = `'index slim_ci_${randomBytes(6).toString("hex")}_' || index_oid`;
  return `select string_agg('create ' || if(is_unique, 'unique ', '') || ${index} || ${literal(` on ${copy.sql} (`)}
      || array_to_string(expressions::varchar[], ', ') || ')', '; ')
    from ${duckdbIndexesOf(original)} and (is_unique or ${isLasting})`;
}
function constraintsScript(original, copy, isLasting) {
  const [from, to] = [`${literal(original)}::regclass`, literal(copy)];
  return `with each_column as (
      select quote_ident(attname) as name, attname, attnum, attnotnull, attgenerated, pg_get_expr(adbin, adrelid) as value,
        atttypid in ('int2'::regtype, 'int4'::regtype, 'int8'::regtype) and (attidentity <> '' or exists (
          select from pg_depend join pg_class s on s.oid = refobjid
          where classid = 'pg_attrdef'::regclass and objid = d.oid and refclassid = 'pg_class'::regclass and s.relkind = 'S')) as is_numbered
      from pg_attribute left join pg_attrdef d on adrelid = attrelid and adnum = attnum
      where attrelid = ${from} and attnum > 0 and not attisdropped)
    select string_agg(statement, '; ' order by step) from (
      select 1 as step, format('alter table %s alter %s set not null', ${to}, name) as statement from each_column where attnotnull
      union all
      select 2, format('alter table %1$s alter %2$s add generated by default as identity;
          select setval(pg_get_serial_sequence(%1$L, %3$L), greatest(max(%2$s), 0) + 1, false) from %1$s', ${to}, name, attname)
      from each_column where is_numbered and attnotnull
      union all
      select 2, format('alter table %s alter %s set default %s', ${to}, name, value)
      from each_column where value is not null and not is_numbered and attgenerated = ''
      union all
      select 3, format('alter table %s add %s', ${to}, pg_get_constraintdef(oid))
      from pg_constraint where conrelid = ${from} and contype in ('c', 'p', 'u', 'x')
      union all
      select 3, format('create %s index on %s %s', case when indisunique then 'unique' end, ${to}, substring(pg_get_indexdef(indexrelid) from ' USING .*'))
      from pg_index where indrelid = ${from} and (indisunique or ${isLasting}) and indisvalid
        and not exists (select from pg_constraint where conindid = indexrelid and conrelid = indrelid)) statements`;
}

// src/warehouse/dbt/places.ts
function placeOf(node) {
  const { database, schema } = node;
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const sql2 = node.relation_name ?? "";
  const isQuoted = (part) => ['"', "`"].some((mark) => folded(sql2).includes(folded(`${mark}${part}${mark}`)));
  const quoting = { database: isQuoted(database), schema: isQuoted(schema), identifier: isQuoted(name) };
  const field = partitionOf(node.config);
  const rows = field ? `(select * from ${sql2} where ${field} is null or ${field} is not null)` : sql2;
  return { database, schema, name, sql: sql2, quoting, rows };
}
function folded(text2) {
  return text2.replace(/[^İ]/gu, (character) => character.toLowerCase());
}
function partitionOf({ partition_by: by, require_partition_filter: isRequired }) {
  if (!isRequired || !isJsonObject(by)) return void 0;
  return by.time_ingestion_partitioning ? "_PARTITIONTIME" : String(by.field);
}
function beside(like, schema, name, spell) {
  const nameAt = folded(like.sql).lastIndexOf(folded(like.name));
  const schemaAt = folded(like.sql).lastIndexOf(folded(like.schema), nameAt - like.schema.length);
  const dot = like.sql.lastIndexOf(".", nameAt - 1) + 1;
  const written = spell?.(name) ?? like.sql.slice(dot, nameAt) + name + like.sql.slice(nameAt + like.name.length);
  const sql2 = like.sql.slice(0, schemaAt) + schema + like.sql.slice(schemaAt + like.schema.length, dot) + written;
  return { ...like, schema, name, sql: sql2, rows: sql2, quoting: { ...like.quoting, identifier: written !== name } };
}

// src/warehouse/dbt/copy-contract.ts
async function contractOf(adapter, deployed) {
  const read = ["trino", "duckdb"].includes(adapter.type) ? inCatalog : asDeclared;
  const [columns, constraints] = await read(adapter, deployed);
  if (constraints.length === 0 && columns.every((column) => column.constraints.length === 0)) return void 0;
  const quoted = (column) => adapter.type === "duckdb" ? { ...column, name: identifier(column.name) } : { ...column, quote: true };
  return { constraints, columns: Object.fromEntries(columns.map((each) => [each.name, quoted(each)])) };
}
async function inCatalog(adapter, deployed) {
  const place = placeOf(deployed);
  const isDuckdb = adapter.type === "duckdb";
  const catalog = isDuckdb ? "" : `"${place.database?.replaceAll('"', '""')}".`;
  const queries = [
    `select column_name, data_type, is_nullable = 'NO' from ${catalog}information_schema.columns
     where ${isAt(place, ["table_catalog", "table_schema", "table_name"], isDuckdb)} order by ordinal_position`,
    `select distinct constraint_text from duckdb_constraints() where constraint_type in ('PRIMARY KEY', 'UNIQUE', 'CHECK')
     and ${isAt(place, ["database_name", "schema_name", "table_name"], true)}`
  ];
  const [columns = [], others = []] = await adapter.ask(
    "{% set answer = run_query(item).rows | map('list') | list %}",
    queries.slice(0, isDuckdb ? 2 : 1)
  );
  return [
    columns.map(([name, data_type, isSet]) => ({ name, data_type, constraints: isSet ? [{ type: "not_null" }] : [] })),
    others.map(([expression]) => ({ type: "custom", expression }))
  ];
}
function isAt({ database, schema, name }, columns, folds) {
  return [database ?? "", schema, name].map((part, at) => `${folds ? `lower(${columns[at]})` : columns[at]} = ${literal(part.toLowerCase())}`).join(" and ");
}
async function asDeclared(adapter, deployed) {
  if (!deployed.contract?.enforced) return [[], []];
  const kept = (constraints = []) => constraints.filter(({ type }) => type !== "foreign_key").map((each) => ({ ...each, name: null }));
  const declared = new Map(Object.values(deployed.columns).map((each) => [each.name.toLowerCase(), each.constraints]));
  const [columns = []] = await adapter.ask(
    `{% set answer = [] %}{% for column in adapter.get_columns_in_relation(${relationAt("item")}) %}
      {% do answer.append({'name': column.name, 'data_type': column.data_type}) %}{% endfor %}`,
    [placeOf(deployed)]
  );
  return [
    columns.map((column) => ({ ...column, constraints: kept(declared.get(column.name.toLowerCase())) })),
    kept(deployed.constraints)
  ];
}

// src/warehouse/dbt/copy-table.ts
function copying({ partition_by: by, require_partition_filter: isRequired }) {
  if (isJsonObject(by) && by.time_ingestion_partitioning)
    return executing(
      `'create table ' ~ item.to.sql ~ ' copy ' ~ item.from.sql ~ ' options (require_partition_filter = ${Boolean(isRequired)})'`
    );
  return executing(`create_table_as(false, ${relationAt("item.to")}, 'select * from ' ~ item.from.rows ~ ' t')`);
}
function renaming(adapter, relation = relationAt("item.from")) {
  return adapter === "bigquery" ? executing(`'alter table ' ~ ${relation} ~ ' rename to ' ~ adapter.quote(item.to.name)`) : `{% do adapter.rename_relation(${relation}, ${relationAt("item.to")}.incorporate(type=${relation}.type)) %}`;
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
  const rewritten = rewrites.reduce((text2, [pattern, replacement]) => text2.replace(pattern, replacement), named);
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
  const words = tokenize(script).map(({ text: text2, isString }) => isString ? "''" : text2.toLowerCase());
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
function maySend(own, { sql: sql2, from }) {
  if (sql2 === void 0) return false;
  const statements = splitStatements(sql2);
  if (from === "materialization")
    return readable(statements, own).every(
      ({ targets }) => targets.every(({ schema = own.schema }) => [own.schema.toLowerCase(), "pg_temp"].includes(schema.toLowerCase()))
    );
  if (from === "hook") return staysInSession(sql2) || readable(statements, own).every((each) => isOnRowsOf(own, each));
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
  const folded2 = ({ schema, name }) => `${schema}.${name}`.toLowerCase();
  const changesRows = effect === "rows" || tree !== void 0 && "TruncateStmt" in tree;
  return changesRows && targets.every((target2) => folded2(target2) === folded2(own));
}
function writesOnlyIn(schemas, sql2) {
  const allowed = [...schemas, "pg_temp"].map((schema) => schema.toLowerCase());
  return readable(splitStatements(sql2), { sql: "slim_ci", schema: "pg_temp", name: "slim_ci" }).every(
    ({ targets }) => targets.every(({ schema = "pg_temp" }) => allowed.includes(schema.toLowerCase()))
  );
}

// src/warehouse/dbt/trial-node.ts
function whyNotBuilt(code, node) {
  const leftOut = hooksOf(node, "pre-hook").filter(({ sql: sql2 }) => !isOfSession(sql2) && !isOnOwnRows(sql2));
  if (leftOut.some(({ sql: sql2 }) => maySetSession(code, sql2)))
    return { kind: "not-redirected", what: "a model whose pre-hook may both change its session and write" };
  const header = String(node.config.sql_header ?? "");
  if (!staysInSession(header) || header.toLowerCase().includes(node.schema.toLowerCase()))
    return { kind: "not-redirected", what: "a model whose sql_header may reach beyond its session" };
  return node.language === "python" ? { kind: "not-redirected", what: "a Python model" } : void 0;
}
function whyNotRun(code, node) {
  const isNeeded = (hook) => mayWriteRows(hook) && !isOnOwnRows(hook.sql) && mayChangeTable(code, node, hook.sql);
  const hooks = allHooksOf(node);
  return whyNotBuilt(code, node) ?? (hooks.some(isNeeded) ? { kind: "hook-elsewhere" } : void 0);
}
function inBatches(node, now, isFirstBuild) {
  if (!isMicrobatch(node)) return [node];
  return windowsOf(node, now, isFirstBuild).map(({ id, start, end }, at, all) => {
    const [from, until] = [start, end].map((time2) => time2.toISOString().replace(".000Z", "+00:00"));
    const config = {
      ...node.config,
      // Trino's and Snowflake's strategies read the window here, as Python prints a time.
      __dbt_internal_microbatch_event_time_start: from?.replace("T", " ") ?? null,
      __dbt_internal_microbatch_event_time_end: until?.replace("T", " ") ?? null,
      ...at > 0 && { "pre-hook": [] },
      ...at < all.length - 1 && { "post-hook": [] }
    };
    return { ...node, config, batch: { id, event_time_start: from, event_time_end: until } };
  });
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
  const adapter = manifest.metadata.adapter_type ?? "";
  const isFile = kind !== "query" && adapter === "duckdb" && node.config.materialized === "external";
  const leavesView = isFile || node.config.materialized === "view";
  const isOwn = kind === "own" || kind === "plain" && (node.resource_type === "snapshot" || leavesView);
  const isView = isOwn && leavesView;
  const own = { ...node, ...uncompiled, ...placed(at), contract: { ...node.contract, checksum: void 0 } };
  const contract = kind === "query" ? { enforced: false } : own.contract;
  const tried = {
    ...{ ...own, contract, constraints: [] },
    resource_type: isOwn ? node.resource_type : "model",
    columns: mapValues(node.columns, (column) => ({ ...column, constraints: [] })),
    config: {
      ...{ ...trialConfig(node, adapter), ...config, contract },
      // The ending of its own location says in which format it is written.
      ...isFile && { location: movingChanges(adapter, node.config)?.location },
      // dbt 1.12 would point the view under the model's plain name at this table.
      ...(node.version ?? null) !== null && { latest_version_pointer: { enabled: false } },
      materialized: isOwn ? node.config.materialized : "table",
      "pre-hook": hooks("pre-hook", kind === "own" && !isView),
      "post-hook": hooks("post-hook", kind !== "query" && !isView)
    }
  };
  const inlined = inlinedIn(manifest, node);
  const called = [node, ...inlined].flatMap(({ depends_on }) => depends_on.nodes).filter((id) => id.startsWith("function."));
  const read = [...inputs].map(([id, place]) => {
    const entry = manifest.nodes[id] ?? manifest.sources[id];
    const isRedirected = adapter === "duckdb" && id in manifest.sources && place.sql !== entry.relation_name;
    const { external_location, plugin, meta, ...rest } = entry.config;
    return {
      ...storedEntry(entry),
      ...isRedirected && { config: rest, meta: {}, source_meta: {}, external: null },
      ...{ ...uncompiled, ...placed(place), quoting: place.quoting }
    };
  });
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
function layoutOf({ config }) {
  return withoutNulls(Object.entries(placeless(config)).filter(([key]) => !notForTrials.has(key)));
}
function trialConfig(node, adapter = "") {
  const layout = layoutOf(node);
  return withoutNulls(Object.entries({ ...layout, ...movingChanges(adapter, layout) }));
}
function withoutNulls(entries) {
  return Object.fromEntries(entries.filter(([, value]) => value !== null));
}

// src/warehouse/dbt/clone.ts
var withLastingClones = ["snowflake", "bigquery"];
var layoutSettings = ["partition_by", "partitioned_by", "properties", "file_format", "table_type"];
var committing = executing("'select 1'");
var dropping = `
  {% set own = adapter.get_relation(item.to.database, item.to.schema, item.to.name) %}
  {% if own %}{% do adapter.drop_relation(own) %}{% endif %}`;
var preparing = `
  {% set source = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}
  {% if source is not none and source.is_table %}
    {% do adapter.create_schema(${relationAt("item.to")}) %}
    ${dropping}
    {% set answer = {'canClone': true if can_clone_table() and (source.is_delta is not defined or source.is_delta) else false} %}
  {% endif %}`;
var [source, target] = [relationAt("item.from"), relationAt("item.to")];
var cloning = executing(`create_or_replace_clone(${target}, ${source})`);
var constraining = `{% if persist_constraints is defined %}{% do persist_constraints(${target}, model) %}{% endif %}`;
async function cloneTable(adapter, pair) {
  const found = await prepare(adapter, pair);
  if (!found) return;
  await fill(adapter, pair, trialConfig(pair.deployed, adapter.type), found.canClone);
  await copyConstraints(adapter, placeOf(pair.deployed), placeOf(pair.node), false);
}
async function setAside(adapter, node) {
  const from = placeOf(node);
  const stamp = (/* @__PURE__ */ new Date()).toISOString().replace(/\D/g, "").slice(0, 14);
  const to = beside(from, from.schema, `${from.name.slice(0, 39)}__slim_ci_${stamp}`);
  if (adapter.type === "duckdb") await dropIndexes(adapter, from);
  const finding2 = "{% set there = adapter.get_relation(item.from.database, item.from.schema, item.from.name) %}";
  await adapter.ask(`${finding2}${renaming(adapter.type, "there")}${committing}`, [{ from, to }]);
  return `${to.schema}.${to.name}`;
}
async function dropIndexes(adapter, table) {
  const quoted = (column) => `'"' || replace(${column}, '"', '""') || '"'`;
  const index = ["database_name", "schema_name", "index_name"].map(quoted).join(" || '.' || ");
  const [script] = await adapter.firstRow(
    `select string_agg('drop index ' || ${index}, '; ') from ${duckdbIndexesOf(table)}`
  );
  if (script) await adapter.execute([script]);
}
async function inheritTable(adapter, pair) {
  const { deployed, node } = pair;
  const found = await prepare(adapter, pair);
  if (!found)
    throw new SetupError(`${node.name} was to go on from ${deployed.relation_name}, but that table is gone.`, {
      node: node.unique_id,
      hint: "Put it back and deploy again. Without it, the next deploy builds the model from nothing."
    });
  const after = foldersOf(adapter.type, node);
  const { require_partition_filter, partition_expiration_days } = deployed.config;
  const config = {
    ...layoutOf(deployed),
    ...{ require_partition_filter, partition_expiration_days, catalog_name: node.config.catalog_name }
  };
  for (const [key, value] of Object.entries(placesIn(node.config))) {
    const others = config[key];
    config[key] = isJsonObject(value) && isJsonObject(others) ? { ...others, ...value } : value;
  }
  const mayClone = found.canClone && withLastingClones.includes(adapter.type) && after.length === 0;
  const hasContract = deployed.contract?.enforced && !adapter.isPostgres;
  const needsConfig = after.length > 0 || hasContract || layoutSettings.some((key) => config[key]);
  if (!mayClone && !adapter.dbt.hasWorker && needsConfig)
    throw new SetupError(`With this dbt, slim-ci cannot give ${node.name} a copy that is stored as its config says.`, {
      node: node.unique_id,
      hint: `Copy ${deployed.relation_name} to ${node.relation_name} by hand, and deploy again.`
    });
  await fill(adapter, pair, config, mayClone);
  await copyConstraints(adapter, placeOf(deployed), placeOf(node), true);
  const [had, has] = [await rowsAt(adapter, deployed), await rowsAt(adapter, { ...node, config: deployed.config })];
  if (had !== has)
    throw new SetupError(`The copy of ${deployed.relation_name} has ${has} rows in place of ${had}.`, {
      node: node.unique_id,
      hint: "Make sure that nothing writes to the old table, and deploy again."
    });
}
async function rowsAt(adapter, node) {
  return Number((await adapter.firstRow(`select count(*) from ${placeOf(node).rows} t`))[0]);
}
async function prepare(adapter, { deployed, node }) {
  const item = { from: placeOf(deployed), to: placeOf(node) };
  return (await adapter.ask(preparing, [item]))[0] ?? void 0;
}
async function fill(adapter, { deployed, node }, config, mayClone) {
  const [from, to] = [placeOf(deployed), placeOf(node)];
  const { name, alias, schema, database } = node;
  const make = (template2, settings2 = {}, fields = {}) => adapter.ask(
    template2,
    [{ from, to }],
    { ...config, ...settings2, sql_header: null },
    { name, alias, schema, database, ...fields }
  );
  const copy = async () => {
    const contract = adapter.isPostgres || !adapter.dbt.hasWorker ? void 0 : await contractOf(adapter, deployed);
    if (!contract) return make(copying(config));
    const enforced = { contract: { enforced: true } };
    return make(copying(config) + constraining, { ...enforced, materialized: "table" }, { ...enforced, ...contract });
  };
  if (!mayClone) await copy();
  else await make(cloning).catch((error) => error instanceof QueryFailed ? copy() : Promise.reject(error));
}
async function dropTables(adapter, nodes) {
  await adapter.ask(
    `${dropping}${committing}`,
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
  const erred = /* @__PURE__ */ new Set();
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
      rows: handover.rows,
      ids,
      deferTo,
      flags: [...flags, ...handover.flags ?? []]
    });
    let isAnyFailure = false;
    for (const { id, status: word, message, failures, rows, seconds, sql: sql2, relation } of results) {
      if (!handover.rows?.[id]) emitCompiled(execution, id, sql2);
      compiled.set(id, sql2 ?? "");
      const node = nodes[id] ?? unit_tests[id];
      const count = node?.config.fail_calc === "count(*)" ? failures : void 0;
      const isTest = node?.resource_type === "test" || node?.resource_type === "unit_test";
      let result = { status: statuses[word] ?? "error", rows: isTest ? count : rows, seconds };
      if (result.status === "error") {
        erred.add(id);
        const folder = dbt.refused.get(id);
        if (folder === void 0) reportError(execution, id, "node", reasonOf(message));
        else report(execution, finding(id, "writes-outside-ci", { kind: "location-sent", folder }));
      }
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
  return { failed, erred, compiled };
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
      const exists2 = await adapter.ask(
        "{% set answer = adapter.get_relation(item.database or target.database or none, item.schema, item.name) is not none %}",
        names.map(({ database = null, schema, name }) => ({ database, schema, name }))
      );
      return names.filter((_, index) => exists2[index]).map(({ schema, name }) => ({ schema, name, oid: "" }));
    },
    recordsReleases: false,
    lastRelease: async () => void 0
  };
}

// src/warehouse/dbt/keep-out.ts
function keepOutOfStorage({ type, dbt }, plan, nodes) {
  const changes = {};
  const unmoved = [];
  for (const node of nodes.filter((each) => foldersOf(type, each).length > 0)) {
    const moving = dbt.hasWorker && movingChanges(type, node.config);
    if (moving) changes[node.unique_id] = moving;
    else unmoved.push(node);
  }
  const taken = unmoved.length > 0 ? productionsFolders(type, plan) : [];
  const strays = unmoved.flatMap(
    (node) => foldersOf(type, node).filter((folder) => folder === void 0 || taken.some((each) => overlap(folder, each))).slice(0, 1).map((folder) => ({ id: node.unique_id, reason: { kind: "shares-storage", folder } }))
  );
  return { changes, strays };
}
function productionsFolders(type, { deployed, proposedForProduction }) {
  return [deployed ?? proposedForProduction, proposedForProduction].flatMap(({ nodes, sources }) => [
    ...Object.values(nodes).flatMap((node) => foldersOf(type, node)),
    ...Object.values(sources).map(({ external }) => external?.location)
  ]).filter((folder) => typeof folder === "string");
}

// src/warehouse/dbt/locations.ts
import { posix } from "node:path";

// src/warehouse/dbt/obstacles.ts
import { isDeepStrictEqual } from "node:util";

// src/warehouse/dbt/describe.ts
var template = `
  {% set relation = adapter.get_relation(item.database, item.schema, item.name) if item.looksUp else ${relationAt("item")} %}
  {% set answer = {'isTable': relation.is_table, 'columns': []} if relation else none %}
  {% for column in (adapter.get_columns_in_relation(relation) if relation else []) %}
    {% do answer.columns.append({'name': column.name | lower, 'type': column.data_type | lower, 'sql': adapter.quote(column.name)}) %}
  {% endfor %}`;
var duckdbTemplate = `
  {% set relation = item.looksUp and adapter.get_relation(item.database, item.schema, item.name) %}
  {% set answer = {'isTable': relation and relation.is_table, 'columns': []} if relation or not item.looksUp else none %}
  {% for row in (run_query('describe select * from ' ~ (relation or item.rows)).rows if answer else []) %}
    {% do answer.columns.append({'name': row[0] | lower, 'type': row[1] | lower, 'sql': adapter.quote(row[0])}) %}
  {% endfor %}`;
async function describe(adapter, place, dialect, { looksUp = true } = {}) {
  const [found] = adapter.isPostgres ? await inCatalog2(adapter, place) : await adapter.ask(adapter.type === "duckdb" ? duckdbTemplate : template, [{ ...place, looksUp }]);
  if (!found) return void 0;
  const columns = found.columns.map((column) => {
    const standard = dialect.standardType(column.type);
    return { ...column, ...standard !== column.type && { standard }, family: familyOf(standard) };
  });
  return { sql: place.rows, relation: place, isTable: found.isTable, columns };
}
async function inCatalog2(adapter, { sql: sql2 }) {
  const [kind, list] = await adapter.firstRow(
    `select relkind, (${columnListSql("c.oid")})::text from pg_class c where c.oid = to_regclass(${literal(sql2)})`
  );
  const columns = JSON.parse(list ?? "[]");
  const isTable = kind === "r" || kind === "p";
  return kind ? [{ isTable, columns: columns.map((column) => ({ ...column, sql: identifier(column.name) })) }] : [];
}

// src/warehouse/dbt/dialects/clocks.ts
function withClocksAt(clocks, sql2, now) {
  return replaceClocks(clocks, sql2, (_, type) => `cast(${clocks.moment(now.toISOString())} as ${type})`);
}
function withLaterClocks(clocks, sql2, ms) {
  if (ms === 0) return sql2;
  return replaceClocks(
    clocks,
    sql2,
    (clock2, type) => type === "date" ? `cast(${clock2} + interval '${Math.floor(ms / dayMs)}' day as date)` : `(${clock2} + interval '${ms / 1e3}' second)`
  );
}
function replaceClocks({ keywords: keywords2, functions }, sql2, to) {
  const isClock = (word) => Object.hasOwn(keywords2, word) || Object.hasOwn(functions, word);
  if (tokenize(sql2).length === 0 && sql2.toLowerCase().split(/\W+/).some(isClock))
    throw new NotChecked({ kind: "by-clock" });
  return rewrite(sql2, (first, index, tokens) => {
    const word = first.text.toLowerCase();
    const next = tokens.slice(index, index + 4).map(({ text: text2 }) => text2);
    const isCall = next[1] === "(";
    const known = isCall ? { ...keywords2, ...functions } : keywords2;
    if (!Object.hasOwn(known, word) || [".", "as"].includes(tokens[index - 1]?.text.toLowerCase() ?? ""))
      return void 0;
    const length = isCall ? next.indexOf(")") + 1 : 1;
    if (length === 0) return void 0;
    return { first, last: tokens[index + length - 1], text: to(next.slice(0, length).join(""), known[word]) };
  });
}

// src/warehouse/dbt/dialects/spelling.ts
function dialectFrom(spelling) {
  const { types, standard, serialize: serialize3, bytes, boolean = String, exactly, roundsFloats, clocks, ...rest } = spelling;
  const { castsNested, castsFieldsByName, rowDigest, ...given } = rest;
  const standardType = (type) => {
    const nested = castsNested && nestedIn(type);
    if (nested) {
      const byName = nested.parts.toSorted((left, right) => left.name.localeCompare(right.name));
      return spelled(castsFieldsByName ? { ...nested, parts: byName } : nested, standardType);
    }
    const [name, replacement] = standard.find(([each]) => each.test(type)) ?? [];
    return name && replacement ? type.replace(name, replacement) : type;
  };
  const as = (type) => (value) => `cast(${value} as ${type})`;
  const [asText, asFloat] = [as(types.text), as(types.float)];
  const allDigits = (value) => roundsFloats ? `(${asText(value)} || ' ' || ${asText(`${value} - ${asFloat(asText(value))}`)})` : asText(value);
  return {
    differ: (left, right) => `(${left} is distinct from ${right})`,
    ...given,
    standardType,
    clock: clocks && {
      at: (sql2, now) => withClocksAt(clocks, sql2, now),
      later: (sql2, ms) => withLaterClocks(clocks, sql2, ms)
    },
    comparable: (value, { family, type }) => family === "other" ? serialize3(value, type) : family === "boolean" ? boolean(value) : value,
    // Floats are otherwise compared within a tolerance.
    exactly: (value, column) => column.family === "float" ? allDigits(value) : column.family === "text" ? bytes?.(value) : exactly?.(value, column),
    byBytes: (text2) => text2,
    asText,
    asFloat,
    asDecimal: as(types.decimal),
    asTime: as(types.time),
    rowOf: (values) => `(${[values.length > 0 && rowDigest?.(values) || "''", ...values.map((value) => `coalesce('=' || ${asText(value)}, '') || '|'`)].join(" || ")})`,
    fence: { subquery: "", cte: "" }
  };
}
var differByNulls = (left, right) => `coalesce(${left} <> ${right}, (${left} is null) <> (${right} is null))`;
var doubled = (mark) => (text2) => `${mark}${text2.replaceAll(mark, mark + mark)}${mark}`;
var withBackslashes = (text2) => `'${text2.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}'`;

// src/warehouse/dbt/dialects/bigquery.ts
var bigquery = {
  quote: (name) => `\`${name.replace(/[`\\]/g, "\\$&")}\``,
  literal: withBackslashes,
  types: { text: "string", decimal: "numeric", float: "float64", time: "timestamp" },
  standard: [
    [/^int64$/, "bigint"],
    [/^numeric$/, "numeric(38,9)"],
    [/^bignumeric$/, "numeric(76,38)"],
    [/^float64$/, "double precision"],
    [/^string$/, "text"],
    [/^datetime$/, "timestamp without time zone"],
    [/^timestamp$/, "timestamp with time zone"]
  ],
  // As JSON, NULL would be a word.
  serialize: (value, type) => type === "geography" ? `st_astext(${value})` : `if(${value} is null, null, to_json_string(${value}))`,
  roundsFloats: true,
  bytes: (text2) => `to_hex(md5(${text2}))`,
  hash: (text2) => `(farm_fingerprint(${text2}) & 4294967295)`,
  seconds: (time2) => `(cast(unix_micros(cast(${time2} as timestamp)) as numeric) / 1000000)`,
  timeAt: (seconds) => `timestamp_micros(cast(cast(${seconds} as numeric) * 1000000 as int64))`,
  truncate: (unit, time2) => `timestamp_trunc(${time2}, ${unit})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text2) => `(select string_agg(slim_ci_part, ' ' order by slim_ci_part)
      from unnest(array_concat(split(${text2}, ''), regexp_extract_all(${text2}, '[^[:punct:][:space:]]+'))) slim_ci_part)`
};

// src/warehouse/dbt/dialects/duckdb.ts
var decimal = "decimal(28, 6)";
var duckdb = {
  quote: doubled('"'),
  literal: doubled("'"),
  types: { text: "varchar", decimal, float: "double", time: "timestamptz" },
  standard: [
    [/^decimal(?=\([\d, ]+\)$)/, "numeric"],
    [/^tinyint$/, "numeric(2,0)"],
    [/^hugeint$/, "numeric(38,0)"],
    [/^float$/, "real"],
    [/^double$/, "double precision"],
    [/^varchar$/, "text"],
    [/^timestamp$/, "timestamp without time zone"],
    [/^timestamp_s$/, "timestamp(0) without time zone"],
    [/^timestamp_ms$/, "timestamp(3) without time zone"],
    [/^timestamp_ns$/, "timestamp(9) without time zone"]
  ],
  castsNested: true,
  castsFieldsByName: true,
  // A plain cast need not quote the texts in a list.
  serialize: (value, type) => `cast(${/^(struct|map|union)\(|\]$/.test(type) ? `to_json(${value})` : value} as varchar)`,
  bytes: (text2) => `md5(${text2})`,
  hash: (text2) => `cast(hash(${text2}) % 4294967296 as bigint)`,
  seconds: (time2) => `(cast(epoch_us(cast(${time2} as timestamptz)) as decimal(22, 0)) * 0.000001)`,
  timeAt: (seconds) => `to_timestamp(cast(${seconds} as double))`,
  truncate: (unit, time2) => `date_trunc('${unit}', ${time2})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text2) => `array_to_string(list_sort(string_split(${text2}, '') || regexp_split_to_array(${text2}, '[[:punct:][:space:]]')), ' ')`,
  // Its scanner is a fork of Postgres's.
  clocks: {
    keywords: { current_date: "date", current_timestamp: "timestamptz", localtimestamp: "timestamp" },
    functions: {
      today: "date",
      now: "timestamptz",
      get_current_timestamp: "timestamptz",
      transaction_timestamp: "timestamptz",
      current_localtimestamp: "timestamp"
    },
    moment: (iso) => `cast('${iso}' as timestamptz)`
  }
};

// src/warehouse/dbt/dialects/from-macros.ts
var fragments = `
  {% set epoch = "cast('1970-01-01' as " ~ dbt.type_timestamp() ~ ")" %}
  {% set answer = {
    'text': dbt.type_string(), 'decimal': dbt.type_numeric(), 'float': dbt.type_float(), 'time': dbt.type_timestamp(),
    'quote': adapter.quote('slim_ci_1'), 'apostrophe': dbt.escape_single_quotes("'"), 'md5': dbt.hash('slim_ci_1'),
    'seconds': dbt.datediff(epoch, 'slim_ci_1', 'second'), 'timeAt': dbt.dateadd('second', 'slim_ci_1', epoch),
    'truncate': dbt.date_trunc('slim_ci_2', 'slim_ci_1')} %}`;
var rowNumbers = ["", "order by (select null)", "order by 1"].map((order) => `row_number() over (${order})`);
async function spellingFromMacros(adapter) {
  const [sql2] = await adapter.ask(fragments, [null]);
  const fill2 = (fragment, ...values) => fragment.trim().replace(/slim_ci_([12])/g, (_, place) => values[place - 1] ?? "");
  const gives = (number, value) => adapter.firstRow(`select ${value} as answer from (select 1 as one) t`).then(
    ([answer]) => Number(answer) === number,
    (error) => error instanceof QueryFailed ? false : Promise.reject(error)
  );
  const float = await firstThat(
    [sql2.float, "double precision", "double"],
    (type) => gives(1, `cast(${2 ** 24 + 1} as ${type}) - ${2 ** 24}`)
  );
  const rowNumber = await firstThat(rowNumbers, (each) => gives(1, each));
  const backslash = await gives(1, String.raw`length('\\')`) ? "\\\\" : "\\";
  return {
    quote: (name) => fill2(sql2.quote, name),
    literal: (text2) => `'${text2.replaceAll("\\", backslash).replaceAll("'", sql2.apostrophe.trim())}'`,
    types: { text: sql2.text, decimal: sql2.decimal, float, time: sql2.time },
    standard: [
      [/^(number|decimal)\(/, "numeric("],
      [/^int$/, "integer"],
      [/^double$/, "double precision"],
      [/^(string|varchar)$/, "text"],
      [/^varchar\(/, "character varying("]
    ],
    differ: differByNulls,
    roundsFloats: true,
    serialize: (value) => `cast(${value} as ${sql2.text})`,
    bytes: (text2) => fill2(sql2.md5, text2),
    hash: (text2) => `(${[0, 1, 2, 3].map((at) => `ascii(substr(${fill2(sql2.md5, text2)}, ${at + 1}, 1)) * ${101 ** at}`).join(" + ")})`,
    seconds: (time2) => `(${fill2(sql2.seconds, `cast(${time2} as ${sql2.time})`)})`,
    timeAt: (seconds) => `(${fill2(sql2.timeAt, `cast(${seconds} as bigint)`)})`,
    truncate: (unit, time2) => fill2(sql2.truncate, time2, unit),
    rowNumber
  };
}
async function firstThat(forms, works) {
  for (const form of forms.slice(0, -1)) if (await works(form)) return form;
  return forms.at(-1);
}

// src/warehouse/dbt/dialects/redshift.ts
var text = "varchar(65535)";
var epoch = "cast('1970-01-01' as timestamp)";
var redshift = {
  quote: doubled('"'),
  literal: (value) => doubled("'")(value.replaceAll("\\", "\\\\")),
  types: { text, decimal: "decimal(28, 6)", float: "double precision", time: "timestamp" },
  standard: [],
  serialize(value, type) {
    if (type === "super") return `json_serialize(${value})`;
    if (type === "geography" || type === "geometry") return `st_asewkt(${value})`;
    return /^(binary varying|varbyte)/.test(type) ? `to_hex(${value})` : `cast(${value} as ${text})`;
  },
  // It casts no boolean to text.
  boolean: (value) => `cast(${value} as integer)`,
  differ: differByNulls,
  roundsFloats: true,
  bytes: (value) => `md5(${value})`,
  hash: (value) => `strtol(left(md5(${value}), 8), 16)`,
  seconds: (time2) => `(cast(datediff(microsecond, ${epoch}, cast(${time2} as timestamp)) as decimal(20, 0)) * 0.000001)`,
  // `dateadd` takes no more than 32 bits.
  timeAt: (seconds) => `(${epoch} + cast(${seconds} as double precision) * interval '1 second')`,
  truncate: (unit, time2) => `date_trunc('${unit}', ${time2})`,
  // It refuses a constant in a window's order.
  rowNumber: "row_number() over ()"
};

// src/warehouse/dbt/dialects/snowflake.ts
var decimal2 = "number(38, 6)";
var snowflake = {
  quote: doubled('"'),
  literal: withBackslashes,
  types: { text: "varchar", decimal: decimal2, float: "double", time: "timestamp_ltz" },
  standard: [
    [/^number/, "numeric"],
    [/^float$/, "double precision"],
    [/^character varying\((16777216|134217728)\)$/, "text"],
    [/^timestamp_ntz$/, "timestamp without time zone"],
    [/^timestamp_l?tz$/, "timestamp with time zone"]
  ],
  serialize(value, type) {
    if (type === "geography" || type === "geometry") return `hex_encode(st_asewkb(${value}))`;
    if (type.startsWith("vector")) return `to_json(cast(${value} as array))`;
    if (/^(variant|object|array|map)/.test(type)) return `to_json(cast(${value} as variant))`;
    if (type === "time") return `to_varchar(${value}, 'HH24:MI:SS.FF9')`;
    return type === "binary" ? `hex_encode(${value})` : `cast(${value} as varchar)`;
  },
  // Equal moments may be in different zones.
  exactly: (value, { type }) => type === "timestamp_tz" ? `to_varchar(${value}, 'YYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM')` : void 0,
  // As a text, a time keeps only its milliseconds.
  rowDigest: (values) => `cast(hash(${values.join(", ")}) as varchar)`,
  roundsFloats: true,
  bytes: (text2) => `md5(${text2})`,
  hash: (text2) => `bitand(hash(${text2}), 4294967295)`,
  seconds: (time2) => `(date_part(epoch_microsecond, cast(${time2} as timestamp_ltz)) * 0.000001)`,
  timeAt: (seconds) => `to_timestamp_ltz(cast(cast(${seconds} as ${decimal2}) * 1000000 as bigint), 6)`,
  truncate: (unit, time2) => `date_trunc('${unit}', ${time2})`,
  rowNumber: "row_number() over (order by seq8())",
  inAnyOrder: (text2) => `array_to_string(array_sort(array_cat(regexp_substr_all(${text2}, '.', 1, 1, 's'), regexp_substr_all(${text2}, '[^[:punct:][:space:]]+'))), ' ')`
};

// src/warehouse/dbt/dialects/spark.ts
var decimal3 = "decimal(28, 6)";
var json = (value) => `to_json(${value}, map('timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX', 'timestampNTZFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS'))`;
function inOrder(value, type, depth = 0) {
  const nested = type.includes("map<") && nestedIn(type);
  if (!nested) return value;
  const item = `slim_ci_item_${depth}`;
  const part = (sql2, at) => inOrder(sql2, nested.parts[at]?.type ?? "", depth + 1);
  const row = (fields2) => `named_struct(${fields2.map((field, at) => `'${at}', ${part(field, at)}`).join(", ")})`;
  if (nested.kind === "array") return `transform(${value}, ${item} -> ${part(item, 0)})`;
  if (nested.kind === "map")
    return `array_sort(transform(map_entries(${value}), ${item} -> ${json(row([`${item}.key`, `${item}.value`]))}))`;
  const fields = nested.parts.map(({ name }) => `${value}.${name.startsWith("`") ? name : doubled("`")(name)}`);
  return `if(${value} is null, null, ${row(fields)})`;
}
var spark = {
  quote: doubled("`"),
  literal: withBackslashes,
  types: { text: "string", decimal: decimal3, float: "double", time: "timestamp" },
  standard: [
    [/^decimal/, "numeric"],
    [/^tinyint$/, "numeric(2,0)"],
    [/^int$/, "integer"],
    [/^float$/, "real"],
    [/^double$/, "double precision"],
    [/^string$/, "text"],
    [/^varchar/, "character varying"]
  ],
  castsNested: true,
  serialize(value, type) {
    if (/^(array<|map<|struct<|variant)/.test(type)) return json(inOrder(value, type));
    return type === "binary" ? `hex(${value})` : `cast(${value} as string)`;
  },
  bytes: (text2) => `md5(${text2})`,
  hash: (text2) => `cast(hash(${text2}) as bigint)`,
  seconds: (time2) => `cast(cast(${time2} as timestamp) as ${decimal3})`,
  timeAt: (seconds) => `timestamp_seconds(cast(${seconds} as ${decimal3}))`,
  truncate: (unit, time2) => `date_trunc('${unit}', ${time2})`,
  rowNumber: "row_number() over (order by 1)"
};

// src/warehouse/dbt/dialects/trino.ts
var time = "timestamp(6) with time zone";
var decimal4 = "decimal(28, 6)";
var trino = {
  quote: doubled('"'),
  literal: doubled("'"),
  types: { text: "varchar", decimal: decimal4, float: "double", time },
  standard: [
    [/^decimal/, "numeric"],
    [/^tinyint$/, "numeric(2,0)"],
    [/^double$/, "double precision"],
    [/^varchar$/, "text"],
    [/^varchar/, "character varying"],
    [/^timestamp\(6\)/, "timestamp"]
  ],
  castsNested: true,
  serialize: (value, type) => type ? serialize(value, type) : `json_format(cast(${value} as json))`,
  // Equal moments may be in different zones.
  exactly: (value, { type }) => /^timestamp.* with time zone$/.test(type) ? `cast(${value} as varchar)` : void 0,
  hash: (text2) => `bitwise_and(from_big_endian_64(xxhash64(to_utf8(${text2}))), 4294967295)`,
  seconds: (value) => `cast(to_unixtime(cast(${value} as ${time})) as ${decimal4})`,
  timeAt: (seconds) => `cast(from_unixtime_nanos(cast(${seconds} as ${decimal4}) * 1000000000) as ${time})`,
  truncate: (unit, value) => `date_trunc('${unit}', ${value})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text2) => `array_join(array_sort(regexp_extract_all(${text2}, '(?s).') || regexp_split(${text2}, '[\\p{Punct}\\s]')), ' ')`,
  clocks: {
    keywords: { current_date: "date", current_timestamp: time, localtimestamp: "timestamp(6)" },
    functions: { now: time },
    moment: (iso) => `at_timezone(from_iso8601_timestamp('${iso}'), current_timezone())`
  }
};
function serialize(value, type, depth = 0) {
  const [, kind, inside = ""] = /^(?:[^()]* )?(array|map|row)\((.*)\)$/s.exec(type) ?? [];
  const json2 = (texts) => `json_format(cast(${texts} as json))`;
  const item = `slim_ci_item_${depth}`;
  const each = (list, of) => `transform(${list}, ${item} -> ${serialize(item, of, depth + 1)})`;
  if (kind === "array") return json2(each(value, inside));
  if (kind === "map") return json2(`array_sort(${each(`map_entries(${value})`, `row(${inside})`)})`);
  if (kind === "row") {
    const fields = listItems(inside).map((field, at) => serialize(`${value}[${at + 1}]`, field, depth));
    return `if(${value} is not null, ${json2(`array[${fields.join(", ")}]`)})`;
  }
  if (/\bvarbinary$/.test(type)) return `to_hex(${value})`;
  return /\bjson$/.test(type) ? `json_format(${value})` : `cast(${value} as varchar)`;
}

// src/warehouse/dbt/dialects/index.ts
var spellings = {
  bigquery,
  databricks: spark,
  duckdb,
  redshift,
  snowflake,
  spark,
  trino
};
async function dialectOf(adapter) {
  if (adapter.isPostgres)
    return { ...postgresDialect, standardType: String, clock: { at: withClockAt, later: withLaterClock } };
  return dialectFrom(spellings[adapter.type] ?? await spellingFromMacros(adapter));
}

// src/warehouse/dbt/obstacles.ts
function moveOf(plan, { unique_id: id }) {
  const node = plan.proposedForProduction.nodes[id];
  const previous = node && accumulates(node) && !dbtDeploys(plan) ? previousTableOf(plan, node) : void 0;
  return node && previous && { node, deployed: previous.node };
}
function isBuiltOnce({ proposed }, { config }) {
  const isSkipped = config.materialized === "table" && config.on_table_exists === "skip";
  return isSkipped && proposed.metadata.adapter_type === "trino";
}
async function findObstacle(adapter, plan, node, model) {
  const move = moveOf(plan, node);
  if (move) return againstMove(adapter, move);
  const home = plan.proposedForProduction.nodes[node.unique_id];
  const former = deployedVersion(plan, node);
  if (home && former && await refusesSpelling(adapter, plan, { node: home, deployed: former }))
    return { kind: "case-changed", relation: display(relationOf(former)) };
  if (!home || !isBuiltOnce(plan, home) || !plan.affected.has(home.unique_id)) return void 0;
  const live = await describe(adapter, placeOf(home), await dialectOf(adapter));
  if (!live) return void 0;
  const deployed = plan.deployed?.nodes[home.unique_id];
  const isEdited = deployed && plan.changed.has(home.unique_id) && (isDeepStrictEqual(deployed.config, home.config) || codeOf(deployed) !== codeOf(home));
  const isReshaped = namesChanged(compareColumns(live.columns, model ?? live.columns)).length > 0;
  return isEdited || isReshaped ? { kind: "table-kept", relation: display(relationOf(home)) } : void 0;
}
async function againstMove(adapter, { node, deployed }) {
  const wanted = foldersOf(adapter.type, node).filter((folder2) => folder2 !== void 0);
  if (wanted.length === 0 || !await exists(adapter, deployed)) return void 0;
  const taken = [...foldersOf(adapter.type, deployed), await storedAt(adapter, deployed)];
  const folder = wanted.find((one) => taken.some((other2) => other2 && overlap(one, other2)));
  if (folder) return { kind: "folder-shared", relation: display(relationOf(deployed)), folder };
  const isTaken = await exists(adapter, node);
  const other = isTaken ? await storedAt(adapter, node) : void 0;
  const isInFolder = isTaken && (other === void 0 || wanted.some((one) => overlap(one, other)));
  return isInFolder ? { kind: "folder-left", relation: display(relationOf(node)) } : void 0;
}
async function storedAt(adapter, node) {
  const { sql: sql2 } = placeOf(node);
  const locating = `{% set found = run_query('describe table extended ' ~ item).rows | selectattr(0, 'equalto', 'Location') | list %}
    {% set answer = found[-1][1] if found else none %}`;
  const found = ["spark", "databricks"].includes(adapter.type) ? adapter.ask(locating, [sql2]) : adapter.type === "trino" && adapter.firstRow(`select "$path" from ${sql2} limit 1`);
  return found && (await found.catch(ignoreFailure))?.[0] || void 0;
}
async function refusesSpelling(adapter, { proposed }, { node, deployed }) {
  if (!deployed.relation_name || node.relation_name === deployed.relation_name) return false;
  if (addressOf(proposed, node) !== addressOf(proposed, deployed)) return false;
  return await exists(adapter, node).catch(ignoreFailure) === void 0;
}
async function exists(adapter, node) {
  return (await existing(adapter, [node])).length > 0;
}
async function existing(adapter, nodes) {
  const template2 = "{% set answer = adapter.get_relation(item.database, item.schema, item.name) is not none %}";
  const found = nodes.length > 0 ? await adapter.ask(template2, nodes.map(placeOf)) : [];
  return nodes.filter((_, at) => found[at]);
}

// src/warehouse/dbt/overwrites.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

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

// src/sql/whole-rows.ts
function readsWholeRows(sql2) {
  const tree = parse(sql2);
  if (!tree) return true;
  const ctes = findAll(tree, "CommonTableExpr");
  const readByName = [
    ...tree.map((statement) => statement.tree),
    ...ctes.map(({ ctequery }) => ctequery),
    ...findAll(tree, "RangeSubselect").map(({ subquery }) => subquery)
  ];
  const passedOn = readByName.flatMap((query) => query && "SelectStmt" in query ? query.SelectStmt : []).filter(({ distinctClause, groupClause, sortClause }) => !distinctClause && !groupClause && !sortClause).reduce((sum, select) => sum + starsOf(select), 0);
  const tables = [...findAll(tree, "RangeVar"), ...findAll(tree, "RangeSubselect")];
  const rows = new Set(tables.map((each) => each.alias?.aliasname ?? ("relname" in each ? each.relname : "")));
  return findAll(tree, "A_Star").length > passedOn || findAll(tree, "JoinExpr").some(({ isNatural }) => isNatural) || findAll(tree, "ColumnRef").some(({ fields = [] }) => fields.length === 1 && rows.has(nameParts(fields)[0])) || // These name columns by their places, or by a pattern.
  tables.some(({ alias }) => alias?.colnames) || ctes.some(({ aliascolnames }) => aliascolnames) || findAll(tree, "FuncCall").some(({ funcname }) => nameParts(funcname).includes("columns"));
}
function starsOf({ targetList = [] }) {
  const values = targetList.flatMap((target2) => "ResTarget" in target2 ? target2.ResTarget.val ?? [] : []);
  return values.filter((value) => "ColumnRef" in value && findAll(value, "A_Star").length > 0).length;
}

// src/warehouse/dbt/trino-catalog.ts
var { quote, literal: literal2 } = dialectFrom(trino);
var keyOf = (name) => name.map(quote).join(".");
function inLowerCase([catalog, schema, name]) {
  return [catalog.toLowerCase(), schema.toLowerCase(), name.toLowerCase()];
}
async function relationsBehind(adapter, names) {
  const all = /* @__PURE__ */ new Map();
  for (let due = names; due.length > 0; ) {
    const read = [];
    for (const each of await describeAll(adapter, due)) {
      all.set(keyOf(each.name), each);
      const behind = each.query ? tablesIn(each.query) : [];
      if (!behind) return void 0;
      read.push(...behind);
    }
    due = read.filter((name) => !all.has(keyOf(name)));
  }
  return [...all.values()];
}
async function describeAll(adapter, names) {
  const found = /* @__PURE__ */ new Map();
  for (const catalog of new Set(names.map(([each]) => each))) {
    const own = names.filter(([each]) => each === catalog);
    const among = (at) => [...new Set(own.map((name) => literal2(name[at])))].join(", ");
    const rowsOf = (table) => `(select * from ${quote(catalog)}.information_schema.${table} where table_schema in (${among(1)}) and table_name in (${among(2)}))`;
    const [json2] = await adapter.firstRow(
      `select json_format(cast(array_agg(array[table_schema, table_name, list, view_definition]) as json))
       from (select table_schema, table_name, array_join(array_agg(column_name || ' ' || data_type order by ordinal_position), ', ') as list
             from ${rowsOf("columns")} group by 1, 2) left join ${rowsOf("views")} using (table_schema, table_name)`
    );
    for (const [schema, name, columns, query] of JSON.parse(json2 ?? "[]"))
      found.set(keyOf([catalog, schema, name]), { columns, query });
  }
  return names.map((name) => ({ name, ...found.get(keyOf(name)) }));
}
function tablesIn(query) {
  const tree = parse(query);
  const ctes = findAll(tree, "CommonTableExpr").map(({ ctename }) => ctename);
  const named = findAll(tree, "RangeVar").filter(({ schemaname, relname }) => schemaname || !ctes.includes(relname));
  const isWhole = named.every(({ catalogname }) => catalogname) && findAll(tree, "FuncCall").every(({ funcname = [] }) => funcname.length < 3);
  if (!tree || !isWhole) return void 0;
  return named.map(
    ({ catalogname = "", schemaname = "", relname = "" }) => inLowerCase([catalogname, schemaname, relname])
  );
}

// src/warehouse/dbt/steady-query.ts
var steadyFunctions = new Set(
  `count count_if sum min max bool_and bool_or every abs sign round floor ceil ceiling mod if try
  lower upper length btrim ltrim rtrim replace concat concat_ws substr substring split_part strpos position lpad rpad
  starts_with like_escape regexp_like regexp_replace regexp_extract md5 sha256 to_hex to_utf8 json_extract_scalar
  date date_trunc date_add date_diff date_format extract year quarter month week day day_of_week hour timezone`.split(
    /\s+/
  )
);
var unsteadyParts = ["limitCount", "limitOffset", "over", "RangeTableSample", "SQLValueFunction"];
function areSteady(queries, columns = "") {
  const trees = queries.map((sql2) => parse(sql2)?.map(({ tree }) => tree));
  const parts = [trees];
  for (const part of parts) {
    if (typeof part !== "object" || part === null) continue;
    if (unsteadyParts.some((name) => name in part)) return false;
    parts.push(...Object.values(part));
  }
  const called = findAll(trees, "FuncCall").map(({ funcname }) => nameParts(funcname).at(-1)?.toLowerCase() ?? "");
  const types = [columns, ...findAll(trees, "TypeCast").flatMap(({ typeName }) => nameParts(typeName))];
  const hasFloats = types.some((type) => /\b(double|real|float[48])\b/.test(type)) || findAll(trees, "A_Const").some(({ fval }) => /e/i.test(fval?.fval ?? ""));
  return !trees.includes(void 0) && called.every((name) => steadyFunctions.has(name)) && !(hasFloats && called.includes("sum"));
}
async function isSteadyOnTrino(adapter, sql2) {
  const names = areSteady([sql2]) ? tablesIn(sql2) : void 0;
  const behind = names && await relationsBehind(adapter, names);
  if (!behind?.every(({ columns }) => columns)) return false;
  return areSteady([sql2, ...behind.flatMap(({ query }) => query || [])], behind.map(({ columns }) => columns).join());
}

// src/warehouse/dbt/trial-inputs.ts
var widened = (type) => ({
  type: "integer",
  store: (value) => `cast(${value} as integer)`,
  restore: (value) => `cast(${value} as ${type})`
});
var notInIceberg = {
  json: { type: "varchar", store: (value) => `json_format(${value})`, restore: (value) => `json_parse(${value})` },
  smallint: widened("smallint"),
  tinyint: widened("tinyint")
};
function trialInput(adapter, table, mentions) {
  const isNamed = ({ name, sql: sql2 }) => mentions === void 0 || [name, sql2.toLowerCase()].some((each) => mentions.includes(each));
  const columns = table.columns.filter((column, at) => at === 0 || isTime(column) || isNamed(column));
  const storingOf = ({ type }) => adapter === "trino" ? notInIceberg[type] : void 0;
  const list = (way) => columns.map((each) => storingOf(each) ? `${storingOf(each)?.[way](each.sql)} as ${each.sql}` : each.sql).join(", ");
  const isConverted = columns.some(storingOf);
  if (!isConverted && columns.length === table.columns.length) return { table, restore: String };
  return {
    table: {
      ...table,
      columns: columns.map((column) => ({ ...column, type: storingOf(column)?.type ?? column.type })),
      sql: `(select ${list("store")} from ${table.sql} t)`
    },
    restore: (select) => isConverted ? `select ${list("restore")} from (${select}) t` : select
  };
}

// src/warehouse/dbt/version.ts
var invocationAt = (time2) => ({ id: randomUUID(), startedAt: new Date(time2) });
var DbtVersion = class {
  bench;
  plan;
  manifest;
  node;
  #options;
  #traces = /* @__PURE__ */ new Map();
  #invocation = invocationAt(Date.now());
  /** By what a trace calls each. */
  #copied = /* @__PURE__ */ new Map();
  #isSteady;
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
    const withClock = (sql2) => this.bench.dialect.clock?.later(sql2, laterMs) ?? sql2;
    const invocation = invocationAt(Date.now() + laterMs);
    await this.#underOwnName(
      at,
      false,
      (own) => this.#run({ kind: "query", at: own, invocation, withClock }, inputs, "view")
    );
    return this.bench.tableAt(at);
  }
  /** The rows that its next run on this table would load. A microbatch model has no filter but that of each batch. */
  async nextBatch({ relation }) {
    if (isMicrobatch(this.node)) return void 0;
    const sql2 = await this.#compile("own", relation, this.#invocation);
    return await this.bench.wouldWrite(sql2) ? void 0 : this.bench.create(sql2);
  }
  /** As a table or a view that outlasts every scope. */
  async buildAt(at) {
    const [{ node }, invocation] = [this, this.#invocation];
    const nodes = inBatches(node, invocation.startedAt, true);
    await this.#run(
      { kind: isMicrobatch(node) ? "own" : "plain", at, nodes, invocation, withClock: String },
      [],
      "view"
    );
    return this.bench.tableAt(at);
  }
  async build(trial) {
    const at = this.bench.newPlace();
    await this.#underOwnName(at, false, (own) => this.#play(own, trial, true));
    return this.bench.tableAt(at);
  }
  run({ relation }, trial) {
    return this.#underOwnName(relation, true, (own) => this.#play(own, trial, false));
  }
  /** But for Postgres and Trino, only running it shows. */
  async mayVary(...given) {
    const { bench } = this;
    const { planner } = bench;
    if (!planner && bench.adapter.type !== "trino" || hooksMayWrite(this.node)) return true;
    const varies = await unlessFailed(bench, async () => {
      const query = await this.#query(this.#invocation);
      if (query !== await this.#query(invocationAt(Date.now() + dayMs + 1))) return true;
      if (planner) return planMayVary(planner, query, ...given);
      this.#isSteady ??= isSteadyOnTrino(bench.adapter, query);
      return !await this.#isSteady;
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
  async #underOwnName(at, exists2, work) {
    const { bench } = this;
    const own = beside(at, at.schema, this.node.alias);
    if (bench.hasLeftovers) await bench.adapter.execute([`drop table if exists ${own.sql}`]);
    if (exists2) await bench.rename(at, own);
    const sql2 = await work(own).catch(async (error) => {
      bench.hasLeftovers = true;
      if (exists2) await bench.rename(own, at);
      throw error;
    });
    await bench.rename(own, at);
    return sql2;
  }
  #play(at, trial, isFirstBuild) {
    const { inputs, now } = trial;
    const nodes = inBatches(inTrial(this.node, trial), now, isFirstBuild);
    const withClock = (sql2) => this.bench.dialect.clock?.at(sql2, now) ?? sql2;
    const run = {
      kind: "own",
      at,
      exists: !isFirstBuild,
      nodes,
      invocation: invocationAt(now.getTime()),
      withClock
    };
    return this.#run(run, inputs, this.bench.adapter.isPostgres ? "table" : "view");
  }
  /** The SQL of a first build. */
  #query(invocation) {
    return this.#compile("query", this.bench.nowhere, invocation);
  }
  #compile(kind, at, invocation, node = this.node) {
    const { code, inputs } = this.#options;
    const listing = at === this.bench.nowhere ? this.#listing(at, inputs, false) : void 0;
    return this.bench.adapter.compile(
      { ...trialManifest(code, node, { kind, at, inputs, config: {} }), listing },
      invocation
    );
  }
  #run({ kind, at, exists: exists2 = false, nodes = [this.node], invocation, withClock }, overrides, as) {
    const { bench, node } = this;
    const skipped = (kind === "query" ? whyNotBuilt : whyNotRun)(this.manifest, node);
    if (skipped) throw new NotChecked(skipped);
    return bench.scoped(async () => {
      const inputs = await this.#override(overrides, as);
      let written = "";
      for (const each of nodes) {
        const trial = {
          ...trialManifest(this.#options.code, each, { kind, at, inputs, config: bench.scratchConfig }),
          listing: this.#listing(at, inputs, exists2 || each !== nodes[0])
        };
        const sql2 = await bench.adapter.compile(trial, invocation);
        if (splitStatements(sql2).some(({ effect }) => effect === "rows"))
          throw new NotChecked({ kind: "template-writes" });
        const query = withClock(sql2);
        const isView = kind !== "query" && each.config.materialized === "view";
        if (!isView && await bench.wouldWrite(query)) throw new NotChecked({ kind: "read-writes" });
        await bench.adapter.run(trial, query);
        written += sql2;
      }
      return written;
    });
  }
  /** What spares dbt listing the trial's schema, if that holds nothing else that it could ask about. */
  #listing(at, inputs, exists2) {
    const { database, schema } = at;
    if (this.bench.hasLeftovers || [...inputs.values()].some((input) => input.schema === schema)) return void 0;
    return { database, schema, key: exists2 ? `${this.#invocation.id} ${at.sql}` : "empty" };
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
      made.push({ place, select: this.#copied.get(qualified(relation))?.restore(select) ?? select });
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
    const asksWarehouse = [node, ...inlinedIn(this.manifest, node)].some(
      (each) => traitsOf(this.manifest, each).variesByRun
    );
    const isNarrowed = !asksWarehouse && !queries.some(readsWholeRows);
    const { nodes, sources } = this.manifest;
    const owners = [...inputs.keys()].map((id) => nodes[id] ?? sources[id]);
    const declared = owners.map(
      (each) => each && [each.config, each.meta, "loaded_at_field" in each && each.loaded_at_field]
    );
    const text2 = [...written, JSON.stringify([node.config, declared, self.columns])].join().toLowerCase();
    const read = tables.map((each, at2) => {
      if (at2 === 0 || bench.adapter.isPostgres) return each;
      const input = trialInput(bench.adapter.type, each.table, isNarrowed ? text2 : void 0);
      this.#copied.set(qualified(each.relation), input);
      return { ...each, table: input.table };
    });
    return { queries, own, tables: read, locate: (id) => inputs.has(id) ? this.#nameOf(id) : void 0 };
  }
  /** What a trace calls an input. */
  #nameOf(id) {
    const { inputs } = this.#options;
    const { schema, name, quoting } = inputs.get(id);
    const folded2 = (part, isQuoted) => isQuoted ? part : part.toLowerCase();
    return this.bench.adapter.isPostgres ? { schema: folded2(schema, quoting.schema), name: folded2(name, quoting.identifier) } : { schema: `input_${[...inputs.keys()].indexOf(id)}`, name: name.toLowerCase() };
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
    return cached(
      this.#baselines,
      id,
      async () => this.options.plan.affected.has(id) ? this.buildAsDeployed(id) : void 0
    );
  }
  /** What production runs in a node's place, and where that reads: in `moved`, by production's ids, or else in the baselines. */
  async asDeployed(id, moved = /* @__PURE__ */ new Map()) {
    const { plan, whyCut: whyCut2 } = this.options;
    const [code, node] = [this.#deployedCode, this.deployed(id)];
    if (!code || !node) throw new NotChecked({ kind: "code-unknown" });
    const skipped = whyCut2(id) ?? whyUnfaithful(plan, code.manifest, node, id);
    if (skipped) throw new NotChecked(skipped);
    const inputs = /* @__PURE__ */ new Map();
    for (const each of inputsOf(code.manifest, node)) {
      const input = moved.get(each) ?? await this.#inBaseline(code.manifest, each);
      if (!input) throw new NotChecked({ kind: "parent-not-compared" });
      inputs.set(each, input);
    }
    return { code, inputs };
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
  /** Builds what production runs in a node's place. See `asDeployed` for what it reads. */
  async buildAsDeployed(id, moved, node = this.deployed(id)) {
    const { plan } = this.options;
    if (!this.#deployedCode || !node) return void 0;
    try {
      const version = new DbtVersion(this.bench, node, {
        plan,
        ...await this.asDeployed(id, moved),
        rows: () => made
      });
      const made = node.resource_type === "seed" ? this.bench.tableAt(placeOf(node)) : version.buildAt(this.#baselinePlace(node));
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
    const isSame2 = built.has(deployedId) || deployedId in plan.proposed.sources && !plan.changed.has(deployedId);
    const deployed = nodes[deployedId] ?? sources[deployedId];
    return isSame2 ? this.placeOf(deployedId) : deployed && placeOf(deployed);
  }
};

// src/warehouse/dbt/without-change.ts
function buildWithoutChange(variants, wanted) {
  return build(variants, wanted).catch((error) => void whySkipped(variants.bench, error));
}
async function build(variants, wanted) {
  const { bench, options } = variants;
  const { graph, affected } = options.plan;
  const above = [...graph.ancestors([wanted])].filter((id) => affected.has(id) && options.built.has(id));
  const outdated = /* @__PURE__ */ new Set([wanted]);
  const moved = /* @__PURE__ */ new Map();
  for (const id of graph.parentsFirst([...above, wanted])) {
    const deployed = variants.deployed(id);
    if (!deployed || !["model", "snapshot"].includes(deployed.resource_type)) continue;
    const live = runsAgain(deployed) ? await bench.find(placeOf(deployed)) : void 0;
    if (!live?.isTable && !outdated.has(id)) continue;
    const version = new DbtVersion(bench, deployed, {
      ...await variants.asDeployed(id, moved),
      plan: options.plan,
      rows: () => version.query({})
    });
    const table = live?.isTable ? await bench.copyFor(deployed, live) : await version.query({});
    const now = /* @__PURE__ */ new Date();
    if (live?.isTable) await version.run(table, { inputs: [], now, since: now });
    if (id === wanted) return bench.tableAt(table.relation);
    moved.set(deployed.unique_id, table.relation);
    for (const each of graph.descendants([id])) outdated.add(each);
  }
  return void 0;
}

// src/warehouse/dbt/overwrites.ts
var byKey = ["default", "append", "merge", "delete+insert"];
var settings = `incremental_strategy partition_by partitioned_by partitions properties incremental_predicates predicates
  liquid_clustered_by event_time batch_size`.split(/\s+/);
function overwritesAnew(plan, node, holder) {
  if (!isIncremental(node) || byKey.includes(node.config.incremental_strategy ?? "default")) return false;
  return settingsDiffer(node, holder) || plan.affected.has(node.unique_id) && !isMicrobatch(node);
}
function settingsDiffer(node, holder) {
  const [now, before] = [layoutOf(node), layoutOf(holder)];
  return settings.some((key) => !isDeepStrictEqual2(now[key], before[key]));
}
async function countOverwritten(variants, history, fresh) {
  const { bench } = variants;
  const id = fresh.version.node.unique_id;
  const baseline = unlessSkipped(await variants.baseline(id));
  const tried = await measured(bench, async () => {
    const [afterDeploy, now] = [await bench.copyFor(history.version.node, history.table), /* @__PURE__ */ new Date()];
    await fresh.version.run(afterDeploy, { inputs: [], now, since: now });
    const withoutChange = () => buildWithoutChange(variants, id);
    const tables = { production: history.table, afterDeploy, withoutChange };
    return countDeleted(baseline ? [fresh, baseline] : [fresh], tables, { mayUpdate: false });
  });
  if ("value" in tried && (tried.value || !variants.options.whyForeign(id))) return tried.value;
  if (!settingsDiffer(fresh.version.node, history.version.node)) return void 0;
  const { rows, total } = await weighRebuild(history, fresh);
  return rows > 0 ? { rows, total } : void 0;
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
  const decided = await measured(variants.bench, async () => {
    const obstacle = await findObstacle(variants.bench.adapter, plan, node, fresh.table.columns);
    if (obstacle) return { action: "stop", obstacles: [obstacle] };
    return holder ? decideOn(holder, variants, fresh, approval) : { action: "new" };
  });
  return "value" in decided ? decided.value : { action: "new", table: { ...noConflicts, history: decided } };
}
async function decideOn(holder, variants, fresh, approval) {
  const { plan, node } = fresh.version;
  const id = node.unique_id;
  const live = await variants.bench.find(placeOf(holder));
  if (!live?.isTable) return { action: "new" };
  const history = { table: live, version: await variants.holder(id, holder) };
  const [previous, foreign] = [previousTableOf(plan, node), variants.options.whyForeign(id)];
  if (previous?.isHandedOn) return { action: "new" };
  const isUncounted = foreign?.kind === "other-target" || previous?.how === "tangled";
  if (previous && isUncounted && !previous.canCarry && previous.how !== "rewritten") {
    const atStake = await decideSuccession(previous, history, async () => void 0, approval);
    const succession2 = atStake && { ...atStake, isUncounted: true };
    return { action: succession2?.outcome === "stopped" ? "stop" : "new", succession: succession2 };
  }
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
  const table = evidenceOf(fresh.version, fit);
  const mayOverwrite2 = fit.kind === "add" && foreign?.kind !== "inputs-cut" && overwritesAnew(plan, node, holder);
  const overwritten = mayOverwrite2 ? await countOverwritten(variants, history, fresh) : void 0;
  if (!overwritten) return { action: fit.kind, history, table, succession };
  const deleted = { ...overwritten, isApproved: await approval.isGiven() };
  return { action: deleted.isApproved ? "add" : "stop", history, table: { ...table, deleted }, succession };
}

// src/warehouse/dbt/locations.ts
var knownFolders = (type, node) => node?.relation_name ? foldersOf(type, node).filter((folder) => folder !== void 0) : [];
var pathOf = (folder) => `${partsOf(posix.normalize(folder)).join("/")}/`;
async function checkLocations(check) {
  const { adapter, plan, emit } = check;
  if (!movableAdapters.includes(adapter.type)) return;
  const nodes = plan.steps.flatMap(({ id }) => plan.proposedForProduction.nodes[id] ?? []).filter((node) => node.relation_name && foldersOf(adapter.type, node).length > 0);
  if (nodes.length > 0)
    emit({ kind: "note", reason: { kind: "location-unused", names: nodes.map(({ name }) => name) } });
  for (const node of nodes.filter(({ unique_id }) => plan.affected.has(unique_id))) {
    const before = Object.values(plan.deployed?.nodes ?? {}).find((each) => each.relation_name === node.relation_name);
    for (const folder of knownFolders(adapter.type, node)) {
      const isKept = knownFolders(adapter.type, before).includes(folder);
      const other = isKept ? void 0 : await occupant(check, node, folder);
      if (other) report(check, finding(node.unique_id, "build-error", { kind: "folder-taken", folder, by: other }));
      else if (isKept && rebuildsInOwnFolder(adapter.type, node.config))
        report(check, finding(node.unique_id, "build-error", { kind: "folder-in-use", folder }));
      if (isKept && adapter.type === "spark" && node.resource_type === "seed")
        report(check, finding(node.unique_id, "duplicates", { kind: "seed-appends", folder }));
    }
  }
}
async function occupant({ adapter, plan }, node, folder) {
  const mustBeEmpty = needsEmptyFolder(adapter.type, node.config);
  const isThere = (other) => other.relation_name !== node.relation_name && knownFolders(adapter.type, other).some(
    (each) => mustBeEmpty ? pathOf(each).startsWith(pathOf(folder)) : pathOf(each) === pathOf(folder)
  );
  const nameOf2 = ({ schema, alias }) => `${schema}.${alias}`;
  const planned = Object.values(plan.proposedForProduction.nodes).find(isThere);
  if (planned || !mustBeEmpty) return planned && nameOf2(planned);
  const holder = holderOf(plan, node)?.unique_id;
  const keepsHistory2 = ["incremental", "snapshot"].includes(node.config.materialized);
  const former = Object.values(plan.deployed?.nodes ?? {}).filter(
    (each) => isThere(each) && !(keepsHistory2 && each.unique_id === holder)
  );
  return (await existing(adapter, former)).map(nameOf2)[0];
}
async function keepExternalRows({ adapter, plan }) {
  const places = plan.steps.flatMap(({ id }) => plan.proposed.nodes[id] ?? []).filter(({ config }) => adapter.type === "duckdb" && adapter.dbt.hasWorker && config.materialized === "external").map(placeOf);
  const template2 = `
    {% set relation = adapter.get_relation(item.database, item.schema, item.name) %}
    {% if relation and relation.is_view %}
      {% do run_query('create table ' ~ item.table ~ ' as from ' ~ relation) %}
      {% do run_query('drop view ' ~ relation) %}
      {% do run_query('alter table ' ~ item.table ~ ' rename to ' ~ adapter.quote(item.name)) %}
    {% endif %}
    {% set answer = none %}`;
  for (const place of places) {
    const table = beside(place, place.schema, "slim_ci_rows").sql;
    await adapter.ask(template2, [{ ...place, table }]).catch(ignoreFailure);
  }
}

// src/warehouse/dbt/moves.ts
async function handOver({ adapter, emit }, handovers) {
  for (const move of handovers.filter(({ kind }) => kind !== "replaced")) {
    const { node } = move;
    const isTaken = await exists(adapter, node);
    const views = isTaken ? await viewsOn(adapter, placeOf(node)) : [];
    const as = isTaken && await setAside(adapter, node);
    if (move.kind === "carried") await inheritTable(adapter, move);
    const readers = [];
    for (const { name, statement } of views)
      if (!await adapter.execute([statement]).then(() => true, ignoreFailure)) readers.push(name);
    if (as) emit({ kind: "note", node: node.unique_id, reason: { kind: "set-aside", as, readers } });
  }
  const carried = handovers.filter(({ kind }) => kind === "carried");
  await copyForeignKeys(
    adapter,
    carried.map(({ deployed, node }) => ({ from: placeOf(deployed), to: placeOf(node) }))
  );
}
async function viewsOn(adapter, { sql: sql2 }) {
  if (!adapter.isPostgres) return [];
  const [json2] = await adapter.firstRow(`set local search_path = '';
    select json_agg(json_build_object('name', oid::regclass::text, 'statement', format('create or replace view %s %s as %s',
      oid::regclass, 'with (' || array_to_string(reloptions, ', ') || ')', pg_get_viewdef(oid))))::text
    from pg_class where oid <> ${literal(sql2)}::regclass and oid in (
      select ev_class from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
      where refclassid = 'pg_class'::regclass and refobjid = ${literal(sql2)}::regclass)`);
  return JSON.parse(json2 ?? "[]");
}

// src/warehouse/dbt/targets.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
function byTarget({ proposed, proposedForProduction }, ids) {
  const settings2 = ({ config: { schema, database, alias, grants, ...rest } }) => rest;
  const isMoved = (id) => proposed.sources[id]?.relation_name !== proposedForProduction.sources[id]?.relation_name;
  return ids.filter((id) => {
    const [own, production] = [proposed.nodes[id], proposedForProduction.nodes[id]];
    if (!own || !production || own === production) return false;
    return traitsOf(proposed, own).readsTargetName || !isDeepStrictEqual3(settings2(own), settings2(production)) || inputsOf(proposed, own).some(isMoved);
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

// src/warehouse/dbt/workbench.ts
var creating = executing(`create_table_as(false, ${relationAt("item.place")}, item.select)`);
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
  /** Set once a trial has failed, and may have left relations behind. */
  hasLeftovers = false;
  /** What drops each relation that the open scopes have made. */
  #drops = [];
  #isComparable = /* @__PURE__ */ new Map();
  #named = 0;
  constructor(adapter, dialect, nowhere) {
    this.adapter = adapter;
    this.dialect = dialect;
    this.can = { moveClock: dialect.clock !== void 0, oneSnapshot: false };
    this.planner = adapter.isPostgres ? (sql2) => adapter.firstRow(sql2) : void 0;
    this.nowhere = nowhere;
  }
  async numbers(select) {
    return (await this.#read(select)).map((cell) => Number(cell ?? Number.NaN));
  }
  async tryReading(select) {
    try {
      await this.#read(select);
      return void 0;
    } catch (error) {
      this.failureOf(error);
      return { error, code: this.adapter.isPostgres ? await this.#sqlStateOf(select) : void 0 };
    }
  }
  async mayWrite({ sql: sql2 }) {
    return this.adapter.isPostgres && planMayWrite((each) => this.#read(each), `select * from ${sql2} t`);
  }
  /** Whether Postgres refuses to run the query read-only. Any other fault is left for its build to show. */
  async wouldWrite(query) {
    const sql2 = `(
${query}
)`;
    const mayWrite = await this.mayWrite({ sql: sql2 }).catch((error) => Boolean(this.failureOf(error)));
    return mayWrite && await this.#sqlStateOf(`select count(t.*) from ${sql2} t`) === refusedAsWrite;
  }
  async create(select) {
    const place = this.newPlace();
    await this.createAt([{ place, select }]);
    return this.tableAt(place);
  }
  async createAt(tables, config = this.scratchConfig) {
    await this.adapter.ask(creating, [...tables], config);
  }
  /** A copy that the node can run on. One that replaces partitions needs the table to have them. */
  async copyFor(node, { sql: sql2, relation }) {
    const place = this.newPlace();
    const { name, schema, database } = place;
    const config = { ...trialConfig(node, this.adapter.type), ...this.scratchConfig, sql_header: null };
    const item = { from: { sql: relation.sql, rows: sql2 }, to: place };
    await this.adapter.ask(copying(config), [item], config, { name, alias: name, schema, database });
    return this.tableAt(place);
  }
  /** Within one schema. */
  async rename(from, to) {
    await this.adapter.ask(renaming(this.adapter.type), [{ from, to }]);
  }
  /** Nobody would miss these tables after a crash, which saves Postgres writing them twice. */
  get scratchConfig() {
    return this.adapter.isPostgres ? { unlogged: true } : {};
  }
  async definitionOf({ relation }) {
    if (!this.adapter.isPostgres) return void 0;
    const view = literal(relation.sql);
    const [query] = await this.adapter.firstRow(`set local search_path = ''; select pg_get_viewdef(${view}::regclass)`);
    const find = (source2) => this.tableAt({ ...this.nowhere, ...source2, sql: qualified(source2), rows: qualified(source2) });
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
  async find(place, options) {
    const table = await describe(this.adapter, place, this.dialect, options);
    if (!table || this.adapter.isPostgres) return table;
    const columns = [];
    for (const column of table.columns) columns.push({ ...column, isOpaque: !await this.#canCompare(table, column) });
    return { ...table, columns };
  }
  async tableAt(place) {
    const table = await this.find(place, { looksUp: false });
    if (!table?.columns.length) throw new QueryFailed("dbt lists no columns for a relation.");
    return table;
  }
  /** dbt commits a query, and with it whatever a function in a view has written. */
  #read(sql2) {
    return this.adapter.firstRow(this.adapter.isPostgres ? `set local transaction_read_only = on; ${sql2}` : sql2);
  }
  /** dbt passes on only the words of an error, so the query runs once more where its code can be caught. */
  async #sqlStateOf(select) {
    const keep = (code2) => `perform set_config('slim_ci.sqlstate', ${code2}, true);`;
    const block = `begin execute ${literal(select)}; ${keep("'00000'")} exception when others then ${keep("sqlstate")} end`;
    const [code] = await this.#read(`do ${literal(block)}; select 'code ' || current_setting('slim_ci.sqlstate')`);
    return code?.slice(-5) ?? "";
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
  const trial = await openTrial(aside, plan, ids);
  if (!trial) return void 0;
  const { bench, nodes } = trial;
  let isBuilt = false;
  const build2 = async ({ rows }) => {
    const kept = isBuilt ? nodes.filter(({ config }) => config.full_refresh === false) : [];
    await dropTables(bench.adapter, kept);
    isBuilt = true;
    const all = nodes.map(({ unique_id }) => unique_id);
    const built = new Set(await trial.run({ ids: all, flags: [rows ? "--full-refresh" : "--empty"] }));
    return rows || all.every((id) => built.has(id)) ? trial.variants(built, { rows }) : build2({ rows: true });
  };
  return work(build2).finally(trial.close);
}
async function openTrial(aside, plan, ids, { keepsOwnRowHooks = false } = {}) {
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
  const storage = keepOutOfStorage(adapter, plan, nodes);
  const unhooked = nodes.flatMap(
    (node) => withoutWritingHooks(node, keepsOwnRowHooks, storage.changes[node.unique_id])
  );
  const disabled = Object.values(manifest.nodes).filter(isLeftForDeploy).map(({ unique_id }) => [unique_id, { enabled: false }]);
  const isKeptOut = strays.length === 0 && storage.strays.length === 0 && (dbt.hasWorker || unhooked.length === 0);
  const bench = isKeptOut && schemas.some(isScratch) && await openWorkbench(adapter, schemas, nodes);
  if (!bench) return void 0;
  const configs = { ...storage.changes, ...Object.fromEntries([...unhooked, ...disabled]) };
  dbt.override(configs);
  const own = schemas.map(({ schema }) => schema);
  dbt.confine((sql2) => writesOnlyIn(own, sql2));
  const store = new DbtBranchSchemas(adapter);
  await claimBranch(store, aside.branch, schemas);
  const deferTo = { ...relocated(manifest, plan.proposed.nodes), slim_ci: plan.proposed.slim_ci };
  const inTrial2 = relocated(deferTo, Object.fromEntries(nodes.map((node) => [node.unique_id, node])));
  return {
    bench,
    nodes,
    async run(handover, bare = []) {
      dbt.override({ ...configs, ...Object.fromEntries(bare.map((id) => [id, { ...configs[id], post_hook: [] }])) });
      const results = await dbt.run(manifest, { ...handover, verb: "build", deferTo: inTrial2 });
      return results.flatMap(({ id, status }) => status === "success" ? id : []);
    },
    variants(built, { rows }) {
      const made = nodes.filter(({ unique_id }) => built.has(unique_id));
      const located = relocated(deferTo, Object.fromEntries(made.map((node) => [node.unique_id, node])));
      const versions = { ...plan, proposed: manifest, proposedForProduction: plan.proposed };
      const cut = rows ? void 0 : { kind: "inputs-cut", flag: "empty" };
      const all = nodes.map(({ unique_id }) => unique_id);
      const { whyCut: whyCut2, whyForeign } = new Bounds(versions, all, { cut, maxRows: void 0 });
      return new Variants(bench, { plan, built, located: () => located, whyCut: whyCut2, whyForeign });
    },
    close: () => store.abandon(schemas)
  };
}
function isLeftForDeploy({ resource_type, tags, raw_code }) {
  if (resource_type !== "operation") return false;
  return tags.includes("on-run-end") || outlineOf(raw_code).statements.some(({ effect }) => effect === "rows");
}
function withoutWritingHooks(node, keepsOwnRowHooks, changes = {}) {
  const phases = ["pre-hook", "post-hook"].filter(
    (phase) => hooksOf(node, phase).some((hook) => mayWriteElsewhere(node, hook))
  );
  const stays = (sql2) => keepsOwnRowHooks && node.config.materialized !== "view" && isOnOwnRows(sql2);
  const left = phases.map((phase) => [
    phase.replace("-", "_"),
    hooksOf(node, phase).map(({ sql: sql2 }) => sql2).filter(stays)
  ]);
  return phases.length > 0 ? [[node.unique_id, { ...changes, ...Object.fromEntries(left) }]] : [];
}
function mayWriteElsewhere({ config }, hook) {
  if (isOfSession(hook.sql)) return false;
  const { statements, isWhole } = outlineOf(hook.sql);
  if (!mayWriteRows(hook)) return statements.some(({ targets }) => targets.some(({ schema }) => schema !== thisName));
  if (!isWhole || config.materialized === "view") return true;
  const staysOwn = statements.every(
    ({ effect, targets }) => effect === "session" || ["rows", "alter"].includes(effect) && targets.length > 0 && targets.every(({ schema }) => schema === thisName)
  );
  return !staysOwn && !isOnOwnRows(hook.sql);
}

// src/warehouse/dbt/refreshes.ts
async function chooseRefreshes(execution, aside, approval, restated) {
  const { plan, adapter, emit } = execution;
  const asked = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const isChanging = (node) => plan.affected.has(node.unique_id) && !(asked.has(node.unique_id) && shouldRefresh(node, true));
  const nodes = placedNodes(plan).filter(
    (node) => !restated.has(node.unique_id) && (isChanging(node) || mayAlter(plan, node))
  );
  const candidates = nodes.filter(
    (node) => holderOf(plan, node) || node.resource_type === "seed" || keepsItsQuery(node) || isBuiltOnce(plan, node)
  );
  const dialect = await dialectOf(adapter);
  const described = await Promise.all(
    candidates.map((node) => describe(adapter, placeOf(holderOf(plan, node) ?? node), dialect))
  );
  const requeried = candidates.filter((node, at) => keepsItsQuery(node) && described[at]);
  const existing2 = candidates.flatMap(
    (node, at) => described[at]?.isTable && !requeried.includes(node) ? { node, table: described[at].columns } : []
  );
  const ids = existing2.map(({ node }) => node.unique_id);
  const ahead = ids.length > 0 && await withBuildAhead(aside, plan, ids, (build2) => lookAhead(build2, plan, existing2, approval));
  const refreshed = new Set(requeried.map(({ unique_id }) => unique_id));
  const unapproved = new UnapprovedRefreshes(plan);
  const failed = /* @__PURE__ */ new Set();
  const handovers = [];
  const replacements = [];
  const stop = (...[id, kind, reason]) => {
    report(execution, finding(id, kind, reason));
    failed.add(id);
  };
  for (const node of requeried.filter((each) => losesItsChange(plan, each)))
    stop(node.unique_id, "needs-full-refresh", unapproved.add(node, [{ kind: "query-kept" }]));
  for (const { node, table, model, decision } of [...restated.values(), ...ahead || existing2]) {
    const id = node.unique_id;
    if (!model) emit({ kind: "note", node: id, reason: { kind: "columns-unknown" } });
    const isSeed = node.resource_type === "seed";
    if (isSeed && model && Object.values(compareColumns(table, model)).some((list) => list.length > 0))
      refreshed.add(id);
    if (mayAlter(plan, node)) refuseOneOffColumns(plan, node, table, model ?? table);
    if (isWeighed(plan, node) || restated.has(id)) {
      const decided = await settled(adapter, plan, { node, table, decision }, approval);
      const { action, succession, obstacles: [obstacle] = [], table: evidence } = decided;
      const { conflicts = [], loss, deleted, overwrites } = evidence ?? {};
      if (action === "refresh") refreshed.add(id);
      for (const reason of evidence?.notes ?? []) emit({ kind: "note", node: id, reason });
      const move = moveOf(plan, node);
      if (move) handovers.push({ ...move, kind: action === "add" || action === "restate" ? "carried" : "left" });
      const previous = previousTableOf(plan, node);
      if (previous?.how === "replaced")
        (succession?.outcome === "approved" ? handovers : replacements).push({
          kind: "replaced",
          deployed: previous.node,
          node
        });
      if (succession?.outcome === "carried" && action === "add")
        emit({ kind: "note", node: id, reason: { kind: "history-carried", ...succession } });
      if (action !== "stop") continue;
      const unfit = evidence?.mustFit ? conflicts.filter((each) => !losesValues(each)) : [];
      if (obstacle) stop(id, "deploy-blocked", { kind: "blocked", obstacle });
      else if (overwrites) stop(id, "loses-history", { kind: "restate-overwrites", ...overwrites });
      else if (deleted) stop(id, "loses-history", { kind: "rows-deleted", ...deleted });
      else if (unfit.length > 0) stop(id, "needs-full-refresh", unapproved.add(node, unfit, loss));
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
  return { plan: refreshing(plan, (id) => refreshed.has(id)), failed, handovers, replacements };
}
function mayAlter({ underOneOffVars }, node) {
  return underOneOffVars?.has(node.unique_id) === true && schemaChangePolicy(node) !== "ignore";
}
function isWeighed(plan, node) {
  return !mayAlter(plan, node) && (node.resource_type !== "seed" || previousTableOf(plan, node) !== void 0);
}
function mayOverwrite(plan, node) {
  return overwritesAnew(plan, node, holderOf(plan, node) ?? node);
}
async function lookAhead(build2, plan, existing2, approval) {
  const withColumns = async (variants2) => {
    const found2 = [];
    for (const each of existing2) {
      const id = each.node.unique_id;
      const fresh = variants2.options.built.has(id) ? await unlessFailed(variants2.bench, () => variants2.fresh(id)) : void 0;
      found2.push({ ...each, model: fresh?.table.columns });
    }
    return found2;
  };
  const weighed = existing2.filter(({ node }) => isWeighed(plan, node));
  let rows = weighed.some(
    ({ node }) => previousTableOf(plan, node) || mayOverwrite(plan, node) || node.resource_type === "snapshot" && plan.changed.has(node.unique_id)
  ) || weighed.length > 0 && await approval.isKnownToBeGiven();
  let variants = await build2({ rows });
  let found = await withColumns(variants);
  const isInDoubt = ({ node, table, model = table }) => mayLoseColumn(node, table, model) || mustFit(plan, node) && conflictsOf(node, void 0, table, model).length > 0;
  if (!rows && found.some((each) => isWeighed(plan, each.node) && isInDoubt(each))) {
    rows = true;
    variants = await build2({ rows });
    found = await withColumns(variants);
  }
  const decided = [];
  for (const each of found)
    decided.push({
      ...each,
      decision: each.model && isWeighed(plan, each.node) ? await decide(variants, each.node, approval) : void 0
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
async function settled(adapter, plan, { node, table, decision }, approval) {
  if (decision && !(decision.action === "new" && decision.table)) return decision;
  const obstacle = await findObstacle(adapter, plan, node, void 0);
  if (obstacle) return { action: "stop", obstacles: [obstacle] };
  const previous = previousTableOf(plan, node);
  const isLeft = previous !== void 0 && !previous.canCarry;
  if (isLeft && (previous.how === "rewritten" || previous.isHandedOn)) return { action: "new" };
  const stake = isLeft && "gives up the history in production's table" || mayOverwrite(plan, node) && "may overwrite the history in production's table" || schemaChangePolicy(node) === "sync_all_columns" && "may drop a column of production's table";
  if (stake && !await approval.isGiven()) {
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

// src/warehouse/dbt/restate/previous-versions.ts
function copyOf(node, which) {
  const place = placeOf(node);
  const isShort = Buffer.byteLength(place.name) <= 39;
  const name = isShort ? place.name : `${place.name.replace(/\W/g, "").slice(0, 30)}_${shortHash(place.name, 8)}`;
  return beside(place, place.schema, `${name}__slim_ci_${which}`);
}
async function beforeEarlierTry(bench, plan, node) {
  const place = copyOf(node, "before");
  return plan.deployed?.slim_ci?.pending?.includes(node.unique_id) && await bench.find(place) ? place : void 0;
}
var PreviousVersions = class {
  #execution;
  #replacing;
  #nodes;
  #copies = /* @__PURE__ */ new Map();
  constructor(execution, replacing, ids) {
    this.#execution = execution;
    this.#replacing = replacing;
    this.#nodes = replacing.tried.flatMap((id) => ids.has(id) && execution.plan.proposed.nodes[id] || []);
  }
  async keep() {
    const { bench, rows } = this.#replacing;
    if (!bench) return;
    for (const node of this.#nodes) {
      const first = await beforeEarlierTry(bench, this.#execution.plan, node);
      if (first) this.#copies.set(node, first);
      if (!rows[node.unique_id] || !await bench.find(placeOf(node))) continue;
      const place = copyOf(node, first ? (/* @__PURE__ */ new Date()).toISOString().replace(/\D/g, "").slice(0, 14) : "before");
      await bench.adapter.execute([`drop table if exists ${place.sql}`]);
      await bench.createAt([{ place, select: `select * from ${placeOf(node).rows} t` }], {});
      if (!first) this.#copies.set(node, place);
      else {
        const reason = { kind: "set-aside", as: `${place.schema}.${place.name}`, readers: [] };
        this.#execution.emit({ kind: "note", node: node.unique_id, reason });
      }
    }
  }
  async settle() {
    const { bench } = this.#replacing;
    for (const [node, copy] of this.#copies) {
      const previous = copyOf(node, "previous");
      await bench?.adapter.execute([`drop table if exists ${previous.sql}`]);
      await bench?.rename(copy, previous);
      this.#copies.set(node, previous);
    }
  }
  async report(built) {
    const { bench } = this.#replacing;
    const refreshed = [];
    for (const [node, copy] of this.#copies) {
      if (!bench || !built.has(node.unique_id)) continue;
      const place = placeOf(node);
      const [before, after] = [await bench.tableAt(copy), await bench.tableAt(place)];
      const shared = before.columns.filter(({ name }) => after.columns.some((each) => each.name === name));
      const columns = shared.map(({ sql: sql2 }) => sql2).join(", ");
      const restore = `delete from ${place.sql} where true; insert into ${place.sql} (${columns}) select ${columns} from ${copy.sql};`;
      refreshed.push({
        node: node.unique_id,
        rowsBefore: await rowsIn(bench, before),
        rowsAfter: await rowsIn(bench, after),
        keptAs: `${copy.schema}.${copy.name}`,
        restore: columns === "" ? void 0 : bench.adapter.isPostgres ? `begin; ${restore} commit;` : restore
      });
    }
    if (refreshed.length > 0) this.#execution.emit({ kind: "facts", refreshed });
  }
};

// src/warehouse/dbt/restate/attached.ts
async function attachedTo({ adapter, plan }, holder, node) {
  if (!adapter.isPostgres) return [];
  const rebuilt2 = plan.steps.flatMap(({ id }) => plan.proposedForProduction.nodes[id] ?? []).filter(isPlaced);
  const declared = (Array.isArray(node.config.indexes) ? node.config.indexes : []).filter(isJsonObject).map(({ unique, columns }) => `${unique === true} ${textList(columns).join()}`.toLowerCase());
  const listed = (texts) => ["", ...texts].map(literal).join(", ");
  const [list] = await adapter.firstRow(`with own as (select to_regclass(${literal(placeOf(holder).sql)}) as oid)
    select json_agg(distinct what)::text from (
      select 'row security' from pg_class c, own where c.oid = own.oid and relrowsecurity
      union all select 'its partitions' from pg_class c, own where c.oid = own.oid and relkind = 'p'
      union all select 'the trigger ' || tgname from pg_trigger, own where tgrelid = own.oid and not tgisinternal
      union all select 'the foreign key ' || conname from pg_constraint, own where confrelid = own.oid and conrelid <> own.oid
      union all select 'its place in the publication ' || pubname
        from pg_publication p join pg_publication_rel on prpubid = p.oid, own where prrelid = own.oid
      union all select 'the constraint ' || conname from pg_constraint, own
        where conrelid = own.oid and contype <> 'n' and ${node.contract?.enforced !== true}
      union all select 'the index ' || indexrelid::regclass from pg_index, own where indrelid = own.oid
        and not exists (select from pg_constraint where conindid = indexrelid and conrelid = own.oid)
        and indisunique || ' ' || (select lower(string_agg(pg_get_indexdef(indexrelid, n, true), ',' order by n))
          from generate_series(1, indnatts) n) not in (${listed(declared)})
      union all select 'the view ' || nspname || '.' || relname
        from own, pg_depend join pg_rewrite r on classid = 'pg_rewrite'::regclass and r.oid = objid
        join pg_class c on c.oid = ev_class join pg_namespace n on n.oid = relnamespace
        where refclassid = 'pg_class'::regclass and refobjid = own.oid and c.oid <> own.oid
          and nspname || '.' || relname not in (${listed(rebuilt2.map((each) => display(relationOf(each))))})
          and not starts_with(coalesce(obj_description(n.oid, 'pg_namespace'), ''), '{"slim_ci"')
    ) attached(what)`);
  return JSON.parse(list ?? "[]");
}

// src/warehouse/dbt/restate/baseline.ts
async function asBefore(variants, rebuilt2, moved) {
  const { plan, built } = variants.options;
  const id = rebuilt2.version.node.unique_id;
  const above = plan.graph.parentsFirst([...plan.graph.ancestors([id])]).filter((each) => built.has(each));
  const withHistory = above.filter((each) => {
    const deployed = variants.deployed(each);
    return deployed && keepsHistory(deployed);
  });
  if (withHistory.length === 0 && !plan.affected.has(id)) return rebuilt2;
  if (above.flatMap((each) => variants.deployed(each) ?? []).some(isCustom)) return void 0;
  const below = plan.graph.descendants(withHistory);
  for (const each of above) {
    const deployed = variants.deployed(each);
    if (!deployed || moved.has(deployed.unique_id)) continue;
    if (withHistory.includes(each)) moved.set(deployed.unique_id, await historyOf(variants, deployed));
    else if (below.has(each)) {
      const anew = unlessSkipped(await variants.buildAsDeployed(each, moved));
      if (!anew) return void 0;
      moved.set(deployed.unique_id, anew.table.relation);
    }
  }
  const node = variants.deployed(id);
  const bare = node && forComparing(node, rebuilt2.version.node);
  return unlessSkipped(await variants.buildAsDeployed(id, moved, bare));
}
async function historyOf({ bench, options }, deployed) {
  const copy = await beforeEarlierTry(bench, options.plan, deployed);
  if (!copy) return placeOf(deployed);
  const view = beside(bench.nowhere, bench.nowhere.schema, deployed.alias);
  if (await bench.find(view)) return copy;
  await bench.adapter.execute([`create view ${view.sql} as select * from ${copy.sql}`]);
  return view;
}

// src/warehouse/dbt/restate/refusals.ts
var refusal = (node, why) => new SetupError(...cannotRestate(node, why));
function requireRestatable({ proposed, graph, steps }, node) {
  const unbuilt = whyNotBuilt(proposed, node);
  if (unbuilt?.kind === "not-redirected") throw refusal(node, `it is ${unbuilt.what}`);
  const { partition_by: by } = node.config;
  if (isJsonObject(by) && by.time_ingestion_partitioning) throw refusal(node, "it is partitioned by ingestion time");
  const ancestors = graph.ancestors([node.unique_id]);
  const above = steps.flatMap(({ id }) => ancestors.has(id) && proposed.nodes[id] || []);
  const hooked = [node, ...above].find((each) => hooksOf(each, "pre-hook").some(mayFeedQuery)) ?? above.find((each) => whyNotRun(proposed, each)?.kind === "hook-elsewhere");
  if (hooked) throw refusal(node, `a hook of ${hooked.name} may write what its query reads`);
}

// src/warehouse/dbt/restate/same-queries.ts
import { randomUUID as randomUUID2 } from "node:crypto";
async function whyUnlikeProduction({ adapter, plan }, variants, id, schema) {
  const { bench } = variants;
  const located = variants.options.located();
  const { name, resource_type, language } = located.nodes[id];
  if (!["model", "snapshot"].includes(resource_type) || language === "python") return void 0;
  const invocation = { id: randomUUID2(), startedAt: /* @__PURE__ */ new Date() };
  const compile = (using, manifest) => {
    const node = manifest.nodes[id];
    const inputs = new Map(
      inputsOf(manifest, node).map((each) => {
        const source2 = manifest.sources[each];
        return [each, source2 ? placeOf(source2) : variants.placeOf(each)];
      })
    );
    const options = { kind: "query", at: variants.placeOf(id), inputs, config: {} };
    return using.compile(trialManifest({ manifest, file: void 0 }, node, options), invocation);
  };
  const [tried, wanted] = [await compile(bench.adapter, located), await compile(adapter, plan.proposed)];
  if (tokenize(tried).some(({ isString, text: text2 }) => isString && text2.toLowerCase().includes(schema)))
    return `${name} has the name of a relation in a string, and a trial has other names`;
  const [home = ""] = await adapter.ask("{% set answer = target.schema %}", [null]);
  const wordsOf2 = (sql2) => sql2.replaceAll(schema, home).split(/\s+/);
  const [ours, theirs] = [wordsOf2(tried), wordsOf2(wanted)];
  const differing = ours.flatMap((word, at) => word === theirs[at] ? [] : at);
  const again = differing.length > 0 ? wordsOf2(await compile(bench.adapter, located)) : ours;
  const isSame2 = ours.length === theirs.length && differing.every((at) => again[at] !== ours[at]);
  return isSame2 ? void 0 : `the rows of ${name} depend on the target, and a trial has another one`;
}

// src/warehouse/dbt/restate/restate.ts
async function restateAside(execution, aside, approval, among) {
  const { plan, adapter, dbt } = execution;
  const asked = [];
  for (const node of placedNodes(plan).filter(({ unique_id }) => among?.has(unique_id) ?? true)) {
    const holder = goesOnFrom(plan, node);
    const isNamed = plan.restating?.ids.has(node.unique_id);
    if (!holder || !(isNamed || mayBeLabelled(plan, node))) continue;
    const hasTable = (await describe(adapter, placeOf(holder), await dialectOf(adapter)))?.isTable;
    if (hasTable && (isNamed || await approval.restates())) asked.push(node);
  }
  const [first] = asked;
  if (!first) return { tried: [], found: /* @__PURE__ */ new Map(), rows: {}, close: async () => {
  } };
  if (!dbt.hasWorker) throw refusal(first, "slim-ci cannot reach the Python of this dbt");
  for (const node of asked) requireRestatable(plan, node);
  const ids = asked.map(({ unique_id }) => unique_id);
  const reproducible = /* @__PURE__ */ new Set([...plan.reproducible, ...plan.deployed?.slim_ci?.pending ?? []]);
  const trial = await openTrial(aside, { ...plan, reproducible }, ids, { keepsOwnRowHooks: true });
  if (!trial)
    throw refusal(first, "it or a node above it has a fixed schema or location, and so cannot be built aside");
  try {
    return await restateIn(trial, execution, new Set(ids), { approval, schema: branchSchema(aside.branch) });
  } catch (error) {
    await trial.close();
    throw error;
  }
}
function goesOnFrom(plan, node) {
  const isRefreshed = plan.steps.some(({ id, action }) => id === node.unique_id && action === "full-refresh");
  if (!keepsHistory(node) || node.resource_type === "model" && shouldRefresh(node, isRefreshed)) return void 0;
  const previous = previousTableOf(plan, node);
  if (previous && (!previous.canCarry || previous.isHandedOn)) return void 0;
  return holderOf(plan, node) ?? deployedVersion(plan, node);
}
async function restateIn(trial, execution, asked, { approval, schema }) {
  const { plan } = execution;
  const { bench, nodes } = trial;
  const own = (id) => plan.proposed.nodes[id];
  const inTrial2 = new Map(nodes.map((node) => [node.unique_id, node]));
  const variants = trial.variants(new Set(inTrial2.keys()), { rows: true });
  const foreign = [...asked].find((id) => variants.options.whyForeign(id));
  if (foreign) throw refusal(own(foreign), "its rows depend on the target, and a trial has another one");
  const refusalBelow = (above2, why) => refusal(own([...asked].find((id) => id === above2 || plan.graph.ancestors([id]).has(above2)) ?? above2), why);
  const models = new Set([...asked].filter((id) => own(id).resource_type === "model"));
  for (const node of nodes.filter(({ unique_id }) => !models.has(unique_id))) await goOn(bench, execution, node, asked);
  const [found, moved] = [/* @__PURE__ */ new Map(), /* @__PURE__ */ new Map()];
  const rows = {};
  let weighed = [];
  for (let waiting = [...inTrial2.keys()]; waiting.length > 0; ) {
    const later = plan.graph.descendants(waiting.filter((id) => models.has(id)));
    const due = waiting.filter((id) => !later.has(id));
    const ids = [...weighed, ...due];
    weighed = due.filter((id) => models.has(id));
    const built = await trial.run({ ids, rows }, weighed);
    const failed = plan.graph.parentsFirst(ids).find((id) => !built.includes(id));
    if (failed) throw refusalBelow(failed, `the trial build of ${own(failed).name} failed, as the log shows`);
    for (const id of due) {
      const why = await whyUnlikeProduction(execution, variants, id, schema).catch((error) => {
        whySkipped(bench, error);
        return `${own(id).name} could not be compiled for both targets`;
      });
      if (why) throw refusalBelow(id, why);
    }
    for (const id of weighed) {
      const result = beside(bench.nowhere, bench.nowhere.schema, `slim_ci_restated_${Object.keys(rows).length}`);
      rows[id] = `select * from ${result.sql} t`;
      const decided = await weigh(variants, own(id), { result, moved, approval }).catch((error) => {
        throw error instanceof QueryFailed ? refusal(own(id), `a query failed: ${error.message.replace(/\.$/, "")}`) : error;
      });
      if (decided) found.set(id, decided);
    }
    waiting = waiting.filter((id) => later.has(id));
  }
  const restated = [...found].flatMap(([id, { decision }]) => decision?.action === "restate" ? id : []);
  const above = plan.graph.ancestors(restated);
  const snapshots = [...inTrial2.keys()].filter((id) => id.startsWith("snapshot.") && (asked.has(id) || above.has(id)));
  const stopped = [...found].flatMap(([id, { decision }]) => decision?.table?.overwrites ? id : []);
  for (const id of /* @__PURE__ */ new Set([...restated, ...stopped, ...snapshots])) {
    const stop = await stopForAttached(execution, own(id), found.get(id), approval);
    if (stop) found.set(id, stop);
  }
  const given = [...restated, ...snapshots].map((id) => [
    id,
    rows[id] ?? `select * from ${variants.placeOf(id).rows} t`
  ]);
  const tried = nodes.filter(keepsHistory).map(({ unique_id }) => unique_id);
  return { bench, tried, found, rows: Object.fromEntries(given), close: trial.close };
}
async function stopForAttached(execution, node, found, approval) {
  const { plan, emit } = execution;
  const holder = goesOnFrom(plan, node);
  const drops = holder ? await attachedTo(execution, holder, node) : [];
  if (drops.length === 0) return void 0;
  if (await approval.isGiven())
    return void emit({ kind: "note", node: node.unique_id, reason: { kind: "attached-dropped", drops } });
  const overwrites = { loss: found?.decision?.table?.overwrites?.loss, drops, isApproved: false };
  const table = evidenceOf({ plan, node }, { kind: "stop", conflicts: [], notes: [], overwrites });
  return { node, table: [], model: [], ...found, decision: { action: "stop", table } };
}
async function goOn(bench, { plan, emit }, node, asked) {
  const id = node.unique_id;
  const deployed = goesOnFrom(plan, plan.proposed.nodes[id]);
  if (deployed) await cloneTable(bench.adapter, { deployed, node });
  const since = plan.restating?.since;
  if (!since || !asked.has(id)) return;
  const reason = await countRewound(bench, node, placeOf(node).sql, since);
  await bench.adapter.execute(rewinding(bench.dialect, node, placeOf(node).sql, since).statements);
  emit({ kind: "note", node: id, reason });
}
async function weigh(variants, node, { result, moved, approval }) {
  const { bench, options } = variants;
  const { plan } = options;
  const id = node.unique_id;
  const holder = goesOnFrom(plan, node);
  const rebuilt2 = await variants.fresh(id);
  const baseline = await asBefore(variants, rebuilt2, moved);
  const version = baseline?.version ?? await variants.holder(id, holder);
  const history = { version, table: await bench.tableAt(placeOf(holder)) };
  const restatement = await weighRestatement({
    ...{ history, built: rebuilt2, baseline },
    nextBatch: () => rebuilt2.version.nextBatch(history.table).catch((error) => void whySkipped(bench, error)),
    above: async ({ unique_id }) => (await variants.fresh(unique_id)).version
  });
  await bench.createAt([{ place: result, select: restatement.select }], {});
  const columns = { table: history.table.columns, model: rebuilt2.table.columns };
  const obstacle = await findObstacle(bench.adapter, plan, node, columns.model);
  if (obstacle) return { node, ...columns, decision: { action: "stop", obstacles: [obstacle] } };
  const fit = await decideRestatement({ plan, node }, restatement, approval);
  return fit && { node, ...columns, decision: { action: fit.kind, table: evidenceOf({ plan, node }, fit) } };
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
var rebuilt = { kind: "info", message: "It was rebuilt from nothing. dbt keeps no previous version." };
function dbtProduction(setting, manifest, asides) {
  const { dbt, adapter, emit } = setting;
  let close;
  return {
    ...catalogOf(adapter),
    deployer: { deployed_by: "slim-ci", engine: "dbt" },
    promotesNodeByNode: true,
    measureFreshness: async () => Object.values(manifest.sources).some(hasFreshnessRule) ? dbt.freshness() : noFreshness(),
    async stage(asked, { approval, release, dropsOrphans, recordHandovers }) {
      if (dropsOrphans)
        throw new SetupError("--drop-deleted needs the native engine.", {
          hint: "Drop the relations that the report lists by hand."
        });
      announce(emit, asked, { runs: true });
      const restating = await restateAside({ ...setting, plan: asked }, asides.restating, approval);
      close = restating.close;
      const { plan, failed, handovers, replacements } = await chooseRefreshes(
        { ...setting, plan: asked },
        asides.trial,
        approval,
        restating.found
      );
      return {
        failed,
        async promote({ ids, includesCode }) {
          if (ids.size > 0) emit({ kind: "note", reason: { kind: "deployed-by-dbt" } });
          const due = handovers.filter(({ node }) => ids.has(node.unique_id));
          await handOver(setting, due);
          if (due.length > 0) await recordHandovers?.(due);
          const { rows } = restating;
          const previous = new PreviousVersions({ ...setting, plan }, restating, ids);
          await previous.keep();
          const done = /* @__PURE__ */ new Set();
          for (const wave of wavesOf({ ...plan, steps: plan.steps.filter(({ id }) => ids.has(id)) })) {
            const flags = wave.fullRefresh ? ["--full-refresh"] : [];
            const { failed: unbuilt } = await buildWithDbt({ ...setting, plan }, { ids: wave.ids, flags, rows });
            for (const id of wave.ids) if (!unbuilt.has(id)) done.add(id);
            const replaced = replacements.filter(
              ({ node: { unique_id: id } }) => wave.ids.includes(id) && !unbuilt.has(id)
            );
            if (replaced.length > 0) await recordHandovers?.(replaced);
            if (unbuilt.size > 0) return void await previous.report(done);
            for (const node of wave.fullRefresh ? wave.ids.flatMap((id) => plan.proposed.nodes[id] ?? []) : []) {
              if (runsAgain(node) && shouldRefresh(node, true))
                emit({ kind: "note", node: node.unique_id, reason: { kind: "text", note: rebuilt } });
            }
          }
          await previous.settle();
          await previous.report(done);
          return { built: ids, includesCode, release };
        },
        finish: async () => true
      };
    },
    record: async () => {
    },
    unlock: async () => close?.()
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

// src/warehouse/dbt/blame.ts
import { randomUUID as randomUUID3 } from "node:crypto";
var Blame = class {
  #execution;
  #held = [];
  constructor(execution) {
    this.#execution = execution;
  }
  emit = (event) => {
    const isFailure = event.kind === "finding" && ["error", "test-fails"].includes(event.finding.reason.kind);
    if (isFailure) this.#held.push(event);
    else this.#execution.emit(event);
  };
  async weigh(variants) {
    const tests = await this.#failingTests(variants);
    for (const [at, event] of this.#held.entries()) {
      const { node, reason } = event.finding;
      const failsToo = reason.kind === "error" ? await failureInBaseline(variants, node) === reason.message : tests.has(node);
      if (failsToo) this.#held[at] = failingInBaseline(event, tests.get(node));
    }
  }
  release() {
    for (const event of this.#held.splice(0)) this.#execution.emit(event);
  }
  /** Those of the failed tests that fail on the baselines too, each with its rows. */
  async #failingTests(variants) {
    const { dbt, plan, flags } = this.#execution;
    const located = variants.options.located();
    const nodes = { ...located.nodes };
    const hasBaseline = async (id) => {
      if (!plan.affected.has(id)) return true;
      const place = unlessSkipped(await variants.baseline(id))?.table.relation;
      if (place)
        nodes[id] = { ...nodes[id], schema: place.schema, alias: place.name, relation_name: place.sql };
      return place !== void 0;
    };
    const keepsPast = (id) => plan.affected.has(id) && id in nodes && runsAgain(nodes[id]);
    const ids = [];
    for (const { finding: finding2 } of this.#held) {
      const test = finding2.reason.kind === "test-fails" ? located.nodes[finding2.node] : void 0;
      let canRun = test !== void 0 && !test.relation_name && !flags.includes("--store-failures");
      const inputs = test ? inputsOf(located, test) : [];
      canRun &&= inputs.length < 2 || ![...plan.graph.ancestors([finding2.node])].some(keepsPast);
      for (const id of inputs) canRun &&= await hasBaseline(id);
      if (canRun) ids.push(finding2.node);
    }
    const deferTo = { ...located, nodes };
    const results = ids.length === 0 ? [] : await dbt.run(plan.proposed, { verb: "test", ids, deferTo });
    const failed = results.filter(({ status }) => status === "fail");
    return new Map(
      failed.map(({ id, failures }) => [id, nodes[id]?.config.fail_calc === "count(*)" ? failures : void 0])
    );
  }
};
function failureInBaseline(variants, id) {
  const { bench } = variants;
  const node = variants.deployed(id);
  return unlessFailed(bench, async () => {
    if (node?.resource_type !== "model" || hooksMayWrite(node)) return void 0;
    const { code, inputs } = await variants.asDeployed(id);
    const skipped = whyNotBuilt(code.manifest, node);
    if (skipped) throw new NotChecked(skipped);
    for (const { rows } of inputs.values()) await bench.numbers(`select 1 from ${rows} t limit 0`);
    const config = { ...bench.scratchConfig, indexes: node.config.indexes ?? [] };
    const trial = trialManifest(code, node, { kind: "query", at: bench.newPlace(), inputs, config });
    try {
      const sql2 = await bench.adapter.compile(trial, { id: randomUUID3(), startedAt: /* @__PURE__ */ new Date() });
      if (!splitStatements(sql2).some(({ effect }) => effect === "rows")) await bench.adapter.run(trial, sql2);
      return void 0;
    } catch (error) {
      if (error instanceof QueryFailed) return error.message;
      throw error;
    }
  });
}

// src/warehouse/dbt/fresh-build.ts
var FreshBuild = class {
  /** The SQL of each node that has its table or view. */
  built = /* @__PURE__ */ new Map();
  /** What the tests below production's history have said. It counts once they have run on that history too. */
  held = /* @__PURE__ */ new Map();
  failed = /* @__PURE__ */ new Set();
  #execution;
  #belowHistory;
  /** The models that failed themselves, under `on_error: continue`. */
  #passedOver = /* @__PURE__ */ new Set();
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
    const { failed, compiled, erred } = await buildWithDbt(
      collecting(this.#execution, this.held, emit),
      { ids, deferTo: this.#located },
      (id) => this.held.has(id) && plan.graph.parentsOf(id).every((parent) => feeding.has(parent))
    );
    for (const id of failed) this.failed.add(id);
    for (const id of erred) if (continuesOnError(plan.proposed.nodes[id])) this.#passedOver.add(id);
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
  #blocked() {
    const { graph, steps } = this.#execution.plan;
    if (this.failed.size > 0 && this.#execution.flags.includes("--fail-fast"))
      return new Set(steps.map(({ id }) => id));
    const below = [...this.failed].flatMap((id) => {
      if (this.held.has(id) || this.#passedOver.has(id)) return [];
      return id.startsWith("test.") ? graph.guardedBy(id) : [...graph.descendants([id])];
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
      const compare = async (before) => {
        await requireNoWrites(bench, [fresh.table, before.table]);
        return diffRows(fresh, before.table, comparing, volatility);
      };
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
  async table(fresh, { history, table }, runs, { hasRun, approval }) {
    const { bench } = this.#variants;
    const id = fresh.version.node.unique_id;
    return gatherTable(fresh, {
      ...{ history, runs, run: table, diff: this.diffOf(id), baseline: await this.#variants.baseline(id) },
      afterDeploy: hasRun ? await unlessFailed(bench, () => bench.tableAt(this.#variants.placeOf(id))) : void 0,
      // Its parents now hold other rows than when it was built, so no earlier run of its query can be compared with a new one.
      volatility: new Volatility(fresh, await (await this.#volatilityOf(fresh)).known()),
      withoutChange: () => buildWithoutChange(this.#variants, id),
      mayDelete: hooksMayWrite(fresh.version.node) || table.deleted !== void 0,
      approval,
      partial: this.#bounds.whyForeign(id),
      valuesSkipped: this.#bounds.whyCut(id)
    });
  }
  #rerunnable(baseline) {
    const built = unlessSkipped(baseline);
    if (!built || !runsAgain(built.version.node) || whyNotRun(built.version.manifest, built.version.node))
      return void 0;
    const runAgain2 = async () => {
      const [second, now] = [await this.#variants.bench.copyFor(built.version.node, built.table), /* @__PURE__ */ new Date()];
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
) slim_ci_rows limit ${mostKept}` }], {});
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
async function runOnProduction(execution, bench, fresh, {
  decisions,
  lacksHistory,
  rows
}) {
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
  const restated = Object.entries(rows ?? {}).filter(([id]) => actionOf(id) === "restate" && !blocked.has(id));
  const continued = /* @__PURE__ */ new Set([...pairs.map(({ node }) => node.unique_id), ...restated.map(([id]) => id)]);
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
  await buildWithDbt(collecting(execution, said), {
    ids,
    deferTo: fresh.located(),
    rows: Object.fromEntries(restated)
  });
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
  return { rehearsed: results, rebuilt: new Set(ids.filter((id) => succeeded(statusIn(said.get(id) ?? [])))) };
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
    if (above.has(id) && decision.action === "restate") lacking.push(id);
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

// src/warehouse/dbt/readers.ts
var Readers = class {
  #variants;
  #maxRows;
  /** Under the new logic: a copy of each reader that changes, and the number of rows in each new one. */
  #copies = /* @__PURE__ */ new Map();
  #counts = /* @__PURE__ */ new Map();
  constructor(variants, maxRows) {
    this.#variants = variants;
    this.#maxRows = maxRows;
  }
  /** While they hold the new logic's rows. */
  async onNewLogic(all) {
    const { bench, options } = this.#variants;
    const changing = all.filter(({ node, diff }) => runsAgain(node) && diff && !isSame(diff));
    const below = options.plan.graph.descendants(changing.map(({ node }) => node.unique_id));
    for (const { node, diff } of all.filter((each) => below.has(each.node.unique_id))) {
      const rows = unlessSkipped(diff?.rows);
      const id = node.unique_id;
      const { table } = await this.#variants.fresh(id);
      if (node.resource_type !== "model") continue;
      if (!this.#variants.deployed(id)) {
        const counting = () => requireNoWrites(bench, [table]).then(() => rowsIn(bench, table));
        this.#counts.set(id, await measured(bench, counting));
      } else if (rows && differsIn(rows) > 0) this.#copies.set(id, await this.#copy(table, runsAgain(node)));
    }
    return this.#withViewsRead(all, () => true);
  }
  /** Once dbt has built those in `rebuilt` again, on production's rows. */
  async onProduction(all, rebuilt2) {
    const variants = this.#variants;
    const { bench, options } = variants;
    const read = await this.#withViewsRead(all, (id) => rebuilt2.has(id));
    return withSpoiled(options.plan, read, async ({ node: { unique_id: id }, diff }) => {
      if (!rebuilt2.has(id)) return void 0;
      const [rows, copy, count] = [unlessSkipped(diff?.rows), this.#copies.get(id), this.#counts.get(id)];
      const { version } = await variants.fresh(id);
      const deployed = () => bench.tableAt(variants.placeOf(id));
      if (count)
        return "skipped" in count ? count : measured(bench, async () => findEmptied(version, await deployed(), count.value));
      if (copy && "skipped" in copy) return copy;
      const baseline = unlessSkipped(await variants.baseline(id))?.table;
      if (!baseline || !rows || differsIn(rows) > 0 && !copy) return void 0;
      return measured(
        bench,
        async () => findSpoiled({
          ...{ baseline, diff: rows, version, rebuilt: copy?.value ?? baseline },
          afterDeploy: await deployed(),
          withoutChange: () => buildWithoutChange(variants, id)
        })
      );
    });
  }
  /** Outside any scope, so that it lasts. A table that dbt runs again has been copied already. */
  async #copy(table, isCopy) {
    const { bench } = this.#variants;
    if (isCopy) return { value: table };
    return bench.create(`select * from ${table.sql} t`).then(
      (value) => ({ value }),
      (error) => ({ skipped: whySkipped(bench, error) })
    );
  }
  async #withViewsRead(all, isDue) {
    const completed = [];
    for (const evidence of all) {
      const { node, isAffected } = evidence;
      const id = node.unique_id;
      const isRead = node.config.materialized === "view" && isAffected && isDue(id) && !unlessSkipped(evidence.unreadable);
      const read = async () => {
        const baseline = unlessSkipped(await this.#variants.baseline(id))?.table;
        return findUnreadable(await this.#variants.fresh(id), { baseline, maxRows: this.#maxRows });
      };
      completed.push(isRead ? { ...evidence, unreadable: await read() } : evidence);
    }
    return completed;
  }
};

// src/warehouse/dbt/same-meaning.ts
var jinja = /\{#.*?#\}|\{\{(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?\}\}|\{%(?:"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[^"'])*?%\}/sy;
var sql = /[ \t\r\n]+|--[^\n\r]*|\/\*.*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|[\p{L}\p{N}_.]+|(?:(?!--|\/\*)[-+*/<>=!|&^~%:@?])+|[(),;[\]]/suy;
var doubtful = /^(['"`].*\\|\/\*([+!]|.*\/\*)|[^'"`\w\s]*\/\/)/s;
var plainBlock = /^\{\{\s*(this|(ref|source|config)\s*\(.*\))\s*\}\}$/s;
var capturing = /^\{%-?\s*(raw|macro|call|filter|set\s+\w+\s*(\||-?%\}))/;
var keywords = /^(select|from|where|group|order|by|having|join|left|right|inner|outer|full|cross|on|using|and|or|not|null|is|in|as|case|when|then|else|end|with|union|all|distinct|over|partition|between|like|cast|asc|desc|limit|true|false)$/i;
function meansTheSame(before, after) {
  const [one, other] = [wordsOf(before), wordsOf(after)];
  return one !== void 0 && JSON.stringify(one) === JSON.stringify(other);
}
function wordsOf(template2) {
  const tokens = tokenize2(strip(template2));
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
      return isSql && before && !isCustom(after) && meansTheSame(before.raw_code, after.raw_code);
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
  const weigh2 = async () => weighRebuild(history, { ...built, table: await built.version.rows() });
  const loss = known ?? await unlessFailed(bench, weigh2);
  if (loss?.rows) emit({ kind: "note", node: id, reason: { kind: "history-unseen", loss: { ...loss, columns: [] } } });
}

// src/warehouse/dbt/rehearsal.ts
function rehearseWithDbt(execution, options) {
  const blame = new Blame(execution);
  return rehearse({ ...execution, emit: blame.emit }, options, blame).finally(() => blame.release());
}
async function rehearse(given, options, blame) {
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
  const asDeploy = { ...plan, proposed: plan.proposedForProduction };
  const restating = await restateAside({ ...given, plan: asDeploy }, options.aside, options.approval, built);
  const evidence = await gather(work, options, restating).then((gathered) => finish(work, gathered, options, restating)).finally(restating.close);
  await blame.weigh(variants);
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
async function gather({ execution, fresh, variants, gatherer }, { approval }, { found }) {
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
    const decision = found.get(id)?.decision ?? await decideOnTable(variants, built, approval);
    const runs = runsAgain(node) ? await gatherer.runs(built, reruns.get(id), decision) : {};
    const { table, succession, obstacles } = decision;
    gathered.set(id, {
      built,
      decision,
      evidence: { node, isAffected: plan.affected.has(id), ...runs, table, succession, obstacles }
    });
  }
  const views = [...gathered].flatMap(([id, { built }]) => built.rows === void 0 ? id : []);
  for (const id of viewsToDiff(plan, views, (each) => gatherer.diffOf(each) !== void 0))
    await gatherer.diff(await variants.fresh(id), { withViewRows: true });
  return nodes.flatMap(({ unique_id }) => gathered.get(unique_id) ?? []);
}
async function finish({ execution, fresh, bounds, variants, gatherer }, gathered, { approval, maxRows }, { rows }) {
  const readers = new Readers(variants, maxRows);
  const known = await readers.onNewLogic(
    gathered.map(({ evidence }) => ({ ...evidence, diff: gatherer.diffOf(evidence.node.unique_id) }))
  );
  const all = gathered.map(({ evidence, decision }) => [evidence.node.unique_id, decision]);
  const decisions = new Map(all.filter(([id]) => !bounds.whyForeign(id)));
  const lacksHistory = await retryOverHistory(variants, fresh, decisions);
  const { rehearsed, rebuilt: rebuilt2 } = await runOnProduction(execution, variants.bench, fresh, {
    decisions,
    lacksHistory,
    rows
  });
  const completed = [];
  for (const [at, { built, decision }] of gathered.entries()) {
    const evidence = known[at];
    const id = evidence.node.unique_id;
    const { history, table, action } = decision;
    const unrun = action === "add" && decisions.has(id) ? { history: { skipped: { kind: "parent-failed" } } } : {};
    const { hasRun = false, ...result } = rehearsed.get(id) ?? unrun;
    const measures = history && table && await gatherer.table(built, { history, table }, evidence.runs, { hasRun, approval });
    await noteGaps(execution, fresh, built, decision, measures?.loss);
    completed.push({ ...evidence, table: table && { ...measures ?? table, ...result } });
  }
  return readers.onProduction(completed, rebuilt2);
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

// src/warehouse/dbt/reuse/iceberg-versions.ts
var { clock } = dialectFrom(trino);
var readsClock = (sql2) => clock?.later(sql2, 1) !== sql2;
var hasDataVersions = ({ type, dbt }) => type === "trino" && dbt.hasWorker;
var tablesPerQuery = 20;
async function readVersions(adapter, names) {
  const all = await relationsBehind(adapter, names);
  if (!all || all.some(({ query }) => query && readsClock(query))) return void 0;
  const versions = Object.fromEntries(all.map(({ name, ...shape }) => [keyOf(name), JSON.stringify(shape)]));
  const tables = all.filter(({ columns, query }) => columns && !query);
  if (tables.some(({ columns = "" }) => /\b(array|map|row)\(/.test(columns))) return void 0;
  for (let at = 0; at < tables.length; at += tablesPerQuery) {
    const some = tables.slice(at, at + tablesPerQuery);
    const ids = await adapter.firstRow(`select ${some.map(snapshotOf).join(", ")}`);
    if (ids.includes(null)) return void 0;
    for (const [place, { name }] of some.entries()) versions[keyOf(name)] += String(ids[place]);
  }
  return versions;
}
function snapshotOf({ name: [catalog, schema, name] }) {
  const part = (suffix) => keyOf([catalog, schema, `${name}$${suffix}`]);
  return `(select 'at ' || cast(snapshot_id as varchar) from ${part("refs")}
    where name = 'main' and (select count(*) - count(data) from ${part("partitions")}) = 0)`;
}
async function readNoMore(adapter, { sent, project }, { versions, branch }) {
  const [session = "", ...lists] = await adapter.firstRow(
    `select current_catalog, (select json_format(cast(array_agg(catalog_name) as json)) from system.metadata.catalogs),
       (select json_format(cast(array_agg(schema_name) as json)) from information_schema.schemata)`
  );
  const [catalogs = [], schemas = []] = lists.map((list) => JSON.parse(list ?? "[]"));
  const hasVersion = ([catalog = "", schema = "", name = ""]) => schema.startsWith(branch) || keyOf([catalog, schema, name]) in versions;
  const isCatalog = ([catalog, schema]) => schema === "information_schema" || catalog === "system" && schema === "metadata";
  const reads = (isKnown) => (sql2) => !readsClock(sql2) && // A column of an alias looks the same, but then no catalog or schema has its first name.
  dottedNames(sql2)?.every(
    (parts) => (parts.length < 3 || !catalogs.includes(parts[0] ?? "") || isKnown(parts)) && (!schemas.includes(parts[0] ?? "") || isKnown([String(session), ...parts]))
  );
  return project.every(reads(hasVersion)) && sent.every(reads((name) => hasVersion(name) || isCatalog(name)));
}
function dottedNames(sql2) {
  const tokens = tokenize(sql2);
  const names = [];
  for (const [at, { name }] of tokens.entries()) {
    if (name === void 0) continue;
    if (tokens[at - 1]?.text === "." && tokens[at - 2]?.name !== void 0) names.at(-1)?.push(name.toLowerCase());
    else names.push([name.toLowerCase()]);
  }
  return tokens.length > 0 ? names.filter(({ length }) => length > 1) : void 0;
}

// src/warehouse/dbt/reuse/keeping-schemas.ts
var KeepingSchemas = class extends DbtBranchSchemas {
  #empty;
  async claim(mark, earlier, schemas, reuses = false) {
    const isListed = (each) => schemas.some(({ database, schema }) => database === each.database && schema === each.schema);
    const keeps = reuses && earlier.length > 0 && earlier.every(isListed);
    this.#empty = keeps ? () => super.claim(mark, schemas, schemas) : void 0;
    await super.claim(mark, keeps ? [] : earlier, schemas);
  }
  /** Drops what the claim has left, unless it `holds`. */
  async settle(holds) {
    const empty = this.#empty;
    this.#empty = void 0;
    if (!holds) await empty?.();
  }
  async release(...given) {
    await this.settle(false);
    await super.release(...given);
  }
};

// src/warehouse/dbt/reuse/last-check.ts
import { deserialize, serialize as serialize2 } from "node:v8";
import { gunzipSync, gzipSync } from "node:zlib";

// src/warehouse/dbt/reuse/check-key.ts
function codeKey(plan) {
  const { proposed, proposedForProduction, deployed, steps } = plan;
  const isPlain = ([manifest, node]) => {
    const { readsClock: readsClock2, readsEnvironment, variesByRun } = traitsOf(manifest, node);
    const isSql = node.language !== "python" && !isCustom(node) && !isMicrobatch(node);
    return isSql && allHooksOf(node).length === 0 && !readsClock2 && !readsEnvironment && !variesByRun;
  };
  const hasRunHooks = Object.keys(proposed.nodes).some((id) => id.startsWith("operation."));
  if (hasRunHooks || !proposedForProduction.slim_ci || !codeRun(plan).every(isPlain)) return void 0;
  const timeless = (manifest) => manifest && { ...manifest, metadata: manifest.metadata.dbt_version, slim_ci: { ...manifest.slim_ci, sequence: 0 } };
  const text2 = JSON.stringify(
    [steps, ...[proposed, proposedForProduction, deployed].map(timeless)],
    (key, value) => key === "created_at" && typeof value === "number" ? void 0 : value
  );
  return shortHash(text2, 64);
}
function declaredInputs(plan) {
  const { proposed, proposedForProduction, deployed = proposedForProduction } = plan;
  const ids = new Set(codeRun(plan).flatMap(([manifest, node]) => [node.unique_id, ...inputsOf(manifest, node)]));
  return [...ids].flatMap(
    (id) => [proposed.sources[id], deployed.sources[id], proposedForProduction.nodes[id], deployed.nodes[id]].flatMap(
      (each) => each && (each.resource_type === "source" || hasRelation(each)) ? [nameOf(each)] : []
    )
  );
}
function nameOf(member) {
  const { database, schema, name } = placeOf(member);
  return inLowerCase([database ?? "", schema, name]);
}
function codeRun({ proposed, deployed, steps, predecessors }) {
  const ids = steps.flatMap(({ id }) => proposed.unit_tests[id]?.depends_on.nodes ?? [id]);
  const former = ids.flatMap((id) => predecessors.get(id)?.node.unique_id ?? []);
  return [proposed, deployed ?? proposed].flatMap(
    (manifest) => [...ids, ...former].flatMap((id) => manifest.nodes[id] ?? []).flatMap((node) => [node, ...inlinedIn(manifest, node)]).map((node) => [manifest, node])
  );
}

// src/warehouse/dbt/reuse/last-check.ts
var LastCheck = class _LastCheck {
  #adapter;
  #plan;
  #main;
  #key;
  #inputs;
  #found;
  constructor(adapter, plan, main, key, inputs) {
    this.#adapter = adapter;
    this.#plan = plan;
    this.#main = main;
    this.#key = key;
    this.#inputs = inputs;
  }
  /**
   * Before the check reads a row, so that a write during it counts as one after it. `settings` are the command's.
   * Undefined if more decides the check than a key can hold.
   */
  static async open(adapter, plan, main, settings2) {
    const code = codeKey(plan);
    const inputs = code && await readVersions(adapter, declaredInputs(plan)).catch(ignoreFailure);
    if (!inputs) return void 0;
    const session = await adapter.firstRow("select current_user, current_catalog, current_timezone(), version()");
    const release = "0.1.0 939083e2a535e2b82b12256358ad7c3e7a34116581abfa0c42f97793cd091555";
    const key = shortHash(JSON.stringify([release, code, adapter.dbt.parsedDigest, settings2, session, inputs]), 64);
    const last = new _LastCheck(adapter, plan, main, key, inputs);
    await last.#read().catch(ignoreFailure);
    return last;
  }
  get holds() {
    return this.#found !== void 0;
  }
  /** Gives the last check's results if they hold. Otherwise it does the work, and stores what comes of it. */
  async orElse(emit, work) {
    const { dbt } = this.#adapter;
    if (this.#found) {
      for (const event of this.#found.events) emit(asReused(event));
      return this.#found.evidence;
    }
    const [events, failures] = [[], dbt.failures];
    const start = await this.#adapter.sent();
    const evidence = await work((event) => {
      if (event.kind !== "log" && event.kind !== "step") events.push(event);
      emit(event);
    });
    if (dbt.failures === failures) await this.#store(start.length, { events, evidence }).catch(ignoreFailure);
    return evidence;
  }
  get #table() {
    return [this.#main.database ?? "", this.#main.schema, "slim_ci_last_check"].map(identifier).join(".");
  }
  async #read() {
    const { database, schema } = this.#main;
    const [isThere] = await this.#adapter.firstRow(
      `select 1 from ${identifier(database ?? "")}.information_schema.tables where table_schema = ${literal(schema)} and table_name = 'slim_ci_last_check'`
    );
    const [text2] = isThere ? await this.#adapter.firstRow(`select record from ${this.#table} where key = '${this.#key}'`) : [];
    const record = text2 ? deserialize(gunzipSync(Buffer.from(text2, "base64"))) : void 0;
    if (record && JSON.stringify(record.built) === JSON.stringify(await this.#built())) this.#found = record;
  }
  async #store(from, outcome) {
    const sent = (await this.#adapter.sent()).slice(from);
    const project = outcome.events.flatMap((event) => event.kind === "compiled" && event.sql || []);
    const known = { versions: this.#inputs, branch: this.#main.schema };
    const isCovered = await readNoMore(this.#adapter, { sent, project: [...project, ...this.#adapter.tried] }, known);
    const built = isCovered && await this.#built();
    if (!built) return;
    const record = gzipSync(serialize2({ ...outcome, built })).toString("base64");
    await this.#adapter.execute([`create table ${this.#table} as select '${this.#key}' as key, '${record}' as record`]);
  }
  /** The branch's views go when a check ends. */
  #built() {
    const tables = placedNodes(this.#plan).filter(({ config }) => config.materialized !== "view");
    return readVersions(this.#adapter, tables.map(nameOf));
  }
};
function asReused(event) {
  if (event.kind !== "result" || event.result.status === "no-op") return event;
  return { ...event, result: { ...event.result, seconds: void 0, reused: true } };
}

// src/warehouse/dbt/warehouse.ts
function dbtWarehouse(adapter, manifest, { workspace, settings: settings2, openIn }) {
  const { emit, threads, failFast, inputLimit, sample = "" } = settings2;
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
  const store = hasDataVersions(adapter) ? new KeepingSchemas(adapter) : new DbtBranchSchemas(adapter);
  const storageOf = (plan) => keepOutOfStorage(
    adapter,
    plan,
    plan.steps.flatMap(({ id }) => plan.proposed.nodes[id] ?? [])
  );
  const layOutIn = (plan, branch) => {
    const { schemas, strays } = layOut(manifest, [...placedNodes(plan), ...builtFunctions(plan)], branch);
    return { schemas, strays: [...strays, ...storageOf(plan).strays] };
  };
  const asideIn = (branch, as) => ({ branch, open: () => openIn(branchSchema(branch), as) });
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
    describe: () => dbt.catalog(),
    preview: (plan, options) => previewWithDbt({ ...querying, plan }, options),
    runOperation: (plan, options) => runOperationWithDbt({ ...setting, plan }, options),
    measureFreshness: async ({ steps }) => steps.length === 0 ? noFreshness() : dbt.freshness({ manifest, ids: steps.map(({ id }) => id) }),
    freshnessMayWrite: ({ loaded_at_query, loaded_at_field, freshness }) => Boolean(loaded_at_query) || callsFunction(`${loaded_at_field ?? ""} ${freshness?.filter ?? ""}`),
    layOut: layOutIn,
    rehearse: async (plan, options) => {
      if (options.grantTo !== void 0) emit({ kind: "note", reason: { kind: "cannot-grant" } });
      dbt.override(storageOf(plan).changes);
      await checkLocations({ ...setting, plan });
      const cut = whyCut(inputLimit) ?? (dbt.hasWorker ? void 0 : { kind: "no-python" });
      const { schemas } = layOutIn(plan, options.mark);
      const rehearse2 = async (using) => {
        const evidence = await rehearseWithDbt(
          { ...setting, plan, emit: using },
          { ...options, cut, schemas, aside: asideIn(forRestating(options.mark), targetName) }
        );
        await keepExternalRows({ adapter, plan });
        return evidence;
      };
      if (!(store instanceof KeepingSchemas) || !options.reuses) return rehearse2(emit);
      const given = [
        flags,
        settings2.vars,
        options.maxRows,
        await options.approval.isKnownToBeGiven(),
        await options.approval.restates(),
        dbt.settings
      ];
      const last = cut ? void 0 : await LastCheck.open(adapter, plan, schemas[0], given);
      await store.settle(last?.holds ?? false);
      return last ? last.orElse(emit, rehearse2) : rehearse2(emit);
    },
    lockProduction: async (repository) => {
      const branch = { repository, project: project.name, branch: `deploy to ${targetName}` };
      const as = profile.defaultTarget === targetName ? "ci" : profile.defaultTarget;
      return dbtProduction(setting, manifest, {
        trial: asideIn(branch, as),
        restating: asideIn(forRestating(branch), as)
      });
    }
  };
}
function forRestating(mark) {
  return { ...mark, branch: `restate for ${mark.branch}` };
}
function placeIn({ nodes, unit_tests, sources, macros, metadata }, id) {
  const node = nodes[id] ?? unit_tests[id] ?? sources[id] ?? macros[id];
  const folder = !node || node.package_name === metadata.project_name ? "" : `dbt_packages/${node.package_name}/`;
  return { file: folder + (node?.original_file_path ?? "dbt_project.yml"), line: 1 };
}
export {
  dbtWarehouse
};
