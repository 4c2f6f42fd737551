import { SetupError } from "../errors.ts";
import { refuseOtherRefs } from "../git/checkout.ts";
import { currentCommit, refuseOlderCommit } from "../git/commit-order.ts";
import { makePlan, type Plan } from "../plan/plan.ts";
import type { StateStore } from "../state/index.ts";
import { shouldRefresh } from "../warehouse/native/materializations/incremental.ts";
import { refreshApproval } from "./approval.ts";
import type { Run } from "./context.ts";
import { withEngine } from "./engines/index.ts";
import { assumingNewRows } from "./freshness.ts";
import { planFromOptions, type Versions, versionsOf, whatChanged } from "./planning.ts";
import { publishArtifacts } from "./publish-artifacts.ts";
import { noteFirstRun, requireWritable } from "./published.ts";
import { openWorkspace, requireStore } from "./workspace.ts";

type Planner = (versions: Versions) => { plan: Plan; refreshed: ReadonlySet<string> };

/** Nothing is rebuilt without new code or new data. */
const whatIsDue = ["source_status:fresher+", ...whatChanged];

export async function publish(run: Run): Promise<void> {
  const store = await writableStore(run);
  if (run.options.artifacts !== undefined) return publishArtifacts(run, store, run.options.artifacts);
  await deploy(run, store, (versions) => ({
    plan: planFromOptions(run, versions, run.host.github?.event === "schedule" ? whatIsDue : whatChanged),
    refreshed: new Set(),
  }));
}

export async function refresh(run: Run): Promise<void> {
  if (run.options.select.length === 0 && run.options.selector === undefined) {
    throw new SetupError("refresh needs --select.", {
      hint: "Name the models to rebuild from nothing. Their sources must still hold the history that you want to keep.",
    });
  }
  await deploy(run, await writableStore(run), (versions) => {
    const { manifest } = versions;
    const asked = planFromOptions(run, versions, []).nodes.flatMap(({ id }) => manifest.nodes[id] ?? []);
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
  return requireWritable(run, await requireStore(run));
}

async function deploy(run: Run, store: StateStore, planner: Planner): Promise<void> {
  const { options, host, draft } = run;
  host.progress({ kind: "step", message: "Reading the project" });
  const workspace = await openWorkspace(run);
  await withEngine(run, workspace, async (engine) => {
    await engine.prepare();
    const resolution = await engine.resolve({ connects: true });
    const commit = await currentCommit(run, workspace);
    draft.schema = resolution.schema;
    draft.published = false;
    draft.published = await resolution.deploy({
      store,
      commit,
      adopt: options.adopt,
      dropDeleted: options.dropDeleted,
      refuseIfOlderThan: (deployed) => refuseOlderCommit(run, workspace, commit, deployed),
      plan({ manifest: state, sources }, measured) {
        if (!state) noteFirstRun(run, store);
        for (const { unique_id: node, status } of measured.results.filter((result) => result.status !== "pass")) {
          draft.notes.push({ kind: "warning", node, message: `The source is staler than its ${status}_after allows.` });
        }
        const freshness = { previous: sources, current: assumingNewRows(measured, resolution.manifest) };
        const { plan, refreshed } = planner(versionsOf(resolution, state, freshness));
        const isApproved = refreshApproval(run, (github, label) =>
          github.mergedWithLabel(label, state?.slim_ci?.commit),
        );
        return { plan, refresh: { asked: refreshed, isApproved } };
      },
    });
  });
}
