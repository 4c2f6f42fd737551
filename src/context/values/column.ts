import { ProjectError } from "../../errors.ts";
import { defineFunction, fromPlain, HostObject, Methods, str, type Value } from "../../jinja/index.ts";
import { Namespace } from "../../python/namespace.ts";
import { quoteName } from "./relation.ts";

const stringPattern = /^(?:text|character varying|character|varchar)$/i;
const numericPattern = /^(?:numeric|decimal)$/i;
const floatPattern = /^(?:real|float[48]?|double|double precision)$/i;
const integerPattern = /^(?:(?:small|big)(?:int|serial)|integer|serial[248]?|int[248])$/i;
const binaryPrecision = new Map([
  ["smallint", 16],
  ["integer", 32],
  ["bigint", 64],
  ["real", 24],
  ["double precision", 53],
]);

/** What psycopg2 calls each type, by oid. */
const driverTypes = new Map(
  Object.entries({
    LONGINTEGER: [20],
    INTEGER: [21, 23],
    FLOAT: [700, 701],
    DECIMAL: [1700],
    TEXT: [18, 19, 25, 1042, 1043],
    BOOLEAN: [16],
    DATETIME: [1114],
    DATETIMETZ: [1184],
    TIME: [1083, 1266],
    DATE: [1082],
    INTERVAL: [1186],
    BINARY: [17],
    ROWID: [26],
    JSON: [114],
    JSONB: [3802],
    LONGINTEGERARRAY: [1016],
    INTEGERARRAY: [1005, 1007],
    FLOATARRAY: [1021, 1022],
    DECIMALARRAY: [1231],
    STRINGARRAY: [1002, 1003, 1009, 1014, 1015],
    BOOLEANARRAY: [1000],
    DATETIMEARRAY: [1115],
    DATETIMETZARRAY: [1185],
    DATEARRAY: [1182],
    TIMEARRAY: [1183, 1270],
    INTERVALARRAY: [1187],
    JSONARRAY: [199],
    JSONBARRAY: [3807],
  }).flatMap(([name, oids]) => oids.map((oid) => [oid, name] as const)),
);

type Sizes = { length?: number | undefined; precision?: number | undefined; scale?: number | undefined };

export class Column extends HostObject {
  readonly typeName: string = "PostgresColumn";
  readonly name: string;
  readonly dtype: string;
  readonly sizes: Sizes;

  constructor(name: string, dtype: string, sizes: Sizes = {}) {
    super();
    this.name = name;
    this.dtype = dtype;
    this.sizes = sizes;
  }

  /** From `format_type`'s text to what dbt reads in `information_schema.columns`. */
  static fromCatalog(name: string, type: string): Column {
    if (type.endsWith("[]")) return new Column(name, "ARRAY");
    const [modifier = "", first, second] = /\((\d+)(?:,(-?\d+))?\)/.exec(type) ?? [];
    const dtype = type.replace(modifier, "");
    const size = first === undefined ? undefined : Number(first);
    if (stringPattern.test(dtype)) return new Column(name, dtype, { length: size });
    if (numericPattern.test(dtype)) return new Column(name, dtype, { precision: size, scale: size && Number(second) });
    return new Column(name, dtype, {
      precision: binaryPrecision.get(dtype),
      scale: integerPattern.test(dtype) ? 0 : undefined,
    });
  }

  /** A column of a query's result, as dbt-postgres describes it. */
  static fromDriver(name: string, typeOid: number): Column {
    return new Column(name, driverTypes.get(typeOid) ?? `unknown type_code ${typeOid}`);
  }

  stringSize(): number {
    if (!stringPattern.test(this.dtype))
      throw new ProjectError(`The column '${this.name}' is not text, so it has no size.`);
    return this.sizes.length ?? 256;
  }

  canExpandTo(other: Column): boolean {
    return [this, other].every(({ dtype }) => stringPattern.test(dtype)) && other.stringSize() > this.stringSize();
  }

  dataType(): string {
    const { dtype, sizes } = this;
    if (numericPattern.test(dtype)) return numericType(dtype, sizes.precision, sizes.scale);
    const unsized = /^text$/i.test(dtype) || (/^character varying$/i.test(dtype) && sizes.length === undefined);
    return stringPattern.test(dtype) && !unsized ? stringType(this.stringSize()) : dtype;
  }

  override attribute(name: string): Value | undefined {
    const own = methods.bind(this, name);
    return own === undefined ? classMethods.bind(null, name) : own;
  }

  override equals(other: Value): boolean {
    return other instanceof Column && other.repr() === this.repr();
  }

  override hash(): undefined {
    return undefined;
  }

  override repr(): string {
    return `<${this.typeName} ${this.name} (${this.dataType()})>`;
  }
}

function stringType(size: number): string {
  return `character varying(${size})`;
}

function numericType(dtype: string, precision: number | undefined, scale: number | undefined): string {
  return precision === undefined || scale === undefined ? dtype : `${dtype}(${precision},${scale})`;
}

function translateType(dtype: string): string {
  return /^string$/i.test(dtype) ? "TEXT" : dtype;
}

const methods = new Methods<Column>()
  .property(["name", "column"], ({ name }) => name)
  .property("quoted", ({ name }) => quoteName(name))
  .property("dtype", ({ dtype }) => dtype)
  .property(["data_type", "expanded_data_type"], (column) => column.dataType())
  .property("char_size", ({ sizes }) => fromPlain(sizes.length))
  .property("numeric_precision", ({ sizes }) => fromPlain(sizes.precision))
  .property("numeric_scale", ({ sizes }) => fromPlain(sizes.scale))
  .add("is_string", [], ({ dtype }) => stringPattern.test(dtype))
  .add("is_numeric", [], ({ dtype }) => numericPattern.test(dtype))
  .add("is_float", [], ({ dtype }) => floatPattern.test(dtype))
  .add("is_integer", [], ({ dtype }) => integerPattern.test(dtype))
  .add("is_number", [], ({ dtype }) => [numericPattern, floatPattern, integerPattern].some((kind) => kind.test(dtype)))
  .add("string_size", [], (column) => BigInt(column.stringSize()))
  .add("literal", ["value"], (column, value) => `${str(value)}::${column.dataType()}`)
  .add("can_expand_to", ["other_column"], (column, other) => other instanceof Column && column.canExpandTo(other));

const classMethods = new Methods<null>()
  .add("from_description", ["name: str", "raw_data_type: str"], (_, name, type) =>
    Column.fromCatalog(name, type.replace(/,\s+/, ",")),
  )
  .add("create", ["name: str", "label_or_dtype: str"], (_, name, dtype) => new Column(name, translateType(dtype)))
  .add("translate_type", ["dtype: str"], (_, dtype) => translateType(dtype))
  .add("string_type", ["size: int"], (_, size) => stringType(size))
  .add("numeric_type", ["dtype: str", "precision?: int", "scale?: int"], (_, ...parts) => numericType(...parts));

const columnConstructor = defineFunction(
  "Column",
  ["column: str", "dtype: str", "char_size?: int", "numeric_precision?: int", "numeric_scale?: int"],
  (name, dtype, length, precision, scale) => new Column(name, dtype, { length, precision, scale }),
);

/** `api.Column` */
export const columnClass: Value = Namespace.partial("Column", (name) => classMethods.bind(null, name)).calling(
  columnConstructor,
);
