import { hasRelation } from "../../manifest/node.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Column } from "../../postgres/catalog.ts";
import type { Branch } from "../../postgres/marks.ts";
import { claimBranch } from "../claim-branch.ts";
import { dbtBranchSchemas } from "./branch-schemas.ts";
import { describeRelations } from "./catalog.ts";
import type { Dbt } from "./dbt.ts";
import { relocated } from "./handover.ts";
import { layOut } from "./layout.ts";

/**
 * The columns that these nodes are about to have, learnt before a deploy touches production: they and what the plan
 * builds above them are built in a branch schema, which is dropped again. A node that cannot be is left out.
 */
export async function columnsAhead(
  dbt: Dbt,
  plan: Plan,
  branch: Branch,
  ids: readonly string[],
): Promise<Map<string, readonly Column[]>> {
  const manifest = await dbt.parse();
  const needed = new Set([...ids, ...plan.graph.ancestors(ids)]);
  const nodes = [
    ...plan.steps.flatMap(({ id }) => (needed.has(id) ? (manifest.nodes[id] ?? []) : [])).filter(hasRelation),
    // dbt defers no function, so the unchanged ones are needed too.
    ...[...needed]
      .flatMap((id) => manifest.nodes[id] ?? [])
      .filter(({ resource_type }) => resource_type === "function"),
  ];
  const { schemas, strays } = layOut(manifest, nodes, branch);
  if (strays.length > 0) return new Map();

  const mark = await claimBranch(dbtBranchSchemas(dbt), branch, schemas);
  try {
    const handover = {
      verb: "build",
      ids: nodes.map(({ unique_id }) => unique_id),
      deferTo: relocated(manifest, plan.proposed.nodes),
    } as const;
    const results = await dbt.run(manifest, { ...handover, flags: ["--empty"] });
    // dbt's --empty breaks on a ref that has an alias.
    if (results.some(({ status }) => status !== "success"))
      await dbt.run(manifest, { ...handover, flags: ["--full-refresh"] });
    const wanted = nodes.filter(({ unique_id }) => ids.includes(unique_id));
    const described = await describeRelations(dbt, wanted);
    return new Map(
      wanted.flatMap(({ unique_id }, index) =>
        described[index] ? [[unique_id, described[index].columns] as const] : [],
      ),
    );
  } finally {
    await dbtBranchSchemas(dbt.uncancellable()).drop(mark, schemas);
  }
}
