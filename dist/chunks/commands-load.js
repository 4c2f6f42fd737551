import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  atFailures,
  exactState,
  freshnessFor,
  heldBack,
  liveDespiteFailure,
  nextRecords,
  nextSources,
  promotable,
  promoteInRounds,
  reportStaleSources,
  whatMayBeNew,
  withProduction,
  withUnknownSecrets
} from "./shared-deploy-rounds.js";
import {
  guardedStore
} from "./shared-commands-guarded-store.js";
import "./shared-commands-shown-catalog.js";
import {
  findOrphans,
  reconcile,
  refreshApproval
} from "./shared-deploy-reconcile.js";
import "./shared-commands-planning.js";
import {
  engineName
} from "./shared-commands-engine.js";
import {
  productionStore,
  readState,
  writeState
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-plan-order.js";
import {
  sourceAges
} from "./shared-manifest-freshness.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-catalog.js";
import "./shared-manifest-stored.js";
import {
  listed,
  makePlan
} from "./shared-plan-plan.js";
import "./shared-postgres-names.js";
import "./shared-commands-row-values.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import {
  openWorkspace
} from "./shared-commands-unused-options.js";
import {
  loadProject,
  withoutFiles
} from "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-plan-row-readers.js";
import "./shared-report-events.js";
import {
  codeWithHooks
} from "./shared-plan-traits.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import {
  labelOf
} from "./shared-plan-graph.js";
import {
  stateFormat
} from "./shared-manifest-exact-values.js";
import "./shared-plan-inputs.js";
import "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-report-wording.js";
import "./shared-shape.js";
import {
  KnownError,
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/deploy/load.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/deploy/plan-load.ts
import { isDeepStrictEqual } from "node:util";
var hint = "Nothing was changed. Publish first, or give load the checkout, the secrets and the --vars that were published.";
var isHook = (id) => id.startsWith("operation.");
function codeToLoad(production, deployed, unpublished, checkout) {
  const pending = deployed.slim_ci?.pending?.filter((id) => !isHook(id) || !unpublished.every(isHook));
  const state = exactState({ deployed });
  const own = state?.slim_ci && production.useCodeIn?.({ ...state, slim_ci: { ...state.slim_ci, pending } });
  if (!own) {
    if (checkout.fault) throw checkout.fault;
    const [was, is] = [deployed, checkout.manifest].map(({ slim_ci }) => slim_ci?.flags);
    if (was && is && !isDeepStrictEqual(was, is))
      throw new SetupError(
        "The flags in dbt_project.yml are not those that were published, so nothing can be loaded.",
        { hint }
      );
    return {
      manifest: checkout.manifest,
      deployed,
      unknown: readingOtherMetadata(checkout.manifest, deployed),
      otherSeeds: []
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
    otherSeeds: otherSeeds.map(({ unique_id }) => unique_id)
  };
}
function readingOtherMetadata(checkout, deployed) {
  const metadataOf = (node) => JSON.stringify(node && [node.description, node.meta, node.tags, node.columns]);
  const differs = (id) => metadataOf(checkout.nodes[id]) !== metadataOf(deployed.nodes[id]);
  if (!Object.keys({ ...checkout.nodes, ...deployed.nodes }).some(differs)) return [];
  return Object.values(checkout.nodes).filter((node) => {
    const code = codeWithHooks(checkout, node);
    return node.resource_type !== "operation" && (code.uses("graph") || differs(node.unique_id) && code.uses("model"));
  }).map(({ unique_id }) => unique_id);
}
function planLoad(production, {
  manifest,
  deployed,
  unknown,
  otherSeeds,
  selection,
  freshness
}, emit) {
  let goesByLoadTimes = false;
  const input = {
    ...selection,
    ...{ proposed: manifest, proposedForProduction: manifest, deployed },
    // With none, the project's default selector decides, as in dbt.
    select: selection.select.length > 0 || production.seesChanges ? selection.select : [whatMayBeNew(production)],
    indirectSelection: selection.indirectSelection ?? manifest.slim_ci?.flags?.indirect_selection,
    freshness: freshnessFor(manifest, freshness, () => goesByLoadTimes = true)
  };
  const asked = makePlan(input);
  const { graph } = asked;
  const published = manifest === deployed ? asked : makePlan({ ...input, proposed: deployed, proposedForProduction: deployed, refuseUnknown: void 0 });
  const gone = published.steps.map(({ id }) => id).filter((id) => !graph.members.has(id));
  const affected = /* @__PURE__ */ new Set([...asked.affected, ...gone, ...unknown, ...graph.descendants(unknown)]);
  const unguarded = published.steps.flatMap(({ id }) => affected.has(id) ? stoppedBy(published, id) : []);
  for (const id of [...unguarded, ...graph.descendants(unguarded)]) affected.add(id);
  if ([...affected, ...asked.deleted].some(isHook))
    throw new SetupError("An on-run hook cannot be run as it was published, so nothing can be loaded.", { hint });
  const steps = published.steps.filter(({ id }) => !affected.has(id) && !otherSeeds.includes(id));
  const names = [...new Set([...asked.steps, ...published.steps].map(({ id }) => id))].flatMap((id) => affected.has(id) && (graph.members.get(id) ?? published.graph.members.get(id)) || []).map(labelOf);
  if (names.length > 0 && steps.length === 0)
    throw new SetupError(`Nothing that is selected can be run as it was published: ${listed(names)}.`, { hint });
  if (names.length > 0) emit({ kind: "note", reason: { kind: "not-loaded", names } });
  return { ...asked, steps, affected, holdsBackChange: true, skipsUnchanged: !goesByLoadTimes };
}
function stoppedBy({ graph, proposed: { nodes } }, id) {
  const test = nodes[id];
  if (test?.resource_type !== "test" || String(test.config.severity).toLowerCase() === "warn") return [];
  return graph.guardedBy(id).filter((each) => each in nodes && nodes[each]?.resource_type !== "test");
}

// src/deploy/load.ts
async function loadProduction(production, request, emit) {
  const { store, checkout, selection } = request;
  const published = await readState(store);
  const state = published.manifest;
  const last = await production.lastRelease();
  const { deployed, mismatch, unpublished: lost } = reconcile(state, last, production.recordsReleases);
  if (!state || deployed?.slim_ci?.deployed_by !== "slim-ci") {
    throw new SetupError(`${store.location} holds no state of a slim-ci deploy, so there is nothing to load.`, {
      hint: "Publish first. If your own dbt job deploys production, load with that dbt."
    });
  }
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  const code = codeToLoad(production, deployed, lost.unpublished, checkout);
  request.onCode(code.manifest);
  const freshness = { previous: published.sources, measured: await production.measureFreshness() };
  const ages = freshness.measured && sourceAges(freshness.measured);
  emit({ kind: "production", facts: { sources: ages, commit: deployed.slim_ci.commit } });
  const plan = planLoad(production, { ...code, selection, freshness }, emit);
  reportStaleSources(plan.proposed, freshness, true, emit);
  const { deploy_id: id = "", commit: sha, commit_time } = deployed.slim_ci;
  const first = { kind: "deploy", id, commit: { sha, time: commit_time }, published: true };
  const release = { ...first, unpublished: [], rebuilt: {}, ...last, time: (/* @__PURE__ */ new Date()).toISOString() };
  const approval = refreshApproval({ flag: false, github: void 0 });
  const orphans = await findOrphans(production, state, state);
  const staged = await production.stage(plan, { approval, code: /* @__PURE__ */ new Set(), release, orphans, dropsOrphans: false });
  const promotion = await promoteInRounds(staged, (live) => promotable(plan, staged, live));
  emit({ kind: "production", facts: { live: [...promotion?.built ?? []] } });
  if (promotion && staged.failed.size > 0) {
    const held = heldBack(plan, promotion, { isWhole: true, loaded: void 0, endsAs: plan.proposed });
    if (held) emit({ kind: "note", reason: held });
    const names = liveDespiteFailure(plan, staged.failed, promotion);
    if (names.length > 0) emit({ kind: "note", reason: { kind: "live-despite-failure", names } });
  }
  const hooksRan = await staged.finish(plan.proposed);
  if (!promotion)
    return emit({
      kind: "note",
      reason: { kind: production.promotesNodeByNode ? "partly-loaded" : "nothing-deployed" }
    });
  if (!isDeepStrictEqual2(promotion.release.rebuilt, release.rebuilt)) await production.record(release);
  if (!hooksRan) return emit({ kind: "note", reason: { kind: "load-hook-failed" } });
  const doubtful = atFailures(plan, staged.failed);
  const built = new Set([...promotion.built].filter((id2) => !doubtful.has(id2)));
  const { measured, previous } = freshness;
  const built_from = nextRecords({ ...plan, proposed: state }, promotion);
  const manifest = { ...state, slim_ci: { format: stateFormat, ...state.slim_ci, built_from } };
  const sources = measured && nextSources(measured, previous, plan, { built, includesCode: false });
  await writeState(store, { manifest, sources }, published);
}

// src/commands/load.ts
async function load(context) {
  const { emit, record, rows, secrets } = context;
  const store = guardedStore(await productionStore(context), secrets);
  const opened = await openWorkspace(context);
  const isNative = engineName(context, opened) === "native";
  const fault = isNative ? await faultOf(opened) : void 0;
  const workspace = fault ? { ...opened, read: () => loadProject(withoutFiles(opened.project)) } : opened;
  if (fault) emit({ kind: "note", reason: { kind: "checkout-unread" } });
  const onCode = (manifest) => {
    secrets.leaveRelationsOf([manifest]);
    rows?.watch([manifest], { rendersTemplates: isNative });
    if (record) record.manifest = manifest;
  };
  await withProduction(
    context,
    [],
    (production, { versions, selection: given }) => {
      const selection = isNative ? { ...given, indirectSelection: context.options.indirectSelection } : given;
      const checkout = { manifest: versions.proposed, fault };
      return loadProduction(production, { checkout, selection, store, onCode }, emit);
    },
    workspace
  );
}
async function faultOf({ read, profile, targetName }) {
  const target = profile.target(targetName);
  try {
    (await read()).resolve(target);
    return void 0;
  } catch (error) {
    if (error instanceof KnownError) return error;
    throw error;
  }
}
export {
  load
};
