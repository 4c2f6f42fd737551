// No clocks: unlike Postgres, it takes a backslash in a string for an escape.
import { differByNulls, doubled, type Spelling } from "./spelling.ts";

/** Its `text` is cut at 256 bytes. */
const text = "varchar(65535)";
const epoch = "cast('1970-01-01' as timestamp)";

export const redshift: Spelling = {
  quote: doubled('"'),
  literal: (value) => doubled("'")(value.replaceAll("\\", "\\\\")),
  types: { text, decimal: "decimal(28, 6)", float: "double precision", time: "timestamp" },
  standard: [],
  serialize(value, type) {
    if (type === "super") return `json_serialize(${value})`;
    if (type === "geography" || type === "geometry") return `st_asewkt(${value})`;
    return /^(binary varying|varbyte)/.test(type) ? `to_hex(${value})` : `cast(${value} as ${text})`;
  },
  // It casts no boolean to text.
  boolean: (value) => `cast(${value} as integer)`,
  differ: differByNulls,
  roundsFloats: true,
  bytes: (value) => `md5(${value})`,
  hash: (value) => `strtol(left(md5(${value}), 8), 16)`,
  seconds: (time) => `(cast(datediff(microsecond, ${epoch}, cast(${time} as timestamp)) as decimal(20, 0)) * 0.000001)`,
  // `dateadd` takes no more than 32 bits.
  timeAt: (seconds) => `(${epoch} + cast(${seconds} as double precision) * interval '1 second')`,
  truncate: (unit, time) => `date_trunc('${unit}', ${time})`,
  // It refuses a constant in a window's order.
  rowNumber: "row_number() over ()",
};
