// A check through dbt. Each of dbt's runs takes all nodes together: the build from nothing, the second run, and the run
// on clones of production's tables. The evidence is gathered between them.
import { viewsToDiff } from "../../evidence/data-diff.ts";
import type { Evidence } from "../../evidence/types.ts";
import { type Built, measured, unlessFailed } from "../../evidence/workbench.ts";
import type { Node } from "../../manifest/types.ts";
import { changedRunHooks } from "../../plan/plan.ts";
import { branchSchema } from "../branch-layout.ts";
import type { Rehearsal, Schema } from "../warehouse.ts";
import { Blame } from "./blame.ts";
import { Bounds, type Limits } from "./bounds.ts";
import type { DbtExecution } from "./build.ts";
import type { Aside } from "./build-ahead.ts";
import { notRun, reasonOf } from "./failures.ts";
import { FreshBuild } from "./fresh-build.ts";
import { Gatherer, type Rerun } from "./gatherer.ts";
import { KeptRows } from "./kept-rows.ts";
import { isScratch } from "./layout.ts";
import { type Rehearsed, runOnProduction } from "./on-production.ts";
import { type Decision, decideOnTable } from "./on-table.ts";
import { retryOverHistory } from "./over-history.ts";
import { Readers } from "./readers.ts";
import { type Restating, restateAside } from "./restate/restate.ts";
import { planStages, type Stages, sparedBy } from "./stages.ts";
import { noteGaps, noteUnchecked } from "./unchecked.ts";
import { runsAgain, Variants } from "./variants.ts";
import { openWorkbench } from "./workbench.ts";

type RehearsalOptions = Rehearsal & Limits & { readonly schemas: readonly Schema[]; readonly aside: Aside };

export function rehearseWithDbt(execution: DbtExecution, options: RehearsalOptions): Promise<Evidence[]> {
  const blame = new Blame(execution);
  return rehearse({ ...execution, emit: blame.emit }, options, blame).finally(() => blame.release());
}

async function rehearse(given: DbtExecution, options: RehearsalOptions, blame: Blame): Promise<Evidence[]> {
  const { plan, emit, adapter } = given;
  const stages = planStages(plan);
  for (const id of stages.unreached)
    emit({
      kind: "result",
      id,
      result: { status: "no-op", why: { kind: stages.sameMeaning.has(id) ? "same-meaning" : "same-inputs" } },
    });
  if (stages.first.length === 0 && changedRunHooks(plan).length > 0)
    emit({ kind: "note", reason: { kind: "hook-not-run", hook: "changed on-run hook", excuse: "no-nodes" } });
  if (stages.first.length === 0) return [];
  const bench = await openWorkbench(adapter, options.schemas, Object.values(plan.proposed.nodes));
  const kept = bench && new KeptRows(bench, branchSchema(options.mark));
  const execution = { ...given, keepRows: given.dbt.hasWorker ? kept?.keep : undefined };
  const fresh = new FreshBuild(execution);
  await fresh.build(stages.first);
  emit({ kind: "note", reason: { kind: "checked-by-dbt" } });
  if (!bench || !kept || !options.schemas.some(isScratch)) return [];

  const bounds = new Bounds(plan, [...stages.first, ...stages.later], options);
  const [{ whyCut, whyForeign }, { located, built }] = [bounds, fresh];
  const variants = new Variants(bench, { plan, located, built, whyCut, whyForeign, kept });
  const work = { execution, fresh, bounds, variants, gatherer: new Gatherer(variants, bounds) };
  await buildTheRest(work, stages);
  noteUnchecked(execution, fresh, bounds.byTarget);
  // The deploy's own trial, so that the numbers are the deploy's.
  const asDeploy = { ...plan, proposed: plan.proposedForProduction };
  const restating = await restateAside({ ...given, plan: asDeploy }, options.aside, options.approval, built);
  const evidence = await gather(work, options, restating)
    .then((gathered) => finish(work, gathered, options, restating))
    .finally(restating.close);
  await blame.weigh(variants);
  return evidence.map((each) => ({ ...each, queries: kept.queriesOf(each.node.unique_id) }));
}

type Work = {
  readonly execution: DbtExecution;
  readonly fresh: FreshBuild;
  readonly bounds: Bounds;
  readonly variants: Variants;
  readonly gatherer: Gatherer;
};

type Gathered = { readonly built: Built; readonly evidence: Evidence; readonly decision: Decision };

async function buildTheRest(
  { execution: { plan, emit }, fresh, bounds, variants, gatherer }: Work,
  stages: Stages,
): Promise<void> {
  await bounds.measure(variants, stages.first);
  const same = new Set<string>();
  for (const id of plan.graph.parentsFirst(stages.mayStop).filter((each) => fresh.built.has(each))) {
    if (await unlessFailed(variants.bench, async () => gatherer.isSame(await variants.fresh(id)))) same.add(id);
  }
  const spared = sparedBy(plan, stages, same);
  for (const id of spared) emit({ kind: "result", id, result: { status: "no-op", why: { kind: "same-inputs" } } });
  await fresh.build(stages.later.filter((id) => !spared.has(id)));
  await bounds.measure(variants, stages.later);
}

