// HTTPS_PROXY, HTTP_PROXY and NO_PROXY, which neither Node's `fetch` nor the S3 client heeds.

import { SetupError } from "../errors.ts";
import type { Proxied } from "./proxy-agent.ts";

export type Environment = Readonly<Record<string, string | undefined>>;

/** Undefined if the environment names no proxy. */
export async function proxyOf(env: Environment): Promise<Proxied | undefined> {
  const [httpProxy, httpsProxy] = [addressIn(env, "HTTP_PROXY"), addressIn(env, "HTTPS_PROXY")];
  if (!httpProxy && !httpsProxy) return undefined;
  const { proxied } = await import("./proxy-agent.ts");
  return proxied({ httpProxy, httpsProxy, noProxy: env.no_proxy || env.NO_PROXY || "" }, isPlainLoopback);
}

/** Such a request is safe only because it stays on this machine, so it never goes to a proxy. */
export function isPlainLoopback({ protocol, hostname }: URL): boolean {
  return protocol === "http:" && /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname);
}

/** As in curl, the name in lower case comes first, and `http://` may be left out. Empty if neither is set. */
function addressIn(env: Environment, variable: string): string {
  const name = env[variable.toLowerCase()] ? variable.toLowerCase() : variable;
  const value = env[name]?.trim();
  if (!value) return "";
  // curl's socks5h has the proxy look names up, as undici always does.
  const address = value.includes("://") ? value.replace(/^socks5h:/i, "socks5:") : `http://${value}`;
  if (/^(https?|socks5):/i.test(address) && URL.canParse(address)) return address;
  // The value is not repeated, since it may hold a password.
  throw new SetupError(`${name} is not the URL of a proxy.`, {
    hint: "Write it as http://host:port or http://user:password@host:port, with special characters percent-encoded.",
  });
}
