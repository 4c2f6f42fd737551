// Python's json.dumps and json.loads. JSON.parse would lose big integers, `2.0` and the order of numeric keys.
import { ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import { Dict, Tuple } from "./collections.ts";
import { sortBy } from "./compare.ts";
import { joinText, repr } from "./text.ts";
import { Undefined } from "./undefined.ts";
import { typeName, unboxed, type Value } from "./value.ts";

type JsonOptions = {
  readonly sortKeys?: boolean | undefined;
  /** One level of indentation. Without it, the result is one line. */
  readonly indent?: string | undefined;
};

export function toJson(value: Value, { sortKeys, indent }: JsonOptions = {}): string {
  const open = new Set<Value>();

  const write = (given: Value, margin: string): string => {
    const item = unboxed(given);
    if (typeof item === "string") return quote(item);
    if (typeof item !== "object" || item === null) return scalar(item);
    if (open.has(item)) throw new ProjectError("A list or dict that holds itself cannot be written as JSON.");
    open.add(item);
    const inner = indent === undefined ? "" : margin + indent;
    const enclose = <T>(brackets: string, members: readonly T[], print: (member: T) => string): string => {
      const body = joinText(members, `,${inner || " "}`, print);
      open.delete(item);
      return members.length === 0 ? brackets : brackets[0] + inner + body + margin + brackets[1];
    };
    if (Array.isArray(item)) return enclose("[]", item, (member) => write(member, inner));
    if (item instanceof Tuple) return enclose("[]", item.items, (member) => write(member, inner));
    if (!item.entries) {
      const why = item instanceof Undefined ? ` ${item.reason}` : "";
      throw new ProjectError(`An object of type ${item.typeName} cannot be written as JSON.${why}`);
    }
    const entries = sortKeys ? sortBy([...item.entries()], ([key]) => key) : [...item.entries()];
    return enclose("{}", entries, ([key, member]) => `${quote(jsonKey(key))}: ${write(member, inner)}`);
  };

  return write(value, indent === undefined ? "" : "\n");
}

export function jsonKey(given: Value): string {
  const key = unboxed(given);
  if (typeof key === "string") return key;
  if (typeof key !== "object" || key === null) return scalar(key);
  throw new ProjectError(`A ${typeName(key)} cannot be a key in JSON.`);
}

function scalar(value: null | boolean | bigint | number): string {
  return typeof value === "number" && Number.isFinite(value) ? repr(value) : String(value);
}

function quote(text: string): string {
  return JSON.stringify(text).replace(/[^ -~]/g, unicodeEscape);
}

export function unicodeEscape(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

const tokenPattern =
  /[ \t\n\r]*("[^"\\]*(?:\\.[^"\\]*)*"|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|-?[A-Za-z]+|[[\]{}:,]|$)/y;
const words = new Map<string, Value>([
  ["null", null],
  ["true", true],
  ["false", false],
  ["NaN", Number.NaN],
  ["Infinity", Number.POSITIVE_INFINITY],
  ["-Infinity", Number.NEGATIVE_INFINITY],
]);

/** Undefined when the text is not JSON. */
export function fromJson(text: string): Value | undefined {
  let position = 0;

  const next = (): string => {
    tokenPattern.lastIndex = position;
    const token = tokenPattern.exec(text)?.[1];
    if (token === undefined) throw new SyntaxError();
    position = tokenPattern.lastIndex;
    return token;
  };

  const members = (close: string, readMember: (first: string) => void): void => {
    let token = next();
    if (token === close) return;
    readMember(token);
    for (token = next(); token === ","; token = next()) readMember(next());
    if (token !== close) throw new SyntaxError();
  };

  const read = (token: string, depth: number): Value => {
    enforce("nesting", depth);
    if (token === "[") {
      const list: Value[] = [];
      members("]", (first) => list.push(read(first, depth + 1)));
      return list;
    }
    if (token === "{") {
      const dict = new Dict();
      members("}", (key) => {
        if (!key.startsWith('"') || next() !== ":") throw new SyntaxError();
        dict.set(JSON.parse(key), read(next(), depth + 1));
      });
      return dict;
    }
    if (words.has(token)) return words.get(token) ?? null;
    if (!/^-?\d+$/.test(token)) return JSON.parse(token);
    enforce("integer size", token.length);
    return BigInt(token);
  };

  try {
    const value = read(next(), 0);
    return next() === "" ? value : undefined;
  } catch (error) {
    if (error instanceof SyntaxError) return undefined;
    throw error;
  }
}
