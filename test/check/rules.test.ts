import { describe, expect, test } from "vitest";
import { applyPolicy, Policy } from "../../src/check/policy.ts";
import { judge, notesOn } from "../../src/check/rules/index.ts";
import { deployBlocked, missesLateRows, needsFullRefresh } from "../../src/check/rules/on-production.ts";
import { duplicates, incrementalError, noIncrementalFilter, notIdempotent } from "../../src/check/rules/on-runs.ts";
import { finding } from "../../src/report/events.ts";
import { explainFinding } from "../../src/report/explain-findings.ts";

const id = "model.shop.facts";
const model = (config = {}, resource_type = "model") => ({
  unique_id: id,
  name: "facts",
  resource_type,
  config: { materialized: "incremental", unique_key: "id", incremental_strategy: "merge", ...config },
});
const snapshot = model({ materialized: "snapshot" }, "snapshot");
const seed = model({ materialized: "seed" }, "seed");

const count = (rows: number, distinct = rows, withNull = 0) => ({ rows, distinct, withNull });
const runs = (second = {}, more = {}) => ({
  strategy: "merge",
  keyMayRepeat: false,
  first: count(10),
  second: { value: { keys: count(10), removed: 0, added: 0, repeated: 0, ...second } },
  hasFilter: true,
  ...more,
});
const history = (counts = {}) => ({ value: { rows: 10, stale: 0, late: 0, rekeyed: 0, ...counts } });
const table = (more = {}) => ({ conflicts: [], mustFit: true, isRefreshApproved: false, history: history(), ...more });
const diff = (columns = {}, more = {}) => ({
  columns: { added: [], removed: [], retyped: [], ...columns },
  deployed: model(),
  ...more,
});
/** That of a changed model with nothing wrong, but for `changes`. */
const evidence = (changes = {}) => ({ node: model(), isAffected: true, runs: runs(), table: table(), ...changes });

const tooLarge = { kind: "too-large", maxRows: 5 };
const doubled = runs({ keys: count(12, 10) });
const conflicts = [{ kind: "column-ignored", name: "tax" }];
const obstacle = { kind: "has-dependent", object: "view mine" };
const fails = (reason, more = {}) => ({ fails: true, reason, ...more });
const warns = (reason, more = {}) => ({ fails: false, reason, ...more });

