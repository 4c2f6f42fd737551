// The steps that one promotion of a deploy takes: each is skipped, or staged in a transaction of its own.

import { isPlaced } from "../../../manifest/node.ts";
import type { Node, UnitTest } from "../../../manifest/types.ts";
import { findRelation, findRelations, kindKeyword } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { inTransaction } from "../../../postgres/transaction.ts";
import type { Result } from "../../../report/events.ts";
import type { NoOpReason } from "../../../report/explain-no-ops.ts";
import { hooksMayWrite } from "../../writing-hooks.ts";
import { runTest } from "../data-test.ts";
import { persistsDocs } from "../docs.ts";
import type { Execution } from "../execution.ts";
import { stageFunction } from "../functions/stage.ts";
import type { Fingerprints } from "../impact/built-from.ts";
import type { Forecast, Impact } from "../impact/impact.ts";
import type { Gate } from "../node-build.ts";
import { keepIndexesAndKeys } from "../staging/keep-indexes.ts";
import { type Choosing, chooseBuild } from "./choose-build.ts";
import type { PreviousVersions } from "./previous-versions.ts";
import { hasSameResult } from "./same-result.ts";
import { stagedDelta } from "./staged-delta.ts";
import type { StagingSchemas } from "./staged-names.ts";
import { type StagedNode, Stager } from "./stager.ts";
import type { Redefinition } from "./start-hooks.ts";
import { refuseStrayLocks } from "./stray-locks.ts";
import { hasIndexes, indexHashes, queryHash, type UpToDate } from "./up-to-date.ts";

type RoundOptions = {
  readonly schemas: StagingSchemas;
  readonly secured: ReadonlySet<string>;
  readonly redefinitions: readonly Redefinition[];
  /** The nodes that run in place first, since their parents are live. */
  readonly due: ReadonlySet<string>;
  readonly impact: Impact;
  readonly upToDate: UpToDate;
  readonly previous: PreviousVersions;
  choosing(node: Node): Omit<Choosing<never>, "build">;
};

/** Stops a test before its query is sent. */
class StillPasses extends Error {}

export class Round {
  readonly execution: Execution;
  readonly setting: RoundOptions;
  stager: Stager;
  readonly #staged = new Map<string, StagedNode>();
  readonly #overtaken = new Set<string>();

  constructor(execution: Execution, setting: RoundOptions) {
    this.execution = execution;
    this.setting = setting;
    this.stager = this.newStager(execution);
  }

