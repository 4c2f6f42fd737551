import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  cycleLabels,
  neighboursFirst,
  reach
} from "./shared-plan-inputs.js";
import {
  hasRelation
} from "./shared-manifest-macros.js";

// src/plan/members.ts
function membersOf(manifest) {
  const semantic = [manifest.metrics, manifest.semantic_models, manifest.saved_queries];
  const members = /* @__PURE__ */ new Map();
  for (const section of [manifest.nodes, manifest.sources, manifest.unit_tests, manifest.exposures, ...semantic]) {
    for (const id of Object.keys(section)) {
      const member = section[id];
      if (member.config?.enabled !== false) members.set(id, member);
    }
  }
  return members;
}
function declaredParents(member) {
  return member.resource_type === "source" ? [] : member.depends_on.nodes;
}
function isNode(member) {
  return ["model", "seed", "snapshot", "function", "test", "analysis", "operation"].includes(member.resource_type);
}
function isTest(member) {
  return member.resource_type === "test" || member.resource_type === "unit_test";
}
var buildableTypes = ["model", "seed", "snapshot", "function", "test", "unit_test"];
function labelOf(member) {
  if (member.resource_type === "source") return `source ${member.source_name}.${member.name}`;
  const version = versionOf(member);
  return version === void 0 ? member.name : `${member.name}.v${version}`;
}
function versionOf(member) {
  return member.resource_type === "model" ? member.version?.toString() : void 0;
}

// src/plan/graph.ts
var Graph = class {
  members;
  #parents = /* @__PURE__ */ new Map();
  #children = /* @__PURE__ */ new Map();
  #ranks;
  /** Sources are matched to nodes as the production target names them. */
  constructor(manifest, forProduction = manifest) {
    this.members = membersOf(manifest);
    for (const id of this.members.keys()) {
      this.#parents.set(id, []);
      this.#children.set(id, []);
    }
    for (const [id, member] of this.members) {
      for (const parent of new Set(declaredParents(member))) if (this.members.has(parent)) this.#link(parent, id);
    }
    this.#linkSources(sourcesOnNodes(forProduction).filter((pair) => pair.every((id) => this.members.has(id))));
  }
  parentsOf = (id) => this.#parents.get(id) ?? [];
  childrenOf = (id) => this.#children.get(id) ?? [];
  /** Holds one of `ids` only if it is an ancestor of another. */
  ancestors(ids, depth) {
    return new Set(reach(ids, this.parentsOf, depth).keys());
  }
  /** Holds one of `ids` only if it is a descendant of another. */
  descendants(ids, depth) {
    return new Set(reach(ids, this.childrenOf, depth).keys());
  }
  /** What a failed test holds back in dbt: all that is below everything that it reads. */
  guardedBy(testId) {
    const [first = [], ...others] = this.parentsOf(testId).map((parent) => this.descendants([parent]));
    return [...first].filter((id) => others.every((below) => below.has(id)));
  }
  /** Each id after its ancestors, however distant. The order does not depend on that of the input or the manifest. */
  parentsFirst(ids) {
    this.#ranks ??= new Map(neighboursFirst([...this.members.keys()].sort(), this.parentsOf).map((id, at) => [id, at]));
    const ranks = this.#ranks;
    return [...ids].sort((left, right) => (ranks.get(left) ?? -1) - (ranks.get(right) ?? -1));
  }
  /** The model, seed or snapshot whose relation this source names. */
  nodeBehind(sourceId) {
    return this.members.get(sourceId)?.resource_type === "source" ? this.parentsOf(sourceId)[0] : void 0;
  }
  #link(parent, child) {
    this.#parents.get(child)?.push(parent);
    this.#children.get(parent)?.push(child);
  }
  /** Leaves out a link that would close a cycle, as when a model reads its own last build through a source. */
  #linkSources(pairs) {
    if (pairs.length === 0) return;
    const parents = new Map(this.#parents);
    const children = new Map(this.#children);
    for (const [, node] of pairs) children.set(node, [...this.childrenOf(node)]);
    for (const [source, node] of pairs) {
      parents.set(source, [node]);
      children.get(node)?.push(source);
    }
    const labels = cycleLabels(
      this.members.keys(),
      (id) => parents.get(id) ?? [],
      (id) => children.get(id) ?? []
    );
    const withinCycle = (id) => this.childrenOf(id).filter((child) => labels.get(child) === labels.get(id));
    for (const [source, node] of pairs) if (!reach([source], withinCycle).has(node)) this.#link(node, source);
  }
};
function sourcesOnNodes({ nodes, sources }) {
  const owners = /* @__PURE__ */ new Map();
  for (const [id, node] of Object.entries(nodes)) if (hasRelation(node)) owners.set(relationKey(node, node.alias), id);
  return Object.entries(sources).flatMap(([id, source]) => {
    const owner = owners.get(relationKey(source, source.identifier));
    return owner === void 0 ? [] : [[id, owner]];
  });
}
function relationKey({ database, schema, relation_name }, name) {
  const isQuoted = (part) => relation_name?.includes(`"${part}"`) ?? true;
  return [database ?? "", schema, name].map((part) => isQuoted(part) ? part : part.toLowerCase()).join("\0");
}

export {
  membersOf,
  declaredParents,
  isNode,
  isTest,
  buildableTypes,
  labelOf,
  versionOf,
  Graph,
  sourcesOnNodes
};
