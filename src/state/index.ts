import { SetupError } from "../errors.ts";
import { stateFormat } from "../manifest/format.ts";
import { parseManifest, parseSourceFreshness } from "../manifest/read.ts";
import { storedManifest } from "../manifest/stored.ts";
import type { Manifest, SourceFreshness } from "../manifest/types.ts";
import { checkSize } from "./body.ts";
import type { StateStore, StoredObject } from "./store.ts";

export { openStore } from "./open.ts";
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
  const text = JSON.stringify("nodes" in artifact ? storedManifest(artifact) : artifact);
  checkSize(Buffer.byteLength(text), where);
  if (await store.put(name, text, expected)) return;
  throw new SetupError(`${where} changed while this deploy ran, so it was not replaced.`, {
    hint: "Another deploy ran at the same time. Publish the latest commit again, and let only one deploy run at a time.",
  });
}
