// No clocks: Postgres's scanner knows neither backticks, `#` comments nor backslashes in strings.
import { type Spelling, withBackslashes } from "./spelling.ts";

export const bigquery: Spelling = {
  quote: (name) => `\`${name.replace(/[`\\]/g, "\\$&")}\``,
  literal: withBackslashes,
  types: { text: "string", decimal: "numeric", float: "float64", time: "timestamp" },
  standard: [
    [/^int64$/, "bigint"],
    [/^numeric$/, "numeric(38,9)"],
    [/^bignumeric$/, "numeric(76,38)"],
    [/^float64$/, "double precision"],
    [/^string$/, "text"],
    [/^datetime$/, "timestamp without time zone"],
    [/^timestamp$/, "timestamp with time zone"],
  ],
  // As JSON, NULL would be a word.
  serialize: (value, type) =>
    type === "geography" ? `st_astext(${value})` : `if(${value} is null, null, to_json_string(${value}))`,
  roundsFloats: true,
  bytes: (text) => `to_hex(md5(${text}))`,
  hash: (text) => `(farm_fingerprint(${text}) & 4294967295)`,
  seconds: (time) => `(cast(unix_micros(cast(${time} as timestamp)) as numeric) / 1000000)`,
  timeAt: (seconds) => `timestamp_micros(cast(cast(${seconds} as numeric) * 1000000 as int64))`,
  truncate: (unit, time) => `timestamp_trunc(${time}, ${unit})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text) =>
    `(select string_agg(slim_ci_part, ' ' order by slim_ci_part)
      from unnest(array_concat(split(${text}, ''), regexp_extract_all(${text}, '[^[:punct:][:space:]]+'))) slim_ci_part)`,
};
