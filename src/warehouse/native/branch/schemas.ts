// A check owns its branch's schemas from emptying them until it ends. A newer check of the same branch takes them
// over: it changes the mark under an exclusive lock, and each transaction of a check first looks at that mark.
import { SetupError } from "../../../errors.ts";
import {
  arrayOf,
  findRelation,
  kindKeyword,
  type Relation,
  relationFields,
  relationsIn,
  selectAll,
} from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { advisoryLock, lockKey } from "../../../postgres/locks.ts";
import { type Branch, type BranchMark, markedSchemas, markSchema, parseMark } from "../../../postgres/marks.ts";
import { identifier, qualified } from "../../../postgres/names.ts";
import type { Pool } from "../../../postgres/pool.ts";
import { dropSchemasInPart, outsideDependentsSql } from "../../../postgres/schemas.ts";
import { repeatUntilDone } from "../../../postgres/transaction.ts";
import { branchSchema, isSameBranch } from "../../branch-layout.ts";
import type { BranchSchemas, Schema } from "../../warehouse.ts";
import { recordsIn, setAside } from "../reuse/earlier-schemas.ts";
import { besideIn } from "./variants.ts";

export function evidenceSchemas(schemas: readonly string[]): string[] {
  return schemas.flatMap((schema) =>
    (["deploy", "base"] as const).map((variant) => besideIn(variant, { schema, name: "" }).schema),
  );
}

export function nativeBranchSchemas(pool: Pool): BranchSchemas {
  const namesOf = (schemas: readonly Schema[]): string[] => schemas.map(({ schema }) => schema);
  return {
    async list(prefix) {
      const sql =
        "select nspname, obj_description(oid, 'pg_namespace') from pg_namespace where starts_with(nspname, $1) order by 1";
      const { rows } = await pool.use((connection) => connection.query(sql, [prefix]));
      return rows.map(([schema, comment]) => {
        const mark = parseMark(comment ?? "");
        return { database: null, schema: schema ?? "", mark: mark?.kind === "branch" ? mark : undefined };
      });
    },
    dependents: async (schemas) =>
      (await pool.use((connection) => connection.query(outsideDependentsSql(namesOf(schemas))))).rows
        .flat()
        .map(String),
    claim: (mark, _, schemas, reuses) => pool.use((connection) => claim(connection, mark, namesOf(schemas), reuses)),
    release: (mark, schemas) => pool.useToCleanUp((connection) => release(connection, mark, namesOf(schemas))),
    drop: (mark) =>
      pool.use((connection) =>
        repeatUntilDone(connection, async () => {
          const isUnchanged = async (): Promise<boolean> =>
            (await schemasOf(connection, mark)).every((found) => found.mark.time <= mark.time);
          if (!(await isUnchanged())) return false;
          await takeOver(connection, mark);
          // A check may have begun while we waited.
          return (await isUnchanged()) && ((await dropInPart(connection, mark)) === "more" ? "more" : true);
        }),
      ),
  };
}

/** For the start of each transaction of a check. Keeps a newer check from emptying the schemas until that transaction ends. */
export async function holdSchemas(connection: Connection, mark: BranchMark): Promise<void> {
  const main = branchSchema(mark);
  const { rows } = await connection.query(
    `select pg_try_advisory_xact_lock_shared(${lockKey(main)}) and not exists (select from pg_locks where ${advisoryLock(takeoverLock(main))}),
       obj_description(oid, 'pg_namespace')
     from pg_namespace where nspname = $1`,
    [main],
  );
  const [locked, comment] = rows[0] ?? [];
  if (locked === "t" && comment?.includes(`"${mark.run}"`)) return;
  throw new SetupError("A newer check or a cleanup of this branch took over its schema, so this check stopped.");
}

async function claim(
  connection: Connection,
  mark: BranchMark,
  schemas: readonly string[],
  reuses: boolean,
): Promise<void> {
  const all = [...schemas, ...evidenceSchemas(schemas)];
  await repeatUntilDone(connection, async () => {
    await takeOver(connection, mark);
    const earlier = (await schemasOf(connection, mark)).map(({ schema }) => schema);
    const spared = reuses && earlier.includes(recordsIn(branchSchema(mark)).schema) ? all : [];
    if ((await dropInPart(connection, mark, spared)) === "more") return "more";
    const moved = earlier.filter((name) => spared.includes(name));
    // An old view would stay bound to a table that is taken over, and keep a hook from altering it.
    const views = moved.length > 0 ? (await relationsIn(connection, moved)).filter(({ kind }) => kind !== "table") : [];
    await connection.script(views.slice(0, dropsAtOnce).map(dropSql));
    if (views.length > dropsAtOnce) return "more";
    return connection.script([
      ...moved.map((name) => `alter schema ${identifier(name)} rename to ${identifier(setAside(name))}`),
      ...all.map((name) => `create schema ${identifier(name)}`),
      ...[...all, ...moved.map(setAside)].map((name) => markSchema(name, mark)),
    ]);
  }).catch((error) => {
    if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
    throw new SetupError(`The branch's schema cannot be made: ${error.safeMessage}.`, {
      hint: "The role that runs checks needs CREATE on the database, and has to own the branch's earlier schemas.",
    });
  });
}

