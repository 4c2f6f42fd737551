// A bounded copy of each stored input. A replay and its rebuild read the same one, so any sample gives a fair comparison.
// A good one has the newest rows, the older rows of their keys, and the rows that those are joined to.
import type { RelationName } from "../../postgres/names.ts";
import { keyColumns } from "../../sql/keys.ts";
import { type Column, flag, isNumber, listOf } from "../dialect.ts";
import { count, type Table, unlessFailed, type Version, type Workbench } from "../workbench.ts";
import { type Declared, declaredFor } from "./declared.ts";
import { mayName, type Profile, profile, type Sample } from "./profile.ts";
import { fewestTimes, findRoles, type Roles } from "./roles.ts";
import type { Stored, StoredInputs } from "./stored-inputs.ts";
import { columnsAmong, type Filter } from "./timing.ts";

export type Input = Sample & {
  readonly relation: RelationName;
  readonly declared: Declared;
  readonly profile: Profile;
  readonly roles: Roles;
  /** Its columns that the filter compares. */
  readonly compared: readonly Column[];
};

const [newestRows, olderRows] = [4000, 2000];
/** So many of the newest rows get all the older rows of their keys, by each of so many columns. */
const [seedRows, keysTried] = [100, 2];

/** Those that the filter looks at come first. */
export async function takeSamples(version: Version, { stored }: StoredInputs, filter: Filter): Promise<Input[]> {
  const { bench } = version;
  const comparedIn = ({ relation, table }: Stored): Column[] =>
    columnsAmong(filter.compared, { relation, columns: table.columns });
  const inputs: Input[] = [];
  for (const each of stored.toSorted((left, right) => Number(!comparedIn(left)[0]) - Number(!comparedIn(right)[0]))) {
    const { relation, table } = each;
    const [compared, declared] = [comparedIn(each), declaredFor(each)];
    const learn = async (select: string, head?: Profile): Promise<Input> => {
      const { sql: rows } = await bench.create(
        `select ${listOf(table.columns)}, ${bench.dialect.rowNumber} as slim_ci_id from (${select}) some_rows`,
      );
      const wanted = [...compared, declared.created, declared.updated, declared.loaded].flatMap((one) => one || []);
      const counts = await profile(bench, { rows, columns: table.columns, head }, wanted);
      const roles = findRoles(counts, declared, compared);
      return { relation, columns: table.columns, rows, declared, profile: counts, roles, compared };
    };
    const head = await learn(`select * from ${table.sql} t limit ${newestRows}`);
    const better = head.profile.rows === newestRows && (await chooseRows(version, table, head, inputs, filter));
    const input = better ? await learn(better, head.profile) : head;
    // No row matches where the join goes by an expression. The model then reads the table itself.
    if (!better || input.profile.rows > 0) inputs.push(input);
  }
  return inputs;
}

/** Of a table that is larger than `head`. */
async function chooseRows(
  version: Version,
  table: Table,
  head: Input,
  others: readonly Input[],
  filter: Filter,
): Promise<string | undefined> {
  const { bench } = version;
  const all = `select * from ${table.sql} t`;
  const joined = joinedTo(bench, head, others, filter);
  if (joined && head.compared.length === 0) {
    // In order, so that the limit leaves all but one of the groups whole.
    const rows = `${all} where ${joined.condition} order by ${joined.column.sql} desc limit ${newestRows + olderRows}`;
    return `select * from (${rows}) t order by ${joined.column.sql}`;
  }
  const { followed, runStamp, updated, doubtful, created } = head.roles;
  const time = followed.find((each) => each !== runStamp && each !== created) ?? updated ?? doubtful ?? created;
  const order = (followed[0] ? time?.value : head.compared.find(isNumber)?.sql) ?? time?.value ?? head.profile.key?.sql;
  if (!order) return undefined;

  const newest = await bench.create(`${all} where ${order} is not null order by ${order} desc limit ${newestRows}`);
  const isOlder = `${order} < (select min(${order}) from ${newest.sql} t)`;
  const seeds = `(select * from ${newest.sql} t order by ${order} desc limit ${seedRows}) seeds`;
  const entities =
    (await unlessFailed(bench, () => version.aggregates())) === false ? [] : entitiesOf(version, head, filter);
  const related = [
    joined?.condition ?? [],
    entities.map(({ sql }) => `${sql} in (select ${sql} from ${seeds})`),
  ].flat();
  const older = related.map((condition, at) =>
    [all, `where ${isOlder} and ${condition}`, ...related.slice(0, at).map((taken) => `and ${flag(taken)} = 0`)].join(
      " ",
    ),
  );
  const { dialect } = bench;
  const period = time && filter.unit ? dialect.truncate(filter.unit, dialect.timeAt(time.seconds)) : order;
  // The newest rows of a busy table may all be of one day.
  const isNarrow = (await count(bench, `select count(distinct ${period}) from ${newest.sql} t`)) < fewestTimes;
  const parts = isNarrow ? [await spreadOut(bench, table, isOlder)] : older;
  const limited = parts.map((select, at) => `select * from (${select} limit ${olderRows}) older_${at}`);
  return [...limited, `select * from (select * from ${newest.sql} t order by ${order}) newest`].join(" union all ");
}

/** The columns that may name a customer, a session or the like: those behind the model's key, then the most varied. */
function entitiesOf({ node }: Version, input: Input, { lineages }: Filter): Column[] {
  const { distinct, key, times } = input.profile;
  const behindKey = columnsAmong(
    (keyColumns(node) ?? []).flatMap((name) => lineages?.first.output(name).columns ?? []),
    input,
  );
  const rank = (column: Column): number =>
    (column === key ? -newestRows : behindKey.includes(column) ? newestRows : 0) + (distinct.get(column) ?? 0);
  return [...distinct.keys()]
    .filter((column) => mayName(column) && !times.some((each) => each.column === column))
    .toSorted((left, right) => rank(right) - rank(left))
    .slice(0, keysTried);
}

async function spreadOut(bench: Workbench, table: Table, condition: string): Promise<string> {
  const { dialect } = bench;
  const rows = `${table.sql} t where ${condition}`;
  const every = Math.ceil((await count(bench, `select count(*) + 1 from ${rows}`)) / (0.8 * olderRows));
  const draw = dialect.hash(dialect.asText(dialect.rowNumber));
  return `select ${listOf(table.columns)} from (select t.*, ${draw} as slim_ci_draw from ${rows}) t where mod(slim_ci_draw, ${every}) = 0`;
}

/** A condition for the rows that the samples so far are joined to. */
function joinedTo(
  { dialect }: Workbench,
  input: Input,
  others: readonly Input[],
  { lineages }: Filter,
): { column: Column; condition: string } | undefined {
  for (const { sides } of lineages?.first.comparisons.filter(({ isEquality }) => isEquality) ?? []) {
    const joining = sides.flatMap(({ columns }) => columns);
    const [own] = columnsAmong(joining, input);
    for (const sample of own ? others : []) {
      const [other] = columnsAmong(joining, sample);
      const value = ({ sql }: Column): string => (other?.type === own?.type ? sql : dialect.asText(sql));
      if (own && other)
        return { column: own, condition: `${value(own)} in (select ${value(other)} from ${sample.rows} joined)` };
    }
  }
  return undefined;
}
