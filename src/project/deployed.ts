import { storedEntries } from "../context/stored-vars.ts";
import { Dict } from "../jinja/index.ts";
import { ownMacros } from "../manifest/macros.ts";
import type { Manifest } from "../manifest/types.ts";
import { cached } from "../shape.ts";
import type { Project, Resolved } from "./types.ts";

/** Production's code, as the state holds it, ready to be rendered for the same target as `current`. */
export function asDeployed(project: Project, state: Manifest, current: Resolved): Resolved {
  const macros = ownMacros(state).map((macro) => [macro.unique_id, macro] as const);
  const manifest = { ...state, macros: Object.fromEntries(macros), nodes: { ...state.nodes } };
  for (const [id, node] of Object.entries(state.nodes)) {
    // Its table in production is stale, and no new one is built to compare with.
    if (current.manifest.nodes[id]?.config.materialized === "ephemeral") {
      manifest.nodes[id] = { ...node, config: { ...node.config, materialized: "ephemeral" } };
    }
  }
  const { environment } = current;
  const vars = new Map<string, Dict>();
  const varsFor = (name: string): Dict =>
    cached(vars, name, () => deployedVars(project, state, name, environment.varsFor(name)));
  const packageNames = new Set([...environment.packageNames, ...macros.map(([, macro]) => macro.package_name)]);
  const dispatch = state.slim_ci?.dispatch ? new Map(Object.entries(state.slim_ci.dispatch)) : environment.dispatch;
  return { manifest, environment: { ...environment, packageNames, dispatch, varsFor } };
}

/** A manifest that dbt wrote has no vars, and none has `--vars`, so today's stand in for those. */
function deployedVars({ name: root, cliVars }: Project, state: Manifest, owner: string, today: Dict): Dict {
  const stored = state.slim_ci?.project_vars;
  if (!stored) return today;
  const blocks = [stored[owner], stored[root]].flatMap((block) => [block, block?.[owner]]);
  const entries = blocks.flatMap((block) => (block && typeof block === "object" ? Object.entries(block) : []));
  return new Dict([...storedEntries(entries, today), ...cliVars.entries()]);
}
