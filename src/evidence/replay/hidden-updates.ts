// A staging view may drop the time of a row's last change, or put another time under its name.
import { QueryLineage, relationsIn } from "../../sql/lineage.ts";
import type { Column } from "../dialect.ts";
import { isStamp, isUpdateStamp } from "../lineages.ts";
import type { Table, Workbench } from "../workbench.ts";

const mostViews = 5;

/** Whether this is a view of one table whose rows get updated, and none of its columns tells when. */
export async function hidesUpdates(bench: Workbench, table: Table): Promise<boolean> {
  return (await movingColumns(bench, table, mostViews))?.length === 0;
}

/** The columns that move when a row is updated. Undefined where nothing says that rows are. */
async function movingColumns(bench: Workbench, table: Table, depth: number): Promise<Column[] | undefined> {
  const { columns } = table;
  const view = depth > 0 ? await bench.definitionOf(table) : undefined;
  const [only, another] = view ? relationsIn(view.query) : [];
  const source = only && !another ? await view?.find(only) : undefined;
  const above = source && (await movingColumns(bench, source, depth - 1));
  if (!view || !source || !above) return columns.some(isUpdateStamp) ? columns.filter(isStamp) : undefined;
  const lineage = new QueryLineage(view.query, () => source.columns.map(({ name }) => name));
  return columns.filter(({ name }) =>
    lineage.output(name).columns.some((read) => above.some((stamp) => stamp.name === read.name)),
  );
}
