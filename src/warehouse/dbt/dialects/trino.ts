import { listItems } from "../../../sql/tokens.ts";
import { doubled, type Spelling } from "./spelling.ts";

const time = "timestamp(6) with time zone";
const decimal = "decimal(28, 6)";

export const trino: Spelling = {
  quote: doubled('"'),
  literal: doubled("'"),
  types: { text: "varchar", decimal, float: "double", time },
  standard: [
    [/^decimal/, "numeric"],
    [/^tinyint$/, "numeric(2,0)"],
    [/^double$/, "double precision"],
    [/^varchar$/, "text"],
    [/^varchar/, "character varying"],
    [/^timestamp\(6\)/, "timestamp"],
  ],
  castsNested: true,
  serialize: (value, type) => (type ? serialize(value, type) : `json_format(cast(${value} as json))`),
  // Equal moments may be in different zones.
  exactly: (value, { type }) => (/^timestamp.* with time zone$/.test(type) ? `cast(${value} as varchar)` : undefined),
  hash: (text) => `bitwise_and(from_big_endian_64(xxhash64(to_utf8(${text}))), 4294967295)`,
  seconds: (value) => `cast(to_unixtime(cast(${value} as ${time})) as ${decimal})`,
  timeAt: (seconds) => `cast(from_unixtime_nanos(cast(${seconds} as ${decimal}) * 1000000000) as ${time})`,
  truncate: (unit, value) => `date_trunc('${unit}', ${value})`,
  rowNumber: "row_number() over ()",
  inAnyOrder: (text) =>
    `array_join(array_sort(regexp_extract_all(${text}, '(?s).') || regexp_split(${text}, '[\\p{Punct}\\s]')), ' ')`,
  clocks: {
    keywords: { current_date: "date", current_timestamp: time, localtimestamp: "timestamp(6)" },
    functions: { now: time },
    moment: (iso) => `at_timezone(from_iso8601_timestamp('${iso}'), current_timezone())`,
  },
};

/** A cast to JSON refuses times with a zone and bytes, and leaves a map's keys unordered, so each part is made a text first. */
function serialize(value: string, type: string, depth = 0): string {
  // A row's field has its name before its type.
  const [, kind, inside = ""] = /^(?:[^()]* )?(array|map|row)\((.*)\)$/s.exec(type) ?? [];
  const json = (texts: string): string => `json_format(cast(${texts} as json))`;
  const item = `slim_ci_item_${depth}`;
  const each = (list: string, of: string): string => `transform(${list}, ${item} -> ${serialize(item, of, depth + 1)})`;
  if (kind === "array") return json(each(value, inside));
  if (kind === "map") return json(`array_sort(${each(`map_entries(${value})`, `row(${inside})`)})`);
  if (kind === "row") {
    const fields = listItems(inside).map((field, at) => serialize(`${value}[${at + 1}]`, field, depth));
    return `if(${value} is not null, ${json(`array[${fields.join(", ")}]`)})`;
  }
  if (/\bvarbinary$/.test(type)) return `to_hex(${value})`;
  return /\bjson$/.test(type) ? `json_format(${value})` : `cast(${value} as varchar)`;
}
