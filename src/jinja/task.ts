// Rendering is a generator, so one interpreter serves both parsing (synchronous) and macros that query a database.
import { ProjectError } from "../errors.ts";
import { chargeTo, Usage, usage } from "./limits.ts";
import { HostObject, type Value } from "./values/value.ts";

/** Work that may wait for promises. Compose with `yield*`; finish with `runSync` or `runAsync`. */
export type Task<T = Value> = Generator<Promise<unknown>, T, unknown>;

/** What a call gives: its value at once, or the task that computes it. */
export type Outcome = Value | Task;

export function isTask(outcome: Outcome): outcome is Task {
  return typeof outcome === "object" && outcome !== null && !(outcome instanceof HostObject) && !Array.isArray(outcome);
}

/** `yield* wait(promise)` is a task's `await promise`. */
export function* wait<T>(promise: Promise<T>): Task<T> {
  return (yield promise) as T;
}

/** Finishes a task that must not wait. Inside another run, it shares that run's limits. */
export function runSync<T>(task: Task<T>): T {
  return chargeTo(usage(), () => {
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
