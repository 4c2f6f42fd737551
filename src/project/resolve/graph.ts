import type { Manifest, Member } from "../../manifest/types.ts";

/** Fills `parent_map`, `child_map` and `group_map`, sorted as in dbt. */
export function fillMaps(manifest: Manifest): void {
  const { nodes, sources, exposures, unit_tests, groups, parent_map, child_map, group_map } = manifest;
  const semantic = [manifest.semantic_models, manifest.metrics, manifest.saved_queries];
  const members = [nodes, sources, exposures, unit_tests, ...semantic].flatMap((section) =>
    Object.values<Member>(section),
  );
  for (const { unique_id } of members) child_map[unique_id] = [];
  for (const member of members) {
    const parents = member.resource_type === "source" ? [] : member.depends_on.nodes.toSorted();
    parent_map[member.unique_id] = parents;
    for (const parent of parents) child_map[parent]?.push(member.unique_id);
  }
  for (const children of Object.values(child_map)) children.sort();
  for (const { name } of Object.values(groups)) group_map[name] = [];
  for (const member of members)
    if ("group" in member && typeof member.group === "string") group_map[member.group]?.push(member.unique_id);
}

/** Ids that each read the next, the last being the first again; undefined if the graph has no cycle. */
export function findCycle(parentsOf: Readonly<Record<string, readonly string[]>>): string[] | undefined {
  const finished = new Set<string>();
  /** The path so far, each id with the parents that are left to visit. */
  const open = new Map<string, Iterator<string>>();
  const path: string[] = [];
  const enter = (id: string): void => {
    if (finished.has(id)) return;
    open.set(id, (parentsOf[id] ?? []).values());
    path.push(id);
  };
  for (const start of Object.keys(parentsOf)) {
    enter(start);
    for (let id = path.at(-1); id !== undefined; id = path.at(-1)) {
      const parent: string | undefined = open.get(id)?.next().value;
      if (parent === undefined) {
        finished.add(id);
        open.delete(id);
        path.pop();
      } else if (open.has(parent)) {
        return [...path.slice(path.indexOf(parent)), parent];
      } else {
        enter(parent);
      }
    }
  }
  return undefined;
}
