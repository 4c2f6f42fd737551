import { randomUUID } from "node:crypto";
import type { Readable } from "node:stream";
import {
  GetObjectCommand,
  HeadObjectCommand,
  type HeadObjectCommandOutput,
  PutObjectCommand,
  S3Client,
} from "@aws-sdk/client-s3";
import { SetupError } from "../errors.ts";
import { readBody } from "../http/download.ts";
import { proxyOf } from "../http/proxy.ts";
import { type Attempt, sendRequest } from "../http/request.ts";
import { checkSize, unzipped, uploadAllowanceMs } from "./body.ts";
import { explainS3Error, isTransientS3Error, statusOf } from "./s3-errors.ts";
import { type Backend, type Download, probeName, type StoreOptions } from "./store.ts";

/** Metadata by which a writer knows its own upload. */
const writeIdKey = "slim-ci-write";

export async function openS3(Bucket: string, prefix: string, options: StoreOptions): Promise<Backend> {
  const location = `s3://${Bucket}${prefix && `/${prefix}`}`;
  const endpoint = customEndpoint(options.env);
  const client = await createClient(options.env, endpoint);
  /** Spaces and Ceph give an ETag in quotes, but match it only without them. */
  let dropsQuotes = false;
  const objectOf = (name: string): { Bucket: string; Key: string } => ({
    Bucket,
    Key: prefix ? `${prefix}/${name}` : name,
  });

  function request<Result>(
    access: "read" | "write",
    name: string,
    run: (attempt: Attempt) => Promise<Result>,
    allowanceMs = 0,
  ): Promise<Result> {
    const where = `${location}/${name}`;
    const doing = `${access === "read" ? "Reading" : "Writing"} ${where}`;
    const explain = (error: unknown): SetupError =>
      explainS3Error(error, { access, where, bucket: Bucket, endpoint: endpoint?.origin });
    return sendRequest({ doing, run, allowanceMs, isTransient: isTransientS3Error, explain }, options);
  }

  async function get(name: string, held: Download | undefined, attempt: Attempt): Promise<Download | undefined> {
    const where = `${location}/${name}`;
    try {
      const command = new GetObjectCommand({ ...objectOf(name), IfNoneMatch: held?.version || undefined });
      const object = await client.send(command, { abortSignal: attempt.signal });
      // A body that is left unread fails when the attempt ends, with no one to hear it.
      const body = (object.Body as Readable).on("error", () => {});
      checkSize(object.ContentLength ?? 0, where);
      const bytes = await readBody(body, attempt, (size) => checkSize(size, where));
      return { bytes: await unzipped(bytes, where), version: object.ETag ?? "" };
    } catch (error) {
      if (held && statusOf(error) === 304) return held;
      // Any other 404 is a missing bucket, or a server that is not S3.
      if (error instanceof Error && error.name === "NoSuchKey") return undefined;
      throw error;
    }
  }

  async function head(name: string, { signal }: Attempt): Promise<HeadObjectCommandOutput | undefined> {
    try {
      return await client.send(new HeadObjectCommand(objectOf(name)), { abortSignal: signal });
    } catch (error) {
      if (statusOf(error) === 404) return undefined;
      if (statusOf(error) === 400 || statusOf(error) === 403) {
        // The answer to a HEAD has no body to say why it was refused. That to a GET has.
        const command = new GetObjectCommand({ ...objectOf(name), Range: "bytes=0-0" });
        await (await client.send(command, { abortSignal: signal })).Body?.transformToByteArray();
      }
      throw error;
    }
  }

  function put(name: string, text: string, expected: string | undefined): Promise<boolean> {
    const writeId = randomUUID();
    const upload = {
      ...objectOf(name),
      Body: Buffer.from(text),
      ContentType: "application/json",
      Metadata: { [writeIdKey]: writeId },
    };
    // An attempt whose reply was lost may have succeeded, so the object that is in our way can be our own.
    const isOurs = (object: HeadObjectCommandOutput | undefined): boolean => object?.Metadata?.[writeIdKey] === writeId;

    async function run(attempt: Attempt): Promise<boolean> {
      // Not every server honours the conditions: MinIO lets If-Match through once the object has been deleted.
      const current = await head(name, attempt);
      if (current?.ETag !== expected) return isOurs(current);
      const IfMatch = dropsQuotes ? expected?.replaceAll('"', "") : expected;
      const condition = expected === undefined ? { IfNoneMatch: "*" } : { IfMatch };
      try {
        await client.send(new PutObjectCommand({ ...upload, ...condition }), { abortSignal: attempt.signal });
        return true;
      } catch (error) {
        if (statusOf(error) !== 412 && (error as Error).name !== "NoSuchKey") throw error;
        const found = await head(name, attempt);
        if (found?.ETag !== expected || isOurs(found)) return isOurs(found);
        // Nobody came first, so it is the condition's spelling that was refused. No write ever goes without one.
        if (dropsQuotes || expected === undefined) throw error;
        dropsQuotes = true;
        return run(attempt);
      }
    }
    return request("write", name, run, uploadAllowanceMs(upload.Body));
  }

  async function overwrite(name: string, text: string): Promise<void> {
    const upload = { ...objectOf(name), Body: Buffer.from(text), ContentType: "application/json" };
    const run = ({ signal }: Attempt): Promise<unknown> =>
      client.send(new PutObjectCommand(upload), { abortSignal: signal });
    await request("write", name, run, uploadAllowanceMs(upload.Body));
  }

  /** Goes the way of a real upload, so that it needs the same rights, the key of SSE-KMS included. */
  async function probe(): Promise<void> {
    const last = await request("write", probeName, (attempt) => head(probeName, attempt));
    await put(probeName, JSON.stringify(new Date()), last?.ETag);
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

function customEndpoint(env: StoreOptions["env"]): URL | undefined {
  const variable = ["AWS_ENDPOINT_URL_S3", "AWS_ENDPOINT_URL"].find((name) => env[name]);
  const value = variable && env[variable];
  if (!value) return undefined;
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return new URL(value);
  throw new SetupError(`${variable} is not a URL.`, { hint: "Write it in full, such as https://s3.example.com." });
}

async function createClient(env: StoreOptions["env"], endpoint: URL | undefined): Promise<S3Client> {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  const sessionToken = env.AWS_SESSION_TOKEN || undefined;
  const profile = env.AWS_PROFILE || undefined;
  const proxy = await proxyOf(env);
  const requestHandler =
    proxy && new (await import("@smithy/undici-http-handler")).UndiciHttpHandler({ dispatcher: proxy.dispatcher });
  return new S3Client({
    profile,
    requestHandler,
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey, sessionToken } : undefined,
    region: env.AWS_REGION || env.AWS_DEFAULT_REGION || configuredRegion(profile),
    followRegionRedirects: true,
    // The SDK's own retries miss a 409 and a body that stalls.
    maxAttempts: 1,
    // Other makers' servers often have no host name for each bucket, and refuse AWS's newer checksums.
    ...(endpoint && {
      endpoint: endpoint.href,
      forcePathStyle: true,
      requestChecksumCalculation: "WHEN_REQUIRED",
      responseChecksumValidation: "WHEN_REQUIRED",
    }),
  });
}

/** The region of the SDK's own settings. Without one any region serves, as AWS redirects to the bucket's. */
function configuredRegion(profile: string | undefined): () => Promise<string> {
  const region = new S3Client({ profile }).config.region().catch(() => "us-east-1");
  return () => region;
}
