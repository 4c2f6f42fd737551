import { describe, expect, test } from "vitest";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { code, paragraphs, prose } from "../../src/report/markdown-text.ts";
import { renderGraph } from "../../src/report/mermaid.ts";
import type { Lineage, NodeReport } from "../../src/report/types.ts";
import { duplicates, empty, sameColumns, sameRows } from "./samples.ts";

test("the last line has the number of statements, where they were counted", () => {
  const lastLine = (statements?: number) =>
    renderMarkdown({ ...empty, statements }, {})
      .trimEnd()
      .split("\n")
      .at(-1);
  expect(lastLine(1234)).toMatch(/ · 1,234 statements<\/sub>$/);
  expect(lastLine()).not.toContain("statement");
});

describe("a user's text stays text", () => {
  test.each([
    ["order_id in `my_model`", "order_id in `my_model`"],
    ["</details><img src=x> &amp;", "&lt;/details&gt;&lt;img src=x&gt; &amp;amp;"],
    ["![a](b) *c* __d__ ~e~ $f$ \\", "!\\[a\\](b) \\*c\\* \\_\\_d\\_\\_ \\~e\\~ \\$f\\$ \\\\"],
    ["@acme/team #12 GH-3 :tada:", "@°acme/team \\#°12 GH-°3 :°tada:"],
    ["https://example.com _www.example.com", "https:°//example.com \\_www°.example.com"],
    ["a | b\n\n# c `d|e`", "a &#124; b \\# c &#96;d&#124;e&#96;"],
    ["``<b>` `<i>``", "&#96;&#96;&lt;b&gt;` `&lt;i&gt;&#96;&#96;"],
    ["\\`<b>`", "\\\\`<b>`"],
    ["1. a", "1\\. a"],
    ["---", "\\---"],
    ["a\u202eb\x1b", "a\ufffdb\ufffd"],
  ])("%j", (text, expected) => {
    expect(prose(text).replaceAll("\u200b", "°")).toBe(expected);
  });

  test("in a name", () => {
    expect(code("<b>@x\ny")).toBe("`<b>@x y`");
    expect(code("a`<b>")).toBe("a&#96;&lt;b&gt;");
  });

  test("in the graph", () => {
    const id = 'model.shop._a"]-->b\n```<i>%%注文_x';
    const nodes = [id, "model.shop.end"].map((id) => ({ id, role: "changed" as const }));
    expect(renderGraph({ nodes, edges: [[id, "model.shop.end"]] })).toContain(
      '\n  n0["#95;a#34;#93;#45;#45;#62;b#65533;#96;#96;#96;#60;i#62;#37;#37;注文_x"]:::changed\n  n1["end"]:::changed\n',
    );
  });

  test("over several lines", () => {
    expect(paragraphs("bad\r```\n\n<b>@x")).toBe("bad\n\n    ```\n\n    <b>@x");
  });
});

describe("GitHub's size limit", () => {
  const many = <Item>(count: number, make: (index: number) => Item) => Array.from({ length: count }, (_, i) => make(i));
  const models = many(300, (i): NodeReport => ({ id: `model.shop.注文_${i}`, reason: "changed", status: "success" }));
  const tests = many(4000, (i): NodeReport => ({ id: `test.shop.unique_${i}`, reason: "tests it", status: "pass" }));

  test("passing tests go first, and the cut is counted", () => {
    const nodes = [...tests, ...models, { id: "test.shop.last", reason: "tests it", status: "fail" as const }];
    const text = renderMarkdown({ ...empty, status: "fail", nodes, findings: [duplicates] }, {});
    const shown = text.match(/`unique_\d+`/g)?.length ?? 0;

    expect(Buffer.byteLength(text)).toBeLessThan(65_000);
    for (const kept of [duplicates.message, "`last`", "`注文_299`"]) expect(text).toContain(kept);
    expect(shown).toBeGreaterThan(1000);
    expect(text).toContain(`size limit:** ${(4000 - shown).toLocaleString("en-US")} tests.`);
  });

  test("2,000 changed tables leave room for the start of every section", () => {
    const ids = many(2000, (i) => `model.shop.table_${i}`);
    const lineage: Lineage = {
      nodes: ids.map((id, i) => ({ id, role: i === 1000 ? "changed" : "rebuilt" })),
      edges: ids.slice(1).map((id, i) => [ids[i], id]),
    };
    const text = renderMarkdown(
      {
        ...empty,
        nodes: ids.map((id) => ({ id, reason: "changed", status: "success" })),
        findings: ids.map((node, i) => ({ ...duplicates, node, fails: i === 1999 })),
        notes: ids.map((node) => ({ kind: "not-checked", node, message: "It is too large." })),
        diffs: ids.map((node) => ({ node, columns: sameColumns, rows: { ...sameRows, added: 1, removed: 1 } })),
        exposures: ids.map((_, i) => ({ name: `Board ${i}`, type: "dashboard" })),
        leftBehind: ids.map((node, i) => ({ node, relation: `old_${i}` })),
        lineage,
      },
      {},
    );

    expect(Buffer.byteLength(text)).toBeLessThan(65_000);
    for (const kept of [
      "❌ **`table_1999`",
      "1,992 more): It is too large.",
      "| `table_9` | 4,000",
      "Board 9",
      "`old_9`",
      '["table_1000"]:::changed',
      '["table_1011"]',
      "24 of 2,000 nodes",
      "flowchart TD",
    ])
      expect(text).toContain(kept);
    expect(text).toMatch(/size limit:.* 1,990 table diffs, .* 2,000 nodes\./);
  });

  test("huge messages cannot push out the verdict or the limit", () => {
    const huge = { message: "<".repeat(100_000), hint: "`".repeat(100_000), file: "|".repeat(100_000) };
    const findings = many(50, (i) => ({ ...duplicates, message: "🙂".repeat(5000), fails: i === 49, node: `m${i}` }));
    const notes = [{ kind: "not-checked" as const, message: "A hook was not run." }];
    const text = renderMarkdown({ ...empty, status: "fail", nodes: models, findings, notes, error: huge }, {});

    expect(Buffer.byteLength(text)).toBeLessThan(65_000);
    expect(text).toMatch(/^### ❌ Check failed: 1 problem\n/);
    for (const kept of ["`m49`", "🙂 … (cut short)", "A hook was not run."]) expect(text).toContain(kept);
    expect(text).toMatch(/size limit:\*\* \d+ findings and 300 nodes\./);
  });
});
