import { SetupError } from "../errors.ts";
import { isIncremental, selectorOf, shouldRefresh } from "../manifest/node.ts";
import type { Manifest, Node, SourceFreshness } from "../manifest/types.ts";
import { Graph } from "../plan/graph.ts";
import { makePlan, type Plan, type PlanInput, type Step, type Versions, whatChanged } from "../plan/plan.ts";
import { defaultSelectorName } from "../plan/selector/definitions.ts";
import { clockReaders } from "../plan/traits.ts";
import { type Emit, finding } from "../report/events.ts";
import { explainNote } from "../report/explain-notes.ts";
import type { Production } from "../warehouse/warehouse.ts";
import { exactState } from "./deployed-code.ts";
import { withRestating } from "./plan-restate.ts";
import { holdingBack, withWholeChange } from "./whole-change.ts";

/** With `refreshes`, what is selected is rebuilt from nothing. */
export type DeploySelection = Omit<PlanInput, keyof Versions | "freshness"> & {
  readonly refreshes?: boolean;
  /** With `refreshes`: it is restated instead. */
  readonly restates?: { readonly since: Date | undefined } | undefined;
  /** Whether to leave out what is selected and up to date. */
  readonly skipsUnchanged?: boolean;
  /** GitHub's. Without one, a run that selects by `source_status` counts as scheduled. */
  readonly event?: string | undefined;
  /** Set if the code at hand may be older than what production was built from, which is this commit. */
  readonly mayPredate?: string | undefined;
};

export type Freshness = {
  readonly previous: SourceFreshness | undefined;
  readonly measured: SourceFreshness | undefined;
};

/** What a scheduled run selects for the sake of new data. */
export function whatMayBeNew({ seesChanges }: Production): string {
  return seesChanges ? "package:*" : "source_status:fresher+";
}

export function planDeploy(versions: Versions, selection: DeploySelection, freshness: Freshness, emit: Emit): Plan {
  const { proposed } = versions;
  let asksForNewData = false;
  const input = {
    ...versions,
    ...selection,
    freshness: freshnessFor(proposed, freshness, () => (asksForNewData = true)),
  };
  const asked = selection.refreshes ? planRefresh(input, emit) : withinDefaultSelector(makePlan(input), input);
  const { mayPredate } = selection;
  const plan = mayPredate ? withoutOldCode(asked, mayPredate, emit) : withWholeChange(asked, input, emit);
  const isScheduled = selection.event === undefined ? asksForNewData : selection.event === "schedule";
  reportStaleSources(proposed, freshness, isScheduled, emit);
  if (selection.restates) return withRestating(plan, selection.restates.since, emit);
  return { ...plan, skipsUnchanged: selection.skipsUnchanged === true };
}

/** Only a scheduled run fails for one. */
export function reportStaleSources(
  { sources }: Manifest,
  { measured }: Freshness,
  isScheduled: boolean,
  emit: Emit,
): void {
  for (const { unique_id: node, status } of measured?.results.filter((result) => result.status !== "pass") ?? []) {
    const file = sources[node]?.original_file_path;
    if (status === "error" && isScheduled)
      emit({ kind: "finding", finding: { ...finding(node, "stale-source", { kind: "source-stale" }), file } });
    else emit({ kind: "note", node, reason: { kind: "source-stale", limit: status } });
  }
}

/** A scheduled run loads no more than `dbt build` would, which a project can limit by its default selector. */
function withinDefaultSelector(plan: Plan, input: PlanInput & DeploySelection): Plan {
  if (!input.skipsUnchanged || defaultSelectorName(plan.proposed) === undefined) return plan;
  const { selected } = makePlan({ ...input, select: [], exclude: [] });
  return { ...plan, steps: plan.steps.filter(({ id }) => selected.has(id) || plan.affected.has(id)) };
}

/** What the same command would run, had nothing been merged. */
export function planWithoutChange(tried: Plan, selection: DeploySelection, freshness: Freshness): Plan | undefined {
  const deployed = exactState(tried);
  if (!deployed || selection.refreshes) return undefined;
  return makePlan({
    ...selection,
    ...{ proposed: { ...deployed, selectors: tried.proposed.selectors }, proposedForProduction: deployed, deployed },
    freshness: freshnessFor(deployed, freshness),
    refuseUnknown: undefined,
  });
}

