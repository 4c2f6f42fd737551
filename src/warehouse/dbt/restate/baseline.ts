// What production's code gives on today's sources, and on production's tables with history as they are.

import { forComparing } from "../../../evidence/restate/comparison.ts";
import { type Built, unlessSkipped } from "../../../evidence/workbench.ts";
import { isCustom, keepsHistory } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { beside, type Place, placeOf } from "../places.ts";
import type { Variants } from "../variants.ts";
import { beforeEarlierTry } from "./previous-versions.ts";

/** Without the model's post-hooks. Undefined if that takes more than queries, or fails. `moved` is filled for the next call. */
export async function asBefore(
  variants: Variants,
  rebuilt: Built,
  moved: Map<string, Place>,
): Promise<Built | undefined> {
  const { plan, built } = variants.options;
  const id = rebuilt.version.node.unique_id;
  const above = plan.graph.parentsFirst([...plan.graph.ancestors([id])]).filter((each) => built.has(each));
  const withHistory = above.filter((each) => {
    const deployed = variants.deployed(each);
    return deployed && keepsHistory(deployed);
  });
  if (withHistory.length === 0 && !plan.affected.has(id)) return rebuilt;
  if (above.flatMap((each) => variants.deployed(each) ?? []).some(isCustom)) return undefined;
  const below = plan.graph.descendants(withHistory);
  for (const each of above) {
    const deployed = variants.deployed(each);
    if (!deployed || moved.has(deployed.unique_id)) continue;
    if (withHistory.includes(each)) moved.set(deployed.unique_id, await historyOf(variants, deployed));
    else if (below.has(each)) {
      const anew = unlessSkipped(await variants.buildAsDeployed(each, moved));
      if (!anew) return undefined;
      moved.set(deployed.unique_id, anew.table.relation as Place);
    }
  }
  const node = variants.deployed(id);
  const bare = node && forComparing(node, rebuilt.version.node);
  return unlessSkipped(await variants.buildAsDeployed(id, moved, bare));
}

/** What an earlier try has kept is read under the table's own name, since a query may use that as an alias. */
async function historyOf({ bench, options }: Variants, deployed: Node): Promise<Place> {
  const copy = await beforeEarlierTry(bench, options.plan, deployed);
  if (!copy) return placeOf(deployed);
  const view = beside(bench.nowhere, bench.nowhere.schema, deployed.alias);
  if (await bench.find(view)) return copy;
  await bench.adapter.execute([`create view ${view.sql} as select * from ${copy.sql}`]);
  return view;
}
