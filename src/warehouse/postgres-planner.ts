// What Postgres's planner says of a query, having seen through its views and dropped the columns that nothing reads.
import { clockFunctions, clockKeywords } from "../manifest/clocks.ts";
import { identifiers, literal } from "../postgres/names.ts";
import { readsClockInText } from "../sql/clocks.ts";
import { findAll, parse } from "../sql/parser.ts";

/** Runs a statement, and gives its first row. */
export type FirstRow = (sql: string) => Promise<readonly (string | null)[] | undefined>;

type Step = { readonly "Node Type": string; readonly "Total Cost": number; readonly Plans?: readonly Step[] };

type QueryPlan = { readonly cost: number; readonly steps: readonly string[]; readonly text: string };

/** As a plan prints them. Who runs a query, and with what settings, can change too. */
const clocks = new RegExp(
  `\\b(${[...clockKeywords, "current_user", "current_role"].join("|")})\\b|\\b(${[...clockFunctions, "age", "current_setting"].join("|")})\\(`,
  "i",
);

/** True of a row of `pg_proc`, joined to its language, if the function may read any table. */
export const hasBodySql = `(proname ~ '_to_xml' or pronamespace <> 'pg_catalog'::regnamespace
  and (lanname not in ('c', 'internal') or provolatile <> 'i' or prokind = 'a'))`;

export async function explainQuery(run: FirstRow, sql: string): Promise<QueryPlan> {
  const text = (await run(`explain (verbose, format json) ${sql}`))?.[0] ?? "";
  const steps: Step[] = [JSON.parse(text)[0].Plan];
  for (const step of steps) steps.push(...(step.Plans ?? []));
  return { cost: steps[0]?.["Total Cost"] ?? 0, steps: steps.map((step) => step["Node Type"]), text };
}

/** Whether the query computes a value from several rows. */
export async function planAggregates(run: FirstRow, query: string): Promise<boolean> {
  return (await explainQuery(run, query)).steps.some((step) => ["Aggregate", "WindowAgg"].includes(step));
}

/**
 * Whether the same rows can give other values in these columns, at another time or when read in another order.
 * `ties` also counts what the order decides for only some rows.
 */
export async function planMayVary(
  run: FirstRow,
  query: string,
  columns: readonly string[],
  { ties }: { readonly ties: boolean },
): Promise<boolean> {
  const { steps, text } = await explainQuery(run, `select ${identifiers(columns)} from (\n${query}\n) model`);
  // A plan does not print the rows of a `values` list, and has already turned 'now' into a constant.
  const tree = parse(query);
  const inValues = findAll(tree, "SelectStmt").flatMap(({ valuesLists = [] }) => valuesLists);
  if (findAll(inValues, "FuncCall").length + findAll(inValues, "SQLValueFunction").length > 0) return true;
  if (readsClockInText(tree)) return true;
  const ordering = ties ? ["WindowAgg", "Unique", "Limit"] : ["WindowAgg"];
  if (steps.some((step) => ordering.includes(step)) || /(_agg|any_value)\(/.test(text) || clocks.test(text))
    return true;
  return callsUnsteady(run, text);
}

/** False only if the query calls nothing that could write. */
export async function planMayWrite(run: FirstRow, query: string): Promise<boolean> {
  const { steps, text } = await explainQuery(run, query);
  // A plan does not print the expressions of these steps.
  return steps.some((step) => ["Values Scan", "Limit"].includes(step)) || callsUnsteady(run, text);
}

/** Whether a plan names a function that is volatile, or that we cannot see into. */
async function callsUnsteady(run: FirstRow, text: string): Promise<boolean> {
  const called = new Set([...text.matchAll(/([^\s.(),"\\]+)(?:\\")?\(/g)].map(([, name = ""]) => literal(name)));
  if (called.size === 0) return false;
  const unsteady = await run(
    `select 1 from pg_proc join pg_language l on l.oid = prolang
     where proname in (${[...called].join(", ")}) and (provolatile = 'v' or ${hasBodySql}) limit 1`,
  );
  return Boolean(unsteady?.length);
}
