// `compile`, `show` and `run-operation`, handed to dbt.

import type { RunResults } from "../../manifest/read.ts";
import { isEphemeral, templatesOf } from "../../plan/inputs.ts";
import { factsOf } from "../../plan/template-facts.ts";
import { inlineId } from "../inline.ts";
import type { Operation, Preview, Queries } from "../warehouse.ts";
import { everyInline } from "./adapter.ts";
import { type DbtExecution, reportError } from "./build.ts";
import { emitCompiled } from "./compiled.ts";
import { notRun, reasonOf } from "./failures.ts";
import { deferring } from "./handover.ts";

export async function compileWithDbt(execution: DbtExecution, { deferral, inline }: Queries): Promise<void> {
  const { dbt, plan, flags } = execution;
  const { proposed } = plan;
  if (inline !== undefined) {
    const command = ["compile", "--inline", inline, ...everyInline, ...flags];
    const results = await dbt.runQuietly(command, deferring(plan, deferral));
    const { declared, isDynamic, strings } = factsOf(inline);
    const inlined = Object.values(proposed.nodes).filter(
      ({ unique_id, name }) =>
        isEphemeral(proposed, unique_id) && (isDynamic || [...declared, ...strings].includes(name)),
    );
    const templates = [inline, ...inlined.flatMap((node) => templatesOf(proposed, node))];
    const result = results.find(({ id }) => id === inlineId(proposed));
    if (!result) throw notRun(inlineId(proposed));
    emitCompiled(execution, inlineId(proposed), result.sql, templates);
    return reportAll(execution, results);
  }
  if (plan.steps.length === 0) return;
  const ids = plan.steps.map(({ id }) => id);
  const results = await dbt.run(proposed, { verb: "compile", ids, flags, ...deferring(plan, deferral) });
  for (const { id, sql } of results) emitCompiled(execution, id, sql);
  reportAll(execution, results);
}

export async function previewWithDbt(execution: DbtExecution, options: Preview): Promise<Map<string, string>> {
  const { dbt, plan, flags, emit } = execution;
  const { deferral, inline, limit, format } = options;
  const selections =
    inline === undefined
      ? plan.steps.map(({ id }) => ({ id, args: ["--select", plan.proposed.nodes[id]?.fqn.join(".") ?? id] }))
      : [{ id: inlineId(plan.proposed), args: ["--inline", inline, ...everyInline] }];
  const common = ["--indirect-selection", "empty", "--limit", String(limit), "--output", format, ...flags];
  const previews = new Map<string, string>();
  for (const { id, args } of selections) {
    const printed = await dbt.show([...args, ...common], deferring(plan, deferral));
    // As text, since parsing it would round long numbers.
    const list = /^ {2}"show": (\[.*\])\n\}/ms.exec(printed)?.[1]?.replace(/^ {2}/gm, "");
    previews.set(id, format === "json" ? (list ?? "[]") : printed.trimEnd());
    emit({ kind: "result", id, result: { status: "success" } });
  }
  return previews;
}

export async function runOperationWithDbt(
  execution: DbtExecution,
  { deferral, macro, args }: Operation,
): Promise<void> {
  const { dbt, plan } = execution;
  const command = ["run-operation", `${macro.package_name}.${macro.name}`, "--args", args.text ?? "{}"];
  reportAll(execution, await dbt.runWith(command, deferring(plan, deferral)));
}

function reportAll(execution: DbtExecution, results: RunResults["results"]): void {
  for (const { id, status, message, seconds } of results) {
    if (status !== "success") reportError(execution, id, "node", reasonOf(message));
    execution.emit({ kind: "result", id, result: { status: status === "success" ? status : "error", seconds } });
  }
}
