// Evidence in, findings out. No rule reads a database or words a sentence.

import type { Evidence, Runs } from "../../evidence/types.ts";
import type { Finding } from "../../report/events.ts";
import type { NoteReason } from "../../report/explain-notes.ts";
import type { KeyCount } from "../../report/reason.ts";
import { differsFromRebuild } from "./differs-from-rebuild.ts";
import {
  deletesHistory,
  deployBlocked,
  losesHistory,
  missesLateRows,
  needsFullRefresh,
  undeclaredDependency,
} from "./on-production.ts";
import { duplicates, incrementalError, noIncrementalFilter, notIdempotent, unreadableView } from "./on-runs.ts";
import { recordsLess } from "./records-less.ts";
import { queryFor } from "./rows-behind.ts";

type Rule = (evidence: Evidence) => Finding[];

/** Where a run is broken, what it leaves in the table says nothing more. */
const onRuns: readonly Rule[] = [incrementalError, duplicates, notIdempotent];
const onTables: readonly Rule[] = [
  unreadableView,
  differsFromRebuild,
  recordsLess,
  losesHistory,
  deletesHistory,
  needsFullRefresh,
  missesLateRows,
  noIncrementalFilter,
  deployBlocked,
  undeclaredDependency,
];

export function judge(evidence: Evidence): Finding[] {
  const { node, isAffected, table, baseRuns } = evidence;
  const broken = onRuns.flatMap((rule) => rule(evidence));
  const before = baseRuns ? judge({ node, isAffected, runs: baseRuns }) : [];
  const isInherited = (found: Finding): boolean =>
    found.fails &&
    before.some(({ kind, reason }) => kind === found.kind && reason.kind === found.reason.kind) &&
    isNoWorse(evidence.runs, baseRuns);
  // A fault that is only a note must not hide a new one.
  const rest = broken.every((found) => !found.fails || isInherited(found))
    ? { ...evidence, table: broken.length > 0 ? withoutLateRows(table) : table }
    : {
        ...evidence,
        replay: undefined,
        spoils: undefined,
        table: table && { ...table, history: undefined, miscounted: undefined },
      };
  const all = [...broken, ...onTables.flatMap((rule) => rule(rest))];
  // Rows that production really misses say more than a replay's warning.
  const allLate = all.filter(({ kind }) => kind === "misses-late-rows");
  const late = allLate.find(({ fails }) => fails) ?? allLate.at(-1);
  return all
    .filter((found) => found.kind !== "misses-late-rows" || found === late)
    .map((found) => ({
      alsoInProduction:
        found.kind !== "deploy-blocked" && (!isAffected || before.some(({ kind }) => kind === found.kind)),
      noWorseThanProduction: isInherited(found) || undefined,
      query: queryFor(found.reason, evidence),
      ...found,
    }));
}

/** The rows that a broken run gets wrong look just like rows that it never loaded. */
function withoutLateRows(table: Evidence["table"]): Evidence["table"] {
  if (!table?.history || "skipped" in table.history) return table;
  return { ...table, history: { value: { ...table.history.value, late: 0 } } };
}

/** A run that fails, or that repeats rows, does new harm in the deploy, whoever is to blame. */
function isNoWorse(runs: Runs | undefined, before: Runs | undefined): boolean {
  if (!(runs?.first && before?.first && "value" in runs.second && "value" in before.second)) return false;
  const [now, then] = [runs.second.value, before.second.value];
  const surplus = ({ rows, distinct }: KeyCount): number => rows - distinct;
  return (
    now.repeated === 0 &&
    surplus(now.keys) <= Math.min(surplus(runs.first), surplus(before.first)) &&
    now.removed <= then.removed &&
    now.added <= then.added
  );
}

/** What was not checked, and what a reviewer should know that is no fault. */
export function notesOn({ runs, replay, table, diff, succession, unreadable, mixSkipped }: Evidence): NoteReason[] {
  const { second, hasFilter } = runs ?? {};
  const hasBranchToReplay = hasFilter !== false && !(second && "failure" in second);
  const skips = {
    "second-run": second && "skipped" in second ? second.skipped : undefined,
    values: second && "value" in second ? second.value.valuesSkipped : undefined,
    replay: replay && "skipped" in replay && hasBranchToReplay ? replay.skipped : undefined,
    history: table?.history && "skipped" in table.history ? table.history.skipped : undefined,
    diff: diff?.rows && "skipped" in diff.rows ? diff.rows.skipped : undefined,
    "view-read": unreadable && "skipped" in unreadable ? unreadable.skipped : undefined,
    "after-deploy": mixSkipped,
  };
  const unchecked = Object.entries(skips).flatMap(([what, why]): NoteReason[] =>
    why ? [{ kind: "unchecked", what: what as keyof typeof skips, why }] : [],
  );
  const carried: NoteReason[] = succession?.outcome === "carried" ? [{ kind: "history-carried", ...succession }] : [];
  return [...carried, ...(table?.notes ?? []), ...unchecked];
}
