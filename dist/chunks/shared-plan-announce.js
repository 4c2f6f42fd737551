import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/plan/announce.ts
function announce(emit, { proposed, steps, notes }, { runs }) {
  const built = Object.values(proposed.nodes).filter(
    ({ resource_type }) => !["analysis", "operation"].includes(resource_type)
  );
  const projectSize = built.length + Object.keys(proposed.unit_tests).length;
  const nodes = steps.map(({ id, reason }) => ({
    id,
    reason,
    ...runs && { status: "skipped" },
    materialized: proposed.nodes[id]?.config.materialized
  }));
  emit({ kind: "facts", projectSize, nodes });
  for (const note of notes) emit({ kind: "note", reason: { kind: "text", note } });
  if (runs) emit({ kind: "step", message: `Selected ${steps.length} of ${projectSize} nodes` });
}

export {
  announce
};
