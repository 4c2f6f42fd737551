import { join } from "node:path";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { afterEach, describe, expect, test, vi } from "vitest";
import { maxBytes } from "../../src/state/body.ts";
import { readState, writeState } from "../../src/state/index.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createBucket } from "../support/minio.ts";
import { freePort } from "../support/servers.ts";
import { deployOf, failureOf, forward, type Handler, listen, open } from "./fixtures.ts";

const refuse = (status, code) => (request, response) =>
  request.resume().on("end", () => response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`));

/** MinIO behind a proxy that answers chosen requests itself: what MinIO cannot be made to do. */
async function behindProxy(options = {}) {
  const bucket = await createBucket();
  const faults: Record<string, Handler[]> = { GET: [], HEAD: [], PUT: [] };
  const requests = [];
  const log = [];
  const pass = async (request, response) => {
    const answer = await forward(request, bucket.env.AWS_ENDPOINT_URL);
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  };
  const proxy = await listen((request, response) => {
    requests.push(request);
    return (faults[request.method].shift() ?? pass)(request, response);
  });
  const env = { ...bucket.env, AWS_ENDPOINT_URL_S3: proxy.replace("127.0.0.1", "localhost") };
  const store = await open(bucket.url, { env, log: (line) => log.push(line), ...options });
  return { bucket, store, faults, requests, log, pass };
}

describe("settings", () => {
  afterEach(() => vi.unstubAllEnvs());

  /** Leaves the SDK's chain nothing to find but these files. */
  function awsFiles(files) {
    const dir = tempDir();
    writeFiles(dir, files);
    for (const name of Object.keys(process.env)) if (/^AWS_(?!SDK_)/.test(name)) vi.stubEnv(name, undefined);
    vi.stubEnv("AWS_EC2_METADATA_DISABLED", "true");
    vi.stubEnv("AWS_CONFIG_FILE", join(dir, "config"));
    vi.stubEnv("AWS_SHARED_CREDENTIALS_FILE", join(dir, "credentials"));
  }

  test.each([
    ["", "manifest.json"],
    ["/", "manifest.json"],
    ["/a b/é+%41#?/", "a b/é+%41#?/manifest.json"],
  ])("takes the prefix '%s' literally", async (prefix, key) => {
    const { url, env, keys } = await createBucket();
    await (await open(url + prefix, { env })).put("manifest.json", "{}", undefined);
    expect(await keys()).toEqual([key]);
  });

  test("works at the top of a bucket", async () => {
    const { url, env, put } = await createBucket();
    await put("a", "text");
    const store = await open(url.replace("/dbt/prod", ""), { env });
    expect(await store.get("dbt/prod/a")).toMatchObject({ text: "text" });
  });

  test("sends another maker's server path-style requests without checksums", async () => {
    const { bucket, store, requests } = await behindProxy();
    await store.put("a", "text", undefined);
    await store.get("a");
    expect(requests.map(({ method }) => method)).toEqual(["HEAD", "PUT", "GET"]);
    for (const { url, headers } of requests) {
      expect(url).toContain(`/${bucket.url.slice("s3://".length)}/a`);
      expect(Object.keys(headers).join()).not.toContain("checksum");
    }
  });

  test("finds credentials in a profile, and needs no region", async () => {
    const { url, env, put } = await createBucket();
    await put("a", "text");
    const keys = `aws_access_key_id=${env.AWS_ACCESS_KEY_ID}\naws_secret_access_key=${env.AWS_SECRET_ACCESS_KEY}`;
    awsFiles({ credentials: `[ci]\n${keys}\n` });
    const store = await open(url, { env: { AWS_ENDPOINT_URL: env.AWS_ENDPOINT_URL, AWS_PROFILE: "ci" } });
    expect(await store.get("a")).toMatchObject({ text: "text" });
  });

  test("says when there are no credentials", async () => {
    const { url, env } = await createBucket();
    awsFiles({});
    const store = await open(url, { env: { AWS_ENDPOINT_URL: env.AWS_ENDPOINT_URL } });
    expect(await failureOf(readState(store))).toContain("no AWS credentials were found");
  });

  test.each([
    [{ AWS_SECRET_ACCESS_KEY: "wrong" }, "rejected the credentials (SignatureDoesNotMatch)"],
    [{ AWS_ACCESS_KEY_ID: "wrong" }, "rejected the credentials (InvalidAccessKeyId)"],
    [{ AWS_SESSION_TOKEN: "wrong" }, "rejected the credentials"],
    [{ AWS_ENDPOINT_URL: "localhost:9000" }, "AWS_ENDPOINT_URL is not a URL"],
  ])("explains %o", async (change, cause) => {
    const { url, env } = await createBucket();
    expect(await failureOf(open(url, { env: { ...env, ...change } }).then(readState))).toContain(cause);
  });

  test("a missing bucket is no first run", async () => {
    const store = await open("s3://absent/dbt", { env: (await createBucket()).env });
    expect(await failureOf(readState(store))).toContain("has no bucket named 'absent'");
    expect(await failureOf(store.put("a", "text", undefined))).toContain("has no bucket named 'absent'");
  });

  test("names a server that cannot be reached", async () => {
    const { url, env } = await createBucket();
    const endpoint = `http://127.0.0.1:${await freePort()}`;
    const message = await failureOf(readState(await open(url, { env: { ...env, AWS_ENDPOINT_URL: endpoint } })));
    expect(message).toContain(`Could not read ${url}/manifest.json: connect ECONNREFUSED`);
    expect(message).toContain(`can reach ${endpoint}`);
  });
});

