import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { renderJson } from "../../src/report/json.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { Redactor } from "../../src/report/redactor.ts";
import { renderProgress, renderTerminal } from "../../src/report/terminal.ts";
import type { Report } from "../../src/report/types.ts";
import { duplicates, empty, sameRows, samples } from "./samples.ts";

function redactorOf(...secrets: string[]) {
  const redactor = new Redactor();
  for (const secret of secrets) redactor.add(secret);
  return redactor;
}

/** A report with this text wherever free text can be. */
const saying = (text: string): Report => ({
  ...empty,
  nodes: [{ id: "model.shop.orders", reason: text }],
  findings: [{ ...duplicates, message: `${text}.`, hint: text, query: text }],
  notes: [{ kind: "info", message: text }],
  diffs: [
    {
      node: "model.shop.orders",
      columns: { added: [text], removed: [text], retyped: [{ name: text, from: text, to: text }] },
      rows: {
        ...sameRows,
        key: [text],
        changed: 1,
        changedByColumn: [{ name: text, rows: 1 }],
        totals: [{ name: text, sumChange: 1 }],
        ignored: [text],
      },
      query: text,
    },
  ],
  reaches: [{ node: "model.shop.orders", columns: [text] }],
  exposures: [
    { name: text, type: "dashboard", owner: text, through: [{ node: "model.shop.orders", columns: [text] }] },
  ],
  leftBehind: [{ node: "model.shop.old", relation: text, readers: [text] }],
  refreshed: [{ node: "model.shop.orders", rowsBefore: 1, keptAs: text, restore: text }],
  error: { message: text, hint: text, stack: text },
});

describe("secrets", () => {
  test("reach no rendering, however it escapes them", () => {
    const secret = 'Zq9"*_<\\&Zq9';
    const redactor = redactorOf(secret);
    const report = redactor.report(saying(secret));
    const progress = renderProgress(redactor.progress({ kind: "log", message: secret }), false);
    for (const text of [renderJson(report), renderTerminal(report, false), renderMarkdown(report, {}), progress]) {
      expect(text).not.toContain("Zq9");
    }
  });

  test("take nothing else out of a report", () => {
    expect(redactorOf("Zq9Zq9").report(saying("plain"))).toEqual(saying("plain"));
  });

  test.each(["shop", "orders", "model", "success", "check", "1", '"'])(
    "such as %s leave the JSON's data whole",
    (secret) => {
      const data = (report: Report) =>
        JSON.parse(renderJson({ ...report, nodes: report.nodes.map((node) => ({ ...node, reason: "" })) }));
      expect(data(redactorOf(secret).report(samples.passed))).toEqual(data(samples.passed));
    },
  );

  test.each([
    [["hunter2", "hunter2-prod"], "xhunter2-prod, hunter2", "x***, ***"],
    [["it's p@ss"], "'it''s p@ss' it's%20p%40ss", "'***' ***"],
    [["first line\nsecond line\n"], "> second line", "> ***"],
    [['Zq9/é"x y'], 'zq9%2F%C3%A9%22x+y Zq9/\\u00e9\\"x y ZQ9/É""X Y zq9___x_y', "*** *** *** ***"],
    [["Zq81Tok-Wv77yyLong"], 'column "zq81tok" or Wv77yyLo', 'column "***" or ***'],
    [["analytics_prod_9x!"], "analytics_prod.orders", "analytics_prod.orders"],
    [["x", "", " "], "expected x", "expected ***"],
    [[], "postgres://ci:p@ss/word@db/shop failed", "postgres://ci:***@db/shop failed"],
    [[], "https://host/m.json?X-Amz-Signature=abc&a=1", "https://host/m.json?X-Amz-Signature=***&a=1"],
    [[], "http://host:9000/a@b", "http://host:9000/a@b"],
  ])("%j in %j", (secrets, text, expected) => {
    expect(redactorOf(...secrets).text(text)).toBe(expected);
  });
});

test("no text makes a workflow command or a terminal escape, and JSON keeps it exactly", () => {
  const pieces = [":", "::", "#", "##[", "[", "\n", "\r", " ", "\t", "\u0085", "\u00a0", "\u2028", "\x1b", "\x9b", "a"];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((parts) => parts.join(""));
  const property = fc.property(texts, (text) => {
    const report = { ...saying(text), nodes: [{ id: text, reason: text }] };
    const log = [
      renderTerminal(report, false),
      renderProgress({ kind: "log", message: text }, false),
      renderJson(report),
    ];
    expect(log.join("")).not.toMatch(/^\s*::|##\[|[^\P{Cc}\n\t]/mu);
    expect(JSON.parse(renderJson(report))).toEqual(report);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});
