import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  planFromOptions
} from "./shared-commands-planning.js";
import {
  withEngine
} from "./shared-commands-engine.js";
import {
  downloadState,
  requireStore
} from "./shared-commands-store.js";
import {
  parseArguments
} from "./shared-plan-plan.js";
import {
  openWorkspace
} from "./shared-commands-unused-options.js";
import {
  SetupError
} from "./shared-errors.js";

// src/commands/selection.ts
async function withSelection(given, work) {
  const options = { ...given.options, select: [...given.options.select, ...given.options.models] };
  const context = { ...given, options };
  const deferral = deferralOf(context);
  const store = needsState(context, deferral) ? await requireStore(context) : void 0;
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    const state = await (store ? downloadState(context, store, engine) : engine.prepare().then(() => void 0));
    const deployed = state?.manifest;
    const hasProduction = deployed && workspace.profile.targetNames.includes(options.prodTarget);
    const productionTarget = hasProduction ? options.prodTarget : void 0;
    const resolution = await engine.resolve({ productionTarget, deployed, connects: context.command !== "ls" });
    await work({ workspace, resolution, plan: planFromOptions(context, resolution, state, []), deferral });
  });
}
function keeping({ options }, plan, types) {
  const kept = types.filter((type) => !options.excludeResourceType.includes(type));
  return {
    ...plan,
    steps: plan.steps.filter(({ id }) => kept.includes(plan.graph.members.get(id)?.resource_type ?? ""))
  };
}
function covering(plan, isCovered) {
  const ids = [...plan.selected.keys()].filter((id) => isCovered(plan.graph.members.get(id))).sort();
  return { ...plan, steps: ids.map((id) => ({ id, reason: plan.selected.get(id) ?? "", action: "build" })) };
}
function formatOf({ command, options: { output } }, formats) {
  const format = output === void 0 ? formats[0] : formats.find((each) => each === output);
  if (format) return format;
  throw new SetupError(`For ${command}, --output must be one of ${formats.join(", ")}, not '${output}'.`);
}
function deferralOf({ command, options: { state, defer, favorState } }) {
  const byDefault = command === "build";
  if (state === void 0 && defer && !byDefault) {
    throw new SetupError("--defer needs --state.", {
      hint: "Give the place where production's manifest.json is kept."
    });
  }
  if (state === void 0 || !(defer ?? byDefault)) return "none";
  return favorState ?? byDefault ? "unselected" : "missing";
}
function needsState({ command, options }, deferral) {
  const { state, select, exclude, selector } = options;
  if (command === "build") return state !== void 0;
  if (deferral !== "none" || comparesWithState(parseArguments([...select, ...exclude]))) return true;
  const mayUseNamedSelector = selector !== void 0 || select.length + exclude.length === 0;
  return state !== void 0 && command !== "run-operation" && mayUseNamedSelector;
}
function comparesWithState(selector) {
  if (selector.kind !== "criterion") return selector.parts.some(comparesWithState);
  return selector.method === "state" || selector.method === "source_status";
}

export {
  withSelection,
  keeping,
  covering,
  formatOf
};
