import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  evidenceSchemas,
  holdSchemas,
  nativeBranchSchemas
} from "./shared-warehouse-native-branch-schemas.js";
import "./shared-postgres-schemas.js";
import "./shared-warehouse-branch-layout.js";
import "./shared-postgres-names.js";
import "./shared-plan-inputs.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-postgres-errors.js";
import "./shared-limits.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  evidenceSchemas,
  holdSchemas,
  nativeBranchSchemas
};
