import type { Connection } from "./connection.ts";
import { qualified, type RelationName, shortHash } from "./names.ts";

/**
 * SQL for a text that changes with every write to the table. An insert or update gives a row another transaction id,
 * and a delete lowers the count. Unlike Postgres's statistics, these are exact at once, and survive a vacuum, a crash
 * or a copy of the database.
 */
export function rowVersionsSql(table: RelationName): string {
  return versionOfRowsSql(qualified(table));
}

/** The same for some of a table's rows. `rows` is what follows `from`. */
export function versionOfRowsSql(rows: string): string {
  // Only `age` turns a transaction id into a number cheaply. Those from before all transactions have the highest age.
  const writer = "(age('3'::xid)::bigint - nullif(age(xmin), 2147483647)) & 4294967295";
  return `(select count(*) || ' ' || coalesce(sum(hashint8(${writer})), 0) from ${rows})`;
}

/** Gives the version of a table's rows. `id` stands for that table alone. */
export type VersionOfRows = (id: string, table: RelationName) => Promise<string>;

export async function readRowVersion(connection: Connection, table: RelationName): Promise<string> {
  return shortHash((await connection.query(`select ${rowVersionsSql(table)}`)).rows[0]?.[0] ?? "", 16);
}

/** `exact` is what a transaction sees. `noLater` may be from before it began, and so never covers a write that it misses. */
export type Versions = Readonly<Record<"exact" | "noLater", VersionOfRows>>;

/** Finding a version reads the whole table, so transactions share what they find. */
export class RowVersions {
  readonly #known = new Map<string, string>();

  /** For a repeatable-read transaction that has yet to begin. Gives what takes its connection once it has. */
  forTransaction(): (connection: Connection) => Versions {
    const [earlier, own] = [new Map(this.#known), new Map<string, string>()];
    return (connection) => {
      const exact: VersionOfRows = async (id, table) => {
        const version = own.get(id) ?? (await readRowVersion(connection, table));
        own.set(id, version);
        this.#known.set(id, version);
        return version;
      };
      return { exact, noLater: async (id, table) => own.get(id) ?? earlier.get(id) ?? exact(id, table) };
    };
  }
}
