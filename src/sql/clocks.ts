import type { Node } from "libpg-query";
import { clockFunctions, clockTexts } from "../manifest/clocks.ts";
import { identifier, literal } from "../postgres/names.ts";
import { findAll, nameParts, parse } from "./parser.ts";
import { rewrite } from "./tokens.ts";

export const dayMs = 86_400_000;
const clockTypes: Readonly<Record<string, string>> = { current_date: "date", localtimestamp: "timestamp" };

export function isClock(node: Node): boolean {
  if ("SQLValueFunction" in node) return /DATE|TIME/.test(node.SQLValueFunction.op ?? "");
  if (!("FuncCall" in node)) return false;
  const name = nameParts(node.FuncCall.funcname).at(-1) ?? "";
  return clockFunctions.includes(name) || (name === "age" && node.FuncCall.args?.length === 1);
}

/** Postgres reads the clock as it parses a literal such as 'now' or 'today 08:00'. */
export function readsClockInText(tree: unknown): boolean {
  const words = findAll(tree, "A_Const").flatMap(({ sval }) => sval?.sval?.toLowerCase().match(/\w+/g) ?? []);
  return words.some((word) => clockTexts.includes(word));
}

export function withClockAt(sql: string, now: Date): string {
  return replaceClocks(
    sql,
    (_, name) => `${literal(now.toISOString())}::timestamptz::${clockTypes[name] ?? "timestamptz"}`,
  );
}

export function withLaterClock(sql: string, laterMs: number): string {
  if (laterMs === 0) return sql;
  return replaceClocks(sql, (clock, name) => {
    const later = name === "current_date" ? String(Math.floor(laterMs / dayMs)) : `interval '${laterMs} milliseconds'`;
    return `${clock} + ${later}`;
  });
}

/** `to` gets each reading of the clock as it is written, and its name. */
export function replaceClocks(sql: string, to: (clock: string, name: string) => string): string {
  const trees = parse(sql);
  const calls = findAll(trees, "FuncCall").filter(({ funcname }) => {
    const [name = "", schema = "pg_catalog"] = nameParts(funcname).reverse();
    return schema === "pg_catalog" && clockFunctions.includes(name);
  });
  const words = findAll(trees, "SQLValueFunction").filter(({ op = "" }) =>
    /_(CURRENT_DATE|CURRENT_TIMESTAMP|LOCALTIMESTAMP)/.test(op),
  );
  const starts = new Set([...calls, ...words].map(({ location }) => location));
  if (starts.size === 0) return sql;
  return rewrite(sql, (first, index, tokens) => {
    if (!starts.has(first.start)) return undefined;
    const next = tokens.slice(index, index + 5).map(({ text }) => text);
    const length = next[1] === "(" || next[1] === "." ? next.indexOf(")") + 1 : 1;
    const written = tokens.slice(index, index + length);
    const name = written.findLast((token) => token.name)?.name ?? "";
    // A subquery, so that an unaliased column keeps its name.
    return {
      first,
      last: written.at(-1),
      text: `(select ${to(written.map(({ text }) => text).join(""), name)} as ${identifier(name)})`,
    };
  });
}
