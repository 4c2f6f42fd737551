import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  addressOf
} from "./shared-plan-plan.js";
import {
  display,
  qualified
} from "./shared-postgres-names.js";
import {
  refreshLabel,
  restateLabel
} from "./shared-report-events.js";
import {
  stateFormat
} from "./shared-manifest-exact-values.js";
import {
  isPlaced,
  relationOf
} from "./shared-manifest-macros.js";
import {
  cached
} from "./shared-shape.js";
import {
  SetupError
} from "./shared-errors.js";

// src/github/approval.ts
function refreshApproval({ flag, restates = false, github }, deploy) {
  const answers = /* @__PURE__ */ new Map();
  const hasLabel = (label) => cached(
    answers,
    label,
    async () => github ? deploy ? github.mergedWithLabel(label, deploy.mergedSince) : github.hasLabel(label) : false
  );
  const unlessUnknown = (error) => {
    if (error instanceof SetupError) return false;
    throw error;
  };
  const isGiven = async () => flag || hasLabel(refreshLabel);
  return {
    isGiven,
    isKnownToBeGiven: () => isGiven().catch(unlessUnknown),
    // A deploy must not guess: once the code that loaded wrong rows is gone, they look like history.
    restates: async () => restates || hasLabel(restateLabel)
  };
}

// src/deploy/orphaned-relations.ts
function orphanOf(node) {
  return { ...relationOf(node), node: node.unique_id, database: node.database, oid: "" };
}
async function findOrphans(catalog, next, deployed) {
  const used = [...Object.values(next.nodes).filter(isPlaced), ...Object.values(next.sources)];
  const inUse = new Set(used.flatMap((each) => [addressOf(next, each), addressOf(next, relationOf(each))]));
  const built = Object.values(deployed?.nodes ?? {}).filter(isPlaced).map(orphanOf);
  const known = new Map(
    [...deployed?.slim_ci?.left_behind ?? [], ...built].map((each) => [addressOf(next, each), each])
  );
  const candidates = [...known].flatMap(([address, each]) => inUse.has(address) ? [] : each);
  const orphans = [];
  for (const database of new Set(candidates.map((each) => each.database))) {
    const byName = new Map(
      candidates.filter((each) => each.database === database).map((each) => [qualified(each), each])
    );
    for (const found of await catalog.findRelations([...byName.values()])) {
      const recorded = byName.get(qualified(found));
      if (recorded && (!recorded.oid || !found.oid || recorded.oid === found.oid))
        orphans.push({ ...recorded, oid: found.oid || recorded.oid });
    }
  }
  return orphans;
}
function nameOf({ proposedForProduction: { nodes, sources } }, orphan) {
  const name = display(orphan);
  const used = [...Object.values(nodes).filter(isPlaced), ...Object.values(sources)];
  const hasNamesake = used.some((each) => display(relationOf(each)).toLowerCase() === name.toLowerCase());
  return hasNamesake && orphan.database ? `${orphan.database}.${name}` : name;
}
function reportOrphans(emit, plan, { found, left }) {
  const { deployed, proposedForProduction: next } = plan;
  const addresses = (orphans) => new Set(orphans.map((each) => addressOf(next, each)));
  const [earlier, now] = [addresses(deployed?.slim_ci?.left_behind ?? []), addresses(left)];
  const isSame = now.size === earlier.size && [...now].every((address) => earlier.has(address));
  if (!isSame || left.length === 0)
    emit({ kind: "facts", leftBehind: left.map((each) => ({ node: each.node, relation: nameOf(plan, each) })) });
  reportLeftFunctions(emit, plan);
  for (const orphan of found.filter((each) => !now.has(addressOf(next, each))))
    emit({ kind: "note", node: orphan.node, reason: { kind: "dropped", relation: nameOf(plan, orphan) } });
}
function reportLeftFunctions(emit, { proposed, deployed }) {
  const functionsOf = (manifest) => Object.values(manifest?.nodes ?? {}).flatMap(
    (node) => node.resource_type === "function" ? display(relationOf(node)) : []
  );
  const kept = new Set(functionsOf(proposed));
  for (const name of functionsOf(deployed).filter((each) => !kept.has(each))) {
    emit({ kind: "note", reason: { kind: "function-left", name } });
  }
}
async function newlyLeftBehind(warehouse, plan, orphans) {
  const { deployed, proposedForProduction: next } = plan;
  const earlier = new Set(deployed?.slim_ci?.left_behind?.map((each) => addressOf(next, each)));
  const fresh = orphans.filter((each) => !earlier.has(addressOf(next, each)));
  const nodes = fresh.length > 0 ? Object.values(deployed?.nodes ?? {}) : [];
  const own = new Set(nodes.filter(isPlaced).map(relationOf).map(qualified));
  const left = [];
  for (const orphan of fresh) {
    const frozen = /* @__PURE__ */ new Set([orphan.oid]);
    const readers = [];
    for (const view of await warehouse.viewsOn?.(orphan) ?? []) {
      if (own.has(qualified(view)) || !view.reads.some((oid) => frozen.has(oid))) continue;
      frozen.add(view.oid);
      readers.push(display(view));
    }
    left.push({ node: orphan.node, relation: nameOf(plan, orphan), readers: readers.length > 0 ? readers : void 0 });
  }
  return left;
}

// src/deploy/reconcile.ts
var nothing = { unpublished: [], rebuilt: {} };
function reconcile(given, last, readsMarks = true) {
  const id = given?.slim_ci?.deploy_id;
  const state = given && given.slim_ci?.deployed_by !== "slim-ci" ? { ...given, slim_ci: { format: stateFormat, ...given.slim_ci, deployed_by: void 0 } } : given;
  if (last && last.id === id)
    return { deployed: state, unpublished: { ...nothing, rebuilt: last.published ? last.rebuilt : {} } };
  if (last && last.after === id && !last.published) {
    return { deployed: state && corrected(state, last), unpublished: last, mismatch: "deploy-unpublished" };
  }
  if (!readsMarks || state?.slim_ci?.deployed_by !== "slim-ci" || state.slim_ci.engine === "dbt")
    return { deployed: state, unpublished: nothing };
  const all = { ...nothing, unpublished: [...Object.keys(state.nodes), ...Object.keys(state.unit_tests)] };
  return { deployed: corrected(state, all), unpublished: all, mismatch: "state-foreign" };
}
function corrected(state, { unpublished, rebuilt }) {
  const nodes = { ...state.nodes };
  for (const [id, { key, materialized }] of Object.entries(rebuilt)) {
    const node = nodes[id];
    if (node) nodes[id] = { ...node, config: { ...node.config, materialized, unique_key: [...key] } };
  }
  return withPending({ ...state, nodes }, unpublished);
}
function withPending(state, ids) {
  const pending = [.../* @__PURE__ */ new Set([...state.slim_ci?.pending ?? [], ...ids])];
  return { ...state, slim_ci: { format: stateFormat, ...state.slim_ci, pending } };
}

export {
  orphanOf,
  findOrphans,
  reportOrphans,
  newlyLeftBehind,
  reconcile,
  withPending,
  refreshApproval
};
