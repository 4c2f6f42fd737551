import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  isFaulty,
  repeats
} from "./shared-warehouse-evidence.js";
import {
  columnNamed,
  dbtDeploys,
  findAll,
  keyColumns,
  keyParts,
  nameParts,
  normalised,
  parse,
  sameKey,
  tokenize
} from "./shared-sql-keys.js";
import {
  clockReaders
} from "./shared-plan-clock-readers.js";
import {
  isMicrobatch
} from "./shared-warehouse-input-limit.js";
import {
  accumulates,
  placedNodes
} from "./shared-plan-plan.js";
import {
  display,
  identifier,
  qualified,
  sameRelation
} from "./shared-postgres-names.js";
import {
  isLoss
} from "./shared-report-events.js";
import {
  allHooksOf,
  declarationsOf,
  hasRelation,
  isIncremental,
  relationOf,
  strategyOf,
  textList,
  uniqueKey
} from "./shared-manifest-node.js";

// src/warehouse/active-hooks.ts
var harmless = /^\s*(grant|revoke|analyze|vacuum|comment\s+on|create\s+(unique\s+)?index)\b[^;{]*;?\s*$/i;
var ownName = /\{\{-?\s*(this|target)(\.\w+)?\s*-?\}\}/g;
function isActive({ sql }) {
  return !harmless.test(sql.replace(ownName, "name"));
}
function hasActiveHooks(node) {
  return allHooksOf(node).some(isActive);
}

// src/warehouse/clone.ts
function cloneable(plan) {
  return placedNodes(plan).filter(isIncremental).flatMap((node) => {
    const deployed = plan.deployed?.nodes[node.unique_id];
    const isElsewhere = deployed && (deployed.database !== node.database || !sameRelation(relationOf(deployed), relationOf(node)));
    return isElsewhere && hasRelation(deployed) ? [{ node, deployed }] : [];
  });
}

// src/warehouse/comparing.ts
function differsIn({ added, removed, changed = 0 }) {
  return added + removed + changed;
}
function noRowIsSame({ after, added, changed = 0 }) {
  return after > 0 && added + changed === after;
}
function countsByColumn(columns, counts) {
  return columns.map(({ name }, at) => ({ name, rows: counts[at] ?? 0 })).filter(({ rows }) => rows > 0);
}
function wholeRowMeasures({
  count,
  lacking
}) {
  return {
    before: count("before"),
    after: count("after"),
    added: lacking("after", "before"),
    removed: lacking("before", "after")
  };
}
function staleMeasures({
  lacking
}) {
  return {
    outdated: `least(${lacking("fresh", "base")}, ${lacking("fresh", "stored")})`,
    lingering: `least(${lacking("base", "fresh")}, ${lacking("stored", "fresh")})`
  };
}
function surplusOf(own, other, close = []) {
  const surplus = `greatest(${own} - ${other}, 0)`;
  return close.length === 0 ? surplus : `case when ${own} = ${other} and not (${close.join(" and ")}) then ${own} else ${surplus} end`;
}

// src/warehouse/snapshots.ts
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

// src/sql/lineage.ts
var nothing = { columns: [], readsClock: false, numbersRows: false, units: [] };
var topScope = { items: [], ctes: /* @__PURE__ */ new Map() };
function relationsIn(sql) {
  const named = findAll(parse(sql), "RangeVar").flatMap(
    ({ schemaname: schema, relname: name = "" }) => schema ? { schema, name } : []
  );
  return [...new Map(named.map((relation) => [JSON.stringify(relation), relation])).values()];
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
    return this.#output(this.#top, name) ?? nothing;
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
        for (const other of others) this.#add(true, name, [first ?? nothing, other]);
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
    return nothing;
  }
  #among({ items }, alias, name) {
    const found = items.flatMap(
      (item) => alias === void 0 || item.alias === alias ? this.#from(item, name) ?? [] : []
    );
    return found.length > 0 ? merged(found) : void 0;
  }
  #from(item, name) {
    if (!("relation" in item)) return this.#output(item, name);
    return this.#columnsOf(item.relation).includes(name) ? { ...nothing, columns: [{ relation: item.relation, name }] } : void 0;
  }
  /** Remembered, or a chain of CTEs that each read the last one twice would take for ever. */
  #output(query, name) {
    const known = this.#outputs.get(query.select) ?? /* @__PURE__ */ new Map();
    this.#outputs.set(query.select, known);
    if (!known.has(name)) known.set(name, this.#findOutput(query, name));
    return known.get(name);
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
function isClock(node) {
  if ("SQLValueFunction" in node) return /DATE|TIME/.test(node.SQLValueFunction.op ?? "");
  if (!("FuncCall" in node)) return false;
  const name = nameParts(node.FuncCall.funcname).at(-1) ?? "";
  return /^(now|(clock|statement|transaction)_timestamp)$/.test(name) || name === "age" && node.FuncCall.args?.length === 1;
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

// src/warehouse/loading/lineages.ts
var isTime = ({ type }) => /^(date|timestamp.*zone)$/.test(type);
var isUpdateStamp = (column) => isTime(column) && /updat|modif|chang/i.test(column.name);
var isLoadStamp = (column) => isTime(column) && /load|sync|ingest|extract|emit|receiv/i.test(column.name);
var isStamp = (column) => isUpdateStamp(column) || isLoadStamp(column);
var reads = ({ columns }, input, column) => columns.some(({ relation, name }) => name === column.name && sameRelation(relation, input.relation));
function relationsInBoth(queries) {
  return relationsIn(queries.map((query) => `(${query}
)`).join(";"));
}
function lineagesOf(queries, columns) {
  const columnsIn = (relation) => columns.get(qualified(relation)) ?? [];
  const [first, incremental] = queries.map(
    (query) => new QueryLineage(query, (relation) => columnsIn(relation).map(({ name }) => name))
  );
  return { queries, first, incremental, relations: relationsInBoth(queries), columnsIn };
}

// src/warehouse/loading/by-design.ts
function designOf({ node, table }, lineages, { columns, deployed, isUpdated }) {
  const kept = node.resource_type === "snapshot" ? snapshotMetaColumns(node) : [];
  const numbered = [];
  for (const column of columns) {
    const { name, type } = column;
    const [first, incremental] = [lineages.first.output(name), lineages.incremental.output(name)];
    const readsOwn = incremental.columns.some(({ relation }) => sameRelation(relation, table));
    const isKept = !isOverwritten(node, name) && (isTime(column) || !deployed || !isOverwritten(deployed, name));
    if (incremental.readsClock || first.readsClock || isKept || readsOwn && isUpdated && isTime(column))
      kept.push(name);
    else if (readsOwn && first.numbersRows && /^(smallint|integer|bigint)$/.test(type)) numbered.push(name);
  }
  return { kept, numbered };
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
function keepsPastRows({ node, table }, { first, incremental, columnsIn }) {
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

// src/warehouse/keys.ts
function keyMayRepeat(node, deployed, inProduction, isKeyOfTimes = false) {
  if (node.resource_type !== "model" || strategyOf(node) !== "delete+insert") return false;
  if (declarationsOf(node).key_repeats === true) return true;
  if (deployed && sameKey(deployed, node) && inProduction) return repeats(inProduction);
  return isKeyOfTimes && node.config.incremental_strategy === "delete+insert";
}
function candidateKeys(graph, manifest, node) {
  const isPrimary = ({ type }) => type === "primary_key";
  const tested = graph.childrenOf(node.unique_id).flatMap((id) => manifest.nodes[id] ?? []).filter(({ attached_node, test_metadata }) => attached_node === node.unique_id && test_metadata?.name === "unique");
  const declared = [
    ...(node.constraints ?? []).filter(isPrimary).map(({ columns }) => textList(columns)),
    ...Object.values(node.columns).flatMap(({ name, constraints }) => constraints.some(isPrimary) ? [[name]] : []),
    ...tested.map(({ column_name }) => textList(column_name))
  ].map((names) => names.map((name) => columnNamed(name) ?? name));
  const keys = [keyColumns(node) ?? [], ...declared].filter((names) => names.length > 0);
  return [...new Map(keys.map((names) => [names.join(), names])).values()];
}

// src/warehouse/loading/timing.ts
var units = ["year", "quarter", "month", "week", "day", "hour", "minute"];
var isNumber = ({ type }) => /^(smallint|integer|bigint|numeric.*)$/.test(type);
var isText = ({ type }) => /^(text|character varying.*)$/.test(type);
var needsSchedule = ({ bound }) => bound === "clock" || bound === "input";
var hasWatermark = ({ isTime: isTime2, bound, isAntiJoin }) => isTime2 && bound !== "clock" && !isAntiJoin;
var canHaveFilter = ({ metadata }, node) => isIncremental(node) && !isMicrobatch(node) && node.package_name === metadata.project_name;
function findTiming(subject, lineages) {
  const { manifest, node, table } = subject;
  const { queries, first, incremental, relations, columnsIn } = lineages;
  const typed = ({ relation, name }) => ({
    name,
    type: columnsIn(relation).find((column) => column.name === name)?.type ?? ""
  });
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
  const kind = [isTime, isNumber, isText].find((is) => compared.map(typed).some(is));
  const isAntiJoin = !kind && added.length === 0 && queries[0] !== queries[1];
  const declared = declaredTimes(subject);
  const stored = filters.flatMap(read).filter(isOwn).map(({ name }) => first.output(name));
  const inputs = relations.filter((relation) => !sameRelation(relation, table)).map((relation, position) => {
    const all = columnsIn(relation);
    const written = kind ? void 0 : declared.get(qualified(relation));
    const guessed = position === 0 && declared.size === 0 && (isAntiJoin || node.resource_type === "snapshot");
    const timedBy = kind ? all.filter(
      (column) => kind(column) && compared.some((each) => each.name === column.name && sameRelation(each.relation, relation))
    ) : written ? all.filter(({ name }) => name === written) : guessed ? [all.find(isLoadStamp) ?? all.find(isTime) ?? []].flat() : [];
    const times = timedBy.map(({ name }) => `${identifier(name)}${kind === isText ? "::timestamptz" : ""}`);
    return {
      relation,
      columns: all,
      timedBy,
      watermarks: kind === isTime && timedBy.length === 0 ? all.filter((column) => isTime(column) && stored.some((each) => reads(each, { relation }, column))) : [],
      arrival: times.length > 1 ? `greatest(${times.join(", ")})` : times[0] ?? written
    };
  });
  if (!inputs.some(({ arrival }) => arrival)) return void 0;
  const truncated = (side) => [
    ...side.units,
    ...side.columns.some((column) => typed(column).type === "date") ? ["day"] : []
  ];
  const found = [...filters.flatMap(({ sides }) => sides), ...stored].flatMap(truncated);
  const hasOwnBound = isAntiJoin || filters.some((each) => read(each).some(isOwn));
  const hasInputBound = filters.some(({ sides }) => sides.every(({ columns }) => columns.some(isData)));
  const isClocked = isMicrobatch(node) || added.some(readsClock) || !hasOwnBound && clockReaders({ ...manifest, nodes: { [node.unique_id]: node } }).size > 0;
  return {
    inputs: inputs.sort((left, right) => Number(!left.arrival) - Number(!right.arrival)),
    ...lineages,
    isTime: kind !== isNumber,
    unit: kind === isNumber ? void 0 : units.find((unit) => found.includes(unit)),
    bound: isClocked ? "clock" : hasOwnBound ? "table" : hasInputBound ? "input" : "other",
    isAntiJoin
  };
}
function declaredTimes({ manifest: { nodes, sources }, node, locate }) {
  const times = /* @__PURE__ */ new Map();
  const ids = new Set(node.depends_on.nodes);
  for (const id of ids) {
    const input = nodes[id] ?? sources[id];
    if (nodes[id]?.config.materialized === "ephemeral") for (const above of nodes[id].depends_on.nodes) ids.add(above);
    const time = input?.config.event_time ?? (isMicrobatch(node) ? void 0 : sources[id]?.loaded_at_field);
    if (input && typeof time === "string") times.set(qualified(locate(id) ?? relationOf(input)), time);
  }
  return times;
}

// src/warehouse/succession.ts
function legacyOf(plan, node) {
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
function sharesMostColumns(old, now) {
  const own = old.filter(({ name }) => !/^dbt_/i.test(name));
  return 2 * own.filter(({ name }) => now.some((column) => column.name === name)).length >= own.length;
}
async function successionOf({ node, how, canCarry, mustCarry }, loss, approval) {
  if (!isLoss(loss) && !mustCarry) return void 0;
  const outcome = canCarry ? "carried" : await approval.isGiven() ? "approved" : "stopped";
  return { from: display(relationOf(node)), how, loss, outcome };
}

// src/warehouse/column-totals.ts
var notableShare = 5e-3;
function isMeasure({ name, isNumber: isNumber2 }) {
  return isNumber2 && !/(^|_)(id|key|[ps]k|number|code)$/i.test(name);
}
var isChanged = ({ changedByColumn = [] }, name) => changedByColumn.some((each) => each.name === name);
function mayMove(counts, name) {
  return !counts.key?.includes(name) && (counts.added + counts.removed > 0 || isChanged(counts, name));
}
function totalsOf(counts, moves) {
  const { before, after } = counts;
  return moves.filter(({ name }) => mayMove(counts, name)).flatMap(({ name, ratio, tolerance, nulls }) => {
    const sumChange = Number.isFinite(ratio) && Math.abs(ratio) > tolerance ? rounded(ratio) : void 0;
    const [was, now] = [nulls.before / before, nulls.after / after];
    const isNews = isChanged(counts, name) && nulls.before !== nulls.after;
    const hasMoved = before * after > 0 && (isNews || Math.abs(now - was) >= notableShare);
    const nullShare = hasMoved ? { before: rounded(was), after: rounded(now) } : void 0;
    return sumChange === void 0 && !nullShare ? [] : { name, sumChange, nullShare };
  });
}
var rounded = (ratio) => Number(ratio.toPrecision(4));

// src/warehouse/loading/difference.ts
function replayMeasures({
  count,
  lacking
}) {
  return {
    rows: count("rebuilt"),
    arrived: lacking("rebuilt", "start"),
    missing: lacking("rebuilt", "replayed"),
    extra: `case when ${count("rebuilt")} = 0 then ${lacking("replayed", "rebuilt")} else 0 end`,
    repeated: `case when ${count("rebuilt")} > 0 then ${lacking("replayed", "rebuilt")} else 0 end`
  };
}
var isSame = (difference) => !isFaulty({ difference });
function differenceOf(rows, keys, byKey) {
  const of = ({ rows: count, missing, extra, repeated }) => ({
    ...{ rows: count, arrived: rows.arrived, missing, extra, repeated },
    ...{ wrong: 0, columns: [] }
  });
  if (!keys || isSame(of(rows))) return of(rows);
  if (!byKey) return of(isSame(of(keys)) ? rows : keys);
  return { ...of(keys), wrong: byKey.changed ?? 0, columns: byKey.changedByColumn ?? [] };
}

// src/warehouse/snapshot-fit.ts
function suspicionsOf(versions) {
  return [openEndChanged, keyWidened, changesMissed].flatMap((suspect) => suspect(versions) ?? []);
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

// src/warehouse/loading/updates.ts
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

export {
  isActive,
  hasActiveHooks,
  snapshotColumns,
  snapshotMetaColumns,
  isCurrentVersion,
  differsIn,
  noRowIsSame,
  countsByColumn,
  wholeRowMeasures,
  staleMeasures,
  surplusOf,
  isMeasure,
  mayMove,
  totalsOf,
  relationsIn,
  QueryLineage,
  isTime,
  isUpdateStamp,
  isLoadStamp,
  isStamp,
  reads,
  relationsInBoth,
  lineagesOf,
  designOf,
  isOverwritten,
  keepsPastRows,
  keyMayRepeat,
  candidateKeys,
  needsSchedule,
  hasWatermark,
  canHaveFilter,
  findTiming,
  replayMeasures,
  isSame,
  differenceOf,
  creationOf,
  stateOf,
  idsOf,
  followsUpdates,
  keepsVersions,
  suspicionsOf,
  legacyOf,
  sharesMostColumns,
  successionOf,
  cloneable
};
