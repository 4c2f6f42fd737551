// What the stores on Google Cloud and Azure do when things go wrong. state.test.ts has what every store does.
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { givenSecrets } from "../../src/report/secret-variables.ts";
import { maxBytes } from "../../src/state/body.ts";
import { readState } from "../../src/state/index.ts";
import { createContainer } from "../support/azurite.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createGcsBucket } from "../support/gcs.ts";
import { freePort } from "../support/servers.ts";
import { failureOf, forward, type Handler, listen, open } from "./fixtures.ts";

/** The answer quotes the request, as a real one can. */
const refuse = (status, code) => (request, response) =>
  request.resume().on("end", () => {
    response
      .writeHead(status)
      .end(`<Error><Code>${code}</Code>${request.url} ${request.headers.authorization}</Error>`);
  });

describe.each([
  ["Google Cloud", createGcsBucket, "GCS_ENDPOINT_URL"],
  ["Azure", createContainer, "AZURE_STORAGE_SERVICE_ENDPOINT"],
])("%s", (_, create, variable) => {
  /** The server behind a proxy that answers chosen requests itself. */
  async function behindProxy(options = {}) {
    const bucket = await create();
    const faults: Record<string, Handler[]> = { GET: [], HEAD: [], PUT: [] };
    const [methods, log] = [[], []];
    const pass = async (request, response) => {
      const answer = await forward(request, bucket.origin);
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    };
    const proxy = await listen((request, response) => {
      methods.push(request.method);
      return (faults[request.method].shift() ?? pass)(request, response);
    });
    const env = { ...bucket.env, [variable]: bucket.env[variable].replace(bucket.origin, proxy) };
    const store = await open(bucket.url, { env, log: (line) => log.push(line), ...options });
    return { bucket, store, faults, methods, log };
  }

  test("a missing bucket is no first run, and no lost race", async () => {
    const { url, env } = await create();
    const store = await open(url.replace(/\/\/.*/, "//absent"), { env });
    for (const call of [() => readState(store), () => store.put("a", "1", undefined), () => store.probe()])
      expect(await failureOf(call())).toMatch(/has no (bucket|container) named 'absent'/);
  });

  test.each<[string, Handler, string | RegExp]>([
    ["a 403", refuse(403, "Denied"), /access was denied \(Denied\)/],
    ["another server's 404", (_, response) => response.writeHead(404).end("Nothing here"), "answered 404"],
    ["a redirect", (_, response) => response.writeHead(307, { location: "/" }).end(), "answered 307"],
    ["an object with no version", (_, response) => response.end("{}"), "the answer has no"],
    ["a huge object", (_, response) => response.writeHead(200, { "content-length": maxBytes + 1 }).write("{"), "limit"],
  ])("%s is an error at once, and shows no credentials", async (_, fault, cause) => {
    const { store, faults, methods } = await behindProxy();
    faults.GET.push(fault);
    const message = await failureOf(store.get("a"));
    expect(message).toMatch(cause);
    expect(message).not.toMatch(/sig=|token-/);
    expect(methods).toEqual(["GET"]);
  });

  test("a write that another kind of server takes does not count", async () => {
    const { store, faults } = await behindProxy();
    faults.PUT.push((request, response) => request.resume().on("end", () => response.end()));
    expect(await failureOf(store.put("a", "1", undefined))).toContain("the answer has no");
  });

  test("gives up on a server that cannot be reached, and names it", async () => {
    const { url, env } = await create();
    const endpoint = `http://127.0.0.1:${await freePort()}`;
    const message = await failureOf(readState(await open(url, { env: { ...env, [variable]: endpoint } })));
    expect(message).toContain(`Could not read ${url}/manifest.json: connect ECONNREFUSED`);
    expect(message).toContain(`can reach ${endpoint}.`);
  });

  test("reads again after a 503 and a body that breaks off", async () => {
    const { bucket, store, faults, log } = await behindProxy();
    await bucket.put("a", "text");
    const headers = { "content-length": 100, etag: "1", "x-goog-generation": 1 };
    faults.GET.push(refuse(503, "Busy"), (_, response) =>
      response.writeHead(200, headers).write("{", () => response.destroy()),
    );
    expect(await store.get("a")).toMatchObject({ text: "text" });
    expect(log).toHaveLength(2);
    expect(log[0]).toBe(`Reading ${bucket.url}/a failed (the server answered 503 (Busy)). Trying again.`);
  });

  test("sends no body for a copy that is current", async () => {
    const { bucket, store, methods } = await behindProxy();
    await bucket.put("a", "text");
    const held = await store.download("a");
    expect(await store.download("a", held)).toBe(held);
    expect(methods).toEqual(["GET", "HEAD"]);
  });

  test.each([undefined, "old"])("knows its own write when the reply is lost (before: %s)", async (old) => {
    const { bucket, store, faults, methods } = await behindProxy();
    if (old) await bucket.put("a", old);
    faults.PUT.push(async (request, response) => {
      await text(await forward(request, bucket.origin));
      response.destroy();
    });
    expect(await store.put("a", "ours", (await store.get("a"))?.version)).toBe(true);
    expect([await bucket.get("a"), methods]).toEqual(["ours", ["GET", "PUT", "PUT", "HEAD"]]);
  });

  test("loses to a writer that comes between two attempts", async () => {
    const { bucket, store, faults } = await behindProxy();
    faults.PUT.push((request, response) =>
      bucket.put("a", "theirs").then(() => refuse(429, "Slow")(request, response)),
    );
    expect(await store.put("a", "ours", undefined)).toBe(false);
    expect(await bucket.get("a")).toBe("theirs");
  });

  test.each([
    "localhost:9000",
    "http://storage.invalid",
    "https://me:hunter2@storage.invalid",
    "https://storage.invalid?sig=hunter2",
  ])("refuses the endpoint %s", async (endpoint) => {
    const { url } = await create();
    const message = await failureOf(open(url, { env: { [variable]: endpoint } }));
    expect(message).toContain(`${variable} is not the https:// URL`);
    expect(message).not.toContain("hunter2");
  });
});

