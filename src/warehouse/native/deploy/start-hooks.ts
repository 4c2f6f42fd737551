// `on-run-start` is committed before staging, as in dbt, so that every connection sees what it makes. But a function
// or view that a changed hook redefines is code: production keeps the old one, and staging gets the new beside it.

import { onRunHooks } from "../../../manifest/node.ts";
import { changedRunHooks } from "../../../plan/plan.ts";
import { selectQualified } from "../../../postgres/attributes.ts";
import { restoringViews } from "../../../postgres/cascade.ts";
import { arrayOf } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { viewsIn } from "../../../postgres/dependents.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { inTransaction, outsideTransaction, withSavepoint } from "../../../postgres/transaction.ts";
import { disposableSchemas } from "../../../postgres/views.ts";
import { runOnRunHook } from "../hooks.ts";
import { type Gate, type NodeBuild, noResult } from "../node-build.ts";
import { restoreCascadedViews } from "./cascade-watch.ts";
import type { Move, StagingSchemas } from "./staged-names.ts";
import { onBehalfOf } from "./step-failed.ts";

/** `kind` and `args` complete the name, for `drop`. */
type Definition = RelationName & { readonly kind: string; readonly args: string; readonly sql: string };

/** `isChanged` is false for one that is staged only because it calls or overloads one that is. */
export type Redefinition = Move & { readonly definition: Definition; readonly isChanged: boolean };

/** `prepare` runs first, in the hooks' transaction. Statements that allow no transaction run after its commit. */
export async function runStartHooks(
  build: NodeBuild,
  schemas: StagingSchemas,
  { built, prepare }: { built: readonly string[]; prepare(): Promise<void> },
): Promise<Redefinition[]> {
  const { connection, execution } = build;
  const afterCommit: string[] = [];
  const redefinitions = await inTransaction(connection, async () => {
    await prepare();
    return runInTransaction(build, schemas, { built, afterCommit });
  });
  const first = onRunHooks(execution.manifest, "on-run-start")[0]?.unique_id ?? "";
  for (const sql of afterCommit)
    await onBehalfOf(first, "node", () => outsideTransaction(connection, () => connection.query(sql)));
  return redefinitions;
}

async function runInTransaction(
  build: NodeBuild,
  schemas: StagingSchemas,
  { built, afterCommit }: { built: readonly string[]; afterCommit: string[] },
): Promise<Redefinition[]> {
  const { connection, execution } = build;
  const hooks = onRunHooks(execution.manifest, "on-run-start");
  const changed = hooks.find(({ unique_id }) => changedRunHooks(execution.plan).includes(unique_id));
  const before = changed ? await readDefinitions(connection) : [];
  const run = (watched: NodeBuild): Promise<void> =>
    watched.isolated(async () => {
      for (const hook of hooks)
        await onBehalfOf(hook.unique_id, "node", () => runOnRunHook(watched, hook, { schemas: built }));
    });
  const gate: Gate = async (statement, origin) => {
    if (statement.effect !== "no-transaction") return build.gate(statement, origin);
    afterCommit.push(statement.sql);
    return noResult;
  };
  await onBehalfOf(hooks[0]?.unique_id ?? "", "node", () => restoreCascadedViews(build.with({ gate }), {}, run));
  if (!changed) return [];

  const after = await readDefinitions(connection);
  const now = new Map(after.map((each) => [signature(each), each.sql]));
  const replaced = before.filter((each) => (now.get(signature(each)) ?? each.sql) !== each.sql);
  const staged = withCallers(after, replaced);
  const onPath = (await connection.query("select unnest(current_schemas(false))")).rows.flat();
  await schemas.create(
    connection,
    staged.map(({ schema }) => schema),
  );
  const redefinitions = staged.map((definition) => ({
    definition,
    final: definition,
    staged: schemas.nameFor(definition),
    isOnPath: onPath.includes(definition.schema),
    isChanged: replaced.some((old) => signature(old) === signature(definition)),
  }));
  await onBehalfOf(changed.unique_id, "node", async () => {
    await connection.script(["set local check_function_bodies = off"]);
    for (const { definition } of redefinitions) await connection.query(renamed(definition.sql, redefinitions));
    for (const old of replaced) await redefine(connection, old);
  });
  return redefinitions;
}

