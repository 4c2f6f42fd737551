// Sets a fresh build against production's code on the same inputs, building that only where it has to.
import { keepsHistory, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf, findRelation, type Relation } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { sameRelation } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { DiffEvidence, Measured } from "../../evidence.ts";
import { isContracted } from "../contract.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { diffAgainst } from "../evidence/data-diff.ts";
import { keysToMatchBy } from "../evidence/keys.ts";
import type { Volatility } from "../evidence/volatile.ts";
import type { Printer } from "../reach/built-from.ts";
import { type Delta, everything, isNothing } from "../reach/delta.ts";
import { measureDelta } from "../reach/measure.ts";
import type { Forecast } from "../reach/reach.ts";
import type { WorldBuilder } from "./world-builder.ts";
import type { Worlds } from "./worlds.ts";

export type Compared = {
  readonly base: Measured<BuiltNode>;
  readonly diff: DiffEvidence | undefined;
  readonly delta: Delta;
  /** Whether production's relation holds just what its code gives today. */
  readonly isCurrent: boolean;
};

type Setting = {
  readonly builder: WorldBuilder;
  readonly worlds: Worlds;
  readonly printer: Printer;
  readonly forecast: Forecast;
  readonly volatility: Volatility;
  readonly deployed: Node;
  /** A snapshot's table, which both versions go on from. */
  readonly continued: Relation | undefined;
  readonly skipped: SkipReason | undefined;
};

/** Undefined for a seed that production lacks. */
export async function compareWithBase(fresh: BuiltNode, setting: Setting): Promise<Compared | undefined> {
  const { build, node } = fresh;
  const { connection, execution } = build;
  const { worlds, forecast, deployed, volatility, skipped } = setting;
  const live = await findRelation(connection, relationOf(deployed));
  if (node.resource_type === "seed" && !live && !skipped) return undefined;
  const base = skipped ? { skipped } : await findBase(fresh, live, setting);
  const keys = keysToMatchBy(execution, node, forecast.grain);
  const within = forecast.delta;
  const diff = await diffAgainst(fresh, base, { deployed, volatility, keys, within });
  const rows = diff?.rows && "value" in diff.rows ? diff.rows.value : undefined;
  if (!("value" in base)) return { base, diff, delta: within, isCurrent: false };

  const measure = (...given: Parameters<typeof measureDelta>): Promise<Delta | undefined> =>
    withRollback(connection, () => measureDelta(...given)).catch(ignoreFault);
  const before = base.value.table;
  const measured =
    rows && forecast.hasBase
      ? await measure(connection, { before, after: fresh.table }, { keys, within, diff: rows })
      : undefined;
  const isCurrent = async (): Promise<boolean> => {
    if (!live || sameRelation(before, live)) return live !== undefined;
    if (fresh.rows === undefined)
      return live.kind === "view" && forecast.hasBase && worlds.readsCurrent(node.unique_id);
    // A table that was too cheap to keep track of is cheap to compare.
    const { deployed: state, graph } = execution.plan;
    const isWorthKnowing =
      !state?.slim_ci?.built_from?.[node.unique_id] &&
      fresh.rows <= fewRows &&
      graph.childrenOf(node.unique_id).length > 0;
    const drift =
      isWorthKnowing && (await measure(connection, { before: live, after: before }, { keys, within: everything }));
    return drift ? isNothing(drift) : false;
  };
  return { base, diff, delta: measured ?? within, isCurrent: await isCurrent() };
}

const fewRows = 100_000;

async function findBase(fresh: BuiltNode, live: Relation | undefined, setting: Setting): Promise<Measured<BuiltNode>> {
  const { build, node, rows } = fresh;
  const { builder, worlds, printer, forecast, deployed, continued } = setting;
  const { plan } = build.execution;
  const prints = plan.deployed?.slim_ci?.built_from?.[deployed.unique_id];
  // A seed's table in production is just what production's code builds.
  const isBase =
    live &&
    (node.resource_type === "seed" ||
      (forecast.hasBase &&
        worlds.readsCurrent(node.unique_id) &&
        (await printer.stillHold(build.connection, prints, live))));
  if (isBase) return { value: { ...builder.reading("base", deployed, live), rows } };
  const { delta } = forecast;
  const isNew = async (): Promise<boolean> =>
    live !== undefined && !(await columnsOf(build.connection, live)).some(({ name }) => delta.columns.has(name));
  // Where columns are only added there is nothing to compare, and only a descendant may come to read the base.
  const isUnread = !delta.rows && !keepsHistory(deployed) && !isContracted(deployed) && (await isNew());
  return builder.base(deployed, { asView: rows === undefined || isUnread, continued });
}
