// What production would hold after its next run if the change were not merged: its own code, going on from its own tables.
// That takes a run of each table above, so it is built only to settle a doubt, in the caller's scope.
import { type Table, unlessSkipped } from "../../../evidence/workbench.ts";
import { keepsHistory, relationOf, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import { formerSelf } from "../../../plan/predecessors.ts";
import { findRelation } from "../../../postgres/catalog.ts";
import { deployedCode, type Execution } from "../execution.ts";
import { newPlace } from "../input-overrides.ts";
import { keepsTable } from "../materializations/index.ts";
import type { NodeBuild } from "../node-build.ts";
import type { WayFinder } from "../staging/way-finder.ts";
import { tableAt } from "../workbench.ts";
import type { Guard } from "./guarded-hooks.ts";
import { VariantBuilder } from "./variant-builder.ts";
import type { Variants } from "./variants.ts";

/** What a check has built so far, and its rules for building more. */
export type Building = { readonly variants: Variants; readonly guard: Guard; readonly ways: WayFinder };

/** What production runs in a node's place. */
export function deployedNode(execution: Execution, node: Node): Node | undefined {
  const deployed = deployedVersion(execution.plan, node) ?? formerSelf(execution.plan, node);
  return deployedCode(execution)?.manifest.nodes[deployed?.unique_id ?? ""];
}

export async function buildWithoutChange(
  build: NodeBuild,
  { unique_id: wanted }: Node,
  setting: Building,
): Promise<Table | undefined> {
  const { connection, execution } = build;
  const { graph, affected } = execution.plan;
  const variants = setting.variants.copy();
  const above = [...graph.ancestors([wanted])].filter((id) => affected.has(id) && variants.placesOf(id));
  const outdated = new Set([wanted]);
  for (const id of graph.parentsFirst([...above, wanted])) {
    const node = execution.manifest.nodes[id] as Node;
    const deployed = ["model", "snapshot"].includes(node.resource_type) ? deployedNode(execution, node) : undefined;
    if (!deployed) continue;
    const live = keepsHistory(deployed) ? await findRelation(connection, relationOf(deployed)) : undefined;
    const continued = keepsTable(deployed, live, shouldRefresh(deployed, false)) ? live : undefined;
    // Where no history is above it, its baseline is what production would hold.
    if (!continued && !outdated.has(id)) continue;
    const { at, create } = newPlace(deployed.alias);
    await connection.script([create]);
    const guard = { ...setting.guard, schemas: [...setting.guard.schemas, at.schema], remadeViews: new Set<string>() };
    const builder = new VariantBuilder(build, node, { ...setting, variants, guard });
    const asView = deployed.config.materialized === "view";
    if (!unlessSkipped(await builder.base(deployed, { asView, continued, at }))) return undefined;
    if (id === wanted) return tableAt(connection, at);
    variants.moveBase(id, at);
    for (const each of graph.descendants([id])) outdated.add(each);
  }
  return undefined;
}
