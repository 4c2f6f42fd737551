import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  isClean,
  isFaulty,
  repeats,
  replayTopic
} from "./shared-evidence-types.js";
import {
  canRefresh,
  columnNamed,
  compareColumns,
  conflictsOf,
  countWhere,
  dbtDeploys,
  diffColumns,
  extreme,
  findAll,
  flag,
  groupBy,
  inheritedOf,
  isNumber,
  isTime,
  keyColumns,
  keyParts,
  listOf,
  mayRefresh,
  mustFit,
  nameParts,
  narrowNumericTypes,
  nestedIn,
  normalised,
  parse,
  relationAt,
  rewrite,
  sameKey,
  schemaChangePolicy,
  textOf,
  tokenize,
  typeFits
} from "./shared-evidence-table-fit-type-fit.js";
import {
  NotChecked,
  count,
  hasRows,
  measured,
  rebuild,
  rowsIn,
  unlessFailed,
  unlessSkipped,
  whySkipped
} from "./shared-evidence-workbench.js";
import {
  accumulates,
  addressOf,
  deployedVersion,
  placedNodes
} from "./shared-plan-plan.js";
import {
  display,
  identifier,
  identifiers,
  literal,
  qualified,
  sameRelation
} from "./shared-postgres-names.js";
import {
  isLoss
} from "./shared-report-events.js";
import {
  clockFunctions,
  clockKeywords,
  clockTexts,
  traitsOf
} from "./shared-plan-traits.js";
import {
  isEphemeral,
  parseTemplate,
  passingThrough
} from "./shared-plan-inputs.js";
import {
  allHooksOf,
  declarationsOf,
  hasRelation,
  hooksOf,
  isCustom,
  isIncremental,
  isMicrobatch,
  keepsHistory,
  recordsDeletions,
  relationOf,
  shouldRefresh,
  strategyOf,
  textList,
  uniqueKey
} from "./shared-manifest-macros.js";
import {
  cached
} from "./shared-shape.js";
import {
  ProjectError
} from "./shared-errors.js";

// src/evidence/compare/delta.ts
var nothing = { rows: false, columns: /* @__PURE__ */ new Set(), narrows: false };
var everything = { rows: true, columns: /* @__PURE__ */ new Set(), narrows: true };
function isNothing({ rows, columns }) {
  return !rows && columns.size === 0;
}
function union(left, right) {
  return {
    rows: left.rows || right.rows,
    columns: /* @__PURE__ */ new Set([...left.columns, ...right.columns]),
    narrows: left.narrows || right.narrows
  };
}
var sameness = ["name", "sql", "type", "collation"];
function reshaping(before, after) {
  const sharedOf = (columns2, others) => columns2.filter((column) => others.some((other) => sameness.every((part) => other[part] === column[part])));
  const [old, now] = [sharedOf(before, after), sharedOf(after, before)];
  const inPlace = new Set(now.filter(({ name }, at) => old[at]?.name === name).map(({ name }) => name));
  const columns = [...before, ...after].map(({ name }) => name).filter((name) => !inPlace.has(name));
  return { rows: false, columns: new Set(columns), narrows: old.length < before.length };
}

// src/evidence/compare/columns.ts
var nearZero = 1e-9;
function commonColumns({ dialect }, tables) {
  const lists = tables.map(({ columns }) => new Map(columns.map((column) => [column.name, column])));
  return (tables[0]?.columns ?? []).flatMap((column) => {
    const found = lists.flatMap((list) => list.get(column.name) ?? []).filter(({ isOpaque }) => !isOpaque);
    return found.length === lists.length ? comparable(dialect, column, found) : [];
  });
}
function comparable(dialect, column, all) {
  const areNumbers = all.every(isNumber);
  const isFloat = areNumbers && all.some(({ family }) => family === "float");
  const isUniform = all.every(({ type }) => type === column.type);
  const inOneType = (value) => {
    if (isFloat) return dialect.asFloat(value);
    if (isUniform) return dialect.comparable(value, column);
    if (all.some(({ type }) => nestedIn(type)))
      return dialect.asText(dialect.comparable(value, { ...column, family: "other", type: "" }));
    return areNumbers ? value : dialect.asText(value);
  };
  const isCollated = all.some(({ collation }) => collation);
  const exact = (alias) => dialect.exactly(`${alias}.${column.sql}`, column) ?? "";
  return {
    name: column.name,
    differ: dialect.differ,
    isNumber: areNumbers,
    isWhole: all.every(({ family }) => family === "integer"),
    tolerance: isFloat ? all.some(({ type, standard = type }) => ["real", "float4"].includes(standard)) ? 1e-4 : 1e-10 : void 0,
    sql(alias) {
      const value = inOneType(`${alias}.${column.sql}`);
      return isCollated ? dialect.byBytes(value) : value;
    },
    exact: isUniform && exact("t") ? exact : void 0
  };
}
var namesOf = (columns) => columns.map(({ name }) => name);
function without(columns, names) {
  const left = new Set(names);
  return columns.filter(({ name }) => !left.has(name));
}
function named(columns, names = []) {
  const found = columns.filter(({ name }) => names.includes(name));
  return found.length > 0 && found.length === names.length ? found : void 0;
}
function exactly(column) {
  return column.exact ? { ...column, exact: void 0, tolerance: void 0, sql: column.exact } : column;
}
function isDifferent({ sql, differ, tolerance }) {
  return tolerance === void 0 ? differ(sql("b"), sql("a")) : `not ${isClose({ differ, tolerance }, sql("b"), sql("a"))}`;
}
function areAlike({ sql, differ, tolerance }, left, right) {
  return tolerance === void 0 ? `not ${differ(sql(left), sql(right))}` : isClose({ differ, tolerance }, sql(left), sql(right));
}
function isClose({ differ, tolerance }, left, right) {
  const near = `abs(${left} - ${right}) < ${tolerance} * least(abs(${left}), abs(${right})) + ${nearZero}`;
  return `(not ${differ(left, right)} or coalesce(${near}, false))`;
}
function sameKeyIn(key, left, right) {
  return key.map(({ sql }) => `${sql(left)} = ${sql(right)}`).join(" and ");
}
function matchingIn(dialect, key, [left, right], hasNull = false) {
  if (!hasNull) return sameKeyIn(key, left, right);
  const text = (alias) => dialect.rowOf(key.map(({ sql, isNumber: isNumber2 }) => isNumber2 ? dialect.asFloat(sql(alias)) : sql(alias)));
  const parts = key.map(({ sql }) => `not ${dialect.differ(sql(left), sql(right))}`);
  return [`${text(left)} = ${text(right)}`, ...parts].join(" and ");
}

// src/evidence/compare/tally.ts
function everyRow(tables, values) {
  const list = values.map((sql, at) => `, ${sql} as c${at}`).join("");
  return `(${tables.map(({ sql }, side) => `select ${side} as side${list} from ${sql} t`).join(" union all ")}) every_row`;
}
var surplus = (side, other) => `greatest(in_${side} - in_${other}, 0)`;
async function tallyRows(bench, tables, columns, measures) {
  const sides = Object.keys(tables);
  const values = columns.map((_, at) => `c${at}`);
  const floats = columns.flatMap(
    ({ differ, tolerance }, at) => tolerance === void 0 ? [] : { value: `c${at}`, differ, tolerance }
  );
  const rows = everyRow(
    Object.values(tables),
    columns.map(({ sql }) => sql("t"))
  );
  const counts = sides.map((side, at) => `${countWhere(`side = ${at}`)} as in_${side}`);
  const distinct = `select ${[...values, ...counts].join(", ")} from ${rows} ${groupBy(values)}`;
  const wanted = Object.entries(
    measures({
      count: (side) => `in_${side}`,
      lacking(side, other) {
        const close = floats.map((float) => isClose(float, `${side}_${float.value}`, `${other}_${float.value}`));
        return close.length === 0 ? surplus(side, other) : `case when in_${side} = in_${other} and not (${close.join(" and ")}) then in_${side} else ${surplus(side, other)} end`;
      }
    })
  );
  const totals = `select ${wanted.map(([, sql]) => `coalesce(sum(${sql}), 0)`).join(", ")}`;
  const sums = await bench.numbers(
    floats.length === 0 ? `${totals} from (${distinct}) distinct_rows` : `with distinct_rows as (${distinct}) ${totals} from (${mergeClose(sides, values, floats)}) merged`
  );
  return Object.fromEntries(wanted.map(([name], at) => [name, sums[at]]));
}
function mergeClose(sides, values, floats) {
  const exact = values.filter((value) => !floats.some((float) => float.value === value));
  const alike = exact.length > 0 ? `partition by ${exact.join(", ")}` : "";
  const isEven = sides.map((side) => `in_${side} = in_${sides[0]}`).join(" and ");
  const gaps = floats.map(
    ({ value, ...closeness }) => `${flag(`not ${isClose(closeness, `lag(${value}) over (${alike} order by ${value})`, value)}`)} as gap_${value}`
  );
  const groups = floats.map(
    ({ value }) => `sum(gap_${value}) over (${alike} order by ${value}, gap_${value} desc rows unbounded preceding) as group_${value}`
  );
  const list = (total, ofFloat) => sides.flatMap((side) => [
    `${total(`in_${side}`)} as in_${side}`,
    ...floats.map(({ value }) => `${ofFloat(side, value)} as ${side}_${value}`)
  ]).join(", ");
  const summed = list(
    (count2) => `sum(${count2})`,
    (side, value) => `sum(case when in_${side} > 0 then ${value} * in_${side} end)`
  );
  return `select ${list(String, () => "0")} from distinct_rows where ${isEven}
    union all select ${summed}
    from (select gaps.*, ${groups.join(", ")}
          from (select d.*, ${gaps.join(", ")} from distinct_rows d where not (${isEven})) gaps) grouped
    ${groupBy([...exact, ...floats.map(({ value }) => `group_${value}`)])}`;
}

// src/evidence/compare/by-key.ts
function differsIn({ added, removed, changed = 0 }) {
  return added + removed + changed;
}
async function compareRows(bench, pair, columns, { keys, within }) {
  const mayDiffer = within.rows ? columns : columns.filter(({ name }) => within.columns.has(name));
  const steady = columns.filter((column) => !mayDiffer.includes(column) && column.tolerance === void 0);
  for (const names of [...keys, steady.map(({ name }) => name)]) {
    const key = named(columns, names);
    if (!key) continue;
    const others = without(key.some((column) => mayDiffer.includes(column)) ? columns : mayDiffer, names);
    const counts = await diffByKey(bench, pair, key, others);
    if (counts) return counts;
  }
  return diffWholeRows(bench, pair, columns);
}
async function firstRowsDiffer(bench, { before, after }, names) {
  const columns = commonColumns(bench, [after, before]);
  const key = named(columns, names);
  if (!key) return false;
  const changed = await count(
    bench,
    `select count(*) from (select * from ${after.sql} t limit 1000) a join ${before.sql} b on ${sameKeyIn(key, "a", "b")}
     where ${columns.map(isDifferent).join(" or ")}`
  );
  return changed > 0;
}
function diffWholeRows(bench, pair, columns) {
  return tallyRows(bench, pair, columns, ({ count: count2, lacking }) => ({
    before: count2("before"),
    after: count2("after"),
    added: lacking("after", "before"),
    removed: lacking("before", "after")
  }));
}
async function surplusByKey(bench, pair, columns, names) {
  const key = named(columns, names);
  const others = without(columns, names ?? []).map((column) => ({ ...column, exact: void 0 }));
  const counts = key && await diffByKey(bench, pair, key, others);
  return counts && counts.added + (counts.changed ?? 0) === 0 ? counts.removed : void 0;
}
async function diffByKey(bench, pair, key, others) {
  const [before = 0, after = 0] = await bench.numbers(
    `select (select count(*) from ${pair.before.sql} t), (select count(*) from ${pair.after.sql} t)`
  );
  const loose = [...key, ...others].flatMap(({ name, exact }) => exact ? { name, exact } : []);
  const differs = others.map(isDifferent);
  const tests = [
    differs.length > 1 ? differs.join(" or ") : "1 = 0",
    ...differs,
    ...loose.map(({ exact }) => bench.dialect.differ(exact("b"), exact("a")))
  ];
  const conditions = [
    ...["is_new > is_old", "is_old > is_new", "is_old + is_new = 2"],
    ...tests.map((_, at) => `d${at} and is_old + is_new = 2`)
  ];
  const join = (hasNull) => {
    const rows = ({ sql }) => hasNull ? `(select t.*, 1 as slim_ci_is_row from ${sql} t)` : sql;
    const has = (alias) => flag(hasNull ? `${alias}.slim_ci_is_row = 1` : key.map(({ sql }) => `${sql(alias)} is not null`).join(" and "));
    return bench.numbers(
      `select count(*), ${["is_old + is_new = 0", ...conditions].map(countWhere).join(", ")}
       from (select ${has("b")} as is_old, ${has("a")} as is_new, ${tests.map((each, at) => `(${each}) as d${at}`).join(", ")}
             from ${rows(pair.before)} b full join ${rows(pair.after)} a on ${matchingIn(bench.dialect, key, ["b", "a"], hasNull)}
             limit ${before + after + 1}) compared`
    );
  };
  const plain = await join(false);
  const keyHasNull = plain[1] !== 0;
  const [joined, , added = 0, removed = 0, pairs = 0, inAny = 0, ...byTest] = keyHasNull ? await join(true) : plain;
  const isOneToOne = pairs + removed === before && pairs + added === after && joined === pairs + added + removed;
  if (!isOneToOne) return void 0;
  const changedByColumn = others.map(({ name }, at) => ({ name, rows: byTest[at] ?? 0 })).filter(({ rows }) => rows > 0);
  return {
    ...{ before, after, added, removed, changedByColumn },
    changed: Math.max(inAny, ...changedByColumn.map(({ rows }) => rows)),
    key: key.map(({ name }) => name),
    ...keyHasNull && { keyHasNull },
    reprinted: loose.filter((_, at) => byTest[others.length + at] !== 0).map(({ name }) => name)
  };
}

// src/evidence/compare/measure-delta.ts
async function measureDelta(bench, pair, { keys, within, diff }) {
  const shape = reshaping(pair.before.columns, pair.after.columns);
  const common = commonColumns(bench, [pair.after, pair.before]);
  const mayDiffer = common.filter(({ name }) => within.rows || within.columns.has(name));
  const deltaOf = (counts, also = []) => {
    if (counts.added + counts.removed > 0) return union(shape, within.rows ? { ...within, narrows: false } : within);
    const columns = /* @__PURE__ */ new Set([...(counts.changedByColumn ?? []).map(({ name }) => name), ...also]);
    return union(shape, { rows: false, columns, narrows: false });
  };
  if (mayDiffer.length === 0 && !within.rows) return shape;
  if (!diff) return deltaOf(await compareRows(bench, pair, common.map(exactly), { keys, within }));
  const found = deltaOf(
    diff,
    diff.ignored.filter((name) => within.rows || within.columns.has(name))
  );
  const doubtful = mayDiffer.filter(({ name, exact }) => exact && !found.columns.has(name)).map(({ name }) => name);
  if (found.rows || doubtful.length === 0 || diff.added + diff.removed > 0) return found;
  if (diff.reprinted) return union(found, { ...found, columns: new Set(diff.reprinted) });
  const again = await compareRows(bench, pair, common.filter(({ name }) => !found.columns.has(name)).map(exactly), {
    keys,
    within: { rows: false, columns: new Set(doubtful), narrows: false }
  });
  if (differsIn(again) === 0) return found;
  return union(found, again.added + again.removed > 0 ? { ...found, columns: new Set(doubtful) } : deltaOf(again));
}
function asShown(delta, { node, diff, succession }) {
  if (!diff?.rows || "skipped" in diff.rows || succession || diff.deployed.alias !== node.alias) return delta;
  const { added, removed, changedByColumn = [] } = diff.rows.value;
  if (added + removed > 0) return delta;
  const { retyped, ...others } = diff.columns;
  const names = [...changedByColumn, ...retyped].map(({ name }) => name).concat(...Object.values(others));
  return { ...delta, rows: false, columns: new Set(names) };
}

// src/warehouse/blame.ts
function failingInBaseline({ finding }, rows) {
  const { reason } = finding;
  if (reason.kind === "error")
    return { kind: "finding", finding: { ...finding, reason: { ...reason, inBaseline: true } } };
  const told = reason.kind === "test-fails" ? { ...reason, inBaseline: { rows } } : reason;
  return { kind: "finding", finding: { ...finding, reason: told } };
}

// src/sql/statements.ts
var rowWriters = ["InsertStmt", "UpdateStmt", "DeleteStmt", "MergeStmt"];
var kindsByEffect = {
  session: ["VariableSetStmt", "ConstraintsSetStmt"],
  query: ["SelectStmt", "VariableShowStmt"],
  privileges: ["GrantStmt", "GrantRoleStmt", "AlterDefaultPrivilegesStmt"],
  accessory: ["IndexStmt", "CommentStmt", "CreatePolicyStmt", "AlterPolicyStmt", "CreateStatsStmt", "ClusterStmt"],
  create: ["CreateStmt", "CreateTableAsStmt", "CreateSchemaStmt", "CreateFunctionStmt", "CreateExtensionStmt"],
  alter: ["AlterTableStmt", "DropStmt", "RenameStmt", "TruncateStmt", "LockStmt", "ViewStmt", "CreateTrigStmt"]
};
var columnChange = /^AT_(AddColumn|DropColumn|AlterColumnType|ColumnDefault|AddIdentity|\w+Partition|\w+Trig\w*)$/;
function splitStatements(script) {
  const parsed = parse(script) ?? (script === "" ? [] : [{ sql: script, tree: void 0 }]);
  return parsed.map(({ sql, tree }) => {
    const written = tree ? relationsWritten(tree) : [];
    const targets = [
      ...written.map(({ schemaname: schema, relname: name = "" }) => ({ schema, name })),
      ...named2(tree)
    ];
    const isTemporary = written.length > 0 && written.every((each) => each.relpersistence === "t" || each.schemaname === "pg_temp");
    return { sql, tree, targets, effect: isTemporary ? "session" : tree ? effectOf(tree) : "opaque" };
  });
}
function effectOf(tree) {
  if ("TransactionStmt" in tree) {
    const { kind = "" } = tree.TransactionStmt;
    if (/_(BEGIN|START|COMMIT)$/.test(kind)) return "begin-or-commit";
    return /_(ROLLBACK|PREPARE)$/.test(kind) ? "rollback" : "opaque";
  }
  if ("VacuumStmt" in tree) return tree.VacuumStmt.is_vacuumcmd ? "no-transaction" : "analyze";
  if (findAll(tree, "IndexStmt")[0]?.concurrent || findAll(tree, "DropStmt")[0]?.concurrent) return "no-transaction";
  if ("SelectStmt" in tree && tree.SelectStmt.intoClause) return "create";
  const mayWriteRows2 = ["SelectStmt", ...rowWriters].some((kind) => kind in tree);
  if (mayWriteRows2 && rowWriters.some((kind) => findAll(tree, kind).length > 0)) return "rows";
  if ("DropStmt" in tree && /_(INDEX|POLICY|STATISTIC_EXT)$/.test(tree.DropStmt.removeType ?? "")) return "accessory";
  if ("AlterTableStmt" in tree && !findAll(tree, "AlterTableCmd").some(({ subtype = "" }) => columnChange.test(subtype)))
    return "accessory";
  const [effect] = Object.entries(kindsByEffect).find(([, kinds]) => kinds.some((kind) => kind in tree)) ?? [];
  return effect ?? "opaque";
}
function relationsWritten(tree) {
  const own = Object.values(tree)[0];
  const nested = "CreateFunctionStmt" in tree ? [] : rowWriters.flatMap((kind) => findAll(own, kind));
  return [
    ...[own, ...nested, ...findAll(own.rels, "VacuumRelation")].flatMap(({ relation }) => relation ?? []),
    ...[own.view, own.table, own.into?.rel, own.intoClause?.rel].flatMap((relation) => relation ?? []),
    ...findAll(own.relations, "RangeVar")
  ];
}
function named2(tree) {
  const [drop, comment] = [findAll(tree, "DropStmt")[0], findAll(tree, "CommentStmt")[0]];
  const isPart = /_(COLUMN|POLICY|TRIGGER|RULE|TABCONSTRAINT)$/.test(drop?.removeType ?? comment?.objtype ?? "");
  return (drop?.objects ?? (comment?.object ? [comment.object] : [])).map((object) => {
    const parts = nameParts("ObjectWithArgs" in object ? object.ObjectWithArgs.objname : object);
    const [name = "", schema] = parts.reverse().slice(Number(isPart));
    return { schema, name };
  });
}
var irreversible = ["setval", "dblink", "dblink_exec", "lo_export", "pg_terminate_backend", "pg_cancel_backend"];
function irreversibleCall({ tree }) {
  const [copy] = findAll(tree, "CopyStmt");
  if (copy && (!copy.is_from || copy.is_program)) return "copy to a file or a program";
  const called = findAll(tree, "FuncCall").map(({ funcname }) => nameParts(funcname).at(-1));
  const inBlock = nameParts(findAll(tree, "DoStmt")).flatMap(
    (body) => body.toLowerCase().match(/\w+(?="?\s*\()/g) ?? []
  );
  return irreversible.find((name) => called.includes(name) || inBlock.includes(name));
}

// src/warehouse/writing-hooks.ts
var thisName = "slim_ci_this";
var otherName = "slim_ci_value";
var plainValues = ["this", "target", "invocation_id", "run_started_at"];
var plainCalls = ["ref", "source", "is_incremental"];
var known = /* @__PURE__ */ new Map();
function outlineOf(hook) {
  return cached(known, hook, () => {
    const template = parseTemplate(hook);
    let isWhole = template?.analyze().calls.every(({ name }) => plainCalls.includes(name)) ?? false;
    const texts = template?.outlines(({ paths, strings }) => {
      const [path = ""] = paths.size === 1 ? paths : [];
      if (plainCalls.includes(path)) return otherName;
      const [value = "", part] = strings.length === 0 ? path.split(".") : [];
      isWhole &&= plainValues.includes(value);
      if (value !== "this" || part === "schema" || part === "database") return otherName;
      return part === void 0 ? `${thisName}.${thisName}` : thisName;
    });
    return { statements: texts?.flatMap(splitStatements) ?? [], isWhole: isWhole && texts !== void 0 };
  });
}
function hooksMayWrite(node) {
  return allHooksOf(node).some(mayWriteRows);
}
function mayWriteRows({ sql }) {
  const { statements, isWhole } = outlineOf(sql);
  return !isWhole || !statements.every(isHarmless);
}
function isHarmless({ sql, tree, effect }) {
  if (tree) return effect === "privileges" || ["VacuumStmt", "IndexStmt", "CommentStmt"].some((kind) => kind in tree);
  const [first, ...rest] = tokenize(sql);
  return ["grant", "revoke"].includes(first?.name ?? "") && !rest.slice(0, -1).some(({ text }) => text === ";");
}
function mayFeedQuery(hook) {
  const { statements, isWhole } = outlineOf(hook.sql);
  const isOwn = statements.every(
    ({ effect, targets }) => effect === "session" || targets.length > 0 && targets.every(({ schema }) => schema === thisName)
  );
  return mayWriteRows(hook) && !(isWhole && isOwn);
}

// src/warehouse/finding-query.ts
function withQuery({ emit, placeOf }, query) {
  return {
    placeOf,
    emit: (event) => emit(event.kind === "finding" ? { ...event, finding: { ...event.finding, query } } : event)
  };
}

// src/evidence/compare/fingerprint.ts
async function fingerprint({ bench, node }, table, keyNames = keyColumns(node)) {
  const { dialect } = bench;
  const columns = table.columns.filter(({ isOpaque }) => !isOpaque);
  const key = columns.filter(({ name }) => keyNames?.includes(name));
  const isFloat = ({ family }) => family === "float";
  const hashOf = (text) => dialect.hash(dialect.byBytes(text));
  const hashes = columns.map((column, at) => {
    const text = textOf(dialect, column);
    return `${isFloat(column) ? dialect.asFloat(`abs(${column.sql})`) : hashOf(text)} as c${at}`;
  });
  const ofKey = key.length > 0 ? `mod(${hashOf(dialect.rowOf(key.map((column) => dialect.comparable(column.sql, column))))}, 32749)` : "1";
  const sums = columns.flatMap((column, at) => [`sum(c${at})`, isFloat(column) ? "0" : `sum(mod(c${at}, 65521) * k)`]);
  const [rows = 0, ...values] = await bench.numbers(
    `select ${["count(*)", ...sums].join(", ")}
     from (select ${[`${ofKey} as k`, ...hashes].join(", ")} from ${table.sql} t ${dialect.fence.subquery}) hashes`
  );
  const sumsOf = (column, at) => isFloat(column) ? { total: values[2 * at] || 0 } : { plain: String(values[2 * at]), keyed: String(values[2 * at + 1]) };
  return {
    rows,
    key: key.map(({ name }) => name),
    columns: new Map(columns.map((column, at) => [column.name, sumsOf(column, at)]))
  };
}
function differingColumns(before, after) {
  const differing = (by) => [...before.columns].flatMap(([name, sums]) => {
    const other = after.columns.get(name) ?? sums;
    if ("total" in sums)
      return "total" in other && Math.abs(sums.total - other.total) > 1e-9 * sums.total ? name : [];
    return "plain" in other && sums[by] !== other[by] ? name : [];
  });
  const plain = differing("plain");
  return plain.some((name) => before.key.includes(name)) ? plain : differing("keyed");
}
async function differingAmong(version, tables, columns, key = []) {
  const names = columns.map(({ name }) => name);
  const read2 = [...names, ...key];
  const print = (table) => fingerprint(version, { ...table, columns: table.columns.filter(({ name }) => read2.includes(name)) }, [...key]);
  const [one, other] = [await print(tables[0]), await print(tables[1])];
  return one.rows === other.rows ? differingColumns(one, other).filter((name) => names.includes(name)) : void 0;
}

// src/evidence/compare/find-key.ts
var sample = { rows: 5e3, columns: 20 };
var mostSingleColumns = 2;
async function matchRows(version, pair, columns, comparing) {
  const { bench } = version;
  const first = await compareRows(bench, pair, columns, comparing);
  const { key: matched = [], changedByColumn = [], changed = 0 } = first;
  const tried = comparing.keys.find((names) => matched.toSorted().join() === names.toSorted().join()) ?? [];
  const rest = without(columns, tried);
  const fewer = Math.min(first.before, first.after);
  const mayBeRenumbered = rest.length > 1 && changedByColumn.length === rest.length && changed > fewer / 2;
  if (unmatched(first) === 0 && !mayBeRenumbered) return first;
  const isBetter = (counts, best2) => tried.length > 0 && unmatched(first) <= fewer / 2 ? unmatched(counts) <= unmatched(best2) && counts.changedByColumn?.every(({ name }) => tried.includes(name)) === true : unmatched(counts) < unmatched(best2);
  const declared = comparing.keys.map((names) => named(rest, names) ?? []);
  const keys = [...declared, ...await likelyKeys(version, pair, columns, { ...first, key: tried })];
  let best = first;
  for (const key of new Map(keys.map((each) => [JSON.stringify(each.map(({ name }) => name)), each])).values()) {
    const others = columns.filter((column) => !key.includes(column));
    const isNew = key.length !== tried.length || key.some(({ name }) => !tried.includes(name));
    const counts = isNew && key.length > 0 && others.length > 0 ? await diffByKey(bench, pair, key, others) : void 0;
    if (!counts || !isBetter(counts, best)) continue;
    best = counts;
    if (unmatched(best) === 0) break;
  }
  return best;
}
var unmatched = ({ added, removed }) => Math.min(added, removed);
async function likelyKeys(version, pair, columns, { before, after, key: tried = [] }) {
  const exact = columns.filter(({ tolerance }) => tolerance === void 0);
  if (exact.length === 0) return [];
  const changed = before === after ? await differingAmong(version, [pair.before, pair.after], exact) : void 0;
  const unchanged = changed ? without(exact, changed) : [];
  const labels2 = (among) => among.filter(({ isNumber: isNumber2, isWhole }) => isWhole || !isNumber2);
  const leading = labels2(without(exact, tried)).slice(0, sample.columns);
  const unique = (keys) => uniqueInSample(version.bench, pair.after, keys);
  const prefixes = await unique(leading.map((_, at) => leading.slice(0, at + 1)));
  const singles = await unique(leading.map((column) => [column]));
  return [
    ...prefixes.slice(0, 1).filter((key) => !changed || key.every((column) => unchanged.includes(column))),
    labels2(unchanged),
    unchanged,
    without(unchanged, tried),
    ...prefixes.slice(0, 1),
    ...singles.slice(0, mostSingleColumns),
    exact.filter(({ isNumber: isNumber2 }) => !isNumber2),
    without(exact, tried)
  ];
}
async function uniqueInSample(bench, table, keys) {
  if (keys.length === 0) return [];
  const counts = keys.map((key) => `count(distinct ${bench.dialect.rowOf(key.map(({ sql }) => sql("t")))})`);
  const [rows, ...distinct] = await bench.numbers(
    `select count(*), ${counts.join(", ")} from (select * from ${table.sql} t limit ${sample.rows}) t`
  );
  return keys.filter((_, at) => distinct[at] === rows);
}

// src/sql/clocks.ts
var dayMs = 864e5;
var clockTypes = { current_date: "date", localtimestamp: "timestamp" };
function isClock(node) {
  if ("SQLValueFunction" in node) return /DATE|TIME/.test(node.SQLValueFunction.op ?? "");
  if (!("FuncCall" in node)) return false;
  const name = nameParts(node.FuncCall.funcname).at(-1) ?? "";
  return clockFunctions.includes(name) || name === "age" && node.FuncCall.args?.length === 1;
}
function readsClockInText(tree) {
  const words = findAll(tree, "A_Const").flatMap(({ sval }) => sval?.sval?.toLowerCase().match(/\w+/g) ?? []);
  return words.some((word) => clockTexts.includes(word));
}
function withClockAt(sql, now) {
  return replaceClocks(
    sql,
    (_, name) => `${literal(now.toISOString())}::timestamptz::${clockTypes[name] ?? "timestamptz"}`
  );
}
function withLaterClock(sql, laterMs2) {
  if (laterMs2 === 0) return sql;
  return replaceClocks(sql, (clock, name) => {
    const later = name === "current_date" ? String(Math.floor(laterMs2 / dayMs)) : `interval '${laterMs2} milliseconds'`;
    return `${clock} + ${later}`;
  });
}
function replaceClocks(sql, to) {
  const trees = parse(sql);
  const calls = findAll(trees, "FuncCall").filter(({ funcname }) => {
    const [name = "", schema = "pg_catalog"] = nameParts(funcname).reverse();
    return schema === "pg_catalog" && clockFunctions.includes(name);
  });
  const words = findAll(trees, "SQLValueFunction").filter(
    ({ op = "" }) => /_(CURRENT_DATE|CURRENT_TIMESTAMP|LOCALTIMESTAMP)/.test(op)
  );
  const starts = new Set([...calls, ...words].map(({ location }) => location));
  if (starts.size === 0) return sql;
  return rewrite(sql, (first, index, tokens) => {
    if (!starts.has(first.start)) return void 0;
    const next = tokens.slice(index, index + 5).map(({ text }) => text);
    const length = next[1] === "(" || next[1] === "." ? next.indexOf(")") + 1 : 1;
    const written = tokens.slice(index, index + length);
    const name = written.findLast((token) => token.name)?.name ?? "";
    return {
      first,
      last: written.at(-1),
      text: `(select ${to(written.map(({ text }) => text).join(""), name)} as ${identifier(name)})`
    };
  });
}

// src/sql/lineage.ts
var nothing2 = {
  columns: [],
  readsClock: false,
  numbersRows: false,
  listsUnordered: false,
  calls: false,
  spansRows: false,
  units: []
};
var topScope = { items: [], ctes: /* @__PURE__ */ new Map() };
function relationsIn(sql) {
  const named3 = findAll(parse(sql), "RangeVar").flatMap(
    ({ schemaname: schema, relname: name = "" }) => schema ? { schema, name } : []
  );
  return [...new Map(named3.map((relation) => [JSON.stringify(relation), relation])).values()];
}
var QueryLineage = class {
  comparisons = [];
  /** All that a `where` reads. */
  filters = [];
  /** False only if each row that it gives comes from one row of each table, whatever other rows there are. */
  relatesRows;
  #top;
  #columnsOf;
  #outputs = /* @__PURE__ */ new Map();
  constructor(sql, columnsOf) {
    this.#columnsOf = columnsOf;
    const tree = parse(sql);
    const read2 = findAll(tree, "RangeVar").map(({ schemaname, relname }) => JSON.stringify([schemaname, relname]));
    this.relatesRows = new Set(read2).size < read2.length;
    this.#top = { select: findAll(tree, "SelectStmt")[0] ?? {}, scope: topScope, names: [] };
    this.#visit(this.#top.select, topScope);
  }
  output(name) {
    return this.#output(this.#top, name) ?? nothing2;
  }
  #visit(select, outer) {
    const scope = scopeOf(select, outer);
    const { withClause, larg, rarg, ...rest } = select;
    for (const [name, cte] of scope.ctes) if (outer.ctes.get(name) !== cte) this.#visit(cte.select, cte.scope);
    for (const side of [larg, rarg]) if (side) this.#visit(side, scope);
    if (select.whereClause) this.filters.push(this.#of(select.whereClause, scope));
    const isDistinctOn = select.distinctClause?.some((each) => Object.keys(each).length > 0) ?? false;
    this.relatesRows ||= isDistinctOn || select.limitCount !== void 0 || select.op === "SETOP_EXCEPT";
    walk(rest, (node) => {
      this.relatesRows ||= this.#spansRows(node, scope);
      if ("SelectStmt" in node) this.#visit(node.SelectStmt, scope);
      if ("A_Expr" in node) this.#compare(node, scope);
      if ("SubLink" in node && node.SubLink.testexpr)
        this.#add(true, node, [this.#of(node.SubLink.testexpr, scope), this.#of(node.SubLink.subselect, scope)]);
      for (const name of "JoinExpr" in node ? nameParts(node.JoinExpr.usingClause) : []) {
        const [first, ...others] = scope.items.flatMap((item) => this.#from(item, name) ?? []);
        for (const other of others) this.#add(true, name, [first ?? nothing2, other]);
      }
      return !("SelectStmt" in node);
    });
  }
  #compare(node, scope) {
    const { name, lexpr, rexpr } = node.A_Expr;
    const operator = nameParts(name).join();
    if (!/^([<>]=?|=|BETWEEN)$/.test(operator)) return;
    const constant = findAll(rexpr, "ColumnRef").length === 0 ? findAll(rexpr, "A_Const")[0]?.sval?.sval : void 0;
    this.#add(operator === "=", node, [this.#of(lexpr, scope), this.#of(rexpr, scope)], constant);
  }
  #add(isEquality, written, sides, constant) {
    const shape = JSON.stringify(
      [written, sides],
      (key, value) => /^location$|_(start|end)$/.test(key) ? void 0 : value
    );
    this.comparisons.push({ isEquality, sides, constant, shape });
  }
  #of(expression, scope) {
    const found = [];
    walk(expression, (node) => {
      if ("ColumnRef" in node) found.push(this.#resolve(node.ColumnRef, scope));
      else if ("SelectStmt" in node) found.push(this.#of(node.SelectStmt.targetList, scopeOf(node.SelectStmt, scope)));
      else
        found.push({
          columns: [],
          readsClock: isClock(node),
          numbersRows: "FuncCall" in node && /^(row_number|(dense_)?rank)$/.test(nameParts(node.FuncCall.funcname).join()),
          listsUnordered: isUnorderedList(node),
          calls: "FuncCall" in node,
          spansRows: "SubLink" in node || this.#spansRows(node, scope),
          units: unitsOf(node)
        });
      return !("SelectStmt" in node);
    });
    return merged(found);
  }
  #spansRows(node, scope) {
    return "FuncCall" in node && (node.FuncCall.over !== void 0 || this.#mayAggregate(scope));
  }
  /** With no `group by`, a query that gives one of its input's columns as it is can hold no aggregate. */
  #mayAggregate(scope) {
    const { select = {} } = scope;
    const isOwnColumn = ({ val }) => {
      if (val && "TypeCast" in val) return isOwnColumn({ val: val.TypeCast.arg });
      const fields = val && "ColumnRef" in val ? val.ColumnRef.fields : void 0;
      const isStar = findAll(fields, "A_Star").length > 0;
      const [name = "", alias] = nameParts(fields).reverse();
      if (isStar) return name === "" || scope.items.some((item) => item.alias === name);
      return fields !== void 0 && this.#among(scope, alias, name) !== void 0;
    };
    return select.groupClause !== void 0 || select.fromClause !== void 0 && !targetsOf(select).some(isOwnColumn);
  }
  #resolve({ fields }, innermost) {
    const [name = "", alias] = nameParts(fields).reverse();
    for (let scope = innermost; scope; scope = scope.outer) {
      const found = this.#among(scope, alias, name);
      if (found) return found;
    }
    return nothing2;
  }
  #among({ items }, alias, name) {
    const found = items.flatMap(
      (item) => alias === void 0 || item.alias === alias ? this.#from(item, name) ?? [] : []
    );
    return found.length > 0 ? merged(found) : void 0;
  }
  #from(item, name) {
    if (!("relation" in item)) return this.#output(item, name);
    return this.#columnsOf(item.relation).includes(name) ? { ...nothing2, columns: [{ relation: item.relation, name }] } : void 0;
  }
  /** Remembered, or a chain of CTEs that each read the last one twice would take for ever. */
  #output(query, name) {
    const known2 = this.#outputs.get(query.select) ?? /* @__PURE__ */ new Map();
    this.#outputs.set(query.select, known2);
    if (!known2.has(name)) known2.set(name, this.#findOutput(query, name));
    return known2.get(name);
  }
  #findOutput({ select, scope: outer, names }, name) {
    const scope = scopeOf(select, outer);
    const { larg, rarg } = select;
    if (larg && rarg) {
      const all = names.length > 0 ? names : namesOf2(larg);
      const sides = [larg, rarg].flatMap((side) => this.#output({ select: side, scope, names: all }, name) ?? []);
      return sides.length > 0 ? merged(sides) : void 0;
    }
    const own = namesOf2(select);
    const found = targetsOf(select).flatMap(({ name: alias, val }, position) => {
      const fields = val && "ColumnRef" in val ? val.ColumnRef.fields : void 0;
      if (findAll(fields, "A_Star").length > 0) return this.#among(scope, nameParts(fields).at(-1), name) ?? [];
      return (own.length > 0 && names[position] || (alias ?? impliedName(val))) === name ? this.#of(val, scope) : [];
    });
    return found.length > 0 ? merged(found) : void 0;
  }
};
function scopeOf(select, outer) {
  let ctes = outer.ctes;
  for (const node of select.withClause?.ctes ?? []) {
    const { ctename = "", ctequery, aliascolnames } = "CommonTableExpr" in node ? node.CommonTableExpr : {};
    if (ctequery && "SelectStmt" in ctequery)
      ctes = new Map(ctes).set(ctename, {
        select: ctequery.SelectStmt,
        scope: { items: [], ctes, outer },
        names: nameParts(aliascolnames)
      });
  }
  const items = [];
  const add = (node) => {
    if (!node) return;
    if ("JoinExpr" in node) for (const side of [node.JoinExpr.larg, node.JoinExpr.rarg]) add(side);
    if ("RangeVar" in node) {
      const { schemaname: schema, relname: name = "", alias } = node.RangeVar;
      const source = schema ? { relation: { schema, name } } : ctes.get(name);
      if (source) items.push({ ...source, alias: alias?.aliasname ?? name });
    }
    if ("RangeSubselect" in node) {
      const { subquery, alias, lateral } = node.RangeSubselect;
      const scope = { items: lateral ? [...items] : [], ctes, outer };
      if (subquery && "SelectStmt" in subquery)
        items.push({ select: subquery.SelectStmt, scope, names: nameParts(alias?.colnames), alias: alias?.aliasname });
    }
  };
  for (const node of select.fromClause ?? []) add(node);
  return { items, ctes, outer, select };
}
function targetsOf({ targetList = [] }) {
  return targetList.flatMap((node) => "ResTarget" in node ? node.ResTarget : []);
}
function namesOf2(select) {
  if (select.larg) return namesOf2(select.larg);
  const targets = targetsOf(select);
  const hasStar = targets.some(({ val }) => val && "ColumnRef" in val && findAll(val, "A_Star").length > 0);
  return hasStar ? [] : targets.map(({ name, val }) => name ?? impliedName(val));
}
function impliedName(node) {
  if (node && "TypeCast" in node) return impliedName(node.TypeCast.arg);
  const name = node && ("ColumnRef" in node ? node.ColumnRef.fields : "FuncCall" in node && node.FuncCall.funcname);
  return nameParts(name).at(-1) ?? "";
}
var listAggregates = ["string_agg", "array_agg", "json_agg", "jsonb_agg", "json_object_agg", "xmlagg"];
function isUnorderedList(node) {
  if (!("FuncCall" in node)) return false;
  const { funcname, agg_order, over } = node.FuncCall;
  return listAggregates.includes(nameParts(funcname).at(-1) ?? "") && !agg_order && !over?.orderClause;
}
function unitsOf(node) {
  if ("TypeCast" in node) return nameParts(node.TypeCast.typeName).includes("date") ? ["day"] : [];
  if (!("FuncCall" in node)) return [];
  const name = nameParts(node.FuncCall.funcname).at(-1);
  if (name === "date" || name === "to_char") return ["day"];
  return name === "date_trunc" ? [findAll(node.FuncCall.args, "A_Const")[0]?.sval?.sval?.toLowerCase() ?? "day"] : [];
}
function merged(all) {
  const columns = new Map(all.flatMap(({ columns: columns2 }) => columns2).map((column) => [JSON.stringify(column), column]));
  return {
    columns: [...columns.values()],
    readsClock: all.some(({ readsClock }) => readsClock),
    numbersRows: all.some(({ numbersRows }) => numbersRows),
    listsUnordered: all.some(({ listsUnordered }) => listsUnordered),
    calls: all.some(({ calls }) => calls),
    spansRows: all.some(({ spansRows }) => spansRows),
    units: [...new Set(all.flatMap(({ units: units2 }) => units2))]
  };
}
function walk(tree, visit) {
  if (typeof tree === "object" && tree !== null && visit(tree))
    for (const child of Object.values(tree)) walk(child, visit);
}