  /** Parents first. */
  get staged(): StagedNode[] {
    return this.execution.plan.steps.flatMap(({ id }) => this.#staged.get(id) ?? []);
  }

  /** A stager whose nodes read all that is staged so far. */
  newStager(execution: Execution): Stager {
    const { schemas, secured, redefinitions } = this.setting;
    const moves = [...this.#staged.values()].flatMap(({ move, redefinition }) => move ?? redefinition ?? []);
    return new Stager(execution, schemas, secured, [...redefinitions, ...moves]);
  }

  /** Throws `MustRunInPlace` if the step cannot be staged. */
  async stage(node: Node | UnitTest, connection: Connection): Promise<Result | "later"> {
    const { stager } = this;
    const { impact, upToDate } = this.setting;
    const reading = stager.reader(connection);
    if (node.resource_type === "unit_test") return inTransaction(connection, () => runTest(reading, node));
    if (node.resource_type !== "function" && impact.isOutOfReach(node))
      return this.#skip(node, { kind: "same-inputs" });
    const mayBeLeft = upToDate.consider(node);
    const staged = await inTransaction(connection, async (): Promise<StagedNode | Result | "later"> => {
      const forecast =
        node.resource_type === "function" ? undefined : await impact.predict(stager.comparing(connection), node);
      if (forecast?.noOp) return this.#skip(node, forecast.noOp);
      if (!(await impact.isReadyFor(connection, node.unique_id, stager))) return "later";
      if (!forecast) return stageFunction(reading, node, stager);
      if (!isPlaced(node)) return this.#test(connection, node, mayBeLeft);
      return this.#build(connection, node, forecast, mayBeLeft && node.resource_type !== "test");
    });
    if (staged === "later" || "status" in staged) return staged;
    this.#staged.set(node.unique_id, staged);
    const move = staged.move ?? staged.redefinition;
    if (move) stager.names.add(move);
    if (node.resource_type !== "test") return { status: "success", rows: staged.rows };
    return inTransaction(connection, () => runTest(reading, node, staged.at));
  }

  /** Has the skipped steps above these built after all, where they may be stale. */
  async prepareFor(ids: readonly string[]): Promise<void> {
    if (ids.length === 0) return;
    await this.execution.pool.use((connection) =>
      inTransaction(connection, async () => {
        for (const id of ids) await this.setting.impact.isReadyFor(connection, id, this.stager);
      }),
    );
  }

  /**
   * Unstages the nodes whose tables somebody has written to meanwhile, and all below them. Gives the steps to stage
   * `again`, and the nodes to which this has now happened `twice`.
   */
  async undoOvertaken(
    overtaken: readonly string[],
    failed: ReadonlySet<string>,
  ): Promise<Record<"again" | "twice", string[]>> {
    const { pool, plan } = this.execution;
    const again = [...new Set([...overtaken, ...plan.graph.descendants(overtaken)])].filter((id) => !failed.has(id));
    const nodes = again.flatMap((id) => this.#staged.get(id) ?? []);
    for (const id of again) this.#staged.delete(id);
    await pool.use((connection) => inTransaction(connection, () => unstage(connection, nodes)));
    this.stager = this.newStager(this.execution);
    this.setting.impact.reconsider(again);
    const twice = overtaken.filter((id) => this.#overtaken.has(id));
    for (const id of overtaken) this.#overtaken.add(id);
    return { again, twice };
  }

  #skip(node: Node, why: NoOpReason): Result {
    this.setting.impact.skip(node.unique_id);
    if (persistsDocs(node) && this.execution.plan.changed.has(node.unique_id))
      this.#staged.set(node.unique_id, this.stager.describing(node));
    return { status: "no-op", why };
  }

  #leave(node: Node, kind: "nothing-new" | "same-result"): Result {
    this.setting.upToDate.leave(node.unique_id);
    return { status: "no-op", why: { kind } };
  }

  /** A test that passes is noted with all that it read. */
  async #test(connection: Connection, test: Node, mayBeLeft: boolean): Promise<Result> {
    const { upToDate } = this.setting;
    const { dataVersions, names } = this.stager;
    const testing = await this.stager.testing(connection, test);
    let record: Fingerprints | undefined;
    const gate: Gate = async (statement, origin) => {
      if (origin !== "query") return testing.gate(statement, origin);
      const query = shortHash(`${test.config.severity} ${statement.sql}`, 16);
      if (mayBeLeft && (await upToDate.holds(connection, test, dataVersions, { query: async () => query })))
        throw new StillPasses();
      const sql = `select from (\n${names.translate(statement.sql)}\n) test`;
      const inputs = await dataVersions.ofInputs(connection, this.execution.manifest, test, sql);
      record = inputs && { ...inputs, query };
      return testing.gate(statement, origin);
    };
    try {
      const result = await runTest(testing.with({ gate }), test, undefined, true);
      upToDate.records.set(test.unique_id, (result.status === "pass" && record) || {});
      return result;
    } catch (error) {
      if (!(error instanceof StillPasses)) throw error;
      return this.#leave(test, "nothing-new");
    }
  }

  async #build(
    connection: Connection,
    node: Node,
    forecast: Forecast,
    mayBeLeft: boolean,
  ): Promise<StagedNode | Result> {
    const { stager } = this;
    const { dataVersions } = stager;
    const { impact, upToDate, previous } = this.setting;
    const reading = stager.comparing(connection);
    const choosing = this.setting.choosing(node);
    const { live } = choosing;
    const query = (): Promise<string | undefined> => queryHash(stager.reader(connection), node);
    const isTable = live && node.config.materialized === "table";
    if (mayBeLeft && isTable && (await upToDate.holds(connection, node, dataVersions, { live, query })))
      return this.#leave(node, "nothing-new");
    const built = await chooseBuild(reading, node, {
      ...choosing,
      afterRebuild: () => refuseStrayLocks(connection, { names: stager.names }),
      build: (start) => stager.stage(connection, node, start, live),
    });
    const isCompared = mayBeLeft && live && upToDate.isWorthComparing(built);
    // Read before the table gets the hand-made ones of its predecessor, which anybody may drop.
    const needsIndexes = !built.pending && built.rows !== undefined && (isCompared || built.inputs);
    const indexes = needsIndexes ? await indexHashes(connection, built.at) : "";
    const note = async (table: RelationName): Promise<void> => {
      const own = built.inputs && (await dataVersions.ofTable(connection, table));
      const hash = own && (await query());
      upToDate.records.set(
        node.unique_id,
        hash ? { ...built.inputs, ...own, query: hash, ...(indexes && { indexes }) } : {},
      );
    };
    if (isCompared && (await hasIndexes(connection, live, indexes))) {
      // Noted first, so that a write during the comparison counts as one after it.
      await note(live);
      if (await hasSameResult(connection, built, live)) {
        await unstage(connection, [built]);
        return this.#leave(node, "same-result");
      }
    }
    await note(built.at);
    if (hooksMayWrite(node)) impact.require(this.execution.plan.graph.descendants([node.unique_id]));
    if (impact.decidesForOthers(node))
      impact.record(node.unique_id, await stagedDelta(reading, built, { live, forecast, dataVersions }));
    if (built.pending || !live) return built;
    // An earlier round may have made a materialized view anew.
    const old = (live.kind === "materialized_view" && (await findRelation(connection, live))) || live;
    const indexesAndKeys = await keepIndexesAndKeys(reading, node, { old, next: built.at });
    if (built.goesOn || !previous.holdsHistory(node, live)) return { ...built, indexesAndKeys };
    const as = previous.placeFor(node, live);
    const kept = as && (await previous.describe(connection, node, { as, before: live, after: built.at }));
    return { ...built, indexesAndKeys, replacesHistory: true, kept };
  }
}

async function unstage(connection: Connection, nodes: readonly StagedNode[]): Promise<void> {
  const names = nodes.flatMap(({ move, pending }) => pending?.relations ?? move?.staged ?? []);
  const found = await findRelations(connection, names);
  await connection.script(found.map((each) => `drop ${kindKeyword[each.kind]} if exists ${qualified(each)} cascade`));
}
