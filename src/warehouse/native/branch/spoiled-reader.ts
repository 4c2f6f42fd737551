// Sets a node's deploy variant against its other two, once all is built and its diff is complete.
import { union } from "../../../evidence/compare/delta.ts";
import { findEmptied, findSpoiled } from "../../../evidence/mixed-rows.ts";
import { requireNoWrites } from "../../../evidence/read-view.ts";
import type { Evidence, Measured } from "../../../evidence/types.ts";
import { measured, rowsIn, unlessSkipped } from "../../../evidence/workbench.ts";
import { sameRelation } from "../../../postgres/names.ts";
import type { Spoiled } from "../../../report/explain-findings.ts";
import type { Forecast } from "../impact/impact.ts";
import type { NodeBuild } from "../node-build.ts";
import { versionOf } from "../version.ts";
import { tableAt } from "../workbench.ts";
import type { Places } from "./variants.ts";
import { type Building, buildWithoutChange, deployedNode } from "./without-change.ts";

/** What the deploy leaves above a node: whether the forecast holds for those rows too, and whether a new column is NULL in them. */
export type Above = { readonly isForeseen: boolean; readonly isBelowUnfilled: boolean };

export async function judgeReader(
  build: NodeBuild,
  { node, diff }: Evidence,
  setting: Building & { readonly forecast: Forecast },
  { isForeseen, isBelowUnfilled }: Above,
): Promise<Measured<Spoiled | undefined> | undefined> {
  const { connection } = build;
  const { variants, forecast } = setting;
  const { base, deploy, rebuilt } = variants.placesOf(node.unique_id) as Places;
  if (sameRelation(deploy, rebuilt)) return undefined;
  const version = versionOf(build, node, rebuilt);
  const { bench } = version;
  if (!deployedNode(build.execution, node))
    return measured(bench, async () => {
      const table = await tableAt(connection, rebuilt);
      await requireNoWrites(bench, [table]);
      return findEmptied(version, await tableAt(connection, deploy), await rowsIn(bench, table));
    });
  if (!base || !diff || (diff.rows && "skipped" in diff.rows)) return undefined;
  const rows = unlessSkipped(diff.rows);
  const { delta, isSameCode } = forecast;
  const isInBoth = (name: string): boolean => ![...diff.columns.added, ...diff.columns.removed].includes(name);
  const mayDiffer = [...delta.columns].filter(isInBoth);
  // Only the columns that both versions have are judged, and the change may reach none of them.
  const reach = union(delta, forecast.byRun);
  if (isForeseen && !reach.rows && ![...reach.columns].some(isInBoth)) return undefined;
  // The effect of a view that was not compared shows below it.
  if (!rows && (delta.rows || mayDiffer.length > 0)) return undefined;
  // Values that only pass through it, and that its diff shows to change, are old or new as they are above.
  const isShown = (name: string): boolean => rows?.changedByColumn?.some((each) => each.name === name) ?? false;
  const isPassing = isSameCode && !delta.rows && mayDiffer.length > 0 && mayDiffer.every(isShown);
  if (isPassing && !isBelowUnfilled) return undefined;
  return measured(bench, async () =>
    findSpoiled({
      ...{ version, diff: rows, baseline: await tableAt(connection, base) },
      afterDeploy: await tableAt(connection, deploy),
      rebuilt: await tableAt(connection, rebuilt),
      withoutChange: () => buildWithoutChange(build, node, setting),
    }),
  );
}
