// When production is up to date, no new row passes through the incremental branch in a check. So the newest rows are
// held back and made to arrive in steps, and the table that the runs leave is compared with a rebuild.
import { columnsOf } from "../../../postgres/catalog.ts";
import { failureOf, ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { type Measured, type Replayed, replayTopic } from "../../evidence.ts";
import { keepsPastRows } from "../../loading/by-design.ts";
import { isSame } from "../../loading/difference.ts";
import { reads } from "../../loading/lineages.ts";
import { findTiming, needsSchedule, type Timing } from "../../loading/timing.ts";
import { isCurrentVersion } from "../../snapshots.ts";
import type { Guard } from "../branch/guarded-hooks.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { keepRows, unmatchedRows } from "../evidence/differing-rows.ts";
import { columnsByDesign, readLineages } from "../evidence/lineages.ts";
import { sharedColumns, without } from "../evidence/rows.ts";
import { logFault } from "../execution.ts";
import { compare } from "./compare.ts";
import { withoutNoise } from "./noise.ts";
import { Runner } from "./runner.ts";
import { day, hour, type Scenario } from "./scenario.ts";
import { planScenarios } from "./scenarios.ts";
import { createPlace } from "./scratch.ts";
import { type Slice, showSlices, takeSlices } from "./slices.ts";

type Stage = {
  readonly built: BuiltNode;
  readonly guard: Guard;
  readonly timing: Timing;
  readonly slices: readonly Slice[];
  readonly replayed: RelationName;
  readonly rebuilt: RelationName;
  /** Set once the real rows are known to give the same rebuild every time, which takes several builds to find. */
  isSteady: boolean;
};

/** Needs a transaction, in which it changes nothing. */
export function replay(built: BuiltNode, guard: Guard, willBeEmpty: boolean): Promise<Measured<readonly Replayed[]>> {
  const { build, node, table } = built;
  const { connection, execution, names } = build;
  return withRollback(connection, async (): Promise<Measured<readonly Replayed[]>> => {
    // Compiling costs more than it saves on so few rows.
    await connection.script(["set local jit = off"]);
    const timing = findTiming(
      { manifest: execution.manifest, node, table, locate: (id) => names.locate(id) },
      await readLineages(built),
    );
    if (!timing) return { skipped: { kind: "no-time-column" } };
    const slices = await takeSlices(connection, timing);
    const replayed = await createPlace(connection, table.name);
    const rebuilt = await createPlace(connection, table.name);
    const stage = { built, guard, timing, slices, replayed, rebuilt, isSteady: false };
    const results: Replayed[] = [];
    for (const scenario of await planScenarios(stage, willBeEmpty)) {
      const playing = withRollback(connection, () => play(stage, scenario));
      // A made-up row may be one that the model rightly refuses.
      const result = await (scenario.arrival === "new-rows" ? playing : playing.catch(ignoreFault));
      if (result === "fixed-window") return { skipped: { kind: result } };
      if (result) results.push(result);
    }
    const hasEvidence = results.some(
      (result) => !("difference" in result) || Object.values(result.difference).some((count) => Number(count) > 0),
    );
    return hasEvidence ? { value: results } : { skipped: { kind: "no-rows-arrive" } };
  }).catch((error) => ({ skipped: { kind: "query-fails", message: failureOf(error).message } }));
}

async function play(stage: Stage, scenario: Scenario): Promise<Replayed | "fixed-window" | undefined> {
  const { built, guard, timing, slices, replayed, rebuilt } = stage;
  const { connection, execution } = built.build;
  const { arrival, input, isOptional = false, setup } = scenario;
  // Only the real rows can arrive in the order of a number.
  const isTime = timing.isTime || arrival !== "new-rows";
  const watched = slices.flatMap((slice) => (slice.arrival ? slice.relation.name : []));
  const about = { arrival, input: input?.relation.name, isOptional, needsSchedule: needsSchedule(timing), watched };
  const clockAt = (cut: string): Date => (isTime ? new Date(Number(cut) * 1000 + 1) : execution.invocation.startedAt);
  const cuts = timing.bound === "clock" && isTime ? withScheduledRuns(scenario.cuts) : [...scenario.cuts];
  const last = cuts.at(-1) ?? "";
  const runner = new Runner(built, guard, slices, clockAt(cuts[0] ?? ""));
  await connection.script(setup);

  // An empty table is a case of its own.
  for (let rows = 0; rows === 0; ) {
    const cut = cuts.shift();
    if (cut === undefined || cuts.length === 0) return undefined;
    await showSlices(connection, slices, cut);
    rows = (await runner.build(replayed, clockAt(cut))) || Number(arrival === "empty-start");
  }
  const start = { ...replayed, name: "slim_ci_start" };
  await connection.script([`create unlogged table ${qualified(start)} as table ${qualified(replayed)}`]);
  const failed = await withSavepoint(connection, async () => {
    for (const cut of cuts) {
      await showSlices(connection, slices, cut);
      await runner.run(replayed, clockAt(cut));
    }
  }).catch((error: unknown) => ({ error }));
  // Rows that a rebuild refuses too are no fault of the incremental branch.
  if (failed) await showSlices(connection, slices, last);
  await runner.build(rebuilt, clockAt(last));
  if (failed) return { ...about, failure: logFault(execution, built.node.unique_id, failed.error) };
  if (built.node.resource_type === "snapshot")
    await connection.query(`delete from ${qualified(replayed)} where ${isCurrentVersion(built.node)} is not true`);

  const tables = { start, replayed, rebuilt };
  let difference = await compare(built, tables, []);
  if (isSame(difference)) return { ...about, difference };
  const isUpdated = /update|state/.test(arrival);
  const ignored = [
    ...(await columnsByDesign(built, timing, [replayed, rebuilt], isUpdated)),
    ...(await heldBack(stage)),
  ];
  if (stage.isSteady && !isUpdated) difference = await compare(built, tables, ignored);
  else {
    const settled = await withoutNoise(built, tables, ignored, async (order, laterMs) => {
      await showSlices(connection, slices, last, order);
      await runner.build(rebuilt, new Date(clockAt(last).getTime() + laterMs));
    });
    stage.isSteady ||= settled.isSteady && arrival === "new-rows";
    difference = settled.difference;
    ignored.push(...settled.ignored);
  }
  if (keepsPastRows(built, timing)) difference = { ...difference, extra: 0 };
  const isFixed = timing.bound === "other" && cuts.length > 1 && runner.queries.size === 1 && difference.missing > 0;
  if (isFixed) return "fixed-window";
  if (!isSame(difference)) {
    const columns = without(await sharedColumns(connection, [rebuilt, replayed]), ignored);
    const rows = unmatchedRows(built, { replayed, rebuilt }, columns, ({ lacking }) => ({
      "incremental runs": lacking("replayed", "rebuilt"),
      "a rebuild": lacking("rebuilt", "replayed"),
    }));
    await keepRows(built, replayTopic(about), rows);
  }
  return { ...about, difference };
}

/** The columns made from times that the replay itself kept from running ahead. */
async function heldBack({ built, timing, slices, rebuilt }: Stage): Promise<string[]> {
  const names = (await columnsOf(built.build.connection, rebuilt)).map(({ name }) => name);
  return names.filter((name) =>
    slices.some((slice) => slice.watermarks.some((time) => reads(timing.first.output(name), slice, time))),
  );
}

/** A model that goes by the clock may wait for the hour or the day to end. */
function withScheduledRuns(cuts: readonly string[]): string[] {
  const ends = cuts.flatMap((cut) =>
    [hour, day].map((period) => String((Math.floor(Number(cut) / period) + 1) * period)),
  );
  return [...new Set([...cuts, ...ends])].sort((left, right) => Number(left) - Number(right));
}
