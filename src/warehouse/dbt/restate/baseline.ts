// What production's code gives on today's sources, and on production's tables with history as they are.
import { type Built, unlessSkipped } from "../../../evidence/workbench.ts";
import { keepsHistory } from "../../../manifest/node.ts";
import { type Place, placeOf } from "../places.ts";
import type { Variants } from "../variants.ts";
import { beforeEarlierTry } from "./previous-versions.ts";

/** Undefined if that is just what the trial has built, or if it no longer runs. `moved` is filled for the next call. */
export async function asBefore(variants: Variants, id: string, moved: Map<string, Place>): Promise<Built | undefined> {
  const { plan, built } = variants.options;
  const above = plan.graph.parentsFirst([...plan.graph.ancestors([id])]).filter((each) => built.has(each));
  const withHistory = above.filter((each) => {
    const deployed = variants.deployed(each);
    return deployed && keepsHistory(deployed);
  });
  if (withHistory.length === 0) return unlessSkipped(await variants.baseline(id));
  const below = plan.graph.descendants(withHistory);
  for (const each of above) {
    const deployed = variants.deployed(each);
    if (!deployed || moved.has(deployed.unique_id)) continue;
    if (withHistory.includes(each))
      moved.set(deployed.unique_id, (await beforeEarlierTry(variants.bench, plan, deployed)) ?? placeOf(deployed));
    else if (below.has(each)) {
      const anew = unlessSkipped(await variants.buildAsDeployed(each, moved));
      if (!anew) return undefined;
      moved.set(deployed.unique_id, anew.table.relation as Place);
    }
  }
  return unlessSkipped(await variants.buildAsDeployed(id, moved));
}
