import { backfillProduction } from "../deploy/backfill.ts";
import { SetupError } from "../errors.ts";
import { repositoryName } from "../git/checkout.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { guardedStore } from "./guarded-store.ts";
import { selectionOf } from "./planning.ts";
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
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = selectionOf(context, resolution, []);
    const production = await (await resolution.open()).lockProduction(await repositoryName(checkout));
    await backfillProduction(production, { ...means, versions: resolution.versions, selection, store, checkout }, emit);
  });
}
