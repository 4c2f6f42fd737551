import { type Relation, selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";

/** Undefined if this role can see all of the table's rows. */
export async function whyUnseen(connection: Connection, { oid }: Relation): Promise<SkipReason | undefined> {
  const { readable, filtered } = await selectOne<{ readable: boolean; filtered: boolean }>(
    connection,
    `select has_schema_privilege(relnamespace, 'usage') and has_table_privilege(oid, 'select') as readable, row_security_active(oid) as filtered
     from pg_class where oid = $1`,
    [oid],
  );
  if (!readable) return { kind: "unreadable" };
  return filtered ? { kind: "row-security" } : undefined;
}
