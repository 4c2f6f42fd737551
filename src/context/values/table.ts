// The result of a query, shaped like the agate table that dbt gives to templates.

import { ProjectError } from "../../errors.ts";
import {
  compare,
  Dict,
  equals,
  fromJson,
  HostObject,
  Methods,
  repr,
  str,
  Tuple,
  toJson,
  toList,
  type Value,
  ValueSet,
} from "../../jinja/index.ts";
import type { QueryResult } from "../../postgres/connection.ts";
import { DateTime } from "../../python/datetime/datetime.ts";
import { Decimal } from "../../python/decimal.ts";
import { lacking, words } from "../../python/unsupported.ts";

type Cells = Pick<QueryResult, "columns" | "rows">;
type Log = (message: string) => void;

/** A tuple whose items may also have names: a row, a column, or a table's columns or rows. */
class Sequence extends Tuple {
  override readonly typeName: string = "MappedSequence";
  readonly keys: readonly Value[];
  readonly #members: Dict | undefined;

  constructor(items: readonly Value[], keys: readonly Value[] = [], members?: Dict) {
    super(items);
    this.keys = keys;
    this.#members = members;
  }

  pairs(): [Value, Value][] {
    return this.keys.map((key, index) => [key, this.items[index] ?? null]);
  }

  override item(key: Value): Value | undefined {
    return typeof key === "string" ? this.items[this.keys.indexOf(key)] : super.item(key);
  }

  override attribute(name: string): Value | undefined {
    return this.#members?.get(name) ?? sequenceMethods.bind(this, name);
  }
}

const sequenceMethods = new Methods<Sequence>()
  .add("values_distinct", [], ({ items }) => new Tuple(toList(new ValueSet(items))))
  .add("values_without_nulls", [], ({ items }) => new Tuple(items.filter((item) => item !== null)))
  .add("values_sorted", [], ({ items }) => items.toSorted(nullsLast))
  .add("values_without_nulls_sorted", [], ({ items }) => items.filter((item) => item !== null).sort(nullsLast))
  .add("values", [], ({ items }) => new Tuple(items))
  .add("keys", [], ({ keys }) => new Tuple(keys))
  .add("items", [], (sequence) => new Tuple(sequence.pairs().map((pair) => new Tuple(pair))))
  .add("dict", [], (sequence) => new Dict(sequence.pairs()))
  .add("get", ["key", "default?"], (sequence, key, fallback = null) => {
    const value = sequence.item(key);
    return value === undefined ? fallback : value;
  });

function nullsLast(left: Value, right: Value): number {
  return left === null || right === null ? Number(left === null) - Number(right === null) : compare(left, right);
}

/** agate's type of a column, which dbt takes from the values. Templates tell it by how it prints. */
class DataType extends HostObject {
  readonly typeName: string;
  readonly sql: string;

  constructor(cells: readonly Value[]) {
    super();
    const value = cells.find((cell) => cell !== null) ?? 0n;
    const isWhole = (cell: Value): boolean => cell === null || !/\.\d*[1-9]/.test(str(cell));
    if (typeof value === "boolean") [this.typeName, this.sql] = ["Boolean", "boolean"];
    else if (typeof value === "bigint") [this.typeName, this.sql] = ["Integer", "integer"];
    else if (typeof value === "string") [this.typeName, this.sql] = ["Text", "text"];
    else if (!(value instanceof DateTime))
      [this.typeName, this.sql] = ["Number", cells.every(isWhole) ? "integer" : "float8"];
    else if (value.microsecond === undefined) [this.typeName, this.sql] = ["Date", "date"];
    else [this.typeName, this.sql] = ["DateTime", "timestamp without time zone"];
  }

  override attribute(name: string): Value | undefined {
    return dataTypeMethods.bind(this, name);
  }
}

const asText = (value: Value): Value =>
  value === null ? null : value instanceof DateTime ? str(value).replace(" ", "T") : str(value);

