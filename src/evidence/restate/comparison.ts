// Production's table beside a rebuild: how their rows are matched, and how many differ.

import { isDeepStrictEqual } from "node:util";
import { isMicrobatch, strategyOf, uniqueKey } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { type ComparableColumn, commonColumns, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { filtersDiffer } from "../filters.ts";
import type { History } from "../loss.ts";
import type { Built, Table } from "../workbench.ts";
import { type ColumnKinds, kindsOf, type VersionAbove } from "./column-kinds.ts";
import { areUnique, byValues, findKey, type RowIdentity } from "./row-identity.ts";
import { sparingRightRows, type Versions } from "./sparing.ts";

/** Neither build has run its post-hooks. */
export type Builds = {
  readonly history: History;
  readonly built: Built;
  /** What production's code builds on today's sources, if it still runs. It is `built` if nothing has changed. */
  readonly baseline: Built | undefined;
  /** The rows that an ordinary run would load. */
  nextBatch(): Promise<Table | undefined>;
  readonly above: VersionAbove;
};

/**
 * A version of the `rebuilt` node as it is built for a comparison. Batches from before the rebuild's first are history,
 * not rows that it leaves out.
 */
export function forComparing(node: Node, rebuilt: Node): Node {
  const { begin } = (isMicrobatch(node) && isMicrobatch(rebuilt) ? rebuilt : node).config;
  return { ...node, config: { ...node.config, ...(begin !== undefined && { begin }), "post-hook": [] } };
}

export type Comparison = Versions & {
  readonly kinds: ColumnKinds;
  readonly key: RowIdentity | undefined;
  /** The key, or else a row's values. */
  readonly identity: RowIdentity;
  /** The columns that differ from run to run, and the others that both tables have. */
  readonly noisy: readonly string[];
  readonly steady: readonly ComparableColumn[];
  /** Whether incremental runs had another query, and so may have loaded rows that no build from nothing gives. */
  readonly hasNewFilter: boolean;
  /** Whether a stored total stays that no code gives. Its rows may be pruned, or the old code may have missed late ones. */
  readonly sparesTotals: boolean;
  readonly replacesByKey: boolean;
  /** The batch, if it takes the place of the stored rows with its keys. */
  readonly overwritten: Table | undefined;
  /** The rows of each table, and those that the other lacks. */
  readonly counts: Readonly<Record<"total" | "rows" | "gone" | "come", number>>;
};

/** The settings by which runs write rows. No build from nothing shows what a change to them did. */
function writingOf({ config }: Node): unknown[] {
  const names = `pre-hook post-hook unique_key incremental_strategy incremental_predicates predicates
    merge_update_columns merge_exclude_columns on_schema_change lookback`;
  return names.split(/\s+/).map((name) => config[name] ?? null);
}

export async function compareWithRebuild(builds: Builds): Promise<Comparison> {
  const { history, built } = builds;
  const { bench, plan, manifest, node } = built.version;
  const id = node.unique_id;
  const [old, baseline] = [history.table, (builds.baseline ?? built).table];
  const kinds = await kindsOf(built, old, builds.above);
  const key = await findKey(built, old, kinds);
  const batch = key && (await builds.nextBatch());
  const hasNewFilter = plan.affected.has(id) && (await filtersDiffer(built.version, history.version, old));
  const spared =
    !plan.restating &&
    baseline !== built.table &&
    key?.isUnique &&
    batch &&
    // Under another filter, runs may have missed any update.
    hasNewFilter === false &&
    isDeepStrictEqual(
      writingOf(plan.proposedForProduction.nodes[id] ?? node),
      writingOf(plan.deployed?.nodes[id] ?? node),
    ) &&
    (await sparingRightRows({ old, rebuilt: built, baseline }, key, batch, kinds.stamps));
  const fresh = spared || built.table;
  const totals = commonColumns(bench, [fresh, built.table]).filter(({ name }) => kinds.totals.includes(name));
  const inTotals = async (): Promise<{ rows: number }> =>
    tallyRows(bench, { fresh, plain: built.table }, totals, ({ lacking }) => ({ rows: lacking("fresh", "plain") }));
  const sparesTotals = fresh !== built.table && totals.length > 0 && (await inTotals()).rows > 0;
  const noisy = kinds.drawn.filter((name) => !key?.columns.some((each) => each.name === name));
  const steady = without(commonColumns(bench, [fresh, old]), noisy);
  const counts = await tallyRows(bench, { old, fresh }, steady, ({ count, lacking }) => ({
    ...{ total: count("old"), rows: count("fresh") },
    ...{ gone: lacking("old", "fresh"), come: lacking("fresh", "old") },
  }));
  const identity =
    key ?? byValues(steady, kinds.stamps.length > 0 && (await areUnique(bench, fresh, byValues(steady).columns)));
  const replacesByKey = uniqueKey(node).length > 0 && strategyOf(node, manifest.metadata.adapter_type) !== "append";
  return {
    ...{ old, rebuilt: { ...built, table: fresh }, baseline, kinds, key, identity, noisy, steady, counts },
    ...{
      sparesTotals,
      replacesByKey,
      hasNewFilter: hasNewFilter === true,
      overwritten: replacesByKey ? batch : undefined,
    },
  };
}
