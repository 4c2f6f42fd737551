import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  providePackages
} from "./shared-commands-packages.js";
import "./shared-http-download.js";
import "./shared-packages-git.js";
import "./shared-project-requirements.js";
import "./shared-context-namer.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  providePackages
};
