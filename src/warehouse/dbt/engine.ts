// The user's own dbt, on any warehouse.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Place } from "../../context/index.ts";
import { KnownError } from "../../errors.ts";
import { databaseOf } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import { placedNodes } from "../../plan/plan.ts";
import { branchSchema } from "../branch-layout.ts";
import type { Engine, EngineSettings, Request, Resolution, Warehouse, Workspace } from "../warehouse.ts";
import { dbtBranchSchemas } from "./branch-schemas.ts";
import { buildWithDbt } from "./build.ts";
import { catalogOf } from "./catalog.ts";
import { cloneWithDbt } from "./clone.ts";
import { Dbt } from "./dbt.ts";
import { relocated } from "./handover.ts";
import { layOut } from "./layout.ts";
import { dbtProduction } from "./production.ts";
import { rehearseWithDbt } from "./rehearsal.ts";

type Changes = { schema?: string | undefined; database?: string | undefined; connects: boolean; as?: string };

export class DbtEngine implements Engine {
  readonly #workspace: Workspace;
  readonly #settings: EngineSettings;
  readonly #root = mkdtempSync(join(tmpdir(), "slim-ci-"));
  #opened = 0;

  constructor(workspace: Workspace, settings: EngineSettings) {
    this.#workspace = workspace;
    this.#settings = settings;
  }

  prepare(): Promise<void> {
    return this.#workspace.installPackages();
  }

  async resolve({ productionTarget, deployed, branchSchema: schema, connects }: Request): Promise<Resolution> {
    const { profile, targetName } = this.#workspace;
    const database = databaseOf(deployed);
    const dbt = this.#open(targetName, { schema, connects, database });
    const own = await dbt.parse();
    const bare =
      productionTarget === undefined
        ? own
        : await this.#open(productionTarget, { connects: false, database: database ?? databaseOf(own) }).parse();
    const proposedForProduction = {
      ...bare,
      slim_ci: await this.#extras(productionTarget ?? targetName, databaseOf(bare)),
    };
    const proposed = bare === own ? proposedForProduction : own;
    return {
      versions: { proposed, proposedForProduction, deployed },
      schema: schema ?? profile.target(targetName, { database: databaseOf(own) }).schema,
      open: async () => this.#warehouse(dbt, proposed),
    };
  }

  /** dbt parses the project before it runs anything. */
  async branchSchemas(): ReturnType<Engine["branchSchemas"]> {
    await this.prepare();
    return dbtBranchSchemas(this.#open(this.#workspace.targetName, { connects: true }));
  }

  async close(): Promise<void> {
    rmSync(this.#root, { recursive: true, force: true });
  }

  #warehouse(dbt: Dbt, manifest: Manifest): Warehouse {
    const { emit, threads, failFast, inputLimit, sample = "" } = this.#settings;
    const { project, profile, targetName } = this.#workspace;
    const flags = [
      ...(threads === undefined ? [] : ["--threads", String(threads)]),
      ...(failFast ? ["--fail-fast"] : []),
      ...(inputLimit === "empty" ? ["--empty"] : inputLimit ? ["--sample", sample] : []),
    ];
    const setting = { dbt, flags, emit, placeOf: (id: string) => placeIn(manifest, id) };
    return {
      ...catalogOf(dbt),
      schemas: dbtBranchSchemas(dbt),
      recordsReleases: false,
      placeOf: setting.placeOf,
      async buildInPlace(plan, { clone }) {
        const deferTo = plan.deployed && relocated(manifest, plan.proposedForProduction.nodes, plan.deployed.nodes);
        if (clone && deferTo && !(await cloneWithDbt({ ...setting, plan }, deferTo))) return;
        const refreshes = plan.steps.some(({ action }) => action === "full-refresh");
        await buildWithDbt(
          { ...setting, plan },
          { ids: plan.steps.map(({ id }) => id), deferTo, flags: refreshes ? ["--full-refresh"] : [] },
        );
      },
      layOut: (plan, branch) => layOut(manifest, placedNodes(plan), branch),
      rehearse: async (plan, { approval }) =>
        plan.steps.length === 0 ? [] : rehearseWithDbt({ ...setting, plan }, approval),
      lockProduction: async (repository) => {
        const branch = { repository, project: project.name, branch: `deploy to ${targetName}` };
        // Production's credentials under another target's name, so that the project's naming macros keep out of production.
        const as = profile.defaultTarget === targetName ? "ci" : profile.defaultTarget;
        return dbtProduction(setting, manifest, {
          branch,
          open: () => this.#open(targetName, { schema: branchSchema(branch), connects: true, as }),
        });
      },
    };
  }

  #open(name: string, changes: Changes): Dbt {
    const { host, emit, vars } = this.#settings;
    const { output, env } = this.#workspace.profile.forDbt(name, changes);
    return new Dbt({
      folder: join(this.#root, String(this.#opened++)),
      projectDir: this.#workspace.project.dir,
      vars,
      target: { name: changes.as ?? name, output },
      cwd: host.cwd,
      env: { ...host.env, ...env },
      signal: host.signal,
      log: (message) => emit({ kind: "log", message }),
    });
  }

  /** dbt's manifest has no vars and no hash of a large seed. Our own parser supplies them, where it can read the project. */
  async #extras(name: string, database: string | undefined): Promise<Manifest["slim_ci"]> {
    try {
      return (await this.#workspace.read()).resolve(this.#workspace.profile.target(name, { database })).manifest
        .slim_ci;
    } catch (error) {
      if (!(error instanceof KnownError)) throw error;
      this.#settings.emit({ kind: "note", reason: { kind: "vars-unseen", message: error.message } });
      return undefined;
    }
  }
}

function placeIn({ nodes, unit_tests, metadata }: Manifest, id: string): Place {
  const node = nodes[id] ?? unit_tests[id];
  const folder = !node || node.package_name === metadata.project_name ? "" : `dbt_packages/${node.package_name}/`;
  return { file: folder + (node?.original_file_path ?? "dbt_project.yml"), line: 1 };
}
