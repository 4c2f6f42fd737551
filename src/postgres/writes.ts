// Finds out what a statement wrote, before anything is committed. Locks show writes to relations. Grants,
// functions, types and roles take no such lock, so the catalogs' own write counters are watched as well.
import { arrayOf, selectAll, selectOne } from "./catalog.ts";
import type { Connection, QueryResult } from "./connection.ts";
import { writtenOnlyByEventTriggers } from "./event-triggers.ts";
import { literal } from "./names.ts";
import { withRollback, withSavepoint } from "./transaction.ts";

export type Write = {
  /** Null for what belongs to no schema. */
  readonly schema: string | null;
  /** Set when the write is to a relation, or to one of its indexes or sequences. */
  readonly relation: string | null;
  readonly description: string;
};

/** Thrown once the statement has been undone. */
export class ForbiddenWrite extends Error {
  override readonly name = "ForbiddenWrite";
  readonly writes: readonly Write[];

  constructor(writes: readonly Write[]) {
    super([...new Set(writes.map(({ description }) => description))].join(", "));
    this.writes = writes;
  }
}

type CatalogObject = {
  readonly catalog: string;
  readonly oid: string;
  /** Only its rows or its counter changed. */
  readonly onlyRows: boolean;
};
type Described = CatalogObject & Write & { readonly exists: boolean; readonly incidental: boolean };
type Footprint = {
  readonly locks: readonly string[];
  /** The ids of this transaction and of its open savepoints, as far as they have written. */
  readonly writers: readonly string[];
  readonly counters: Readonly<Record<string, number>>;
};

/** Catalogs whose changed rows can be traced to an object, with the SQL for that object. */
const tracedCatalogs: Readonly<Record<string, { catalog: string; oid: string }>> = {
  pg_attribute: { catalog: "pg_class", oid: "attrelid" },
  ...Object.fromEntries(
    ["pg_class", "pg_proc", "pg_type", "pg_namespace", "pg_operator", "pg_collation", "pg_statistic_ext"]
      .concat("pg_ts_config", "pg_ts_dict")
      .map((catalog) => [catalog, { catalog, oid: "oid" }]),
  ),
};

/** Catalogs in which any change reaches beyond a schema. */
const sharedCatalogs: Readonly<Record<string, string>> = {
  pg_default_acl: "default privileges",
  pg_authid: "a role",
  pg_auth_members: "a role's members",
  pg_database: "the database",
  pg_db_role_setting: "stored settings",
  pg_shdescription: "a shared comment",
  pg_extension: "an extension",
  pg_event_trigger: "an event trigger",
  pg_publication: "a publication",
  pg_publication_rel: "a publication",
  pg_foreign_data_wrapper: "a foreign data wrapper",
  pg_foreign_server: "a foreign server",
  pg_user_mapping: "a user mapping",
  pg_cast: "a cast",
  pg_language: "a language",
  pg_tablespace: "a tablespace",
  pg_largeobject: "a large object",
  pg_largeobject_metadata: "a large object",
};

/** Every new table adds rows to these. Its lock already shows it, so only their updates count. */
const grownByTables = ["pg_class", "pg_attribute", "pg_depend"];

const counted = [...Object.keys(tracedCatalogs), ...Object.keys(sharedCatalogs), "pg_depend"];

/** A lock that is held already does not show a second write, but these numbers do. */
const rowWritesSql = `case when locktype = 'relation' and mode = 'RowExclusiveLock' then
  case when exists (select from pg_sequence where seqrelid = relation) then pg_stat_get_xact_blocks_fetched(relation)
  else pg_stat_get_xact_tuples_inserted(relation) + pg_stat_get_xact_tuples_updated(relation)
    + pg_stat_get_xact_tuples_deleted(relation) end end`;

/** It runs twice for each statement, and is written so that Postgres has little to plan. */
const footprintSql = `select
  coalesce(array_agg(concat_ws(' ', coalesce(classid, 'pg_class'::regclass::oid), coalesce(objid, relation), mode, ${rowWritesSql}))
    filter (where locktype in ('relation', 'object') and mode not in ('AccessShareLock', 'RowShareLock')), '{}') as locks,
  coalesce(array_agg(transactionid::text) filter (where locktype = 'transactionid'), '{}') as writers,
  (select json_object_agg(name, pg_stat_get_xact_tuples_updated(id) + case when name = any('{${grownByTables}}') then 0
            else pg_stat_get_xact_tuples_inserted(id) + pg_stat_get_xact_tuples_deleted(id) end)
   from rows from (unnest('{${counted}}'::text[]),
                   unnest('{${counted.map((name) => `pg_catalog.${name}`)}}'::regclass[])) catalogs(name, id)
   where current_setting('track_counts')::boolean) as counters
  from pg_locks where pid = pg_backend_pid()`;

