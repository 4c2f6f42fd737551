// Cuts a script into statements, and tells from each one's syntax what it does.
import type { Node, RangeVar } from "libpg-query";
import { findAll, type NodeKind, nameParts, parse } from "./parser.ts";

type Effect =
  | "begin-or-commit"
  | "rollback"
  /** It can still write, through a function. */
  | "query"
  /** A setting, or a temporary table. */
  | "session"
  | "privileges"
  /** Such as `vacuum` and `create index concurrently`. */
  | "no-transaction"
  | "rows"
  | "analyze"
  /** What a table has beside its rows and columns: an index, a constraint, a comment, a policy. */
  | "accessory"
  /** Makes a table, a schema, a function and the like. */
  | "create"
  /** Changes or drops what exists, under an exclusive lock. */
  | "alter"
  /** Only running it shows what it does. */
  | "opaque";

/** A name as it is written: the search path supplies a missing schema. */
export type Target = { readonly schema: string | undefined; readonly name: string };

export type Statement = {
  readonly sql: string;
  readonly effect: Effect;
  /** What it writes to, as far as it says. */
  readonly targets: readonly Target[];
  /** Absent if it does not parse. */
  readonly tree?: Node | undefined;
};

const rowWriters = ["InsertStmt", "UpdateStmt", "DeleteStmt", "MergeStmt"] as const;
const kindsByEffect: Partial<Record<Effect, readonly NodeKind[]>> = {
  session: ["VariableSetStmt", "ConstraintsSetStmt"],
  query: ["SelectStmt", "VariableShowStmt"],
  privileges: ["GrantStmt", "GrantRoleStmt", "AlterDefaultPrivilegesStmt"],
  accessory: ["IndexStmt", "CommentStmt", "CreatePolicyStmt", "AlterPolicyStmt", "CreateStatsStmt", "ClusterStmt"],
  create: ["CreateStmt", "CreateTableAsStmt", "CreateSchemaStmt", "CreateFunctionStmt", "CreateExtensionStmt"],
  alter: ["AlterTableStmt", "DropStmt", "RenameStmt", "TruncateStmt", "LockStmt", "ViewStmt", "CreateTrigStmt"],
};
const columnChange = /^AT_(AddColumn|DropColumn|AlterColumnType|ColumnDefault|AddIdentity|\w+Partition|\w+Trig\w*)$/;

/** A script that does not parse stays whole, for Postgres to refuse. */
export function splitStatements(script: string): Statement[] {
  const parsed = parse(script) ?? (script === "" ? [] : [{ sql: script, tree: undefined }]);
  return parsed.map(({ sql, tree }) => {
    const written = tree ? relationsWritten(tree) : [];
    const targets = [
      ...written.map(({ schemaname: schema, relname: name = "" }) => ({ schema, name })),
      ...named(tree),
    ];
    const isTemporary =
      written.length > 0 && written.every((each) => each.relpersistence === "t" || each.schemaname === "pg_temp");
    return { sql, tree, targets, effect: isTemporary ? "session" : tree ? effectOf(tree) : "opaque" };
  });
}

function effectOf(tree: Node): Effect {
  if ("TransactionStmt" in tree) {
    const { kind = "" } = tree.TransactionStmt;
    if (/_(BEGIN|START|COMMIT)$/.test(kind)) return "begin-or-commit";
    return /_(ROLLBACK|PREPARE)$/.test(kind) ? "rollback" : "opaque";
  }
  if ("VacuumStmt" in tree) return tree.VacuumStmt.is_vacuumcmd ? "no-transaction" : "analyze";
  if (findAll(tree, "IndexStmt")[0]?.concurrent || findAll(tree, "DropStmt")[0]?.concurrent) return "no-transaction";
  if ("SelectStmt" in tree && tree.SelectStmt.intoClause) return "create";
  const mayWriteRows = ["SelectStmt", ...rowWriters].some((kind) => kind in tree);
  if (mayWriteRows && rowWriters.some((kind) => findAll(tree, kind).length > 0)) return "rows";
  if ("DropStmt" in tree && /_(INDEX|POLICY|STATISTIC_EXT)$/.test(tree.DropStmt.removeType ?? "")) return "accessory";
  if (
    "AlterTableStmt" in tree &&
    !findAll(tree, "AlterTableCmd").some(({ subtype = "" }) => columnChange.test(subtype))
  )
    return "accessory";
  const [effect] = Object.entries(kindsByEffect).find(([, kinds]) => kinds.some((kind) => kind in tree)) ?? [];
  return (effect ?? "opaque") as Effect;
}

/** Each kind of statement has its own word for the relation that it is about. */
function relationsWritten(tree: Node): RangeVar[] {
  type About = Partial<
    Record<"relation" | "view" | "table", RangeVar> & Record<"into" | "intoClause", { rel?: RangeVar }>
  >;
  const own = Object.values(tree)[0] as About & { relations?: Node[]; rels?: Node[] };
  const nested = "CreateFunctionStmt" in tree ? [] : rowWriters.flatMap((kind) => findAll(own, kind));
  return [
    ...[own, ...nested, ...findAll(own.rels, "VacuumRelation")].flatMap(({ relation }) => relation ?? []),
    ...[own.view, own.table, own.into?.rel, own.intoClause?.rel].flatMap((relation) => relation ?? []),
    ...findAll(own.relations, "RangeVar"),
  ];
}

/** `drop` and `comment` give a dotted name, which for a part of a table ends in that part's. */
function named(tree: Node | undefined): Target[] {
  const [drop, comment] = [findAll(tree, "DropStmt")[0], findAll(tree, "CommentStmt")[0]];
  const isPart = /_(COLUMN|POLICY|TRIGGER|RULE|TABCONSTRAINT)$/.test(drop?.removeType ?? comment?.objtype ?? "");
  return (drop?.objects ?? (comment?.object ? [comment.object] : [])).map((object) => {
    const parts = nameParts("ObjectWithArgs" in object ? object.ObjectWithArgs.objname : object);
    const [name = "", schema] = parts.reverse().slice(Number(isPart));
    return { schema, name };
  });
}

const irreversible = ["setval", "dblink", "dblink_exec", "lo_export", "pg_terminate_backend", "pg_cancel_backend"];

/** Names what the statement does that no rollback undoes, so that it is never run just to see what it writes. */
export function irreversibleCall({ tree }: Statement): string | undefined {
  const [copy] = findAll(tree, "CopyStmt");
  if (copy && (!copy.is_from || copy.is_program)) return "copy to a file or a program";
  const called = findAll(tree, "FuncCall").map(({ funcname }) => nameParts(funcname).at(-1));
  // The body of a `do` block is in a language of its own.
  const inBlock = nameParts(findAll(tree, "DoStmt")).flatMap(
    (body) => body.toLowerCase().match(/\w+(?="?\s*\()/g) ?? [],
  );
  return irreversible.find((name) => called.includes(name) || inBlock.includes(name));
}
