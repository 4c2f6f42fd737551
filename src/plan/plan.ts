import { isPlaced } from "../manifest/node.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import type { Note } from "../report/types.ts";
import { withCallers } from "./changes/callers.ts";
import { type Comparison, compare } from "./changes/compare.ts";
import type { Difference } from "./changes/difference.ts";
import { withoutEnvironment } from "./changes/environment.ts";
import { Graph } from "./graph.ts";
import { isEphemeral } from "./inputs.ts";
import { buildableTypes, isNode, isTest, labelOf, type Member } from "./members.ts";
import { listed } from "./phrases.ts";
import { findPredecessors, type Predecessor } from "./predecessors.ts";
import { defaultSelectorName, parseNamedSelector } from "./selector/definitions.ts";
import { evaluate } from "./selector/evaluate.ts";
import type { Freshness } from "./selector/state-methods.ts";
import { type IndirectSelection, parseArguments, parseCriterion, type Selector } from "./selector/syntax.ts";
import { classifyUnmatched, type UnknownName } from "./selector/unknown-names.ts";
import { reach } from "./walk.ts";

export type Versions = {
  /** The code at hand, resolved for `--target`. */
  readonly proposed: Manifest;
  /** The same code, resolved for the production target. */
  readonly proposedForProduction: Manifest;
  /** What production was built from. Without it, everything is new. */
  readonly deployed?: Manifest | undefined;
  /** Set where a function cannot be deferred, so that each one that a step calls has to be built beside it. */
  readonly buildsCalledFunctions?: boolean | undefined;
};

export type PlanInput = Versions & {
  /** Empty means everything or, as in dbt, the project's default selector if nothing is excluded either. */
  readonly select: readonly string[];
  readonly exclude: readonly string[];
  /** A name from selectors.yml, which takes the place of `select` and `exclude`. */
  readonly selector?: string | undefined;
  readonly resourceTypes?: readonly string[] | undefined;
  readonly indirectSelection?: IndirectSelection | undefined;
  readonly freshness?: Freshness | undefined;
  /** For a job that does not deploy, whose environment variables say nothing of production's. */
  readonly ignoresEnvironment?: boolean | undefined;
  /** Given a name in the selection that the project does not have. Without it, that is a warning, as in dbt. */
  readonly refuseUnknown?: ((unknown: UnknownName) => never) | undefined;
};

/** `build` adds to a table that keeps history, where `full-refresh` makes it anew. */
export type Step = { readonly id: string; readonly reason: string; readonly action: "build" | "full-refresh" | "test" };

export type Plan = Versions & {
  /** One for each selected model, seed, snapshot, test and unit test, parents first. */
  readonly steps: readonly Step[];
  /** Why each member of the graph was selected, of whatever type: sources, analyses and exposures too. */
  readonly selected: ReadonlyMap<string, string>;
  readonly graph: Graph;
  /** The reason for all that is itself modified, selected or not: on-run hooks, sources and exposures too. */
  readonly changed: ReadonlyMap<string, string>;
  /** Those of them that differ in nothing but their own code. */
  readonly edited: ReadonlySet<string>;
  /** Those of them whose change, if it has any effect on their rows, shows in their compiled SQL. */
  readonly changedInSql: ReadonlySet<string>;
  /** Those, and the ones whose config or contract has changed too. The state holds all that built their relations. */
  readonly reproducible: ReadonlySet<string>;
  /** Those of them that are the same as in the state, which only says that a deploy left them out. */
  readonly onlyPending: ReadonlySet<string>;
  /** Set if the run loads data alone, and leaves all that is undeployed as it is. */
  readonly holdsBackChange?: boolean;
  /** Whether a step that the change cannot affect is left out. One that was asked for by name never is. */
  readonly skipsUnaffected: boolean;
  /** Whether a step is left out if its data has not changed since it last ran. */
  readonly skipsUnchanged?: boolean;
  /** What changed, and all that is below it. */
  readonly affected: ReadonlySet<string>;
  /** The nodes and on-run hooks of the state that the project has deleted or disabled. */
  readonly deleted: readonly string[];
  /** For each node that was renamed or moved, or that stops keeping its table. */
  readonly predecessors: ReadonlyMap<string, Predecessor>;
  /** The incremental models that run under a backfill's one-off vars, which must not change their tables' columns. */
  readonly underOneOffVars?: ReadonlySet<string>;
  /** Set for `restate`: what it was asked for, the nodes that it restates, and the time that snapshots go back to. */
  readonly restating?: {
    readonly selected: ReadonlySet<string>;
    readonly ids: ReadonlySet<string>;
    readonly since: Date | undefined;
  };
  readonly notes: readonly Note[];
};