/** Each takes a few of a transaction's locks. */
const dropsAtOnce = 200;
const dropSql = (each: Relation): string => `drop ${kindKeyword[each.kind]} if exists ${qualified(each)} cascade`;

/** Tables stay for reviewers, and for the next check. A view over production would stop production's own dbt from altering that table. */
async function release(connection: Connection, mark: BranchMark, schemas: readonly string[]): Promise<void> {
  await repeatUntilDone(connection, async () => {
    await holdSchemas(connection, mark);
    const beside = evidenceSchemas(schemas);
    const recorded = await recordedTables(connection, branchSchema(mark));
    const present = await relationsIn(connection, beside);
    const kept = beside.filter((name) => present.some(({ oid, schema }) => schema === name && recorded.has(oid)));
    const going = [...beside.filter((name) => !kept.includes(name)), ...[...schemas, ...beside].map(setAside)];
    if ((await dropSchemasInPart(connection, going)) === "more") return "more";
    const unrecorded = present.filter(({ oid, schema }) => kept.includes(schema) && !recorded.has(oid));
    await connection.script(unrecorded.slice(0, dropsAtOnce).map(dropSql));
    if (unrecorded.length > dropsAtOnce) return "more";
    const views = await selectAll<Relation>(
      connection,
      `select distinct ${relationFields} from pg_class c join pg_namespace n on n.oid = c.relnamespace
         join pg_rewrite r on r.ev_class = c.oid and r.rulename = '_RETURN'
         join pg_depend d on d.classid = 'pg_rewrite'::regclass and d.objid = r.oid and d.deptype = 'n'
         cross join lateral pg_identify_object(d.refclassid, d.refobjid, 0) read
         where n.nspname = any($1::name[])
           and read.schema <> all(select quote_ident(name) from unnest($1::name[] || '{pg_catalog}') name)`,
      [arrayOf(schemas)],
    );
    return connection.script([
      ...views.map(dropSql),
      ...[...schemas, ...kept].map((name) => markSchema(name, { ...mark, run: undefined })),
    ]);
  });
}

/** The oids of the tables that the next check may take over, and of the records if there are any. */
async function recordedTables(connection: Connection, main: string): Promise<Set<string>> {
  const records = await findRelation(connection, recordsIn(main));
  if (!records) return new Set();
  const found = await selectAll<{ tables: string[] }>(connection, `select tables from ${qualified(records)}`);
  return new Set(found.flatMap(({ tables }) => [records.oid, ...tables]));
}

async function schemasOf(connection: Connection, branch: Branch): Promise<{ schema: string; mark: BranchMark }[]> {
  return (await markedSchemas(connection, ["branch"])).filter(({ mark }) => isSameBranch(mark, branch));
}

async function dropInPart(
  connection: Connection,
  branch: Branch,
  spared: readonly string[] = [],
): Promise<"gone" | "more"> {
  const found = await schemasOf(connection, branch);
  const going = found.map(({ schema }) => schema).filter((schema) => !spared.includes(schema));
  if ((await dropSchemasInPart(connection, going)) === "gone") return "gone";
  // An older check must not go on in a schema that is half emptied.
  await connection.script(found.map(({ schema, mark }) => markSchema(schema, { ...mark, run: undefined })));
  return "more";
}

const takeoverLock = (schema: string): string => `takeover ${schema}`;

/** Stops the queries of an older check of the branch, as far as this role may, and waits for them to end. */
async function takeOver(connection: Connection, branch: Branch): Promise<void> {
  const lock = branchSchema(branch);
  await connection.script([
    // Taken first, so that the older check can tell why its query was cancelled.
    `select pg_advisory_xact_lock(${lockKey(takeoverLock(lock))})`,
    `select pg_cancel_backend(pid) from pg_locks where ${advisoryLock(lock)} and mode = 'ShareLock'
       and pid in (select pid from pg_stat_activity where usename = current_user)`,
    `select pg_advisory_xact_lock(${lockKey(lock)})`,
  ]);
}
