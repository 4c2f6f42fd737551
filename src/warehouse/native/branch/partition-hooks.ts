// Somebody may have partitioned an incremental model's table by hand, and its hooks may make and empty partitions.
// They run as written on the copy of that table. A table that the check builds anew has no partitions.
import type { Node } from "../../../manifest/types.ts";
import { findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { partitionsOf } from "../../../postgres/copy-table.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { type Statement, splitStatements, type Target } from "../../../sql/statements.ts";
import { redirect } from "../../../sql/tokens.ts";
import { concernsPartitions } from "../staging/pending-table.ts";
import { type HardCodedNames, namesIn } from "./hard-coded-names.ts";

export class PartitionHooks {
  readonly #connection: Connection;
  readonly #hardCoded: HardCodedNames;
  readonly #node: Node;
  readonly #self: RelationName;
  /** SQL for the rows of each partition, by its qualified name in production. */
  #bounds: Map<string, string> | undefined;

  constructor(connection: Connection, hardCoded: HardCodedNames, node: Node, self: RelationName) {
    this.#self = self;
    this.#connection = connection;
    this.#hardCoded = hardCoded;
    this.#node = node;
  }

  /** For a run on the copy, which knows a partition by its name in production. */
  async forCopy(statement: Statement): Promise<Statement> {
    if (!(await this.#learn(statement))) return statement;
    const sql = redirect(statement.sql, (name) =>
      this.#rowsOf(name) ? this.#hardCoded.inProduction(name) : undefined,
    );
    return splitStatements(sql)[0] ?? statement;
  }

  /** What has the same effect on the rows of a plain table. Undefined if there is nothing to do. */
  async forPlain(statement: Statement): Promise<Statement | undefined> {
    const { tree = {}, targets, effect, sql } = statement;
    if (!(await this.#learn(statement))) return statement;
    const named = targets.filter((target) => this.#rowsOf(target));
    if (named.length === 0 && !this.#repartitions(statement)) return statement;
    if (!(await findRelation(this.#connection, this.#self))) return undefined;
    const rows = `${qualified(this.#self)} where ${named.map((each) => `(${this.#rowsOf(each)})`).join(" or ")}`;
    if ("TruncateStmt" in tree || "DropStmt" in tree) return splitStatements(`delete from ${rows}`)[0];
    if (effect !== "rows") return undefined;
    const view = { schema: "pg_temp", name: named[0]?.name ?? "" };
    await this.#connection.query(`create or replace view ${qualified(view)} as select * from ${rows}`);
    return splitStatements(
      redirect(sql, (name) => (name.name === view.name && this.#rowsOf(name) ? view : undefined)),
    )[0];
  }

  /** Notes a partition that the statement makes. False if the table has none. */
  async #learn(statement: Statement): Promise<boolean> {
    if (!this.#bounds) {
      this.#bounds = new Map();
      for (const table of this.#hardCoded.tablesOf(this.#node))
        for (const each of await partitionsOf(this.#connection, table)) this.#bounds.set(this.#keyOf(each), each.rows);
    }
    if (this.#bounds.size === 0) return false;
    const [made] = statement.effect === "create" && this.#repartitions(statement) ? statement.targets : [];
    if (made && !this.#rowsOf(made)) this.#bounds.set(this.#keyOf(made), "false");
    return true;
  }

  #repartitions(statement: Statement): boolean {
    const isOwn = (name: RelationName): boolean =>
      sameRelation(name, this.#self) ||
      this.#hardCoded.selectedAs(name) === this.#node.unique_id ||
      this.#rowsOf(name) !== undefined;
    return concernsPartitions(statement) && namesIn(statement).some(isOwn);
  }

  #rowsOf(partition: Target): string | undefined {
    return this.#bounds?.get(this.#keyOf(partition));
  }

  #keyOf({ schema = "", name }: Target): string {
    const [home] = schema === this.#self.schema ? this.#hardCoded.tablesOf(this.#node) : [];
    return qualified(home ? { schema: home.schema, name } : this.#hardCoded.inProduction({ schema, name }));
  }
}
