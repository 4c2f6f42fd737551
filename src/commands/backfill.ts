import { backfillProduction } from "../deploy/backfill.ts";
import { SetupError } from "../errors.ts";
import type { CommandContext } from "./context.ts";
import { guardedStore } from "./guarded-store.ts";
import { withProduction } from "./production.ts";
import { productionStore } from "./store.ts";
import { checkoutOf } from "./workspace.ts";

export async function backfill(context: CommandContext): Promise<void> {
  const { options, emit } = context;
  if (options.select.length === 0 && options.selector === undefined)
    throw new SetupError("backfill needs --select.", { hint: "Name the incremental models to run again." });
  const store = guardedStore(await productionStore(context), context.secrets);
  await withProduction(context, [], (production, { workspace, ...chosen }) => {
    const { cliVars, surroundings } = workspace.project;
    const means = { hasWindow: surroundings.invocation.eventTime !== undefined, vars: [...cliVars.keys()].map(String) };
    return backfillProduction(production, { ...means, ...chosen, store, checkout: checkoutOf(context) }, emit);
  });
}
