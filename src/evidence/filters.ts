import { tokenize } from "../sql/tokens.ts";
import { type Table, unlessFailed, type Version } from "./workbench.ts";

/** Whether two versions add other words to their query for an incremental run on `table`. Undefined if that is unknown. */
export function filtersDiffer(one: Version, other: Version, table: Table): Promise<boolean | undefined> {
  const filterOf = async (code: Version): Promise<string> => {
    const [first = [], run = []] = (await code.trace(table)).queries.map((sql) =>
      tokenize(sql).map(({ name, text }) => name ?? text),
    );
    for (const word of first) if (run.includes(word)) run.splice(run.indexOf(word), 1);
    return run.toSorted().join(" ");
  };
  return unlessFailed(one.bench, async () => (await filterOf(one)) !== (await filterOf(other)));
}
