// Everything about a project that is the same for every target: its files, read and parsed once.
import { MacroIndex, type Packages, type Place, SettingsRenderer, type Surroundings } from "../context/index.ts";
import { ProjectError } from "../errors.ts";
import { Dict } from "../jinja/index.ts";
import type { Doc, Macro } from "../manifest/types.ts";
import { Definitions } from "./definitions.ts";
import { readDocs, readMacros } from "./files/blocks.ts";
import { type Draft, readDrafts } from "./files/code.ts";
import { type Package, projectFile, readPackages } from "./files/package.ts";
import { type PropertiesFile, readPropertiesFiles } from "./properties/file.ts";
import { checksVersions, requireDbtVersion } from "./requirements.ts";
import { Section } from "./section.ts";
import type { OpenedProject } from "./types.ts";
import { Usage } from "./usage.ts";
import { varsOf } from "./vars.ts";
import { warnErrorHint } from "./warnings.ts";

export type ParsedProject = {
  readonly surroundings: Surroundings;
  readonly settingsVars: Dict;
  readonly root: Package;
  readonly packages: readonly Package[];
  readonly lookup: Packages;
  readonly drafts: readonly Draft[];
  readonly propertiesFiles: readonly PropertiesFile[];
  readonly selectorsFile: Section | undefined;
  readonly docs: Readonly<Record<string, Doc>>;
  readonly macros: MacroIndex;
  /** Where the macros and docs blocks are. */
  readonly definitions: Definitions;
  readonly usage: Usage;
  varsFor(packageName: string): Dict;
  /** Logs a message once, however many targets are resolved. */
  note(message: string): void;
  /** Notes a warning that dbt has under this name, or fails if the project asks for that. */
  warn(name: string, message: string): void;
};

/** Stands for the place of what the project does not define. */
export const projectStart: Place = { file: projectFile, line: 1 };

const selectorsFileName = "selectors.yml";

export async function parseProject(opened: OpenedProject): Promise<ParsedProject> {
  const { root, cliVars, settingsVars, surroundings } = opened;
  const renderer = new SettingsRenderer(surroundings, { vars: settingsVars });
  const packages = readPackages(root, renderer);
  if (checksVersions(root)) for (const owner of packages) requireDbtVersion(owner);
  const lookup = lookupRules(packages);
  const vars = new Map(packages.map((owner) => [owner.name, varsOf(owner, root, cliVars)]));
  const varsFor = (packageName: string): Dict => vars.get(packageName) ?? new Dict();

  const definitions = new Definitions();
  const macros: Record<string, Macro> = {};
  const docs: Record<string, Doc> = {};
  const drafts: Draft[][] = [];
  for (const owner of packages) {
    for (const macro of readMacros(owner)) definitions.add(macros, macro);
    for (const doc of readDocs(owner, renderer)) definitions.add(docs, doc);
    drafts.push(await readDrafts(owner));
  }

  const index = new MacroIndex(macros, lookup);
  const placeOf = (id: string): Place => definitions.placeOf(id) ?? projectStart;
  const { templates, dotEnvHashes } = surroundings;
  const usage = new Usage({ index, templates, dotEnvHashes, projectName: root.name, placeOf, varsFor });
  for (const macro of Object.values(macros)) macro.depends_on.macros = usage.ofMacro(macro.unique_id);

  const propertiesFiles: PropertiesFile[][] = [];
  for (const owner of packages) propertiesFiles.push(await readPropertiesFiles(owner));

  const noted = new Set<string>();
  const note = (message: string): void => {
    if (!noted.has(message)) surroundings.log(message);
    noted.add(message);
  };
  return {
    surroundings,
    settingsVars,
    root,
    packages,
    lookup,
    drafts: drafts.flat(),
    propertiesFiles: propertiesFiles.flat(),
    selectorsFile: root.folder.has(selectorsFileName)
      ? Section.parse(root.folder.read(selectorsFileName), selectorsFileName)
      : undefined,
    docs,
    macros: index,
    definitions,
    usage,
    varsFor,
    note,
    warn(name, message) {
      if (surroundings.invocation.failsOn?.(name))
        throw new ProjectError(`Warning: ${message}`, { hint: warnErrorHint });
      note(`Warning: ${message}`);
    },
  };
}

function lookupRules(packages: readonly [Package, ...Package[]]): Packages {
  const [{ name, settings }] = packages;
  const flags = settings.section("flags");
  const orders = settings.sections("dispatch");
  return {
    projectName: name,
    packageNames: new Set(packages.map((owner) => owner.name)),
    projects: new Map(
      packages.map((owner) => [
        owner.name,
        { version: owner.settings.jsonAt("version")?.toString() ?? null, dir: owner.folder.dir },
      ]),
    ),
    projectFlags: flags.json(),
    dispatch: new Map(orders.map((entry) => [entry.requiredText("macro_namespace"), entry.texts("search_order")])),
    packagesReplaceBuiltins: flags.flag("require_explicit_package_overrides_for_builtin_materializations") === false,
    ownPackageFirst: flags.flag("require_ref_searches_node_package_before_root") ?? false,
  };
}
