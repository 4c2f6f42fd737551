// A view follows the relation that it was made on, not its name. So when that relation is replaced, or changes its
// columns, the view has to be pointed at it anew.
import { type Attributes, readAttributes } from "./attributes.ts";
import { kindKeyword, type Relation } from "./catalog.ts";
import type { Connection } from "./connection.ts";
import { type DependentView, dependentViews, nullsSql } from "./dependents.ts";
import { DatabaseError } from "./errors.ts";
import { isBusy } from "./locks.ts";
import { markedSchemas } from "./marks.ts";
import { identifier, qualified, type RelationName } from "./names.ts";
import { withSavepoint } from "./transaction.ts";

export type View = Attributes & DependentView;

/** Whether the run has yet to build this view. */
export type IsDue = (view: RelationName) => boolean;

export type Repointed = {
  /** The views that had to be made anew, or could not be, as they were. They are set aside, for the caller to drop. */
  readonly retired: readonly View[];
  readonly misfits: readonly { readonly view: View; readonly error: DatabaseError }[];
};

/** The schemas of checks and deploys. What they hold goes with whatever it depends on. */
export async function disposableSchemas(connection: Connection): Promise<Set<string>> {
  return new Set((await markedSchemas(connection, ["branch", "staging"])).map(({ schema }) => schema));
}

/** The disposable schemas, but for those of the deploy under way. */
export async function ignoredSchemas(connection: Connection, staging: readonly string[] = []): Promise<Set<string>> {
  return new Set([...(await disposableSchemas(connection))].filter((schema) => !staging.includes(schema)));
}

/** The views over these relations, however indirectly, each after those that it reads. */
export async function viewsOver(
  connection: Connection,
  oids: readonly string[],
  ignored: ReadonlySet<string>,
): Promise<View[]> {
  return withAttributes(
    connection,
    (await dependentViews(connection, oids)).filter(({ schema }) => !ignored.has(schema)),
  );
}

export async function withAttributes(connection: Connection, views: readonly DependentView[]): Promise<View[]> {
  const attributes = await readAttributes(
    connection,
    views.map(({ oid }) => oid),
  );
  return views.flatMap((view) => {
    const found = attributes.get(view.oid);
    return found ? [{ ...view, ...found }] : [];
  });
}

/** Gives its definition again to each view that is `detached`, or reads one of `replaced` or a view made anew. */
export async function repointViews(
  connection: Connection,
  views: readonly View[],
  {
    replaced = [],
    detached = [],
    keepsIdentity = true,
    isDue,
  }: { replaced?: readonly string[]; detached?: readonly string[]; keepsIdentity?: boolean; isDue?: IsDue | undefined },
): Promise<Repointed> {
  const gone = new Set(replaced);
  const retired: View[] = [];
  const misfits: Repointed["misfits"][number][] = [];
  for (const view of views) {
    if (!detached.includes(view.oid) && !view.reads.some((oid) => gone.has(oid))) continue;
    const versions = isDue?.(view) ? [view, placeholder(view)] : [view];
    let error: DatabaseError | undefined;
    const firstToFit = async (statements: (version: View) => string[]): Promise<View | undefined> => {
      for (const version of versions) {
        error = await tryStatements(connection, statements(version));
        if (!error) return version;
      }
      return undefined;
    };
    // This keeps the view's identity, and so all that hangs on it. Postgres refuses if a column would change type.
    if (keepsIdentity && view.kind === "view" && (await firstToFit((each) => [createView(each, "create or replace")])))
      continue;
    gone.add(view.oid);
    await connection.script(moveAside(view));
    retired.push((await firstToFit((each) => [createView(each, "create"), ...each.indexes])) ?? view);
    if (error) misfits.push({ view, error });
  }
  return { retired, misfits };
}

/**
 * dbt drops a view with the table below it, until the view's own turn. This holds its place meanwhile, so that its
 * grants and the views on it stay. Reading it fails, as it does under dbt.
 */
function placeholder(view: View): View {
  const definition = `select ${view.nulls} where current_setting('slim_ci.this_view_is_not_rebuilt_yet') = ''`;
  return { ...view, definition, populated: false };
}

export function createView(
  view: Pick<View, "schema" | "name" | "kind" | "options" | "definition">,
  verb: string,
): string {
  const options = view.options.length > 0 ? ` with (${view.options.join(", ")})` : "";
  const data = view.kind === "view" ? "" : " with no data";
  return `${verb} ${kindKeyword[view.kind]} ${qualified(view)}${options} as ${view.definition}${data}`;
}

/** Makes the views read nothing, so that what they read can change its columns. A materialized view has to go. */
export function detachViews(views: readonly View[]): string[] {
  return views
    .toReversed()
    .map((view) =>
      view.kind === "view"
        ? createView({ ...view, definition: `select ${view.nulls}` }, "create or replace")
        : `drop materialized view ${qualified(view)}`,
    );
}

export async function detachView(connection: Connection, view: Relation): Promise<void> {
  const { rows } = await connection.query(`select (${nullsSql}) from pg_class c where oid = $1`, [view.oid]);
  await connection.defer([`create or replace view ${qualified(view)} as select ${rows[0]?.[0]}`]);
}

export function asideName({ schema, oid }: Relation): RelationName {
  return { schema, name: `slim_ci_old_${oid}` };
}

/** Its indexes and sequences make way as well, since the replacement's may have the same names. */
export function moveAside(old: Attributes): string[] {
  return [old, ...old.parts].map(
    ({ oid, name }) =>
      `alter table if exists ${qualified({ schema: old.schema, name })} rename to ${identifier(`slim_ci_old_${oid}`)}`,
  );
}

/** Runs the statements, or undoes them and gives the error if they do not fit what the database has. */
export function tryStatements(connection: Connection, statements: string[]): Promise<DatabaseError | undefined> {
  return withSavepoint(connection, () => connection.script(statements)).then(
    () => undefined,
    (error) => (isMisfit(error) ? error : Promise.reject(error)),
  );
}

/** A misfit is a statement that Postgres refuses, for any reason but a lock that it could not get. */
export function isMisfit(error: unknown): error is DatabaseError {
  return error instanceof DatabaseError && !isBusy(error);
}
