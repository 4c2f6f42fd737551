import { allHooksOf } from "../manifest/node.ts";
import type { Plan } from "./plan.ts";
import { ReachableCode } from "./reachable-code.ts";

/** The nodes whose code, hooks or macros have one of these names in them, and all that is below those nodes. */
export function atOrBelowMentions({ proposed, graph }: Plan, names: readonly string[]): Set<string> {
  if (names.length === 0) return new Set();
  const wordsOfNames = names.map((name) => name.match(/\w+/g) ?? []);
  const ids = Object.values(proposed.nodes)
    .filter((node) => {
      const words = new ReachableCode(proposed, [node.raw_code, ...allHooksOf(node).map(({ sql }) => sql)]).words();
      return wordsOfNames.some((name) => name.every((word) => words.has(word)));
    })
    .map(({ unique_id }) => unique_id);
  return new Set([...ids, ...graph.descendants(ids)]);
}
