// The raw tables, and what loaders do to them.
import { type Load, type Project, type Source, sources } from "../life.ts";
import type { Random } from "./random.ts";

/** Each project carries one awkward column through all its nodes. `value` makes one of an integer. */
export const postgresOddTypes = {
  json: { name: "odd", type: "json", value: (n: number) => `'{"b": ${n},  "a": [1, null]}'` },
  jsonb: { name: "odd", type: "jsonb", value: (n: number) => `'{"n": ${n % 3}.${"0".repeat(1 + (n % 2))}}'` },
  array: { name: "odd", type: "integer[]", value: (n: number) => `array[${n}, null]` },
  enum: { name: "odd", type: "raw.mood", value: (n: number) => `(enum_range(null::raw.mood))[${1 + (n % 3)}]` },
  // Equal values that are written differently.
  scale: { name: "odd", type: "numeric", value: (n: number) => `1.${"0".repeat(1 + (n % 4))}` },
  float: { name: "odd", type: "float8", value: (n: number) => ["'NaN'", "'-0'", "0", `${n} / 7.0`][n % 4] },
  collation: { name: "odd", type: 'text collate "POSIX"', value: (n: number) => ["'a'", "'A'", "'é'", "''"][n % 4] },
  mixedCase: { name: '"Odd One"', type: "text", value: (n: number) => `'it''s ${n}'` },
} as const;

export const trinoOddTypes = {
  list: { name: "odd", type: "array(integer)", value: (n: number) => `array[${n}, null]` },
  map: { name: "odd", type: "map(varchar, integer)", value: (n: number) => `map(array['n'], array[${n}])` },
  row: {
    name: "odd",
    type: "row(n integer, tags array(varchar))",
    value: (n: number) => `row(${n}, array['x', null])`,
  },
  double: { name: "odd", type: "double", value: (n: number) => ["nan()", "-0e0", "0e0", `${n} / 7e0`][n % 4] },
  wide: { name: "odd", type: "decimal(38,20)", value: (n: number) => `decimal '1.${String(n).padStart(20, "0")}'` },
  spaced: { name: '"Odd One"', type: "varchar", value: (n: number) => `'it''s ${n}'` },
} as const;

export const oddTypes = { ...postgresOddTypes, ...trinoOddTypes };

export type OddType = keyof typeof oddTypes;

export const columnsOf = ({ oddType }: Project) => `id, grp, amt, updated_at, born, ${oddTypes[oddType].name}`;

/** Without a collation, which a function's result cannot have. */
export function resultOf({ oddType }: Project): string {
  const { name, type } = oddTypes[oddType];
  return `table (id int, grp text, amt numeric, updated_at timestamp, born timestamp, ${name} ${type.replace(/ collate.*/, "")})`;
}

const rate = (value: number) =>
  `create or replace function raw.rate() returns int language sql stable as 'select ${value}'`;

export function rawSetup(project: Project): string[] {
  const { name, type } = oddTypes[project.oddType];
  if (project.warehouse === "trino") {
    const columns = `id int, grp varchar, amt decimal(10,2), updated_at timestamp(6), born timestamp(6), ${name} ${type}`;
    return [
      ...sources.map((source) => `create table raw.${source} (${columns})`),
      "create table raw.alarms (test varchar)",
    ];
  }
  const columns = `id int, grp text, amt numeric(10,2), updated_at timestamp, born timestamp, ${name} ${type}`;
  return [
    "create schema raw",
    "create schema side",
    "create type raw.mood as enum ('sad', 'calm', 'glad')",
    ...sources.map((source) => `create table raw.${source} (${columns})`),
    "create table raw.alarms (test text)",
    "create table side.log (node text, what text, count bigint)",
    rate(0),
  ];
}

/** The rows that a step loads have times within this day. */
export const dayOf = (step: number) => `2024-01-${String(step + 1).padStart(2, "0")}`;

/** Gives the loads of one step after another. */
export function loader(random: Random, oddType: OddType): (step: number, isClean: boolean) => Load[] {
  const lastId = { a: 0, b: 0 };
  const spoiled = new Set<Source>();
  let label = "calm";

  function load(source: Source, step: number, isClean: boolean): Load {
    const table = `raw.${source}`;
    let hour = 0;
    const now = () => `timestamp '${dayOf(step)} ${++hour}:00'`;
    const odd = () => oddTypes[oddType].value(random.between(0, 11));
    const someRow = () => `id = ${random.between(1, lastId[source])}`;
    const row = (id: number | null, amt = random.between(1, 9999) / 100, time = now()) => {
      const born = `cast(date_trunc('year', now() at time zone 'UTC') as timestamp) - interval '${random.between(0, 2)}' year`;
      return `(${id}, ${random.pick(["'x'", "'y'", "'X'", "null"])}, ${amt}, ${time}, ${born}, ${odd()})`;
    };
    const statements: string[] = [];
    const rows: string[] = [];
    if (spoiled.delete(source)) statements.push(`update ${table} set amt = 1, updated_at = ${now()} where amt < 0`);
    if (step > 0) {
      if (random.chance(0.7))
        statements.push(`update ${table} set amt = amt + 7, updated_at = ${now()} where ${someRow()}`);
      // A correction that leaves no trace in the load time.
      if (random.chance(0.3))
        statements.push(`update ${table} set ${oddTypes[oddType].name} = ${odd()} where ${someRow()}`);
      if (random.chance(0.5)) statements.push(`delete from ${table} where ${someRow()}`);
      if (random.chance(0.15)) rows.push(row(++lastId[source], undefined, `timestamp '${dayOf(step - 1)} 0:30'`));
    }
    if (random.chance(0.1)) rows.push(row(null));
    if (!isClean && random.chance(0.15)) {
      rows.push(row(++lastId[source], -5000));
      spoiled.add(source);
    }
    for (let count = step === 0 ? 5 : random.between(1, 2); count > 0; count--) rows.push(row(++lastId[source]));
    return { source, sql: [...statements, `insert into ${table} values\n  ${rows.join(",\n  ")}`].join(";\n") };
  }

  return (step, isClean) => {
    // A source that stands still is what lets a deploy skip.
    const moving = sources.filter((source) => step === 0 || spoiled.has(source) || random.chance(0.65));
    const loads = moving.map((source) => load(source, step, isClean));
    if (step > 0 && random.chance(0.15)) loads.push({ sql: rate(step) });
    if (step > 0 && oddType === "enum" && label === "calm" && random.chance(0.3)) {
      label = "serene";
      loads.push({ sql: `alter type raw.mood rename value 'calm' to '${label}'` });
    }
    return loads;
  };
}

/** A change that no load time shows. `count` is another number each time. */
export function quietChange(random: Random, source: Source, count: number): Load {
  const table = `raw.${source}`;
  const row = `id = ${random.between(1, 6)}`;
  const rest = `select * from ${table} where (${row}) is not true`;
  const sql = random.pick([
    `update ${table} set grp = 'y', amt = amt + 1 where ${row}`,
    `update ${table} set amt = amt`,
    `delete from ${table} where ${row}`,
    `create temp table reloaded as ${rest}; truncate ${table}; insert into ${table} table reloaded; drop table reloaded`,
    `create table raw.next (like ${table}); insert into raw.next ${rest};
alter table ${table} rename to ${source}_${count}; alter table raw.next rename to ${source}`,
  ]);
  return { sql };
}
