// On Trino, an Iceberg table's snapshot is a version of its rows, and costs no scan.
import { tokenize } from "../../../sql/tokens.ts";
import type { Adapter } from "../adapter.ts";
import { dialectFrom } from "../dialects/spelling.ts";
import { trino } from "../dialects/trino.ts";
import { keyOf, type Listed, relationsBehind, type TableName } from "../trino-catalog.ts";

/** By `keyOf` each relation. */
export type Versions = Readonly<Record<string, string>>;

const { clock } = dialectFrom(trino);
const readsClock = (sql: string): boolean => clock?.later(sql, 1) !== sql;

export const hasDataVersions = ({ type, dbt }: Adapter): boolean => type === "trino" && dbt.hasWorker;

/** Trino plans each subquery as a stage, and takes only so many. */
const tablesPerQuery = 20;

/** Of these relations, and of all that the views among them read. Undefined, or a failed query, if one has none. */
export async function readVersions(adapter: Adapter, names: readonly TableName[]): Promise<Versions | undefined> {
  const all = await relationsBehind(adapter, names);
  if (!all || all.some(({ query }) => query && readsClock(query))) return undefined;
  const versions = Object.fromEntries(all.map(({ name, ...shape }) => [keyOf(name), JSON.stringify(shape)]));
  const tables = all.filter(({ columns, query }) => columns && !query);
  if (tables.some(({ columns = "" }) => /\b(array|map|row)\(/.test(columns))) return undefined;
  for (let at = 0; at < tables.length; at += tablesPerQuery) {
    const some = tables.slice(at, at + tablesPerQuery);
    const ids = await adapter.firstRow(`select ${some.map(snapshotOf).join(", ")}`);
    if (ids.includes(null)) return undefined;
    for (const [place, { name }] of some.entries()) versions[keyOf(name)] += String(ids[place]);
  }
  return versions;
}

/**
 * Dropping a column and adding it again empties it, and makes no snapshot. So one counts only while the files have
 * statistics for each of today's columns. Nested columns never have any.
 */
function snapshotOf({ name: [catalog, schema, name] }: Listed): string {
  const part = (suffix: string): string => keyOf([catalog, schema, `${name}$${suffix}`]);
  return `(select 'at ' || cast(snapshot_id as varchar) from ${part("refs")}
    where name = 'main' and (select count(*) - count(data) from ${part("partitions")}) = 0)`;
}

/**
 * Whether the statements that were `sent` read no clock, and outside the schemas that begin with `branch` only what has
 * a version. dbt's own may also list the catalog, which the `project`'s SQL may not.
 */
export async function readNoMore(
  adapter: Adapter,
  { sent, project }: Readonly<Record<"sent" | "project", readonly string[]>>,
  { versions, branch }: { versions: Versions; branch: string },
): Promise<boolean> {
  const [session = "", ...lists] = await adapter.firstRow(
    `select current_catalog, (select json_format(cast(array_agg(catalog_name) as json)) from system.metadata.catalogs),
       (select json_format(cast(array_agg(schema_name) as json)) from information_schema.schemata)`,
  );
  const [catalogs = [], schemas = []] = lists.map((list): string[] => JSON.parse(list ?? "[]"));
  const hasVersion = ([catalog = "", schema = "", name = ""]: readonly string[]): boolean =>
    schema.startsWith(branch) || keyOf([catalog, schema, name]) in versions;
  const isCatalog = ([catalog, schema]: readonly string[]): boolean =>
    schema === "information_schema" || (catalog === "system" && schema === "metadata");
  const reads = (isKnown: typeof hasVersion) => (sql: string) =>
    !readsClock(sql) &&
    // A column of an alias looks the same, but then no catalog or schema has its first name.
    dottedNames(sql)?.every(
      (parts) =>
        (parts.length < 3 || !catalogs.includes(parts[0] ?? "") || isKnown(parts)) &&
        (!schemas.includes(parts[0] ?? "") || isKnown([String(session), ...parts])),
    );
  return project.every(reads(hasVersion)) && sent.every(reads((name) => hasVersion(name) || isCatalog(name)));
}

/** Undefined if the statement cannot be split into words. */
function dottedNames(sql: string): string[][] | undefined {
  const tokens = tokenize(sql);
  const names: string[][] = [];
  for (const [at, { name }] of tokens.entries()) {
    if (name === undefined) continue;
    if (tokens[at - 1]?.text === "." && tokens[at - 2]?.name !== undefined) names.at(-1)?.push(name.toLowerCase());
    else names.push([name.toLowerCase()]);
  }
  return tokens.length > 0 ? names.filter(({ length }) => length > 1) : undefined;
}
