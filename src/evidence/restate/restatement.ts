// A table made equal to a rebuild wherever it can be rebuilt. The rows that no code gives any more are history, and stay.
import { isLoss, type Loss, type Restated } from "../../report/reason.ts";
import { type ComparableColumn, commonColumns, named, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { isTime } from "../dialect.ts";
import { countLoss, type History } from "../loss.ts";
import { Volatility } from "../volatile.ts";
import { type Built, count, hasRows, unlessFailed, type Workbench } from "../workbench.ts";
import { columnsFromRowsGone, columnsLeftOut, countCrowdedOut, type Versions } from "./overwritten.ts";
import { byValues, findKey, isIn, isSameRow, type RowIdentity } from "./row-identity.ts";

/** `select` gives the table's rows to be. It reads production's table and both builds. `loss` is what it overwrites. */
export type Restatement = Restated & { readonly select: string; readonly loss: Loss | undefined };

/** `baseline` is what production's code builds on today's sources. A row that it still gives is left out on purpose. */
export async function weighRestatement(history: History, rebuilt: Built, baseline: Built): Promise<Restatement> {
  const { bench } = rebuilt.version;
  const [old, fresh] = [history.table, rebuilt.table];
  const versions = { old, rebuilt, baseline: baseline.table };
  const drawn = await drawnColumns(rebuilt);
  const steady = without(commonColumns(bench, [fresh, old]), drawn);
  const exact = steady.filter(({ tolerance }) => tolerance === undefined);
  const { total, rows, gone, come } = await tallyRows(bench, { old, fresh }, steady, ({ count, lacking }) => ({
    ...{ total: count("old"), rows: count("fresh") },
    ...{ gone: lacking("old", "fresh"), come: lacking("fresh", "old") },
  }));
  const key = await findKey(rebuilt, old);
  const identity = key ?? byValues(exact);
  const lacked = `not ${isIn(bench, fresh, identity)} and not ${await isInBaseline(history, baseline, identity)}`;
  const isKept = key || come === 0 ? lacked : `${lacked} and ${await isBeforeAll(versions, exact, lacked)}`;
  const rowsWhere = (condition: string): string => `${old.sql} former where ${condition}`;
  const countOf = (condition: string): Promise<number> => count(bench, `select count(*) from ${rowsWhere(condition)}`);
  const kept = await countOf(isKept);

  // A stamp or a drawn id that a row was written with stays with it.
  const remembered =
    key && (gone > kept || drawn.length > 0) ? (await countLoss(history, rebuilt, baseline)).columns : [];
  const carried = key?.isUnique ? remembered.filter((name) => drawn.includes(name)) : [];
  const columns = [
    ...remembered.filter((name) => !carried.includes(name)),
    ...(key?.isUnique && gone > kept ? await columnsFromRowsGone(versions, key) : []),
    ...(await columnsLeftOut(bench, versions, rowsWhere(isKept))),
  ];
  const lost = gone === kept ? 0 : key ? await countCrowdedOut(versions, key, exact) : (await countOf(lacked)) - kept;
  const loss = { total, rows: lost, columns: [...new Set(columns)] };

  const asFormer = { ...fresh, sql: old.sql };
  const known = key
    ? await count(bench, `select count(*) from ${fresh.sql} former where ${isIn(bench, asFormer, key)}`)
    : rows;
  const removed = Math.max(0, total - kept - known);
  return {
    ...{ kept, removed, replaced: Math.max(0, gone - kept - removed), added: rows + kept + removed - total },
    filled: fresh.columns.map(({ name }) => name).filter((name) => !old.columns.some((each) => each.name === name)),
    loss: isLoss(loss) ? loss : undefined,
    select: selectOf(bench, versions, { identity, carried, kept: kept > 0 ? rowsWhere(isKept) : undefined }),
  };
}

/** Those that differ from run to run. */
async function drawnColumns(rebuilt: Built): Promise<string[]> {
  const { version, table } = rebuilt;
  const names = table.columns.map(({ name }) => name);
  if (!(await version.mayVary(names, { ties: false }))) return [];
  return [...((await unlessFailed(version.bench, () => new Volatility(rebuilt).overTime())) ?? [])];
}

/** SQL for a row called `former`. Production's code has its own key, if the change gives the model another. */
async function isInBaseline({ table: old }: History, baseline: Built, identity: RowIdentity): Promise<string> {
  const { bench } = baseline.version;
  const common = commonColumns(bench, [baseline.table, old]);
  const names = identity.columns.map(({ name }) => name);
  const same = named(common, names);
  const own =
    (identity.isKey && same && { ...identity, columns: same }) ||
    (await findKey(baseline, old)) ||
    byValues(without(common, await drawnColumns(baseline)).filter(({ tolerance }) => tolerance === undefined));
  return isIn(bench, baseline.table, own);
}

/**
 * With no key, a row that no code gives may as well be a wrong one, whose successor is in the rebuild. It is history only
 * if it is older than every rebuilt row, by a time that says so of all such rows.
 */
async function isBeforeAll(
  { old, rebuilt }: Versions,
  columns: readonly ComparableColumn[],
  lacked: string,
): Promise<string> {
  const { version, table } = rebuilt;
  const times = columns.filter(({ name }) => table.columns.some((each) => each.name === name && isTime(each)));
  const conditions = times.map(
    ({ sql }) => `coalesce(${sql("former")} < (select min(${sql("t")}) from ${table.sql} t), false)`,
  );
  for (const isOlder of conditions)
    if (!(await hasRows(version.bench, `${old.sql} former where ${lacked} and not ${isOlder}`))) return isOlder;
  return conditions.length > 0 ? `(${conditions.join(" or ")})` : "1 = 0";
}

function selectOf(
  bench: Workbench,
  { old, rebuilt: { table: fresh } }: Versions,
  { identity, carried, kept }: { identity: RowIdentity; carried: readonly string[]; kept: string | undefined },
): string {
  const former = ({ name, type }: (typeof fresh.columns)[number]): string => {
    const stored = old.columns.find((each) => each.name === name);
    const value = stored ? `former.${stored.sql}` : "null";
    return stored?.type === type ? value : `cast(${value} as ${type})`;
  };
  const values = fresh.columns.map((column) =>
    carried.includes(column.name)
      ? `coalesce(${former(column)}, fresh.${column.sql}) as ${column.sql}`
      : `fresh.${column.sql}`,
  );
  const first = `(select * from (select t.*, row_number() over (partition by ${identity.columns.map(({ sql }) => sql("t")).join(", ")} order by 1) as slim_ci_turn
    from ${old.sql} t) t where slim_ci_turn = 1)`;
  const join =
    carried.length > 0 ? ` left join ${first} former on ${isSameRow(bench, identity, "fresh", "former")}` : "";
  const rebuilt = `select ${values.join(", ")} from ${fresh.sql} fresh${join}`;
  return kept ? `${rebuilt} union all select ${fresh.columns.map(former).join(", ")} from ${kept}` : rebuilt;
}
