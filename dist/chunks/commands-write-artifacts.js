import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  withheldSql,
  writeArtifacts
} from "./shared-commands-write-artifacts.js";
import "./shared-commands-target-folder.js";
import "./shared-manifest-stored.js";
import "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import "./shared-manifest-exact-values.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-commands-options.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  withheldSql,
  writeArtifacts
};
