import { enforce } from "../limits.ts";
import type { StatementOf } from "../syntax/tree.ts";
import { andThen, type Outcome, repeat } from "../task.ts";
import type { Value } from "../values/value.ts";
import { type Execute, type Signal, type Surroundings, scoped } from "./code.ts";
import { compileExpression } from "./expressions.ts";
import { type Frame, Output } from "./frame.ts";
import { Loop } from "./loop.ts";
import { compileBody } from "./statements.ts";

export function compileFor(node: StatementOf<"For">, around: Surroundings): Execute {
  const { target, lineno } = node;
  const inside = { ...scoped(around), inFilteredLoop: around.inFilteredLoop || node.test !== undefined };
  const source = compileExpression(node.source, around);
  const test = node.test && compileExpression(node.test, inside);
  const body = compileBody(node.body, inside);
  const otherwise = compileBody(node.otherwise, inside);

  const withItem = (frame: Frame, item: Value): Frame => {
    const inner = frame.child();
    inner.assign(target, item);
    return inner;
  };

  const recurse = (frame: Frame, items: Value, depth: number): Outcome => {
    enforce("recursion depth", depth);
    const inner = frame.child(new Output());
    return andThen<Signal, Value>(run(inner, items, depth), (signal) => {
      // Only a return gets this far, and it has an expression to pass through.
      if (signal) throw signal;
      return inner.output.text;
    });
  };

  const run = (frame: Frame, items: Value, depth: number): Outcome<Signal> => {
    frame.activation.line = lineno;
    const loop = new Loop(items, {
      depth,
      lenient: frame.activation.context.lenient,
      accepts: test && ((item) => test(withItem(frame, item))),
      recurse: node.recursive ? (deeper) => recurse(frame, deeper, depth + 1) : undefined,
    });
    // As in Jinja2, `else` runs unless some turn reached the end of the body.
    let finishedATurn = false;
    const afterTurn = (signal: Signal): Signal => {
      finishedATurn ||= signal === undefined;
      return signal === "continue" ? undefined : signal;
    };
    const turn = (more: boolean): Outcome<Signal> => {
      if (!more) return "break";
      const inner = withItem(frame, loop.current());
      inner.set("loop", loop);
      return andThen(body(inner), afterTurn);
    };
    const turns = repeat<Signal>(() => {
      frame.activation.line = lineno;
      return andThen(loop.advance(), turn);
    });
    return andThen(turns, (signal) => {
      if (signal !== "break") return signal;
      return finishedATurn ? undefined : otherwise(frame.child());
    });
  };

  return (frame) => andThen(source(frame), (items) => run(frame, items, 0));
}
