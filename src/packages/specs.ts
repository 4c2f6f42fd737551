// The entries of packages.yml, dependencies.yml and package-lock.yml.
import type { Place, SettingsRenderer } from "../context/index.ts";
import { ProjectError } from "../errors.ts";
import { repr } from "../jinja/index.ts";
import type { Folder } from "../project/files/folder.ts";
import { packagesFiles } from "../project/files/package.ts";
import { readRange } from "../project/requirements.ts";
import { Section } from "../project/section.ts";

type Listed = {
  /** The hub's name, a URL or a path. A URL may hold a token. */
  readonly source: string;
  /** The source before it is rendered, and so without the values of variables. */
  readonly template: string;
  /** The source as messages show it: not rendered, and without a login or a query. */
  readonly label: string;
  readonly place: Place;
};

export type HubSpec = Listed & { readonly kind: "package"; readonly range: string[]; readonly prerelease: boolean };
export type GitSpec = Listed & { readonly kind: "git"; readonly revision: string; readonly subdirectory: string };
export type Spec = HubSpec | GitSpec | (Listed & { readonly kind: "tarball" | "local" | "private" });

export type Entry = { readonly written: Section; readonly rendered: Section };

export function entriesOf(file: Section, renderer: SettingsRenderer): Entry[] {
  return file.sections("packages").map((written) => ({ written, rendered: written.render(renderer) }));
}

/** What the project or package in this folder depends on. */
export function readEntries(folder: Folder, renderer: SettingsRenderer): Entry[] {
  const files = packagesFiles
    .filter((name) => folder.has(name))
    .map((name) => Section.parse(folder.read(name), folder.nameOf(name)));
  const [file, second] = files.filter((each) => each.has("packages"));
  if (second) {
    throw second.error("packages", "Both packages.yml and dependencies.yml list packages.", "Keep them in one file.");
  }
  return file ? entriesOf(file, renderer) : [];
}

export function specOf({ written, rendered }: Entry): Spec {
  const kind = (["package", "git", "tarball", "local", "private"] as const).find((key) => rendered.has(key));
  if (!kind) {
    const hint = "Start the entry with 'package', 'git', 'tarball' or 'local'.";
    throw new ProjectError("This entry names no package.", { ...rendered.place, hint });
  }
  const template = written.requiredText(kind);
  const label = template.replace(/\/\/.*@/s, "//").replace(/\?.*/s, "");
  const listed = { source: rendered.requiredText(kind), template, label, place: rendered.place };
  if (kind === "package") return hubSpec(listed, rendered);
  return kind === "git" ? gitSpec(listed, rendered) : { ...listed, kind };
}

function hubSpec(listed: Listed, entry: Section): HubSpec {
  if (!/^\w[\w.-]*\/\w[\w.-]*$/.test(listed.source)) {
    throw entry.error("package", `'${listed.label}' is not a name on the hub.`, "Write it as owner/name.");
  }
  const range = readRange(entry, "version");
  if (range.length === 0) throw entry.error("version", `${listed.label} has no version.`, "Add 'version: ...'.");
  const prerelease = entry.flag("install_prerelease") ?? entry.flag("install-prerelease") ?? false;
  return { ...listed, kind: "package", range, prerelease };
}

function gitSpec(listed: Listed, entry: Section): GitSpec {
  // YAML reads a tag such as 1.0 as a number.
  const written = entry.get("revision") ?? "HEAD";
  const revision = typeof written === "string" ? written : repr(written);
  const subdirectory = entry.text("subdirectory") ?? "";
  if (listed.source.startsWith("-")) throw entry.error("git", "A git URL cannot start with '-'.", "Correct the URL.");
  if (!/^[^-+\s:*][^\s:*]*$/.test(revision)) {
    throw entry.error("revision", `The revision of ${listed.label} is not valid.`, "Name a branch, a tag or a commit.");
  }
  if (subdirectory.split(/[/\\]/).includes("..")) {
    throw entry.error("subdirectory", "The subdirectory leads out of the repository.", "Remove the '..'.");
  }
  return { ...listed, kind: "git", revision, subdirectory };
}
