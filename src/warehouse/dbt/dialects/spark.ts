// Spark and Databricks.
import { nestedIn } from "../../../evidence/nested-type.ts";
import { doubled, type Spelling, withBackslashes } from "./spelling.ts";

const decimal = "decimal(28, 6)";

/** By default a time keeps only its milliseconds. */
const json = (value: string): string =>
  `to_json(${value}, map('timestampFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSSXXX', 'timestampNTZFormat', 'yyyy-MM-dd HH:mm:ss.SSSSSS'))`;

/** The value with each map in it as a sorted list, since a map keeps the order in which it was written. */
function inOrder(value: string, type: string, depth = 0): string {
  const nested = type.includes("map<") && nestedIn(type);
  if (!nested) return value;
  const item = `slim_ci_item_${depth}`;
  const part = (sql: string, at: number): string => inOrder(sql, nested.parts[at]?.type ?? "", depth + 1);
  const row = (fields: readonly string[]): string =>
    `named_struct(${fields.map((field, at) => `'${at}', ${part(field, at)}`).join(", ")})`;
  if (nested.kind === "array") return `transform(${value}, ${item} -> ${part(item, 0)})`;
  if (nested.kind === "map")
    return `array_sort(transform(map_entries(${value}), ${item} -> ${json(row([`${item}.key`, `${item}.value`]))}))`;
  const fields = nested.parts.map(({ name }) => `${value}.${name.startsWith("`") ? name : doubled("`")(name)}`);
  return `if(${value} is null, null, ${row(fields)})`;
}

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
  castsNested: true,
  serialize(value, type) {
    if (/^(array<|map<|struct<|variant)/.test(type)) return json(inOrder(value, type));
    return type === "binary" ? `hex(${value})` : `cast(${value} as string)`;
  },
  bytes: (text) => `md5(${text})`,
  hash: (text) => `cast(hash(${text}) as bigint)`,
  seconds: (time) => `cast(cast(${time} as timestamp) as ${decimal})`,
  timeAt: (seconds) => `timestamp_seconds(cast(${seconds} as ${decimal}))`,
  truncate: (unit, time) => `date_trunc('${unit}', ${time})`,
  rowNumber: "row_number() over (order by 1)",
};
