// A table that holds history is never copied and swapped. A run only notes what it does to the table, and promotion
// does that in place. Until then, what reads the table sees a preview of the table as it will be.

import { isDeepStrictEqual } from "node:util";
import { type Column, columnsOf, selectAll } from "../../../postgres/catalog.ts";
import type { QueryResult } from "../../../postgres/connection.ts";
import {
  actingAsOriginal,
  copyRows,
  createLike,
  defaultedColumns,
  hidingRows,
  partitionsOf,
  rowTriggers,
} from "../../../postgres/copy-table.ts";
import { hasSqlState, sqlState } from "../../../postgres/errors.ts";
import { identifier, identifiers, qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import { ForbiddenWrite, queryWithin, type Write } from "../../../postgres/writes.ts";
import { findAll } from "../../../sql/parser.ts";
import type { Statement } from "../../../sql/statements.ts";
import { redirect } from "../../../sql/tokens.ts";
import { alterStatements, type KeptTable } from "../build-node.ts";
import { type Batch, destination } from "../materializations/types.ts";
import { type Gate, type NodeBuild, noResult, type Origin } from "../node-build.ts";

export type Change = { readonly statement: Statement } | { readonly batch: Batch; readonly drawn: readonly string[] };

export type PendingOptions = {
  readonly live: RelationName;
  /** Where the preview goes. */
  readonly staged: RelationName;
  /** A check has no promotion to find a broken constraint, and must not draw on production's sequences. */
  readonly isRehearsal: boolean;
  /** `view` costs no copy at any size. With `none`, only a hook or a column change that needs one gets a preview. */
  readonly preview: "none" | "view" | "copy";
};

/** `before` is SQL for the rows that a run replaces, and `after` has those that take their place. */
export type Replaced = { readonly before: string; readonly after: RelationName };

type Send = (statement: Statement) => Promise<QueryResult>;

export class PendingTable implements KeptTable {
  readonly live: RelationName;
  readonly staged: RelationName;
  readonly batchAt: RelationName;
  readonly followsDeclarations = true;
  /** What the run does to the table, in order. */
  #noted: Change[] = [];
  readonly #build: NodeBuild;
  readonly #options: PendingOptions;
  #form: PendingOptions["preview"] = "none";
  /** The live table's indexes and partitions. */
  #parts: RelationName[] | undefined;
  #replaced: Replaced | undefined;
  #touched: string | undefined;

  constructor(build: NodeBuild, options: PendingOptions) {
    this.#build = build;
    this.#options = options;
    this.live = options.live;
    this.staged = options.staged;
    this.batchAt = this.#beside("batch");
  }

  get relation(): RelationName {
    return this.#form === "none" ? this.live : this.staged;
  }

  get hasBatch(): boolean {
    return this.#noted.some((change) => "batch" in change);
  }

  /** Every relation that it may have created in staging. */
  get relations(): RelationName[] {
    return [this.staged, this.batchAt, this.#beside("rows")];
  }

  /** SQL to follow `from`, for the rows of the table that the batch changes, if there can be any. */
  get touched(): string | undefined {
    return this.#touched;
  }

  /** Known only while a view stands in for the table. */
  get replaced(): Replaced | undefined {
    return this.#form === "view" ? this.#replaced : undefined;
  }

  /**
   * What promotion has to do to the table, in order. `open` leaves it open to its readers, and `exclusive` does not.
   * The rows all change in the same one of the two, so that the preview stays true until they do.
   */
  get changes(): Record<"open" | "exclusive", readonly Change[]> {
    const first = this.#noted.findIndex(locksReaders);
    const rowsFollow = this.#noted.slice(first).some((change) => "batch" in change);
    const cut = first === -1 ? this.#noted.length : rowsFollow ? 0 : first;
    return { open: this.#noted.slice(0, cut), exclusive: this.#noted.slice(cut) };
  }

  async apply(_: NodeBuild, batch: Batch): Promise<void> {
    const { connection } = this.#build;
    const { isRehearsal } = this.#options;
    // The views on a column that goes or changes type are tried against the preview.
    const isReshaped = batch.alterations.some(({ reshapes }) => reshapes !== undefined);
    const preview = this.#options.preview === "none" && isReshaped ? "view" : this.#options.preview;
    const [hiding, actsOnRows, defaults] = await Promise.all([
      hidingRows(connection, this.live, this.batchAt),
      isRehearsal && this.#actsOnRows(),
      preview === "none" || isRehearsal ? [] : this.#defaultsFor(batch),
    ]);
    await connection.script([...hiding, ...defaults.map(({ fill }) => fill)]);
    // A view cannot show what a custom strategy, a trigger or a unique index does, so a check uses a copy.
    if (isRehearsal && (preview === "copy" || batch.touches === undefined || actsOnRows)) await this.#copy();
    const change = { batch, drawn: defaults.map(({ name }) => name) };
    if (this.#form === "copy") await this.#replay(change);
    else if (preview === "view") await this.#createView(change, hiding.length > 0);
    if (!isRehearsal && batch.touches !== "false")
      this.#touched = `${await this.#asAltered(batch)} where ${batch.touches}`;
    this.#noted.push(change);
  }

  /** For a statement that changes no row, and so can wait for the promotion. */
  note(statement: Statement): void {
    this.#noted.push({ statement });
  }

  /** For a check: sends a statement that may name the table to its preview, which is a copy if the statement changes it. */
  async run(statement: Statement, origin: Origin, send: Send): Promise<QueryResult> {
    const { effect, tree } = statement;
    const onCopy = async (sent: Statement): Promise<QueryResult> => {
      await this.#copy();
      return send(this.#redirected(sent));
    };
    if (origin !== "script" || effect === "session") return send(this.#redirected(statement));
    if (await this.#isChangedBy(statement)) {
      const leavesRows = effect === "analyze" || (tree && "CommentStmt" in tree);
      return leavesRows && this.#form !== "copy" ? noResult : onCopy(statement);
    }
    return send(this.#redirected(statement)).catch((error) => {
      const writesTable =
        error.cause instanceof ForbiddenWrite &&
        error.cause.writes.some(({ schema, relation }: Write) => this.#isLive(schema, relation));
      if (!writesTable || effect !== "query") throw error;
      return onCopy({ ...statement, effect: "opaque" });
    });
  }

  async #isChangedBy(statement: Statement): Promise<boolean> {
    const { effect, targets, sql, tree } = statement;
    this.#parts ??= [...(await this.#indexes()), ...(await partitionsOf(this.#build.connection, this.live))];
    const parents = concernsPartitions(statement) ? findAll(findAll(tree, "CreateStmt"), "RangeVar") : [];
    if (parents.some(({ schemaname = null, relname = null }) => this.#isLive(schemaname, relname)))
      this.#parts.push(...targets.map(({ schema = this.live.schema, name }) => ({ schema, name })));
    if (effect === "privileges" || effect === "no-transaction") return false;
    if (effect === "opaque" && sql.includes(this.live.name)) return true;
    return targets.some(({ schema = this.live.schema, name }) => this.#isLive(schema, name));
  }

  /** Runs `work` in a savepoint. If it fails, what it noted is forgotten too. */
  undoable<Result>(work: () => Promise<Result>): Promise<Result> {
    const [changes, form] = [[...this.#noted], this.#form];
    return withSavepoint(this.#build.connection, work).catch((error) => {
      [this.#noted, this.#form] = [changes, form];
      throw error;
    });
  }

  #isLive(schema: string | null, name: string | null): boolean {
    return [this.live, ...(this.#parts ?? [])].some((each) => each.schema === schema && each.name === name);
  }

  #redirected(statement: Statement): Statement {
    if (this.#form === "none") return statement;
    const { live, staged } = this;
    // A `do` block, or a procedure's argument, names the table within a string.
    const sql =
      statement.effect === "opaque"
        ? statement.sql.replaceAll(qualified(live), () => qualified(staged))
        : statement.sql;
    const moved = ({ schema, name }: RelationName): RelationName | undefined => {
      if (!this.#isLive(schema, name)) return undefined;
      // A view has no indexes and no partitions.
      return name === live.name ? staged : this.#form === "copy" ? { schema: staged.schema, name } : undefined;
    };
    const targets = statement.targets.map(
      (target) => moved({ schema: target.schema ?? "", name: target.name }) ?? target,
    );
    return { ...statement, sql: redirect(sql, moved), targets };
  }

  /** A real copy, for what acts on the table itself. */
  async #copy(): Promise<void> {
    if (this.#form === "copy") return;
    const { connection } = this.#build;
    if (this.#form === "view")
      await connection.script([`drop view ${qualified(this.staged)}`, `drop table ${qualified(this.#beside("rows"))}`]);
    await createLike(connection, this.live, this.staged, { constrained: true, ownSequences: true, partitioned: true });
    await copyRows(connection, qualified(this.live), this.staged);
    await connection.script([`analyze ${qualified(this.staged)}`]);
    await connection.script(await actingAsOriginal(connection, this.live, this.staged));
    this.#form = "copy";
    for (const change of this.#noted) if ("batch" in change) await this.#replay(change);
  }

  /** The rows that the batch leaves alone, and a small table with what becomes of the others. */
  async #createView(change: Extract<Change, { batch: Batch }>, hidesRows: boolean): Promise<void> {
    const { connection } = this.#build;
    const { isRehearsal } = this.#options;
    const { touches, updates } = change.batch;
    const rows = this.#beside("rows");
    await createLike(connection, this.live, rows, { constrained: isRehearsal, ownSequences: isRehearsal });
    await connection.script(alterStatements(change.batch, rows));
    const [columns, present, inBatch, acting] = await Promise.all([
      columnsOf(connection, rows),
      columnsOf(connection, this.live),
      columnsOf(connection, this.batchAt),
      isRehearsal ? actingAsOriginal(connection, this.live, rows) : [],
    ]);
    const altered = this.#selecting(change.batch, present, columns);
    // A batch that is inserted just as it is need not be copied. A check has constraints to try it on.
    const isVerbatim =
      !updates && !isRehearsal && change.batch.columns.length === columns.length && isDeepStrictEqual(columns, inBatch);
    if (!isVerbatim) {
      if (updates) await copyRows(connection, `${altered} where ${touches}`, rows);
      await connection.script(acting);
      await change.batch.apply(this.#build, rows, change.drawn);
      await this.#build.analyzeIfLarge(rows, change.batch.rows);
    }
    const options = hidesRows ? " with (security_invoker)" : "";
    const list = identifiers(columns.map(({ name }) => name));
    await connection.query(
      `create view ${qualified(this.staged)}${options} as select ${list} from ${altered} where not ${touches} union all table ${qualified(isVerbatim ? this.batchAt : rows)}`,
    );
    this.#form = "view";
    this.#replaced = { before: `select * from ${altered} where ${touches}`, after: isVerbatim ? this.batchAt : rows };
  }

  /** SQL to follow `from`: the table with its own columns, the batch's and `xmin`. */
  async #asAltered(batch: Batch): Promise<string> {
    const { connection } = this.#build;
    if (batch.alterations.length === 0) return `${qualified(this.live)} ${destination}`;
    const [present, added] = await Promise.all([columnsOf(connection, this.live), columnsOf(connection, this.batchAt)]);
    const columns = [...new Map([...present, ...added].map((column) => [column.name, column])).values()];
    return this.#selecting(batch, present, columns, "xmin");
  }

  /** SQL to follow `from`: the table, which has the `present` columns, with those that it will have. */
  #selecting(
    { alterations }: Batch,
    present: readonly Column[],
    columns: readonly Column[],
    ...more: string[]
  ): string {
    const values = columns.map(({ name, type }) => {
      const stored = alterations.find(({ renamesTo }) => renamesTo === name)?.reshapes ?? name;
      const value = present.some((column) => column.name === stored) ? identifier(stored) : "null";
      return `${value}::${type} as ${identifier(name)}`;
    });
    return `(select ${[...values, ...more].join(", ")} from ${qualified(this.live)}) ${destination}`;
  }

  /** A trigger that writes elsewhere cannot be tried. The copy then goes without its triggers. */
  async #replay({ batch, drawn }: Extract<Change, { batch: Batch }>): Promise<void> {
    const { connection } = this.#build;
    const copy = this.staged;
    await connection.script(alterStatements(batch, copy));
    const triggers = await connection.query(`select from pg_trigger where tgrelid = $1::regclass and ${rowTriggers}`, [
      qualified(copy),
    ]);
    if (triggers.rows.length === 0) return batch.apply(this.#build, copy, drawn);
    const gate: Gate = ({ sql }) => queryWithin(connection, sql, ({ schema }) => schema === copy.schema);
    await withSavepoint(connection, () => batch.apply(this.#build.with({ gate }), copy, drawn)).catch(async (error) => {
      if (!(error instanceof ForbiddenWrite || hasSqlState(error, sqlState.insufficientPrivilege))) throw error;
      await connection.query(`alter table ${qualified(copy)} disable trigger user`);
      await batch.apply(this.#build, copy, drawn);
    });
  }

  /** Identities and defaults are filled into the batch, so that the preview and the table get the same values. */
  async #defaultsFor({ columns, alterations }: Batch): Promise<{ name: string; fill: string }[]> {
    const { connection } = this.#build;
    const [inBatch, defaulted] = await Promise.all([
      columnsOf(connection, this.batchAt),
      defaultedColumns(connection, this.live),
    ]);
    const unfilled = defaulted.filter(
      ({ name }) => !columns.includes(name) && !alterations.some(({ reshapes }) => reshapes === name),
    );
    const batch = qualified(this.batchAt);
    return unfilled.map(({ name, type, value }) => ({
      name,
      fill: inBatch.some((column) => column.name === name)
        ? `update ${batch} set ${identifier(name)} = ${value}`
        : `alter table ${batch} add ${identifier(name)} ${type} default ${value}`,
    }));
  }

  /** A trigger can change a row on its way in. And a unique index has to meet all the rows. */
  async #actsOnRows(): Promise<boolean> {
    const { rows } = await this.#build.connection.query(
      `select from pg_index where indrelid = $1::regclass and (indisunique or indisexclusion)
       union all select from pg_trigger where tgrelid = $1::regclass and ${rowTriggers}`,
      [qualified(this.live)],
    );
    return rows.length > 0;
  }

  async #indexes(): Promise<RelationName[]> {
    const found = await selectAll<{ name: string }>(
      this.#build.connection,
      "select relname as name from pg_index join pg_class c on c.oid = indexrelid where indrelid = to_regclass($1)",
      [qualified(this.live)],
    );
    return found.map(({ name }) => ({ schema: this.live.schema, name }));
  }

  #beside(purpose: string): RelationName {
    return { schema: this.staged.schema, name: `slim_ci_${purpose}_${shortHash(this.staged.name, 12)}` };
  }
}

/** Whether it makes, attaches or detaches a partition. */
export function concernsPartitions({ tree }: Statement): boolean {
  return findAll(tree, "CreateStmt")[0]?.partbound !== undefined || findAll(tree, "PartitionCmd").length > 0;
}

function locksReaders(change: Change): boolean {
  if ("batch" in change) return change.batch.alterations.length > 0 || change.batch.locksReaders === true;
  const { effect, tree } = change.statement;
  return !["analyze", "session"].includes(effect) && !(tree && ("IndexStmt" in tree || "CommentStmt" in tree));
}
