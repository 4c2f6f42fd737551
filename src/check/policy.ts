import type { Manifest, Node } from "../manifest/types.ts";
import { waives } from "../warehouse/native/fit.ts";
import type { Outcomes } from "../warehouse/native/outcomes.ts";

/** Takes out the findings that their node waives, and lets `--fail-on` say which of the rest fail. */
export function applyPolicy(outcomes: Outcomes, manifest: Manifest, failOn: readonly string[] | undefined): void {
  for (const finding of outcomes.findings.splice(0)) {
    const { node, kind, message, approved } = finding;
    const owner = manifest.nodes[node] ?? (manifest.unit_tests[node] as Pick<Node, "config"> | undefined);
    if (owner && waives(owner, kind)) {
      outcomes.note({ kind: "info", node, message: `Waived in its meta: ${kind}. ${message}` });
    } else {
      const fails = failOn === undefined || approved ? finding.fails : kind === "build-error" || failOn.includes(kind);
      outcomes.findings.push({ ...finding, fails });
    }
  }
  const skipped = outcomes.nodes.filter(({ id, status }) => status === "skipped" && !id.startsWith("test."));
  if (!outcomes.failed && skipped.length > 0) {
    outcomes.note({
      kind: "not-checked",
      message: `${skipped.length} nodes below a failure that does not fail the check were skipped.`,
    });
  }
}
