import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  checkSize,
  toText,
  unzipped
} from "./shared-state-body.js";
import {
  Refusal,
  causeOf,
  download,
  fetchWithLogin,
  isTransientRefusal,
  sendRequest
} from "./shared-http-download.js";
import {
  parseManifest,
  parseSourceFreshness
} from "./shared-manifest-read.js";
import {
  storedManifest
} from "./shared-manifest-stored.js";
import {
  refuseOtherRefs
} from "./shared-git-checkout.js";
import {
  checkoutOf
} from "./shared-commands-unused-options.js";
import {
  stateFormat
} from "./shared-manifest-exact-values.js";
import {
  isPlainLoopback
} from "./shared-http-proxy.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";

// src/state/open.ts
import { isAbsolute } from "node:path";

// src/state/folder.ts
import { hash, randomUUID } from "node:crypto";
import { access, constants, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
function openFolder(location, { cwd, signal }) {
  const folder = resolve(cwd, location);
  async function explained(verb, name, work) {
    try {
      signal.throwIfAborted();
      return await work();
    } catch (cause) {
      signal.throwIfAborted();
      if (cause instanceof KnownError) throw cause;
      throw new SetupError(`Could not ${verb} ${join(location, name)}: ${causeOf(cause)}.`, {
        hint: `Check that --state names a folder that this user may ${verb}.`,
        cause
      });
    }
  }
  return {
    location,
    writable: true,
    download: (name) => explained("read", name, async () => {
      const bytes = await read(join(folder, name));
      return bytes && { bytes: await unzipped(bytes, join(location, name)), version: versionOf(bytes) };
    }),
    put: (name, text, expected) => explained("write", name, () => replace(folder, name, text, expected, signal)),
    overwrite: (name, text) => explained("write", name, () => overwrite(join(folder, name), text)),
    probe: () => explained("write", "", async () => {
      await mkdir(folder, { recursive: true });
      await access(folder, constants.W_OK);
    })
  };
}
async function replace(folder, name, text, expected, signal) {
  const path = join(folder, name);
  const draftPrefix = `.${name}.draft-`;
  const isUnchanged = async () => {
    const bytes = await read(path);
    return (bytes && versionOf(bytes)) === expected;
  };
  await mkdir(folder, { recursive: true });
  for (let round = 1; await isUnchanged(); round++) {
    const draft = draftPrefix + randomUUID();
    try {
      await writeFile(join(folder, draft), text, { flush: true });
      const rivals = (await readdir(folder)).filter((entry) => entry.startsWith(draftPrefix) && entry !== draft);
      await Promise.all(rivals.map((rival) => rm(join(folder, rival), { force: true })));
      if (!await isUnchanged()) return false;
      if (await rename(join(folder, draft), path).then(() => true, unlessMissing)) return true;
    } finally {
      await rm(join(folder, draft), { force: true });
    }
    await sleep(Math.random() * 20 * round, void 0, { signal });
  }
  return false;
}
async function overwrite(path, text) {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.draft`, text, { flush: true });
  await rename(`${path}.draft`, path);
}
async function read(path) {
  const stats = await stat(path).catch(unlessMissing);
  if (!stats) return void 0;
  checkSize(stats.size, path);
  return readFile(path);
}
function unlessMissing(error) {
  if (error.code !== "ENOENT") throw error;
}
function versionOf(bytes) {
  return hash("sha256", bytes);
}

// src/state/https.ts
var datePrefix = "modified ";
function openHttps(url, options) {
  const location = url.origin + url.pathname.replace(/\/+$/, "");
  requireTls(url);
  async function fetchObject(name, held, attempt) {
    const where = `${location}/${name}`;
    const address = Object.assign(new URL(where + url.search), { username: url.username, password: url.password });
    async function send(method, headers = {}) {
      const response2 = await fetchWithLogin(address, { method, headers, signal: attempt.signal }, options.env);
      requireTls(new URL(response2.url));
      return response2;
    }
    const known = held?.version ?? "";
    const isDate = known.startsWith(datePrefix);
    if (isDate) {
      const head = await send("HEAD");
      if (head.ok && versionOf2(head) === known) return held;
    }
    const response = await send(
      "GET",
      known && !isDate ? { "if-none-match": known, "cache-control": "max-age=0" } : {}
    );
    if (held && response.status === 304) return held;
    const bytes = await download(response, attempt, (size) => checkSize(size, where));
    return bytes && { bytes: await unzipped(bytes, where), version: versionOf2(response) };
  }
  async function refuseToWrite() {
    throw new SetupError(`The state at ${location} is read-only.`, {
      hint: "To publish, give --state an s3://, gs:// or az:// location, or a folder."
    });
  }
  return {
    location,
    writable: false,
    download: (name, held) => sendRequest(
      {
        doing: `Reading ${location}/${name}`,
        run: (attempt) => fetchObject(name, held, attempt),
        isTransient: isTransientRefusal,
        explain: (cause) => new SetupError(`Could not read ${location}/${name}: ${causeOf(cause)}.`, { hint: hintFor(cause), cause })
      },
      options
    ),
    put: refuseToWrite,
    overwrite: refuseToWrite,
    probe: refuseToWrite
  };
}
function versionOf2({ headers }) {
  const modified = headers.get("last-modified") ?? "";
  const isSettled = Date.parse(modified) < Date.parse(headers.get("date") ?? "");
  return headers.get("etag") ?? (isSettled ? datePrefix + modified : "");
}
function requireTls(url) {
  if (url.protocol === "https:" || isPlainLoopback(url)) return;
  throw new SetupError(`The state would come from ${url.origin}, which is not encrypted.`, {
    hint: "Use an https:// URL. Plain http:// is only for this machine."
  });
}
function hintFor(error) {
  if (error instanceof Refusal && (error.status === 401 || error.status === 403)) {
    return "Check the credentials in the URL. Some servers also answer this way for a file that does not exist.";
  }
  return "Check the URL, and that this machine can reach it.";
}

// src/state/open.ts
var forms = "Give s3://bucket/prefix, gs://bucket/prefix, az://container/prefix, a folder, or an https:// URL.";
async function openStore(location, options) {
  const store = await storeAt(location.trim(), options);
  if (/(^|[/\\])manifest\.json$/.test(store.location)) {
    throw new SetupError(`--state names a file: ${store.location}.`, {
      hint: "Give the folder or prefix that holds manifest.json."
    });
  }
  async function get(name) {
    const object = await store.download(name);
    return object && { text: toText(object.bytes), version: object.version };
  }
  return { ...store, get, log: options.log };
}
async function storeAt(location, options) {
  const typo = typoIn(location);
  if (typo) throw new SetupError(`--state ${typo}.`, { hint: forms });
  const scheme = /^([a-z][a-z\d+.-]+):/i.exec(location)?.[1]?.toLowerCase();
  if (scheme === void 0) {
    if (!looksLikeUrl(location)) return openFolder(location, options);
    throw new SetupError("--state looks like a URL, but is not one.", { hint: forms });
  }
  if (scheme === "s3") {
    const [, bucket, prefix = ""] = /^s3:\/\/([\w.-]+)(?:\/(.*?))?\/*$/i.exec(location) ?? [];
    if (!bucket) throw new SetupError("--state does not name an S3 bucket.", { hint: forms });
    const { openS3 } = await import("./state-s3.js");
    return openS3(bucket, prefix, options);
  }
  if (scheme === "gs") {
    const [bucket, prefix] = split(location, /^[a-z\d][a-z\d_.-]+$/, "a Google Cloud Storage bucket");
    return (await import("./state-gcs.js")).openGcs(bucket, prefix, options);
  }
  if (scheme === "az") {
    if (location.includes("?"))
      throw new SetupError("--state has a query.", { hint: "Give a signature in AZURE_STORAGE_SAS_TOKEN." });
    const [container, prefix] = split(location, /^[a-z\d][a-z\d-]+$/, "an Azure container");
    return (await import("./state-azure.js")).openAzure(container, prefix, options);
  }
  if (scheme !== "https" && scheme !== "http") {
    throw new SetupError(`--state does not support '${scheme}:' locations.`, {
      hint: `${forms} For another maker's S3-compatible service, use s3:// and set AWS_ENDPOINT_URL.`
    });
  }
  if (!URL.canParse(location)) throw new SetupError("--state is not a valid URL.", { hint: forms });
  return openHttps(new URL(location), options);
}
function split(location, names, kind) {
  const [, bucket = "", prefix = ""] = /^\w+:\/\/([^/]+)(?:\/(.*?))?\/*$/.exec(location) ?? [];
  if (!names.test(bucket)) throw new SetupError(`--state does not name ${kind}.`, { hint: forms });
  if (prefix.split("/").some((part) => part === "." || part === ".."))
    throw new SetupError("--state has '.' or '..' in its prefix.", { hint: "Write the prefix in full." });
  return [bucket, prefix];
}
function typoIn(location) {
  if (location === "") return "is empty";
  if (/^["'`<\p{Pi}\p{Pf}]/u.test(location)) return "is in quotes or brackets, which would be part of its name";
  if (location.startsWith("$")) return "starts with a variable that was not expanded";
  const hidden = isAbsolute(location) ? void 0 : /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u.exec(location)?.[0];
  const code = hidden?.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0");
  return code && `holds the invisible character U+${code}`;
}
function looksLikeUrl(location) {
  const plain = location.normalize("NFKC");
  const hasColon = /^[^/\\]{2,}:/.test(plain) || plain.includes("://");
  return hasColon || /^(s3[an]?|https?|gs|az|file)([^\w/\\]*[/\\]{2}|[^\w/\\]+[/\\])/i.test(plain);
}

// src/state/index.ts
var manifestName = "manifest.json";
var sourcesName = "sources.json";
var statesKept = 10;
async function readState(store) {
  const reads = [store.get(manifestName), store.get(sourcesName)];
  await Promise.allSettled(reads);
  const [manifest, sources] = [await reads[0], await reads[1]];
  return {
    manifest: manifest && parseManifest(manifest.text, `${store.location}/${manifestName}`),
    sources: sources && parseSourceFreshness(sources.text, `${store.location}/${sourcesName}`),
    stored: { manifest, sources }
  };
}
async function writeState(store, next, previous) {
  const replaced = previous.manifest?.slim_ci?.sequence ?? 0;
  const slim_ci = { format: stateFormat, ...next.manifest.slim_ci, sequence: replaced + 1 };
  await replace2(store, manifestName, { ...next.manifest, slim_ci }, previous.stored.manifest?.version);
  try {
    if (next.sources) await replace2(store, sourcesName, next.sources, previous.stored.sources?.version);
  } finally {
    await keep(store, `history/${replaced % statesKept}`, previous);
  }
}
async function keep(store, folder, { stored: { manifest, sources } }) {
  if (!manifest) return;
  try {
    await store.overwrite(`${folder}/${manifestName}`, manifest.text);
    if (sources) await store.overwrite(`${folder}/${sourcesName}`, sources.text);
  } catch (error) {
    store.log?.(`The state that this one replaces was not kept. ${error.message}`);
  }
}
async function replace2(store, name, artifact, expected) {
  const where = `${store.location}/${name}`;
  const text = JSON.stringify("nodes" in artifact ? storedManifest(artifact) : artifact);
  checkSize(Buffer.byteLength(text), where);
  if (await store.put(name, text, expected)) return;
  throw new SetupError(`${where} changed while this deploy ran, so it was not replaced.`, {
    hint: "Another deploy ran at the same time. Publish the latest commit again, and let only one deploy run at a time."
  });
}

// src/commands/store.ts
async function requireStore({ command, options, host, emit }) {
  if (options.state !== void 0)
    return openStore(options.state, { ...host, log: (message) => emit({ kind: "log", message }) });
  throw new SetupError(`${command} needs --state.`, {
    hint: "Give the place where production's manifest.json is kept, such as s3://bucket/prefix."
  });
}
async function productionStore(context) {
  const { command, options } = context;
  if (options.empty || options.sample !== void 0) {
    throw new SetupError(`${command} takes neither --empty nor --sample: production would lose its rows.`, {
      hint: "Remove the option, or DBT_EMPTY and DBT_SAMPLE, from this job."
    });
  }
  await refuseOtherRefs(command, checkoutOf(context), options.deployBranch);
  const store = await requireStore(context);
  if (store.writable || command === "backfill") return store;
  throw new SetupError(`${command} cannot upload to ${store.location}, which is read-only.`, {
    hint: "Give --state an s3://, gs:// or az:// location, or a folder."
  });
}
async function downloadState({ emit }, store, engine) {
  emit({ kind: "step", message: `Reading the project, and the state in ${store.location}` });
  const download2 = readState(store);
  download2.catch(() => {
  });
  await engine.prepare();
  const state = await download2;
  if (!state.manifest) emit({ kind: "note", reason: { kind: "first-run", location: store.location } });
  return state;
}

export {
  openStore,
  manifestName,
  sourcesName,
  readState,
  writeState,
  requireStore,
  productionStore,
  downloadState
};
