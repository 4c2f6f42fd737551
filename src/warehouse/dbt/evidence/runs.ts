// What a second run, with no new data, does to a table.
import type { Node } from "../../../manifest/types.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import { keyParts } from "../../../sql/keys.ts";
import { type Measured, runMeasures, type SecondRun } from "../../evidence.ts";
import { type Scratch, unlessFailed } from "../lab/scratch.ts";
import type { Table } from "../lab/tables.ts";
import { countKeys } from "./keys.ts";
import { type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import type { Volatile } from "./volatile.ts";

type Setting = {
  readonly valuesSkipped: SkipReason | undefined;
  /** Builds the node once more, which also shows whether rows reached its inputs between the two runs. */
  volatile(): Promise<Measured<Volatile>>;
};

type Change = Omit<SecondRun, "keys">;

export async function compareRuns(
  scratch: Scratch,
  node: Node,
  tables: Readonly<Record<"first" | "second", Table>>,
  { valuesSkipped, volatile }: Setting,
): Promise<SecondRun> {
  const compare = (columns: readonly Shared[]): Promise<Change> => tallyRows(scratch, tables, columns, runMeasures);
  const byRepeats = async (columns: readonly Shared[], why: SkipReason): Promise<Change> => {
    const steady =
      keyParts(node).length > 0 ? columns : without(columns, await stampsOf(scratch, tables.first, columns));
    return { gone: 0, come: 0, repeated: (await compare(steady)).repeated, valuesSkipped: why };
  };
  const measure = async (): Promise<Change> => {
    const columns = await sharedColumns(scratch, [tables.first]);
    if (valuesSkipped) return byRepeats(columns, valuesSkipped);
    const change = await compare(columns);
    if (change.gone + change.come === 0) return change;
    const found = await volatile();
    return "value" in found ? compare(without(columns, found.value.keys())) : byRepeats(columns, found.skipped);
  };
  const [keys, change] = await Promise.all([countKeys(scratch, node, tables.second), unlessFailed(measure())]);
  const message = "its rows cannot be grouped";
  return { keys, ...(change ?? { gone: 0, come: 0, repeated: 0, valuesSkipped: { kind: "query-fails", message } }) };
}

/** A time or a text with one value throughout may be the run's stamp. */
async function stampsOf(scratch: Scratch, table: Table, columns: readonly Shared[]): Promise<string[]> {
  const candidates = columns.filter(({ isNumber }) => !isNumber);
  const tests = candidates.map(({ sql }) => `, case when min(${sql}) = max(${sql}) then 1 else 0 end`);
  const [, ...isSingle] = await scratch.numbers(`select count(*)${tests.join("")} from ${table.rows} t`, [table]);
  return candidates.filter((_, at) => isSingle[at] === 1).map(({ name }) => name);
}
