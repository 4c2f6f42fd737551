// A post-hook's `insert ... select` into another table commits with the promotion, where hooks run one after another.
// Its query can be slow, so the rows are worked out with the node, and the promotion only copies them.
import { findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { createLike, storedColumns } from "../../../postgres/copy-table.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { ForbiddenWrite } from "../../../postgres/writes.ts";
import { findAll } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { redirect } from "../../../sql/tokens.ts";

/** Gives the statement that copies the rows from `at`, or undefined if this one has to run as it is. */
export async function stageInsert(
  connection: Connection,
  statement: Statement,
  {
    at,
    inProduction,
    send,
  }: {
    at: RelationName;
    inProduction(relation: RelationName): RelationName;
    send(statement: Statement): Promise<unknown>;
  },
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
    await send({
      ...statement,
      targets: [at],
      sql: redirect(statement.sql, (relation) => (sameRelation(relation, { schema, name }) ? at : undefined)),
    });
    const columns = await storedColumns(connection, at);
    return `insert into ${qualified(table)} (${columns}) overriding system value select ${columns} from ${qualified(at)}`;
  }).catch((error) => (error instanceof ForbiddenWrite ? undefined : ignoreFault(error)));
}
