import { storedManifest } from "../manifest/stored.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { TargetFolder } from "./target-folder.ts";
import { openWorkspace } from "./workspace.ts";

export async function parse(context: CommandContext): Promise<void> {
  const workspace = await openWorkspace(context);
  const folder = new TargetFolder(context, workspace.project);
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const { versions } = await engine.resolve({ connects: false });
    const shown = context.secrets.hide(versions.proposedForProduction);
    folder.replace("manifest.json", JSON.stringify(storedManifest(shown)));
  });
  context.emit({ kind: "note", reason: { kind: "wrote", file: folder.nameOf("manifest.json") } });
}
