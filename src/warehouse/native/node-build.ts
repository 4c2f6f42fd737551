import type { Invocation, RunScope, TemplateDatabase } from "../../context/index.ts";
import { ProjectError } from "../../errors.ts";
import type { Renamed } from "../../evidence/table-fit/column-history.ts";
import type { Node } from "../../manifest/types.ts";
import { columnsOf, existingSchemas, findRelation, relationsIn } from "../../postgres/catalog.ts";
import type { Connection, QueryResult } from "../../postgres/connection.ts";
import { qualified, type RelationName } from "../../postgres/names.ts";
import { resetSession } from "../../postgres/transaction.ts";
import { findAll } from "../../sql/parser.ts";
import { type Statement, splitStatements } from "../../sql/statements.ts";
import type { Window } from "../batch-windows.ts";
import { type InputLimit, limitCondition, withinWindow } from "../input-limit.ts";
import type { Execution } from "./execution.ts";
import { filtered, settleAliases } from "./input-filter.ts";
import type { Names } from "./relations.ts";

/** `model` builds a node from its own SQL, `query` is undone once it is read, and `script` is a hook's or a macro's. */
export type Origin = "model" | "query" | "script";

/**
 * Every statement that holds a project's text passes through one, which is how a check guards production. A gate may
 * call `onSent` once the statement is on its way, if it has nothing to do before the next one runs.
 */
export type Gate = (statement: Statement, origin: Origin, onSent?: () => void) => Promise<QueryResult>;

/** How a node is being built, as its templates see it. */
export type Mode = {
  readonly incremental?: boolean | undefined;
  readonly fullRefresh?: boolean | undefined;
  readonly invocation?: Invocation | undefined;
  readonly batch?: Window | undefined;
  readonly limit?: InputLimit | undefined;
  /** Whether the node is being built, and not only examined. */
  readonly isBuild?: boolean | undefined;
  /** A query for the rows of a restated table, which are stored in the place of its own query's. */
  readonly rows?: string | undefined;
  /** The columns of its table that take a new name. */
  readonly renamed?: readonly Renamed[] | undefined;
};

export const noResult: QueryResult = { columns: [], rows: [], command: "", rowCount: 0 };

/** Below this the planner's guesses do no harm, and `analyze` costs more than it saves. */
const rowsWorthAnalyzing = 10_000;

/** One node's use of a connection, inside a transaction that the caller owns. */
export class NodeBuild {
  readonly execution: Execution;
  readonly connection: Connection;
  readonly names: Names;
  readonly gate: Gate;
  #ranScript = false;

  constructor(execution: Execution, connection: Connection, names: Names, gate?: Gate) {
    this.execution = execution;
    this.connection = connection;
    this.names = names;
    this.gate = gate ?? plainGate(connection);
  }

  /** The same connection, seeing the project in another way. */
  with({ execution = this.execution, names = this.names, gate = this.gate }: Partial<NodeBuild>): NodeBuild {
    return new NodeBuild(execution, this.connection, names, gate);
  }

  scope(
    self: RelationName,
    { incremental = false, fullRefresh = false, invocation, batch, limit, isBuild }: Mode = {},
  ): RunScope {
    return {
      self,
      incremental,
      fullRefresh,
      invocation,
      batch,
      locate: this.names.locate,
      selected: () => this.execution.plan.steps.map(({ id }) => id),
      filterInput:
        (batch || limit) &&
        ((input, printed, window) =>
          filtered(
            input,
            printed,
            [(window && withinWindow(input, window)) ?? [], limitCondition(input, limit) ?? []].flat(),
          )),
      thread: this.execution.journal.threadOf(this.connection),
      onCompiled: (node, sql, hasReadRows) => {
        const { emit, manifest, plan, journal } = this.execution;
        if (manifest !== plan.proposed || !(isBuild || node.resource_type === "test")) return;
        const settled = settleAliases(sql);
        journal.compiled(node.unique_id, settled, incremental);
        emit({ kind: "compiled", id: node.unique_id, sql: hasReadRows ? undefined : settled });
      },
      database: templateDatabase(this.connection, (sql) => this.runScript(sql), this.names.current),
    };
  }

