import { sweepBranches } from "../checks/sweep.ts";
import { branchName, repositoryName } from "./checkout.ts";
import type { Run } from "./run.ts";
import { openUnparsed, withPool } from "./workspace.ts";

export async function cleanup(run: Run): Promise<void> {
  const { olderThan, branch } = run.options;
  const workspace = await openUnparsed(run);
  const sweep = {
    repository: await repositoryName(run, workspace),
    project: workspace.project.name,
    branch: olderThan === undefined ? await branchName(run, workspace) : branch,
    olderThanSeconds: olderThan,
  };
  const { dropped, notes } = await withPool(run, workspace, (pool) =>
    pool.use((connection) => sweepBranches(connection, sweep)),
  );
  run.draft.dropped = dropped;
  run.draft.notes.push(...notes);
}