describe("reading", () => {
  const stall = (_, response) => response.writeHead(200, { "content-length": 100 }).write("{");

  test("undoes Content-Encoding: gzip", async () => {
    const { url, env, put } = await createBucket();
    await put("a", gzipSync("text"), { ContentEncoding: "gzip" });
    expect(await (await open(url, { env })).get("a")).toMatchObject({ text: "text" });
  });

  test.each([
    ["a 403", refuse(403, "AccessDenied"), "s3:ListBucket"],
    ["a 403 under SSE-KMS", refuse(403, "AccessDenied"), "kms:Decrypt on its key"],
    ["a KMS key that is off", refuse(400, "KMS.DisabledException"), "KMS key cannot be used"],
    ["a 404 that is not from S3", (_, response) => response.writeHead(404).end("Nothing here"), "answered 404"],
    ["a redirect with no region", refuse(301, "PermanentRedirect"), "AWS_REGION"],
    [
      "an object past the limit",
      (_, response) => response.writeHead(200, { "content-length": maxBytes + 1 }).write("{"),
      "larger than the limit",
    ],
  ])("fails at once on %s", async (_, fault, cause) => {
    const { store, faults } = await behindProxy();
    faults.GET.push(fault);
    expect(await failureOf(store.get("a"))).toContain(cause);
  });

  test("follows a redirect to the bucket's region", async () => {
    const { store, faults, requests } = await behindProxy();
    faults.GET.push((_, response) => response.writeHead(301, { "x-amz-bucket-region": "eu-west-2" }).end());
    expect(await store.get("a")).toBeUndefined();
    expect(requests.at(-1).headers.authorization).toContain("/eu-west-2/s3/");
  });

  test.each([
    ["a 500", refuse(500, "InternalError")],
    ["a 503", refuse(503, "SlowDown")],
    ["a reset connection", (request) => request.socket.destroy()],
    [
      "a body cut short",
      (_, response) => response.writeHead(200, { "content-length": 9 }).write("{", () => response.destroy()),
    ],
  ])("tries again after %s, and says so", async (_, fault) => {
    const { bucket, store, faults, log } = await behindProxy();
    await bucket.put("a", "text");
    faults.GET.push(fault);
    expect(await store.get("a")).toMatchObject({ text: "text" });
    expect(log).toEqual([expect.stringMatching(/^Reading s3:.*\/a failed \(.+\)\. Trying again\.$/)]);
  });

  test.each([
    ["says nothing", () => {}],
    ["stalls in the body", stall],
  ])("gives up on a server that %s", async (_, fault) => {
    const { store, faults, log } = await behindProxy({ timeoutMs: 200 });
    faults.GET.push(fault, fault, fault);
    expect(await failureOf(store.get("a"))).toContain("no answer");
    expect(log).toHaveLength(2);
  });

  test("stops in the middle of a download when cancelled", async () => {
    const controller = new AbortController();
    const { store, faults, log } = await behindProxy({ signal: controller.signal });
    faults.GET.push((_, response) => response.write("{", () => controller.abort(new Error("stop"))));
    await expect(store.get("a")).rejects.toThrow("stop");
    expect(log).toEqual([]);
  });
});

