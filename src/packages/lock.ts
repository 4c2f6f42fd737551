// package-lock.yml, which is read and never written.
import { createHash } from "node:crypto";
import type { SettingsRenderer } from "../context/index.ts";
import { attempt } from "../errors.ts";
import { Dict, toJson, type Value } from "../jinja/index.ts";
import type { Folder } from "../project/files/folder.ts";
import { Section } from "../project/section.ts";
import { type Entry, entriesOf, type Spec, specOf } from "./specs.ts";

export const lockFile = "package-lock.yml";

/** The fields that dbt hashes for each kind of entry, with their defaults. */
const hashed: Record<Spec["kind"], Record<string, Value>> = {
  package: { package: null, version: null, install_prerelease: false },
  git: { git: null, revision: null, subdirectory: null, "warn-unpinned": null },
  tarball: { tarball: null },
  local: { local: null },
  private: { private: null, provider: null, revision: null, subdirectory: null, "warn-unpinned": null },
};

/** Every package to install, pinned. As in dbt, a lock that was made from another list of packages does not count. */
export function readLock(folder: Folder, listed: readonly Entry[], renderer: SettingsRenderer): Spec[] | undefined {
  if (!folder.has(lockFile)) return undefined;
  const lock = Section.parse(folder.read(lockFile), lockFile);
  const hash = createHash("sha1").update(listed.map(asDbtHashesIt).sort().join("\n")).digest("hex");
  return lock.get("sha1_hash") === hash ? entriesOf(lock, renderer).map(specOf) : undefined;
}

function asDbtHashesIt(entry: Entry): string {
  const { written, rendered } = entry;
  const fields = new Dict().set("unrendered", written.dict);
  for (const [key, fallback] of Object.entries(hashed[specOf(entry).kind])) {
    fields.set(key, rendered.get(key) ?? fallback);
  }
  if (rendered.get("name") !== null) fields.set("name", rendered.get("name"));
  // dbt cannot have hashed what JSON cannot hold, such as a date.
  return attempt(() => toJson(fields, { sortKeys: true })) ?? "";
}
