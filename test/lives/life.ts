// A life is plain data, so that it can be shrunk, saved and played again.
import type { EditName } from "./generate/edits.ts";
import type { HookName } from "./generate/hooks.ts";
import type { Kind } from "./generate/kinds.ts";
import type { Filter, Shape } from "./generate/query.ts";
import type { OddType } from "./generate/sources.ts";

export const sources = ["a", "b"] as const;
export type Source = (typeof sources)[number];

/** Every source and node has the same few columns, so any node can read any other. */
export type Node = {
  /** Stays the same through a rename. */
  readonly key: string;
  readonly name: string;
  readonly kind: Kind;
  /** The key of a node, or a source. A seed reads nothing. */
  readonly from?: string | undefined;
  /** How it reads `from`, if not by a plain `ref`. */
  readonly via?: "string" | "function" | "name" | undefined;
  readonly joins?: string | undefined;
  /** Whether it reads the side table that the hook `summary` of `from` fills. */
  readonly readsSummary?: boolean | undefined;
  /** Whether it calls a function that somebody replaces now and then. */
  readonly callsRate?: boolean | undefined;
  readonly shape: Shape;
  readonly filter?: Filter | undefined;
  readonly config: Readonly<Record<string, unknown>>;
  readonly hooks: readonly HookName[];
  /** How often each part has been edited. */
  readonly edited: Readonly<Partial<Record<"comment" | "column" | "logic" | "scale" | "collation", number>>>;
};

export type Test = {
  readonly name: string;
  readonly kind: "alarm" | "negative" | "unique" | "relationships";
  readonly on: readonly string[];
  readonly storesFailures: boolean;
  readonly warns: boolean;
};

export type Project = {
  /** Postgres, unless it says so. */
  readonly warehouse?: "trino";
  readonly oddType: OddType;
  /** The sources whose freshness can be measured. */
  readonly timed: readonly Source[];
  /** Parents first. */
  readonly nodes: readonly Node[];
  readonly tests: readonly Test[];
};

export type Edit = {
  readonly name: EditName;
  readonly node: string;
  /** Where an edit of its sort needs one. */
  readonly hook?: HookName;
  readonly kind?: Kind;
};

/** With `source`, it raises that source's latest load time. */
export type Load = { readonly sql: string; readonly source?: Source };

export type Run =
  /** After a red check, `review` says whether the pull request is closed or merged all the same. */
  | { readonly kind: "merge"; readonly edits: readonly Edit[]; readonly review: "obeyed" | "overruled" | "none" }
  /** The Action's scheduled run goes `byChanges`. Otherwise it selects by `source_status`. */
  | { readonly kind: "nightly"; readonly byChanges?: boolean }
  | { readonly kind: "load"; readonly isCheckoutBroken: boolean }
  | {
      readonly kind: "partial";
      readonly form: "only" | "below" | "above" | "without";
      readonly nodes: readonly string[];
    };

export type Step = {
  readonly loads: readonly Load[];
  /** The tests of the kind `alarm` that fail during this step. */
  readonly alarms: readonly string[];
  readonly run: Run;
  readonly approved: boolean;
  /** A merge then has the label `restate`, and a partial run is that command. */
  readonly restates?: boolean;
};

/** The first step deploys the project. */
export type Life = {
  readonly seed: number;
  readonly project: Project;
  readonly steps: readonly Step[];
  /** Whether the planner takes its few rows for many, so that deploys note what each table was built from. */
  readonly isCostly?: boolean;
};
