import type { Node } from "../../../manifest/types.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { finding } from "../../../report/events.ts";
import { report } from "../../results.ts";
import type { NodeBuild } from "../node-build.ts";
import { loadSeed, readSeed } from "../seeds/index.ts";
import type { Materialization } from "./types.ts";

export const seed: Materialization = {
  create: async (build, node, { at }) => (await load(build, node, at))(),

  /** A seed's table is refilled, and so keeps its triggers and dependents, unless old columns would round or drop what the file says. */
  async prepare(build, node, { table, at }) {
    const { connection } = build;
    const conclude = await load(build, node, at);
    const [present, wanted] = [await columnsOf(connection, table), await columnsOf(connection, at)];
    // Under forced row security, a delete would leave the rows that we cannot see.
    const hidesRows =
      (await connection.query("select row_security_active($1)", [qualified(table)])).rows[0]?.[0] === "t";
    if (hidesRows || JSON.stringify(present) !== JSON.stringify(wanted)) {
      await connection.script([`drop table ${qualified(at)}`]);
      return undefined;
    }
    return {
      rows: conclude(),
      alterations: [],
      columns: wanted.map(({ name }) => name),
      touches: "true",
      updates: false,
      // Unlike `truncate`, this lets readers see the old rows until the commit.
      apply: (later, into) =>
        later.connection.script([
          `delete from ${qualified(into)}`,
          `insert into ${qualified(into)} table ${qualified(at)}`,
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
