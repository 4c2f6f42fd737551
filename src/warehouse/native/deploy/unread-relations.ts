import { findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { dependentViews, otherDependents } from "../../../postgres/dependents.ts";
import { display, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { ignoredSchemas } from "../../../postgres/views.ts";

type Sorted = {
  readonly unread: readonly RelationName[];
  readonly read: readonly { readonly relation: string; readonly readers: readonly string[] }[];
};

/** Which of the leftovers nothing will depend on, once the `replaced` relations are gone. */
export async function sortByReaders(
  connection: Connection,
  leftovers: readonly RelationName[],
  { replaced, staging }: { replaced: readonly RelationName[]; staging: readonly string[] },
): Promise<Sorted> {
  if (leftovers.length === 0) return { unread: [], read: [] };
  const found = await findRelations(connection, leftovers);
  const oids = found.map(({ oid }) => oid);
  const going = new Set((await findRelations(connection, replaced)).map(({ oid }) => oid));
  const ignored = await ignoredSchemas(connection, staging);
  const dependents = (await otherDependents(connection, oids)).map(({ description, table, schema, on }) => ({
    name: description,
    oid: table ?? "",
    schema: schema ?? "",
    on,
  }));
  // One at a time, as a leftover may itself be a view over another.
  for (const oid of oids)
    for (const view of await dependentViews(connection, [oid]))
      if (view.reads.includes(oid)) dependents.push({ ...view, name: display(view), on: oid });
  const staying = dependents.filter(({ oid, schema }) => !going.has(oid) && !ignored.has(schema));

  const dropped = new Set(oids);
  const readersOf = (oid: string): string[] =>
    staying.filter((each) => each.on === oid && !dropped.has(each.oid)).map(({ name }) => name);
  for (let before = Infinity; dropped.size < before; ) {
    before = dropped.size;
    for (const oid of dropped) if (readersOf(oid).length > 0) dropped.delete(oid);
  }
  const kept = found.filter(({ oid }) => !dropped.has(oid));
  return {
    unread: leftovers.filter((each) => !kept.some((other) => sameRelation(each, other))),
    read: kept.map((each) => ({ relation: display(each), readers: readersOf(each.oid) })),
  };
}