// src/evidence/lineages.ts
var reads = ({ columns }, input, column) => columns.some(({ relation, name }) => name === column.name && sameRelation(relation, input.relation));
function relationsInBoth(queries) {
  return relationsIn(queries.map((query) => `(${query}
)`).join(";"));
}
async function readLineages(version, self) {
  const lineages = lineagesOf(await version.trace(self));
  if (!lineages) throw new NotChecked({ kind: "other-dialect" });
  return lineages;
}
function lineagesOf({ tables, ...trace }) {
  const { queries } = trace;
  if (!queries.every((query) => parse(query))) return void 0;
  const byName = new Map(tables.map(({ relation, table }) => [qualified(relation), table]));
  const tableOf = (relation) => byName.get(qualified(relation));
  const columnsIn = (relation) => tableOf(relation)?.columns ?? [];
  const [first, incremental] = queries.map(
    (query) => new QueryLineage(query, (relation) => columnsIn(relation).map(({ name }) => name))
  );
  return { ...trace, first, incremental, relations: relationsInBoth(queries), tableOf, columnsIn };
}

// src/evidence/volatile.ts
var Volatility = class _Volatility {
  inherited;
  #built;
  #first;
  #perRun;
  #inheritance;
  #diffed = { noisy: [], changed: [] };
  /** `inherited` names the columns that were volatile in the node's parents, which stay as built while it runs. */
  constructor(built, inherited = /* @__PURE__ */ new Set()) {
    this.#built = built;
    this.inherited = inherited;
  }
  /** What has been found so far, without running the query. A column that the change alters too is no excuse. */
  async known() {
    const found = await this.#perRun?.catch(() => void 0) ?? this.inherited;
    const { noisy, changed } = this.#diffed;
    const { derived } = await this.inheritance();
    return new Set([...found, ...derived, ...noisy].filter((name) => !changed.includes(name)));
  }
  /** Takes note of what a data diff found. */
  record(noisy, changed) {
    this.#diffed = { noisy, changed };
  }
  /** For another version of the node, whose parents have the same volatile columns. */
  of(built) {
    return new _Volatility(built, this.inherited);
  }
  inheritance() {
    this.#inheritance ??= inheritanceOf(this.#built, this.inherited);
    return this.#inheritance;
  }
  /** What differs between two runs at one time: random values, the wall clock, the run's id. */
  perRun() {
    this.#perRun ??= this.#differing(0).then(({ names, sameRows }) => {
      if (!sameRows && !this.#built.version.bench.can.oneSnapshot) throw new NotChecked({ kind: "inputs-move" });
      return /* @__PURE__ */ new Set([...this.inherited, ...names]);
    });
    return this.#perRun;
  }
  /** Also what depends on when the run was. `now()` is constant in a transaction, so the query's clock is moved. */
  async overTime() {
    const tomorrow = await this.#differing(dayMs + 1);
    const { names } = tomorrow.sameRows ? tomorrow : await this.#differing(1);
    return /* @__PURE__ */ new Set([...this.inherited, ...names]);
  }
  async #differing(laterMs2) {
    const { version } = this.#built;
    const { bench } = version;
    const print = async (options) => fingerprint(version, await version.query(options));
    try {
      this.#first ??= bench.scoped(() => print({}));
      const before = await this.#first;
      const backwards = await unlessFailed(bench, async () => {
        const inputs = await inputsBackwards(this.#built);
        return inputs.length > 0 ? print({ laterMs: laterMs2, inputs }) : void 0;
      });
      const after = backwards ?? await bench.scoped(() => print({ laterMs: laterMs2 }));
      return { names: differingColumns(before, after), sameRows: before.rows === after.rows };
    } catch (error) {
      if (!isCustom(version.node) || !whySkipped(bench, error)) throw error;
      return { names: [], sameRows: true };
    }
  }
};
function inputsBackwards(built) {
  return inputsInOrder(built, `-${built.version.bench.dialect.rowNumber}`);
}
function inputsShuffled(built, seed) {
  const { hash, rowOf: rowOf2, rowNumber } = built.version.bench.dialect;
  return inputsInOrder(built, hash(rowOf2([rowNumber, String(seed)])));
}
async function inputsInOrder({ version, table: self }, order) {
  const names = self.columns.map(({ name }) => name);
  if (!await version.mayVary(names, { ties: true })) return [];
  const { tables, own } = await version.trace(self);
  const { fence } = version.bench.dialect;
  return tables.filter(({ relation }) => !sameRelation(relation, own)).map(({ relation, table }) => ({
    relation,
    // Spark takes no window function in an `order by`.
    select: `select ${listOf(table.columns)} from (select t.*, ${order} as slim_ci_place from ${table.sql} t) t order by slim_ci_place ${fence.subquery}`
  }));
}
async function inheritanceOf({ version, table: self }, inherited) {
  const { bench } = version;
  const trace = inherited.size > 0 ? await unlessFailed(bench, () => version.trace(self)) : void 0;
  if (!trace) return { sources: [], derived: [] };
  const sources = trace.tables.filter(({ relation }) => !sameRelation(relation, trace.own)).flatMap(
    (input) => input.table.columns.filter(({ name }) => inherited.has(name)).map((column) => ({ ...input, column }))
  );
  const lineages = sources.length > 0 ? await unlessFailed(bench, async () => lineagesOf(trace)) : void 0;
  const isDerived = ({ name, family }) => {
    const read2 = lineages?.first.output(name).columns ?? [];
    const alike = sources.filter(({ column }) => column.family === family);
    return read2.length > 0 && read2.every(
      (each) => alike.some(({ relation, column }) => column.name === each.name && sameRelation(relation, each.relation))
    );
  };
  return { sources, derived: self.columns.filter(isDerived).map(({ name }) => name) };
}
async function stampColumns({ version: { bench }, table }, columns, { production, baseline }) {
  const looksLikeOne = "stamp like '____-__-__%' or stamp like '________-____-%'";
  const isStamp = async (column) => {
    const value = bench.dialect.asText(column.sql("t"));
    const stamp = `(select ${value} as stamp from ${table.sql} t limit 1) first_row`;
    const anyRow = ({ sql }, condition = bench.dialect.differ(value, "first_row.stamp")) => `exists (select 1 from ${sql} t cross join ${stamp} where ${condition})`;
    const isInProduction = production.columns.some(({ name }) => name === column.name) ? anyRow(production, `${value} = first_row.stamp`) : "1 = 0";
    const [answer] = await bench.numbers(
      `select case when ${anyRow(table)} or ${anyRow(baseline)} then 0
                   when ${looksLikeOne} then 1 when ${isInProduction} then 0 else 1 end from ${stamp}`
    );
    return answer === 1;
  };
  if (columns.length === 0) return [];
  const values = await bench.numbers(
    `select ${columns.map(({ sql }) => `count(distinct ${bench.dialect.asText(sql("t"))})`).join(", ")}
     from (select * from ${table.sql} t limit 1000) t`
  );
  const suspects = columns.filter((_, at) => (values[at] ?? 0) <= 1);
  const answers = await Promise.all(suspects.map(isStamp));
  return suspects.filter((_, at) => answers[at]).map(({ name }) => name);
}

// src/evidence/compare/even-out.ts
async function applyEdits(bench, { pair, columns }, edits) {
  const kept = columns.filter((column) => !edits.some((edit) => edit.column === column && !edit.of));
  if (edits.every(({ of }) => !of)) return { pair, columns: kept };
  const edited2 = (side) => {
    const parts = new Map(edits.map(({ column, of }, at) => [column.name, of?.(side, `e${at}`)]));
    const list = pair[side].columns.filter(({ name }) => named(kept, [name])).map(({ name, sql }) => `${parts.get(name)?.value ?? `t.${sql}`} as ${sql}`);
    const joins = [...parts.values()].map((part) => part?.join ?? "");
    return bench.create(`select ${list.join(", ")} from ${pair[side].sql} t ${joins.join(" ")}`);
  };
  return { pair: { before: await edited2("before"), after: await edited2("after") }, columns: kept };
}
async function fleetingValues(bench, { pair, counts }, column, witnesses) {
  const tables = [pair.before, pair.after];
  const rowsIn2 = (side) => countWhere(`side = ${side}`);
  const rowsOf = (table) => rowsIn2(tables.push(table) - 1);
  const isNoise = ({ again, noisy }) => [again ? `${rowsOf(again)} = 0` : "1 = 0", ...noisy.map((table) => `${rowsOf(table)} > 0`)].join(" or ");
  const isOld = `${rowsIn2(0)} > 0 and ${rowsIn2(1)} = 0 and (${isNoise(witnesses.before)})`;
  const isNew = `${rowsIn2(1)} > 0 and ${rowsIn2(0)} = 0 and (${isNoise(witnesses.after)})`;
  const noise = await bench.create(
    `select c0, ${rowsIn2(0)} as in_before, ${rowsIn2(1)} as in_after from ${everyRow(tables, [column.sql("t")])}
     where c0 is not null group by c0 having ${isOld} or ${isNew}`
  );
  const [before, after] = await bench.numbers(`select sum(in_before), sum(in_after) from ${noise.sql} t`);
  if (!before || !after) return void 0;
  if (before === counts.before && after === counts.after) return { column };
  return {
    column,
    of: (_, alias) => ({
      value: `case when ${alias}.c0 is null then ${column.sql("t")} else ${alias}_one.c0 end`,
      join: `left join ${noise.sql} ${alias} on ${alias}.c0 = ${column.sql("t")}
        cross join (select c0 from ${noise.sql} n where in_after > 0 order by c0 limit 1) ${alias}_one`
    })
  };
}
async function ownSchemas(bench, { pair }, columns) {
  const isText = (name, table) => table.columns.some((each) => each.name === name && each.family === "text");
  const texts = columns.filter(({ name }) => isText(name, pair.before) && isText(name, pair.after));
  if (texts.length === 0) return [];
  const [old, now] = [pair.before, pair.after].map(({ relation }) => bench.dialect.literal(relation.schema));
  const found = await bench.numbers(
    `select ${texts.map(({ sql }) => flag(`replace(${sql("t")}, ${now}, '') <> ${sql("t")}`)).join(", ")}
     from ${pair.after.sql} t limit 1`
  );
  return texts.filter((_, at) => found[at] === 1).map((column) => ({
    column,
    of: (side) => ({ value: side === "after" ? column.sql("t") : `replace(${column.sql("t")}, ${old}, ${now})` })
  }));
}
async function unorderedLists(bench, { pair }, column, other) {
  const { inAnyOrder, asText } = bench.dialect;
  const isList = pair.after.columns.some(
    ({ name, family }) => name === column.name && (family === "text" || family === "other")
  );
  if (!inAnyOrder || !isList) return void 0;
  const items = inAnyOrder(asText(column.sql("t")));
  const withOtherItems = await count(
    bench,
    `select count(*) from (select c0 from ${everyRow([pair.after, other], [items])}
     group by c0 having 2 * sum(side) <> count(*)) uneven`
  );
  if (withOtherItems > 0) return void 0;
  const lists = await bench.create(
    `select c0, c1 from (select c0, c1, row_number() over (partition by c0 order by side desc, c1) as place
     from ${everyRow([pair.before, pair.after], [items, column.sql("t")])}) lists where place = 1`
  );
  return {
    column,
    of: (_, alias) => ({
      value: `coalesce(${alias}.c1, ${column.sql("t")})`,
      join: `left join ${lists.sql} ${alias} on ${alias}.c0 = ${items}`
    })
  };
}
async function tiedCells(bench, comparison, column, other) {
  const { pair, columns, counts } = comparison;
  const key = named(columns, counts.key);
  if (!key || key.includes(column)) return void 0;
  const on = (left, right) => matchingIn(bench.dialect, key, [left, right], counts.keyHasNull);
  const isOldValue = `not (${isDifferent({ ...column, sql: (alias) => column.sql(alias === "a" ? "o" : alias) })})`;
  const tied = await bench.create(
    `select b.* from ${pair.before.sql} b join ${pair.after.sql} a on ${on("a", "b")}
     where ${isDifferent(column)} and exists (select 1 from ${other.sql} o where ${on("o", "b")} and ${isOldValue})`
  );
  if (await count(bench, `select count(*) from ${tied.sql} t`) === 0) return void 0;
  return {
    column,
    of: (side, alias) => side === "before" ? { value: column.sql("t") } : {
      value: `case when ${alias}.slim_ci_is_row = 1 then ${column.sql(alias)} else ${column.sql("t")} end`,
      join: `left join (select n.*, 1 as slim_ci_is_row from ${tied.sql} n) ${alias} on ${on(alias, "t")}`
    }
  };
}
async function drawnValues(bench, { columns, counts }, column, [built, again]) {
  const key = named(columns, counts.key);
  const changed = counts.changedByColumn?.find(({ name }) => name === column.name)?.rows;
  if (!key || !changed) return void 0;
  const moved = await count(
    bench,
    `select count(*) from ${built.sql} a join ${again.sql} b on ${matchingIn(bench.dialect, key, ["a", "b"], counts.keyHasNull)}
     where ${isDifferent(column)} and exists (select 1 from ${again.sql} o where ${column.sql("o")} = ${column.sql("a")})`
  );
  return changed <= 2 * moved ? { column } : void 0;
}

// src/evidence/compare/noise.ts
var laterMs = 1001;
async function withoutNoise(first, { built, base, volatility, compare: compare2 }) {
  const { bench } = built.version;
  let now = first;
  const noisy = /* @__PURE__ */ new Set();
  const apply = async (edits) => {
    if (edits.length === 0) return;
    const { pair, columns } = await applyEdits(bench, now, edits);
    now = await compare2(pair, columns);
    for (const { column } of edits) noisy.add(column.name);
  };
  const evenOut = async (find, among) => {
    const edits = [];
    for (const column of differingIn(now)) if (!among || among.includes(column.name)) edits.push(await find(column));
    await apply(edits.filter((edit) => edit !== void 0));
  };
  await apply(await ownSchemas(bench, now, differingIn(now)));
  const { later, backwards } = await rerun(built, now);
  const old = base && { version: base, table: first.pair.before };
  const oldVolatility = old && volatility.of(old);
  let oldAgain;
  const mayDifferAtOneTime = async ({ name }) => {
    if (!bench.can.oneSnapshot) return true;
    for (const side of [volatility, oldVolatility ?? []].flat())
      if ((await side.perRun().catch((error) => void whySkipped(bench, error)))?.has(name) ?? true) return true;
    return false;
  };
  await evenOut(async (column) => {
    const again = later?.varying.includes(column.name) && await mayDifferAtOneTime(column) ? later.table : void 0;
    const after = { again, noisy: await handedDown(built, volatility, column) };
    if (!again && after.noisy.length === 0) return void 0;
    if (!old || !oldVolatility)
      return fleetingValues(bench, now, column, { after, before: { noisy: [now.pair.before] } });
    if (again) oldAgain ??= attempt(old.version, { laterMs });
    const before = { again: again && await oldAgain, noisy: await handedDown(old, oldVolatility, column) };
    return fleetingValues(bench, now, column, { after, before });
  });
  for (const { table, varying } of [backwards ?? [], later ?? []].flat()) {
    await evenOut((column) => unorderedLists(bench, now, column, table), varying);
    await evenOut((column) => tiedCells(bench, now, column, table), varying);
  }
  if (later) await evenOut((column) => drawnValues(bench, now, column, [built.table, later.table]), later.varying);
  return { ...now, noisy: [...noisy] };
}
function differingIn({ columns, counts: { added, removed, changedByColumn = [] } }) {
  return columns.filter(({ name }) => added > 0 && removed > 0 || changedByColumn.some((each) => each.name === name));
}
async function rerun(built, comparison) {
  const { version } = built;
  const { bench } = version;
  const [{ counts }, columns] = [comparison, differingIn(comparison)];
  const names = columns.map(({ name }) => name);
  if (names.length === 0 || !await version.mayVary(names, { ties: false })) return {};
  const beside = async (table) => {
    const varying = table && await differingAmong(version, [built.table, table], columns, counts.key);
    return table && varying && { table, varying };
  };
  const inputs = await unlessFailed(bench, () => inputsBackwards(built)) ?? [];
  const backwards = await beside(inputs.length > 0 ? await attempt(version, { laterMs, inputs }) : void 0);
  if (backwards?.varying.length === 0) return {};
  const mustKnow = counts.added + (counts.changed ?? 0) === counts.after && !isCustom(version.node);
  const later = await beside(await (mustKnow ? version.query({ laterMs }) : attempt(version, { laterMs })));
  if (!later && mustKnow && !bench.can.oneSnapshot) throw new NotChecked({ kind: "inputs-move" });
  return { later, backwards };
}
function attempt(version, options) {
  return version.query(options).catch((error) => void whySkipped(version.bench, error));
}
async function handedDown({ version, table }, volatility, { name, sql }) {
  const { sources, derived } = await volatility.inheritance();
  const values = `select count(distinct ${sql("t")}) from ${table.sql} t`;
  if (derived.includes(name) && await count(version.bench, values) === 1) return [table];
  const own = table.columns.find((column) => column.name === name);
  return sources.filter(({ column }) => column.type === own?.type).map((source) => ({ ...table, sql: `(select ${source.column.sql} as ${own?.sql} from ${source.table.sql} t)` }));
}

// src/sql/grain.ts
function groupedBy(sql) {
  const [select] = findAll(parse(sql), "SelectStmt");
  return select && grainOf(select, /* @__PURE__ */ new Map());
}
function grainOf(select, outer) {
  const ctes = new Map(outer);
  const below = (node) => node && "SelectStmt" in node ? grainOf(node.SelectStmt, ctes) : void 0;
  for (const node of select.withClause?.ctes ?? [])
    if ("CommonTableExpr" in node) ctes.set(node.CommonTableExpr.ctename ?? "", below(node.CommonTableExpr.ctequery));
  const targets = (select.targetList ?? []).flatMap(
    (node) => "ResTarget" in node ? { value: node.ResTarget.val, name: node.ResTarget.name ?? columnOf(node.ResTarget.val) } : []
  );
  const whole = (names) => names?.every((name) => name !== void 0) ? names : void 0;
  if (select.groupClause) {
    const outputOf = (term) => {
      if ("A_Const" in term) return targets[(term.A_Const.ival?.ival ?? 0) - 1]?.name;
      const same = targets.find(({ value }) => wording(value) === wording(term));
      return (same ?? targets.find(({ name }) => name === columnOf(term)))?.name;
    };
    return whole(select.groupClause.map(outputOf));
  }
  const [from, ...others] = select.fromClause ?? [];
  if (!from || others.length > 0) return void 0;
  const grain = "RangeVar" in from && !from.RangeVar.schemaname ? ctes.get(from.RangeVar.relname ?? "") : below("RangeSubselect" in from ? from.RangeSubselect.subquery : void 0);
  const hasStar = targets.some(({ value }) => value && "ColumnRef" in value && findAll(value, "A_Star").length > 0);
  return hasStar ? grain : whole(grain?.map((name) => targets.find(({ value }) => columnOf(value) === name)?.name));
}
function columnOf(node) {
  return node && "ColumnRef" in node ? nameParts(node.ColumnRef.fields).at(-1) : void 0;
}
function wording(node) {
  return JSON.stringify(node, (key, value) => /^location$|_(start|end)$/.test(key) ? void 0 : value);
}

// src/evidence/snapshots.ts
function snapshotColumns({ config }) {
  const name = (standard) => String(config.snapshot_meta_column_names?.[standard] ?? standard);
  return {
    id: name("dbt_scd_id"),
    updatedAt: name("dbt_updated_at"),
    validFrom: name("dbt_valid_from"),
    validTo: name("dbt_valid_to"),
    isDeleted: name("dbt_is_deleted")
  };
}
function snapshotMetaColumns(node) {
  return Object.values(snapshotColumns(node)).flatMap((name) => columnNamed(name) ?? []);
}
function isCurrentVersion(node) {
  const { validTo } = snapshotColumns(node);
  const openEnd = node.config.dbt_valid_to_current;
  return openEnd ? `(${validTo} is null or ${validTo} = ${openEnd})` : `(${validTo} is null)`;
}

// src/evidence/keys.ts
function keyedRows(node, table) {
  const current = node.resource_type === "snapshot" ? ` where ${isCurrentVersion(node)}` : "";
  return { key: keyParts(node), rows: `${table.sql} t${current}` };
}
async function countKeys({ bench, node }, table) {
  const { key, rows: from } = keyedRows(node, table);
  const hasNull = flag(key.map((part) => `(${part}) is null`).join(" or "));
  const [rows = 0, distinct = rows, withNull = 0] = await bench.numbers(
    key.length === 0 ? `select count(*) from ${from}` : key.length === 1 ? `select count(*), count(distinct ${key}) + ${flag(`count(${key}) < count(*)`)}, count(*) - count(${key}) from ${from}` : `select coalesce(sum(copies), 0), count(*), coalesce(sum(copies * has_null), 0)
           from (select count(*) as copies, max(${hasNull}) as has_null from ${from} group by ${key.join(", ")}) each_key`
  );
  return { rows, distinct, withNull };
}
async function tryCountingKeys(version, table) {
  return keyParts(version.node).length === 0 ? void 0 : unlessFailed(version.bench, () => countKeys(version, table));
}
function keyMayRepeat({ plan, manifest, node }, inProduction, hasGroups = false) {
  if (node.resource_type !== "model" || strategyOf(node, manifest.metadata.adapter_type) !== "delete+insert")
    return false;
  const deployed = deployedVersion(plan, node);
  if (declarationsOf(node).key_repeats === true) return true;
  if (deployed && sameKey(deployed, node) && repeats(inProduction)) return true;
  return hasGroups && node.config.incremental_strategy === "delete+insert";
}
async function comesInGroups({ version, table }, { rows }, inProduction) {
  const { bench, plan, node } = version;
  const key = keyColumns(node);
  const columns = commonColumns(bench, [table]);
  const alone = (parts) => count(
    bench,
    `select count(*) from (select 1 as one from ${table.sql} t group by ${parts.join(", ")} having count(*) = 1) alone`
  );
  const tellsApart = async (some) => some !== void 0 && await alone(some.map(({ sql }) => sql("t"))) === rows;
  const trace = await unlessFailed(bench, () => version.trace(table));
  const grain = trace && groupedBy(trace.queries[0]);
  if (grain && key?.every((name) => grain.includes(name)) && await tellsApart(named(columns, grain))) return true;
  const deployed = deployedVersion(plan, node);
  if (deployed && sameKey(deployed, node) && inProduction) return false;
  if (key?.every((name) => table.columns.some((column) => column.name === name && isTime(column)))) return true;
  for (const names of candidateKeys(version)) if (await tellsApart(named(columns, names))) return true;
  return 2 * await alone(keyParts(node)) < rows && tellsApart(columns);
}
function candidateKeys({ plan: { graph }, manifest, node }, grain = []) {
  const isPrimary = ({ type }) => type === "primary_key";
  const tested = graph.childrenOf(node.unique_id).flatMap((id) => manifest.nodes[id] ?? []).filter(({ attached_node, test_metadata }) => attached_node === node.unique_id && test_metadata?.name === "unique");
  const declared = [
    ...(node.constraints ?? []).filter(isPrimary).map(({ columns }) => textList(columns)),
    ...Object.values(node.columns).flatMap(({ name, constraints }) => constraints.some(isPrimary) ? [[name]] : []),
    ...tested.map(({ column_name }) => textList(column_name))
  ].map((names) => names.map((name) => columnNamed(name) ?? name));
  const keys = [keyColumns(node) ?? [], ...declared, grain].filter((names) => names.length > 0);
  return [...new Map(keys.map((names) => [names.join(), names])).values()];
}

