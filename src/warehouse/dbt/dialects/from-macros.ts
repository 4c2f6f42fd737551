// An adapter that has no file here, as far as dbt's cross-database macros and a few small queries tell it.
import type { Adapter } from "../adapter.ts";
import { QueryFailed } from "../failures.ts";
import { differByNulls, type Spelling } from "./spelling.ts";

type Fragments = Record<
  "text" | "decimal" | "float" | "time" | "quote" | "apostrophe" | "md5" | "seconds" | "timeAt" | "truncate",
  string
>;

/** In each, `slim_ci_1` and `slim_ci_2` stand for the arguments. */
const fragments = `
  {% set epoch = "cast('1970-01-01' as " ~ dbt.type_timestamp() ~ ")" %}
  {% set answer = {
    'text': dbt.type_string(), 'decimal': dbt.type_numeric(), 'float': dbt.type_float(), 'time': dbt.type_timestamp(),
    'quote': adapter.quote('slim_ci_1'), 'apostrophe': dbt.escape_single_quotes("'"), 'md5': dbt.hash('slim_ci_1'),
    'seconds': dbt.datediff(epoch, 'slim_ci_1', 'second'), 'timeAt': dbt.dateadd('second', 'slim_ci_1', epoch),
    'truncate': dbt.date_trunc('slim_ci_2', 'slim_ci_1')} %}`;

const rowNumbers = ["", "order by (select null)", "order by 1"].map((order) => `row_number() over (${order})`);

export async function spellingFromMacros(adapter: Adapter): Promise<Spelling> {
  const [sql] = (await adapter.ask<Fragments>(fragments, [null])) as [Fragments];
  const fill = (fragment: string, ...values: string[]): string =>
    fragment.trim().replace(/slim_ci_([12])/g, (_, place) => values[place - 1] ?? "");
  const gives = (number: number, value: string): Promise<boolean> =>
    adapter.firstRow(`select ${value} as answer from (select 1 as one) t`).then(
      ([answer]) => Number(answer) === number,
      (error) => (error instanceof QueryFailed ? false : Promise.reject(error)),
    );
  // dbt's `float` has only four bytes in some warehouses, which cannot hold this number.
  const float = await firstThat([sql.float, "double precision", "double"], (type) =>
    gives(1, `cast(${2 ** 24 + 1} as ${type}) - ${2 ** 24}`),
  );
  const rowNumber = await firstThat(rowNumbers, (each) => gives(1, each));
  const backslash = (await gives(1, String.raw`length('\\')`)) ? "\\\\" : "\\";
  return {
    quote: (name) => fill(sql.quote, name),
    literal: (text) => `'${text.replaceAll("\\", backslash).replaceAll("'", sql.apostrophe.trim())}'`,
    types: { text: sql.text, decimal: sql.decimal, float, time: sql.time },
    standard: [
      [/^(number|decimal)\(/, "numeric("],
      [/^int$/, "integer"],
      [/^double$/, "double precision"],
      [/^(string|varchar)$/, "text"],
      [/^varchar\(/, "character varying("],
    ],
    differ: differByNulls,
    roundsFloats: true,
    serialize: (value) => `cast(${value} as ${sql.text})`,
    bytes: (text) => fill(sql.md5, text),
    hash: (text) =>
      `(${[0, 1, 2, 3].map((at) => `ascii(substr(${fill(sql.md5, text)}, ${at + 1}, 1)) * ${101 ** at}`).join(" + ")})`,
    seconds: (time) => `(${fill(sql.seconds, `cast(${time} as ${sql.time})`)})`,
    timeAt: (seconds) => `(${fill(sql.timeAt, `cast(${seconds} as bigint)`)})`,
    truncate: (unit, time) => fill(sql.truncate, time, unit),
    rowNumber,
  };
}

/** If none works, the queries that need one fail, and what they were for shows as not checked. */
async function firstThat(forms: readonly string[], works: (form: string) => Promise<boolean>): Promise<string> {
  for (const form of forms.slice(0, -1)) if (await works(form)) return form;
  return forms.at(-1) as string;
}
