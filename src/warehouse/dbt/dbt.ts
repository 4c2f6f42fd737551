import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parseManifest, parseRunResults, parseSourceFreshness, type RunResults } from "../../manifest/read.ts";
import { storedManifest } from "../../manifest/stored.ts";
import type { Json, JsonObject, Manifest, SourceFreshness } from "../../manifest/types.ts";
import { failureOf } from "./failures.ts";
import { type Deferring, deferArguments, type Handover, handoverArguments, lacking } from "./handover.ts";
import { type Exit, type Surroundings, spawnDbt } from "./process.ts";

export type DbtSetting = Surroundings & {
  /** A private folder that this object may fill. */
  readonly folder: string;
  readonly projectDir: string;
  readonly vars: string | undefined;
  /** The target's name, and its entry of profiles.yml with its templates unrendered. */
  readonly target: { readonly name: string; readonly output: JsonObject };
  log(line: string): void;
};

const cleanUpMs = 10 * 60_000;
const answerMark = "slim-ci-answer ";
/** Linux allows one variable 128 KiB. */
const itemBytesPerCall = 100_000;

/** The user's dbt, on one target. Its profile, logs and artifacts are in a folder of ours, so no file of theirs changes. */
export class Dbt {
  readonly #setting: DbtSetting;

  constructor(setting: DbtSetting) {
    const { folder, target } = setting;
    this.#setting = setting;
    mkdirSync(folder, { recursive: true });
    const profiles = { slim_ci: { target: target.name, outputs: { [target.name]: target.output } } };
    writeFileSync(join(folder, "profiles.yml"), JSON.stringify(profiles, null, 1), { mode: 0o600 });
  }

  /** For cleaning up, which has to run after a cancel too. */
  uncancellable(): Dbt {
    return new Dbt({ ...this.#setting, signal: AbortSignal.timeout(cleanUpMs) });
  }

  async parse(): Promise<Manifest> {
    return parseManifest(await this.#produce("manifest.json", ["parse"]), "dbt's manifest.json");
  }

  async run(manifest: Manifest, handover: Handover): Promise<RunResults["results"]> {
    return this.runWith(this.#handOver(manifest, handover));
  }

  /** A command whose arguments say themselves what it runs. */
  async runWith(args: readonly string[], deferring: Deferring = {}): Promise<RunResults["results"]> {
    const text = await this.#produce("run_results.json", [...args, ...this.#defer(deferring)]);
    return parseRunResults(text, "dbt's run_results.json").results;
  }

  /** The SQL of a template. dbt prints it, and it may quote rows, so nothing is logged unless dbt fails. */
  async compileInline(
    template: string,
    flags: readonly string[],
    deferring: Deferring,
  ): Promise<RunResults["results"]> {
    await this.#unlogged(["compile", "--inline", template, ...flags, ...this.#defer(deferring)]);
    const text = readFileSync(join(this.#setting.folder, "target", "run_results.json"), "utf8");
    return parseRunResults(text, "dbt's run_results.json").results;
  }

  /** What `dbt show` prints. It holds rows, so none of it is logged unless dbt fails. */
  show(args: readonly string[], deferring: Deferring): Promise<string> {
    return this.#unlogged(["show", ...args, ...this.#defer(deferring)]);
  }

  /** Of all sources, or of some of a manifest's. */
  async freshness(only?: { manifest: Manifest; ids: readonly string[] }): Promise<SourceFreshness> {
    const args = only
      ? this.#handOver(only.manifest, { verb: "source freshness", ids: only.ids })
      : ["source", "freshness"];
    const measured = parseSourceFreshness(await this.#produce("sources.json", args), "dbt's sources.json");
    return { ...measured, results: measured.results.filter(({ status }) => status !== "runtime error") };
  }

  /**
   * Renders a template for each `item`, on dbt's own connection. Each rendering sets `answer`. The items travel as
   * data, so nothing in them is read as a template.
   */
  async ask<Answer>(template: string, items: readonly Json[]): Promise<Answer[]> {
    const inline = `{% if execute %}{% for item in fromjson(env_var('SLIM_CI_ITEMS')) %}{% set answer = none %}${template}
      {% do log('${answerMark}' ~ tojson(answer), info=true) %}{% endfor %}{% endif %}`;
    const answers: Answer[] = [];
    for (const chunk of inChunks(items)) {
      const onLine = (line: string): void => {
        const at = line.indexOf(answerMark);
        if (at !== -1 && !line.includes("{%")) answers.push(JSON.parse(line.slice(at + answerMark.length)));
      };
      const exit = await this.#call(["compile", "--no-populate-cache", "--inline", inline], onLine, {
        SLIM_CI_ITEMS: JSON.stringify(chunk),
      });
      if (exit.code === 0) continue;
      for (const line of exit.lines) this.#setting.log(line);
      throw failureOf("compile", exit);
    }
    return answers;
  }

  async #unlogged(args: readonly string[]): Promise<string> {
    const lines: string[] = [];
    const exit = await this.#call([...args, "--quiet"], (line) => lines.push(line));
    if (exit.code === 0) return lines.join("\n");
    for (const line of exit.lines) this.#setting.log(line);
    throw failureOf(args[0] ?? "", exit);
  }

  #handOver(manifest: Manifest, handover: Handover): string[] {
    const chosen = this.#save("chosen", lacking(manifest, handover.ids));
    return handoverArguments(handover, { chosen, deferred: this.#save("deferred", handover.deferTo) });
  }

  #defer(deferring: Deferring): string[] {
    return deferring.deferTo ? deferArguments(deferring, this.#save("deferred", deferring.deferTo)) : [];
  }

  /** Failed nodes and stale sources are in the artifact. Without one, dbt itself failed. */
  async #produce(artifact: string, args: readonly string[]): Promise<string> {
    const path = join(this.#setting.folder, "target", artifact);
    rmSync(path, { force: true });
    const exit = await this.#call(args, this.#setting.log);
    if (exit.code > 1 || !existsSync(path)) throw failureOf(args[0] ?? "", exit);
    return readFileSync(path, "utf8");
  }

  #call(
    args: readonly string[],
    onLine: (line: string) => void,
    variables: Record<string, string> = {},
  ): Promise<Exit> {
    const { folder, projectDir, vars, env } = this.#setting;
    const common = [
      ...["--project-dir", projectDir, "--profiles-dir", folder, "--profile", "slim_ci"],
      ...["--target-path", join(folder, "target"), "--log-path", folder, "--log-level-file", "none"],
      ...["--log-format", "text", "--log-level", "info", "--no-use-colors", "--write-json"],
      ...(vars === undefined ? [] : ["--vars", vars]),
    ];
    return spawnDbt([...args, ...common], { ...this.#setting, env: { ...env, ...variables } }, onLine);
  }

  #save(name: string, manifest: Manifest | undefined): string {
    const folder = join(this.#setting.folder, name);
    mkdirSync(folder, { recursive: true });
    if (manifest)
      writeFileSync(join(folder, "manifest.json"), JSON.stringify(storedManifest({ ...manifest, slim_ci: undefined })));
    return folder;
  }
}

function inChunks(items: readonly Json[]): Json[][] {
  const chunks: Json[][] = [];
  let room = 0;
  for (const item of items) {
    const bytes = Buffer.byteLength(JSON.stringify(item)) + 1;
    if (bytes > room) {
      chunks.push([]);
      room = itemBytesPerCall;
    }
    chunks.at(-1)?.push(item);
    room -= bytes;
  }
  return chunks;
}
