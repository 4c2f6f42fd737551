import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  providePackages
} from "./shared-commands-packages.js";
import "./shared-http-download.js";
import {
  projectOptions
} from "./shared-commands-unused-options.js";
import "./shared-packages-git.js";
import {
  openProject
} from "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";

// src/commands/deps.ts
async function deps(context) {
  const { options, host, emit, secrets } = context;
  const project = openProject(projectOptions(context));
  emit({ kind: "facts", project: project.name });
  const mask = (secret) => secrets.add(secret, { isRead: true });
  await providePackages(project, { ...host, mask }, { upgrade: options.upgrade });
}
export {
  deps
};
