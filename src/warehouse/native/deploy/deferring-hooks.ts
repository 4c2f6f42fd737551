// Runs a node's hooks while it is staged. What touches only the node's own relation runs now, so that tests and
// descendants see its effect. What would change production is put off, to commit with the promotion or not at all.

import { ProjectError } from "../../../errors.ts";
import { type HookPhase, hooksOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { reachableCode } from "../../../plan/reachable-code.ts";
import type { Connection, QueryResult } from "../../../postgres/connection.ts";
import { DatabaseError, ignoreFault, isProjectFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, sameRelation, shortHash } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import { ForbiddenWrite, queryWithin, type Write } from "../../../postgres/writes.ts";
import { findAll, nameParts } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { redirect, tokenize } from "../../../sql/tokens.ts";
import { type ForeignKey, foreignKeySql } from "../contract.ts";
import { type Finishing, type HookPolicy, needsNoTransaction, runHook } from "../hooks.ts";
import { isNamedAfter, type Materializing } from "../materializations/custom.ts";
import { type Gate, type Mode, type NodeBuild, noResult } from "../node-build.ts";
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
  /** Set if it runs on rows that were put aside in staging, and so no longer reads the node's table. */
  readonly copy?: Copy | undefined;
  run(build: NodeBuild): Promise<unknown>;
};

