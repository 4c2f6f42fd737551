import type { Manifest, Node } from "../../manifest/types.ts";
import type { Branch } from "../../postgres/marks.ts";
import { branchSchema } from "../branch-layout.ts";
import type { Layout } from "../warehouse.ts";

/** dbt builds where the project's naming macros say, which we can only look at beforehand. */
export function layOut(manifest: Manifest, nodes: readonly Node[], branch: Branch): Layout {
  const main = branchSchema(branch);
  // The target's own database is that of any node that configures none.
  const database =
    Object.values(manifest.nodes).find(({ config }) => !config.database && !config.target_database)?.database ?? null;
  const all = [{ database, schema: main }, ...nodes.map((node) => ({ database: node.database, schema: node.schema }))];
  return {
    schemas: [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()],
    strays: nodes.filter(({ schema }) => schema.toLowerCase() !== main && !schema.toLowerCase().startsWith(`${main}_`)),
  };
}
