// A build from nothing lacks the rows that its sources have lost, so a test that fails on it may not be the change's fault.
import { listOf } from "../../evidence/dialect.ts";
import { onlyInProduction } from "../../evidence/lost-rows.ts";
import { unlessFailed, unlessSkipped } from "../../evidence/workbench.ts";
import type { FreshBuild } from "./fresh-build.ts";
import type { Decision } from "./on-table.ts";
import { runsAgain, type Variants } from "./variants.ts";

/**
 * Adds the rows that only production has to the tables above each such test, and runs it again. Gives the tests that
 * still read a table without its history.
 */
export async function retryOverHistory(
  variants: Variants,
  fresh: FreshBuild,
  decisions: ReadonlyMap<string, Decision>,
): Promise<Set<string>> {
  const { graph, proposed } = variants.options.plan;
  const failed = [...fresh.held.keys()].filter((id) => fresh.failed.has(id));
  const above = graph.ancestors(failed);
  const [completed, lacking] = [[] as string[], [] as string[]];
  for (const [id, decision] of decisions) {
    if (above.has(id) && decision.action === "restate") lacking.push(id);
    if (!above.has(id) || decision.action !== "add") continue;
    const isAdded = await unlessFailed(variants.bench, () => addHistory(variants, id, decision));
    if (isAdded !== false) (isAdded ? completed : lacking).push(id);
  }
  const stale = graph.descendants(completed);
  const between = [...fresh.built.keys()].filter((id) => {
    const node = proposed.nodes[id];
    return stale.has(id) && above.has(id) && node !== undefined && !runsAgain(node);
  });
  await fresh.retry([...between, ...failed.filter((id) => stale.has(id))]);
  return graph.descendants(lacking);
}

/** False if the table lacks nothing. Undefined for a snapshot, whose versions cannot be mixed with new ones. */
async function addHistory(variants: Variants, id: string, { history }: Decision): Promise<boolean | undefined> {
  if (history?.version.node.resource_type !== "model") return undefined;
  const [fresh, baseline] = [await variants.fresh(id), unlessSkipped(await variants.baseline(id))];
  const rows = await onlyInProduction(history.table, baseline ? [fresh, baseline] : [fresh]);
  if (!rows) return false;
  const list = listOf(
    fresh.table.columns.filter(({ name }) => history.table.columns.some((each) => each.name === name)),
  );
  await variants.bench.adapter.execute([
    `insert into ${variants.placeOf(id).sql} (${list}) select ${list} from ${rows}`,
  ]);
  return true;
}
