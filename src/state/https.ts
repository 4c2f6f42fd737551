import { unescape as percentDecode } from "node:querystring";
import { KnownError, SetupError } from "../errors.ts";
import { checkSize, download, unzipped } from "./body.ts";
import { type Attempt, causeOf, isTransientStatus, withRetries } from "./retry.ts";
import type { Backend, Download, StoreOptions } from "./store.ts";

const datePrefix = "modified ";

class Refusal extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`the server answered ${status}`);
    this.status = status;
  }
}

/** A URL's user name, password and query are sent with each request, and never shown. */
export function openHttps(url: URL, options: StoreOptions): Backend {
  const location = url.origin + url.pathname.replace(/\/+$/, "");
  requireTls(url);
  const login = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  const headers = url.username || url.password ? { authorization: `Basic ${login}` } : undefined;

  async function fetchObject(
    where: string,
    held: Download | undefined,
    attempt: Attempt,
  ): Promise<Download | undefined> {
    async function send(method: string, conditions = {}): Promise<Response> {
      const response = await fetch(where + url.search, {
        method,
        headers: { ...headers, ...conditions },
        signal: attempt.signal,
      });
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
    if (response.status === 404) return undefined;
    if (response.status !== 200 || !response.body) throw new Refusal(response.status);
    checkSize(Number(response.headers.get("content-length")), where);
    const bytes = await download(response.body, where, attempt.heardFromServer);
    return { bytes: await unzipped(bytes, where), version: versionOf(response) };
  }

  async function refuseToWrite(): Promise<never> {
    throw new SetupError(`The state at ${location} is read-only.`, {
      hint: "To publish, give --state an s3:// location or a folder.",
    });
  }

  return {
    location,
    writable: false,
    async download(name, held) {
      const where = `${location}/${name}`;
      try {
        return await withRetries(
          {
            doing: `Reading ${where}`,
            run: (attempt) => fetchObject(where, held, attempt),
            isTransient: (error) => error instanceof Refusal && isTransientStatus(error.status),
          },
          options,
        );
      } catch (cause) {
        options.signal.throwIfAborted();
        if (cause instanceof KnownError) throw cause;
        throw new SetupError(`Could not read ${where}: ${causeOf(cause)}.`, { hint: hintFor(cause), cause });
      }
    },
    put: refuseToWrite,
    overwrite: refuseToWrite,
  };
}

/** A date counts only once its second is over: until then the file can change again and keep it. */
function versionOf({ headers }: Response): string {
  const modified = headers.get("last-modified") ?? "";
  const isSettled = Date.parse(modified) < Date.parse(headers.get("date") ?? "");
  return headers.get("etag") ?? (isSettled ? datePrefix + modified : "");
}

/** The state holds SQL that a check runs, so it must not cross a network unprotected. */
function requireTls({ protocol, hostname, origin }: URL): void {
  if (protocol === "https:" || /^(localhost|127(\.\d+){3}|\[::1\])$/.test(hostname)) return;
  throw new SetupError(`The state would come from ${origin}, which is not encrypted.`, {
    hint: "Use an https:// URL. Plain http:// is only for this machine.",
  });
}

function hintFor(error: unknown): string {
  if (error instanceof Refusal && (error.status === 401 || error.status === 403)) {
    return "Check the credentials in the URL. Some servers also answer this way for a file that does not exist.";
  }
  return "Check the URL, and that this machine can reach it.";
}
