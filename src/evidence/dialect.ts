// The little SQL that warehouses write in different ways. Each function takes SQL and gives SQL.

export type Family = "integer" | "decimal" | "float" | "date" | "timestamp" | "text" | "boolean" | "other";

/** `sql` is its quoted name. A column that `isOpaque` has no form in which the warehouse compares it. */
export type Column = {
  readonly name: string;
  readonly type: string;
  /** On another warehouse, the Postgres type that holds the same values, if there is one. */
  readonly standard?: string;
  readonly collation?: string;
  readonly family: Family;
  readonly sql: string;
  readonly isOpaque?: boolean;
};

export type Dialect = {
  quote(name: string): string;
  literal(text: string): string;
  /** A form that can be grouped and tested for equality. */
  comparable(value: string, column: Column): string;
  /** A form that also tells equal values apart, such as 1.0 and 1.00. Undefined for a type that has no such values. */
  exactly(value: string, column: Column): string | undefined;
  /** `is distinct from`, in brackets. */
  differ(left: string, right: string): string;
  /** A text, compared by its bytes. */
  byBytes(text: string): string;
  asText(value: string): string;
  asFloat(value: string): string;
  asDecimal(value: string): string;
  asTime(value: string): string;
  /** One text for several values, which is not NULL. */
  rowOf(values: readonly string[]): string;
  /** A whole number of up to 32 bits, for a text. */
  hash(text: string): string;
  /** Since 1970, and back. */
  seconds(time: string): string;
  timeAt(seconds: string): string;
  truncate(unit: string, time: string): string;
  /** Numbers the rows in the order in which they come. */
  readonly rowNumber: string;
  /** The same for two texts that have the same words and signs in any order, as two unordered lists of the same items do. */
  readonly inAnyOrder?: (text: string) => string;
  /** The earliest or the latest time among a JSON document's values. Undefined for a column of another type. */
  readonly timeInJson?: (column: Column, which: "min" | "max") => string | undefined;
  /** What keeps the planner from merging a subquery, or a CTE, into the query around it. */
  readonly fence: { readonly subquery: string; readonly cte: string };
};

const families: readonly (readonly [Family, RegExp])[] = [
  ["integer", /^(u?(tiny|small|big|huge)?int(eger|\d+)?|long|numeric\(\d+, ?0\))$/],
  ["decimal", /^(big)?(numeric|decimal)(\(.*\))?$/],
  ["float", /^(real|double( precision)?|float\d*)$/],
  ["date", /^date$/],
  ["timestamp", /^(datetime|timestamp)(?!.*\[)/],
  ["text", /^(text|string|n?(var)?char(acter)?( varying)?)(\(\w+\))?$/],
  ["boolean", /^bool(ean)?$/],
];

/** For a type's name in lower case. */
export function familyOf(type: string): Family {
  return families.find(([, names]) => names.test(type))?.[0] ?? "other";
}

export const isTime = ({ family }: Column): boolean => family === "date" || family === "timestamp";
export const isNumber = ({ family }: Column): boolean => ["integer", "decimal", "float"].includes(family);

/** Not every warehouse casts every type to text. */
export const textOf = (dialect: Dialect, column: Column, value = column.sql): string =>
  dialect.asText(dialect.comparable(value, column));

export const countWhere = (condition: string): string => `count(case when ${condition} then 1 end)`;
export const flag = (condition: string): string => `case when ${condition} then 1 else 0 end`;
export const groupBy = (parts: readonly string[]): string => (parts.length > 0 ? `group by ${parts.join(", ")}` : "");
export const listOf = (columns: readonly Column[]): string => columns.map(({ sql }) => sql).join(", ");

/** Some warehouses' own `greatest` and `least` are NULL if any value is. */
export function extreme(which: "greatest" | "least", values: readonly string[]): string {
  const filled = values.map((value) => `coalesce(${[value, ...values].join(", ")})`);
  return values.length > 1 ? `${which}(${filled.join(", ")})` : (values[0] ?? "null");
}
