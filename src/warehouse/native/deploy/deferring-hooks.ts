// Runs a node's hooks while it is staged. What touches only the node's own relation runs now, so that tests and
// descendants see its effect. What would change production is put off, to commit with the promotion or not at all.

import { ProjectError } from "../../../errors.ts";
import { type HookPhase, hooksOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { DatabaseError, isProjectFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { ForbiddenWrite, queryWithin, type Write } from "../../../postgres/writes.ts";
import { findAll, nameParts } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { redirect, tokenize } from "../../../sql/tokens.ts";
import { type ForeignKey, foreignKeySql } from "../contract.ts";
import { type Finishing, type HookPolicy, needsNoTransaction, runHook } from "../hooks.ts";
import { isNamedAfter, type Materializing } from "../materializations/custom.ts";
import { type Gate, type Mode, type NodeBuild, noResult, type Origin } from "../node-build.ts";
import { runConfined } from "../staging/confined-statement.ts";
import type { PendingTable } from "../staging/pending-table.ts";
import { countScans, stageCreate, stageInsert } from "./staged-insert.ts";
import type { StagedNames, StagingSchemas } from "./staged-names.ts";

/** In order. Until `before-swap`, the promoting transaction keeps no reader waiting. */
export type Moment = "before-locks" | "before-swap" | "after-swap" | "after-commit";

export type DeferredStep = {
  readonly moment: Moment;
  readonly statement?: Statement;
  /** For a hook of a node that keeps its table: how many changes of the table came first, and whether it may read it. */
  readonly changesBefore?: number | undefined;
  readonly mayRead?: boolean;
  run(build: NodeBuild): Promise<unknown>;
};

export type StagedAt = {
  readonly final: RelationName;
  readonly staged: RelationName;
  readonly pending: PendingTable | undefined;
  /** Whether the staged table is there before the pre-hooks, as a copy of history. */
  readonly isCarried: boolean;
  readonly schemas: StagingSchemas;
  readonly names: StagedNames;
  /** The qualified names of the project's relations. */
  readonly ours: ReadonlySet<string>;
  /** The words of the node's code, and of all that it reads or calls. */
  readonly words: () => ReadonlySet<string>;
};

/** A statement that took longer than this when it was tried is not repeated while readers wait. */
const quickMs = 250;

export class DeferringHooks implements HookPolicy, Materializing {
  readonly deferred: DeferredStep[] = [];
  readonly #connection: Connection;
  readonly #at: StagedAt;
  /** The relations that a put-off statement writes. What names one has to wait its turn. */
  readonly #waiting = new Map<string, Moment>();
  /** The temporary tables that hooks made here, which the promotion's session lacks, and when it makes each again. */
  readonly #temporary = new Map<string, { readonly create: Statement; readonly remade: Set<Moment> }>();
  /** Those of them that the running post-hook made. */
  readonly #madeByHook = new Set<string>();
  #phase: HookPhase = "pre-hook";
  /** While the project's own materialization runs: the relations that it works through. */
  #scratch: Set<string> | undefined;

  constructor(connection: Connection, at: StagedAt) {
    this.#connection = connection;
    this.#at = at;
  }

  readonly gate: Gate = async (statement, origin) => {
    if (this.#scratch && origin === "script") return this.#materializing(statement, this.#scratch);
    const { names, pending } = this.#at;
    const isOwn = origin === "script" && this.#phase === "post-hook" && !pending;
    const send = (sent: Statement): Promise<QueryResult> => {
      const sql = names.translate(sent, origin, isOwn ? this.#at : undefined);
      return origin === "script"
        ? runConfined(this.#connection, { ...sent, sql }, this.#allows)
        : this.#connection.query(sql);
    };
    const run = (): Promise<QueryResult> => (pending ? pending.run(statement, origin, send) : send(statement));
    if (origin !== "script") return run();

    if (statement.effect === "session")
      for (const { name } of statement.targets) this.#temporary.set(name, { create: statement, remade: new Set() });
    if (statement.effect === "session" && this.#phase === "post-hook")
      for (const { name } of statement.targets) this.#madeByHook.add(name);
    const moment = await this.#momentFor(statement);
    if (moment && statement.effect === "query") throw new ForbiddenWrite([]);
    const copy = moment && (await this.#precomputed(statement, origin, moment));
    if (moment) return this.#defer(statement, moment, [], copy);
    const started = performance.now();
    return this.#undoable(run).catch((error) => {
      // After its model, a statement may fail only for want of production's names.
      const isPost = this.#phase === "post-hook";
      if (!(error instanceof ForbiddenWrite || needsNoTransaction(error) || (isPost && error instanceof DatabaseError)))
        throw error;
      const isQuick = performance.now() - started < quickMs && !needsNoTransaction(error);
      const written = error instanceof ForbiddenWrite ? error.writes.flatMap(({ relation }) => relation ?? []) : [];
      if (!isPost && !needsNoTransaction(error)) return this.#defer(statement, "before-swap", written);
      return this.#defer(statement, isQuick ? "after-swap" : "after-commit", written);
    });
  };

  async runHooks(build: NodeBuild, node: Node, phase: HookPhase, self: RelationName, mode: Mode): Promise<void> {
    this.#phase = phase;
    for (const hook of hooksOf(node, phase)) {
      const run = (later: NodeBuild): Promise<void> => runHook(later, node, hook, this.#at.final, mode);
      // Put off until after the commit, a pre-hook that deletes rows would delete the new ones.
      if (!hook.transaction && phase === "post-hook") {
        this.deferred.push({ moment: "after-commit", run });
        continue;
      }
      const count = this.deferred.length;
      this.#madeByHook.clear();
      await this.#undoable(() => runHook(build, node, hook, self, mode)).catch((error) => {
        // Its template needs the result of something that was put off, so all of it is.
        if (!(error instanceof ForbiddenWrite || (isProjectFault(error) && this.deferred.length > count))) throw error;
        const moment = phase === "pre-hook" ? "before-swap" : "after-swap";
        const changesBefore = this.#at.pending?.noted.length;
        this.deferred.splice(count, Infinity, { moment, run, changesBefore, mayRead: phase === "post-hook" });
      });
    }
  }

  async materialize(
    _: string,
    run: (build: NodeBuild, node: Node) => Promise<unknown>,
    build: NodeBuild,
    node: Node,
  ): Promise<void> {
    this.#scratch = new Set();
    await run(build, node).finally(() => {
      this.#scratch = undefined;
    });
  }

  /** What it does to the model's relation is staged. What it writes elsewhere, such as a log, waits for the promotion. */
  async #materializing(statement: Statement, scratch: Set<string>): Promise<QueryResult> {
    const { effect, targets } = statement;
    const { final, staged, names, ours } = this.#at;
    if (effect === "privileges") return this.#defer(statement, "after-swap");
    if (effect === "no-transaction") return this.#defer(statement, "after-commit");
    const isOwn = ({ schema = staged.schema, name }: Statement["targets"][number]): boolean =>
      [final.schema, staged.schema].includes(schema) &&
      (name === final.name || (isNamedAfter(name, final) && !ours.has(qualified({ schema: final.schema, name }))));
    const lasting = targets.filter(({ schema }) => schema !== undefined && schema !== "pg_temp");
    if (lasting.length > 0 && !lasting.some(isOwn)) return this.#defer(statement, "after-swap");
    for (const { name } of lasting.filter(isOwn)) scratch.add(name);
    // It may have taken the schema from `target`.
    const sql = redirect(names.translate(statement, "script", this.#at), ({ schema, name }) =>
      schema === final.schema && scratch.has(name) ? { schema: staged.schema, name } : undefined,
    );
    return runConfined(this.#connection, { ...statement, sql }, ({ schema }) => schema === staged.schema).catch(
      (error) => {
        if (!(error instanceof ForbiddenWrite)) throw error;
        if (effect !== "query" && lasting.length === 0 && !sql.includes(staged.name))
          return this.#defer(statement, "after-swap");
        throw new ProjectError(
          `A statement of the materialization cannot be staged: it also writes to ${error.message}.`,
          {
            hint: "Change the model's relation and anything else in separate statements, or use --engine dbt.",
          },
        );
      },
    );
  }

  async finish(_: NodeBuild, __: RelationName, work: Finishing): Promise<void> {
    this.deferred.push({ moment: "after-swap", run: (later) => work(later, this.#at.final) });
  }

  /** What it references may be only a stand-in so far. */
  async addForeignKey(build: NodeBuild, at: RelationName, key: ForeignKey): Promise<void> {
    const { final, names, schemas, pending } = this.#at;
    if (!pending && !names.readsStandIn(key.references)) return void (await build.runModel(foreignKeySql(at, key)));
    this.deferred.push({
      moment: "after-swap",
      run: (later) => later.runModel(schemas.toProduction(foreignKeySql(final, key))),
    });
  }

  /** Undefined for what is to be tried now. */
  async #momentFor(statement: Statement): Promise<Moment | undefined> {
    const { effect, targets, tree } = statement;
    const { final, schemas, pending, words } = this.#at;
    if (effect === "privileges") return "after-swap";
    if (effect === "no-transaction" || (tree && "RefreshMatViewStmt" in tree)) return "after-commit";
    if (effect === "session") return undefined;
    if (await pending?.isChangedBy(statement)) {
      // The table's own changes are applied first, so one that needs a put-off write has to leave them, with all after it.
      const turn = this.#phase === "post-hook" ? this.#turnOf(statement) : undefined;
      const moment = turn && turn !== "after-commit" ? "after-swap" : turn;
      const needed = tokenize(statement.sql).flatMap(({ name = "" }) => (this.#waiting.has(name) ? name : []));
      if (moment) for (const name of [final.name, ...needed]) this.#waiting.set(name, moment);
      return moment;
    }
    const isFinal = ({ schema = final.schema, name }: Statement["targets"][number]): boolean =>
      name === final.name && schemas.productionName({ schema, name }).schema === final.schema;
    const isPre = this.#phase === "pre-hook";
    if (targets.some(isFinal)) return isPre && !this.#at.isCarried ? "before-swap" : this.#turnOf(statement);
    if (!isPre) {
      // Staging lacks what production has beside the model, so `drop ... if exists` would find nothing to do there.
      if (effect === "alter" && targets.some(({ schema = "" }) => schemas.names.includes(schema)))
        return this.#turnOf(statement) === "after-commit" ? "after-commit" : "after-swap";
      const fills = effect === "rows" || (effect === "create" && targets.length > 0);
      return (
        this.#turnOf(statement) ??
        (fills ? (looksUpStaged(statement, schemas.names) ? "after-swap" : "before-locks") : undefined)
      );
    }
    const turn = this.#turnOf(statement);
    if (turn) return turn;
    // What the model may read has to be there now, and so is committed with the staged relation, as in dbt.
    if (!["rows", "alter"].includes(effect) || targets.some(({ name }) => words().has(name))) return undefined;
    return effect === "rows" ? "before-locks" : "before-swap";
  }

  async #precomputed(statement: Statement, origin: Origin, moment: Moment): Promise<string | undefined> {
    const { staged, schemas, names } = this.#at;
    if (this.#phase === "pre-hook" || moment === "after-commit" || looksUpStaged(statement, schemas.names))
      return undefined;
    const [target] = statement.targets;
    if (!target || this.#turnOf(statement, target.name)) return undefined;
    const isCreate = statement.effect === "create";
    // A table that is made before the locks keeps nobody waiting, and copying it would only add work.
    if (isCreate ? moment === "before-locks" : this.#mayBeReshaped(target.name)) return undefined;
    const at = { schema: staged.schema, name: `slim_ci_hook_${shortHash(staged.name, 12)}_${this.deferred.length}` };
    const waiting = [...this.#waiting.keys()];
    const send = async (sent: Statement): Promise<void> => {
      const scans = await countScans(this.#connection, waiting);
      await queryWithin(
        this.#connection,
        names.translate(sent, origin, this.#at),
        ({ relation }) => relation === at.name,
      );
      // Through a view or a function, it may have read a table that is yet to change.
      if ((await countScans(this.#connection, waiting)) !== scans) throw new ForbiddenWrite([]);
    };
    return (isCreate ? stageCreate : stageInsert)(this.#connection, statement, {
      at,
      inProduction: (relation) => schemas.productionName(relation),
      send,
    });
  }

  /** Whether what is put off may do more to this table than change its rows. */
  #mayBeReshaped(name: string): boolean {
    const changesOnlyRows = ({ effect, tree }: Statement): boolean =>
      effect === "rows" || Boolean(tree && "TruncateStmt" in tree && !tree.TruncateStmt.restart_seqs);
    return (
      this.#waiting.has(name) &&
      !this.deferred.every(
        ({ statement }) => statement && (statement.effect === "privileges" || changesOnlyRows(statement)),
      )
    );
  }

  #turnOf({ sql }: Statement, except?: string): Moment | undefined {
    const moments = new Set(
      this.#waiting.size === 0
        ? []
        : tokenize(sql).map(({ name }) => (name === except ? undefined : this.#waiting.get(name ?? ""))),
    );
    const turn = (["after-commit", "after-swap", "before-swap", "before-locks"] as const).find((moment) =>
      moments.has(moment),
    );
    // Before the swap, a post-hook would find the model's old relation, or none.
    return turn === "before-swap" && this.#phase === "post-hook" ? "after-swap" : turn;
  }

  readonly #allows = ({ schema, relation }: Write): boolean => {
    const { staged, ours } = this.#at;
    if (this.#phase === "pre-hook") return !ours.has(qualified({ schema: schema ?? "", name: relation ?? "" }));
    return schema === staged.schema && relation === staged.name;
  };

  #defer(statement: Statement, moment: Moment, written: readonly string[] = [], copy?: string): QueryResult {
    const sql = copy ?? this.#at.schemas.toProduction(statement.sql);
    for (const { name = "" } of this.#temporary.size > 0 ? tokenize(sql) : []) {
      const table = this.#temporary.get(name);
      // The whole hook is then put off, which keeps its statements in order.
      if (this.#madeByHook.has(name) && !this.#scratch) throw new ForbiddenWrite([]);
      if (!table || table.create === statement || table.remade.has(moment)) continue;
      table.remade.add(moment);
      this.#defer(table.create, moment);
    }
    const names = [...written, ...statement.targets.map(({ name }) => name)].filter(
      (name) => name !== this.#at.final.name,
    );
    for (const name of names) this.#waiting.set(name, moment);
    this.deferred.push({
      moment,
      statement,
      changesBefore: this.#at.pending?.noted.length,
      mayRead: this.#mayRead(statement),
      run: (later) => later.runStatement({ ...statement, sql }),
    });
    return noResult;
  }

  /** Whether a statement may read the node's table. A post-hook's may do so through a view or a function. */
  #mayRead({ effect, tree, targets }: Statement): boolean {
    if (effect === "privileges") return false;
    const read = findAll(tree, "RangeVar").filter(({ relname }) => !targets.some(({ name }) => name === relname));
    if (this.#phase === "pre-hook") return read.some(({ relname }) => relname === this.#at.final.name);
    return read.length > 0 || effect === "opaque" || effect === "query";
  }

  #undoable<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#at.pending?.undoable(work) ?? withSavepoint(this.#connection, work);
  }
}

/** A name in a string is meant as production's. Where it is looked up, as in `pg_relation_size('{{ this }}')`, it has to exist. */
function looksUpStaged({ tree }: Statement, staging: readonly string[]): boolean {
  const casts = findAll(tree, "TypeCast").filter(({ typeName }) => nameParts(typeName).includes("regclass"));
  const constants = findAll([casts, findAll(tree, "FuncCall").map(({ args }) => args)], "A_Const");
  return constants.some(({ sval }) => staging.some((schema) => sval?.sval?.includes(schema)));
}
