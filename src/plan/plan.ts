import type { Manifest } from "../manifest/types.ts";
import { type Comparison, compare } from "./changes/compare.ts";
import { Graph } from "./graph.ts";
import { buildableTypes, labelOf, type Member } from "./members.ts";
import { listed } from "./phrases.ts";
import { defaultSelectorName, parseNamedSelector } from "./selector/definitions.ts";
import { evaluate } from "./selector/evaluate.ts";
import type { Freshness } from "./selector/state-methods.ts";
import { type IndirectSelection, parseArguments, parseCriterion, type Selector } from "./selector/syntax.ts";

export type PlanInput = {
  /** The project, resolved for `--target`. */
  readonly manifest: Manifest;
  /** The same code, resolved for the production target. */
  readonly production: Manifest;
  /** What production holds. Without it, everything is new. */
  readonly state?: Manifest | undefined;
  /** Empty means everything or, as in dbt, the project's default selector if nothing is excluded either. */
  readonly select: readonly string[];
  readonly exclude: readonly string[];
  /** A name from selectors.yml, which takes the place of `select` and `exclude`. */
  readonly selector?: string | undefined;
  readonly resourceTypes?: readonly string[] | undefined;
  readonly indirectSelection?: IndirectSelection | undefined;
  readonly freshness?: Freshness | undefined;
};

type PlanNote = { readonly kind: "info" | "warning" | "not-checked"; readonly message: string };

export type Plan = {
  /** The selected models, seeds, snapshots, tests and unit tests, parents first. */
  readonly nodes: readonly { readonly id: string; readonly reason: string }[];
  readonly graph: Graph;
  /** The reason for all that is itself modified, selected or not: on-run hooks, sources and exposures too. */
  readonly changed: ReadonlyMap<string, string>;
  /** The nodes and on-run hooks of the state that the project has deleted or disabled. */
  readonly deleted: readonly string[];
  readonly notes: readonly PlanNote[];
};

export function makePlan(input: PlanInput): Plan {
  const { manifest, production, state, freshness, indirectSelection = "eager", resourceTypes = [] } = input;
  const { selector, note } = chooseSelector(input);
  const graph = new Graph(manifest, production);
  const comparison = compare(graph.members, production, state);
  const { reasons, notes } = evaluate(selector, { manifest, graph, comparison, freshness, indirectSelection });

  const isEveryType = resourceTypes.length === 0 || resourceTypes.includes("all") || resourceTypes.includes("default");
  const types = buildableTypes.filter((type) => isEveryType || resourceTypes.includes(type));
  const selected = [...reasons.keys()]
    .flatMap((id) => graph.members.get(id) ?? [])
    .filter(({ resource_type }) => types.includes(resource_type));
  const empty = selected.filter(isEmpty).map(labelOf);
  const ids = selected.filter((member) => !isEmpty(member)).map(({ unique_id }) => unique_id);

  return {
    nodes: graph.parentsFirst(ids).map((id) => ({ id, reason: reasons.get(id) ?? "" })),
    graph,
    changed: new Map(Array.from(comparison.modified, ([id, [first]]) => [id, first?.reason ?? ""])),
    deleted: comparison.deleted,
    notes: [
      ...noted("warning", [...comparison.brokenContracts.map(({ message }) => message), ...notes]),
      ...noted("info", note ? [note] : []),
      ...noted("info", empty.length > 0 ? [`As in dbt, an empty file is not built: ${listed(empty)}.`] : []),
      ...noted("not-checked", [
        ...(state ? changedOutOfReach(comparison, production, graph) : []),
        ...comparison.notes,
      ]),
    ],
  };
}

function noted(kind: PlanNote["kind"], messages: readonly string[]): PlanNote[] {
  return messages.map((message) => ({ kind, message }));
}

function chooseSelector({ manifest, select, exclude, selector }: PlanInput): { selector: Selector; note?: string } {
  if (selector !== undefined) {
    const note = exclude.length > 0 ? "As in dbt, --exclude has no effect beside --selector." : undefined;
    return { selector: parseNamedSelector(manifest, selector), note };
  }
  const fallback = select.length === 0 && exclude.length === 0 ? defaultSelectorName(manifest) : undefined;
  if (fallback !== undefined) {
    return { selector: parseNamedSelector(manifest, fallback), note: `The default selector, ${fallback}, was used.` };
  }
  const included = select.length > 0 ? parseArguments(select) : { ...parseCriterion("package:*"), text: "default" };
  return { selector: { kind: "difference", parts: [included, parseArguments(exclude)] } };
}

function isEmpty(member: Member): boolean {
  return member.resource_type !== "seed" && "raw_code" in member && member.raw_code.trim() === "";
}

/** What production will build, but this target cannot. */
function changedOutOfReach({ modified }: Comparison, production: Manifest, graph: Graph): string[] {
  const names = [...modified.keys()]
    .filter((id) => !graph.members.has(id))
    .flatMap((id) => production.nodes[id] ?? [])
    .map(labelOf);
  return names.length > 0 ? [`Changed, but disabled for this target and so not built: ${listed(names)}.`] : [];
}
