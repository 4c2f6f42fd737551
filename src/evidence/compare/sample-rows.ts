// Queries for the rows that a count is of. The first column says which table each row is from.
import { keyColumns } from "../../sql/keys.ts";
import { countWhere, listOf } from "../dialect.ts";
import { keyedRows } from "../keys.ts";
import type { Table, Version, Workbench } from "../workbench.ts";
import type { Counts, Pair } from "./by-key.ts";
import { type ComparableColumn, isDifferent, matchingIn, without } from "./columns.ts";
import { everyRow, surplus, type Tally } from "./tally.ts";

export const mostKept = 1000;

const origin = "found_in";

/** The rows whose `unique_key` is not theirs alone. */
export function repeatedKeys({ node }: Version, table: Table): string {
  const { key, rows } = keyedRows(node, table);
  return `select ${listOf(table.columns)} from (select t.*, dense_rank() over (order by ${key.join(", ")}) as slim_ci_place,
    count(*) over (partition by ${key.join(", ")}) as slim_ci_copies from ${rows}) counted
    where slim_ci_copies > 1 order by slim_ci_place`;
}

/** `copies` gives, under each label, how many copies of a distinct row to show. Rows of one key come together. */
export function unmatchedRows<Side extends string>(
  { node, bench: { dialect } }: Version,
  tables: Readonly<Record<Side, Table>>,
  columns: readonly ComparableColumn[],
  copies: (tally: Tally<Side>) => Record<string, string>,
): string {
  // By way of a decimal, a float loses the last digits, which depend on the order of adding.
  const values = columns.map(({ sql, tolerance }) =>
    tolerance === undefined ? sql("t") : dialect.asFloat(dialect.asDecimal(sql("t"))),
  );
  const each = columns.map((_, at) => `c${at}`);
  // BigQuery partitions by no float.
  const parts = columns.map(({ tolerance }, at) => (tolerance === undefined ? `c${at}` : dialect.asDecimal(`c${at}`)));
  const alike = parts.length > 0 ? `partition by ${parts.join(", ")}` : "";
  const counts = Object.keys(tables).map((side, at) => `${countWhere(`side = ${at}`)} over (${alike}) as in_${side}`);
  const wanted = Object.entries(copies({ count: (side) => `in_${side}`, lacking: surplus }));
  const labels = wanted.map(([label], at) => `select ${at} as place, ${dialect.literal(label)} as label`);
  const key = each.filter((_, at) => keyColumns(node)?.includes(columns[at]?.name ?? ""));
  return `select ${[`label as ${origin}`, ...columns.map(({ name }, at) => `c${at} as ${dialect.quote(name)}`)].join(", ")}
    from (select ${[...each, ...counts].join(", ")}, row_number() over (${alike} order by side) as turn
          from ${everyRow(Object.values(tables), values)}) counted
    cross join (${labels.join(" union all ")}) labels
    where turn <= case place ${wanted.map(([, sql], at) => `when ${at} then ${sql}`).join(" ")} end
    order by ${[...(key.length > 0 ? key : each).map((column) => `counted.${column}`), "labels.place"].join(", ")}`;
}

/** For a comparison by key. A changed row is shown as it is in each table. */
export function rowsByKey(
  { dialect }: Workbench,
  pair: Pair,
  columns: readonly ComparableColumn[],
  { key: names = [], keyHasNull, changedByColumn = [], changed = 0, added, removed, after }: Counts,
  labels: Record<keyof Pair, string>,
): string {
  const key = columns.filter(({ name }) => names.includes(name));
  const ordered = [...key, ...without(columns, names)];
  const values = (alias: string, prefix: string): string =>
    ordered.map(({ sql }, at) => `${sql(alias)} as ${prefix}${at}`).join(", ");
  const isSameKey = matchingIn(dialect, key, ["a", "b"], keyHasNull);
  const differs = columns.filter(({ name }) => changedByColumn.some((each) => each.name === name)).map(isDifferent);
  const changedIn = (rows: string): string =>
    `select ${values("b", "b")}, ${values("a", "a")} from ${rows} a join ${pair.before.sql} b on ${isSameKey} where ${differs.join(" or ")}`;
  const alone = (side: keyof Pair, other: keyof Pair): string =>
    `select ${values("a", "a")} from ${pair[side].sql} a where not exists (select 1 from ${pair[other].sql} b where ${isSameKey})`;

  const parts: Record<string, string> = {};
  if (removed > 0) parts.removed = alone("before", "after");
  if (added > 0) parts.added = alone("after", "before");
  // Where many rows differ, the first few thousand usually hold enough of them, and cost next to nothing to join.
  const head = Math.ceil((mostKept * after) / Math.max(changed, 1));
  if (changed > 0 && head < after / 2) {
    parts.early = changedIn(`(select * from ${pair.after.sql} t limit ${head})`);
    parts.late = changedIn(pair.after.sql);
  } else if (changed > 0) parts.changed = changedIn(pair.after.sql);
  const isCut = removed + added + 2 * changed > mostKept;
  const share = isCut ? 2 * Math.ceil(mostKept / 2 / [removed, added, changed].filter(Boolean).length) : mostKept;
  const either = (before: string, now: string): string => `case side when 0 then ${before} else ${now} end`;
  const shown = Object.keys(parts).map((name, part) => {
    const only = { removed: labels.before, added: labels.after }[name];
    const label = only
      ? dialect.literal(`${only} only`)
      : either(dialect.literal(labels.before), dialect.literal(labels.after));
    const list = ordered.map((_, at) => `${only ? `a${at}` : either(`b${at}`, `a${at}`)} as c${at}`);
    const unlessFound = name === "late" ? "where not exists (select 1 from early)" : "";
    return `select ${part} as part, side, ${label} as label, ${list.join(", ")}
      from (select * from ${name} ${unlessFound} limit ${only ? share : share / 2}) some_rows
      cross join (select 0 as side${only ? "" : " union all select 1 as side"}) sides`;
  });
  // Postgres would plan for a limit by guessing that rows come soon, which can take hours. It reads these lazily too.
  return `with ${Object.entries(parts)
    .map(([name, sql]) => `${name} as ${dialect.fence.cte} (${sql})`)
    .join(", ")}
    select label as ${origin}, ${ordered.map(({ name }, at) => `c${at} as ${dialect.quote(name)}`).join(", ")}
    from (${shown.join(" union all ")}) shown
    order by shown.part, ${key.map((_, at) => `shown.c${at}`).join(", ")}, shown.side`;
}
