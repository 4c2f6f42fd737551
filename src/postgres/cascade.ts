// `drop ... cascade` takes along the views and indexes that use what is dropped. These put them back.
import { selectQualified } from "./attributes.ts";
import type { Connection } from "./connection.ts";
import { viewsIn } from "./dependents.ts";
import { qualified, type RelationName, sameRelation } from "./names.ts";
import { finishSwap, misfitError, settle } from "./swap.ts";
import { type IsDue, ignoredSchemas, repointViews, type View, withAttributes } from "./views.ts";

export type Restored = {
  /** By default every schema but those of checks and deploys. */
  readonly schemas?: readonly string[];
  /** The schemas of the deploy under way, to add to that default. */
  readonly staging?: readonly string[] | undefined;
  /** The views that are meant to go. */
  readonly except?: readonly RelationName[];
  readonly rewrite?: (sql: string) => string;
};

type Index = { readonly name: string; readonly table: string; readonly sql: string };
export type Remembered = { readonly views: readonly View[]; readonly indexes: readonly Index[] };

export async function restoringViews(
  connection: Connection,
  options: Restored,
  work: () => Promise<unknown>,
): Promise<void> {
  const remembered = await rememberViews(connection, options);
  await work();
  const [misfit] = await restoreViews(connection, remembered);
  if (misfit) throw misfitError(misfit);
}

export async function rememberViews(
  connection: Connection,
  { schemas, staging, except = [], rewrite = String }: Restored,
): Promise<Remembered> {
  const ignored = await ignoredSchemas(connection, staging);
  const isWanted = ({ schema }: { schema: string }): boolean => schemas?.includes(schema) ?? !ignored.has(schema);
  const views = (await viewsIn(connection)).filter(
    (view) => isWanted(view) && !except.some((each) => sameRelation(each, view)),
  );
  const indexes = await selectQualified<Index & { schema: string }>(
    connection,
    `select indexrelid::regclass::text as name, indrelid::regclass::text as table, pg_get_indexdef(indexrelid) as sql, nspname as schema
     from pg_index join pg_class c on c.oid = indrelid join pg_namespace n on n.oid = relnamespace
     where (indexprs is not null or indpred is not null) and relkind = 'r' and not relispartition and c.oid <> all($1::oid[])`,
    [],
  );
  return {
    views: (await withAttributes(connection, views)).map((view) => ({
      ...view,
      definition: rewrite(view.definition),
      indexes: view.indexes.map(rewrite),
    })),
    indexes: indexes.filter(isWanted).map((index) => ({ ...index, sql: rewrite(index.sql) })),
  };
}

/** Gives the views that cannot be made again. */
export async function restoreViews(
  connection: Connection,
  { views, indexes }: Remembered,
  isDue?: IsDue,
): ReturnType<typeof finishSwap> {
  const missing = async (names: readonly string[]): Promise<Set<string | null>> =>
    new Set(
      (
        await connection.query("select name from json_array_elements_text($1) name where to_regclass(name) is null", [
          JSON.stringify(names),
        ])
      ).rows.flat(),
    );
  const gone = await missing([...views.map(qualified), ...indexes.flatMap(({ name, table }) => [name, table])]);
  await connection.script(
    indexes.filter(({ name, table }) => gone.has(name) && !gone.has(table)).map(({ sql }) => sql),
  );
  const lost = views.filter((view) => gone.has(qualified(view)));
  const repointed = await repointViews(connection, lost, {
    detached: lost.map(({ oid }) => oid),
    keepsIdentity: false,
    isDue,
  });
  return finishSwap(connection, await settle(connection, repointed, []));
}
