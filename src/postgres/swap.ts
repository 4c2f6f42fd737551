// Puts newly built relations in the place of old ones. Views follow the relation that they were made on, not its
// name, so each is pointed at the replacement before the old one goes.
import { ProjectError } from "../errors.ts";
import { type Attributes, readAttributes } from "./attributes.ts";
import { carryGrants, carrySettings, readDefaultGrants } from "./carry.ts";
import { findRelations, kindKeyword, type Relation } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { type DependentView, dependentViews, type OtherDependent, otherDependents } from "./dependents.ts";
import { DatabaseError, hasSqlState, sqlState } from "./errors.ts";
import { lockExclusively } from "./locks.ts";
import { markedSchemas } from "./marks.ts";
import { display, identifier, qualified, type RelationName } from "./names.ts";
import { withSavepoint } from "./transaction.ts";

export type Swap = {
  readonly staged: RelationName;
  readonly final: RelationName;
  /** Then the old relation's comments are not carried over. */
  readonly hasOwnComments?: boolean;
  /** Where to keep the old table, in place of dropping it. */
  readonly keepAs?: RelationName | undefined;
};

export type SwapOptions = {
  /** Rewrites SQL that names staged relations, for when they have moved. */
  readonly afterMove?: (sql: string) => string;
  /** Relations to drop with no replacement. */
  readonly dropped?: readonly RelationName[];
  /** Whether the project manages a table. Only then is its foreign key pointed at a replacement. */
  readonly isOurs: (table: RelationName) => boolean;
  /** Asked about a view that no longer fits. Unless it may go, the swap fails. */
  readonly mayDrop?: (view: Attributes) => boolean;
  /** Runs once grants are carried, and before policies and triggers are looked for: the place for post-hooks. */
  readonly onceInPlace: () => Promise<void>;
};

/** A relation whose name now belongs to another. */
type Replaced = { readonly old: Attributes | undefined; readonly name: RelationName };

/** Call inside a transaction, under `retryWhileBusy`. */
export async function swapRelations(
  connection: Connection,
  swaps: readonly Swap[],
  options: SwapOptions,
): Promise<void> {
  const finals = [...swaps.map(({ final }) => final), ...(options.dropped ?? [])];
  const oldOids = (await findRelations(connection, finals)).map(({ oid }) => oid);
  // Views that a check made, or a deploy that was killed, are disposable and go with the old relation.
  const marked = [...(await markedSchemas(connection, "branch")), ...(await markedSchemas(connection, "staging"))];
  const disposable = new Set(marked.map(({ schema }) => schema));
  for (const { staged } of swaps) disposable.delete(staged.schema);
  const viewsToKeep = async (): Promise<DependentView[]> =>
    (await dependentViews(connection, oldOids)).filter(({ schema }) => !disposable.has(schema));

  const isOld = new Set(oldOids);
  const direct = (await viewsToKeep()).filter(({ reads }) => reads.some((oid) => isOld.has(oid)));
  await lockReadersFirst(connection, [...direct.map(({ oid }) => oid).reverse(), ...oldOids]);

  // Read again: only under the locks is the list final.
  const views = await viewsToKeep();
  const oids = [...oldOids, ...views.map(({ oid }) => oid)];
  const others = (await otherDependents(connection, oids)).filter(({ schema }) => !disposable.has(schema ?? ""));
  const attributes = await readAttributes(connection, [...oids, ...others.flatMap(({ table }) => table ?? [])]);
  const retired = new Map([...attributes].filter(([oid]) => isOld.has(oid)));
  const oldByName = new Map([...retired.values()].map((old) => [qualified(old), old]));
  const replaced = swaps.map(({ final, hasOwnComments }): Replaced => {
    const old = oldByName.get(qualified(final));
    return { old: old && hasOwnComments ? { ...old, comments: [] } : old, name: final };
  });

  await connection.script([...[...retired.values()].flatMap(moveAside), ...swaps.flatMap(moveIn)]);

  const finalNames = new Map(swaps.map(({ staged, final }) => [qualified(staged), final]));
  const moved = (relation: Attributes): Attributes => ({ ...relation, ...finalNames.get(qualified(relation)) });
  const toFill: Attributes[] = [];
  const afterMove = options.afterMove ?? ((sql: string): string => sql);
  for (const { oid, reads, definition } of views) {
    const found = attributes.get(oid);
    if (!found || !reads.some((read) => retired.has(read))) continue;
    const view = moved(found);
    if (await repointInPlace(connection, view, afterMove(definition))) continue;
    retired.set(oid, view);
    if (!(await recreate(connection, view, afterMove(definition), options))) continue;
    replaced.push({ old: view, name: view });
    if (view.kind === "materialized_view" && view.populated) toFill.push(view);
  }

  for (const dependent of others.filter(({ on, table }) => retired.has(on) && !retired.has(table ?? ""))) {
    const table = attributes.get(dependent.table ?? "");
    const statements = table && repointing(dependent, moved(table), retired, options);
    const problem = `${display(retired.get(dependent.on) as Attributes)} cannot be replaced, because ${dependent.description} depends on it`;
    if (!statements) {
      throw new ProjectError(`${problem}.`, {
        hint: "Drop that object first, and create it in a post-hook of the model if it is still needed.",
      });
    }
    await explaining(problem, () => connection.script(statements.map(afterMove)));
  }

  const keptAs = new Map(swaps.map(({ final, keepAs }) => [qualified(final), keepAs]));
  await connection.script([...retired.values()].flatMap((old) => dispose(old, keptAs.get(qualified(old)))));
  await carry(connection, replaced, options.onceInPlace);
  // Only now: a refresh runs as the view's owner, who has to meet the same grants and policies as before.
  for (const view of toFill) {
    await explaining(`The materialized view ${display(view)} cannot be refreshed`, () =>
      connection.script([`refresh materialized view ${qualified(view)}`]),
    );
  }
}

