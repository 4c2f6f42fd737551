import { SetupError } from "../errors.ts";
import { announce } from "../plan/announce.ts";
import { describeReach } from "../plan/lineage.ts";
import { whatChanged } from "../plan/plan.ts";
import { branchSchema } from "../warehouse/branch-layout.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { branchOf, planFromOptions } from "./planning.ts";
import { downloadState, requireStore } from "./store.ts";
import { openWorkspace } from "./workspace.ts";

export async function plan(context: CommandContext): Promise<void> {
  const { options, emit } = context;
  const store = await requireStore(context);
  const workspace = await openWorkspace(context);
  // A plan builds nothing, so it can do without a branch.
  const schema = await branchOf(context, workspace).then(branchSchema, (error) => {
    if (!(error instanceof SetupError)) throw error;
    return undefined;
  });
  await withEngine(context, workspace, async (engine) => {
    const state = await downloadState(context, store, engine);
    const request = {
      productionTarget: options.prodTarget,
      deployed: state.manifest,
      branchSchema: schema ?? "ci",
      connects: false,
    };
    const selected = planFromOptions(context, await engine.resolve(request), state, whatChanged);
    announce(emit, selected, { runs: false });
    emit({ kind: "facts", schema, ...describeReach(selected) });
  });
}