/** `sql` reads the table `at` in place of what the statement did. */
type Copy = { readonly sql: string; readonly at: RelationName };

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
  #copies = 0;
  #phase: HookPhase = "pre-hook";
  /** Whether the running hooks may delete rows before their model is built. */
  #mayClearRows = false;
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
    let workTables: ReadonlyMap<string, RelationName> = new Map();
    const send = (given: Statement): Promise<QueryResult> => {
      const sent =
        workTables.size === 0
          ? given
          : { ...given, sql: redirect(given.sql, (each) => workTables.get(this.#inProduction(each))) };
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
    if (this.#changesOwnRows(statement)) {
      await this.#putRowsAside();
      workTables = this.#workTablesOf(statement);
    }
    const moment = workTables.size > 0 ? undefined : await this.#momentFor(statement);
    if (moment && statement.effect === "query") throw new ForbiddenWrite([]);
    // A table that is made before the locks keeps nobody waiting, and copying it would only add work.
    const isWorthCopying = moment && !(statement.effect === "create" && moment === "before-locks");
    const copy = isWorthCopying ? await this.#precomputed(statement, moment) : undefined;
    if (moment) return this.#defer(statement, moment, [], copy);
    const archives = await this.#archivesOf(statement);
    if (archives) return this.#defer(statement, "before-locks", archives);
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
    const code = hooksOf(node, phase).flatMap(({ sql }) => reachableCode(build.execution.manifest, sql));
    this.#mayClearRows = phase === "pre-hook" && code.some((text) => /\b(delete|truncate)\b/i.test(text));
    for (const hook of hooksOf(node, phase)) {
      const run = (later: NodeBuild): Promise<void> => runHook(later, node, hook, this.#at.final, mode);
      // Put off until after the commit, a pre-hook that deletes rows would delete the new ones.
      if (!hook.transaction && phase === "post-hook") {
        this.deferred.push({ moment: "after-commit", run });
        continue;
      }
      const before = [...this.deferred];
      this.#madeByHook.clear();
      await this.#undoable(() => runHook(build, node, hook, self, mode)).catch((error) => {
        // Its template needs the result of something that was put off, so all of it is.
        if (!(error instanceof ForbiddenWrite || (isProjectFault(error) && this.deferred.length > before.length)))
          throw error;
        const moment = phase === "pre-hook" ? "before-swap" : "after-swap";
        const changesBefore = this.#at.pending?.noted.length;
        this.deferred.splice(0, Infinity, ...before, { moment, run, changesBefore, mayRead: phase === "post-hook" });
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
      if (moment) for (const name of [final.name, ...this.#waitedFor(statement)]) this.#waiting.set(name, moment);
      return moment;
    }
    const isPre = this.#phase === "pre-hook";
    if (targets.some((each) => this.#isOwn(each)))
      return isPre && !this.#at.isCarried ? "before-swap" : this.#turnOf(statement);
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

  /**
   * The tables into which a function copies the model's rows. It has to wait for the promotion, where the rows are
   * deleted, or it would miss those that come meanwhile.
   */
  async #archivesOf(statement: Statement): Promise<string[] | undefined> {
    const { final, names, pending, words } = this.#at;
    const connection = this.#connection;
    if (!this.#mayClearRows || !pending || !["query", "opaque"].includes(statement.effect)) return undefined;
    const scans = await countScans(connection, [final.name]);
    const trial = { ...statement, sql: names.translate(statement, "script") };
    const written = await withRollback(connection, () => runConfined(connection, trial, () => false)).then(
      () => [],
      (error) =>
        error instanceof ForbiddenWrite
          ? error.writes.flatMap(({ relation }) => relation ?? [])
          : (ignoreFault(error) ?? []),
    );
    const isNeededNow = written.some((name) => name === final.name || words().has(name));
    return written.length > 0 && !isNeededNow && (await countScans(connection, [final.name])) > scans
      ? written
      : undefined;
  }

  #inProduction(relation: RelationName): string {
    return qualified(this.#at.schemas.productionName(relation));
  }

  #isOwn({ schema = this.#at.final.schema, name }: Statement["targets"][number]): boolean {
    return this.#inProduction({ schema, name }) === qualified(this.#at.final);
  }

  #changesOwnRows(statement: Statement): boolean {
    return (
      this.#phase === "post-hook" && changesOnlyRows(statement) && statement.targets.some((each) => this.#isOwn(each))
    );
  }

  /** A put-off statement has to find the model's rows as they were at its turn, though a later one changes them now. */
  async #putRowsAside(): Promise<void> {
    const { final, staged, pending, schemas } = this.#at;
    for (const [index, step] of this.deferred.entries()) {
      const { statement, moment } = step;
      if (!statement || step.copy || !step.mayRead || !fillsTable(statement)) continue;
      const readsOwn = findAll(statement.tree, "RangeVar").some(({ relname }) => relname === final.name);
      if (!readsOwn || statement.targets.some((each) => this.#isOwn(each))) continue;
      // On a kept table, the promotion runs both in their order. Only what the hook reads back is needed now.
      if (pending && statement.effect !== "create") continue;
      const copy = await this.#precomputed(statement, moment);
      if (!copy && !pending) {
        const at = this.#nextCopy();
        await this.#connection.script([
          `create table ${qualified(at)} as table ${qualified(staged)}`,
          `alter table ${qualified(at)} enable row level security`,
        ]);
        const sql = redirect(schemas.toProduction(statement.sql), (each) =>
          sameRelation(each, final) ? at : undefined,
        );
        this.deferred[index] = { ...step, mayRead: false, run: (later) => later.runStatement({ ...statement, sql }) };
      }
      if (copy)
        this.deferred[index] = { ...step, copy, run: (later) => later.runStatement({ ...statement, sql: copy.sql }) };
    }
  }

  /** The staged copies of the tables that hooks made of the model's rows, if the statement waits for nothing else. */
  #workTablesOf(statement: Statement): Map<string, RelationName> {
    const found = new Map<string, RelationName>();
    const needed = this.#waitedFor(statement);
    for (const name of needed) {
      const last = this.deferred.findLast((step) => step.statement?.targets.some((each) => each.name === name));
      const schema = last?.statement?.effect === "create" ? last.statement.targets[0]?.schema : undefined;
      if (!last?.copy || !last.mayRead || schema === undefined) return new Map();
      found.set(this.#inProduction({ schema, name }), last.copy.at);
    }
    // A kept table's changes read the real ones in the promotion, so those must not be dropped before.
    if (this.#at.pending) for (const name of needed) this.#waiting.set(name, "after-swap");
    return found;
  }

  #waitedFor({ sql }: Statement): string[] {
    return tokenize(sql).flatMap(({ name = "" }) => (this.#waiting.has(name) ? name : []));
  }

  #nextCopy(): RelationName {
    const { schema, name } = this.#at.staged;
    return { schema, name: `slim_ci_hook_${shortHash(name, 12)}_${this.#copies++}` };
  }

  async #precomputed(statement: Statement, moment: Moment): Promise<Copy | undefined> {
    const { schemas, names } = this.#at;
    if (this.#phase === "pre-hook" || moment === "after-commit" || looksUpStaged(statement, schemas.names))
      return undefined;
    const [target] = statement.targets;
    if (!target || this.#turnOf(statement, target.name)) return undefined;
    const isCreate = statement.effect === "create";
    if (!isCreate && this.#mayBeReshaped(target.name)) return undefined;
    const at = this.#nextCopy();
    const waiting = [...this.#waiting.keys()];
    const send = async (sent: Statement): Promise<void> => {
      const scans = await countScans(this.#connection, waiting);
      await queryWithin(
        this.#connection,
        names.translate(sent, "script", this.#at),
        ({ relation }) => relation === at.name,
      );
      // Through a view or a function, it may have read a table that is yet to change.
      if ((await countScans(this.#connection, waiting)) !== scans) throw new ForbiddenWrite([]);
    };
    const sql = await (isCreate ? stageCreate : stageInsert)(this.#connection, statement, {
      at,
      inProduction: (relation) => schemas.productionName(relation),
      send,
    });
    return sql === undefined ? undefined : { sql, at };
  }

  /** Whether what is put off may do more to this table than change its rows. */
  #mayBeReshaped(name: string): boolean {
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

  #defer(statement: Statement, moment: Moment, written: readonly string[] = [], copy?: Copy): QueryResult {
    const sql = copy?.sql ?? this.#at.schemas.toProduction(statement.sql);
    for (const { name = "" } of this.#temporary.size > 0 ? tokenize(sql) : []) {
      const table = this.#temporary.get(name);
      // The whole hook is then put off, which keeps its statements in order.
      if (this.#madeByHook.has(name) && !this.#scratch) throw new ForbiddenWrite([]);
      if (!table || table.create === statement || table.remade.has(moment)) continue;
      table.remade.add(moment);
      this.#defer(table.create, moment);
    }
    const names = [...written, ...statement.targets.map(({ name }) => name)].filter(
      (name) => name !== this.#at.final.name || this.#changesOwnRows(statement),
    );
    for (const name of names) this.#waiting.set(name, moment);
    this.deferred.push({
      moment,
      statement,
      copy,
      changesBefore: this.#at.pending?.noted.length,
      mayRead: this.#mayRead(statement),
      run: (later) => later.runStatement({ ...statement, sql }),
    });
    return noResult;
  }

  /** Whether a statement may read the node's table. It may do so through a view or a function. */
  #mayRead({ effect, tree, targets }: Statement): boolean {
    if (effect === "privileges") return false;
    const read = findAll(tree, "RangeVar").filter(({ relname }) => !targets.some(({ name }) => name === relname));
    return read.length > 0 || effect === "opaque" || effect === "query";
  }

  #undoable<Result>(work: () => Promise<Result>): Promise<Result> {
    return this.#at.pending?.undoable(work) ?? withSavepoint(this.#connection, work);
  }
}

function changesOnlyRows({ effect, tree }: Statement): boolean {
  return effect === "rows" || Boolean(tree && "TruncateStmt" in tree && !tree.TruncateStmt.restart_seqs);
}

/** Unlike a view, it is done with what it reads once it has run. */
function fillsTable({ effect, tree }: Statement): boolean {
  return effect === "rows" || findAll(tree, "CreateTableAsStmt")[0]?.objtype === "OBJECT_TABLE";
}

/** A name in a string is meant as production's. Where it is looked up, as in `pg_relation_size('{{ this }}')`, it has to exist. */
function looksUpStaged({ tree }: Statement, staging: readonly string[]): boolean {
  const casts = findAll(tree, "TypeCast").filter(({ typeName }) => nameParts(typeName).includes("regclass"));
  const constants = findAll([casts, findAll(tree, "FuncCall").map(({ args }) => args)], "A_Const");
  return constants.some(({ sval }) => staging.some((schema) => sval?.sval?.includes(schema)));
}
