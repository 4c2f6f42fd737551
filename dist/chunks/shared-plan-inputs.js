import { createRequire as __require_from } from "node:module"; const require = __require_from(import.meta.url);
import {
  adaptersOf,
  ownMacros
} from "./shared-manifest-macros.js";
import {
  Template,
  blockEdge,
  gap
} from "./shared-jinja-values-plain.js";
import {
  append,
  cached,
  isJsonObject
} from "./shared-shape.js";
import {
  ProjectError
} from "./shared-errors.js";

// src/plan/walk.ts
function reach(starts, next, depth = Infinity) {
  const origins = /* @__PURE__ */ new Map();
  let layer = Array.from(starts, (id) => [id, id]);
  for (let step = 0; step < depth && layer.length > 0; step++) {
    const nextLayer = [];
    for (const [id, origin] of layer) {
      for (const neighbour of next(id)) {
        if (origins.has(neighbour)) continue;
        origins.set(neighbour, origin);
        nextLayer.push([neighbour, origin]);
      }
    }
    layer = nextLayer;
  }
  return origins;
}
function neighboursFirst(starts, next) {
  const order = [];
  const seen = /* @__PURE__ */ new Set();
  for (const start of starts) {
    if (seen.has(start)) continue;
    seen.add(start);
    const path = [{ id: start, visited: 0 }];
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const neighbour = next(top.id)[top.visited++];
      if (neighbour === void 0) {
        order.push(top.id);
        path.pop();
      } else if (!seen.has(neighbour)) {
        seen.add(neighbour);
        path.push({ id: neighbour, visited: 0 });
      }
    }
  }
  return order;
}
function cycleLabels(ids, parents, children) {
  const labels = /* @__PURE__ */ new Map();
  const unlabelledChildren = (id) => children(id).filter((child) => !labels.has(child));
  for (const root of neighboursFirst(ids, parents).reverse()) {
    if (labels.has(root)) continue;
    labels.set(root, root);
    for (const id of reach([root], unlabelledChildren).keys()) labels.set(id, root);
  }
  return labels;
}

