// What the deploy's run does to the rows that production's table already has, and what it adds for good.
import { allHooksOf, recordsDeletions } from "../manifest/node.ts";
import type { Node } from "../manifest/types.ts";
import { deployedVersion } from "../plan/plan.ts";
import type { NoteReason } from "../report/explain-notes.ts";
import { columnNamed, keyColumns, keyParts } from "../sql/keys.ts";
import { diffWholeRows } from "./compare/by-key.ts";
import { type ComparableColumn, commonColumns, named, sameKeyIn, without } from "./compare/columns.ts";
import { tallyRows } from "./compare/tally.ts";
import { candidateKeys } from "./keys.ts";
import { type Identity, identityColumns, isLackedBy, rowOf } from "./lost-rows.ts";
import { isCurrentVersion, snapshotColumns, snapshotMetaColumns } from "./snapshots.ts";
import type { RowsCompared } from "./types.ts";
import type { WithoutChange } from "./without-change.ts";
import { type Built, count, hasRows, NotChecked, rowsIn, type Table } from "./workbench.ts";

/** Production's table as it is, and as the deploy will leave it. */
export type Deployed = {
  readonly production: Table;
  readonly afterDeploy: Table;
  readonly withoutChange: WithoutChange;
};

/** The new columns that the run leaves NULL in more rows than a rebuild would. */
export async function findUnfilled(fresh: Built, { production, afterDeploy }: Deployed): Promise<NoteReason[]> {
  const { bench, node } = fresh.version;
  const isSnapshot = node.resource_type === "snapshot";
  const known = [...production.columns.map(({ name }) => name), ...(isSnapshot ? snapshotMetaColumns(node) : [])];
  const added = commonColumns(bench, [afterDeploy, fresh.table]).filter(({ name }) => !known.includes(name));
  if (added.length === 0) return [];
  const nullsIn = ({ sql }: Table): Promise<number[]> =>
    bench.numbers(
      `select count(*)${added.map((each) => `, count(*) - count(${each.sql("t")})`).join("")} from ${sql} t`,
    );
  const [total = 0, ...nulls] = await nullsIn(afterDeploy);
  const [, ...rebuilt] = isSnapshot ? [] : await nullsIn(fresh.table);
  return added.flatMap(({ name }, at): NoteReason | [] => {
    const rows = nulls[at] ?? 0;
    return rows > (rebuilt[at] ?? 0) ? { kind: "column-unfilled", name, rows, total } : [];
  });
}

/**
 * Where a change only moves values to other keys, both versions have the same totals. A run that writes the new keys
 * beside the old ones counts those values twice.
 */
export async function findMiscounted(
  { version: { bench, node }, table: fresh }: Built,
  baseline: Table,
  diff: RowsCompared,
  { afterDeploy, withoutChange }: Deployed,
): Promise<string[]> {
  const names = keyColumns(node) ?? [];
  const common = commonColumns(bench, [fresh, baseline, afterDeploy]);
  const key = named(common, names);
  const numbers = without(common, [...names, ...diff.ignored]).filter(({ isNumber }) => isNumber);
  const keysMayGo = diff.removed > 0 || diff.changedByColumn?.some(({ name }) => names.includes(name));
  if (!key || numbers.length === 0 || !keysMayGo) return [];
  const sums = numbers.map(({ sql }) => `coalesce(sum(${bench.dialect.asFloat(sql("t"))}), 0)`).join(", ");
  const totalsOf = ({ sql }: Table): Promise<number[]> => bench.numbers(`select ${sums} from ${sql} t`);
  const [rebuilt, old, after] = await Promise.all([totalsOf(fresh), totalsOf(baseline), totalsOf(afterDeploy)]);
  // The last digits of a sum of floats depend on the order of adding.
  const compare = (one = 0, other = 0, tolerance = 1e-10): number =>
    Math.abs(one - other) <= tolerance * Math.abs(other) + 1e-6 ? 0 : Math.sign(one - other);
  const isOutside = (others: readonly number[], { tolerance }: ComparableColumn, at: number): boolean =>
    compare(old[at], rebuilt[at], tolerance) === 0 &&
    compare(after[at], rebuilt[at], tolerance) * compare(after[at], others[at], tolerance) > 0;
  if (!numbers.some((column, at) => isOutside(old, column, at))) return [];
  if ((await diffWholeRows(bench, { before: baseline, after: fresh }, key)).removed === 0) return [];
  const otherwise = await withoutChange();
  if (!otherwise) throw new NotChecked({ kind: "no-old-run" });
  const anyway = await totalsOf(otherwise);
  return numbers.filter((column, at) => isOutside(anyway, column, at)).map(({ name }) => name);
}

/** The versions that the run adds to a snapshot, or closes. Nothing is said of what production's code would do too. */
export async function countVersions(fresh: Built, tables: Deployed): Promise<NoteReason[]> {
  const { bench, node } = fresh.version;
  const sizeOf = async (table: Table): Promise<{ all: number; open: number }> => ({
    all: await rowsIn(bench, table),
    open: recordsDeletions(node) ? await rowsIn(bench, currentIn(node, table)) : 0,
  });
  const [before, after] = [await sizeOf(tables.production), await sizeOf(tables.afterDeploy)];
  const added = after.all - before.all;
  const table = added > 0 || after.open < before.open ? await tables.withoutChange() : undefined;
  const otherwise = table && (await sizeOf(table));
  const anyway = otherwise && otherwise.all - before.all;
  const closed = table && recordsDeletions(node) ? await countClosed(fresh, tables, table) : 0;
  const notes: NoteReason[] = [];
  if (added > Math.max(anyway ?? 0, 0)) notes.push({ kind: "versions-gained", added, before: before.all, anyway });
  if (closed > 0) notes.push({ kind: "versions-closed", closed, current: before.open });
  return notes;
}

