// Queries from templates. While parsing they do nothing, as in dbt.
import { ProjectError } from "../../errors.ts";
import { call, Dict, defineFunction, Methods, str, type Task, Undefined, type Value } from "../../jinja/index.ts";
import { Namespace } from "../../python/namespace.ts";
import type { Rendering } from "../rendering.ts";
import { Table } from "../values/table.ts";
import type { BuiltinMacros } from "./registry.ts";

const noResult = "run_query() gives no result while the project is parsed. Use the result inside {% if execute %}.";
const emptyTable = new Table({ columns: [], rows: [] });

const countedCommands = new Set(["SELECT", "INSERT", "UPDATE", "DELETE", "MERGE", "COPY"]);

/** What the database said of a statement. It prints as its message. */
class Response extends Namespace {
  readonly #message: string;

  constructor(command: string, rowCount: number) {
    const counted = countedCommands.has(command);
    const message = counted ? `${command === "INSERT" ? "INSERT 0" : command} ${rowCount}` : command;
    const fields = Dict.of({ _message: message, code: command, rows_affected: counted ? BigInt(rowCount) : -1n });
    super("AdapterResponse", (name) => fields.get(name));
    this.#message = message;
  }

  override str(): string {
    return this.#message;
  }
}

/** One count, or names from the catalog. Its statistics are left out, since they hold samples of rows. */
function givesNoValues(sql: string): boolean {
  if (/^\s*select\s+count\s*\([^()]*\)(\s+(as\s+)?\w+)?\s+from\b/i.test(sql) && !/\bunion\b/i.test(sql)) return true;
  const read = Array.from(sql.matchAll(/\b(?:from|join)\s+([^\s;]+)(\s*(?:\w+\s*)?,)?/gi));
  const isCatalog = /^("?\w+"?\.)?(information_schema\.|pg_catalog\.)|^pg_/i;
  return (
    read.length > 0 && read.every(([, name = "", more]) => isCatalog.test(name) && !more && !/pg_stat/i.test(name))
  );
}

export function* execute(rendering: Rendering, sql: string, fetch: boolean): Task<[response: Value, table: Table]> {
  const result = yield* rendering.query((database) => database.run(rendering.trackRowText(sql)));
  if (!result) return ["", emptyTable];
  if (fetch && result.rows.length > 0 && !givesNoValues(sql)) {
    rendering.hasReadRows = true;
    // A time also prints with a T, which makes one word of its day and its hour.
    for (const row of result.rows) rendering.trackRowText(row.join(" ").replace(/-(\d\d) (\d\d):/g, "-$1 $1T$2 $2:"));
  }
  return [
    new Response(result.command, result.rowCount),
    fetch ? new Table(result, rendering.environment.log) : emptyTable,
  ];
}

function storeResult(rendering: Rendering, name: string, response: Value, table: Value): string {
  const data = table instanceof Table ? table.matrix() : [];
  rendering.results.set(name, Dict.of({ response, data, table }));
  return "";
}

export const resultFunctions = new Methods<Rendering>()
  .add("load_result", ["name: str"], ({ results }, name) => results.get(name) ?? null)
  .add(
    "store_raw_result",
    ["name: str", "message?", "code?", "rows_affected?", "agate_table?"],
    (rendering, name, message = "", code = null, rows = null, table = null) =>
      storeResult(rendering, name, Dict.of({ _message: message, code, rows_affected: rows }), table ?? emptyTable),
  )
  .add("store_result", ["name: str", "response", "agate_table?"], (rendering, name, response, table = null) =>
    storeResult(rendering, name, response, table ?? emptyTable),
  );

export function addStatementMacros(macros: BuiltinMacros): void {
  macros.add(
    "statement",
    ["name?: str", "fetch_result?: bool", "auto_begin?", "language?: str", "caller"],
    function* (rendering, name, fetch = false, _autoBegin, language = "sql", caller) {
      if (!rendering.phase.scope) return "";
      if (language !== "sql") throw new ProjectError(`slim-ci does not support statements in '${language}'.`);
      const [response, table] = yield* execute(rendering, str(yield* call(caller)), fetch);
      return name === undefined ? "" : storeResult(rendering, name, response, table);
    },
  );

  macros.add("run_query", ["sql"], function* (rendering, sql) {
    const name = "run_query_statement";
    const caller = defineFunction("caller", [], () => str(sql));
    const options = new Map<string, Value>(Object.entries({ fetch_result: true, auto_begin: false, caller }));
    yield* rendering.call("statement", [name], options);
    return rendering.results.get(name)?.get("table") ?? new Undefined(noResult);
  });
}
