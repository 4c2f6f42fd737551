/** For a table of functions that word reasons: the reasons, each tagged with the name of its function. */
export type ReasonIn<Table extends Record<string, (reason: never) => unknown>> = {
  [Kind in keyof Table]: { readonly kind: Kind } & Readonly<
    Parameters<Table[Kind]> extends [infer Fields] ? Fields : unknown
  >;
}[keyof Table];

export function explain<Words>(
  table: Record<string, (reason: never) => Words>,
  reason: { readonly kind: string },
): Words {
  return (table[reason.kind] as (reason: unknown) => Words)(reason);
}

/** An error as a report may show it: with no row value. */
export type Failure = {
  readonly message: string;
  readonly hint?: string | undefined;
  readonly file?: string | undefined;
  readonly line?: number | undefined;
};

export type KeyCount = {
  readonly rows: number;
  /** NULLs count as equal to each other. Without a key, the same as `rows`. */
  readonly distinct: number;
  /** The rows whose key has a NULL in it. */
  readonly withNull: number;
};

/** What a build from nothing does not give back: `rows` of a table's `total`, and values in `columns` of the rest. */
export type Loss = { readonly total: number; readonly rows: number; readonly columns: readonly string[] };

export function isLoss({ rows, columns }: Loss): boolean {
  return rows > 0 || columns.length > 0;
}

/** What a restatement loses: values of the table, and the objects that are dropped with it. */
export type Overwrites = {
  readonly loss?: Loss | undefined;
  readonly drops?: readonly string[];
  readonly isApproved: boolean;
};

/** What a restatement does to a table's rows. `kept` are those that no code gives any more, and `filled` its new columns. */
export type Restated = Readonly<Record<"replaced" | "removed" | "kept" | "added", number>> & {
  readonly filled: readonly string[];
  /** Whether its post-hooks may go on to change those rows. */
  readonly hasHooks: boolean;
};
