import { SetupError } from "../errors.ts";
import type { Manifest } from "../manifest/types.ts";
import { display, type RelationName } from "../postgres/names.ts";

/** Two programs that both build production would overwrite each other's work, and load rows twice. */
export async function refuseToTakeOver(
  state: Manifest | undefined,
  findForeignRelation: () => Promise<RelationName | undefined>,
): Promise<void> {
  if (state) {
    if (state.slim_ci?.deployed_by !== "slim-ci")
      throw notOurs("The published state did not come from a slim-ci deploy");
    return;
  }
  const existing = await findForeignRelation();
  if (existing) throw notOurs(`No state is published, but ${display(existing)} exists`);
}

function notOurs(evidence: string): SetupError {
  return new SetupError(`${evidence}, so something else deploys this project. Nothing was changed.`, {
    hint:
      "To keep deploying with your own dbt, run publish with --artifacts and dbt's target folder after each run. " +
      "To let slim-ci take deploys over, stop the other job and run publish once with --adopt.",
  });
}
