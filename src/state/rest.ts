// A store on a service whose objects are read with GET and written with PUT, as Google's and Azure's are.
import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { SetupError } from "../errors.ts";
import { isTransientRefusal, Refusal, readBody } from "../http/download.ts";
import { isPlainLoopback, proxyOf } from "../http/proxy.ts";
import { type Attempt, causeOf, sendRequest } from "../http/request.ts";
import { checkSize, toText, unzipped, uploadAllowanceMs } from "./body.ts";
import { type Backend, type Download, probeName, type StoreOptions } from "./store.ts";

export type Access = "read" | "write";
type Diagnosis = readonly [cause: string, hint: string];
type Fields = Readonly<Record<string, string>>;

/** What one service does in its own way. */
export type Service = {
  /** The variable that names another server. */
  readonly endpointVariable: string;
  /** The address of the bucket or the container. Its query goes with each request, and is never shown. */
  root(): URL;
  /** The headers of every request, with the credentials. */
  headers(attempt: Attempt): Promise<Fields>;
  readonly uploadHeaders: Fields;
  readonly versionHeader: string;
  /** Metadata by which a writer knows its own upload. */
  readonly writeIdHeader: string;
  /** Lets a write through only at this version, or with none only if there is no object. */
  condition(expected: string | undefined): Fields;
  /** The error code for an object that does not exist. Any other 404 is a missing bucket, or another kind of server. */
  readonly missing: string;
  /** How long to leave an object alone after a 429. */
  readonly throttledMs?: number;
  diagnose(refusal: CodedRefusal, access: Access): Diagnosis | undefined;
};

/** Has the server's code and not its message, which can quote the request's credentials. */
class CodedRefusal extends Refusal {
  readonly code: string | undefined;

  constructor(status: number, code: string | undefined) {
    super(status);
    this.code = code;
    if (code) this.message += ` (${code})`;
  }
}

