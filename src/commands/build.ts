import { buildInPlace } from "../engine/in-place.ts";
import { deferringTo } from "../engine/relations.ts";
import { recordedFreshness } from "./freshness.ts";
import { planFromOptions, productionTarget, startJob } from "./planning.ts";
import type { Run } from "./run.ts";
import { openWithState, openWorkspace, withPool } from "./workspace.ts";

export async function build(run: Run): Promise<void> {
  const [workspace, published] =
    run.options.state === undefined ? [await openWorkspace(run)] : await openWithState(run);
  const { project, profile, targetName } = workspace;
  const state = published?.manifest;
  const target = profile.target(targetName);
  const resolved = project.resolve(target);
  const hasProduction = state !== undefined && profile.targetNames.includes(run.options.prodTarget);
  const production = hasProduction
    ? project.resolve(productionTarget(run, workspace, state)).manifest
    : resolved.manifest;
  const plan = planFromOptions(
    run,
    workspace,
    { manifest: resolved.manifest, production, state, freshness: recordedFreshness(workspace, published?.sources) },
    [],
  );
  run.draft.schema = target.schema;

  await withPool(run, workspace, (pool) =>
    buildInPlace(startJob(run, workspace, { ...resolved, plan, pool, target }), {
      fullRefresh: run.options.fullRefresh,
      defer: state && deferringTo(state),
    }),
  );
}
