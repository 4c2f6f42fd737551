// The first rows behind each finding, in tables beside the node's own, where a short query shows them after the check.
import { mostKept } from "../../evidence/compare/sample-rows.ts";
import type { RowsTopic } from "../../evidence/types.ts";
import { count, unlessFailed } from "../../evidence/workbench.ts";
import type { Node } from "../../manifest/types.ts";
import { withCommas } from "../../report/wording.ts";
import { beside, placeOf } from "./places.ts";
import type { DbtWorkbench } from "./workbench.ts";

export class KeptRows {
  readonly #queries = new Map<string, Partial<Record<RowsTopic, string>>>();
  #kept = 0;

  /** A finding stands without its rows, so a query that fails is passed over. */
  async keep(bench: DbtWorkbench, node: Node, topic: RowsTopic, select: string): Promise<void> {
    const place = beside(placeOf(node), node.schema, `slim_ci_rows_${++this.#kept}_${topic.replace(/\W.*/, "")}`);
    const rows = await unlessFailed(bench, async () => {
      await bench.createAt([{ place, select: `select * from (\n${select}\n) slim_ci_rows limit ${mostKept}` }]);
      return count(bench, `select count(*) from ${place.sql} t`);
    });
    const query = `select * from ${place.sql};${rows === mostKept ? ` -- the first ${withCommas(mostKept)} rows` : ""}`;
    if (rows) this.#queries.set(node.unique_id, { ...this.queriesOf(node.unique_id), [topic]: query });
  }

  queriesOf(id: string): Partial<Record<RowsTopic, string>> {
    return this.#queries.get(id) ?? {};
  }
}
