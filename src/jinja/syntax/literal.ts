// Values that are written out in full.
import { attempt, ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import { Dict, Tuple, ValueSet } from "../values/collections.ts";
import { numeric, type Value } from "../values/value.ts";
import { decodeEscapes } from "./escapes.ts";
import { integerPattern } from "./tokenizer.ts";
import type { Expression } from "./tree.ts";

/** The value of an expression made of literals alone. */
export function literalOf(node: Expression): Value | undefined {
  switch (node.typename) {
    case "Literal":
      return node.value;
    case "Neg": {
      const number = numeric(literalOf(node.target) ?? null);
      return number === undefined ? undefined : -number;
    }
    case "List":
    case "Tuple":
    case "Dict": {
      const items = node.items.map(literalOf);
      if (!items.every((item) => item !== undefined)) return undefined;
      if (node.typename !== "Dict") return node.typename === "List" ? items : new Tuple(items);
      return items.some((item, index) => index % 2 === 0 && item && typeof item === "object")
        ? undefined
        : dictOf(items);
    }
    default:
      return undefined;
  }
}

/** From keys and values that alternate. */
export function dictOf(items: readonly Value[]): Dict {
  const dict = new Dict();
  for (let index = 0; index < items.length; index += 2) dict.set(items[index] ?? null, items[index + 1] ?? null);
  return dict;
}

const digitsPattern = String.raw`\d(?:_?\d)*`;
const gap = String.raw`(?:\s|#.*)*`;
const pattern = (source: string): RegExp => new RegExp(source, "iy");
const skipped = pattern(gap);
const floatPattern = pattern(
  String.raw`(?:${digitsPattern}\.(?:${digitsPattern})?|\.${digitsPattern})(?:e[+-]?${digitsPattern})?|${digitsPattern}e[+-]?${digitsPattern}`,
);
const stringPattern = /([ru]?)(?:('''|""")((?:[^\\]|\\[\s\S])*?)\2|(['"])((?:[^\\\n]|\\[\s\S])*?)\4)/iy;
const wordPattern = /(?:True|False|None)\b|set\(\s*\)/y;

/**
 * Python's `ast.literal_eval`, without bytes and complex numbers; undefined when the text is not a literal.
 * Python's literals are not Jinja's: `true` is none, and `.5`, `r'\d'` and `{1, 2}` are.
 */
export function literalEval(text: string): Value | undefined {
  let position = 0;

  const take = (wanted: RegExp | string): RegExpExecArray | null => {
    skipped.lastIndex = position;
    skipped.test(text);
    const token = typeof wanted === "string" ? pattern(`[\\${wanted}]`) : wanted;
    token.lastIndex = skipped.lastIndex;
    const found = token.exec(text);
    if (found) position = token.lastIndex;
    return found;
  };

  const reject = (): never => {
    throw new ProjectError("Not a literal.");
  };

  const readItems = (close: RegExp | string, first: Value[], readItem: () => Value[]): Value[] => {
    const items = first;
    while (!take(close)) {
      if (items.length > 0 && !take(",")) reject();
      if (take(close)) break;
      items.push(...readItem());
    }
    return items;
  };

  const readTuple = (close: RegExp | string, depth: number): Value => {
    const first = read(depth);
    return take(close) ? first : new Tuple(readItems(close, [first], () => [read(depth)]));
  };

  const readBraces = (depth: number): Value => {
    if (take("}")) return new Dict();
    const first = read(depth);
    if (!take(":")) return new ValueSet(readItems("}", [first], () => [read(depth)]));
    return dictOf(readItems("}", [first, read(depth)], () => [read(depth), take(":") ? read(depth) : reject()]));
  };

  const readNumber = (): Value => {
    const sign = take(/[+-]/y)?.[0];
    const float = take(floatPattern);
    const digits = (float ?? take(integerPattern) ?? reject())[0].replaceAll("_", "");
    enforce("integer size", digits.length);
    const number = float ? Number(digits) : BigInt(digits);
    return sign === "-" ? -number : number;
  };

  const read = (depth: number): Value => {
    enforce("nesting", depth);
    if (take("[")) return readItems("]", [], () => [read(depth + 1)]);
    if (take("(")) return take(")") ? new Tuple([]) : readTuple(")", depth + 1);
    if (take("{")) return readBraces(depth + 1);
    const word = take(wordPattern)?.[0];
    if (word) return word === "None" ? null : word.startsWith("set") ? new ValueSet() : word === "True";
    let joined: string | undefined;
    for (let quoted = take(stringPattern); quoted; quoted = take(stringPattern)) {
      const inner = quoted[3] ?? quoted[5] ?? "";
      joined = (joined ?? "") + (quoted[1]?.toLowerCase() === "r" ? inner : decodeEscapes(inner));
    }
    return joined ?? readNumber();
  };

  return attempt(() => readTuple(/$/y, 0));
}
