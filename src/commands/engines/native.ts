import { buildInBranch } from "../../check/branch-build.ts";
import { asProductionRuns } from "../../check/coverage.ts";
import { sweepBranches } from "../../check/sweep.ts";
import { Compiler } from "../../context/index.ts";
import type { Publication } from "../../deploy/publication.ts";
import { deployAndPublish } from "../../deploy/publish.ts";
import { standingOf } from "../../deploy/reconcile.ts";
import { SetupError } from "../../errors.ts";
import type { Manifest } from "../../manifest/types.ts";
import { findLeftBehind } from "../../plan/orphaned-relations.ts";
import type { Plan } from "../../plan/plan.ts";
import { Pool } from "../../postgres/pool.ts";
import { asDeployed, type Project, type Resolved, type Target } from "../../project/index.ts";
import { ProductionMoved, waitForDeploy } from "../../warehouse/native/branch/yield-to-deploy.ts";
import { deployLockName, lastDeploy } from "../../warehouse/native/deploy/lock.ts";
import type { Code } from "../../warehouse/native/evidence/base-builds.ts";
import { measureFreshness } from "../../warehouse/native/freshness.ts";
import { buildInPlace } from "../../warehouse/native/in-place.ts";
import type { Job } from "../../warehouse/native/job.ts";
import type { Run } from "../context.ts";
import { inputLimitOf, reportLeftBehind, startOutcomes } from "../planning.ts";
import { databaseOf, installPackages, readProject, type Workspace } from "../workspace.ts";
import type { Engine, Request, Resolution } from "./engine.ts";

/** slim-ci's own engine, for Postgres. */
export function nativeEngine(run: Run, workspace: Workspace): Engine {
  let reading: Promise<Project> | undefined;
  const project = (): Promise<Project> => {
    reading ??= installPackages(run, workspace.project).then(() => readProject(workspace));
    return reading;
  };
  return {
    prepare: async () => void (await project()),
    resolve: async (request) => new NativeResolution(run, workspace, await project(), request),
    async cleanup(sweep) {
      const { dropped, notes } = await withPool(run, workspace, (pool) =>
        pool.use((connection) => sweepBranches(connection, sweep)),
      );
      run.draft.notes.push(...notes);
      return dropped;
    },
    close: () => {},
  };
}

class NativeResolution implements Resolution {
  readonly #run: Run;
  readonly #workspace: Workspace;
  readonly #project: Project;
  readonly #state: Manifest | undefined;
  readonly #target: Target;
  readonly #productionTarget: Target;
  readonly #resolved: Resolved;
  readonly #production: Resolved;

  constructor(
    run: Run,
    workspace: Workspace,
    project: Project,
    { productionTarget, state, schema, connects }: Request,
  ) {
    const { profile, targetName } = workspace;
    const own = profile.target(targetName, { database: connects ? undefined : databaseOf(state) });
    this.#run = run;
    this.#workspace = workspace;
    this.#project = project;
    this.#state = state;
    this.#target = { ...own, schema: schema ?? own.schema };
    this.#productionTarget =
      productionTarget === undefined
        ? this.#target
        : profile.target(productionTarget, { database: databaseOf(state) ?? own.database });
    this.#production = project.resolve(this.#productionTarget);
    this.#resolved = productionTarget === undefined ? this.#production : project.resolve(this.#target);
  }

  get manifest(): Manifest {
    return this.#resolved.manifest;
  }

  get production(): Manifest {
    return this.#production.manifest;
  }

  get schema(): string {
    return this.#target.schema;
  }

  get indirectSelection(): Resolution["indirectSelection"] {
    return this.#project.flags.indirectSelection;
  }

