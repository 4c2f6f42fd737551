// Boils a query down to hashes: one for which rows it gives, and one for each column. Each covers just the parts of the
// query that can bear on it, so where two queries agree on the rows and on a column, that column holds the same values.
// It takes SQL as `pg_get_viewdef` prints it: with `*` expanded, casts spelt out and columns qualified.
import { createHash } from "node:crypto";
import type { FuncCall, JoinExpr, Node, SelectStmt } from "libpg-query";
import type { RelationName } from "../postgres/names.ts";
import { findAll, nameParts, parse } from "./parser.ts";

/** What stands for a relation's rows, for one of its columns, and for all of it. */
export type Input = { readonly rows: string; readonly whole: string; column(name: string): string | undefined };

export type MeaningOptions = {
  inputOf(relation: RelationName): Input;
  /** The names of the query's functions that are aggregates, and of those that return sets. */
  readonly aggregates: ReadonlySet<string>;
  readonly setReturning: ReadonlySet<string>;
};

export type Meaning = {
  readonly rows: string;
  readonly columns: readonly string[];
  /** All that Postgres computes although nothing reads it, and that may still raise an error. */
  readonly evaluated: string;
  /** The positions of the columns that the rows are grouped by. */
  readonly grain: readonly number[] | undefined;
};

type Output = Omit<Meaning, "evaluated"> & { readonly names: readonly string[] };
type Item = Input & { readonly alias: string; readonly grain?: readonly string[] | undefined };
type Cte = { readonly output: Output; reads: number };
type Scope = { readonly items: Item[]; readonly ctes: ReadonlyMap<string, Cte>; readonly outer: Scope | undefined };
/** What the expressions of one `select` turn out to call. */
type Calls = { aggregates: boolean; setReturning: number; readonly windows: () => string };

/** For a construct that is not followed column by column. */
class Untraceable extends Error {}

const positions = /^location$|_(start|end|location|len)$/;

export function hash(...parts: readonly unknown[]): string {
  return createHash("sha1").update(JSON.stringify(parts)).digest("base64");
}

export function functionsIn(sql: string): string[] {
  return [...new Set(findAll(parse(sql), "FuncCall").map(nameOf))];
}

/** The whole query, with what `standFor` gives in place of each relation's name. */
export function wordingOf(sql: string, standFor: (relation: RelationName) => string): string {
  const replace = (key: string, value: Record<string, string>): unknown => {
    if (positions.test(key)) return undefined;
    if (key !== "RangeVar" || !value.schemaname) return value;
    return { ...value, schemaname: standFor({ schema: value.schemaname, name: value.relname ?? "" }) };
  };
  return hash(JSON.stringify(parse(sql)?.[0]?.tree ?? sql, replace));
}

export function meaningOf(sql: string, width: number, setting: MeaningOptions): Meaning {
  const select = findAll(parse(sql), "SelectStmt")[0];
  try {
    if (!select) throw new Untraceable();
    const reader = new Reader(setting);
    const { rows, columns, grain } = reader.select(select, undefined);
    return { rows, columns, grain, evaluated: reader.evaluated() };
  } catch (error) {
    if (!(error instanceof Untraceable)) throw error;
    const rows = wordingOf(sql, (relation) => setting.inputOf(relation).whole);
    return { rows, columns: Array(width).fill(rows), evaluated: rows, grain: undefined };
  }
}

class Reader {
  readonly #setting: MeaningOptions;
  readonly #ctes: Cte[] = [];

  constructor(setting: MeaningOptions) {
    this.#setting = setting;
  }

