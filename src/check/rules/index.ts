// Evidence in, findings out. No rule reads a database or words a sentence.

import { keepsHistory } from "../../manifest/node.ts";
import type { Finding } from "../../report/events.ts";
import type { NoteReason } from "../../report/explain-notes.ts";
import type { Evidence } from "../../warehouse/evidence.ts";
import { deployBlocked } from "./deploy-blocked.ts";
import { differsFromRebuild } from "./differs-from-rebuild.ts";
import { duplicates } from "./duplicates.ts";
import { incrementalError } from "./incremental-error.ts";
import { missesLateRows } from "./misses-late-rows.ts";
import { needsFullRefresh } from "./needs-full-refresh.ts";
import { noIncrementalFilter } from "./no-incremental-filter.ts";
import { notIdempotent } from "./not-idempotent.ts";
import { undeclaredDependency } from "./undeclared-dependency.ts";

type Rule = (evidence: Evidence) => Finding[];

/** Where a run is broken, what it leaves in the table says nothing more. */
const onRuns: readonly Rule[] = [incrementalError, duplicates, notIdempotent];
const onTables: readonly Rule[] = [
  differsFromRebuild,
  needsFullRefresh,
  missesLateRows,
  noIncrementalFilter,
  deployBlocked,
  undeclaredDependency,
];

export function judge(evidence: Evidence): Finding[] {
  const { node, isAffected, table, baseRuns } = evidence;
  const broken = onRuns.flatMap((rule) => rule(evidence));
  const rest =
    broken.length === 0
      ? evidence
      : { ...evidence, replay: undefined, table: table && { ...table, history: undefined } };
  const before = baseRuns ? judge({ node, isAffected, runs: baseRuns }) : [];
  return [...broken, ...onTables.flatMap((rule) => rule(rest))].map((found) => ({
    isOld: found.kind !== "deploy-blocked" && (!isAffected || before.some(({ kind }) => kind === found.kind)),
    ...found,
  }));
}

/** What was not checked, and what a reviewer should know that is no fault. */
export function notesOn({ node, runs, replay, table, diff }: Evidence): NoteReason[] {
  const { second } = runs ?? {};
  const skips = {
    "second-run": second && "skipped" in second ? second.skipped : undefined,
    values: second && "value" in second ? second.value.valuesSkipped : undefined,
    replay: replay && "skipped" in replay ? replay.skipped : undefined,
    history: table?.history && "skipped" in table.history ? table.history.skipped : undefined,
    diff: diff?.rows && "skipped" in diff.rows ? diff.rows.skipped : undefined,
  };
  const unchecked = Object.entries(skips).flatMap(([what, why]): NoteReason[] =>
    why ? [{ kind: "unchecked", what: what as keyof typeof skips, why }] : [],
  );
  return diff && keepsHistory(diff.deployed) && !keepsHistory(node)
    ? [{ kind: "stops-keeping-history" }, ...unchecked]
    : unchecked;
}
