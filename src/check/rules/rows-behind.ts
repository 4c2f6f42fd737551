import { type Evidence, type RowsTopic, replayTopic } from "../../evidence/types.ts";
import type { FindingReason } from "../../report/explain-findings.ts";

/** The query that shows the rows which a finding counts. */
export function queryFor(reason: FindingReason, { queries = {} }: Evidence): string | undefined {
  return topicsOf(reason)
    .map((topic) => queries[topic])
    .find(Boolean);
}

/** The closest first. */
function topicsOf(reason: FindingReason): RowsTopic[] {
  switch (reason.kind) {
    case "key-repeats":
      return ["repeated"];
    case "run-repeats":
      return reason.on === "fresh" ? ["repeated_by_run", "second_run"] : ["repeated_in_production"];
    case "production-repeats":
      return ["repeated_in_production"];
    case "second-run-changes":
      return ["second_run"];
    case "replay-differs":
      return [replayTopic(reason)];
    case "late-rows":
      return ["history"];
    case "key-recomputed":
    case "keeps-old-logic":
    case "spoils-readers":
      return ["history", "diff"];
    case "rows-deleted":
      return ["deleted"];
    case "columns-lose":
      return ["lost_values"];
    case "history-left":
    case "table-conflicts":
      return ["lost"];
    default:
      return [];
  }
}
