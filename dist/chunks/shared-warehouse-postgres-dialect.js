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
  normalised,
  parse,
  rewrite,
  sameKey,
  schemaChangePolicy,
  tokenize
} from "./shared-evidence-dialect.js";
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
  clockFunctions,
  clockKeywords,
  clockTexts,
  traitsOf
} from "./shared-plan-traits.js";
import {
  isLoss
} from "./shared-report-events.js";
import {
  inputsOf,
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
  relationOf,
  shouldRefresh,
  strategyOf,
  textList,
  uniqueKey
} from "./shared-manifest-macros.js";
import {
  cached
} from "./shared-shape.js";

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
function reshaping(before, after) {
  const sharedOf = (columns2, others) => columns2.filter(
    ({ name, type, collation }) => others.some((other) => other.name === name && other.type === type && other.collation === collation)
  );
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
    return areNumbers ? value : dialect.asText(value);
  };
  const isCollated = all.some(({ collation }) => collation);
  const exact = (alias) => dialect.exactly(`${alias}.${column.sql}`, column) ?? "";
  return {
    name: column.name,
    isNumber: areNumbers,
    tolerance: isFloat ? all.some(({ type }) => ["real", "float4"].includes(type)) ? 1e-4 : 1e-10 : void 0,
    sql(alias) {
      const value = inOneType(`${alias}.${column.sql}`);
      return isCollated ? dialect.byBytes(value) : value;
    },
    exact: isUniform && exact("t") ? exact : void 0
  };
}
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
function isDifferent({ sql, tolerance }) {
  return tolerance === void 0 ? `${sql("b")} is distinct from ${sql("a")}` : `not ${isClose(sql("b"), sql("a"), tolerance)}`;
}
function isClose(left, right, tolerance) {
  const near = `abs(${left} - ${right}) <= ${tolerance} * least(abs(${left}), abs(${right})) + ${nearZero}`;
  return `(${left} is not distinct from ${right} or coalesce(${near}, false))`;
}
function sameKeyIn(key, left, right) {
  return key.map(({ sql }) => `${sql(left)} = ${sql(right)}`).join(" and ");
}

