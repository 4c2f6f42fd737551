// From what a project asks for to one fetched copy of each package, those that its packages ask for included.
import { mkdtempSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import type { SettingsRenderer } from "../context/index.ts";
import { ProjectError } from "../errors.ts";
import { Folder } from "../project/files/folder.ts";
import { projectFile, readPackage } from "../project/files/package.ts";
import { refuseOutwardLinks, unpack } from "./archive.ts";
import { checkOut, type Unpacked } from "./git.ts";
import type { Hub } from "./hub.ts";
import { type HubSpec, readEntries, type Spec, specOf } from "./specs.ts";
import type { PackageHost } from "./types.ts";

const maxRounds = 50;

export type Fetched = {
  readonly name: string;
  readonly folder: Folder;
  readonly spec: Spec;
  readonly label: string;
  /** The hub's version, or git's commit. */
  readonly version: string;
};

type ResolverOptions = {
  readonly projectDir: string;
  readonly stagingDir: string;
  readonly hub: Hub;
  readonly renderer: SettingsRenderer;
  readonly host: PackageHost;
};

export class PackageResolver {
  readonly #options: ResolverOptions;
  readonly #fetched = new Map<string, Fetched>();

  constructor(options: ResolverOptions) {
    this.#options = options;
  }

  /** Chooses again with what the chosen versions ask for, until the choice holds. */
  async withDependencies(specs: readonly Spec[]): Promise<Fetched[]> {
    let chosen: Fetched[] = [];
    for (let round = 0; round < maxRounds; round++) {
      const needed = chosen.flatMap(({ folder }) => readEntries(folder, this.#options.renderer).map(specOf));
      const next = await this.exactly([...specs, ...needed]);
      if (next.length === chosen.length && next.every((each) => chosen.includes(each))) return next;
      chosen = next;
    }
    throw new ProjectError("The packages keep asking for other versions of each other.", {
      ...specs[0]?.place,
      hint: "Pin their versions.",
    });
  }

  async exactly(specs: readonly Spec[]): Promise<Fetched[]> {
    const requests = new Map<string, [HubSpec, ...HubSpec[]]>();
    const chosen = new Set<Fetched>();
    for (const spec of specs) {
      if (spec.kind === "private") {
        throw new ProjectError(`The private package ${spec.label} is not installed, and only dbt can install it.`, {
          ...spec.place,
          hint: "Run 'dbt deps' first, or list it as a 'git' package, with a token from env_var() in its URL.",
        });
      }
      if (spec.kind === "package") {
        const name = await this.#options.hub.currentName(spec);
        requests.set(name, [...(requests.get(name) ?? []), spec] as [HubSpec, ...HubSpec[]]);
      } else {
        chosen.add(await this.#fetch(spec, spec.source, spec.kind === "git" ? spec.revision : ""));
      }
    }
    for (const group of requests.values()) {
      const { version, tarball } = await this.#options.hub.choose(group);
      chosen.add(await this.#fetch(group[0], tarball, version));
    }
    return requireDistinctNames([...chosen]);
  }

  async #fetch(spec: Spec, address: string, version: string): Promise<Fetched> {
    const { projectDir, renderer } = this.#options;
    const where = spec.kind === "local" ? resolve(projectDir, address) : address.replace(/\.git$/, "");
    const key = JSON.stringify([where, version, spec.kind === "git" && spec.subdirectory]);
    const known = this.#fetched.get(key);
    if (known) return known;

    const label = `${spec.label} ${version}`.trim();
    const { root, commit }: Unpacked =
      spec.kind === "local" ? { root: where } : await this.#download(spec, address, label);
    const folder = new Folder(root, spec.label);
    if (!folder.has(projectFile)) {
      throw new ProjectError(`${label} has no ${projectFile}.`, { ...spec.place, hint: "Name a dbt package." });
    }
    const fetched = { name: readPackage(folder, renderer).name, folder, spec, label, version: commit ?? version };
    this.#fetched.set(key, fetched);
    return fetched;
  }

  async #download(spec: Spec, address: string, label: string): Promise<Unpacked> {
    const { stagingDir, projectDir, host } = this.#options;
    const dir = realpathSync(mkdtempSync(join(stagingDir, "package-")));
    const fromArchive = async (): Promise<Unpacked> => {
      const archive = await host.download(address, label);
      if (archive) return { root: await unpack(archive, dir, label) };
      throw new ProjectError(`There is no archive for ${label}.`, { ...spec.place, hint: "Check its address." });
    };
    const unpacked = spec.kind === "git" ? await checkOut(spec, dir, projectDir, host) : await fromArchive();
    refuseOutwardLinks(unpacked.root, label);
    return unpacked;
  }
}

function requireDistinctNames(packages: Fetched[]): Fetched[] {
  const byName = new Map<string, Fetched>();
  for (const each of packages) {
    const first = byName.get(each.name);
    if (first) {
      throw new ProjectError(`Both ${first.label} and ${each.label} provide the package '${each.name}'.`, {
        ...first.spec.place,
        hint: `Make ${first.spec.place.file} and ${each.spec.place.file} ask for the same one.`,
      });
    }
    byName.set(each.name, each);
  }
  return packages;
}
