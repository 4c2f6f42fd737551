import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  RowReaders
} from "./shared-plan-row-readers.js";

// src/report/error-words.ts
var errorWords = new Set(
  `a access affect ambiguous an argument at attribute be by call can cannot catalog check column compilation conflict
  constraint database dataset dbt denied detected did do does duplicate end error exist failed field for foreign found
  function has identifier in input insufficient invalid is it key line location log macro mean name near new no not null
  object of on operator or permission position privileges reference relation reports resolved row schema second sql syntax
  table the time to type undefined unexpected unique unrecognized update value view violates was which with you`.split(
    /\s+/
  )
);

// src/commands/row-values.ts
var word = /[\p{L}\p{M}\p{N}]+/gu;
var quotedName = /"[^"]*"|(?<!\w)'[^']*'|`[^`]*`|[\p{L}\p{N}_]+(?:\.[\p{L}\p{N}_]+)+/gu;
var namedColumn = /(?<=\bcolumn )("[^"]*"|\S+)/gi;
var listedColumn = /(?<=[( ]")(?:[^"]|"")+(?="[,)])/g;
function wordsOf(text) {
  return text.toLowerCase().match(word) ?? [];
}
function hiding(text, isHidden) {
  return text.replace(word, (each) => isHidden(each.toLowerCase()) ? "\u2026" : each).replace(/…(?:[^\p{L}\p{N}"'`…]{0,2}…)+/gu, "\u2026");
}
var RowValues = class {
  /** For each node, the words in the rows that its templates read, and in the text that they rendered afterwards. */
  #read = /* @__PURE__ */ new Map();
  #written = /* @__PURE__ */ new Map();
  #numbers = /* @__PURE__ */ new Map();
  #versions = [];
  #readers;
  #names;
  #rendersTemplates = true;
  /** Gives the project's code. If dbt renders the templates, we see no rows, so any word of an error may be a value. */
  watch(versions, { rendersTemplates }) {
    [this.#versions, this.#rendersTemplates] = [[...new Set(versions)], rendersTemplates];
    [this.#readers, this.#names] = [void 0, void 0];
    this.#written.clear();
  }
  /** For production's code, where that is read only later. */
  watchToo(version) {
    this.watch([...this.#versions, version], { rendersTemplates: this.#rendersTemplates });
  }
  add(node, text) {
    const words = this.#read.get(node) ?? /* @__PURE__ */ new Set();
    this.#read.set(node, words);
    for (const each of wordsOf(text)) words.add(each);
  }
  get hasNumberedColumns() {
    return this.#numbers.size > 0;
  }
  /** What may be shown of a text. */
  hide = (text, kind, node) => {
    if (kind === "ours" || kind === "noRows") return text;
    if (node === void 0) return this.anyText(text);
    switch (kind) {
      case "column":
        return this.#column(node, text);
      case "error":
        return this.#error(node, text);
      case "text":
        return this.#withoutRead(node, this.#withoutPivotNames(node, text, namedColumn));
      case "compiled":
        return this.#project.listsPivotColumns(node) ? void 0 : text;
      case "columnsSql":
        return text.match(listedColumn)?.some((name) => this.#mayBeOfRows(node, name)) ? void 0 : text;
      case "anything":
        return this.anyText(this.#onlyWritten(node, text), node);
    }
  };
  #mayBeOfRows(node, column) {
    return this.#project.hasPivotColumns(node) && wordsOf(column).some((each) => !this.#isWritten(node, each));
  }
  /** One name has one number throughout a report. */
  #column(node, name) {
    if (!this.#mayBeOfRows(node, name)) return name;
    if (!this.#numbers.has(name)) this.#numbers.set(name, this.#numbers.size + 1);
    return `column #${this.#numbers.get(name)}`;
  }
  #error(node, text) {
    if (!this.#rendersTemplates) return this.#onlyWritten(node, text);
    return this.#withoutRead(node, this.#withoutPivotNames(node, text, quotedName));
  }
  /** Where a node can come by a row's value at all, any word that the project does not spell out may be one. */
  #onlyWritten(node, text) {
    if (!this.#project.mayReadRows(node) && !this.#project.hasPivotColumns(node)) return text;
    return hiding(text, (each) => !errorWords.has(each) && !this.#isWritten(node, each));
  }
  /** Hides the values that any template has read. For `log()`, and for text that is about no single node. */
  anyText(text, node) {
    const readers = [...this.#read];
    if (readers.length === 0) return text;
    return hiding(text, (each) => readers.some(([id, words]) => words.has(each) && !this.#isWritten(node ?? id, each)));
  }
  get #project() {
    this.#readers ??= new RowReaders(this.#versions);
    return this.#readers;
  }
  /** A pivot's rows may not have been read in this run, so a name keeps only the words that the project spells out. */
  #withoutPivotNames(node, text, names) {
    if (!this.#project.hasPivotColumns(node)) return text;
    return text.replace(names, (name) => hiding(name, (each) => !this.#isWritten(node, each)));
  }
  #withoutRead(node, text) {
    if (this.#read.size === 0) return text;
    const project = this.#project;
    const ids = project.hasPivotColumns(node) || project.mayReadRows(node) ? project.lineOf(node) : [node];
    const read = ids.flatMap((id) => [...this.#read.get(id) ?? []]);
    const withoutNames = text.replace(
      quotedName,
      (name) => hiding(
        name,
        (each) => read.some((whole) => name.length > 63 ? whole.startsWith(each) : whole === each) && !this.#isWritten(node, each)
      )
    );
    return hiding(withoutNames, (each) => !errorWords.has(each) && read.includes(each) && !this.#isWritten(node, each));
  }
  #isWritten(node, word2) {
    const project = this.#project;
    this.#names ??= new Set(project.names().flatMap(wordsOf));
    if (!this.#written.has(node)) {
      const code = new Set(project.lineOf(node).flatMap((each) => project.codeOf(each)));
      this.#written.set(node, new Set([...code].flatMap(wordsOf)));
    }
    return this.#names.has(word2) || this.#written.get(node)?.has(word2) === true;
  }
};

export {
  RowValues
};