/** Gives relations what their predecessors had, around the hooks that may want to change it. */
export async function carry(
  connection: Connection,
  replaced: readonly Replaced[],
  between: () => Promise<void>,
): Promise<void> {
  const current = async (): Promise<[Attributes | undefined, Attributes][]> => {
    const relations = await findRelations(
      connection,
      replaced.map(({ name }) => name),
    );
    const attributes = await readAttributes(
      connection,
      relations.map(({ oid }) => oid),
    );
    const predecessors = new Map(replaced.map(({ old, name }) => [qualified(name), old]));
    return [...attributes.values()].map((next) => [predecessors.get(qualified(next)), next]);
  };
  const defaults = await readDefaultGrants(connection);
  await connection.script((await current()).flatMap(([old, next]) => carryGrants(old, next, defaults)));
  await between();
  for (const [old, next] of await current()) {
    if (!old) continue;
    await explaining(`The policies, options or owner of ${display(old)} cannot be kept`, () =>
      connection.script(carrySettings(old, next)),
    );
  }
}

/** A reader locks a view and then what it reads, so the same order makes deadlocks rarer. */
async function lockReadersFirst(connection: Connection, oids: readonly string[]): Promise<void> {
  const attributes = await readAttributes(connection, oids);
  const ordered = oids.flatMap((oid) => attributes.get(oid) ?? []);
  await lockExclusively(connection, ordered).catch((error) => {
    if (!hasSqlState(error, sqlState.insufficientPrivilege)) throw error;
    const foreign = ordered.filter(({ ownedByUs }) => !ownedByUs);
    const owners = [...new Set(foreign.map(({ owner }) => owner))].join(", ");
    throw new ProjectError(
      `Another role's relation is in the way (${foreign.map(display).join(", ")}): ${error.safeMessage}.`,
      {
        hint: `It has to be replaced, or pointed at a replacement. Make the deploying role a member of ${owners}.`,
        cause: error,
      },
    );
  });
}

function asideName({ schema, oid }: Relation): RelationName {
  return { schema, name: `slim_ci_old_${oid}` };
}

/** Its indexes and sequences make way as well, since the replacement's may have the same names. */
function moveAside(old: Attributes): string[] {
  return [
    `alter table ${qualified(old)} rename to ${identifier(asideName(old).name)}`,
    ...old.parts.map(
      (part) => `alter table ${qualified({ schema: old.schema, name: part.name })} rename to slim_ci_old_${part.oid}`,
    ),
  ];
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

function createView(view: Attributes, definition: string, verb: string): string {
  const options = view.options.length > 0 ? ` with (${view.options.join(", ")})` : "";
  const data = view.kind === "view" ? "" : " with no data";
  return `${verb} ${kindKeyword[view.kind]} ${qualified(view)}${options} as ${definition}${data}`;
}

/** Undefined for what we cannot point at a replacement. */
function repointing(
  { isPolicy, foreignKey }: OtherDependent,
  table: Attributes,
  retired: ReadonlyMap<string, Attributes>,
  { isOurs }: SwapOptions,
): string[] | undefined {
  if (isPolicy) {
    return table.policies
      .filter(({ reads }) => reads.some((oid) => retired.has(oid)))
      .map(({ name, conditions }) => `alter policy ${identifier(name)} on ${qualified(table)}${conditions}`);
  }
  if (!foreignKey || !isOurs(table)) return undefined;
  // dbt would drop the key. This keeps it for new rows, without reading the old ones while readers wait.
  const name = identifier(foreignKey.name);
  const definition = foreignKey.definition.replace(/( NOT VALID)?$/, " not valid");
  return [`alter table ${qualified(table)} drop constraint ${name}, add constraint ${name} ${definition}`];
}

/** Keeps the view's identity, and so all that hangs on it. Postgres refuses if a column would change type. */
async function repointInPlace(connection: Connection, view: Attributes, definition: string): Promise<boolean> {
  if (view.kind !== "view") return false;
  try {
    await withSavepoint(connection, () => connection.query(createView(view, definition, "create or replace")));
    return true;
  } catch (error) {
    if (isMisfit(error)) return false;
    throw error;
  }
}

/** False if the view no longer fits and was allowed to go. */
async function recreate(
  connection: Connection,
  view: Attributes,
  definition: string,
  { mayDrop }: SwapOptions,
): Promise<boolean> {
  const problem = `The ${kindKeyword[view.kind]} ${display(view)} depends on what is being replaced, and no longer fits`;
  return explaining(problem, async () => {
    await connection.script(moveAside(view));
    try {
      await withSavepoint(connection, () =>
        connection.script([createView(view, definition, "create"), ...view.indexes]),
      );
      return true;
    } catch (error) {
      if (isMisfit(error) && mayDrop?.(view)) return false;
      throw error;
    }
  });
}

function isMisfit(error: unknown): error is DatabaseError {
  return error instanceof DatabaseError && !hasSqlState(error, sqlState.lockNotAvailable, sqlState.deadlock);
}

async function explaining<Result>(problem: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    if (!isMisfit(error)) throw error;
    throw new ProjectError(`${problem}: ${error.safeMessage}.`, {
      hint: "Change or drop it first, or keep the columns that it uses.",
      cause: error,
    });
  }
}
