// The rules on a build from nothing, and a second run with no new data.

import { remedyFor } from "../../evidence/remedy.ts";
import { type Evidence, repeats } from "../../evidence/types.ts";
import { uniqueKey } from "../../manifest/node.ts";
import type { Node } from "../../manifest/types.ts";
import { type Finding, finding } from "../../report/events.ts";
import type { CauseOfRepeats, FindingReason } from "../../report/explain-findings.ts";
import type { KeyCount } from "../../report/reason.ts";

export function unreadableView({ node, unreadable }: Evidence): Finding[] {
  if (!unreadable || "skipped" in unreadable || !unreadable.value) return [];
  const { failure, columns, isInherited } = unreadable.value;
  const found = finding(node.unique_id, "build-error", { kind: "view-unreadable", message: failure.message, columns });
  return [{ ...found, noWorseThanProduction: isInherited || undefined }];
}

export function incrementalError({ node, runs, table }: Evidence): Finding[] {
  const second = runs && "failure" in runs.second ? runs.second.failure : undefined;
  const failure = second ?? table?.failure;
  if (!failure) return [];
  const { file, line, ...words } = failure;
  const reason = { kind: "error", during: second ? "second-run" : "rehearsal", ...words } as const;
  return [{ ...finding(node.unique_id, "incremental-error", reason), file, line }];
}

export function duplicates({ node, runs, table }: Evidence): Finding[] {
  if (!runs) return [];
  const key = uniqueKey(node);
  const found = (reason: FindingReason, more: Partial<Finding> = {}): Finding[] => [
    { ...finding(node.unique_id, "duplicates", reason), ...more },
  ];
  const isRepeated = (count: KeyCount | undefined): count is KeyCount => repeats(count) && !runs.keyMayRepeat;
  const byRun = (on: "fresh" | "production", before: KeyCount, after: KeyCount): Finding[] =>
    found({
      kind: "run-repeats",
      on,
      key,
      before: before.rows,
      after,
      cause: likelyCause(node, runs.strategy, before, after),
    });

  const { first, second } = runs;
  if (isRepeated(first)) {
    const of =
      node.resource_type === "snapshot" ? "snapshot" : runs.strategy === "delete+insert" ? "delete+insert" : "model";
    return found({ kind: "key-repeats", count: first, key, of });
  }
  if (first && "value" in second && (isRepeated(second.value.keys) || second.value.repeated > 0))
    return byRun("fresh", first, second.value.keys);

  const { before, after } = table?.keys ?? {};
  if (isRepeated(after)) {
    if (!repeats(before)) return byRun("production", before ?? after, after);
    const approved = table?.isRefreshApproved || undefined;
    const remedy = remedyFor(node, approved ? "approved" : "approve");
    return found(
      { kind: "production-repeats", count: before, key, remedy, loss: table?.loss },
      { approved, fails: !approved, alsoInProduction: false },
    );
  }
  const history = table?.history && "value" in table.history ? table.history.value : undefined;
  const remedy = remedyFor(node, "approve");
  if (history?.reloaded) return found({ kind: "rows-reloaded", rows: history.reloaded }, { alsoInProduction: false });
  if (!history?.rekeyed) return [];
  return found({ kind: "key-recomputed", key, rows: history.rekeyed, remedy, loss: table?.loss });
}

function likelyCause(node: Node, strategy: string, before: KeyCount, after: KeyCount): CauseOfRepeats {
  if (uniqueKey(node).length === 0) return "no-key";
  if (strategy === "append") return "append";
  if (after.withNull > Math.max(1, before.withNull)) return "null-key";
  return node.config.incremental_predicates || node.config.predicates ? "predicates" : "other-keys";
}

export function notIdempotent({ node, runs }: Evidence): Finding[] {
  if (!runs?.first || !("value" in runs.second)) return [];
  const { keys, removed, added, repeated, columns } = runs.second.value;
  const isDuplicates = repeated > 0 || (!runs.keyMayRepeat && (repeats(runs.first) || repeats(keys)));
  if (isDuplicates || removed + added === 0) return [];
  const changed = Math.min(removed, added);
  const effects = { changed, added: added - changed, removed: removed - changed, rows: runs.first.rows };
  return [finding(node.unique_id, "not-idempotent", { kind: "second-run-changes", ...effects, columns })];
}

export function noIncrementalFilter({ node, runs }: Evidence): Finding[] {
  return runs?.hasFilter === false
    ? [finding(node.unique_id, "no-incremental-filter", { kind: "no-filter" }, false)]
    : [];
}
