import { expect, test } from "vitest";
import { differsFromRebuild } from "../../src/check/rules/differs-from-rebuild.ts";

const node = { unique_id: "model.shop.facts" };
const clean = { rows: 100, arrived: 20, missing: 0, extra: 0, repeated: 0, wrong: 0, columns: [] };
const about = { isOptional: false, needsSchedule: false };
const by = (input: string, column: string) => ({ taken: [{ input, arrival: [column] }] });
const played = (arrival: string, counts = {}, more = {}) => ({
  ...about,
  arrival,
  difference: { ...clean, ...counts },
  ...more,
});
const wrong = (name: string, rows: number) => ({ wrong: rows, columns: [{ name, rows }] });
const andTax = (rows: number) => ({
  wrong: rows,
  columns: [
    { name: "total", rows },
    { name: "tax", rows: 1 },
  ],
});
const newRows = (counts = {}, more = {}) => played("new-rows", counts, { isReal: true, ...more });
const failed = { ...about, arrival: "new-rows", isReal: true, failure: { message: "division by zero" } };
const byClock = { needsSchedule: true };
const lateJoin = played("late-join", wrong("paid", 2), { input: "payments" });
const optional = played("old-update", wrong("amount", 10), { isOptional: true });
const lateLoad = played("late-load", { missing: 1 }, { input: "orders", ...by("orders", "at") });
const doubtful = { ...optional, input: "orders", isDoubtful: true, taken: [{ input: "orders", stamp: "at" }] };
const handled = played("old-update", {}, { input: "orders" });

const slowest = played("update", wrong("status", 1), { isReal: true });
const sooner = { ...slowest, delay: 3600 };

const red = { kind: "differs-from-rebuild", fails: true, noWorseThanProduction: false };
const warning = { ...red, fails: false };
const late = { ...warning, kind: "misses-late-rows" };
const inherited = { noWorseThanProduction: true };

test.for([
  ["runs that equal a rebuild", [newRows()], undefined, undefined],
  ["real rows that are lost", [newRows({ missing: 1 })], undefined, red],
  ["a run that fails", [failed], undefined, red],
  ["made-up rows that are lost", [newRows(), played("moment-later", { missing: 3 })], undefined, warning],
  ["the rest of a day is lost", [played("same-period", { missing: 3 })], undefined, late],
  ["the rest of a day repeats rows", [played("same-period", { repeated: 3 })], undefined, warning],
  ["late loads are lost", [played("late-load", { missing: 1 })], undefined, late],
  ["some rows wait for the clock", [newRows({ missing: 2 }, byClock)], undefined, warning],
  ["no row loads by the clock", [newRows({ missing: 20 }, byClock)], undefined, red],
  ["joined rows that nothing watched", [lateJoin], [newRows()], warning],
  ["joined rows that production watches", [lateJoin], [newRows({}, by("payments", "paid_at"))], red],
  ["loads by a stamp that production follows", [lateLoad], [newRows({}, by("orders", "at"))], { ...late, fails: true }],
  ["loads by another stamp", [lateLoad], [newRows({}, by("orders", "other"))], late],
  ["updates that the real rows show", [played("update", wrong("status", 2), { isReal: true })], undefined, red],
  ["a later time that nothing follows", [doubtful], [newRows({}, by("orders", "other")), handled], undefined],
  ["a later time that production follows", [doubtful], [newRows({}, by("orders", "at")), handled], warning],
  ["updates that a new model ignores", [optional], undefined, undefined],
  ["updates that production ignores too", [optional], [optional], undefined],
  ["updates that production handles", [optional], [played("old-update")], warning],
  ["updates to quiet keys", [{ ...optional, arrival: "quiet-update" }], [played("old-update")], warning],
  ["production's own fault", [newRows(wrong("total", 4))], [newRows(wrong("total", 4))], inherited],
  ["production's own failure", [failed], [failed], inherited],
  ["that fault in a few more rows", [newRows(wrong("total", 5))], [newRows(wrong("total", 4))], warning],
  ["that fault in far more rows", [newRows(wrong("total", 9))], [newRows(wrong("total", 4))], red],
  ["that fault in another column", [newRows(wrong("tax", 1))], [newRows(wrong("total", 4))], red],
  ["a rare fault in one more column", [newRows(andTax(2))], [newRows(wrong("total", 2))], warning],
  ["a common fault in one more column", [newRows(andTax(50))], [newRows(wrong("total", 50))], red],
  ["no row loads, where some did", [newRows({ missing: 20 })], [newRows({ missing: 15 })], red],
  ["a shorter delay that production copes with", [slowest, sooner], [slowest, { ...sooner, difference: clean }], red],
  ["a shorter delay that production misses too", [slowest, sooner], [slowest, sooner], inherited],
  ["a delay that production was not tried on", [slowest, sooner], [slowest], inherited],
  [
    "a delay in a row that production leaves out",
    [slowest, sooner],
    [slowest, { ...sooner, difference: { ...clean, arrived: 0 } }],
    inherited,
  ],
  ["a new fault after an old one", [newRows({ extra: 1 }), lateJoin], [newRows({ extra: 1 })], warning],
])("%s", ([, value, baseReplay, expected]) => {
  const findings = differsFromRebuild({ node, isAffected: true, replay: { value }, baseReplay });
  expect(findings).toMatchObject(expected ? [expected] : []);
});

test("a replay that was skipped is no finding", () => {
  expect(differsFromRebuild({ node, isAffected: true, replay: { skipped: { kind: "no-time-column" } } })).toEqual([]);
});
