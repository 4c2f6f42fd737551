import { describe, expect, test } from "vitest";
import { ReportFold } from "../../src/report/events.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { code, paragraphs, prose } from "../../src/report/markdown-text.ts";
import { renderGraph } from "../../src/report/mermaid.ts";
import type { Lineage, NodeReport, Report } from "../../src/report/types.ts";
import { duplicates, empty, sameColumns, sameRows, samples } from "./samples.ts";

test("the last line has the number of statements, where they were counted", () => {
  const lastLine = (statements?: number) =>
    renderMarkdown({ ...empty, statements }, {})
      .trimEnd()
      .split("\n")
      .at(-1);
  expect(lastLine(1234)).toMatch(/ · 1,234 statements<\/sub>$/);
  expect(lastLine()).not.toContain("statement");
});

test.each([
  ["restate", "### ✅ Restated in production\n\n1 model built. No test was run. The new state is published.\n"],
  ["docs generate", "\n1 model compiled. The new"],
])("the verdict of %s", (command, words) => {
  const nodes: NodeReport[] = [{ id: "model.shop.orders", reason: "selected", status: "success" }];
  expect(renderMarkdown({ ...empty, command, nodes, published: true }, {})).toContain(words);
});

describe("what a reviewer sees without opening a fold", () => {
  const unfolded = (report: Partial<Report>) =>
    renderMarkdown({ ...empty, ...report }, {}).replace(/<details>(<summary>.*?<\/summary>).*?<\/details>/gs, "$1");
  const id = (name) => `model.shop.${name}`;
  const diff = (name, rows, columns = {}) => ({
    node: id(name),
    columns: { ...sameColumns, ...columns },
    rows: { ...sameRows, key: ["id"], ...rows },
  });
  const moved = (name, sumChange) => diff(name, { changed: 1, totals: [{ name: "revenue", sumChange }] });
  const rowsOf = (text: string) => text.match(/^\| .*/gm)?.slice(1);

  test("of 90 tables, the largest changes and those that an exposure reads", () => {
    const diffs = Array.from({ length: 90 }, (_, i) => moved(`t${i}`, -(i + 1) / 100));
    const exposures = [
      { name: "Board", type: "dashboard", owner: "Finance", through: [{ node: id("t19") }] },
      { name: "Sync", type: "application", through: [{ node: id("a_view") }] },
      { name: "Forecast", type: "ml", below: [id("a_view")] },
      { name: "Funnel", type: "dashboard", below: [id("t9")] },
    ];
    const text = unfolded({ diffs, exposures });
    expect(rowsOf(text)).toEqual([
      ...[89, 88, 87].map((i) => `| \`revenue\` **−${i + 1}%** | \`t${i}\` |  |`),
      "| `revenue` **−20%** | `t19` | Board (Finance) |",
      "| `revenue` **−10%** | `t9` | Funnel |",
    ]);
    expect(text).toContain("**Also reaches:** Sync. **May reach:** Forecast.");
    expect(text).toContain("90 of 90 tables differ");
    expect(text.split("\n").filter(Boolean).length).toBeLessThan(15);
  });

  test("what breaks a reader comes first, and a new column last", () => {
    const diffs = [
      diff("wider", {}, { added: ["tax"] }),
      diff("keyless", { key: undefined, added: 40, removed: 40 }),
      diff("recased", { changed: 4000, changedByColumn: [{ name: "email", rows: 4000 }] }),
      diff("shorter", { after: 2000, removed: 2000 }),
      diff("narrower", {}, { removed: ["note"] }),
    ];
    expect(rowsOf(unfolded({ diffs }))).toEqual([
      "| `note` **removed** | `narrower` |",
      "| **rows 4,000 → 2,000** | `shorter` |",
      "| `email` **changed in 100% of rows** | `recased` |",
      "| **changes in 1% of rows** | `keyless` |",
      "| `tax` **added** | `wider` |",
    ]);
  });

  test("every warning, gap and note, however many, but no background", () => {
    const numbers = Array.from({ length: 30 }, (_, i) => i);
    const notes = (["warning", "not-checked", "info"] as const).flatMap((kind) =>
      numbers.map((i) => ({ kind, message: `Is ${kind} ${i}.` })),
    );
    const findings = numbers.map((i) => ({ ...duplicates, fails: false, message: `Is finding ${i}.` }));
    const text = unfolded({ findings, notes: [...notes, { kind: "info", message: "Old news.", background: true }] });
    for (const { message } of [...notes, ...findings]) expect(text).toContain(message);
    expect(text).not.toContain("Old news.");
    expect(text.match(/What to do/g)).toHaveLength(1);
  });

  test("what the data diff left out", () => {
    expect(unfolded(samples.rehearsed)).toContain(
      "2 of 5 tables differ; rows not compared in 1; columns left out in 2",
    );
    expect(unfolded({ diffs: [diff("a", { ignored: ["at"] })] })).toContain("Leaving out `at`, no difference in `a`.");
  });

  test("a warning for an outside view that will read frozen data, even after a restart", () => {
    const readBy = (readers?: string[]) => {
      const fold = new ReportFold();
      fold.add({ kind: "facts", leftBehind: [{ node: id("old"), relation: "analytics.old", readers }] });
      fold.add({ kind: "restart" });
      return unfolded(fold.report("check", undefined));
    };
    expect(readBy(["bi.sales"])).toMatch(/^### ⚠️ .*\(1 warning\).*`bi.sales` will go on reading `analytics.old`/s);
    expect(readBy()).not.toContain("⚠️");
  });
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
      "❌ **duplicates**\n\n> **`table_1999`**",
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
    expect(text).toMatch(/size limit:\*\* \d+ warnings and 300 nodes\./);
  });
});

test("a name with a bar leaves the code spans after it paired", () => {
  expect(prose("It reads neither `a|b` nor `c`.")).toBe("It reads neither &#96;a&#124;b&#96; nor `c`.");
});
