// An input as the evidence copies it, on a warehouse other than Postgres.
import { type Column, isTime } from "../../evidence/dialect.ts";
import type { Table } from "../../evidence/workbench.ts";

/** `restore` turns a query for rows of `table` into one that the model can read in the input's place. */
export type TrialInput = { readonly table: Table; restore(select: string): string };

type Storing = { readonly type: string; store(value: string): string; restore(value: string): string };

const widened = (type: string): Storing => ({
  type: "integer",
  store: (value) => `cast(${value} as integer)`,
  restore: (value) => `cast(${value} as ${type})`,
});

/** The types that a view on Trino can have, and an Iceberg table cannot. */
const notInIceberg: Readonly<Record<string, Storing>> = {
  json: { type: "varchar", store: (value) => `json_format(${value})`, restore: (value) => `json_parse(${value})` },
  smallint: widened("smallint"),
  tinyint: widened("tinyint"),
};

/**
 * A warehouse may bill for each column that is read, whatever the `limit`. So with `mentions`, which is all text that can
 * name one, the others are left out. The first column and the times stay, since they tell in which order the rows came.
 */
export function trialInput(adapter: string, table: Table, mentions: string | undefined): TrialInput {
  const isNamed = ({ name, sql }: Column): boolean =>
    mentions === undefined || [name, sql.toLowerCase()].some((each) => mentions.includes(each));
  const columns = table.columns.filter((column, at) => at === 0 || isTime(column) || isNamed(column));
  const storingOf = ({ type }: Column): Storing | undefined => (adapter === "trino" ? notInIceberg[type] : undefined);
  const list = (way: "store" | "restore"): string =>
    columns
      .map((each) => (storingOf(each) ? `${storingOf(each)?.[way](each.sql)} as ${each.sql}` : each.sql))
      .join(", ");
  const isConverted = columns.some(storingOf);
  if (!isConverted && columns.length === table.columns.length) return { table, restore: String };
  return {
    table: {
      ...table,
      columns: columns.map((column) => ({ ...column, type: storingOf(column)?.type ?? column.type })),
      sql: `(select ${list("store")} from ${table.sql} t)`,
    },
    restore: (select) => (isConverted ? `select ${list("restore")} from (${select}) t` : select),
  };
}
