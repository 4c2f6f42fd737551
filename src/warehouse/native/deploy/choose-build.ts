// Chooses what a deploy builds one node on, staged or in place: its table, a copy of its predecessor's, or nothing.

import { remedyFor } from "../../../evidence/remedy.ts";
import { countRewound } from "../../../evidence/restate/rewind.ts";
import { losesValues } from "../../../evidence/types.ts";
import { keepsHistory, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Relation } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import type { NoteReason } from "../../../report/explain-notes.ts";
import type { UnapprovedRefreshes } from "../../results.ts";
import type { Staging } from "../../warehouse.ts";
import { FindingError } from "../execution.ts";
import { keepsTable } from "../materializations/index.ts";
import type { Mode, NodeBuild } from "../node-build.ts";
import type { RestateOptions } from "../staging/restate.ts";
import { runOnTable } from "../staging/run-on-table.ts";
import { findPreviousTable, weighRefresh, weighSuccession } from "../staging/succession.ts";
import { workbenchOn } from "../workbench.ts";

/** With `live`, the node adds to that table if it can. With `carried`, it adds to a copy of that one, as it was `since`. */
export type Start = Mode & { readonly live?: Relation; readonly carried?: Relation; readonly since?: Date };

export type BuiltForProduction = {
  readonly node: Node;
  readonly rows: number | undefined;
  /** Where it can be read now. */
  readonly at: RelationName;
  readonly replacesHistory?: boolean;
};

export type Choosing<Built> = Pick<Staging, "approval" | "release"> &
  Pick<RestateOptions, "afterRebuild"> & {
    readonly unapproved: UnapprovedRefreshes;
    readonly live: Relation | undefined;
    /** Whether `refresh` names the node. */
    readonly isRefreshed: boolean;
    /** Where a table that production had is now, since an earlier round may have given its name away. */
    whereIs(table: RelationName): RelationName;
    build(start: Start): Promise<Built>;
  };

export async function chooseBuild<Built extends BuiltForProduction>(
  reading: NodeBuild,
  node: Node,
  setting: Choosing<Built>,
): Promise<Built> {
  const { live, isRefreshed, release, approval, build } = setting;
  const fullRefresh = shouldRefresh(node, isRefreshed);
  // A deploy that was promoted and not published has settled the succession.
  const isSettled = (isRefreshed && fullRefresh) || (live && node.unique_id in release.rebuilt);
  const previous = isSettled ? undefined : await findPreviousTable(reading, node, setting.whereIs);
  if (!previous)
    return keepsTable(node, live, fullRefresh) ? addTo(reading, node, { live }, setting) : build({ fullRefresh });

  const succession = await weighSuccession(reading, node, previous, approval);
  if (succession?.outcome === "stopped")
    throw new FindingError("loses-history", { kind: "history-left", ...succession, isApproved: false });
  const built =
    succession?.outcome === "carried"
      ? addTo(reading, node, { carried: previous.table }, setting, [{ kind: "history-carried", ...succession }])
      : build({ fullRefresh: shouldRefresh(node, false) });
  return { ...(await built), replacesHistory: true };
}

async function addTo<Built extends BuiltForProduction>(
  reading: NodeBuild,
  node: Node,
  on: { live: Relation } | { carried: Relation },
  { build, approval, unapproved, release, whereIs, afterRebuild }: Choosing<Built>,
  notes: readonly NoteReason[] = [],
): Promise<Built> {
  const { execution } = reading;
  const live = "live" in on ? on.live : on.carried;
  const { since, ids } = execution.plan.restating ?? {};
  if (since && ids?.has(node.unique_id) && node.resource_type === "snapshot") {
    const reason = await countRewound(workbenchOn(reading.connection), node, qualified(live), since);
    const built = await build({ carried: live, since });
    execution.emit({ kind: "note", node: node.unique_id, reason });
    return built;
  }
  const run = await runOnTable(reading, node, {
    ...{ live, approval, whereIs, afterRebuild },
    wasRefreshed: node.unique_id in release.rebuilt,
    add: (mode) => build({ ...on, ...mode }),
    builtAt: ({ at }) => at,
  });
  if (run.kind === "refresh") return build({ fullRefresh: keepsHistory(node) });
  const built = run.kind === "restate" ? await build({ fullRefresh: true, rows: run.select }) : run.staged;
  if (built) {
    for (const reason of [...notes, ...run.notes]) execution.emit({ kind: "note", node: node.unique_id, reason });
    return built;
  }
  if (run.overwrites) throw new FindingError("loses-history", { kind: "restate-overwrites", ...run.overwrites });
  const { conflicts } = run;
  const loss = node.resource_type === "model" ? await weighRefresh(reading, node, live) : undefined;
  if (!conflicts.every(losesValues))
    throw new FindingError("needs-full-refresh", unapproved.add(node, conflicts, loss));
  const remedy = remedyFor(node, "approve");
  throw new FindingError("loses-history", { kind: "columns-lose", conflicts, remedy, loss, isApproved: false });
}
