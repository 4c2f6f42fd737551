import { declarationsOf, strategyOf, textList } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { Graph } from "../plan/graph.ts";
import type { KeyCount } from "../report/reason.ts";
import { columnNamed, keyColumns, sameKey } from "../sql/keys.ts";
import { repeats } from "./evidence.ts";

/**
 * A `delete+insert` key may stand for a group of rows, such as a day. The model says so, or production shows it.
 * Where production has no such key yet, a model that chooses that strategy for a key of times alone means periods.
 */
export function keyMayRepeat(
  node: Node,
  deployed: Node | undefined,
  inProduction: KeyCount | undefined,
  isKeyOfTimes = false,
): boolean {
  if (node.resource_type !== "model" || strategyOf(node) !== "delete+insert") return false;
  if (declarationsOf(node).key_repeats === true) return true;
  if (deployed && sameKey(deployed, node) && inProduction) return repeats(inProduction);
  return isKeyOfTimes && node.config.incremental_strategy === "delete+insert";
}

/** The `unique_key`, a primary key, then each column with a `unique` test. */
export function candidateKeys(graph: Graph, manifest: Manifest, node: Node): string[][] {
  const isPrimary = ({ type }: { type: string }): boolean => type === "primary_key";
  const tested = graph
    .childrenOf(node.unique_id)
    .flatMap((id): Node | [] => manifest.nodes[id] ?? [])
    .filter(({ attached_node, test_metadata }) => attached_node === node.unique_id && test_metadata?.name === "unique");
  const declared = [
    ...(node.constraints ?? []).filter(isPrimary).map(({ columns }) => textList(columns)),
    ...Object.values(node.columns).flatMap(({ name, constraints }) => (constraints.some(isPrimary) ? [[name]] : [])),
    ...tested.map(({ column_name }) => textList(column_name)),
  ].map((names) => names.map((name) => columnNamed(name) ?? name));
  const keys = [keyColumns(node) ?? [], ...declared].filter((names) => names.length > 0);
  return [...new Map(keys.map((names) => [names.join(), names])).values()];
}
