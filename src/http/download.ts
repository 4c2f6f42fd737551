import { unescape as percentDecode } from "node:querystring";
import { type Environment, proxyOf } from "./proxy.ts";
import { type Attempt, isTransientStatus } from "./request.ts";

/** An answer that is neither the file nor "not found". */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`the server answered ${status}`);
    this.status = status;
  }
}

export function isTransientRefusal(error: unknown): boolean {
  return error instanceof Refusal && isTransientStatus(error.status);
}

/** Sends a URL's login as a header: `fetch` refuses one in the URL, with an error that quotes it. */
export async function fetchWithLogin(address: string | URL, init: RequestInit, env: Environment): Promise<Response> {
  const url = new URL(address);
  const headers = new Headers(init.headers);
  const login = Buffer.from(percentDecode(`${url.username}:${url.password}`)).toString("base64");
  if (url.username || url.password) headers.set("authorization", `Basic ${login}`);
  url.username = "";
  url.password = "";
  const send = (await proxyOf(env))?.fetch ?? fetch;
  return send(url, { ...init, headers: [...headers] });
}

/** Throws if this many bytes are too many. */
type SizeCheck = (bytes: number) => void;

/** Undefined if the server has no such file. */
export async function download(
  response: Response,
  attempt: Attempt,
  checkSize: SizeCheck,
): Promise<Buffer | undefined> {
  if (response.status === 404) return undefined;
  if (response.status !== 200 || !response.body) throw new Refusal(response.status);
  checkSize(Number(response.headers.get("content-length")));
  return readBody(response.body, attempt, checkSize);
}

/** Gives up as soon as the body is too large. */
export async function readBody(
  body: AsyncIterable<Uint8Array>,
  attempt: Attempt,
  checkSize: SizeCheck,
): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    checkSize(size);
    chunks.push(chunk);
    attempt.heardFromServer();
  }
  return Buffer.concat(chunks);
}
