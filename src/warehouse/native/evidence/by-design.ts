import { columnsOf } from "../../../postgres/catalog.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { designOf } from "../../loading/by-design.ts";
import type { Lineages } from "../../loading/lineages.ts";
import type { BuiltNode } from "./built-node.ts";

/** The columns in which a table differs from a rebuild on purpose. */
export async function columnsByDesign(
  built: BuiltNode,
  lineages: Lineages,
  tables: readonly [replayed: RelationName, rebuilt: RelationName],
  isUpdated: boolean,
): Promise<string[]> {
  const { connection, execution } = built.build;
  const deployed = execution.plan.deployed?.nodes[built.node.unique_id];
  const columns = await columnsOf(connection, tables[1]);
  const { kept, numbered } = designOf(built, lineages, { columns, deployed, isUpdated });
  for (const name of numbered) {
    const isUnique = tables.map(
      (each) => `(select count(distinct ${identifier(name)}) = count(*) from ${qualified(each)})`,
    );
    if ((await connection.query(`select ${isUnique.join(" and ")}`)).rows[0]?.[0] === "t") kept.push(name);
  }
  return kept;
}
