import type { Node } from "../../../manifest/types.ts";
import type { RelationName } from "../../../postgres/names.ts";
import type { Mode, NodeBuild } from "../node-build.ts";

/** `at` is a free name, and `self` is what the model's `this` means. */
export type Target = {
  readonly at: RelationName;
  readonly self: RelationName;
  readonly mode: Mode;
  readonly disposable?: boolean | undefined;
};

export type Materialization = {
  /** Builds the node from nothing. Gives its rows, unless it is a view. */
  create(build: NodeBuild, node: Node, target: Target): Promise<number | undefined>;
  /** Works out what a run adds to `table`, without touching it. Undefined if the table has to be replaced. */
  prepare?(build: NodeBuild, node: Node, target: Target & { readonly table: RelationName }): Promise<Batch | undefined>;
};

/** One action of `alter table`. `reshapes` names the column if views that read it are in the way. */
export type Alteration = { readonly sql: string; readonly reshapes?: string; readonly renamesTo?: string };

/** How a batch's SQL, and a project's predicates, call the table that it goes into. */
export const destination = "dbt_internal_dest";

/** What one run does to a table. It can be applied more than once: to a preview, and then to the table itself. */
export type Batch = {
  readonly rows: number;
  /** To be made first. */
  readonly alterations: readonly Alteration[];
  /** The columns that it inserts. */
  readonly columns: readonly string[];
  /** SQL that is true of the table's rows that it changes. Undefined for a project's own strategy, which may do anything. */
  readonly touches: string | undefined;
  /** Whether those rows are updated, and not deleted. */
  readonly updates: boolean;
  /** Whether applying it takes an exclusive lock, as alterations do. */
  readonly locksReaders?: boolean;
  /** `drawn` are further columns to insert, which the caller has added to the batch's table. */
  apply(build: NodeBuild, into: RelationName, drawn?: readonly string[]): Promise<void>;
};
