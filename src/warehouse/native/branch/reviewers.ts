// Lets a role read what a check built. A branch's tables have no row security, so those that hold guarded rows stay closed.
import { SetupError } from "../../../errors.ts";
import { findRelations } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { underRowSecurity } from "../../../postgres/dependents.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { nodeName } from "../../../report/wording.ts";
import type { Execution } from "../execution.ts";
import type { Variants } from "./variants.ts";

type Owned = { readonly node: string; readonly table: RelationName };

export class Reviewers {
  readonly #role: string;
  readonly #readGuardedRows = new Set<string>();

  constructor(role: string) {
    this.#role = role;
  }

  async requireRole(connection: Connection): Promise<void> {
    if (
      await connection.query("select has_schema_privilege($1, 'pg_catalog', 'usage')", [this.#role]).catch(ignoreFault)
    )
      return;
    throw new SetupError(`--grant-to names the role '${this.#role}', which the database does not have.`, {
      hint: "Create it, or spell it as pg_roles does.",
    });
  }

  /** For the transaction that has just read a node's rows. Its locks also show what `ref` and `source` do not. */
  async watch(connection: Connection, node: string): Promise<void> {
    const { rows } = await connection.query(
      "select from pg_locks join pg_class c on c.oid = relation where pid = pg_backend_pid() and relrowsecurity",
    );
    if (rows.length > 0) this.#readGuardedRows.add(node);
  }

  async grant(
    connection: Connection,
    { plan, emit }: Execution,
    variants: Variants,
    kept: readonly Owned[],
  ): Promise<void> {
    const built = [...variants.placed].map(([node, table]) => ({ node, table }));
    const final = built.flatMap(({ node }) => {
      const tables = variants.placesOf(node) ? [variants.finalOf(node), variants.inProduction(node)] : [];
      return tables.flatMap((table) => (table ? { node, table } : []));
    });
    const all = [...built, ...kept, ...final];
    const existing = await findRelations(
      connection,
      all.map(({ table }) => table),
    );
    const among = (owned: readonly Owned[], relations: readonly RelationName[]): Owned[] => {
      const names = new Set(relations.map(qualified));
      return owned.filter(({ table }) => names.has(qualified(table)));
    };
    const guarded = among(all, await underRowSecurity(connection, existing)).map(({ node }) => node);
    const starts = [...guarded, ...this.#readGuardedRows];
    const closed = new Set([...starts, ...plan.graph.descendants(starts)]);

    const tables = among([...built, ...kept], existing);
    const open = tables.filter(({ node }) => !closed.has(node)).map(({ table }) => table);
    const role = identifier(this.#role);
    await connection.script([
      ...new Set(open.map(({ schema }) => `grant usage on schema ${identifier(schema)} to ${role}`)),
      ...open.map((table) => `grant select on ${qualified(table)} to ${role}`),
    ]);
    const names = [...new Set(tables.filter(({ node }) => closed.has(node)).map(({ node }) => nodeName(node)))];
    if (names.length > 0) emit({ kind: "note", reason: { kind: "not-granted", role: this.#role, names } });
  }
}
