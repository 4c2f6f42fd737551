export const findingKinds = [
  "build-error",
  "test-failed",
  "duplicates",
  "not-idempotent",
  "incremental-error",
  "writes-outside-ci",
  "needs-full-refresh",
  "misses-late-rows",
  "no-incremental-filter",
  "seed-differs-from-dbt",
] as const;

export type FindingKind = (typeof findingKinds)[number];

/** No field may hold a row value: findings reach comments and summaries. */
export type Finding = {
  readonly node: string;
  readonly kind: FindingKind;
  readonly message: string;
  /** What to do about it. */
  readonly hint?: string | undefined;
  /** Whether it makes the command fail. */
  readonly fails: boolean;
  /** Relative to the project folder. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
};

/** dbt's status words. */
export type NodeStatus = "success" | "error" | "skipped" | "pass" | "fail" | "warn";

export type NodeReport = {
  readonly id: string;
  /** Why it was selected. */
  readonly reason: string;
  /** Absent in a plan. */
  readonly status?: NodeStatus | undefined;
  readonly materialized?: string | undefined;
  /** Rows built, or for a test the rows that failed it. */
  readonly rows?: number | undefined;
  readonly seconds?: number | undefined;
};

/** Something the reader should know that is not a fault of the project. */
export type Note = {
  /** `not-checked` marks a limit on what the verdict covers. */
  readonly kind: "info" | "warning" | "not-checked";
  readonly message: string;
  readonly node?: string | undefined;
};

export type Report = {
  readonly command: string;
  readonly status: "pass" | "fail" | "error";
  /** The dbt project's name, once known. */
  readonly project?: string | undefined;
  readonly schema?: string | undefined;
  readonly nodes: readonly NodeReport[];
  readonly findings: readonly Finding[];
  readonly notes: readonly Note[];
  /** How many models, seeds, snapshots and tests the whole project has. */
  readonly projectSize?: number | undefined;
  /** The schemas that `cleanup` dropped. */
  readonly dropped?: readonly string[] | undefined;
  /** Whether new state was uploaded. */
  readonly published?: boolean | undefined;
  readonly seconds?: number | undefined;
  readonly error?:
    | {
        readonly message: string;
        readonly file?: string | undefined;
        readonly line?: number | undefined;
        readonly hint?: string | undefined;
        /** Only for a bug in slim-ci. */
        readonly stack?: string | undefined;
      }
    | undefined;
};

/** What happens while a command runs. The edges decide how it looks. */
export type Progress =
  | { readonly kind: "step"; readonly message: string }
  | { readonly kind: "node"; readonly node: NodeReport; readonly done: number; readonly total: number }
  /** For the log alone: a template's `log()`, or a database error that may quote a value. */
  | { readonly kind: "log"; readonly message: string };
