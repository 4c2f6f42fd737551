import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  SetupError
} from "./shared-errors.js";

// src/warehouse/restarts.ts
var ProductionMoved = class extends SetupError {
  constructor() {
    super("Deploys kept replacing what this check reads, so it could not finish.", { hint: "Run it again." });
  }
};

export {
  ProductionMoved
};
