import type { Exposure, Manifest, Node, Source, UnitTest } from "../../manifest/types.ts";
import { buildableTypes, isNode, labelOf, type Member, membersOf } from "../members.ts";
import { readersOfDeleted } from "../named-relations.ts";
import { listed } from "../phrases.ts";
import { contractBreaks } from "./contract.ts";
import { exposureDifferences, sourceDifferences, unitTestDifferences } from "./declarations.ts";
import { aspects, type Difference, failed } from "./difference.ts";
import { isUncomparableSeed, nodeDifferences } from "./nodes.ts";
import { Sides } from "./sides.ts";

type BrokenContract = { readonly model: Node; readonly message: string };

export type Comparison = {
  /** The ids that the state does not hold. */
  readonly added: ReadonlySet<string>;
  /** What `state:modified` matches, each with its differences, the most telling first. */
  readonly modified: ReadonlyMap<string, readonly Difference[]>;
  readonly deleted: readonly string[];
  readonly brokenContracts: readonly BrokenContract[];
  /** What could not be compared. */
  readonly notes: readonly string[];
};

/** Compares the project with the state. What only `selectable` holds is disabled for the production target. */
export function compare(
  selectable: ReadonlyMap<string, Member>,
  proposedForProduction: Manifest,
  deployed: Manifest | undefined,
): Comparison {
  const proposed = membersOf(proposedForProduction);
  const before = deployed ? membersOf(deployed) : new Map<string, Member>();
  const sides = deployed && new Sides(deployed, proposedForProduction);
  const pending = new Set(deployed?.slim_ci?.pending);
  const added = new Set<string>();
  const modified = new Map<string, readonly Difference[]>();

  for (const [id, current] of new Map([...selectable, ...proposed])) {
    const old = before.get(id);
    if (!old) added.add(id);
    const differences = old && sides ? differencesOf(old, current, sides) : differencesOfNew(current, sides);
    if (pending.has(id)) differences.push({ reason: "not yet deployed", isPending: true });
    if (differences.length > 0) modified.set(id, differences);
  }

  const deleted = [...before]
    .filter(([id, { resource_type }]) => runs(resource_type) && !proposed.has(id))
    .map(([id]) => id);
  // A deletion selects nothing else, and a check with nothing to build would not look for these reads.
  const gone = deleted.flatMap((id) => deployed?.nodes[id] ?? []);
  for (const [id, read] of modified.size === 0 ? readersOfDeleted(proposedForProduction, gone) : [])
    modified.set(id, [{ reason: `may read the deleted ${labelOf(read)}` }]);
  return {
    added,
    modified,
    deleted: deleted.sort(),
    brokenContracts: sides ? brokenContracts(sides) : [],
    notes: sides ? blindSpots(sides) : [],
  };
}

function runs(resourceType: string): boolean {
  return buildableTypes.includes(resourceType) || resourceType === "operation";
}

/** An id starts with its resource type, so `old` is of the same type as `current`. */
function differencesOf(old: Member, current: Member, sides: Sides): Difference[] {
  if (isNode(current)) return nodeDifferences(old as Node, current, sides);
  if (current.resource_type === "source") return sourceDifferences(old as Source, current, sides);
  if (current.resource_type === "unit_test") return unitTestDifferences(old as UnitTest, current);
  if (current.resource_type === "exposure") return exposureDifferences(old as Exposure, current);
  return [];
}

const newInAllButMacros = aspects.filter((aspect) => aspect !== "macros").map((aspect) => ({ reason: "new", aspect }));

/** As in dbt, a new source or exposure is not modified. */
function differencesOfNew(member: Member, sides: Sides | undefined): Difference[] {
  if (isNode(member)) return [...newInAllButMacros, ...failed([[sides?.macros.reasonFor(member), "macros"]])];
  return member.resource_type === "unit_test" ? [{ reason: "new" }] : [];
}

function brokenContracts({ old, current }: Sides): BrokenContract[] {
  return Object.entries(old.nodes).flatMap(([id, before]) => {
    const model = current.nodes[id];
    const breaks = contractBreaks(before, model, current.metadata.adapter_type);
    if (breaks.length === 0) return [];
    return [{ model: model ?? before, message: `The contract of ${labelOf(before)} is broken: ${listed(breaks)}.` }];
  });
}

function blindSpots(sides: Sides): string[] {
  const { old, current } = sides;
  const vars = new Set(Object.values(current.slim_ci?.var_hashes ?? {}).flatMap((hashes) => Object.keys(hashes)));
  const seeds = Object.entries(current.nodes).flatMap(([id, node]) => {
    const before = old.nodes[id];
    return before && isUncomparableSeed(before, node, sides) ? [node.name] : [];
  });
  const macros = sides.macros.unreached();
  return [
    vars.size > 0 &&
      !old.slim_ci?.var_hashes &&
      `A change to a var (${listed([...vars].sort())}) would go unseen, because dbt does not record its value.`,
    seeds.length > 0 &&
      `A change to a seed over 1 MiB (${listed(seeds)}) would go unseen, because dbt does not record its hash.`,
    macros.length > 0 && `Nothing is selected for a changed macro that no node names: ${listed(macros)}.`,
    sides.targetsOtherDatabase &&
      "The state describes another database than the production target names. That was not counted as a change.",
  ].filter((note) => note !== false);
}
