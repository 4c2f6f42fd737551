import { hash, randomUUID } from "node:crypto";
import { access, constants, mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { KnownError, SetupError } from "../errors.ts";
import { causeOf } from "../http/request.ts";
import { checkSize, unzipped } from "./body.ts";
import type { Backend, StoreOptions } from "./store.ts";

export function openFolder(location: string, { cwd, signal }: StoreOptions): Backend {
  const folder = resolve(cwd, location);

  async function explained<Result>(verb: string, name: string, work: () => Promise<Result>): Promise<Result> {
    try {
      signal.throwIfAborted();
      return await work();
    } catch (cause) {
      signal.throwIfAborted();
      if (cause instanceof KnownError) throw cause;
      throw new SetupError(`Could not ${verb} ${join(location, name)}: ${causeOf(cause)}.`, {
        hint: `Check that --state names a folder that this user may ${verb}.`,
        cause,
      });
    }
  }

  return {
    location,
    writable: true,
    download: (name) =>
      explained("read", name, async () => {
        const bytes = await read(join(folder, name));
        return bytes && { bytes: await unzipped(bytes, join(location, name)), version: versionOf(bytes) };
      }),
    put: (name, text, expected) => explained("write", name, () => replace(folder, name, text, expected, signal)),
    overwrite: (name, text) => explained("write", name, () => overwrite(join(folder, name), text)),
    probe: () =>
      explained("write", "", async () => {
        await mkdir(folder, { recursive: true });
        await access(folder, constants.W_OK);
      }),
  };
}

/**
 * Compare and swap, with no lock for a killed writer to leave behind. A writer makes a draft, deletes every other
 * draft, compares, and renames its draft into place. Of two writers that overlap, at least one loses its draft
 * before it can rename it, and starts again.
 */
async function replace(
  folder: string,
  name: string,
  text: string,
  expected: string | undefined,
  signal: AbortSignal,
): Promise<boolean> {
  const path = join(folder, name);
  const draftPrefix = `.${name}.draft-`;
  const isUnchanged = async (): Promise<boolean> => {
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
      if (!(await isUnchanged())) return false;
      if (await rename(join(folder, draft), path).then(() => true, unlessMissing)) return true;
    } finally {
      await rm(join(folder, draft), { force: true });
    }
    await sleep(Math.random() * 20 * round, undefined, { signal });
  }
  return false;
}

/** The draft has a fixed name, so the next writer takes over one that a killed writer left. */
async function overwrite(path: string, text: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.draft`, text, { flush: true });
  await rename(`${path}.draft`, path);
}

async function read(path: string): Promise<Buffer | undefined> {
  const stats = await stat(path).catch(unlessMissing);
  if (!stats) return undefined;
  checkSize(stats.size, path);
  return readFile(path);
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== "ENOENT") throw error;
}

function versionOf(bytes: Buffer): string {
  return hash("sha256", bytes);
}
