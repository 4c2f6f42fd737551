import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  ProjectError
} from "./shared-errors.js";

// src/postgres/errors.ts
var sqlState = {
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
  queryCanceled: "57014"
};
var classesWithoutValues = /^(0A|0B|0L|0P|21|23|25|26|27|28|2B|2D|3B|3D|3F|40|42|44|53|54001|54011|54023|55|57|58)/;
var badName = /^(0A000|3D000|3F000|42601|42602|42622|42703|42704|42883|42P01|58P01)$/;
var relaying = /^(exec_stmt_raise|PLy_elog.*|dblink_res_error|pgfdw_report_\w+)$/;
var DatabaseError = class extends Error {
  name = "DatabaseError";
  code;
  detail;
  hint;
  where;
  /** The line of the statement that Postgres points at. */
  sqlLine;
  #sql;
  #mayNameValue;
  #isRelayed;
  constructor(fields, sql) {
    super(fields.message);
    this.code = fields.code ?? "XX000";
    this.detail = fields.detail;
    this.hint = fields.hint;
    this.where = fields.where;
    this.sqlLine = sql !== void 0 && fields.position ? lineAt(sql, Number(fields.position)) : void 0;
    this.#sql = sql;
    this.#mayNameValue = badName.test(this.code) && !isOfStatement(fields, sql);
    this.#isRelayed = relaying.test(fields.routine ?? "");
  }
  /** The statement, if Postgres could not make sense of its words. */
  get misreadSql() {
    return this.code.startsWith("42") && this.code !== sqlState.insufficientPrivilege ? this.#sql : void 0;
  }
  /** The message with everything removed that could be a row value. */
  get safeMessage() {
    if (classesWithoutValues.test(this.code) && !this.#mayNameValue && !this.#isRelayed) return this.message;
    if (!this.code.startsWith("22") || this.#isRelayed)
      return `the database raised error ${this.code} (the log has its message)`;
    const withoutValues = this.message.replace(/".*"/s, '"\u2026"').replace(/:.*/s, "").replace(/(?<![\w(])-?\d[\d.]*/g, "\u2026");
    return withoutValues === this.message ? this.message : `${withoutValues} (the log has the value)`;
  }
};
function hasSqlState(error, ...codes) {
  return error instanceof DatabaseError && codes.includes(error.code);
}
function isProjectFault(error) {
  return error instanceof ProjectError || error instanceof DatabaseError;
}
function ignoreFault(error) {
  if (!isProjectFault(error)) throw error;
}
function failureOf(error) {
  if (!isProjectFault(error)) throw error;
  if (error instanceof DatabaseError) {
    const { safeMessage, message, hint: hint2 } = error;
    const sentence = `${safeMessage.charAt(0).toUpperCase()}${safeMessage.slice(1)}.`;
    return { message: sentence, hint: safeMessage === message ? hint2 : void 0 };
  }
  const { hint, file, line } = error.details;
  return { message: error.message, hint, file, line };
}
function isOfStatement({ message, position, internalQuery }, sql = "") {
  if (position !== void 0) return true;
  const quoted = Array.from(message.matchAll(/"([^"]*)"/g), ([, name = ""]) => name.split(".").at(-1) ?? "");
  const names = [...quoted, /: ([^"]*)$/.exec(message)?.[1] ?? ""];
  if (internalQuery !== void 0) return sql.includes(internalQuery) || quoted.length > 0 && names.every(isInSql);
  return names.every(isInSql);
  function isInSql(name) {
    return sql.toLowerCase().includes(name.toLowerCase());
  }
}
function lineAt(sql, position) {
  const before = Array.from(sql).slice(0, position - 1);
  return sql.split("\n")[before.filter((character) => character === "\n").length];
}

export {
  sqlState,
  DatabaseError,
  hasSqlState,
  isProjectFault,
  ignoreFault,
  failureOf
};
