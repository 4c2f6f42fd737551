// What a check measures of a node. It is all counts: the rules judge them, and the report words that.

import type { Node } from "../manifest/types.ts";
import type { Conflict, HistoryLeft, Obstacle, Spoiled, UndeclaredRead } from "../report/explain-findings.ts";
import type { NoteReason, SkipReason } from "../report/explain-notes.ts";
import type { Difference, ReplayFault } from "../report/explain-replay.ts";
import type { Failure, KeyCount, Loss, Overwrites } from "../report/reason.ts";
import type { RowDiff, TableDiff } from "../report/types.ts";

export type Measured<Value> = { readonly value: Value } | { readonly skipped: SkipReason };

/** A field is absent where it does not apply to the node. */
export type Evidence = {
  readonly node: Node;
  /** Whether the node, or anything above it, changed. */
  readonly isAffected: boolean;
  readonly runs?: Runs | undefined;
  /** The same for production's code. It is gathered only if `runs` is not clean. */
  readonly baseRuns?: Runs | undefined;
  readonly replay?: Measured<readonly Replayed[]> | undefined;
  /** The same for production's code. It is gathered only if `replay` has a fault. */
  readonly baseReplay?: readonly Replayed[] | undefined;
  readonly table?: TableEvidence | undefined;
  readonly succession?: Succession | undefined;
  readonly diff?: DiffEvidence | undefined;
  /** For a view. */
  readonly unreadable?: Measured<Unreadable | undefined> | undefined;
  /** The readers that its mix of old and new rows leaves unlike both their old selves and a rebuild. */
  readonly spoils?: readonly Spoiled[] | undefined;
  /** Why it is not known whether the node is such a reader. */
  readonly mixSkipped?: SkipReason | undefined;
  readonly obstacles?: readonly Obstacle[] | undefined;
  readonly undeclared?: readonly UndeclaredRead[] | undefined;
  /** The queries that show the rows behind these counts. */
  readonly queries?: Readonly<Partial<Record<RowsTopic, string>>> | undefined;
};

/** Without `columns`, not even its rows can be counted. `isInherited` if production's code fails in the same columns. */
export type Unreadable = {
  readonly failure: Failure;
  readonly columns: readonly string[];
  readonly isInherited: boolean;
};

export type RowsTopic =
  | "diff"
  | "failing"
  | "repeated"
  | "repeated_by_run"
  | "repeated_in_production"
  | "second_run"
  | "history"
  | "deleted"
  | "lost"
  | "lost_values"
  | `replay ${string}`;

export function replayTopic({ arrival, input = "" }: Pick<ReplayFault, "arrival" | "input">): RowsTopic {
  return `replay ${arrival} ${input}`;
}

/** What becomes of history that a build from nothing would not have. */
export type Succession = HistoryLeft & { readonly outcome: "carried" | "approved" | "stopped" };

export type { UndeclaredRead };

/** A node that keeps history, built from nothing and then run again with no new data. */
export type Runs = {
  /** With the adapter's default where the model names none. */
  readonly strategy: string;
  /** A `delete+insert` key may stand for a group of rows. */
  readonly keyMayRepeat: boolean;
  /** Absent if the key cannot be counted, and then `second` says why. */
  readonly first?: KeyCount | undefined;
  readonly second: Measured<SecondRun> | { readonly failure: Failure };
  /** Whether an incremental run has other SQL than a first build. */
  readonly hasFilter?: boolean | undefined;
};

export type SecondRun = {
  readonly keys: KeyCount;
  /** Rows of the first build that are no longer there, and the reverse. A changed row counts in both. */
  readonly removed: number;
  readonly added: number;
  /** Further copies of rows that were there. */
  readonly repeated: number;
  /** Those whose values change. */
  readonly columns?: readonly string[] | undefined;
  /** Set if those three come from the numbers of rows alone. */
  readonly valuesSkipped?: SkipReason | undefined;
};

