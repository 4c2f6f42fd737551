// How production stands, from the state alone.
import { SetupError } from "../errors.ts";
import { hasFreshnessLimit, sourceAges } from "../manifest/freshness.ts";
import type { Manifest } from "../manifest/types.ts";
import { display } from "../postgres/names.ts";
import type { OpenProblem, ProductionStatus } from "../report/production-status.ts";
import { manifestName, readState, type State } from "../state/index.ts";
import { type Problems, type RunLog, readRunLog } from "../state/runs.ts";
import type { CommandContext } from "./context.ts";
import { requireStore } from "./store.ts";

export async function status(context: CommandContext): Promise<void> {
  const store = await requireStore(context);
  const reads = [readState(store), readRunLog(store)] as const;
  await Promise.allSettled(reads);
  const [state, log] = [await reads[0], await reads[1]];
  const { manifest } = state;
  if (!manifest && log.runs.length === 0) {
    throw new SetupError(`There is no state to report on: ${store.location} has no ${manifestName}.`, {
      hint: "Check --state. The first publish from the default branch creates it.",
    });
  }
  const extras = manifest?.slim_ci;
  const sources = sourcesOf(state, log);
  const production: ProductionStatus = {
    deployed: manifest && { commit: extras?.commit, commitTime: extras?.commit_time },
    problems: problemsOf(manifest, log, sources),
    runs: log.runs,
    sources,
    leftovers: (extras?.left_behind ?? []).map((left) => ({ node: left.node, relation: display(left) })),
  };
  context.emit({ kind: "facts", project: manifest?.metadata.project_name, production });
}

function problemsOf(manifest: Manifest | undefined, log: RunLog, sources: ProductionStatus["sources"]): OpenProblem[] {
  const ofNodes = (kind: OpenProblem["kind"], problems: Problems): OpenProblem[] =>
    Object.entries(problems).map(([node, { since, message }]) => ({ kind, node, since, message }));
  const stopped = (["deploy", "load"] as const).flatMap((job): OpenProblem | [] => {
    const found = log.stopped[job];
    return found ? { kind: `${job}-failed`, since: found.since, message: found.message } : [];
  });
  const unrecorded = (manifest?.slim_ci?.pending ?? []).filter((id) => !(id in log.undeployed));
  return [
    ...stopped,
    ...ofNodes("failing", log.failing),
    ...ofNodes("change-failing", log.failingChange),
    ...ofNodes("undeployed", log.undeployed),
    ...unrecorded.map((node) => ({ kind: "undeployed", node }) as const),
    ...ofNodes("held-back", log.heldBack),
    ...sources.flatMap(({ node, status, since }): OpenProblem | [] =>
      status === "error" ? { kind: "stale-source", node, since } : [],
    ),
  ];
}

/** sources.json keeps the old entry of a source whose rows are not all loaded, so the last run's measure comes first. */
function sourcesOf({ manifest, sources }: State, log: RunLog): ProductionStatus["sources"] {
  const times = new Map(sources?.results.map(({ unique_id, snapshotted_at }) => [unique_id, snapshotted_at]));
  const published = (sources ? sourceAges(sources) : []).map(({ id, ...age }) => {
    const time = times.get(id);
    return [id, { ...age, measuredAt: typeof time === "string" ? time : undefined }] as const;
  });
  const measured = { ...Object.fromEntries(published), ...log.sources };
  // A measure counts for as long as production has a limit to hold it against.
  const isLimited = (id: string): boolean => !manifest?.sources[id] || hasFreshnessLimit(manifest.sources[id]);
  return Object.keys(manifest?.sources ?? measured).map((node) => ({
    node,
    status: "not measured",
    ...(isLimited(node) && measured[node]),
  }));
}
