import { SetupError } from "../errors.ts";
import { hasRelation, relationOf } from "../manifest/node.ts";
import type { Manifest } from "../manifest/types.ts";
import { display } from "../postgres/names.ts";
import type { Catalog } from "../warehouse/warehouse.ts";

/** Two programs that both build production would overwrite each other's work, and load rows twice. */
export async function refuseToTakeOver(
  production: Catalog,
  proposed: Manifest,
  published: Manifest | undefined,
): Promise<void> {
  if (published && published.slim_ci?.deployed_by !== "slim-ci")
    throw notOurs("The published state did not come from a slim-ci deploy");
  if (published || (await production.lastRelease())) return;
  const nodes = Object.values(proposed.nodes).filter(hasRelation);
  const [existing] = await production.findRelations(
    nodes.map((node) => ({ ...relationOf(node), database: node.database })),
  );
  if (existing) throw notOurs(`No state is published, but ${display(existing)} exists`);
}

function notOurs(evidence: string): SetupError {
  return new SetupError(`${evidence}, so something else deploys this project. Nothing was changed.`, {
    hint:
      "To keep deploying with your own dbt, run publish with --artifacts and dbt's target folder after each run. " +
      "To let slim-ci take deploys over, stop the other job and run publish once with --adopt.",
  });
}
