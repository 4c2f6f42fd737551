// While an incremental table's new rows are staged, its children read a view of the old and new rows: its preview.
// Some queries need a real table, since a view has no primary key to group by, no `ctid` and no pages to sample.

import { systemColumns } from "../../../postgres/catalog.ts";
import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { hasSqlState, ignoreFault } from "../../../postgres/errors.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import type { Statement } from "../../../sql/statements.ts";
import { redirect, tokenize } from "../../../sql/tokens.ts";
import { MustRunInPlace } from "../staging/way-finder.ts";
import type { Move, StagedNames } from "./staged-names.ts";

const [groupingError, notSupported, undefinedColumn] = ["42803", "0A000", "42703"];

/** Sends a statement to what is staged. Throws `MustRunInPlace` if it fails only for want of the real table. */
export function sendStaged(
  connection: Connection,
  names: StagedNames,
  { sql }: Statement,
  own?: Move,
): Promise<QueryResult> {
  const send = (): Promise<QueryResult> => connection.query(names.translate(sql, own));
  if (!names.readsStandIn(sql)) return send();
  return withSavepoint(connection, send).catch(async (error) => {
    const namesSystemColumn = tokenize(sql).some(({ name = "" }) => systemColumns.includes(name));
    if (!hasSqlState(error, groupingError, notSupported, ...(namesSystemColumn ? [undefinedColumn] : []))) throw error;
    const onTables = redirect(sql, (name) => (names.moveOf(name)?.isStandIn ? undefined : names.current(name, own)));
    const trial = sql.startsWith("create view") ? onTables : `explain ${onTables}`;
    const fits = await withRollback(connection, () => connection.query(trial)).catch(ignoreFault);
    throw fits ? new MustRunInPlace({ cause: "needs-table" }) : error;
  });
}
