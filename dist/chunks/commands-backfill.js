import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  commitToDeploy
} from "./shared-deploy-ownership.js";
import {
  onlyExcluding,
  promoteInRounds,
  withProduction
} from "./shared-deploy-rounds.js";
import {
  guardedStore
} from "./shared-commands-guarded-store.js";
import "./shared-commands-shown-catalog.js";
import "./shared-git-commit-order.js";
import {
  reconcile,
  refreshApproval
} from "./shared-deploy-reconcile.js";
import "./shared-commands-planning.js";
import "./shared-commands-engine.js";
import {
  productionStore,
  readState
} from "./shared-commands-store.js";
import "./shared-state-body.js";
import "./shared-http-download.js";
import "./shared-plan-order.js";
import "./shared-manifest-freshness.js";
import "./shared-warehouse-input-limit.js";
import "./shared-manifest-read.js";
import "./shared-manifest-catalog.js";
import "./shared-manifest-stored.js";
import {
  changedRunHooks,
  differingKeys,
  listed,
  makePlan,
  placedNodes,
  same,
  sameConfig
} from "./shared-plan-plan.js";
import {
  display,
  sameRelation
} from "./shared-postgres-names.js";
import "./shared-commands-row-values.js";
import "./shared-manifest-secrets.js";
import "./shared-git-checkout.js";
import {
  checkoutOf
} from "./shared-commands-unused-options.js";
import "./shared-pg-connection-string-esm.js";
import "./shared-project-requirements.js";
import "./shared-pg-connection-string.js";
import "./shared-plan-row-readers.js";
import "./shared-report-events.js";
import "./shared-plan-traits.js";
import "./shared-context-stored-vars.js";
import "./shared-context-namer.js";
import {
  labelOf
} from "./shared-plan-graph.js";
import "./shared-manifest-exact-values.js";
import {
  isEphemeral,
  passingThrough
} from "./shared-plan-inputs.js";
import {
  hasRelation,
  isIncremental,
  isMicrobatch,
  relationOf,
  selectorOf,
  shouldRefresh
} from "./shared-manifest-macros.js";
import "./shared-jinja-values-plain.js";
import "./shared-limits.js";
import "./shared-report-secret-variables.js";
import "./shared-commands-options.js";
import "./shared-http-proxy.js";
import "./shared-http-retry.js";
import "./shared-report-wording.js";
import "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";
import "./shared-runtime.js";

// src/deploy/one-off-vars.ts
var ofOneRun = [
  "incremental_predicates",
  "predicates",
  "lookback",
  "begin",
  "batch_size",
  "sql_header",
  "pre-hook",
  "post-hook"
];
function findOneOffVars(proposed, deployed, given) {
  const [before, now] = [deployed.slim_ci?.var_hashes, proposed.slim_ci?.var_hashes];
  const readers = /* @__PURE__ */ new Map();
  const [nodes, var_hashes] = [{ ...proposed.nodes }, { ...now }];
  for (const [id, node] of Object.entries(proposed.nodes)) {
    const old = deployed.nodes[id];
    if (!old || given.length === 0) continue;
    const [oldHashes, hashes] = [before?.[id] ?? {}, now?.[id] ?? {}];
    const names = before && now ? differingKeys(oldHashes, hashes).filter((name) => given.includes(name)) : [];
    const keys = ofOneRun.filter((key) => isSetByVar(old, node, key, names.length > 0));
    if (names.length + keys.length === 0) continue;
    readers.set(id, names);
    var_hashes[id] = restored(hashes, oldHashes, names);
    nodes[id] = {
      ...node,
      config: restored(node.config, old.config, keys),
      unrendered_config: restored(node.unrendered_config, old.unrendered_config, keys)
    };
  }
  const slim_ci = proposed.slim_ci && now ? { ...proposed.slim_ci, var_hashes } : proposed.slim_ci;
  return { standing: { ...proposed, nodes, slim_ci }, readers };
}
function isSetByVar(old, node, key, readsOneOff) {
  if (sameConfig(old, node, key)) return false;
  return readsOneOff || same(old.unrendered_config[key], node.unrendered_config[key]);
}
function restored(values, old, keys) {
  const kept = Object.entries(values).filter(([key]) => !keys.includes(key));
  return Object.fromEntries([...kept, ...Object.entries(old).filter(([key]) => keys.includes(key))]);
}

