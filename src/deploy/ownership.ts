import { hasRelation } from "../engine/job.ts";
import { relationOf } from "../engine/relations.ts";
import { SetupError } from "../errors.ts";
import type { Manifest } from "../manifest/types.ts";
import { findRelations } from "../postgres/catalog.ts";
import type { DeployMark } from "../postgres/marks.ts";
import { display } from "../postgres/names.ts";
import type { DeployLock } from "./lock.ts";

/** Two programs that both build production would overwrite each other's work, and load rows twice. */
export async function refuseToTakeOver(
  { connection }: DeployLock,
  manifest: Manifest,
  state: Manifest | undefined,
  last: DeployMark | undefined,
): Promise<void> {
  if (state) {
    if (state.slim_ci?.deployed_by !== "slim-ci")
      throw notOurs("The published state did not come from a slim-ci deploy");
    return;
  }
  if (last) return;
  const [existing] = await findRelations(connection, Object.values(manifest.nodes).filter(hasRelation).map(relationOf));
  if (existing) throw notOurs(`No state is published, but ${display(existing)} exists`);
}

function notOurs(evidence: string): SetupError {
  return new SetupError(`${evidence}, so something else deploys this project. Nothing was changed.`, {
    hint:
      "To keep deploying with your own dbt, run publish with --artifacts and dbt's target folder after each run. " +
      "To let slim-ci take deploys over, stop the other job and run publish once with --adopt.",
  });
}
