// A query may store a relation's name as a value, as a union of sources does. Rows for production need production's.
import { isPlaced, relationOf } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { redirect } from "../../../sql/tokens.ts";
import type { NodeBuild } from "../node-build.ts";
import { deferringTo } from "../relations.ts";

function codeOf({ execution: { manifest, plan } }: NodeBuild): Manifest {
  return manifest === plan.proposed ? plan.proposedForProduction : manifest;
}

export function ownName(build: NodeBuild, node: Node): RelationName {
  return relationOf(codeOf(build).nodes[node.unique_id] ?? node);
}

/**
 * Renders the nodes above this one as production names them, and still reads each where `build` finds it. With `at`,
 * the same goes for the node's own table.
 */
export function underOwnNames(build: NodeBuild, node: Node, at?: RelationName): NodeBuild {
  const { names, gate, execution } = build;
  const manifest = codeOf(build);
  const above = execution.plan.graph.ancestors([node.unique_id]);
  const placed = [...above].flatMap((id) => manifest.nodes[id] ?? []).filter(isPlaced);
  const ids = new Map(placed.map((each) => [qualified(relationOf(each)), each.unique_id]));
  const own = qualified(ownName(build, node));
  const moved = (relation: RelationName): RelationName | undefined => {
    const id = ids.get(qualified(relation));
    return qualified(relation) === own ? at : id === undefined ? undefined : names.locate(id);
  };
  return build.with({
    names: {
      locate: (id) => (above.has(id) && deferringTo(manifest)(id)) || names.locate(id),
      current: (relation) => moved(relation) ?? names.current?.(relation) ?? relation,
    },
    gate: (statement, ...rest) => gate({ ...statement, sql: redirect(statement.sql, moved) }, ...rest),
  });
}
