// An event trigger runs inside the statement that fires it, and Postgres does not record which of the two wrote a row.
// So the code of both is read, with all that it calls, for the relations that each can write.
import { arrayOf, selectAll } from "./catalog.ts";
import type { Connection } from "./connection.ts";

type Name = { readonly schema: string | undefined; readonly name: string };
/** All the code that some SQL can run, and the oids of the relations that it can write. */
type Reachable = { readonly code: Set<string>; readonly relations: Set<string> };

const word = String.raw`(?:"(?:[^"]|"")+"|[\p{L}_][\p{L}\d_$]*)`;
const name = String.raw`(?:(?:${word}\s*\.\s*)?(${word})\s*\.\s*)?(${word})`;
const gap = String.raw`(?:\s|--.*\n|/\*(?:[^*]|\*(?!/))*\*/)*`;
const verbs = String.raw`insert${gap}into|merge${gap}into|delete${gap}from|update|copy|(?:next|set)val\s*\(\s*'+`;
const writtenName = new RegExp(String.raw`\b(?:${verbs})${gap}(?:only\b${gap})?${name}`, "giu");
const calledName = new RegExp(String.raw`(?<![\p{L}\d_])${name}\s*\(`, "giu");
const anyName = new RegExp(name, "giu");

const changesRows = /\bupdate\b[^;]*\bset\b|\bdelete\s+from\b|\bmerge\s+into\b/i;

/** The oids of the relations whose rows the database's event triggers can write, and this statement cannot. */
export async function writtenOnlyByEventTriggers(connection: Connection, sql: string): Promise<Set<string>> {
  const { relations } = await reachOfTriggers(connection);
  if (relations.size > 0) for (const oid of (await reachOf(connection, [sql])).relations) relations.delete(oid);
  return relations;
}

/** If so, of two `repeatable read` transactions that overlap and run DDL, one may fail. */
export async function eventTriggersUpdateRows(connection: Connection): Promise<boolean> {
  return [...(await reachOfTriggers(connection)).code].some((text) => changesRows.test(text));
}

async function reachOfTriggers(connection: Connection): Promise<Reachable> {
  // The code of an extension's function may be compiled, so all of that extension's relations count.
  const triggers = await selectAll<{ code: string; relations: string[] }>(
    connection,
    `select prosrc as code, array(
       select member.objid::text from pg_depend own join pg_depend member using (refclassid, refobjid, deptype)
       where own.classid = 'pg_proc'::regclass and own.objid = p.oid and deptype = 'e'
         and member.classid = 'pg_class'::regclass) as relations
     from pg_event_trigger join pg_proc p on p.oid = evtfoid where evtenabled <> 'D'`,
  );
  return reachOf(
    connection,
    triggers.map(({ code }) => code),
    triggers.flatMap(({ relations }) => relations),
  );
}

async function reachOf(connection: Connection, texts: string[], known: string[] = []): Promise<Reachable> {
  const relations = new Set<string>();
  const seen = new Set(texts);
  for (let [code, oids] = [texts, known]; code.length > 0; oids = []) {
    // Where SQL is put together at run time, any word may be the name of a table.
    const written = code.flatMap((text) => namesIn(text, /\bexecute\b/i.test(text) ? anyName : writtenName));
    const called = code.flatMap((text) => namesIn(text, calledName));
    const found = await selectAll<{ oid: string | null; code: string | null }>(connection, reachSql, [
      JSON.stringify(written),
      JSON.stringify(called),
      JSON.stringify(code.flatMap((text) => namesIn(text, anyName))),
      arrayOf(oids),
    ]);
    for (const { oid } of found) if (oid) relations.add(oid);
    code = found.flatMap(({ code }) => (code && !seen.has(code) ? code : []));
    for (const text of code) seen.add(text);
  }
  return { relations, code: seen };
}

function namesIn(text: string, pattern: RegExp): Name[] {
  const folded = (part: string): string =>
    part.startsWith('"')
      ? part.slice(1, -1).replaceAll('""', '"')
      : part.replace(/[A-Z]+/g, (run) => run.toLowerCase());
  return [...text.matchAll(pattern)].map(([, schema, name = ""]) => ({
    schema: schema && folded(schema),
    name: folded(name),
  }));
}

/**
 * The written relations, with their partitions, indexes and sequences, and the tables below a written view. Then the
 * code that runs next: the functions that are called, by name or by a view that is read, and the written relations'
 * triggers, rules and defaults.
 */
const reachSql = `with recursive written(oid) as (
    select c.oid from json_to_recordset($1) wanted(schema name, name name)
    join pg_class c on relname = name join pg_namespace n on n.oid = relnamespace and nspname = coalesce(schema, nspname)
    union select unnest($4::oid[])
    union select part from written cross join lateral (
      select objid from pg_depend
      where refclassid = 'pg_class'::regclass and refobjid = written.oid and classid = refclassid
      union all select indexrelid from pg_index where indrelid = written.oid
      union all select refobjid from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
      where ev_class = written.oid and ev_type = '1' and refclassid = 'pg_class'::regclass) parts(part)),
  read(catalog, oid) as (
    select 'pg_class'::regclass::oid, c.oid from json_to_recordset($3) wanted(schema name, name name)
    join pg_class c on relname = name join pg_namespace n on n.oid = relnamespace and nspname = coalesce(schema, nspname)
    union select refclassid, refobjid from read
    join pg_class c on catalog = 'pg_class'::regclass and c.oid = read.oid and relkind = 'v'
    join pg_rewrite r on ev_class = c.oid join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid),
  called(oid) as (
    select p.oid from json_to_recordset($2) wanted(schema name, name name)
    join pg_proc p on proname = name join pg_namespace n on n.oid = pronamespace and nspname = coalesce(schema, nspname)
    where nspname <> 'pg_catalog'
    union select oid from read where catalog = 'pg_proc'::regclass
    union select tgfoid from written join pg_trigger on tgrelid = written.oid)
  select oid::text, null as code from written
  union select null, case when prosrc = '' then pg_get_functiondef(oid) else prosrc end from called join pg_proc using (oid)
  union select null, pg_get_ruledef(r.oid) from written join pg_rewrite r on ev_class = written.oid and ev_type <> '1'
  union select null, pg_get_expr(adbin, adrelid) from written join pg_attrdef on adrelid = written.oid`;
