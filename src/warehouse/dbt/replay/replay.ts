// The newest rows of a model's inputs are made to arrive in steps, and the table that dbt's runs leave is compared with
// a rebuild. All of it happens to copies, in the lab.
import type { Arrival, Difference } from "../../../report/explain-replay.ts";
import { keyColumns } from "../../../sql/keys.ts";
import type { Measured, Replayed } from "../../evidence.ts";
import { designOf, keepsPastRows } from "../../loading/by-design.ts";
import { differenceOf, isSame, replayMeasures } from "../../loading/difference.ts";
import { needsSchedule, type Timing } from "../../loading/timing.ts";
import { diffByKey } from "../evidence/compare-rows.ts";
import { named, type Shared, sharedColumns, tallyRows, without } from "../evidence/rows.ts";
import { findVolatile } from "../evidence/volatile.ts";
import { QueryFailed } from "../failures.ts";
import { StepSkipped } from "../lab/lab.ts";
import { orElse, orSkipped, type Scratch, type Trial, unlessFailed } from "../lab/scratch.ts";
import type { Version } from "../lab/stand-in.ts";
import type { Table } from "../lab/tables.ts";
import { makeUpScenarios, type Scenario } from "./made-up.ts";
import { cutSlices, type Shown, type Slice, takeSlice } from "./slices.ts";
import { type Observed, own, readTiming } from "./timing.ts";

type Stage = Observed & { readonly scratch: Scratch; readonly timing: Timing; readonly slices: readonly Slice[] };

/** `runs` begins with the table before any row arrives. `last` is what the last of them and the rebuild are of. */
type Play = { readonly runs: readonly Trial[]; readonly rebuilt: Trial; readonly last: Version };

export function replay(scratch: Scratch, observed: Observed): Promise<Measured<readonly Replayed[]>> {
  return orSkipped(
    readTiming(scratch, observed).then((read) => {
      if ("skipped" in read) return read;
      const { timing, sources } = read.value;
      return playAll({ ...observed, scratch, timing, slices: sources.map((each) => takeSlice(scratch, each, timing)) });
    }),
  );
}

const reading = (version: Version, shown: Shown): Version => ({
  ...version,
  inputs: new Map([...version.inputs, ...shown]),
});

/** The first of `steps` is built, unless `start` is that build, and each of the others is a run. */
function play(scratch: Scratch, steps: readonly Version[], start?: Trial): Play {
  const [first, ...later] = steps as [Version, ...Version[]];
  const last = later.at(-1) ?? first;
  // Before the runs, so that a second rebuild shows if an input that is read in place changed during them.
  const rebuilt = scratch.build(last);
  const runs = [start ?? scratch.build(first)];
  for (const version of later) runs.push(scratch.run(version, runs.at(-1) as Trial, [rebuilt]));
  return { runs, rebuilt, last };
}

async function playAll(stage: Stage): Promise<Measured<readonly Replayed[]>> {
  const { scratch, version, timing, slices } = stage;
  const real = play(
    scratch,
    cutSlices(scratch, slices, timing).map((shown) => reading(version, shown)),
  );
  const playMadeUp = async ({ arrival, start, end, isLikely, ...about }: Scenario): Promise<Replayed[]> => {
    const steps = [start ?? new Map(), end].map((shown) => reading(real.last, shown));
    // A made-up row may be one that the model rightly refuses.
    const result = await unlessFailed(
      judge(stage, arrival, play(scratch, steps, start ? undefined : real.rebuilt), isLikely),
    );
    return result && "value" in result ? [{ ...result.value, ...about }] : [];
  };
  const [judged, ...madeUp] = await Promise.all([
    judge(stage, "new-rows", real),
    ...makeUpScenarios({ ...stage, node: version.node }).map(playMadeUp),
  ]);
  return "value" in judged ? { value: [judged.value, ...madeUp.flat()] } : judged;
}

async function judge(
  stage: Stage,
  arrival: Arrival,
  { runs, rebuilt, last }: Play,
  isLikely?: Promise<boolean>,
): Promise<Measured<Replayed>> {
  const { scratch, version, timing, slices, deployed } = stage;
  const watched = slices.map(({ input }) => input.relation.name);
  const about = { arrival, isOptional: false, needsSchedule: needsSchedule(timing), watched };
  const [start, ...added] = runs as [Trial, ...Trial[]];
  const tables = { start, replayed: added.at(-1) ?? start, rebuilt };
  const columns = await sharedColumns(scratch, [stage.table]);
  const key = named(columns, keyColumns(version.node));
  const comparing = compare(scratch, tables, columns, key);
  const [sql, , ...ran] = await Promise.all([
    rebuilt.made,
    start.made,
    ...added.map(({ made }) => orElse(made, ownFailure)),
    comparing.catch(() => {}),
  ]);
  if ((await isLikely) === false) return { skipped: { kind: "no-rows-arrive" } };
  const failure = ran.find((each) => each instanceof QueryFailed);
  if (failure) return { value: { ...about, failure: { message: failure.message } } };
  let { started, ...difference } = await comparing;
  // An empty table is a case of its own.
  if (started === 0 || (difference.arrived === 0 && isSame(difference))) return { skipped: { kind: "no-rows-arrive" } };
  if (isSame(difference)) return { value: { ...about, difference } };

  const volatile = await findVolatile(scratch, last, rebuilt, sql);
  if ("skipped" in volatile) return volatile;
  const owner = { node: version.node, table: own };
  const { kept, numbered } = designOf(owner, timing, {
    columns: timing.columnsIn(own),
    deployed,
    isUpdated: arrival !== "new-rows",
  });
  // One tie must not excuse a column that is wrong in every row.
  const wrongIn = (name: string): number => difference.columns.find((each) => each.name === name)?.rows ?? 0;
  const noise = [...volatile.value].flatMap(([name, rows]) => (wrongIn(name) <= 2 * rows ? name : []));
  const steady = without(columns, [...kept, ...numbered, ...noise]);
  if (steady.length < columns.length)
    ({ started, ...difference } = await compare(scratch, tables, steady, named(steady, keyColumns(version.node))));
  if (keepsPastRows(owner, timing)) difference = { ...difference, extra: 0 };
  const texts = new Set(ran.slice(0, added.length).map((each) => String(each).replace(/slim_ci_\d+/g, "")));
  const isFixed = timing.bound === "other" && added.length > 1 && texts.size === 1 && difference.missing > 0;
  return isFixed ? { skipped: { kind: "fixed-window" } } : { value: { ...about, difference } };
}

/** Only the run's own failure is the model's. */
const ownFailure = (error: QueryFailed): QueryFailed | undefined => (error instanceof StepSkipped ? undefined : error);

async function compare(
  scratch: Scratch,
  tables: Readonly<Record<"start" | "replayed" | "rebuilt", Table>>,
  columns: readonly Shared[],
  key: readonly Shared[] | undefined,
): Promise<Difference & { started: number }> {
  const tally = (by: readonly Shared[]): Promise<Omit<Difference, "wrong" | "columns"> & { started: number }> =>
    tallyRows(scratch, tables, by, (each) => ({ ...replayMeasures(each), started: each.count("start") }));
  const [rows, keys, byKey] = await Promise.all([
    tally(columns),
    key && tally(key),
    key && diffByKey(scratch, { before: tables.rebuilt, after: tables.replayed }, key, columns),
  ]);
  return { ...differenceOf(rows, keys, byKey), started: rows.started };
}
