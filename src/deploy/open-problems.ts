// What a run opens and closes among production's problems. It closes only what it has shown to be over.
import type { Commit } from "../postgres/marks.ts";
import type { ProductionFacts } from "../report/events.ts";
import type { Report } from "../report/types.ts";
import { isTest } from "../report/wording.ts";
import type { Problem, Problems, Run, RunLog } from "../state/runs.ts";

export type EndedRun = {
  readonly run: Pick<Run, "command" | "startedAt">;
  /** Whether it is a publish that was started for the sake of new data. */
  readonly isScheduled: boolean;
  readonly commit: Commit | undefined;
  /** Whether its commit is older than the awaited one, and so says nothing of that one's changes. */
  readonly isOutdated: boolean;
  /** Its messages are fit to be stored. */
  readonly report: Report;
  readonly facts: ProductionFacts;
};

type Found = readonly (readonly [id: string, message?: string | undefined])[];

/** A broken source can fail thousands of nodes in the same words. */
const mostMessages = 50;

export function afterRun(log: RunLog, ended: EndedRun): RunLog {
  const next = withProblems(log, ended);
  const { stopped, undeployed, failingChange } = next;
  if (!stopped.deploy && Object.keys({ ...undeployed, ...failingChange }).length === 0)
    return { ...next, awaited: undefined };
  const hasTried = ended.facts.undeployed !== undefined || stopped.deploy?.lastSeen === ended.run.startedAt;
  return hasTried && !ended.isOutdated && ended.commit?.sha ? { ...next, awaited: ended.commit } : next;
}

function withProblems(log: RunLog, { run, isScheduled, isOutdated, report, facts }: EndedRun): RunLog {
  const { startedAt } = run;
  const seen = (earlier: Problems, found: Found): Problems =>
    Object.fromEntries(
      found.map(([id, message], index) => [
        id,
        {
          since: earlier[id]?.since ?? startedAt,
          lastSeen: startedAt,
          message: index < mostMessages ? message : undefined,
        },
      ]),
    );
  const updated = (earlier: Problems, found: Found, isOver: (id: string, problem: Problem) => boolean): Problems => ({
    ...Object.fromEntries(Object.entries(earlier).filter(([id, problem]) => !isOver(id, problem))),
    ...seen(earlier, found),
  });

  const waiting: Found | undefined = facts.undeployed?.map((id) => [id]);
  const known = {
    ...log,
    undeployed: waiting && !isOutdated ? seen(log.undeployed, waiting) : log.undeployed,
    sources: facts.sources ? measuredSources(log, facts.sources, startedAt) : log.sources,
  };
  // Whoever starts a repair sees it fail. If it changed nothing, production is no worse for it.
  const isRepair = run.command !== "publish" && run.command !== "load";
  if (isRepair && report.status !== "pass" && !facts.live?.length) return known;

  const [live, reached] = [new Set(facts.live), new Set(facts.reached)];
  const steps = new Set(report.nodes.map(({ id }) => id));
  const faults = report.findings.filter(({ fails, kind }) => fails && kind !== "stale-source");
  const failures: Found = faults.flatMap(({ node, message }) => (steps.has(node) ? [[node, message]] : []));
  const failed = new Set(failures.map(([id]) => id));
  const stop = (report.error ?? faults.find(({ node }) => !steps.has(node)))?.message;

  // How a change that is not live has fared says nothing of the code that production has.
  const isOfChange = (id: string): boolean => reached.has(id) && !facts.isWhole && waiting?.length !== 0;
  const passed = report.nodes.filter((node) => {
    // What a change cannot affect is left as it was. Anything else that is left is up to date.
    if (node.status === "no-op") return !reached.has(node.id);
    return isTest(node)
      ? (node.status === "pass" || node.status === "warn") && !isOfChange(node.id)
      : live.has(node.id);
  });
  const sound = new Set(passed.map(({ id }) => id));
  const members = facts.members && new Set(facts.members);
  const isGone = (id: string): boolean => members?.has(id) === false;
  const due = new Set(isScheduled ? facts.due : []);
  const kept: Found = report.nodes.flatMap((node) => {
    const { id, materialized } = node;
    if (isOfChange(id)) return due.has(id) && !live.has(id) ? [[id]] : [];
    const isKept = !isTest(node) && materialized !== "ephemeral" && !sound.has(id) && !failed.has(id);
    return isKept && failed.size > 0 ? [[id]] : [];
  });
  const [ofChange, ofProduction] = [true, false].map((is) => failures.filter(([id]) => isOfChange(id) === is));
  const jobs = jobsOf(run.command, isScheduled);
  const done = facts.hasLoadedAll ? [...jobs, "load"] : jobs;
  return {
    ...known,
    stopped: updated(
      log.stopped,
      stop === undefined ? [] : jobs.map((job) => [job, stop]),
      // A run that began earlier may have had older code.
      (job, { lastSeen }) => done.includes(job) && lastSeen <= startedAt && !(isOutdated && job === "deploy"),
    ),
    failingChange: waiting && !isOutdated ? seen(log.failingChange, ofChange ?? []) : log.failingChange,
    failing: updated(log.failing, ofProduction ?? [], (id) => sound.has(id) || isGone(id)),
    heldBack: updated(log.heldBack, kept, (id) => sound.has(id) || isGone(id) || (failed.has(id) && !isOfChange(id))),
  };
}

function jobsOf(command: string, isScheduled: boolean): string[] {
  if (command === "backfill") return [];
  if (command === "load") return ["load"];
  return isScheduled ? ["deploy", "load"] : ["deploy"];
}

/** A source that could not be measured is not shown to be fresh, so it keeps its entry. */
function measuredSources(
  { sources }: RunLog,
  measured: NonNullable<ProductionFacts["sources"]>,
  measuredAt: string,
): RunLog["sources"] {
  const ages = Object.fromEntries(
    measured.map(({ id, status, ageMinutes }) => {
      const since = sources[id]?.status === status ? sources[id].since : measuredAt;
      return [id, { status, since, measuredAt, ageMinutes }];
    }),
  );
  return { ...sources, ...ages };
}
