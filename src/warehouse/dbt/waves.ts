import { hasRelation } from "../../manifest/node.ts";
import type { Plan } from "../../plan/plan.ts";

type Wave = { readonly ids: string[]; readonly fullRefresh: boolean };

/** dbt's `--full-refresh` holds for a whole run, so a plan that refreshes only some nodes takes several runs, in order. */
export function wavesOf(plan: Plan): Wave[] {
  const selected = new Set(plan.steps.map(({ id }) => id));
  const refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const numbers = new Map<string, number>();
  for (const id of plan.graph.parentsFirst([...new Set([...selected, ...plan.graph.ancestors(selected)])])) {
    const earliest = plan.graph.parentsOf(id).reduce((latest, parent) => Math.max(latest, numbers.get(parent) ?? 0), 0);
    const node = plan.proposed.nodes[id];
    const minds =
      selected.has(id) &&
      node !== undefined &&
      hasRelation(node) &&
      !["view", "table"].includes(node.config.materialized);
    // The odd waves refresh.
    numbers.set(id, minds && earliest % 2 !== Number(refreshed.has(id)) ? earliest + 1 : earliest);
  }
  const waves: Wave[] = [];
  for (const id of selected) {
    const number = numbers.get(id) ?? 0;
    waves[number] ??= { ids: [], fullRefresh: number % 2 === 1 };
    waves[number].ids.push(id);
  }
  return waves.filter(Boolean);
}
