// Plays one scenario: a first build, a run at each later cut, and a rebuild to compare with.
import { isMicrobatch } from "../../manifest/node.ts";
import type { Difference, Taken } from "../../report/explain-replay.ts";
import { columnNamed, keyColumns } from "../../sql/keys.ts";
import { commonColumns, without } from "../compare/columns.ts";
import { unmatchedRows } from "../compare/sample-rows.ts";
import { type Column, isTime } from "../dialect.ts";
import { reads } from "../lineages.ts";
import { isCurrentVersion } from "../snapshots.ts";
import { type Replayed, replayTopic } from "../types.ts";
import { hasRows, NotChecked, rowsIn, type Table, type Trial, unlessFailed, type Version } from "../workbench.ts";
import { isKeyedByClock, keepsOwnVersions, rememberedColumns } from "./by-design.ts";
import { withScheduledRuns } from "./cuts.ts";
import { compare, isSame, type Tables } from "./difference.ts";
import { type Rebuilds, withoutNoise } from "./noise.ts";
import type { Time } from "./profile.ts";
import type { Replaying, Scenario } from "./scenario.ts";
import { type Slice, slicesAt } from "./slices.ts";
import type { StoredInputs } from "./stored-inputs.ts";
import { needsSchedule } from "./timing.ts";

/** `isSteady` is set once the real rows are known to give the same rebuild every time, which takes several builds to find. */
export type Stage = Replaying & { readonly inputs: StoredInputs; isSteady: boolean };

const mostRunsBehind = 8;

/** Undefined if these cuts show nothing: the table stays empty, or is still catching up. */
export async function play(stage: Stage, scenario: Scenario): Promise<Replayed | undefined> {
  const { version, filter, inputs } = stage;
  const { bench, node } = version;
  const { arrival, delay, input, isOptional, isReal, isDoubtful, changed } = scenario;
  const slices: Slice[] = [];
  for (const slice of stage.slices) {
    const rows = changed.get(slice);
    slices.push(rows ? { ...slice, rows: (await bench.create(rows)).sql } : slice);
  }
  // Only the real rows can arrive in the order of a number.
  const isInTime = stage.isTime || arrival !== "new-rows";
  const about = {
    ...{ arrival, input: input?.relation.name, isOptional, isReal, isDoubtful, taken: takenIn(stage, scenario) },
    delay,
    needsSchedule: needsSchedule(filter),
  };
  const started = Date.now();
  const clockAt = (cut: number): number => (isInTime ? cut * 1000 + 1 : started);
  const cuts = filter.bound === "clock" && isInTime ? withScheduledRuns(scenario.cuts) : [...scenario.cuts];
  const [since, last] = [new Date(clockAt(cuts[0] ?? 0)), cuts.at(-1) ?? 0];
  const trialAt = (cut: number, order?: string, laterMs = 0): Trial => {
    const now = new Date(clockAt(cut) + laterMs);
    return { inputs: inputs.overrides(slicesAt(slices, cut, order), now), now, since };
  };

  const earlierMs = cuts.slice(0, -1).map((cut) => clockAt(cut) - clockAt(last));
  // An empty table is a case of its own.
  let loaded: Table | undefined;
  while (!loaded || (arrival !== "empty-start" && !(await hasRows(bench, `${loaded.sql} t`)))) {
    const cut = cuts.shift();
    if (cut === undefined || cuts.length === 0) return undefined;
    loaded = await version.build(trialAt(cut));
  }
  const start = await bench.create(`select * from ${loaded.sql} t`);
  const compared = comparedRows(stage, start, last);
  // A template that reads its batch cannot be built without one.
  const isPlain =
    isMicrobatch(node) &&
    (await unlessFailed(bench, () => version.build({ ...trialAt(last), isPlain: true }))) !== undefined;
  const rebuild: Rebuilds["build"] = async (order, laterMs) =>
    compared(await version.build({ ...trialAt(last, order, laterMs), isPlain }));
  // Rows that a rebuild refuses too are no fault of the incremental branch.
  const rebuilt = await rebuild(undefined, 0);
  const batches = new Set<string>();
  let tables: Tables | undefined = { start: compared(start), rebuilt, replayed: compared(loaded) };
  try {
    for (const cut of cuts) batches.add(await version.run(loaded, trialAt(cut)));
    if (filter.bound === "table") tables = await catchUp(version, tables, () => version.run(loaded, trialAt(last)));
  } catch (error) {
    return { ...about, failure: version.logFailure(error) };
  }
  if (!tables) return undefined;

  // A snapshot that checks a column which the clock fills, as in a view above it, writes every row again in every run.
  let repeated = 0;
  if (node.config.strategy === "check" && arrival === "new-rows") {
    const before = await rowsIn(bench, loaded);
    await version.run(loaded, trialAt(last, undefined, 1000));
    repeated = (await rowsIn(bench, loaded)) - before;
  }
  const { difference, ignored, replayed } = await settle(stage, scenario, tables, { build: rebuild, earlierMs });
  const isFixed = filter.bound === "other" && cuts.length > 1 && batches.size === 1 && difference.missing > 0;
  if (isFixed) throw new NotChecked({ kind: "fixed-window" });
  if (!isSame(difference)) {
    const columns = without(commonColumns(bench, [rebuilt, replayed]), ignored);
    const rows = unmatchedRows(version, { replayed, rebuilt }, columns, ({ lacking }) => ({
      "incremental runs": lacking("replayed", "rebuilt"),
      "a rebuild": lacking("rebuilt", "replayed"),
    }));
    await version.keepRows(replayTopic(about), rows);
  }
  return { ...about, difference: { ...difference, repeated: difference.repeated + repeated } };
}

