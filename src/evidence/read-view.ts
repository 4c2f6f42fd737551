// Creating a view computes nothing, so a cast that one row cannot take shows only when somebody reads that column.
import type { Column } from "./dialect.ts";
import type { Measured, Unreadable } from "./types.ts";
import { type Built, measured, type Table } from "./workbench.ts";

type ReadOptions = {
  /** The same view under production's code. */
  readonly baseline: Table | undefined;
  /** The columns that can differ from the baseline's. By default all can. */
  readonly only?: ReadonlySet<string> | undefined;
  readonly maxRows: number | undefined;
};

/** The value is undefined if all can be read. */
export function findUnreadable(
  { version, table }: Built,
  { baseline, only, maxRows }: ReadOptions,
): Promise<Measured<Unreadable | undefined>> {
  const { bench } = version;
  const errorIn = (view: Table, columns: readonly Column[]): Promise<unknown> => {
    const rows = maxRows === undefined ? view.sql : `(select * from ${view.sql} t limit ${maxRows})`;
    const counts = ["count(*)", ...columns.map(({ sql }) => `count(t.${sql})`)];
    return bench
      .scoped(() => bench.numbers(`select ${counts.join(", ")} from ${rows} t`))
      .then(
        () => undefined,
        (error) => bench.failureOf(error) && error,
      );
  };
  const failing = async (view: Table, columns: readonly Column[]): Promise<string[]> => {
    const names: string[] = [];
    for (const column of columns) if (await errorIn(view, [column])) names.push(column.name);
    return names;
  };
  return measured(bench, async () => {
    const columns = table.columns.filter(({ name }) => only?.has(name) ?? true);
    const error = columns.length > 0 && (await errorIn(table, columns));
    if (!error) return undefined;
    // What fails before the first row, as for want of a grant or a setting, may work for the view's real readers.
    await bench.numbers(`select 1 from ${table.sql} t limit 0`);
    const names = await failing(table, columns);
    const shared = baseline?.columns.filter(({ name }) => names.includes(name)) ?? [];
    const isWhole = names.length === 0 || Boolean(await errorIn(table, []));
    const isInherited =
      baseline !== undefined &&
      (isWhole ? Boolean(await errorIn(baseline, [])) : (await failing(baseline, shared)).length === names.length);
    return { failure: version.logFailure(error), columns: isWhole ? [] : names, isInherited };
  });
}
