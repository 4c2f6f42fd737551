import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../errors.ts";
import { jsonWithoutSecrets } from "../manifest/secrets.ts";
import type { Run } from "./context.ts";
import { withEngine } from "./engines/index.ts";
import { openWorkspace, type Workspace } from "./workspace.ts";

export async function parse(run: Run): Promise<void> {
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    await engine.prepare();
    const { production } = await engine.resolve({ connects: false });
    await writeManifest(workspace, jsonWithoutSecrets(production, run.host.secrets));
  });
  run.draft.notes.push({ kind: "info", message: "Wrote target/manifest.json." });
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
