// Works out the rows that each restated table is to hold, in a trial that changes nothing in production.
import { decideRestatement, mayBeLabelled } from "../../../evidence/restate/decide.ts";
import { weighRestatement } from "../../../evidence/restate/restatement.ts";
import { countRewound, rewinding } from "../../../evidence/restate/rewind.ts";
import { evidenceOf } from "../../../evidence/table-fit/decide.ts";
import { previousTableOf } from "../../../evidence/table-fit/succession.ts";
import { whySkipped } from "../../../evidence/workbench.ts";
import type { RefreshApproval } from "../../../github/approval.ts";
import { keepsHistory, shouldRefresh } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { deployedVersion, type Plan, placedNodes } from "../../../plan/plan.ts";
import { branchSchema } from "../../branch-layout.ts";
import type { DbtExecution } from "../build.ts";
import { type Aside, openTrial, type Trial } from "../build-ahead.ts";
import { cloneTable } from "../clone.ts";
import { describe } from "../describe.ts";
import { dialectOf } from "../dialects/index.ts";
import { QueryFailed } from "../failures.ts";
import { findObstacle } from "../obstacles.ts";
import { holderOf } from "../on-table.ts";
import { beside, type Place, placeOf } from "../places.ts";
import type { Found } from "../refreshes.ts";
import type { Variants } from "../variants.ts";
import type { DbtVersion } from "../version.ts";
import type { DbtWorkbench } from "../workbench.ts";
import { attachedTo } from "./attached.ts";
import { asBefore } from "./baseline.ts";
import type { Replacing } from "./previous-versions.ts";
import { refusal, requireRestatable } from "./refusals.ts";
import { whyUnlikeProduction } from "./same-queries.ts";

export type Restating = Replacing & {
  /** The models that are restated, or that stop the deploy. */
  readonly found: ReadonlyMap<string, Found>;
  /** Drops the trial, which the queries in `rows` read. */
  close(): Promise<void>;
};

/** With `among`, only those nodes are restated. */
export async function restateAside(
  execution: DbtExecution,
  aside: Aside,
  approval: RefreshApproval,
  among?: { has(id: string): boolean },
): Promise<Restating> {
  const { plan, adapter, dbt } = execution;
  const asked: Node[] = [];
  for (const node of placedNodes(plan).filter(({ unique_id }) => among?.has(unique_id) ?? true)) {
    const holder = goesOnFrom(plan, node);
    const isNamed = plan.restating?.ids.has(node.unique_id);
    if (!holder || !(isNamed || mayBeLabelled(plan, node))) continue;
    const hasTable = (await describe(adapter, placeOf(holder), await dialectOf(adapter)))?.isTable;
    if (hasTable && (isNamed || (await approval.restates()))) asked.push(node);
  }
  const [first] = asked;
  if (!first) return { tried: [], found: new Map(), rows: {}, close: async () => {} };
  if (!dbt.hasWorker) throw refusal(first, "slim-ci cannot reach the Python of this dbt");
  for (const node of asked) requireRestatable(plan, node);
  const ids = asked.map(({ unique_id }) => unique_id);
  // A try that failed leaves its nodes pending, but the rows to repair still come from the state's code.
  const reproducible = new Set([...plan.reproducible, ...(plan.deployed?.slim_ci?.pending ?? [])]);
  const trial = await openTrial(aside, { ...plan, reproducible }, ids, { keepsOwnRowHooks: true });
  if (!trial)
    throw refusal(first, "it or a node above it has a fixed schema or location, and so cannot be built aside");
  try {
    return await restateIn(trial, execution, new Set(ids), { approval, schema: branchSchema(aside.branch) });
  } catch (error) {
    await trial.close();
    throw error;
  }
}

/** The node whose table a run of this one adds to. */
function goesOnFrom(plan: Plan, node: Node): Node | undefined {
  const isRefreshed = plan.steps.some(({ id, action }) => id === node.unique_id && action === "full-refresh");
  if (!keepsHistory(node) || (node.resource_type === "model" && shouldRefresh(node, isRefreshed))) return undefined;
  const previous = previousTableOf(plan, node);
  if (previous && (!previous.canCarry || previous.isHandedOn)) return undefined;
  return holderOf(plan, node) ?? deployedVersion(plan, node);
}

