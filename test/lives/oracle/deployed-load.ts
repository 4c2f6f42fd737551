// A night that holds a change back still loads history, as the deployed code would.
import { keepsHistory } from "../generate/kinds.ts";
import { atOrAbove, atOrBelow, nodeOf } from "../graph.ts";
import type { Node, Project, Run } from "../life.ts";
import type { Builder } from "../play/builders.ts";
import type { Site } from "../play/site.ts";
import type { Backlog } from "./backlog.ts";
import { type Contents, isSame } from "./contents.ts";
import { build, type Deploy } from "./control.ts";
import type { Fault } from "./fault.ts";
import { differences, type Evidence, faults, isLive, tableOf, writtenBy } from "./tables.ts";

/** All of its nodes are those of `old`. */
type Load = {
  readonly old: Project;
  /** What the report says was loaded. */
  readonly loaded: readonly Node[];
  /** The history that is owed new rows, and did not get them. */
  readonly missed: readonly Node[];
};

/** Production as it would be had the run loaded nothing with the deployed code, which is judged apart. */
export function withoutLoad({ project, deployed, before, outcome }: Deploy, after: Contents): Contents {
  const loaded = outcome.loadedAsDeployed ?? [];
  const keys = [...project.nodes, ...(deployed?.nodes ?? [])].flatMap(({ name, key }) =>
    loaded.includes(name) ? key : [],
  );
  const isLoaded = (table: string): boolean =>
    loaded.some((name) => table === `analytics.${name}`) ||
    keys.some((key) => table === `log.${key}` || (table.startsWith("side.") && table.endsWith(`_${key}`)));
  return new Map([
    ...[...after].filter(([table]) => !isLoaded(table)),
    ...[...before].filter(([table]) => isLoaded(table)),
  ]);
}

export function loadToJudge(evidence: Evidence, backlog: Backlog, run: Run): Load | undefined {
  const { project, before, after, outcome, control } = evidence;
  const old = backlog.running;
  if (!old) return undefined;
  const loaded = old.nodes.filter(({ name }) => outcome.loadedAsDeployed?.includes(name));
  const change = atOrBelow(project, backlog.changed(project));
  const isUntouched = (node: Node): boolean => isSame(after.get(tableOf(node)), before.get(tableOf(node)));
  const isHeld = !outcome.isGreen && project.nodes.every((node) => !change.has(node.key) || isUntouched(node));
  const missed = old.nodes.filter((node) => {
    const now = nodeOf(project, node.key) as Node;
    const isOwed = run.kind === "nightly" && isHeld && keepsHistory(node.kind) && backlog.isBehind(node);
    const isRunByControl = control.outcome.statuses.get(now.name) === "success";
    return isOwed && isRunByControl && !loaded.includes(node) && !isLive(evidence, now);
  });
  return loaded.length + missed.length > 0 ? { old, loaded, missed } : undefined;
}

/** `site` is a copy of production from before the run. */
export async function judgeLoad(site: Site, builder: Builder, load: Load, evidence: Evidence): Promise<Fault[]> {
  const { old, loaded, missed } = load;
  const { project, after, outcome } = evidence;
  const keysOf = (nodes: readonly Node[]) => nodes.map(({ key }) => key);
  const [aboveLoaded, aboveMissed] = [atOrAbove(old, keysOf(loaded)), atOrAbove(old, keysOf(missed))];
  const ran = ({ key }: Node): boolean => outcome.statuses.has(nodeOf(project, key)?.name ?? "");
  const isLiveAlready = ({ key }: Node): boolean => isLive(evidence, nodeOf(project, key) as Node);
  const nodes = old.nodes.filter(
    (node) =>
      loaded.includes(node) ||
      (ran(node) && (aboveMissed.has(node.key) || (aboveLoaded.has(node.key) && isLiveAlready(node)))),
  );
  const tests = old.tests.filter(
    ({ name, on }) => outcome.statuses.has(name) && on.every((key) => aboveMissed.has(key)),
  );
  const names = [...nodes, ...tests].map(({ name }) => name);
  const control = await build(site, builder, old, names);
  // An archive is a log, and has the rows of the change's own attempt too.
  const unlike = (node: Node): string[] =>
    differences(
      after,
      control.contents,
      writtenBy(evidence, node).filter((name) => !name.startsWith("side.archive_")),
    );
  const lost = missed.filter(({ name }) => control.outcome.statuses.get(name) === "success");
  return [
    ...faults("a load differs from what the deployed code gives", loaded.flatMap(unlike)),
    ...faults("a night's history is lost below a change", lost.flatMap(unlike)),
  ];
}
