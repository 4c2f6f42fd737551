// Takes row values out of an event before it is worded, while names and messages are still apart from our own words.
import type { RunEvent } from "./events.ts";

/** What may be shown of the names and the texts that belong to a node. */
export type RowFilter = {
  mayBeOfRows(node: string, column: string): boolean;
  column(node: string, name: string): string;
  /** What a database or a template says is wrong. */
  message(node: string, text: string): string;
  /** Words of our own, with names from the catalog or a database's advice among them. */
  text(node: string, text: string): string;
  /** Whether its compiled SQL may quote rows, although its own template read none. */
  withholdsSql(node: string): boolean;
};

/** The fields of findings, notes and diffs that hold the names of columns. */
const columnFields = new Set("name names by key columns added removed ignored seedColumns".split(" "));
/** Those that can name a column among other words, or something that a hook made. */
const textFields = new Set("hint relation view object".split(" "));
const exceptions: Readonly<Record<string, "column" | "text">> = {
  "column-renamed.from": "column",
  "column-renamed.to": "column",
  "outside-write.what": "text",
  "accessory-dropped.name": "text",
  "key-breaks.name": "text",
  "key-dropped.key": "text",
};

const listedColumn = /(?<=[( ]")(?:[^"]|"")+(?="[,)])/g;

export function withoutRows(event: RunEvent, filter: RowFilter): RunEvent {
  const visit = <Value>(node: string | undefined, value: Value, field = "", kind: unknown = ""): Value => {
    if (typeof value === "string" && node !== undefined) {
      if (field === "message") return filter.message(node, value) as Value;
      const role =
        exceptions[`${kind}.${field}`] ?? (columnFields.has(field) ? "column" : textFields.has(field) && "text");
      return role ? (filter[role](node, value) as Value) : value;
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
      // SQL with a number in place of a column would not run.
      const refreshed = event.refreshed?.map((table) =>
        table.restore?.match(listedColumn)?.some((name) => filter.mayBeOfRows(table.node, name))
          ? { ...table, restore: undefined }
          : table,
      );
      return {
        ...event,
        ...(refreshed && { refreshed }),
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
