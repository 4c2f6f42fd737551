// dbt may stop halfway, so the state says where each table's history is before dbt runs.
import { addressOf } from "../manifest/address.ts";
import { hasRelation } from "../manifest/node.ts";
import type { Extras, Manifest, Node } from "../manifest/types.ts";
import type { Handover } from "../warehouse/warehouse.ts";
import { orphanOf } from "./orphaned-relations.ts";

type State = Manifest & { slim_ci: Extras };

/** A retry then finds ordinary tables, and a revert is a rename back. */
export function afterHandovers(state: State, handovers: readonly Handover[]): State {
  const nodes = { ...state.nodes };
  const moves = handovers.filter(({ kind }) => kind !== "replaced");
  const carried = moves.filter(({ kind }) => kind === "carried");
  for (const { deployed } of handovers.filter(({ kind }) => kind === "replaced")) {
    // An earlier handover may have taken the node elsewhere.
    const held = nodes[deployed.unique_id];
    if (held && addressOf(state, held) === addressOf(state, deployed))
      nodes[held.unique_id] = { ...held, config: { ...held.config, materialized: "table" } };
  }

  // What had one of the new names has been set aside.
  const taken = new Set(moves.map(({ node }) => addressOf(state, node)));
  for (const node of Object.values(nodes))
    if (hasRelation(node) && taken.has(addressOf(state, node))) delete nodes[node.unique_id];
  for (const { deployed } of carried) delete nodes[deployed.unique_id];

  const heirs = new Map(carried.map(({ deployed, node }) => [deployed.unique_id, node.unique_id]));
  const heirOf = (id: string): string => heirs.get(id) ?? id;
  const readingHeirs = (node: Node): Node =>
    node.depends_on.nodes?.some((id) => heirs.has(id))
      ? { ...node, depends_on: { ...node.depends_on, nodes: node.depends_on.nodes.map(heirOf) } }
      : node;
  for (const node of Object.values(nodes)) nodes[node.unique_id] = readingHeirs(node);
  for (const { kind, deployed, node } of moves) {
    const { unique_id, database, schema, alias, relation_name } = node;
    // It keeps its name, by which the rest of production's code refers to it.
    const moved = { ...readingHeirs(deployed), unique_id, database, schema, alias, relation_name };
    nodes[unique_id] = kind === "carried" ? moved : node;
  }

  const rekeyed = <Value>(byId: Record<string, Value> | undefined): Record<string, Value> | undefined =>
    byId && {
      ...byId,
      ...Object.fromEntries([...heirs].flatMap(([id, heir]) => (byId[id] ? [[heir, byId[id]]] : []))),
    };
  const { var_hashes, written_hashes, varying_configs, left_behind = [] } = state.slim_ci;
  const slim_ci = {
    ...state.slim_ci,
    var_hashes: rekeyed(var_hashes),
    written_hashes: rekeyed(written_hashes),
    varying_configs: rekeyed(varying_configs),
    left_behind: [...left_behind, ...moves.map(({ deployed }) => orphanOf(deployed))],
  };
  return { ...state, nodes, slim_ci };
}
