// Which hooks and statements a trial build may run, and which hooks it cannot do without.
import { gap } from "../../jinja/index.ts";
import { type HookPhase, hooksOf } from "../../manifest/node.ts";
import type { Manifest, Node } from "../../manifest/types.ts";
import { meaningIn } from "../../plan/known-hooks.ts";
import { ReachableCode } from "../../plan/reachable-code.ts";
import { findAll, nameParts } from "../../sql/parser.ts";
import { type Statement, splitStatements, type Target } from "../../sql/statements.ts";
import { tokenize } from "../../sql/tokens.ts";
import { mayWriteRows, outlineOf, thisName } from "../writing-hooks.ts";
import { asPostgres } from "./for-parser.ts";
import type { Place } from "./places.ts";
import type { Sending } from "./worker.ts";

type Named = Pick<Place, "sql" | "schema" | "name">;

const thisPlace: Named = { sql: `${thisName}.${thisName}`, schema: thisName, name: thisName };
const changingWords = ["delete", "update", "merge", "truncate", "alter", "call"];
const sessionWords = ["set", "set_config", "use", "session", "temp", "temporary"];

/** How such statements begin in the dialects that Postgres cannot parse. */
const sessionStarts = ["set", "declare", "alter session"].concat(
  ["create", "create or replace"].flatMap((verb) => [`${verb} temp`, `${verb} temporary`]),
);
const queryStarts = ["select", "with", "from", "(", "show", "describe", "desc"];

/** Whether each statement has one of these starts, and no keyword by which it could go on to write. */
function allStartWith(script: string, starts: readonly string[]): boolean {
  const words = tokenize(script).map(({ text, isString }) => (isString ? "''" : text.toLowerCase()));
  const begins = (at: number): boolean =>
    starts.some((start) => `${words.slice(at, at + 4).join(" ")} `.startsWith(`${start} `));
  return (
    words.length > 0 &&
    !words.some((word) => ["insert", "update", "delete", "merge", "into"].includes(word)) &&
    words.every((word, at) => word === ";" || (words[at - 1] ?? ";") !== ";" || begins(at))
  );
}

/** Whether rendered SQL has only settings and temporary objects, which reach no further than the trial. */
export function staysInSession(script: string): boolean {
  return splitStatements(script).every(({ sql, tree, effect }) => {
    if (!tree) return allStartWith(sql, sessionStarts);
    const made = "CreateFunctionStmt" in tree ? nameParts(tree.CreateFunctionStmt.funcname) : [];
    return effect === "session" || made.at(-2) === "pg_temp";
  });
}

export function isOfSession(hook: string): boolean {
  return !hook.includes("{") && staysInSession(hook);
}

/** Whether each of its statements changes the rows of `{{ this }}`, and of no other table. */
export function isOnOwnRows(hook: string): boolean {
  const statements = statementsOf(hook);
  return statements.length > 0 && statements.every((each) => isOnRowsOf(thisPlace, each));
}

/** A trial's inputs may be production's own tables, so its templates only read, and its hooks write only at `own`. */
export function maySend(own: Place, { sql, from }: Sending): boolean {
  if (sql === undefined) return false;
  const statements = splitStatements(sql);
  // The project may have a strategy of its own, or have replaced one of dbt's macros.
  if (from === "materialization")
    return readable(statements, own).every(({ targets }) =>
      targets.every(({ schema = own.schema }) => [own.schema.toLowerCase(), "pg_temp"].includes(schema.toLowerCase())),
    );
  if (from === "hook") return staysInSession(sql) || readable(statements, own).every((each) => isOnRowsOf(own, each));
  return statements.every(({ tree, effect }) => (tree ? effect === "query" : allStartWith(sql, queryStarts)));
}

/** The hooks that no trial runs though they may make what a query reads, each with the macros and vars behind it. */
export function makingHooks(code: Manifest, other: Manifest, node: Node, phase: HookPhase): Map<string, string> {
  const hooks = hooksOf(node, phase).filter(
    (hook) => mayWriteRows(hook) && !isOfSession(hook.sql) && !isOnOwnRows(hook.sql),
  );
  return new Map(hooks.map(({ sql }) => [sql, meaningIn(code, other)(sql)]));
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

/** Undefined unless they show all that the hook does. Then only the words that it can print are left to go by. */
function clearStatements(hook: string): Statement[] | undefined {
  const statements = statementsOf(hook);
  return outlineOf(hook).isWhole && statements.every(({ effect }) => effect !== "opaque") ? statements : undefined;
}

function statementsOf(hook: string): Statement[] {
  return readable(outlineOf(hook).statements, thisPlace);
}

function readable(statements: readonly Statement[], { sql, schema, name }: Named): Statement[] {
  const names = new Map([[sql, { schema, name }]]);
  return statements.flatMap((each) => (each.tree ? each : splitStatements(asPostgres(each.sql, names))));
}

function isOnRowsOf(own: Named, { effect, tree, targets }: Statement): boolean {
  const folded = ({ schema, name }: Target): string => `${schema}.${name}`.toLowerCase();
  const changesRows = effect === "rows" || (tree !== undefined && "TruncateStmt" in tree);
  return changesRows && targets.every((target) => folded(target) === folded(own));
}

/** False if a statement is seen to write in a schema other than these. */
export function writesOnlyIn(schemas: readonly string[], sql: string): boolean {
  const allowed = [...schemas, "pg_temp"].map((schema) => schema.toLowerCase());
  return readable(splitStatements(sql), { sql: "slim_ci", schema: "pg_temp", name: "slim_ci" }).every(({ targets }) =>
    targets.every(({ schema = "pg_temp" }) => allowed.includes(schema.toLowerCase())),
  );
}
