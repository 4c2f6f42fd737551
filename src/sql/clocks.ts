import { identifier } from "../postgres/names.ts";
import { findAll, nameParts, parse } from "./parser.ts";
import { rewrite } from "./tokens.ts";

/** Replaces each reading of the transaction's clock. `to` gets it as written, and its name. */
export function replaceClocks(sql: string, to: (clock: string, name: string) => string): string {
  const trees = parse(sql);
  const calls = findAll(trees, "FuncCall").filter(({ funcname }) =>
    /^(pg_catalog,)?(now|transaction_timestamp)$/.test(nameParts(funcname).join()),
  );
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
