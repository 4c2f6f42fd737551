// What a table would lose if it were built again from nothing.
import type { Node } from "../../../manifest/types.ts";
import type { Loss } from "../../../report/reason.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { isOverwritten } from "../../loading/by-design.ts";
import { isCurrentVersion, snapshotMetaColumns } from "../../snapshots.ts";
import type { Scratch } from "../lab/scratch.ts";
import type { Table } from "../lab/tables.ts";
import { differingValues } from "./compare-rows.ts";
import { countOf, everyRow, groupBy, named, type Shared, sharedColumns, tallyRows, without } from "./rows.ts";

/** Production's table and the node that built it, with what the new code and production's give from nothing. */
export type Weighing = {
  readonly node: Node;
  readonly live: Table;
  readonly fresh: Table;
  readonly base: Table | undefined;
};

/** A row that the change leaves out on purpose is not lost, since production's code still gives it. */
export async function countLoss(scratch: Scratch, weighing: Weighing): Promise<Loss> {
  const { node, live, fresh, base } = weighing;
  const rebuilt = base ?? fresh;
  const columns = await sharedColumns(scratch, [live, rebuilt]);
  const key = named(columns, keyColumns(node));
  const isSnapshot = node.resource_type === "snapshot";
  const [{ of, rows }, [closed = 0], lost] = await Promise.all([
    countLacking(scratch, weighing),
    isSnapshot ? scratch.numbers(`select count(*) - ${countOf(isCurrentVersion(node))} from ${live.rows} t`, []) : [],
    key && !isSnapshot ? columnsLost(scratch, node, [live, rebuilt], key, columns) : [],
  ]);
  return { of, rows: Math.max(rows, closed), columns: lost };
}

/** Of production's rows, or of those that `live` selects. */
export async function countLacking(
  scratch: Scratch,
  { node, live, fresh, base }: Weighing,
  whole = live,
): Promise<Pick<Loss, "of" | "rows">> {
  const rebuilt = base ?? fresh;
  const all = await sharedColumns(scratch, [whole, rebuilt]);
  const columns = without(all, node.resource_type === "snapshot" ? snapshotMetaColumns(node) : []).filter(
    ({ isFloat }) => !isFloat,
  );
  const lacking = (by: readonly Shared[]): Promise<Record<"of" | "rows" | "rebuilt", number>> =>
    tallyRows(scratch, { live, rebuilt }, by, ({ count, lacking }) => ({
      of: count("live"),
      rows: lacking("live", "rebuilt"),
      rebuilt: count("rebuilt"),
    }));
  const key = named(columns, keyColumns(node));
  const [counts, differing] = await Promise.all([
    lacking(key ?? columns),
    // A column tells rows apart only if the two mostly share its values, which rules out a run's stamp.
    key && base ? [] : differingValues(scratch, { before: whole, after: rebuilt }, columns),
  ]);
  const unstable = differing.filter(({ rows }) => 2 * rows > counts.rebuilt).map(({ name }) => name);
  const isSettled = key ? named(without(key, unstable), keyColumns(node)) : unstable.length === 0;
  return isSettled ? counts : lacking(without(columns, unstable));
}

/** In the rows that stay: values that the table remembers from earlier runs, and totals over rows that are gone. */
async function columnsLost(
  scratch: Scratch,
  node: Node,
  tables: readonly [Table, Table],
  key: readonly Shared[],
  columns: readonly Shared[],
): Promise<string[]> {
  const joinsOwn = /\bjoin\s+\{\{-?\s*this\b/i.test(node.raw_code);
  const aggregates = /\b(group\s+by|over\s*\()/i.test(node.raw_code);
  const remembers = ({ name }: Shared): boolean => joinsOwn || !isOverwritten(node, name.toLowerCase());
  const others = columns.filter((each) => !key.includes(each) && (remembers(each) || (aggregates && each.isNumber)));
  if (others.length === 0) return [];
  const sides = others.flatMap((_, at) =>
    [0, 1].map((side) => `max(case when side = ${side} then c${at} end) as c${at}_${side}`),
  );
  const tests = others.map((column, at) => {
    const [old, kept] = [`c${at}_0`, `c${at}_1`];
    return remembers(column) && !column.isFloat
      ? countOf(`${old} <> ${kept} or ${old} is not null and ${kept} is null`)
      : `case when sum(abs(${kept})) < sum(abs(${old})) * (1 - 1e-6) then 1 else 0 end`;
  });
  const row = await scratch.numbers(
    `select ${tests.join(", ")} from (select ${sides.join(", ")} from ${everyRow(tables, [...others, ...key])}
       ${groupBy(key.map((_, at) => `c${others.length + at}`))} having min(side) < max(side)) each_key`,
    tables,
  );
  return others.filter((_, at) => (row[at] ?? 0) > 0).map(({ name }) => name);
}
