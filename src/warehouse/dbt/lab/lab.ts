// Runs our questions and trial builds through dbt. Starting dbt takes seconds, so all that is asked before the askers
// have to wait becomes one run, in which each step is a model, with dbt's threads and a failure of its own.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { SetupError } from "../../../errors.ts";
import type { Json, JsonObject, Manifest } from "../../../manifest/types.ts";
import type { OpenedProject } from "../../../project/index.ts";
import type { Schema } from "../../warehouse.ts";
import type { Dbt } from "../dbt.ts";
import { QueryFailed, reasonOf } from "../failures.ts";
import { dataOf, onlyRendered } from "./macros.ts";
import { type Files, folderOf, labFiles } from "./project.ts";

export type Step<Result> = Promise<Result> & { readonly name: string };

/** A step does not run if one of these fails. `all` is every other step of its run. */
export type After = readonly (Step<unknown> | undefined)[] | "all";

/** Its code is hidden while dbt parses, so only `config` configures it, and only `reads` orders it. */
export type Model = {
  readonly name: string;
  readonly packageName: string;
  readonly config: JsonObject;
  readonly code: string;
  readonly reads?: readonly string[];
};

export type LabSetting = {
  readonly project: OpenedProject;
  /** The user's dbt, for a project in a new folder of ours. */
  open(): Dbt;
  log(line: string): void;
  /** The projects that are written already, by their files. dbt parses each only once. */
  readonly written: Map<string, Dbt>;
};

/** A step that it waited for failed. */
export class StepSkipped extends QueryFailed {}

type Job = {
  /** The first is the step itself. */
  readonly models: readonly [Model, ...Model[]];
  readonly dbt: Dbt;
  readonly after: readonly string[] | "all";
  resolve(compiled: string): void;
  reject(error: unknown): void;
};

const answerMark = "slim-ci-answers ";
const stepFile = /slim_ci_\d+\.sql$/;

export class Lab {
  readonly #setting: LabSetting;
  readonly #code: Manifest | undefined;
  readonly #scratch: Schema | undefined;
  readonly #projects = new Map<Manifest | undefined, Dbt>();
  readonly #failures = new Map<string, unknown>();
  readonly #interludes: (() => Promise<void>)[] = [];
  readonly #shared = new Map<string, Step<unknown>>();
  #jobs: Job[] = [];
  #working: Promise<void> | undefined;
  #named = 0;

  /** `code` gives the macros. Without a `scratch` schema, nothing can be built, and any failure is the whole run's. */
  constructor(setting: LabSetting, code?: Manifest, scratch?: Schema) {
    this.#setting = setting;
    this.#code = code;
    this.#scratch = scratch;
  }

  in(scratch: Schema): Lab {
    return scratch === this.#scratch ? this : new Lab(this.#setting, this.#code, scratch);
  }

  /** For cleaning up, which has to run after a cancel too. */
  uncancellable(): Lab {
    return new Lab(
      { ...this.#setting, written: new Map(), open: () => this.#setting.open().uncancellable() },
      this.#code,
    );
  }

  newName(): string {
    return `slim_ci_${++this.#named}`;
  }

  /** Renders a template for each `item`. Each rendering sets `answer`. */
  ask<Answer>(
    template: string,
    items: readonly Json[],
    { after = [], config = {} }: { after?: After; config?: JsonObject } = {},
  ): Step<Answer[]> {
    const name = this.newName();
    if (items.length === 0) return stepOf(name, Promise.resolve([]));
    const code = `{% set answers = [] %}{% set printed %}{% for item in ${dataOf(items as Json)} %}{% set answer = none %}${template}
      {% do answers.append(answer) %}{% endfor %}{% endset %}${answerMark}{{ tojson(answers) }}`;
    const packageName = this.#setting.project.name;
    const step = this.build([{ name, packageName, code, config: { ...config, materialized: onlyRendered } }], {
      after,
    });
    const answersIn = (compiled: string): Answer[] => {
      const at = compiled.indexOf(answerMark);
      const answers: Answer[] = at === -1 ? [] : JSON.parse(compiled.slice(at + answerMark.length));
      if (answers.length !== items.length) throw unanswered();
      return answers;
    };
    return stepOf(name, step.then(answersIn));
  }

  /** Builds the first model, with the macros of `code`, and gives its SQL. The others are ephemeral. */
  build(models: Job["models"], { after, code = this.#code }: { after: After; code?: Manifest }): Step<string> {
    const names = after === "all" ? after : after.flatMap((step) => step?.name ?? []);
    const done = new Promise<string>((resolve, reject) => {
      this.#jobs.push({ models, dbt: this.#projectFor(code), after: names, resolve, reject });
    });
    this.#working ??= this.#work();
    return stepOf(models[0].name, done);
  }

  /** A step that all who ask under this key share, within one run. */
  once(key: string, ask: () => Step<unknown>): Step<unknown> {
    const step = this.#shared.get(key) ?? ask();
    this.#shared.set(key, step);
    return step;
  }

  /** Runs another dbt before the lab's next run. Some databases take only one process at a time. */
  between<Result>(work: () => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#interludes.push(() => work().then(resolve, reject));
      this.#working ??= this.#work();
    });
  }

