// A post-hook's `insert ... select` or `create table ... as` commits with the promotion, where hooks run one after
// another. Its query can be slow, so the rows are worked out with the node, and the promotion only copies them.
import { arrayOf, findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { createLike, storedColumns } from "../../../postgres/copy-table.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { ForbiddenWrite } from "../../../postgres/writes.ts";
import { findAll } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { redirect } from "../../../sql/tokens.ts";

type Staging = {
  readonly at: RelationName;
  inProduction(relation: RelationName): RelationName;
  send(statement: Statement): Promise<unknown>;
};

/** Gives the statement that copies the rows from `at`, or undefined if this one has to run as it is. */
export async function stageInsert(
  connection: Connection,
  statement: Statement,
  { at, inProduction, send }: Staging,
): Promise<string | undefined> {
  const { tree, targets } = statement;
  const [{ schema, name } = { schema: undefined, name: "" }] = targets;
  if (!tree || !("InsertStmt" in tree) || schema === undefined || tree.InsertStmt.onConflictClause) return undefined;
  const reads = findAll(tree, "RangeVar");
  if (
    reads.length === 0 ||
    reads.some(({ relname }) => relname === name) ||
    targets.some((target) => target.name !== name)
  )
    return undefined;
  const table = inProduction({ schema, name });
  if ((await findRelation(connection, table))?.kind !== "table") return undefined;
  return withSavepoint(connection, async () => {
    await createLike(connection, table, at, { constrained: false, ownSequences: false });
    await connection.script([`alter table ${qualified(at)} enable row level security`]);
    await send(writingTo(at, statement, { schema, name }));
    const columns = await storedColumns(connection, at);
    return `insert into ${qualified(table)} (${columns}) overriding system value select ${columns} from ${qualified(at)}`;
  }).catch(leaveAsItIs);
}

/** As `stageInsert`, for a plain `create table ... as`. */
export async function stageCreate(
  connection: Connection,
  statement: Statement,
  { at, inProduction, send }: Staging,
): Promise<string | undefined> {
  const { tree, targets } = statement;
  if (!tree || !("CreateTableAsStmt" in tree) || targets.length > 1) return undefined;
  const { into = {}, objtype, if_not_exists } = tree.CreateTableAsStmt;
  const { schemaname: schema, relname: name = "", relpersistence } = into.rel ?? {};
  const hasOptions =
    if_not_exists || into.options || into.tableSpaceName || into.accessMethod || relpersistence !== "p";
  if (objtype !== "OBJECT_TABLE" || hasOptions || schema === undefined) return undefined;
  if (findAll(tree, "RangeVar").some(({ relname }) => relname === name)) return undefined;
  return withSavepoint(connection, async () => {
    await send(writingTo(at, statement, { schema, name }));
    await connection.script([`alter table ${qualified(at)} enable row level security`]);
    return `create table ${qualified(inProduction({ schema, name }))} as table ${qualified(at)}`;
  }).catch(leaveAsItIs);
}

/** How often this transaction has read the tables of these names, or their partitions. */
export async function countScans(connection: Connection, names: readonly string[]): Promise<number> {
  if (names.length === 0) return 0;
  const { rows } = await connection.query(
    `select sum(seq_scan + coalesce(idx_scan, 0)) from pg_stat_xact_user_tables
     where relid in (select coalesce(part.relid, c.oid) from pg_class c left join pg_partition_tree(c.oid) part on true where relname = any($1::name[]))`,
    [arrayOf(names)],
  );
  return Number(rows[0]?.[0]);
}

function writingTo(at: RelationName, statement: Statement, target: RelationName): Statement {
  const sql = redirect(statement.sql, (relation) => (sameRelation(relation, target) ? at : undefined));
  return { ...statement, targets: [at], sql };
}

function leaveAsItIs(error: unknown): undefined {
  return error instanceof ForbiddenWrite ? undefined : ignoreFault(error);
}
