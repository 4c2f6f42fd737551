import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { SetupError } from "../errors.ts";
import type { Manifest } from "../manifest/types.ts";
import type { Run } from "./run.ts";
import { openWorkspace, type Workspace } from "./workspace.ts";

export async function parse(run: Run): Promise<void> {
  const workspace = await openWorkspace(run);
  const { manifest } = workspace.project.resolve(workspace.profile.target(workspace.targetName));
  await writeManifest(workspace, manifest);
  run.draft.notes.push({ kind: "info", message: "Wrote target/manifest.json." });
}

async function writeManifest({ project }: Workspace, manifest: Manifest): Promise<void> {
  const folder = join(project.dir, "target");
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "manifest.json"), JSON.stringify(manifest));
  } catch (cause) {
    throw new SetupError(`Cannot write target/manifest.json: ${(cause as Error).message}`, { cause });
  }
}
