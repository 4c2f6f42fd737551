// nunjucks's tokenizer, with Jinja2's rules for text, white space, raw blocks, strings, numbers and names.
import { lex, type Token } from "nunjucks/src/lexer.js";
import { ProjectError } from "../../errors.ts";
import { spaceCharacters, strip } from "../values/text.ts";
import { decodeEscapes } from "./escapes.ts";

const spaces = new RegExp(`[${spaceCharacters}]*`, "y");
const openingPattern = /\{([{%#])([-+]?)/g;
const rawPattern = /\s*raw\s*(-?)%\}/y;
const endRaw = /\{%([-+]?)\s*endraw\s*([-+]?)%\}/g;
const closingPatterns = { variable: /-?\}\}/y, block: /[-+]?%\}/y };
const namePattern = /[\p{XID_Start}_]\p{XID_Continue}*/uy;
// After a dot, digits are an index: `rows.0.1` has no float in it.
const floatPattern = /(?<!\.)\d+(?:_\d+)*(?:(?:\.\d+(?:_\d+)*)?e[+-]?\d+(?:_\d+)*|\.\d+(?:_\d+)*)/iy;
export const integerPattern = /0b(?:_?[01])+|0o(?:_?[0-7])+|0x(?:_?[\da-f])+|[1-9](?:_?\d)*|0(?:_?0)*/iy;
const assignment = /\s*=(?!=)/y;
const punctuation = "()[]{}%*-+~/,:|.<>=!";
export const stringPattern = /'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"/sy;

/** Gives no comment or white space tokens, and text with `-` already applied. Lines count from the file's start. */
export class Tokenizer extends lex("").constructor {
  #tag: keyof typeof closingPatterns = "block";
  #tagLine = 0;
  #brackets = 0;
  #nextNewline: number;

  constructor(source: string, firstLine: number) {
    super(source);
    this.lineno = firstLine;
    this.#nextNewline = source.indexOf("\n");
  }

  override nextToken(): Token | null {
    if (this.in_code) return this.#codeToken();
    while (this.index < this.str.length) {
      const token = this.#textToken();
      if (token && token.value !== "") return token;
    }
    return null;
  }

  /** Whether `=` comes next, which makes the name just read a keyword. */
  atAssignment(): boolean {
    return this.#find(assignment) !== null;
  }

  #textToken(): Token | undefined {
    const opening = this.#find(openingPattern);
    if (!opening || opening.index > this.index) return this.#text(opening?.index ?? this.str.length, opening?.[2]);
    const { lineno } = this;
    this.#moveTo(this.index + opening[0].length);
    if (opening[1] === "#") return this.#skipComment();
    if (opening[1] === "%" && this.#find(rawPattern)) return this.#rawText();
    this.in_code = true;
    this.#tag = opening[1] === "%" ? "block" : "variable";
    this.#tagLine = lineno;
    this.#brackets = 0;
    return { type: `${this.#tag}-start`, value: `{${opening[1]}`, lineno };
  }

  #text(end: number, nextSign: string | undefined): Token {
    const text = this.str.slice(this.index, end);
    const token = { type: "data", value: nextSign === "-" ? strip(text, "end") : text, lineno: this.lineno };
    this.#moveTo(end);
    return token;
  }

  #skipComment(): undefined {
    const end = this.str.indexOf("#}", this.index);
    if (end < 0) throw new ProjectError("This comment is never closed.", { hint: "Add #}." });
    const trims = end > this.index && this.str[end - 1] === "-";
    this.#moveTo(end + 2);
    if (trims) this.#take(spaces);
  }

  #rawText(): Token {
    const end = this.#find(endRaw);
    if (!end) throw new ProjectError("This {% raw %} is never closed.", { hint: "Add {% endraw %}." });
    if (this.#take(rawPattern)?.endsWith("-%}")) this.#take(spaces);
    const token = this.#text(end.index, end[1]);
    this.#moveTo(end.index + end[0].length);
    if (end[2] === "-") this.#take(spaces);
    return token;
  }

  #codeToken(): Token | null {
    this.#take(spaces);
    const { lineno } = this;
    const first = this.str[this.index];
    if (first === undefined) {
      const closing = this.#tag === "block" ? "%}" : "}}";
      throw new ProjectError("This tag is never closed.", { line: this.#tagLine, hint: `Add ${closing}.` });
    }
    if (punctuation.includes(first)) return this.#punctuation(first);
    if (first === "'" || first === '"') {
      const quoted = this.#take(stringPattern);
      if (!quoted) throw new ProjectError("This string is never closed.", { hint: `Add the missing ${first}.` });
      return { type: "string", value: decodeEscapes(quoted.slice(1, -1)), lineno };
    }
    const name = this.#take(namePattern);
    if (name) return { type: "symbol", value: name, lineno };
    const float = this.#take(floatPattern);
    const number = float ?? this.#take(integerPattern);
    if (number) return { type: float ? "float" : "int", value: number.replaceAll("_", ""), lineno };
    const [character] = this.str.slice(this.index, this.index + 2);
    throw new ProjectError(`Unexpected character ${JSON.stringify(character)} inside a tag.`, {
      hint: /[‘’“”]/.test(first) ? "Use straight quotes." : undefined,
    });
  }

  #punctuation(first: string): Token | null {
    const { lineno } = this;
    const closing = this.#brackets === 0 ? this.#take(closingPatterns[this.#tag]) : undefined;
    if (closing) {
      this.in_code = false;
      if (closing.startsWith("-")) this.#take(spaces);
      return { type: `${this.#tag}-end`, value: closing.slice(-2), lineno };
    }
    if ("([{".includes(first)) this.#brackets++;
    if (")]}".includes(first)) this.#brackets--;
    // nunjucks would end the tag at these, even inside brackets: `{{ {'a': {'b': 1}} }}`.
    if (!"}%-".includes(first)) return super.nextToken();
    this.index++;
    return { type: first === "}" ? "right-curly" : "operator", value: first, lineno };
  }

  #find(pattern: RegExp): RegExpExecArray | null {
    pattern.lastIndex = this.index;
    return pattern.exec(this.str);
  }

  #take(pattern: RegExp): string | undefined {
    const text = this.#find(pattern)?.[0];
    if (text) this.#moveTo(this.index + text.length);
    return text;
  }

  #moveTo(index: number): void {
    this.index = index;
    while (this.#nextNewline >= 0 && this.#nextNewline < index) {
      this.lineno++;
      this.#nextNewline = this.str.indexOf("\n", this.#nextNewline + 1);
    }
  }
}
