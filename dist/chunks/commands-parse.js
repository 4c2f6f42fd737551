import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  TargetFolder
} from "./shared-commands-target-folder.js";
import {
  withEngine
} from "./shared-commands-engine.js";
import "./shared-warehouse-input-limit.js";
import {
  storedManifest
} from "./shared-manifest-stored.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import {
  openWorkspace
} from "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/parse.ts
async function parse(context) {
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
export {
  parse
};
