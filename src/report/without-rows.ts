// Takes row values out of an event before it is worded, while names and messages are still apart from our own words.
import type { RunEvent } from "./events.ts";

/** What may be shown of the names and the texts that belong to a node. */
export type RowFilter = {
  column(node: string, name: string): string;
  text(node: string, text: string): string;
  /** Whether its compiled SQL may quote rows, although its own template read none. */
  withholdsSql(node: string): boolean;
};

/** The fields of findings, notes and diffs that hold the names of columns. */
const columnFields = new Set("name names by key columns added removed ignored seedColumns".split(" "));
/** Those that hold the words of a database or a template, or the name of what a hook made. */
const textFields = new Set("message hint relation view object".split(" "));

export function withoutRows(event: RunEvent, filter: RowFilter): RunEvent {
  const visit = <Value>(node: string | undefined, value: Value, field = "", kind: unknown = ""): Value => {
    if (typeof value === "string" && node !== undefined) {
      const isColumn = columnFields.has(field) || (kind === "column-renamed" && (field === "from" || field === "to"));
      if (isColumn) return filter.column(node, value) as Value;
      return textFields.has(field) || (kind === "outside-write" && field === "what")
        ? (filter.text(node, value) as Value)
        : value;
    }
    if (typeof value !== "object" || value === null) return value;
    // A list under `from` or `to` is a key.
    if (Array.isArray(value))
      return value.map((item) => visit(node, item, /^(from|to)$/.test(field) ? "key" : field)) as Value;
    const fields = value as Record<string, unknown>;
    const owner = typeof fields.node === "string" ? fields.node : node;
    return Object.fromEntries(
      Object.entries(fields).map(([name, item]) => [name, visit(owner, item, name, fields.kind)]),
    ) as Value;
  };
  switch (event.kind) {
    case "finding":
    case "note":
    case "diff":
      return visit(undefined, event);
    case "result":
      return visit(event.id, event);
    case "facts": {
      const { reaches, exposures } = event;
      return {
        ...event,
        ...(reaches && visit(undefined, { reaches })),
        ...(exposures && visit(undefined, { exposures })),
      };
    }
    case "compiled":
      return filter.withholdsSql(event.id) ? { ...event, sql: undefined } : event;
    default:
      return event;
  }
}
