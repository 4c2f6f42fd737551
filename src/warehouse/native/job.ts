import type { Compiler, Invocation } from "../../context/index.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import type { Plan } from "../../plan/plan.ts";
import type { Pool } from "../../postgres/pool.ts";
import type { InputLimit } from "../input-limit.ts";
import type { Outcomes } from "./outcomes.ts";

/** All that one run of a plan works with. */
export type Job = {
  readonly manifest: Manifest;
  readonly plan: Plan;
  readonly compiler: Compiler;
  readonly invocation: Invocation;
  readonly pool: Pool;
  readonly threads: number;
  readonly failFast: boolean;
  readonly inputLimit: InputLimit | undefined;
  readonly outcomes: Outcomes;
  /** The absolute path of a node's file. */
  pathOf(node: Node): string;
};

/** The selected nodes that end up as a table or a view. */
export function selectedRelations({ manifest, plan }: Pick<Job, "manifest" | "plan">): Node[] {
  return plan.nodes.flatMap(({ id }) => manifest.nodes[id] ?? []).filter(isPlaced);
}

/** Beside what can be a `ref`, a test that stores its failures needs a place. */
export function isPlaced(node: Node): boolean {
  if (node.resource_type !== "test") return hasRelation(node);
  const { store_failures, store_failures_as } = node.config;
  return store_failures_as ? store_failures_as !== "ephemeral" : store_failures === true;
}

export function hasRelation({ resource_type, config }: Node): boolean {
  return ["model", "seed", "snapshot"].includes(resource_type) && config.materialized !== "ephemeral";
}

/** The nodes that changed, and all that is below them. */
export function affectedByChange({ changed, graph }: Pick<Plan, "changed" | "graph">): Set<string> {
  return new Set([...changed.keys(), ...graph.descendants(changed.keys())]);
}

/** A change to an on-run hook selects no node, but the hooks still have to run. */
export function hasWork({ manifest, plan }: Pick<Job, "manifest" | "plan">): boolean {
  return (
    plan.nodes.length > 0 || [...plan.changed.keys()].some((id) => manifest.nodes[id]?.resource_type === "operation")
  );
}
