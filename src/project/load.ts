import { join, resolve } from "node:path";
import { type Surroundings, Templates } from "../context/index.ts";
import type { Project } from "./contract.ts";
import { parseProject } from "./parsed.ts";
import { Resolver } from "./resolve/resolver.ts";
import { parseCliVars } from "./vars.ts";

type ProjectOptions = Omit<Surroundings, "templates"> & {
  readonly projectDir: string;
  /** The text of `--vars`. */
  readonly vars?: string | undefined;
};

export async function loadProject({ projectDir, vars, env, invocation, log }: ProjectOptions): Promise<Project> {
  const dir = resolve(projectDir);
  const surroundings = { env, invocation, log, templates: new Templates() };
  const cliVars = parseCliVars(vars);
  const parsed = await parseProject(dir, cliVars, surroundings);
  const resolver = new Resolver(parsed);
  const packageDirs = new Map(parsed.packages.map(({ name, folder }) => [name, folder.dir]));
  return {
    name: parsed.root.name,
    profileName: parsed.root.settings.text("profile"),
    dir,
    cliVars,
    surroundings,
    pathOf: (node) => join(packageDirs.get(node.package_name) ?? dir, node.original_file_path),
    locate: (id) => resolver.locate(id),
    resolve: (target) => resolver.resolve(target),
  };
}
