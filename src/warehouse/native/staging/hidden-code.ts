// What the catalog says of the ways in which a statement can reach a table that it does not name.
import { selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { firstUserOid } from "../../../postgres/used-objects.ts";
import { relationAt, tokenize } from "../../../sql/tokens.ts";
import type { Routine } from "./way.ts";

/** All by name alone, since a statement may leave out the schema. */
export type HiddenCode = {
  readonly routines: ReadonlyMap<string, Routine>;
  readonly relatives: ReadonlyMap<string, readonly string[]>;
  /** As `schema.name`. */
  readonly catalogs: ReadonlySet<string>;
};

type Found = RelationName & Pick<Routine, "mayWrite" | "isDynamic"> & { readonly body: string };

/** Of the functions named `staged`, only the staged version counts. */
export async function readHiddenCode(
  connection: Connection,
  staged: readonly string[],
  isRedirected: (name: RelationName) => boolean,
): Promise<HiddenCode> {
  const reading = selectAll<Found>(
    connection,
    // Compiled code that takes no argument, such as a maker of uuids, cannot be told what to write.
    `select nspname as schema, proname as name, case when compiled then '' when prosrc = '' then pg_get_functiondef(p.oid) else prosrc end as body,
       provolatile = 'v' and not (compiled and pronargs = 0) and not (builtin and starts_with(proname, 'pg_sleep')) as "mayWrite",
       not compiled and lanname not in ('sql', 'plpgsql') as "isDynamic"
     from pg_proc p join pg_language l on l.oid = prolang join pg_namespace n on n.oid = pronamespace,
       lateral (select nspname in ('pg_catalog', 'information_schema')) own(builtin),
       lateral (select builtin or lanname in ('c', 'internal')) code(compiled)
     where not compiled or provolatile = 'v' or provolatile = 's' and (not builtin or proname ~ '^(pg_|to_reg|has_)|_to_xml|_description$')`,
  );
  const relating = selectAll<{ name: string; others: string[] }>(
    connection,
    `with recursive below(child, parent) as (
       select inhrelid, inhparent from pg_inherits union select child, inhparent from below join pg_inherits on inhrelid = parent)
     select one.relname as name, array_agg(other.relname) as others
     from (table below union select parent, child from below) pair(one, other)
     join pg_class one on one.oid = pair.one join pg_class other on other.oid = pair.other
     where one.relkind in ('r', 'p', 'f') group by 1`,
  );
  const listing = connection.query(
    `select relnamespace::regnamespace || '.' || relname from pg_class
     where oid < ${firstUserOid} and relkind in ('r', 'v') and relnamespace in ('pg_catalog'::regnamespace, 'information_schema'::regnamespace)`,
  );
  const [found, families, { rows }] = await Promise.all([reading, relating, listing]);
  const overloads = new Map<string, Found[]>();
  for (const each of found.filter((routine) => !staged.includes(routine.name) || isRedirected(routine)))
    overloads.set(each.name, [...(overloads.get(each.name) ?? []), each]);
  return {
    routines: new Map([...overloads].map(([name, all]) => [name, routineOf(all, isRedirected)])),
    relatives: new Map(families.map(({ name, others }) => [name, others])),
    catalogs: new Set(rows.flat().map(String)),
  };
}

function routineOf(overloads: readonly Found[], isRedirected: (name: RelationName) => boolean): Routine {
  const tokens = overloads.flatMap(({ body }) => (body === "" ? [] : tokenize(body)));
  const words = new Set(tokens.flatMap(({ name }) => name ?? []));
  const redirected = new Set(words);
  for (const [index, { name = "" }] of tokens.entries()) {
    const relation = relationAt(tokens, index - 2);
    const isQualifier = tokens[index + 1]?.text === ".";
    if (!isQualifier && !(relation && isRedirected(relation))) redirected.delete(name);
  }
  const isDynamic = words.has("execute") || overloads.some((each) => each.isDynamic);
  return { words, redirected, isDynamic, mayWrite: overloads.some(({ mayWrite }) => mayWrite) };
}
