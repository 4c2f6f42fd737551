import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, onTestFinished } from "vitest";
import { SetupError } from "../../src/errors.ts";
import { manifestSchemaUrl, sourcesSchemaUrl, stateFormat } from "../../src/manifest/format.ts";
import { openStore } from "../../src/state/index.ts";
import type { StoreOptions } from "../../src/state/store.ts";

export const open = (location: string, options: Partial<StoreOptions> = {}) =>
  openStore(location, {
    cwd: "/",
    signal: new AbortController().signal,
    ...options,
    env: { METADATA_SERVER_DETECTION: "none", ...options.env },
  });

export const manifestOf = (commit: string) => ({
  metadata: { dbt_schema_version: manifestSchemaUrl },
  nodes: {},
  disabled: {},
  slim_ci: { format: stateFormat, commit },
});

export const sourcesOf = (commit: string) => ({
  metadata: { dbt_schema_version: sourcesSchemaUrl, commit },
  results: [],
  elapsed_time: 0,
});

export const deployOf = (commit: string) => ({ manifest: manifestOf(commit), sources: sourcesOf(commit) });

/** What the user is told when the call fails, as it must, with a SetupError that says what to try. */
export async function failureOf(call: Promise<unknown>) {
  const error = await call.then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(SetupError);
  expect(error.details.hint).toBeTruthy();
  return `${error.message}\n${error.details.hint}`;
}

export type Handler = (request: IncomingMessage, response: ServerResponse) => unknown;

/** The origin of a loopback server that lasts for the test. */
export async function listen(handler: Handler) {
  const server = createServer(handler);
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** Passes a request on unchanged, so that its signature still holds, and gives the answer. */
export async function forward(incoming: IncomingMessage, origin: string): Promise<IncomingMessage> {
  const { method, headers } = incoming;
  // MinIO resets a connection after it refuses an upload, so none is used twice.
  const outgoing = request(origin + incoming.url, { method, headers, agent: false });
  outgoing.flushHeaders();
  const [answer] = await once(incoming.pipe(outgoing), "response");
  return answer;
}
