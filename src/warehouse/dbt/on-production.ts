// The rehearsal itself: dbt runs each model that keeps history on a clone of production's table, with all that is below.
import type { Node } from "../../manifest/types.ts";
import type { RunEvent } from "../../report/events.ts";
import { isLoss } from "../../report/reason.ts";
import type { TableEvidence } from "../evidence.ts";
import { succeeded } from "../results.ts";
import { buildWithDbt, type DbtExecution } from "./build.ts";
import type { Decision } from "./evidence/on-table.ts";
import { type FreshBuild, subjectOf } from "./fresh-build.ts";
import type { Lab } from "./lab/lab.ts";
import { measured } from "./lab/scratch.ts";
import { cloneTables, dropTable, tableOf } from "./lab/tables.ts";

/** Without either field, the node's table in the branch is now as the deploy will leave production's. */
export type Rehearsed = Pick<TableEvidence, "failure" | "history">;

/** `decisions` has only nodes whose rows can stand beside production's. */
export async function runOnProduction(
  execution: DbtExecution,
  lab: Lab,
  fresh: FreshBuild,
  decisions: ReadonlyMap<string, Decision>,
): Promise<Map<string, Rehearsed>> {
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
      actionOf(node.unique_id) === "add" && !blocked.has(node.unique_id) && decisions.get(node.unique_id)?.from;
    return deployed ? { node, deployed } : [];
  });
  const continued = new Set(pairs.map(({ node }) => node.unique_id));
  const below = graph.descendants(continued);
  const isAnew = ({ unique_id: id, config }: Node): boolean =>
    below.has(id) && !continued.has(id) && !blocked.has(id) && !["table", "view"].includes(config.materialized);
  const [clones] = await Promise.all([
    Promise.all(cloneTables(lab, pairs).map((step) => measured(step))),
    ...fresh
      .nodes()
      .filter(isAnew)
      .map((node) => dropTable(lab, tableOf(node))),
  ]);

  const results = new Map<string, Rehearsed>();
  for (const [at, { node }] of pairs.entries()) {
    const clone = clones[at];
    results.set(node.unique_id, clone && "skipped" in clone ? { history: clone } : {});
  }
  const ids = plan.steps
    .map(({ id }) => id)
    .filter(
      (id) => (continued.has(id) || below.has(id)) && !blocked.has(id) && (fresh.built.has(id) || fresh.held.has(id)),
    );
  const said = new Map<string, RunEvent[]>(ids.map((id) => [id, []]));
  await buildWithDbt(
    { ...execution, emit: (event) => void said.get(subjectOf(event) ?? "")?.push(event) },
    { ids, deferTo: fresh.located() },
  );

  const lacksRows = [...decisions].flatMap(([id, { table }]) =>
    continued.has(id) && (!table?.loss || isLoss(table.loss)) ? id : [],
  );
  const mayNeedHistory = graph.descendants(lacksRows);
  for (const id of new Set([...ids, ...fresh.held.keys()])) {
    const [now = [], before = []] = [said.get(id), fresh.held.get(id)];
    const [status, earlier] = [statusIn(now), statusIn(before)];
    const message = now.flatMap((event) =>
      event.kind === "finding" && event.finding.reason.kind === "error" ? event.finding.reason.message : [],
    )[0];
    const isExcused = succeeded(status) && fresh.failed.has(id) && mayNeedHistory.has(id);
    const counts =
      status !== undefined &&
      status !== "skipped" &&
      ((status !== "success" && status !== "pass") || isExcused || earlier === "skipped");
    if (continued.has(id) && message !== undefined) results.set(id, { failure: { message } });
    else if (continued.has(id) && !succeeded(status))
      results.set(id, { history: { skipped: { kind: "parent-failed" } } });
    else
      for (const event of counts && !(status === "warn" && fresh.failed.has(id) && !isExcused) ? now : before)
        emit(event);
    if (isExcused && earlier !== "skipped") emit({ kind: "note", node: id, reason: { kind: "needs-history" } });
  }
  return results;
}

function statusIn(events: readonly RunEvent[]): Extract<RunEvent, { kind: "result" }>["result"]["status"] | undefined {
  return events.findLast((event) => event.kind === "result")?.result.status;
}