const dataTypeMethods = new Methods<DataType>()
  .add("csvify", ["d"], (_, value) => asText(value))
  .add("jsonify", ["d"], ({ typeName }, value) => {
    if (value === null || typeName === "Boolean" || typeName === "Integer") return value;
    return typeName === "Number" ? Number(str(value)) : asText(value);
  });

const otherMembers = words(`aggregate bar_chart bins column_chart compute denormalize find from_csv from_fixed from_json
  from_object homogenize join line_chart merge normalize pivot scatterplot to_csv to_json where`);

export class Table extends Tuple {
  override readonly typeName: string = "Table";
  readonly #names: readonly string[];
  readonly #rows: readonly Sequence[];
  readonly result: Cells;
  readonly log: Log | undefined;
  #columns: Sequence | undefined;

  constructor({ columns, rows }: Cells, log?: Log) {
    const names = distinctNames(columns.map(({ name }) => name));
    const cell = (text: string | null, index: number): Value =>
      text === null ? null : readCell(text, columns[index]?.typeOid ?? 0);
    const sequences = rows.map((row) => new Sequence(row.map(cell), names));
    super(sequences);
    this.result = { columns, rows };
    this.log = log;
    this.#names = names;
    this.#rows = sequences;
  }

  matrix(): Value[] {
    return this.#rows.map(({ items }) => new Tuple(items));
  }

  override attribute(name: string): Value | undefined {
    if (name === "rows") return new Sequence(this.#rows);
    if (name === "row_names") return null;
    if (name === "column_names") return new Tuple(this.#names);
    if (name === "column_types") return new Tuple(this.#names.map((_, index) => new DataType(this.#cells(index))));
    if (name !== "columns") return tableMethods.bind(this, name) ?? lacking("Table", otherMembers, name);
    this.#columns ??= new Sequence(
      this.#names.map((column, index) => {
        const cells = this.#cells(index);
        return new Sequence(cells, [], Dict.of({ name: column, index: BigInt(index), data_type: new DataType(cells) }));
      }),
      this.#names,
    );
    return this.#columns;
  }

