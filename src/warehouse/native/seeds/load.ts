import { ProjectError } from "../../../errors.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { DatabaseError, sqlState } from "../../../postgres/errors.ts";
import { needsQuotes } from "./header.ts";
import type { Seed, SeedColumn } from "./types.ts";

/** An unknown type, a type with bad arguments, or two columns with one name. */
const badDefinitions = [sqlState.syntaxError, "42704", "22023", "42701"];
/** The classes "data exception" and "integrity constraint violation". */
const rejectedData = /^2[23]/;

/** Creates the table and fills it. Run it in a transaction, so that a failure leaves nothing behind. */
export async function loadSeed(connection: Connection, tableSql: string, seed: Seed): Promise<void> {
  const { columns } = seed;
  await connection.query(`create table ${tableSql} (\n${columns.map(definitionOf).join(",\n")}\n)`).catch((error) => {
    throw explainDefinition(error, seed);
  });
  await connection
    .load(`${tableSql} (${columns.map(({ sql }) => sql).join(", ")})`, seed.csv())
    .catch(async (error) => {
      throw await explainCell(error, seed);
    });
  const casts = columns.filter(({ loadType }) => loadType).map(({ sql, type }) => `alter column ${sql} type ${type}`);
  if (casts.length > 0) await connection.query(`alter table ${tableSql} ${casts.join(", ")}`);
}

/** The name and the type have a line each, so that the line which Postgres points at tells which is at fault. */
function definitionOf({ sql, type, loadType }: SeedColumn): string {
  return `${sql}\n  ${loadType ?? type}`;
}

function explainDefinition(error: unknown, { file, columns }: Seed): unknown {
  if (!(error instanceof DatabaseError) || !badDefinitions.includes(error.code)) return error;
  const reserved = columns.find(({ sql }) => sql === error.sqlLine);
  if (reserved && error.code === sqlState.syntaxError) return needsQuotes(reserved.name, file, 1);
  return new ProjectError(`Postgres cannot create the seed's table: ${error.safeMessage}.`, {
    file,
    hint: "Check the header, and the seed's column_types and quote_columns.",
    cause: error,
  });
}

async function explainCell(error: unknown, seed: Seed): Promise<unknown> {
  if (!(error instanceof DatabaseError) || !rejectedData.test(error.code)) return error;
  // `COPY t, line 3, column amount: "..."`, with the words in the server's language.
  const [, copyLine, rest = ""] = /^COPY .*?, \S+ (\d+)(?:, \S+ (.*))?/m.exec(error.where ?? "") ?? [];
  const column = seed.columns.find(({ name, sql }) =>
    [name, sql.toLowerCase()].some((as) => rest.startsWith(`${as}:`)),
  );
  const line = copyLine ? await seed.lineOf(Number(copyLine)) : undefined;
  const what = column ? `a cell of column ${column.name}` : "a row";
  return new ProjectError(`Postgres rejected ${what}${line ? ` on line ${line}` : ""}: ${error.safeMessage}.`, {
    file: seed.file,
    line,
    hint: "Correct the cell, or the column's type in column_types. A cell of a declared type reaches Postgres as written.",
    cause: error,
  });
}
