import { buildInBranch } from "../checks/branch-build.ts";
import { type Branch, branchSchema } from "../checks/branch-layout.ts";
import { asProductionRuns, notSelected } from "../checks/coverage.ts";
import type { Code } from "../checks/evidence/base-builds.ts";
import { ProductionMoved, waitForDeploy } from "../checks/giving-way.ts";
import { applyPolicy } from "../checks/policy.ts";
import { Compiler } from "../context/index.ts";
import { standingOf } from "../deploy/agreement.ts";
import { findLeftBehind } from "../deploy/left-behind.ts";
import { deployLockName, lastDeploy } from "../deploy/lock.ts";
import { SetupError } from "../errors.ts";
import type { Manifest } from "../manifest/types.ts";
import { asDeployed, type Resolved, type Target } from "../project/index.ts";
import { readState, type State } from "../state/index.ts";
import { refreshApproval } from "./approval.ts";
import { branchName, repositoryName } from "./checkout.ts";
import { noteIfBehind } from "./commit-order.ts";
import { recordedFreshness } from "./freshness.ts";
import { describeReach } from "./lineage.ts";
import { planFromOptions, productionTarget, reportLeftBehind, startJob, whatChanged } from "./planning.ts";
import type { Run } from "./run.ts";
import { databaseOf, openWithState, requireStore, type Workspace, withPool } from "./workspace.ts";

const attempts = 5;

export async function check(run: Run): Promise<void> {
  const [workspace, published] = await openWithState(run);
  const [name, repository] = await Promise.all([branchName(run, workspace), repositoryName(run, workspace)]);
  const branch = { repository, project: workspace.project.name, branch: name };
  let state = published;
  for (let attempt = 1; ; attempt++) {
    try {
      return await checkAgainst(run, workspace, branch, state);
    } catch (error) {
      if (!(error instanceof ProductionMoved) || attempt === attempts) throw error;
    }
    run.host.progress({
      kind: "step",
      message: "A deploy is replacing what this check reads. Starting again after it",
    });
    const { schema } = productionTarget(run, workspace, state.manifest);
    await withPool(run, workspace, (pool) =>
      pool.use((connection) => waitForDeploy(connection, deployLockName(schema))),
    );
    state = await readState(await requireStore(run));
    run.draft.notes = [];
  }
}

async function checkAgainst(
  run: Run,
  workspace: Workspace,
  branch: Branch,
  { manifest: state, sources }: State,
): Promise<void> {
  const { project, profile, targetName } = workspace;
  const { options, draft, host } = run;
  const target = { ...profile.target(targetName), schema: branchSchema(branch) };
  const prodTarget = productionTarget(run, workspace, state);
  refuseOtherDatabase(target, prodTarget, state);

  const forProduction = project.resolve(prodTarget);
  const production = forProduction.manifest;
  const resolved = project.resolve(target);
  const freshness = recordedFreshness(workspace, sources);
  const plan = planFromOptions(
    run,
    workspace,
    { manifest: resolved.manifest, production, state, freshness },
    whatChanged,
  );
  const manifest = asProductionRuns(resolved.manifest, production);
  draft.notes.push(...notSelected(production, plan));
  Object.assign(draft, { schema: target.schema }, describeReach(manifest, plan));
  await noteIfBehind(run, workspace, { sha: state?.slim_ci?.commit, time: state?.slim_ci?.commit_time });

  await withPool(run, workspace, async (pool) => {
    const job = startJob(run, workspace, { ...resolved, manifest, plan, pool, target });
    await pool.use(async (connection) => {
      reportLeftBehind(run, await findLeftBehind(connection, production, state));
      if (
        standingOf(state, await lastDeploy(connection, { project: project.name, schema: prodTarget.schema })).warning
      ) {
        draft.notes.push({
          kind: "warning",
          message:
            "The state does not describe production's last deploy, so the next publish may build more than this check did.",
        });
      }
    });
    draft.diffs = await buildInBranch(job, {
      branch,
      state,
      productionSchema: prodTarget.schema,
      production: codeOf(forProduction),
      deployed: state && codeOf(asDeployed(project, state, resolved)),
      maxRows: options.maxRows,
      isRefreshApproved: refreshApproval(run, (github, label) => github.hasLabel(label)),
      isShared: host.connect === undefined,
    });
    applyPolicy(job.outcomes, manifest, options.failOn);
  });
}

function refuseOtherDatabase(target: Target, prodTarget: Target, state: Manifest | undefined): void {
  const production = databaseOf(state) ?? prodTarget.database;
  if (target.database === production) return;
  throw new SetupError(
    `The target '${target.name}' is in database '${target.database}' and production is in '${production}', but Postgres cannot read across databases.`,
    { hint: "Point this target at production's database, with a role that can only read production's schemas." },
  );
}

function codeOf({ manifest, environment }: Resolved): Code {
  return { manifest, compiler: new Compiler(environment, manifest) };
}
