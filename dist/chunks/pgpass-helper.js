import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  require_helper
} from "./shared-pgpass-helper.js";
import "./shared-runtime.js";
export default require_helper();
