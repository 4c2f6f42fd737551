// What a build through dbt leaves unchecked in particular nodes.

import { weighRebuild } from "../../evidence/loss.ts";
import { type Built, unlessFailed } from "../../evidence/workbench.ts";
import { ownMacros } from "../../manifest/macros.ts";
import { isCustom } from "../../manifest/node.ts";
import type { Loss } from "../../report/reason.ts";
import type { DbtExecution } from "./build.ts";
import type { FreshBuild } from "./fresh-build.ts";
import type { Decision } from "./on-table.ts";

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

/** What the evidence on a node leaves out, where the native engine's would not. `known` is what a refresh would lose. */
export async function noteGaps(
  { plan, emit }: DbtExecution,
  fresh: FreshBuild,
  built: Built,
  { action, history }: Decision,
  known: Loss | undefined,
): Promise<void> {
  const { bench, node } = built.version;
  const id = node.unique_id;
  const names = built.table.columns.filter(({ isOpaque }) => isOpaque).map(({ name }) => name);
  if (names.length > 0) emit({ kind: "note", node: id, reason: { kind: "columns-not-compared", names } });
  if (action !== "add" || !history || ![...plan.graph.descendants([id])].some((each) => fresh.built.has(each))) return;
  const weigh = async (): Promise<Loss> => weighRebuild(history, { ...built, table: await built.version.rows() });
  const loss = known ?? (await unlessFailed(bench, weigh));
  if (loss?.rows) emit({ kind: "note", node: id, reason: { kind: "history-unseen", loss: { ...loss, columns: [] } } });
}
