import type { Manifest, Member, Node, UnitTest } from "../manifest/types.ts";

export type { Member };

/** The enabled ones: dbt leaves a test of a missing model among the nodes, disabled. */
export function membersOf(manifest: Manifest): Map<string, Member> {
  const semantic = [manifest.metrics, manifest.semantic_models, manifest.saved_queries];
  const members = new Map<string, Member>();
  for (const section of [manifest.nodes, manifest.sources, manifest.unit_tests, manifest.exposures, ...semantic]) {
    for (const id of Object.keys(section)) {
      const member = section[id] as Member;
      if (member.config?.enabled !== false) members.set(id, member);
    }
  }
  return members;
}

/** What it reads through `ref` and `source`. */
export function declaredParents(member: Member): readonly string[] {
  return member.resource_type === "source" ? [] : member.depends_on.nodes;
}

export function isNode(member: Member): member is Node {
  return ["model", "seed", "snapshot", "function", "test", "analysis", "operation"].includes(member.resource_type);
}

export function isTest(member: Member): member is Node | UnitTest {
  return member.resource_type === "test" || member.resource_type === "unit_test";
}

export const buildableTypes: readonly string[] = ["model", "seed", "snapshot", "function", "test", "unit_test"];

/** What people call it. */
export function labelOf(member: Member): string {
  if (member.resource_type === "source") return `source ${member.source_name}.${member.name}`;
  const version = versionOf(member);
  return version === undefined ? member.name : `${member.name}.v${version}`;
}

export function versionOf(member: Member): string | undefined {
  return member.resource_type === "model" ? member.version?.toString() : undefined;
}
