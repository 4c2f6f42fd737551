// When production is up to date, no new row passes through the incremental branch in a check. So the newest rows are
// held back and made to arrive in steps, and the table that the runs leave is compared with a rebuild.
import { hooksOf } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { sameRelation } from "../../postgres/names.ts";
import { relationsIn } from "../../sql/lineage.ts";
import { commonColumns, without } from "../compare/columns.ts";
import { unmatchedRows } from "../compare/sample-rows.ts";
import { readLineages, reads } from "../lineages.ts";
import { isCurrentVersion } from "../snapshots.ts";
import { type Measured, type Replayed, replayTopic } from "../types.ts";
import { type Built, hasRows, measured, NotChecked, type Table, type Trial, unlessFailed } from "../workbench.ts";
import { columnsByDesign, keepsPastRows } from "./by-design.ts";
import { compare, isSame, type Tables } from "./difference.ts";
import { withoutNoise } from "./noise.ts";
import { day, hour, type Replaying, type Scenario } from "./scenario.ts";
import { planScenarios } from "./scenarios.ts";
import { type Slice, slicesAt, takeSlices } from "./slices.ts";
import { findTiming, needsSchedule, type Timing } from "./timing.ts";

/** `isSteady` is set once the real rows are known to give the same rebuild every time, which takes several builds to find. */
type Stage = Replaying & { isSteady: boolean };

export function replay({ version, table }: Built, willBeEmpty: boolean): Promise<Measured<readonly Replayed[]>> {
  const { bench } = version;
  return measured(bench, async () => {
    const timing = findTiming(version, await readLineages(version, table));
    if (!timing) throw new NotChecked({ kind: "no-time-column" });
    if (timing.bound === "clock" && !bench.can.moveClock) throw new NotChecked({ kind: "by-clock" });
    if (readsAhead(version.node, timing)) throw new NotChecked({ kind: "unknown-watermark" });
    const stage = { version, timing, slices: await takeSlices(bench, timing), isSteady: false };
    const results: Replayed[] = [];
    for (const scenario of await planScenarios(stage, willBeEmpty)) {
      const playing = (): Promise<Replayed | undefined> => play(stage, scenario);
      // A made-up row may be one that the model rightly refuses.
      const result = await (scenario.arrival === "new-rows" ? bench.scoped(playing) : unlessFailed(bench, playing));
      if (result) results.push(result);
    }
    const hasEvidence = results.some(
      (result) => !("difference" in result) || Object.values(result.difference).some((count) => Number(count) > 0),
    );
    if (!hasEvidence) throw new NotChecked({ kind: "no-rows-arrive" });
    return results;
  });
}

/** Whether a run starts from a table whose rows cannot be held back, or which a pre-hook may fill. */
function readsAhead(node: Node, { relations, queries, tableOf, own }: Timing): boolean {
  const readFirst = relationsIn(queries[0]);
  const byRunAlone = relations.filter((relation) => ![own, ...readFirst].some((each) => sameRelation(each, relation)));
  return byRunAlone.some((relation) => !tableOf(relation) || hooksOf(node, "pre-hook").length > 0);
}

