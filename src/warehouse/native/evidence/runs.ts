import { hooksOf, isIncremental } from "../../../manifest/node.ts";
import { deployedVersion } from "../../../plan/plan.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { SkipReason } from "../../../report/explain-notes.ts";
import type { KeyCount } from "../../../report/reason.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { normalised } from "../../../sql/tokens.ts";
import { type Runs, repeats, runMeasures, type SecondRun } from "../../evidence.ts";
import { keyMayRepeat } from "../../keys.ts";
import { isTime } from "../../loading/lineages.ts";
import { canHaveFilter } from "../../loading/timing.ts";
import { logFault } from "../execution.ts";
import { incremental } from "../materializations/incremental.ts";
import { destination } from "../materializations/types.ts";
import { isOpaque } from "../reach/opaque.ts";
import { anotherRun, type BuiltNode, runAgain, temporary } from "./built-node.ts";
import { keepRows, repeatedKeys, unmatchedRows } from "./differing-rows.ts";
import { countKeys, tryCountingKeys } from "./keys.ts";
import { type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import type { Volatility } from "./volatile.ts";

type Setting = {
  readonly live: RelationName | undefined;
  readonly volatility: Volatility;
  readonly valuesSkipped: SkipReason | undefined;
};

/** Runs a node again with no new data, and undoes that run. */
export async function measureRuns(built: BuiltNode, setting: Setting): Promise<Runs> {
  const { build, node, table } = built;
  const { connection, execution } = build;
  let first: KeyCount | undefined;
  const second = await withRollback(connection, async () => {
    first = await countKeys(connection, node, table);
    return { value: await runSecondTime(built, first, setting) };
  }).catch((error) => ({ failure: logFault(execution, node.unique_id, error) }));

  const anyRepeat = repeats(first) || ("value" in second && repeats(second.value.keys));
  const inProduction = anyRepeat && setting.live ? await tryCountingKeys(connection, node, setting.live) : undefined;
  const times = anyRepeat ? (await columnsOf(connection, table)).filter(isTime).map(({ name }) => name) : [];
  const isKeyOfTimes = keyColumns(node)?.every((name) => times.includes(name));
  const mayRepeat = keyMayRepeat(node, deployedVersion(execution.plan, node), inProduction, isKeyOfTimes);
  if (repeats(first) && !mayRepeat) await keepRows(built, "repeated", repeatedKeys(built));
  return { keyMayRepeat: mayRepeat, first, second, hasFilter: await hasFilter(built) };
}

async function runSecondTime(
  built: BuiltNode,
  first: KeyCount,
  { volatility, valuesSkipped }: Setting,
): Promise<SecondRun> {
  const { build, node, table } = built;
  const { connection } = build;
  if (await changesNothing(built)) return { keys: first, gone: 0, come: 0, repeated: 0 };
  // Not temporary, since a node's hooks end by discarding those.
  const before = {
    schema: table.schema,
    name: `slim_ci_first_${build.execution.plan.steps.findIndex(({ id }) => id === node.unique_id)}`,
  };
  if (!valuesSkipped)
    await connection.script([`create unlogged table ${qualified(before)} as table ${qualified(table)}`]);
  await runAgain(built, anotherRun(build));
  if (valuesSkipped) {
    const keys = await countKeys(connection, node, table);
    if (repeats(keys)) await keepRows(built, "repeated_by_run", repeatedKeys(built));
    const growth = keys.rows - first.rows;
    return { keys, gone: Math.max(0, -growth), come: 0, repeated: Math.max(0, growth), valuesSkipped };
  }
  const compare = (columns: readonly Shared[]): Promise<Omit<SecondRun, "keys">> =>
    tallyRows(connection, { first: before, second: table }, columns, runMeasures);
  const columns = await sharedColumns(connection, [before, table]);
  const change = await compare(columns);
  if (change.gone + change.come === 0) return { ...change, keys: first };
  const steady = without(columns, await volatility.perRun());
  const second = { ...(await compare(steady)), keys: await countKeys(connection, node, table) };
  if (repeats(second.keys)) await keepRows(built, "repeated_by_run", repeatedKeys(built));
  if (second.gone + second.come > 0) {
    const changed = unmatchedRows(built, { first: before, second: table }, steady, ({ lacking }) => ({
      "first run": lacking("first", "second"),
      "second run": lacking("second", "first"),
    }));
    await keepRows(built, "second_run", changed);
  }
  return second;
}

/** Tries the run on a copy of just the rows that it touches, which costs as much as its batch. False if in doubt. */
function changesNothing({ build, node, table }: BuiltNode): Promise<boolean> {
  const { connection, execution } = build;
  if (!isIncremental(node) || hooksOf(node, "pre-hook").length > 0 || isOpaque(execution.manifest, node))
    return Promise.resolve(false);
  const [at, before, after] = [temporary("batch"), temporary("before"), temporary("after")];
  return withRollback(connection, async () => {
    const mode = { ...anotherRun(build), incremental: true };
    const batch = await incremental.prepare?.(build, node, { at, self: table, table, mode });
    if (!batch || batch.touches === undefined || batch.alterations.length > 0) return false;
    if (batch.rows === 0) return true;
    await connection.query(
      `create table ${qualified(before)} as select * from ${qualified(table)} ${destination} where ${batch.touches}`,
    );
    await connection.script([`create table ${qualified(after)} as table ${qualified(before)}`]);
    await batch.apply(build, after);
    const columns = await sharedColumns(connection, [before]);
    const { differing } = await tallyRows(connection, { before, after }, columns, ({ lacking }) => ({
      differing: `${lacking("before", "after")} + ${lacking("after", "before")}`,
    }));
    return differing === 0;
  }).catch((error) => ignoreFault(error) ?? false);
}

/** Whether a run builds on the rows that it finds: with its own rows there twice, the table does not come out as before. */
export function keepsRowsOf(built: BuiltNode): Promise<boolean> {
  const { build, table, rows } = built;
  const { connection } = build;
  return withRollback(connection, async () => {
    await connection.query(`insert into ${qualified(table)} table ${qualified(table)}`);
    await runAgain(built, anotherRun(build));
    const identity = await connection.query(`select count(*) from ${qualified(table)}`);
    return rows === 0 || Number(identity.rows[0]?.[0]) !== rows;
  }).catch((error) => ignoreFault(error) ?? true);
}

async function hasFilter({ build, node, table }: BuiltNode): Promise<boolean | undefined> {
  if (!canHaveFilter(build.execution.manifest, node)) return undefined;
  const words = async (incremental: boolean): Promise<string> =>
    normalised(await build.compile(node, table, { incremental }));
  return withRollback(build.connection, async () => (await words(false)) !== (await words(true))).catch(ignoreFault);
}
