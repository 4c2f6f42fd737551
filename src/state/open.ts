// Opens the store that --state names.
import { SetupError } from "../errors.ts";
import { toText } from "./body.ts";
import { openFolder } from "./folder.ts";
import { openHttps } from "./https.ts";
import type { Backend, StateStore, StoredObject, StoreOptions } from "./store.ts";

const forms = "Give s3://bucket/prefix, a folder, or an https:// URL.";

/** Checks the location's form. Nothing is read or written yet. */
export async function openStore(location: string, options: StoreOptions): Promise<StateStore> {
  const store = await storeAt(location, options);
  // Looking for the manifest below itself would find nothing, and pass for a first run.
  if (/(^|[/\\])manifest\.json$/.test(store.location)) {
    throw new SetupError(`--state names a file: ${store.location}.`, {
      hint: "Give the folder or prefix that holds manifest.json.",
    });
  }
  async function get(name: string): Promise<StoredObject | undefined> {
    const object = await store.download(name);
    return object && { text: toText(object.bytes), version: object.version };
  }
  return { ...store, get, log: options.log, secrets: options.secrets };
}

async function storeAt(location: string, options: StoreOptions): Promise<Backend> {
  // One letter before the colon is a Windows drive.
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(location)?.[1]?.toLowerCase();
  if (scheme === undefined) return openFolder(location, options);
  if (scheme === "s3") {
    const [, bucket, prefix = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*?))?\/*$/i.exec(location) ?? [];
    if (!bucket) throw new SetupError("--state does not name an S3 bucket.", { hint: forms });
    const { openS3 } = await import("./s3.ts");
    return openS3(bucket, prefix, options);
  }
  if (scheme !== "https" && scheme !== "http") {
    throw new SetupError(`--state does not support '${scheme}:' locations.`, {
      hint: `${forms} For another maker's S3-compatible service, use s3:// and set AWS_ENDPOINT_URL.`,
    });
  }
  if (!URL.canParse(location)) throw new SetupError("--state is not a valid URL.", { hint: forms });
  return openHttps(new URL(location), options);
}
