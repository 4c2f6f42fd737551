// The state holds each config as it was rendered for its deploy, where dbt renders it anew for every run. So a node whose
// config can vary takes it from a checkout that has the node as it was written then, or is shown to give the same today.

import { isDeepStrictEqual } from "node:util";
import { inspect, MacroIndex } from "../context/index.ts";
import { KnownError } from "../errors.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { mapValues } from "../shape.ts";
import { asObject, keysOfOneRun, mergeCalls } from "./config/merge.ts";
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
    const isAsWritten = today && isDeepStrictEqual(writtenIn(manifest, id), writtenIn(checkout, id));
    // Only some runs may read a parent, which the published project can lack.
    if (isAsWritten && today.depends_on.nodes.every((each) => each in nodes || each in manifest.sources))
      nodes[id] = withConfigOf(today, node);
    else if (!set_in_code || !setsTheSame(node, set_in_code, deployed, macros)) unknown.push(id);
  }
  return { environment, manifest: { ...manifest, nodes }, unknown };
}

function writtenIn({ slim_ci }: Manifest, id: string): unknown[] {
  return [slim_ci?.varying_configs?.[id]?.hash, { ...slim_ci?.var_hashes?.[id] }];
}

function withConfigOf(today: Node, node: Node): Node {
  const entries = [
    ...Object.entries(node.config).filter(([key]) => !keysOfOneRun.includes(key)),
    ...Object.entries(today.config).filter(([key]) => keysOfOneRun.includes(key)),
  ];
  const { meta, refs, sources, depends_on } = today;
  const columns = mapValues(node.columns, (column) => {
    const own = today.columns[column.name];
    return own ? { ...column, meta: own.meta, config: { ...asObject(column.config), meta: own.meta } } : column;
  });
  return { ...node, config: Object.fromEntries(entries) as Node["config"], meta, columns, refs, sources, depends_on };
}

/** Whether its code reads today what it read for the deploy, and configures the same. It set `keys` then. */
function setsTheSame(node: Node, keys: readonly string[], { environment }: Resolved, macros: MacroIndex): boolean {
  const { target, templates } = environment;
  // While it is parsed, a node does not know its place yet.
  const parsed = { ...node, database: String(target.database), schema: String(target.schema), alias: node.name };
  const place = { file: node.original_file_path, line: 1 };
  let found: ReturnType<typeof inspect>;
  try {
    found = inspect(environment, macros, parsed, () => templates.get(node.raw_code), place);
  } catch (error) {
    // It fails again when the node runs, and is reported there.
    if (error instanceof KnownError) return true;
    throw error;
  }
  const calls = mergeCalls(found.configCalls);
  const among = (all: readonly unknown[]) => (one: unknown) => all.some((each) => isDeepStrictEqual(each, one));
  return (
    found.refs.map(({ name }) => name).every(among(node.refs.map(({ name }) => name))) &&
    found.sources.every(among(node.sources)) &&
    keysOfOneRun.every((key) =>
      isDeepStrictEqual(calls[key], keys.includes(key) ? node.unrendered_config[key] : undefined),
    )
  );
}