describe("Google's sign-in", () => {
  test("keeps a token while it lasts, and replaces one that does not", async () => {
    const { url, env, signIn } = await createGcsBucket();
    const store = await open(url, { env });
    signIn.lifetime = 1;
    await store.get("a");
    signIn.lifetime = 3600;
    signIn.tokens.length = 0;
    await readState(store);
    await store.probe();
    expect(signIn.tokens).toHaveLength(1);
    signIn.tokens.length = 0;
    expect(await failureOf(store.get("a"))).toContain("rejected the credentials");
  });

  test("finds gcloud's file", async () => {
    const { url, origin, credentials, put } = await createGcsBucket();
    await put("a", "text");
    const store = await open(url, { env: { GCS_ENDPOINT_URL: origin, CLOUDSDK_CONFIG: dirname(credentials()) } });
    expect(await store.get("a")).toMatchObject({ text: "text" });
  });

  test("says what is wrong with the credentials, and never quotes them", async () => {
    const { url, origin, credentials } = await createGcsBucket();
    const dir = tempDir();
    writeFiles(dir, { broken: "hunter2", other: '{"key": "hunter2"}' });
    for (const [GOOGLE_APPLICATION_CREDENTIALS, cause] of [
      ["", "No Google Cloud credentials were found"],
      ['{"private_key": "hunter2"}', "cannot be read (ENOENT)"],
      [join(dir, "broken"), "is not a JSON file of credentials"],
      [join(dir, "other"), "is not a JSON file of credentials"],
      [credentials("hunter2"), "Could not sign in to Google Cloud (400 invalid_grant)"],
    ]) {
      const store = await open(url, { env: { GCS_ENDPOINT_URL: origin, GOOGLE_APPLICATION_CREDENTIALS, HOME: dir } });
      const message = await failureOf(readState(store));
      expect(message).toContain(cause);
      expect(message).not.toContain("hunter2");
    }
  });
});

describe("on Azure", () => {
  test("the credentials are secrets", () => {
    const secrets = { AZURE_CLIENT_SECRET: "a", AZURE_CLIENT_CERTIFICATE_PASSWORD: "b", AZURE_STORAGE_SAS_TOKEN: "c" };
    expect(givenSecrets({ ...secrets, AZURE_CLIENT_ID: "d" }, undefined)).toEqual(["a", "b", "c"]);
  });

  test("a lease is no lost race", async () => {
    const { url, env, put, lease } = await createContainer();
    await put("a", "old");
    await lease("a");
    const store = await open(url, { env });
    expect(await failureOf(store.put("a", "new", (await store.get("a"))?.version))).toContain("412 (LeaseIdMissing)");
  });

  test("a reader's signature fails the probe, and an expired one is no first run", async () => {
    const { url, env, signature } = await createContainer();
    const signed = (token: string) => open(url, { env: { ...env, AZURE_STORAGE_SAS_TOKEN: token } });
    const reader = await signed(`?${signature("r")}`);
    expect(await reader.get("a")).toBeUndefined();
    expect(await failureOf(reader.probe())).toMatch(/access was denied.*may read, create and write/s);
    expect(await failureOf(readState(await signed(signature("r", "2001-01-01T00:00:00Z"))))).toContain("was denied");
  });

  test.each([
    [undefined, "is not set"],
    ["My Account", "is not the name of a storage account"],
  ])("the account %s is refused", async (AZURE_STORAGE_ACCOUNT, cause) => {
    const store = await open("az://state/dbt", { env: { AZURE_STORAGE_ACCOUNT } });
    expect(await failureOf(readState(store))).toContain(`AZURE_STORAGE_ACCOUNT ${cause}`);
  });
});
