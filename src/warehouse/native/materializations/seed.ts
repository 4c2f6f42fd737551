import type { Node } from "../../../manifest/types.ts";
import { compareColumns, type Retyped } from "../../../plan/column-changes.ts";
import { columnsOf, selectOne } from "../../../postgres/catalog.ts";
import { isReferenced } from "../../../postgres/dependents.ts";
import { identifiers, qualified, type RelationName } from "../../../postgres/names.ts";
import { finding } from "../../../report/events.ts";
import { report } from "../../results.ts";
import type { NodeBuild } from "../node-build.ts";
import { loadSeed, readSeed } from "../seeds/index.ts";
import { addColumn, dropColumn, retypeColumn } from "./alterations.ts";
import type { Alteration, Materialization } from "./types.ts";

export const seed: Materialization = {
  create: async (build, node, { at }) => (await load(build, node, at))(),

  /**
   * A seed's table is refilled, and so keeps its triggers and dependents, unless old columns would round or drop what the file says.
   * One that is published always keeps its table, and gets the new columns.
   */
  async prepare(build, node, { table, at }) {
    const { connection } = build;
    const conclude = await load(build, node, at);
    const [present, wanted] = [await columnsOf(connection, table), await columnsOf(connection, at)];
    const { hidesRows, isPublished } = await selectOne<Record<"hidesRows" | "isPublished", boolean>>(
      connection,
      `select row_security_active($1) as "hidesRows", exists (select from pg_publication_tables where schemaname = $2 and tablename = $3) as "isPublished"`,
      [qualified(table), table.schema, table.name],
    );
    const isSame = JSON.stringify(present) === JSON.stringify(wanted);
    // Under forced row security, a delete would leave the rows that we cannot see. It could cascade down a foreign key.
    if (!isPublished && (hidesRows || !isSame || (await isReferenced(connection, table)))) {
      await connection.script([`drop table ${qualified(at)}`]);
      return undefined;
    }
    const { added, removed, retyped, widened } = compareColumns(present, wanted);
    const columns = wanted.map(({ name }) => name);
    const emptied = (column: Retyped): Alteration => ({
      ...retypeColumn(column),
      sql: `${retypeColumn(column).sql} using null`,
    });
    return {
      rows: conclude(),
      alterations: [
        ...added.map(addColumn),
        ...removed.map(dropColumn),
        ...retyped.map(emptied),
        ...widened.map(retypeColumn),
      ],
      columns,
      touches: "true",
      updates: false,
      locksReaders: isPublished,
      apply: ({ connection: later }, into) =>
        later.script([
          // Readers see the old rows until a delete commits. But subscribers cannot follow one on a table with no key.
          `${isPublished ? "truncate" : "delete from"} ${qualified(into)}`,
          `insert into ${qualified(into)} (${identifiers(columns)}) table ${qualified(at)}`,
        ]),
    };
  },
};

/** Creates the seed's table and fills it. What it returns reports how dbt would differ, and gives the rows. */
async function load({ execution, connection }: NodeBuild, node: Node, at: RelationName): Promise<() => number> {
  const { column_types, delimiter, quote_columns } = node.config;
  const read = await readSeed({
    path: execution.pathOf(node),
    file: execution.placeOf(node.unique_id).file,
    columnTypes: (column_types ?? {}) as Record<string, string>,
    delimiter: typeof delimiter === "string" ? delimiter : ",",
    quoteColumns: quote_columns !== false,
  });
  await loadSeed(connection, qualified(at), read);
  return () => {
    for (const { message, hint, ...place } of read.differences) {
      const reason = { kind: "error", during: "node", message, hint } as const;
      report(execution, { ...finding(node.unique_id, "seed-differs-from-dbt", reason, false), ...place });
    }
    return read.rows;
  };
}
