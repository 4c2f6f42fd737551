import { foldCase } from "../manifest/node.ts";
import { identifier, qualified, type RelationName } from "../postgres/names.ts";
import { scan } from "./parser.ts";

export type Token = {
  readonly text: string;
  /** In bytes. */
  readonly start: number;
  readonly end: number;
  /** For a word or a quoted name: as the catalog would store it. */
  readonly name: string | undefined;
  readonly isString: boolean;
  /** Whether it is a keyword that cannot name a table. */
  readonly isReserved: boolean;
};

/** White space and comments are left out. */
export function tokenize(sql: string): Token[] {
  return scan(sql)
    .filter(({ tokenName }) => !tokenName.endsWith("_COMMENT"))
    .map(({ text, start, end, tokenName, keywordKind }) => {
      const isName = tokenName === "IDENT" || keywordKind > 0;
      const name = text.startsWith('"') ? text.slice(1, -1).replaceAll('""', '"') : foldCase(text);
      const [isString, isReserved] = [tokenName === "SCONST", keywordKind > 2];
      return { text, start, end, name: isName ? name : undefined, isString, isReserved };
    });
}

/** The same for SQL that differs only in comments, spacing and the case of its words. */
export function normalised(sql: string): string {
  const words = tokenize(sql).map(({ name, text }) => name ?? text);
  // What cannot be scanned has no tokens, and is the same only as itself.
  return words.join(" ") || sql.trim();
}

/** Replaces the tokens from `first` to `last`, which by default is the same one. */
export type Edit = { readonly first: Token; readonly last?: Token | undefined; readonly text: string };

/** Asks about each token in turn. Edits must not overlap. */
export function rewrite(
  sql: string,
  edit: (token: Token, index: number, tokens: readonly Token[]) => Edit | undefined,
): string {
  const bytes = Buffer.from(sql);
  let result = "";
  let copied = 0;
  for (const { first, last = first, text } of tokenize(sql).flatMap((...token) => edit(...token) ?? [])) {
    result += bytes.toString("utf8", copied, first.start) + text;
    copied = last.end;
  }
  return result + bytes.toString("utf8", copied);
}

/** The `schema.name` that starts at this token, if one does. */
export function relationAt(tokens: readonly Token[], index: number): RelationName | undefined {
  const [schema, name] = [tokens[index]?.name, tokens[index + 2]?.name];
  return schema !== undefined && name !== undefined && tokens[index + 1]?.text === "." ? { schema, name } : undefined;
}

/** Puts another relation wherever the SQL has the `schema.name` of one that `to` moves. */
export function redirect(sql: string, to: (relation: RelationName) => RelationName | undefined): string {
  return rewrite(sql, (first, index, tokens) => {
    const relation = relationAt(tokens, index);
    const moved = relation && to(relation);
    if (!moved) return undefined;
    return moved.name === relation.name
      ? { first, text: identifier(moved.schema) }
      : { first, last: tokens[index + 2], text: qualified(moved) };
  });
}

/** The items of a list with commas between them, as they are written. */
export function listItems(list: string): string[] {
  let depth = 0;
  const separated = rewrite(list, (first) => {
    depth += Number(/^[([]$/.test(first.text)) - Number(/^[)\]]$/.test(first.text));
    return first.text === "," && depth === 0 ? { first, text: "\0" } : undefined;
  });
  return separated.split("\0").flatMap((item) => item.trim() || []);
}

/** Whether a name comes before a bracket, in any warehouse's SQL. A keyword such as `cast` or `in` is none. */
export function callsFunction(sql: string): boolean {
  return tokenize(sql).some(({ name, isReserved }, at, all) => name && !isReserved && all[at + 1]?.text === "(");
}
