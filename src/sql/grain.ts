import type { Node, SelectStmt } from "libpg-query";
import { findAll, nameParts, parse } from "./parser.ts";

/** The output columns that a query groups its own rows by. A grouping in something that it joins does not count. */
export function groupedBy(sql: string): string[] | undefined {
  const [select] = findAll(parse(sql), "SelectStmt");
  return select && grainOf(select, new Map());
}

function grainOf(select: SelectStmt, outer: ReadonlyMap<string, string[] | undefined>): string[] | undefined {
  const ctes = new Map(outer);
  const below = (node: Node | undefined): string[] | undefined =>
    node && "SelectStmt" in node ? grainOf(node.SelectStmt, ctes) : undefined;
  for (const node of select.withClause?.ctes ?? [])
    if ("CommonTableExpr" in node) ctes.set(node.CommonTableExpr.ctename ?? "", below(node.CommonTableExpr.ctequery));
  const targets = (select.targetList ?? []).flatMap((node) =>
    "ResTarget" in node ? { value: node.ResTarget.val, name: node.ResTarget.name ?? columnOf(node.ResTarget.val) } : [],
  );
  const whole = (names: readonly (string | undefined)[] | undefined): string[] | undefined =>
    names?.every((name) => name !== undefined) ? (names as string[]) : undefined;
  if (select.groupClause) {
    const outputOf = (term: Node): string | undefined => {
      if ("A_Const" in term) return targets[(term.A_Const.ival?.ival ?? 0) - 1]?.name;
      const same = targets.find(({ value }) => wording(value) === wording(term));
      return (same ?? targets.find(({ name }) => name === columnOf(term)))?.name;
    };
    return whole(select.groupClause.map(outputOf));
  }
  const [from, ...others] = select.fromClause ?? [];
  if (!from || others.length > 0) return undefined;
  const grain =
    "RangeVar" in from && !from.RangeVar.schemaname
      ? ctes.get(from.RangeVar.relname ?? "")
      : below("RangeSubselect" in from ? from.RangeSubselect.subquery : undefined);
  const hasStar = targets.some(({ value }) => value && "ColumnRef" in value && findAll(value, "A_Star").length > 0);
  return hasStar ? grain : whole(grain?.map((name) => targets.find(({ value }) => columnOf(value) === name)?.name));
}

function columnOf(node: Node | undefined): string | undefined {
  return node && "ColumnRef" in node ? nameParts(node.ColumnRef.fields).at(-1) : undefined;
}

function wording(node: Node | undefined): string {
  return JSON.stringify(node, (key, value) => (/^location$|_(start|end)$/.test(key) ? undefined : value));
}
