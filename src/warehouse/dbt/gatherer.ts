// Hands what dbt has built to the evidence, node by node.
import { firstRowsDiffer } from "../../evidence/compare/by-key.ts";
import { everything, isNothing, reshaping } from "../../evidence/compare/delta.ts";
import { measureDelta } from "../../evidence/compare/measure-delta.ts";
import { dataDiff, diffRows } from "../../evidence/data-diff.ts";
import { gatherRuns, gatherTable, type RunEvidence } from "../../evidence/gather.ts";
import { candidateKeys } from "../../evidence/keys.ts";
import { requireNoWrites } from "../../evidence/read-view.ts";
import type { Rerunnable } from "../../evidence/second-run.ts";
import { snapshotMetaColumns } from "../../evidence/snapshots.ts";
import type { DiffEvidence, Measured, Runs, TableEvidence } from "../../evidence/types.ts";
import { Volatility } from "../../evidence/volatile.ts";
import { type Built, measured, NotChecked, unlessFailed, unlessSkipped } from "../../evidence/workbench.ts";
import type { RefreshApproval } from "../../github/approval.ts";
import { cached } from "../../shape.ts";
import { hooksMayWrite } from "../writing-hooks.ts";
import type { Bounds } from "./bounds.ts";
import { QueryFailed } from "./failures.ts";
import type { Decision } from "./on-table.ts";
import { placeOf } from "./places.ts";
import { whyNotRun } from "./trial-node.ts";
import { runsAgain, type Variants } from "./variants.ts";
import { buildWithoutChange } from "./without-change.ts";

/** Why dbt's second run of a node, in its own table, did not succeed. */
export type Rerun = Exclude<Runs["second"], { value: unknown }> | undefined;

export class Gatherer {
  readonly #variants: Variants;
  readonly #bounds: Bounds;
  readonly #diffs = new Map<string, DiffEvidence | undefined>();
  readonly #volatility = new Map<string, Volatility>();

  constructor(variants: Variants, bounds: Bounds) {
    this.#variants = variants;
    this.#bounds = bounds;
  }

  /** What is known so far. */
  diffOf(id: string): DiffEvidence | undefined {
    return this.#diffs.get(id);
  }

