import { hasRelation, relationOf } from "../../../manifest/node.ts";
import type { Manifest } from "../../../manifest/types.ts";
import { mayName } from "../../../plan/named-relations.ts";
import { selectQualified } from "../../../postgres/attributes.ts";
import { findRelations, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { dependentViews, otherDependents } from "../../../postgres/dependents.ts";
import { display, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { ignoredSchemas } from "../../../postgres/views.ts";
import type { StagingSchemas } from "./staged-names.ts";

type Sorted = {
  readonly unread: readonly RelationName[];
  readonly read: readonly { readonly relation: string; readonly readers: readonly string[] }[];
};

/** What uses the relation `on`. `oid` and `schema` are those of the relation that it is, or is part of. */
type User = {
  readonly name: string;
  readonly on: string;
  readonly oid?: string | null;
  readonly schema?: string | null;
};

type After = {
  readonly replaced: readonly RelationName[];
  readonly staging: StagingSchemas;
  readonly manifest: Manifest;
};

/** Each relation, and the sequences and partitions that Postgres drops with it unasked. */
const partsSql = `with recursive parts(whole, oid) as (
    select given, given from unnest($1::oid[]) given
    union
    select whole, objid from parts join pg_depend on refclassid = 'pg_class'::regclass and refobjid = parts.oid
    where classid = refclassid and deptype in ('a', 'i'))
  select whole::text, c.oid::text from parts join pg_class c using (oid) where relkind not in ('i', 'I', 't')`;

/** What would lose rows, though Postgres does not count it as dependent. A partition kept elsewhere is someone else's. */
const holdersSql = `select 'its parent table ' || inhparent::regclass as name, inhrelid::text as "on", inhparent::text as oid
  from pg_inherits where inhrelid = any($1::oid[])
  union all
  select 'its partition ' || inhrelid::regclass, inhparent::text, null
  from pg_inherits join pg_class part on part.oid = inhrelid join pg_class whole on whole.oid = inhparent
  where inhparent = any($1::oid[]) and part.relispartition
    and (part.relowner, part.relnamespace) <> (whole.relowner, whole.relnamespace)
  union all
  select 'publication ' || pubname, prrelid::text, null
  from pg_publication_rel join pg_publication p on p.oid = prpubid where prrelid = any($1::oid[])`;

/** Which of the leftovers nothing will depend on, once the `replaced` relations are gone. */
export async function sortByReaders(
  connection: Connection,
  leftovers: readonly RelationName[],
  { replaced, staging, manifest }: After,
): Promise<Sorted> {
  if (leftovers.length === 0) return { unread: [], read: [] };
  const found = await findRelations(connection, leftovers);
  const oids = found.map(({ oid }) => oid);
  const going = new Set((await findRelations(connection, replaced)).map(({ oid }) => oid));
  const ignored = await ignoredSchemas(connection, staging.names);
  const users = [
    ...(await usersInCatalog(connection, oids, staging)),
    ...(await usersInCode(connection, found, manifest)),
  ];
  const staying = users.filter(({ oid, schema }) => !going.has(oid ?? "") && !ignored.has(schema ?? ""));

  const dropped = new Set(oids);
  const readersOf = (oid: string): string[] =>
    staying.filter((each) => each.on === oid && !dropped.has(each.oid ?? "")).map(({ name }) => name);
  for (let before = Infinity; dropped.size < before; ) {
    before = dropped.size;
    for (const oid of dropped) if (readersOf(oid).length > 0) dropped.delete(oid);
  }
  const kept = found.filter(({ oid }) => !dropped.has(oid));
  return {
    unread: leftovers.filter((each) => !kept.some((other) => sameRelation(each, other))),
    read: kept.map((each) => ({ relation: display(each), readers: [...new Set(readersOf(each.oid))] })),
  };
}

/** What uses a part uses the whole, and a part that is a user stands for its whole. */
async function usersInCatalog(connection: Connection, oids: string[], staging: StagingSchemas): Promise<User[]> {
  const parts = await selectQualified<{ whole: string; oid: string }>(connection, partsSql, oids);
  const all = [...new Set(parts.map(({ oid }) => oid))];
  const users = await selectQualified<User>(connection, holdersSql, all);
  for (const { description, table, schema, on } of await otherDependents(connection, all))
    users.push({ name: staging.definitionInProduction(description), oid: table, schema, on });
  // One at a time, as a leftover may itself be a view over another.
  for (const on of all)
    for (const view of await dependentViews(connection, [on]))
      if (view.reads.includes(on)) users.push({ ...view, name: display(staging.productionName(view)), on });
  const wholesOf = (part: User["oid"]): string[] => parts.filter(({ oid }) => oid === part).map(({ whole }) => whole);
  return users.flatMap((user) => {
    const owners = wholesOf(user.oid);
    const oid = owners[0] ?? user.oid ?? null;
    return wholesOf(user.on).flatMap((on) => (owners.includes(on) ? [] : { ...user, oid, on }));
  });
}

/** The catalog does not know what a table was built from. */
async function usersInCode(
  connection: Connection,
  leftovers: readonly Relation[],
  manifest: Manifest,
): Promise<User[]> {
  const onPath = (await connection.query("select unnest(current_schemas(false))")).rows.flat().map(String);
  return Object.values(manifest.nodes).flatMap((node) => {
    const names = mayName(manifest, node, onPath);
    const name = hasRelation(node) ? display(relationOf(node)) : node.name;
    // A model that has moved to another schema spells out its old name as its alias.
    return leftovers
      .filter((each) => each.name !== node.config.alias && names(each))
      .map(({ oid }) => ({ name, on: oid }));
  });
}
