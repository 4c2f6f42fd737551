import { repositoryName } from "../git/checkout.ts";
import type { Production, Resolution, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { selectionOf } from "./planning.ts";
import { checkoutOf, openWorkspace } from "./workspace.ts";

type OpenedForDeploy = {
  readonly workspace: Workspace;
  readonly versions: Resolution["versions"];
  readonly selection: ReturnType<typeof selectionOf>;
};

/** Holds production's lock until the work is over, with its hooks and its upload. */
export async function withProduction(
  context: CommandContext,
  byDefault: readonly string[],
  work: (production: Production, chosen: OpenedForDeploy) => Promise<void>,
  opened?: Workspace,
): Promise<void> {
  context.emit({ kind: "step", message: "Reading the project" });
  const workspace = opened ?? (await openWorkspace(context));
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    context.emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = selectionOf(context, resolution, byDefault);
    const production = await (await resolution.open()).lockProduction(await repositoryName(checkoutOf(context)));
    try {
      await work(production, { workspace, versions: resolution.versions, selection });
    } finally {
      await production.unlock();
    }
  });
}
