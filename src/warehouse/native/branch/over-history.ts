// A fresh build lacks the rows that its sources have lost. Descendants and tests read it through a view that adds those.
import { onlyInProduction } from "../../../evidence/lost-rows.ts";
import type { Built, Table } from "../../../evidence/workbench.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName, shortHash } from "../../../postgres/names.ts";
import { withSavepoint } from "../../../postgres/transaction.ts";

export async function overHistory(
  connection: Connection,
  production: Table,
  fresh: Built,
  baseline: Built | undefined,
): Promise<{ rebuilt: RelationName; base: RelationName | undefined }> {
  const present = new Set(production.columns.map(({ name }) => name));
  const extend = async ({ table }: Built, history: string): Promise<RelationName> => {
    const view = { schema: table.relation.schema, name: `slim_ci_whole_${shortHash(table.relation.name, 12)}` };
    const values = table.columns.map(
      ({ name, sql, type }) => `${present.has(name) ? `former.${sql}` : "null"}::${type}`,
    );
    await connection.query(
      `create view ${qualified(view)} as table ${table.sql} union all select ${values.join(", ")} from ${history}`,
    );
    return view;
  };
  const extended = await withSavepoint(connection, async () => {
    const history = await onlyInProduction(production, baseline ? [fresh, baseline] : [fresh]);
    return history && { rebuilt: await extend(fresh, history), base: baseline && (await extend(baseline, history)) };
  }).catch(ignoreFault);
  return extended || { rebuilt: fresh.table.relation, base: baseline?.table.relation };
}
