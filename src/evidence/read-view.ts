// Creating a view computes nothing, so a cast that one row cannot take shows only when somebody reads that column.
// Reading it also runs all that it calls, which no build would do.
import type { Column } from "./dialect.ts";
import type { Measured, Unreadable } from "./types.ts";
import { type Built, measured, NotChecked, type ReadFault, type Table, type Workbench } from "./workbench.ts";

type ReadOptions = {
  /** The same view under production's code. */
  readonly baseline: Table | undefined;
  /** The columns that can differ from the baseline's. By default all can. */
  readonly only?: ReadonlySet<string> | undefined;
  readonly maxRows: number | undefined;
};

export const refusedAsWrite = "25006";
/** The SQLSTATE classes of a subquery with several rows, a bad value and a domain's constraint. */
const causedByRows = /^(21|22|23)/;
/** Those that a function raises, for a row or for any other reason. */
const raisedByFunction = /^(2F|38|39|P0|XX)/;

/** The value is undefined if all can be read. */
export function findUnreadable(
  { version, table }: Built,
  { baseline, only, maxRows }: ReadOptions,
): Promise<Measured<Unreadable | undefined>> {
  const { bench } = version;
  // What fails for want of a grant or a setting may work for the view's real readers.
  const faultOfRows = async (view: Table, columns: readonly Column[]): Promise<ReadFault | undefined> => {
    const fault = await read(bench, view, columns, maxRows);
    if (fault?.code === undefined || causedByRows.test(fault.code)) return fault;
    return raisedByFunction.test(fault.code) && !(await read(bench, view, columns, 1)) ? fault : undefined;
  };
  const failing = async (view: Table, columns: readonly Column[]): Promise<Map<string, ReadFault>> => {
    const faults = new Map<string, ReadFault>();
    for (const column of columns) {
      const fault = await faultOfRows(view, [column]);
      if (fault) faults.set(column.name, fault);
    }
    return faults;
  };
  return measured(bench, async () => {
    const columns = table.columns.filter(({ name }) => only?.has(name) ?? true);
    const first = columns.length > 0 && (await read(bench, table, columns, maxRows));
    if (!first) return undefined;
    const beforeAnyRow = await read(bench, table, [], 0);
    if (beforeAnyRow) throw whyUnread(beforeAnyRow);
    const whole = await faultOfRows(table, []);
    const faults = whole ? new Map<string, ReadFault>() : await failing(table, columns);
    const fault = whole ?? [...faults.values()][0];
    if (!fault) throw whyUnread(first);
    const shared = baseline?.columns.filter(({ name }) => faults.has(name)) ?? [];
    const isInherited =
      baseline !== undefined &&
      (whole ? Boolean(await faultOfRows(baseline, [])) : (await failing(baseline, shared)).size === faults.size);
    return { failure: version.logFailure(fault.error), columns: [...faults.keys()], isInherited };
  });
}

/** A comparison makes tables, and so cannot be read-only. This goes before it, and throws if a side would write. */
export async function requireNoWrites(bench: Workbench, sides: readonly Table[]): Promise<void> {
  for (const side of sides) {
    const fault = (await bench.mayWrite(side)) && (await read(bench, side, side.columns, undefined));
    if (fault) throw whyUnread(fault);
  }
}

function read(
  bench: Workbench,
  view: Table,
  columns: readonly Column[],
  limit: number | undefined,
): Promise<ReadFault | undefined> {
  const rows = limit === undefined ? view.sql : `(select * from ${view.sql} t limit ${limit})`;
  const counts = ["count(*)", ...columns.map(({ sql }) => `count(t.${sql})`)];
  return bench.tryReading(`select ${counts.join(", ")} from ${rows} t`);
}

function whyUnread({ code, error }: ReadFault): unknown {
  return code === refusedAsWrite ? new NotChecked({ kind: "read-writes" }) : error;
}