/** Gives production the new definitions, and points what is staged at them. */
export async function redefineAll(
  connection: Connection,
  redefinitions: readonly Redefinition[],
  schemas: StagingSchemas,
): Promise<void> {
  if (redefinitions.length === 0) return;
  await connection.script(["set local check_function_bodies = off"]);
  const toFinal = (sql: string): string =>
    renamed(
      sql,
      redefinitions.map(({ staged, final }) => ({ staged: final, final: staged })),
    );
  const stagedViews = { schemas: schemas.names, except: redefinitions.map(({ staged }) => staged), rewrite: toFinal };
  await restoringViews(connection, stagedViews, async () => {
    await connection.script(redefinitions.map(({ definition, staged }) => drop({ ...definition, ...staged })));
    for (const { definition, isChanged } of redefinitions) if (isChanged) await redefine(connection, definition);
  });
}

/**
 * Empties the staged materialized views that `redefineAll` is about to make again, and gives their final names, each
 * after those that it reads. Filled before the swap, they would get what their functions find in the old tables.
 */
export async function emptyCallers(connection: Connection, schemas: StagingSchemas): Promise<RelationName[]> {
  const { rows } = await connection.query(
    `select ev_class from pg_proc p join pg_namespace n on n.oid = pronamespace
     join pg_depend d on refclassid = 'pg_proc'::regclass and refobjid = p.oid and classid = 'pg_rewrite'::regclass
     join pg_rewrite r on r.oid = d.objid where nspname = any($1::name[])`,
    [arrayOf(schemas.names)],
  );
  const callers = new Set(rows.flat());
  if (callers.size === 0) return [];
  const emptied = (await viewsIn(connection)).filter((view) => {
    if (view.reads.some((oid) => callers.has(oid))) callers.add(view.oid);
    return callers.has(view.oid) && view.kind === "materialized_view" && schemas.names.includes(view.schema);
  });
  await connection.script(emptied.map((view) => `refresh materialized view ${qualified(view)} with no data`));
  return emptied.map((view) => schemas.productionName(view));
}

/** `create or replace` refuses another return type, or fewer columns. */
export async function redefine(connection: Connection, definition: Definition): Promise<void> {
  if (await withSavepoint(connection, () => connection.query(definition.sql)).catch(ignoreFault)) return;
  await restoringViews(connection, { except: [definition] }, () =>
    connection.script([drop(definition), definition.sql]),
  );
}

/** In order of creation. */
async function readDefinitions(connection: Connection): Promise<Definition[]> {
  const found = await selectQualified<Definition>(
    connection,
    `select nspname as schema, name, kind, args, case kind when 'routine' then pg_get_functiondef(made.oid)
       else format('create or replace view %s %s as %s', made.oid::regclass, 'with (' || options || ')', pg_get_viewdef(made.oid)) end as sql
     from (select oid, pronamespace, proname, 'routine', '(' || pg_get_function_identity_arguments(oid) || ')', null from pg_proc where prokind in ('f', 'p')
           union all select oid, relnamespace, relname, 'view', '', array_to_string(reloptions, ', ') from pg_class where relkind = 'v')
       made(oid, namespace, name, kind, args, options) join pg_namespace n on n.oid = namespace
     where nspname !~ '^(pg_|information_schema$)' and made.oid <> all($1::oid[])
       and not exists (select from pg_depend where objid = made.oid and deptype = 'e')
     order by made.oid`,
    [],
  );
  const disposable = await disposableSchemas(connection);
  return found.filter(({ schema }) => !disposable.has(schema));
}

/** A staged model that calls another function has to reach the new one through it too. */
function withCallers(all: readonly Definition[], changed: readonly Definition[]): Definition[] {
  const names = new Set(changed.map(({ name }) => name));
  const mentions = ({ sql }: Definition, name: string): boolean =>
    sql.includes(`${name}(`) || sql.includes(`${name}"(`);
  for (const name of names)
    for (const each of all) if (each.kind === "routine" && mentions(each, name)) names.add(each.name);
  return all.filter((each) =>
    each.kind === "routine" ? names.has(each.name) : changed.some((old) => signature(old) === signature(each)),
  );
}

/** By text, since a function's body is a string. */
function renamed(sql: string, moves: readonly Pick<Move, "final" | "staged">[]): string {
  const literally = (name: string): string => `"?${name.replace(/\W/g, "\\$&")}"?`;
  return moves.reduce(
    (text, { final, staged }) =>
      text.replace(new RegExp(`(?<![\\w"])${literally(final.schema)}\\.${literally(final.name)}(?![\\w"])`, "g"), () =>
        qualified(staged),
      ),
    sql,
  );
}

function signature(definition: Definition): string {
  return `${definition.kind} if exists ${qualified(definition)}${definition.args}`;
}

function drop(definition: Definition): string {
  return `drop ${signature(definition)} cascade`;
}
