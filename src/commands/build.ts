import { SetupError } from "../errors.ts";
import { announce } from "../plan/announce.ts";
import { refreshing } from "../plan/plan.ts";
import type { CommandContext } from "./context.ts";
import { noteInputLimit, withEngine } from "./engine.ts";
import { planFromOptions } from "./planning.ts";
import { downloadState, requireStore } from "./store.ts";
import { openWorkspace } from "./workspace.ts";

export async function build(context: CommandContext): Promise<void> {
  const { state: location, clone, fullRefresh, prodTarget } = context.options;
  if (clone && (location === undefined || fullRefresh)) {
    throw new SetupError("--clone needs --state, and does not go with --full-refresh.", {
      hint: "It starts incremental models from a copy of production's tables, which the state names.",
    });
  }
  const store = location === undefined ? undefined : await requireStore(context);
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    const state = await (store ? downloadState(context, store, engine) : engine.prepare().then(() => undefined));
    const deployed = state?.manifest;
    // A developer's profile may have no production target.
    const productionTarget = deployed && workspace.profile.targetNames.includes(prodTarget) ? prodTarget : undefined;
    const resolution = await engine.resolve({ productionTarget, deployed, connects: true });
    context.emit({ kind: "facts", schema: resolution.schema });
    const plan = refreshing(planFromOptions(context, resolution, state, []), () => fullRefresh);
    const warehouse = await resolution.open();
    noteInputLimit(context);
    announce(context.emit, plan, { runs: true });
    await warehouse.buildInPlace(plan, { clone });
  });
}
