import { templateOf } from "../../plan/inputs.ts";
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