  #cells(index: number): Value[] {
    return this.#rows.map(({ items }) => items[index] ?? null);
  }

  sqlType(index: number): string {
    return new DataType(this.#cells(index)).sql;
  }

  /** The positions of one named column, of several, or of all. */
  positions(key: Value = null): number[] {
    if (key === null) return [...this.#names.keys()];
    return (typeof key === "string" ? [key] : toList(key)).map((name) => {
      const position = this.#names.indexOf(str(name));
      if (position < 0) throw new ProjectError(`The query's result has no column ${repr(name)}.`);
      return position;
    });
  }

  /** Each row's position, with its values in the named columns. */
  keyed(key: Value = null): { readonly row: number; readonly values: Value[] }[] {
    const positions = this.positions(key);
    return this.#rows.map(({ items }, row) => ({ row, values: positions.map((position) => items[position] ?? null) }));
  }

  /** The positions of the rows that have each value, in the order in which the values first appear. */
  groups(key: Value = null): [Value, number[]][] {
    const indexes = new Dict();
    const groups: [Value, number[]][] = [];
    for (const { row, values } of this.keyed(key)) {
      const value = typeof key === "string" ? (values[0] ?? null) : new Tuple(values);
      if (!indexes.has(value)) indexes.set(value, groups.push([value, []]) - 1);
      groups[Number(indexes.get(value))]?.[1].push(row);
    }
    return groups;
  }

  part(rows: readonly number[] = [...this.#rows.keys()], columns = this.positions()): Table {
    const { result } = this;
    return new Table(
      {
        columns: columns.flatMap((position) => result.columns[position] ?? []),
        rows: rows.map((row) => columns.map((position) => result.rows[row]?.[position] ?? null)),
      },
      this.log,
    );
  }

  override repr(): string {
    return `<Table of ${this.#rows.length} rows>`;
  }
}

const tableMethods = new Methods<Table>()
  // Row values stay out of logs, which more people can read than the database.
  .add(
    ["print_table", "print_csv", "print_json", "print_html", "print_bars", "print_structure"],
    ["*args", "**options"],
    ({ result, log }) => {
      const names = result.columns.map(({ name }) => name).join(", ");
      log?.(`A template printed ${result.rows.length} row(s) of ${names}. Their values are not shown.`);
      return null;
    },
  )
  .add("select", ["key"], (table, key) => table.part(undefined, table.positions(key)))
  .add("exclude", ["key"], (table, key) => {
    const left = table.positions(key);
    return table.part(
      undefined,
      table.positions().filter((position) => !left.includes(position)),
    );
  })
  .add("limit", ["start_or_stop?: int", "stop?: int"], (table, first, stop) =>
    table.part([...table.items.keys()].slice(...(stop === undefined ? [0, first] : [first, stop]))),
  )
  .add("order_by", ["key", "reverse?: bool"], (table, key, reverse) => {
    const sorted = table.keyed(key).sort((left, right) => {
      const at = left.values.findIndex((value, index) => !equals(value, right.values[index] ?? null));
      return nullsLast(left.values[at] ?? null, right.values[at] ?? null) * (reverse ? -1 : 1);
    });
    return table.part(sorted.map(({ row }) => row));
  })
  .add("distinct", ["key?"], (table, key) => table.part(table.groups(key).flatMap(([, rows]) => rows.slice(0, 1))))
  .add("group_by", ["key: str"], (table, key) => {
    const groups = table.groups(key);
    return new Sequence(
      groups.map(([, rows]) => table.part(rows)),
      groups.map(([value]) => value),
    );
  })
  .add("rename", ["column_names"], ({ result, log }, names) => {
    const columns = result.columns.map(({ name, typeOid }, index) => ({
      name: str((names instanceof Dict ? names.get(name) : toList(names)[index]) ?? name),
      typeOid,
    }));
    return new Table({ ...result, columns }, log);
  });

function distinctNames(names: readonly string[]): string[] {
  const counts = new Map<string, number>();
  return names.map((name) => {
    const count = (counts.get(name) ?? 0) + 1;
    counts.set(name, count);
    return count === 1 ? name : `${name}_${count}`;
  });
}

/** dbt hands JSON and arrays to templates as JSON text. */
function readJson(text: string): Value {
  const value = fromJson(text) ?? null;
  return Array.isArray(value) || value instanceof Dict ? toJson(value) : value;
}

function readArray(text: string, elementsAreText: boolean): Value {
  const json = text.replace(/[{}]|"((?:[^"\\]|\\.)*)"|[^{},]+/gs, (token, quoted: string | undefined) => {
    if (token === "{" || token === "}") return token === "{" ? "[" : "]";
    if (token === "NULL") return "null";
    return elementsAreText ? JSON.stringify(quoted?.replace(/\\(.)/gs, "$1") ?? token) : token;
  });
  return readJson(json) ?? text;
}

const typeReaders: readonly (readonly [oids: readonly number[], read: (text: string) => Value])[] = [
  [[16], (text) => text === "t"],
  [[20, 21, 23, 26], BigInt],
  [[700, 701], (text) => Decimal.parse(repr(Number(text))) ?? Number(text)],
  [[1700], (text) => Decimal.parse(text) ?? Number(text)],
  [[1082, 1114, 1184], (text) => DateTime.parse(text) ?? text],
  [[114, 3802], readJson],
  [[1005, 1007, 1016], (text) => readArray(text, false)],
  [[1003, 1009, 1014, 1015], (text) => readArray(text, true)],
];
const readers = new Map(typeReaders.flatMap(([oids, read]) => oids.map((oid) => [oid, read] as const)));

function readCell(text: string, typeOid: number): Value {
  const read = readers.get(typeOid);
  return read ? read(text) : text;
}
