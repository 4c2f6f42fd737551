// Updates to rows that are already loaded. A table holds only each row's last version, so the others are made up.
import type { Column } from "../../../postgres/catalog.ts";
import type { Connection } from "../../../postgres/connection.ts";
import { identifier } from "../../../postgres/names.ts";
import type { Arrival } from "../../../report/explain-replay.ts";
import { isStamp, isTime, isUpdateStamp } from "../../loading/lineages.ts";
import { creationOf, followsUpdates, idsOf, keepsVersions, stateOf } from "../../loading/updates.ts";
import { hidesUpdates } from "./hidden-updates.ts";
import { day, firstRow, type Scenario, type Setting } from "./scenario.ts";
import { type Slice, seconds } from "./slices.ts";

export async function planUpdates(setting: Setting, input: Slice): Promise<Scenario[]> {
  const { connection } = setting.built.build;
  if (keepsVersions(setting.built.node, setting.timing, input)) return [];
  if (await hidesUpdates(connection, input.relation)) return updates(setting, input, []);
  const stamps = input.columns.filter(isStamp);
  return (await showsUpdates(connection, input)) ? updates(setting, input, stamps) : [];
}

/** One row for each id, with a time of its last change. A log, where a change is a new row, is replayed as it is. */
async function showsUpdates(connection: Connection, slice: Slice): Promise<boolean> {
  const [stamp, created] = [slice.columns.find(isUpdateStamp), creationOf(slice)];
  if (!stamp) return false;
  const isUnique = idsOf(slice)
    .map(({ name }) => `count(distinct ${identifier(name)}::text) = count(*)`)
    .join(" or ");
  const isLater = created ? `bool_or(${identifier(stamp.name)} > ${identifier(created.name)})` : "true";
  return (await firstRow(connection, `select (${isUnique}) and ${isLater} from ${slice.rows}`))[0] === "t";
}

/** `stamps` are the columns that an update moves. */
async function updates(
  { built, timing, slices }: Setting,
  input: Slice,
  stamps: readonly Column[],
): Promise<Scenario[]> {
  const { connection } = built.build;
  const { rows, columns, timedBy } = input;
  const [stamp, created] = [identifier(stamps.find(isUpdateStamp)?.name ?? ""), creationOf(input)];
  const version = (values: ReadonlyMap<Column, string>, from: string, until: string, where: string): string =>
    `insert into ${rows} select ${columns.map((column) => values.get(column) ?? identifier(column.name)).join(", ")}, ${from}, ${until} from ${rows} slim_ci_row where ${where}`;
  const stamped = (time: string): [Column, string][] => stamps.map((column) => [column, time]);
  // Towards zero, so that it still fits its type.
  const amounts = columns
    .filter(({ type }) => /^(numeric(\(\d+,[1-9]\d*\))?|real|double precision)$/.test(type))
    .map((column): [Column, string] => [column, `${identifier(column.name)} / 2`]);
  const isFollowed = followsUpdates(timing, input, stamps);
  const atOnce = slices.map((slice) => `update ${slice.rows} set slim_ci_from = null`);
  const newest = slices.flatMap((slice) =>
    slice.columns
      .filter((column) => isUpdateStamp(column) || (slice.timedBy.includes(column) && isTime(column)))
      .map(({ name }) => `(select max(${seconds(identifier(name))}) from ${slice.rows})`),
  );
  const [now] = await firstRow(connection, `select greatest(${["null", ...newest].join(", ")})`);
  if (!now || !(created || stamps.length > 0)) return [];
  const change = (arrival: Arrival, which: string, values: [Column, string][], last = now): Scenario => {
    const next = `${Number(last) + day}`;
    return {
      arrival,
      input,
      isOptional: !isFollowed,
      setup: [
        ...atOnce,
        `update ${rows} set slim_ci_until = ${next} where ctid in (${which})`,
        version(new Map([...stamped(`to_timestamp(${next})`), ...values]), next, "null", "slim_ci_until is not null"),
      ],
      cuts: [last, next],
    };
  };

  const age = created ? identifier(created.name) : stamp;
  const oldest = `select ctid from ${rows} order by ${age} limit 10`;
  const scenarios = [change("old-update", oldest, amounts)];
  if (!isFollowed && input.arrival && timing.isTime && timing.bound === "table") {
    // In busy data every group has a recent row, which brings its old ones along. One much later row ends that.
    const later = `${Number(now) + 365 * day}`;
    const moved = [...new Set([...timedBy.filter(isTime), ...stamps])].map(
      ({ name }) => `${identifier(name)} = to_timestamp(${later})`,
    );
    const quiet = change("quiet-update", oldest, amounts, later);
    const move = `update ${rows} set ${moved.join(", ")} where ctid = (select ctid from ${rows} order by ${age} desc nulls last limit 1)`;
    if (moved.length > 0) scenarios.push({ ...quiet, setup: [move, ...quiet.setup] });
  }
  if (!input.arrival || stamps.length === 0) return scenarios;

  const state = stateOf(timing, input);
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
      ),
    );
  }
  if (!created || isFollowed) return scenarios;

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
  return [...scenarios, { arrival: "update", input, setup, cuts: [`${Number(at) - 1}`, at] }];
}
