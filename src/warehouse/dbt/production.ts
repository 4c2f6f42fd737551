// dbt has no staging: it changes production node by node. All that can be done beforehand is to choose what to refresh.

import { SetupError } from "../../errors.ts";
import type { RefreshApproval } from "../../github/approval.ts";
import { hasFreshnessRule, noFreshness } from "../../manifest/freshness.ts";
import { isIncremental, shouldRefresh } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { announce } from "../../plan/announce.ts";
import { compareColumns, refuseOneOffColumns, schemaChangePolicy } from "../../plan/column-changes.ts";
import { type Plan, placedNodes, refreshing } from "../../plan/plan.ts";
import type { Branch } from "../../postgres/marks.ts";
import { finding } from "../../report/events.ts";
import { report, UnapprovedRefreshes } from "../results.ts";
import { canRefresh, conflictsOf, mustFit } from "../table-fit.ts";
import type { Production } from "../warehouse.ts";
import { buildWithDbt, type DbtExecution } from "./build.ts";
import { catalogOf, describeRelations } from "./catalog.ts";
import { columnsAhead } from "./columns-ahead.ts";
import type { Dbt } from "./dbt.ts";
import { wavesOf } from "./waves.ts";

/** Where to try what the deploy will build. */
export type Scratch = { readonly branch: Branch; open(): Dbt };

export function dbtProduction(setting: Omit<DbtExecution, "plan">, manifest: Manifest, scratch: Scratch): Production {
  const { dbt, emit } = setting;
  return {
    ...catalogOf(dbt),
    deployer: { deployed_by: "slim-ci", engine: "dbt" },
    promotesNodeByNode: true,
    measureFreshness: async () =>
      Object.values(manifest.sources).some(hasFreshnessRule) ? dbt.freshness() : noFreshness(),
    async stage(asked, { approval, release, dropsOrphans }) {
      if (dropsOrphans)
        throw new SetupError("--drop-deleted needs the native engine.", {
          hint: "Drop the relations that the report lists by hand.",
        });
      announce(emit, asked, { runs: true });
      const { plan, failed } = await chooseRefreshes({ ...setting, plan: asked }, scratch, approval);
      return {
        failed,
        async promote({ ids, includesCode }) {
          if (ids.size > 0) emit({ kind: "note", reason: { kind: "deployed-by-dbt" } });
          for (const wave of wavesOf({ ...plan, steps: plan.steps.filter(({ id }) => ids.has(id)) })) {
            const flags = wave.fullRefresh ? ["--full-refresh"] : [];
            if ((await buildWithDbt({ ...setting, plan }, { ids: wave.ids, flags })).size > 0) return undefined;
          }
          return { built: ids, includesCode, release };
        },
        finish: async () => true,
      };
    },
    record: async () => {},
    unlock: async () => {},
  };
}

/** What was asked for, what loses nothing by it, and what cannot take its change, if that is approved. */
async function chooseRefreshes(
  execution: DbtExecution,
  scratch: Scratch,
  approval: RefreshApproval,
): Promise<{ plan: Plan; failed: Set<string> }> {
  const { plan, dbt, emit } = execution;
  const asked = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const mayAlter = (node: Node): boolean =>
    plan.underOneOffVars?.has(node.unique_id) === true && schemaChangePolicy(node) !== "ignore";
  const nodes = placedNodes(plan).filter(
    (node) => (plan.affected.has(node.unique_id) && !shouldRefresh(node, asked.has(node.unique_id))) || mayAlter(node),
  );
  // dbt would keep a materialized view's old query.
  const requeried = nodes.filter(
    ({ unique_id, config }) => config.materialized === "materialized_view" && plan.changed.has(unique_id),
  );
  const refreshed = new Set(requeried.map(({ unique_id }) => unique_id));

  const candidates = nodes.filter(
    (node) => (isIncremental(node) && mustFit(plan, node)) || node.resource_type === "seed" || mayAlter(node),
  );
  const described = await describeRelations(dbt, candidates);
  const existing = candidates.flatMap((node, index) =>
    described[index]?.isTable ? [{ node, table: described[index].columns }] : [],
  );
  const ids = existing.map(({ node }) => node.unique_id);
  const ahead = ids.length === 0 ? undefined : await columnsAhead(scratch.open(), plan, scratch.branch, ids);
  const unapproved = new UnapprovedRefreshes(plan);
  const failed = new Set<string>();
  for (const { node, table } of existing) {
    const id = node.unique_id;
    const model = ahead?.get(id);
    if (!model) emit({ kind: "note", node: id, reason: { kind: "columns-unknown" } });
    if (node.resource_type === "seed") {
      if (model && Object.values(compareColumns(table, model)).some((list) => list.length > 0)) refreshed.add(id);
      continue;
    }
    if (mayAlter(node)) {
      refuseOneOffColumns(plan, node, table, model ?? table);
      continue;
    }
    const conflicts = conflictsOf(node, plan.deployed?.nodes[id], table, model ?? table);
    if (conflicts.length === 0) continue;
    if (canRefresh(node) && (await approval.isGiven())) refreshed.add(id);
    else {
      report(execution, finding(id, "needs-full-refresh", unapproved.add(node, conflicts)));
      failed.add(id);
    }
  }
  unapproved.report(emit);
  return { plan: refreshing(plan, (id) => refreshed.has(id)), failed };
}
