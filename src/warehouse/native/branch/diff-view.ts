// A view's rows are compared only where nothing that was built shows its effect, which is known once all is built.
import { columnsOf } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { RowDiff } from "../../../report/types.ts";
import type { Measured } from "../../evidence.ts";
import { type BuiltNode, temporary } from "../evidence/built-node.ts";
import type { Comparing } from "../evidence/compare-rows.ts";
import { diffRows, measured } from "../evidence/data-diff.ts";
import { explainQuery } from "../evidence/query-plan.ts";
import { Volatility } from "../evidence/volatile.ts";

type Setting = Comparing & {
  readonly base: RelationName;
  readonly volatileAbove: ReadonlySet<string>;
  readonly maxRows: number | undefined;
};

/** Undefined if the view only gains or loses columns. */
export async function diffView(
  view: Omit<BuiltNode, "rows">,
  { base, volatileAbove, maxRows, keys, within }: Setting,
): Promise<Measured<RowDiff> | undefined> {
  const { connection } = view.build;
  const names = async (relation: RelationName): Promise<string[]> =>
    (await columnsOf(connection, relation)).map(({ name }) => name).filter((name) => within.columns.has(name));
  const [before, after] = [await names(base), await names(view.table)];
  if (!within.rows && !after.some((name) => before.includes(name))) return undefined;

  // A comparison reads each side several times, which only a plain scan can afford.
  const readable = async (relation: RelationName, name: string): Promise<RelationName> => {
    const { steps } = await explainQuery((sql) => connection.query(sql), `table ${qualified(relation)}`);
    if (steps.every((step) => /Scan$|^(Gather|Append|Result)$/.test(step))) return relation;
    const { rowCount } = await connection.query(
      `create table ${qualified(temporary(name))} as table ${qualified(relation)}`,
    );
    await view.build.analyzeIfLarge(temporary(name), rowCount);
    return temporary(name);
  };
  const isTooLarge = async (): Promise<boolean> =>
    (await connection.query(`select from ${qualified(view.table)} offset ${maxRows} limit 1`)).rows.length > 0;
  const result = await measured(connection, async () => {
    if (maxRows !== undefined && (await isTooLarge())) return { kind: "too-large", maxRows } as const;
    const fresh = { ...view, table: await readable(view.table, "after"), rows: undefined };
    return diffRows(fresh, await readable(base, "before"), { keys, within }, new Volatility(view, volatileAbove));
  });
  if ("skipped" in result) return result;
  return "kind" in result.value ? { skipped: result.value } : { value: result.value };
}
