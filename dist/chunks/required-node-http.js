import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  __require
} from "./shared-runtime.js";

// required:node-http
var node_http_default = __require("node:http");
export {
  node_http_default as default
};
