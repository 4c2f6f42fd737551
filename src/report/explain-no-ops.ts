// Why a selected node was left as it is.
import { explain, type ReasonIn } from "./reason.ts";
import { someOf } from "./wording.ts";

const reasons = {
  "same-meaning": () => "its SQL means the same",
  "same-inputs": () => "what it reads stays the same",
  "nothing-new": () => "what it reads is as it was at its last run",
  "same-result": () => "running it changes nothing",
  "columns-unread": ({ columns }: { columns: readonly string[] }) =>
    `reads none of ${someOf(columns.map((name) => `\`${name}\``))}`,
};

export type NoOpReason = ReasonIn<typeof reasons>;

export function explainNoOp(reason: NoOpReason): string {
  return explain(reasons, reason);
}
