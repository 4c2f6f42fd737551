// Whether what was just staged is exactly what production already has.
import { isDeepStrictEqual } from "node:util";
import { columnListSql, type Relation } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { StagedNode } from "./stager.ts";

export async function hasSameResult(connection: Connection, staged: StagedNode, live: Relation): Promise<boolean> {
  const { pending, at } = staged;
  const compare = async (): Promise<boolean> => {
    // A policy that would hide rows makes the comparison fail.
    await connection.script(["set local row_security = off", "set local extra_float_digits = 3"]);
    if (pending) {
      const { replaced, changes } = pending;
      const alters = [...changes.open, ...changes.exclusive].some(
        (change) => "batch" in change && change.batch.alterations.length > 0,
      );
      return !!replaced && !alters && haveSameRows(connection, replaced.before, replaced.after, "materialized");
    }
    // A definition is printed with the names that its relations have now, so one that was renamed away shows.
    const { rows: shapes } = await connection.query(
      `select relkind, ${columnListSql("c.oid")}, pg_get_viewdef(c.oid) from pg_class c
       where c.oid in (to_regclass($1), to_regclass($2))`,
      [qualified(live), qualified(at)],
    );
    if (!isDeepStrictEqual(shapes[0], shapes[1])) return false;
    return live.kind === "view" || haveSameRows(connection, `table ${qualified(live)}`, at, "not materialized");
  };
  return (await withRollback(connection, compare).catch(ignoreFault)) ?? false;
}

/** Byte for byte, so 1.0 is not 1.00. The cheap ways to find a difference come first. */
async function haveSameRows(
  connection: Connection,
  query: string,
  table: RelationName,
  reading: "materialized" | "not materialized",
): Promise<boolean> {
  const after = qualified(table);
  const bytes = (rows: string): string => `select record_send(row(t.*)) from ${rows} t`;
  const { rows } = await connection.query(
    `with before as ${reading} (${query})
     select case when (select count(*) from before) <> (select count(*) from ${after}) then false
       when not exists (select from ${after}) then true
       when not exists (select from before t where row(t.*)::record *= (select row(t.*) from ${after} t limit 1)) then false
       else not exists (${bytes(after)} except all ${bytes("before")}) end`,
  );
  return rows[0]?.[0] === "t";
}