/** The selection that stands where none is given. It is told from the same words in `--select` by its identity. */
export const whatChanged: readonly string[] = ["state:modified+"];

export function makePlan(input: PlanInput): Plan {
  const {
    proposed,
    proposedForProduction,
    deployed,
    freshness,
    indirectSelection = "eager",
    resourceTypes = [],
  } = input;
  const { selector, note } = chooseSelector(input);
  const graph = new Graph(proposed, proposedForProduction);
  const compared = compare(graph.members, proposedForProduction, deployed);
  const comparison = withCallers(
    deployed && input.ignoresEnvironment ? withoutEnvironment(compared, deployed, proposedForProduction) : compared,
    graph,
  );
  const { reasons, notes, unmatched } = evaluate(selector, {
    manifest: proposed,
    graph,
    comparison,
    freshness,
    indirectSelection,
  });
  if (input.refuseUnknown && unmatched.length > 0) {
    const { unknown, deleted } = classifyUnmatched(unmatched, input);
    if (unknown) input.refuseUnknown(unknown);
    for (const text of deleted)
      notes.push(`'${text}' names only what this change removes. Once that is deployed, it is an error to name it.`);
  }

  const isEveryType = resourceTypes.length === 0 || resourceTypes.includes("all") || resourceTypes.includes("default");
  const types = buildableTypes.filter((type) => isEveryType || resourceTypes.includes(type));
  const selected = [...reasons.keys()]
    .flatMap((id) => graph.members.get(id) ?? [])
    .filter(({ resource_type }) => types.includes(resource_type));
  const empty = selected.filter(isEmpty).map(labelOf);
  const ids = selected.filter((member) => !isEmpty(member)).map(({ unique_id }) => unique_id);

  for (const [id, caller] of input.buildsCalledFunctions ? calledFunctions(proposed, graph, ids) : []) {
    if (ids.includes(id)) continue;
    ids.push(id);
    reasons.set(id, `called by ${labelOf(graph.members.get(caller) as Member)}`);
  }

  const changedOnly = (isSo: (difference: Difference) => boolean): Set<string> =>
    new Set([...comparison.modified].flatMap(([id, differences]) => (differences.every(isSo) ? id : [])));
  const modified = [...comparison.modified.keys()].filter((id) => graph.members.has(id));

  return {
    proposed,
    proposedForProduction,
    deployed,
    steps: graph.parentsFirst(ids).map((id) => ({
      id,
      reason: reasons.get(id) ?? "",
      action: isTest(graph.members.get(id) as Member) ? "test" : "build",
    })),
    selected: reasons,
    graph,
    changed: new Map(Array.from(comparison.modified, ([id, [first]]) => [id, first?.reason ?? ""])),
    edited: changedOnly(({ aspect }) => aspect === "body"),
    changedInSql: changedOnly(({ isInSql }) => isInSql === true),
    reproducible: changedOnly(
      ({ isInSql, aspect }) => isInSql === true || aspect === "configs" || aspect === "contract",
    ),
    onlyPending: changedOnly(({ isPending }) => isPending === true),
    skipsUnaffected: input.select === whatChanged && input.selector === undefined && deployed !== undefined,
    affected: new Set([...comparison.modified.keys(), ...graph.descendants(comparison.modified.keys())]),
    deleted: comparison.deleted,
    predecessors: deployed
      ? findPredecessors(proposedForProduction, deployed, graph.parentsFirst(modified))
      : new Map(),
    notes: [
      ...noted("warning", [...comparison.brokenContracts.map(({ message }) => message), ...notes]),
      ...noted("info", note ? [note] : []),
      ...noted("info", empty.length > 0 ? [`As in dbt, an empty file is not built: ${listed(empty)}.`] : []),
      ...noted("not-checked", [
        ...(deployed ? changedOutOfReach(comparison, proposedForProduction, graph) : []),
        ...comparison.notes,
      ]),
    ],
  };
}

