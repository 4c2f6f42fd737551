// Apart from proxy.ts, so that a run with no proxy does not load undici.
import { Agent, EnvHttpProxyAgent, fetch as fetchWith } from "undici";

export type Proxied = { readonly dispatcher: ReturnType<Agent["compose"]>; readonly fetch: typeof fetch };

export function proxied(proxies: EnvHttpProxyAgent.Options, bypasses: (origin: URL) => boolean): Proxied {
  const direct = new Agent();
  // Most proxies open tunnels only to port 443, so plain HTTP is handed to them as it is.
  const dispatcher = new EnvHttpProxyAgent({ ...proxies, proxyTunnel: false }).compose(
    (dispatch) => (request, handler) =>
      bypasses(new URL(request.origin ?? "")) ? direct.dispatch(request, handler) : dispatch(request, handler),
  );
  const send: typeof fetchWith = (url, init) => fetchWith(url, { ...init, dispatcher });
  return { dispatcher, fetch: send as unknown as typeof fetch };
}
