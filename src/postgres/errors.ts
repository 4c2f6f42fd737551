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
};

export const sqlState = {
  notNullViolation: "23502",
  uniqueViolation: "23505",
  exclusionViolation: "23P01",
  activeTransaction: "25001",
  invalidTransactionTermination: "2D000",
  deadlock: "40P01",
  syntaxError: "42601",
  insufficientPrivilege: "42501",
  undefinedTable: "42P01",
  duplicateTable: "42P07",
  duplicateObject: "42710",
  invalidTableDefinition: "42P16",
  internalError: "XX000",
  lockNotAvailable: "55P03",
  tooManyConnections: "53300",
  queryCanceled: "57014",
} as const;

/** SQLSTATE classes whose main message names objects and never quotes data. */
const classesWithoutValues = /^(0A|0B|0L|0P|21|23|25|26|27|28|2B|2D|3B|3D|3F|40|42|44|53|54|55|57|58)/;

const missingObject = /^(3F000|42P01|42704|42883)$/;

/** Postgres refused a statement. `message`, `detail` and `where` can quote row values: they belong in the log alone. */
export class DatabaseError extends Error {
  override readonly name = "DatabaseError";
  readonly code: string;
  readonly detail: string | undefined;
  readonly hint: string | undefined;
  readonly where: string | undefined;
  /** The line of the statement that Postgres points at. */
  readonly sqlLine: string | undefined;
  /** A missing name that the statement does not spell out may have been cast from a row, as by `x::regclass`. */
  readonly #mayNameValue: boolean;

  constructor(fields: DatabaseErrorFields, sql?: string) {
    super(fields.message);
    this.code = fields.code ?? "XX000";
    this.detail = fields.detail;
    this.hint = fields.hint;
    this.where = fields.where;
    this.sqlLine = sql !== undefined && fields.position ? lineAt(sql, Number(fields.position)) : undefined;
    const missingName = missingObject.test(this.code) ? /([^".]*)"[^"]*$/.exec(fields.message)?.[1] : undefined;
    this.#mayNameValue = missingName !== undefined && !sql?.toLowerCase().includes(missingName.toLowerCase());
  }

  /** The message with everything removed that could be a row value. */
  get safeMessage(): string {
    if (classesWithoutValues.test(this.code) && !this.#mayNameValue) return this.message;
    if (!this.code.startsWith("22")) return `the database raised error ${this.code} (the log has its message)`;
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

/** For work whose failure is no news. Anything but a project's fault is thrown on. */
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

function lineAt(sql: string, position: number): string | undefined {
  const before = Array.from(sql).slice(0, position - 1);
  return sql.split("\n")[before.filter((character) => character === "\n").length];
}
