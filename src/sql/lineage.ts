// Which columns of which tables a query's expressions come from, through CTEs, subqueries and `select *`.
import type { ColumnRef, Node, SelectStmt } from "libpg-query";
import type { RelationName } from "../postgres/names.ts";
import { isClock } from "./clocks.ts";
import { findAll, nameParts, parse } from "./parser.ts";

export type TableColumn = { readonly relation: RelationName; readonly name: string };

export type Lineage = {
  readonly columns: readonly TableColumn[];
  readonly readsClock: boolean;
  /** Whether it calls `row_number` or the like. */
  readonly numbersRows: boolean;
  /** Whether it calls `string_agg` or the like with no `order by`. */
  readonly listsUnordered: boolean;
  /** Whether it calls any function. */
  readonly calls: boolean;
  /** Whether it may be computed from several rows: by an aggregate, a window function or a subquery. */
  readonly spansRows: boolean;
  /** The units, such as `day`, that times are truncated to on the way. */
  readonly units: readonly string[];
};

export type Comparison = {
  readonly isEquality: boolean;
  readonly sides: readonly [Lineage, Lineage];
  /** The right side, if it is a string or a list that begins with one. */
  readonly constant: string | undefined;
  /** The same for the same comparison in another query. */
  readonly shape: string;
};

type Subquery = { readonly select: SelectStmt; readonly scope: Scope; readonly names: readonly string[] };
type FromItem = { readonly alias: string | undefined } & ({ readonly relation: RelationName } | Subquery);
type Scope = {
  readonly items: readonly FromItem[];
  readonly ctes: ReadonlyMap<string, Subquery>;
  readonly outer?: Scope;
  readonly select?: SelectStmt;
};

const nothing: Lineage = {
  columns: [],
  readsClock: false,
  numbersRows: false,
  listsUnordered: false,
  calls: false,
  spansRows: false,
  units: [],
};
const topScope: Scope = { items: [], ctes: new Map() };

/** The relations that a query names with their schema. */
export function relationsIn(sql: string): RelationName[] {
  const named = findAll(parse(sql), "RangeVar").flatMap(({ schemaname: schema, relname: name = "" }) =>
    schema ? { schema, name } : [],
  );
  return [...new Map(named.map((relation) => [JSON.stringify(relation), relation])).values()];
}

export class QueryLineage {
  readonly comparisons: Comparison[] = [];
  /** All that a `where` reads. */
  readonly filters: Lineage[] = [];
  /** False only if each row that it gives comes from one row of each table, whatever other rows there are. */
  relatesRows: boolean;
  readonly #top: Subquery;
  readonly #columnsOf: (relation: RelationName) => readonly string[];
  readonly #outputs = new Map<SelectStmt, Map<string, Lineage | undefined>>();

  constructor(sql: string, columnsOf: (relation: RelationName) => readonly string[]) {
    this.#columnsOf = columnsOf;
    const tree = parse(sql);
    const read = findAll(tree, "RangeVar").map(({ schemaname, relname }) => JSON.stringify([schemaname, relname]));
    this.relatesRows = new Set(read).size < read.length;
    this.#top = { select: findAll(tree, "SelectStmt")[0] ?? {}, scope: topScope, names: [] };
    this.#visit(this.#top.select, topScope);
  }

  output(name: string): Lineage {
    return this.#output(this.#top, name) ?? nothing;
  }

