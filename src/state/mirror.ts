// A copy of the state in a local folder, for dbt to read.
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../errors.ts";
import { causeOf } from "../http/request.ts";
import { catalogName } from "../manifest/catalog.ts";
import { parseManifest, parseSourceFreshness } from "../manifest/read.ts";
import { toText } from "./body.ts";
import { manifestName, sourcesName } from "./index.ts";
import type { Download, StateStore } from "./store.ts";

const receiptName = ".pulled";
const maxRounds = 3;

type Copy = { readonly manifest: Download | undefined; readonly sources: Download | undefined };

/** Gives whether a file changed. `origin` tells stores apart, since one's versions mean nothing to another. */
export async function mirrorState(store: StateStore, origin: string, folder: string): Promise<boolean> {
  const held = await readCopy(folder, origin);
  const { manifest, sources } = await downloadPair(store, held);
  if (!manifest) {
    throw new SetupError(`There is no state to pull: ${store.location} has no ${manifestName}.`, {
      hint: "Check --state. The first publish from the default branch creates it.",
    });
  }
  // A state need not have one, and a store that may not be listed refuses what it lacks.
  const catalog = await store.download(catalogName, held.catalog).catch((error) => {
    if (error instanceof SetupError) return undefined;
    throw error;
  });
  const isNewCatalog = !isSame(catalog, held.catalog);
  const changed = !isSame(manifest, held.manifest) || !isSame(sources, held.sources);
  try {
    if (changed) {
      parseManifest(toText(manifest.bytes), `${store.location}/${manifestName}`);
      if (sources) parseSourceFreshness(toText(sources.bytes), `${store.location}/${sourcesName}`);
    }
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, ".gitignore"), "*\n");
    if (changed) await replacePair(folder, manifest, sources);
    if (isNewCatalog) await replaceCatalog(folder, catalog);
    const lines = [manifest, sources, catalog].map((file) =>
      file ? `${fingerprint(origin, file.bytes)}${file.version}` : "",
    );
    await writeFile(join(folder, receiptName), lines.join("\n"));
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(`Could not write to ${folder}: ${causeOf(cause)}.`, {
      hint: "Check that it is a folder that this user may write, on a disk with room.",
      cause,
    });
  }
  return changed || isNewCatalog;
}

/** The receipt has a line for each file: its fingerprint, then its version. An edited file has no version. */
async function readCopy(folder: string, origin: string): Promise<Copy & { readonly catalog: Download | undefined }> {
  const read = (name: string): Promise<Buffer | undefined> => readFile(join(folder, name)).catch(() => undefined);
  const receipt = (await read(receiptName))?.toString().split("\n") ?? [];
  async function held(name: string): Promise<Download | undefined> {
    const bytes = await read(name);
    if (!bytes) return undefined;
    const start = fingerprint(origin, bytes);
    return { bytes, version: receipt.find((line) => line.startsWith(start))?.slice(start.length) ?? "" };
  }
  return { manifest: await held(manifestName), sources: await held(sourcesName), catalog: await held(catalogName) };
}

/** Asks for sources.json before and after the manifest, so that a deploy in between cannot mix two states. */
async function downloadPair(store: StateStore, held: Copy): Promise<Copy> {
  let manifest = held.manifest;
  let sources = await store.download(sourcesName, held.sources);
  for (let round = 1; round <= maxRounds; round++) {
    const before = sources;
    manifest = await store.download(manifestName, manifest);
    sources = await store.download(sourcesName, before);
    if (isSame(before, sources)) return { manifest, sources };
  }
  throw new SetupError(`The state in ${store.location} kept changing while it was read.`, {
    hint: "Pull again once the deploys have ended.",
  });
}

/** Whenever this is cut off, the folder has a whole manifest, with its own sources.json or none. */
async function replacePair(folder: string, manifest: Download, sources: Download | undefined): Promise<void> {
  const drafts = join(folder, `.draft-${randomUUID()}`);
  try {
    await mkdir(drafts);
    await writeFile(join(drafts, manifestName), manifest.bytes, { flush: true });
    if (sources) await writeFile(join(drafts, sourcesName), sources.bytes, { flush: true });
    await rm(join(folder, sourcesName), { force: true });
    await rename(join(drafts, manifestName), join(folder, manifestName));
    if (sources) await rename(join(drafts, sourcesName), join(folder, sourcesName));
  } finally {
    await rm(drafts, { recursive: true, force: true });
  }
}

/** One that is cut off does not match the receipt, so the next pull mends it. */
function replaceCatalog(folder: string, catalog: Download | undefined): Promise<void> {
  const file = join(folder, catalogName);
  return catalog ? writeFile(file, catalog.bytes) : rm(file, { force: true });
}

function isSame(left: Download | undefined, right: Download | undefined): boolean {
  return left && right ? left.bytes.equals(right.bytes) : left === right;
}

function fingerprint(origin: string, bytes: Buffer): string {
  return createHash("sha256").update(`${origin}\0`).update(bytes).digest("hex");
}
