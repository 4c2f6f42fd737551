// dbt has no staging: all that a deploy can do beforehand is to choose what to refresh, carry over or refuse.

import { SetupError } from "../../errors.ts";
import type { Column } from "../../evidence/dialect.ts";
import { weighRebuild } from "../../evidence/loss.ts";
import { remedyFor } from "../../evidence/remedy.ts";
import { canRefresh, conflictsOf, mustFit } from "../../evidence/table-fit/conflicts.ts";
import { mayLoseColumn } from "../../evidence/table-fit/decide.ts";
import { previousTableOf } from "../../evidence/table-fit/succession.ts";
import { losesValues } from "../../evidence/types.ts";
import { unlessFailed } from "../../evidence/workbench.ts";
import type { RefreshApproval } from "../../github/approval.ts";
import { shouldRefresh } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { compareColumns, refuseOneOffColumns, schemaChangePolicy } from "../../plan/column-changes.ts";
import { deployedVersion, type Plan, placedNodes, refreshing } from "../../plan/plan.ts";
import { finding } from "../../report/events.ts";
import { report, UnapprovedRefreshes } from "../results.ts";
import type { Handover } from "../warehouse.ts";
import type { Adapter } from "./adapter.ts";
import type { DbtExecution } from "./build.ts";
import { type Aside, type BuildAhead, withBuildAhead } from "./build-ahead.ts";
import { describe } from "./describe.ts";
import { dialectOf } from "./dialects/index.ts";
import { findObstacle, isBuiltOnce, moveOf } from "./obstacles.ts";
import { type Decision, decideOnTable, holderOf, keepsItsQuery, losesItsChange } from "./on-table.ts";
import { overwritesAnew } from "./overwrites.ts";
import { placeOf } from "./places.ts";
import type { Variants } from "./variants.ts";

type Choice = {
  readonly plan: Plan;
  readonly failed: Set<string>;
  readonly handovers: readonly Handover[];
  /** These hold only once dbt has built their node. Until then the table stands, and may come to hold history. */
  readonly replacements: readonly Handover[];
};

/** A node that production has a table for. */
type Existing = { readonly node: Node; readonly table: readonly Column[] };
export type Found = Existing & {
  readonly model?: readonly Column[] | undefined;
  readonly decision?: Decision | undefined;
};

/** What was asked for, what loses nothing by it, and what cannot take its change, if that is approved. */
export async function chooseRefreshes(
  execution: DbtExecution,
  aside: Aside,
  approval: RefreshApproval,
  restated: ReadonlyMap<string, Found>,
): Promise<Choice> {
  const { plan, adapter, emit } = execution;
  const asked = new Set(plan.steps.filter(({ action }) => action === "full-refresh").map(({ id }) => id));
  const isChanging = (node: Node): boolean =>
    plan.affected.has(node.unique_id) && !(asked.has(node.unique_id) && shouldRefresh(node, true));
  const nodes = placedNodes(plan).filter(
    (node) => !restated.has(node.unique_id) && (isChanging(node) || mayAlter(plan, node)),
  );
  const candidates = nodes.filter(
    (node) => holderOf(plan, node) || node.resource_type === "seed" || keepsItsQuery(node) || isBuiltOnce(plan, node),
  );
  const dialect = await dialectOf(adapter);
  const described = await Promise.all(
    candidates.map((node) => describe(adapter, placeOf(holderOf(plan, node) ?? node), dialect)),
  );
  const requeried = candidates.filter((node, at) => keepsItsQuery(node) && described[at]);
  const existing = candidates.flatMap((node, at) =>
    described[at]?.isTable && !requeried.includes(node) ? { node, table: described[at].columns } : [],
  );
  const ids = existing.map(({ node }) => node.unique_id);
  const ahead =
    ids.length > 0 && (await withBuildAhead(aside, plan, ids, (build) => lookAhead(build, plan, existing, approval)));

  const refreshed = new Set(requeried.map(({ unique_id }) => unique_id));
  const unapproved = new UnapprovedRefreshes(plan);
  const failed = new Set<string>();
  const handovers: Handover[] = [];
  const replacements: Handover[] = [];
  const stop = (...[id, kind, reason]: Parameters<typeof finding>): void => {
    report(execution, finding(id, kind, reason));
    failed.add(id);
  };
  for (const node of requeried.filter((each) => losesItsChange(plan, each)))
    stop(node.unique_id, "needs-full-refresh", unapproved.add(node, [{ kind: "query-kept" }]));
  for (const { node, table, model, decision } of [...restated.values(), ...(ahead || existing)] as Found[]) {
    const id = node.unique_id;
    if (!model) emit({ kind: "note", node: id, reason: { kind: "columns-unknown" } });
    const isSeed = node.resource_type === "seed";
    if (isSeed && model && Object.values(compareColumns(table, model)).some((list) => list.length > 0))
      refreshed.add(id);
    if (mayAlter(plan, node)) refuseOneOffColumns(plan, node, table, model ?? table);
    if (isWeighed(plan, node) || restated.has(id)) {
      const decided = await settled(adapter, plan, { node, table, decision }, approval);
      const { action, succession, obstacles: [obstacle] = [], table: evidence } = decided;
      const { conflicts = [], loss, deleted, overwrites } = evidence ?? {};
      if (action === "refresh") refreshed.add(id);
      for (const reason of evidence?.notes ?? []) emit({ kind: "note", node: id, reason });
      const move = moveOf(plan, node);
      if (move) handovers.push({ ...move, kind: action === "add" || action === "restate" ? "carried" : "left" });
      const previous = previousTableOf(plan, node);
      if (previous?.how === "replaced")
        (succession?.outcome === "approved" ? handovers : replacements).push({
          kind: "replaced",
          deployed: previous.node,
          node,
        });
      if (succession?.outcome === "carried" && action === "add")
        emit({ kind: "note", node: id, reason: { kind: "history-carried", ...succession } });
      if (action !== "stop") continue;
      const unfit = evidence?.mustFit ? conflicts.filter((each) => !losesValues(each)) : [];
      if (obstacle) stop(id, "deploy-blocked", { kind: "blocked", obstacle });
      else if (overwrites) stop(id, "loses-history", { kind: "restate-overwrites", ...overwrites });
      else if (deleted) stop(id, "loses-history", { kind: "rows-deleted", ...deleted });
      else if (unfit.length > 0) stop(id, "needs-full-refresh", unapproved.add(node, unfit, loss));
      else if (succession?.outcome === "stopped")
        stop(id, "loses-history", { kind: "history-left", ...succession, isApproved: false });
      else
        stop(id, "loses-history", {
          kind: "columns-lose",
          conflicts: conflicts.filter(losesValues),
          remedy: remedyFor(node, "approve"),
          loss,
          isApproved: false,
        });
    }
  }
  unapproved.report(emit);
  return { plan: refreshing(plan, (id) => refreshed.has(id)), failed, handovers, replacements };
}

