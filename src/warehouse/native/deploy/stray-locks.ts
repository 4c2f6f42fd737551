// A second look after `wayOf` has let a node be staged. Through views, triggers and functions it can reach production
// in ways that its statements do not show. The locks that it holds do show them.
import { selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { writtenOnlyByEventTriggers } from "../../../postgres/event-triggers.ts";
import { type RelationName, sameRelation } from "../../../postgres/names.ts";
import { MustRunInPlace, type WayFinder } from "../staging/way-finder.ts";
import type { StagedNames } from "./staged-names.ts";

type Held = RelationName & {
  readonly oid: string;
  readonly isRead: boolean;
  readonly isWritten: boolean;
  /** For a view: the relations that it names. */
  readonly reads: readonly RelationName[];
  /** For a view: whether it calls a function that is not Postgres's own. */
  readonly calls: boolean;
};

type LockOptions = {
  readonly names: StagedNames;
  readonly ways?: WayFinder;
  readonly own?: RelationName | undefined;
  /** From `relationsRead`: what was read on purpose before the node began. */
  readonly excused?: readonly string[];
};

/** The oids of all that this transaction has read so far. */
export async function relationsRead(connection: Connection): Promise<string[]> {
  const { rows } = await connection.query(
    "select coalesce(pg_partition_root(relation), relation)::oid::text from pg_locks where pid = pg_backend_pid() and mode = 'AccessShareLock'",
  );
  return rows.map(([oid]) => String(oid));
}

/** Throws `MustRunInPlace` if this transaction has read what staging replaces, or, given `ways`, written to more than a log. */
export async function refuseStrayLocks(
  connection: Connection,
  { names, ways, own, excused = [] }: LockOptions,
): Promise<void> {
  const all = await selectAll<Held>(
    connection,
    `select c.oid::text, nspname as schema, relname as name, "isRead", "isWritten", array(
         select json_build_object('schema', (select nspname from pg_namespace where oid = t.relnamespace), 'name', t.relname)
         from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
         join pg_class t on refclassid = 'pg_class'::regclass and t.oid in (refobjid, pg_partition_root(refobjid)) and t.oid <> c.oid
         where c.relkind = 'v' and ev_class = c.oid) as reads,
       relkind = 'v' and exists (select from pg_rewrite r join pg_depend on classid = 'pg_rewrite'::regclass and objid = r.oid
         where ev_class = c.oid and refclassid in ('pg_proc'::regclass, 'pg_operator'::regclass)) as calls
     from (select coalesce(pg_partition_root(relation), relation) as oid, bool_or(mode = 'AccessShareLock') as "isRead",
             bool_or(mode in ('RowExclusiveLock', 'ExclusiveLock', 'AccessExclusiveLock')) as "isWritten"
           from pg_locks where pid = pg_backend_pid() and relation >= 16384 group by 1) locked
     join pg_class c using (oid) join pg_namespace n on n.oid = relnamespace
     where relkind in ('r', 'p', 'f', 'v', 'm') and relpersistence <> 't'`,
  );
  const staging = names.schemas.names;
  const held = all.filter(({ schema }) => !staging.includes(schema));
  const isLog = ({ schema, name }: Held): boolean =>
    [schema, undefined].some((written) => ways?.isLog({ schema: written, name }));
  const isStray = (relation: RelationName): boolean => {
    const move = names.moveOf(relation);
    // A preview of an incremental table locks the real one. That lock is no fault, unless a function may have taken it too.
    const isByStandIn = move?.isStandIn && all.some((each) => sameRelation(each, move.staged));
    return move !== undefined && (!isByStandIn || held.some(({ calls }) => calls));
  };
  const sinceStart = held.filter(({ oid }) => !excused.includes(oid));
  const read =
    sinceStart.find((each) => each.isRead && isStray(each)) ??
    sinceStart.flatMap(({ reads }) => reads).find((each) => names.moveOf(each) || (own && sameRelation(each, own)));
  if (read) throw new MustRunInPlace({ cause: "reads", object: read.name });
  const written = held.filter((each) => ways && each.isWritten && (each.isRead || !isLog(each)));
  if (written.length === 0) return;
  const ofTriggers = await writtenOnlyByEventTriggers(connection, "");
  const stray = written.find(({ oid }) => !ofTriggers.has(oid));
  if (stray) throw new MustRunInPlace({ cause: "writes", object: stray.name });
}