/** Each case is a title, how the evidence differs from a sound model's, and the findings. */
function cases(kind: string, rule, rows: [string, object, ...object[]][]) {
  const always = [
    ["a sound model", {}],
    ["a node with no evidence", { runs: undefined, table: undefined }],
    [
      "nothing measured",
      { runs: runs({}, { second: { skipped: tooLarge } }), table: table({ history: { skipped: tooLarge } }) },
    ],
  ];
  describe(kind, () => {
    test.for([...always, ...rows])("%s", ([, changes, ...expected]) => {
      const found = rule(evidence(changes));
      expect(found).toMatchObject(expected.map((each) => ({ node: id, kind, ...each })));
      expect(judge(evidence(changes)).filter((each) => each.kind === kind)).toMatchObject(found);
      for (const each of found) expect(explainFinding(each).message).not.toMatch(/undefined|NaN|\[object/);
    });
  });
}

const repeatedKey = runs({}, { first: count(10, 8) });
const inProduction = { before: count(20, 18), after: count(21, 19) };
const byRun = (cause: string) => fails({ kind: "run-repeats", on: "fresh", before: 10, cause });

cases("duplicates", duplicates, [
  ["a key repeats in the first build", { runs: repeatedKey }, fails({ kind: "key-repeats", of: "model", key: ["id"] })],
  ["a snapshot's key repeats", { node: snapshot, runs: repeatedKey }, fails({ of: "snapshot" })],
  [
    "a delete+insert key repeats",
    { runs: { ...repeatedKey, strategy: "delete+insert" } },
    fails({ of: "delete+insert" }),
  ],
  [
    "a key stands for a group",
    { runs: { ...doubled, first: count(10, 8), keyMayRepeat: true }, table: table({ keys: inProduction }) },
  ],
  ["whole rows repeat within a group", { runs: runs({ repeated: 2 }, { keyMayRepeat: true }) }, byRun("other-keys")],
  [
    "a run with no key repeats rows",
    { node: model({ unique_key: undefined }), runs: runs({ repeated: 2 }) },
    byRun("no-key"),
  ],
  ["append ignores the key", { runs: { ...doubled, strategy: "append" } }, byRun("append")],
  [
    "a NULL key never matches",
    { runs: runs({ keys: count(11, 10, 2) }, { first: count(10, 10, 1) }) },
    byRun("null-key"),
  ],
  ["a NULL key is not what repeats", { runs: runs({ keys: count(11, 10, 1) }) }, byRun("other-keys")],
  ["predicates hide rows", { node: model({ incremental_predicates: ["a"] }), runs: doubled }, byRun("predicates")],
  [
    "only the run on production's table repeats keys",
    { table: table({ keys: { before: count(20), after: count(22, 20) } }) },
    fails({ kind: "run-repeats", on: "production", before: 20, after: count(22, 20) }),
  ],
  [
    "production's table already repeats keys",
    { table: table({ keys: inProduction }) },
    fails(
      { kind: "production-repeats", count: inProduction.before, remedy: { kind: "approve" } },
      { alsoInProduction: false },
    ),
  ],
  [
    "an approved refresh will mend production's table",
    { table: table({ keys: inProduction, isRefreshApproved: true }) },
    warns({ remedy: { kind: "approved" } }, { approved: true }),
  ],
  [
    "the key is computed in a new way",
    { table: table({ history: history({ stale: 4, rekeyed: 4 }) }) },
    fails({ kind: "key-recomputed", rows: 4 }),
  ],
]);

cases("not-idempotent", notIdempotent, [
  ["rows change", { runs: runs({ removed: 3, added: 3 }) }, fails({ changed: 3, added: 0, removed: 0, rows: 10 })],
  ["rows are added", { runs: runs({ removed: 1, added: 3 }) }, fails({ changed: 1, added: 2, removed: 0 })],
  ["rows are removed", { runs: runs({ removed: 2 }) }, fails({ changed: 0, added: 0, removed: 2 })],
  ["repeated rows are left to duplicates", { runs: runs({ added: 2, repeated: 2 }) }],
  ["repeated keys are left to duplicates", { runs: runs({ added: 2, keys: count(12, 10) }) }],
  [
    "rows of a group are added",
    { runs: runs({ added: 2, keys: count(12, 10) }, { keyMayRepeat: true }) },
    fails({ added: 2 }),
  ],
]);

const brokenRun = runs({}, { second: { failure: { message: "Second.", file: "macros/m.sql", line: 3 } } });
const brokenOnTable = table({ failure: { message: "On the table." } });

cases("incremental-error", incrementalError, [
  [
    "the second run fails",
    { runs: brokenRun },
    fails({ during: "second-run", message: "Second." }, { file: "macros/m.sql", line: 3 }),
  ],
  [
    "the run on production's table fails",
    { table: brokenOnTable },
    fails({ during: "rehearsal", message: "On the table." }),
  ],
  ["both fail", { runs: brokenRun, table: brokenOnTable }, fails({ during: "second-run" })],
]);

const remedy = (kind: string) => ({ kind: "table-conflicts", conflicts, remedy: { kind } });

cases("needs-full-refresh", needsFullRefresh, [
  ["the table cannot take the change", { table: table({ conflicts }) }, fails(remedy("approve"))],
  [
    "a refresh is approved",
    { table: table({ conflicts, isRefreshApproved: true }) },
    warns(remedy("approved"), { approved: true }),
  ],
  ["the conflict does not stop the deploy", { table: table({ conflicts, mustFit: false }) }, warns(remedy("refresh"))],
  [
    "the model forbids a refresh",
    { node: model({ full_refresh: false }), table: table({ conflicts }) },
    fails(remedy("refresh-forbidden")),
  ],
  ["a snapshot is never refreshed", { node: snapshot, table: table({ conflicts }) }, fails(remedy("snapshot"))],
  [
    "old rows keep the old logic",
    { table: table({ history: history({ stale: 4 }) }) },
    warns({ kind: "keeps-old-logic", stale: 4, rows: 10, remedy: { kind: "approve" } }),
  ],
  [
    "more rows are stale than a fresh build has",
    { table: table({ history: history({ stale: 12 }) }) },
    warns({ rows: 12 }),
  ],
  [
    "a seed's columns change",
    { node: seed, diff: diff({ added: ["a"], removed: ["b"], retyped: [{ name: "c" }] }) },
    warns({ kind: "recreated", seedColumns: ["a", "b", "c"] }),
  ],
  ["only a seed's rows change", { node: seed, diff: diff() }],
  ["a materialized view's query changes", { diff: diff({}, { queryChanged: true }) }, warns({ kind: "recreated" })],
  [
    "a materialized view's columns change",
    { diff: diff({ added: ["a"] }, { queryChanged: false }) },
    warns({ kind: "recreated" }),
  ],
  ["a materialized view stays the same", { diff: diff({}, { queryChanged: false }) }],
  ["a plain table's columns change", { node: model({ materialized: "table" }), diff: diff({ added: ["a"] }) }],
]);

cases("misses-late-rows", missesLateRows, [
  [
    "the run leaves rows out",
    { node: { ...model(), version: 2 }, table: table({ history: history({ late: 3, isLateAnyway: true }) }) },
    warns({ late: 3, rows: 10, remedy: { select: ["facts.v2"] } }, { alsoInProduction: true }),
  ],
  [
    "production's code would load them",
    { table: table({ history: history({ late: 3, isLateAnyway: false }) }) },
    warns({ cause: "change" }, { alsoInProduction: false }),
  ],
]);

cases("no-incremental-filter", noIncrementalFilter, [
  ["both runs have the same SQL", { runs: runs({}, { hasFilter: false }) }, warns({ kind: "no-filter" })],
  ["the engine cannot tell", { runs: runs({}, { hasFilter: undefined }) }],
]);

cases("deploy-blocked", deployBlocked, [
  [
    "each obstacle is a finding",
    { obstacles: [obstacle, { ...obstacle, object: "view yours" }] },
    fails({ obstacle }),
    fails({ obstacle: { object: "view yours" } }),
  ],
]);

test.each([
  ["a fault of the change", { runs: doubled, baseRuns: runs() }, { duplicates: false }],
  ["a fault that production's code has too", { runs: doubled, baseRuns: doubled }, { duplicates: true }],
  ["another fault than production's code has", { runs: doubled, baseRuns: brokenRun }, { duplicates: false }],
  [
    "faults of an unchanged node",
    { runs: doubled, obstacles: [obstacle], isAffected: false },
    { duplicates: true, "deploy-blocked": false },
  ],
  [
    "a broken run hides its history",
    { runs: doubled, table: table({ history: history({ stale: 1, late: 1 }) }) },
    { duplicates: false },
  ],
  [
    "a broken run hides no conflict",
    { runs: doubled, table: table({ conflicts }) },
    { duplicates: false, "needs-full-refresh": false },
  ],
])("the findings together, and which are old: %s", (_, changes, expected) => {
  expect(
    Object.fromEntries(judge(evidence(changes)).map(({ kind, alsoInProduction }) => [kind, alsoInProduction])),
  ).toEqual(expected);
});

const unchecked = (what: string) => [{ kind: "unchecked", what, why: tooLarge }];

test.each([
  ["a sound model", { diff: diff() }, []],
  ["no second run", { runs: runs({}, { second: { skipped: tooLarge } }) }, unchecked("second-run")],
  ["no values compared", { runs: runs({ valuesSkipped: tooLarge }) }, unchecked("values")],
  ["no history", { table: table({ history: { skipped: tooLarge } }) }, unchecked("history")],
  ["no diff", { diff: diff({}, { rows: { skipped: tooLarge } }) }, unchecked("diff")],
  [
    "a model with no filter, which has nothing to replay",
    { runs: runs({}, { hasFilter: false }), replay: { skipped: { kind: "no-time-column" } } },
    [],
  ],
])("the notes on %s", (_, changes, expected) => {
  expect(notesOn(evidence(changes))).toEqual(expected);
});

describe("the policy", () => {
  const waiving = (waive) => model({ meta: { slim_ci: { waive } } });
  const found = (kind, more = {}) => ({ ...finding(id, kind, { kind: "no-filter" }), ...more });

  test.each([
    ["a finding fails as its rule says", found("duplicates"), undefined, undefined, true],
    ["a warning stays one", found("misses-late-rows", { fails: false }), undefined, undefined, false],
    ["--fail-on names it", found("misses-late-rows", { fails: false }), undefined, ["misses-late-rows"], true],
    ["--fail-on leaves it out", found("duplicates"), undefined, ["test-failed"], false],
    ["--fail-on leaves out a build error", found("build-error"), undefined, [], true],
    [
      "--fail-on names what is approved",
      found("duplicates", { fails: false, approved: true }),
      undefined,
      ["duplicates"],
      false,
    ],
    ["its node waives it", found("duplicates"), "duplicates", undefined, "waived"],
    ["its node waives what --fail-on names", found("duplicates"), ["duplicates"], ["duplicates"], "waived"],
    ["its node waives another kind", found("duplicates"), ["not-idempotent"], undefined, true],
    ["its node waives a build error", found("build-error"), ["build-error"], undefined, true],
  ])("%s", (_, given, waive, failOn, outcome) => {
    const expected =
      outcome === "waived"
        ? { kind: "note", node: id, reason: { kind: "waived", finding: given } }
        : { kind: "finding", finding: { ...given, fails: outcome } };
    const entries = { [id]: waiving(waive) };
    expect(applyPolicy(given, { nodes: entries, unit_tests: {} }, failOn)).toEqual(expected);
    expect(applyPolicy(given, { nodes: {}, unit_tests: entries }, failOn)).toEqual(expected);
  });

  test.each([
    [[], [{ kind: "skipped-below-failure", count: 1 }]],
    [["test-failed"], []],
  ])("a check that passes says what it skipped: --fail-on %j", (failOn, notes) => {
    const events = [];
    const policy = new Policy((event) => events.push(event), failOn);
    policy.manifest = { nodes: {}, unit_tests: {} };
    policy.emit({ kind: "finding", finding: found("test-failed") });
    for (const skipped of [id, "test.shop.other"])
      policy.emit({ kind: "result", id: skipped, result: { status: "skipped" } });
    policy.conclude();
    expect(events.filter(({ kind }) => kind === "note").map(({ reason }) => reason)).toEqual(notes);
  });
});
