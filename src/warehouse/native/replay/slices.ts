// A bounded copy of each input. A replay and its rebuild read the same one, so any slice gives a fair comparison.
import type { Column } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, identifiers, literal, qualified, sameRelation } from "../../../postgres/names.ts";
import type { Input, Timing } from "../../loading/timing.ts";
import { createPlace, type StandIn } from "./scratch.ts";

const sliceRows = 5000;
/** With fewer distinct times than this, too little can be held back. */
const fewestTimes = 4;
/** How many seconds one input may be ahead of another because it was loaded later. */
const loadersApart = 3600;

/**
 * `rows` has every version of each row, which is in the input from `slim_ci_from` until `slim_ci_until`. Those are
 * seconds, or the values of a numeric watermark, and NULL means always. The model reads `standIn`.
 */
export type Slice = Input & StandIn & { readonly rows: string };

export const seconds = (time: string): string =>
  `case when isfinite((${time})::timestamptz) then extract(epoch from (${time})::timestamptz)::numeric end`;

export async function takeSlices(connection: Connection, timing: Timing): Promise<Slice[]> {
  const slices: Slice[] = [];
  for (const input of timing.inputs) {
    const { relation, arrival } = input;
    const standIn = await createPlace(connection, relation.name);
    const rows = qualified({ schema: standIn.schema, name: "slim_ci_rows" });
    const from = arrival === undefined ? "null" : timing.isTime ? seconds(arrival) : arrival;
    const select = (rest: string): string =>
      `select *, (${from})::numeric as slim_ci_from, null::numeric as slim_ci_until from (select * from ${qualified(relation)} ${rest} limit ${sliceRows}) input`;
    const { rowCount } = await connection.query(
      `create unlogged table ${rows} as ${select(arrival ? `where ${arrival} is not null order by ${arrival} desc` : "")}`,
    );
    const better =
      rowCount < sliceRows
        ? undefined
        : arrival
          ? await spreadOut(connection, input, rows, timing)
          : joinedTo(input, slices, timing);
    if (better)
      await connection.script([`truncate ${rows}`, "select setseed(0)", `insert into ${rows} ${select(better)}`]);
    const list = identifiers(input.columns.map(({ name }) => name));
    await connection.script([
      `create unlogged table ${qualified(standIn)} as select ${list} from ${rows}`,
      `analyze ${qualified(standIn)}`,
    ]);
    slices.push({ ...input, standIn, rows });
  }
  return slices;
}

export const arrivalOrder = "slim_ci_from nulls first";

/** The inputs as they are at a moment. */
export function showSlices(
  connection: Connection,
  slices: readonly Slice[],
  at: string,
  order = arrivalOrder,
): Promise<void> {
  const newest = `greatest(${slices.map(({ rows }) => `(select max(slim_ci_from) from ${rows})`).join(", ")})`;
  // An input that is there whole must not carry the watermark into what is still to come. A time that is ahead of
  // all the real rows is so in production too.
  const shown = ({ watermarks }: Slice, column: Column): string => {
    const name = identifier(column.name);
    return watermarks.includes(column)
      ? `case when ${seconds(name)} > ${at} and ${seconds(name)} <= ${newest} + ${loadersApart} then to_timestamp(${at})::${column.type} else ${name} end`
      : name;
  };
  return connection.script(
    slices.flatMap((slice) => [
      `truncate ${qualified(slice.standIn)}`,
      `insert into ${qualified(slice.standIn)} select ${slice.columns.map((column) => shown(slice, column)).join(", ")} from ${slice.rows} slim_ci_row
       where coalesce(slim_ci_from <= ${at}, true) and coalesce(slim_ci_until > ${at}, true) order by ${order}`,
    ]),
  );
}

/** The newest rows of a busy table may all be of one day. A sample of the whole is then the better slice. */
async function spreadOut(
  connection: Connection,
  { relation, arrival }: Input,
  rows: string,
  { unit }: Timing,
): Promise<string | undefined> {
  const period = unit ? `date_trunc(${literal(unit)}, to_timestamp(slim_ci_from))` : "slim_ci_from";
  if (Number((await connection.query(`select count(distinct ${period}) from ${rows}`)).rows[0]?.[0]) >= fewestTimes)
    return undefined;
  const plan = await connection.query(`explain (format json) table ${qualified(relation)}`);
  const estimate = Number(JSON.parse(plan.rows[0]?.[0] ?? "")[0].Plan["Plan Rows"]);
  return `where random() < ${(0.8 * sliceRows) / Math.max(estimate, sliceRows)} and ${arrival} is not null`;
}

/** Of a large input, the rows that the slices so far are joined to. */
function joinedTo({ relation, columns }: Input, slices: readonly Slice[], { first }: Timing): string | undefined {
  for (const { sides } of first.comparisons.filter(({ isEquality }) => isEquality)) {
    const joined = sides.flatMap((side) => side.columns);
    const own = columns.find(({ name }) =>
      joined.some((column) => column.name === name && sameRelation(column.relation, relation)),
    );
    for (const slice of own ? slices : []) {
      const other = joined.find((column) => sameRelation(column.relation, slice.relation));
      const cast = slice.columns.find(({ name }) => name === other?.name)?.type === own?.type ? "" : "::text";
      if (own && other)
        return `where ${identifier(own.name)}${cast} in (select ${identifier(other.name)}${cast} from ${slice.rows})`;
    }
  }
  return undefined;
}
