// Macros find relations by asking the catalog, as in "union every table called events_%". During a deploy they have
// to get the answer that they would get once it is promoted.
import { aliased, settleAliases } from "../engine/input-filter.ts";
import { literal } from "../postgres/names.ts";
import type { Swap } from "../postgres/swap.ts";
import { nameOf, tokenize } from "../postgres/tokens.ts";

/** The catalog's views of relations, with their columns for a schema and a name. */
const listings: Readonly<Record<string, readonly [schema: string, name: string]>> = {
  "information_schema.tables": ["table_schema", "table_name"],
  "information_schema.views": ["table_schema", "table_name"],
  "information_schema.columns": ["table_schema", "table_name"],
  "pg_catalog.pg_tables": ["schemaname", "tablename"],
  "pg_catalog.pg_views": ["schemaname", "viewname"],
  "pg_catalog.pg_matviews": ["schemaname", "matviewname"],
};

/** Undefined if the query reads none of those views. */
export function overlayCatalog(sql: string, swaps: readonly Swap[]): string | undefined {
  const tokens = tokenize(sql);
  let result = "";
  let copied = 0;
  for (const [index, token] of tokens.entries()) {
    const name = nameOf(token) ?? "";
    const qualifiers =
      [2, 4].findLastIndex((back) => tokens[index - back + 1]?.text === "." && tokens[index - 1]?.text === ".") + 1;
    const view = `${qualifiers > 0 ? nameOf(tokens[index - 2]) : "pg_catalog"}.${name}`;
    const columns = Object.hasOwn(listings, view) && tokens[index + 1]?.text !== "." ? listings[view] : undefined;
    if (!columns || swaps.length === 0) continue;
    result +=
      sql.slice(copied, tokens[index - 2 * qualifiers]?.start) + aliased(asPromoted(view, columns, swaps), name);
    copied = token.start + token.text.length;
  }
  return copied === 0 ? undefined : settleAliases(result + sql.slice(copied));
}

function asPromoted(view: string, [schema, name]: readonly [string, string], swaps: readonly Swap[]): string {
  const rows = swaps.map(
    ({ staged, final }) => `(${[staged.schema, final.schema, final.name].map(literal).join(", ")})`,
  );
  const moves = `(values ${rows.join(", ")}) moves(staged, final, name)`;
  return `select * from ${view} listed
    where not starts_with(listed.${schema}, 'slim_ci_next_')
      and not exists (select from ${moves} where moves.final = listed.${schema} and moves.name = listed.${name})
    union all
    select promoted.* from ${view} listed join ${moves} on moves.staged = listed.${schema} and moves.name = listed.${name},
      jsonb_populate_record(listed, jsonb_build_object('${schema}', moves.final)) promoted`;
}
