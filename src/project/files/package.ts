// The root project and the packages installed in it, each with its dbt_project.yml.
import { isAbsolute, relative, resolve, sep } from "node:path";
import type { SettingsRenderer } from "../../context/index.ts";
import { ProjectError, SetupError } from "../../errors.ts";
import type { Resource } from "../../manifest/types.ts";
import { Section } from "../section.ts";
import { didYouMean } from "../suggest.ts";
import { Folder, type FoundFile } from "./folder.ts";

export const projectFile = "dbt_project.yml";
export const varsFile = "vars.yml";
export const packagesFiles = ["packages.yml", "dependencies.yml"];

const codeKinds = ["model", "seed", "snapshot", "analysis", "macro", "test", "function"] as const;

export type Package = {
  readonly name: string;
  readonly folder: Folder;
  /** dbt_project.yml as written, but for the keys that are settled before there is a target. */
  readonly settings: Section;
  /** Its `vars`, which the root project may keep in vars.yml. */
  readonly vars: Section;
  readonly paths: Readonly<Record<(typeof codeKinds)[number] | "properties" | "docs", readonly string[]>>;
};

const settledKeys = [
  ...codeKinds.map((kind) => `${kind}-paths`),
  ...["name", "profile", "source-paths", "data-paths", "docs-paths", "packages-install-path", "dispatch", "flags"],
  "require-dbt-version",
];

const knownKeys = [
  ...settledKeys,
  ...`config-version version project-root asset-paths target-path clean-targets log-path quoting on-run-start on-run-end
  models seeds snapshots analyses sources tests data_tests unit_tests metrics semantic-models saved-queries exposures
  functions vars packages query-comment restrict-access dbt-cloud`.split(/\s+/),
];

/** The vars of vars.yml, if it has any. It is read first, so that dbt_project.yml can use them. */
export function readVarsFile(dir: string): Section | undefined {
  const folder = new Folder(dir);
  const vars = folder.has(varsFile) ? Section.parse(folder.read(varsFile), varsFile).section("vars") : undefined;
  return vars?.dict.size ? vars : undefined;
}

export function projectFolder(dir: string): Folder {
  const folder = new Folder(dir);
  if (folder.has(projectFile)) return folder;
  throw new SetupError(`There is no ${projectFile} in ${dir}.`, {
    hint: "Run in the folder of a dbt project, or name it with --project-dir.",
  });
}

export function readRoot(dir: string, renderer: SettingsRenderer, fileVars: Section | undefined): Package {
  const read = readPackage(projectFolder(dir), renderer);
  const root = { ...read, folder: folderUnder(read, dir) };
  if (!fileVars) return root;
  if (root.vars.dict.size === 0) return { ...root, vars: fileVars };
  throw root.settings.error("vars", `Both ${varsFile} and ${projectFile} set vars.`, "Keep them in one file.");
}

/** The root project's flags hold for the files of every package. */
function folderUnder({ settings }: Package, dir: string, prefix?: string): Folder {
  const hasJinjaExtensions = settings.section("flags").flag("allow_jinja_file_extensions") ?? false;
  return new Folder(dir, prefix, { hasJinjaExtensions });
}

/** What names something that a package's file defines, and says where it is. */
export function identityOf<const Kind extends string>(
  { owner, path, originalPath }: FoundFile & { readonly owner: Package },
  kind: Kind,
  name: string,
): Resource & { resource_type: Kind } {
  return {
    unique_id: `${kind}.${owner.name}.${name}`,
    resource_type: kind,
    name,
    package_name: owner.name,
    path,
    original_file_path: originalPath,
  };
}

export function installPathOf({ settings }: Package): string {
  return settings.text("packages-install-path") ?? "dbt_packages";
}

/** The root project first. */
export function readPackages(root: Package, renderer: SettingsRenderer): [Package, ...Package[]] {
  const { folder } = root;
  const { dir } = folder;
  const installPath = installPathOf(root);
  const prefix = isAbsolute(installPath) ? relative(dir, installPath).replaceAll(sep, "/") : installPath;
  const installed = folder
    .entries(prefix)
    .map(({ name }) => folderUnder(root, resolve(dir, prefix, name), `${prefix}/${name}`))
    .filter((candidate) => candidate.has(projectFile))
    .map((packageFolder) => readPackage(packageFolder, renderer));
  requireDistinctNames([root, ...installed]);
  return [root, ...installed];
}

export function readPackage(folder: Folder, renderer: SettingsRenderer): Package {
  const written = Section.parse(folder.read(projectFile), folder.nameOf(projectFile));
  const settings = written.renderOnly(renderer, ...settledKeys);
  const name = settings.requiredText("name");
  if (!/^[\p{L}_][\p{L}\d_]*$/u.test(name)) {
    throw settings.error("name", `'${name}' cannot be a project's name.`, "Use letters, digits and underscores.");
  }
  refuseTypos(settings);
  const listed = (...keys: string[]): string[] | undefined => {
    const key = keys.find((each) => settings.get(each) !== null);
    return key === undefined ? undefined : settings.texts(key);
  };
  const code = {
    model: listed("model-paths", "source-paths") ?? ["models"],
    seed: listed("seed-paths", "data-paths") ?? ["seeds"],
    snapshot: listed("snapshot-paths") ?? ["snapshots"],
    analysis: listed("analysis-paths") ?? ["analyses"],
    macro: listed("macro-paths") ?? ["macros"],
    test: listed("test-paths") ?? ["tests"],
    function: listed("function-paths") ?? ["functions"],
  };
  const properties = Object.values(code).flat();
  const vars = settings.section("vars");
  return { name, folder, settings, vars, paths: { ...code, properties, docs: listed("docs-paths") ?? properties } };
}

/** dbt refuses every key that it does not know. A later dbt may know more, so only a near miss is refused here. */
function refuseTypos(settings: Section): void {
  for (const key of settings.keys().filter((each) => !knownKeys.includes(each))) {
    const hint = didYouMean(key, knownKeys);
    if (hint) throw settings.error(key, `'${key}' means nothing in ${projectFile}.`, hint);
  }
  if (settings.has("tests") && settings.has("data_tests"))
    throw settings.error("tests", "Both 'tests' and 'data_tests' are set.", "Keep 'data_tests'.");
}

function requireDistinctNames(packages: readonly Package[]): void {
  const owners = new Map([["dbt", "dbt itself"]]);
  for (const { name, settings } of packages) {
    const owner = owners.get(name);
    if (owner) {
      const hint = "Rename one, or remove the package.";
      throw new ProjectError(`The name '${name}' is already taken by ${owner}.`, { ...settings.at("name"), hint });
    }
    owners.set(name, settings.place.file);
  }
}
