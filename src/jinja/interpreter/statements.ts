import { isBuiltIn } from "../builtins/registry.ts";
import { type Body, type Expression, operandsOf, type Statement, type StatementOf } from "../syntax/tree.ts";
import { andThen, type Outcome } from "../task.ts";
import { invoke } from "../values/function.ts";
import { str } from "../values/text.ts";
import { Undefined } from "../values/undefined.ts";
import { truthy, type Value } from "../values/value.ts";
import { compileApplication, compileArguments } from "./calls.ts";
import {
  conditional,
  type Execute,
  evaluateAll,
  executeAll,
  Return,
  type Signal,
  type Surroundings,
  scoped,
} from "./code.ts";
import { compileExpression } from "./expressions.ts";
import { compileFor } from "./for.ts";
import { type Frame, Output } from "./frame.ts";
import { canReturn, compileMacro, Macro, returnFunction } from "./macro.ts";

export function compileBody(body: Body, around: Surroundings): Execute {
  const statements = body.map((statement) => compileStatement(statement, around));
  const [only] = statements;
  return only && statements.length === 1 ? only : (frame) => executeAll(statements, frame);
}

function compileStatement(node: Statement, around: Surroundings): Execute {
  switch (node.typename) {
    case "Output":
      return compileOutput(node.children[0], around);
    case "Do":
      return compileUse(node.expression, around, () => undefined);
    case "Set":
      return compileUse(node.value, around, (frame, value) => {
        frame.activation.line = node.lineno;
        return frame.assign(node.target, value);
      });
    case "If":
      return compileIf(node, conditional(around));
    case "For":
      return compileFor(node, around);
    case "Break":
      return () => "break";
    case "Continue":
      return () => "continue";
    case "Capture":
      return compileCapture(node, scoped(around));
    case "With":
      return compileWith(node, around);
    case "Macro": {
      const code = compileMacro(node.definition, around);
      return (frame) => frame.set(node.binding, new Macro(code, frame));
    }
    case "CallBlock":
      return compileCallBlock(node, around);
  }
}

function compileOutput(node: Expression, around: Surroundings): Execute {
  if (node.typename === "TemplateData") {
    const { value } = node;
    return (frame) => frame.output.write(value);
  }
  // Jinja2 turns a constant into text as it compiles, so even native rendering gives "1" for `{{ 1 }}`.
  const constant = isConstant(node);
  return compileUse(node, around, (frame, value) => {
    frame.activation.line = node.lineno;
    return frame.output.write(constant && !(value instanceof Undefined) ? str(value) : value);
  });
}

const filtersNotFolded = ["map", "select", "reject", "selectattr", "rejectattr", "random"];

function isConstant(node: Expression): boolean {
  if (node.typename === "Name" || node.typename === "Call") return false;
  if (node.typename === "Filter") {
    const { name } = node.application;
    if (!isBuiltIn("Filter", name) || filtersNotFolded.includes(name)) return false;
  }
  return operandsOf(node).every(isConstant);
}

/** A statement that evaluates an expression. When that is `return(x)` it signals, which is far cheaper than a throw. */
function compileUse(node: Expression, around: Surroundings, use: (frame: Frame, value: Value) => undefined): Execute {
  if (node.typename !== "Call" || node.target.typename !== "Name" || node.target.name !== returnFunction.name) {
    const evaluate = compileExpression(node, around);
    return (frame) => andThen<Value, Signal>(evaluate(frame), (value) => use(frame, value));
  }
  const apply = compileArguments<Signal>(node.args, node.lineno, around, (frame, callee, args, kwargs) => {
    if (callee === returnFunction && args.length === 1 && kwargs.size === 0 && canReturn())
      return new Return(args[0] ?? null);
    return andThen<Value, Signal>(invoke(callee, args, kwargs), (value) => use(frame, value));
  });
  return (frame) => apply(frame, frame.get(returnFunction.name));
}

function compileIf({ branches, otherwise }: StatementOf<"If">, around: Surroundings): Execute {
  return branches.reduceRight(
    (next: Execute, branch): Execute => {
      const test = compileExpression(branch.test, around);
      const body = compileBody(branch.body, around);
      return (frame) => andThen(test(frame), (value) => (truthy(value) ? body(frame) : next(frame)));
    },
    compileBody(otherwise, around),
  );
}

function compileCapture({ target, filters, body, lineno }: StatementOf<"Capture">, around: Surroundings): Execute {
  const execute = compileBody(body, around);
  const applications = filters.map((filter) => compileApplication("Filter", filter, around));
  return (frame) => {
    const inner = frame.child(new Output());
    return andThen(execute(inner), (signal) => {
      if (signal !== undefined) return signal;
      let filtered: Outcome = inner.output.text;
      for (const apply of applications) filtered = andThen<Value, Value>(filtered, (value) => apply(inner, value));
      return andThen<Value, Signal>(filtered, (value) => {
        frame.activation.line = lineno;
        return target ? frame.assign(target, value) : frame.output.write(value);
      });
    });
  };
}

function compileWith({ targets, values, body }: StatementOf<"With">, around: Surroundings): Execute {
  const parts = values.map((value) => compileExpression(value, around));
  const execute = compileBody(body, scoped(around));
  return (frame) =>
    andThen(evaluateAll(parts, frame), (results) => {
      const inner = frame.child();
      for (const [index, target] of targets.entries()) inner.assign(target, results[index] ?? null);
      return execute(inner);
    });
}

function compileCallBlock({ call, caller }: StatementOf<"CallBlock">, around: Surroundings): Execute {
  const code = compileMacro(caller, around);
  const target = compileExpression(call.target, around);
  const apply = compileArguments<Signal>(call.args, call.lineno, around, (frame, callee, args, kwargs) => {
    const outcome = invoke(callee, args, new Map(kwargs).set("caller", new Macro(code, frame)));
    return andThen<Value, Signal>(outcome, (value) => frame.output.write(value));
  });
  return (frame) => andThen(target(frame), (callee) => apply(frame, callee));
}
