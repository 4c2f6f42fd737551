import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  canRefresh,
  remedyFor
} from "./shared-evidence-table-fit-type-fit.js";
import {
  finding,
  isLoss
} from "./shared-report-events.js";
import {
  selectorOf,
  waives
} from "./shared-manifest-macros.js";

// src/warehouse/results.ts
function report({ emit, placeOf }, found) {
  const { file, line } = placeOf(found.node);
  emit({ kind: "finding", finding: found.file ? found : { ...found, file, line: found.line ?? line } });
}
function concludeTest(reporter, test, given, reason) {
  const isRaised = given.status === "warn" && reporter.invocation?.failsOn?.("LogTestResult");
  const result = isRaised ? { ...given, status: "fail" } : given;
  const node = test.unique_id;
  const failure = finding(node, "test-failed", reason);
  if (result.status === "warn")
    reporter.emit({ kind: "note", node, reason: { kind: "test-warns", rows: result.rows } });
  if (result.status !== "fail") return result;
  if (!waives(test, "test-failed")) {
    report(reporter, failure);
    return result;
  }
  reporter.emit({ kind: "note", node, reason: { kind: "waived", finding: failure } });
  return { ...result, status: "warn" };
}
function succeeded(status) {
  return status === "success" || status === "no-op" || status === "pass" || status === "warn";
}
var UnapprovedRefreshes = class {
  /** What a `refresh` has to select to get the deploy through. */
  #select;
  #asked;
  #losesHistory = false;
  constructor({ steps, proposed }) {
    const asked = steps.flatMap(({ id, action }) => action === "full-refresh" ? proposed.nodes[id] ?? [] : []);
    this.#select = asked.map(selectorOf);
    this.#asked = asked.length;
  }
  add(node, conflicts, loss) {
    if (!canRefresh(node)) return { kind: "table-conflicts", conflicts, remedy: remedyFor(node, "refresh") };
    this.#select.push(selectorOf(node));
    this.#losesHistory ||= loss !== void 0 && isLoss(loss);
    return { kind: "table-conflicts", conflicts, remedy: { kind: "refresh", select: [...this.#select] }, loss };
  }
  report(emit) {
    if (this.#select.length > this.#asked && !this.#losesHistory)
      emit({ kind: "note", reason: { kind: "refresh-needed", select: this.#select } });
  }
};

export {
  report,
  concludeTest,
  succeeded,
  UnapprovedRefreshes
};
