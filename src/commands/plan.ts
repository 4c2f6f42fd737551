import type { Run } from "./context.ts";
import { withEngine } from "./engines/index.ts";
import { recordedFreshness } from "./freshness.ts";
import { describeReach } from "./lineage.ts";
import { planFromOptions, reportPlan, versionsOf, whatChanged } from "./planning.ts";
import { downloadState } from "./published.ts";
import { openWorkspace, requireStore } from "./workspace.ts";

export async function plan(run: Run): Promise<void> {
  const store = await requireStore(run);
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    const { manifest: state, sources } = await downloadState(run, store, engine);
    const resolution = await engine.resolve({ productionTarget: run.options.prodTarget, state, connects: false });
    const selection = planFromOptions(
      run,
      versionsOf(resolution, state, recordedFreshness(workspace, sources)),
      whatChanged,
    );
    reportPlan(run, resolution.manifest, selection);
    Object.assign(run.draft, describeReach(resolution.manifest, selection));
  });
}
