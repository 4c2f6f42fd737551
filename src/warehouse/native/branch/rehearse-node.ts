// Gathers one node's evidence. All of it is in one snapshot.
import { isCustom, keepsHistory, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import { formerSelf } from "../../../plan/predecessors.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import type { InPlaceReason } from "../../../report/explain-in-place.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { Loss } from "../../../report/reason.ts";
import type { RowDiff } from "../../../report/types.ts";
import { keyColumns } from "../../../sql/keys.ts";
import {
  type Evidence,
  isClean,
  isFaulty,
  type Measured,
  repeats,
  type Succession,
  type TableEvidence,
} from "../../evidence.ts";
import { whyCut } from "../../input-limit.ts";
import { canRefresh, mustFit } from "../../table-fit.ts";
import type { Rehearsal } from "../../warehouse.ts";
import { isContracted } from "../contract.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { isSame } from "../evidence/data-diff.ts";
import { keepRows, repeatedKeys } from "../evidence/differing-rows.ts";
import { countHistory } from "../evidence/history.ts";
import { keysToMatchBy, tryCountingKeys } from "../evidence/keys.ts";
import { countLoss } from "../evidence/loss.ts";
import { overHistory } from "../evidence/over-history.ts";
import { keepsRowsOf, measureRuns } from "../evidence/runs.ts";
import { whyUnseen } from "../evidence/visibility.ts";
import { Volatility } from "../evidence/volatile.ts";
import { deployedCode, logFault } from "../execution.ts";
import { ownMaterialization } from "../materializations/custom.ts";
import { keepsTable } from "../materializations/index.ts";
import type { Mode, NodeBuild } from "../node-build.ts";
import type { Printer } from "../reach/built-from.ts";
import { type Delta, everything, union } from "../reach/delta.ts";
import type { Forecast } from "../reach/reach.ts";
import { replay } from "../replay/replay.ts";
import { keepAccessories } from "../staging/keep-accessories.ts";
import type { Replacement } from "../staging/obstacles.ts";
import { runOnTable } from "../staging/run-on-table.ts";
import { decideSuccession, findInheritance, type Inheritance } from "../staging/succession.ts";
import type { WayFinder } from "../staging/way-finder.ts";
import { type Compared, compareWithBase } from "./compare-with-base.ts";
import { diffView } from "./diff-view.ts";
import type { Guard } from "./guarded-hooks.ts";
import { type Continued, WorldBuilder } from "./world-builder.ts";
import { besideIn, type Places, type Worlds } from "./worlds.ts";

export type Rehearsed = {
  readonly rows: number | undefined;
  readonly evidence: Evidence;
  readonly replacement: Replacement | undefined;
  readonly delta: Delta;
  /** Set if the deploy will run it in place. */
  readonly inPlace: InPlaceReason | undefined;
  /** For a view. */
  readonly diffRows?: ((build: NodeBuild) => Promise<Measured<RowDiff> | undefined>) | undefined;
};

type Setting = Pick<Rehearsal, "approval" | "maxRows"> & {
  readonly worlds: Worlds;
  readonly guard: Guard;
  readonly printer: Printer;
  readonly ways: WayFinder;
  readonly forecast: Forecast;
};

/** `built` is absent unless the deploy adds to production's table. */
type OnTable = { readonly evidence: TableEvidence; readonly built?: Continued };

/** The table whose rows the node goes on from, if there is one, and what limits the evidence on it. */
type Past = {
  readonly history: Relation | undefined;
  readonly succession: Succession | undefined;
  readonly unseen: SkipReason | undefined;
  /** Why history that is at stake cannot be weighed. */
  readonly partial: SkipReason | undefined;
  readonly isInherited: boolean;
};

/** A node's fresh build, with all that is known of it. */
type Subject = Past & {
  readonly fresh: BuiltNode;
  readonly volatility: Volatility;
  readonly compared: Compared | undefined;
  readonly base: BuiltNode | undefined;
};

const noConflicts: TableEvidence = { conflicts: [], mustFit: false, isRefreshApproved: false };

function mayAdviseRefresh(node: Node, { conflicts, keys, history, loss }: TableEvidence): boolean {
  const { stale = 0, late = 0 } = history && "value" in history ? history.value : {};
  return !loss && canRefresh(node) && (conflicts.length > 0 || repeats(keys?.before) || stale + late > 0);
}

export class NodeRehearsal {
  readonly #build: NodeBuild;
  readonly #node: Node;
  readonly #setting: Setting;
  readonly #builder: WorldBuilder;
  readonly #isAffected: boolean;
  /** What production runs in its place. */
  readonly #deployed: Node | undefined;

  constructor(build: NodeBuild, node: Node, setting: Setting) {
    const { plan } = build.execution;
    this.#build = build;
    this.#node = node;
    this.#setting = setting;
    this.#builder = new WorldBuilder(build, node, setting);
    this.#isAffected = plan.affected.has(node.unique_id);
    const deployed = deployedVersion(plan, node) ?? formerSelf(plan, node);
    this.#deployed = deployedCode(build.execution)?.manifest.nodes[deployed?.unique_id ?? ""];
  }

  async run(): Promise<Rehearsed> {
    const [node, isAffected, builder] = [this.#node, this.#isAffected, this.#builder];
    const { connection } = this.#build;
    const { worlds, forecast } = this.#setting;
    const id = node.unique_id;
    const final = worlds.finalOf(id);
    const live = final && (await findRelation(connection, final));
    const past = await this.#findPast(live);
    const { history, succession } = past;

    // A snapshot's history cannot be rebuilt, so what reviewers get is production's, continued.
    const continued =
      node.resource_type === "snapshot" && history && !past.partial
        ? await this.#addToTable(history, builder.at)
        : undefined;
    const fresh =
      continued?.built ??
      (await builder.fresh(node.resource_type === "seed" && live?.kind === "table" ? live : undefined));
    const volatility = new Volatility(fresh, worlds.volatileAbove(id));
    const deployed = isAffected ? this.#deployed : undefined;
    const skipped = this.#whyCut() ?? this.#whyTooLarge(fresh);
    const compared =
      deployed &&
      (await compareWithBase(fresh, {
        ...this.#setting,
        ...{ builder, volatility, deployed, skipped, continued: continued?.built && history },
      }));
    const base = compared && "value" in compared.base ? compared.base.value : undefined;
    const subject = { ...past, fresh, volatility, compared, base };

    const onTable =
      continued ??
      (history && past.unseen?.kind !== "unreadable"
        ? await this.#addToTable(history, besideIn("deploy", builder.at))
        : undefined);
    const willBe = onTable?.built?.table;
    const isOnlyRead = !willBe && worlds.differFor(id) && (await this.#isOnlyRead(subject, live));
    const deploy =
      willBe ?? (worlds.differFor(id) ? (await builder.inDeploy({ asView: isOnlyRead })).table : builder.at);
    const runs = await this.#measureRuns(subject, willBe);
    const table = await this.#judgeTable(subject, onTable, runs);
    const places = await this.#place(subject, deploy, willBe && !continued && !past.unseen ? table : undefined);
    worlds.add(id, { ...places, volatile: await volatility.known(), isCurrent: compared?.isCurrent ?? false });

    const isReplaced = live && (history !== live || onTable?.evidence.isRefreshApproved);
    const next = isOnlyRead ? fresh.table : deploy;
    if (live && isReplaced && !dbtDeploys(this.#build.execution.plan))
      await withRollback(connection, () => keepAccessories(this.#build, node, { old: live, next, onlyTrying: true }));
    const isAsForecast = compared && !succession && !(history && (continued || !willBe));
    return {
      rows: fresh.rows,
      inPlace: builder.inPlace,
      evidence: { node, isAffected, ...runs, succession, table, diff: compared?.diff },
      replacement:
        live && (isReplaced || willBe)
          ? { node, old: live, next, isKept: !isReplaced && !ownMaterialization(this.#build.execution, node) }
          : undefined,
      delta: isAsForecast ? this.#afterRun(compared.delta, forecast) : everything,
      diffRows: base && fresh.rows === undefined ? (later) => this.#diffView(later, base.table) : undefined,
    };
  }

  #diffView(build: NodeBuild, base: RelationName): Promise<Measured<RowDiff> | undefined> {
    const [node, { worlds, forecast, maxRows }] = [this.#node, this.#setting];
    return diffView(new WorldBuilder(build, node, this.#setting).reading("newLogic", node, this.#builder.at), {
      ...{ base, maxRows, within: forecast.delta, volatileAbove: worlds.volatileAbove(node.unique_id) },
      keys: keysToMatchBy(build.execution, node, forecast.grain),
    });
  }

  /** Where both branches compute a column in the same new way, the fresh build has shown what becomes of it. */
  #afterRun(measured: Delta, { delta, byRun }: Forecast): Delta {
    const columns = new Set([...byRun.columns].filter((name) => !delta.rows && !delta.columns.has(name)));
    return union(measured, { ...byRun, columns, narrows: false });
  }

  async #findPast(live: Relation | undefined): Promise<Past> {
    const node = this.#node;
    const inheritance = await findInheritance(this.#build, node);
    const isOwn = !inheritance && keepsHistory(node) && keepsTable(node, live, shouldRefresh(node, false));
    const atStake = isOwn ? live : inheritance?.table;
    const unseen = atStake && (await whyUnseen(this.#build.connection, atStake));
    const partial = atStake && (unseen ?? this.#whyCut());
    const succession = inheritance && !partial ? await this.#decideSuccession(inheritance) : undefined;
    const history = isOwn || succession?.outcome === "carried" ? atStake : undefined;
    return { history, succession, unseen, partial, isInherited: inheritance !== undefined };
  }

  #decideSuccession(inheritance: Inheritance): Promise<Succession | undefined> {
    const { build } = this.#builder.reading("deploy", this.#node, inheritance.table);
    return decideSuccession(build, this.#node, inheritance, this.#setting.approval);
  }

  /**
   * Below an incremental model, the deploy builds on a mix of old and new rows. Code that production runs on the old
   * ones, and that has just run on the new, need not be stored once more: a test that reads it can go through a view.
   */
  async #isOnlyRead({ fresh, compared }: Subject, live: Relation | undefined): Promise<boolean> {
    const { node } = fresh;
    const { delta, isSameCode } = this.#setting.forecast;
    const isPlain = node.config.materialized === "table" && !isContracted(node) && compared !== undefined;
    // With other rows, all of its tests run, and each would compute it again.
    const { graph } = this.#build.execution.plan;
    const isReadOften = delta.rows && graph.childrenOf(node.unique_id).length > 1;
    if (!isPlain || !live || isReadOften || !isSameCode) return false;
    const { rows } = await this.#build.connection.query(
      "select from pg_index where indrelid = $1 and (indisunique or indisexclusion)",
      [live.oid],
    );
    return rows.length === 0;
  }

  /** What the deploy does to production's table, on a stand-in. */
  async #addToTable(live: Relation, staged: RelationName): Promise<OnTable> {
    const node = this.#node;
    const { connection, execution } = this.#build;
    const { approval } = this.#setting;
    const reading = this.#builder.reading("deploy", node, live).build;
    const fits = { mustFit: mustFit(execution.plan, node), isRefreshApproved: false };
    const add = (mode: Mode): Promise<Continued> => this.#builder.adding(live, staged, mode);
    try {
      const run = await withSavepoint(connection, () =>
        runOnTable(reading, node, { live, approval, add, builtAt: () => staged }),
      );
      if (run.kind === "added") {
        const { conflicts, notes, isApproved: isLossApproved } = run;
        return { evidence: { ...fits, conflicts, notes, isLossApproved }, built: run.staged };
      }
      const keys = run.kind === "refresh" && run.repeated ? { before: run.repeated, after: run.repeated } : undefined;
      const { stale, loss } = (run.kind === "refresh" && run.oldLogic) || {};
      const refresh = { isRefreshApproved: run.kind === "refresh", refreshesStale: stale, loss };
      return { evidence: { ...fits, conflicts: run.conflicts, keys, ...refresh } };
    } catch (error) {
      return { evidence: { ...fits, conflicts: [], failure: logFault(execution, node.unique_id, error) } };
    }
  }

  /** Production's code gets the same treatment only where this code shows a fault. */
  async #measureRuns(
    { fresh, base, volatility, history, unseen }: Subject,
    willBe: RelationName | undefined,
  ): Promise<Pick<Evidence, "runs" | "baseRuns" | "replay" | "baseReplay">> {
    const node = this.#node;
    // A model that sets full_refresh: true never takes its incremental branch.
    if (!keepsHistory(node) || shouldRefresh(node, false) || fresh.rows === undefined) return {};
    const { connection } = this.#build;
    const { guard, forecast } = this.#setting;
    const setting = {
      live: unseen?.kind === "unreadable" ? undefined : history,
      valuesSkipped: this.#whyTooLarge(fresh),
    };
    let own: Promise<BuiltNode | undefined> | undefined;
    const runnableBase = (): Promise<BuiltNode | undefined> => (own ??= this.#runnable(base, history));
    const runs = await measureRuns(fresh, { ...setting, volatility });
    const before = isClean(runs) ? undefined : await runnableBase();
    const baseRuns = before && (await measureRuns(before, { ...setting, volatility: new Volatility(before) }));

    // The same code on the same rows loads them as it did, whatever values pass through it.
    const loadsAsBefore = forecast.isSameCode && !forecast.delta.rows && !forecast.byRun.rows;
    const keepsKey = !keyColumns(node)?.some((name) => forecast.delta.columns.has(name));
    if (!this.#isAffected || (loadsAsBefore && keepsKey)) return { runs, baseRuns };
    // Nothing tells which rows a project's own materialization takes for new.
    if (isCustom(node))
      return {
        runs,
        baseRuns,
        replay: (await keepsRowsOf(fresh)) ? { skipped: { kind: "own-materialization" } } : undefined,
      };
    const cut = this.#whyCut();
    if (cut) return { runs, baseRuns, replay: { skipped: cut } };
    const isEmpty =
      fresh.rows === 0 &&
      (await connection.query(`select from ${qualified(willBe ?? fresh.table)} limit 1`)).rows.length === 0;
    const quiet = fresh.build.with({ execution: this.#builder.seeing("deploy").execution });
    const replayed = await replay({ ...fresh, build: quiet }, guard, isEmpty);
    const old = "value" in replayed && replayed.value.some(isFaulty) ? await runnableBase() : undefined;
    const baseReplay = old && (await replay(old, guard, isEmpty));
    return {
      runs,
      baseRuns,
      replay: replayed,
      baseReplay: baseReplay && "value" in baseReplay ? baseReplay.value : undefined,
    };
  }

  /** Where production's own table is the base, a run needs one of its own to write to. */
  async #runnable(base: BuiltNode | undefined, history: Relation | undefined): Promise<BuiltNode | undefined> {
    if (!base || !keepsHistory(base.node)) return undefined;
    if (!history || !sameRelation(base.table, history)) return base;
    const built = await this.#builder.base(base.node, {});
    return "value" in built ? built.value : undefined;
  }

  async #judgeTable(
    subject: Subject,
    onTable: OnTable | undefined,
    { runs }: Pick<Evidence, "runs">,
  ): Promise<TableEvidence | undefined> {
    const { fresh, base, history, partial, isInherited, compared } = subject;
    const node = this.#node;
    const { connection } = this.#build;
    if (!history) return isInherited && partial ? { ...noConflicts, history: { skipped: partial } } : undefined;
    const isBase = base !== undefined && sameRelation(base.table, history);
    const willBe = onTable?.built?.table;
    // If production's table has the fresh build's keys, the second run has shown what a run does to them.
    const hasSameKeys =
      isBase && compared && !compared.delta.rows && !keyColumns(node)?.some((name) => compared.delta.columns.has(name));
    const isShown = hasSameKeys && keyColumns(node) && runs && isClean(runs) && !repeats(runs.first);
    const after = willBe && !isShown ? await tryCountingKeys(connection, node, willBe) : undefined;
    const before = repeats(after) ? await tryCountingKeys(connection, node, history) : undefined;
    const isRepeated = repeats(after ?? onTable?.evidence.keys?.after) && !runs?.keyMayRepeat;
    if (isRepeated) await keepRows(fresh, "repeated_in_production", repeatedKeys({ node, table: willBe ?? history }));
    const table = {
      ...noConflicts,
      ...onTable?.evidence,
      ...(after && { keys: { before, after } }),
      history: await this.#measureHistory(subject, history, onTable),
    };
    if (partial || !mayAdviseRefresh(node, table)) return table;
    const rows = compared?.diff?.rows;
    const weigh = (): Promise<Loss> => countLoss({ table: history, node: this.#deployed ?? node }, fresh, base);
    const loss =
      isBase && rows && "value" in rows
        ? { of: rows.value.before, rows: 0, columns: [] }
        : await withRollback(connection, weigh).catch(ignoreFault);
    return { ...table, loss };
  }

  async #measureHistory(
    { fresh, base, compared, volatility, partial }: Subject,
    production: Relation,
    onTable: OnTable | undefined,
  ): Promise<TableEvidence["history"]> {
    if (this.#node.resource_type === "snapshot" && !partial) return undefined;
    const skipped =
      partial ??
      this.#whyTooLarge(fresh) ??
      (compared && "skipped" in compared.base ? compared.base.skipped : undefined);
    if (skipped) return { skipped };
    if (!onTable?.built || onTable.evidence.conflicts.length > 0) return undefined;
    if (this.#isAffected && !compared) return { skipped: { kind: "code-unknown" } };
    const { table: rehearsed, pending } = onTable.built;
    const rows = compared?.diff?.rows;
    const known = {
      volatility,
      diff: rows && "value" in rows ? rows.value : undefined,
      batch: ownMaterialization(this.#build.execution, this.#node) ? undefined : pending.batchAt,
    };
    return { value: await countHistory(fresh, { production, rehearsed, base: base?.table ?? fresh.table }, known) };
  }

  /** Where descendants read the node, in each world. `table` is given if they are to see production's history. */
  async #place(
    { fresh, base, compared, history }: Subject,
    deploy: RelationName,
    table: TableEvidence | undefined,
  ): Promise<Pick<Places, "deploy" | "newLogic" | "base">> {
    const plain = { deploy, newLogic: fresh.table, base: this.#isAffected ? base?.table : fresh.table };
    if (!history || !table) return plain;
    if (base && sameRelation(base.table, history)) return plain;
    if (!this.#isAffected || (compared?.diff && isSame(compared.diff)))
      return { deploy, newLogic: deploy, base: deploy };
    return table.loss?.rows === 0 ? plain : { deploy, ...(await overHistory(history, fresh, base)) };
  }

  #whyCut(): SkipReason | undefined {
    return whyCut(this.#build.execution.inputLimit);
  }

  #whyTooLarge({ rows = 0 }: BuiltNode): SkipReason | undefined {
    const { maxRows } = this.#setting;
    return maxRows !== undefined && rows > maxRows ? { kind: "too-large", maxRows } : undefined;
  }
}
