// Moves the clock in another warehouse's SQL, which is split into words but not parsed.
import { NotChecked } from "../../../evidence/workbench.ts";
import { dayMs } from "../../../sql/clocks.ts";
import { rewrite, tokenize } from "../../../sql/tokens.ts";

export type Clocks = {
  /** The type that each gives. A keyword needs no brackets. */
  readonly keywords: Readonly<Record<string, string>>;
  readonly functions: Readonly<Record<string, string>>;
  /** A moment, given in ISO 8601, in the session's time zone. */
  moment(iso: string): string;
};

export function withClocksAt(clocks: Clocks, sql: string, now: Date): string {
  return replaceClocks(clocks, sql, (_, type) => `cast(${clocks.moment(now.toISOString())} as ${type})`);
}

export function withLaterClocks(clocks: Clocks, sql: string, ms: number): string {
  if (ms === 0) return sql;
  return replaceClocks(clocks, sql, (clock, type) =>
    type === "date"
      ? `cast(${clock} + interval '${Math.floor(ms / dayMs)}' day as date)`
      : `(${clock} + interval '${ms / 1000}' second)`,
  );
}

function replaceClocks(
  { keywords, functions }: Clocks,
  sql: string,
  to: (clock: string, type: string) => string,
): string {
  const isClock = (word: string): boolean => Object.hasOwn(keywords, word) || Object.hasOwn(functions, word);
  // What cannot be scanned has no tokens, and would go on reading the real clock.
  if (tokenize(sql).length === 0 && sql.toLowerCase().split(/\W+/).some(isClock))
    throw new NotChecked({ kind: "by-clock" });
  return rewrite(sql, (first, index, tokens) => {
    const word = first.text.toLowerCase();
    const next = tokens.slice(index, index + 4).map(({ text }) => text);
    const isCall = next[1] === "(";
    const known = isCall ? { ...keywords, ...functions } : keywords;
    if (!Object.hasOwn(known, word) || [".", "as"].includes(tokens[index - 1]?.text.toLowerCase() ?? ""))
      return undefined;
    // The brackets may hold a precision.
    const length = isCall ? next.indexOf(")") + 1 : 1;
    if (length === 0) return undefined;
    return { first, last: tokens[index + length - 1], text: to(next.slice(0, length).join(""), known[word] as string) };
  });
}
