// What a warehouse's file has to say, and the dialect that follows from it.
import type { Dialect } from "../../../evidence/dialect.ts";
import { nestedIn, spelled } from "../../../evidence/nested-type.ts";
import { type Clocks, withClocksAt, withLaterClocks } from "./clocks.ts";

/** Each function takes SQL and gives SQL. */
export type Spelling = Pick<
  Dialect,
  "quote" | "literal" | "hash" | "seconds" | "timeAt" | "truncate" | "rowNumber" | "inAnyOrder"
> & {
  readonly differ?: Dialect["differ"];
  /** What to cast to. `decimal` holds microseconds since 1970, and seconds with six places. */
  readonly types: Readonly<Record<"text" | "decimal" | "float" | "time", string>>;
  /** For its types' names in lower case: the Postgres type that holds the same values. The first that matches counts. */
  readonly standard: readonly (readonly [RegExp, string])[];
  /** Whether an insert converts the parts of an array, a map or a row. */
  readonly castsNested?: boolean;
  /** A text for a value that is no number, time, text or boolean. Equal values give equal texts. `type` may be empty. */
  serialize(value: string, type: string): string;
  /** The bytes of a text, where a collation can call different texts equal. */
  readonly bytes?: (text: string) => string;
  /** A form of a boolean that can be cast to text, where it cannot itself. */
  readonly boolean?: (value: string) => string;
  /** For a type whose equal values can be told apart, other than a float or a text. */
  readonly exactly?: Dialect["exactly"];
  /** A text that tells rows apart, where their values lose more than a float's digits in a cast to text. */
  readonly rowDigest?: (values: readonly string[]) => string;
  /** Whether the order of a row's fields is of no account in a cast. */
  readonly castsFieldsByName?: boolean;
  /** Whether a float may lose digits in a cast to text. */
  readonly roundsFloats?: boolean;
  /** Absent unless all ways to read the clock are known, and Postgres's scanner splits the warehouse's SQL rightly. */
  readonly clocks?: Clocks;
};

export type DbtDialect = Dialect & {
  standardType(type: string): string;
  /** A query as it runs at another time. */
  readonly clock?: { at(sql: string, now: Date): string; later(sql: string, ms: number): string } | undefined;
};

export function dialectFrom(spelling: Spelling): DbtDialect {
  const { types, standard, serialize, bytes, boolean = String, exactly, roundsFloats, clocks, ...rest } = spelling;
  const { castsNested, castsFieldsByName, rowDigest, ...given } = rest;
  const standardType = (type: string): string => {
    const nested = castsNested && nestedIn(type);
    if (nested) {
      const byName = nested.parts.toSorted((left, right) => left.name.localeCompare(right.name));
      return spelled(castsFieldsByName ? { ...nested, parts: byName } : nested, standardType);
    }
    const [name, replacement] = standard.find(([each]) => each.test(type)) ?? [];
    return name && replacement ? type.replace(name, replacement) : type;
  };
  const as = (type: string) => (value: string) => `cast(${value} as ${type})`;
  const [asText, asFloat] = [as(types.text), as(types.float)];
  const allDigits = (value: string): string =>
    roundsFloats ? `(${asText(value)} || ' ' || ${asText(`${value} - ${asFloat(asText(value))}`)})` : asText(value);
  return {
    differ: (left, right) => `(${left} is distinct from ${right})`,
    ...given,
    standardType,
    clock: clocks && {
      at: (sql, now) => withClocksAt(clocks, sql, now),
      later: (sql, ms) => withLaterClocks(clocks, sql, ms),
    },
    comparable: (value, { family, type }) =>
      family === "other" ? serialize(value, type) : family === "boolean" ? boolean(value) : value,
    // Floats are otherwise compared within a tolerance.
    exactly: (value, column) =>
      column.family === "float"
        ? allDigits(value)
        : column.family === "text"
          ? bytes?.(value)
          : exactly?.(value, column),
    byBytes: (text) => text,
    asText,
    asFloat,
    asDecimal: as(types.decimal),
    asTime: as(types.time),
    rowOf: (values) =>
      `(${[(values.length > 0 && rowDigest?.(values)) || "''", ...values.map((value) => `coalesce('=' || ${asText(value)}, '') || '|'`)].join(" || ")})`,
    fence: { subquery: "", cte: "" },
  };
}

/** For a warehouse without `is distinct from`. */
export const differByNulls: Dialect["differ"] = (left, right) =>
  `coalesce(${left} <> ${right}, (${left} is null) <> (${right} is null))`;

/** As the SQL standard has them. */
export const doubled = (mark: string) => (text: string) => `${mark}${text.replaceAll(mark, mark + mark)}${mark}`;
export const withBackslashes = (text: string): string =>
  `'${text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n").replaceAll("\r", "\\r")}'`;
