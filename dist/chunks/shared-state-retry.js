import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  KnownError
} from "./shared-errors.js";

// src/state/retry.ts
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
var maxAttempts = 3;
var defaultTimeoutMs = 2e4;
var transientStatuses = /* @__PURE__ */ new Set([408, 429, 500, 502, 503, 504]);
var transientCodes = /* @__PURE__ */ new Set([
  ...["ECONNREFUSED", "ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN"],
  ...["UND_ERR_SOCKET", "UND_ERR_CONNECT_TIMEOUT"]
]);
var Silence = class extends Error {
};
function isTransientStatus(status) {
  return status !== void 0 && transientStatuses.has(status);
}
async function withRetries(request, options) {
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
async function attemptOnce(request, timeoutMs, cancel) {
  cancel.throwIfAborted();
  const controller = new AbortController();
  const signal = AbortSignal.any([cancel, controller.signal]);
  const silence = new Silence(`no answer for ${Math.ceil(timeoutMs / 1e3)} s`);
  const timer = setTimeout(() => controller.abort(silence), timeoutMs);
  const aborted = once(signal, "abort").then(() => Promise.reject(signal.reason));
  try {
    return await Promise.race([aborted, request.run({ signal, heardFromServer: () => timer.refresh() })]);
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    clearTimeout(timer);
    controller.abort();
  }
}
function innermost(error) {
  if (!(error instanceof Error)) return new Error(String(error));
  return error.cause instanceof Error ? innermost(error.cause) : error;
}
function isNetworkBlip(error) {
  return error instanceof Silence || transientCodes.has(innermost(error).code ?? "");
}
function causeOf(error) {
  const { message, code, name } = innermost(error);
  return (message.split("\n")[0] || code || name).replace(/\.$/, "");
}

export {
  isTransientStatus,
  withRetries,
  causeOf
};
