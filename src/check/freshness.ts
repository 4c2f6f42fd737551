// A freshness rule builds nothing, so only trying it shows what scheduled runs will make of it.
import { hasFreshnessLimit, secondsOf } from "../manifest/freshness.ts";
import type { Source } from "../manifest/types.ts";
import { changesFreshness } from "../plan/changes/declarations.ts";
import type { Plan } from "../plan/plan.ts";
import { finding } from "../report/events.ts";
import { type Reporter, report } from "../warehouse/results.ts";
import type { Warehouse } from "../warehouse/warehouse.ts";

/** The sources whose rule is new to a project that is deployed. */
export function withNewFreshness(plan: Plan): Source[] {
  const { proposed, proposedForProduction, deployed } = plan;
  return Object.values(deployed ? proposed.sources : {}).filter((source) => {
    const [before, after] = [deployedSource(plan, source.unique_id), proposedForProduction?.sources[source.unique_id]];
    return after && hasFreshnessLimit(source) && (!before || changesFreshness(before, after));
  });
}

export async function tryFreshness(warehouse: Warehouse, plan: Plan, reporter: Reporter): Promise<void> {
  const changed = withNewFreshness(plan);
  const sources = changed.filter((source) => !warehouse.freshnessMayWrite?.(source));
  for (const { unique_id: node } of changed.filter((source) => !sources.includes(source)))
    reporter.emit({ kind: "note", node, reason: { kind: "freshness-not-tried" } });
  if (sources.length === 0) return;
  const steps = sources.map(({ unique_id: id }) => ({ id, reason: "", action: "test" }) as const);
  const measured = await warehouse.measureFreshness({ ...plan, steps }, { isTrial: true });
  for (const source of sources) {
    const id = source.unique_id;
    const result = measured?.results.find(({ unique_id }) => unique_id === id);
    if (!result) report(reporter, finding(id, "stale-source", { kind: "freshness-fails" }, false));
    if (result?.status === "warn")
      reporter.emit({ kind: "note", node: id, reason: { kind: "source-stale", limit: "warn" } });
    if (result?.status !== "error") continue;
    const before = deployedSource(plan, id);
    const oldLimit = before && measuresAlike(before, source) ? secondsOf(before.freshness?.error_after) : undefined;
    const noWorseThanProduction = oldLimit !== undefined && Number(result.max_loaded_at_time_ago_in_s) > oldLimit;
    report(reporter, { ...finding(id, "stale-source", { kind: "limit-broken" }, false), noWorseThanProduction });
  }
}

/** A source that is renamed, or moved to another package, has a new id for the same table. */
function deployedSource({ deployed, proposedForProduction }: Plan, id: string): Source | undefined {
  const [before, now] = [deployed?.sources ?? {}, proposedForProduction?.sources ?? {}];
  const isReplaced = (old: Source): boolean => !now[old.unique_id] && old.relation_name === now[id]?.relation_name;
  return before[id] ?? Object.values(before).filter(hasFreshnessLimit).find(isReplaced);
}

function measuresAlike(one: Source, other: Source): boolean {
  const way = ({ relation_name, loaded_at_field, loaded_at_query, freshness }: Source): string =>
    JSON.stringify([relation_name, loaded_at_field, loaded_at_query, freshness?.filter]);
  return way(one) === way(other);
}
