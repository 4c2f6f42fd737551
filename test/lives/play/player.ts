// Plays a life, step by step, until the oracle finds a fault.
import type { Options } from "../../../src/commands/options.ts";
import { applyEdit } from "../generate/edits.ts";
import { filesOf, queuesOf, setupOf } from "../generate/render.ts";
import { dayOf } from "../generate/sources.ts";
import { nodeOf } from "../graph.ts";
import type { Edit, Life, Project, Run, Step } from "../life.ts";
import { Backlog } from "../oracle/backlog.ts";
import { type Contents, contentsOf } from "../oracle/contents.ts";
import { buildControl, buildUnchanged, type Deploy, lostAView, renamesWithoutLoss } from "../oracle/control.ts";
import { judgeLoad, loadToJudge, withoutLoad } from "../oracle/deployed-load.ts";
import type { Fault } from "../oracle/fault.ts";
import { judgeRepair } from "../oracle/restated.ts";
import { type Evidence, judgeCheck, judgeSkips, judgeTables, staleSkips } from "../oracle/tables.ts";
import { judgeVerdict } from "../oracle/verdicts.ts";
import { type Builder, ownBuild } from "./builders.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import { type Ground, Site } from "./site.ts";
import { Transcript } from "./transcript.ts";

export type Setting = {
  readonly ground: Ground;
  readonly control: Builder;
  /** With `build`, production is built in place too. That tests the oracle, or `build` against dbt. */
  readonly subject: "publish" | "build";
  /** Runs after each deploy, to show that the oracle notices. */
  readonly tamper?: (production: Site, step: number) => Promise<unknown>;
};

export type Played = {
  /** Those of the first step that had any. */
  readonly faults: readonly Fault[];
  readonly stepsPlayed: number;
  readonly transcript: string;
  /** What happened, one word or two each time, to show that lives reach what they are meant to. */
  readonly events: readonly string[];
};

export async function play(life: Life, setting: Setting): Promise<Played> {
  const player = new Player(life.project, setting);
  try {
    await player.production.reset();
    const { database } = player.production;
    if (life.isCostly)
      await player.production.query(
        `alter database ${database} set cpu_tuple_cost = 1000; alter database ${database} set jit = off`,
      );
    let faults: Fault[] = [];
    let stepsPlayed = 0;
    for (const step of life.steps) if (faults.length === 0) faults = await player.step(step, stepsPlayed++);
    return { faults, stepsPlayed, transcript: player.transcript.text(), events: player.events };
  } finally {
    for (const site of [player.production, player.control, player.spare]) await site.remove();
  }
}

const goesByChanges = (run: Run): boolean => run.kind === "load" || (run.kind === "nightly" && run.byChanges === true);

export function selectionOf(project: Project, run: Run): Partial<Options> {
  if (run.kind === "merge" || run.kind === "load" || goesByChanges(run)) return {};
  if (run.kind === "nightly") return { select: ["source_status:fresher+", "state:modified+"] };
  const names = run.nodes.flatMap((key) => nodeOf(project, key)?.name ?? []);
  if (run.form === "without") return { select: ["package:shop"], exclude: names };
  return { select: names.map((name) => ({ only: name, below: `${name}+`, above: `+${name}` })[run.form as "only"]) };
}

/** A rename takes history along only where it is deployed by itself, so no edit is mixed with one. */
export function edited(project: Project, edits: readonly Edit[], backlog: Backlog): Project {
  const { deployed } = backlog;
  const rename = edits.find(({ name }) => name === "rename");
  if (rename && backlog.isSettled(project)) return applyEdit(project, rename);
  const isRenaming = deployed && project.nodes.some(({ key, name }) => nodeOf(deployed, key)?.name !== name);
  return isRenaming ? project : edits.filter(({ name }) => name !== "rename").reduce(applyEdit, project);
}

class Player {
  readonly production: Site;
  readonly control: Site;
  /** A second copy of production, for a step with a change: some need another control. */
  readonly spare: Site;
  readonly transcript = new Transcript();
  readonly events: string[] = [];
  readonly #setting: Setting;
  readonly #backlog = new Backlog();
  readonly #setUp = new Set<string>();
  #project: Project;

