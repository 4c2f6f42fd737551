import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  evidenceSchemas,
  holdSchemas,
  nativeBranchSchemas
} from "./shared-warehouse-native-branch-schemas.js";
import "./shared-plan-inputs.js";
import "./shared-postgres-schemas.js";
import "./shared-warehouse-branch-layout.js";
import "./shared-plan-walk.js";
import "./shared-postgres-names.js";
import "./shared-manifest-node.js";
import "./shared-postgres-errors.js";
import "./shared-shape.js";
import "./shared-errors.js";
import "./shared-runtime.js";
export {
  evidenceSchemas,
  holdSchemas,
  nativeBranchSchemas
};
