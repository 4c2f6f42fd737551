// What a node does that its query does not show.

import { isMicrobatch } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { macrosThatBuild, materializationMacros } from "../../../plan/changes/building.ts";
import { ReachableCode } from "../../../plan/reachable-code.ts";
import { hooksMayWrite } from "../../writing-hooks.ts";

/** Whether its rows, or its success, can depend on more than its query's rows. */
export function isOpaque(manifest: Manifest, node: Node): boolean {
  return node.resource_type === "seed" || isBuiltOpaquely(manifest, node);
}

/** The same, where a seed's file counts as its query. */
export function isBuiltOpaquely(manifest: Manifest, node: Node): boolean {
  const constraints = [...(node.constraints ?? []), ...Object.values(node.columns).flatMap((each) => each.constraints)];
  const building = macrosThatBuild(node).flatMap((name) => [name, `postgres__${name}`, `default__${name}`]);
  // A test's own materialization judges the same rows.
  if (node.resource_type !== "test") building.push(...materializationMacros(node.config.materialized));
  return (
    hooksMayWrite(node) ||
    isMicrobatch(node) ||
    constraints.some(({ type }) => type === "foreign_key") ||
    new ReachableCode(manifest, building).macros.size > 0
  );
}
