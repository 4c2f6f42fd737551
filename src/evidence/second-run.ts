// What a run with no new data does to a table that was just built.
import { strategyOf } from "../manifest/node.ts";
import type { SkipReason } from "../report/explain-notes.ts";
import type { KeyCount } from "../report/reason.ts";
import { keyColumns } from "../sql/keys.ts";
import { normalised } from "../sql/tokens.ts";
import { diffByKey, surplusByKey } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, named, without } from "./compare/columns.ts";
import { repeatedKeys, unmatchedRows } from "./compare/sample-rows.ts";
import { tallyRows } from "./compare/tally.ts";
import { candidateKeys, comesInGroups, countKeys, keyMayRepeat, tryCountingKeys } from "./keys.ts";
import { haveInputsMoved } from "./late-rows.ts";
import { withLists } from "./lists.ts";
import { canHaveFilter } from "./replay/timing.ts";
import { settleTies } from "./ties.ts";
import { type Runs, repeats, type SecondRun } from "./types.ts";
import type { Volatility } from "./volatile.ts";
import { type Built, measured, NotChecked, type Table, unlessFailed } from "./workbench.ts";

/** `runAgain` gives undefined if the run is shown to change nothing. With `compares`, `first` is as before the run. */
export type Rerunnable = Built & {
  runAgain(options: { compares: boolean }): Promise<Record<"first" | "second", Table> | undefined>;
};

type RunOptions = {
  readonly live: Table | undefined;
  readonly volatility: Volatility;
  readonly valuesSkipped: SkipReason | undefined;
};

export async function measureRuns(built: Rerunnable, options: RunOptions): Promise<Runs> {
  const { version, table } = built;
  const { bench, manifest, node } = version;
  let first: KeyCount | undefined;
  const second = await bench
    .scoped(async () => {
      first = await countKeys(version, table);
      return { value: await runSecondTime(built, first, options) };
    })
    .catch((error) =>
      error instanceof NotChecked ? { skipped: error.reason } : { failure: version.logFailure(error) },
    );

  const anyRepeat = repeats(first) || ("value" in second && repeats(second.value.keys));
  const inProduction = anyRepeat && options.live ? await tryCountingKeys(version, options.live) : undefined;
  const mayRepeatIf = (hasGroups: boolean): boolean => keyMayRepeat(version, inProduction, hasGroups);
  const areGroups = async (): Promise<boolean> =>
    (await unlessFailed(bench, () => comesInGroups(built, first as KeyCount, inProduction))) ?? false;
  const mayRepeat = mayRepeatIf(false) || (repeats(first) && mayRepeatIf(true) && (await areGroups()));
  if (repeats(first) && !mayRepeat) await version.keepRows("repeated", repeatedKeys(version, table));
  const strategy = strategyOf(node, manifest.metadata.adapter_type);
  return { strategy, keyMayRepeat: mayRepeat, first, second, hasFilter: await hasFilter(built, options.volatility) };
}

async function runSecondTime(built: Rerunnable, first: KeyCount, options: RunOptions): Promise<SecondRun> {
  const { version } = built;
  const { bench } = version;
  const none = { keys: first, removed: 0, added: 0, repeated: 0 };
  const tables = await built.runAgain({ compares: !options.valuesSkipped });
  if (!tables) return none;
  const change = options.valuesSkipped
    ? { skipped: options.valuesSkipped }
    : await measured(bench, () => compareRuns(built, tables, options.volatility));
  if ("value" in change && !change.value) return none;
  const keys = await countKeys(version, tables.second);
  if (repeats(keys)) await version.keepRows("repeated_by_run", repeatedKeys(version, tables.second));
  if ("value" in change) return { ...none, ...change.value, keys };
  // Without one snapshot, rows that arrived between the runs make the table grow too.
  const growth = bench.can.oneSnapshot ? keys.rows - first.rows : 0;
  const repeated = bench.can.oneSnapshot ? Math.max(0, growth) : await countRepeated(built, tables, first);
  return { ...none, keys, removed: Math.max(0, -growth), repeated, valuesSkipped: change.skipped };
}

type Change = Omit<SecondRun, "keys">;
type BothRuns = Record<"first" | "second", Table>;

