// What `status` reports.

/** Each of these needs attention. `since` is absent where no run has recorded it. */
export type OpenProblem = {
  readonly kind:
    | "deploy-failed"
    | "load-failed"
    | "failing"
    | "change-failing"
    | "undeployed"
    | "held-back"
    | "stale-source";
  readonly node?: string | undefined;
  readonly since?: string | undefined;
  readonly message?: string | undefined;
};

export type PastRun = {
  readonly command: string;
  /** GitHub's. */
  readonly event?: string | undefined;
  readonly commit?: string | undefined;
  readonly logUrl?: string | undefined;
  readonly startedAt: string;
  /** `unfinished` while it runs, and for good if it was killed. */
  readonly status: "pass" | "fail" | "error" | "unfinished";
  readonly seconds?: number | undefined;
  readonly summary?: string | undefined;
  readonly error?: string | undefined;
  readonly id: string;
  /** The object of the state that has each node's result. */
  readonly results?: string | undefined;
};

export type SourceStatus = {
  readonly node: string;
  /** dbt's word for it, or `not measured`. */
  readonly status: string;
  readonly since?: string | undefined;
  readonly measuredAt?: string | undefined;
  readonly ageMinutes?: number | undefined;
};

export type ProductionStatus = {
  /** Absent until a state is published. */
  readonly deployed?: { readonly commit?: string | undefined; readonly commitTime?: string | undefined } | undefined;
  readonly problems: readonly OpenProblem[];
  /** The newest first. */
  readonly runs: readonly PastRun[];
  readonly sources: readonly SourceStatus[];
  readonly leftovers: readonly { readonly node: string; readonly relation: string }[];
};
