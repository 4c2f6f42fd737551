import { hidden, SecretText } from "./secret-text.ts";
import type { NodeReport, Progress, Reached, Report, TableDiff } from "./types.ts";

const passwordInUrl = /(:\/\/[^\s:/]{0,256}:)(?!\d+\/)\S{1,512}@/g;
const secretInQuery = /([?&](?:[\w-]{0,32}(?:password|signature|token)|sig)=)[^\s&'"]+/gi;

/**
 * Hides secrets in a report's text before any rendering escapes or cuts it. A command stops before it puts one
 * into a node's id, a file's name or a schema, so those stay whole even when the password is the project's name.
 */
export class Redactor {
  readonly #secrets = new SecretText();

  add(secret: string, isRead = true): void {
    this.#secrets.add(secret, isRead);
  }

  code(text: string): string {
    return this.#secrets.hide(text);
  }

  /** Also hides what looks like a password in a URL. */
  text(text: string): string {
    const known = this.code(text);
    // `postgres` as a password hides the scheme, but `://` is still there to find.
    return known.replace(passwordInUrl, `$1${hidden}@`).replace(secretInQuery, `$1${hidden}`);
  }

  progress(event: Progress): Progress {
    return event.kind === "node" ? { ...event, node: this.#node(event.node) } : this.#explanation(event);
  }

  report(report: Report): Report {
    const { setup, error } = report;
    return {
      ...report,
      nodes: report.nodes.map((node) => this.#node(node)),
      findings: report.findings.map((finding) => ({
        ...this.#explanation(finding),
        query: finding.query && this.text(finding.query),
      })),
      notes: report.notes.map((note) => this.#explanation(note)),
      diffs: report.diffs?.map((diff) => this.#diff(diff)),
      reaches: report.reaches?.map((each) => this.#reached(each)),
      exposures: report.exposures?.map(({ name, type, owner, through }) => ({
        name: this.text(name),
        type,
        owner: owner && this.text(owner),
        through: through?.map((each) => this.#reached(each)),
      })),
      leftBehind: report.leftBehind?.map(({ node, relation, readers }) => ({
        node,
        relation: this.text(relation),
        readers: readers?.map((view) => this.text(view)),
      })),
      refreshed: report.refreshed?.map((table) => ({
        ...table,
        keptAs: this.text(table.keptAs),
        restore: table.restore && this.text(table.restore),
      })),
      setup: setup && {
        ...setup,
        steps: setup.steps.map(({ title, text }) => ({ title: this.text(title), text: this.text(text) })),
      },
      error: error && { ...this.#explanation(error), stack: error.stack && this.text(error.stack) },
    };
  }

  /** A template can make a column's name from anything. */
  #diff({ node, columns, rows, renamedFrom, query }: TableDiff): TableDiff {
    const hide = (text: string): string => this.text(text);
    return {
      node,
      renamedFrom,
      query: query && hide(query),
      columns: {
        added: columns.added.map(hide),
        removed: columns.removed.map(hide),
        retyped: columns.retyped.map(({ name, from, to }) => ({ name: hide(name), from: hide(from), to: hide(to) })),
      },
      rows: rows && {
        ...rows,
        key: rows.key?.map(hide),
        changedByColumn: rows.changedByColumn?.map((column) => ({ ...column, name: hide(column.name) })),
        totals: rows.totals?.map((column) => ({ ...column, name: hide(column.name) })),
        ignored: rows.ignored.map(hide),
      },
    };
  }

  #reached({ node, columns }: Reached): Reached {
    return { node, columns: columns?.map((name) => this.text(name)) };
  }

  #node(node: NodeReport): NodeReport {
    return { ...node, reason: this.text(node.reason) };
  }

  #explanation<Item extends { readonly message: string; readonly hint?: string | undefined }>(item: Item): Item {
    return { ...item, message: this.text(item.message), ...(item.hint && { hint: this.text(item.hint) }) };
  }
}
