// A request under a timeout, repeated after a transient failure.
import { once } from "node:events";
import { KnownError } from "../errors.ts";
import { retry } from "./retry.ts";

const defaultTimeoutMs = 20_000;

const transientStatuses = new Set([408, 429, 500, 502, 503, 504]);
const transientCodes = new Set([
  ...["ECONNREFUSED", "ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN"],
  ...["UND_ERR_SOCKET", "UND_ERR_CONNECT_TIMEOUT", "UND_ERR_PRX_CONN"],
]);

class Silence extends Error {}

export type RequestOptions = {
  /** Once it aborts, calls reject with its reason. */
  readonly signal: AbortSignal;
  /** Told of each retry. */
  readonly log?: ((message: string) => void) | undefined;
  /** How long a server may stay silent. */
  readonly timeoutMs?: number | undefined;
};

export type Attempt = {
  readonly signal: AbortSignal;
  /** Starts the timeout again, because the transfer has moved. */
  heardFromServer(): void;
};

type Request<Result> = {
  /** Starts a sentence, such as "Reading s3://bucket/manifest.json". */
  readonly doing: string;
  /** Time to add to the timeout, for a transfer whose progress cannot be seen. */
  readonly allowanceMs?: number;
  run(attempt: Attempt): Promise<Result>;
  /** Picks out the server's answers that another attempt may get past. */
  isTransient(error: unknown): boolean;
  /** Words the last failure for the user. */
  explain(error: unknown): KnownError;
};

export function isTransientStatus(status: number | undefined): boolean {
  return status !== undefined && transientStatuses.has(status);
}

/** The timeout covers the body too. */
export async function sendRequest<Result>(request: Request<Result>, options: RequestOptions): Promise<Result> {
  const { signal, log } = options;
  const timeoutMs = (options.timeoutMs ?? defaultTimeoutMs) + (request.allowanceMs ?? 0);
  try {
    return await retry(() => attemptOnce(request, timeoutMs, signal), {
      signal,
      isTransient: (error) => isNetworkBlip(error) || request.isTransient(error),
      onRetry: (error) => log?.(`${request.doing} failed (${causeOf(error)}). Trying again.`),
    });
  } catch (error) {
    throw signal.aborted || error instanceof KnownError ? error : request.explain(error);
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
