import { isDeepStrictEqual } from "node:util";
import type { CommandContext } from "./context.ts";
import { defaultOptions, type Options, optionTable } from "./options.ts";

/** Warns of the options that dbt would take from `.env`, and that were not given in another way. */
export function reportUnusedOptions({ command, host: { env }, dotEnv, options, emit }: CommandContext): void {
  const inFile = dotEnv.file.variables;
  const names = optionTable.flatMap(({ name: option, env: name, commands }) => {
    const key = option as keyof Options;
    if (!commands.includes(command)) return [];
    return name && inFile[name] && !(name in env) && isDeepStrictEqual(options[key], defaultOptions[key]) ? name : [];
  });
  if (names.length === 0) return;
  const message = `slim-ci takes no options from .env, so it ignored ${names.join(", ")} there. Use the environment or the option.`;
  emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
}
