// package-lock.yml, in the form that dbt reads and writes.
import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { SettingsRenderer } from "../context/index.ts";
import { formatYaml } from "../context/yaml.ts";
import { attempt, SetupError } from "../errors.ts";
import { Dict, toJson, type Value } from "../jinja/index.ts";
import type { Folder } from "../project/files/folder.ts";
import { Section } from "../project/section.ts";
import type { Fetched } from "./resolve.ts";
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
  return lock.get("sha1_hash") === hashOf(listed) ? entriesOf(lock, renderer).map(specOf) : undefined;
}

/** Gives what `readLock` will. */
export function writeLock(
  folder: Folder,
  listed: readonly Entry[],
  packages: readonly Fetched[],
  renderer: SettingsRenderer,
): Spec[] {
  const yaml = formatYaml(Dict.of({ packages: packages.map(pinned), sha1_hash: hashOf(listed) }), true);
  // dbt indents the list.
  const text = yaml.replace(/^(?=[- ])/gm, "  ");
  try {
    writeFileSync(join(folder.dir, lockFile), text);
  } catch (cause) {
    const hint = "Check that the project's folder can be written.";
    throw new SetupError(`Cannot write ${lockFile} (${(cause as NodeJS.ErrnoException).code}).`, { hint, cause });
  }
  return entriesOf(Section.parse(text, lockFile), renderer).map(specOf);
}

/** An address stays a template, since a variable may put a token in it. */
function pinned({ name, spec, version }: Fetched): Dict {
  if (spec.kind === "package") return Dict.of({ name, package: spec.source, version });
  if (spec.kind !== "git") return Dict.of({ name, [spec.kind]: spec.template });
  const { template, subdirectory } = spec;
  return Dict.of({ name, git: template, revision: version, ...(subdirectory && { subdirectory }) });
}

function hashOf(listed: readonly Entry[]): string {
  return createHash("sha1").update(listed.map(asDbtHashesIt).sort().join("\n")).digest("hex");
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
