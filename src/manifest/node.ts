// What a node's config says about it.

import type { RelationName } from "../postgres/names.ts";
import { isJsonObject } from "../shape.ts";
import type { Hook, Json, JsonObject, Manifest, Node, Source } from "./types.ts";

export type HookPhase = "pre-hook" | "post-hook";
export type RunPhase = "on-run-start" | "on-run-end";

/** A config that takes one text or a list of them. */
export function textList(value: Json | undefined): string[] {
  return [value ?? []].flat().map(String).filter(Boolean);
}

/** Postgres folds only ASCII letters in unquoted names. */
export function foldCase(name: string): string {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

/** The name that the catalog stores, which for a part that the project does not quote is in lower case. */
export function relationOf(node: Node | Source): RelationName {
  const name = node.resource_type === "source" ? node.identifier : node.alias;
  const written = node.relation_name;
  if (written === null) return { schema: node.schema, name };
  const quotesName = written.endsWith('"');
  const quotesSchema = quotesName
    ? written.includes('"."') && !written.includes(`.${node.schema}."`)
    : written.includes(`${node.schema}".`);
  return { schema: quotesSchema ? node.schema : foldCase(node.schema), name: quotesName ? name : foldCase(name) };
}

/** Whether dbt runs what is below it although it has failed. */
export function continuesOnError(node: Node | undefined): boolean {
  return node?.resource_type === "model" && node.config.on_error === "continue";
}

export function hasRelation({ resource_type, config }: Node): boolean {
  return ["model", "seed", "snapshot"].includes(resource_type) && config.materialized !== "ephemeral";
}

/** Beside what can be a `ref`, a test that stores its failures needs a place. */
export function isPlaced(node: Node): boolean {
  if (node.resource_type !== "test") return hasRelation(node);
  const { store_failures, store_failures_as } = node.config;
  return store_failures_as ? store_failures_as !== "ephemeral" : store_failures === true;
}

export function isIncremental(node: Node): boolean {
  return node.resource_type === "model" && node.config.materialized === "incremental";
}

const builtInMaterializations = ["view", "table", "incremental", "materialized_view", "ephemeral"];

/** Whether a model is materialized in a way that dbt does not have. */
export function isCustom({ resource_type, config }: Node): boolean {
  return resource_type === "model" && !builtInMaterializations.includes(config.materialized);
}

/** Whether a run may add to the node's table, which so holds history that its inputs may have lost. */
export function keepsHistory(node: Node): boolean {
  return isIncremental(node) || node.resource_type === "snapshot" || isCustom(node);
}

/** A model's own `full_refresh` overrules the command's, either way. A snapshot is never refreshed. */
export function shouldRefresh(node: Node, requested: boolean): boolean {
  return node.resource_type !== "snapshot" && (node.config.full_refresh ?? requested);
}

export function uniqueKey(node: Node): string[] {
  return textList(node.config.unique_key);
}

/** What an adapter does with a key and no strategy. dbt's own default, which Trino and Spark keep, ignores the key. */
const keyedDefaults: Readonly<Record<string, string>> = {
  ...{ postgres: "delete+insert", redshift: "delete+insert", duckdb: "delete+insert" },
  ...{ snowflake: "merge", bigquery: "merge", databricks: "merge" },
};

/** One of the built-in strategies, or the name of the project's own. */
export function strategyOf(node: Node, adapter = "postgres"): string {
  const strategy = node.config.incremental_strategy ?? "default";
  if (strategy === "default") return (uniqueKey(node).length > 0 && keyedDefaults[adapter]) || "append";
  return strategy === "microbatch" ? "merge" : strategy;
}

/** What a node's `meta` tells slim-ci. */
export function declarationsOf({ config }: { readonly config: { readonly meta?: JsonObject } }): JsonObject {
  const declared = config.meta?.slim_ci;
  return isJsonObject(declared) ? declared : {};
}

/** The findings that stop a deploy whatever the project says, and so always fail a check. */
export const binding: readonly string[] = ["build-error", "deploy-blocked", "loses-history"];

export function waives(node: Pick<Node, "config">, kind: string): boolean {
  return !binding.includes(kind) && textList(declarationsOf(node).waive).includes(kind);
}

/** What `--select` takes for this node. */
export function selectorOf({ name, version }: Node): string {
  return version === undefined || version === null ? name : `${name}.v${version}`;
}

export function hooksOf(node: Node, phase: HookPhase): readonly Hook[] {
  return node.config[phase] ?? [];
}

/** In dbt, hooks with `transaction: false` run outside the others, wherever they are listed. */
export function hooksInOrder(node: Node, phase: HookPhase): Hook[] {
  const rank = ({ transaction }: Hook): number => Number(Boolean(transaction) === (phase === "pre-hook"));
  return hooksOf(node, phase).toSorted((left, right) => rank(left) - rank(right));
}

export function allHooksOf(node: Node): Hook[] {
  return [...hooksOf(node, "pre-hook"), ...hooksOf(node, "post-hook")];
}

/** In dbt's order: packages by name, then the root project. */
export function onRunHooks({ nodes, metadata }: Manifest, phase: RunPhase): Node[] {
  const isRoot = (node: Node): number => Number(node.package_name === metadata.project_name);
  return Object.values(nodes)
    .filter(({ resource_type, tags }) => resource_type === "operation" && tags.includes(phase))
    .sort(
      (left, right) =>
        isRoot(left) - isRoot(right) ||
        left.package_name.localeCompare(right.package_name, "en") ||
        (left.index ?? 0) - (right.index ?? 0),
    );
}

/** The database that the manifest's models are in. */
export function databaseOf(manifest: Manifest | undefined): string | undefined {
  const model = Object.values(manifest?.nodes ?? {}).find(({ resource_type }) => resource_type === "model");
  return model?.database ?? undefined;
}

/** Such a model reads its inputs one window at a time. */
export function isMicrobatch({ config }: Node): boolean {
  return config.materialized === "incremental" && config.incremental_strategy === "microbatch";
}

/** Whether a snapshot ends the version of a row that leaves its source. */
export function recordsDeletions({ config }: Node): boolean {
  return Boolean(config.invalidate_hard_deletes) || (config.hard_deletes ?? "ignore") !== "ignore";
}
