import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  compile,
  namedIn,
  queriesOf
} from "./shared-commands-compile.js";
import "./shared-commands-write-artifacts.js";
import "./shared-commands-selection.js";
import "./shared-commands-target-folder.js";
import "./shared-commands-planning.js";
import "./shared-commands-engine.js";
import "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-warehouse-inline.js";
import "./shared-plan-announce.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-stored.js";
import "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import "./shared-plan-inputs.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  compile,
  namedIn,
  queriesOf
};
