// A restated table equals a rebuild wherever there is one, and keeps each other row unless that loss is approved.
import { type HookName, mildHooks } from "../generate/hooks.ts";
import { isRestatable, keepsHistory, kindConfigs } from "../generate/kinds.ts";
import { atOrBelow, nodeOf } from "../graph.ts";
import type { Node, Project, Step } from "../life.ts";
import type { Builder } from "../play/builders.ts";
import { hasFailed, type Outcome } from "../play/outcome.ts";
import type { Site } from "../play/site.ts";
import { type Content, type Contents, difference, isSame, surplus } from "./contents.ts";
import { build } from "./control.ts";
import type { Fault } from "./fault.ts";
import { faults, tableOf } from "./tables.ts";

export type Repair = {
  readonly step: Step;
  readonly project: Project;
  readonly deployed: Project;
  readonly before: Contents;
  readonly after: Contents;
  readonly outcome: Outcome;
  readonly check: Outcome | undefined;
};

/** Copies of production. Judging spoils both. */
export type Copies = { readonly before: Site; readonly after: Site };

type Row = Record<string, string | null>;
type Rebuilds = ReadonlyMap<string, Content | undefined>;

const linesOf = (content: Content | undefined) => content?.lines.slice(1) ?? [];
const rowsOf = (content: Content | undefined): Row[] => linesOf(content).map((line) => JSON.parse(line));
/** An edit may add columns to a row, or digits to its amount. */
const valuesOf = (row: Row) =>
  JSON.stringify([row.id, row.grp, row.amt && Number(row.amt), row.updated_at, row.born, row.odd ?? row["Odd One"]]);

const harmless: readonly HookName[] = [...mildHooks, "summary", "setting"];
const editsOwnRows = ({ hooks }: Node) => hooks.some((name) => !harmless.includes(name));

/** Each from nothing, and by key. Children come first, so that each reads its parents as the site had them. */
async function rebuild(site: Site, builder: Builder, project: Project, nodes: readonly Node[]): Promise<Rebuilds> {
  const rebuilds = new Map<string, Content | undefined>();
  for (const node of nodes.toReversed()) {
    await site.query(`drop table if exists analytics."${node.name}" cascade`);
    const { outcome, contents } = await build(site, builder, project, [node.name]);
    if (outcome.isGreen) rebuilds.set(node.key, contents.get(tableOf(node)));
  }
  return rebuilds;
}

/** What the deployed code gives today, from the sources and from the history that production had. */
async function rebuildAsDeployed(site: Site, builder: Builder, repair: Repair, nodes: readonly Node[]) {
  const { deployed, outcome } = repair;
  const derived = deployed.nodes.filter(({ name, kind }) => outcome.statuses.has(name) && !keepsHistory(kind));
  await build(
    site,
    builder,
    deployed,
    derived.map(({ name }) => name),
  );
  return rebuild(
    site,
    builder,
    deployed,
    nodes.map(({ key }) => nodeOf(deployed, key) as Node),
  );
}

/** The tables that the run has to leave as a rebuild would. */
function dueNodes({ step: { run }, project, deployed, outcome }: Repair): Node[] {
  const hasNewLogic = ({ key, edited }: Node) => (edited.logic ?? 0) !== (nodeOf(deployed, key)?.edited.logic ?? 0);
  const asked = run.kind === "partial" ? run.nodes : project.nodes.filter(hasNewLogic).map(({ key }) => key);
  const reached = atOrBelow(project, asked);
  return project.nodes.filter(
    ({ key, name, kind }) =>
      (isRestatable(kind) || kind === "table") && (reached.has(key) || outcome.refreshed.includes(name)),
  );
}

function unlikeRebuild({ before, after, outcome }: Repair, node: Node, rebuilt: Content | undefined): string[] {
  const [name, now] = [tableOf(node), after.get(tableOf(node))];
  if (node.kind === "table") return isSame(now, rebuilt) ? [] : [difference(name, now, rebuilt)];
  const [had, has, given] = [before.get(name), now, rebuilt].map((each) => rowsOf(each).map(valuesOf)) as [
    string[],
    string[],
    string[],
  ];
  // The label leaves a table that is right already to an ordinary run.
  if (!outcome.refreshed.includes(node.name))
    return editsOwnRows(node) || surplus(given, had).length === 0 || surplus(given, has).length === 0
      ? []
      : [`it was not restated: ${difference(name, now, rebuilt)}`];
  const isMadeUp = !editsOwnRows(node) && surplus(surplus(has, given), had).length > 0;
  const lacksRows = surplus(linesOf(rebuilt), linesOf(now)).length > 0;
  return isMadeUp || lacksRows ? [difference(name, now, rebuilt)] : [];
}

