// What becomes of the values in a column that a model no longer gives.
import { compareColumns, schemaChangePolicy } from "../../plan/column-changes.ts";
import type { Conflict } from "../../report/explain-findings.ts";
import { commonColumns } from "../compare/columns.ts";
import { type Column, textOf } from "../dialect.ts";
import { readLineages } from "../lineages.ts";
import type { History } from "../loss.ts";
import { identityColumns, isLackedBy, rowOf, stableColumns } from "../lost-rows.ts";
import { type Built, count, rebuild, unlessFailed, type Version } from "../workbench.ts";

export type Renamed = { readonly from: string; readonly to: string };
export type ColumnHistory = { readonly renamed: readonly Renamed[]; readonly lost: readonly Conflict[] };

/** `before` has the columns that production's code gives. */
type Shapes = Record<"table" | "model" | "before", readonly Column[]> & { readonly canRename: boolean };

export const noColumnHistory: ColumnHistory = { renamed: [], lost: [] };

export function followColumns(version: Version, history: History, shapes: Shapes): Promise<ColumnHistory> {
  const { bench, node } = version;
  const { table, model, before } = shapes;
  const changes = compareColumns(table, model);
  const removed = changes.removed.filter(({ name }) => before.some((column) => column.name === name));
  const drops = schemaChangePolicy(node) === "sync_all_columns";
  const old = `${history.table.sql} former`;
  return bench.scoped(async () => {
    const isAtStake = removed.length > 0 && (drops || changes.added.length > 0);
    const rebuilt = isAtStake ? await rebuild(version) : undefined;
    if (!rebuilt) return noColumnHistory;
    const renamed = shapes.canRename ? await findRenames(rebuilt, history, removed, changes.added) : [];
    const added = changes.added.filter(({ name }) => !renamed.some(({ to }) => to === name));
    const lost: Conflict[] = [];
    const losing: string[] = [];
    for (const column of removed.filter(({ name }) => !renamed.some(({ from }) => from === name))) {
      const by = await successorOf(column, added, rebuilt, history, shapes);
      if (!by && !drops) continue;
      const isGone = by ? "1 = 1" : isLackedBy(rebuilt.table, await identityColumns(rebuilt, history.table));
      const rows = await count(bench, `select count(former.${column.sql}) from ${old} where ${isGone}`);
      if (rows === 0) continue;
      lost.push({ kind: "values-lost", name: column.name, by, rows });
      losing.push(`(former.${column.sql} is not null and ${isGone})`);
    }
    if (lost.length > 0) await version.keepRows("lost_values", `select * from ${old} where ${losing.join(" or ")}`);
    return { renamed, lost };
  });
}

/**
 * A rename is certain if every row that both tables have holds the same value in the two columns, and in no other pair.
 * Where that is one value throughout, both must also be computed from the same input.
 */
async function findRenames(
  rebuilt: Built,
  history: History,
  removed: readonly Column[],
  added: readonly Column[],
): Promise<Renamed[]> {
  const { bench } = rebuilt.version;
  const { table } = history;
  const rest = await stableColumns(rebuilt, table, commonColumns(bench, [rebuilt.table, table]));
  const row = (alias: string, more: Column | undefined): string =>
    rowOf(bench, more ? [...rest, { sql: () => bench.dialect.comparable(`${alias}.${more.sql}`, more) }] : rest, alias);
  const matching = (old?: Column, now?: Column): string =>
    `from ${table.sql} former where exists (select 1 from ${rebuilt.table.sql} kept where ${row("kept", now)} = ${row("former", old)})`;
  const pairs: Renamed[] = [];
  for (const from of removed) {
    for (const to of added.filter(({ type }) => type === from.type)) {
      const [values = 0, unequal] = await bench.numbers(
        `select count(distinct ${textOf(bench.dialect, from)}), (select count(*) ${matching()}) - count(*) ${matching(from, to)}`,
      );
      const pair = { from: from.name, to: to.name };
      if (unequal === 0 && (values > 1 || (values === 1 && (await sharesInput(rebuilt, history, pair)))))
        pairs.push(pair);
    }
  }
  return pairs.filter(
    (pair) => !pairs.some((other) => other !== pair && (other.from === pair.from || other.to === pair.to)),
  );
}

/** The new column that is computed from what the old one was, or that stands in its place with its type. */
async function successorOf(
  old: Column,
  added: readonly Column[],
  rebuilt: Built,
  history: History,
  { model, before }: Shapes,
): Promise<string | undefined> {
  for (const { name } of added) if (await sharesInput(rebuilt, history, { from: old.name, to: name })) return name;
  const inItsPlace = model[before.findIndex(({ name }) => name === old.name)];
  return inItsPlace && added.includes(inItsPlace) && inItsPlace.type === old.type ? inItsPlace.name : undefined;
}

async function sharesInput(rebuilt: Built, history: History, { from, to }: Renamed): Promise<boolean> {
  const inputsOf = async (version: Version, name: string): Promise<string[]> => {
    const lineages = await unlessFailed(version.bench, () => readLineages(version, history.table));
    return lineages?.first.output(name).columns.map((input) => `${input.relation.name}.${input.name}`) ?? [];
  };
  const was = await inputsOf(history.version, from);
  return (await inputsOf(rebuilt.version, to)).some((input) => was.includes(input));
}
