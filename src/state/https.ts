import { SetupError } from "../errors.ts";
import { download, fetchWithLogin, isTransientRefusal, Refusal } from "../http/download.ts";
import { isPlainLoopback } from "../http/proxy.ts";
import { type Attempt, causeOf, sendRequest } from "../http/request.ts";
import { checkSize, unzipped } from "./body.ts";
import type { Backend, Download, StoreOptions } from "./store.ts";

const datePrefix = "modified ";

/** A URL's user name, password and query are sent with each request, and never shown. */
export function openHttps(url: URL, options: StoreOptions): Backend {
  const location = url.origin + url.pathname.replace(/\/+$/, "");
  requireTls(url);

  async function fetchObject(
    name: string,
    held: Download | undefined,
    attempt: Attempt,
  ): Promise<Download | undefined> {
    const where = `${location}/${name}`;
    const address = Object.assign(new URL(where + url.search), { username: url.username, password: url.password });
    async function send(method: string, headers = {}): Promise<Response> {
      const response = await fetchWithLogin(address, { method, headers, signal: attempt.signal }, options.env);
      requireTls(new URL(response.url));
      return response;
    }
    const known = held?.version ?? "";
    const isDate = known.startsWith(datePrefix);
    // Not If-Modified-Since, which would miss a return to an older file.
    if (isDate) {
      const head = await send("HEAD");
      if (head.ok && versionOf(head) === known) return held;
    }
    // Left alone, fetch adds `no-cache` to a conditional request, and some servers then send the body.
    const response = await send(
      "GET",
      known && !isDate ? { "if-none-match": known, "cache-control": "max-age=0" } : {},
    );
    if (held && response.status === 304) return held;
    const bytes = await download(response, attempt, (size) => checkSize(size, where));
    return bytes && { bytes: await unzipped(bytes, where), version: versionOf(response) };
  }

  async function refuseToWrite(): Promise<never> {
    throw new SetupError(`The state at ${location} is read-only.`, {
      hint: "To publish, give --state an s3://, gs:// or az:// location, or a folder.",
    });
  }

  return {
    location,
    writable: false,
    download: (name, held) =>
      sendRequest(
        {
          doing: `Reading ${location}/${name}`,
          run: (attempt) => fetchObject(name, held, attempt),
          isTransient: isTransientRefusal,
          explain: (cause) =>
            new SetupError(`Could not read ${location}/${name}: ${causeOf(cause)}.`, { hint: hintFor(cause), cause }),
        },
        options,
      ),
    put: refuseToWrite,
    overwrite: refuseToWrite,
    probe: refuseToWrite,
  };
}

/** A date counts only once its second is over: until then the file can change again and keep it. */
function versionOf({ headers }: Response): string {
  const modified = headers.get("last-modified") ?? "";
  const isSettled = Date.parse(modified) < Date.parse(headers.get("date") ?? "");
  return headers.get("etag") ?? (isSettled ? datePrefix + modified : "");
}

/** The state holds SQL that a check runs, so it must not cross a network unprotected. */
function requireTls(url: URL): void {
  if (url.protocol === "https:" || isPlainLoopback(url)) return;
  throw new SetupError(`The state would come from ${url.origin}, which is not encrypted.`, {
    hint: "Use an https:// URL. Plain http:// is only for this machine.",
  });
}

function hintFor(error: unknown): string {
  if (error instanceof Refusal && (error.status === 401 || error.status === 403)) {
    return "Check the credentials in the URL. Some servers also answer this way for a file that does not exist.";
  }
  return "Check the URL, and that this machine can reach it.";
}
