import { type NumberCell, readNumber } from "./numbers.ts";

/** What a cell can show about its column. */
type Trait =
  | "finite"
  | "fraction"
  | "negative"
  | "nan"
  | "infinite"
  | "decorated"
  | "pastInteger"
  | "pastBigint"
  | "pastAnyType"
  | "leadingZero"
  | "plus"
  | "twoSigns"
  | "straySeparator"
  | "decimalComma"
  | "otherUnit"
  | "percent"
  | "noUnit"
  | "commaOrPoint"
  | "commaGroups"
  | "pointOrComma"
  | "pointDecimal";

type NumberVerdict = {
  readonly type: "integer" | "bigint" | "numeric" | "double precision" | "text";
  /** What dbt does instead, and the first line that shows it. */
  readonly loss?: { readonly line: number; readonly cause: string };
  /** Whether Postgres would refuse some cells as written, so that `column_types` alone cannot help dbt. */
  readonly isDecorated?: boolean;
};

/** What the rest of the file says about a number such as 1,200 or 1.200. */
export type Convention = { readonly isSemicolonSeparated: boolean; readonly hasDecimalCommas: boolean };

const smallInteger = /^(?:0|-?[1-9]\d{0,8})$/;
const plainDecimal = /^-?(?:0|[1-9]\d{0,20})(?:\.\d{1,20})?$/;
const groupedInThrees = /^[1-9]\d{0,2}(?:(?:,\d{3})+|(?:_\d{3})+)$/;

/** Weighs a column that dbt takes for numbers, to see whether that would lose anything. */
export class NumberColumn {
  /** The first line with each trait. */
  readonly #lines: Partial<Record<Trait, number>> = {};
  #unit = "";

  /** Returns false if the trimmed cell is no number. */
  add(cell: string, line: number): boolean {
    const lines = this.#lines;
    // Most cells are plain, and show nothing that an earlier one has not.
    const familiar = lines.fraction && lines.pointDecimal ? plainDecimal : smallInteger;
    if (lines.noUnit && (lines.negative || !cell.startsWith("-")) && familiar.test(cell)) return true;
    const number = readNumber(cell);
    if (!number) return false;
    this.#unit ||= number.unit;
    for (const trait of traitsOf(number, cell, this.#unit)) if (trait) lines[trait] ??= line;
    return true;
  }

  get hasDecimalCommas(): boolean {
    return this.#lines.decimalComma !== undefined;
  }

  verdict({ isSemicolonSeparated, hasDecimalCommas }: Convention): NumberVerdict {
    const seen = this.#lines;
    const mayBeEuropean = (isSemicolonSeparated || hasDecimalCommas) && !seen.commaGroups && !seen.pointDecimal;
    const asText = firstLoss([
      [!seen.finite && (seen.nan ?? seen.infinite), "takes a word for a number, and fails"],
      [seen.decimalComma, "deletes the comma, which may be a decimal comma"],
      [seen.straySeparator, "deletes separators that do not mark thousands"],
      [mayBeEuropean && seen.commaOrPoint, "deletes the comma, which may be a decimal comma"],
      [
        hasDecimalCommas && !seen.pointDecimal && seen.pointOrComma,
        "reads a decimal point where it may mark thousands",
      ],
      [seen.leadingZero, "drops leading zeros"],
      // Among negative numbers or fractions it is a sign, and not the start of a phone number.
      [!seen.negative && !seen.fraction && seen.plus, "drops a leading plus sign"],
      [seen.twoSigns, "merges two signs into one"],
      [seen.otherUnit, "drops the signs that tell different currencies or units apart"],
      [seen.noUnit && seen.percent, "drops the percent sign that only some cells have"],
      [seen.pastAnyType, "reads an exponent, and fails on the size of the number"],
    ]);
    if (asText) return { type: "text", loss: asText };

    const isDecorated = seen.decorated !== undefined;
    if (seen.fraction || seen.nan || seen.infinite) {
      const loss = firstLoss([
        [!seen.fraction && (seen.nan ?? seen.infinite), "makes it an integer, and fails on a value that is not finite"],
        [seen.infinite, "stores infinity as NaN"],
      ]);
      return { type: "double precision", loss, isDecorated };
    }
    const loss = firstLoss([[seen.pastInteger, "makes it an integer, and fails on a value too large for one"]]);
    return { type: seen.pastBigint ? "numeric" : loss ? "bigint" : "integer", loss, isDecorated };
  }
}

/** Turns a trimmed cell into text that Postgres reads as this type. */
export function numberEncoder(type: NumberVerdict["type"]): (cell: string) => string {
  if (type !== "double precision")
    return (cell) => (smallInteger.test(cell) ? cell : (readNumber(cell)?.whole ?? cell));
  return (cell) => (plainDecimal.test(cell) && !cell.startsWith("-0") ? cell : (readNumber(cell)?.plain ?? cell));
}

function firstLoss(losses: readonly [line: number | false | undefined, cause: string][]): NumberVerdict["loss"] {
  const [line, cause = ""] = losses.find(([line]) => line) ?? [];
  return line ? { line, cause } : undefined;
}

function traitsOf(number: NumberCell, cell: string, columnUnit: string): (Trait | false)[] {
  const { plain, whole, unit, integral, rest, signs } = number;
  if (!number.isFinite) return [plain === "NaN" ? "nan" : "infinite"];
  const isGrouped = groupedInThrees.test(integral);
  const isOneCommaGroup = isGrouped && rest === "" && /^\d+,\d+$/.test(integral);
  const isOnePointGroup = /^[1-9]\d{0,2}$/.test(integral) && /^\.\d{3}$/.test(rest);
  const hasStraySeparator = /[,_]/.test(isGrouped ? rest : integral + rest);
  const size = Math.abs(Number(plain));
  const isPastBigint = whole !== undefined && !fitsBits(whole, 64);
  return [
    "finite",
    whole === undefined && "fraction",
    signs === "-" && "negative",
    signs === "+" && "plus",
    signs.length > 1 && "twoSigns",
    cell !== (whole ?? plain) && "decorated",
    whole !== undefined && !fitsBits(whole, 32) && "pastInteger",
    isPastBigint && "pastBigint",
    (whole === undefined ? size === 0 || size === Infinity : isPastBigint && /e/i.test(rest)) && "pastAnyType",
    /^0\d/.test(integral) && "leadingZero",
    hasStraySeparator && (/^\d+(?:\.\d{3})*,\d+$/.test(integral + rest) ? "decimalComma" : "straySeparator"),
    isGrouped && (isOneCommaGroup ? "commaOrPoint" : "commaGroups"),
    rest.startsWith(".") && (isOnePointGroup ? "pointOrComma" : "pointDecimal"),
    unit === "" ? whole !== "0" && "noUnit" : unit !== columnUnit && "otherUnit",
    unit.includes("%") && "percent",
  ];
}

function fitsBits(whole: string, bits: 32 | 64): boolean {
  if (whole.length < 10 || whole.length > 20) return whole.length < 10;
  return BigInt.asIntN(bits, BigInt(whole)) === BigInt(whole);
}
