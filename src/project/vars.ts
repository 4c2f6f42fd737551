import { parseYaml } from "../context/index.ts";
import { attempt, SetupError } from "../errors.ts";
import { Dict } from "../jinja/index.ts";
import type { Package } from "./files/package.ts";

/** The text of `--vars` or `--args`. It is not repeated in errors, since it may hold secrets. */
export function parseCliVars(text: string | undefined, flag = "--vars"): Dict {
  const value = attempt(() => parseYaml(text ?? "") ?? new Dict());
  if (value instanceof Dict) return value;
  throw new SetupError(`${flag} must be a YAML mapping.`, {
    hint: "Write it as '{start: 2024-01-01, days: 3}', with a space after each colon.",
  });
}

/** Later wins: the package's own vars, the root project's, then `--vars`. In a file, a block named after the package wins. */
export function varsOf(owner: Package, root: Package, cliVars: Dict): Dict {
  const blocks = [owner, root].flatMap(({ vars }) => [vars.dict, vars.get(owner.name)]);
  return new Dict([...blocks, cliVars].flatMap((block) => (block instanceof Dict ? [...block.entries()] : [])));
}
