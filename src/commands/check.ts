import { checkBranch } from "../check/check.ts";
import { Policy } from "../check/policy.ts";
import { lacksCommit } from "../git/commit-order.ts";
import { refreshApproval } from "../github/approval.ts";
import { whatChanged } from "../plan/plan.ts";
import { branchSchema } from "../warehouse/branch-layout.ts";
import { ProductionMoved } from "../warehouse/restarts.ts";
import type { CommandContext } from "./context.ts";
import { noteInputLimit, withEngine } from "./engine.ts";
import { branchOf, planFromOptions } from "./planning.ts";
import { downloadState, requireStore } from "./store.ts";
import { checkoutOf, openWorkspace } from "./workspace.ts";

const attempts = 5;

export async function check(given: CommandContext): Promise<void> {
  const policy = new Policy(given.emit, given.options.failOn);
  const context = { ...given, emit: policy.emit };
  const { options, host, emit } = context;
  const store = await requireStore(context);
  const workspace = await openWorkspace(context);
  const branch = await branchOf(context, workspace);
  const approval = refreshApproval({ flag: options.fullRefresh, restates: options.restate, github: host.github });

  await withEngine(context, workspace, async (engine) => {
    for (let attempt = 1; ; attempt++) {
      const state = await downloadState(context, store, engine);
      const deployed = state.manifest;
      const resolution = await engine.resolve({
        productionTarget: options.prodTarget,
        deployed,
        branchSchema: branchSchema(branch),
        connects: true,
      });
      const plan = planFromOptions(context, resolution, state, whatChanged);
      policy.manifest = plan.proposed;
      emit({ kind: "facts", schema: resolution.schema });
      noteInputLimit(context);
      const { commit: sha, commit_time: time } = deployed?.slim_ci ?? {};
      if (sha && (await lacksCommit(checkoutOf(context), { sha, time })))
        emit({ kind: "note", reason: { kind: "behind-production", sha } });
      try {
        const { maxRows, grantTo, noReuse } = options;
        await checkBranch(
          await resolution.open(),
          plan,
          { branch, approval, maxRows, grantTo, reuses: !noReuse },
          emit,
        );
        return policy.conclude();
      } catch (error) {
        if (!(error instanceof ProductionMoved) || attempt >= attempts) throw error;
        emit({ kind: "restart" });
      }
    }
  });
}
