// Whether an approved refresh is worth doing for a table that could also take the change as it is.
import { uniqueKey } from "../../manifest/node.ts";
import type { Loss } from "../../report/reason.ts";
import { commonColumns, without } from "../compare/columns.ts";
import { tallyRows } from "../compare/tally.ts";
import { staleMeasures } from "../history.ts";
import { countLoss, type History } from "../loss.ts";
import { Volatility } from "../volatile.ts";
import { rebuild, type Version } from "../workbench.ts";

export type OldLogic = { readonly stale: number; readonly loss: Loss };

/** Undefined if the table's rows are what the new logic gives. */
export function findOldLogic(version: Version, history: History): Promise<OldLogic | undefined> {
  const { bench, plan, node } = version;
  return bench.scoped(async () => {
    const rebuilt = await rebuild(version);
    if (!rebuilt) return undefined;
    const baseline = await rebuild(history.version);
    const loss = await countLoss(history, rebuilt, baseline);
    const tables = { fresh: rebuilt.table, baseline: (baseline ?? rebuilt).table, stored: history.table };
    const present = new Set(history.table.columns.map(({ name }) => name));
    const gainsColumn = rebuilt.table.columns.some(({ name }) => !present.has(name));
    const steady = without(commonColumns(bench, Object.values(tables)), await new Volatility(rebuilt).overTime());
    const { changed, outdated, differing, unexplained } = await tallyRows(bench, tables, steady, (tally) => ({
      ...staleMeasures(tally),
      differing: tally.lacking("stored", "fresh"),
      unexplained: `least(${tally.lacking("stored", "baseline")}, ${tally.lacking("stored", "fresh")})`,
    }));
    const stale = gainsColumn ? loss.total : Math.max(outdated, differing - loss.rows);
    const isChanged = gainsColumn || changed > 0;
    if (stale === 0 || !(isChanged || plan.changed.has(node.unique_id))) return undefined;
    // What neither code gives today may be a value as it was at load time. Only an edit that leaves a rebuild as it is
    // can be meant to mend such rows, and only a key tells them from rows that are gone.
    const isMended = !isChanged && uniqueKey(node).length > 0;
    return { stale, loss: isMended ? loss : { ...loss, rows: Math.max(loss.rows, unexplained) } };
  });
}
