import { doubled, type Spelling } from "./spelling.ts";

const decimal = "decimal(28, 6)";

export const duckdb: Spelling = {
  quote: doubled('"'),
  literal: doubled("'"),
  types: { text: "varchar", decimal, float: "double", time: "timestamptz" },
  standard: [
    [/^decimal(?=\([\d, ]+\)$)/, "numeric"],
    [/^tinyint$/, "numeric(2,0)"],
    [/^hugeint$/, "numeric(38,0)"],
    [/^float$/, "real"],
    [/^double$/, "double precision"],
    [/^varchar$/, "text"],
    [/^timestamp$/, "timestamp without time zone"],
    [/^timestamp_s$/, "timestamp(0) without time zone"],
    [/^timestamp_ms$/, "timestamp(3) without time zone"],
    [/^timestamp_ns$/, "timestamp(9) without time zone"],
  ],
  castsNested: true,
  castsFieldsByName: true,
  // A plain cast need not quote the texts in a list.
  serialize: (value, type) =>
    `cast(${/^(struct|map|union)\(|\]$/.test(type) ? `to_json(${value})` : value} as varchar)`,
  bytes: (text) => `md5(${text})`,
  hash: (text) => `cast(hash(${text}) % 4294967296 as bigint)`,
  seconds: (time) => `(cast(epoch_us(cast(${time} as timestamptz)) as decimal(22, 0)) * 0.000001)`,
  timeAt: (seconds) => `to_timestamp(cast(${seconds} as double))`,
  truncate: (unit, time) => `date_trunc('${unit}', ${time})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text) =>
    `array_to_string(list_sort(string_split(${text}, '') || regexp_split_to_array(${text}, '[[:punct:][:space:]]')), ' ')`,
  // Its scanner is a fork of Postgres's.
  clocks: {
    keywords: { current_date: "date", current_timestamp: "timestamptz", localtimestamp: "timestamp" },
    functions: {
      today: "date",
      now: "timestamptz",
      get_current_timestamp: "timestamptz",
      transaction_timestamp: "timestamptz",
      current_localtimestamp: "timestamp",
    },
    moment: (iso) => `cast('${iso}' as timestamptz)`,
  },
};
