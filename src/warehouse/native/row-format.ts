// The rows that `show` prints.
import type { Cell, QueryResult } from "../../postgres/connection.ts";

const numberTypes = [20, 21, 23, 26, 700, 701, 1700];
const timestampTypes = [1114, 1184];
const booleanType = 16;
const dateType = 1082;
const alignedRight = [...numberTypes, ...timestampTypes, booleanType, dateType];

export function formatRows(result: QueryResult, format: "text" | "json"): string {
  return format === "json" ? asJson(result) : asTable(result);
}

/** Laid out as dbt's, but no column is left out and no value is cut or rounded. */
function asTable({ columns, rows }: QueryResult): string {
  const shown = (cell: Cell, index: number): string =>
    cell !== null && columns[index]?.typeOid === booleanType
      ? ({ t: "True", f: "False" }[cell] ?? cell)
      : (cell ?? "").replace(/\r?\n/g, "↵");
  const [names, cells] = [columns.map(({ name }) => name), rows.map((row) => row.map(shown))];
  const widths = names.map((name, index) =>
    cells.reduce((width, row) => Math.max(width, row[index]?.length ?? 0), name.length),
  );
  const pad = (text: string, index: number): string =>
    alignedRight.includes(columns[index]?.typeOid ?? 0)
      ? text.padStart(widths[index] ?? 0)
      : text.padEnd(widths[index] ?? 0);
  const lines = [names, widths.map((width) => "-".repeat(width)), ...cells];
  return lines.map((line) => `| ${line.map(pad).join(" | ")} |`).join("\n");
}

/** Written by hand, as JavaScript would round a long number. */
function asJson({ columns, rows }: QueryResult): string {
  const objects = rows.map((row) => {
    const fields = columns.map(
      ({ name, typeOid }, index) => `    ${JSON.stringify(name)}: ${jsonOf(row[index] ?? null, typeOid)}`,
    );
    return `  {\n${fields.join(",\n")}\n  }`;
  });
  return objects.length === 0 ? "[]" : `[\n${objects.join(",\n")}\n]`;
}

function jsonOf(cell: Cell, typeOid: number): string {
  if (cell === null) return "null";
  if (typeOid === booleanType) return String(cell === "t");
  if (numberTypes.includes(typeOid) && /^-?\d/.test(cell)) return cell;
  const isTimestamp = timestampTypes.includes(typeOid);
  return JSON.stringify(isTimestamp ? cell.replace(" ", "T").replace(/[+-]\d\d$/, "$&:00") : cell);
}
