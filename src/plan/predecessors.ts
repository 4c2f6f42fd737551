// Finds what a renamed or moved node was in production, so that its history can follow it.
import { isDeepStrictEqual } from "node:util";
import { addressOf } from "../manifest/address.ts";
import { hasRelation, keepsHistory, shouldRefresh } from "../manifest/node.ts";
import type { Manifest, Node, Source } from "../manifest/types.ts";
import { append } from "../shape.ts";
import { ReachableCode } from "./reachable-code.ts";

export type Predecessor = {
  readonly node: Node;
  /** Without it, this is a guess from their names, parents or readers. */
  readonly isCertain: boolean;
  /** Set if its table moves in a chain or a swap of names, where one history is in the way of another. */
  readonly isTangled?: true;
};

type Renaming = {
  readonly proposed: Manifest;
  readonly deployed?: Manifest | undefined;
  readonly predecessors: ReadonlyMap<string, Predecessor>;
};

/** Whether the node's table outlives its runs. */
export function accumulates(node: Node): boolean {
  return keepsHistory(node) && !shouldRefresh(node, false);
}

/** `changed` has parents first, since a renamed parent tells what its renamed child was. */
export function findPredecessors(
  proposed: Manifest,
  deployed: Manifest,
  changed: readonly string[],
): Map<string, Predecessor> {
  const found = new Map<string, Predecessor>();
  const placeOf = (node: Node | Source): string => addressOf(proposed, node);
  const nodes = changed.flatMap((id) => proposed.nodes[id] ?? []).filter(hasRelation);
  const isSettled = (node: Node): boolean => {
    const before = deployed.nodes[node.unique_id];
    return before !== undefined && placeOf(before) === placeOf(node) && accumulates(node) === accumulates(before);
  };
  const unsettled = nodes.filter((node) => !isSettled(node));
  if (unsettled.length === 0) return found;

  const built = Object.values(deployed.nodes).filter(hasRelation);
  const builders = new Map(built.map((node) => [placeOf(node), node]));
  const addedTo = new Set(Object.values(proposed.nodes).filter(accumulates).map(placeOf));
  // A table that became a source is still read where it is.
  const continued = new Set([...addedTo, ...Object.values(proposed.sources).map(placeOf)]);
  const vacated = built.filter(
    (node) =>
      !continued.has(placeOf(node)) &&
      (!proposed.nodes[node.unique_id] || (accumulates(node) && !accumulates(proposed.nodes[node.unique_id] as Node))),
  );
  const parentsOf = ({ depends_on }: Node, isProposed: boolean): string[] =>
    (depends_on.nodes ?? []).map((id) => (isProposed && !deployed.nodes[id] && found.get(id)?.node.unique_id) || id);
  const byCode = new Map<string, Node[]>();
  for (const node of vacated) append(byCode, codeOf(node), node);
  const histories = vacated.filter(accumulates);

  for (const node of unsettled) {
    const own = deployed.nodes[node.unique_id];
    const occupant = builders.get(placeOf(node));
    const meetsHistory = occupant !== undefined && accumulates(occupant);
    const movesHistory = own && accumulates(own) && placeOf(own) !== placeOf(node);
    if (movesHistory && (meetsHistory || accumulates(node))) {
      const isTangled = meetsHistory || addedTo.has(placeOf(own));
      found.set(node.unique_id, { node: own, isCertain: true, ...(isTangled && { isTangled }) });
      continue;
    }
    const isMoved = own && hasRelation(own) && (placeOf(own) === placeOf(node) || !continued.has(placeOf(own)));
    const builder = isMoved && !meetsHistory ? own : occupant;
    const parents = parentsOf(node, true);
    const hasSameParents = (old: Node): boolean => isDeepStrictEqual(parentsOf(old, false).sort(), parents.toSorted());
    const lookalikes = vacated.length > 0 ? (byCode.get(codeOf(node)) ?? []).filter(hasSameParents) : [];
    // Each `ref` has to stand for the same parent. A source is named in the code itself.
    const refs = (ids: string[]): string => ids.filter((id) => !id.startsWith("source.")).join();
    const twins = lookalikes.filter(
      (old) => refs(parentsOf(old, false)) === refs(parents) && !tellsApart(proposed, node, old),
    );
    const twin = twins.length === 1 ? twins[0] : undefined;
    // A rename may have left a view or a table under the old name, and this is its revert.
    const returns =
      twin && accumulates(twin) && accumulates(node) && ![own, builder].some((each) => each && accumulates(each));
    const certain = returns ? twin : (builder ?? (own ? undefined : twin));
    if (certain && (certain !== own || placeOf(own) !== placeOf(node) || accumulates(own)))
      found.set(node.unique_id, { node: certain, isCertain: true });
    if (certain || own) continue;
    const guess =
      lookalikes[0] ??
      histories.find((old) => takesReaders(node, old, proposed, deployed)) ??
      histories.find((old) => old.name === node.name || (keepsHistory(node) && hasSameParents(old)));
    if (guess) found.set(node.unique_id, { node: guess, isCertain: false });
  }
  // Drop a guess at a node that is certainly the predecessor of another.
  const inherited = new Set([...found.values()].filter(({ isCertain }) => isCertain).map(({ node }) => node));
  return new Map([...found].filter(([, { node, isCertain }]) => isCertain || !inherited.has(node)));
}

