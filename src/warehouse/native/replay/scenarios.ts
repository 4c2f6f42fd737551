// The ways in which rows are made to arrive. Only `new-rows` uses the real rows alone, in their real order.
import { uniqueKey } from "../../../manifest/node.ts";
import type { Column } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier, literal, sameRelation } from "../../../postgres/names.ts";
import type { Arrival } from "../../../report/explain-replay.ts";
import type { Lineage } from "../../../sql/lineage.ts";
import { tokenize } from "../../../sql/tokens.ts";
import type { BuiltNode } from "../evidence/built-node.ts";
import { isTime, isUpdateStamp } from "../evidence/lineages.ts";
import { type Slice, seconds } from "./slices.ts";
import { isLoadStamp, type Timing } from "./timing.ts";

export type Scenario = {
  readonly arrival: Arrival;
  readonly input?: Slice;
  /** Whether the model never set out to handle this, so that it counts only if production's code does. */
  readonly isOptional?: boolean;
  /** Statements that change the slices' rows. */
  readonly setup: readonly string[];
  /** The moment of the first build, and then of each run. */
  readonly cuts: readonly string[];
  readonly isTime: boolean;
};

type Setting = { readonly built: BuiltNode; readonly timing: Timing; readonly slices: readonly Slice[] };

const day = 86_400;
/** A filter on any other column is taken to be on something that a row keeps for life. */
const stateNames = /status|state|stage|active|delet|cancel|closed|archiv|void|refund|open/i;

export async function planScenarios(setting: Setting, willBeEmpty: boolean): Promise<Scenario[]> {
  const { built, timing, slices } = setting;
  const { connection } = built.build;
  const timed = slices.filter(({ arrival }) => arrival);
  if (willBeEmpty) return timing.isTime && timed[0] ? [emptyStart(timed[0], timing)] : [];
  const cuts = await chooseCuts(connection, timed, timing);
  if (cuts.length < 2) return [];
  const scenarios: Scenario[] = [{ arrival: "new-rows", setup: [], cuts, isTime: timing.isTime }];
  if (timing.isTime && timing.bound !== "clock" && !timing.isAntiJoin)
    scenarios.push(...(await momentLater(connection, timed, timing)));
  for (const slice of slices) {
    if (timing.isTime && !slice.arrival) scenarios.push(...(await lateJoin(connection, slice, cuts)));
    if ((await showsUpdates(connection, slice)) && !keepsVersions(setting, slice))
      scenarios.push(...(await updates(setting, slice)));
  }
  return scenarios;
}

async function firstRow(connection: Connection, sql: string): Promise<readonly (string | null)[]> {
  return (await connection.query(sql)).rows[0] ?? [];
}

const arrivals = (timed: readonly Slice[]): string =>
  `(${timed.map(({ rows }) => `select slim_ci_from as at from ${rows}`).join(" union all ")}) arrivals`;

/** Between distinct times, and between whole periods where the filter goes by those. */
async function chooseCuts(connection: Connection, timed: readonly Slice[], { unit, bound }: Timing): Promise<string[]> {
  // How often a model that goes by the clock is run is unknown, so it gets a run for each new time.
  const period = unit && bound !== "clock" ? `date_trunc(${literal(unit)}, to_timestamp(at))` : "at";
  const picked =
    bound === "clock"
      ? "place > total - 4"
      : "place in (select greatest(1, floor(total * share)) from unnest('{0.5,0.7,0.85,1}'::numeric[]) share)";
  // Each input has rows from the start, or a watermark of its own would be NULL.
  const start = `greatest(${timed.map(({ rows }) => `(select min(slim_ci_from) from ${rows})`).join(", ")})`;
  const { rows } = await connection.query(
    `select at from (select max(at) as at, row_number() over (order by max(at)) as place, count(*) over () as total
       from ${arrivals(timed)} where at >= ${start} group by ${period}) periods where ${picked} order by 1`,
  );
  return rows.map(([at]) => at ?? "");
}

