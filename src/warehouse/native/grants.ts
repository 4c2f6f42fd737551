import { textList } from "../../manifest/node.ts";
import type { JsonObject, Node } from "../../manifest/types.ts";
import { readAttributes } from "../../postgres/attributes.ts";
import { readDefaultGrants } from "../../postgres/carry.ts";
import { findRelation } from "../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import type { NodeBuild } from "./node-build.ts";

export function hasGrants(node: Node): boolean {
  return Object.keys(node.config.grants ?? {}).length > 0;
}

/** A `grants` config replaces the relation's grants, but for those that default privileges give every new table. */
export async function applyGrants(build: NodeBuild, node: Node, relation: RelationName): Promise<void> {
  const { connection } = build;
  const oid = (await findRelation(connection, relation))?.oid ?? "0";
  const held = (await readAttributes(connection, [oid])).get(oid)?.grants ?? [];
  const defaults = (await readDefaultGrants(connection)).filter(
    ({ schema }) => schema === null || schema === relation.schema,
  );
  const revoked = held.filter(
    ({ grantee, privilege, column }) =>
      column === null && !defaults.some((grant) => grant.grantee === grantee && grant.privilege === privilege),
  );
  await connection.script(
    revoked.map(({ grantee, privilege }) => `revoke ${privilege} on ${qualified(relation)} from ${grantee} cascade`),
  );
  for (const [privilege, listed] of Object.entries(node.config.grants as JsonObject)) {
    const grantees = textList(listed).join(", ");
    if (grantees) await build.runScript(`grant ${privilege} on ${qualified(relation)} to ${grantees}`);
  }
}
