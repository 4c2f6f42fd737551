import { SetupError } from "../errors.ts";
import { stateFormat } from "../manifest/format.ts";
import { parseManifest, parseSourceFreshness } from "../manifest/read.ts";
import { jsonWithoutSecrets } from "../manifest/secrets.ts";
import type { Manifest, SourceFreshness } from "../manifest/types.ts";
import { checkSize, toText } from "./body.ts";
import { openFolder } from "./folder.ts";
import { openHttps } from "./https.ts";
import type { Backend, StateStore, StoredObject, StoreOptions } from "./store.ts";

export type { StateStore } from "./store.ts";

/** What production was last built from. No manifest means a first run. */
export type State = {
  readonly manifest: Manifest | undefined;
  readonly sources: SourceFreshness | undefined;
  /** What `writeState` must still find in the store, and then keeps as history. */
  readonly stored: { readonly manifest: StoredObject | undefined; readonly sources: StoredObject | undefined };
};

export const manifestName = "manifest.json";
export const sourcesName = "sources.json";
const statesKept = 10;
const forms = "Give s3://bucket/prefix, a folder, or an https:// URL.";

/** Checks the location's form. Nothing is read or written yet. */
export async function openStore(location: string, options: StoreOptions): Promise<StateStore> {
  const store = await storeAt(location, options);
  // Looking for the manifest below itself would find nothing, and pass for a first run.
  if (/(^|[/\\])manifest\.json$/.test(store.location)) {
    throw new SetupError(`--state names a file: ${store.location}.`, {
      hint: `Give the folder or prefix that holds ${manifestName}.`,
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

export async function readState(store: StateStore): Promise<State> {
  // Both at once; but when both fail, it is always the manifest's failure that is reported.
  const reads = [store.get(manifestName), store.get(sourcesName)] as const;
  await Promise.allSettled(reads);
  const [manifest, sources] = [await reads[0], await reads[1]];
  return {
    manifest: manifest && parseManifest(manifest.text, `${store.location}/${manifestName}`),
    sources: sources && parseSourceFreshness(sources.text, `${store.location}/${sourcesName}`),
    stored: { manifest, sources },
  };
}

/**
 * Replaces `previous`, unless someone else has. With `sources` undefined, the old sources.json stays.
 *
 * The manifest goes first, so a deploy that loses a race writes nothing, and one that dies halfway leaves the older
 * sources.json. That makes the next deploy build too much, never too little.
 */
export async function writeState(
  store: StateStore,
  next: { readonly manifest: Manifest; readonly sources?: SourceFreshness | undefined },
  previous: State,
): Promise<void> {
  const replaced = previous.manifest?.slim_ci?.sequence ?? 0;
  const slim_ci = { format: stateFormat, ...next.manifest.slim_ci, sequence: replaced + 1 };
  await replace(store, manifestName, { ...next.manifest, slim_ci }, previous.stored.manifest?.version);
  try {
    if (next.sources) await replace(store, sourcesName, next.sources, previous.stored.sources?.version);
  } finally {
    await keep(store, `history/${replaced % statesKept}`, previous);
  }
}

/** The folders form a ring, which stays bounded with no right to list or delete. Each can be given as --state. */
async function keep(store: StateStore, folder: string, { stored: { manifest, sources } }: State): Promise<void> {
  if (!manifest) return;
  try {
    await store.overwrite(`${folder}/${manifestName}`, manifest.text);
    if (sources) await store.overwrite(`${folder}/${sourcesName}`, sources.text);
  } catch (error) {
    store.log?.(`The state that this one replaces was not kept. ${(error as Error).message}`);
  }
}

async function replace(
  store: StateStore,
  name: string,
  artifact: Manifest | SourceFreshness,
  expected: string | undefined,
): Promise<void> {
  const where = `${store.location}/${name}`;
  const text = jsonWithoutSecrets(artifact, store.secrets);
  checkSize(Buffer.byteLength(text), where);
  if (await store.put(name, text, expected)) return;
  throw new SetupError(`${where} changed while this deploy ran, so it was not replaced.`, {
    hint: "Another deploy ran at the same time. Publish the latest commit again, and let only one deploy run at a time.",
  });
}
