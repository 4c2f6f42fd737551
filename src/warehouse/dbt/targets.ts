// dbt builds a check for the target that it connects with. This finds where production's version would differ.
import { isDeepStrictEqual } from "node:util";
import type { Node } from "../../manifest/types.ts";
import { inputsOf } from "../../plan/inputs.ts";
import type { Plan } from "../../plan/plan.ts";
import { traitsOf } from "../../plan/traits.ts";

/** Those of these nodes whose code, config or sources differ between the check's target and production. */
export function byTarget({ proposed, proposedForProduction }: Plan, ids: readonly string[]): string[] {
  const settings = ({ config: { schema, database, alias, grants, ...rest } }: Node): unknown => rest;
  const isMoved = (id: string): boolean =>
    proposed.sources[id]?.relation_name !== proposedForProduction.sources[id]?.relation_name;
  return ids.filter((id) => {
    const [own, production] = [proposed.nodes[id], proposedForProduction.nodes[id]];
    if (!own || !production || own === production) return false;
    return (
      traitsOf(proposed, own).readsTargetName ||
      !isDeepStrictEqual(settings(own), settings(production)) ||
      inputsOf(proposed, own).some(isMoved)
    );
  });
}
