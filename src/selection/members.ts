import type { Exposure, JsonObject, Manifest, Node, Source, UnitTest } from "../manifest/types.ts";

/** Never built, but dbt's selectors can start at one or pass through it. */
type SemanticEntry = {
  resource_type: "metric" | "semantic_model" | "saved_query";
  unique_id: string;
  name: string;
  package_name: string;
  original_file_path: string;
  fqn: string[];
  tags?: string[];
  config?: JsonObject;
  depends_on: { macros: string[]; nodes: string[] };
};

/** Anything that has a place in the graph. */
export type Member = Node | Source | UnitTest | Exposure | SemanticEntry;

export function membersOf(manifest: Manifest): Map<string, Member> {
  const semantic = [manifest.metrics, manifest.semantic_models, manifest.saved_queries] as Record<
    string,
    SemanticEntry
  >[];
  const members = new Map<string, Member>();
  for (const section of [manifest.nodes, manifest.sources, manifest.unit_tests, manifest.exposures, ...semantic]) {
    for (const [id, member] of Object.entries<Member>(section)) members.set(id, member);
  }
  return members;
}

/** What it reads through `ref` and `source`. */
export function declaredParents(member: Member): readonly string[] {
  return member.resource_type === "source" ? [] : member.depends_on.nodes;
}