/**
 * Runs a statement inside the caller's transaction, and undoes it if it wrote anything that is not allowed. The
 * rows that an event trigger writes meanwhile are not its own.
 */
export async function queryWithin(
  connection: Connection,
  sql: string,
  allows: (write: Write) => boolean,
): Promise<QueryResult> {
  let ofTriggers: Set<string> | undefined;
  const refuseUnlessAllowed = async (writes: readonly (Write & Partial<CatalogObject>)[]): Promise<void> => {
    const outside = writes.filter((write) => !allows(write));
    if (outside.some(({ onlyRows }) => onlyRows)) ofTriggers ??= await writtenOnlyByEventTriggers(connection, sql);
    const forbidden = outside.filter(({ oid = "", onlyRows }) => !(onlyRows && ofTriggers?.has(oid)));
    if (forbidden.length > 0) throw new ForbiddenWrite(forbidden);
  };
  const attempt = (onUnknownOrigin: (objects: CatalogObject[]) => void): Promise<QueryResult> =>
    withSavepoint(connection, async () => {
      const [before, result, after] = await Promise.all([
        readFootprint(connection),
        connection.query(sql),
        readFootprint(connection),
      ]);
      const moved = Object.keys(after.counters).filter((name) => after.counters[name] !== before.counters[name]);
      const writers = after.writers.filter((id) => !before.writers.includes(id));
      const changes = moved.map((name) => ({
        name,
        count: Number(after.counters[name]) - Number(before.counters[name]),
      }));
      const searches = changedRowsSql(changes, writers);
      const { touched, writes, missing } = await describe(connection, newLocks(before, after), searches);
      const shared = moved.flatMap((name) => sharedCatalogs[name] ?? []);
      await refuseUnlessAllowed([
        ...writes,
        ...shared.map((description) => ({ schema: null, relation: null, description })),
      ]);
      // A changed dependency may be an object that moved here from another schema.
      const unknownOrigin = moved.includes("pg_depend") ? touched : missing;
      if (unknownOrigin.length > 0) onUnknownOrigin(unknownOrigin);
      return result;
    });

  try {
    return await attempt((objects) => {
      throw new UnknownOrigin(objects);
    });
  } catch (error) {
    if (!(error instanceof UnknownOrigin)) throw error;
    // Where a dropped or moved object was shows only now that the statement is undone.
    await refuseUnlessAllowed((await describe(connection, error.objects)).writes);
    return attempt(() => {});
  }
}

class UnknownOrigin extends Error {
  readonly objects: readonly CatalogObject[];

  constructor(objects: readonly CatalogObject[]) {
    super("The statement dropped or moved objects.");
    this.objects = objects;
  }
}

async function readFootprint(connection: Connection): Promise<Footprint> {
  const { counters, ...held } = await selectOne<
    Omit<Footprint, "counters"> & { counters: Footprint["counters"] | null }
  >(connection, footprintSql);
  // Without counters every traced catalog is searched: NaN never equals itself.
  return { ...held, counters: counters ?? Object.fromEntries(Object.keys(tracedCatalogs).map((name) => [name, NaN])) };
}

function newLocks(before: Footprint, after: Footprint): CatalogObject[] {
  const held = new Set(before.locks);
  return after.locks
    .filter((lock) => !held.has(lock))
    .map((lock) => {
      const [catalog = "", oid = "", , rowWrites] = lock.split(" ");
      return { catalog, oid, onlyRows: rowWrites !== undefined };
    });
}

const locked = "select oid from unnest($1::oid[], $2::oid[]) lock(catalog, oid) where catalog = 'pg_class'::regclass";

/**
 * SQL for the rows that making a relation writes, given the locks that `describe` is passed. Each has moved its
 * catalog's counter at least once: a relation gets its rule or its TOAST table by an update.
 */
