import { randomUUID } from "node:crypto";
import { resolve, sep } from "node:path";
import { KnownError, SetupError } from "../errors.ts";
import type { Checkout } from "../git/checkout.ts";
import { loadProfile, loadProject, openProject, type Project } from "../project/index.ts";
import { parseCliVars } from "../project/vars.ts";
import type { Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { eventTimeOf } from "./event-time.ts";
import { type CommandName, deployCommands, everydayCommands } from "./options.ts";
import { reportUnusedOptions } from "./unused-options.ts";

/** `flags.WHICH`, where it is not the command's own name. */
const dbtNames: Partial<Record<CommandName, string>> = {
  ls: "list",
  "source freshness": "freshness",
  "docs generate": "generate",
};

/** Reads only dbt_project.yml and the profile, so it works for a project that does not parse. */
export async function openWorkspace(context: CommandContext, { installs = true } = {}): Promise<Workspace> {
  const { command, options, host, emit, dotEnv, secrets } = context;
  const project = openProject(projectOptions(context));
  emit({ kind: "facts", project: project.name });
  reportUnusedOptions(context);
  if (context.record) context.record.project = project;
  const profile = await loadProfile({
    project,
    profilesDir: options.profilesDir && resolve(host.cwd, options.profilesDir),
    databaseUrl: options.databaseUrl,
    schema: options.schema,
    env: host.env,
    mask: (secret, source) => secrets.add(secret, source),
  });
  const deploys = deployCommands.includes(command);
  const targetName = options.target ?? (deploys ? options.prodTarget : profile.defaultTarget);
  let installing: Promise<void> | undefined;
  let reading: Promise<Project> | undefined;
  const install = async (): Promise<void> =>
    installs && project.listsPackages
      ? (await import("./packages.ts")).providePackages(project, {
          ...host,
          mask: (secret) => secrets.add(secret, { isRead: true }),
        })
      : undefined;
  const installPackages = (): Promise<void> => (installing ??= install());
  const read = async (): Promise<Project> => {
    await installPackages();
    // By now the profile and the packages have named their secrets.
    const surroundings = { ...project.surroundings, dotEnvHashes: await dotEnv.hashes(project.dir, secrets) };
    return explainingOtherTargets(await loadProject({ ...project, surroundings }), targetName);
  };
  return { project, profile, targetName, installPackages, read: () => (reading ??= read()) };
}

/** The absolute path of the folder for dbt's artifacts. */
export function targetPathOf(context: CommandContext, project = openProject(projectOptions(context))): string {
  const { options, host } = context;
  if (options.targetPath !== undefined) return resolve(project.dir, options.targetPath);
  const path = resolve(project.dir, project.targetPath);
  // A pull request's dbt_project.yml is not trusted to choose where on the runner we write.
  const escapes = host.github?.event === "pull_request" && !path.startsWith(project.dir + sep);
  return escapes ? resolve(project.dir, "target") : path;
}

export function checkoutOf({ host, options }: CommandContext): Checkout {
  return { host, dir: resolve(host.cwd, options.projectDir) };
}

export function projectOptions(context: CommandContext): Parameters<typeof openProject>[0] {
  const { command, options, host, dotEnv, secrets, rows } = context;
  const vars = parseCliVars(options.vars);
  const isDbtCommand = command === "build" || command === "parse" || everydayCommands.includes(command);
  const which = dbtNames[command] ?? (isDbtCommand ? command : "build");
  const projectDir = resolve(host.cwd, options.projectDir);
  // At the command line, an operation is run for what it prints, as `show` is.
  const print = command === "run-operation" ? host.print : undefined;
  return {
    projectDir,
    vars: options.vars,
    env: dotEnv.under(host.env),
    invocation: {
      id: randomUUID(),
      startedAt: new Date(),
      which,
      fullRefresh: isDbtCommand && options.fullRefresh,
      storeFailures: options.storeFailures,
      empty: options.empty,
      eventTime: eventTimeOf(options),
      args: invocationArguments(context, { which, vars, projectDir }),
    },
    onVariable: (name) => secrets.readVariable(name),
    onRowText: (node, text) => rows?.add(node, text),
    log: (message, node) =>
      host.progress({ kind: "log", message: rows && !print ? rows.anyText(message, node) : message }),
    print: print && ((message) => print(secrets.hideIn(message))),
  };
}

/** The options that were given, under dbt's names. The command line is not passed on, since it may hold a password. */
function invocationArguments(
  { command, options }: CommandContext,
  { which, vars, projectDir }: { which: string; vars: unknown; projectDir: string },
): Record<string, unknown> {
  const { select, models, exclude, selector, target, threads, macro } = options;
  const given = {
    ...{ select: [...select, ...models], exclude, selector, target, threads, macro, vars },
    invocation_command: `slim-ci ${which}`,
    project_dir: projectDir,
    profiles_dir: options.profilesDir,
    target_path: options.targetPath,
    indirect_selection: options.indirectSelection,
    fail_fast: options.failFast,
    defer: options.defer || command === "check",
    favor_state: options.favorState,
    quiet: options.quiet,
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value));
}

/** Nobody expects a pull request to need a variable that only production reads. */
function explainingOtherTargets(project: Project, connected: string): Project {
  const resolveFor: Project["resolve"] = (target) => {
    try {
      return project.resolve(target);
    } catch (error) {
      const isUnset = error instanceof KnownError && error.details.unsetVariable !== undefined;
      if (!isUnset || target.name === connected) throw error;
      throw new SetupError(`${error.message} The project reads it for the target '${target.name}'.`, {
        ...error.details,
        hint: `To see what changed, slim-ci also reads the project as '${target.name}' does. Set the variable here to its value there, or give env_var() a default.`,
      });
    }
  };
  return { ...project, resolve: resolveFor };
}
