// Keeps the values that templates read from tables out of a command's report and log. A word that the project spells
// out is in git, and so is always shown.
import type { Manifest } from "../manifest/types.ts";
import { RowReaders } from "../plan/row-readers.ts";
import { errorWords } from "../report/error-words.ts";
import type { Hide } from "../report/map-text.ts";

const word = /[\p{L}\p{M}\p{N}]+/gu;
/** The names in a database's message: in quotes, or joined by a dot. */
const quotedName = /"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)+/gu;
const namedColumn = /(?<=\bcolumn )("[^"]*"|\S+)/gi;
const listedColumn = /(?<=[( ]")(?:[^"]|"")+(?="[,)])/g;

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(word) ?? [];
}

function hiding(text: string, isHidden: (word: string) => boolean): string {
  // As one mark, so that not even the shape of a date or an address shows.
  return text
    .replace(word, (each) => (isHidden(each.toLowerCase()) ? "…" : each))
    .replace(/…(?:[^\p{L}\p{N}"'`…]{0,2}…)+/gu, "…");
}

export class RowValues {
  /** For each node, the words in the rows that its templates read, and in the text that they rendered afterwards. */
  readonly #read = new Map<string, Set<string>>();
  readonly #written = new Map<string, ReadonlySet<string>>();
  readonly #numbers = new Map<string, number>();
  #versions: readonly Manifest[] = [];
  #readers: RowReaders | undefined;
  #names: ReadonlySet<string> | undefined;
  #rendersTemplates = true;

  /** Gives the project's code. If dbt renders the templates, we see no rows, so any word of an error may be a value. */
  watch(versions: readonly Manifest[], { rendersTemplates }: { readonly rendersTemplates: boolean }): void {
    [this.#versions, this.#rendersTemplates] = [[...new Set(versions)], rendersTemplates];
    [this.#readers, this.#names] = [undefined, undefined];
    this.#written.clear();
  }

  /** For production's code, where that is read only later. */
  watchToo(version: Manifest): void {
    this.watch([...this.#versions, version], { rendersTemplates: this.#rendersTemplates });
  }

  add(node: string, text: string): void {
    const words = this.#read.get(node) ?? new Set();
    this.#read.set(node, words);
    for (const each of wordsOf(text)) words.add(each);
  }

  get hasNumberedColumns(): boolean {
    return this.#numbers.size > 0;
  }

  /** What may be shown of a text. */
  readonly hide: Hide = (text, kind, node) => {
    if (kind === "ours" || kind === "noRows") return text;
    if (node === undefined) return this.anyText(text);
    switch (kind) {
      case "column":
        return this.#column(node, text);
      case "error":
        return this.#error(node, text);
      case "text":
        return this.#withoutRead(node, this.#withoutPivotNames(node, text, namedColumn));
      case "compiled":
        return this.#project.listsPivotColumns(node) ? undefined : text;
      case "columnsSql":
        // SQL with a number in place of a column would not run.
        return text.match(listedColumn)?.some((name) => this.#mayBeOfRows(node, name)) ? undefined : text;
      case "anything":
        return this.anyText(this.#onlyWritten(node, text), node);
    }
  };

  #mayBeOfRows(node: string, column: string): boolean {
    return this.#project.hasPivotColumns(node) && wordsOf(column).some((each) => !this.#isWritten(node, each));
  }

  /** One name has one number throughout a report. */
  #column(node: string, name: string): string {
    if (!this.#mayBeOfRows(node, name)) return name;
    if (!this.#numbers.has(name)) this.#numbers.set(name, this.#numbers.size + 1);
    return `column #${this.#numbers.get(name)}`;
  }

  #error(node: string, text: string): string {
    if (!this.#rendersTemplates) return this.#onlyWritten(node, text);
    return this.#withoutRead(node, this.#withoutPivotNames(node, text, quotedName));
  }

  /** Where a node can come by a row's value at all, any word that the project does not spell out may be one. */
  #onlyWritten(node: string, text: string): string {
    if (!this.#project.mayReadRows(node) && !this.#project.hasPivotColumns(node)) return text;
    return hiding(text, (each) => !errorWords.has(each) && !this.#isWritten(node, each));
  }

  /** Hides the values that any template has read. For `log()`, and for text that is about no single node. */
  anyText(text: string, node?: string): string {
    const readers = [...this.#read];
    if (readers.length === 0) return text;
    return hiding(text, (each) => readers.some(([id, words]) => words.has(each) && !this.#isWritten(node ?? id, each)));
  }

  get #project(): RowReaders {
    this.#readers ??= new RowReaders(this.#versions);
    return this.#readers;
  }

  /** A pivot's rows may not have been read in this run, so a name keeps only the words that the project spells out. */
  #withoutPivotNames(node: string, text: string, names: RegExp): string {
    if (!this.#project.hasPivotColumns(node)) return text;
    return text.replace(names, (name) => hiding(name, (each) => !this.#isWritten(node, each)));
  }

  #withoutRead(node: string, text: string): string {
    if (this.#read.size === 0) return text;
    const project = this.#project;
    // The rows that a parent read reach this node only as the names of columns, or in an inlined model.
    const ids = project.hasPivotColumns(node) || project.mayReadRows(node) ? project.lineOf(node) : [node];
    const read = ids.flatMap((id) => [...(this.#read.get(id) ?? [])]);
    // Postgres cuts a long name short.
    const withoutNames = text.replace(quotedName, (name) =>
      hiding(
        name,
        (each) =>
          read.some((whole) => (name.length > 63 ? whole.startsWith(each) : whole === each)) &&
          !this.#isWritten(node, each),
      ),
    );
    return hiding(withoutNames, (each) => !errorWords.has(each) && read.includes(each) && !this.#isWritten(node, each));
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
