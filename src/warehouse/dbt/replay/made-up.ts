// Ways for rows to arrive that the real ones do not show. A table holds only each row's last version, so updates are made up.
import type { Node } from "../../../manifest/types.ts";
import type { Column } from "../../../postgres/catalog.ts";
import type { Arrival } from "../../../report/explain-replay.ts";
import { isStamp, isTime, isUpdateStamp } from "../../loading/lineages.ts";
import { hasWatermark, type Timing } from "../../loading/timing.ts";
import { creationOf, followsUpdates, idsOf, keepsVersions, stateOf } from "../../loading/updates.ts";
import { countOf, decimals, floats, wholeNumbers } from "../evidence/rows.ts";
import { type Scratch, unlessFailed } from "../lab/scratch.ts";
import type { DbtColumn } from "../lab/tables.ts";
import { actual, arrivalsIn, arrives, listOf, type Shown, type Slice } from "./slices.ts";

export type Scenario = {
  readonly arrival: Arrival;
  readonly input?: string;
  /** Whether the model never set out to handle this, so that it counts only if production's code does. */
  readonly isOptional?: boolean;
  /** The inputs at first, if they are not the whole slices, and at the run. */
  readonly start?: Shown;
  readonly end: Shown;
  /** Whether the real rows show that such a thing happens. */
  readonly isLikely?: Promise<boolean>;
};

type Setting = {
  readonly scratch: Scratch;
  readonly node: Node;
  readonly timing: Timing;
  readonly slices: readonly Slice[];
};

const updatedRows = 10;

export function makeUpScenarios(setting: Setting): Scenario[] {
  return [
    ...momentLater(setting),
    ...setting.slices.flatMap((slice) => [...restOfDay(setting, slice), ...updates(setting, slice)]),
  ];
}

/** Real rows may be too far apart to show that a filter skips the hours, or the rest of the day, after its watermark. */
function momentLater({ scratch, timing, slices }: Setting): Scenario[] {
  const columns = slices.flatMap(({ input }) => input.timedBy);
  if (!hasWatermark(timing) || columns.length === 0 || !columns.every(({ type }) => type.startsWith("timestamp")))
    return [];
  const times = scratch.create(
    [
      "select max(moment) as cut, ",
      { macro: "dateadd", args: ["second", 1, "max(moment)"] },
      ` as later from (select ${arrives} as moment from ${arrivalsIn(slices)}) moments
        where moment < (select max(${arrives}) from ${arrivalsIn(slices)})`,
    ],
    slices.map(({ rows }) => rows),
  );
  const show = (select: (slice: Slice) => string): Shown =>
    new Map(slices.map((slice) => [slice.id, scratch.create(select(slice), [times])]));
  const [cut, later] = ["cut", "later"].map((name) => `(select cast(${name} as timestamp) from ${times.rows})`);
  const moved = (slice: Slice): string =>
    changed(
      slice,
      (column) =>
        slice.input.timedBy.some((each) => actual(slice, each) === column) && [
          `cast(${column.sql} as timestamp) > ${later}`,
          `${later}`,
        ],
    );
  return [
    {
      arrival: timing.unit ? "same-period" : "moment-later",
      start: show((slice) => `select ${listOf(slice)} from ${slice.rows.rows} where ${arrives} <= ${cut}`),
      end: show((slice) => `select ${moved(slice)} from ${slice.rows.rows}`),
    },
  ];
}

/** The filter goes by a date, and a time beside it shows that a day's rows do not come at once. */
function restOfDay({ scratch, timing }: Setting, slice: Slice): Scenario[] {
  const { input, rows } = slice;
  const [date, another] = input.timedBy;
  const time = input.columns.find(({ type }) => type.startsWith("timestamp"));
  if (!hasWatermark(timing) || date?.type !== "date" || another || !time) return [];
  const [day, moment] = [date, time].map((column) => actual(slice, column).sql);
  const busy = `select min(${moment}) as opens, max(${moment}) as closes from ${rows.rows} group by ${day} having min(${moment}) < max(${moment})`;
  const until = (end: string): Shown =>
    new Map([
      [
        slice.id,
        scratch.create(
          `select ${listOf(slice)} from ${rows.rows} where ${moment} <= (select max(${end}) from (${busy}) days)`,
          [rows],
        ),
      ],
    ]);
  const others = scratch.numbers(`select ${countOf(`cast(${moment} as date) <> ${day}`)} from ${rows.rows}`, [rows]);
  const isLikely = unlessFailed(others).then((row) => row?.[0] === 0);
  return [{ arrival: "same-period", start: until("opens"), end: until("closes"), isLikely }];
}

