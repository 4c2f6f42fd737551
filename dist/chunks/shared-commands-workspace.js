import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  loadProfile,
  loadProject,
  openProject,
  parseCliVars
} from "./shared-project-profile-url.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";

// src/commands/workspace.ts
import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
async function openWorkspace(context) {
  const { command, options, host, emit } = context;
  const project = openProject(projectOptions(context));
  emit({ kind: "facts", project: project.name });
  const profile = await loadProfile({
    project,
    profilesDir: options.profilesDir && resolve(host.cwd, options.profilesDir),
    databaseUrl: options.databaseUrl,
    schema: options.schema,
    env: host.env,
    mask: (secret) => host.mask(secret)
  });
  const deploys = command === "publish" || command === "refresh";
  const targetName = options.target ?? (deploys ? options.prodTarget : profile.defaultTarget);
  let installing;
  let reading;
  const install = async () => project.listsPackages ? (await import("./commands-packages.js")).providePackages(project, host) : void 0;
  const installPackages = () => installing ??= install();
  const read = async () => explainingOtherTargets(await installPackages().then(() => loadProject(project)), targetName);
  return { project, profile, targetName, installPackages, read: () => reading ??= read() };
}
function checkoutOf({ host, options }) {
  return { host, dir: resolve(host.cwd, options.projectDir) };
}
function projectOptions({ command, options, host }) {
  for (const [name, value] of parseCliVars(options.vars).entries()) {
    if (String(name).startsWith("DBT_ENV_SECRET") && value) host.mask(String(value));
  }
  return {
    projectDir: resolve(host.cwd, options.projectDir),
    vars: options.vars,
    env: host.env,
    invocation: {
      id: randomUUID(),
      startedAt: /* @__PURE__ */ new Date(),
      which: command === "parse" ? "parse" : "build",
      fullRefresh: command === "build" && options.fullRefresh,
      empty: options.empty
    },
    log: (message) => host.progress({ kind: "log", message })
  };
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
  openWorkspace,
  checkoutOf,
  projectOptions
};
