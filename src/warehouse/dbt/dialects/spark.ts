// Spark and Databricks.
import { doubled, type Spelling, withBackslashes } from "./spelling.ts";

const decimal = "decimal(28, 6)";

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
      return `to_json(array_sort(transform(map_entries(${value}), entry -> to_json(entry))))`;
    if (/^(array<|struct<|variant)/.test(type)) return `to_json(${value})`;
    return type === "binary" ? `hex(${value})` : `cast(${value} as string)`;
  },
  bytes: (text) => `md5(${text})`,
  hash: (text) => `cast(hash(${text}) as bigint)`,
  seconds: (time) => `cast(cast(${time} as timestamp) as ${decimal})`,
  timeAt: (seconds) => `timestamp_seconds(cast(${seconds} as ${decimal}))`,
  truncate: (unit, time) => `date_trunc('${unit}', ${time})`,
  rowNumber: "row_number() over (order by 1)",
};