// src/deploy/plan-backfill.ts
function planBackfill(input, { hasWindow, vars }, emit) {
  const { proposed, proposedForProduction, deployed } = input;
  const { standing, readers } = findOneOffVars(proposedForProduction, deployed, vars);
  const plan = withDescendants({ ...input, proposedForProduction: standing });
  refuseUndeployed(plan);
  const nodes = placedNodes(plan).filter(hasRelation);
  const inSqlOf = ({ unique_id }) => [unique_id, ...readBy(plan, unique_id).passed];
  const underVars = nodes.filter((node) => inSqlOf(node).some((id) => readers.has(id)));
  const varsOf = (node) => [...new Set(inSqlOf(node).flatMap((id) => readers.get(id) ?? []))];
  for (const node of underVars.filter((each) => !isIncremental(each))) refuseLastingVars(node, varsOf(node));
  const incrementals = nodes.filter(isIncremental);
  for (const node of incrementals.filter((each) => shouldRefresh(each, false))) {
    throw new SetupError(`${labelOf(node)} sets full_refresh: true, so a backfill would replace all its rows.`, {
      hint: leaveOut(node)
    });
  }
  if (hasWindow && !incrementals.some(isMicrobatch)) {
    throw new SetupError(`Only a microbatch model loads a window, and ${listed(incrementals.map(labelOf))} cannot.`, {
      hint: "Have the model's incremental filter read a var, and give that in --vars in place of the window."
    });
  }
  const hashes = proposed.slim_ci?.var_hashes;
  if (vars.length > 0 && !(hashes && deployed.slim_ci?.var_hashes)) {
    emit({ kind: "note", reason: { kind: "vars-untraced" } });
  } else {
    const read = new Set(Object.values(hashes ?? {}).flatMap(Object.keys));
    const unread = vars.filter((name) => !read.has(name) && !isInSettings(proposed, name));
    if (unread.length > 0) emit({ kind: "note", reason: { kind: "vars-unread", names: unread } });
    const run = new Set(nodes.map(({ unique_id }) => unique_id));
    for (const node of plan.graph.ancestors(run)) {
      const names2 = run.has(node) || isEphemeral(plan.proposed, node) ? [] : readers.get(node) ?? [];
      if (names2.length > 0) emit({ kind: "note", node, reason: { kind: "vars-not-applied", names: names2 } });
    }
    const usual = incrementals.filter((node) => !underVars.includes(node) && !(hasWindow && isMicrobatch(node)));
    if (usual.length === incrementals.length) throw nothingToBackfill(usual);
    for (const { unique_id: node } of usual) emit({ kind: "note", node, reason: { kind: "runs-as-usual" } });
  }
  const names = [...new Set(underVars.flatMap(varsOf))];
  if (names.length > 0) emit({ kind: "note", reason: { kind: "one-off-vars", names } });
  const unchanged = { changed: /* @__PURE__ */ new Map(), affected: /* @__PURE__ */ new Set(), deleted: [], predecessors: /* @__PURE__ */ new Map() };
  return {
    ...plan,
    ...unchanged,
    proposedForProduction,
    underOneOffVars: new Set(underVars.map(({ unique_id }) => unique_id))
  };
}
function withDescendants(input) {
  const asked = makePlan(input);
  if (!placedNodes(asked).some(isIncremental)) {
    throw new SetupError("The selection holds no incremental model, so there is nothing to backfill.", {
      hint: "To build a table or a view again, use publish --select."
    });
  }
  const models = new Map(asked.steps.filter(({ action }) => action === "build").map((step) => [step.id, step]));
  const below = asked.graph.descendants(models.keys());
  const rest = onlyExcluding(input);
  const wanted = makePlan(rest).steps.flatMap(
    ({ id }) => (models.has(id) || below.has(id)) && !(id in input.proposed.unit_tests) ? id : []
  );
  const between = [...asked.graph.ancestors(wanted)].filter(
    (id) => below.has(id) && input.proposed.nodes[id]?.config.materialized === "view"
  );
  const ids = /* @__PURE__ */ new Set([...wanted, ...between]);
  const steps = makePlan({ ...rest, exclude: [] }).steps.filter(({ id }) => ids.has(id)).map((step) => models.get(step.id) ?? { ...step, reason: "below a backfilled model" });
  return { ...asked, steps, skipsUnaffected: false };
}
function refuseUndeployed(plan) {
  const used = /* @__PURE__ */ new Set([
    ...plan.steps.flatMap(({ id }) => [id, ...Object.values(readBy(plan, id)).flat()]),
    ...changedRunHooks(plan)
  ]);
  const differing = [...plan.changed].filter(([id]) => used.has(id));
  if (differing.length === 0) return;
  const described = differing.map(([id, reason]) => `${labelOf(plan.graph.members.get(id))} (${reason})`);
  throw new SetupError(`A backfill runs only deployed code, and production differs in ${listed(described)}.`, {
    hint: "Publish first. If all is deployed, pass the vars that deploys pass as well as the one-off vars, and none that changes a config or a relation's name."
  });
}
function refuseLastingVars(node, names) {
  const what = names.length > 0 ? `a one-off var (${listed(names)})` : "a one-off var in its config";
  throw new SetupError(
    `The ${node.config.materialized.replace("_", " ")} ${labelOf(node)} reads ${what}, and would keep that value after the backfill.`,
    { hint: `Use a var that only incremental models read. ${leaveOut(node)}` }
  );
}
function nothingToBackfill(models) {
  return new SetupError(`Nothing makes this run of ${listed(models.map(labelOf))} differ from an ordinary one.`, {
    hint: "For a microbatch model, give --event-time-start and --event-time-end. For another, give --vars a new value for a var that it reads."
  });
}
function leaveOut(node) {
  return `To leave it out, add --exclude ${selectorOf(node)}+.`;
}
function readBy({ graph, proposed }, id) {
  return passingThrough(id, graph.parentsOf, (each) => isEphemeral(proposed, each));
}
function isInSettings({ nodes }, name) {
  return Object.values(nodes).some(({ unrendered_config }) => JSON.stringify(unrendered_config).includes(name));
}

