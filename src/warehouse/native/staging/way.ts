// Whether a node can be staged, told from its statements. In dbt a node is one transaction under real names, so a
// statement that can change rows has to run once, in that transaction, in its turn. Only what changes no row may wait
// for the promotion. A node with any other statement runs in place. A check and a deploy both decide by this.
import { type HookPhase, hooksOf } from "../../../manifest/node.ts";
import type { Hook, Node } from "../../../manifest/types.ts";
import type { InPlaceReason } from "../../../report/explain-in-place.ts";
import { findAll, type NodeKind, nameParts } from "../../../sql/parser.ts";
import type { Statement, Target } from "../../../sql/statements.ts";
import { tokenize } from "../../../sql/tokens.ts";
import { rolesActedAs } from "../branch/named-roles.ts";
import { callsOf } from "./recorded-statements.ts";

/** A hook, or the model itself with what its template sends. `isOutside` is for `transaction: false`. */
export type Part = { readonly phase: HookPhase | "model"; readonly name: string; readonly isOutside?: boolean };

export const modelPart: Part = { phase: "model", name: "SQL" };

export function partOf(node: Node, phase: HookPhase, hook: Hook): Part {
  return { phase, name: `${phase} ${hooksOf(node, phase).indexOf(hook) + 1}`, isOutside: !hook.transaction };
}

/** `isQuery` marks the model's own SQL, which only builds its relation. */
export type Step = { readonly statement: Statement; readonly part: Part; readonly isQuery?: boolean };

/** When a staged node's statement runs. */
export type Turn = "now" | "before-swap" | "after-swap" | "after-commit";

/** `turns` has one for each step. */
export type Way = { readonly turns: readonly Turn[] } | { readonly inPlace: InPlaceReason };

/** Any function but those of Postgres's own that only compute a value. */
export type Routine = {
  readonly mayWrite: boolean;
  /** Whether it can put SQL together as it runs. */
  readonly isDynamic: boolean;
  /** The words of its body. */
  readonly words: ReadonlySet<string>;
  /** Those of its words that only ever name a staged relation, with its staging schema. */
  readonly redirected?: ReadonlySet<string>;
};

export type Surroundings = {
  /** Whether the node adds to a table that it has, and does not build one whole. */
  readonly keepsTable: boolean;
  readonly ownName: string;
  isOwn(target: Target): boolean;
  /** Whether it is a table that nothing in the project reads. */
  isLog(target: Target): boolean;
  /** Whether a node above this one is staged, under this name if one is given. */
  hasStagedParent(name?: string): boolean;
  /** The tables that show some of the same rows, as its partitions and their parents do. */
  relativesOf(name: string): readonly string[];
  routine(name: string): Routine | undefined;
  /** Whether it is a part of the catalog, which knows nothing of what is staged. */
  isCatalog(relation: Target): boolean;
};

type Cause = Pick<InPlaceReason, "cause" | "object">;

/** What the steps so far have done. */
type Past = {
  readonly temporaries: Set<string>;
  readonly indexes: Set<string>;
  readonly logs: Set<string>;
  readonly read: Set<string>;
  /** Whether a change to the node's own table waits for the promotion. Later changes must then wait too. */
  isWaiting: boolean;
};

export function wayOf(steps: readonly Step[], around: Surroundings): Way {
  const past: Past = { temporaries: new Set(), indexes: new Set(), logs: new Set(), read: new Set(), isWaiting: false };
  const turns: Turn[] = [];
  for (const step of steps) {
    const { statement, part, isQuery } = step;
    const turn = hiddenRead(step, around) ?? (isQuery ? "now" : turnOf(step, around, past));
    if (typeof turn !== "string") return { inPlace: { ...turn, part: part.name } };
    turns.push(turn);
    for (const { relname = "" } of findAll(statement.tree, "RangeVar")) past.read.add(relname);
    const object = [...past.logs].find((log) => past.read.has(log));
    if (object) return { inPlace: { cause: "writes", object, part: part.name } };
  }
  return { turns };
}

/** Only a relation's name with its schema is redirected to staging. Any other way to it finds production's. */
function hiddenRead({ statement, part }: Step, around: Surroundings): Cause | undefined {
  const { tree } = statement;
  const isPost = part.phase === "post-hook";
  if (!isPost && !around.hasStagedParent()) return undefined;
  const isMoved = (name: string): boolean => (isPost && name === around.ownName) || around.hasStagedParent(name);
  const isStaged = (name: string): boolean => [name, ...around.relativesOf(name)].some(isMoved);

  const aliases = findAll(tree, "CommonTableExpr").map(({ ctename }) => ctename);
  for (const { schemaname: schema, relname: name = "" } of findAll(tree, "RangeVar")) {
    if (around.isCatalog({ schema, name })) return { cause: "reads-catalog" };
    if (schema === undefined ? !aliases.includes(name) && isStaged(name) : around.relativesOf(name).some(isMoved))
      return { cause: "reads", object: name };
  }

  const calls = findAll(tree, "FuncCall").filter(({ funcname }) => around.routine(nameParts(funcname).at(-1) ?? ""));
  const casts = findAll(tree, "TypeCast").filter(({ typeName }) => nameParts(typeName).includes("regclass"));
  const strings = findAll([calls, casts], "A_Const").flatMap(({ sval }) => tokenize(sval?.sval ?? ""));
  const words = new Set(strings.flatMap(({ name }) => name ?? []));
  const called = new Set(callsOf(statement));
  for (const name of called) {
    const routine = around.routine(name);
    if (routine?.isDynamic) return { cause: "calls", object: name };
    for (const word of routine?.words ?? []) {
      if (!routine?.redirected?.has(word)) words.add(word);
      if (around.routine(word)) called.add(word);
    }
  }
  const object = [...words].find(isStaged);
  return object === undefined ? undefined : { cause: "reads", object };
}

