// A trial has another target and other schemas than production. Its rows will do only if it ran production's queries.
import { randomUUID } from "node:crypto";
import type { Manifest, Node } from "../../../manifest/types.ts";
import { inputsOf } from "../../../plan/inputs.ts";
import { tokenize } from "../../../sql/tokens.ts";
import type { Adapter } from "../adapter.ts";
import type { DbtExecution } from "../build.ts";
import { placeOf } from "../places.ts";
import { trialManifest } from "../trial-node.ts";
import type { Variants } from "../variants.ts";

/**
 * Why the node's rows in the trial may not be production's. It compiles the node for both targets, on the trial's tables.
 * The name of each of the trial's schemas starts with `schema`.
 */
export async function whyUnlikeProduction(
  { adapter, plan }: DbtExecution,
  variants: Variants,
  id: string,
  schema: string,
): Promise<string | undefined> {
  const { bench } = variants;
  const located = variants.options.located();
  const { name, resource_type, language } = located.nodes[id] as Node;
  if (!["model", "snapshot"].includes(resource_type) || language === "python") return undefined;
  const invocation = { id: randomUUID(), startedAt: new Date() };
  const compile = (using: Adapter, manifest: Manifest): Promise<string> => {
    const node = manifest.nodes[id] as Node;
    const inputs = new Map(
      inputsOf(manifest, node).map((each) => {
        const source = manifest.sources[each];
        return [each, source ? placeOf(source) : variants.placeOf(each)];
      }),
    );
    const options = { kind: "query", at: variants.placeOf(id), inputs, config: {} } as const;
    return using.compile(trialManifest({ manifest, file: undefined }, node, options), invocation);
  };
  const [tried, wanted] = [await compile(bench.adapter, located), await compile(adapter, plan.proposed)];
  if (tokenize(tried).some(({ isString, text }) => isString && text.toLowerCase().includes(schema)))
    return `${name} has the name of a relation in a string, and a trial has other names`;
  // A function that a start hook makes is in the schema of each target.
  const [home = ""] = await adapter.ask<string>("{% set answer = target.schema %}", [null]);
  const wordsOf = (sql: string): string[] => sql.replaceAll(schema, home).split(/\s+/);
  const [ours, theirs] = [wordsOf(tried), wordsOf(wanted)];
  const differing = ours.flatMap((word, at) => (word === theirs[at] ? [] : at));
  // A template may print another time in each rendering.
  const again = differing.length > 0 ? wordsOf(await compile(bench.adapter, located)) : ours;
  const isSame = ours.length === theirs.length && differing.every((at) => again[at] !== ours[at]);
  return isSame ? undefined : `the rows of ${name} depend on the target, and a trial has another one`;
}
