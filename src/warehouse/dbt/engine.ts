// The user's own dbt, on any warehouse. This half reads the project, and loads no SQL parser.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { KnownError } from "../../errors.ts";
import { databaseOf } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import type { Engine, EngineSettings, Request, Resolution, Workspace } from "../warehouse.ts";
import { dbtBranchSchemas } from "./branch-schemas.ts";
import { Dbt } from "./dbt.ts";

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
          openIn: (schema, as) => this.#open(targetName, { schema, connects: true, as }),
        }),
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
