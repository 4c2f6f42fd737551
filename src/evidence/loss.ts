// What a table would lose if it were built again from nothing.
import { hooksOf, isIncremental, strategyOf } from "../manifest/node.ts";
import { sameRelation } from "../postgres/names.ts";
import type { Loss } from "../report/reason.ts";
import { type ComparableColumn, commonColumns, named, without } from "./compare/columns.ts";
import { countWhere, flag, isTime } from "./dialect.ts";
import { readLineages } from "./lineages.ts";
import { type Identity, identityColumns, isLackedBy, rowOf } from "./lost-rows.ts";
import { isOverwritten } from "./replay/by-design.ts";
import { readFilter } from "./replay/timing.ts";
import { isCurrentVersion } from "./snapshots.ts";
import { Volatility } from "./volatile.ts";
import { type Built, count, rebuild, type Table, unlessFailed, type Version } from "./workbench.ts";

/** Production's table, and the code that built it. */
export type History = { readonly table: Table; readonly version: Version };

/** As `countLoss`, for a caller that has no baseline yet. */
export function weighRebuild(history: History, rebuilt: Built): Promise<Loss> {
  const { version } = history;
  return version.bench.scoped(async () =>
    countLoss(history, rebuilt, version.node.resource_type === "model" ? await rebuild(version) : undefined),
  );
}

/** A row that the change leaves out on purpose is not lost: `baseline`, which is production's code, still gives it. */
export async function countLoss(history: History, rebuilt: Built, baseline: Built | undefined): Promise<Loss> {
  const { bench } = rebuilt.version;
  const [old, { node }] = [`${history.table.sql} former`, history.version];
  const isSnapshot = node.resource_type === "snapshot";
  const nearest = baseline ?? rebuilt;
  const identity = await identityColumns(nearest, history.table);
  const conditions = [isLackedBy(nearest.table, identity)];
  const own = baseline && (await identityColumns(rebuilt, history.table, identity));
  if (own && (own.isKey || (!identity.isKey && own.columns.length >= identity.columns.length)))
    conditions.push(isLackedBy(rebuilt.table, own));
  const isLacked = conditions.join(" and ");
  const isClosed = isSnapshot ? `not coalesce(${isCurrentVersion(node)}, false)` : "1 = 0";
  // Rows that no key tells apart can still outnumber all that a rebuild gives.
  const sizes = identity.isKey && !isSnapshot ? [] : [rebuilt, nearest].map(({ table }) => `${table.sql} t`);
  const [total = 0, lacked = 0, closed = 0, ...given] = await bench.numbers(
    `select ${[old, `${old} where ${isLacked}`, `${old} where ${isClosed}`, ...sizes].map((rows) => `(select count(*) from ${rows})`).join(", ")}`,
  );
  const rows = Math.max(lacked, closed, total - Math.max(...(given.length > 0 ? given : [total])));
  const lost = isSnapshot ? [] : await columnsLost(history, nearest, identity, baseline && rebuilt.table);
  const differs = lost.map(({ sql, differ }) => differ(sql("former"), sql("kept"))).join(" or ");
  const shown = [
    rows > 0 && `select * from ${old} where ${isLacked}`,
    isSnapshot && `select * from ${old} where ${isClosed} and not (${isLacked})`,
    differs && `select former.* from ${old} join ${nearest.table.sql} kept on ${identity.isSameRow} where ${differs}`,
  ].filter(Boolean);
  if (shown.length > 0) await rebuilt.version.keepRows("lost", shown.join(" union all "));
  const retired = baseline && !isSnapshot ? await retiredColumns(history, [baseline.table, rebuilt.table]) : [];
  return { total, rows, columns: [...lost.map(({ name }) => name), ...retired] };
}

/** The columns that hold values, and that neither version of the code gives any more. A hook may add its own again. */
async function retiredColumns({ version, table }: History, builds: readonly Table[]): Promise<string[]> {
  const isGiven = (name: string): boolean => builds.some(({ columns }) => columns.some((each) => each.name === name));
  const left = hooksOf(version.node, "post-hook").length > 0 ? [] : table.columns.filter(({ name }) => !isGiven(name));
  if (left.length === 0) return [];
  const filled = await version.bench.numbers(
    `select ${left.map(({ sql }) => `count(${sql})`).join(", ")} from ${table.sql} t`,
  );
  return left.filter((_, at) => filled[at] !== 0).map(({ name }) => name);
}

/**
 * In the rows that stay: values that the table remembers from earlier runs, and totals over rows that are gone. A value
 * that `successor` gives is not lost, however production's code computes it today.
 */
