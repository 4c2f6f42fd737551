// Whether an approved refresh is worth doing for a table that could also take the change as it is.
import { uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Loss } from "../../../report/reason.ts";
import { countLoss, type History } from "../evidence/loss.ts";
import { sharedColumns, tallyRows, without } from "../evidence/rows.ts";
import { Volatility } from "../evidence/volatile.ts";
import type { NodeBuild } from "../node-build.ts";
import { buildAside, underDeployedCode } from "./aside.ts";

export type OldLogic = { readonly stale: number; readonly loss: Loss };

/** Undefined if the table's rows are what the new logic gives. */
export function findOldLogic(build: NodeBuild, node: Node, history: History): Promise<OldLogic | undefined> {
  const { connection } = build;
  return withRollback(connection, async () => {
    const rebuilt = await buildAside(build, node, history.table, "rebuilt");
    if (!rebuilt) return undefined;
    const base = await buildAside(underDeployedCode(build), history.node, history.table, "base");
    const loss = await countLoss(history, rebuilt, base);
    const tables = { fresh: rebuilt.table, base: (base ?? rebuilt).table, live: history.table };
    const shared = await sharedColumns(connection, Object.values(tables));
    const present = new Set((await columnsOf(connection, history.table)).map(({ name }) => name));
    const gainsColumn = (await columnsOf(connection, rebuilt.table)).some(({ name }) => !present.has(name));
    const { changed, outdated, differing, unexplained } = await tallyRows(
      connection,
      tables,
      without(shared, await new Volatility(rebuilt).overTime()),
      ({ lacking }) => ({
        changed: `${lacking("fresh", "base")} + ${lacking("base", "fresh")}`,
        unexplained: `least(${lacking("live", "base")}, ${lacking("live", "fresh")})`,
        outdated: `least(${lacking("fresh", "base")}, ${lacking("fresh", "live")})`,
        differing: lacking("live", "fresh"),
      }),
    );
    const stale = gainsColumn ? loss.of : Math.max(outdated, differing - loss.rows);
    const isChanged = gainsColumn || changed > 0;
    if (stale === 0 || !(isChanged || build.execution.plan.changed.has(node.unique_id))) return undefined;
    // What neither code gives today may be a value as it was at load time. Only an edit that leaves a rebuild as it is
    // can be meant to mend such rows, and only a key tells them from rows that are gone.
    const isMended = !isChanged && uniqueKey(node).length > 0;
    return { stale, loss: isMended ? loss : { ...loss, rows: Math.max(loss.rows, unexplained) } };
  });
}
