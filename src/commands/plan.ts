import { recordedFreshness } from "./freshness.ts";
import { describeReach } from "./lineage.ts";
import { planFromOptions, productionTarget, reportPlan, whatChanged } from "./planning.ts";
import type { Run } from "./run.ts";
import { databaseOf, openWithState } from "./workspace.ts";

export async function plan(run: Run): Promise<void> {
  const [workspace, { manifest: state, sources }] = await openWithState(run);
  const { project, profile, targetName } = workspace;
  const production = project.resolve(productionTarget(run, workspace, state)).manifest;
  const { manifest } = project.resolve(profile.target(targetName, { database: databaseOf(state) }));
  const selection = planFromOptions(
    run,
    workspace,
    { manifest, production, state, freshness: recordedFreshness(workspace, sources) },
    whatChanged,
  );
  reportPlan(run, manifest, selection);
  Object.assign(run.draft, describeReach(manifest, selection));
}
