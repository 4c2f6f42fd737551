// Builds one node in each world where it differs, and gathers its evidence. All of it is in one snapshot.

import { keepsHistory, relationOf, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import { findRelation, type Relation } from "../../../postgres/catalog.ts";
import { failureOf, ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { Loss } from "../../../report/reason.ts";
import {
  type DiffEvidence,
  type Evidence,
  isClean,
  isFaulty,
  type Measured,
  repeats,
  type Succession,
  type TableEvidence,
} from "../../evidence.ts";
import { canRefresh, mustFit } from "../../table-fit.ts";
import type { Rehearsal } from "../../warehouse.ts";
import { buildNode } from "../build-node.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { diffAgainst, isSame } from "../evidence/data-diff.ts";
import { countHistory } from "../evidence/history.ts";
import { tryCountingKeys } from "../evidence/keys.ts";
import { countLoss } from "../evidence/loss.ts";
import { overHistory } from "../evidence/over-history.ts";
import { measureRuns } from "../evidence/runs.ts";
import { whyUnseen } from "../evidence/visibility.ts";
import { Volatility } from "../evidence/volatile.ts";
import { type Code, type Execution, logFault } from "../execution.ts";
import { keepsTable } from "../materializations/index.ts";
import type { Mode, NodeBuild } from "../node-build.ts";
import { replay } from "../replay/replay.ts";
import { keepAccessories } from "../staging/keep-accessories.ts";
import type { Replacement } from "../staging/obstacles.ts";
import { PendingTable } from "../staging/pending-table.ts";
import { runOnTable } from "../staging/run-on-table.ts";
import { decideSuccession, findInheritance, type Inheritance } from "../staging/succession.ts";
import { supportedNode } from "../supported.ts";
import { type Guard, GuardedHooks } from "./guarded-hooks.ts";
import { besideIn, ParentNotCompared, type World, type Worlds } from "./worlds.ts";
import { writeGuard } from "./write-guard.ts";

export type Rehearsed = {
  readonly rows: number | undefined;
  readonly evidence: Evidence;
  readonly replacement: Replacement | undefined;
};

type Setting = Pick<Rehearsal, "approval" | "maxRows"> & {
  readonly deployed: Code | undefined;
  readonly worlds: Worlds;
  readonly guard: Guard;
};

/** `built` is absent unless the deploy adds to production's table. */
type OnTable = { readonly evidence: TableEvidence; readonly built?: BuiltNode & { readonly pending: PendingTable } };

const noConflicts: TableEvidence = { conflicts: [], mustFit: false, isRefreshApproved: false };

function mayAdviseRefresh(node: Node, { conflicts, keys, history, loss }: TableEvidence): boolean {
  const { stale = 0, late = 0 } = history && "value" in history ? history.value : {};
  return !loss && canRefresh(node) && (conflicts.length > 0 || repeats(keys?.before) || stale + late > 0);
}

export class NodeRehearsal {
  readonly #build: NodeBuild;
  readonly #node: Node;
  readonly #setting: Setting;
  readonly #at: RelationName;
  readonly #isAffected: boolean;
  /** What production runs in its place. */
  readonly #deployed: Node | undefined;

  constructor(build: NodeBuild, node: Node, setting: Setting) {
    this.#build = build;
    this.#node = node;
    this.#setting = setting;
    this.#at = setting.worlds.placed.get(node.unique_id) as RelationName;
    this.#isAffected = build.execution.plan.affected.has(node.unique_id);
    this.#deployed = setting.deployed?.manifest.nodes[deployedVersion(build.execution.plan, node)?.unique_id ?? ""];
  }

  async run(): Promise<Rehearsed> {
    const [node, isAffected] = [this.#node, this.#isAffected];
    const { connection } = this.#build;
    const { worlds } = this.#setting;
    const id = node.unique_id;
    const final = worlds.finalOf(id);
    const live = final && (await findRelation(connection, final));
    const inheritance = await findInheritance(this.#build, node);
    const own = !inheritance && keepsHistory(node) && keepsTable(node, live, shouldRefresh(node, false));
    const atStake = own ? live : inheritance?.table;
    const unseen = atStake && (await whyUnseen(connection, atStake));
    const isWhole = !unseen && !this.#whyCut();
    const succession = inheritance && isWhole ? await this.#decideSuccession(inheritance) : undefined;
    const history = own ? live : succession?.outcome === "carried" ? inheritance?.table : undefined;

    // A snapshot's history cannot be rebuilt, so what reviewers get is production's, continued.
    const continued =
      node.resource_type === "snapshot" && history && isWhole ? await this.#addToTable(history, this.#at) : undefined;
    const fresh = continued?.built ?? (await this.buildFresh());
    const volatility = new Volatility(fresh, worlds.volatileAbove(id));
    const base = await this.#buildBase(fresh, continued?.built && history);
    const baseBuilt = base && "value" in base ? base.value : undefined;
    const diff = base && (await this.#diff(fresh, base, volatility));

    const onTable =
      continued ??
      (history && unseen?.kind !== "unreadable"
        ? await this.#addToTable(history, besideIn("deploy", this.#at))
        : undefined);
    const willBe = onTable?.built?.table;
    const deploy =
      willBe ?? (worlds.differFor(id) ? (await this.#create("deploy", besideIn("deploy", this.#at))).table : this.#at);
    const places = await this.#place({
      fresh,
      base: baseBuilt,
      diff,
      deploy,
      history: willBe && !continued && !unseen ? history : undefined,
    });

    const runsOf = (built: BuiltNode, known: Volatility): ReturnType<typeof measureRuns> =>
      measureRuns(built, {
        live: unseen?.kind === "unreadable" ? undefined : history,
        volatility: known,
        valuesSkipped: this.#whyTooLarge(fresh),
      });
    // A model that sets full_refresh: true never takes its incremental branch.
    const runs = keepsHistory(node) && !shouldRefresh(node, false) ? await runsOf(fresh, volatility) : undefined;
    const isBroken = runs !== undefined && !isClean(runs);
    const baseRuns =
      isBroken && baseBuilt && keepsHistory(baseBuilt.node)
        ? await runsOf(baseBuilt, new Volatility(baseBuilt))
        : undefined;

    const replays = runs && isAffected ? await this.#replay(fresh, baseBuilt, willBe) : undefined;

    const skipped =
      unseen ?? this.#whyCut() ?? this.#whyTooLarge(fresh) ?? (base && "skipped" in base ? base.skipped : undefined);
    const isComparable =
      history && willBe && !continued && onTable.evidence.conflicts.length === 0 && node.resource_type === "model";
    const tables = isComparable
      ? { production: history, rehearsed: willBe, base: baseBuilt?.table ?? fresh.table }
      : undefined;
    const counts = await this.#measureHistory(fresh, tables, {
      skipped: history && !continued ? skipped : undefined,
      volatility,
      hasBase: base !== undefined,
    });
    const table = history && {
      ...noConflicts,
      ...onTable?.evidence,
      history: counts,
    };
    const loss =
      table && history && isWhole && mayAdviseRefresh(node, table)
        ? await this.#countLoss(history, fresh, baseBuilt)
        : undefined;
    const unjudged = inheritance && !isWhole ? (unseen ?? this.#whyCut()) : undefined;

    worlds.add(id, { ...places, volatile: await volatility.known() });
    const isReplaced = live && (history !== live || onTable?.evidence.isRefreshApproved);
    if (live && isReplaced)
      await withRollback(connection, () =>
        keepAccessories(this.#build, node, { old: live, next: deploy, onlyTrying: true }),
      );
    return {
      rows: fresh.rows,
      evidence: {
        ...{ node, isAffected, runs, baseRuns, ...replays, succession, diff },
        table: unjudged ? { ...noConflicts, history: { skipped: unjudged } } : table && { loss, ...table },
      },
      replacement: live && (isReplaced || willBe) ? { node, old: live, next: deploy, isKept: !isReplaced } : undefined,
    };
  }

  buildFresh(): Promise<BuiltNode> {
    return this.#create("newLogic", this.#at);
  }

  async #create(world: World, at: RelationName, node = this.#node): Promise<BuiltNode> {
    const hooks = new GuardedHooks(this.#seeing(world), node, at, this.#guardIn(world));
    const { rows } = await buildNode(
      hooks.build,
      node,
      { at, hooks, disposable: true },
      { fullRefresh: shouldRefresh(node, false) },
    );
    return { build: hooks.build, node, table: at, hooks, rows };
  }

  /** On the deploy's own build from nothing, which is then undone. */
  #decideSuccession(inheritance: Inheritance): Promise<Succession | undefined> {
    return withRollback(this.#build.connection, async () =>
      decideSuccession(await this.#create("deploy", besideIn("deploy", this.#at)), inheritance, this.#setting.approval),
    );
  }

  #countLoss(table: Relation, fresh: BuiltNode, base: BuiltNode | undefined): Promise<Loss | undefined> {
    const history = { table, node: this.#deployed ?? this.#node };
    return withRollback(this.#build.connection, () => countLoss(history, fresh, base)).catch(ignoreFault);
  }

  /** What the deploy does to production's table, on a stand-in. */
  async #addToTable(live: Relation, staged: RelationName): Promise<OnTable> {
    const node = this.#node;
    const { connection, execution } = this.#build;
    const { approval } = this.#setting;
    const reading = new GuardedHooks(this.#seeing("deploy"), node, live, this.#guardIn("deploy")).build;
    const fits = { mustFit: mustFit(execution.plan, node), isRefreshApproved: false };
    const world = staged === this.#at ? "newLogic" : "deploy";
    const add = (mode: Mode): ReturnType<NodeRehearsal["stage"]> =>
      this.stage("deploy", node, { live, staged }, this.#guardIn(world), mode);
    try {
      const run = await withSavepoint(connection, () => runOnTable(reading, node, { live, approval, add }));
      if (run.kind !== "added") {
        const keys = run.kind === "refresh" && run.repeated ? { before: run.repeated, after: run.repeated } : undefined;
        const { stale, loss } = (run.kind === "refresh" && run.oldLogic) || {};
        const refresh = { isRefreshApproved: run.kind === "refresh", refreshesStale: stale, ...(loss && { loss }) };
        return { evidence: { ...fits, conflicts: run.conflicts, keys, ...refresh } };
      }
      const after = await tryCountingKeys(connection, node, staged);
      const keys = after && {
        before: repeats(after) ? await tryCountingKeys(connection, node, live) : undefined,
        after,
      };
      const { conflicts, notes, isApproved: isLossApproved } = run;
      return { evidence: { ...fits, conflicts, notes, isLossApproved, keys }, built: run.staged };
    } catch (error) {
      return { evidence: { ...fits, conflicts: [], failure: logFault(execution, node.unique_id, error) } };
    }
  }

  async stage(
    world: World,
    node: Node,
    { live, staged }: Record<"live" | "staged", RelationName>,
    guard: Guard,
    mode?: Mode,
  ): Promise<BuiltNode & { pending: PendingTable }> {
    const seeing = this.#seeing(world);
    const guarded = seeing.with({ gate: writeGuard(seeing.connection, guard.schemas) });
    const standIn = node.resource_type === "snapshot" ? "copy" : "view";
    const pending = new PendingTable(guarded, { live, staged, isRehearsal: true, standIn });
    const hooks = new GuardedHooks(seeing, node, live, guard, pending);
    const { rows } = await buildNode(hooks.build, node, { at: staged, self: live, table: pending, hooks }, mode);
    const again = new GuardedHooks(seeing, node, staged, guard);
    return { build: again.build, node, table: staged, hooks: again, rows, pending };
  }

  /** Production's code on the same inputs. Undefined for a node that is new, or that the change does not reach. */
  async #buildBase(fresh: BuiltNode, continued: Relation | undefined): Promise<Measured<BuiltNode> | undefined> {
    const { deployed } = this.#setting;
    const node = this.#isAffected ? this.#deployed : undefined;
    if (!deployed || !node) return undefined;
    const skipped = this.#whyCut() ?? this.#whyTooLarge(fresh);
    if (skipped) return { skipped };
    const { connection } = this.#build;
    // A seed's table in production is just what production's code builds.
    if (node.resource_type === "seed") {
      return (
        (await findRelation(connection, relationOf(node))) && { value: { ...fresh, node, table: relationOf(node) } }
      );
    }
    const at = besideIn("base", this.#at);
    const materialized = fresh.rows === undefined ? "view" : keepsHistory(node) ? node.config.materialized : "table";
    const plain = { ...node, config: { ...node.config, materialized, indexes: [], grants: {}, persist_docs: {} } };
    try {
      if (node.config.materialized !== "ephemeral") supportedNode(deployed.manifest, node.unique_id);
      const built = await withSavepoint(connection, () =>
        continued
          ? this.stage("base", plain, { live: continued, staged: at }, this.#guardIn("base"))
          : this.#create("base", at, plain),
      );
      return { value: { ...built, node } };
    } catch (error) {
      const isBelowFailure = error instanceof ParentNotCompared || (error as Error).cause instanceof ParentNotCompared;
      return {
        skipped: isBelowFailure
          ? { kind: "parent-not-compared" }
          : { kind: "base-fails", message: failureOf(error).message },
      };
    }
  }

  async #replay(
    fresh: BuiltNode,
    base: BuiltNode | undefined,
    willBe: RelationName | undefined,
  ): Promise<Pick<Evidence, "replay" | "baseReplay">> {
    const cut = this.#whyCut();
    if (cut) return { replay: { skipped: cut } };
    const { connection } = this.#build;
    const { guard } = this.#setting;
    const isEmpty =
      fresh.rows === 0 &&
      (await connection.query(`select from ${qualified(willBe ?? fresh.table)} limit 1`)).rows.length === 0;
    const quiet = fresh.build.with({ execution: this.#seeing("deploy").execution });
    const replayed = await replay({ ...fresh, build: quiet }, guard, isEmpty);
    if (!("value" in replayed && replayed.value.some(isFaulty) && base && keepsHistory(base.node)))
      return { replay: replayed };
    const before = await replay(base, guard, isEmpty);
    return { replay: replayed, baseReplay: "value" in before ? before.value : undefined };
  }

  async #diff(fresh: BuiltNode, base: Measured<BuiltNode>, volatility: Volatility): Promise<DiffEvidence | undefined> {
    return diffAgainst(fresh, base, { deployed: this.#deployed as Node, volatility });
  }

  /** Where descendants read the node, in each world. */
  async #place(built: {
    fresh: BuiltNode;
    base: BuiltNode | undefined;
    diff: DiffEvidence | undefined;
    deploy: RelationName;
    history: Relation | undefined;
  }): Promise<Record<"deploy" | "newLogic", RelationName> & { base: RelationName | undefined }> {
    const { fresh, base, diff, deploy, history } = built;
    if (!this.#isAffected && history) return { deploy, newLogic: deploy, base: deploy };
    if (!history) return { deploy, newLogic: fresh.table, base: this.#isAffected ? base?.table : fresh.table };
    if (diff && isSame(diff)) return { deploy, newLogic: deploy, base: deploy };
    return { deploy, ...(await overHistory(history, fresh, base)) };
  }

  async #measureHistory(
    fresh: BuiltNode,
    tables: Parameters<typeof countHistory>[1] | undefined,
    { skipped, volatility, hasBase }: { skipped: SkipReason | undefined; volatility: Volatility; hasBase: boolean },
  ): Promise<TableEvidence["history"]> {
    if (skipped) return { skipped };
    if (!tables) return undefined;
    if (this.#isAffected && !hasBase) return { skipped: { kind: "code-unknown" } };
    return { value: await countHistory(fresh, tables, volatility) };
  }

  #whyCut(): SkipReason | undefined {
    const { inputLimit } = this.#build.execution;
    return inputLimit && { kind: "inputs-cut", flag: inputLimit === "empty" ? "empty" : "sample" };
  }

  #whyTooLarge({ rows = 0 }: BuiltNode): SkipReason | undefined {
    const { maxRows } = this.#setting;
    return maxRows !== undefined && rows > maxRows ? { kind: "too-large", maxRows } : undefined;
  }

  #seeing(world: World): NodeBuild {
    const { worlds, deployed } = this.#setting;
    const { execution } = this.#build;
    // What the fresh build reported need not be said again.
    const quiet: Execution = { ...execution, emit: (event) => event.kind === "log" && execution.emit(event) };
    const seen =
      world === "newLogic" ? execution : world === "base" ? { ...quiet, ...deployed, emit: () => {} } : quiet;
    return this.#build.with({ execution: seen, names: worlds.names(world, this.#node.unique_id) });
  }

  #guardIn(world: World): Guard {
    return world === "newLogic" ? this.#setting.guard : { ...this.#setting.guard, isKnown: () => true };
  }
}
