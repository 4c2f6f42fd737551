import { isDeepStrictEqual } from "node:util";
import { expect, test } from "vitest";
import { ProjectError } from "../../src/errors.ts";
import cases from "../conformance/seeds.json" with { type: "json" };
import { file, useLoader } from "./support.ts";

const load = useLoader();

/** The cases that we refuse, whether we must or may, with the line and the cause. */
const refusals = {
  unclosed_quote: [2, "opens a quote that is not closed"],
  quote_columns_false_reserved_header: [1, "column order is not a name that SQL accepts without quotes"],
  column_types_numeric_with_separators: [2, "rejected a cell of column amount on line 2"],
  empty_file: [1, "no header row"],
  long_row: [3, "has 3 cells, but the header has 2"],
  title_row_above_header: [2, "has 2 cells, but the header has 1"],
  padded_title_row_above_header: [1, "looks like a title"],
  windows_1252_bytes: [2, "not UTF-8"],
};

test.each(cases)("$name", async ({ name, csv, csv_base64, config = {}, dbt, expect: expected }) => {
  const options = { columnTypes: config.column_types, delimiter: config.delimiter, quoteColumns: config.quote_columns };
  const loading = load(csv ?? Buffer.from(csv_base64, "base64"), options);

  if (expected.as === "refused" || (expected.may_refuse && name in refusals)) {
    const [line, cause] = refusals[name];
    await expect(loading).rejects.toThrow(ProjectError);
    await expect(loading).rejects.toMatchObject({ message: expect.stringContaining(cause), details: { file, line } });
    return;
  }

  const { seed, columns, rows } = await loading;
  expect(seed.rows).toBe(rows.length);
  expect(seed.differences.length === 0).toBe(isDeepStrictEqual({ columns, rows }, dbt));
  if (expected.as === "dbt") {
    expect({ columns, rows }).toEqual(dbt);
  } else {
    expect(rows).toHaveLength(expected.rows);
    for (const [row, column, accepted] of expected.cells) {
      expect(accepted).toContain(rows[row][columns.findIndex(([name]) => name === column)]);
    }
  }
});
