// dbt reads a cell as a number if it is one once its commas, currency signs and percent signs are deleted.

export type NumberCell = {
  /** What Postgres accepts as a `double precision`. */
  readonly plain: string;
  /** The digits of a whole number, with its sign. */
  readonly whole: string | undefined;
  readonly isFinite: boolean;
  /** Its currency or percent sign. */
  readonly unit: string;
  /** The digits before the point, and all that follows them, with their separators as written. */
  readonly integral: string;
  readonly rest: string;
  readonly signs: string;
};

const currencies = "؋$ƒ៛¥₡₱£€¢﷼₪₩₭₮₦฿₤₫";
const unit = new RegExp(`[%${currencies}]`, "g");
const magnitude = /(?=[\d.,_])(?<integral>[\d,_]*)(?<rest>(?:\.[\d,_]*)?(?:e[-+]?\d+)?)/.source;
const number = new RegExp(
  `^%*(?<outer>-?)[${currencies}]*\\s*(?<inner>[-+]?)(?:(?<word>nan|inf|infinity)|${magnitude})\\s*[${currencies}]*%*$`,
  "i",
);

/** Undefined for a trimmed cell that dbt does not take for a number. */
export function readNumber(cell: string): NumberCell | undefined {
  const groups = number.exec(withAsciiDigits(cell))?.groups;
  if (!groups) return undefined;
  const { outer = "", inner = "", word, integral = "", rest = "" } = groups;
  const sign = (outer === "-") !== (inner === "-") ? "-" : "";
  const written = { unit: cell.match(unit)?.join("") ?? "", integral, rest, signs: outer + inner };
  if (word)
    return { ...written, plain: /^n/i.test(word) ? "NaN" : `${sign}Infinity`, whole: undefined, isFinite: false };

  const bare = (integral + rest).replace(/[,_]/g, "");
  if (!/^\.?\d/.test(bare)) return undefined;
  const whole = wholeDigits(bare);
  const signed = (digits: string): string => (whole === "0" ? "0" : sign + digits);
  return { ...written, plain: signed(bare), whole: whole && signed(whole), isFinite: true };
}

/** The most digits that an exponent may add: more than a double can hold. */
const longestExpansion = 400;

function wholeDigits(bare: string): string | undefined {
  const [mantissa = "", exponent = "0"] = bare.split(/e/i);
  const [integral = "", fraction = ""] = mantissa.split(".");
  const digits = (integral + fraction).replace(/^0+/, "");
  if (digits === "") return "0";
  const shift = Number(exponent) - fraction.length;
  if (shift >= 0) return digits + "0".repeat(Math.min(shift, longestExpansion));
  return /[1-9]/.test(digits.slice(shift)) ? undefined : digits.slice(0, shift);
}

/** Unicode lays out the digits of each script in runs of ten, from zero. */
function withAsciiDigits(text: string): string {
  return text.replace(/(?![0-9])\p{Nd}/gu, (digit) => {
    const code = digit.codePointAt(0) ?? 0;
    let before = 0;
    while (/\p{Nd}/u.test(String.fromCodePoint(code - before - 1))) before++;
    return String(before % 10);
  });
}
