import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { type AddressInfo, connect } from "node:net";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { pullRequest } from "../action/events.ts";
import { runAction } from "../action/runner.ts";
import { forward, listen } from "../state/fixtures.ts";
import { createContainer } from "../support/azurite.ts";
import { runCli } from "../support/bundle.ts";
import { tempDir, writeFiles } from "../support/files.ts";
import { createGcsBucket } from "../support/gcs.ts";
import { startGitHub } from "../support/github.ts";
import { startHub } from "../support/hub.ts";
import { createBucket } from "../support/minio.ts";
import { freePort } from "../support/servers.ts";
import { createShop, table } from "../support/shop.ts";

const keys = tempDir();
// Through a proxy, Google's and Azure's libraries check an IP address's certificate against localhost.
const subject = ["-subj", "/CN=server", "-addext", "subjectAltName=IP:127.0.0.1,DNS:localhost"];
execFileSync(
  "openssl",
  ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-keyout", "key", "-out", "cert", ...subject],
  {
    cwd: keys,
    stdio: "pipe",
  },
);
const tls = { key: readFileSync(join(keys, "key")), cert: readFileSync(join(keys, "cert")) };
const project = { "dbt_project.yml": "name: shop\nprofile: shop\n", "models/t.sql": "select 1 as id" };

