// All that a database holds, in a form that two databases can be compared by.
import type { Site } from "../play/site.ts";

export type Content = {
  readonly kind: string;
  /** Its columns, then its rows. A view holds nothing, so it has its query in place of rows. */
  readonly lines: readonly string[];
  /** Grants, indexes and the comment. */
  readonly extras: readonly string[];
};

/** By `schema.name`. Each node's part of the log counts as a table, `log.<key>`. */
export type Contents = ReadonlyMap<string, Content>;

const relations = `
  select n.nspname || '.' || c.relname as name, c.oid::regclass::text as sql, c.relkind::text as kind,
    array(select concat_ws(' ', attname, format_type(atttypid, atttypmod), nullif(attcollation, 0)::regcollation)
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped order by attname) as columns,
    (select string_agg(format('%L, %I::text', attname, attname), ', ')
      from pg_attribute where attrelid = c.oid and attnum > 0 and not attisdropped) as fields,
    case when c.relkind = 'v' then pg_get_viewdef(c.oid) end as query,
    array(select 'grant ' || privilege_type || ' to ' || grantee::regrole from aclexplode(c.relacl) where grantee <> c.relowner)
      || array(select 'index' || substring(pg_get_indexdef(indexrelid) from ' USING .*') from pg_index where indrelid = c.oid)
      || array(select 'comment ' || description from pg_description where objoid = c.oid and objsubid = 0) as extras
  from pg_class c join pg_namespace n on n.oid = c.relnamespace
  where c.relkind in ('r', 'p', 'v', 'm') and (n.nspname in ('raw', 'side') or n.nspname like 'analytics%')`;

type Relation = {
  name: string;
  sql: string;
  kind: string;
  columns: string[];
  fields: string;
  query: string | null;
  extras: string[];
};

/** A snapshot stamps versions with the clock, and hashes the stamp. The sources' own times are all before 2025. */
export const withoutClock = (row: string): string =>
  row
    .replace(/"dbt_scd_id": "\w+"/, '"dbt_scd_id": "hash"')
    .replace(/("dbt_(?:valid_from|valid_to|updated_at)": )"(?!202[34])[^"]*"/g, '$1"clock"');

export async function contentsOf(site: Site): Promise<Contents> {
  const found = await site.query<Relation>(relations);
  // As text, values that are equal but written differently stay apart.
  const reads = found.flatMap(({ sql, fields, query }, at) =>
    query ? [] : `select ${at} as at, jsonb_build_object(${fields})::text as line from ${sql}`,
  );
  const rows = await site.query<{ at: number; line: string }>(reads.join(" union all "));
  const contents = new Map<string, Content>();
  for (const [at, { name, kind, columns, query, extras }] of found.entries()) {
    const lines = rows.flatMap((row) => (row.at === at ? withoutClock(row.line) : [])).sort();
    if (name !== "side.log") {
      const held = query ? [query.replace(/\s+/g, " ")] : lines;
      contents.set(name, { kind, extras, lines: [`${kind} (${columns.join(", ")})`, ...held] });
      continue;
    }
    for (const line of lines) {
      const part = `log.${JSON.parse(line).node}`;
      contents.set(part, { kind, extras: [], lines: [...(contents.get(part)?.lines ?? []), line] });
    }
  }
  return contents;
}

export const isSame = (left: Content | undefined, right: Content | undefined): boolean =>
  left?.lines.join("\n") === right?.lines.join("\n");

export function surplus(own: readonly string[], other: readonly string[]): string[] {
  const unmatched = [...other];
  return own.filter((line) => !unmatched.includes(line) || !unmatched.splice(unmatched.indexOf(line), 1));
}

export function difference(name: string, actual: Content | undefined, expected: Content | undefined): string {
  if (!actual || !expected) return `${name} ${actual ? "should not exist" : "is missing"}`;
  const some = (sign: string, lines: string[]) => lines.slice(0, 4).map((line) => `\n  ${sign} ${line}`);
  const lacking = some("lacks", surplus(expected.lines, actual.lines));
  return [name, ...lacking, ...some("has  ", surplus(actual.lines, expected.lines))].join("");
}
