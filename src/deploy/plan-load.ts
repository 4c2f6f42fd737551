// What `load` runs: all that is selected of the published code, as far as that code is known.
import { isDeepStrictEqual } from "node:util";
import { SetupError } from "../errors.ts";
import type { Manifest, Node } from "../manifest/types.ts";
import { labelOf } from "../plan/members.ts";
import { listed } from "../plan/phrases.ts";
import { makePlan, type Plan, type PlanInput, type Versions } from "../plan/plan.ts";
import { codeWithHooks } from "../plan/traits.ts";
import type { Emit } from "../report/events.ts";
import type { Production } from "../warehouse/warehouse.ts";
import { exactState, withUnknownSecrets } from "./deployed-code.ts";
import { type Freshness, freshnessFor, whatMayBeNew } from "./plan-deploy.ts";

export type LoadSelection = Omit<PlanInput, keyof Versions | "freshness">;

/** The project at hand. If it cannot be read, `fault` says why, and the manifest is empty. */
export type Checkout = { readonly manifest: Manifest; readonly fault?: Error | undefined };

type LoadedCode = {
  readonly manifest: Manifest;
  /** What differs from this is not the published code. */
  readonly deployed: Manifest;
  /** The nodes that cannot be rendered as they were deployed. */
  readonly unknown: readonly string[];
  /** The seeds whose files the checkout does not have as they were deployed. Their tables still hold those rows. */
  readonly otherSeeds: readonly string[];
};

const hint =
  "Nothing was changed. Publish first, or give load the checkout, the secrets and the --vars that were published.";

const isHook = (id: string): boolean => id.startsWith("operation.");

/** The state's code if that can be run, and otherwise the checkout's. `unpublished` is what a lost deploy has built. */
export function codeToLoad(
  production: Production,
  deployed: Manifest,
  unpublished: readonly string[],
  checkout: Checkout,
): LoadedCode {
  // The state's hooks go with the state's nodes, also while a change to one waits. But they could undo what newer nodes need.
  const pending = deployed.slim_ci?.pending?.filter((id) => !isHook(id) || !unpublished.every(isHook));
  const state = exactState({ deployed });
  const own = state?.slim_ci && production.useCodeIn?.({ ...state, slim_ci: { ...state.slim_ci, pending } });
  if (!own) {
    if (checkout.fault) throw checkout.fault;
    const [was, is] = [deployed, checkout.manifest].map(({ slim_ci }) => slim_ci?.flags);
    if (was && is && !isDeepStrictEqual(was, is))
      throw new SetupError(
        "The flags in dbt_project.yml are not those that were published, so nothing can be loaded.",
        { hint },
      );
    return {
      manifest: checkout.manifest,
      deployed,
      unknown: readingOtherMetadata(checkout.manifest, deployed),
      otherSeeds: [],
    };
  }
  const { manifest } = own;
  const otherSeeds = Object.values(manifest.nodes).filter(({ resource_type, unique_id: id, original_file_path }) => {
    const [was, is] = [deployed, checkout.manifest].map(({ slim_ci }) => slim_ci?.seed_hashes?.[id]);
    const isSame = was === is && checkout.manifest.nodes[id]?.original_file_path === original_file_path;
    return resource_type === "seed" && !isSame;
  });
  return {
    manifest,
    deployed: manifest,
    unknown: [...own.unknown, ...withUnknownSecrets(deployed, checkout.manifest)],
    otherSeeds: otherSeeds.map(({ unique_id }) => unique_id),
  };
}

/** To edit a description or a column's `meta` modifies no node, yet a template can read it through `model` or `graph`. */
export function readingOtherMetadata(checkout: Manifest, deployed: Manifest): string[] {
  const metadataOf = (node: Node | undefined): string =>
    JSON.stringify(node && [node.description, node.meta, node.tags, node.columns]);
  const differs = (id: string): boolean => metadataOf(checkout.nodes[id]) !== metadataOf(deployed.nodes[id]);
  if (!Object.keys({ ...checkout.nodes, ...deployed.nodes }).some(differs)) return [];
  return Object.values(checkout.nodes)
    .filter((node) => {
      const code = codeWithHooks(checkout, node);
      return (
        node.resource_type !== "operation" && (code.uses("graph") || (differs(node.unique_id) && code.uses("model")))
      );
    })
    .map(({ unique_id }) => unique_id);
}

export function planLoad(
  production: Production,
  {
    manifest,
    deployed,
    unknown,
    otherSeeds,
    selection,
    freshness,
  }: LoadedCode & { selection: LoadSelection; freshness: Freshness },
  emit: Emit,
): Plan {
  let goesByLoadTimes = false;
  const input: PlanInput = {
    ...selection,
    ...{ proposed: manifest, proposedForProduction: manifest, deployed },
    // With none, the project's default selector decides, as in dbt.
    select: selection.select.length > 0 || production.seesChanges ? selection.select : [whatMayBeNew(production)],
    indirectSelection:
      selection.indirectSelection ??
      (manifest.slim_ci?.flags?.indirect_selection as LoadSelection["indirectSelection"]),
    freshness: freshnessFor(manifest, freshness, () => (goesByLoadTimes = true)),
  };
  const asked = makePlan(input);
  const { graph } = asked;
  // A tag or a selector modifies no node, so the published project has to choose.
  const published =
    manifest === deployed
      ? asked
      : makePlan({ ...input, proposed: deployed, proposedForProduction: deployed, refuseUnknown: undefined });
  const gone = published.steps.map(({ id }) => id).filter((id) => !graph.members.has(id));
  const affected = new Set([...asked.affected, ...gone, ...unknown, ...graph.descendants(unknown)]);
  const unguarded = published.steps.flatMap(({ id }) => (affected.has(id) ? stoppedBy(published, id) : []));
  for (const id of [...unguarded, ...graph.descendants(unguarded)]) affected.add(id);
  if ([...affected, ...asked.deleted].some(isHook))
    throw new SetupError("An on-run hook cannot be run as it was published, so nothing can be loaded.", { hint });

  const steps = published.steps.filter(({ id }) => !affected.has(id) && !otherSeeds.includes(id));
  const names = [...new Set([...asked.steps, ...published.steps].map(({ id }) => id))]
    .flatMap((id) => (affected.has(id) && (graph.members.get(id) ?? published.graph.members.get(id))) || [])
    .map(labelOf);
  if (names.length > 0 && steps.length === 0)
    throw new SetupError(`Nothing that is selected can be run as it was published: ${listed(names)}.`, { hint });
  if (names.length > 0) emit({ kind: "note", reason: { kind: "not-loaded", names } });
  return { ...asked, steps, affected, holdsBackChange: true, skipsUnchanged: !goesByLoadTimes };
}

/** What dbt leaves unbuilt if this is a test, and it fails. */
function stoppedBy({ graph, proposed: { nodes } }: Plan, id: string): string[] {
  const test = nodes[id];
  if (test?.resource_type !== "test" || String(test.config.severity).toLowerCase() === "warn") return [];
  return graph.guardedBy(id).filter((each) => each in nodes && nodes[each]?.resource_type !== "test");
}
