import type { RefreshApproval } from "../../github/approval.ts";
import { isIncremental, shouldRefresh } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { placedNodes } from "../../plan/plan.ts";
import { sameKey } from "../../sql/keys.ts";
import type { Evidence, Runs, SecondRun, TableEvidence } from "../evidence.ts";
import { keyMayRepeat } from "../keys.ts";
import { canRefresh, conflictsOf, mustFit } from "../table-fit.ts";
import { buildWithDbt, type DbtExecution } from "./build.ts";
import { countRows, type RowCounts } from "./counts.ts";
import { QueryFailed, reasonOf } from "./failures.ts";
import { relocated } from "./handover.ts";

/** Each stage is one call to dbt, for all nodes: the build, the counts, the second run and the counts again. */
export async function rehearseWithDbt(execution: DbtExecution, approval: RefreshApproval): Promise<Evidence[]> {
  const { dbt, plan, emit } = execution;
  const { proposed, proposedForProduction, deployed } = plan;
  const inProduction = relocated(proposed, proposedForProduction.nodes, deployed?.nodes);
  const failed = await buildWithDbt(execution, { ids: plan.steps.map(({ id }) => id), deferTo: inProduction });
  emit({ kind: "note", reason: { kind: "checked-by-dbt" } });
  const built = placedNodes(plan).filter(({ unique_id }) => !failed.has(unique_id));
  const nodes = built.filter((node) => isIncremental(node) && !shouldRefresh(node, false));

  const before = await countRows(
    dbt,
    nodes.map((node) => ({
      node,
      deployed: proposedForProduction.nodes[node.unique_id],
      sameKey: sameKey(node, deployed?.nodes[node.unique_id] ?? node),
    })),
  );
  const counted = nodes.flatMap((node, index) => {
    const first = before[index];
    return first === undefined || first instanceof QueryFailed ? [] : [{ node, first, columns: first.columns }];
  });
  const deferTo = relocated(inProduction, Object.fromEntries(built.map((node) => [node.unique_id, node])));
  const handover = {
    ids: counted.map(({ node }) => node.unique_id),
    deferTo,
    flags: execution.flags.filter((flag) => flag !== "--fail-fast"),
  };
  const results = counted.length === 0 ? [] : await dbt.run(proposed, { ...handover, verb: "run" });
  const after = await countRows(dbt, counted);

  const evidence = nodes.flatMap((node, index): Evidence[] => {
    const failure = before[index];
    const isAffected = plan.affected.has(node.unique_id);
    return failure instanceof QueryFailed
      ? [{ node, isAffected, runs: { keyMayRepeat: false, second: { failure: { message: failure.message } } } }]
      : [];
  });
  for (const [index, { node, first }] of counted.entries()) {
    const { status, message } = results.find(({ id }) => id === node.unique_id) ?? {};
    const last = after[index];
    if (last === undefined || last instanceof QueryFailed) throw last;
    const mayRepeat = keyMayRepeat(node, deployed?.nodes[node.unique_id], first.keysInProduction ?? undefined);
    const failure: Runs["second"] =
      status === "skipped" ? { skipped: { kind: "parent-failed" } } : { failure: { message: reasonOf(message) } };
    const runs = {
      keyMayRepeat: mayRepeat,
      first:
        first.keys ??
        (first.wholeRows ? { rows: first.wholeRows.rows, distinct: first.wholeRows.rows, withNull: 0 } : undefined),
      second: status === "success" ? { value: compareRuns(first, last, mayRepeat) } : failure,
    };
    evidence.push({
      node,
      isAffected: plan.affected.has(node.unique_id),
      runs,
      table: await compareTable(execution, node, first, approval),
    });
  }
  return evidence;
}

/** Rows can land in a source between the two runs, so more rows alone prove nothing: some have to repeat. */
function compareRuns(first: RowCounts, second: RowCounts, mayRepeat: boolean): SecondRun {
  if (second.keys && !mayRepeat) return { keys: second.keys, gone: 0, come: 0, repeated: 0 };
  const surplus = ({ wholeRows }: RowCounts): number => (wholeRows ? wholeRows.rows - wholeRows.distinct : 0);
  const rows = (second.wholeRows ?? second.keys)?.rows ?? 0;
  const repeated = first.wholeRows ? Math.max(0, surplus(second) - surplus(first)) : 0;
  return { keys: { rows, distinct: rows, withNull: 0 }, gone: 0, come: 0, repeated };
}

async function compareTable(
  { plan }: DbtExecution,
  node: Node,
  { production, own }: RowCounts,
  approval: RefreshApproval,
): Promise<TableEvidence | undefined> {
  if (!production?.isTable || !own || !plan.affected.has(node.unique_id)) return undefined;
  const conflicts = conflictsOf(node, plan.deployed?.nodes[node.unique_id], production.columns, own.columns);
  const stops = mustFit(plan, node) && conflicts.length > 0;
  return {
    conflicts,
    mustFit: mustFit(plan, node),
    isRefreshApproved: stops && canRefresh(node) && (await approval.isGiven()),
  };
}
