import { qualified } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { tokenize } from "../../../sql/tokens.ts";
import { countKeys, type KeyCount } from "../keys.ts";
import { isMicrobatch } from "../materializations/microbatch.ts";
import { isProjectFault, type Observation } from "../outcomes.ts";
import { repeatedByRun, repeatedKey, repeats } from "./duplicates.ts";
import { type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import { anotherRun, number, runOn, temporary, type Version } from "./version.ts";
import type { Volatility } from "./volatile.ts";

export type SecondRun = {
  /** Without this, only rows and keys are counted. */
  readonly volatility: Volatility | undefined;
  keyMayRepeat(): Promise<boolean>;
};

type Change = { readonly gone: number; readonly come: number; readonly repeated: number };

const firstBuild = temporary("first");

/** Runs a node again with no new data, and undoes that run. */
export async function judgeSecondRun(
  version: Version,
  { volatility, keyMayRepeat }: SecondRun,
): Promise<Observation[]> {
  const { session, node, table } = version;
  const { connection } = session;
  const found: Observation[] = [];
  const isDuplicated = async (count: KeyCount): Promise<boolean> => repeats(count) && !(await keyMayRepeat());
  try {
    await withRollback(connection, async () => {
      const first = await countKeys(connection, node, table);
      if (await isDuplicated(first)) found.push(repeatedKey(node, first));
      if (volatility)
        await connection.script([`create temporary table ${firstBuild.name} as table ${qualified(table)}`]);
      await runOn(version, table, anotherRun(session));
      if (found.length > 0) return;

      const change = volatility && (await changeSinceFirstBuild(version, volatility));
      if (change && change.gone + change.come === 0) return;
      const second = await countKeys(connection, node, table);
      if ((await isDuplicated(second)) || (change ? change.repeated > 0 : second.rows > first.rows)) {
        found.push(repeatedByRun(node, "A second run with no new data", first, second));
      } else if (change || second.rows < first.rows) {
        found.push(notIdempotent(version, change ?? { gone: first.rows - second.rows, come: 0, repeated: 0 }, first));
      }
    });
  } catch (error) {
    const lead = "The first build works, but an incremental run fails: ";
    found.push(session.job.outcomes.describe(node.unique_id, error, "incremental-error", lead));
  }
  return found;
}

/** Whether the model's SQL is the same on an incremental run as on a first build. */
export async function judgeFilter({ session, node, table }: Version): Promise<Observation[]> {
  if (node.resource_type !== "model" || isMicrobatch(node)) return [];
  const words = async (incremental: boolean): Promise<string> => {
    const sql = await session.job.compiler.compile(node, session.scope(table, { incremental }));
    return tokenize(sql)
      .map(({ text }) => text)
      .join(" ");
  };
  const isSame = await withRollback(session.connection, async () => (await words(false)) === (await words(true))).catch(
    (error) => {
      if (!isProjectFault(error)) throw error;
    },
  );
  if (!isSame) return [];
  const message =
    "The SQL is the same on an incremental run as on a first build, so every run reads all of its inputs.";
  const hint = "Add a filter under {% if is_incremental() %}, or make the model a table.";
  return [{ node: node.unique_id, kind: "no-incremental-filter", message, hint, fails: false }];
}

async function changeSinceFirstBuild(
  { session: { connection }, table }: Version,
  volatility: Volatility,
): Promise<Change> {
  const compare = (columns: readonly Shared[]): Promise<Change> =>
    tallyRows(connection, { first: firstBuild, second: table }, columns, ({ count, lacking }) => ({
      gone: lacking("first", "second"),
      come: lacking("second", "first"),
      repeated: `case when ${count("first")} > 0 then greatest(${count("second")} - ${count("first")}, 0) else 0 end`,
    }));
  const columns = await sharedColumns(connection, [firstBuild, table]);
  const change = await compare(columns);
  return change.gone + change.come === 0 ? change : compare(without(columns, await volatility.perRun()));
}

function notIdempotent({ node }: Version, { gone, come }: Change, first: KeyCount): Observation {
  const changed = Math.min(gone, come);
  const effects = [
    changed > 0 && `changes ${number(changed)} of its ${number(first.rows)} rows`,
    come > changed && `adds ${number(come - changed)} rows`,
    gone > changed && `removes ${number(gone - changed)} rows`,
  ];
  return {
    node: node.unique_id,
    kind: "not-idempotent",
    message: `A second run with no new data ${effects.filter(Boolean).join(" and ")}, so the table depends on how often it was run.`,
    hint: "Look for a total that is added to {{ this }}, or an aggregate or window over only the filtered rows. Compute each affected key from all of its rows.",
  };
}
