import { expect, test } from "vitest";
import { SetupError } from "../../src/errors.ts";
import { finding, ReportFold, type RunEvent } from "../../src/report/events.ts";
import { failureReport } from "../../src/report/failure.ts";

const [a, b] = ["model.shop.a", "model.shop.b"];
const planned: RunEvent = { kind: "facts", project: "shop", nodes: [a, b].map((id) => ({ id, reason: "new" })) };
const built = (id: string): RunEvent => ({ kind: "result", id, result: { status: "success", seconds: 0.12345 } });
const found = (fails: boolean): RunEvent => ({
  kind: "finding",
  finding: finding(a, "build-error", { kind: "error", during: "node", message: "Broken." }, fails),
});
const noted = (node: string): RunEvent => ({
  kind: "note",
  node,
  reason: { kind: "text", note: { kind: "info", message: "Noted." } },
});
const diffed = (node: string): RunEvent => ({
  kind: "diff",
  diff: { node, columns: { added: [], removed: [], retyped: [] } },
});

function fold(events: RunEvent[], thrown?: Error) {
  const folded = new ReportFold();
  const shown = events.flatMap((event) => folded.add(event) ?? []);
  return { shown, report: folded.report("check", thrown && failureReport("check", thrown)) };
}

test("a run that throws keeps all that came before", () => {
  const { report } = fold([planned, built(a), found(true), noted(a), diffed(a)], new SetupError("Cancelled."));
  expect(report).toEqual({
    command: "check",
    status: "error",
    project: "shop",
    nodes: [
      { id: a, reason: "new", status: "success", seconds: 0.123 },
      { id: b, reason: "new" },
    ],
    findings: [{ node: a, kind: "build-error", message: "Broken.", fails: true }],
    notes: [{ node: a, kind: "info", message: "Noted." }],
    diffs: [diffed(a).diff],
    error: { message: "Cancelled." },
  });
});

test.each([
  [[], "pass"],
  [[false], "pass"],
  [[false, true], "fail"],
])("findings that fail %j give the status %s", (failing, status) => {
  expect(fold([planned, ...failing.map(found)]).report.status).toBe(status);
});

test("a later fact replaces an earlier one, a note counts once, and diffs follow the plan's order", () => {
  const published = [false, true].map((published): RunEvent => ({ kind: "facts", published }));
  const { report } = fold([planned, ...published, noted(a), noted(b), noted(a), diffed(b), diffed(a)]);
  expect(report).toMatchObject({
    project: "shop",
    published: true,
    notes: [{ node: a }, { node: b }],
    diffs: [{ node: a }, { node: b }],
  });
});

test("the log counts each planned node once, and is the only place for a log line", () => {
  const line: RunEvent = { kind: "log", message: "hunter2" };
  const { shown, report } = fold([planned, built(b), built("model.shop.unplanned"), built(b), line, built(a)]);
  expect(shown).toMatchObject([{ done: 1, total: 2 }, { done: 1, total: 2 }, line, { done: 2, total: 2 }]);
  expect(JSON.stringify(report)).not.toMatch(/hunter2|unplanned/);
});

test("a restart forgets what was found", () => {
  const before = [planned, built(a), found(true), noted(a), diffed(a)];
  const { shown, report } = fold([...before, { kind: "restart" }, planned, built(b)]);
  expect(report).toMatchObject({ status: "pass", findings: [], notes: [], diffs: [] });
  expect(report.nodes.map(({ status }) => status)).toEqual([undefined, "success"]);
  expect(shown.at(-1)).toMatchObject({ done: 1, total: 2 });
});