/** Whether a row is the same as another with its id, whatever their values. */
const isKeyed = ({ tests }: Project, { key, kind, shape }: Node): boolean =>
  "unique_key" in kindConfigs[kind] ||
  shape === "grouped" ||
  tests.some((test) => test.kind === "unique" && test.on[0] === key);

function judgeOldRows(repair: Repair, node: Node, rebuilt: Row[], asDeployed: Row[]): Fault[] {
  const { project, before, after, outcome, step } = repair;
  const name = tableOf(node);
  const [had, has] = [rowsOf(before.get(name)), rowsOf(after.get(name)).map(valuesOf)];
  const isRestated = outcome.refreshed.includes(node.name);
  const identityOf = isKeyed(project, node) ? (row: Row) => row.id : valuesOf;
  const like = (row: Row, rows: readonly Row[]) => rows.filter((each) => identityOf(each) === identityOf(row));
  const isLost = (row: Row): boolean => {
    const [fresh, old] = [like(row, rebuilt), like(row, asDeployed)];
    if (fresh.length + old.length === 0) return true;
    if (!isRestated || fresh.length === 0) return false;
    const isCrowdedOut = new Set(like(row, had).map(valuesOf)).size > Math.max(fresh.length, old.length);
    const size = ({ amt }: Row) => Math.abs(Number(amt));
    return isCrowdedOut || (node.shape === "grouped" && [...fresh, ...old].every((each) => size(each) < size(row)));
  };
  const isLeftOut = (row: Row) => like(row, asDeployed).length > 0 && like(row, rebuilt).length === 0;
  const listed = (rows: readonly Row[]) => rows.map((row) => `${name}: ${valuesOf(row)}`);
  const gone = step.approved ? [] : had.filter((row) => !has.includes(valuesOf(row)));
  const staying = isRestated ? had.filter((row) => has.includes(valuesOf(row))) : [];
  return [
    ...faults("a row that cannot be rebuilt is lost without an approval", listed(gone.filter(isLost))),
    ...faults("a restated table keeps a row that only the old code gives", listed(staying.filter(isLeftOut))),
  ];
}

async function judgeStop(site: Site, builder: Builder, repair: Repair): Promise<Fault[]> {
  const { project, before, after, outcome, check } = repair;
  const reasons = [outcome.reasons.join("\n")];
  if (check?.isGreen) return faults("a deploy fails after a green check", reasons);
  const kept = project.nodes.filter((node) => isRestatable(node.kind) && !editsOwnRows(node));
  const lost = kept.flatMap((node) => {
    const [had, has] = [before, after].map((contents) => rowsOf(contents.get(tableOf(node))).map(({ id }) => id));
    return had?.every((id) => has?.includes(id)) ? [] : tableOf(node);
  });
  if (lost.length > 0 && !repair.step.approved) return faults("a restatement that stopped has lost rows", lost);
  if (outcome.isRefused || project.tests.some(({ name }) => hasFailed(outcome.statuses.get(name)))) return [];
  const names = project.nodes.flatMap(({ name }) => (outcome.statuses.has(name) ? name : []));
  const control = await build(site, builder, project, names);
  return control.outcome.isGreen ? faults("a restatement fails where a build passes", reasons) : [];
}

export async function judgeRepair(copies: Copies, builder: Builder, repair: Repair): Promise<Fault[]> {
  const { project, deployed, outcome } = repair;
  if (!outcome.isGreen) return judgeStop(copies.before, builder, repair);
  const due = dueNodes(repair);
  const rebuilds = await rebuild(copies.after, builder, project, due);
  const rebuilt = due.filter(({ key }) => rebuilds.has(key));
  const withHistory = rebuilt.filter(
    (node) => isRestatable(node.kind) && !editsOwnRows(node) && nodeOf(deployed, node.key)?.kind === node.kind,
  );
  const asDeployed = await rebuildAsDeployed(copies.before, builder, repair, withHistory);
  return [
    ...faults(
      "a restated table differs from a rebuild",
      rebuilt.flatMap((node) => unlikeRebuild(repair, node, rebuilds.get(node.key))),
    ),
    ...withHistory
      .filter(({ key }) => asDeployed.has(key))
      .flatMap((node) => judgeOldRows(repair, node, rowsOf(rebuilds.get(node.key)), rowsOf(asDeployed.get(node.key)))),
  ];
}
