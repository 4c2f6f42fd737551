import { setTimeout as sleep } from "node:timers/promises";
import { KnownError } from "../errors.ts";

type RetryPolicy = {
  /** Three by default. */
  readonly attempts?: number;
  /** Once it aborts, a failure is replaced by its reason. */
  readonly signal?: AbortSignal;
  /** Picks out the failures that another attempt may get past. */
  isTransient(error: unknown): boolean;
  /** How long to wait after an attempt. They are numbered from 1. */
  pauseMs?(attempt: number): number;
  onRetry?(error: unknown): void;
};

/** Repeats work after a transient failure. A failure that we have already explained is final. */
export async function retry<Result>(work: (attempt: number) => Promise<Result>, policy: RetryPolicy): Promise<Result> {
  const { attempts = 3, signal, isTransient, pauseMs = randomPauseMs, onRetry } = policy;
  for (let attempt = 1; ; attempt++) {
    try {
      return await work(attempt);
    } catch (error) {
      signal?.throwIfAborted();
      if (attempt >= attempts || error instanceof KnownError || !isTransient(error)) throw error;
      onRetry?.(error);
      await sleep(pauseMs(attempt));
    }
  }
}

/** Random, so that runs which failed together do not come back together. */
function randomPauseMs(attempt: number): number {
  return attempt * 250 * (0.5 + Math.random());
}
