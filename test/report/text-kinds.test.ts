import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { RowValues } from "../../src/commands/row-values.ts";
import type { Manifest } from "../../src/manifest/types.ts";
import type { RunEvent } from "../../src/report/events.ts";
import { mapText } from "../../src/report/map-text.ts";
import { Redactor } from "../../src/report/redactor.ts";
import { textInEvent } from "../../src/report/text-kinds.ts";
import { samples } from "./samples.ts";

test("a text field does not compile until it is declared, nor does a rendering that skips the redactor", () => {
  const options = "--ignoreConfig --noEmit --strict --skipLibCheck --allowImportingTsExtensions --types node";
  const args = ["node_modules/typescript/bin/tsc", ...options.split(" "), "test/fixtures/undeclared-text.ts"];
  expect(spawnSync(process.execPath, args, { encoding: "utf8" })).toMatchObject({ stdout: "", status: 0 });
});

/** Gives every object in `value` a field that no type declares, as a spread can. */
function withStrayField<Value>(value: Value, text: string): Value {
  const isObject = (item: unknown) => typeof item === "object" && item !== null && !Array.isArray(item);
  return JSON.parse(JSON.stringify(value), (_, item) => (isObject(item) ? { ...item, stray: [{ text }] } : item));
}

test.each(Object.entries(samples))("a stray field anywhere in the report '%s' loses its secrets", (_, report) => {
  const redactor = new Redactor();
  redactor.add("Zq9Zq9");
  expect(redactor.report(withStrayField(report, "is Zq9Zq9"))).toEqual(withStrayField(report, "is ***"));
});

const node = "model.shop.orders";

function hiddenAfterReading(value: string, event: RunEvent): RunEvent {
  const rows = new RowValues();
  rows.add(node, value);
  return mapText(event, textInEvent, rows.hide);
}

test.each<RunEvent>([
  { kind: "finding", finding: { node, kind: "build-error", fails: true, reason: { kind: "no-filter" } } },
  { kind: "note", node, reason: { kind: "unchecked", what: "diff", why: { kind: "unreadable" } } },
  { kind: "note", reason: { kind: "empty" } },
  { kind: "result", id: node, result: { status: "no-op", why: { kind: "same-inputs" } } },
  { kind: "facts", reaches: [{ node }] },
])("a stray field anywhere in a $kind event loses its row values", (event) => {
  expect(hiddenAfterReading("Xanthe", withStrayField(event, "is Xanthe"))).toEqual(withStrayField(event, "is …"));
});

test("a row that spells one of our own words leaves a reason whole", () => {
  const reason = { kind: "error", during: "clone", message: "No clone" } as const;
  const event: RunEvent = { kind: "finding", finding: { node, kind: "build-error", fails: true, reason } };
  expect(hiddenAfterReading("clone build error orders", event)).toEqual({
    ...event,
    finding: { ...event.finding, reason: { ...reason, message: "No …" } },
  });
});

test("a stray field of a pivot that was never rendered keeps only the words that the project spells out", () => {
  const raw_code = "select {% for buyer in run_query(buyers) %} 1 as paid_by_{{ buyer }} {% endfor %}";
  const pivot = { unique_id: node, raw_code, config: {}, depends_on: { nodes: [] } };
  const manifest = { metadata: {}, nodes: { [node]: pivot }, sources: {}, unit_tests: {}, macros: {} };
  const rows = new RowValues();
  rows.watch([manifest as unknown as Manifest], { rendersTemplates: true });
  const event: RunEvent = { kind: "note", node, reason: { kind: "empty" } };
  const shown = mapText(withStrayField(event, "paid_by_xanthe"), textInEvent, rows.hide);
  expect(shown).toEqual(withStrayField(event, "paid_by_…"));
});
