// Gathers one node's evidence. All of it is in one snapshot.
import { type Delta, everything, isNothing, reshaping, union } from "../../../evidence/compare/delta.ts";
import { isSame } from "../../../evidence/data-diff.ts";
import { gatherRuns, gatherTable, type RunEvidence } from "../../../evidence/gather.ts";
import type { Rerunnable } from "../../../evidence/second-run.ts";
import { mustFit } from "../../../evidence/table-fit/conflicts.ts";
import { evidenceOf } from "../../../evidence/table-fit/decide.ts";
import { type Evidence, noConflicts, type Succession, type TableEvidence } from "../../../evidence/types.ts";
import { Volatility } from "../../../evidence/volatile.ts";
import { type Table, unlessSkipped } from "../../../evidence/workbench.ts";
import { isCustom, isMicrobatch, keepsHistory, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { dbtDeploys } from "../../../plan/dbt-deploys.ts";
import { seesRefresh } from "../../../plan/traits.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import { type RelationName, sameRelation } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import type { InPlaceReason } from "../../../report/explain-in-place.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { whyCut } from "../../input-limit.ts";
import type { Rehearsal } from "../../warehouse.ts";
import { hooksMayWrite } from "../../writing-hooks.ts";
import type { BuiltNode } from "../built-node.ts";
import { isContracted } from "../contract.ts";
import { logFault } from "../execution.ts";
import type { DataVersions } from "../impact/built-from.ts";
import type { Forecast } from "../impact/impact.ts";
import { ownMaterialization } from "../materializations/custom.ts";
import { keepsTable } from "../materializations/index.ts";
import type { Mode, NodeBuild } from "../node-build.ts";
import { keepIndexesAndKeys } from "../staging/keep-indexes.ts";
import type { Replacement } from "../staging/obstacles.ts";
import { runOnTable } from "../staging/run-on-table.ts";
import { findPreviousTable, weighSuccession } from "../staging/succession.ts";
import type { WayFinder } from "../staging/way-finder.ts";
import { versionOf } from "../version.ts";
import { tableAt } from "../workbench.ts";
import { type Compared, compareWithBase } from "./compare-with-base.ts";
import type { Guard } from "./guarded-hooks.ts";
import { overHistory } from "./over-history.ts";
import { forEvidence, keepsRowsOf } from "./trials.ts";
import { type Continued, VariantBuilder } from "./variant-builder.ts";
import { besideIn, type Places, type Variants } from "./variants.ts";
import { whyUnseen } from "./visibility.ts";
import { buildWithoutChange, deployedNode } from "./without-change.ts";

export type Rehearsed = {
  readonly rows: number | undefined;
  readonly evidence: Evidence;
  readonly replacement: Replacement | undefined;
  readonly forecast: Forecast;
  readonly places: Places;
  /** Production's code on the same inputs. */
  readonly baseline: Table | undefined;
  readonly delta: Delta;
  /** Whether `delta` also covers what the change does to the deploy's build of it, if that is so for all above it. */
  readonly holdsInDeploy: boolean;
  /** Set if the deploy will run it in place. */
  readonly inPlace: InPlaceReason | undefined;
  /** Whether its fresh build has run its one query, on all rows. */
  readonly ranWholeQuery: boolean;
};

export type NodeOptions = Pick<Rehearsal, "approval" | "maxRows"> & {
  readonly variants: Variants;
  readonly guard: Guard;
  readonly dataVersions: Pick<DataVersions, "isUnchanged">;
  readonly ways: WayFinder;
  readonly forecast: Forecast;
};

/** `built` is absent unless the deploy adds to production's table, and `restated` unless it restates that. */
type OnTable = {
  readonly evidence: TableEvidence;
  readonly built?: Continued | undefined;
  readonly restated?: RelationName | undefined;
};

/** The table whose rows the node goes on from, if there is one, and what limits the evidence on it. */
type Past = {
  readonly history: Relation | undefined;
  readonly succession: Succession | undefined;
  readonly unseen: SkipReason | undefined;
  /** Why history that is at stake cannot be weighed. */
  readonly partial: SkipReason | undefined;
  readonly hasPrevious: boolean;
};

/** A node's fresh build, with all that is known of it. */
type Subject = Past & {
  readonly fresh: BuiltNode;
  readonly built: Rerunnable;
  readonly volatility: Volatility;
  readonly compared: Compared | undefined;
  readonly baseline: Rerunnable | undefined;
  /** `history`, with its columns. */
  readonly stored: Table | undefined;
};

export class NodeRehearsal {
  readonly #build: NodeBuild;
  readonly #node: Node;
  readonly #setting: NodeOptions;
  readonly #builder: VariantBuilder;
  readonly #isAffected: boolean;
  /** What production runs in its place. */
  readonly #deployed: Node | undefined;

  constructor(build: NodeBuild, node: Node, setting: NodeOptions) {
    const { plan } = build.execution;
    this.#build = build;
    this.#node = node;
    this.#setting = setting;
    this.#builder = new VariantBuilder(build, node, setting);
    this.#isAffected = plan.affected.has(node.unique_id);
    this.#deployed = deployedNode(build.execution, node);
  }

  async run(): Promise<Rehearsed> {
    const [node, isAffected, builder] = [this.#node, this.#isAffected, this.#builder];
    const { connection } = this.#build;
    const { variants, forecast } = this.#setting;
    const id = node.unique_id;
    const final = variants.finalOf(id);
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
    const built = await forEvidence(fresh, this.#setting.guard);
    const volatility = new Volatility(built, variants.volatileAbove(id));
    const deployed = isAffected ? this.#deployed : undefined;
    const skipped = this.#whyCut() ?? this.#whyTooLarge(fresh);
    const compared =
      deployed &&
      (await compareWithBase(fresh, built, {
        ...this.#setting,
        ...{ builder, volatility, deployed, skipped, continued: continued?.built && history },
      }));
    const baseline = unlessSkipped(compared?.baseline);
    const stored = history && (await tableAt(connection, history));
    const subject = { ...past, fresh, built, volatility, compared, baseline, stored };

    const onTable =
      continued ??
      (history && past.unseen?.kind !== "unreadable"
        ? await this.#addToTable(history, besideIn("deploy", builder.at))
        : undefined);
    const willBe = onTable?.built?.table;
    const isOnlyRead = !willBe && variants.differFor(id) && (await this.#isOnlyRead(subject, live));
    const isRefreshed =
      !willBe && onTable?.evidence.isRefreshApproved && seesRefresh(this.#build.execution.manifest, node);
    const deploy =
      willBe ??
      onTable?.restated ??
      (isRefreshed
        ? (await builder.refreshed()).table
        : variants.differFor(id)
          ? (await builder.inDeploy({ asView: isOnlyRead })).table
          : builder.at);
    const afterDeploy = willBe && (await tableAt(connection, willBe));
    const runs = await this.#measureRuns(subject, afterDeploy);
    const table = await this.#judgeTable(subject, onTable, afterDeploy, runs);
    const places = {
      ...(await this.#place(subject, deploy, willBe && !continued && !past.unseen ? table : undefined)),
      volatile: await volatility.known(),
      isCurrent: compared?.isCurrent ?? false,
    };

    const isReplaced = live && (history !== live || onTable?.evidence.isRefreshApproved);
    const next = isOnlyRead ? fresh.table : deploy;
    if (live && isReplaced && !dbtDeploys(this.#build.execution.plan))
      await withRollback(connection, () =>
        keepIndexesAndKeys(this.#build, node, { old: live, next, onlyTrying: true }),
      );
    const isAsForecast = compared && !succession && !(history && (continued || !willBe));
    const delta = isAsForecast ? this.#afterRun(compared.delta, forecast) : everything;
    // What was only measured to be the same may differ on other rows, and a kept table has its own order of columns.
    const isProven =
      delta.rows || (!forecast.delta.rows && [...forecast.delta.columns].every((name) => delta.columns.has(name)));
    const hasSameShape = !afterDeploy || isNothing(reshaping(afterDeploy.columns, built.table.columns));
    const isOneQuery = node.resource_type === "model" && !isCustom(node) && !isMicrobatch(node) && !hooksMayWrite(node);
    return {
      rows: fresh.rows,
      inPlace: builder.inPlace,
      evidence: {
        node,
        isAffected,
        ...runs,
        succession,
        table,
        diff: compared?.diff,
      },
      ...{ forecast, places, baseline: baseline?.table },
      ranWholeQuery: isOneQuery && fresh.rows !== undefined && !this.#whyCut(),
      replacement:
        live && (isReplaced || willBe)
          ? { node, old: live, next, isKept: !isReplaced && !ownMaterialization(this.#build.execution, node) }
          : undefined,
      delta,
      holdsInDeploy: sameRelation(deploy, fresh.table) || (isProven && hasSameShape),
    };
  }

  /** Where both branches compute a column in the same new way, the fresh build has shown what becomes of it. */
  #afterRun(measured: Delta, { delta, byRun }: Forecast): Delta {
    const columns = new Set([...byRun.columns].filter((name) => !delta.rows && !delta.columns.has(name)));
    return union(measured, { ...byRun, columns, narrows: false });
  }

  async #findPast(live: Relation | undefined): Promise<Past> {
    const node = this.#node;
    const previous = await findPreviousTable(this.#build, node);
    const isOwn = !previous && keepsHistory(node) && keepsTable(node, live, shouldRefresh(node, false));
    const atStake = isOwn ? live : previous?.table;
    const unseen = atStake && (await whyUnseen(this.#build.connection, atStake));
    const partial = atStake && (unseen ?? this.#whyCut());
    const succession =
      previous && !partial
        ? await weighSuccession(
            this.#builder.reading("deploy", node, previous.table).build,
            node,
            previous,
            this.#setting.approval,
          )
        : undefined;
    const history = isOwn || succession?.outcome === "carried" ? atStake : undefined;
    return { history, succession, unseen, partial, hasPrevious: previous !== undefined };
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

  /** What the deploy does to production's table, on a preview. */
  async #addToTable(live: Relation, staged: RelationName): Promise<OnTable> {
    const node = this.#node;
    const { connection, execution } = this.#build;
    const { approval } = this.#setting;
    const reading = this.#builder.reading("deploy", node, live).build;
    const add = (mode: Mode): Promise<Continued> => this.#builder.adding(live, staged, mode);
    try {
      const run = await withSavepoint(connection, () =>
        runOnTable(reading, node, { live, approval, add, builtAt: () => staged }),
      );
      const restated =
        run.kind === "restate" ? await withSavepoint(connection, () => this.#builder.refreshed(run.select)) : undefined;
      return {
        evidence: evidenceOf({ plan: execution.plan, node }, run),
        built: run.staged,
        restated: restated?.table,
      };
    } catch (error) {
      const failure = logFault(execution, node.unique_id, error);
      return { evidence: { ...noConflicts, mustFit: mustFit(execution.plan, node), failure } };
    }
  }

  async #measureRuns(subject: Subject, afterDeploy: Table | undefined): Promise<RunEvidence> {
    const { fresh, built, volatility, stored, unseen } = subject;
    const node = this.#node;
    const { forecast } = this.#setting;
    // The same code on the same rows loads them as it did, whatever values pass through it.
    const loadsAsBefore = forecast.isSameCode && !forecast.delta.rows && !forecast.byRun.rows;
    const keepsKey = !keyColumns(node)?.some((name) => forecast.delta.columns.has(name));
    // A snapshot's values decide which rows it writes.
    const replays = this.#isAffected && !(loadsAsBefore && keepsKey && node.resource_type !== "snapshot");
    // Nothing tells which rows a project's own materialization takes for new.
    const isUnknown = replays && isCustom(node) && fresh.rows !== undefined && (await keepsRowsOf(fresh));
    return gatherRuns(built, {
      ...{ volatility, afterDeploy, replays },
      live: unseen?.kind === "unreadable" ? undefined : stored,
      baseline: () => this.#rerunnableBaseline(subject),
      valuesSkipped: this.#whyTooLarge(fresh),
      replaySkipped: isUnknown ? { kind: "own-materialization" } : isCustom(node) ? undefined : this.#whyCut(),
    });
  }

  /** Where production's own table is the baseline, a run needs one of its own to write to. */
  async #rerunnableBaseline({ baseline, stored }: Subject): Promise<Rerunnable | undefined> {
    if (!baseline || !keepsHistory(baseline.version.node)) return undefined;
    if (baseline.table.sql !== stored?.sql) return baseline;
    const built = unlessSkipped(await this.#builder.base(baseline.version.node, {}));
    return built && forEvidence(built, this.#setting.guard);
  }

  async #judgeTable(
    { fresh, built, baseline, stored, partial, hasPrevious, compared, volatility }: Subject,
    onTable: OnTable | undefined,
    afterDeploy: Table | undefined,
    { runs }: RunEvidence,
  ): Promise<TableEvidence | undefined> {
    const node = this.#node;
    const { connection, execution } = this.#build;
    if (!stored) return hasPrevious && partial ? { ...noConflicts, history: { skipped: partial } } : undefined;
    const isBaseline = baseline?.table.sql === stored.sql;
    const { rows = true, columns } = compared?.delta ?? {};
    const batch = isBaseline && !ownMaterialization(execution, node) ? onTable?.built?.pending.batchAt : undefined;
    const version = this.#deployed
      ? versionOf(this.#builder.seeing("base"), this.#deployed, stored.relation)
      : built.version;
    return gatherTable(built, {
      ...{ afterDeploy, volatility, runs, partial, history: { table: stored, version } },
      run: onTable?.evidence ?? noConflicts,
      withoutChange: () => buildWithoutChange(this.#build, node, this.#setting),
      mayDelete: hooksMayWrite(node),
      approval: this.#setting.approval,
      batch: batch && (await tableAt(connection, batch)),
      baseline: compared?.baseline,
      diff: compared?.diff,
      hasSameKeys: isBaseline && !rows && keyColumns(node)?.every((name) => !columns?.has(name)),
      valuesSkipped: this.#whyTooLarge(fresh),
    });
  }

  /** Where descendants read the node, in each variant. `table` is given if they are to see production's history. */
  async #place(
    { fresh, built, baseline, compared, stored }: Subject,
    deploy: RelationName,
    table: TableEvidence | undefined,
  ): Promise<Pick<Places, "deploy" | "rebuilt" | "base">> {
    const plain = { deploy, rebuilt: fresh.table, base: this.#isAffected ? baseline?.table.relation : fresh.table };
    if (!stored || !table || (baseline && sameRelation(baseline.table.relation, stored.relation))) return plain;
    if (!this.#isAffected || (compared?.diff && isSame(compared.diff)))
      return { deploy, rebuilt: deploy, base: deploy };
    if (table.loss?.rows === 0) return plain;
    return { deploy, ...(await overHistory(this.#build.connection, stored, built, baseline)) };
  }

  #whyCut(): SkipReason | undefined {
    return whyCut(this.#build.execution.inputLimit);
  }

  #whyTooLarge({ rows = 0 }: BuiltNode): SkipReason | undefined {
    const { maxRows } = this.#setting;
    return maxRows !== undefined && rows > maxRows ? { kind: "too-large", maxRows } : undefined;
  }
}
