import type { ProductionStatus } from "./production-status.ts";
import type { Failure } from "./reason.ts";

export const findingKinds = [
  "build-error",
  "test-failed",
  "duplicates",
  "not-idempotent",
  "incremental-error",
  "writes-outside-ci",
  "deploy-blocked",
  "needs-full-refresh",
  "loses-history",
  "differs-from-rebuild",
  "undeclared-dependency",
  "misses-late-rows",
  "no-incremental-filter",
  "seed-differs-from-dbt",
  "stale-source",
] as const;

export type FindingKind = (typeof findingKinds)[number];

/** No field may hold a row value: findings reach comments and summaries. */
export type FindingReport = {
  readonly node: string;
  readonly kind: FindingKind;
  readonly message: string;
  /** What to do about it. */
  readonly hint?: string | undefined;
  /** SQL that shows the rows which it counts, after a check. */
  readonly query?: string | undefined;
  /** Whether it makes the command fail. */
  readonly fails: boolean;
  /** Whether an approved refresh will deal with it. */
  readonly approved?: boolean | undefined;
  /** Relative to the project folder. */
  readonly file?: string | undefined;
  readonly line?: number | undefined;
};

/** dbt's status words. */
export type NodeStatus = "success" | "no-op" | "error" | "skipped" | "pass" | "fail" | "warn";

export type NodeReport = {
  readonly id: string;
  /** Why it was selected or, for a `no-op`, why it was left as it is. */
  readonly reason: string;
  /** Absent in a plan. */
  readonly status?: NodeStatus | undefined;
  readonly materialized?: string | undefined;
  /** Rows built, or for a test the rows that failed it. */
  readonly rows?: number | undefined;
  /** Whether its table, result and evidence are those of the branch's last check. */
  readonly reused?: boolean | undefined;
  readonly seconds?: number | undefined;
};

/** Something the reader should know that is not a fault of the project. */
export type Note = {
  /** `not-checked` marks a limit on what the verdict covers. */
  readonly kind: "info" | "warning" | "not-checked";
  readonly message: string;
  readonly node?: string | undefined;
  /** Whether it says nothing about what this change does to production, so that a comment may fold it. */
  readonly background?: boolean | undefined;
};

/** How a table built by the pull request differs from one built by production's code on the same inputs. Counts only. */
export type TableDiff = {
  readonly node: string;
  readonly columns: {
    readonly added: readonly string[];
    readonly removed: readonly string[];
    readonly retyped: readonly { readonly name: string; readonly from: string; readonly to: string }[];
  };
  /** Absent where only columns were compared: for a view whose effect shows below it, or where a note says why. */
  readonly rows?: RowDiff | undefined;
  /** The node that it was compared with, if that had another name. */
  readonly renamedFrom?: string | undefined;
  /** SQL that shows the rows which differ. */
  readonly query?: string | undefined;
};

/** All are fractions: a `sumChange` of -0.057 is 5.7% less. */
export type ColumnTotal = {
  readonly name: string;
  readonly sumChange?: number | undefined;
  readonly nullShare?: { readonly before: number; readonly after: number } | undefined;
};

/** A relation that stays in production although its node was deleted, disabled or moved. */
export type LeftBehind = {
  readonly node: string;
  readonly relation: string;
  /** The views outside the project that will go on reading it. */
  readonly readers?: readonly string[] | undefined;
};

export type RowDiff = {
  readonly before: number;
  readonly after: number;
  /** The columns that rows were matched by. Without them, a changed row counts as one removed and one added. */
  readonly key?: readonly string[] | undefined;
  /** Whether a NULL in them was taken as a value like any other. */
  readonly keyHasNull?: boolean | undefined;
  readonly added: number;
  readonly removed: number;
  readonly changed?: number | undefined;
  /** Only columns with changes. */
  readonly changedByColumn?: readonly { readonly name: string; readonly rows: number }[] | undefined;
  /** Only columns whose sum or share of NULLs differs. */
  readonly totals?: readonly ColumnTotal[] | undefined;
  /** Columns with values that were left out: those that differ between runs, or are of a type that cannot be compared. */
  readonly ignored: readonly string[];
};