function mayAlter({ underOneOffVars }: Plan, node: Node): boolean {
  return underOneOffVars?.has(node.unique_id) === true && schemaChangePolicy(node) !== "ignore";
}

function isWeighed(plan: Plan, node: Node): boolean {
  return !mayAlter(plan, node) && (node.resource_type !== "seed" || previousTableOf(plan, node) !== undefined);
}

function mayOverwrite(plan: Plan, node: Node): boolean {
  return overwritesAnew(plan, node, holderOf(plan, node) ?? node);
}

/** Columns show on no rows. Rows are built only where a table or its history may be at stake, or an approval may be of use. */
async function lookAhead(
  build: BuildAhead,
  plan: Plan,
  existing: readonly Existing[],
  approval: RefreshApproval,
): Promise<Found[]> {
  const withColumns = async (variants: Variants): Promise<Found[]> => {
    const found: Found[] = [];
    for (const each of existing) {
      const id = each.node.unique_id;
      const fresh = variants.options.built.has(id)
        ? await unlessFailed(variants.bench, () => variants.fresh(id))
        : undefined;
      found.push({ ...each, model: fresh?.table.columns });
    }
    return found;
  };
  const weighed = existing.filter(({ node }) => isWeighed(plan, node));
  let rows =
    weighed.some(
      ({ node }) =>
        previousTableOf(plan, node) ||
        mayOverwrite(plan, node) ||
        (node.resource_type === "snapshot" && plan.changed.has(node.unique_id)),
    ) ||
    (weighed.length > 0 && (await approval.isKnownToBeGiven()));
  let variants = await build({ rows });
  let found = await withColumns(variants);
  const isInDoubt = ({ node, table, model = table }: Found): boolean =>
    mayLoseColumn(node, table, model) || (mustFit(plan, node) && conflictsOf(node, undefined, table, model).length > 0);
  if (!rows && found.some((each) => isWeighed(plan, each.node) && isInDoubt(each))) {
    rows = true;
    variants = await build({ rows });
    found = await withColumns(variants);
  }
  const decided: Found[] = [];
  for (const each of found)
    decided.push({
      ...each,
      decision: each.model && isWeighed(plan, each.node) ? await decide(variants, each.node, approval) : undefined,
    });
  return decided;
}

/** With what a refresh would lose, if the deploy is to stop. */
async function decide(variants: Variants, node: Node, approval: RefreshApproval): Promise<Decision> {
  const fresh = await variants.fresh(node.unique_id);
  const decision = await decideOnTable(variants, fresh, approval);
  const { action, history, table } = decision;
  if (action !== "stop" || !history || !table || variants.options.whyForeign(node.unique_id)) return decision;
  return {
    ...decision,
    table: { ...table, loss: await unlessFailed(variants.bench, () => weighRebuild(history, fresh)) },
  };
}

/** Where nothing could be built ahead, only the config speaks, and history that cannot be weighed is not given up. */
async function settled(
  adapter: Adapter,
  plan: Plan,
  { node, table, decision }: Found,
  approval: RefreshApproval,
): Promise<Decision> {
  if (decision && !(decision.action === "new" && decision.table)) return decision;
  const obstacle = await findObstacle(adapter, plan, node, undefined);
  if (obstacle) return { action: "stop", obstacles: [obstacle] };
  const previous = previousTableOf(plan, node);
  const isLeft = previous !== undefined && !previous.canCarry;
  if (isLeft && (previous.how === "rewritten" || previous.isHandedOn)) return { action: "new" };
  const stake =
    (isLeft && "gives up the history in production's table") ||
    (mayOverwrite(plan, node) && "may overwrite the history in production's table") ||
    (schemaChangePolicy(node) === "sync_all_columns" && "may drop a column of production's table");
  if (stake && !(await approval.isGiven())) {
    throw new SetupError(`${node.name} ${stake}, and slim-ci could not count what is lost.`, {
      node: node.unique_id,
      hint: "See the log for why its trial build failed. To deploy all the same, add --full-refresh.",
    });
  }
  if (isLeft) return { action: "new" };
  const conflicts = mustFit(plan, node) ? conflictsOf(node, deployedVersion(plan, node), table, table) : [];
  const action = conflicts.length === 0 ? "add" : canRefresh(node) && (await approval.isGiven()) ? "refresh" : "stop";
  return {
    action,
    table: { conflicts, mustFit: true, isRefreshApproved: action === "refresh" },
  };
}
