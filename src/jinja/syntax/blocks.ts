// Cuts top-level blocks out of a file without parsing them, so that one broken block does not hide the others.
import { ProjectError } from "../../errors.ts";
import { enforce } from "../limits.ts";
import { locate } from "../locate.ts";
import { strip } from "../values/text.ts";
import { stringPattern } from "./tokenizer.ts";

export type Block = {
  readonly tag: string;
  readonly name: string;
  /** Both tags and the body, with the white space that a `{%-` before or a `-%}` after takes in. */
  readonly text: string;
  /** Where `text` starts. */
  readonly line: number;
  /** What is between the tags, less the white space that their `-` takes. */
  readonly body: string;
  readonly bodyLine: number;
};

/** `start` and `end` take in the white space that a `-` removes; `brace` is where `{%` stands. */
type Tag = { readonly tag: string; readonly name?: string | undefined; brace: number; start: number; end: number };

const openingPattern = /\{\{|\{#|\{%[-+]?\s*([A-Za-z_]\w*)(?:\s+([A-Za-z_]\w*))?/g;
const quoteOrVariableEnd = /['"]|\}\}/g;
const quoteOrBlockEnd = /['"]|%\}/g;
const endRaw = /\{%[-+]?\s*endraw\s*[-+]?%\}/g;
const lineEnd = /\r\n?|\n/g;

/** The blocks with these tags. Anything in a comment, a raw block or a string is passed over. */
export function scanBlocks(source: string, tags: readonly string[], file: string): Block[] {
  const scanner = new Scanner(source);
  try {
    enforce("source size", source.length);
    return scanner.blocks(tags);
  } catch (error) {
    throw locate(error, { file, line: scanner.lineAt(scanner.fault) }, "nesting");
  }
}

class Scanner {
  readonly #source: string;
  #position = 0;
  #counted = { position: 0, line: 1 };
  /** Where to point if scanning fails now. */
  fault = 0;

  constructor(source: string) {
    this.#source = source;
  }

  blocks(wanted: readonly string[]): Block[] {
    const blocks: Block[] = [];
    const controls: Tag[] = [];
    let open: Tag | undefined;
    for (let next = this.#nextTag(); next; next = this.#nextTag()) {
      const { tag } = next;
      if (tag === "if" || tag === "for") controls.push(next);
      else if (tag === "endif" || tag === "endfor") {
        const control = controls.pop();
        if (!control) throw new ProjectError(`{% ${tag} %} closes nothing.`);
        if (tag !== `end${control.tag}`) this.#neverClosed(control);
      } else if (wanted.includes(tag)) {
        const outer = open ?? controls.at(-1);
        if (outer) {
          const hint = `Close the {% ${outer.tag} %} on line ${this.lineAt(outer.brace)} first, with {% end${outer.tag} %}.`;
          throw new ProjectError(`{% ${tag} %} cannot be inside {% ${outer.tag} %}.`, { hint });
        }
        open = next;
      } else if (open && tag === `end${open.tag}`) {
        const control = controls.at(-1);
        if (control) this.#neverClosed(control);
        blocks.push(this.#block(open, next));
        open = undefined;
      }
    }
    return open ? this.#neverClosed(open) : blocks;
  }

  #block({ tag, name, brace, start, end }: Tag, closing: Tag): Block {
    this.fault = brace;
    if (name === undefined) throw new ProjectError(`This {% ${tag} %} has no name.`);
    const text = this.#source.slice(start, closing.end);
    const body = this.#source.slice(end, closing.start);
    return { tag, name, text, line: this.lineAt(start), body, bodyLine: this.lineAt(end) };
  }

  #neverClosed({ tag, brace }: Tag): never {
    this.fault = brace;
    throw new ProjectError(`This {% ${tag} %} is never closed.`, { hint: `Add {% end${tag} %}.` });
  }

  #nextTag(): Tag | undefined {
    for (;;) {
      const from = this.#position;
      const opening = this.#skipPast(openingPattern);
      if (!opening) return undefined;
      const [text, tag, name] = opening;
      const brace = opening.index;
      this.fault = brace;
      if (text === "{#") this.#require(/#\}/g, "comment");
      else if (tag === undefined) this.#skipCode(quoteOrVariableEnd);
      else {
        if (tag === "raw") this.#require(endRaw, "{% raw %}");
        else this.#skipCode(quoteOrBlockEnd);
        if (this.#source[this.#position - 3] === "-") this.#skipPast(/\s*/y);
        const start = text[2] === "-" ? from + strip(this.#source.slice(from, brace), "end").length : brace;
        return { tag, name, brace, start, end: this.#position };
      }
    }
  }

  #skipCode(quoteOrEnd: RegExp): void {
    while (this.#require(quoteOrEnd, "tag").length === 1) {
      this.#position--;
      this.#require(stringPattern, "tag has a string that");
    }
  }

  #require(pattern: RegExp, what: string): string {
    const found = this.#skipPast(pattern);
    if (!found) throw new ProjectError(`This ${what} is never closed.`);
    return found[0];
  }

  #skipPast(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.#position;
    const found = pattern.exec(this.#source);
    if (found) this.#position = pattern.lastIndex;
    return found;
  }

  /** Counts on from the last position asked for, so a whole scan reads the file once. */
  lineAt(position: number): number {
    const from = position < this.#counted.position ? { position: 0, line: 1 } : this.#counted;
    const line = from.line + (this.#source.slice(from.position, position).match(lineEnd)?.length ?? 0);
    this.#counted = { position, line };
    return line;
  }
}
