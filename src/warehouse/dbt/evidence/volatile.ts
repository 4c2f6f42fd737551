// Columns that differ between two builds of the same code, such as now(), are no evidence of anything. Finding them
// costs a build, so it is done only once a comparison has shown a difference.
import { keyColumns } from "../../../sql/keys.ts";
import { differsIn } from "../../comparing.ts";
import type { Measured } from "../../evidence.ts";
import { orSkipped, type Scratch } from "../lab/scratch.ts";
import { type Version, whyNotBuilt } from "../lab/stand-in.ts";
import type { Table } from "../lab/tables.ts";
import { diffByKey, differingValues, diffWholeRows } from "./compare-rows.ts";
import { named, sharedColumns, without } from "./rows.ts";

/** Each with the number of rows in which it differs. */
export type Volatile = ReadonlyMap<string, number>;

const goesByOrder =
  /\b(over|distinct\s+on|limit|top|any_value|first|last|(arg_?)?m(in|ax)_by|arg_?m(in|ax)|\w*agg|collect_\w+)\b/i;

/** `built` is what `version` gave, by way of `sql`. */
export function findVolatile(
  scratch: Scratch,
  version: Version,
  built: Table,
  sql: string,
): Promise<Measured<Volatile>> {
  const skipped = whyNotBuilt(version.node);
  if (skipped) return Promise.resolve({ skipped });
  // Reading the inputs backwards decides ties and unordered aggregates in another way.
  const backwards = (table: Table): Table =>
    scratch.create(`select * from ${table.rows} t order by row_number() over (order by 1) desc`, [table]);
  const inputs = [...version.inputs].map(
    ([id, table]) => [id, goesByOrder.test(sql) ? backwards(table) : table] as const,
  );
  return orSkipped(compareBuilds(scratch, version, built, scratch.build({ ...version, inputs: new Map(inputs) })));
}

async function compareBuilds(
  scratch: Scratch,
  { node }: Version,
  before: Table,
  after: Table,
): Promise<Measured<Volatile>> {
  const columns = await sharedColumns(scratch, [before]);
  const [pair, key] = [{ before, after }, named(columns, keyColumns(node))];
  const [whole, byValue, byKey] = await Promise.all([
    diffWholeRows(scratch, pair, columns),
    differingValues(scratch, pair, columns),
    key && diffByKey(scratch, pair, key, columns),
  ]);
  const isMatched = byKey && byKey.added + byKey.removed === 0;
  const volatile = new Map(((isMatched && byKey.changedByColumn) || byValue).map(({ name, rows }) => [name, rows]));
  const isExplained =
    whole.before === whole.after &&
    (isMatched ||
      differsIn(whole) === 0 ||
      differsIn(await diffWholeRows(scratch, pair, without(columns, volatile.keys()))) === 0);
  return isExplained ? { value: volatile } : { skipped: { kind: "inputs-move" } };
}
