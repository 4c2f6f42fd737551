import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  storedManifest
} from "./shared-manifest-stored.js";

// src/manifest/secrets.ts
var couldBeAWord = /^(.{0,7}|[A-Za-z_]{0,15})$/s;
var freeText = /^(description|meta|block_contents|url|(raw|compiled)_code|(pre|post)[-_]hook|sql_header|where|filter|(incremental_)?predicates|error)$/;
function jsonWithoutSecrets(artifact, secrets = []) {
  const isManifest = "nodes" in artifact;
  const jsonOf = (value) => JSON.stringify(isManifest ? storedManifest(value) : value);
  const text = jsonOf(artifact);
  const extras = JSON.stringify(isManifest && artifact.slim_ci || {});
  const found = [...secrets].filter((secret) => isIn(text, secret) || isIn(extras, secret));
  const hidden = hideable(found, isManifest ? artifact : void 0);
  return hidden.length === 0 ? text : jsonOf(hiding(hidden)(artifact, "", false));
}
function secretHider(manifest, secrets = []) {
  const all = [...secrets];
  let hide;
  return (value) => {
    const text = JSON.stringify(value);
    if (!all.some((secret) => isIn(text, secret))) return value;
    hide ??= hiding(hideable(all, manifest));
    return hide(value, "", typeof value === "string");
  };
}
function isIn(json, secret) {
  return json.includes(JSON.stringify(secret).slice(1, -1));
}
function hideable(secrets, manifest) {
  const needed = JSON.stringify(manifest && secrets.length > 0 ? namesAndCode(manifest) : []);
  return secrets.filter((secret) => !isIn(needed, secret)).sort((a, b) => b.length - a.length);
}
function hiding(longestFirst) {
  const unmistakable = longestFirst.filter((secret) => !couldBeAWord.test(secret));
  function hide(value, key, isFreeText) {
    if (typeof value === "string") {
      return (isFreeText ? longestFirst : unmistakable).reduce((rest, secret) => rest.replaceAll(secret, "***"), value);
    }
    if (typeof value === "number") return isFreeText && longestFirst.includes(String(value)) ? "***" : value;
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map((item) => hide(item, "", isFreeText));
    const holdsFreeText = (field) => isFreeText || key !== "columns" && freeText.test(field);
    return Object.fromEntries(
      Object.entries(value).map(([field, item]) => [field, hide(item, field, holdsFreeText(field))])
    );
  }
  return hide;
}
function namesAndCode({ metadata, nodes, sources, macros }) {
  return [
    // `dbt` and `postgres` are common passwords, and as common in hooks. Every manifest says them.
    [metadata.dbt_schema_version, metadata.adapter_type],
    ...Object.values(nodes).map((node) => [node.unique_id, node.relation_name]),
    // A generic test's code is written for it, with its config already rendered.
    ...Object.values(nodes).map((node) => "test_metadata" in node ? null : node.raw_code),
    ...Object.values(sources).map((source) => [source.unique_id, source.relation_name]),
    ...Object.values(macros).map((macro) => macro.macro_sql)
  ];
}

export {
  jsonWithoutSecrets,
  secretHider
};
