import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  ExactNumber,
  isJsonObject
} from "./shared-shape.js";

// src/manifest/exact-numbers.ts
function exactNumbersIn(root) {
  const found = [];
  const path = [];
  const visit = (value) => {
    if (value instanceof ExactNumber) found.push([...path, value.text]);
    else if (typeof value === "object" && value !== null) {
      for (const key in value) {
        path.push(key);
        visit(value[key]);
        path.pop();
      }
    }
  };
  visit(root);
  return found.sort();
}
function restoreExactNumbers(root, listed) {
  for (const entry of listed) {
    const [key = "", text = ""] = entry.slice(-2);
    const holder = entry.slice(0, -2).reduce(memberOf, root);
    if (memberOf(holder, key) === Number(text)) holder[key] = new ExactNumber(text);
  }
}
function memberOf(value, key) {
  return (Array.isArray(value) || isJsonObject(value)) && Object.hasOwn(value, key) ? value[key] : void 0;
}

export {
  exactNumbersIn,
  restoreExactNumbers,
  memberOf
};
