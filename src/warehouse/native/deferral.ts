import { hasRelation, relationOf } from "../../manifest/node.ts";
import { findRelations } from "../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import type { Deferral } from "../warehouse.ts";
import type { Execution } from "./execution.ts";
import { deferringTo, followingSources, type Names } from "./relations.ts";

/** Where a run in the target's own schemas finds each node. `placed` holds the selected ones. */
export async function namesInPlace(
  { plan, manifest, pool }: Execution,
  placed: ReadonlyMap<string, RelationName>,
  deferral: Deferral,
): Promise<Names> {
  const inProduction = deferringTo(deferral === "none" ? undefined : plan.deployed);
  const own = new Map(placed);
  if (deferral === "missing") {
    const nodes = Object.values(manifest.nodes).filter(hasRelation);
    const found = await pool.use((connection) => findRelations(connection, nodes.map(relationOf)));
    const existing = new Set(found.map(qualified));
    for (const node of nodes) if (existing.has(qualified(relationOf(node)))) own.set(node.unique_id, relationOf(node));
    for (const node of Object.values(manifest.nodes).filter(({ resource_type }) => resource_type === "function")) {
      const { schema, name } = relationOf(node);
      const sql = "select from pg_proc join pg_namespace n on n.oid = pronamespace where nspname = $1 and proname = $2";
      const { rowCount } = await pool.use((connection) => connection.query(sql, [schema, name]));
      if (rowCount) own.set(node.unique_id, { schema, name });
    }
  }
  const locate = followingSources(
    plan.graph,
    (id) => placed.get(id),
    (id) => own.get(id) ?? inProduction(id),
  );
  return { locate };
}
