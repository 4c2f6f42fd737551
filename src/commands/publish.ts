import { Compiler } from "../context/index.ts";
import { deployAndPublish } from "../deploy/publish.ts";
import { measureFreshness } from "../engine/freshness.ts";
import { shouldRefresh } from "../engine/incremental.ts";
import { SetupError } from "../errors.ts";
import { makePlan, type Plan } from "../selection/plan.ts";
import type { StateStore } from "../state/index.ts";
import { refreshApproval } from "./approval.ts";
import { refuseOtherRefs } from "./checkout.ts";
import { currentCommit, refuseOlderCommit } from "./commit-order.ts";
import { assumingNewRows } from "./freshness.ts";
import { planFromOptions, reportLeftBehind, startJob, type Versions, whatChanged } from "./planning.ts";
import { publishArtifacts } from "./publish-artifacts.ts";
import type { Run } from "./run.ts";
import { noteFirstRun, openWorkspace, requireStore, type Workspace, withPool } from "./workspace.ts";

type Planner = (workspace: Workspace, versions: Versions) => { plan: Plan; refreshed: ReadonlySet<string> };

/** Nothing is rebuilt without new code or new data. */
const whatIsDue = ["source_status:fresher+", ...whatChanged];

export async function publish(run: Run): Promise<void> {
  const store = await writableStore(run);
  if (run.options.artifacts !== undefined) return publishArtifacts(run, store, run.options.artifacts);
  await deploy(run, store, (workspace, versions) => ({
    plan: planFromOptions(run, workspace, versions, run.host.github?.event === "schedule" ? whatIsDue : whatChanged),
    refreshed: new Set(),
  }));
}

export async function refresh(run: Run): Promise<void> {
  if (run.options.select.length === 0 && run.options.selector === undefined) {
    throw new SetupError("refresh needs --select.", {
      hint: "Name the models to rebuild from nothing. Their sources must still hold the history that you want to keep.",
    });
  }
  await deploy(run, await writableStore(run), (workspace, versions) => {
    const { manifest } = versions;
    const asked = planFromOptions(run, workspace, versions, []).nodes.flatMap(({ id }) => manifest.nodes[id] ?? []);
    const models = asked.filter(({ resource_type }) => resource_type !== "test");
    if (models.length === 0) throw new SetupError("--select matches no model or seed, so there is nothing to refresh.");
    for (const node of models.filter((model) => !shouldRefresh(model, true))) {
      run.draft.notes.push({
        kind: "warning",
        node: node.unique_id,
        message: "It sets full_refresh: false, so it was run as usual.",
      });
    }
    const refreshed = new Set(models.map(({ unique_id }) => unique_id));
    const undeployed = makePlan({ ...versions, select: whatChanged, exclude: [] });
    const everything = makePlan({ ...versions, select: ["package:*"], exclude: [] });
    const reasons = new Map([
      ...[...everything.graph.descendants(refreshed)].map((id) => [id, "below a refreshed model"] as const),
      ...undeployed.nodes.map(({ id, reason }) => [id, reason] as const),
      ...[...refreshed].map((id) => [id, "full refresh"] as const),
    ]);
    const nodes = everything.nodes.flatMap(({ id }) =>
      reasons.has(id) ? [{ id, reason: reasons.get(id) ?? "" }] : [],
    );
    return { plan: { ...undeployed, nodes }, refreshed };
  });
}

async function writableStore(run: Run): Promise<StateStore> {
  if (run.options.empty || run.options.sample !== undefined) {
    throw new SetupError(`${run.command} takes neither --empty nor --sample: production would lose its rows.`, {
      hint: "Remove the option, or DBT_EMPTY and DBT_SAMPLE, from this job.",
    });
  }
  await refuseOtherRefs(run);
  const store = await requireStore(run);
  if (store.writable) return store;
  throw new SetupError(`${run.command} cannot upload to ${store.location}, which is read-only.`, {
    hint: "Give --state as s3://bucket/prefix or a folder.",
  });
}

async function deploy(run: Run, store: StateStore, planner: Planner): Promise<void> {
  const { options, host, draft } = run;
  host.progress({ kind: "step", message: "Reading the project" });
  const workspace = await openWorkspace(run);
  const target = workspace.profile.target(workspace.targetName);
  const resolved = workspace.project.resolve(target);
  const { manifest, environment } = resolved;
  const commit = await currentCommit(run, workspace);
  draft.schema = target.schema;
  draft.published = false;

  draft.published = await withPool(run, workspace, (pool) =>
    deployAndPublish({
      pool,
      store,
      commit,
      production: { project: workspace.project.name, schema: target.schema },
      manifest,
      adopt: options.adopt,
      dropDeleted: options.dropDeleted,
      refuseIfOlderThan: (deployed) => refuseOlderCommit(run, workspace, commit, deployed),
      onWait: () => host.progress({ kind: "step", message: "Waiting for another deploy to finish" }),
      async plan({ manifest: state, sources }, connection) {
        if (!state) noteFirstRun(run, store);
        const { artifact, warnings } = await measureFreshness(connection, {
          manifest,
          compiler: new Compiler(environment, manifest),
        });
        draft.notes.push(...warnings.map((warning) => ({ kind: "warning", ...warning }) as const));
        const freshness = { previous: sources, current: assumingNewRows(artifact, manifest) };
        const { plan, refreshed } = planner(workspace, { manifest, production: manifest, state, freshness });
        const isApproved = refreshApproval(run, (github, label) =>
          github.mergedWithLabel(label, state?.slim_ci?.commit),
        );
        return {
          job: startJob(run, workspace, { ...resolved, plan, pool, target }),
          refresh: { asked: refreshed, isApproved },
          freshness: artifact,
        };
      },
      onPromoted({ refreshed, leftBehind }) {
        draft.refreshed = refreshed;
        reportLeftBehind(run, leftBehind);
      },
    }),
  );
}
