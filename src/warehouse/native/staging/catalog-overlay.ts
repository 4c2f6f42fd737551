// Macros find relations by asking the catalog, as in "union every table called events_%". During a deploy they have
// to get the answer that they would get once it is promoted.

import { literal } from "../../../postgres/names.ts";
import type { Swap } from "../../../postgres/swap.ts";
import { rewrite } from "../../../sql/tokens.ts";
import { aliased, settleAliases } from "../input-filter.ts";

/** The catalog's views of relations, with their columns for a schema and a name. */
const listings: Readonly<Record<string, readonly [schema: string, name: string]>> = {
  "information_schema.tables": ["table_schema", "table_name"],
  "information_schema.views": ["table_schema", "table_name"],
  "information_schema.columns": ["table_schema", "table_name"],
  "pg_catalog.pg_tables": ["schemaname", "tablename"],
  "pg_catalog.pg_views": ["schemaname", "viewname"],
  "pg_catalog.pg_matviews": ["schemaname", "matviewname"],
};

export function isOverlaid(view: string): boolean {
  return Object.hasOwn(listings, view);
}

/** Leaves alone a query that reads none of those views. */
export function overlayCatalog(sql: string, swaps: readonly Swap[]): string {
  const overlaid = rewrite(sql, (last, index, tokens) => {
    const name = last.name ?? "";
    const isQualified = (at: number): boolean => tokens[at - 1]?.text === ".";
    const view = `${isQualified(index) ? tokens[index - 2]?.name : "pg_catalog"}.${name}`;
    const columns = tokens[index + 1]?.text === "." ? undefined : listings[view];
    if (!columns || swaps.length === 0) return undefined;
    let start = index;
    while (isQualified(start)) start -= 2;
    return { first: tokens[start] ?? last, last, text: aliased(asPromoted(view, columns, swaps), name) };
  });
  return settleAliases(overlaid);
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