/** `onAsked` is called if the selection has `source_status`. */
export function freshnessFor(
  manifest: Manifest,
  { previous, measured }: Freshness,
  onAsked?: () => void,
): PlanInput["freshness"] {
  return (
    measured && {
      previous,
      current: assumingNewRows(measured, manifest),
      clockReaders() {
        onAsked?.();
        return clockReaders(manifest);
      },
    }
  );
}

/** A copy of the project with no commit, such as an image, still loads what is the same in it as in production. */
function withoutOldCode(plan: Plan, published: string, emit: Emit): Plan {
  if (plan.changed.size + plan.deleted.length === 0) return plan;
  const rest = holdingBack(plan);
  if (!rest) {
    const { message } = explainNote({ kind: "code-may-be-older", sha: published });
    throw new SetupError(message, { hint: "Nothing was changed." });
  }
  emit({ kind: "note", reason: { kind: "code-may-be-older", sha: published } });
  return rest;
}

/** The models that are asked for, then their descendants and whatever else is undeployed, but for what is excluded. */
function planRefresh(input: PlanInput & DeploySelection, emit: Emit): Plan {
  const models = makePlan(input).steps.flatMap(({ id, action }) =>
    action === "build" ? (input.proposed.nodes[id] ?? []) : [],
  );
  if (models.length === 0)
    throw new SetupError(
      `--select matches no model or seed, so there is nothing to ${input.restates ? "restate" : "refresh"}.`,
    );
  const refreshed = new Set(models.map(({ unique_id }) => unique_id));
  const rest = onlyExcluding(input);
  const undeployed = makePlan({ ...rest, select: whatChanged });
  const reasons = new Map([
    ...[...undeployed.graph.descendants(refreshed)].map((id) => [id, "below a refreshed model"] as const),
    ...undeployed.steps.map(({ id, reason }) => [id, reason] as const),
  ]);
  const steps = makePlan(rest).steps.flatMap((step): Step | [] => {
    if (refreshed.has(step.id)) return { ...step, action: "full-refresh", reason: "full refresh" };
    const reason = reasons.get(step.id);
    return reason === undefined ? [] : { ...step, reason };
  });
  if (!input.restates) noteUnrefreshed(models, undeployed, emit);
  return { ...undeployed, steps, skipsUnaffected: false };
}

/** What keeps its old rows, though it is selected or below what is. */
function noteUnrefreshed(asked: readonly Node[], { graph, proposed }: Plan, emit: Emit): void {
  for (const { unique_id: node } of asked.filter((model) => !shouldRefresh(model, true)))
    emit({ kind: "note", node, reason: { kind: "refresh-forbidden" } });
  const stale = [...graph.descendants(asked.map(({ unique_id }) => unique_id))]
    .flatMap((id) => proposed.nodes[id] ?? [])
    .filter((node) => isIncremental(node) && !shouldRefresh(node, false) && !asked.includes(node));
  if (stale.length > 0) emit({ kind: "note", reason: { kind: "stale-below", names: stale.map(selectorOf) } });
}

/** The same input, selecting the whole project but for `--exclude`. */
export function onlyExcluding(input: PlanInput): PlanInput {
  const exclude = input.selector === undefined ? input.exclude : [];
  return { ...input, select: ["package:*"], selector: undefined, resourceTypes: undefined, exclude };
}

/** A source that has no freshness rule, or could not be measured, may have new rows at any time. */
function assumingNewRows(measured: SourceFreshness, manifest: Manifest): SourceFreshness {
  const known = new Set(measured.results.map(({ unique_id }) => unique_id));
  const graph = new Graph(manifest);
  // One that names a node's own table changes only when that node is built.
  const unknown = Object.keys(manifest.sources).filter((id) => !known.has(id) && graph.nodeBehind(id) === undefined);
  const assumed = unknown.map(
    (unique_id) => ({ unique_id, status: "pass", max_loaded_at: "9999-12-31T00:00:00+00:00" }) as const,
  );
  return { ...measured, results: [...measured.results, ...assumed] };
}
