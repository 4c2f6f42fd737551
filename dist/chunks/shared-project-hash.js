import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/project/hash.ts
import { hash } from "node:crypto";
function sha256(text) {
  return hash("sha256", text);
}
function md5(text) {
  return hash("md5", text);
}

export {
  sha256,
  md5
};
