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
import { runsAgain } from "./variants.ts";
import { wavesOf } from "./waves.ts";

const rebuilt = { kind: "info", message: "It was rebuilt from nothing. dbt keeps no previous version." } as const;

export function dbtProduction(setting: Omit<DbtExecution, "plan">, manifest: Manifest, aside: Aside): Production {
  const { dbt, adapter, emit } = setting;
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
      const { plan, failed, handovers, replacements } = await chooseRefreshes(
        { ...setting, plan: asked },
        aside,
        approval,
      );
      return {
        failed,
        async promote({ ids, includesCode }) {
          if (ids.size > 0) emit({ kind: "note", reason: { kind: "deployed-by-dbt" } });
          const due = handovers.filter(({ node }) => ids.has(node.unique_id));
          await handOver(setting, due);
          if (due.length > 0) await recordHandovers?.(due);
          for (const wave of wavesOf({ ...plan, steps: plan.steps.filter(({ id }) => ids.has(id)) })) {
            const flags = wave.fullRefresh ? ["--full-refresh"] : [];
            const { failed: unbuilt } = await buildWithDbt({ ...setting, plan }, { ids: wave.ids, flags });
            const replaced = replacements.filter(
              ({ node: { unique_id: id } }) => wave.ids.includes(id) && !unbuilt.has(id),
            );
            if (replaced.length > 0) await recordHandovers?.(replaced);
            if (unbuilt.size > 0) return undefined;
            for (const node of wave.fullRefresh ? wave.ids.flatMap((id) => plan.proposed.nodes[id] ?? []) : []) {
              if (runsAgain(node) && shouldRefresh(node, true))
                emit({ kind: "note", node: node.unique_id, reason: { kind: "text", note: rebuilt } });
            }
          }
          return { built: ids, includesCode, release };
        },
        finish: async () => true,
      };
    },
    record: async () => {},
    unlock: async () => {},
  };
}
