// A table made equal to a rebuild wherever it can be rebuilt. The rows that no code gives any more are history, and stay.
import { strategyOf, uniqueKey } from "../../manifest/node.ts";
import { isLoss, type Loss, type Restated } from "../../report/reason.ts";
import { keyColumns } from "../../sql/keys.ts";
import { type ComparableColumn, commonColumns, isClose, named, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { isTime } from "../dialect.ts";
import { filtersDiffer } from "../filters.ts";
import { type History, rememberedLost } from "../loss.ts";
import { type Built, count, type Table, unlessFailed, type Workbench } from "../workbench.ts";
import { type ColumnKinds, kindsOf } from "./column-kinds.ts";
import { columnsLeftOut, columnsUnexplained, countCrowdedOut, type Versions } from "./overwritten.ts";
import { areUnique, byValues, findKey, isIn, isSameRow, type RowIdentity } from "./row-identity.ts";
import { sparingRightRows } from "./sparing.ts";

export type Restatement = Restated & {
  /** Gives the table's rows to be. It reads production's table and both builds. */
  readonly select: string;
  /** What it overwrites. */
  readonly loss: Loss | undefined;
  /** Whether a kept row may as well be a wrong one. */
  readonly keepsInDoubt: boolean;
  /** Whether a column varies with the run as well as the inputs, so that no count shows it to be right. */
  readonly hasUncounted: boolean;
};

/**
 * `baseline` is what production's code builds on today's sources: a row that it still gives is left out on purpose.
 * `nextBatch` gives the rows that an ordinary run would load. Neither build has run its post-hooks.
 */
export async function weighRestatement(
  history: History,
  built: Built,
  baseline: Built,
  nextBatch?: () => Promise<Table | undefined>,
): Promise<Restatement> {
  const { bench, plan, manifest, node } = built.version;
  const old = history.table;
  const kinds = await kindsOf(built, old);
  const key = await findKey(built, old, kinds);
  const batch = key && (await nextBatch?.());
  // Under another filter, runs may have missed any update.
  const spares =
    !plan.restating &&
    baseline !== built &&
    key?.isUnique &&
    batch &&
    (await unlessFailed(bench, () => filtersDiffer(built.version, history.version, old))) === false;
  const spared =
    spares && (await sparingRightRows({ old, rebuilt: built, baseline: baseline.table }, key, batch, kinds.stamps));
  const rebuilt = spared ? { ...built, table: spared } : built;
  const fresh = rebuilt.table;
  const versions = { old, rebuilt, baseline: baseline.table };
  const replacesByKey = uniqueKey(node).length > 0 && strategyOf(node, manifest.metadata.adapter_type) !== "append";
  const overwritten = replacesByKey ? batch : undefined;
  const noisy = kinds.drawn.filter((name) => !key?.columns.some((each) => each.name === name));
  const steady = without(commonColumns(bench, [fresh, old]), noisy);
  const { total, rows, gone, come } = await tallyRows(bench, { old, fresh }, steady, ({ count, lacking }) => ({
    ...{ total: count("old"), rows: count("fresh") },
    ...{ gone: lacking("old", "fresh"), come: lacking("fresh", "old") },
  }));
  const identity =
    key ?? byValues(steady, kinds.stamps.length > 0 && (await areUnique(bench, fresh, byValues(steady).columns)));
  const inBaseline = await isInBaseline(old, baseline, identity, kinds);
  // The source may have updated a wrong row since. But an old one may be history whose key the wrong code also gives.
  const times = timesAmong(fresh, steady);
  const isUpdated =
    key && (kinds.totals.length === 0 || times.length > 0)
      ? `${inBaseline.key} and not (${isBeforeAll(versions, steady)})`
      : "1 = 0";
  const byRun = overwritten && named(commonColumns(bench, [overwritten, old]), keyColumns(node));
  const lacked = [
    ...[isIn(bench, fresh, identity), inBaseline.whole, `(${isUpdated})`],
    ...(overwritten && byRun ? [isIn(bench, overwritten, { ...identity, columns: byRun, hasNull: false })] : []),
  ]
    .map((each) => `not ${each}`)
    .join(" and ");
  const isHistory = async (): Promise<string[]> => {
    if (key && !(await isRekeyed(versions, key))) return ofPeriodsGone(versions, key, kinds);
    return come === 0 ? [] : [key || gone < total ? isBeforeAll(versions, steady) : "1 = 0"];
  };
  const isKept = [lacked, ...(await isHistory())].join(" and ");
  const rowsWhere = (condition: string): string => `${old.sql} former where ${condition}`;
  const countOf = (condition: string): Promise<number> => count(bench, `select count(*) from ${rowsWhere(condition)}`);
  const kept = await countOf(isKept);

  // A stamp or a drawn id stays with a row that no run writes again.
  const remembered = key && gone > kept ? await rememberedLost(history, rebuilt, baseline) : [];
  const stamps = kinds.stamps.filter((name) => noisy.includes(name) && old.columns.some((each) => each.name === name));
  const carried = identity.isUnique ? stamps : [];
  const columns = [
    ...[...remembered, ...(replacesByKey ? [] : stamps)].filter((name) => !carried.includes(name)),
    ...(key?.isUnique && gone > kept ? await columnsUnexplained(versions, key, kinds, overwritten) : []),
    ...(await columnsLeftOut(bench, versions, rowsWhere(isKept))),
  ];
  const unexplained = async (): Promise<number> =>
    key ? (await countOf(lacked)) + (await countCrowdedOut(versions, key, steady)) : countUnexplained(versions, noisy);
  const loss = {
    total,
    rows: gone === kept ? 0 : Math.max(0, (await unexplained()) - kept),
    columns: [...new Set(columns)],
  };

  const doubts = [
    ...(baseline === built ? [] : [inBaseline.key]),
    // Its source may have deleted it as a wrong one, since pruning takes the oldest.
    ...(plan.restating && times.length > 0 ? [`not (${isBeforeAll(versions, steady)})`] : []),
  ];
  const known = key
    ? await count(bench, `select count(*) from ${fresh.sql} former where ${isIn(bench, old, key)}`)
    : rows;
  const removed = Math.max(0, total - kept - known);
  return {
    ...{ kept, removed, replaced: Math.max(0, gone - kept - removed), added: rows + kept + removed - total },
    filled: fresh.columns.map(({ name }) => name).filter((name) => !old.columns.some((each) => each.name === name)),
    loss: isLoss(loss) ? loss : undefined,
    keepsInDoubt: kept > 0 && doubts.length > 0 && (await countOf(`${isKept} and (${doubts.join(" or ")})`)) > 0,
    hasUncounted: noisy.some((name) => !kinds.stamps.includes(name)),
    select: selectOf(bench, versions, { identity, carried, kept: kept > 0 ? rowsWhere(isKept) : undefined }),
  };
}

/** SQL for whether it has the `key` of a row called `former`, and the `whole` row. It may have another key than the rebuild. */
async function isInBaseline(
  old: Table,
  baseline: Built,
  identity: RowIdentity,
  kinds: ColumnKinds,
): Promise<Record<"key" | "whole", string>> {
  const { bench } = baseline.version;
  const common = commonColumns(bench, [baseline.table, old]);
  const same = named(
    common,
    identity.columns.map(({ name }) => name),
  );
  const own =
    (identity.isKey && same && { ...identity, columns: same }) ||
    (await findKey(baseline, old, kinds)) ||
    byValues(without(common, kinds.drawn));
  // A few of a row's values may as well be another's.
  if (!own.isKey && !same) return { key: "1 = 0", whole: "1 = 0" };
  const alike = without(common, kinds.drawn).map(({ sql, differ, tolerance }) =>
    tolerance === undefined
      ? `not ${differ(sql("given"), sql("former"))}`
      : isClose({ differ, tolerance }, sql("given"), sql("former")),
  );
  return { key: isIn(bench, baseline.table, own), whole: isIn(bench, baseline.table, own, alike) };
}

/** Whether each code gives keys that the other lacks, so that a row may be in production under a key that is gone. */
async function isRekeyed({ rebuilt: { version, table }, baseline }: Versions, key: RowIdentity): Promise<boolean> {
  const { bench } = version;
  const columns = named(
    commonColumns(bench, [table, baseline]),
    key.columns.map(({ name }) => name),
  );
  if (!columns || baseline.sql === table.sql) return false;
  const { added, removed } = await tallyRows(bench, { table, baseline }, columns, ({ lacking }) => ({
    added: lacking("table", "baseline"),
    removed: lacking("baseline", "table"),
  }));
  return added > 0 && removed > 0;
}

/** With no key: the copies of each row that production has, beyond as many as either code gives. */
async function countUnexplained({ old, rebuilt, baseline }: Versions, noisy: readonly string[]): Promise<number> {
  const { bench } = rebuilt.version;
  const tables = { old, fresh: rebuilt.table, baseline };
  const columns = without(commonColumns(bench, Object.values(tables)), noisy);
  const measured = await tallyRows(bench, tables, columns, ({ lacking }) => ({
    rows: `least(${lacking("old", "fresh")}, ${lacking("old", "baseline")})`,
  }));
  return measured.rows;
}

const timesAmong = ({ columns }: Table, some: readonly ComparableColumn[]): ComparableColumn[] =>
  some.filter(({ name }) => columns.some((each) => each.name === name && isTime(each)));

/**
 * With no key, a row that no code gives may as well be a wrong one, whose successor is in the rebuild. It is history only
 * if it is older than every rebuilt row, by each of its times.
 */
function isBeforeAll({ rebuilt: { table } }: Versions, columns: readonly ComparableColumn[]): string {
  const compared = (sign: string): string[] =>
    timesAmong(table, columns).map(
      ({ sql }) => `coalesce(${sql("former")} ${sign} (select min(${sql("t")}) from ${table.sql} t), false)`,
    );
  return compared("<").length > 0
    ? `(${compared("<").join(" or ")}) and not (${compared(">=").join(" or ")})`
    : "1 = 0";
}

/** In a period that is rebuilt, the total of a key that has gone may be under another key now, and would count twice. */
function ofPeriodsGone(
  { old, rebuilt: { version, table } }: Versions,
  key: RowIdentity,
  { totals, drawn }: ColumnKinds,
): string[] {
  const inKey = timesAmong(table, key.columns);
  const columns =
    inKey.length > 0
      ? inKey
      : timesAmong(table, without(commonColumns(version.bench, [table, old]), [...totals, ...drawn]));
  return totals.length > 0 && columns.length > 0 ? [`not ${isIn(version.bench, table, { ...key, columns })}`] : [];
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