  /** A CTE that is read twice is stored, with all of its columns. */
  evaluated(): string {
    return hash(this.#ctes.filter(({ reads }) => reads > 1).map(({ output }) => output.columns));
  }

  select(select: SelectStmt, outer: Scope | undefined): Output {
    const scope: Scope = { items: [], ctes: this.#define(select, outer), outer };
    const { withClause, larg, rarg, fromClause = [], targetList = [], windowClause, ...clauses } = select;
    const { sortClause, distinctClause, groupClause, ...rest } = clauses;
    let windows: string | undefined;
    const calls: Calls = {
      aggregates: false,
      setReturning: 0,
      windows: () => (windows ??= this.#expression(windowClause, scope, calls)),
    };
    const from = fromClause.map((node) => this.#from(node, scope, calls));
    const output =
      larg && rarg
        ? this.#combine(select, larg, rarg, scope)
        : select.valuesLists
          ? valuesOf(select.valuesLists)
          : this.#targets(targetList, scope, calls);
    // These clauses can also name an output column, or give its number.
    const ordered = (list: readonly Node[] | undefined): unknown[] =>
      (list ?? []).map((node) => {
        const term = "SortBy" in node ? node.SortBy.node : node;
        const position = term && "A_Const" in term ? (term.A_Const.ival?.ival ?? 0) - 1 : -1;
        const name = term && "ColumnRef" in term ? nameParts(term.ColumnRef.fields).join(".") : undefined;
        const named = output.columns.filter((_, at) => at === position || output.names[at] === name);
        return [named, this.#expression(node, scope, calls)];
      });
    const isDistinct = distinctClause?.some((node) => Object.keys(node).length === 0);
    const shaping = [sortClause, distinctClause, groupClause].map(ordered);
    const others = this.#expression(rest, scope, calls);
    const [only] = scope.items;
    const grain = groupClause
      ? groupClause.map((node) => this.#expression(node, scope, calls))
      : scope.items.length === 1
        ? only?.grain?.map((column) => hash(0, 0, column))
        : undefined;
    const places = grain?.map((column) => output.columns.indexOf(column));
    return {
      ...output,
      rows: hash(from, output.rows, shaping, others, calls.aggregates, isDistinct && output.columns),
      grain: places?.includes(-1) ? undefined : places,
    };
  }

  #define({ withClause }: SelectStmt, outer: Scope | undefined): Scope["ctes"] {
    if (withClause?.recursive) throw new Untraceable();
    let ctes = outer?.ctes ?? new Map<string, Cte>();
    for (const node of withClause?.ctes ?? []) {
      const {
        ctename = "",
        ctequery,
        aliascolnames,
        ctematerialized,
      } = "CommonTableExpr" in node ? node.CommonTableExpr : {};
      const output = renamed(this.select(selectIn(ctequery), { items: [], ctes, outer }), aliascolnames);
      const cte = { output, reads: ctematerialized === "CTEMaterializeAlways" ? 1 : 0 };
      this.#ctes.push(cte);
      ctes = new Map(ctes).set(ctename, cte);
    }
    return ctes;
  }

  /** All but `union all` compare whole rows. */
  #combine({ op, all }: SelectStmt, larg: SelectStmt, rarg: SelectStmt, scope: Scope): Output {
    const [left, right] = [this.select(larg, scope), this.select(rarg, scope)];
    const columns = left.columns.map((column, at) => hash(column, right.columns[at]));
    const rows = hash(left.rows, right.rows, op === "SETOP_UNION" && all ? [] : columns);
    return { names: left.names, columns, rows, grain: undefined };
  }

  #targets(list: readonly Node[], scope: Scope, calls: Calls): Output {
    const targets = list.flatMap((node) => ("ResTarget" in node ? node.ResTarget : []));
    const multiplying: string[] = [];
    const columns = targets.map(({ val }) => {
      const before = calls.setReturning;
      const column = this.#expression(val, scope, calls);
      if (calls.setReturning > before) multiplying.push(column);
      return column;
    });
    const names = targets.map(
      ({ name, val }) => name ?? (val && "ColumnRef" in val ? nameParts(val.ColumnRef.fields).at(-1) : "") ?? "",
    );
    return { names, columns, rows: hash(multiplying), grain: undefined };
  }

  /** Adds the entry's relations to the scope. */
  #from(node: Node | undefined, scope: Scope, calls: Calls): string {
    if (node && "JoinExpr" in node) return this.#join(node.JoinExpr, scope, calls);
    const item = this.#item(node, scope, calls);
    scope.items.push(item);
    return item.rows;
  }

  #join(
    { larg, rarg, usingClause, alias, join_using_alias, isNatural, ...rest }: JoinExpr,
    scope: Scope,
    calls: Calls,
  ): string {
    if (alias || join_using_alias || isNatural) throw new Untraceable();
    const first = scope.items.length;
    const sides = [this.#from(larg, scope, calls), this.#from(rarg, scope, calls)];
    const using = nameParts(usingClause).map((name) => scope.items.slice(first).map((item) => item.column(name)));
    return hash(sides, using, this.#expression(rest, scope, calls));
  }

  #item(node: Node | undefined, scope: Scope, calls: Calls): Item {
    if (node && "RangeVar" in node) {
      const { schemaname: schema, relname: name = "", alias, inh } = node.RangeVar;
      const cte = schema ? undefined : scope.ctes.get(name);
      if (cte) cte.reads++;
      if (cte) return itemOf(renamed(cte.output, alias?.colnames), alias?.aliasname ?? name);
      if (alias?.colnames) throw new Untraceable();
      const input = this.#setting.inputOf({ schema: schema ?? "pg_catalog", name });
      return { ...input, rows: hash(input.rows, inh), alias: alias?.aliasname ?? name };
    }
    if (node && "RangeSubselect" in node) {
      const { subquery, alias, lateral } = node.RangeSubselect;
      const output = this.select(selectIn(subquery), lateral ? scope : { ...scope, items: [] });
      return itemOf(renamed(output, alias?.colnames), alias?.aliasname ?? "");
    }
    if (!node || !("RangeFunction" in node) || !node.RangeFunction.alias) throw new Untraceable();
    const rows = this.#expression(node, scope, calls);
    return { alias: node.RangeFunction.alias.aliasname ?? "", rows, whole: rows, column: (name) => hash(rows, name) };
  }

  #expression(tree: unknown, scope: Scope, calls: Calls): string {
    const replace = (key: string, node: Node): unknown => {
      if (positions.test(key)) return undefined;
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
    return tree && typeof tree === "object" && "ColumnRef" in tree
      ? (replace("", tree as Node) as string)
      : hash(JSON.stringify(tree, replace));
  }

  #call(call: FuncCall, scope: Scope, calls: Calls): unknown {
    if (this.#setting.setReturning.has(nameOf(call))) calls.setReturning++;
    if (call.over) return { call, windows: (call.over.name || call.over.refname) && calls.windows() };
    if (!this.#setting.aggregates.has(nameOf(call))) return { call };
    // An aggregate of nothing but an outer query's columns belongs to that query.
    const aliases = findAll(call, "ColumnRef").map(({ fields = [] }) => fields.length > 1 && nameParts(fields)[0]);
    if (aliases.length > 0 && aliases.every((alias) => alias && !scope.items.some((item) => item.alias === alias)))
      throw new Untraceable();
    calls.aggregates = true;
    return { call };
  }
}

/** With its place in the query, which tells the two sides of a self-join apart. A bare name stands for all that it could mean. */
function resolve(fields: readonly Node[], innermost: Scope): string {
  const parts = nameParts(fields);
  const isWhole = fields.some((field) => "A_Star" in field);
  const [alias, name = ""] = fields.length > 1 ? parts : [undefined, ...parts];
  const found: string[] = [];
  for (let [scope, depth] = [innermost as Scope | undefined, 0]; scope; [scope, depth] = [scope.outer, depth + 1]) {
    for (const [index, item] of scope.items.entries()) {
      const column = isWhole ? item.whole : item.column(name);
      if (alias === item.alias && column === undefined) throw new Untraceable();
      if (column !== undefined && (alias ?? item.alias) === item.alias) found.push(hash(depth, index, column));
    }
    if (alias !== undefined && found.length > 0) break;
  }
  if (fields.length > 2 || (alias !== undefined && found.length === 0)) throw new Untraceable();
  return found.length === 1 ? (found[0] as string) : hash(found);
}

function itemOf({ names, columns, rows, grain }: Output, alias: string): Item {
  const column = (name: string): string | undefined => {
    const found = columns.filter((_, at) => names[at] === name);
    return found.length > 1 ? hash(found) : found[0];
  };
  return { alias, rows, whole: hash(names, columns), column, grain: grain?.map((at) => columns[at] ?? "") };
}

/** The lists themselves count towards the rows. */
function valuesOf(lists: readonly Node[]): Output {
  const width = lists[0] && "List" in lists[0] ? (lists[0].List.items?.length ?? 0) : 0;
  const names = Array.from({ length: width }, (_, at) => `column${at + 1}`);
  return { names, columns: names, rows: "", grain: undefined };
}

function renamed(output: Output, aliases: readonly Node[] | undefined): Output {
  const names = nameParts(aliases);
  return { ...output, names: output.names.map((name, at) => names[at] ?? name) };
}

function selectIn(node: Node | undefined): SelectStmt {
  if (node && "SelectStmt" in node) return node.SelectStmt;
  throw new Untraceable();
}

function nameOf({ funcname }: FuncCall): string {
  return nameParts(funcname).at(-1) ?? "";
}
