// What a hook does, told from its statements before it is rendered.
import { allHooksOf } from "../manifest/node.ts";
import type { Hook, Node } from "../manifest/types.ts";
import { parseTemplate } from "../plan/template-facts.ts";
import { cached } from "../shape.ts";
import { type Statement, splitStatements } from "../sql/statements.ts";
import { tokenize } from "../sql/tokens.ts";

/** In an outline, this is both the schema and the name of `{{ this }}`. */
export const thisName = "slim_ci_this";
const otherName = "slim_ci_value";

/** These print a name, an id or a time, and never SQL. */
const plainValues = ["this", "target", "invocation_id", "run_started_at"];
const plainCalls = ["ref", "source", "is_incremental"];

export type Outline = {
  /** Of all of its branches, with a name for each value that it prints. */
  readonly statements: readonly Statement[];
  /** False if the template may print or send SQL that these do not show. */
  readonly isWhole: boolean;
};

const known = new Map<string, Outline>();

export function outlineOf(hook: string): Outline {
  return cached(known, hook, () => {
    const template = parseTemplate(hook);
    let isWhole = template?.analyze().calls.every(({ name }) => plainCalls.includes(name)) ?? false;
    const texts = template?.outlines(({ paths, strings }) => {
      const [path = ""] = paths.size === 1 ? paths : [];
      if (plainCalls.includes(path)) return otherName;
      const [value = "", part] = strings.length === 0 ? path.split(".") : [];
      isWhole &&= plainValues.includes(value);
      if (value !== "this" || part === "schema" || part === "database") return otherName;
      return part === undefined ? `${thisName}.${thisName}` : thisName;
    });
    return { statements: texts?.flatMap(splitStatements) ?? [], isWhole: isWhole && texts !== undefined };
  });
}

export function hooksMayWrite(node: Node): boolean {
  return allHooksOf(node).some(mayWriteRows);
}

export function mayWriteRows({ sql }: Hook): boolean {
  const { statements, isWhole } = outlineOf(sql);
  return !isWhole || !statements.every(isHarmless);
}

export function isHarmless({ sql, tree, effect }: Statement): boolean {
  if (tree) return effect === "privileges" || ["VacuumStmt", "IndexStmt", "CommentStmt"].some((kind) => kind in tree);
  // Other warehouses grant in forms that Postgres does not parse.
  const [first, ...rest] = tokenize(sql);
  return ["grant", "revoke"].includes(first?.name ?? "") && !rest.slice(0, -1).some(({ text }) => text === ";");
}

/** Of a pre-hook. One that writes only its own table has none to write to in a build from nothing. */
export function mayFeedQuery(hook: Hook): boolean {
  const { statements, isWhole } = outlineOf(hook.sql);
  const isOwn = statements.every(
    ({ effect, targets }) =>
      effect === "session" || (targets.length > 0 && targets.every(({ schema }) => schema === thisName)),
  );
  return mayWriteRows(hook) && !(isWhole && isOwn);
}
