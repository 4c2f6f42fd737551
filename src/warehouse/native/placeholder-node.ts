import type { Node } from "../../manifest/types.ts";
import type { Execution } from "./execution.ts";

/** The node that code from the command line runs as. It is in no graph, so it may `ref` anything. */
export function placeholderNode(
  { manifest, target }: Execution,
  own: Pick<Node, "unique_id" | "resource_type"> & Partial<Node>,
): Node {
  const name = own.unique_id.split(".").at(-1) ?? "";
  const package_name = manifest.metadata.project_name ?? "";
  return {
    ...{ name, alias: name, package_name, fqn: [package_name, name], path: "", original_file_path: "" },
    ...{ database: target.database, schema: target.schema, relation_name: null },
    ...{ description: "", columns: {}, tags: [], meta: {}, group: null, patch_path: null, refs: [], sources: [] },
    checksum: { name: "none", checksum: "" },
    config: { enabled: true, materialized: "view", tags: [], meta: {} },
    unrendered_config: {},
    raw_code: "",
    language: "sql",
    depends_on: { macros: [], nodes: Object.keys(manifest.nodes) },
    ...own,
  };
}
