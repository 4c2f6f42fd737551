import { backfillProduction } from "../deploy/backfill.ts";
import { SetupError } from "../errors.ts";
import type { CommandContext } from "./context.ts";
import { guardedStore } from "./guarded-store.ts";
import { withProduction } from "./production.ts";
import { productionStore } from "./store.ts";
import { checkoutOf, openWorkspace } from "./workspace.ts";

export async function backfill(context: CommandContext): Promise<void> {
  const { options, emit } = context;
  if (options.select.length === 0 && options.selector === undefined)
    throw new SetupError("backfill needs --select.", { hint: "Name the incremental models to run again." });
  const store = guardedStore(await productionStore(context), context.secrets);
  const checkout = checkoutOf(context);
  emit({ kind: "step", message: "Reading the project" });
  const workspace = await openWorkspace(context);
  const { cliVars, surroundings } = workspace.project;
  const means = { hasWindow: surroundings.invocation.eventTime !== undefined, vars: [...cliVars.keys()].map(String) };
  await withProduction(context, { workspace, checkout, byDefault: [] }, (production, chosen) =>
    backfillProduction(production, { ...means, ...chosen, store, checkout }, emit),
  );
}
