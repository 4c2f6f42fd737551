import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ProjectError } from "../../src/errors.ts";
import { DatabaseError } from "../../src/postgres/errors.ts";
import { longestRow } from "../../src/warehouse/native/seeds/lines.ts";
import { file, read, useLoader } from "./support.ts";

const load = useLoader();
const quote = (cell) => `"${cell.replaceAll('"', '""')}"`;
const column = (cells) => `v\n${cells.map(quote).join("\n")}\n`;
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe("a column that dbt loads without loss", () => {
  test.each([
    [["10.00", "3", "1.5"], "double precision", ["10", "3", "1.5"]],
    [["+5", "-3"], "integer", ["5", "-3"]],
    [["1_000", "1,000", "1e3", "1000.0"], "integer", ["1000", "1000", "1000", "1000"]],
    [["0", "15%"], "integer", ["0", "15"]],
    [["-0.0", "0.5", "-0.5"], "double precision", ["0", "0.5", "-0.5"]],
    [["٣٤"], "integer", ["34"]],
    [["20240301T1030", "2024-03-01T10"], "timestamp without time zone", ["2024-03-01 10:30:00", "2024-03-01 10:00:00"]],
    [["2100-02-29"], "text", ["2100-02-29"]],
    [["\\.", "\\N"], "text", ["\\.", "\\N"]],
  ])("%j is %s", async (cells, type, loaded) => {
    const { seed, columns, rows } = await load(column(cells));
    expect([columns[0][1], rows.flat(), seed.differences]).toEqual([type, loaded, []]);
  });

  test("shifts a time with a zone to the session's", async () => {
    const { rows } = await load("at\n2024-06-01T12:00:00Z\n2024-06-01T12:00:00\n", {}, "Asia/Tokyo");
    expect(rows.flat()).toEqual(["2024-06-01 21:00:00", "2024-06-01 12:00:00"]);
  });
});

describe("a column that dbt would damage", () => {
  test.each([
    [["1", "007"], "text", "drops leading zeros"],
    [["1", "+4155501"], "text", "drops a leading plus sign"],
    [["1", "3,50"], "text", "may be a decimal comma"],
    [["1", "1.234,56"], "text", "may be a decimal comma"],
    [["1", "2024_01"], "text", "do not mark thousands"],
    [["1", "--5"], "text", "two signs"],
    [["$1", "€1"], "text", "different currencies"],
    [["0.2", "15%"], "text", "percent sign"],
    [["1", "12E345"], "text", "exponent"],
    [["2024-03-01T10:00", "12T05"], "text", "may be a code"],
    [["1", "2147483648"], "bigint", "too large"],
    [["1", "9223372036854775808"], "numeric", "too large"],
    [["0.5", "-Infinity"], "double precision", "infinity as NaN"],
  ])("%j is kept as %s", async (cells, type, cause) => {
    const { seed, columns, rows } = await load(column(cells));
    expect([columns[0][1], rows.flat()]).toEqual([type, cells]);
    expect(seed.differences).toEqual([
      { line: 3, message: expect.stringContaining(cause), hint: expect.stringContaining(`{v: ${type}}`) },
    ]);
    expect(JSON.stringify(seed.differences)).not.toContain(cells[1]);

    const declared = await load(column(cells), { columnTypes: { v: type } });
    expect([declared.rows, declared.seed.differences]).toEqual([rows, []]);
  });

  test("1,200 is ambiguous only where commas may be decimal", async () => {
    expect((await load('a,b\n1,"1,200"\n')).rows).toEqual([["1", "1200"]]);
    expect((await load("a;b\n1;1,200\n", { delimiter: ";" })).rows).toEqual([["1", "1,200"]]);
    expect((await load("a;b\n1;1,200\n2;0.5\n", { delimiter: ";" })).rows[0]).toEqual(["1", "1200"]);
  });
});

