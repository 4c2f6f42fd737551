// All that an engine supplies for gathering evidence. test/evidence/workbench.test.ts holds both engines to it.
import type { Manifest, Node } from "../manifest/types.ts";
import type { Plan } from "../plan/plan.ts";
import type { RelationName } from "../postgres/names.ts";
import type { SkipReason } from "../report/explain-notes.ts";
import type { Failure } from "../report/reason.ts";
import type { Column, Dialect } from "./dialect.ts";
import type { Measured, RowsTopic } from "./types.ts";

/** `sql` gives its rows, and can follow `from` if an alias follows it. */
export type Table = { readonly sql: string; readonly relation: RelationName; readonly columns: readonly Column[] };

/** `code` is the SQLSTATE, where the warehouse is Postgres. */
export type ReadFault = { readonly error: unknown; readonly code: string | undefined };

export interface Workbench {
  readonly dialect: Dialect;
  /** With `oneSnapshot`, no query sees rows that reached a source after the first one. */
  readonly can: { readonly moveClock: boolean; readonly oneSnapshot: boolean };
  /** The first row, or none. Only numbers come back, so no value can reach a report. NULL is NaN, never 0. Calls may overlap. */
  numbers(select: string): Promise<number[]>;
  /** Runs a query only to see whether it fails. Postgres refuses all that it would write, sequences included. */
  tryReading(select: string): Promise<ReadFault | undefined>;
  /** Whether reading it calls something that may write, and that `tryReading` would refuse. */
  mayWrite(table: Table): Promise<boolean>;
  create(select: string): Promise<Table>;
  /** A view's query, and a way to the relations that it names. Undefined for a table, or if the warehouse does not say. */
  definitionOf(view: Table): Promise<{ query: string; find(relation: RelationName): Promise<Table> } | undefined>;
  /** The tables that the work makes are gone when it ends, and the workbench stays usable if it fails. */
  scoped<Result>(work: () => Promise<Result>): Promise<Result>;
  /** What a report may say of a query or a template that failed. Any other error is thrown on. */
  failureOf(error: unknown): Failure;
}

/** What a node is to read in the place of one of the relations in its trace. */
export type InputOverride = { readonly relation: RelationName; readonly select: string };

export type Trial = {
  readonly inputs: readonly InputOverride[];
  readonly now: Date;
  /** The time of a replay's first build. */
  readonly since: Date;
  /** Whether a microbatch model is built by one query over all rows. */
  readonly isPlain?: boolean;
};

/** A node's SQL as Postgres's parser can read it, and what the names in it stand for. */
export type Trace = {
  readonly queries: readonly [first: string, incremental: string];
  /** What they call `this`. */
  readonly own: RelationName;
  readonly tables: readonly { readonly relation: RelationName; readonly table: Table }[];
  /** What they call a node or a source. */
  locate(id: string): RelationName | undefined;
};

/** A node as the pull request has it, or as production does, together with what its `ref`s read. */
export interface Version {
  readonly bench: Workbench;
  readonly plan: Plan;
  readonly manifest: Manifest;
  readonly node: Node;
  trace(self: Table): Promise<Trace>;
  /** The rows of a first build, which may be one that there is already. */
  rows(): Promise<Table>;
  /** Runs its query anew, as a first build does. With `laterMs`, as another run does that much later. */
  query(options: { readonly laterMs?: number; readonly inputs?: readonly InputOverride[] }): Promise<Table>;
  /** Builds it from nothing in a new table, hooks and all. */
  build(trial: Trial): Promise<Table>;
  /** An incremental run on a table from `build`. Gives the SQL of its batch. */
  run(onto: Table, trial: Trial): Promise<string>;
  /** False only if these columns are shown to be the same in every run. `ties` also counts what few rows depend on. */
  mayVary(columns: readonly string[], options: { readonly ties: boolean }): Promise<boolean>;
  /** Whether its query computes a value from several rows. */
  aggregates(): Promise<boolean>;
  /** Saves the first rows of a query for reviewers. Does nothing outside a check, or for production's code. */
  keepRows(topic: RowsTopic, select: string): Promise<void>;
  /** As `failureOf`, having logged the whole error. */
  logFailure(error: unknown): Failure;
}

/** A version, and the relation that it has built. `rows` is absent for a view. */
export type Built = { readonly version: Version; readonly table: Table; readonly rows?: number | undefined };

/** Thrown for what an engine cannot do. */
export class NotChecked extends Error {
  readonly reason: SkipReason;

  constructor(reason: SkipReason) {
    super("This cannot be checked.");
    this.reason = reason;
  }
}

/** The one place where a missing ability or a failed query becomes "not checked". */
export function whySkipped(bench: Workbench, error: unknown): SkipReason {
  return error instanceof NotChecked ? error.reason : { kind: "query-fails", message: bench.failureOf(error).message };
}

export function measured<Value>(bench: Workbench, work: () => Promise<Value>): Promise<Measured<Value>> {
  return bench.scoped(work).then(
    (value) => ({ value }),
    (error) => ({ skipped: whySkipped(bench, error) }),
  );
}

/** For work that only sharpens what is known without it. */
export async function unlessFailed<Value>(bench: Workbench, work: () => Promise<Value>): Promise<Value | undefined> {
  return unlessSkipped(await measured(bench, work));
}

export function unlessSkipped<Value>(result: Measured<Value> | undefined): Value | undefined {
  return result && "value" in result ? result.value : undefined;
}

/** Undefined if the query does not run, as for want of its pre-hook. The table lasts as long as the caller's scope. */
export function rebuild(version: Version): Promise<Built | undefined> {
  return version.rows().then(
    (table) => ({ version, table }),
    (error) => void whySkipped(version.bench, error),
  );
}

/** The first number of a query that has one. */
export async function count(bench: Workbench, select: string): Promise<number> {
  return (await bench.numbers(select))[0] ?? Number.NaN;
}

export function rowsIn(bench: Workbench, { sql }: Pick<Table, "sql">): Promise<number> {
  return count(bench, `select count(*) from ${sql} t`);
}

export async function hasRows(bench: Workbench, rows: string): Promise<boolean> {
  return (await bench.numbers(`select 1 from ${rows} limit 1`)).length > 0;
}