export async function openRest(
  location: string,
  prefix: string,
  service: Service,
  options: StoreOptions,
): Promise<Backend> {
  const transport = (await proxyOf(options.env))?.fetch ?? fetch;

  async function send(method: string, name: string, attempt: Attempt, more?: Fields, body?: Buffer): Promise<Response> {
    const url = service.root();
    url.pathname += `/${(prefix ? `${prefix}/${name}` : name).split("/").map(encodeURIComponent).join("/")}`;
    const headers = { ...(await service.headers(attempt)), ...more };
    attempt.heardFromServer();
    return transport(url, { method, headers, body, redirect: "manual", signal: attempt.signal });
  }

  function request<Result>(
    access: Access,
    name: string,
    run: (attempt: Attempt) => Promise<Result>,
    allowanceMs = 0,
  ): Promise<Result> {
    const where = `${location}/${name}`;
    const doing = `${access === "read" ? "Reading" : "Writing"} ${where}`;
    function explain(error: unknown): SetupError {
      const [cause, hint] = diagnose(error, access, service);
      return new SetupError(`Could not ${access} ${where}: ${cause}.`, { hint, cause: error });
    }
    return sendRequest({ doing, run, allowanceMs, isTransient: isTransientRefusal, explain }, options);
  }

  /** Without a version, the next write would have no condition. */
  function versionOf({ headers }: Response): string {
    const version = headers.get(service.versionHeader);
    if (!version) throw new Error(`the answer has no ${service.versionHeader}`);
    return version;
  }

  async function get(name: string, held: Download | undefined, attempt: Attempt): Promise<Download | undefined> {
    const where = `${location}/${name}`;
    if (held?.version) {
      const head = await send("HEAD", name, attempt);
      if (head.ok && versionOf(head) === held.version) return held;
    }
    const response = await send("GET", name, attempt);
    if (response.status !== 200 || !response.body) {
      const refusal = await refusalIn(response, attempt);
      if (refusal.status === 404 && refusal.code === service.missing) return undefined;
      throw refusal;
    }
    checkSize(Number(response.headers.get("content-length")), where);
    const version = versionOf(response);
    const bytes = await readBody(response.body, attempt, (size) => checkSize(size, where));
    return { bytes: await unzipped(bytes, where), version };
  }

  async function upload(name: string, body: Buffer, headers: Fields, attempt: Attempt): Promise<void> {
    const all = { "content-type": "application/json", ...service.uploadHeaders, ...headers };
    const response = await send("PUT", name, attempt, all, body);
    if (response.ok) return void versionOf(response);
    const refusal = await refusalIn(response, attempt);
    if (refusal.status === 429) await sleep(service.throttledMs ?? 0, undefined, { signal: attempt.signal });
    throw refusal;
  }

  function put(name: string, text: string, expected: string | undefined): Promise<boolean> {
    const [body, writeId] = [Buffer.from(text), randomUUID()];
    async function run(attempt: Attempt): Promise<boolean> {
      try {
        await upload(name, body, { ...service.condition(expected), [service.writeIdHeader]: writeId }, attempt);
        return true;
      } catch (error) {
        if (!(error instanceof CodedRefusal)) throw error;
        if (error.status !== 409 && error.status !== 412 && error.code !== service.missing) throw error;
        const found = await send("HEAD", name, attempt);
        if (!found.ok && found.status !== 404) throw await refusalIn(found, attempt);
        // An attempt whose reply was lost may have succeeded, so the object that is in our way can be our own.
        if (found.headers.get(service.writeIdHeader) === writeId) return true;
        // Nobody came first, so something else is in the way, such as a lease.
        if ((found.ok ? versionOf(found) : undefined) === expected) throw error;
        return false;
      }
    }
    return request("write", name, run, uploadAllowanceMs(body));
  }

  function overwrite(name: string, text: string): Promise<void> {
    const body = Buffer.from(text);
    return request("write", name, (attempt) => upload(name, body, {}, attempt), uploadAllowanceMs(body));
  }

  /** Goes the way of a real upload, so that it needs the same rights. */
  async function probe(): Promise<void> {
    const last = await request("write", probeName, (attempt) => get(probeName, undefined, attempt));
    await put(probeName, JSON.stringify(new Date()), last?.version);
  }

  return {
    location,
    writable: true,
    download: (name, held) => request("read", name, (attempt) => get(name, held, attempt)),
    put,
    overwrite,
    probe,
  };
}

/** The server that a variable names, with no slash at its end. A token must not cross a network unprotected. */
export function endpointIn(env: StoreOptions["env"], variable: string): string | undefined {
  const value = env[variable]?.trim();
  if (!value) return undefined;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && (url.protocol === "https:" || isPlainLoopback(url)) && url.href === url.origin + url.pathname)
    return url.href.replace(/\/+$/, "");
  throw new SetupError(`${variable} is not the https:// URL of a server.`, {
    hint: "Write it in full, with no login or query. Plain http:// is only for this machine.",
  });
}

async function refusalIn({ status, body }: Response, attempt: Attempt): Promise<CodedRefusal> {
  const bytes = body && (await readBody(body, attempt, (size) => checkSize(size, "The server's error")));
  return new CodedRefusal(status, /<Code>(\w{1,64})<\/Code>/.exec(bytes ? toText(bytes) : "")?.[1]);
}

function diagnose(error: unknown, access: Access, service: Service): Diagnosis {
  const { endpointVariable } = service;
  const reach = `Check that this machine can reach ${service.root().origin}. ${endpointVariable} names any other server.`;
  if (!(error instanceof CodedRefusal)) return [causeOf(error), reach];
  if (isTransientRefusal(error)) return [error.message, "Run the command again once the service has recovered."];
  const hint = `Check --state and ${endpointVariable}, and that no lease, hold or retention policy locks the object.`;
  return service.diagnose(error, access) ?? [error.message, hint];
}
