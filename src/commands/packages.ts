import { KnownError, SetupError } from "../errors.ts";
import { installPackages } from "../packages/index.ts";
import type { OpenedProject } from "../project/index.ts";
import type { Host } from "../runtime/host.ts";
import { type Attempt, causeOf, isTransientStatus, withRetries } from "../state/retry.ts";

const maxDownloadMib = 100;

class Refusal extends Error {
  readonly status: number;

  constructor(status: number) {
    super(`the server answered ${status}`);
    this.status = status;
  }
}

/** Lends the installer the host's network, under the same timeouts and retries as the state's. */
export function providePackages(project: OpenedProject, host: Host): Promise<void> {
  const log = (message: string): void => host.progress({ kind: "log", message });
  const download = async (url: string, label: string): Promise<Buffer | undefined> => {
    const run = (attempt: Attempt): Promise<Buffer | undefined> => get(url, attempt);
    const isTransient = (error: unknown): boolean => error instanceof Refusal && isTransientStatus(error.status);
    try {
      return await withRetries({ doing: `Downloading ${label}`, run, isTransient }, { ...host, log });
    } catch (error) {
      if (error instanceof KnownError || host.signal.aborted) throw error;
      throw new SetupError(`Cannot download ${label}: ${causeOf(error)}.`, {
        hint: "Check that this machine can reach it, or run 'dbt deps' first.",
      });
    }
  };
  return installPackages(project, { ...host, log, download });
}

async function get(address: string, attempt: Attempt): Promise<Buffer | undefined> {
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) throw new Error("its address is not an HTTP URL");
  // fetch refuses a login in the URL, with an error that quotes it.
  const url = new URL(address);
  const login = Buffer.from(decodeURIComponent(`${url.username}:${url.password}`)).toString("base64");
  const headers = new Headers(url.username || url.password ? { authorization: `Basic ${login}` } : {});
  url.username = "";
  url.password = "";

  const response = await fetch(url, { headers, signal: attempt.signal });
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Refusal(response.status);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of response.body ?? []) {
    size += chunk.length;
    if (size > maxDownloadMib * 2 ** 20) throw new Error(`it passes the limit of ${maxDownloadMib} MiB`);
    chunks.push(chunk);
    attempt.heardFromServer();
  }
  return Buffer.concat(chunks);
}
