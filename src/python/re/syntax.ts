// Translates Python's regular expressions into JavaScript's. What would match differently is refused.

import { ProjectError } from "../../errors.ts";
import { controlEscapes, repr, spaceCharacters } from "../../jinja/index.ts";

export const flagBits = { i: 2, m: 8, s: 16, u: 32, x: 64, a: 256 } as const;

export type Translation = {
  /** For the `u` flag. Python's group 1 is named `g1`. */
  readonly source: string;
  /** With those set inside the pattern. */
  readonly flags: number;
  readonly groupCount: number;
  readonly names: ReadonlyMap<string, number>;
  /** Groups in a repeat that may keep another text than in Python, where a group outlives a turn that skips it. */
  readonly unreliable: ReadonlySet<number>;
};

/** A part of a pattern, with the groups in it and those of them that a match may skip. */
type Part = { source: string; matchesEmpty: boolean; groups: number[]; skippable: number[] };

const unicodeSets = { d: "\\p{Nd}", w: "\\p{L}\\p{N}_", s: spaceCharacters };
const asciiSets = { d: "0-9", w: "a-zA-Z0-9_", s: "\\t-\\r " };

const repeat = /[*+?]|\{(?!\})\d*,?\d*\}/y;

const unsupported: readonly (readonly [RegExp, string])[] = [
  [/\(\?\(/y, "a conditional group"],
  [/\(\?>/y, "an atomic group"],
  [/\(\?[-aiLmsux]+[:)]/y, "flags for a part of the pattern"],
  [/\\N/y, "a character given by name"],
];

const atom = (source: string, matchesEmpty = false): Part => ({ source, matchesEmpty, groups: [], skippable: [] });
const literal = (character: string): string => `\\u{${character.codePointAt(0)?.toString(16)}}`;

export function translate(pattern: string, flags: number): Translation {
  return new Translator(pattern, flags).translate();
}

class Translator {
  readonly #pattern: string;
  #flags: number;
  #position = 0;
  #groupCount = 0;
  readonly #names = new Map<string, number>();
  readonly #unreliable = new Set<number>();
  /** The groups that are sure to have matched at this point. */
  readonly #certain = new Set<number>();

  constructor(pattern: string, flags: number) {
    this.#pattern = pattern;
    this.#flags = flags;
  }

  translate(): Translation {
    for (let set = this.#take(/\(\?([aimsux]+)\)/y); set; set = this.#take(/\(\?([aimsux]+)\)/y)) {
      for (const [letter, bit] of Object.entries(flagBits)) if (set[1]?.includes(letter)) this.#flags |= bit;
    }
    const { source } = this.#alternatives(0);
    if (this.#position < this.#pattern.length) this.#invalid("a ) closes nothing");
    return {
      source,
      flags: this.#flags,
      groupCount: this.#groupCount,
      names: this.#names,
      unreliable: this.#unreliable,
    };
  }

  #take(token: RegExp): RegExpExecArray | null {
    token.lastIndex = this.#position;
    const match = token.exec(this.#pattern);
    if (match) this.#position = token.lastIndex;
    return match;
  }

  #invalid(cause: string): never {
    throw new ProjectError(`The regular expression ${repr(this.#pattern)} is invalid: ${cause}.`);
  }

  #refuse(feature: string): never {
    throw new ProjectError(`slim-ci does not support ${feature} in the regular expression ${repr(this.#pattern)}.`, {
      hint: "Write the pattern without it.",
    });
  }

  #skipComments(): void {
    this.#take(this.#flags & flagBits.x ? /(?:[ \t-\r]|#[^\n]*|\(\?#[^)]*\))*/y : /(?:\(\?#[^)]*\))*/y);
  }

  #alternatives(depth: number): Part {
    if (depth > 100) this.#refuse("more than 100 levels of groups");
    const branches: Part[][] = [];
    do {
      for (const { groups } of branches.at(-1) ?? []) for (const group of groups) this.#certain.delete(group);
      const parts: Part[] = [];
      for (this.#skipComments(); !this.#take(/(?=[|)]|$)/y); this.#skipComments()) {
        parts.push(this.#repeated(this.#atom(depth)));
      }
      branches.push(parts);
    } while (this.#take(/\|/y));
    const groups = branches.flat().flatMap((part) => part.groups);
    const skippable = branches.length > 1 ? groups : branches.flat().flatMap((part) => part.skippable);
    for (const group of skippable) this.#certain.delete(group);
    return {
      source: branches.map((parts) => parts.map((part) => part.source).join("")).join("|"),
      matchesEmpty: branches.some((parts) => parts.every((part) => part.matchesEmpty)),
      groups,
      skippable,
    };
  }

  #repeated(part: Part): Part {
    this.#skipComments();
    const [, sign, low, high = low, mode] = this.#take(/(?:([*+?])|\{(?!\})(\d*)(?:,(\d*))?\})([?+]?)/y) ?? [];
    if (mode === undefined) return part;
    if (mode === "+") this.#refuse("a possessive repeat");
    const least = sign ? Number(sign === "+") : Number(low);
    const most = sign === "?" ? 1 : high ? Number(high) : Number.POSITIVE_INFINITY;
    if (least > most) this.#invalid("a repeat's minimum is above its maximum");
    const unreliable = part.matchesEmpty && least < most ? part.groups : most > 1 ? part.skippable : [];
    for (const group of unreliable) this.#unreliable.add(group);
    if (least === 0) for (const group of part.groups) this.#certain.delete(group);
    return {
      source: `(?:${part.source}){${least},${Number.isFinite(most) ? most : ""}}${mode}`,
      matchesEmpty: part.matchesEmpty || least === 0,
      groups: part.groups,
      skippable: least === 0 ? part.groups : part.skippable,
    };
  }

  #atom(depth: number): Part {
    for (const [syntax, feature] of unsupported) if (this.#take(syntax)) this.#refuse(feature);
    if (this.#take(repeat)) this.#invalid("there is nothing to repeat");
    const reference = this.#take(/\(\?P=(\w+)\)|\\(?![0-7]{3})([1-9]\d?)/y);
    if (reference) return this.#reference(this.#names.get(reference[1] ?? "") ?? Number(reference[2]));
    if (this.#take(/\(/y)) return this.#group(depth);
    if (this.#take(/\[/y)) return atom(this.#characterClass());
    if (this.#take(/\./y)) return atom(this.#flags & flagBits.s ? "[^]" : "[^\\n]");
    const anchor = this.#take(/[$^]|\\[AZbB]/y);
    if (!anchor) return atom(this.#namedSet() ?? literal(this.#character()));
    if (this.#take(repeat)) this.#invalid("there is nothing to repeat");
    return atom(this.#anchor(anchor[0]), true);
  }

  #reference(group: number): Part {
    if (!(group <= this.#groupCount)) this.#invalid("it refers to a group that it does not have");
    // JavaScript matches nothing there and goes on, where Python fails.
    if (!this.#certain.has(group) || this.#unreliable.has(group)) this.#refuse("a reference to an optional group");
    return atom(`\\k<g${group}>`);
  }

  #group(depth: number): Part {
    const [, kind, name] =
      this.#take(/(\?(?::|<?[=!]))|\?P<([\p{L}_][\p{L}\p{N}_]*)>|(?!\?)/uy) ?? this.#invalid("unknown (?");
    const own = kind ? [] : [++this.#groupCount];
    if (name && this.#names.has(name)) this.#invalid(`two groups are named '${name}'`);
    if (name) this.#names.set(name, this.#groupCount);
    const inner = this.#alternatives(depth + 1);
    if (!this.#take(/\)/y)) this.#invalid("a ( is never closed");
    for (const group of own) this.#certain.add(group);
    return {
      source: `(${kind ?? `?<g${own[0]}>`}${inner.source})`,
      matchesEmpty: inner.matchesEmpty || (kind !== undefined && kind !== "?:"),
      groups: [...own, ...inner.groups],
      skippable: inner.skippable,
    };
  }

  #anchor(token: string): string {
    const word = `[${this.#sets().w}]`;
    if (token === "\\b") return `(?:(?<=${word})(?!${word})|(?<!${word})(?=${word}))`;
    if (token === "\\B") return `(?!^$)(?:(?<=${word})(?=${word})|(?<!${word})(?!${word}))`;
    if (token === "^") return this.#flags & flagBits.m ? "(?<=^|\\n)" : "^";
    if (token === "$") return this.#flags & flagBits.m ? "(?=\\n|$)" : "(?=\\n?$)";
    return token === "\\A" ? "^" : "$";
  }

  #sets(): Readonly<Record<string, string>> {
    return this.#flags & flagBits.a ? asciiSets : unicodeSets;
  }

  #namedSet(): string | undefined {
    const letter = this.#take(/\\([dws])/iy)?.[1];
    return letter && `[${letter < "a" ? "^" : ""}${this.#sets()[letter.toLowerCase()]}]`;
  }

  /** JavaScript's classes cannot hold `\W` as Python means it, so each such set is an alternative of its own. */
  #characterClass(): string {
    const negated = this.#take(/\^/y);
    const complements: string[] = [];
    let members = "";
    do {
      const set = this.#namedSet();
      const first = set ?? this.#character();
      if (this.#take(/-(?!\])/y)) {
        const last = set || this.#namedSet() ? "" : this.#character();
        if ((first.codePointAt(0) ?? 0) > (last.codePointAt(0) ?? -1)) this.#invalid("a range of characters is wrong");
        members += `${literal(first)}-${literal(last)}`;
      } else if (set?.startsWith("[^")) complements.push(set);
      else members += set ? set.slice(1, -1) : literal(first);
    } while (!this.#take(/\]/y));
    if (complements.length === 0) return `[${negated ? "^" : ""}${members}]`;
    return `(?${negated ? "!" : "="}[${members}]|${complements.join("|")})[^]`;
  }

  #character(): string {
    const code = this.#take(/\\(?:x([\da-fA-F]{2})|u([\da-fA-F]{4})|U(000[\da-fA-F]{5})|([0-7]{1,3}))/y);
    if (code) return String.fromCodePoint(Number.parseInt(code[0].replace(/^\\[xuU]?/, ""), code[4] ? 8 : 16));
    const [, escaped, plain] = this.#take(/\\(.)|([^\\])/suy) ?? this.#invalid("it ends too soon");
    if (escaped === undefined) return plain ?? "";
    return controlEscapes[escaped] ?? (/[a-z\d]/i.test(escaped) ? this.#invalid(`\\${escaped} is no escape`) : escaped);
  }
}
