// Queries for the rows that a count is of. The first column says which table each row is from.
import { uniqueKey } from "../../../manifest/node.ts";
import { identifier, identifiers, literal, qualified, type RelationName } from "../../../postgres/names.ts";
import { keyColumns } from "../../../sql/keys.ts";
import { surplusOf } from "../../comparing.ts";
import type { RowsTopic, Tally } from "../../evidence.ts";
import { isCurrentVersion } from "../../snapshots.ts";
import type { Rebuilt } from "./built-node.ts";
import type { Counts, Pair } from "./compare-rows.ts";
import { everyRow, isDifferent, type Shared, without } from "./rows.ts";

export const mostKept = 1000;

const origin = "found_in";

/** Does nothing outside a check, or for production's code. */
export async function keepRows({ build, node }: Omit<Rebuilt, "table">, topic: RowsTopic, sql: string): Promise<void> {
  await build.execution.keep?.(build.connection, node.unique_id, topic, sql);
}

/** The rows whose `unique_key` is not theirs alone. */
export function repeatedKeys({ node, table }: Omit<Rebuilt, "build">): string {
  const key = uniqueKey(node).join(", ");
  const rows = `${qualified(table)} t where ${node.resource_type === "snapshot" ? isCurrentVersion(node) : "true"}`;
  return `select (whole).* from (select t.*::${qualified(table)} as whole, dense_rank() over (order by ${key}) as place,
    count(*) over (partition by ${key}) as copies from ${rows}) counted where copies > 1 order by place`;
}

/** `copies` gives, under each label, how many copies of a distinct row to show. Rows of one key come together. */
export function unmatchedRows<Side extends string>(
  { node }: Pick<Rebuilt, "node">,
  tables: Readonly<Record<Side, RelationName>>,
  columns: readonly Shared[],
  copies: (tally: Tally<Side>) => Record<string, string>,
): string {
  const sides = Object.keys(tables) as Side[];
  // By way of numeric, a float loses the last digits, which depend on the order of adding.
  const values = columns.map(({ sql, tolerance }) => sql("t") + (tolerance === undefined ? "" : "::numeric::float8"));
  const counts = sides.map((side, at) => `count(*) filter (where side = ${at}) as ${side}`);
  const wanted = copies({ count: (side) => side, lacking: surplusOf });
  const labelled = Object.entries(wanted).map(([label, sql], at) => `(${at}, ${literal(label)}, ${sql})`);
  const each = columns.map((_, at) => `c${at}`);
  const key = each.filter((_, at) => keyColumns(node)?.includes(columns[at]?.name ?? ""));
  return `select ${[`label as ${origin}`, ...columns.map(({ name }, at) => `c${at} as ${identifier(name)}`)].join(", ")}
    from (select ${[...each, ...counts].join(", ")} from ${everyRow(tables, values)} group by (${each.join(", ")})) distinct_rows,
      lateral (values ${labelled.join(", ")}) shown(place, label, copies), generate_series(1, copies)
    where copies > 0 order by ${[...(key.length > 0 ? key : each), "place"].join(", ")}`;
}

/** For a comparison by key. A changed row is shown as it is in each table. */
export function rowsByKey(
  pair: Pair,
  columns: readonly Shared[],
  { key: names = [], changedByColumn = [], changed = 0, added, removed, after }: Counts,
  labels: Record<keyof Pair, string>,
): string {
  const key = columns.filter(({ name }) => names.includes(name));
  const ordered = [...key, ...without(columns, names)];
  const isSameKey = key.map(({ sql }) => `${sql("a")} = ${sql("b")}`).join(" and ");
  const row = (side: keyof Pair, alias: string, mark = ""): string =>
    [literal(labels[side] + mark), ...ordered.map(({ sql }) => sql(alias))].join(", ");
  const differs = columns.filter(({ name }) => changedByColumn.some((each) => each.name === name)).map(isDifferent);
  const changedIn = (rows: string): string =>
    `select versions.* from ${rows} a join ${qualified(pair.before)} b on ${isSameKey},
       lateral (values (${row("before", "b")}), (${row("after", "a")})) versions where ${differs.join(" or ")}`;
  const alone = (side: keyof Pair, other: keyof Pair): string =>
    `select ${row(side, "a", " only")} from ${qualified(pair[side])} a where not exists (select from ${qualified(pair[other])} b where ${isSameKey})`;

  const parts: Record<string, string> = {};
  if (removed > 0) parts.removed = alone("before", "after");
  if (added > 0) parts.added = alone("after", "before");
  // Where many rows differ, the first few thousand usually hold enough of them, and cost next to nothing to join.
  const head = Math.ceil((mostKept * after) / Math.max(changed, 1));
  if (changed > 0 && head < after / 2) {
    parts.first = changedIn(`(select * from ${qualified(pair.after)} limit ${head})`);
    parts.rest = changedIn(qualified(pair.after));
  } else if (changed > 0) parts.changed = changedIn(qualified(pair.after));
  // Postgres would plan for a limit by guessing that rows come soon, which can take hours. It reads these lazily too.
  const planned = Object.entries(parts).map(([name, sql]) => `${name} as materialized (${sql})`);
  const isCut = removed + added + 2 * changed > mostKept;
  const share = isCut ? 2 * Math.ceil(mostKept / 2 / [removed, added, changed].filter(Boolean).length) : mostKept;
  const shown = Object.keys(parts).map(
    (name) => `(select * from ${name} ${name === "rest" ? "where not exists (table first)" : ""} limit ${share})`,
  );
  return `with ${planned.join(", ")}
    select * from (${shown.join(" union all ")}) shown(${identifiers([origin, ...ordered.map(({ name }) => name)])})`;
}
