import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KnownError } from "../../errors.ts";
import { repositoryName } from "../../git/checkout.ts";
import type { Manifest } from "../../manifest/types.ts";
import { abandonedRelations } from "../../plan/orphaned-relations.ts";
import type { Plan } from "../../plan/plan.ts";
import { branchSchema } from "../../warehouse/branch-layout.ts";
import { sweepWithDbt } from "../../warehouse/dbt/branch-schemas.ts";
import { checkWithDbt } from "../../warehouse/dbt/check.ts";
import { cloneWithDbt } from "../../warehouse/dbt/clone.ts";
import { columnsAhead } from "../../warehouse/dbt/columns-ahead.ts";
import { Dbt } from "../../warehouse/dbt/dbt.ts";
import { relocated } from "../../warehouse/dbt/handover.ts";
import { buildWithDbt, type DbtJob } from "../../warehouse/dbt/job.ts";
import { deployWithDbt } from "../../warehouse/dbt/publish.ts";
import type { Place } from "../../warehouse/native/outcomes.ts";
import type { Run } from "../context.ts";
import { inputLimitOf, reportLeftBehind, startOutcomes } from "../planning.ts";
import { databaseOf, installPackages, readProject, type Workspace } from "../workspace.ts";
import type { Engine, Request, Resolution } from "./engine.ts";

type Open = (
  name: string,
  changes: { schema?: string | undefined; database?: string | undefined; connects: boolean; as?: string },
) => Dbt;

/** The user's own dbt, on any warehouse. */
export function dbtEngine(run: Run, workspace: Workspace): Engine {
  const { host, options } = run;
  const { project, profile, targetName } = workspace;
  const root = mkdtempSync(join(tmpdir(), "slim-ci-"));
  let opened = 0;
  const open: Open = (name, changes) => {
    const { output, env } = profile.forDbt(name, changes);
    return new Dbt({
      folder: join(root, String(opened++)),
      projectDir: project.dir,
      vars: options.vars,
      target: { name: changes.as ?? name, output },
      cwd: host.cwd,
      env: { ...host.env, ...env },
      signal: host.signal,
      log: (message) => host.progress({ kind: "log", message }),
    });
  };
  return {
    prepare: () => installPackages(run, project),
    resolve: (request) => resolveWithDbt(run, workspace, open, request),
    async cleanup(sweep) {
      // dbt parses the project before it runs anything.
      await installPackages(run, project);
      return sweepWithDbt(open(targetName, { connects: true }), sweep);
    },
    close: () => rmSync(root, { recursive: true, force: true }),
  };
}

async function resolveWithDbt(run: Run, workspace: Workspace, open: Open, request: Request): Promise<Resolution> {
  const { options } = run;
  const { profile, project, targetName } = workspace;
  const { productionTarget, state, schema, connects } = request;
  const database = databaseOf(state);
  const dbt = open(targetName, { schema, connects, database });
  const manifest = await dbt.parse();
  const bare =
    productionTarget === undefined
      ? manifest
      : await open(productionTarget, { connects: false, database: database ?? databaseOf(manifest) }).parse();
  const production = {
    ...bare,
    slim_ci: await extrasOf(run, workspace, productionTarget ?? targetName, databaseOf(bare)),
  };

  const startJob = (plan: Plan, of = manifest): DbtJob => {
    const limit = inputLimitOf(run, new Date());
    const flags = [
      ...(options.threads === undefined ? [] : ["--threads", String(options.threads)]),
      ...(options.failFast ? ["--fail-fast"] : []),
      ...(limit === "empty" ? ["--empty"] : limit ? ["--sample", options.sample ?? ""] : []),
    ];
    return { dbt, manifest: of, plan, flags, outcomes: startOutcomes(run, of, plan, (id) => placeIn(of, id)) };
  };
  return {
    manifest,
    production,
    schema: schema ?? profile.target(targetName, { database: databaseOf(manifest) }).schema,
    indirectSelection: undefined,
    check(plan, setting) {
      reportLeftBehind(run, abandonedRelations(production, state));
      return checkWithDbt(startJob(plan), { ...setting, production, state });
    },
    async build(plan) {
      const job = startJob(plan);
      const deferTo = state && relocated(manifest, production.nodes, state.nodes);
      if (options.clone && deferTo) await cloneWithDbt(job, deferTo);
      if (job.outcomes.failed) return;
      await buildWithDbt(job, {
        ids: plan.nodes.map(({ id }) => id),
        deferTo,
        flags: options.fullRefresh ? ["--full-refresh"] : [],
      });
    },
    deploy: (publication) =>
      deployWithDbt(publication, {
        dbt,
        manifest: production,
        startJob: (plan) => startJob(plan, production),
        onDeployed: (previous) => reportLeftBehind(run, abandonedRelations(production, previous)),
        async columnsAhead(plan, ids) {
          const branch = {
            repository: await repositoryName(run, workspace),
            project: project.name,
            branch: `deploy to ${targetName}`,
          };
          // Production's credentials under another target's name, so that the project's naming macros keep out of production.
          const as = profile.defaultTarget === targetName ? "ci" : profile.defaultTarget;
          return columnsAhead(
            { plan, dbt: open(targetName, { schema: branchSchema(branch), connects: true, as }) },
            { branch, production, ids },
          );
        },
      }),
  };
}

/** dbt's manifest has no vars and no hash of a large seed. Our own parser supplies them, where it can read the project. */
async function extrasOf(
  run: Run,
  workspace: Workspace,
  name: string,
  database: string | undefined,
): Promise<Manifest["slim_ci"]> {
  try {
    return (await readProject(workspace)).resolve(workspace.profile.target(name, { database })).manifest.slim_ci;
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    run.draft.notes.push({
      kind: "not-checked",
      message: `A change to a var, or to a seed over 1 MiB, selects nothing here: ${error.message}`,
    });
    return undefined;
  }
}

function placeIn({ nodes, unit_tests, metadata }: Manifest, id: string): Place {
  const node = nodes[id] ?? unit_tests[id];
  const folder = !node || node.package_name === metadata.project_name ? "" : `dbt_packages/${node.package_name}/`;
  return { file: folder + (node?.original_file_path ?? "dbt_project.yml"), line: 1 };
}
