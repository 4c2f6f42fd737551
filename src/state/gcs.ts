// Google Cloud Storage, through its XML API.
import { googleTokens } from "./google-sign-in.ts";
import { endpointIn, openRest, type Service } from "./rest.ts";
import type { Backend, StoreOptions } from "./store.ts";

const endpointVariable = "GCS_ENDPOINT_URL";

export function openGcs(bucket: string, prefix: string, options: StoreOptions): Promise<Backend> {
  const endpoint = endpointIn(options.env, endpointVariable) ?? "https://storage.googleapis.com";
  const token = googleTokens(options);
  const service: Service = {
    endpointVariable,
    root: () => new URL(`${endpoint}/${bucket}`),
    headers: async () => ({ authorization: `Bearer ${await token()}` }),
    // Google would serve a public bucket's object from its caches for an hour.
    uploadHeaders: { "cache-control": "no-store" },
    versionHeader: "x-goog-generation",
    writeIdHeader: "x-goog-meta-slim-ci-write",
    // If-Match holds only for reads.
    condition: (expected) => ({ "x-goog-if-generation-match": expected ?? "0" }),
    missing: "NoSuchKey",
    // An object takes one write a second.
    throttledMs: 1000,
    diagnose({ status, code }, access) {
      if (code === "NoSuchBucket")
        return [`Google Cloud has no bucket named '${bucket}'`, "Create the bucket, or correct --state."];
      if (status === 401)
        return ["Google Cloud rejected the credentials", "Sign in again, or check GOOGLE_APPLICATION_CREDENTIALS."];
      if (status !== 403) return undefined;
      const role = access === "read" ? "objectViewer" : "objectUser";
      return [
        `access was denied (${code ?? status})`,
        `Grant roles/storage.${role} on the state's objects, and roles/storage.legacyBucketReader on the bucket.`,
      ];
    },
  };
  return openRest(`gs://${bucket}${prefix && `/${prefix}`}`, prefix, service, options);
}
