// A table whose inputs have not moved since it was built is what its code would build today. A deploy therefore notes a
// fingerprint of all that a costly model read, and of the model's own table. A costly test that passes is noted too.

import { isPlaced, relationOf } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { inlinedIn } from "../../../plan/inputs.ts";
import { traitsOf } from "../../../plan/traits.ts";
import { arrayOf, findRelation, findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { readRowVersion, type VersionOfRows } from "../../../postgres/row-versions.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import {
  type Address,
  addressOf,
  firstUserOid,
  namedBy,
  resultSettings,
  tablesAmong,
  type Used,
  usedBy,
} from "../../../postgres/used-objects.ts";
import { cached } from "../../../shape.ts";
import { readsClockInText } from "../../../sql/clocks.ts";
import { findAll, nameParts, parse } from "../../../sql/parser.ts";
import { tokenize } from "../../../sql/tokens.ts";
import { explainQuery } from "../../postgres-planner.ts";
import { isOpaque } from "./opaque.ts";

/**
 * `reads` is a `Reads` as JSON. `inputs` and `table` are fingerprints of definitions, `rows <oid>` of a table's rows,
 * `query` of the node's SQL, and `indexes` of those that its build makes.
 */
export type Fingerprints = Readonly<Record<string, string>>;

type Reads = {
  /** By the names that they have in production. */
  readonly relations: readonly RelationName[];
  readonly others: readonly Address[];
  /** The names that the search path may resolve. */
  readonly words: readonly string[];
};

/** In the planner's units. Building a cheaper model once more costs less than keeping track of it. */
const worthNoting = 2000;

export class DataVersions {
  /**
   * By oid. One that is older than the build which notes it does no harm: rows never return to an earlier fingerprint
   * unless some are deleted, which `usedBy` sees. A later one would hide a write, so inputs are looked up before a build.
   */
  readonly #known = new Map<string, string>();
  readonly #scans = new Map<string, Promise<string>>();
  readonly #isOurs: (relation: RelationName) => boolean;
  readonly #isPreview: (relation: RelationName) => boolean;
  readonly #isReplaced: (relation: RelationName) => boolean;

  /** `isReplaced` tells the relations of production for which this run has staged another. */
  constructor(
    isOurs: (relation: RelationName) => boolean,
    isPreview = (_: RelationName): boolean => false,
    isReplaced = (_: RelationName): boolean => false,
  ) {
    this.#isReplaced = isReplaced;
    this.#isOurs = isOurs;
    this.#isPreview = isPreview;
  }

