import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  fitName,
  shortHash
} from "./shared-postgres-names.js";
import {
  relationOf
} from "./shared-manifest-macros.js";

// src/warehouse/branch-layout.ts
var longestSlug = 28;
function branchSchema(branch) {
  return `${branchPrefix(branch.branch)}${shortHash(branchKey(branch))}`;
}
function branchPrefix(branch) {
  const slug = branch.normalize("NFKD").replace(new RegExp("\\p{M}", "gu"), "").toLowerCase().replace(/[^a-z0-9]+/g, "_").slice(0, longestSlug).replace(/^_|_$/g, "");
  return `ci_${slug || "branch"}_`;
}
function branchKey({ repository, project, branch, user }) {
  return JSON.stringify([repository, project, branch, ...user === void 0 ? [] : [user]]);
}
function isSameBranch(one, other) {
  return branchKey(one) === branchKey(other);
}
function placeInBranch(nodes, names, forProduction) {
  const homeOf = (node) => relationOf(forProduction.nodes[node.unique_id] ?? node);
  const schemas = /* @__PURE__ */ new Map([
    [names.production, names.branch],
    [names.branch, names.branch]
  ]);
  for (const home of [...new Set(nodes.map((node) => homeOf(node).schema))].sort()) {
    if (schemas.has(home)) continue;
    const base = [names.production, names.branch].find((schema) => home.startsWith(`${schema}_`));
    const plain = fitName(`${names.branch}_${base === void 0 ? home : home.slice(base.length + 1)}`);
    const taken = [...schemas.values()].includes(plain);
    schemas.set(home, taken ? fitName(plain, `_${shortHash(home)}`) : plain);
  }
  return new Map(
    nodes.map((node) => {
      const { schema, name } = homeOf(node);
      return [node.unique_id, { schema: schemas.get(schema) ?? names.branch, name }];
    })
  );
}

export {
  branchSchema,
  branchPrefix,
  branchKey,
  isSameBranch,
  placeInBranch
};