function currentIn(node: Node, table: Table): Table {
  return { ...table, sql: `(select * from ${table.sql} t where ${isCurrentVersion(node)})` };
}

/** The keys that have a current version now, and would go on having one without the change, but will have none. */
async function countClosed(
  { version: { bench, node } }: Built,
  { production, afterDeploy }: Deployed,
  otherwise: Table,
): Promise<number> {
  const has = (table: Table, side: number): string =>
    `select ${keyParts(node)
      .map((part, at) => `${part} as k${at}`)
      .join(", ")}, ${side} as side from ${table.sql} t where ${isCurrentVersion(node)}`;
  const sides = [has(production, 1), has(otherwise, 2), has(afterDeploy, 3)].join(" union all ");
  const key = keyParts(node).map((_, at) => `k${at}`);
  return count(
    bench,
    `select count(*) from (select 1 as one from (${sides}) sides group by ${key.join(", ")} having min(side) = 1 and max(side) = 2) closed`,
  );
}

/** The current versions that hold what production's code selects, where the new code selects other values. */
export async function findOutdated(
  { version }: Built,
  baseline: Built,
  afterDeploy: Table,
  volatile: Iterable<string>,
): Promise<NoteReason[]> {
  const { bench, node } = version;
  if (node.config.strategy === "check" && node.config.check_cols === "all") return [];
  const sides = {
    fresh: await version.rows(),
    old: await baseline.version.rows(),
    stored: currentIn(node, afterDeploy),
  };
  const common = without(commonColumns(bench, Object.values(sides)), [...snapshotMetaColumns(node), ...volatile]);
  const outdatedIn = async (some: readonly ComparableColumn[]): Promise<number> => {
    const { lacked, kept } = await tallyRows(bench, sides, some, ({ lacking }) => ({
      lacked: `least(${lacking("fresh", "old")}, ${lacking("fresh", "stored")})`,
      kept: `least(${lacking("old", "fresh")}, ${lacking("stored", "fresh")})`,
    }));
    return Math.min(lacked, kept);
  };
  const rows = common.length > 0 ? await outdatedIn(common) : 0;
  if (rows === 0) return [];
  const key = named(common, keyColumns(node)) ?? [];
  const columns: string[] = [];
  for (const column of common.filter((each) => !key.includes(each)))
    if ((await outdatedIn([...key, column])) > 0) columns.push(column.name);
  return [{ kind: "versions-outdated", rows, columns }];
}

/** The rows that the run deletes, that production's code would keep, and that none of `builds` gives back. */
export async function countDeleted(
  builds: readonly [Built, ...Built[]],
  { production, afterDeploy, withoutChange }: Deployed,
  { mayUpdate = true } = {},
): Promise<{ rows: number; total: number } | undefined> {
  const { version } = builds[0];
  const { bench, node } = version;
  const identity = storedIdentity(builds[0], [production, afterDeploy]);
  const conditions = [isLackedBy(afterDeploy, identity)];
  const lost = (): string => `${production.sql} former where ${conditions.join(" and ")}`;
  if (!(await hasRows(bench, lost()))) return undefined;
  // No build gives a snapshot's versions back.
  for (const built of node.resource_type === "snapshot" ? [] : builds)
    conditions.push(isLackedBy(built.table, await identityColumns(built, production)));
  if (!(await hasRows(bench, lost()))) return undefined;
  const otherwise = await withoutChange();
  const deployed = deployedVersion(version.plan, node);
  const hooksOf = (each: Node): string => JSON.stringify(allHooksOf(each).map(({ sql }) => sql));
  if (!otherwise && deployed && hooksOf(deployed) === hooksOf(node)) throw new NotChecked({ kind: "no-old-run" });
  if (otherwise) conditions.push(`exists (select 1 from ${otherwise.sql} kept where ${identity.isSameRow})`);
  const gone = await count(bench, `select count(*) from ${lost()}`);
  // Without a key, a row that is only updated looks gone too.
  const fewer =
    identity.isKey || !mayUpdate
      ? gone
      : (await rowsIn(bench, otherwise ?? production)) - (await rowsIn(bench, afterDeploy));
  const rows = Math.min(gone, fewer);
  if (rows <= 0) return undefined;
  await version.keepRows("deleted", `select * from ${lost()}`);
  return { rows, total: await rowsIn(bench, production) };
}

/** Both tables are the same one at different times, so even a run's stamps tell its rows apart. */
function storedIdentity({ version }: Built, tables: readonly Table[]): Identity {
  const { bench, node } = version;
  const common = commonColumns(bench, tables);
  const keys =
    node.resource_type === "snapshot" ? [[columnNamed(snapshotColumns(node).id) ?? ""]] : candidateKeys(version);
  const key = keys.map((names) => named(common, names)).find(Boolean);
  return key
    ? { columns: key, isKey: true, isSameRow: sameKeyIn(key, "kept", "former") }
    : {
        columns: common,
        isKey: false,
        isSameRow: `${rowOf(bench, common, "kept")} = ${rowOf(bench, common, "former")}`,
      };
}
