import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/commands/path-inside.ts
import { isAbsolute, relative, sep } from "node:path";
function pathInside(root, path) {
  const inside = relative(root, path);
  const parts = inside.split(sep);
  return parts[0] === ".." || isAbsolute(inside) ? void 0 : parts.join("/");
}

export {
  pathInside
};
