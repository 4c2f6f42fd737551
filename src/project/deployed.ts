import { storedEntries } from "../context/stored-vars.ts";
import { Dict, fromPlain } from "../jinja/index.ts";
import { variableBehind } from "../manifest/dot-env-vars.ts";
import { exactValuesIn, restoreExactValues } from "../manifest/exact-values.ts";
import { ownMacros } from "../manifest/macros.ts";
import { keepsHistory } from "../manifest/node.ts";
import type { JsonObject, Manifest, Node } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import { Folder } from "./files/folder.ts";
import { Section } from "./section.ts";
import type { OpenedProject, Project, Resolved } from "./types.ts";
import { varHash } from "./vars.ts";
import { readWarningPolicy } from "./warnings.ts";

/** Production's code, as the state holds it, ready to be rendered for the same target as `current`. */
export function asDeployed(project: Project, state: Manifest, current: Resolved): Resolved {
  const macros = ownMacros(state).map((macro) => [macro.unique_id, macro] as const);
  const manifest = { ...state, macros: Object.fromEntries(macros), nodes: { ...state.nodes } };
  for (const [id, stored] of Object.entries(state.nodes)) {
    const today = current.manifest.nodes[id];
    const node = state.slim_ci?.deployed_by === "slim-ci" ? stored : withNumbersOf(today, stored);
    manifest.nodes[id] = node;
    // Its table in production is stale, and no new one is built to compare with. No query gives its history.
    if (today?.config.materialized === "ephemeral" && !keepsHistory(node)) {
      manifest.nodes[id] = { ...node, config: { ...node.config, materialized: "ephemeral" } };
    }
  }
  const { environment } = current;
  const vars = new Map<string, Dict>();
  const varsFor = (name: string): Dict =>
    cached(vars, name, () => deployedVars(project, state, name, environment.varsFor(name)));
  const packageNames = new Set([...environment.packageNames, ...macros.map(([, macro]) => macro.package_name)]);
  const dispatch = state.slim_ci?.dispatch ? new Map(Object.entries(state.slim_ci.dispatch)) : environment.dispatch;
  return {
    manifest,
    environment: { ...withFlags(environment, state.slim_ci?.flags), packageNames, dispatch, varsFor },
  };
}

function withFlags(
  environment: Resolved["environment"],
  projectFlags: JsonObject | undefined,
): Resolved["environment"] {
  if (!projectFlags) return environment;
  const flags = new Section(fromPlain(projectFlags) as Dict, { file: "dbt_project.yml", line: 1 });
  const failsOn = readWarningPolicy(flags, environment.env);
  return { ...environment, projectFlags, invocation: { ...environment.invocation, failsOn } };
}

/** The nodes of deployed code that would get another value for a var than they were deployed with. */
export function withOtherVars({ manifest, environment }: Resolved): string[] {
  const differs = ({ unique_id, package_name }: Node): boolean =>
    Object.entries(manifest.slim_ci?.var_hashes?.[unique_id] ?? {}).some(([name, hash]) => {
      if (variableBehind(name) !== undefined) return false;
      const value = environment.varsFor(package_name).get(name);
      return hash !== (value === undefined ? "unset" : varHash(value));
    });
  return Object.values(manifest.nodes)
    .filter(differs)
    .map(({ unique_id }) => unique_id);
}

/** The project's settings alone, to run deployed code with when its own cannot be read. */
export function withoutFiles(project: OpenedProject): OpenedProject {
  const { root } = project;
  const settings = root.settings.with(
    new Dict(
      [...root.settings.dict.entries()].filter(([key]) =>
        ["name", "version", "flags", "quoting"].includes(String(key)),
      ),
    ),
  );
  return { ...project, root: { ...root, settings, folder: new NoFiles(root.folder.dir) } };
}

class NoFiles extends Folder {
  override has(): boolean {
    return false;
  }

  override entries(): never[] {
    return [];
  }
}

/** Read from dbt's manifest, 2.0 is 2. So a number that is the same today counts as written the same. */
function withNumbersOf(today: Node | undefined, stored: Node): Node {
  const numbers = exactValuesIn(today);
  if (numbers.length === 0) return stored;
  const copy: Node = JSON.parse(JSON.stringify(stored));
  restoreExactValues(copy, numbers);
  return copy;
}

/** A manifest that dbt wrote has no vars, and none has `--vars`, so today's stand in for those. */
function deployedVars({ name: root, cliVars }: Project, state: Manifest, owner: string, today: Dict): Dict {
  const stored = state.slim_ci?.project_vars;
  if (!stored) return today;
  const blocks = [stored[owner], stored[root]].flatMap((block) => [block, block?.[owner]]);
  const entries = blocks.flatMap((block) => (block && typeof block === "object" ? Object.entries(block) : []));
  return new Dict([...storedEntries(entries, today), ...cliVars.entries()]);
}
