// What a second run, with no new data, does to a table.
import type { Node } from "../../../manifest/types.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { KeyCount } from "../../../report/reason.ts";
import { keyParts } from "../../../sql/keys.ts";
import { type Measured, repeats, runMeasures, type SecondRun } from "../../evidence.ts";
import { type Scratch, unlessFailed } from "../lab/scratch.ts";
import type { Table } from "../lab/tables.ts";
import { countKeys } from "./keys.ts";
import { type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import type { Volatile } from "./volatile.ts";

type Setting = {
  /** Of the table before the run. */
  readonly first: KeyCount;
  readonly valuesSkipped: SkipReason | undefined;
  /** Builds the node once more, which also shows whether rows reached its inputs between the two runs. */
  volatile(): Promise<Measured<Volatile>>;
};

type Change = Omit<SecondRun, "keys">;

export async function compareRuns(
  scratch: Scratch,
  node: Node,
  tables: Readonly<Record<"first" | "second", Table>>,
  { first, valuesSkipped, volatile }: Setting,
): Promise<SecondRun> {
  const compare = (columns: readonly Shared[]): Promise<Change> => tallyRows(scratch, tables, columns, runMeasures);
  const none = { gone: 0, come: 0, repeated: 0 };
  const byRepeats = async (columns: readonly Shared[], why: SkipReason): Promise<Change> => {
    const hasKey = keyParts(node).length > 0;
    // A key that tells the rows apart shows any repeats by itself.
    if (hasKey && !repeats(first)) return { ...none, valuesSkipped: why };
    const steady = hasKey ? columns : without(columns, await stampsOf(scratch, tables.first, columns));
    return { ...none, repeated: (await compare(steady)).repeated, valuesSkipped: why };
  };
  const settle = async (columns: readonly Shared[]): Promise<Change> => {
    const found = valuesSkipped ? { skipped: valuesSkipped } : await volatile();
    return "value" in found ? compare(without(columns, found.value.keys())) : byRepeats(columns, found.skipped);
  };
  const columns = await unlessFailed(sharedColumns(scratch, [tables.first]));
  const whole = columns && !valuesSkipped ? await unlessFailed(compare(columns)) : undefined;
  if (whole && whole.gone + whole.come === 0) return { ...whole, keys: first };
  const hasFailed = !columns || (!whole && !valuesSkipped);
  const [keys, change] = await Promise.all([
    countKeys(scratch, node, tables.second),
    hasFailed ? undefined : unlessFailed(settle(columns)),
  ]);
  return {
    keys,
    ...(change ?? { ...none, valuesSkipped: { kind: "query-fails", message: "The log has its error." } }),
  };
}

/** A time or a text with one value throughout may be the run's stamp. */
async function stampsOf(scratch: Scratch, table: Table, columns: readonly Shared[]): Promise<string[]> {
  const candidates = columns.filter(({ isNumber }) => !isNumber);
  const tests = candidates.map(({ sql }) => `, case when min(${sql}) = max(${sql}) then 1 else 0 end`);
  const [, ...isSingle] = await scratch.numbers(`select count(*)${tests.join("")} from ${table.rows} t`, [table]);
  return candidates.filter((_, at) => isSingle[at] === 1).map(({ name }) => name);
}
