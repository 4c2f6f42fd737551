import { join, resolve } from "node:path";
import { SettingsRenderer, type Surroundings, Templates } from "../context/index.ts";
import { attempt } from "../errors.ts";
import { Dict } from "../jinja/index.ts";
import { packagesFiles, readRoot, readVarsFile } from "./files/package.ts";
import { parseProject } from "./parsed.ts";
import { readFlags } from "./requirements.ts";
import { Resolver } from "./resolve/resolver.ts";
import type { OpenedProject, Project } from "./types.ts";
import { parseCliVars } from "./vars.ts";
import { readWarningPolicy } from "./warnings.ts";

type ProjectOptions = Omit<Surroundings, "templates"> & {
  readonly projectDir: string;
  /** The text of `--vars`. */
  readonly vars?: string | undefined;
};

export function openProject({ projectDir, vars, ...given }: ProjectOptions): OpenedProject {
  const dir = resolve(projectDir);
  const surroundings = { ...given, templates: new Templates() };
  const { env, invocation } = given;
  const cliVars = parseCliVars(vars);
  const fileVars = readVarsFile(dir);
  const settingsVars = new Dict([...(fileVars?.dict.entries() ?? []), ...cliVars.entries()]);
  const renderer = new SettingsRenderer(surroundings, { vars: settingsVars });
  const root = readRoot(dir, renderer, fileVars);
  const failsOn = readWarningPolicy(root.settings.section("flags"), env);
  const listsPackages = packagesFiles.some((name) => root.folder.has(name));
  return {
    root,
    name: root.name,
    profileName: root.settings.text("profile"),
    dir,
    // One that reads `target` has no value yet, which must not stop the project from opening.
    targetPath: attempt(() => root.settings.renderOnly(renderer, "target-path").text("target-path")) ?? "target",
    cliVars,
    settingsVars,
    surroundings: { ...surroundings, invocation: { ...invocation, failsOn } },
    listsPackages,
  };
}

/** Reads all the rest of the project, with the packages that are installed. */
export async function loadProject(opened: OpenedProject): Promise<Project> {
  const flags = readFlags(opened.root);
  const parsed = await parseProject(opened);
  const resolver = new Resolver(parsed);
  const packageDirs = new Map(parsed.packages.map(({ name, folder }) => [name, folder.dir]));
  return {
    ...opened,
    flags,
    pathOf: (node) => join(packageDirs.get(node.package_name) ?? opened.dir, node.original_file_path),
    locate: (id) => resolver.locate(id),
    resolve: (target) => resolver.resolve(target),
  };
}
