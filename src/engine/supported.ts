import { ProjectError } from "../errors.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { maxNameBytes } from "../postgres/names.ts";

const materializations = ["view", "table", "incremental", "seed", "test"];

const replacesEngine =
  /^(materialization_(view|table|incremental|seed|test)_(default|postgres)|(default__|postgres__)?(create_(table|view)_as|get_(incremental_\w+|merge|test)_sql))$/;

/** Gives the node with this id, unless building it needs something that the engine lacks. */
export function supportedNode(manifest: Manifest, id: string): Node {
  const node = manifest.nodes[id];
  if (!node) throw unsupported("Unit tests");
  const { config } = node;
  if (node.language === "python") throw unsupported("Python models");
  if (!materializations.includes(config.materialized))
    throw unsupported(`Nodes materialized as '${config.materialized}'`);
  const replaced = Object.values(manifest.macros).find(({ name }) => replacesEngine.test(name));
  if (replaced) throw unsupported(`Macros that replace dbt's own materializations, such as ${replaced.name},`);
  if (node.contract?.enforced) throw unsupported("Enforced contracts");
  for (const name of ["indexes", "grants", "persist_docs", "unlogged", "store_failures", "store_failures_as"]) {
    const value = config[name];
    if (typeof value === "object" ? Object.keys(value ?? {}).length > 0 : value) throw unsupported(`'${name}' configs`);
  }
  if (node.resource_type !== "test" && Buffer.byteLength(node.alias) > maxNameBytes) {
    throw new ProjectError(`The name '${node.alias}' is longer than Postgres's limit of ${maxNameBytes} bytes.`, {
      hint: "Give the node a shorter alias.",
    });
  }
  return node;
}

function unsupported(feature: string): ProjectError {
  return new ProjectError(`${feature} are not supported.`, { hint: "Leave this node out with --exclude." });
}
