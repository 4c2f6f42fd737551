import { type Finding, finding } from "../../report/events.ts";
import type { Evidence } from "../../warehouse/evidence.ts";
import { remedyFor } from "../../warehouse/remedy.ts";

export function missesLateRows({ node, table }: Evidence): Finding[] {
  if (!table?.history || "skipped" in table.history || table.history.value.late === 0) return [];
  const { late, rows } = table.history.value;
  return [
    {
      ...finding(
        node.unique_id,
        "misses-late-rows",
        { kind: "late-rows", late, rows, remedy: remedyFor(node, "refresh"), loss: table.loss },
        false,
      ),
      isOld: true,
    },
  ];
}
