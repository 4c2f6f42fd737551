// Puts newly built relations in the place of old ones, and changes the columns of tables that views read.

import { ProjectError } from "../errors.ts";
import { type Attributes, readAttributes } from "./attributes.ts";
import { carryGrants, carrySettings, readDefaultGrants } from "./carry.ts";
import { arrayOf, findRelation, findRelations, kindKeyword } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { type OtherDependent, otherDependents, readersOfColumns } from "./dependents.ts";
import type { DatabaseError } from "./errors.ts";
import type { Lock } from "./exclusive.ts";
import { display, identifier, qualified, type RelationName } from "./names.ts";
import {
  asideName,
  createView,
  detachViews,
  type IsDue,
  ignoredSchemas,
  isMisfit,
  moveAside,
  type Repointed,
  repointViews,
  tryStatements,
  type View,
  viewsOver,
} from "./views.ts";

export type Swap = {
  readonly staged: RelationName;
  readonly final: RelationName;
  /** Then the old relation's comments are not carried over. */
  readonly hasOwnComments?: boolean;
  /** Where to keep the old table, in place of dropping it. */
  readonly keepAs?: RelationName | undefined;
};

export type SwapOptions = {
  readonly lock: Lock;
  /** The schemas of staged relations, whose views are to be kept too. */
  readonly staging?: readonly string[] | undefined;
  readonly isDue?: IsDue | undefined;
  /** Rewrites SQL that names staged relations, for when they have moved. */
  readonly afterMove?: (sql: string) => string;
  /** Relations to drop with no replacement. */
  readonly dropped?: readonly RelationName[];
  /** The qualified names of the project's tables. Only their foreign keys are pointed at a replacement. */
  readonly ours: ReadonlySet<string>;
};

/** Relations that have their names and their predecessors' grants. Hooks run now, and `finishSwap` does the rest. */
export type Swapped = {
  readonly replaced: readonly { readonly old: Attributes | undefined; readonly name: RelationName }[];
  /** The views that no longer fit, and are gone. */
  readonly misfits: Repointed["misfits"];
  /** Described. */
  readonly lostKeys?: readonly string[];
};

/** Each takes exclusive locks, and fails with `lock_not_available` if others keep them for long. */
export async function swapRelations(
  connection: Connection,
  swaps: readonly Swap[],
  options: SwapOptions,
): Promise<Swapped> {
  const { dropped = [], afterMove = (sql: string): string => sql } = options;
  const oldOids = (await findRelations(connection, [...swaps.map(({ final }) => final), ...dropped])).map(
    ({ oid }) => oid,
  );
  const ignored = await ignoredSchemas(connection, options.staging);
  const views = await lockWithViews(connection, oldOids, ignored, options);
  const olds = [...(await readAttributes(connection, oldOids)).values()];
  const others = await otherDependents(connection, [...oldOids, ...views.map(({ oid }) => oid)]);
  const owners = await readAttributes(
    connection,
    others.flatMap(({ table }) => table ?? []),
  );

  await connection.script([
    ...olds.flatMap(moveAside),
    ...swaps.flatMap(moveIn),
    ...(await movingStatistics(connection, swaps, oldOids)),
  ]);
  const finalNames = new Map(swaps.map(({ staged, final }) => [qualified(staged), final]));
  const moved = <Each extends Attributes>(each: Each): Each => ({ ...each, ...finalNames.get(qualified(each)) });
  const inPlace = views.map((view) => ({
    ...moved(view),
    definition: afterMove(view.definition),
    indexes: view.indexes.map(afterMove),
  }));
  const repointed = await repointViews(connection, inPlace, { replaced: oldOids, isDue: options.isDue });
  const retired = new Map([...olds, ...repointed.retired].map((old) => [old.oid, old]));

  const lostKeys: string[] = [];
  for (const dependent of others) {
    const old = retired.get(dependent.on);
    if (!old || retired.has(dependent.table ?? "") || ignored.has(dependent.schema ?? "")) continue;
    const table = owners.get(dependent.table ?? "");
    const statements = table && repointing(dependent, moved(table), retired, options);
    const problem = `${display(old)} cannot be replaced, because ${dependent.description} depends on it`;
    if (!statements) throw new ProjectError(`${problem}.`, { hint });
    const error = await tryStatements(connection, statements.map(afterMove));
    if (error && !dependent.foreignKey) throw refusal(problem, error);
    // As in dbt, a key of the project's own that no longer fits goes with the table that it referenced.
    if (error) lostKeys.push(dependent.description);
  }

  const swapOf = new Map(swaps.map((swap) => [qualified(swap.final), swap]));
  await connection.script(olds.flatMap((old) => dispose(old, swapOf.get(qualified(old))?.keepAs)));
  const oldByName = new Map(olds.map((old) => [qualified(old), old]));
  const replaced = swaps.map(({ final, hasOwnComments }) => {
    const old = oldByName.get(qualified(final));
    return { old: old && { ...old, populated: false, ...(hasOwnComments && { comments: [] }) }, name: final };
  });
  return { ...(await settle(connection, repointed, replaced)), lostKeys };
}

