// The folder that packages are installed in, and our record of what it holds.
import { existsSync, readFileSync, realpathSync, renameSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Folder } from "../project/files/folder.ts";
import { projectFile } from "../project/files/package.ts";
import type { Fetched } from "./resolve.ts";

/** A fingerprint of what was asked for, then a package's name on each line. `dbt deps` removes it with the rest. */
const recordFile = ".slim-ci";

export function packagesIn(dir: string): string[] {
  const names = new Folder(dir).entries(".").map(({ name }) => name);
  return names.filter((name) => existsSync(join(dir, name, projectFile)));
}

export function readRecord(dir: string): { fingerprint: string; names: string[] } | undefined {
  if (!existsSync(join(dir, recordFile))) return undefined;
  const [fingerprint = "", ...names] = readFileSync(join(dir, recordFile), "utf8").split("\n");
  return { fingerprint, names };
}

/** Each package arrives by a rename, and what it replaces goes to the staging folder, as do the packages in `stale`. */
export function moveIn(
  dir: string,
  stagingDir: string,
  packages: readonly Fetched[],
  fingerprint: string,
  stale: readonly string[],
): void {
  const record = (lines: readonly string[]): void => writeFileSync(join(dir, recordFile), lines.join("\n"));
  const names = packages.map(({ name }) => name);
  const ours = [...(readRecord(dir)?.names ?? []), ...stale, ...names];
  const isAtHome = ({ name, folder }: Fetched): boolean => realpathSync(folder.dir) === join(realpathSync(dir), name);
  const staying = packages.filter(isAtHome).map(({ name }) => name);

  record(["unfinished", ...ours]);
  for (const { name } of new Folder(dir).entries(".")) {
    if (ours.includes(name) && !staying.includes(name)) renameSync(join(dir, name), join(stagingDir, `old-${name}`));
  }
  const arriving = packages.filter(({ name }) => !staying.includes(name));
  for (const { name, folder, spec } of arriving) {
    if (spec.kind === "local") symlinkSync(folder.dir, join(dir, name), "junction");
    else renameSync(folder.dir, join(dir, name));
  }
  record([fingerprint, ...arriving.map(({ name }) => name)]);
}
