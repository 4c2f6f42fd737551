import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  proxyOf
} from "./shared-http-proxy.js";
import {
  retry
} from "./shared-http-retry.js";
import {
  KnownError
} from "./shared-errors.js";

// src/http/request.ts
import { once } from "node:events";
var defaultTimeoutMs = 2e4;
var transientStatuses = /* @__PURE__ */ new Set([408, 429, 500, 502, 503, 504]);
var transientCodes = /* @__PURE__ */ new Set([
  ...["ECONNREFUSED", "ECONNRESET", "EPIPE", "ETIMEDOUT", "EAI_AGAIN"],
  ...["UND_ERR_SOCKET", "UND_ERR_CONNECT_TIMEOUT", "UND_ERR_PRX_CONN"]
]);
var Silence = class extends Error {
};
function isTransientStatus(status) {
  return status !== void 0 && transientStatuses.has(status);
}
async function sendRequest(request, options) {
  const { signal, log } = options;
  const timeoutMs = (options.timeoutMs ?? defaultTimeoutMs) + (request.allowanceMs ?? 0);
  try {
    return await retry(() => attemptOnce(request, timeoutMs, signal), {
      signal,
      isTransient: (error) => isNetworkBlip(error) || request.isTransient(error),
      onRetry: (error) => log?.(`${request.doing} failed (${causeOf(error)}). Trying again.`)
    });
  } catch (error) {
    throw signal.aborted || error instanceof KnownError ? error : request.explain(error);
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

// src/http/download.ts
import { unescape as percentDecode } from "node:querystring";
var Refusal = class extends Error {
  status;
  constructor(status) {
    super(`the server answered ${status}`);
    this.status = status;
  }
};
function isTransientRefusal(error) {
  return error instanceof Refusal && isTransientStatus(error.status);
}
async function fetchWithLogin(address, init, env) {
  const url = new URL(address);
  const headers = new Headers(init.headers);
  const login = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  if (url.username || url.password) headers.set("authorization", `Basic ${login}`);
  url.username = "";
  url.password = "";
  const send = (await proxyOf(env))?.fetch ?? fetch;
  return send(url, { ...init, headers: [...headers] });
}
async function download(response, attempt, checkSize) {
  if (response.status === 404) return void 0;
  if (response.status !== 200 || !response.body) throw new Refusal(response.status);
  checkSize(Number(response.headers.get("content-length")));
  return readBody(response.body, attempt, checkSize);
}
async function readBody(body, attempt, checkSize) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
    attempt.heardFromServer();
  }
  return Buffer.concat(chunks);
}

export {
  isTransientStatus,
  sendRequest,
  causeOf,
  Refusal,
  isTransientRefusal,
  fetchWithLogin,
  download,
  readBody
};