  async idle(): Promise<void> {
    await this.#working;
  }

  async #work(): Promise<void> {
    for (await setImmediate(); this.#jobs.length + this.#interludes.length > 0; await setImmediate())
      await (this.#interludes.shift()?.() ?? this.#runOnce());
    this.#working = undefined;
  }

  async #runOnce(): Promise<void> {
    const [taken, waiting] = [new Map<string, Job>(), new Map<string, Job>()];
    const dbt = this.#jobs[0]?.dbt;
    for (const job of this.#jobs) {
      const after = job.after === "all" ? [...waiting.keys()] : job.after;
      const failed = after.find((name) => this.#failures.has(name));
      if (failed) this.#skip(job, failed);
      else (job.dbt === dbt && !after.some((name) => waiting.has(name)) ? taken : waiting).set(job.models[0].name, job);
    }
    this.#jobs = [...waiting.values()];
    for (const [key, { name }] of this.#shared) if (!waiting.has(name)) this.#shared.delete(key);
    if (!dbt || taken.size === 0) return;
    try {
      this.#write(dbt, taken);
      // Only `run` goes on after a failure, and only `compile` makes no schema.
      const verb = this.#scratch ? "run" : "compile";
      const results = await dbt.runQuietly([verb, "--no-populate-cache", "--no-fail-fast"]);
      const byName = new Map(results.map((result) => [result.id.split(".").at(-1), result]));
      for (const [name, job] of taken) {
        const { status, sql, message } = byName.get(name) ?? {};
        if (status === "success" && sql !== undefined) job.resolve(sql);
        else if (status === "error") {
          this.#setting.log(message ?? "");
          this.#fail(job, new QueryFailed(reasonOf(message)));
        } else {
          const after = job.after === "all" ? [...taken.keys()] : job.after;
          this.#skip(job, after.find((each) => this.#failures.has(each)) ?? "");
        }
      }
    } catch (error) {
      for (const job of taken.values()) this.#fail(job, error);
    }
  }

  #skip(job: Job, failed: string): void {
    const cause = this.#failures.get(failed) ?? unanswered();
    this.#fail(job, cause instanceof QueryFailed ? new StepSkipped(cause.message) : cause);
  }

  #fail(job: Job, error: unknown): void {
    this.#failures.set(job.models[0].name, error);
    job.reject(error);
  }

  #write({ projectDir }: Dbt, jobs: ReadonlyMap<string, Job>): void {
    const files: Record<string, string> = {};
    const earlier: string[] = [];
    for (const [step, { models, after }] of jobs) {
      const waits = after === "all" ? earlier : after.filter((name) => jobs.has(name));
      for (const { name, packageName, config, code, reads = [] } of models) {
        const refs = [...waits, ...reads].map((each) => `{% do builtins.ref('${each}') %}`).join("");
        const path = `${folderOf(this.#setting.project, packageName)}models/${name}.sql`;
        files[path] =
          `{{ config(${dataOf({ ...config, ...this.#scratch })}) }}${refs}{% if execute %}${code}\n{% endif %}`;
      }
      earlier.push(step);
    }
    for (const path of readdirSync(projectDir, { recursive: true, encoding: "utf8" }))
      if (stepFile.test(path)) rmSync(join(projectDir, path));
    writeFiles(projectDir, files);
  }

  #projectFor(code: Manifest | undefined): Dbt {
    const known = this.#projects.get(code);
    if (known) return known;
    const { project, written, open } = this.#setting;
    const files = labFiles(project, code);
    const key = JSON.stringify(files);
    const dbt = written.get(key) ?? open();
    if (!written.has(key)) writeFiles(dbt.projectDir, files);
    written.set(key, dbt);
    this.#projects.set(code, dbt);
    return dbt;
  }
}

/** A step that nobody waits for may fail unheard. */
function stepOf<Result>(name: string, result: Promise<Result>): Step<Result> {
  result.catch(() => {});
  return Object.assign(result, { name });
}

function unanswered(): SetupError {
  return new SetupError("dbt ended without answering a question about the warehouse, so slim-ci cannot go on.", {
    hint: "Check that the dbt on PATH is dbt-core 1.8 or later, and that no wrapper changes its arguments.",
  });
}

function writeFiles(dir: string, files: Files): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(dir, path)), { recursive: true });
    writeFileSync(join(dir, path), text);
  }
}
