// How a staged relation differs from production's, by the rows that each holds: a rebuild may pick up new source rows too.
import { differsIn, diffWholeRows } from "../../../evidence/compare/by-key.ts";
import { commonColumns, exactly, without } from "../../../evidence/compare/columns.ts";
import { type Delta, everything, reshaping, union } from "../../../evidence/compare/delta.ts";
import { measureDelta } from "../../../evidence/compare/measure-delta.ts";
import { candidateKeys } from "../../../evidence/keys.ts";
import type { Relation } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { qualified } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import { hooksMayWrite } from "../../writing-hooks.ts";
import { temporary } from "../built-node.ts";
import type { DataVersions } from "../impact/built-from.ts";
import type { Forecast } from "../impact/impact.ts";
import type { NodeBuild } from "../node-build.ts";
import { tableAt, workbenchOn } from "../workbench.ts";
import type { StagedNode } from "./stager.ts";

type DeltaOptions = {
  readonly live: Relation | undefined;
  readonly forecast: Forecast;
  readonly dataVersions: DataVersions;
};

export async function stagedDelta(
  { connection, execution }: NodeBuild,
  { node, move, pending, rows }: StagedNode,
  { live, forecast, dataVersions }: DeltaOptions,
): Promise<Delta> {
  // Part of a hook's work may be put off until the promotion.
  if (!live || !move || hooksMayWrite(node)) return everything;
  const keys = candidateKeys({ ...execution, node }, forecast.grain);
  const bench = workbenchOn(connection);
  const measure = async (): Promise<Delta> => {
    const pair = { before: await tableAt(connection, live), after: await tableAt(connection, move.staged) };
    const shape = reshaping(pair.before.columns, pair.after.columns);
    if (rows === undefined) return live.kind === "view" ? union(shape, forecast.delta) : everything;
    if (live.kind === "view") return everything;
    if (pending) {
      const { replaced } = pending;
      if (!replaced) return everything;
      const before = temporary("replaced");
      await connection.query(`create table ${qualified(before)} as ${replaced.before}`);
      const batch = { before: await tableAt(connection, before), after: await tableAt(connection, replaced.after) };
      return union(shape, await measureDelta(bench, batch, { keys, within: everything }));
    }
    const present = Number((await connection.query(`select count(*) from ${qualified(live)}`)).rows[0]?.[0]);
    if (present !== rows) return everything;
    const fingerprints = execution.plan.deployed?.slim_ci?.built_from?.[node.unique_id];
    const isForecast = !forecast.delta.rows && (await dataVersions.isUnchanged(connection, fingerprints, live));
    const measured = await measureDelta(bench, pair, { keys, within: isForecast ? forecast.delta : everything });
    if (!measured.rows || forecast.delta.rows) return measured;
    // With no key to match them by, the rows may still be the same in all that the change leaves alone.
    const steady = without(commonColumns(bench, [pair.after, pair.before]), forecast.delta.columns).map(exactly);
    const isSame = differsIn(await diffWholeRows(bench, pair, steady)) === 0;
    return isSame ? union(shape, forecast.delta) : measured;
  };
  return (await withRollback(connection, measure).catch(ignoreFault)) ?? everything;
}
