// No clocks: Postgres's scanner knows neither `//` comments nor backslashes in strings.
import { doubled, type Spelling, withBackslashes } from "./spelling.ts";

const decimal = "number(38, 6)";

export const snowflake: Spelling = {
  quote: doubled('"'),
  literal: withBackslashes,
  types: { text: "varchar", decimal, float: "double", time: "timestamp_ltz" },
  standard: [
    [/^number/, "numeric"],
    [/^float$/, "double precision"],
    [/^character varying\((16777216|134217728)\)$/, "text"],
    [/^timestamp_ntz$/, "timestamp without time zone"],
    [/^timestamp_l?tz$/, "timestamp with time zone"],
  ],
  serialize(value, type) {
    if (type === "geography" || type === "geometry") return `hex_encode(st_asewkb(${value}))`;
    if (type.startsWith("vector")) return `to_json(cast(${value} as array))`;
    if (/^(variant|object|array|map)/.test(type)) return `to_json(cast(${value} as variant))`;
    if (type === "time") return `to_varchar(${value}, 'HH24:MI:SS.FF9')`;
    return type === "binary" ? `hex_encode(${value})` : `cast(${value} as varchar)`;
  },
  // Equal moments may be in different zones.
  exactly: (value, { type }) =>
    type === "timestamp_tz" ? `to_varchar(${value}, 'YYYY-MM-DD HH24:MI:SS.FF9 TZH:TZM')` : undefined,
  // As a text, a time keeps only its milliseconds.
  rowDigest: (values) => `cast(hash(${values.join(", ")}) as varchar)`,
  roundsFloats: true,
  bytes: (text) => `md5(${text})`,
  hash: (text) => `bitand(hash(${text}), 4294967295)`,
  seconds: (time) => `(date_part(epoch_microsecond, cast(${time} as timestamp_ltz)) * 0.000001)`,
  timeAt: (seconds) => `to_timestamp_ltz(cast(cast(${seconds} as ${decimal}) * 1000000 as bigint), 6)`,
  truncate: (unit, time) => `date_trunc('${unit}', ${time})`,
  rowNumber: "row_number() over (order by seq8())",
  inAnyOrder: (text) =>
    `array_to_string(array_sort(array_cat(regexp_substr_all(${text}, '.', 1, 1, 's'), regexp_substr_all(${text}, '[^[:punct:][:space:]]+'))), ' ')`,
};
