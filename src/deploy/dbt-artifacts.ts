// A production that the team's own dbt job has already deployed to. All that is left of the protocol is the upload.
import { ProjectError } from "../errors.ts";
import type { RunResults } from "../manifest/read.ts";
import type { SourceFreshness } from "../manifest/types.ts";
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
    async stage({ deployed }, { release }) {
      const ran = new Set(results?.results.map(({ id }) => id));
      // `dbt run` answers only for models: seeds, snapshots and tests have commands of their own, whose results are gone.
      const isBuilt = (id: string): boolean =>
        !results || !deployed || ran.has(id) || (results.which === "run" && !id.startsWith("model."));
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

export function refuseFailures(results: RunResults | undefined): void {
  const { command, status } = results?.slimCi ?? {};
  if (command !== undefined && (status !== "pass" || !["build", "run", "test", "seed", "snapshot"].includes(command))) {
    throw new ProjectError(
      `These artifacts are from ${status === "pass" ? "a" : "a failed"} 'slim-ci ${command}', so they do not say what production holds. Nothing was uploaded.`,
      { hint: "Give the folder of the build that deployed, before another command writes to it." },
    );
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
