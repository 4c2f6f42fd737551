import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { KnownError, SetupError } from "../errors.ts";
import type { Manifest } from "../manifest/types.ts";

import {
  loadProfile,
  loadProject,
  type OpenedProject,
  openProject,
  type Profile,
  type Project,
} from "../project/index.ts";
import { parseCliVars } from "../project/vars.ts";
import { openStore, type StateStore } from "../state/index.ts";
import type { Run } from "./context.ts";

export type Workspace = {
  readonly project: OpenedProject;
  readonly profile: Profile;
  /** The target that the command connects to. */
  readonly targetName: string;
};

/** Reads only dbt_project.yml and the profile, so it works for a project that does not parse. */
export async function openWorkspace(run: Run): Promise<Workspace> {
  const { command, options, host, draft } = run;
  const project = openProject(projectOptions(run));
  draft.project = project.name;
  const profile = await loadProfile({
    project,
    profilesDir: options.profilesDir && resolve(host.cwd, options.profilesDir),
    databaseUrl: options.databaseUrl,
    schema: options.schema,
    env: host.env,
    mask: (secret) => host.mask(secret),
  });
  const deploys = command === "publish" || command === "refresh";
  return { project, profile, targetName: options.target ?? (deploys ? options.prodTarget : profile.defaultTarget) };
}

export async function installPackages({ host }: Run, project: OpenedProject): Promise<void> {
  if (project.listsPackages) await (await import("./packages.ts")).providePackages(project, host);
}

/** Reads the rest of the project with our own parser. Its packages have to be installed. */
export async function readProject({ project, targetName }: Workspace): Promise<Project> {
  return explainingOtherTargets(await loadProject(project), targetName);
}

function projectOptions({ command, options, host }: Run): Parameters<typeof openProject>[0] {
  // As in dbt, a var is a secret when it is named like a secret variable.
  for (const [name, value] of parseCliVars(options.vars).entries()) {
    if (String(name).startsWith("DBT_ENV_SECRET") && value) host.mask(String(value));
  }
  return {
    projectDir: resolve(host.cwd, options.projectDir),
    vars: options.vars,
    env: host.env,
    invocation: {
      id: randomUUID(),
      startedAt: new Date(),
      which: command === "parse" ? "parse" : "build",
      fullRefresh: command === "build" && options.fullRefresh,
      empty: options.empty,
    },
    log: (message) => host.progress({ kind: "log", message }),
  };
}

/** Nobody expects a pull request to need a variable that only production reads. */
function explainingOtherTargets(project: Project, connected: string): Project {
  const resolveFor: Project["resolve"] = (target) => {
    try {
      return project.resolve(target);
    } catch (error) {
      const isUnset = error instanceof KnownError && /environment variable .* not set/i.test(error.message);
      if (!isUnset || target.name === connected) throw error;
      throw new SetupError(`${error.message} The project reads it for the target '${target.name}'.`, {
        ...error.details,
        hint: `To see what changed, slim-ci also reads the project as '${target.name}' does. Set the variable here to its value there, or give env_var() a default.`,
      });
    }
  };
  return { ...project, resolve: resolveFor };
}

export async function requireStore({ command, options, host }: Run): Promise<StateStore> {
  if (options.state !== undefined) {
    return openStore(options.state, { ...host, log: (message) => host.progress({ kind: "log", message }) });
  }
  throw new SetupError(`${command} needs --state.`, {
    hint: "Give the place where production's manifest.json is kept, such as s3://bucket/prefix.",
  });
}

/** The database that production was last built in. */
export function databaseOf(state: Manifest | undefined): string | undefined {
  return (
    Object.values(state?.nodes ?? {}).find(({ resource_type }) => resource_type === "model")?.database ?? undefined
  );
}
