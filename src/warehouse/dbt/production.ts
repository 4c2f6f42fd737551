// dbt changes production node by node.

import { SetupError } from "../../errors.ts";
import { hasFreshnessRule, noFreshness } from "../../manifest/freshness.ts";
import { shouldRefresh } from "../../manifest/node.ts";
import type { Manifest } from "../../manifest/types.ts";
import { announce } from "../../plan/announce.ts";
import type { Production } from "../warehouse.ts";
import { buildWithDbt, type DbtExecution } from "./build.ts";
import type { Aside } from "./build-ahead.ts";
import { catalogOf } from "./catalog.ts";
import { handOver } from "./moves.ts";
import { chooseRefreshes } from "./refreshes.ts";
import { PreviousVersions } from "./restate/previous-versions.ts";
import { type Restating, restateAside } from "./restate/restate.ts";
import { runsAgain } from "./variants.ts";
import { wavesOf } from "./waves.ts";

const rebuilt = { kind: "info", message: "It was rebuilt from nothing. dbt keeps no previous version." } as const;

export function dbtProduction(
  setting: Omit<DbtExecution, "plan">,
  manifest: Manifest,
  asides: Record<"trial" | "restating", Aside>,
): Production {
  const { dbt, adapter, emit } = setting;
  let close: Restating["close"] | undefined;
  return {
    ...catalogOf(adapter),
    deployer: { deployed_by: "slim-ci", engine: "dbt" },
    promotesNodeByNode: true,
    measureFreshness: async () =>
      Object.values(manifest.sources).some(hasFreshnessRule) ? dbt.freshness() : noFreshness(),
    async stage(asked, { approval, release, dropsOrphans, recordHandovers }) {
      if (dropsOrphans)
        throw new SetupError("--drop-deleted needs the native engine.", {
          hint: "Drop the relations that the report lists by hand.",
        });
      announce(emit, asked, { runs: true });
      const restating = await restateAside({ ...setting, plan: asked }, asides.restating, approval);
      close = restating.close;
      const { plan, failed, handovers, replacements } = await chooseRefreshes(
        { ...setting, plan: asked },
        asides.trial,
        approval,
        restating.found,
      );
      return {
        failed,
        async promote({ ids, includesCode }) {
          if (ids.size > 0) emit({ kind: "note", reason: { kind: "deployed-by-dbt" } });
          const due = handovers.filter(({ node }) => ids.has(node.unique_id));
          await handOver(setting, due);
          if (due.length > 0) await recordHandovers?.(due);
          const { rows } = restating;
          const previous = new PreviousVersions({ ...setting, plan }, restating, ids);
          await previous.keep();
          const done = new Set<string>();
          for (const wave of wavesOf({ ...plan, steps: plan.steps.filter(({ id }) => ids.has(id)) })) {
            const flags = wave.fullRefresh ? ["--full-refresh"] : [];
            const { failed: unbuilt } = await buildWithDbt({ ...setting, plan }, { ids: wave.ids, flags, rows });
            for (const id of wave.ids) if (!unbuilt.has(id)) done.add(id);
            const replaced = replacements.filter(
              ({ node: { unique_id: id } }) => wave.ids.includes(id) && !unbuilt.has(id),
            );
            if (replaced.length > 0) await recordHandovers?.(replaced);
            if (unbuilt.size > 0) return void (await previous.report(done));
            for (const node of wave.fullRefresh ? wave.ids.flatMap((id) => plan.proposed.nodes[id] ?? []) : []) {
              if (runsAgain(node) && shouldRefresh(node, true))
                emit({ kind: "note", node: node.unique_id, reason: { kind: "text", note: rebuilt } });
            }
          }
          await previous.settle();
          await previous.report(done);
          return { built: ids, includesCode, release };
        },
        finish: async () => true,
      };
    },
    record: async () => {},
    unlock: async () => close?.(),
  };
}
