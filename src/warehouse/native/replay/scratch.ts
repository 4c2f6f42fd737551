// Stand-ins for a query's inputs. Each keeps its table's name, which the query may use as an alias, and so needs a
// schema of its own. They are made only in work that is rolled back.

import { randomUUID } from "node:crypto";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { redirect } from "../../../sql/tokens.ts";

/** The schema's name is random, since two transactions that made the same one would wait for each other. */
export async function createPlace(connection: Connection, name: string): Promise<RelationName> {
  const schema = `slim_ci_scratch_${shortHash(randomUUID(), 16)}`;
  await connection.script([`create schema ${identifier(schema)}`]);
  return { schema, name };
}

export type StandIn = { readonly relation: RelationName; readonly standIn: RelationName };

export function readingStandIns(sql: string, standIns: readonly StandIn[]): string {
  const moved = new Map(standIns.map(({ relation, standIn }) => [qualified(relation), standIn]));
  return redirect(sql, (relation) => moved.get(qualified(relation)));
}
