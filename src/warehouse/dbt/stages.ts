// Which of a check's steps dbt builds at once, which wait for what those show, and which the change cannot reach.
import { hasRelation, isCustom, keepsHistory } from "../../manifest/node.ts";
import { inlinedIn } from "../../plan/inputs.ts";
import type { Plan } from "../../plan/plan.ts";
import { traitsOf } from "../../plan/traits.ts";
import { hooksMayWrite } from "../writing-hooks.ts";
import { meansTheSame } from "./same-meaning.ts";

export type Stages = {
  /** Edited, with the same meaning. */
  readonly sameMeaning: ReadonlySet<string>;
  readonly unreached: readonly string[];
  readonly first: readonly string[];
  /** Parents first. */
  readonly later: readonly string[];
  /** Those of `first` that spare a later step if their rows stay the same. */
  readonly mayStop: readonly string[];
};

export function planStages(plan: Plan): Stages {
  const { graph, proposed, deployed, changed } = plan;
  const ids = plan.steps.map(({ id }) => id);
  const sameMeaning = new Set(
    [...(plan.skipsUnaffected ? plan.edited : [])].filter((id) => {
      const [before, after] = [deployed?.nodes[id], proposed.nodes[id]];
      const isSql = after?.language === "sql" && ["model", "snapshot"].includes(after.resource_type);
      // A materialization of the project's own may go on writing on the line of a last comment.
      return isSql && before && !isCustom(after) && meansTheSame(before.raw_code, after.raw_code);
    }),
  );
  if (!plan.skipsUnaffected) return { sameMeaning, unreached: [], first: ids, later: [], mayStop: [] };

  const roots = new Set([...changed.keys()].filter((id) => !sameMeaning.has(id) && graph.members.has(id)));
  // What has no table of its own shows only in what reads it.
  for (const id of roots) {
    const node = proposed.nodes[id];
    if (!node || !hasRelation(node)) for (const child of graph.childrenOf(id)) roots.add(child);
  }
  const reached = new Set([...roots, ...graph.descendants(roots)]);
  const needed = new Set([...roots, ...graph.ancestors(roots)]);
  // What is left out is older than what is built, so nothing may be built on it.
  const above = graph.ancestors(ids.filter((id) => reached.has(id)));
  const isRun = (id: string): boolean => reached.has(id) || above.has(id) || id.startsWith("function.");
  const steps = ids.filter(isRun);
  const mayWait = new Set([...reached, ...steps.filter((id) => above.has(id))]);
  const isTest = (id: string): boolean => /^(unit_)?test\./.test(id);
  const isFirst = (id: string): boolean =>
    needed.has(id) ||
    id.startsWith("function.") ||
    (isTest(id) && graph.parentsOf(id).every((parent) => needed.has(parent) || !mayWait.has(parent)));
  const unreached = ids.filter((id) => !isRun(id));
  const [first, later] = [steps.filter(isFirst), steps.filter((id) => !isFirst(id))];

  // Below a table that keeps history, the deploy builds on other rows than a build from nothing does.
  const belowHistory = graph.descendants(first.filter((id) => proposed.nodes[id] && keepsHistory(proposed.nodes[id])));
  const candidates = first.filter((id) => !belowHistory.has(id) && canStayTheSame(plan, id));
  const spared = sparedBy(plan, { first, later }, new Set(candidates));
  if (spared.size === 0) return { sameMeaning, unreached, first: steps, later: [], mayStop: [] };
  const mayStop = candidates.filter((id) => graph.childrenOf(id).some((child) => spared.has(child)));
  return { sameMeaning, unreached, first, later, mayStop };
}

/** The later steps that read nothing new if these have the same rows as before, and that nothing is built on. */
export function sparedBy(
  { graph }: Plan,
  { first, later }: Pick<Stages, "first" | "later">,
  same: ReadonlySet<string>,
): Set<string> {
  const differing = new Set(first.filter((id) => !same.has(id) && !id.startsWith("function.")));
  for (const id of later) if (graph.parentsOf(id).some((parent) => differing.has(parent))) differing.add(id);
  const above = graph.ancestors(later.filter((id) => differing.has(id)));
  return new Set(later.filter((id) => !differing.has(id) && !above.has(id)));
}

/** Whether a fresh build that equals production's code shows that the deploy's build will too. */
function canStayTheSame(
  { proposedForProduction: proposed, deployed, changed, reproducible }: Plan,
  id: string,
): boolean {
  const [before, after] = [deployed?.nodes[id], proposed.nodes[id]];
  if (!deployed || !before || !after || before.relation_name !== after.relation_name) return false;
  const ids = [after, ...inlinedIn(proposed, after)].map(({ unique_id }) => unique_id);
  if (ids.some((each) => changed.has(each) && !reproducible.has(each))) return false;
  const isPlain = (node: typeof before): boolean => hasRelation(node) && !keepsHistory(node) && !hooksMayWrite(node);
  const traits = [traitsOf(deployed, before), traitsOf(proposed, after)];
  return isPlain(before) && isPlain(after) && !traits.some((each) => each.readsTargetName || each.readsEnvironment);
}
