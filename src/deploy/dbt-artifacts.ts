// A production that the team's own dbt job has already deployed to. All that is left of the protocol is the upload.
import { ProjectError } from "../errors.ts";
import { conflictsOf, mustFit } from "../evidence/table-fit/conflicts.ts";
import { isIncremental, shouldRefresh } from "../manifest/node.ts";
import type { RunResults } from "../manifest/read.ts";
import type { SourceFreshness } from "../manifest/types.ts";
import { remadeWith } from "../plan/dbt-deploys.ts";
import type { Plan } from "../plan/plan.ts";
import type { Production } from "../warehouse/warehouse.ts";

const passing = ["success", "pass", "warn", "no-op"];

/** Without `results`, all of the manifest is taken as deployed. Needs no database. */
export function deployedByDbt(results: RunResults | undefined, sources: SourceFreshness | undefined): Production {
  return {
    deployer: { deployed_by: "dbt" },
    promotesNodeByNode: false,
    findRelations: async (names) => names.map(({ schema, name }) => ({ schema, name, oid: "" })),
    recordsReleases: false,
    lastRelease: async () => undefined,
    measureFreshness: async () => sources,
    async stage(plan, { release }) {
      const ran = new Set(results?.results.map(({ id }) => id));
      // Tests leave nothing behind, and after `dbt run` they have a command of their own.
      const isTest = (id: string): boolean =>
        plan.proposed.nodes[id]?.resource_type === "test" || id in plan.proposed.unit_tests;
      const isBuilt = (id: string): boolean =>
        !results ||
        !plan.deployed ||
        (ran.has(id) ? !awaitsRefresh(plan, id, results) : results.which === "run" && isTest(id));
      return {
        failed: new Set(),
        promote: async ({ ids }) => ({ built: new Set([...ids].filter(isBuilt)), includesCode: true, release }),
        finish: async () => true,
      };
    },
    record: async () => {},
    unlock: async () => {},
  };
}

/** dbt reports success for a table that still has its old key, and a materialized view that still has its old query. */
function awaitsRefresh(plan: Plan, id: string, { fullRefresh = false, results }: RunResults): boolean {
  const [node, old] = [plan.proposed.nodes[id], plan.deployed?.nodes[id]];
  if (!node || !old || !mustFit(plan, node) || shouldRefresh(node, fullRefresh)) return false;
  if (node.config.materialized !== old.config.materialized || node.relation_name !== old.relation_name) return false;
  if (isIncremental(node)) return conflictsOf(node, old, [], []).length > 0;
  const isRemade = remadeWith(plan, id).some((parent) => results.some((result) => result.id === parent));
  return node.config.materialized === "materialized_view" && node.raw_code !== old.raw_code && !isRemade;
}

export function refuseFailures(results: RunResults | undefined): void {
  const { command, status } = results?.slimCi ?? {};
  if (command !== undefined && (status !== "pass" || !["build", "run", "test", "seed", "snapshot"].includes(command))) {
    throw new ProjectError(
      `These artifacts are from ${status === "pass" ? "a" : "a failed"} 'slim-ci ${command}', so they do not say what production holds. Nothing was uploaded.`,
      { hint: "Give the folder of the build that deployed, before another command writes to it." },
    );
  }
  if (results?.isSampled) {
    throw new ProjectError("These artifacts are from a run with --empty or --sample. Nothing was uploaded.", {
      hint: "Give the folder of the run that built production on all of its rows.",
    });
  }
  const failed = results?.results.filter(({ status }) => !passing.includes(status)) ?? [];
  const [first] = failed.toSorted(
    (left, right) => Number(left.status === "skipped") - Number(right.status === "skipped"),
  );
  if (!first) return;
  const others = failed.length > 1 ? `, and ${failed.length - 1} more did not succeed` : "";
  throw new ProjectError(
    `dbt's run_results.json shows failures: ${first.id} ended as '${first.status}'${others}. Nothing was uploaded.`,
    {
      hint: "Publishing it would hide the failed nodes from later checks. Fix the run, then publish its artifacts.",
    },
  );
}
