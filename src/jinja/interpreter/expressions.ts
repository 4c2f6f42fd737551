import { enforce } from "../limits.ts";
import { dictOf } from "../syntax/literal.ts";
import type { Expression, ExpressionOf } from "../syntax/tree.ts";
import { andThen, isTask, type Outcome } from "../task.ts";
import { attributeOrUndefined, getItem, getSlice, itemOrUndefined } from "../values/access.ts";
import { Tuple } from "../values/collections.ts";
import { arithmetic, comparisons, unary } from "../values/operators.ts";
import { str } from "../values/text.ts";
import { Undefined } from "../values/undefined.ts";
import { truthy, typeName, type Value } from "../values/value.ts";
import { compileApplication, compileCall } from "./calls.ts";
import { conditional, type Evaluate, evaluateAll, type Surroundings } from "./code.ts";
import type { Frame } from "./frame.ts";
import { Loop } from "./loop.ts";

export function compileExpression(node: Expression, around: Surroundings): Evaluate {
  const line = node.lineno;

  const withOne = (operand: Expression, finish: (frame: Frame, value: Value) => Outcome): Evaluate => {
    const evaluate = compileExpression(operand, around);
    const proceed = (frame: Frame, value: Value): Outcome => {
      frame.activation.line = line;
      return finish(frame, value);
    };
    return (frame) => {
      const outcome = evaluate(frame);
      return isTask(outcome) ? andThen(outcome, (value) => proceed(frame, value)) : proceed(frame, outcome);
    };
  };

  const withAll = (operands: readonly Expression[], finish: (values: Value[], frame: Frame) => Value): Evaluate => {
    const parts = operands.map((operand) => compileExpression(operand, around));
    return (frame) =>
      andThen(evaluateAll(parts, frame), (values) => {
        frame.activation.line = line;
        return finish(values, frame);
      });
  };

  switch (node.typename) {
    case "Literal":
    case "TemplateData": {
      const { value } = node;
      return () => value;
    }
    case "Name": {
      const { name } = node;
      return (frame) => {
        frame.activation.line = line;
        return frame.get(name);
      };
    }
    case "List":
      return withAll(node.items, (items) => items);
    case "Tuple":
      return withAll(node.items, (items) => new Tuple(items));
    case "Dict":
      return withAll(node.items, dictOf);
    case "Concat":
      return withAll(node.items, concatenate);
    case "Attribute": {
      const { name } = node;
      const { inFilteredLoop } = around;
      return withOne(node.target, ({ activation }, target) => {
        if (inFilteredLoop && target instanceof Loop && target.looksAhead(name)) return target.attributeLater(name);
        return attributeOrUndefined(target, name, activation.context.lenient);
      });
    }
    case "Item": {
      // A computed key may be a row's value or a secret, so a message quotes only what the template spells out.
      const spelled = node.key.typename === "Literal";
      const described = node.key.typename === "Name" ? `the value of '${node.key.name}'` : "this key";
      return withAll([node.target, node.key], ([target = null, key = null], frame) => {
        if (spelled) return itemOrUndefined(target, key, frame.activation.context.lenient);
        const item = getItem(target, key);
        return item === undefined
          ? frame.undefined(`'${typeName(target)} object' has no item for ${described}.`)
          : item;
      });
    }
    case "Slice":
      return withAll([node.target, ...node.bounds], ([target = null, ...bounds]) => getSlice(target, bounds));
    case "Call":
      return compileCall(node, around);
    case "Filter":
    case "Test":
      return withOne(node.target, compileApplication(node.typename, node.application, around));
    case "Not":
      return withOne(node.target, (_, value) => !truthy(value));
    case "Neg":
    case "Pos": {
      const operator = node.typename === "Neg" ? "-" : "+";
      return withOne(node.target, (_, value) => unary(operator, value));
    }
    case "Pow":
    case "Arithmetic": {
      const operator = node.typename === "Arithmetic" ? node.operator : "**";
      return withAll([node.left, node.right], ([left = null, right = null]) => arithmetic(operator, left, right));
    }
    case "Or":
    case "And": {
      const right = compileExpression(node.right, around);
      const decisive = node.typename === "Or";
      return withOne(node.left, (frame, left) => (truthy(left) === decisive ? left : right(frame)));
    }
    case "Compare":
      return withOne(node.first, compileComparisons(node, 0, around));
    case "Conditional":
      return compileConditional(node, conditional(around));
  }
}

function concatenate(values: readonly Value[]): string {
  let text = "";
  for (const value of values) {
    text += str(value);
    enforce("text size", text.length);
  }
  return text;
}

/** `a < b < c` evaluates `b` once, and `c` only if it has to. */
function compileComparisons(
  node: ExpressionOf<"Compare">,
  index: number,
  around: Surroundings,
): (frame: Frame, left: Value) => Outcome {
  const comparison = node.rest[index];
  if (!comparison) return () => true;
  const holds = comparisons[comparison.operator];
  const operand = compileExpression(comparison.operand, around);
  const rest = compileComparisons(node, index + 1, around);
  return (frame, left) => andThen(operand(frame), (right) => holds(left, right) && rest(frame, right));
}

function compileConditional(node: ExpressionOf<"Conditional">, around: Surroundings): Evaluate {
  const test = compileExpression(node.test, around);
  const consequent = compileExpression(node.consequent, around);
  const nothing = new Undefined(`The inline if on line ${node.lineno} is false and has no else.`);
  const alternative = node.alternative ? compileExpression(node.alternative, around) : (): Value => nothing;
  return (frame) => andThen(test(frame), (value) => (truthy(value) ? consequent(frame) : alternative(frame)));
}
