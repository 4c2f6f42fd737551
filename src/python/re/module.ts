// `modules.re`.
import { ProjectError } from "../../errors.ts";
import {
  call,
  Dict,
  defineFunction,
  enforce,
  HostObject,
  Lazy,
  Methods,
  repr,
  spend,
  spendOnText,
  type Task,
  Tuple,
  typeName,
  type Value,
} from "../../jinja/index.ts";
import { Unsupported } from "../unsupported.ts";
import { type Guard, guardFor } from "./guard.ts";
import { expander, Match } from "./match.ts";
import { flagBits, type Translation, translate } from "./syntax.ts";

const searches = ["search", "match", "fullmatch"] as const;

/** Python's `re.Pattern`. */
class Pattern extends HostObject {
  readonly typeName: string = "re.Pattern";
  readonly #text: string;
  readonly #translation: Translation;
  readonly #guard: Guard;
  readonly #searches: Readonly<Record<(typeof searches)[number] | "advance", RegExp>>;

  constructor(text: string, flags: number) {
    super();
    this.#text = text;
    this.#translation = translate(text, flags);
    const { source, flags: all } = this.#translation;
    if (all & flagBits.i && all & flagBits.a)
      throw new ProjectError("slim-ci does not support re.ASCII with re.IGNORECASE.");
    const mode = all & flagBits.i ? "dui" : "du";
    this.#guard = guardFor(source);
    this.#searches = {
      search: new RegExp(source, `${mode}g`),
      match: new RegExp(source, `${mode}y`),
      fullmatch: new RegExp(`(?:${source})$`, `${mode}y`),
      // Forces a match that is not empty, by requiring the rest of the text to have changed.
      advance: new RegExp(`(?=(?<rest>[^]*))(?:${source})(?!\\k<rest>)`, `${mode}y`),
    };
  }

  find(how: (typeof searches)[number], text: string, from = 0): Match | null {
    spendOnText(text.length);
    return this.#guard(text, () => this.#next(how, text, from));
  }

  #next(how: (typeof searches)[number] | "advance", text: string, from = 0): Match | null {
    const search = this.#searches[how];
    search.lastIndex = from;
    const found = search.exec(text);
    return found && new Match(this.#translation, found);
  }

  /** The first `most` matches, or with 0 all of them. */
  findAll(text: string, most = 0): Match[] {
    spendOnText(text.length);
    const matches = this.#guard(text, () => this.#all(text, most));
    spend(matches.length);
    return matches;
  }

  #all(text: string, most: number): Match[] {
    const matches: Match[] = [];
    // Only an alternative or a lazy repeat can prefer an empty match to a longer one in the same place.
    const prefersEmpty = /\||[*+?}]\?/.test(this.#text);
    let match = this.#next("search", text);
    while (match && (most === 0 || matches.length < most)) {
      enforce("regular expression matches", matches.push(match));
      const { from, to }: Match = match;
      const step: number = from < to ? 0 : (text.codePointAt(to) ?? 0) > 0xffff ? 2 : 1;
      match =
        (step > 0 && prefersEmpty ? this.#next("advance", text, to) : null) ?? this.#next("search", text, to + step);
    }
    return matches;
  }

  texts(text: string): Value[] {
    return this.findAll(text).map((match) => {
      const groups = match.groups("");
      return groups.length > 1 ? new Tuple(groups) : (groups[0] ?? match.group(0n));
    });
  }

  split(text: string, most?: number): Value[] {
    const parts: Value[] = [];
    let end = 0;
    for (const match of this.findAll(text, most)) {
      parts.push(text.slice(end, match.from), ...match.groups());
      end = match.to;
    }
    return [...parts, text.slice(end)];
  }

  *subn(replacement: Value, text: string, most?: number): Task<[string, bigint]> {
    const expand = typeof replacement === "string" ? expander(this.#translation, replacement) : undefined;
    const matches = this.findAll(text, most);
    let [result, end] = ["", 0];
    for (const match of matches) {
      const part = expand ? expand(match) : ((yield* call(replacement, [match])) ?? "");
      if (typeof part !== "string") throw new ProjectError(`A replacement must be text, not ${typeName(part)}.`);
      spendOnText(part.length);
      result += text.slice(end, match.from) + part;
      end = match.to;
    }
    return [result + text.slice(end), BigInt(matches.length)];
  }

  override attribute(name: string): Value | undefined {
    const { flags, groupCount, names } = this.#translation;
    if (name === "pattern") return this.#text;
    if (name === "flags") return BigInt(flags & flagBits.a ? flags : flags | flagBits.u);
    if (name === "groups") return BigInt(groupCount);
    if (name === "groupindex") return new Dict(Array.from(names, ([group, number]) => [group, BigInt(number)]));
    return methods.bind(this, name);
  }

  override repr(): string {
    const flags = flagNames.filter(([letter]) => letter !== "u" && this.#translation.flags & flagBits[letter]);
    const suffix = flags.map(([, name]) => `re.${name}`).join("|");
    return `re.compile(${repr(this.#text)}${suffix && `, ${suffix}`})`;
  }
}

const flagNames = [
  ["i", "IGNORECASE"],
  ["m", "MULTILINE"],
  ["s", "DOTALL"],
  ["u", "UNICODE"],
  ["x", "VERBOSE"],
  ["a", "ASCII"],
] as const;

function* sub(pattern: Pattern, replacement: Value, text: string, most?: number): Task {
  return (yield* pattern.subn(replacement, text, most))[0];
}

function* subn(pattern: Pattern, replacement: Value, text: string, most?: number): Task {
  return new Tuple(yield* pattern.subn(replacement, text, most));
}

const methods = new Methods<Pattern>()
  .add("findall", ["string: str"], (pattern, text) => pattern.texts(text))
  .add("finditer", ["string: str"], (pattern, text) => new Lazy(pattern.findAll(text)))
  .add("split", ["string: str", "maxsplit?: int"], (pattern, text, most) => pattern.split(text, most))
  .add("sub", ["repl", "string: str", "count?: int"], sub)
  .add("subn", ["repl", "string: str", "count?: int"], subn);
for (const how of searches) {
  methods.add(how, ["string: str", "pos?: int", "endpos?: int"], (pattern, text, from = 0, to = text.length) => {
    const prefix = (count: number): string => [...text].slice(0, Math.max(count, 0)).join("");
    return pattern.find(how, prefix(to), prefix(from).length);
  });
}

// Macros use the same few patterns for every model and column.
const compiled = new Map<string, Pattern>();

function compile(text: Value, flags = 0): Pattern {
  if (text instanceof Pattern && flags === 0) return text;
  if (typeof text !== "string") throw new ProjectError(`A regular expression must be text, not ${typeName(text)}.`);
  const key = `${flags} ${text}`;
  const pattern = compiled.get(key) ?? new Pattern(text, flags);
  if (compiled.size >= 512) compiled.clear();
  compiled.set(key, pattern);
  return pattern;
}

const searchParameters = ["pattern", "string: str", "flags?: int"] as const;
const replaceParameters = ["pattern", "repl", "string: str", "count?: int", "flags?: int"] as const;

const functions = [
  ...searches.map((how) =>
    defineFunction(how, searchParameters, (pattern, text, flags) => compile(pattern, flags).find(how, text)),
  ),
  defineFunction("compile", ["pattern", "flags?: int"], compile),
  defineFunction("findall", searchParameters, (pattern, text, flags) => compile(pattern, flags).texts(text)),
  defineFunction(
    "finditer",
    searchParameters,
    (pattern, text, flags) => new Lazy(compile(pattern, flags).findAll(text)),
  ),
  defineFunction("split", ["pattern", "string: str", "maxsplit?: int", "flags?: int"], (pattern, text, most, flags) =>
    compile(pattern, flags).split(text, most),
  ),
  defineFunction("sub", replaceParameters, (pattern, by, text, most, flags) =>
    sub(compile(pattern, flags), by, text, most),
  ),
  defineFunction("subn", replaceParameters, (pattern, by, text, most, flags) =>
    subn(compile(pattern, flags), by, text, most),
  ),
  defineFunction("escape", ["pattern: str"], (text) => text.replace(/[()[\]{}?*+\-|^$\\.&~# \t-\r]/g, "\\$&")),
  defineFunction("purge", [], () => null),
];

export const reModule: Readonly<Record<string, Value>> = Object.fromEntries([
  ...functions.map((member) => [member.name, member]),
  ...flagNames.flatMap(([letter, name]) => [letter.toUpperCase(), name].map((key) => [key, BigInt(flagBits[letter])])),
  ["NOFLAG", 0n],
  ...["L", "LOCALE", "template"].map((name) => [name, new Unsupported(`modules.re.${name}`)]),
]);
