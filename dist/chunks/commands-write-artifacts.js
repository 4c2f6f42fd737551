import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  withheldSql,
  writeArtifacts
} from "./shared-commands-write-artifacts.js";
import "./shared-commands-target-folder.js";
import "./shared-manifest-secrets.js";
import "./shared-manifest-stored.js";
import "./shared-commands-event-time.js";
import "./shared-project-profile-url.js";
import "./shared-manifest-format.js";
import "./shared-project-requirements.js";
import "./shared-project-files-ignore.js";
import "./shared-context-namer.js";
import "./shared-report-redactor.js";
import "./shared-commands-options.js";
import "./shared-limits.js";
import "./shared-manifest-node.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  withheldSql,
  writeArtifacts
};
