// Whether an approved refresh is worth doing for a table that could also take the change as it is.
import { uniqueKey } from "../../manifest/node.ts";
import type { Loss } from "../../report/reason.ts";
import { type ComparableColumn, commonColumns, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { filtersDiffer } from "../filters.ts";
import { staleMeasures } from "../history.ts";
import { countLoss, type History } from "../loss.ts";
import { Volatility } from "../volatile.ts";
import { rebuild, type Table, type Version, type Workbench } from "../workbench.ts";

export type OldLogic = { readonly stale: number; readonly loss: Loss };

/** For a `history` whose code reads the changed parents, so that no rebuild shows what they change. */
export type ParentsChange = {
  /** Builds production's query on production's own relations. */
  before(): Promise<Table | undefined>;
  /** Builds the rows that a plain run would load. */
  batch(): Promise<Table | undefined>;
};

/** Undefined if the table's rows are what the new logic gives. */
export function findOldLogic(
  version: Version,
  history: History,
  parents?: ParentsChange,
): Promise<OldLogic | undefined> {
  const { bench, plan, node } = version;
  return bench.scoped(async () => {
    const rebuilt = await rebuild(version);
    if (!rebuilt) return undefined;
    const baseline = await rebuild(history.version);
    const loss = await countLoss(history, rebuilt, baseline);
    const nearest = (baseline ?? rebuilt).table;
    const earlier = (await parents?.before()) ?? nearest;
    const tables = { fresh: rebuilt.table, baseline: nearest, earlier, stored: history.table };
    const present = new Set(history.table.columns.map(({ name }) => name));
    const order = ({ columns }: Table): string =>
      JSON.stringify(
        columns.map(({ name }) => name).filter((name) => rebuilt.table.columns.some((each) => each.name === name)),
      );
    const isReordered = ![earlier, history.table].map(order).includes(order(rebuilt.table));
    const isReshaped = isReordered || rebuilt.table.columns.some(({ name }) => !present.has(name));
    const steady = without(commonColumns(bench, Object.values(tables)), await new Volatility(rebuilt).overTime());
    const { changed, outdated, differing, unexplained, fromParents } = await tallyRows(
      bench,
      tables,
      steady,
      (tally) => ({
        ...staleMeasures(tally),
        differing: tally.lacking("stored", "fresh"),
        unexplained: `least(${tally.lacking("stored", "baseline")}, ${tally.lacking("stored", "earlier")}, ${tally.lacking("stored", "fresh")})`,
        fromParents: `least(${tally.lacking("stored", "fresh")}, ${tally.lacking("earlier", "baseline")})`,
      }),
    );
    const gained = earlier === nearest ? 0 : await countGained(bench, tables, steady, await parents?.batch());
    const stale = isReshaped ? loss.total : Math.max(outdated, differing - loss.rows, gained);
    const isChanged = isReshaped || changed > 0;
    if (stale === 0 || !(isChanged || fromParents + gained > 0 || plan.changed.has(node.unique_id))) return undefined;
    // What neither code gives today may be a value as it was at load time. Only a change to how runs load
    // can be meant to mend such rows, and only a key tells them from rows that are gone.
    const isMended =
      !isChanged &&
      plan.changed.has(node.unique_id) &&
      uniqueKey(node).length > 0 &&
      (!plan.edited.has(node.unique_id) || (await filtersDiffer(version, history.version, history.table)));
    return { stale, loss: isMended ? loss : { ...loss, rows: Math.max(loss.rows, unexplained) } };
  });
}

/** The rows that changed parents add, and that only a refresh loads. Those in `batch` may just be new to the sources. */
async function countGained(
  bench: Workbench,
  tables: Readonly<Record<"fresh" | "baseline" | "earlier" | "stored", Table>>,
  columns: readonly ComparableColumn[],
  batch = tables.stored,
): Promise<number> {
  const shared = columns.filter(({ name }) => batch.columns.some((each) => each.name === name));
  const { gained } = await tallyRows(bench, { ...tables, batch }, shared, ({ lacking }) => ({
    gained: `least(${lacking("baseline", "earlier")}, ${lacking("fresh", "stored")}, ${lacking("fresh", "batch")})`,
  }));
  return gained;
}
