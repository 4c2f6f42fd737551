import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  context,
  getOctokit
} from "./shared-actions-github-github.js";
import "./shared-runtime.js";
export {
  context,
  getOctokit
};
