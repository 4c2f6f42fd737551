// Empty likenesses of production's relations, and of what depends on them, for work that is rolled back.
import { selectQualified } from "../../../postgres/attributes.ts";
import { arrayOf, type Relation, relationFields, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { createLike } from "../../../postgres/copy-table.ts";
import { dependentViews, otherDependents } from "../../../postgres/dependents.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { createView, disposableSchemas } from "../../../postgres/views.ts";
import { redirect } from "../../../sql/tokens.ts";

export type Original = Relation & {
  /** For a view. */
  readonly definition: string | null;
  /** False for what has no likeness, such as a sequence, a foreign table or a partition. */
  readonly isPlain: boolean;
  /** Whether a trigger or a rule may change a row on its way in. */
  readonly actsOnRows: boolean;
};

/** The name of an index stands for its table. */
export async function findOriginals(connection: Connection, names: readonly RelationName[]): Promise<Original[]> {
  const named = await selectAll<{ oid: string }>(
    connection,
    `select coalesce(indrelid, c.oid)::text as oid from unnest($1::name[], $2::name[]) wanted(schema, name)
     join pg_namespace n on nspname = schema join pg_class c on relnamespace = n.oid and relname = name
     left join pg_index on indexrelid = c.oid`,
    [arrayOf(names.map(({ schema }) => schema)), arrayOf(names.map(({ name }) => name))],
  );
  return describe(connection, named);
}

/** The views over these relations, and the tables whose foreign keys point at them. */
export async function findDependents(connection: Connection, originals: readonly Original[]): Promise<Original[]> {
  const oids = originals.map(({ oid }) => oid);
  const keyed = (await otherDependents(connection, oids)).flatMap(({ foreignKey, table }) =>
    foreignKey && table && !oids.includes(table) ? { oid: table } : [],
  );
  const disposable = await disposableSchemas(connection);
  const found = await describe(connection, [...(await dependentViews(connection, oids)), ...keyed]);
  return found.filter(({ schema, isPlain }) => isPlain && !disposable.has(schema));
}

async function describe(connection: Connection, relations: readonly { oid: string }[]): Promise<Original[]> {
  if (relations.length === 0) return [];
  return selectQualified(
    connection,
    `select ${relationFields}, rtrim(pg_get_viewdef(c.oid), ';') as definition,
       relkind in ('r', 'p', 'v', 'm') and not relispartition as "isPlain",
       relhasrules or exists (select from pg_trigger where tgrelid = c.oid and not tgisinternal) as "actsOnRows"
     from pg_class c join pg_namespace n on n.oid = relnamespace where c.oid = any($1::oid[])`,
    relations.map(({ oid }) => oid),
  );
}

/** `to` says where each goes, and what a view reads. A view that does not fit that is left out, as a deploy sets it aside. */
export async function makeEmptyCopies(
  connection: Connection,
  originals: readonly Original[],
  to: (name: RelationName) => RelationName,
): Promise<void> {
  const attempt = (sql: string): Promise<unknown> =>
    withSavepoint(connection, () => connection.query(sql)).catch(ignoreFault);
  const tables = originals.filter(({ kind }) => kind === "table");
  for (const table of tables)
    await createLike(connection, table, to(table), { constrained: true, ownSequences: true, staysEmpty: true });
  const oids = tables.map(({ oid }) => oid);
  for (const { foreignKey, table } of oids.length > 1 ? await otherDependents(connection, oids) : []) {
    const from = tables.find(({ oid }) => oid === table);
    if (!from || !foreignKey) continue;
    const { name, definition } = foreignKey;
    await attempt(`alter table ${qualified(to(from))} add constraint ${identifier(name)} ${redirect(definition, to)}`);
  }
  // A view can be made only after those that it reads.
  const waiting = new Set(originals.filter(({ kind }) => kind !== "table"));
  for (let before = Number.POSITIVE_INFINITY; waiting.size < before; ) {
    before = waiting.size;
    for (const view of waiting) {
      const definition = redirect(view.definition ?? "", to);
      if (await attempt(createView({ ...to(view), kind: view.kind, options: [], definition }, "create")))
        waiting.delete(view);
    }
  }
}
