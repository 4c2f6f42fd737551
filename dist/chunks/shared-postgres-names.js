import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/postgres/names.ts
import { hash } from "node:crypto";
var maxNameBytes = 63;
function identifier(name) {
  return `"${name.replaceAll('"', '""')}"`;
}
function identifiers(names) {
  return names.map(identifier).join(", ");
}
function literal(text) {
  const quoted = `'${text.replaceAll("'", "''")}'`;
  return text.includes("\\") ? `E${quoted.replaceAll("\\", "\\\\")}` : quoted;
}
function qualified({ schema, name }) {
  return `${identifier(schema)}.${identifier(name)}`;
}
function display({ schema, name }) {
  return `${schema}.${name}`;
}
function sameRelation(left, right) {
  return left.schema === right.schema && left.name === right.name;
}
function shortHash(text, length = 6) {
  return hash("sha256", text).slice(0, length);
}
function fitName(name, suffix = "") {
  if (Buffer.byteLength(name + suffix) <= maxNameBytes) return name + suffix;
  const ending = `_${shortHash(name, 8)}${suffix}`;
  const characters = Array.from(name).slice(0, maxNameBytes);
  while (Buffer.byteLength(characters.join("") + ending) > maxNameBytes) characters.pop();
  return characters.join("") + ending;
}

export {
  maxNameBytes,
  identifier,
  identifiers,
  literal,
  qualified,
  display,
  sameRelation,
  shortHash,
  fitName
};
