import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  loadProfile,
  loadProject,
  openProject,
  parseCliVars
} from "./shared-pg-connection-string-esm.js";
import {
  defaultOptions,
  deployCommands,
  everydayCommands,
  optionTable
} from "./shared-commands-options.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";

// src/commands/event-time.ts
function eventTimeOf({ eventTimeStart: start, eventTimeEnd: end }) {
  if (start === void 0 && end === void 0) return void 0;
  if (start === void 0 || end === void 0) {
    const [given, missing] = start === void 0 ? ["end", "start"] : ["start", "end"];
    throw new SetupError(`--event-time-${given} needs --event-time-${missing}.`, { hint: "Give both, or neither." });
  }
  const window = { start: timeOf("--event-time-start", start), end: timeOf("--event-time-end", end) };
  if (window.start < window.end) return window;
  throw new SetupError("--event-time-start must be before --event-time-end.", {
    hint: "The end is not part of the window. To load one day, end on the next."
  });
}
function sinceOf({ since }) {
  const bare = since?.trim().replace(/(Z|\s+UTC)$/i, "");
  return bare === void 0 ? void 0 : timeOf("--since", bare.replace(/(?<=[T\s]\d\d?:\d\d)$/, ":00"));
}
function timeOf(flag, text) {
  const match = /^(\d{4})-(\d\d?)-(\d\d?)(?:(?:T|\s+)(\d\d?):(\d\d?):(\d\d?))?$/i.exec(text.trim());
  const [year, month, day, hour, minute, second] = Array.from(
    { length: 6 },
    (_, at) => (match?.[at + 1] ?? "").padStart(2, "0")
  );
  const written = `${year}-${month}-${day}T${hour}:${minute}:${second}.000Z`;
  const time = new Date(written);
  if (time.toJSON() === written) return time;
  throw new SetupError(`${flag} must be a date or a time, not '${text}'.`, {
    hint: "Write it as 2024-01-31 or 2024-01-31T06:00:00, in UTC and with no zone."
  });
}

// src/commands/workspace.ts
import { randomUUID } from "node:crypto";
import { resolve, sep } from "node:path";

// src/commands/unused-options.ts
import { isDeepStrictEqual } from "node:util";
function reportUnusedOptions({ command, host: { env }, dotEnv, options, emit }) {
  const inFile = dotEnv.file.variables;
  const names = optionTable.flatMap(({ name: option, env: name, commands }) => {
    const key = option;
    if (!commands.includes(command)) return [];
    return name && inFile[name] && !(name in env) && isDeepStrictEqual(options[key], defaultOptions[key]) ? name : [];
  });
  if (names.length === 0) return;
  const message = `slim-ci takes no options from .env, so it ignored ${names.join(", ")} there. Use the environment or the option.`;
  emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
}

// src/commands/workspace.ts
var dbtNames = {
  ls: "list",
  "source freshness": "freshness",
  "docs generate": "generate"
};
async function openWorkspace(context, { installs = true } = {}) {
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
    mask: (secret, source) => secrets.add(secret, source)
  });
  const deploys = deployCommands.includes(command);
  const targetName = options.target ?? (deploys ? options.prodTarget : profile.defaultTarget);
  let installing;
  let reading;
  const install = async () => installs && project.listsPackages ? (await import("./commands-packages.js")).providePackages(project, {
    ...host,
    mask: (secret) => secrets.add(secret, { isRead: true })
  }) : void 0;
  const installPackages = () => installing ??= install();
  const read = async () => {
    await installPackages();
    const surroundings = { ...project.surroundings, dotEnvHashes: await dotEnv.hashes(project.dir, secrets) };
    return explainingOtherTargets(await loadProject({ ...project, surroundings }), targetName);
  };
  return { project, profile, targetName, installPackages, read: () => reading ??= read() };
}
function targetPathOf(context, project = openProject(projectOptions(context))) {
  const { options, host } = context;
  if (options.targetPath !== void 0) return resolve(project.dir, options.targetPath);
  const path = resolve(project.dir, project.targetPath);
  const escapes = host.github?.event === "pull_request" && !path.startsWith(project.dir + sep);
  return escapes ? resolve(project.dir, "target") : path;
}
function checkoutOf({ host, options }) {
  return { host, dir: resolve(host.cwd, options.projectDir) };
}
function projectOptions(context) {
  const { command, options, host, dotEnv, secrets, rows } = context;
  const vars = parseCliVars(options.vars);
  const isDbtCommand = command === "build" || command === "parse" || everydayCommands.includes(command);
  const which = dbtNames[command] ?? (isDbtCommand ? command : "build");
  const projectDir = resolve(host.cwd, options.projectDir);
  const print = command === "run-operation" ? host.print : void 0;
  return {
    projectDir,
    vars: options.vars,
    env: dotEnv.under(host.env),
    invocation: {
      id: randomUUID(),
      startedAt: /* @__PURE__ */ new Date(),
      which,
      fullRefresh: isDbtCommand && options.fullRefresh,
      storeFailures: options.storeFailures,
      empty: options.empty,
      eventTime: eventTimeOf(options),
      args: invocationArguments(context, { which, vars, projectDir })
    },
    onVariable: (name) => secrets.readVariable(name),
    onRowText: (node, text) => rows?.add(node, text),
    log: (message, node) => host.progress({ kind: "log", message: rows && !print ? rows.anyText(message, node) : message }),
    print: print && ((message) => print(secrets.hideIn(message)))
  };
}
function invocationArguments({ command, options }, { which, vars, projectDir }) {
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
    quiet: options.quiet
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value));
}
function explainingOtherTargets(project, connected) {
  const resolveFor = (target) => {
    try {
      return project.resolve(target);
    } catch (error) {
      const isUnset = error instanceof KnownError && error.details.unsetVariable !== void 0;
      if (!isUnset || target.name === connected) throw error;
      throw new SetupError(`${error.message} The project reads it for the target '${target.name}'.`, {
        ...error.details,
        hint: `To see what changed, slim-ci also reads the project as '${target.name}' does. Set the variable here to its value there, or give env_var() a default.`
      });
    }
  };
  return { ...project, resolve: resolveFor };
}

export {
  sinceOf,
  openWorkspace,
  targetPathOf,
  checkoutOf,
  projectOptions
};
