import { type Finding, finding } from "../../report/events.ts";
import { type Evidence, repeats } from "../../warehouse/evidence.ts";

export function notIdempotent({ node, runs }: Evidence): Finding[] {
  if (!runs?.first || !("value" in runs.second)) return [];
  const { keys, gone, come, repeated } = runs.second.value;
  const isDuplicates = repeated > 0 || (!runs.keyMayRepeat && (repeats(runs.first) || repeats(keys)));
  if (isDuplicates || gone + come === 0) return [];
  const changed = Math.min(gone, come);
  const effects = { changed, added: come - changed, removed: gone - changed, rows: runs.first.rows };
  return [finding(node.unique_id, "not-idempotent", { kind: "second-run-changes", ...effects })];
}
