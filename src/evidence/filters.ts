import { tokenize } from "../sql/tokens.ts";
import { type Table, unlessFailed, type Version } from "./workbench.ts";

/** Whether two versions add other words to their query for an incremental run on `table`. Undefined if that is unknown. */
export function filtersDiffer(one: Version, other: Version, table: Table): Promise<boolean | undefined> {
  const wordsOf = async (code: Version): Promise<string[]> => {
    const [first = [], run = []] = (await code.trace(table)).queries.map((sql) =>
      // A filter starts with either word, according to whether the query has another.
      tokenize(sql).map(({ name, text }) => (name === "where" ? "and" : (name ?? text))),
    );
    for (const word of first) if (run.includes(word)) run.splice(run.indexOf(word), 1);
    return run.toSorted();
  };
  // A template may print another time in each rendering.
  const steadyWordsOf = async (code: Version, words: readonly string[]): Promise<string> => {
    const again = await wordsOf(code);
    return words.filter((word) => again.includes(word)).join(" ");
  };
  return unlessFailed(one.bench, async () => {
    const [ours, theirs] = [await wordsOf(one), await wordsOf(other)];
    if (ours.join(" ") === theirs.join(" ")) return false;
    return (await steadyWordsOf(one, ours)) !== (await steadyWordsOf(other, theirs));
  });
}
