// A check through dbt. Each stage is one run of dbt, or a few of the lab, for all nodes together: the build from
// nothing, the second run, the comparisons and the replay, and then the run on clones of production's tables.
import type { Node } from "../../manifest/types.ts";
import { changedRunHooks, placedNodes } from "../../plan/plan.ts";
import type { Evidence, TableEvidence } from "../evidence.ts";
import type { Rehearsal, Schema } from "../warehouse.ts";
import { type DbtBranchSchemas, viewsOf } from "./branch-schemas.ts";
import type { DbtExecution } from "./build.ts";
import { Bounds, type Limits } from "./evidence/bounds.ts";
import { Gatherer, type Rerun } from "./evidence/gatherer.ts";
import { prepareHistory } from "./evidence/history.ts";
import type { Decision } from "./evidence/on-table.ts";
import { runsAgain, Worlds } from "./evidence/worlds.ts";
import { notRun, reasonOf } from "./failures.ts";
import { FreshBuild } from "./fresh-build.ts";
import { Scratch, unlessFailed } from "./lab/scratch.ts";
import { inputsOf } from "./lab/stand-in.ts";
import { isScratch } from "./layout.ts";
import { runOnProduction } from "./on-production.ts";
import { retryOverHistory } from "./over-history.ts";
import { planStages, type Stages, sparedBy } from "./stages.ts";
import { noteGaps, noteUnchecked } from "./unchecked.ts";

type Setting = Rehearsal & Limits & { readonly store: DbtBranchSchemas; readonly schemas: readonly Schema[] };

export async function rehearseWithDbt(execution: DbtExecution, setting: Setting): Promise<Evidence[]> {
  const { plan, emit } = execution;
  const stages = planStages(plan);
  for (const id of stages.unreached)
    emit({
      kind: "result",
      id,
      result: { status: "no-op", why: { kind: stages.reworded.has(id) ? "same-meaning" : "same-inputs" } },
    });
  if (stages.first.length === 0 && changedRunHooks(plan).length > 0)
    emit({ kind: "note", reason: { kind: "hook-not-run", hook: "changed on-run hook", excuse: "no-nodes" } });
  if (stages.first.length === 0) return [];
  const fresh = new FreshBuild(execution);
  await fresh.build(stages.first);
  emit({ kind: "note", reason: { kind: "checked-by-dbt" } });
  const schema = setting.schemas.find(isScratch);
  const like = placedNodes(plan).find(
    ({ database, resource_type }) => database === schema?.database && resource_type !== "test",
  );
  if (!schema || !like) return [];

  const scratch = new Scratch(execution.lab, schema, like);
  const bounds = new Bounds(plan, [...stages.first, ...stages.later], setting);
  const worlds = new Worlds(scratch, { plan, located: fresh.located, built: fresh.built, whyCut: bounds.whyCut });
  const gatherer = new Gatherer(worlds, { approval: setting.approval, whyPartial: bounds.whyPartial });
  const work = { execution, fresh, bounds, worlds, gatherer };
  try {
    await buildTheRest(work, stages);
    noteUnchecked(execution, fresh, bounds.byTarget);
    const evidence = await finish(work, await gather(work), setting);
    noteGaps(execution, fresh, evidence);
    return evidence;
  } finally {
    await scratch.lab.idle();
  }
}

type Work = {
  readonly execution: DbtExecution;
  readonly fresh: FreshBuild;
  readonly bounds: Bounds;
  readonly worlds: Worlds;
  readonly gatherer: Gatherer;
};

/** `count` gives the rest, once the node has run on production's rows. */
type Gathered = {
  readonly evidence: Evidence;
  readonly decision: Decision;
  readonly count: (() => Promise<Partial<TableEvidence>>) | undefined;
};

async function buildTheRest(
  { execution: { plan, emit }, fresh, bounds, worlds, gatherer }: Work,
  stages: Stages,
): Promise<void> {
  await bounds.measure(worlds, stages.first);
  const stoppers = fresh.nodes().filter(({ unique_id }) => stages.mayStop.includes(unique_id));
  const same = await Promise.all(stoppers.map(async (node) => ((await gatherer.isSame(node)) ? [node.unique_id] : [])));
  const spared = sparedBy(plan, stages, new Set(same.flat()));
  for (const id of spared) emit({ kind: "result", id, result: { status: "no-op", why: { kind: "same-inputs" } } });
  await fresh.build(stages.later.filter((id) => !spared.has(id)));
  await bounds.measure(worlds, stages.later);
}

/** All that needs the builds from nothing in their places. */
async function gather({ execution, fresh, bounds, worlds, gatherer }: Work): Promise<Gathered[]> {
  const nodes = fresh.nodes().filter(({ resource_type }) => resource_type !== "test");
  const again = nodes.filter(runsAgain);
  const copies = again.map(({ unique_id }) => worlds.keep(unique_id).made);
  const reruns = Promise.allSettled(copies).then(() =>
    worlds.scratch.lab.between(() => runAgain(execution, fresh, again)),
  );
  const gatherFor = async (node: Node): Promise<Gathered> => {
    const id = node.unique_id;
    const deciding = gatherer.decide(node);
    const rerun = (): Promise<Rerun> => reruns.then((all) => all.get(id) as Rerun);
    const [diff, decision, measured] = await Promise.all([
      gatherer.diff(node),
      deciding,
      runsAgain(node) && gatherer.measureRuns(node, rerun(), deciding),
    ]);
    const { keepsPast, ...runs } = measured || {};
    const { action, table, succession } = decision;
    const known = { diff, decision, keepsPast, partial: bounds.whyPartial(id) };
    return {
      evidence: { node, isAffected: execution.plan.affected.has(id), ...runs, diff, table, succession },
      decision,
      count: action === "add" ? await prepareHistory(worlds, node, known) : undefined,
    };
  };
  return (await Promise.all([Promise.all(nodes.map(gatherFor)), reruns]))[0];
}

/** Runs the nodes on production's rows, counts what that leaves, and ends the check's hold on its schemas. */
async function finish(
  { execution, fresh, bounds, worlds }: Work,
  gathered: readonly Gathered[],
  setting: Setting,
): Promise<Evidence[]> {
  const { plan } = execution;
  const { lab } = worlds.scratch;
  const all = gathered.map(({ evidence, decision }) => [evidence.node.unique_id, decision] as const);
  const decisions = new Map(all.filter(([id]) => !bounds.whyForeign(id)));
  const lacksHistory = await retryOverHistory(worlds, fresh, decisions);
  const rehearsed = await runOnProduction(execution, lab, fresh, { decisions, lacksHistory });
  const complete = async ({ evidence, count }: Gathered): Promise<Evidence> => {
    const { node, table } = evidence;
    if (!count || !table) return evidence;
    const skipped = bounds.whyForeign(node.unique_id) ?? ({ kind: "parent-failed" } as const);
    const result = rehearsed.get(node.unique_id) ?? { history: { skipped } };
    return { ...evidence, table: { ...table, ...(result.failure || result.history ? result : await count()) } };
  };
  const counting = Promise.all(gathered.map(complete));
  const views = viewsOf(plan).filter((node) => inputsOf(plan.proposed, node).some((id) => !fresh.built.has(id)));
  // If it fails here, the check's own release follows.
  const releasing = unlessFailed(setting.store.releaseIn(lab, "all", { ...setting, views }));
  return (await Promise.all([counting, releasing]))[0];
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
      return [
        id,
        result.status === "success" ? { sql: result.sql ?? "" } : { failure: { message: reasonOf(result.message) } },
      ];
    }),
  );
}