const rowsOfLockedSql: Readonly<Record<string, string>> = {
  pg_class: `select xmin from pg_class where oid = any(array(${locked})) and (relhasrules or reltoastrelid <> 0)`,
  pg_type: `select xmin from pg_type where oid = any(array(
    select unnest(array[reltype, (select typarray from pg_type where oid = reltype)])
    from pg_class where oid = any(array(${locked})) and relkind <> 'c'))`,
};

/**
 * Finds the catalog rows that the statement wrote: visible, not committed, and no older than its `writers`. That reads
 * a whole catalog, with everybody's tables, so it is left out where the locked relations account for the whole `count`.
 */
function changedRowsSql(changes: readonly { name: string; count: number }[], writers: readonly string[]): string[] {
  if (writers.length === 0) return [];
  const ourAge = "(select age((txid_current() % 4294967296)::text::xid))";
  // The bound keeps a frozen row from before a wraparound from looking like a transaction of the future.
  const isWritten = `case when age(xmin) <= (select max(age(writer)) from unnest(${literal(arrayOf(writers))}::xid[]) writer)
      and ${ourAge} - age(xmin)::bigint between 0 and (select txid_snapshot_xmax(txid_current_snapshot()) + 100000 - txid_current())
    then txid_status(txid_current() + ${ourAge} - age(xmin)) = 'in progress' end`;
  return changes.flatMap(({ name, count }) => {
    const traced = tracedCatalogs[name];
    if (!traced) return [];
    const known = count > 0 && rowsOfLockedSql[name];
    const isUnexplained = known ? `(select count(*) from (${known}) known where ${isWritten}) <> ${count}` : "true";
    return `select '${traced.catalog}'::regclass::oid, ${traced.oid}, false from pg_catalog.${name}
      where ${isUnexplained} and ${isWritten}`;
  });
}

/**
 * Describes the objects, and any more that `searches` find, in one round trip. Our own temporary objects, TOAST storage
 * and tables' row types are only `touched`: they follow something else.
 */
async function describe(
  connection: Connection,
  objects: readonly CatalogObject[],
  searches: readonly string[] = [],
): Promise<{ touched: CatalogObject[]; writes: (Write & CatalogObject)[]; missing: CatalogObject[] }> {
  if (objects.length === 0 && searches.length === 0) return { touched: [], writes: [], missing: [] };
  const sources = ["select * from unnest($1::oid[], $2::oid[], $3::boolean[])", ...searches];
  const select = (): Promise<Described[]> =>
    selectAll(
      connection,
      `select o.catalog::text, o.oid::text, o."onlyRows", named.identity is not null as exists,
       named.type || ' ' || named.identity as description,
       n.nspname as schema,
       (select relname from pg_class where o.catalog = 'pg_class'::regclass and oid = coalesce(
          (select indrelid from pg_index where indexrelid = o.oid),
          (select refobjid from pg_depend where classid = o.catalog and objid = o.oid and deptype in ('a', 'i')
             and refclassid = o.catalog and refobjsubid > 0 limit 1),
          o.oid)) as relation,
       coalesce(n.nspname ~ '^pg_(toast|temp_)', false)
         or o.catalog in ('pg_constraint'::regclass, 'pg_rewrite'::regclass, 'pg_trigger'::regclass,
                          'pg_policy'::regclass, 'pg_attrdef'::regclass)
         or o.catalog = 'pg_class'::regclass and coalesce(n.nspname = 'pg_catalog', false)
         or o.catalog = 'pg_type'::regclass and exists (
              select from pg_type t left join pg_type element on element.oid = t.typelem
              join pg_class c on c.oid in (t.typrelid, element.typrelid) and c.relkind <> 'c' where t.oid = o.oid)
         as incidental
     from (${sources.join(" union all ")}) o(catalog, oid, "onlyRows")
     cross join lateral pg_identify_object(o.catalog, o.oid, 0) named
     left join pg_namespace n
       on quote_ident(n.nspname) = case when named.type = 'schema' then named.name else named.schema end`,
      (["catalog", "oid", "onlyRows"] as const).map((key) => arrayOf(objects.map((object) => String(object[key])))),
    );
  const found = await withRollback(connection, async () => {
    // Among many tables the searches look costly, even those that are left out, and compiling them takes a second.
    await connection.defer(["set local jit = off"]);
    return select();
  });
  const relevant = found.filter(({ incidental }) => !incidental);
  return {
    touched: found,
    writes: relevant.filter(({ exists }) => exists),
    missing: relevant.filter(({ exists }) => !exists),
  };
}
