import { SetupError } from "../errors.ts";
import { announce } from "../plan/announce.ts";
import { buildableTypes } from "../plan/members.ts";
import { refreshing } from "../plan/plan.ts";
import type { CommandContext } from "./context.ts";
import { noteInputLimit } from "./engine.ts";
import type { CommandName } from "./options.ts";
import { keeping, withSelection } from "./selection.ts";

/** These commands are `build`, for some types of node alone. */
const typesOf: Partial<Record<CommandName, readonly string[]>> = {
  run: ["model"],
  test: ["test", "unit_test"],
  seed: ["seed"],
  snapshot: ["snapshot"],
};

export async function build(context: CommandContext): Promise<void> {
  const { state, clone, fullRefresh } = context.options;
  if (clone && (state === undefined || fullRefresh)) {
    throw new SetupError("--clone needs --state, and does not go with --full-refresh.", {
      hint: "It starts incremental models from a copy of production's tables, which the state names.",
    });
  }
  await withSelection(context, async ({ resolution, plan: selected, deferral }) => {
    context.emit({ kind: "facts", schema: resolution.schema });
    const plan = refreshing(keeping(context, selected, typesOf[context.command] ?? buildableTypes), () => fullRefresh);
    const warehouse = await resolution.open();
    noteInputLimit(context);
    announce(context.emit, plan, { runs: true });
    // Only a build runs changed on-run hooks by themselves.
    if (plan.steps.length > 0 || context.command === "build") await warehouse.buildInPlace(plan, { clone, deferral });
  });
}
