import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { storedEntries } from "../../context/stored-vars.ts";
import { formatYaml } from "../../context/yaml.ts";
import { Dict } from "../../jinja/index.ts";
import { type CatalogTables, catalogName } from "../../manifest/catalog.ts";
import { ownMacros } from "../../manifest/macros.ts";
import {
  parseCatalog,
  parseManifest,
  parseRunResults,
  parseSourceFreshness,
  type RunResults,
} from "../../manifest/read.ts";
import { storedManifest } from "../../manifest/stored.ts";
import type { JsonObject, Manifest, SourceFreshness } from "../../manifest/types.ts";
import { shortHash } from "../../postgres/names.ts";
import { mapValues } from "../../shape.ts";
import { failureOf } from "./failures.ts";
import { type Deferring, type Handover, lacking } from "./handover.ts";
import type { Exit, OnLine, Surroundings } from "./process.ts";
import { folderOutside } from "./sent-locations.ts";
import { movableAdapters } from "./storage.ts";
import type { Leaving, Reply, Request, Worker } from "./worker.ts";

type DbtOptions = Omit<Surroundings, "cwd"> & {
  readonly worker: Worker;
  /** Today's vars of the root project. */
  readonly projectVars?: Dict | undefined;
  /** A private folder that this object may fill. */
  readonly folder: string;
  readonly projectDir: string;
  readonly vars: string | undefined;
  /** The target's name, and its entry of profiles.yml with its templates unrendered. */
  readonly target: { readonly name: string; readonly output: JsonObject };
  log(line: string): void;
};

const cleanUpMs = 10 * 60_000;

/** The settings under which dbt stores a query's rows as they are, and in one batch. */
function replacingTable(id: string): JsonObject {
  return id.startsWith("snapshot.") ? { materialized: "table" } : { full_refresh: true, incremental_strategy: null };
}

/** The user's dbt, on one target. Its profile, logs and artifacts are in a folder of ours, so no file of theirs changes. */
export class Dbt {
  readonly #options: DbtOptions;
  #allows: ((sql: string) => boolean) | undefined;
  #configs: Readonly<Record<string, JsonObject>> | undefined;
  #rows: Handover["rows"];
  #parsed = "";
  /** By a node's id: the folder that it was kept from writing to. */
  readonly refused = new Map<string, string>();

  constructor(options: DbtOptions) {
    const { folder, target } = options;
    this.#options = options;
    mkdirSync(folder, { recursive: true });
    const profiles = { slim_ci: { target: target.name, outputs: { [target.name]: target.output } } };
    writeFileSync(join(folder, "profiles.yml"), JSON.stringify(profiles, null, 1), { mode: 0o600 });
  }

  get hasWorker(): boolean {
    return this.#options.worker.isAvailable;
  }

  get failures(): number {
    return this.#options.worker.failures;
  }

  /** The target as it is written, and the variables through which dbt takes options. */
  get settings(): unknown {
    const { target, worker } = this.#options;
    return [
      target,
      Object.entries(worker.env).filter(([name]) => /^DBT_(ENGINE_)?(WARN_ERROR|STORE_FAILURES)/.test(name)),
    ];
  }

  get isCancelled(): boolean {
    return this.#options.signal.aborted;
  }

  log(line: string): void {
    this.#options.log(line);
  }

  /**
   * From now on, commands give the nodes with these ids these settings, where null takes one out. No statement is sent
   * that puts a table of the target's schema in a folder that is not named for it. It needs the worker.
   */
  override(configs: Readonly<Record<string, JsonObject>>): void {
    this.#configs = configs;
  }

  /** From now on, a model or a snapshot fails on a statement that this does not allow. It needs the worker. */
  confine(allows: (sql: string) => boolean): void {
    this.#allows = allows;
  }