// src/deploy/backfill.ts
async function backfillProduction(production, request, emit) {
  const { store, checkout, versions, selection } = request;
  const published = await readState(store);
  const last = await production.lastRelease();
  const { deployed, mismatch } = reconcile(published.manifest, last, production.recordsReleases);
  if (deployed?.slim_ci?.deployed_by !== "slim-ci") {
    throw new SetupError(`${store.location} holds no state of a slim-ci deploy, so there is nothing to backfill.`, {
      hint: "Publish first. If your own dbt job deploys production, backfill with that dbt."
    });
  }
  const { commit } = await commitToDeploy(checkout, published, last);
  if (mismatch) emit({ kind: "note", reason: { kind: mismatch } });
  const plan = planBackfill({ ...versions, ...selection, deployed }, request, emit);
  await requireTables(production, plan);
  const first = { kind: "deploy", id: deployed.slim_ci.deploy_id ?? "", commit, published: true };
  const release = { ...first, unpublished: [], rebuilt: {}, ...last, time: (/* @__PURE__ */ new Date()).toISOString() };
  const approval = refreshApproval({ flag: false, github: void 0 });
  const staged = await production.stage(plan, { approval, code: /* @__PURE__ */ new Set(), release, orphans: [], dropsOrphans: false });
  const wasStaged = staged.failed.size === 0;
  const all = { ids: new Set(plan.steps.map(({ id }) => id)), includesCode: true };
  const promotion = await promoteInRounds(staged, () => staged.failed.size === 0 ? all : void 0);
  emit({ kind: "production", facts: { live: [...promotion?.built ?? []] } });
  const hooksRan = await staged.finish(plan.proposed);
  if (!promotion || hooksRan && staged.failed.size > 0) {
    const isPartlyDone = promotion || wasStaged && production.promotesNodeByNode;
    emit({ kind: "note", reason: { kind: isPartlyDone ? "partly-backfilled" : "nothing-deployed" } });
  } else if (!hooksRan) emit({ kind: "note", reason: { kind: "backfill-hook-failed" } });
}
async function requireTables(production, plan) {
  const wanted = placedNodes(plan).filter(isIncremental).map((node) => ({ ...relationOf(node), database: node.database }));
  const found = await production.findRelations(wanted);
  const missing = wanted.find((table) => !found.some((each) => sameRelation(each, table)));
  if (!missing) return;
  throw new SetupError(`Production has no table ${display(missing)} to backfill.`, {
    hint: "Build it whole, with refresh --select."
  });
}

// src/commands/backfill.ts
async function backfill(context) {
  const { options, emit } = context;
  if (options.select.length === 0 && options.selector === void 0)
    throw new SetupError("backfill needs --select.", { hint: "Name the incremental models to run again." });
  const store = guardedStore(await productionStore(context), context.secrets);
  await withProduction(context, [], (production, { workspace, ...chosen }) => {
    const { cliVars, surroundings } = workspace.project;
    const means = { hasWindow: surroundings.invocation.eventTime !== void 0, vars: [...cliVars.keys()].map(String) };
    return backfillProduction(production, { ...means, ...chosen, store, checkout: checkoutOf(context) }, emit);
  });
}
export {
  backfill
};
