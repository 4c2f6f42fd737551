import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  probeName
} from "./shared-state-store.js";
import {
  checkSize,
  toText,
  unzipped,
  uploadAllowanceMs
} from "./shared-state-body.js";
import {
  Refusal,
  causeOf,
  isTransientRefusal,
  readBody,
  sendRequest
} from "./shared-http-download.js";
import {
  isPlainLoopback,
  proxyOf
} from "./shared-http-proxy.js";
import {
  SetupError
} from "./shared-errors.js";

// src/state/rest.ts
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
var CodedRefusal = class extends Refusal {
  code;
  constructor(status, code) {
    super(status);
    this.code = code;
    if (code) this.message += ` (${code})`;
  }
};
async function openRest(location, prefix, service, options) {
  const transport = (await proxyOf(options.env))?.fetch ?? fetch;
  async function send(method, name, attempt, more, body) {
    const url = service.root();
    url.pathname += `/${(prefix ? `${prefix}/${name}` : name).split("/").map(encodeURIComponent).join("/")}`;
    const headers = { ...await service.headers(attempt), ...more };
    attempt.heardFromServer();
    return transport(url, { method, headers, body, redirect: "manual", signal: attempt.signal });
  }
  function request(access, name, run, allowanceMs = 0) {
    const where = `${location}/${name}`;
    const doing = `${access === "read" ? "Reading" : "Writing"} ${where}`;
    function explain(error) {
      const [cause, hint] = diagnose(error, access, service);
      return new SetupError(`Could not ${access} ${where}: ${cause}.`, { hint, cause: error });
    }
    return sendRequest({ doing, run, allowanceMs, isTransient: isTransientRefusal, explain }, options);
  }
  function versionOf({ headers }) {
    const version = headers.get(service.versionHeader);
    if (!version) throw new Error(`the answer has no ${service.versionHeader}`);
    return version;
  }
  async function get(name, held, attempt) {
    const where = `${location}/${name}`;
    if (held?.version) {
      const head = await send("HEAD", name, attempt);
      if (head.ok && versionOf(head) === held.version) return held;
    }
    const response = await send("GET", name, attempt);
    if (response.status !== 200 || !response.body) {
      const refusal = await refusalIn(response, attempt);
      if (refusal.status === 404 && refusal.code === service.missing) return void 0;
      throw refusal;
    }
    checkSize(Number(response.headers.get("content-length")), where);
    const version = versionOf(response);
    const bytes = await readBody(response.body, attempt, (size) => checkSize(size, where));
    return { bytes: await unzipped(bytes, where), version };
  }
  async function upload(name, body, headers, attempt) {
    const all = { "content-type": "application/json", ...service.uploadHeaders, ...headers };
    const response = await send("PUT", name, attempt, all, body);
    if (response.ok) return void versionOf(response);
    const refusal = await refusalIn(response, attempt);
    if (refusal.status === 429) await sleep(service.throttledMs ?? 0, void 0, { signal: attempt.signal });
    throw refusal;
  }
  function put(name, text, expected) {
    const [body, writeId] = [Buffer.from(text), randomUUID()];
    async function run(attempt) {
      try {
        await upload(name, body, { ...service.condition(expected), [service.writeIdHeader]: writeId }, attempt);
        return true;
      } catch (error) {
        if (!(error instanceof CodedRefusal)) throw error;
        if (error.status !== 409 && error.status !== 412 && error.code !== service.missing) throw error;
        const found = await send("HEAD", name, attempt);
        if (!found.ok && found.status !== 404) throw await refusalIn(found, attempt);
        if (found.headers.get(service.writeIdHeader) === writeId) return true;
        if ((found.ok ? versionOf(found) : void 0) === expected) throw error;
        return false;
      }
    }
    return request("write", name, run, uploadAllowanceMs(body));
  }
  function overwrite(name, text) {
    const body = Buffer.from(text);
    return request("write", name, (attempt) => upload(name, body, {}, attempt), uploadAllowanceMs(body));
  }
  async function probe() {
    const last = await request("write", probeName, (attempt) => get(probeName, void 0, attempt));
    await put(probeName, JSON.stringify(/* @__PURE__ */ new Date()), last?.version);
  }
  return {
    location,
    writable: true,
    download: (name, held) => request("read", name, (attempt) => get(name, held, attempt)),
    put,
    overwrite,
    probe
  };
}
function endpointIn(env, variable) {
  const value = env[variable]?.trim();
  if (!value) return void 0;
  const url = URL.canParse(value) ? new URL(value) : void 0;
  if (url && (url.protocol === "https:" || isPlainLoopback(url)) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, "");
  throw new SetupError(`${variable} is not the https:// URL of a server.`, {
    hint: "Write it in full, with no login or query. Plain http:// is only for this machine."
  });
}
async function refusalIn({ status, body }, attempt) {
  const bytes = body && await readBody(body, attempt, (size) => checkSize(size, "The server's error"));
  return new CodedRefusal(status, /<Code>(\w{1,64})<\/Code>/.exec(bytes ? toText(bytes) : "")?.[1]);
}
function diagnose(error, access, service) {
  const { endpointVariable } = service;
  const reach = `Check that this machine can reach ${service.root().origin}. ${endpointVariable} names any other server.`;
  if (!(error instanceof CodedRefusal)) return [causeOf(error), reach];
  if (isTransientRefusal(error)) return [error.message, "Run the command again once the service has recovered."];
  const hint = `Check --state and ${endpointVariable}, and that no lease, hold or retention policy locks the object.`;
  return service.diagnose(error, access) ?? [error.message, hint];
}

export {
  openRest,
  endpointIn
};
