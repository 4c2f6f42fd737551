import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  runCommand
} from "./shared-commands.js";
import "./shared-commands-row-values.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-plan-row-readers.js";
import "./shared-report-events.js";
import "./shared-plan-traits.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import "./shared-plan-inputs.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-postgres-errors.js";
import "./shared-limits.js";
import "./shared-report-failure.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-report-wording.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  runCommand
};
