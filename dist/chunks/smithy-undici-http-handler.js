import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  buildQueryString
} from "./shared-smithy-core-protocols-json-codec-v2-JsonCodec2.js";
import {
  HttpResponse,
  hasOwn
} from "./shared-smithy-core-serde-writeKey.js";
import {
  require_undici
} from "./shared-undici.js";
import {
  __toESM
} from "./shared-runtime.js";

// node_modules/@smithy/undici-http-handler/dist-es/undici-http-handler.js
var import_undici = __toESM(require_undici());

// node_modules/@smithy/undici-http-handler/dist-es/build-abort-error.js
function buildAbortError(abortSignal) {
  const reason = abortSignal && typeof abortSignal === "object" && "reason" in abortSignal ? abortSignal.reason : void 0;
  if (reason) {
    if (reason instanceof Error) {
      const abortError3 = new Error("Request aborted");
      abortError3.name = "AbortError";
      abortError3.cause = reason;
      return abortError3;
    }
    const abortError2 = new Error(String(reason));
    abortError2.name = "AbortError";
    return abortError2;
  }
  const abortError = new Error("Request aborted");
  abortError.name = "AbortError";
  return abortError;
}

// node_modules/@smithy/undici-http-handler/dist-es/undici-http-handler.js
var isDispatcher = (value) => {
  if (value instanceof import_undici.Dispatcher) {
    return true;
  }
  if (typeof value !== "object" || value === null) {
    return false;
  }
  const candidate = value;
  return typeof candidate.request === "function" && typeof candidate.close === "function" && typeof candidate.destroy === "function";
};
var UndiciHttpHandler = class {
  config;
  internalAgentOptions;
  constructor(options) {
    if (options?.dispatcher && isDispatcher(options.dispatcher)) {
      this.config = { ...options, dispatcher: options.dispatcher };
    } else if (options?.dispatcher) {
      this.internalAgentOptions = { ...options.dispatcher };
      const { dispatcher: _ignored, ...rest } = options;
      this.config = rest;
    } else {
      this.config = { ...options };
    }
  }
  destroy() {
    this.config.dispatcher?.destroy();
    this.config.dispatcher = void 0;
  }
  async handle(request, { abortSignal, requestTimeout } = {}) {
    if (abortSignal?.aborted) {
      throw buildAbortError(abortSignal);
    }
    let path = request.path;
    if (request.query) {
      const queryString = buildQueryString(request.query);
      if (queryString) {
        path += `?${queryString}`;
      }
    }
    const port = request.port ? `:${request.port}` : "";
    let origin;
    if (request.username != null || request.password != null) {
      const username = request.username ?? "";
      const password = request.password ?? "";
      origin = `${request.protocol}//${username}:${password}@${request.hostname}${port}`;
    } else {
      origin = `${request.protocol}//${request.hostname}${port}`;
    }
    const headers = request.headers;
    if (headers["Expect"] === "100-continue")
      delete headers["Expect"];
    if (headers["expect"] === "100-continue")
      delete headers["expect"];
    const body = request.body;
    if (body && typeof body.pipe === "function" && typeof body.on === "function") {
      if (headers["transfer-encoding"] === "chunked")
        delete headers["transfer-encoding"];
      if (headers["Transfer-Encoding"] === "chunked")
        delete headers["Transfer-Encoding"];
    }
    const timeout = requestTimeout && requestTimeout > 0 ? requestTimeout : void 0;
    const headersTimeout = timeout;
    const bodyTimeout = timeout;
    try {
      const { statusCode, headers: responseHeaders, body: responseBody } = await this.getOrCreateDispatcher().request({
        origin,
        path,
        method: request.method,
        headers,
        body: request.body ?? null,
        headersTimeout,
        bodyTimeout,
        signal: abortSignal
      });
      let transformedHeaders;
      for (const key in responseHeaders) {
        if (!hasOwn(responseHeaders, key))
          continue;
        const value = responseHeaders[key];
        if (Array.isArray(value)) {
          if (!transformedHeaders) {
            transformedHeaders = {};
            for (const k in responseHeaders) {
              if (!hasOwn(responseHeaders, k))
                continue;
              if (k === key)
                break;
              transformedHeaders[k] = responseHeaders[k];
            }
          }
          transformedHeaders[key] = value.join(", ");
        } else if (transformedHeaders) {
          transformedHeaders[key] = value;
        }
      }
      const httpResponse = new HttpResponse({
        statusCode,
        headers: transformedHeaders ?? responseHeaders,
        body: responseBody
      });
      return { response: httpResponse };
    } catch (err) {
      if (err?.code === "UND_ERR_ABORTED") {
        const reason = abortSignal && typeof abortSignal === "object" && "reason" in abortSignal ? abortSignal.reason : void 0;
        const assigned = { name: "AbortError" };
        if (reason !== void 0 && err.cause === void 0) {
          assigned.cause = reason;
        }
        throw Object.assign(err, assigned);
      }
      if (err?.code === "UND_ERR_BODY_TIMEOUT" || err?.code === "UND_ERR_CONNECT_TIMEOUT" || err?.code === "UND_ERR_HEADERS_TIMEOUT") {
        throw Object.assign(err, { name: "TimeoutError" });
      }
      if (err?.code === "UND_ERR_SOCKET") {
        throw Object.assign(err, { name: "RequestTimeout" });
      }
      throw err;
    }
  }
  updateHttpClientConfig(key, value) {
    if (key === /* @__PURE__ */ Symbol.for("logger")) {
      this.config.logger ??= value;
      return;
    }
    if (key !== "dispatcher") {
      this.config[key] = value;
      return;
    }
    if (value === void 0) {
      return;
    }
    if (isDispatcher(value)) {
      if (value === this.config.dispatcher) {
        return;
      }
      const previousDispatcher = this.config.dispatcher;
      if (previousDispatcher) {
        previousDispatcher.close();
      }
      this.config.dispatcher = value;
      this.internalAgentOptions = void 0;
      return;
    }
    if (typeof value === "object" && value !== null) {
      const previousDispatcher = this.config.dispatcher;
      if (previousDispatcher) {
        previousDispatcher.close();
      }
      this.internalAgentOptions = { ...value };
      this.config.dispatcher = void 0;
      return;
    }
    throw new Error("updateHttpClientConfig: value for 'dispatcher' must be an instance of undici Dispatcher or Agent.Options.");
  }
  httpHandlerConfigs() {
    return { ...this.config };
  }
  getOrCreateDispatcher() {
    const { config } = this;
    const { dispatcher } = config;
    if (dispatcher) {
      return dispatcher;
    }
    if (this.internalAgentOptions) {
      return config.dispatcher = new import_undici.Agent(this.internalAgentOptions);
    }
    return (0, import_undici.getGlobalDispatcher)();
  }
};
export {
  UndiciHttpHandler
};
