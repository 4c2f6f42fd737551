// A run is red when, and only when, it has cause to be.
import { keepsHistory } from "../generate/kinds.ts";
import { hasFailed, type Outcome } from "../play/outcome.ts";
import type { Fault } from "./fault.ts";
import type { Evidence } from "./tables.ts";

export function judgeVerdict(evidence: Evidence, isApproved: boolean, check: Outcome | undefined): Fault[] {
  const { project, outcome, control } = evidence;
  const fault = (rule: string, details: readonly string[]) => [{ rule, detail: details.join("\n") }];
  const refreshed = project.nodes.filter(({ name, kind }) => keepsHistory(kind) && outcome.refreshed.includes(name));
  if (!isApproved && refreshed.length > 0) return fault("a table is refreshed without an approval", outcome.refreshed);
  if (outcome.isGreen)
    return control.outcome.isGreen ? [] : fault("a deploy passes where the control fails", control.outcome.reasons);
  if (check?.isGreen) return fault("a deploy fails after a green check", outcome.reasons);
  if (outcome.isRefused) return [];

  const failed = [...outcome.statuses.keys()].filter((name) => hasFailed(outcome.statuses.get(name)));
  const isGroundless = (name: string): boolean => {
    const isTest = project.tests.some((test) => test.name === name);
    // A refresh that was held back is not reported, so the control's test saw other rows.
    if (isTest && isApproved && outcome.statuses.get(name) === "fail") return false;
    return ["success", "pass", "warn"].includes(control.outcome.statuses.get(name) ?? "");
  };
  const hasNoCause = failed.length === 0 ? control.outcome.isGreen : failed.some(isGroundless);
  return hasNoCause ? fault("a deploy fails where the control passes", outcome.reasons) : [];
}
