import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { KnownError } from "../errors.ts";
import type { StoreOptions } from "./store.ts";

const maxAttempts = 3;
const defaultTimeoutMs = 20_000;

const transientStatuses = new Set([408, 429, 500, 502, 503, 504]);
const transientCodes = new Set([
  ...["ECONNREFUSED", "ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN"],
  ...["UND_ERR_SOCKET", "UND_ERR_CONNECT_TIMEOUT"],
]);

class Silence extends Error {}

export type Attempt = {
  readonly signal: AbortSignal;
  /** Starts the timeout again, because the transfer has moved. */
  heardFromServer(): void;
};

export type Request<Result> = {
  /** Starts a sentence, such as "Reading s3://bucket/manifest.json". */
  readonly doing: string;
  /** Time to add to the timeout, for a transfer whose progress cannot be seen. */
  readonly allowanceMs?: number;
  run(attempt: Attempt): Promise<Result>;
  /** Picks out the server's answers that another attempt may get past. */
  isTransient(error: unknown): boolean;
};

export function isTransientStatus(status: number | undefined): boolean {
  return status !== undefined && transientStatuses.has(status);
}

/** Runs a request under a timeout that covers its body too, and repeats it after a transient failure. */
export async function withRetries<Result>(request: Request<Result>, options: StoreOptions): Promise<Result> {
  const timeoutMs = (options.timeoutMs ?? defaultTimeoutMs) + (request.allowanceMs ?? 0);
  for (let attempt = 1; ; attempt++) {
    try {
      return await attemptOnce(request, timeoutMs, options.signal);
    } catch (error) {
      options.signal.throwIfAborted();
      if (attempt === maxAttempts || error instanceof KnownError) throw error;
      if (!isNetworkBlip(error) && !request.isTransient(error)) throw error;
      options.log?.(`${request.doing} failed (${causeOf(error)}). Trying again.`);
      await sleep(attempt * 200 * (0.5 + Math.random()));
    }
  }
}

async function attemptOnce<Result>(request: Request<Result>, timeoutMs: number, cancel: AbortSignal): Promise<Result> {
  cancel.throwIfAborted();
  const controller = new AbortController();
  const signal = AbortSignal.any([cancel, controller.signal]);
  const silence = new Silence(`no answer for ${Math.ceil(timeoutMs / 1000)} s`);
  const timer = setTimeout(() => controller.abort(silence), timeoutMs);
  // Not every step of a client listens to the signal: the AWS SDK's search for credentials does not.
  const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
  try {
    return await Promise.race([aborted, request.run({ signal, heardFromServer: () => timer.refresh() })]);
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    // Closes a response that was left unread.
    controller.abort();
  }
}

/** `fetch` wraps the error that says what happened. */
function innermost(error: unknown): NodeJS.ErrnoException {
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause instanceof Error ? innermost(error.cause) : error;
}

function isNetworkBlip(error: unknown): boolean {
  return error instanceof Silence || transientCodes.has(innermost(error).code ?? "");
}

/** A few words on why a request failed, with no full stop. */
export function causeOf(error: unknown): string {
  const { message, code, name } = innermost(error);
  return (message.split("\n")[0] || code || name).replace(/\.$/, "");
}
