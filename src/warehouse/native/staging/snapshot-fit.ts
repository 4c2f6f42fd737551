// Whether a snapshot's table can go on under a changed config.
import { uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { columnsOf } from "../../../postgres/catalog.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Conflict } from "../../../report/explain-findings.ts";
import { sameKey } from "../../../sql/keys.ts";
import { suspicionsOf } from "../../snapshot-fit.ts";
import { isCurrentVersion } from "../../snapshots.ts";
import type { Rebuilt } from "../evidence/built-node.ts";
import type { History } from "../evidence/loss.ts";
import { countRekeyed } from "../evidence/lost-rows.ts";
import type { NodeBuild } from "../node-build.ts";
import { buildAside } from "./aside.ts";

export function snapshotConflicts(build: NodeBuild, node: Node, history: History): Promise<Conflict[]> {
  const { connection } = build;
  // What the table cannot answer, the run itself will fail on.
  const trying = <Found>(work: () => Promise<Found>): Promise<Found | undefined> =>
    withRollback(connection, work).catch(ignoreFault);
  return withRollback(connection, async () => {
    const source = await buildAside(build, node, history.table, "rebuilt");
    if (!source) return [];
    const conflicts: Conflict[] = [];
    for (const { sql, conflict } of suspicionsOf({
      old: history.node,
      node,
      table: qualified(history.table),
      source: qualified(source.table),
      columns: (await columnsOf(connection, source.table)).map(({ name }) => identifier(name)),
    })) {
      const rows = await trying(() => count(source, sql));
      if (rows) conflicts.push(conflict(rows));
    }
    return conflicts.concat((await trying(() => keyRecomputed(history, source))) ?? []);
  });
}

async function count({ build }: Rebuilt, sql: string): Promise<number> {
  return Number((await build.runQuery(sql)).rows[0]?.[0]);
}

async function keyRecomputed({ node: old, table }: History, source: Rebuilt): Promise<Conflict | undefined> {
  if (!sameKey(old, source.node)) return undefined;
  const rows = await countRekeyed(source, table, isCurrentVersion(old));
  // A few rows may well have been deleted and made again.
  const isMost = 2 * rows > (await count(source, `select count(*) from ${qualified(source.table)}`));
  return isMost ? { kind: "key-values-change", key: uniqueKey(old), rows } : undefined;
}
