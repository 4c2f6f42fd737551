import { buildInBranch } from "../checks/branch-build.ts";
import { branchSchema } from "../checks/branch-layout.ts";
import { asProductionRuns, notSelected } from "../checks/coverage.ts";
import type { Code } from "../checks/evidence/base-builds.ts";
import { applyPolicy } from "../checks/policy.ts";
import { Compiler } from "../context/index.ts";
import { findLeftBehind } from "../deploy/left-behind.ts";
import { SetupError } from "../errors.ts";
import { asDeployed, type Resolved } from "../project/index.ts";
import { refreshApproval } from "./approval.ts";
import { branchName, repositoryName } from "./checkout.ts";
import { describeReach } from "./lineage.ts";
import { planFromOptions, productionTarget, reportLeftBehind, startJob, whatChanged } from "./planning.ts";
import type { Run } from "./run.ts";
import { databaseOf, openWithState, withPool } from "./workspace.ts";

export async function check(run: Run): Promise<void> {
  const [workspace, { manifest: state }] = await openWithState(run);
  const { project, profile, targetName } = workspace;
  const [name, repository] = await Promise.all([branchName(run, workspace), repositoryName(run, workspace)]);
  const branch = { repository, project: project.name, branch: name };

  const target = { ...profile.target(targetName), schema: branchSchema(branch) };
  const prodTarget = productionTarget(run, workspace, state);
  const productionDatabase = databaseOf(state) ?? prodTarget.database;
  if (target.database !== productionDatabase) {
    throw new SetupError(
      `The target '${targetName}' is in database '${target.database}' and production is in '${productionDatabase}', but Postgres cannot read across databases.`,
      { hint: "Point this target at production's database, with a role that can only read production's schemas." },
    );
  }

  const forProduction = project.resolve(prodTarget);
  const production = forProduction.manifest;
  const resolved = project.resolve(target);
  const plan = planFromOptions(run, workspace, { manifest: resolved.manifest, production, state }, whatChanged);
  const manifest = asProductionRuns(resolved.manifest, production);
  run.draft.notes.push(...notSelected(production, plan));
  run.draft.schema = target.schema;

  await withPool(run, workspace, async (pool) => {
    const job = startJob(run, workspace, { ...resolved, manifest, plan, pool, target });
    Object.assign(run.draft, describeReach(manifest, plan));
    reportLeftBehind(run, await pool.use((connection) => findLeftBehind(connection, production, state)));
    run.draft.diffs = await buildInBranch(job, {
      branch,
      state,
      productionSchema: prodTarget.schema,
      production: codeOf(forProduction),
      deployed: state && codeOf(asDeployed(project, state, resolved)),
      maxRows: run.options.maxRows,
      isRefreshApproved: refreshApproval(run, (github, label) => github.hasLabel(label)),
    });
    applyPolicy(job.outcomes, manifest, run.options.failOn);
  });
}

function codeOf({ manifest, environment }: Resolved): Code {
  return { manifest, compiler: new Compiler(environment, manifest) };
}
