// The result of a query, shaped like the agate table that dbt gives to templates.

import { Dict, fromJson, Methods, repr, str, Tuple, toJson, toList, type Value, ValueSet } from "../../jinja/index.ts";
import type { QueryResult } from "../../postgres/connection.ts";
import { DateTime } from "../../python/datetime/datetime.ts";
import { Decimal } from "../../python/decimal.ts";
import { Unsupported } from "../../python/unsupported.ts";

type Cells = Pick<QueryResult, "columns" | "rows">;
type Log = (message: string) => void;

/** A tuple whose items may also have names: a row, a column, or a table's columns or rows. */
class Sequence extends Tuple {
  override readonly typeName: string = "MappedSequence";
  readonly keys: readonly string[];
  readonly #name: string | undefined;

  constructor(items: readonly Value[], keys: readonly string[] = [], name?: string) {
    super(items);
    this.keys = keys;
    this.#name = name;
  }

  pairs(): [Value, Value][] {
    return this.keys.map((key, index) => [key, this.items[index] ?? null]);
  }

  override item(key: Value): Value | undefined {
    return typeof key === "string" ? this.items[this.keys.indexOf(key)] : super.item(key);
  }

  override attribute(name: string): Value | undefined {
    return (name === "name" ? this.#name : undefined) ?? sequenceMethods.bind(this, name);
  }
}

const sequenceMethods = new Methods<Sequence>()
  .add("values_distinct", [], ({ items }) => new Tuple(toList(new ValueSet(items))))
  .add("values_without_nulls", [], ({ items }) => new Tuple(items.filter((item) => item !== null)))
  .add("values", [], ({ items }) => new Tuple(items))
  .add("keys", [], ({ keys }) => new Tuple(keys))
  .add("items", [], (sequence) => new Tuple(sequence.pairs().map((pair) => new Tuple(pair))))
  .add("dict", [], (sequence) => new Dict(sequence.pairs()))
  .add("get", ["key", "default?"], (sequence, key, fallback = null) => {
    const value = sequence.item(key);
    return value === undefined ? fallback : value;
  });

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

  override attribute(name: string): Value {
    if (name === "rows") return new Sequence(this.#rows);
    if (name === "column_names") return new Tuple(this.#names);
    if (name !== "columns") return tableMethods.bind(this, name) ?? new Unsupported(`Table.${name}`);
    const cells = (index: number): Value[] => this.#rows.map(({ items }) => items[index] ?? null);
    this.#columns ??= new Sequence(
      this.#names.map((column, index) => new Sequence(cells(index), [], column)),
      this.#names,
    );
    return this.#columns;
  }

  override repr(): string {
    return `<Table of ${this.#rows.length} rows>`;
  }
}

const tableMethods = new Methods<Table>()
  // Row values stay out of logs, which more people can read than the database.
  .add(["print_table", "print_csv", "print_json"], ["*args", "**options"], ({ result, log }) => {
    const names = result.columns.map(({ name }) => name).join(", ");
    log?.(`A template printed ${result.rows.length} row(s) of ${names}. Their values are not shown.`);
    return null;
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
