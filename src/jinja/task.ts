// Rendering is a generator, so one interpreter serves both parsing (synchronous) and macros that query a database.
import { ProjectError } from "../errors.ts";
import { chargeTo, Usage, usage } from "./limits.ts";
import type { Outcome, Task } from "./values/value.ts";

export type { Outcome, Task };

type Tagged = { readonly [Symbol.toStringTag]?: string };

export function isTask<T>(outcome: Outcome<T>): outcome is Task<T> {
  return typeof outcome === "object" && outcome !== null && (outcome as Tagged)[Symbol.toStringTag] === "Generator";
}

/** Goes on with a result: now if it is there, else as a task. */
export function andThen<A, B>(outcome: Outcome<A>, next: (result: A) => Outcome<B>): Outcome<B> {
  return isTask(outcome) ? later(outcome, next) : next(outcome);
}

function* later<A, B>(task: Task<A>, next: (result: A) => Outcome<B>): Task<B> {
  const outcome = next(yield* task);
  return isTask(outcome) ? yield* outcome : outcome;
}

/** Takes steps until one gives a result. */
export function repeat<T>(step: () => Outcome<T | undefined>): Outcome<T> {
  for (;;) {
    const outcome = step();
    if (isTask(outcome)) return repeatLater(outcome, step);
    if (outcome !== undefined) return outcome;
  }
}

function* repeatLater<T>(first: Task<T | undefined>, step: () => Outcome<T | undefined>): Task<T> {
  let result = yield* first;
  while (result === undefined) {
    const outcome = step();
    result = isTask(outcome) ? yield* outcome : outcome;
  }
  return result;
}

/** `try`, `catch` and `finally` around work that may turn into a task. */
export function attempt<T>(work: () => Outcome<T>, recover: (error: unknown) => T, finish?: () => void): Outcome<T> {
  let outcome: Outcome<T> | undefined;
  try {
    outcome = work();
    return isTask(outcome) ? attemptLater(outcome, recover, finish) : outcome;
  } catch (error) {
    return recover(error);
  } finally {
    if (!isTask(outcome)) finish?.();
  }
}

function* attemptLater<T>(task: Task<T>, recover: (error: unknown) => T, finish?: () => void): Task<T> {
  try {
    return yield* task;
  } catch (error) {
    return recover(error);
  } finally {
    finish?.();
  }
}

/** `yield* wait(promise)` is a task's `await promise`. */
export function* wait<T>(promise: Promise<T>): Task<T> {
  return (yield promise) as T;
}

/** Finishes a task that must not wait. Inside another run, it shares that run's limits. */
export function runSync<T>(task: Task<T>): T {
  return chargeTo(usage() ?? new Usage(), () => {
    let step = task.next();
    while (!step.done) {
      // Nobody will await this promise, and its rejection must not end the process.
      step.value.catch(() => {});
      step = task.throw(new ProjectError("This call has to wait for a result, which is not possible here."));
    }
    return step.value;
  });
}

export async function runAsync<T>(task: Task<T>): Promise<T> {
  const account = new Usage();
  let step = chargeTo(account, () => task.next());
  while (!step.done) {
    step = await step.value.then(
      (result) => chargeTo(account, () => task.next(result)),
      (error: unknown) => chargeTo(account, () => task.throw(error)),
    );
  }
  return step.value;
}
