// Tells which files a project is made of, without parsing it.
import { existsSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { git } from "../git/checkout.ts";
import { isWithin } from "../packages/archive.ts";
import { localPackageDirs } from "../packages/index.ts";
import { lockFile } from "../packages/lock.ts";
import { installPathOf, packagesFiles, projectFile, varsFile } from "../project/files/package.ts";
import { openProject } from "../project/index.ts";
import type { CommandContext } from "./context.ts";
import { checkoutOf, projectOptions } from "./workspace.ts";

const settingsFiles = [
  projectFile,
  varsFile,
  ...packagesFiles,
  lockFile,
  "selectors.yml",
  "profiles.yml",
  ".dbtignore",
];

/** Those of the paths, given from the repository's root, that dbt reads for this project. */
export async function filesOfProject(context: CommandContext, paths: readonly string[]): Promise<string[]> {
  const { options, host, dotEnv } = context;
  const project = openProject(projectOptions(context));
  const own = [...settingsFiles, ...Object.values(project.root.paths).flat(), installPathOf(project.root)];
  const parts = [
    ...own.map((path) => resolve(project.dir, path)),
    // The pull request may have deleted the one in the working folder.
    ...[resolve(host.cwd, ".env"), dotEnv.file.path ?? []].flat(),
    ...localPackageDirs(project, (secret) => host.mask(secret, true)),
    ...(options.profilesDir ? [resolve(host.cwd, options.profilesDir, "profiles.yml")] : []),
  ].flatMap((path) => (existsSync(path) ? [path, realpathSync(path)] : [path]));
  // A workflow can check the repository out into a folder of its own, and the project may be in a submodule.
  const top = await git(checkoutOf(context), "rev-parse", "--show-superproject-working-tree", "--show-toplevel");
  const roots = [host.cwd, realpathSync(host.cwd), ...(top?.split("\n") ?? [])];
  // A submodule or a link is one changed file, with parts of the project below it.
  const isPart = (file: string): boolean => parts.some((part) => isWithin(part, file) || isWithin(file, part));
  return paths.filter((path) => roots.some((root) => isPart(resolve(root, path))));
}