  #visit(select: SelectStmt, outer: Scope): void {
    const scope = scopeOf(select, outer);
    const { withClause, larg, rarg, ...rest } = select;
    for (const [name, cte] of scope.ctes) if (outer.ctes.get(name) !== cte) this.#visit(cte.select, cte.scope);
    for (const side of [larg, rarg]) if (side) this.#visit(side, scope);
    if (select.whereClause) this.filters.push(this.#of(select.whereClause, scope));
    const isDistinctOn = select.distinctClause?.some((each) => Object.keys(each).length > 0) ?? false;
    this.relatesRows ||= isDistinctOn || select.limitCount !== undefined || select.op === "SETOP_EXCEPT";
    walk(rest, (node) => {
      this.relatesRows ||= this.#spansRows(node, scope);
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

  #compare(node: Extract<Node, { A_Expr: unknown }>, scope: Scope): void {
    const { name, lexpr, rexpr } = node.A_Expr;
    const operator = nameParts(name).join();
    if (!/^([<>]=?|=|BETWEEN)$/.test(operator)) return;
    const constant = findAll(rexpr, "ColumnRef").length === 0 ? findAll(rexpr, "A_Const")[0]?.sval?.sval : undefined;
    this.#add(operator === "=", node, [this.#of(lexpr, scope), this.#of(rexpr, scope)], constant);
  }

  #add(isEquality: boolean, written: unknown, sides: [Lineage, Lineage], constant?: string): void {
    const shape = JSON.stringify([written, sides], (key, value) =>
      /^location$|_(start|end)$/.test(key) ? undefined : value,
    );
    this.comparisons.push({ isEquality, sides, constant, shape });
  }

  #of(expression: unknown, scope: Scope): Lineage {
    const found: Lineage[] = [];
    walk(expression, (node) => {
      if ("ColumnRef" in node) found.push(this.#resolve(node.ColumnRef, scope));
      else if ("SelectStmt" in node) found.push(this.#of(node.SelectStmt.targetList, scopeOf(node.SelectStmt, scope)));
      else
        found.push({
          columns: [],
          readsClock: isClock(node),
          numbersRows:
            "FuncCall" in node && /^(row_number|(dense_)?rank)$/.test(nameParts(node.FuncCall.funcname).join()),
          listsUnordered: isUnorderedList(node),
          calls: "FuncCall" in node,
          spansRows: "SubLink" in node || this.#spansRows(node, scope),
          units: unitsOf(node),
        });
      return !("SelectStmt" in node);
    });
    return merged(found);
  }

  #spansRows(node: Node, scope: Scope): boolean {
    return "FuncCall" in node && (node.FuncCall.over !== undefined || this.#mayAggregate(scope));
  }

  /** With no `group by`, a query that gives one of its input's columns as it is can hold no aggregate. */
  #mayAggregate(scope: Scope): boolean {
    const { select = {} } = scope;
    const isOwnColumn = ({ val }: { val?: Node | undefined }): boolean => {
      if (val && "TypeCast" in val) return isOwnColumn({ val: val.TypeCast.arg });
      const fields = val && "ColumnRef" in val ? val.ColumnRef.fields : undefined;
      const isStar = findAll(fields, "A_Star").length > 0;
      const [name = "", alias] = nameParts(fields).reverse();
      if (isStar) return name === "" || scope.items.some((item) => item.alias === name);
      return fields !== undefined && this.#among(scope, alias, name) !== undefined;
    };
    return (
      select.groupClause !== undefined || (select.fromClause !== undefined && !targetsOf(select).some(isOwnColumn))
    );
  }

  #resolve({ fields }: ColumnRef, innermost: Scope): Lineage {
    const [name = "", alias] = nameParts(fields).reverse();
    for (let scope: Scope | undefined = innermost; scope; scope = scope.outer) {
      const found = this.#among(scope, alias, name);
      if (found) return found;
    }
    return nothing;
  }

  #among({ items }: Scope, alias: string | undefined, name: string): Lineage | undefined {
    const found = items.flatMap((item) =>
      alias === undefined || item.alias === alias ? (this.#from(item, name) ?? []) : [],
    );
    return found.length > 0 ? merged(found) : undefined;
  }

