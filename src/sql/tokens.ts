export type Token = {
  readonly kind: "word" | "quoted-name" | "string" | "dollar-string" | "symbol";
  readonly text: string;
  readonly start: number;
};

const space = /\s+|--[^\n\r]*/y;
// An unclosed quote takes the rest of the text, and Postgres reports it.
const escapeString = /[eE]'[^'\\]*(?:(?:\\[\s\S]?|'')[^'\\]*)*'?/y;
const plainString = /'[^']*(?:''[^']*)*'?/y;
const quotedName = /"[^"]*(?:""[^"]*)*"?/y;
const dollarTag = /\$(?:[A-Za-z_\u0080-\uffff][\w\u0080-\uffff]*)?\$/y;
const word = /[\w\u0080-\uffff][\w$\u0080-\uffff]*/y;

/** Splits SQL as Postgres's lexer does, as far as quoting goes. White space and comments are left out. */
export function tokenize(sql: string): Token[] {
  const tokens: Token[] = [];
  let start = 0;
  while (start < sql.length) {
    const blankEnd = sql.startsWith("/*", start) ? endOfComment(sql, start) : endOf(space, sql, start);
    if (blankEnd !== undefined) {
      start = blankEnd;
      continue;
    }
    const [kind, end] = scan(sql, start);
    tokens.push({ kind, text: sql.slice(start, end), start });
    start = end;
  }
  return tokens;
}

/** The name that a token stands for, as the catalog would store it. */
export function nameOf(token: Token | undefined): string | undefined {
  if (token?.kind === "word") return foldCase(token.text);
  return token?.kind === "quoted-name" ? token.text.slice(1, -1).replaceAll('""', '"') : undefined;
}

/** Postgres folds only ASCII letters in unquoted names. */
export function foldCase(name: string): string {
  return name.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function scan(sql: string, start: number): [Token["kind"], number] {
  const stringEnd = endOf(plainString, sql, start) ?? endOf(escapeString, sql, start);
  if (stringEnd !== undefined) return ["string", stringEnd];
  const wordEnd = endOf(word, sql, start);
  if (wordEnd !== undefined) return ["word", wordEnd];
  const nameEnd = endOf(quotedName, sql, start);
  if (nameEnd !== undefined) return ["quoted-name", nameEnd];
  const tagEnd = endOf(dollarTag, sql, start);
  if (tagEnd === undefined) return ["symbol", start + 1];
  const closing = sql.indexOf(sql.slice(start, tagEnd), tagEnd);
  return ["dollar-string", closing === -1 ? sql.length : closing + tagEnd - start];
}

function endOf(pattern: RegExp, sql: string, start: number): number | undefined {
  pattern.lastIndex = start;
  return pattern.test(sql) ? pattern.lastIndex : undefined;
}

/** Block comments nest. An unclosed one is not a comment, so that Postgres gets to report it. */
function endOfComment(sql: string, start: number): number | undefined {
  const marks = /\/\*|\*\//g;
  marks.lastIndex = start;
  let depth = 0;
  for (let mark = marks.exec(sql); mark; mark = marks.exec(sql)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return undefined;
}

/** Replaces the tokens from `first` to `last`, which by default is the same one. */
export type Edit = { readonly first: Token; readonly last?: Token | undefined; readonly text: string };

/** Asks about each token in turn. Edits must not overlap. */
export function rewrite(
  sql: string,
  edit: (token: Token, index: number, tokens: readonly Token[]) => Edit | undefined,
): string {
  let result = "";
  let copied = 0;
  for (const { first, last = first, text } of tokenize(sql).flatMap(
    (token, index, tokens) => edit(token, index, tokens) ?? [],
  )) {
    result += sql.slice(copied, first.start) + text;
    copied = last.start + last.text.length;
  }
  return result + sql.slice(copied);
}

/** The `schema.name` that starts at this token, if one does. */
export function relationAt(tokens: readonly Token[], index: number): { schema: string; name: string } | undefined {
  const [schema, name] = [nameOf(tokens[index]), nameOf(tokens[index + 2])];
  return schema !== undefined && name !== undefined && tokens[index + 1]?.text === "." ? { schema, name } : undefined;
}
