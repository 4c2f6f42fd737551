import type { Dialect } from "../evidence/dialect.ts";
import { comparableValue } from "../postgres/comparable.ts";
import { identifier, literal } from "../postgres/names.ts";

/** The types whose equal values have the same bytes. */
const tight =
  /^(smallint|integer|bigint|boolean|date|uuid|bytea|text|character varying|(numeric|character( varying)?)\([\d,]+\)|timestamp(\(\d\))? with(out)? time zone)$/;

const isoTimes = 'strict $.** ? (@ like_regex "^[0-9]{4}-[0-9]{2}-[0-9]{2}([T ][0-9:.+Z-]+)?$")';

export const postgresDialect: Dialect = {
  quote: identifier,
  literal,
  comparable: (value, { type }) => comparableValue(value, type),
  // No setting rounds its bytes.
  exactly: (value, { type }) => (tight.test(type) ? undefined : `record_send(row(${value}))`),
  differ: (left, right) => `(${left} is distinct from ${right})`,
  byBytes: (text) => `(${text} collate "C")`,
  asText: (value) => `(${value})::text`,
  asFloat: (value) => `(${value})::float8`,
  asDecimal: (value) => `(${value})::numeric`,
  asTime: (value) => `(${value})::timestamptz`,
  rowOf: (values) => `row(${values.join(", ")})::text`,
  hash: (text) => `hashtext(${text})`,
  seconds: (time) =>
    `case when isfinite((${time})::timestamptz) then extract(epoch from (${time})::timestamptz)::numeric end`,
  timeAt: (seconds) => `to_timestamp(${seconds})`,
  truncate: (unit, time) => `date_trunc(${literal(unit)}, ${time})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text) =>
    `(select sum(hashtext(part)) from unnest(string_to_array(${text}, null) || regexp_split_to_array(${text}, '[[:punct:][:space:]]')) part)`,
  timeInJson: ({ sql, type }, which) =>
    type === "json" || type === "jsonb"
      ? `(select ${which}((item #>> '{}')::timestamptz) from jsonb_path_query(${sql}::jsonb, ${literal(isoTimes)}) item)`
      : undefined,
  fence: { subquery: "offset 0", cte: "materialized" },
};