  /** Parents come first. A view's rows are compared only `withViewRows`. */
  async diff(fresh: Built, { withViewRows = false } = {}): Promise<DiffEvidence | undefined> {
    const { bench } = this.#variants;
    const id = fresh.version.node.unique_id;
    const [deployed, baseline] = [this.#variants.deployed(id), await this.#variants.baseline(id)];
    if (!deployed || !baseline) return undefined;
    const volatility = await this.#volatilityOf(fresh);
    const comparing = { keys: candidateKeys(fresh.version), within: everything };
    let diff = this.#diffs.get(id);
    if (!diff) {
      const live = "skipped" in baseline ? await unlessFailed(bench, () => bench.find(placeOf(deployed))) : undefined;
      diff = await dataDiff(fresh, baseline, { ...comparing, deployed, live, volatility });
      const { plan, node } = fresh.version;
      if (diff && [node, deployed].every(({ config }) => config.materialized === "materialized_view"))
        diff = { ...diff, queryChanged: plan.changed.has(id) };
    }
    if (diff && !diff.rows && withViewRows && fresh.rows === undefined) {
      const compare = async (before: Built): ReturnType<typeof diffRows> => {
        await requireNoWrites(bench, [fresh.table, before.table]);
        return diffRows(fresh, before.table, comparing, volatility);
      };
      diff = { ...diff, rows: "value" in baseline ? await measured(bench, () => compare(baseline.value)) : baseline };
    }
    this.#diffs.set(id, diff);
    return diff;
  }

  /** Whether nothing that reads the node can tell it from what production's code builds. */
  async isSame(fresh: Built): Promise<boolean> {
    const { bench } = this.#variants;
    const before = unlessSkipped(await this.#variants.baseline(fresh.version.node.unique_id))?.table;
    if (!before || !isNothing(reshaping(before.columns, fresh.table.columns))) return false;
    const [pair, keys] = [{ before, after: fresh.table }, candidateKeys(fresh.version)];
    // What is built on a view shows its effect, so a view's own rows are compared only if they may be the same.
    if (fresh.rows === undefined && (await firstRowsDiffer(bench, pair, keys[0]))) return false;
    const diff = unlessSkipped((await this.diff(fresh, { withViewRows: true }))?.rows);
    return diff !== undefined && isNothing(await measureDelta(bench, pair, { keys, within: everything, diff }));
  }

  async runs(fresh: Built, rerun: Rerun, { history }: Decision): Promise<RunEvidence> {
    const { bench, options } = this.#variants;
    const { node, manifest } = fresh.version;
    const id = node.unique_id;
    const runAgain: Rerunnable["runAgain"] = async () => {
      if (rerun) throw "failure" in rerun ? new QueryFailed(rerun.failure.message) : new NotChecked(rerun.skipped);
      return { first: fresh.table, second: await bench.tableAt(this.#variants.placeOf(id)) };
    };
    return gatherRuns(
      { ...fresh, runAgain },
      {
        volatility: await this.#volatilityOf(fresh),
        live: history?.table,
        afterDeploy: history?.table,
        baseline: async () => this.#rerunnable(await this.#variants.baseline(id)),
        valuesSkipped: this.#bounds.whyPartial(id),
        replays: options.plan.affected.has(id),
        replaySkipped: this.#bounds.whyForeign(id) ?? whyNotRun(manifest, node),
      },
    );
  }

  /** Once dbt has run the node on production's rows, in the node's own table. */
  async table(
    fresh: Built,
    { history, table }: Required<Pick<Decision, "history" | "table">>,
    runs: Runs | undefined,
    { hasRun, approval }: { hasRun: boolean; approval: RefreshApproval },
  ): Promise<TableEvidence> {
    const { bench } = this.#variants;
    const id = fresh.version.node.unique_id;
    return gatherTable(fresh, {
      ...{ history, runs, run: table, diff: this.diffOf(id), baseline: await this.#variants.baseline(id) },
      afterDeploy: hasRun ? await unlessFailed(bench, () => bench.tableAt(this.#variants.placeOf(id))) : undefined,
      // Its parents now hold other rows than when it was built, so no earlier run of its query can be compared with a new one.
      volatility: new Volatility(fresh, await (await this.#volatilityOf(fresh)).known()),
      withoutChange: () => buildWithoutChange(this.#variants, id),
      mayDelete: hooksMayWrite(fresh.version.node) || table.deleted !== undefined,
      approval,
      partial: this.#bounds.whyForeign(id),
      valuesSkipped: this.#bounds.whyCut(id),
    });
  }

  #rerunnable(baseline: Measured<Built> | undefined): Rerunnable | undefined {
    const built = unlessSkipped(baseline);
    if (!built || !runsAgain(built.version.node) || whyNotRun(built.version.manifest, built.version.node))
      return undefined;
    const runAgain: Rerunnable["runAgain"] = async () => {
      const [second, now] = [await this.#variants.bench.copyFor(built.version.node, built.table), new Date()];
      await built.version.run(second, { inputs: [], now, since: now });
      return { first: built.table, second };
    };
    return { ...built, runAgain };
  }

  /** A parent's stamps stay as they are while the node is built again, so those count by their names. */
  async #volatilityOf(fresh: Built): Promise<Volatility> {
    const { plan, node } = fresh.version;
    const inherited = new Set<string>();
    for (const id of plan.graph.ancestors([node.unique_id])) {
      const above = plan.proposed.nodes[id];
      const isStamped = above?.config.strategy === "check" && this.#diffs.has(id);
      for (const name of isStamped ? snapshotMetaColumns(above) : ((await this.#volatility.get(id)?.known()) ?? []))
        inherited.add(name);
    }
    return cached(this.#volatility, node.unique_id, () => new Volatility(fresh, inherited));
  }
}
