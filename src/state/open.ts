// Opens the store that --state names.
import { isAbsolute } from "node:path";
import { SetupError } from "../errors.ts";
import { toText } from "./body.ts";
import { openFolder } from "./folder.ts";
import { openHttps } from "./https.ts";
import type { Backend, StateStore, StoredObject, StoreOptions } from "./store.ts";

const forms = "Give s3://bucket/prefix, gs://bucket/prefix, az://container/prefix, a folder, or an https:// URL.";

/** Checks the location's form. Nothing is read or written yet. */
export async function openStore(location: string, options: StoreOptions): Promise<StateStore> {
  const store = await storeAt(location.trim(), options);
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
  return { ...store, get, log: options.log };
}

async function storeAt(location: string, options: StoreOptions): Promise<Backend> {
  const typo = typoIn(location);
  // The location is not repeated, since a URL may hold a signature.
  if (typo) throw new SetupError(`--state ${typo}.`, { hint: forms });
  // One letter before the colon is a Windows drive.
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(location)?.[1]?.toLowerCase();
  if (scheme === undefined) {
    if (!looksLikeUrl(location)) return openFolder(location, options);
    throw new SetupError("--state looks like a URL, but is not one.", { hint: forms });
  }
  if (scheme === "s3") {
    const [, bucket, prefix = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*?))?\/*$/i.exec(location) ?? [];
    if (!bucket) throw new SetupError("--state does not name an S3 bucket.", { hint: forms });
    const { openS3 } = await import("./s3.ts");
    return openS3(bucket, prefix, options);
  }
  if (scheme === "gs") {
    const [bucket, prefix] = split(location, /^[a-z\d][a-z\d_.-]+$/, "a Google Cloud Storage bucket");
    return (await import("./gcs.ts")).openGcs(bucket, prefix, options);
  }
  if (scheme === "az") {
    // A shared access signature would be printed as part of the prefix.
    if (location.includes("?"))
      throw new SetupError("--state has a query.", { hint: "Give a signature in AZURE_STORAGE_SAS_TOKEN." });
    const [container, prefix] = split(location, /^[a-z\d][a-z\d-]+$/, "an Azure container");
    return (await import("./azure.ts")).openAzure(container, prefix, options);
  }
  if (scheme !== "https" && scheme !== "http") {
    throw new SetupError(`--state does not support '${scheme}:' locations.`, {
      hint: `${forms} For another maker's S3-compatible service, use s3:// and set AWS_ENDPOINT_URL.`,
    });
  }
  if (!URL.canParse(location)) throw new SetupError("--state is not a valid URL.", { hint: forms });
  return openHttps(new URL(location), options);
}

/** The bucket and the prefix of a location whose objects are reached by URL. */
function split(location: string, names: RegExp, kind: string): [bucket: string, prefix: string] {
  const [, bucket = "", prefix = ""] = /^\w+:\/\/([^/]+)(?:\/(.*?))?\/*$/.exec(location) ?? [];
  if (!names.test(bucket)) throw new SetupError(`--state does not name ${kind}.`, { hint: forms });
  // A URL would resolve these, and so reach another place.
  if (prefix.split("/").some((part) => part === "." || part === ".."))
    throw new SetupError("--state has '.' or '..' in its prefix.", { hint: "Write the prefix in full." });
  return [bucket, prefix];
}

/** What pasting, or quoting twice, leaves in a location. Any of these would pass for a place with no state yet. */
function typoIn(location: string): string | undefined {
  if (location === "") return "is empty";
  if (/^["'`<\p{Pi}\p{Pf}]/u.test(location)) return "is in quotes or brackets, which would be part of its name";
  if (location.startsWith("$")) return "starts with a variable that was not expanded";
  // A folder that is named in full may be below one whose language needs such characters.
  const hidden = isAbsolute(location) ? undefined : /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u.exec(location)?.[0];
  const code = hidden?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return code && `holds the invisible character U+${code}`;
}

function looksLikeUrl(location: string): boolean {
  const plain = location.normalize("NFKC");
  const hasColon = /^[^/\\]{2,}:/.test(plain) || plain.includes("://");
  return hasColon || /^(s3[an]?|https?|gs|az|file)([^\w/\\]*[/\\]{2}|[^\w/\\]+[/\\])/i.test(plain);
}
