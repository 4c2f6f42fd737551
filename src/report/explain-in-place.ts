// Why a node cannot be staged.

const causes = {
  writes: (object: string) => `writes to ${object}`,
  locks: (object: string) => `locks ${object || "rows"}`,
  reads: (object: string) =>
    `reads ${object} through a string, a function, a view, a partition or a name with no schema`,
  calls: (object: string) => `calls ${object}, which slim-ci cannot see into`,
  opaque: () => "has a statement that may do more than change its own table",
  "reads-catalog": () => "reads the catalog",
  "needs-table": () => "uses the primary key, the system columns or a sample of a table that the deploy adds to",
  "acts-as": () => "changes its role",
  "changes-own": () => "changes the table that production has",
  "own-materialization": () => "has a materialization of the project's own",
  "own-strategy": () => "has an incremental strategy of the project's own",
  "batches-in-turn": () => "is a microbatch model whose batches may read each other's rows",
  predicates: () => "has incremental_predicates that may change with time or with other tables",
  triggers: () => "has a table with a trigger, a rule or a cascading foreign key",
  overtaken: () => "has a table that others keep writing to",
};

/** `part` names the hook or the SQL that does it, and `object` what it is done to. */
export type InPlaceReason = {
  readonly cause: keyof typeof causes;
  readonly part?: string | undefined;
  readonly object?: string | undefined;
};

export function explainInPlace({ cause, part, object = "" }: InPlaceReason): string {
  return `${part ? `Its ${part}` : "It"} ${causes[cause](object)}.`;
}
