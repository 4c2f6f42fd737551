// Stand-ins for a query's inputs. Each keeps its table's name, which the query may use as an alias, and so needs a
// schema of its own. They are made only in work that is rolled back.

import type { Connection } from "../../../postgres/connection.ts";
import { fitName, identifier, qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { redirect } from "../../../sql/tokens.ts";

/** `owner` keeps apart the nodes that are checked at the same time. */
export async function createPlace(
  connection: Connection,
  owner: RelationName,
  purpose: string,
  name: string,
): Promise<RelationName> {
  const schema = fitName(owner.schema, `__${shortHash(`${owner.name} ${purpose}`, 10)}`);
  await connection.script([`create schema ${identifier(schema)}`]);
  return { schema, name };
}

export type StandIn = { readonly relation: RelationName; readonly standIn: RelationName };

export function readingStandIns(sql: string, standIns: readonly StandIn[]): string {
  const moved = new Map(standIns.map(({ relation, standIn }) => [qualified(relation), standIn]));
  return redirect(sql, (relation) => moved.get(qualified(relation)));
}
