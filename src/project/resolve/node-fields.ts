// A node's fields, filled in as more is known: from its file, its properties, then its config.
import type { JsonObject, Node, NodeConfig } from "../../manifest/types.ts";
import { defaultConfig } from "../config/defaults.ts";
import type { Configured } from "../config/project-config.ts";
import type { Draft } from "../files/code.ts";
import type { Patch } from "../properties/patches.ts";
import { readReference } from "../properties/references.ts";
import { contractOf } from "./contracts.ts";

/** The node as its own code sees it while parsing: in the target's schema, with the config of dbt_project.yml. */
export function provisionalNode(draft: Draft, id: string, target: JsonObject, config: JsonObject): Node {
  const { kind, owner, name, fqn, runHook } = draft;
  const node: Node = {
    unique_id: id,
    resource_type: kind,
    name,
    package_name: owner.name,
    path: draft.path,
    original_file_path: draft.originalPath,
    fqn: [...fqn],
    database: String(target.database),
    schema: String(target.schema),
    alias: name,
    relation_name: null,
    checksum: draft.checksum,
    config: config as NodeConfig,
    unrendered_config: {},
    tags: runHook ? [runHook.when] : [],
    meta: {},
    group: null,
    description: "",
    columns: {},
    patch_path: null,
    raw_code: draft.code,
    language: draft.language ?? "sql",
    refs: [],
    sources: [],
    depends_on: { macros: [], nodes: [] },
  };
  if (runHook) node.index = runHook.index;
  if (kind === "model")
    Object.assign(node, { constraints: [], version: null, latest_version: null, deprecation_date: null });
  return node;
}

export function applyPatch(node: Node, patch: Patch): void {
  node.patch_path = `${patch.file.owner.name}://${patch.file.originalPath}`;
  node.description = patch.description;
  node.columns = patch.columns;
  Object.assign(node, patch.signature);
  if (node.resource_type !== "model") return;
  node.constraints = patch.constraints;
  node.deprecation_date = patch.deprecationDate;
  if (patch.timeSpine) node.time_spine = patch.timeSpine;
  if (patch.version) {
    const { v, latest } = patch.version;
    node.unique_id = `model.${node.package_name}.${patch.name}.v${v}`;
    node.name = patch.name;
    node.fqn.splice(-1, 1, patch.name, `v${v}`);
    node.version = v;
    node.latest_version = latest;
  }
  for (const { type, to } of [
    ...patch.constraints,
    ...Object.values(patch.columns).flatMap((column) => column.constraints),
  ]) {
    if (type !== "foreign_key" || typeof to !== "string") continue;
    const parent = readReference(to, patch.place);
    if ("ref" in parent) node.refs.push(parent.ref);
    else node.sources.push([...parent.source]);
  }
}

/** Stores the merged config, and copies to the node what dbt keeps in both places. */
export function settleConfig(node: Node, { config, unrendered }: Configured): void {
  for (const key in unrendered) {
    // In dbt, None does not undo what dbt_project.yml set.
    if (config[key] === null && key in defaultConfig[node.resource_type]) config[key] = node.config[key] ?? null;
  }
  if (node.resource_type === "test") {
    const { store_failures: stores, store_failures_as: as } = config;
    if (as !== null) config.store_failures = as !== "ephemeral";
    else if (stores !== null) config.store_failures_as = stores ? "table" : "ephemeral";
  }
  node.config = config as NodeConfig;
  node.unrendered_config = unrendered;
  node.tags = [...new Set([...node.tags, ...node.config.tags])];
  node.meta = node.config.meta;
  node.group = typeof config.group === "string" ? config.group : null;
  if (node.resource_type === "model") node.access = String(config.access);
  if (node.resource_type !== "seed") node.contract = contractOf(node);
}
