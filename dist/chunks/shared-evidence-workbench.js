import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);

// src/evidence/workbench.ts
var NotChecked = class extends Error {
  reason;
  constructor(reason) {
    super("This cannot be checked.");
    this.reason = reason;
  }
};
function whySkipped(bench, error) {
  return error instanceof NotChecked ? error.reason : { kind: "query-fails", message: bench.failureOf(error).message };
}
function measured(bench, work) {
  return bench.scoped(work).then(
    (value) => ({ value }),
    (error) => ({ skipped: whySkipped(bench, error) })
  );
}
async function unlessFailed(bench, work) {
  return unlessSkipped(await measured(bench, work));
}
function unlessSkipped(result) {
  return result && "value" in result ? result.value : void 0;
}
function rebuild(version) {
  return version.rows().then(
    (table) => ({ version, table }),
    (error) => void whySkipped(version.bench, error)
  );
}
async function count(bench, select) {
  return (await bench.numbers(select))[0] ?? Number.NaN;
}
function rowsIn(bench, { sql }) {
  return count(bench, `select count(*) from ${sql} t`);
}
async function hasRows(bench, rows) {
  return (await bench.numbers(`select 1 from ${rows} limit 1`)).length > 0;
}

export {
  NotChecked,
  whySkipped,
  measured,
  unlessFailed,
  unlessSkipped,
  rebuild,
  count,
  rowsIn,
  hasRows
};