  /** Compiles a node, and runs its `sql_header`. The query may end in a comment. */
  async compile(node: Node, self: RelationName, mode?: Mode): Promise<string> {
    const { compiler, inputLimit } = this.execution;
    const sql = await compiler.compile(node, this.scope(self, { ...mode, limit: inputLimit }));
    if (typeof node.config.sql_header === "string") await this.runScript(node.config.sql_header);
    return settleAliases(sql);
  }

  runModel(sql: string, onSent?: () => void): Promise<QueryResult> {
    return this.gate({ sql, effect: "create", targets: [] }, "model", onSent);
  }

  /** Only for what reads no rows, or is rolled back. */
  runQuery(sql: string, onSent?: () => void): Promise<QueryResult> {
    return this.gate({ sql, effect: "query", targets: [] }, "query", onSent);
  }

  /** Gives the last statement's result. */
  async runScript(script: string): Promise<QueryResult> {
    let result = noResult;
    for (const statement of splitStatements(settleAliases(script))) result = await this.runStatement(statement);
    return result;
  }

  /** The transaction is ours: a project's `commit` would let a half-built or unguarded change through. */
  async runStatement(statement: Statement): Promise<QueryResult> {
    if (statement.effect === "begin-or-commit") return noResult;
    if (statement.effect === "rollback") {
      throw new ProjectError(`'${statement.sql}' is not supported in a hook or a macro.`, {
        hint: "A node and its hooks run in one transaction. Raise an error to undo it.",
      });
    }
    // The server would take the statements that travel behind it for its rows.
    if (findAll(statement.tree, "CopyStmt").some(({ is_from, filename }) => is_from && filename === undefined))
      throw new ProjectError("A hook or a macro has no rows to give to 'copy from stdin'.");
    this.#ranScript = true;
    return this.gate(statement, "script");
  }

  /** A table that only this run reads needs no more than rough statistics, which take a tenth of the time. */
  async analyzeIfLarge(table: RelationName, rows: number, { isRough = true } = {}): Promise<void> {
    if (rows < rowsWorthAnalyzing) return;
    const analyze = `analyze ${qualified(table)}`;
    await this.connection.script(
      isRough ? ["set local default_statistics_target = 10", analyze, "reset default_statistics_target"] : [analyze],
    );
  }

  /** Runs `work`, then forgets what its scripts set or left, so that the next work on this connection starts clean. */
  async isolated<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = await work();
    if (this.#ranScript) await resetSession(this.connection);
    this.#ranScript = false;
    return result;
  }
}

/** For statements that need no watching. */
export function plainGate(connection: Connection): Gate {
  return ({ sql }, _, onSent) => {
    const result = connection.query(sql);
    onSent?.();
    return result;
  };
}

/** Runs `next` after `first`, and in the same round trip if the gate lets it. */
export async function followedBy<First, Next>(
  first: (onSent: () => void) => Promise<First>,
  next: () => Promise<Next>,
): Promise<[First, Next]> {
  let started: Promise<Next> | undefined;
  const onSent = (): void => {
    started = next();
    started.catch(() => {});
  };
  // After a failure, nothing of `next` may be left to run once the caller has rolled back.
  const result = await first(onSent).finally(() => started?.catch(() => {}));
  return [result, await (started ?? next())];
}

export function templateDatabase(
  connection: Connection,
  run: TemplateDatabase["run"],
  current: (relation: RelationName) => RelationName | Promise<RelationName> = (relation) => relation,
): TemplateDatabase {
  return {
    run,
    kindOf: async (relation) => (await findRelation(connection, await current(relation)))?.kind,
    columnsOf: async (relation) => columnsOf(connection, await current(relation)),
    relationsIn: (schema) => relationsIn(connection, [schema]),
    schemaExists: async (schema) => (await existingSchemas(connection, [schema])).size > 0,
  };
}
