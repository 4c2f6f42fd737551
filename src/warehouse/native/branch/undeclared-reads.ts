// A query that names another node's relation outright has no edge in the graph: it is neither selected with that
// node nor built after it. This finds such reads, and what the change does to each.

import { isSame } from "../../../evidence/data-diff.ts";
import type { Evidence, UndeclaredRead } from "../../../evidence/types.ts";
import { hasRelation, relationOf } from "../../../manifest/node.ts";
import type { Node } from "../../../manifest/types.ts";
import { mayName } from "../../../plan/named-relations.ts";
import type { Plan } from "../../../plan/plan.ts";
import { hasSqlState, ignoreFault, sqlState } from "../../../postgres/errors.ts";
import { display, qualified, type RelationName, sameRelation } from "../../../postgres/names.ts";
import type { Rehearsal } from "../../warehouse.ts";
import type { NodeBuild } from "../node-build.ts";
import type { Guard } from "./guarded-hooks.ts";
import { relationsRead, resultHash, type Subject } from "./query-probe.ts";
import type { Variants } from "./variants.ts";

export type Search = Pick<Rehearsal, "orphans"> & {
  readonly variants: Variants;
  readonly guard: Guard;
  /** What the check measured of a node that it built. */
  evidenceOf(id: string): Evidence | undefined;
  /** Whether a selected node failed or was skipped, which has been reported already. */
  isUnbuilt(id: string): boolean;
};

/** A relation in production. One that `isAbandoned` is no longer built after this change. */
type Owned = { readonly owner: Node; readonly relation: RelationName; readonly isAbandoned: boolean };

/** By the id of the reader. Needs a transaction, in which it changes nothing. */
export async function findUndeclaredReads(build: NodeBuild, search: Search): Promise<Map<string, UndeclaredRead[]>> {
  const { plan } = build.execution;
  const { variants, guard } = search;
  const all = relationsInProduction(plan, search);
  const touched = all.filter(({ owner, isAbandoned }) => isAbandoned || plan.affected.has(owner.unique_id));
  const onPath = (await build.connection.query("select unnest(current_schemas(false))")).rows.flat().map(String);
  const found = new Map<string, UndeclaredRead[]>();
  for (const node of Object.values(plan.proposed.nodes)) {
    const id = node.unique_id;
    if (!isReader(node) || !plan.proposedForProduction.nodes[id] || search.isUnbuilt(id)) continue;
    const suspects = suspectsOf(plan, node, plan.changed.has(id) ? all : touched, onPath);
    const isNew = newlyNamed(plan, node, suspects, onPath);
    const open = suspects.filter((each) => touched.includes(each) || isNew(each));
    if (open.length === 0) continue;

    const names = variants.names("deploy", id);
    const self = names.locate(id) ?? relationOf(node);
    const subject = { build: build.with({ names }), node, self, guard, onPath };
    const read = await relationsRead(subject).catch(ignoreFault);
    const reads: UndeclaredRead[] = [];
    for (const each of open.filter(({ relation }) => read?.has(qualified(relation)))) {
      const effect = touched.includes(each) ? await effectOn(subject, each, search) : undefined;
      const isWorthSaying = isNew(each) && !isBelow(plan, each.owner, node) && hasRelation(node);
      if (effect || isWorthSaying)
        reads.push({ relation: display(each.relation), of: each.owner.name, effect: effect ?? "none" });
    }
    if (reads.length > 0) found.set(id, reads);
  }
  return found;
}

function isReader(node: Node): boolean {
  return node.resource_type === "test" ? !node.test_metadata : hasRelation(node) && node.resource_type !== "seed";
}

function relationsInProduction({ proposedForProduction, deployed }: Plan, { orphans }: Search): Owned[] {
  const owned = (nodes: Record<string, Node> | undefined, isAbandoned: boolean): Owned[] =>
    Object.values(nodes ?? {})
      .filter(hasRelation)
      .map((owner) => ({ owner, relation: relationOf(owner), isAbandoned }));
  const left = new Set(orphans.map(qualified));
  return [
    ...owned(proposedForProduction.nodes, false),
    ...owned(deployed?.nodes, true).filter(({ relation }) => left.has(qualified(relation))),
  ];
}

/** What the node's text may name, but for what the graph has above it anyway. */
function suspectsOf(
  { proposed, graph }: Plan,
  node: Node,
  among: readonly Owned[],
  onPath: readonly string[],
): Owned[] {
  if (among.length === 0) return [];
  const names = mayName(proposed, node, onPath);
  const named = among.filter(({ owner, relation }) => owner.unique_id !== node.unique_id && names(relation));
  if (named.length === 0) return [];
  const above = graph.ancestors([node.unique_id]);
  const sources = [...above].flatMap((id) => proposed.sources[id] ?? []).map(relationOf);
  return named.filter(
    ({ owner, relation, isAbandoned }) =>
      (isAbandoned || !above.has(owner.unique_id)) && !sources.some((source) => sameRelation(source, relation)),
  );
}

function newlyNamed(
  { deployed, changed }: Plan,
  { unique_id: id }: Node,
  suspects: readonly Owned[],
  onPath: readonly string[],
): (suspect: Owned) => boolean {
  if (suspects.length === 0 || !changed.has(id)) return () => false;
  const old = deployed?.nodes[id];
  const named = deployed && old && mayName(deployed, old, onPath);
  return ({ relation }) => !named?.(relation);
}

/** Undefined if the change is not seen to harm the read. */
async function effectOn(
  subject: Subject,
  { owner, relation, isAbandoned }: Owned,
  { variants, evidenceOf }: Search,
): Promise<UndeclaredRead["effect"] | undefined> {
  if (isAbandoned) return "abandoned";
  const places = variants.placesOf(owner.unique_id);
  if (!places) return undefined;
  const { plan } = subject.build.execution;
  const hashOn = (substitute: RelationName): Promise<string | undefined> =>
    resultHash(subject, [{ relation, substitute }]).catch(ignoreFault);
  const fails = (work: Promise<unknown>): Promise<boolean> =>
    work.then(
      () => false,
      (error) => ignoreFault(error) ?? !hasSqlState(error, sqlState.insufficientPrivilege),
    );
  if (await fails(relationsRead(subject, [{ relation, substitute: places.deploy }]))) return "breaks";

  const diff = evidenceOf(owner.unique_id)?.diff;
  if ((diff && isSame(diff)) || !storesRows(plan, subject.node) || isBelow(plan, owner, subject.node)) return undefined;
  const before = places.base && (await hashOn(places.base));
  if (!places.base || before === undefined) return "none";
  const after = await hashOn(places.rebuilt);
  if (after === undefined) return "breaks";
  if (after === before) return undefined;
  // A query that differs from itself shows nothing.
  return (await hashOn(places.base)) === before ? "stale" : "none";
}

/** A view shows the new rows at once, but a table below it does not. */
function storesRows({ graph, proposed }: Plan, { unique_id }: Node): boolean {
  return [unique_id, ...graph.descendants([unique_id])]
    .flatMap((id) => proposed.nodes[id] ?? [])
    .some((node) => hasRelation(node) && node.config.materialized !== "view");
}

/** A node that reads its own descendant means the last run's rows, and a `ref` would close a cycle. */
function isBelow({ graph }: Plan, owner: Node, reader: Node): boolean {
  return graph.ancestors([owner.unique_id]).has(reader.unique_id);
}
