// Shared by `run`, `test`, `ls` and dbt's other commands: reading the state, selecting and deferring as dbt does.
import { SetupError } from "../errors.ts";
import type { Member } from "../plan/members.ts";
import type { Plan } from "../plan/plan.ts";
import { parseArguments, type Selector } from "../plan/selector/syntax.ts";
import type { Deferral, Resolution, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { planFromOptions } from "./planning.ts";
import { downloadState, requireStore } from "./store.ts";
import { openWorkspace } from "./workspace.ts";

export type Selected = {
  readonly workspace: Workspace;
  readonly resolution: Resolution;
  /** Its steps are all that can be built. `keeping` narrows them. */
  readonly plan: Plan;
  readonly deferral: Deferral;
};

export async function withSelection(given: CommandContext, work: (selected: Selected) => Promise<void>): Promise<void> {
  const options = { ...given.options, select: [...given.options.select, ...given.options.models] };
  const context = { ...given, options };
  const deferral = deferralOf(context);
  const store = needsState(context, deferral) ? await requireStore(context) : undefined;
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    const state = await (store ? downloadState(context, store, engine) : engine.prepare().then(() => undefined));
    const deployed = state?.manifest;
    // A developer's profile may have no production target.
    const hasProduction = deployed && workspace.profile.targetNames.includes(options.prodTarget);
    const productionTarget = hasProduction ? options.prodTarget : undefined;
    const resolution = await engine.resolve({ productionTarget, deployed, connects: context.command !== "ls" });
    await work({ workspace, resolution, plan: planFromOptions(context, resolution, state, []), deferral });
  });
}

/** The plan, with only the steps of these types that the options leave in. */
export function keeping({ options }: CommandContext, plan: Plan, types: readonly string[]): Plan {
  const kept = types.filter((type) => !options.excludeResourceType.includes(type));
  return {
    ...plan,
    steps: plan.steps.filter(({ id }) => kept.includes(plan.graph.members.get(id)?.resource_type ?? "")),
  };
}

/** The plan, with a step for each selected resource that fits, also for those that are never built. */
export function covering(plan: Plan, isCovered: (member: Member) => boolean): Plan {
  const ids = [...plan.selected.keys()].filter((id) => isCovered(plan.graph.members.get(id) as Member)).sort();
  return { ...plan, steps: ids.map((id) => ({ id, reason: plan.selected.get(id) ?? "", action: "build" })) };
}

/** `--output`, whose default is the first of the formats that this command has. */
export function formatOf<const Format extends string>(
  { command, options: { output } }: CommandContext,
  formats: readonly [Format, ...Format[]],
): Format {
  const format = output === undefined ? formats[0] : formats.find((each) => each === output);
  if (format) return format;
  throw new SetupError(`For ${command}, --output must be one of ${formats.join(", ")}, not '${output}'.`);
}

function deferralOf({ command, options: { state, defer, favorState } }: CommandContext): Deferral {
  const byDefault = command === "build";
  if (state === undefined && defer && !byDefault) {
    throw new SetupError("--defer needs --state.", {
      hint: "Give the place where production's manifest.json is kept.",
    });
  }
  if (state === undefined || !(defer ?? byDefault)) return "none";
  return (favorState ?? byDefault) ? "unselected" : "missing";
}

/** `DBT_STATE` is often set for a whole shell, and must not cost every command a download. */
function needsState({ command, options }: CommandContext, deferral: Deferral): boolean {
  const { state, select, exclude, selector } = options;
  if (command === "build") return state !== undefined;
  if (deferral !== "none" || comparesWithState(parseArguments([...select, ...exclude]))) return true;
  const mayUseNamedSelector = selector !== undefined || select.length + exclude.length === 0;
  return state !== undefined && command !== "run-operation" && mayUseNamedSelector;
}

function comparesWithState(selector: Selector): boolean {
  if (selector.kind !== "criterion") return selector.parts.some(comparesWithState);
  return selector.method === "state" || selector.method === "source_status";
}
