// A strategy that overwrites removes rows that its query does not give again. Which ones, its settings and its rows decide.
import { isDeepStrictEqual } from "node:util";
import { type History, weighRebuild } from "../../evidence/loss.ts";
import { countDeleted } from "../../evidence/old-rows.ts";
import { type Built, measured, unlessSkipped } from "../../evidence/workbench.ts";
import { isIncremental, isMicrobatch } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import { layoutOf } from "./trial-node.ts";
import type { Variants } from "./variants.ts";
import { buildWithoutChange } from "./without-change.ts";

/** These replace a row only by one with its key. */
const byKey = ["default", "append", "merge", "delete+insert"];
const settings =
  `incremental_strategy partition_by partitioned_by partitions properties incremental_predicates predicates
  liquid_clustered_by event_time batch_size`.split(/\s+/);

/** Whether the change can make a run overwrite other rows. A microbatch model's go by the clock, whatever its query gives. */
export function overwritesAnew(plan: Plan, node: Node, holder: Node): boolean {
  if (!isIncremental(node) || byKey.includes(node.config.incremental_strategy ?? "default")) return false;
  return settingsDiffer(node, holder) || (plan.affected.has(node.unique_id) && !isMicrobatch(node));
}

function settingsDiffer(node: Node, holder: Node): boolean {
  const [now, before] = [layoutOf(node), layoutOf(holder)];
  return settings.some((key) => !isDeepStrictEqual(now[key], before[key]));
}

/** The history that a run removes from a copy of production's table. With new settings, one that cannot be tried is taken to remove all. */
export async function countOverwritten(
  variants: Variants,
  history: History,
  fresh: Built,
): Promise<{ rows: number; total: number } | undefined> {
  const { bench } = variants;
  const id = fresh.version.node.unique_id;
  const baseline = unlessSkipped(await variants.baseline(id));
  const tried = await measured(bench, async () => {
    const [afterDeploy, now] = [await bench.copyFor(history.version.node, history.table), new Date()];
    await fresh.version.run(afterDeploy, { inputs: [], now, since: now });
    const withoutChange = (): ReturnType<typeof buildWithoutChange> => buildWithoutChange(variants, id);
    const tables = { production: history.table, afterDeploy, withoutChange };
    return countDeleted(baseline ? [fresh, baseline] : [fresh], tables, { mayUpdate: false });
  });
  // Another target's rows may reach none of the partitions that production's do.
  if ("value" in tried && (tried.value || !variants.options.whyForeign(id))) return tried.value;
  if (!settingsDiffer(fresh.version.node, history.version.node)) return undefined;
  const { rows, total } = await weighRebuild(history, fresh);
  return rows > 0 ? { rows, total } : undefined;
}
