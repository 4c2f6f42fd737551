// The part of a build key that the database gives: what the names in a step's queries stand for now, down to the rows.
import { arrayOf, type Relation, relationFields, selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { VersionOfRows } from "../../../postgres/row-versions.ts";
import { addressOf, namedBy, tablesAmong, type Used, usedBy } from "../../../postgres/used-objects.ts";
import { explainQuery } from "../../postgres-planner.ts";

export type Inputs = {
  /** Temporary views, each with one of the step's queries. */
  readonly views: readonly RelationName[];
  /** The relations that the node has, or had, in production. */
  readonly inProduction: readonly RelationName[];
  readonly branchSchemas: readonly string[];
  /** The build that made one of the branch's relations, if it has a key. */
  buildOf(relation: RelationName): string | undefined;
  readonly versionOfRows: VersionOfRows;
};

/** To read this few pages costs no more than to ask whether it is worth it. */
const fewPages = 1000;

/** Undefined if more than that can decide the result, or if finding out would cost more than the step. */
export async function versionOfInputs(connection: Connection, inputs: Inputs): Promise<unknown[] | undefined> {
  const { views, branchSchemas, buildOf, versionOfRows } = inputs;
  const [named, own] = await Promise.all([namedBy(connection, views), describeOwn(connection, inputs.inProduction)]);
  const isInBranch = (relation: RelationName | null): relation is RelationName =>
    relation !== null && branchSchemas.includes(relation.schema);
  const builds = named.roots.flatMap(({ relation }) => (isInBranch(relation) ? [buildOf(relation)] : []));
  if (named.isOpaque || builds.includes(undefined)) return undefined;

  const stored = own.filter(({ kind }) => kind !== "view");
  const outside = named.roots.filter(({ relation }) => !isInBranch(relation)).map(({ address }) => address);
  const roots = [...outside, ...stored.map(addressOf)];
  const used = roots.length > 0 ? await usedBy(connection, roots) : [];
  if ([...used, ...own].some(({ isOpaque }) => isOpaque)) return undefined;
  const read = used.filter(({ address }) => !stored.some(({ oid }) => oid === address[1]));
  if (await costsLessThanReading(connection, views, read)) return undefined;

  const definitions = used.map(({ definition, relation }) => [definition, relation?.schema]);
  const rows = tablesAmong(used).map(({ oid, relation }) => versionOfRows(oid, relation));
  return [builds.toSorted(), own, definitions, await Promise.all([...rows, mayRead(connection, used)])];
}

/** As does a query that takes a few rows of a large table by its index. */
async function costsLessThanReading(
  connection: Connection,
  views: readonly RelationName[],
  used: readonly Used[],
): Promise<boolean> {
  let pages = used.reduce((sum, { relation }) => sum + (relation?.pages ?? 0), 0);
  if (pages <= fewPages) return false;
  for (const view of views) {
    const firstRow = async (sql: string): Promise<readonly (string | null)[] | undefined> =>
      (await connection.query(sql)).rows[0];
    pages -= (await explainQuery(firstRow, `table ${qualified(view)}`)).cost;
    if (pages <= 0) return false;
  }
  return true;
}

/** A check tries the deploy against a table's indexes, keys and defaults. One that calls a function may do anything. */
function describeOwn(
  connection: Connection,
  names: readonly RelationName[],
): Promise<(Relation & { isOpaque: boolean })[]> {
  if (names.length === 0) return Promise.resolve([]);
  const owners = {
    pg_trigger: "tgrelid",
    pg_constraint: "conrelid",
    pg_attrdef: "adrelid",
    pg_rewrite: "ev_class",
    pg_statistic_ext: "stxrelid",
  };
  const parts = Object.entries(owners).map(
    ([catalog, owner]) => `union all select tableoid, oid, xmin::text from ${catalog} where ${owner} = c.oid`,
  );
  return selectAll(
    connection,
    `select ${relationFields}, c.xmin::text as written, parts.*,
       array(select xmin::text from pg_attribute where attrelid = c.oid order by attnum) as columns
     from pg_class c join pg_namespace n on n.oid = c.relnamespace, lateral (
       select array_agg(id || ' ' || version order by id) as parts, c.relhassubclass or coalesce(bool_or(exists (
           select from pg_depend where classid = catalog and objid = id and refclassid = 'pg_proc'::regclass)), false) as "isOpaque"
       from (select i.tableoid, i.oid, i.xmin || ' ' || x.xmin from pg_index x join pg_class i on i.oid = indexrelid where indrelid = c.oid
             ${parts.join(" ")}) part(catalog, id, version)) parts
     where c.oid = any(array(select to_regclass(name) from unnest($1::text[]) name)) order by c.oid`,
    [arrayOf(names.map(qualified))],
  );
}

/** Reading a table's version shows that this role may. A view between is read with its owner's rights. */
async function mayRead(connection: Connection, used: readonly Used[]): Promise<unknown> {
  const oids = used.flatMap(({ address, relation }) => (relation ? address[1] : []));
  if (used.every(({ relation }) => !relation || relation.holdsRows)) return undefined;
  const { rows } = await connection.query(
    `select reloptions, relowner, has_table_privilege(oid, 'select'), relacl from pg_class where oid = any($1::oid[]) order by oid`,
    [arrayOf(oids)],
  );
  return rows;
}
