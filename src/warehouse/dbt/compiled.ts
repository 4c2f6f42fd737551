import { templatesOf } from "../../plan/inputs.ts";
import type { Plan } from "../../plan/plan.ts";
import { readsRows } from "../../plan/row-readers.ts";
import type { Emit } from "../../report/events.ts";

/** dbt does not say whether a template read rows, so the SQL is withheld wherever its code could. */
export function emitCompiled(
  { emit, plan }: { emit: Emit; plan: Plan },
  id: string,
  sql: string | undefined,
  templates = plan.proposed.nodes[id] ? templatesOf(plan.proposed, plan.proposed.nodes[id]) : [],
): void {
  if (sql === undefined) return;
  emit({ kind: "compiled", id, sql: readsRows(plan.proposed, templates) ? undefined : sql });
}
