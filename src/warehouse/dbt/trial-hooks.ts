// Which of a node's hooks a trial build may run, and which it cannot do without.
import { gap } from "../../jinja/index.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { ReachableCode } from "../../plan/reachable-code.ts";
import { findAll, nameParts } from "../../sql/parser.ts";
import { type Statement, splitStatements } from "../../sql/statements.ts";
import { outlineOf, thisName } from "../writing-hooks.ts";
import { asPostgres } from "./for-parser.ts";

const changingWords = ["delete", "update", "merge", "truncate", "alter", "call"];
const sessionWords = ["set", "set_config", "use", "session", "temp", "temporary"];

/** A setting or a temporary table, which reaches no further than the trial. */
export function isOfSession(hook: string): boolean {
  return !hook.includes("{") && splitStatements(hook).every(({ effect }) => effect === "session");
}

/** Whether each of its statements changes the rows of `{{ this }}`, and of no other table. */
export function isOnOwnRows(hook: string): boolean {
  const statements = statementsOf(hook);
  const isOwn = ({ effect, tree, targets }: Statement): boolean =>
    (effect === "rows" || (tree !== undefined && "TruncateStmt" in tree)) &&
    targets.every(({ schema, name }) => schema === thisName && name === thisName);
  return statements.length > 0 && statements.every(isOwn);
}

export function maySetSession(manifest: Manifest, hook: string): boolean {
  const sets = ({ effect, tree }: Statement): boolean =>
    effect === "session" ||
    findAll(tree, "FuncCall").some(({ funcname }) => nameParts(funcname).includes("set_config"));
  return (
    clearStatements(hook)?.some(sets) ??
    new ReachableCode(manifest, [hook]).hasToken((token) => sessionWords.includes(token))
  );
}

/** Whether the node's table may end otherwise without it. An insert into another table, such as a log, cannot do that. */
export function mayChangeTable(manifest: Manifest, node: Node, hook: string): boolean {
  const changes = ({ effect, tree, targets }: Statement): boolean => {
    if (!tree || (effect !== "rows" && effect !== "alter")) return false;
    const isOwn = targets.some(({ name }) => name === thisName || name.toLowerCase() === node.alias.toLowerCase());
    return isOwn || targets.length > 1 || !("InsertStmt" in tree || "DropStmt" in tree);
  };
  const statements = clearStatements(hook);
  if (statements) return statements.some(changes);
  const code = new ReachableCode(manifest, [hook]);
  // A printed value with no dot after it is a whole relation, which may be `this`.
  const intoRelation = (token: string, index: number, tokens: readonly string[]): boolean =>
    token === "into" && tokens[index + 1] === gap && tokens[index + 2] !== ".";
  return code.hasToken((token) => changingWords.includes(token)) || (code.uses("this") && code.hasToken(intoRelation));
}

/** For SQL that is already rendered, such as a `sql_header`. */
export function mayChangeAnyTable(manifest: Manifest, sql: string): boolean {
  return (
    clearStatements(sql)?.some(({ effect }) => effect !== "session" && effect !== "query" && effect !== "create") ??
    new ReachableCode(manifest, [sql]).hasToken((token) => [...changingWords, "insert", "drop"].includes(token))
  );
}

/** Undefined unless they show all that the hook does. Then only the words that it can print are left to go by. */
function clearStatements(hook: string): Statement[] | undefined {
  const statements = statementsOf(hook);
  return outlineOf(hook).isWhole && statements.every(({ effect }) => effect !== "opaque") ? statements : undefined;
}

function statementsOf(hook: string): Statement[] {
  const names = new Map([[`${thisName}.${thisName}`, { schema: thisName, name: thisName }]]);
  return outlineOf(hook).statements.flatMap((each) =>
    each.tree ? each : splitStatements(asPostgres(each.sql, names)),
  );
}
