// Installs a project's packages, unless they are there already.
import { lstatSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { SettingsRenderer } from "../context/index.ts";
import { SetupError } from "../errors.ts";
import { Folder } from "../project/files/folder.ts";
import { installPathOf, packagesFiles } from "../project/files/package.ts";
import { sha256 } from "../project/hash.ts";
import type { OpenedProject } from "../project/index.ts";
import { checksVersions } from "../project/requirements.ts";
import { isWithin } from "./archive.ts";
import { Hub } from "./hub.ts";
import { moveIn, packagesIn, readRecord } from "./installed.ts";
import { lockFile, readLock, writeLock } from "./lock.ts";
import { PackageResolver } from "./resolve.ts";
import { readEntries, type Spec, specOf } from "./specs.ts";
import type { PackageHost } from "./types.ts";

/** Files that are this close in time count as equally old, since a checkout writes them in any order. */
const sameMomentMs = 60_000;

/** What `deps` asks for: all is installed anew, and the lock is written unless it still counts. */
export type Locking = { readonly upgrade: boolean };

export async function installPackages(project: OpenedProject, host: PackageHost, locking?: Locking): Promise<void> {
  const { root, surroundings, cliVars } = project;
  const renderer = new SettingsRenderer(surroundings, { vars: cliVars, onSecret: host.mask });
  const entries = readEntries(root.folder, renderer);
  const listed = entries.map(specOf);
  const locked = locking?.upgrade ? undefined : readLock(root.folder, entries, renderer);
  const wanted = locked ?? withLocalDependencies(listed, project.dir, renderer);
  const dir = resolve(project.dir, installPathOf(root));
  const fingerprintOf = (specs: readonly Spec[]): string =>
    sha256(JSON.stringify([project.dir, specs.map(({ template, ...spec }) => ({ ...spec, place: null }))]));

  const present = packagesIn(dir);
  const record = readRecord(dir);
  const isInstalled =
    record?.fingerprint === fingerprintOf(wanted) && record.names.every((name) => present.includes(name));
  // dbt deps leaves no record of versions, so its work is trusted while no list of packages is newer.
  const isInstalledByDbt = !record && present.length >= new Set((locked ?? listed).map(identityOf)).size;
  // Only dbt can install a private package, so there is nothing better to put in the place of its work.
  const needsDbt = wanted.some(({ kind }) => kind === "private");
  const isTrusted = isInstalledByDbt && (wanted.length === 0 || needsDbt || !isOlderThanLists(dir, root.folder));
  if (!locking && (isInstalled || isTrusted)) return;

  if (isWithin(dir, project.dir)) {
    const hint = "Give packages a folder of their own, such as dbt_packages.";
    throw root.settings.error("packages-install-path", "The folder for packages holds the project itself.", hint);
  }
  if (!locking && !locked && root.folder.has(lockFile)) {
    host.log(`Warning: ${lockFile} was made from another list of packages, so it is not used. Run 'slim-ci deps'.`);
  }
  let stagingDir: string | undefined;
  try {
    mkdirSync(dir, { recursive: true });
    stagingDir = mkdtempSync(join(dir, ".staging-"));
    const hub = new Hub(host, checksVersions(root));
    const resolver = new PackageResolver({ projectDir: project.dir, stagingDir, hub, renderer, host });
    const packages = await (locked ? resolver.exactly(locked) : resolver.withDependencies(listed));
    const writesLock = locking && !locked && (entries.length > 0 || root.folder.has(lockFile));
    const specs = writesLock ? writeLock(root.folder, entries, packages, renderer) : wanted;
    moveIn(dir, stagingDir, packages, fingerprintOf(specs), locking ? present : []);
    for (const { label } of packages) host.log(`Installed ${label}`);
    if (writesLock) host.log(`Wrote ${lockFile}`);
  } catch (cause) {
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    const hint = "Check that the folder can be written, and that the disk has room.";
    throw new SetupError(`Cannot install packages in ${installPathOf(root)} (${code}).`, { hint, cause });
  } finally {
    if (stagingDir) rmSync(stagingDir, { recursive: true, force: true });
  }
}

/** The folders of the packages that are not downloaded. */
export function localPackageDirs(project: OpenedProject, onSecret: PackageHost["mask"]): string[] {
  const renderer = new SettingsRenderer(project.surroundings, { vars: project.cliVars, onSecret });
  return withLocalDependencies(readEntries(project.root.folder, renderer).map(specOf), project.dir, renderer)
    .filter(({ kind }) => kind === "local")
    .map(({ source }) => resolve(project.dir, source));
}

function identityOf(spec: Spec): string {
  return spec.kind === "git" ? `${spec.source} ${spec.subdirectory}` : spec.source;
}

/** A local package can change what it asks for at any time. As in dbt, every local path starts at the root project. */
function withLocalDependencies(listed: readonly Spec[], projectDir: string, renderer: SettingsRenderer): Spec[] {
  const specs = [...listed];
  const seen = new Set([projectDir]);
  for (const { kind, source, label } of specs) {
    const dir = resolve(projectDir, source);
    if (kind !== "local" || seen.has(dir)) continue;
    seen.add(dir);
    specs.push(...readEntries(new Folder(dir, label), renderer).map(specOf));
  }
  return specs;
}

/** A failed install touches the folder itself, so the packages in it are what is dated. */
function isOlderThanLists(dir: string, project: Folder): boolean {
  const installed = Math.max(...packagesIn(dir).map((name) => lstatSync(join(dir, name)).ctimeMs));
  const lists = [...packagesFiles, lockFile].filter((name) => project.has(name));
  return lists.some((name) => statSync(join(project.dir, name)).mtimeMs > installed + sameMomentMs);
}