/** Runs `alter`, which drops or retypes these columns, with the views that read them out of the way. */
export async function alterUnderViews(
  connection: Connection,
  table: RelationName,
  { columns, alter }: { columns: readonly string[]; alter: string },
  options: SwapOptions,
): Promise<Swapped> {
  const oid = (await findRelation(connection, table))?.oid ?? "0";
  const readers = new Set(await readersOfColumns(connection, oid, columns));
  const views = readers.size === 0 ? [] : await viewsOver(connection, [oid], new Set());
  await options.lock([
    ...views.filter((view) => readers.has(view.oid)).reverse(),
    ...(await readAttributes(connection, [oid])).values(),
  ]);
  const ignored = await ignoredSchemas(connection, options.staging);
  const isDropped = (view: View): boolean =>
    readers.has(view.oid) && (view.kind !== "view" || ignored.has(view.schema));
  const dropped = new Set<string>();
  for (const view of views) {
    if (view.reads.some((read) => dropped.has(read))) readers.add(view.oid);
    if (isDropped(view)) dropped.add(view.oid);
  }
  const kept = views.filter(({ schema }) => !ignored.has(schema));
  await connection.script([
    ...views
      .filter((view) => isDropped(view) && ignored.has(view.schema))
      .map((view) => `drop ${kindKeyword[view.kind]} if exists ${qualified(view)} cascade`),
    ...detachViews(kept.filter((view) => readers.has(view.oid))),
    alter,
  ]);
  return settle(connection, await repointViews(connection, kept, { detached: [...readers], isDue: options.isDue }), []);
}

/** Drops the views that were set aside, and gives their successors their grants. */
export async function settle(
  connection: Connection,
  { retired, misfits }: Repointed,
  swapped: Swapped["replaced"],
): Promise<Swapped> {
  await connection.script(retired.flatMap((view) => dispose(view, undefined)));
  const replaced = [...swapped, ...retired.map((old) => ({ old, name: old }))];
  await giveGrants(connection, replaced);
  return { replaced, misfits };
}

/** Gives relations the policies, options and owner of their predecessors, and finds the views that no hook made again. */
export async function finishSwap(connection: Connection, { replaced, misfits }: Swapped): Promise<Swapped["misfits"]> {
  // A view may fit again, now that a hook has remade the one below it.
  for (const { view } of misfits) await tryStatements(connection, [createView(view, "create"), ...view.indexes]);
  await giveGrants(
    connection,
    misfits.map(({ view }) => ({ old: view, name: view })),
  );
  const pairs = await withSuccessors(connection, replaced);
  for (const [old, next] of pairs) {
    if (!old) continue;
    await explaining(`The policies, options or owner of ${display(old)} cannot be kept`, () =>
      connection.script(carrySettings(old, next)),
    );
  }
  // Only now: a refresh runs as the view's owner, who has to meet the same grants and policies as before.
  for (const [old, next] of pairs) {
    if (!old?.populated || next.populated) continue;
    await explaining(`The materialized view ${display(next)} cannot be refreshed`, () =>
      connection.script([`refresh materialized view ${qualified(next)}`]),
    );
  }
  const present = new Set(pairs.map(([, next]) => qualified(next)));
  return misfits.filter(({ view }) => !present.has(qualified(view)));
}

export function misfitError({ view, error }: Swapped["misfits"][number]): ProjectError {
  const problem = `The ${kindKeyword[view.kind]} ${display(view)} depends on what is being replaced, and no longer fits`;
  return refusal(problem, error);
}

const hint =
  "Change or drop that object first, keep the columns that it uses, or create it in a post-hook of the model.";

/** A reader locks a view and then what it reads, so the same order makes deadlocks rarer. */
async function lockWithViews(
  connection: Connection,
  oids: readonly string[],
  ignored: ReadonlySet<string>,
  { lock, ours }: SwapOptions,
): Promise<View[]> {
  const isOld = new Set(oids);
  const direct = (await viewsOver(connection, oids, ignored)).filter(({ reads }) =>
    reads.some((oid) => isOld.has(oid)),
  );
  // Dropping a foreign key locks the table at its other end too.
  const { rows } = await connection.query(
    "select distinct unnest(array[conrelid, confrelid]) from pg_constraint where contype = 'f' and $1::oid[] && array[conrelid, confrelid]",
    [arrayOf(oids)],
  );
  const tables = await readAttributes(connection, [...oids, ...rows.flat().map(String)]);
  await lock([
    ...direct.reverse(),
    ...[...tables.values()].filter((table) => isOld.has(table.oid) || ours.has(qualified(table))),
  ]);
  // Only under the locks is the list final.
  return viewsOver(connection, oids, ignored);
}

