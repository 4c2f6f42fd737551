import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  ProductionMoved
} from "./shared-warehouse-restarts.js";
import {
  describeReach
} from "./shared-plan-lineage.js";
import {
  buildOrder
} from "./shared-plan-order.js";
import {
  createDisposable
} from "./shared-postgres-unlogged.js";
import {
  ParentNotCompared,
  Variants,
  advisoryLock,
  asInManifest,
  besideIn,
  deferringTo,
  evidenceSchemas,
  followingSources,
  holdSchemas,
  isBusy,
  lockKey,
  nativeBranchSchemas,
  recordsIn,
  relationsOf,
  setAside
} from "./shared-warehouse-native-branch-schemas.js";
import {
  Journal
} from "./shared-warehouse-native-journal.js";
import {
  Volatility,
  asShown,
  candidateKeys,
  cannotRestate,
  cloneable,
  commonColumns,
  comparable,
  countRewound,
  dataDiff,
  dayMs,
  decideFit,
  decideRestatement,
  decideSuccession,
  diffRows,
  diffWholeRows,
  differsIn,
  everything,
  evidenceOf,
  exactly,
  explainQuery,
  failingInBaseline,
  findEmptied,
  findSpoiled,
  findUnreadable,
  forComparing,
  gatherRuns,
  gatherTable,
  hasBodySql,
  hooksMayWrite,
  inTrial,
  irreversibleCall,
  isCurrentVersion,
  isHarmless,
  isNothing,
  isSame,
  isToBeRestated,
  mayFeedQuery,
  mayWriteRows,
  measureDelta,
  mostKept,
  nothing,
  onlyInProduction,
  outlineOf,
  plainRun,
  planAggregates,
  planMayVary,
  planMayWrite,
  postgresDialect,
  previousTableOf,
  readsClockInText,
  refreshOrStop,
  relationsInBoth,
  requireNoWrites,
  reshaping,
  rewinding,
  snapshotColumns,
  splitStatements,
  union,
  viewsToDiff,
  weighRebuild,
  weighRestatement,
  windowsOf,
  withClockAt,
  withLaterClock,
  withQuery,
  withSpoiled,
  without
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
  columnNamed,
  compareColumns,
  dbtDeploys,
  dbtReplaces,
  familyOf,
  findAll,
  keyColumns,
  keyParts,
  listItems,
  mayRefresh,
  mustFit,
  nameParts,
  namesChanged,
  normalised,
  parse,
  redirect,
  refuseOneOffColumns,
  relationAt,
  remedyFor,
  rewrite,
  scan,
  schemaChangePolicy,
  tokenize
} from "./shared-evidence-table-fit-type-fit.js";
import {
  hasFreshnessRule,
  noFreshness,
  secondsOf
} from "./shared-manifest-freshness.js";
import {
  limitCondition,
  whyCut,
  withinWindow
} from "./shared-warehouse-input-limit.js";
import {
  catalogued
} from "./shared-manifest-catalog.js";
import {
  NotChecked,
  measured,
  rebuild,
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
  hasWork,
  hooksMayRead,
  knownHooks,
  macrosThatBuild,
  materializationMacros,
  mayName,
  placedNodes,
  wantsPointer
} from "./shared-plan-plan.js";
import {
  arrayOf,
  begin,
  closeSchemas,
  columnListSql,
  columnsOf,
  createMissingSchemas,
  dropSchemasInPart,
  existingSchemas,
  findRelation,
  findRelations,
  grantFields,
  inTransaction,
  kindKeyword,
  markSchema,
  markedSchemas,
  outsideDependentsSql,
  outsideTransaction,
  readAttributes,
  relationFields,
  relationsIn,
  repeatUntilDone,
  resetSession,
  selectAll,
  selectOne,
  selectQualified,
  systemColumns,
  withRollback,
  withSavepoint
} from "./shared-postgres-schemas.js";
import {
  branchSchema,
  placeInBranch
} from "./shared-warehouse-branch-layout.js";
import {
  display,
  fitName,
  identifier,
  identifiers,
  literal,
  maxNameBytes,
  qualified,
  sameRelation,
  shortHash
} from "./shared-postgres-names.js";
import {
  explainFinding,
  finding
} from "./shared-report-events.js";
import {
  clockTexts,
  seesRefresh,
  traitsOf
} from "./shared-plan-traits.js";
import {
  Table,
  delegates,
  field,
  indexSql,
  renderRelation,
  texts,
  versionId
} from "./shared-context-namer.js";
import "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import {
  ReachableCode,
  inlinedIn,
  isEphemeral,
  nodesRead,
  passingThrough,
  reach,
  reachableTexts,
  stringsIn,
  templatesOf
} from "./shared-plan-inputs.js";
import {
  allHooksOf,
  continuesOnError,
  hasRelation,
  hooksInOrder,
  hooksOf,
  isCustom,
  isIncremental,
  isMicrobatch,
  isPlaced,
  keepsHistory,
  onRunHooks,
  relationOf,
  shouldRefresh,
  strategyOf,
  textList,
  uniqueKey,
  waives
} from "./shared-manifest-macros.js";
import {
  Dict,
  call,
  defineFunction,
  str,
  toList,
  truthy
} from "./shared-jinja-values-plain.js";
import {
  DatabaseError,
  failureOf,
  hasSqlState,
  ignoreFault,
  isProjectFault,
  sqlState
} from "./shared-postgres-errors.js";
import {
  describeLimit,
  limits
} from "./shared-limits.js";
import {
  nodeName,
  withCommas
} from "./shared-report-wording.js";
import {
  cached
} from "./shared-shape.js";
import {
  ProjectError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/postgres/dependents.ts
var nullsSql = `select coalesce(string_agg(format('null::%s%s as %I', format_type(atttypid, atttypmod),
    ' collate ' || nullif(attcollation, 0)::regcollation, attname), ', ' order by attnum), '')
  from pg_attribute where attrelid = c.oid and attnum > 0`;
var viewFields = `${relationFields}, rtrim(pg_get_viewdef(c.oid), ';') as definition,
       (${nullsSql}) as nulls,
       array(select distinct d.refobjid::text from pg_rewrite r
             join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid
             where r.ev_class = c.oid and d.refclassid = 'pg_class'::regclass and d.refobjid <> c.oid) as reads`;
async function viewsIn(connection) {
  const sql = `select ${viewFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
    where relkind in ('v', 'm') and nspname !~ '^(pg_|information_schema$)' and c.oid <> all($1::oid[]) order by 2, 3`;
  return readOrder(await selectQualified(connection, sql, []));
}
async function readersOfColumns(connection, oid, columns) {
  const { rows } = await connection.query(
    `select distinct r.ev_class from pg_attribute a
     join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = a.attrelid and d.refobjsubid = a.attnum
     join pg_rewrite r on d.classid = 'pg_rewrite'::regclass and r.oid = d.objid
     where a.attrelid = $1 and a.attname = any($2::name[])`,
    [oid, arrayOf(columns)]
  );
  return rows.map(([reader]) => reader ?? "");
}
function withViewsAbove(start) {
  return `with recursive above(oid) as (
    ${start}
    union
    select r.ev_class from above
    join pg_depend d on d.refclassid = 'pg_class'::regclass and d.refobjid = above.oid and d.classid = 'pg_rewrite'::regclass
    join pg_rewrite r on r.oid = d.objid and r.rulename = '_RETURN')`;
}
async function dependentViews(connection, oids) {
  const views = await selectQualified(
    connection,
    `${withViewsAbove("select unnest($1::oid[])")}
     select ${viewFields}
     from above join pg_class c using (oid) join pg_namespace n on n.oid = c.relnamespace
     where c.oid <> all($1::oid[])
     order by 2, 3`,
    oids
  );
  return readOrder(views);
}
function underRowSecurity(connection, relations) {
  const below = `with recursive below(oid) as (
    select unnest($1::oid[])
    union
    select read.refobjid from below join pg_rewrite r on r.ev_class = below.oid and r.rulename = '_RETURN',
      lateral (select refobjid from pg_depend
               where classid = 'pg_rewrite'::regclass and objid = r.oid and refclassid = 'pg_class'::regclass offset 0) read)
    table below`;
  return selectAll(
    connection,
    `${withViewsAbove(`select oid from pg_class where oid = any(array(${below})) and relrowsecurity`)}
     select ${relationFields} from above join pg_class c using (oid) join pg_namespace n on n.oid = c.relnamespace
     where c.oid = any($1::oid[])`,
    [arrayOf(relations.map(({ oid }) => oid))]
  );
}
async function isReferenced(connection, table2) {
  const sql = "select from pg_constraint where confrelid = $1::regclass and conrelid <> confrelid";
  return (await connection.query(sql, [qualified(table2)])).rows.length > 0;
}
function otherDependents(connection, oids) {
  return selectQualified(
    connection,
    `select distinct pg_describe_object(d.classid, d.objid, d.objsubid) as description, c.oid::text as "on",
       part.oid::text as "table", d.classid = 'pg_policy'::regclass as "isPolicy",
       (select jsonb_build_object('name', conname, 'definition', pg_get_constraintdef(oid)) from pg_constraint
        where d.classid = 'pg_constraint'::regclass and oid = d.objid and contype = 'f') as "foreignKey",
       (select n.nspname from pg_class t join pg_namespace n on n.oid = t.relnamespace where t.oid = part.oid) as schema
     from pg_class c
     cross join lateral (values ('pg_class'::regclass, c.oid), ('pg_type'::regclass, c.reltype),
                                ('pg_type'::regclass, (select typarray from pg_type where oid = c.reltype))) own(catalog, oid)
     join pg_depend d on d.refclassid = own.catalog and d.refobjid = own.oid and d.deptype = 'n'
     cross join lateral (select case d.classid
         when 'pg_class'::regclass then d.objid
         when 'pg_constraint'::regclass then (select conrelid from pg_constraint where oid = d.objid)
         when 'pg_policy'::regclass then (select polrelid from pg_policy where oid = d.objid)
         when 'pg_trigger'::regclass then (select tgrelid from pg_trigger where oid = d.objid)
         when 'pg_attrdef'::regclass then (select adrelid from pg_attrdef where oid = d.objid)
         when 'pg_rewrite'::regclass then (select ev_class from pg_rewrite where oid = d.objid) end as oid) part
     where c.oid = any($1::oid[]) and part.oid is distinct from c.oid
       and not (d.classid = 'pg_rewrite'::regclass and own.catalog = 'pg_class'::regclass
                and exists (select from pg_rewrite where oid = d.objid and rulename = '_RETURN'))
     order by description`,
    oids
  );
}
function readOrder(views) {
  const readers = new Map(views.map(({ oid }) => [oid, []]));
  const waitingFor = /* @__PURE__ */ new Map();
  for (const view2 of views) {
    const read = view2.reads.flatMap((oid) => readers.has(oid) ? [readers.get(oid)] : []);
    for (const list of read) list?.push(view2);
    waitingFor.set(view2, read.length);
  }
  const ordered = views.filter((view2) => waitingFor.get(view2) === 0);
  for (const view2 of ordered) {
    for (const reader of readers.get(view2.oid) ?? []) {
      const left = (waitingFor.get(reader) ?? 0) - 1;
      waitingFor.set(reader, left);
      if (left === 0) ordered.push(reader);
    }
  }
  return ordered;
}

// src/postgres/event-triggers.ts
var word = String.raw`(?:"(?:[^"]|"")+"|[\p{L}_][\p{L}\d_$]*)`;
var name = String.raw`(?:(?:${word}\s*\.\s*)?(${word})\s*\.\s*)?(${word})`;
var gap = String.raw`(?:\s|--.*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
var verbs = String.raw`insert${gap}into|merge${gap}into|delete${gap}from|update|copy|(?:next|set)val\s*\(\s*'+`;
var writtenName = new RegExp(String.raw`\b(?:${verbs})${gap}(?:only\b${gap})?${name}`, "giu");
var calledName = new RegExp(String.raw`(?<![\p{L}\d_])${name}\s*\(`, "giu");
var anyName = new RegExp(name, "giu");
var changesRows = /\bupdate\b[^;]*\bset\b|\bdelete\s+from\b|\bmerge\s+into\b/i;
async function writtenOnlyByEventTriggers(connection, sql) {
  const { relations } = await reachOfTriggers(connection);
  if (relations.size > 0) for (const oid of (await reachOf(connection, [sql])).relations) relations.delete(oid);
  return relations;
}
async function eventTriggersUpdateRows(connection) {
  return [...(await reachOfTriggers(connection)).code].some((text) => changesRows.test(text));
}
async function reachOfTriggers(connection) {
  const triggers = await selectAll(
    connection,
    `select prosrc as code, array(
       select member.objid::text from pg_depend own join pg_depend member using (refclassid, refobjid, deptype)
       where own.classid = 'pg_proc'::regclass and own.objid = p.oid and deptype = 'e'
         and member.classid = 'pg_class'::regclass) as relations
     from pg_event_trigger join pg_proc p on p.oid = evtfoid where evtenabled <> 'D'`
  );
  return reachOf(
    connection,
    triggers.map(({ code }) => code),
    triggers.flatMap(({ relations }) => relations)
  );
}
async function reachOf(connection, texts2, known = []) {
  const relations = /* @__PURE__ */ new Set();
  const seen = new Set(texts2);
  for (let [code, oids] = [texts2, known]; code.length > 0; oids = []) {
    const written = code.flatMap((text) => namesIn(text, /\bexecute\b/i.test(text) ? anyName : writtenName));
    const called = code.flatMap((text) => namesIn(text, calledName));
    const found = await selectAll(connection, reachSql, [
      JSON.stringify(written),
      JSON.stringify(called),
      JSON.stringify(code.flatMap((text) => namesIn(text, anyName))),
      arrayOf(oids)
    ]);
    for (const { oid } of found) if (oid) relations.add(oid);
    code = found.flatMap(({ code: code2 }) => code2 && !seen.has(code2) ? code2 : []);
    for (const text of code) seen.add(text);
  }
  return { relations, code: seen };
}
function namesIn(text, pattern) {
  const folded = (part) => part.startsWith('"') ? part.slice(1, -1).replaceAll('""', '"') : part.replace(/[A-Z]+/g, (run) => run.toLowerCase());
  return [...text.matchAll(pattern)].map(([, schema, name2 = ""]) => ({
    schema: schema && folded(schema),
    name: folded(name2)
  }));
}
var reachSql = `with recursive written(oid) as (
    select c.oid from json_to_recordset($1) wanted(schema name, name name)
    join pg_class c on relname = name join pg_namespace n on n.oid = relnamespace and nspname = coalesce(schema, nspname)
    union select unnest($4::oid[])
    union select part from written cross join lateral (
      select objid from pg_depend
      where refclassid = 'pg_class'::regclass and refobjid = written.oid and classid = refclassid
      union all select indexrelid from pg_index where indrelid = written.oid
      union all select refobjid from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
      where ev_class = written.oid and ev_type = '1' and refclassid = 'pg_class'::regclass) parts(part)),
  read(catalog, oid) as (
    select 'pg_class'::regclass::oid, c.oid from json_to_recordset($3) wanted(schema name, name name)
    join pg_class c on relname = name join pg_namespace n on n.oid = relnamespace and nspname = coalesce(schema, nspname)
    union select refclassid, refobjid from read
    join pg_class c on catalog = 'pg_class'::regclass and c.oid = read.oid and relkind = 'v'
    join pg_rewrite r on ev_class = c.oid join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid),
  called(oid) as (
    select p.oid from json_to_recordset($2) wanted(schema name, name name)
    join pg_proc p on proname = name join pg_namespace n on n.oid = pronamespace and nspname = coalesce(schema, nspname)
    where nspname <> 'pg_catalog'
    union select oid from read where catalog = 'pg_proc'::regclass
    union select tgfoid from written join pg_trigger on tgrelid = written.oid)
  select oid::text, null as code from written
  union select null, case when prosrc = '' then pg_get_functiondef(oid) else prosrc end from called join pg_proc using (oid)
  union select null, pg_get_ruledef(r.oid) from written join pg_rewrite r on ev_class = written.oid and ev_type <> '1'
  union select null, pg_get_expr(adbin, adrelid) from written join pg_attrdef on adrelid = written.oid`;

// src/postgres/row-versions.ts
function rowVersionsSql(table2) {
  return versionOfRowsSql(qualified(table2));
}
function versionOfRowsSql(rows) {
  const writer = "(age('3'::xid)::bigint - nullif(age(xmin), 2147483647)) & 4294967295";
  return `(select count(*) || ' ' || coalesce(sum(hashint8(${writer})), 0) from ${rows})`;
}
async function readRowVersion(connection, table2) {
  return shortHash((await connection.query(`select ${rowVersionsSql(table2)}`)).rows[0]?.[0] ?? "", 16);
}
var RowVersions = class {
  #known = /* @__PURE__ */ new Map();
  /** For a repeatable-read transaction that has yet to begin. Gives what takes its connection once it has. */
  forTransaction() {
    const [earlier, own] = [new Map(this.#known), /* @__PURE__ */ new Map()];
    return (connection) => {
      const exact = async (id, table2) => {
        const version = own.get(id) ?? await readRowVersion(connection, table2);
        own.set(id, version);
        this.#known.set(id, version);
        return version;
      };
      return { exact, noLater: async (id, table2) => own.get(id) ?? earlier.get(id) ?? exact(id, table2) };
    };
  }
};

// src/sql/no-break-space.ts
var noBreakSpace = "\xA0";
function lineWithNoBreakSpace(sql) {
  if (!sql.includes(noBreakSpace)) return void 0;
  const tokens = scan(sql.replaceAll(noBreakSpace, "  "));
  if (tokens.length === 0) return void 0;
  const bytes = Buffer.from(sql);
  for (let at = bytes.indexOf(noBreakSpace); at >= 0; at = bytes.indexOf(noBreakSpace, at + 1)) {
    if (tokens.some(({ start, end }) => start <= at && at < end)) continue;
    return sql.split("\n")[bytes.toString("utf8", 0, at).split("\n").length - 1];
  }
  return void 0;
}

// src/warehouse/native/execution.ts
function deployedCode({ plan, codeIn: codeIn2 }) {
  return plan.deployed && codeIn2(plan.deployed);
}
var FindingError = class extends ProjectError {
  kind;
  reason;
  constructor(kind, reason, cause) {
    const { message, hint: hint2 } = explainFinding({ reason });
    super(message, { hint: hint2, cause });
    this.kind = kind;
    this.reason = reason;
  }
};
function logFault(execution, id, error) {
  const failure = failureOf(error);
  const cause = error instanceof DatabaseError ? error : error.cause;
  if (!(cause instanceof DatabaseError)) return failure;
  const { message, detail, where, sqlLine } = cause;
  const lines = [`${id}: ${message}`, detail, where, sqlLine && `in: ${sqlLine.trim().slice(0, 300)}`];
  execution.emit({ kind: "log", message: lines.filter(Boolean).join("\n  ") });
  if (cause !== error) return failure;
  const spaced2 = lineWithNoBreakSpace(cause.misreadSql ?? "");
  const line = lineOf(execution, id, (spaced2 ?? sqlLine)?.trim());
  if (spaced2 === void 0) return { ...failure, line };
  return {
    message: `${failure.message} The SQL has a no-break space (U+00A0), which Postgres reads as part of a name.`,
    hint: "Replace it with a plain space, and any others like it in the file.",
    line
  };
}
function reportFault(execution, id, error, during = "node") {
  const { file, line, ...words } = logFault(execution, id, error);
  execution.journal.failed(id, words.message);
  const found = error instanceof FindingError ? finding(id, error.kind, error.reason) : finding(id, "build-error", { kind: "error", during, ...words });
  report(execution, { ...found, file, line });
}
function lineOf({ manifest, placeOf }, id, compiled) {
  const node = manifest.nodes[id];
  if (!node || !compiled || node.test_metadata) return void 0;
  const matches = node.raw_code.split("\n").flatMap((line, index) => {
    const texts2 = line.trim().split(/\{\{.*?\}\}|\{%.*?%\}/);
    const fits = texts2.length === 1 ? texts2[0] === compiled : texts2.join("") !== "" && texts2.every((text) => compiled.includes(text));
    return fits ? [index] : [];
  });
  return matches.length === 1 ? placeOf(id).line + (matches[0] ?? 0) : void 0;
}

// src/postgres/views.ts
async function disposableSchemas(connection) {
  return new Set((await markedSchemas(connection, ["branch", "staging"])).map(({ schema }) => schema));
}
async function ignoredSchemas(connection, staging = []) {
  return new Set([...await disposableSchemas(connection)].filter((schema) => !staging.includes(schema)));
}
async function viewsOver(connection, oids, ignored) {
  return withAttributes(
    connection,
    (await dependentViews(connection, oids)).filter(({ schema }) => !ignored.has(schema))
  );
}
async function withAttributes(connection, views) {
  const attributes = await readAttributes(
    connection,
    views.map(({ oid }) => oid)
  );
  return views.flatMap((view2) => {
    const found = attributes.get(view2.oid);
    return found ? [{ ...view2, ...found }] : [];
  });
}
async function repointViews(connection, views, {
  replaced = [],
  detached = [],
  keepsIdentity = true,
  isDue
}) {
  const gone = new Set(replaced);
  const retired = [];
  const misfits = [];
  for (const view2 of views) {
    if (!detached.includes(view2.oid) && !view2.reads.some((oid) => gone.has(oid))) continue;
    const versions = isDue?.(view2) ? [view2, placeholder(view2)] : [view2];
    let error;
    const firstToFit = async (statements) => {
      for (const version of versions) {
        error = await tryStatements(connection, statements(version));
        if (!error) return version;
      }
      return void 0;
    };
    if (keepsIdentity && view2.kind === "view" && await firstToFit((each) => [createView(each, "create or replace")]))
      continue;
    gone.add(view2.oid);
    await connection.script(moveAside(view2));
    retired.push(await firstToFit((each) => [createView(each, "create"), ...each.indexes]) ?? view2);
    if (error) misfits.push({ view: view2, error });
  }
  return { retired, misfits };
}
function placeholder(view2) {
  const definition = `select ${view2.nulls} where current_setting('slim_ci.this_view_is_not_rebuilt_yet') = ''`;
  return { ...view2, definition, populated: false };
}
function createView(view2, verb) {
  const options = view2.options.length > 0 ? ` with (${view2.options.join(", ")})` : "";
  const data = view2.kind === "view" ? "" : " with no data";
  return `${verb} ${kindKeyword[view2.kind]} ${qualified(view2)}${options} as ${view2.definition}${data}`;
}
function detachViews(views) {
  return views.toReversed().map(
    (view2) => view2.kind === "view" ? createView({ ...view2, definition: `select ${view2.nulls}` }, "create or replace") : `drop materialized view ${qualified(view2)}`
  );
}
async function detachView(connection, view2) {
  const { rows } = await connection.query(`select (${nullsSql}) from pg_class c where oid = $1`, [view2.oid]);
  await connection.defer([`create or replace view ${qualified(view2)} as select ${rows[0]?.[0]}`]);
}
function asideName({ schema, oid }) {
  return { schema, name: `slim_ci_old_${oid}` };
}
function moveAside(old) {
  return [old, ...old.parts].map(
    ({ oid, name: name2 }) => `alter table if exists ${qualified({ schema: old.schema, name: name2 })} rename to ${identifier(`slim_ci_old_${oid}`)}`
  );
}
function tryStatements(connection, statements) {
  return withSavepoint(connection, () => connection.script(statements)).then(
    () => void 0,
    (error) => isMisfit(error) ? error : Promise.reject(error)
  );
}
function isMisfit(error) {
  return error instanceof DatabaseError && !isBusy(error);
}

// src/postgres/carry.ts
function readDefaultGrants(connection) {
  return selectAll(
    connection,
    `select ${grantFields}, null as column, n.nspname as schema
     from pg_default_acl d left join pg_namespace n on n.oid = d.defaclnamespace, aclexplode(d.defaclacl) acl
     where d.defaclobjtype = 'r' and pg_get_userbyid(d.defaclrole) = current_user and acl.grantee <> d.defaclrole`
  );
}
function carryGrants(old, next, defaults) {
  const applicable = defaults.filter(({ schema }) => schema === null || schema === next.schema);
  const wanted = (old?.grants ?? applicable).filter(({ column }) => column === null || next.columns.includes(column));
  const unwanted = next.grants.filter((grant) => includes(applicable, grant) && !includes(wanted, grant));
  const privilege = ({ privilege: privilege2, column }) => `${privilege2}${column === null ? "" : ` (${identifier(column)})`} on ${qualified(next)}`;
  return [
    ...unwanted.map((grant) => `revoke ${privilege(grant)} from ${grant.grantee}`),
    ...wanted.map(
      (grant) => `grant ${privilege(grant)} to ${grant.grantee}${grant.grantable ? " with grant option" : ""}`
    )
  ];
}
function carrySettings(old, next) {
  refuseLosses(old, next);
  const relation = qualified(next);
  const optionName = (option) => option.split("=")[0];
  const options = old.options.filter((option) => !next.options.map(optionName).includes(optionName(option)));
  const policies = old.policies.filter(({ name: name2 }) => !next.policies.some((policy) => policy.name === name2));
  const comments = old.comments.filter(
    ({ column }) => (column === null || next.columns.includes(column)) && !next.comments.some((comment) => comment.column === column)
  );
  return [
    ...old.rowSecurity ? [`alter table ${relation} enable row level security`] : [],
    ...old.forcedRowSecurity ? [`alter table ${relation} force row level security`] : [],
    ...policies.map(
      ({ name: name2, scope, conditions }) => `create policy ${identifier(name2)} on ${relation} ${scope}${conditions}`
    ),
    ...options.length > 0 && old.kind === next.kind ? [`alter table ${relation} set (${options.join(", ")})`] : [],
    ...comments.map(({ column, text }) => {
      const subject = column === null ? `${kindKeyword[next.kind]} ${relation}` : `column ${relation}.${identifier(column)}`;
      return `comment on ${subject} is ${literal(text)}`;
    }),
    ...next.ownedByUs && !old.ownedByUs ? [`alter table ${relation} owner to ${old.owner}`] : []
  ];
}
function refuseLosses(old, next) {
  const lost = old.attachments.filter((attachment) => !next.attachments.includes(attachment));
  if (old.rowSecurity && next.kind !== "table") lost.push("row security");
  if (next.kind !== "view" && old.options.some((option) => /^security_invoker=(t|on|y|1)/i.test(option))) {
    lost.push("security_invoker option");
  }
  if (lost.length === 0) return;
  throw new ProjectError(`Replacing ${display(old)} would lose its ${lost.join(", ")}.`, {
    hint: "Create it in a post-hook of the model, or remove it from the relation first."
  });
}
function includes(grants, { grantee, privilege, column }) {
  return grants.some((grant) => grant.grantee === grantee && grant.privilege === privilege && grant.column === column);
}

// src/warehouse/native/staging/dbt-obstacles.ts
async function dbtObstacles(connection, kept, { plan, mayDrop }) {
  const nodes = [...plan.affected].flatMap((id) => plan.proposedForProduction.nodes[id] ?? []).filter(hasRelation);
  const builders = new Map(nodes.map((node) => [qualified(relationOf(node)), node]));
  const existing = await findRelations(connection, nodes.map(relationOf));
  const disposable = await disposableSchemas(connection);
  const over = async (oids) => (await dependentViews(connection, oids)).filter(({ schema }) => !disposable.has(schema));
  const describe4 = (view2) => `${kindKeyword[view2.kind]} ${display(view2)}`;
  const blocked = [];
  const droppedBy = /* @__PURE__ */ new Map();
  for (const old of existing) {
    const node = builders.get(qualified(old));
    const { materialized } = node?.config ?? {};
    const changesKind = old.kind === "table" === (materialized === "materialized_view") || old.kind === "view";
    if (node && (dbtReplaces(node) || changesKind)) droppedBy.set(old.oid, node.unique_id);
    else if (node?.resource_type === "seed") {
      for (const { foreignKey, description: object } of await otherDependents(connection, [old.oid]))
        if (foreignKey) blocked.push({ node: node.unique_id, obstacle: { kind: "has-dependent", object } });
    }
  }
  for (const { node, old, next } of kept) {
    const changes = compareColumns(await columnsOf(connection, old), await columnsOf(connection, next));
    const readersOf = (columns) => readersOfColumns(
      connection,
      old.oid,
      columns.map(({ name: name2 }) => name2)
    );
    for (const oid of await readersOf([...changes.retyped, ...changes.widened])) droppedBy.set(oid, node.unique_id);
    const holders = await readersOf(changes.removed);
    for (const view2 of holders.length > 0 ? await over([old.oid]) : []) {
      if (holders.includes(view2.oid) && !await mayDrop(view2))
        blocked.push({ node: node.unique_id, obstacle: { kind: "has-dependent", object: describe4(view2) } });
    }
  }
  const ours = relationsOf(plan.proposedForProduction);
  for (const view2 of await over(existing.map(({ oid }) => oid))) {
    const node = [view2.oid, ...view2.reads].map((oid) => droppedBy.get(oid)).find(Boolean);
    if (node === void 0) continue;
    droppedBy.set(view2.oid, node);
    if (!ours.has(qualified(view2)) && !await mayDrop(view2))
      blocked.push({ node, obstacle: { kind: "view-dropped", view: describe4(view2) } });
  }
  return blocked;
}

// src/warehouse/native/staging/obstacles.ts
async function findObstacles(connection, all, search) {
  const kept = all.filter(({ isKept }) => isKept);
  if (dbtDeploys(search.plan)) return dbtObstacles(connection, kept, search);
  const replaced = [];
  const altered = [];
  for (const each of all) {
    const { node, old, next, isKept } = each;
    const isRefilled = node.resource_type === "seed" && old.kind === "table" && !await isReferenced(connection, old);
    if (!isKept && !isRefilled) {
      replaced.push(each);
      continue;
    }
    const changes = compareColumns(await columnsOf(connection, old), await columnsOf(connection, next));
    const { removed, retyped, widened } = changes;
    if (namesChanged(changes).length + widened.length === 0) continue;
    if (isKept || await isPublished(connection, old))
      altered.push({ ...each, columns: [...removed, ...retyped, ...widened].map(({ name: name2 }) => name2) });
    else replaced.push(each);
  }
  if (replaced.length + altered.length === 0) return [];
  const disposable = await disposableSchemas(connection);
  const reshaped = [...replaced, ...altered.filter(({ columns }) => columns.length > 0)];
  const views = (await dependentViews(
    connection,
    reshaped.map(({ old }) => old.oid)
  )).filter(({ schema }) => !disposable.has(schema));
  const blocked = [
    ...await ownedByOthers(connection, [...replaced, ...altered], { views, replaced, role: search.role }),
    ...await heldByOthers(connection, replaced, search.plan, disposable),
    ...await unfitViews(connection, reshaped, views, search)
  ];
  for (const { node, old, columns } of altered) {
    for (const object of await usersOfColumns(connection, old, columns))
      blocked.push({ node: node.unique_id, obstacle: { kind: "has-dependent", object } });
  }
  return blocked;
}
async function ownedByOthers(connection, changed, {
  views,
  replaced,
  role
}) {
  if (role === void 0) return [];
  const causes = new Map(
    changed.map(({ node, old }) => [old.oid, { node, relation: old }])
  );
  const replacedBy2 = new Map(replaced.map(({ node, old }) => [old.oid, node]));
  for (const view2 of views) {
    const node = view2.reads.map((oid) => replacedBy2.get(oid)).find(Boolean);
    if (node) causes.set(view2.oid, { node, relation: view2 });
  }
  const foreign = await selectAll(
    connection,
    "select oid::text, pg_get_userbyid(relowner) as owner from pg_class where oid = any($1::oid[]) and not pg_has_role($2, relowner, 'usage')",
    [arrayOf([...causes.keys()]), role]
  );
  return foreign.flatMap(({ oid, owner }) => {
    const cause = causes.get(oid);
    return cause ? {
      node: cause.node.unique_id,
      obstacle: { kind: "other-owner", relation: display(cause.relation), owner, role }
    } : [];
  });
}
async function heldByOthers(connection, replaced, plan, disposable) {
  const oids = replaced.map(({ old }) => old.oid);
  const ours = relationsOf(plan.proposedForProduction);
  const others = await otherDependents(connection, oids);
  const attributes = await readAttributes(connection, [...oids, ...others.flatMap(({ table: table2 }) => table2 ?? [])]);
  const blocked = [];
  for (const { node, old, next } of replaced) {
    const add = (obstacle) => blocked.push({ node: node.unique_id, obstacle });
    for (const { description, table: table2, schema, isPolicy, foreignKey } of others.filter(({ on }) => on === old.oid)) {
      const owner = attributes.get(table2 ?? "");
      const isCarried = isPolicy || foreignKey && owner && ours.has(qualified(owner)) || oids.includes(table2 ?? "");
      if (!isCarried && !disposable.has(schema ?? "")) add({ kind: "has-dependent", object: description });
    }
    const before = attributes.get(old.oid);
    if (!before || before.policies.length + before.attachments.length + before.options.length === 0 && !before.rowSecurity)
      continue;
    const [after] = (await readAttributes(connection, [(await findRelation(connection, next))?.oid ?? "0"])).values();
    const hooks = hooksOf(node, "post-hook").map(({ sql }) => sql);
    const words = new ReachableCode(plan.proposed, hooks).words();
    const attachments = before.attachments.filter((attachment) => !words.has(attachment.split(" ").at(-1) ?? ""));
    const carry = () => connection.script(after ? carrySettings({ ...before, attachments, ownedByUs: true }, after) : []);
    const trial = await attempt(() => withRollback(connection, carry));
    if (trial.kind === "breaks") add({ kind: "settings-lost", relation: display(old), message: trial.message });
  }
  return blocked;
}
function unfitViews(connection, changed, views, { mayDrop }) {
  const causeOf = new Map(changed.map(({ old, node }) => [old.oid, node.unique_id]));
  const substitutes = new Map(changed.map(({ old, next }) => [qualified(old), next]));
  const taken = /* @__PURE__ */ new Set();
  return withRollback(connection, async () => {
    const blocked = [];
    for (const view2 of views) {
      const node = view2.reads.map((oid) => causeOf.get(oid)).find(Boolean);
      if (node === void 0) continue;
      const substitute = { schema: "pg_temp", name: taken.has(view2.name) ? `slim_ci_view_${view2.oid}` : view2.name };
      const query = redirect(view2.definition, (relation) => substitutes.get(qualified(relation)));
      const trial = await attempt(
        () => withSavepoint(connection, () => connection.query(`create view ${qualified(substitute)} as ${query}`))
      );
      if (trial.kind === "breaks" && !await mayDrop(view2)) {
        blocked.push({
          node,
          obstacle: { kind: "view-breaks", view: `${kindKeyword[view2.kind]} ${display(view2)}`, message: trial.message }
        });
      }
      if (trial.kind !== "fits" || substitute.name !== view2.name) continue;
      taken.add(view2.name);
      substitutes.set(qualified(view2), substitute);
      causeOf.set(view2.oid, node);
    }
    return blocked;
  });
}
async function usersOfColumns(connection, { oid }, columns) {
  const { rows } = await connection.query(
    `select distinct pg_describe_object(classid, objid, objsubid) from pg_depend join pg_attribute on attrelid = refobjid and attnum = refobjsubid
     where refclassid = 'pg_class'::regclass and refobjid = $1 and attname = any($2::name[]) and deptype = 'n'
       and classid not in ('pg_rewrite'::regclass, 'pg_constraint'::regclass)`,
    [oid, arrayOf(columns)]
  );
  return rows.flat().map(String);
}
async function isPublished(connection, { schema, name: name2 }) {
  return (await connection.query("select from pg_publication_tables where schemaname = $1 and tablename = $2", [
    schema,
    name2
  ])).rows.length > 0;
}
function attempt(work) {
  return work().then(
    () => ({ kind: "fits" }),
    (error) => hasSqlState(error, sqlState.insufficientPrivilege) ? { kind: "unknown" } : { kind: "breaks", ...failureOf(error) }
  );
}

// src/warehouse/native/functions/obstacles.ts
async function functionObstacles(connection, { node, final, next }, search) {
  const [old] = await selectAll(
    connection,
    `select old.oid::text, array(select ev_class::text from pg_depend join pg_rewrite r on r.oid = objid
         where classid = 'pg_rewrite'::regclass and refclassid = 'pg_proc'::regclass and refobjid = old.oid) as callers
     from pg_proc old join pg_namespace home on home.oid = old.pronamespace
     join pg_proc new using (proargtypes) join pg_namespace branch on branch.oid = new.pronamespace
     where (home.nspname, old.proname, branch.nspname, new.proname) = ($1, $2, $3, $4)
       and (old.prorettype <> new.prorettype or old.proargnames <> new.proargnames)`,
    [final.schema, final.name, next.schema, next.name]
  );
  if (!old) return [];
  if (dbtDeploys(search.plan))
    return [{ node: node.unique_id, obstacle: { kind: "function-differs", name: display(final) } }];
  const [ours, disposable] = [relationsOf(search.plan.proposedForProduction), await disposableSchemas(connection)];
  const views = (await viewsIn(connection)).filter((view2) => !ours.has(qualified(view2)) && !disposable.has(view2.schema)).map((view2) => old.callers.includes(view2.oid) ? { ...view2, reads: [...view2.reads, old.oid] } : view2);
  return unfitViews(connection, [{ node, old: { ...final, oid: old.oid }, next }], views, search);
}

// src/warehouse/native/functions/definition.ts
var volatilities = {
  deterministic: "immutable",
  stable: "stable",
  "non-deterministic": "volatile"
};
var buildingMacro = /^(materialization_function_|((default|postgres)__)?((formatted_)?scalar_function_\w*sql|function_execute_build_sql)$)/;
function parameterList({ arguments: parameters = [] }) {
  return `(${parameters.map(({ name: name2, data_type }) => `${name2} ${data_type}`).join(", ")})`;
}
async function compileBody(build, node, at) {
  const lacking = unsupportedPart(build.execution.manifest, node);
  if (lacking) {
    throw new ProjectError(`slim-ci's own engine does not support ${lacking}.`, {
      hint: "Use --engine dbt, which runs it through your own dbt."
    });
  }
  return build.execution.compiler.compile(node, build.scope(at, { isBuild: true }));
}
function createFunctionSql(node, at, body) {
  const volatility = volatilities[String(node.config.volatility)] ?? "";
  return `create or replace function ${qualified(at)}${parameterList(node)}
    returns ${node.returns?.data_type} ${volatility} language sql as ${literal(body)}`;
}
function unsupportedPart({ macros, metadata }, node) {
  const { type, grants, persist_docs } = node.config;
  if (node.language === "python") return "Python functions";
  if (type !== "scalar") return `a function of type '${type}'`;
  if (hooksOf(node, "pre-hook").length + hooksOf(node, "post-hook").length > 0) return "hooks on a function";
  if (Object.keys(grants ?? {}).length > 0) return "grants on a function";
  if (Object.values(persist_docs ?? {}).some(Boolean)) return "persist_docs on a function";
  const replaced = Object.values(macros).find(
    ({ name: name2, package_name }) => package_name === metadata.project_name && buildingMacro.test(name2)
  );
  return replaced && `replacing dbt's macro ${replaced.name}`;
}

// src/warehouse/native/functions/rehearse.ts
async function rehearseFunction(node, variants, seeing) {
  const id = node.unique_id;
  const create = async (build2, at) => {
    await build2.runModel(createFunctionSql(node, at, await compileBody(build2, node, at)));
    return at;
  };
  const build = seeing("rebuilt");
  const rebuilt = await create(build, variants.placed.get(id));
  const deploy = variants.differFor(id) ? await create(seeing("deploy"), besideIn("deploy", rebuilt)) : rebuilt;
  const deployed = build.execution.plan.deployed?.nodes[id];
  const base = deployed && relationOf(deployed);
  variants.add(id, { deploy, rebuilt, base, volatile: /* @__PURE__ */ new Set(), isCurrent: variants.readsCurrent(id) });
  return { status: "success" };
}

// src/warehouse/native/hooks.ts
async function runHook(build, node, hook, self, mode) {
  await build.runScript(await build.execution.compiler.render(node, hook.sql, build.scope(self, mode)));
}
async function runOnRunHook(build, hook, { schemas, results, ranIn }) {
  const { compiler } = build.execution;
  const shown = [...results ?? []].flatMap(([id, result]) => {
    const { manifest, journal } = ranIn?.(id) ?? build.execution;
    const node = manifest.nodes[id];
    if (node?.config.materialized === "ephemeral") return [];
    return { ...journal.outcomeOf(id, node, result), node: node ?? manifest.unit_tests[id] };
  });
  await build.runScript(await compiler.renderRunHook(hook, build.scope(relationOf(hook)), { schemas, results: shown }));
}
async function runOnRunHooks(build, phase, summary) {
  for (const hook of onRunHooks(build.execution.manifest, phase)) {
    const started = performance.now();
    try {
      await outsideTransaction(build.connection, () => runOnRunHook(build, hook, summary));
      const seconds = (performance.now() - started) / 1e3;
      build.execution.emit({ kind: "result", id: hook.unique_id, result: { status: "success", seconds } });
    } catch (error) {
      reportFault(build.execution, hook.unique_id, error);
      return false;
    }
  }
  return true;
}
function needsNoTransaction(error) {
  return hasSqlState(error, sqlState.activeTransaction, sqlState.invalidTransactionTermination);
}

// src/postgres/used-objects.ts
var firstUserOid = 16384;
var steady = `^(timestamp|date|interval_|jsonb?_(build|agg|object_agg)|concat|quote_|enum_|(time|timezone|extract|format|overlaps|in_range|generate_series|make_timestamptz|anytextcat|textanycat|to_(char|date|timestamp|number|jsonb?)|(row|array)_to_(json|string))$)`;
var varies = (tree) => `(${tree} ~ '[{](SQLVALUEFUNCTION|TABLESAMPLECLAUSE|TABLEFUNC|JSONEXPR) '
  or exists (select from regexp_matches(${tree}, ':relid ([0-9]+)', 'g') id where id[1]::bigint between 1 and ${firstUserOid - 1})
  or exists (select from regexp_matches(${tree}, ':(?:funcid|opfuncid|aggfnoid|winfnoid) ([0-9]+)', 'g') id
             where (select provolatile = 'v' or provolatile = 's' and (proname !~ '${steady}' or prorettype = 'timetz'::regtype)
                    from pg_proc where oid = id[1]::oid))
  or exists (select from regexp_matches(${tree}, ':resulttype ([0-9]+) :resultcollid [0-9]+ :coerceformat', 'g') id
             where (select typcategory in ('D', 'A', 'C', 'R') from pg_type where oid = id[1]::oid)))`;
var hasBody = "(prokind = 'a' or prolang not in (select oid from pg_language where lanname in ('c', 'internal')))";
var reachable = `with recursive used(catalog, id) as (
  select (root->>0)::oid, (root->>1)::oid from json_array_elements($1) root
  union select part.* from used, lateral (
    select refclassid, refobjid from pg_depend where classid = catalog and objid = id and deptype in ('n', 'i')
      and refclassid <> all('{pg_namespace,pg_language}'::regclass[])
    union all select tableoid, oid from pg_rewrite where catalog = 'pg_class'::regclass and ev_class = id and ev_type = '1'
      and (select relkind from pg_class where oid = id) = 'v'
    union all select catalog, inhrelid from pg_inherits where catalog = 'pg_class'::regclass and inhparent = id
    union all select 'pg_class'::regclass, typrelid from pg_type where catalog = tableoid and oid = id and typrelid <> 0
    union all select tableoid, oid from pg_constraint where catalog = 'pg_type'::regclass and contypid = id
    union all select tableoid, oid from pg_cast where catalog = 'pg_type'::regclass and castsource = id) part)`;
function addressOf({ oid }) {
  return ["1259", oid];
}
async function reachesBody(connection, relations) {
  const { rows } = await connection.query(
    `${reachable} select from used where (select ${hasBody} from pg_proc where tableoid = catalog and oid = id)`,
    [JSON.stringify(relations.map(addressOf))]
  );
  return rows.length > 0;
}
function namedBy(connection, views) {
  return selectOne(
    connection,
    `with rules as (select tableoid as catalog, oid, ev_action::text as tree from pg_rewrite where ev_class = any($1::regclass[]))
     select exists (select from rules where ${varies("tree")}) as "isOpaque", array(
       select json_build_object('address', array[refclassid, refobjid]::text[], 'relation', (
         select json_build_object('schema', nspname, 'name', relname) from pg_class c join pg_namespace n on n.oid = relnamespace
         where c.tableoid = refclassid and c.oid = refobjid))
       from rules join pg_depend on classid = catalog and objid = rules.oid where refobjid <> all($1::regclass[]::oid[])
       group by refclassid, refobjid order by refclassid, refobjid) as roots`,
    [arrayOf(views.map(qualified))]
  );
}
var resultSettings = `{server_version_num,TimeZone,timezone_abbreviations,DateStyle,IntervalStyle,extra_float_digits,bytea_output,
  xmlbinary,xmloption,lc_monetary,lc_numeric,lc_time,array_nulls,standard_conforming_strings,transform_null_equals,quote_all_identifiers,track_counts}`;
function tablesAmong(used) {
  return used.flatMap(({ address, relation }) => relation?.holdsRows ? { oid: address[1], relation } : []).toSorted((a, b) => a.relation.pages - b.relation.pages);
}
async function usedBy(connection, roots) {
  await connection.defer(["set local jit = off"]);
  return selectAll(
    connection,
    `${reachable}
     select array[catalog, id]::text[] as address, relation,
       coalesce(is_opaque, catalog <> all('{pg_type,pg_operator,pg_cast,pg_collation}'::regclass[])) as "isOpaque",
       md5(concat(catalog, ' ', id, ' ', definition,
         case when catalog <> all('{pg_class,pg_rewrite,pg_type}'::regclass[]) then (pg_identify_object(catalog, id, 0)).identity end)) as definition
     from used left join lateral (
       select row(relname, relrowsecurity, pg_relation_filenode(oid), pg_stat_get_tuples_deleted(oid), columns)::text,
         relrowsecurity or relkind not in ('r', 'p', 'm', 'v', 'c') or is_computed,
         json_build_object('schema', (select nspname from pg_namespace where oid = relnamespace), 'name', relname,
           'pages', pg_relation_size(oid) / 8192, 'holdsRows', relkind in ('r', 'p', 'm') and not exists (
             select from pg_inherits where inhrelid = c.oid and (c.tableoid, inhparent) in (table used)))
       from pg_class c, lateral (
         select array_agg(row(attname, atttypid, atttypmod, attcollation) order by attnum) as columns,
           coalesce(bool_or(attgenerated = 'v'), false) as is_computed from pg_attribute where attrelid = c.oid) a
       where c.tableoid = catalog and oid = id
       union all select ev_action::text, ${varies("ev_action::text")}, null from pg_rewrite where tableoid = catalog and oid = id
       union all select conbin::text, ${varies("coalesce(conbin::text, '')")}, null from pg_constraint where tableoid = catalog and oid = id
       union all select row(typname, typnotnull, case when typrelid = 0 and typelem = 0 then typnamespace::regnamespace end,
           array(select enumlabel from pg_enum where enumtypid = id order by enumsortorder))::text, false, null
         from pg_type where tableoid = catalog and oid = id
       union all select pg_collation_actual_version(oid), false, null from pg_collation where tableoid = catalog and oid = id
       union all select xmin::text, ${hasBody} or provolatile <> 'i' and not exists (
           select from pg_type t where t.oid in (prorettype, proargtypes[0]) and id in (typreceive, typsend)), null
         from pg_proc where tableoid = catalog and oid = id
     ) found(definition, is_opaque, relation) on true order by catalog, id`,
    [JSON.stringify(roots)]
  );
}

// src/warehouse/native/impact/opaque.ts
function isOpaque(manifest, node) {
  return node.resource_type === "seed" || isBuiltOpaquely(manifest, node);
}
function isBuiltOpaquely(manifest, node) {
  const constraints = [...node.constraints ?? [], ...Object.values(node.columns).flatMap((each) => each.constraints)];
  const building = macrosThatBuild(node).flatMap((name2) => [name2, `postgres__${name2}`, `default__${name2}`]);
  if (node.resource_type !== "test") building.push(...materializationMacros(node.config.materialized));
  return hooksMayWrite(node) || isMicrobatch(node) || constraints.some(({ type }) => type === "foreign_key") || new ReachableCode(manifest, building).macros.size > 0;
}

// src/warehouse/native/impact/built-from.ts
var worthNoting = 2e3;
var DataVersions = class {
  /**
   * By oid. One that is older than the build which notes it does no harm: rows never return to an earlier fingerprint
   * unless some are deleted, which `usedBy` sees. A later one would hide a write, so inputs are looked up before a build.
   */
  #known = /* @__PURE__ */ new Map();
  #scans = /* @__PURE__ */ new Map();
  #isOurs;
  #isPreview;
  #isReplaced;
  /** `isReplaced` tells the relations of production for which this run has staged another. */
  constructor(isOurs, isPreview = (_) => false, isReplaced = (_) => false) {
    this.#isReplaced = isReplaced;
    this.#isOurs = isOurs;
    this.#isPreview = isPreview;
  }
  /** For the statement that is about to build the node. Undefined if more than a fingerprint can hold decides its rows. */
  async ofInputs(connection, manifest, node, sql) {
    if (!canBeNoted(manifest, node)) return void 0;
    return withRollback(connection, async () => {
      const { cost } = await explainQuery(async (explain) => (await connection.query(explain)).rows[0], sql);
      const query = cost < worthNoting ? void 0 : await resolveQuery(connection, sql);
      if (!query) return void 0;
      const used = await usedBy(connection, query.roots);
      const pages = used.reduce((sum, { relation }) => sum + (relation?.pages ?? 0), 0);
      if (pages > cost || used.some((each) => each.isOpaque)) return void 0;
      if (used.some(({ relation }) => relation && this.#isPreview(relation))) return void 0;
      const named = (address) => used.find((each) => `${each.address}` === `${address}`)?.relation;
      const reads = {
        relations: query.roots.flatMap((root) => named(root) ?? []).map((each) => this.#lasting(manifest, each)),
        others: query.roots.filter((root) => !named(root)),
        words: query.words
      };
      const inputs = await this.#ofDefinitions(connection, used, reads.words);
      return { reads: JSON.stringify(reads), inputs, ...await this.#ofRows(connection, used) };
    }).catch(ignoreFault);
  }
  ofTable(connection, table2) {
    return withRollback(connection, async () => {
      const found = await findRelation(connection, table2);
      const used = found ? await usedBy(connection, [addressOf(found)]) : [];
      if (!found || used.some((each) => each.isOpaque)) return void 0;
      return { table: this.#hash(used), ...await this.#ofRows(connection, used) };
    }).catch(ignoreFault);
  }
  /** Whether `table`, which a test has none of, is as it was built, and the names in its query stand for all that they did then. */
  async isUnchanged(connection, fingerprints, table2, versionOfRows = (_, relation) => readRowVersion(connection, relation)) {
    const noted = fingerprints?.reads;
    if (!noted) return false;
    const holds = async () => {
      const { relations, others, words } = JSON.parse(noted);
      const own = table2 ? await usedBy(connection, [addressOf(table2)]) : [];
      if ((table2 && this.#hash(own)) !== fingerprints.table) return false;
      const found = await findRelations(connection, relations);
      if (found.length < relations.length) return false;
      const used = await usedBy(connection, [...found.map(addressOf), ...others]);
      if (used.some(({ relation }) => relation && this.#isReplaced(relation))) return false;
      if (await this.#ofDefinitions(connection, used, words) !== fingerprints.inputs) return false;
      for (const { oid, relation } of tablesAmong([...used, ...own]))
        if (await versionOfRows(oid, relation) !== fingerprints[`rows ${oid}`]) return false;
      return true;
    };
    return await withRollback(connection, holds).catch(ignoreFault) ?? false;
  }
  /**
   * The same at some time in this run, so that each table is read once. The transaction must hold no lock: it may wait
   * for another's scan, and Postgres could not see that deadlock.
   */
  async wasUnchanged(connection, fingerprints, table2) {
    if (!await mayStillRead(connection, fingerprints)) return false;
    return this.isUnchanged(connection, fingerprints, table2, async (oid, relation) => {
      const scan2 = () => withRollback(connection, () => readRowVersion(connection, relation));
      if (!this.#known.has(oid) && this.#scans.has(oid)) await connection.query("select");
      const version = this.#known.get(oid) ?? await cached(this.#scans, oid, scan2);
      this.#known.set(oid, version);
      return version;
    });
  }
  /** The name that a staged relation is about to get. If that is in doubt it keeps its own, which will match nothing. */
  #lasting(manifest, { schema, name: name2 }) {
    const ours = this.#isOurs({ schema, name: name2 }) ? Object.values(manifest.nodes).filter(isPlaced).map(relationOf) : [];
    const [only, another] = ours.filter((each) => each.name === name2);
    return only && !another ? only : { schema, name: name2 };
  }
  /** A view follows a table that is moved away, where its code would not. So schemas count, but ours, which staging alters. */
  #hash(used, ...more) {
    const parts = used.map(({ definition, relation }) => [
      definition,
      relation && !this.#isOurs(relation) && relation.schema
    ]);
    return shortHash(JSON.stringify([parts, more]), 16);
  }
  /** With the settings, and with all else that the query's words, operators and casts could come to mean. */
  async #ofDefinitions(connection, used, words) {
    const visible = (catalog, name2, kind = catalog) => `array(select oid from pg_${catalog} where ${name2} = any($1::name[]) and pg_${kind}_is_visible(oid) order by 1)`;
    const { rows } = await connection.query(
      `select ${visible("class", "relname", "table")}, ${visible("proc", "proname", "function")},
         ${visible("type", "typname")}, ${visible("collation", "collname")},
         array(select oid from pg_operator where oid >= ${firstUserOid} and pg_operator_is_visible(oid) order by 1),
         array(select oid from pg_cast where oid >= ${firstUserOid} order by 1),
         array(select current_setting(name) from unnest($2::text[]) name)`,
      [arrayOf(words), resultSettings]
    );
    return this.#hash(used, rows);
  }
  async #ofRows(connection, used) {
    const fingerprints = {};
    for (const { oid, relation } of tablesAmong(used)) {
      const version = this.#known.get(oid) ?? await readRowVersion(connection, relation);
      this.#known.set(oid, version);
      fingerprints[`rows ${oid}`] = version;
    }
    return fingerprints;
  }
};
async function mayStillRead(connection, { reads }) {
  if (!reads) return false;
  const { relations } = JSON.parse(reads);
  const tries = relations.map((relation) => `select from ${qualified(relation)} limit 0`);
  const read = () => connection.script(tries).then(() => true);
  return await withRollback(connection, read).catch(ignoreFault) ?? false;
}
function canBeNoted(manifest, node) {
  const varies2 = (each) => traitsOf(manifest, each).variesByRun;
  return !isOpaque(manifest, node) && ![node, ...inlinedIn(manifest, node)].some(varies2);
}
async function resolveQuery(connection, sql) {
  const tree = parse(sql);
  const start = tokenize(sql).find(({ text }) => /^(as|select)$/i.test(text));
  if (!tree || !start || readsClockInText(tree)) return void 0;
  const query = Buffer.from(sql).toString("utf8", start.start);
  await connection.query(`create view pg_temp.slim_ci_reads ${start.text.length > 2 ? "as" : ""} ${query}`);
  const { isOpaque: isOpaque2, roots } = await namedBy(connection, [{ schema: "pg_temp", name: "slim_ci_reads" }]);
  if (isOpaque2) return void 0;
  const words = [
    ...findAll(tree, "RangeVar").flatMap(({ schemaname, relname = "" }) => schemaname ? [] : relname),
    ...nameParts(findAll(tree, "FuncCall").map(({ funcname }) => funcname)),
    ...nameParts(findAll(tree, "TypeCast").map(({ typeName }) => typeName)),
    ...nameParts(findAll(tree, "CollateClause").map(({ collname }) => collname))
  ];
  return { roots: roots.map(({ address }) => address), words: [...new Set(words)] };
}

// src/warehouse/native/contract.ts
function isContracted(node) {
  return node.contract?.enforced === true;
}
function columnSql({ name: name2, quote }) {
  return quote ? identifier(name2) : name2;
}
function columnList(node) {
  return Object.values(node.columns).map(columnSql).join(", ");
}
function tableDefinition(node, { withConstraints }) {
  const own = (constraints = []) => withConstraints ? constraints.filter(({ type }) => type !== "foreign_key") : [];
  return [
    ...Object.values(node.columns).map(
      (column) => [columnSql(column), typeOf(node, column), ...own(column.constraints).map(constraintSql)].join(" ")
    ),
    ...own(node.constraints).filter(({ type }) => type !== "not_null").map((constraint) => constraintName(constraint) + constraintSql(constraint))
  ].filter(Boolean).join(",\n");
}
async function foreignKeysOf(build, node, self) {
  if (!isContracted(node) || node.config.materialized === "materialized_view") return [];
  const declared = [
    ...Object.values(node.columns).flatMap(
      (column) => column.constraints.map((constraint) => ({ ...constraint, name: null, columns: [columnSql(column)] }))
    ),
    ...node.constraints ?? []
  ];
  const keys = [];
  for (const constraint of declared.filter(({ type }) => type === "foreign_key")) {
    const { to, to_columns, expression, columns } = constraint;
    const parent = /^\s*(ref|source)\s*\(/.test(String(to)) ? `{{ ${to} }}` : to;
    const written = to && textList(to_columns).length > 0 ? `${parent} (${textList(to_columns).join(", ")})` : expression;
    if (typeof written !== "string") continue;
    const references = await build.execution.compiler.render(node, written, {
      ...build.scope(self),
      filterInput: void 0
    });
    keys.push({ name: constraintName(constraint), columns: textList(columns).join(", "), references });
  }
  return keys;
}
function foreignKeySql(table2, { name: name2, columns, references }) {
  return `alter table ${qualified(table2)} add ${name2}foreign key (${columns}) references ${references}`;
}
var typeFamilies = [
  ["text", "character varying", "character", "name", '"char"'],
  ["integer", "smallint"],
  ["double precision", "real"],
  ["time without time zone", "time with time zone"],
  ["int4range", "int8range", "numrange"]
].flatMap((family) => [family, family.map((type) => `${type}[]`)]);
function isSameType(one, other) {
  return one === other || typeFamilies.some((family) => family.includes(one) && family.includes(other));
}
async function assertContract(build, node, query) {
  if (!isContracted(node)) return;
  const nulls = Object.values(node.columns).map(
    (column) => `cast(null as ${typeOf(node, column)}) as ${columnSql(column)}`
  );
  const promised = await typesOf(build, `select ${nulls.join(", ")}`);
  const returned = await typesOf(build, query);
  const problems = [.../* @__PURE__ */ new Set([...promised.keys(), ...returned.keys()])].flatMap((name2) => {
    const [wanted, found] = [promised.get(name2), returned.get(name2)];
    if (wanted === void 0) return `${name2} is not in the contract`;
    if (found === void 0) return `${name2} is missing`;
    return isSameType(wanted, found) ? [] : `${name2} is ${found}, not ${wanted}`;
  });
  if (problems.length === 0) return;
  throw new ProjectError(`The model breaks its contract: ${problems.join("; ")}.`, {
    hint: "Make the query return the declared columns with their data_type, or change the contract."
  });
}
async function typesOf(build, query) {
  const { columns } = await build.runQuery(`select * from (
${query}
) described limit 0`);
  const types = await selectAll(
    build.connection,
    "select format_type(oid, null) as type from unnest($1::oid[]) with ordinality listed(oid, position) order by position",
    [`{${columns.map(({ typeOid }) => typeOid).join(",")}}`]
  );
  return new Map(columns.map(({ name: name2 }, position) => [name2, types[position]?.type ?? ""]));
}
function typeOf(node, { name: name2, data_type }) {
  if (!data_type) throw new ProjectError(`The contract gives column ${name2} no data_type.`, { hint: "Add one." });
  return node.contract?.alias_types !== false && data_type.toLowerCase() === "string" ? "text" : data_type;
}
function constraintName({ name: name2, type, expression }) {
  return name2 && (expression || !["check", "custom"].includes(type)) ? `constraint ${name2} ` : "";
}
function constraintSql({ type, expression, columns }) {
  if (type === "custom") return String(expression ?? "");
  if (type === "check") return expression ? `check (${expression})` : "";
  const listed = textList(columns).join(", ");
  return [type.replace("_", " "), expression, listed && `(${listed})`].filter(Boolean).join(" ");
}

// src/sql/meaning.ts
import { createHash } from "node:crypto";
var Untraceable = class extends Error {
};
var positions = /^location$|_(start|end|location|len)$/;
function hash(...parts) {
  return createHash("sha1").update(JSON.stringify(parts)).digest("base64");
}
function functionsIn(sql) {
  return [...new Set(findAll(parse(sql), "FuncCall").map(nameOf))];
}
function wordingOf(sql, standFor) {
  const replace = (key, value) => {
    if (positions.test(key)) return void 0;
    if (key !== "RangeVar" || !value.schemaname) return value;
    return { ...value, schemaname: standFor({ schema: value.schemaname, name: value.relname ?? "" }) };
  };
  return hash(JSON.stringify(parse(sql)?.[0]?.tree ?? sql, replace));
}
function meaningOf(sql, width, setting) {
  const select = findAll(parse(sql), "SelectStmt")[0];
  try {
    if (!select) throw new Untraceable();
    const reader = new Reader(setting);
    const { rows, columns, grain } = reader.select(select, void 0);
    return { rows, columns, grain, evaluated: reader.evaluated() };
  } catch (error) {
    if (!(error instanceof Untraceable)) throw error;
    const rows = wordingOf(sql, (relation) => setting.inputOf(relation).whole);
    return { rows, columns: Array(width).fill(rows), evaluated: rows, grain: void 0 };
  }
}
var Reader = class {
  #setting;
  #ctes = [];
  constructor(setting) {
    this.#setting = setting;
  }
  /** A CTE that is read twice is stored, with all of its columns. */
  evaluated() {
    return hash(this.#ctes.filter(({ reads }) => reads > 1).map(({ output }) => output.columns));
  }
  select(select, outer) {
    const scope = { items: [], ctes: this.#define(select, outer), outer };
    const { withClause, larg, rarg, fromClause = [], targetList = [], windowClause, ...clauses } = select;
    const { sortClause, distinctClause, groupClause, ...rest } = clauses;
    let windows;
    const calls = {
      aggregates: false,
      setReturning: 0,
      windows: () => windows ??= this.#expression(windowClause, scope, calls)
    };
    const from = fromClause.map((node) => this.#from(node, scope, calls));
    const output = larg && rarg ? this.#combine(select, larg, rarg, scope) : select.valuesLists ? valuesOf(select.valuesLists) : this.#targets(targetList, scope, calls);
    const ordered = (list) => (list ?? []).map((node) => {
      const term = "SortBy" in node ? node.SortBy.node : node;
      const position = term && "A_Const" in term ? (term.A_Const.ival?.ival ?? 0) - 1 : -1;
      const name2 = term && "ColumnRef" in term ? nameParts(term.ColumnRef.fields).join(".") : void 0;
      const named = output.columns.filter((_, at) => at === position || output.names[at] === name2);
      return [named, this.#expression(node, scope, calls)];
    });
    const isDistinct = distinctClause?.some((node) => Object.keys(node).length === 0);
    const shaping = [sortClause, distinctClause, groupClause].map(ordered);
    const others = this.#expression(rest, scope, calls);
    const [only] = scope.items;
    const grain = groupClause ? groupClause.map((node) => this.#expression(node, scope, calls)) : scope.items.length === 1 ? only?.grain?.map((column) => hash(0, 0, column)) : void 0;
    const places = grain?.map((column) => output.columns.indexOf(column));
    return {
      ...output,
      rows: hash(from, output.rows, shaping, others, calls.aggregates, isDistinct && output.columns),
      grain: places?.includes(-1) ? void 0 : places
    };
  }
  #define({ withClause }, outer) {
    if (withClause?.recursive) throw new Untraceable();
    let ctes = outer?.ctes ?? /* @__PURE__ */ new Map();
    for (const node of withClause?.ctes ?? []) {
      const {
        ctename = "",
        ctequery,
        aliascolnames,
        ctematerialized
      } = "CommonTableExpr" in node ? node.CommonTableExpr : {};
      const output = renamed(this.select(selectIn(ctequery), { items: [], ctes, outer }), aliascolnames);
      const cte = { output, reads: ctematerialized === "CTEMaterializeAlways" ? 1 : 0 };
      this.#ctes.push(cte);
      ctes = new Map(ctes).set(ctename, cte);
    }
    return ctes;
  }
  /** All but `union all` compare whole rows. */
  #combine({ op, all }, larg, rarg, scope) {
    const [left, right] = [this.select(larg, scope), this.select(rarg, scope)];
    const columns = left.columns.map((column, at) => hash(column, right.columns[at]));
    const rows = hash(left.rows, right.rows, op === "SETOP_UNION" && all ? [] : columns);
    return { names: left.names, columns, rows, grain: void 0 };
  }
  #targets(list, scope, calls) {
    const targets = list.flatMap((node) => "ResTarget" in node ? node.ResTarget : []);
    const multiplying = [];
    const columns = targets.map(({ val }) => {
      const before = calls.setReturning;
      const column = this.#expression(val, scope, calls);
      if (calls.setReturning > before) multiplying.push(column);
      return column;
    });
    const names = targets.map(
      ({ name: name2, val }) => name2 ?? (val && "ColumnRef" in val ? nameParts(val.ColumnRef.fields).at(-1) : "") ?? ""
    );
    return { names, columns, rows: hash(multiplying), grain: void 0 };
  }
  /** Adds the entry's relations to the scope. */
  #from(node, scope, calls) {
    if (node && "JoinExpr" in node) return this.#join(node.JoinExpr, scope, calls);
    const item = this.#item(node, scope, calls);
    scope.items.push(item);
    return item.rows;
  }
  #join({ larg, rarg, usingClause, alias, join_using_alias, isNatural, ...rest }, scope, calls) {
    if (alias || join_using_alias || isNatural) throw new Untraceable();
    const first = scope.items.length;
    const sides = [this.#from(larg, scope, calls), this.#from(rarg, scope, calls)];
    const using = nameParts(usingClause).map((name2) => scope.items.slice(first).map((item) => item.column(name2)));
    return hash(sides, using, this.#expression(rest, scope, calls));
  }
  #item(node, scope, calls) {
    if (node && "RangeVar" in node) {
      const { schemaname: schema, relname: name2 = "", alias, inh } = node.RangeVar;
      const cte = schema ? void 0 : scope.ctes.get(name2);
      if (cte) cte.reads++;
      if (cte) return itemOf(renamed(cte.output, alias?.colnames), alias?.aliasname ?? name2);
      if (alias?.colnames) throw new Untraceable();
      const input = this.#setting.inputOf({ schema: schema ?? "pg_catalog", name: name2 });
      return { ...input, rows: hash(input.rows, inh), alias: alias?.aliasname ?? name2 };
    }
    if (node && "RangeSubselect" in node) {
      const { subquery, alias, lateral } = node.RangeSubselect;
      const output = this.select(selectIn(subquery), lateral ? scope : { ...scope, items: [] });
      return itemOf(renamed(output, alias?.colnames), alias?.aliasname ?? "");
    }
    if (!node || !("RangeFunction" in node) || !node.RangeFunction.alias) throw new Untraceable();
    const rows = this.#expression(node, scope, calls);
    return { alias: node.RangeFunction.alias.aliasname ?? "", rows, whole: rows, column: (name2) => hash(rows, name2) };
  }
  #expression(tree, scope, calls) {
    const replace = (key, node) => {
      if (positions.test(key)) return void 0;
      if (typeof node !== "object" || node === null) return node;
      if ("ColumnRef" in node) return resolve(node.ColumnRef.fields ?? [], scope);
      if ("SubLink" in node) {
        const { subselect, ...rest } = node.SubLink;
        const { rows, columns } = this.select(selectIn(subselect), scope);
        return { ...rest, rows, columns: rest.subLinkType === "EXISTS_SUBLINK" ? [] : columns };
      }
      if ("JsonArrayAgg" in node || "JsonObjectAgg" in node || "SelectStmt" in node) throw new Untraceable();
      return "FuncCall" in node ? this.#call(node.FuncCall, scope, calls) : node;
    };
    return tree && typeof tree === "object" && "ColumnRef" in tree ? replace("", tree) : hash(JSON.stringify(tree, replace));
  }
  #call(call2, scope, calls) {
    if (this.#setting.setReturning.has(nameOf(call2))) calls.setReturning++;
    if (call2.over) return { call: call2, windows: (call2.over.name || call2.over.refname) && calls.windows() };
    if (!this.#setting.aggregates.has(nameOf(call2))) return { call: call2 };
    const aliases = findAll(call2, "ColumnRef").map(({ fields = [] }) => fields.length > 1 && nameParts(fields)[0]);
    if (aliases.length > 0 && aliases.every((alias) => alias && !scope.items.some((item) => item.alias === alias)))
      throw new Untraceable();
    calls.aggregates = true;
    return { call: call2 };
  }
};
function resolve(fields, innermost) {
  const parts = nameParts(fields);
  const isWhole = fields.some((field2) => "A_Star" in field2);
  const [alias, name2 = ""] = fields.length > 1 ? parts : [void 0, ...parts];
  const found = [];
  for (let [scope, depth] = [innermost, 0]; scope; [scope, depth] = [scope.outer, depth + 1]) {
    for (const [index, item] of scope.items.entries()) {
      const column = isWhole ? item.whole : item.column(name2);
      if (alias === item.alias && column === void 0) throw new Untraceable();
      if (column !== void 0 && (alias ?? item.alias) === item.alias) found.push(hash(depth, index, column));
    }
    if (alias !== void 0 && found.length > 0) break;
  }
  if (fields.length > 2 || alias !== void 0 && found.length === 0) throw new Untraceable();
  return found.length === 1 ? found[0] : hash(found);
}
function itemOf({ names, columns, rows, grain }, alias) {
  const column = (name2) => {
    const found = columns.filter((_, at) => names[at] === name2);
    return found.length > 1 ? hash(found) : found[0];
  };
  return { alias, rows, whole: hash(names, columns), column, grain: grain?.map((at) => columns[at] ?? "") };
}
function valuesOf(lists) {
  const width = lists[0] && "List" in lists[0] ? lists[0].List.items?.length ?? 0 : 0;
  const names = Array.from({ length: width }, (_, at) => `column${at + 1}`);
  return { names, columns: names, rows: "", grain: void 0 };
}
function renamed(output, aliases) {
  const names = nameParts(aliases);
  return { ...output, names: output.names.map((name2, at) => names[at] ?? name2) };
}
function selectIn(node) {
  if (node && "SelectStmt" in node) return node.SelectStmt;
  throw new Untraceable();
}
function nameOf({ funcname }) {
  return nameParts(funcname).at(-1) ?? "";
}

// src/context/materialize.ts
function callMaterialization(compiler, node, scope, { macro, sql, delegate }) {
  const placed = delegate ? { ...node, schema: scope.self.schema, alias: scope.self.name } : node;
  return compiler.within(placed, scope, function* (rendering) {
    if (delegate) delegates.set(rendering, delegate);
    for (const name2 of ["sql", "compiled_code"]) rendering.define(name2, sql);
    const model = rendering.lookUp("model");
    if (model instanceof Dict) model.set("compiled_code", sql);
    for (const name2 of ["pre_hooks", "post_hooks"]) rendering.define(name2, []);
    rendering.define(
      "write",
      defineFunction("write", ["payload"], () => "")
    );
    yield* call(rendering.macro(macro));
    const table2 = rendering.results.get("main")?.get("table");
    const [row] = table2 instanceof Table ? table2.matrix() : [];
    return row === void 0 ? void 0 : toList(row).map(cell);
  });
}
function cell(value) {
  if (typeof value === "boolean") return value ? "t" : "f";
  return value === null ? null : str(value);
}
async function callSnapshotStrategy(compiler, node, scope, tableExists) {
  const strategy = String(node.config.strategy);
  const [name2, owner] = strategy.split(".").reverse();
  const macro = `snapshot_${name2}_strategy`;
  const id = owner ? compiler.macros.inPackage(owner, macro) : compiler.macros.find(macro, node.package_name);
  if (!id && (name2 === "check" || name2 === "timestamp")) return void 0;
  if (!id)
    throw new ProjectError(`No macro ${macro} defines the snapshot strategy '${strategy}'.`, {
      hint: "dbt's own are timestamp and check."
    });
  return compiler.within(node, scope, function* (rendering) {
    const model = rendering.require("model");
    const config = field(model, "config");
    const given = yield* call(rendering.macro(id), [model, "old", "new", config, tableExists]);
    const part = (key) => field(given, key);
    const lacking = ["unique_key", "updated_at", "row_changed", "scd_id"].filter((key) => !truthy(part(key)));
    if (lacking.length > 0) throw new ProjectError(`${macro} has to return a dict with ${lacking.join(", ")}.`);
    const deletes = truthy(part("invalidate_hard_deletes")) ? "invalidate" : void 0;
    return {
      key: texts(part("unique_key")),
      updatedAt: str(part("updated_at")),
      changed: `(${str(part("row_changed"))})`,
      id: str(part("scd_id")),
      hardDeletes: truthy(part("hard_deletes")) ? str(part("hard_deletes")) : deletes
    };
  });
}

// src/warehouse/native/unit-test.ts
var temporary = (name2) => ({ schema: "pg_temp", name: name2 });
var [actual, expected] = [temporary("slim_ci_actual"), temporary("slim_ci_expected")];
var mostShown = 12;
function runUnitTest(build, test) {
  return withRollback(build.connection, async () => {
    const { manifest } = build.execution;
    const model = manifest.nodes[test.depends_on.nodes[0] ?? ""];
    await new MockedModel(build, test, model).run();
    const columns = await columnsOf(build.connection, actual);
    const listed = Array.isArray(test.expect.rows) ? Object.keys(test.expect.rows[0] ?? {}) : [];
    const compared = listed.length > 0 ? listed.map((name2) => columnNamed2(columns, name2, "the model")) : columns;
    await fillFixture(build, expected, test.expect, compared, "the model");
    const { missing, unexpected } = await countDifferences(build, compared);
    if (missing + unexpected === 0) return { status: "pass" };
    const differing = [];
    for (const column of compared)
      if ((await countDifferences(build, [column])).missing > 0) differing.push(column.name);
    const columnsAtFault = missing > 0 && unexpected > 0 ? differing : [];
    const differences = differingRows(compared);
    const isOfFixtures = await readsOnlyFixtures(build);
    const rows = isOfFixtures ? await cellsOf(build, differences) : void 0;
    const query = isOfFixtures ? void 0 : await build.execution.keep?.(build.connection, test.unique_id, "failing", differences);
    return concludeTest(
      withQuery(build.execution, query),
      test,
      { status: "fail" },
      { kind: "unit-test-fails", missing, unexpected, columns: columnsAtFault, rows }
    );
  });
}
var MockedModel = class {
  #build;
  #test;
  #model;
  #mocks = /* @__PURE__ */ new Map();
  constructor(build, test, model) {
    this.#build = build;
    this.#test = test;
    this.#model = model;
  }
  async run() {
    const { given } = this.#test;
    const isSelf = ({ input }) => input.trim() === "this";
    for (const fixture of given.filter((each) => !isSelf(each))) {
      const id2 = await this.#inputOf(fixture.input);
      await this.#mock(id2, fixture, fixture.format === "sql" ? [] : await this.#columnsOf(id2));
    }
    const id = this.#model.unique_id;
    const own = given.find(isSelf);
    if (own) await this.#mock(id, own, own.format === "sql" ? [] : await this.#ownColumns());
    await this.#run(this.#test);
  }
  async #run(unitTest) {
    const build = this.#build;
    const model = this.#model;
    const scope = build.scope(this.#mocks.get(model.unique_id) ?? this.#realRelation(model.unique_id));
    const locate = (id) => {
      const mock = this.#mocks.get(id);
      if (mock) return mock;
      if (build.execution.manifest.nodes[id]?.resource_type === "function") return this.#realRelation(id);
      throw new ProjectError(`The unit test gives no rows for ${id}.`, {
        hint: "Add it under 'given'. Its rows may be []."
      });
    };
    const sql = await build.execution.compiler.compile(model, { ...scope, locate, unitTest, filterInput: void 0 });
    if (typeof model.config.sql_header === "string") await build.runScript(model.config.sql_header);
    await build.runQuery(`create temporary table ${actual.name} as (
${sql}
)`);
  }
  /** Renders the input as the model would, to learn which node it names. */
  async #inputOf(input) {
    let found = "";
    const locate = (id) => {
      found = id;
    };
    const scope = { ...this.#build.scope(actual), locate, unitTest: this.#test, filterInput: void 0 };
    const everything2 = {
      ...this.#model,
      depends_on: { macros: [], nodes: Object.keys(this.#build.execution.manifest.nodes) }
    };
    await this.#build.execution.compiler.render(everything2, `{{ ${input} }}`, scope);
    return found;
  }
  async #mock(id, fixture, columns) {
    const { name: name2 } = this.#realRelation(id);
    const isTaken = [...this.#mocks.values()].some((mock2) => mock2.name === name2);
    const mock = temporary(isTaken ? fitName(name2, `_${this.#mocks.size}`) : name2);
    await fillFixture(this.#build, mock, fixture, columns, fixture.input);
    this.#mocks.set(id, mock);
  }
  #realRelation(id) {
    const { nodes, sources } = this.#build.execution.manifest;
    return this.#build.names.locate(id) ?? relationOf(nodes[id] ?? sources[id] ?? this.#model);
  }
  async #columnsOf(id) {
    const build = this.#build;
    const node = build.execution.manifest.nodes[id];
    if (node?.config.materialized === "ephemeral") {
      return withRollback(build.connection, async () => {
        const sql = await build.execution.compiler.compile(node, build.scope(relationOf(node)));
        await build.runQuery(`create temporary table ${actual.name} as (
${sql}
) with no data`);
        return columnsOf(build.connection, actual);
      });
    }
    const named = this.#realRelation(id);
    const columns = await columnsOf(build.connection, await build.names.current?.(named) ?? named);
    if (columns.length > 0) return columns;
    throw new ProjectError(`The unit test needs the columns of ${id}, which is not built.`, {
      hint: "Build it first, or give its rows with format: sql."
    });
  }
  /** The model is built only after its unit tests, so `this` gets the columns of a first build where it can. */
  #ownColumns() {
    const { connection } = this.#build;
    const { overrides } = this.#test;
    return withRollback(connection, async () => {
      await this.#run({
        ...this.#test,
        overrides: { ...overrides, macros: { ...overrides?.macros, is_incremental: false } }
      });
      return columnsOf(connection, actual);
    }).catch((error) => {
      if (!isProjectFault(error)) throw error;
      return this.#columnsOf(this.#model.unique_id);
    });
  }
};
async function fillFixture(build, table2, { rows, format }, columns, owner) {
  const create = `create temporary table ${identifier(table2.name)}`;
  if (typeof rows === "string") {
    await build.runQuery(`${create} as (
${rows}
)`);
    return;
  }
  const typeOf2 = ({ type }) => type.replace(/^(character varying)\(\d+\)/, "$1");
  await build.runQuery(
    `${create} (${columns.map((column) => `${identifier(column.name)} ${typeOf2(column)}`).join(", ")})`
  );
  const values = (rows ?? []).map((row) => {
    const given = new Map(Object.entries(row).map(([name2, value]) => [columnNamed2(columns, name2, owner), value]));
    return `(${columns.map((column) => `cast(${valueSql(given.get(column))} as ${typeOf2(column)})`).join(", ")})`;
  });
  if (values.length === 0) return;
  await build.runQuery(`insert into ${qualified(table2)} values ${values.join(",\n")}`).catch((error) => {
    const isBlank = (row) => {
      const [first, ...rest] = Object.values(row).filter((value) => value !== null);
      return typeof first === "string" && first !== "" && first.trim() === "" && rest.length === 0;
    };
    const isBadValue = error instanceof DatabaseError && error.code.startsWith("22");
    throw isBadValue && format === "csv" && rows?.some(isBlank) ? blankLineError(owner, "a row", error) : error;
  });
}
function blankLineError(owner, readAs, cause) {
  return new ProjectError(`The fixture for ${owner} has a blank line with spaces in it, which is read as ${readAs}.`, {
    hint: "Delete that line.",
    cause
  });
}
function valueSql(value) {
  if (value === void 0 || value === null) return "null";
  if (typeof value === "object") return literal(JSON.stringify(value));
  return typeof value === "string" ? literal(value) : String(value);
}
function columnNamed2(columns, wanted, owner) {
  const column = columns.find(({ name: name2 }) => name2.toLowerCase() === wanted.toLowerCase());
  if (column) return column;
  if (wanted !== "" && wanted.trim() === "") throw blankLineError(owner, "its header");
  throw new ProjectError(`The unit test names the column '${wanted}', which ${owner} does not have.`, {
    hint: `Its columns are ${columns.map(({ name: name2 }) => name2).join(", ")}.`
  });
}
function lackedBy(less, more, columns) {
  const rowsOf = (table2) => `select ${columns.map((column) => `${comparable(column)} as ${identifier(column.name)}`).join(", ")} from ${qualified(table2)}`;
  return `(${rowsOf(more)} except all ${rowsOf(less)}) extra`;
}
function differingRows(columns) {
  return `select 'expected' as found_in, * from ${lackedBy(actual, expected, columns)}
    union all select 'actual', * from ${lackedBy(expected, actual, columns)} order by ${columns.length > 0 ? "2," : ""} 1 desc`;
}
async function readsOnlyFixtures({ connection }) {
  const { rows } = await connection.query(
    `select from pg_locks join pg_class c on c.oid = relation
     where pid = pg_backend_pid() and relpersistence <> 't' and relkind in ('r', 'p', 'f', 'm')
       and relnamespace not in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)`
  );
  return rows.length === 0;
}
async function cellsOf({ connection }, sql) {
  const { columns, rows } = await connection.query(`${sql} limit ${mostShown + 1}`);
  const cells = rows.slice(0, mostShown).map((row) => row.map((cell2) => cell2?.replaceAll("\n", "\\n") ?? "NULL"));
  return [columns.map(({ name: name2 }, at) => at === 0 ? "" : name2), ...cells, ...rows.length > mostShown ? [["\u2026"]] : []];
}
function countDifferences({ connection }, columns) {
  const surplus = (more, less) => `(select count(*) from ${lackedBy(less, more, columns)})`;
  return selectOne(
    connection,
    `select ${surplus(expected, actual)} as missing, ${surplus(actual, expected)} as unexpected`
  );
}

// src/warehouse/native/data-test.ts
async function failingRows(build, test) {
  const sql = await build.execution.compiler.compile(test, build.scope(relationOf(test)));
  const { limit = null } = test.config;
  return limit === null ? sql : `${sql}
limit ${limit}`;
}
async function runDataTest(build, test, { stored, keepsWrites } = {}) {
  const { compiler } = build.execution;
  const { fail_calc = "count(*)", warn_if = "!= 0", error_if = "!= 0", severity = "error" } = test.config;
  const judge = async () => {
    const sql = stored ? `select * from ${qualified(stored)}` : await failingRows(build, test);
    const macro = compiler.macros.materialization("test");
    if (macro) {
      const row = await callMaterialization(compiler, test, build.scope(relationOf(test)), { macro, sql });
      if (row) return { rows: [row] };
      throw new ProjectError(`${macro} gave no result.`, {
        hint: "It has to fetch the test's counts in statement('main')."
      });
    }
    const parts = [sql, fail_calc, warn_if, error_if, null].map((plain) => ({ plain }));
    const own = await compiler.callOverride("get_test_sql", parts, test, build.scope(relationOf(test)));
    const counts = `select ${fail_calc}, ${fail_calc} ${warn_if}, ${fail_calc} ${error_if} from (
${sql}
) dbt_internal_test`;
    const count2 = () => build.runQuery(own ?? counts);
    return keepsWrites ? withRollback(build.connection, count2) : count2();
  };
  const { rows } = await (keepsWrites ? judge() : withRollback(build.connection, judge));
  const [failures, shouldWarn, shouldFail] = rows[0] ?? [];
  if (rows.length !== 1 || failures === null) {
    throw new ProjectError("The test's fail_calc did not give one number.", {
      hint: "It has to be an aggregate that is never NULL, such as count(*) or coalesce(sum(n), 0)."
    });
  }
  const count = fail_calc === "count(*)" ? Number(failures) : void 0;
  if (shouldFail === "t" && String(severity).toLowerCase() === "error") return { status: "fail", rows: count };
  return { status: shouldWarn === "t" ? "warn" : "pass", rows: count };
}
async function runTest(build, test, stored, keepsWrites = false) {
  if (test.resource_type === "unit_test") return runUnitTest(build, test);
  const result = await runDataTest(build, test, { stored, keepsWrites });
  return concludeTest(build.execution, test, result, { kind: "test-fails", rows: result.rows });
}

// src/warehouse/native/input-filter.ts
var placeholder2 = "slim_ci_alias_";
function filtered(input, printed, conditions) {
  if (conditions.length === 0) return printed;
  const name2 = Buffer.from(relationOf(input).name).toString("hex");
  return `(select * from ${printed} where ${conditions.join(" and ")}) ${placeholder2}${name2}`;
}
function settleAliases(sql) {
  if (!sql.includes(placeholder2)) return sql;
  return rewrite(sql, (first, index, tokens) => {
    if (!first.text.startsWith(placeholder2)) return void 0;
    const next = tokens[index + 1];
    const hasAlias = next?.name === "as" || next?.name !== void 0 && !next.isReserved;
    return {
      first,
      text: hasAlias ? "" : identifier(Buffer.from(first.text.slice(placeholder2.length), "hex").toString())
    };
  });
}

// src/warehouse/native/node-build.ts
var noResult = { columns: [], rows: [], command: "", rowCount: 0 };
var rowsWorthAnalyzing = 1e4;
var NodeBuild = class _NodeBuild {
  execution;
  connection;
  names;
  gate;
  #ranScript = false;
  constructor(execution, connection, names, gate) {
    this.execution = execution;
    this.connection = connection;
    this.names = names;
    this.gate = gate ?? plainGate(connection);
  }
  /** The same connection, seeing the project in another way. */
  with({ execution = this.execution, names = this.names, gate = this.gate }) {
    return new _NodeBuild(execution, this.connection, names, gate);
  }
  scope(self, { incremental: incremental2 = false, fullRefresh = false, invocation, batch, limit, isBuild } = {}) {
    return {
      self,
      incremental: incremental2,
      fullRefresh,
      invocation,
      batch,
      locate: this.names.locate,
      selected: () => this.execution.plan.steps.map(({ id }) => id),
      filterInput: (batch || limit) && ((input, printed, window) => filtered(
        input,
        printed,
        [(window && withinWindow(input, window)) ?? [], limitCondition(input, limit) ?? []].flat()
      )),
      thread: this.execution.journal.threadOf(this.connection),
      onCompiled: (node, sql, hasReadRows) => {
        const { emit, manifest, plan, journal } = this.execution;
        if (manifest !== plan.proposed || !(isBuild || node.resource_type === "test")) return;
        const settled = settleAliases(sql);
        journal.compiled(node.unique_id, settled, incremental2);
        emit({ kind: "compiled", id: node.unique_id, sql: hasReadRows ? void 0 : settled });
      },
      database: templateDatabase(this.connection, (sql) => this.runScript(sql), this.names.current)
    };
  }
  /** Compiles a node, and runs its `sql_header`. The query may end in a comment. */
  async compile(node, self, mode) {
    const { compiler, inputLimit } = this.execution;
    const sql = await compiler.compile(node, this.scope(self, { ...mode, limit: inputLimit }));
    if (typeof node.config.sql_header === "string") await this.runScript(node.config.sql_header);
    return settleAliases(sql);
  }
  runModel(sql, onSent) {
    return this.gate({ sql, effect: "create", targets: [] }, "model", onSent);
  }
  /** Only for what reads no rows, or is rolled back. */
  runQuery(sql, onSent) {
    return this.gate({ sql, effect: "query", targets: [] }, "query", onSent);
  }
  /** Gives the last statement's result. */
  async runScript(script) {
    let result = noResult;
    for (const statement of splitStatements(settleAliases(script))) result = await this.runStatement(statement);
    return result;
  }
  /** The transaction is ours: a project's `commit` would let a half-built or unguarded change through. */
  async runStatement(statement) {
    if (statement.effect === "begin-or-commit") return noResult;
    if (statement.effect === "rollback") {
      throw new ProjectError(`'${statement.sql}' is not supported in a hook or a macro.`, {
        hint: "A node and its hooks run in one transaction. Raise an error to undo it."
      });
    }
    if (findAll(statement.tree, "CopyStmt").some(({ is_from, filename }) => is_from && filename === void 0))
      throw new ProjectError("A hook or a macro has no rows to give to 'copy from stdin'.");
    this.#ranScript = true;
    return this.gate(statement, "script");
  }
  /** A table that only this run reads needs no more than rough statistics, which take a tenth of the time. */
  async analyzeIfLarge(table2, rows, { isRough = true } = {}) {
    if (rows < rowsWorthAnalyzing) return;
    const analyze = `analyze ${qualified(table2)}`;
    await this.connection.script(
      isRough ? ["set local default_statistics_target = 10", analyze, "reset default_statistics_target"] : [analyze]
    );
  }
  /** Runs `work`, then forgets what its scripts set or left, so that the next work on this connection starts clean. */
  async isolated(work) {
    const result = await work();
    if (this.#ranScript) await resetSession(this.connection);
    this.#ranScript = false;
    return result;
  }
};
function plainGate(connection) {
  return ({ sql }, _, onSent) => {
    const result = connection.query(sql);
    onSent?.();
    return result;
  };
}
async function followedBy(first, next) {
  let started;
  const onSent = () => {
    started = next();
    started.catch(() => {
    });
  };
  const result = await first(onSent).finally(() => started?.catch(() => {
  }));
  return [result, await (started ?? next())];
}
function templateDatabase(connection, run, current = (relation) => relation) {
  return {
    run,
    kindOf: async (relation) => (await findRelation(connection, await current(relation)))?.kind,
    columnsOf: async (relation) => columnsOf(connection, await current(relation)),
    relationsIn: (schema) => relationsIn(connection, [schema]),
    schemaExists: async (schema) => (await existingSchemas(connection, [schema])).size > 0
  };
}

// src/warehouse/native/built-node.ts
import { randomUUID } from "node:crypto";
var temporary2 = (name2) => ({ schema: "pg_temp", name: `slim_ci_${name2}` });
function anotherRun({ execution: { invocation } }, laterMs = 1) {
  return {
    invocation: { ...invocation, id: randomUUID(), startedAt: new Date(invocation.startedAt.getTime() + laterMs) }
  };
}

// src/warehouse/native/known-strategy.ts
function refuseUnknownStrategy({ macros, metadata }, node) {
  const strategy = strategyOf(node);
  if (!isIncremental(node) || ["append", "merge", "delete+insert"].includes(strategy)) return;
  const macro = `get_incremental_${strategy.replace("+", "_")}_sql`;
  if ([node.package_name, metadata.project_name].some((owner) => `macro.${owner}.${macro}` in macros)) return;
  throw new ProjectError(`Postgres has no incremental strategy '${strategy}'.`, {
    hint: `Use append, merge, delete+insert or microbatch, or define the macro ${macro}.`
  });
}

// src/warehouse/native/materializations/alterations.ts
function addColumn({ name: name2, type }) {
  return { sql: `add column ${identifier(name2)} ${type}` };
}
function dropColumn({ name: name2 }) {
  return { sql: `drop column ${identifier(name2)}`, reshapes: name2 };
}
function retypeColumn({ name: name2, to }) {
  return { sql: `alter column ${identifier(name2)} type ${to}`, reshapes: name2 };
}
function renameColumn({ from, to }) {
  return { sql: `rename column ${identifier(from)} to ${identifier(to)}`, reshapes: from, renamesTo: to };
}

// src/warehouse/native/materializations/microbatch.ts
function batchesOf(run, node, mode, isFirstBuild) {
  const { startedAt, eventTime } = mode.invocation ?? run.invocation;
  return isMicrobatch(node) ? windowsOf(node, startedAt, isFirstBuild, eventTime) : [];
}
function buildsOnItself(manifest, node) {
  return isMicrobatch(node) && traitsOf(manifest, node).readsThis;
}

// src/warehouse/native/materializations/types.ts
var destination = "dbt_internal_dest";

// src/warehouse/native/materializations/strategies.ts
var source = "dbt_internal_source";
async function reachOf2(build, node, merge) {
  if (ownStrategyMacro(build.execution, node)) return { touches: void 0, updates: true };
  const [strategy, key, batch] = [supportedStrategy(node), keyParts(node), qualified(merge.batch)];
  if (strategy === "append" || key.length === 0) return { touches: "false", updates: false };
  await refuseOldServer(build, node);
  if (strategy === "merge")
    return { touches: `exists (select from ${batch} as ${source} where ${matching(node)})`, updates: true };
  const names = key.map((_, at) => `slim_ci_key_${at}`).join(", ");
  const conditions = [`(${names}) = (${key.join(", ")})`, ...predicatesOf(node)].join("\nand ");
  return {
    touches: `exists (select from (select ${key.join(", ")} from ${batch}) batch(${names}) where ${conditions}
)`,
    updates: false
  };
}
async function mergeBatch(build, node, merge) {
  const own = await projectsOwn(build, node, merge);
  if (own !== void 0) return void await build.runScript(own);
  const [first, second] = builtInStatements(node, merge);
  await followedBy(
    (onSent) => build.runModel(first, onSent),
    async () => second && build.runModel(second)
  );
}
async function projectsOwn(build, node, { table: table2, batch, columns }) {
  const parts = {
    target_relation: { relation: table2 },
    temp_relation: { relation: batch },
    unique_key: { plain: node.config.unique_key ?? null },
    dest_columns: { columns },
    incremental_predicates: { plain: node.config.predicates ?? node.config.incremental_predicates ?? null }
  };
  const macro = ownStrategyMacro(build.execution, node);
  if (!macro) return void 0;
  const args = macro.startsWith("get_incremental_") ? [{ dict: parts }] : Object.values(parts);
  return build.execution.compiler.callOverride(macro, args, node, build.scope(table2, { incremental: true }));
}
function ownStrategyMacro({ compiler }, node) {
  const strategy = strategyOf(node);
  const whole = [node.config.incremental_strategy ?? "default", strategy].map(
    (name2) => `get_incremental_${name2.replace("+", "_")}_sql`
  );
  const parts = { merge: ["get_merge_sql"], "delete+insert": ["get_delete_insert_merge_sql"] }[strategy] ?? [];
  return [...whole, ...parts].find((name2) => compiler.macros.replacementOf(name2, node.package_name));
}
async function refuseOldServer({ connection }, node) {
  if (strategyOf(node) !== "merge" || uniqueKey(node).length === 0) return;
  const version = Math.floor(Number((await connection.query("show server_version_num")).rows[0]?.[0]) / 1e4);
  if (version >= 15) return;
  throw new ProjectError(
    `The incremental strategy '${node.config.incremental_strategy}' needs Postgres 15 or later, and this server is ${version}.`,
    {
      hint: "Use delete+insert, or upgrade Postgres."
    }
  );
}
function supportedStrategy(node) {
  const strategy = strategyOf(node);
  const key = uniqueKey(node);
  if (node.config.incremental_strategy === "microbatch" && key.length === 0) {
    throw new ProjectError("On Postgres, a microbatch model needs a unique_key.", { hint: "Add one to its config." });
  }
  return strategy;
}
function builtInStatements(node, merge) {
  const [strategy, key] = [supportedStrategy(node), uniqueKey(node).join(", ")];
  const [table2, batch] = [qualified(merge.table), qualified(merge.batch)];
  const names = merge.columns.map(({ name: name2 }) => name2);
  const columns = identifiers([...names, ...merge.drawn ?? []]);
  const into = `(${columns})${merge.drawn?.length ? " overriding system value" : ""}`;
  const insert = `insert into ${table2} ${into} select ${columns} from ${batch}`;
  if (strategy === "append" || key === "") return [insert];
  if (strategy === "delete+insert") {
    const inBatch = `(${key}) in (select ${key} from ${batch} as ${source})`;
    return [`delete from ${table2} as ${destination} where ${[inBatch, ...predicatesOf(node)].join("\nand ")}`, insert];
  }
  const assignments = updatedColumns(node, names).map((column) => `${column} = ${source}.${column}`);
  return [
    `merge into ${table2} as ${destination} using ${batch} as ${source} on ${matching(node)}
     when matched then update set ${assignments.join(", ")}
     when not matched then insert ${into} values (${columns})`
  ];
}
function predicatesOf({ config }) {
  return textList(config.predicates ?? config.incremental_predicates);
}
function matching(node) {
  const sameKey = uniqueKey(node).map((part) => `${source}.${part} = ${destination}.${part}`);
  return [...predicatesOf(node), ...sameKey].map((match) => `(${match})`).join(" and ");
}
function updatedColumns({ config }, columns) {
  const included = textList(config.merge_update_columns);
  const excluded = textList(config.merge_exclude_columns).map((name2) => name2.toLowerCase());
  if (included.length > 0 && excluded.length > 0) {
    throw new ProjectError("merge_update_columns and merge_exclude_columns are both set.", {
      hint: "Keep one of them."
    });
  }
  return included.length > 0 ? included : columns.filter((name2) => !excluded.includes(name2.toLowerCase())).map(identifier);
}

// src/warehouse/native/materializations/table.ts
var table = {
  create: async (build, node, target) => createTable(build, node, target, await build.compile(node, target.self, target.mode))
};
async function createTable(build, node, { at, disposable }, query) {
  await assertContract(build, node, query);
  const parts = [{ plain: false }, { relation: at }, { plain: query }];
  const own = await build.execution.compiler.callOverride("create_table_as", parts, node, build.scope(at));
  if (own === void 0) return fillTable(build, node, { at, disposable, withConstraints: true }, query);
  await build.runScript(own);
  return Number((await build.connection.query(`select count(*) from ${qualified(at)}`)).rows[0]?.[0]);
}
async function fillTable(build, node, { at, disposable, withConstraints }, query, onSent) {
  const kind = node.config.unlogged && at.schema !== "pg_temp" ? "unlogged table" : "table";
  const create = disposable ? createDisposable(build.connection, at) : `create ${kind} ${qualified(at)}`;
  if (!isContracted(node)) return (await build.runModel(`${create} as (
${query}
)`, onSent)).rowCount;
  await build.runModel(`${create} (
${tableDefinition(node, { withConstraints })}
)`);
  const columns = columnList(node);
  return (await build.runModel(`insert into ${qualified(at)} (${columns}) select ${columns} from (
${query}
) model`)).rowCount;
}

// src/warehouse/native/materializations/incremental.ts
var incremental = {
  async create(build, node, target) {
    refuseUnknownStrategy(build.execution.manifest, node);
    await refuseOldServer(build, node);
    const [batch, ...later] = batchesOf(build.execution, node, target.mode, true);
    const query = await build.compile(node, target.self, { ...target.mode, batch });
    if (target.mode.rows)
      return createTable(
        build,
        node,
        target,
        `${target.mode.rows} where not exists (select from (
${query}
) model where false)`
      );
    const rows = await createTable(build, node, target, query);
    return rows + await mergeWindows(build, node, { ...target, self: target.at }, later);
  },
  async prepare(build, node, target) {
    const { at, self, table: table2, mode } = target;
    refuseUnknownStrategy(build.execution.manifest, node);
    const [batch, ...later] = batchesOf(build.execution, node, mode, false);
    const query = await build.compile(node, self, { ...mode, batch });
    await assertContract(build, node, query);
    const [first, [present, columns]] = await followedBy(
      (onSent) => fillTable(build, node, { at, disposable: true, withConstraints: false }, query, onSent),
      () => Promise.all([columnsOf(build.connection, table2), columnsOf(build.connection, at)])
    );
    const inTurn = buildsOnItself(build.execution.manifest, node) ? later.splice(0) : [];
    const rows = first + await mergeWindows(build, node, target, later);
    const { renamed: renamed3 = [] } = mode;
    const stored = present.map(({ name: name2, type }) => ({
      name: renamed3.find(({ from }) => from === name2)?.to ?? name2,
      type
    }));
    refuseOneOffColumns(build.execution.plan, node, stored, columns);
    const { alterations, filled } = planColumns(node, stored, columns);
    return {
      rows,
      alterations: [...renamed3.map(renameColumn), ...alterations],
      columns: filled.map(({ name: name2 }) => name2),
      ...await reachOf2(build, node, { table: table2, batch: at, columns: filled }),
      ...inTurn.length > 0 && { touches: void 0 },
      async apply(applying, into, drawn) {
        await mergeBatch(applying, node, { table: into, batch: at, columns: filled, drawn });
        await mergeWindows(build, node, { ...target, self: into }, inTurn, { table: into, columns: filled });
      }
    };
  }
};
async function mergeWindows(build, node, { at, self, mode }, later, into) {
  if (later.length === 0) return 0;
  const { connection } = build;
  const window = { schema: "pg_temp", name: "slim_ci_window" };
  const columns = await columnsOf(connection, at);
  await connection.script([`create table ${qualified(window)} as table ${qualified(at)} with no data`]);
  let rows = 0;
  for (const batch of later) {
    const query = await build.compile(node, self, { ...mode, incremental: true, batch });
    const list = isContracted(node) ? columnList(node) : "*";
    rows += (await build.runModel(`insert into ${qualified(window)} select ${list} from (
${query}
) model`)).rowCount;
    await mergeBatch(build, node, { table: at, batch: window, columns, ...into });
    await connection.script([`truncate ${qualified(window)}`]);
  }
  await connection.script([`drop table ${qualified(window)}`]);
  return rows;
}
function planColumns(node, table2, model) {
  const changes = compareColumns(table2, model);
  const policy = schemaChangePolicy(node);
  const alterations = changes.widened.map(retypeColumn);
  if (policy === "ignore") return { alterations, filled: table2 };
  if (policy === "fail" && namesChanged(changes).length > 0) {
    throw new ProjectError(
      `on_schema_change is 'fail', and these columns differ from the table's: ${namesChanged(changes).join(", ")}.`,
      {
        hint: "Refresh the model, or set on_schema_change to append_new_columns or sync_all_columns."
      }
    );
  }
  alterations.push(...changes.added.map(addColumn));
  if (policy === "sync_all_columns")
    alterations.push(...changes.removed.map(dropColumn), ...changes.retyped.map(retypeColumn));
  return { alterations, filled: model };
}

// src/warehouse/native/materializations/materialized-view.ts
var materializedView = {
  async create(build, node, { at, self, mode }) {
    const query = await build.compile(node, self, mode);
    return (await build.runModel(`create materialized view ${qualified(at)} as (
${query}
)`)).rowCount;
  }
};

// src/warehouse/native/seeds/header.ts
var sqlName = /^\s*(?:[A-Za-z_\u0080-\uffff][\w$\u0080-\uffff]*|"(?:[^"]|"")+")\s*$/;
function columnNames(header) {
  const names = /* @__PURE__ */ new Set();
  header.forEach((cell2, index) => {
    const base = cell2 || String.fromCharCode(97 + index % 26).repeat(Math.floor(index / 26) + 1);
    let name2 = base;
    for (let repeat = 2; names.has(name2); repeat++) name2 = `${base}_${repeat}`;
    names.add(name2);
  });
  return [...names];
}
function nameForSql(name2, line, { file, quoteColumns }) {
  if (quoteColumns ?? true) return identifier(name2);
  if (sqlName.test(name2)) return name2.trim();
  throw needsQuotes(name2, file, line);
}
function needsQuotes(name2, file, line) {
  return new ProjectError(`The seed's column ${name2} is not a name that SQL accepts without quotes.`, {
    file,
    line,
    hint: "Rename the column, or set quote_columns: true in the seed's config."
  });
}
function headerDifferences(names, line, areQuoted) {
  return names.filter((name2) => name2.includes("%") || areQuoted && name2.includes('"')).map((name2) => ({
    line,
    message: `dbt fails to load the column ${name2}, because of the ${name2.includes("%") ? "%" : "quote"} in its name.`,
    hint: "Rename the column."
  }));
}
function looksLikeTitle(header, holdsValues) {
  const lastNamed = header.findLastIndex((cell2) => cell2 !== "");
  const unnamed = holdsValues.slice(lastNamed + 1).filter(Boolean).length;
  return unnamed > lastNamed && unnamed > 0;
}

// src/warehouse/native/seeds/load.ts
var badDefinitions = [sqlState.syntaxError, "42704", "22023", "42701"];
var rejectedData = /^2[23]/;
async function loadSeed(connection, tableSql, seed2) {
  const { columns } = seed2;
  await connection.query(`create table ${tableSql} (
${columns.map(definitionOf).join(",\n")}
)`).catch((error) => {
    throw explainDefinition(error, seed2);
  });
  await connection.load(`${tableSql} (${columns.map(({ sql }) => sql).join(", ")})`, seed2.csv()).catch(async (error) => {
    throw await explainCell(error, seed2);
  });
  const casts = columns.filter(({ loadType }) => loadType).map(({ sql, type }) => `alter column ${sql} type ${type}`);
  if (casts.length > 0) await connection.query(`alter table ${tableSql} ${casts.join(", ")}`);
}
function definitionOf({ sql, type, loadType }) {
  return `${sql}
  ${loadType ?? type}`;
}
function explainDefinition(error, { file, columns }) {
  if (!(error instanceof DatabaseError) || !badDefinitions.includes(error.code)) return error;
  const reserved = columns.find(({ sql }) => sql === error.sqlLine);
  if (reserved && error.code === sqlState.syntaxError) return needsQuotes(reserved.name, file, 1);
  return new ProjectError(`Postgres cannot create the seed's table: ${error.safeMessage}.`, {
    file,
    hint: "Check the header, and the seed's column_types and quote_columns.",
    cause: error
  });
}
async function explainCell(error, seed2) {
  if (!(error instanceof DatabaseError) || !rejectedData.test(error.code)) return error;
  const [, copyLine, rest = ""] = /^COPY .*?, \S+ (\d+)(?:, \S+ (.*))?/m.exec(error.where ?? "") ?? [];
  const column = seed2.columns.find(
    ({ name: name2, sql }) => [name2, sql.toLowerCase()].some((as) => rest.startsWith(`${as}:`))
  );
  const line = copyLine ? await seed2.lineOf(Number(copyLine)) : void 0;
  const what = column ? `a cell of column ${column.name}` : "a row";
  return new ProjectError(`Postgres rejected ${what}${line ? ` on line ${line}` : ""}: ${error.safeMessage}.`, {
    file: seed2.file,
    line,
    hint: "Correct the cell, or the column's type in column_types. A cell of a declared type reaches Postgres as written.",
    cause: error
  });
}

// src/warehouse/native/seeds/numbers.ts
var currencies = "\u060B$\u0192\u17DB\xA5\u20A1\u20B1\xA3\u20AC\xA2\uFDFC\u20AA\u20A9\u20AD\u20AE\u20A6\u0E3F\u20A4\u20AB";
var unit = new RegExp(`[%${currencies}]`, "g");
var magnitude = /(?=[\d.,_])(?<integral>[\d,_]*)(?<rest>(?:\.[\d,_]*)?(?:e[-+]?\d+)?)/.source;
var number = new RegExp(
  `^%*(?<outer>-?)[${currencies}]*\\s*(?<inner>[-+]?)(?:(?<word>nan|inf|infinity)|${magnitude})\\s*[${currencies}]*%*$`,
  "i"
);
function readNumber(cell2) {
  const groups = number.exec(withAsciiDigits(cell2))?.groups;
  if (!groups) return void 0;
  const { outer = "", inner = "", word: word2, integral = "", rest = "" } = groups;
  const sign = outer === "-" !== (inner === "-") ? "-" : "";
  const written = { unit: cell2.match(unit)?.join("") ?? "", integral, rest, signs: outer + inner };
  if (word2)
    return { ...written, plain: /^n/i.test(word2) ? "NaN" : `${sign}Infinity`, whole: void 0, isFinite: false };
  const bare = (integral + rest).replace(/[,_]/g, "");
  if (!/^\.?\d/.test(bare)) return void 0;
  const whole = wholeDigits(bare);
  const signed = (digits) => whole === "0" ? "0" : sign + digits;
  return { ...written, plain: signed(bare), whole: whole && signed(whole), isFinite: true };
}
var longestExpansion = 400;
function wholeDigits(bare) {
  const [mantissa = "", exponent = "0"] = bare.split(/e/i);
  const [integral = "", fraction = ""] = mantissa.split(".");
  const digits = (integral + fraction).replace(/^0+/, "");
  if (digits === "") return "0";
  const shift = Number(exponent) - fraction.length;
  if (shift >= 0) return digits + "0".repeat(Math.min(shift, longestExpansion));
  return /[1-9]/.test(digits.slice(shift)) ? void 0 : digits.slice(0, shift);
}
function withAsciiDigits(text) {
  return text.replace(new RegExp("(?![0-9])\\p{Nd}", "gu"), (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (new RegExp("\\p{Nd}", "u").test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}

// src/warehouse/native/seeds/number-column.ts
var smallInteger = /^(?:0|-?[1-9]\d{0,8})$/;
var plainDecimal = /^-?(?:0|[1-9]\d{0,20})(?:\.\d{1,20})?$/;
var groupedInThrees = /^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:_\d{3})+)$/;
var NumberColumn = class {
  /** The first line with each trait. */
  #lines = {};
  #unit = "";
  /** Returns false if the trimmed cell is no number. */
  add(cell2, line) {
    const lines = this.#lines;
    const familiar = lines.fraction && lines.pointDecimal ? plainDecimal : smallInteger;
    if (lines.noUnit && (lines.negative || !cell2.startsWith("-")) && familiar.test(cell2)) return true;
    const number2 = readNumber(cell2);
    if (!number2) return false;
    this.#unit ||= number2.unit;
    for (const trait of traitsOf2(number2, cell2, this.#unit)) if (trait) lines[trait] ??= line;
    return true;
  }
  get hasDecimalCommas() {
    return this.#lines.decimalComma !== void 0;
  }
  verdict({ isSemicolonSeparated, hasDecimalCommas }) {
    const seen = this.#lines;
    const mayBeEuropean = (isSemicolonSeparated || hasDecimalCommas) && !seen.commaGroups && !seen.pointDecimal;
    const asText = firstLoss([
      [!seen.finite && (seen.nan ?? seen.infinite), "takes a word for a number, and fails"],
      [seen.decimalComma, "deletes the comma, which may be a decimal comma"],
      [seen.straySeparator, "deletes separators that do not mark thousands"],
      [mayBeEuropean && seen.commaOrPoint, "deletes the comma, which may be a decimal comma"],
      [
        hasDecimalCommas && !seen.pointDecimal && seen.pointOrComma,
        "reads a decimal point where it may mark thousands"
      ],
      [seen.leadingZero, "drops leading zeros"],
      // Among negative numbers or fractions it is a sign, and not the start of a phone number.
      [!seen.negative && !seen.fraction && seen.plus, "drops a leading plus sign"],
      [seen.twoSigns, "merges two signs into one"],
      [seen.otherUnit, "drops the signs that tell different currencies or units apart"],
      [seen.noUnit && seen.percent, "drops the percent sign that only some cells have"],
      [seen.pastAnyType, "reads an exponent, and fails on the size of the number"]
    ]);
    if (asText) return { type: "text", loss: asText };
    const isDecorated = seen.decorated !== void 0;
    if (seen.fraction || seen.nan || seen.infinite) {
      const loss2 = firstLoss([
        [!seen.fraction && (seen.nan ?? seen.infinite), "makes it an integer, and fails on a value that is not finite"],
        [seen.infinite, "stores infinity as NaN"]
      ]);
      return { type: "double precision", loss: loss2, isDecorated };
    }
    const loss = firstLoss([[seen.pastInteger, "makes it an integer, and fails on a value too large for one"]]);
    return { type: seen.pastBigint ? "numeric" : loss ? "bigint" : "integer", loss, isDecorated };
  }
};
function numberEncoder(type) {
  if (type !== "double precision")
    return (cell2) => smallInteger.test(cell2) ? cell2 : readNumber(cell2)?.whole ?? cell2;
  return (cell2) => plainDecimal.test(cell2) && !cell2.startsWith("-0") ? cell2 : readNumber(cell2)?.plain ?? cell2;
}
function firstLoss(losses) {
  const [line, cause = ""] = losses.find(([line2]) => line2) ?? [];
  return line ? { line, cause } : void 0;
}
function traitsOf2(number2, cell2, columnUnit) {
  const { plain, whole, unit: unit2, integral, rest, signs } = number2;
  if (!number2.isFinite) return [plain === "NaN" ? "nan" : "infinite"];
  const isGrouped = groupedInThrees.test(integral);
  const isOneCommaGroup = isGrouped && rest === "" && /^\d+,\d+$/.test(integral);
  const isOnePointGroup = /^[1-9]\d{0,2}$/.test(integral) && /^\.\d{3}$/.test(rest);
  const hasStraySeparator = /[,_]/.test(isGrouped ? rest : integral + rest);
  const size = Math.abs(Number(plain));
  const isPastBigint = whole !== void 0 && !fitsBits(whole, 64);
  return [
    "finite",
    whole === void 0 && "fraction",
    signs === "-" && "negative",
    signs === "+" && "plus",
    signs.length > 1 && "twoSigns",
    cell2 !== (whole ?? plain) && "decorated",
    whole !== void 0 && !fitsBits(whole, 32) && "pastInteger",
    isPastBigint && "pastBigint",
    (whole === void 0 ? size === 0 || size === Infinity : isPastBigint && /e/i.test(rest)) && "pastAnyType",
    /^0\d/.test(integral) && "leadingZero",
    hasStraySeparator && (/^\d+(?:\.\d{3})*,\d+$/.test(integral + rest) ? "decimalComma" : "straySeparator"),
    isGrouped && (isOneCommaGroup ? "commaOrPoint" : "commaGroups"),
    rest.startsWith(".") && (isOnePointGroup ? "pointOrComma" : "pointDecimal"),
    unit2 === "" ? whole !== "0" && "noUnit" : unit2 !== columnUnit && "otherUnit",
    unit2.includes("%") && "percent"
  ];
}
function fitsBits(whole, bits) {
  if (whole.length < 10 || whole.length > 20) return whole.length < 10;
  return BigInt.asIntN(bits, BigInt(whole)) === BigInt(whole);
}

// src/warehouse/native/seeds/times.ts
var date = /^(\d{4})-(\d\d?)-(\d\d?)$/;
var spaced = /^(\d{4})-(\d\d?)-(\d\d?)\s+(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d$/;
var isoTime = /([01]\d|2[0-3])(?:(?<colon>:?)([0-5]\d)(?:\k<colon>([0-5]\d)(?:[.,](\d+))?)?)?/.source;
var isoZone = /(Z|[-+]\d\d(?::?\d\d)?)?/.source;
var iso = new RegExp(`^(\\d{4})(?<dash>-?)(\\d\\d)\\k<dash>(\\d\\d)T${isoTime}${isoZone}$`);
var anyIsoDate = /(?:\d\d|\d{4}(?:-?\d{2,3}|-?W\d\d(?:-?\d)?)?)/.source;
var rareIso = new RegExp(`^(?:${anyIsoDate}|(?<day>\\d{4}-?\\d\\d-?\\d\\d))T${isoTime}(?:[.,]\\d+)?${isoZone}$`);
function isDate(cell2) {
  const match = date.exec(cell2);
  return match !== null && exists(match[1], match[2], match[3]);
}
function isSpacedTimestamp(cell2) {
  const match = spaced.exec(cell2);
  return match !== null && exists(match[1], match[2], match[3]);
}
function readIsoTimestamp(cell2) {
  const [, year, , month, day, hour, , minute = "00", second = "00", fraction = "0", zone = ""] = iso.exec(cell2) ?? [];
  if (!exists(year, month, day)) return void 0;
  return {
    text: `${year}-${month}-${day} ${hour}:${minute}:${second}.${fraction.slice(0, 6)}${zone}`,
    hasZone: zone !== ""
  };
}
function isRareIsoTimestamp(cell2) {
  const match = rareIso.exec(cell2);
  const day = match?.groups?.day;
  return match !== null && (day === void 0 || readIsoTimestamp(`${day}T00`) !== void 0);
}
function exists(yearText = "0", monthText = "0", dayText = "0") {
  const [year, month, day] = [Number(yearText), Number(monthText), Number(dayText)];
  if (year < 1 || month < 1 || month > 12 || day < 1) return false;
  return day <= 28 || day <= new Date(Date.UTC(2e3 + year % 400, month, 0)).getUTCDate();
}

// src/warehouse/native/seeds/column.ts
var kinds = ["number", "date", "spaced", "iso", "boolean"];
var timestamp = "timestamp without time zone";
function isNull(trimmed) {
  return trimmed === "" || trimmed.length === 4 && trimmed.toLowerCase() === "null";
}
var Column = class {
  constructor(name2, declaredType) {
    this.name = name2;
    this.declaredType = declaredType;
  }
  name;
  declaredType;
  holdsNulls = false;
  #numbers = new NumberColumn();
  #kind;
  #hasZones = false;
  #rareIsoLine;
  get holdsValues() {
    return this.#kind !== void 0;
  }
  get hasDecimalCommas() {
    return this.#kind === "number" && this.#numbers.hasDecimalCommas;
  }
  add(cell2, line) {
    const trimmed = cell2.trim();
    if (isNull(trimmed)) {
      this.holdsNulls = true;
    } else if (this.#kind === void 0) {
      const candidates = this.declaredType === void 0 ? kinds : [];
      this.#kind = candidates.find((kind) => this.#fits(kind, trimmed, line)) ?? "text";
    } else if (this.#kind !== "text" && !this.#fits(this.#kind, trimmed, line)) {
      this.#kind = "text";
    }
  }
  format(convention) {
    if (this.declaredType !== void 0) return { type: this.declaredType, encode: quoted };
    switch (this.#kind) {
      case void 0:
      case "number":
        return this.#numberFormat(convention);
      case "date":
        return { type: "date", encode: trim };
      case "spaced":
        return { type: timestamp, encode: (cell2) => cell2.trim().replace(/\s+/, " ") };
      case "iso":
        return this.#isoFormat();
      case "boolean":
        return { type: "boolean", encode: trim };
      case "text":
        return { type: "text", encode: quoted };
    }
  }
  #fits(kind, cell2, line) {
    if (kind === "number") return this.#numbers.add(cell2, line);
    if (kind === "date") return isDate(cell2);
    if (kind === "spaced") return isSpacedTimestamp(cell2);
    if (kind === "boolean") return /^(?:true|false)$/i.test(cell2);
    const time = readIsoTimestamp(cell2);
    if (time) this.#hasZones ||= time.hasZone;
    else if (isRareIsoTimestamp(cell2)) this.#rareIsoLine ??= line;
    else return false;
    return true;
  }
  #numberFormat(convention) {
    const { type, loss, isDecorated } = this.#numbers.verdict(convention);
    const difference = loss && this.#difference(loss.line, loss.cause, type, isDecorated);
    const encode = numberEncoder(type);
    return { type, difference, encode: type === "text" ? quoted : (cell2) => encode(cell2.trim()) };
  }
  #isoFormat() {
    if (this.#rareIsoLine !== void 0) {
      const difference = this.#difference(this.#rareIsoLine, "makes a timestamp of text that may be a code", "text");
      return { type: "text", encode: quoted, difference };
    }
    const encode = (cell2) => readIsoTimestamp(cell2.trim())?.text ?? quoted(cell2);
    return this.#hasZones ? { type: timestamp, loadType: "timestamp with time zone", encode } : { type: timestamp, encode };
  }
  #difference(line, cause, type, isDecorated = false) {
    const key = /^[A-Za-z_]\w*$/.test(this.name) ? this.name : JSON.stringify(this.name);
    const plainly2 = isDecorated ? ", and write the column's numbers plainly" : "";
    return {
      line,
      message: `In column ${this.name}, dbt ${cause} (first on line ${line}). slim-ci loads the column as ${type}.`,
      hint: `Set column_types: {${key}: ${type}} in the seed's config${plainly2}.`
    };
  }
};
function trim(cell2) {
  return cell2.trim();
}
function quoted(cell2) {
  return `"${cell2.includes('"') ? cell2.replaceAll('"', '""') : cell2}"`;
}

// src/warehouse/native/seeds/lines.ts
import { createReadStream } from "node:fs";
var longestRow = limits.seedRow.most;
async function* readLines({ path, file }) {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [count, unfinished, endedInCr] = [0, "", false];
  const refuse = (fault, textBefore = "") => new ProjectError(`The seed ${fault}.`, {
    file,
    line: count + splitLines(textBefore).length,
    hint: "Save it as plain UTF-8 text. In Excel, that is the file type 'CSV UTF-8'."
  });
  const decode = (bytes) => {
    try {
      return decoder.decode(bytes, { stream: bytes !== void 0 });
    } catch {
      const start = bytes?.findIndex((byte) => byte < 128 || byte > 191);
      throw refuse("is not UTF-8", bytes?.toString("utf8", start).split("\uFFFD", 1)[0]);
    }
  };
  for await (const bytes of createReadStream(path)) {
    const text = decode(bytes);
    if (text.includes("\0")) throw refuse("holds a NUL character, which Postgres cannot store", text.split("\0", 1)[0]);
    const lines = splitLines(endedInCr && text.startsWith("\n") ? text.slice(1) : text);
    endedInCr = text.endsWith("\r");
    lines[0] = unfinished + lines[0];
    if (lines[0].length > longestRow) throw rowTooLong(file, count + 1);
    unfinished = lines.pop() ?? "";
    count += lines.length;
    if (lines.length > 0) yield lines;
  }
  decode();
  if (unfinished !== "") yield [unfinished];
}
function rowTooLong(file, line) {
  return new ProjectError(`A row of the seed is longer than ${describeLimit(limits.seedRow)}.`, {
    file,
    line,
    hint: "Check this line for a quote that is never closed."
  });
}
function splitLines(text) {
  return text.split(text.includes("\r") ? /\r\n?|\n/ : "\n");
}

// src/warehouse/native/seeds/layout.ts
var sampleLines = 20;
var commonDelimiters = /* @__PURE__ */ new Map([
  [",", "commas"],
  [";", "semicolons"],
  ["	", "tabs"],
  ["|", "pipes"]
]);
async function readLayout(options) {
  const { file, delimiter: configured = "," } = options;
  if ([...configured].length !== 1 || /["\r\n]/.test(configured)) {
    throw new ProjectError("The seed's delimiter config must be one character, and not a quote or a line end.", {
      file,
      hint: 'For a tab, write delimiter: "\\t" with double quotes.'
    });
  }
  const sample = [];
  let headerLine = 1;
  let announced;
  for await (const lines of readLines(options)) {
    for (const text of lines.values()) {
      const separator = sample.length === 0 ? /^"?sep=([^"])"?$/i.exec(text)?.[1] : void 0;
      announced ??= separator;
      if (separator === void 0 && text.trim() !== "") sample.push(text);
      else if (sample.length === 0) headerLine++;
    }
    if (sample.length >= sampleLines) break;
  }
  if (sample.length === 0) {
    throw new ProjectError("The seed is empty: it has no header row.", {
      file,
      line: 1,
      hint: "Put the column names on the first line, or delete the file."
    });
  }
  const delimiter = announced ?? likelyDelimiter(sample.slice(0, sampleLines), configured);
  const differences = [];
  if (headerLine > 1) {
    differences.push({
      line: 1,
      message: `The header is on line ${headerLine}, but dbt takes line 1 for it.`,
      hint: "Delete the lines above the header."
    });
  }
  if (delimiter !== configured) {
    differences.push({
      line: headerLine,
      message: `The cells are separated by ${describe(delimiter)}, but dbt splits them at ${describe(configured)}.`,
      hint: `Set delimiter: ${JSON.stringify(delimiter)} in the seed's config.`
    });
  }
  return { delimiter, headerLine, differences };
}
function describe(delimiter) {
  return commonDelimiters.get(delimiter) ?? JSON.stringify(delimiter);
}
function likelyDelimiter(sample, configured) {
  const lines = sample.join("\n").replace(/"[^"]*"/g, "").split("\n");
  const score = (delimiter) => {
    const [header = 1, ...rows] = lines.map((line) => line.split(delimiter).length);
    if (header === 1) return 0;
    if (rows.every((cells) => cells === header)) return 2;
    return delimiter === configured || rows.includes(header) ? 1 : 0;
  };
  return [...commonDelimiters.keys()].reduce((best, other) => score(other) > score(best) ? other : best, configured);
}

// src/warehouse/native/seeds/records.ts
async function* readRecords(seed2, delimiter, firstLine) {
  let line = 0;
  let open;
  for await (const lines of readLines(seed2)) {
    const records = [];
    for (const text of lines) {
      if (++line < firstLine) continue;
      if (open || text.includes('"')) {
        open ??= new QuotedRecord(seed2.file, line, delimiter);
        if (!open.take(text, line)) continue;
        records.push(open);
        open = void 0;
      } else {
        const cells = text.split(delimiter);
        const isEmpty = cells.every((cell2) => cell2.trim() === "");
        records.push({ line, cells: isEmpty && cells.length === 1 ? [] : cells, isEmpty });
      }
    }
    yield records;
  }
  if (open) throw open.unclosed();
}
var QuotedRecord = class {
  constructor(file, line, delimiter) {
    this.file = file;
    this.line = line;
    this.delimiter = delimiter;
  }
  file;
  line;
  delimiter;
  cells = [];
  isEmpty = false;
  strayQuoteCell;
  /** The quoted cell that is still open, and its first line. */
  #open;
  /** Returns whether this line completes the record. */
  take(text, line) {
    for (let start = 0; start <= text.length; ) {
      let position = start;
      if (!this.#open && text[start] === '"') {
        this.#open = { text: "", line };
        position++;
      }
      const open = this.#open;
      if (open) {
        const closing = closingQuote(text, position);
        open.text += text.slice(position, closing).replaceAll('""', '"');
        if (closing === text.length) {
          open.text += "\n";
          if (open.text.length > longestRow) throw rowTooLong(this.file, open.line);
          return false;
        }
        position = closing + 1;
      }
      const found = text.indexOf(this.delimiter, position);
      const end = found === -1 ? text.length : found;
      const unquoted = text.slice(position, end);
      if (open && unquoted.trim() !== "") {
        if (open.line !== line) throw this.unclosed();
        this.strayQuoteCell ??= this.cells.length;
        this.cells.push(text.slice(start, end));
      } else {
        this.cells.push((open?.text ?? "") + unquoted);
      }
      this.#open = void 0;
      start = end + this.delimiter.length;
    }
    return true;
  }
  unclosed() {
    return new ProjectError(`Cell ${this.cells.length + 1} opens a quote that is not closed.`, {
      file: this.file,
      line: this.#open?.line,
      hint: 'End the cell with a quote, and write each quote inside it twice ("").'
    });
  }
};
function closingQuote(text, from) {
  for (let quote = text.indexOf('"', from); quote !== -1; quote = text.indexOf('"', quote + 2)) {
    if (text[quote + 1] !== '"') return quote;
  }
  return text.length;
}

// src/warehouse/native/seeds/survey.ts
var mostColumns = 1600;
var longestCellForDbt = 131072;
var titleHint = "If a title stands above the header, delete it.";
var Survey = class {
  columns;
  #header;
  #file;
  #quotesColumns;
  #filledRows = 0;
  #blankLines = { count: 0, line: 0 };
  #emptyRows = { count: 0, line: 0 };
  #strayQuote;
  #longCell;
  constructor(header, { file, columnTypes = {}, quoteColumns }) {
    this.#quotesColumns = quoteColumns ?? true;
    if (header.cells.length > mostColumns) {
      throw new ProjectError(`The seed has ${header.cells.length} columns, and Postgres allows ${mostColumns}.`, {
        file,
        line: header.line,
        hint: "Split it into several seeds."
      });
    }
    const declared = new Map(Object.entries(columnTypes));
    this.columns = columnNames(header.cells).map((name2) => new Column(name2, declared.get(name2)));
    this.#header = header;
    this.#file = file;
  }
  add({ line, cells, isEmpty, strayQuoteCell }) {
    if (cells.length > this.columns.length) throw this.#tooManyCells(cells.length, line);
    if (isEmpty) {
      const tally = cells.length === 0 ? this.#blankLines : this.#emptyRows;
      if (tally.count++ === 0) tally.line = line;
      return;
    }
    this.#filledRows++;
    let index = 0;
    for (const column of this.columns) {
      const cell2 = cells[index] ?? "";
      column.add(cell2, line);
      if (index++ === strayQuoteCell) this.#strayQuote ??= strayQuote(column, line);
      if (cell2.length > longestCellForDbt) this.#longCell ??= longCell(column, line);
    }
  }
  /** A row of bare delimiters is a spreadsheet's padding, unless other rows show that the first column can be NULL. */
  get keepsEmptyRows() {
    return this.#filledRows === 0 || (this.columns[0]?.holdsNulls ?? false);
  }
  get rows() {
    return this.#filledRows + (this.keepsEmptyRows ? this.#emptyRows.count : 0);
  }
  refuseTitle() {
    const holdValues = this.columns.map(({ holdsValues }) => holdsValues);
    if (!looksLikeTitle(this.#header.cells, holdValues)) return;
    throw new ProjectError("The seed's first row looks like a title, not a header: it leaves most columns unnamed.", {
      file: this.#file,
      line: this.#header.line,
      hint: `${titleHint} Otherwise, name each column.`
    });
  }
  differences() {
    const names = this.columns.map(({ name: name2 }) => name2);
    return [
      ...headerDifferences(names, this.#header.line, this.#quotesColumns),
      skipped(this.#blankLines, "blank line"),
      this.keepsEmptyRows ? void 0 : skipped(this.#emptyRows, "empty row"),
      this.#strayQuote,
      this.#longCell
    ].filter((difference) => difference !== void 0);
  }
  #tooManyCells(cells, line) {
    const quoteHint = "Put quotes around a cell that holds the delimiter.";
    return new ProjectError(`This row of the seed has ${cells} cells, but the header has ${this.columns.length}.`, {
      file: this.#file,
      line,
      hint: this.#filledRows < 3 ? `${quoteHint} ${titleHint}` : quoteHint
    });
  }
};
function skipped({ count, line }, what) {
  if (count === 0) return void 0;
  const which = count === 1 ? `the ${what} (line ${line})` : `each of ${count} ${what}s (first on line ${line})`;
  return {
    line,
    message: `dbt loads ${which} as a row of NULLs, and slim-ci does not.`,
    hint: "Delete such lines. To keep a row of NULLs, write null in its first cell."
  };
}
function strayQuote({ name: name2 }, line) {
  return {
    line,
    message: `In column ${name2}, dbt drops the quotes around the start of a cell (first on line ${line}).`,
    hint: 'Put quotes around the whole cell, and write each quote inside it twice ("").'
  };
}
function longCell({ name: name2 }, line) {
  return {
    line,
    message: `In column ${name2}, dbt fails on a cell of more than ${longestCellForDbt} characters (first on line ${line}).`,
    hint: "Shorten the cell."
  };
}

// src/warehouse/native/seeds/read.ts
async function readSeed(options) {
  const { delimiter, headerLine, differences } = await readLayout(options);
  const records = () => readRecords(options, delimiter, headerLine);
  const survey = await surveyOf(records(), options);
  const convention = {
    isSemicolonSeparated: delimiter === ";",
    hasDecimalCommas: survey.columns.some((column) => column.hasDecimalCommas)
  };
  const formats = survey.columns.map((column) => ({ name: column.name, ...column.format(convention) }));
  const { keepsEmptyRows } = survey;
  const isRow = ({ line, cells, isEmpty }) => line > headerLine && (!isEmpty || keepsEmptyRows && cells.length > 0);
  return {
    file: options.file,
    columns: formats.map(({ name: name2, type, loadType }) => ({
      name: name2,
      sql: nameForSql(name2, headerLine, options),
      type,
      loadType
    })),
    rows: survey.rows,
    differences: [...differences, ...survey.differences(), ...formats.flatMap(({ difference }) => difference ?? [])],
    async *csv() {
      for await (const batch of records()) {
        const rows = batch.filter(isRow).map((record) => encodeRow(record, formats));
        if (rows.length > 0) yield `${rows.join("\n")}
`;
      }
    },
    async lineOf(copyLine) {
      let counted2 = 0;
      for await (const batch of records()) {
        for (const record of batch.filter(isRow)) {
          counted2 += counted2 === 0 ? 1 : encodeRow(record, formats).split("\n").length;
          if (counted2 >= copyLine) return record.line;
        }
      }
      return void 0;
    }
  };
}
async function surveyOf(batches, options) {
  let survey;
  for await (const batch of batches) {
    for (const record of batch) {
      if (survey) survey.add(record);
      else survey = new Survey(record, options);
    }
  }
  if (!survey) throw new Error(`${options.file} changed while it was being read.`);
  survey.refuseTitle();
  return survey;
}
function encodeRow({ cells }, formats) {
  return formats.map(({ encode }, index) => {
    const cell2 = cells[index] ?? "";
    return isNull(cell2.trim()) ? "" : encode(cell2);
  }).join(",");
}

// src/warehouse/native/materializations/seed.ts
var seed = {
  create: async (build, node, { at }) => (await load(build, node, at))(),
  /**
   * A seed's table is refilled, and so keeps its triggers and dependents, unless old columns would round or drop what the file says.
   * One that is published always keeps its table, and gets the new columns.
   */
  async prepare(build, node, { table: table2, at }) {
    const { connection } = build;
    const conclude = await load(build, node, at);
    const [present, wanted] = [await columnsOf(connection, table2), await columnsOf(connection, at)];
    const { hidesRows, isPublished: isPublished2 } = await selectOne(
      connection,
      `select row_security_active($1) as "hidesRows", exists (select from pg_publication_tables where schemaname = $2 and tablename = $3) as "isPublished"`,
      [qualified(table2), table2.schema, table2.name]
    );
    const isSame2 = JSON.stringify(present) === JSON.stringify(wanted);
    if (!isPublished2 && (hidesRows || !isSame2 || await isReferenced(connection, table2))) {
      await connection.script([`drop table ${qualified(at)}`]);
      return void 0;
    }
    const { added, removed, retyped, widened } = compareColumns(present, wanted);
    const columns = wanted.map(({ name: name2 }) => name2);
    const emptied = (column) => ({
      ...retypeColumn(column),
      sql: `${retypeColumn(column).sql} using null`
    });
    return {
      rows: conclude(),
      alterations: [
        ...added.map(addColumn),
        ...removed.map(dropColumn),
        ...retyped.map(emptied),
        ...widened.map(retypeColumn)
      ],
      columns,
      touches: "true",
      updates: false,
      locksReaders: isPublished2,
      apply: ({ connection: later }, into) => later.script([
        // Readers see the old rows until a delete commits. But subscribers cannot follow one on a table with no key.
        `${isPublished2 ? "truncate" : "delete from"} ${qualified(into)}`,
        `insert into ${qualified(into)} (${identifiers(columns)}) table ${qualified(at)}`
      ])
    };
  }
};
async function load({ execution, connection }, node, at) {
  const { column_types, delimiter, quote_columns } = node.config;
  const read = await readSeed({
    path: execution.pathOf(node),
    file: execution.placeOf(node.unique_id).file,
    columnTypes: column_types ?? {},
    delimiter: typeof delimiter === "string" ? delimiter : ",",
    quoteColumns: quote_columns !== false
  });
  await loadSeed(connection, qualified(at), read);
  return () => {
    for (const { message, hint: hint2, ...place } of read.differences) {
      const reason = { kind: "error", during: "node", message, hint: hint2 };
      report(execution, { ...finding(node.unique_id, "seed-differs-from-dbt", reason, false), ...place });
    }
    return read.rows;
  };
}

// src/warehouse/native/materializations/snapshot.ts
var source2 = { schema: "pg_temp", name: "slim_ci_source" };
var snapshot = {
  async create(build, node, target) {
    const query = await build.compile(node, target.self, target.mode);
    const added = newVersion(await settingsOf(build, node, target.self, false)).map(
      ([column, value]) => `${value} as ${column}`
    );
    return createTable(build, node, target, `select *, ${added.join(", ")} from (
${query}
) snapshotted`);
  },
  /** The batch has the table's columns, and for each row whether it opens a version and which one it ends. */
  async prepare(build, node, { at, self, table: table2, mode }) {
    const { connection } = build;
    const settings = await settingsOf(build, node, self, true);
    const { meta, key, now, updatedAt, hardDeletes } = settings;
    const { rowCount } = await build.runModel(
      `${createDisposable(connection, source2)} as (
${await build.compile(node, self, mode)}
)`
    );
    await build.analyzeIfLarge(source2, rowCount);
    const [stored, selected] = [await columnsOf(connection, table2), await columnsOf(connection, source2)];
    const version = newVersion(settings);
    const own = version.map(([column]) => storedName(stored, column));
    const changed = await changedRow(build, node, settings, stored);
    const { added, widened } = compareColumns(stored, selected);
    const alterations = [...widened.map(retypeColumn), ...added.map(addColumn)];
    const batch = qualified(at);
    await connection.script([
      `${createDisposable(connection, at)} as select *, true as slim_ci_opens, ${meta.id} as slim_ci_ends, ${meta.validTo} as slim_ci_end from ${qualified(table2)} with no data`,
      ...alterations.map(({ sql }) => `alter table ${batch} ${sql}`)
    ]);
    const keyed = key.map((part, index) => `${part} as slim_ci_key_${index}`).join(", ");
    const sameKey = key.map((_, index) => `old.slim_ci_key_${index} = new.slim_ci_key_${index}`).join(" and ");
    const sides = `with old as (select *, ${keyed} from ${qualified(table2)} where ${isCurrentVersion(node)}),
      new as (select *, ${keyed}, ${version.map(([, value], index) => `${value} as slim_ci_meta_${index}`).join(", ")},
                ${updatedAt} as slim_ci_updated_at from ${qualified(source2)})`;
    const fill = (names2, side, rest) => `${sides} insert into ${batch} (${identifiers([...names2, ...own])}, slim_ci_opens, slim_ci_ends, slim_ci_end)
       select ${[...names2.map((name2) => `${side}.${identifier(name2)}`), ...rest].join(", ")}`;
    const names = selected.map(({ name: name2 }) => name2);
    const keepsDeleted = hardDeletes === "new_record";
    const opened = [
      ...version.map((_, index) => `new.slim_ci_meta_${index}`),
      "true",
      `old.${meta.id}`,
      "new.slim_ci_updated_at"
    ];
    const { rowCount: rows } = await build.runModel(`${fill(names, "new", opened)} from new left join old on ${sameKey}
      where old.slim_ci_key_0 is null or ${changed}${keepsDeleted ? ` or old.${meta.isDeleted} = 'True'` : ""}`);
    if (hardDeletes !== "ignore") {
      const deletion = [
        versionId([`old.${meta.id}`, now]),
        now,
        now,
        `old.${meta.validTo}`,
        ...keepsDeleted ? ["'True'"] : []
      ];
      const kept = names.filter((name2) => stored.some((column) => column.name === name2));
      await build.runModel(`${fill(kept, "old", [...deletion, String(keepsDeleted), `old.${meta.id}`, now])} from old
        where not exists (select from new where ${sameKey})${keepsDeleted ? ` and old.${meta.isDeleted} is distinct from 'True'` : ""}`);
    }
    await connection.script([`drop table ${qualified(source2)}`]);
    const ending = `(select slim_ci_ends, slim_ci_end from ${batch}) ending`;
    const isEnded = `${meta.id} = slim_ci_ends and ${isCurrentVersion(node)}`;
    return {
      rows,
      alterations,
      columns: [...names, ...own],
      touches: `exists (select from ${ending} where ${isEnded})`,
      updates: true,
      async apply(applying, into, drawn = []) {
        const columns = identifiers([...names, ...own, ...drawn]);
        await applying.runModel(
          `update ${qualified(into)} set ${meta.validTo} = slim_ci_end from ${ending} where ${isEnded}`
        );
        await applying.runModel(
          `insert into ${qualified(into)} (${columns}) overriding system value select ${columns} from ${batch} where slim_ci_opens`
        );
      }
    };
  }
};
async function settingsOf(build, node, self, tableExists) {
  const { updated_at, dbt_valid_to_current, hard_deletes, invalidate_hard_deletes } = node.config;
  const own = await callSnapshotStrategy(build.execution.compiler, node, build.scope(self), tableExists);
  const now = await build.execution.compiler.callOverride("snapshot_get_time", [], node, build.scope(self)) ?? "now()::timestamp";
  return {
    meta: snapshotColumns(node),
    own,
    key: own?.key ?? uniqueKey(node),
    now,
    updatedAt: own?.updatedAt ?? String(updated_at ?? now),
    open: String(dbt_valid_to_current ?? "null"),
    hardDeletes: own?.hardDeletes ?? String(hard_deletes ?? (invalidate_hard_deletes ? "invalidate" : "ignore"))
  };
}
function newVersion({ meta, key, updatedAt, open, hardDeletes, own }) {
  const columns = [
    [meta.id, own?.id ?? versionId([...key, updatedAt])],
    [meta.updatedAt, updatedAt],
    [meta.validFrom, updatedAt],
    // Gives the column the type of `updated_at`.
    [meta.validTo, `case when false then ${updatedAt} else ${open} end`]
  ];
  return hardDeletes === "new_record" ? [...columns, [meta.isDeleted, "'False'::text"]] : columns;
}
async function changedRow(build, node, { meta, own }, stored) {
  if (own) return own.changed;
  if (node.config.strategy === "timestamp") return `old.${meta.validFrom} < new.slim_ci_updated_at`;
  const checked = node.config.check_cols === "all" ? ["*"] : textList(node.config.check_cols);
  const { columns } = await build.runQuery(`select ${checked.join(", ")} from ${qualified(source2)} limit 0`);
  if (columns.some(({ name: name2 }) => !stored.some((column) => column.name === name2))) return "true";
  return `(${columns.map(({ name: name2 }) => `old.${identifier(name2)} is distinct from new.${identifier(name2)}`).join(" or ")})`;
}
function storedName(stored, column) {
  const found = stored.find(({ name: name2 }) => name2 === columnNamed(column));
  if (found) return found.name;
  throw new ProjectError(`The snapshot's table lacks ${column}.`, {
    hint: "Its history cannot be rebuilt. Add or rename that column by hand first, or keep the earlier config."
  });
}

// src/warehouse/native/materializations/view.ts
var view = {
  create: async (build, node, { at, self, mode }) => createView2(build, node, at, await build.compile(node, self, mode))
};
async function createView2(build, node, at, query) {
  await assertContract(build, node, query);
  const own = await build.execution.compiler.callOverride(
    "create_view_as",
    [{ relation: at }, { plain: query }],
    node,
    build.scope(at)
  );
  if (own === void 0) await build.runModel(`create view ${qualified(at)} as (
${query}
)`);
  else await build.runScript(own);
}

// src/warehouse/native/materializations/stored-failures.ts
var storedFailures = {
  async create(build, test, target) {
    const query = await failingRows(build, test);
    return test.config.store_failures_as === "view" ? createView2(build, test, target.at, query) : createTable(build, test, target, query);
  }
};

// src/warehouse/native/materializations/index.ts
var byName = {
  view,
  incremental,
  materialized_view: materializedView,
  seed,
  snapshot
};
function materializationOf({ resource_type, config }) {
  return resource_type === "test" ? storedFailures : byName[config.materialized] ?? table;
}
function keepsTable(node, existing, fullRefresh) {
  return existing?.kind === "table" && !fullRefresh && (isCustom(node) || materializationOf(node).prepare !== void 0);
}

// src/warehouse/native/input-overrides.ts
import { randomUUID as randomUUID2 } from "node:crypto";
function newPlace(name2) {
  const schema = `slim_ci_scratch_${shortHash(randomUUID2(), 16)}`;
  return { at: { schema, name: name2 }, create: `create schema ${identifier(schema)}` };
}
async function overrideInputs(connection, inputs, kind, send = "script") {
  const moved = /* @__PURE__ */ new Map();
  const statements = inputs.flatMap(({ relation, select }) => {
    const { at, create } = newPlace(relation.name);
    moved.set(qualified(relation), at);
    return kind === "view" ? [create, `create view ${qualified(at)} as ${select}`] : [create, `${createDisposable(connection, at)} as ${select}`, `analyze ${qualified(at)}`];
  });
  const cheaply = kind === "table" ? ["set local jit = off", "set local default_statistics_target = 10"] : [];
  await connection[send]([...cheaply, ...statements]);
  return (sql) => redirect(sql, (relation) => moved.get(qualified(relation)));
}

// src/warehouse/native/workbench.ts
import { randomUUID as randomUUID3 } from "node:crypto";
function workbenchOn(connection, schema = "pg_temp") {
  const readOnly = (work) => withRollback(connection, () => connection.defer(["set local transaction_read_only = on"]).then(work));
  return {
    dialect: postgresDialect,
    can: { moveClock: true, oneSnapshot: true },
    numbers: async (select) => ((await connection.query(select)).rows[0] ?? []).map((cell2) => Number(cell2 ?? Number.NaN)),
    tryReading: (select) => readOnly(() => connection.query(select)).then(
      () => void 0,
      (error) => error instanceof DatabaseError ? { error, code: error.code } : Promise.reject(error)
    ),
    mayWrite: ({ sql }) => readOnly(() => planMayWrite(async (each) => (await connection.query(each)).rows[0], `select * from ${sql} t`)),
    async create(select) {
      const at = freeName(schema);
      const creating = connection.script(["set local jit = off", `${createDisposable(connection, at)} as ${select}`]);
      return (await Promise.all([creating, tableAt(connection, at)]))[1];
    },
    definitionOf: ({ relation }) => withRollback(connection, async () => {
      await connection.defer(["set local search_path = ''"]);
      const query = (await connection.query("select pg_get_viewdef($1::regclass)", [qualified(relation)])).rows[0]?.[0];
      return query ? { query, find: (source3) => tableAt(connection, source3) } : void 0;
    }),
    scoped: (work) => withRollback(connection, work),
    failureOf
  };
}
async function tableAt(connection, { schema, name: name2 }) {
  const relation = { schema, name: name2 };
  return { sql: qualified(relation), relation, columns: await describeColumns(connection, relation) };
}
async function describeColumns(connection, relation) {
  const columns = await columnsOf(connection, relation);
  return columns.map((column) => ({ ...column, family: familyOf(column.type), sql: identifier(column.name) }));
}
function freeName(schema) {
  return { schema, name: `slim_ci_${shortHash(randomUUID3(), 16)}` };
}

// src/warehouse/native/version.ts
function versionOf(build, node, self, trials) {
  const { connection, execution } = build;
  const firstRow = async (sql) => (await build.runQuery(sql)).rows[0];
  const runTrial2 = (...given) => withSavepoint(connection, () => trials.run(...given));
  const version = {
    bench: workbenchOn(connection, trials?.schema),
    plan: execution.plan,
    manifest: execution.manifest,
    node,
    async trace({ relation: own }) {
      const first = await build.compile(node, own);
      const queries = [
        first,
        keepsHistory(node) ? await build.compile(node, own, { incremental: true }) : first
      ];
      const tables = await Promise.all(
        relationsInBoth(queries).map(async (relation) => ({ relation, table: await tableAt(connection, relation) }))
      );
      const present = tables.filter(({ table: table2 }) => table2.columns.length > 0);
      return { queries, own, tables: present, locate: (id) => build.names.locate(id) };
    },
    rows: () => version.query({}),
    query: ({ laterMs, inputs = [] }) => withSavepoint(connection, async () => {
      const mode = laterMs === void 0 ? {} : anotherRun(build, Math.max(1, laterMs));
      const sql = withLaterClock(await build.compile(node, self, mode), laterMs ?? 0);
      const reading = inputs.length > 0 ? await overrideInputs(connection, inputs, "view") : String;
      const at = freeName("pg_temp");
      const [{ rowCount }, table2] = await followedBy(
        (onSent) => build.runQuery(`create table ${qualified(at)} as (
${reading(sql)}
)`, onSent),
        () => tableAt(connection, at)
      );
      await build.analyzeIfLarge(at, rowCount);
      return table2;
    }),
    async build(trial) {
      const { at, create } = newPlace(self.name);
      await connection.defer([create]);
      await runTrial2(at, trial, false);
      return tableAt(connection, at);
    },
    run: ({ relation }, trial) => runTrial2(relation, trial, true),
    mayVary: (columns, options) => withRollback(connection, async () => {
      const query = await build.compile(node, self);
      const tomorrow = await build.compile(node, self, anotherRun(build, dayMs + 1));
      return query !== tomorrow || hooksMayWrite(node) || planMayVary(firstRow, query, columns, options);
    }).catch((error) => ignoreFault(error) ?? true),
    aggregates: () => withRollback(connection, async () => planAggregates(firstRow, await build.compile(node, self))).catch(
      (error) => isCustom(node) ? ignoreFault(error) ?? false : Promise.reject(error)
    ),
    keepRows: async (topic, select) => void await execution.keep?.(connection, node.unique_id, topic, select),
    logFailure: (error) => logFault(execution, node.unique_id, error)
  };
  return version;
}

// src/warehouse/native/staging/own-names.ts
function codeOf({ execution: { manifest, plan } }) {
  return manifest === plan.proposed ? plan.proposedForProduction : manifest;
}
function ownName(build, node) {
  return relationOf(codeOf(build).nodes[node.unique_id] ?? node);
}
function underOwnNames(build, node, at) {
  const { names, gate, execution } = build;
  const manifest = codeOf(build);
  const above = execution.plan.graph.ancestors([node.unique_id]);
  const placed = [...above].flatMap((id) => manifest.nodes[id] ?? []).filter(isPlaced);
  const ids = new Map(placed.map((each) => [qualified(relationOf(each)), each.unique_id]));
  const own = qualified(ownName(build, node));
  const moved = (relation) => {
    const id = ids.get(qualified(relation));
    return qualified(relation) === own ? at : id === void 0 ? void 0 : names.locate(id);
  };
  return build.with({
    names: {
      locate: (id) => above.has(id) && deferringTo(manifest)(id) || names.locate(id),
      current: (relation) => moved(relation) ?? names.current?.(relation) ?? relation
    },
    gate: (statement, ...rest) => gate({ ...statement, sql: redirect(statement.sql, moved) }, ...rest)
  });
}

// src/warehouse/native/staging/recorded-statements.ts
async function recordStatements(build, run) {
  const statements = [];
  const gate = async (statement, origin) => {
    statements.push(statement);
    const onlyReads = statement.effect === "query" && !await mayActOutside(build.connection, statement);
    return onlyReads ? build.gate(statement, origin) : noResult;
  };
  await withRollback(build.connection, () => run(build.with({ gate }))).catch((error) => {
    if (statements.length === 0) throw error;
    ignoreFault(error);
  });
  return statements;
}
function viewsRemadeBy({ tree, targets }) {
  const remakes = tree && ("ViewStmt" in tree || "CreateTableAsStmt" in tree || "DropStmt" in tree && /VIEW$/.test(tree.DropStmt.removeType ?? ""));
  return remakes ? targets.map(({ name: name2 }) => name2) : [];
}
function callsOf({ tree }) {
  return findAll(tree, "FuncCall").flatMap(({ funcname }) => nameParts(funcname).slice(-1));
}
async function mayActOutside(connection, statement) {
  if (statement.effect === "opaque") return statement.tree !== void 0;
  const calls = statement.effect === "query" ? callsOf(statement) : [];
  if (calls.length === 0) return false;
  const { rows } = await connection.query(
    "select from pg_proc where proname in (select json_array_elements_text($1)) and provolatile = 'v' and pronamespace <> 'pg_catalog'::regnamespace",
    [JSON.stringify(calls)]
  );
  return rows.length > 0;
}

// src/warehouse/native/staging/aside.ts
function underDeployedCode(build) {
  const { execution } = build;
  return build.with({ execution: { ...execution, ...deployedCode(execution), emit: () => {
  }, keep: void 0 } });
}
function parentsChange(build, node, deployed, self) {
  const { connection, execution } = build;
  const { plan } = execution;
  if (!plan.graph.parentsOf(node.unique_id).some((id) => plan.affected.has(id))) return void 0;
  const attempt2 = (work) => withSavepoint(connection, work).catch(ignoreFault);
  const reading = underDeployedCode(build).with({ names: { locate: deferringTo(plan.deployed) } });
  return {
    // The build's own gate would send the query to what is staged.
    before: () => attempt2(async () => workbenchOn(connection).create(`(
${await reading.compile(deployed, self)}
)`)),
    batch: () => batchOf(build, node, self)
  };
}
async function batchOf(build, node, self) {
  if (isMicrobatch(node)) return void 0;
  return withSavepoint(build.connection, async () => {
    const [at, sql] = [freeName("pg_temp"), await build.compile(node, self, { incremental: true })];
    await build.runQuery(`create table ${qualified(at)} as (
${sql}
)`);
    return tableAt(build.connection, at);
  }).catch(ignoreFault);
}
function buildWholeAside(given, node) {
  const { connection } = given;
  const table2 = freeName("pg_temp");
  const named = underOwnNames(given, node, table2);
  const build = named.with({
    async gate(statement, origin) {
      const isConfined = ["session", "query"].includes(statement.effect) && !await mayActOutside(connection, statement);
      return origin !== "script" || isConfined ? named.gate(statement, origin) : noResult;
    }
  });
  const runHooks = async (phase) => {
    for (const hook of hooksInOrder(node, phase))
      await withSavepoint(connection, () => runHook(build, node, hook, table2)).catch(ignoreFault);
  };
  const materialization = keepsHistory(node) || node.resource_type === "seed" ? materializationOf(node) : table;
  return withSavepoint(connection, async () => {
    await runHooks("pre-hook");
    const rows = await materialization.create(build, node, { at: table2, self: ownName(given, node), mode: {} });
    await runHooks("post-hook");
    await build.analyzeIfLarge(table2, rows ?? 0);
    return { version: versionOf(given, node, table2), table: await tableAt(connection, table2) };
  }).catch(ignoreFault);
}
async function columnsAfterPreHooks(build, node, { relation: table2, columns }) {
  const { connection } = build;
  const hooks = hooksInOrder(node, "pre-hook");
  const runHooks = async (using) => {
    for (const hook of hooks) await runHook(using, node, hook, table2, { incremental: true });
  };
  const sent = hooks.length > 0 && await recordStatements(build, runHooks).catch(ignoreFault) || [];
  const changes = sent.filter(
    ({ effect, tree = {}, targets }) => effect === "alter" && ("AlterTableStmt" in tree || "RenameStmt" in tree) && targets.every(({ schema, name: name2 }) => schema === table2.schema && name2 === table2.name)
  );
  if (changes.length === 0) return columns;
  const shape = temporary2("migrated");
  return withRollback(connection, async () => {
    await connection.query(`create table ${qualified(shape)} (like ${qualified(table2)})`);
    for (const { sql } of changes) {
      const onShape = redirect(sql, (name2) => sameRelation(name2, table2) ? shape : void 0);
      await withSavepoint(connection, () => build.runScript(onShape)).catch(ignoreFault);
    }
    return describeColumns(connection, shape);
  });
}
function queryColumns(build, node, self) {
  return withRollback(
    build.connection,
    async () => describeColumns(build.connection, await createShape(build, node, self))
  ).catch(ignoreFault);
}
function deployedColumns(build, node, deployed, self) {
  const { plan } = build.execution;
  const shapes = /* @__PURE__ */ new Map();
  const old = underDeployedCode(build).with({
    names: { locate: (id) => shapes.get(id) ?? deferringTo(plan.deployed)(id) },
    gate: (statement, origin) => origin === "query" ? build.connection.query(statement.sql) : build.gate(statement, origin)
  });
  const above = [...plan.graph.ancestors([node.unique_id])].filter((id) => plan.affected.has(id));
  return withRollback(build.connection, async () => {
    for (const parent of plan.graph.parentsFirst(above).flatMap((id) => plan.deployed?.nodes[id] ?? [])) {
      const followsQuery = !keepsHistory(parent) || isCustom(parent) || schemaChangePolicy(parent) === "sync_all_columns";
      if (parent.resource_type === "model" && parent.config.materialized !== "ephemeral" && followsQuery)
        shapes.set(parent.unique_id, await createShape(old, parent, self));
    }
    return describeColumns(build.connection, await createShape(old, deployed, self));
  }).catch(ignoreFault);
}
async function createShape(build, node, self) {
  const table2 = temporary2(`shape_${shortHash(node.unique_id, 12)}`);
  const shape = isContracted(node) ? `(${tableDefinition(node, { withConstraints: false })})` : `as (
${await build.compile(node, self)}
) with no data`;
  await build.runQuery(`create table ${qualified(table2)} ${shape}`);
  return table2;
}

// src/warehouse/native/impact/describe.ts
function describeQueries(queries, live) {
  const views = queries.map((_, at) => qualified(temporary2(`meaning_${at}`)));
  const from = async (at) => {
    const query = queries[at];
    if (!query) return describeViews(queries[0]?.build.connection, [...views, qualified(live)]);
    const create = `create view ${views[at]} as (
${query.sql}
)`;
    return (await followedBy(
      (onSent) => query.build.runQuery(create, onSent),
      () => from(at + 1)
    ))[1];
  };
  return from(0);
}
async function describeViews(connection, views) {
  const names = [arrayOf(views)];
  const found = `unnest($1::text[]) with ordinality given(name, place) join pg_class c on c.oid = to_regclass(name) and relkind = 'v'`;
  const [shapes, , { rows }] = await Promise.all([
    selectAll(
      connection,
      `select c.oid, ${columnListSql("c.oid")} as columns from ${found} order by place`,
      names
    ),
    // With these, every relation is printed with its schema, and every constant in full. `reachesBody` needs JIT off.
    connection.script(
      ["search_path = pg_catalog", "extra_float_digits = 3", "DateStyle = ISO", "jit = off"].map(
        (setting) => `set local ${setting}`
      )
    ),
    connection.query(`select pg_get_viewdef(c.oid) from ${found} order by place`, names)
  ]);
  return shapes.map((shape, at) => ({ ...shape, sql: rows[at]?.[0] ?? "" }));
}
async function routinesIn(connection, described) {
  const names = described.flatMap(({ sql }) => functionsIn(sql));
  if (names.length === 0) return [];
  return selectAll(
    connection,
    `select proname as name, bool_or(prokind = 'a') as "isAggregate", bool_or(proretset) as "returnsSet",
       bool_or(${hasBodySql}) as "hasBody"
     from pg_proc join pg_language l on l.oid = prolang where proname = any($1::name[]) group by 1`,
    [arrayOf(names)]
  );
}

// src/warehouse/native/impact/compare-queries.ts
var affectedByName = /* @__PURE__ */ new WeakMap();
async function compareQueries(build, { node, deployed, self, runsIncrementally, deltaOf }) {
  const { plan } = build.execution;
  const located = /* @__PURE__ */ new Map();
  const locate = (id) => {
    const relation = build.names.locate(id);
    const owner = plan.graph.nodeBehind(id) ?? id;
    if (relation && plan.affected.has(owner) && owner in plan.proposed.nodes) located.set(qualified(relation), owner);
    return relation;
  };
  const refusingScripts = (gate) => (statement, origin, onSent) => {
    if (origin === "script") throw new ProjectError("The template queries the database.");
    return gate(statement, origin, onSent);
  };
  const now = build.with({ names: { ...build.names, locate }, gate: refusingScripts(build.gate) });
  const before = underDeployedCode(build).with({
    names: { locate: deferringTo(plan.deployed) },
    gate: refusingScripts(plainGate(build.connection))
  });
  const queries = [];
  for (const incremental2 of runsIncrementally ? [false, true] : [false]) {
    queries.push({ build: before, sql: await queryOf(before, deployed, self, incremental2) });
    queries.push({ build: now, sql: await queryOf(now, node, self, incremental2) });
  }
  const described = await describeQueries(queries, self);
  const routines = await routinesIn(build.connection, described);
  if (routines.some(({ hasBody: hasBody3 }) => hasBody3) || await reachesBody(build.connection, described)) return void 0;
  const ownerOf = (relation) => located.get(qualified(relation)) ?? ownersInProduction(plan).get(qualified(relation));
  const nameOf2 = (relation) => ownerOf(relation) ?? qualified(relation);
  const meaning = ({ sql, columns }, side) => meaningOf(sql, columns.length, {
    aggregates: new Set(routines.filter(({ isAggregate }) => isAggregate).map(({ name: name2 }) => name2)),
    setReturning: new Set(routines.filter(({ returnsSet }) => returnsSet).map(({ name: name2 }) => name2)),
    inputOf(relation) {
      const owner = ownerOf(relation);
      return inputOf(nameOf2(relation), owner && owner !== node.unique_id ? deltaOf(owner) : nothing, side);
    }
  });
  const compare = (old, next) => {
    const [was, is] = [meaning(old, "before"), meaning(next, "after")];
    const shape = reshaping(old.columns, next.columns);
    const meant = (name2) => was.columns[old.columns.findIndex((each) => each.name === name2)];
    const differing = next.columns.filter(({ name: name2 }, at) => meant(name2) !== is.columns[at]).map(({ name: name2 }) => name2);
    return {
      delta: { ...shape, rows: was.rows !== is.rows, columns: /* @__PURE__ */ new Set([...shape.columns, ...differing]) },
      columns: next.columns,
      grain: is.grain?.map((at) => next.columns[at]?.name ?? ""),
      evaluatesSame: was.evaluated === is.evaluated,
      isSameWording: wordingOf(old.sql, nameOf2) === wordingOf(next.sql, nameOf2)
    };
  };
  const [live] = described.splice(queries.length);
  const [oldFirst, first, oldRun, run] = described;
  const essence = (view2) => {
    const { rows, columns } = meaning(view2, "before");
    return hash(rows, columns, view2.columns);
  };
  if (live && essence(live) !== essence(oldFirst)) return void 0;
  return oldRun && run ? [compare(oldFirst, first), compare(oldRun, run)] : [compare(oldFirst, first)];
}
async function queryOf(build, node, self, incremental2) {
  if (node.resource_type !== "test") return build.compile(node, self, { incremental: incremental2 });
  return `select ${node.config.fail_calc ?? "count(*)"} as failures from (
${await failingRows(build, node)}
) dbt_internal_test`;
}
function inputOf(name2, delta, side) {
  const mark = (isChanged, ...parts) => hash(name2, parts, isChanged && side);
  return {
    rows: mark(delta.rows),
    whole: mark(!isNothing(delta), "whole", "row"),
    column: (column) => mark(delta.columns.has(column) || systemColumns.includes(column), column)
  };
}
function ownersInProduction(plan) {
  const known = affectedByName.get(plan);
  if (known) return known;
  const nodes = [...plan.affected].flatMap((id) => plan.deployed?.nodes[id] ?? []).filter(hasRelation);
  const owners = new Map(nodes.map((node) => [qualified(relationOf(node)), node.unique_id]));
  affectedByName.set(plan, owners);
  return owners;
}

// src/warehouse/native/impact/impact.ts
var unknown = { delta: everything, byRun: nothing, hasBase: false };
var Impact = class {
  #execution;
  #approval;
  #isActive;
  #deltas = /* @__PURE__ */ new Map();
  #skipped = /* @__PURE__ */ new Set();
  #withoutBase = /* @__PURE__ */ new Set();
  /** The steps that may not be skipped. */
  #required = /* @__PURE__ */ new Set();
  /** Those of them that were, and have yet to be built. */
  #recalled = /* @__PURE__ */ new Set();
  #unmoved = /* @__PURE__ */ new Map();
  #existing = /* @__PURE__ */ new Map();
  constructor(execution, approval) {
    this.#approval = approval;
    this.#execution = execution;
    this.#isActive = execution.plan.skipsUnaffected && !changesStartHook(execution.plan);
  }
  /** The relations in production that `start` needs to know of. */
  get relations() {
    const { plan } = this.#execution;
    return placedNodes(plan).flatMap(({ unique_id }) => {
      const node = plan.proposedForProduction.nodes[unique_id];
      return node ? relationOf(node) : [];
    });
  }
  start(existing) {
    this.#existing = new Map(existing.map((relation) => [qualified(relation), relation]));
  }
  /** Of each node that was built. */
  get deltas() {
    return this.#deltas;
  }
  /** Whether any step could be left out for what this one turns out to hold. */
  decidesForOthers({ unique_id }) {
    const { graph, proposed } = this.#execution.plan;
    return this.#isActive && graph.childrenOf(unique_id).some((id) => id in proposed.nodes);
  }
  record(id, delta) {
    this.#deltas.set(id, delta);
  }
  skip(id) {
    this.#skipped.add(id);
  }
  isSkipped(id) {
    return this.#skipped.has(id);
  }
  /** These steps are not skipped. */
  require(ids) {
    if (this.#isActive) for (const id of ids) this.#required.add(id);
  }
  /** For steps that are to have another turn. Gives those that were skipped. */
  reconsider(ids) {
    return [...ids].filter((id) => this.#skipped.delete(id));
  }
  /**
   * Whether all that is skipped above a step is fit to be built on. What is not is recalled. `readsCurrent` says
   * whether the built parents of a skipped table give what production's relations hold.
   */
  async isReadyFor(connection, id, {
    dataVersions,
    readsCurrent
  }) {
    if (this.#skipped.size === 0) return true;
    const { proposed, deployed } = this.#execution.plan;
    const above = reach([id], (each) => this.#inputsOf(each).inputs.filter((input) => this.#skipped.has(input)));
    let isReady = true;
    for (const each of above.keys()) {
      const node = proposed.nodes[each];
      const live = this.#liveOf(node);
      const mayHold = live.kind !== "view" && !keepsHistory(node) && readsCurrent?.(each) !== false;
      if (mayHold && !this.#unmoved.has(each))
        this.#unmoved.set(each, dataVersions.isUnchanged(connection, deployed?.slim_ci?.built_from?.[each], live));
      if (mayHold && await this.#unmoved.get(each)) continue;
      this.#recalled.add(each);
      isReady = false;
    }
    return isReady;
  }
  /** Runs `pass` over the steps until it recalls none. A recalled step loses its result, as do the skipped ones below it. */
  async untilSettled(results, pass) {
    for (await pass(); this.#recalled.size > 0; await pass()) {
      const below = this.#execution.plan.graph.descendants(this.#recalled);
      for (const id of this.reconsider([...this.#recalled, ...below])) results.delete(id);
      this.require(this.#recalled);
      this.#recalled.clear();
    }
  }
  /** For an unchanged node whose inputs were all left as they are, which needs no word with the database. */
  isOutOfReach(node) {
    const { plan } = this.#execution;
    const { inputs, through } = this.#inputsOf(node.unique_id);
    return this.#maySkip(node) && ![node.unique_id, ...through].some((id) => plan.changed.has(id)) && inputs.every((id) => this.#skipped.has(id) || !plan.affected.has(id));
  }
  /** `build` sees the node's parents as they are after the change. */
  async predict(build, node) {
    const { plan, manifest } = this.#execution;
    const deployed = deployedCode(this.#execution)?.manifest.nodes[node.unique_id];
    const { inputs, through } = this.#inputsOf(node.unique_id);
    const changed = [node.unique_id, ...through].flatMap((id) => plan.changed.has(id) && manifest.nodes[id] || []);
    if (!this.#isActive || !deployed) return unknown;
    const isReproducible = changed.every(
      (each) => plan.reproducible.has(each.unique_id) && !traitsOf(manifest, each).readsEnvironment
    );
    const hasBase = isReproducible && !inputs.some((id) => this.#withoutBase.has(id));
    if (!hasBase) this.#withoutBase.add(node.unique_id);
    if (!isReproducible || changed.some(({ unique_id }) => !plan.changedInSql.has(unique_id)))
      return { ...unknown, hasBase, byRun: keepsHistory(node) || keepsHistory(deployed) ? everything : nothing };
    const deltas = inputs.map((id) => this.#deltaOf(id));
    const isHopeless = changed.length === 0 && deltas.some(({ rows }) => rows) && node.resource_type === "test";
    const unforeseen = { ...unknown, hasBase, byRun: keepsHistory(node) ? everything : nothing };
    if (isHopeless || isOpaque(manifest, node)) return unforeseen;
    const live = this.#liveOf(node);
    let above;
    const isAbove = (id) => {
      if (inputs.includes(id)) return true;
      above ??= plan.graph.ancestors([node.unique_id]);
      return above.has(id);
    };
    const compared = await withRollback(
      build.connection,
      () => compareQueries(build, {
        node,
        deployed,
        self: live ?? relationOf(deployed),
        runsIncrementally: isIncremental(node) && live?.kind === "table",
        deltaOf: (id) => isAbove(id) ? this.#deltaOf(id) : everything
      })
    ).catch(ignoreFault);
    if (!compared) return unforeseen;
    const [first, run = first] = compared;
    const byRun = run.delta.rows && !first.delta.rows ? everything : { ...run.delta, rows: false };
    const forecast = {
      delta: first.delta,
      byRun: run === first ? nothing : byRun,
      grain: first.grain,
      hasBase,
      isSameCode: changed.length === 0
    };
    const isUnaffected = isNothing(union(first.delta, run.delta)) && compared.every(({ evaluatesSame }) => evaluatesSame) && this.#maySkip(node) && await this.#fits(build, node, first, changed.length === 0 && !deltas.some(({ narrows }) => narrows));
    const mayBeRefreshed = async () => isIncremental(node) && plan.changed.has(node.unique_id) && (await this.#approval.isKnownToBeGiven() || this.#approval.restates());
    if (!isUnaffected || await mayBeRefreshed()) return forecast;
    const unread = [...new Set(deltas.flatMap(({ columns }) => [...columns]))];
    const noOp = unread.length > 0 ? { kind: "columns-unread", columns: unread } : { kind: changed.length > 0 ? "same-meaning" : "same-inputs" };
    return { ...forecast, noOp };
  }
  #maySkip(node) {
    if (!this.#isActive || this.#required.has(node.unique_id)) return false;
    if (node.resource_type === "test") return !isPlaced(node) && !this.#execution.plan.changed.has(node.unique_id);
    const materialized = node.config.materialized;
    return this.#liveOf(node)?.kind === (materialized.endsWith("view") ? materialized : "table");
  }
  /** Whether production's relation can stay as it is. A view names its parents' columns even where it does not use them. */
  async #fits(build, node, first, stillFitsParents) {
    const live = this.#liveOf(node);
    if (!live || keepsHistory(node) || isContracted(node)) return true;
    if (live.kind !== "table" && !first.isSameWording && !stillFitsParents) return false;
    return isNothing(reshaping(await columnsOf(build.connection, live), first.columns));
  }
  #liveOf(node) {
    const final = this.#execution.plan.proposedForProduction.nodes[node.unique_id];
    return final && hasRelation(final) ? this.#existing.get(qualified(relationOf(final))) : void 0;
  }
  #deltaOf(id) {
    if (this.#skipped.has(id) || !this.#execution.plan.affected.has(id)) return nothing;
    return this.#deltas.get(id) ?? everything;
  }
  /** The nodes whose relations it reads, and the ephemeral models and sources on the way. */
  #inputsOf(id) {
    const { ends, passed } = nodesRead(this.#execution.plan, id);
    return { inputs: ends, through: passed };
  }
};

// src/warehouse/native/reuse/reuse.ts
import { randomUUID as randomUUID4 } from "node:crypto";

// src/warehouse/native/docs.ts
function persistsDocs(node) {
  return Object.values(node.config.persist_docs ?? {}).some(Boolean);
}
async function persistDocs(connection, node, at) {
  const wanted = node.config.persist_docs;
  const statements = [];
  if (wanted.relation && node.description) {
    const kind = (await findRelation(connection, at))?.kind ?? "table";
    statements.push(`comment on ${kindKeyword[kind]} ${qualified(at)} is ${literal(node.description)}`);
  }
  for (const { name: name2 } of wanted.columns ? await columnsOf(connection, at) : []) {
    const column = Object.hasOwn(node.columns, name2) ? node.columns[name2] : void 0;
    if (column)
      statements.push(`comment on column ${qualified(at)}.${identifier(name2)} is ${literal(column.description)}`);
  }
  await connection.script(statements);
}

// src/warehouse/native/reuse/code-digests.ts
function digest(...parts) {
  return shortHash(
    JSON.stringify(parts, (_, value) => value instanceof Set ? [...value].sort() : value),
    64
  );
}
var CodeDigests = class {
  #plan;
  #known = /* @__PURE__ */ new Map();
  constructor(plan) {
    this.#plan = plan;
  }
  /** All that is above a node counts, since a replay goes by what is declared there, and a baseline may build it. */
  of(node) {
    const { graph, proposed, deployed } = this.#plan;
    const id = node.unique_id;
    for (const pending = [id]; pending.length > 0; ) {
      const next = pending.pop();
      if (this.#known.has(next)) continue;
      const parents = graph.parentsOf(next);
      const missing = parents.filter((parent) => !this.#known.has(parent));
      if (missing.length > 0) pending.push(next, ...missing);
      else this.#known.set(next, digest(this.#own(next), ...parents.map((parent) => this.#known.get(parent))));
    }
    const keys = [proposed, deployed ?? proposed].map(
      (manifest) => candidateKeys({ plan: this.#plan, manifest, node })
    );
    return digest(this.#known.get(id), keys);
  }
  #own(id) {
    const { proposed, proposedForProduction, deployed, predecessors, ...plan } = this.#plan;
    const predecessor = predecessors.get(id);
    const sets = [plan.affected, plan.changed, plan.edited, plan.changedInSql, plan.reproducible, plan.onlyPending];
    return [
      ...[proposed, proposedForProduction, deployed].map((manifest) => manifest && codeIn(manifest, id)),
      predecessor && deployed && [predecessor.isCertain, codeIn(deployed, predecessor.node.unique_id)],
      sets.map((set) => set.has(id))
    ];
  }
};
function codeIn(manifest, id) {
  const [node, source3] = [manifest.nodes[id], manifest.sources[id]];
  if (!node) return source3 && withoutDocs(source3);
  const alone = { ...node, depends_on: { macros: [], nodes: [] } };
  const { macros } = new ReachableCode(manifest, templatesOf(manifest, alone));
  const { var_hashes, seed_hashes, dispatch } = manifest.slim_ci ?? {};
  return [
    persistsDocs(node) || isContracted(node) ? node : withoutDocs(node),
    [...macros].map(({ unique_id, macro_sql }) => [unique_id, macro_sql]).sort(),
    [var_hashes?.[id], seed_hashes?.[id], dispatch]
  ];
}
function withoutDocs(member) {
  const declares = ({ constraints, meta }) => constraints.length + Object.keys(meta).length > 0;
  const columns = Object.values(member.columns).filter(declares);
  return { ...member, description: void 0, patch_path: void 0, created_at: void 0, columns };
}

// src/warehouse/native/reuse/inputs-version.ts
var fewPages = 1e3;
async function versionOfInputs(connection, inputs) {
  const { views, branchSchemas, buildOf, versionOfRows } = inputs;
  const [named, own] = await Promise.all([namedBy(connection, views), describeOwn(connection, inputs.inProduction)]);
  const isInBranch = (relation) => relation !== null && branchSchemas.includes(relation.schema);
  const builds = named.roots.flatMap(({ relation }) => isInBranch(relation) ? [buildOf(relation)] : []);
  if (named.isOpaque || builds.includes(void 0)) return void 0;
  const stored = own.filter(({ kind }) => kind !== "view");
  const outside = named.roots.filter(({ relation }) => !isInBranch(relation)).map(({ address }) => address);
  const roots = [...outside, ...stored.map(addressOf)];
  const used = roots.length > 0 ? await usedBy(connection, roots) : [];
  if ([...used, ...own].some(({ isOpaque: isOpaque2 }) => isOpaque2)) return void 0;
  const read = used.filter(({ address }) => !stored.some(({ oid }) => oid === address[1]));
  if (await costsLessThanReading(connection, views, read)) return void 0;
  const definitions = used.map(({ definition, relation }) => [definition, relation?.schema]);
  const rows = tablesAmong(used).map(({ oid, relation }) => versionOfRows(oid, relation));
  return [builds.toSorted(), own, definitions, await Promise.all([...rows, mayRead(connection, used)])];
}
async function costsLessThanReading(connection, views, used) {
  let pages = used.reduce((sum, { relation }) => sum + (relation?.pages ?? 0), 0);
  if (pages <= fewPages) return false;
  for (const view2 of views) {
    const firstRow = async (sql) => (await connection.query(sql)).rows[0];
    pages -= (await explainQuery(firstRow, `table ${qualified(view2)}`)).cost;
    if (pages <= 0) return false;
  }
  return true;
}
function describeOwn(connection, names) {
  if (names.length === 0) return Promise.resolve([]);
  const owners = {
    pg_trigger: "tgrelid",
    pg_constraint: "conrelid",
    pg_attrdef: "adrelid",
    pg_rewrite: "ev_class",
    pg_statistic_ext: "stxrelid"
  };
  const parts = Object.entries(owners).map(
    ([catalog, owner]) => `union all select tableoid, oid, xmin::text from ${catalog} where ${owner} = c.oid`
  );
  return selectAll(
    connection,
    `select ${relationFields}, c.xmin::text as written, parts.*,
       array(select xmin::text from pg_attribute where attrelid = c.oid order by attnum) as columns
     from pg_class c join pg_namespace n on n.oid = c.relnamespace, lateral (
       select array_agg(id || ' ' || version order by id) as parts, c.relhassubclass or coalesce(bool_or(exists (
           select from pg_depend where classid = catalog and objid = id and refclassid = 'pg_proc'::regclass)), false) as "isOpaque"
       from (select i.tableoid, i.oid, i.xmin || ' ' || x.xmin from pg_index x join pg_class i on i.oid = indexrelid where indrelid = c.oid
             ${parts.join(" ")}) part(catalog, id, version)) parts
     where c.oid = any(array(select to_regclass(name) from unnest($1::text[]) name)) order by c.oid`,
    [arrayOf(names.map(qualified))]
  );
}
async function mayRead(connection, used) {
  const oids = used.flatMap(({ address, relation }) => relation ? address[1] : []);
  if (used.every(({ relation }) => !relation || relation.holdsRows)) return void 0;
  const { rows } = await connection.query(
    `select reloptions, relowner, has_table_privilege(oid, 'select'), relacl from pg_class where oid = any($1::oid[]) order by oid`,
    [arrayOf(oids)]
  );
  return rows;
}

// src/warehouse/native/reuse/build-key.ts
function mayHaveKey({ build, node }) {
  const { manifest, compiler } = build.execution;
  if (node.resource_type === "test")
    return !isPlaced(node) && !compiler.macros.materialization("test") && isSteady(manifest, node);
  const { materialized, predicates, incremental_predicates, sql_header } = node.config;
  const constraints = [...node.constraints ?? [], ...Object.values(node.columns).flatMap((each) => each.constraints)];
  const hasOtherSql = Boolean(sql_header) || textList(predicates ?? incremental_predicates).length > 0 || uniqueKey(node).length > 0 && !keyColumns(node) || constraints.some(({ expression }) => expression);
  const leavesTableAlone = allHooksOf(node).flatMap(({ sql }) => outlineOf(sql).statements).every(({ effect, tree = {} }) => effect === "privileges" || "VacuumStmt" in tree);
  const asksAboutItself = isIncremental(node) && traitsOf(manifest, node).variesByRun;
  return !asksAboutItself && !(isIncremental(node) && seesRefresh(manifest, node)) && ["table", "view", "incremental", "seed"].includes(materialized) && !hasOtherSql && leavesTableAlone && isSteady(manifest, node);
}
function isSteady(manifest, node) {
  const { readsEnvironment, readsClock } = traitsOf(manifest, node);
  return !isBuiltOpaquely(manifest, node) && !readsEnvironment && !readsClock;
}
function buildKey(sides, known, inputs) {
  const { connection } = sides[0].build;
  return withRollback(connection, async () => {
    const [queries, views] = [[], []];
    for (const { build: given, node } of sides) {
      const build = withoutScripts(given);
      const add = async (sql) => {
        const view2 = temporary2(`key_${queries.push(sql)}`);
        await build.runQuery(`create view ${qualified(view2)} as (
${sql}
)`);
        views.push(view2);
        return view2;
      };
      const types = declaredTypes(node).map((type, at) => `null::${type} as c${at}`);
      if (types.length > 0) await add(`select ${types.join(", ")}`);
      if (node.resource_type === "seed") continue;
      const first = await add(await queryOf2(build, node));
      if (isIncremental(node)) await add(await build.compile(node, first, { incremental: true }));
    }
    if (queries.some((sql) => readsClockInText(parse(sql)))) return void 0;
    const version = await versionOfInputs(connection, { ...inputs, views });
    return version && digest(known, queries, version);
  }).catch(ignoreFault);
}
function declaredTypes(node) {
  const ofContract = isContracted(node) ? Object.values(node.columns).flatMap(({ data_type }) => data_type ?? []) : [];
  const types = [...stringsIn(Object.values(node.config.column_types ?? {})), ...ofContract];
  return types.filter((type) => type.toLowerCase() !== "string");
}
async function queryOf2(build, node) {
  if (node.resource_type !== "test") return build.compile(node, relationOf(node));
  const { fail_calc = "count(*)", warn_if = "!= 0", error_if = "!= 0" } = node.config;
  return `select ${fail_calc} ${warn_if} as warns, ${fail_calc} ${error_if} as fails from (
${await failingRows(build, node)}
) dbt_internal_test`;
}
function withoutScripts(build) {
  const gate = (statement, origin) => {
    if (origin === "script") throw new ProjectError("The template queries the database.");
    return build.gate(statement, origin);
  };
  return build.with({ gate });
}

// src/warehouse/native/reuse/made-relations.ts
function writtenIn(connection, schemas) {
  return withRollback(connection, async () => {
    await connection.defer([
      "set local search_path = ''",
      "set local extra_float_digits = 3",
      "set local DateStyle = 'ISO'"
    ]);
    return selectAll(
      connection,
      `select c.oid::text, nspname as schema, relname as name, relkind as kind, case when relkind = 'v'
         then concat('with (' || array_to_string(reloptions, ', ') || ')', ' as ', pg_get_viewdef(c.oid)) end as definition,
         exists (select from pg_attribute join pg_type t on t.oid = atttypid join pg_namespace tn on tn.oid = typnamespace
                 where attrelid = c.oid and tn.nspname = any($1::name[])) as "hasOwnType"
       from pg_class c join pg_namespace n on n.oid = relnamespace
       where nspname = any($1::name[]) and relkind in ('r', 'p', 'v', 'm') and c.oid = any(array(
         select relation from pg_locks where pid = pg_backend_pid() and mode not in ('AccessShareLock', 'RowShareLock')))
       order by c.oid`,
      [arrayOf(schemas)]
    );
  });
}
async function noteMade(connection, written, reviewer) {
  const [tables = [], views = []] = ["r", "v"].map((kind) => written.filter((each) => each.kind === kind));
  if (tables.length + views.length < written.length || tables.some(({ hasOwnType }) => hasOwnType)) return void 0;
  return { tables, views, version: await versionOf2(connection, tables, reviewer) };
}
async function takeOver(connection, { tables, views, version }, reviewer) {
  const moves = tables.map(
    ({ schema, name: name2 }) => `alter table ${qualified({ schema: setAside(schema), name: name2 })} set schema ${identifier(schema)}`
  );
  const [, found] = await Promise.all([connection.script(moves), versionOf2(connection, tables, reviewer)]);
  if (found !== version) return false;
  await Promise.all(views.map((view2) => connection.query(`create view ${qualified(view2)} ${view2.definition}`)));
  return true;
}
async function versionOf2(connection, tables, reviewer) {
  if (tables.length === 0) return "";
  const parts = tables.flatMap((table2) => [rowVersionsSql(table2), definitionSql(table2, reviewer)]);
  return JSON.stringify((await connection.query(`select ${parts.join(", ")}`)).rows);
}
function definitionSql(table2, reviewer) {
  return `(select row(relpersistence, relrowsecurity, reloptions, relowner, relreplident,
      array(select row(attnum, xmin) from pg_attribute where attrelid = c.oid order by attnum),
      array(select pg_describe_object(classid, objid, 0) || objid from pg_depend where refclassid = c.tableoid and refobjid = c.oid
              and deptype in ('a', 'i') order by objid),
      array(select row(objsubid, description) from pg_description where classoid = c.tableoid and objoid = c.oid order by objsubid),
      array(select acl::text from aclexplode(relacl) acl
            where grantee <> relowner and pg_get_userbyid(grantee) <> ${literal(reviewer ?? "")} order by 1))::text
    from pg_class c where oid = ${literal(qualified(table2))}::regclass)`;
}

// src/warehouse/native/reuse/records.ts
import { createCipheriv, createDecipheriv, randomBytes } from "node:crypto";
import { deserialize, serialize } from "node:v8";
var cipher = "aes-256-gcm";
var idOf = (key) => shortHash(key, 32);
var Records = class {
  #table;
  #earlier = /* @__PURE__ */ new Map();
  /** `schema` is the branch's main one. */
  constructor(schema) {
    this.#table = recordsIn(schema);
  }
  async open(connection) {
    const earlier = qualified({ ...this.#table, schema: setAside(this.#table.schema) });
    const [, { rows }] = await Promise.all([
      connection.script([`${createDisposable(connection, this.#table)} (id text, tables oid[], record text)`]),
      connection.query("select from pg_class where oid = to_regclass($1)", [earlier])
    ]);
    const read = () => connection.query(`select id, record from ${earlier}`);
    const found = rows.length > 0 ? await withRollback(connection, read).catch(ignoreFault) : void 0;
    this.#earlier = new Map(found?.rows.map(([id, record]) => [id, record]));
  }
  find(key) {
    const [nonce, tag, body] = this.#earlier.get(idOf(key))?.split(" ").map(fromText) ?? [];
    if (!nonce || !tag || !body) return void 0;
    try {
      const opening = createDecipheriv(cipher, Buffer.from(key, "hex"), nonce).setAuthTag(tag);
      return deserialize(Buffer.concat([opening.update(body), opening.final()]));
    } catch {
      return void 0;
    }
  }
  /** In the transaction that made the `tables`, which are oids. These outlast the check. */
  async save(connection, key, entry, tables) {
    const nonce = randomBytes(12);
    const sealing = createCipheriv(cipher, Buffer.from(key, "hex"), nonce);
    const body = Buffer.concat([sealing.update(serialize(entry)), sealing.final()]);
    const record = [nonce, sealing.getAuthTag(), body].map((part) => part.toString("base64")).join(" ");
    const values = [idOf(key), arrayOf(tables), record].map(literal);
    await connection.defer([`insert into ${qualified(this.#table)} values (${values.join(", ")})`]);
  }
};
function fromText(text) {
  return Buffer.from(text, "base64");
}

// src/warehouse/native/reuse/reuse.ts
var passing = /^(40|53|55P03|57|58|P0|XX)/;
var Reuse = class {
  #execution;
  #options;
  #records;
  #code;
  /** The id of each keyed step's build, by its node and by each relation that it made. */
  #builds = /* @__PURE__ */ new Map();
  /** What all keys have in common. Undefined while nothing may be reused. */
  #common;
  constructor(execution, options) {
    this.#execution = execution;
    this.#options = options;
    this.#records = new Records(options.schemas[0]);
    this.#code = new CodeDigests(execution.plan);
  }
  async open(connection) {
    const { plan, invocation, target, inputLimit } = this.#execution;
    const { reuses, maxRows, grantTo } = this.#options;
    if (!reuses || inputLimit) return;
    const session = connection.query(
      `select current_user, current_schemas(true), array(select current_setting(name) from unnest($1::text[]) name),
         array(select row(oid, xmin)::text from pg_event_trigger order by oid)`,
      [resultSettings]
    );
    const [{ rows }] = await Promise.all([session, this.#records.open(connection)]);
    const { deployed_by, engine } = plan.deployed?.slim_ci ?? {};
    this.#common = digest(
      ["0.1.0 939083e2a535e2b82b12256358ad7c3e7a34116581abfa0c42f97793cd091555", rows],
      [target.name, maxRows, grantTo, invocation.failsOn?.("LogTestResult"), dbtDeploys(plan), deployed_by, engine]
    );
  }
  /** Runs a step in the transaction of `build`, unless the last check has. */
  async step(build, step) {
    const { connection } = build;
    const { approval, schemas, grantTo } = this.#options;
    const node = step.sides[0].node.unique_id;
    const key = await this.#keyOf(step);
    if (!key) {
      const value = await step.run(build, approval);
      await this.noteWrites(connection);
      return { value, isReused: false };
    }
    const earlier = this.#records.find(key);
    if (earlier && await this.#restore(connection, earlier, step)) {
      await this.#keep(connection, node, key, earlier);
      return { value: this.#replay(earlier), isReused: true };
    }
    const approvals = {};
    const asking = (question) => async () => approvals[question] = await approval[question]();
    const outcome = await this.#record(
      build,
      node,
      (recording) => step.run(recording, {
        isGiven: asking("isGiven"),
        isKnownToBeGiven: asking("isKnownToBeGiven"),
        restates: asking("restates")
      })
    );
    if (this.#common && step.isWorthKeeping(outcome.value)) {
      const makes = hasRelation(step.sides[0].node);
      const made = await noteMade(connection, makes ? await writtenIn(connection, schemas) : [], grantTo);
      if (made) await this.#keep(connection, node, key, { ...outcome, id: randomUUID4(), made, approvals });
    }
    return { value: outcome.value, isReused: false };
  }
  /** For evidence on a node that is gathered once all is built. `known` is all that decides it beside that build. */
  async later(build, node, known, work) {
    const id = this.#common && this.#builds.get(node);
    if (!id) return work(build);
    const key = digest(id, known);
    const earlier = this.#records.find(key);
    const outcome = earlier ?? await this.#record(build, node, work);
    if (this.#common) await this.#records.save(build.connection, key, outcome, []);
    return earlier ? this.#replay(earlier) : outcome.value;
  }
  /** For the end of a step that has no key. If its hooks wrote to another's table, no key covers what reads that. */
  async noteWrites(connection) {
    if (!this.#common || this.#builds.size === 0) return;
    const written = await writtenIn(connection, this.#options.schemas);
    if (written.some((relation) => this.#builds.has(qualified(relation)))) this.#common = void 0;
  }
  /** Evidence goes on past a query that fails. If that was for want of time, a lock or room, the next check tries again. */
  noteError(error) {
    if (error instanceof DatabaseError && passing.test(error.code)) this.#common = void 0;
  }
  async #keyOf({ sides, known, versionOfRows }) {
    const { plan, placeOf } = this.#execution;
    const { variants, schemas } = this.#options;
    const { node } = sides[0];
    const id = node.unique_id;
    if (!this.#common || !sides.every(mayHaveKey)) return void 0;
    const parents = nodesRead(plan, id).ends.filter((each) => variants.placesOf(each));
    const builds = parents.map((each) => this.#builds.get(each));
    if (builds.includes(void 0)) return void 0;
    const formerly = sides.slice(1).map((side) => side.node);
    const replaced = plan.predecessors.get(id)?.node.unique_id;
    if (replaced && !formerly.some(({ unique_id }) => unique_id === replaced)) return void 0;
    const records = formerly.map(({ unique_id }) => plan.deployed?.slim_ci?.built_from?.[unique_id]);
    return buildKey(sides, [this.#common, this.#code.of(node), placeOf(id), builds, records, known], {
      inProduction: hasRelation(node) ? [variants.finalOf(id) ?? [], formerly.map(relationOf)].flat() : [],
      branchSchemas: schemas,
      buildOf: (relation) => this.#builds.get(qualified(relation)),
      versionOfRows
    });
  }
  async #restore(connection, earlier, step) {
    for (const [question, answer] of Object.entries(earlier.approvals))
      if (await this.#options.approval[question]() !== answer) return false;
    return withSavepoint(connection, async () => {
      if (!await takeOver(connection, earlier.made, this.#options.grantTo))
        throw new ProjectError("A table was changed since its check.");
      await step.confirm?.();
      return true;
    }).catch((error) => ignoreFault(error) ?? false);
  }
  async #keep(connection, node, key, built) {
    const { tables, views } = built.made;
    const oids = tables.map(({ oid }) => oid);
    await this.#records.save(connection, key, built, oids);
    for (const name2 of [node, ...[...tables, ...views].map(qualified)]) this.#builds.set(name2, built.id);
  }
  async #record(build, node, work) {
    const { execution } = build;
    const { kept } = this.#options;
    const [events, before] = [[], kept.of(node).length];
    const emit = (event) => {
      if (event.kind !== "compiled") events.push(event);
      execution.emit(event);
    };
    const value = await work(build.with({ execution: { ...execution, emit } }));
    return { value, events, kept: kept.of(node).slice(before) };
  }
  #replay({ value, events, kept }) {
    for (const event of events) this.#execution.emit(event);
    for (const rows of kept) this.#options.kept.add(rows);
    return value;
  }
};

// src/warehouse/native/reuse/steps.ts
import { createHash as createHash2 } from "node:crypto";
import { createReadStream as createReadStream2 } from "node:fs";

// src/warehouse/native/materializations/custom.ts
function ownMaterialization({ compiler }, node) {
  return node.resource_type === "test" ? void 0 : compiler.macros.materialization(node.config.materialized);
}
function runsHooks({ manifest }, macro, phase) {
  const { parts } = new ReachableCode(manifest, [manifest.macros[macro]?.macro_sql ?? ""]);
  const runsThem = (name2) => name2 === `${phase.replace("-", "_")}s` || /^materialization_\w+_default$/.test(name2);
  return parts.some(({ names }) => [...names].some(runsThem));
}
async function runOwn(build, node, { macro, at, mode, policy, builtIn }) {
  const { connection } = build;
  const wanted = /* @__PURE__ */ new Set();
  const run = async (using, version) => {
    const sql = version.resource_type === "seed" ? "" : await using.compile(version, at, mode);
    const delegate = {
      wanted,
      async builtIn(name2, given) {
        if (given !== sql)
          throw new ProjectError(`slim-ci does not support changing 'sql' before materialization_${name2}_default.`);
        await builtIn(using, name2);
        wanted.add("grants").add("docs");
      }
    };
    return callMaterialization(using.execution.compiler, version, using.scope(at, mode), { macro, sql, delegate });
  };
  await (policy ? policy.materialize(macro, run) : run(build, node));
  const built = await findRelation(connection, at);
  if (!built && policy) {
    throw new ProjectError(`The materialization '${node.config.materialized}' left no table or view at {{ this }}.`, {
      hint: "A check can judge only what a model builds under its own name. For anything else, use --engine dbt."
    });
  }
  if (!built || built.kind === "view") return { rows: void 0, wanted };
  const rows = Number((await connection.query(`select count(*) from ${qualified(at)}`)).rows[0]?.[0]);
  await build.analyzeIfLarge(at, rows);
  return { rows, wanted };
}

// src/postgres/hand-made.ts
function indexesAndKeysOf(connection, oids) {
  return selectQualified(
    connection,
    `select case when con.oid is null then 'index' else 'constraint' end as kind, nspname as schema, relname as name, indrelid::text as table,
       indisunique or indisexclusion as "isUnique",
       coalesce(pg_get_constraintdef(con.oid), substring(printed from strpos(printed, own || 'USING ') + length(own))) as definition,
       array(select attname from pg_attribute where attrelid = indrelid and attnum = any(indkey)) as columns
     from pg_index join pg_class c on c.oid = indexrelid join pg_namespace n on n.oid = relnamespace
     cross join lateral (select pg_get_indexdef(indexrelid), format('.%I ', t.relname) from pg_class t where t.oid = indrelid) text(printed, own)
     left join pg_constraint con on conindid = indexrelid and conrelid = indrelid and contype in ('p', 'u', 'x')
     where indrelid = any($1::oid[]) and indisvalid
     union all
     select 'statistics', nspname, stxname, stxrelid::text, false,
       regexp_replace(substring(pg_get_statisticsobjdef(s.oid) from length(format('CREATE STATISTICS %I.%I ', nspname, stxname)) + 1), ' FROM \\S+$', ''),
       array(select attname from pg_attribute where attrelid = stxrelid and attnum = any(stxkeys))
     from pg_statistic_ext s join pg_namespace n on n.oid = stxnamespace where stxrelid = any($1::oid[])
     order by name`,
    oids
  );
}
function lackedBy2(next, old) {
  const isPrimary = ({ definition }) => definition.startsWith("PRIMARY KEY");
  return old.filter(
    (each) => !next.some((other) => other.name === each.name || isTwin(each, other) || isPrimary(each) && isPrimary(other))
  );
}
function isTwin(one, other) {
  return one.kind === other.kind && one.isUnique === other.isUnique && one.definition === other.definition;
}
function createSql({ kind, name: name2, isUnique, definition }, table2) {
  if (kind === "constraint") return `alter table ${qualified(table2)} add constraint ${identifier(name2)} ${definition}`;
  if (kind === "index")
    return `create ${isUnique ? "unique " : ""}index ${identifier(name2)} on ${qualified(table2)} ${definition}`;
  return `create statistics ${qualified({ schema: table2.schema, name: name2 })} ${definition} from ${qualified(table2)}`;
}
function dropSql({ kind, schema, name: name2 }, table2) {
  return kind === "constraint" ? `alter table ${qualified(table2)} drop constraint if exists ${identifier(name2)}` : `drop ${kind} if exists ${qualified({ schema, name: name2 })}`;
}

// src/warehouse/native/staging/keep-indexes.ts
async function keepIndexesAndKeys({ connection, execution }, node, { old, next, had, onlyTrying }) {
  if (old.kind === "view") return [];
  const { deployed } = execution.plan;
  const handMade = (had ?? await indexesAndKeysOf(connection, [old.oid])).filter(
    (each) => !isDeclared(each, old, deployed, deployed?.nodes[node.unique_id])
  );
  const successor = handMade.length > 0 ? await findRelation(connection, next) : void 0;
  if (!successor) return [];
  const made = [];
  for (const accessory of lackedBy2(await indexesAndKeysOf(connection, [successor.oid]), handMade)) {
    const { kind, name: name2, definition, isUnique, columns } = accessory;
    const sql = createSql(accessory, next);
    try {
      const isCheap = onlyTrying && !isUnique && kind === "index" && !definition.includes(" WHERE ");
      await withSavepoint(connection, () => connection.query(isCheap ? `${sql} where false` : sql));
      made.push(accessory);
    } catch (error) {
      const { message } = failureOf(error);
      if (hasSqlState(error, sqlState.uniqueViolation, sqlState.exclusionViolation, sqlState.notNullViolation)) {
        throw new FindingError(
          "deploy-blocked",
          { kind: "blocked", obstacle: { kind: "key-breaks", name: name2, message } },
          error
        );
      }
      execution.emit({
        kind: "note",
        node: node.unique_id,
        reason: { kind: "accessory-dropped", what: kind, name: name2, columns, message }
      });
    }
  }
  if (made.some(({ kind }) => kind === "statistics") && !onlyTrying)
    await connection.script([`analyze ${qualified(next)}`]);
  return made;
}
function isDeclared(accessory, table2, deployed, node) {
  const { kind, name: name2, columns } = accessory;
  if (/^[0-9a-f]{32}$/.test(name2)) return true;
  if (!deployed || !node) return false;
  if (kind === "constraint" && isContracted(node) && isInContract(accessory, node)) return true;
  const hooks = hooksOf(node, "post-hook").map(({ sql }) => sql);
  const words = new ReachableCode(deployed, hooks).words();
  const makers = kind === "statistics" ? ["statistics"] : kind === "index" ? ["index"] : ["unique", "primary", "exclude"];
  const makesOne = makers.some((word2) => words.has(word2));
  const hasMadeUpName = name2.startsWith(table2.name.slice(0, 20)) && /_(idx|p?key|excl|stat)\d*$/.test(name2);
  return words.has(name2) || hasMadeUpName && makesOne && columns.every((column) => words.has(column));
}
function isInContract({ definition }, node) {
  const keysIn = (elements) => (findAll(parse(`create table contract (${elements})`), "CreateStmt")[0]?.tableElts ?? []).flatMap(
    (element) => findAll(element, "Constraint").map(({ contype, keys, exclusions }) => {
      const own = "ColumnDef" in element ? [element.ColumnDef.colname] : nameParts(keys);
      return JSON.stringify([contype, exclusions ? findAll(exclusions, "IndexElem").map(({ name: name2 }) => name2) : own]);
    })
  );
  return keysIn(definition).some((key) => keysIn(tableDefinition(node, { withConstraints: true })).includes(key));
}

// src/warehouse/native/staging/visible-rows.ts
async function requireAllRows(connection, table2, effect) {
  const { rows } = await connection.query("select where row_security_active($1::text)", [qualified(table2)]);
  if (rows.length === 0) return;
  const count = async () => (await connection.query(`select count(*) from ${qualified(table2)}`)).rows[0]?.[0];
  const all = await withRollback(connection, async () => {
    await connection.query(`alter table ${qualified(table2)} no force row level security`);
    return count();
  });
  if (all === await count()) return;
  throw new FindingError("deploy-blocked", {
    kind: "error",
    during: "node",
    message: `Row security hides rows of ${display(table2)} from the deploy, ${effect}.`,
    hint: "Add a policy that lets the deploying role read every row."
  });
}

// src/warehouse/native/staging/restate.ts
async function restate(build, node, options) {
  const { live, approval } = options;
  const { connection, execution } = build;
  const { plan } = execution;
  if (hooksOf(node, "pre-hook").some(mayFeedQuery))
    throw new ProjectError(...cannotRestate(node, "a pre-hook may write what its query reads"));
  await requireAllRows(connection, live, "so a restated table would lack them");
  const before = await temporaryRelations(connection);
  const rebuilt = await buildWholeAside(build, forComparing(node, node));
  if (!rebuilt) throw new ProjectError(...cannotRestate(node, "its query does not run on its own, from nothing"));
  await options.afterRebuild?.();
  const deployed = deployedVersion(plan, node) ?? plan.predecessors.get(node.unique_id)?.node ?? node;
  const history = {
    version: versionOf(underDeployedCode(build), deployed, live),
    table: await tableAt(connection, live)
  };
  const isReached = plan.affected.has(node.unique_id) || [...plan.graph.ancestors([node.unique_id])].some((id) => plan.restating?.ids.has(id));
  const baseline = isReached ? await asBefore(build, node, deployed, options) : rebuilt;
  await connection.defer(["set local enable_nestloop = off", "set local jit = off"]);
  const restatement = await weighRestatement({
    ...{ history, built: rebuilt, baseline },
    nextBatch: () => batchOf(underOwnNames(build, node), node, live),
    above: async (parent, { relation }) => versionOf(build, parent, relation)
  });
  const fit = await decideRestatement({ plan, node }, restatement, approval);
  const made = (await temporaryRelations(connection)).filter((each) => !before.includes(each));
  const rows = qualified(freeName("pg_temp"));
  if (fit?.kind === "restate") await connection.query(`create temporary table ${rows} on commit drop as ${fit.select}`);
  await connection.script(["reset enable_nestloop", "reset jit", ...made.map((each) => `drop ${each} cascade`)]);
  return fit?.kind === "restate" ? { ...fit, select: `select * from ${rows}` } : fit;
}
async function temporaryRelations(connection) {
  const { rows } = await connection.query(
    `select format('%s if exists pg_temp.%I', case relkind when 'v' then 'view' else 'table' end, relname)
     from pg_class where relnamespace = pg_my_temp_schema() and relkind in ('r', 'v')`
  );
  return rows.map(([each]) => String(each));
}
async function asBefore(build, node, deployed, { live, whereIs = (table2) => table2 }) {
  const { connection, execution } = build;
  const { plan } = execution;
  const anew = /* @__PURE__ */ new Map();
  const inProduction = (id) => {
    const table2 = deferringTo(plan.deployed)(id);
    return table2 && whereIs(table2);
  };
  const old = underDeployedCode(build).with({
    names: { locate: (id) => anew.get(id) ?? inProduction(id) },
    // The build's own gate would send the query to what is staged.
    gate: (statement, origin) => (origin === "script" ? build.gate : plainGate(connection))(statement, origin)
  });
  const ancestors = plan.graph.ancestors([node.unique_id]);
  const above = plan.steps.flatMap(({ id }) => ancestors.has(id) && plan.deployed?.nodes[id] || []);
  if (above.some(isCustom)) return void 0;
  const reading = underOwnNames(old, node);
  return withSavepoint(connection, async () => {
    for (const parent of above.filter((each) => each.resource_type === "model" && !keepsHistory(each))) {
      if (parent.config.materialized === "ephemeral") continue;
      if (await hooksMayChange(reading, parent)) return void 0;
      const view2 = freeName("pg_temp");
      await reading.runQuery(
        `create view ${qualified(view2)} as (
${await reading.compile(parent, relationOf(parent))}
)`
      );
      anew.set(parent.unique_id, view2);
    }
    const built = await buildWholeAside(old, forComparing(deployed, node));
    return built && { ...built, version: versionOf(old, deployed, live) };
  }).catch(ignoreFault);
}
async function hooksMayChange(build, node) {
  const own = relationOf(node);
  for (const phase of ["pre-hook", "post-hook"]) {
    for (const hook of hooksOf(node, phase).filter(mayWriteRows)) {
      for (const statement of await recordStatements(build, (recording) => runHook(recording, node, hook, own))) {
        const { effect, tree = {}, targets } = statement;
        const isLog = phase === "post-hook" && "InsertStmt" in tree && targets.every(({ name: name2 }) => name2 !== own.name);
        const onlyReads = effect === "query" && !await mayActOutside(build.connection, statement);
        if (!(isHarmless(statement) || isLog || onlyReads)) return true;
      }
    }
  }
  return false;
}

// src/warehouse/native/staging/run-on-table.ts
async function runOnTable(build, node, options) {
  const { live, approval, wasRefreshed, add } = options;
  const { connection } = build;
  const { plan } = build.execution;
  const restated = await isToBeRestated(plan, node, approval) && await restate(build, node, options);
  if (restated) return restated;
  if (!keepsHistory(node) || !plan.affected.has(node.unique_id)) return { ...plainRun, staged: await add({}) };
  if (isCustom(node)) return runOwnOnTable(build, node, options);
  const deployed = deployedVersion(plan, node);
  const stored = await tableAt(connection, live);
  const table2 = await columnsAfterPreHooks(build, node, stored);
  const model = await queryColumns(build, node, live);
  const fit = await decideFit(versionOf(build, node, live), {
    ...{ approval, wasRefreshed, table: table2, model, live: stored, canRename: !dbtDeploys(plan) },
    deployed: deployed && keepsHistory(deployed) ? versionOf(underDeployedCode(build), deployed, live) : void 0,
    parents: deployed && parentsChange(build, node, deployed, live),
    deployedColumns: ({ version }) => deployedColumns(build, node, version.node, live)
  });
  if (fit.kind !== "add") return fit;
  try {
    return { ...fit, staged: await withSavepoint(connection, () => add({ renamed: fit.renamed })) };
  } catch (error) {
    if (!model || !mustFit(plan, node) || !isColumnFailure(error, table2, model)) throw error;
    return refreshOrStop({ plan, node }, approval, [{ kind: "run-fails", message: failureOf(error).message }]);
  }
}
async function runOwnOnTable(build, node, { live, approval, add, builtAt }) {
  const { connection } = build;
  const { plan } = build.execution;
  const [table2, model] = [await columnsOf(connection, live), await queryColumns(build, node, live)];
  const deployed = deployedVersion(plan, node);
  let conflicts = [];
  try {
    const staged = await withSavepoint(connection, async () => {
      const added = await add({});
      const lacking = compareColumns(await columnsOf(connection, builtAt(added)), model ?? []).added;
      const before = deployed && lacking.length > 0 ? await deployedColumns(build, node, deployed, live) : [];
      const isNew = ({ name: name2 }) => !before?.some((column) => column.name === name2);
      conflicts = lacking.filter(isNew).map(({ name: name2 }) => ({ kind: "column-ignored", name: name2 }));
      if (conflicts.length > 0 && mustFit(plan, node)) throw new ProjectError("The table cannot take the change.");
      return added;
    });
    return { ...plainRun, staged, conflicts };
  } catch (error) {
    const isOfColumns = model && namesChanged(compareColumns(table2, model)).length > 0 && error instanceof DatabaseError;
    if (conflicts.length === 0 && !(isOfColumns && mustFit(plan, node))) throw error;
    if (conflicts.length === 0) conflicts = [{ kind: "run-fails", message: failureOf(error).message }];
  }
  return refreshOrStop({ plan, node }, approval, conflicts);
}
function isColumnFailure(error, table2, model) {
  const columnErrors = /^(42703|42804|42846|42883|22003|22P02|23502)$/;
  return namesChanged(compareColumns(table2, model)).length > 0 && error instanceof DatabaseError && columnErrors.test(error.code);
}

// src/warehouse/native/staging/succession.ts
async function findPreviousTable({ connection, execution: { plan } }, node, whereIs = (table2) => table2) {
  const previous = previousTableOf(plan, node);
  const table2 = previous && await findRelation(connection, whereIs(relationOf(previous.node)));
  return previous && table2?.kind === "table" ? { ...previous, table: table2 } : void 0;
}
async function historyIn(build, deployed, table2) {
  return {
    version: versionOf(underDeployedCode(build), deployed, table2),
    table: await tableAt(build.connection, table2)
  };
}
async function weighSuccession(build, node, previous, approval) {
  const history = await historyIn(build, previous.node, previous.table);
  return decideSuccession(previous, history, () => buildWholeAside(build, node), approval);
}
function weighRefresh(build, node, live) {
  return withRollback(build.connection, async () => {
    const rebuilt = await rebuild(versionOf(build, node, live));
    const deployed = deployedVersion(build.execution.plan, node) ?? node;
    return rebuilt && weighRebuild(await historyIn(build, deployed, live), rebuilt);
  });
}

// src/warehouse/native/deploy/up-to-date.ts
var fewRows = 1e4;
var UpToDate = class {
  /** What this run notes for each step in place of the state's record. An empty one takes that away. */
  records = /* @__PURE__ */ new Map();
  #plan;
  #isActive;
  #steps;
  #left = /* @__PURE__ */ new Set();
  #required = /* @__PURE__ */ new Set();
  constructor(plan) {
    this.#plan = plan;
    this.#isActive = plan.skipsUnchanged === true && !changesStartHook(plan);
    this.#steps = new Set(plan.steps.map(({ id }) => id).filter((id) => !isEphemeral(plan.proposed, id)));
  }
  /** These steps are not left. */
  require(ids) {
    for (const id of ids) this.#required.add(id);
  }
  /** Starts a step's turn. True if no change of code reaches it, and this run has changed nothing above it. */
  consider(node) {
    const { affected, graph, proposed } = this.#plan;
    const id = node.unique_id;
    this.#left.delete(id);
    this.records.delete(id);
    if (!this.#isActive || affected.has(id) || this.#required.has(id) || node.config.sql_header) return false;
    if (isBuiltOpaquely(proposed, node)) return false;
    const above = reach([id], (each) => this.#left.has(each) ? [] : graph.parentsOf(each));
    return [...above.keys()].every((each) => this.#left.has(each) || !this.#steps.has(each));
  }
  leave(id) {
    this.#left.add(id);
  }
  /** Whether its record still holds. `live` is absent for a test. `query` gives the hash of its SQL. */
  async holds(connection, node, dataVersions, { live, query }) {
    const record = this.#recordOf(node.unique_id);
    if (!record?.query || !canBeNoted(this.#plan.proposed, node) || record.query !== await query()) return false;
    if (live && !await hasIndexes(connection, live, record.indexes)) return false;
    return dataVersions.wasUnchanged(connection, record, live);
  }
  /** Whether to look if a step that had to run has changed anything. A large table whose record has failed most likely has. */
  isWorthComparing({ node: { unique_id: id }, pending, rows = 0 }) {
    return pending !== void 0 || rows < fewRows || !this.#recordOf(id) && this.#plan.graph.childrenOf(id).length > 0;
  }
  #recordOf(id) {
    return this.#plan.deployed?.slim_ci?.built_from?.[id];
  }
};
async function indexHashes(connection, table2) {
  const found = await findRelation(connection, table2);
  const indexes = found ? await indexesAndKeysOf(connection, [found.oid]) : [];
  return indexes.map(({ kind, isUnique, definition }) => shortHash(`${kind} ${isUnique} ${definition}`, 16)).join(" ");
}
async function hasIndexes(connection, table2, hashes = "") {
  if (hashes === "") return true;
  const present = (await indexHashes(connection, table2)).split(" ");
  return hashes.split(" ").every((hash2) => present.includes(hash2));
}
async function queryHash(reading, node) {
  const quiet = reading.with({ gate: () => Promise.reject(new ProjectError("The template queries the database.")) });
  const sql = await reading.execution.compiler.compile(node, quiet.scope(relationOf(node))).catch(ignoreFault);
  return sql && shortHash(sql, 16);
}

// src/warehouse/native/branch/trials.ts
import { randomUUID as randomUUID6 } from "node:crypto";

// src/warehouse/native/grants.ts
function hasGrants(node) {
  return Object.keys(node.config.grants ?? {}).length > 0;
}
async function applyGrants(build, node, relation) {
  const { connection } = build;
  const oid = (await findRelation(connection, relation))?.oid ?? "0";
  const held = (await readAttributes(connection, [oid])).get(oid)?.grants ?? [];
  const defaults = (await readDefaultGrants(connection)).filter(
    ({ schema }) => schema === null || schema === relation.schema
  );
  const revoked = held.filter(
    ({ grantee, privilege, column }) => column === null && !defaults.some((grant) => grant.grantee === grantee && grant.privilege === privilege)
  );
  await connection.script(
    revoked.map(({ grantee, privilege }) => `revoke ${privilege} on ${qualified(relation)} from ${grantee} cascade`)
  );
  for (const [privilege, listed] of Object.entries(node.config.grants)) {
    const grantees = textList(listed).join(", ");
    if (grantees) await build.runScript(`grant ${privilege} on ${qualified(relation)} to ${grantees}`);
  }
}

// src/warehouse/native/indexes.ts
async function createIndexes(build, node, table2) {
  for (const index of [node.config.indexes ?? []].flat()) {
    const parts = { columns: textList(index?.columns), unique: Boolean(index?.unique), type: textList(index?.type)[0] };
    await build.runModel(indexSql(qualified(table2), parts));
  }
}

// src/warehouse/native/staging/declared-schema.ts
async function missingDeclarations(build, node, table2, columnsAt) {
  const { connection, execution } = build;
  if (!execution.plan.changed.has(node.unique_id) || !isContracted(node) && [node.config.indexes ?? []].flat().length === 0)
    return [];
  const live = await findRelation(connection, table2);
  if (!live) return [];
  const shape = { schema: "pg_temp", name: table2.name };
  return withRollback(connection, async () => {
    const types = /* @__PURE__ */ new Map();
    for (const relation of columnsAt)
      for (const { name: name2, type } of await columnsOf(connection, relation)) types.set(name2, type);
    const columns = isContracted(node) ? tableDefinition(node, { withConstraints: true }) : [...types].map(([name2, type]) => `${identifier(name2)} ${type}`).join(", ");
    await build.runQuery(`create table ${qualified(shape)} (${columns})`);
    await createIndexes(build, node, shape);
    const oid = (await findRelation(connection, shape))?.oid ?? "0";
    const present = await indexesAndKeysOf(connection, [live.oid]);
    const indexes = (await indexesAndKeysOf(connection, [oid])).filter(
      (wanted) => !present.some((each) => isTwin(each, wanted))
    );
    const replaced = present.filter(
      ({ kind, name: name2 }) => kind === "constraint" && indexes.some((wanted) => wanted.name === name2)
    );
    const alterations = await selectAll(
      connection,
      `select format('alter %I set not null', attname) as action from pg_attribute wanted where attrelid = $1 and attnum > 0 and attnotnull
         and not exists (select from pg_attribute where attrelid = $2 and attname = wanted.attname and attnotnull)
       union all
       select format('drop constraint if exists %1$I, add constraint %1$I %2$s', conname, pg_get_constraintdef(oid)) from pg_constraint wanted
       where conrelid = $1 and contype = 'c'
         and not exists (select from pg_constraint where conrelid = $2 and pg_get_constraintdef(oid) = pg_get_constraintdef(wanted.oid))`,
      [oid, live.oid]
    );
    return [
      ...replaced.map(({ name: name2 }) => `alter table ${qualified(table2)} drop constraint ${identifier(name2)}`),
      ...indexes.map((index) => createSql(index, table2)),
      ...alterations.map(({ action }) => `alter table ${qualified(table2)} ${action}`)
    ];
  });
}
async function missingForeignKeys(build, node, table2) {
  if (!build.execution.plan.changed.has(node.unique_id) || !isContracted(node)) return [];
  const { rows } = await build.connection.query(
    `select string_agg(attname, ',' order by array_position(conkey, attnum)) from pg_constraint con
     join pg_attribute on attrelid = conrelid and attnum = any(conkey) where conrelid = $1::regclass and contype = 'f' group by con.oid`,
    [qualified(table2)]
  );
  const present = new Set(rows.flat());
  return (await foreignKeysOf(build, node, table2)).filter(
    ({ columns }) => !present.has(listItems(columns).map(columnNamed).join())
  );
}

// src/warehouse/native/build-node.ts
function buildNode(build, node, destination2, given = {}) {
  const { at, self = at, table: table2, hooks, putInPlace } = destination2;
  const mode = { ...given, isBuild: true, incremental: table2 !== void 0 && isIncremental(node) };
  const macro = ownMaterialization(build.execution, node);
  const runHooks = async (phase, relation) => {
    if (macro && !runsHooks(build.execution, macro, phase)) return;
    const batch = batchesOf(build.execution, node, mode, table2 === void 0).at(phase === "pre-hook" ? 0 : -1);
    await hooks.runHooks(build, node, phase, relation, { ...mode, batch });
  };
  const run = async () => {
    await runHooks("pre-hook", self);
    const { rows, isNew, wanted } = await (macro ? materializeOwn(build, node, destination2, { macro, mode }) : materialize(build, node, destination2, mode));
    if (isNew || macro) await putInPlace?.();
    const built = !isNew || putInPlace ? self : at;
    const describe4 = ({ connection }, relation) => persistDocs(connection, node, relation);
    if (hasGrants(node) && wanted?.has("grants") !== false)
      await hooks.finish(build, built, (final, relation) => applyGrants(final, node, relation));
    if (persistsDocs(node) && wanted?.has("docs") !== false)
      await (isNew ? describe4(build, built) : hooks.finish(build, built, describe4));
    await runHooks("post-hook", built);
    return { rows, isNew };
  };
  return destination2.keepsSession ? run() : build.isolated(run);
}
async function materialize(build, node, destination2, mode) {
  const { at, self = at, table: table2, disposable } = destination2;
  const materialization = materializationOf(node);
  const batch = table2 && await materialization.prepare?.(build, node, { self, table: table2.relation, at: table2.batchAt, mode });
  const rows = batch ? batch.rows : await materialization.create(build, node, { at, self, mode, disposable });
  if (table2 && batch) await addTo(build, node, { ...destination2, table: table2, self }, batch);
  else if (rows !== void 0) await completeTable(build, node, destination2, rows);
  return { rows, isNew: !batch };
}
async function materializeOwn(build, node, { at, table: table2, hooks, placeFor }, { macro, mode }) {
  const { connection } = build;
  const runAt = (own) => {
    const builtIn = async (using, materialized) => {
      const plain = { ...node, config: { ...node.config, materialized } };
      const existing = await findRelation(connection, own);
      const isKept = keepsTable(plain, existing, mode.fullRefresh ?? false);
      if (existing && !isKept && !placeFor)
        await using.runScript(`drop ${kindKeyword[existing.kind]} ${qualified(own)} cascade`);
      const place = placeFor?.(plain, existing) ?? { at: own, table: isKept ? writtenAtOnce(own) : void 0 };
      const incremental2 = isKept && isIncremental(plain);
      if ((await materialize(using, plain, { ...place, hooks }, { ...mode, incremental: incremental2 })).isNew)
        await place.putInPlace?.();
    };
    return runOwn(build, node, {
      macro,
      at: own,
      mode,
      builtIn,
      policy: hooks.materialize && hooks
    });
  };
  if (!table2) return { ...await runAt(at), isNew: true };
  if (table2.batchAt.schema !== "pg_temp")
    await connection.query(`${createDisposable(connection, table2.batchAt)} (like ${qualified(table2.relation)})`);
  let done;
  const apply = async (_, into) => {
    done = await runAt(into);
  };
  await table2.apply(build, { rows: 0, alterations: [], columns: [], touches: void 0, updates: true, apply });
  return { rows: done?.rows, wanted: done?.wanted ?? /* @__PURE__ */ new Set(), isNew: false };
}
async function addTo(build, node, { table: table2, self, hooks }, batch) {
  await table2.apply(build, batch);
  if (!table2.followsDeclarations) return;
  for (const sql of await missingDeclarations(build, node, self, [self, table2.batchAt])) await build.runScript(sql);
  for (const key of await missingForeignKeys(build, node, self)) await hooks.addForeignKey(build, table2.relation, key);
}
async function completeTable(build, node, { at, hooks, disposable = false }, rows) {
  await createIndexes(build, node, at);
  for (const key of await foreignKeysOf(build, node, at)) await hooks.addForeignKey(build, at, key);
  await build.analyzeIfLarge(at, rows, { isRough: disposable });
}
function writtenAtOnce(relation, alter) {
  const batchAt = { schema: "pg_temp", name: `slim_ci_batch_${shortHash(qualified(relation))}` };
  return {
    relation,
    batchAt,
    async apply(build, batch) {
      for (const sql of alterStatements(batch, relation))
        await (alter ? alter(batch, sql) : build.connection.query(sql));
      await batch.apply(build, relation);
      await build.connection.defer([`drop table if exists ${qualified(batchAt)}`]);
    }
  };
}
function alterStatements({ alterations }, table2) {
  const renames = alterations.filter(({ renamesTo }) => renamesTo).map(({ sql }) => sql);
  const others = alterations.filter(({ renamesTo }) => !renamesTo).map(({ sql }) => sql);
  return [...renames, others.join(", ")].filter(Boolean).map((actions) => `alter table ${qualified(table2)} ${actions}`);
}

// src/warehouse/native/branch/named-roles.ts
function rolesActedAs({ tree }) {
  const owners = [...findAll(tree, "AlterTableCmd"), ...findAll(tree, "AlterOwnerStmt")].map(
    ({ newowner }) => newowner
  );
  const options = findAll(findAll(tree, "AlterDefaultPrivilegesStmt")[0]?.options, "DefElem");
  const grantors = findAll(
    options.filter(({ defname }) => defname === "roles"),
    "RoleSpec"
  );
  const assumed = findAll(
    findAll(tree, "VariableSetStmt").filter(({ name: name2 }) => name2 === "role"),
    "A_Const"
  );
  return [
    ...[...owners, ...grantors].flatMap((role) => role?.rolename ?? []),
    ...assumed.flatMap(({ sval }) => sval?.sval ?? []).filter((name2) => name2 !== "none")
  ];
}
async function requireMembership(connection, deployer, roles) {
  for (const role of roles) {
    const { rows } = await connection.query("select pg_has_role(coalesce($1::name, $2::name), $2::name, 'member')", [
      deployer ?? null,
      role
    ]);
    if (deployer === void 0 || rows[0]?.[0] === "t") continue;
    const obstacle = { kind: "right-missing", role: deployer, grant: `membership in the role ${role}` };
    throw new FindingError("deploy-blocked", { kind: "blocked", obstacle });
  }
}

// src/warehouse/native/staging/way.ts
var modelPart = { phase: "model", name: "SQL" };
function partOf(node, phase, hook) {
  return { phase, name: `${phase} ${hooksOf(node, phase).indexOf(hook) + 1}`, isOutside: !hook.transaction };
}
function wayOf(steps, around) {
  const past = { temporaries: /* @__PURE__ */ new Set(), indexes: /* @__PURE__ */ new Set(), logs: /* @__PURE__ */ new Set(), read: /* @__PURE__ */ new Set(), isWaiting: false };
  const turns = [];
  for (const step of steps) {
    const { statement, part, isQuery } = step;
    const turn = hiddenRead(step, around) ?? (isQuery ? "now" : turnOf(step, around, past));
    if (typeof turn !== "string") return { inPlace: { ...turn, part: part.name } };
    turns.push(turn);
    for (const { relname = "" } of findAll(statement.tree, "RangeVar")) past.read.add(relname);
    const object = [...past.logs].find((log) => past.read.has(log));
    if (object) return { inPlace: { cause: "writes", object, part: part.name } };
  }
  return { turns };
}
function hiddenRead({ statement, part }, around) {
  const { tree } = statement;
  const isPost = part.phase === "post-hook";
  if (!isPost && !around.hasStagedParent()) return void 0;
  const isMoved = (name2) => isPost && name2 === around.ownName || around.hasStagedParent(name2);
  const isStaged = (name2) => [name2, ...around.relativesOf(name2)].some(isMoved);
  const aliases = findAll(tree, "CommonTableExpr").map(({ ctename }) => ctename);
  for (const { schemaname: schema, relname: name2 = "" } of findAll(tree, "RangeVar")) {
    if (around.isCatalog({ schema, name: name2 })) return { cause: "reads-catalog" };
    if (schema === void 0 ? !aliases.includes(name2) && isStaged(name2) : around.relativesOf(name2).some(isMoved))
      return { cause: "reads", object: name2 };
  }
  const calls = findAll(tree, "FuncCall").filter(({ funcname }) => around.routine(nameParts(funcname).at(-1) ?? ""));
  const casts = findAll(tree, "TypeCast").filter(({ typeName }) => nameParts(typeName).includes("regclass"));
  const strings = findAll([calls, casts], "A_Const").flatMap(({ sval }) => tokenize(sval?.sval ?? ""));
  const words = new Set(strings.flatMap(({ name: name2 }) => name2 ?? []));
  const called = new Set(callsOf(statement));
  for (const name2 of called) {
    const routine = around.routine(name2);
    if (routine?.isDynamic) return { cause: "calls", object: name2 };
    for (const word2 of routine?.words ?? []) {
      if (!routine?.redirected?.has(word2)) words.add(word2);
      if (around.routine(word2)) called.add(word2);
    }
  }
  const object = [...words].find(isStaged);
  return object === void 0 ? void 0 : { cause: "reads", object };
}
function turnOf({ statement, part }, around, past) {
  const { effect, tree, targets } = statement;
  if (!tree || effect === "begin-or-commit" || effect === "rollback") return "now";
  const is = (...kinds2) => kinds2.some((kind) => kind in tree);
  const isRun = ["query", "rows", "session", "create"].includes(effect);
  const writer = isRun ? callsOf(statement).find((name2) => around.routine(name2)?.mayWrite) : void 0;
  if (writer) return { cause: "calls", object: writer };
  if (findAll(tree, "LockingClause").length > 0) return { cause: "locks" };
  if (is("VariableSetStmt") && rolesActedAs(statement).length > 0) return { cause: "acts-as" };
  if (effect === "session") for (const { name: name2 } of targets) past.temporaries.add(name2);
  const lasting = targets.filter(({ schema = "pg_temp", name: name2 }) => schema !== "pg_temp" || !past.temporaries.has(name2));
  if (effect === "query" || effect === "session" || targets.length > 0 && lasting.length === 0) return "now";
  const isPre = part.phase === "pre-hook";
  const later = part.isOutside && !isPre ? "after-commit" : "after-swap";
  if (effect === "no-transaction") return !isPre || is("VacuumStmt") ? "after-commit" : { cause: "opaque" };
  if (is("AlterDefaultPrivilegesStmt")) return { cause: "opaque" };
  if (effect === "privileges" || is("AlterPublicationStmt")) return later;
  const [other] = lasting.filter((target) => !around.isOwn(target));
  if (effect === "analyze") return other || isPre || !around.keepsTable ? "now" : later;
  if (is("CommentStmt") && other) return later;
  if (is("DropStmt") && effect === "accessory" && other && !past.indexes.has(other.name))
    return later === "after-commit" ? later : "before-swap";
  if (effect === "accessory" && !other && !changesInheritance(statement)) {
    if (changesWhatIsSeen(statement) && (isPre || around.keepsTable)) return { cause: "changes-own" };
    if (isPre) return "before-swap";
    for (const { idxname = "" } of findAll(tree, "IndexStmt")) past.indexes.add(idxname);
    past.isWaiting ||= around.keepsTable || later === "after-commit" || reachesBeyondTable(statement);
    return past.isWaiting ? later : "now";
  }
  const appends = onlyAppends(statement);
  const logs = lasting.filter((target) => appends && !around.isOwn(target) && around.isLog(target));
  for (const { name: name2 } of logs) past.logs.add(name2);
  const [written] = lasting.filter((target) => !around.isOwn(target) && !logs.includes(target));
  if (written) return { cause: is("LockStmt") ? "locks" : "writes", object: written.name };
  if (findAll(tree, "CreateSchemaStmt")[0]?.if_not_exists) return "now";
  if (effect === "opaque" || targets.length === 0) return { cause: "opaque" };
  if (lasting.length === logs.length && part.isOutside)
    return isPre ? { cause: "writes", object: logs[0]?.name } : "after-commit";
  if (lasting.length === logs.length) return "now";
  const isWhole = !around.keepsTable && !isPre && !past.isWaiting;
  const keepsName = !changesInheritance(statement) && !(is("DropStmt", "RenameStmt") && isOfRelation(statement));
  return isWhole && keepsName ? "now" : { cause: "changes-own" };
}
function onlyAppends({ tree }) {
  const changes = ["UpdateStmt", "DeleteStmt", "MergeStmt"].some((kind) => findAll(tree, kind).length > 0);
  const inserts = findAll(tree, "InsertStmt");
  const [create] = findAll(tree, "CreateStmt");
  if (create) return create.if_not_exists === true && !create.inhRelations;
  return !changes && inserts.length > 0 && inserts.every(({ onConflictClause }) => !onConflictClause);
}
function reachesBeyondTable(statement) {
  const { tree } = statement;
  return rolesActedAs(statement).length > 0 || findAll(tree, "CreateStatsStmt").length > 0 || findAll(tree, "Constraint").some(({ contype }) => contype === "CONSTR_FOREIGN");
}
function changesWhatIsSeen({ tree }) {
  return findAll(tree, "AlterTableCmd").some(({ subtype = "" }) => /(Force|Disable)RowSecurity/.test(subtype));
}
function changesInheritance({ tree }) {
  return findAll(tree, "AlterTableCmd").some(({ subtype = "" }) => /(Inherit|Partition)/.test(subtype));
}
function isOfRelation({ tree }) {
  const type = findAll(tree, "DropStmt")[0]?.removeType ?? findAll(tree, "RenameStmt")[0]?.renameType;
  return type === "OBJECT_TABLE" || type === "OBJECT_VIEW" || type === "OBJECT_MATVIEW";
}

// src/warehouse/native/branch/foreign-keys.ts
function verifyForeignKey(build, table2, { columns, references }) {
  const tokens = tokenize(references);
  const afterName = tokens.findIndex((token, index) => index % 2 === 1 && token.text !== ".");
  const texts2 = tokens.map(({ text }) => text);
  const [rest, parent] = [texts2.splice(afterName === -1 ? texts2.length : afterName).join(" "), texts2.join("")];
  return withRollback(build.connection, async () => {
    await build.runQuery(`create temporary table slim_ci_parent (like ${parent} including indexes)`);
    await build.runQuery(
      `create temporary table slim_ci_child (like ${qualified(table2)}, constraint tried foreign key (${columns}) references slim_ci_parent ${rest})`
    );
    const { referenced } = await selectOne(
      build.connection,
      `select string_agg('parent.' || quote_ident(attname), ', ' order by array_position(confkey, attnum)) as referenced
       from pg_constraint join pg_attribute on attrelid = confrelid and attnum = any(confkey)
       where conname = 'tried' and connamespace = pg_my_temp_schema()`
    );
    const own = columns.split(",").map((column) => `child.${column.trim()}`).join(", ");
    const { rows } = await build.runQuery(
      `select count(*) from ${qualified(table2)} child
       where num_nulls(${own}) = 0 and not exists (select from ${parent} parent where (${referenced}) = (${own}))`
    );
    const orphans = Number(rows[0]?.[0]);
    if (orphans === 0) return;
    throw new ProjectError(`The foreign key on (${columns}) fails: ${orphans} rows have no match in ${parent}.`, {
      hint: "Filter those rows out, or add what they refer to."
    });
  });
}

// src/postgres/copy-table.ts
async function createLike(connection, from, to, options) {
  const { constrained, ownSequences, partitioned, staysEmpty } = options;
  const [root, ...partitions] = partitioned ? await partitionTree(connection, from) : [];
  const create = (name2, shape, key) => key ? `create table ${qualified(name2)} ${shape} partition by ${key}` : `${createDisposable(connection, name2)} ${shape}`;
  const table2 = qualified(to);
  const like = `like ${qualified(from)} including ${constrained ? "all excluding identity" : "defaults including generated"}`;
  const [, defaulted, hiding] = await Promise.all([
    connection.script([create(to, `(${like})`, root?.key)]),
    defaultedColumns(connection, from),
    hidingRows(connection, from, to)
  ]);
  if (constrained && from.name === to.name) await keepIndexNames(connection, from, to);
  const statements = [];
  for (const { name: name2, sequence } of defaulted) {
    if (sequence === null) continue;
    const own = qualified({ schema: to.schema, name: `slim_ci_${shortHash(table2 + name2, 12)}` });
    if (ownSequences) {
      const last = `select coalesce(max(substring(${identifier(name2)}::text from '[0-9]{1,18}$')::bigint), 0) from ${qualified(from)}`;
      statements.push(`create sequence ${own} owned by ${table2}.${identifier(name2)}`);
      if (!staysEmpty) statements.push(`select setval(${literal(own)}, (${last}) + 1, false)`);
    }
    statements.push(
      `alter table ${table2} alter ${identifier(name2)} set default nextval(${literal(ownSequences ? own : sequence)})`
    );
  }
  for (const { name: name2, parent, bound, key } of partitions) {
    const [at, above] = [{ ...to, name: name2 }, parent === from.name ? to : { ...to, name: parent }];
    statements.push(create(at, `partition of ${qualified(above)} ${bound}`, key));
    if (hiding.length > 0) statements.push(enableRowSecurity(at));
  }
  await connection.script([...statements, ...hiding]);
}
async function partitionsOf(connection, table2) {
  return (await partitionTree(connection, table2)).slice(1);
}
function partitionTree(connection, table2) {
  return selectAll(
    connection,
    `select nspname as schema, c.relname as name, above.relname as parent, pg_get_partkeydef(relid) as key,
       pg_get_expr(c.relpartbound, relid) as bound, coalesce(pg_get_partition_constraintdef(relid), 'true') as rows
     from pg_partition_tree(to_regclass($1)) join pg_class c on c.oid = relid join pg_namespace n on n.oid = c.relnamespace
     left join pg_class above on above.oid = parentrelid order by level`,
    [qualified(table2)]
  );
}
var rowTriggers = "not tgisinternal and tgenabled <> 'D' and tgtype & 3 = 3";
async function actingAsOriginal(connection, from, to) {
  const { rows } = await connection.query(
    `select replace(pg_get_triggerdef(t.oid), format(' ON %I.%I ', $3::text, $4::text), ' ON ' || $2 || ' ') from pg_trigger t
     where tgrelid = $1::regclass and ${rowTriggers} and has_function_privilege(tgfoid, 'execute')
     union all
     select format('alter table %s add constraint has_a_partition check (%s) not valid', $2::text,
       coalesce((select string_agg('(' || coalesce(pg_get_partition_constraintdef(relid), 'true') || ') is true', ' or ') from pg_partition_tree(c.oid) where isleaf), 'false'))
     from pg_class c where oid = $1::regclass and relkind = 'p' and pg_get_partkeydef($2::text::regclass) is null`,
    [qualified(from), qualified(to), from.schema, from.name]
  );
  return rows.map(([sql]) => sql ?? "");
}
async function hidingRows(connection, from, to) {
  const { rows } = await connection.query("select from pg_class where oid = to_regclass($1) and relrowsecurity", [
    qualified(from)
  ]);
  return rows.map(() => enableRowSecurity(to));
}
var enableRowSecurity = (table2) => `alter table ${qualified(table2)} enable row level security`;
function defaultedColumns(connection, table2) {
  return selectAll(
    connection,
    `select attname as name, format_type(atttypid, atttypmod) as type, drawn.sequence,
       coalesce(pg_get_expr(adbin, adrelid), format('nextval(%L)', drawn.sequence)) as value
     from pg_attribute left join pg_attrdef own on adrelid = attrelid and adnum = attnum,
       lateral (select coalesce(pg_get_serial_sequence(attrelid::regclass::text, attname),
         (select min(refobjid::regclass::text) from pg_depend join pg_sequence on seqrelid = refobjid
          where classid = 'pg_attrdef'::regclass and objid = own.oid)) as sequence) drawn
     where attrelid = $1::regclass and not attisdropped and attgenerated = '' and (atthasdef or attidentity <> '')`,
    [qualified(table2)]
  );
}
async function copyRows(connection, from, to) {
  const columns = await storedColumns(connection, to);
  await connection.query(`insert into ${qualified(to)} (${columns}) select ${columns} from ${from}`);
}
async function storedColumns(connection, table2) {
  const stored = await selectAll(
    connection,
    `select attname as name from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = '' order by attnum`,
    [qualified(table2)]
  );
  return identifiers(stored.map(({ name: name2 }) => name2));
}
async function keepIndexNames(connection, from, to) {
  const [originals, copies] = await Promise.all([indexesOf(connection, from), indexesOf(connection, to)]);
  const rename = (name2, next) => `alter index ${qualified({ schema: to.schema, name: name2 })} rename to ${identifier(next)}`;
  await connection.script([
    ...copies.map(({ name: name2, oid }) => rename(name2, `slim_ci_index_${oid}`)),
    ...copies.map(({ name: name2, oid }, position) => rename(`slim_ci_index_${oid}`, originals[position]?.name ?? name2))
  ]);
}
function indexesOf(connection, table2) {
  return selectAll(
    connection,
    `select relname as name, c.oid::text from pg_index i join pg_class c on c.oid = i.indexrelid
     where i.indrelid = $1::regclass order by c.oid`,
    [qualified(table2)]
  );
}

// src/warehouse/native/staging/pending-table.ts
import { isDeepStrictEqual } from "node:util";

// src/postgres/writes.ts
var ForbiddenWrite = class extends Error {
  name = "ForbiddenWrite";
  writes;
  constructor(writes) {
    super([...new Set(writes.map(({ description }) => description))].join(", "));
    this.writes = writes;
  }
};
var tracedCatalogs = {
  pg_attribute: { catalog: "pg_class", oid: "attrelid" },
  ...Object.fromEntries(
    ["pg_class", "pg_proc", "pg_type", "pg_namespace", "pg_operator", "pg_collation", "pg_statistic_ext"].concat("pg_ts_config", "pg_ts_dict").map((catalog) => [catalog, { catalog, oid: "oid" }])
  )
};
var sharedCatalogs = {
  pg_default_acl: "default privileges",
  pg_authid: "a role",
  pg_auth_members: "a role's members",
  pg_database: "the database",
  pg_db_role_setting: "stored settings",
  pg_shdescription: "a shared comment",
  pg_extension: "an extension",
  pg_event_trigger: "an event trigger",
  pg_publication: "a publication",
  pg_publication_rel: "a publication",
  pg_foreign_data_wrapper: "a foreign data wrapper",
  pg_foreign_server: "a foreign server",
  pg_user_mapping: "a user mapping",
  pg_cast: "a cast",
  pg_language: "a language",
  pg_tablespace: "a tablespace",
  pg_largeobject: "a large object",
  pg_largeobject_metadata: "a large object"
};
var grownByTables = ["pg_class", "pg_attribute", "pg_depend"];
var counted = [...Object.keys(tracedCatalogs), ...Object.keys(sharedCatalogs), "pg_depend"];
var rowWritesSql = `case when locktype = 'relation' and mode = 'RowExclusiveLock' then
  case when exists (select from pg_sequence where seqrelid = relation) then pg_stat_get_xact_blocks_fetched(relation)
  else pg_stat_get_xact_tuples_inserted(relation) + pg_stat_get_xact_tuples_updated(relation)
    + pg_stat_get_xact_tuples_deleted(relation) end end`;
var footprintSql = `select
  coalesce(array_agg(concat_ws(' ', coalesce(classid, 'pg_class'::regclass::oid), coalesce(objid, relation), mode, ${rowWritesSql}))
    filter (where locktype in ('relation', 'object') and mode not in ('AccessShareLock', 'RowShareLock')), '{}') as locks,
  coalesce(array_agg(transactionid::text) filter (where locktype = 'transactionid'), '{}') as writers,
  (select json_object_agg(name, pg_stat_get_xact_tuples_updated(id) + case when name = any('{${grownByTables}}') then 0
            else pg_stat_get_xact_tuples_inserted(id) + pg_stat_get_xact_tuples_deleted(id) end)
   from rows from (unnest('{${counted}}'::text[]),
                   unnest('{${counted.map((name2) => `pg_catalog.${name2}`)}}'::regclass[])) catalogs(name, id)
   where current_setting('track_counts')::boolean) as counters
  from pg_locks where pid = pg_backend_pid()`;
async function queryWithin(connection, sql, allows) {
  let ofTriggers;
  const refuseUnlessAllowed = async (writes) => {
    const outside = writes.filter((write) => !allows(write));
    if (outside.some(({ onlyRows }) => onlyRows)) ofTriggers ??= await writtenOnlyByEventTriggers(connection, sql);
    const forbidden = outside.filter(({ oid = "", onlyRows }) => !(onlyRows && ofTriggers?.has(oid)));
    if (forbidden.length > 0) throw new ForbiddenWrite(forbidden);
  };
  const attempt2 = (onUnknownOrigin) => withSavepoint(connection, async () => {
    const [before, result, after] = await Promise.all([
      readFootprint(connection),
      connection.query(sql),
      readFootprint(connection)
    ]);
    const moved = Object.keys(after.counters).filter((name2) => after.counters[name2] !== before.counters[name2]);
    const writers = after.writers.filter((id) => !before.writers.includes(id));
    const changes = moved.map((name2) => ({
      name: name2,
      count: Number(after.counters[name2]) - Number(before.counters[name2])
    }));
    const searches = changedRowsSql(changes, writers);
    const { touched, writes, missing } = await describe2(connection, newLocks(before, after), searches);
    const shared = moved.flatMap((name2) => sharedCatalogs[name2] ?? []);
    await refuseUnlessAllowed([
      ...writes,
      ...shared.map((description) => ({ schema: null, relation: null, description }))
    ]);
    const unknownOrigin = moved.includes("pg_depend") ? touched : missing;
    if (unknownOrigin.length > 0) onUnknownOrigin(unknownOrigin);
    return result;
  });
  try {
    return await attempt2((objects) => {
      throw new UnknownOrigin(objects);
    });
  } catch (error) {
    if (!(error instanceof UnknownOrigin)) throw error;
    await refuseUnlessAllowed((await describe2(connection, error.objects)).writes);
    return attempt2(() => {
    });
  }
}
var UnknownOrigin = class extends Error {
  objects;
  constructor(objects) {
    super("The statement dropped or moved objects.");
    this.objects = objects;
  }
};
async function readFootprint(connection) {
  const { counters, ...held } = await selectOne(connection, footprintSql);
  return { ...held, counters: counters ?? Object.fromEntries(Object.keys(tracedCatalogs).map((name2) => [name2, NaN])) };
}
function newLocks(before, after) {
  const held = new Set(before.locks);
  return after.locks.filter((lock) => !held.has(lock)).map((lock) => {
    const [catalog = "", oid = "", , rowWrites] = lock.split(" ");
    return { catalog, oid, onlyRows: rowWrites !== void 0 };
  });
}
var locked = "select oid from unnest($1::oid[], $2::oid[]) lock(catalog, oid) where catalog = 'pg_class'::regclass";
var rowsOfLockedSql = {
  pg_class: `select xmin from pg_class where oid = any(array(${locked})) and (relhasrules or reltoastrelid <> 0)`,
  pg_type: `select xmin from pg_type where oid = any(array(
    select unnest(array[reltype, (select typarray from pg_type where oid = reltype)])
    from pg_class where oid = any(array(${locked})) and relkind <> 'c'))`
};
function changedRowsSql(changes, writers) {
  if (writers.length === 0) return [];
  const ourAge = "(select age((txid_current() % 4294967296)::text::xid))";
  const isWritten = `case when age(xmin) <= (select max(age(writer)) from unnest(${literal(arrayOf(writers))}::xid[]) writer)
      and ${ourAge} - age(xmin)::bigint between 0 and (select txid_snapshot_xmax(txid_current_snapshot()) + 100000 - txid_current())
    then txid_status(txid_current() + ${ourAge} - age(xmin)) = 'in progress' end`;
  return changes.flatMap(({ name: name2, count }) => {
    const traced = tracedCatalogs[name2];
    if (!traced) return [];
    const known = count > 0 && rowsOfLockedSql[name2];
    const isUnexplained = known ? `(select count(*) from (${known}) known where ${isWritten}) <> ${count}` : "true";
    return `select '${traced.catalog}'::regclass::oid, ${traced.oid}, false from pg_catalog.${name2}
      where ${isUnexplained} and ${isWritten}`;
  });
}
async function describe2(connection, objects, searches = []) {
  if (objects.length === 0 && searches.length === 0) return { touched: [], writes: [], missing: [] };
  const sources = ["select * from unnest($1::oid[], $2::oid[], $3::boolean[])", ...searches];
  const select = () => selectAll(
    connection,
    `select o.catalog::text, o.oid::text, o."onlyRows", named.identity is not null as exists,
       named.type || ' ' || named.identity as description,
       n.nspname as schema,
       (select relname from pg_class where o.catalog = 'pg_class'::regclass and oid = coalesce(
          (select indrelid from pg_index where indexrelid = o.oid),
          (select refobjid from pg_depend where classid = o.catalog and objid = o.oid and deptype in ('a', 'i')
             and refclassid = o.catalog and refobjsubid > 0 limit 1),
          o.oid)) as relation,
       coalesce(n.nspname ~ '^pg_(toast|temp_)', false)
         or o.catalog in ('pg_constraint'::regclass, 'pg_rewrite'::regclass, 'pg_trigger'::regclass,
                          'pg_policy'::regclass, 'pg_attrdef'::regclass)
         or o.catalog = 'pg_class'::regclass and coalesce(n.nspname = 'pg_catalog', false)
         or o.catalog = 'pg_type'::regclass and exists (
              select from pg_type t left join pg_type element on element.oid = t.typelem
              join pg_class c on c.oid in (t.typrelid, element.typrelid) and c.relkind <> 'c' where t.oid = o.oid)
         as incidental
     from (${sources.join(" union all ")}) o(catalog, oid, "onlyRows")
     cross join lateral pg_identify_object(o.catalog, o.oid, 0) named
     left join pg_namespace n
       on quote_ident(n.nspname) = case when named.type = 'schema' then named.name else named.schema end`,
    ["catalog", "oid", "onlyRows"].map((key) => arrayOf(objects.map((object) => String(object[key]))))
  );
  const found = await withRollback(connection, async () => {
    await connection.defer(["set local jit = off"]);
    return select();
  });
  const relevant = found.filter(({ incidental }) => !incidental);
  return {
    touched: found,
    writes: relevant.filter(({ exists: exists2 }) => exists2),
    missing: relevant.filter(({ exists: exists2 }) => !exists2)
  };
}

// src/warehouse/native/staging/pending-table.ts
var PendingTable = class {
  live;
  staged;
  batchAt;
  followsDeclarations = true;
  /** What the run does to the table, in order. */
  #noted = [];
  #build;
  #options;
  #form = "none";
  /** The live table's indexes and partitions. */
  #parts;
  #replaced;
  #touched;
  constructor(build, options) {
    this.#build = build;
    this.#options = options;
    this.live = options.live;
    this.staged = options.staged;
    this.batchAt = this.#beside("batch");
  }
  get relation() {
    return this.#form === "none" ? this.live : this.staged;
  }
  get hasBatch() {
    return this.#noted.some((change) => "batch" in change);
  }
  /** Every relation that it may have created in staging. */
  get relations() {
    return [this.staged, this.batchAt, this.#beside("rows")];
  }
  /** SQL to follow `from`, for the rows of the table that the batch changes, if there can be any. */
  get touched() {
    return this.#touched;
  }
  /** Known only while a view stands in for the table. */
  get replaced() {
    return this.#form === "view" ? this.#replaced : void 0;
  }
  /**
   * What promotion has to do to the table, in order. `open` leaves it open to its readers, and `exclusive` does not.
   * The rows all change in the same one of the two, so that the preview stays true until they do.
   */
  get changes() {
    const first = this.#noted.findIndex(locksReaders);
    const rowsFollow = this.#noted.slice(first).some((change) => "batch" in change);
    const cut = first === -1 ? this.#noted.length : rowsFollow ? 0 : first;
    return { open: this.#noted.slice(0, cut), exclusive: this.#noted.slice(cut) };
  }
  async apply(_, batch) {
    const { connection } = this.#build;
    const { isRehearsal } = this.#options;
    const isReshaped = batch.alterations.some(({ reshapes }) => reshapes !== void 0);
    const preview = this.#options.preview === "none" && isReshaped ? "view" : this.#options.preview;
    const [hiding, actsOnRows, defaults] = await Promise.all([
      hidingRows(connection, this.live, this.batchAt),
      isRehearsal && this.#actsOnRows(),
      preview === "none" || isRehearsal ? [] : this.#defaultsFor(batch)
    ]);
    await connection.script([...hiding, ...defaults.map(({ fill }) => fill)]);
    if (isRehearsal && (preview === "copy" || batch.touches === void 0 || actsOnRows)) await this.#copy();
    const change = { batch, drawn: defaults.map(({ name: name2 }) => name2) };
    if (this.#form === "copy") await this.#replay(change);
    else if (preview === "view") await this.#createView(change, hiding.length > 0);
    if (!isRehearsal && batch.touches !== "false")
      this.#touched = `${await this.#asAltered(batch)} where ${batch.touches}`;
    this.#noted.push(change);
  }
  /** For a statement that changes no row, and so can wait for the promotion. */
  note(statement) {
    this.#noted.push({ statement });
  }
  /** For a check: sends a statement that may name the table to its preview, which is a copy if the statement changes it. */
  async run(statement, origin, send) {
    const { effect, tree } = statement;
    const onCopy = async (sent) => {
      await this.#copy();
      return send(this.#redirected(sent));
    };
    if (origin !== "script" || effect === "session") return send(this.#redirected(statement));
    if (await this.#isChangedBy(statement)) {
      const leavesRows = effect === "analyze" || tree && "CommentStmt" in tree;
      return leavesRows && this.#form !== "copy" ? noResult : onCopy(statement);
    }
    return send(this.#redirected(statement)).catch((error) => {
      const writesTable = error.cause instanceof ForbiddenWrite && error.cause.writes.some(({ schema, relation }) => this.#isLive(schema, relation));
      if (!writesTable || effect !== "query") throw error;
      return onCopy({ ...statement, effect: "opaque" });
    });
  }
  async #isChangedBy(statement) {
    const { effect, targets, sql, tree } = statement;
    this.#parts ??= [...await this.#indexes(), ...await partitionsOf(this.#build.connection, this.live)];
    const parents = concernsPartitions(statement) ? findAll(findAll(tree, "CreateStmt"), "RangeVar") : [];
    if (parents.some(({ schemaname = null, relname = null }) => this.#isLive(schemaname, relname)))
      this.#parts.push(...targets.map(({ schema = this.live.schema, name: name2 }) => ({ schema, name: name2 })));
    if (effect === "privileges" || effect === "no-transaction") return false;
    if (effect === "opaque" && sql.includes(this.live.name)) return true;
    return targets.some(({ schema = this.live.schema, name: name2 }) => this.#isLive(schema, name2));
  }
  /** Runs `work` in a savepoint. If it fails, what it noted is forgotten too. */
  undoable(work) {
    const [changes, form] = [[...this.#noted], this.#form];
    return withSavepoint(this.#build.connection, work).catch((error) => {
      [this.#noted, this.#form] = [changes, form];
      throw error;
    });
  }
  #isLive(schema, name2) {
    return [this.live, ...this.#parts ?? []].some((each) => each.schema === schema && each.name === name2);
  }
  #redirected(statement) {
    if (this.#form === "none") return statement;
    const { live, staged } = this;
    const sql = statement.effect === "opaque" ? statement.sql.replaceAll(qualified(live), () => qualified(staged)) : statement.sql;
    const moved = ({ schema, name: name2 }) => {
      if (!this.#isLive(schema, name2)) return void 0;
      return name2 === live.name ? staged : this.#form === "copy" ? { schema: staged.schema, name: name2 } : void 0;
    };
    const targets = statement.targets.map(
      (target) => moved({ schema: target.schema ?? "", name: target.name }) ?? target
    );
    return { ...statement, sql: redirect(sql, moved), targets };
  }
  /** A real copy, for what acts on the table itself. */
  async #copy() {
    if (this.#form === "copy") return;
    const { connection } = this.#build;
    if (this.#form === "view")
      await connection.script([`drop view ${qualified(this.staged)}`, `drop table ${qualified(this.#beside("rows"))}`]);
    await createLike(connection, this.live, this.staged, { constrained: true, ownSequences: true, partitioned: true });
    await copyRows(connection, qualified(this.live), this.staged);
    await connection.script([`analyze ${qualified(this.staged)}`]);
    await connection.script(await actingAsOriginal(connection, this.live, this.staged));
    this.#form = "copy";
    for (const change of this.#noted) if ("batch" in change) await this.#replay(change);
  }
  /** The rows that the batch leaves alone, and a small table with what becomes of the others. */
  async #createView(change, hidesRows) {
    const { connection } = this.#build;
    const { isRehearsal } = this.#options;
    const { touches, updates } = change.batch;
    const rows = this.#beside("rows");
    await createLike(connection, this.live, rows, { constrained: isRehearsal, ownSequences: isRehearsal });
    await connection.script(alterStatements(change.batch, rows));
    const [columns, present, inBatch, acting] = await Promise.all([
      columnsOf(connection, rows),
      columnsOf(connection, this.live),
      columnsOf(connection, this.batchAt),
      isRehearsal ? actingAsOriginal(connection, this.live, rows) : []
    ]);
    const altered = this.#selecting(change.batch, present, columns);
    const isVerbatim = !updates && !isRehearsal && change.batch.columns.length === columns.length && isDeepStrictEqual(columns, inBatch);
    if (!isVerbatim) {
      if (updates) await copyRows(connection, `${altered} where ${touches}`, rows);
      await connection.script(acting);
      await change.batch.apply(this.#build, rows, change.drawn);
      await this.#build.analyzeIfLarge(rows, change.batch.rows);
    }
    const options = hidesRows ? " with (security_invoker)" : "";
    const list = identifiers(columns.map(({ name: name2 }) => name2));
    await connection.query(
      `create view ${qualified(this.staged)}${options} as select ${list} from ${altered} where not ${touches} union all table ${qualified(isVerbatim ? this.batchAt : rows)}`
    );
    this.#form = "view";
    this.#replaced = { before: `select * from ${altered} where ${touches}`, after: isVerbatim ? this.batchAt : rows };
  }
  /** SQL to follow `from`: the table with its own columns, the batch's and `xmin`. */
  async #asAltered(batch) {
    const { connection } = this.#build;
    if (batch.alterations.length === 0) return `${qualified(this.live)} ${destination}`;
    const [present, added] = await Promise.all([columnsOf(connection, this.live), columnsOf(connection, this.batchAt)]);
    const columns = [...new Map([...present, ...added].map((column) => [column.name, column])).values()];
    return this.#selecting(batch, present, columns, "xmin");
  }
  /** SQL to follow `from`: the table, which has the `present` columns, with those that it will have. */
  #selecting({ alterations }, present, columns, ...more) {
    const values = columns.map(({ name: name2, type }) => {
      const stored = alterations.find(({ renamesTo }) => renamesTo === name2)?.reshapes ?? name2;
      const value = present.some((column) => column.name === stored) ? identifier(stored) : "null";
      return `${value}::${type} as ${identifier(name2)}`;
    });
    return `(select ${[...values, ...more].join(", ")} from ${qualified(this.live)}) ${destination}`;
  }
  /** A trigger that writes elsewhere cannot be tried. The copy then goes without its triggers. */
  async #replay({ batch, drawn }) {
    const { connection } = this.#build;
    const copy = this.staged;
    await connection.script(alterStatements(batch, copy));
    const triggers = await connection.query(`select from pg_trigger where tgrelid = $1::regclass and ${rowTriggers}`, [
      qualified(copy)
    ]);
    if (triggers.rows.length === 0) return batch.apply(this.#build, copy, drawn);
    const gate = ({ sql }) => queryWithin(connection, sql, ({ schema }) => schema === copy.schema);
    await withSavepoint(connection, () => batch.apply(this.#build.with({ gate }), copy, drawn)).catch(async (error) => {
      if (!(error instanceof ForbiddenWrite || hasSqlState(error, sqlState.insufficientPrivilege))) throw error;
      await connection.query(`alter table ${qualified(copy)} disable trigger user`);
      await batch.apply(this.#build, copy, drawn);
    });
  }
  /** Identities and defaults are filled into the batch, so that the preview and the table get the same values. */
  async #defaultsFor({ columns, alterations }) {
    const { connection } = this.#build;
    const [inBatch, defaulted] = await Promise.all([
      columnsOf(connection, this.batchAt),
      defaultedColumns(connection, this.live)
    ]);
    const unfilled = defaulted.filter(
      ({ name: name2 }) => !columns.includes(name2) && !alterations.some(({ reshapes }) => reshapes === name2)
    );
    const batch = qualified(this.batchAt);
    return unfilled.map(({ name: name2, type, value }) => ({
      name: name2,
      fill: inBatch.some((column) => column.name === name2) ? `update ${batch} set ${identifier(name2)} = ${value}` : `alter table ${batch} add ${identifier(name2)} ${type} default ${value}`
    }));
  }
  /** A trigger can change a row on its way in. And a unique index has to meet all the rows. */
  async #actsOnRows() {
    const { rows } = await this.#build.connection.query(
      `select from pg_index where indrelid = $1::regclass and (indisunique or indisexclusion)
       union all select from pg_trigger where tgrelid = $1::regclass and ${rowTriggers}`,
      [qualified(this.live)]
    );
    return rows.length > 0;
  }
  async #indexes() {
    const found = await selectAll(
      this.#build.connection,
      "select relname as name from pg_index join pg_class c on c.oid = indexrelid where indrelid = to_regclass($1)",
      [qualified(this.live)]
    );
    return found.map(({ name: name2 }) => ({ schema: this.live.schema, name: name2 }));
  }
  #beside(purpose) {
    return { schema: this.staged.schema, name: `slim_ci_${purpose}_${shortHash(this.staged.name, 12)}` };
  }
};
function concernsPartitions({ tree }) {
  return findAll(tree, "CreateStmt")[0]?.partbound !== void 0 || findAll(tree, "PartitionCmd").length > 0;
}
function locksReaders(change) {
  if ("batch" in change) return change.batch.alterations.length > 0 || change.batch.locksReaders === true;
  const { effect, tree } = change.statement;
  return !["analyze", "session"].includes(effect) && !(tree && ("IndexStmt" in tree || "CommentStmt" in tree));
}

// src/warehouse/native/branch/hard-coded-names.ts
var understood = [
  ...["CreateStmt", "CreateTableAsStmt", "CreateFunctionStmt", "ViewStmt", "IndexStmt", "AlterTableStmt"],
  ...["CallStmt", "CreateTrigStmt", "CreatePolicyStmt", "CommentStmt", "TruncateStmt", "GrantStmt"]
];
var anyName2 = "*";
var HardCodedNames = class {
  /** What each node has sent that a later hook may meet. */
  sent = /* @__PURE__ */ new Map();
  #plan;
  #main;
  /** Production's schema for each of the branch's. */
  #homes = /* @__PURE__ */ new Map();
  /** The selected nodes, by their qualified names in production. */
  #selected = /* @__PURE__ */ new Map();
  #placed;
  #lent;
  /** Who dropped each name. What a block drops is not known, and goes under `anyName`. */
  #dropped = /* @__PURE__ */ new Map();
  /** `lent` are the nodes that `graph` shows in the branch, though they may not be built there. */
  constructor(plan, placed, lent, main) {
    this.#plan = plan;
    this.#main = main;
    this.#placed = placed;
    this.#lent = lent;
    for (const [id, { schema }] of lent) {
      const home = plan.proposedForProduction.nodes[id]?.schema;
      if (home) this.#homes.set(schema, home);
    }
    for (const [id, at] of placed) {
      const node = plan.proposedForProduction.nodes[id];
      if (!node) continue;
      const final = relationOf(node);
      this.#selected.set(qualified(final), id);
      for (const { schema } of [at, besideIn("deploy", at), besideIn("base", at)])
        this.#homes.set(schema, final.schema);
    }
  }
  /** The SQL to send, or undefined if there is nothing to do. */
  async resolve(statement, sender) {
    const { sql, effect, tree } = statement;
    const made = madeBy(statement);
    const named = [...new Map(namesIn2(statement).map((name2) => [qualified(name2), name2])).values()];
    const isMade = (name2) => made.some((each) => sameRelation(each, name2));
    const moves = /* @__PURE__ */ new Map();
    for (const name2 of named.filter((each) => !isMade(each))) {
      const node = this.#findNode(name2, sender);
      if (node && !sameRelation(node, name2) && effect !== "privileges") moves.set(qualified(name2), node);
    }
    const isDrop = tree !== void 0 && "DropStmt" in tree;
    if (effect === "opaque" && /\bdrop\b/i.test(sql)) this.#drop(anyName2, sender);
    const isUnderstood = ["query", "rows", "session", "analyze", "create"].includes(effect) || understood.some((kind) => tree && kind in tree);
    const isBase = sender.build.execution.manifest.nodes[sender.node.unique_id] !== this.#plan.proposed.nodes[sender.node.unique_id];
    for (const found of isUnderstood || isDrop ? await this.#lookUp(sender.build.connection, named) : []) {
      const home = { schema: found.home, name: found.name };
      const isOldRoutine = isBase && found.kind === "routine";
      if (isOldRoutine && isMade(found)) return void 0;
      if (!isOldRoutine && (found.isInBranch || this.#isDropped(qualified(found), sender))) continue;
      if (isDrop) this.#drop(qualified(found), sender);
      if (effect === "create" && isMade(found) && this.#isDropped(anyName2, sender)) continue;
      const to = isDrop ? void 0 : isMade(found) ? await copyFor(statement, found, sender) : home;
      if (to) moves.set(qualified(found), to);
    }
    return moves.size === 0 ? sql : redirectAll(statement, (name2) => moves.get(qualified(name2)));
  }
  /** What a query of this name would read, for a template that asks the adapter about it. */
  async find(name2, sender) {
    const node = this.#findNode(name2, sender);
    if (node) return node;
    const [found] = await this.#lookUp(sender.build.connection, [name2]);
    const isProductions = found && !found.isInBranch && !this.#isDropped(qualified(found), sender);
    return isProductions ? { schema: found.home, name: found.name } : name2;
  }
  inProduction({ schema, name: name2 }) {
    return { schema: this.#homeOf(schema) ?? schema, name: name2 };
  }
  /** The id of the selected node that has this name, in production or in the branch. */
  selectedAs(name2) {
    return this.#selected.get(qualified(this.inProduction(name2)));
  }
  /** A node's table in production, and the copy of it that a check may make. */
  tablesOf({ unique_id: id }) {
    const at = this.#placed.get(id);
    return at ? [this.inProduction(at), besideIn("deploy", at)] : [];
  }
  #drop(name2, { node }) {
    this.#dropped.set(name2, (this.#dropped.get(name2) ?? /* @__PURE__ */ new Set()).add(node));
  }
  /** Another node's hook may be running at this moment, so what it drops does not count. */
  #isDropped(name2, { node }) {
    const droppers = [...this.#dropped.get(name2) ?? []];
    return droppers.some((each) => each.unique_id === node.unique_id || each.resource_type === "operation");
  }
  /** A selected node is read as built here only by what the deploy builds after it. */
  #findNode(name2, { build, node }) {
    const home = this.inProduction(name2);
    const id = this.selectedAs(name2);
    if (id === void 0 || id === node.unique_id || node.resource_type === "operation") return void 0;
    const { graph, deployed } = this.#plan;
    if (node.resource_type === "test" && this.#lent.has(id) && !deployed?.nodes[id]) return void 0;
    const isAbove = graph.parentsOf(node.unique_id).includes(id) || graph.ancestors([node.unique_id]).has(id);
    if (!isAbove) return sameRelation(name2, this.#placed.get(id)) ? home : void 0;
    return sameRelation(name2, home) ? build.names.locate(id) : void 0;
  }
  #homeOf(schema) {
    const { branch, production } = this.#main;
    const isUnder = schema === branch || schema.startsWith(`${branch}_`);
    const served = schema.replace(/__\w+$/, "");
    return this.#homes.get(schema) ?? this.#homes.get(served) ?? (isUnder ? production + schema.slice(branch.length) : void 0);
  }
  /** Those of the names that production has, but for selected nodes. For most statements there are none to ask about. */
  async #lookUp(connection, names) {
    const wanted = names.flatMap(({ schema, name: name2 }) => {
      const home = this.#homeOf(schema);
      const isOurs = !home || name2.startsWith("slim_ci_") || this.#selected.has(qualified({ schema: home, name: name2 }));
      return isOurs ? [] : { schema, name: name2, home };
    });
    if (wanted.length === 0) return [];
    const kindIn = (schema) => `select kind from (
         select case when relkind in ('r', 'p') then 'table' else 'other' end, relnamespace, 1 from pg_class where relname = name
         union all select 'routine', pronamespace, 2 from pg_proc where proname = name
         union all select 'other', typnamespace, 3 from pg_type where typname = name) made(kind, namespace, rank)
       where namespace = (select oid from pg_namespace where nspname = ${schema}) order by rank limit 1`;
    return selectAll(
      connection,
      `select schema, name, home, kind, exists (${kindIn("schema")}) as "isInBranch"
       from json_to_recordset($1) wanted(schema name, name name, home name), lateral (${kindIn("home")}) found`,
      [JSON.stringify(wanted)]
    );
  }
};
async function copyFor(statement, { kind, home, ...at }, { build: { connection }, isKnownHook }) {
  const { tree, effect } = statement;
  const from = { schema: home, name: at.name };
  const attempt2 = (work) => withSavepoint(connection, work).catch(ignoreFault);
  const copy = async (to) => {
    await createLike(connection, from, to, { constrained: true, ownSequences: true });
    await copyRows(connection, qualified(from), to);
    return to;
  };
  if (kind === "routine" && hasBody2(statement)) return attempt2(() => copyRoutines(connection, from, at));
  if (kind !== "table" || !tree || "ViewStmt" in tree) return void 0;
  if (effect === "create") {
    const keepsOld = [...findAll(tree, "CreateStmt"), ...findAll(tree, "CreateTableAsStmt")][0]?.if_not_exists;
    return keepsOld && !concernsPartitions(statement) ? attempt2(() => copy(at)) : void 0;
  }
  if (isKnownHook) return void 0;
  const own = { schema: "pg_temp", name: at.name };
  return await findRelation(connection, own) ? own : attempt2(() => copy(own));
}
async function copyRoutines(connection, from, to) {
  const { rows } = await connection.query(
    "select pg_get_functiondef(oid) from pg_proc where pronamespace = $1::regnamespace and proname = $2 and prokind in ('f', 'p')",
    [identifier(from.schema), from.name]
  );
  for (const [sql] of rows)
    await connection.query(redirect(sql ?? "", (name2) => sameRelation(name2, from) ? to : void 0));
  return to;
}
function madeBy({ targets, tree }) {
  const functions = findAll(tree, "CreateFunctionStmt").map(({ funcname }) => nameParts(funcname).reverse());
  const granted = findAll(findAll(tree, "GrantStmt"), "RangeVar");
  return [
    ...targets,
    ...functions.map(([name2, schema]) => ({ schema, name: name2 })),
    ...granted.map(({ schemaname, relname }) => ({ schema: schemaname, name: relname }))
  ].flatMap(({ schema, name: name2 }) => schema && name2 ? { schema, name: name2 } : []);
}
var dollarQuoted = /^(\$\w*\$)(.*)\1$/s;
function hasBody2({ tree }) {
  return tree !== void 0 && "CreateFunctionStmt" in tree;
}
function namesIn2(statement) {
  const read = (sql) => tokenize(sql).flatMap(({ text }, index, tokens) => {
    const body = hasBody2(statement) ? dollarQuoted.exec(text)?.[2] : void 0;
    return body ? read(body) : relationAt(tokens, index) ?? [];
  });
  return read(statement.sql);
}
function redirectAll(statement, to) {
  const sql = redirect(statement.sql, to);
  if (!hasBody2(statement)) return sql;
  return rewrite(sql, (first) => {
    const [, quote, body] = dollarQuoted.exec(first.text) ?? [];
    return body ? { first, text: `${quote}${redirect(body, to)}${quote}` } : void 0;
  });
}

// src/warehouse/native/branch/hook-trial.ts
import { randomUUID as randomUUID5 } from "node:crypto";

// src/warehouse/native/branch/empty-copies.ts
async function findOriginals(connection, names) {
  const named = await selectAll(
    connection,
    `select coalesce(indrelid, c.oid)::text as oid from unnest($1::name[], $2::name[]) wanted(schema, name)
     join pg_namespace n on nspname = schema join pg_class c on relnamespace = n.oid and relname = name
     left join pg_index on indexrelid = c.oid`,
    [arrayOf(names.map(({ schema }) => schema)), arrayOf(names.map(({ name: name2 }) => name2))]
  );
  return describe3(connection, named);
}
async function findDependents(connection, originals) {
  const oids = originals.map(({ oid }) => oid);
  const keyed = (await otherDependents(connection, oids)).flatMap(
    ({ foreignKey, table: table2 }) => foreignKey && table2 && !oids.includes(table2) ? { oid: table2 } : []
  );
  const disposable = await disposableSchemas(connection);
  const found = await describe3(connection, [...await dependentViews(connection, oids), ...keyed]);
  return found.filter(({ schema, isPlain }) => isPlain && !disposable.has(schema));
}
async function describe3(connection, relations) {
  if (relations.length === 0) return [];
  return selectQualified(
    connection,
    `select ${relationFields}, rtrim(pg_get_viewdef(c.oid), ';') as definition,
       relkind in ('r', 'p', 'v', 'm') and not relispartition as "isPlain",
       relhasrules or exists (select from pg_trigger where tgrelid = c.oid and not tgisinternal) as "actsOnRows"
     from pg_class c join pg_namespace n on n.oid = relnamespace where c.oid = any($1::oid[])`,
    relations.map(({ oid }) => oid)
  );
}
async function makeEmptyCopies(connection, originals, to) {
  const attempt2 = (sql) => withSavepoint(connection, () => connection.query(sql)).catch(ignoreFault);
  const tables = originals.filter(({ kind }) => kind === "table");
  for (const table2 of tables)
    await createLike(connection, table2, to(table2), { constrained: true, ownSequences: true, staysEmpty: true });
  const oids = tables.map(({ oid }) => oid);
  for (const { foreignKey, table: table2 } of oids.length > 1 ? await otherDependents(connection, oids) : []) {
    const from = tables.find(({ oid }) => oid === table2);
    if (!from || !foreignKey) continue;
    const { name: name2, definition } = foreignKey;
    await attempt2(`alter table ${qualified(to(from))} add constraint ${identifier(name2)} ${redirect(definition, to)}`);
  }
  const waiting = new Set(originals.filter(({ kind }) => kind !== "table"));
  for (let before = Number.POSITIVE_INFINITY; waiting.size < before; ) {
    before = waiting.size;
    for (const view2 of waiting) {
      const definition = redirect(view2.definition ?? "", to);
      if (await attempt2(createView({ ...to(view2), kind: view2.kind, options: [], definition }, "create")))
        waiting.delete(view2);
    }
  }
}

// src/warehouse/native/branch/confined-statement.ts
var lockWait = "200ms";
async function runConfined(connection, statement, allows) {
  const elsewhere = (description) => new ForbiddenWrite([{ schema: null, relation: null, description }]);
  const call2 = irreversibleCall(statement);
  if (call2) throw elsewhere(`${call2} cannot be undone`);
  const isPlainWrite = ["rows", "alter"].includes(statement.effect) && !("LockStmt" in (statement.tree ?? {}));
  const named = isPlainWrite ? namedWrites(statement).filter((write) => !allows(write) && write.schema !== "pg_temp") : [];
  const found = named.length > 0 ? await findRelations(connection, named) : [];
  if (found.length > 0) throw elsewhere(found.map((each) => `${kindKeyword[each.kind]} ${display(each)}`).join(", "));
  if (["query", "rows", "analyze"].includes(statement.effect)) return queryWithin(connection, statement.sql, allows);
  try {
    return await withSavepoint(connection, async () => {
      await connection.defer([`set local lock_timeout = '${lockWait}'`]);
      const result = await queryWithin(connection, statement.sql, allows);
      await connection.defer(["set local lock_timeout to default"]);
      return result;
    });
  } catch (error) {
    const taken = hasSqlState(error, sqlState.duplicateTable) ? namedWrites(statement) : [];
    if (taken.length > 0 && !taken.some(allows)) throw new ForbiddenWrite(taken);
    throw hasSqlState(error, sqlState.lockNotAvailable) ? elsewhere("it waited to lock a relation that others use") : error;
  }
}
function namedWrites({ targets }) {
  return targets.flatMap(
    ({ schema, name: name2 }) => schema === void 0 ? [] : { schema, name: name2, relation: name2, description: display({ schema, name: name2 }) }
  );
}

// src/warehouse/native/branch/write-guard.ts
function outsideWrite(what, cause) {
  return new FindingError("writes-outside-ci", { kind: "outside-write", what }, cause);
}
function isOutsideWrite(error) {
  return error instanceof FindingError && error.kind === "writes-outside-ci";
}
function writeGuard(connection, schemas) {
  const isInside = ({ schema }) => schema !== null && schemas.includes(schema);
  const runScript = (statement) => {
    if (statement.effect !== "privileges") return runConfined(connection, statement, isInside);
    return withRollback(
      connection,
      () => isLimitedTo(schemas, statement) ? connection.query(statement.sql) : queryWithin(connection, statement.sql, isInside)
    );
  };
  return async (statement, origin, onSent) => {
    try {
      if (origin === "query") return await plainGate(connection)(statement, origin, onSent);
      return await (origin === "script" ? runScript(statement) : queryWithin(connection, statement.sql, isInside));
    } catch (error) {
      if (error instanceof ForbiddenWrite) throw outsideWrite(error.message, error);
      const isDeniedWrite = origin === "script" && statement.effect !== "query" && hasSqlState(error, sqlState.insufficientPrivilege);
      throw isDeniedWrite ? outsideWrite(error.safeMessage, error) : error;
    }
  };
}
function isLimitedTo(schemas, { tree }) {
  const options = findAll(findAll(tree, "AlterDefaultPrivilegesStmt")[0]?.options, "DefElem");
  const named = nameParts(options.filter(({ defname }) => defname === "schemas"));
  return named.length > 0 && named.every((schema) => schemas.includes(schema));
}

// src/warehouse/native/branch/hook-trial.ts
var misfit = /^(2BP01|0A000|42(?!501|P01|704))/;
var badRow = /^2[123]/;
var HookTrial = class {
  sent = [];
  #build;
  #node;
  #hardCoded;
  #own;
  #id = randomUUID5();
  /** `own` says where the node's rows are now. */
  constructor(build, node, hardCoded, own) {
    this.#build = build;
    this.#node = node;
    this.#hardCoded = hardCoded;
    this.#own = own;
  }
  /** For each statement of the node, after any trial of it. */
  async note(given) {
    const { tree = {} } = given;
    const statement = this.#asTried(given);
    const [drop2] = findAll(tree, "DropStmt");
    const isHidden = given.effect === "query" ? await mayActOutside(this.#build.connection, given) : "DoStmt" in tree || "CallStmt" in tree || !statement && drop2?.behavior === "DROP_CASCADE";
    if (statement || isHidden) this.sent.push({ statement: statement ?? given, isHidden });
  }
  async attempt(given, { isAfterCommit = false } = {}) {
    const statement = this.#asTried(given);
    if (!statement || statement.targets.some(({ schema }) => schema === void 0)) return void 0;
    if (findAll(statement.tree, "Constraint").some(({ contype }) => contype === "CONSTR_FOREIGN")) return void 0;
    return withRollback(this.#build.connection, () => this.#try(statement, isAfterCommit)).catch(ignoreFault);
  }
  async #try(statement, isAfterCommit) {
    const [build, node, hardCoded] = [this.#build, this.#node, this.#hardCoded];
    const { connection } = build;
    const isOfRows = statement.effect === "rows";
    const surroundings = async (names) => {
      const found = await findOriginals(connection, names);
      const dependents = isOfRows || found.length === 0 ? [] : await findDependents(connection, found);
      return [...found, ...dependents].filter((each) => !this.#isBuilt(hardCoded.selectedAs(each)));
    };
    const met = await surroundings(this.#changedBy(statement));
    const past = this.#past([...met, ...namesIn2(statement), ...this.#changedBy(statement)]);
    const earlier = past.flatMap(({ statement: statement2, isHidden }) => isHidden ? [] : statement2);
    const changed = [statement, ...earlier].flatMap((each) => this.#changedBy(each));
    const originals = earlier.length > 0 ? await surroundings(changed) : met;
    if (originals.length === 0 || originals.some(({ isPlain }) => !isPlain)) return void 0;
    const copies = new Map([...changed, ...originals].map((name2) => [qualified(name2), this.#scratch(name2)]));
    const definitions = originals.map(({ definition }) => namesIn2({ ...statement, sql: definition ?? "" }));
    const built = await this.#findBuilt([...[statement, ...earlier].flatMap(namesIn2), ...definitions.flat()]);
    const moved = (name2) => {
      const home = hardCoded.inProduction(name2);
      const own = hardCoded.selectedAs(name2) === node.unique_id ? home : void 0;
      return copies.get(qualified(home)) ?? built.get(qualified(home)) ?? own;
    };
    const schemas = [...new Set([...copies.values()].map(({ schema }) => schema))];
    await connection.script(schemas.map((schema) => `create schema ${identifier(schema)}`));
    const isDbts = dbtDeploys(build.execution.plan);
    const isGone = (name2) => isDbts && built.has(qualified(name2)) && (isAfterCommit || hardCoded.selectedAs(name2) !== node.unique_id);
    await makeEmptyCopies(
      connection,
      originals.filter((_, at) => !definitions[at]?.some(isGone)),
      (name2) => (isDbts ? copies.get(qualified(name2)) : moved(name2)) ?? name2
    );
    const guarded = writeGuard(connection, schemas);
    const send = async ({ sql }, prefix = "") => {
      const [placed = statement] = splitStatements(redirect(sql, moved));
      const resolved = await hardCoded.resolve(placed, { build, node, isKnownHook: true });
      return guarded({ ...placed, sql: prefix + resolved }, "script");
    };
    const readsUnordered = namesIn2(statement).some((name2) => !moved(name2) && hardCoded.selectedAs(name2));
    let isSure = !readsUnordered && earlier.length === past.length;
    for (const each of earlier.filter(({ effect }) => effect !== "rows")) {
      const isPlaced2 = each.targets.every(({ schema }) => schema !== void 0);
      if (!(isPlaced2 && await send(each).catch(ignoreFault))) isSure = false;
    }
    const bringsSameRows = isOfRows && namesIn2(statement).filter((name2) => copies.has(qualified(hardCoded.inProduction(name2)))).length === 1 && !originals.some(({ actsOnRows }) => actsOnRows) && !callsOf(statement).includes("nextval") && !build.execution.inputLimit;
    try {
      await send(statement, isOfRows && !bringsSameRows ? "explain " : "");
      return "works";
    } catch (fault) {
      if (isOutsideWrite(fault)) return void 0;
      if (!(fault instanceof DatabaseError)) throw fault;
      if (misfit.test(fault.code) || bringsSameRows && badRow.test(fault.code)) return { fault, isSure };
      throw fault;
    }
  }
  /** What runs before this point in the deploy. Of other nodes' statements, only those about these names are worth it. */
  #past(names) {
    const matters = ({ statement, isHidden }) => isHidden || statement.targets.some((target) => names.some(({ name: name2 }) => name2 === target.name));
    const ofOthers = [...this.#hardCoded.sent].flatMap(([sender, sent]) => {
      if (sender.unique_id === this.#node.unique_id || sent.length === 0) return [];
      if (sender.resource_type === "operation") return sent;
      return this.#isBuilt(sender.unique_id) ? sent.filter(matters) : [];
    });
    return [...ofOthers, ...this.sent].filter(({ statement }, at, all) => statement.sql !== all[at - 1]?.statement.sql);
  }
  /** Whether the deploy gets to this node no later than to the one whose hook is tried. */
  #isBuilt(id) {
    const { unique_id: own, resource_type: type } = this.#node;
    if (id === void 0) return false;
    if (type === "operation") return [...this.#hardCoded.sent.keys()].some(({ unique_id }) => unique_id === id);
    return id === own || this.#build.execution.plan.graph.ancestors([own]).has(id);
  }
  /** Where the check has built the nodes that these names mean, by their qualified names in production. */
  async #findBuilt(names) {
    const places = names.flatMap((name2) => {
      const id = this.#hardCoded.selectedAs(name2);
      if (id === void 0 || !(this.#isBuilt(id) || this.#node.resource_type === "operation")) return [];
      const at = id === this.#node.unique_id ? this.#own() : this.#build.names.locate(id);
      return at ? [[qualified(this.#hardCoded.inProduction(name2)), at]] : [];
    });
    const found = await findRelations(
      this.#build.connection,
      places.map(([, at]) => at)
    );
    return new Map(places.filter(([, at]) => found.map(qualified).includes(qualified(at))));
  }
  /** The statement without what is slow or needs no transaction. Undefined for one that a trial can add nothing to. */
  #asTried(statement) {
    const { sql, tree, effect, targets } = statement;
    if (!tree || targets.length === 0 || concernsPartitions(statement) || "VacuumStmt" in tree) return void 0;
    if (!["rows", "create", "alter", "accessory", "no-transaction"].includes(effect)) return void 0;
    const type = findAll(tree, "DropStmt")[0]?.removeType ?? findAll(tree, "CommentStmt")[0]?.objtype ?? "_TABLE";
    if (!/(_TABLE|VIEW|_INDEX|_COLUMN)$/.test(type)) return void 0;
    const isNode = ({ schema, name: name2 }) => schema !== void 0 && this.#hardCoded.selectedAs({ schema, name: name2 }) !== void 0;
    if (targets.some(isNode)) {
      const [{ idxname: name2, if_not_exists: yields, relation } = {}] = findAll(tree, "IndexStmt");
      const claim = name2 && !yields && `create table ${qualified({ schema: relation?.schemaname ?? "", name: name2 })} ()`;
      return claim ? splitStatements(claim)[0] : void 0;
    }
    const plain = rewrite(
      sql,
      (first) => effect === "no-transaction" && first.name === "concurrently" ? { first, text: "" } : void 0
    );
    const [create] = findAll(tree, "CreateTableAsStmt");
    const [beforeLast, last] = tokenize(sql).slice(-2);
    const isFilled = create && !create.into?.skipData && !(beforeLast?.name === "with" && last?.name === "data");
    return splitStatements(isFilled ? `${plain}
with no data` : plain)[0];
  }
  /** The names in production that a statement changes or takes. */
  #changedBy({ targets, tree }) {
    const [rename] = findAll(tree, "RenameStmt").filter(({ subname }) => !subname);
    const taken = rename?.newname ?? findAll(tree, "IndexStmt")[0]?.idxname;
    return [...targets, ...taken ? [{ schema: targets[0]?.schema, name: taken }] : []].flatMap(
      ({ schema, name: name2 }) => schema === void 0 ? [] : this.#hardCoded.inProduction({ schema, name: name2 })
    );
  }
  /** No two sessions share a schema, or one would wait for the other. */
  #scratch({ schema, name: name2 }) {
    return { schema: `slim_ci_trial_${shortHash(this.#id + schema, 16)}`, name: name2 };
  }
};

// src/warehouse/native/branch/partition-hooks.ts
var PartitionHooks = class {
  #connection;
  #hardCoded;
  #node;
  #self;
  /** SQL for the rows of each partition, by its qualified name in production. */
  #bounds;
  constructor(connection, hardCoded, node, self) {
    this.#self = self;
    this.#connection = connection;
    this.#hardCoded = hardCoded;
    this.#node = node;
  }
  /** For a run on the copy, which knows a partition by its name in production. */
  async forCopy(statement) {
    if (!await this.#learn(statement)) return statement;
    const sql = redirect(
      statement.sql,
      (name2) => this.#rowsOf(name2) ? this.#hardCoded.inProduction(name2) : void 0
    );
    return splitStatements(sql)[0] ?? statement;
  }
  /** What has the same effect on the rows of a plain table. Undefined if there is nothing to do. */
  async forPlain(statement) {
    const { tree = {}, targets, effect, sql } = statement;
    if (!await this.#learn(statement)) return statement;
    const named = targets.filter((target) => this.#rowsOf(target));
    if (named.length === 0 && !this.#repartitions(statement)) return statement;
    if (!await findRelation(this.#connection, this.#self)) return void 0;
    const rows = `${qualified(this.#self)} where ${named.map((each) => `(${this.#rowsOf(each)})`).join(" or ")}`;
    if ("TruncateStmt" in tree || "DropStmt" in tree) return splitStatements(`delete from ${rows}`)[0];
    if (effect !== "rows") return void 0;
    const view2 = { schema: "pg_temp", name: named[0]?.name ?? "" };
    await this.#connection.query(`create or replace view ${qualified(view2)} as select * from ${rows}`);
    return splitStatements(
      redirect(sql, (name2) => name2.name === view2.name && this.#rowsOf(name2) ? view2 : void 0)
    )[0];
  }
  /** Notes a partition that the statement makes. False if the table has none. */
  async #learn(statement) {
    if (!this.#bounds) {
      this.#bounds = /* @__PURE__ */ new Map();
      for (const table2 of this.#hardCoded.tablesOf(this.#node))
        for (const each of await partitionsOf(this.#connection, table2)) this.#bounds.set(this.#keyOf(each), each.rows);
    }
    if (this.#bounds.size === 0) return false;
    const [made] = statement.effect === "create" && this.#repartitions(statement) ? statement.targets : [];
    if (made && !this.#rowsOf(made)) this.#bounds.set(this.#keyOf(made), "false");
    return true;
  }
  #repartitions(statement) {
    const isOwn = (name2) => sameRelation(name2, this.#self) || this.#hardCoded.selectedAs(name2) === this.#node.unique_id || this.#rowsOf(name2) !== void 0;
    return concernsPartitions(statement) && namesIn2(statement).some(isOwn);
  }
  #rowsOf(partition) {
    return this.#bounds?.get(this.#keyOf(partition));
  }
  #keyOf({ schema = "", name: name2 }) {
    const [home] = schema === this.#self.schema ? this.#hardCoded.tablesOf(this.#node) : [];
    return qualified(home ? { schema: home.schema, name: name2 } : this.#hardCoded.inProduction({ schema, name: name2 }));
  }
};

// src/warehouse/native/branch/unrun-statements.ts
async function parseBlock(connection, { tree }) {
  const options = findAll(findAll(tree, "DoStmt"), "DefElem");
  const option = (name2) => nameParts(options.filter(({ defname }) => defname === name2))[0];
  const [body, language = "plpgsql"] = [option("as"), option("language")];
  if (body === void 0) return;
  const sql = `create procedure pg_temp.slim_ci_block() language ${identifier(language)} as ${literal(body)}`;
  await withRollback(connection, () => connection.query(sql)).catch((error) => {
    if (hasSqlState(error, sqlState.syntaxError)) throw error;
    ignoreFault(error);
  });
}
function plainIndex({ sql, tree, targets }, schemas) {
  if (!tree || !("IndexStmt" in tree) || !targets.every(({ schema = "" }) => schemas.includes(schema)))
    return void 0;
  const plain = rewrite(sql, (first) => /^concurrently$/i.test(first.text) ? { first, text: "" } : void 0);
  return splitStatements(plain)[0];
}
function mayPrepareIndex({ tree, effect }) {
  return effect !== "privileges" && !(tree && ("IndexStmt" in tree || "VacuumStmt" in tree));
}

// src/warehouse/native/branch/guarded-hooks.ts
var undefinedObject = "42704";
var placeParts = ["type", "schema", "database", "dbname"];
var GuardedHooks = class {
  /** Sends every statement through the guard. */
  build;
  #guarded;
  #guard;
  #node;
  #pending;
  #trial;
  #standsForDeploy;
  #partitions;
  #script;
  #part = modelPart;
  #watch;
  #hasSkipped = false;
  /** False once a statement was left out that an index may need. */
  #canTryIndexes = true;
  constructor(build, node, self, guard, pending) {
    const guarded = writeGuard(build.connection, guard.schemas);
    this.#guarded = async (statement, origin, onSent) => {
      const isKnownHook = this.#script.isHook && guard.isKnown(this.#script.text);
      const sql = await guard.hardCoded.resolve(statement, { build, node, isKnownHook });
      if (sql === void 0) return noResult;
      const sent = { ...statement, sql: guard.translate?.({ ...statement, sql }, origin) ?? sql };
      return guarded(sent, guard.trustsModel && origin === "model" ? "query" : origin, onSent);
    };
    this.#guard = guard;
    this.#node = node;
    this.#pending = pending;
    this.#trial = new HookTrial(build, node, guard.hardCoded, () => pending?.relation ?? self);
    this.#standsForDeploy = guard.standsForDeploy ?? node.resource_type === "operation";
    if (this.#standsForDeploy) guard.hardCoded.sent.set(node, this.#trial.sent);
    if (isIncremental(node)) this.#partitions = new PartitionHooks(build.connection, guard.hardCoded, node, self);
    this.#script = {
      name: "statement of a macro",
      text: node.raw_code,
      isHook: false,
      run: (using, version) => using.compile(version, self)
    };
    const current = async (name2) => guard.hardCoded.find(await build.names.current?.(name2) ?? name2, { build, node, isKnownHook: false });
    this.build = build.with({ gate: this.#gate, names: { ...build.names, current } });
  }
  async watched(watch2, work) {
    this.#watch = watch2;
    return work().finally(() => {
      this.#watch = void 0;
    });
  }
  async runHooks(_, node, phase, self, mode) {
    for (const listed of hooksInOrder(node, phase)) {
      const index = hooksOf(node, phase).indexOf(listed);
      this.#part = partOf(node, phase, listed);
      const run = async (build, version) => {
        for (const hook of hooksOf(version, phase).slice(index, index + 1))
          await runHook(build, version, hook, self, mode);
      };
      const script = { name: this.#part.name, text: listed.sql, isHook: true, run };
      await (listed.transaction || phase === "pre-hook" ? this.run(script) : this.#parse(script));
    }
    this.#part = modelPart;
  }
  materialize(macro, run) {
    const { manifest, plan } = this.build.execution;
    const text = manifest.macros[macro]?.macro_sql ?? "";
    const codeIn2 = (version) => reachableTexts(version, version.macros[macro]?.macro_sql ?? "").toSorted().join();
    const isDeployed = this.#guard.isKnown(text) || plan.deployed !== void 0 && codeIn2(plan.deployed) === codeIn2(manifest);
    return this.run({ name: "statement of its materialization", text, isHook: false, isDeployed, run });
  }
  /** The guard undoes each grant, having seen that it works. A preview has had the same tried on a fresh build. */
  async finish(build, at, work) {
    if (!this.#pending) await work(build, at);
  }
  addForeignKey(build, at, key) {
    return verifyForeignKey(build, at, key);
  }
  async run(script) {
    const outer = this.#script;
    [this.#script, this.#hasSkipped] = [script, false];
    const work = () => script.run(this.build, this.#node);
    try {
      await (this.#pending?.undoable(work) ?? withSavepoint(this.build.connection, work));
    } catch (error) {
      if (!this.#hasSkipped || !isProjectFault(error) || isOutsideWrite(error)) throw error;
    } finally {
      this.#script = outer;
    }
  }
  #gate = async (given, origin, onSent) => {
    await this.#watch?.({ statement: given, part: this.#part, isQuery: origin !== "script" });
    if (origin !== "script") return this.#send(given, origin, onSent);
    for (const name2 of viewsRemadeBy(given)) this.#guard.remadeViews.add(name2);
    const partitions = this.#script.isHook ? this.#partitions : void 0;
    const statement = partitions ? await (this.#pending ? partitions.forCopy(given) : partitions.forPlain(given)) : given;
    if (!statement) return noResult;
    let result = noResult;
    try {
      result = await this.#runOrExcuse(statement);
    } catch (error) {
      const isMissing = hasSqlState(error, sqlState.undefinedTable, undefinedObject);
      if (!isMissing || !await this.#try(statement)) throw error;
      this.#hasSkipped = true;
      return result;
    }
    if (this.#standsForDeploy) await this.#try(statement);
    return result;
  };
  /** Throws what the statement will meet in production. True if it was shown to work there. */
  async #try(statement, isAfterCommit = false) {
    const outcome = this.#script.isHook || isAfterCommit ? await this.#trial.attempt(statement, { isAfterCommit }) : void 0;
    await this.#trial.note(statement);
    if (typeof outcome !== "object" || !this.#standsForDeploy) return outcome === "works";
    if (outcome.isSure) {
      this.#hasSkipped = false;
      throw outcome.fault;
    }
    const message = `A hook fails on what production has now, unless an earlier step that a check cannot follow mends that: ${outcome.fault.safeMessage}.`;
    const note = { kind: "not-checked", message };
    this.build.execution.emit({ kind: "note", node: this.#node.unique_id, reason: { kind: "text", note } });
    return false;
  }
  #send(statement, origin, onSent) {
    const send = (sent) => this.#guarded(sent, origin, onSent);
    return this.#pending?.run(statement, origin, send) ?? send(statement);
  }
  async #runOrExcuse(statement) {
    const { connection } = this.build;
    const leaveOut = async (excuse) => {
      await this.#examine(statement);
      return this.#skip(excuse);
    };
    if (statement.effect === "no-transaction") return leaveOut("no-transaction");
    if (this.#readsTarget() && await mayActOutside(connection, statement) && await this.#isProductionOnly(statement)) {
      return leaveOut("production-only");
    }
    const roles = await this.#checkRoles(statement);
    const { tree = {} } = statement;
    if (roles.length > 0 && "VariableSetStmt" in tree && this.#part.phase === "pre-hook")
      return this.#skip("needs-role");
    if ("AlterPublicationStmt" in tree) return this.#skip("production-only");
    try {
      return await this.#send(statement, "script");
    } catch (thrown) {
      if (needsNoTransaction(thrown)) return this.#skip("no-transaction");
      const isDenied = [thrown, thrown.cause].some(
        (each) => hasSqlState(each, sqlState.insufficientPrivilege)
      );
      if (isDenied && roles.length > 0) return this.#skip("needs-role");
      const { isHook, text } = this.#script;
      const error = isHook && hasSqlState(thrown, sqlState.insufficientPrivilege) ? outsideWrite(thrown.safeMessage, thrown) : thrown;
      const isKnown = isHook && this.#guard.isKnown(text);
      const isMissing = hasSqlState(error, sqlState.undefinedTable, sqlState.undefinedSchema);
      if (isMissing && (isKnown && this.#namesBranch(statement) || await this.#meetsOldTable(statement)))
        return this.#skip("needs-production");
      if (!isOutsideWrite(error)) throw error;
      if (isKnown || this.#script.isDeployed) return this.#skip("writes-outside");
      if (this.#readsTarget() && await this.#isProductionOnly(statement)) return this.#skip("production-only");
      throw error;
    }
  }
  /** A hook that a check cannot run is still rendered, and Postgres reports a statement that does not parse. */
  async #parse(script) {
    const statements = await this.#record(script, this.build, this.#node);
    for (const statement of statements) {
      await this.#watch?.({ statement, part: this.#part });
      await this.#examine(statement);
      if (this.#standsForDeploy) await this.#try(statement, true);
    }
    this.#skip("no-transaction", script);
  }
  /** Throws what can be known of a statement's faults without letting it take effect. */
  async #examine(statement) {
    const { connection } = this.build;
    if (!statement.tree) await this.#guarded(statement, "script");
    await parseBlock(connection, statement);
    await this.#checkRoles(statement);
    const index = this.#canTryIndexes && !this.#hasSkipped && plainIndex(statement, this.#guard.schemas);
    const isOwn = statement.targets.every(({ name: name2 }) => name2 === relationOf(this.#node).name);
    if (index && isOwn) await withRollback(connection, () => this.#guarded(index, "script"));
    this.#canTryIndexes &&= !mayPrepareIndex(statement);
  }
  async #checkRoles(statement) {
    const { connection } = this.build;
    const roles = rolesActedAs(statement);
    if (roles.length > 0) await requireMembership(connection, await this.#guard.deployer(connection), roles);
    return roles;
  }
  async #isProductionOnly({ effect, targets }) {
    const code = this.#guard.forTarget();
    const node = code.manifest.nodes[this.#node.unique_id];
    const build = this.build.with({ execution: { ...this.build.execution, ...code } });
    const statements = (node && await this.#record(this.#script, build, node).catch(ignoreFault)) ?? [];
    const isSame2 = (other) => other.effect === effect && JSON.stringify(other.targets) === JSON.stringify(targets) && (effect !== "query" || callsOf(other).length > 0);
    return !statements.some(isSame2);
  }
  #record(script, build, node) {
    return recordStatements(build.with({ gate: this.#guarded }), (recording) => script.run(recording, node));
  }
  #readsTarget() {
    const code = new ReachableCode(this.build.execution.manifest, [this.#script.text, this.#node.raw_code]);
    const mayDiffer = (path) => {
      const [root, part = ""] = path.split(".");
      return root === "target" && !placeParts.includes(part);
    };
    return code.uses("var") || code.some(({ paths }) => paths.some(mayDiffer));
  }
  /** Whether a pre-hook names the node's table, which a build from nothing lacks, and which the deploy will find. */
  async #meetsOldTable(statement) {
    const { connection } = this.build;
    const own = namesIn2(statement).find((name2) => this.#guard.hardCoded.selectedAs(name2) === this.#node.unique_id);
    if (!own || this.#pending || this.#part.phase !== "pre-hook" || await findRelation(connection, own)) return false;
    return await findRelation(connection, this.#guard.hardCoded.inProduction(own)) !== void 0;
  }
  #namesBranch({ sql }) {
    return this.#guard.schemas.some((schema) => sql.includes(schema));
  }
  #skip(excuse, { name: hook } = this.#script) {
    this.#hasSkipped = true;
    this.build.execution.emit({
      kind: "note",
      node: this.#node.unique_id,
      reason: { kind: "hook-not-run", hook, excuse }
    });
    return noResult;
  }
};

// src/warehouse/native/branch/trials.ts
async function forEvidence(built, guard) {
  const { build, node, table: at, rows } = built;
  const { connection } = build;
  const [schema = ""] = guard.schemas;
  const table2 = await tableAt(connection, at);
  return {
    version: versionOf(build, node, at, { schema, run: (...given) => runTrial(built, guard, ...given) }),
    table: table2,
    rows,
    async runAgain({ compares }) {
      if (await changesNothing(built)) return void 0;
      const relation = compares ? freeName(schema) : at;
      if (compares) await connection.script([`${createDisposable(connection, relation)} as table ${table2.sql}`]);
      await runAgain(built);
      return { first: { ...table2, relation, sql: qualified(relation) }, second: await tableAt(connection, at) };
    }
  };
}
async function runAgain({ build, node, table: table2, hooks }) {
  await buildNode(build, node, { at: table2, table: writtenAtOnce(table2), hooks }, anotherRun(build));
}
function changesNothing({ build, node, table: table2 }) {
  const { connection, execution } = build;
  if (!isIncremental(node) || hooksOf(node, "pre-hook").length > 0 || isOpaque(execution.manifest, node))
    return Promise.resolve(false);
  const [at, old, now] = [temporary2("batch"), temporary2("before"), temporary2("after")];
  return withRollback(connection, async () => {
    const mode = { ...anotherRun(build), incremental: true };
    const batch = await incremental.prepare?.(build, node, { at, self: table2, table: table2, mode });
    if (!batch || batch.touches === void 0 || batch.alterations.length > 0) return false;
    if (batch.rows === 0) return true;
    const [, , before] = await Promise.all([
      connection.query(
        `create table ${qualified(old)} as select * from ${qualified(table2)} ${destination} where ${batch.touches}`
      ),
      connection.script([`create table ${qualified(now)} as table ${qualified(old)}`]),
      tableAt(connection, old)
    ]);
    await batch.apply(build, now);
    const bench = workbenchOn(connection);
    const tables = { before, after: { ...before, relation: now, sql: qualified(now) } };
    return differsIn(await diffWholeRows(bench, tables, commonColumns(bench, [before]))) === 0;
  }).catch((error) => ignoreFault(error) ?? false);
}
function keepsRowsOf(built) {
  const { build, table: table2, rows } = built;
  const { connection } = build;
  return withRollback(connection, async () => {
    await connection.query(`insert into ${qualified(table2)} table ${qualified(table2)}`);
    await runAgain(built);
    return rows === 0 || await rowsIn(workbenchOn(connection), { sql: qualified(table2) }) !== rows;
  }).catch((error) => ignoreFault(error) ?? true);
}
async function runTrial(built, guard, at, trial, isRun) {
  const { execution, connection } = built.build;
  const emit = (event) => void (event.kind === "log" && execution.emit(event));
  const build = built.build.with({ execution: { ...execution, emit } });
  const node = inTrial({ ...built.node, config: { ...built.node.config, grants: {}, persist_docs: {} } }, trial);
  const send = hooksOf(node, "pre-hook").length > 0 || isCustom(node) ? "script" : "defer";
  const reading = await overrideInputs(connection, trial.inputs, "table", send);
  let batch = "";
  const hooks = new GuardedHooks(build, node, at, {
    ...guard,
    schemas: [...guard.schemas, at.schema],
    isKnown: () => true,
    remadeViews: /* @__PURE__ */ new Set(),
    trustsModel: true,
    translate({ sql, effect }, origin) {
      if (origin === "model" && sql.startsWith("create")) batch += sql;
      const movesClock = origin !== "script" || effect === "rows" || effect === "query";
      return movesClock ? withClockAt(reading(sql), trial.now) : reading(sql);
    }
  });
  const invocation = { ...execution.invocation, id: randomUUID6(), startedAt: trial.now };
  const table2 = isRun ? writtenAtOnce(at) : void 0;
  await buildNode(hooks.build, node, { at, table: table2, hooks, disposable: true }, { invocation });
  return batch;
}

// src/warehouse/native/branch/compare-with-base.ts
async function compareWithBase(fresh, built, setting) {
  const { build, node } = fresh;
  const { connection, execution } = build;
  const { variants, forecast, deployed, volatility, skipped: skipped2 } = setting;
  const live = await findRelation(connection, relationOf(deployed));
  if (node.resource_type === "seed" && !live && !skipped2) return void 0;
  const base = skipped2 ? { skipped: skipped2 } : await findBase(fresh, live, setting);
  const baseline = "value" in base ? { value: await forEvidence(base.value, setting.guard) } : base;
  const { bench } = built.version;
  const [keys, within] = [candidateKeys(built.version, forecast.grain), forecast.delta];
  const stored = live && "skipped" in base ? await tableAt(connection, live) : void 0;
  const found = await dataDiff(built, baseline, { deployed, live: stored, volatility, keys, within });
  if ("skipped" in baseline || "skipped" in base) return { baseline, diff: found, delta: within, isCurrent: false };
  const isMaterializedView = [node, deployed].every(({ config }) => config.materialized === "materialized_view");
  const diff = found && isMaterializedView ? { ...found, queryChanged: await queryChanged(fresh, base.value, built) } : found;
  const measure2 = (pair, known) => unlessFailed(bench, () => measureDelta(bench, pair, known));
  const [before, rows] = [baseline.value.table, unlessSkipped(diff?.rows)];
  const measured2 = rows && forecast.hasBase ? await measure2({ before, after: built.table }, { keys, within, diff: rows }) : void 0;
  const isCurrent = async () => {
    if (!live || sameRelation(before.relation, live)) return live !== void 0;
    if (fresh.rows === void 0)
      return live.kind === "view" && forecast.hasBase && variants.readsCurrent(node.unique_id);
    const { deployed: state, graph } = execution.plan;
    const isWorthKnowing = !state?.slim_ci?.built_from?.[node.unique_id] && fresh.rows <= fewRows2 && graph.childrenOf(node.unique_id).length > 0;
    const drift = isWorthKnowing && await measure2({ before: await tableAt(connection, live), after: before }, { keys, within: everything });
    return drift ? isNothing(drift) : false;
  };
  return { baseline, diff, delta: measured2 ?? within, isCurrent: await isCurrent() };
}
async function queryChanged(fresh, base, { version: { bench } }) {
  const words = async ({ build, node }) => normalised(await build.with({ names: fresh.build.names }).compile(node, fresh.table));
  return await unlessFailed(bench, async () => await words(fresh) !== await words(base)) ?? true;
}
var fewRows2 = 1e5;
async function findBase(fresh, live, setting) {
  const { build, node, rows } = fresh;
  const { builder, variants, dataVersions, forecast, deployed, continued } = setting;
  const { plan } = build.execution;
  const fingerprints = plan.deployed?.slim_ci?.built_from?.[deployed.unique_id];
  const hasSameQuery = async () => {
    const reading = builder.seeing("base").with({ names: { locate: variants.inProduction } });
    return !fingerprints?.query || fingerprints.query === await queryHash(reading, deployed);
  };
  const isBase = live && (node.resource_type === "seed" || forecast.hasBase && variants.readsCurrent(node.unique_id) && await hasSameQuery() && await dataVersions.isUnchanged(build.connection, fingerprints, live));
  if (isBase) return { value: { ...builder.reading("base", deployed, live), rows } };
  const inherited = keepsHistory(deployed) && !keepsHistory(node) && variants.baseOfHeir(node.unique_id);
  if (inherited) return { value: { ...builder.reading("base", deployed, inherited), rows } };
  const { delta } = forecast;
  const isNew = async () => live !== void 0 && !(await columnsOf(build.connection, live)).some(({ name: name2 }) => delta.columns.has(name2));
  const isUnread = !delta.rows && !keepsHistory(deployed) && !isContracted(deployed) && await isNew();
  return builder.base(deployed, { asView: rows === void 0 || isUnread, continued });
}

// src/warehouse/native/branch/over-history.ts
async function overHistory(connection, production, fresh, baseline) {
  const present = new Set(production.columns.map(({ name: name2 }) => name2));
  const extend = async ({ table: table2 }, history) => {
    const view2 = { schema: table2.relation.schema, name: `slim_ci_whole_${shortHash(table2.relation.name, 12)}` };
    const values = table2.columns.map(
      ({ name: name2, sql, type }) => `${present.has(name2) ? `former.${sql}` : "null"}::${type}`
    );
    await connection.query(
      `create view ${qualified(view2)} as table ${table2.sql} union all select ${values.join(", ")} from ${history}`
    );
    return view2;
  };
  const extended2 = await withSavepoint(connection, async () => {
    const history = await onlyInProduction(production, baseline ? [fresh, baseline] : [fresh]);
    return history && { rebuilt: await extend(fresh, history), base: baseline && await extend(baseline, history) };
  }).catch(ignoreFault);
  return extended2 || { rebuilt: fresh.table.relation, base: baseline?.table.relation };
}

// src/warehouse/native/staging/hidden-code.ts
async function readHiddenCode(connection, staged, isRedirected) {
  const reading = selectAll(
    connection,
    // Compiled code that takes no argument, such as a maker of uuids, cannot be told what to write.
    `select nspname as schema, proname as name, case when compiled then '' when prosrc = '' then pg_get_functiondef(p.oid) else prosrc end as body,
       provolatile = 'v' and not (compiled and pronargs = 0) and not (builtin and starts_with(proname, 'pg_sleep')) as "mayWrite",
       not compiled and lanname not in ('sql', 'plpgsql') as "isDynamic"
     from pg_proc p join pg_language l on l.oid = prolang join pg_namespace n on n.oid = pronamespace,
       lateral (select nspname in ('pg_catalog', 'information_schema')) own(builtin),
       lateral (select builtin or lanname in ('c', 'internal')) code(compiled)
     where not compiled or provolatile = 'v' or provolatile = 's' and (not builtin or proname ~ '^(pg_|to_reg|has_)|_to_xml|_description$')`
  );
  const relating = selectAll(
    connection,
    `with recursive below(child, parent) as (
       select inhrelid, inhparent from pg_inherits union select child, inhparent from below join pg_inherits on inhrelid = parent)
     select one.relname as name, array_agg(other.relname) as others
     from (table below union select parent, child from below) pair(one, other)
     join pg_class one on one.oid = pair.one join pg_class other on other.oid = pair.other
     where one.relkind in ('r', 'p', 'f') group by 1`
  );
  const listing = connection.query(
    `select relnamespace::regnamespace || '.' || relname from pg_class
     where oid < ${firstUserOid} and relkind in ('r', 'v') and relnamespace in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)`
  );
  const [found, families, { rows }] = await Promise.all([reading, relating, listing]);
  const overloads = /* @__PURE__ */ new Map();
  for (const each of found.filter((routine) => !staged.includes(routine.name) || isRedirected(routine)))
    overloads.set(each.name, [...overloads.get(each.name) ?? [], each]);
  return {
    routines: new Map([...overloads].map(([name2, all]) => [name2, routineOf(all, isRedirected)])),
    relatives: new Map(families.map(({ name: name2, others }) => [name2, others])),
    catalogs: new Set(rows.flat().map(String))
  };
}
function routineOf(overloads, isRedirected) {
  const tokens = overloads.flatMap(({ body }) => body === "" ? [] : tokenize(body));
  const words = new Set(tokens.flatMap(({ name: name2 }) => name2 ?? []));
  const redirected = new Set(words);
  for (const [index, { name: name2 = "" }] of tokens.entries()) {
    const relation = relationAt(tokens, index - 2);
    const isQualifier = tokens[index + 1]?.text === ".";
    if (!isQualifier && !(relation && isRedirected(relation))) redirected.delete(name2);
  }
  const isDynamic = words.has("execute") || overloads.some((each) => each.isDynamic);
  return { words, redirected, isDynamic, mayWrite: overloads.some(({ mayWrite }) => mayWrite) };
}

// src/warehouse/native/staging/way-finder.ts
var MustRunInPlace = class extends Error {
  reason;
  constructor(reason) {
    super("The node cannot be staged.");
    this.reason = reason;
  }
};
var WayFinder = class {
  #execution;
  #stage;
  /** The ids of the selected nodes, by the names of their relations. */
  #named = /* @__PURE__ */ new Map();
  #logs = /* @__PURE__ */ new Map();
  /** Read anew once another function is staged. */
  #known = /* @__PURE__ */ new Map();
  #functions;
  constructor(execution, stage) {
    this.#execution = execution;
    this.#stage = stage;
    this.#functions = builtFunctions(execution.plan);
    for (const node of [...placedNodes(execution.plan), ...this.#functions]) {
      const { name: name2 } = relationOf(node);
      this.#named.set(name2, [...this.#named.get(name2) ?? [], node.unique_id]);
    }
  }
  /** Throws `MustRunInPlace` for what shows before any statement. `kept` is the table that the node adds to. */
  async requireStageable(connection, node, kept) {
    if (ownMaterialization(this.#execution, node)) throw new MustRunInPlace({ cause: "own-materialization" });
    const cause = kept && await this.#whyBatchCannotWait(connection, node, kept);
    if (cause) throw new MustRunInPlace({ cause });
  }
  /** Judges the statements of one run of the node, in order. A statement that it refuses is forgotten. */
  follow(connection, node, keepsTable2 = false) {
    const around = this.#surroundingsOf(node, keepsTable2);
    const scripts = [];
    return async (step) => {
      const { statement, isQuery } = step;
      if (isQuery && !around.hasStagedParent()) return "now";
      const { routines, catalogs, relatives } = await this.#hiddenCode(connection);
      for (const target of statement.targets) if (!around.isOwn(target)) await this.#learnOf(connection, target);
      const steps = isQuery ? [{ ...step, statement: { ...statement, tree: parse(statement.sql)?.[0]?.tree } }] : [...scripts, step];
      const way = wayOf(steps, {
        ...around,
        routine: (name2) => routines.get(name2),
        relativesOf: (name2) => relatives.get(name2) ?? [],
        isCatalog: ({ schema = "pg_catalog", name: name2 }) => catalogs.has(`${schema}.${name2}`)
      });
      if ("inPlace" in way) throw new MustRunInPlace(way.inPlace);
      if (!isQuery) scripts.push(step);
      return way.turns.at(-1);
    };
  }
  /** Whether nothing reads the table. False for a table that no statement has named yet. */
  isLog({ schema, name: name2 }) {
    return this.#logs.get(JSON.stringify([schema, name2])) ?? false;
  }
  #surroundingsOf(node, keepsTable2) {
    const { graph, proposedForProduction } = this.#execution.plan;
    const { isStaged, inProduction } = this.#stage;
    const own = relationOf(proposedForProduction.nodes[node.unique_id] ?? node);
    const parents = graph.parentsOf(node.unique_id);
    let above;
    const ancestors = () => above ??= graph.ancestors([node.unique_id]);
    return {
      keepsTable: keepsTable2,
      ownName: own.name,
      isOwn: ({ schema, name: name2 }) => schema !== void 0 && sameRelation(inProduction({ schema, name: name2 }), own),
      isLog: (target) => this.isLog(target),
      hasStagedParent: (name2) => name2 === void 0 ? parents.some(isStaged) || [...ancestors()].some(isStaged) : (this.#named.get(name2) ?? []).some((id) => isStaged(id) && (parents.includes(id) || ancestors().has(id)))
    };
  }
  /** A batch can wait for the promotion only if applying it then gives the rows that its preview showed. */
  async #whyBatchCannotWait(connection, node, table2) {
    if (isIncremental(node) && ownStrategyMacro(this.#execution, node)) return "own-strategy";
    if (buildsOnItself(this.#execution.manifest, node)) return "batches-in-turn";
    const predicates = textList(node.config.predicates ?? node.config.incremental_predicates);
    if (strategyOf(node) !== "append" && !predicates.every(isConstant)) return "predicates";
    const { rows } = await connection.query(`select where ${actsOnWrites("$1::regclass")}`, [qualified(table2)]);
    return rows.length > 0 ? "triggers" : void 0;
  }
  async #learnOf(connection, target) {
    const key = JSON.stringify([target.schema, target.name]);
    if (this.#logs.has(key)) return;
    const { schema, name: name2 } = target;
    const written = schema === void 0 ? void 0 : this.#stage.inProduction({ schema, name: name2 });
    const [found] = await selectAll(
      connection,
      `select nspname as schema, relname as name, relkind in ('r', 'p') and not relispartition and not ${actsOnWrites("c.oid")}
         and not exists (select from pg_depend where refobjid = c.oid and classid in ('pg_rewrite'::regclass, 'pg_policy'::regclass) and deptype = 'n') as "isPlain"
       from pg_class c join pg_namespace n on n.oid = relnamespace
       where relname = $2 and coalesce(nspname = $1, pg_table_is_visible(c.oid))`,
      [written?.schema ?? null, name2]
    );
    const relation = found ?? written;
    const { routines } = await this.#hiddenCode(connection);
    const isInRoutine = [...routines.values()].some(({ words }) => words.has(name2));
    this.#logs.set(key, relation !== void 0 && found?.isPlain !== false && !isInRoutine && !this.#mayRead(relation));
  }
  /** Templates cannot all be rendered, so any that may name the table counts as reading it. */
  #mayRead(table2) {
    const manifest = this.#execution.plan.proposedForProduction;
    const nodes = Object.values(manifest.nodes).filter(({ resource_type }) => resource_type !== "operation");
    return [...Object.values(manifest.sources), ...nodes.filter(hasRelation)].some(
      (each) => sameRelation(relationOf(each), table2)
    ) || nodes.some((node) => mayName(manifest, node, [table2.schema])(table2)) || hooksMayRead(manifest, table2);
  }
  #hiddenCode(connection) {
    const { isStaged, inProduction } = this.#stage;
    const staged = this.#functions.filter(({ unique_id }) => isStaged(unique_id)).map((node) => relationOf(node).name);
    const isRedirected = (name2) => inProduction(name2).schema !== name2.schema;
    const known = this.#known.get(staged.length) ?? readHiddenCode(connection, staged, isRedirected);
    this.#known.set(staged.length, known);
    return known;
  }
};
function actsOnWrites(oid) {
  return `exists (select from (select ${oid}::oid union select relid from pg_partition_tree(${oid})) part(oid)
    where exists (select from pg_trigger where tgrelid = part.oid and not tgisinternal and tgenabled <> 'D')
      or exists (select from pg_rewrite where ev_class = part.oid)
      or exists (select from pg_constraint where confrelid = part.oid and array[confupdtype, confdeltype] && '{c,n,d}'))`;
}
function isConstant(condition) {
  const tree = parse(`select where ${condition}`);
  return ["FuncCall", "SQLValueFunction", "SubLink"].every((kind) => findAll(tree, kind).length === 0) && !findAll(tree, "A_Const").some(({ sval }) => clockTexts.includes(sval?.sval?.trim().toLowerCase() ?? ""));
}

// src/warehouse/native/supported.ts
var materializations = {
  model: ["view", "table", "incremental", "materialized_view"],
  seed: ["seed"],
  function: ["function"],
  snapshot: ["snapshot"],
  test: ["test", "table", "view"]
};
var unusedMacros = {
  model: /^(get_create_(table|view)_as_sql|get_create_index_sql|create_indexes|apply_grants|get_(grant|revoke)_sql|persist_docs|alter_(relation|column)_comment|run_hooks)$/,
  incremental: /^(process_schema_changes|check_for_schema_changes|sync_column_schemas|get_merge_update_columns|get_insert_into_sql)$/,
  materialized_view: /^(get_create_materialized_view_as_sql|refresh_materialized_view)$/,
  seed: /^(create_csv_table|reset_csv_table|load_csv_rows|get_csv_sql)$/,
  snapshot: /^(snapshot_(hash_arguments|staging_table|merge_sql)|build_snapshot_table|post_snapshot)$/,
  unit_test: /^(get_unit_test_sql|get_fixture_sql|get_expected_sql|format_row)$/
};
var replacements = /* @__PURE__ */ new WeakMap();
function supportedNode(manifest, id) {
  const node = manifest.nodes[id] ?? manifest.unit_tests[id];
  const materialized = node.resource_type === "unit_test" ? "unit" : node.config.materialized;
  const replaced = replacementOf(manifest, node.resource_type, materialized);
  if (replaced) {
    throw unsupported(
      `${replaced.name} (${replaced.original_file_path}) replaces part of dbt's own materialization, which`
    );
  }
  if (node.resource_type === "unit_test") return node;
  if (node.language === "python") throw unsupported("This is a Python model, which");
  if (wantsPointer(manifest, node))
    throw unsupported("This model asks for a view of its latest version, by latest_version_pointer, which");
  if (!materializations[node.resource_type]?.includes(materialized)) {
    const names = materializationMacros(materialized);
    const defined = Object.values(manifest.macros).some(({ name: name2 }) => names.includes(name2));
    if (defined && node.resource_type !== "model")
      throw unsupported(`'${materialized}' is a custom materialization of a ${node.resource_type}, which`);
    if (!defined) {
      throw new ProjectError(`No materialization is named '${materialized}'.`, {
        hint: `dbt's own are ${materializations[node.resource_type]?.join(", ")}. Check the spelling, or install its package.`
      });
    }
  }
  if (isPlaced(node) && Buffer.byteLength(node.alias) > maxNameBytes) {
    throw new ProjectError(`The name '${node.alias}' is longer than Postgres's limit of ${maxNameBytes} bytes.`, {
      hint: "Give the node a shorter alias."
    });
  }
  return node;
}
function unsupported(subject) {
  return new ProjectError(`${subject} slim-ci's own engine does not support.`, {
    hint: "Use --engine dbt, which runs it through your own dbt."
  });
}
function replacementOf(manifest, resourceType, materialized) {
  const known = replacements.get(manifest) ?? /* @__PURE__ */ new Map();
  replacements.set(manifest, known);
  const key = `${resourceType} ${materialized}`;
  if (!known.has(key)) {
    const own = materialized === "unit" ? materializationMacros(materialized) : [];
    const isUnused = (name2) => [resourceType, materialized].some((kind) => unusedMacros[kind]?.test(name2.replace(/^(default|postgres)__/, "")));
    const isBuiltIn = materialized === "unit" || materializations[resourceType]?.includes(materialized);
    const candidates = isBuiltIn ? Object.values(manifest.macros) : [];
    known.set(
      key,
      candidates.find(
        ({ name: name2, package_name }) => package_name === manifest.metadata.project_name && (own.includes(name2) || isUnused(name2))
      )
    );
  }
  return known.get(key);
}

// src/warehouse/native/branch/variant-builder.ts
var VariantBuilder = class {
  /** Where the node is built for reviewers. */
  at;
  /** Why the deploy will run the node in place, if the last build to stand for its run says so. */
  inPlace;
  #ways;
  #build;
  #node;
  #variants;
  #guard;
  #approval;
  constructor(build, node, {
    variants,
    guard,
    ways,
    approval
  }) {
    this.#ways = ways;
    this.#approval = approval;
    this.at = variants.placed.get(node.unique_id);
    this.#build = build;
    this.#node = node;
    this.#variants = variants;
    this.#guard = guard;
  }
  /** `refilled` is the table that the deploy loads a seed into. */
  async fresh(refilled) {
    const guard = { ...this.#guard, standsForDeploy: await this.#mayBeBuiltAnew() };
    return this.#findingWay(refilled, (watch2) => this.#create("rebuilt", this.at, this.#node, { watch: watch2, guard }));
  }
  /** As the deploy builds it from nothing. A view costs nothing until it is read. */
  inDeploy({ asView = false } = {}) {
    return this.#create("deploy", besideIn("deploy", this.at), asView ? plainly(this.#node, "view") : this.#node);
  }
  /** As the deploy builds it for an approved refresh, or with these `rows` for a restatement. */
  refreshed(rows) {
    const node = { ...this.#node, config: { ...this.#node.config, full_refresh: true } };
    return this.#create("deploy", besideIn("deploy", this.at), node, { rows });
  }
  /** What the deploy does to `live`, on a preview. */
  adding(live, staged, mode) {
    const guard = { ...this.#guardIn(staged === this.at ? "rebuilt" : "deploy"), standsForDeploy: true };
    return this.#findingWay(
      live,
      (watch2) => this.#continue("deploy", this.#node, { live, staged }, guard, mode, watch2)
    );
  }
  /** Whether production's code renders here as it did when it was deployed. */
  canRender({ unique_id }) {
    const { plan, otherDotEnv } = this.#build.execution;
    return !plan.deployed || !otherDotEnv(plan.deployed).includes(unique_id);
  }
  /** Production's code on the same inputs. With `continued`, it adds to that table. */
  async base(deployed, {
    asView = false,
    continued,
    at = besideIn("base", this.at)
  }) {
    if (!this.canRender(deployed)) return { skipped: { kind: "not-reproducible" } };
    const plain = plainly(deployed, asView ? "view" : keepsHistory(deployed) ? deployed.config.materialized : "table");
    try {
      const { manifest } = this.seeing("base").execution;
      if (deployed.config.materialized !== "ephemeral") supportedNode(manifest, deployed.unique_id);
      const built = await withSavepoint(
        this.#build.connection,
        () => continued ? this.#continue("base", plain, { live: continued, staged: at }, this.#guardIn("base")) : this.#create("base", at, plain)
      );
      return { value: { ...built, node: deployed } };
    } catch (error) {
      const isBelowFailure = error instanceof ParentNotCompared || error.cause instanceof ParentNotCompared;
      return {
        skipped: isBelowFailure ? { kind: "parent-not-compared" } : { kind: "base-fails", message: failureOf(error).message }
      };
    }
  }
  /** Production's code on the same inputs, with all that can make it fail: its indexes, constraints and hooks. */
  asDeployed(deployed) {
    return this.#create("base", besideIn("base", this.at), deployed);
  }
  /** For a relation that is there already. */
  reading(variant, node, table2, guard = this.#guardIn(variant)) {
    const hooks = new GuardedHooks(this.seeing(variant), node, table2, guard);
    return { build: hooks.build, node, table: table2, hooks };
  }
  seeing(variant) {
    const { execution } = this.#build;
    const emit = (event) => {
      if (event.kind === "log" || event.kind === "note" && event.reason.kind === "text") execution.emit(event);
    };
    const quiet = { ...execution, emit };
    const seen = variant === "base" ? { ...quiet, ...deployedCode(execution), emit: () => {
    }, keep: void 0 } : variant === "deploy" ? quiet : execution;
    return this.#build.with({ execution: seen, names: this.#variants.names(variant, this.#node.unique_id) });
  }
  async #mayBeBuiltAnew() {
    const [node, { connection, execution }] = [this.#node, this.#build];
    const final = keepsHistory(node) ? this.#variants.finalOf(node.unique_id) : void 0;
    if (!final || !keepsTable(node, await findRelation(connection, final), shouldRefresh(node, false))) return true;
    if (this.#approval && await isToBeRestated(execution.plan, node, this.#approval)) return true;
    return mayRefresh(execution.plan, node) && Boolean(await this.#approval?.isKnownToBeGiven());
  }
  async #findingWay(kept, work) {
    let reason;
    const note = (error) => {
      if (!(error instanceof MustRunInPlace)) throw error;
      reason = error.reason;
    };
    const { connection } = this.#build;
    await this.#ways.requireStageable(connection, this.#node, kept).catch(note);
    const nextTurn = this.#ways.follow(connection, this.#node, kept !== void 0);
    const built = await work(async (step) => void (reason ?? await nextTurn(step).catch(note)));
    this.inPlace = reason;
    return built;
  }
  async #create(variant, at, node, { watch: watch2, guard, ...given } = {}) {
    const built = this.reading(variant, node, at, guard);
    const { hooks } = built;
    const mode = { ...given, fullRefresh: shouldRefresh(node, false) };
    const { rows } = await hooks.watched(
      watch2,
      () => buildNode(built.build, node, { at, hooks, disposable: true }, mode)
    );
    return { ...built, rows };
  }
  async #continue(variant, node, { live, staged }, guard, mode, watch2) {
    const seeing = this.seeing(variant);
    const guarded = seeing.with({ gate: writeGuard(seeing.connection, guard.schemas) });
    const preview = node.resource_type === "snapshot" ? "copy" : "view";
    const pending = new PendingTable(guarded, { live, staged, isRehearsal: true, preview });
    const hooks = new GuardedHooks(seeing, node, live, guard, pending);
    const { rows } = await hooks.watched(
      watch2,
      () => buildNode(hooks.build, node, { at: staged, self: live, table: pending, hooks }, mode)
    );
    const again = new GuardedHooks(seeing, node, staged, { ...guard, standsForDeploy: false });
    return { build: again.build, node, table: staged, hooks: again, rows, pending };
  }
  #guardIn(variant) {
    return variant === "rebuilt" ? this.#guard : { ...this.#guard, isKnown: () => true };
  }
};
function plainly(node, materialized) {
  const hooks = hooksMayWrite(node) ? {} : { "pre-hook": [], "post-hook": [] };
  return { ...node, config: { ...node.config, materialized, indexes: [], grants: {}, persist_docs: {}, ...hooks } };
}

// src/warehouse/native/branch/visibility.ts
async function whyUnseen(connection, { oid }) {
  const { readable, filtered: filtered2 } = await selectOne(
    connection,
    `select has_schema_privilege(relnamespace, 'usage') and has_table_privilege(oid, 'select') as readable, row_security_active(oid) as filtered
     from pg_class where oid = $1`,
    [oid]
  );
  if (!readable) return { kind: "unreadable" };
  return filtered2 ? { kind: "row-security" } : void 0;
}

// src/warehouse/native/branch/without-change.ts
function deployedNode(execution, node) {
  const deployed = deployedVersion(execution.plan, node) ?? formerSelf(execution.plan, node);
  return deployedCode(execution)?.manifest.nodes[deployed?.unique_id ?? ""];
}
async function buildWithoutChange(build, { unique_id: wanted }, setting) {
  const { connection, execution } = build;
  const { graph, affected } = execution.plan;
  const variants = setting.variants.copy();
  const above = [...graph.ancestors([wanted])].filter((id) => affected.has(id) && variants.placesOf(id));
  const outdated = /* @__PURE__ */ new Set([wanted]);
  for (const id of graph.parentsFirst([...above, wanted])) {
    const node = execution.manifest.nodes[id];
    const deployed = ["model", "snapshot"].includes(node.resource_type) ? deployedNode(execution, node) : void 0;
    if (!deployed) continue;
    const live = keepsHistory(deployed) ? await findRelation(connection, relationOf(deployed)) : void 0;
    const continued = keepsTable(deployed, live, shouldRefresh(deployed, false)) ? live : void 0;
    if (!continued && !outdated.has(id)) continue;
    const { at, create } = newPlace(deployed.alias);
    await connection.script([create]);
    const guard = { ...setting.guard, schemas: [...setting.guard.schemas, at.schema], remadeViews: /* @__PURE__ */ new Set() };
    const builder = new VariantBuilder(build, node, { ...setting, variants, guard });
    const asView = deployed.config.materialized === "view";
    if (!unlessSkipped(await builder.base(deployed, { asView, continued, at }))) return void 0;
    if (id === wanted) return tableAt(connection, at);
    variants.moveBase(id, at);
    for (const each of graph.descendants([id])) outdated.add(each);
  }
  return void 0;
}

// src/warehouse/native/branch/rehearse-node.ts
var NodeRehearsal = class {
  #build;
  #node;
  #setting;
  #builder;
  #isAffected;
  /** What production runs in its place. */
  #deployed;
  constructor(build, node, setting) {
    const { plan } = build.execution;
    this.#build = build;
    this.#node = node;
    this.#setting = setting;
    this.#builder = new VariantBuilder(build, node, setting);
    this.#isAffected = plan.affected.has(node.unique_id);
    this.#deployed = deployedNode(build.execution, node);
  }
  async run() {
    const [node, isAffected, builder] = [this.#node, this.#isAffected, this.#builder];
    const { connection } = this.#build;
    const { variants, forecast } = this.#setting;
    const id = node.unique_id;
    const final = variants.finalOf(id);
    const live = final && await findRelation(connection, final);
    const past = await this.#findPast(live);
    const { history, succession } = past;
    const continued = node.resource_type === "snapshot" && history && !past.partial ? await this.#addToTable(history, builder.at) : void 0;
    const fresh = continued?.built ?? await builder.fresh(node.resource_type === "seed" && live?.kind === "table" ? live : void 0);
    const built = await forEvidence(fresh, this.#setting.guard);
    const volatility = new Volatility(built, variants.volatileAbove(id));
    const deployed = isAffected ? this.#deployed : void 0;
    const skipped2 = this.#whyCut() ?? this.#whyTooLarge(fresh);
    const compared = deployed && await compareWithBase(fresh, built, {
      ...this.#setting,
      ...{ builder, volatility, deployed, skipped: skipped2, continued: continued?.built && history }
    });
    const baseline = unlessSkipped(compared?.baseline);
    const stored = history && await tableAt(connection, history);
    const subject = { ...past, fresh, built, volatility, compared, baseline, stored };
    const onTable = continued ?? (history && past.unseen?.kind !== "unreadable" ? await this.#addToTable(history, besideIn("deploy", builder.at)) : void 0);
    const willBe = onTable?.built?.table;
    const isOnlyRead = !willBe && variants.differFor(id) && await this.#isOnlyRead(subject, live);
    const isRefreshed = !willBe && onTable?.evidence.isRefreshApproved && seesRefresh(this.#build.execution.manifest, node);
    const deploy = willBe ?? onTable?.restated ?? (isRefreshed ? (await builder.refreshed()).table : variants.differFor(id) ? (await builder.inDeploy({ asView: isOnlyRead })).table : builder.at);
    const afterDeploy = willBe && await tableAt(connection, willBe);
    const runs = await this.#measureRuns(subject, afterDeploy);
    const table2 = await this.#judgeTable(subject, onTable, afterDeploy, runs);
    const places = {
      ...await this.#place(subject, deploy, willBe && !continued && !past.unseen ? table2 : void 0),
      volatile: await volatility.known(),
      isCurrent: compared?.isCurrent ?? false
    };
    const isReplaced = live && (history !== live || onTable?.evidence.isRefreshApproved);
    const next = isOnlyRead ? fresh.table : deploy;
    if (live && isReplaced && !dbtDeploys(this.#build.execution.plan))
      await withRollback(
        connection,
        () => keepIndexesAndKeys(this.#build, node, { old: live, next, onlyTrying: true })
      );
    const isAsForecast = compared && !succession && !(history && (continued || !willBe));
    const delta = isAsForecast ? this.#afterRun(compared.delta, forecast) : everything;
    const isProven = delta.rows || !forecast.delta.rows && [...forecast.delta.columns].every((name2) => delta.columns.has(name2));
    const hasSameShape = !afterDeploy || isNothing(reshaping(afterDeploy.columns, built.table.columns));
    const isOneQuery = node.resource_type === "model" && !isCustom(node) && !isMicrobatch(node) && !hooksMayWrite(node);
    return {
      rows: fresh.rows,
      inPlace: builder.inPlace,
      evidence: {
        node,
        isAffected,
        ...runs,
        succession,
        table: table2,
        diff: compared?.diff
      },
      ...{ forecast, places, baseline: baseline?.table },
      ranWholeQuery: isOneQuery && fresh.rows !== void 0 && !this.#whyCut(),
      replacement: live && (isReplaced || willBe) ? { node, old: live, next, isKept: !isReplaced && !ownMaterialization(this.#build.execution, node) } : void 0,
      delta,
      holdsInDeploy: sameRelation(deploy, fresh.table) || isProven && hasSameShape
    };
  }
  /** Where both branches compute a column in the same new way, the fresh build has shown what becomes of it. */
  #afterRun(measured2, { delta, byRun }) {
    const columns = new Set([...byRun.columns].filter((name2) => !delta.rows && !delta.columns.has(name2)));
    return union(measured2, { ...byRun, columns, narrows: false });
  }
  async #findPast(live) {
    const node = this.#node;
    const previous = await findPreviousTable(this.#build, node);
    const isOwn = !previous && keepsHistory(node) && keepsTable(node, live, shouldRefresh(node, false));
    const atStake = isOwn ? live : previous?.table;
    const unseen = atStake && await whyUnseen(this.#build.connection, atStake);
    const partial = atStake && (unseen ?? this.#whyCut());
    const succession = previous && !partial ? await weighSuccession(
      this.#builder.reading("deploy", node, previous.table).build,
      node,
      previous,
      this.#setting.approval
    ) : void 0;
    const history = isOwn || succession?.outcome === "carried" ? atStake : void 0;
    return { history, succession, unseen, partial, hasPrevious: previous !== void 0 };
  }
  /**
   * Below an incremental model, the deploy builds on a mix of old and new rows. Code that production runs on the old
   * ones, and that has just run on the new, need not be stored once more: a test that reads it can go through a view.
   */
  async #isOnlyRead({ fresh, compared }, live) {
    const { node } = fresh;
    const { delta, isSameCode } = this.#setting.forecast;
    const isPlain = node.config.materialized === "table" && !isContracted(node) && compared !== void 0;
    const { graph } = this.#build.execution.plan;
    const isReadOften = delta.rows && graph.childrenOf(node.unique_id).length > 1;
    if (!isPlain || !live || isReadOften || !isSameCode) return false;
    const { rows } = await this.#build.connection.query(
      "select from pg_index where indrelid = $1 and (indisunique or indisexclusion)",
      [live.oid]
    );
    return rows.length === 0;
  }
  /** What the deploy does to production's table, on a preview. */
  async #addToTable(live, staged) {
    const node = this.#node;
    const { connection, execution } = this.#build;
    const { approval } = this.#setting;
    const reading = this.#builder.reading("deploy", node, live).build;
    const add = (mode) => this.#builder.adding(live, staged, mode);
    try {
      const run = await withSavepoint(
        connection,
        () => runOnTable(reading, node, { live, approval, add, builtAt: () => staged })
      );
      const restated = run.kind === "restate" ? await withSavepoint(connection, () => this.#builder.refreshed(run.select)) : void 0;
      return {
        evidence: evidenceOf({ plan: execution.plan, node }, run),
        built: run.staged,
        restated: restated?.table
      };
    } catch (error) {
      const failure = logFault(execution, node.unique_id, error);
      return { evidence: { ...noConflicts, mustFit: mustFit(execution.plan, node), failure } };
    }
  }
  async #measureRuns(subject, afterDeploy) {
    const { fresh, built, volatility, stored, unseen } = subject;
    const node = this.#node;
    const { forecast } = this.#setting;
    const loadsAsBefore = forecast.isSameCode && !forecast.delta.rows && !forecast.byRun.rows;
    const keepsKey = !keyColumns(node)?.some((name2) => forecast.delta.columns.has(name2));
    const replays = this.#isAffected && !(loadsAsBefore && keepsKey && node.resource_type !== "snapshot");
    const isUnknown = replays && isCustom(node) && fresh.rows !== void 0 && await keepsRowsOf(fresh);
    return gatherRuns(built, {
      ...{ volatility, afterDeploy, replays },
      live: unseen?.kind === "unreadable" ? void 0 : stored,
      baseline: () => this.#rerunnableBaseline(subject),
      valuesSkipped: this.#whyTooLarge(fresh),
      replaySkipped: isUnknown ? { kind: "own-materialization" } : isCustom(node) ? void 0 : this.#whyCut()
    });
  }
  /** Where production's own table is the baseline, a run needs one of its own to write to. */
  async #rerunnableBaseline({ baseline, stored }) {
    if (!baseline || !keepsHistory(baseline.version.node)) return void 0;
    if (baseline.table.sql !== stored?.sql) return baseline;
    const built = unlessSkipped(await this.#builder.base(baseline.version.node, {}));
    return built && forEvidence(built, this.#setting.guard);
  }
  async #judgeTable({ fresh, built, baseline, stored, partial, hasPrevious, compared, volatility }, onTable, afterDeploy, { runs }) {
    const node = this.#node;
    const { connection, execution } = this.#build;
    if (!stored) return hasPrevious && partial ? { ...noConflicts, history: { skipped: partial } } : void 0;
    const isBaseline = baseline?.table.sql === stored.sql;
    const { rows = true, columns } = compared?.delta ?? {};
    const batch = isBaseline && !ownMaterialization(execution, node) ? onTable?.built?.pending.batchAt : void 0;
    const version = this.#deployed ? versionOf(this.#builder.seeing("base"), this.#deployed, stored.relation) : built.version;
    return gatherTable(built, {
      ...{ afterDeploy, volatility, runs, partial, history: { table: stored, version } },
      run: onTable?.evidence ?? noConflicts,
      withoutChange: () => buildWithoutChange(this.#build, node, this.#setting),
      mayDelete: hooksMayWrite(node),
      approval: this.#setting.approval,
      batch: batch && await tableAt(connection, batch),
      baseline: compared?.baseline,
      diff: compared?.diff,
      hasSameKeys: isBaseline && !rows && keyColumns(node)?.every((name2) => !columns?.has(name2)),
      valuesSkipped: this.#whyTooLarge(fresh)
    });
  }
  /** Where descendants read the node, in each variant. `table` is given if they are to see production's history. */
  async #place({ fresh, built, baseline, compared, stored }, deploy, table2) {
    const plain = { deploy, rebuilt: fresh.table, base: this.#isAffected ? baseline?.table.relation : fresh.table };
    if (!stored || !table2 || baseline && sameRelation(baseline.table.relation, stored.relation)) return plain;
    if (!this.#isAffected || compared?.diff && isSame(compared.diff))
      return { deploy, rebuilt: deploy, base: deploy };
    if (table2.loss?.rows === 0) return plain;
    return { deploy, ...await overHistory(this.#build.connection, stored, built, baseline) };
  }
  #whyCut() {
    return whyCut(this.#build.execution.inputLimit);
  }
  #whyTooLarge({ rows = 0 }) {
    const { maxRows } = this.#setting;
    return maxRows !== void 0 && rows > maxRows ? { kind: "too-large", maxRows } : void 0;
  }
};

// src/warehouse/native/branch/rehearse-test.ts
async function rehearseTest(test, { variants, seeing }) {
  const tryIn = (variant) => runDataTest(seeing(variant), test).catch(ignoreFault);
  let build = seeing("deploy");
  const runsTwice = variants.differFor(test.unique_id);
  let result = await runDataTest(build, test, { keepsWrites: !runsTwice });
  let on;
  if (runsTwice) {
    const onRebuilt = await runDataTest(seeing("rebuilt"), test, { keepsWrites: true });
    if (result.status === "fail" && onRebuilt.status !== "fail") on = "history";
    if (result.status !== "fail" && onRebuilt.status === "fail" && (await tryIn("base"))?.status !== "fail")
      [build, result, on] = [seeing("rebuilt"), onRebuilt, "new-logic"];
  }
  const { execution } = build;
  const reason = { kind: "test-fails", rows: result.rows, on };
  if (result.status !== "fail") return concludeTest(execution, test, result, reason);
  const today = await tryIn("production");
  const inProduction = today?.status === "fail" ? { rows: today.rows } : void 0;
  const base = inProduction || on ? void 0 : await tryIn("base");
  const inBaseline = base?.status === "fail" ? { rows: base.rows } : void 0;
  const stale = deferredBeside(build, test, variants);
  const reporter = withQuery(execution, await keepFailingRows(build, test));
  return concludeTest(reporter, test, result, { ...reason, stale, inProduction, inBaseline });
}
function keepFailingRows(build, test) {
  const { connection, execution } = build;
  const guarded = { ...connection, query: (sql) => build.runQuery(sql) };
  return withRollback(
    connection,
    async () => execution.keep?.(guarded, test.unique_id, "failing", await failingRows(build, test))
  ).catch(ignoreFault);
}
function deferredBeside({ execution }, { depends_on }, variants) {
  const parents = depends_on.nodes.flatMap((id) => execution.manifest.nodes[id] ?? []).filter(hasRelation);
  const deferred = parents.filter(({ unique_id }) => !variants.placed.has(unique_id));
  return deferred.length === parents.length ? [] : deferred.map(({ name: name2 }) => name2);
}

// src/warehouse/native/reuse/steps.ts
async function buildOrReuse(build, node, { reuse, versionOfRows, ...options }) {
  const { execution } = build;
  const deployed = deployedNode(execution, node);
  const quiet = new VariantBuilder(
    emitting(build, () => false),
    node,
    options
  );
  const sideOf = (variant, version) => quiet.reading(variant, version, quiet.at);
  const id = node.unique_id;
  const readers = Math.min(execution.plan.graph.childrenOf(id).length, options.variants.differFor(id) ? 2 : 1);
  const { value, isReused } = await reuse.step(build, {
    sides: [sideOf("rebuilt", node), ...deployed ? [sideOf("base", deployed)] : []],
    known: [
      options.forecast,
      quiet.at,
      readers,
      await seedFileHash(execution, node),
      allHooksOf(node).map(({ sql }) => options.guard.isKnown(sql))
    ],
    versionOfRows,
    // The nodes are large, and the next check has its own.
    run: async (using, approval) => withNodes(await new NodeRehearsal(using, node, { ...options, approval }).run(), void 0, void 0),
    isWorthKeeping: () => true,
    confirm: () => finishAgain(build, node, options)
  });
  return { rehearsed: withNodes(value, node, deployed), reused: isReused };
}
async function seedFileHash(execution, node) {
  if (node.resource_type !== "seed") return void 0;
  const hash2 = createHash2("sha256");
  for await (const piece of createReadStream2(execution.pathOf(node))) hash2.update(piece);
  return hash2.digest("hex");
}
async function finishAgain(given, node, options) {
  const builder = new VariantBuilder(
    emitting(given, (kind) => kind === "compiled"),
    node,
    options
  );
  const { at } = builder;
  const { build, hooks } = builder.reading("rebuilt", node, at);
  await build.isolated(async () => {
    const runHooks = async (phase) => {
      for (const incremental2 of /* @__PURE__ */ new Set([false, isIncremental(node)]))
        await hooks.runHooks(build, node, phase, at, { incremental: incremental2 });
    };
    await runHooks("pre-hook");
    if (node.resource_type !== "seed") await build.compile(node, at, { isBuild: true });
    if (hasGrants(node)) await hooks.finish(build, at, (final, relation) => applyGrants(final, node, relation));
    if (persistsDocs(node)) await persistDocs(build.connection, node, at);
    await runHooks("post-hook");
  });
}
function withNodes(rehearsed, node, deployed) {
  const { evidence, replacement } = rehearsed;
  const diff = evidence.diff && { ...evidence.diff, deployed };
  return {
    ...rehearsed,
    evidence: { ...evidence, node, diff },
    replacement: replacement && { ...replacement, node }
  };
}
function emitting(build, passes) {
  const { execution } = build;
  const emit = (event) => void (passes(event.kind) && execution.emit(event));
  return build.with({ execution: { ...execution, emit } });
}
async function testOrReuse(build, test, { reuse, versionOfRows, variants, guarded }) {
  const { value, isReused } = await reuse.step(build, {
    sides: [{ build: guarded(build, "rebuilt"), node: test }],
    known: [],
    versionOfRows,
    run: (using) => rehearseTest(test, { variants, seeing: (variant) => guarded(using, variant) }),
    isWorthKeeping: ({ status }) => status === "pass" || status === "warn" && !waives(test, "test-failed")
  });
  return isReused ? { ...value, reused: true } : value;
}

// src/warehouse/native/missing-grants.ts
async function withMissingGrants({ plan }, connection, id, error) {
  if (!hasSqlState(error, sqlState.insufficientPrivilege)) return error;
  const { graph, proposed, proposedForProduction, deployed, steps } = plan;
  const isSeenThrough = (each) => {
    const materialized = proposed.nodes[each]?.config.materialized;
    return materialized === "ephemeral" || materialized === "view" && steps.some((step) => step.id === each);
  };
  const above = Object.values(passingThrough(id, graph.parentsOf, isSeenThrough)).flat();
  const inputs = above.flatMap((each) => each !== id && (proposed.sources[each] ?? deployed?.nodes[each]) || []);
  const relations = inputs.map(relationOf);
  const lacking = await inTransaction(
    connection,
    () => selectAll(
      connection,
      `select at - 1 as at, quote_ident(current_user) as role,
         case when not has_schema_privilege(n.oid, 'usage') then quote_ident(nspname) end as "onSchema",
         case when not has_table_privilege(c.oid, 'select') then format('%I.%I', nspname, relname) end as "onTable"
       from unnest($1::name[], $2::name[]) with ordinality wanted(schema, name, at)
       join pg_namespace n on nspname = schema join pg_class c on relnamespace = n.oid and relname = name
       where not (has_schema_privilege(n.oid, 'usage') and has_table_privilege(c.oid, 'select')) order by at`,
      [arrayOf(relations.map(({ schema }) => schema)), arrayOf(relations.map(({ name: name2 }) => name2))]
    )
  ).catch(ignoreFault);
  if (!lacking?.length) return error;
  const grants = lacking.flatMap(({ role, onSchema, onTable }) => [
    ...onSchema ? [`grant usage on schema ${onSchema} to ${role};`] : [],
    ...onTable ? [`grant select on ${onTable} to ${role};`] : []
  ]);
  const models = lacking.flatMap(
    ({ at, onTable }) => onTable && proposedForProduction.nodes[inputs[at]?.unique_id ?? ""] || []
  );
  const revoked = `dbt's grants config may have revoked it: a run can take select from each role that the config of ${models.map(({ name: name2 }) => name2).join(", ")} does not list.`;
  const hint2 = `${models.length > 0 ? `${revoked} ` : ""}Have the owner run:
${[...new Set(grants)].join("\n")}`;
  return new ProjectError(failureOf(error).message, { hint: hint2, cause: error });
}

// src/warehouse/native/schedule.ts
async function runSchedule({ prerequisites, tasks, threads, failFast, run, skip }) {
  const followers = new Map([...prerequisites.keys()].map((id) => [id, []]));
  for (const [id, before] of prerequisites) for (const first of before) followers.get(first)?.push(id);
  const ready = new ReadyTasks(depthsOf(prerequisites, followers, tasks));
  const waitingFor = new Map([...prerequisites].map(([id, before]) => [id, before.length]));
  const blocked = /* @__PURE__ */ new Set();
  const running = /* @__PURE__ */ new Set();
  const errors = [];
  let stopping = false;
  const release = (id, isDone) => {
    return (followers.get(id) ?? []).filter((follower) => {
      if (!isDone) blocked.add(follower);
      const left = (waitingFor.get(follower) ?? 0) - 1;
      waitingFor.set(follower, left);
      return left === 0;
    });
  };
  const admit = (unblocked) => {
    for (const id of unblocked) {
      if (tasks.has(id) && !blocked.has(id)) {
        ready.add(id);
        continue;
      }
      if (tasks.has(id)) skip(id);
      for (const follower of release(id, !blocked.has(id))) unblocked.push(follower);
    }
  };
  const start = (id) => {
    const task = run(id).then((isDone) => {
      stopping ||= failFast && !isDone;
      if (isDone !== "later") admit(release(id, isDone));
    }).catch((error) => {
      errors.push(error);
      stopping = true;
    }).finally(() => {
      running.delete(task);
      fill();
    });
    running.add(task);
  };
  const fill = () => {
    while (!stopping && running.size < threads) {
      const id = ready.takeFirst();
      if (id === void 0) return;
      start(id);
    }
  };
  admit([...prerequisites.keys()].filter((id) => waitingFor.get(id) === 0));
  fill();
  while (running.size > 0) await Promise.all(running);
  if (errors.length > 0) throw errors[0];
}
function depthsOf(prerequisites, followers, tasks) {
  const unmeasured = new Map([...prerequisites].map(([id, before]) => [id, before.length]));
  const depths = new Map([...prerequisites.keys()].map((id) => [id, 0]));
  const measured2 = [...prerequisites.keys()].filter((id) => unmeasured.get(id) === 0);
  for (const id of measured2) {
    const below = (depths.get(id) ?? 0) + Number(tasks.has(id));
    for (const follower of followers.get(id) ?? []) {
      depths.set(follower, Math.max(depths.get(follower) ?? 0, below));
      const left = (unmeasured.get(follower) ?? 0) - 1;
      unmeasured.set(follower, left);
      if (left === 0) measured2.push(follower);
    }
  }
  if (measured2.length < prerequisites.size) throw new Error("The build order has a cycle.");
  return depths;
}
var ReadyTasks = class {
  #inOrder;
  #turns;
  /** By turn. */
  #isReady;
  constructor(depths) {
    this.#inOrder = [...depths.keys()].sort().sort((left, right) => (depths.get(left) ?? 0) - (depths.get(right) ?? 0));
    this.#turns = new Map(this.#inOrder.map((id, turn) => [id, turn]));
    this.#isReady = new Uint8Array(depths.size);
  }
  add(id) {
    this.#isReady[this.#turns.get(id)] = 1;
  }
  takeFirst() {
    const turn = this.#isReady.indexOf(1);
    if (turn === -1) return void 0;
    this.#isReady[turn] = 0;
    return this.#inOrder[turn];
  }
};

// src/warehouse/native/testing-packages.ts
function lenderOf({ proposed }, id) {
  const test = proposed.nodes[id];
  const owner = test?.test_metadata?.namespace;
  return owner && owner !== test.package_name && owner !== proposed.metadata.project_name ? owner : void 0;
}
function modelsOfTestingPackages(plan) {
  const lenders = new Set(plan.steps.map(({ id }) => lenderOf(plan, id)));
  return Object.values(plan.proposed.nodes).filter(
    (node) => node.resource_type === "model" && hasRelation(node) && lenders.has(node.package_name)
  );
}
function afterTestingPackages(plan, order) {
  const first = modelsOfTestingPackages(plan).filter(({ unique_id: id }) => order.get(id)?.length === 0);
  if (first.length === 0) return order;
  return new Map(
    Array.from(order, ([id, before]) => {
      const own = first.filter((model) => model.package_name === lenderOf(plan, id));
      return [id, [.../* @__PURE__ */ new Set([...before, ...own.map(({ unique_id }) => unique_id)])]];
    })
  );
}

// src/warehouse/native/run-steps.ts
async function runSteps(execution, run, results = /* @__PURE__ */ new Map(), { followsOnError = false } = {}) {
  const { plan, manifest, pool, threads, failFast, inputLimit, emit, journal } = execution;
  const ids = plan.steps.map(({ id }) => id);
  const record = (id, result) => {
    results.set(id, result);
    emit({ kind: "result", id, result });
  };
  const attempt2 = async (id, connection) => {
    const started = performance.now();
    const result = await (async () => run(supportedNode(manifest, id), connection))().catch(
      async (error) => {
        reportFault(execution, id, await withMissingGrants(execution, connection, id, error));
        return { status: "error" };
      }
    );
    return result === "later" ? result : { ...result, seconds: (performance.now() - started) / 1e3 };
  };
  await runSchedule({
    // Only a build lets a failed test hold anything back.
    prerequisites: execution.invocation.which === "test" ? new Map(ids.map((id) => [id, []])) : afterTestingPackages(plan, buildOrder(plan.graph, ids)),
    tasks: new Set(ids),
    threads,
    failFast,
    skip: (id) => results.has(id) || record(id, { status: "skipped" }),
    async run(id) {
      const node = manifest.nodes[id];
      const isPointless = node?.resource_type === "test" && inputLimit === "empty";
      const isEphemeral2 = node?.resource_type === "model" && node.config.materialized === "ephemeral";
      if (!results.has(id)) {
        const result = isPointless || isEphemeral2 ? { status: isPointless ? "skipped" : "success" } : await pool.use((connection) => journal.record(id, connection, () => attempt2(id, connection)));
        if (result === "later") return result;
        record(id, result);
        if (result.status === "error" && continuesOnError(node) && !failFast) {
          if (followsOnError) return true;
          const below = plan.graph.descendants([id]);
          if (ids.some((each) => below.has(each) && !/^(unit_)?test\./.test(each)))
            emit({ kind: "note", node: id, reason: { kind: "on-error-not-followed" } });
        }
      }
      return isPointless || succeeded(results.get(id)?.status);
    }
  });
  return results;
}
function allResults({ steps }, results) {
  return new Map(steps.map(({ id }) => [id, results.get(id) ?? { status: "skipped" }]));
}

// src/warehouse/native/branch/blame.ts
function mayFailAnyway(node, error) {
  const ofCheck = [sqlState.insufficientPrivilege, sqlState.queryCanceled];
  return ["model", "snapshot"].includes(node.resource_type) && error instanceof DatabaseError && !ofCheck.includes(error.code);
}
async function failsAnyway(build, node, { code }, setting) {
  const deployed = deployedNode(build.execution, node);
  if (!deployed || !setting.variants.placed.has(node.unique_id)) return false;
  const builder = new VariantBuilder(build, node, setting);
  if (!builder.canRender(deployed)) return false;
  return withRollback(build.connection, () => builder.asDeployed(deployed)).then(
    () => false,
    (error) => ignoreFault(error) ?? hasSqlState(error, code)
  );
}

// src/warehouse/native/deploy/lock.ts
import { setTimeout as sleep } from "node:timers/promises";
var patienceMs = 60 * 6e4;
var pollMs = 200;
function deployLockName(schema) {
  return `deploy ${schema}`;
}
function recordSchema({ project, schema }) {
  return fitName(`slim_ci_${project.toLowerCase()}`, `_${shortHash(JSON.stringify([project, schema]))}`);
}
async function lastRelease(connection, production) {
  return (await markedSchemas(connection, ["deploy"], recordSchema(production)))[0]?.mark;
}
async function recordRelease(connection, production, release) {
  await createMissingSchemas(connection, [recordSchema(production)]);
  await connection.script([markSchema(recordSchema(production), release)]);
}
async function amendRelease(connection, production, amend) {
  await connection.script([`select pg_advisory_xact_lock(${lockKey(recordSchema(production))})`]);
  const last = await lastRelease(connection, production);
  if (last) await recordRelease(connection, production, amend(last));
}
async function lockDeploys(pool, { schema }, emit) {
  const key = lockKey(deployLockName(schema));
  const { connection, giveBack } = await pool.take();
  try {
    const deadline = Date.now() + patienceMs;
    for (let attempt2 = 0; !await tryLock(connection, key); attempt2++) {
      if (Date.now() > deadline) {
        throw new SetupError(`Another deploy to ${schema} has been running for over an hour.`, {
          hint: "Let it finish or stop it, then run again."
        });
      }
      if (attempt2 === 0) emit({ kind: "step", message: "Waiting for another deploy to finish" });
      await sleep(pollMs * (1 + Math.random()));
    }
    if (await pool.canLendAnother())
      return { verify: () => connection.script(["select"]), release: () => giveBack(false) };
    await connection.script([`select pg_advisory_lock(${key})`, "commit"]);
  } catch (error) {
    await giveBack(false);
    throw error;
  }
  await giveBack(true);
  const isHeld = `select from pg_locks where ${advisoryLock(deployLockName(schema))} and pid = pg_backend_pid()`;
  return {
    async verify(only) {
      if ((await only.query(isHeld)).rows.length === 0)
        throw new SetupError("The connection that held the deploy's lock was lost.");
    },
    release: () => pool.useToCleanUp((only) => only.script([`select pg_advisory_unlock(${key})`]))
  };
}
async function tryLock(connection, key) {
  await begin(connection, { isLong: true });
  const isTaken = (await connection.query(`select pg_try_advisory_xact_lock(${key})`)).rows[0]?.[0] === "t";
  if (!isTaken) await connection.script(["rollback"]);
  return isTaken;
}

// src/warehouse/native/branch/deploy-rights.ts
async function deployingRole(connection, production) {
  const { rows } = await connection.query("select pg_get_userbyid(nspowner) from pg_namespace where nspname = $1", [
    recordSchema(production)
  ]);
  return rows[0]?.[0] ?? void 0;
}
async function missingRights(connection, plan, role) {
  const { nodes, sources } = plan.proposedForProduction;
  const needs = placedNodes(plan).flatMap(({ unique_id: node }) => {
    const own = plan.changed.has(node) ? nodes[node] : void 0;
    const read = own?.depends_on.nodes.flatMap((id) => plan.graph.nodeBehind(id) ? [] : sources[id] ?? []) ?? [];
    return own ? [{ node, schema: relationOf(own).schema }, ...read.map((source3) => ({ node, ...relationOf(source3) }))] : [];
  });
  if (needs.length === 0) return [];
  const missing = await selectAll(
    connection,
    `select node, case
       when name is null and n.oid is null then case when not has_database_privilege($2, current_database(), 'create') then format('create on database %I', current_database()) end
       when name is null then case when not has_schema_privilege($2, n.oid, 'create') then format('create on schema %I', schema) end
       when not has_schema_privilege($2, n.oid, 'usage') then format('usage on schema %I', schema)
       when not has_any_column_privilege($2, c.oid, 'select') then format('select on %I.%I', schema, name) end as grant
     from json_to_recordset($1) needed(node text, schema text, name text)
     left join pg_namespace n on nspname = schema left join pg_class c on relnamespace = n.oid and relname = name`,
    [JSON.stringify(needs), role]
  );
  return missing.flatMap(
    ({ node, grant }) => grant ? { node, obstacle: { kind: "right-missing", role, grant } } : []
  );
}

// src/warehouse/native/branch/kept-rows.ts
var KeptRows = class {
  schema;
  #mark;
  #reviewers;
  #kept = [];
  #queries = /* @__PURE__ */ new Map();
  constructor(mark, reviewers) {
    this.#reviewers = reviewers;
    this.#mark = mark;
    this.schema = fitName(branchSchema(mark), "__rows");
  }
  get tables() {
    return this.#kept;
  }
  /** A finding stands without its rows, so a query that fails is passed over. */
  keep = async (connection, node, topic, sql) => {
    const result = await withRollback(connection, async () => {
      const found = await connection.query(`select * from (
${sql}
) slim_ci_rows limit ${mostKept}`);
      await this.#reviewers?.watch(connection, node);
      return found;
    }).catch(ignoreFault);
    return result?.rows.length ? this.add({ node, topic, result }) : void 0;
  };
  /** Gives the query that will show them. */
  add({ node, topic, result }) {
    const taken = this.#kept.map(({ table: table3 }) => table3.name);
    const table2 = { schema: this.schema, name: freeName2(`${nodeName(node)}_${topic.replace(/\W.*/, "")}`, taken) };
    this.#kept.push({ node, topic, table: table2, result });
    const isCut = result.rows.length === mostKept;
    const query = `select * from ${qualified(table2)};${isCut ? ` -- the first ${withCommas(mostKept)} rows` : ""}`;
    this.#queries.set(node, { ...this.#queries.get(node), [topic]: query });
    return query;
  }
  of(node) {
    return this.#kept.filter((each) => each.node === node);
  }
  /** By topic. */
  queriesOf(node) {
    return this.#queries.get(node) ?? {};
  }
  async write(connection) {
    if (this.#kept.length === 0) return;
    const ended = { ...this.#mark, run: void 0 };
    await connection.script([`create schema ${identifier(this.schema)}`, markSchema(this.schema, ended)]);
    const oids = new Set(this.#kept.flatMap(({ result }) => result.columns.map(({ typeOid }) => String(typeOid))));
    const { rows } = await connection.query(
      `select oid, format_type(oid, -1) from pg_type
       where oid = any($1::oid[]) and typnamespace = 'pg_catalog'::regnamespace and typtype <> 'p' and typname !~ '^_?(reg|pg_)'`,
      [arrayOf([...oids])]
    );
    const types = new Map(rows.map(([oid, name2]) => [Number(oid), name2]));
    for (const { table: table2, result } of this.#kept) {
      const names = [];
      const values = result.columns.map(({ name: name2, typeOid }, at) => {
        names.push(freeName2(name2, names));
        return `(cells ->> ${at})::${types.get(typeOid) ?? "text"} as ${identifier(names[at])}`;
      });
      await connection.query(
        `${createDisposable(connection, table2)} as select ${values.join(", ")} from json_array_elements($1) cells`,
        [JSON.stringify(result.rows)]
      );
    }
  }
};
function freeName2(wanted, taken) {
  for (let count = 1; ; count++) {
    const name2 = fitName(wanted, count === 1 ? "" : `_${count}`);
    if (!taken.includes(name2) && !systemColumns.includes(name2)) return name2;
  }
}

// src/warehouse/native/branch/diff-view.ts
async function diffView({ build, node, table: at }, { baseline, volatileAbove, maxRows, keys, within }) {
  const { connection } = build;
  const [before, after] = [await tableAt(connection, baseline), await tableAt(connection, at)];
  const isInBoth = (name2) => [before, after].every(({ columns }) => columns.some((each) => each.name === name2));
  if (!within.rows && ![...within.columns].some(isInBoth)) return void 0;
  const readable = async (view2, name2) => {
    const { steps } = await explainQuery(async (sql) => (await connection.query(sql)).rows[0], `table ${view2.sql}`);
    if (steps.every((step) => /Scan$|^(Gather|Append|Result)$/.test(step))) return view2;
    const relation = temporary2(name2);
    const { rowCount } = await connection.query(`create table ${qualified(relation)} as table ${view2.sql}`);
    await build.analyzeIfLarge(relation, rowCount);
    return { ...view2, relation, sql: qualified(relation) };
  };
  const version = versionOf(build, node, at);
  return measured(version.bench, async () => {
    await requireNoWrites(version.bench, [after, before]);
    if (maxRows !== void 0 && (await connection.query(`select from ${after.sql} offset ${maxRows} limit 1`)).rows.length > 0)
      throw new NotChecked({ kind: "too-large", maxRows });
    const volatility = new Volatility({ version, table: after }, volatileAbove);
    const fresh = { version, table: await readable(after, "after") };
    return diffRows(fresh, await readable(before, "before"), { keys, within }, volatility);
  });
}

// src/warehouse/native/branch/read-in-full.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/sql/expressions.ts
function expressionOf(sql) {
  return findAll(parse(`select ${sql}`), "ResTarget")[0]?.val;
}
function isColumn(sql) {
  return "ColumnRef" in (expressionOf(sql) ?? {});
}
function isNull2(sql) {
  const node = expressionOf(sql);
  const value = node && "TypeCast" in node ? node.TypeCast.arg : void 0;
  return value !== void 0 && "A_Const" in value && value.A_Const.isnull === true;
}

// src/warehouse/native/branch/read-in-full.ts
function isReadInFull(connection, select, queries) {
  if (queries.length === 0) return Promise.resolve(false);
  return withRollback(connection, async () => {
    await connection.script(["set local max_parallel_workers_per_gather = 0", "set local transaction_read_only = on"]);
    const wanted = await scanOf(connection, select);
    if (!wanted) return false;
    for (const query of queries) {
      const done = await scanOf(connection, await query());
      if (done && isDeepStrictEqual2(done.rows, wanted.rows) && wanted.output.every((each) => done.output.includes(each)))
        return true;
    }
    return false;
  }).catch((error) => ignoreFault(error) ?? false);
}
async function scanOf(connection, query) {
  const { text } = await explainQuery(async (sql) => (await connection.query(sql)).rows[0], query);
  let step = JSON.parse(text)[0].Plan;
  while (step?.["Node Type"] === "Subquery Scan" && !step.Filter && step.Plans?.length === 1 && step.Output?.every(isColumn))
    step = step.Plans[0];
  if (step?.["Node Type"] !== "Seq Scan" || step.Plans) return void 0;
  const { Schema, "Relation Name": table2, Filter, Output = [] } = step;
  return { rows: [Schema, table2, Filter], output: Output.filter((each) => !isNull2(each)) };
}

// src/warehouse/native/branch/spoiled-reader.ts
async function judgeReader(build, { node, diff }, setting, { isForeseen, isBelowUnfilled }) {
  const { connection } = build;
  const { variants, forecast } = setting;
  const { base, deploy, rebuilt } = variants.placesOf(node.unique_id);
  if (sameRelation(deploy, rebuilt)) return void 0;
  const version = versionOf(build, node, rebuilt);
  const { bench } = version;
  if (!deployedNode(build.execution, node))
    return measured(bench, async () => {
      const table2 = await tableAt(connection, rebuilt);
      await requireNoWrites(bench, [table2]);
      return findEmptied(version, await tableAt(connection, deploy), await rowsIn(bench, table2));
    });
  if (!base || !diff || diff.rows && "skipped" in diff.rows) return void 0;
  const rows = unlessSkipped(diff.rows);
  const { delta, isSameCode } = forecast;
  const isInBoth = (name2) => ![...diff.columns.added, ...diff.columns.removed].includes(name2);
  const mayDiffer = [...delta.columns].filter(isInBoth);
  const reach2 = union(delta, forecast.byRun);
  if (isForeseen && !reach2.rows && ![...reach2.columns].some(isInBoth)) return void 0;
  if (!rows && (delta.rows || mayDiffer.length > 0)) return void 0;
  const isShown = (name2) => rows?.changedByColumn?.some((each) => each.name === name2) ?? false;
  const isPassing = isSameCode && !delta.rows && mayDiffer.length > 0 && mayDiffer.every(isShown);
  if (isPassing && !isBelowUnfilled) return void 0;
  return measured(
    bench,
    async () => findSpoiled({
      ...{ version, diff: rows, baseline: await tableAt(connection, base) },
      afterDeploy: await tableAt(connection, deploy),
      rebuilt: await tableAt(connection, rebuilt),
      withoutChange: () => buildWithoutChange(build, node, setting)
    })
  );
}

// src/warehouse/native/branch/later-evidence.ts
async function completeEvidence(rehearsed, options) {
  const { plan, threads, gather } = options;
  const all = new Map([...rehearsed].map(([id, { evidence }]) => [id, evidence]));
  const add = async (ids, more) => {
    const addEach = async () => {
      for (let id = ids.pop(); id; id = ids.pop()) {
        const found = await more(rehearsed.get(id));
        all.set(id, { ...all.get(id), ...found });
      }
    };
    await Promise.all(Array.from({ length: threads }, addEach));
  };
  const where = (isSo) => [...rehearsed].flatMap(([id, own]) => isSo(own) ? id : []);
  await add(
    where(({ evidence }) => evidence.isAffected && evidence.node.config.materialized === "view"),
    async (view2) => {
      const { node } = view2.evidence;
      const readers = plan.graph.childrenOf(node.unique_id).flatMap((id) => rehearsed.get(id) ?? []);
      const whole = readers.filter(({ ranWholeQuery }) => ranWholeQuery).map(({ evidence }) => evidence.node);
      return { unreadable: await gather(node, ["read"], (build) => readView(build, view2, whole, options)) };
    }
  );
  const isViewWithBaseline = ({ baseline, rows }) => baseline !== void 0 && rows === void 0;
  await add(
    viewsToDiff(plan, where(isViewWithBaseline), (id) => all.get(id)?.diff !== void 0),
    async (view2) => {
      const { node, diff } = view2.evidence;
      const rows = await gather(node, ["diff"], (build) => diffRows2(build, view2, options));
      return { diff: diff && { ...diff, rows } };
    }
  );
  const completed = await withSpoiled(plan, [...all.values()], (evidence, isBelowUnfilled) => {
    const { node, diff } = evidence;
    const { forecast } = rehearsed.get(node.unique_id);
    const isForeseen = [...plan.graph.ancestors([node.unique_id])].every(
      (id) => rehearsed.get(id)?.holdsInDeploy ?? true
    );
    const above = { isForeseen, isBelowUnfilled };
    return gather(
      node,
      ["spoiled", above, diff?.rows],
      (build) => judgeReader(build, evidence, { ...options, forecast }, above)
    );
  });
  return new Map(completed.map((evidence) => [evidence.node.unique_id, evidence]));
}
async function readView(build, { evidence: { node }, baseline, places, forecast }, readers, options) {
  const { connection } = build;
  const { at } = new VariantBuilder(build, node, options);
  const version = versionOf(build, node, at);
  const only = forecast.delta.rows ? void 0 : forecast.delta.columns;
  const read = (table2) => findUnreadable({ version, table: table2 }, { baseline, only, maxRows: options.maxRows });
  const queries = readers.map((reader) => () => {
    const builder = new VariantBuilder(build, reader, options);
    return builder.reading("rebuilt", reader, builder.at).build.compile(reader, builder.at);
  });
  const view2 = await tableAt(connection, at);
  const columns = view2.columns.filter(({ name: name2 }) => only?.has(name2) ?? true).map(({ sql }) => sql);
  const isShown = columns.length === 0 || await isReadInFull(connection, `select ${columns} from ${view2.sql}`, queries);
  const found = isShown ? { value: void 0 } : await read(view2);
  const isSettled = unlessSkipped(found) !== void 0 || sameRelation(places.deploy, at);
  return isSettled ? found : read(await tableAt(connection, places.deploy));
}
function diffRows2(build, { evidence: { node }, baseline, forecast }, options) {
  const builder = new VariantBuilder(build, node, options);
  return diffView(builder.reading("rebuilt", node, builder.at), {
    baseline: baseline.relation,
    maxRows: options.maxRows,
    within: forecast.delta,
    volatileAbove: options.variants.volatileAbove(node.unique_id),
    keys: candidateKeys({ ...build.execution, node }, forecast.grain)
  });
}

// src/warehouse/native/branch/reviewers.ts
var Reviewers = class {
  #role;
  #readGuardedRows = /* @__PURE__ */ new Set();
  constructor(role) {
    this.#role = role;
  }
  async requireRole(connection) {
    if (await connection.query("select has_schema_privilege($1, 'pg_catalog', 'usage')", [this.#role]).catch(ignoreFault))
      return;
    throw new SetupError(`--grant-to names the role '${this.#role}', which the database does not have.`, {
      hint: "Create it, or spell it as pg_roles does."
    });
  }
  /** For the transaction that has just read a node's rows. Its locks also show what `ref` and `source` do not. */
  async watch(connection, node) {
    const { rows } = await connection.query(
      "select from pg_locks join pg_class c on c.oid = relation where pid = pg_backend_pid() and relrowsecurity"
    );
    if (rows.length > 0) this.#readGuardedRows.add(node);
  }
  async grant(connection, { plan, emit }, variants, kept) {
    const built = [...variants.placed].map(([node, table2]) => ({ node, table: table2 }));
    const final = built.flatMap(({ node }) => {
      const tables2 = variants.placesOf(node) ? [variants.finalOf(node), variants.inProduction(node)] : [];
      return tables2.flatMap((table2) => table2 ? { node, table: table2 } : []);
    });
    const all = [...built, ...kept, ...final];
    const existing = await findRelations(
      connection,
      all.map(({ table: table2 }) => table2)
    );
    const among = (owned, relations) => {
      const names2 = new Set(relations.map(qualified));
      return owned.filter(({ table: table2 }) => names2.has(qualified(table2)));
    };
    const guarded = among(all, await underRowSecurity(connection, existing)).map(({ node }) => node);
    const starts = [...guarded, ...this.#readGuardedRows];
    const closed = /* @__PURE__ */ new Set([...starts, ...plan.graph.descendants(starts)]);
    const tables = among([...built, ...kept], existing);
    const open = tables.filter(({ node }) => !closed.has(node)).map(({ table: table2 }) => table2);
    const role = identifier(this.#role);
    await connection.script([
      ...new Set(open.map(({ schema }) => `grant usage on schema ${identifier(schema)} to ${role}`)),
      ...open.map((table2) => `grant select on ${qualified(table2)} to ${role}`)
    ]);
    const names = [...new Set(tables.filter(({ node }) => closed.has(node)).map(({ node }) => nodeName(node)))];
    if (names.length > 0) emit({ kind: "note", reason: { kind: "not-granted", role: this.#role, names } });
  }
};

// src/warehouse/native/branch/query-probe.ts
var probeView = "pg_temp.slim_ci_probe";
async function relationsRead(subject, swaps = []) {
  const found = await withQueries(subject, swaps, async (build, { own, ofTemplate }) => {
    const read = [];
    for (const sql of own) read.push(...await readBy(build, sql));
    for (const sql of ofTemplate) read.push(...await readBy(build, sql).catch(ignoreFault) ?? []);
    return read;
  });
  return new Set(found.map(qualified));
}
function resultHash(subject, swaps) {
  return withQueries(subject, swaps, async (build, { own }) => {
    const hashes = [];
    for (const sql of own) {
      const hash2 = `select count(*), sum(hashtextextended(slim_ci_row::text, 0)) from (
${sql}
) slim_ci_row`;
      hashes.push((await build.runQuery(hash2)).rows);
    }
    return JSON.stringify(hashes);
  });
}
function withQueries({ build, node, self, guard, onPath }, swaps, work) {
  const { connection } = build;
  const substitutes = new Map(swaps.map(({ relation, substitute }) => [qualified(relation), substitute]));
  const substituteFor = (relation) => substitutes.get(qualified(relation));
  const seeing = build.with({
    execution: { ...build.execution, emit: () => {
    } },
    names: { ...build.names, current: (relation) => substituteFor(relation) ?? relation }
  });
  const hooks = new GuardedHooks(seeing, node, self, {
    ...guard,
    translate: ({ sql }) => redirect(sql, substituteFor)
  });
  const ofTemplate = [];
  const gate = async (statement, origin) => {
    const { effect, sql } = statement;
    if (origin !== "script") return hooks.build.gate(statement, origin);
    if (effect === "query") ofTemplate.push(sql);
    const isHarmless2 = effect === "session" || effect === "query" && !await mayActOutside(connection, statement);
    return isHarmless2 ? hooks.build.gate(statement, origin) : noResult;
  };
  const probing = hooks.build.with({ gate });
  return withRollback(connection, async () => {
    const first = swaps.filter(({ relation }) => onPath.includes(relation.schema)).map(({ substitute }) => substitute.schema);
    if (first.length > 0)
      await connection.script([`set local search_path = ${[...first, ...onPath].map(identifier).join(", ")}`]);
    for (const hook of hooksOf(node, "pre-hook"))
      await withSavepoint(connection, () => runHook(probing, node, hook, self)).catch(ignoreFault);
    ofTemplate.length = 0;
    const own = /* @__PURE__ */ new Set([await probing.compile(node, self)]);
    if (isIncremental(node) && await findRelation(connection, self))
      own.add(await probing.compile(node, self, { incremental: true }));
    return work(probing, { own: [...own], ofTemplate: [...new Set(ofTemplate)] });
  });
}
function readBy(build, sql) {
  return withRollback(build.connection, async () => {
    await build.runQuery(`create view ${probeView} as select from (
${sql}
) slim_ci_row`);
    return selectAll(
      build.connection,
      `select distinct nspname as schema, relname as name from pg_rewrite r
       join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid and refclassid = 'pg_class'::regclass
       join pg_class c on c.oid = refobjid join pg_namespace n on n.oid = relnamespace
       where ev_class = '${probeView}'::regclass`
    );
  });
}

// src/warehouse/native/branch/undeclared-reads.ts
async function findUndeclaredReads(build, search) {
  const { plan } = build.execution;
  const { variants, guard } = search;
  const all = relationsInProduction(plan, search);
  const touched = all.filter(({ owner, isAbandoned }) => isAbandoned || plan.affected.has(owner.unique_id));
  const onPath = (await build.connection.query("select unnest(current_schemas(false))")).rows.flat().map(String);
  const found = /* @__PURE__ */ new Map();
  for (const node of Object.values(plan.proposed.nodes)) {
    const id = node.unique_id;
    if (!isReader(node) || !plan.proposedForProduction.nodes[id] || search.isUnbuilt(id)) continue;
    const suspects = suspectsOf(plan, node, plan.changed.has(id) ? all : touched, onPath);
    const isNew = newlyNamed(plan, node, suspects, onPath);
    const open = suspects.filter((each) => touched.includes(each) || isNew(each));
    if (open.length === 0) continue;
    const names = variants.names("deploy", id);
    const self = names.locate(id) ?? relationOf(node);
    const subject = { build: build.with({ names }), node, self, guard, onPath };
    const read = await relationsRead(subject).catch(ignoreFault);
    const reads = [];
    for (const each of open.filter(({ relation }) => read?.has(qualified(relation)))) {
      const effect = touched.includes(each) ? await effectOn(subject, each, search) : void 0;
      const isWorthSaying = isNew(each) && !isBelow(plan, each.owner, node) && hasRelation(node);
      if (effect || isWorthSaying)
        reads.push({ relation: display(each.relation), of: each.owner.name, effect: effect ?? "none" });
    }
    if (reads.length > 0) found.set(id, reads);
  }
  return found;
}
function isReader(node) {
  return node.resource_type === "test" ? !node.test_metadata : hasRelation(node) && node.resource_type !== "seed";
}
function relationsInProduction({ proposedForProduction, deployed }, { orphans }) {
  const owned = (nodes, isAbandoned) => Object.values(nodes ?? {}).filter(hasRelation).map((owner) => ({ owner, relation: relationOf(owner), isAbandoned }));
  const left = new Set(orphans.map(qualified));
  return [
    ...owned(proposedForProduction.nodes, false),
    ...owned(deployed?.nodes, true).filter(({ relation }) => left.has(qualified(relation)))
  ];
}
function suspectsOf({ proposed, graph }, node, among, onPath) {
  if (among.length === 0) return [];
  const names = mayName(proposed, node, onPath);
  const named = among.filter(({ owner, relation }) => owner.unique_id !== node.unique_id && names(relation));
  if (named.length === 0) return [];
  const above = graph.ancestors([node.unique_id]);
  const sources = [...above].flatMap((id) => proposed.sources[id] ?? []).map(relationOf);
  return named.filter(
    ({ owner, relation, isAbandoned }) => (isAbandoned || !above.has(owner.unique_id)) && !sources.some((source3) => sameRelation(source3, relation))
  );
}
function newlyNamed({ deployed, changed }, { unique_id: id }, suspects, onPath) {
  if (suspects.length === 0 || !changed.has(id)) return () => false;
  const old = deployed?.nodes[id];
  const named = deployed && old && mayName(deployed, old, onPath);
  return ({ relation }) => !named?.(relation);
}
async function effectOn(subject, { owner, relation, isAbandoned }, { variants, evidenceOf: evidenceOf2 }) {
  if (isAbandoned) return "abandoned";
  const places = variants.placesOf(owner.unique_id);
  if (!places) return void 0;
  const { plan } = subject.build.execution;
  const hashOn = (substitute) => resultHash(subject, [{ relation, substitute }]).catch(ignoreFault);
  const fails = (work) => work.then(
    () => false,
    (error) => ignoreFault(error) ?? !hasSqlState(error, sqlState.insufficientPrivilege)
  );
  if (await fails(relationsRead(subject, [{ relation, substitute: places.deploy }]))) return "breaks";
  const diff = evidenceOf2(owner.unique_id)?.diff;
  if (diff && isSame(diff) || !storesRows(plan, subject.node) || isBelow(plan, owner, subject.node)) return void 0;
  const before = places.base && await hashOn(places.base);
  if (!places.base || before === void 0) return "none";
  const after = await hashOn(places.rebuilt);
  if (after === void 0) return "breaks";
  if (after === before) return void 0;
  return await hashOn(places.base) === before ? "stale" : "none";
}
function storesRows({ graph, proposed }, { unique_id }) {
  return [unique_id, ...graph.descendants([unique_id])].flatMap((id) => proposed.nodes[id] ?? []).some((node) => hasRelation(node) && node.config.materialized !== "view");
}
function isBelow({ graph }, owner, reader) {
  return graph.ancestors([owner.unique_id]).has(reader.unique_id);
}

// src/warehouse/native/branch/yield-to-deploy.ts
import { setTimeout as sleep2 } from "node:timers/promises";
var pollMs2 = 100;
var longestDeployWaitMs = 10 * 6e4;
async function yieldingToDeploys(pool, branchLock, work) {
  const finished = new AbortController();
  const watch2 = async (connection) => {
    while (!finished.signal.aborted) {
      const { rows } = await connection.query(
        `with ours as (select pid from pg_locks where ${advisoryLock(branchLock)} and granted)
         select from pg_locks waiting
         where not granted and locktype = 'relation' and mode = 'AccessExclusiveLock' and pid not in (table ours)
           and pg_blocking_pids(pid) && array(table ours)`
      );
      if (rows.length > 0) return pool.stop(new ProductionMoved());
      await sleep2(pollMs2, void 0, { signal: finished.signal }).catch(() => {
      });
    }
  };
  const watching = sleep2(pollMs2, void 0, { signal: finished.signal }).then(async () => await pool.canLendAnother() && pool.hasNoLimit ? pool.use(watch2) : void 0).catch(() => {
  });
  try {
    return await work();
  } finally {
    finished.abort();
    await watching;
  }
}
async function waitForDeploy(connection, deployLock) {
  const deadline = Date.now() + longestDeployWaitMs;
  const isHeld = async () => (await connection.query(`select from pg_locks where ${advisoryLock(deployLock)}`)).rows.length > 0;
  while (Date.now() < deadline && await isHeld()) await sleep2(pollMs2);
}
async function watchInputs({ plan, manifest, pool }, inProduction, production) {
  const selected = plan.steps.map(({ id }) => id);
  const names = [.../* @__PURE__ */ new Set([...selected, ...plan.graph.ancestors(selected)])].flatMap((id) => {
    const [node, source3] = [manifest.nodes[id], manifest.sources[id]];
    if (source3) return relationOf(source3);
    return node && hasRelation(node) && inProduction(id) || [];
  });
  const addsToTables = placedNodes(plan).some(keepsHistory);
  const identify = () => pool.use(async (connection) => {
    const oids = (await findRelations(connection, names)).map(({ oid }) => oid);
    const last = addsToTables ? await lastRelease(connection, production) : void 0;
    return [last?.id, last?.time, ...oids].join();
  });
  const before = await identify();
  return async () => {
    if (await identify() !== before) throw new ProductionMoved();
  };
}

// src/warehouse/native/branch/rehearsal.ts
function placeNodes(plan, branch, production) {
  const main = branchSchema(branch);
  const place = (nodes) => placeInBranch(nodes, { branch: main, production: production.schema }, plan.proposedForProduction);
  const placed = place([...placedNodes(plan), ...builtFunctions(plan)]);
  const lent = new Map([...place(modelsOfTestingPackages(plan))].map(([id, at]) => [id, placed.get(id) ?? at]));
  const schemas = [...placed.values(), ...lent.values()].map(({ schema }) => schema);
  return { placed, lent, schemas: [.../* @__PURE__ */ new Set([main, ...schemas])] };
}
var BranchRehearsal = class {
  #execution;
  #setting;
  #schemas;
  #variants;
  #guard;
  #impact;
  #dataVersions;
  #kept;
  #reviewers;
  #ways;
  #reuse;
  #rowVersions = new RowVersions();
  #rehearsed = /* @__PURE__ */ new Map();
  constructor(execution, setting) {
    const { plan } = execution;
    const { placed, lent, schemas } = placeNodes(plan, setting.mark, setting.production);
    execution.compiler.showInGraph(lent);
    this.#reviewers = setting.grantTo === void 0 ? void 0 : new Reviewers(setting.grantTo);
    this.#kept = new KeptRows(setting.mark, this.#reviewers);
    this.#execution = { ...execution, keep: this.#kept.keep };
    this.#setting = setting;
    this.#schemas = schemas;
    this.#variants = new Variants(plan, placed);
    this.#impact = new Impact(execution, setting.approval);
    const ours = relationsOf(plan.deployed);
    this.#dataVersions = new DataVersions((relation) => ours.has(qualified(relation)));
    this.#guard = {
      schemas: [...schemas, ...evidenceSchemas(schemas)],
      isKnown: knownHooks(plan.proposedForProduction, plan.deployed),
      forTarget: setting.forTarget,
      hardCoded: new HardCodedNames(plan, placed, lent, {
        branch: branchSchema(setting.mark),
        production: setting.production.schema
      }),
      deployer: (connection) => deployingRole(connection, setting.production),
      remadeViews: /* @__PURE__ */ new Set()
    };
    this.#ways = new WayFinder(execution, {
      isStaged: (id) => this.#variants.placesOf(id) !== void 0,
      inProduction: (relation) => this.#guard.hardCoded.inProduction(relation)
    });
    const branch = { schemas: this.#guard.schemas, variants: this.#variants, kept: this.#kept };
    this.#reuse = new Reuse(this.#execution, { ...setting, ...branch });
  }
  async run() {
    const { pool, plan } = this.#execution;
    const { mark, production } = this.#setting;
    const verifyInputs = await watchInputs(this.#execution, this.#variants.inProduction, production);
    let completed = /* @__PURE__ */ new Map();
    let undeclared = /* @__PURE__ */ new Map();
    const obstacles = await yieldingToDeploys(pool, branchSchema(mark), async () => {
      await pool.use(async (connection) => this.#reviewers?.requireRole(connection));
      if (!await this.#runHooks("on-run-start")) return [];
      await pool.use((connection) => this.#inSnapshot(connection, (build) => this.#reuse.open(build.connection)));
      this.#impact.start(await pool.use((connection) => findRelations(connection, this.#impact.relations)));
      const threads = await pool.use(eventTriggersUpdateRows) ? 1 : this.#execution.threads;
      const failingAnyway = /* @__PURE__ */ new Set();
      const emit = (event) => this.#execution.emit(
        event.kind === "finding" && failingAnyway.has(event.finding.node) ? failingInBaseline(event) : event
      );
      const runStep = async (node, connection) => {
        if (node.resource_type !== "unit_test" && this.#impact.isOutOfReach(node))
          return this.#skip(node, { kind: "same-inputs" });
        const versions = this.#rowVersions.forTransaction();
        return this.#inSnapshot(connection, (build) => this.#runStep(build, node, versions(build.connection))).catch(
          async (error) => {
            if (!mayFailAnyway(node, error)) throw error;
            if (await this.#inSnapshot(connection, (build) => failsAnyway(build, node, error, this.#building)))
              failingAnyway.add(node.unique_id);
            throw error;
          }
        );
      };
      const ran = /* @__PURE__ */ new Map();
      await this.#impact.untilSettled(ran, () => runSteps({ ...this.#execution, threads, emit }, runStep, ran));
      const results = allResults(plan, ran);
      completed = await completeEvidence(this.#rehearsed, {
        ...{ ...this.#building, plan, threads, maxRows: this.#setting.maxRows },
        gather: ({ unique_id }, known, work) => pool.use(
          (connection) => this.#inSnapshot(connection, (build) => this.#reuse.later(build, unique_id, known, work))
        )
      });
      this.#reportReach(results, completed);
      await this.#runHooks("on-run-end", results);
      return pool.use(
        (connection) => this.#inSnapshot(connection, async (build) => {
          undeclared = await this.#findUndeclaredReads(build, results, completed);
          const found = await this.#findObstacles(connection);
          await this.#kept.write(connection);
          await this.#reviewers?.grant(connection, this.#execution, this.#variants, this.#kept.tables);
          return found;
        })
      );
    });
    await verifyInputs();
    const faulted = /* @__PURE__ */ new Set([...undeclared.keys(), ...obstacles.map(({ node }) => node)]);
    return [.../* @__PURE__ */ new Set([...plan.steps.map(({ id }) => id), ...faulted])].flatMap((id) => {
      const reader = faulted.has(id) ? plan.proposed.nodes[id] : void 0;
      const evidence = completed.get(id) ?? (reader && { node: reader, isAffected: false });
      const own = obstacles.filter(({ node }) => node === id).map(({ obstacle }) => obstacle);
      return evidence ? { ...evidence, obstacles: own, undeclared: undeclared.get(id), queries: this.#kept.queriesOf(id) } : [];
    });
  }
  get #building() {
    return { variants: this.#variants, guard: this.#guard, ways: this.#ways };
  }
  #findUndeclaredReads(build, results, completed) {
    return findUndeclaredReads(build, {
      orphans: this.#setting.orphans,
      variants: this.#variants,
      guard: this.#guard,
      evidenceOf: (id) => completed.get(id),
      isUnbuilt: (id) => results.has(id) && !succeeded(results.get(id)?.status)
    });
  }
  async #findObstacles(connection) {
    const { plan } = this.#execution;
    const { orphans, production } = this.#setting;
    const role = await deployingRole(connection, production);
    const replacements2 = [...this.#rehearsed.values()].flatMap(({ replacement }) => replacement ?? []);
    const mayDrop = async (view2) => this.#guard.remadeViews.has(view2.name) || orphans.some((orphan) => sameRelation(orphan, view2));
    const search = { plan, role, mayDrop };
    const blocked = [
      ...role ? await missingRights(connection, plan, role) : [],
      ...await findObstacles(connection, replacements2, search)
    ];
    for (const node of builtFunctions(plan)) {
      const [final, next] = [this.#variants.finalOf(node.unique_id), this.#variants.placesOf(node.unique_id)?.deploy];
      if (final && next) blocked.push(...await functionObstacles(connection, { node, final, next }, search));
    }
    return blocked;
  }
  async #runHooks(phase, results) {
    const { pool, manifest } = this.#execution;
    for (const hook of onRunHooks(manifest, phase)) {
      const run = (build) => {
        const hooks = new GuardedHooks(build, hook, { schema: "", name: "" }, this.#guard);
        const summary = { schemas: this.#schemas, results };
        const script = { name: `${phase} hook`, text: hook.raw_code, isHook: true };
        return hooks.build.isolated(
          () => hooks.run({ ...script, run: (using, version) => runOnRunHook(using, version, summary) })
        );
      };
      try {
        await pool.use((connection) => this.#inSnapshot(connection, run));
      } catch (error) {
        reportFault(this.#execution, hook.unique_id, error);
        return false;
      }
    }
    return true;
  }
  async #runStep(build, node, versions) {
    if (node.resource_type === "unit_test") {
      const model = this.#execution.manifest.nodes[node.depends_on.nodes[0] ?? ""];
      return runUnitTest(this.#guarded(build, { ...model, unique_id: node.unique_id }, "rebuilt"), node);
    }
    const id = node.unique_id;
    const forecast = node.resource_type === "function" ? void 0 : await this.#impact.predict(this.#guarded(build, node, "rebuilt"), node);
    if (forecast?.noOp) return this.#skip(node, forecast.noOp);
    const seeing = (versionOfRows) => ({
      isUnchanged: (connection, noted, table2) => this.#dataVersions.isUnchanged(connection, noted, table2, versionOfRows)
    });
    const proof = {
      dataVersions: seeing(versions.noLater),
      readsCurrent: (each) => this.#variants.readsCurrent(each)
    };
    if (!await this.#impact.isReadyFor(build.connection, id, proof)) return "later";
    if (!forecast) return rehearseFunction(node, this.#variants, (variant) => this.#guarded(build, node, variant));
    const setting = { ...this.#setting, ...this.#building, forecast, dataVersions: seeing(versions.exact) };
    const reusing = { reuse: this.#reuse, versionOfRows: versions.noLater };
    if (node.resource_type === "test") {
      if (isPlaced(node)) await new VariantBuilder(build, node, setting).fresh();
      await this.#reviewers?.watch(build.connection, node.unique_id);
      const guarded = (using, variant) => this.#guarded(using, node, variant);
      return testOrReuse(build, node, { ...reusing, variants: this.#variants, guarded });
    }
    const { rehearsed, reused } = await buildOrReuse(build, node, { ...setting, ...reusing });
    this.#variants.add(id, rehearsed.places);
    await this.#reviewers?.watch(build.connection, node.unique_id);
    const { plan, emit } = this.#execution;
    const { inPlace } = rehearsed;
    if (inPlace && plan.deployed?.slim_ci?.deployed_by === "slim-ci" && plan.affected.has(id))
      emit({ kind: "note", node: id, reason: { kind: "in-place", ...inPlace } });
    const drifts = rehearsed.rows !== void 0 && !rehearsed.places.isCurrent;
    if (inPlace || drifts || hooksMayWrite(node)) this.#impact.require(plan.graph.descendants([id]));
    this.#impact.record(id, rehearsed.delta);
    this.#rehearsed.set(id, rehearsed);
    return { status: "success", rows: rehearsed.rows, ...reused && { reused } };
  }
  #skip({ unique_id }, why) {
    this.#impact.skip(unique_id);
    this.#variants.skip(unique_id);
    return { status: "no-op", why };
  }
  #reportReach(results, completed) {
    const { plan, emit } = this.#execution;
    const reaches = plan.steps.flatMap(({ id }) => {
      const [rehearsed, evidence] = [this.#rehearsed.get(id), completed.get(id)];
      const delta = rehearsed && evidence?.isAffected ? asShown(rehearsed.delta, evidence) : void 0;
      return delta && !isNothing(delta) ? { node: id, columns: delta.rows ? void 0 : [...delta.columns] } : [];
    });
    const ids = plan.steps.map(({ id }) => id);
    const skipped2 = new Set(ids.filter((id) => this.#impact.isSkipped(id)));
    const known = new Set(ids.filter((id) => succeeded(results.get(id)?.status)));
    emit({ kind: "facts", ...describeReach(plan, { reaches, skipped: skipped2, known }) });
  }
  #guarded(build, node, variant) {
    const names = variant === "production" ? { locate: this.#variants.inProduction } : this.#variants.names(variant, node.unique_id);
    const seeing = build.with({ names });
    return new GuardedHooks(seeing, node, { schema: "", name: "" }, this.#guard).build;
  }
  /** All of a node's evidence has to see the same inputs, or a row that lands meanwhile would look like a fault. */
  #inSnapshot(lent, work) {
    const { pool } = this.#execution;
    const { mark } = this.#setting;
    const explain = async (error) => {
      this.#reuse.noteError(error);
      if (hasSqlState(error, sqlState.queryCanceled) && await pool.canLendAnother())
        await pool.use((other) => holdSchemas(other, mark));
      throw error;
    };
    const connection = {
      ...lent,
      query: (sql, parameters) => lent.query(sql, parameters).catch(explain),
      script: (statements) => lent.script(statements).catch(explain),
      load: (destination2, csv) => lent.load(destination2, csv).catch(explain)
    };
    const transaction = async () => {
      await holdSchemas(connection, mark);
      return work(new NodeBuild(this.#execution, connection, this.#variants.names("deploy")));
    };
    return inTransaction(connection, transaction, { mode: "repeatable read", isLong: true });
  }
};

// src/warehouse/native/freshness.ts
async function measureFreshness(connection, { manifest, compiler }, emit, sources = Object.values(manifest.sources), isReadOnly = false) {
  const started = performance.now();
  const results = [];
  for (const source3 of sources.filter(hasFreshnessRule)) {
    try {
      const work = async () => {
        if (isReadOnly) await connection.script(["set local transaction_read_only = on"]);
        return measure(connection, compiler, source3);
      };
      results.push(await inTransaction(connection, () => withRollback(connection, work)));
    } catch (error) {
      emit({
        kind: "note",
        node: source3.unique_id,
        reason: { kind: "freshness-unknown", message: failureOf(error).message }
      });
    }
  }
  return { ...noFreshness(), results, elapsed_time: (performance.now() - started) / 1e3 };
}
function measureSelected(execution, { runsHooks: runsHooks2, isReadOnly }) {
  const { plan, manifest, pool, emit } = execution;
  const sources = plan.steps.flatMap(({ id }) => manifest.sources[id] ?? []);
  return pool.use(async (connection) => {
    const runHooks = async (phase) => !runsHooks2 || sources.length === 0 || runOnRunHooks(new NodeBuild(execution, connection, asInManifest), phase, { schemas: [] });
    if (!await runHooks("on-run-start")) return void 0;
    const measured2 = await measureFreshness(connection, execution, emit, sources, isReadOnly);
    await runHooks("on-run-end");
    const { dbt_version = null, invocation_id = null } = manifest.metadata;
    return { ...measured2, metadata: { ...measured2.metadata, dbt_version, invocation_id } };
  });
}
async function measure(connection, compiler, source3) {
  const started = performance.now();
  const { freshness, loaded_at_field, loaded_at_query } = source3;
  const relation = relationOf(source3);
  const database = templateDatabase(connection, (sql) => connection.query(sql));
  const scope = {
    database,
    self: relation,
    locate: () => void 0,
    incremental: false,
    fullRefresh: false
  };
  const latest = loaded_at_query ? await compiler.render(source3, loaded_at_query, scope) : `select max(${loaded_at_field}) from ${qualified(relation)} ${freshness?.filter ? `where ${freshness.filter}` : ""}`;
  const row = await selectOne(
    connection,
    `select ${asUtcText("loaded")} as loaded, ${asUtcText("clock_timestamp() at time zone 'UTC'")} as now,
       extract(epoch from clock_timestamp()) - extract(epoch from loaded) as age
     from (select coalesce(timestamp 'epoch' + extract(epoch from (
${latest}
)) * interval '1 second',
                           timestamp '0001-01-01') as loaded) latest`
  );
  const exceeds = (limit) => row.age > (secondsOf(limit) ?? Number.POSITIVE_INFINITY);
  return {
    unique_id: source3.unique_id,
    max_loaded_at: row.loaded,
    snapshotted_at: row.now,
    max_loaded_at_time_ago_in_s: row.age,
    status: exceeds(freshness?.error_after) ? "error" : exceeds(freshness?.warn_after) ? "warn" : "pass",
    criteria: freshness,
    adapter_response: {},
    timing: [],
    thread_id: "main",
    execution_time: (performance.now() - started) / 1e3
  };
}
function asUtcText(timestamp2) {
  return `(to_json(${timestamp2}) #>> '{}') || '+00:00'`;
}

// src/postgres/swap.ts
async function swapRelations(connection, swaps, options) {
  const { dropped = [], afterMove = (sql) => sql } = options;
  const oldOids = (await findRelations(connection, [...swaps.map(({ final }) => final), ...dropped])).map(
    ({ oid }) => oid
  );
  const ignored = await ignoredSchemas(connection, options.staging);
  const views = await lockWithViews(connection, oldOids, ignored, options);
  const olds = [...(await readAttributes(connection, oldOids)).values()];
  const others = await otherDependents(connection, [...oldOids, ...views.map(({ oid }) => oid)]);
  const owners = await readAttributes(
    connection,
    others.flatMap(({ table: table2 }) => table2 ?? [])
  );
  await connection.script([
    ...olds.flatMap(moveAside),
    ...swaps.flatMap(moveIn),
    ...await movingStatistics(connection, swaps, oldOids)
  ]);
  const finalNames = new Map(swaps.map(({ staged, final }) => [qualified(staged), final]));
  const moved = (each) => ({ ...each, ...finalNames.get(qualified(each)) });
  const inPlace = views.map((view2) => ({
    ...moved(view2),
    definition: afterMove(view2.definition),
    indexes: view2.indexes.map(afterMove)
  }));
  const repointed = await repointViews(connection, inPlace, { replaced: oldOids, isDue: options.isDue });
  const retired = new Map([...olds, ...repointed.retired].map((old) => [old.oid, old]));
  const lostKeys = [];
  for (const dependent of others) {
    const old = retired.get(dependent.on);
    if (!old || retired.has(dependent.table ?? "") || ignored.has(dependent.schema ?? "")) continue;
    const table2 = owners.get(dependent.table ?? "");
    const statements = table2 && repointing(dependent, moved(table2), retired, options);
    const problem = `${display(old)} cannot be replaced, because ${dependent.description} depends on it`;
    if (!statements) throw new ProjectError(`${problem}.`, { hint });
    const error = await tryStatements(connection, statements.map(afterMove));
    if (error && !dependent.foreignKey) throw refusal(problem, error);
    if (error) lostKeys.push(dependent.description);
  }
  const swapOf = new Map(swaps.map((swap) => [qualified(swap.final), swap]));
  await connection.script(olds.flatMap((old) => dispose(old, swapOf.get(qualified(old))?.keepAs)));
  const oldByName = new Map(olds.map((old) => [qualified(old), old]));
  const replaced = swaps.map(({ final, hasOwnComments }) => {
    const old = oldByName.get(qualified(final));
    return { old: old && { ...old, populated: false, ...hasOwnComments && { comments: [] } }, name: final };
  });
  return { ...await settle(connection, repointed, replaced), lostKeys };
}
async function alterUnderViews(connection, table2, { columns, alter }, options) {
  const oid = (await findRelation(connection, table2))?.oid ?? "0";
  const readers = new Set(await readersOfColumns(connection, oid, columns));
  const views = readers.size === 0 ? [] : await viewsOver(connection, [oid], /* @__PURE__ */ new Set());
  await options.lock([
    ...views.filter((view2) => readers.has(view2.oid)).reverse(),
    ...(await readAttributes(connection, [oid])).values()
  ]);
  const ignored = await ignoredSchemas(connection, options.staging);
  const isDropped = (view2) => readers.has(view2.oid) && (view2.kind !== "view" || ignored.has(view2.schema));
  const dropped = /* @__PURE__ */ new Set();
  for (const view2 of views) {
    if (view2.reads.some((read) => dropped.has(read))) readers.add(view2.oid);
    if (isDropped(view2)) dropped.add(view2.oid);
  }
  const kept = views.filter(({ schema }) => !ignored.has(schema));
  await connection.script([
    ...views.filter((view2) => isDropped(view2) && ignored.has(view2.schema)).map((view2) => `drop ${kindKeyword[view2.kind]} if exists ${qualified(view2)} cascade`),
    ...detachViews(kept.filter((view2) => readers.has(view2.oid))),
    alter
  ]);
  return settle(connection, await repointViews(connection, kept, { detached: [...readers], isDue: options.isDue }), []);
}
async function settle(connection, { retired, misfits }, swapped) {
  await connection.script(retired.flatMap((view2) => dispose(view2, void 0)));
  const replaced = [...swapped, ...retired.map((old) => ({ old, name: old }))];
  await giveGrants(connection, replaced);
  return { replaced, misfits };
}
async function finishSwap(connection, { replaced, misfits }) {
  for (const { view: view2 } of misfits) await tryStatements(connection, [createView(view2, "create"), ...view2.indexes]);
  await giveGrants(
    connection,
    misfits.map(({ view: view2 }) => ({ old: view2, name: view2 }))
  );
  const pairs = await withSuccessors(connection, replaced);
  for (const [old, next] of pairs) {
    if (!old) continue;
    await explaining(
      `The policies, options or owner of ${display(old)} cannot be kept`,
      () => connection.script(carrySettings(old, next))
    );
  }
  for (const [old, next] of pairs) {
    if (!old?.populated || next.populated) continue;
    await explaining(
      `The materialized view ${display(next)} cannot be refreshed`,
      () => connection.script([`refresh materialized view ${qualified(next)}`])
    );
  }
  const present = new Set(pairs.map(([, next]) => qualified(next)));
  return misfits.filter(({ view: view2 }) => !present.has(qualified(view2)));
}
function misfitError({ view: view2, error }) {
  const problem = `The ${kindKeyword[view2.kind]} ${display(view2)} depends on what is being replaced, and no longer fits`;
  return refusal(problem, error);
}
var hint = "Change or drop that object first, keep the columns that it uses, or create it in a post-hook of the model.";
async function lockWithViews(connection, oids, ignored, { lock, ours }) {
  const isOld = new Set(oids);
  const direct = (await viewsOver(connection, oids, ignored)).filter(
    ({ reads }) => reads.some((oid) => isOld.has(oid))
  );
  const { rows } = await connection.query(
    "select distinct unnest(array[conrelid, confrelid]) from pg_constraint where contype = 'f' and $1::oid[] && array[conrelid, confrelid]",
    [arrayOf(oids)]
  );
  const tables = await readAttributes(connection, [...oids, ...rows.flat().map(String)]);
  await lock([
    ...direct.reverse(),
    ...[...tables.values()].filter((table2) => isOld.has(table2.oid) || ours.has(qualified(table2)))
  ]);
  return viewsOver(connection, oids, ignored);
}
async function movingStatistics(connection, swaps, oldOids) {
  const { rows } = await connection.query(
    `select unnest(array['drop statistics ' || old.stxnamespace::regnamespace || '.' || quote_ident(old.stxname),
       format('alter statistics %s.%I set schema %s', next.stxnamespace::regnamespace, next.stxname, coalesce(old.stxnamespace::regnamespace::text, quote_ident(final)))])
     from unnest($1::text[], $2::text[]) swap(staged, final) join pg_statistic_ext next on stxrelid = to_regclass(staged)
     left join pg_statistic_ext old on old.stxname = next.stxname and old.stxrelid = any($3::oid[])
     where next.stxnamespace <> coalesce(old.stxnamespace, to_regnamespace(quote_ident(final)))`,
    [
      arrayOf(swaps.map(({ staged }) => qualified(staged))),
      arrayOf(swaps.map(({ final }) => final.schema)),
      arrayOf(oldOids)
    ]
  );
  return rows.flatMap(([sql]) => sql ?? []);
}
async function giveGrants(connection, replaced) {
  if (replaced.length === 0) return;
  const defaults = await readDefaultGrants(connection);
  await connection.script(
    (await withSuccessors(connection, replaced)).flatMap(([old, next]) => carryGrants(old, next, defaults))
  );
}
async function withSuccessors(connection, replaced) {
  if (replaced.length === 0) return [];
  const relations = await findRelations(
    connection,
    replaced.map(({ name: name2 }) => name2)
  );
  const found = await readAttributes(
    connection,
    relations.map(({ oid }) => oid)
  );
  const successors = new Map([...found.values()].map((next) => [qualified(next), next]));
  return replaced.flatMap(({ old, name: name2 }) => {
    const next = successors.get(qualified(name2));
    return next ? [[old, next]] : [];
  });
}
function dispose(old, keepAs) {
  const aside = qualified(asideName(old));
  if (!keepAs) return [`drop ${kindKeyword[old.kind]} if exists ${aside} cascade`];
  return [
    `drop table if exists ${qualified(keepAs)} cascade`,
    ...[...new Set(old.grants.map(({ grantee }) => grantee))].map(
      (grantee) => `revoke all on ${aside} from ${grantee} cascade`
    ),
    ...old.policies.map(({ name: name2 }) => `drop policy if exists ${identifier(name2)} on ${aside}`),
    ...old.foreignKeys.map((name2) => `alter table ${aside} drop constraint if exists ${identifier(name2)}`),
    `alter table ${aside} no force row level security`,
    ...moveIn({ staged: asideName(old), final: keepAs })
  ];
}
function moveIn({ staged, final }) {
  const renamed3 = { schema: staged.schema, name: final.name };
  return [
    ...staged.name === final.name ? [] : [`alter table ${qualified(staged)} rename to ${identifier(final.name)}`],
    ...staged.schema === final.schema ? [] : [`alter table ${qualified(renamed3)} set schema ${identifier(final.schema)}`]
  ];
}
function repointing({ isPolicy, foreignKey }, table2, retired, { ours }) {
  if (isPolicy) {
    return table2.policies.filter(({ reads }) => reads.some((oid) => retired.has(oid))).map(({ name: name3, conditions }) => `alter policy ${identifier(name3)} on ${qualified(table2)}${conditions}`);
  }
  if (!foreignKey || !ours.has(qualified(table2))) return void 0;
  const name2 = identifier(foreignKey.name);
  const definition = foreignKey.definition.replace(/( NOT VALID)?$/, " not valid");
  return [`alter table ${qualified(table2)} drop constraint ${name2}, add constraint ${name2} ${definition}`];
}
async function explaining(problem, work) {
  await work().catch((error) => Promise.reject(isMisfit(error) ? refusal(problem, error) : error));
}
function refusal(problem, error) {
  return new ProjectError(`${problem}: ${error.safeMessage}.`, { hint, cause: error });
}

// src/postgres/cascade.ts
async function restoringViews(connection, options, work) {
  const remembered = await rememberViews(connection, options);
  await work();
  const [misfit2] = await restoreViews(connection, remembered);
  if (misfit2) throw misfitError(misfit2);
}
async function rememberViews(connection, { schemas, staging, except = [], rewrite: rewrite2 = String }) {
  const ignored = await ignoredSchemas(connection, staging);
  const isWanted = ({ schema }) => schemas?.includes(schema) ?? !ignored.has(schema);
  const views = (await viewsIn(connection)).filter(
    (view2) => isWanted(view2) && !except.some((each) => sameRelation(each, view2))
  );
  const indexes = await selectQualified(
    connection,
    `select indexrelid::regclass::text as name, indrelid::regclass::text as table, pg_get_indexdef(indexrelid) as sql, nspname as schema
     from pg_index join pg_class c on c.oid = indrelid join pg_namespace n on n.oid = relnamespace
     where (indexprs is not null or indpred is not null) and relkind = 'r' and not relispartition and c.oid <> all($1::oid[])`,
    []
  );
  return {
    views: (await withAttributes(connection, views)).map((view2) => ({
      ...view2,
      definition: rewrite2(view2.definition),
      indexes: view2.indexes.map(rewrite2)
    })),
    indexes: indexes.filter(isWanted).map((index) => ({ ...index, sql: rewrite2(index.sql) }))
  };
}
async function restoreViews(connection, { views, indexes }, isDue) {
  const missing = async (names) => new Set(
    (await connection.query("select name from json_array_elements_text($1) name where to_regclass(name) is null", [
      JSON.stringify(names)
    ])).rows.flat()
  );
  const gone = await missing([...views.map(qualified), ...indexes.flatMap(({ name: name2, table: table2 }) => [name2, table2])]);
  await connection.script(
    indexes.filter(({ name: name2, table: table2 }) => gone.has(name2) && !gone.has(table2)).map(({ sql }) => sql)
  );
  const lost = views.filter((view2) => gone.has(qualified(view2)));
  const repointed = await repointViews(connection, lost, {
    detached: lost.map(({ oid }) => oid),
    keepsIdentity: false,
    isDue
  });
  return finishSwap(connection, await settle(connection, repointed, []));
}

// src/warehouse/native/deploy/cascade-watch.ts
async function restoreCascadedViews(build, watch2, work) {
  const { connection } = build;
  const { replaced = /* @__PURE__ */ new Set(), staging, isInTransaction = true } = watch2;
  const transaction = (step) => isInTransaction ? step() : inTransaction(connection, step);
  const ours = relationsOf(build.execution.manifest);
  const named = [];
  let before;
  const result = await work(
    build.with({
      async gate(statement, origin) {
        if (origin === "script" && ["alter", "opaque"].includes(statement.effect) && /\bcascade\b/i.test(statement.sql)) {
          before ??= await transaction(async () => ({
            remembered: await rememberViews(connection, { staging }),
            columns: await typedColumns(connection)
          }));
          named.push(...statement.targets);
        }
        return build.gate(statement, origin);
      }
    })
  );
  if (!before) return result;
  const { remembered, columns } = before;
  const kept = /* @__PURE__ */ new Set();
  const isOurs = (view2) => ours.has(qualified(view2)) || Boolean(staging?.includes(view2.schema));
  const views = remembered.views.filter((view2) => {
    const isNamed = named.some(({ schema = view2.schema, name: name2 }) => schema === view2.schema && name2 === view2.name);
    return !isNamed && (isOurs(view2) || view2.reads.some((oid) => kept.has(oid))) && kept.add(view2.oid);
  });
  await transaction(async () => {
    const misfits = await restoreViews(connection, { ...remembered, views }, watch2.isDue);
    const misfit2 = misfits.find(({ view: view2 }) => !replaced.has(qualified(view2)));
    if (misfit2) throw misfitError(misfit2);
    const after = new Set((await typedColumns(connection)).map(({ table: table2, name: name2 }) => table2 + name2));
    const lost = columns.find(({ table: table2, name: name2 }) => ours.has(table2) && !replaced.has(table2) && !after.has(table2 + name2));
    if (lost && isInTransaction) {
      throw new ProjectError(
        `A hook's cascade would drop the column ${lost.name} of ${lost.table}, which this deploy does not rebuild.`,
        {
          hint: "Change the type in place, without dropping it, or select that model too."
        }
      );
    }
  });
  return result;
}
function typedColumns(connection) {
  return selectAll(
    connection,
    `select format('"%s"."%s"', replace(nspname, '"', '""'), replace(relname, '"', '""')) as table, attname as name
     from pg_attribute join pg_class c on c.oid = attrelid join pg_namespace n on n.oid = relnamespace join pg_type t on t.oid = atttypid
     where relkind in ('r', 'p') and attnum > 0 and (typnamespace <> 'pg_catalog'::regnamespace or attgenerated <> '')`
  );
}

// src/warehouse/native/deploy/after-hooks.ts
function replacedBy(nodes) {
  return nodes.flatMap(
    ({ move, indexesAndKeys }) => move && indexesAndKeys ? { final: move.final, indexesAndKeys } : []
  );
}
async function runAfterCommit(execution, nodes, onFailure) {
  const waiting = nodes.flatMap(({ node, deferred }) => {
    const steps = deferred.filter(({ moment }) => moment === "after-commit");
    return steps.length > 0 ? [[node.unique_id, steps]] : [];
  });
  const stepsOf = new Map(waiting);
  const run = async (id) => {
    await outsideOfNodes(execution, replacedBy(nodes), async (build) => {
      for (const step of stepsOf.get(id) ?? []) await outsideTransaction(build.connection, () => step.run(build));
    }).catch((error) => onFailure(id, error));
    return true;
  };
  const { plan, threads } = execution;
  const prerequisites = buildOrder(plan.graph, [...stepsOf.keys()]);
  await runSchedule({ prerequisites, tasks: new Set(stepsOf.keys()), threads, failFast: false, skip: () => {
  }, run });
}
async function runEndHooks(execution, summary, replaced) {
  const hasEnded = await outsideOfNodes(execution, replaced, (build) => runOnRunHooks(build, "on-run-end", summary));
  await execution.pool.use((connection) => dropDuplicateIndexes(connection, replaced));
  return hasEnded;
}
function outsideOfNodes(execution, replaced, work) {
  return execution.pool.use(
    (connection) => restoreCascadedViews(
      yieldingAccessories(new NodeBuild(execution, connection, asInManifest), replaced, false),
      { isInTransaction: false },
      work
    )
  );
}
function yieldingAccessories(build, replaced, isInTransaction = true) {
  const { connection } = build;
  const yielded = /* @__PURE__ */ new Set();
  return build.with({
    async gate(statement, origin) {
      const made = origin === "script" ? namesMadeBy(statement) : [];
      const kept = replaced.filter(({ final }) => made.length > 0 && statement.targets.some(({ name: name2 }) => name2 === final.name)).flatMap(({ final, indexesAndKeys }) => indexesAndKeys.map((accessory) => ({ accessory, table: final })));
      for (const each of kept.filter(({ accessory }) => !yielded.has(accessory))) {
        const { accessory, table: table2 } = each;
        if (!made.includes(accessory.name) && !(made.includes(primaryKey) && accessory.definition.startsWith(primaryKey)))
          continue;
        const drop2 = () => connection.query(dropSql({ ...accessory, schema: table2.schema }, table2));
        if (!await (isInTransaction ? withSavepoint(connection, drop2) : drop2()).catch(ignoreFault)) return noResult;
        yielded.add(accessory);
      }
      return build.gate(statement, origin);
    }
  });
}
async function dropDuplicateIndexes(connection, replaced) {
  for (const { final, indexesAndKeys } of replaced) {
    const table2 = indexesAndKeys.length > 0 ? await findRelation(connection, final) : void 0;
    if (!table2) continue;
    await inTransaction(connection, async () => {
      const present = await indexesAndKeysOf(connection, [table2.oid]);
      const isKept = ({ name: name2 }) => indexesAndKeys.some((each) => each.name === name2);
      const twins = present.filter(
        (each) => isKept(each) && present.some((other) => !isKept(other) && isTwin(each, other))
      );
      await connection.script(["set local lock_timeout = '250ms'", ...twins.map((twin) => dropSql(twin, table2))]);
    }).catch(ignoreFault);
  }
}
var primaryKey = "PRIMARY KEY";
function namesMadeBy({ tree }) {
  const indexes = findAll(tree, "IndexStmt").flatMap(
    ({ idxname, if_not_exists }) => if_not_exists ? [] : idxname ?? []
  );
  const constraints = findAll(tree, "Constraint").flatMap(
    ({ conname, contype }) => [conname ?? [], contype === "CONSTR_PRIMARY" ? primaryKey : []].flat()
  );
  return [...indexes, ...constraints];
}

// src/warehouse/native/deploy/run-summary.ts
function summaryOfProduction(attempts) {
  const results = /* @__PURE__ */ new Map();
  const executions = /* @__PURE__ */ new Map();
  for (const attempt2 of attempts) {
    for (const [id, staged] of allResults(attempt2.execution.plan, attempt2.results)) {
      const result = succeeded(staged.status) && !isInProduction(attempt2, id) ? { status: "skipped" } : staged;
      if (result.status === "skipped" && results.has(id)) continue;
      results.set(id, result);
      executions.set(id, attempt2.execution);
    }
  }
  const schemas = [...new Set(attempts.flatMap((attempt2) => attempt2.schemas))];
  return { schemas, results, ranIn: (id) => executions.get(id) };
}
function isInProduction({ execution: { plan }, results, live }, id) {
  if (plan.proposed.nodes[id]?.resource_type !== "test") return live.has(id);
  return plan.graph.parentsOf(id).every((parent) => live.has(parent) || !results.has(parent));
}

// src/plan/mentioning.ts
function atOrBelowMentions({ proposed, graph }, names) {
  if (names.length === 0) return /* @__PURE__ */ new Set();
  const wordsOfNames = names.map((name2) => name2.match(/\w+/g) ?? []);
  const ids = Object.values(proposed.nodes).filter((node) => {
    const words = new ReachableCode(proposed, [node.raw_code, ...allHooksOf(node).map(({ sql }) => sql)]).words();
    return wordsOfNames.some((name2) => name2.every((word2) => words.has(word2)));
  }).map(({ unique_id }) => unique_id);
  return /* @__PURE__ */ new Set([...ids, ...graph.descendants(ids)]);
}

// src/postgres/lock-table.ts
async function refuseTooManyLocks(connection, replaced, added) {
  const { needed, promised, setting } = await selectOne(
    connection,
    `select ${added} + coalesce(sum(4 + 2 * (reltoastrelid <> 0)::int + relhasrules::int + (select count(*) from pg_index where indrelid = c.oid)), 0) as needed,
       current_setting('max_locks_per_transaction')::int as setting,
       current_setting('max_locks_per_transaction')::int * current_setting('max_connections')::int as promised
     from pg_class c where oid = any($1::oid[])`,
    [arrayOf(replaced.map(({ oid }) => oid))]
  );
  if (needed <= promised) return;
  await withRollback(
    connection,
    () => connection.query(`select count(pg_advisory_xact_lock_shared(-1, n)) from generate_series(1, ${needed}) n`)
  ).catch((cause) => {
    if (cause.cause?.code !== "53200") throw cause;
    throw new SetupError(
      `Promoting ${replaced.length + added} relations at once takes about ${needed} locks, and Postgres has no room for them. Nothing was built.`,
      {
        hint: `Raise max_locks_per_transaction to ${Math.ceil(needed / promised * setting)} or more and restart the server, or deploy in parts with --select.`,
        cause
      }
    );
  });
}

// src/warehouse/native/deploy/added-by-hooks.ts
var adding = [
  "index",
  "constraint",
  "primary",
  "unique",
  "exclude",
  "check",
  "references",
  "trigger",
  "rule",
  "statistics"
];
async function addedToByEndHooks(connection, plan, liveOf) {
  if (!(plan.skipsUnchanged || plan.skipsUnaffected) || !endHooksMayAdd(plan)) return [];
  const remade = placedNodes(plan).flatMap((node) => {
    const live = liveOf(node);
    const isKept = keepsTable(node, live, shouldRefresh(node, false));
    return live && !isKept ? { id: node.unique_id, oid: live.oid } : [];
  });
  const { rows } = await connection.query(
    `select owner::text from (
       select indrelid from pg_index join pg_class c on c.oid = indexrelid where relname !~ '^[0-9a-f]{32}$'
       union select conrelid from pg_constraint where contype <> 'n'
       union select tgrelid from pg_trigger where not tgisinternal
       union select ev_class from pg_rewrite where ev_type <> '1'
       union select stxrelid from pg_statistic_ext) added(owner) where owner = any($1::oid[])`,
    [arrayOf(remade.map(({ oid }) => oid))]
  );
  const owners = new Set(rows.flat());
  return remade.filter(({ oid }) => owners.has(oid)).map(({ id }) => id);
}
function endHooksMayAdd({ proposed, deployed }) {
  return [proposed, deployed ?? proposed].some((manifest) => {
    const hooks = onRunHooks(manifest, "on-run-end").map(({ raw_code }) => raw_code);
    return new ReachableCode(manifest, hooks).hasToken((token) => adding.includes(token));
  });
}

// src/warehouse/native/functions/stage.ts
async function stageFunction(reading, node, { schemas, names }) {
  const final = relationOf(node);
  const staged = schemas.nameFor(final);
  const body = await compileBody(reading, node, final);
  await reading.connection.query(createFunctionSql(node, staged, names.translate(body)));
  const definition = {
    ...final,
    kind: "function",
    args: parameterList(node),
    sql: createFunctionSql(node, final, body)
  };
  const run = (build) => dropOldOverload(build, node);
  return {
    ...{ node, rows: void 0, at: staged, deferred: [{ moment: "after-swap", run }] },
    redefinition: { id: node.unique_id, final, staged, definition, isChanged: true }
  };
}
async function dropOldOverload({ connection, execution }, node) {
  const deployed = execution.plan.deployed?.nodes[node.unique_id];
  if (!deployed || qualified(relationOf(deployed)) !== qualified(relationOf(node))) return;
  const signatureOf = (each) => `${qualified(relationOf(each))}(${(each.arguments ?? []).map(({ data_type }) => data_type).join(", ")})`;
  if (signatureOf(deployed) === signatureOf(node)) return;
  const drop2 = async () => {
    const sql = "select nullif(to_regprocedure($1)::oid, to_regprocedure($2)::oid)::regprocedure";
    const old = (await connection.query(sql, [signatureOf(deployed), signatureOf(node)])).rows[0]?.[0];
    if (old) await connection.query(`drop function ${old}`);
    return true;
  };
  if (await withSavepoint(connection, drop2).catch(ignoreFault)) return;
  const message = `${display(relationOf(node))} also remains with its old arguments, because it could not be dropped. Something may still depend on it.`;
  execution.emit({ kind: "note", node: node.unique_id, reason: { kind: "text", note: { kind: "warning", message } } });
}

// src/warehouse/native/deploy/choose-build.ts
async function chooseBuild(reading, node, setting) {
  const { live, isRefreshed, release, approval, build } = setting;
  const fullRefresh = shouldRefresh(node, isRefreshed);
  const isSettled = isRefreshed && fullRefresh || live && node.unique_id in release.rebuilt;
  const previous = isSettled ? void 0 : await findPreviousTable(reading, node, setting.whereIs);
  if (!previous)
    return keepsTable(node, live, fullRefresh) ? addTo2(reading, node, { live }, setting) : build({ fullRefresh });
  const succession = await weighSuccession(reading, node, previous, approval);
  if (succession?.outcome === "stopped")
    throw new FindingError("loses-history", { kind: "history-left", ...succession, isApproved: false });
  const built = succession?.outcome === "carried" ? addTo2(reading, node, { carried: previous.table }, setting, [{ kind: "history-carried", ...succession }]) : build({ fullRefresh: shouldRefresh(node, false) });
  return { ...await built, replacesHistory: true };
}
async function addTo2(reading, node, on, { build, approval, unapproved, release, whereIs, afterRebuild }, notes = []) {
  const { execution } = reading;
  const live = "live" in on ? on.live : on.carried;
  const { since, ids } = execution.plan.restating ?? {};
  if (since && ids?.has(node.unique_id) && node.resource_type === "snapshot") {
    const reason = await countRewound(workbenchOn(reading.connection), node, qualified(live), since);
    const built2 = await build({ carried: live, since });
    execution.emit({ kind: "note", node: node.unique_id, reason });
    return built2;
  }
  const run = await runOnTable(reading, node, {
    ...{ live, approval, whereIs, afterRebuild },
    wasRefreshed: node.unique_id in release.rebuilt,
    add: (mode) => build({ ...on, ...mode }),
    builtAt: ({ at }) => at
  });
  if (run.kind === "refresh") return build({ fullRefresh: keepsHistory(node) });
  const built = run.kind === "restate" ? await build({ fullRefresh: true, rows: run.select }) : run.staged;
  if (built) {
    for (const reason of [...notes, ...run.notes]) execution.emit({ kind: "note", node: node.unique_id, reason });
    return built;
  }
  if (run.overwrites) throw new FindingError("loses-history", { kind: "restate-overwrites", ...run.overwrites });
  const { conflicts } = run;
  const loss = node.resource_type === "model" ? await weighRefresh(reading, node, live) : void 0;
  if (!conflicts.every(losesValues))
    throw new FindingError("needs-full-refresh", unapproved.add(node, conflicts, loss));
  const remedy = remedyFor(node, "approve");
  throw new FindingError("loses-history", { kind: "columns-lose", conflicts, remedy, loss, isApproved: false });
}

// src/warehouse/native/deploy/look-ahead.ts
function findStops(round, connection, { ahead, isDue, mayDrop }) {
  const { plan } = round.execution;
  return withRollback(connection, async () => {
    const { tried, stops } = await tryAhead(round, connection, ahead);
    const replacements2 = [...round.staged, ...tried].flatMap(({ node, move, pending }) => {
      const old = round.setting.choosing(node).live;
      return old && move ? [{ node, old, next: move.staged, isKept: pending !== void 0 }] : [];
    });
    if (replacements2.length === 0) return stops;
    const role = (await connection.query("select current_user")).rows[0]?.[0] ?? void 0;
    const search = { plan, role, mayDrop: async (view2) => isDue(view2) || mayDrop(view2) };
    const blocked = (await findObstacles(connection, replacements2, search)).map(({ node, obstacle }) => ({
      node,
      error: new FindingError("deploy-blocked", { kind: "blocked", obstacle })
    }));
    return [...stops, ...blocked];
  });
}
async function tryAhead(round, connection, ids) {
  const { execution, setting } = round;
  const { graph, proposed, predecessors, deployed } = execution.plan;
  const [tried, stops] = [[], []];
  const nodes = deployed ? ids.flatMap((id) => proposed.nodes[id] ?? []) : [];
  if (nodes.length === 0) return { tried, stops };
  const atStake = nodes.filter((node) => keepsHistory(node) || predecessors.has(node.unique_id));
  const withRows = new Set(atStake.map(({ unique_id }) => unique_id));
  for (const id of graph.ancestors([...withRows])) withRows.add(id);
  const quiet = { ...execution, emit: () => {
  }, journal: new Journal() };
  const stager = round.newStager(quiet);
  const unknown2 = /* @__PURE__ */ new Set();
  for (const node of nodes) {
    const id = node.unique_id;
    const reading = stager.reader(connection);
    const attempt2 = () => node.resource_type === "function" ? stageFunction(reading, node, stager) : chooseBuild(stager.comparing(connection), node, {
      ...setting.choosing(node),
      build: (start) => stager.tryOut(connection, node, start, { isEmpty: !withRows.has(id) })
    });
    if (graph.parentsOf(id).some((parent) => unknown2.has(parent))) unknown2.add(id);
    if (unknown2.has(id) || node.resource_type === "test" || !(isPlaced(node) || node.resource_type === "function"))
      continue;
    try {
      const staged = await withSavepoint(connection, attempt2);
      const move = staged.move ?? staged.redefinition;
      if (move) stager.names.add(move);
      if (staged.isWhole !== false) tried.push(staged);
      else if (!await hasColumnsOf(connection, staged.at, relationOf(node))) unknown2.add(id);
    } catch (error) {
      if (error instanceof FindingError) stops.push({ node: id, error });
      else if (!(error instanceof MustRunInPlace)) ignoreFault(error);
      unknown2.add(id);
    }
  }
  return { tried, stops };
}
async function hasColumnsOf(connection, next, old) {
  const [before, after] = [await columnsOf(connection, old), await columnsOf(connection, next)];
  return before.length > 0 && before.every(({ name: name2 }) => after.some((column) => column.name === name2));
}
async function viewsRemadeLater(build, ids, summary) {
  const { manifest } = build.execution;
  const scripts = [
    ...ids.flatMap((id) => manifest.nodes[id] ?? []).flatMap(
      (node) => allHooksOf(node).map((hook) => (using) => runHook(using, node, hook, relationOf(node)))
    ),
    ...onRunHooks(manifest, "on-run-end").map((hook) => (using) => runOnRunHook(using, hook, summary))
  ];
  const names = [];
  for (const script of scripts)
    names.push(...(await recordStatements(build, script).catch(ignoreFault) ?? []).flatMap(viewsRemadeBy));
  return names;
}

// src/warehouse/native/deploy/new-schemas.ts
async function createProductionSchemas(connection, wanted, production, emit) {
  const schemas = await createMissingSchemas(connection, wanted);
  const roles = schemas.length === 0 ? [] : await checkRoles(connection, production);
  if (roles.length === 0) return;
  const [where, who] = [identifiers(schemas), identifiers(roles)];
  await connection.script([
    `grant usage on schema ${where} to ${who}`,
    `alter default privileges in schema ${where} grant select on tables to ${who}`
  ]);
  emit({ kind: "note", reason: { kind: "schema-opened", schemas, roles } });
}
async function checkRoles(connection, { project, schema }) {
  const branches = (await markedSchemas(connection, ["branch"])).filter(({ mark }) => mark.project === project);
  const roles = await selectAll(
    connection,
    `select r.rolname as name from pg_roles r, pg_roles us, pg_namespace main
     where us.rolname = current_user and main.nspname = $1 and r.oid <> us.oid and not r.rolsuper
       and has_database_privilege(r.oid, current_database(), 'create') and has_schema_privilege(r.oid, main.oid, 'usage')
       and (r.oid in (select roleid from pg_auth_members where member = us.oid)
            or r.oid in (select nspowner from pg_namespace where nspname = any($2::name[])))
       and exists (
         select from pg_default_acl d, aclexplode(d.defaclacl) acl
         where d.defaclrole = us.oid and d.defaclnamespace in (0, main.oid) and d.defaclobjtype = 'r'
           and acl.privilege_type = 'SELECT' and (acl.grantee = 0 or pg_has_role(r.oid, acl.grantee, 'usage')))
     order by 1`,
    [schema, arrayOf(branches.map((each) => each.schema))]
  );
  return roles.map(({ name: name2 }) => name2);
}

// src/warehouse/native/deploy/other-writers.ts
var Overtaken = class extends Error {
  ids;
  constructor(ids) {
    super("Production changed while these nodes were staged.");
    this.ids = ids;
  }
};
function watchRelation(connection, relation) {
  const oid = `${literal(qualified(relation))}::regclass`;
  const made = `select indexrelid from pg_index where indrelid = ${oid} union all select oid from pg_statistic_ext where stxrelid = ${oid}`;
  const table2 = relation.kind === "materialized_view" ? void 0 : relation;
  return watch(connection, `${rowVersionsSql(relation)} || array(${made} order by 1)::text`, table2);
}
function watchRows(connection, rows, table2) {
  return watch(connection, versionOfRowsSql(rows), table2);
}
async function watch(connection, sql, table2) {
  const found = await withSavepoint(connection, () => connection.query(`select ${sql}`)).catch(ignoreFault);
  return found && { sql, table: table2, version: String(found.rows[0]?.[0]) };
}
async function refuseOvertaken(connection, nodes, { stopsWriters }) {
  const all = nodes.flatMap(({ node, watched }) => watched ? { ...watched, id: node.unique_id } : []);
  if (all.length === 0) return;
  const tables = all.flatMap(({ table: table2 }) => table2 && stopsWriters ? qualified(table2) : []);
  if (tables.length > 0) await connection.query(`lock table ${tables.join(", ")} in share mode`);
  const { rows } = await connection.query(`values ${all.map(({ sql }) => `(${sql})`).join(", ")}`);
  const overtaken = all.filter(({ version }, index) => rows[index]?.[0] !== version);
  if (overtaken.length > 0) throw new Overtaken(overtaken.map(({ id }) => id));
}

// src/warehouse/native/deploy/previous-versions.ts
var PreviousVersions = class {
  /** By qualified name. Absent on a first deploy. */
  #builders;
  #proposed;
  #production;
  #release;
  constructor({ deployed, proposed }, production, release) {
    const nodes = deployed && Object.values(deployed.nodes).filter(hasRelation);
    this.#builders = nodes && new Map(nodes.map((node) => [qualified(relationOf(node)), node]));
    this.#proposed = proposed;
    this.#production = production;
    this.#release = release;
  }
  /** Whether the table that a node replaces may hold rows that cannot be built again. */
  holdsHistory(node, live) {
    if (live.kind !== "table" || !hasRelation(node)) return false;
    const builder = this.#builders?.get(qualified(live));
    return keepsHistory(node) || (builder ? keepsHistory(builder) : this.#builders !== void 0);
  }
  /** Repeating a deploy that was not published must not overwrite the history that it set aside. */
  placeFor(node, live) {
    if (!this.holdsHistory(node, live) || node.unique_id in this.#release.rebuilt) return void 0;
    return this.#nameFor(live);
  }
  /** Where the table of a node's predecessor is, given that another node may have taken its name since. */
  whereIs(table2, heir, { rebuilt }) {
    const takers = Object.keys(rebuilt).flatMap((id) => id !== heir.unique_id && this.#proposed.nodes[id] || []);
    return takers.some((taker) => sameRelation(relationOf(taker), table2)) ? this.#nameFor(table2) : table2;
  }
  #nameFor({ schema, name: name2 }) {
    return { schema: recordSchema(this.#production), name: fitName(`${schema}__${name2}`) };
  }
  /** `before` and `after` are where the two versions are now. */
  async describe(connection, node, { as, before, after }) {
    const from = relationOf(node);
    const count = async (table2) => Number((await connection.query(`select count(*) from ${qualified(table2)}`)).rows[0]?.[0]);
    const kind = (await findRelation(connection, after))?.kind ?? "view";
    const present = new Set((await columnsOf(connection, after)).map(({ name: name2 }) => name2));
    const columns = identifiers(
      (await columnsOf(connection, before)).map(({ name: name2 }) => name2).filter((name2) => present.has(name2))
    );
    const restore = `begin; delete from ${qualified(from)}; insert into ${qualified(from)} (${columns}) select ${columns} from ${qualified(as)}; commit;`;
    const report2 = {
      node: node.unique_id,
      rowsBefore: await count(before),
      rowsAfter: kind === "view" ? void 0 : await count(after),
      keptAs: display(as),
      restore: kind === "view" || columns === "" ? void 0 : restore
    };
    return { as, report: report2 };
  }
};

// src/postgres/exclusive.ts
import { setTimeout as sleep3 } from "node:timers/promises";
var patienceMs2 = 10 * 6e4;
var longestPauseMs = 3e3;
var behind = (pid) => `with recursive behind(pid) as (
  select ${pid} union select waiting.pid from behind, (select pid from pg_locks where not granted) waiting
  where behind.pid = any(pg_blocking_pids(waiting.pid)))`;
var InTheWay = class extends Error {
};
async function exclusively(connection, { pool, onFirstWait, canStartOver }, work) {
  const { pid, safeMs } = await selectOne(
    connection,
    `select pg_backend_pid() as pid, least(250, ceil(extract(epoch from current_setting('deadlock_timeout')::interval) * 250)) as "safeMs"`
  );
  const deadline = Date.now() + patienceMs2;
  for (let attempt2 = 0, timeouts = 0; ; attempt2++) {
    const waitMs = Math.min(safeMs * 2 ** timeouts, Math.max(safeMs, deadline - Date.now()));
    const watcher = attempt2 > 0 && await pool.canLendAnother() ? watchForDeadlock(pool, connection, pid, safeMs / 5) : void 0;
    let holdsAny = false;
    const lock = async (relations) => {
      const waitFor = (index) => watcher || !holdsAny && index === 0 ? waitMs : safeMs;
      if (relations.length > 0) await lockEach(connection, await busyFirst(connection, pid, relations), waitFor);
      holdsAny ||= relations.length > 0;
      await connection.defer([`set local lock_timeout = ${Math.ceil(watcher ? waitMs : safeMs / 10)}`]);
    };
    try {
      const result = await withSavepoint(connection, async () => {
        try {
          await lock([]);
          return await work(lock);
        } finally {
          await watcher?.stop();
        }
      });
      await connection.defer(["set local lock_timeout to default"]);
      return result;
    } catch (error) {
      if (!isBusy(error) && !(watcher?.hasCancelled() && !(error instanceof SetupError))) throw error;
      const isSwapping = `select from behind join pg_locks using (pid)
        where pid <> ${pid} and granted and locktype = 'relation' and mode = 'AccessExclusiveLock'`;
      if (canStartOver && (await connection.query(`${behind(pid)} ${isSwapping}`)).rows.length > 0)
        throw new InTheWay();
      if (Date.now() > deadline) {
        throw new SetupError(
          `Other sessions kept the relations to replace in use for ${patienceMs2 / 6e4} minutes.`,
          {
            hint: "Nothing was changed. Look in pg_stat_activity for a long query or an idle transaction, and run again.",
            cause: error
          }
        );
      }
      if (attempt2 === 0) onFirstWait?.();
      if (!watcher?.hasCancelled()) timeouts++;
      await sleep3(Math.min(longestPauseMs, 25 * 2 ** timeouts) * (0.5 + Math.random() / 2));
    }
  }
}
async function busyFirst(connection, pid, relations) {
  const held = await selectAll(
    connection,
    `select relation::text as oid from pg_locks
     where relation = any($1::oid[]) and granted and pid <> ${pid} and database = (select oid from pg_database where datname = current_database())
     group by 1 order by count(*) desc, random()`,
    [arrayOf(relations.map(({ oid }) => oid))]
  );
  const busy = held.flatMap(({ oid }) => relations.filter((relation) => relation.oid === oid));
  return [.../* @__PURE__ */ new Set([...busy, ...relations])];
}
async function lockEach(connection, relations, waitFor) {
  const spentMs = "extract(epoch from clock_timestamp() - statement_timestamp()) * 1000";
  const statements = relations.flatMap((relation, index) => [
    `select set_config('lock_timeout', greatest(1, ${waitFor(index)} - ${spentMs})::int::text, true)`,
    // Changes nothing. `lock table` refuses a materialized view, and on a view it also locks all that the view reads.
    `alter table ${qualified(relation)} owner to ${relation.owner}`
  ]);
  await connection.script([statements.join(";\n")]).catch((error) => {
    if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
    const foreign = relations.filter(({ ownedByUs }) => !ownedByUs);
    const owners = [...new Set(foreign.map(({ owner }) => owner))].join(", ");
    throw new ProjectError(
      `Another role's relation is in the way (${foreign.map(display).join(", ")}): ${error.safeMessage}.`,
      {
        hint: `It has to be replaced, or pointed at a replacement. Make the deploying role a member of ${owners}.`,
        cause: error
      }
    );
  });
}
function watchForDeadlock(pool, connection, pid, pollMs3) {
  const stopped = new AbortController();
  let hasCancelled = false;
  const watching = pool.use(async (watcher) => {
    while (!stopped.signal.aborted) {
      const { rows } = await watcher.query(
        `${behind(pid)} select from behind where pid = any(pg_blocking_pids(${pid}))`
      );
      hasCancelled ||= rows.length > 0;
      if (rows.length > 0) await connection.cancel();
      await sleep3(pollMs3, void 0, { signal: stopped.signal }).catch(() => {
      });
    }
  }).catch(() => {
  });
  return {
    hasCancelled: () => hasCancelled,
    stop() {
      stopped.abort();
      return watching;
    }
  };
}

// src/warehouse/native/deploy/materialized-views.ts
async function stageMaterializedViews(connection, swaps, schemas) {
  const olds = await findRelations(
    connection,
    swaps.map(({ final }) => final)
  );
  const replaced = new Set(olds.map(({ oid }) => oid));
  const over = await viewsOver(connection, [...replaced], await disposableSchemas(connection));
  const views = over.filter(
    (view2) => view2.kind === "materialized_view" && view2.populated && view2.reads.some((oid) => replaced.has(oid)) && replaced.add(view2.oid)
  );
  if (views.length === 0) return [];
  await schemas.create(
    connection,
    views.map(({ schema }) => schema)
  );
  const stagedAt = new Map(swaps.map(({ final, staged }) => [qualified(final), staged]));
  const toStaged = (sql) => redirect(sql, (relation) => stagedAt.get(qualified(relation)));
  const successors = async (predecessors) => {
    const owners = new Set(predecessors.flatMap(({ old }) => old && !old.ownedByUs ? old.owner : []));
    await connection.script(
      [...owners].map((owner) => `grant create on schema ${schemas.names.map(identifier).join(", ")} to ${owner}`)
    );
    return finishSwap(connection, await settle(connection, { retired: [], misfits: [] }, predecessors));
  };
  const added = [];
  await withSavepoint(connection, async () => {
    const read = await readAttributes(
      connection,
      olds.map(({ oid }) => oid)
    );
    await successors(
      [...read.values()].map((old) => ({
        old: {
          ...old,
          comments: [],
          attachments: [],
          policies: old.policies.map((policy) => ({ ...policy, conditions: toStaged(policy.conditions) }))
        },
        name: stagedAt.get(qualified(old)) ?? old
      }))
    );
    for (const view2 of views) {
      const staged = schemas.nameFor(view2);
      const moved = (sql) => redirect(sql, (relation) => qualified(relation) === qualified(view2) ? staged : void 0);
      await withSavepoint(connection, async () => {
        await connection.script([
          createView({ ...view2, ...staged, definition: toStaged(view2.definition) }, "create"),
          ...view2.indexes.map(moved)
        ]);
        await successors([{ old: view2, name: staged }]);
        stagedAt.set(qualified(view2), staged);
        added.push({ staged, final: { schema: view2.schema, name: view2.name } });
      }).catch(ignoreFault);
    }
  }).catch(ignoreFault);
  return added;
}

// src/warehouse/native/deploy/staged-names.ts
import { randomUUID as randomUUID7 } from "node:crypto";
var stagingNames = /slim_ci_next_[0-9a-f]{12}/g;
var StagingSchemas = class _StagingSchemas {
  #production;
  #stagingOf = /* @__PURE__ */ new Map();
  #productionOf = /* @__PURE__ */ new Map();
  constructor(production) {
    this.#production = production;
  }
  get names() {
    return [...this.#productionOf.keys()];
  }
  /** For a transaction that may add schemas and then be rolled back. */
  copy() {
    const copy = new _StagingSchemas(this.#production);
    for (const [schema, staging] of this.#stagingOf) {
      copy.#stagingOf.set(schema, staging);
      copy.#productionOf.set(staging, schema);
    }
    return copy;
  }
  async create(connection, beside) {
    const { project, schema: production } = this.#production;
    const missing = [...new Set(beside)].filter((schema) => !this.#stagingOf.has(schema));
    const created = missing.map((schema) => {
      const staging = `slim_ci_next_${shortHash(randomUUID7(), 12)}`;
      this.#stagingOf.set(schema, staging);
      this.#productionOf.set(staging, schema);
      return staging;
    });
    await connection.script(
      created.flatMap((schema) => [
        `create schema ${identifier(schema)}`,
        markSchema(schema, { kind: "staging", project, production })
      ])
    );
    await closeSchemas(connection, created);
  }
  nameFor(final) {
    return { schema: this.#stagingOf.get(final.schema), name: final.name };
  }
  productionName({ schema, name: name2 }) {
    return { schema: this.#productionOf.get(schema) ?? schema, name: name2 };
  }
  /** For SQL that Postgres printed, where a staging schema is never quoted. */
  definitionInProduction = (sql) => sql.replace(stagingNames, (staging) => identifier(this.#productionOf.get(staging) ?? staging));
};
var StagedNames = class {
  schemas;
  #byName = /* @__PURE__ */ new Map();
  #byId = /* @__PURE__ */ new Map();
  #onPath = /* @__PURE__ */ new Map();
  #hasStandIn = false;
  constructor(schemas, moves = []) {
    this.schemas = schemas;
    for (const move of moves) this.add(move);
  }
  get isEmpty() {
    return this.#byName.size === 0;
  }
  add(move) {
    this.#byName.set(qualified(move.final), move);
    if (move.id) this.#byId.set(move.id, move.staged);
    this.#hasStandIn ||= move.isStandIn === true;
    if (move.isOnPath) this.#onPath.set(move.final.name, move.staged);
  }
  locate = (id) => this.#byId.get(id);
  moveOf(final) {
    return this.#byName.get(qualified(final));
  }
  readsStandIn(sql) {
    return this.#hasStandIn && tokenize(sql).some((_, index, tokens) => {
      const relation = relationAt(tokens, index);
      return relation && this.moveOf(relation)?.isStandIn;
    });
  }
  /** Where a relation is to be read now. `own` is the node that is being staged. */
  current = (relation, own) => (own && sameRelation(own.final, relation) ? own : this.moveOf(relation))?.staged ?? relation;
  /** Makes SQL mean here what it would mean in production, once dbt had built the nodes that are staged. */
  translate(sql, own) {
    if (this.isEmpty && !own) return sql;
    return rewrite(sql, (first, index, tokens) => {
      const relation = relationAt(tokens, index);
      const current = relation && this.current(relation, own);
      if (current && current.schema !== relation.schema) return { first, text: identifier(current.schema) };
      const isBareCall = tokens[index + 1]?.text === "(" && tokens[index - 1]?.text !== ".";
      const called = isBareCall ? this.#onPath.get(first.name ?? "") : void 0;
      return called && { first, text: qualified(called) };
    });
  }
};

// src/warehouse/native/deploy/step-failed.ts
var StepFailed = class extends Error {
  node;
  during;
  constructor(node, during, cause) {
    super(`${node} failed.`, { cause });
    this.node = node;
    this.during = during;
  }
};
function onBehalfOf(node, during, work) {
  return work().catch((error) => {
    throw isProjectFault(error) && !isBusy(error) ? new StepFailed(node, during, error) : error;
  });
}

// src/warehouse/native/deploy/start-hooks.ts
async function runStartHooks(build, schemas, { built, prepare }) {
  const { connection, execution } = build;
  const afterCommit = [];
  const redefinitions = await inTransaction(connection, async () => {
    await prepare();
    return runInTransaction(build, schemas, { built, afterCommit });
  });
  const first = onRunHooks(execution.manifest, "on-run-start")[0]?.unique_id ?? "";
  for (const sql of afterCommit)
    await onBehalfOf(first, "node", () => outsideTransaction(connection, () => connection.query(sql)));
  return redefinitions;
}
async function runInTransaction(build, schemas, { built, afterCommit }) {
  const { connection, execution } = build;
  const hooks = onRunHooks(execution.manifest, "on-run-start");
  const changed = hooks.find(({ unique_id }) => changedRunHooks(execution.plan).includes(unique_id));
  const before = changed ? await readDefinitions(connection) : [];
  const run = (watched) => watched.isolated(async () => {
    for (const hook of hooks)
      await onBehalfOf(hook.unique_id, "node", () => runOnRunHook(watched, hook, { schemas: built }));
  });
  const gate = async (statement, origin) => {
    if (statement.effect !== "no-transaction") return build.gate(statement, origin);
    afterCommit.push(statement.sql);
    return noResult;
  };
  await onBehalfOf(hooks[0]?.unique_id ?? "", "node", () => restoreCascadedViews(build.with({ gate }), {}, run));
  if (!changed) return [];
  const after = await readDefinitions(connection);
  const now = new Map(after.map((each) => [signature(each), each.sql]));
  const replaced = before.filter((each) => (now.get(signature(each)) ?? each.sql) !== each.sql);
  const staged = withCallers(after, replaced);
  const onPath = (await connection.query("select unnest(current_schemas(false))")).rows.flat();
  await schemas.create(
    connection,
    staged.map(({ schema }) => schema)
  );
  const redefinitions = staged.map((definition) => ({
    definition,
    final: definition,
    staged: schemas.nameFor(definition),
    isOnPath: onPath.includes(definition.schema),
    isChanged: replaced.some((old) => signature(old) === signature(definition))
  }));
  await onBehalfOf(changed.unique_id, "node", async () => {
    await connection.script(["set local check_function_bodies = off"]);
    for (const { definition } of redefinitions) await connection.query(renamed2(definition.sql, redefinitions));
    for (const old of replaced) await redefine(connection, old);
  });
  return redefinitions;
}
async function redefineAll(connection, redefinitions, schemas) {
  if (redefinitions.length === 0) return;
  await connection.script(["set local check_function_bodies = off"]);
  const toFinal = (sql) => renamed2(
    sql,
    redefinitions.map(({ staged, final }) => ({ staged: final, final: staged }))
  );
  const stagedViews = { schemas: schemas.names, except: redefinitions.map(({ staged }) => staged), rewrite: toFinal };
  await restoringViews(connection, stagedViews, async () => {
    await connection.script(redefinitions.map(({ definition, staged }) => drop({ ...definition, ...staged })));
    for (const { definition, isChanged } of redefinitions) if (isChanged) await redefine(connection, definition);
  });
}
async function emptyCallers(connection, schemas) {
  const { rows } = await connection.query(
    `select ev_class from pg_proc p join pg_namespace n on n.oid = pronamespace
     join pg_depend d on refclassid = 'pg_proc'::regclass and refobjid = p.oid and classid = 'pg_rewrite'::regclass
     join pg_rewrite r on r.oid = d.objid where nspname = any($1::name[])`,
    [arrayOf(schemas.names)]
  );
  const callers = new Set(rows.flat());
  if (callers.size === 0) return [];
  const emptied = (await viewsIn(connection)).filter((view2) => {
    if (view2.reads.some((oid) => callers.has(oid))) callers.add(view2.oid);
    return callers.has(view2.oid) && view2.kind === "materialized_view" && schemas.names.includes(view2.schema);
  });
  await connection.script(emptied.map((view2) => `refresh materialized view ${qualified(view2)} with no data`));
  return emptied.map((view2) => schemas.productionName(view2));
}
async function redefine(connection, definition) {
  if (await withSavepoint(connection, () => connection.query(definition.sql)).catch(ignoreFault)) return;
  await restoringViews(
    connection,
    { except: [definition] },
    () => connection.script([drop(definition), definition.sql])
  );
}
async function readDefinitions(connection) {
  const found = await selectQualified(
    connection,
    `select nspname as schema, name, kind, args, case kind when 'routine' then pg_get_functiondef(made.oid)
       else format('create or replace view %s %s as %s', made.oid::regclass, 'with (' || options || ')', pg_get_viewdef(made.oid)) end as sql
     from (select oid, pronamespace, proname, 'routine', '(' || pg_get_function_identity_arguments(oid) || ')', null from pg_proc where prokind in ('f', 'p')
           union all select oid, relnamespace, relname, 'view', '', array_to_string(reloptions, ', ') from pg_class where relkind = 'v')
       made(oid, namespace, name, kind, args, options) join pg_namespace n on n.oid = namespace
     where nspname !~ '^(pg_|information_schema$)' and made.oid <> all($1::oid[])
       and not exists (select from pg_depend where objid = made.oid and deptype = 'e')
     order by made.oid`,
    []
  );
  const disposable = await disposableSchemas(connection);
  return found.filter(({ schema }) => !disposable.has(schema));
}
function withCallers(all, changed) {
  const names = new Set(changed.map(({ name: name2 }) => name2));
  const mentions = ({ sql }, name2) => sql.includes(`${name2}(`) || sql.includes(`${name2}"(`);
  for (const name2 of names)
    for (const each of all) if (each.kind === "routine" && mentions(each, name2)) names.add(each.name);
  return all.filter(
    (each) => each.kind === "routine" ? names.has(each.name) : changed.some((old) => signature(old) === signature(each))
  );
}
function renamed2(sql, moves) {
  const literally = (name2) => `"?${name2.replace(/\W/g, "\\$&")}"?`;
  return moves.reduce(
    (text, { final, staged }) => text.replace(
      new RegExp(`(?<![\\w"])${literally(final.schema)}\\.${literally(final.name)}(?![\\w"])`, "g"),
      () => qualified(staged)
    ),
    sql
  );
}
function signature(definition) {
  return `${definition.kind} if exists ${qualified(definition)}${definition.args}`;
}
function drop(definition) {
  return `drop ${signature(definition)} cascade`;
}

// src/warehouse/native/deploy/unread-relations.ts
var partsSql = `with recursive parts(whole, oid) as (
    select given, given from unnest($1::oid[]) given
    union
    select whole, objid from parts join pg_depend on refclassid = 'pg_class'::regclass and refobjid = parts.oid
    where classid = refclassid and deptype in ('a', 'i'))
  select whole::text, c.oid::text from parts join pg_class c using (oid) where relkind not in ('i', 'I', 't')`;
var holdersSql = `select 'its parent table ' || inhparent::regclass as name, inhrelid::text as "on", inhparent::text as oid
  from pg_inherits where inhrelid = any($1::oid[])
  union all
  select 'its partition ' || inhrelid::regclass, inhparent::text, null
  from pg_inherits join pg_class part on part.oid = inhrelid join pg_class whole on whole.oid = inhparent
  where inhparent = any($1::oid[]) and part.relispartition
    and (part.relowner, part.relnamespace) <> (whole.relowner, whole.relnamespace)
  union all
  select 'publication ' || pubname, prrelid::text, null
  from pg_publication_rel join pg_publication p on p.oid = prpubid where prrelid = any($1::oid[])`;
async function sortByReaders(connection, leftovers, { replaced, staging, manifest }) {
  if (leftovers.length === 0) return { unread: [], read: [] };
  const found = await findRelations(connection, leftovers);
  const oids = found.map(({ oid }) => oid);
  const going = new Set((await findRelations(connection, replaced)).map(({ oid }) => oid));
  const ignored = await ignoredSchemas(connection, staging.names);
  const users = [
    ...await usersInCatalog(connection, oids, staging),
    ...await usersInCode(connection, found, manifest)
  ];
  const staying = users.filter(({ oid, schema }) => !going.has(oid ?? "") && !ignored.has(schema ?? ""));
  const dropped = new Set(oids);
  const readersOf = (oid) => staying.filter((each) => each.on === oid && !dropped.has(each.oid ?? "")).map(({ name: name2 }) => name2);
  for (let before = Infinity; dropped.size < before; ) {
    before = dropped.size;
    for (const oid of dropped) if (readersOf(oid).length > 0) dropped.delete(oid);
  }
  const kept = found.filter(({ oid }) => !dropped.has(oid));
  return {
    unread: leftovers.filter((each) => !kept.some((other) => sameRelation(each, other))),
    read: kept.map((each) => ({ relation: display(each), readers: [...new Set(readersOf(each.oid))] }))
  };
}
async function usersInCatalog(connection, oids, staging) {
  const parts = await selectQualified(connection, partsSql, oids);
  const all = [...new Set(parts.map(({ oid }) => oid))];
  const users = await selectQualified(connection, holdersSql, all);
  for (const { description, table: table2, schema, on } of await otherDependents(connection, all))
    users.push({ name: staging.definitionInProduction(description), oid: table2, schema, on });
  for (const on of all)
    for (const view2 of await dependentViews(connection, [on]))
      if (view2.reads.includes(on)) users.push({ ...view2, name: display(staging.productionName(view2)), on });
  const wholesOf = (part) => parts.filter(({ oid }) => oid === part).map(({ whole }) => whole);
  return users.flatMap((user) => {
    const owners = wholesOf(user.oid);
    const oid = owners[0] ?? user.oid ?? null;
    return wholesOf(user.on).flatMap((on) => owners.includes(on) ? [] : { ...user, oid, on });
  });
}
async function usersInCode(connection, leftovers, manifest) {
  const onPath = (await connection.query("select unnest(current_schemas(false))")).rows.flat().map(String);
  return Object.values(manifest.nodes).flatMap((node) => {
    const names = mayName(manifest, node, onPath);
    const name2 = hasRelation(node) ? display(relationOf(node)) : node.name;
    return leftovers.filter((each) => each.name !== node.config.alias && names(each)).map(({ oid }) => ({ name: name2, on: oid }));
  });
}

// src/warehouse/native/deploy/promotion.ts
async function promote(build, promoted) {
  const { connection, execution } = build;
  const { nodes, heldBack, schemas, redefinitions, mayDrop, isDue } = promoted;
  const held = await findRelations(
    connection,
    heldBack.flatMap(({ move }) => move?.staged ?? [])
  );
  await connection.script(
    held.filter(({ kind }) => kind !== "table").map((view2) => `drop ${kindKeyword[view2.kind]} if exists ${qualified(view2)} cascade`)
  );
  const swaps = nodes.flatMap(
    ({ node, move, pending, kept }) => move && !pending ? [{ ...move, keepAs: kept?.as, hasOwnComments: persistsDocs(node) }] : []
  );
  const leftovers = await sortByReaders(connection, promoted.dropped, {
    replaced: swaps.map(({ final }) => final),
    staging: schemas,
    manifest: execution.manifest
  });
  const dropped = leftovers.unread;
  const ours = relationsOf(execution.manifest);
  const optionsWith = (lock) => ({
    lock,
    ours,
    dropped,
    isDue,
    staging: schemas.names,
    afterMove: schemas.definitionInProduction
  });
  const seeing = (applied2) => {
    const moves = nodes.flatMap((each) => applied2.has(each) ? [] : each.move ?? []);
    const names = new StagedNames(schemas, [...moves, ...redefinitions]);
    const send = plainGate(connection);
    return build.with({ gate: (given, ...rest) => send({ ...given, sql: names.translate(given.sql) }, ...rest) });
  };
  const apply = async (part, applied2, lock) => {
    const swapped = [];
    for (const each of nodes) {
      const { node, pending } = each;
      const changes = pending?.changes[part] ?? [];
      if (!pending || changes.length === 0) continue;
      const applying = seeing(applied2.add(each));
      swapped.push(
        ...await onBehalfOf(
          node.unique_id,
          "node",
          () => applyChanges(applying, pending, changes, optionsWith(lock), part === "exclusive")
        )
      );
    }
    return swapped;
  };
  const runSteps2 = async (using, at) => {
    const replaced = new Set(at === "after-swap" ? [] : swaps.map(({ final }) => qualified(final)));
    for (const { node, deferred } of nodes) {
      const steps = deferred.filter(({ moment }) => moment === at);
      const run = (watched) => watched.isolated(async () => {
        for (const step of steps) await step.run(watched);
      });
      if (steps.length > 0)
        await onBehalfOf(
          node.unique_id,
          "hook",
          () => restoreCascadedViews(using, { replaced, isDue, staging: schemas.names }, run)
        );
    }
  };
  const requireOriginals = async () => {
    const going = [...swaps.map(({ final }) => final), ...dropped];
    for (const { node, original } of nodes) {
      if (original && going.some((relation) => sameRelation(relation, original)))
        await onBehalfOf(
          node.unique_id,
          "node",
          () => requireAllRows(connection, original, "so its copy of the table lacks them")
        );
    }
  };
  const applied = /* @__PURE__ */ new Set();
  const loadsFirst = ({ pending }) => pending?.changes.open.some((each) => "batch" in each) ?? false;
  await refuseOvertaken(connection, nodes.filter(loadsFirst), { stopsWriters: false });
  await apply("open", applied, async () => {
  });
  await runSteps2(seeing(applied), "before-locks");
  swaps.push(...await stageMaterializedViews(connection, swaps, schemas));
  const onFirstWait = () => execution.emit({ kind: "step", message: "Waiting for readers of the relations to replace" });
  const lostKeys = await exclusively(connection, { pool: execution.pool, onFirstWait }, async (lock) => {
    await refuseOvertaken(
      connection,
      nodes.filter((each) => !loadsFirst(each)),
      { stopsWriters: true }
    );
    await runSteps2(build, "before-swap");
    const altered = await apply("exclusive", new Set(applied), lock);
    const emptied = redefinitions.length > 0 ? await emptyCallers(connection, schemas) : [];
    await redefineAll(connection, redefinitions, schemas);
    await requireOriginals();
    const swapped = await swapRelations(connection, swaps, optionsWith(lock));
    await connection.script(emptied.map((view2) => `refresh materialized view ${qualified(view2)}`));
    await runSteps2(yieldingAccessories(build, replacedBy(nodes)), "after-swap");
    for (const each of [...altered, swapped]) {
      const misfit2 = (await finishSwap(connection, each)).find(({ view: view2 }) => !mayDrop(view2));
      if (misfit2) throw misfitError(misfit2);
    }
    return swapped.lostKeys ?? [];
  });
  const [dependent] = (await connection.query(outsideDependentsSql(schemas.names))).rows.flat();
  if (dependent) {
    throw new ProjectError(`${dependent} reads a relation that is not promoted with it.`, {
      hint: "Read other models through ref()."
    });
  }
  for (const kept of leftovers.read) execution.emit({ kind: "note", reason: { kind: "not-dropped", ...kept } });
  for (const key of lostKeys) execution.emit({ kind: "note", reason: { kind: "key-dropped", key } });
}
async function applyChanges(build, table2, changes, options, isExclusive) {
  const { connection } = build;
  const { live, staged } = table2;
  const [preview, target, ignored] = await Promise.all([
    findRelation(connection, staged),
    findRelation(connection, live),
    ignoredSchemas(connection, options.staging)
  ]);
  if (preview?.kind === "view") await detachView(connection, preview);
  if (isExclusive) await options.lock([...(await readAttributes(connection, [target?.oid ?? "0"])).values()]);
  const swapped = [];
  await build.isolated(async () => {
    for (const change of changes) {
      if ("statement" in change) {
        await build.runStatement(change.statement);
        continue;
      }
      const columns = change.batch.alterations.flatMap(({ reshapes }) => reshapes ?? []);
      for (const alter of alterStatements(change.batch, live))
        swapped.push(await alterUnderViews(connection, live, { columns, alter }, options));
      await change.batch.apply(build, live, change.drawn);
    }
    await withRollback(connection, () => connection.query("set constraints all immediate"));
  });
  if (!preview) return swapped;
  const toLive = (sql) => redirect(sql, (relation) => sameRelation(relation, staged) ? live : void 0);
  const readers = await viewsOver(connection, [preview.oid], ignored);
  const repointed = await repointViews(
    connection,
    readers.map((view2) => ({ ...view2, definition: toLive(view2.definition) })),
    { replaced: [preview.oid] }
  );
  const [misfit2] = await finishSwap(connection, await settle(connection, repointed, []));
  if (misfit2) throw misfitError(misfit2);
  return swapped;
}

// src/warehouse/native/deploy/same-result.ts
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";
async function hasSameResult(connection, staged, live) {
  const { pending, at } = staged;
  const compare = async () => {
    await connection.script(["set local row_security = off", "set local extra_float_digits = 3"]);
    if (pending) {
      const { replaced, changes } = pending;
      const alters = [...changes.open, ...changes.exclusive].some(
        (change) => "batch" in change && change.batch.alterations.length > 0
      );
      return !!replaced && !alters && haveSameRows(connection, replaced.before, replaced.after, "materialized");
    }
    const { rows: shapes } = await connection.query(
      `select relkind, ${columnListSql("c.oid")}, pg_get_viewdef(c.oid) from pg_class c
       where c.oid in (to_regclass($1), to_regclass($2))`,
      [qualified(live), qualified(at)]
    );
    if (!isDeepStrictEqual3(shapes[0], shapes[1])) return false;
    return live.kind === "view" || haveSameRows(connection, `table ${qualified(live)}`, at, "not materialized");
  };
  return await withRollback(connection, compare).catch(ignoreFault) ?? false;
}
async function haveSameRows(connection, query, table2, reading) {
  const after = qualified(table2);
  const bytes = (rows2) => `select record_send(row(t.*)) from ${rows2} t`;
  const { rows } = await connection.query(
    `with before as ${reading} (${query})
     select case when (select count(*) from before) <> (select count(*) from ${after}) then false
       when not exists (select from ${after}) then true
       when not exists (select from before t where row(t.*)::record *= (select row(t.*) from ${after} t limit 1)) then false
       else not exists (${bytes(after)} except all ${bytes("before")}) end`
  );
  return rows[0]?.[0] === "t";
}

// src/warehouse/native/deploy/staged-delta.ts
async function stagedDelta({ connection, execution }, { node, move, pending, rows }, { live, forecast, dataVersions }) {
  if (!live || !move || hooksMayWrite(node)) return everything;
  const keys = candidateKeys({ ...execution, node }, forecast.grain);
  const bench = workbenchOn(connection);
  const measure2 = async () => {
    const pair = { before: await tableAt(connection, live), after: await tableAt(connection, move.staged) };
    const shape = reshaping(pair.before.columns, pair.after.columns);
    if (rows === void 0) return live.kind === "view" ? union(shape, forecast.delta) : everything;
    if (live.kind === "view") return everything;
    if (pending) {
      const { replaced } = pending;
      if (!replaced) return everything;
      const before = temporary2("replaced");
      await connection.query(`create table ${qualified(before)} as ${replaced.before}`);
      const batch = { before: await tableAt(connection, before), after: await tableAt(connection, replaced.after) };
      return union(shape, await measureDelta(bench, batch, { keys, within: everything }));
    }
    const present = Number((await connection.query(`select count(*) from ${qualified(live)}`)).rows[0]?.[0]);
    if (present !== rows) return everything;
    const fingerprints = execution.plan.deployed?.slim_ci?.built_from?.[node.unique_id];
    const isForecast = !forecast.delta.rows && await dataVersions.isUnchanged(connection, fingerprints, live);
    const measured2 = await measureDelta(bench, pair, { keys, within: isForecast ? forecast.delta : everything });
    if (!measured2.rows || forecast.delta.rows) return measured2;
    const steady2 = without(commonColumns(bench, [pair.after, pair.before]), forecast.delta.columns).map(exactly);
    const isSame2 = differsIn(await diffWholeRows(bench, pair, steady2)) === 0;
    return isSame2 ? union(shape, forecast.delta) : measured2;
  };
  return await withRollback(connection, measure2).catch(ignoreFault) ?? everything;
}

// src/warehouse/native/deploy/copied-history.ts
async function copyHistory(connection, node, table2, to, since) {
  await createLike(connection, table2, to, { constrained: true, ownSequences: true });
  await connection.query(`alter table ${qualified(to)} set ${node.config.unlogged ? "unlogged" : "logged"}`);
  await copyRows(connection, qualified(table2), to);
  if (since) await connection.script(rewinding(postgresDialect, node, qualified(to), since).statements);
  await connection.query(`analyze ${qualified(to)}`);
}

// src/warehouse/native/deploy/preview-misfit.ts
var [groupingError, notSupported, undefinedColumn] = ["42803", "0A000", "42703"];
function sendStaged(connection, names, { sql }, own) {
  const send = () => connection.query(names.translate(sql, own));
  if (!names.readsStandIn(sql)) return send();
  return withSavepoint(connection, send).catch(async (error) => {
    const namesSystemColumn = tokenize(sql).some(({ name: name2 = "" }) => systemColumns.includes(name2));
    if (!hasSqlState(error, groupingError, notSupported, ...namesSystemColumn ? [undefinedColumn] : [])) throw error;
    const onTables = redirect(sql, (name2) => names.moveOf(name2)?.isStandIn ? void 0 : names.current(name2, own));
    const trial = sql.startsWith("create view") ? onTables : `explain ${onTables}`;
    const fits = await withRollback(connection, () => connection.query(trial)).catch(ignoreFault);
    throw fits ? new MustRunInPlace({ cause: "needs-table" }) : error;
  });
}

// src/warehouse/native/deploy/staged-hooks.ts
var StagedHooks = class {
  deferred = [];
  #connection;
  #at;
  /** The `set` statements so far, which a statement that waits has to meet again. */
  #settings = [];
  #part = modelPart;
  constructor(connection, at) {
    this.#connection = connection;
    this.#at = at;
  }
  gate = async (statement, origin) => {
    const { names, pending, isCarried, nextTurn, final } = this.#at;
    const { effect, tree, targets } = statement;
    const turn = await nextTurn({ statement, part: this.#part, isQuery: origin !== "script" });
    const isOnCopy = isCarried && turn === "before-swap" && targets.some(({ name: name2 }) => name2 === final.name);
    if (turn === "now" || isOnCopy) {
      if (tree && "VariableSetStmt" in tree) {
        this.#settings.push(statement);
        pending?.note(statement);
      }
      return sendStaged(this.#connection, names, statement, this.#own());
    }
    const isOfTable = turn !== "after-commit" && ["accessory", "analyze"].includes(effect);
    if (pending && isOfTable && (this.#part.phase === "pre-hook" || pending.hasBatch)) {
      pending.note(statement);
      return noResult;
    }
    const statements = [...this.#settings, statement];
    this.deferred.push({
      moment: turn,
      async run(later) {
        for (const each of statements) await later.runStatement(each);
      }
    });
    return noResult;
  };
  async runHooks(build, node, phase, _, mode) {
    for (const hook of hooksInOrder(node, phase)) {
      this.#part = partOf(node, phase, hook);
      await runHook(build, node, hook, this.#at.final, mode);
    }
    this.#part = modelPart;
  }
  async finish(_, __, work) {
    this.deferred.push({ moment: "after-swap", run: (later) => work(later, this.#at.final) });
  }
  /** Waits for the promotion if either table is incremental, since staging has only a view of that. */
  async addForeignKey(build, at, key) {
    const { final, names, pending } = this.#at;
    if (!pending && !names.readsStandIn(key.references)) await build.runModel(foreignKeySql(at, key));
    else this.deferred.push({ moment: "after-swap", run: (later) => later.runModel(foreignKeySql(final, key)) });
  }
  /** Where the node's own name leads now, if not to production. A seed's table may have been replaced after all. */
  #own() {
    const { final, staged, pending, isCarried } = this.#at;
    if (!isCarried && this.#part.phase !== "post-hook") return void 0;
    return { final, staged: pending?.hasBatch ? pending.relation : staged };
  }
  current = (relation) => this.#at.names.current(relation, this.#own());
};

// src/warehouse/native/deploy/stray-locks.ts
async function relationsRead2(connection) {
  const { rows } = await connection.query(
    "select coalesce(pg_partition_root(relation), relation)::oid::text from pg_locks where pid = pg_backend_pid() and mode = 'AccessShareLock'"
  );
  return rows.map(([oid]) => String(oid));
}
async function refuseStrayLocks(connection, { names, ways, own, excused = [] }) {
  const all = await selectAll(
    connection,
    `select c.oid::text, nspname as schema, relname as name, "isRead", "isWritten", array(
         select json_build_object('schema', (select nspname from pg_namespace where oid = t.relnamespace), 'name', t.relname)
         from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
         join pg_class t on refclassid = 'pg_class'::regclass and t.oid in (refobjid, pg_partition_root(refobjid)) and t.oid <> c.oid
         where c.relkind = 'v' and ev_class = c.oid) as reads,
       relkind = 'v' and exists (select from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
         where ev_class = c.oid and refclassid in ('pg_proc'::regclass, 'pg_operator'::regclass)) as calls
     from (select coalesce(pg_partition_root(relation), relation) as oid, bool_or(mode = 'AccessShareLock') as "isRead",
             bool_or(mode in ('RowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')) as "isWritten"
           from pg_locks where pid = pg_backend_pid() and relation >= 16384 group by 1) locked
     join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace
     where relkind in ('r', 'p', 'f', 'v', 'm') and relpersistence <> 't'`
  );
  const staging = names.schemas.names;
  const held = all.filter(({ schema }) => !staging.includes(schema));
  const isLog = ({ schema, name: name2 }) => [schema, void 0].some((written2) => ways?.isLog({ schema: written2, name: name2 }));
  const isStray = (relation) => {
    const move = names.moveOf(relation);
    const isByStandIn = move?.isStandIn && all.some((each) => sameRelation(each, move.staged));
    return move !== void 0 && (!isByStandIn || held.some(({ calls }) => calls));
  };
  const sinceStart = held.filter(({ oid }) => !excused.includes(oid));
  const read = sinceStart.find((each) => each.isRead && isStray(each)) ?? sinceStart.flatMap(({ reads }) => reads).find((each) => names.moveOf(each) || own && sameRelation(each, own));
  if (read) throw new MustRunInPlace({ cause: "reads", object: read.name });
  const written = held.filter((each) => ways && each.isWritten && (each.isRead || !isLog(each)));
  if (written.length === 0) return;
  const ofTriggers = await writtenOnlyByEventTriggers(connection, "");
  const stray = written.find(({ oid }) => !ofTriggers.has(oid));
  if (stray) throw new MustRunInPlace({ cause: "writes", object: stray.name });
}

// src/warehouse/native/deploy/stager.ts
var Stager = class {
  schemas;
  names;
  dataVersions;
  #execution;
  #ways;
  /** The nodes that a later step reads. */
  #read;
  /** The qualified names of the relations under row security. */
  #secured;
  constructor(execution, schemas, secured, moves = []) {
    const { plan, manifest } = execution;
    const ours = relationsOf(manifest);
    this.#execution = execution;
    this.#secured = secured;
    this.schemas = schemas;
    this.names = new StagedNames(schemas, moves);
    this.dataVersions = new DataVersions(
      (relation) => ours.has(qualified(schemas.productionName(relation))),
      (relation) => this.names.moveOf(schemas.productionName(relation))?.isStandIn === true,
      (relation) => this.names.moveOf(relation) !== void 0
    );
    this.#ways = new WayFinder(execution, {
      isStaged: (id) => this.names.locate(id) !== void 0,
      inProduction: (relation) => schemas.productionName(relation)
    });
    this.#read = plan.graph.ancestors(plan.steps.map(({ id }) => id));
  }
  /** Renders with production's names, and reads what is staged. */
  reader(connection) {
    const { names } = this;
    return new NodeBuild(
      this.#execution,
      connection,
      { ...asInManifest, current: names.current },
      (statement) => connection.query(names.translate(statement.sql))
    );
  }
  /** For comparisons and trials, which have to tell a staged parent from production's by its name. */
  comparing(connection) {
    const { locate, current } = this.names;
    return this.reader(connection).with({
      names: { locate: followingSources(this.#execution.plan.graph, locate), current }
    });
  }
  /** For a test, which throws `MustRunInPlace` before it can be judged on what staging replaces. */
  async testing(connection, test) {
    const { names } = this;
    const reading = this.reader(connection);
    if (names.isEmpty) return reading;
    const nextTurn = this.#ways.follow(connection, test);
    return reading.with({
      async gate(statement) {
        await nextTurn({ statement, part: modelPart, isQuery: true });
        const result = await sendStaged(connection, names, statement);
        await refuseStrayLocks(connection, { names });
        return result;
      }
    });
  }
  /** Throws `MustRunInPlace` if the node cannot be staged. `replaced` is the relation that production has for it. */
  async stage(connection, node, start, replaced) {
    const { live, carried } = start;
    await this.#ways.requireStageable(connection, node, live ?? carried);
    const follow = () => this.#ways.follow(connection, node, (live ?? carried) !== void 0);
    const hasPostHooks = hooksOf(node, "post-hook").length > 0;
    if (hasPostHooks) await this.#foreseeHooks(connection, node, start, follow());
    const whole = carried ?? (!live && replaced?.kind !== "view" && node.resource_type !== "test" && replaced);
    const watched = whole ? await watchRelation(connection, whole) : void 0;
    const excused = start.rows ? await relationsRead2(connection) : [];
    const staged = await this.#build(this.reader(connection), node, start, follow());
    const own = hasPostHooks ? relationOf(node) : void 0;
    await refuseStrayLocks(connection, { names: this.names, ways: this.#ways, own, excused });
    const touched = node.resource_type === "seed" ? void 0 : staged.pending?.touched;
    return { ...staged, watched: touched && live ? await watchRows(connection, touched, live) : watched };
  }
  /**
   * Stages a node for a caller that undoes it, whatever its way: what cannot be staged of its hooks is left out. It
   * `isWhole` unless that may have changed its relation by more than rows. Throws `MustRunInPlace` if it cannot be tried.
   */
  async tryOut(connection, node, start, { isEmpty = false }) {
    const execution = this.#execution;
    if (ownMaterialization(execution, node) || start.live && (ownStrategyMacro(execution, node) || buildsOnItself(execution.manifest, node)))
      throw new MustRunInPlace({ cause: "opaque" });
    const follow = this.#ways.follow(connection, node, (start.live ?? start.carried) !== void 0);
    let isWhole = true;
    const nextTurn = async (step) => {
      const { effect, targets } = step.statement;
      const shapesModel = step.part.phase === "model";
      if (isEmpty && shapesModel && !step.isQuery && effect === "query") throw new MustRunInPlace({ cause: "reads" });
      const isOfOthers = targets.length > 0 && targets.every(({ name: name2 }) => name2 !== relationOf(node).name);
      const turn = await follow(step).catch((error) => {
        if (!(error instanceof MustRunInPlace) || shapesModel) throw error;
        isWhole &&= effect === "rows" || isOfOthers;
        return "after-commit";
      });
      return isOfOthers && targets.some((each) => this.#ways.isLog(each)) ? "after-commit" : turn;
    };
    const reading = this.reader(connection).with({
      execution: isEmpty ? { ...execution, inputLimit: "empty" } : execution
    });
    return { ...await this.#build(reading, node, start, nextTurn), isWhole };
  }
  /** For a node that stays as it is, but for its comments. */
  describing(node) {
    const run = ({ connection }) => persistDocs(connection, node, relationOf(node));
    return { node, rows: void 0, at: relationOf(node), deferred: [{ moment: "after-swap", run }] };
  }
  async #build(reading, node, start, nextTurn) {
    const { live, carried, since, ...mode } = start;
    const { connection, execution } = reading;
    const { schemas, names } = this;
    const final = relationOf(node);
    const staged = schemas.nameFor(final);
    const hasPostHooks = hooksOf(node, "post-hook").length > 0;
    const isCompared = node.resource_type === "seed" && execution.plan.skipsUnchanged;
    const preview = hasPostHooks || isCompared || this.#read.has(node.unique_id) ? "view" : "none";
    const table2 = live && new PendingTable(reading, { live, staged, isRehearsal: false, preview });
    const isCarried = carried !== void 0;
    const hooks = new StagedHooks(connection, { final, staged, pending: table2, isCarried, names, nextTurn });
    let inputs;
    const isNoted = !live && !carried && !mode.rows && ["table", "incremental"].includes(node.config.materialized);
    const gate = async (statement, origin) => {
      if (isNoted && origin === "model" && !inputs && (!isContracted(node) || statement.sql.startsWith("insert"))) {
        inputs = this.dataVersions.ofInputs(connection, execution.manifest, node, names.translate(statement.sql));
        await inputs;
      }
      return hooks.gate(statement, origin);
    };
    const build = reading.with({ names: { ...asInManifest, current: hooks.current }, gate });
    if (carried) await copyHistory(connection, node, carried, staged, since);
    const kept = carried ? { ...writtenAtOnce(staged), followsDeclarations: true } : table2;
    const built = await buildNode(build, node, { at: staged, self: final, table: kept, hooks }, mode);
    const pending = built.isNew || carried ? void 0 : table2;
    const isBeside = !pending || pending.relation === staged;
    const move = { id: node.unique_id, final, staged, isStandIn: pending !== void 0 };
    const hidden = !pending && this.#secured.has(qualified(final)) ? await hideRows(connection, move) : [];
    return {
      ...{ node, rows: built.rows, at: isBeside ? staged : final, pending, original: carried },
      move: isBeside ? move : void 0,
      goesOn: live !== void 0,
      inputs: await inputs,
      deferred: [...hidden, ...hooks.deferred]
    };
  }
  /** Saves building a model twice. A hook whose template needs the database is judged only when it runs. */
  async #foreseeHooks(connection, node, start, nextTurn) {
    const incremental2 = (start.live ?? start.carried) !== void 0 && isIncremental(node);
    const gate = () => Promise.reject(new ProjectError("The template queries the database."));
    const scope = this.reader(connection).with({ gate }).scope(relationOf(node), { ...start, incremental: incremental2 });
    for (const phase of ["pre-hook", "post-hook"]) {
      for (const hook of hooksInOrder(node, phase)) {
        const sql = await this.#execution.compiler.render(node, hook.sql, scope).catch(ignoreFault);
        if (sql === void 0) return;
        for (const statement of splitStatements(sql)) await nextTurn({ statement, part: partOf(node, phase, hook) });
      }
    }
  }
};
async function hideRows(connection, { staged }) {
  const { rows } = await connection.query(
    "select relkind from pg_class where oid = $1::regclass and not relrowsecurity and coalesce(reloptions::text, '') !~ 'security_invoker'",
    [qualified(staged)]
  );
  const kind = rows[0]?.[0];
  if (kind !== "r" && kind !== "v") return [];
  const [hide, show] = kind === "r" ? ["enable row level security", "disable row level security"] : ["set (security_invoker)", "reset (security_invoker)"];
  await connection.query(`alter table ${qualified(staged)} ${hide}`);
  return [
    { moment: "before-locks", run: (later) => later.connection.query(`alter table ${qualified(staged)} ${show}`) }
  ];
}

// src/warehouse/native/deploy/round.ts
var StillPasses = class extends Error {
};
var Round = class {
  execution;
  setting;
  stager;
  #staged = /* @__PURE__ */ new Map();
  #overtaken = /* @__PURE__ */ new Set();
  constructor(execution, setting) {
    this.execution = execution;
    this.setting = setting;
    this.stager = this.newStager(execution);
  }
  /** Parents first. */
  get staged() {
    return this.execution.plan.steps.flatMap(({ id }) => this.#staged.get(id) ?? []);
  }
  /** A stager whose nodes read all that is staged so far. */
  newStager(execution) {
    const { schemas, secured, redefinitions } = this.setting;
    const moves = [...this.#staged.values()].flatMap(({ move, redefinition }) => move ?? redefinition ?? []);
    return new Stager(execution, schemas, secured, [...redefinitions, ...moves]);
  }
  /** Throws `MustRunInPlace` if the step cannot be staged. */
  async stage(node, connection) {
    const { stager } = this;
    const { impact, upToDate } = this.setting;
    const reading = stager.reader(connection);
    if (node.resource_type === "unit_test") return inTransaction(connection, () => runTest(reading, node));
    if (node.resource_type !== "function" && impact.isOutOfReach(node))
      return this.#skip(node, { kind: "same-inputs" });
    const mayBeLeft = upToDate.consider(node);
    const staged = await inTransaction(connection, async () => {
      const forecast = node.resource_type === "function" ? void 0 : await impact.predict(stager.comparing(connection), node);
      if (forecast?.noOp) return this.#skip(node, forecast.noOp);
      if (!await impact.isReadyFor(connection, node.unique_id, stager)) return "later";
      if (!forecast) return stageFunction(reading, node, stager);
      if (!isPlaced(node)) return this.#test(connection, node, mayBeLeft);
      return this.#build(connection, node, forecast, mayBeLeft && node.resource_type !== "test");
    });
    if (staged === "later" || "status" in staged) return staged;
    this.#staged.set(node.unique_id, staged);
    const move = staged.move ?? staged.redefinition;
    if (move) stager.names.add(move);
    if (node.resource_type !== "test") return { status: "success", rows: staged.rows };
    return inTransaction(connection, () => runTest(reading, node, staged.at));
  }
  /** Has the skipped steps above these built after all, where they may be stale. */
  async prepareFor(ids) {
    if (ids.length === 0) return;
    await this.execution.pool.use(
      (connection) => inTransaction(connection, async () => {
        for (const id of ids) await this.setting.impact.isReadyFor(connection, id, this.stager);
      })
    );
  }
  /**
   * Unstages the nodes whose tables somebody has written to meanwhile, and all below them. Gives the steps to stage
   * `again`, and the nodes to which this has now happened `twice`.
   */
  async undoOvertaken(overtaken, failed) {
    const { pool, plan } = this.execution;
    const again = [.../* @__PURE__ */ new Set([...overtaken, ...plan.graph.descendants(overtaken)])].filter((id) => !failed.has(id));
    const nodes = again.flatMap((id) => this.#staged.get(id) ?? []);
    for (const id of again) this.#staged.delete(id);
    await pool.use((connection) => inTransaction(connection, () => unstage(connection, nodes)));
    this.stager = this.newStager(this.execution);
    this.setting.impact.reconsider(again);
    const twice = overtaken.filter((id) => this.#overtaken.has(id));
    for (const id of overtaken) this.#overtaken.add(id);
    return { again, twice };
  }
  #skip(node, why) {
    this.setting.impact.skip(node.unique_id);
    if (persistsDocs(node) && this.execution.plan.changed.has(node.unique_id))
      this.#staged.set(node.unique_id, this.stager.describing(node));
    return { status: "no-op", why };
  }
  #leave(node, kind) {
    this.setting.upToDate.leave(node.unique_id);
    return { status: "no-op", why: { kind } };
  }
  /** A test that passes is noted with all that it read. */
  async #test(connection, test, mayBeLeft) {
    const { upToDate } = this.setting;
    const { dataVersions, names } = this.stager;
    const testing = await this.stager.testing(connection, test);
    let record;
    const gate = async (statement, origin) => {
      if (origin !== "query") return testing.gate(statement, origin);
      const query = shortHash(`${test.config.severity} ${statement.sql}`, 16);
      if (mayBeLeft && await upToDate.holds(connection, test, dataVersions, { query: async () => query }))
        throw new StillPasses();
      const sql = `select from (
${names.translate(statement.sql)}
) test`;
      const inputs = await dataVersions.ofInputs(connection, this.execution.manifest, test, sql);
      record = inputs && { ...inputs, query };
      return testing.gate(statement, origin);
    };
    try {
      const result = await runTest(testing.with({ gate }), test, void 0, true);
      upToDate.records.set(test.unique_id, result.status === "pass" && record || {});
      return result;
    } catch (error) {
      if (!(error instanceof StillPasses)) throw error;
      return this.#leave(test, "nothing-new");
    }
  }
  async #build(connection, node, forecast, mayBeLeft) {
    const { stager } = this;
    const { dataVersions } = stager;
    const { impact, upToDate, previous } = this.setting;
    const reading = stager.comparing(connection);
    const choosing = this.setting.choosing(node);
    const { live } = choosing;
    const query = () => queryHash(stager.reader(connection), node);
    const isTable = live && node.config.materialized === "table";
    if (mayBeLeft && isTable && await upToDate.holds(connection, node, dataVersions, { live, query }))
      return this.#leave(node, "nothing-new");
    const built = await chooseBuild(reading, node, {
      ...choosing,
      afterRebuild: () => refuseStrayLocks(connection, { names: stager.names }),
      build: (start) => stager.stage(connection, node, start, live)
    });
    const isCompared = mayBeLeft && live && upToDate.isWorthComparing(built);
    const needsIndexes = !built.pending && built.rows !== void 0 && (isCompared || built.inputs);
    const indexes = needsIndexes ? await indexHashes(connection, built.at) : "";
    const note = async (table2) => {
      const own = built.inputs && await dataVersions.ofTable(connection, table2);
      const hash2 = own && await query();
      upToDate.records.set(
        node.unique_id,
        hash2 ? { ...built.inputs, ...own, query: hash2, ...indexes && { indexes } } : {}
      );
    };
    if (isCompared && await hasIndexes(connection, live, indexes)) {
      await note(live);
      if (await hasSameResult(connection, built, live)) {
        await unstage(connection, [built]);
        return this.#leave(node, "same-result");
      }
    }
    await note(built.at);
    if (hooksMayWrite(node)) impact.require(this.execution.plan.graph.descendants([node.unique_id]));
    if (impact.decidesForOthers(node))
      impact.record(node.unique_id, await stagedDelta(reading, built, { live, forecast, dataVersions }));
    if (built.pending || !live) return built;
    const old = live.kind === "materialized_view" && await findRelation(connection, live) || live;
    const indexesAndKeys = await keepIndexesAndKeys(reading, node, { old, next: built.at });
    if (built.goesOn || !previous.holdsHistory(node, live)) return { ...built, indexesAndKeys };
    const as = previous.placeFor(node, live);
    const kept = as && await previous.describe(connection, node, { as, before: live, after: built.at });
    return { ...built, indexesAndKeys, replacesHistory: true, kept };
  }
};
async function unstage(connection, nodes) {
  const names = nodes.flatMap(({ move, pending }) => pending?.relations ?? move?.staged ?? []);
  const found = await findRelations(connection, names);
  await connection.script(found.map((each) => `drop ${kindKeyword[each.kind]} if exists ${qualified(each)} cascade`));
}

// src/warehouse/native/in-place-node.ts
var InPlaceNode = class {
  beside;
  #node;
  #options;
  #afterCommit = /* @__PURE__ */ new Set();
  #swapped = [];
  constructor(node, options) {
    const { schema, name: name2 } = relationOf(node);
    this.beside = options.beside ?? { schema, name: `slim_ci_new_${shortHash(name2, 12)}` };
    this.#node = node;
    this.#options = options;
  }
  /** Runs the node's transaction, between the hooks that stay outside it. They all share one session, as in dbt. */
  run(build, mode, transaction) {
    const [node, { connection }] = [this.#node, build];
    const before = hooksOf(node, "pre-hook").filter((hook) => !hook.transaction);
    const commit = () => inTransaction(connection, transaction).catch(
      (error) => error instanceof InTheWay ? commit() : Promise.reject(error)
    );
    if (allHooksOf(node).length === 0) return commit();
    return outsideTransaction(connection, async () => {
      for (const hook of before) await runHook(build, node, hook, relationOf(node), mode);
      const result = await commit();
      for (const hook of this.#afterCommit) await runHook(build, node, hook, relationOf(node), mode);
      return result;
    }).finally(() => connection.script(["discard temp"]).catch(() => {
    }));
  }
  /** For the transaction. `isKept` says whether the node adds to what exists. */
  async build(build, existing, isKept, mode) {
    const node = this.#node;
    const placeFor = (version, found) => this.#place(build, found, keepsTable(version, found, mode.fullRefresh ?? false));
    const place = this.#place(build, existing, isKept);
    const putInPlace = async () => {
      const swapped = await this.#options.afterOwn?.();
      if (swapped) this.#swapped.push(swapped);
    };
    const own = ownMaterialization(build.execution, node) && { at: relationOf(node), putInPlace };
    this.#swapped = [];
    const built = await buildNode(
      build,
      node,
      { ...place, ...own, placeFor, hooks: this, keepsSession: allHooksOf(node).length > 0 },
      mode
    );
    for (const swapped of this.#swapped)
      for (const misfit2 of await finishSwap(build.connection, swapped)) this.#options.onMisfit(misfit2);
    return built;
  }
  /** Gives the node the table that was made `beside` its own. */
  async swapIn(build) {
    await this.#swap(build, this.beside);
    for (const misfit2 of await finishSwap(build.connection, this.#swapped.pop()))
      this.#options.onMisfit(misfit2);
  }
  async runHooks(build, node, phase, self, mode) {
    for (const hook of hooksOf(node, phase)) {
      if (!hook.transaction) {
        if (phase === "post-hook") this.#afterCommit.add(hook);
        continue;
      }
      await withSavepoint(build.connection, () => runHook(build, node, hook, self, mode)).catch((error) => {
        if (phase === "pre-hook" || !needsNoTransaction(error)) throw error;
        this.#afterCommit.add(hook);
      });
    }
  }
  finish(build, at, work) {
    return work(build, at);
  }
  addForeignKey(build, at, key) {
    return build.runModel(foreignKeySql(at, key));
  }
  #place(build, existing, isKept) {
    const self = relationOf(this.#node);
    if (!existing) return { at: self };
    const at = this.beside;
    const table2 = writtenAtOnce(self, ({ alterations }, alter) => {
      const columns = alterations.flatMap(({ reshapes }) => reshapes ?? []);
      return this.#underLocks(build, (options) => alterUnderViews(build.connection, self, { columns, alter }, options));
    });
    const { followsDeclarations = false } = this.#options;
    return {
      at,
      self,
      table: isKept ? { ...table2, followsDeclarations } : void 0,
      putInPlace: () => this.#swap(build, at)
    };
  }
  async #swap(build, staged) {
    const keepAs = this.#options.keepAs?.();
    const swap = { staged, final: relationOf(this.#node), hasOwnComments: persistsDocs(this.#node), keepAs };
    await this.#underLocks(build, (options) => swapRelations(build.connection, [swap], options));
  }
  async #underLocks(build, work) {
    this.#swapped.push(
      await exclusively(
        build.connection,
        { pool: build.execution.pool, canStartOver: true },
        (lock) => work({ ...this.#options, lock })
      )
    );
  }
};

// src/warehouse/native/deploy/run-in-place.ts
function runInPlace(given, node, setting) {
  const { connection, execution } = given;
  const { live, previous, mayDrop, staging, isDue, isRefreshed } = setting;
  const final = relationOf(node);
  const isOwn = ownMaterialization(execution, node) !== void 0;
  let keepAs;
  let afterOwn;
  const inPlace = new InPlaceNode(node, {
    ...setting,
    followsDeclarations: true,
    keepAs: () => keepAs,
    afterOwn: async () => afterOwn?.(),
    onMisfit(misfit2) {
      if (!mayDrop(misfit2.view)) throw misfitError(misfit2);
    }
  });
  const build = async ({ live: onto, carried, since, ...mode }) => {
    const replacesHistory = !onto && live !== void 0 && previous.holdsHistory(node, live);
    const as = replacesHistory ? previous.placeFor(node, live) : void 0;
    const old = await findRelation(connection, final);
    const had = old && (!onto || isOwn) ? await indexesAndKeysOf(connection, [old.oid]) : [];
    keepAs = as;
    if (carried) {
      await copyHistory(connection, node, carried, inPlace.beside, since);
      await inPlace.swapIn(given);
    } else if (as && isOwn) {
      await connection.script([`drop table if exists ${qualified(as)} cascade`]);
      await connection.script([`create table ${qualified(as)} as table ${qualified(final)}`]);
      await connection.script(await hidingRows(connection, final, as));
    }
    if (carried || isOwn) keepAs = void 0;
    const existing = carried ? await findRelation(connection, final) : old;
    afterOwn = existing && isOwn ? await rememberAround(connection, existing, setting) : void 0;
    const { rows } = await restoreCascadedViews(
      given,
      { staging, isDue },
      (watched) => inPlace.build(watched, existing, (onto ?? carried) !== void 0, mode)
    );
    await connection.query("select set_config('role', $1, true)", [connection.settings?.role ?? "none"]);
    const indexesAndKeys = old && had.length > 0 ? await keepIndexesAndKeys(given, node, { old, next: final, had }) : [];
    const isKept = as && await findRelation(connection, as);
    const kept = isKept && await previous.describe(connection, node, { as, before: as, after: final });
    return { node, rows, at: final, replacesHistory, kept, indexesAndKeys };
  };
  const fullRefresh = shouldRefresh(node, isRefreshed);
  const incremental2 = keepsTable(node, live, fullRefresh) && isIncremental(node);
  return inPlace.run(given, { fullRefresh, incremental: incremental2 }, async () => {
    const built = await chooseBuild(given, node, { ...setting, build });
    await setting.beforeCommit(built);
    return built;
  });
}
async function rememberAround(connection, old, { staging, isDue }) {
  const attributes = (await readAttributes(connection, [old.oid])).get(old.oid);
  const views = await viewsOver(connection, [old.oid], await ignoredSchemas(connection, staging));
  return async () => {
    const next = await findRelation(connection, old);
    const isReplaced = next && next.oid !== old.oid;
    const replaced = isReplaced ? [{ old: attributes && { ...attributes, populated: false }, name: next }] : [];
    const { replaced: settled } = await settle(connection, { retired: [], misfits: [] }, replaced);
    return { replaced: settled, misfits: await restoreViews(connection, { views, indexes: [] }, isDue) };
  };
}

// src/warehouse/native/deploy/staged-deploy.ts
var NativeDeploy = class {
  failed = /* @__PURE__ */ new Set();
  #execution;
  #setting;
  #impact;
  #upToDate;
  #previous;
  #unapproved;
  #refreshed;
  /** Production's schemas that the deploy builds in. */
  #schemas;
  #results = /* @__PURE__ */ new Map();
  /** The nodes that run in place, each once its parents are live. */
  #inPlace = /* @__PURE__ */ new Map();
  #live = /* @__PURE__ */ new Set();
  #kept = [];
  #replaced = [];
  /** The nodes that were left out for the sake of a reader that is held back. */
  #waiting = /* @__PURE__ */ new Set();
  #staging;
  #round;
  #existing = /* @__PURE__ */ new Map();
  #secured = /* @__PURE__ */ new Set();
  #remadeViews;
  #redefinitions = [];
  /** The steps that the last promotion let go on. */
  #allowed;
  #release;
  /** Whether a promotion has let the change go on, and whether any of it may have reached production since. */
  #includesCode = false;
  #isCodeLive = false;
  #hasLateFailure = false;
  constructor(execution, setting) {
    const { plan } = execution;
    this.#execution = execution;
    this.#setting = setting;
    this.#impact = new Impact(execution, setting.approval);
    this.#upToDate = new UpToDate(plan);
    this.#previous = new PreviousVersions(plan, setting.name, setting.release);
    this.#unapproved = new UnapprovedRefreshes(plan);
    this.#refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
    this.#schemas = [
      ...new Set([...placedNodes(plan), ...builtFunctions(plan)].map((node) => relationOf(node).schema))
    ];
    this.#staging = new StagingSchemas(setting.name);
    this.#release = extended(setting.release, changedRunHooks(plan));
  }
  get stagingSchemas() {
    return this.#staging.names;
  }
  /** What it has done so far. Undefined if it never got to its first round. */
  get outcome() {
    return this.#round && {
      ...{ execution: this.#execution, schemas: this.#schemas, results: this.#results, live: this.#live },
      ...{ waiting: this.#waiting, replaced: this.#replaced, unapproved: this.#unapproved },
      ...{ release: this.#release, hasLateFailure: this.#hasLateFailure }
    };
  }
  get inPlace() {
    return new Set(this.#inPlace.keys());
  }
  async stage() {
    const { plan, pool } = this.#execution;
    if (!hasWork(plan)) return;
    try {
      await pool.use((connection) => this.#start(connection));
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      reportFault(this.#execution, error.node, error.cause);
      for (const id of [error.node, ...plan.steps.map(({ id: id2 }) => id2)]) this.failed.add(id);
      return;
    }
    await this.#runRound();
  }
  async promote({ ids: asked, includesCode }) {
    const execution = this.#execution;
    const { plan, pool, emit } = execution;
    const { name: name2, lock, orphans, dropsOrphans, code } = this.#setting;
    const redefined = includesCode ? [] : this.#redefinitions.map(({ final }) => final.name);
    const tainted = atOrBelowMentions(plan, redefined);
    const allowed = new Set([...asked].filter((id) => !tainted.has(id)));
    const early = includesCode ? /* @__PURE__ */ new Set() : this.#aheadOfReaders(allowed);
    const ids = new Set([...allowed].filter((id) => !early.has(id)));
    const staged = this.#round?.staged ?? [];
    const nodes = staged.filter(({ node }) => ids.has(node.unique_id));
    const isLast = this.#unfinished().every((id) => !ids.has(id));
    const dropped = dropsOrphans && includesCode && isLast ? orphans : [];
    const redefinitions = [
      ...includesCode ? this.#redefinitions : [],
      ...nodes.flatMap((each) => each.redefinition ?? [])
    ];
    const release = extended(
      this.#release,
      [...includesCode ? code : [], ...dropped.map(({ node }) => node)],
      nodes.filter(({ replacesHistory }) => replacesHistory).map(({ node }) => node)
    );
    const schemas = this.#staging.copy();
    const commit = async (connection) => {
      await createMissingSchemas(connection, [recordSchema(name2)]);
      if (nodes.length + redefinitions.length + dropped.length > 0) {
        emit({ kind: "step", message: "Promoting to production" });
        await promote(new NodeBuild(execution, connection, asInManifest), {
          ...{ nodes, schemas, redefinitions, dropped, isDue: this.#isDue(ids), mayDrop: await this.#mayDrop() },
          heldBack: staged.filter(({ node }) => !ids.has(node.unique_id))
        });
      }
      await lock.verify(connection);
      await recordRelease(connection, name2, release);
    };
    try {
      await pool.use((connection) => inTransaction(connection, () => commit(connection), { isLong: true }));
    } catch (error) {
      if (error instanceof Overtaken) return this.#stageAgain(error.ids);
      const suspect = nodes.find(({ node }) => code.has(node.unique_id)) ?? nodes[0];
      if (error instanceof StepFailed) this.#fail(error.node, error.cause, error.during);
      else if (!suspect || !isProjectFault(error)) throw error;
      else {
        const reason = { kind: "error", during: "node", ...failureOf(error) };
        this.#fail(suspect.node.unique_id, new FindingError("deploy-blocked", reason, error), "node");
      }
      return void 0;
    }
    [this.#staging, this.#release, this.#allowed] = [schemas, release, ids];
    this.#includesCode ||= includesCode;
    const isCodePromoted = nodes.some(({ node }) => code.has(node.unique_id)) || redefinitions.length + dropped.length > 0;
    this.#isCodeLive ||= includesCode && (isCodePromoted || changesStartHook(plan));
    if (includesCode) this.#redefinitions = [];
    for (const id of ids) if (this.#results.has(id)) this.#live.add(id);
    this.#keep(nodes.flatMap(({ kept }) => kept ?? []));
    this.#replaced.push(...replacedBy(nodes));
    await runAfterCommit(execution, nodes, (id, error) => {
      this.#hasLateFailure = true;
      this.#fail(id, error, "hook");
    });
    return this.#promotion();
  }
  async goOn() {
    if (!this.#unfinished().some((id) => this.#allowed?.has(id))) return void 0;
    const progress = () => this.#results.size + this.#inPlace.size;
    const before = progress();
    this.#impact.require(this.#unfinished());
    this.#round = this.#newRound();
    await this.#runRound();
    return progress() > before ? this.#promotion() : void 0;
  }
  async #start(connection) {
    const { plan, emit } = this.#execution;
    const { name: name2 } = this.#setting;
    const found = await findRelations(connection, placedNodes(plan).map(relationOf));
    this.#existing = new Map(found.map((relation) => [qualified(relation), relation]));
    this.#impact.start(found);
    const addedTo = await addedToByEndHooks(connection, plan, (node) => this.#liveOf(node));
    this.#impact.require(addedTo);
    this.#upToDate.require(addedTo);
    const prepare = async () => {
      const certain = placedNodes(plan).filter(({ unique_id: id }) => !plan.skipsUnchanged || plan.affected.has(id));
      const replaced = certain.flatMap((node) => keepsHistory(node) ? [] : this.#liveOf(node) ?? []);
      await refuseTooManyLocks(connection, replaced, certain.length - replaced.length);
      await createProductionSchemas(connection, this.#schemas, name2, emit);
      this.#secured = new Set((await underRowSecurity(connection, found)).map(qualified));
      await this.#staging.create(connection, this.#schemas);
      if (changedRunHooks(plan).length > 0) await recordRelease(connection, name2, this.#release);
    };
    const build = new NodeBuild(this.#execution, connection, asInManifest);
    if (this.#setting.skipsRunHooks) await inTransaction(connection, prepare);
    else this.#redefinitions = await runStartHooks(build, this.#staging, { built: this.#schemas, prepare });
    this.#round = this.#newRound(this.#redefinitions);
  }
  #newRound(redefinitions = []) {
    return new Round(this.#execution, {
      ...{ schemas: this.#staging, secured: this.#secured, redefinitions, due: this.inPlace },
      ...{ impact: this.#impact, upToDate: this.#upToDate, previous: this.#previous },
      choosing: (node) => this.#choosing(node)
    });
  }
  /** Runs the nodes that waited to run in place, stages all else that can be, and looks for what would stop the rest. */
  async #runRound() {
    const execution = this.#execution;
    const { pool, failFast } = execution;
    const round = this.#round;
    const { due } = round.setting;
    const runStep = async (node, connection) => {
      const id = node.unique_id;
      if (!this.#mayRun(node)) return "later";
      if (this.#inPlace.has(id)) return due.has(id) ? this.#runInPlace(node, connection) : "later";
      return round.stage(node, connection).catch((error) => {
        if (!(error instanceof MustRunInPlace)) throw error;
        this.#putInPlace(id, error.reason);
        return "later";
      });
    };
    await this.#impact.untilSettled(this.#results, async () => {
      await runSteps(execution, runStep, this.#results);
      if (!this.#allowed) await round.prepareFor(this.#unfinished());
    });
    for (const [id, { status }] of this.#results) if (!succeeded(status)) this.failed.add(id);
    if (failFast && this.failed.size > 0) for (const id of this.#unfinished()) this.failed.add(id);
    await pool.use((connection) => inTransaction(connection, () => this.#findStops(connection, round)));
  }
  async #stageAgain(overtaken) {
    const { again, twice } = await this.#round.undoOvertaken(overtaken, this.failed);
    for (const id of again) this.#results.delete(id);
    for (const id of twice) this.#putInPlace(id, { cause: "overtaken" });
    await this.#runRound();
    return "again";
  }
  /**
   * A hook may use up what its node has read, as by emptying a queue. So a node with such a hook waits, and all below
   * it, while a change that is held back keeps a table with history from reading it.
   */
  #aheadOfReaders(allowed) {
    const { plan } = this.#execution;
    const holdsHistory = (id) => Boolean(plan.proposed.nodes[id] && keepsHistory(plan.proposed.nodes[id]));
    const early = [...this.#inPlace].flatMap(
      ([id, { cause }]) => ["writes", "calls", "opaque"].includes(cause) && !this.#results.has(id) && allowed.has(id) && !holdsHistory(id) && [...plan.graph.descendants([id])].some(
        (each) => holdsHistory(each) && plan.affected.has(each) && !allowed.has(each)
      ) ? id : []
    );
    for (const id of early) this.#waiting.add(id);
    return /* @__PURE__ */ new Set([...early, ...plan.graph.descendants(early)]);
  }
  /** After the first round, only what may still go live is run, and the tests of what has. */
  #mayRun({ unique_id: id, resource_type }) {
    if (!this.#allowed || this.#allowed.has(id)) return true;
    const { graph } = this.#execution.plan;
    const isLive = (parent) => this.#live.has(parent) || !this.#results.has(parent);
    return resource_type === "test" && graph.parentsOf(id).every(isLive);
  }
  #putInPlace(node, reason) {
    const { emit, plan } = this.#execution;
    this.#inPlace.set(node, reason);
    if (plan.deployed && this.#setting.code.has(node))
      emit({ kind: "note", node, reason: { kind: "in-place", ...reason } });
  }
  async #runInPlace(node, connection) {
    const execution = this.#execution;
    const { name: name2, lock } = this.#setting;
    const build = new NodeBuild(execution, connection, asInManifest);
    if (node.resource_type === "test" && !isPlaced(node))
      return inTransaction(connection, () => runTest(build, node, void 0, true));
    const isCode = this.#setting.code.has(node.unique_id);
    const { rows, at } = await runInPlace(build, node, {
      ...this.#choosing(node),
      ...{ previous: this.#previous, ours: relationsOf(execution.manifest), staging: this.#staging.names },
      ...{ isDue: this.#isDue(this.#allowed), mayDrop: await this.#mayDrop() },
      // Staging keeps the names of indexes apart from the old table's, but no other role may build there.
      beside: this.#inPlace.get(node.unique_id)?.cause === "acts-as" ? void 0 : this.#staging.nameFor(relationOf(node)),
      beforeCommit: async ({ replacesHistory, kept, indexesAndKeys }) => {
        await lock.verify(connection);
        if (replacesHistory) await amendRelease(connection, name2, (last) => extended(last, [], [node]));
        if (replacesHistory) this.#release = extended(this.#release, [], [node]);
        if (kept) this.#keep([kept]);
        this.#replaced.push({ final: relationOf(node), indexesAndKeys });
        this.#live.add(node.unique_id);
      }
    }).catch((error) => {
      this.#isCodeLive ||= isCode && !(error instanceof FindingError && error.kind !== "deploy-blocked");
      throw error;
    });
    this.#isCodeLive ||= isCode;
    if (node.resource_type !== "test") return { status: "success", rows };
    return inTransaction(connection, () => runTest(build, node, at, true));
  }
  async #findStops(connection, round) {
    const { plan } = this.#execution;
    const unfinished = this.#unfinished();
    const isCode = (id) => this.#setting.code.has(id);
    const stops = await findStops(round, connection, {
      // Looking ahead helps only in the first round, and only while the change can still go live.
      ahead: this.#allowed || [...this.failed].some(isCode) ? [] : unfinished.filter(isCode),
      isDue: this.#isDue(new Set(unfinished)),
      mayDrop: async (view2) => {
        this.#remadeViews ??= viewsRemadeLater(round.stager.reader(connection), unfinished, {
          schemas: this.#schemas,
          results: allResults(plan, this.#results)
        });
        return (await this.#mayDrop())(view2);
      }
    });
    for (const { node, error } of stops) if (!this.failed.has(node)) this.#fail(node, error, "node");
  }
  /** Whether a view that no longer fits is the project's to drop. */
  async #mayDrop() {
    const remade = await this.#remadeViews ?? [];
    return (view2) => remade.includes(view2.name) || this.#setting.orphans.some((each) => sameRelation(each, view2));
  }
  /** Whether a relation is that of one of these steps, and still to be built. */
  #isDue(among) {
    const due = placedNodes(this.#execution.plan).filter(
      ({ unique_id: id }) => among?.has(id) && !this.#results.has(id)
    );
    const names = new Set(due.map(relationOf).map(qualified));
    return (relation) => names.has(qualified(relation));
  }
  #choosing(node) {
    const { approval, release } = this.#setting;
    const whereIs = (table2) => this.#previous.whereIs(table2, node, this.#release);
    return {
      ...{ approval, release, whereIs, unapproved: this.#unapproved, live: this.#liveOf(node) },
      isRefreshed: this.#refreshed.has(node.unique_id)
    };
  }
  #liveOf(node) {
    return this.#existing.get(qualified(relationOf(node)));
  }
  #unfinished() {
    return this.#execution.plan.steps.map(({ id }) => id).filter((id) => !this.#results.has(id));
  }
  #keep(kept) {
    this.#kept.push(...kept);
    this.#execution.emit({ kind: "facts", refreshed: this.#kept.map(({ report: report2 }) => report2) });
  }
  #promotion() {
    const skipped2 = new Set([...this.#live].filter((id) => this.#impact.isSkipped(id)));
    const built = new Set(this.#live);
    const builtFrom = Object.fromEntries([...this.#upToDate.records].filter(([id]) => built.has(id)));
    const isStopped = [...this.failed].some((id) => this.#setting.code.has(id));
    const includesCode = this.#includesCode && (this.#isCodeLive || !isStopped);
    return { built, skipped: skipped2, builtFrom, includesCode, release: this.#release };
  }
  /** For a node that fails outside its own turn. */
  #fail(id, error, during) {
    reportFault(this.#execution, id, error, during);
    const result = { ...this.#results.get(id), status: "error" };
    this.failed.add(id);
    this.#results.set(id, result);
    this.#execution.emit({ kind: "result", id, result });
  }
};
function extended(release, built, rebuilt = []) {
  const tables = rebuilt.map((node) => [
    node.unique_id,
    { key: uniqueKey(node), materialized: node.config.materialized }
  ]);
  return {
    ...release,
    unpublished: [.../* @__PURE__ */ new Set([...release.unpublished, ...built])],
    rebuilt: { ...release.rebuilt, ...Object.fromEntries(tables) }
  };
}

// src/warehouse/native/deploy/stale-staging.ts
async function staleStaging(connection, { project, schema }) {
  const found = await markedSchemas(connection, ["staging"]);
  return found.filter(({ mark }) => mark.project === project && mark.production === schema).map((each) => each.schema);
}
async function dropStaging(connection, schemas) {
  for (const schema of schemas) {
    await repeatUntilDone(connection, async () => {
      await connection.script(["set local lock_timeout = '2s'"]);
      return dropSchemasInPart(connection, [schema]);
    }).catch(ignoreFault);
  }
}

// src/warehouse/native/deploy/deploy-with-load.ts
var DeployWithLoad = class extends NativeDeploy {
  #execution;
  #setting;
  #load;
  constructor(execution, setting) {
    super(execution, setting);
    this.#execution = execution;
    this.#setting = setting;
  }
  get stagingSchemas() {
    return this.#load?.stagingSchemas ?? super.stagingSchemas;
  }
  async stageDeployed(plan) {
    const { pool, emit, failFast } = this.#execution;
    const { outcome, stagingSchemas } = this;
    if (!outcome || failFast && this.failed.size > 0) return void 0;
    emit({ kind: "step", message: "Loading history with the code that production has" });
    await pool.use((connection) => dropStaging(connection, stagingSchemas));
    this.#load = new NativeDeploy(
      { ...this.#asDeployed(plan.proposed), plan },
      {
        ...this.#setting,
        ...{ code: /* @__PURE__ */ new Set(), release: outcome.release, orphans: [], skipsRunHooks: true },
        approval: { isGiven: async () => false, isKnownToBeGiven: async () => false, restates: async () => false }
      }
    );
    await this.#load.stage();
    return this.#load;
  }
  unknownIn(state) {
    return this.#execution.exactCodeIn(state).unknown;
  }
  async finish(version) {
    const { plan, emit } = this.#execution;
    if (!this.outcome) return true;
    this.outcome.unapproved.report(emit);
    const parts = [this, this.#load].flatMap((part) => part?.outcome ?? []);
    for (const node of parts.flatMap(({ waiting }) => [...waiting]))
      if (!parts.some(({ live }) => live.has(node)))
        emit({ kind: "note", node, reason: { kind: "waits-for-readers" } });
    const replaced = parts.flatMap((part) => part.replaced);
    const execution = version && (version === plan.proposed ? this.#execution : this.#asDeployed(version));
    const hasEnded = !execution || await runEndHooks(execution, summaryOfProduction(parts), replaced);
    return hasEnded && !parts.some(({ hasLateFailure }) => hasLateFailure);
  }
  /** Runs production's code. A node's status and SQL in the report stay those of the new, and no node is blamed twice. */
  #asDeployed(state) {
    const { emit, exactCodeIn } = this.#execution;
    const isBlamed = (id) => ["error", "fail"].includes(this.outcome?.results.get(id)?.status ?? "");
    const isShown = (event) => event.kind === "finding" ? !isBlamed(event.finding.node) : !["result", "compiled"].includes(event.kind);
    return {
      ...this.#execution,
      ...exactCodeIn(state),
      journal: new Journal(),
      emit: (event) => void (isShown(event) && emit(event))
    };
  }
};

// src/warehouse/native/deploy/production.ts
async function lockProduction(given, name2) {
  let setting = given;
  const { pool, emit } = setting;
  const lock = await lockDeploys(pool, name2, emit);
  let deploy;
  return {
    deployer: { deployed_by: "slim-ci" },
    promotesNodeByNode: false,
    findRelations: (names) => pool.use((connection) => findRelations(connection, names)),
    recordsReleases: true,
    lastRelease: () => pool.use((connection) => lastRelease(connection, name2)),
    seesChanges: true,
    useCodeIn(state) {
      const code = given.exactCodeIn(state);
      setting = { ...given, manifest: code.manifest, compiler: code.compiler, invocation: code.invocation };
      return code;
    },
    measureFreshness: () => pool.use((connection) => measureFreshness(connection, setting, emit)),
    async stage(plan, options) {
      announce(emit, plan, { runs: true });
      await pool.use(async (connection) => dropStaging(connection, await staleStaging(connection, name2)));
      deploy = new DeployWithLoad({ ...setting, plan }, { ...options, name: name2, lock });
      await deploy.stage();
      return deploy;
    },
    record: (release) => pool.use((connection) => inTransaction(connection, () => recordRelease(connection, name2, release))),
    async unlock() {
      await pool.useToCleanUp((connection) => dropStaging(connection, deploy?.stagingSchemas ?? [])).catch(() => {
      });
      await lock.release().catch(() => {
      });
    }
  };
}

// src/warehouse/native/describe-tables.ts
var stats = {
  has_stats: {
    id: "has_stats",
    label: "Has Stats?",
    value: false,
    include: false,
    description: "Indicates whether there are statistics for this table"
  }
};
async function describeTables(connection, manifest, database) {
  const members = catalogued(manifest).filter(
    (each) => (each.database ?? database).toLowerCase() === database.toLowerCase()
  );
  const names = members.map(relationOf);
  const rows = await selectAll(
    connection,
    `select wanted.id, n.nspname as schema, c.relname as name, pg_get_userbyid(c.relowner) as owner,
       case c.relkind when 'v' then 'VIEW' when 'm' then 'MATERIALIZED VIEW' else 'BASE TABLE' end as type,
       obj_description(c.oid, 'pg_class') as comment,
       (select json_agg(json_build_object('type', format_type(atttypid, atttypmod), 'index', attnum, 'name', attname,
          'comment', col_description(attrelid, attnum)) order by attnum)
        from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as columns
     from unnest($1::text[], $2::name[], $3::name[]) wanted(id, schema, name)
     join pg_namespace n on n.nspname = wanted.schema
     join pg_class c on c.relnamespace = n.oid and c.relname = wanted.name and c.relkind in ('r', 'p', 'f', 'v', 'm')
     order by 1`,
    [members.map(({ unique_id }) => unique_id), names.map(({ schema }) => schema), names.map(({ name: name2 }) => name2)].map(
      arrayOf
    )
  );
  return new Map(
    rows.map(({ id, columns, ...metadata }) => [
      id,
      {
        metadata: { ...metadata, database },
        columns: Object.fromEntries((columns ?? []).map((each) => [each.name, each])),
        stats
      }
    ])
  );
}

// src/warehouse/native/deferral.ts
async function namesInPlace({ plan, manifest, pool }, placed, deferral) {
  const inProduction = deferringTo(deferral === "none" ? void 0 : plan.deployed);
  const own = new Map(placed);
  if (deferral === "missing") {
    const nodes = Object.values(manifest.nodes).filter(hasRelation);
    const found = await pool.use((connection) => findRelations(connection, nodes.map(relationOf)));
    const existing = new Set(found.map(qualified));
    for (const node of nodes) if (existing.has(qualified(relationOf(node)))) own.set(node.unique_id, relationOf(node));
    for (const node of Object.values(manifest.nodes).filter(({ resource_type }) => resource_type === "function")) {
      const { schema, name: name2 } = relationOf(node);
      const sql = "select from pg_proc join pg_namespace n on n.oid = pronamespace where nspname = $1 and proname = $2";
      const { rowCount } = await pool.use((connection) => connection.query(sql, [schema, name2]));
      if (rowCount) own.set(node.unique_id, { schema, name: name2 });
    }
  }
  const locate = followingSources(
    plan.graph,
    (id) => placed.get(id),
    (id) => own.get(id) ?? inProduction(id)
  );
  return { locate };
}

// src/warehouse/native/functions/in-place.ts
function buildFunctionInPlace(build, node) {
  const at = relationOf(node);
  return inTransaction(build.connection, async () => {
    const sql = createFunctionSql(node, at, await compileBody(build, node, at));
    await redefine(build.connection, { ...at, kind: "function", args: parameterList(node), sql });
    return { status: "success" };
  });
}

// src/warehouse/native/in-place.ts
var InPlaceBuild = class {
  #execution;
  #placed;
  #deferral;
  #ours;
  #refreshed;
  /** By node: production's table, to start from. */
  #clones;
  constructor(execution, { clone: clone2, deferral }) {
    const { plan, manifest } = execution;
    this.#execution = execution;
    const isStoredOnRequest = ({ resource_type, config }) => resource_type === "test" && execution.invocation.storeFailures === true && config.store_failures !== false;
    const nodes = plan.steps.flatMap(({ id }) => manifest.nodes[id] ?? []);
    this.#placed = new Map(
      nodes.filter((node) => isPlaced(node) || node.resource_type === "function" || isStoredOnRequest(node)).map((node) => [node.unique_id, relationOf(node)])
    );
    this.#deferral = deferral;
    this.#ours = relationsOf(manifest);
    this.#refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
    this.#clones = new Map(
      (clone2 ? cloneable(plan) : []).map(({ node, deployed }) => [node.unique_id, relationOf(deployed)])
    );
  }
  async run() {
    const execution = this.#execution;
    const { pool } = execution;
    if (!hasWork(execution.plan)) return;
    const schemas = [...new Set([...this.#placed.values()].map(({ schema }) => schema))];
    const names = await namesInPlace(execution, this.#placed, this.#deferral);
    const on = (connection) => new NodeBuild(execution, connection, names);
    await pool.use((connection) => inTransaction(connection, () => createMissingSchemas(connection, schemas)));
    if (!await pool.use((connection) => runOnRunHooks(on(connection), "on-run-start", { schemas }))) return;
    const ran = await runSteps(execution, (node, connection) => this.#runStep(on(connection), node), /* @__PURE__ */ new Map(), {
      followsOnError: true
    });
    const results = allResults(execution.plan, ran);
    await pool.use((connection) => runOnRunHooks(on(connection), "on-run-end", { schemas, results }));
  }
  async #runStep(build, node) {
    const { connection } = build;
    if (node.resource_type === "unit_test" || !this.#placed.has(node.unique_id))
      return inTransaction(connection, () => runTest(build, node, void 0, true));
    if (node.resource_type === "function") return buildFunctionInPlace(build, node);
    const self = relationOf(node);
    const original = this.#clones.get(node.unique_id);
    const inPlace = new InPlaceNode(node, { ours: this.#ours, isDue: this.#isSelected, onMisfit: this.#onMisfit });
    if (original) await inTransaction(connection, () => clone(build, inPlace, original));
    const existing = await findRelation(connection, self);
    const fullRefresh = shouldRefresh(node, this.#refreshed.has(node.unique_id));
    const isKept = keepsTable(node, existing, fullRefresh);
    const mode = { fullRefresh, incremental: isKept && node.resource_type === "model" };
    const { rows } = await inPlace.run(build, mode, () => inPlace.build(build, existing, isKept, mode));
    if (node.resource_type !== "test") return { status: "success", rows };
    const storedIn = renderRelation({ path: { database: node.database, schema: self.schema, identifier: self.name } });
    return { ...await inTransaction(connection, () => runTest(build, node, self, true)), storedIn };
  }
  #isSelected = (view2) => [...this.#placed.values()].some((placed) => sameRelation(placed, view2));
  /** dbt drops every view over a table that it replaces. We drop only the project's own, when nothing is lost. */
  #onMisfit = (misfit2) => {
    if (!this.#ours.has(qualified(misfit2.view)) || misfit2.view.grants.length > 0) throw misfitError(misfit2);
    this.#execution.emit({ kind: "note", reason: { kind: "view-dropped", view: display(misfit2.view) } });
  };
};
async function clone(build, node, original) {
  if ((await findRelation(build.connection, original))?.kind !== "table") return;
  await build.connection.script([
    `create table ${qualified(node.beside)} as table ${qualified(original)}`,
    `analyze ${qualified(node.beside)}`
  ]);
  await node.swapIn(build);
}

// src/warehouse/native/placeholder-node.ts
function placeholderNode({ manifest, target }, own) {
  const name2 = own.unique_id.split(".").at(-1) ?? "";
  const package_name = manifest.metadata.project_name ?? "";
  return {
    ...{ name: name2, alias: name2, package_name, fqn: [package_name, name2], path: "", original_file_path: "" },
    ...{ database: target.database, schema: target.schema, relation_name: null },
    ...{ description: "", columns: {}, tags: [], meta: {}, group: null, patch_path: null, refs: [], sources: [] },
    checksum: { name: "none", checksum: "" },
    config: { enabled: true, materialized: "view", tags: [], meta: {} },
    unrendered_config: {},
    raw_code: "",
    language: "sql",
    depends_on: { macros: [], nodes: Object.keys(manifest.nodes) },
    ...own
  };
}

// src/warehouse/native/row-format.ts
var numberTypes = [20, 21, 23, 26, 700, 701, 1700];
var timestampTypes = [1114, 1184];
var booleanType = 16;
var dateType = 1082;
var alignedRight = [...numberTypes, ...timestampTypes, booleanType, dateType];
function formatRows(result, format) {
  return format === "json" ? asJson(result) : asTable(result);
}
function asTable({ columns, rows }) {
  const shown = (cell2, index) => cell2 !== null && columns[index]?.typeOid === booleanType ? { t: "True", f: "False" }[cell2] ?? cell2 : (cell2 ?? "").replace(/\r?\n/g, "\u21B5");
  const [names, cells] = [columns.map(({ name: name2 }) => name2), rows.map((row) => row.map(shown))];
  const widths = names.map(
    (name2, index) => cells.reduce((width, row) => Math.max(width, row[index]?.length ?? 0), name2.length)
  );
  const pad = (text, index) => alignedRight.includes(columns[index]?.typeOid ?? 0) ? text.padStart(widths[index] ?? 0) : text.padEnd(widths[index] ?? 0);
  const lines = [names, widths.map((width) => "-".repeat(width)), ...cells];
  return lines.map((line) => `| ${line.map(pad).join(" | ")} |`).join("\n");
}
function asJson({ columns, rows }) {
  const objects = rows.map((row) => {
    const fields = columns.map(
      ({ name: name2, typeOid }, index) => `    ${JSON.stringify(name2)}: ${jsonOf(row[index] ?? null, typeOid)}`
    );
    return `  {
${fields.join(",\n")}
  }`;
  });
  return objects.length === 0 ? "[]" : `[
${objects.join(",\n")}
]`;
}
function jsonOf(cell2, typeOid) {
  if (cell2 === null) return "null";
  if (typeOid === booleanType) return String(cell2 === "t");
  if (numberTypes.includes(typeOid) && /^-?\d/.test(cell2)) return cell2;
  const isTimestamp = timestampTypes.includes(typeOid);
  return JSON.stringify(isTimestamp ? cell2.replace(" ", "T").replace(/[+-]\d\d$/, "$&:00") : cell2);
}

// src/warehouse/native/queries.ts
function compileNodes(execution, options) {
  return forQueries(
    execution,
    options,
    (build, queries) => outsideTransaction(
      build.connection,
      () => attemptEach(execution, queries, async ({ node, mode }) => {
        if (node.resource_type === "seed") return;
        await execution.compiler.compile(node, build.scope(relationOf(node), { ...mode, limit: execution.inputLimit }));
      })
    )
  );
}
async function previewNodes(execution, options) {
  const previews = /* @__PURE__ */ new Map();
  await forQueries(
    execution,
    options,
    (build, queries) => attemptEach(execution, queries, async (query) => {
      const { connection } = build;
      const rows = await inTransaction(
        connection,
        () => withRollback(connection, async () => build.runScript(limited(await sqlOf(build, query), options.limit)))
      );
      previews.set(query.node.unique_id, formatRows(rows, options.format));
    })
  );
  return previews;
}
async function sqlOf(build, { node, mode }) {
  const self = relationOf(node);
  return node.resource_type === "seed" ? `select * from ${qualified(self)}` : build.compile(node, self, mode);
}
function limited(sql, limit) {
  const [only, ...others] = splitStatements(sql);
  return limit < 0 ? sql : `select * from (
${only && others.length === 0 ? only.sql : sql}
) shown limit ${limit}`;
}
async function forQueries(execution, { deferral, inline }, work) {
  const { plan, manifest, pool, invocation } = execution;
  const nodes = inline === void 0 ? plan.steps.flatMap(({ id }) => manifest.nodes[id] ?? []) : [placeholderNode(execution, { unique_id: inlineId(manifest), resource_type: "analysis", raw_code: inline })];
  const placed = new Map(placedNodes(plan).map((node) => [node.unique_id, relationOf(node)]));
  const names = await namesInPlace(execution, placed, deferral);
  await pool.use(async (connection) => {
    const found = await findRelations(connection, nodes.filter(isIncremental).map(relationOf));
    const tables = new Set(found.filter(({ kind }) => kind === "table").map(qualified));
    const queries = nodes.map((node) => {
      const fullRefresh = shouldRefresh(node, invocation.fullRefresh);
      const incremental2 = isIncremental(node) && !fullRefresh && tables.has(qualified(relationOf(node)));
      return { node, mode: { fullRefresh, incremental: incremental2, isBuild: true } };
    });
    await work(new NodeBuild(execution, connection, names), queries);
  });
}
async function attemptEach(execution, queries, work) {
  for (const query of queries) await attemptAlone(execution, query.node.unique_id, () => work(query));
}
async function attemptAlone(execution, id, work) {
  const started = performance.now();
  const status = await work().then(
    () => "success",
    (error) => {
      reportFault(execution, id, error);
      return "error";
    }
  );
  execution.emit({ kind: "result", id, result: { status, seconds: (performance.now() - started) / 1e3 } });
}

// src/warehouse/native/operation.ts
async function runOperation(execution, { deferral, macro, args }) {
  const { unique_id, package_name } = macro;
  const caller = placeholderNode(execution, { unique_id, package_name, resource_type: "operation" });
  const names = await namesInPlace(execution, /* @__PURE__ */ new Map(), deferral);
  await execution.pool.use(
    (connection) => attemptAlone(
      execution,
      unique_id,
      () => outsideTransaction(connection, async () => {
        const scope = new NodeBuild(execution, connection, names).scope(relationOf(caller));
        const database = templateDatabase(connection, scriptRunner(connection));
        try {
          await execution.compiler.callMacro(unique_id, args.values, caller, { ...scope, database });
        } finally {
          await connection.script(["rollback"]);
        }
      })
    )
  );
}
function scriptRunner(connection) {
  let managesTransactions = false;
  return async (script) => {
    const statements = splitStatements(script);
    managesTransactions ||= statements.some(({ effect }) => effect === "begin-or-commit" || effect === "rollback");
    const isWrapped = statements.length > 1 && !managesTransactions;
    if (isWrapped) await connection.query("begin");
    let result = noResult;
    for (const { sql } of statements) result = await connection.query(sql);
    if (isWrapped) await connection.query("commit");
    return result;
  };
}

// src/warehouse/native/warehouse.ts
var NativeWarehouse = class {
  schemas;
  recordsReleases = true;
  #setting;
  constructor(setting) {
    this.#setting = { ...setting, pool: setting.openPool() };
    this.schemas = nativeBranchSchemas(this.#setting.pool);
    const { target, production } = setting;
    if (target.database === production.database) return;
    throw new SetupError(
      `The target '${target.name}' is in database '${target.database}' and production is in '${production.database}', but Postgres cannot read across databases.`,
      { hint: "Point this target at production's database, with a role that can only read production's schemas." }
    );
  }
  placeOf(id) {
    return this.#setting.placeOf(id);
  }
  findRelations(names) {
    return this.#setting.pool.use((connection) => findRelations(connection, names));
  }
  viewsOn(relation) {
    return this.#setting.pool.use(
      (connection) => inTransaction(
        connection,
        async () => dependentViews(
          connection,
          (await findRelations(connection, [relation])).map(({ oid }) => oid)
        )
      )
    );
  }
  lastRelease() {
    return this.#setting.pool.use((connection) => lastRelease(connection, this.#setting.production));
  }
  buildInPlace(plan, options) {
    return new InPlaceBuild({ ...this.#setting, plan }, options).run();
  }
  compile(plan, options) {
    return compileNodes({ ...this.#setting, plan }, options);
  }
  describe(manifest) {
    const { pool, target } = this.#setting;
    return pool.use((connection) => describeTables(connection, manifest, target.database));
  }
  preview(plan, options) {
    return previewNodes({ ...this.#setting, plan }, options);
  }
  runOperation(plan, options) {
    return runOperation({ ...this.#setting, plan }, options);
  }
  measureFreshness(plan, options) {
    const isReadOnly = options?.isTrial ?? false;
    const runsHooks2 = !isReadOnly && this.#setting.freshnessRunsHooks;
    return measureSelected({ ...this.#setting, plan }, { runsHooks: runsHooks2, isReadOnly });
  }
  layOut(plan, branch) {
    return {
      schemas: placeNodes(plan, branch, this.#setting.production).schemas.map((schema) => ({ database: null, schema })),
      strays: []
    };
  }
  async rehearse(plan, options) {
    const { production, forTarget, openPool } = this.#setting;
    try {
      return await new BranchRehearsal({ ...this.#setting, plan }, { ...options, production, forTarget }).run();
    } catch (error) {
      if (error instanceof ProductionMoved)
        await openPool().use((connection) => waitForDeploy(connection, deployLockName(production.schema)));
      throw error;
    }
  }
  lockProduction() {
    return lockProduction(this.#setting, this.#setting.production);
  }
};
export {
  NativeWarehouse
};