async function restateIn(
  trial: Trial,
  execution: DbtExecution,
  asked: ReadonlySet<string>,
  { approval, schema }: { approval: RefreshApproval; schema: string },
): Promise<Restating> {
  const { plan } = execution;
  const { bench, nodes } = trial;
  const own = (id: string): Node => plan.proposed.nodes[id] as Node;
  const inTrial = new Map(nodes.map((node) => [node.unique_id, node]));
  const variants = trial.variants(new Set(inTrial.keys()), { rows: true });
  const foreign = [...asked].find((id) => variants.options.whyForeign(id));
  if (foreign) throw refusal(own(foreign), "its rows depend on the target, and a trial has another one");
  const refusalBelow = (above: string, why: string): Error =>
    refusal(own([...asked].find((id) => id === above || plan.graph.ancestors([id]).has(above)) ?? above), why);
  const models = new Set([...asked].filter((id) => own(id).resource_type === "model"));
  for (const node of nodes.filter(({ unique_id }) => !models.has(unique_id))) await goOn(bench, execution, node, asked);

  const [found, moved] = [new Map<string, Found>(), new Map<string, Place>()];
  const rows: Record<string, string> = {};
  let weighed: string[] = [];
  for (let waiting = [...inTrial.keys()]; waiting.length > 0; ) {
    const later = plan.graph.descendants(waiting.filter((id) => models.has(id)));
    const due = waiting.filter((id) => !later.has(id));
    // What is below the last round's models reads their restated rows.
    const ids = [...weighed, ...due];
    weighed = due.filter((id) => models.has(id));
    const built = await trial.run({ ids, rows }, weighed);
    const failed = plan.graph.parentsFirst(ids).find((id) => !built.includes(id));
    if (failed) throw refusalBelow(failed, `the trial build of ${own(failed).name} failed, as the log shows`);
    for (const id of due) {
      const why = await whyUnlikeProduction(execution, variants, id, schema).catch((error) => {
        whySkipped(bench, error);
        return `${own(id).name} could not be compiled for both targets`;
      });
      if (why) throw refusalBelow(id, why);
    }
    for (const id of weighed) {
      const result = beside(bench.nowhere, bench.nowhere.schema, `slim_ci_restated_${Object.keys(rows).length}`);
      rows[id] = `select * from ${result.sql} t`;
      const decided = await weigh(variants, own(id), { result, moved, approval }).catch((error) => {
        throw error instanceof QueryFailed
          ? refusal(own(id), `a query failed: ${error.message.replace(/\.$/, "")}`)
          : error;
      });
      if (decided) found.set(id, decided);
    }
    waiting = waiting.filter((id) => later.has(id));
  }

  const restated = [...found].flatMap(([id, { decision }]) => (decision?.action === "restate" ? id : []));
  // A second run of a snapshot would date its versions otherwise than those that the restated rows were built from.
  const above = plan.graph.ancestors(restated);
  const snapshots = [...inTrial.keys()].filter((id) => id.startsWith("snapshot.") && (asked.has(id) || above.has(id)));
  const stopped = [...found].flatMap(([id, { decision }]) => (decision?.table?.overwrites ? id : []));
  for (const id of new Set([...restated, ...stopped, ...snapshots])) {
    const stop = await stopForAttached(execution, own(id), found.get(id), approval);
    if (stop) found.set(id, stop);
  }
  const given = [...restated, ...snapshots].map((id) => [
    id,
    rows[id] ?? `select * from ${variants.placeOf(id).rows} t`,
  ]);
  const tried = nodes.filter(keepsHistory).map(({ unique_id }) => unique_id);
  return { bench, tried, found, rows: Object.fromEntries(given), close: trial.close };
}

/** To drop what others have attached to the table is a loss, which the same approval covers. */
async function stopForAttached(
  execution: DbtExecution,
  node: Node,
  found: Found | undefined,
  approval: RefreshApproval,
): Promise<Found | undefined> {
  const { plan, emit } = execution;
  const holder = goesOnFrom(plan, node);
  const drops = holder ? await attachedTo(execution, holder, node) : [];
  if (drops.length === 0) return undefined;
  if (await approval.isGiven())
    return void emit({ kind: "note", node: node.unique_id, reason: { kind: "attached-dropped", drops } });
  const overwrites = { loss: found?.decision?.table?.overwrites?.loss, drops, isApproved: false };
  const table = evidenceOf({ plan, node }, { kind: "stop", conflicts: [], notes: [], overwrites });
  return { node, table: [], model: [], ...found, decision: { action: "stop", table } };
}

/** Gives a node of the trial production's history to run on. A snapshot that is asked for is taken back in time. */
async function goOn(
  bench: DbtWorkbench,
  { plan, emit }: DbtExecution,
  node: Node,
  asked: ReadonlySet<string>,
): Promise<void> {
  const id = node.unique_id;
  const deployed = goesOnFrom(plan, plan.proposed.nodes[id] as Node);
  if (deployed) await cloneTable(bench.adapter, { deployed, node });
  const since = plan.restating?.since;
  if (!since || !asked.has(id)) return;
  const reason = await countRewound(bench, node, placeOf(node).sql, since);
  await bench.adapter.execute(rewinding(bench.dialect, node, placeOf(node).sql, since).statements);
  emit({ kind: "note", node: id, reason });
}

/** Leaves the restated rows at `result`. Undefined if an ordinary run does as well. */
async function weigh(
  variants: Variants,
  node: Node,
  { result, moved, approval }: { result: Place; moved: Map<string, Place>; approval: RefreshApproval },
): Promise<Found | undefined> {
  const { bench, options } = variants;
  const { plan } = options;
  const id = node.unique_id;
  const holder = goesOnFrom(plan, node) as Node;
  const rebuilt = await variants.fresh(id);
  const baseline = await asBefore(variants, rebuilt, moved);
  const version = baseline?.version ?? (await variants.holder(id, holder));
  const history = { version, table: await bench.tableAt(placeOf(holder)) };
  const restatement = await weighRestatement({
    ...{ history, built: rebuilt, baseline },
    nextBatch: () =>
      (rebuilt.version as DbtVersion).nextBatch(history.table).catch((error) => void whySkipped(bench, error)),
    above: async ({ unique_id }) => (await variants.fresh(unique_id)).version,
  });
  await bench.createAt([{ place: result, select: restatement.select }], {});

  const columns = { table: history.table.columns, model: rebuilt.table.columns };
  const obstacle = await findObstacle(bench.adapter, plan, node, columns.model);
  if (obstacle) return { node, ...columns, decision: { action: "stop", obstacles: [obstacle] } };
  const fit = await decideRestatement({ plan, node }, restatement, approval);
  return fit && { node, ...columns, decision: { action: fit.kind, table: evidenceOf({ plan, node }, fit) } };
}
