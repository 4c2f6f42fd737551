// A check through dbt. Each stage is one run of dbt, or a few of the lab, for all nodes together: the build from
// nothing, the second run, the comparisons and the replay, and then the run on clones of production's tables.
import type { Node } from "../../manifest/types.ts";
import { changedRunHooks, placedNodes } from "../../plan/plan.ts";
import type { SkipReason } from "../../report/explain-notes.ts";
import type { Evidence } from "../evidence.ts";
import type { Rehearsal, Schema } from "../warehouse.ts";
import { type DbtBranchSchemas, viewsOf } from "./branch-schemas.ts";
import type { DbtExecution } from "./build.ts";
import { Gatherer, type Rerun } from "./evidence/gatherer.ts";
import { prepareHistory } from "./evidence/history.ts";
import { countRows } from "./evidence/keys.ts";
import { runsAgain, Worlds } from "./evidence/worlds.ts";
import { notRun, reasonOf } from "./failures.ts";
import { FreshBuild } from "./fresh-build.ts";
import { Scratch, unlessFailed } from "./lab/scratch.ts";
import { inputsOf } from "./lab/stand-in.ts";
import { isScratch } from "./layout.ts";
import { runOnProduction } from "./on-production.ts";
import { retryOverHistory } from "./over-history.ts";
import { planStages, sparedBy } from "./stages.ts";
import { byTarget } from "./targets.ts";
import { noteUnchecked } from "./unchecked.ts";

type Setting = Rehearsal & {
  readonly store: DbtBranchSchemas;
  readonly schemas: readonly Schema[];
  /** Set with `--empty` or `--sample`. */
  readonly cut: SkipReason | undefined;
};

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
  try {
    return await gather(execution, setting, { fresh, scratch, stages });
  } finally {
    await scratch.lab.idle();
  }
}

type Work = { readonly fresh: FreshBuild; readonly scratch: Scratch; readonly stages: ReturnType<typeof planStages> };

async function gather(
  execution: DbtExecution,
  setting: Setting,
  { fresh, scratch, stages }: Work,
): Promise<Evidence[]> {
  const { plan, emit } = execution;
  const { approval, maxRows, cut } = setting;
  const tooLarge = new Set<string>();
  const whyCut = (id: string): SkipReason | undefined =>
    cut ?? (maxRows !== undefined && tooLarge.has(id) ? { kind: "too-large", maxRows } : undefined);
  const differing = byTarget(plan, [...stages.first, ...stages.later]);
  const forTarget = new Set([...differing, ...plan.graph.descendants(differing)]);
  const whyPartial = (id: string): SkipReason | undefined =>
    cut ?? (forTarget.has(id) ? { kind: "other-target" } : whyCut(id));
  const worlds = new Worlds(scratch, { plan, located: fresh.located, built: fresh.built, whyCut });
  const gatherer = new Gatherer(worlds, { approval, whyPartial });
  const findTooLarge = (ids: readonly string[]): Promise<unknown> =>
    Promise.all(
      (maxRows === undefined ? [] : ids.filter((id) => fresh.built.has(id))).map(async (id) => {
        if (((await unlessFailed(countRows(scratch, worlds.inPlace(id)))) ?? 0) > (maxRows ?? 0)) tooLarge.add(id);
      }),
    );

  await findTooLarge(stages.first);
  const stoppers = fresh.nodes().filter(({ unique_id }) => stages.mayStop.includes(unique_id));
  const areSame = await Promise.all(stoppers.map((node) => gatherer.isSame(node)));
  const spared = sparedBy(
    plan,
    stages,
    new Set(stoppers.filter((_, at) => areSame[at]).map(({ unique_id }) => unique_id)),
  );
  for (const id of spared) emit({ kind: "result", id, result: { status: "no-op", why: { kind: "same-inputs" } } });
  await fresh.build(stages.later.filter((id) => !spared.has(id)));
  await findTooLarge(stages.later);

  const nodes = fresh.nodes().filter(({ resource_type }) => resource_type !== "test");
  noteUnchecked(execution, fresh, differing);
  const again = nodes.filter(runsAgain);
  const copies = again.map(({ unique_id }) => worlds.keep(unique_id).made);
  const reruns = Promise.allSettled(copies).then(() => scratch.lab.between(() => runAgain(execution, fresh, again)));
  const gathered = await Promise.all(
    nodes.map(async (node) => {
      const deciding = gatherer.decide(node);
      const rerun = (): Promise<Rerun> => reruns.then((all) => all.get(node.unique_id) as Rerun);
      const [diff, decision, measuredRuns] = await Promise.all([
        gatherer.diff(node),
        deciding,
        runsAgain(node) && gatherer.measureRuns(node, rerun(), deciding),
      ]);
      const { keepsPast, ...runs } = measuredRuns || {};
      const partial = whyPartial(node.unique_id);
      const count =
        decision.action === "add"
          ? await prepareHistory(worlds, node, { diff, decision, partial, keepsPast })
          : undefined;
      return { node, diff, decision, runs, count };
    }),
  );
  await reruns;

  // Rows that were built for another target, or from a sample, would mix badly with production's.
  const isComparable = ({ node }: { node: Node }): boolean => !cut && !forTarget.has(node.unique_id);
  const decisions = new Map(gathered.filter(isComparable).map(({ node, decision }) => [node.unique_id, decision]));
  const lacksHistory = await retryOverHistory(worlds, fresh, decisions);
  const rehearsed = await runOnProduction(execution, scratch.lab, fresh, { decisions, lacksHistory });
  const evidence = gathered.map(async ({ node, diff, decision, runs, count }): Promise<Evidence> => {
    const { table, succession } = decision;
    const skipped = whyPartial(node.unique_id) ?? ({ kind: "parent-failed" } as const);
    const result = rehearsed.get(node.unique_id) ?? (decision.action === "add" ? { history: { skipped } } : undefined);
    const measuredOn = result && count && !result.failure && !result.history ? await count() : result;
    return {
      node,
      isAffected: plan.affected.has(node.unique_id),
      ...runs,
      diff,
      succession,
      table: table && { ...table, ...measuredOn },
    };
  });
  const views = viewsOf(plan).filter((node) => inputsOf(plan.proposed, node).some((id) => !fresh.built.has(id)));
  // If it fails here, the check's own release follows.
  const releasing = unlessFailed(setting.store.releaseIn(scratch.lab, "all", { ...setting, views }));
  const [all] = await Promise.all([Promise.all(evidence), releasing]);
  for (const { node, table, replay } of all) {
    const id = node.unique_id;
    const isRead = nodes.some((each) => plan.graph.parentsOf(each.unique_id).includes(id));
    if (isRead && table?.loss?.rows)
      emit({ kind: "note", node: id, reason: { kind: "history-unseen", loss: { ...table.loss, columns: [] } } });
    if (!replay || "skipped" in replay) continue;
    const what = replay.value.some(({ arrival }) => arrival === "old-update") ? "late-rows" : "updates";
    emit({ kind: "note", node: id, reason: { kind: "unchecked", what, why: { kind: "needs-native" } } });
  }
  return all;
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
