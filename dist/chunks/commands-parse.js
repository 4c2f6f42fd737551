import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  jsonWithoutSecrets
} from "./shared-manifest-secrets.js";
import {
  withEngine
} from "./shared-commands-engine.js";
import "./shared-warehouse-input-limit.js";
import {
  openWorkspace
} from "./shared-commands-workspace.js";
import "./shared-project-profile-url.js";
import "./shared-manifest-format.js";
import "./shared-project-requirements.js";
import "./shared-project-files-ignore.js";
import "./shared-limits.js";
import "./shared-postgres-names.js";
import "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/parse.ts
import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
async function parse(context) {
  const workspace = await openWorkspace(context);
  await withEngine(context, workspace, async (engine) => {
    await engine.prepare();
    const { versions } = await engine.resolve({ connects: false });
    await writeManifest(workspace, jsonWithoutSecrets(versions.proposedForProduction, context.host.secrets));
  });
  context.emit({ kind: "note", reason: { kind: "wrote", file: "target/manifest.json" } });
}
async function writeManifest({ project }, json) {
  const folder = join(project.dir, "target");
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, "manifest.json"), json);
  } catch (cause) {
    throw new SetupError(`Cannot write target/manifest.json: ${cause.message}`, { cause });
  }
}
export {
  parse
};
