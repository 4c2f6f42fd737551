// Chooses how a deploy builds one node: on its table, on a copy of its predecessor's, or from nothing.

import { keepsHistory, relationOf, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import type { Relation } from "../../../postgres/catalog.ts";
import { sameRelation } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import type { NoteReason } from "../../../report/explain-notes.ts";
import { losesValues, type Succession } from "../../evidence.ts";
import { remedyFor } from "../../remedy.ts";
import type { UnapprovedRefreshes } from "../../results.ts";
import type { Staging } from "../../warehouse.ts";
import { FindingError } from "../execution.ts";
import { ownMaterialization } from "../materializations/custom.ts";
import { keepsTable } from "../materializations/index.ts";
import type { NodeBuild } from "../node-build.ts";
import { runOnTable } from "../staging/run-on-table.ts";
import { decideSuccession, findInheritance, type Inheritance, weighRefresh } from "../staging/succession.ts";
import type { StagedNode, Stager } from "./stager.ts";

type Setting = Pick<Staging, "approval" | "release"> & {
  readonly stager: Stager;
  readonly unapproved: UnapprovedRefreshes;
  readonly live: Relation | undefined;
  /** Whether `refresh` names the node. */
  readonly isRefreshed: boolean;
};

/** Undoes a build from nothing that turned out to lose history. */
class ToBeCarried extends Error {
  readonly succession: Succession;

  constructor(succession: Succession) {
    super();
    this.succession = succession;
  }
}

export async function stageNode(reading: NodeBuild, node: Node, setting: Setting): Promise<StagedNode> {
  const { stager, live, isRefreshed, release } = setting;
  const fullRefresh = shouldRefresh(node, isRefreshed);
  // A deploy that was promoted and not published has settled the succession.
  const isSettled = (isRefreshed && fullRefresh) || (live && node.unique_id in release.rebuilt);
  const inheritance = isSettled ? undefined : await findInheritance(reading, node);
  if (inheritance) return succeed(reading, node, inheritance, setting);
  if (keepsTable(node, live, fullRefresh)) {
    if (!ownMaterialization(reading.execution, node)) return addTo(reading, node, { live }, setting);
    // It may drop or rename its table, which on production's would take other people's views along.
    return addTo(reading, node, { carried: live }, setting);
  }
  return stager.stage(reading.connection, node, { fullRefresh });
}

async function succeed(
  reading: NodeBuild,
  node: Node,
  inheritance: Inheritance,
  setting: Setting,
): Promise<StagedNode> {
  const { connection } = reading;
  try {
    const staged = await withSavepoint(connection, async () => {
      const built = await setting.stager.stage(connection, node, { fullRefresh: shouldRefresh(node, false) });
      const rebuilt = built.move && { build: reading, node, table: built.move.staged };
      const succession = rebuilt && (await decideSuccession(rebuilt, inheritance, setting.approval));
      if (succession?.outcome === "carried") throw new ToBeCarried(succession);
      if (succession?.outcome === "stopped")
        throw new FindingError("loses-history", { kind: "history-left", ...succession, isApproved: false });
      return built;
    });
    return { ...staged, replacesHistory: true };
  } catch (error) {
    if (!(error instanceof ToBeCarried)) throw error;
    const note = { kind: "history-carried", ...error.succession } as const;
    return { ...(await addTo(reading, node, { carried: inheritance.table }, setting, [note])), replacesHistory: true };
  }
}

async function addTo(
  reading: NodeBuild,
  node: Node,
  on: { live: Relation } | { carried: Relation },
  { stager, approval, unapproved }: Setting,
  notes: readonly NoteReason[] = [],
): Promise<StagedNode> {
  const { connection, execution } = reading;
  const live = "live" in on ? on.live : on.carried;
  const run = await runOnTable(reading, node, {
    live,
    approval,
    add: (mode) => stager.stage(connection, node, { ...on, ...mode }),
    builtAt: ({ move }) => move?.staged ?? live,
  });
  if (run.kind === "refresh") return stager.stage(connection, node, { fullRefresh: keepsHistory(node) });
  if (run.kind === "added") {
    for (const reason of [...notes, ...run.notes]) execution.emit({ kind: "note", node: node.unique_id, reason });
    return { ...run.staged, goesOn: sameRelation(live, relationOf(node)) };
  }
  const { conflicts } = run;
  const history = { table: live, node: deployedVersion(execution.plan, node) ?? node };
  const loss = node.resource_type === "model" ? await weighRefresh(reading, node, history) : undefined;
  if (!conflicts.every(losesValues))
    throw new FindingError("needs-full-refresh", unapproved.add(node, conflicts, loss));
  const remedy = remedyFor(node, "approve");
  throw new FindingError("loses-history", { kind: "columns-lose", conflicts, remedy, loss, isApproved: false });
}
