// Which columns an update changes: those whose values go with a row's having been updated.
import { type Column, countWhere, flag } from "../dialect.ts";
import type { Workbench } from "../workbench.ts";
import type { Time } from "./profile.ts";
import type { Slice } from "./slices.ts";

/** `first` is SQL for what it holds before an update. That `isKnown` if all rows that were never updated hold it. */
export type Changing = { readonly column: Column; readonly first: string; readonly isKnown: boolean };

/** How many standard errors a value's two shares must be apart, since many values are tried. */
const significance = 4;
const mostColumns = 40;

export async function findChanging(
  bench: Workbench,
  slice: Slice,
  wasUpdated: string,
  created: Time,
): Promise<Changing[]> {
  const { rows, profile, roles, declared } = slice;
  const untouched = `${rows} t where not (${wasUpdated})`;
  const first = ({ sql }: Column): string =>
    `(select ${sql} from ${untouched} group by ${sql} order by count(*) desc, min(slim_ci_id) limit 1)`;
  const stamps = [created, roles.updated, roles.loaded].map((time) => time?.column);
  const columns = (declared.changing ?? [...profile.distinct.keys()])
    .filter((column) => column !== profile.key && column.family !== "other" && !stamps.includes(column))
    .slice(0, mostColumns);
  if (columns.length === 0) return [];

  // Rows that were never updated are mostly the newest, so only those of the same age are set against them.
  const since = `(select min(born) from (select ${created.seconds} as born,
    percent_rank() over (order by ${created.seconds}) as place from ${untouched}) ages where place >= 0.1)`;
  const verdicts = columns.map((column) => {
    const isTime = profile.times.some((time) => time.column === column);
    const isCategory = column.family === "text" || column.family === "boolean";
    const isSignificant = `(p0 - p1) * (p0 - p1) >= ${significance ** 2} * p * (1 - p) * (1e0 / n0 + 1e0 / n1) and p0 <> p1`;
    // Among the many values of an id, a few go with anything.
    const isLarge = `abs(p0 - p1) >= 0.3${isCategory ? "" : " and greatest(p0, p1) >= 0.9"}`;
    return `(select max(case when not (${isSignificant}) then 0 when p0 >= 0.95 then 2 else ${flag(isLarge)} end)
      from (select each_value.*, c0 * 1e0 / n0 as p0, c1 * 1e0 / n1 as p1, (c0 + c1) * 1e0 / (n0 + n1) as p
        from (select ${flag(`${column.sql} is null`)} as is_null, ${countWhere("slim_ci_updated = 0")} as c0, sum(slim_ci_updated) as c1,
                sum(${countWhere("slim_ci_updated = 0")}) over () as n0, sum(sum(slim_ci_updated)) over () as n1
              from alike group by ${column.sql}) each_value
        where n0 > 0 and n1 > 0${isTime ? " and is_null = 1" : ""}) shares)`;
  });
  const found = await bench.numbers(
    `with alike as (select t.*, ${flag(wasUpdated)} as slim_ci_updated from ${rows} t where ${created.seconds} >= ${since})
     select ${verdicts.join(", ")}`,
  );
  return columns.flatMap((column, at) =>
    declared.changing || Number(found[at]) > 0 ? { column, first: first(column), isKnown: found[at] === 2 } : [],
  );
}