async function play(stage: Stage, scenario: Scenario): Promise<Replayed | undefined> {
  const { version, timing } = stage;
  const { bench, node } = version;
  const { arrival, input, isOptional = false, changed } = scenario;
  const slices: Slice[] = [];
  for (const slice of stage.slices) {
    const rows = changed.get(slice);
    slices.push(rows ? { ...slice, rows: (await bench.create(rows)).sql } : slice);
  }
  // Only the real rows can arrive in the order of a number.
  const isTime = timing.isTime || arrival !== "new-rows";
  const watched = slices.flatMap((slice) => (slice.arrival ? slice.relation.name : []));
  const about = { arrival, input: input?.relation.name, isOptional, needsSchedule: needsSchedule(timing), watched };
  const started = Date.now();
  const clockAt = (cut: number, laterMs = 0): Date => new Date((isTime ? cut * 1000 + 1 : started) + laterMs);
  const cuts = timing.bound === "clock" && isTime ? withScheduledRuns(scenario.cuts) : [...scenario.cuts];
  const [since, last] = [clockAt(cuts[0] ?? 0), cuts.at(-1) ?? 0];
  const trialAt = (cut: number, order?: string, laterMs?: number): Trial => ({
    inputs: slicesAt(bench, slices, cut, order),
    now: clockAt(cut, laterMs),
    since,
  });

  // An empty table is a case of its own.
  let loaded: Table | undefined;
  while (!loaded || (arrival !== "empty-start" && !(await hasRows(bench, `${loaded.sql} t`)))) {
    const cut = cuts.shift();
    if (cut === undefined || cuts.length === 0) return undefined;
    loaded = await version.build(trialAt(cut));
  }
  const start = await bench.create(`select * from ${loaded.sql} t`);
  // Rows that a rebuild refuses too are no fault of the incremental branch.
  const rebuilt = await version.build(trialAt(last));
  const batches = new Set<string>();
  try {
    for (const cut of cuts) batches.add(await version.run(loaded, trialAt(cut)));
  } catch (error) {
    return { ...about, failure: version.logFailure(error) };
  }
  const current = `(select * from ${loaded.sql} t where ${isCurrentVersion(node)})`;
  const tables = { start, rebuilt, replayed: node.resource_type === "snapshot" ? { ...loaded, sql: current } : loaded };

  const rebuild = (order: string, laterMs: number): Promise<Table> => version.build(trialAt(last, order, laterMs));
  const { difference, ignored } = await settle(stage, scenario, tables, rebuild);
  const isFixed = timing.bound === "other" && cuts.length > 1 && batches.size === 1 && difference.missing > 0;
  if (isFixed) throw new NotChecked({ kind: "fixed-window" });
  if (!isSame(difference)) {
    const { replayed } = tables;
    const columns = without(commonColumns(bench, [rebuilt, replayed]), ignored);
    const rows = unmatchedRows(version, { replayed, rebuilt }, columns, ({ lacking }) => ({
      "incremental runs": lacking("replayed", "rebuilt"),
      "a rebuild": lacking("rebuilt", "replayed"),
    }));
    await version.keepRows(replayTopic(about), rows);
  }
  return { ...about, difference };
}

/** The difference, without what the model means to differ, and without noise. */
async function settle(
  stage: Stage,
  { arrival }: Scenario,
  tables: Tables,
  rebuild: Parameters<typeof withoutNoise>[3],
): Promise<Omit<Awaited<ReturnType<typeof withoutNoise>>, "isSteady">> {
  const { version, timing, slices } = stage;
  const whole = await compare(version, tables, []);
  if (isSame(whole)) return { difference: whole, ignored: new Set() };
  const isUpdated = /update|state/.test(arrival);
  // The replay itself has kept these times from running ahead.
  const heldBack = tables.rebuilt.columns.filter(({ name }) =>
    slices.some((slice) => slice.watermarks.some((time) => reads(timing.first.output(name), slice, time))),
  );
  const byDesign = [
    ...(await columnsByDesign(version, timing, [tables.replayed, tables.rebuilt], isUpdated)),
    ...heldBack.map(({ name }) => name),
  ];
  const { difference, ignored, isSteady } =
    stage.isSteady && !isUpdated
      ? { difference: await compare(version, tables, byDesign), ignored: new Set(byDesign), isSteady: true }
      : await withoutNoise(version, tables, byDesign, rebuild);
  stage.isSteady ||= isSteady && arrival === "new-rows";
  return { difference: keepsPastRows(version.node, timing) ? { ...difference, extra: 0 } : difference, ignored };
}

/** A model that goes by the clock may wait for the hour or the day to end. */
function withScheduledRuns(cuts: readonly number[]): number[] {
  const ends = cuts.flatMap((cut) => [hour, day].map((period) => (Math.floor(cut / period) + 1) * period));
  return [...new Set([...cuts, ...ends])].sort((left, right) => left - right);
}