/**
 * A model may load only so much in one run, and the replay's runs are far apart. So it runs on for as long as that brings
 * missing rows. Undefined if it is too far behind to wait for.
 */
async function catchUp(version: Version, tables: Tables, run: () => Promise<unknown>): Promise<Tables | undefined> {
  const { bench } = version;
  const { replayed, rebuilt } = tables;
  const [short = 0] = await bench.numbers(
    `select (select count(*) from ${rebuilt.sql} t) - (select count(*) from ${replayed.sql} t)`,
  );
  if (short <= 0) return tables;
  let { missing } = await compare(version, tables, []);
  for (let runs = 0; runs < mostRunsBehind; runs++) {
    // What a run does when it has nothing to load is for the second run to judge.
    const before = await bench.create(`select * from ${replayed.sql} t`);
    await run();
    const { missing: left } = await compare(version, tables, []);
    if (left >= missing) return { ...tables, replayed: before };
    if (left === 0) return tables;
    missing = left;
  }
  return undefined;
}

/** Of a snapshot its current versions, and of a microbatch model the time that all of the replay's builds cover. */
function comparedRows({ version: { bench, node } }: Stage, start: Table, last: number): (table: Table) => Table {
  const where = (condition: string) => (table: Table) => ({
    ...table,
    sql: `(select * from ${table.sql} t where ${condition})`,
  });
  if (node.resource_type === "snapshot") return where(isCurrentVersion(node));
  const time =
    isMicrobatch(node) && start.columns.find(({ name }) => name === columnNamed(String(node.config.event_time)));
  if (!time) return (table) => table;
  return where(
    `${time.sql} >= (select min(${time.sql}) from ${start.sql} t) and ${bench.dialect.seconds(time.sql)} <= ${last}`,
  );
}

function takenIn({ slices }: Stage, { arrival: way, input, taken }: Scenario): Taken[] {
  return slices.flatMap((slice) => {
    const arrival = slice.arrivesBy.map(({ name }) => name);
    const own = { input: slice.relation.name, arrival };
    if (input) return slice === input ? { ...own, ...taken } : [];
    return slice.isTimed && way !== "by-time" ? own : [];
  });
}

/** The difference, without what the model means to differ, and without noise. */
async function settle(
  stage: Stage,
  { arrival, input, harmless = [] }: Scenario,
  tables: Tables,
  rebuilds: Rebuilds,
): Promise<{ difference: Difference; ignored: Iterable<string>; replayed: Table }> {
  const { version, filter, slices } = stage;
  const { lineages } = filter;
  const { replayed } = tables;
  const whole = await compare(version, tables, []);
  if (isSame(whole)) return { difference: whole, ignored: [], replayed };
  const isUpdated = ["update", "old-update", "any-update", "quiet-update", "state-change"].includes(arrival);
  const comesFrom = (column: Column, slice: Slice, times: readonly Time[]): boolean =>
    times.some((time) => (lineages ? reads(lineages.first.output(column.name), slice, time.column) : isTime(column)));
  // The replay itself has kept a watermark from running ahead.
  const excused = tables.rebuilt.columns.filter(
    (column) =>
      slices.some((slice) => comesFrom(column, slice, slice.watermarks)) ||
      (input && comesFrom(column, input, harmless)),
  );
  const isDaily =
    whole.extra > 0 && (await isKeyedByClock(version, tables.rebuilt, (laterMs) => rebuilds.build(undefined, laterMs)));
  // A printed date looks like a constant that tells of the run, but such a key tells one day's rows from another's.
  const ignored = [
    ...(await rememberedColumns(version, lineages, tables, isUpdated)),
    ...excused.map(({ name }) => name),
  ].filter((name) => !(isDaily && keyColumns(version.node)?.includes(name)));
  const keepsPast = isDaily || (lineages !== undefined && keepsOwnVersions(version.node, lineages));
  const settled = await withoutNoise(
    version,
    tables,
    { ignored, keepsPast },
    stage.isSteady && !isUpdated ? undefined : rebuilds,
  );
  stage.isSteady ||= settled.isSteady && arrival === "new-rows";
  return settled;
}
