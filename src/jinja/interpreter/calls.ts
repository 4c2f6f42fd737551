// Calls of functions, filters and tests.
import { ProjectError } from "../../errors.ts";
import { isBuiltIn, requireFilter, requireTest } from "../builtins/registry.ts";
import { spendOnText } from "../limits.ts";
import { type Application, type Arguments, argumentsOf, type ExpressionOf } from "../syntax/tree.ts";
import { andThen, type Outcome } from "../task.ts";
import { invoke } from "../values/function.ts";
import { toList } from "../values/iterate.ts";
import { HostObject, type Kwargs, noKwargs, typeName, type Value } from "../values/value.ts";
import { type Evaluate, evaluateAll, type Need, type Surroundings } from "./code.ts";
import { compileExpression } from "./expressions.ts";
import type { Frame } from "./frame.ts";

type WithArguments<T> = (frame: Frame, subject: Value, args: Value[], kwargs: Kwargs) => Outcome<T>;

/** Evaluates arguments, then hands them to `use` together with what they are for. */
export function compileArguments<T>(
  node: Arguments,
  line: number,
  around: Surroundings,
  use: WithArguments<T>,
): (frame: Frame, subject: Value) => Outcome<T> {
  const parts = argumentsOf(node).map((argument) => compileExpression(argument, around));
  const keywords = [...node.keywords.keys()];
  const count = node.positional.length;
  return (frame, subject) =>
    andThen(evaluateAll(parts, frame), (values) => {
      frame.activation.line = line;
      if (values.length === count) return use(frame, subject, values, noKwargs);
      const kwargs = new Map<string, Value>();
      let position = count;
      for (const keyword of keywords) kwargs.set(keyword, values[position++] ?? null);
      const args = values.slice(0, count).concat(node.star ? toList(values[position++] ?? null) : []);
      if (node.doubleStar) spread(values[position] ?? null, kwargs);
      return use(frame, subject, args, kwargs);
    });
}

function spread(mapping: Value, kwargs: Map<string, Value>): void {
  if (!(mapping instanceof HostObject && mapping.entries)) {
    throw new ProjectError(`The argument after ** must be a mapping, not ${typeName(mapping)}.`);
  }
  for (const [key, value] of mapping.entries()) {
    if (typeof key !== "string") throw new ProjectError("The keys of a ** argument must be strings.");
    if (kwargs.has(key)) throw new ProjectError(`The keyword argument '${key}' is given twice.`);
    kwargs.set(key, value);
  }
}

export function compileCall(node: ExpressionOf<"Call">, around: Surroundings): Evaluate {
  const target = compileExpression(node.target, around);
  const apply = compileArguments(node.args, node.lineno, around, (_, callee, args, kwargs) => {
    return accounted(invoke(callee, args, kwargs));
  });
  return (frame) => andThen(target(frame), (callee) => apply(frame, callee));
}

export function compileApplication(
  kind: Need["kind"],
  { name, args, lineno }: Application,
  around: Surroundings,
): (frame: Frame, subject: Value) => Outcome {
  if (!isBuiltIn(kind, name)) around.needs?.push({ kind, name, line: lineno });
  const find = kind === "Filter" ? requireFilter : requireTest;
  return compileArguments(args, lineno, around, ({ activation: { context } }, subject, values, kwargs) => {
    return accounted(find(name, context)(subject, values, kwargs));
  });
}

/** Every built-in that makes text passes here, so none has to count it by itself. */
function accounted(outcome: Outcome): Outcome {
  if (typeof outcome === "string") spendOnText(outcome.length);
  return outcome;
}
