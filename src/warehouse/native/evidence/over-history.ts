// A fresh build lacks the rows that its sources have lost. Descendants and tests are to see those too.
import { columnsOf } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";
import type { BuiltNode } from "./built-node.ts";
import { identityColumns, isLackedBy } from "./lost-rows.ts";

/** Each build, with the rows that only production has added to it. */
export async function overHistory(
  production: RelationName,
  fresh: BuiltNode,
  base: BuiltNode | undefined,
): Promise<{ newLogic: RelationName; base: RelationName | undefined }> {
  const { connection } = fresh.build;
  const conditions: string[] = [];
  for (const built of base ? [fresh, base] : [fresh])
    conditions.push(isLackedBy(built.table, await identityColumns(built, production)));
  const history = `${qualified(production)} old where ${conditions.join(" and ")}`;
  const present = new Set((await columnsOf(connection, production)).map(({ name }) => name));
  const extend = async ({ table }: BuiltNode): Promise<RelationName> => {
    const view = { schema: table.schema, name: `slim_ci_whole_${shortHash(table.name, 12)}` };
    const values = (await columnsOf(connection, table)).map(
      ({ name, type }) => `${present.has(name) ? `old.${identifier(name)}` : "null"}::${type}`,
    );
    await connection.query(
      `create view ${qualified(view)} as table ${qualified(table)} union all select ${values.join(", ")} from ${history}`,
    );
    return view;
  };
  const extended = await withSavepoint(connection, async () => {
    if ((await connection.query(`select from ${history} limit 1`)).rows.length === 0) return undefined;
    return { newLogic: await extend(fresh), base: base && (await extend(base)) };
  }).catch(ignoreFault);
  return extended ?? { newLogic: fresh.table, base: base?.table };
}
