import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  KnownError
} from "./shared-errors.js";

// src/http/retry.ts
import { setTimeout as sleep } from "node:timers/promises";
async function retry(work, policy) {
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
function randomPauseMs(attempt) {
  return attempt * 250 * (0.5 + Math.random());
}

export {
  retry
};
