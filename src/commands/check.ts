import { notSelected } from "../check/coverage.ts";
import { applyPolicy } from "../check/policy.ts";
import { branchName, repositoryName } from "../git/checkout.ts";
import { noteIfBehind } from "../git/commit-order.ts";
import type { State } from "../state/index.ts";
import { type Branch, branchSchema } from "../warehouse/branch-layout.ts";
import { ProductionMoved } from "../warehouse/native/branch/yield-to-deploy.ts";
import { refreshApproval } from "./approval.ts";
import type { Run } from "./context.ts";
import type { Engine } from "./engines/engine.ts";
import { withEngine } from "./engines/index.ts";
import { recordedFreshness } from "./freshness.ts";
import { describeReach } from "./lineage.ts";
import { planFromOptions, versionsOf, whatChanged } from "./planning.ts";
import { downloadState } from "./published.ts";
import { openWorkspace, requireStore, type Workspace } from "./workspace.ts";

const attempts = 5;

export async function check(run: Run): Promise<void> {
  const store = await requireStore(run);
  const workspace = await openWorkspace(run);
  const [name, repository] = await Promise.all([branchName(run, workspace), repositoryName(run, workspace)]);
  const branch = { repository, project: workspace.project.name, branch: name };
  await withEngine(run, workspace, async (engine) => {
    for (let attempt = 1; ; attempt++) {
      try {
        return await checkAgainst(await downloadState(run, store, engine), { run, workspace, engine, branch });
      } catch (error) {
        if (!(error instanceof ProductionMoved) || attempt === attempts) throw error;
      }
      run.host.progress({ kind: "step", message: "A deploy replaced what this check reads. Starting again" });
      run.draft.notes = [];
    }
  });
}

type Setting = { readonly run: Run; readonly workspace: Workspace; readonly engine: Engine; readonly branch: Branch };

async function checkAgainst(
  { manifest: state, sources }: State,
  { run, workspace, engine, branch }: Setting,
): Promise<void> {
  const { options, draft } = run;
  const resolution = await engine.resolve({
    productionTarget: options.prodTarget,
    state,
    schema: branchSchema(branch),
    connects: true,
  });
  const { manifest, production, schema } = resolution;
  const plan = planFromOptions(run, versionsOf(resolution, state, recordedFreshness(workspace, sources)), whatChanged);
  draft.notes.push(...notSelected(production, plan));
  Object.assign(draft, { schema }, describeReach(manifest, plan));
  await noteIfBehind(run, workspace, { sha: state?.slim_ci?.commit, time: state?.slim_ci?.commit_time });

  await resolution.check(plan, {
    branch,
    isRefreshApproved: refreshApproval(run, (github, label) => github.hasLabel(label)),
  });
  if (draft.outcomes) applyPolicy(draft.outcomes, manifest, options.failOn);
}
