import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  sha256
} from "./shared-project-hash.js";
import {
  formatYaml,
  mapScalars,
  parseYaml
} from "./shared-context-yaml.js";
import {
  Dict,
  repr,
  str
} from "./shared-jinja-values-plain.js";
import {
  SetupError,
  attempt
} from "./shared-errors.js";

// src/project/vars.ts
function parseCliVars(text, flag = "--vars") {
  const value = attempt(() => parseYaml(text ?? "") ?? new Dict());
  if (value instanceof Dict) return value;
  throw new SetupError(`${flag} must be a YAML mapping.`, {
    hint: "Write it as '{start: 2024-01-01, days: 3}', with a space after each colon."
  });
}
function mapCliVars(text, change) {
  const vars = attempt(() => parseYaml(text));
  if (!(vars instanceof Dict)) return text;
  const changed = mapScalars(vars, 1, (value, [name]) => {
    if (value === null || typeof value === "boolean") return value;
    const result = change(String(name), str(value));
    return result === str(value) ? value : result;
  });
  return formatYaml(changed, false);
}
function varsOf(owner, root, cliVars) {
  const blocks = [owner, root].flatMap(({ vars }) => [vars.dict, vars.get(owner.name)]);
  return new Dict([...blocks, cliVars].flatMap((block) => block instanceof Dict ? [...block.entries()] : []));
}
function varHash(value) {
  return sha256(repr(value)).slice(0, 16);
}

export {
  parseCliVars,
  mapCliVars,
  varsOf,
  varHash
};
