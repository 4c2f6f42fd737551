// The user's own dbt, on any warehouse. This half reads the project, and loads no SQL parser.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KnownError } from "../../errors.ts";
import { databaseOf } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import type { Engine, EngineSettings, Request, Resolution, Workspace } from "../warehouse.ts";
import { DbtBranchSchemas, startListing } from "./branch-schemas.ts";
import { Dbt } from "./dbt.ts";
import { Lab, type LabSetting } from "./lab/lab.ts";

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
    const lab = this.#labSetting({ schema, connects, database });
    const parsing = dbt.parse();
    const forProduction = async (name: string): Promise<Manifest> =>
      this.#open(name, { connects: false, database: database ?? databaseOf(await parsing) }).parse();
    const stages = [parsing, productionTarget === undefined ? parsing : forProduction(productionTarget)] as const;
    // A check is about to ask this, and it takes no project.
    const listing = schema === undefined ? undefined : startListing(new Lab(lab), schema);
    await Promise.allSettled([...stages, listing?.found]);
    const [own, bare] = [await stages[0], await stages[1]];
    const proposedForProduction = {
      ...bare,
      slim_ci: await this.#extras(productionTarget ?? targetName, databaseOf(bare)),
    };
    const proposed = bare === own ? proposedForProduction : own;
    const code = { ...own, slim_ci: proposedForProduction.slim_ci };
    return {
      // dbt 1.11 looks for a function in the target's own schema, whatever it defers.
      versions: {
        proposed,
        proposedForProduction,
        deployed,
        buildsCalledFunctions:
          schema !== undefined || (connects && productionTarget !== undefined && productionTarget !== targetName),
      },
      schema: schema ?? profile.target(targetName, { database: databaseOf(own) }).schema,
      open: async () =>
        (await import("./warehouse.ts")).dbtWarehouse(dbt, proposed, {
          workspace: this.#workspace,
          settings: this.#settings,
          lab: new Lab(lab, code),
          listing,
          openIn: (schema, as) => ({
            dbt: this.#open(targetName, { schema, connects: true, as }),
            lab: new Lab(this.#labSetting({ schema, connects: true, as }), code),
          }),
        }),
    };
  }

  async branchSchemas(): ReturnType<Engine["branchSchemas"]> {
    return new DbtBranchSchemas(new Lab(this.#labSetting({ connects: true })), this.#adapter());
  }

  async close(): Promise<void> {
    rmSync(this.#root, { recursive: true, force: true });
  }

  #adapter(): string {
    return this.#workspace.profile.typeOf(this.#workspace.targetName);
  }

  #labSetting(changes: Changes): LabSetting {
    const { project, targetName } = this.#workspace;
    return {
      project,
      open: () => this.#open(targetName, changes, { isLab: true }),
      log: (message) => this.#settings.emit({ kind: "log", message }),
      written: new Map(),
    };
  }

  #open(name: string, changes: Changes, { isLab = false } = {}): Dbt {
    const { host, emit, vars } = this.#settings;
    const { output, env } = this.#workspace.profile.forDbt(name, changes);
    const folder = join(this.#root, String(this.#opened++));
    const inherited = Object.entries(host.env).filter(([name]) => !(isLab && /^DBT_(ENGINE_)?WARN_ERROR/.test(name)));
    return new Dbt({
      folder,
      projectDir: isLab ? join(folder, "lab") : this.#workspace.project.dir,
      vars,
      target: { name: changes.as ?? name, output },
      cwd: host.cwd,
      env: { ...Object.fromEntries(inherited), ...env },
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