/** What the deploy will do with the table that production has. */
export type TableEvidence = {
  readonly conflicts: readonly Conflict[];
  /** Whether those conflicts stop the deploy, where they otherwise only do harm. */
  readonly mustFit: boolean;
  readonly isRefreshApproved: boolean;
  /** Whether the deploy may drop a column's values, and keep the table. */
  readonly isLossApproved?: boolean | undefined;
  /** Rows that would keep the old logic, if an approved refresh mends just those. */
  readonly refreshesStale?: number | undefined;
  /** Of a refresh. It is counted only where one may be advised. */
  readonly loss?: Loss | undefined;
  readonly notes?: readonly NoteReason[] | undefined;
  /** Of the deploy's run on it. */
  readonly failure?: Failure | undefined;
  /** Before and after that run. `before` is counted only if the key repeats. */
  readonly keys?: { readonly before: KeyCount | undefined; readonly after: KeyCount } | undefined;
  readonly history?: Measured<HistoryCounts> | undefined;
  /** Whether that run leaves it with rows, or an order of columns, that the change no longer gives. */
  readonly isMixed?: boolean | undefined;
  /** The columns whose total the change keeps, and that run does not. */
  readonly miscounted?: readonly string[] | undefined;
  /** What a restatement would overwrite, and nothing gives back. */
  readonly overwrites?: Overwrites | undefined;
  /** The rows that its hooks delete, and that nothing gives back. */
  readonly deleted?: { readonly rows: number; readonly total: number; readonly isApproved: boolean } | undefined;
};

export const noConflicts: TableEvidence = { conflicts: [], mustFit: false, isRefreshApproved: false };

/** The table as it will be, against a fresh build. */
export type HistoryCounts = {
  /** In the fresh build. */
  readonly rows: number;
  /** Rows that the change would alter, and that the deploy's run does not rebuild. */
  readonly stale: number;
  /** Those of them that get another value of the key. */
  readonly rekeyed: number;
  /** Rows that production's code would build too, and that the run does not load. */
  readonly late: number;
  /** Whether production's code would leave those out too. Absent if it could not be run. */
  readonly isLateAnyway?: boolean | undefined;
  /** Whether the change edits what an incremental run has beyond a first build. */
  readonly isFilterChanged?: boolean | undefined;
  /** Rows that it has, and that the deploy's run adds once more. */
  readonly reloaded?: number | undefined;
  /** Whether the filter starts from a watermark that is NULL in it. */
  readonly isStalled?: boolean | undefined;
};

/** A comparison by key also finds the columns in which some value prints in another way, as 1.0 for 1.00. */
export type RowsCompared = RowDiff & { readonly reprinted?: readonly string[] | undefined };

/** Against production's code on the same inputs. */
export type DiffEvidence = {
  readonly columns: TableDiff["columns"];
  /** Absent for a snapshot, and for a view whose effect shows in what reads it. */
  readonly rows?: Measured<RowsCompared> | undefined;
  readonly deployed: Node;
  /** For a materialized view. */
  readonly queryChanged?: boolean | undefined;
};

export function repeats(count: KeyCount | undefined): count is KeyCount {
  return count !== undefined && count.distinct < count.rows;
}

export function isClean({ keyMayRepeat, first, second, hasFilter }: Runs): boolean {
  if (!("value" in second)) return false;
  const { keys, removed, added, repeated } = second.value;
  return (
    hasFilter !== false && removed + added + repeated === 0 && (keyMayRepeat || !(repeats(first) || repeats(keys)))
  );
}

/** What became of the table when rows arrived in one way. */
export type Replayed = ReplayFault & {
  /** Whether the real rows, or the project's own declaration, show that rows come in this way. */
  readonly isReal?: boolean | undefined;
  /** Whether the model never set out to handle such rows, so that they count only if production's code does. */
  readonly isOptional?: boolean | undefined;
  /** Whether only a filter of production's could show that the stamp which they go by is one. */
  readonly isDoubtful?: boolean | undefined;
  /** Whether its filter's window moves on between runs, as the clock does. */
  readonly needsSchedule: boolean;
};

export function isFaulty(replayed: { difference: Difference } | { failure: unknown }): boolean {
  if (!("difference" in replayed)) return true;
  const { missing, extra, repeated, wrong } = replayed.difference;
  return missing + extra + repeated + wrong > 0;
}

/** Such a conflict is a `loses-history` finding, which cannot be waived. */
export function losesValues({ kind }: Conflict): boolean {
  return kind === "values-lost";
}
