import type { Manifest } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import { readsRows } from "../../plan/row-readers.ts";
import type { Emit } from "../../report/events.ts";

/** dbt does not say whether a template read rows, so the SQL is withheld wherever its code could. */
export function emitCompiled(
  { emit, plan }: { emit: Emit; plan: Plan },
  id: string,
  sql: string | undefined,
  template = templateOf(plan.proposed, id),
): void {
  if (sql === undefined) return;
  emit({ kind: "compiled", id, sql: readsRows(plan.proposed, template) ? undefined : sql });
}

/** With a test's arguments, and the ephemeral models that it inlines. */
export function templateOf({ nodes }: Manifest, ...roots: readonly string[]): string {
  const ids = new Set(roots);
  for (const id of ids) {
    for (const parent of nodes[id]?.depends_on.nodes ?? [])
      if (nodes[parent]?.config.materialized === "ephemeral") ids.add(parent);
  }
  return [...ids].map((id) => `${nodes[id]?.raw_code} ${JSON.stringify(nodes[id]?.test_metadata ?? "")}`).join("\n");
}
