import { type Column, columnsOf } from "../../../postgres/catalog.ts";
import { identifier, qualified, type RelationName } from "../../../postgres/names.ts";
import { designOf } from "../../loading/by-design.ts";
import { type Lineages, lineagesOf, relationsInBoth } from "../../loading/lineages.ts";
import type { BuiltNode, Rebuilt } from "./built-node.ts";

export async function readLineages({ build, node, table }: Rebuilt): Promise<Lineages> {
  const queries = [await build.compile(node, table), await build.compile(node, table, { incremental: true })] as const;
  const columns = new Map<string, Column[]>();
  for (const relation of relationsInBoth(queries))
    columns.set(qualified(relation), await columnsOf(build.connection, relation));
  return lineagesOf(queries, columns);
}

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
