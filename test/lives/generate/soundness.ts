// Which projects dbt can build, with one outcome. Generating, editing and shrinking all keep to these.
import { inputsOf, nodeOf } from "../graph.ts";
import { type Node, type Project, sources, type Test } from "../life.ts";
import { hookRecipes } from "./hooks.ts";
import { isIncremental, isSnapshot } from "./kinds.ts";

const isSource = (key: string | undefined) => sources.some((source) => source === key);

export function isSoundNode(project: Project, node: Node): boolean {
  const { kind, hooks, shape, via } = node;
  const parent = nodeOf(project, node.from);
  const readsParent = hooks.some((name) => hookRecipes[name].readsParent);
  const hasUniqueIds = shape === "latest" || shape === "grouped" || isSource(node.from);
  const faults = [
    inputsOf(node).some((key) => !isSource(key) && !nodeOf(project, key)),
    hooks.some((name) => !hookRecipes[name].fits(kind)),
    (kind === "seed") !== (node.from === undefined),
    // An ephemeral model has no name that a hook or a function could use.
    (readsParent || via) && parent?.kind === "ephemeral",
    via && (!parent || kind === "microbatch"),
    node.readsSummary && !parent?.hooks.includes("summary"),
    hooks.includes("drain") && (parent || hooks.includes("watermark")),
    shape === "star" && (node.joins || node.readsSummary || node.callsRate || (parent && isSnapshot(parent.kind))),
    // Which of two rows with one key closes a version is up to the planner.
    isSnapshot(kind) && !hasUniqueIds,
    node.config.incremental_predicates && !isIncremental(kind),
  ];
  return !faults.some(Boolean);
}

export function isSoundTest(project: Project, { kind, on }: Test): boolean {
  const nodes = on.flatMap((key) => nodeOf(project, key) ?? []);
  const [first] = nodes;
  if (!first || new Set(nodes).size < on.length) return false;
  return kind === "alarm" || kind === "negative" || (first.kind !== "seed" && !isSnapshot(first.kind));
}

export const isSound = (project: Project): boolean =>
  project.nodes.every((node) => isSoundNode(project, node)) &&
  project.tests.every((test) => isSoundTest(project, test));