describe("writing", () => {
  test("tries again after a 409", async () => {
    const { bucket, store, faults } = await behindProxy();
    faults.PUT.push(refuse(409, "ConditionalRequestConflict"));
    expect(await store.put("a", "ours", undefined)).toBe(true);
    expect(await bucket.get("a")).toBe("ours");
  });

  test.each([undefined, "old"])("loses to a writer that comes just before it, replacing %s", async (old) => {
    const { bucket, store, faults, pass } = await behindProxy();
    if (old) await bucket.put("a", old);
    faults.PUT.push((request, response) => bucket.put("a", "theirs").then(() => pass(request, response)));
    expect(await store.put("a", "ours", (await store.get("a"))?.version)).toBe(false);
    expect(await bucket.get("a")).toBe("theirs");
  });

  test.each([
    ["is lost", (response) => response.destroy()],
    ["is a 412 from a repeat along the way", (response) => response.writeHead(412).end()],
  ])("knows its own write when the reply %s", async (_, reply) => {
    const { bucket, store, faults } = await behindProxy();
    faults.PUT.push(async (request, response) => {
      await text(await forward(request, bucket.env.AWS_ENDPOINT_URL));
      reply(response);
    });
    expect(await store.put("a", "ours", undefined)).toBe(true);
    expect(await bucket.get("a")).toBe("ours");
  });

  /** Spaces and Ceph: the ETag has quotes, and If-Match passes only without them. */
  const likeCeph = (pass) => (request, response) =>
    request.headers["if-match"]?.includes('"')
      ? refuse(412, "PreconditionFailed")(request, response)
      : pass(request, response);

  test("writes where If-Match must have no quotes, and never without a condition", async () => {
    const { bucket, store, faults, requests, pass } = await behindProxy();
    faults.PUT.push(...Array(9).fill(likeCeph(pass)));
    for (const text of ["one", "two", "three"]) {
      expect(await store.put("a", text, (await store.get("a"))?.version)).toBe(true);
      expect(await bucket.get("a")).toBe(text);
    }
    const puts = requests.filter(({ method }) => method === "PUT");
    expect(puts.map(({ headers }) => (headers["if-match"] ?? headers["if-none-match"]).replace(/\w+/, "tag"))).toEqual([
      "*",
      '"tag"',
      "tag",
      "tag",
    ]);
  });

  test.each([0, 1])("there, it still loses to a writer that comes just before upload %i", async (index) => {
    const { bucket, store, faults, pass } = await behindProxy();
    await bucket.put("a", "old");
    faults.PUT.push(likeCeph(pass), likeCeph(pass));
    faults.PUT[index] = (request, response) => bucket.put("a", "theirs").then(() => likeCeph(pass)(request, response));
    expect(await store.put("a", "ours", (await store.get("a"))?.version)).toBe(false);
    expect(await bucket.get("a")).toBe("theirs");
  });

  test("a server that refuses every condition is not taken for another deploy", async () => {
    const { bucket, store, faults } = await behindProxy();
    await bucket.put("a", "old");
    faults.PUT.push(...Array(9).fill(refuse(412, "PreconditionFailed")));
    expect(await failureOf(store.put("a", "ours", (await store.get("a"))?.version))).toContain("conditional writes");
  });

  test("names expired credentials, although the answer to a HEAD has no body", async () => {
    const { store, faults } = await behindProxy();
    for (const method of ["HEAD", "GET"]) faults[method].push(refuse(400, "ExpiredToken"));
    expect(await failureOf(store.put("a", "ours", undefined))).toMatch(/have expired.*role-duration-seconds/s);
  });

  test("does not take another's equal text for its own", async () => {
    const { bucket, store } = await behindProxy();
    await bucket.put("a", "same");
    expect(await store.put("a", "same", undefined)).toBe(false);
  });

  test("leaves the sources alone when the manifest is refused", async () => {
    const { bucket, store, faults } = await behindProxy();
    faults.PUT.push(refuse(403, "AccessDenied"));
    expect(await failureOf(writeState(store, deployOf("a"), await readState(store)))).toMatch(
      /s3:PutObject.*kms:GenerateDataKey/,
    );
    expect(await bucket.keys()).toEqual([]);
  });

  test("history that is refused costs the deploy nothing but a message", async () => {
    const { store, faults, pass, log } = await behindProxy();
    await writeState(store, deployOf("a"), await readState(store));
    faults.PUT.push(pass, pass, refuse(403, "AccessDenied"));
    await writeState(store, deployOf("b"), await readState(store));
    expect(await readState(store)).toMatchObject(deployOf("b"));
    expect(log).toEqual([expect.stringMatching(/was not kept.*history\/1\/manifest.json: access was denied/)]);
  });

  test("an upload that fails halfway leaves the sources behind the manifest, never ahead", async () => {
    const { bucket, store, faults, pass } = await behindProxy();
    faults.PUT.push(pass, ...Array(3).fill(refuse(500, "InternalError")));
    const message = await failureOf(writeState(store, deployOf("a"), await readState(store)));
    expect(message).toMatch(/write .*sources.json: .* answered 500 \(InternalError\)/);
    expect(await bucket.keys()).toEqual(["manifest.json"]);
  });
});
