import { type Checkout, repositoryName } from "../git/checkout.ts";
import type { Production, Resolution, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { selectionOf } from "./planning.ts";

type Setting = { readonly workspace: Workspace; readonly checkout: Checkout; readonly byDefault: readonly string[] };
type Chosen = { readonly versions: Resolution["versions"]; readonly selection: ReturnType<typeof selectionOf> };

/** Holds production's lock until the work is over, with its hooks and its upload. */
export async function withProduction(
  context: CommandContext,
  { workspace, checkout, byDefault }: Setting,
  work: (production: Production, chosen: Chosen) => Promise<void>,
): Promise<void> {
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    context.emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = selectionOf(context, resolution, byDefault);
    const production = await (await resolution.open()).lockProduction(await repositoryName(checkout));
    try {
      await work(production, { versions: resolution.versions, selection });
    } finally {
      await production.unlock();
    }
  });
}