describe("layout", () => {
  const table = [
    ["1", "a,b"],
    ["2", "c"],
  ];

  test.each([
    ["semicolons", 'id;name\n1;a,b\n2;"c"\n', 'delimiter: ";"'],
    ["quoted cells between semicolons", '"id";"name"\n"1";"a,b"\n"2";"c"\n', 'delimiter: ";"'],
    ["a comma in a header between tabs", "id\tname, full\n1\ta,b\n2\tc\n", 'delimiter: "\\t"'],
    ["a sep= line", "sep=|\nid|name\n1|a,b\n2|c\n", "above the header"],
    ["blank lines first", '\n\nid,name\n1,"a,b"\n2,c\n', "above the header"],
    ["padding rows", 'id,name\n1,"a,b"\n2,c\n,\n,\n', "Delete such lines"],
  ])("reads and reports %s", async (_, csv, hint) => {
    const { seed, rows } = await load(csv);
    expect(rows).toEqual(table);
    expect(seed.differences[0].hint).toContain(hint);
  });

  test("keeps the configured delimiter when others are only text", async () => {
    const { seed, rows } = await load("id,tags (a|b|c)\n1,a|b|c\n");
    expect([rows, seed.differences]).toEqual([[["1", "a|b|c"]], []]);
    expect((await load("tags\na;b\nc;d\n")).rows).toEqual([["a;b"], ["c;d"]]);
  });

  test("keeps a row of NULLs where the first column can be NULL, or where it is spelled out", async () => {
    expect((await load("a,b\n,1\n,\n")).rows.at(-1)).toEqual([null, null]);
    expect((await load("a,b\n1,1\nnull,\n")).rows.at(-1)).toEqual([null, null]);
  });

  test("a header is only ever a name", async () => {
    const name = 'a" text); drop table x; --';
    expect((await load(`${quote(name)},constructor\n1,2\n`)).columns.map(([name]) => name)).toEqual([
      name,
      "constructor",
    ]);
    await expect(read(`${quote(name)}\n1\n`, { quoteColumns: false })).rejects.toThrow("without quotes");
  });

  test("line ends and characters may straddle the chunks that are read", async () => {
    // A row of 7 bytes falls across the end of a chunk in every possible way.
    const seed = await read(`v\r\n${"é東\r\n".repeat(80_000)}`);
    let csv = "";
    for await (const chunk of seed.csv()) csv += chunk;
    expect([seed.rows, seed.differences]).toEqual([80_000, []]);
    expect(csv === '"é東"\n'.repeat(80_000)).toBe(true);
  });

  test("any text survives the trip, whatever the line ends", async () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a,;"\n \\.é\t') }).map((text) => `x${text}`);
    const tables = fc.array(fc.tuple(cell, cell), { minLength: 1 });
    const property = fc.asyncProperty(tables, fc.constantFrom("\n", "\r\n", "\r"), async (rows, end) => {
      const csv = `a,b\n${rows.map((row) => row.map(quote).join(",")).join("\n")}`.replaceAll("\n", end);
      expect((await load(csv)).rows).toEqual(rows);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });
});

describe("a broken seed", () => {
  test.each([
    ["a quote that a later row closes", 'a,b\n1,"x\n2,"y"\n3,z\n', {}, 2, "quote that is not closed"],
    ["UTF-16", Buffer.from("\uFEFFa,b\n1,2\n", "utf16le"), {}, 1, "not UTF-8"],
    ["a bad byte far down", Buffer.from(`a\n${"x\n".repeat(50_000)}é\n`, "latin1"), {}, 50_002, "not UTF-8"],
    ["a NUL", "a\nx\ny\0\n", {}, 3, "NUL"],
    ["only blank lines", "\n \n", {}, 1, "no header"],
    ["too many columns", "a,".repeat(1600), {}, 1, "1601 columns"],
    ["an endless row", `a\n${"x".repeat(longestRow + 1)}`, {}, 2, "longer than"],
    ["a two-character delimiter", "a\n", { delimiter: "\\t" }, undefined, "one character"],
    ["an unknown type", "a\n1\n", { columnTypes: { a: "string" } }, undefined, 'type "string" does not exist'],
    ["names that fold together", "a,A\n1,2\n", { quoteColumns: false }, undefined, "more than once"],
  ])("is refused for %s", async (_, csv, options, line, cause) => {
    const error = await failure(load(csv, options));
    expect(error).toBeInstanceOf(ProjectError);
    expect(error.message).toContain(cause);
    expect([error.details.file, error.details.line]).toEqual([file, line]);
  });

  test.each([
    ["Note,Amount\nx,secret\n", 2],
    ['Note,Amount\n"a\nb\nc",1\n\n"d\ne",2\n"f\ng",secret\nh,4\n', 8],
    ['Note,Amount\n"a\nb\nc",1\nd,secret\ne,3\n', 5],
  ])("names the line and column that Postgres rejects, not the value (%#)", async (csv, line) => {
    const error = await failure(load(csv, { columnTypes: { Amount: "numeric" } }));
    expect(error.message).toContain(`column Amount on line ${line}: invalid input syntax for type numeric`);
    expect(error.message).not.toContain("secret");
    expect(error.details).toMatchObject({ file, line, cause: expect.any(DatabaseError) });
  });
});
