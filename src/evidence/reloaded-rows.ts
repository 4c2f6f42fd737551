// A parent that is rebuilt gives all its rows new stamps, and a model with no key that follows them loads each again.
import { keyParts } from "../sql/keys.ts";
import { commonColumns } from "./compare/columns.ts";
import { tallyRows } from "./compare/tally.ts";
import type { HistoryTables } from "./late-rows.ts";
import { stableColumns } from "./lost-rows.ts";
import type { WithoutChange } from "./without-change.ts";
import { type Built, rowsIn, type Table } from "./workbench.ts";

/** The further copies of production's rows that the deploy's run adds, and that no run would without the change. */
export async function countReloaded(
  built: Built,
  { production, stored }: HistoryTables,
  withoutChange: WithoutChange,
): Promise<number> {
  const { version, table: fresh, rows = 0 } = built;
  const { bench, plan, node } = version;
  const isBelowChange = plan.graph.parentsOf(node.unique_id).some((id) => plan.affected.has(id));
  if (!isBelowChange || keyParts(node).length > 0) return 0;
  if ((await rowsIn(bench, stored)) <= Math.max(rows, await rowsIn(bench, production))) return 0;
  const columns = await stableColumns(built, production, commonColumns(bench, [fresh, production, stored]));
  const beyond = async (otherwise: Table): Promise<number> => {
    const { copies } = await tallyRows(bench, { fresh, otherwise, stored }, columns, ({ count, lacking }) => ({
      copies: `case when least(${count("fresh")}, ${count("otherwise")}) > 0
        then least(${lacking("stored", "fresh")}, ${lacking("stored", "otherwise")}) else 0 end`,
    }));
    return copies;
  };
  // A model may add its rows again on purpose, as a daily snapshot does. Production's code then does so too.
  const otherwise = columns.length > 0 && (await beyond(production)) > 0 ? await withoutChange() : undefined;
  return otherwise ? beyond(otherwise) : 0;
}
