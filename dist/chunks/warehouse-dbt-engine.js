import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  parseManifest,
  parseRunResults,
  parseSourceFreshness
} from "./shared-manifest-read.js";
import {
  storedManifest
} from "./shared-manifest-stored.js";
import {
  DbtBranchSchemas,
  Lab,
  failureOf,
  lacking,
  startListing
} from "./shared-warehouse-dbt-lab-project.js";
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
  KnownError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/warehouse/dbt/engine.ts
import { mkdtempSync, rmSync as rmSync2 } from "node:fs";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";

// src/warehouse/dbt/dbt.ts
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// src/warehouse/dbt/process.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
var oldestMinorVersion = 8;
var graceMs = 6e3;
var linesKept = 200;
var withheld = /^(INPUT_|DBT_(ENGINE_)?(STATE|DEFER|FAVOR_STATE|DEFER_STATE|FULL_REFRESH|EMPTY|SAMPLE|TARGET|PROFILE|QUIET|LOG_LEVEL|LOG_FORMAT|WRITE_JSON|FAIL_FAST|INDIRECT_SELECTION|(EXCLUDE_)?RESOURCE_TYPES|INTROSPECT|EVENT_TIME_(START|END))$)/;
async function spawnDbt(args, { cwd, env, signal }, onLine) {
  const cancelled = () => new SetupError("Cancelled. What dbt had already built stays as it is.");
  if (signal.aborted) throw cancelled();
  const passed = Object.entries(env).filter(([name]) => !withheld.test(name));
  const child = spawn("dbt", args, {
    cwd,
    env: { ...Object.fromEntries(passed), PYTHONUNBUFFERED: "1" },
    stdio: ["ignore", "pipe", "pipe"]
  });
  const lines = [];
  let tooOld;
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on("line", (line) => {
      const [, version, major, minor] = /Running with dbt=((\d+)\.(\d+)\S*)/.exec(line) ?? [];
      if (version && Number(major) * 1e3 + Number(minor) < 1e3 + oldestMinorVersion) {
        tooOld = version;
        child.kill("SIGKILL");
      }
      if (lines.push(line) > linesKept) lines.shift();
      onLine(line, input === child.stdout);
    });
  }
  let killing;
  const stop = () => {
    child.kill("SIGINT");
    killing = setTimeout(() => child.kill("SIGKILL"), graceMs);
  };
  signal.addEventListener("abort", stop);
  const install = `Install dbt-core 1.${oldestMinorVersion} or later with your warehouse's adapter, as by 'pip install dbt-postgres', before this step.`;
  try {
    const [code, killedBy] = await once(child, "close").catch((cause) => {
      throw new SetupError(
        cause.code === "ENOENT" ? "There is no dbt on PATH." : `Cannot start dbt: ${cause.message}`,
        { hint: install, cause }
      );
    });
    if (signal.aborted) throw cancelled();
    if (tooOld) throw new SetupError(`dbt ${tooOld} is too old.`, { hint: install });
    if (lines.some((line) => /^(Error: No such option|dbt: error: unrecognized arguments)/.test(line))) {
      throw new SetupError("The dbt on PATH does not take slim-ci's arguments, so it is probably too old.", {
        hint: install
      });
    }
    if (code === null)
      throw new SetupError(`dbt was killed by ${killedBy}.`, { hint: "It may have run out of memory." });
    return { code, lines };
  } finally {
    clearTimeout(killing);
    signal.removeEventListener("abort", stop);
  }
}