function tallyRuns({ version }: Built, tables: BothRuns, columns: readonly ComparableColumn[]): Promise<Change> {
  return tallyRows(version.bench, tables, columns, ({ count, lacking }) => ({
    removed: lacking("first", "second"),
    added: lacking("second", "first"),
    repeated: `case when ${count("first")} > 0 then greatest(${count("second")} - ${count("first")}, 0) else 0 end`,
  }));
}

/** Undefined if no value differs. */
async function compareRuns(built: Built, runs: BothRuns, volatility: Volatility): Promise<Change | undefined> {
  const { version } = built;
  const columns = commonColumns(version.bench, Object.values(runs));
  const pair = { before: runs.first, after: runs.second };
  if ((await surplusByKey(version.bench, pair, columns, candidateKeys(version)[0])) === 0) return undefined;
  const whole = await tallyRuns(built, runs, columns);
  if (whole.removed + whole.added === 0) return undefined;
  const noisy = await volatility.perRun();
  const [steady, varying] = [without(columns, noisy), columns.filter(({ name }) => noisy.has(name))];
  const asBuilt = { ...built, table: runs.first };
  const known = await withLists(asBuilt, { volatility, steady, varying, laterMs: 0 });
  const rest = without(varying, [...known.map(({ name }) => name), ...volatility.inherited]);
  const { tied, settled } = await settleTies(asBuilt, runs.second, { steady, varying: rest });
  const [tables, compared] = [{ first: runs.first, second: settled }, [...known, ...tied]];
  const isWhole = varying.length === 0 && compared.every((column) => columns.includes(column));
  const change = isWhole ? whole : await tallyRuns(built, tables, compared);
  if (change.removed + change.added === 0) return change;
  if (!version.bench.can.oneSnapshot && (await haveInputsMoved(built, steady)))
    throw new NotChecked({ kind: "inputs-move" });
  const changed = unmatchedRows(version, tables, compared, ({ lacking }) => ({
    "first run": lacking("first", "second"),
    "second run": lacking("second", "first"),
  }));
  await version.keepRows("second_run", changed);
  return { ...change, columns: change.removed > 0 && change.added > 0 ? await changing(built, tables, compared) : [] };
}

/** The columns that change in rows which stay. */
async function changing(built: Built, tables: BothRuns, columns: readonly ComparableColumn[]): Promise<string[]> {
  const pair = { before: tables.first, after: tables.second };
  const names = candidateKeys(built.version)[0] ?? [];
  const key = named(columns, names);
  const byKey = key && (await diffByKey(built.version.bench, pair, key, without(columns, names)));
  if (byKey) return (byKey.changedByColumn ?? []).map(({ name }) => name);
  const found: string[] = [];
  for (const column of columns) {
    const { removed, added } = await tallyRuns(built, tables, [column]);
    if (removed > 0 && added > 0) found.push(column.name);
  }
  return found;
}

/** Further copies of rows that were there, where no key shows them. A column with one value may be the run's stamp. */
async function countRepeated(built: Built, tables: BothRuns, first: KeyCount): Promise<number> {
  const { bench, node } = built.version;
  const columns = commonColumns(bench, Object.values(tables));
  if (keyColumns(node)) return repeats(first) ? (await tallyRuns(built, tables, columns)).repeated : 0;
  const others = columns.filter(({ isNumber }) => !isNumber);
  const [, ...values] = await bench.numbers(
    `select count(*)${others.map(({ sql }) => `, count(distinct ${sql("t")})`).join("")} from ${tables.first.sql} t`,
  );
  const stamps = others.filter((_, at) => values[at] === 1).map(({ name }) => name);
  return (await tallyRuns(built, tables, without(columns, stamps))).repeated;
}

async function hasFilter({ version, table }: Built, volatility: Volatility): Promise<boolean | undefined> {
  if (!canHaveFilter(version.manifest, version.node)) return undefined;
  const { queries } = (await unlessFailed(version.bench, () => version.trace(table))) ?? {};
  if (!queries || normalised(queries[0]) !== normalised(queries[1])) return queries && true;
  // Where the clock decides the key, each run adds rows of its own, and is meant to read everything.
  const key = keyColumns(version.node);
  const byClock = key && (await unlessFailed(version.bench, () => volatility.overTime()));
  return key?.some((name) => byClock?.has(name)) ? undefined : false;
}