/** Real rows may be too far apart to show that a filter skips the hours, or the rest of the day, after its watermark. */
async function momentLater(connection: Connection, timed: readonly Slice[], { unit }: Timing): Promise<Scenario[]> {
  const columns = timed.flatMap(({ timedBy }) => timedBy);
  if (columns.length === 0 || !columns.every(({ type }) => type.startsWith("timestamp"))) return [];
  const [cut] = await firstRow(
    connection,
    `select at from ${arrivals(timed)} where at is not null group by 1 order by 1 desc offset 3`,
  );
  if (!cut) return [];
  const later = `(${cut} + (select count(distinct at) from ${arrivals(timed)} where at > ${cut} and at <= slim_ci_row.slim_ci_from))`;
  const setup = timed.map(
    ({ rows, timedBy }) =>
      `update ${rows} slim_ci_row set ${timedBy.map(({ name }) => `${identifier(name)} = least(${identifier(name)}, to_timestamp(${later}))`).join(", ")} where slim_ci_from > ${cut}`,
  );
  const [last] = await firstRow(connection, `select max(at) from ${arrivals(timed)}`);
  return [{ arrival: unit ? "same-period" : "moment-later", setup, cuts: [cut, last ?? cut], isTime: true }];
}

/** An input that the filter does not look at gets its rows when their own time says. */
async function lateJoin(connection: Connection, input: Slice, cuts: readonly string[]): Promise<Scenario[]> {
  const times = input.columns.filter(
    (column) => column.type.startsWith("timestamp") && !isUpdateStamp(column) && !isLoadStamp(column),
  );
  if (times.length === 0) return [];
  const at = seconds(`least(${times.map(({ name }) => identifier(name)).join(", ")})`);
  const isLate = `${at} > ${cuts[0]} and ${at} <= ${cuts.at(-1)}`;
  if ((await connection.query(`select from ${input.rows} where ${isLate} limit 1`)).rows.length === 0) return [];
  return [
    {
      arrival: "late-join",
      input,
      setup: [`update ${input.rows} set slim_ci_from = ${at} where ${isLate}`],
      cuts,
      isTime: true,
    },
  ];
}

const creationOf = ({ columns }: Slice): Column | undefined => {
  const others = columns.filter((column) => isTime(column) && !isUpdateStamp(column) && !isLoadStamp(column));
  return others.find(({ name }) => /creat|insert/i.test(name)) ?? others.find(({ name }) => !stateNames.test(name));
};

/** One row for each id, with a time of its last change. A log, where a change is a new row, is replayed as it is. */
async function showsUpdates(connection: Connection, slice: Slice): Promise<boolean> {
  const [stamp, created] = [slice.columns.find(isUpdateStamp), creationOf(slice)];
  if (!stamp) return false;
  const ids = slice.columns.filter(({ name }, position) => position === 0 || /(^|_)(id|key)$/i.test(name));
  const isUnique = ids.map(({ name }) => `count(distinct ${identifier(name)}::text) = count(*)`).join(" or ");
  const isLater = created ? `bool_or(${identifier(stamp.name)} > ${identifier(created.name)})` : "true";
  return (await firstRow(connection, `select (${isUnique}) and ${isLater} from ${slice.rows}`))[0] === "t";
}

const reads = ({ columns }: Lineage, slice: Slice, column: Column): boolean =>
  columns.some(({ relation, name }) => name === column.name && sameRelation(relation, slice.relation));

/** A model whose key tells the versions of a row apart keeps them on purpose, and no rebuild has them. */
function keepsVersions({ built: { node }, timing }: Setting, slice: Slice): boolean {
  if (node.resource_type === "snapshot") return false;
  const key = tokenize(uniqueKey(node).join(", "))
    .flatMap(({ name }) => name ?? [])
    .map((name) => timing.first.output(name));
  if (key.length === 0) return timing.isAntiJoin || timing.bound === "clock";
  const stamps = slice.columns.filter((column) => isUpdateStamp(column) || isLoadStamp(column));
  return key.some((part) => part.readsClock || stamps.some((stamp) => reads(part, slice, stamp)));
}

