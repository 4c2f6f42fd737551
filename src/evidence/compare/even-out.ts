// Makes the cells of two tables equal where they differ only by noise, so that any comparison finds just the rest.
import { countWhere, flag } from "../dialect.ts";
import { count, type Table, type Workbench } from "../workbench.ts";
import type { Counts, Pair } from "./by-key.ts";
import { type ComparableColumn, isDifferent, matchingIn, named } from "./columns.ts";
import { everyRow } from "./tally.ts";

export type Comparison = {
  readonly pair: Pair;
  readonly columns: readonly ComparableColumn[];
  readonly counts: Counts;
};

/**
 * The `value` that a column is to have in the row called `t`, and the `join` that this needs, under an alias that it is
 * given. Without `of`, all of the column is noise.
 */
export type Edit = {
  readonly column: ComparableColumn;
  readonly of?: (side: keyof Pair, alias: string) => { readonly value: string; readonly join?: string };
};

export async function applyEdits(
  bench: Workbench,
  { pair, columns }: Comparison,
  edits: readonly Edit[],
): Promise<Omit<Comparison, "counts">> {
  const kept = columns.filter((column) => !edits.some((edit) => edit.column === column && !edit.of));
  if (edits.every(({ of }) => !of)) return { pair, columns: kept };
  const edited = (side: keyof Pair): Promise<Table> => {
    const parts = new Map(edits.map(({ column, of }, at) => [column.name, of?.(side, `e${at}`)]));
    const list = pair[side].columns
      .filter(({ name }) => named(kept, [name]))
      .map(({ name, sql }) => `${parts.get(name)?.value ?? `t.${sql}`} as ${sql}`);
    const joins = [...parts.values()].map((part) => part?.join ?? "");
    return bench.create(`select ${list.join(", ")} from ${pair[side].sql} t ${joins.join(" ")}`);
  };
  return { pair: { before: await edited("before"), after: await edited("after") }, columns: kept };
}

/** A value of a table is noise if `again`, a second build, lacks it, or if one of `noisy` has it in the same column. */
export type Witnesses = { readonly again?: Table | undefined; readonly noisy: readonly Table[] };

/** Clocks, ids of runs and random values: all that only one table has, and that its witnesses call noise, become one. */
export async function fleetingValues(
  bench: Workbench,
  { pair, counts }: Comparison,
  column: ComparableColumn,
  witnesses: Record<keyof Pair, Witnesses>,
): Promise<Edit | undefined> {
  const tables = [pair.before, pair.after];
  const rowsIn = (side: number): string => countWhere(`side = ${side}`);
  const rowsOf = (table: Table): string => rowsIn(tables.push(table) - 1);
  const isNoise = ({ again, noisy }: Witnesses): string =>
    [again ? `${rowsOf(again)} = 0` : "1 = 0", ...noisy.map((table) => `${rowsOf(table)} > 0`)].join(" or ");
  const isOld = `${rowsIn(0)} > 0 and ${rowsIn(1)} = 0 and (${isNoise(witnesses.before)})`;
  const isNew = `${rowsIn(1)} > 0 and ${rowsIn(0)} = 0 and (${isNoise(witnesses.after)})`;
  const noise = await bench.create(
    `select c0, ${rowsIn(0)} as in_before, ${rowsIn(1)} as in_after from ${everyRow(tables, [column.sql("t")])}
     where c0 is not null group by c0 having ${isOld} or ${isNew}`,
  );
  const [before, after] = await bench.numbers(`select sum(in_before), sum(in_after) from ${noise.sql} t`);
  if (!before || !after) return undefined;
  if (before === counts.before && after === counts.after) return { column };
  return {
    column,
    of: (_, alias) => ({
      value: `case when ${alias}.c0 is null then ${column.sql("t")} else ${alias}_one.c0 end`,
      join: `left join ${noise.sql} ${alias} on ${alias}.c0 = ${column.sql("t")}
        cross join (select c0 from ${noise.sql} n where in_after > 0 order by c0 limit 1) ${alias}_one`,
    }),
  };
}

