// A snapshot's config says what identifies a row and its current version. Its table was written under the old one.
import { textList, uniqueKey } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { ignoreFault } from "../../../postgres/errors.ts";
import { identifier, qualified } from "../../../postgres/names.ts";
import { withRollback } from "../../../postgres/transaction.ts";
import type { Conflict } from "../../../report/explain-findings.ts";
import { keyParts, sameKey } from "../../../sql/keys.ts";
import { normalised } from "../../../sql/tokens.ts";
import type { Rebuilt } from "../evidence/built-node.ts";
import type { History } from "../evidence/loss.ts";
import { countRekeyed } from "../evidence/lost-rows.ts";
import { isCurrentVersion, snapshotColumns } from "../materializations/snapshot.ts";
import type { NodeBuild } from "../node-build.ts";
import { buildAside } from "./aside.ts";

type Judge = (history: History, source: Rebuilt) => Promise<Conflict | undefined>;

export function snapshotConflicts(build: NodeBuild, node: Node, history: History): Promise<Conflict[]> {
  const { connection } = build;
  return withRollback(connection, async () => {
    const source = await buildAside(build, node, history.table, "rebuilt");
    const conflicts: Conflict[] = [];
    for (const judge of source ? [openEndChanged, keyWidened, keyRecomputed, changesMissed] : []) {
      // What the table cannot answer, the run itself will fail on.
      const found = await withRollback(connection, () => judge(history, source as Rebuilt)).catch(ignoreFault);
      if (found) conflicts.push(found);
    }
    return conflicts;
  });
}

async function count({ build }: Rebuilt, sql: string): Promise<number> {
  return Number((await build.runQuery(sql)).rows[0]?.[0]);
}

const openEndChanged: Judge = async ({ node: old, table }, source) => {
  if (isCurrentVersion(old) === isCurrentVersion(source.node)) return undefined;
  const rows = await count(
    source,
    `select count(*) from ${qualified(table)} where ${isCurrentVersion(old)} and ${isCurrentVersion(source.node)} is not true`,
  );
  return rows > 0 ? { kind: "open-end-changed", rows } : undefined;
};

/** If the old key still tells the rows apart, what the key gains describes a row, and may change. */
const keyWidened: Judge = async ({ node: old }, source) => {
  const { node, table } = source;
  const [before, now] = [keyParts(old), keyParts(node)];
  const gained = now.filter((part) => !before.map(normalised).includes(normalised(part)));
  const closesWhatIsGone = node.config.invalidate_hard_deletes || (node.config.hard_deletes ?? "ignore") !== "ignore";
  if (gained.length === 0 || now.length - gained.length < before.length || closesWhatIsGone) return undefined;
  const distinct = (parts: readonly string[]): string => `count(distinct row(${parts.join(", ")})::text)`;
  const isNeedless = await count(
    source,
    `select (${distinct(before)} = count(*) and ${distinct(gained)} > 1)::int from ${qualified(table)}`,
  );
  return isNeedless ? { kind: "key-widened", from: uniqueKey(old), to: uniqueKey(node) } : undefined;
};

const keyRecomputed: Judge = async ({ node: old, table }, source) => {
  if (!sameKey(old, source.node)) return undefined;
  const rows = await countRekeyed(source, table, isCurrentVersion(old));
  // A few rows may well have been deleted and made again.
  const isMost = 2 * rows > (await count(source, `select count(*) from ${qualified(source.table)}`));
  return isMost ? { kind: "key-values-change", key: uniqueKey(old), rows } : undefined;
};

/** By timestamp, a change counts only if it is later than the current version, which was stamped in another way. */
const changesMissed: Judge = async ({ node: old, table }, source) => {
  const { strategy, updated_at } = source.node.config;
  if (strategy !== "timestamp" || (old.config.strategy === strategy && old.config.updated_at === updated_at))
    return undefined;
  const { validFrom } = snapshotColumns(old);
  const { columns } = await source.build.runQuery(`select * from ${qualified(source.table)} limit 0`);
  const all = columns.map(({ name }) => identifier(name));
  const watched =
    old.config.strategy !== "check"
      ? [String(old.config.updated_at)]
      : old.config.check_cols === "all"
        ? all
        : textList(old.config.check_cols);
  const side = (time: string): string =>
    `select row(${keyParts(source.node).join(", ")})::text as key, row(${watched.join(", ")})::text as watched, ${time} as time`;
  const rows = await count(
    source,
    `select count(*) from (${side(validFrom)} from ${qualified(table)} where ${isCurrentVersion(old)}) old
     join (${side(String(updated_at))} from ${qualified(source.table)}) new using (key)
     where old.watched <> new.watched and old.time >= new.time`,
  );
  return rows > 0 ? { kind: "changes-missed", rows } : undefined;
};
