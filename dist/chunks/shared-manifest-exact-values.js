import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  ExactNumber,
  exactKeys,
  isJsonObject
} from "./shared-shape.js";

// src/manifest/format.ts
var stateFormat = 2;
var manifestSchemaUrl = "https://schemas.getdbt.com/dbt/manifest/v12.json";
var sourcesSchemaUrl = "https://schemas.getdbt.com/dbt/sources/v3.json";
var catalogSchemaUrl = "https://schemas.getdbt.com/dbt/catalog/v1.json";
var runResultsSchemaUrl = "https://schemas.getdbt.com/dbt/run-results/v6.json";

// src/manifest/exact-values.ts
function exactValuesIn(root) {
  return pathsIn(root)?.sort() ?? [];
}
function pathsIn(value) {
  if (typeof value !== "object" || value === null) return void 0;
  if (value instanceof ExactNumber) return [[value.text]];
  let found;
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) found = withMember(found, index, value[index]);
  } else {
    const keys = value[exactKeys];
    if (keys) found = [[JSON.stringify(keys)]];
    for (const key in value) found = withMember(found, key, value[key]);
  }
  return found;
}
function withMember(found, key, member) {
  const paths = pathsIn(member);
  if (!paths) return found;
  const all = found ?? [];
  for (const path of paths) all.push([String(key), ...path]);
  return all;
}
function restoreExactValues(root, listed) {
  for (const entry of listed) {
    const [key = "", text = ""] = entry.slice(-2);
    const holder = entry.slice(0, -2).reduce(memberOf, root);
    const value = memberOf(holder, key);
    if (isJsonObject(value) && text.startsWith("[")) value[exactKeys] = JSON.parse(text);
    else if (value === Number(text)) holder[key] = new ExactNumber(text);
  }
}
function memberOf(value, key) {
  return (Array.isArray(value) || isJsonObject(value)) && Object.hasOwn(value, key) ? value[key] : void 0;
}

export {
  exactValuesIn,
  restoreExactValues,
  memberOf,
  stateFormat,
  manifestSchemaUrl,
  sourcesSchemaUrl,
  catalogSchemaUrl,
  runResultsSchemaUrl
};
