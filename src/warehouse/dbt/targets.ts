// dbt builds a check for the target that it connects with. This finds where production's version would differ.
import { isDeepStrictEqual } from "node:util";
import { allHooksOf } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import { reachableCode } from "../../plan/reachable-code.ts";
import { templateOf } from "./compiled.ts";

const targetName = /\btarget\s*(\.\s*|\[\s*['"])(target_)?name\b/;
const environment = /\benv_var\s*\(/;

export function readsTarget(manifest: Manifest, node: Node, orEnvironment = false): boolean {
  const hooks = allHooksOf(node).map(({ sql }) => sql);
  const code = reachableCode(manifest, [templateOf(manifest, node.unique_id), ...hooks].join("\n"));
  return code.some((text) => targetName.test(text) || (orEnvironment && environment.test(text)));
}

/** Those of these nodes whose code, config or sources differ between the check's target and production. */
export function byTarget({ proposed, proposedForProduction, graph }: Plan, ids: readonly string[]): string[] {
  const settings = ({ config: { schema, database, alias, grants, ...rest } }: Node): unknown => rest;
  const isMoved = (id: string): boolean =>
    proposed.sources[id]?.relation_name !== proposedForProduction.sources[id]?.relation_name;
  return ids.filter((id) => {
    const [own, production] = [proposed.nodes[id], proposedForProduction.nodes[id]];
    if (!own || !production || own === production) return false;
    return (
      readsTarget(proposed, own) ||
      !isDeepStrictEqual(settings(own), settings(production)) ||
      graph.parentsOf(id).some(isMoved)
    );
  });
}
