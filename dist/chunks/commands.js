import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  runCommand
} from "./shared-commands.js";
import "./shared-report-events.js";
import "./shared-report-failure.js";
import "./shared-commands-options.js";
import "./shared-report-wording.js";
import "./shared-manifest-node.js";
import "./shared-postgres-errors.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  runCommand
};
