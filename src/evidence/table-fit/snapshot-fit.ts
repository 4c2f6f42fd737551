// A snapshot's config says what identifies a row and its current version. Its table was written under the old one.
import { recordsDeletions, textList, uniqueKey } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import type { Conflict } from "../../report/explain-findings.ts";
import { keyParts, sameKey } from "../../sql/keys.ts";
import { normalised } from "../../sql/tokens.ts";
import type { History } from "../loss.ts";
import { countRekeyed } from "../lost-rows.ts";
import { isCurrentVersion, snapshotColumns, snapshotMetaColumns } from "../snapshots.ts";
import { type Built, count, rebuild, rowsIn, unlessFailed, type Version } from "../workbench.ts";

/** `table` is production's, and `source` has the rows of the new query, with `columns`. All three are SQL. */
type Versions = {
  readonly old: Node;
  readonly node: Node;
  readonly table: string;
  readonly source: string;
  readonly columns: readonly string[];
};

/** There is a conflict if `sql` counts more than nothing. */
type ConflictQuery = { readonly sql: string; conflict(rows: number): Conflict };

export function snapshotConflicts(version: Version, history: History): Promise<Conflict[]> {
  const { bench, node } = version;
  return bench.scoped(async () => {
    const source = await rebuild(version);
    if (!source) return [];
    const own = source.table.columns.filter(({ name }) => !snapshotMetaColumns(node).includes(name));
    const versions = {
      ...{ node, old: history.version.node, table: history.table.sql, source: source.table.sql },
      columns: own.map(({ sql }) => sql),
    };
    const conflicts: Conflict[] = [];
    // What the table cannot answer, the run itself will fail on.
    for (const { sql, conflict } of [openEndChanged, keyWidened, changesMissed].flatMap((ask) => ask(versions) ?? [])) {
      const rows = await unlessFailed(bench, () => count(bench, sql));
      if (rows) conflicts.push(conflict(rows));
    }
    return conflicts.concat((await unlessFailed(bench, () => keyRecomputed(history, source))) ?? []);
  });
}

async function keyRecomputed({ version: { node: old }, table }: History, source: Built): Promise<Conflict | undefined> {
  if (!sameKey(old, source.version.node)) return undefined;
  const rows = await countRekeyed(source, table, isCurrentVersion(old));
  // A few rows may well have been deleted and made again.
  const isMost = 2 * rows > (await rowsIn(source.version.bench, source.table));
  return isMost ? { kind: "key-values-change", key: uniqueKey(old), rows } : undefined;
}

function openEndChanged({ old, node, table }: Versions): ConflictQuery | undefined {
  if (isCurrentVersion(old) === isCurrentVersion(node)) return undefined;
  return {
    sql: `select count(*) from ${table} t where ${isCurrentVersion(old)} and not coalesce(${isCurrentVersion(node)}, false)`,
    conflict: (rows) => ({ kind: "open-end-changed", rows }),
  };
}

/** If the old key still tells the rows apart, what the key gains describes a row, and may change. */
function keyWidened({ old, node, source }: Versions): ConflictQuery | undefined {
  const [before, now] = [keyParts(old), keyParts(node)];
  const gained = now.filter((part) => !before.map(normalised).includes(normalised(part)));
  if (gained.length === 0 || now.length - gained.length < before.length || recordsDeletions(node)) return undefined;
  const distinct = (parts: readonly string[]): string =>
    `(select count(*) from (select 1 as one from ${source} t group by ${parts.join(", ")}) distinct_keys)`;
  return {
    sql: `select case when ${distinct(before)} = (select count(*) from ${source} t) and ${distinct(gained)} > 1 then 1 else 0 end`,
    conflict: () => ({ kind: "key-widened", from: uniqueKey(old), to: uniqueKey(node) }),
  };
}

/** By timestamp, a change counts only if it is later than the current version, which was stamped in another way. */
function changesMissed({ old, node, table, source, columns }: Versions): ConflictQuery | undefined {
  const { strategy, updated_at } = node.config;
  const isSameStamp = old.config.strategy === strategy && old.config.updated_at === updated_at;
  if (strategy !== "timestamp" || (isSameStamp && old.raw_code === node.raw_code)) return undefined;
  // Under the same name, an edit may have put an earlier time.
  const watched = isSameStamp
    ? columns.filter((column) => normalised(column) !== normalised(String(updated_at)))
    : old.config.strategy !== "check"
      ? [String(old.config.updated_at)]
      : old.config.check_cols === "all"
        ? columns
        : textList(old.config.check_cols);
  const key = keyParts(node);
  const side = (time: string): string =>
    `select ${[...key.map((part, at) => `${part} as k${at}`), ...watched.map((part, at) => `${part} as w${at}`)].join(", ")}, ${time} as stamp`;
  const differs = watched.map((_, at) => `b.w${at} <> a.w${at} or (b.w${at} is null) <> (a.w${at} is null)`);
  return {
    sql: `select count(*) from (${side(snapshotColumns(old).validFrom)} from ${table} t where ${isCurrentVersion(old)}) b
      join (${side(String(updated_at))} from ${source} t) a on ${key.map((_, at) => `b.k${at} = a.k${at}`).join(" and ")}
      where b.stamp ${isSameStamp ? ">" : ">="} a.stamp and (${differs.join(" or ")})`,
    conflict: (rows) => ({ kind: "changes-missed", rows }),
  };
}
