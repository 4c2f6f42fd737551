import { SetupError } from "../errors.ts";
import type { Run } from "./context.ts";
import { withEngine } from "./engines/index.ts";
import { recordedFreshness } from "./freshness.ts";
import { planFromOptions, versionsOf } from "./planning.ts";
import { downloadState } from "./published.ts";
import { openWorkspace, requireStore } from "./workspace.ts";

export async function build(run: Run): Promise<void> {
  const { state: location, clone, fullRefresh, prodTarget } = run.options;
  if (clone && (location === undefined || fullRefresh)) {
    throw new SetupError("--clone needs --state, and does not go with --full-refresh.", {
      hint: "It starts incremental models from a copy of production's tables, which the state names.",
    });
  }
  const store = location === undefined ? undefined : await requireStore(run);
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    const published = await (store ? downloadState(run, store, engine) : engine.prepare().then(() => undefined));
    const state = published?.manifest;
    // A developer's profile may have no production target.
    const productionTarget = state && workspace.profile.targetNames.includes(prodTarget) ? prodTarget : undefined;
    const resolution = await engine.resolve({ productionTarget, state, connects: true });
    run.draft.schema = resolution.schema;
    await resolution.build(
      planFromOptions(run, versionsOf(resolution, state, recordedFreshness(workspace, published?.sources)), []),
    );
  });
}
