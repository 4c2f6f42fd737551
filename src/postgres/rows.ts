// A macro can select a whole table, so a result is gathered only up to a limit.
import type pg from "pg";
import { ProjectError } from "../errors.ts";
import type { Cell } from "./connection.ts";

const MAX_ROWS = 1_000_000;
const MAX_RESULT_MIB = 128;
/** About what a value takes in memory besides its text. */
const BYTES_PER_VALUE = 24;

/** The result of a query that is about to be sent. Past a limit, `cancel` stops it on the server. */
export async function gatherRows(query: pg.Query, cancel: () => Promise<void>): Promise<pg.QueryResult<Cell[]>> {
  const rows: Cell[][] = [];
  let bytes = 0;
  let cancelled: Promise<void> | undefined;
  query.on("row", (row: Cell[]) => {
    if (cancelled) return;
    for (const cell of row) bytes += BYTES_PER_VALUE + (cell?.length ?? 0);
    if (rows.push(row) > MAX_ROWS || bytes > MAX_RESULT_MIB * 2 ** 20) cancelled = cancel();
  });
  const ended = new Promise<pg.QueryResult<Cell[]>>((resolve, reject) => query.on("end", resolve).on("error", reject));
  await ended.catch(() => {});
  if (!cancelled) return { ...(await ended), rows };
  // A cancel request that is still on its way would stop the next statement.
  await cancelled;
  const limit = rows.length > MAX_ROWS ? `${MAX_ROWS.toLocaleString("en-US")} rows` : `${MAX_RESULT_MIB} MiB`;
  throw new ProjectError(`A query's result passes the limit of ${limit}.`, {
    hint: "Filter or aggregate in the query that the macro or hook runs.",
  });
}
