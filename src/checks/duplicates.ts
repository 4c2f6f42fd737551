import type { Observation } from "../engine/outcomes.ts";
import { strategyOf, uniqueKey } from "../engine/strategies.ts";
import type { Node } from "../manifest/types.ts";
import type { KeyCount } from "./keys.ts";

export type DuplicateEvidence = {
  readonly first: KeyCount;
  /** Absent if the second run failed. */
  readonly second: KeyCount | undefined;
  /** A `delete+insert` key may name a group of rows, such as a day, rather than one row. */
  readonly keyMayRepeat: boolean;
};

const number = (count: number): string => count.toLocaleString("en");

/** Says whether rows repeat, with the likeliest cause. */
export function judgeDuplicates(
  node: Node,
  { first, second, keyMayRepeat }: DuplicateEvidence,
): Observation | undefined {
  const key = uniqueKey(node).join(", ");
  const finding = (message: string, hint: string): Observation => ({
    node: node.unique_id,
    kind: "duplicates",
    message,
    hint,
  });
  const repeats = (count: KeyCount): boolean => !keyMayRepeat && count.distinct < count.rows;
  const keyCounts = ({ rows, distinct }: KeyCount): string =>
    `${number(rows)} rows but ${number(distinct)} distinct values of (${key})`;

  if (repeats(first)) {
    const byDesign =
      strategyOf(node) === "delete+insert"
        ? " If the key stands for a group of rows, declare meta: {slim_ci: {key_repeats: true}}."
        : "";
    return finding(
      `The first build has ${keyCounts(first)}. ${first.withNull > 1 ? `${number(first.withNull)} rows have a NULL in the key.` : "The query returns some keys more than once, often because a join matches several rows."}`,
      `Make the query return one row for each key, or add the missing columns to unique_key.${byDesign}`,
    );
  }
  if (!second || (second.rows <= first.rows && !repeats(second))) return undefined;
  const counts = `A second run with no new data took the table from ${number(first.rows)} to ${key ? keyCounts(second) : `${number(second.rows)} rows`}.`;
  const [cause, fix] = likelyCause(node, first, second);
  return finding(`${counts} ${cause}`, fix);
}

function likelyCause(node: Node, before: KeyCount, after: KeyCount): [cause: string, fix: string] {
  if (uniqueKey(node).length === 0) {
    return [
      "With no unique_key, each run appends all that it selects, including rows that are already loaded.",
      "Set unique_key, or make the is_incremental() filter select only rows that the table does not have yet.",
    ];
  }
  if (strategyOf(node) === "append") {
    return ["The append strategy ignores unique_key.", "Set incremental_strategy to merge or delete+insert."];
  }
  if (after.withNull > before.withNull) {
    return [
      "A key with a NULL in it never matches, so such rows are inserted again on every run.",
      "Filter those rows out, or coalesce the key's columns to a value that is never NULL.",
    ];
  }
  if (node.config.incremental_predicates || node.config.predicates) {
    return [
      "incremental_predicates hides some of the table's rows from the match, so they are inserted again.",
      "Make the predicates cover at least the rows that the is_incremental() filter selects.",
    ];
  }
  return [
    "The incremental branch returns other keys than the first build, or the same key more than once.",
    "Make both branches return one row for each key, and compute the key in the same way.",
  ];
}