// src/warehouse/dbt/dbt.ts
var cleanUpMs = 10 * 6e4;
var Dbt = class _Dbt {
  #setting;
  constructor(setting) {
    const { folder, target } = setting;
    this.#setting = setting;
    mkdirSync(folder, { recursive: true });
    const profiles = { slim_ci: { target: target.name, outputs: { [target.name]: target.output } } };
    writeFileSync(join(folder, "profiles.yml"), JSON.stringify(profiles, null, 1), { mode: 384 });
  }
  get projectDir() {
    return this.#setting.projectDir;
  }
  /** For cleaning up, which has to run after a cancel too. */
  uncancellable() {
    return new _Dbt({ ...this.#setting, signal: AbortSignal.timeout(cleanUpMs) });
  }
  async parse() {
    return parseManifest(await this.#produce("manifest.json", ["parse"]), "dbt's manifest.json");
  }
  async run(manifest, handover) {
    return this.runWith(this.#handOver(manifest, handover));
  }
  /** A command whose arguments say themselves what it runs. */
  async runWith(args, deferring = {}, { isLogged = true } = {}) {
    const text = await this.#produce("run_results.json", [...args, ...this.#defer(deferring)], { isLogged });
    return parseRunResults(text, "dbt's run_results.json").results;
  }
  /** Nothing is logged unless dbt fails: the lab's steps mean nothing to the user, and inline SQL may quote rows. */
  runQuietly(args, deferring = {}) {
    return this.runWith(args, deferring, { isLogged: false });
  }
  /** What `dbt show` prints. It holds rows, so none of it is logged unless dbt fails. */
  async show(args, deferring) {
    const lines = [];
    const command = ["show", ...args, ...this.#defer(deferring), "--quiet"];
    const exit = await this.#call(command, (line, isOutput) => isOutput && lines.push(line));
    if (exit.code === 0) return lines.join("\n");
    for (const line of exit.lines) this.#setting.log(line);
    throw failureOf("show", exit);
  }
  /** Of all sources, or of some of a manifest's. */
  async freshness(only) {
    const args = only ? this.#handOver(only.manifest, { verb: "source freshness", ids: only.ids }) : (
      // Without a selection, the project's default selector would choose.
      ["source", "freshness", "--select", "source:*"]
    );
    const measured = parseSourceFreshness(await this.#produce("sources.json", args), "dbt's sources.json");
    return { ...measured, results: measured.results.filter(({ status }) => status !== "runtime error") };
  }
  #handOver(manifest, handover) {
    const chosen = this.#save("chosen", lacking(manifest, handover.ids));
    const selection = ["--select", "state:new", "--state", chosen, "--indirect-selection", "empty"];
    return [...handover.verb.split(" "), ...selection, ...this.#defer(handover), ...handover.flags ?? []];
  }
  #defer({ deferTo, prefersOwn }) {
    if (!deferTo) return [];
    return ["--defer", ...prefersOwn ? [] : ["--favor-state"], "--defer-state", this.#save("deferred", deferTo)];
  }
  /** Failed nodes and stale sources are in the artifact. Without one, dbt itself failed. */
  async #produce(artifact, args, { isLogged = true } = {}) {
    const { folder, log } = this.#setting;
    const path = join(folder, "target", artifact);
    rmSync(path, { force: true });
    const exit = await this.#call(args, (line) => isLogged && log(line));
    if (exit.code <= 1 && existsSync(path)) return readFileSync(path, "utf8");
    for (const line of isLogged ? [] : exit.lines) log(line);
    throw failureOf(args[0] ?? "", exit);
  }
  #call(args, onLine) {
    const { folder, projectDir, vars } = this.#setting;
    const common = [
      ...["--project-dir", projectDir, "--profiles-dir", folder, "--profile", "slim_ci"],
      // dbt 1 turns the log file off with `none`, and dbt 2 with `off`.
      ...["--target-path", join(folder, "target"), "--log-path", folder, "--log-level-file", "error"],
      ...["--log-format", "text", "--log-level", "info", "--no-use-colors", "--write-json"],
      ...vars === void 0 ? [] : ["--vars", vars]
    ];
    return spawnDbt([...args, ...common], this.#setting, onLine);
  }
  #save(name, manifest) {
    const folder = join(this.#setting.folder, name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "manifest.json"), JSON.stringify(storedManifest({ ...manifest, slim_ci: void 0 })));
    return folder;
  }
};

// src/warehouse/dbt/engine.ts
var DbtEngine = class {
  #workspace;
  #settings;
  #root = mkdtempSync(join2(tmpdir(), "slim-ci-"));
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
    rmSync2(this.#root, { recursive: true, force: true });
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
    const folder = join2(this.#root, String(this.#opened++));
    const inherited = Object.entries(host.env).filter(([name2]) => !(isLab && /^DBT_(ENGINE_)?WARN_ERROR/.test(name2)));
    return new Dbt({
      folder,
      projectDir: isLab ? join2(folder, "lab") : this.#workspace.project.dir,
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
