import { buildInBranch } from "../checks/branch-build.ts";
import { branchSchema } from "../checks/branch-layout.ts";
import { asProductionRuns, notSelected } from "../checks/coverage.ts";
import { SetupError } from "../errors.ts";
import { branchName, repositoryName } from "./checkout.ts";
import { planFromOptions, productionTarget, startJob, whatChanged } from "./planning.ts";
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

  const production = project.resolve(prodTarget).manifest;
  const resolved = project.resolve(target);
  const plan = planFromOptions(run, workspace, { manifest: resolved.manifest, production, state }, whatChanged);
  const manifest = asProductionRuns(resolved.manifest, production);
  run.draft.notes.push(...notSelected(production, plan));
  run.draft.schema = target.schema;

  await withPool(run, workspace, async (pool) => {
    const job = startJob(run, workspace, { ...resolved, manifest, plan, pool, target });
    await buildInBranch(job, { branch, production, productionSchema: prodTarget.schema, state });
  });
}
