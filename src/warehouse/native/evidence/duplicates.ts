import type { Node } from "../../../manifest/types.ts";
import type { KeyCount } from "../keys.ts";
import { strategyOf, uniqueKey } from "../materializations/strategies.ts";
import type { Observation } from "../outcomes.ts";
import { number } from "./version.ts";

export function repeats({ rows, distinct }: KeyCount): boolean {
  return distinct < rows;
}

/** The key repeats in a fresh build. */
export function repeatedKey(node: Node, count: KeyCount): Observation {
  const cause =
    count.withNull > 1
      ? `${number(count.withNull)} rows have a NULL in the key.`
      : "The query returns some keys more than once, often because a join matches several rows.";
  const byDesign =
    node.resource_type === "model" && strategyOf(node) === "delete+insert"
      ? " If the key stands for a group of rows, declare meta: {slim_ci: {key_repeats: true}}."
      : "";
  return {
    node: node.unique_id,
    kind: "duplicates",
    message: `${node.resource_type === "model" ? "The first build has" : "The snapshot's current versions are"} ${counted(node, count)}. ${cause}`,
    hint: `Make the query return one row for each key, or add the missing columns to unique_key.${byDesign}`,
  };
}

/** A run made rows repeat. `run` names it, as the subject of a sentence. */
export function repeatedByRun(node: Node, run: string, before: KeyCount, after: KeyCount): Observation {
  const [cause, hint] = likelyCause(node, before, after);
  const message = `${run} takes the table from ${number(before.rows)} to ${counted(node, after)}. ${cause}`;
  return { node: node.unique_id, kind: "duplicates", message, hint };
}

export function counted(node: Node, count: KeyCount): string {
  const rows = `${number(count.rows)} rows`;
  return repeats(count)
    ? `${rows} but ${number(count.distinct)} distinct values of (${uniqueKey(node).join(", ")})`
    : rows;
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
  if (after.withNull > Math.max(1, before.withNull)) {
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