// src/plan/template-facts.ts
var dialect = { macroPrefix: "macro ", macroTags: { test: "test ", data_test: "test ", materialization: "use " } };
var known = /* @__PURE__ */ new Map();
function parseTemplate(text) {
  try {
    const template = new Template(text, {}, dialect);
    template.analyze();
    return template;
  } catch (error) {
    if (error instanceof ProjectError) return void 0;
    throw error;
  }
}
function factsOf(text) {
  return cached(known, text, () => {
    if (!hasTags(text)) return fromWords([], withoutComments(text));
    const analysis = parseTemplate(text)?.analyze();
    return analysis ? fromTree(analysis) : fromWords(text.match(/\w+(\.\w+)*/g) ?? [], text);
  });
}
function hasTags(text) {
  return /\{[{%#]/.test(text);
}
function fromWords(dotted, sql) {
  const [words, paths] = [dotted.flatMap((each) => each.split(".")), dotted.map(plainPath)];
  const vars = words.includes("var") ? void 0 : [];
  return { names: new Set(words), paths, vars, isDynamic: paths.some(isNamespace), declared: [], strings: words, sql };
}
function fromTree({ names, paths: written, members, calls, strings, text }) {
  const firstArguments = (called) => {
    const found = calls.filter(({ name }) => name === called).map(({ args, kwargs }) => args.length > 0 ? args[0] : kwargs.get("var_name") ?? kwargs.get("macro_name"));
    return found.length > 0 && found.every((each) => typeof each === "string") ? found : void 0;
  };
  const askedOf = (called) => [...written].filter((path) => plainPath(path) === called).flatMap(firstArguments);
  const paths = [...written].flatMap((path) => path.endsWith(".get") && firstArguments(path)?.map((key) => path.slice(0, -3) + key) || path).map(plainPath);
  const vars = askedOf("var");
  const declared2 = calls.flatMap(({ name, args }) => name === "ref" || name === "source" ? args : []).filter((each) => typeof each === "string");
  const others = [...strings];
  for (const each of declared2) if (others.includes(each)) others.splice(others.indexOf(each), 1);
  return {
    names: /* @__PURE__ */ new Set([...[...names, ...paths].flatMap((name) => name.split(".")), ...members]),
    paths,
    vars: vars.every((each) => each !== void 0) ? vars : void 0,
    isDynamic: paths.some(isNamespace) || askedOf("adapter.dispatch").includes(void 0),
    declared: declared2,
    strings: others,
    sql: withoutComments(text)
  };
}
function plainPath(path) {
  return path.replace(/\.(get|items|values|copy)$/, "").replace(/^(context|builtins)\./, "");
}
function isNamespace(path) {
  return path === "context" || path === "builtins" || path === "dbt";
}
var commentOrQuoted = /--[^\n\r]*|\/\*.*?\*\/|'[^']*'|"[^"]*"|`[^`]*`|(?<![\w$])(\$\w*\$).*?\1|['"`]/gs;
function withoutComments(sql) {
  let isInDoubt = false;
  const rest = sql.replace(commentOrQuoted, (found) => {
    isInDoubt ||= found.startsWith("/*") && found.includes("/*", 2);
    if (/^[-/]/.test(found)) return found.includes(gap) ? ` ${found.slice(found.indexOf(gap))}` : " ";
    isInDoubt ||= found.length === 1 || found.at(-2) === "\\" || found.includes(blockEdge);
    return found;
  });
  return isInDoubt ? sql : rest;
}

// src/plan/reachable-code.ts
var indexes = /* @__PURE__ */ new WeakMap();
var tokenLists = /* @__PURE__ */ new WeakMap();
var ReachableCode = class {
  macros = /* @__PURE__ */ new Set();
  parts = [];
  /** A string of a template is not followed if it is one of `leftOut`. */
  constructor(manifest, templates, leftOut = []) {
    const index = cached(indexes, manifest.macros, () => indexMacros(manifest));
    const texts = new Set(templates);
    for (const text of texts) {
      const facts = factsOf(text);
      this.parts.push(facts);
      const packages = facts.paths.map((path) => `${path}.*`);
      for (const macro of [text, ...facts.names, ...packages].flatMap((name) => index.get(name) ?? [])) {
        this.macros.add(macro);
        texts.add(macro.macro_sql);
      }
      for (const each of facts.strings) if (!leftOut.includes(each)) texts.add(each);
      if (hasTags(facts.sql)) texts.add(facts.sql);
      for (const scope of facts.vars?.length === 0 ? [] : varScopes(manifest))
        for (const each of stringsIn(facts.vars?.map((name) => scope[name]) ?? scope)) texts.add(each);
    }
  }
  /** Whether a template may use one of these: a name or an attribute such as `this`, or a path such as `target.name`. */
  uses(...wanted) {
    const overlaps = (path, name) => `${path}.`.startsWith(`${name}.`) || name.startsWith(`${path}.`);
    return this.some(
      ({ names, paths }) => wanted.some((name) => name.includes(".") ? paths.some((path) => overlaps(path, name)) : names.has(name))
    );
  }
  /** Whether its SQL may have a token that passes the test. */
  hasToken(test) {
    return this.some((facts) => tokensOf(facts).some(test));
  }
  /** True of all code that computes a name, since that may lead anywhere. */
  some(test) {
    return this.parts.some((facts) => facts.isDynamic || test(facts));
  }
  /** Those outside comments, as written and in lower case. */
  words() {
    const text = this.parts.flatMap(({ sql, names, declared: declared2 }) => [sql, ...names, ...declared2]).join(" ");
    return new Set(`${text} ${text.toLowerCase()}`.match(/\w+/g));
  }
};
function reachableTexts(manifest, template) {
  return [template, ...[...new ReachableCode(manifest, [template]).macros].map(({ macro_sql }) => macro_sql)];
}
function tokensOf(facts) {
  return cached(tokenLists, facts, () => facts.sql.toLowerCase().match(/\w[\w$]*|\S/g) ?? []);
}
function stringsIn(value) {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  return (Array.isArray(value) ? value : Object.entries(value)).flatMap(stringsIn);
}
function varScopes({ slim_ci }) {
  return Object.values(slim_ci?.project_vars ?? {}).flatMap((block) => [
    block,
    ...Object.values(block).filter(isJsonObject)
  ]);
}
function indexMacros(manifest) {
  const prefixes = ["default", ...adaptersOf(manifest)].map((adapter) => `${adapter}__`);
  const byName = /* @__PURE__ */ new Map();
  for (const macro of ownMacros(manifest)) {
    const { name, package_name: owner, unique_id: id } = macro;
    const dispatched = name.slice(prefixes.find((prefix) => name.startsWith(prefix))?.length);
    for (const key of /* @__PURE__ */ new Set([name, dispatched, id, `${owner}.${name}`, `${owner}.*`])) append(byName, key, macro);
  }
  return byName;
}

// src/plan/inputs.ts
function isEphemeral({ nodes }, id) {
  return nodes[id]?.config.materialized === "ephemeral";
}
function passingThrough(id, neighbours, isPassed) {
  const found = [...reach([id], (each) => each === id || isPassed(each) ? neighbours(each) : []).keys()];
  return { ends: found.filter((each) => !isPassed(each)), passed: found.filter(isPassed) };
}
function declared(manifest, { unique_id: id, depends_on }) {
  const parentsOf = (each) => (each === id ? depends_on : manifest.nodes[each]?.depends_on)?.nodes ?? [];
  return passingThrough(id, parentsOf, (each) => isEphemeral(manifest, each));
}
function inputsOf(manifest, node) {
  return declared(manifest, node).ends.filter((id) => manifest.nodes[id]?.resource_type !== "function");
}
function inlinedIn(manifest, node) {
  return declared(manifest, node).passed.flatMap((id) => manifest.nodes[id] ?? []);
}
function nodesRead({ graph, proposed }, id) {
  return passingThrough(id, graph.parentsOf, (each) => isEphemeral(proposed, each) || each in proposed.sources);
}
function templatesOf(manifest, node) {
  return [node.raw_code, ...argumentsOf(node), ...inlinedIn(manifest, node).map(({ raw_code }) => raw_code)];
}
function argumentsOf(node) {
  return stringsIn(node.test_metadata?.kwargs).map(
    (text) => /^\s*(env_var|var|ref|source|doc)\s*\(/.test(text) ? `{{ ${text} }}` : text
  );
}

export {
  reach,
  neighboursFirst,
  cycleLabels,
  parseTemplate,
  factsOf,
  hasTags,
  ReachableCode,
  reachableTexts,
  tokensOf,
  stringsIn,
  varScopes,
  isEphemeral,
  passingThrough,
  inputsOf,
  inlinedIn,
  nodesRead,
  templatesOf,
  argumentsOf
};
