import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  readDotEnv
} from "./shared-context-namer.js";
import {
  defaultOptions,
  optionTable
} from "./shared-commands-options.js";

// src/commands/dot-env.ts
import { isDeepStrictEqual } from "node:util";
function templateVariables({ cwd, env }) {
  return { ...readDotEnv(cwd, env), ...env };
}
function reportUnusedOptions({ command, host: { cwd, env }, options, emit }) {
  const inFile = readDotEnv(cwd, env);
  const names = optionTable.flatMap(({ name: option, env: name, commands }) => {
    const key = option;
    if (!commands.includes(command)) return [];
    return name && inFile[name] && !(name in env) && isDeepStrictEqual(options[key], defaultOptions[key]) ? name : [];
  });
  if (names.length === 0) return;
  const message = `slim-ci takes no options from .env, so it ignored ${names.join(", ")} there. Use the environment or the option.`;
  emit({ kind: "note", reason: { kind: "text", note: { kind: "warning", message } } });
}

export {
  templateVariables,
  reportUnusedOptions
};
