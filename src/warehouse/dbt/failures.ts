// dbt's messages can quote rows, and nothing marks where. So a report gets only those of a kind that cannot.
import { type KnownError, ProjectError, SetupError } from "../../errors.ts";
import type { Exit } from "./process.ts";

/** The lines with which dbt wraps a warehouse's message. */
const heading = /^\w+ error( (in|while) .*)?$/i;

/**
 * The messages that name only what a statement has. A value can hold any phrase and any line break, so each form is
 * matched from the message's first character, and only what it matches is shown.
 */
const name = /(?:"[^"\n]+"|'[^'\n]+'|`[^`\n]+`|[\w$.:-]+)/.source;
const namesOnly = [
  // Postgres. It points at no line for a name that a cast or a function took from a row.
  `column (reference )?${name}( of relation ${name})? (does not exist|is ambiguous|specified more than once)$`,
  `(relation|type|schema) ${name} does not exist(?=\\nLINE \\d)`,
  `(function [\\w$."]+\\(.*\\) does not exist|operator does not exist: .*)(?=\\nLINE \\d)`,
  `syntax error at (or near ${name}|end of input)(?=\\nLINE \\d)`,
  `permission denied for [a-z ]+ ${name}$`,
  `null value in column ${name}( of relation ${name})? violates not-null constraint$`,
  `(duplicate key value|(new row for relation|insert or update on table) ${name}) violates [a-z ]+ constraint ${name}$`,
  "(MERGE|ON CONFLICT DO UPDATE) command cannot affect row a second time$",
  // DuckDB
  `Binder Error: (Referenced (column|table) ${name} not found( in FROM clause)?|Table ${name} does not have a column named ${name})`,
  `Catalog Error: (Table|Schema|Type|\\w+ Function) with name ${name} does not exist`,
  `Parser Error: syntax error at (or near ${name}|end of input)`,
  // Snowflake
  `\\d+ \\(\\w+\\): (\\S+: )?SQL (compilation|access control) error:[^\\n]*\\s(invalid identifier ${name}|\\w+ ${name} does not exist|syntax error line \\d+|Insufficient privileges)`,
  "\\d+ \\(\\w+\\): (\\S+: )?Duplicate row detected",
  // BigQuery
  `(Unrecognized name: ${name}|Column name ${name} is ambiguous|Syntax error)(?=.* at \\[\\d+:\\d+\\]$)`,
  `(Not found|Access Denied): (Table|Dataset) ${name}`,
  // Trino
  `TrinoUserError\\(type=USER_ERROR, name=((COLUMN|TABLE|SCHEMA|FUNCTION|TYPE)_NOT_FOUND|AMBIGUOUS_NAME|MISSING_COLUMN_NAME|DUPLICATE_COLUMN_NAME|EXPRESSION_NOT_AGGREGATE|TYPE_MISMATCH|SYNTAX_ERROR|PERMISSION_DENIED|MERGE_TARGET_ROW_MULTIPLE_MATCHES), message="(line \\d+:\\d+: [^\\n]*|Access Denied: [^\\n]*|One MERGE target[\\w ]*)"(?=, query_id=)`,
  // Spark gives the class of the error.
  "([\\w.]+: Error running query: )?\\[(UNRESOLVED_\\w+|AMBIGUOUS_REFERENCE|TABLE_OR_VIEW_NOT_FOUND|PARSE_SYNTAX_ERROR|INSUFFICIENT_PERMISSIONS)[\\w.]*\\]",
].map((form) => new RegExp(`^${form}`, "m"));

const aboutLogin =
  /^(\d+ \(\w+\): )?(connection to server|could not connect|failed to connect|(FATAL: +)?(\w+ )?authentication failed|credentials in profile|env var required|could not find adapter)/i;

/** One step failed, and dbt went on with the others. */
export class QueryFailed extends SetupError {}

/** For a step that the work can do without. The log has the failure. */
export function ignoreFailure(error: unknown): undefined {
  if (!(error instanceof QueryFailed)) throw error;
}

export function notRun(id: string): SetupError {
  return new SetupError(`dbt did not run ${id}, which it was given.`, { hint: "Its output is in the log." });
}

/** The reason for a node's failure, from its entry in run_results.json. */
export function reasonOf(message: string | undefined): string {
  const text = unwrapped(message ?? "");
  const reason = message?.trimStart().startsWith("Compilation Error") ? text.split("\n")[0] : namesIn(text);
  return reason ? `${reason.replace(/\s+/g, " ").replace(/\.$/, "")}.` : "dbt reports an error, which is in the log.";
}

function unwrapped(message: string): string {
  const lines = message.split("\n").flatMap((line) => line.trim() || []);
  return lines.slice(lines.findIndex((line) => !heading.test(line))).join("\n");
}

function namesIn(text: string): string | undefined {
  // A function can raise any message, or run a statement that it made from a row.
  if (/^CONTEXT:/m.test(text)) return undefined;
  const shown = namesOnly.map((form) => form.exec(text)).find((found) => found?.index === 0)?.[0];
  return shown?.replace(/^TrinoUserError.*?, message="(.*)"$/, "$1").replace(/^[\w.]+: Error running query: /, "");
}

/** Why dbt stopped before it wrote what we asked for. */
export function failureOf(verb: string, { code, lines }: Exit): KnownError {
  const start = lines.findLastIndex((line) => line.includes("Encountered an error"));
  const hint = "Its output is in the log.";
  if (lines.some((line) => line.includes("Traceback (most recent call last)")))
    return new SetupError(`dbt ${verb} crashed with exit code ${code}.`, { hint });
  // dbt 2 words its errors in other ways.
  if (start === -1) return new SetupError(`dbt ${verb} gave no result, and ended with exit code ${code}.`, { hint });
  // The message ends where the next entry of the log begins, with its time.
  const after = lines.slice(start + 1);
  const end = after.findIndex((line) => /^\d\d:\d\d:\d\d/.test(line));
  const [kind = "", ...rest] = after
    .slice(0, end === -1 ? undefined : end)
    .map((line) => line.trim())
    .filter(Boolean);
  const message = [kind, ...rest.slice(0, 6)].join("\n");
  if (verb !== "parse") {
    // A template that has read rows can stop dbt with them in its message.
    if ([kind, ...rest].some((line) => line.startsWith("Compilation Error")))
      return new SetupError(`dbt ${verb} failed on a template.`, { hint });
    if (aboutLogin.test(unwrapped(message))) return new SetupError(`dbt ${verb} failed: ${message}`);
    return new SetupError(`dbt ${verb} failed: ${reasonOf([kind, ...rest].join("\n"))}`);
  }
  if (/profile|credentials|adapter|env var/i.test(message) && !/^Compilation Error/.test(kind)) {
    return new SetupError(`dbt cannot use this target: ${message}`, {
      hint: "Check the profile, and that its adapter is installed.",
    });
  }
  return new ProjectError(message, {
    node: /'((?:model|seed|snapshot|function|test)\.[^']+)'/.exec(message)?.[1],
    file: /\(([^()\s]+\.(?:sql|ya?ml|py|csv))\)/.exec(message)?.[1],
  });
}