/** The selected models, seeds and snapshots, and what they read directly from production. */
export type Lineage = {
  readonly nodes: readonly { readonly id: string; readonly role: "changed" | "rebuilt" | "unaffected" | "deferred" }[];
  readonly edges: readonly (readonly [parent: string, child: string])[];
};

/** A model that the change reaches. Without `columns`, it may have other rows. */
export type Reached = { readonly node: string; readonly columns?: readonly string[] | undefined };

export type AffectedExposure = {
  readonly name: string;
  readonly type: string;
  readonly owner?: string | undefined;
  /** Those of its parents that the change reaches. */
  readonly through?: readonly Reached[] | undefined;
  /** In place of `through`, where the change could not be followed: its parents that are below the change. */
  readonly below?: readonly string[] | undefined;
};

/** A table that a deploy refreshed or restated, and where its previous version is kept. */
export type Refreshed = {
  readonly node: string;
  readonly rowsBefore: number;
  /** Absent if it is now a view. */
  readonly rowsAfter?: number | undefined;
  readonly keptAs: string;
  /** SQL that puts the previous rows back. */
  readonly restore?: string | undefined;
};

/** What `init` did, with paths from the repository's root, and what is left for a person to do. */
export type Setup = {
  readonly written: readonly string[];
  /** Files that were already there. */
  readonly kept: readonly string[];
  readonly steps: readonly { readonly title: string; readonly text: string }[];
};

export type Report = {
  readonly command: string;
  readonly status: "pass" | "fail" | "error";
  /** The dbt project's name, once known. */
  readonly project?: string | undefined;
  readonly schema?: string | undefined;
  readonly nodes: readonly NodeReport[];
  readonly findings: readonly FindingReport[];
  readonly notes: readonly Note[];
  /** How many models, seeds, snapshots and tests the whole project has. */
  readonly projectSize?: number | undefined;
  readonly diffs?: readonly TableDiff[] | undefined;
  readonly lineage?: Lineage | undefined;
  readonly reaches?: readonly Reached[] | undefined;
  /** The exposures that the change reaches. */
  readonly exposures?: readonly AffectedExposure[] | undefined;
  readonly leftBehind?: readonly LeftBehind[] | undefined;
  readonly refreshed?: readonly Refreshed[] | undefined;
  /** The ids of the nodes that a deploy loaded with production's code, while it held a change back. */
  readonly loadedAsDeployed?: readonly string[] | undefined;
  /** The schemas that `cleanup` dropped. */
  readonly dropped?: readonly string[] | undefined;
  /** Whether new state was uploaded. */
  readonly published?: boolean | undefined;
  /** Whether `pull` changed the local copy. */
  readonly pulled?: boolean | undefined;
  /** What `status` found. */
  readonly production?: ProductionStatus | undefined;
  readonly setup?: Setup | undefined;
  /** What a command has to print beside its verdict. It holds no row value, and whoever makes it hides the secrets. */
  readonly output?: { readonly lines: readonly string[] } | undefined;
  /** How many statements were sent to the warehouse through dbt. */
  readonly statements?: number | undefined;
  readonly seconds?: number | undefined;
  /** It has a `stack` only for a bug in slim-ci. */
  readonly error?: (Failure & { readonly stack?: string | undefined }) | undefined;
};

/** What happens while a command runs. The CLI and the Action print it. */
export type Progress =
  | { readonly kind: "step"; readonly message: string }
  | { readonly kind: "node"; readonly node: NodeReport; readonly done: number; readonly total: number }
  /** For the log alone: a template's `log()`, or a database error that may quote a value. */
  | { readonly kind: "log"; readonly message: string };

declare const redacted: unique symbol;
/** Only the `Redactor` gives one, and whatever shows a report or a progress line takes nothing else. */
export type Redacted<Value> = Value & { readonly [redacted]: true };
