import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  fromPlain,
  toPlain
} from "./shared-jinja-values-plain.js";

// src/context/stored-vars.ts
function storedEntries(stored, today) {
  return stored.map(([name, value]) => {
    const now = today.get(name);
    return [name, now !== void 0 && JSON.stringify(toPlain(now)) === JSON.stringify(value) ? now : fromPlain(value)];
  });
}

export {
  storedEntries
};