async function updates({ built, timing, slices }: Setting, input: Slice): Promise<Scenario[]> {
  const { connection } = built.build;
  const { rows, columns, timedBy } = input;
  const stamps = columns.filter((column) => isUpdateStamp(column) || isLoadStamp(column));
  const [stamp, created] = [identifier(columns.find(isUpdateStamp)?.name ?? ""), creationOf(input)];
  const version = (values: ReadonlyMap<Column, string>, from: string, until: string, where: string): string =>
    `insert into ${rows} select ${columns.map((column) => values.get(column) ?? identifier(column.name)).join(", ")}, ${from}, ${until} from ${rows} slim_ci_row where ${where}`;
  const stamped = (time: string): [Column, string][] => stamps.map((column) => [column, time]);
  // Towards zero, so that it still fits its type.
  const amounts = columns
    .filter(({ type }) => /^(numeric(\(\d+,[1-9]\d*\))?|real|double precision)$/.test(type))
    .map((column): [Column, string] => [column, `${identifier(column.name)} / 2`]);
  const atOnce = slices.map((slice) => `update ${slice.rows} set slim_ci_from = null`);
  const newest = slices.flatMap((slice) =>
    slice.columns
      .filter((column) => isUpdateStamp(column) || (slice.timedBy.includes(column) && isTime(column)))
      .map(({ name }) => `(select max(${seconds(identifier(name))}) from ${slice.rows})`),
  );
  const [now = "0"] = (await firstRow(connection, `select greatest(${newest.join(", ")})`)).map(String);
  const next = `${Number(now) + day}`;
  const change = (arrival: Arrival, which: string, values: [Column, string][], isOptional: boolean): Scenario => ({
    arrival,
    input,
    isOptional,
    setup: [
      ...atOnce,
      `update ${rows} set slim_ci_until = ${next} where ctid in (${which})`,
      version(new Map([...stamped(`to_timestamp(${next})`), ...values]), next, "null", "slim_ci_until is not null"),
    ],
    cuts: [now, next],
    isTime: true,
  });

  const followsUpdates = timedBy.some((column) => stamps.includes(column)) && !timing.isAntiJoin;
  const scenarios = [
    change(
      "old-update",
      `select ctid from ${rows} order by ${created ? identifier(created.name) : stamp} limit 10`,
      amounts,
      !followsUpdates,
    ),
  ];
  if (!input.arrival) return scenarios;

  const state = columns.find(
    (column) => stateNames.test(column.name) && timing.first.filters.some((filter) => reads(filter, input, column)),
  );
  if (state) {
    const name = identifier(state.name);
    const kind = (alias: string): string =>
      isTime(state) ? `(${alias}.${name} is null)::text` : `coalesce(${alias}.${name}::text, '')`;
    const following = `(select ${name} from ${rows} other order by ${kind("other")} <= ${kind("slim_ci_row")}, ${kind("other")} limit 1)`;
    scenarios.push(
      change(
        "state-change",
        `select distinct on (${kind("t")}) ctid from ${rows} t order by ${kind("t")}, ${stamp} desc limit 20`,
        [[state, following]],
        !followsUpdates,
      ),
    );
  }
  if (!created || followsUpdates) return scenarios;

  // The filter does not go by the stamp, so it has to look back as far as real updates have come after their rows.
  const [born, changed] = [seconds(identifier(created.name)), seconds(stamp)];
  const [at] = await firstRow(
    connection,
    `select ${changed} from ${rows} where ${changed} > ${born} order by ${changed} - ${born} desc, 1 desc limit 1`,
  );
  if (!at) return scenarios;
  const setup = [
    ...(timing.isTime ? [] : atOnce),
    version(new Map([...stamped(identifier(created.name)), ...amounts]), born, changed, `${changed} > ${born}`),
    `update ${rows} set slim_ci_from = greatest(${born}, ${changed}) where slim_ci_until is null`,
  ];
  return [...scenarios, { arrival: "update", input, setup, cuts: [`${Number(at) - 1}`, at], isTime: true }];
}

/** The first row that the model's filters let through, in a table that has none. */
function emptyStart(input: Slice, { first }: Timing): Scenario {
  const at = Math.floor(Date.now() / 1000);
  const values = input.columns.map((column) => {
    const wanted = first.comparisons.find(
      ({ isEquality, sides, constant }) => isEquality && constant !== undefined && reads(sides[0], input, column),
    );
    if (input.timedBy.includes(column) && isTime(column)) return `to_timestamp(${at})`;
    return wanted?.constant === undefined ? identifier(column.name) : `${literal(wanted.constant)}::${column.type}`;
  });
  const setup = [
    `with gone as (delete from ${input.rows} returning *) insert into ${input.rows} select ${values.join(", ")}, ${at}, null from (values (1)) one left join gone on true limit 1`,
  ];
  return { arrival: "empty-start", setup, cuts: [`${at - day}`, `${at}`], isTime: true };
}
