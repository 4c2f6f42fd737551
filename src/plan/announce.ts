import type { Emit } from "../report/events.ts";
import type { Plan } from "./plan.ts";

/** Puts a plan in the report. If it `runs`, each step counts as skipped until it has a result. */
export function announce(emit: Emit, { proposed, steps, notes }: Plan, { runs }: { runs: boolean }): void {
  const built = Object.values(proposed.nodes).filter(
    ({ resource_type }) => !["analysis", "operation"].includes(resource_type),
  );
  const projectSize = built.length + Object.keys(proposed.unit_tests).length;
  const nodes = steps.map(({ id, reason }) => ({
    id,
    reason,
    ...(runs && { status: "skipped" as const }),
    materialized: proposed.nodes[id]?.config.materialized,
  }));
  emit({ kind: "facts", projectSize, nodes });
  for (const note of notes) emit({ kind: "note", reason: { kind: "text", note } });
  if (runs) emit({ kind: "step", message: `Selected ${steps.length} of ${projectSize} nodes` });
}