/** The model that a new one most likely is, renamed and edited. That is enough for a data diff, but not to move history. */
export function formerSelf({ proposed, deployed, predecessors }: Renaming, node: Node): Node | undefined {
  const isModel = (each: Node): boolean =>
    each.resource_type === "model" && hasRelation(each) && each.config.materialized !== "materialized_view";
  if (!deployed || !isModel(node)) return undefined;
  const claimed = new Set([...predecessors.values()].flatMap((each) => (each.isCertain ? each.node.unique_id : [])));
  const onlyIn = (own: Manifest, other: Manifest): Node[] =>
    Object.values(own.nodes).filter((each) => !other.nodes[each.unique_id] && isModel(each));
  const gone = onlyIn(deployed, proposed).filter(({ unique_id }) => !claimed.has(unique_id));
  const added = onlyIn(proposed, deployed).filter(({ unique_id }) => !predecessors.get(unique_id)?.isCertain);
  const parentsOf = ({ depends_on }: Node): string => depends_on.nodes.toSorted().join();
  const signs = [
    (now: Node, old: Node): boolean => takesReaders(now, old, proposed, deployed),
    (now: Node, old: Node): boolean => parentsOf(now) === parentsOf(old) && sharesMostWords(now, old),
  ];
  for (const matches of signs) {
    const [old, another] = gone.filter((each) => matches(node, each));
    if (old && !another && added.filter((each) => matches(each, old)).length === 1) return old;
  }
  return undefined;
}

function sharesMostWords(one: Node, other: Node): boolean {
  const wordsOf = (node: Node): Set<string> => new Set(codeOf(node).toLowerCase().match(/\w+/g));
  const [left, right] = [wordsOf(one), wordsOf(other)];
  const shared = [...left].filter((word) => right.has(word)).length;
  return shared >= 0.75 * Math.max(left.size, right.size);
}

/** Whether the code that two nodes share can read something in which they differ, and so give other rows. */
function tellsApart(manifest: Manifest, node: Node, old: Node): boolean {
  if (node.resource_type === "seed") return false;
  const hasOtherConfig = !isDeepStrictEqual(node.config, old.config);
  if (node.language === "python") return hasOtherConfig;
  const code = new ReachableCode(manifest, [withoutConfig(node.raw_code)]);
  const isOtherPackage = node.package_name !== old.package_name;
  const differing = [
    "model",
    ...(hasOtherConfig ? ["config"] : []),
    ...(isOtherPackage ? ["var"] : []),
    ...(node.alias === old.alias ? [] : ["this.name", "this.identifier", "this.table"]),
    ...(node.schema === old.schema ? [] : ["this.schema"]),
    ...(node.database === old.database ? [] : ["this.database"]),
  ];
  const differs = (path: string): boolean => differing.some((each) => `${path}.`.startsWith(`${each}.`));
  return (isOtherPackage && code.macros.size > 0) || code.some(({ paths }) => paths.some(differs));
}

function withoutConfig(code: string): string {
  return code.replace(/\{\{-?\s*config\s*\(.*?\)\s*-?\}\}/gs, "");
}

/** A node's code, but for its config, its spacing and the names of its parents. */
export function codeOf({ resource_type, raw_code, checksum }: Node): string {
  if (resource_type === "seed") return checksum.checksum;
  const words = withoutConfig(raw_code).replace(/\bref\s*\([^)]*\)/g, "ref");
  return `${resource_type} ${words.replace(/\s+/g, " ").trim()}`;
}

function takesReaders(node: Node, old: Node, proposed: Manifest, deployed: Manifest): boolean {
  const reads = (reader: Node | undefined, { unique_id }: Node): boolean =>
    reader?.depends_on.nodes?.includes(unique_id) === true;
  return Object.values(deployed.nodes).some(
    (reader) => reads(reader, old) && reads(proposed.nodes[reader.unique_id], node),
  );
}