  /** For the statement that is about to build the node. Undefined if more than a fingerprint can hold decides its rows. */
  async ofInputs(
    connection: Connection,
    manifest: Manifest,
    node: Node,
    sql: string,
  ): Promise<Fingerprints | undefined> {
    if (!canBeNoted(manifest, node)) return undefined;
    return withRollback(connection, async () => {
      const { cost } = await explainQuery(async (explain) => (await connection.query(explain)).rows[0], sql);
      const query = cost < worthNoting ? undefined : await resolveQuery(connection, sql);
      if (!query) return undefined;
      const used = await usedBy(connection, query.roots);
      // A model that reads a few rows of a large table by its index must not pay for reading them all.
      const pages = used.reduce((sum, { relation }) => sum + (relation?.pages ?? 0), 0);
      if (pages > cost || used.some((each) => each.isOpaque)) return undefined;
      // The table that takes a preview's place has other row versions.
      if (used.some(({ relation }) => relation && this.#isPreview(relation))) return undefined;
      const named = (address: Address) => used.find((each) => `${each.address}` === `${address}`)?.relation;
      const reads: Reads = {
        relations: query.roots.flatMap((root) => named(root) ?? []).map((each) => this.#lasting(manifest, each)),
        others: query.roots.filter((root) => !named(root)),
        words: query.words,
      };
      const inputs = await this.#ofDefinitions(connection, used, reads.words);
      return { reads: JSON.stringify(reads), inputs, ...(await this.#ofRows(connection, used)) };
    }).catch(ignoreFault);
  }

  ofTable(connection: Connection, table: RelationName): Promise<Fingerprints | undefined> {
    return withRollback(connection, async () => {
      const found = await findRelation(connection, table);
      const used = found ? await usedBy(connection, [addressOf(found)]) : [];
      if (!found || used.some((each) => each.isOpaque)) return undefined;
      return { table: this.#hash(used), ...(await this.#ofRows(connection, used)) };
    }).catch(ignoreFault);
  }

  /** Whether `table`, which a test has none of, is as it was built, and the names in its query stand for all that they did then. */
  async isUnchanged(
    connection: Connection,
    fingerprints: Fingerprints | undefined,
    table: { oid: string } | undefined,
    versionOfRows: VersionOfRows = (_, relation) => readRowVersion(connection, relation),
  ): Promise<boolean> {
    const noted = fingerprints?.reads;
    if (!noted) return false;
    const holds = async (): Promise<boolean> => {
      const { relations, others, words }: Reads = JSON.parse(noted);
      const own = table ? await usedBy(connection, [addressOf(table)]) : [];
      if ((table && this.#hash(own)) !== fingerprints.table) return false;
      const found = await findRelations(connection, relations);
      if (found.length < relations.length) return false;
      const used = await usedBy(connection, [...found.map(addressOf), ...others]);
      // The graph does not show what is read without a ref.
      if (used.some(({ relation }) => relation && this.#isReplaced(relation))) return false;
      if ((await this.#ofDefinitions(connection, used, words)) !== fingerprints.inputs) return false;
      for (const { oid, relation } of tablesAmong([...used, ...own]))
        if ((await versionOfRows(oid, relation)) !== fingerprints[`rows ${oid}`]) return false;
      return true;
    };
    return (await withRollback(connection, holds).catch(ignoreFault)) ?? false;
  }

  /**
   * The same at some time in this run, so that each table is read once. The transaction must hold no lock: it may wait
   * for another's scan, and Postgres could not see that deadlock.
   */
  async wasUnchanged(connection: Connection, fingerprints: Fingerprints, table?: { oid: string }): Promise<boolean> {
    if (!(await mayStillRead(connection, fingerprints))) return false;
    return this.isUnchanged(connection, fingerprints, table, async (oid, relation) => {
      const scan = (): Promise<string> => withRollback(connection, () => readRowVersion(connection, relation));
      // Sends the rollback that lets go of the last scan's lock.
      if (!this.#known.has(oid) && this.#scans.has(oid)) await connection.query("select");
      const version = this.#known.get(oid) ?? (await cached(this.#scans, oid, scan));
      this.#known.set(oid, version);
      return version;
    });
  }

  /** The name that a staged relation is about to get. If that is in doubt it keeps its own, which will match nothing. */
  #lasting(manifest: Manifest, { schema, name }: RelationName): RelationName {
    const ours = this.#isOurs({ schema, name }) ? Object.values(manifest.nodes).filter(isPlaced).map(relationOf) : [];
    const [only, another] = ours.filter((each) => each.name === name);
    return only && !another ? only : { schema, name };
  }

  /** A view follows a table that is moved away, where its code would not. So schemas count, but ours, which staging alters. */
  #hash(used: readonly Used[], ...more: readonly unknown[]): string {
    const parts = used.map(({ definition, relation }) => [
      definition,
      relation && !this.#isOurs(relation) && relation.schema,
    ]);
    return shortHash(JSON.stringify([parts, more]), 16);
  }

  /** With the settings, and with all else that the query's words, operators and casts could come to mean. */
  async #ofDefinitions(connection: Connection, used: readonly Used[], words: readonly string[]): Promise<string> {
    const visible = (catalog: string, name: string, kind = catalog): string =>
      `array(select oid from pg_${catalog} where ${name} = any($1::name[]) and pg_${kind}_is_visible(oid) order by 1)`;
    const { rows } = await connection.query(
      `select ${visible("class", "relname", "table")}, ${visible("proc", "proname", "function")},
         ${visible("type", "typname")}, ${visible("collation", "collname")},
         array(select oid from pg_operator where oid >= ${firstUserOid} and pg_operator_is_visible(oid) order by 1),
         array(select oid from pg_cast where oid >= ${firstUserOid} order by 1),
         array(select current_setting(name) from unnest($2::text[]) name)`,
      [arrayOf(words), resultSettings],
    );
    return this.#hash(used, rows);
  }

  async #ofRows(connection: Connection, used: readonly Used[]): Promise<Fingerprints> {
    const fingerprints: Record<string, string> = {};
    for (const { oid, relation } of tablesAmong(used)) {
      const version = this.#known.get(oid) ?? (await readRowVersion(connection, relation));
      this.#known.set(oid, version);
      fingerprints[`rows ${oid}`] = version;
    }
    return fingerprints;
  }
}

/** To scan the tables behind a view does not show that the role may read the view. */
async function mayStillRead(connection: Connection, { reads }: Fingerprints): Promise<boolean> {
  if (!reads) return false;
  const { relations }: Reads = JSON.parse(reads);
  const tries = relations.map((relation) => `select from ${qualified(relation)} limit 0`);
  const read = (): Promise<boolean> => connection.script(tries).then(() => true);
  return (await withRollback(connection, read).catch(ignoreFault)) ?? false;
}

/** Whether its code renders as the same query in every run, and does no more than that query. */
export function canBeNoted(manifest: Manifest, node: Node): boolean {
  const varies = (each: Node): boolean => traitsOf(manifest, each).variesByRun;
  return !isOpaque(manifest, node) && ![node, ...inlinedIn(manifest, node)].some(varies);
}

/** What the query of a `create table … as` or an `insert` names itself. Undefined if it is opaque. Leaves a view to roll back. */
async function resolveQuery(
  connection: Connection,
  sql: string,
): Promise<{ roots: Address[]; words: string[] } | undefined> {
  const tree = parse(sql);
  const start = tokenize(sql).find(({ text }) => /^(as|select)$/i.test(text));
  if (!tree || !start || readsClockInText(tree)) return undefined;
  const query = Buffer.from(sql).toString("utf8", start.start);
  await connection.query(`create view pg_temp.slim_ci_reads ${start.text.length > 2 ? "as" : ""} ${query}`);
  const { isOpaque, roots } = await namedBy(connection, [{ schema: "pg_temp", name: "slim_ci_reads" }]);
  if (isOpaque) return undefined;
  const words = [
    ...findAll(tree, "RangeVar").flatMap(({ schemaname, relname = "" }) => (schemaname ? [] : relname)),
    ...nameParts(findAll(tree, "FuncCall").map(({ funcname }) => funcname)),
    ...nameParts(findAll(tree, "TypeCast").map(({ typeName }) => typeName)),
    ...nameParts(findAll(tree, "CollateClause").map(({ collname }) => collname)),
  ];
  return { roots: roots.map(({ address }) => address), words: [...new Set(words)] };
}
