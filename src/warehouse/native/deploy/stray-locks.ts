// The net under `wayOf`. Views, triggers and functions can lead a staged node to production in ways that its
// statements do not show, but its locks do.
import { arrayOf, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { writtenOnlyByEventTriggers } from "../../../postgres/event-triggers.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { MustRunInPlace, type WayFinder } from "../staging/way-finder.ts";
import type { StagedNames } from "./staged-names.ts";

type Held = RelationName & {
  readonly oid: string;
  readonly isRead: boolean;
  readonly isWritten: boolean;
  /** For a view: the relations that it names. */
  readonly reads: readonly RelationName[];
};

type Setting = { readonly names: StagedNames; readonly ways?: WayFinder; readonly own?: RelationName | undefined };

/** Throws `MustRunInPlace` if this transaction has read what staging replaces, or, given `ways`, written to more than a log. */
export async function refuseStrayLocks(connection: Connection, { names, ways, own }: Setting): Promise<void> {
  const held = await selectAll<Held>(
    connection,
    `select c.oid::text, nspname as schema, relname as name, "isRead", "isWritten", array(
         select json_build_object('schema', (select nspname from pg_namespace where oid = t.relnamespace), 'name', t.relname)
         from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
         join pg_class t on refclassid = 'pg_class'::regclass and t.oid = refobjid and t.oid <> c.oid
         where c.relkind = 'v' and ev_class = c.oid) as reads
     from (select coalesce(pg_partition_root(relation), relation) as oid, bool_or(mode = 'AccessShareLock') as "isRead",
             bool_or(mode in ('RowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')) as "isWritten"
           from pg_locks where pid = pg_backend_pid() and relation >= 16384 group by 1) locked
     join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace
     where relkind in ('r', 'p', 'f', 'v', 'm') and relpersistence <> 't' and nspname <> all($1::name[])`,
    [arrayOf(names.schemas.names)],
  );
  const isLog = ({ schema, name }: Held): boolean =>
    [schema, undefined].some((written) => ways?.isLog({ schema: written, name }));
  // A stand-in reads the table that it stands for, so there only a view of production's shows a stray read.
  const read =
    held.find((each) => each.isRead && names.moveOf(each) && !names.moveOf(each)?.isStandIn) ??
    held
      .flatMap(({ reads }) => reads)
      .find((each) => names.moveOf(each) || (each.schema === own?.schema && each.name === own.name));
  if (read) throw new MustRunInPlace({ cause: "reads", object: read.name });
  const written = held.filter((each) => ways && each.isWritten && (each.isRead || !isLog(each)));
  if (written.length === 0) return;
  const ofTriggers = await writtenOnlyByEventTriggers(connection, "");
  const stray = written.find(({ oid }) => !ofTriggers.has(oid));
  if (stray) throw new MustRunInPlace({ cause: "writes", object: stray.name });
}
