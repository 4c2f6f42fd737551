// No run picks part of a change: a view can read wrong values from a table that is newer or older than its own code.
import { SetupError } from "../errors.ts";
import { labelOf, type Member } from "../plan/members.ts";
import { listed } from "../plan/phrases.ts";
import { changesRunHooks, makePlan, type Plan, type PlanInput, type Step, whatChanged } from "../plan/plan.ts";
import type { Emit } from "../report/events.ts";
import { isBuildable } from "./next-state.ts";

/** A selection that has part of an undeployed change gets all of it. If it has none, or excludes a part, it gets none. */
export function withWholeChange(plan: Plan, input: PlanInput, emit: Emit): Plan {
  const selected = new Set(plan.steps.map(({ id }) => id));
  const left = plan.deployed ? leftOut(plan, selected) : [];
  if (left.length === 0) return plan;
  const namesOf = (ids: readonly string[]): string[] => ids.map((id) => labelOf(plan.graph.members.get(id) as Member));
  if (!changesRunHooks(plan) && !plan.steps.some(({ id, action }) => action !== "test" && plan.affected.has(id))) {
    emit({ kind: "note", reason: { kind: "change-not-selected", names: namesOf(left) } });
    return withoutChange(plan);
  }

  const exclude = input.selector === undefined ? input.exclude : [];
  const added = makePlan({ ...input, select: whatChanged, exclude, selector: undefined }).steps.filter(
    ({ id }) => !selected.has(id),
  );
  const steps = new Map([...plan.steps, ...added].map((step) => [step.id, step]));
  const excluded = leftOut(plan, new Set(steps.keys())).filter((id) => !mayStayBehind(plan, id, steps));
  if (excluded.length === 0) {
    const names = namesOf(left.filter((id) => steps.has(id)));
    if (names.length > 0) emit({ kind: "note", reason: { kind: "change-taken-whole", names } });
    return { ...plan, steps: plan.graph.parentsFirst(steps.keys()).flatMap((id) => steps.get(id) ?? []) };
  }
  const rest = holdingBack(plan);
  if (!rest) {
    throw new SetupError(`This run leaves out ${listed(namesOf(excluded))}, and would deploy only part of a change.`, {
      hint: "Nothing was changed. Publish the change once without --exclude and --resource-type.",
    });
  }
  emit({ kind: "note", reason: { kind: "change-excluded", names: namesOf(excluded) } });
  return rest;
}

/** The plan without all that the undeployed change reaches. Undefined if that cannot do any of what was asked. */
export function holdingBack(plan: Plan): Plan | undefined {
  const rest = withoutChange(plan);
  const refreshes = plan.steps.some(({ action }) => action === "full-refresh");
  return rest.steps.length === 0 || refreshes || changesRunHooks(plan) ? undefined : rest;
}

function withoutChange(plan: Plan): Plan {
  return { ...plan, steps: plan.steps.filter(({ id }) => !plan.affected.has(id)), holdsBackChange: true };
}

/** What the change reaches, and has to be built for it, but is not among these steps. */
function leftOut({ affected, proposed }: Plan, steps: ReadonlySet<string>): string[] {
  return [...affected].filter((id) => !steps.has(id) && proposed.nodes[id] && isBuildable(proposed.nodes[id]));
}

/** A table whose own code is unchanged, and that nothing in the run reads, is only stale. */
function mayStayBehind(
  { changed, onlyPending, proposed, graph }: Plan,
  id: string,
  steps: ReadonlyMap<string, Step>,
): boolean {
  return (
    (!changed.has(id) || onlyPending.has(id)) &&
    proposed.nodes[id]?.config.materialized !== "view" &&
    ![...graph.descendants([id])].some((below) => steps.has(below) && steps.get(below)?.action !== "test")
  );
}