  /** Undefined if this dbt has no Python that we can reach. */
  askWorker(kind: string, fields: object): Promise<Reply | undefined> {
    const { worker, signal } = this.#options;
    return worker.ask({ ...fields, kind, ...this.#request() }, signal);
  }

  /** Writes the macros and vars of another version of the project, for the worker to put in the place of `parsed`'s. */
  saveCode(code: Manifest, parsed: Manifest): string {
    const { folder, projectVars = new Dict() } = this.#options;
    const vars = mapValues(code.slim_ci?.project_vars ?? {}, (stored) =>
      formatYaml(new Dict(storedEntries(Object.entries(stored), projectVars)), true),
    );
    const macros = ownMacros(code).map((macro) => ({ ...macro, supported_languages: ["sql"] }));
    const replaced = Object.fromEntries(ownMacros(parsed).map(({ unique_id }) => [unique_id, true]));
    const path = join(folder, "deployed-code.json");
    writeFileSync(path, JSON.stringify({ vars, macros, replaced }));
    return path;
  }

  /** For cleaning up, which has to run after a cancel too. */
  uncancellable(): Dbt {
    return new Dbt({ ...this.#options, signal: AbortSignal.timeout(cleanUpMs) });
  }

  async parse(): Promise<Manifest> {
    const text = await this.#produce("manifest.json", ["parse"]);
    this.#parsed = text;
    return parseManifest(text, "dbt's manifest.json");
  }

  /** Of the last parsed manifest's text, which tells 2 from 2.0, without what differs between two parses. */
  get parsedDigest(): string {
    const text = this.#parsed;
    return shortHash(text.slice(text.indexOf('"nodes"')).replace(/"created_at": [\d.]+/g, ""), 64);
  }

  async run(manifest: Manifest, handover: Handover): Promise<RunResults["results"]> {
    this.#rows = handover.rows;
    return this.runWith(this.#handOver(manifest, handover)).finally(() => {
      this.#rows = undefined;
    });
  }

  /** A command whose arguments say themselves what it runs. */
  async runWith(
    args: readonly string[],
    deferring: Deferring = {},
    { isLogged = true } = {},
  ): Promise<RunResults["results"]> {
    const text = await this.#produce("run_results.json", [...args, ...this.#defer(deferring)], { isLogged });
    return parseRunResults(text, "dbt's run_results.json").results;
  }

  /** Nothing is logged unless dbt fails: our own templates mean nothing to the user, and inline SQL may quote rows. */
  runQuietly(args: readonly string[], deferring: Deferring = {}): Promise<RunResults["results"]> {
    return this.runWith(args, deferring, { isLogged: false });
  }

  /** What `dbt show` prints. It holds rows, so none of it is logged unless dbt fails. */
  async show(args: readonly string[], deferring: Deferring): Promise<string> {
    const lines: string[] = [];
    const command = ["show", ...args, ...this.#defer(deferring), "--quiet"];
    const exit = await this.#call(command, (line, isOutput) => isOutput && lines.push(line));
    if (exit.code === 0) return lines.join("\n");
    for (const line of exit.lines) this.#options.log(line);
    throw failureOf("show", exit);
  }

  /** Of all sources, or of some of a manifest's. */
  async freshness(only?: { manifest: Manifest; ids: readonly string[] }): Promise<SourceFreshness> {
    const args = only
      ? this.#handOver(only.manifest, { verb: "source freshness", ids: only.ids })
      : // Without a selection, the project's default selector would choose.
        ["source", "freshness", "--select", "source:*"];
    const measured = parseSourceFreshness(await this.#produce("sources.json", args), "dbt's sources.json");
    return { ...measured, results: measured.results.filter(({ status }) => status !== "runtime error") };
  }

  /** Compiling would run the project's templates again. */
  async catalog(): Promise<CatalogTables> {
    const text = await this.#produce(catalogName, ["docs", "generate", "--no-compile"]);
    return parseCatalog(text, `dbt's ${catalogName}`);
  }

  #handOver(manifest: Manifest, handover: Handover): string[] {
    const chosen = this.#save("chosen", lacking(manifest, handover.ids));
    const selection = ["--select", "state:new", "--state", chosen, "--indirect-selection", "empty"];
    return [...handover.verb.split(" "), ...selection, ...this.#defer(handover), ...(handover.flags ?? [])];
  }

  #defer({ deferTo, prefersOwn }: Deferring): string[] {
    if (!deferTo) return [];
    return ["--defer", ...(prefersOwn ? [] : ["--favor-state"]), "--defer-state", this.#save("deferred", deferTo)];
  }

  /** Failed nodes and stale sources are in the artifact. Without one, dbt itself failed. */
  async #produce(artifact: string, args: readonly string[], { isLogged = true } = {}): Promise<string> {
    const { folder, log } = this.#options;
    const path = join(folder, "target", artifact);
    rmSync(path, { force: true });
    const exit = await this.#call(args, (line) => isLogged && log(line));
    if (exit.code <= 1 && existsSync(path)) return readFileSync(path, "utf8");
    for (const line of isLogged ? [] : exit.lines) log(line);
    throw failureOf(args[0] ?? "", exit);
  }

  #call(args: readonly string[], onLine: OnLine): Promise<Exit> {
    const { worker, signal } = this.#options;
    return worker.command(args, this.#request(), signal, onLine);
  }

  #request(): Omit<Request, "kind"> {
    const { env, target } = this.#options;
    const guard = ({ sql, connection: { adapter, node } }: Leaving): boolean => {
      const schema = String(target.output.schema ?? target.output.dataset);
      const folder = folderOutside(schema, adapter, sql);
      if (folder !== undefined) this.refused.set(node, folder);
      return folder === undefined && (!/^(model|snapshot)\./.test(node) || (this.#allows?.(sql) ?? true));
    };
    const given = Object.keys(this.#rows ?? {}).map((id) => [id, { ...this.#configs?.[id], ...replacingTable(id) }]);
    return {
      args: this.#commonArgs(),
      env,
      configs: { ...this.#configs, ...Object.fromEntries(given) },
      queries: this.#rows,
      guarded: this.#configs ? [...movableAdapters, ...(this.#allows ? [String(target.output.type)] : [])] : [],
      guard,
    };
  }

  #commonArgs(): string[] {
    const { folder, projectDir, vars } = this.#options;
    return [
      ...["--project-dir", projectDir, "--profiles-dir", folder, "--profile", "slim_ci"],
      // dbt 1 turns the log file off with `none`, and dbt 2 with `off`.
      ...["--target-path", join(folder, "target"), "--log-path", folder, "--log-level-file", "error"],
      ...["--log-format", "text", "--log-level", "info", "--no-use-colors", "--write-json"],
      ...(vars === undefined ? [] : ["--vars", vars]),
    ];
  }

  #save(name: string, manifest: Manifest): string {
    const folder = join(this.#options.folder, name);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, "manifest.json"), JSON.stringify(storedManifest({ ...manifest, slim_ci: undefined })));
    return folder;
  }
}
