// The variables that the user's dbt starts with.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { parseYaml, readDotEnv } from "../../context/index.ts";
import { Dict } from "../../jinja/index.ts";

type Variables = Readonly<Record<string, string | undefined>>;

/** The variables through which dbt would undo our arguments, and the Action's inputs, which hold its token. */
const withheld =
  /^(INPUT_|DBT_(ENGINE_)?(STATE|DEFER|FAVOR_STATE|DEFER_STATE|FULL_REFRESH|EMPTY|SAMPLE|TARGET|PROFILE|QUIET|LOG_LEVEL|LOG_FORMAT|WRITE_JSON|FAIL_FAST|INDIRECT_SELECTION|(EXCLUDE_)?RESOURCE_TYPES|INTROSPECT|EVENT_TIME_(START|END))$)/;

const manageState = "DBT_ENGINE_MANAGE_STATE";

export function variablesForDbt(env: Variables, { cwd, projectDir }: Record<"cwd" | "projectDir", string>): Variables {
  // dbt moves into the project's folder while it runs.
  const folders = [...new Set([projectDir, cwd])];
  const inFile = Object.fromEntries(folders.flatMap((folder) => Object.entries(readDotEnv(folder, env).variables)));
  // dbt takes from `.env` only what is not set yet.
  const masks = Object.keys(inFile).flatMap((name) => (withheld.test(name) ? [[name, asIfUnset(name)]] : []));
  return {
    ...Object.fromEntries([...Object.entries(env).filter(([name]) => !withheld.test(name)), ...masks]),
    ...(mayReuse({ ...inFile, ...env }, projectDir) && { [manageState]: "false" }),
  };
}

/** To dbt 1 any empty variable is unset. dbt 2 wants a value for a switch. */
function asIfUnset(name: string): string {
  if (/_(WRITE_JSON|INTROSPECT)$/.test(name)) return "true";
  return /_(DEFER|FAVOR_STATE|FULL_REFRESH|EMPTY|QUIET|FAIL_FAST)$/.test(name) ? "false" : "";
}

/**
 * Whether anything may turn on dbt's own reuse, which would skip a second run. It cannot be turned off regardless: an
 * older dbt warns of the variable, and so fails under `warn_error`.
 */
function mayReuse(env: Variables, projectDir: string): boolean {
  const settings = [join(projectDir, "dbt_project.yml"), env.HOME && join(env.HOME, ".dbt", "user_settings.yml")];
  return manageState in env || settings.some((path) => path && flagsIn(path).get("manage_state"));
}

/** dbt reports a file that it cannot read. */
function flagsIn(path: string): Dict {
  try {
    const settings = statSync(path).isFile() ? parseYaml(readFileSync(path, "utf8")) : null;
    const flags = settings instanceof Dict ? settings.get("flags") : null;
    return flags instanceof Dict ? flags : new Dict();
  } catch {
    return new Dict();
  }
}
