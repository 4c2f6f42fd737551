// What the planner says of a query, having seen through its views and dropped the columns that nothing reads.
import { clockFunctions, clockKeywords } from "../../manifest/clocks.ts";
import type { Connection, QueryResult } from "../../postgres/connection.ts";
import { findRoutines } from "./impact/describe.ts";

type Step = { readonly "Node Type": string; readonly "Total Cost": number; readonly Plans?: readonly Step[] };

type QueryPlan = { readonly cost: number; readonly steps: readonly string[]; readonly text: string };

/** As a plan prints them. Who runs a query, and with what settings, can change too. */
const clocks = new RegExp(
  `\\b(${[...clockKeywords, "current_user", "current_role"].join("|")})\\b|\\b(${[...clockFunctions, "age", "current_setting"].join("|")})\\(`,
  "i",
);

export async function explainQuery(run: (sql: string) => Promise<QueryResult>, sql: string): Promise<QueryPlan> {
  const text = (await run(`explain (verbose, format json) ${sql}`)).rows[0]?.[0] ?? "";
  const steps: Step[] = [JSON.parse(text)[0].Plan];
  for (const step of steps) steps.push(...(step.Plans ?? []));
  return { cost: steps[0]?.["Total Cost"] ?? 0, steps: steps.map((step) => step["Node Type"]), text };
}

/** Whether the same rows in the same tables can give another result at another time. */
export async function dependsOnRun(connection: Connection, { text }: QueryPlan): Promise<boolean> {
  if (clocks.test(text)) return true;
  const called = new Set([...text.matchAll(/([^\s.(),"\\]+)(?:\\")?\(/g)].map(([, name = ""]) => name));
  return (await findRoutines(connection, [...called])).some(({ isVolatile, hasBody }) => isVolatile || hasBody);
}

/** Whether the order in which rows are read can decide the value in every row, or with `ties` in some. */
export function dependsOnOrder({ steps, text }: QueryPlan, { ties }: { ties: boolean }): boolean {
  const ordering = ties ? ["WindowAgg", "Unique", "Limit"] : ["WindowAgg"];
  return steps.some((step) => ordering.includes(step)) || /(_agg|any_value)\(/.test(text);
}
