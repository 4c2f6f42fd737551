// A `.env` may come from a pull request. So templates can read it, but it steers neither slim-ci nor git.
import { isDeepStrictEqual } from "node:util";
import { readDotEnv } from "../project/index.ts";
import type { Host } from "../runtime/host.ts";
import type { CommandContext } from "./context.ts";
import { defaultOptions, type Options, optionTable } from "./options.ts";

/** What `env_var` can read. */
export function templateVariables({ cwd, env }: Host): Host["env"] {
  return { ...readDotEnv(cwd, env), ...env };
}

/** Warns of the options that dbt would take from `.env`, and that were not given in another way. */
export function reportUnusedOptions({ command, host: { cwd, env }, options, emit }: CommandContext): void {
  const inFile = readDotEnv(cwd, env);
  const names = optionTable.flatMap(({ name: option, env: name, commands }) => {
    const key = option as keyof Options;
    if (!commands.includes(command)) return [];
    return name && inFile[name] && !(name in env) && isDeepStrictEqual(options[key], defaultOptions[key]) ? name : [];
  });
  if (names.length === 0) return;
  const message = `slim-ci takes no options from .env, so it ignored ${names.join(", ")} there. Use the environment or the option.`;
  emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
}