function updates({ scratch, node, timing, slices }: Setting, slice: Slice): Scenario[] {
  const { input, rows } = slice;
  const stamps = input.columns.filter(isStamp);
  const stamp = stamps.find(isUpdateStamp);
  if (!stamp || keepsVersions(node, timing, input)) return [];
  const newest = [
    ...stamps.map(
      (column) => `select max(cast(${actual(slice, column).sql} as timestamp)) as moment from ${rows.rows}`,
    ),
    ...(timing.isTime ? [`select max(${arrives}) as moment from ${arrivalsIn(slices)}`] : []),
  ];
  const next = scratch.create(
    [
      "select ",
      { macro: "dateadd", args: ["day", 1, "max(moment)"] },
      ` as moment from (${newest.join(" union all ")}) newest`,
    ],
    slices.map((each) => each.rows),
  );
  const about = {
    input: input.relation.name,
    isOptional: !followsUpdates(timing, input, stamps),
    isLikely: showsUpdates(scratch, slice, stamp),
  };
  /** `ranked` numbers the rows in `slim_ci_rank`, and the first `most` of them change. */
  const update = (
    arrival: Arrival,
    ranked: string,
    most: number,
    valueIn: (column: DbtColumn) => string | false,
  ): Scenario => {
    const values = changed(slice, (column) => {
      const value = stamps.some((each) => actual(slice, each) === column)
        ? `(select moment from ${next.rows})`
        : valueIn(column);
      return value !== false && [`slim_ci_rank <= ${most}`, value];
    });
    return {
      ...about,
      arrival,
      end: new Map([[slice.id, scratch.create(`select ${values} from (${ranked}) ranked`, [next])]]),
    };
  };

  const age = actual(slice, creationOf(input) ?? stamp).sql;
  const isAmount = ({ type }: DbtColumn): boolean =>
    floats.test(type) || (decimals.test(type) && !wholeNumbers.test(type));
  const oldest = `select t.*, row_number() over (order by ${age}) as slim_ci_rank from ${rows.rows} t`;
  const scenarios = [update("old-update", oldest, updatedRows, (column) => isAmount(column) && `${column.sql} / 2`)];
  const state = stateOf(timing, input);
  if (!state) return scenarios;

  // The newest row in each state moves on to the next state that there is.
  const column = actual(slice, state);
  const kind = isTime(state) ? `case when ${column.sql} is null then 0 else 1 end` : `coalesce(${column.text}, '')`;
  const byState = `select t.*, dense_rank() over (order by ${kind}) as slim_ci_state,
    row_number() over (partition by ${kind} order by ${actual(slice, stamp).sql} desc) as slim_ci_rank from ${rows.rows} t`;
  const following = `select s.*, case when slim_ci_state = max(slim_ci_state) over ()
      then first_value(${column.sql}) over (partition by slim_ci_rank order by slim_ci_state rows between unbounded preceding and current row)
      else lead(${column.sql}) over (partition by slim_ci_rank order by slim_ci_state) end as slim_ci_next from (${byState}) s`;
  return [...scenarios, update("state-change", following, 1, (each) => each === column && "slim_ci_next")];
}

/** The slice's columns, in their own types. `change` gives a condition, and the value that rows which meet it get. */
function changed({ columns }: Slice, change: (column: DbtColumn) => readonly [string, string] | false): string {
  const valueIn = (column: DbtColumn): string => {
    const { sql, type } = column;
    const [condition, value] = change(column) || [];
    return condition
      ? `cast(case when ${condition} then cast(${value} as ${type}) else ${sql} end as ${type}) as ${sql}`
      : sql;
  };
  return columns.map(valueIn).join(", ");
}

/** One row for each id, with a time of its last change. A log, where a change is a new row, is replayed as it is. */
async function showsUpdates(scratch: Scratch, slice: Slice, stamp: Column): Promise<boolean> {
  const created = creationOf(slice.input);
  const isUnique = idsOf(slice.input).map((column) => `count(distinct ${actual(slice, column).text}) = count(*)`);
  const time = (column: Column): string => `cast(${actual(slice, column).sql} as timestamp)`;
  const isLater = created ? `max(case when ${time(stamp)} > ${time(created)} then 1 else 0 end) = 1` : "1 = 1";
  const sql = `select case when (${isUnique.join(" or ")}) and ${isLater} then 1 else 0 end from ${slice.rows.rows}`;
  return (await unlessFailed(scratch.numbers(sql, [slice.rows])))?.[0] === 1;
}
