import { ProjectError } from "../../errors.ts";
import { braceFormat } from "../format/braces.ts";
import { character } from "../format/digits.ts";
import { pad } from "../format/spec.ts";
import { enforce, spendOnItems, spendOnText } from "../limits.ts";
import { ownItem } from "../values/access.ts";
import { Dict, Tuple } from "../values/collections.ts";
import { Methods } from "../values/function.ts";
import { toList } from "../values/iterate.ts";
import { codePoints, joinText, repeatText, sliceText, spaceCharacters, strip } from "../values/text.ts";
import { typeName, unboxed, type Value } from "../values/value.ts";

const words = new RegExp(`[^${spaceCharacters}]+`, "g");
const lineBreaks = String.raw`\n-\r\x1c-\x1e\x85\u2028\u2029`;
const linePattern = new RegExp(`(?!$)([^${lineBreaks}]*)(?:\\r\\n|[${lineBreaks}]|$)`, "g");

const classes = {
  isalpha: /^\p{L}+$/u,
  isalnum: /^[\p{L}\p{N}]+$/u,
  isdecimal: /^\p{Nd}+$/u,
  isdigit: /^[\p{Nd}²³¹⁰⁴-⁹₀-₉①-⑨]+$/u,
  isnumeric: /^\p{N}+$/u,
  isascii: /^\p{ASCII}*$/u,
  isspace: new RegExp(`^[${spaceCharacters}]+$`),
  isidentifier: /^[\p{XID_Start}_]\p{XID_Continue}*$/u,
  isprintable: /^(?: |[^\p{C}\p{Z}])*$/u,
};

const bounds = ["start?: int", "end?: int"] as const;

export const stringMethods = new Methods<string>()
  .add("lower", [], (text) => text.toLowerCase())
  .add("upper", [], (text) => text.toUpperCase())
  .add("casefold", [], (text) => text.toUpperCase().toLowerCase().replaceAll("ς", "σ"))
  .add("capitalize", [], capitalize)
  .add("title", [], title)
  .add("swapcase", [], (text) => text.replace(/./gsu, (one) => (isUpper(one) ? one.toLowerCase() : one.toUpperCase())))
  .add("islower", [], isLower)
  .add("isupper", [], isUpper)
  .add("istitle", [], (text) => /\p{Cased}/u.test(text) && title(text) === text)
  .add("strip", ["chars?: str"], (text, characters) => strip(text, "both", characters))
  .add("lstrip", ["chars?: str"], (text, characters) => strip(text, "start", characters))
  .add("rstrip", ["chars?: str"], (text, characters) => strip(text, "end", characters))
  .add("removeprefix", ["prefix: str"], (text, prefix) => (text.startsWith(prefix) ? text.slice(prefix.length) : text))
  .add("removesuffix", ["suffix: str"], (text, suffix) => {
    return text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text;
  })
  .add("split", ["sep?: str", "maxsplit?: int"], (text, separator, most = -1) => split(text, separator, most))
  .add("rsplit", ["sep?: str", "maxsplit?: int"], (text, separator, most = -1) => {
    const parts = split(reverse(text), separator && reverse(separator), most);
    return parts.map(reverse).reverse();
  })
  .add("splitlines", ["keepends?: bool"], splitLines)
  .add("partition", ["sep: str"], (text, separator) =>
    partition(text, separator, text.indexOf(separator), [text, "", ""]),
  )
  .add("rpartition", ["sep: str"], (text, separator) => {
    return partition(text, separator, text.lastIndexOf(separator), ["", "", text]);
  })
  .add("join", ["iterable"], (separator, items) => joinText(toList(items), separator, (item) => asText(item, "join")))
  .add("replace", ["old: str", "new: str", "count?: int"], replace)
  .add("startswith", ["prefix", ...bounds], (text, prefix, start, end) => {
    return affixes(prefix).some((affix) => within(text, start, end)?.startsWith(asText(affix, "startswith")));
  })
  .add("endswith", ["suffix", ...bounds], (text, suffix, start, end) => {
    return affixes(suffix).some((affix) => within(text, start, end)?.endsWith(asText(affix, "endswith")));
  })
  .add("count", ["sub: str", ...bounds], (text, part, start, end) => {
    const searched = within(text, start, end);
    if (searched === undefined) return 0n;
    return BigInt(part === "" ? codePoints(searched).length + 1 : searched.split(part).length - 1);
  })
  .add("ljust", ["width: int", "fillchar?: str"], (text, width, fill) => pad(text, width, "<", oneCharacter(fill)))
  .add("rjust", ["width: int", "fillchar?: str"], (text, width, fill) => pad(text, width, ">", oneCharacter(fill)))
  .add("center", ["width: int", "fillchar?: str"], center)
  .add("zfill", ["width: int"], (text, width) => {
    const sign = /^[+-]/.exec(text)?.[0] ?? "";
    return sign + pad(text.slice(sign.length), width - sign.length, ">", "0");
  })
  .add("expandtabs", ["tabsize?: int"], expandTabs)
  .add("format", ["*args", "**kwargs"], (text, args, kwargs) => braceFormat(text, args, (key) => kwargs.get(key)))
  .add("format_map", ["mapping"], (text, mapping) => braceFormat(text, [], (key) => ownItem(mapping, key)))
  .add("maketrans", ["x", "y?: str", "z?: str"], (_, from, to, removed) => translationTable(from, to, removed))
  .add("translate", ["table"], (text, table) => joinText(text, "", (one) => translate(one, table)))
  .add("encode", ["*args", "**kwargs"], () => {
    throw new ProjectError("str.encode() is not supported: templates have no bytes.");
  });

for (const [name, pattern] of Object.entries(classes)) stringMethods.add(name, [], (text) => pattern.test(text));

