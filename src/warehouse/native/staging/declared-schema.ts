// dbt makes a model's indexes and constraints only with its table, so one that is added later never reaches production.
import type { Node } from "../../../manifest/types.ts";
import { columnsOf, findRelation, selectAll } from "../../../postgres/catalog.ts";
import { createSql, indexesAndKeysOf, isTwin } from "../../../postgres/hand-made.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { columnNamed } from "../../../sql/keys.ts";
import { listItems } from "../../../sql/tokens.ts";
import { type ForeignKey, foreignKeysOf, isContracted, tableDefinition } from "../contract.ts";
import { createIndexes } from "../indexes.ts";
import type { NodeBuild } from "../node-build.ts";

/** The statements that give `table` what the node declares and it lacks. `columnsAt` has the columns that it will have. */
export async function missingDeclarations(
  build: NodeBuild,
  node: Node,
  table: RelationName,
  columnsAt: readonly RelationName[],
): Promise<string[]> {
  const { connection, execution } = build;
  if (
    !execution.plan.changed.has(node.unique_id) ||
    (!isContracted(node) && [node.config.indexes ?? []].flat().length === 0)
  )
    return [];
  const live = await findRelation(connection, table);
  if (!live) return [];
  // Postgres prints the same thing in the same way, however it was written.
  const shape = { schema: "pg_temp", name: table.name };
  return withRollback(connection, async () => {
    const types = new Map<string, string>();
    for (const relation of columnsAt)
      for (const { name, type } of await columnsOf(connection, relation)) types.set(name, type);
    const columns = isContracted(node)
      ? tableDefinition(node, { withConstraints: true })
      : [...types].map(([name, type]) => `${identifier(name)} ${type}`).join(", ");
    await build.runQuery(`create table ${qualified(shape)} (${columns})`);
    await createIndexes(build, node, shape);
    const oid = (await findRelation(connection, shape))?.oid ?? "0";
    const present = await indexesAndKeysOf(connection, [live.oid]);
    const indexes = (await indexesAndKeysOf(connection, [oid])).filter(
      (wanted) => !present.some((each) => isTwin(each, wanted)),
    );
    const replaced = present.filter(
      ({ kind, name }) => kind === "constraint" && indexes.some((wanted) => wanted.name === name),
    );
    const alterations = await selectAll<{ action: string }>(
      connection,
      `select format('alter %I set not null', attname) as action from pg_attribute wanted where attrelid = $1 and attnum > 0 and attnotnull
         and not exists (select from pg_attribute where attrelid = $2 and attname = wanted.attname and attnotnull)
       union all
       select format('drop constraint if exists %1$I, add constraint %1$I %2$s', conname, pg_get_constraintdef(oid)) from pg_constraint wanted
       where conrelid = $1 and contype = 'c'
         and not exists (select from pg_constraint where conrelid = $2 and pg_get_constraintdef(oid) = pg_get_constraintdef(wanted.oid))`,
      [oid, live.oid],
    );
    return [
      ...replaced.map(({ name }) => `alter table ${qualified(table)} drop constraint ${identifier(name)}`),
      ...indexes.map((index) => createSql(index, table)),
      ...alterations.map(({ action }) => `alter table ${qualified(table)} ${action}`),
    ];
  });
}

/** The foreign keys that a node declares, on columns where its table has none. */
export async function missingForeignKeys(build: NodeBuild, node: Node, table: RelationName): Promise<ForeignKey[]> {
  if (!build.execution.plan.changed.has(node.unique_id) || !isContracted(node)) return [];
  const { rows } = await build.connection.query(
    `select string_agg(attname, ',' order by array_position(conkey, attnum)) from pg_constraint con
     join pg_attribute on attrelid = conrelid and attnum = any(conkey) where conrelid = $1::regclass and contype = 'f' group by con.oid`,
    [qualified(table)],
  );
  const present = new Set(rows.flat());
  return (await foreignKeysOf(build, node, table)).filter(
    ({ columns }) => !present.has(listItems(columns).map(columnNamed).join()),
  );
}
