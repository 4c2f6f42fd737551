// The rehearsal itself: dbt runs each model that keeps history on a clone of production's table, with all that is below.

import type { TableEvidence } from "../../evidence/types.ts";
import { measured, type Workbench } from "../../evidence/workbench.ts";
import type { Node } from "../../manifest/types.ts";
import type { RunEvent } from "../../report/events.ts";
import type { NodeStatus } from "../../report/types.ts";
import { succeeded } from "../results.ts";
import { buildWithDbt, type DbtExecution } from "./build.ts";
import { cloneTable, dropTables } from "./clone.ts";
import { collecting, type FreshBuild } from "./fresh-build.ts";
import type { Handover } from "./handover.ts";
import type { Decision } from "./on-table.ts";

/** With `hasRun`, the node's table in the branch is now as the deploy will leave production's. */
export type Rehearsed = Pick<TableEvidence, "failure" | "history"> & { readonly hasRun?: true };

/**
 * `decisions` has only nodes whose rows can stand beside production's. The tests in `lacksHistory` may have failed only
 * for want of those. `rebuilt` are the nodes that are now as the deploy will leave them.
 */
export async function runOnProduction(
  execution: DbtExecution,
  bench: Workbench,
  fresh: FreshBuild,
  {
    decisions,
    lacksHistory,
    rows,
  }: { decisions: ReadonlyMap<string, Decision>; lacksHistory: ReadonlySet<string>; rows: Handover["rows"] },
): Promise<{ rehearsed: Map<string, Rehearsed>; rebuilt: Set<string> }> {
  const { plan, emit } = execution;
  const { graph } = plan;
  const actionOf = (id: string): Decision["action"] | undefined => decisions.get(id)?.action;
  const stopped = [
    ...[...decisions.keys()].filter((id) => actionOf(id) === "stop"),
    ...[...fresh.failed].filter((id) => !fresh.held.has(id)),
  ];
  const blocked = new Set([...stopped, ...graph.descendants(stopped)]);
  const pairs = fresh.nodes().flatMap((node) => {
    const deployed =
      actionOf(node.unique_id) === "add" &&
      !blocked.has(node.unique_id) &&
      decisions.get(node.unique_id)?.history?.version.node;
    return deployed ? { node, deployed } : [];
  });
  const restated = Object.entries(rows ?? {}).filter(([id]) => actionOf(id) === "restate" && !blocked.has(id));
  const continued = new Set([...pairs.map(({ node }) => node.unique_id), ...restated.map(([id]) => id)]);
  const below = graph.descendants(continued);
  const isAnew = ({ unique_id: id, config }: Node): boolean =>
    below.has(id) && !continued.has(id) && !blocked.has(id) && !["table", "view"].includes(config.materialized);
  await dropTables(execution.adapter, fresh.nodes().filter(isAnew));
  const results = new Map<string, Rehearsed>();
  for (const pair of pairs) {
    const clone = await measured(bench, () => cloneTable(execution.adapter, pair));
    results.set(pair.node.unique_id, "skipped" in clone ? { history: clone } : { hasRun: true });
  }
  const ids = plan.steps
    .map(({ id }) => id)
    .filter(
      (id) => (continued.has(id) || below.has(id)) && !blocked.has(id) && (fresh.built.has(id) || fresh.held.has(id)),
    );
  const said = new Map<string, RunEvent[]>(ids.map((id) => [id, []]));
  await buildWithDbt(collecting(execution, said), {
    ids,
    deferTo: fresh.located(),
    rows: Object.fromEntries(restated),
  });

  for (const id of continued) {
    const events = said.get(id) ?? [];
    const reason = events.find((event) => event.kind === "finding")?.finding.reason;
    if (reason?.kind === "error") results.set(id, { failure: { message: reason.message } });
    else if (!succeeded(statusIn(events))) results.set(id, { history: { skipped: { kind: "parent-failed" } } });
  }
  for (const id of new Set([...ids.filter((each) => !continued.has(each)), ...fresh.held.keys()])) {
    const [now = [], before] = [said.get(id), fresh.held.get(id)];
    // A model's success on the build from nothing has been reported.
    const [status, earlier] = [statusIn(now), before ? statusIn(before) : "success"];
    const isExcused = lacksHistory.has(id) && succeeded(status) && gravity(earlier) > gravity("warn");
    for (const event of isExcused || gravity(status) > gravity(earlier) ? now : (before ?? [])) emit(event);
    if (isExcused) emit({ kind: "note", node: id, reason: { kind: "needs-history" } });
  }
  return { rehearsed: results, rebuilt: new Set(ids.filter((id) => succeeded(statusIn(said.get(id) ?? [])))) };
}

function statusIn(events: readonly RunEvent[]): NodeStatus | undefined {
  return events.findLast((event) => event.kind === "result")?.result.status;
}

/** Of a node's two runs, the graver counts. */
function gravity(status: NodeStatus | undefined): number {
  return ["success", "pass", "warn", "fail", "error"].indexOf(status ?? "");
}
