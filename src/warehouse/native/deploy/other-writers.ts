// Under dbt, what somebody changes in a table after its node has run stays changed. A staged node goes live later, and
// would undo that: an erased row would come back. So it notes the rows that it takes the place of, and is staged again
// if they have changed by then.
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { versionOfRowsSql } from "../../../postgres/row-versions.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";

/** `rows` is SQL for what follows `from`, and has the column `xmin`. */
export type Watched = { readonly rows: string; readonly version: string | undefined };

export async function watchRows(connection: Connection, rows: string): Promise<Watched> {
  const found = await withSavepoint(connection, () => connection.query(`select ${versionOfRowsSql(rows)}`)).catch(
    ignoreFault,
  );
  return { rows, version: found?.rows[0]?.[0] ?? undefined };
}

/** Needs a transaction. */
export async function isOvertaken(connection: Connection, { rows, version }: Watched): Promise<boolean> {
  return (await watchRows(connection, rows)).version !== version;
}