async function columnsLost(
  history: History,
  { version, table }: Built,
  identity: Identity,
  successor: Table | undefined,
): Promise<ComparableColumn[]> {
  const { bench } = version;
  if (identity.columns.length === 0) return [];
  const others = without(
    commonColumns(bench, [table, history.table]),
    identity.columns.map(({ name }) => name),
  );
  // If it is not known which columns are remembered, any may be.
  const remembered = await unlessFailed(bench, () => rememberedColumns({ version, table }, history.table));
  const totals = others.some(({ isNumber }) => isNumber) && (await version.aggregates());
  const gone = await unlessFailed(bench, () => fromRowsGone({ version, table }, history.table, others));
  const total = (column: ComparableColumn, alias: string): string =>
    `sum(abs(${bench.dialect.asFloat(column.sql(alias))}))`;
  const tests = others.flatMap((column) => {
    if (remembered?.includes(column.name) ?? isIncremental(version.node))
      return { column, sql: countWhere(column.differ(column.sql("kept"), column.sql("former"))) };
    if (totals && column.isNumber)
      return { column, sql: flag(`${total(column, "kept")} < ${total(column, "former")} * (1 - 1e-9)`) };
    const isGone = gone?.get(column);
    return isGone ? { column, sql: countWhere(isGone) } : [];
  });
  if (tests.length === 0) return [];
  const old = `${history.table.sql} former`;
  const pairs = `${old} join ${table.sql} kept on ${identity.isSameRow}`;
  const counts = await bench.numbers(`select ${tests.map(({ sql }) => sql).join(", ")} from ${pairs}`);
  const lost: ComparableColumn[] = [];
  for (const { column, sql } of tests.filter((_, at) => counts[at] !== 0)) {
    const names = [...identity.columns, column].map(({ name }) => name);
    const shared = successor && named(commonColumns(bench, [successor, history.table]), names);
    const isGiven =
      shared &&
      `select 1 from ${successor.sql} given where ${rowOf(bench, shared, "given")} = ${rowOf(bench, shared, "former")}`;
    if (!isGiven || (await count(bench, `select ${sql} from ${pairs} where not exists (${isGiven})`)) !== 0)
      lost.push(column);
  }
  return lost;
}

/**
 * For each column that can show it, SQL for whether the value in `old` came from a row that its input has lost: a first
 * time that is earlier than any there, or a value from an input that runs do not watch, which is NULL today.
 */
async function fromRowsGone(
  { version }: Built,
  table: Table,
  columns: readonly ComparableColumn[],
): Promise<Map<ComparableColumn, string>> {
  const conditions = new Map<ComparableColumn, string>();
  if (!isIncremental(version.node)) return conditions;
  const lineages = await readLineages(version, table);
  const { compared } = readFilter(version.manifest, version.node, lineages);
  for (const column of columns) {
    const [from, another] = lineages.first.output(column.name).columns;
    const input = from && !another ? lineages.tableOf(from.relation) : undefined;
    const read = input?.columns.find(({ name }) => name === from?.name);
    const own = table.columns.find(({ name }) => name === column.name);
    if (!from || !input || !read || !own) continue;
    const [old, kept] = [`former.${own.sql}`, `kept.${own.sql}`];
    if (isTime(own) && isTime(read) && (await version.aggregates()))
      conditions.set(column, `${old} < ${kept} and ${old} < (select min(t.${read.sql}) from ${input.sql} t)`);
    else if (compared.length > 0 && !compared.some(({ relation }) => sameRelation(relation, from.relation)))
      conditions.set(column, `${old} is not null and ${kept} is null`);
  }
  return conditions;
}

/** The columns that a run never overwrites, or computes from the table's own rows. */
async function rememberedColumns(built: Built, table: Table): Promise<string[]> {
  const { version } = built;
  const { manifest, node } = version;
  if (!isIncremental(node)) return [];
  const lineages = await readLineages(version, table);
  const { incremental, own } = lineages;
  const { isUnordered, bound } = readFilter(manifest, node, lineages);
  const isOnlyNew = isUnordered && bound === "table";
  // A row that is written once keeps its stamp, its random id, and its first time over rows that may be gone.
  const isWrittenOnce = isOnlyNew || strategyOf(node, manifest.metadata.adapter_type) === "append";
  const names = built.table.columns.map(({ name }) => name);
  const mayVary = isWrittenOnce && (await version.mayVary(names, { ties: false }));
  const drawn = mayVary ? await new Volatility(built).overTime() : undefined;
  const hasFirstTimes = isOnlyNew && (await version.aggregates());
  return table.columns
    .filter((column) => {
      const { columns, listsUnordered } = incremental.output(column.name);
      const isFirst = (drawn?.has(column.name) && !listsUnordered) || (hasFirstTimes && isTime(column));
      return (
        isFirst || !isOverwritten(node, column.name) || columns.some(({ relation }) => sameRelation(relation, own))
      );
    })
    .map(({ name }) => name);
}

/** Of the columns that the table remembers from earlier runs, those with a value that neither build gives. */
export async function rememberedLost(history: History, rebuilt: Built, baseline: Built): Promise<string[]> {
  const { bench } = rebuilt.version;
  const remembered = await unlessFailed(bench, () => rememberedColumns(baseline, history.table));
  if (remembered?.length === 0) return [];
  const lost = await columnsLost(history, baseline, await identityColumns(baseline, history.table), rebuilt.table);
  return lost.map(({ name }) => name).filter((name) => remembered?.includes(name) ?? true);
}
