// Code runs only between the run hooks of its own version. A run starts with those of the project, before it is known
// whether its change can go live.
import { onRunHooks, type RunPhase } from "../manifest/node.ts";
import type { Manifest } from "../manifest/types.ts";
import type { Plan } from "../plan/plan.ts";
import { exactState, withUnknownValues } from "./deployed-code.ts";

/** Whether a hook of this phase was added, edited or deleted. */
export function changesHooks({ proposed, deployed, changed, deleted }: Plan, phase: RunPhase): boolean {
  return [proposed, ...(deployed ? [deployed] : [])]
    .flatMap((manifest) => onRunHooks(manifest, phase))
    .some(({ unique_id: id }) => changed.has(id) || deleted.includes(id));
}

/** The version whose `on-run-end` ends a run that holds its change back. If there is none, that run may load nothing. */
export function endingWithoutChange(plan: Plan): Manifest | undefined {
  if (!changesHooks(plan, "on-run-end")) return plan.proposed;
  const deployed = exactState(plan);
  if (!deployed || changesHooks(plan, "on-run-start")) return undefined;
  const unknown = withUnknownValues(deployed, plan.proposed);
  return onRunHooks(deployed, "on-run-end").some(({ unique_id }) => unknown.includes(unique_id)) ? undefined : deployed;
}
