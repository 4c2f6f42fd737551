// A table whose inputs have not moved since it was built is what its code would build today. A deploy therefore notes a
// print of each table that a costly model read, and of the model's own.
import type { Manifest, Node } from "../../../manifest/types.ts";
import { reachableCode } from "../../../plan/reachable-code.ts";
import { selectAll } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { literal, qualified, type RelationName } from "../../../postgres/names.ts";
import { columnsSql, rowVersionsSql } from "../../../postgres/row-versions.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { dependsOnRun, explainQuery } from "../evidence/query-plan.ts";
import { isOpaque } from "./opaque.ts";

/** By each relation's oid. */
export type Prints = Readonly<Record<string, string>>;

type Read = RelationName & { readonly oid: string; readonly kind: string; readonly pages: number };

/** In the planner's units. Building a cheaper model once more costs less than keeping track of it. */
const worthNoting = 2000;
const variesByRun = /\b(run_started_at|invocation_id|datetime|env_var|run_query|statement)\b/;

export class Printer {
  /** Only a deploy changes the project's own relations, so each is read once. */
  readonly #known = new Map<string, Promise<string | undefined>>();
  readonly #isOurs: (relation: RelationName) => boolean;

  constructor(isOurs: (relation: RelationName) => boolean) {
    this.#isOurs = isOurs;
  }

  /** For the statement that is about to build the node. Undefined if more than these relations decides its rows. */
  async ofInputs(connection: Connection, manifest: Manifest, node: Node, sql: string): Promise<Prints | undefined> {
    if (isOpaque(manifest, node) || reachableCode(manifest, node.raw_code).some((code) => variesByRun.test(code)))
      return undefined;
    const read = await withRollback(connection, async () => {
      const plan = await explainQuery((explain) => connection.query(explain), sql);
      if (plan.cost < worthNoting || (await dependsOnRun(connection, plan))) return undefined;
      const locked = await this.#describe(
        connection,
        "not relispartition and c.oid in (select relation from pg_locks where pid = pg_backend_pid() and mode = 'AccessShareLock')",
      );
      // A model that reads a few rows of a large table by its index must not pay for reading them all.
      const pages = locked.reduce((sum, each) => sum + each.pages, 0);
      return pages > plan.cost || locked.some(({ kind }) => kind === "f") ? undefined : locked;
    }).catch(ignoreFault);
    const prints: Record<string, string> = {};
    // A print that is older than the build can only fail to match, so one serves the whole deploy.
    for (const each of read?.filter((each) => each.kind !== "v" || !this.#isOurs(each)) ?? []) {
      const print = await this.#remembered(connection, each);
      if (print === undefined) return undefined;
      prints[each.oid] = print;
    }
    return read && prints;
  }

  async ofTable(connection: Connection, table: RelationName): Promise<Prints | undefined> {
    const [found] = await this.#describe(connection, "c.oid = to_regclass($1)", [qualified(table)]);
    const print = found && (await this.#remembered(connection, found));
    return found && print ? { [found.oid]: print } : undefined;
  }

  /** Whether `table`, and all that it was built from, is as it was. */
  async stillHold(connection: Connection, prints: Prints | undefined, table: { oid: string }): Promise<boolean> {
    if (!prints?.[table.oid]) return false;
    const found = await this.#describe(connection, "c.oid::text in (select json_object_keys($1))", [
      JSON.stringify(prints),
    ]);
    if (found.length < Object.keys(prints).length) return false;
    for (const each of found.toSorted((a, b) => Number(this.#isOurs(a)) - Number(this.#isOurs(b)))) {
      const print = this.#isOurs(each) ? this.#remembered(connection, each) : printOf(connection, each);
      if ((await print) !== prints[each.oid]) return false;
    }
    return true;
  }

  #remembered(connection: Connection, relation: Read): Promise<string | undefined> {
    const print = this.#known.get(relation.oid) ?? printOf(connection, relation);
    this.#known.set(relation.oid, print);
    return print;
  }

  #describe(connection: Connection, condition: string, parameters?: readonly string[]): Promise<Read[]> {
    return selectAll(
      connection,
      `select c.oid::text, nspname as schema, relname as name, relkind as kind,
         (select coalesce(sum(pg_relation_size(relid)), pg_relation_size(c.oid)) from pg_partition_tree(c.oid)) / 8192 as pages
       from pg_class c join pg_namespace n on n.oid = relnamespace
       where relkind in ('r', 'p', 'm', 'v', 'f') and nspname <> 'pg_catalog' and ${condition} order by pages`,
      parameters,
    );
  }
}

function printOf(connection: Connection, relation: Read): Promise<string | undefined> {
  const contents = relation.kind === "v" ? `pg_get_viewdef(${literal(relation.oid)}::oid)` : rowVersionsSql(relation);
  return withRollback(connection, async () => {
    const { rows } = await connection.query(
      `select left(md5(concat_ws('|', ${contents}, ${columnsSql(relation)}, current_setting('TimeZone'))), 16)`,
    );
    return rows[0]?.[0] ?? undefined;
  }).catch(ignoreFault);
}
