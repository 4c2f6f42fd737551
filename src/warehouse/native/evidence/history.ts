// What production's table will hold after the merge's run, against what a fresh build holds. A difference alone
// means nothing, since sources get pruned: it counts only where the pull request or a late row explains it.

import { selectOne } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { qualified, type RelationName } from "../../../postgres/names.ts";
import { keyColumns } from "../keys.ts";
import type { Observation } from "../outcomes.ts";
import { type Shared, sharedColumns, tallyRows, without } from "./rows.ts";
import { number, type Version } from "./version.ts";
import { stampColumns, type Volatility } from "./volatile.ts";

export type HistoryTables = {
  /** Production's table as it is. */
  readonly production: RelationName;
  /** Its copy, after the run. */
  readonly rehearsed: RelationName;
  /** A fresh build of production's code: the version's own table, if the code is the same. */
  readonly base: RelationName;
};

type Counts = Record<"rows" | "changed" | "outdated" | "lingering" | "missing", number>;

export async function judgeHistory(
  version: Version,
  tables: HistoryTables,
  volatility: Volatility,
): Promise<Observation[]> {
  const { session, node, table: fresh } = version;
  const { connection } = session;
  const { rehearsed, base } = tables;
  const compare = (columns: readonly Shared[]): Promise<Counts> =>
    tallyRows(connection, { fresh, base, rehearsed }, columns, ({ count, lacking }) => ({
      rows: count("fresh"),
      changed: `${lacking("fresh", "base")} + ${lacking("base", "fresh")}`,
      outdated: `least(${lacking("fresh", "base")}, ${lacking("fresh", "rehearsed")})`,
      lingering: `least(${lacking("base", "fresh")}, ${lacking("rehearsed", "fresh")})`,
      missing: lacking("fresh", "rehearsed"),
    }));

  const shared = await sharedColumns(connection, [fresh, base, rehearsed]);
  let counts = await compare(shared);
  if (counts.changed + counts.missing === 0) return [];
  const byClock = without(shared, await volatility.overTime());
  const columns = without(byClock, await stampColumns(version, byClock, tables));
  if (columns.length < shared.length) counts = await compare(columns);

  const keyNames = keyColumns(node) ?? [];
  const key = columns.filter(({ name }) => keyNames.includes(name));
  const hasKey = key.length > 0 && key.length === keyNames.length;
  const about = { node: node.unique_id, fails: false };
  if (counts.changed > 0) {
    const stale = Math.max(counts.outdated, counts.lingering);
    if (stale === 0) return [];
    if (hasKey && key.length < columns.length && (await compare(without(columns, keyNames))).changed === 0) {
      const message = `The same rows get other values of (${keyNames.join(", ")}), so ${number(stale)} rows in production will be loaded a second time under their new key.`;
      const hint = "Rename the key's column as well. The deploy then sees the change, and asks for a refresh.";
      return [{ node: node.unique_id, kind: "duplicates", message, hint }];
    }
    const message = `${number(stale)} of ${number(Math.max(counts.rows, stale))} rows are older than what the next run rebuilds, and will keep the old logic.`;
    const hint = `If the sources still hold that history, run \`refresh --select ${node.name}\` after the merge.`;
    return [{ ...about, kind: "needs-full-refresh", message, hint }];
  }

  let late = counts.missing;
  // An aggregate over a pruned source is smaller than the one that production computed while the rows were there.
  if (late > 0 && aggregates(version) && (await hasShrunk(connection, fresh, rehearsed, without(columns, keyNames)))) {
    late = hasKey ? (await compare(key)).missing : 0;
  }
  if (late === 0) return [];
  const message = `${number(late)} of the ${number(counts.rows)} rows of a fresh build will still be missing or out of date after the next run, and later runs will not load them.`;
  const hint = `They arrived or changed behind the incremental filter. Give it a lookback window, with a unique_key, and run \`refresh --select ${node.name}\` once.`;
  return [{ ...about, kind: "misses-late-rows", message, hint }];
}

function aggregates({ session: { job }, node }: Version): boolean {
  const lineage = [node.unique_id, ...job.plan.graph.ancestors([node.unique_id])];
  return lineage.some((id) =>
    /\bgroup[\s_]+by\b|\bover\s*\(|\b(sum|count)\s*\(/i.test(job.manifest.nodes[id]?.raw_code ?? ""),
  );
}

async function hasShrunk(
  connection: Connection,
  fresh: RelationName,
  stored: RelationName,
  columns: readonly Shared[],
): Promise<boolean> {
  const totals = [
    "count(*)",
    ...columns.filter(({ isNumber }) => isNumber).map((column) => `sum(abs(${column.sql("t")}::float8))`),
  ];
  const totalsOf = (table: RelationName): string => `(select array[${totals.join(", ")}] from ${qualified(table)} t)`;
  const { shrunk } = await selectOne<{ shrunk: boolean | null }>(
    connection,
    `select bool_or(now < before * (1 - 1e-9)) as shrunk from unnest(${totalsOf(fresh)}, ${totalsOf(stored)}) totals(now, before)`,
  );
  return shrunk === true;
}
