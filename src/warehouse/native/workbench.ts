// Evidence on one connection, inside a transaction that the caller owns.

import { randomUUID } from "node:crypto";
import { type Column, familyOf } from "../../evidence/dialect.ts";
import type { Table, Workbench } from "../../evidence/workbench.ts";
import { columnsOf } from "../../postgres/catalog.ts";
import type { Connection } from "../../postgres/connection.ts";
import { DatabaseError, failureOf } from "../../postgres/errors.ts";
import { identifier, qualified, type RelationName, shortHash } from "../../postgres/names.ts";
import { withRollback } from "../../postgres/transaction.ts";
import { createDisposable } from "../../postgres/unlogged.ts";
import { postgresDialect } from "../postgres-dialect.ts";
import { planMayWrite } from "../postgres-planner.ts";

/** A node's hooks end by discarding temporary tables, so what is to outlast a trial needs a real `schema`. */
export function workbenchOn(connection: Connection, schema = "pg_temp"): Workbench {
  // A rollback alone would not put a sequence back.
  const readOnly = <Result>(work: () => Promise<Result>): Promise<Result> =>
    withRollback(connection, () => connection.defer(["set local transaction_read_only = on"]).then(work));
  return {
    dialect: postgresDialect,
    can: { moveClock: true, oneSnapshot: true },
    numbers: async (select) =>
      ((await connection.query(select)).rows[0] ?? []).map((cell) => Number(cell ?? Number.NaN)),
    tryReading: (select) =>
      readOnly(() => connection.query(select)).then(
        () => undefined,
        (error) => (error instanceof DatabaseError ? { error, code: error.code } : Promise.reject(error)),
      ),
    mayWrite: ({ sql }) =>
      readOnly(() => planMayWrite(async (each) => (await connection.query(each)).rows[0], `select * from ${sql} t`)),
    async create(select) {
      const at = freeName(schema);
      // Compiling costs more than it saves on so few rows.
      const creating = connection.script(["set local jit = off", `${createDisposable(connection, at)} as ${select}`]);
      return (await Promise.all([creating, tableAt(connection, at)]))[1];
    },
    definitionOf: ({ relation }) =>
      withRollback(connection, async () => {
        // So that every table in it is named with its schema.
        await connection.defer(["set local search_path = ''"]);
        const query = (await connection.query("select pg_get_viewdef($1::regclass)", [qualified(relation)]))
          .rows[0]?.[0];
        return query ? { query, find: (source) => tableAt(connection, source) } : undefined;
      }),
    scoped: (work) => withRollback(connection, work),
    failureOf,
  };
}

export async function tableAt(connection: Connection, { schema, name }: RelationName): Promise<Table> {
  const relation = { schema, name };
  return { sql: qualified(relation), relation, columns: await describeColumns(connection, relation) };
}

export async function describeColumns(connection: Connection, relation: RelationName): Promise<Column[]> {
  const columns = await columnsOf(connection, relation);
  return columns.map((column) => ({ ...column, family: familyOf(column.type), sql: identifier(column.name) }));
}

export function freeName(schema: string): RelationName {
  return { schema, name: `slim_ci_${shortHash(randomUUID(), 16)}` };
}
