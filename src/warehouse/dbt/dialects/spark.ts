// Spark and Databricks.
import { doubled, type Spelling, withBackslashes } from "./spelling.ts";

const decimal = "decimal(28, 6)";

/** By default a time keeps only its milliseconds. */
const json = (value: string): string =>
  `to_json(${value}, map('timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX', 'timestampNTZFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS'))`;

export const spark: Spelling = {
  quote: doubled("`"),
  literal: withBackslashes,
  types: { text: "string", decimal, float: "double", time: "timestamp" },
  standard: [
    [/^decimal/, "numeric"],
    [/^tinyint$/, "numeric(2,0)"],
    [/^int$/, "integer"],
    [/^float$/, "real"],
    [/^double$/, "double precision"],
    [/^string$/, "text"],
    [/^varchar/, "character varying"],
  ],
  serialize(value, type) {
    if (type.startsWith("map<"))
      return `to_json(array_sort(transform(map_entries(${value}), entry -> ${json("entry")})))`;
    if (/^(array<|struct<|variant)/.test(type)) return json(value);
    return type === "binary" ? `hex(${value})` : `cast(${value} as string)`;
  },
  bytes: (text) => `md5(${text})`,
  hash: (text) => `cast(hash(${text}) as bigint)`,
  seconds: (time) => `cast(cast(${time} as timestamp) as ${decimal})`,
  timeAt: (seconds) => `timestamp_seconds(cast(${seconds} as ${decimal}))`,
  truncate: (unit, time) => `date_trunc('${unit}', ${time})`,
  rowNumber: "row_number() over (order by 1)",
};
