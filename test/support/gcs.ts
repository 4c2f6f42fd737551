// An imitation of Cloud Storage's XML API, and of the service that gives a token for a workload's own.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { listen } from "../state/fixtures.ts";
import { tempDir, writeFiles } from "./files.ts";
import { uniqueSuffix } from "./run.ts";

/** An empty bucket on a server of its own. Keys are relative to the prefix in `url`. */
export async function createGcsBucket() {
  const objects = new Map<string, { body: Buffer; headers: Record<string, string> }>();
  /** The tokens that are good, and how many seconds the next will last. */
  const signIn = { tokens: [] as string[], lifetime: 3600 };
  // Real generations are too long to survive as numbers.
  let generation = 2n ** 60n;
  function save(path: string, body: Buffer, metadata = {}) {
    const etag = `"${createHash("md5").update(body).digest("hex")}"`;
    const headers = { ...metadata, etag, "x-goog-generation": String(++generation) };
    objects.set(path, { body, headers });
    return headers;
  }

  const origin = await listen(async (request, response) => {
    const { method, headers } = request;
    const [path, body] = [decodeURIComponent(request.url ?? ""), await buffer(request)];
    const json = (status: number, value: object) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    const refuse = (status: number, code: string) =>
      response.writeHead(status).end(`<Error><Code>${code}</Code><Details>${headers.authorization}</Details></Error>`);
    if (path === "/token") {
      const subject = new URLSearchParams(String(body)).get("subject_token");
      if (subject !== "workload") return json(400, { error: "invalid_grant", error_description: `Not ${subject}.` });
      signIn.tokens.push(`token-${uniqueSuffix()}`);
      return json(200, { access_token: signIn.tokens.at(-1), expires_in: signIn.lifetime });
    }
    if (!signIn.tokens.some((token) => headers.authorization === `Bearer ${token}`))
      return refuse(401, "AuthenticationRequired");
    if (!path.startsWith("/bucket/")) return refuse(404, "NoSuchBucket");
    const object = objects.get(path);
    if (method !== "PUT")
      return object ? response.writeHead(200, object.headers).end(object.body) : refuse(404, "NoSuchKey");
    // As at Google, If-Match and If-None-Match do nothing here.
    const expected = headers["x-goog-if-generation-match"];
    if (expected !== undefined && expected !== (object?.headers["x-goog-generation"] ?? "0"))
      return refuse(412, "PreconditionFailed");
    const metadata = Object.entries(headers).filter(([name]) => name.startsWith("x-goog-meta-"));
    response.writeHead(200, save(path, body, Object.fromEntries(metadata))).end();
  });

  /** The path of a file such as google-github-actions/auth writes. */
  function credentials(subject = "workload", tokenOrigin = origin) {
    const dir = tempDir();
    const account = {
      type: "external_account",
      audience: "//iam.googleapis.com/projects/1/locations/global/workloadIdentityPools/pool/providers/github",
      subject_token_type: "urn:ietf:params:oauth:token-type:jwt",
      token_url: `${tokenOrigin}/token`,
      credential_source: { file: join(dir, "subject") },
    };
    writeFiles(dir, { subject, "application_default_credentials.json": JSON.stringify(account) });
    return join(dir, "application_default_credentials.json");
  }

  return {
    url: "gs://bucket/dbt/prod",
    origin,
    env: { GCS_ENDPOINT_URL: origin, GOOGLE_APPLICATION_CREDENTIALS: credentials() },
    signIn,
    credentials,
    get: async (name: string) => objects.get(`/bucket/dbt/prod/${name}`)?.body.toString(),
    put: async (name: string, body: string | Uint8Array) => void save(`/bucket/dbt/prod/${name}`, Buffer.from(body)),
  };
}