  #from(item: FromItem, name: string): Lineage | undefined {
    if (!("relation" in item)) return this.#output(item, name);
    return this.#columnsOf(item.relation).includes(name)
      ? { ...nothing, columns: [{ relation: item.relation, name }] }
      : undefined;
  }

  /** Remembered, or a chain of CTEs that each read the last one twice would take for ever. */
  #output(query: Subquery, name: string): Lineage | undefined {
    const known = this.#outputs.get(query.select) ?? new Map();
    this.#outputs.set(query.select, known);
    if (!known.has(name)) known.set(name, this.#findOutput(query, name));
    return known.get(name);
  }

  #findOutput({ select, scope: outer, names }: Subquery, name: string): Lineage | undefined {
    const scope = scopeOf(select, outer);
    const { larg, rarg } = select;
    if (larg && rarg) {
      // The left side names a union's columns.
      const all = names.length > 0 ? names : namesOf(larg);
      const sides = [larg, rarg].flatMap((side) => this.#output({ select: side, scope, names: all }, name) ?? []);
      return sides.length > 0 ? merged(sides) : undefined;
    }
    const own = namesOf(select);
    const found = targetsOf(select).flatMap(({ name: alias, val }, position) => {
      const fields = val && "ColumnRef" in val ? val.ColumnRef.fields : undefined;
      if (findAll(fields, "A_Star").length > 0) return this.#among(scope, nameParts(fields).at(-1), name) ?? [];
      return ((own.length > 0 && names[position]) || (alias ?? impliedName(val))) === name ? this.#of(val, scope) : [];
    });
    return found.length > 0 ? merged(found) : undefined;
  }
}

function scopeOf(select: SelectStmt, outer: Scope): Scope {
  let ctes = outer.ctes;
  for (const node of select.withClause?.ctes ?? []) {
    const { ctename = "", ctequery, aliascolnames } = "CommonTableExpr" in node ? node.CommonTableExpr : {};
    if (ctequery && "SelectStmt" in ctequery)
      ctes = new Map(ctes).set(ctename, {
        select: ctequery.SelectStmt,
        scope: { items: [], ctes, outer },
        names: nameParts(aliascolnames),
      });
  }
  const items: FromItem[] = [];
  const add = (node: Node | undefined): void => {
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

function targetsOf({ targetList = [] }: SelectStmt): { name?: string; val?: Node }[] {
  return targetList.flatMap((node) => ("ResTarget" in node ? node.ResTarget : []));
}

/** Empty if a `*` hides their positions. */
function namesOf(select: SelectStmt): string[] {
  if (select.larg) return namesOf(select.larg);
  const targets = targetsOf(select);
  const hasStar = targets.some(({ val }) => val && "ColumnRef" in val && findAll(val, "A_Star").length > 0);
  return hasStar ? [] : targets.map(({ name, val }) => name ?? impliedName(val));
}

function impliedName(node: Node | undefined): string {
  if (node && "TypeCast" in node) return impliedName(node.TypeCast.arg);
  const name = node && ("ColumnRef" in node ? node.ColumnRef.fields : "FuncCall" in node && node.FuncCall.funcname);
  return nameParts(name).at(-1) ?? "";
}

const listAggregates = ["string_agg", "array_agg", "json_agg", "jsonb_agg", "json_object_agg", "xmlagg"];

function isUnorderedList(node: Node): boolean {
  if (!("FuncCall" in node)) return false;
  const { funcname, agg_order, over } = node.FuncCall;
  return listAggregates.includes(nameParts(funcname).at(-1) ?? "") && !agg_order && !over?.orderClause;
}

function unitsOf(node: Node): string[] {
  if ("TypeCast" in node) return nameParts(node.TypeCast.typeName).includes("date") ? ["day"] : [];
  if (!("FuncCall" in node)) return [];
  const name = nameParts(node.FuncCall.funcname).at(-1);
  if (name === "date" || name === "to_char") return ["day"];
  return name === "date_trunc" ? [findAll(node.FuncCall.args, "A_Const")[0]?.sval?.sval?.toLowerCase() ?? "day"] : [];
}

function merged(all: readonly Lineage[]): Lineage {
  const columns = new Map(all.flatMap(({ columns }) => columns).map((column) => [JSON.stringify(column), column]));
  return {
    columns: [...columns.values()],
    readsClock: all.some(({ readsClock }) => readsClock),
    numbersRows: all.some(({ numbersRows }) => numbersRows),
    listsUnordered: all.some(({ listsUnordered }) => listsUnordered),
    calls: all.some(({ calls }) => calls),
    spansRows: all.some(({ spansRows }) => spansRows),
    units: [...new Set(all.flatMap(({ units }) => units))],
  };
}

/** Goes into a node only if `visit` says so. */
function walk(tree: unknown, visit: (node: Node) => boolean): void {
  if (typeof tree === "object" && tree !== null && visit(tree as Node))
    for (const child of Object.values(tree)) walk(child, visit);
}
