import { ProjectError } from "../../errors.ts";
import { hexEscape } from "../values/text.ts";

const escapePattern = /\\(?:([0-7]{1,3})|(x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})|(.))/gsu;
/** The letters that Python's strings and its `re` both read as control characters. */
export const controlEscapes: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
};
const simpleEscapes: Readonly<Record<string, string>> = { ...controlEscapes, "\n": "", "\\": "\\", "'": "'", '"': '"' };

/** The value of what stands between a string's quotes. As in Python, an unknown escape keeps its backslash. */
export function decodeEscapes(text: string): string {
  if (!text.includes("\\")) return text;
  return text.replace(escapePattern, (written, octal?: string, hex?: string, other = "") => {
    if (octal) return String.fromCodePoint(Number.parseInt(octal, 8));
    const code = hex ? Number.parseInt(hex.slice(1), 16) : undefined;
    if (code !== undefined && code <= 0x10ffff) return String.fromCodePoint(code);
    if (hex || "xuUN".includes(other)) {
      const fault = other === "N" ? "is not supported" : "is not a valid escape";
      throw new ProjectError(`'${written}' ${fault} in a string.`, { hint: "For a plain backslash, write two." });
    }
    // Jinja2 turns a string into ASCII escapes before it decodes them, which shows after a backslash.
    return simpleEscapes[other] ?? (other > "\x7f" ? hexEscape(other) : written);
  });
}
