// What a build through dbt leaves unchecked in particular nodes.

import { ownMacros } from "../../manifest/macros.ts";
import { isCustom } from "../../manifest/node.ts";
import type { Evidence } from "../evidence.ts";
import type { DbtExecution } from "./build.ts";
import type { FreshBuild } from "./fresh-build.ts";

/** `byTarget` are the nodes that production builds in another way. */
export function noteUnchecked({ plan, emit }: DbtExecution, fresh: FreshBuild, byTarget: readonly string[]): void {
  const { proposed, deployed } = plan;
  const ran = byTarget.filter((id) => fresh.built.has(id) || id.startsWith("test."));
  const names = ran.flatMap((id) => proposed.nodes[id]?.name ?? []);
  if (names.length > 0) emit({ kind: "note", reason: { kind: "other-target", names } });

  // A `ref` to any of these gives the branch's version.
  const replaced = new Set(
    [...fresh.built.keys()].flatMap((id) => {
      const node = plan.affected.has(id) ? deployed?.nodes[id] : undefined;
      return node ? `${node.schema}.${node.alias}`.toLowerCase() : [];
    }),
  );
  const materializations = ownMacros(proposed).map(({ name }) => name);
  for (const node of fresh.nodes()) {
    const id = node.unique_id;
    const plain = (fresh.built.get(id) ?? "").toLowerCase().replace(/["`]/g, "");
    for (const [, schema, name] of plain.matchAll(/(?=\b(\w+)\.(\w+))/g)) {
      const relation = `${schema}.${name}`;
      if (replaced.has(relation)) emit({ kind: "note", node: id, reason: { kind: "read-by-name", relation } });
    }
    if (
      isCustom(node) &&
      materializations.some((name) => name.startsWith(`materialization_${node.config.materialized}_`))
    ) {
      for (const what of ["second-run", "history"] as const)
        emit({ kind: "note", node: id, reason: { kind: "unchecked", what, why: { kind: "own-materialization" } } });
    }
  }
}

/** What the evidence leaves out, where the native engine's would not. */
export function noteGaps({ plan, emit }: DbtExecution, fresh: FreshBuild, evidence: readonly Evidence[]): void {
  for (const { node, table, replay } of evidence) {
    const id = node.unique_id;
    if (table?.loss?.rows && [...plan.graph.descendants([id])].some((each) => fresh.built.has(each)))
      emit({ kind: "note", node: id, reason: { kind: "history-unseen", loss: { ...table.loss, columns: [] } } });
    if (!replay || "skipped" in replay) continue;
    const what = replay.value.some(({ arrival }) => arrival === "old-update") ? "late-rows" : "updates";
    emit({ kind: "note", node: id, reason: { kind: "unchecked", what, why: { kind: "needs-native" } } });
  }
}
