// A hook's `drop ... cascade` can take the views and indexes of models that the deploy does not build.
import { ProjectError } from "../../../errors.ts";
import { type Remembered, rememberViews, restoreViews } from "../../../postgres/cascade.ts";
import { selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified } from "../../../postgres/names.ts";
import { misfitError } from "../../../postgres/swap.ts";
import { inTransaction } from "../../../postgres/transaction.ts";
import type { IsDue, View } from "../../../postgres/views.ts";
import type { Target } from "../../../sql/statements.ts";
import type { NodeBuild } from "../node-build.ts";
import { relationsOf } from "../relations.ts";

export type Watch = {
  /** The qualified names of the relations that are about to be replaced, and so need not come back. */
  readonly replaced?: ReadonlySet<string>;
  readonly staging?: readonly string[] | undefined;
  readonly isDue?: IsDue | undefined;
  /** False for hooks whose statements each commit by themselves. */
  readonly isInTransaction?: boolean;
};

/** Runs hooks, and puts back what their cascades took of the project's relations and the views on those. */
export async function restoreCascadedViews<Result>(
  build: NodeBuild,
  watch: Watch,
  work: (build: NodeBuild) => Promise<Result>,
): Promise<Result> {
  const { connection } = build;
  const { replaced = new Set(), staging, isInTransaction = true } = watch;
  const transaction = <Value>(step: () => Promise<Value>): Promise<Value> =>
    isInTransaction ? step() : inTransaction(connection, step);
  const ours = relationsOf(build.execution.manifest);
  const named: Target[] = [];
  let before: { remembered: Remembered; columns: Column[] } | undefined;
  const result = await work(
    build.with({
      async gate(statement, origin) {
        if (
          origin === "script" &&
          ["alter", "opaque"].includes(statement.effect) &&
          /\bcascade\b/i.test(statement.sql)
        ) {
          before ??= await transaction(async () => ({
            remembered: await rememberViews(connection, { staging }),
            columns: await typedColumns(connection),
          }));
          named.push(...statement.targets);
        }
        return build.gate(statement, origin);
      },
    }),
  );
  if (!before) return result;
  const { remembered, columns } = before;
  const kept = new Set<string>();
  const isOurs = (view: View): boolean => ours.has(qualified(view)) || Boolean(staging?.includes(view.schema));
  const views = remembered.views.filter((view) => {
    const isNamed = named.some(({ schema = view.schema, name }) => schema === view.schema && name === view.name);
    return !isNamed && (isOurs(view) || view.reads.some((oid) => kept.has(oid))) && kept.add(view.oid);
  });
  await transaction(async () => {
    const misfits = await restoreViews(connection, { ...remembered, views }, watch.isDue);
    const misfit = misfits.find(({ view }) => !replaced.has(qualified(view)));
    if (misfit) throw misfitError(misfit);
    const after = new Set((await typedColumns(connection)).map(({ table, name }) => table + name));
    const lost = columns.find(({ table, name }) => ours.has(table) && !replaced.has(table) && !after.has(table + name));
    if (lost && isInTransaction) {
      throw new ProjectError(
        `A hook's cascade would drop the column ${lost.name} of ${lost.table}, which this deploy does not rebuild.`,
        {
          hint: "Change the type in place, without dropping it, or select that model too.",
        },
      );
    }
  });
  return result;
}

type Column = { readonly table: string; readonly name: string };

/** The tables' columns that are generated, or of a type that a hook may have made. */
function typedColumns(connection: Connection): Promise<Column[]> {
  return selectAll(
    connection,
    `select format('"%s"."%s"', replace(nspname, '"', '""'), replace(relname, '"', '""')) as table, attname as name
     from pg_attribute join pg_class c on c.oid = attrelid join pg_namespace n on n.oid = relnamespace join pg_type t on t.oid = atttypid
     where relkind in ('r', 'p') and attnum > 0 and (typnamespace <> 'pg_catalog'::regnamespace or attgenerated <> '')`,
  );
}
