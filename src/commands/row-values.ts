// Keeps the values that templates read from tables out of a command's report and log. A word that the project spells
// out is in git, and so is always shown.
import type { Manifest } from "../manifest/types.ts";
import { RowReaders } from "../plan/row-readers.ts";
import { errorWords } from "../report/error-words.ts";
import type { RowFilter } from "../report/without-rows.ts";

const word = /[\p{L}\p{M}\p{N}]+/gu;
/** The names in a database's message: in quotes, or joined by a dot. */
const quotedName = /"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)+/gu;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(word) ?? [];
}

function hiding(text: string, isHidden: (word: string) => boolean): string {
  // As one mark, so that not even the shape of a date or an address shows.
  return text
    .replace(word, (each) => (isHidden(each.toLowerCase()) ? "…" : each))
    .replace(/…(?:[^\p{L}\p{N}"'`…]{0,2}…)+/gu, "…");
}

export class RowValues implements RowFilter {
  /** For each node, the words of the rows that its templates read, and of what they then made. */
  readonly #read = new Map<string, Set<string>>();
  readonly #written = new Map<string, ReadonlySet<string>>();
  readonly #numbers = new Map<string, number>();
  #versions: readonly Manifest[] = [];
  #readers: RowReaders | undefined;
  #names: ReadonlySet<string> | undefined;
  #areSeen = true;

  /** Without `areSeen`, the templates run in dbt, and any word of their errors may be a row's. */
  watch(versions: readonly Manifest[], { areSeen }: { readonly areSeen: boolean }): void {
    [this.#versions, this.#areSeen] = [[...new Set(versions)], areSeen];
    [this.#readers, this.#names] = [undefined, undefined];
    this.#written.clear();
  }

  add(node: string, text: string): void {
    const words = this.#read.get(node) ?? new Set();
    this.#read.set(node, words);
    for (const each of wordsOf(text)) words.add(each);
  }

  get hasNumberedColumns(): boolean {
    return this.#numbers.size > 0;
  }

  /** One name has one number throughout a report. */
  column(node: string, name: string): string {
    if (!this.#project.hasPivotColumns(node) || wordsOf(name).every((each) => this.#isWritten(node, each))) return name;
    if (!this.#numbers.has(name)) this.#numbers.set(name, this.#numbers.size + 1);
    return `column #${this.#numbers.get(name)}`;
  }

  text(node: string, text: string): string {
    const project = this.#project;
    const isUnwritten = (each: string): boolean => !this.#isWritten(node, each);
    if (!this.#areSeen) {
      const isExposed = project.mayReadRows(node) || project.hasPivotColumns(node);
      return isExposed ? hiding(text, (each) => !errorWords.has(each) && isUnwritten(each)) : text;
    }
    const readers = this.#read.size === 0 ? [] : project.lineOf(node).filter((each) => this.#read.has(each));
    // The rows that a parent read reach this node's SQL only as the names of columns, or in an inlined model.
    const isExposed = this.#read.has(node) || (readers.length > 0 && project.mayReadRows(node));
    if (!isExposed && !project.hasPivotColumns(node)) return text;
    const wasRead = (each: string): boolean => readers.some((reader) => this.#read.get(reader)?.has(each));
    const withoutNames = text.replace(quotedName, (name) => hiding(name, isUnwritten));
    return hiding(withoutNames, (each) => wasRead(each) && isUnwritten(each));
  }

  /** For a template's `log()`, and for an error that stops the command, which name no node. */
  anyText(text: string): string {
    const readers = [...this.#read];
    if (readers.length === 0) return text;
    return hiding(text, (each) => readers.some(([node, words]) => words.has(each) && !this.#isWritten(node, each)));
  }

  withholdsSql(node: string): boolean {
    return this.#project.listsPivotColumns(node);
  }

  get #project(): RowReaders {
    this.#readers ??= new RowReaders(this.#versions);
    return this.#readers;
  }

  #isWritten(node: string, word: string): boolean {
    const project = this.#project;
    this.#names ??= new Set(project.names().flatMap(wordsOf));
    if (!this.#written.has(node)) {
      const code = new Set(project.lineOf(node).flatMap((each) => project.codeOf(each)));
      this.#written.set(node, new Set([...code].flatMap(wordsOf)));
    }
    return this.#names.has(word) || this.#written.get(node)?.has(word) === true;
  }
}
