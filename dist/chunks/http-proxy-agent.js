import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  require_undici
} from "./shared-undici.js";
import {
  __toESM
} from "./shared-runtime.js";

// src/http/proxy-agent.ts
var import_undici = __toESM(require_undici(), 1);
function proxied(proxies, bypasses) {
  const direct = new import_undici.Agent();
  const dispatcher = new import_undici.EnvHttpProxyAgent({ ...proxies, proxyTunnel: false }).compose(
    (dispatch) => (request, handler) => bypasses(new URL(request.origin ?? "")) ? direct.dispatch(request, handler) : dispatch(request, handler)
  );
  const send = (url, init) => (0, import_undici.fetch)(url, { ...init, dispatcher });
  return { dispatcher, fetch: send };
}
export {
  proxied
};
