// Takes out of a data diff what two builds of the same code would show too. That is decided cell by cell, so noise in
// a few rows hides no change in the others.
import { isCustom } from "../../manifest/node.ts";
import { inputsBackwards, type Volatility } from "../volatile.ts";
import { type Built, count, NotChecked, type Table, unlessFailed, type Version, whySkipped } from "../workbench.ts";
import type { Pair } from "./by-key.ts";
import type { ComparableColumn } from "./columns.ts";
import {
  applyEdits,
  type Comparison,
  drawnValues,
  type Edit,
  fleetingValues,
  ownSchemas,
  tiedCells,
  unorderedLists,
} from "./even-out.ts";
import { differingAmong } from "./fingerprint.ts";

type NoiseOptions = {
  readonly built: Built;
  readonly base: Version | undefined;
  readonly volatility: Volatility;
  compare(pair: Pair, columns: readonly ComparableColumn[]): Promise<Comparison>;
};

type Finder = (column: ComparableColumn) => Promise<Edit | undefined>;

/** Another build, and the columns in which it differs from the first. */
type Rerun = { readonly table: Table; readonly varying: readonly string[] };

/** Enough to move a clock that counts in seconds. */
const laterMs = 1001;

/** `noisy` names the columns in which some value was left out. */
export async function withoutNoise(
  first: Comparison,
  { built, base, volatility, compare }: NoiseOptions,
): Promise<Comparison & { noisy: string[] }> {
  const { bench } = built.version;
  let now = first;
  const noisy = new Set<string>();
  const apply = async (edits: readonly Edit[]): Promise<void> => {
    if (edits.length === 0) return;
    const { pair, columns } = await applyEdits(bench, now, edits);
    now = await compare(pair, columns);
    for (const { column } of edits) noisy.add(column.name);
  };
  const evenOut = async (find: Finder, among?: readonly string[]): Promise<void> => {
    const edits: (Edit | undefined)[] = [];
    for (const column of differingIn(now)) if (!among || among.includes(column.name)) edits.push(await find(column));
    await apply(edits.filter((edit) => edit !== undefined));
  };

  await apply(await ownSchemas(bench, now, differingIn(now)));
  const { later, backwards } = await rerun(built, now);
  const old = base && { version: base, table: first.pair.before };
  const oldVolatility = old && volatility.of(old);
  let oldAgain: Promise<Table | undefined> | undefined;
  // In one snapshot both sides have read the same time, so the clock alone cannot make them differ.
  const mayDifferAtOneTime = async ({ name }: ComparableColumn): Promise<boolean> => {
    if (!bench.can.oneSnapshot) return true;
    for (const side of [volatility, oldVolatility ?? []].flat())
      if ((await side.perRun().catch((error) => void whySkipped(bench, error)))?.has(name) ?? true) return true;
    return false;
  };
  await evenOut(async (column) => {
    const again = later?.varying.includes(column.name) && (await mayDifferAtOneTime(column)) ? later.table : undefined;
    const after = { again, noisy: await handedDown(built, volatility, column) };
    if (!again && after.noisy.length === 0) return undefined;
    if (!old || !oldVolatility)
      return fleetingValues(bench, now, column, { after, before: { noisy: [now.pair.before] } });
    if (again) oldAgain ??= attempt(old.version, { laterMs });
    const before = { again: again && (await oldAgain), noisy: await handedDown(old, oldVolatility, column) };
    return fleetingValues(bench, now, column, { after, before });
  });
  for (const { table, varying } of [backwards ?? [], later ?? []].flat()) {
    await evenOut((column) => unorderedLists(bench, now, column, table), varying);
    await evenOut((column) => tiedCells(bench, now, column, table), varying);
  }
  if (later) await evenOut((column) => drawnValues(bench, now, column, [built.table, later.table]), later.varying);
  return { ...now, noisy: [...noisy] };
}

/** Rows that only come, or only go, are no noise. Where some do both, any column may keep them from matching. */
function differingIn({ columns, counts: { added, removed, changedByColumn = [] } }: Comparison): ComparableColumn[] {
  return columns.filter(({ name }) => (added > 0 && removed > 0) || changedByColumn.some((each) => each.name === name));
}

/** Builds the node a moment `later`, and also on its inputs read `backwards`, unless these columns cannot vary. */
async function rerun(
  built: Built,
  comparison: Comparison,
): Promise<{ later?: Rerun | undefined; backwards?: Rerun | undefined }> {
  const { version } = built;
  const { bench } = version;
  const [{ counts }, columns] = [comparison, differingIn(comparison)];
  const names = columns.map(({ name }) => name);
  if (names.length === 0 || !(await version.mayVary(names, { ties: false }))) return {};
  const beside = async (table: Table | undefined): Promise<Rerun | undefined> => {
    const varying = table && (await differingAmong(version, [built.table, table], columns, counts.key));
    return table && varying && { table, varying };
  };
  // A view cannot always stand in for a table: it has no primary key to group by, no ctid and no sample.
  const inputs = (await unlessFailed(bench, () => inputsBackwards(built))) ?? [];
  const backwards = await beside(inputs.length > 0 ? await attempt(version, { laterMs, inputs }) : undefined);
  // That build was both later and backwards, so most models need no other.
  if (backwards?.varying.length === 0) return {};

  // If no row is the same, a stamp is the likely cause, and counts that could not look for one would mislead.
  const mustKnow = counts.added + (counts.changed ?? 0) === counts.after && !isCustom(version.node);
  const later = await beside(await (mustKnow ? version.query({ laterMs }) : attempt(version, { laterMs })));
  if (!later && mustKnow && !bench.can.oneSnapshot) throw new NotChecked({ kind: "inputs-move" });
  return { later, backwards };
}

function attempt(version: Version, options: Parameters<Version["query"]>[0]): Promise<Table | undefined> {
  return version.query(options).catch((error) => void whySkipped(version.bench, error));
}

/** Tables that hold, under this column's name, the noise that it may have from the node's parents. */
async function handedDown(
  { version, table }: Built,
  volatility: Volatility,
  { name, sql }: ComparableColumn,
): Promise<Table[]> {
  const { sources, derived } = await volatility.inheritance();
  // Where it has several values, only some may come from noise, so there just the copies of a parent's values count.
  const values = `select count(distinct ${sql("t")}) from ${table.sql} t`;
  if (derived.includes(name) && (await count(version.bench, values)) === 1) return [table];
  const own = table.columns.find((column) => column.name === name);
  return sources
    .filter(({ column }) => column.type === own?.type)
    .map((source) => ({ ...table, sql: `(select ${source.column.sql} as ${own?.sql} from ${source.table.sql} t)` }));
}
