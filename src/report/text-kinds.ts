// What each string of an event and of a report may hold, and so what is hidden in it. See TextKind for the choices.
// If the compiler sends you here, a field has been added: say what can get into it. In doubt, say "anything".
import type { RunEvent } from "./events.ts";
import type { Conflict, FindingReason, Obstacle, Remedy } from "./explain-findings.ts";
import type { NoOpReason } from "./explain-no-ops.ts";
import type { NoteReason, SkipReason } from "./explain-notes.ts";
import { byKind, type TextIn } from "./map-text.ts";
import type { Progress, Report } from "./types.ts";

const failure = { message: "error", hint: "text", file: "ours" } as const;
const columns = { columns: "column" } as const;
const column = { name: "column" } as const;
const retyped = { ...column, from: "noRows", to: "noRows" } as const;
const columnChange = { from: "column", to: "column" } as const;
/** Of nodes or of vars. */
const names = { names: "noRows" } as const;

const conflicts = byKind<Conflict>({
  "column-ignored": column,
  "column-gone": column,
  "column-lacking": column,
  "column-kept": column,
  "values-rounded": retyped,
  "type-ignored": retyped,
  "history-converted": retyped,
  "change-forbidden": { names: "column" },
  "key-changed": columnChange,
  "key-widened": columnChange,
  "key-values-change": { key: "column" },
  "values-lost": { ...column, by: "column" },
  "run-fails": failure,
});

const remedy = byKind<Remedy>({ refresh: { select: "noRows" }, "dbt-refresh": { select: "noRows" } });
const refresh = { remedy, loss: columns };

const obstacle = byKind<Obstacle>({
  "view-breaks": { ...failure, view: "text" },
  "view-dropped": { view: "text" },
  "key-breaks": { ...failure, name: "text" },
  "other-owner": { relation: "text", owner: "noRows", role: "noRows" },
  "right-missing": { role: "noRows", grant: "noRows" },
  "has-dependent": { object: "text" },
  "function-differs": { name: "noRows" },
  "folder-shared": { relation: "noRows", folder: "noRows" },
  "case-changed": { relation: "noRows" },
  "folder-left": { relation: "noRows" },
  "table-kept": { relation: "noRows" },
  "settings-lost": { ...failure, relation: "text" },
});

const findingReason = byKind<FindingReason>({
  error: { ...failure, during: "ours" },
  "outside-write": { what: "text" },
  "lands-outside": { schema: "noRows" },
  "shares-storage": { folder: "noRows" },
  "location-sent": { folder: "text" },
  "folder-taken": { folder: "noRows", by: "noRows" },
  "folder-in-use": { folder: "noRows" },
  "seed-appends": { folder: "noRows" },
  "test-fails": { on: "ours", stale: "noRows" },
  // A unit test's rows are in git.
  "unit-test-fails": { ...columns, rows: "noRows" },
  "key-repeats": { key: "column", of: "ours" },
  "run-repeats": { key: "column", on: "ours", cause: "ours" },
  "production-repeats": { ...refresh, key: "column" },
  "key-recomputed": { ...refresh, key: "column" },
  "history-left": { from: "noRows", how: "ours", loss: columns },
  "undeclared-read": { relation: "text", of: "noRows", effect: "ours" },
  "replay-differs": {
    arrival: "ours",
    input: "noRows",
    difference: { columns: column },
    failure,
    taken: { input: "noRows", arrival: "column", stamp: "column", changing: "column" },
  },
  "records-less": { ...columns, key: "column" },
  "table-conflicts": { ...refresh, conflicts },
  "columns-lose": { ...refresh, conflicts },
  "keeps-old-logic": refresh,
  "restate-overwrites": { loss: columns, drops: "noRows" },
  "watermark-null": refresh,
  "late-rows": { ...refresh, cause: "ours" },
  "spoils-readers": { ...refresh, spoils: { ...columns, reader: "noRows", how: "ours" } },
  "run-miscounts": { ...refresh, ...columns },
  "view-unreadable": { ...failure, ...columns },
  "second-run-changes": columns,
  recreated: { seedColumns: "column" },
  blocked: { obstacle },
});

const skipReason = byKind<SkipReason>({
  "inputs-cut": { flag: "ours" },
  "base-fails": failure,
  "query-fails": failure,
  "declared-column-missing": { input: "noRows", name: "noRows" },
  "not-redirected": { what: "noRows" },
});

const note = { node: "ours", message: "error" } as const;
const finding = { node: "ours", query: "noRows", file: "ours" } as const;