/** All that needs the builds from nothing in their places. */
async function gather(
  { execution, fresh, variants, gatherer }: Work,
  { approval }: RehearsalOptions,
  { found }: Restating,
): Promise<Gathered[]> {
  const { plan, emit } = execution;
  const nodes = fresh.nodes().filter(({ resource_type }) => resource_type !== "test");
  const again = nodes.filter(runsAgain);
  for (const { unique_id } of again) await variants.keep(unique_id);
  const reruns = await runAgain(execution, fresh, again);

  const gathered = new Map<string, Gathered>();
  for (const id of plan.graph.parentsFirst(nodes.map(({ unique_id }) => unique_id))) {
    const node = plan.proposed.nodes[id] as Node;
    const described = await measured(variants.bench, () => variants.fresh(id));
    if ("skipped" in described) {
      for (const what of runsAgain(node) ? (["diff", "second-run", "history"] as const) : (["diff"] as const))
        emit({ kind: "note", node: id, reason: { kind: "unchecked", what, why: described.skipped } });
      continue;
    }
    const built = described.value;
    await gatherer.diff(built);
    const decision = found.get(id)?.decision ?? (await decideOnTable(variants, built, approval));
    const runs = runsAgain(node) ? await gatherer.runs(built, reruns.get(id), decision) : {};
    const { table, succession, obstacles } = decision;
    gathered.set(id, {
      built,
      decision,
      evidence: { node, isAffected: plan.affected.has(id), ...runs, table, succession, obstacles },
    });
  }
  const views = [...gathered].flatMap(([id, { built }]) => (built.rows === undefined ? id : []));
  for (const id of viewsToDiff(plan, views, (each) => gatherer.diffOf(each) !== undefined))
    await gatherer.diff(await variants.fresh(id), { withViewRows: true });
  return nodes.flatMap(({ unique_id }) => gathered.get(unique_id) ?? []);
}

/** Runs the nodes on production's rows, and counts what that leaves. */
async function finish(
  { execution, fresh, bounds, variants, gatherer }: Work,
  gathered: readonly Gathered[],
  { approval, maxRows }: RehearsalOptions,
  { rows }: Restating,
): Promise<Evidence[]> {
  const readers = new Readers(variants, maxRows);
  const known = await readers.onNewLogic(
    gathered.map(({ evidence }) => ({ ...evidence, diff: gatherer.diffOf(evidence.node.unique_id) })),
  );
  const all = gathered.map(({ evidence, decision }) => [evidence.node.unique_id, decision] as const);
  const decisions = new Map(all.filter(([id]) => !bounds.whyForeign(id)));
  const lacksHistory = await retryOverHistory(variants, fresh, decisions);
  const { rehearsed, rebuilt } = await runOnProduction(execution, variants.bench, fresh, {
    decisions,
    lacksHistory,
    rows,
  });
  const completed: Evidence[] = [];
  for (const [at, { built, decision }] of gathered.entries()) {
    const evidence = known[at] as Evidence;
    const id = evidence.node.unique_id;
    const { history, table, action } = decision;
    const unrun: Rehearsed =
      action === "add" && decisions.has(id) ? { history: { skipped: { kind: "parent-failed" } } } : {};
    const { hasRun = false, ...result } = rehearsed.get(id) ?? unrun;
    const measures =
      history && table && (await gatherer.table(built, { history, table }, evidence.runs, { hasRun, approval }));
    await noteGaps(execution, fresh, built, decision, measures?.loss);
    completed.push({ ...evidence, table: table && { ...(measures ?? table), ...result } });
  }
  return readers.onProduction(completed, rebuilt);
}

async function runAgain(
  { dbt, plan, flags }: DbtExecution,
  fresh: FreshBuild,
  nodes: readonly Node[],
): Promise<Map<string, Rerun>> {
  const ids = nodes.map(({ unique_id }) => unique_id);
  const handover = { ids, deferTo: fresh.located(), flags: flags.filter((flag) => flag !== "--fail-fast") };
  const results = ids.length === 0 ? [] : await dbt.run(plan.proposed, { ...handover, verb: "build" });
  return new Map(
    ids.map((id): [string, Rerun] => {
      const result = results.find((each) => each.id === id);
      if (!result) throw notRun(id);
      if (result.status === "skipped") return [id, { skipped: { kind: "parent-failed" } }];
      return [id, result.status === "success" ? undefined : { failure: { message: reasonOf(result.message) } }];
    }),
  );
}
