// runs.json: the last runs against production, and what they have left open.
import { SetupError } from "../errors.ts";
import type { Commit } from "../postgres/marks.ts";
import type { PastRun } from "../report/production-status.ts";
import { conform, listOf, mapOf, number, object, optional, ShapeError, text } from "../shape.ts";
import type { StateStore } from "./store.ts";

const runsName = "runs.json";
export const runsKept = 50;
const format = 1;
const mostAttempts = 10;

/** No field holds a row value or a secret. Times are in ISO 8601. */
export type Run = PastRun & {
  /** Counts the runs recorded in this store. */
  readonly number: number;
  readonly warnings?: number | undefined;
};

/** `since` is when the first of the runs that met it began, and `lastSeen` when the latest did. */
export type Problem = { readonly since: string; readonly lastSeen: string; readonly message?: string | undefined };
export type Problems = Readonly<Record<string, Problem>>;

type SourceAge = {
  readonly status: string;
  readonly since: string;
  readonly measuredAt: string;
  /** Of its newest row, when it was measured. */
  readonly ageMinutes?: number | undefined;
};

/** What is open outlasts the runs that found it. All but `stopped` go by a node's id. */
export type RunLog = {
  /** The newest first. */
  readonly runs: readonly Run[];
  /** Under `deploy` and `load`: the last run with that job did not get through. */
  readonly stopped: Problems;
  /** Changes that production does not have. */
  readonly undeployed: Problems;
  /** What failed with those changes. */
  readonly failingChange: Problems;
  /** The commit that those changes, or the stopped deploy, are of. No run of an older one closes them. */
  readonly awaited?: Commit | undefined;
  /** What fails with the code that production has. */
  readonly failing: Problems;
  /** What a failure has kept from new data. */
  readonly heldBack: Problems;
  readonly sources: Readonly<Record<string, SourceAge>>;
};

const problems = mapOf(object({ since: text, lastSeen: text, message: optional(text) }));
const texts = Object.fromEntries(["event", "commit", "logUrl", "summary", "error"].map((key) => [key, optional(text)]));
const shape = object({
  format: number,
  runs: listOf(object({ ...texts, id: text, number, command: text, startedAt: text, status: text })),
  stopped: problems,
  undeployed: problems,
  failingChange: problems,
  awaited: optional(object({ sha: optional(text), time: optional(text) })),
  failing: problems,
  heldBack: problems,
  sources: mapOf(object({ status: text, since: text, measuredAt: text, ageMinutes: optional(number) })),
});

/** Empty if no run has been recorded. */
export async function readRunLog(store: StateStore): Promise<RunLog> {
  return parseRunLog((await store.get(runsName))?.text, store);
}

/** Starts again from what another writer left, so that runs which overlap lose nothing of each other's. */
export async function updateRunLog(
  store: StateStore,
  change: (log: RunLog) => RunLog | Promise<RunLog>,
): Promise<RunLog> {
  for (let attempt = 1; attempt <= mostAttempts; attempt++) {
    const found = await store.get(runsName);
    const changed = await change(parseRunLog(found?.text, store));
    const next = { ...changed, format, runs: changed.runs.slice(0, runsKept) };
    if (await store.put(runsName, JSON.stringify(next), found?.version)) return next;
  }
  throw new SetupError(`${store.location}/${runsName} kept changing while it was written.`);
}

/** The names form a ring, which stays bounded with no right to list or delete. */
export function resultsName(runNumber: number): string {
  return `runs/${runNumber % runsKept}.json`;
}

function parseRunLog(json: string | undefined, { location }: StateStore): RunLog {
  const where = `${location}/${runsName}`;
  try {
    const document = json === undefined ? { format } : JSON.parse(json);
    if (document?.format > format)
      throw new SetupError(`${where} was written by a newer slim-ci.`, { hint: "Upgrade slim-ci." });
    return conform(shape, document) as unknown as RunLog;
  } catch (cause) {
    if (!(cause instanceof SyntaxError || cause instanceof ShapeError)) throw cause;
    throw new SetupError(`${where} is damaged: ${cause instanceof ShapeError ? cause.message : "it is not JSON"}.`, {
      hint: "Delete it. It holds only the record of past runs, and the next run starts a new one.",
    });
  }
}