  async check(plan: Plan, setting: Parameters<Resolution["check"]>[1]): Promise<void> {
    const { options, draft, host } = this.#run;
    const [state, productionSchema] = [this.#state, this.#productionTarget.schema];
    this.#refuseOtherDatabase();
    const build = async (pool: Pool): Promise<void> => {
      const job = this.#startJob(plan, pool, asProductionRuns(this.manifest, this.production));
      await pool.use(async (connection) => {
        reportLeftBehind(this.#run, await findLeftBehind(connection, this.production, state));
        if (
          !standingOf(state, await lastDeploy(connection, { project: this.#project.name, schema: productionSchema }))
            .warning
        )
          return;
        const message =
          "The state does not describe production's last deploy, so the next publish may build more than this check did.";
        draft.notes.push({ kind: "warning", message });
      });
      draft.diffs = await buildInBranch(job, {
        ...setting,
        state,
        productionSchema,
        production: codeOf(this.#production),
        deployed: state && codeOf(asDeployed(this.#project, state, this.#resolved)),
        maxRows: options.maxRows,
        isShared: host.connect === undefined,
      });
    };
    await this.#withPool(build).catch(async (error) => {
      if (error instanceof ProductionMoved)
        await this.#withPool((pool) =>
          pool.use((connection) => waitForDeploy(connection, deployLockName(productionSchema))),
        );
      throw error;
    });
  }

  build(plan: Plan): Promise<void> {
    const { fullRefresh, clone } = this.#run.options;
    if (this.#state) this.#refuseOtherDatabase();
    return this.#withPool((pool) =>
      buildInPlace(this.#startJob(plan, pool), { fullRefresh, clone, state: this.#state }),
    );
  }

  deploy(publication: Publication): Promise<boolean> {
    const { host, draft } = this.#run;
    return this.#withPool((pool) =>
      deployAndPublish(publication, {
        pool,
        manifest: this.manifest,
        production: { project: this.#project.name, schema: this.schema },
        measureFreshness: (connection) => measureFreshness(connection, codeOf(this.#resolved)),
        startJob: (plan) => this.#startJob(plan, pool),
        onWait: () => host.progress({ kind: "step", message: "Waiting for another deploy to finish" }),
        onPromoted: ({ refreshed, leftBehind }) => {
          draft.refreshed = refreshed;
          reportLeftBehind(this.#run, leftBehind);
        },
      }),
    );
  }

  #startJob(plan: Plan, pool: Pool, manifest = this.manifest): Job {
    const { options } = this.#run;
    const { environment } = this.#resolved;
    const project = this.#project;
    return {
      ...codeOf({ manifest, environment }),
      plan,
      pool,
      invocation: environment.invocation,
      threads: options.threads ?? this.#target.threads,
      failFast: options.failFast || project.flags.failFast,
      inputLimit: inputLimitOf(this.#run, environment.invocation.startedAt),
      outcomes: startOutcomes(this.#run, manifest, plan, (id) => project.locate(id)),
      pathOf: (node) => project.pathOf(node),
    };
  }

  #refuseOtherDatabase(): void {
    const { name, database } = this.#target;
    const production = databaseOf(this.#state) ?? this.#productionTarget.database;
    if (database === production) return;
    throw new SetupError(
      `The target '${name}' is in database '${database}' and production is in '${production}', but Postgres cannot read across databases.`,
      {
        hint: "Point this target at production's database, with a role that can only read production's schemas.",
      },
    );
  }

  #withPool<Result>(work: (pool: Pool) => Promise<Result>): Promise<Result> {
    return withPool(this.#run, this.#workspace, work);
  }
}

async function withPool<Result>(
  { host }: Run,
  { profile, targetName }: Workspace,
  work: (pool: Pool) => Promise<Result>,
): Promise<Result> {
  const connect =
    host.connect ??
    (async () => (await import("../../postgres/client.ts")).connectPostgres(profile.connection(targetName)));
  const pool = new Pool(connect, host.signal);
  try {
    return await work(pool);
  } finally {
    await pool.close();
  }
}

function codeOf({ manifest, environment }: Resolved): Code {
  return { manifest, compiler: new Compiler(environment, manifest) };
}
