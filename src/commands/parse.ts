import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../errors.ts";
import { jsonWithoutSecrets } from "../manifest/secrets.ts";
import type { Workspace } from "../warehouse/warehouse.ts";
import type { CommandContext } from "./context.ts";
import { withEngine } from "./engine.ts";
import { openWorkspace } from "./workspace.ts";

export async function parse(context: CommandContext): Promise<void> {
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const { versions } = await engine.resolve({ connects: false });
    await writeManifest(workspace, jsonWithoutSecrets(versions.proposedForProduction, context.host.secrets));
  });
  context.emit({ kind: "note", reason: { kind: "wrote", file: "target/manifest.json" } });
}

async function writeManifest({ project }: Workspace, json: string): Promise<void> {
  const folder = join(project.dir, "target");
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "manifest.json"), json);
  } catch (cause) {
    throw new SetupError(`Cannot write target/manifest.json: ${(cause as Error).message}`, { cause });
  }
}
