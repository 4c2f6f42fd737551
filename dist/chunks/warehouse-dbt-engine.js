import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  Dbt,
  DbtBranchSchemas,
  Lab,
  startListing
} from "./shared-warehouse-dbt-lab-project.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import "./shared-plan-plan.js";
import "./shared-postgres-schemas.js";
import "./shared-warehouse-branch-layout.js";
import "./shared-postgres-names.js";
import "./shared-plan-reachable-code.js";
import "./shared-context-stored-vars.js";
import "./shared-manifest-macros.js";
import "./shared-manifest-format.js";
import "./shared-context-yaml.js";
import "./shared-limits.js";
import {
  databaseOf
} from "./shared-manifest-node.js";
import "./shared-postgres-errors.js";
import "./shared-shape.js";
import {
  KnownError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/warehouse/dbt/engine.ts
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
var DbtEngine = class {
  #workspace;
  #settings;
  #root = mkdtempSync(join(tmpdir(), "slim-ci-"));
  #opened = 0;
  constructor(workspace, settings) {
    this.#workspace = workspace;
    this.#settings = settings;
  }
  prepare() {
    return this.#workspace.installPackages();
  }
  async resolve({ productionTarget, deployed, branchSchema: schema, connects }) {
    const { profile, targetName } = this.#workspace;
    const database = databaseOf(deployed);
    const dbt = this.#open(targetName, { schema, connects, database });
    const lab = this.#labSetting({ schema, connects, database });
    const parsing = dbt.parse();
    const forProduction = async (name) => this.#open(name, { connects: false, database: database ?? databaseOf(await parsing) }).parse();
    const stages = [parsing, productionTarget === void 0 ? parsing : forProduction(productionTarget)];
    const listing = schema === void 0 ? void 0 : startListing(new Lab(lab), schema);
    await Promise.allSettled([...stages, listing?.found]);
    const [own, bare] = [await stages[0], await stages[1]];
    const proposedForProduction = {
      ...bare,
      slim_ci: await this.#extras(productionTarget ?? targetName, databaseOf(bare))
    };
    const proposed = bare === own ? proposedForProduction : own;
    const code = { ...own, slim_ci: proposedForProduction.slim_ci };
    return {
      // dbt 1.11 looks for a function in the target's own schema, whatever it defers.
      versions: {
        proposed,
        proposedForProduction,
        deployed,
        buildsCalledFunctions: schema !== void 0 || connects && productionTarget !== void 0 && productionTarget !== targetName
      },
      schema: schema ?? profile.target(targetName, { database: databaseOf(own) }).schema,
      open: async () => (await import("./warehouse-dbt-warehouse.js")).dbtWarehouse(dbt, proposed, {
        workspace: this.#workspace,
        settings: this.#settings,
        lab: new Lab(lab, code),
        listing,
        openIn: (schema2, as) => ({
          dbt: this.#open(targetName, { schema: schema2, connects: true, as }),
          lab: new Lab(this.#labSetting({ schema: schema2, connects: true, as }), code)
        })
      })
    };
  }
  async branchSchemas() {
    return new DbtBranchSchemas(new Lab(this.#labSetting({ connects: true })), this.#adapter());
  }
  async close() {
    rmSync(this.#root, { recursive: true, force: true });
  }
  #adapter() {
    return this.#workspace.profile.typeOf(this.#workspace.targetName);
  }
  #labSetting(changes) {
    const { project, targetName } = this.#workspace;
    return {
      project,
      open: () => this.#open(targetName, changes, { isLab: true }),
      log: (message) => this.#settings.emit({ kind: "log", message }),
      written: /* @__PURE__ */ new Map()
    };
  }
  #open(name, changes, { isLab = false } = {}) {
    const { host, emit, vars } = this.#settings;
    const { output, env } = this.#workspace.profile.forDbt(name, changes);
    const folder = join(this.#root, String(this.#opened++));
    const inherited = Object.entries(host.env).filter(([name2]) => !(isLab && /^DBT_(ENGINE_)?WARN_ERROR/.test(name2)));
    return new Dbt({
      folder,
      projectDir: isLab ? join(folder, "lab") : this.#workspace.project.dir,
      vars,
      target: { name: changes.as ?? name, output },
      cwd: host.cwd,
      env: { ...Object.fromEntries(inherited), ...env },
      signal: host.signal,
      log: (message) => emit({ kind: "log", message })
    });
  }
  /** dbt's manifest has no vars and no hash of a large seed. Our own parser supplies them, where it can read the project. */
  async #extras(name, database) {
    try {
      return (await this.#workspace.read()).resolve(this.#workspace.profile.target(name, { database })).manifest.slim_ci;
    } catch (error) {
      if (!(error instanceof KnownError)) throw error;
      this.#settings.emit({ kind: "note", reason: { kind: "vars-unseen", message: error.message } });
      return void 0;
    }
  }
};
export {
  DbtEngine
};
