// Runs hooks in a check, as production renders them. Ordinary projects have audit and grant hooks, so a statement that
// writes outside the branch is excused if production already runs it, or if the project keeps it out of checks.

import { type HookPhase, hooksInOrder, hooksOf, isIncremental, relationOf } from "../../../manifest/node.ts";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { ReachableCode, reachableTexts } from "../../../plan/reachable-code.ts";
import { findRelation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { hasSqlState, ignoreFault, isProjectFault, sqlState } from "../../../postgres/errors.ts";
import type { RelationName } from "../../../postgres/names.ts";
import { withRollback, withSavepoint } from "../../../postgres/transaction.ts";
import type { Excuse } from "../../../report/explain-notes.ts";
import type { Statement } from "../../../sql/statements.ts";
import type { ForeignKey } from "../contract.ts";
import type { Code } from "../execution.ts";
import { type Finishing, type HookPolicy, needsNoTransaction, runHook } from "../hooks.ts";
import type { Materializing } from "../materializations/custom.ts";
import { type Gate, type Mode, type NodeBuild, noResult, type Origin } from "../node-build.ts";
import type { PendingTable } from "../staging/pending-table.ts";
import { callsOf, mayActOutside, recordStatements, viewsRemadeBy } from "../staging/recorded-statements.ts";
import { modelPart, type Part, partOf, type Step } from "../staging/way.ts";
import { verifyForeignKey } from "./foreign-keys.ts";
import { type HardCodedNames, namesIn } from "./hard-coded-names.ts";
import { HookTrial } from "./hook-trial.ts";
import { requireMembership, rolesActedAs } from "./named-roles.ts";
import { PartitionHooks } from "./partition-hooks.ts";
import { mayPrepareIndex, parseBlock, plainIndex } from "./unrun-statements.ts";
import { isOutsideWrite, outsideWrite, writeGuard } from "./write-guard.ts";

export type Guard = {
  readonly schemas: readonly string[];
  /** Whether production already runs a hook of this text. */
  isKnown(sql: string): boolean;
  /** The project as the check's own target renders it. */
  forTarget(): Code;
  readonly hardCoded: HardCodedNames;
  /** The role that deploys, if it is known. */
  deployer(connection: Connection): Promise<string | undefined>;
  /** Gets the names of the views that hooks drop or make. */
  readonly remadeViews: Set<string>;
  /** Gives the SQL to send in place of a statement's own. */
  readonly translate?: (statement: Statement, origin: Origin) => string;
  /** For work that is rolled back, on a model whose own statements have been through the guard already. */
  readonly trustsModel?: boolean;
  /** For the build whose hooks are those that the deploy will run. They are also tried on what production has. */
  readonly standsForDeploy?: boolean;
};

/** A hook, or between hooks the node's own template. `run` renders it as the given build and version of the node do. */
export type Script = {
  readonly name: string;
  readonly text: string;
  readonly isHook: boolean;
  /** For a materialization that production already runs. */
  readonly isDeployed?: boolean;
  run(build: NodeBuild, node: Node): Promise<unknown>;
};

/** Sees each statement of a build before it is sent. */
export type Watch = (step: Step) => Promise<void>;

const undefinedObject = "42704";
/** A hook uses these parts of `target` to write a name, and not to keep itself out of checks. */
const placeParts = ["type", "schema", "database", "dbname"];

export class GuardedHooks implements HookPolicy, Materializing {
  /** Sends every statement through the guard. */
  readonly build: NodeBuild;
  readonly #guarded: Gate;
  readonly #guard: Guard;
  readonly #node: Node;
  readonly #pending: PendingTable | undefined;
  readonly #trial: HookTrial;
  readonly #standsForDeploy: boolean;
  readonly #partitions: PartitionHooks | undefined;
  #script: Script;
  #part: Part = modelPart;
  #watch: Watch | undefined;
  #hasSkipped = false;
  /** False once a statement was left out that an index may need. */
  #canTryIndexes = true;

  constructor(build: NodeBuild, node: Node, self: RelationName, guard: Guard, pending?: PendingTable) {
    const guarded = writeGuard(build.connection, guard.schemas);
    this.#guarded = async (statement, origin, onSent) => {
      const isKnownHook = this.#script.isHook && guard.isKnown(this.#script.text);
      const sql = await guard.hardCoded.resolve(statement, { build, node, isKnownHook });
      if (sql === undefined) return noResult;
      const sent = { ...statement, sql: guard.translate?.({ ...statement, sql }, origin) ?? sql };
      return guarded(sent, guard.trustsModel && origin === "model" ? "query" : origin, onSent);
    };
    this.#guard = guard;
    this.#node = node;
    this.#pending = pending;
    this.#trial = new HookTrial(build, node, guard.hardCoded, () => pending?.relation ?? self);
    this.#standsForDeploy = guard.standsForDeploy ?? node.resource_type === "operation";
    if (this.#standsForDeploy) guard.hardCoded.sent.set(node, this.#trial.sent);
    if (isIncremental(node)) this.#partitions = new PartitionHooks(build.connection, guard.hardCoded, node, self);
    this.#script = {
      name: "statement of a macro",
      text: node.raw_code,
      isHook: false,
      run: (using, version) => using.compile(version, self),
    };
    const current = async (name: RelationName): Promise<RelationName> =>
      guard.hardCoded.find((await build.names.current?.(name)) ?? name, { build, node, isKnownHook: false });
    this.build = build.with({ gate: this.#gate, names: { ...build.names, current } });
  }

  async watched<Result>(watch: Watch | undefined, work: () => Promise<Result>): Promise<Result> {
    this.#watch = watch;
    return work().finally(() => {
      this.#watch = undefined;
    });
  }

  async runHooks(_: NodeBuild, node: Node, phase: HookPhase, self: RelationName, mode: Mode): Promise<void> {
    for (const listed of hooksInOrder(node, phase)) {
      const index = hooksOf(node, phase).indexOf(listed);
      this.#part = partOf(node, phase, listed);
      const run: Script["run"] = async (build, version) => {
        for (const hook of hooksOf(version, phase).slice(index, index + 1))
          await runHook(build, version, hook, self, mode);
      };
      const script = { name: this.#part.name, text: listed.sql, isHook: true, run };
      await (listed.transaction || phase === "pre-hook" ? this.run(script) : this.#parse(script));
    }
    this.#part = modelPart;
  }

  materialize(macro: string, run: Script["run"]): Promise<void> {
    const { manifest, plan } = this.build.execution;
    const text = manifest.macros[macro]?.macro_sql ?? "";
    const codeIn = (version: Manifest): string =>
      reachableTexts(version, version.macros[macro]?.macro_sql ?? "")
        .toSorted()
        .join();
    const isDeployed =
      this.#guard.isKnown(text) || (plan.deployed !== undefined && codeIn(plan.deployed) === codeIn(manifest));
    return this.run({ name: "statement of its materialization", text, isHook: false, isDeployed, run });
  }

  /** The guard undoes each grant, having seen that it works. A preview has had the same tried on a fresh build. */
  async finish(build: NodeBuild, at: RelationName, work: Finishing): Promise<void> {
    if (!this.#pending) await work(build, at);
  }

  addForeignKey(build: NodeBuild, at: RelationName, key: ForeignKey): Promise<void> {
    return verifyForeignKey(build, at, key);
  }

  async run(script: Script): Promise<void> {
    const outer = this.#script;
    [this.#script, this.#hasSkipped] = [script, false];
    const work = (): Promise<unknown> => script.run(this.build, this.#node);
    try {
      await (this.#pending?.undoable(work) ?? withSavepoint(this.build.connection, work));
    } catch (error) {
      // The rest of a hook may need what was left out.
      if (!this.#hasSkipped || !isProjectFault(error) || isOutsideWrite(error)) throw error;
    } finally {
      this.#script = outer;
    }
  }

  readonly #gate: Gate = async (given, origin, onSent) => {
    await this.#watch?.({ statement: given, part: this.#part, isQuery: origin !== "script" });
    if (origin !== "script") return this.#send(given, origin, onSent);
    for (const name of viewsRemadeBy(given)) this.#guard.remadeViews.add(name);
    const partitions = this.#script.isHook ? this.#partitions : undefined;
    const statement = partitions
      ? await (this.#pending ? partitions.forCopy(given) : partitions.forPlain(given))
      : given;
    if (!statement) return noResult;
    let result = noResult;
    try {
      result = await this.#runOrExcuse(statement);
    } catch (error) {
      // What the branch lacks, production may have.
      const isMissing = hasSqlState(error, sqlState.undefinedTable, undefinedObject);
      if (!isMissing || !(await this.#try(statement))) throw error;
      this.#hasSkipped = true;
      return result;
    }
    if (this.#standsForDeploy) await this.#try(statement);
    return result;
  };

  /** Throws what the statement will meet in production. True if it was shown to work there. */
  async #try(statement: Statement, isAfterCommit = false): Promise<boolean> {
    const outcome =
      this.#script.isHook || isAfterCommit ? await this.#trial.attempt(statement, { isAfterCommit }) : undefined;
    await this.#trial.note(statement);
    if (typeof outcome !== "object" || !this.#standsForDeploy) return outcome === "works";
    if (outcome.isSure) {
      // The trial has left nothing out.
      this.#hasSkipped = false;
      throw outcome.fault;
    }
    const message = `A hook fails on what production has now, unless an earlier step that a check cannot follow mends that: ${outcome.fault.safeMessage}.`;
    const note = { kind: "not-checked", message } as const;
    this.build.execution.emit({ kind: "note", node: this.#node.unique_id, reason: { kind: "text", note } });
    return false;
  }

  #send(statement: Statement, origin: Origin, onSent?: () => void): ReturnType<Gate> {
    const send = (sent: Statement): ReturnType<Gate> => this.#guarded(sent, origin, onSent);
    return this.#pending?.run(statement, origin, send) ?? send(statement);
  }

  async #runOrExcuse(statement: Statement): ReturnType<Gate> {
    const { connection } = this.build;
    const leaveOut = async (excuse: Excuse): ReturnType<Gate> => {
      await this.#examine(statement);
      return this.#skip(excuse);
    };
    if (statement.effect === "no-transaction") return leaveOut("no-transaction");
    if (
      this.#readsTarget() &&
      (await mayActOutside(connection, statement)) &&
      (await this.#isProductionOnly(statement))
    ) {
      return leaveOut("production-only");
    }
    const roles = await this.#checkRoles(statement);
    const { tree = {} } = statement;
    // No other role may build in the branch, and its tables are unlogged, which a publication refuses.
    if (roles.length > 0 && "VariableSetStmt" in tree && this.#part.phase === "pre-hook")
      return this.#skip("needs-role");
    if ("AlterPublicationStmt" in tree) return this.#skip("production-only");
    try {
      return await this.#send(statement, "script");
    } catch (thrown) {
      if (needsNoTransaction(thrown)) return this.#skip("no-transaction");
      const isDenied = [thrown, (thrown as Error).cause].some((each) =>
        hasSqlState(each, sqlState.insufficientPrivilege),
      );
      if (isDenied && roles.length > 0) return this.#skip("needs-role");
      const { isHook, text } = this.#script;
      // A hook is run for its effect, so even a `select` that is denied was calling something that writes.
      const error =
        isHook && hasSqlState(thrown, sqlState.insufficientPrivilege)
          ? outsideWrite(thrown.safeMessage, thrown)
          : thrown;
      const isKnown = isHook && this.#guard.isKnown(text);
      const isMissing = hasSqlState(error, sqlState.undefinedTable, sqlState.undefinedSchema);
      if (isMissing && ((isKnown && this.#namesBranch(statement)) || (await this.#meetsOldTable(statement))))
        return this.#skip("needs-production");
      if (!isOutsideWrite(error)) throw error;
      if (isKnown || this.#script.isDeployed) return this.#skip("writes-outside");
      if (this.#readsTarget() && (await this.#isProductionOnly(statement))) return this.#skip("production-only");
      throw error;
    }
  }

  /** A hook that a check cannot run is still rendered, and Postgres reports a statement that does not parse. */
  async #parse(script: Script): Promise<void> {
    const statements = await this.#record(script, this.build, this.#node);
    for (const statement of statements) {
      await this.#watch?.({ statement, part: this.#part });
      await this.#examine(statement);
      if (this.#standsForDeploy) await this.#try(statement, true);
    }
    this.#skip("no-transaction", script);
  }

  /** Throws what can be known of a statement's faults without letting it take effect. */
  async #examine(statement: Statement): Promise<void> {
    const { connection } = this.build;
    if (!statement.tree) await this.#guarded(statement, "script");
    await parseBlock(connection, statement);
    await this.#checkRoles(statement);
    const index = this.#canTryIndexes && !this.#hasSkipped && plainIndex(statement, this.#guard.schemas);
    const isOwn = statement.targets.every(({ name }) => name === relationOf(this.#node).name);
    if (index && isOwn) await withRollback(connection, () => this.#guarded(index, "script"));
    this.#canTryIndexes &&= !mayPrepareIndex(statement);
  }

  async #checkRoles(statement: Statement): Promise<string[]> {
    const { connection } = this.build;
    const roles = rolesActedAs(statement);
    if (roles.length > 0) await requireMembership(connection, await this.#guard.deployer(connection), roles);
    return roles;
  }

  async #isProductionOnly({ effect, targets }: Statement): Promise<boolean> {
    const code = this.#guard.forTarget();
    const node = code.manifest.nodes[this.#node.unique_id];
    const build = this.build.with({ execution: { ...this.build.execution, ...code } });
    const statements = (node && (await this.#record(this.#script, build, node).catch(ignoreFault))) ?? [];
    const isSame = (other: Statement): boolean =>
      other.effect === effect &&
      JSON.stringify(other.targets) === JSON.stringify(targets) &&
      (effect !== "query" || callsOf(other).length > 0);
    return !statements.some(isSame);
  }

  #record(script: Script, build: NodeBuild, node: Node): Promise<Statement[]> {
    return recordStatements(build.with({ gate: this.#guarded }), (recording) => script.run(recording, node));
  }

  #readsTarget(): boolean {
    const code = new ReachableCode(this.build.execution.manifest, [this.#script.text, this.#node.raw_code]);
    const mayDiffer = (path: string): boolean => {
      const [root, part = ""] = path.split(".");
      return root === "target" && !placeParts.includes(part);
    };
    return code.uses("var") || code.some(({ paths }) => paths.some(mayDiffer));
  }

  /** Whether a pre-hook names the node's table, which a build from nothing lacks, and which the deploy will find. */
  async #meetsOldTable(statement: Statement): Promise<boolean> {
    const { connection } = this.build;
    const own = namesIn(statement).find((name) => this.#guard.hardCoded.selectedAs(name) === this.#node.unique_id);
    if (!own || this.#pending || this.#part.phase !== "pre-hook" || (await findRelation(connection, own))) return false;
    return (await findRelation(connection, this.#guard.hardCoded.inProduction(own))) !== undefined;
  }

  #namesBranch({ sql }: Statement): boolean {
    return this.#guard.schemas.some((schema) => sql.includes(schema));
  }

  #skip(excuse: Excuse, { name: hook } = this.#script): typeof noResult {
    this.#hasSkipped = true;
    this.build.execution.emit({
      kind: "note",
      node: this.#node.unique_id,
      reason: { kind: "hook-not-run", hook, excuse },
    });
    return noResult;
  }
}