const noteReason = byKind<NoteReason>({
  text: { note },
  unchecked: { what: "ours", why: skipReason },
  "hook-not-run": { hook: "noRows", excuse: "ours" },
  waived: { finding: { reason: findingReason } },
  inherited: { finding: { reason: findingReason } },
  "not-selected": names,
  "first-run": { location: "noRows" },
  "behind-production": { sha: "noRows" },
  "set-aside": { as: "noRows", readers: "noRows" },
  restated: { filled: "column" },
  "attached-dropped": { drops: "noRows" },
  "not-restated": names,
  "stale-below": names,
  "history-carried": { from: "noRows", loss: columns },
  "column-renamed": columnChange,
  "column-unfilled": column,
  "versions-outdated": columns,
  "types-kept": { conflicts },
  "old-conflicts": { conflicts },
  "refresh-withheld": { loss: columns },
  "source-stale": { limit: "noRows" },
  "freshness-unknown": failure,
  "refresh-needed": { select: "noRows" },
  "view-dropped": { view: "text" },
  "function-left": { name: "noRows" },
  wrote: { file: "noRows" },
  dropped: { relation: "noRows" },
  "not-dropped": { relation: "noRows", readers: "noRows" },
  "held-back": names,
  "live-despite-failure": names,
  "loaded-as-deployed": names,
  "partly-live": { ...names, live: "noRows" },
  "in-place": { cause: "ours", part: "noRows", object: "text" },
  "change-taken-whole": names,
  "change-not-selected": names,
  "change-excluded": names,
  "not-loaded": names,
  "code-may-be-older": { sha: "noRows" },
  "accessory-dropped": { ...failure, ...columns, what: "noRows", name: "text" },
  "key-dropped": { key: "text" },
  "schema-opened": { schemas: "noRows", roles: "noRows" },
  "one-off-vars": names,
  "vars-unread": names,
  "vars-not-applied": names,
  "schemas-kept": { branch: "noRows", dependent: "noRows", failure },
  "project-differs": { part: "noRows" },
  "vars-unseen": failure,
  "run-results-missing": { folder: "noRows" },
  "not-granted": { ...names, role: "noRows" },
  "other-target": names,
  "location-unused": names,
  "read-by-name": { relation: "text" },
  "columns-not-compared": { names: "column" },
  "frozen-data": { relation: "noRows", readers: "noRows" },
  "history-unseen": { loss: columns },
});

const node = { id: "ours", reason: "noRows", status: "ours", materialized: "noRows" } as const;
const reached = { node: "ours", ...columns } as const;

const diff = {
  node: "ours",
  renamedFrom: "ours",
  query: "noRows",
  columns: { added: "column", removed: "column", retyped },
  rows: { key: "column", changedByColumn: column, totals: column, ignored: "column" },
} as const;

const facts = {
  project: "ours",
  schema: "ours",
  dropped: "ours",
  loadedAsDeployed: "ours",
  nodes: node,
  lineage: { nodes: { id: "ours", role: "ours" }, edges: "ours" },
  reaches: reached,
  exposures: { name: "noRows", type: "noRows", owner: "noRows", through: reached, below: "ours" },
  leftBehind: { node: "ours", relation: "noRows", readers: "noRows" },
  refreshed: { node: "ours", keptAs: "noRows", restore: "columnsSql" },
  setup: { written: "ours", kept: "ours", steps: { title: "noRows", text: "noRows" } },
  // The record of runs lost its row values before it was stored.
  production: {
    deployed: { commit: "ours", commitTime: "ours" },
    problems: { node: "ours", since: "ours", message: "noRows" },
    runs: {
      ...({ id: "ours", command: "ours", event: "ours", commit: "ours", startedAt: "ours", status: "ours" } as const),
      ...({ results: "ours", logUrl: "noRows", summary: "noRows", error: "noRows" } as const),
    },
    sources: { node: "ours", status: "ours", since: "ours", measuredAt: "ours" },
    leftovers: { node: "ours", relation: "noRows" },
  },
  // Scripts read these lines, so `ls` and `compile` hide the secrets themselves, and leave the project's names whole.
  output: { lines: "ours" },
} as const;

/** A database's error is shown whole in the log, and there alone. */
const logLines = { step: { message: "noRows" }, log: { message: "noRows" } } as const;

export const textInEvent = byKind<RunEvent>({
  ...logLines,
  facts,
  result: {
    id: "ours",
    result: { status: "ours", storedIn: "noRows", why: byKind<NoOpReason>({ "columns-unread": columns }) },
  },
  finding: { finding: { ...finding, reason: findingReason } },
  note: { node: "ours", reason: noteReason },
  diff: { diff },
  production: {
    facts: {
      ...({ undeployed: "ours", reached: "ours", due: "ours", live: "ours", members: "ours", commit: "ours" } as const),
      sources: { id: "ours", status: "ours" },
    },
  },
  compiled: { id: "ours", sql: "compiled" },
});

export const textInProgress = byKind<Progress>({ ...logLines, node: { node } });

export const textInReport = {
  ...facts,
  command: "ours",
  status: "ours",
  findings: { ...finding, ...failure },
  notes: note,
  diffs: diff,
  error: { ...failure, stack: "text" },
} satisfies TextIn<Report>;
