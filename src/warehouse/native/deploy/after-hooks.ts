// Hooks that run once a replacement has its name. Under dbt they would find a bare table, and here it already has the
// indexes and keys of its predecessor, some of which those very hooks had made.
import { findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { accessoriesOf, dropSql, isTwin } from "../../../postgres/hand-made.ts";
import { inTransaction, withSavepoint } from "../../../postgres/transaction.ts";
import { findAll } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { type NodeBuild, noResult } from "../node-build.ts";
import type { StagedNode } from "./stager.ts";

/** A hook's index or key takes the place of the kept one that it would collide with, unless a foreign key needs that. */
export function yieldingAccessories(build: NodeBuild, nodes: readonly StagedNode[], isInTransaction = true): NodeBuild {
  const { connection } = build;
  const kept = nodes.flatMap(({ move, accessories = [] }) =>
    move ? accessories.map((accessory) => ({ accessory, table: move.final })) : [],
  );
  return build.with({
    async gate(statement, origin) {
      const made = kept.length > 0 ? namesMadeBy(statement) : [];
      for (const each of kept.filter(
        ({ table }) => made.length > 0 && statement.targets.some(({ name }) => name === table.name),
      )) {
        const { accessory, table } = each;
        if (
          !made.includes(accessory.name) &&
          !(made.includes(primaryKey) && accessory.definition.startsWith(primaryKey))
        )
          continue;
        const drop = (): Promise<unknown> => connection.query(dropSql({ ...accessory, schema: table.schema }, table));
        if (!(await (isInTransaction ? withSavepoint(connection, drop) : drop()).catch(ignoreFault))) return noResult;
        kept.splice(kept.indexOf(each), 1);
      }
      return build.gate(statement, origin);
    },
  });
}

/** An index that a hook makes under a new name each time would otherwise pile up. */
export async function dropTwins(connection: Connection, nodes: readonly StagedNode[]): Promise<void> {
  for (const { move, accessories = [] } of nodes) {
    const table = move && accessories.length > 0 ? await findRelation(connection, move.final) : undefined;
    if (!table) continue;
    await inTransaction(connection, async () => {
      const present = await accessoriesOf(connection, [table.oid]);
      const isKept = ({ name }: { name: string }): boolean => accessories.some((each) => each.name === name);
      const twins = present.filter(
        (each) => isKept(each) && present.some((other) => !isKept(other) && isTwin(each, other)),
      );
      await connection.script(["set local lock_timeout = '250ms'", ...twins.map((twin) => dropSql(twin, table))]);
    }).catch(ignoreFault);
  }
}

const primaryKey = "PRIMARY KEY";

function namesMadeBy({ tree }: Statement): string[] {
  const indexes = findAll(tree, "IndexStmt").flatMap(({ idxname, if_not_exists }) =>
    if_not_exists ? [] : (idxname ?? []),
  );
  const constraints = findAll(tree, "Constraint").flatMap(({ conname, contype }) =>
    [conname ?? [], contype === "CONSTR_PRIMARY" ? primaryKey : []].flat(),
  );
  return [...indexes, ...constraints];
}
