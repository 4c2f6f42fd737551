import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/report/redactor.ts
var hidden = "***";
var shortestInsideWords = 6;
var passwordInUrl = /(:\/\/[^\s:/]{0,256}:)(?!\d+\/)\S{1,512}@/g;
var secretInQuery = /([?&](?:[\w-]{0,32}(?:password|signature|token)|sig)=)[^\s&'"]+/gi;
var Redactor = class {
  #spellings = /* @__PURE__ */ new Set();
  #pattern;
  /** It grows as secrets are added. */
  get spellings() {
    return this.#spellings;
  }
  add(secret) {
    const whole = secret.trim();
    if (whole === "") return;
    const lines = whole.split(/\s*\n\s*/).filter((line) => line.length >= shortestInsideWords);
    const quoted = [JSON.stringify(whole).slice(1, -1), whole.replaceAll("'", "''"), encodeURIComponent(whole)];
    for (const spelling of [whole, ...lines, ...quoted]) this.#spellings.add(spelling);
    const longestFirst = [...this.#spellings].sort((a, b) => b.length - a.length);
    this.#pattern = new RegExp(longestFirst.map(patternFor).join("|"), "g");
  }
  text(text) {
    const known = this.#pattern ? text.replace(this.#pattern, hidden) : text;
    return known.replace(passwordInUrl, `$1${hidden}@`).replace(secretInQuery, `$1${hidden}`);
  }
  progress(event) {
    return event.kind === "node" ? { ...event, node: this.#node(event.node) } : this.#explanation(event);
  }
  report(report) {
    const { schema, setup, error } = report;
    return {
      ...report,
      schema: schema !== void 0 && this.#spellings.has(schema) ? hidden : schema,
      nodes: report.nodes.map((node) => this.#node(node)),
      findings: report.findings.map((finding) => ({
        ...this.#explanation(finding),
        query: finding.query && this.text(finding.query)
      })),
      notes: report.notes.map((note) => this.#explanation(note)),
      diffs: report.diffs?.map((diff) => this.#diff(diff)),
      reaches: report.reaches?.map((each) => this.#reached(each)),
      exposures: report.exposures?.map(({ name, type, owner, through }) => ({
        name: this.text(name),
        type,
        owner: owner && this.text(owner),
        through: through?.map((each) => this.#reached(each))
      })),
      leftBehind: report.leftBehind?.map(({ node, relation, readers }) => ({
        node,
        relation: this.text(relation),
        readers: readers?.map((view) => this.text(view))
      })),
      refreshed: report.refreshed?.map((table) => ({
        ...table,
        keptAs: this.text(table.keptAs),
        restore: table.restore && this.text(table.restore)
      })),
      setup: setup && {
        ...setup,
        steps: setup.steps.map(({ title, text }) => ({ title: this.text(title), text: this.text(text) }))
      },
      error: error && { ...this.#explanation(error), stack: error.stack && this.text(error.stack) }
    };
  }
  /** A template can make a column's name from anything. */
  #diff({ node, columns, rows, renamedFrom, query }) {
    const hide = (text) => this.text(text);
    return {
      node,
      renamedFrom,
      query: query && hide(query),
      columns: {
        added: columns.added.map(hide),
        removed: columns.removed.map(hide),
        retyped: columns.retyped.map(({ name, from, to }) => ({ name: hide(name), from: hide(from), to: hide(to) }))
      },
      rows: rows && {
        ...rows,
        key: rows.key?.map(hide),
        changedByColumn: rows.changedByColumn?.map((column) => ({ ...column, name: hide(column.name) })),
        totals: rows.totals?.map((column) => ({ ...column, name: hide(column.name) })),
        ignored: rows.ignored.map(hide)
      }
    };
  }
  #reached({ node, columns }) {
    return { node, columns: columns?.map((name) => this.text(name)) };
  }
  #node(node) {
    return { ...node, reason: this.text(node.reason) };
  }
  #explanation(item) {
    return { ...item, message: this.text(item.message), ...item.hint && { hint: this.text(item.hint) } };
  }
};
function patternFor(secret) {
  const literal = secret.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return secret.length < shortestInsideWords ? `(?<!\\w)${literal}(?!\\w)` : literal;
}

export {
  Redactor
};
