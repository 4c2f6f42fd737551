// Python's `str` and `repr`, and its view of text as code points.
import { enforce, spend, spendOnText } from "../limits.ts";
import type { Value } from "./value.ts";

export function str(value: Value): string {
  if (typeof value === "string") return value;
  return typeof value === "object" && value !== null && !Array.isArray(value) ? value.str() : repr(value);
}

export function repr(value: Value): string {
  switch (typeof value) {
    case "string":
      return quote(value);
    case "bigint":
      return value.toString();
    case "number":
      return floatRepr(value);
    case "boolean":
      return value ? "True" : "False";
    default:
      if (value === null) return "None";
      return Array.isArray(value) ? `[${reprItems(value, value, repr)}]` : value.repr();
  }
}

const beingPrinted = new Set<object>();

/** A container's items with commas between, or `...` where the container holds itself. */
export function reprItems<T>(container: object, items: Iterable<T>, print: (item: T) => string): string {
  if (beingPrinted.has(container)) return "...";
  spend(1);
  beingPrinted.add(container);
  try {
    return joinText(items, ", ", print);
  } finally {
    beingPrinted.delete(container);
  }
}

/** Joins within the limit on text size. */
export function joinText<T>(items: Iterable<T>, separator: string, print: (item: T) => string): string {
  let text: string | undefined;
  for (const item of items) {
    text = text === undefined ? print(item) : text + separator + print(item);
    enforce("text size", text.length);
  }
  spendOnText(text?.length ?? 0);
  return text ?? "";
}

export function repeatText(text: string, times: number): string {
  if (times <= 0 || text === "") return "";
  spendOnText(text.length * times);
  return text.repeat(times);
}

function floatRepr(value: number): string {
  if (Number.isNaN(value)) return "nan";
  if (!Number.isFinite(value)) return value < 0 ? "-inf" : "inf";
  if (value === 0) return Object.is(value, -0) ? "-0.0" : "0.0";
  const size = Math.abs(value);
  if (size < 1e-4 || size >= 1e16) return value.toExponential().replace(/e([+-])(\d)$/, "e$10$2");
  return Number.isInteger(value) ? `${value}.0` : String(value);
}

const shortEscapes: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t", "\\": "\\\\" };
const needsEscape = /\\|(?! )[\p{C}\p{Z}]/gu;

const plainAscii = /^[ -&(-[\]-~]*$/;

function quote(text: string): string {
  if (plainAscii.test(text)) return `'${text}'`;
  const escaped = text.replace(needsEscape, (character) => shortEscapes[character] ?? hexEscape(character));
  return text.includes("'") && !text.includes('"') ? `"${escaped}"` : `'${escaped.replaceAll("'", "\\'")}'`;
}

/** Python's `ascii`. */
export function asciiRepr(value: Value): string {
  return repr(value).replace(/\P{ASCII}/gu, hexEscape);
}

export function hexEscape(character: string): string {
  const hex = (character.codePointAt(0) ?? 0).toString(16);
  if (hex.length <= 2) return `\\x${hex.padStart(2, "0")}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, "0")}` : `\\U${hex.padStart(8, "0")}`;
}

const surrogate = /[\ud800-\udfff]/;

/** The text, indexed by code point. Nearly all text already is. */
export function codePoints(text: string): string | string[] {
  return surrogate.test(text) ? Array.from(text) : text;
}

export function sliceText(text: string, start: number, end?: number): string {
  const part = codePoints(text).slice(start, end);
  return typeof part === "string" ? part : part.join("");
}

/** Python's white space, for a character class. Unlike JavaScript's, it has U+001C to U+001F and U+0085, but no BOM. */
export const spaceCharacters = "\\t-\\r\\x1c-\\x20\\x85\\xa0\\u1680\\u2000-\\u200a\\u2028\\u2029\\u202f\\u205f\\u3000";
const oneSpace = new RegExp(`[${spaceCharacters}]`);

/** Python's `strip`, `lstrip` and `rstrip`: without `characters`, they remove white space. */
export function strip(text: string, side: "both" | "start" | "end" = "both", characters?: string): string {
  const points = characters === undefined ? text : codePoints(text);
  const goes = (point = ""): boolean => characters?.includes(point) ?? oneSpace.test(point);
  let start = 0;
  let end = points.length;
  if (side !== "end") while (start < end && goes(points[start])) start++;
  if (side !== "start") while (end > start && goes(points[end - 1])) end--;
  const kept = points.slice(start, end);
  return typeof kept === "string" ? kept : kept.join("");
}
