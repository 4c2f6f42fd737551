// The first rows behind each finding, in tables of the branch's main schema, where a short query shows them after the check.
import { mostKept } from "../../evidence/compare/sample-rows.ts";
import type { RowsTopic } from "../../evidence/types.ts";
import { rowsIn, unlessFailed } from "../../evidence/workbench.ts";
import { withCommas } from "../../report/wording.ts";
import { beside } from "./places.ts";
import type { DbtWorkbench } from "./workbench.ts";

export class KeptRows {
  readonly #bench: DbtWorkbench;
  readonly #schema: string;
  readonly #queries = new Map<string, Partial<Record<RowsTopic, string>>>();
  #kept = 0;

  constructor(bench: DbtWorkbench, schema: string) {
    this.#bench = bench;
    this.#schema = schema;
  }

  /** Gives the query. A finding stands without its rows, so a `select` that fails is passed over. */
  readonly keep = async (id: string, topic: RowsTopic, select: string): Promise<string | undefined> => {
    const bench = this.#bench;
    const place = beside(bench.nowhere, this.#schema, `slim_ci_rows_${++this.#kept}_${topic.replace(/\W.*/, "")}`);
    const rows = await unlessFailed(bench, async () => {
      // Logged, since some hosts empty an unlogged table whenever they idle.
      await bench.createAt([{ place, select: `select * from (\n${select}\n) slim_ci_rows limit ${mostKept}` }], {});
      return rowsIn(bench, place);
    });
    if (!rows) return undefined;
    const query = `select * from ${place.sql};${rows === mostKept ? ` -- the first ${withCommas(mostKept)} rows` : ""}`;
    this.#queries.set(id, { ...this.queriesOf(id), [topic]: query });
    return query;
  };

  queriesOf(id: string): Partial<Record<RowsTopic, string>> {
    return this.#queries.get(id) ?? {};
  }
}
