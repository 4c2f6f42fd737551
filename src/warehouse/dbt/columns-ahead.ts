import { randomUUID } from "node:crypto";
import type { Manifest } from "../../manifest/types.ts";
import type { Column } from "../../postgres/catalog.ts";
import type { Branch } from "../branch-layout.ts";
import { hasRelation } from "../native/job.ts";
import { claimSchemas, dropSchemas } from "./branch-schemas.ts";
import { describeRelations } from "./catalog.ts";
import { landingOutside, schemasOf } from "./check.ts";
import { relocated } from "./handover.ts";
import type { DbtJob } from "./job.ts";

/**
 * The columns that these nodes are about to have, learnt before a deploy touches production: they and what the plan
 * builds above them are built in a branch schema, which is dropped again. A node that cannot be is left out.
 */
export async function columnsAhead(
  { dbt, plan }: Pick<DbtJob, "dbt" | "plan">,
  { branch, production, ids }: { branch: Branch; production: Manifest; ids: readonly string[] },
): Promise<Map<string, readonly Column[]>> {
  const manifest = await dbt.parse();
  const needed = new Set([...ids, ...plan.graph.ancestors(ids)]);
  const nodes = plan.nodes.flatMap(({ id }) => (needed.has(id) ? (manifest.nodes[id] ?? []) : [])).filter(hasRelation);
  if (landingOutside(nodes, branch).length > 0) return new Map();

  const schemas = schemasOf(manifest, nodes, branch);
  await claimSchemas(dbt, branch, schemas, randomUUID());
  const handover = {
    verb: "build",
    ids: nodes.map(({ unique_id }) => unique_id),
    deferTo: relocated(manifest, production.nodes),
  } as const;
  const results = await dbt.run(manifest, { ...handover, flags: ["--empty"] });
  // dbt's --empty breaks on a ref that has an alias.
  if (results.some(({ status }) => status !== "success"))
    await dbt.run(manifest, { ...handover, flags: ["--full-refresh"] });
  const wanted = nodes.filter(({ unique_id }) => ids.includes(unique_id));
  const described = await describeRelations(dbt, wanted);
  await dropSchemas(dbt, schemas);
  return new Map(
    wanted.flatMap(({ unique_id }, index) =>
      described[index] ? [[unique_id, described[index].columns] as const] : [],
    ),
  );
}
