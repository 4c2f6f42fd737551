// What really differs between two versions of a table. Unlike in a data diff, 1.0 is not 1.00 here.
import type { Evidence } from "../types.ts";
import type { Workbench } from "../workbench.ts";
import { type Counts, compareRows, differsIn, type Pair } from "./by-key.ts";
import { commonColumns, exactly } from "./columns.ts";
import { type Delta, reshaping, union } from "./delta.ts";

type Known = {
  readonly keys: readonly (readonly string[])[];
  /** What can differ. */
  readonly within: Delta;
  /** A data diff that has been made already. */
  readonly diff?: (Counts & { readonly ignored: readonly string[] }) | undefined;
};

export async function measureDelta(bench: Workbench, pair: Pair, { keys, within, diff }: Known): Promise<Delta> {
  const shape = reshaping(pair.before.columns, pair.after.columns);
  const common = commonColumns(bench, [pair.after, pair.before]);
  const mayDiffer = common.filter(({ name }) => within.rows || within.columns.has(name));
  const deltaOf = (counts: Counts, also: readonly string[] = []): Delta => {
    if (counts.added + counts.removed > 0) return union(shape, within.rows ? { ...within, narrows: false } : within);
    const columns = new Set([...(counts.changedByColumn ?? []).map(({ name }) => name), ...also]);
    return union(shape, { rows: false, columns, narrows: false });
  };
  if (mayDiffer.length === 0 && !within.rows) return shape;
  if (!diff) return deltaOf(await compareRows(bench, pair, common.map(exactly), { keys, within }));

  const found = deltaOf(
    diff,
    diff.ignored.filter((name) => within.rows || within.columns.has(name)),
  );
  const doubtful = mayDiffer.filter(({ name, exact }) => exact && !found.columns.has(name)).map(({ name }) => name);
  if (found.rows || doubtful.length === 0 || diff.added + diff.removed > 0) return found;
  if (diff.reprinted) return union(found, { ...found, columns: new Set(diff.reprinted) });
  const again = await compareRows(bench, pair, common.filter(({ name }) => !found.columns.has(name)).map(exactly), {
    keys,
    within: { rows: false, columns: new Set(doubtful), narrows: false },
  });
  if (differsIn(again) === 0) return found;
  return union(found, again.added + again.removed > 0 ? { ...found, columns: new Set(doubtful) } : deltaOf(again));
}

/** What a reader of the node will notice. A data diff knows that better than a forecast, which has to be cautious. */
export function asShown(delta: Delta, { node, diff, succession }: Evidence): Delta {
  if (!diff?.rows || "skipped" in diff.rows || succession || diff.deployed.alias !== node.alias) return delta;
  const { added, removed, changedByColumn = [] } = diff.rows.value;
  if (added + removed > 0) return delta;
  const { retyped, ...others } = diff.columns;
  const names = [...changedByColumn, ...retyped].map(({ name }) => name).concat(...Object.values(others));
  return { ...delta, rows: false, columns: new Set(names) };
}