// src/evidence/compare/sample-rows.ts
var mostKept = 1e3;
var origin = "found_in";
function repeatedKeys({ node }, table) {
  const { key, rows } = keyedRows(node, table);
  return `select ${listOf(table.columns)} from (select t.*, dense_rank() over (order by ${key.join(", ")}) as slim_ci_place,
    count(*) over (partition by ${key.join(", ")}) as slim_ci_copies from ${rows}) counted
    where slim_ci_copies > 1 order by slim_ci_place`;
}
function unmatchedRows({ node, bench: { dialect } }, tables, columns, copies) {
  const values = columns.map(
    ({ sql, tolerance }) => tolerance === void 0 ? sql("t") : dialect.asFloat(dialect.asDecimal(sql("t")))
  );
  const each = columns.map((_, at) => `c${at}`);
  const parts = columns.map(({ tolerance }, at) => tolerance === void 0 ? `c${at}` : dialect.asDecimal(`c${at}`));
  const alike = parts.length > 0 ? `partition by ${parts.join(", ")}` : "";
  const counts = Object.keys(tables).map((side, at) => `${countWhere(`side = ${at}`)} over (${alike}) as in_${side}`);
  const wanted = Object.entries(copies({ count: (side) => `in_${side}`, lacking: surplus }));
  const labels2 = wanted.map(([label], at) => `select ${at} as place, ${dialect.literal(label)} as label`);
  const key = each.filter((_, at) => keyColumns(node)?.includes(columns[at]?.name ?? ""));
  return `select ${[`label as ${origin}`, ...columns.map(({ name }, at) => `c${at} as ${dialect.quote(name)}`)].join(", ")}
    from (select ${[...each, ...counts].join(", ")}, row_number() over (${alike} order by side) as turn
          from ${everyRow(Object.values(tables), values)}) counted
    cross join (${labels2.join(" union all ")}) labels
    where turn <= case place ${wanted.map(([, sql], at) => `when ${at} then ${sql}`).join(" ")} end
    order by ${[...(key.length > 0 ? key : each).map((column) => `counted.${column}`), "labels.place"].join(", ")}`;
}
function rowsByKey({ dialect }, pair, columns, { key: names = [], keyHasNull, changedByColumn = [], changed = 0, added, removed, after }, labels2) {
  const key = columns.filter(({ name }) => names.includes(name));
  const ordered = [...key, ...without(columns, names)];
  const values = (alias, prefix) => ordered.map(({ sql }, at) => `${sql(alias)} as ${prefix}${at}`).join(", ");
  const isSameKey = matchingIn(dialect, key, ["a", "b"], keyHasNull);
  const differs = columns.filter(({ name }) => changedByColumn.some((each) => each.name === name)).map(isDifferent);
  const changedIn = (rows) => `select ${values("b", "b")}, ${values("a", "a")} from ${rows} a join ${pair.before.sql} b on ${isSameKey} where ${differs.join(" or ")}`;
  const alone = (side, other) => `select ${values("a", "a")} from ${pair[side].sql} a where not exists (select 1 from ${pair[other].sql} b where ${isSameKey})`;
  const parts = {};
  if (removed > 0) parts.removed = alone("before", "after");
  if (added > 0) parts.added = alone("after", "before");
  const head = Math.ceil(mostKept * after / Math.max(changed, 1));
  if (changed > 0 && head < after / 2) {
    parts.early = changedIn(`(select * from ${pair.after.sql} t limit ${head})`);
    parts.late = changedIn(pair.after.sql);
  } else if (changed > 0) parts.changed = changedIn(pair.after.sql);
  const isCut = removed + added + 2 * changed > mostKept;
  const share = isCut ? 2 * Math.ceil(mostKept / 2 / [removed, added, changed].filter(Boolean).length) : mostKept;
  const either = (before, now) => `case side when 0 then ${before} else ${now} end`;
  const shown = Object.keys(parts).map((name, part) => {
    const only = { removed: labels2.before, added: labels2.after }[name];
    const label = only ? dialect.literal(`${only} only`) : either(dialect.literal(labels2.before), dialect.literal(labels2.after));
    const list = ordered.map((_, at) => `${only ? `a${at}` : either(`b${at}`, `a${at}`)} as c${at}`);
    const unlessFound = name === "late" ? "where not exists (select 1 from early)" : "";
    return `select ${part} as part, side, ${label} as label, ${list.join(", ")}
      from (select * from ${name} ${unlessFound} limit ${only ? share : share / 2}) some_rows
      cross join (select 0 as side${only ? "" : " union all select 1 as side"}) sides`;
  });
  return `with ${Object.entries(parts).map(([name, sql]) => `${name} as ${dialect.fence.cte} (${sql})`).join(", ")}
    select label as ${origin}, ${ordered.map(({ name }, at) => `c${at} as ${dialect.quote(name)}`).join(", ")}
    from (${shown.join(" union all ")}) shown
    order by shown.part, ${key.map((_, at) => `shown.c${at}`).join(", ")}, shown.side`;
}

// src/evidence/compare/totals.ts
var notableShare = 5e-3;
var columnsPerQuery = 500;
async function measureTotals(bench, pair, common, { key, before, after, added, removed, changedByColumn = [] }) {
  const isChanged = (name) => changedByColumn.some((each) => each.name === name);
  const columns = common.filter(({ name }) => !key?.includes(name) && (added + removed > 0 || isChanged(name)));
  const isSummed = ({ name, isNumber: isNumber2, isWhole }) => isNumber2 && (!isWhole || isChanged(name) || !key && added > 0 && removed > 0);
  const totalsIn = async ({ sql }) => {
    const totals = [];
    for (let at = 0; at < columns.length; at += columnsPerQuery) {
      const list = columns.slice(at, at + columnsPerQuery).map(
        (column) => `${isSummed(column) ? `coalesce(sum(${column.sql("t")}), 0)` : 0}, count(*) - count(${column.sql("t")})`
      );
      totals.push(...await bench.numbers(`select ${list.join(", ")} from ${sql} t`));
    }
    return totals;
  };
  const [old, now] = await Promise.all([totalsIn(pair.before), totalsIn(pair.after)]);
  return columns.flatMap(({ name, tolerance = 0 }, at) => {
    const [[oldSum = 0, oldNulls = 0], [sum = 0, nulls = 0]] = [old.slice(2 * at), now.slice(2 * at)];
    const ratio = (sum - oldSum) / Math.abs(oldSum);
    const sumChange = Number.isFinite(ratio) && Math.abs(ratio) > tolerance ? rounded(ratio) : void 0;
    const [oldShare, share] = [oldNulls / before, nulls / after];
    const isNews = isChanged(name) && oldNulls !== nulls || Math.abs(share - oldShare) >= notableShare;
    const nullShare = before * after > 0 && isNews ? { before: rounded(oldShare), after: rounded(share) } : void 0;
    return sumChange === void 0 && !nullShare ? [] : { name, sumChange, nullShare };
  });
}
var rounded = (ratio) => Number(ratio.toPrecision(4));

// src/evidence/data-diff.ts
async function dataDiff(fresh, baseline, { deployed, live, volatility, ...comparing }) {
  const { bench, node } = fresh.version;
  const before = unlessSkipped(baseline)?.table ?? live;
  if (!before) return void 0;
  const diff = { deployed, columns: diffColumns(before.columns, fresh.table.columns) };
  if (fresh.rows === void 0 || node.resource_type === "snapshot") return diff;
  if ("skipped" in baseline) return { ...diff, rows: baseline };
  const varying = node.resource_type === "seed" ? void 0 : volatility;
  const base = baseline.value.version;
  return { ...diff, rows: await measured(bench, () => diffRows(fresh, before, comparing, varying, base)) };
}
function isSame({ columns, rows }) {
  const counts = unlessSkipped(rows);
  return counts !== void 0 && differsIn(counts) + Object.values(columns).flat().length === 0;
}
function viewsToDiff({ graph, proposed }, views, hasDiff) {
  const readersOf = (id) => passingThrough(id, graph.childrenOf, (each) => isEphemeral(proposed, each)).ends;
  return views.filter(
    (id) => !readersOf(id).some((reader) => reader.startsWith("model.") && hasDiff(reader)) || graph.childrenOf(id).some((each) => each in proposed.exposures)
  );
}
async function diffRows(built, before, comparing, volatility, base) {
  const { version, table: after, rows = 0 } = built;
  const { bench, plan, node } = version;
  const { within } = comparing;
  const common = commonColumns(bench, [after, before]);
  const shared = after.columns.map(({ name }) => name).filter((name) => before.columns.some((each) => each.name === name));
  const isRead = plan.graph.childrenOf(node.unique_id).length > 0;
  const compare2 = async (pair2, columns2) => ({
    ...{ pair: pair2, columns: columns2 },
    counts: await matchRows(version, pair2, columns2, comparing)
  });
  const whole = { before, after };
  const first = within.rows || shared.some((name) => within.columns.has(name)) ? await compare2(whole, isRead ? common : common.map((column) => ({ ...column, exact: void 0 }))) : { pair: whole, columns: common, counts: { before: rows, after: rows, added: 0, removed: 0 } };
  if (first.counts.before + first.counts.after === 0) throw new NotChecked({ kind: "both-empty" });
  const { pair, columns, counts, noisy } = volatility ? await withoutNoise(first, { built, base, volatility, compare: compare2 }) : { ...first, noisy: [] };
  volatility?.record(noisy, counts.changedByColumn?.map(({ name }) => name) ?? []);
  const ignored = shared.filter((name) => noisy.includes(name) || !named(common, [name]));
  if (differsIn(counts) === 0)
    return { before: counts.before, after: counts.after, added: 0, removed: 0, reprinted: counts.reprinted, ignored };
  const shown = counts.key ? rowsByKey(bench, pair, columns, counts, { before: "before", after: "after" }) : unmatchedRows(version, pair, columns, ({ lacking }) => ({
    before: lacking("before", "after"),
    after: lacking("after", "before")
  }));
  await version.keepRows("diff", shown);
  const totals = await unlessFailed(bench, () => measureTotals(bench, pair, without(columns, noisy), counts));
  return { ...counts, ignored, totals };
}

// src/warehouse/clone.ts
function cloneable(plan) {
  return placedNodes(plan).filter(isIncremental).flatMap((node) => {
    const deployed = plan.deployed?.nodes[node.unique_id];
    const isElsewhere = deployed && (deployed.database !== node.database || !sameRelation(relationOf(deployed), relationOf(node)));
    return isElsewhere && hasRelation(deployed) ? [{ node, deployed }] : [];
  });
}

// src/warehouse/postgres-planner.ts
var clocks = new RegExp(
  `\\b(${[...clockKeywords, "current_user", "current_role"].join("|")})\\b|\\b(${[...clockFunctions, "age", "current_setting"].join("|")})\\(`,
  "i"
);
var hasBodySql = `(proname ~ '_to_xml' or pronamespace <> 'pg_catalog'::regnamespace
  and (lanname not in ('c', 'internal') or provolatile <> 'i' or prokind = 'a'))`;
