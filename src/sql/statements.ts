import { foldCase, type Token, tokenize } from "./tokens.ts";

export type Statement = {
  readonly sql: string;
  /** Its unquoted words, in lower case. */
  readonly words: readonly string[];
};

/** Cuts a script at its top-level semicolons, so that each statement can be judged before the next one runs. */
export function splitStatements(script: string): Statement[] {
  const statements: Statement[] = [];
  let first: Token | undefined;
  let words: string[] = [];
  let parentheses = 0;
  // The body of `begin atomic ... end` holds semicolons, and `case ... end` nests inside it.
  let blocks = 0;

  const finish = (end: number): void => {
    if (first) statements.push({ sql: script.slice(first.start, end).trimEnd(), words });
    first = undefined;
    words = [];
  };

  for (const token of tokenize(script)) {
    if (token.text === ";" && parentheses <= 0 && blocks === 0) {
      finish(token.start);
      continue;
    }
    first ??= token;
    if (token.text === "(") parentheses++;
    if (token.text === ")") parentheses--;
    if (token.kind !== "word") continue;
    const word = foldCase(token.text);
    if (word === "atomic" ? words.at(-1) === "begin" : word === "case" && blocks > 0) blocks++;
    if (word === "end" && blocks > 0) blocks--;
    words.push(word);
  }
  finish(script.length);
  return statements;
}

export function beginsOrCommits({ words: [verb, object] }: Statement): boolean {
  return verb === "begin" || verb === "start" || verb === "end" || (verb === "commit" && object !== "prepared");
}

export function abandonsTransaction({ words }: Statement): boolean {
  const [verb, object] = words;
  return (
    verb === "abort" ||
    (verb === "rollback" && !words.includes("to")) ||
    (verb === "prepare" && object === "transaction")
  );
}

export function changesPrivileges({ words: [verb, object] }: Statement): boolean {
  return verb === "grant" || verb === "revoke" || (verb === "alter" && object === "default");
}

/** A query can still write, through a function or a data-modifying CTE. */
export function isQuery({ words }: Statement): boolean {
  const [verb] = words;
  if (verb === "with") return !words.some((word) => ["insert", "update", "delete", "merge"].includes(word));
  return verb === "select" || verb === "values" || verb === "table" || verb === "show";
}

const irreversible = /\b(setval|dblink|dblink_exec|lo_export|pg_terminate_backend|pg_cancel_backend)"?\s*\(/i;

/** Names what the statement does that no rollback undoes, so that it is never run just to see what it writes. */
export function irreversibleCall({ sql, words }: Statement): string | undefined {
  if (words[0] === "copy" && (words.includes("to") || words.includes("program"))) return "copy to a file or a program";
  const code = tokenize(sql).filter(({ kind }) => kind !== "string");
  return irreversible.exec(code.map(({ text }) => text).join(" "))?.[1];
}
