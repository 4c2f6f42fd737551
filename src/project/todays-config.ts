// The state holds each config as it was rendered for its deploy, where dbt renders it anew for every run. So a node whose
// config can vary takes it from a checkout that has the node as it was written then, or is shown to give the same today.

import { isDeepStrictEqual } from "node:util";
import { inspect, MacroIndex } from "../context/index.ts";
import { KnownError } from "../errors.ts";
import type { JsonObject, Manifest, Node } from "../manifest/types.ts";
import { keysOfOneRun, mergeCalls } from "./config/merge.ts";
import type { Resolved } from "./types.ts";

/** `unknown` are the nodes for which neither holds. */
export function withTodaysConfig(deployed: Resolved, checkout: Manifest): Resolved & { unknown: string[] } {
  const { manifest, environment } = deployed;
  const macros = new MacroIndex(manifest.macros, environment);
  const [nodes, unknown] = [{ ...manifest.nodes }, [] as string[]];
  const varying = manifest.slim_ci?.varying_configs;
  // An older state does not say how its configs were written.
  if (!varying)
    return { ...deployed, unknown: Object.keys(checkout.slim_ci?.varying_configs ?? {}).filter((id) => id in nodes) };
  for (const [id, { set_in_code }] of Object.entries(varying)) {
    const [node, today] = [manifest.nodes[id], checkout.nodes[id]];
    if (!node) continue;
    if (today && isDeepStrictEqual(writtenIn(manifest, id), writtenIn(checkout, id)))
      nodes[id] = withConfigOf(today, node);
    else if (!set_in_code || !setsTheSame(node, set_in_code, deployed, macros)) unknown.push(id);
  }
  return { environment, manifest: { ...manifest, nodes }, unknown };
}

/** With its parents, since a hook that only some runs have may name one that the published graph lacks. */
function writtenIn({ slim_ci, nodes }: Manifest, id: string): unknown[] {
  return [
    slim_ci?.varying_configs?.[id]?.hash,
    { ...slim_ci?.var_hashes?.[id] },
    nodes[id]?.depends_on.nodes.toSorted(),
  ];
}

function withConfigOf(today: Node, node: Node): Node {
  const entries = [
    ...Object.entries(node.config).filter(([key]) => !keysOfOneRun.includes(key)),
    ...Object.entries(today.config).filter(([key]) => keysOfOneRun.includes(key)),
  ];
  return { ...node, config: Object.fromEntries(entries) as Node["config"], meta: today.meta };
}

/** Whether its `config()` calls give today what they gave for the deploy, which set `keys`. */
function setsTheSame(node: Node, keys: readonly string[], { environment }: Resolved, macros: MacroIndex): boolean {
  const { target, templates } = environment;
  // While it is parsed, a node does not know its place yet.
  const parsed = { ...node, database: String(target.database), schema: String(target.schema), alias: node.name };
  const place = { file: node.original_file_path, line: 1 };
  let calls: JsonObject;
  try {
    calls = mergeCalls(inspect(environment, macros, parsed, () => templates.get(node.raw_code), place).configCalls);
  } catch (error) {
    // It fails again when the node runs, and is reported there.
    if (error instanceof KnownError) return true;
    throw error;
  }
  return keysOfOneRun.every((key) =>
    isDeepStrictEqual(calls[key], keys.includes(key) ? node.unrendered_config[key] : undefined),
  );
}