async function explainQuery(run, sql) {
  const text = (await run(`explain (verbose, format json) ${sql}`))?.[0] ?? "";
  const steps = [JSON.parse(text)[0].Plan];
  for (const step of steps) steps.push(...step.Plans ?? []);
  return { cost: steps[0]?.["Total Cost"] ?? 0, steps: steps.map((step) => step["Node Type"]), text };
}
async function planAggregates(run, query) {
  return (await explainQuery(run, query)).steps.some((step) => ["Aggregate", "WindowAgg"].includes(step));
}
async function planMayVary(run, query, columns, { ties }) {
  const { steps, text } = await explainQuery(run, `select ${identifiers(columns)} from (
${query}
) model`);
  const tree = parse(query);
  const inValues = findAll(tree, "SelectStmt").flatMap(({ valuesLists = [] }) => valuesLists);
  if (findAll(inValues, "FuncCall").length + findAll(inValues, "SQLValueFunction").length > 0) return true;
  if (readsClockInText(tree)) return true;
  const ordering = ties ? ["WindowAgg", "Unique", "Limit"] : ["WindowAgg"];
  if (steps.some((step) => ordering.includes(step)) || /(_agg|any_value)\(/.test(text) || clocks.test(text))
    return true;
  return callsUnsteady(run, text);
}
async function planMayWrite(run, query) {
  const { steps, text } = await explainQuery(run, query);
  return steps.some((step) => ["Values Scan", "Limit"].includes(step)) || callsUnsteady(run, text);
}
async function callsUnsteady(run, text) {
  const called = new Set([...text.matchAll(/([^\s.(),"\\]+)(?:\\")?\(/g)].map(([, name = ""]) => literal(name)));
  if (called.size === 0) return false;
  const unsteady = await run(
    `select 1 from pg_proc join pg_language l on l.oid = prolang
     where proname in (${[...called].join(", ")}) and (provolatile = 'v' or ${hasBodySql}) limit 1`
  );
  return Boolean(unsteady?.length);
}

// src/postgres/comparable.ts
var withEquality = /^(smallint|integer|bigint|numeric|real|double precision|boolean|text|character|date|time|interval|uuid|bytea|jsonb|inet)\b/;
function comparable2({ name, type }) {
  return comparableValue(identifier(name), type);
}
function comparableValue(column, type) {
  if (type === "json")
    return `case when strpos(${column}::text, 'u0000') = 0 then ${column}::jsonb else to_jsonb(${column}::text) end`;
  return withEquality.test(type) ? column : `${column}::text`;
}

// src/evidence/lost-rows.ts
async function identityColumns(built, old, like) {
  const { version, table } = built;
  const { bench } = version;
  const common = commonColumns(bench, [table, old]);
  for (const names of candidateKeys(version, like?.isKey ? like.columns.map(({ name }) => name) : [])) {
    const columns2 = named(common, names);
    if (!columns2 || columns2.some(({ tolerance }) => tolerance !== void 0)) continue;
    const isSameRow2 = sameKeyIn(columns2, "kept", "former");
    const isShared = await hasRows(bench, `${table.sql} kept join ${old.sql} former on ${isSameRow2}`);
    if (isShared || !await hasRows(bench, `${table.sql} t`)) return { columns: columns2, isKey: true, isSameRow: isSameRow2 };
  }
  const columns = await stableColumns(built, old, common);
  return { columns, isKey: false, isSameRow: `${rowOf(bench, columns, "kept")} = ${rowOf(bench, columns, "former")}` };
}
async function stableColumns({ version: { bench }, table }, old, columns) {
  const isStable = async (column) => {
    const value = column.sql("t");
    const [all = 0, found = 0] = await bench.numbers(
      `select (select count(${value}) from ${table.sql} t),
         (select count(*) from ${table.sql} t where ${value} in (select ${column.sql("former")} from ${old.sql} former))`
    );
    return all <= 2 * found;
  };
  const exact = columns.filter(({ tolerance }) => tolerance === void 0);
  const answers = await Promise.all(exact.map(isStable));
  return exact.filter((_, at) => answers[at]);
}
function isLackedBy(table, { columns, isKey, isSameRow: isSameRow2 }) {
  const hasKey = isKey ? columns.map(({ sql }) => `${sql("former")} is not null and `).join("") : "";
  return `${hasKey}not exists (select 1 from ${table.sql} kept where ${isSameRow2})`;
}
async function countRekeyed(built, old, where = "1 = 1") {
  const { bench, node } = built.version;
  const names = keyColumns(node) ?? [];
  const common = commonColumns(bench, [built.table, old]);
  const key = named(common, names);
  const rest = await stableColumns(built, old, without(common, names));
  if (!key || rest.length === 0) return 0;
  const side = ({ sql }, isOld) => `select ${rowOf(bench, rest, "t")} as rest, ${rowOf(bench, key, "t")} as whole_key, ${isOld} as is_old from ${sql} t`;
  const isRekeyed2 = "count(*) = 2 and sum(is_old) = 1 and min(whole_key) <> max(whole_key)";
  return count(
    bench,
    `select coalesce(sum(is_rekeyed), 0) from (select ${flag(isRekeyed2)} as is_rekeyed
       from (${side(old, 1)} where ${where} union all ${side(built.table, 0)}) sides group by rest) each_row`
  );
}
function rowOf({ dialect }, columns, alias) {
  return dialect.rowOf(columns.map(({ sql }) => sql(alias)));
}
async function onlyInProduction(production, builds) {
  const conditions = [];
  for (const built of builds) conditions.push(isLackedBy(built.table, await identityColumns(built, production)));
  const rows = `${production.sql} former where ${conditions.join(" and ")}`;
  return await hasRows(builds[0].version.bench, rows) ? rows : void 0;
}

// src/evidence/replay/by-design.ts
async function rememberedColumns({ bench, plan, node }, lineages, { replayed, rebuilt, start }, isUpdated) {
  const deployed = plan.deployed?.nodes[node.unique_id];
  const names = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const neverChanges = async (name) => {
    const common = start ? commonColumns(bench, [replayed, start]) : [];
    const [key, column] = [named(common, keyColumns(node)), named(common, [name])];
    if (!start || !key || !column) return false;
    return (await diffByKey(bench, { before: start, after: replayed }, key, column))?.changed === 0;
  };
  for (const column of rebuilt.columns) {
    const { name, family, sql } = column;
    const isKept = !isOverwritten(node, name) && (isTime(column) || !deployed || !isOverwritten(deployed, name));
    const readsOwn = lineages?.incremental.output(name).columns.some(({ relation }) => sameRelation(relation, lineages.own));
    const isUnique = [replayed, rebuilt].map(
      (table) => `(select count(distinct ${sql}) - count(*) from ${table.sql} t) = 0`
    );
    const numbersRows = async () => Boolean(lineages?.first.output(name).numbersRows) && family === "integer" && await count(bench, `select ${flag(isUnique.join(" and "))}`) === 1;
    const isFirstValue = async () => isUpdated && (isTime(column) || await neverChanges(name));
    const [first, later] = [lineages?.first.output(name), lineages?.incremental.output(name)];
    const isOfRun = first?.columns.length === 0 && !first.calls && !first.readsClock && later?.columns.every(({ relation }) => lineages && sameRelation(relation, lineages.own)) && await count(bench, `select count(distinct ${textOf(bench.dialect, column)}) from ${rebuilt.sql} t`) === 1;
    if (isKept || isOfRun || readsOwn && (await isFirstValue() || await numbersRows())) names.push(name);
  }
  return names;
}
function isOverwritten(node, name) {
  const { config } = node;
  const listed = (value) => textList(value).map(columnNamed);
  if (keyColumns(node)?.includes(name)) return true;
  if (config.strategy === "check") return config.check_cols === "all" || listed(config.check_cols).includes(name);
  if (config.incremental_strategy !== "merge") return true;
  const updated = listed(config.merge_update_columns);
  return updated.length > 0 ? updated.includes(name) : !listed(config.merge_exclude_columns).includes(name);
}
function keepsOwnVersions(node, { own, incremental, columnsIn }) {
  const isVersion = (name) => {
    const { readsClock, columns } = incremental.output(name);
    const isOwn = columns.map(({ relation }) => sameRelation(relation, own));
    const isDated = columns.some(
      ({ relation, name: name2 }, at) => !isOwn[at] && columnsIn(relation).some((each) => each.name === name2 && isTime(each))
    );
    return readsClock || isDated && isOwn.includes(true);
  };
  const goesByClockAlone = incremental.comparisons.some(
    ({ sides }) => sides.some(({ readsClock }) => readsClock) && sides.every(({ columns }) => columns.every(({ relation }) => sameRelation(relation, own)))
  );
  return (keyColumns(node) ?? []).some(isVersion) || goesByClockAlone;
}
async function isKeyedByClock(version, rebuilt, rebuild2) {
  const key = named(commonColumns(version.bench, [rebuilt]), keyColumns(version.node));
  if (!key?.length) return false;
  const losesKeys = async (laterMs2) => {
    const tables = { rebuilt, again: await rebuild2(laterMs2) };
    const { lost } = await tallyRows(version.bench, tables, key, ({ count: count2, lacking }) => ({
      lost: `case when ${count2("again")} = 0 then ${lacking("rebuilt", "again")} else 0 end`
    }));
    return lost > 0;
  };
  return await losesKeys(400 * dayMs) && !await losesKeys(0);
}

// src/evidence/replay/timing.ts
var units = ["year", "quarter", "month", "week", "day", "hour", "minute"];
var needsSchedule = ({ bound }) => bound === "clock" || bound === "input";
var canHaveFilter = ({ metadata }, node) => isIncremental(node) && !isMicrobatch(node) && node.package_name === metadata.project_name;
function columnsAmong(wanted, { relation, columns }) {
  return columns.filter(
    ({ name }) => wanted.some((each) => each.name === name && sameRelation(each.relation, relation))
  );
}
function readFilter(manifest, node, lineages) {
  const traits = traitsOf(manifest, node);
  if (!lineages) {
    const bound = isMicrobatch(node) || traits.readsClock ? "clock" : traits.readsThis ? "table" : "other";
    return { lineages, compared: [], stored: [], unit: void 0, bound, isUnordered: false };
  }
  const { queries, first, incremental, columnsIn, own } = lineages;
  const readFirst = relationsIn(queries[0]);
  const isOwn = ({ relation }) => sameRelation(relation, own);
  const isData = (column) => !isOwn(column) && readFirst.some((each) => sameRelation(each, column.relation));
  const read2 = ({ sides }) => sides.flatMap((side) => side.columns);
  const readsClock = ({ sides }) => sides.some((side) => side.readsClock);
  const shapes = new Set(first.comparisons.map(({ shape }) => shape));
  const added = incremental.comparisons.filter(
    (each) => !shapes.has(each.shape) && (!each.isEquality || readsClock(each))
  );
  const bounded = added.filter((each) => read2(each).some(isOwn) || readsClock(each));
  const filters = bounded.some((each) => read2(each).some(isData)) ? bounded : added;
  const stored = filters.flatMap(read2).filter(isOwn).map(({ name }) => first.output(name));
  const isDate = ({ relation, name }) => columnsIn(relation).some((column) => column.name === name && column.family === "date");
  const truncated = (side) => [...side.units, ...side.columns.some(isDate) ? ["day"] : []];
  const found = [...filters.flatMap(({ sides }) => sides), ...stored].flatMap(truncated);
  const isAntiJoin = added.length === 0 && queries[0] !== queries[1];
  const isFetched = traits.readsThis && !lineages.relations.some((relation) => sameRelation(relation, own));
  const hasOwnBound = isAntiJoin || isFetched || filters.some((each) => read2(each).some(isOwn));
  const hasInputBound = filters.some(({ sides }) => sides.every(({ columns }) => columns.some(isData)));
  const isClocked = isMicrobatch(node) || added.some(readsClock) || !hasOwnBound && traits.readsClock;
  return {
    lineages,
    compared: filters.flatMap(read2).filter(isData),
    stored: stored.flatMap(({ columns }) => columns),
    unit: units.find((unit) => found.includes(unit)),
    bound: isClocked ? "clock" : hasOwnBound ? "table" : hasInputBound ? "input" : "other",
    isUnordered: added.length === 0
  };
}

// src/evidence/loss.ts
function weighRebuild(history, rebuilt) {
  const { version } = history;
  return version.bench.scoped(
    async () => countLoss(history, rebuilt, version.node.resource_type === "model" ? await rebuild(version) : void 0)
  );
}
async function countLoss(history, rebuilt, baseline) {
  const { bench } = rebuilt.version;
  const [old, { node }] = [`${history.table.sql} former`, history.version];
  const isSnapshot = node.resource_type === "snapshot";
  const nearest = baseline ?? rebuilt;
  const identity = await identityColumns(nearest, history.table);
  const conditions = [isLackedBy(nearest.table, identity)];
  const own = baseline && await identityColumns(rebuilt, history.table, identity);
  if (own && (own.isKey || !identity.isKey && own.columns.length >= identity.columns.length))
    conditions.push(isLackedBy(rebuilt.table, own));
  const isLacked = conditions.join(" and ");
  const isClosed = isSnapshot ? `not coalesce(${isCurrentVersion(node)}, false)` : "1 = 0";
  const sizes = identity.isKey && !isSnapshot ? [] : [rebuilt, nearest].map(({ table }) => `${table.sql} t`);
  const [total = 0, lacked = 0, closed = 0, ...given] = await bench.numbers(
    `select ${[old, `${old} where ${isLacked}`, `${old} where ${isClosed}`, ...sizes].map((rows2) => `(select count(*) from ${rows2})`).join(", ")}`
  );
  const rows = Math.max(lacked, closed, total - Math.max(...given.length > 0 ? given : [total]));
  const lost = isSnapshot ? [] : await columnsLost(history, nearest, identity, baseline && rebuilt.table);
  const differs = lost.map(({ sql, differ }) => differ(sql("former"), sql("kept"))).join(" or ");
  const shown = [
    rows > 0 && `select * from ${old} where ${isLacked}`,
    isSnapshot && `select * from ${old} where ${isClosed} and not (${isLacked})`,
    differs && `select former.* from ${old} join ${nearest.table.sql} kept on ${identity.isSameRow} where ${differs}`
  ].filter(Boolean);
  if (shown.length > 0) await rebuilt.version.keepRows("lost", shown.join(" union all "));
  const retired = baseline && !isSnapshot ? await retiredColumns(history, [baseline.table, rebuilt.table]) : [];
  return { total, rows, columns: [...lost.map(({ name }) => name), ...retired] };
}
async function retiredColumns({ version, table }, builds) {
  const isGiven = (name) => builds.some(({ columns }) => columns.some((each) => each.name === name));
  const left = hooksOf(version.node, "post-hook").length > 0 ? [] : table.columns.filter(({ name }) => !isGiven(name));
  if (left.length === 0) return [];
  const filled = await version.bench.numbers(
    `select ${left.map(({ sql }) => `count(${sql})`).join(", ")} from ${table.sql} t`
  );
  return left.filter((_, at) => filled[at] !== 0).map(({ name }) => name);
}
async function columnsLost(history, { version, table }, identity, successor) {
  const { bench } = version;
  if (identity.columns.length === 0) return [];
  const others = without(
    commonColumns(bench, [table, history.table]),
    identity.columns.map(({ name }) => name)
  );
  const remembered = await unlessFailed(bench, () => rememberedColumns2({ version, table }, history.table));
  const totals = others.some(({ isNumber: isNumber2 }) => isNumber2) && await version.aggregates();
  const gone = await unlessFailed(bench, () => fromRowsGone({ version, table }, history.table, others));
  const total = (column, alias) => `sum(abs(${bench.dialect.asFloat(column.sql(alias))}))`;
  const tests = others.flatMap((column) => {
    if (remembered?.includes(column.name) ?? isIncremental(version.node))
      return { column, sql: countWhere(column.differ(column.sql("kept"), column.sql("former"))) };
    if (totals && column.isNumber)
      return { column, sql: flag(`${total(column, "kept")} < ${total(column, "former")} * (1 - 1e-9)`) };
    const isGone = gone?.get(column);
    return isGone ? { column, sql: countWhere(isGone) } : [];
  });
  if (tests.length === 0) return [];
  const old = `${history.table.sql} former`;
  const pairs = `${old} join ${table.sql} kept on ${identity.isSameRow}`;
  const counts = await bench.numbers(`select ${tests.map(({ sql }) => sql).join(", ")} from ${pairs}`);
  const lost = [];
  for (const { column, sql } of tests.filter((_, at) => counts[at] !== 0)) {
    const names = [...identity.columns, column].map(({ name }) => name);
    const shared = successor && named(commonColumns(bench, [successor, history.table]), names);
    const isGiven = shared && `select 1 from ${successor.sql} given where ${rowOf(bench, shared, "given")} = ${rowOf(bench, shared, "former")}`;
    if (!isGiven || await count(bench, `select ${sql} from ${pairs} where not exists (${isGiven})`) !== 0)
      lost.push(column);
  }
  return lost;
}
async function fromRowsGone({ version }, table, columns) {
  const conditions = /* @__PURE__ */ new Map();
  if (!isIncremental(version.node)) return conditions;
  const lineages = await readLineages(version, table);
  const { compared } = readFilter(version.manifest, version.node, lineages);
  for (const column of columns) {
    const [from, another] = lineages.first.output(column.name).columns;
    const input = from && !another ? lineages.tableOf(from.relation) : void 0;
    const read2 = input?.columns.find(({ name }) => name === from?.name);
    const own = table.columns.find(({ name }) => name === column.name);
    if (!from || !input || !read2 || !own) continue;
    const [old, kept] = [`former.${own.sql}`, `kept.${own.sql}`];
    if (isTime(own) && isTime(read2) && await version.aggregates())
      conditions.set(column, `${old} < ${kept} and ${old} < (select min(t.${read2.sql}) from ${input.sql} t)`);
    else if (compared.length > 0 && !compared.some(({ relation }) => sameRelation(relation, from.relation)))
      conditions.set(column, `${old} is not null and ${kept} is null`);
  }
  return conditions;
}
async function rememberedColumns2(built, table) {
  const { version } = built;
  const { manifest, node } = version;
  if (!isIncremental(node)) return [];
  const lineages = await readLineages(version, table);
  const { incremental, own } = lineages;
  const { isUnordered, bound } = readFilter(manifest, node, lineages);
  const isOnlyNew = isUnordered && bound === "table";
  const isWrittenOnce = isOnlyNew || strategyOf(node, manifest.metadata.adapter_type) === "append";
  const names = built.table.columns.map(({ name }) => name);
  const mayVary = isWrittenOnce && await version.mayVary(names, { ties: false });
  const drawn = mayVary ? await new Volatility(built).overTime() : void 0;
  const hasFirstTimes = isOnlyNew && await version.aggregates();
  return table.columns.filter((column) => {
    const { columns, listsUnordered } = incremental.output(column.name);
    const isFirst = drawn?.has(column.name) && !listsUnordered || hasFirstTimes && isTime(column);
    return isFirst || !isOverwritten(node, column.name) || columns.some(({ relation }) => sameRelation(relation, own));
  }).map(({ name }) => name);
}
async function rememberedLost(history, rebuilt, baseline) {
  const { bench } = rebuilt.version;
  const remembered = await unlessFailed(bench, () => rememberedColumns2(baseline, history.table));
  if (remembered?.length === 0) return [];
  const lost = await columnsLost(history, baseline, await identityColumns(baseline, history.table), rebuilt.table);
  return lost.map(({ name }) => name).filter((name) => remembered?.includes(name) ?? true);
}

// src/evidence/filters.ts
function filtersDiffer(one, other, table) {
  const wordsOf = async (code) => {
    const [first = [], run = []] = (await code.trace(table)).queries.map(
      (sql) => (
        // A filter starts with either word, according to whether the query has another.
        tokenize(sql).map(({ name, text }) => name === "where" ? "and" : name ?? text)
      )
    );
    for (const word of first) if (run.includes(word)) run.splice(run.indexOf(word), 1);
    return run.toSorted();
  };
  const steadyWordsOf = async (code, words) => {
    const again = await wordsOf(code);
    return words.filter((word) => again.includes(word)).join(" ");
  };
  return unlessFailed(one.bench, async () => {
    const [ours, theirs] = [await wordsOf(one), await wordsOf(other)];
    if (ours.join(" ") === theirs.join(" ")) return false;
    return await steadyWordsOf(one, ours) !== await steadyWordsOf(other, theirs);
  });
}

// src/evidence/late-rows.ts
var labels = { before: "production after the deploy", after: "a rebuild" };
var muchLaterMs = 3835.5 * dayMs;
async function countLateRows(built, tables, columns, known2) {
  const { version, table: fresh } = built;
  const { bench, node } = version;
  const { stored } = tables;
  const missingBy = async (some) => (await diffWholeRows(bench, { before: stored, after: fresh }, some)).added;
  const loaded = await columnsLoaded(built, columns, tables);
  if (!loaded) return { late: 0 };
  const missing = loaded.length < columns.length ? await missingBy(loaded) : known2.missing;
  if (missing === 0) return { late: 0 };
  const key = named(columns, keyColumns(node));
  const isPruned = await version.aggregates() && await hasShrunk(bench, fresh, stored, without(loaded, keyColumns(node) ?? []));
  const isByKey = isPruned || !bench.can.oneSnapshot && key !== void 0 && await haveInputsMoved(built, loaded);
  const compared = isByKey ? key : loaded;
  const late = !compared ? 0 : isByKey ? await missingBy(compared) : missing;
  if (!compared || late === 0) return { late: 0 };
  const rows = unmatchedRows(version, { fresh, stored }, compared, ({ lacking }) => ({
    [labels.after]: lacking("fresh", "stored")
  }));
  await version.keepRows("history", rows);
  return { late, ...await blameLateRows(built, tables, compared, known2) };
}
async function blameLateRows({ version, table: fresh }, { production, stored }, columns, { deployed, withoutChange }) {
  const { bench } = version;
  if (!deployed) return { isLateAnyway: true };
  const isLateAnyway = await unlessFailed(bench, async () => {
    const otherwise = await withoutChange();
    if (!otherwise) return void 0;
    const { newly } = await tallyRows(bench, { fresh, stored, otherwise }, columns, ({ lacking }) => ({
      newly: `least(${lacking("fresh", "stored")}, ${lacking("otherwise", "stored")})`
    }));
    return newly === 0;
  });
  const isChanged = version.plan.changed.has(version.node.unique_id);
  return { isLateAnyway, isFilterChanged: isChanged && await filtersDiffer(version, deployed, production) };
}
function haveInputsMoved({ version, table }, columns) {
  return version.bench.scoped(async () => {
    const again = await version.query({});
    const present = columns.filter(({ name }) => again.columns.some((column) => column.name === name));
    return differsIn(await diffWholeRows(version.bench, { before: table, after: again }, present)) > 0;
  });
}
async function columnsLoaded(built, columns, { stored, production }) {
  const { version, table } = built;
  const lineages = await unlessFailed(version.bench, () => readLineages(version, table));
  if (!lineages) return [...columns];
  if (keepsOwnVersions(version.node, lineages)) return void 0;
  const { first, incremental } = lineages;
  const byClock = columns.filter(({ name }) => first.output(name).readsClock || incremental.output(name).readsClock);
  const isWindow = first.filters.some(({ readsClock }) => readsClock);
  const moving = isWindow || byClock.length > 0 ? await movedByClock(built, columns) : [];
  if (isWindow && moving.length > 0) return void 0;
  const remembered = await rememberedColumns(version, lineages, { replayed: stored, rebuilt: table }, true);
  const loaded = without(columns, [
    ...remembered,
    ...moving.filter((name) => byClock.some((each) => each.name === name))
  ]);
  const stable = await stableColumns(built, production, loaded);
  const key = keyColumns(version.node) ?? [];
  const isKeyStable = key.length > 0 && key.every((name) => stable.some((column) => column.name === name));
  return isKeyStable ? loaded.filter((column) => column.isNumber || stable.includes(column)) : loaded;
}
async function movedByClock({ version, table }, columns) {
  const { bench } = version;
  const later = async () => differingAmong(version, [table, await version.query({ laterMs: muchLaterMs })], columns);
  return (bench.can.moveClock ? await unlessFailed(bench, later) : void 0) ?? columns.map(({ name }) => name);
}
async function hasShrunk(bench, fresh, stored, columns) {
  const sums = columns.filter(({ isNumber: isNumber2 }) => isNumber2).map(({ sql }) => `, sum(abs(${bench.dialect.asFloat(sql("t"))}))`);
  const totalsOf = ({ sql }) => bench.numbers(`select count(*)${sums.join("")} from ${sql} t`);
  const [now, before] = await Promise.all([totalsOf(fresh), totalsOf(stored)]);
  return now.some((total, at) => total < (before[at] ?? 0) * (1 - 1e-9));
}

// src/evidence/lists.ts
async function withLists(built, known2) {
  const { inAnyOrder, asText } = built.version.bench.dialect;
  if (!inAnyOrder) return [...known2.steady];
  const asList = (column) => ({
    ...column,
    exact: void 0,
    sql: (alias) => inAnyOrder(asText(column.sql(alias)))
  });
  const unordered = await unorderedAmong(built, known2.steady);
  const steady = known2.steady.map((column) => unordered.includes(column) ? asList(column) : column);
  return [...steady, ...await sameInAnyOrder(built, { ...known2, steady, varying: known2.varying.map(asList) })];
}
async function unorderedAmong({ version, table }, columns) {
  const lineages = await unlessFailed(version.bench, () => readLineages(version, table));
  return columns.filter((column) => mayBeList(table, column) && lineages?.first.output(column.name).listsUnordered);
}
function mayBeList({ columns }, { name }) {
  return columns.some((column) => column.name === name && ["text", "other"].includes(column.family));
}
async function sameInAnyOrder(built, { volatility, steady, varying, laterMs: laterMs2 }) {
  const { version, table } = built;
  const { bench } = version;
  const { sources, derived } = await volatility.inheritance();
  const own = without(varying, [...derived, ...sources.map(({ column }) => column.name)]).filter(
    (column) => mayBeList(table, column)
  );
  if (own.length === 0) return [];
  const found = await unlessFailed(bench, async () => {
    const inputs = await inputsBackwards(built);
    if (inputs.length === 0) return [];
    const pair = { before: table, after: await version.query({ laterMs: laterMs2, inputs }) };
    const lists = [];
    for (const list of own) if (differsIn(await diffWholeRows(bench, pair, [...steady, list])) === 0) lists.push(list);
    return lists;
  });
  return found ?? [];
}

// src/evidence/reloaded-rows.ts
async function countReloaded(built, { production, stored }, withoutChange) {
  const { version, table: fresh, rows = 0 } = built;
  const { bench, plan, node } = version;
  const isBelowChange = plan.graph.parentsOf(node.unique_id).some((id) => plan.affected.has(id));
  if (!isBelowChange || keyParts(node).length > 0) return 0;
  if (await rowsIn(bench, stored) <= Math.max(rows, await rowsIn(bench, production))) return 0;
  const columns = await stableColumns(built, production, commonColumns(bench, [fresh, production, stored]));
  const beyond = async (otherwise2) => {
    const { copies } = await tallyRows(bench, { fresh, otherwise: otherwise2, stored }, columns, ({ count: count2, lacking }) => ({
      copies: `case when least(${count2("fresh")}, ${count2("otherwise")}) > 0
        then least(${lacking("stored", "fresh")}, ${lacking("stored", "otherwise")}) else 0 end`
    }));
    return copies;
  };
  const otherwise = columns.length > 0 && await beyond(production) > 0 ? await withoutChange() : void 0;
  return otherwise ? beyond(otherwise) : 0;
}

// src/evidence/watermarks.ts
async function lacksWatermark({ version, table: fresh }, afterDeploy) {
  const { bench } = version;
  const watermarksIn = async (table) => {
    const { queries, own } = await version.trace(table);
    const readsOnlyOwn = (sql) => {
      const [first, another] = relationsIn(sql);
      return first !== void 0 && !another && sameRelation(first, own);
    };
    const found2 = unguardedMaximums(queries[1]).filter(readsOnlyOwn);
    return sameRelation(own, table.relation) ? found2 : found2.map((sql) => onTable(sql, own, table));
  };
  const isSet = (watermark) => unlessFailed(bench, () => hasRows(bench, `(select (${watermark}
) as latest) t where latest is not null`));
  const found = await unlessFailed(bench, () => watermarksIn(afterDeploy)) ?? [];
  for (const [at, watermark] of found.entries()) {
    if (await isSet(watermark) !== false || !await hasRows(bench, `${afterDeploy.sql} t`)) continue;
    const rebuilt = (await watermarksIn(fresh))[at];
    if (rebuilt && await isSet(rebuilt)) return true;
  }
  return false;
}
function onTable(sql, own, table) {
  return rewrite(sql, (first, index, tokens) => {
    const relation = relationAt(tokens, index);
    if (relation && sameRelation(relation, own)) return { first, last: tokens[index + 2], text: table.sql };
    const isColumn = first.text.startsWith('"') && relationAt(tokens, index - 2)?.schema !== own.schema;
    const column = isColumn && table.columns.find(({ name }) => name === first.name);
    return column ? { first, text: column.sql } : void 0;
  });
}
function unguardedMaximums(query) {
  const tree = parse(query);
  const fallbacks = [
    ...["CoalesceExpr", "MinMaxExpr", "CaseExpr"].flatMap((kind) => findAll(tree, kind)),
    ...findAll(tree, "BoolExpr").filter(({ boolop }) => boolop === "OR_EXPR")
  ];
  const guarded = new Set(findAll(fallbacks, "SubLink").map(({ location }) => location));
  const [bytes, open, found] = [Buffer.from(query), [], []];
  for (const { text, start } of tokenize(query)) {
    if (text === "(") open.push(start);
    const from = text === ")" ? open.pop() : void 0;
    if (from === void 0 || guarded.has(from)) continue;
    const inner = bytes.toString("utf8", from + 1, start);
    const [first] = tokenize(inner);
    const [select] = first?.name === "select" ? findAll(parse(inner), "SelectStmt") : [];
    const isMaximum = findAll(findAll(select?.targetList, "FuncCall"), "String").some(({ sval }) => sval === "max");
    if (isMaximum && !select?.groupClause) found.push(inner);
  }
  return found;
}

// src/evidence/history.ts
function staleMeasures({ lacking }) {
  return {
    changed: `${lacking("fresh", "baseline")} + ${lacking("baseline", "fresh")}`,
    outdated: `least(${lacking("fresh", "baseline")}, ${lacking("fresh", "stored")})`,
    lingering: `least(${lacking("baseline", "fresh")}, ${lacking("stored", "fresh")})`
  };
}
async function countHistory(built, tables, known2) {
  const { plan, node } = built.version;
  return {
    ...await countOutdated(built, tables, known2),
    reloaded: await countReloaded(built, tables, known2.withoutChange),
    isStalled: plan.changed.has(node.unique_id) && await lacksWatermark(built, tables.stored)
  };
}
async function countOutdated(built, tables, known2) {
  const { version, table: fresh } = built;
  const { bench, node } = version;
  const { stored, baseline } = tables;
  const { volatility } = known2;
  const sides = { fresh, baseline, stored };
  const compare2 = (columns2) => tallyRows(bench, sides, columns2, (tally) => ({
    rows: tally.count("fresh"),
    ...staleMeasures(tally),
    missing: tally.lacking("fresh", "stored")
  }));
  const keep = (columns2, copies) => version.keepRows("history", unmatchedRows(version, sides, columns2, copies));
  const common = commonColumns(bench, [fresh, baseline, stored]);
  const staleByKey = await countStaleByKey(built, tables, common, known2);
  if (staleByKey !== void 0) return { rows: built.rows ?? 0, stale: staleByKey, rekeyed: 0, late: 0 };
  let counts = await compare2(common);
  const none = { rows: counts.rows, stale: 0, rekeyed: 0, late: 0 };
  if (counts.changed + counts.missing === 0) return none;
  const names = common.map(({ name }) => name);
  const mayVary = await version.mayVary(names, { ties: true });
  const noisy = [...await (mayVary ? volatility.overTime() : volatility.known())].filter(
    (name) => !known2.diff?.changedByColumn?.some((each) => each.name === name)
  );
  if (counts.changed > 0) noisy.push(...await unchangedYetDiffering(version, sides, without(common, noisy), known2));
  const byClock = without(common, noisy);
  const columns = without(byClock, await stampColumns(built, byClock, tables));
  if (columns.length < common.length) counts = await compare2(columns);
  const keyNames = keyColumns(node) ?? [];
  const key = columns.filter(({ name }) => keyNames.includes(name));
  const hasKey = key.length > 0 && key.length === keyNames.length;
  if (counts.changed > 0) {
    const stale = Math.max(counts.outdated, counts.lingering);
    if (stale > 0)
      await keep(columns, (tally) => {
        const { lingering, outdated } = staleMeasures(tally);
        return { [labels.before]: lingering, [labels.after]: outdated };
      });
    if (stale === 0 || !hasKey) return { ...none, stale };
    const onlyKeyDiffers = key.length < columns.length && (await compare2(without(columns, keyNames))).changed === 0;
    const keysGo = onlyKeyDiffers || (await compare2(key)).lingering > 0;
    return { ...none, stale, rekeyed: onlyKeyDiffers ? stale : keysGo ? await countRekeyed(built, baseline) : 0 };
  }
  const varying = common.filter(({ name }) => noisy.includes(name));
  const compared = await withLists(built, { volatility, steady: columns, varying, laterMs: dayMs + 1 });
  if (compared.some((column) => !columns.includes(column))) counts = await compare2(compared);
  if (counts.missing === 0) return none;
  return {
    ...none,
    ...await countLateRows(built, tables, compared, { ...known2, missing: counts.missing })
  };
}
async function unchangedYetDiffering(version, { fresh, baseline }, columns, { diff }) {
  if (!diff || diff.added + diff.removed > 0) return [];
  const alike = without(columns, [...diff.ignored, ...(diff.changedByColumn ?? []).map(({ name }) => name)]);
  return alike.length > 0 && await differingAmong(version, [fresh, baseline], alike, diff.key) || [];
}
async function countStaleByKey({ version, table: fresh }, { production, baseline, stored }, common, { diff, batch }) {
  const { bench, node } = version;
  const isBaseline = production.sql === baseline.sql;
  if (isBaseline && diff && differsIn(diff) === 0) return 0;
  if (baseline.sql === fresh.sql || diff && differsIn(diff) + diff.ignored.length === 0)
    return await surplusByKey(bench, { before: stored, after: fresh }, common, candidateKeys(version)[0]) === void 0 ? void 0 : 0;
  const changed = diff?.changedByColumn?.map(({ name }) => name) ?? [];
  if (!diff?.key || diff.added + diff.removed > 0 || changed.length === 0) return void 0;
  if (changed.some((name) => keyColumns(node)?.includes(name)) || await version.mayVary(changed, { ties: true }))
    return void 0;
  const among = (names) => common.filter(({ name }) => names.includes(name));
  const [key, columns, all] = [among(diff.key), among(changed), diff.changed ?? 0];
  const differ = `on ${matchingIn(bench.dialect, key, ["a", "b"], diff.keyHasNull)} where ${columns.map(isDifferent).join(" or ")}`;
  const differing = (after, before) => count(bench, `select count(*) from ${after.sql} a join ${before.sql} b ${differ}`);
  const touched = isBaseline ? fresh : await bench.create(`select a.* from ${fresh.sql} a join ${baseline.sql} b ${differ}`);
  const stale = isBaseline && batch && changed.every((name) => isOverwritten(node, name)) ? all - await differing(batch, baseline) : Math.min(all, await differing(touched, stored));
  const rows = rowsByKey(bench, { before: stored, after: touched }, common, { ...diff, changed: stale }, labels);
  if (stale > 0) await version.keepRows("history", rows);
  return stale;
}

// src/evidence/old-rows.ts
async function findUnfilled(fresh, { production, afterDeploy }) {
  const { bench, node } = fresh.version;
  const isSnapshot = node.resource_type === "snapshot";
  const known2 = [...production.columns.map(({ name }) => name), ...isSnapshot ? snapshotMetaColumns(node) : []];
  const added = commonColumns(bench, [afterDeploy, fresh.table]).filter(({ name }) => !known2.includes(name));
  if (added.length === 0) return [];
  const nullsIn = ({ sql }) => bench.numbers(
    `select count(*)${added.map((each) => `, count(*) - count(${each.sql("t")})`).join("")} from ${sql} t`
  );
  const [total = 0, ...nulls] = await nullsIn(afterDeploy);
  const [, ...rebuilt] = isSnapshot ? [] : await nullsIn(fresh.table);
  return added.flatMap(({ name }, at) => {
    const rows = nulls[at] ?? 0;
    return rows > (rebuilt[at] ?? 0) ? { kind: "column-unfilled", name, rows, total } : [];
  });
}
async function findMiscounted({ version: { bench, node }, table: fresh }, baseline, diff, { afterDeploy, withoutChange }) {
  const names = keyColumns(node) ?? [];
  const common = commonColumns(bench, [fresh, baseline, afterDeploy]);
  const key = named(common, names);
  const numbers = without(common, [...names, ...diff.ignored]).filter(({ isNumber: isNumber2 }) => isNumber2);
  const keysMayGo = diff.removed > 0 || diff.changedByColumn?.some(({ name }) => names.includes(name));
  if (!key || numbers.length === 0 || !keysMayGo) return [];
  const sums = numbers.map(({ sql }) => `coalesce(sum(${bench.dialect.asFloat(sql("t"))}), 0)`).join(", ");
  const totalsOf = ({ sql }) => bench.numbers(`select ${sums} from ${sql} t`);
  const [rebuilt, old, after] = await Promise.all([totalsOf(fresh), totalsOf(baseline), totalsOf(afterDeploy)]);
  const compare2 = (one = 0, other = 0, tolerance = 1e-10) => Math.abs(one - other) <= tolerance * Math.abs(other) + 1e-6 ? 0 : Math.sign(one - other);
  const isOutside = (others, { tolerance }, at) => compare2(old[at], rebuilt[at], tolerance) === 0 && compare2(after[at], rebuilt[at], tolerance) * compare2(after[at], others[at], tolerance) > 0;
  if (!numbers.some((column, at) => isOutside(old, column, at))) return [];
  if ((await diffWholeRows(bench, { before: baseline, after: fresh }, key)).removed === 0) return [];
  const otherwise = await withoutChange();
  if (!otherwise) throw new NotChecked({ kind: "no-old-run" });
  const anyway = await totalsOf(otherwise);
  return numbers.filter((column, at) => isOutside(anyway, column, at)).map(({ name }) => name);
}
async function countVersions(fresh, tables) {
  const { bench, node } = fresh.version;
  const sizeOf = async (table2) => ({
    all: await rowsIn(bench, table2),
    open: recordsDeletions(node) ? await rowsIn(bench, currentIn(node, table2)) : 0
  });
  const [before, after] = [await sizeOf(tables.production), await sizeOf(tables.afterDeploy)];
  const added = after.all - before.all;
  const table = added > 0 || after.open < before.open ? await tables.withoutChange() : void 0;
  const otherwise = table && await sizeOf(table);
  const anyway = otherwise && otherwise.all - before.all;
  const closed = table && recordsDeletions(node) ? await countClosed(fresh, tables, table) : 0;
  const notes = [];
  if (added > Math.max(anyway ?? 0, 0)) notes.push({ kind: "versions-gained", added, before: before.all, anyway });
  if (closed > 0) notes.push({ kind: "versions-closed", closed, current: before.open });
  return notes;
}
function currentIn(node, table) {
  return { ...table, sql: `(select * from ${table.sql} t where ${isCurrentVersion(node)})` };
}
async function countClosed({ version: { bench, node } }, { production, afterDeploy }, otherwise) {
  const has = (table, side) => `select ${keyParts(node).map((part, at) => `${part} as k${at}`).join(", ")}, ${side} as side from ${table.sql} t where ${isCurrentVersion(node)}`;
  const sides = [has(production, 1), has(otherwise, 2), has(afterDeploy, 3)].join(" union all ");
  const key = keyParts(node).map((_, at) => `k${at}`);
  return count(
    bench,
    `select count(*) from (select 1 as one from (${sides}) sides group by ${key.join(", ")} having min(side) = 1 and max(side) = 2) closed`
  );
}
async function findOutdated({ version }, baseline, afterDeploy, volatile) {
  const { bench, node } = version;
  if (node.config.strategy === "check" && node.config.check_cols === "all") return [];
  const sides = {
    fresh: await version.rows(),
    old: await baseline.version.rows(),
    stored: currentIn(node, afterDeploy)
  };
  const common = without(commonColumns(bench, Object.values(sides)), [...snapshotMetaColumns(node), ...volatile]);
  const outdatedIn = async (some) => {
    const { lacked, kept } = await tallyRows(bench, sides, some, ({ lacking }) => ({
      lacked: `least(${lacking("fresh", "old")}, ${lacking("fresh", "stored")})`,
      kept: `least(${lacking("old", "fresh")}, ${lacking("stored", "fresh")})`
    }));
    return Math.min(lacked, kept);
  };
  const rows = common.length > 0 ? await outdatedIn(common) : 0;
  if (rows === 0) return [];
  const key = named(common, keyColumns(node)) ?? [];
  const columns = [];
  for (const column of common.filter((each) => !key.includes(each)))
    if (await outdatedIn([...key, column]) > 0) columns.push(column.name);
  return [{ kind: "versions-outdated", rows, columns }];
}
async function countDeleted(builds, { production, afterDeploy, withoutChange }, { mayUpdate = true } = {}) {
  const { version } = builds[0];
  const { bench, node } = version;
  const identity = storedIdentity(builds[0], [production, afterDeploy]);
  const conditions = [isLackedBy(afterDeploy, identity)];
  const lost = () => `${production.sql} former where ${conditions.join(" and ")}`;
  if (!await hasRows(bench, lost())) return void 0;
  for (const built of node.resource_type === "snapshot" ? [] : builds)
    conditions.push(isLackedBy(built.table, await identityColumns(built, production)));
  if (!await hasRows(bench, lost())) return void 0;
  const otherwise = await withoutChange();
  const deployed = deployedVersion(version.plan, node);
  const hooksOf2 = (each) => JSON.stringify(allHooksOf(each).map(({ sql }) => sql));
  if (!otherwise && deployed && hooksOf2(deployed) === hooksOf2(node)) throw new NotChecked({ kind: "no-old-run" });
  if (otherwise) conditions.push(`exists (select 1 from ${otherwise.sql} kept where ${identity.isSameRow})`);
  const gone = await count(bench, `select count(*) from ${lost()}`);
  const fewer = identity.isKey || !mayUpdate ? gone : await rowsIn(bench, otherwise ?? production) - await rowsIn(bench, afterDeploy);
  const rows = Math.min(gone, fewer);
  if (rows <= 0) return void 0;
  await version.keepRows("deleted", `select * from ${lost()}`);
  return { rows, total: await rowsIn(bench, production) };
}
function storedIdentity({ version }, tables) {
  const { bench, node } = version;
  const common = commonColumns(bench, tables);
  const keys = node.resource_type === "snapshot" ? [[columnNamed(snapshotColumns(node).id) ?? ""]] : candidateKeys(version);
  const key = keys.map((names) => named(common, names)).find(Boolean);
  return key ? { columns: key, isKey: true, isSameRow: sameKeyIn(key, "kept", "former") } : {
    columns: common,
    isKey: false,
    isSameRow: `${rowOf(bench, common, "kept")} = ${rowOf(bench, common, "former")}`
  };
}

// src/evidence/replay/profile.ts
var lagParts = ["earlier", "equal", "later", "withinDay", "prompt", "falls", "shortest"];
var day = dayMs / 1e3;
var [mostColumns, mostTimes] = [200, 8];
var epochs = [Date.UTC(2001, 0), Date.UTC(2050, 0)].map((ms) => ms / 1e3);
var mayName = ({ family, type }) => family === "integer" || family === "text" || type === "uuid";
async function profile(bench, sample2, wanted) {
  const { dialect } = bench;
  const rank = (column) => wanted.includes(column) ? 0 : isTime(column) ? 1 : 2;
  const columns = sample2.columns.filter(({ isOpaque }) => !isOpaque).toSorted((left, right) => rank(left) - rank(right)).slice(0, mostColumns);
  const measures = columns.flatMap((column) => {
    const { sql, family } = column;
    const number = isNumber(column) ? dialect.asFloat(sql) : void 0;
    const like = (...shapes) => countWhere(
      shapes.flatMap((shape) => ["19", "20"].map((century) => `${dialect.byBytes(sql)} like '${century}${shape}'`)).join(" or ")
    );
    return [
      `count(${sql})`,
      `count(distinct ${dialect.comparable(sql, column)})`,
      number ? `min(${number})` : family === "text" ? like("__-__-__%", "__0___", "__1___") : "0",
      number ? `max(${number})` : family === "text" ? `max(length(${sql}))` : "0"
    ];
  });
  const [rows = 0, ...counts] = await bench.numbers(
    `select ${["count(*)", ...measures].join(", ")} from ${sample2.rows} t`
  );
  const distinct = new Map(columns.map((column, at) => [column, counts[4 * at + 1] ?? 0]));
  const times = columns.flatMap((column, at) => {
    const [filled = 0, , least = 0, most = 0] = counts.slice(4 * at);
    return timesIn(dialect, column, { filled, least, most });
  });
  const key = sample2.columns.find(
    (column) => distinct.get(column) === rows && column.family !== "float" && !times.some((each) => each.column === column)
  );
  const count2 = (among) => countTimes(bench, sample2, among.slice(0, mostTimes), key);
  const typed = times.filter(({ at }) => at);
  const counted = typed.length < times.length ? await unlessFailed(bench, () => count2(times)) : void 0;
  return { rows, columns: sample2.columns, distinct, key, ...counted ?? await count2(typed) };
}
function timesIn(dialect, column, counts) {
  const { sql, type, family } = column;
  const { filled, least, most } = counts;
  const read2 = (value, isFine) => ({ column, value, isFine, seconds: dialect.seconds(value) });
  if (isTime(column))
    return [
      { ...read2(sql, family !== "date"), at: (seconds) => `cast(${dialect.timeAt(String(seconds))} as ${type})` }
    ];
  const iso = most === 8 ? `substring(${sql}, 1, 4) || '-' || substring(${sql}, 5, 2) || '-' || substring(${sql}, 7, 2)` : sql;
  if (family === "text") return filled > 0 && least === filled ? [read2(dialect.asTime(iso), most > 10)] : [];
  const scale = [1, 1e3, 1e6].find((each) => least >= epochs[0] * each && most <= epochs[1] * each);
  if (scale) {
    const at = (seconds) => `cast(${dialect.asDecimal(String(seconds))} * ${scale} as ${type})`;
    return [{ column, value: sql, isFine: true, seconds: `(${dialect.asDecimal(sql)} / ${scale})`, at }];
  }
  return ["min", "max"].flatMap((which) => dialect.timeInJson?.(column, which) ?? []).map((value) => read2(value, true));
}
async function countTimes(bench, { rows, head }, times, key) {
  const { dialect } = bench;
  const places2 = times.map((_, at) => at);
  const pairs = places2.flatMap((at) => places2.filter((other) => other !== at).map((other) => [at, other]));
  const falls = (at, order) => `t${at} < lag(t${at}) over (order by ${order})`;
  const windows = [
    ...places2.flatMap((at) => [`${falls(at, "by_key")} as k${at}`, `${falls(at, "slim_ci_id")} as r${at}`]),
    ...pairs.flatMap(([at, since]) => [
      `${falls(at, `t${since}, slim_ci_id`)} as f${at}_${since}`,
      `min(t${at} - t${since}) over () as s${at}_${since}`
    ])
  ];
  const ofEach = places2.flatMap((at) => [
    `count(t${at})`,
    `count(distinct t${at})`,
    countWhere(`t${at} > ${Math.floor(Date.now() / 1e3) + day}`),
    ...[`k${at}`, `r${at}`].map((fell) => `${countWhere(fell)} * 1e0 / greatest(count(*), 1)`)
  ]);
  const ofPairs = pairs.flatMap(([at, since]) => {
    const tests = ["<= -1", "between -0.999 and 0.999", ">= 1", `< ${day}`, `< s${at}_${since} + ${day}`];
    const counts2 = [...tests.map((test) => `t${at} - t${since} ${test}`), `f${at}_${since}`].map(countWhere);
    return [...counts2, `min(s${at}_${since})`];
  });
  const values = times.map(({ seconds }, at) => `${dialect.asFloat(seconds)} as t${at}`);
  const isKeyOrdered = key?.family === "integer" || key?.family === "text";
  const counts = times.length === 0 ? [] : await bench.numbers(
    `select ${[...ofEach, ...ofPairs].join(", ")} from (select seconds.*, ${windows.join(", ")}
           from (select slim_ci_id, ${isKeyOrdered ? key.sql : "slim_ci_id"} as by_key, ${values.join(", ")} from ${rows} t ${dialect.fence.subquery}) seconds) ordered`
  );
  const counted = times.map((time, at) => {
    const [filled = 0, distinct = 0, future = 0, byKey = 0, own = 0] = counts.slice(5 * at);
    const asStored2 = head?.times.find(({ value }) => value === time.value)?.falls.asStored ?? own;
    return { ...time, filled, distinct, future, falls: { byKey: isKeyOrdered ? byKey : asStored2, asStored: asStored2 } };
  });
  const lag = (time, since) => {
    const place = pairs.findIndex(([at, other]) => counted[at] === time && counted[other] === since);
    const found = place < 0 ? [] : counts.slice(ofEach.length + lagParts.length * place);
    return Object.fromEntries(lagParts.map((part, at) => [part, found[at] ?? 0]));
  };
  return { times: counted, lag };
}

// src/evidence/replay/scenario.ts
var [hour, day2] = [3600, 86400];
async function moments({ version }, select) {
  const row = await version.bench.numbers(select);
  return row.length > 0 && row.every(Number.isFinite) ? row : void 0;
}
function isWithinBatches({ version }, moment, last) {
  return isMicrobatch(version.node) ? `${moment} > ${last} - ${7 * day2}` : "1 = 1";
}

// src/evidence/replay/slices.ts
var loadersApart = 3600;
function edited({ rows, columns }, { values, from, until }, where = "1 = 1") {
  const value = (name, changed) => changed === void 0 ? name : `case when ${where} then ${changed} else ${name} end as ${name}`;
  const own = [value("slim_ci_from", from), value("slim_ci_until", until), "slim_ci_id"];
  return `select ${[...columns.map((column) => value(column.sql, values?.get(column))), ...own].join(", ")} from ${rows} t`;
}
var withRows = (slice, select) => ({ ...slice, rows: `(${select})` });
var atOnce = (slices) => slices.map((slice) => [slice, edited(slice, { from: "null" })]);
function timesAt(times, seconds) {
  return times.flatMap(({ column, at }) => at ? [[column, at(seconds)]] : []);
}
function arrivalsIn(slices) {
  return `(${slices.map(({ rows }) => `select slim_ci_from as moment from ${rows} t`).join(" union all ")}) arrivals`;
}
var arrivalOrder = "slim_ci_from nulls first, slim_ci_id";
function slicesAt(slices, moment, order = arrivalOrder) {
  const newest = extreme(
    "greatest",
    slices.flatMap(({ rows }) => `(select max(slim_ci_from) from ${rows} t)`)
  );
  const shown = ({ watermarks }, column) => {
    const { seconds, at } = watermarks.find((time) => time.column === column) ?? {};
    return at ? `case when ${seconds} > ${moment} and ${seconds} <= ${newest} + ${loadersApart} then ${at(moment)} else ${column.sql} end as ${column.sql}` : column.sql;
  };
  return (relation) => {
    const slice = slices.find((each) => sameRelation(each.relation, relation));
    return slice && `select ${slice.columns.map((column) => shown(slice, column)).join(", ")} from ${slice.rows} t
       where coalesce(slim_ci_from <= ${moment}, true) and coalesce(slim_ci_until > ${moment}, true) order by ${order}`;
  };
}

// src/evidence/replay/cuts.ts
async function chooseCuts({ version, filter, unit }, timed, isClose2 = false) {
  const { bench } = version;
  const { dialect } = bench;
  const isEachRun = needsSchedule(filter);
  const period = unit && !isEachRun ? dialect.truncate(unit, dialect.timeAt("moment")) : "moment";
  const isLastFew = isEachRun || isClose2;
  const places2 = isLastFew ? [3, 2, 1, 0].map((back) => `total - ${back}`) : [0.5, 0.7, 0.85, 1].map((share) => `greatest(1, floor(total * ${share}))`);
  const busiest = "(select moment from periods where place > floor(total / 2) order by spread nulls last, place desc limit 1)";
  const start = extreme(
    "greatest",
    timed.map(({ rows }) => `(select min(slim_ci_from) from ${rows} t)`)
  );
  const cuts = await bench.numbers(
    `with periods as (
       select moment, row_number() over (order by moment) as place, count(*) over () as total,
              lead(moment, 2) over (order by moment) - lag(moment, 2) over (order by moment) as spread
       from (select max(moment) as moment from ${arrivalsIn(timed)} where moment >= ${start} group by ${period}) ends)
     select ${[...places2.map((place) => `(select moment from periods where place = ${place})`), ...isLastFew ? [] : [busiest, ...beforeLastOfLongest(timed)]].join(", ")}`
  );
  return inOrder(cuts.filter(Number.isFinite));
}
function beforeLastOfLongest([slice]) {
  const { distinct, rows, times } = slice?.profile ?? {};
  const [entity] = [...distinct ?? []].filter(([column, values]) => mayName(column) && values !== rows && !times?.some((time) => time.column === column)).toSorted(([, left], [, right]) => right - left).map(([column]) => column);
  if (!slice || !entity) return [];
  const last = `select max(slim_ci_from) from ${slice.rows} t group by ${entity.sql}
    having max(slim_ci_from) is not null order by max(slim_ci_from) - min(slim_ci_from) desc, 1 desc limit 1`;
  return [`(select max(moment) from periods where moment < (${last}))`];
}
function withScheduledRuns(cuts) {
  return inOrder(cuts.flatMap((cut) => [cut, ...[hour, day2].map((period) => (Math.floor(cut / period) + 1) * period)]));
}
var inOrder = (cuts) => [...new Set(cuts)].sort((left, right) => left - right);

// src/evidence/replay/delays.ts
var places = [...new Set(Array.from({ length: 38 }, (_, at) => Math.round(2 * 1.22 ** at)))];
async function shorterDelays({ version }, select) {
  const parts = ["delay", "previous", "moment"];
  const found = await version.bench.numbers(
    `select ${places.flatMap((place) => parts.map((part) => `max(case when place = ${place} then ${part} end)`)).join(", ")}
     from (select delays.*, dense_rank() over (order by delay desc) as place,
                  row_number() over (partition by delay order by moment desc) as copy_number from (${select}) delays) ranked
     where copy_number = 1`
  );
  return places.flatMap((_, at) => {
    const [seconds = Number.NaN, ...cuts] = found.slice(parts.length * at, parts.length * (at + 1));
    return [seconds, ...cuts].every(Number.isFinite) ? { seconds, cuts } : [];
  });
}
async function searchDelays(scenario, play2) {
  const results = [];
  let delays = await scenario.shorter?.() ?? [];
  while (delays.length > 0) {
    const middle = Math.floor(delays.length / 2);
    const { seconds, cuts } = delays[middle];
    const result = await play2({ ...scenario, cuts, delay: seconds });
    if (result) results.push(result);
    delays = result && isFaulty(result) ? delays.slice(middle + 1) : delays.slice(0, middle);
  }
  return results;
}

// src/evidence/replay/orders.ts
var mostOrders = 6;
function ordersToTry(dialect, inputs, filter) {
  const { lineages, isUnordered } = filter;
  const order = (clockOf, isBlind2 = false, unit = filter.unit) => {
    const isTime2 = inputs.every((input) => !clockOf(input).number);
    const slices = inputs.map((input) => sliceOf(dialect, input, clockOf(input), isTime2 ? filter : void 0));
    return { slices, isTime: isTime2, unit: isTime2 ? unit : void 0, isBlind: isBlind2 };
  };
  const upTo = (most) => Array.from({ length: Math.max(0, ...inputs.map(most)) }, (_, at) => at);
  const nth = (items, at) => items.slice(0, at + 1).slice(-1);
  const byFilter = [
    order(({ roles }) => ({ times: roles.followed })),
    ...upTo(({ roles }) => roles.followed.length).map(
      (at) => order(({ roles }) => ({ times: nth(roles.followed, at) }))
    )
  ];
  const [together] = byFilter;
  if (together?.slices.some(({ timedBy }) => timedBy.length > 1))
    byFilter.push({ ...together, slices: together.slices.map((slice) => inStages(dialect, slice)), isInStages: true });
  const numbers = (input) => input.compared.filter(isNumber);
  const byNumber = upTo((input) => numbers(input).length).map(
    (at) => order((input) => ({ number: nth(numbers(input), at)[0] }))
  );
  const readFirst = lineages && relationsIn(lineages.queries[0]);
  const data = inputs.filter(({ relation }) => readFirst?.some((each) => sameRelation(each, relation)) ?? true);
  const created = ({ roles }) => ({ times: roles.created ? [roles.created] : [] });
  const latest = (input) => {
    const stamp = input.roles.loaded ?? input.roles.updated;
    return stamp ? { times: [stamp] } : created(input);
  };
  const isBlind = (!lineages || filter.compared.length > 0) && !data[0]?.roles.isInOrder;
  const among = (timed, clockOf, unit) => order((input) => timed.includes(input) ? clockOf(input) : {}, isBlind, unit);
  const byPosition = ({ profile: { key } }) => ({ number: key && isNumber(key) ? key : "position" });
  const byData = [
    among(data, created),
    among(data, latest),
    ...data.map((input) => among([input], created)),
    ...isUnordered ? [] : [
      among(data.slice(0, 1), created, "day"),
      ...(data[0]?.roles.candidates ?? []).map((time) => among(data.slice(0, 1), () => ({ times: [time] })))
    ],
    ...filter.bound === "clock" ? [] : [among(data.slice(0, 1), byPosition)]
  ];
  const distinct = (orders) => {
    const timed = orders.filter(({ slices }) => slices.some(({ isTimed }) => isTimed));
    return [
      ...new Map(timed.map((each) => [[each.unit, ...each.slices.map(({ rows }) => rows)].join(), each])).values()
    ];
  };
  return ([byFilter, byNumber, byData].map(distinct).find((orders) => orders.length > 0) ?? []).slice(0, mostOrders);
}
function inStages({ differ }, slice) {
  const { timedBy } = slice;
  if (timedBy.length < 2) return slice;
  const stages = timedBy.map(({ seconds: from }, at) => {
    const ifLater = ({ seconds }, value) => `case when ${seconds} > ${from} then ${value} end`;
    const values = new Map(
      timedBy.map(({ column, seconds }) => [column, `case when ${seconds} <= ${from} then ${column.sql} end`])
    );
    const until = extreme(
      "least",
      timedBy.map((time) => ifLater(time, time.seconds))
    );
    const isNew = timedBy.slice(0, at).map(({ seconds }) => ` and ${differ(seconds, from)}`);
    return `${edited(slice, { values, from, until })} where ${from} is not null${isNew.join("")}`;
  });
  return withRows(slice, stages.join(" union all "));
}
function sliceOf(dialect, input, { times = [], number }, filter) {
  const { columns, rows, roles, profile: profile2 } = input;
  const { runStamp, created } = roles;
  const isRestamped = runStamp !== void 0 && times.includes(runStamp);
  const came = created?.seconds ?? `(${Math.floor(Date.now() / 1e3)} - 60 * (${profile2.rows} - slim_ci_id))`;
  const values = new Map(isRestamped ? timesAt([runStamp], came) : []);
  const latest = extreme(
    "greatest",
    times.map((time) => time === runStamp ? came : time.seconds)
  );
  const isGap = created && times.length > 0 && times.every((time) => time.filled < created.filled);
  const from = number === "position" ? "slim_ci_id" : number?.sql ?? (isGap ? `coalesce(${latest}, ${came})` : latest);
  const list = columns.map((column) => values.has(column) ? `${values.get(column)} as ${column.sql}` : column.sql);
  const isTimed = number !== void 0 || times.length > 0;
  const stored = isTimed || !filter ? [] : columnsAmong(filter.stored, input);
  return {
    ...input,
    rows: `(select ${list.join(", ")}, ${dialect.asDecimal(from)} as slim_ci_from, ${dialect.asDecimal("null")} as slim_ci_until, slim_ci_id from ${rows} t)`,
    isTimed,
    timedBy: times,
    arrivesBy: typeof number === "object" ? [number] : times.map(({ column }) => column),
    watermarks: profile2.times.filter(({ column }) => stored.includes(column))
  };
}

// src/evidence/replay/difference.ts
var isSame2 = (difference) => !isFaulty({ difference });
async function compare({ bench, node }, tables, ignored) {
  const { start, replayed, rebuilt } = tables;
  const columns = without(commonColumns(bench, [rebuilt, replayed, start]), ignored);
  const tally = async (by) => ({
    ...await tallyRows(bench, tables, by, ({ count: count2, lacking }) => ({
      rows: count2("rebuilt"),
      arrived: lacking("rebuilt", "start"),
      missing: lacking("rebuilt", "replayed"),
      extra: `case when ${count2("rebuilt")} = 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
      repeated: `case when ${count2("rebuilt")} > 0 then ${lacking("replayed", "rebuilt")} else 0 end`
    })),
    ...{ wrong: 0, columns: [] }
  });
  const whole = await tally(columns);
  const names = keyColumns(node) ?? [];
  const key = named(columns, names);
  if (isSame2(whole) || !key) return whole;
  const keys = { ...await tally(key), arrived: whole.arrived };
  const byKey = await diffByKey(bench, { before: rebuilt, after: replayed }, key, without(columns, names));
  if (!byKey) return isSame2(keys) ? whole : keys;
  return { ...keys, wrong: byKey.changed ?? 0, columns: byKey.changedByColumn ?? [] };
}

// src/evidence/replay/noise.ts
var [fewestOrders, mostOrders2] = [5, 16];
async function withoutNoise2(version, tables, excused, rebuilds) {
  const { dialect } = version.bench;
  const { rebuilt } = tables;
  let { keepsPast } = excused;
  const state = { ignored: [...excused.ignored], replayed: tables.replayed, isSteady: true };
  const measure = async () => {
    const found = await compare(version, { ...tables, replayed: state.replayed }, state.ignored);
    return keepsPast ? { ...found, extra: 0 } : found;
  };
  let difference = await measure();
  if (!rebuilds || isSame2(difference)) return { ...state, difference, isSteady: false };
  const common = without(commonColumns(version.bench, [rebuilt, state.replayed]), state.ignored);
  const key = candidateKeys(version).map((names) => named(common, names)).find(Boolean);
  const lists = key && dialect.inAnyOrder ? await unorderedAmong({ version, table: rebuilt }, common) : [];
  if (key && lists.length > 0 && await diffByKey(version.bench, { before: rebuilt, after: rebuilt }, key, [])) {
    const noise = { columns: lists, key, losesRows: false };
    state.replayed = await mend(version, { replayed: state.replayed, rebuilt, again: rebuilt }, noise, "plan");
    difference = await measure();
  }
  let mayBeDrawn = false;
  const excuse = async (again, cause) => {
    const noise = await findNoise(version, rebuilt, again, state.ignored);
    if (!noise) return false;
    state.isSteady = false;
    keepsPast ||= cause === "later" && noise.losesRows;
    mayBeDrawn ||= cause === "later" && noise.columns.some((column) => !isTimeIn(rebuilt, column));
    if (noise.key) state.replayed = await mend(version, { replayed: state.replayed, rebuilt, again }, noise, cause);
    difference = await measure();
    if (noise.key || cause === "earlier" || isSame2(difference)) return true;
    state.ignored.push(...noise.columns.map(({ name }) => name));
    difference = await measure();
    return true;
  };
  let readsClock = false;
  for (const laterMs2 of [1, dayMs, 400 * dayMs]) {
    if (isSame2(difference)) break;
    readsClock = await excuse(await rebuilds.build(void 0, laterMs2), "later") || readsClock;
  }
  if (mayBeDrawn && !isSame2(difference)) await excuse(await rebuilds.build(void 0, 0), "again");
  for (const earlierMs of new Set(rebuilds.earlierMs)) {
    if (!mayBeTies(difference) || earlierMs === 0) break;
    const differs = await excuse(await rebuilds.build(void 0, earlierMs), "earlier");
    if (!differs && !readsClock) break;
  }
  let [orders, hasTies] = [0, false];
  for (; orders < (hasTies ? mostOrders2 : fewestOrders) && mayBeTies(difference); orders++) {
    const shuffled = dialect.hash(dialect.asText(`slim_ci_id * ${mostOrders2} + ${orders}`));
    const order = orders === 0 ? "slim_ci_from desc, slim_ci_id desc" : shuffled;
    hasTies = await excuse(await rebuilds.build(order, 0), "order") || hasTies;
  }
  return { ...state, difference, isSteady: state.isSteady && orders === fewestOrders };
}
var isTimeIn = ({ columns }, { name }) => columns.some((each) => each.name === name && isTime(each));
var mayBeTies = ({ wrong, missing, extra, repeated }) => wrong > 0 || extra > 0 || missing > 0 && repeated > 0;
async function findNoise(version, rebuilt, again, ignored) {
  const { bench, node } = version;
  const common = without(commonColumns(bench, [rebuilt, again]), ignored);
  const [before, after] = [await fingerprint(version, rebuilt), await fingerprint(version, again)];
  const names = differingColumns(before, after).filter((name) => !ignored.includes(name));
  if (names.length === 0 && before.rows === after.rows) return void 0;
  const hasSameRows = before.rows === after.rows;
  const steady = without(common, names).filter(({ tolerance }) => tolerance === void 0);
  for (const key2 of [...candidateKeys(version).map((each) => named(common, each)), steady]) {
    const others = common.filter((column) => !key2?.includes(column));
    const counts = key2?.length ? await diffByKey(bench, { before: rebuilt, after: again }, key2, others) : void 0;
    if (!counts || hasSameRows && counts.removed > 0) continue;
    const columns = others.filter(({ name }) => counts.changedByColumn?.some((each) => each.name === name));
    return { columns, key: key2, losesRows: counts.removed > 0 };
  }
  const key = named(common, keyColumns(node));
  const lost = key && await tallyRows(bench, { rebuilt, again }, key, ({ lacking }) => ({ rows: lacking("rebuilt", "again") }));
  const isDaily = rebuilt.columns.some(({ name, family }) => family === "date" && names.includes(name));
  const losesRows = lost ? lost.rows > 0 : after.rows < before.rows || hasSameRows && isDaily;
  return { columns: hasSameRows ? common.filter(({ name }) => names.includes(name)) : [], key: void 0, losesRows };
}
async function mend({ bench }, { replayed, rebuilt, again }, { columns, key = [] }, cause) {
  if (columns.length === 0) return replayed;
  const { inAnyOrder, asText, differ } = bench.dialect;
  const isNoise = (column) => {
    const { sql } = column;
    if (cause === "later" && !isTimeIn(rebuilt, column)) return "1 = 0";
    if (cause === "earlier") return `not ${differ(sql("r"), sql("a"))}`;
    const varies = differ(sql("b"), sql("a"));
    if (cause === "later" || cause === "again" || !inAnyOrder) return varies;
    const itemsDiffer = (alias) => differ(inAnyOrder(asText(sql("b"))), inAnyOrder(asText(sql(alias))));
    if (cause === "plan") return `not ${itemsDiffer("r")}`;
    return `${varies} and (${itemsDiffer("a")} or not ${itemsDiffer("r")})`;
  };
  const list = replayed.columns.map(({ name, sql }) => {
    const column = columns.find((each) => each.name === name);
    const mended = column && `case when a.slim_ci_found = 1 and b.slim_ci_found = 1 and ${isNoise(column)} then b.${sql} else r.${sql} end`;
    return mended ? `${mended} as ${sql}` : `r.${sql}`;
  });
  const join = ({ sql }, alias) => `left join (select t.*, 1 as slim_ci_found from ${sql} t) ${alias} on ${rowOf(bench, key, alias)} = ${rowOf(bench, key, "r")}`;
  return bench.create(`select ${list.join(", ")} from ${replayed.sql} r ${join(rebuilt, "b")} ${join(again, "a")}`);
}

// src/evidence/replay/play.ts
var mostRunsBehind = 8;
async function play(stage, scenario) {
  const { version, filter, inputs } = stage;
  const { bench, node } = version;
  const { arrival, delay, input, isOptional, isReal, isDoubtful, changed } = scenario;
  const slices = [];
  for (const slice of stage.slices) {
    const rows = changed.get(slice);
    slices.push(rows ? { ...slice, rows: (await bench.create(rows)).sql } : slice);
  }
  const isInTime = stage.isTime || arrival !== "new-rows";
  const about = {
    ...{ arrival, input: input?.relation.name, isOptional, isReal, isDoubtful, taken: takenIn(stage, scenario) },
    delay,
    needsSchedule: needsSchedule(filter)
  };
  const started = Date.now();
  const clockAt = (cut) => isInTime ? cut * 1e3 + 1 : started;
  const cuts = filter.bound === "clock" && isInTime ? withScheduledRuns(scenario.cuts) : [...scenario.cuts];
  const [since, last] = [new Date(clockAt(cuts[0] ?? 0)), cuts.at(-1) ?? 0];
  const trialAt = (cut, order, laterMs2 = 0) => {
    const now = new Date(clockAt(cut) + laterMs2);
    return { inputs: inputs.overrides(slicesAt(slices, cut, order), now), now, since };
  };
  const earlierMs = cuts.slice(0, -1).map((cut) => clockAt(cut) - clockAt(last));
  let loaded;
  while (!loaded || arrival !== "empty-start" && !await hasRows(bench, `${loaded.sql} t`)) {
    const cut = cuts.shift();
    if (cut === void 0 || cuts.length === 0) return void 0;
    loaded = await version.build(trialAt(cut));
  }
  const start = await bench.create(`select * from ${loaded.sql} t`);
  const compared = comparedRows(stage, start, last);
  const isPlain = isMicrobatch(node) && await unlessFailed(bench, () => version.build({ ...trialAt(last), isPlain: true })) !== void 0;
  const rebuild2 = async (order, laterMs2) => compared(await version.build({ ...trialAt(last, order, laterMs2), isPlain }));
  const rebuilt = await rebuild2(void 0, 0);
  const batches = /* @__PURE__ */ new Set();
  let tables = { start: compared(start), rebuilt, replayed: compared(loaded) };
  try {
    for (const cut of cuts) batches.add(await version.run(loaded, trialAt(cut)));
    if (filter.bound === "table") tables = await catchUp(version, tables, () => version.run(loaded, trialAt(last)));
  } catch (error) {
    return { ...about, failure: version.logFailure(error) };
  }
  if (!tables) return void 0;
  let repeated = 0;
  if (node.config.strategy === "check" && arrival === "new-rows") {
    const before = await rowsIn(bench, loaded);
    await version.run(loaded, trialAt(last, void 0, 1e3));
    repeated = await rowsIn(bench, loaded) - before;
  }
  const { difference, ignored, replayed } = await settle(stage, scenario, tables, { build: rebuild2, earlierMs });
  const isFixed = filter.bound === "other" && cuts.length > 1 && batches.size === 1 && difference.missing > 0;
  if (isFixed) throw new NotChecked({ kind: "fixed-window" });
  if (!isSame2(difference)) {
    const columns = without(commonColumns(bench, [rebuilt, replayed]), ignored);
    const rows = unmatchedRows(version, { replayed, rebuilt }, columns, ({ lacking }) => ({
      "incremental runs": lacking("replayed", "rebuilt"),
      "a rebuild": lacking("rebuilt", "replayed")
    }));
    await version.keepRows(replayTopic(about), rows);
  }
  return { ...about, difference: { ...difference, repeated: difference.repeated + repeated } };
}
async function catchUp(version, tables, run) {
  const { bench } = version;
  const { replayed, rebuilt } = tables;
  const [short = 0] = await bench.numbers(
    `select (select count(*) from ${rebuilt.sql} t) - (select count(*) from ${replayed.sql} t)`
  );
  if (short <= 0) return tables;
  let { missing } = await compare(version, tables, []);
  for (let runs = 0; runs < mostRunsBehind; runs++) {
    const before = await bench.create(`select * from ${replayed.sql} t`);
    await run();
    const { missing: left } = await compare(version, tables, []);
    if (left >= missing) return { ...tables, replayed: before };
    if (left === 0) return tables;
    missing = left;
  }
  return void 0;
}
function comparedRows({ version: { bench, node } }, start, last) {
  const where = (condition) => (table) => ({
    ...table,
    sql: `(select * from ${table.sql} t where ${condition})`
  });
  if (node.resource_type === "snapshot") return where(isCurrentVersion(node));
  const time = isMicrobatch(node) && start.columns.find(({ name }) => name === columnNamed(String(node.config.event_time)));
  if (!time) return (table) => table;
  return where(
    `${time.sql} >= (select min(${time.sql}) from ${start.sql} t) and ${bench.dialect.seconds(time.sql)} <= ${last}`
  );
}
function takenIn({ slices }, { arrival: way, input, taken }) {
  return slices.flatMap((slice) => {
    const arrival = slice.arrivesBy.map(({ name }) => name);
    const own = { input: slice.relation.name, arrival };
    if (input) return slice === input ? { ...own, ...taken } : [];
    return slice.isTimed && way !== "by-time" ? own : [];
  });
}
async function settle(stage, { arrival, input, harmless = [] }, tables, rebuilds) {
  const { version, filter, slices } = stage;
  const { lineages } = filter;
  const { replayed } = tables;
  const whole = await compare(version, tables, []);
  if (isSame2(whole)) return { difference: whole, ignored: [], replayed };
  const isUpdated = ["update", "old-update", "any-update", "quiet-update", "state-change"].includes(arrival);
  const comesFrom = (column, slice, times) => times.some((time) => lineages ? reads(lineages.first.output(column.name), slice, time.column) : isTime(column));
  const excused = tables.rebuilt.columns.filter(
    (column) => slices.some((slice) => comesFrom(column, slice, slice.watermarks)) || input && comesFrom(column, input, harmless)
  );
  const isDaily = whole.extra > 0 && await isKeyedByClock(version, tables.rebuilt, (laterMs2) => rebuilds.build(void 0, laterMs2));
  const ignored = [
    ...await rememberedColumns(version, lineages, tables, isUpdated),
    ...excused.map(({ name }) => name)
  ].filter((name) => !(isDaily && keyColumns(version.node)?.includes(name)));
  const keepsPast = isDaily || lineages !== void 0 && keepsOwnVersions(version.node, lineages);
  const settled = await withoutNoise2(
    version,
    tables,
    { ignored, keepsPast },
    stage.isSteady && !isUpdated ? void 0 : rebuilds
  );
  stage.isSteady ||= settled.isSteady && arrival === "new-rows";
  return settled;
}

// src/evidence/replay/planned.ts
var fewAhead = 3;
async function originOf(bench, rows, time, since) {
  const [ahead = 0, expected = 0] = await bench.numbers(
    `select ${countWhere("later > newest")}, sum(later - earlier) / nullif(max(earlier) - min(earlier), 0)
     from (select ${time} as later, ${since} as earlier, max(${since}) over () as newest from ${rows} t) times`
  );
  if (ahead >= Math.max(fewAhead, expected / 4)) return "planned";
  return expected >= 2 * fewAhead ? "observed" : "unknown";
}
async function runsAhead(bench, rows, time, arrivals) {
  const lastLoad = `select least(max(moment) + coalesce(max(case when place > 0.5 then pause end), 0), greatest(max(moment), ${Math.ceil(Date.now() / 1e3)}))
    from (select moment, moment - lag(moment) over (order by moment) as pause, percent_rank() over (order by moment) as place
          from ${arrivals} where moment is not null) pauses`;
  const [ahead = 0] = await bench.numbers(`select count(*) from ${rows} t where ${time} > (${lastLoad})`);
  return ahead >= 2 * fewAhead;
}

// src/evidence/replay/changing-columns.ts
var significance = 4;
var mostColumns2 = 40;
async function findChanging(bench, slice, wasUpdated, created) {
  const { rows, profile: profile2, roles, declared } = slice;
  const untouched = `${rows} t where not (${wasUpdated})`;
  const first = ({ sql }) => `(select ${sql} from ${untouched} group by ${sql} order by count(*) desc, min(slim_ci_id) limit 1)`;
  const stamps = [created, roles.updated, roles.loaded].map((time) => time?.column);
  const columns = (declared.changing ?? [...profile2.distinct.keys()]).filter((column) => column !== profile2.key && column.family !== "other" && !stamps.includes(column)).slice(0, mostColumns2);
  if (columns.length === 0) return [];
  const since = `(select min(born) from (select ${created.seconds} as born,
    percent_rank() over (order by ${created.seconds}) as place from ${untouched}) ages where place >= 0.1)`;
  const verdicts = columns.map((column) => {
    const isTime2 = profile2.times.some((time) => time.column === column);
    const isCategory = column.family === "text" || column.family === "boolean";
    const isSignificant = `(p0 - p1) * (p0 - p1) >= ${significance ** 2} * p * (1 - p) * (1e0 / n0 + 1e0 / n1) and p0 <> p1`;
    const isLarge = `abs(p0 - p1) >= 0.3${isCategory ? "" : " and greatest(p0, p1) >= 0.9"}`;
    return `(select max(case when not (${isSignificant}) then 0 when p0 >= 0.95 then 2 else ${flag(isLarge)} end)
      from (select each_value.*, c0 * 1e0 / n0 as p0, c1 * 1e0 / n1 as p1, (c0 + c1) * 1e0 / (n0 + n1) as p
        from (select ${flag(`${column.sql} is null`)} as is_null, ${countWhere("slim_ci_updated = 0")} as c0, sum(slim_ci_updated) as c1,
                sum(${countWhere("slim_ci_updated = 0")}) over () as n0, sum(sum(slim_ci_updated)) over () as n1
              from alike group by ${column.sql}) each_value
        where n0 > 0 and n1 > 0${isTime2 ? " and is_null = 1" : ""}) shares)`;
  });
  const found = await bench.numbers(
    `with alike as (select t.*, ${flag(wasUpdated)} as slim_ci_updated from ${rows} t where ${created.seconds} >= ${since})
     select ${verdicts.join(", ")}`
  );
  return columns.flatMap(
    (column, at) => declared.changing || Number(found[at]) > 0 ? { column, first: first(column), isKnown: found[at] === 2 } : []
  );
}

// src/evidence/replay/find-updates.ts
var mostStates = 20;
async function findUpdates(replaying, input) {
  const { version, filter } = replaying;
  const { roles, profile: profile2, timedBy, declared } = input;
  const { created, updated, doubtful } = roles;
  const stamp = updated ?? doubtful;
  if (!created || !stamp) return void 0;
  const movesToo = (time) => {
    const { earlier: earlier2, withinDay } = profile2.lag(time, stamp);
    const isSoon = withinDay >= stamp.filled / 2 && time.filled >= created.filled;
    return time !== stamp && time !== created && earlier2 === 0 && (isSoon || timedBy.includes(time));
  };
  const stamps = [stamp, ...profile2.times.filter(movesToo)];
  const isFollowed = !filter.isUnordered && stamps.some((time) => timedBy.includes(time));
  const wasUpdated = `coalesce(${stamp.seconds} >= ${created.seconds} + 1, false)`;
  const changing2 = updated ? await findChanging(version.bench, input, wasUpdated, created) : [];
  const known2 = changing2.filter(({ isKnown }) => isKnown);
  const isSetLater = stamp.filled < created.filled;
  const isShown = known2.length > 0 || declared.changing !== void 0 || isSetLater && !isFollowed;
  const earlier = new Map([
    ...isShown ? [] : halvedAmounts(input),
    ...firstValues(known2.length > 0 ? known2 : changing2),
    ...isSetLater ? [[stamp.column, "null"]] : []
  ]);
  const basis = known2.length > 0 ? "known" : changing2.length > 0 ? "likely" : "made-up";
  const states = updated && !isShown ? statesOf(replaying, input) : [];
  const origin2 = declared.updated ? "observed" : await originOf(version.bench, input.rows, stamp.seconds, created.seconds);
  return { origin: origin2, input, created, stamp, stamps, wasUpdated, isFollowed, earlier, basis, states };
}
var firstValues = (changing2) => new Map(changing2.map(({ column, first }) => [column, first]));
function halvedAmounts({ columns, profile: profile2 }) {
  const isAmount = (column) => (column.family === "decimal" || column.family === "float") && !profile2.times.some((time) => time.column === column);
  return new Map(columns.filter(isAmount).map((column) => [column, `cast(${column.sql} / 2 as ${column.type})`]));
}
function statesOf({ filter }, input) {
  const { distinct, times, rows } = input.profile;
  const isState = (column) => isTime(column) ? times.some((time) => time.column === column && time.filled < rows) : ["text", "boolean"].includes(column.family) && (distinct.get(column) ?? rows) <= mostStates;
  const filters = filter.lineages?.first.filters ?? [];
  return input.columns.filter((column) => isState(column) && filters.some((each) => reads(each, input, column))).slice(0, 2);
}
function anyOtherValues({ columns, profile: profile2, rows }) {
  const others = columns.filter(
    (column) => column !== profile2.key && !profile2.times.some((time) => time.column === column)
  );
  return new Map(
    others.map((column) => [column, `(select ${column.sql} from ${rows} t order by slim_ci_id desc limit 1)`])
  );
}

// src/evidence/replay/updates.ts
async function planUpdates(replaying, input) {
  const { version, filter, hasBase } = replaying;
  const updates = input.isTimed || hasBase ? await findUpdates(replaying, input) : void 0;
  if (!updates || keepsVersions(replaying, updates)) return [];
  const { isFollowed, basis, origin: origin2, stamp } = updates;
  const isDoubtful = !input.roles.updated;
  const scenarios = [
    ...input.isTimed && !isDoubtful && !(isFollowed && basis === "made-up") ? await realUpdates(replaying, updates) : [],
    ...await madeUpUpdates(replaying, updates)
  ];
  const mayKeepVersions = candidateKeys(version).length === 0 && version.node.resource_type === "model";
  const mayBePlanned = !isFollowed && (origin2 === "planned" || origin2 === "unknown" && !stamp.isFine);
  const isAllOptional = isDoubtful || mayBePlanned || isFollowed && (mayKeepVersions || !filter.lineages && basis !== "known");
  return scenarios.map((each) => ({ ...each, isOptional: each.isOptional || isAllOptional, isDoubtful })).filter(({ isOptional }) => !isOptional || hasBase);
}
function keyLineage({ version, filter }) {
  const names = tokenize(uniqueKey(version.node).join(", ")).flatMap(({ name }) => name ?? []);
  return names.map((name) => filter.lineages?.first.output(name));
}
function keepsVersions(replaying, { input, stamps }) {
  const { version, filter } = replaying;
  if (version.node.resource_type === "snapshot" || isMicrobatch(version.node)) return false;
  const key = keyLineage(replaying);
  if (key.length === 0) return filter.isUnordered || filter.bound === "clock";
  return key.some(
    (part) => part ? part.readsClock || stamps.some(({ column }) => reads(part, input, column)) : key.length > 1
  );
}
var takenFor = ({ stamp }, changing2) => ({
  stamp: stamp.column.name,
  changing: [...changing2.keys()].map(({ name }) => name)
});
async function realUpdates(replaying, updates) {
  const { filter, slices, isTime: isInTime } = replaying;
  const { input, created, stamp, stamps, wasUpdated, isFollowed, earlier, basis } = updates;
  const [born, changed] = [isFollowed || !isInTime ? created.seconds : "slim_ci_from", stamp.seconds];
  const hasTwo = `${wasUpdated} and ${changed} > ${born}`;
  const isRecent = isWithinBatches(replaying, changed, `(select max(${changed}) from ${input.rows} t where ${hasTwo})`);
  const delays = `select ${changed} - ${born} as delay, ${changed} - ${filter.bound === "clock" ? day2 : 1} as previous, ${changed} as moment
    from ${input.rows} t where ${hasTwo} and ${isRecent}`;
  const worst = await moments(
    replaying,
    `select previous, moment from (${delays}) delays order by delay desc, moment desc limit 1`
  );
  if (!worst) return [];
  const from = extreme("greatest", [changed, born]);
  const last = edited(input, { values: new Map(timesAt(stamps.slice(1), from)), from });
  const first = edited(input, { values: new Map([...timesAt(stamps, born), ...earlier]), from: born, until: changed });
  const versions = `${last} union all ${first} where ${hasTwo}`;
  const timed = slices.filter((slice) => slice.isTimed && slice !== input);
  const isInKey = keyLineage(replaying).some(
    (part) => part && [...earlier.keys()].some((column) => reads(part, input, column))
  );
  const isReal = basis === "known" && updates.origin === "observed" && !isInKey;
  const harmless = isFollowed || earlier.size === 0 ? [] : stamps.filter(({ column }) => !earlier.has(column));
  const about = {
    ...{ arrival: "update", input, harmless, isReal, taken: takenFor(updates, earlier) },
    // Only times can be on one clock with these.
    changed: new Map([...isInTime ? [] : atOnce(slices), [input, versions]])
  };
  if (isFollowed && filter.bound === "table")
    return [{ ...about, cuts: await chooseCuts(replaying, [withRows(input, versions), ...timed]) }];
  const longest = { ...about, cuts: worst, shorter: () => shorterDelays(replaying, delays) };
  if (filter.bound !== "table") return [longest];
  const spread = await beforeEachOutcome(replaying, updates, born, hasTwo);
  return spread.join() === worst.join() ? [longest] : [longest, { ...about, delay: 0, cuts: spread }];
}
async function beforeEachOutcome({ version, unit }, { input, stamp, earlier }, born, hasTwo) {
  const states = [...earlier.keys()].filter(({ family }) => family === "text" || family === "boolean");
  const each = states.length > 0 ? `partition by ${listOf(states)}` : "";
  const { dialect } = version.bench;
  const before = unit ? `${dialect.seconds(dialect.truncate(unit, dialect.timeAt("moment")))} - 0.001` : "moment - 1";
  const cuts = await version.bench.numbers(
    `select ${[1, 2, 3].map((place) => `max(case when place = ${place} then ${before} end)`).join(", ")}, max(last_change)
     from (select moment, last_change, row_number() over (order by delay desc, moment desc) as place
           from (select ${stamp.seconds} as moment, ${stamp.seconds} - ${born} as delay, max(${stamp.seconds}) over () as last_change,
                        row_number() over (${each} order by ${stamp.seconds} - ${born} desc, ${stamp.seconds} desc) as in_state
                 from ${input.rows} t where ${hasTwo}) updates
           where in_state = 1) slowest`
  );
  return inOrder(cuts.filter(Number.isFinite));
}
async function madeUpUpdates(replaying, updates) {
  const { slices, filter, isTime: isInTime } = replaying;
  const { input, created, stamps, wasUpdated, isFollowed, earlier, basis, states } = updates;
  const newest = slices.flatMap(
    ({ rows, timedBy, roles }) => [...timedBy, roles.updated, roles.loaded, roles.doubtful].flatMap(
      (time) => time ? `select max(${time.seconds}) as moment from ${rows} t` : []
    )
  );
  const [now] = await moments(replaying, `select max(moment) from (${newest.join(" union all ")}) newest`) ?? [];
  if (now === void 0) return [];
  const whole = withRows(input, edited(input, { from: "null" }));
  const isAmong = ({ rows }, window, first) => `slim_ci_id in (select slim_ci_id from (select slim_ci_id, row_number() over (${window}) as place from ${rows} t) ranked
       where place <= ${first})`;
  const change = (arrival, slice, which, values, last = now) => {
    const next = last + day2;
    const updated = edited(slice, { values: new Map(timesAt(stamps, next)), from: String(next) });
    const both = `${edited(slice, { values, until: String(next) }, which)} union all ${updated} where ${which}`;
    const about = { arrival, input, isOptional: !isFollowed, taken: takenFor(updates, values) };
    return { ...about, changed: new Map([...atOnce(slices), [input, both]]), cuts: [last, next] };
  };
  const isOld = (slice) => isAmong(
    slice,
    `order by ${basis !== "made-up" || earlier.has(updates.stamp.column) ? `${flag(wasUpdated)} desc, ` : ""}${created.value} nulls last, slim_ci_id`,
    10
  );
  const scenarios = [change("old-update", whole, isOld(whole), earlier)];
  if (earlier.size === 0 && replaying.hasBase)
    scenarios.push({ ...change("any-update", whole, isOld(whole), anyOtherValues(input)), isOptional: true });
  if (!isFollowed && input.isTimed && isInTime && filter.bound === "table") {
    const later = now + 365 * day2;
    const isNewest = isAmong(whole, `order by ${created.value} desc nulls last, slim_ci_id`, 1);
    const values = new Map(timesAt([...input.timedBy, ...stamps], later));
    const quiet = withRows(input, edited(whole, { values }, isNewest));
    scenarios.push(change("quiet-update", quiet, isOld(quiet), earlier, later));
  }
  for (const state of input.isTimed ? states : []) {
    const { dialect } = replaying.version.bench;
    const kind = isTime(state) ? flag(`${state.sql} is null`) : `coalesce(${textOf(dialect, state)}, '')`;
    const window = `partition by ${kind} order by ${updates.stamp.value} desc, slim_ci_id`;
    const each = `select slim_ci_id as id, ${state.sql} as state, ${kind} as kind, row_number() over (${window}) as place from ${input.rows} t`;
    const following = `select id, case when lead(kind) over (order by kind) is null then first_value(state) over (order by kind rows between unbounded preceding and current row)
      else lead(state) over (order by kind) end as next_state from (${each}) states where place = 1`;
    const ofRow = (value) => `(select max(${value}) from (${following}) following_states where id = t.slim_ci_id)`;
    const before = state.family === "boolean" ? `(${ofRow("case when next_state then 1 when not next_state then 0 end")} = 1)` : ofRow("next_state");
    scenarios.push(change("state-change", whole, isAmong(whole, window, 1), /* @__PURE__ */ new Map([[state, before]])));
  }
  return scenarios;
}

// src/evidence/replay/scenarios.ts
var fewestLoads = 4;
async function planScenarios(replaying, cuts) {
  const { filter, slices, isTime: isTime2 } = replaying;
  const timed = slices.filter(({ isTimed }) => isTimed);
  const hasWatermark = isTime2 && filter.bound !== "clock" && !filter.isUnordered;
  const scenarios = hasWatermark ? await momentLater(replaying, timed) : isTime2 ? [] : await byTime(replaying, timed);
  if (isTime2 && filter.bound === "clock") scenarios.push(...await dayEnd(replaying, timed));
  for (const slice of slices) {
    if (isTime2 && !slice.isTimed) scenarios.push(...await lateJoin(replaying, slice, timed, cuts));
    if (hasWatermark && slice.isTimed) scenarios.push(...await restOfDay(replaying, slice));
    if (isTime2 && slice.isTimed)
      scenarios.push(...await lateLoad(replaying, slice, timed), ...await overtaken(replaying, slice));
    scenarios.push(...await planUpdates(replaying, slice));
  }
  return scenarios;
}
async function byTime(replaying, timed) {
  const changed = /* @__PURE__ */ new Map();
  let isOtherOrder = timed.length > 1;
  for (const slice of timed) {
    const { loaded, isLoadShown, created } = slice.roles;
    const time = isLoadShown ? loaded : created;
    if (!time || time.falls.asStored > 5e-3 || slice.arrivesBy[0] !== slice.profile.key) return [];
    isOtherOrder ||= time.falls.byKey > 0;
    changed.set(slice, edited(slice, { from: time.seconds }));
  }
  const joined = replaying.slices.filter(({ isTimed }) => !isTimed);
  const inTime = [...changed].map(([slice, rows]) => withRows(slice, rows));
  const cuts = isOtherOrder || joined.length > 0 ? await chooseCuts(replaying, inTime) : [];
  if (cuts.length < 2) return [];
  const scenarios = isOtherOrder ? [{ arrival: "by-time", isReal: true, changed, cuts }] : [];
  for (const slice of joined)
    for (const late of await lateJoin(replaying, slice, inTime, cuts))
      scenarios.push({ ...late, changed: new Map([...changed, ...late.changed]) });
  return scenarios;
}
async function momentLater(replaying, timed) {
  if (!timed.every(({ timedBy }) => timedBy.every((time) => time.at && time.isFine))) return [];
  const [cut, ...later] = await moments(
    replaying,
    `select ${[4, 3, 2, 1].map((place) => `max(case when place = ${place} then moment end)`).join(", ")}
       from (select moment, dense_rank() over (order by moment desc) as place from ${arrivalsIn(timed)} where moment is not null) ranked`
  ) ?? [];
  if (cut === void 0) return [];
  const moved = `${cut} + case ${later.map((moment, at) => `when slim_ci_from <= ${moment} then ${at + 1}`).join(" ")} end`;
  const sooner = ({ column, seconds, at }) => [
    column,
    `case when ${seconds} > ${moved} then ${at?.(moved)} else ${column.sql} end`
  ];
  const changed = new Map(
    timed.map((slice) => [
      slice,
      edited(slice, { values: new Map(slice.timedBy.map(sooner)) }, `slim_ci_from > ${cut}`)
    ])
  );
  return [{ arrival: replaying.unit ? "same-period" : "moment-later", changed, cuts: [cut, ...later.slice(-1)] }];
}
async function dayEnd(replaying, timed) {
  const isMovable = ({ timedBy, roles }) => roles.followed.length > 0 && timedBy.every((time) => time.at && time.isFine);
  if (isMicrobatch(replaying.version.node) || !timed.every(isMovable)) return [];
  const [previous, newest] = await moments(
    replaying,
    `select min(moment), max(moment)
       from (select distinct moment from ${arrivalsIn(timed)} where moment is not null order by moment desc limit 2) newest`
  ) ?? [];
  if (previous === void 0 || newest === void 0) return [];
  const midnight = (Math.floor(newest / day2) + 1) * day2;
  const moved = (slice) => edited(
    slice,
    { values: new Map(timesAt(slice.timedBy, midnight - 1)), from: String(midnight - 1) },
    `slim_ci_from > ${(previous + newest) / 2}`
  );
  return [
    {
      arrival: "day-end",
      changed: new Map(timed.map((slice) => [slice, moved(slice)])),
      cuts: [midnight - 2, midnight]
    }
  ];
}
async function restOfDay(replaying, slice) {
  const { rows, profile: profile2, timedBy } = slice;
  const [date, another] = timedBy;
  if (!date || date.isFine || another) return [];
  for (const { value, seconds: from, column } of profile2.times.filter(({ column: column2 }) => column2.family === "timestamp")) {
    const cuts = await moments(
      replaying,
      `select min(${from}), max(${from}) from ${rows} t
       where (select ${countWhere(replaying.version.bench.dialect.differ(`cast(${value} as date)`, date.value))} from ${rows} t) = 0
       group by ${date.value} having min(${value}) < max(${value}) order by 1 desc limit 1`
    );
    const changed = /* @__PURE__ */ new Map([[slice, edited(slice, { from })]]);
    if (cuts) return [{ arrival: "same-period", taken: { arrival: [column.name] }, changed, cuts }];
  }
  return [];
}
function loadStampOf({ roles: { loaded, updated }, timedBy }) {
  return loaded && !timedBy.includes(loaded) && (!updated || timedBy.includes(updated)) ? loaded : void 0;
}
async function lateLoad(replaying, input, timed) {
  const stamp = loadStampOf(input);
  if (!stamp) return [];
  const loadOf = (slice) => `ceil(${loadStampOf(slice)?.seconds ?? "slim_ci_from"} / ${hour}.0) * ${hour}`;
  const changed = new Map(timed.map((slice) => [slice, edited(slice, { from: loadOf(slice) })]));
  const scenarios = [];
  for (const ahead of timed.length > 1 ? [[input], timed] : [timed]) {
    const rows = ahead.map(
      (slice) => `select ${loadOf(slice)} as moment, slim_ci_from, ${slice === input ? 1 : 0} as is_own from ${slice.rows} t`
    );
    const delays = `select behind as delay, previous, moment from (
         select moment, lag(moment) over (order by moment) as previous, row_number() over (order by moment) as place,
                max(newest) over (order by moment rows between unbounded preceding and 1 preceding) - oldest as behind,
                count(*) over () as total, max(moment) over () as last_load
         from (select moment, min(case when is_own = 1 then slim_ci_from end) as oldest, max(slim_ci_from) as newest
               from (${rows.join(" union all ")}) each_row group by moment) loads
         where moment is not null) late
       where behind > 0 and total >= ${fewestLoads} and place > floor(total / 2) and ${isWithinBatches(replaying, "moment", "last_load")}`;
    const cuts = await moments(
      replaying,
      `select previous, moment from (${delays}) delays order by delay desc, moment desc limit 1`
    );
    const isReal = input.roles.isLoadShown || ahead.length > 1 && timed.every(loadStampOf);
    const about = {
      input,
      taken: { arrival: [stamp.column.name] },
      isReal,
      shorter: () => shorterDelays(replaying, delays)
    };
    if (cuts && cuts[0] !== scenarios[0]?.cuts[0]) scenarios.push({ arrival: "late-load", ...about, changed, cuts });
  }
  return scenarios;
}
async function overtaken(replaying, input) {
  const { created, loaded, updated } = input.roles;
  if (!replaying.hasBase || !loaded || updated || !created?.at || !created.isFine) return [];
  const [own, load] = [created, loaded].map(({ seconds }) => `(select max(${seconds}) from ${input.rows} t)`);
  const [newest, last] = await moments(replaying, `select ${own}, ${load}`) ?? [];
  if (newest === void 0 || last === void 0) return [];
  const values = new Map([...timesAt([created], newest - 1), ...timesAt([loaded], last + 1)]);
  const isLate = `slim_ci_id in (select slim_ci_id from (select slim_ci_id, dense_rank() over (order by ${created.value} desc) as place
    from ${input.rows} t) ranked where place between 6 and 10)`;
  const changed = new Map(atOnce(replaying.slices));
  changed.set(input, edited(withRows(input, changed.get(input) ?? ""), { values, from: String(last + 1) }, isLate));
  const about = { input, isOptional: true, isDoubtful: true, taken: { arrival: [loaded.column.name] } };
  return [{ arrival: "overtaken", ...about, changed, cuts: [last, last + 1] }];
}
async function lateJoin(replaying, input, timed, cuts) {
  const { created, isInOrder, updated } = input.roles;
  const joins = replaying.filter.lineages?.first.comparisons.filter(({ isEquality }) => isEquality);
  const joining = joins?.map(({ sides }) => sides.flatMap(({ columns }) => columns)).filter((each) => columnsAmong(each, input)[0]);
  const isByKeyOf = (slice) => joining?.some((each) => columnsAmong(each, slice).some((column) => column === slice.profile.key));
  if (!created?.isFine || !(isInOrder || updated || isByKeyOf(input) === false)) return [];
  const isReal = isInOrder && replaying.slices.some((slice) => slice.isTimed && isByKeyOf(slice));
  const from = created.seconds;
  const isLate = `${from} > ${cuts[0]} and ${from} <= ${cuts.at(-1)}`;
  if (!await hasRows(replaying.version.bench, `${input.rows} t where ${isLate}`)) return [];
  const changed = /* @__PURE__ */ new Map([[input, edited(input, { from }, isLate)]]);
  const isWritten = input.declared.created || updated && input.profile.lag(updated, created).equal >= input.profile.rows / 10;
  const isDoubtful = !isWritten && await runsAhead(replaying.version.bench, input.rows, from, arrivalsIn(timed));
  return [
    { arrival: "late-join", input, isReal, isDoubtful, taken: { arrival: [created.column.name] }, changed, cuts }
  ];
}
function emptyStart({ version, filter }, input) {
  const { dialect } = version.bench;
  const at = Math.floor(Date.now() / 1e3);
  const wanted = input.columns.flatMap((column) => {
    const constant = filter.lineages?.first.comparisons.find(
      ({ isEquality, sides, constant: constant2 }) => isEquality && constant2 !== void 0 && reads(sides[0], input, column)
    )?.constant;
    return constant === void 0 ? [] : [[column, `cast(${dialect.literal(constant)} as ${column.type})`]];
  });
  const rows = `(select t.* from (select 1 as one) one left join ${input.rows} t on 1 = 1 limit 1)`;
  const values = new Map([...wanted, ...timesAt(input.timedBy, at)]);
  const first = edited({ ...input, rows }, { values, from: String(at) });
  return { arrival: "empty-start", changed: /* @__PURE__ */ new Map([[input, first]]), cuts: [at - day2, at] };
}

// src/sql/inline.ts
function inlineRelations(sql, to) {
  const read2 = new Map(findAll(parse(sql), "RangeVar").map((each) => [each.location, each]));
  return rewrite(sql, (first, index, tokens) => {
    const { catalogname, schemaname: schema, relname: name = "", alias } = read2.get(first.start) ?? {};
    const query = schema && to({ schema, name });
    if (!query) return void 0;
    return {
      first,
      last: tokens[index + (catalogname ? 4 : 2)],
      text: `(${query}
) ${alias ? "" : identifier(name)}`
    };
  });
}

// src/evidence/replay/stored-inputs.ts
var mostViews = 10;
async function findStoredInputs({ bench, manifest, plan, node }, trace) {
  const above = [...plan.graph.ancestors([node.unique_id])].flatMap(
    (id) => manifest.sources[id] ?? manifest.nodes[id] ?? []
  );
  const owners = new Map(above.map((each) => [qualified(trace.locate(each.unique_id) ?? relationOf(each)), each]));
  const follow = async (given, depth) => {
    const input = { ...given, owner: owners.get(qualified(given.relation)) };
    const mayBeView = (input.owner?.config.materialized ?? "view") === "view";
    const view = mayBeView && depth > 0 ? await bench.definitionOf(input.table) : void 0;
    if (!view) return input;
    const reads3 = [];
    for (const relation of relationsIn(view.query))
      reads3.push(await follow({ relation, table: await view.find(relation) }, depth - 1));
    return { ...input, view: { query: view.query.replace(/;\s*$/, ""), reads: reads3 } };
  };
  const isOwn = ({ relation }) => sameRelation(relation, trace.own);
  const reads2 = [];
  for (const input of trace.tables.filter((each) => !isOwn(each))) {
    const read2 = await follow(input, mostViews);
    const written = read2.view && queryOf(read2, (relation) => `select * from ${qualified(relation)}`);
    const runs = written && await unlessFailed(bench, () => hasRows(bench, `(${written}) t where 1 = 0`)) === false;
    reads2.push(runs ? read2 : { ...input, owner: read2.owner });
  }
  const stored = [...new Map(reads2.flatMap(leaves).map((each) => [qualified(each.relation), each])).values()];
  const inlined = (sql) => withReads(sql, reads2, () => void 0);
  return {
    stored,
    trace: {
      ...trace,
      queries: [inlined(trace.queries[0]), inlined(trace.queries[1])],
      tables: [...trace.tables.filter(isOwn), ...stored]
    },
    overrides: (rowsOf, now) => reads2.flatMap((read2) => {
      const select = queryOf(read2, rowsOf);
      return select ? { relation: read2.relation, select: read2.view ? withClockAt(select, now) : select } : [];
    })
  };
}
var leaves = (read2) => read2.view?.reads.flatMap(leaves) ?? [read2];
function queryOf({ relation, view }, rowsOf) {
  return view ? withReads(view.query, view.reads, rowsOf) : rowsOf(relation);
}
function withReads(sql, reads2, rowsOf) {
  return inlineRelations(sql, (relation) => {
    const read2 = reads2.find((each) => sameRelation(each.relation, relation));
    return read2 && queryOf(read2, rowsOf);
  });
}

// src/evidence/replay/declared.ts
function declaredFor({ relation, table, owner }) {
  const column = (name) => typeof name === "string" ? table.columns.find((each) => [name, columnNamed(name)].includes(each.name)) : void 0;
  const required = (name) => {
    const found = column(name);
    if (!found) throw new NotChecked({ kind: "declared-column-missing", input: relation.name, name: String(name) });
    return found;
  };
  const meta = { ...declarationsOf({ config: owner ?? {} }), ...declarationsOf({ config: owner?.config ?? {} }) };
  const role = (name) => name === void 0 || name === false ? name : required(name);
  return {
    created: role(meta.created_at) ?? column(owner?.config.event_time),
    updated: role(meta.updated_at),
    loaded: role(meta.loaded_at) ?? column(owner && "loaded_at_field" in owner && owner.loaded_at_field),
    changing: meta.changes === void 0 ? void 0 : textList(meta.changes).map(required)
  };
}

// src/evidence/replay/roles.ts
var fewestTimes = 4;
var slowestLoad = 4 * 86400;
var fallsIn = ({ falls }) => Math.min(falls.byKey, falls.asStored);
function findRoles(profile2, declared, compared) {
  const { rows, columns, times, key, lag } = profile2;
  const of = (column) => times.find((each) => each.column === column);
  const isFollowed = ({ column }) => compared.includes(column);
  const rises = (time) => fallsIn(time) <= 0.1;
  const givesOrder = (time, since) => ["byKey", "asStored"].some(
    (order) => time.falls[order] <= 5e-3 && since.falls[order] > time.falls[order]
  );
  const position = ({ column }) => columns.indexOf(column);
  const isFull = ({ filled }) => filled >= 0.9 * rows;
  const past = times.filter(({ future }) => future <= rows / 50);
  const candidates = (past.length > 0 ? past : times).filter((time) => time.filled > 0 && (isFull(time) || isFollowed(time))).toSorted(
    (left, right) => Number(isFull(right)) - Number(isFull(left)) || Number(rises(right) && right.distinct > 1) - Number(rises(left) && left.distinct > 1) || Number(right.isFine) - Number(left.isFine) || lag(left, right).later - lag(left, right).earlier
  );
  const followed = candidates.filter(isFollowed);
  const runStamp = followed.find(
    (time) => time.at && time.isFine && time.distinct < fewestTimes && time.filled >= 2 * fewestTimes
  );
  const comesAfter = (time, since) => {
    const { earlier, later, withinDay } = lag(time, since);
    const isItsDay = !since.isFine && withinDay === since.filled;
    return time.at !== void 0 && earlier <= time.filled / 100 && later > 0 && !isItsDay;
  };
  const isSetLater = (time, since) => time.filled < 0.99 * since.filled;
  const isUpdate = (time, since) => {
    const { equal, withinDay, falls } = lag(time, since);
    const isMet = since.isFine ? equal > 0 : withinDay > 0 && !rises(time);
    const isBatched = falls === 0 && time.distinct < since.distinct;
    const isStamp = (time.isFine || !since.isFine || isFollowed(time)) && !isSetLater(time, since);
    return comesAfter(time, since) && isStamp && isMet && !isBatched;
  };
  const isLoad = (time, since) => comesAfter(time, since) && time.isFine && !isUpdate(time, since) && !isSetLater(time, since) && (givesOrder(time, since) || lag(time, since).prompt >= rows / 2 && lag(time, since).shortest < slowestLoad);
  const origin2 = (time, seen) => {
    const before = candidates.find(
      (each) => !seen.includes(each) && isFull(each) && each.distinct > 1 && (isUpdate(time, each) || isLoad(time, each) || comesAfter(time, each) && rises(each) && !rises(time))
    );
    return before ? origin2(before, [...seen, time]) : time;
  };
  const anchor = [...followed, ...candidates].find((time) => time !== runStamp && isFull(time));
  const first = anchor && origin2(anchor, []);
  const areTwins = (time, other) => lag(time, other).equal === rows;
  const twins = first ? times.filter((time) => time === first || areTwins(time, first)) : [];
  const created = of(declared.created) ?? twins.toSorted((left, right) => position(left) - position(right))[0];
  const find = (role, test) => role === false ? void 0 : of(role) ?? [...followed, ...candidates.toReversed()].find(test);
  const isLog = (time, since) => !key || since.isFine && lag(time, since).later > 0 && since.distinct - lag(time, since).equal < lag(time, since).later / 4;
  const stamp = find(declared.updated, (time) => Boolean(created && isUpdate(time, created) && !isLog(time, created)));
  const [setLater] = past.filter((time) => created && key && time.isFine && comesAfter(time, created) && isSetLater(time, created)).toSorted((left, right) => Number(isFollowed(right)) - Number(isFollowed(left)) || right.filled - left.filled);
  const updated = stamp ?? (declared.updated === false ? void 0 : setLater);
  const last = stamp ?? created;
  const stated = of(declared.loaded);
  const isStated = stated && stated !== last && stated !== created;
  const loaded = find(
    isStated ? stated.column : declared.loaded && void 0,
    (time) => Boolean(last && isLoad(time, last))
  );
  const doubtful = updated || !key || declared.updated === false ? void 0 : find(
    void 0,
    (time) => Boolean(
      created && time !== loaded && time.isFine && isFull(time) && (comesAfter(time, created) || areTwins(time, created))
    )
  );
  const isInOrder = created !== void 0 && (rises(created) || created.column === declared.created);
  const isLoadShown = Boolean(loaded && last && (loaded === stated || givesOrder(loaded, last)));
  return { candidates, followed, created, isInOrder, updated, loaded, isLoadShown, doubtful, runStamp };
}

// src/evidence/replay/take-samples.ts
var [newestRows, olderRows] = [4e3, 2e3];
var [seedRows, keysTried] = [100, 2];
async function takeSamples(version, { stored }, filter) {
  const { bench } = version;
  const comparedIn = ({ relation, table }) => columnsAmong(filter.compared, { relation, columns: table.columns });
  const inputs = [];
  for (const each of stored.toSorted((left, right) => Number(!comparedIn(left)[0]) - Number(!comparedIn(right)[0]))) {
    const { relation, table } = each;
    const [compared, declared] = [comparedIn(each), declaredFor(each)];
    const learn = async (select, head2) => {
      const { sql: rows } = await bench.create(
        `select ${listOf(table.columns)}, ${bench.dialect.rowNumber} as slim_ci_id from (${select}) some_rows`
      );
      const wanted = [...compared, declared.created, declared.updated, declared.loaded].flatMap((one) => one || []);
      const counts = await profile(bench, { rows, columns: table.columns, head: head2 }, wanted);
      const roles = findRoles(counts, declared, compared);
      return { relation, columns: table.columns, rows, declared, profile: counts, roles, compared };
    };
    const head = await learn(`select * from ${table.sql} t limit ${newestRows}`);
    const better = head.profile.rows === newestRows && await chooseRows(version, table, head, inputs, filter);
    const input = better ? await learn(better, head.profile) : head;
    if (!better || input.profile.rows > 0) inputs.push(input);
  }
  return inputs;
}
async function chooseRows(version, table, head, others, filter) {
  const { bench } = version;
  const all = `select * from ${table.sql} t`;
  const joined = joinedTo(bench, head, others, filter);
  if (joined && head.compared.length === 0) {
    const rows = `${all} where ${joined.condition} order by ${joined.column.sql} desc limit ${newestRows + olderRows}`;
    return `select * from (${rows}) t order by ${joined.column.sql}`;
  }
  const { followed, runStamp, updated, doubtful, created } = head.roles;
  const time = followed.find((each) => each !== runStamp && each !== created) ?? updated ?? doubtful ?? created;
  const order = (followed[0] ? time?.value : head.compared.find(isNumber)?.sql) ?? time?.value ?? head.profile.key?.sql;
  if (!order) return void 0;
  const newest = await bench.create(`${all} where ${order} is not null order by ${order} desc limit ${newestRows}`);
  const isOlder = `${order} < (select min(${order}) from ${newest.sql} t)`;
  const seeds = `(select * from ${newest.sql} t order by ${order} desc limit ${seedRows}) seeds`;
  const entities = await unlessFailed(bench, () => version.aggregates()) === false ? [] : entitiesOf(version, head, filter);
  const related = [
    joined?.condition ?? [],
    entities.map(({ sql }) => `${sql} in (select ${sql} from ${seeds})`)
  ].flat();
  const older = related.map(
    (condition, at) => [all, `where ${isOlder} and ${condition}`, ...related.slice(0, at).map((taken) => `and ${flag(taken)} = 0`)].join(
      " "
    )
  );
  const { dialect } = bench;
  const period = time && filter.unit ? dialect.truncate(filter.unit, dialect.timeAt(time.seconds)) : order;
  const isNarrow = await count(bench, `select count(distinct ${period}) from ${newest.sql} t`) < fewestTimes;
  const parts = isNarrow ? [await spreadOut(bench, table, isOlder)] : older;
  const limited = parts.map((select, at) => `select * from (${select} limit ${olderRows}) older_${at}`);
  return [...limited, `select * from (select * from ${newest.sql} t order by ${order}) newest`].join(" union all ");
}
function entitiesOf({ node }, input, { lineages }) {
  const { distinct, key, times } = input.profile;
  const behindKey = columnsAmong(
    (keyColumns(node) ?? []).flatMap((name) => lineages?.first.output(name).columns ?? []),
    input
  );
  const rank = (column) => (column === key ? -newestRows : behindKey.includes(column) ? newestRows : 0) + (distinct.get(column) ?? 0);
  return [...distinct.keys()].filter((column) => mayName(column) && !times.some((each) => each.column === column)).toSorted((left, right) => rank(right) - rank(left)).slice(0, keysTried);
}
async function spreadOut(bench, table, condition) {
  const { dialect } = bench;
  const rows = `${table.sql} t where ${condition}`;
  const every = Math.ceil(await count(bench, `select count(*) + 1 from ${rows}`) / (0.8 * olderRows));
  const draw = dialect.hash(dialect.asText(dialect.rowNumber));
  return `select ${listOf(table.columns)} from (select t.*, ${draw} as slim_ci_draw from ${rows}) t where mod(slim_ci_draw, ${every}) = 0`;
}
function joinedTo({ dialect }, input, others, { lineages }) {
  for (const { sides } of lineages?.first.comparisons.filter(({ isEquality }) => isEquality) ?? []) {
    const joining = sides.flatMap(({ columns }) => columns);
    const [own] = columnsAmong(joining, input);
    for (const sample2 of own ? others : []) {
      const [other] = columnsAmong(joining, sample2);
      const value = ({ sql }) => other?.type === own?.type ? sql : dialect.asText(sql);
      if (own && other)
        return { column: own, condition: `${value(own)} in (select ${value(other)} from ${sample2.rows} joined)` };
    }
  }
  return void 0;
}

// src/evidence/replay/replay.ts
function replay({ version, table }, willBeEmpty) {
  const { bench, manifest, node } = version;
  return measured(bench, async () => {
    const inputs = await findStoredInputs(version, await version.trace(table));
    const lineages = lineagesOf(inputs.trace);
    const filter = readFilter(manifest, node, lineages);
    if (lineages && readsAhead(node, lineages)) throw new NotChecked({ kind: "unknown-watermark" });
    if (lineages && filter.bound === "clock" && !bench.can.moveClock) throw new NotChecked({ kind: "by-clock" });
    const orders = ordersToTry(bench.dialect, await takeSamples(version, inputs, filter), filter);
    const deployed = deployedVersion(version.plan, node);
    const hasBase = deployed !== void 0 && keepsHistory(deployed);
    const stages = orders.map((order) => ({ ...order, version, filter, inputs, hasBase, isSteady: false }));
    if (stages.length === 0) throw new NotChecked({ kind: "no-time-column" });
    const results = await (willBeEmpty ? fromEmpty(stages) : fromRows(stages));
    if (!results.some(showsRows)) throw new NotChecked({ kind: "no-rows-arrive" });
    return results;
  });
}
var showsRows = (result) => !("difference" in result) || Object.values(result.difference).some((count2) => Number(count2) > 0);
async function fromEmpty([stage]) {
  const input = stage?.isTime && stage.slices.find(({ isTimed }) => isTimed);
  const result = input && await unlessFailed(stage.version.bench, () => play(stage, emptyStart(stage, input)));
  return result ? [result] : [];
}
async function fromRows(stages) {
  const tried = await playRealRows(stages);
  if (!tried) return [];
  const { stage, cuts, result } = tried;
  const results = [result];
  const tryOut = (scenario) => unlessFailed(stage.version.bench, () => play(stage, scenario));
  for (const scenario of stage.isInStages ? [] : await planScenarios(stage, cuts)) {
    const played = await tryOut(scenario);
    if (played) results.push(played);
    if (played && isFaulty(played) && stage.hasBase) results.push(...await searchDelays(scenario, tryOut));
  }
  return results;
}
async function playRealRows(stages) {
  const tried = [];
  for (const stage of stages) {
    const played = await playInOrder(stage, false) ?? (stage.filter.bound === "table" ? await playInOrder(stage, true) : void 0);
    if (!played) continue;
    const { result } = played;
    if ("difference" in result && !isFaulty(result) && result.difference.arrived > 0) return played;
    tried.push(played);
  }
  const first = tried.find(({ result }) => isFaulty(result)) ?? tried[0];
  if (!first || !("difference" in first.result) || !isFaulty(first.result)) return first;
  const { filter, version, isBlind } = first.stage;
  if (filter.bound === "clock" && !version.bench.can.moveClock) throw new NotChecked({ kind: "by-clock" });
  const { missing, arrived } = first.result.difference;
  if (isBlind && missing > 0 && missing < arrived) throw new NotChecked({ kind: "no-time-column" });
  return first;
}
async function playInOrder(stage, isClose2) {
  const timed = stage.slices.filter(({ isTimed }) => isTimed);
  const cuts = await chooseCuts(stage, timed, isClose2);
  const scenario = { arrival: "new-rows", isReal: true, changed: /* @__PURE__ */ new Map(), cuts };
  const result = cuts.length > 1 ? await stage.version.bench.scoped(() => play(stage, scenario)) : void 0;
  return result && { stage, cuts, result };
}
function readsAhead(node, { relations, queries, tableOf, own }) {
  const readFirst = relationsIn(queries[0]);
  const byRunAlone = relations.filter((relation) => ![own, ...readFirst].some((each) => sameRelation(each, relation)));
  return byRunAlone.some((relation) => !tableOf(relation) || hooksOf(node, "pre-hook").length > 0);
}

// src/evidence/ties.ts
async function settleTies(built, other, columns) {
  const found = await findTies(built, other, columns).catch((error) => void whySkipped(built.version.bench, error));
  return found ?? { tied: [], settled: other };
}
async function findTies(built, other, { steady, varying }) {
  const { version, table } = built;
  const key = candidateKeys(version).map((names) => named(steady, names)).find(Boolean);
  if (!key || varying.length === 0) return void 0;
  const counts = await diffByKey(version.bench, { before: table, after: other }, key, varying);
  const changed = varying.filter(({ name }) => counts?.changedByColumn?.some((each) => each.name === name));
  if (changed.length === 0) return void 0;
  const again = await version.query({ laterMs: 0 });
  const drawn = await differingAmong(version, [table, again], changed, counts?.key);
  const tied = drawn ? without(changed, drawn) : [];
  if (tied.length === 0) return void 0;
  let orders = 0;
  const reordered = async () => version.query({ inputs: await (orders++ === 0 ? inputsBackwards(built) : inputsShuffled(built, orders)) });
  const others = table.columns.map(({ name }) => name).filter((name) => !named([...key, ...tied], [name]));
  const { replayed, ignored } = await withoutNoise2(
    version,
    { start: table, rebuilt: table, replayed: other },
    { ignored: others, keepsPast: false },
    { earlierMs: [], build: async (order) => order ? reordered() : again }
  );
  return { tied: without(tied, ignored), settled: replayed };
}

// src/evidence/second-run.ts
async function measureRuns(built, options) {
  const { version, table } = built;
  const { bench, manifest, node } = version;
  let first;
  const second = await bench.scoped(async () => {
    first = await countKeys(version, table);
    return { value: await runSecondTime(built, first, options) };
  }).catch(
    (error) => error instanceof NotChecked ? { skipped: error.reason } : { failure: version.logFailure(error) }
  );
  const anyRepeat = repeats(first) || "value" in second && repeats(second.value.keys);
  const inProduction = anyRepeat && options.live ? await tryCountingKeys(version, options.live) : void 0;
  const mayRepeatIf = (hasGroups) => keyMayRepeat(version, inProduction, hasGroups);
  const areGroups = async () => await unlessFailed(bench, () => comesInGroups(built, first, inProduction)) ?? false;
  const mayRepeat = mayRepeatIf(false) || repeats(first) && mayRepeatIf(true) && await areGroups();
  if (repeats(first) && !mayRepeat) await version.keepRows("repeated", repeatedKeys(version, table));
  const strategy = strategyOf(node, manifest.metadata.adapter_type);
  return { strategy, keyMayRepeat: mayRepeat, first, second, hasFilter: await hasFilter(built, options.volatility) };
}
async function runSecondTime(built, first, options) {
  const { version } = built;
  const { bench } = version;
  const none = { keys: first, removed: 0, added: 0, repeated: 0 };
  const tables = await built.runAgain({ compares: !options.valuesSkipped });
  if (!tables) return none;
  const change = options.valuesSkipped ? { skipped: options.valuesSkipped } : await measured(bench, () => compareRuns(built, tables, options.volatility));
  if ("value" in change && !change.value) return none;
  const keys = await countKeys(version, tables.second);
  if (repeats(keys)) await version.keepRows("repeated_by_run", repeatedKeys(version, tables.second));
  if ("value" in change) return { ...none, ...change.value, keys };
  const growth = bench.can.oneSnapshot ? keys.rows - first.rows : 0;
  const repeated = bench.can.oneSnapshot ? Math.max(0, growth) : await countRepeated(built, tables, first);
  return { ...none, keys, removed: Math.max(0, -growth), repeated, valuesSkipped: change.skipped };
}
function tallyRuns({ version }, tables, columns) {
  return tallyRows(version.bench, tables, columns, ({ count: count2, lacking }) => ({
    removed: lacking("first", "second"),
    added: lacking("second", "first"),
    repeated: `case when ${count2("first")} > 0 then greatest(${count2("second")} - ${count2("first")}, 0) else 0 end`
  }));
}
async function compareRuns(built, runs, volatility) {
  const { version } = built;
  const columns = commonColumns(version.bench, Object.values(runs));
  const pair = { before: runs.first, after: runs.second };
  if (await surplusByKey(version.bench, pair, columns, candidateKeys(version)[0]) === 0) return void 0;
  const whole = await tallyRuns(built, runs, columns);
  if (whole.removed + whole.added === 0) return void 0;
  const noisy = await volatility.perRun();
  const [steady, varying] = [without(columns, noisy), columns.filter(({ name }) => noisy.has(name))];
  const asBuilt = { ...built, table: runs.first };
  const known2 = await withLists(asBuilt, { volatility, steady, varying, laterMs: 0 });
  const rest = without(varying, [...known2.map(({ name }) => name), ...volatility.inherited]);
  const { tied, settled } = await settleTies(asBuilt, runs.second, { steady, varying: rest });
  const [tables, compared] = [{ first: runs.first, second: settled }, [...known2, ...tied]];
  const isWhole = varying.length === 0 && compared.every((column) => columns.includes(column));
  const change = isWhole ? whole : await tallyRuns(built, tables, compared);
  if (change.removed + change.added === 0) return change;
  if (!version.bench.can.oneSnapshot && await haveInputsMoved(built, steady))
    throw new NotChecked({ kind: "inputs-move" });
  const changed = unmatchedRows(version, tables, compared, ({ lacking }) => ({
    "first run": lacking("first", "second"),
    "second run": lacking("second", "first")
  }));
  await version.keepRows("second_run", changed);
  return { ...change, columns: change.removed > 0 && change.added > 0 ? await changing(built, tables, compared) : [] };
}
async function changing(built, tables, columns) {
  const pair = { before: tables.first, after: tables.second };
  const names = candidateKeys(built.version)[0] ?? [];
  const key = named(columns, names);
  const byKey = key && await diffByKey(built.version.bench, pair, key, without(columns, names));
  if (byKey) return (byKey.changedByColumn ?? []).map(({ name }) => name);
  const found = [];
  for (const column of columns) {
    const { removed, added } = await tallyRuns(built, tables, [column]);
    if (removed > 0 && added > 0) found.push(column.name);
  }
  return found;
}
async function countRepeated(built, tables, first) {
  const { bench, node } = built.version;
  const columns = commonColumns(bench, Object.values(tables));
  if (keyColumns(node)) return repeats(first) ? (await tallyRuns(built, tables, columns)).repeated : 0;
  const others = columns.filter(({ isNumber: isNumber2 }) => !isNumber2);
  const [, ...values] = await bench.numbers(
    `select count(*)${others.map(({ sql }) => `, count(distinct ${sql("t")})`).join("")} from ${tables.first.sql} t`
  );
  const stamps = others.filter((_, at) => values[at] === 1).map(({ name }) => name);
  return (await tallyRuns(built, tables, without(columns, stamps))).repeated;
}
async function hasFilter({ version, table }, volatility) {
  if (!canHaveFilter(version.manifest, version.node)) return void 0;
  const { queries } = await unlessFailed(version.bench, () => version.trace(table)) ?? {};
  if (!queries || normalised(queries[0]) !== normalised(queries[1])) return queries && true;
  const key = keyColumns(version.node);
  const byClock = key && await unlessFailed(version.bench, () => volatility.overTime());
  return key?.some((name) => byClock?.has(name)) ? void 0 : false;
}

// src/evidence/gather.ts
async function gatherRuns(fresh, options) {
  const { bench, node } = fresh.version;
  if (!keepsHistory(node) || shouldRefresh(node, false) || fresh.rows === void 0) return {};
  let built;
  const baseline = () => built ??= options.baseline();
  const runs = await measureRuns(fresh, options);
  const before = isClean(runs) ? void 0 : await baseline();
  const baseRuns = before && await measureRuns(before, { ...options, volatility: new Volatility(before) });
  if (!options.replays) return { runs, baseRuns };
  if (options.replaySkipped) return { runs, baseRuns, replay: { skipped: options.replaySkipped } };
  if (isCustom(node)) return { runs, baseRuns };
  const willBeEmpty = fresh.rows === 0 && !await hasRows(bench, `${(options.afterDeploy ?? fresh.table).sql} t`);
  const replayed = await replay(fresh, willBeEmpty);
  const old = unlessSkipped(replayed)?.some(isFaulty) ? await baseline() : void 0;
  return { runs, baseRuns, replay: replayed, baseReplay: old && unlessSkipped(await replay(old, willBeEmpty)) };
}
async function gatherTable(fresh, options) {
  const { version } = fresh;
  const { history, run, afterDeploy, runs } = options;
  const areKeysShown = options.hasSameKeys && runs && isClean(runs) && !repeats(runs.first);
  const after = afterDeploy && !areKeysShown ? await tryCountingKeys(version, afterDeploy) : void 0;
  const before = repeats(after) ? await tryCountingKeys(version, history.table) : void 0;
  const keys = after ? { before, after } : run.keys;
  if (repeats(keys?.after) && !runs?.keyMayRepeat)
    await version.keepRows("repeated_in_production", repeatedKeys(version, afterDeploy ?? history.table));
  const counts = await measureHistory(fresh, options);
  const { stale = 0, late = 0, reloaded = 0, isStalled = false } = unlessSkipped(counts) ?? {};
  const table = { ...run, keys, history: counts, ...await measureOldRows(fresh, options, stale) };
  const isFaulty2 = run.conflicts.length > 0 || repeats(keys?.before) || stale + late + reloaded > 0 || isStalled;
  const mayAdviseRefresh = isFaulty2 && !run.loss && !options.partial && canRefresh(version.node);
  return mayAdviseRefresh ? { ...table, loss: await weighRefresh(fresh, options) } : table;
}
async function measureHistory(fresh, options) {
  const { bench, plan, node } = fresh.version;
  const { history, afterDeploy: stored, batch, baseline, diff, volatility, partial } = options;
  if (node.resource_type === "snapshot" && !partial) return void 0;
  const skipped = partial ?? options.valuesSkipped ?? (baseline && "skipped" in baseline ? baseline.skipped : void 0);
  if (skipped) return { skipped };
  if (!stored || options.run.conflicts.length > 0) return void 0;
  if (plan.affected.has(node.unique_id) && !baseline) return { skipped: { kind: "code-unknown" } };
  const tables = { production: history.table, stored, baseline: (unlessSkipped(baseline) ?? fresh).table };
  const known2 = { volatility, diff: unlessSkipped(diff?.rows), batch, withoutChange: options.withoutChange };
  return measured(bench, () => countHistory(fresh, tables, { ...known2, deployed: unlessSkipped(baseline)?.version }));
}
async function measureOldRows(fresh, options, stale) {
  const { bench, plan, node } = fresh.version;
  const { history, afterDeploy, withoutChange, run, approval } = options;
  if (!afterDeploy || options.partial || !plan.affected.has(node.unique_id)) return {};
  const tables = { production: history.table, afterDeploy, withoutChange };
  const isSnapshot = node.resource_type === "snapshot";
  const baseline = unlessSkipped(options.baseline);
  const diff = stale > 0 ? unlessSkipped(options.diff?.rows) : void 0;
  const rows = await measured(bench, async () => {
    const unfilled = await findUnfilled(fresh, tables);
    const order = ({ columns }) => JSON.stringify(columns.map(({ name }) => name));
    const deleted = options.mayDelete ? await countDeleted(baseline ? [fresh, baseline] : [fresh], tables) : void 0;
    return {
      notes: [...unfilled, ...isSnapshot ? await countVersions(fresh, tables) : []],
      isMixed: !isSnapshot && (stale > 0 || unfilled.length > 0 || order(afterDeploy) !== order(fresh.table)),
      deleted: deleted && { ...deleted, isApproved: await approval.isGiven() }
    };
  });
  const values = baseline && (isSnapshot || diff) ? await measured(
    bench,
    async () => diff ? { miscounted: await findMiscounted(fresh, baseline.table, diff, tables) } : { notes: await findOutdated(fresh, baseline, afterDeploy, await options.volatility.known()) }
  ) : void 0;
  const [why] = [rows, values].flatMap((each) => each && "skipped" in each ? each.skipped : []);
  const notes = [run, unlessSkipped(rows), unlessSkipped(values)].flatMap((each) => each?.notes ?? []);
  if (why) notes.push({ kind: "unchecked", what: "after-deploy", why });
  return { ...unlessSkipped(rows), ...unlessSkipped(values), notes };
}
async function weighRefresh(fresh, { history, baseline, diff }) {
  const [built, rows] = [unlessSkipped(baseline), unlessSkipped(diff?.rows)];
  if (rows && built?.table.sql === history.table.sql) return { total: rows.before, rows: 0, columns: [] };
  return unlessFailed(fresh.version.bench, () => countLoss(history, fresh, built));
}

// src/evidence/table-fit/decide.ts
import { isDeepStrictEqual } from "node:util";

// src/evidence/table-fit/column-history.ts
var noColumnHistory = { renamed: [], lost: [] };
function followColumns(version, history, shapes) {
  const { bench, node } = version;
  const { table, model, before } = shapes;
  const changes = compareColumns(table, model);
  const removed = changes.removed.filter(({ name }) => before.some((column) => column.name === name));
  const drops = schemaChangePolicy(node) === "sync_all_columns";
  const old = `${history.table.sql} former`;
  return bench.scoped(async () => {
    const isAtStake = removed.length > 0 && (drops || changes.added.length > 0);
    const rebuilt = isAtStake ? await rebuild(version) : void 0;
    if (!rebuilt) return noColumnHistory;
    const renamed = shapes.canRename ? await findRenames(rebuilt, history, removed, changes.added) : [];
    const added = changes.added.filter(({ name }) => !renamed.some(({ to }) => to === name));
    const lost = [];
    const losing = [];
    for (const column of removed.filter(({ name }) => !renamed.some(({ from }) => from === name))) {
      const by = await successorOf(column, added, rebuilt, history, shapes);
      if (!by && !drops) continue;
      const isGone = by ? "1 = 1" : isLackedBy(rebuilt.table, await identityColumns(rebuilt, history.table));
      const rows = await count(bench, `select count(former.${column.sql}) from ${old} where ${isGone}`);
      if (rows === 0) continue;
      lost.push({ kind: "values-lost", name: column.name, by, rows });
      losing.push(`(former.${column.sql} is not null and ${isGone})`);
    }
    if (lost.length > 0) await version.keepRows("lost_values", `select * from ${old} where ${losing.join(" or ")}`);
    return { renamed, lost };
  });
}
async function findRenames(rebuilt, history, removed, added) {
  const { bench } = rebuilt.version;
  const { table } = history;
  const rest = await stableColumns(rebuilt, table, commonColumns(bench, [rebuilt.table, table]));
  const row = (alias, more) => rowOf(bench, more ? [...rest, { sql: () => bench.dialect.comparable(`${alias}.${more.sql}`, more) }] : rest, alias);
  const matching = (old, now) => `from ${table.sql} former where exists (select 1 from ${rebuilt.table.sql} kept where ${row("kept", now)} = ${row("former", old)})`;
  const pairs = [];
  for (const from of removed) {
    for (const to of added.filter(({ type }) => type === from.type)) {
      const [values = 0, unequal] = await bench.numbers(
        `select count(distinct ${textOf(bench.dialect, from)}), (select count(*) ${matching()}) - count(*) ${matching(from, to)}`
      );
      const pair = { from: from.name, to: to.name };
      if (unequal === 0 && (values > 1 || values === 1 && await sharesInput(rebuilt, history, pair)))
        pairs.push(pair);
    }
  }
  return pairs.filter(
    (pair) => !pairs.some((other) => other !== pair && (other.from === pair.from || other.to === pair.to))
  );
}
async function successorOf(old, added, rebuilt, history, { model, before }) {
  for (const { name } of added) if (await sharesInput(rebuilt, history, { from: old.name, to: name })) return name;
  const inItsPlace = model[before.findIndex(({ name }) => name === old.name)];
  return inItsPlace && added.includes(inItsPlace) && inItsPlace.type === old.type ? inItsPlace.name : void 0;
}
async function sharesInput(rebuilt, history, { from, to }) {
  const inputsOf = async (version, name) => {
    const lineages = await unlessFailed(version.bench, () => readLineages(version, history.table));
    return lineages?.first.output(name).columns.map((input) => `${input.relation.name}.${input.name}`) ?? [];
  };
  const was = await inputsOf(history.version, from);
  return (await inputsOf(rebuilt.version, to)).some((input) => was.includes(input));
}

// src/evidence/table-fit/old-logic.ts
function findOldLogic(version, history, parents) {
  const { bench, plan, node } = version;
  return bench.scoped(async () => {
    const rebuilt = await rebuild(version);
    if (!rebuilt) return void 0;
    const baseline = await rebuild(history.version);
    const loss = await countLoss(history, rebuilt, baseline);
    const nearest = (baseline ?? rebuilt).table;
    const earlier = await parents?.before() ?? nearest;
    const tables = { fresh: rebuilt.table, baseline: nearest, earlier, stored: history.table };
    const present = new Set(history.table.columns.map(({ name }) => name));
    const order = ({ columns }) => JSON.stringify(
      columns.map(({ name }) => name).filter((name) => rebuilt.table.columns.some((each) => each.name === name))
    );
    const isReordered = ![earlier, history.table].map(order).includes(order(rebuilt.table));
    const isReshaped = isReordered || rebuilt.table.columns.some(({ name }) => !present.has(name));
    const steady = without(commonColumns(bench, Object.values(tables)), await new Volatility(rebuilt).overTime());
    const { changed, outdated, differing, unexplained, fromParents } = await tallyRows(
      bench,
      tables,
      steady,
      (tally) => ({
        ...staleMeasures(tally),
        differing: tally.lacking("stored", "fresh"),
        unexplained: `least(${tally.lacking("stored", "baseline")}, ${tally.lacking("stored", "earlier")}, ${tally.lacking("stored", "fresh")})`,
        fromParents: `least(${tally.lacking("stored", "fresh")}, ${tally.lacking("earlier", "baseline")})`
      })
    );
    const gained = earlier === nearest ? 0 : await countGained(bench, tables, steady, await parents?.batch());
    const stale = isReshaped ? loss.total : Math.max(outdated, differing - loss.rows, gained);
    const isChanged = isReshaped || changed > 0;
    if (stale === 0 || !(isChanged || fromParents + gained > 0 || plan.changed.has(node.unique_id))) return void 0;
    const isMended = !isChanged && plan.changed.has(node.unique_id) && uniqueKey(node).length > 0 && (!plan.edited.has(node.unique_id) || await filtersDiffer(version, history.version, history.table));
    return { stale, loss: isMended ? loss : { ...loss, rows: Math.max(loss.rows, unexplained) } };
  });
}
async function countGained(bench, tables, columns, batch = tables.stored) {
  const shared = columns.filter(({ name }) => batch.columns.some((each) => each.name === name));
  const { gained } = await tallyRows(bench, { ...tables, batch }, shared, ({ lacking }) => ({
    gained: `least(${lacking("baseline", "earlier")}, ${lacking("fresh", "stored")}, ${lacking("fresh", "batch")})`
  }));
  return gained;
}

// src/evidence/table-fit/snapshot-fit.ts
function snapshotConflicts(version, history) {
  const { bench, node } = version;
  return bench.scoped(async () => {
    const source = await rebuild(version);
    if (!source) return [];
    const own = source.table.columns.filter(({ name }) => !snapshotMetaColumns(node).includes(name));
    const versions = {
      ...{ node, old: history.version.node, table: history.table.sql, source: source.table.sql },
      columns: own.map(({ sql }) => sql)
    };
    const conflicts = [];
    for (const { sql, conflict } of [openEndChanged, keyWidened, changesMissed].flatMap((ask) => ask(versions) ?? [])) {
      const rows = await unlessFailed(bench, () => count(bench, sql));
      if (rows) conflicts.push(conflict(rows));
    }
    return conflicts.concat(await unlessFailed(bench, () => keyRecomputed(history, source)) ?? []);
  });
}
async function keyRecomputed({ version: { node: old }, table }, source) {
  if (!sameKey(old, source.version.node)) return void 0;
  const rows = await countRekeyed(source, table, isCurrentVersion(old));
  const isMost = 2 * rows > await rowsIn(source.version.bench, source.table);
  return isMost ? { kind: "key-values-change", key: uniqueKey(old), rows } : void 0;
}
function openEndChanged({ old, node, table }) {
  if (isCurrentVersion(old) === isCurrentVersion(node)) return void 0;
  return {
    sql: `select count(*) from ${table} t where ${isCurrentVersion(old)} and not coalesce(${isCurrentVersion(node)}, false)`,
    conflict: (rows) => ({ kind: "open-end-changed", rows })
  };
}
function keyWidened({ old, node, source }) {
  const [before, now] = [keyParts(old), keyParts(node)];
  const gained = now.filter((part) => !before.map(normalised).includes(normalised(part)));
  if (gained.length === 0 || now.length - gained.length < before.length || recordsDeletions(node)) return void 0;
  const distinct = (parts) => `(select count(*) from (select 1 as one from ${source} t group by ${parts.join(", ")}) distinct_keys)`;
  return {
    sql: `select case when ${distinct(before)} = (select count(*) from ${source} t) and ${distinct(gained)} > 1 then 1 else 0 end`,
    conflict: () => ({ kind: "key-widened", from: uniqueKey(old), to: uniqueKey(node) })
  };
}
function changesMissed({ old, node, table, source, columns }) {
  const { strategy, updated_at } = node.config;
  const isSameStamp = old.config.strategy === strategy && old.config.updated_at === updated_at;
  if (strategy !== "timestamp" || isSameStamp && old.raw_code === node.raw_code) return void 0;
  const watched = isSameStamp ? columns.filter((column) => normalised(column) !== normalised(String(updated_at))) : old.config.strategy !== "check" ? [String(old.config.updated_at)] : old.config.check_cols === "all" ? columns : textList(old.config.check_cols);
  const key = keyParts(node);
  const side = (time) => `select ${[...key.map((part, at) => `${part} as k${at}`), ...watched.map((part, at) => `${part} as w${at}`)].join(", ")}, ${time} as stamp`;
  const differs = watched.map((_, at) => `b.w${at} <> a.w${at} or (b.w${at} is null) <> (a.w${at} is null)`);
  return {
    sql: `select count(*) from (${side(snapshotColumns(old).validFrom)} from ${table} t where ${isCurrentVersion(old)}) b
      join (${side(String(updated_at))} from ${source} t) a on ${key.map((_, at) => `b.k${at} = a.k${at}`).join(" and ")}
      where b.stamp ${isSameStamp ? ">" : ">="} a.stamp and (${differs.join(" or ")})`,
    conflict: (rows) => ({ kind: "changes-missed", rows })
  };
}

// src/evidence/table-fit/decide.ts
var plainRun = { kind: "add", conflicts: [], notes: [], renamed: [], isLossApproved: false };
async function decideFit(version, options) {
  const { plan, node } = version;
  const { approval, live, deployed, model } = options;
  const history = deployed && { version: deployed, table: live };
  const { unfit, inherited, kept, renamed, lost } = model ? await findConflicts(version, history, model, options) : { ...noColumnHistory, unfit: [], inherited: [], kept: [] };
  const notes = inherited.length > 0 ? [{ kind: "old-conflicts", conflicts: inherited }] : [];
  if (kept.length > 0) notes.push({ kind: "types-kept", conflicts: kept });
  const conflicts = [...unfit, ...lost];
  if (unfit.length > 0 && mustFit(plan, node)) return refreshOrStop(version, approval, conflicts);
  if (lost.length > 0 && !await approval.isGiven()) return { kind: "stop", conflicts, notes };
  const mayMend = !options.wasRefreshed && mustFit(plan, node) && mayRefresh(plan, node);
  if (mayMend && await approval.isKnownToBeGiven()) {
    const repeated = await tryCountingKeys(version, live);
    if (repeats(repeated) && !keyMayRepeat(version, repeated))
      return { kind: "refresh", conflicts, notes: [], repeated };
    const oldLogic = history && await findOldLogic(version, history, options.parents);
    if (oldLogic && !isLoss(oldLogic.loss)) return { kind: "refresh", conflicts, notes: [], oldLogic };
    if (oldLogic) notes.push({ kind: "refresh-withheld", loss: oldLogic.loss });
  }
  notes.push(...renamed.map((column) => ({ kind: "column-renamed", ...column })));
  return { kind: "add", conflicts, notes, renamed, isLossApproved: lost.length > 0 };
}
async function refreshOrStop({ plan, node }, approval, conflicts) {
  return { kind: mayRefresh(plan, node) && await approval.isGiven() ? "refresh" : "stop", conflicts, notes: [] };
}
function evidenceOf({ plan, node }, fit) {
  const known2 = { conflicts: fit.conflicts, mustFit: mustFit(plan, node), isRefreshApproved: fit.kind === "refresh" };
  if (fit.kind === "add") return { ...known2, notes: fit.notes, isLossApproved: fit.isLossApproved };
  if (fit.kind === "stop") return { ...known2, overwrites: fit.overwrites };
  if (fit.kind === "restate")
    return { ...known2, isRefreshApproved: true, notes: fit.notes, overwrites: fit.overwrites };
  const keys = fit.repeated && { before: fit.repeated, after: fit.repeated };
  return { ...known2, keys, refreshesStale: fit.oldLogic?.stale, loss: fit.oldLogic?.loss };
}
async function findConflicts(version, history, model, { table, canRename, deployedColumns }) {
  const { plan, node } = version;
  const all = conflictsOf(node, deployedVersion(plan, node), table, await narrowNumericTypes(version, table, model));
  if (!history) return { ...noColumnHistory, unfit: all, inherited: [], kept: [] };
  const isFloat = (name) => table.some((column) => column.name === name && column.family === "float");
  const narrower = conflictsOf(node, void 0, table, model).filter(
    (conflict) => conflict.kind === "type-ignored" && !isFloat(conflict.name) && !all.some((other) => isDeepStrictEqual(other, conflict))
  );
  const isSnapshot = node.resource_type === "snapshot";
  const follows = !isSnapshot && mayLoseColumn(node, table, model);
  const before = all.length + narrower.length > 0 || follows ? await deployedColumns(history) : void 0;
  const old = before ? conflictsOf(history.version.node, void 0, table, before) : [];
  const inherited = inheritedOf(all, old);
  return {
    ...follows ? await followColumns(version, history, { table, model, before: before ?? table, canRename }) : noColumnHistory,
    unfit: [
      ...all.filter((conflict) => !inherited.includes(conflict)),
      ...isSnapshot ? await snapshotConflicts(version, history) : []
    ],
    inherited,
    kept: narrower.filter((conflict) => inheritedOf([conflict], old).length === 0)
  };
}
function mayLoseColumn(node, table, model) {
  const followsQuery = ["append_new_columns", "sync_all_columns"].includes(schemaChangePolicy(node));
  return followsQuery && compareColumns(table, model).removed.length > 0;
}

// src/evidence/restate/decide.ts
function mayBeLabelled(plan, node) {
  return isIncremental(node) && plan.affected.has(node.unique_id) && !dbtDeploys(plan);
}
async function isToBeRestated(plan, node, approval) {
  if (isIncremental(node) && plan.restating?.ids.has(node.unique_id)) return true;
  return mayBeLabelled(plan, node) && approval.restates();
}
async function decideRestatement({ plan, node }, { select, loss, keepsInDoubt, hasUncounted, ...restated }, approval) {
  const { replaced, removed, added, filled } = restated;
  if (!plan.restating && !loss && !hasUncounted && !keepsInDoubt && replaced + removed + added + filled.length === 0)
    return void 0;
  const notes = [{ kind: "restated", ...restated, hasHooks: hooksOf(node, "post-hook").length > 0 }];
  if (keepsInDoubt) notes.push({ kind: "kept-unproven" });
  const overwrites = loss && { loss, isApproved: await approval.isGiven() };
  return overwrites && !overwrites.isApproved ? { kind: "stop", conflicts: [], notes: [], overwrites } : { kind: "restate", conflicts: [], notes, select, overwrites };
}
function cannotRestate({ name, unique_id }, why) {
  const hint = "Repair it with backfill, or with refresh if its sources still hold all of its history.";
  return [`${name} cannot be restated, since ${why}.`, { node: unique_id, hint }];
}

// src/evidence/restate/comparison.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/evidence/restate/column-kinds.ts
function asStored(table) {
  const periods = namesOf(table.columns.filter(isTime));
  const origins = new Map(namesOf(table.columns).map((name) => [name, [table.sql]]));
  return { drawn: [], stamps: [], totals: [], picked: [], serial: [], periods, origins };
}
function kindsOf(built, self, above) {
  const known2 = /* @__PURE__ */ new Map();
  const ofInput = async ({ owner, table }) => {
    if (owner?.resource_type !== "model" || keepsHistory(owner)) return asStored(table);
    return cached(known2, owner.unique_id, async () => {
      const follow = async () => kindsIn({ version: await above(owner, table), table }, table, ofInput);
      return await unlessFailed(built.version.bench, follow) ?? { ...asStored(table), totals: namesOf(table.columns) };
    });
  };
  return kindsIn(built, self, ofInput);
}
async function kindsIn(built, self, ofInput) {
  const { version, table } = built;
  const { bench } = version;
  const names = namesOf(table.columns);
  const inputs = await unlessFailed(bench, async () => findStoredInputs(version, await version.trace(self)));
  const parents = [];
  for (const input of inputs?.stored ?? []) parents.push({ ...input, ...await ofInput(input) });
  const mayVary = traitsOf(version.manifest, version.node).readsClock || await version.mayVary(names, { ties: false });
  const varying = mayVary && await unlessFailed(bench, () => new Volatility(built).overTime()) || /* @__PURE__ */ new Set();
  const own = asStored(table);
  const lineages = inputs && lineagesOf(inputs.trace);
  if (!lineages) return { ...own, drawn: [...varying], totals: names };
  const parentOf = ({ relation }) => parents.find((parent) => sameRelation(parent.relation, relation));
  const is = (kind) => (column) => parentOf(column)?.[kind].includes(column.name) ?? false;
  const originsOf = (name) => lineages.first.output(name).columns.flatMap((column) => parentOf(column)?.origins.get(column.name) ?? []);
  const where = (test) => names.filter((name) => test(lineages.first.output(name), name));
  const drawn = where(
    ({ readsClock, columns }, name) => varying.has(name) || readsClock && columns.length === 0 || columns.some(is("drawn"))
  );
  const totals = where(({ spansRows, columns }) => spansRows || columns.some(is("totals")));
  const isStamp = ({ columns, numbersRows }, name) => columns.length === 0 ? !numbersRows : columns.every(is("stamps")) && !totals.includes(name);
  return {
    drawn,
    stamps: where((first, name) => drawn.includes(name) && isStamp(first, name)),
    totals,
    origins: new Map(names.map((name) => [name, [...new Set(originsOf(name))].sort()])),
    picked: lineages.first.relatesRows ? names : where(({ columns }) => columns.some(is("picked"))),
    serial: where(
      ({ numbersRows, columns }, name) => numbersRows || columns.some(is("serial")) || lineages.incremental.output(name).columns.some(({ relation }) => sameRelation(relation, lineages.own))
    ),
    periods: where(
      ({ columns }, name) => own.periods.includes(name) || columns.length > 0 && columns.every(is("periods"))
    )
  };
}

// src/evidence/restate/row-identity.ts
async function findKey({ version, table }, old, { stamps, serial }) {
  const { bench } = version;
  const common = commonColumns(bench, [table, old]);
  const trace = await unlessFailed(bench, () => version.trace(table));
  let ofGroups;
  for (const names of candidateKeys(version, (trace && groupedBy(trace.queries[0])) ?? [])) {
    const columns = named(common, names);
    if (!columns || columns.some(({ tolerance }) => tolerance !== void 0)) continue;
    if (names.some((name) => serial.includes(name))) continue;
    const isDated = table.columns.some(
      (each) => isTime(each) && names.includes(each.name) && stamps.includes(each.name)
    );
    const values = columns.map(({ sql }) => sql("t"));
    const hasNull = await hasRows(
      bench,
      `${old.sql} t where ${values.map((value) => `${value} is null`).join(" or ")}`
    );
    const isUnique = await areUnique(bench, table, columns);
    const key = { columns, isKey: true, isUnique, hasNull };
    if (!isDated && !await hasMatches(bench, `${old.sql} former where ${isIn(bench, table, key)}`)) continue;
    if (isUnique) return key;
    ofGroups ??= key;
  }
  return ofGroups;
}
function byValues(columns, isUnique = false) {
  return { columns: columns.filter(({ tolerance }) => tolerance === void 0), isKey: false, isUnique, hasNull: true };
}
async function areUnique(bench, { sql }, columns) {
  const values = columns.map((column) => column.sql("t")).join(", ");
  return columns.length > 0 && !await hasRows(bench, `${sql} t group by ${values} having count(*) > 1`);
}
function isSameRow({ dialect }, { columns, hasNull }, left, right) {
  return columns.length === 0 ? "1 = 0" : matchingIn(dialect, columns, [left, right], hasNull);
}
function isIn(bench, table, identity, conditions = []) {
  const all = [isSameRow(bench, identity, "given", "former"), ...conditions];
  return `exists (select 1 from ${table.sql} given where ${all.join(" and ")})`;
}
async function hasMatches(bench, rows) {
  return await count(bench, `select count(*) from ${rows}`) > 0;
}

// src/evidence/restate/sparing.ts
async function sparingRightRows({ old, rebuilt: { version, table: fresh }, baseline }, key, batch, stamps) {
  const { bench } = version;
  const names = namesOf(key.columns);
  const columns = named(commonColumns(bench, [fresh, old, baseline, batch]), names);
  if (!columns || !await areUnique(bench, old, columns) || !await areUnique(bench, baseline, columns))
    return void 0;
  const isOf = (alias) => isSameRow(bench, { ...key, columns }, alias, "fresh");
  const inBaseline = commonColumns(bench, [fresh, baseline]);
  const areRight = without(commonColumns(bench, [fresh, old]), stamps).map((column) => {
    const before = inBaseline.find(({ name }) => name === column.name);
    return `(${[areAlike(column, "former", "fresh"), ...before ? [areAlike(before, "base", "fresh")] : []].join(" or ")})`;
  });
  const isSpared = [
    "former.slim_ci_found = 1",
    "base.slim_ci_found = 1",
    "due.slim_ci_found is null",
    ...areRight
  ].join(" and ");
  const values = fresh.columns.map(({ name, sql, type }) => {
    const stored = old.columns.find((each) => each.name === name && each.type === type);
    return stored ? `cast(case when ${isSpared} then former.${stored.sql} else fresh.${sql} end as ${type}) as ${sql}` : `fresh.${sql}`;
  });
  const keys = batch.columns.flatMap(({ name, sql }) => names.includes(name) ? `t.${sql}` : []).join(", ");
  const joined = (select, alias) => `left join (${select}) ${alias} on ${isOf(alias)}`;
  return bench.create(
    `select ${values.join(", ")} from ${fresh.sql} fresh
     ${joined(`select t.*, 1 as slim_ci_found from ${old.sql} t`, "former")}
     ${joined(`select t.*, 1 as slim_ci_found from ${baseline.sql} t`, "base")}
     ${joined(`select distinct ${keys}, 1 as slim_ci_found from ${batch.sql} t`, "due")}`
  );
}

// src/evidence/restate/comparison.ts
function forComparing(node, rebuilt) {
  const { begin } = (isMicrobatch(node) && isMicrobatch(rebuilt) ? rebuilt : node).config;
  return { ...node, config: { ...node.config, ...begin !== void 0 && { begin }, "post-hook": [] } };
}
function writingOf({ config }) {
  const names = `pre-hook post-hook unique_key incremental_strategy incremental_predicates predicates
    merge_update_columns merge_exclude_columns on_schema_change lookback`;
  return names.split(/\s+/).map((name) => config[name] ?? null);
}
async function compareWithRebuild(builds) {
  const { history, built } = builds;
  const { bench, plan, manifest, node } = built.version;
  const id = node.unique_id;
  const [old, baseline] = [history.table, (builds.baseline ?? built).table];
  const kinds = await kindsOf(built, old, builds.above);
  const key = await findKey(built, old, kinds);
  const batch = key && await builds.nextBatch();
  const hasNewFilter = plan.affected.has(id) && await filtersDiffer(built.version, history.version, old);
  const spared = !plan.restating && baseline !== built.table && key?.isUnique && batch && // Under another filter, runs may have missed any update.
  hasNewFilter === false && isDeepStrictEqual2(
    writingOf(plan.proposedForProduction.nodes[id] ?? node),
    writingOf(plan.deployed?.nodes[id] ?? node)
  ) && await sparingRightRows({ old, rebuilt: built, baseline }, key, batch, kinds.stamps);
  const fresh = spared || built.table;
  const totals = commonColumns(bench, [fresh, built.table]).filter(({ name }) => kinds.totals.includes(name));
  const inTotals = async () => tallyRows(bench, { fresh, plain: built.table }, totals, ({ lacking }) => ({ rows: lacking("fresh", "plain") }));
  const sparesTotals = fresh !== built.table && totals.length > 0 && (await inTotals()).rows > 0;
  const noisy = kinds.drawn.filter((name) => !key?.columns.some((each) => each.name === name));
  const steady = without(commonColumns(bench, [fresh, old]), noisy);
  const counts = await tallyRows(bench, { old, fresh }, steady, ({ count: count2, lacking }) => ({
    ...{ total: count2("old"), rows: count2("fresh") },
    ...{ gone: lacking("old", "fresh"), come: lacking("fresh", "old") }
  }));
  const identity = key ?? byValues(steady, kinds.stamps.length > 0 && await areUnique(bench, fresh, byValues(steady).columns));
  const replacesByKey = uniqueKey(node).length > 0 && strategyOf(node, manifest.metadata.adapter_type) !== "append";
  return {
    ...{ old, rebuilt: { ...built, table: fresh }, baseline, kinds, key, identity, noisy, steady, counts },
    ...{
      sparesTotals,
      replacesByKey,
      hasNewFilter: hasNewFilter === true,
      overwritten: replacesByKey ? batch : void 0
    }
  };
}

// src/evidence/restate/history-rows.ts
var never = "1 = 0";
async function sortOldRows(comparison, { built, baseline = built }) {
  const { old, rebuilt, key, identity, kinds, counts } = comparison;
  const { bench, plan } = rebuilt.version;
  const isOlder = isOlderThanRebuild(comparison);
  const inBaseline = baseline === built ? void 0 : await matchInBaseline(comparison, baseline);
  const isUnmatched = [isIn(bench, rebuilt.table, identity), inBaseline?.whole, isReplacedByRun(comparison)].flatMap(
    (each) => each ? `not ${each}` : []
  );
  const unmatched2 = await bench.create(`select * from ${old.sql} former where ${isUnmatched.join(" and ")}`);
  const where = (...conditions) => `select * from ${unmatched2.sql} former where ${conditions.join(" and ")}`;
  const mayBeUpdated = inBaseline && key && (isOlder || kinds.totals.length === 0);
  const rest = mayBeUpdated ? `(${where(isOlder ?? never)} union all ${where(`not (${isOlder ?? never})`, `not ${inBaseline.key}`)})` : unmatched2.sql;
  const mayHaveMoved = counts.come > 0 && (!key || kinds.totals.length > 0 || await isRekeyed(comparison, key));
  const areTimesKnown = key || counts.gone < counts.total;
  const lacked = `${rest} former where 1 = 1`;
  const history = mayHaveMoved || comparison.hasNewFilter ? `${lacked} and ${areTimesKnown && isOlder || never}` : lacked;
  const doubts = [inBaseline?.key, plan.restating && isOlder && `not (${isOlder})`];
  return { lacked, history, doubtful: doubts.flatMap((each) => each ? `${history} and ${each}` : []) };
}
function isReplacedByRun({ old, rebuilt: { version, table }, identity, overwritten }) {
  const { bench, node } = version;
  const columns = overwritten && named(commonColumns(bench, [overwritten, old, table]), keyColumns(node));
  if (!columns) return void 0;
  const key = { ...identity, columns, hasNull: false };
  const sql = `(select * from ${overwritten.sql} former where ${isIn(bench, table, key)})`;
  return isIn(bench, { ...overwritten, sql }, key);
}
async function matchInBaseline({ old, identity, kinds }, baseline) {
  const { bench } = baseline.version;
  const common = commonColumns(bench, [baseline.table, old]);
  const steady = without(common, kinds.drawn);
  const same = named(common, namesOf(identity.columns));
  const own = identity.isKey && same && { ...identity, columns: same } || await findKey(baseline, old, kinds) || byValues(steady);
  if (!own.isKey && !same) return void 0;
  const alike = steady.map((column) => areAlike(column, "given", "former"));
  return { key: isIn(bench, baseline.table, own), whole: isIn(bench, baseline.table, own, alike) };
}
async function isRekeyed({ rebuilt: { version, table }, baseline }, key) {
  const { bench } = version;
  const columns = named(commonColumns(bench, [table, baseline]), namesOf(key.columns));
  if (!columns || baseline.sql === table.sql) return false;
  const { added, removed } = await tallyRows(bench, { table, baseline }, columns, ({ lacking }) => ({
    added: lacking("table", "baseline"),
    removed: lacking("baseline", "table")
  }));
  return added > 0 && removed > 0;
}
function isOlderThanRebuild({ rebuilt: { table }, key, kinds, steady }) {
  const periods = key?.columns.filter(({ name }) => kinds.periods.includes(name)) ?? [];
  if (periods.length > 0) return anyBefore(table, periods, "former");
  const times = timesAmong(table, steady);
  if (times.length === 0) return void 0;
  return `${anyBefore(table, times, "former")} and not ${anyBefore(table, times, "former", ">=")}`;
}
function timesAmong({ columns }, some) {
  return some.filter(({ name }) => columns.some((each) => each.name === name && isTime(each)));
}
function anyBefore(table, columns, row, sign = "<") {
  const each = columns.map(
    ({ sql }) => `coalesce(${sql(row)} ${sign} (select min(${sql("t")}) from ${table.sql} t), false)`
  );
  return `(${each.join(" or ")})`;
}

// src/evidence/restate/overwritten.ts
async function weighOverwritten(comparison, { history, built, baseline = built }, sorted, kept) {
  const { rebuilt, key, counts, replacesByKey } = comparison;
  const isUntouched = counts.gone === kept;
  const carried = carriedStamps(comparison);
  const remembered = key && !isUntouched ? await rememberedLost(history, rebuilt, baseline) : [];
  const columns = [
    ...[...remembered, ...replacesByKey ? [] : storedStamps(comparison)].filter((name) => !carried.includes(name)),
    ...key && !isUntouched ? await (key.isUnique ? columnsUnexplained : unexplainedInGroups)(comparison, key) : [],
    ...await columnsLeftOut(comparison, sorted.history)
  ];
  const unexplained = async () => key ? await count(built.version.bench, `select count(*) from ${sorted.lacked}`) + await countCrowdedOut(comparison, key) : countUnexplained(comparison);
  const rows = isUntouched ? 0 : Math.max(0, await unexplained() - kept);
  return { total: counts.total, rows, columns: [...new Set(columns)] };
}
function storedStamps({ old, kinds, noisy }) {
  return namesOf(old.columns).filter((name) => kinds.stamps.includes(name) && noisy.includes(name));
}
function carriedStamps(comparison) {
  return comparison.identity.isUnique ? storedStamps(comparison) : [];
}
async function countUnexplained({ old, rebuilt, baseline, noisy }) {
  const { bench } = rebuilt.version;
  const tables = { old, fresh: rebuilt.table, baseline };
  const columns = without(commonColumns(bench, Object.values(tables)), noisy);
  const measured2 = await tallyRows(bench, tables, columns, ({ lacking }) => ({
    rows: `least(${lacking("old", "fresh")}, ${lacking("old", "baseline")})`
  }));
  return measured2.rows;
}
function countCrowdedOut({ old, rebuilt: { version, table }, baseline, steady }, key) {
  const { bench } = version;
  const names = namesOf(key.columns);
  const own = old.columns.flatMap(({ name, sql }) => names.includes(name) ? `t.${sql}` : []).join(", ");
  const whole = bench.dialect.rowOf(steady.map(({ sql }) => sql("t")));
  const stored = key.isUnique ? { ...old, sql: `(select ${own} from ${old.sql} t group by ${own}, ${whole})` } : old;
  const inBaseline = named(commonColumns(bench, [old, table, baseline]), names);
  const rows = everyRow(
    [stored, table, ...inBaseline ? [baseline] : []],
    (inBaseline ?? key.columns).map(({ sql }) => sql("t"))
  );
  const [had, has, would] = [0, 1, 2].map((side) => countWhere(`side = ${side}`));
  return count(
    bench,
    `select coalesce(sum(had - given), 0) from (select ${had} as had, ${has} as has, greatest(${has}, ${would}) as given
       from ${rows} ${groupBy(names.map((_, at) => `c${at}`))}) each_key where has > 0 and had > given`
  );
}
async function columnsUnexplained({ old, rebuilt, baseline, kinds: { totals, picked, drawn, origins }, overwritten: batch }, key) {
  const { version, table } = rebuilt;
  const { bench } = version;
  const names = namesOf(key.columns);
  const columns = without(commonColumns(bench, [table, old]), [
    ...names,
    ...drawn.filter((name) => !totals.includes(name))
  ]);
  const gives = (other, name) => {
    const common = commonColumns(bench, [other, old]);
    const [same, column] = [named(common, names), common.find((each) => each.name === name)];
    if (!same || name !== void 0 && !column) return [];
    const conditions = [
      isSameRow(bench, { ...key, columns: same }, "a", "b"),
      ...column ? [`not ${isDifferent(column)}`] : []
    ];
    return [`not exists (select 1 from ${other.sql} a where ${conditions.join(" and ")})`];
  };
  const pairs = `${old.sql} b join ${table.sql} a on ${isSameRow(bench, key, "a", "b")}`;
  const mayBePruned = (name) => {
    const origin2 = String(origins.get(name));
    const times = timesAmong(table, columns).filter((time) => String(origins.get(time.name)) === origin2);
    return times.length > 0 ? anyBefore(table, times, "b") : "1 = 1";
  };
  const isSuspect = (column) => {
    const signs = [
      `${column.sql("a")} is null`,
      ...totals.includes(column.name) ? [isDifferent(column)] : [],
      ...picked.includes(column.name) ? [`${isDifferent(column)} and ${mayBePruned(column.name)}`] : []
    ];
    return `${column.sql("b")} is not null and (${signs.join(" or ")})`;
  };
  if (columns.length === 0) return [];
  const suspects = await bench.numbers(
    `select ${columns.map((column) => countWhere(isSuspect(column))).join(", ")} from ${pairs}`
  );
  const lost = [];
  for (const column of columns.filter((_, at) => suspects[at] !== 0)) {
    const conditions = [
      isSuspect(column),
      ...[table, baseline].flatMap((each) => gives(each, column.name)),
      ...batch ? gives(batch) : []
    ];
    if (await hasMatches(bench, `${pairs} where ${conditions.join(" and ")}`)) lost.push(column.name);
  }
  return lost;
}
async function unexplainedInGroups({ old, rebuilt: { version, table }, baseline, kinds, overwritten, noisy }, key) {
  const { bench } = version;
  const keyNames = namesOf(key.columns);
  const isDue = overwritten && named(commonColumns(bench, [overwritten, old]), keyNames) && isIn(bench, overwritten, key);
  const conditions = [isIn(bench, table, key), ...isDue ? [`not ${isDue}`] : []];
  const stored = { ...old, sql: `(select * from ${old.sql} former where ${conditions.join(" and ")})` };
  const isLacked = async (names) => {
    const all = [...keyNames, ...names];
    const before = named(commonColumns(bench, [old, table, baseline]), all) ? baseline : table;
    const columns = named(commonColumns(bench, [old, table, before]), all) ?? [];
    const { rows } = await tallyRows(bench, { stored, table, before }, columns, ({ lacking }) => ({
      rows: `least(${lacking("stored", "table")}, ${lacking("stored", "before")})`
    }));
    return rows > 0;
  };
  const compared = namesOf(without(commonColumns(bench, [old, table]), [...keyNames, ...noisy]));
  const lost = [];
  for (const name of compared.filter((each) => kinds.totals.includes(each) || kinds.picked.includes(each)))
    if (await isLacked([name])) lost.push(name);
  return lost;
}
async function columnsLeftOut({ old, rebuilt, baseline }, kept) {
  const { bench } = rebuilt.version;
  const tests = old.columns.flatMap(({ name, sql, type, standard = type }) => {
    const next = rebuilt.table.columns.find((each) => each.name === name);
    const value = `former.${sql}`;
    const isDropped = baseline.columns.some((each) => each.name === name);
    if (!next)
      return { name, rows: `${isDropped ? `(select * from ${kept})` : old.sql} former where ${value} is not null` };
    if (typeFits(next.standard ?? next.type, standard)) return [];
    const back = `cast(cast(${value} as ${next.type}) as ${type})`;
    return {
      name,
      rows: `(select * from ${kept}) former where ${bench.dialect.differ(bench.dialect.asText(value), bench.dialect.asText(back))}`
    };
  });
  const lost = [];
  for (const { name, rows } of tests)
    if (await unlessFailed(bench, () => hasRows(bench, rows)) !== false) lost.push(name);
  return lost;
}

// src/evidence/restate/restatement.ts
async function weighRestatement(builds) {
  const { built, baseline } = builds;
  const { bench } = built.version;
  const comparison = await compareWithRebuild(builds);
  const { old, rebuilt, key, kinds, noisy } = comparison;
  const { total, rows, gone } = comparison.counts;
  const sorted = await sortOldRows(comparison, builds);
  const countOf = (some) => count(bench, `select count(*) from ${some}`);
  const kept = await countOf(sorted.history);
  const loss = await weighOverwritten(comparison, builds, sorted, kept);
  const known2 = key ? await countOf(`${rebuilt.table.sql} former where ${isIn(bench, old, key)}`) : rows;
  const removed = Math.max(0, total - kept - known2);
  const isInDoubt = async () => !baseline || (await Promise.all(sorted.doubtful.map((some) => hasMatches(bench, some)))).includes(true);
  return {
    ...{ kept, removed, replaced: Math.max(0, gone - kept - removed), added: rows + kept + removed - total },
    filled: namesOf(rebuilt.table.columns).filter((name) => !namesOf(old.columns).includes(name)),
    loss: isLoss(loss) ? loss : void 0,
    keepsInDoubt: comparison.sparesTotals || kept > 0 && await isInDoubt(),
    hasUncounted: noisy.some((name) => !kinds.stamps.includes(name)),
    select: selectOf(comparison, kept > 0 ? sorted.history : void 0)
  };
}
function selectOf(comparison, kept) {
  const { old, identity } = comparison;
  const { version, table: fresh } = comparison.rebuilt;
  const carried = carriedStamps(comparison);
  const former = ({ name, type }) => {
    const stored = old.columns.find((each) => each.name === name);
    const value = stored ? `former.${stored.sql}` : "null";
    return stored?.type === type ? value : `cast(${value} as ${type})`;
  };
  const values = fresh.columns.map(
    (column) => carried.includes(column.name) ? `coalesce(${former(column)}, fresh.${column.sql}) as ${column.sql}` : `fresh.${column.sql}`
  );
  const first = `(select * from (select t.*, row_number() over (partition by ${identity.columns.map(({ sql }) => sql("t")).join(", ")} order by 1) as slim_ci_turn
    from ${old.sql} t) t where slim_ci_turn = 1)`;
  const join = carried.length > 0 ? ` left join ${first} former on ${isSameRow(version.bench, identity, "fresh", "former")}` : "";
  const rebuilt = `select ${values.join(", ")} from ${fresh.sql} fresh${join}`;
  return kept ? `${rebuilt} union all select ${fresh.columns.map(former).join(", ")} from ${kept}` : rebuilt;
}

// src/evidence/table-fit/succession.ts
function previousTableOf(plan, node) {
  const predecessor = plan.predecessors.get(node.unique_id);
  if (!predecessor || !accumulates(predecessor.node)) return void 0;
  const home = plan.proposedForProduction.nodes[node.unique_id] ?? node;
  const isInPlace = addressOf(plan.proposed, predecessor.node) === addressOf(plan.proposed, home);
  if (isInPlace && accumulates(node)) return void 0;
  const canCarry = carries(plan, node, predecessor);
  const how = isInPlace ? "replaced" : predecessor.isTangled ? "tangled" : predecessor.isCertain ? "moved" : "rewritten";
  const mustCarry = canCarry && (node.resource_type === "snapshot" || node.raw_code === predecessor.node.raw_code);
  const isHandedOn = isInPlace && plan.steps.some(({ id, action }) => {
    const [heir, former] = [plan.proposedForProduction.nodes[id], plan.predecessors.get(id)];
    const isHeir = action === "build" && heir && former?.node === predecessor.node && carries(plan, heir, former);
    return isHeir && plan.graph.ancestors([node.unique_id]).has(id);
  });
  return { node: predecessor.node, how, canCarry, mustCarry, isHandedOn };
}
function carries(plan, heir, { node, isCertain, isTangled }) {
  return isCertain && !isTangled && accumulates(heir) && node.resource_type === heir.resource_type && !dbtDeploys(plan);
}
function sharesMostColumns({ table, version: { node } }, { columns }) {
  const meta = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const own = table.columns.filter(({ name }) => !meta.includes(name));
  return 2 * own.filter(({ name }) => columns.some((column) => column.name === name)).length >= own.length;
}
async function decideSuccession({ node, how, canCarry, mustCarry, isHandedOn }, history, buildAnew, approval) {
  if (isHandedOn) return void 0;
  const { bench } = history.version;
  const loss = await bench.scoped(async () => {
    const rebuilt = how === "tangled" ? void 0 : await buildAnew();
    if (rebuilt)
      return how !== "rewritten" || sharesMostColumns(history, rebuilt.table) ? weighRebuild(history, rebuilt) : void 0;
    const rows = await rowsIn(bench, history.table);
    return { total: rows, rows, columns: [] };
  });
  if (!loss || !isLoss(loss) && !mustCarry && how !== "tangled") return void 0;
  const outcome = canCarry ? "carried" : await approval.isGiven() ? "approved" : "stopped";
  return { from: display(relationOf(node)), how, loss, outcome };
}

// src/evidence/read-view.ts
var refusedAsWrite = "25006";
var causedByRows = /^(21|22|23)/;
var raisedByFunction = /^(2F|38|39|P0|XX)/;
function findUnreadable({ version, table }, { baseline, only, maxRows }) {
  const { bench } = version;
  const faultOfRows = async (view, columns) => {
    const fault = await read(bench, view, columns, maxRows);
    if (fault?.code === void 0 || causedByRows.test(fault.code)) return fault;
    return raisedByFunction.test(fault.code) && !await read(bench, view, columns, 1) ? fault : void 0;
  };
  const failing = async (view, columns) => {
    const faults = /* @__PURE__ */ new Map();
    for (const column of columns) {
      const fault = await faultOfRows(view, [column]);
      if (fault) faults.set(column.name, fault);
    }
    return faults;
  };
  return measured(bench, async () => {
    const columns = table.columns.filter(({ name }) => only?.has(name) ?? true);
    const first = columns.length > 0 && await read(bench, table, columns, maxRows);
    if (!first) return void 0;
    const beforeAnyRow = await read(bench, table, [], 0);
    if (beforeAnyRow) throw whyUnread(beforeAnyRow);
    const whole = await faultOfRows(table, []);
    const faults = whole ? /* @__PURE__ */ new Map() : await failing(table, columns);
    const fault = whole ?? [...faults.values()][0];
    if (!fault) throw whyUnread(first);
    const shared = baseline?.columns.filter(({ name }) => faults.has(name)) ?? [];
    const isInherited = baseline !== void 0 && (whole ? Boolean(await faultOfRows(baseline, [])) : (await failing(baseline, shared)).size === faults.size);
    return { failure: version.logFailure(fault.error), columns: [...faults.keys()], isInherited };
  });
}
async function requireNoWrites(bench, sides) {
  for (const side of sides) {
    const fault = await bench.mayWrite(side) && await read(bench, side, side.columns, void 0);
    if (fault) throw whyUnread(fault);
  }
}
function read(bench, view, columns, limit) {
  const rows = limit === void 0 ? view.sql : `(select * from ${view.sql} t limit ${limit})`;
  const counts = ["count(*)", ...columns.map(({ sql }) => `count(t.${sql})`)];
  return bench.tryReading(`select ${counts.join(", ")} from ${rows} t`);
}
function whyUnread({ code, error }) {
  return code === refusedAsWrite ? new NotChecked({ kind: "read-writes" }) : error;
}

// src/evidence/mixed-rows.ts
async function sizesOf(bench, table) {
  const columns = commonColumns(bench, [table]);
  const sizes = columns.map(
    ({ sql, isNumber: isNumber2 }) => isNumber2 ? `coalesce(sum(abs(${bench.dialect.asFloat(sql("t"))})), 0)` : `count(${sql("t")})`
  );
  const [rows = 0, ...values] = await bench.numbers(`select ${["count(*)", ...sizes].join(", ")} from ${table.sql} t`);
  return { rows, columns: new Map(columns.map(({ name }, at) => [name, values[at] ?? 0])) };
}
async function withSpoiled({ graph }, all, measure) {
  const byId = new Map(all.map((each) => [each.node.unique_id, each]));
  const mixed = [...byId].flatMap(([id, { table }]) => table?.isMixed ? id : []);
  const explained = /* @__PURE__ */ new Set();
  for (const id of graph.parentsFirst([...graph.descendants(mixed)].filter((each) => byId.has(each)))) {
    const evidence = byId.get(id);
    const above = mixed.filter((each) => graph.ancestors([id]).has(each));
    const isJudged = above.length > 0 && evidence.node.resource_type === "model" && !explained.has(id);
    const isBelowUnfilled = above.some(
      (each) => byId.get(each)?.table?.notes?.some(({ kind }) => kind === "column-unfilled")
    );
    const result = isJudged ? await measure(evidence, isBelowUnfilled) : void 0;
    if (result && "skipped" in result) byId.set(id, { ...evidence, mixSkipped: result.skipped });
    const spoiled = unlessSkipped(result);
    if (!spoiled) continue;
    for (const each of graph.descendants([id])) explained.add(each);
    for (const each of above) {
      const parent = byId.get(each);
      byId.set(each, { ...parent, spoils: [...parent.spoils ?? [], spoiled] });
    }
  }
  return [...byId.values()];
}
async function findSpoiled(given) {
  const { version, baseline, diff } = given;
  const { bench, node } = version;
  const columns = without(commonColumns(bench, [given.afterDeploy, baseline]), diff?.ignored ?? []);
  await requireNoWrites(bench, [given.afterDeploy, baseline]);
  const isUnchanged = !diff || differsIn(diff) === 0;
  if (isUnchanged && await areSame(bench, baseline, given.afterDeploy, columns)) return void 0;
  const isView = await bench.definitionOf(given.afterDeploy) !== void 0;
  const afterDeploy = isView ? await bench.create(`select * from ${given.afterDeploy.sql} t`) : given.afterDeploy;
  const reader = { ...given, afterDeploy };
  const after = await sizesOf(bench, afterDeploy);
  const outside = (others) => findOutside(after, others, columns);
  const rebuilt = await sizesOf(bench, isUnchanged ? baseline : reader.rebuilt);
  const isSuspect = isUnchanged || outside([rebuilt]) && outside([await sizesOf(bench, baseline)]) || await strayIn(reader, baseline, columns);
  if (!isSuspect) return void 0;
  const otherwise = await reader.withoutChange();
  if (!otherwise) throw new NotChecked({ kind: "no-old-run" });
  const before = await sizesOf(bench, otherwise);
  const far = outside([rebuilt, before]);
  const found = { reader: node.name, rows: after.rows };
  if (far?.how === "emptied") return { ...found, how: "emptied", before: before.rows, rebuilt: rebuilt.rows };
  const compare2 = (some) => (isUnchanged ? alteredIn : strayIn)(reader, otherwise, some);
  const altered = isUnchanged || !far ? await withoutChance(reader, columns, compare2) : void 0;
  if (altered) return { ...found, how: "altered", ...altered };
  return far && { ...found, ...far };
}
async function findEmptied({ bench, node }, afterDeploy, rebuilt) {
  await requireNoWrites(bench, [afterDeploy]);
  const half = Math.ceil(rebuilt / 2);
  const rows = await rowsIn(bench, { sql: `(select 1 as one from ${afterDeploy.sql} t limit ${half})` });
  return rows < half ? { reader: node.name, rows, how: "emptied", rebuilt } : void 0;
}
function findOutside(after, others, columns) {
  if (others.every(({ rows }) => 2 * after.rows < rows)) return { how: "emptied" };
  const where = (isFar) => columns.map(({ name }) => name).filter(
    (name) => others.every((other) => isFar(after.columns.get(name) ?? 0, other.columns.get(name) ?? Number.NaN))
  );
  const halved = where((size, other) => 2 * size < other);
  if (halved.length > 0) return { how: "halved", columns: halved };
  const inflated = where((size, other) => size > 4 * other);
  return inflated.length > 0 ? { how: "inflated", columns: inflated } : void 0;
}
async function areSame(bench, before, after, columns) {
  return differsIn(await diffWholeRows(bench, { before, after }, columns)) === 0;
}
var beyondLuck = 10;
async function withoutChance({ version, baseline }, columns, compare2) {
  const mayVary = (some) => version.mayVary(
    some.map(({ name }) => name),
    { ties: true }
  );
  const suspected = await compare2(columns);
  if (!suspected || !await mayVary(columns)) return suspected;
  const steady = [];
  for (const column of columns) if (!await mayVary([column])) steady.push(column);
  const repeated = await unlessFailed(version.bench, () => withRepeatable(version, steady, columns));
  const found = repeated && await compare2(repeated);
  if (found && (found.wrong >= beyondLuck || 2 * found.wrong > await rowsIn(version.bench, baseline))) return found;
  return compare2(steady);
}
async function withRepeatable(version, steady, columns) {
  const table = await version.rows();
  const again = await version.query({ inputs: await inputsBackwards({ version, table }) });
  const kept = [...steady];
  for (const column of columns)
    if (!kept.includes(column) && await areSame(version.bench, table, again, [...kept, column])) kept.push(column);
  return kept;
}
async function alteredIn({ version, baseline, afterDeploy }, otherwise, shared) {
  if (shared.length === 0) return void 0;
  const { bench } = version;
  const sides = { rebuilt: baseline, otherwise, deployed: afterDeploy };
  const common = commonColumns(bench, Object.values(sides)).filter(({ name }) => shared.some((c) => c.name === name));
  const isExact = await areSame(bench, baseline, otherwise, common);
  const columns = isExact ? common : await stableColumns({ version, table: baseline }, otherwise, common);
  const wrongIn = async (some) => {
    const { lost, gained } = await tallyRows(bench, sides, some, ({ lacking }) => ({
      lost: `least(${lacking("rebuilt", "deployed")}, ${lacking("otherwise", "deployed")})`,
      gained: lacking("deployed", "rebuilt")
    }));
    return isExact ? Math.max(lost, gained) : lost;
  };
  const wrong = await wrongIn(columns);
  if (wrong === 0) return void 0;
  const names = [];
  for (const column of columns) if (await wrongIn([column]) > 0) names.push(column.name);
  return { wrong, columns: names };
}
async function strayIn({ version: { bench }, baseline, rebuilt, afterDeploy: deployed, diff }, otherwise, shared) {
  if (!diff || shared.length === 0) return void 0;
  const old = otherwise === baseline ? "baseline" : "otherwise";
  const sides = { baseline, rebuilt, deployed, [old]: otherwise };
  const common = commonColumns(bench, Object.values(sides)).filter(({ name }) => shared.some((c) => c.name === name));
  const tally = (some) => tallyRows(bench, sides, some, ({ lacking }) => ({
    wrong: `least(${["baseline", "rebuilt", old].map((side) => lacking(side, "deployed")).join(", ")})`,
    changed: lacking("baseline", "rebuilt")
  }));
  const isChanged = ({ name }) => diff.changedByColumn?.some((c) => c.name === name) ?? false;
  const presence = common.map(
    (column) => isChanged(column) ? { ...column, tolerance: void 0, sql: (alias) => flag(`${column.sql(alias)} is null`) } : column
  );
  const mayShow = (changed) => 2 * changed <= diff.before;
  const ways = [
    ...mayShow(diff.removed + (diff.changed ?? 0)) ? [common] : [],
    ...mayShow(diff.removed) && common.some(isChanged) ? [presence] : []
  ];
  for (const columns of ways) {
    const { wrong, changed } = await tally(columns);
    if (wrong === 0 || wrong < changed) continue;
    const names = [];
    const key = columns.filter(({ name }) => diff.key?.includes(name));
    const lost = key.length > 0 ? (await tally(key)).wrong : 0;
    for (const column of without(columns, diff.key ?? []))
      if ((await tally([...key, column])).wrong > lost) names.push(column.name);
    return { wrong, columns: names };
  }
  return void 0;
}

// src/evidence/restate/rewind.ts
function rewinding({ asTime, timeAt, rowOf: rowOf2 }, node, table, since) {
  const { validFrom, validTo } = snapshotColumns(node);
  const isSince = (time) => `${asTime(time)} >= ${timeAt(String(since.getTime() / 1e3))}`;
  const [key, isCurrent] = [rowOf2(keyParts(node)), isCurrentVersion(node)];
  const wasOpen = `not ${isSince(validFrom)} and not ${isCurrent} and ${isSince(validTo)}`;
  const open = `(select ${key} as whole_key, ${validTo} as ended from ${table} where ${wasOpen}) open_then`;
  const isLater = `${isSince(validFrom)} or ((${isCurrent} or ${isSince(validTo)}) and ${key} in (select whole_key from ${open})
    and ${rowOf2([key, validTo])} not in (select ${rowOf2(["whole_key", "min(ended)"])} from ${open} group by whole_key))`;
  const counts = [isLater, `${wasOpen} and not (${isLater})`, "1 = 1"].map(
    (each) => `(select count(*) from ${table} where ${each})`
  );
  return {
    counting: `select ${counts.join(", ")}`,
    statements: [
      `delete from ${table} where ${isLater}`,
      `update ${table} set ${validTo} = ${node.config.dbt_valid_to_current ?? "null"} where ${wasOpen}`
    ]
  };
}
async function countRewound(bench, node, table, since) {
  const [removed = 0, reopened = 0, total = 0] = await bench.numbers(
    rewinding(bench.dialect, node, table, since).counting
  );
  return { kind: "rewound", removed, reopened, kept: total - removed };
}

// src/warehouse/batch-windows.ts
var earlierBatches = 8;
function inTrial(node, { since, isPlain }) {
  const { config } = node;
  if (!isMicrobatch(node)) return node;
  if (isPlain) return { ...node, config: { ...config, materialized: "table" } };
  const lookback = Number(config.lookback ?? 1) + earlierBatches;
  const begin = windowsOf({ ...node, config: { ...config, lookback } }, since, false)[0]?.start.toISOString() ?? "";
  return begin > String(config.begin) ? { ...node, config: { ...config, begin } } : node;
}
var significant = { year: 4, month: 7, day: 10, hour: 13 };
function windowsOf(node, now, isFirstBuild, asked) {
  const { batch_size, begin, lookback = 1 } = node.config;
  const size = String(batch_size);
  const [, day3, time = "00:00"] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?/.exec(String(begin)) ?? [];
  const first = /* @__PURE__ */ new Date(`${day3}T${time}Z`);
  if (!(size in significant) || Number.isNaN(first.getTime())) {
    throw new ProjectError("A microbatch model needs a batch_size and a begin date.", {
      hint: "Set batch_size to hour, day, month or year, and begin to a date such as 2024-01-01."
    });
  }
  const batches = [];
  const from = asked?.start ?? (isFirstBuild ? first : void 0);
  let start = from ? shifted(from, size, 0) : shifted(now, size, -Number(lookback));
  do {
    const end = shifted(start, size, 1);
    batches.push({ start, end, id: start.toISOString().slice(0, significant[size]).replaceAll("-", "") });
    start = end;
  } while (asked ? start < asked.end : start <= now);
  return batches;
}
function shifted(time, size, count2) {
  const parts = [time.getUTCFullYear(), time.getUTCMonth(), time.getUTCDate(), time.getUTCHours()];
  const position = Object.keys(significant).indexOf(size);
  const [year = 0, month = 0, day3 = 1, hour2 = 0] = parts.slice(0, position).concat((parts[position] ?? 0) + count2);
  return new Date(Date.UTC(year, month, day3, hour2));
}

// src/warehouse/postgres-dialect.ts
var tight = /^(smallint|integer|bigint|boolean|date|uuid|bytea|text|character varying|(numeric|character( varying)?)\([\d,]+\)|timestamp(\(\d\))? with(out)? time zone)$/;
var isoTimes = 'strict $.** ? (@ like_regex "^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9:.+Z-]+)?$")';
var postgresDialect = {
  quote: identifier,
  literal,
  comparable: (value, { type }) => comparableValue(value, type),
  // No setting rounds its bytes.
  exactly: (value, { type }) => tight.test(type) ? void 0 : `record_send(row(${value}))`,
  differ: (left, right) => `(${left} is distinct from ${right})`,
  byBytes: (text) => `(${text} collate "C")`,
  asText: (value) => `(${value})::text`,
  asFloat: (value) => `(${value})::float8`,
  asDecimal: (value) => `(${value})::numeric`,
  asTime: (value) => `(${value})::timestamptz`,
  rowOf: (values) => `row(${values.join(", ")})::text`,
  hash: (text) => `hashtext(${text})`,
  seconds: (time) => `case when isfinite((${time})::timestamptz) then extract(epoch from (${time})::timestamptz)::numeric end`,
  timeAt: (seconds) => `to_timestamp(${seconds})`,
  truncate: (unit, time) => `date_trunc(${literal(unit)}, ${time})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text) => `(select sum(hashtext(part)) from unnest(string_to_array(${text}, null) || regexp_split_to_array(${text}, '[[:punct:][:space:]]')) part)`,
  timeInJson: ({ sql, type }, which) => type === "json" || type === "jsonb" ? `(select ${which}((item #>> '{}')::timestamptz) from jsonb_path_query(${sql}::jsonb, ${literal(isoTimes)}) item)` : void 0,
  fence: { subquery: "offset 0", cte: "materialized" }
};

export {
  nothing,
  everything,
  isNothing,
  union,
  reshaping,
  commonColumns,
  without,
  exactly,
  differsIn,
  firstRowsDiffer,
  diffWholeRows,
  measureDelta,
  asShown,
  failingInBaseline,
  splitStatements,
  irreversibleCall,
  thisName,
  outlineOf,
  hooksMayWrite,
  mayWriteRows,
  isHarmless,
  mayFeedQuery,
  dayMs,
  readsClockInText,
  withClockAt,
  withLaterClock,
  hasBodySql,
  explainQuery,
  planAggregates,
  planMayVary,
  planMayWrite,
  comparable2 as comparable,
  withQuery,
  inTrial,
  windowsOf,
  snapshotColumns,
  snapshotMetaColumns,
  isCurrentVersion,
  relationsInBoth,
  postgresDialect,
  candidateKeys,
  Volatility,
  mostKept,
  dataDiff,
  isSame,
  viewsToDiff,
  diffRows,
  onlyInProduction,
  weighRebuild,
  countDeleted,
  gatherRuns,
  gatherTable,
  plainRun,
  decideFit,
  refreshOrStop,
  evidenceOf,
  mayLoseColumn,
  mayBeLabelled,
  isToBeRestated,
  decideRestatement,
  cannotRestate,
  forComparing,
  weighRestatement,
  previousTableOf,
  decideSuccession,
  refusedAsWrite,
  findUnreadable,
  requireNoWrites,
  withSpoiled,
  findSpoiled,
  findEmptied,
  rewinding,
  countRewound,
  cloneable
};
