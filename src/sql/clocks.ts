import { identifier } from "../postgres/names.ts";
import { findAll, nameParts, parse } from "./parser.ts";
import { rewrite } from "./tokens.ts";

/** Replaces each reading of the transaction's clock. `to` gets it as written, and its name. */
export function replaceClocks(sql: string, to: (clock: string, name: string) => string): string {
  const trees = parse(sql);
  const calls = findAll(trees, "FuncCall").filter(({ funcname }) =>
    /^(now|transaction_timestamp)$/.test(nameParts(funcname).join()),
  );
  const words = findAll(trees, "SQLValueFunction").filter(({ op = "" }) =>
    /_(CURRENT_DATE|CURRENT_TIMESTAMP|LOCALTIMESTAMP)/.test(op),
  );
  const starts = new Set([...calls, ...words].map(({ location }) => location));
  if (starts.size === 0) return sql;
  return rewrite(sql, (first, index, tokens) => {
    if (!starts.has(first.start)) return undefined;
    const length =
      tokens[index + 1]?.text === "(" ? tokens.slice(index, index + 4).findIndex(({ text }) => text === ")") + 1 : 1;
    const written = tokens.slice(index, index + length);
    const name = first.name ?? "";
    // A subquery, so that an unaliased column keeps its name.
    return {
      first,
      last: written.at(-1),
      text: `(select ${to(written.map(({ text }) => text).join(""), name)} as ${identifier(name)})`,
    };
  });
}