function turnOf({ statement, part }: Step, around: Surroundings, past: Past): Turn | Cause {
  const { effect, tree, targets } = statement;
  // Postgres refuses it, and says why.
  if (!tree || effect === "begin-or-commit" || effect === "rollback") return "now";
  const is = (...kinds: NodeKind[]): boolean => kinds.some((kind) => kind in tree);
  const isRun = ["query", "rows", "session", "create"].includes(effect);
  const writer = isRun ? callsOf(statement).find((name) => around.routine(name)?.mayWrite) : undefined;
  if (writer) return { cause: "calls", object: writer };
  if (findAll(tree, "LockingClause").length > 0) return { cause: "locks" };
  if (is("VariableSetStmt") && rolesActedAs(statement).length > 0) return { cause: "acts-as" };
  if (effect === "session") for (const { name } of targets) past.temporaries.add(name);
  const lasting = targets.filter(({ schema = "pg_temp", name }) => schema !== "pg_temp" || !past.temporaries.has(name));
  if (effect === "query" || effect === "session" || (targets.length > 0 && lasting.length === 0)) return "now";

  const isPre = part.phase === "pre-hook";
  const later = part.isOutside && !isPre ? "after-commit" : "after-swap";
  if (effect === "no-transaction") return !isPre || is("VacuumStmt") ? "after-commit" : { cause: "opaque" };
  if (is("AlterDefaultPrivilegesStmt")) return { cause: "opaque" };
  if (effect === "privileges" || is("AlterPublicationStmt")) return later;
  const [other] = lasting.filter((target) => !around.isOwn(target));
  if (effect === "analyze") return other || isPre || !around.keepsTable ? "now" : later;

  // An index or a comment changes no row, even on another table.
  if (is("CommentStmt") && other) return later;
  if (is("DropStmt") && effect === "accessory" && other && !past.indexes.has(other.name))
    return later === "after-commit" ? later : "before-swap";
  if (effect === "accessory" && !other && !changesInheritance(statement)) {
    if (changesWhatIsSeen(statement) && (isPre || around.keepsTable)) return { cause: "changes-own" };
    if (isPre) return "before-swap";
    for (const { idxname = "" } of findAll(tree, "IndexStmt")) past.indexes.add(idxname);
    past.isWaiting ||= around.keepsTable || later === "after-commit" || reachesBeyondTable(statement);
    return past.isWaiting ? later : "now";
  }

  const appends = onlyAppends(statement);
  const logs = lasting.filter((target) => appends && !around.isOwn(target) && around.isLog(target));
  for (const { name } of logs) past.logs.add(name);
  const [written] = lasting.filter((target) => !around.isOwn(target) && !logs.includes(target));
  if (written) return { cause: is("LockStmt") ? "locks" : "writes", object: written.name };
  if (findAll(tree, "CreateSchemaStmt")[0]?.if_not_exists) return "now";
  if (effect === "opaque" || targets.length === 0) return { cause: "opaque" };
  // Outside the transaction, a row in a log has a clock of its own, and stays whether or not the model fails.
  if (lasting.length === logs.length && part.isOutside)
    return isPre ? { cause: "writes", object: logs[0]?.name } : "after-commit";
  if (lasting.length === logs.length) return "now";
  const isWhole = !around.keepsTable && !isPre && !past.isWaiting;
  const keepsName = !changesInheritance(statement) && !(is("DropStmt", "RenameStmt") && isOfRelation(statement));
  return isWhole && keepsName ? "now" : { cause: "changes-own" };
}

/** A log is made if it is missing, and then only gains rows. */
function onlyAppends({ tree }: Statement): boolean {
  const changes = (["UpdateStmt", "DeleteStmt", "MergeStmt"] as const).some((kind) => findAll(tree, kind).length > 0);
  const inserts = findAll(tree, "InsertStmt");
  const [create] = findAll(tree, "CreateStmt");
  if (create) return create.if_not_exists === true && !create.inhRelations;
  return !changes && inserts.length > 0 && inserts.every(({ onConflictClause }) => !onConflictClause);
}

/** A foreign key changes the table that it references, and a staged table must stay ours to move. */
function reachesBeyondTable(statement: Statement): boolean {
  const { tree } = statement;
  return (
    rolesActedAs(statement).length > 0 ||
    findAll(tree, "CreateStatsStmt").length > 0 ||
    findAll(tree, "Constraint").some(({ contype }) => contype === "CONSTR_FOREIGN")
  );
}

/** Row security, where it is forced, decides which rows the deploy itself reads. */
function changesWhatIsSeen({ tree }: Statement): boolean {
  return findAll(tree, "AlterTableCmd").some(({ subtype = "" }) => /(Force|Disable)RowSecurity/.test(subtype));
}

/** That changes the rows that another table shows. */
function changesInheritance({ tree }: Statement): boolean {
  return findAll(tree, "AlterTableCmd").some(({ subtype = "" }) => /(Inherit|Partition)/.test(subtype));
}

/** Whether a `drop` or a `rename` is of the relation itself, and not of a column or a trigger. */
function isOfRelation({ tree }: Statement): boolean {
  const type = findAll(tree, "DropStmt")[0]?.removeType ?? findAll(tree, "RenameStmt")[0]?.renameType;
  return type === "OBJECT_TABLE" || type === "OBJECT_VIEW" || type === "OBJECT_MATVIEW";
}
