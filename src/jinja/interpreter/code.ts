// The tree is turned into closures once, and those run. No JavaScript source is ever generated.
import { isTask, type Outcome, type Task } from "../task.ts";
import type { Value } from "../values/value.ts";
import type { Frame } from "./frame.ts";

export type Evaluate = (frame: Frame) => Outcome;

/** Leaves a macro with a value: handed up as a signal from a statement, thrown from inside an expression. */
export class Return {
  readonly value: Value;

  constructor(value: Value) {
    this.value = value;
  }
}

/** How a statement ended; `undefined` is in the ordinary way. */
export type Signal = undefined | "break" | "continue" | Return;

export type Execute = (frame: Frame) => Outcome<Signal>;

/** What compiling a part needs to know of its surroundings. */
export type Surroundings = {
  /**
   * Collects the filters and tests that are not built in. Jinja2 refuses an unknown one before it runs anything,
   * except directly under a condition, where this is undefined.
   */
  readonly needs: Need[] | undefined;
  readonly allNeeds: Need[];
  /** In a loop with an `if`, whose look-ahead may have to wait. */
  readonly inFilteredLoop: boolean;
};

export type Need = { readonly kind: "Filter" | "Test"; readonly name: string; readonly line: number };

export function conditional(around: Surroundings): Surroundings {
  return { ...around, needs: undefined };
}

export function scoped(around: Surroundings): Surroundings {
  return { ...around, needs: around.allNeeds };
}

/** From left to right, into a new array. */
export function evaluateAll(parts: readonly Evaluate[], frame: Frame): Outcome<Value[]> {
  const values: Value[] = [];
  for (const part of parts) {
    const outcome = part(frame);
    if (isTask(outcome)) return evaluateRest(outcome, values, parts, frame);
    values.push(outcome);
  }
  return values;
}

function* evaluateRest(pending: Task, values: Value[], parts: readonly Evaluate[], frame: Frame): Task<Value[]> {
  values.push(yield* pending);
  for (const part of parts.slice(values.length)) {
    const outcome = part(frame);
    values.push(isTask(outcome) ? yield* outcome : outcome);
  }
  return values;
}

/** In order, until one gives a signal. */
export function executeAll(statements: readonly Execute[], frame: Frame): Outcome<Signal> {
  let done = 0;
  for (const statement of statements) {
    const outcome = statement(frame);
    done++;
    if (outcome !== undefined) return isTask(outcome) ? executeRest(outcome, statements.slice(done), frame) : outcome;
  }
  return undefined;
}

function* executeRest(pending: Task<Signal>, rest: readonly Execute[], frame: Frame): Task<Signal> {
  let signal = yield* pending;
  for (const statement of rest) {
    if (signal !== undefined) break;
    const outcome = statement(frame);
    signal = isTask(outcome) ? yield* outcome : outcome;
  }
  return signal;
}
