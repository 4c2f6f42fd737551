import { loadProduction } from "../deploy/load.ts";
import { KnownError } from "../errors.ts";
import type { Manifest } from "../manifest/types.ts";
import { withoutFiles } from "../project/deployed.ts";
import { loadProject } from "../project/index.ts";
import type { Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { engineName } from "./engine.ts";
import { guardedStore } from "./guarded-store.ts";
import { withProduction } from "./production.ts";
import { productionStore } from "./store.ts";
import { openWorkspace } from "./workspace.ts";

export async function load(context: CommandContext): Promise<void> {
  const { emit, record, rows, secrets } = context;
  const store = guardedStore(await productionStore(context), secrets);
  const opened = await openWorkspace(context);
  const isNative = engineName(context, opened) === "native";
  const fault = isNative ? await faultOf(opened) : undefined;
  const workspace: Workspace = fault ? { ...opened, read: () => loadProject(withoutFiles(opened.project)) } : opened;
  if (fault) emit({ kind: "note", reason: { kind: "checkout-unread" } });
  const onCode = (manifest: Manifest): void => {
    secrets.leaveRelationsOf([manifest]);
    rows?.watch([manifest], { rendersTemplates: isNative });
    if (record) record.manifest = manifest;
  };
  await withProduction(
    context,
    [],
    (production, { versions, selection: given }) => {
      // The project's own flag is that of the published code.
      const selection = isNative ? { ...given, indirectSelection: context.options.indirectSelection } : given;
      const checkout = { manifest: versions.proposed, fault };
      return loadProduction(production, { checkout, selection, store, onCode }, emit);
    },
    workspace,
  );
}

/** Why the checkout's models cannot be read, if they cannot. */
async function faultOf({ read, profile, targetName }: Workspace): Promise<KnownError | undefined> {
  const target = profile.target(targetName);
  try {
    (await read()).resolve(target);
    return undefined;
  } catch (error) {
    if (error instanceof KnownError) return error;
    throw error;
  }
}