// src/evidence/compare/tally.ts
function everyRow(tables, values) {
  const list = values.map((sql, at) => `, ${sql} as c${at}`).join("");
  return `(${tables.map(({ sql }, side) => `select ${side} as side${list} from ${sql} t`).join(" union all ")}) every_row`;
}
var surplus = (side, other) => `greatest(in_${side} - in_${other}, 0)`;
async function tallyRows(bench, tables, columns, measures) {
  const floats = columns.flatMap(
    ({ tolerance }, at) => tolerance === void 0 ? [] : { value: `c${at}`, tolerance }
  );
  const perSide = Object.keys(tables).flatMap((side, at) => [
    `${countWhere(`side = ${at}`)} as in_${side}`,
    ...floats.map(({ value }) => `sum(case when side = ${at} then ${value} end) as ${side}_${value}`)
  ]);
  const groups = columns.flatMap(
    ({ tolerance }, at) => tolerance === void 0 ? `c${at}` : bench.dialect.coarse?.(`c${at}`) ?? []
  );
  const wanted = Object.entries(
    measures({
      count: (side) => `in_${side}`,
      lacking(side, other) {
        const close = floats.map(({ value, tolerance }) => isClose(`${side}_${value}`, `${other}_${value}`, tolerance));
        return close.length === 0 ? surplus(side, other) : `case when in_${side} = in_${other} and not (${close.join(" and ")}) then in_${side} else ${surplus(side, other)} end`;
      }
    })
  );
  const rows = everyRow(
    Object.values(tables),
    columns.map(({ sql }) => sql("t"))
  );
  const sums = await bench.numbers(
    `select ${wanted.map(([, sql]) => `coalesce(sum(${sql}), 0)`).join(", ")}
     from (select ${perSide.join(", ")} from ${rows} ${groupBy(groups)}) distinct_rows`
  );
  return Object.fromEntries(wanted.map(([name], at) => [name, sums[at]]));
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
    ...loose.map(({ exact }) => `${exact("b")} is distinct from ${exact("a")}`)
  ];
  const has = (alias) => flag(key.map(({ sql }) => `${sql(alias)} is not null`).join(" and "));
  const conditions = [
    ...["is_new > is_old", "is_old > is_new", "is_old + is_new = 2"],
    ...tests.map((_, at) => `d${at} and is_old + is_new = 2`)
  ];
  const [joined, added = 0, removed = 0, pairs = 0, inAny = 0, ...byTest] = await bench.numbers(
    `select count(*), ${conditions.map(countWhere).join(", ")}
     from (select ${has("b")} as is_old, ${has("a")} as is_new, ${tests.map((each, at) => `(${each}) as d${at}`).join(", ")}
           from ${pair.before.sql} b full join ${pair.after.sql} a on ${sameKeyIn(key, "b", "a")}
           limit ${before + after + 1}) compared`
  );
  const isOneToOne = pairs + removed === before && pairs + added === after && joined === pairs + added + removed;
  if (!isOneToOne) return void 0;
  const changedByColumn = others.map(({ name }, at) => ({ name, rows: byTest[at] ?? 0 })).filter(({ rows }) => rows > 0);
  return {
    ...{ before, after, added, removed, changedByColumn },
    changed: Math.max(inAny, ...changedByColumn.map(({ rows }) => rows)),
    key: key.map(({ name }) => name),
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
    diff.ignored.filter((name) => mayDiffer.some((column) => column.name === name))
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

// src/evidence/compare/fingerprint.ts
async function fingerprint({ bench, node }, table) {
  const { dialect } = bench;
  const columns = table.columns.filter(({ isOpaque }) => !isOpaque);
  const key = columns.filter(({ name }) => keyColumns(node)?.includes(name));
  const isFloat = ({ family }) => family === "float";
  const hashOf = (text) => dialect.hash(dialect.byBytes(text));
  const hashes = columns.map((column, at) => {
    const text = dialect.asText(column.family === "other" ? dialect.comparable(column.sql, column) : column.sql);
    return `${isFloat(column) ? dialect.asFloat(`abs(${column.sql})`) : hashOf(text)} as c${at}`;
  });
  const ofKey = key.length > 0 ? `mod(${hashOf(dialect.rowOf(key.map(({ sql }) => sql)))}, 32749)` : "1";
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

// src/evidence/compare/totals.ts
var notableShare = 5e-3;
var columnsPerQuery = 500;
function isMeasure({ name, isNumber: isNumber3 }) {
  return isNumber3 && !/(^|_)(id|key|[ps]k|number|code)$/i.test(name);
}
async function measureTotals(bench, pair, common, { key, before, after, added, removed, changedByColumn = [] }) {
  const isChanged = (name) => changedByColumn.some((each) => each.name === name);
  const columns = common.filter(({ name }) => !key?.includes(name) && (added + removed > 0 || isChanged(name)));
  const totalsIn = async ({ sql }) => {
    const totals = [];
    for (let at = 0; at < columns.length; at += columnsPerQuery) {
      const list = columns.slice(at, at + columnsPerQuery).map(
        (column) => `${isMeasure(column) ? `coalesce(sum(${column.sql("t")}), 0)` : 0}, count(*) - count(${column.sql("t")})`
      );
      totals.push(...await bench.numbers(`select ${list.join(", ")} from ${sql} t`));
    }
    return totals;
  };
  const [old, now] = [await totalsIn(pair.before), await totalsIn(pair.after)];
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

// src/evidence/compare/find-key.ts
async function diffByFoundKey(version, pair, columns, whole) {
  const exact = columns.filter(({ tolerance }) => tolerance === void 0);
  const dimensions = exact.filter((column) => !isMeasure(column));
  const print = (table) => fingerprint(version, {
    ...table,
    columns: table.columns.filter(({ name }) => exact.some((each) => each.name === name))
  });
  const changed = whole.before === whole.after ? differingColumns(await print(pair.before), await print(pair.after)) : void 0;
  const candidates = [
    ...changed ? [without(dimensions, changed), without(exact, changed)] : [],
    dimensions,
    exact.slice(0, 1)
  ];
  const distinct = new Map(candidates.map((key) => [JSON.stringify(key.map(({ name }) => name)), key]));
  for (const key of distinct.values()) {
    const others = columns.filter((column) => !key.includes(column));
    const counts = key.length > 0 && others.length > 0 ? await diffByKey(version.bench, pair, key, others) : void 0;
    if (counts?.changed) return counts;
  }
  return void 0;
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
  return `(${validTo} is null or ${validTo} = ${node.config.dbt_valid_to_current ?? "null"})`;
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
function keyMayRepeat(node, deployed, inProduction, isKeyOfTimes = false) {
  if (node.resource_type !== "model" || strategyOf(node) !== "delete+insert") return false;
  if (declarationsOf(node).key_repeats === true) return true;
  if (deployed && sameKey(deployed, node) && inProduction) return repeats(inProduction);
  return isKeyOfTimes && node.config.incremental_strategy === "delete+insert";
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
  const alike = each.length > 0 ? `partition by ${each.join(", ")}` : "";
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
function rowsByKey({ dialect }, pair, columns, { key: names = [], changedByColumn = [], changed = 0, added, removed, after }, labels2) {
  const key = columns.filter(({ name }) => names.includes(name));
  const ordered = [...key, ...without(columns, names)];
  const values = (alias, prefix) => ordered.map(({ sql }, at) => `${sql(alias)} as ${prefix}${at}`).join(", ");
  const isSameKey = sameKeyIn(key, "a", "b");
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

// src/evidence/data-diff.ts
async function dataDiff(fresh, baseline, { deployed, live, volatility, ...comparing }) {
  const { bench, node } = fresh.version;
  const before = unlessSkipped(baseline)?.table ?? live;
  if (!before) return void 0;
  const diff = { deployed, columns: diffColumns(before.columns, fresh.table.columns) };
  if (fresh.rows === void 0 || node.resource_type === "snapshot") return diff;
  if ("skipped" in baseline) return { ...diff, rows: baseline };
  const varying = node.resource_type === "seed" ? void 0 : volatility;
  return { ...diff, rows: await measured(bench, () => diffRows(fresh, before, comparing, varying)) };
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
async function diffRows(built, before, comparing, volatility) {
  const { version } = built;
  const { bench, plan, node } = version;
  const pair = { before, after: built.table };
  const common = commonColumns(bench, [pair.after, before]);
  const isRead = plan.graph.childrenOf(node.unique_id).length > 0;
  const compared = isRead ? common : common.map((column) => ({ ...column, exact: void 0 }));
  const first = await countDifferences(built, before, compared, comparing, volatility);
  if (differsIn(first) === 0) return first;
  const columns = without(common, first.ignored);
  const mayMatch = !first.key && first.added > 0 && first.removed > 0;
  const diff = { ...first, ...mayMatch && await diffByFoundKey(version, pair, columns, first) };
  const rows = diff.key ? rowsByKey(bench, pair, columns, diff, { before: "before", after: "after" }) : unmatchedRows(version, pair, columns, ({ lacking }) => ({
    before: lacking("before", "after"),
    after: lacking("after", "before")
  }));
  await version.keepRows("diff", rows);
  return { ...diff, totals: await unlessFailed(bench, () => measureTotals(bench, pair, columns, diff)) };
}
async function countDifferences(built, before, common, { keys, within }, volatility) {
  const pair = { before, after: built.table };
  const mayDiffer = common.map(({ name }) => name).filter((name) => within.rows || within.columns.has(name));
  const same = { before: built.rows ?? 0, after: built.rows ?? 0, added: 0, removed: 0 };
  const compare2 = async (ignored) => {
    const isSettled = !within.rows && mayDiffer.every((name) => ignored.has(name));
    const counts = isSettled ? same : await compareRows(built.version.bench, pair, without(common, ignored), { keys, within });
    const rows = differsIn(counts) === 0 ? { ...same, before: counts.before, after: counts.after, reprinted: counts.reprinted } : counts;
    return { ...rows, ignored: mayDiffer.filter((name) => ignored.has(name)) };
  };
  const diff = await compare2(await volatility?.known() ?? /* @__PURE__ */ new Set());
  const differing = diff.added === 0 ? (diff.changedByColumn ?? []).map(({ name }) => name) : mayDiffer;
  const isNoRowTheSame = diff.after > 0 && diff.added + (diff.changed ?? 0) === diff.after;
  if (!volatility || !isNoRowTheSame || !await built.version.mayVary(differing, { ties: false })) return diff;
  const volatile = await volatility.perRun();
  return mayDiffer.some((name) => volatile.has(name) && !diff.ignored.includes(name)) ? compare2(volatile) : diff;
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

// src/warehouse/finding-query.ts
function withQuery({ emit, placeOf }, query) {
  return {
    placeOf,
    emit: (event) => emit(event.kind === "finding" ? { ...event, finding: { ...event.finding, query } } : event)
  };
}

// src/warehouse/clone.ts
function cloneable(plan) {
  return placedNodes(plan).filter(isIncremental).flatMap((node) => {
    const deployed = plan.deployed?.nodes[node.unique_id];
    const isElsewhere = deployed && (deployed.database !== node.database || !sameRelation(relationOf(deployed), relationOf(node)));
    return isElsewhere && hasRelation(deployed) ? [{ node, deployed }] : [];
  });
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
function withLaterClock(sql, laterMs) {
  if (laterMs === 0) return sql;
  return replaceClocks(sql, (clock, name) => {
    const later = name === "current_date" ? String(Math.floor(laterMs / dayMs)) : `interval '${laterMs} milliseconds'`;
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
    const isSameRow = sameKeyIn(columns2, "kept", "old");
    const isShared = await hasRows(bench, `${table.sql} kept join ${old.sql} old on ${isSameRow}`);
    if (isShared || !await hasRows(bench, `${table.sql} t`)) return { columns: columns2, isKey: true, isSameRow };
  }
  const columns = await stableColumns(built, old, common);
  return { columns, isKey: false, isSameRow: `${rowOf(bench, columns, "kept")} = ${rowOf(bench, columns, "old")}` };
}
async function stableColumns({ version: { bench }, table }, old, columns) {
  const stable = [];
  for (const column of columns.filter(({ tolerance }) => tolerance === void 0)) {
    const value = column.sql("t");
    const [all = 0, found = 0] = await bench.numbers(
      `select (select count(${value}) from ${table.sql} t),
         (select count(*) from ${table.sql} t where ${value} in (select ${column.sql("old")} from ${old.sql} old))`
    );
    if (all <= 2 * found) stable.push(column);
  }
  return stable;
}
function isLackedBy(table, { columns, isKey, isSameRow }) {
  const hasKey = isKey ? columns.map(({ sql }) => `${sql("old")} is not null and `).join("") : "";
  return `${hasKey}not exists (select 1 from ${table.sql} kept where ${isSameRow})`;
}
async function countRekeyed(built, old, where = "1 = 1") {
  const { bench, node } = built.version;
  const names = keyColumns(node) ?? [];
  const common = commonColumns(bench, [built.table, old]);
  const key = named(common, names);
  const rest = await stableColumns(built, old, without(common, names));
  if (!key || rest.length === 0) return 0;
  const side = ({ sql }, isOld) => `select ${rowOf(bench, rest, "t")} as rest, ${rowOf(bench, key, "t")} as whole_key, ${isOld} as is_old from ${sql} t`;
  const isRekeyed = "count(*) = 2 and sum(is_old) = 1 and min(whole_key) <> max(whole_key)";
  return count(
    bench,
    `select coalesce(sum(is_rekeyed), 0) from (select ${flag(isRekeyed)} as is_rekeyed
       from (${side(old, 1)} where ${where} union all ${side(built.table, 0)}) sides group by rest) each_row`
  );
}
function rowOf({ dialect }, columns, alias) {
  return dialect.rowOf(columns.map(({ sql }) => sql(alias)));
}
async function onlyInProduction(production, builds) {
  const conditions = [];
  for (const built of builds) conditions.push(isLackedBy(built.table, await identityColumns(built, production)));
  const rows = `${production.sql} old where ${conditions.join(" and ")}`;
  return await hasRows(builds[0].version.bench, rows) ? rows : void 0;
}

// src/evidence/volatile.ts
var Volatility = class {
  #built;
  #inherited;
  #first;
  #perRun;
  /** `inherited` names the columns that were volatile in the node's parents, which stay as built while it runs. */
  constructor(built, inherited = /* @__PURE__ */ new Set()) {
    this.#built = built;
    this.#inherited = inherited;
  }
  /** What has been found so far, without looking. */
  async known() {
    return await this.#perRun?.catch(() => void 0) ?? this.#inherited;
  }
  /** What differs between two runs at one time: random values, the wall clock, the run's id. */
  perRun() {
    this.#perRun ??= this.#differing(0).then(({ names, sameRows }) => {
      if (!sameRows && !this.#built.version.bench.can.oneSnapshot) throw new NotChecked({ kind: "inputs-move" });
      return /* @__PURE__ */ new Set([...this.#inherited, ...names]);
    });
    return this.#perRun;
  }
  /** Also what depends on when the run was. `now()` is constant in a transaction, so the query's clock is moved. */
  async overTime() {
    const tomorrow = await this.#differing(dayMs + 1);
    const { names } = tomorrow.sameRows ? tomorrow : await this.#differing(1);
    return /* @__PURE__ */ new Set([...this.#inherited, ...names]);
  }
  async #differing(laterMs) {
    const { version } = this.#built;
    const { bench } = version;
    const print = async (options) => fingerprint(version, await version.query(options));
    try {
      this.#first ??= bench.scoped(() => print({}));
      const before = await this.#first;
      const backwards = await unlessFailed(bench, async () => {
        const inputs = await this.#inputsBackwards();
        return inputs.length > 0 ? print({ laterMs, inputs }) : void 0;
      });
      const after = backwards ?? await bench.scoped(() => print({ laterMs }));
      return { names: differingColumns(before, after), sameRows: before.rows === after.rows };
    } catch (error) {
      if (!isCustom(version.node) || !whySkipped(bench, error)) throw error;
      return { names: [], sameRows: true };
    }
  }
  /** They decide ties and unordered aggregates in another way. None if the query cannot depend on their order. */
  async #inputsBackwards() {
    const { queries, tables, own } = await this.#built.version.trace(this.#built.table);
    if (!tokenize(queries[0]).some(({ name = "" }) => goesByOrder.test(name))) return [];
    const { fence } = this.#built.version.bench.dialect;
    return tables.filter(({ relation }) => !sameRelation(relation, own)).map(({ relation, table }) => ({
      relation,
      select: `select * from ${table.sql} t order by row_number() over (order by 1) desc ${fence.subquery}`
    }));
  }
};
var goesByOrder = /^(over|distinct|limit|top|any_value|(arg_?)?m(in|ax)_by|arg_?m(in|ax)|\w*agg|collect_\w+)$/;
async function stampColumns({ version: { bench }, table }, columns, { production, baseline }) {
  const stamps = [];
  const looksLikeOne = "stamp like '____-__-__%' or stamp like '________-____-%'";
  for (const column of columns) {
    const value = bench.dialect.asText(column.sql("t"));
    const stamp = `(select ${value} as stamp from ${table.sql} t limit 1) first_row`;
    const anyRow = ({ sql }, condition) => `exists (select 1 from ${sql} t cross join ${stamp} where ${value} ${condition} first_row.stamp)`;
    const isInProduction = production.columns.some(({ name }) => name === column.name) ? anyRow(production, "=") : "1 = 0";
    const [isStamp2] = await bench.numbers(
      `select case when ${anyRow(table, "is distinct from")} or ${anyRow(baseline, "is distinct from")} then 0
                   when ${looksLikeOne} then 1 when ${isInProduction} then 0 else 1 end from ${stamp}`
    );
    if (isStamp2 === 1) stamps.push(column.name);
  }
  return stamps;
}

// src/sql/lineage.ts
var nothing2 = { columns: [], readsClock: false, numbersRows: false, units: [] };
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
  #top;
  #columnsOf;
  #outputs = /* @__PURE__ */ new Map();
  constructor(sql, columnsOf) {
    this.#columnsOf = columnsOf;
    this.#top = { select: findAll(parse(sql), "SelectStmt")[0] ?? {}, scope: topScope, names: [] };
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
    walk(rest, (node) => {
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
          units: unitsOf(node)
        });
      return !("SelectStmt" in node);
    });
    return merged(found);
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
      const all = names.length > 0 ? names : namesOf(larg);
      const sides = [larg, rarg].flatMap((side) => this.#output({ select: side, scope, names: all }, name) ?? []);
      return sides.length > 0 ? merged(sides) : void 0;
    }
    const own = namesOf(select);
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
  return { items, ctes, outer };
}
function targetsOf({ targetList = [] }) {
  return targetList.flatMap((node) => "ResTarget" in node ? node.ResTarget : []);
}
function namesOf(select) {
  if (select.larg) return namesOf(select.larg);
  const targets = targetsOf(select);
  const hasStar = targets.some(({ val }) => val && "ColumnRef" in val && findAll(val, "A_Star").length > 0);
  return hasStar ? [] : targets.map(({ name, val }) => name ?? impliedName(val));
}
function impliedName(node) {
  if (node && "TypeCast" in node) return impliedName(node.TypeCast.arg);
  const name = node && ("ColumnRef" in node ? node.ColumnRef.fields : "FuncCall" in node && node.FuncCall.funcname);
  return nameParts(name).at(-1) ?? "";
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
    units: [...new Set(all.flatMap(({ units: units2 }) => units2))]
  };
}
function walk(tree, visit) {
  if (typeof tree === "object" && tree !== null && visit(tree))
    for (const child of Object.values(tree)) walk(child, visit);
}

// src/evidence/lineages.ts
var isUpdateStamp = (column) => isTime(column) && /updat|modif|chang/i.test(column.name);
var isLoadStamp = (column) => isTime(column) && /load|sync|ingest|extract|emit|receiv/i.test(column.name);
var isStamp = (column) => isUpdateStamp(column) || isLoadStamp(column);
var reads = ({ columns }, input, column) => columns.some(({ relation, name }) => name === column.name && sameRelation(relation, input.relation));
function relationsInBoth(queries) {
  return relationsIn(queries.map((query) => `(${query}
)`).join(";"));
}
async function readLineages(version, self) {
  return lineagesOf(await version.trace(self));
}
function lineagesOf({ tables, ...trace }) {
  const { queries } = trace;
  if (!queries.every((query) => parse(query))) throw new NotChecked({ kind: "other-dialect" });
  const byName = new Map(tables.map(({ relation, table }) => [qualified(relation), table]));
  const tableOf = (relation) => byName.get(qualified(relation));
  const columnsIn = (relation) => tableOf(relation)?.columns ?? [];
  const [first, incremental] = queries.map(
    (query) => new QueryLineage(query, (relation) => columnsIn(relation).map(({ name }) => name))
  );
  return { ...trace, first, incremental, relations: relationsInBoth(queries), tableOf, columnsIn };
}

// src/evidence/replay/by-design.ts
async function columnsByDesign({ bench, plan, node }, lineages, tables, isUpdated) {
  const deployed = plan.deployed?.nodes[node.unique_id];
  const names = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  for (const column of tables[1].columns) {
    const { name, family, sql } = column;
    const [first, incremental] = [lineages.first.output(name), lineages.incremental.output(name)];
    const readsOwn = incremental.columns.some(({ relation }) => sameRelation(relation, lineages.own));
    const isKept = !isOverwritten(node, name) && (isTime(column) || !deployed || !isOverwritten(deployed, name));
    const isUnique = tables.map((table) => `(select count(distinct ${sql}) - count(*) from ${table.sql} t) = 0`);
    const numbersRows = async () => first.numbersRows && family === "integer" && await count(bench, `select ${flag(isUnique.join(" and "))}`) === 1;
    if (incremental.readsClock || first.readsClock || isKept) names.push(name);
    else if (readsOwn && (isUpdated && isTime(column) || await numbersRows())) names.push(name);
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
function keepsPastRows(node, { own: table, first, incremental, columnsIn }) {
  const key = keyColumns(node) ?? [];
  const isVersion = (name) => {
    const { readsClock, columns } = incremental.output(name);
    const isStamp2 = columns.some(
      ({ relation, name: name2 }) => columnsIn(relation).some((each) => each.name === name2 && isUpdateStamp(each))
    );
    return readsClock || isStamp2 && columns.some(({ relation }) => sameRelation(relation, table));
  };
  const goesByClockAlone = incremental.comparisons.some(
    ({ sides }) => sides.some(({ readsClock }) => readsClock) && sides.every(({ columns }) => columns.every(({ relation }) => sameRelation(relation, table)))
  );
  return key.some(isVersion) || goesByClockAlone || first.filters.some(({ readsClock }) => readsClock);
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
  const [old, { node }] = [`${history.table.sql} old`, history.version];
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
  const lost = isSnapshot ? [] : await columnsLost(history, nearest, identity);
  const differs = lost.map(({ sql }) => `${sql("old")} is distinct from ${sql("kept")}`).join(" or ");
  const shown = [
    rows > 0 && `select * from ${old} where ${isLacked}`,
    isSnapshot && `select * from ${old} where ${isClosed} and not (${isLacked})`,
    differs && `select old.* from ${old} join ${nearest.table.sql} kept on ${identity.isSameRow} where ${differs}`
  ].filter(Boolean);
  if (shown.length > 0) await rebuilt.version.keepRows("lost", shown.join(" union all "));
  return { total, rows, columns: lost.map(({ name }) => name) };
}
async function columnsLost(history, { version, table }, identity) {
  const { bench } = version;
  if (identity.columns.length === 0) return [];
  const others = without(
    commonColumns(bench, [table, history.table]),
    identity.columns.map(({ name }) => name)
  );
  const remembered = await unlessFailed(bench, () => rememberedColumns(version, history.table));
  const totals = others.some(({ isNumber: isNumber3 }) => isNumber3) && await version.aggregates();
  const total = (column, alias) => `sum(abs(${bench.dialect.asFloat(column.sql(alias))}))`;
  const tests = others.flatMap((column) => {
    if (remembered?.includes(column.name) ?? isIncremental(version.node))
      return { column, sql: countWhere(`${column.sql("kept")} is distinct from ${column.sql("old")}`) };
    return totals && column.isNumber ? { column, sql: flag(`${total(column, "kept")} < ${total(column, "old")} * (1 - 1e-9)`) } : [];
  });
  if (tests.length === 0) return [];
  const counts = await bench.numbers(
    `select ${tests.map(({ sql }) => sql).join(", ")} from ${history.table.sql} old join ${table.sql} kept on ${identity.isSameRow}`
  );
  return tests.filter((_, at) => counts[at] !== 0).map(({ column }) => column);
}
async function rememberedColumns(version, table) {
  const { node } = version;
  if (!isIncremental(node)) return [];
  const { incremental, own } = await readLineages(version, table);
  return table.columns.filter((column) => {
    const { columns, readsClock } = incremental.output(column.name);
    const isFirstSeen = readsClock && isTime(column) && strategyOf(node) === "append";
    return isFirstSeen || !isOverwritten(node, column.name) || columns.some(({ relation }) => sameRelation(relation, own));
  }).map(({ name }) => name);
}

// src/evidence/history.ts
var labels = { before: "production after the deploy", after: "a rebuild" };
function staleMeasures({ lacking }) {
  return {
    changed: `${lacking("fresh", "baseline")} + ${lacking("baseline", "fresh")}`,
    outdated: `least(${lacking("fresh", "baseline")}, ${lacking("fresh", "stored")})`,
    lingering: `least(${lacking("baseline", "fresh")}, ${lacking("stored", "fresh")})`
  };
}
async function countHistory(built, tables, known2) {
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
  const byClock = without(common, await (mayVary ? volatility.overTime() : volatility.known()));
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
  if (counts.missing === 0) return none;
  const loaded = await columnsLoaded(built, columns, tables);
  if (!loaded) return none;
  if (loaded.length < columns.length) counts = await compare2(loaded);
  const isPruned = counts.missing > 0 && await version.aggregates() && await hasShrunk(bench, fresh, stored, without(loaded, keyNames));
  const isByKey = isPruned || !bench.can.oneSnapshot && hasKey && counts.missing > 0 && await haveInputsMoved(built, loaded);
  const late = !isByKey ? counts.missing : hasKey ? (await compare2(key)).missing : 0;
  if (late > 0) await keep(isByKey ? key : loaded, ({ lacking }) => ({ [labels.after]: lacking("fresh", "stored") }));
  return { ...none, late };
}
function haveInputsMoved({ version, table }, columns) {
  return version.bench.scoped(async () => {
    const again = await version.query({});
    const present = columns.filter(({ name }) => again.columns.some((column) => column.name === name));
    return differsIn(await diffWholeRows(version.bench, { before: table, after: again }, present)) > 0;
  });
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
  const differ = `on ${sameKeyIn(key, "a", "b")} where ${columns.map(isDifferent).join(" or ")}`;
  const differing = (after, before) => count(bench, `select count(*) from ${after.sql} a join ${before.sql} b ${differ}`);
  const touched = isBaseline ? fresh : { ...fresh, sql: `(select a.* from ${fresh.sql} a join ${baseline.sql} b ${differ})` };
  const stale = isBaseline && batch && changed.every((name) => isOverwritten(node, name)) ? all - await differing(batch, baseline) : Math.min(all, await differing(touched, stored));
  const rows = rowsByKey(bench, { before: stored, after: touched }, common, { ...diff, changed: stale }, labels);
  if (stale > 0) await version.keepRows("history", rows);
  return stale;
}
async function columnsLoaded(built, columns, { stored, production }) {
  const { version, table } = built;
  const lineages = await unlessFailed(version.bench, () => readLineages(version, table));
  if (!lineages) return [...columns];
  if (keepsPastRows(version.node, lineages)) return void 0;
  const loaded = without(columns, await columnsByDesign(version, lineages, [stored, table], true));
  const stable = await stableColumns(built, production, loaded);
  const key = keyColumns(version.node) ?? [];
  const isKeyStable = key.length > 0 && key.every((name) => stable.some((column) => column.name === name));
  return isKeyStable ? loaded.filter((column) => column.isNumber || stable.includes(column)) : loaded;
}
async function hasShrunk(bench, fresh, stored, columns) {
  const sums = columns.filter(({ isNumber: isNumber3 }) => isNumber3).map(({ sql }) => `, sum(abs(${bench.dialect.asFloat(sql("t"))}))`);
  const totalsOf = ({ sql }) => bench.numbers(`select count(*)${sums.join("")} from ${sql} t`);
  const [now, before] = [await totalsOf(fresh), await totalsOf(stored)];
  return now.some((total, at) => total < (before[at] ?? 0) * (1 - 1e-9));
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

// src/evidence/replay/scenario.ts
var [hour, day] = [3600, 86400];
async function moments({ version }, select) {
  const row = await version.bench.numbers(select);
  return row.length > 0 && row.every(Number.isFinite) ? row : void 0;
}

// src/evidence/replay/slices.ts
var sliceRows = 5e3;
var fewestTimes = 4;
var loadersApart = 3600;
function edited({ rows, columns }, { values, from, until }, where = "1 = 1") {
  const value = (name, changed) => changed === void 0 ? name : `case when ${where} then ${changed} else ${name} end as ${name}`;
  const own = [value("slim_ci_from", from), value("slim_ci_until", until), "slim_ci_id"];
  return `select ${[...columns.map((column) => value(column.sql, values?.get(column))), ...own].join(", ")} from ${rows} t`;
}
var withRows = (slice, select) => ({ ...slice, rows: `(${select})` });
function timeFor(dialect, { type }, seconds) {
  return `cast(${dialect.timeAt(String(seconds))} as ${type})`;
}
function arrivalsIn(slices) {
  return `(${slices.map(({ rows }) => `select slim_ci_from as moment from ${rows} t`).join(" union all ")}) arrivals`;
}
async function takeSlices(bench, timing) {
  const { dialect } = bench;
  const slices = [];
  for (const input of timing.inputs) {
    const { relation, arrival, columns } = input;
    const table = timing.tableOf(relation);
    if (!table) continue;
    const from = arrival === void 0 ? "null" : timing.isTime ? dialect.seconds(arrival) : arrival;
    const take = (rows2) => bench.create(
      `select ${listOf(columns)}, ${dialect.asDecimal(from)} as slim_ci_from, ${dialect.asDecimal("null")} as slim_ci_until,
           row_number() over (order by 1) as slim_ci_id from (select * from ${rows2} limit ${sliceRows}) some_rows`
    );
    const all = `${table.sql} t${arrival ? ` where ${arrival} is not null` : ""}`;
    const newest = await take(arrival ? `${all} order by ${arrival} desc` : all);
    const period = timing.unit ? dialect.truncate(timing.unit, dialect.timeAt("slim_ci_from")) : "slim_ci_from";
    const [rows = 0, times = 0] = await bench.numbers(
      `select count(*), count(distinct ${period}) from ${newest.sql} t`
    );
    const isCut = rows === sliceRows;
    const sample = isCut && arrival && times < fewestTimes ? await spreadOut(bench, all) : void 0;
    const joined = isCut && !arrival ? joinedTo(bench, input, slices, timing) : void 0;
    const better = sample ?? (joined && `${all} where ${joined}`);
    slices.push({ ...input, rows: (better ? await take(better) : newest).sql });
  }
  return slices;
}
var arrivalOrder = "slim_ci_from nulls first, slim_ci_id";
function slicesAt({ dialect }, slices, at, order = arrivalOrder) {
  const newest = extreme(
    "greatest",
    slices.flatMap(({ rows }) => `(select max(slim_ci_from) from ${rows} t)`)
  );
  const shown = ({ watermarks }, column) => {
    const [{ sql }, seconds] = [column, dialect.seconds(column.sql)];
    return watermarks.includes(column) ? `case when ${seconds} > ${at} and ${seconds} <= ${newest} + ${loadersApart} then ${timeFor(dialect, column, at)} else ${sql} end as ${sql}` : sql;
  };
  return slices.map((slice) => ({
    relation: slice.relation,
    select: `select ${slice.columns.map((column) => shown(slice, column)).join(", ")} from ${slice.rows} t
      where coalesce(slim_ci_from <= ${at}, true) and coalesce(slim_ci_until > ${at}, true) order by ${order}`
  }));
}
async function spreadOut(bench, all) {
  const { dialect } = bench;
  const every = Math.ceil(await count(bench, `select count(*) from ${all}`) / (0.8 * sliceRows));
  const draw = dialect.hash(dialect.asText("row_number() over (order by 1)"));
  return `(select t.*, ${draw} as slim_ci_draw from ${all}) t where mod(slim_ci_draw, ${every}) = 0`;
}
function joinedTo({ dialect }, { relation, columns }, slices, { first }) {
  for (const { sides } of first.comparisons.filter(({ isEquality }) => isEquality)) {
    const among = (of) => of.columns.find(
      ({ name }) => sides.some(
        (side) => side.columns.some((column) => column.name === name && sameRelation(column.relation, of.relation))
      )
    );
    const own = among({ relation, columns });
    for (const slice of own ? slices : []) {
      const other = among(slice);
      const value = ({ sql }) => other?.type === own?.type ? sql : dialect.asText(sql);
      if (own && other) return `${value(own)} in (select ${value(other)} from ${slice.rows} joined)`;
    }
  }
  return void 0;
}

// src/evidence/replay/noise.ts
async function withoutNoise(version, tables, byDesign, rebuild2) {
  const { bench } = version;
  const ignored = new Set(byDesign);
  let difference = await compare(version, tables, byDesign);
  if (isSame2(difference)) return { difference, ignored, isSteady: false };
  const ignore = async (names) => {
    const before2 = ignored.size;
    for (const name of names) ignored.add(name);
    if (ignored.size > before2) difference = await compare(version, tables, [...ignored]);
  };
  const first = tables.rebuilt;
  const before = await fingerprint(version, first);
  let unchanged = 0;
  const changedIn = async (again) => {
    const after = await fingerprint(version, again);
    const names = after.rows === before.rows ? differingColumns(before, after) : void 0;
    if (names?.every((name) => byDesign.includes(name))) unchanged += 1;
    return names;
  };
  const changedAfter = (laterMs) => bench.scoped(async () => changedIn(await rebuild2(arrivalOrder, laterMs)));
  await ignore(await changedAfter(day * 1e3) ?? await changedAfter(1) ?? []);
  const shuffled = [1, 2, 3, 4].map((seed) => bench.dialect.hash(bench.dialect.asText(`slim_ci_id * 5 + ${seed}`)));
  const orders = ["slim_ci_from desc, slim_ci_id desc", ...shuffled];
  const tied = /* @__PURE__ */ new Map();
  for (const order of orders) {
    if (isSame2(difference) || !mayBeTies(difference)) break;
    const changed = await bench.scoped(async () => {
      const rebuilt = await rebuild2(order, 0);
      const names = (await changedIn(rebuilt))?.filter((name) => !ignored.has(name)) ?? [];
      if (names.length === 0) return names;
      const counts = await compare(version, { start: first, replayed: first, rebuilt }, [...ignored]);
      for (const { name, rows } of counts.columns) tied.set(name, (tied.get(name) ?? 0) + rows);
      return names;
    });
    const wrongIn = (name) => difference.columns.find((each) => each.name === name)?.rows ?? 0;
    await ignore(changed.filter((name) => wrongIn(name) <= 2 * (tied.get(name) ?? Number.POSITIVE_INFINITY)));
  }
  return { difference, ignored, isSteady: unchanged > orders.length };
}
var mayBeTies = ({ wrong, missing, extra, repeated }) => wrong > 0 || extra > 0 || missing > 0 && repeated > 0;

// src/evidence/replay/timing.ts
var units = ["year", "quarter", "month", "week", "day", "hour", "minute"];
var isNumber2 = ({ family }) => family === "integer" || family === "decimal";
var isText = ({ family }) => family === "text";
var needsSchedule = ({ bound }) => bound === "clock" || bound === "input";
var hasWatermark = ({ isTime: isTime2, bound, isAntiJoin }) => isTime2 && bound !== "clock" && !isAntiJoin;
var canHaveFilter = ({ metadata }, node) => isIncremental(node) && !isMicrobatch(node) && node.package_name === metadata.project_name;
function findTiming(subject, lineages) {
  const { manifest, node, bench } = subject;
  const { queries, first, incremental, relations, columnsIn, own: table } = lineages;
  const typed = ({ relation, name }) => columnsIn(relation).find((column) => column.name === name) ?? [];
  const readFirst = relationsIn(queries[0] ?? "");
  const isData = ({ relation }) => readFirst.some((each) => sameRelation(each, relation)) && !sameRelation(relation, table);
  const isOwn = ({ relation }) => sameRelation(relation, table);
  const read = ({ sides }) => sides.flatMap((side) => side.columns);
  const readsClock = ({ sides }) => sides.some((side) => side.readsClock);
  const shapes = new Set(first.comparisons.map(({ shape }) => shape));
  const added = incremental.comparisons.filter(
    (each) => !shapes.has(each.shape) && (!each.isEquality || readsClock(each))
  );
  const bounded = added.filter((each) => read(each).some(isOwn) || readsClock(each));
  const filters = bounded.some((each) => read(each).some(isData)) ? bounded : added;
  const compared = filters.flatMap(read).filter(isData);
  const kind = [isTime, isNumber2, isText].find((is) => compared.flatMap(typed).some(is));
  const isAntiJoin = !kind && added.length === 0 && queries[0] !== queries[1];
  const declared = declaredTimes(subject, lineages);
  const stored = filters.flatMap(read).filter(isOwn).map(({ name }) => first.output(name));
  const inputs = relations.filter((relation) => !sameRelation(relation, table)).map((relation, position) => {
    const all = columnsIn(relation);
    const written = kind ? void 0 : declared.get(qualified(relation));
    const guessed = position === 0 && declared.size === 0 && (isAntiJoin || node.resource_type === "snapshot");
    const timedBy = kind ? all.filter(
      (column) => kind(column) && compared.some((each) => each.name === column.name && sameRelation(each.relation, relation))
    ) : written ? all.filter(({ name }) => name === written) : guessed ? [all.find(isLoadStamp) ?? all.find(isTime) ?? []].flat() : [];
    const times = timedBy.map(({ sql }) => kind === isText ? bench.dialect.asTime(sql) : sql);
    return {
      relation,
      columns: all,
      timedBy,
      watermarks: kind === isTime && timedBy.length === 0 ? all.filter((column) => isTime(column) && stored.some((each) => reads(each, { relation }, column))) : [],
      arrival: times.length > 0 ? extreme("greatest", times) : written
    };
  });
  if (!inputs.some(({ arrival }) => arrival)) return void 0;
  const truncated = (side) => [
    ...side.units,
    ...side.columns.flatMap(typed).some(({ family }) => family === "date") ? ["day"] : []
  ];
  const found = [...filters.flatMap(({ sides }) => sides), ...stored].flatMap(truncated);
  const hasOwnBound = isAntiJoin || filters.some((each) => read(each).some(isOwn));
  const hasInputBound = filters.some(({ sides }) => sides.every(({ columns }) => columns.some(isData)));
  const isClocked = isMicrobatch(node) || added.some(readsClock) || !hasOwnBound && traitsOf(manifest, node).readsClock;
  return {
    inputs: inputs.sort((left, right) => Number(!left.arrival) - Number(!right.arrival)),
    ...lineages,
    isTime: kind !== isNumber2,
    unit: kind === isNumber2 ? void 0 : units.find((unit) => found.includes(unit)),
    bound: isClocked ? "clock" : hasOwnBound ? "table" : hasInputBound ? "input" : "other",
    isAntiJoin
  };
}
function declaredTimes({ manifest, node }, { locate }) {
  const { nodes, sources } = manifest;
  const times = /* @__PURE__ */ new Map();
  for (const id of inputsOf(manifest, node)) {
    const input = nodes[id] ?? sources[id];
    const time = input?.config.event_time ?? (isMicrobatch(node) ? void 0 : sources[id]?.loaded_at_field);
    if (input && typeof time === "string") times.set(qualified(locate(id) ?? relationOf(input)), time);
  }
  return times;
}

// src/evidence/replay/hidden-updates.ts
var mostViews = 5;
async function hidesUpdates(bench, table) {
  return (await movingColumns(bench, table, mostViews))?.length === 0;
}
async function movingColumns(bench, table, depth) {
  const { columns } = table;
  const view = depth > 0 ? await bench.definitionOf(table) : void 0;
  const [only, another] = view ? relationsIn(view.query) : [];
  const source = only && !another ? await view?.find(only) : void 0;
  const above = source && await movingColumns(bench, source, depth - 1);
  if (!view || !source || !above) return columns.some(isUpdateStamp) ? columns.filter(isStamp) : void 0;
  const lineage = new QueryLineage(view.query, () => source.columns.map(({ name }) => name));
  return columns.filter(
    ({ name }) => lineage.output(name).columns.some((read) => above.some((stamp) => stamp.name === read.name))
  );
}

// src/evidence/replay/update-clues.ts
var stateNames = /status|state|stage|active|delet|cancel|closed|archiv|void|refund|open/i;
var creationOf = ({ columns }) => {
  const others = columns.filter((column) => isTime(column) && !isStamp(column));
  return others.find(({ name }) => /creat|insert/i.test(name)) ?? others.find(({ name }) => !stateNames.test(name));
};
var stateOf = ({ first }, input) => input.columns.find(
  (column) => stateNames.test(column.name) && first.filters.some((filter) => reads(filter, input, column))
);
var idsOf = ({ columns }) => columns.filter(({ name }, position) => position === 0 || /(^|_)(id|key)$/i.test(name));
var followsUpdates = ({ isAntiJoin }, { timedBy }, stamps) => timedBy.some((column) => stamps.includes(column)) && !isAntiJoin;
function keepsVersions(node, timing, input) {
  if (node.resource_type === "snapshot") return false;
  const key = tokenize(uniqueKey(node).join(", ")).flatMap(({ name }) => name ?? []).map((name) => timing.first.output(name));
  if (key.length === 0) return timing.isAntiJoin || timing.bound === "clock";
  const stamps = input.columns.filter(isStamp);
  return key.some((part) => part.readsClock || stamps.some((stamp) => reads(part, input, stamp)));
}

// src/evidence/replay/updates.ts
async function planUpdates(replaying, input) {
  const { version, timing } = replaying;
  if (keepsVersions(version.node, timing, input)) return [];
  const table = timing.tableOf(input.relation);
  if (table && await hidesUpdates(version.bench, table)) return updates(replaying, input, []);
  return await showsUpdates(replaying, input) ? updates(replaying, input, input.columns.filter(isStamp)) : [];
}
async function showsUpdates({ version: { bench } }, slice) {
  const [stamp, created] = [slice.columns.find(isUpdateStamp), creationOf(slice)];
  if (!stamp) return false;
  const isUnique = idsOf(slice).map(({ sql }) => `count(distinct ${bench.dialect.asText(sql)}) = count(*)`);
  const isLater = created ? `${countWhere(`${stamp.sql} > ${created.sql}`)} > 0` : "1 = 1";
  return await count(bench, `select ${flag(`(${isUnique.join(" or ")}) and ${isLater}`)} from ${slice.rows} t`) === 1;
}
async function updates(replaying, input, stamps) {
  const { version, timing, slices } = replaying;
  const { dialect } = version.bench;
  const { columns, timedBy } = input;
  const [stamp, created] = [stamps.find(isUpdateStamp)?.sql ?? "", creationOf(input)];
  const timesAt = (times, seconds) => times.map((column) => [column, timeFor(dialect, column, seconds)]);
  const amounts = columns.filter(({ family }) => family === "decimal" || family === "float").map((column) => [column, `cast(${column.sql} / 2 as ${column.type})`]);
  const isFollowed = followsUpdates(timing, input, stamps);
  const atOnce = new Map(slices.map((slice) => [slice, edited(slice, { from: "null" })]));
  const newest = slices.flatMap(
    (slice) => slice.columns.filter((column) => isUpdateStamp(column) || slice.timedBy.includes(column) && isTime(column)).map(({ sql }) => `select max(${dialect.seconds(sql)}) as moment from ${slice.rows} t`)
  );
  if (newest.length === 0 || !(created || stamps.length > 0)) return [];
  const [now] = await moments(replaying, `select max(moment) from (${newest.join(" union all ")}) newest`) ?? [];
  if (now === void 0) return [];
  const whole = withRows(input, atOnce.get(input) ?? "");
  const isAmong = ({ rows }, window, first, groups = first) => `slim_ci_id in (select slim_ci_id from (select slim_ci_id, row_number() over (${window}) as place from ${rows} t) ranked
       where place <= ${first} order by slim_ci_id limit ${groups})`;
  const change = (arrival, before, which, values, last2 = now) => {
    const next = last2 + day;
    const updated = edited(before, { values: new Map([...timesAt(stamps, next), ...values]), from: String(next) });
    const both = `${edited(before, { until: String(next) }, which)} union all ${updated} where ${which}`;
    return {
      arrival,
      input,
      isOptional: !isFollowed,
      changed: new Map([...atOnce, [input, both]]),
      cuts: [last2, next]
    };
  };
  const age = created?.sql ?? stamp;
  const isOld = (slice) => isAmong(slice, `order by ${age} nulls last, slim_ci_id`, 10);
  const scenarios = [change("old-update", whole, isOld(whole), amounts)];
  const moved = [.../* @__PURE__ */ new Set([...timedBy.filter(isTime), ...stamps])];
  if (!isFollowed && input.arrival && timing.isTime && timing.bound === "table" && moved.length > 0) {
    const later = now + 365 * day;
    const isNewest = isAmong(whole, `order by ${age} desc nulls last, slim_ci_id`, 1);
    const quiet = withRows(input, edited(whole, { values: new Map(timesAt(moved, later)) }, isNewest));
    scenarios.push(change("quiet-update", quiet, isOld(quiet), amounts, later));
  }
  if (!input.arrival || stamps.length === 0) return scenarios;
  const state = stateOf(timing, input);
  if (state) {
    const kind = isTime(state) ? flag(`${state.sql} is null`) : `coalesce(${dialect.asText(state.sql)}, '')`;
    const states = `select slim_ci_id as id, ${state.sql} as state, ${kind} as kind,
      row_number() over (partition by ${kind} order by ${stamp} desc, slim_ci_id) as place from ${input.rows} t`;
    const following = `select id, case when lead(kind) over (order by kind) is null then first_value(state) over (order by kind)
      else lead(state) over (order by kind) end as next_state from (${states}) states where place = 1`;
    const next = `(select next_state from (${following}) following_states where id = t.slim_ci_id)`;
    const which = isAmong(whole, `partition by ${kind} order by ${stamp} desc, slim_ci_id`, 1, 20);
    scenarios.push(change("state-change", whole, which, [[state, next]]));
  }
  if (!created || isFollowed) return scenarios;
  const [born, changed] = [dialect.seconds(created.sql), dialect.seconds(stamp)];
  const wasUpdated = `${changed} > ${born}`;
  const [at] = await moments(
    replaying,
    `select ${changed} from ${input.rows} t where ${wasUpdated} order by ${changed} - ${born} desc, 1 desc limit 1`
  ) ?? [];
  if (at === void 0) return scenarios;
  const asCreated = edited(input, {
    values: new Map([...timesAt(stamps, born), ...amounts]),
    from: born,
    until: changed
  });
  const last = edited(input, {
    from: `case when ${wasUpdated} then ${changed} else coalesce(${born}, ${changed}) end`
  });
  const versions = new Map([
    ...timing.isTime ? [] : atOnce,
    [input, `${last} union all ${asCreated} where ${wasUpdated}`]
  ]);
  return [...scenarios, { arrival: "update", input, changed: versions, cuts: [at - 1, at] }];
}

// src/evidence/replay/scenarios.ts
var fewestLoads = 4;
var isTimestamp = ({ family }) => family === "timestamp";
async function planScenarios(replaying, willBeEmpty) {
  const { timing, slices } = replaying;
  const timed = slices.filter(({ arrival }) => arrival);
  if (willBeEmpty) return timing.isTime && timed[0] ? [emptyStart(replaying, timed[0])] : [];
  const cuts = await chooseCuts(replaying, timed);
  if (cuts.length < 2) return [];
  const scenarios = [{ arrival: "new-rows", changed: /* @__PURE__ */ new Map(), cuts }];
  if (hasWatermark(timing)) scenarios.push(...await momentLater(replaying, timed));
  for (const slice of slices) {
    if (timing.isTime && !slice.arrival) scenarios.push(...await lateJoin(replaying, slice, cuts));
    if (hasWatermark(timing) && slice.arrival)
      scenarios.push(...await restOfDay(replaying, slice), ...await lateLoad(replaying, slice));
    scenarios.push(...await planUpdates(replaying, slice));
  }
  return scenarios;
}
async function chooseCuts({ version: { bench }, timing }, timed) {
  const { dialect } = bench;
  const isEachRun = needsSchedule(timing);
  const period = timing.unit && !isEachRun ? dialect.truncate(timing.unit, dialect.timeAt("moment")) : "moment";
  const places = isEachRun ? [3, 2, 1, 0].map((back) => `total - ${back}`) : [0.5, 0.7, 0.85, 1].map((share) => `greatest(1, floor(total * ${share}))`);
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
     select ${[...places.map((place) => `(select moment from periods where place = ${place})`), ...isEachRun ? [] : [busiest]].join(", ")}`
  );
  return [...new Set(cuts.filter(Number.isFinite))].sort((left, right) => left - right);
}
async function momentLater(replaying, timed) {
  const { dialect } = replaying.version.bench;
  const columns = timed.flatMap(({ timedBy }) => timedBy);
  if (columns.length === 0 || !columns.every(isTimestamp)) return [];
  const [cut, ...later] = await moments(
    replaying,
    `select ${[4, 3, 2, 1].map((place) => `max(case when place = ${place} then moment end)`).join(", ")}
       from (select moment, dense_rank() over (order by moment desc) as place from ${arrivalsIn(timed)} where moment is not null) ranked`
  ) ?? [];
  if (cut === void 0) return [];
  const moved = `${cut} + case ${later.map((moment, at) => `when slim_ci_from <= ${moment} then ${at + 1}`).join(" ")} end`;
  const sooner = (column) => [
    column,
    `case when ${dialect.seconds(column.sql)} > ${moved} then ${timeFor(dialect, column, moved)} else ${column.sql} end`
  ];
  const changed = new Map(
    timed.map((slice) => [
      slice,
      edited(slice, { values: new Map(slice.timedBy.map(sooner)) }, `slim_ci_from > ${cut}`)
    ])
  );
  return [
    { arrival: replaying.timing.unit ? "same-period" : "moment-later", changed, cuts: [cut, ...later.slice(-1)] }
  ];
}
async function restOfDay(replaying, slice) {
  const { rows, columns, timedBy } = slice;
  const [date, another] = timedBy;
  if (date?.family !== "date" || another) return [];
  for (const { sql: time } of columns.filter(isTimestamp)) {
    const from = replaying.version.bench.dialect.seconds(time);
    const cuts = await moments(
      replaying,
      `select min(${from}), max(${from}) from ${rows} t
       where (select ${countWhere(`cast(${time} as date) is distinct from ${date.sql}`)} from ${rows} t) = 0
       group by ${date.sql} having min(${time}) < max(${time}) order by 1 desc limit 1`
    );
    if (cuts) return [{ arrival: "same-period", changed: /* @__PURE__ */ new Map([[slice, edited(slice, { from })]]), cuts }];
  }
  return [];
}
async function lateLoad(replaying, input) {
  const { rows, columns, timedBy } = input;
  const stamp = columns.find(isLoadStamp);
  if (!stamp || timedBy.some(isLoadStamp) || columns.some((each) => isUpdateStamp(each) && !timedBy.includes(each)))
    return [];
  const from = `ceil(${replaying.version.bench.dialect.seconds(stamp.sql)} / ${hour}.0) * ${hour}`;
  const cuts = await moments(
    replaying,
    `select previous, moment from (
       select moment, lag(moment) over (order by moment) as previous, row_number() over (order by moment) as place,
              max(newest) over (order by moment rows between unbounded preceding and 1 preceding) - oldest as behind,
              count(*) over () as total
       from (select ${from} as moment, min(slim_ci_from) as oldest, max(slim_ci_from) as newest from ${rows} t group by 1) loads
       where moment is not null) late
     where behind > 0 and total >= ${fewestLoads} and place > floor(total / 2) order by behind desc, moment desc limit 1`
  );
  return cuts ? [{ arrival: "late-load", input, changed: /* @__PURE__ */ new Map([[input, edited(input, { from })]]), cuts }] : [];
}
async function lateJoin({ version: { bench } }, input, cuts) {
  const times = input.columns.filter((column) => isTimestamp(column) && !isStamp(column)).map(({ sql }) => sql);
  if (times.length === 0) return [];
  const from = bench.dialect.seconds(extreme("least", times));
  const isLate = `${from} > ${cuts[0]} and ${from} <= ${cuts.at(-1)}`;
  if (!await hasRows(bench, `${input.rows} t where ${isLate}`)) return [];
  return [{ arrival: "late-join", input, changed: /* @__PURE__ */ new Map([[input, edited(input, { from }, isLate)]]), cuts }];
}
function emptyStart({ version, timing }, input) {
  const { dialect } = version.bench;
  const at = Math.floor(Date.now() / 1e3);
  const values = input.columns.flatMap((column) => {
    const wanted = timing.first.comparisons.find(
      ({ isEquality, sides, constant }) => isEquality && constant !== void 0 && reads(sides[0], input, column)
    )?.constant;
    if (input.timedBy.includes(column) && isTime(column)) return [[column, timeFor(dialect, column, at)]];
    return wanted === void 0 ? [] : [[column, `cast(${dialect.literal(wanted)} as ${column.type})`]];
  });
  const rows = `(select t.* from (select 1 as one) one left join ${input.rows} t on 1 = 1 limit 1)`;
  const first = edited({ ...input, rows }, { values: new Map(values), from: String(at) });
  return { arrival: "empty-start", changed: /* @__PURE__ */ new Map([[input, first]]), cuts: [at - day, at] };
}

// src/evidence/replay/replay.ts
function replay({ version, table }, willBeEmpty) {
  const { bench } = version;
  return measured(bench, async () => {
    const timing = findTiming(version, await readLineages(version, table));
    if (!timing) throw new NotChecked({ kind: "no-time-column" });
    if (timing.bound === "clock" && !bench.can.moveClock) throw new NotChecked({ kind: "by-clock" });
    if (readsAhead(version.node, timing)) throw new NotChecked({ kind: "unknown-watermark" });
    const stage = { version, timing, slices: await takeSlices(bench, timing), isSteady: false };
    const results = [];
    for (const scenario of await planScenarios(stage, willBeEmpty)) {
      const playing = () => play(stage, scenario);
      const result = await (scenario.arrival === "new-rows" ? bench.scoped(playing) : unlessFailed(bench, playing));
      if (result) results.push(result);
    }
    const hasEvidence = results.some(
      (result) => !("difference" in result) || Object.values(result.difference).some((count2) => Number(count2) > 0)
    );
    if (!hasEvidence) throw new NotChecked({ kind: "no-rows-arrive" });
    return results;
  });
}
function readsAhead(node, { relations, queries, tableOf, own }) {
  const readFirst = relationsIn(queries[0]);
  const byRunAlone = relations.filter((relation) => ![own, ...readFirst].some((each) => sameRelation(each, relation)));
  return byRunAlone.some((relation) => !tableOf(relation) || hooksOf(node, "pre-hook").length > 0);
}
async function play(stage, scenario) {
  const { version, timing } = stage;
  const { bench, node } = version;
  const { arrival, input, isOptional = false, changed } = scenario;
  const slices = [];
  for (const slice of stage.slices) {
    const rows = changed.get(slice);
    slices.push(rows ? { ...slice, rows: (await bench.create(rows)).sql } : slice);
  }
  const isTime2 = timing.isTime || arrival !== "new-rows";
  const watched = slices.flatMap((slice) => slice.arrival ? slice.relation.name : []);
  const about = { arrival, input: input?.relation.name, isOptional, needsSchedule: needsSchedule(timing), watched };
  const started = Date.now();
  const clockAt = (cut, laterMs = 0) => new Date((isTime2 ? cut * 1e3 + 1 : started) + laterMs);
  const cuts = timing.bound === "clock" && isTime2 ? withScheduledRuns(scenario.cuts) : [...scenario.cuts];
  const [since, last] = [clockAt(cuts[0] ?? 0), cuts.at(-1) ?? 0];
  const trialAt = (cut, order, laterMs) => ({
    inputs: slicesAt(bench, slices, cut, order),
    now: clockAt(cut, laterMs),
    since
  });
  let loaded;
  while (!loaded || arrival !== "empty-start" && !await hasRows(bench, `${loaded.sql} t`)) {
    const cut = cuts.shift();
    if (cut === void 0 || cuts.length === 0) return void 0;
    loaded = await version.build(trialAt(cut));
  }
  const start = await bench.create(`select * from ${loaded.sql} t`);
  const rebuilt = await version.build(trialAt(last));
  const batches = /* @__PURE__ */ new Set();
  try {
    for (const cut of cuts) batches.add(await version.run(loaded, trialAt(cut)));
  } catch (error) {
    return { ...about, failure: version.logFailure(error) };
  }
  const current = `(select * from ${loaded.sql} t where ${isCurrentVersion(node)})`;
  const tables = { start, rebuilt, replayed: node.resource_type === "snapshot" ? { ...loaded, sql: current } : loaded };
  const rebuild2 = (order, laterMs) => version.build(trialAt(last, order, laterMs));
  const { difference, ignored } = await settle(stage, scenario, tables, rebuild2);
  const isFixed = timing.bound === "other" && cuts.length > 1 && batches.size === 1 && difference.missing > 0;
  if (isFixed) throw new NotChecked({ kind: "fixed-window" });
  if (!isSame2(difference)) {
    const { replayed } = tables;
    const columns = without(commonColumns(bench, [rebuilt, replayed]), ignored);
    const rows = unmatchedRows(version, { replayed, rebuilt }, columns, ({ lacking }) => ({
      "incremental runs": lacking("replayed", "rebuilt"),
      "a rebuild": lacking("rebuilt", "replayed")
    }));
    await version.keepRows(replayTopic(about), rows);
  }
  return { ...about, difference };
}
async function settle(stage, { arrival }, tables, rebuild2) {
  const { version, timing, slices } = stage;
  const whole = await compare(version, tables, []);
  if (isSame2(whole)) return { difference: whole, ignored: /* @__PURE__ */ new Set() };
  const isUpdated = /update|state/.test(arrival);
  const heldBack = tables.rebuilt.columns.filter(
    ({ name }) => slices.some((slice) => slice.watermarks.some((time) => reads(timing.first.output(name), slice, time)))
  );
  const byDesign = [
    ...await columnsByDesign(version, timing, [tables.replayed, tables.rebuilt], isUpdated),
    ...heldBack.map(({ name }) => name)
  ];
  const { difference, ignored, isSteady } = stage.isSteady && !isUpdated ? { difference: await compare(version, tables, byDesign), ignored: new Set(byDesign), isSteady: true } : await withoutNoise(version, tables, byDesign, rebuild2);
  stage.isSteady ||= isSteady && arrival === "new-rows";
  return { difference: keepsPastRows(version.node, timing) ? { ...difference, extra: 0 } : difference, ignored };
}
function withScheduledRuns(cuts) {
  const ends = cuts.flatMap((cut) => [hour, day].map((period) => (Math.floor(cut / period) + 1) * period));
  return [.../* @__PURE__ */ new Set([...cuts, ...ends])].sort((left, right) => left - right);
}

// src/evidence/second-run.ts
async function measureRuns(built, options) {
  const { version, table } = built;
  const { bench, plan, node } = version;
  let first;
  const second = await bench.scoped(async () => {
    first = await countKeys(version, table);
    return { value: await runSecondTime(built, first, options) };
  }).catch(
    (error) => error instanceof NotChecked ? { skipped: error.reason } : { failure: version.logFailure(error) }
  );
  const anyRepeat = repeats(first) || "value" in second && repeats(second.value.keys);
  const inProduction = anyRepeat && options.live ? await tryCountingKeys(version, options.live) : void 0;
  const times = anyRepeat ? table.columns.filter(isTime).map(({ name }) => name) : [];
  const isKeyOfTimes = keyColumns(node)?.every((name) => times.includes(name));
  const mayRepeat = keyMayRepeat(node, deployedVersion(plan, node), inProduction, isKeyOfTimes);
  if (repeats(first) && !mayRepeat) await version.keepRows("repeated", repeatedKeys(version, table));
  return { keyMayRepeat: mayRepeat, first, second, hasFilter: await hasFilter(built) };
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
async function compareRuns(built, tables, volatility) {
  const { version } = built;
  const columns = commonColumns(version.bench, Object.values(tables));
  const pair = { before: tables.first, after: tables.second };
  if (await surplusByKey(version.bench, pair, columns, candidateKeys(version)[0]) === 0) return void 0;
  const whole = await tallyRuns(built, tables, columns);
  if (whole.removed + whole.added === 0) return void 0;
  const steady = without(columns, await volatility.perRun());
  const change = steady.length < columns.length ? await tallyRuns(built, tables, steady) : whole;
  if (change.removed + change.added === 0) return change;
  if (!version.bench.can.oneSnapshot && await haveInputsMoved(built, steady))
    throw new NotChecked({ kind: "inputs-move" });
  const changed = unmatchedRows(version, tables, steady, ({ lacking }) => ({
    "first run": lacking("first", "second"),
    "second run": lacking("second", "first")
  }));
  await version.keepRows("second_run", changed);
  return change;
}
async function countRepeated(built, tables, first) {
  const { bench, node } = built.version;
  const columns = commonColumns(bench, Object.values(tables));
  if (keyColumns(node)) return repeats(first) ? (await tallyRuns(built, tables, columns)).repeated : 0;
  const others = columns.filter(({ isNumber: isNumber3 }) => !isNumber3);
  const [, ...values] = await bench.numbers(
    `select count(*)${others.map(({ sql }) => `, count(distinct ${sql("t")})`).join("")} from ${tables.first.sql} t`
  );
  const stamps = others.filter((_, at) => values[at] === 1).map(({ name }) => name);
  return (await tallyRuns(built, tables, without(columns, stamps))).repeated;
}
async function hasFilter({ version, table }) {
  if (!canHaveFilter(version.manifest, version.node)) return void 0;
  const { queries } = await unlessFailed(version.bench, () => version.trace(table)) ?? {};
  return queries && normalised(queries[0]) !== normalised(queries[1]);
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
  const table = { ...run, keys, history: await measureHistory(fresh, options) };
  const { stale = 0, late = 0 } = unlessSkipped(table.history) ?? {};
  const isFaulty2 = run.conflicts.length > 0 || repeats(keys?.before) || stale + late > 0;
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
  return measured(bench, () => countHistory(fresh, tables, { volatility, diff: unlessSkipped(diff?.rows), batch }));
}
async function weighRefresh(fresh, { history, baseline, diff }) {
  const [built, rows] = [unlessSkipped(baseline), unlessSkipped(diff?.rows)];
  if (rows && built?.table.sql === history.table.sql) return { total: rows.before, rows: 0, columns: [] };
  return unlessFailed(fresh.version.bench, () => countLoss(history, fresh, built));
}

// src/evidence/table-fit/column-history.ts
var noColumnHistory = { renamed: [], lost: [] };
function followColumns(version, history, shapes) {
  const { bench, node } = version;
  const { table, model, before } = shapes;
  const changes = compareColumns(table, model);
  const removed = changes.removed.filter(({ name }) => before.some((column) => column.name === name));
  const drops = schemaChangePolicy(node) === "sync_all_columns";
  const old = `${history.table.sql} old`;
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
      const rows = await count(bench, `select count(old.${column.sql}) from ${old} where ${isGone}`);
      if (rows === 0) continue;
      lost.push({ kind: "values-lost", name: column.name, by, rows });
      losing.push(`(old.${column.sql} is not null and ${isGone})`);
    }
    if (lost.length > 0) await version.keepRows("lost_values", `select * from ${old} where ${losing.join(" or ")}`);
    return { renamed, lost };
  });
}
async function findRenames(rebuilt, history, removed, added) {
  const { bench } = rebuilt.version;
  const { table } = history;
  const rest = await stableColumns(rebuilt, table, commonColumns(bench, [rebuilt.table, table]));
  const row = (alias, more) => rowOf(bench, more ? [...rest, { sql: () => `${alias}.${more.sql}` }] : rest, alias);
  const matching = (old, now) => `from ${table.sql} old where exists (select 1 from ${rebuilt.table.sql} kept where ${row("kept", now)} = ${row("old", old)})`;
  const pairs = [];
  for (const from of removed) {
    for (const to of added.filter(({ type }) => type === from.type)) {
      const [values = 0, unequal] = await bench.numbers(
        `select count(distinct ${bench.dialect.asText(from.sql)}), (select count(*) ${matching()}) - count(*) ${matching(from, to)}`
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
  const inputsOf2 = async (version, name) => {
    const lineages = await unlessFailed(version.bench, () => readLineages(version, history.table));
    return lineages?.first.output(name).columns.map((input) => `${input.relation.name}.${input.name}`) ?? [];
  };
  const was = await inputsOf2(history.version, from);
  return (await inputsOf2(rebuilt.version, to)).some((input) => was.includes(input));
}

// src/evidence/table-fit/old-logic.ts
function findOldLogic(version, history) {
  const { bench, plan, node } = version;
  return bench.scoped(async () => {
    const rebuilt = await rebuild(version);
    if (!rebuilt) return void 0;
    const baseline = await rebuild(history.version);
    const loss = await countLoss(history, rebuilt, baseline);
    const tables = { fresh: rebuilt.table, baseline: (baseline ?? rebuilt).table, stored: history.table };
    const present = new Set(history.table.columns.map(({ name }) => name));
    const gainsColumn = rebuilt.table.columns.some(({ name }) => !present.has(name));
    const steady = without(commonColumns(bench, Object.values(tables)), await new Volatility(rebuilt).overTime());
    const { changed, outdated, differing, unexplained } = await tallyRows(bench, tables, steady, (tally) => ({
      ...staleMeasures(tally),
      differing: tally.lacking("stored", "fresh"),
      unexplained: `least(${tally.lacking("stored", "baseline")}, ${tally.lacking("stored", "fresh")})`
    }));
    const stale = gainsColumn ? loss.total : Math.max(outdated, differing - loss.rows);
    const isChanged = gainsColumn || changed > 0;
    if (stale === 0 || !(isChanged || plan.changed.has(node.unique_id))) return void 0;
    const isMended = !isChanged && uniqueKey(node).length > 0;
    return { stale, loss: isMended ? loss : { ...loss, rows: Math.max(loss.rows, unexplained) } };
  });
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
  const closesWhatIsGone = node.config.invalidate_hard_deletes || (node.config.hard_deletes ?? "ignore") !== "ignore";
  if (gained.length === 0 || now.length - gained.length < before.length || closesWhatIsGone) return void 0;
  const distinct = (parts) => `(select count(*) from (select 1 as one from ${source} t group by ${parts.join(", ")}) distinct_keys)`;
  return {
    sql: `select case when ${distinct(before)} = (select count(*) from ${source} t) and ${distinct(gained)} > 1 then 1 else 0 end`,
    conflict: () => ({ kind: "key-widened", from: uniqueKey(old), to: uniqueKey(node) })
  };
}
function changesMissed({ old, node, table, source, columns }) {
  const { strategy, updated_at } = node.config;
  if (strategy !== "timestamp" || old.config.strategy === strategy && old.config.updated_at === updated_at)
    return void 0;
  const watched = old.config.strategy !== "check" ? [String(old.config.updated_at)] : old.config.check_cols === "all" ? columns : textList(old.config.check_cols);
  const key = keyParts(node);
  const side = (time) => `select ${[...key.map((part, at) => `${part} as k${at}`), ...watched.map((part, at) => `${part} as w${at}`)].join(", ")}, ${time} as stamp`;
  const differs = watched.map((_, at) => `b.w${at} <> a.w${at} or (b.w${at} is null) <> (a.w${at} is null)`);
  return {
    sql: `select count(*) from (${side(snapshotColumns(old).validFrom)} from ${table} t where ${isCurrentVersion(old)}) b
      join (${side(String(updated_at))} from ${source} t) a on ${key.map((_, at) => `b.k${at} = a.k${at}`).join(" and ")}
      where b.stamp >= a.stamp and (${differs.join(" or ")})`,
    conflict: (rows) => ({ kind: "changes-missed", rows })
  };
}

// src/evidence/table-fit/decide.ts
var plainRun = { kind: "add", conflicts: [], notes: [], renamed: [], isLossApproved: false };
async function decideFit(version, options) {
  const { plan, node } = version;
  const { approval, live, deployed, model } = options;
  const history = deployed && { version: deployed, table: live };
  const { unfit, inherited, renamed, lost } = model ? await findConflicts(version, history, model, options) : { ...noColumnHistory, unfit: [], inherited: [] };
  const notes = inherited.length > 0 ? [{ kind: "old-conflicts", conflicts: inherited }] : [];
  const conflicts = [...unfit, ...lost];
  if (unfit.length > 0 && mustFit(plan, node)) return refreshOrStop(version, approval, conflicts);
  if (lost.length > 0 && !await approval.isGiven()) return { kind: "stop", conflicts, notes };
  const mayMend = !options.wasRefreshed && mustFit(plan, node) && mayRefresh(plan, node);
  if (mayMend && await approval.isKnownToBeGiven()) {
    const repeated = await tryCountingKeys(version, live);
    if (repeats(repeated) && !keyMayRepeat(node, deployedVersion(plan, node), repeated))
      return { kind: "refresh", conflicts, notes: [], repeated };
    const oldLogic = history && await findOldLogic(version, history);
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
  if (fit.kind === "stop") return known2;
  const keys = fit.repeated && { before: fit.repeated, after: fit.repeated };
  return { ...known2, keys, refreshesStale: fit.oldLogic?.stale, loss: fit.oldLogic?.loss };
}
async function findConflicts(version, history, model, { table, canRename, deployedColumns }) {
  const { plan, node } = version;
  const all = conflictsOf(node, deployedVersion(plan, node), table, await narrowNumericTypes(version, table, model));
  if (!history) return { ...noColumnHistory, unfit: all, inherited: [] };
  const isSnapshot = node.resource_type === "snapshot";
  const follows = !isSnapshot && mayLoseColumn(node, table, model);
  const before = all.length > 0 || follows ? await deployedColumns(history) : void 0;
  const inherited = inheritedOf(all, before ? conflictsOf(history.version.node, void 0, table, before) : []);
  return {
    ...follows ? await followColumns(version, history, { table, model, before: before ?? table, canRename }) : noColumnHistory,
    unfit: [
      ...all.filter((conflict) => !inherited.includes(conflict)),
      ...isSnapshot ? await snapshotConflicts(version, history) : []
    ],
    inherited
  };
}
function mayLoseColumn(node, table, model) {
  const followsQuery = ["append_new_columns", "sync_all_columns"].includes(schemaChangePolicy(node));
  return followsQuery && compareColumns(table, model).removed.length > 0;
}

// src/evidence/table-fit/succession.ts
function previousTableOf(plan, node) {
  const predecessor = plan.predecessors.get(node.unique_id);
  if (!predecessor || !accumulates(predecessor.node)) return void 0;
  const home = plan.proposedForProduction.nodes[node.unique_id] ?? node;
  const isInPlace = sameRelation(relationOf(predecessor.node), relationOf(home));
  if (isInPlace && accumulates(node)) return void 0;
  const isSameKind = accumulates(node) && predecessor.node.resource_type === node.resource_type;
  const canCarry = predecessor.isCertain && isSameKind && !dbtDeploys(plan);
  const how = isInPlace ? "replaced" : predecessor.isCertain ? "moved" : "rewritten";
  const mustCarry = canCarry && (node.resource_type === "snapshot" || node.raw_code === predecessor.node.raw_code);
  return { node: predecessor.node, how, canCarry, mustCarry };
}
function sharesMostColumns(old, { columns }) {
  const own = old.columns.filter(({ name }) => !/^dbt_/i.test(name));
  return 2 * own.filter(({ name }) => columns.some((column) => column.name === name)).length >= own.length;
}
async function decideSuccession({ node, how, canCarry, mustCarry }, history, buildAnew, approval) {
  const { bench } = history.version;
  const loss = await bench.scoped(async () => {
    const rebuilt = await buildAnew();
    if (rebuilt)
      return how !== "rewritten" || sharesMostColumns(history.table, rebuilt.table) ? weighRebuild(history, rebuilt) : void 0;
    const rows = await rowsIn(bench, history.table);
    return { total: rows, rows, columns: [] };
  });
  if (!loss || !isLoss(loss) && !mustCarry) return void 0;
  const outcome = canCarry ? "carried" : await approval.isGiven() ? "approved" : "stopped";
  return { from: display(relationOf(node)), how, loss, outcome };
}

// src/warehouse/postgres-dialect.ts
var tight = /^(smallint|integer|bigint|boolean|date|uuid|bytea|text|character varying|(numeric|character( varying)?)\([\d,]+\)|timestamp(\(\d\))? with(out)? time zone)$/;
var postgresDialect = {
  quote: identifier,
  literal,
  comparable: (value, { type }) => comparableValue(value, type),
  // No setting rounds its bytes.
  exactly: (value, { type }) => tight.test(type) ? void 0 : `record_send(row(${value}))`,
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
  // Dividing by pi keeps round numbers off the groups' edges.
  coarse: (float) => `case when abs(${float}) < 1e-6 then '0' else to_char(${float} / pi(), '9.9EEEE') end`,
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
  snapshotColumns,
  snapshotMetaColumns,
  isCurrentVersion,
  candidateKeys,
  mostKept,
  dataDiff,
  isSame,
  viewsToDiff,
  diffRows,
  splitStatements,
  irreversibleCall,
  thisName,
  outlineOf,
  hooksMayWrite,
  mayWriteRows,
  dayMs,
  readsClockInText,
  withClockAt,
  withLaterClock,
  hasBodySql,
  explainQuery,
  planAggregates,
  planMayVary,
  comparable2 as comparable,
  withQuery,
  relationsInBoth,
  postgresDialect,
  onlyInProduction,
  Volatility,
  weighRebuild,
  gatherRuns,
  gatherTable,
  plainRun,
  decideFit,
  refreshOrStop,
  evidenceOf,
  mayLoseColumn,
  previousTableOf,
  decideSuccession,
  cloneable
};
