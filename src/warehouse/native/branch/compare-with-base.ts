// Sets a fresh build against production's code on the same inputs, building that only where it has to.
import type { Pair } from "../../../evidence/compare/by-key.ts";
import { type Delta, everything, isNothing } from "../../../evidence/compare/delta.ts";
import { measureDelta } from "../../../evidence/compare/measure-delta.ts";
import { dataDiff } from "../../../evidence/data-diff.ts";
import { candidateKeys } from "../../../evidence/keys.ts";
import type { Rerunnable } from "../../../evidence/second-run.ts";
import type { DiffEvidence, Measured } from "../../../evidence/types.ts";
import type { Volatility } from "../../../evidence/volatile.ts";
import { type Built, unlessFailed, unlessSkipped } from "../../../evidence/workbench.ts";
import { keepsHistory, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf, findRelation, type Relation } from "../../../postgres/catalog.ts";
import { sameRelation } from "../../../postgres/names.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import { normalised } from "../../../sql/tokens.ts";
import type { BuiltNode } from "../built-node.ts";
import { isContracted } from "../contract.ts";
import { queryHash } from "../deploy/up-to-date.ts";
import type { DataVersions } from "../impact/built-from.ts";
import type { Forecast } from "../impact/impact.ts";
import { tableAt } from "../workbench.ts";
import type { Guard } from "./guarded-hooks.ts";
import { forEvidence } from "./trials.ts";
import type { VariantBuilder } from "./variant-builder.ts";
import type { Variants } from "./variants.ts";

export type Compared = {
  readonly baseline: Measured<Rerunnable>;
  readonly diff: DiffEvidence | undefined;
  readonly delta: Delta;
  /** Whether production's relation holds just what its code gives today. */
  readonly isCurrent: boolean;
};

type CompareOptions = {
  readonly builder: VariantBuilder;
  readonly variants: Variants;
  readonly guard: Guard;
  readonly dataVersions: Pick<DataVersions, "isUnchanged">;
  readonly forecast: Forecast;
  readonly volatility: Volatility;
  readonly deployed: Node;
  /** A snapshot's table, which both versions go on from. */
  readonly continued: Relation | undefined;
  readonly skipped: SkipReason | undefined;
};

/** Undefined for a seed that production lacks. */
export async function compareWithBase(
  fresh: BuiltNode,
  built: Built,
  setting: CompareOptions,
): Promise<Compared | undefined> {
  const { build, node } = fresh;
  const { connection, execution } = build;
  const { variants, forecast, deployed, volatility, skipped } = setting;
  const live = await findRelation(connection, relationOf(deployed));
  if (node.resource_type === "seed" && !live && !skipped) return undefined;
  const base = skipped ? { skipped } : await findBase(fresh, live, setting);
  const baseline = "value" in base ? { value: await forEvidence(base.value, setting.guard) } : base;
  const { bench } = built.version;
  const [keys, within] = [candidateKeys(built.version, forecast.grain), forecast.delta];
  const stored = live && "skipped" in base ? await tableAt(connection, live) : undefined;
  const found = await dataDiff(built, baseline, { deployed, live: stored, volatility, keys, within });
  if ("skipped" in baseline || "skipped" in base) return { baseline, diff: found, delta: within, isCurrent: false };
  const isMaterializedView = [node, deployed].every(({ config }) => config.materialized === "materialized_view");
  const diff =
    found && isMaterializedView ? { ...found, queryChanged: await queryChanged(fresh, base.value, built) } : found;

  const measure = (pair: Pair, known: Parameters<typeof measureDelta>[2]): Promise<Delta | undefined> =>
    unlessFailed(bench, () => measureDelta(bench, pair, known));
  const [before, rows] = [baseline.value.table, unlessSkipped(diff?.rows)];
  const measured =
    rows && forecast.hasBase ? await measure({ before, after: built.table }, { keys, within, diff: rows }) : undefined;
  const isCurrent = async (): Promise<boolean> => {
    if (!live || sameRelation(before.relation, live)) return live !== undefined;
    if (fresh.rows === undefined)
      return live.kind === "view" && forecast.hasBase && variants.readsCurrent(node.unique_id);
    // A table that was too cheap to keep track of is cheap to compare.
    const { deployed: state, graph } = execution.plan;
    const isWorthKnowing =
      !state?.slim_ci?.built_from?.[node.unique_id] &&
      fresh.rows <= fewRows &&
      graph.childrenOf(node.unique_id).length > 0;
    const drift =
      isWorthKnowing &&
      (await measure({ before: await tableAt(connection, live), after: before }, { keys, within: everything }));
    return drift ? isNothing(drift) : false;
  };
  return { baseline, diff, delta: measured ?? within, isCurrent: await isCurrent() };
}

async function queryChanged(fresh: BuiltNode, base: BuiltNode, { version: { bench } }: Built): Promise<boolean> {
  const words = async ({ build, node }: BuiltNode): Promise<string> =>
    normalised(await build.with({ names: fresh.build.names }).compile(node, fresh.table));
  return (await unlessFailed(bench, async () => (await words(fresh)) !== (await words(base)))) ?? true;
}

const fewRows = 100_000;

async function findBase(
  fresh: BuiltNode,
  live: Relation | undefined,
  setting: CompareOptions,
): Promise<Measured<BuiltNode>> {
  const { build, node, rows } = fresh;
  const { builder, variants, dataVersions, forecast, deployed, continued } = setting;
  const { plan } = build.execution;
  const fingerprints = plan.deployed?.slim_ci?.built_from?.[deployed.unique_id];
  // A load may have rendered it with other values than the state has.
  const hasSameQuery = async (): Promise<boolean> => {
    const reading = builder.seeing("base").with({ names: { locate: variants.inProduction } });
    return !fingerprints?.query || fingerprints.query === (await queryHash(reading, deployed));
  };
  // A seed's table in production is just what production's code builds.
  const isBase =
    live &&
    (node.resource_type === "seed" ||
      (forecast.hasBase &&
        variants.readsCurrent(node.unique_id) &&
        (await hasSameQuery()) &&
        (await dataVersions.isUnchanged(build.connection, fingerprints, live))));
  if (isBase) return { value: { ...builder.reading("base", deployed, live), rows } };
  // It now reads its own history through its heir, so a build from nothing would make that history look new.
  const inherited = keepsHistory(deployed) && !keepsHistory(node) && variants.baseOfHeir(node.unique_id);
  if (inherited) return { value: { ...builder.reading("base", deployed, inherited), rows } };
  const { delta } = forecast;
  const isNew = async (): Promise<boolean> =>
    live !== undefined && !(await columnsOf(build.connection, live)).some(({ name }) => delta.columns.has(name));
  // Where columns are only added there is nothing to compare, and only a descendant may come to read the base.
  const isUnread = !delta.rows && !keepsHistory(deployed) && !isContracted(deployed) && (await isNew());
  return builder.base(deployed, { asView: rows === undefined || isUnread, continued });
}