for (const [side, search] of [
  ["", "indexOf"],
  ["r", "lastIndexOf"],
] as const) {
  const find = (text: string, part: string, start?: number, end?: number): bigint => {
    const searched = within(text, start, end);
    const index = searched?.[search](part) ?? -1;
    if (searched === undefined || index < 0) return -1n;
    return BigInt(codePoints(sliceText(text, 0, start ?? 0) + searched.slice(0, index)).length);
  };
  stringMethods.add(`${side}find`, ["sub: str", ...bounds], find);
  stringMethods.add(`${side}index`, ["sub: str", ...bounds], (text, part, start, end) => {
    const index = find(text, part, start, end);
    if (index < 0n) throw new ProjectError(`${side}index() did not find the substring.`);
    return index;
  });
}

export function isLower(text: string): boolean {
  return /\p{Lowercase}/u.test(text) && !/[\p{Uppercase}\p{Lt}]/u.test(text);
}

export function isUpper(text: string): boolean {
  return /\p{Uppercase}/u.test(text) && !/[\p{Lowercase}\p{Lt}]/u.test(text);
}

export function capitalize(text: string): string {
  const [first = ""] = text;
  // One letter can become two in upper case, as ß does.
  const [initial = "", ...more] = first.toUpperCase();
  return initial + more.join("").toLowerCase() + text.toLowerCase().slice(first.toLowerCase().length);
}

function title(text: string): string {
  return text.replace(/\p{Cased}+/gu, capitalize);
}

export function reverse(text: string): string {
  spendOnItems(text.length);
  return Array.from(text).reverse().join("");
}

export function center(text: string, width: number, fill?: string): string {
  const length = codePoints(text).length;
  const missing = Math.max(width - length, 0);
  // Python puts the odd character on the left only when the width is odd.
  const left = Math.floor(missing / 2) + (missing & width & 1);
  return pad(pad(text, length + left, ">", oneCharacter(fill)), width, "<", fill);
}

export function replace(text: string, old: string, replacement: string, count = -1): string {
  const parts = old === "" ? ["", ...text, ""] : text.split(old);
  const replaced = count < 0 ? parts.length - 1 : Math.min(count, parts.length - 1);
  enforce("text size", text.length + replaced * (replacement.length - old.length));
  const rest = parts.splice(replaced + 1);
  return [parts.join(replacement), ...rest].join(old);
}

export function splitLines(text: string, keepEnds = false): string[] {
  const lines = Array.from(text.matchAll(linePattern), ([line, content = ""]) => (keepEnds ? line : content));
  spendOnItems(lines.length);
  return lines;
}

function split(text: string, separator: string | undefined, most: number): string[] {
  spendOnText(text.length);
  if (separator === "") throw new ProjectError("The separator cannot be empty.");
  let parts: string[] = [];
  if (separator === undefined) {
    for (const word of text.matchAll(words)) {
      const last = parts.length === most;
      parts.push(last ? text.slice(word.index) : word[0]);
      if (last) break;
    }
  } else {
    parts = text.split(separator);
    if (most >= 0 && most < parts.length) parts.push(parts.splice(most).join(separator));
  }
  spendOnItems(parts.length);
  return parts;
}

function partition(text: string, separator: string, index: number, otherwise: Value[]): Tuple {
  if (separator === "") throw new ProjectError("The separator cannot be empty.");
  return new Tuple(index < 0 ? otherwise : [text.slice(0, index), separator, text.slice(index + separator.length)]);
}

/** The part to search; undefined when the bounds hold nothing, not even the empty string. */
function within(text: string, start?: number, end?: number): string | undefined {
  spendOnText(text.length);
  if (start === undefined && end === undefined) return text;
  const { length } = codePoints(text);
  const resolve = (index: number): number => (index < 0 ? Math.max(index + length, 0) : index);
  return resolve(start ?? 0) > Math.min(resolve(end ?? length), length) ? undefined : sliceText(text, start ?? 0, end);
}

function affixes(value: Value): readonly Value[] {
  return value instanceof Tuple ? value.items : [value];
}

function asText(value: Value, method: string): string {
  const text = unboxed(value);
  if (typeof text === "string") return text;
  throw new ProjectError(`${method}() needs strings, not ${typeName(value)}.`);
}

function oneCharacter(fill = " "): string {
  if (codePoints(fill).length !== 1) throw new ProjectError("Expected a string of one character.");
  return fill;
}

function expandTabs(text: string, size = 8): string {
  let column = 0;
  return joinText(text, "", (one) => {
    const width = one !== "\t" ? 1 : size > 0 ? size - (column % size) : 0;
    column = one === "\n" || one === "\r" ? 0 : column + width;
    return one === "\t" ? repeatText(" ", width) : one;
  });
}

function codeOf(one: string): bigint {
  return BigInt(oneCharacter(one).codePointAt(0) ?? 0);
}

function translationTable(from: Value, to: string | undefined, removed = ""): Dict {
  if (from instanceof Dict && to === undefined) {
    return new Dict(Array.from(from.entries(), ([key, value]) => [typeof key === "string" ? codeOf(key) : key, value]));
  }
  const keys = Array.from(asText(from, "maketrans"), codeOf);
  const values = Array.from(to ?? "", codeOf);
  if (to === undefined || keys.length !== values.length) {
    throw new ProjectError("maketrans() needs a dict, or two strings of the same length.");
  }
  const table = new Dict(keys.map((key, index) => [key, values[index] ?? null]));
  for (const one of removed) table.set(codeOf(one), null);
  return table;
}

function translate(one: string, table: Value): string {
  const mapped = ownItem(table, codeOf(one));
  if (mapped === undefined) return one;
  return typeof mapped === "bigint" ? character(mapped) : asText(mapped ?? "", "translate");
}
