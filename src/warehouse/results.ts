// How either engine reports its steps.
import type { Invocation, Place } from "../context/index.ts";
import { remedyFor } from "../evidence/remedy.ts";
import { canRefresh } from "../evidence/table-fit/conflicts.ts";
import { selectorOf, waives } from "../manifest/node.ts";
import type { Node, UnitTest } from "../manifest/types.ts";
import type { Plan } from "../plan/plan.ts";
import { type Emit, type Finding, finding, type Result } from "../report/events.ts";
import type { Conflict, FindingReason } from "../report/explain-findings.ts";
import { isLoss, type Loss } from "../report/reason.ts";
import type { NodeStatus } from "../report/types.ts";

export type Reporter = { readonly emit: Emit; readonly invocation?: Invocation; placeOf(id: string): Place };

/** Points the finding at its node's file, unless it has a place of its own. */
export function report({ emit, placeOf }: Reporter, found: Finding): void {
  const { file, line } = placeOf(found.node);
  emit({ kind: "finding", finding: found.file ? found : { ...found, file, line: found.line ?? line } });
}

/** A waived failure is a warning, and so holds nothing back, in a check and in a deploy alike. */
export function concludeTest(reporter: Reporter, test: Node | UnitTest, given: Result, reason: FindingReason): Result {
  const isRaised = given.status === "warn" && reporter.invocation?.failsOn?.("LogTestResult");
  const result: Result = isRaised ? { ...given, status: "fail" } : given;
  const node = test.unique_id;
  const failure = finding(node, "test-failed", reason);
  if (result.status === "warn")
    reporter.emit({ kind: "note", node, reason: { kind: "test-warns", rows: result.rows } });
  if (result.status !== "fail") return result;
  if (!waives(test as Node, "test-failed")) {
    report(reporter, failure);
    return result;
  }
  reporter.emit({ kind: "note", node, reason: { kind: "waived", finding: failure } });
  return { ...result, status: "warn" };
}

export function succeeded(status: NodeStatus | undefined): boolean {
  return status === "success" || status === "no-op" || status === "pass" || status === "warn";
}

/** The tables that stop a deploy for want of an approved refresh. */
export class UnapprovedRefreshes {
  /** What a `refresh` has to select to get the deploy through. */
  readonly #select: string[];
  readonly #asked: number;
  #losesHistory = false;

  constructor({ steps, proposed }: Plan) {
    const asked = steps.flatMap(({ id, action }) => (action === "full-refresh" ? (proposed.nodes[id] ?? []) : []));
    this.#select = asked.map(selectorOf);
    this.#asked = asked.length;
  }

  add(node: Node, conflicts: readonly Conflict[], loss?: Loss): FindingReason {
    if (!canRefresh(node)) return { kind: "table-conflicts", conflicts, remedy: remedyFor(node, "refresh") };
    this.#select.push(selectorOf(node));
    this.#losesHistory ||= loss !== undefined && isLoss(loss);
    return { kind: "table-conflicts", conflicts, remedy: { kind: "refresh", select: [...this.#select] }, loss };
  }

  report(emit: Emit): void {
    if (this.#select.length > this.#asked && !this.#losesHistory)
      emit({ kind: "note", reason: { kind: "refresh-needed", select: this.#select } });
  }
}
