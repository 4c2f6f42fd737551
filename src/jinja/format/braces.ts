// `"{}.{name!r:>10}".format(...)`
import { ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import { attributeOrUndefined, itemOrUndefined } from "../values/access.ts";
import { repr } from "../values/text.ts";
import type { Value } from "../values/value.ts";
import { conversions } from "./percent.ts";
import { formatValue } from "./spec.ts";

/** An escaped brace, a field (whose spec may hold fields in turn), or a stray brace. */
const piecePattern = /\{\{|\}\}|\{((?:[^{}[\]:!]|\[[^[\]]*\])*)(?:!([^{}]))?(?::((?:[^{}]|\{[^{}]*\})*))?\}|[{}]/g;
const accessor = /\.([^.[]+)|\[([^\]]+)\]|./g;

export function braceFormat(format: string, args: readonly Value[], named: (key: string) => Value | undefined): string {
  let numbering: "automatic" | "manual" | undefined;
  let nextIndex = 0;
  let size = 0;

  const argument = (name: string): Value => {
    const positional = /^\d*$/.test(name);
    if (positional) {
      const kind = name === "" ? "automatic" : "manual";
      if ((numbering ?? kind) !== kind) throw new ProjectError("A format cannot mix {} with numbered fields.");
      numbering = kind;
    }
    const value = positional ? args[name === "" ? nextIndex++ : Number(name)] : named(name);
    if (value === undefined) throw new ProjectError(`format() has no value for the field {${name}}.`);
    return value;
  };

  const lookUp = (field: string): Value => {
    const [name = ""] = field.split(/[.[]/, 1);
    let value = argument(name);
    for (const [, attribute, key] of field.slice(name.length).matchAll(accessor)) {
      if (attribute !== undefined) value = attributeOrUndefined(value, attribute, false);
      else if (key !== undefined) value = itemOrUndefined(value, /^\d+$/.test(key) ? BigInt(key) : key, false);
      else throw new ProjectError(`{${field}} is not a valid field in a format.`);
    }
    return value;
  };

  const fill = (text: string): string =>
    text.replace(piecePattern, (piece, field?: string, conversion?: string, spec = "") => {
      if (piece === "{{" || piece === "}}") return piece.slice(1);
      if (field === undefined) {
        throw new ProjectError(`A format has a stray ${repr(piece)}.`, { hint: "For a plain brace, write two." });
      }
      const value = lookUp(field);
      const convert = conversion === undefined ? undefined : conversions.get(conversion);
      if (conversion !== undefined && !convert) throw new ProjectError(`!${conversion} is not a conversion.`);
      const result = formatValue(convert ? convert(value) : value, fill(spec));
      size += result.length;
      enforce("text size", size);
      return result;
    });

  return fill(format);
}
