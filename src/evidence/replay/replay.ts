// When production is up to date, no new row passes through the incremental branch in a check. So the newest rows are
// held back and made to arrive in steps, and the table that the runs leave is compared with a rebuild.

import { hooksOf, keepsHistory } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { deployedVersion } from "../../plan/plan.ts";
import { sameRelation } from "../../postgres/names.ts";
import { relationsIn } from "../../sql/lineage.ts";
import { type Lineages, lineagesOf } from "../lineages.ts";
import { isFaulty, type Measured, type Replayed } from "../types.ts";
import { type Built, measured, NotChecked, unlessFailed } from "../workbench.ts";
import { chooseCuts } from "./cuts.ts";
import { searchDelays } from "./delays.ts";
import { ordersToTry } from "./orders.ts";
import { play, type Stage } from "./play.ts";
import type { Scenario } from "./scenario.ts";
import { emptyStart, planScenarios } from "./scenarios.ts";
import { findStoredInputs } from "./stored-inputs.ts";
import { takeSamples } from "./take-samples.ts";
import { readFilter } from "./timing.ts";

type Tried = { readonly stage: Stage; readonly cuts: readonly number[]; readonly result: Replayed };

export function replay({ version, table }: Built, willBeEmpty: boolean): Promise<Measured<readonly Replayed[]>> {
  const { bench, manifest, node } = version;
  return measured(bench, async () => {
    const inputs = await findStoredInputs(version, await version.trace(table));
    const lineages = lineagesOf(inputs.trace);
    const filter = readFilter(manifest, node, lineages);
    if (lineages && readsAhead(node, lineages)) throw new NotChecked({ kind: "unknown-watermark" });
    if (lineages && filter.bound === "clock" && !bench.can.moveClock) throw new NotChecked({ kind: "by-clock" });
    const orders = ordersToTry(bench.dialect, await takeSamples(version, inputs, filter), filter);
    const deployed = deployedVersion(version.plan, node);
    const hasBase = deployed !== undefined && keepsHistory(deployed);
    const stages = orders.map((order) => ({ ...order, version, filter, inputs, hasBase, isSteady: false }));
    if (stages.length === 0) throw new NotChecked({ kind: "no-time-column" });
    const results = await (willBeEmpty ? fromEmpty(stages) : fromRows(stages));
    if (!results.some(showsRows)) throw new NotChecked({ kind: "no-rows-arrive" });
    return results;
  });
}

const showsRows = (result: Replayed): boolean =>
  !("difference" in result) || Object.values(result.difference).some((count) => Number(count) > 0);

async function fromEmpty([stage]: readonly Stage[]): Promise<Replayed[]> {
  const input = stage?.isTime && stage.slices.find(({ isTimed }) => isTimed);
  const result = input && (await unlessFailed(stage.version.bench, () => play(stage, emptyStart(stage, input))));
  return result ? [result] : [];
}

async function fromRows(stages: readonly Stage[]): Promise<Replayed[]> {
  const tried = await playRealRows(stages);
  if (!tried) return [];
  const { stage, cuts, result } = tried;
  const results = [result];
  // A made-up row may be one that the model rightly refuses.
  const tryOut = (scenario: Scenario): Promise<Replayed | undefined> =>
    unlessFailed(stage.version.bench, () => play(stage, scenario));
  for (const scenario of stage.isInStages ? [] : await planScenarios(stage, cuts)) {
    const played = await tryOut(scenario);
    if (played) results.push(played);
    if (played && isFaulty(played) && stage.hasBase) results.push(...(await searchDelays(scenario, tryOut)));
  }
  return results;
}

/** In the first order in which the model loads them rightly, or else in the likeliest. */
async function playRealRows(stages: readonly Stage[]): Promise<Tried | undefined> {
  const tried: Tried[] = [];
  for (const stage of stages) {
    const played =
      (await playInOrder(stage, false)) ??
      (stage.filter.bound === "table" ? await playInOrder(stage, true) : undefined);
    if (!played) continue;
    const { result } = played;
    if ("difference" in result && !isFaulty(result) && result.difference.arrived > 0) return played;
    tried.push(played);
  }
  const first = tried.find(({ result }) => isFaulty(result)) ?? tried[0];
  if (!first || !("difference" in first.result) || !isFaulty(first.result)) return first;
  const { filter, version, isBlind } = first.stage;
  if (filter.bound === "clock" && !version.bench.can.moveClock) throw new NotChecked({ kind: "by-clock" });
  // Rows that come in another order than the filter's go missing, whatever the model does.
  const { missing, arrived } = first.result.difference;
  if (isBlind && missing > 0 && missing < arrived) throw new NotChecked({ kind: "no-time-column" });
  return first;
}

/** `isClose` leaves little to load in each run, for a model that cannot catch up with more. */
async function playInOrder(stage: Stage, isClose: boolean): Promise<Tried | undefined> {
  const timed = stage.slices.filter(({ isTimed }) => isTimed);
  const cuts = await chooseCuts(stage, timed, isClose);
  const scenario = { arrival: "new-rows", isReal: true, changed: new Map(), cuts } as const;
  const result = cuts.length > 1 ? await stage.version.bench.scoped(() => play(stage, scenario)) : undefined;
  return result && { stage, cuts, result };
}

/** Whether a run starts from a table whose rows cannot be held back, or which a pre-hook may fill. */
function readsAhead(node: Node, { relations, queries, tableOf, own }: Lineages): boolean {
  const readFirst = relationsIn(queries[0]);
  const byRunAlone = relations.filter((relation) => ![own, ...readFirst].some((each) => sameRelation(each, relation)));
  return byRunAlone.some((relation) => !tableOf(relation) || hooksOf(node, "pre-hook").length > 0);
}
