// Tells whether two names stand for one relation.
import type { RelationName } from "../postgres/names.ts";
import { relationOf } from "./node.ts";
import type { Manifest, Node, Source } from "./types.ts";

type Located = RelationName & { readonly database?: string | null | undefined };

/**
 * The same text for the same relation. Postgres reaches one database, and its quoted names keep their case. Most other
 * warehouses ignore case, and on the rest dbt refuses a name that differs from a relation's in nothing else.
 */
export function addressOf({ metadata }: Manifest, of: Node | Source | Located): string {
  const { schema, name } = "unique_id" in of ? relationOf(of) : of;
  if ((metadata.adapter_type ?? "postgres") === "postgres") return JSON.stringify([schema, name]);
  return JSON.stringify([of.database ?? "", schema, name]).toLowerCase();
}
