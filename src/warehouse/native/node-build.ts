import type { Invocation, RunScope, TemplateDatabase } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import { columnsOf, existingSchemas, findRelation, relationsIn } from "../../postgres/catalog.ts";
import type { Connection, QueryResult } from "../../postgres/connection.ts";
import type { RelationName } from "../../postgres/names.ts";
import { resetSession } from "../../postgres/transaction.ts";
import { abandonsTransaction, beginsOrCommits, type Statement, splitStatements } from "../../sql/statements.ts";
import { type InputLimit, limitCondition } from "../input-limit.ts";
import { filtered, settleAliases, withinWindow } from "./input-filter.ts";
import type { Job } from "./job.ts";
import type { Batch } from "./materializations/microbatch.ts";
import type { Locate } from "./relations.ts";

/** `model` builds a node from its own SQL, `query` is undone once it is read, and `script` is a hook's or a macro's. */
export type Origin = "model" | "query" | "script";

/** Every statement that holds a project's text passes through one, which is how a check guards production. */
export type Gate = (statement: Statement, origin: Origin) => Promise<QueryResult>;

/** How a node is being built, as its templates see it. */
export type Mode = {
  readonly incremental?: boolean | undefined;
  readonly fullRefresh?: boolean | undefined;
  readonly invocation?: Invocation | undefined;
  readonly batch?: Batch | undefined;
  readonly limit?: InputLimit | undefined;
};

const nothing: QueryResult = { columns: [], rows: [], command: "", rowCount: 0 };

export function templateDatabase(
  connection: Connection,
  run: TemplateDatabase["run"],
  current = (relation: RelationName): RelationName => relation,
): TemplateDatabase {
  return {
    run,
    kindOf: async (relation) => (await findRelation(connection, current(relation)))?.kind,
    columnsOf: (relation) => columnsOf(connection, current(relation)),
    relationsIn: (schema) => relationsIn(connection, [schema]),
    schemaExists: async (schema) => (await existingSchemas(connection, [schema])).size > 0,
  };
}

/** One node's use of a connection, inside a transaction that the caller owns. */
export class Session {
  readonly job: Job;
  readonly connection: Connection;
  readonly locate: Locate;
  readonly #gate: Gate;
  readonly #current: (relation: RelationName) => RelationName;
  #ranScript = false;

  /** `current` says where a relation that a template names is, if it has been built elsewhere. */
  constructor(
    job: Job,
    connection: Connection,
    locate: Locate,
    gate?: Gate,
    current = (relation: RelationName): RelationName => relation,
  ) {
    this.#current = current;
    this.job = job;
    this.connection = connection;
    this.locate = locate;
    this.#gate = gate ?? (({ sql }) => connection.query(sql));
  }

  /** The same connection and gate, seeing the project in another way. */
  with({ job, locate }: { job: Job; locate: Locate }): Session {
    return new Session(job, this.connection, locate, this.#gate, this.#current);
  }

  scope(
    self: RelationName,
    { incremental = false, fullRefresh = false, invocation, batch, limit }: Mode = {},
  ): RunScope {
    return {
      self,
      incremental,
      fullRefresh,
      invocation,
      batch,
      locate: this.locate,
      selected: () => this.job.plan.nodes.map(({ id }) => id),
      filterInput:
        (batch || limit) &&
        ((input, printed) =>
          filtered(
            input,
            printed,
            [(batch && withinWindow(input, batch)) ?? [], limitCondition(input, limit) ?? []].flat(),
          )),
      database: templateDatabase(this.connection, (sql) => this.runScript(sql), this.#current),
    };
  }

  runModel(sql: string): Promise<QueryResult> {
    return this.#gate({ sql: settleAliases(sql), words: splitStatements(sql)[0]?.words ?? [] }, "model");
  }

  /** Only for what reads no rows, or is rolled back. */
  runQuery(sql: string): Promise<QueryResult> {
    return this.#gate({ sql: settleAliases(sql), words: ["select"] }, "query");
  }

  /** Gives the last statement's result. */
  async runScript(script: string): Promise<QueryResult> {
    let result = nothing;
    for (const statement of splitStatements(script)) result = await this.runStatement(statement);
    return result;
  }

  /** The transaction is ours: a project's `commit` would let a half-built or unguarded change through. */
  async runStatement(statement: Statement): Promise<QueryResult> {
    if (beginsOrCommits(statement)) return nothing;
    if (abandonsTransaction(statement)) {
      throw new ProjectError(`'${statement.words.slice(0, 2).join(" ")}' is not supported in a hook or a macro.`, {
        hint: "A node and its hooks run in one transaction. Raise an error to undo it.",
      });
    }
    this.#ranScript = true;
    return this.#gate({ ...statement, sql: settleAliases(statement.sql) }, "script");
  }

  /** Call before the transaction ends, so that the next node on this connection starts clean. */
  async finish(): Promise<void> {
    if (this.#ranScript) await resetSession(this.connection);
  }
}
