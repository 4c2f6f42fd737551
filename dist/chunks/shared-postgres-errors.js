import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/postgres/errors.ts
var sqlState = {
  featureNotSupported: "0A000",
  activeTransaction: "25001",
  readOnlyTransaction: "25006",
  invalidTransactionTermination: "2D000",
  deadlock: "40P01",
  insufficientPrivilege: "42501",
  undefinedTable: "42P01",
  invalidTableDefinition: "42P16",
  internalError: "XX000",
  lockNotAvailable: "55P03",
  queryCanceled: "57014"
};
var classesWithoutValues = /^(0A|0B|0L|0P|21|23|25|26|27|28|2B|2D|3B|3D|3F|40|42|44|53|54|55|57|58)/;
var missingObject = /^(3F000|42P01|42704|42883)$/;
var DatabaseError = class extends Error {
  name = "DatabaseError";
  code;
  detail;
  hint;
  where;
  /** The line of the statement that Postgres points at. */
  sqlLine;
  /** A missing name that the statement does not spell out may have been cast from a row, as by `x::regclass`. */
  #mayNameValue;
  constructor(fields, sql) {
    super(fields.message);
    this.code = fields.code ?? "XX000";
    this.detail = fields.detail;
    this.hint = fields.hint;
    this.where = fields.where;
    this.sqlLine = sql !== void 0 && fields.position ? lineAt(sql, Number(fields.position)) : void 0;
    const missingName = missingObject.test(this.code) ? /([^".]*)"[^"]*$/.exec(fields.message)?.[1] : void 0;
    this.#mayNameValue = missingName !== void 0 && !sql?.toLowerCase().includes(missingName.toLowerCase());
  }
  /** The message with everything removed that could be a row value. */
  get safeMessage() {
    if (classesWithoutValues.test(this.code) && !this.#mayNameValue) return this.message;
    if (!this.code.startsWith("22")) return `the database raised error ${this.code} (the log has its message)`;
    const withoutValues = this.message.replace(/".*"/s, '"\u2026"').replace(/:.*/s, "").replace(/(?<![\w(])-?\d[\d.]*/g, "\u2026");
    return withoutValues === this.message ? this.message : `${withoutValues} (the log has the value)`;
  }
};
function hasSqlState(error, ...codes) {
  return error instanceof DatabaseError && codes.includes(error.code);
}
function lineAt(sql, position) {
  const before = Array.from(sql).slice(0, position - 1);
  return sql.split("\n")[before.filter((character) => character === "\n").length];
}

export {
  sqlState,
  DatabaseError,
  hasSqlState
};
