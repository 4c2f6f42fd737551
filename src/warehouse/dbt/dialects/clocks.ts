// Moves the clock in another warehouse's SQL, which is split into words but not parsed.
import { dayMs } from "../../../sql/clocks.ts";
import { rewrite } from "../../../sql/tokens.ts";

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
  const later = (type: string): string =>
    type === "date" ? `interval '${Math.floor(ms / dayMs)}' day` : `interval '${ms / 1000}' second`;
  return replaceClocks(clocks, sql, (clock, type) => `(${clock} + ${later(type)})`);
}

function replaceClocks(
  { keywords, functions }: Clocks,
  sql: string,
  to: (clock: string, type: string) => string,
): string {
  return rewrite(sql, (first, index, tokens) => {
    const word = first.text.toLowerCase();
    const next = tokens.slice(index, index + 4).map(({ text }) => text);
    const isCall = next[1] === "(";
    const known = isCall ? { ...keywords, ...functions } : keywords;
    if (!Object.hasOwn(known, word) || tokens[index - 1]?.text === ".") return undefined;
    // The brackets may hold a precision.
    const length = isCall ? next.indexOf(")") + 1 : 1;
    if (length === 0) return undefined;
    return { first, last: tokens[index + length - 1], text: to(next.slice(0, length).join(""), known[word] as string) };
  });
}
