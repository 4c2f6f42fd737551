import { type Finding, finding } from "../../report/events.ts";
import type { Evidence } from "../../warehouse/evidence.ts";

export function incrementalError({ node, runs, table }: Evidence): Finding[] {
  const second = runs && "failure" in runs.second ? runs.second.failure : undefined;
  const failure = second ?? table?.failure;
  if (!failure) return [];
  const { file, line, ...words } = failure;
  return [
    {
      ...finding(node.unique_id, "incremental-error", {
        kind: "error",
        during: second ? "second-run" : "rehearsal",
        ...words,
      }),
      file,
      line,
    },
  ];
}