/** Texts that name their own table's schema, as `'{{ this }}'` does. The first row shows whether a column has them. */
export async function ownSchemas(
  bench: Workbench,
  { pair }: Comparison,
  columns: readonly ComparableColumn[],
): Promise<Edit[]> {
  const isText = (name: string, table: Table): boolean =>
    table.columns.some((each) => each.name === name && each.family === "text");
  const texts = columns.filter(({ name }) => isText(name, pair.before) && isText(name, pair.after));
  if (texts.length === 0) return [];
  const [old, now] = [pair.before, pair.after].map(({ relation }) => bench.dialect.literal(relation.schema));
  const found = await bench.numbers(
    `select ${texts.map(({ sql }) => flag(`replace(${sql("t")}, ${now}, '') <> ${sql("t")}`)).join(", ")}
     from ${pair.after.sql} t limit 1`,
  );
  return texts
    .filter((_, at) => found[at] === 1)
    .map((column) => ({
      column,
      of: (side) => ({ value: side === "after" ? column.sql("t") : `replace(${column.sql("t")}, ${old}, ${now})` }),
    }));
}

/** Lists: if `other`, a build that differs in the column, has the same items, then so may the old table in any order. */
export async function unorderedLists(
  bench: Workbench,
  { pair }: Comparison,
  column: ComparableColumn,
  other: Table,
): Promise<Edit | undefined> {
  const { inAnyOrder, asText } = bench.dialect;
  const isList = pair.after.columns.some(
    ({ name, family }) => name === column.name && (family === "text" || family === "other"),
  );
  if (!inAnyOrder || !isList) return undefined;
  const items = inAnyOrder(asText(column.sql("t")));
  const withOtherItems = await count(
    bench,
    `select count(*) from (select c0 from ${everyRow([pair.after, other], [items])}
     group by c0 having 2 * sum(side) <> count(*)) uneven`,
  );
  if (withOtherItems > 0) return undefined;
  const lists = await bench.create(
    `select c0, c1 from (select c0, c1, row_number() over (partition by c0 order by side desc, c1) as place
     from ${everyRow([pair.before, pair.after], [items, column.sql("t")])}) lists where place = 1`,
  );
  return {
    column,
    of: (_, alias) => ({
      value: `coalesce(${alias}.c1, ${column.sql("t")})`,
      join: `left join ${lists.sql} ${alias} on ${alias}.c0 = ${items}`,
    }),
  };
}

/** Ties: a cell is noise if `other`, another build of the new code, has the old value in it. It takes a key. */
export async function tiedCells(
  bench: Workbench,
  comparison: Comparison,
  column: ComparableColumn,
  other: Table,
): Promise<Edit | undefined> {
  const { pair, columns, counts } = comparison;
  const key = named(columns, counts.key);
  if (!key || key.includes(column)) return undefined;
  const on = (left: string, right: string): string => matchingIn(bench.dialect, key, [left, right], counts.keyHasNull);
  const isOldValue = `not (${isDifferent({ ...column, sql: (alias) => column.sql(alias === "a" ? "o" : alias) })})`;
  const tied = await bench.create(
    `select b.* from ${pair.before.sql} b join ${pair.after.sql} a on ${on("a", "b")}
     where ${isDifferent(column)} and exists (select 1 from ${other.sql} o where ${on("o", "b")} and ${isOldValue})`,
  );
  if ((await count(bench, `select count(*) from ${tied.sql} t`)) === 0) return undefined;
  return {
    column,
    of: (side, alias) =>
      side === "before"
        ? { value: column.sql("t") }
        : {
            value: `case when ${alias}.slim_ci_is_row = 1 then ${column.sql(alias)} else ${column.sql("t")} end`,
            join: `left join (select n.*, 1 as slim_ci_is_row from ${tied.sql} n) ${alias} on ${on(alias, "t")}`,
          },
  };
}

/**
 * Random draws from few values, as of a coin: a cell may be the same in two builds by luck, so none can be told from
 * noise. The column is left out if its values move between rows in `again` about as often as they changed.
 */
export async function drawnValues(
  bench: Workbench,
  { columns, counts }: Comparison,
  column: ComparableColumn,
  [built, again]: readonly [Table, Table],
): Promise<Edit | undefined> {
  const key = named(columns, counts.key);
  const changed = counts.changedByColumn?.find(({ name }) => name === column.name)?.rows;
  if (!key || !changed) return undefined;
  const moved = await count(
    bench,
    `select count(*) from ${built.sql} a join ${again.sql} b on ${matchingIn(bench.dialect, key, ["a", "b"], counts.keyHasNull)}
     where ${isDifferent(column)} and exists (select 1 from ${again.sql} o where ${column.sql("o")} = ${column.sql("a")})`,
  );
  return changed <= 2 * moved ? { column } : undefined;
}
