// What kind of expression a piece of SQL is.
import type { Node } from "libpg-query";
import { findAll, parse } from "./parser.ts";

function expressionOf(sql: string): Node | undefined {
  return findAll(parse(`select ${sql}`), "ResTarget")[0]?.val;
}

export function isColumn(sql: string): boolean {
  return "ColumnRef" in (expressionOf(sql) ?? {});
}

export function isNull(sql: string): boolean {
  const node = expressionOf(sql);
  const value = node && "TypeCast" in node ? node.TypeCast.arg : undefined;
  return value !== undefined && "A_Const" in value && value.A_Const.isnull === true;
}
