import { ProjectError } from "../../errors.ts";
import { controlEscapes, Dict, HostObject, length, Methods, repr, Tuple, type Value } from "../../jinja/index.ts";
import { lacking, words } from "../unsupported.ts";
import type { Translation } from "./syntax.ts";

/** Python's `re.Match`. */
export class Match extends HostObject {
  readonly typeName: string = "re.Match";
  readonly pattern: Translation;
  readonly #found: RegExpExecArray;
  /** Where it starts and ends, in UTF-16 units. */
  readonly from: number;
  readonly to: number;

  constructor(pattern: Translation, found: RegExpExecArray) {
    super();
    this.pattern = pattern;
    this.#found = found;
    this.from = found.index;
    this.to = found.index + found[0].length;
  }

  #bounds(key: Value): readonly [number, number] | undefined {
    const number = groupNumber(this.pattern, key);
    if (this.pattern.unreliable.has(number)) {
      throw new ProjectError(
        `slim-ci does not support reading group ${number}, which a repeat can skip or leave empty.`,
        {
          hint: "Put the group around the repeat, or write it as (?:...).",
        },
      );
    }
    return number === 0 ? [this.from, this.to] : this.#found.indices?.groups?.[`g${number}`];
  }

  group(key: Value): string | null {
    const bounds = this.#bounds(key);
    return bounds ? this.#found.input.slice(...bounds) : null;
  }

  groups(fallback: Value = null): Value[] {
    return Array.from({ length: this.pattern.groupCount }, (_, index) => this.group(BigInt(index + 1)) ?? fallback);
  }

  /** In characters, as Python counts. */
  span(key: Value = 0n): [bigint, bigint] {
    const bounds = this.#bounds(key);
    const count = (units: number): bigint => BigInt(length(this.#found.input.slice(0, units)));
    return bounds ? [count(bounds[0]), count(bounds[1])] : [-1n, -1n];
  }

  override attribute(name: string): Value | undefined {
    return name === "string"
      ? this.#found.input
      : (methods.bind(this, name) ?? lacking("re.Match", otherMembers, name));
  }

  override item(key: Value): Value {
    return this.group(key);
  }

  override repr(): string {
    return `<re.Match object; span=(${this.span().join(", ")}), match=${repr(this.#found[0]).slice(0, 50)}>`;
  }
}

function groupNumber({ names, groupCount }: Translation, key: Value): number {
  const number = typeof key === "string" ? names.get(key) : typeof key === "bigint" ? Number(key) : undefined;
  if (number !== undefined && number >= 0 && number <= groupCount) return number;
  throw new ProjectError(`The regular expression has no group ${repr(key)}.`);
}

/** Reads a replacement such as `\1-\g<name>`, and gives what fills it in. */
export function expander(pattern: Translation, template: string): (match: Match) => string {
  const tokens = template.matchAll(/\\(?:g<([^>]*)>|([0-3][0-7]{2}|0[0-7]?)|(\d\d?)|(.?))|[^\\]+/gs);
  const parts = Array.from(tokens, ([token, name, octal, digits, letter]): string | bigint => {
    const group = name ?? digits;
    if (group !== undefined) return BigInt(groupNumber(pattern, /^\d+$/.test(group) ? BigInt(group) : group));
    if (octal) return String.fromCharCode(Number.parseInt(octal, 8));
    if (letter === undefined) return token;
    const control = letter === "\\" ? letter : controlEscapes[letter];
    if (!control && /^[a-z]?$/i.test(letter)) throw new ProjectError(`${token} is no escape, in ${repr(template)}.`);
    return control ?? token;
  });
  return (match) => parts.map((part) => (typeof part === "string" ? part : (match.group(part) ?? ""))).join("");
}

const otherMembers = words("endpos expand lastgroup lastindex pos re regs");

const methods = new Methods<Match>()
  .add("group", ["*groups"], (match, keys) =>
    keys.length > 1 ? new Tuple(keys.map((key) => match.group(key))) : match.group(keys[0] ?? 0n),
  )
  .add("groups", ["default?"], (match, fallback) => new Tuple(match.groups(fallback)))
  .add(
    "groupdict",
    ["default?"],
    (match, fallback = null) =>
      new Dict([...match.pattern.names.keys()].map((name) => [name, match.group(name) ?? fallback])),
  )
  .add("span", ["group?"], (match, key) => new Tuple(match.span(key)))
  .add("start", ["group?"], (match, key) => match.span(key)[0])
  .add("end", ["group?"], (match, key) => match.span(key)[1])
  .add("expand", ["template: str"], (match, template) => expander(match.pattern, template)(match));
