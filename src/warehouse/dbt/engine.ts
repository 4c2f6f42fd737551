// The user's own dbt, on any warehouse. This half reads the project, and loads no SQL parser.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatYaml } from "../../context/yaml.ts";
import { KnownError } from "../../errors.ts";
import { Dict } from "../../jinja/index.ts";
import { databaseOf } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import type { Engine, EngineSettings, Request, Resolution, Workspace } from "../warehouse.ts";
import { Adapter } from "./adapter.ts";
import { DbtBranchSchemas } from "./branch-schemas.ts";
import { Dbt } from "./dbt.ts";
import { outputForBranch } from "./storage.ts";
import { Worker } from "./worker.ts";

type Changes = { schema?: string | undefined; database?: string | undefined; connects: boolean; as?: string };

export class DbtEngine implements Engine {
  readonly #workspace: Workspace;
  readonly #settings: EngineSettings;
  readonly #root = mkdtempSync(join(tmpdir(), "slim-ci-"));
  readonly #worker: Worker;
  #opened = 0;

  constructor(workspace: Workspace, settings: EngineSettings) {
    this.#workspace = workspace;
    this.#settings = settings;
    this.#worker = new Worker(join(this.#root, "worker"), settings.host);
  }

  prepare(): Promise<void> {
    return this.#workspace.installPackages();
  }

  async resolve({ productionTarget, deployed, branchSchema: schema, connects }: Request): Promise<Resolution> {
    const { profile, targetName } = this.#workspace;
    const database = databaseOf(deployed);
    const dbt = this.#open(targetName, { schema, connects, database });
    const parsing = dbt.parse();
    // In a process of its own, so that the two are parsed at once.
    const forProduction = async (name: string): Promise<Manifest> => {
      const worker = new Worker(undefined, this.#settings.host);
      return this.#open(name, { connects: false, database: database ?? databaseOf(await parsing) }, { worker }).parse();
    };
    const stages = [parsing, productionTarget === undefined ? parsing : forProduction(productionTarget)] as const;
    await Promise.allSettled(stages);
    const [own, bare] = [await stages[0], await stages[1]];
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
        (await import("./warehouse.ts")).dbtWarehouse(this.#adapterOf(dbt), proposed, {
          workspace: this.#workspace,
          settings: this.#settings,
          openIn: (schema, as) => this.#adapterOf(this.#open(targetName, { schema, connects: true, as })),
        }),
    };
  }

  /** In an empty project with the user's quoting, since theirs may not parse. */
  async branchSchemas(): ReturnType<Engine["branchSchemas"]> {
    const { project, targetName } = this.#workspace;
    const projectDir = join(this.#root, "empty");
    const quoting = project.root.settings.get("quoting") ?? new Dict();
    mkdirSync(projectDir, { recursive: true });
    writeFileSync(join(projectDir, "dbt_project.yml"), formatYaml(Dict.of({ name: project.name, quoting }), true));
    return new DbtBranchSchemas(this.#adapterOf(this.#open(targetName, { connects: true }, { projectDir })));
  }

  async close(): Promise<void> {
    const { statements } = this.#worker;
    if (statements > 0) this.#settings.emit({ kind: "facts", statements });
    await this.#worker.close();
    rmSync(this.#root, { recursive: true, force: true });
  }

  #adapterOf(dbt: Dbt): Adapter {
    return new Adapter(dbt, this.#workspace.profile.typeOf(this.#workspace.targetName));
  }

  #open(name: string, changes: Changes, { worker = this.#worker, projectDir = this.#workspace.project.dir } = {}): Dbt {
    const { host, emit, vars } = this.#settings;
    const { output, env } = this.#workspace.profile.forDbt(name, changes);
    const type = this.#workspace.profile.typeOf(name);
    return new Dbt({
      ...{ worker, projectDir, vars, env },
      folder: join(this.#root, String(this.#opened++)),
      projectVars: this.#workspace.project.root.vars.dict,
      target: {
        name: changes.as ?? name,
        output: changes.schema === undefined ? output : outputForBranch(type, output),
      },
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
