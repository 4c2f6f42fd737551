import { ProjectError } from "../errors.ts";
import type { Failure } from "../report/reason.ts";

export type DatabaseErrorFields = {
  readonly message: string;
  /** The SQLSTATE. */
  readonly code?: string | undefined;
  readonly detail?: string | undefined;
  readonly hint?: string | undefined;
  readonly where?: string | undefined;
  /** In code points, from 1. */
  readonly position?: string | undefined;
  /** The server's own function that raised it. */
  readonly routine?: string | undefined;
  /** The statement that a function was running. */
  readonly internalQuery?: string | undefined;
};

export const sqlState = {
  notNullViolation: "23502",
  uniqueViolation: "23505",
  exclusionViolation: "23P01",
  activeTransaction: "25001",
  invalidTransactionTermination: "2D000",
  undefinedSchema: "3F000",
  deadlock: "40P01",
  syntaxError: "42601",
  insufficientPrivilege: "42501",
  undefinedTable: "42P01",
  duplicateTable: "42P07",
  internalError: "XX000",
  lockNotAvailable: "55P03",
  tooManyConnections: "53300",
  queryCanceled: "57014",
} as const;

/** SQLSTATE classes whose main message names objects and never quotes data. Of class 54, the general 54000 can. */
const classesWithoutValues = /^(0A|0B|0L|0P|21|23|25|26|27|28|2B|2D|3B|3D|3F|40|42|44|53|54001|54011|54023|55|57|58)/;

/** What is raised for a missing or malformed name, which a cast such as `x::regclass` or `x::tsquery` takes from a row. */
const badName = /^(0A000|3D000|3F000|42601|42602|42622|42703|42704|42883|42P01|58P01)$/;

/** These pass on a message that a function or another server has worded, under any code. */
const relaying = /^(exec_stmt_raise|PLy_elog.*|dblink_res_error|pgfdw_report_\w+)$/;

/** Postgres refused a statement. `message`, `detail` and `where` can quote row values: they belong in the log alone. */
export class DatabaseError extends Error {
  override readonly name = "DatabaseError";
  readonly code: string;
  readonly detail: string | undefined;
  readonly hint: string | undefined;
  readonly where: string | undefined;
  /** The line of the statement that Postgres points at. */
  readonly sqlLine: string | undefined;
  readonly #sql: string | undefined;
  readonly #mayNameValue: boolean;
  readonly #isRelayed: boolean;

  constructor(fields: DatabaseErrorFields, sql?: string) {
    super(fields.message);
    this.code = fields.code ?? "XX000";
    this.detail = fields.detail;
    this.hint = fields.hint;
    this.where = fields.where;
    this.sqlLine = sql !== undefined && fields.position ? lineAt(sql, Number(fields.position)) : undefined;
    this.#sql = sql;
    this.#mayNameValue = badName.test(this.code) && !isOfStatement(fields, sql);
    this.#isRelayed = relaying.test(fields.routine ?? "");
  }

  /** The statement, if Postgres could not make sense of its words. */
  get misreadSql(): string | undefined {
    return this.code.startsWith("42") && this.code !== sqlState.insufficientPrivilege ? this.#sql : undefined;
  }

  /** The message with everything removed that could be a row value. */
  get safeMessage(): string {
    if (classesWithoutValues.test(this.code) && !this.#mayNameValue && !this.#isRelayed) return this.message;
    if (!this.code.startsWith("22") || this.#isRelayed)
      return `the database raised error ${this.code} (the log has its message)`;
    const withoutValues = this.message
      .replace(/".*"/s, '"…"')
      .replace(/:.*/s, "")
      .replace(/(?<![\w(])-?\d[\d.]*/g, "…");
    return withoutValues === this.message ? this.message : `${withoutValues} (the log has the value)`;
  }
}

export function hasSqlState(error: unknown, ...codes: readonly string[]): error is DatabaseError {
  return error instanceof DatabaseError && codes.includes(error.code);
}

/** The fault is in the project's code or data, and not in reaching the database. */
export function isProjectFault(error: unknown): error is ProjectError | DatabaseError {
  return error instanceof ProjectError || error instanceof DatabaseError;
}

/** Swallows a fault of the project, and throws any other error again. */
export function ignoreFault(error: unknown): undefined {
  if (!isProjectFault(error)) throw error;
}

/** What a report may say of a project's fault. Anything else is thrown on. */
export function failureOf(error: unknown): Failure {
  if (!isProjectFault(error)) throw error;
  if (error instanceof DatabaseError) {
    const { safeMessage, message, hint } = error;
    const sentence = `${safeMessage.charAt(0).toUpperCase()}${safeMessage.slice(1)}.`;
    return { message: sentence, hint: safeMessage === message ? hint : undefined };
  }
  const { hint, file, line } = error.details;
  return { message: error.message, hint, file, line };
}

/** Whether the names in a message are the statement's own, and not a row's. */
function isOfStatement({ message, position, internalQuery }: DatabaseErrorFields, sql = ""): boolean {
  if (position !== undefined) return true;
  const quoted = Array.from(message.matchAll(/"([^"]*)"/g), ([, name = ""]) => name.split(".").at(-1) ?? "");
  const names = [...quoted, /: ([^"]*)$/.exec(message)?.[1] ?? ""];
  // A function can put a row's value anywhere into a statement that it builds.
  if (internalQuery !== undefined) return sql.includes(internalQuery) || (quoted.length > 0 && names.every(isInSql));
  return names.every(isInSql);

  function isInSql(name: string): boolean {
    return sql.toLowerCase().includes(name.toLowerCase());
  }
}

function lineAt(sql: string, position: number): string | undefined {
  const before = Array.from(sql).slice(0, position - 1);
  return sql.split("\n")[before.filter((character) => character === "\n").length];
}
