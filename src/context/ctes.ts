import type { Node } from "../manifest/types.ts";
import { ctePrefix, quoteName } from "./values/relation.ts";

/** The name under which an ephemeral model is inlined, quoted only if it has to be. */
export function cteName(node: Node): { readonly name: string; readonly quoted: boolean } {
  return { name: ctePrefix + node.alias, quoted: !/^[\w$\P{ASCII}]*$/u.test(node.alias) };
}

/** Puts ephemeral models at the start of a query's `with` clause, adding the clause if there is none. */
export function injectCtes(sql: string, ctes: readonly (readonly [node: Node, sql: string])[]): string {
  if (ctes.length === 0) return sql;
  const definitions = ctes.map(([node, body]) => {
    const { name, quoted } = cteName(node);
    return `${quoted ? quoteName(name) : name} as (\n${body}\n)`;
  });
  const list = definitions.join(", ");
  const afterWith = afterKeyword(sql, 0, "with");
  if (afterWith === undefined) return `with ${list} ${sql}`;
  const position = afterKeyword(sql, afterWith, "recursive") ?? afterWith;
  return `${sql.slice(0, position)} ${list},${sql.slice(position)}`;
}

/** Where the keyword ends, if it is the next thing but for white space and comments. */
function afterKeyword(sql: string, from: number, keyword: string): number | undefined {
  const gap = /\s+|--[^\r\n]*|\/\*/y;
  let position = from;
  for (gap.lastIndex = position; gap.test(sql); gap.lastIndex = position) {
    position = sql.startsWith("/*", position) ? afterComment(sql, gap.lastIndex) : gap.lastIndex;
  }
  const word = /[\w$\P{ASCII}]+/uy;
  word.lastIndex = position;
  return word.exec(sql)?.[0].toLowerCase() === keyword ? word.lastIndex : undefined;
}

/** Postgres lets block comments nest. */
function afterComment(sql: string, from: number): number {
  const mark = /\/\*|\*\//g;
  mark.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const found = mark.exec(sql);
    if (!found) return sql.length;
    depth += found[0] === "/*" ? 1 : -1;
  }
  return mark.lastIndex;
}
