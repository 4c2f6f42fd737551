import { hash, randomUUID } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { nextManifest } from "../deploy/next-state.ts";
import { KnownError, ProjectError, SetupError } from "../errors.ts";
import { currentCommit, refuseOlderCommit } from "../git/commit-order.ts";
import { parseRunResults, type RunResults } from "../manifest/read.ts";
import type { Extras, Manifest } from "../manifest/types.ts";
import { makePlan } from "../plan/plan.ts";
import { openStore, readState, type StateStore, writeState } from "../state/index.ts";
import type { Run } from "./context.ts";
import { databaseOf, installPackages, openWorkspace, readProject } from "./workspace.ts";

const passing = ["success", "pass", "warn", "no-op"];

/** Uploads the state that the team's own dbt run left in a folder. Needs no database. */
export async function publishArtifacts(run: Run, store: StateStore, folder: string): Promise<void> {
  const { host, draft } = run;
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

  manifest.slim_ci ??= await extraState(run, manifest, resolve(host.cwd, folder));
  const previous = await readState(store);
  const published = previous.manifest?.slim_ci;
  const checkout = { project: { dir: resolve(host.cwd, run.options.projectDir) } };
  const commit = await currentCommit(run, checkout);
  await refuseOlderCommit(run, checkout, commit, { sha: published?.commit, time: published?.commit_time });
  const plan = makePlan({
    manifest,
    production: manifest,
    state: previous.manifest,
    select: ["package:*"],
    exclude: [],
  });
  const built = deployedBy(manifest, knowsWhatRan && previous.manifest ? results : undefined);
  const extras = {
    deployed_by: "dbt",
    deploy_id: randomUUID(),
    commit: commit.sha,
    commit_time: commit.time,
    left_behind: published?.left_behind,
  } as const;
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

/** What dbt does not record, from the project at hand, provided that it is the one that dbt ran. */
async function extraState(run: Run, dbts: Manifest, artifactsDir: string): Promise<Extras | undefined> {
  let obstacle: string;
  try {
    const workspace = await openWorkspace(run);
    const { profile, targetName } = workspace;
    await installPackages(run, workspace.project);
    const project = await readProject(workspace);
    const { manifest } = project.resolve(profile.target(targetName, { database: databaseOf(dbts) }));
    const { changed, deleted } = makePlan({
      manifest,
      production: manifest,
      state: dbts,
      select: ["package:*"],
      exclude: [],
    });
    const [differing] = [
      ...changed.keys(),
      ...deleted,
      ...(isSameProjectFile(project.dir, artifactsDir) ? [] : ["dbt_project.yml"]),
    ];
    if (differing === undefined) return manifest.slim_ci;
    obstacle = `The project here is not the one that dbt ran: ${differing} differs.`;
  } catch (error) {
    if (!(error instanceof KnownError)) throw error;
    obstacle = error.message;
  }
  run.draft.project = dbts.metadata.project_name;
  const message = `Later checks will not see a change to a var, or to a seed over 1 MiB. ${obstacle}`;
  run.draft.notes.push({ kind: "not-checked", message });
  return undefined;
}

/** The manifest has no trace of vars, but dbt's parse cache, where there is one, holds a hash of their file. */
function isSameProjectFile(projectDir: string, artifactsDir: string): boolean {
  const cache = join(artifactsDir, "partial_parse.msgpack");
  if (!existsSync(cache)) return true;
  const text = readFileSync(join(projectDir, "dbt_project.yml"), "utf8").replace(/\r\n?/g, "\n");
  return readFileSync(cache).includes(hash("sha256", text));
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
