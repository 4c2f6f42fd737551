import type { SelectStmt } from "libpg-query";
import { findAll, nameParts, parse } from "./parser.ts";

/** False only if a column that the query neither names nor gives has no effect on it. */
export function readsWholeRows(sql: string): boolean {
  const tree = parse(sql);
  if (!tree) return true;
  const ctes = findAll(tree, "CommonTableExpr");
  // Any other star, as on one side of a set operation or of an `in`, is compared by its columns' places.
  const readByName = [
    ...tree.map((statement) => statement.tree),
    ...ctes.map(({ ctequery }) => ctequery),
    ...findAll(tree, "RangeSubselect").map(({ subquery }) => subquery),
  ];
  const passedOn = readByName
    .flatMap((query) => (query && "SelectStmt" in query ? query.SelectStmt : []))
    .filter(({ distinctClause, groupClause, sortClause }) => !distinctClause && !groupClause && !sortClause)
    .reduce((sum, select) => sum + starsOf(select), 0);
  const tables = [...findAll(tree, "RangeVar"), ...findAll(tree, "RangeSubselect")];
  const rows = new Set(tables.map((each) => each.alias?.aliasname ?? ("relname" in each ? each.relname : "")));
  return (
    findAll(tree, "A_Star").length > passedOn ||
    findAll(tree, "JoinExpr").some(({ isNatural }) => isNatural) ||
    findAll(tree, "ColumnRef").some(({ fields = [] }) => fields.length === 1 && rows.has(nameParts(fields)[0])) ||
    // These name columns by their places, or by a pattern.
    tables.some(({ alias }) => alias?.colnames) ||
    ctes.some(({ aliascolnames }) => aliascolnames) ||
    findAll(tree, "FuncCall").some(({ funcname }) => nameParts(funcname).includes("columns"))
  );
}

function starsOf({ targetList = [] }: SelectStmt): number {
  const values = targetList.flatMap((target) => ("ResTarget" in target ? (target.ResTarget.val ?? []) : []));
  return values.filter((value) => "ColumnRef" in value && findAll(value, "A_Star").length > 0).length;
}
