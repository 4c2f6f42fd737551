import { sweepBranches } from "../check/sweep.ts";
import { branchName, localUser, repositoryName } from "../git/checkout.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { checkoutOf, openWorkspace } from "./workspace.ts";

export async function cleanup(context: CommandContext): Promise<void> {
  const { options, emit } = context;
  const workspace = await openWorkspace(context);
  const checkout = checkoutOf(context);
  const sweep = {
    repository: await repositoryName(checkout),
    project: workspace.project.name,
    branch: options.branch ?? (options.olderThan === undefined ? await branchName(checkout) : undefined),
    user: localUser(checkout),
    olderThanSeconds: options.olderThan,
  };
  await withEngine(context, workspace, async (engine) => {
    emit({ kind: "facts", dropped: await sweepBranches(await engine.branchSchemas(), sweep, emit) });
  });
}
