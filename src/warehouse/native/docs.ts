import type { JsonObject, Node } from "../../manifest/types.ts";
import { columnsOf, findRelation, kindKeyword } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { identifier, literal, qualified, type RelationName } from "../../postgres/names.ts";

/** Whether the relation's comments come from the project, and so are not to be carried over from its predecessor. */
export function persistsDocs(node: Node): boolean {
  return Object.values(node.config.persist_docs ?? {}).some(Boolean);
}

export async function persistDocs(connection: Connection, node: Node, at: RelationName): Promise<void> {
  const wanted = node.config.persist_docs as JsonObject;
  const statements: string[] = [];
  if (wanted.relation && node.description) {
    const kind = (await findRelation(connection, at))?.kind ?? "table";
    statements.push(`comment on ${kindKeyword[kind]} ${qualified(at)} is ${literal(node.description)}`);
  }
  for (const { name } of wanted.columns ? await columnsOf(connection, at) : []) {
    const column = Object.hasOwn(node.columns, name) ? node.columns[name] : undefined;
    if (column)
      statements.push(`comment on column ${qualified(at)}.${identifier(name)} is ${literal(column.description)}`);
  }
  await connection.script(statements);
}
