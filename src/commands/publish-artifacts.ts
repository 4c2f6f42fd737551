import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import { nextManifest } from "../deploy/next-state.ts";
import { ProjectError, SetupError } from "../errors.ts";
import { parseRunResults, type RunResults } from "../manifest/read.ts";
import type { Manifest } from "../manifest/types.ts";
import { makePlan } from "../selection/plan.ts";
import { openStore, readState, type StateStore, writeState } from "../state/index.ts";
import type { Run } from "./run.ts";

const passing = ["success", "pass", "warn", "no-op"];

/** Uploads the state that the team's own dbt run left in a folder. Needs no database. */
export async function publishArtifacts({ host, draft }: Run, store: StateStore, folder: string): Promise<void> {
  const artifacts = await openStore(resolve(host.cwd, folder), host);
  const { manifest, sources } = await readState(artifacts);
  if (!manifest) {
    throw new SetupError(`${folder} has no manifest.json.`, {
      hint: "Give dbt's target folder, after dbt build has run.",
    });
  }
  draft.project = manifest.metadata.project_name;
  draft.published = false;

  const file = await artifacts.get("run_results.json");
  const results = file && parseRunResults(file.text, `${folder}/run_results.json`);
  refuseFailures(results);
  const knowsWhatRan = results?.which === "build" || results?.which === "run";
  if (!knowsWhatRan) {
    const message = `${folder} has no run_results.json of dbt build or dbt run, so all of the manifest is taken as deployed.`;
    draft.notes.push({ kind: "not-checked", message });
  }

  const previous = await readState(store);
  const plan = makePlan({
    manifest,
    production: manifest,
    state: previous.manifest,
    select: ["package:*"],
    exclude: [],
  });
  const built = deployedBy(manifest, knowsWhatRan && previous.manifest ? results : undefined);
  const extras = { deployed_by: "dbt", deploy_id: randomUUID(), commit: host.github?.sha } as const;
  const next = nextManifest(manifest, previous.manifest, { plan, built, extras });
  await writeState(store, { manifest: next, sources }, previous);
  draft.published = true;
  const pending = next.slim_ci?.pending?.length ?? 0;
  if (pending > 0) {
    draft.notes.push({
      kind: "info",
      message: `dbt's run left out ${pending} changed nodes, which still count as changed.`,
    });
  }
}

function refuseFailures(results: RunResults | undefined): void {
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

/** `dbt run` answers only for models: seeds, snapshots and tests have commands of their own, whose results are gone. */
function deployedBy(manifest: Manifest, results: RunResults | undefined): Set<string> {
  const isUnknown = (id: string): boolean =>
    results === undefined || (results.which === "run" && !id.startsWith("model."));
  const all = [...Object.keys(manifest.nodes), ...Object.keys(manifest.unit_tests)];
  return new Set([...all.filter(isUnknown), ...(results?.results.map(({ id }) => id) ?? [])]);
}
