import { hasRelation } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import type { Branch } from "../../postgres/marks.ts";
import { branchSchema } from "../branch-layout.ts";
import type { Layout, Schema } from "../warehouse.ts";

const scratchSuffix = "__slim_ci";

/** A check's trials go in the first of these and its baselines and made-up inputs in two more. All go when the check ends. */
export function isScratch({ schema }: Schema): boolean {
  return schema.endsWith(scratchSuffix);
}

export function baselineSchema(trials: string): string {
  return `${trials.slice(0, -scratchSuffix.length)}__base${scratchSuffix}`;
}

/** A model and its input may have the same name. */
export function inputSchema(trials: string): string {
  return `${trials.slice(0, -scratchSuffix.length)}__in${scratchSuffix}`;
}

/** dbt builds where the project's naming macros say, which we can only look at beforehand. */
export function layOut(manifest: Manifest, nodes: readonly Node[], branch: Branch): Layout {
  const main = branchSchema(branch);
  const trials = main + scratchSuffix;
  // The target's own database is that of any node that configures none.
  const database =
    Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [
    { database, schema: main },
    ...nodes.map((node) => ({ database: node.database, schema: node.schema })),
    ...nodes
      .filter(hasRelation)
      .slice(0, 1)
      .flatMap(({ database }) =>
        [trials, baselineSchema(trials), inputSchema(trials)].map((schema) => ({ database, schema })),
      ),
  ];
  return {
    schemas: [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()],
    strays: nodes
      .filter(({ schema }) => schema.toLowerCase() !== main && !schema.toLowerCase().startsWith(`${main}_`))
      .map(({ unique_id, schema }) => ({ id: unique_id, reason: { kind: "lands-outside", schema } })),
  };
}
