// Follows a change down the project, node by node, and says what it cannot affect. When in doubt, it can.
// A node that is skipped is staler than its neighbours, so it stays skipped only while nothing below it is built, or if
// it is shown to hold what a rebuild would give.

import { type Delta, everything, isNothing, nothing, reshaping, union } from "../../../evidence/compare/delta.ts";
import type { RefreshApproval } from "../../../github/approval.ts";
import { hasRelation, isIncremental, isPlaced, keepsHistory, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { nodesRead } from "../../../plan/inputs.ts";
import { changesStartHook, placedNodes } from "../../../plan/plan.ts";
import { traitsOf } from "../../../plan/traits.ts";
import { reach } from "../../../plan/walk.ts";
import { columnsOf, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import type { NoOpReason } from "../../../report/explain-no-ops.ts";
import { isContracted } from "../contract.ts";
import { deployedCode, type Execution } from "../execution.ts";
import type { NodeBuild } from "../node-build.ts";
import type { DataVersions } from "./built-from.ts";
import { compareQueries, type QueryChange } from "./compare-queries.ts";
import { isOpaque } from "./opaque.ts";

/** What can be said of a node before it is built. */
export type Forecast = {
  /** Of a build from nothing. */
  readonly delta: Delta;
  /** What an incremental run can change beyond that. */
  readonly byRun: Delta;
  /** Whether production's code can be rendered as it was, so that equal rows prove the change harmless. */
  readonly hasBase: boolean;
  /** Whether only its inputs have changed. */
  readonly isSameCode?: boolean;
  /** The columns that its rows are grouped by. */
  readonly grain?: readonly string[] | undefined;
  readonly noOp?: NoOpReason | undefined;
};

const unknown: Forecast = { delta: everything, byRun: nothing, hasBase: false };

export class Impact {
  readonly #execution: Execution;
  readonly #approval: RefreshApproval;
  readonly #isActive: boolean;
  readonly #deltas = new Map<string, Delta>();
  readonly #skipped = new Set<string>();
  readonly #withoutBase = new Set<string>();
  /** The steps that may not be skipped. */
  readonly #required = new Set<string>();
  /** Those of them that were, and have yet to be built. */
  readonly #recalled = new Set<string>();
  readonly #unmoved = new Map<string, Promise<boolean>>();
  #existing: ReadonlyMap<string, Relation> = new Map();

  constructor(execution: Execution, approval: RefreshApproval) {
    this.#approval = approval;
    this.#execution = execution;
    this.#isActive = execution.plan.skipsUnaffected && !changesStartHook(execution.plan);
  }

  /** The relations in production that `start` needs to know of. */
  get relations(): RelationName[] {
    const { plan } = this.#execution;
    return placedNodes(plan).flatMap(({ unique_id }) => {
      const node = plan.proposedForProduction.nodes[unique_id];
      return node ? relationOf(node) : [];
    });
  }

  start(existing: readonly Relation[]): void {
    this.#existing = new Map(existing.map((relation) => [qualified(relation), relation]));
  }

  /** Of each node that was built. */
  get deltas(): ReadonlyMap<string, Delta> {
    return this.#deltas;
  }

  /** Whether any step could be left out for what this one turns out to hold. */
  decidesForOthers({ unique_id }: Node): boolean {
    const { graph, proposed } = this.#execution.plan;
    return this.#isActive && graph.childrenOf(unique_id).some((id) => id in proposed.nodes);
  }

  record(id: string, delta: Delta): void {
    this.#deltas.set(id, delta);
  }

  skip(id: string): void {
    this.#skipped.add(id);
  }

  isSkipped(id: string): boolean {
    return this.#skipped.has(id);
  }

  /** These steps are not skipped. */
  require(ids: Iterable<string>): void {
    if (this.#isActive) for (const id of ids) this.#required.add(id);
  }

  /** For steps that are to have another turn. Gives those that were skipped. */
  reconsider(ids: Iterable<string>): string[] {
    return [...ids].filter((id) => this.#skipped.delete(id));
  }

  /**
   * Whether all that is skipped above a step is fit to be built on. What is not is recalled. `readsCurrent` says
   * whether the built parents of a skipped table give what production's relations hold.
   */
  async isReadyFor(
    connection: Connection,
    id: string,
    {
      dataVersions,
      readsCurrent,
    }: { dataVersions: Pick<DataVersions, "isUnchanged">; readsCurrent?: (id: string) => boolean },
  ): Promise<boolean> {
    if (this.#skipped.size === 0) return true;
    const { proposed, deployed } = this.#execution.plan;
    const above = reach([id], (each) => this.#inputsOf(each).inputs.filter((input) => this.#skipped.has(input)));
    let isReady = true;
    for (const each of above.keys()) {
      const node = proposed.nodes[each] as Node;
      const live = this.#liveOf(node) as Relation;
      // A view costs nothing to build, and production's may be bound to a table that is no longer under that name.
      const mayHold = live.kind !== "view" && !keepsHistory(node) && readsCurrent?.(each) !== false;
      if (mayHold && !this.#unmoved.has(each))
        this.#unmoved.set(each, dataVersions.isUnchanged(connection, deployed?.slim_ci?.built_from?.[each], live));
      if (mayHold && (await this.#unmoved.get(each))) continue;
      this.#recalled.add(each);
      isReady = false;
    }
    return isReady;
  }

  /** Runs `pass` over the steps until it recalls none. A recalled step loses its result, as do the skipped ones below it. */
  async untilSettled(results: Map<string, Result>, pass: () => Promise<unknown>): Promise<void> {
    for (await pass(); this.#recalled.size > 0; await pass()) {
      const below = this.#execution.plan.graph.descendants(this.#recalled);
      for (const id of this.reconsider([...this.#recalled, ...below])) results.delete(id);
      this.require(this.#recalled);
      this.#recalled.clear();
    }
  }

  /** For an unchanged node whose inputs were all left as they are, which needs no word with the database. */
  isOutOfReach(node: Node): boolean {
    const { plan } = this.#execution;
    const { inputs, through } = this.#inputsOf(node.unique_id);
    return (
      this.#maySkip(node) &&
      ![node.unique_id, ...through].some((id) => plan.changed.has(id)) &&
      inputs.every((id) => this.#skipped.has(id) || !plan.affected.has(id))
    );
  }

  /** `build` sees the node's parents as they are after the change. */
  async predict(build: NodeBuild, node: Node): Promise<Forecast> {
    const { plan, manifest } = this.#execution;
    const deployed = deployedCode(this.#execution)?.manifest.nodes[node.unique_id];
    const { inputs, through } = this.#inputsOf(node.unique_id);
    const changed = [node.unique_id, ...through].flatMap((id) => (plan.changed.has(id) && manifest.nodes[id]) || []);
    if (!this.#isActive || !deployed) return unknown;
    // The state does not say what the environment was when production was built.
    const isReproducible = changed.every(
      (each) => plan.reproducible.has(each.unique_id) && !traitsOf(manifest, each).readsEnvironment,
    );
    const hasBase = isReproducible && !inputs.some((id) => this.#withoutBase.has(id));
    if (!hasBase) this.#withoutBase.add(node.unique_id);
    if (!isReproducible || changed.some(({ unique_id }) => !plan.changedInSql.has(unique_id)))
      return { ...unknown, hasBase, byRun: keepsHistory(node) || keepsHistory(deployed) ? everything : nothing };
    const deltas = inputs.map((id) => this.#deltaOf(id));
    const isHopeless = changed.length === 0 && deltas.some(({ rows }) => rows) && node.resource_type === "test";
    const unforeseen = { ...unknown, hasBase, byRun: keepsHistory(node) ? everything : nothing };
    if (isHopeless || isOpaque(manifest, node)) return unforeseen;

    const live = this.#liveOf(node);
    let above: ReadonlySet<string> | undefined;
    const isAbove = (id: string): boolean => {
      if (inputs.includes(id)) return true;
      above ??= plan.graph.ancestors([node.unique_id]);
      return above.has(id);
    };
    const compared = await withRollback(build.connection, () =>
      compareQueries(build, {
        node,
        deployed,
        self: live ?? relationOf(deployed),
        runsIncrementally: isIncremental(node) && live?.kind === "table",
        deltaOf: (id) => (isAbove(id) ? this.#deltaOf(id) : everything),
      }),
    ).catch(ignoreFault);
    if (!compared) return unforeseen;
    const [first, run = first] = compared;
    const byRun = run.delta.rows && !first.delta.rows ? everything : { ...run.delta, rows: false };
    const forecast = {
      delta: first.delta,
      byRun: run === first ? nothing : byRun,
      grain: first.grain,
      hasBase,
      isSameCode: changed.length === 0,
    };
    const isUnaffected =
      isNothing(union(first.delta, run.delta)) &&
      compared.every(({ evaluatesSame }) => evaluatesSame) &&
      this.#maySkip(node) &&
      (await this.#fits(build, node, first, changed.length === 0 && !deltas.some(({ narrows }) => narrows)));
    // An edit is the way to have a table mended that needs an approved refresh.
    const mayBeRefreshed = async (): Promise<boolean> =>
      isIncremental(node) &&
      plan.changed.has(node.unique_id) &&
      ((await this.#approval.isKnownToBeGiven()) || this.#approval.restates());
    if (!isUnaffected || (await mayBeRefreshed())) return forecast;
    const unread = [...new Set(deltas.flatMap(({ columns }) => [...columns]))];
    const noOp: NoOpReason =
      unread.length > 0
        ? { kind: "columns-unread", columns: unread }
        : { kind: changed.length > 0 ? "same-meaning" : "same-inputs" };
    return { ...forecast, noOp };
  }

  #maySkip(node: Node): boolean {
    if (!this.#isActive || this.#required.has(node.unique_id)) return false;
    if (node.resource_type === "test") return !isPlaced(node) && !this.#execution.plan.changed.has(node.unique_id);
    const materialized = node.config.materialized;
    return this.#liveOf(node)?.kind === (materialized.endsWith("view") ? materialized : "table");
  }

  /** Whether production's relation can stay as it is. A view names its parents' columns even where it does not use them. */
  async #fits(build: NodeBuild, node: Node, first: QueryChange, stillFitsParents: boolean): Promise<boolean> {
    const live = this.#liveOf(node);
    if (!live || keepsHistory(node) || isContracted(node)) return true;
    if (live.kind !== "table" && !first.isSameWording && !stillFitsParents) return false;
    return isNothing(reshaping(await columnsOf(build.connection, live), first.columns));
  }

  #liveOf(node: Node): Relation | undefined {
    const final = this.#execution.plan.proposedForProduction.nodes[node.unique_id];
    return final && hasRelation(final) ? this.#existing.get(qualified(relationOf(final))) : undefined;
  }

  #deltaOf(id: string): Delta {
    if (this.#skipped.has(id) || !this.#execution.plan.affected.has(id)) return nothing;
    return this.#deltas.get(id) ?? everything;
  }

  /** The nodes whose relations it reads, and the ephemeral models and sources on the way. */
  #inputsOf(id: string): { inputs: string[]; through: string[] } {
    const { ends, passed } = nodesRead(this.#execution.plan, id);
    return { inputs: ends, through: passed };
  }
}
