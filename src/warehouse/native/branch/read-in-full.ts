// A table that is built on a view may have computed its columns for every row, so that reading them again shows nothing.
import { isDeepStrictEqual } from "node:util";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { isColumn, isNull } from "../../../sql/expressions.ts";
import { explainQuery } from "../../postgres-planner.ts";

type Step = Partial<Readonly<Record<"Node Type" | "Schema" | "Relation Name" | "Filter", string>>> & {
  readonly Output?: readonly string[];
  readonly Plans?: readonly Step[];
};
type Scan = { readonly rows: readonly unknown[]; readonly output: readonly string[] };

/** Whether one of `queries` is planned as the same scan as `select`, with all of its expressions. */
export function isReadInFull(
  connection: Connection,
  select: string,
  queries: readonly (() => Promise<string>)[],
): Promise<boolean> {
  if (queries.length === 0) return Promise.resolve(false);
  return withRollback(connection, async () => {
    await connection.script(["set local max_parallel_workers_per_gather = 0", "set local transaction_read_only = on"]);
    const wanted = await scanOf(connection, select);
    if (!wanted) return false;
    for (const query of queries) {
      const done = await scanOf(connection, await query());
      if (
        done &&
        isDeepStrictEqual(done.rows, wanted.rows) &&
        wanted.output.every((each) => done.output.includes(each))
      )
        return true;
    }
    return false;
  }).catch((error) => ignoreFault(error) ?? false);
}

/** Undefined unless the whole plan is one pass over a table. */
async function scanOf(connection: Connection, query: string): Promise<Scan | undefined> {
  const { text } = await explainQuery(async (sql) => (await connection.query(sql)).rows[0], query);
  let step: Step | undefined = JSON.parse(text)[0].Plan;
  // A query with a `with` stays a step of its own, which only hands on columns. Those that nothing reads become NULL.
  while (
    step?.["Node Type"] === "Subquery Scan" &&
    !step.Filter &&
    step.Plans?.length === 1 &&
    step.Output?.every(isColumn)
  )
    step = step.Plans[0];
  if (step?.["Node Type"] !== "Seq Scan" || step.Plans) return undefined;
  const { Schema, "Relation Name": table, Filter, Output = [] } = step;
  return { rows: [Schema, table, Filter], output: Output.filter((each) => !isNull(each)) };
}
