// A deploy goes in rounds. Each stages all that it can beside production, in parallel, and is promoted in one
// transaction. A node that cannot be staged runs in place at the start of the next round. Most deploys have just one.

import { isPlaced, keepsHistory, relationOf, uniqueKey } from "../../../manifest/node.ts";
import type { Node, UnitTest } from "../../../manifest/types.ts";
import { atOrBelowMentions } from "../../../plan/mentioning.ts";
import { builtFunctions, changedRunHooks, changesStartHook, hasWork, placedNodes } from "../../../plan/plan.ts";
import { findRelations, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { underRowSecurity } from "../../../postgres/dependents.ts";
import { failureOf, isProjectFault } from "../../../postgres/errors.ts";
import { refuseTooManyLocks } from "../../../postgres/lock-table.ts";
import type { Release } from "../../../postgres/marks.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { createMissingSchemas } from "../../../postgres/schemas.ts";
import { inTransaction } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import type { InPlaceReason } from "../../../report/explain-in-place.ts";
import { succeeded, UnapprovedRefreshes } from "../../results.ts";
import type { Promotable, Promotion, StagedPlan, Staging } from "../../warehouse.ts";
import { runTest } from "../data-test.ts";
import { type Execution, FindingError, reportFault } from "../execution.ts";
import { Impact } from "../impact/impact.ts";
import { NodeBuild } from "../node-build.ts";
import { asInManifest, relationsOf } from "../relations.ts";
import { allResults, runSteps } from "../run-steps.ts";
import { MustRunInPlace } from "../staging/way-finder.ts";
import { addedToByEndHooks } from "./added-by-hooks.ts";
import { type Replaced, replacedBy, runAfterCommit } from "./after-hooks.ts";
import type { Choosing } from "./choose-build.ts";
import { amendRelease, type DeployLock, type ProductionName, recordRelease, recordSchema } from "./lock.ts";
import { findStops, viewsRemadeLater } from "./look-ahead.ts";
import { createProductionSchemas } from "./new-schemas.ts";
import { Overtaken } from "./other-writers.ts";
import { type KeptVersion, PreviousVersions } from "./previous-versions.ts";
import { promote } from "./promotion.ts";
import { Round } from "./round.ts";
import { runInPlace } from "./run-in-place.ts";
import { StagingSchemas } from "./staged-names.ts";
import { type Redefinition, runStartHooks } from "./start-hooks.ts";
import { StepFailed } from "./step-failed.ts";
import { UpToDate } from "./up-to-date.ts";

export type DeployOptions = Staging & {
  readonly name: ProductionName;
  readonly lock: DeployLock;
  /** Set if another deploy of the same command runs `on-run-start` and `on-run-end`. */
  readonly skipsRunHooks?: boolean;
};

type Outcome = {
  readonly execution: Execution;
  readonly schemas: readonly string[];
  readonly results: ReadonlyMap<string, Result>;
  readonly live: ReadonlySet<string>;
  readonly waiting: ReadonlySet<string>;
  readonly replaced: readonly Replaced[];
  readonly unapproved: UnapprovedRefreshes;
  readonly release: Release;
  readonly hasLateFailure: boolean;
};

export class NativeDeploy implements StagedPlan {
  readonly failed = new Set<string>();
  readonly #execution: Execution;
  readonly #setting: DeployOptions;
  readonly #impact: Impact;
  readonly #upToDate: UpToDate;
  readonly #previous: PreviousVersions;
  readonly #unapproved: UnapprovedRefreshes;
  readonly #refreshed: ReadonlySet<string>;
  /** Production's schemas that the deploy builds in. */
  readonly #schemas: readonly string[];
  readonly #results = new Map<string, Result>();
  /** The nodes that run in place, each once its parents are live. */
  readonly #inPlace = new Map<string, InPlaceReason>();
  readonly #live = new Set<string>();
  readonly #kept: KeptVersion[] = [];
  readonly #replaced: Replaced[] = [];
  /** The nodes that were left out for the sake of a reader that is held back. */
  readonly #waiting = new Set<string>();
  #staging: StagingSchemas;
  #round: Round | undefined;
  #existing: ReadonlyMap<string, Relation> = new Map();
  #secured: ReadonlySet<string> = new Set();
  #remadeViews: Promise<string[]> | undefined;
  #redefinitions: readonly Redefinition[] = [];
  /** The steps that the last promotion let go on. */
  #allowed: ReadonlySet<string> | undefined;
  #release: Release;
  /** Whether a promotion has let the change go on, and whether any of it may have reached production since. */
  #includesCode = false;
  #isCodeLive = false;
  #hasLateFailure = false;

  constructor(execution: Execution, setting: DeployOptions) {
    const { plan } = execution;
    this.#execution = execution;
    this.#setting = setting;
    this.#impact = new Impact(execution, setting.approval);
    this.#upToDate = new UpToDate(plan);
    this.#previous = new PreviousVersions(plan, setting.name, setting.release);
    this.#unapproved = new UnapprovedRefreshes(plan);
    this.#refreshed = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
    this.#schemas = [
      ...new Set([...placedNodes(plan), ...builtFunctions(plan)].map((node) => relationOf(node).schema)),
    ];
    this.#staging = new StagingSchemas(setting.name);
    this.#release = extended(setting.release, changedRunHooks(plan));
  }

  get stagingSchemas(): string[] {
    return this.#staging.names;
  }

  /** What it has done so far. Undefined if it never got to its first round. */
  get outcome(): Outcome | undefined {
    return (
      this.#round && {
        ...{ execution: this.#execution, schemas: this.#schemas, results: this.#results, live: this.#live },
        ...{ waiting: this.#waiting, replaced: this.#replaced, unapproved: this.#unapproved },
        ...{ release: this.#release, hasLateFailure: this.#hasLateFailure },
      }
    );
  }

  get inPlace(): Set<string> {
    return new Set(this.#inPlace.keys());
  }

  async stage(): Promise<void> {
    const { plan, pool } = this.#execution;
    if (!hasWork(plan)) return;
    try {
      await pool.use((connection) => this.#start(connection));
    } catch (error) {
      if (!(error instanceof StepFailed)) throw error;
      reportFault(this.#execution, error.node, error.cause);
      for (const id of [error.node, ...plan.steps.map(({ id }) => id)]) this.failed.add(id);
      return;
    }
    await this.#runRound();
  }

  async promote({ ids: asked, includesCode }: Promotable): Promise<Promotion | "again" | undefined> {
    const execution = this.#execution;
    const { plan, pool, emit } = execution;
    const { name, lock, orphans, dropsOrphans, code } = this.#setting;
    // A node that was staged with a start hook's new function or view waits for as long as that hook's change does.
    const redefined = includesCode ? [] : this.#redefinitions.map(({ final }) => final.name);
    const tainted = atOrBelowMentions(plan, redefined);
    const allowed = new Set([...asked].filter((id) => !tainted.has(id)));
    const early = includesCode ? new Set() : this.#aheadOfReaders(allowed);
    const ids = new Set([...allowed].filter((id) => !early.has(id)));
    const staged = this.#round?.staged ?? [];
    const nodes = staged.filter(({ node }) => ids.has(node.unique_id));
    const isLast = this.#unfinished().every((id) => !ids.has(id));
    const dropped = dropsOrphans && includesCode && isLast ? orphans : [];
    const redefinitions = [
      ...(includesCode ? this.#redefinitions : []),
      ...nodes.flatMap((each) => each.redefinition ?? []),
    ];
    // If the state is never uploaded, this tells the next deploy what to rebuild: all of the change, later rounds too.
    const release = extended(
      this.#release,
      [...(includesCode ? code : []), ...dropped.map(({ node }) => node)],
      nodes.filter(({ replacesHistory }) => replacesHistory).map(({ node }) => node),
    );
    const schemas = this.#staging.copy();
    const commit = async (connection: Connection): Promise<void> => {
      await createMissingSchemas(connection, [recordSchema(name)]);
      if (nodes.length + redefinitions.length + dropped.length > 0) {
        emit({ kind: "step", message: "Promoting to production" });
        await promote(new NodeBuild(execution, connection, asInManifest), {
          ...{ nodes, schemas, redefinitions, dropped, isDue: this.#isDue(ids), mayDrop: await this.#mayDrop() },
          heldBack: staged.filter(({ node }) => !ids.has(node.unique_id)),
        });
      }
      await lock.verify(connection);
      await recordRelease(connection, name, release);
    };
    try {
      await pool.use((connection) => inTransaction(connection, () => commit(connection), { isLong: true }));
    } catch (error) {
      if (error instanceof Overtaken) return this.#stageAgain(error.ids);
      // The swap serves all nodes at once. What stops it is most likely the new code.
      const suspect = nodes.find(({ node }) => code.has(node.unique_id)) ?? nodes[0];
      if (error instanceof StepFailed) this.#fail(error.node, error.cause, error.during);
      else if (!suspect || !isProjectFault(error)) throw error;
      else {
        const reason = { kind: "error", during: "node", ...failureOf(error) } as const;
        this.#fail(suspect.node.unique_id, new FindingError("deploy-blocked", reason, error), "node");
      }
      return undefined;
    }
    [this.#staging, this.#release, this.#allowed] = [schemas, release, ids];
    this.#includesCode ||= includesCode;
    const isCodePromoted =
      nodes.some(({ node }) => code.has(node.unique_id)) || redefinitions.length + dropped.length > 0;
    this.#isCodeLive ||= includesCode && (isCodePromoted || changesStartHook(plan));
    if (includesCode) this.#redefinitions = [];
    for (const id of ids) if (this.#results.has(id)) this.#live.add(id);
    this.#keep(nodes.flatMap(({ kept }) => kept ?? []));
    this.#replaced.push(...replacedBy(nodes));
    await runAfterCommit(execution, nodes, (id, error) => {
      this.#hasLateFailure = true;
      this.#fail(id, error, "hook");
    });
    return this.#promotion();
  }

  async goOn(): Promise<Promotion | undefined> {
    if (!this.#unfinished().some((id) => this.#allowed?.has(id))) return undefined;
    const progress = (): number => this.#results.size + this.#inPlace.size;
    const before = progress();
    this.#impact.require(this.#unfinished());
    this.#round = this.#newRound();
    await this.#runRound();
    return progress() > before ? this.#promotion() : undefined;
  }

  async #start(connection: Connection): Promise<void> {
    const { plan, emit } = this.#execution;
    const { name } = this.#setting;
    const found = await findRelations(connection, placedNodes(plan).map(relationOf));
    this.#existing = new Map(found.map((relation) => [qualified(relation), relation]));
    this.#impact.start(found);
    const addedTo = await addedToByEndHooks(connection, plan, (node) => this.#liveOf(node));
    this.#impact.require(addedTo);
    this.#upToDate.require(addedTo);
    const prepare = async (): Promise<void> => {
      const certain = placedNodes(plan).filter(({ unique_id: id }) => !plan.skipsUnchanged || plan.affected.has(id));
      const replaced = certain.flatMap((node) => (keepsHistory(node) ? [] : (this.#liveOf(node) ?? [])));
      await refuseTooManyLocks(connection, replaced, certain.length - replaced.length);
      await createProductionSchemas(connection, this.#schemas, name, emit);
      this.#secured = new Set((await underRowSecurity(connection, found)).map(qualified));
      await this.#staging.create(connection, this.#schemas);
      // What a changed hook writes is committed now, so from now on it counts as changed even after a revert.
      if (changedRunHooks(plan).length > 0) await recordRelease(connection, name, this.#release);
    };
    const build = new NodeBuild(this.#execution, connection, asInManifest);
    if (this.#setting.skipsRunHooks) await inTransaction(connection, prepare);
    else this.#redefinitions = await runStartHooks(build, this.#staging, { built: this.#schemas, prepare });
    this.#round = this.#newRound(this.#redefinitions);
  }

  #newRound(redefinitions: readonly Redefinition[] = []): Round {
    return new Round(this.#execution, {
      ...{ schemas: this.#staging, secured: this.#secured, redefinitions, due: this.inPlace },
      ...{ impact: this.#impact, upToDate: this.#upToDate, previous: this.#previous },
      choosing: (node) => this.#choosing(node),
    });
  }

  /** Runs the nodes that waited to run in place, stages all else that can be, and looks for what would stop the rest. */
  async #runRound(): Promise<void> {
    const execution = this.#execution;
    const { pool, failFast } = execution;
    const round = this.#round as Round;
    const { due } = round.setting;
    const runStep = async (node: Node | UnitTest, connection: Connection): Promise<Result | "later"> => {
      const id = node.unique_id;
      if (!this.#mayRun(node)) return "later";
      if (this.#inPlace.has(id)) return due.has(id) ? this.#runInPlace(node as Node, connection) : "later";
      return round.stage(node, connection).catch((error) => {
        if (!(error instanceof MustRunInPlace)) throw error;
        this.#putInPlace(id, error.reason);
        return "later";
      });
    };
    await this.#impact.untilSettled(this.#results, async () => {
      await runSteps(execution, runStep, this.#results);
      // Later rounds build every node. A skipped parent of theirs that is stale has to be built now, in the first.
      if (!this.#allowed) await round.prepareFor(this.#unfinished());
    });
    for (const [id, { status }] of this.#results) if (!succeeded(status)) this.failed.add(id);
    if (failFast && this.failed.size > 0) for (const id of this.#unfinished()) this.failed.add(id);
    await pool.use((connection) => inTransaction(connection, () => this.#findStops(connection, round)));
  }

  async #stageAgain(overtaken: readonly string[]): Promise<"again"> {
    const { again, twice } = await (this.#round as Round).undoOvertaken(overtaken, this.failed);
    for (const id of again) this.#results.delete(id);
    for (const id of twice) this.#putInPlace(id, { cause: "overtaken" });
    await this.#runRound();
    return "again";
  }

  /**
   * A hook may use up what its node has read, as by emptying a queue. So a node with such a hook waits, and all below
   * it, while a change that is held back keeps a table with history from reading it.
   */
  #aheadOfReaders(allowed: ReadonlySet<string>): Set<string> {
    const { plan } = this.#execution;
    const holdsHistory = (id: string): boolean =>
      Boolean(plan.proposed.nodes[id] && keepsHistory(plan.proposed.nodes[id]));
    const early = [...this.#inPlace].flatMap(([id, { cause }]) =>
      ["writes", "calls", "opaque"].includes(cause) &&
      !this.#results.has(id) &&
      allowed.has(id) &&
      !holdsHistory(id) &&
      [...plan.graph.descendants([id])].some(
        (each) => holdsHistory(each) && plan.affected.has(each) && !allowed.has(each),
      )
        ? id
        : [],
    );
    for (const id of early) this.#waiting.add(id);
    return new Set([...early, ...plan.graph.descendants(early)]);
  }

  /** After the first round, only what may still go live is run, and the tests of what has. */
  #mayRun({ unique_id: id, resource_type }: Node | UnitTest): boolean {
    if (!this.#allowed || this.#allowed.has(id)) return true;
    const { graph } = this.#execution.plan;
    const isLive = (parent: string): boolean => this.#live.has(parent) || !this.#results.has(parent);
    return resource_type === "test" && graph.parentsOf(id).every(isLive);
  }

  #putInPlace(node: string, reason: InPlaceReason): void {
    const { emit, plan } = this.#execution;
    this.#inPlace.set(node, reason);
    if (plan.deployed && this.#setting.code.has(node))
      emit({ kind: "note", node, reason: { kind: "in-place", ...reason } });
  }

  async #runInPlace(node: Node, connection: Connection): Promise<Result> {
    const execution = this.#execution;
    const { name, lock } = this.#setting;
    const build = new NodeBuild(execution, connection, asInManifest);
    if (node.resource_type === "test" && !isPlaced(node))
      return inTransaction(connection, () => runTest(build, node, undefined, true));
    const isCode = this.#setting.code.has(node.unique_id);
    const { rows, at } = await runInPlace(build, node, {
      ...this.#choosing(node),
      ...{ previous: this.#previous, ours: relationsOf(execution.manifest), staging: this.#staging.names },
      ...{ isDue: this.#isDue(this.#allowed), mayDrop: await this.#mayDrop() },
      // Staging keeps the names of indexes apart from the old table's, but no other role may build there.
      beside:
        this.#inPlace.get(node.unique_id)?.cause === "acts-as" ? undefined : this.#staging.nameFor(relationOf(node)),
      beforeCommit: async ({ replacesHistory, kept, indexesAndKeys }) => {
        await lock.verify(connection);
        if (replacesHistory) await amendRelease(connection, name, (last) => extended(last, [], [node]));
        if (replacesHistory) this.#release = extended(this.#release, [], [node]);
        if (kept) this.#keep([kept]);
        this.#replaced.push({ final: relationOf(node), indexesAndKeys });
        this.#live.add(node.unique_id);
      },
    }).catch((error) => {
      // A node that is stopped for want of an approval has not run. After any other failure, part of its work may be committed.
      this.#isCodeLive ||= isCode && !(error instanceof FindingError && error.kind !== "deploy-blocked");
      throw error;
    });
    this.#isCodeLive ||= isCode;
    if (node.resource_type !== "test") return { status: "success", rows };
    return inTransaction(connection, () => runTest(build, node, at, true));
  }

  async #findStops(connection: Connection, round: Round): Promise<void> {
    const { plan } = this.#execution;
    const unfinished = this.#unfinished();
    const isCode = (id: string): boolean => this.#setting.code.has(id);
    const stops = await findStops(round, connection, {
      // Looking ahead helps only in the first round, and only while the change can still go live.
      ahead: this.#allowed || [...this.failed].some(isCode) ? [] : unfinished.filter(isCode),
      isDue: this.#isDue(new Set(unfinished)),
      mayDrop: async (view) => {
        this.#remadeViews ??= viewsRemadeLater(round.stager.reader(connection), unfinished, {
          schemas: this.#schemas,
          results: allResults(plan, this.#results),
        });
        return (await this.#mayDrop())(view);
      },
    });
    for (const { node, error } of stops) if (!this.failed.has(node)) this.#fail(node, error, "node");
  }

  /** Whether a view that no longer fits is the project's to drop. */
  async #mayDrop(): Promise<(view: RelationName) => boolean> {
    const remade = (await this.#remadeViews) ?? [];
    return (view) => remade.includes(view.name) || this.#setting.orphans.some((each) => sameRelation(each, view));
  }

  /** Whether a relation is that of one of these steps, and still to be built. */
  #isDue(among: ReadonlySet<string> | undefined): (relation: RelationName) => boolean {
    const due = placedNodes(this.#execution.plan).filter(
      ({ unique_id: id }) => among?.has(id) && !this.#results.has(id),
    );
    const names = new Set(due.map(relationOf).map(qualified));
    return (relation) => names.has(qualified(relation));
  }

  #choosing(node: Node): Omit<Choosing<never>, "build"> {
    const { approval, release } = this.#setting;
    const whereIs = (table: RelationName): RelationName => this.#previous.whereIs(table, node, this.#release);
    return {
      ...{ approval, release, whereIs, unapproved: this.#unapproved, live: this.#liveOf(node) },
      isRefreshed: this.#refreshed.has(node.unique_id),
    };
  }

  #liveOf(node: Node): Relation | undefined {
    return this.#existing.get(qualified(relationOf(node)));
  }

  #unfinished(): string[] {
    return this.#execution.plan.steps.map(({ id }) => id).filter((id) => !this.#results.has(id));
  }

  #keep(kept: readonly KeptVersion[]): void {
    this.#kept.push(...kept);
    this.#execution.emit({ kind: "facts", refreshed: this.#kept.map(({ report }) => report) });
  }

  #promotion(): Promotion {
    const skipped = new Set([...this.#live].filter((id) => this.#impact.isSkipped(id)));
    const built = new Set(this.#live);
    const builtFrom = Object.fromEntries([...this.#upToDate.records].filter(([id]) => built.has(id)));
    const isStopped = [...this.failed].some((id) => this.#setting.code.has(id));
    const includesCode = this.#includesCode && (this.#isCodeLive || !isStopped);
    return { built, skipped, builtFrom, includesCode, release: this.#release };
  }

  /** For a node that fails outside its own turn. */
  #fail(id: string, error: unknown, during: StepFailed["during"]): void {
    reportFault(this.#execution, id, error, during);
    const result = { ...this.#results.get(id), status: "error" } as const;
    this.failed.add(id);
    this.#results.set(id, result);
    this.#execution.emit({ kind: "result", id, result });
  }
}

/** Adds to a release the nodes that are `built` but not yet in the state, and those whose old table was set aside. */
function extended(release: Release, built: readonly string[], rebuilt: readonly Node[] = []): Release {
  const tables = rebuilt.map((node) => [
    node.unique_id,
    { key: uniqueKey(node), materialized: node.config.materialized },
  ]);
  return {
    ...release,
    unpublished: [...new Set([...release.unpublished, ...built])],
    rebuilt: { ...release.rebuilt, ...Object.fromEntries(tables) },
  };
}
