import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  SetupError
} from "./shared-errors.js";

// src/http/proxy.ts
async function proxyOf(env) {
  const [httpProxy, httpsProxy] = [addressIn(env, "HTTP_PROXY"), addressIn(env, "HTTPS_PROXY")];
  if (!httpProxy && !httpsProxy) return void 0;
  const { proxied } = await import("./http-proxy-agent.js");
  return proxied({ httpProxy, httpsProxy, noProxy: env.no_proxy || env.NO_PROXY || "" }, isPlainLoopback);
}
function isPlainLoopback({ protocol, hostname }) {
  return protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}
function addressIn(env, variable) {
  const name = env[variable.toLowerCase()] ? variable.toLowerCase() : variable;
  const value = env[name]?.trim();
  if (!value) return "";
  const address = value.includes("://") ? value.replace(/^socks5h:/i, "socks5:") : `http://${value}`;
  if (/^(https?|socks5):/i.test(address) && URL.canParse(address)) return address;
  throw new SetupError(`${name} is not the URL of a proxy.`, {
    hint: "Write it as http://host:port or http://user:password@host:port, with special characters percent-encoded."
  });
}

export {
  proxyOf,
  isPlainLoopback
};