/** The selected nodes that end up as a table or a view. */
export function placedNodes({ proposed, steps }: Plan): Node[] {
  return steps.flatMap(({ id }) => proposed.nodes[id] ?? []).filter(isPlaced);
}

/** The selected functions. */
export function builtFunctions({ proposed, steps }: Plan): Node[] {
  return steps
    .flatMap(({ id }) => proposed.nodes[id] ?? [])
    .filter(({ resource_type }) => resource_type === "function");
}

/** What production runs in a node's place, under any name. */
export function deployedVersion({ predecessors, deployed }: Plan, { unique_id }: Node): Node | undefined {
  const predecessor = predecessors.get(unique_id);
  return predecessor?.isCertain ? predecessor.node : deployed?.nodes[unique_id];
}

export function changedRunHooks({ proposed, changed }: Plan): string[] {
  return [...changed.keys()].filter((id) => proposed.nodes[id]?.resource_type === "operation");
}

/** Every run has all of the hooks at hand, so none can hold back a change to one. */
export function changesRunHooks(plan: Plan): boolean {
  const isHook = (id: string): boolean => plan.deployed?.nodes[id]?.resource_type === "operation";
  return changedRunHooks(plan).length > 0 || plan.deleted.some(isHook);
}

/** A change to an on-run hook selects no node, but the hooks still have to run. */
export function hasWork(plan: Plan): boolean {
  return plan.steps.length > 0 || changedRunHooks(plan).length > 0;
}

/** The plan, with these nodes rebuilt from nothing. */
export function refreshing(plan: Plan, isRefreshed: (id: string) => boolean): Plan {
  const steps = plan.steps.map(
    (step): Step => (step.action === "build" && isRefreshed(step.id) ? { ...step, action: "full-refresh" } : step),
  );
  return { ...plan, steps };
}

/** The functions that run when these do, each with one of its callers. */
function calledFunctions(manifest: Manifest, graph: Graph, ids: readonly string[]): [string, string][] {
  const isFunction = (id: string): boolean => manifest.nodes[id]?.resource_type === "function";
  const runsInline = (id: string): boolean => isFunction(id) || isEphemeral(manifest, id);
  // A unit test runs the code of its model.
  const inlineParents = (id: string): readonly string[] =>
    id.startsWith("unit_test.") ? graph.parentsOf(id) : graph.parentsOf(id).filter(runsInline);
  return [...reach(ids, inlineParents)].filter(([id]) => isFunction(id));
}

function noted(kind: Note["kind"], messages: readonly string[]): Note[] {
  return messages.map((message) => ({ kind, message }));
}

function chooseSelector({ proposed: manifest, select, exclude, selector }: PlanInput): {
  selector: Selector;
  note?: string;
} {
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
  return member.resource_type !== "seed" && isNode(member) && member.raw_code.trim() === "";
}

/** What production will build, but this target cannot. */
function changedOutOfReach({ modified }: Comparison, { nodes }: Manifest, graph: Graph): string[] {
  const names = [...modified.keys()]
    .filter((id) => !graph.members.has(id))
    .flatMap((id) => nodes[id] ?? [])
    .map(labelOf);
  return names.length > 0 ? [`Changed, but disabled for this target and so not built: ${listed(names)}.`] : [];
}

/** Such a hook may change anything that any model reads. */
export function changesStartHook(plan: Plan): boolean {
  return changedRunHooks(plan).some((id) => plan.proposed.nodes[id]?.tags.includes("on-run-start"));
}
