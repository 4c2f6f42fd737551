import { expect, test } from "vitest";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { renderProgress, renderTerminal } from "../../src/report/terminal.ts";
import type { Report } from "../../src/report/types.ts";
import { samples } from "./samples.ts";

const everySample = (render: (report: Report) => string) =>
  Object.entries(samples)
    .map(([name, report]) => `<!-- ${name} -->\n${render(report)}`)
    .join("\n");

test("Markdown", async () => {
  const origin = { commit: "c0ffee1234", logUrl: "https://github.com/acme/analytics/actions/runs/42" };
  await expect(everySample((report) => renderMarkdown(report, origin))).toMatchFileSnapshot("golden/markdown.txt");
});

test("the terminal", async () => {
  const wholeRun = (report: Report) => {
    const finished = report.nodes.filter(({ status }) => status);
    const lines = finished.map((node, index) =>
      renderProgress({ kind: "node", node, done: index + 1, total: finished.length }, false),
    );
    return lines.join("") + renderTerminal(report, false);
  };
  await expect(everySample(wholeRun)).toMatchFileSnapshot("golden/terminal.txt");
});

test("colour marks the verdict", () => {
  expect(renderTerminal(samples.passed, true)).toContain("\x1b[32mCheck passed [3.2s]\x1b[0m\n");
});
