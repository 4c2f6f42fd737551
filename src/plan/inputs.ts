// What a node reads, through the ephemeral models that it inlines.
import type { Manifest, Node, UnitTest } from "../manifest/types.ts";
import type { Graph } from "./graph.ts";
import { stringsIn } from "./reachable-code.ts";
import { type Neighbours, reach } from "./walk.ts";

export function isEphemeral({ nodes }: Manifest, id: string): boolean {
  return nodes[id]?.config.materialized === "ephemeral";
}

/** `ends` are the nearest neighbours that are not `isPassed`, and `passed` those on the way to them. */
export function passingThrough(
  id: string,
  neighbours: Neighbours,
  isPassed: (id: string) => boolean,
): Record<"ends" | "passed", string[]> {
  const found = [...reach([id], (each) => (each === id || isPassed(each) ? neighbours(each) : [])).keys()];
  return { ends: found.filter((each) => !isPassed(each)), passed: found.filter(isPassed) };
}

function declared(
  manifest: Manifest,
  { unique_id: id, depends_on }: Node | UnitTest,
): ReturnType<typeof passingThrough> {
  const parentsOf: Neighbours = (each) => (each === id ? depends_on : manifest.nodes[each]?.depends_on)?.nodes ?? [];
  return passingThrough(id, parentsOf, (each) => isEphemeral(manifest, each));
}

/** The ids of the sources, and of the nodes with a relation. */
export function inputsOf(manifest: Manifest, node: Node): string[] {
  return declared(manifest, node).ends.filter((id) => manifest.nodes[id]?.resource_type !== "function");
}

export function inlinedIn(manifest: Manifest, node: Node | UnitTest): Node[] {
  return declared(manifest, node).passed.flatMap((id) => manifest.nodes[id] ?? []);
}

/** The nodes that it reads, also through a source that names one's relation. */
export function nodesRead(
  { graph, proposed }: { graph: Graph; proposed: Manifest },
  id: string,
): ReturnType<typeof passingThrough> {
  return passingThrough(id, graph.parentsOf, (each) => isEphemeral(proposed, each) || each in proposed.sources);
}

/** Its code, a test's arguments, and the code of the ephemeral models that it inlines. */
export function templatesOf(manifest: Manifest, node: Node): string[] {
  return [node.raw_code, ...argumentsOf(node), ...inlinedIn(manifest, node).map(({ raw_code }) => raw_code)];
}

/** A generic test's, as templates. */
export function argumentsOf(node: Node): string[] {
  // dbt evaluates an argument such as `var('x')`, which has no braces.
  return stringsIn(node.test_metadata?.kwargs).map((text) =>
    /^\s*(env_var|var|ref|source|doc)\s*\(/.test(text) ? `{{ ${text} }}` : text,
  );
}
