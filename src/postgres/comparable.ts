import type { Column } from "./catalog.ts";
import { identifier } from "./names.ts";

const withEquality =
  /^(smallint|integer|bigint|numeric|real|double precision|boolean|text|character|date|time|interval|uuid|bytea|jsonb|inet)\b/;

export function comparable({ name, type }: Column): string {
  return comparableValue(identifier(name), type);
}

/** SQL for a column in a form that can be grouped and compared. Types such as json, xml and point have no equality. */
export function comparableValue(column: string, type: string): string {
  // jsonb ignores spacing and the order of keys, but refuses \u0000.
  if (type === "json")
    return `case when strpos(${column}::text, 'u0000') = 0 then ${column}::jsonb else to_jsonb(${column}::text) end`;
  return withEquality.test(type) ? column : `${column}::text`;
}
