// A view's rows are compared only where nothing that was built shows its effect, which is known once all is built.
import type { Comparing } from "../../../evidence/compare/by-key.ts";
import { diffRows } from "../../../evidence/data-diff.ts";
import { requireNoWrites } from "../../../evidence/read-view.ts";
import type { Measured } from "../../../evidence/types.ts";
import { Volatility } from "../../../evidence/volatile.ts";
import { measured, NotChecked, type Table } from "../../../evidence/workbench.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { RowDiff } from "../../../report/types.ts";
import { explainQuery } from "../../postgres-planner.ts";
import { type BuiltNode, temporary } from "../built-node.ts";
import { versionOf } from "../version.ts";
import { tableAt } from "../workbench.ts";

type ViewDiffOptions = Comparing & {
  readonly baseline: RelationName;
  readonly volatileAbove: ReadonlySet<string>;
  readonly maxRows: number | undefined;
};

/** Undefined if the view only gains or loses columns. */
export async function diffView(
  { build, node, table: at }: Omit<BuiltNode, "rows">,
  { baseline, volatileAbove, maxRows, keys, within }: ViewDiffOptions,
): Promise<Measured<RowDiff> | undefined> {
  const { connection } = build;
  const [before, after] = [await tableAt(connection, baseline), await tableAt(connection, at)];
  const isInBoth = (name: string): boolean =>
    [before, after].every(({ columns }) => columns.some((each) => each.name === name));
  if (!within.rows && ![...within.columns].some(isInBoth)) return undefined;

  // A comparison reads each side several times, which only a plain scan can afford.
  const readable = async (view: Table, name: string): Promise<Table> => {
    const { steps } = await explainQuery(async (sql) => (await connection.query(sql)).rows[0], `table ${view.sql}`);
    if (steps.every((step) => /Scan$|^(Gather|Append|Result)$/.test(step))) return view;
    const relation = temporary(name);
    const { rowCount } = await connection.query(`create table ${qualified(relation)} as table ${view.sql}`);
    await build.analyzeIfLarge(relation, rowCount);
    return { ...view, relation, sql: qualified(relation) };
  };
  const version = versionOf(build, node, at);
  return measured(version.bench, async () => {
    await requireNoWrites(version.bench, [after, before]);
    if (
      maxRows !== undefined &&
      (await connection.query(`select from ${after.sql} offset ${maxRows} limit 1`)).rows.length > 0
    )
      throw new NotChecked({ kind: "too-large", maxRows });
    const volatility = new Volatility({ version, table: after }, volatileAbove);
    const fresh = { version, table: await readable(after, "after") };
    return diffRows(fresh, await readable(before, "before"), { keys, within }, volatility);
  });
}