/** A statistics object stays in its schema when its table moves. Its predecessor may be in any. */
async function movingStatistics(
  connection: Connection,
  swaps: readonly Swap[],
  oldOids: readonly string[],
): Promise<string[]> {
  const { rows } = await connection.query(
    `select unnest(array['drop statistics ' || old.stxnamespace::regnamespace || '.' || quote_ident(old.stxname),
       format('alter statistics %s.%I set schema %s', next.stxnamespace::regnamespace, next.stxname, coalesce(old.stxnamespace::regnamespace::text, quote_ident(final)))])
     from unnest($1::text[], $2::text[]) swap(staged, final) join pg_statistic_ext next on stxrelid = to_regclass(staged)
     left join pg_statistic_ext old on old.stxname = next.stxname and old.stxrelid = any($3::oid[])
     where next.stxnamespace <> coalesce(old.stxnamespace, to_regnamespace(quote_ident(final)))`,
    [
      arrayOf(swaps.map(({ staged }) => qualified(staged))),
      arrayOf(swaps.map(({ final }) => final.schema)),
      arrayOf(oldOids),
    ],
  );
  return rows.flatMap(([sql]) => sql ?? []);
}

async function giveGrants(connection: Connection, replaced: Swapped["replaced"]): Promise<void> {
  if (replaced.length === 0) return;
  const defaults = await readDefaultGrants(connection);
  await connection.script(
    (await withSuccessors(connection, replaced)).flatMap(([old, next]) => carryGrants(old, next, defaults)),
  );
}

/** In the order given, in which a view comes after those that it reads. */
async function withSuccessors(
  connection: Connection,
  replaced: Swapped["replaced"],
): Promise<[Attributes | undefined, Attributes][]> {
  if (replaced.length === 0) return [];
  const relations = await findRelations(
    connection,
    replaced.map(({ name }) => name),
  );
  const found = await readAttributes(
    connection,
    relations.map(({ oid }) => oid),
  );
  const successors = new Map([...found.values()].map((next) => [qualified(next), next]));
  return replaced.flatMap(({ old, name }): [Attributes | undefined, Attributes][] => {
    const next = successors.get(qualified(name));
    return next ? [[old, next]] : [];
  });
}

/** A table that is kept is open to nobody but its owner, and holds on to nothing else. */
function dispose(old: Attributes, keepAs: RelationName | undefined): string[] {
  const aside = qualified(asideName(old));
  if (!keepAs) return [`drop ${kindKeyword[old.kind]} if exists ${aside} cascade`];
  return [
    `drop table if exists ${qualified(keepAs)} cascade`,
    ...[...new Set(old.grants.map(({ grantee }) => grantee))].map(
      (grantee) => `revoke all on ${aside} from ${grantee} cascade`,
    ),
    ...old.policies.map(({ name }) => `drop policy if exists ${identifier(name)} on ${aside}`),
    ...old.foreignKeys.map((name) => `alter table ${aside} drop constraint if exists ${identifier(name)}`),
    `alter table ${aside} no force row level security`,
    ...moveIn({ staged: asideName(old), final: keepAs }),
  ];
}

function moveIn({ staged, final }: Swap): string[] {
  const renamed = { schema: staged.schema, name: final.name };
  return [
    ...(staged.name === final.name ? [] : [`alter table ${qualified(staged)} rename to ${identifier(final.name)}`]),
    ...(staged.schema === final.schema
      ? []
      : [`alter table ${qualified(renamed)} set schema ${identifier(final.schema)}`]),
  ];
}

/** Undefined for what we cannot point at a replacement. */
function repointing(
  { isPolicy, foreignKey }: OtherDependent,
  table: Attributes,
  retired: ReadonlyMap<string, Attributes>,
  { ours }: SwapOptions,
): string[] | undefined {
  if (isPolicy) {
    return table.policies
      .filter(({ reads }) => reads.some((oid) => retired.has(oid)))
      .map(({ name, conditions }) => `alter policy ${identifier(name)} on ${qualified(table)}${conditions}`);
  }
  if (!foreignKey || !ours.has(qualified(table))) return undefined;
  // dbt would drop the key. This keeps it for new rows, without reading the old ones while readers wait.
  const name = identifier(foreignKey.name);
  const definition = foreignKey.definition.replace(/( NOT VALID)?$/, " not valid");
  return [`alter table ${qualified(table)} drop constraint ${name}, add constraint ${name} ${definition}`];
}

async function explaining(problem: string, work: () => Promise<void>): Promise<void> {
  await work().catch((error) => Promise.reject(isMisfit(error) ? refusal(problem, error) : error));
}

function refusal(problem: string, error: DatabaseError): ProjectError {
  return new ProjectError(`${problem}: ${error.safeMessage}.`, { hint, cause: error });
}
