import type { Docs } from "../deploy/docs.ts";
import { repositoryName } from "../git/checkout.ts";
import type { Production, Resolution, Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { engineName, withEngine } from "./engine.ts";
import { selectionOf } from "./planning.ts";
import { publishedDocs } from "./published-docs.ts";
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
  work: (production: Production & { readonly docs: Docs }, chosen: OpenedForDeploy) => Promise<void>,
  opened?: Workspace,
): Promise<void> {
  context.emit({ kind: "step", message: "Reading the project" });
  const workspace = opened ?? (await openWorkspace(context));
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    context.emit({ kind: "facts", schema: resolution.schema, published: false });
    const selection = selectionOf(context, resolution, byDefault);
    const warehouse = await resolution.open();
    const docs = publishedDocs(context, {
      manifest: resolution.versions.proposedForProduction,
      isCostly: engineName(context, workspace) === "dbt",
      builtWith: (id) => context.record?.compiled.get(id),
      render: resolution.renderer?.() ?? (async () => undefined),
      describe: (manifest) => warehouse.describe(manifest),
    });
    const production = await warehouse.lockProduction(await repositoryName(checkoutOf(context)));
    try {
      await work({ ...production, docs }, { workspace, versions: resolution.versions, selection });
    } finally {
      await production.unlock();
    }
  });
}
