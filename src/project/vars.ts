import { formatYaml, mapScalars, parseYaml } from "../context/index.ts";
import { attempt, SetupError } from "../errors.ts";
import { Dict, repr, str, type Value } from "../jinja/index.ts";
import type { Package } from "./files/package.ts";
import { sha256 } from "./hash.ts";

/** The text of `--vars` or `--args`. It is not repeated in errors, since it may hold secrets. */
export function parseCliVars(text: string | undefined, flag = "--vars"): Dict {
  const value = attempt(() => parseYaml(text ?? "") ?? new Dict());
  if (value instanceof Dict) return value;
  throw new SetupError(`${flag} must be a YAML mapping.`, {
    hint: "Write it as '{start: 2024-01-01, days: 3}', with a space after each colon.",
  });
}

/** The text of `--vars`, with each text or number in it changed. `name` is that of the var which holds it. */
export function mapCliVars(text: string, change: (name: string, text: string) => string): string {
  const vars = attempt(() => parseYaml(text));
  if (!(vars instanceof Dict)) return text;
  const changed = mapScalars(vars, 1, (value, [name]) => {
    if (value === null || typeof value === "boolean") return value;
    const result = change(String(name), str(value));
    return result === str(value) ? value : result;
  });
  return formatYaml(changed, false);
}

/** Later wins: the package's own vars, the root project's, then `--vars`. In a file, a block named after the package wins. */
export function varsOf(owner: Package, root: Package, cliVars: Dict): Dict {
  const blocks = [owner, root].flatMap(({ vars }) => [vars.dict, vars.get(owner.name)]);
  return new Dict([...blocks, cliVars].flatMap((block) => (block instanceof Dict ? [...block.entries()] : [])));
}

export function varHash(value: Value): string {
  return sha256(repr(value)).slice(0, 16);
}
