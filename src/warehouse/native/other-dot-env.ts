// The state has only hashes of a committed `.env`, so code that was deployed with other values cannot be rendered as it was.
import { variableBehind } from "../../manifest/dot-env-vars.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { inlinedIn } from "../../plan/inputs.ts";
import { codeWithHooks } from "../../plan/traits.ts";
import type { Resolved } from "../../project/index.ts";

/** The nodes of `state` for which that is so, and those that inline one. */
export function withOtherDotEnv(state: Manifest, { manifest: today, environment }: Resolved): string[] {
  const differs = (node: Node): boolean => {
    const [was = {}, is = {}] = [state, today].map(({ slim_ci }) => slim_ci?.var_hashes?.[node.unique_id]);
    return Object.keys({ ...was, ...is }).some((name) => {
      const variable = variableBehind(name);
      if (variable === undefined) return false;
      if (name in was) return was[name] !== environment.dotEnvHashes?.[name];
      // Either the file has gained it, or only today's code reads it.
      return codeWithHooks(state, node).some(({ strings }) => strings.includes(variable));
    });
  };
  const nodes = Object.values(state.nodes);
  const other = new Set(nodes.filter(differs).map(({ unique_id }) => unique_id));
  if (other.size === 0) return [];
  return nodes
    .filter((node) => [node, ...inlinedIn(state, node)].some(({ unique_id }) => other.has(unique_id)))
    .map(({ unique_id }) => unique_id);
}
