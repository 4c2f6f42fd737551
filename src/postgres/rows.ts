// A macro can select a whole table, so a result is gathered only up to a limit.

import type pg from "pg";
import { ProjectError } from "../errors.ts";
import { bytesOf, describeLimit, limits } from "../limits.ts";
import type { Cell } from "./connection.ts";

/** About what a value takes in memory besides its text. */
const bytesPerValue = 24;

/** The result of a query that is about to be sent. Past a limit, `cancel` stops it on the server. */
export async function gatherRows(query: pg.Query, cancel: () => Promise<void>): Promise<pg.QueryResult<Cell[]>> {
  const rows: Cell[][] = [];
  let bytes = 0;
  let cancelled: Promise<void> | undefined;
  query.on("row", (row: Cell[]) => {
    if (cancelled) return;
    for (const cell of row) bytes += bytesPerValue + (cell?.length ?? 0);
    if (rows.push(row) > limits.queryRows.most || bytes > bytesOf(limits.querySize)) cancelled = cancel();
  });
  const ended = new Promise<pg.QueryResult<Cell[]>>((resolve, reject) => query.on("end", resolve).on("error", reject));
  await ended.catch(() => {});
  if (!cancelled) return { ...(await ended), rows };
  // A cancel request that is still on its way would stop the next statement.
  await cancelled;
  const limit = describeLimit(rows.length > limits.queryRows.most ? limits.queryRows : limits.querySize);
  throw new ProjectError(`A query's result passes the limit of ${limit}.`, {
    hint: "Filter or aggregate in the query that the macro or hook runs.",
  });
}
