import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  isJsonObject
} from "./shared-shape.js";

// src/manifest/node.ts
function textList(value) {
  return [value ?? []].flat().map(String).filter(Boolean);
}
function foldCase(name) {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}
function relationOf(node) {
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const written = node.relation_name;
  if (written === null) return { schema: node.schema, name };
  const quotesName = written.endsWith('"');
  const quotesSchema = quotesName ? written.includes('"."') && !written.includes(`.${node.schema}."`) : written.includes(`${node.schema}".`);
  return { schema: quotesSchema ? node.schema : foldCase(node.schema), name: quotesName ? name : foldCase(name) };
}
function continuesOnError(node) {
  return node?.resource_type === "model" && node.config.on_error === "continue";
}
function hasRelation({ resource_type, config }) {
  return ["model", "seed", "snapshot"].includes(resource_type) && config.materialized !== "ephemeral";
}
function isPlaced(node) {
  if (node.resource_type !== "test") return hasRelation(node);
  const { store_failures, store_failures_as } = node.config;
  return store_failures_as ? store_failures_as !== "ephemeral" : store_failures === true;
}
function isIncremental(node) {
  return node.resource_type === "model" && node.config.materialized === "incremental";
}
var builtInMaterializations = ["view", "table", "incremental", "materialized_view", "ephemeral"];
function isCustom({ resource_type, config }) {
  return resource_type === "model" && !builtInMaterializations.includes(config.materialized);
}
function keepsHistory(node) {
  return isIncremental(node) || node.resource_type === "snapshot" || isCustom(node);
}
function shouldRefresh(node, requested) {
  return node.resource_type !== "snapshot" && (node.config.full_refresh ?? requested);
}
function uniqueKey(node) {
  return textList(node.config.unique_key);
}
var keyedDefaults = {
  ...{ postgres: "delete+insert", redshift: "delete+insert", duckdb: "delete+insert" },
  ...{ snowflake: "merge", bigquery: "merge", databricks: "merge" }
};
function strategyOf(node, adapter = "postgres") {
  const strategy = node.config.incremental_strategy ?? "default";
  if (strategy === "default") return uniqueKey(node).length > 0 && keyedDefaults[adapter] || "append";
  return strategy === "microbatch" ? "merge" : strategy;
}
function declarationsOf({ config }) {
  const declared = config.meta?.slim_ci;
  return isJsonObject(declared) ? declared : {};
}
var binding = ["build-error", "deploy-blocked", "loses-history"];
function waives(node, kind) {
  return !binding.includes(kind) && textList(declarationsOf(node).waive).includes(kind);
}
function selectorOf({ name, version }) {
  return version === void 0 || version === null ? name : `${name}.v${version}`;
}
function hooksOf(node, phase) {
  return node.config[phase] ?? [];
}
function hooksInOrder(node, phase) {
  const rank = ({ transaction }) => Number(Boolean(transaction) === (phase === "pre-hook"));
  return hooksOf(node, phase).toSorted((left, right) => rank(left) - rank(right));
}
function allHooksOf(node) {
  return [...hooksOf(node, "pre-hook"), ...hooksOf(node, "post-hook")];
}
function onRunHooks({ nodes, metadata }, phase) {
  const isRoot = (node) => Number(node.package_name === metadata.project_name);
  return Object.values(nodes).filter(({ resource_type, tags }) => resource_type === "operation" && tags.includes(phase)).sort(
    (left, right) => isRoot(left) - isRoot(right) || left.package_name.localeCompare(right.package_name, "en") || (left.index ?? 0) - (right.index ?? 0)
  );
}
function databaseOf(manifest) {
  const model = Object.values(manifest?.nodes ?? {}).find(({ resource_type }) => resource_type === "model");
  return model?.database ?? void 0;
}
function isMicrobatch({ config }) {
  return config.materialized === "incremental" && config.incremental_strategy === "microbatch";
}
function recordsDeletions({ config }) {
  return Boolean(config.invalidate_hard_deletes) || (config.hard_deletes ?? "ignore") !== "ignore";
}

// src/manifest/macros.ts
var builtOn = { redshift: "postgres", databricks: "spark" };
function adaptersOf({ metadata: { adapter_type: adapter = "postgres" } }) {
  return [adapter, builtOn[adapter] ?? adapter];
}
function ownMacros(manifest) {
  const builtIn = ["dbt", ...adaptersOf(manifest).map((adapter) => `dbt_${adapter}`)];
  return Object.values(manifest.macros).filter(({ package_name }) => !builtIn.includes(package_name));
}

export {
  adaptersOf,
  ownMacros,
  textList,
  foldCase,
  relationOf,
  continuesOnError,
  hasRelation,
  isPlaced,
  isIncremental,
  isCustom,
  keepsHistory,
  shouldRefresh,
  uniqueKey,
  strategyOf,
  declarationsOf,
  binding,
  waives,
  selectorOf,
  hooksOf,
  hooksInOrder,
  allHooksOf,
  onRunHooks,
  databaseOf,
  isMicrobatch,
  recordsDeletions
};