async function start(server) {
  onTestFinished(() => server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return (server.address() as AddressInfo).port;
}

/** `origin` behind TLS. At `direct` anyone reaches it. At `walled` nothing listens, and only the proxy knows the way. */
async function behindProxy(origin: string) {
  const port = await start(
    createTlsServer(tls, async (request, response) => {
      const answer = await forward(request, origin);
      answer.pipe(response.writeHead(answer.statusCode, answer.headers));
    }),
  );
  const tunnels: string[] = [];
  const proxy = createServer().on("connect", ({ url, headers }, socket) => {
    socket.on("error", () => {});
    if (headers["proxy-authorization"] !== `Basic ${btoa("me:p@ssword")}`) return socket.end("HTTP/1.1 407 No\r\n\r\n");
    tunnels.push(url);
    socket.write("HTTP/1.1 200 OK\r\n\r\n");
    socket.pipe(connect(port, "127.0.0.1").on("error", () => {})).pipe(socket);
  });
  const HTTPS_PROXY = `http://me:p%40ssword@127.0.0.1:${await start(proxy)}`;
  const env = { HTTPS_PROXY, NODE_EXTRA_CA_CERTS: join(keys, "cert") };
  return { env, tunnels, direct: `https://127.0.0.1:${port}`, walled: `https://127.0.0.1:${await freePort()}` };
}

async function plan(state: string, env, files = {}) {
  const cwd = tempDir();
  writeFiles(cwd, { ...project, ...files });
  return runCli(
    ["plan", "--state", state, "--database-url", `postgres://u@127.0.0.1:${await freePort()}/d`, "--schema", "s"],
    {
      cwd,
      env,
    },
  );
}

const emptyServer = () => listen((_, response) => response.writeHead(404).end());

test("a deploy reads and writes S3 through the proxy", async () => {
  const [shop, bucket] = await Promise.all([createShop(), createBucket()]);
  const { env, walled } = await behindProxy(bucket.env.AWS_ENDPOINT_URL);
  for (const id of [1, 2]) {
    shop.write({ "models/t.sql": table(`select ${id} as id`) });
    const { code, stderr } = await runCli(["publish", "--state", bucket.url], {
      cwd: shop.dir,
      env: { ...bucket.env, ...env, AWS_ENDPOINT_URL: walled },
    });
    expect(code, stderr).toBe(0);
    expect(stderr).not.toMatch(/warning/i);
    expect(await bucket.get("manifest.json")).toContain(`select ${id} as id`);
  }
});

test("so does the sign-in with a web identity", async () => {
  const bucket = await createBucket();
  const { AWS_ACCESS_KEY_ID, AWS_SECRET_ACCESS_KEY, ...settings } = bucket.env;
  const granted = `<AccessKeyId>${AWS_ACCESS_KEY_ID}</AccessKeyId><SecretAccessKey>${AWS_SECRET_ACCESS_KEY}</SecretAccessKey>`;
  const result = `<AssumeRoleWithWebIdentityResult><Credentials>${granted}</Credentials></AssumeRoleWithWebIdentityResult>`;
  const sts = await listen((_, response) => response.end(`<Response>${result}</Response>`));
  const { env, walled } = await behindProxy(sts);
  writeFiles(keys, { token: "token" });
  const { code, stderr } = await plan(bucket.url, {
    ...settings,
    ...env,
    AWS_ENDPOINT_URL_STS: walled,
    AWS_ROLE_ARN: "arn:aws:iam::1:role/reader",
    AWS_WEB_IDENTITY_TOKEN_FILE: join(keys, "token"),
  });
  expect(code, stderr).toBe(0);
});

test("a deploy signs in to Google Cloud, reads and writes through the proxy", async () => {
  const [shop, bucket] = await Promise.all([
    createShop({ "models/t.sql": table("select 1 as id") }),
    createGcsBucket(),
  ]);
  const { env, walled } = await behindProxy(bucket.origin);
  const { code, stderr } = await runCli(["publish", "--state", bucket.url], {
    cwd: shop.dir,
    env: { ...env, GCS_ENDPOINT_URL: walled, GOOGLE_APPLICATION_CREDENTIALS: bucket.credentials("workload", walled) },
  });
  expect(code, stderr).toBe(0);
  expect(stderr).not.toMatch(/warning/i);
  expect(await bucket.get("manifest.json")).toContain("select 1 as id");
});

/** Azurite, Entra ID and GitHub's OIDC service at one address behind the proxy. Tokens last only a minute. */
async function azureBehindProxy() {
  const container = await createContainer();
  const issued = new Set(["from-az"]);
  let jobTokens = 0;
  const assertions: string[] = [];
  const origin = await listen(async (request, response) => {
    const { url = "", headers } = request;
    const json = (status: number, value: object) => response.writeHead(status).end(JSON.stringify(value));
    const authority = `${walled}/tenant/oauth2/v2.0`;
    if (url.includes("/.well-known/")) {
      const endpoints = { token_endpoint: `${authority}/token`, authorization_endpoint: `${authority}/authorize` };
      return json(200, { ...endpoints, issuer: `${walled}/tenant/v2.0`, jwks_uri: `${authority}/keys` });
    }
    if (url === `/job?v=2&audience=${encodeURIComponent("api://AzureADTokenExchange")}`)
      return headers.authorization === "Bearer runner-token"
        ? json(200, { value: `good-${++jobTokens}` })
        : json(403, {});
    if (url.startsWith("/tenant/oauth2/v2.0/token")) {
      const form = new URLSearchParams(await text(request));
      const proof = form.get("client_secret") ?? form.get("client_assertion") ?? "";
      if (!proof.startsWith("good") || !form.get("scope")?.includes("https://storage.azure.com/.default"))
        return json(401, { error: "invalid_client", error_description: `AADSTS7000215: not ${proof}` });
      issued.add(`token-${assertions.push(proof)}`);
      return json(200, { access_token: `token-${assertions.length}`, token_type: "Bearer", expires_in: 60 });
    }
    if (!issued.has(headers.authorization?.replace("Bearer ", "") ?? "")) return json(401, {});
    delete headers.authorization;
    request.url += `?${container.env.AZURE_STORAGE_SAS_TOKEN}`;
    const answer = await forward(request, container.origin);
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  });
  const { env: proxy, walled, tunnels } = await behindProxy(origin);
  const endpoint = container.env.AZURE_STORAGE_SERVICE_ENDPOINT.replace(container.origin, walled);
  const env = { ...proxy, AZURE_STORAGE_SERVICE_ENDPOINT: endpoint, AZURE_AUTHORITY_HOST: walled };
  onTestFinished(() => expect([...new Set(tunnels)]).toEqual([new URL(walled).host]));
  const login = { ...env, AZURE_TENANT_ID: "tenant", AZURE_CLIENT_ID: "client" };
  const job = { ACTIONS_ID_TOKEN_REQUEST_URL: `${walled}/job?v=2`, ACTIONS_ID_TOKEN_REQUEST_TOKEN: "runner-token" };
  return { container, env, login, job, assertions };
}

test("so does one on Azure, with a new token of its job's for each sign-in", async () => {
  const [shop, azure] = await Promise.all([
    createShop({ "models/t.sql": table("select 1 as id") }),
    azureBehindProxy(),
  ]);
  const { container, login, job, assertions } = azure;
  const { code, stderr } = await runCli(["publish", "--state", container.url], {
    cwd: shop.dir,
    env: { ...login, ...job },
  });
  expect(code, stderr).toBe(0);
  expect(stderr).not.toMatch(/warning/i);
  expect(await container.get("manifest.json")).toContain("select 1 as id");
  expect(new Set(assertions).size).toBeGreaterThan(2);
  expect(new Set(assertions).size).toBe(assertions.length);
});

test("Azure takes a secret, a token file or the CLI's login, and quotes no credentials that it refuses", async () => {
  const { container, env, login, job } = await azureBehindProxy();
  const [bin, empty] = [tempDir(), tempDir()];
  writeFiles(bin, { token: "good", az: `#!/bin/sh\necho '{"accessToken": "from-az", "expires_on": 9999999999}'` });
  chmodSync(join(bin, "az"), 0o755);
  for (const [way, failure] of [
    [{ ...login, AZURE_CLIENT_SECRET: "good-secret" }],
    [{ ...login, AZURE_FEDERATED_TOKEN_FILE: join(bin, "token") }],
    [{ ...env, PATH: bin }],
    [{ ...env, PATH: empty }, "Run `az login`"],
    [{ ...login, AZURE_CLIENT_SECRET: "hunter2", NODE_EXTRA_CA_CERTS: undefined }, "(endpoints_resolution_error)"],
    [{ ...login, AZURE_CLIENT_SECRET: "hunter2" }, "Could not sign in to Azure (AADSTS7000215)"],
    [
      { ...login, ...job, ACTIONS_ID_TOKEN_REQUEST_TOKEN: "hunter2" },
      "OIDC token from GitHub: the server answered 403",
    ],
  ]) {
    const { code, stdout, stderr } = await plan(container.url, way);
    expect(code, stderr).toBe(failure ? 2 : 0);
    if (failure) expect(stdout + stderr).toContain(failure);
    expect(stdout + stderr).not.toContain("hunter2");
  }
});

test("plain HTTP is handed to HTTP_PROXY with no tunnel", async () => {
  const bucket = await createBucket();
  const HTTP_PROXY = await listen(async (request, response) => {
    const { pathname, search } = new URL(request.url);
    const answer = await forward(Object.assign(request, { url: pathname + search }), bucket.env.AWS_ENDPOINT_URL);
    answer.pipe(response.writeHead(answer.statusCode, answer.headers));
  });
  // Loopback, in a spelling that is not exempt.
  const AWS_ENDPOINT_URL = `http://[::ffff:7f00:1]:${await freePort()}`;
  const { code, stderr } = await plan(bucket.url, { ...bucket.env, HTTP_PROXY, AWS_ENDPOINT_URL });
  expect(code, stderr).toBe(0);
});

test.each(["HTTPS_PROXY", "https_proxy"])("HTTPS state comes through %s", async (name) => {
  const { env, walled } = await behindProxy(await emptyServer());
  const { code, stderr } = await plan(walled, {
    ...env,
    HTTPS_PROXY: "",
    [name]: env.HTTPS_PROXY.slice("http://".length),
  });
  expect(code, stderr).toBe(0);
});

test("packages come through the proxy", async () => {
  const hub = await startHub();
  hub.release("acme/kit", "1.0.0");
  const { env, walled } = await behindProxy(hub.url);
  hub.files.set("/api/v1/acme/kit.json", String(hub.files.get("/api/v1/acme/kit.json")).replace(hub.url, walled));
  const packages = { "packages.yml": "packages: [{ package: acme/kit, version: 1.0.0 }]" };
  const { code, stderr } = await plan("state", { ...env, DBT_PACKAGE_HUB_URL: walled }, packages);
  expect(code, stderr).toBe(0);
});

test("the Action comments through the proxy", async () => {
  const [shop, github] = await Promise.all([createShop({ "models/t.sql": "select 1 as id" }), startGitHub()]);
  const { env, walled } = await behindProxy(github.url);
  const { log } = await runAction(pullRequest({ number: 7 }), {
    github,
    workspace: shop.dir,
    inputs: { state: shop.state },
    env: { ...env, GITHUB_API_URL: walled },
  });
  expect(github.comments(7), log).toHaveLength(1);
});

test("NO_PROXY holds for S3 and HTTPS, and plain HTTP to this machine needs none", async () => {
  const bucket = await createBucket();
  const [web, s3] = [await behindProxy(await emptyServer()), await behindProxy(bucket.env.AWS_ENDPOINT_URL)];
  const NO_PROXY = "example.invalid, 127.0.0.1";
  const runs = [
    await plan(web.direct, { ...web.env, NO_PROXY }),
    await plan(bucket.url, { ...bucket.env, ...s3.env, NO_PROXY, AWS_ENDPOINT_URL: s3.direct }),
    await plan(bucket.url, { ...bucket.env, HTTP_PROXY: s3.env.HTTPS_PROXY }),
  ];
  expect(runs.map(({ code }) => code)).toEqual([0, 0, 0]);
  expect([...web.tunnels, ...s3.tunnels]).toEqual([]);
});

test.each([
  [(proxy: string) => proxy.replace("p%40ssword", "hunter2"), "Proxy response (407)"],
  [(proxy: string) => proxy.replace("p%40ssword", "hunter2/"), "HTTPS_PROXY is not the URL of a proxy"],
])("a proxy that cannot be used is named, and its password is not", async (spoil, cause) => {
  const bucket = await createBucket();
  const { env, direct } = await behindProxy(await emptyServer());
  for (const state of [direct, bucket.url]) {
    const spoilt = { ...bucket.env, ...env, AWS_ENDPOINT_URL: direct, HTTPS_PROXY: spoil(env.HTTPS_PROXY) };
    const { code, stdout, stderr } = await plan(state, spoilt);
    expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
    expect(stdout + stderr).not.toContain("hunter2");
  }
});
