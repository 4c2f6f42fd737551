// An adapter that has no file here, as far as dbt's cross-database macros tell it.
import type { Adapter } from "../adapter.ts";
import type { Spelling } from "./spelling.ts";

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

export async function spellingFromMacros(adapter: Adapter): Promise<Spelling> {
  const [sql] = (await adapter.ask<Fragments>(fragments, [null])) as [Fragments];
  const fill = (fragment: string, ...values: string[]): string =>
    fragment.trim().replace(/slim_ci_([12])/g, (_, place) => values[place - 1] ?? "");
  return {
    quote: (name) => fill(sql.quote, name),
    literal: (text) => `'${text.replaceAll("'", sql.apostrophe.trim())}'`,
    // dbt's `float` has only four bytes in some warehouses.
    types: { text: sql.text, decimal: sql.decimal, float: "double precision", time: sql.time },
    standard: [[/^(number|decimal)\(/, "numeric("]],
    serialize: (value) => `cast(${value} as ${sql.text})`,
    bytes: (text) => fill(sql.md5, text),
    hash: (text) =>
      `(${[0, 1, 2, 3].map((at) => `ascii(substr(${fill(sql.md5, text)}, ${at + 1}, 1)) * ${101 ** at}`).join(" + ")})`,
    seconds: (time) => `(${fill(sql.seconds, `cast(${time} as ${sql.time})`)})`,
    timeAt: (seconds) => `(${fill(sql.timeAt, `cast(${seconds} as bigint)`)})`,
    truncate: (unit, time) => fill(sql.truncate, time, unit),
    rowNumber: "row_number() over (order by (select null))",
  };
}
