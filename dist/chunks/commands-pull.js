import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  manifestName,
  requireStore,
  sourcesName
} from "./shared-commands-store.js";
import {
  toText
} from "./shared-state-body.js";
import {
  causeOf
} from "./shared-http-download.js";
import {
  parseManifest,
  parseSourceFreshness
} from "./shared-manifest-read.js";
import {
  catalogName
} from "./shared-manifest-catalog.js";
import "./shared-manifest-stored.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import {
  projectFolder
} from "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/pull.ts
import { join as join2, resolve } from "node:path";

// src/state/mirror.ts
import { createHash, randomUUID } from "node:crypto";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
var receiptName = ".pulled";
var maxRounds = 3;
async function mirrorState(store, origin, folder) {
  const held = await readCopy(folder, origin);
  const { manifest, sources } = await downloadPair(store, held);
  if (!manifest) {
    throw new SetupError(`There is no state to pull: ${store.location} has no ${manifestName}.`, {
      hint: "Check --state. The first publish from the default branch creates it."
    });
  }
  const catalog = await store.download(catalogName, held.catalog).catch((error) => {
    if (error instanceof SetupError) return void 0;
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
    const lines = [manifest, sources, catalog].map(
      (file) => file ? `${fingerprint(origin, file.bytes)}${file.version}` : ""
    );
    await writeFile(join(folder, receiptName), lines.join("\n"));
  } catch (cause) {
    if (cause instanceof SetupError) throw cause;
    throw new SetupError(`Could not write to ${folder}: ${causeOf(cause)}.`, {
      hint: "Check that it is a folder that this user may write, on a disk with room.",
      cause
    });
  }
  return changed || isNewCatalog;
}
async function readCopy(folder, origin) {
  const read = (name) => readFile(join(folder, name)).catch(() => void 0);
  const receipt = (await read(receiptName))?.toString().split("\n") ?? [];
  async function held(name) {
    const bytes = await read(name);
    if (!bytes) return void 0;
    const start = fingerprint(origin, bytes);
    return { bytes, version: receipt.find((line) => line.startsWith(start))?.slice(start.length) ?? "" };
  }
  return { manifest: await held(manifestName), sources: await held(sourcesName), catalog: await held(catalogName) };
}
async function downloadPair(store, held) {
  let manifest = held.manifest;
  let sources = await store.download(sourcesName, held.sources);
  for (let round = 1; round <= maxRounds; round++) {
    const before = sources;
    manifest = await store.download(manifestName, manifest);
    sources = await store.download(sourcesName, before);
    if (isSame(before, sources)) return { manifest, sources };
  }
  throw new SetupError(`The state in ${store.location} kept changing while it was read.`, {
    hint: "Pull again once the deploys have ended."
  });
}
async function replacePair(folder, manifest, sources) {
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
function replaceCatalog(folder, catalog) {
  const file = join(folder, catalogName);
  return catalog ? writeFile(file, catalog.bytes) : rm(file, { force: true });
}
function isSame(left, right) {
  return left && right ? left.bytes.equals(right.bytes) : left === right;
}
function fingerprint(origin, bytes) {
  return createHash("sha256").update(`${origin}\0`).update(bytes).digest("hex");
}

// src/commands/pull.ts
var serverVariables = [
  "AWS_ENDPOINT_URL_S3",
  "AWS_ENDPOINT_URL",
  "GCS_ENDPOINT_URL",
  "AZURE_STORAGE_ACCOUNT",
  "AZURE_STORAGE_SERVICE_ENDPOINT"
];
async function pull(context) {
  const { options, host } = context;
  const store = await requireStore(context);
  const folder = join2(projectFolder(resolve(host.cwd, options.projectDir)).dir, ".state");
  if (resolve(host.cwd, store.location) === folder) {
    throw new SetupError("--state, or DBT_STATE, names .state/ itself.", {
      hint: "Give --state the place that production publishes to, such as s3://bucket/prefix."
    });
  }
  host.progress({ kind: "step", message: `Reading the state in ${store.location}` });
  const origin = JSON.stringify([options.state, ...serverVariables.map((name) => host.env[name])]);
  context.emit({ kind: "facts", pulled: await mirrorState(store, origin, folder) });
}
export {
  pull
};
