import { waives } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { isEphemeral } from "../../plan/inputs.ts";
import type { Plan } from "../../plan/plan.ts";
import { finding, type Result } from "../../report/events.ts";
import type { FailedWork } from "../../report/explain-findings.ts";
import type { NodeStatus } from "../../report/types.ts";
import { cloneable } from "../clone.ts";
import { withQuery } from "../finding-query.ts";
import { concludeTest, type Reporter, report, succeeded } from "../results.ts";
import type { Adapter } from "./adapter.ts";
import { cloneTable } from "./clone.ts";
import { emitCompiled } from "./compiled.ts";
import type { Dbt } from "./dbt.ts";
import { notRun, QueryFailed, reasonOf } from "./failures.ts";
import type { Handover } from "./handover.ts";
import type { KeptRows } from "./kept-rows.ts";

/** One run of a plan through the user's dbt, which wrote `plan.proposed`. */
export type DbtExecution = Reporter & {
  readonly plan: Plan;
  readonly dbt: Dbt;
  readonly adapter: Adapter;
  /** Those of the command's options that dbt takes as they are. */
  readonly flags: readonly string[];
  /** Set in a check. */
  readonly keepRows?: KeptRows["keep"] | undefined;
};

const statuses: Readonly<Record<string, NodeStatus>> = {
  success: "success",
  "no-op": "success",
  pass: "pass",
  warn: "warn",
  fail: "fail",
  skipped: "skipped",
};

/**
 * Has dbt build and test these nodes, and reports each. Gives those that did not succeed, those of them with an error
 * of their own, and the SQL of all. The tests that `runsLast` picks hold nothing back.
 */
export async function buildWithDbt(
  execution: DbtExecution,
  handover: Omit<Handover, "verb"> & Partial<Handover>,
  runsLast: (id: string) => boolean = () => false,
): Promise<{ failed: Set<string>; erred: Set<string>; compiled: Map<string, string> }> {
  const { dbt, plan, flags, emit } = execution;
  const { nodes, unit_tests } = plan.proposed;
  // With no rows a data test would pass, and prove nothing.
  const isPointless = (id: string): boolean => flags.includes("--empty") && nodes[id]?.resource_type === "test";
  // dbt skips what is below a failed test, so those whose failure is waived run last.
  const isLast = (id: string): boolean =>
    runsLast(id) ||
    (/^(unit_)?test\./.test(id) && waives(nodes[id] ?? (unit_tests[id] as unknown as Node), "test-failed"));
  for (const id of handover.ids.filter((each) => isEphemeral(plan.proposed, each)))
    emit({ kind: "result", id, result: { status: "success" } });
  const given = handover.ids.filter((id) => !isEphemeral(plan.proposed, id) && !isPointless(id));
  const failed = new Set(given);
  const erred = new Set<string>();
  const compiled = new Map<string, string>();

  for (const ids of [given.filter((id) => !isLast(id)), given.filter(isLast)].filter(({ length }) => length > 0)) {
    const built = given.filter((id) => !failed.has(id)).flatMap((id) => (nodes[id] ? [[id, nodes[id]]] : []));
    const deferTo = handover.deferTo && {
      ...handover.deferTo,
      nodes: { ...handover.deferTo.nodes, ...Object.fromEntries(built) },
    };
    const results = await dbt.run(plan.proposed, {
      verb: handover.verb ?? "build",
      prefersOwn: handover.prefersOwn,
      rows: handover.rows,
      ids,
      deferTo,
      flags: [...flags, ...(handover.flags ?? [])],
    });
    let isAnyFailure = false;
    for (const { id, status: word, message, failures, rows, seconds, sql, relation } of results) {
      if (!handover.rows?.[id]) emitCompiled(execution, id, sql);
      compiled.set(id, sql ?? "");
      const node = nodes[id] ?? unit_tests[id];
      const count = node?.config.fail_calc === "count(*)" ? failures : undefined;
      const isTest = node?.resource_type === "test" || node?.resource_type === "unit_test";
      let result: Result = { status: statuses[word] ?? "error", rows: isTest ? count : rows, seconds };
      if (result.status === "error") {
        erred.add(id);
        const folder = dbt.refused.get(id);
        if (folder === undefined) reportError(execution, id, "node", reasonOf(message));
        else report(execution, finding(id, "writes-outside-ci", { kind: "location-sent", folder }));
      }
      const query =
        result.status === "fail" && sql && nodes[id] ? await execution.keepRows?.(id, "failing", sql) : undefined;
      if (isTest)
        result = concludeTest(
          withQuery(execution, query),
          node,
          { ...result, storedIn: relation },
          { kind: "test-fails", rows: count },
        );
      emit({ kind: "result", id, result });
      isAnyFailure ||= !succeeded(result.status);
      if (succeeded(result.status)) failed.delete(id);
      else failed.add(id);
    }
    if (isAnyFailure) {
      for (const id of given.filter((id) => isLast(id) && !ids.includes(id)))
        emit({ kind: "result", id, result: { status: "skipped" } });
      break;
    }
    const missing = ids.find((id) => failed.has(id));
    if (missing) throw notRun(missing);
  }
  return { failed, erred, compiled };
}

export function reportError(reporter: Reporter, id: string, during: FailedWork, message: string): void {
  report(reporter, finding(id, "build-error", { kind: "error", during, message }));
}

/** Gives each selected incremental model a clone of production's table, or else a real copy. False if that failed. */
export async function cloneWithDbt(execution: DbtExecution): Promise<boolean> {
  let isCloned = true;
  for (const pair of cloneable(execution.plan)) {
    await cloneTable(execution.adapter, pair).catch((error) => {
      if (!(error instanceof QueryFailed)) throw error;
      reportError(execution, pair.node.unique_id, "clone", error.message);
      isCloned = false;
    });
  }
  return isCloned;
}
