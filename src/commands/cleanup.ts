import { branchName, repositoryName } from "../git/checkout.ts";
import type { Run } from "./context.ts";
import { withEngine } from "./engines/index.ts";
import { openWorkspace } from "./workspace.ts";

export async function cleanup(run: Run): Promise<void> {
  const { olderThan, branch } = run.options;
  const workspace = await openWorkspace(run);
  const sweep = {
    repository: await repositoryName(run, workspace),
    project: workspace.project.name,
    branch: olderThan === undefined ? await branchName(run, workspace) : branch,
    olderThanSeconds: olderThan,
  };
  await withEngine(run, workspace, async (engine) => {
    run.draft.dropped = await engine.cleanup(sweep);
  });
}
