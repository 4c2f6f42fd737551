// How a staged relation differs from production's, by the rows that each holds: a rebuild may pick up new source rows too.
import { columnsOf, type Relation } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { hasActiveHooks } from "../../active-hooks.ts";
import { differsIn, wholeRowMeasures } from "../../comparing.ts";
import { temporary } from "../evidence/built-node.ts";
import { keysToMatchBy } from "../evidence/keys.ts";
import { exactly, sharedColumns, tallyRows, without } from "../evidence/rows.ts";
import type { NodeBuild } from "../node-build.ts";
import type { Printer } from "../reach/built-from.ts";
import { type Delta, everything, reshaping, union } from "../reach/delta.ts";
import { measureDelta } from "../reach/measure.ts";
import type { Forecast } from "../reach/reach.ts";
import type { StagedNode } from "./stager.ts";

type Setting = { readonly live: Relation | undefined; readonly forecast: Forecast; readonly printer: Printer };

export async function stagedDelta(
  { connection, execution }: NodeBuild,
  { node, move, pending, rows }: StagedNode,
  { live, forecast, printer }: Setting,
): Promise<Delta> {
  // Part of a hook's work may be put off until the promotion.
  if (!live || !move || hasActiveHooks(node)) return everything;
  const keys = keysToMatchBy(execution, node, forecast.grain);
  const measure = async (): Promise<Delta> => {
    const shape = reshaping(await columnsOf(connection, live), await columnsOf(connection, move.staged));
    if (rows === undefined) return live.kind === "view" ? union(shape, forecast.delta) : everything;
    if (live.kind === "view") return everything;
    if (pending) {
      const { replaced } = pending;
      if (!replaced) return everything;
      const before = temporary("replaced");
      await connection.query(`create table ${qualified(before)} as ${replaced.before}`);
      return union(
        shape,
        await measureDelta(connection, { before, after: replaced.after }, { keys, within: everything }),
      );
    }
    const present = Number((await connection.query(`select count(*) from ${qualified(live)}`)).rows[0]?.[0]);
    if (present !== rows) return everything;
    const prints = execution.plan.deployed?.slim_ci?.built_from?.[node.unique_id];
    const isForecast = !forecast.delta.rows && (await printer.stillHold(connection, prints, live));
    const pair = { before: live, after: move.staged };
    const measured = await measureDelta(connection, pair, { keys, within: isForecast ? forecast.delta : everything });
    if (!measured.rows || forecast.delta.rows) return measured;
    // With no key to match them by, the rows may still be the same in all that the change leaves alone.
    const steady = without(await sharedColumns(connection, [move.staged, live]), forecast.delta.columns).map(exactly);
    const isSame = differsIn(await tallyRows(connection, pair, steady, wholeRowMeasures)) === 0;
    return isSame ? union(shape, forecast.delta) : measured;
  };
  return (await withRollback(connection, measure).catch(ignoreFault)) ?? everything;
}
