// A warehouse's dialect, as far as dbt's cross-database macros tell it.
import type { Dialect } from "../../evidence/dialect.ts";
import { postgresDialect } from "../postgres-dialect.ts";
import type { Adapter } from "./adapter.ts";

type Fragments = Record<
  "text" | "decimal" | "time" | "quote" | "apostrophe" | "md5" | "seconds" | "timeAt" | "truncate",
  string
>;

/** In each, `slim_ci_1` and `slim_ci_2` stand for the arguments. */
const fragments = `
  {% set epoch = "cast('1970-01-01' as " ~ dbt.type_timestamp() ~ ")" %}
  {% set answer = {
    'text': dbt.type_string(), 'decimal': dbt.type_numeric(), 'time': dbt.type_timestamp(),
    'quote': adapter.quote('slim_ci_1'), 'apostrophe': dbt.escape_single_quotes("'"), 'md5': dbt.hash('slim_ci_1'),
    'seconds': dbt.datediff(epoch, 'slim_ci_1', 'second'), 'timeAt': dbt.dateadd('second', 'slim_ci_1', epoch),
    'truncate': dbt.date_trunc('slim_ci_2', 'slim_ci_1')} %}`;

/** The functions that turn an array or a record into text, where a cast does not. */
const serializers: Readonly<Record<string, string>> = { bigquery: "to_json_string", redshift: "json_serialize" };

export async function dialectOf(adapter: Adapter): Promise<Dialect> {
  if (adapter.isPostgres) return postgresDialect;
  const [sql] = (await adapter.ask<Fragments>(fragments, [null])) as [Fragments];
  const fill = (fragment: string, ...values: string[]): string =>
    fragment.trim().replace(/slim_ci_([12])/g, (_, place) => values[place - 1] ?? "");
  const asText = (value: string): string => `cast(${value} as ${sql.text})`;
  const asTime = (value: string): string => `cast(${value} as ${sql.time})`;
  const serialize = serializers[adapter.type];
  return {
    quote: (name) => fill(sql.quote, name),
    literal: (text) => `'${text.replaceAll("'", sql.apostrophe.trim())}'`,
    comparable: (value, { family }) =>
      family !== "other" ? value : serialize ? `${serialize}(${value})` : asText(value),
    // Floats are otherwise compared within a tolerance, and texts under a collation that dbt does not tell.
    exactly: (value, { family }) =>
      family === "float" ? asText(value) : family === "text" ? fill(sql.md5, value) : undefined,
    byBytes: (text) => text,
    asText,
    // Some warehouses' `float` has only four bytes.
    asFloat: (value) => `(${value} * 1e0)`,
    asDecimal: (value) => `cast(${value} as ${sql.decimal})`,
    asTime,
    rowOf: (values) =>
      `(${["''", ...values.map((value) => `coalesce('=' || ${asText(value)}, '') || '|'`)].join(" || ")})`,
    hash: (text) =>
      `(${[0, 1, 2, 3].map((at) => `ascii(substr(${fill(sql.md5, text)}, ${at + 1}, 1)) * ${101 ** at}`).join(" + ")})`,
    seconds: (time) => `(${fill(sql.seconds, asTime(time))})`,
    timeAt: (seconds) => `(${fill(sql.timeAt, `cast(${seconds} as bigint)`)})`,
    truncate: (unit, time) => fill(sql.truncate, time, unit),
    fence: { subquery: "", cte: "" },
  };
}