  constructor(project: Project, setting: Setting) {
    this.#project = project;
    this.#setting = setting;
    this.production = new Site(setting.ground, 2);
    this.control = new Site(setting.ground, 1);
    this.spare = new Site(setting.ground, 1);
  }

  async step(step: Step, at: number): Promise<Fault[]> {
    const { run } = step;
    const proposed = run.kind === "merge" ? edited(this.#project, run.edits, this.#backlog) : this.#project;
    this.transcript.step(at, step);
    await this.#load(proposed, step, at);
    this.production.write(filesOf(proposed));
    this.transcript.files(filesOf(proposed));
    const before = await contentsOf(this.production);

    if (run.kind === "load" && this.#setting.subject === "publish") return this.#loadPublished(run, at, before);
    // Once part of a change is live, no one version of the project says what production's code gives.
    const repaired = step.restates && this.#setting.subject === "publish" ? this.#backlog.running : undefined;
    let check: Outcome | undefined;
    if (run.kind === "merge" && run.review !== "none" && this.#setting.subject === "publish") {
      check = await this.#run("check", { fullRefresh: step.approved, restate: repaired !== undefined });
      const faults = judgeCheck(before, await contentsOf(this.production));
      if (faults.length > 0 || (!check.isGreen && run.review === "obeyed")) return faults;
    }
    this.#project = proposed;
    return repaired ? this.#repair(step, at, repaired, before, check) : this.#deploy(step, at, before, check);
  }

  async #load(project: Project, { loads, alarms }: Step, at: number): Promise<void> {
    const setup = setupOf(project).filter((sql) => !this.#setUp.has(sql));
    for (const sql of setup) this.#setUp.add(sql);
    const queued = queuesOf(project).map(
      ({ key, from }) => `insert into side.queue_${key} select * from raw.${from} where updated_at >= '${dayOf(at)}'`,
    );
    const raised = alarms.map((test) => `insert into raw.alarms values ('${test}')`);
    const sql = [...setup, ...loads.map((load) => load.sql), ...queued, "delete from raw.alarms", ...raised].join(
      ";\n",
    );
    this.transcript.sql(sql);
    await this.production.query(sql);
    for (const { source } of loads) if (source) this.#backlog.loaded(project, source);
  }

  async #run(
    command: "check" | "publish" | "load" | "restate",
    options: Partial<Options>,
    isExact = false,
  ): Promise<Outcome> {
    const outcome = {
      ...outcomeOf(await this.production.run(command, options, isExact), this.production.log),
      isExact,
    };
    this.transcript.command(command, options, outcome);
    this.events.push(`${command} ${outcome.isGreen ? "green" : outcome.isRefused ? "refused" : "red"}`);
    return outcome;
  }

  /** The control builds the deployed project, whatever has been merged since. */
  async #loadPublished(run: Extract<Run, { kind: "load" }>, at: number, before: Contents): Promise<Fault[]> {
    const { control: builder, tamper } = this.#setting;
    const project = this.#backlog.running;
    // Once part of a change is live, no one version of the project can be the control.
    if (!project) return [];
    const files = { ...filesOf(this.#project), ...(run.isCheckoutBroken && { "models/broken.sql": "{{ ref(" }) };
    this.production.write(files);
    this.transcript.files(files);
    await this.control.reset(this.production);
    const outcome = await this.#run("load", {}, true);
    await tamper?.(this.production, at);
    const deploy: Deploy = { project, deployed: project, before, outcome };
    const control = await buildControl(this.control, builder, deploy);
    this.transcript.control(builder.name, control.outcome);
    if (lostAView(deploy, control.outcome)) return [];
    const after = await contentsOf(this.production);
    const evidence: Evidence = { project, before, after, outcome, control, isDataOnly: true };
    this.events.push("load judged", ...this.#left(project, outcome));
    const missed = this.#backlog.judgeLoad(evidence, this.#project, !run.isCheckoutBroken);
    return [...judgeVerdict(evidence, false, undefined), ...judgeTables(evidence), ...missed];
  }

  async #repair(step: Step, at: number, deployed: Project, before: Contents, check?: Outcome): Promise<Fault[]> {
    const { control: builder, tamper } = this.#setting;
    const [project, { run, approved: fullRefresh }] = [this.#project, step];
    await this.spare.reset(this.production);
    const outcome =
      run.kind === "merge"
        ? await this.#run("publish", { fullRefresh, restate: true })
        : await this.#run("restate", { ...selectionOf(project, run), fullRefresh });
    await tamper?.(this.production, at);
    const after = await contentsOf(this.production);
    await this.control.reset(this.production);
    const repair = { step, project, deployed, before, after, outcome, check };
    const faults = await judgeRepair({ before: this.spare, after: this.control }, builder, repair);
    // No build in place gives a restated table, so production stands in for the control.
    const control = { outcome, contents: outcome.isGreen ? after : new Map() };
    const isDataOnly = this.#backlog.isSettled(project);
    this.#backlog.record({ project, before, after, outcome, control, isDataOnly }, run);
    const way = run.kind === "merge" ? "label" : "command";
    this.events.push("repair judged", ...outcome.refreshed.map(() => `node restated by ${way}`));
    return faults;
  }

  #left({ nodes, tests }: Project, { statuses, isExact }: Outcome): string[] {
    const left = (all: readonly { name: string }[]) => all.filter(({ name }) => statuses.get(name) === "no-op");
    if (!isExact) return left(nodes).map(() => "node skipped");
    return [...left(nodes).map(() => "node up to date"), ...left(tests).map(() => "test up to date")];
  }

  /** All that is due and all tests, or else everything. */
  async #buildInPlace(run: Run): Promise<Outcome> {
    const project = this.#project;
    const due = this.#backlog.due(project, run);
    const nodes = run.kind === "partial" && due.length > 0 ? due : project.nodes;
    const select = [...nodes, ...project.tests].map(({ name }) => name);
    const outcome = await ownBuild.build(this.production, select);
    this.transcript.command("build", { select }, outcome);
    return outcome;
  }

  async #deploy({ run, approved }: Step, at: number, before: Contents, check: Outcome | undefined): Promise<Fault[]> {
    const { control: builder, subject, tamper } = this.#setting;
    const [project, backlog, { deployed }] = [this.#project, this.#backlog, this.#backlog];
    const isDataOnly = backlog.isSettled(project);
    const hasSpare = subject === "publish" && deployed && !isDataOnly;
    await this.control.reset(this.production);
    if (hasSpare) await this.spare.reset(this.production);

    const outcome =
      subject === "publish"
        ? await this.#run("publish", { ...selectionOf(project, run), fullRefresh: approved }, goesByChanges(run))
        : await this.#buildInPlace(run);
    await tamper?.(this.production, at);
    const deploy: Deploy = { project, deployed: subject === "publish" ? deployed : undefined, before, outcome };
    const reached = await contentsOf(this.production);
    const after = withoutLoad(deploy, reached);
    const judgeAgainst = async (site: Site, modelled: Deploy) => {
      const control = await buildControl(site, builder, modelled);
      this.transcript.control(builder.name, control.outcome);
      const evidence: Evidence = { project, before, after, outcome, control, isDataOnly };
      const isJudged = !lostAView(deploy, control.outcome);
      const faults = isJudged ? [...judgeVerdict(evidence, approved, check), ...judgeTables(evidence)] : [];
      return { evidence, isJudged, faults: [...faults, ...backlog.judge(evidence, run)] };
    };

    let { evidence, isJudged, faults } = await judgeAgainst(this.control, deploy);
    const stale = staleSkips(evidence).map(({ key }) => key);
    const load = hasSpare && isJudged && faults.length === 0 ? loadToJudge(evidence, backlog, run) : undefined;
    if (load) {
      faults = await judgeLoad(this.spare, builder, load, { ...evidence, after: reached });
      this.events.push("load with deployed code judged");
    } else if (hasSpare && faults.length > 0 && renamesWithoutLoss(deploy, after)) {
      ({ evidence, isJudged, faults } = await judgeAgainst(this.spare, { ...deploy, deployed: undefined }));
    } else if (hasSpare && faults.length === 0 && outcome.isGreen && stale.length > 0) {
      faults = judgeSkips(evidence, await buildUnchanged(this.spare, builder, deploy, deployed, stale));
    }
    backlog.record(evidence, run);
    this.events.push(
      isJudged ? "step judged" : "step not judged",
      ...this.#left(project, outcome),
      ...outcome.refreshed.map(() => "node refreshed"),
    );
    return faults;
  }
}
