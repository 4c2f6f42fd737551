import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/state/store.ts
var probeName = ".slim-ci-probe";

export {
  probeName
};
