import { hasRelation, keepsHistory, relationOf } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { display, fitName, identifiers, qualified, type RelationName } from "../../../postgres/names.ts";
import type { Refreshed } from "../../../report/types.ts";
import { type ProductionName, recordSchema } from "./lock.ts";

/** Tells whether the table that a node replaces may hold rows that cannot be built again. */
export function holdingHistory(deployed: Manifest | undefined): (node: Node) => boolean {
  const builders = new Map(
    Object.values(deployed?.nodes ?? {})
      .filter(hasRelation)
      .map((node) => [qualified(relationOf(node)), node]),
  );
  return (node) => {
    if (!hasRelation(node)) return false;
    const builder = builders.get(qualified(relationOf(node)));
    // A table that the state does not know was made by someone else.
    return keepsHistory(node) || (builder ? keepsHistory(builder) : deployed !== undefined);
  };
}

export function previousName(production: ProductionName, { schema, name }: RelationName): RelationName {
  return { schema: recordSchema(production), name: fitName(`${schema}__${name}`) };
}

/** Compares the table that production still has with its successor. */
export async function describeRefresh(
  connection: Connection,
  node: Node,
  { staged, kept, rowsAfter }: { staged: RelationName; kept: RelationName; rowsAfter: number | undefined },
): Promise<Refreshed> {
  const final = relationOf(node);
  const { rows } = await connection.query(`select count(*) from ${qualified(final)}`);
  const present = new Set((await columnsOf(connection, staged)).map(({ name }) => name));
  const columns = identifiers(
    (await columnsOf(connection, final)).map(({ name }) => name).filter((name) => present.has(name)),
  );
  const restore = `begin; delete from ${qualified(final)}; insert into ${qualified(final)} (${columns}) select ${columns} from ${qualified(kept)}; commit;`;
  return {
    node: node.unique_id,
    rowsBefore: Number(rows[0]?.[0]),
    rowsAfter,
    keptAs: display(kept),
    restore: rowsAfter === undefined || columns === "" ? undefined : restore,
  };
}
